// The workflows that `init` can write, and what each needs before it works.
import { UsageError } from '../common/errors.js';
import { didYouMean } from '../common/settings-file.js';
import { code, listOf } from '../common/text.js';

export interface Workflow {
  readonly name: string;
  readonly purpose: string;
  /** Messages. */
  readonly nextSteps: readonly string[];
  /** It works only beside the pull-request check. */
  readonly needsCheck?: boolean;
}

const REQUIRE = "To make the check required, add the status check `skilldelta` to the default branch's ruleset.";
const MERGE_FIRST = 'Merge it: GitHub runs this workflow only from the default branch.';
const MODEL_KEY = 'set `benchmark.models` in the config, and add the secret that the workflow gives as `api-key`.';

export const WORKFLOWS: readonly Workflow[] = [
  { name: 'skilldelta', purpose: 'the pull-request check', nextSteps: [REQUIRE] },
  { name: 'comment', purpose: 'comments on pull requests from forks', nextSteps: [MERGE_FIRST], needsCheck: true },
  { name: 'commands', purpose: '/skilldelta commands in comments', nextSteps: [MERGE_FIRST, MODEL_KEY] },
  { name: 'leaderboard', purpose: 'history, drop alerts and a site on GitHub Pages', nextSteps: [] },
  { name: 'publish', purpose: 'releases that must pass the publish gate', nextSteps: [] },
  { name: 'matrix', purpose: 'the pull-request check, spread over several jobs', nextSteps: [REQUIRE] },
  { name: 'profile', purpose: 'a scheduled grade for the whole agent', nextSteps: [MERGE_FIRST] },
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
  if (names.includes('skilldelta') && names.includes('matrix')) {
    throw new UsageError('`matrix` takes the place of `skilldelta`. Choose one of them.');
  }
  return WORKFLOWS.filter(({ name }) => names.includes(name));
}

/** Without its extension. The prefix keeps clear of a repository's own `publish.yml`. */
export function workflowFile(name: string): string {
  return `.github/workflows/${name === 'skilldelta' ? name : `skilldelta-${name}`}`;
}

/** `isThere` says whether the repository now has the workflow of that name. */
export function nextStepsOf({ name, nextSteps, needsCheck }: Workflow, isThere: (name: string) => boolean): string[] {
  const twin = { skilldelta: 'matrix', matrix: 'skilldelta' }[name];
  const lacksCheck = needsCheck === true && !isThere('skilldelta') && !isThere('matrix');
  return [
    ...(twin && isThere(twin) ? [`Delete ${code(`${workflowFile(twin)}.yml`)}, or the check runs twice.`] : []),
    ...(lacksCheck ? ['It follows the pull-request check, which `skilldelta init workflow` writes.'] : []),
    ...nextSteps,
  ];
}
