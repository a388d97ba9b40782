import { existsSync } from 'node:fs';
import path from 'node:path';
import { Argument } from 'commander';
import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { readShipped } from '../../common/shipped.js';
import { code } from '../../common/text.js';
import { CONFIG_FILE, defaultPolicy, loadPolicy } from '../../config/load.js';
import { blankReviewSheet } from '../../score/index.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, REVIEW_SHEET } from '../../skill/skill.js';
import { findDefaultBranch } from '../../tree/default-branch.js';
import { findRepository } from '../../tree/git.js';
import { nextStepsOf, upgradeSteps, workflowFile, WORKFLOWS, workflowsNamed, workflowText } from '../init-workflows.js';
import type { AddCommand } from '../main.js';
import { oneModelOption } from '../model-options.js';
import { tell } from '../output.js';
import { openWorkspace } from '../workspace.js';

const PARTS = ['workflow', 'config', 'eval', 'suite', 'triggers'] as const;
type Part = (typeof PARTS)[number];

interface Options {
  readonly force?: boolean;
  readonly model?: string;
}

interface NewFile {
  readonly file: string;
  readonly text: string;
}

const HELP = `
Workflows:
${WORKFLOWS.map(({ name, purpose }) => `  ${name.padEnd(14)}${purpose}`).join('\n')}

Examples:
  skilldelta init                                 the workflow and the config
  skilldelta init workflow comment leaderboard    these two workflows
  skilldelta init eval skills/pdf                 a sheet for a reviewer's rubric scores
  skilldelta init suite skills/pdf --model M      a draft of the benchmark's cases
  skilldelta init triggers skills/pdf --model M   a draft of the trigger test's queries`;

export const addInit: AddCommand = (program) => {
  program
    .command('init')
    .description("write workflows, the config or a reviewer's EVAL.md, or draft a suite or a query set")
    .addArgument(new Argument('[part]', 'only this part').choices(PARTS))
    .argument(
      '[names...]',
      "for workflow: which ones; for eval, suite and triggers: the skill's folder (default: this one)",
    )
    .addOption(oneModelOption('for suite and triggers: the model that writes the draft'))
    .option('--force', 'replace files that are already there, but never a suite or a query set')
    .addHelpText('after', HELP)
    .action(init);
};

async function init(part: Part | undefined, names: string[], { force = false, model }: Options): Promise<void> {
  const command = code(`init ${part ?? ''}`.trim());
  if (part === 'config' && names.length > 0) throw new UsageError(`${command} takes nothing after it.`);
  if (part !== 'workflow' && names.length > 1) throw new UsageError(`${command} takes one skill.`);
  const [skill = '.'] = names;

  if (part === 'suite' || part === 'triggers') {
    if (force) throw new UsageError(`${command} never replaces a file. Move the old one away first.`);
    const { initDraft } = await import('../init-draft.js');
    return initDraft(part, skill, model);
  }
  if (model !== undefined) throw new UsageError('Only `init suite` and `init triggers` take `--model`.');
  if (part === 'eval') await write(await reviewSheet(skill), force);
  else await setUpRepository(part, names, force);
}

async function setUpRepository(part: Part | undefined, names: readonly string[], force: boolean): Promise<void> {
  const repository = await findRepository('.');
  const root = repository?.root ?? '.';
  const trunk = repository && (await findDefaultBranch(repository));
  const workflows = part === 'config' ? [] : workflowsNamed(names);
  const place = (name: string): string => yamlFile(path.join(root, workflowFile(name)));
  const fileOf = (name: string): string | null => (existsSync(place(name)) ? path.relative('.', place(name)) : null);
  for (const workflow of workflows) {
    await write({ file: place(workflow.name), text: workflowText(workflow, trunk) }, force);
    for (const step of nextStepsOf(workflow, fileOf)) tell(`  - ${step}`);
  }
  if (workflows.length > 0) for (const step of await upgradeSteps(root)) tell(step);
  if (part === 'workflow') return;
  const config = yamlFile(path.join(root, path.parse(CONFIG_FILE).name));
  await write({ file: config, text: readShipped('templates/config.yml') }, force);
  if (part === undefined)
    tell(`Next, commit both files. ${code('skilldelta check')} shows where your skills stand today.`);
}

/** A file that is there under the other spelling must not get a twin. */
function yamlFile(stem: string): string {
  return existsSync(`${stem}.yaml`) ? `${stem}.yaml` : `${stem}.yml`;
}

async function reviewSheet(typed: string): Promise<NewFile> {
  const { root, tree, paths } = await openWorkspace([typed]);
  const skill = await loadSkill(tree, paths[0] ?? '');
  if (!isParsed(skill)) throw new UsageError(`There is no readable ${code('SKILL.md')} in ${code(typed)}.`);
  const { rubric } = (await loadPolicy(tree, null)) ?? defaultPolicy();
  return { file: path.join(root, skill.path, REVIEW_SHEET), text: blankReviewSheet(skill, rubric) };
}

async function write({ file, text }: NewFile, force: boolean): Promise<void> {
  const shown = code(path.relative('.', file));
  if (existsSync(file) && !force) {
    tell(`Kept ${shown}, which is already there. ${code('--force')} replaces it.`);
    return;
  }
  await writeOutput(file, text);
  tell(`Wrote ${shown}.`);
}
