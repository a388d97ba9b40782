import path from 'node:path';
import { isRecord, parseJson } from '../common/json.js';
import { makeFolder } from '../common/output.js';
import { requireFolders, requireOwnFiles, writeOwnFiles } from '../common/ownership.js';
import { cardOf } from '../report/card.js';
import type { Report, SkillReport } from '../report/report.js';
import { lastChangeDates } from '../tree/last-change.js';
import { renderCard } from './card.js';
import { renderComment } from './comment.js';
import { type ReportSource, withPastEvaluations } from './past-evaluations.js';

/** Throws a `UsageError` where a file of the user's is in the way. A command asks before it writes or spends anything. */
export async function requireRoomForReview(folder: string, report: Report): Promise<void> {
  await requireFolders(folder, ['cards']);
  await requireOwnFiles(folder, [...filesOf(report).keys()], isReviewFile);
}

/**
 * Writes `report.json`, `comment.md`, and `cards/NAME.md` and `.json` for each skill that is still there. The cards show
 * the history that the clone has, or with `fetchHistory` the remote's.
 */
export async function writeReviewFiles(
  folder: string,
  review: ReportSource,
  { fetchHistory = false }: { readonly fetchHistory?: boolean } = {},
): Promise<{ reportPath: string }> {
  const { repository } = review;
  const report = await withPastEvaluations(review, fetchHistory);
  const paths = report.skills.map((skill) => skill.path);
  const dates = repository ? await lastChangeDates(repository, report.head.commit ?? 'HEAD', paths) : null;
  const skills = report.skills.map((skill) => ({ ...skill, lastChanged: dates?.get(skill.path) ?? null }));
  await writeOwnFiles(folder, filesOf({ ...report, skills }), isReviewFile);
  await makeFolder(path.join(folder, 'cards'));
  return { reportPath: path.resolve(folder, 'report.json') };
}

function filesOf(report: Report): Map<string, () => string> {
  const files = new Map<string, () => string>([
    ['report.json', () => toJson(report)],
    ['comment.md', () => renderComment(report)],
  ]);
  for (const [name, skill] of cardNames(report.skills.filter(({ change }) => change !== 'removed'))) {
    files.set(`cards/${name}.md`, () => renderCard(cardOf(report, skill)));
    files.set(`cards/${name}.json`, () => toJson(cardOf(report, skill)));
  }
  return files;
}

function isReviewFile(text: string, name: string): boolean {
  if (name.endsWith('.md')) return text.startsWith('#') && /\n<sub>.* · .*skilldelta .*<\/sub>\n$/.test(text);
  const value = parseJson(text);
  return isRecord(value) && 'schemaVersion' in value && isRecord(value.tool) && value.tool.name === 'skilldelta';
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
