// The workflows that `init` can write, and what each needs before it works.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../common/errors.js';
import { didYouMean } from '../common/settings-file.js';
import { readShipped } from '../common/shipped.js';
import { code, listOf } from '../common/text.js';

export interface Workflow {
  readonly name: string;
  readonly purpose: string;
  /** Messages. */
  readonly nextSteps: readonly string[];
  /** It works only beside the pull-request check. */
  readonly needsCheck?: boolean;
}

/** Either one is the pull-request check. */
const CHECKS = ['skilldelta', 'matrix'];

const REQUIRE = "To make the check required, add the status check `skilldelta` to the default branch's ruleset.";
const MERGE_FIRST = 'Merge it: GitHub runs this workflow only from the default branch.';
const ADD_KEY = 'add the secret `OPENAI_API_KEY` under Settings > Secrets and variables > Actions';
const GIVE_MODEL = `For benchmarks and trigger tests, ${ADD_KEY}, and give the Action \`api-key\` and \`model\`.`;
const SET_MODEL = `${ADD_KEY}, with the variable \`SKILLDELTA_MODEL\` and, for an endpoint other than OpenAI's, \`OPENAI_BASE_URL\``;
/** In a workflow that runs on pushes to the default branch. */
const USUAL_BRANCHES = '[main, master]';

export const WORKFLOWS: readonly Workflow[] = [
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

/** With no names, the pull-request check. Throws a `UsageError` for a wrong name. */
export function workflowsNamed(typed: readonly string[]): Workflow[] {
  const known = WORKFLOWS.map(({ name }) => name);
  const names = typed.length === 0 ? ['skilldelta'] : typed.map((name) => name.replace(/\.ya?ml$/, ''));
  const wrong = names.find((name) => !known.includes(name));
  if (wrong !== undefined) {
    const choices = listOf(known.map((name) => code(name)));
    throw new UsageError(`There is no workflow ${code(wrong)}.${didYouMean(wrong, known)} The choices are ${choices}.`);
  }
  if (CHECKS.every((check) => names.includes(check))) {
    throw new UsageError('`matrix` takes the place of `skilldelta`. Choose one of them.');
  }
  return WORKFLOWS.filter(({ name }) => names.includes(name));
}

/** `trunk` is the repository's default branch, where that is known. */
export function workflowText({ name }: Workflow, trunk: string | null): string {
  const text = readShipped(`templates/workflows/${name}.yml`);
  if (trunk === null) return text;
  // In a filter these would be patterns. Git allows none of the other special characters in a name.
  const pattern = trunk.replace(/^!|\+/g, '\\$&');
  return text.replace(USUAL_BRANCHES, () => `[${JSON.stringify(pattern)}]`);
}

/** Without its extension. The prefix keeps clear of a repository's own `publish.yml`. */
export function workflowFile(name: string): string {
  return `.github/workflows/${name === 'skilldelta' ? name : `skilldelta-${name}`}`;
}

/** `fileOf` gives the file in which the repository now has a workflow, or null. */
export function nextStepsOf(
  { name, nextSteps, needsCheck }: Workflow,
  fileOf: (name: string) => string | null,
): string[] {
  const checks = CHECKS.filter((check) => fileOf(check) !== null);
  const twins = CHECKS.includes(name) ? checks.filter((check) => check !== name) : [];
  return [
    ...twins.map((twin) => `Delete ${code(fileOf(twin) ?? twin)}, or the check runs twice.`),
    ...(needsCheck && checks.length === 0
      ? ['It needs the pull-request check, which `skilldelta init workflow` writes.']
      : []),
    ...nextSteps,
  ];
}

/** What to change in the workflows that the repository has, under whatever name they were pasted. */
export async function upgradeSteps(root: string): Promise<string[]> {
  const { examineConcurrency, WORKFLOWS_FOLDER } = await import('../features/doctor/index.js');
  const folder = path.join(root, WORKFLOWS_FOLDER);
  const steps: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || !/\.ya?ml$/.test(entry.name)) continue;
    const faults = examineConcurrency(entry.name, await readFile(path.join(folder, entry.name), 'utf8'));
    steps.push(...faults.map(({ message, remedy = '' }) => `${message} ${remedy}`));
  }
  return steps;
}
