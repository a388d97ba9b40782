import { UsageError } from '../../common/errors.js';
import { code, plural, shellCommand } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import { MAX_RUNS, MIN_RUNS } from '../../features/triggers/settings.js';
import { describeTriggers } from '../../output/evaluations/triggers.js';
import { requirePolicy } from '../../report/notices.js';
import type { Report, SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import { forDisplay, type LocalOptions, reviewWorkspace } from '../local-review.js';
import { evaluateLocally, requireEndpoint, requireModel } from '../models.js';
import {
  type AddCommand,
  baseOption,
  benchOption,
  type BenchOptions,
  configOption,
  formatOption,
  oneModelOption,
  pathsArgument,
  wholeNumber,
} from '../options.js';
import { EXIT, type Format, printResult, tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

interface TriggersCommandOptions extends LocalOptions, Pick<BenchOptions, 'concurrency' | 'maxTokens' | 'cache'> {
  readonly format: Format;
  readonly model?: string;
  readonly runs?: number;
}

const NOTHING_CHANGED = 'No name or description differs from the base, so there is nothing to test.';

export const addTriggers: AddCommand = (program, finish) => {
  program
    .command('triggers')
    .summary('test whether a description fires when it should')
    .description(
      "Runs each skill's query set on a model that sees the skill and its siblings, and gives precision and recall. " +
        'With --base, tests the descriptions that your changes touch against their versions at the base. ' +
        'The endpoint comes from OPENAI_BASE_URL and OPENAI_API_KEY.',
    )
    .addArgument(pathsArgument())
    .addOption(oneModelOption('the model that chooses among the skills'))
    .addOption(baseOption())
    .addOption(formatOption())
    .addOption(configOption())
    .option('--runs <count>', 'how many times to run each query', wholeNumber(MIN_RUNS, MAX_RUNS))
    .addOption(benchOption('concurrency'))
    .addOption(benchOption('maxTokens'))
    .addOption(benchOption('cache'))
    .addOption(benchOption('noCache'))
    .action(async (paths: string[], options: TriggersCommandOptions) => finish(await triggers(paths, options)));
};

async function triggers(paths: readonly string[], options: TriggersCommandOptions): Promise<number> {
  const workspace = await openWorkspace(paths);
  const review = await testTriggers(await reviewWorkspace(workspace, options), options);
  const report = forDisplay(review, workspace);
  const tested = report.skills.filter((skill) => skill.triggers);
  const hasResult = tested.some((skill) => skill.triggers?.status !== 'skipped');
  if (report.base === null && !hasResult) throw nothingToTest(report);

  for (const { kind, message } of report.notices) if (kind === 'no-base' || kind.includes('policy')) tell(message);
  const untested = report.skills.length - tested.length;
  if (report.base === null && untested > 0) tell(`Left out ${plural(untested, 'skill')} with no query set.`);
  printResults(report, tested, options.format);
  return tested.some((skill) => skill.triggers?.status === 'incomplete') ? EXIT.unfinished : EXIT.passed;
}

function testTriggers(review: Review<Config>, options: TriggersCommandOptions): Promise<Review<Config>> {
  requirePolicy(review.report.notices);
  const { runs = review.config.triggers.runs } = options;
  const model = requireModel(options.model, review.config.benchmark);
  // Without an endpoint, `check` reports a skipped test. Here it is an error, because there is nothing else to report.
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

/** Findings, scores and the gate belong to `check`, so they are left out. */
function printResults(report: Report, tested: readonly SkillReport[], format: Format): void {
  const { schemaVersion, tool, head, base } = report;
  const skills = tested.map(({ path, name, change, triggers: result }) => ({ path, name, change, triggers: result }));
  printResult(format, { schemaVersion, tool, head, base, skills }, () =>
    tested.length === 0 ? NOTHING_CHANGED : tested.map((skill) => describeTriggers(skill, format === 'markdown')),
  );
}
