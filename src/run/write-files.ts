import path from 'node:path';
import pMap from 'p-map';
import { makeFolder, writeOutput } from '../common/output.js';
import { renderCard } from '../render/card.js';
import { renderComment } from '../render/comment.js';
import { cardOf } from '../report/card.js';
import type { Report, SkillReport } from '../report/report.js';
import { lastChangeDates } from '../tree/last-change.js';
import { withPastEvaluations } from './past-evaluations.js';
import type { Review } from './review.js';

const FILES_AT_ONCE = 16;

/**
 * Writes `report.json`, `comment.md`, and `cards/NAME.md` and `.json` for each skill that is still there. The cards show
 * the history that the clone has, or with `fetchHistory` the remote's.
 */
export async function writeReviewFiles(
  folder: string,
  review: Pick<Review, 'report' | 'repository' | 'config'>,
  { fetchHistory = false }: { readonly fetchHistory?: boolean } = {},
): Promise<{ reportPath: string; files: string[] }> {
  const { repository } = review;
  const report = await withPastEvaluations(review, fetchHistory);
  const paths = report.skills.map((skill) => skill.path);
  const dates = repository ? await lastChangeDates(repository, report.head.commit ?? 'HEAD', paths) : null;
  const skills = report.skills.map((skill) => ({ ...skill, lastChanged: dates?.get(skill.path) ?? null }));
  const dated: Report = { ...report, skills };

  const contents = new Map<string, () => string>([
    ['report.json', () => toJson(dated)],
    ['comment.md', () => renderComment(dated)],
  ]);
  for (const [name, skill] of cardNames(skills.filter(({ change }) => change !== 'removed'))) {
    contents.set(`cards/${name}.md`, () => renderCard(cardOf(dated, skill)));
    contents.set(`cards/${name}.json`, () => toJson(cardOf(dated, skill)));
  }
  await makeFolder(path.join(folder, 'cards'));
  const write = async ([name, render]: [string, () => string]): Promise<string> => {
    await writeOutput(path.resolve(folder, name), render());
    return path.resolve(folder, name);
  };
  const files = await pMap(contents, write, { concurrency: FILES_AT_ONCE });
  return { reportPath: path.resolve(folder, 'report.json'), files };
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

const LONGEST_NAME = 60;

/** A file name for each skill that is safe and distinct on every system, those that ignore letter case included. */
function cardNames(skills: readonly SkillReport[]): Map<string, SkillReport> {
  const names = new Map<string, SkillReport>();
  const repeats = new Map<string, number>();
  for (const skill of skills) {
    const folder = skill.path === '.' ? skill.name : path.posix.basename(skill.path);
    const safe = Array.from(folder.toLowerCase().replace(/[^\p{L}\p{N}_-]+/gu, '-'))
      .slice(0, LONGEST_NAME)
      .join('');
    const count = (repeats.get(safe) ?? 0) + 1;
    repeats.set(safe, count);
    names.set(count === 1 ? safe : `${safe}.${count}`, skill);
  }
  return names;
}
