// The workflows that `init` can write, and what each needs before it works.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../../../common/errors.js';
import { didYouMean } from '../../../common/settings-file.js';
import { readShipped } from '../../../common/shipped.js';
import { code, listOf } from '../../../common/text.js';

interface WorkflowTemplate {
  readonly name: string;
  readonly purpose: string;
  /** Backticks mark code. */
  readonly nextSteps: readonly string[];
  /** It works only together with the pull-request check. */
  readonly needsCheck?: boolean;
}

/** Each of these workflows is the pull-request check. */
const CHECKS = ['skilldelta', 'matrix'];

const REQUIRE = "To make the check required, add the status check `skilldelta` to the default branch's ruleset.";
const MERGE_FIRST = 'Merge it: GitHub runs this workflow only from the default branch.';
const ADD_KEY = 'add the secret `OPENAI_API_KEY` under Settings > Secrets and variables > Actions';
const GIVE_MODEL = `For benchmarks and trigger tests, ${ADD_KEY}, and give the Action \`api-key\`, \`model\` and \`draft: true\`.`;
const SET_MODEL = `${ADD_KEY}, with the variable \`SKILLDELTA_MODEL\` and, for an endpoint other than OpenAI's, \`OPENAI_BASE_URL\``;
/** The placeholder in a template for the repository's default branch. */
const TEMPLATE_BRANCHES = '[main, master]';

export const WORKFLOWS: readonly WorkflowTemplate[] = [
  { name: 'skilldelta', purpose: 'the pull-request check', nextSteps: [REQUIRE, GIVE_MODEL] },
  { name: 'comment', purpose: 'comments on pull requests from forks', nextSteps: [MERGE_FIRST], needsCheck: true },
  {
    name: 'commands',
    purpose: '/skilldelta commands in comments',
    nextSteps: [MERGE_FIRST, `For the commands that ask a model, ${SET_MODEL}.`],
    needsCheck: true,
  },
  {
    name: 'leaderboard',
    purpose: 'history, drop alerts and a site on GitHub Pages',
    nextSteps: [
      'Under Settings > Pages, choose GitHub Actions as the source.',
      'Check that `branches` in the workflow names your default branch.',
      `To benchmark the skills too, ${SET_MODEL}.`,
    ],
  },
  {
    name: 'publish',
    purpose: 'releases that must pass the publish gate',
    nextSteps: [
      'It runs on tags that start with `v`. Put your own way of publishing in its job `publish`.',
      '`skilldelta gate` shows what it would say today.',
    ],
  },
  { name: 'matrix', purpose: 'the pull-request check, spread over several jobs', nextSteps: [REQUIRE, GIVE_MODEL] },
  {
    name: 'profile',
    purpose: 'a scheduled grade for the whole agent',
    nextSteps: [MERGE_FIRST, `It needs a model: ${SET_MODEL}.`],
  },
];

/** With no names, returns the pull-request check. Throws a `UsageError` for an unknown name. */
export function workflowsNamed(typed: readonly string[]): WorkflowTemplate[] {
  const known = WORKFLOWS.map(({ name }) => name);
  const names = typed.length === 0 ? ['skilldelta'] : typed.map((name) => name.replace(/\.ya?ml$/, ''));
  const wrong = names.find((name) => !known.includes(name));
  if (wrong !== undefined) {
    const choices = listOf(known.map((name) => code(name)));
    throw new UsageError(`There is no workflow ${code(wrong)}.${didYouMean(wrong, known)} The choices are ${choices}.`);
  }
  if (CHECKS.every((check) => names.includes(check))) {
    throw new UsageError('`matrix` replaces `skilldelta`. Choose one of them.');
  }
  return WORKFLOWS.filter(({ name }) => names.includes(name));
}

/** `defaultBranch` is null if it is not known. */
export function workflowText({ name }: WorkflowTemplate, defaultBranch: string | null): string {
  const text = readShipped(`templates/workflows/${name}.yml`);
  if (defaultBranch === null) return text;
  // A leading `!` and a `+` are special in a branch filter. Git allows no other special character in a branch name.
  const pattern = defaultBranch.replace(/^!|\+/g, '\\$&');
  return text.replace(TEMPLATE_BRANCHES, () => `[${JSON.stringify(pattern)}]`);
}

/** The path without its extension. The prefix avoids a clash with a repository's own `publish.yml`. */
export function workflowFile(name: string): string {
  return `.github/workflows/${name === 'skilldelta' ? name : `skilldelta-${name}`}`;
}

/** `fileOf` returns the file of a workflow, or null if the repository does not have it. */
export function nextStepsOf(
  { name, nextSteps, needsCheck }: WorkflowTemplate,
  fileOf: (name: string) => string | null,
): string[] {
  const checks = CHECKS.filter((check) => fileOf(check) !== null);
  const duplicates = CHECKS.includes(name) ? checks.filter((check) => check !== name) : [];
  return [
    ...duplicates.map((duplicate) => `Delete ${code(fileOf(duplicate) ?? duplicate)}, or the check runs twice.`),
    ...(needsCheck && checks.length === 0
      ? ['It needs the pull-request check, which `skilldelta init workflow` writes.']
      : []),
    ...nextSteps,
  ];
}

/** What to change in the repository's existing workflows, whatever their file names. */
export async function upgradeSteps(root: string): Promise<string[]> {
  const { checkConcurrency, WORKFLOWS_FOLDER } = await import('../../../features/doctor/index.js');
  const folder = path.join(root, WORKFLOWS_FOLDER);
  const steps: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || !/\.ya?ml$/.test(entry.name)) continue;
    const problems = checkConcurrency(entry.name, await readFile(path.join(folder, entry.name), 'utf8'));
    steps.push(...problems.map(({ message, remedy = '' }) => `${message} ${remedy}`));
  }
  return steps;
}
