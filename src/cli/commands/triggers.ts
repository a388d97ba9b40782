import { InvalidArgumentError } from 'commander';
import { UsageError } from '../../common/errors.js';
import { code, plural, shellCommand } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { RUNS } from '../../features/triggers/settings.js';
import { plainText } from '../../output/messages.js';
import { toJson } from '../../output/review-files.js';
import { triggerLines, triggerPage } from '../../output/triggers.js';
import { requirePolicy } from '../../report/notices.js';
import type { Report, SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { EXIT } from '../exit-codes.js';
import { forDisplay, type LocalOptions, reviewWorkspace } from '../local-review.js';
import type { AddCommand } from '../main.js';
import { type BenchOptions, evaluateLocally, oneModelOption, requireEndpoint, requireModel } from '../model-options.js';
import { type Format, formatOption, paletteOf, parseCount, print, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface Options extends LocalOptions, Pick<BenchOptions, 'concurrency' | 'maxTokens' | 'cache'> {
  readonly format: Format;
  readonly model?: string;
  readonly runs?: number;
}

export const addTriggers: AddCommand = (program, finish) => {
  program
    .command('triggers')
    .summary('test whether a description fires when it should')
    .description(
      "Runs each skill's query set on a model that sees the skill and its siblings, and gives precision and recall. " +
        'With --base, tests the descriptions that your changes touch against their versions there. ' +
        'The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .argument('[paths...]', 'skills or folders of skills (default: this folder)')
    .addOption(oneModelOption('the model that chooses among the skills'))
    .option('-b, --base <ref>', 'compare the working tree with its merge base with this branch or commit')
    .addOption(formatOption())
    .option('-c, --config <file>', "use this config in place of the repository's")
    .option('--runs <count>', 'how often each query is run', parseRuns)
    .option('--concurrency <count>', 'the most requests in flight', parseCount)
    .option('--max-tokens <count>', 'stop once this many tokens are spent', parseCount)
    .option('--cache <folder>', 'keep finished runs there (default: skilldelta in your cache folder)')
    .option('--no-cache', 'run everything afresh, and keep nothing')
    .action(async (paths: string[], options: Options) => finish(await triggers(paths, options)));
};

function parseRuns(value: string): number {
  const runs = parseCount(value);
  if (runs >= RUNS.fewest && runs <= RUNS.most) return runs;
  throw new InvalidArgumentError(`It must be from ${RUNS.fewest} to ${RUNS.most}.`);
}

async function triggers(paths: readonly string[], options: Options): Promise<number> {
  const workspace = await openWorkspace(paths);
  const review = await testTriggers(await reviewWorkspace(workspace, paths, options), options);
  const report = forDisplay(review, workspace);
  const tested = report.skills.filter((skill) => skill.triggers);
  const hasResult = tested.some((skill) => skill.triggers?.status !== 'skipped');
  if (report.base === null && !hasResult) throw nothingToTest(report);

  for (const { kind, message } of report.notices) if (kind === 'no-base' || kind.includes('policy')) tell(message);
  const untested = report.skills.length - tested.length;
  if (report.base === null && untested > 0) tell(`Left out ${plural(untested, 'skill')} with no query set.`);
  print(render(report, tested, options.format));
  return tested.some((skill) => skill.triggers?.status === 'incomplete') ? EXIT.unfinished : EXIT.passed;
}

function testTriggers(review: Review<Config>, options: Options): Promise<Review<Config>> {
  requirePolicy(review.report.notices);
  const { runs = review.config.triggers.runs } = options;
  const model = requireModel(options.model, review.config.benchmark);
  // Without one, `check` reports a skipped test. This command has nothing else to report.
  requireEndpoint();
  const config = { ...review.config, triggers: { ...review.config.triggers, runs } };
  return evaluateLocally({ ...review, config }, { ...options, model: [model] }, { names: ['triggers'], out: null });
}

function nothingToTest({ skills }: Report): UsageError {
  const reasons = skills.flatMap(({ path, triggers: result }) =>
    result?.status === 'skipped' ? `${code(path)} cannot be tested. ${result.reason}` : [],
  );
  const draft = shellCommand('skilldelta', 'init', 'triggers', skills[0]?.path ?? 'SKILL', '--model', 'MODEL');
  const none = skills.length === 1 ? `${code(skills[0]?.path ?? '')} has no` : 'None of these skills has a';
  return new UsageError(reasons.join('\n') || `${none} query set. ${draft} drafts one.`);
}

/** Findings, scores and the gate are for `check`, so they are left out. */
function render({ schemaVersion, tool, head, base }: Report, tested: readonly SkillReport[], format: Format): string {
  if (format === 'json') {
    const skills = tested.map(({ path, name, change, triggers: result }) => ({ path, name, change, triggers: result }));
    return toJson({ schemaVersion, tool, head, base, skills });
  }
  if (tested.length === 0) return 'No name or description differs from the base, so there is nothing to test.\n';
  if (format === 'markdown') return tested.map(triggerPage).join('\n');
  const palette = paletteOf(process.stdout);
  const blocks = tested.map((skill) => [`▸ ${palette.bold(plainText(skill.path))}`, ...triggerLines(skill, palette)]);
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
