// What the CLI suggests after a benchmark: how to resume it, read its runs, and keep its drafted cases.
import path from 'node:path';
import { uniqueBy } from '../common/collections.js';
import { plural, shellCommand } from '../common/text.js';
import type { PageContext } from '../output/evaluations/description.js';
import { adoptCommand } from '../output/evaluations/draft-phrases.js';
import { type SkillReport, toTreePath } from '../report/report.js';
import { toPosix } from '../tree/folder-tree.js';
import type { Workspace } from './workspace.js';

const MAX_COMMANDS = 3;

/** Whether some run of the skill has a result, which a workspace then holds. */
export function hasRuns({ benchmark, draft }: SkillReport): boolean {
  return (benchmark?.models.length ?? 0) > 0 || (draft?.runs ?? 0) > 0 || draft?.queries?.status === 'measured';
}

/** The paths of `skills` are from `root`. `out` is null if no files were written. */
export function hintsAfter(
  skills: readonly SkillReport[],
  { root, out, isCached }: { readonly root: string; readonly out: string | null; readonly isCached: boolean },
): string[] {
  if (!skills.some(hasRuns)) return [];
  const resume =
    isCached && skills.some(isUnfinished)
      ? ['Fix the cause or raise the budget, and run the same command to resume. Finished runs are not repeated.']
      : [];
  if (out === null) return [...resume, 'To keep the runs and the drafted cases, add `--out FOLDER`.'];
  const view = `To read the outputs and their grades, run ${shellCommand('skilldelta', 'view', out)}.`;
  return [...resume, view, ...adoptHints(skills, root, out)];
}

/** For the comment and the cards of a report from `forDisplay`. Outside a repository, its paths are as typed already. */
export function pageContext({ root, repository }: Workspace, out: string | undefined): PageContext {
  const pathOf = (skill: string): string => (repository ? typedPath(root, skill) : skill);
  return { isLocal: true, output: out === undefined ? undefined : { folder: out, pathOf } };
}

function typedPath(root: string, skill: string): string {
  return toPosix(path.relative('.', path.join(root, toTreePath(skill)))) || '.';
}

function isUnfinished({ benchmark, draft }: SkillReport): boolean {
  return [benchmark?.verdict, draft?.status, draft?.queries?.status].includes('incomplete');
}

function adoptHints(skills: readonly SkillReport[], root: string, out: string): string[] {
  // Copies of a skill share one file, which names the first of them.
  const hints = uniqueBy(skills, ({ draft }) => draft?.suiteFile).flatMap(({ path: skill, draft }) => {
    if (draft?.suiteFile === undefined) return [];
    const command = adoptCommand(typedPath(root, skill), { folder: out });
    return `To keep the drafted cases in the skill's suite, run ${command}.`;
  });
  const more = hints.length - MAX_COMMANDS;
  return more > 0 ? [...hints.slice(0, MAX_COMMANDS), `The same works for ${plural(more, 'more skill')}.`] : hints;
}
