// The files of `--out`: the report, the comment and the skill cards.
import path from 'node:path';
import { messageOf } from '../common/errors.js';
import { isRecord, parseJson } from '../common/json.js';
import { makeFolder } from '../common/output.js';
import { requireFolders, requireOwnFiles, writeOwnFiles } from '../common/ownership.js';
import type { HistorySettings } from '../history/settings.js';
import { describeDamagedEntries, fetchHistory, localHistory } from '../history/store.js';
import { evaluationsOf, readStoredResults, timelinesIn } from '../history/timeline.js';
import { cardOf, type Notice, type Report, type SkillReport } from '../report/report.js';
import type { Repository } from '../tree/git.js';
import { lastChangeDates } from '../tree/last-change.js';
import { renderComment } from './comment.js';
import type { PageContext } from './evaluations/description.js';
import { renderCard } from './results/card.js';

const MAX_PAST_EVALUATIONS = 10;
const MAX_NAME_LENGTH = 60;

/** A report, and where the history of its skills is kept. */
interface ReportSource {
  readonly report: Report;
  readonly repository: Repository | null;
  readonly config: { readonly history: HistorySettings };
}

/** Throws a `UsageError` if a user's file is in the way. Call it before anything is written or spent. */
export async function requireWritableReviewFiles(folder: string, report: Report): Promise<void> {
  await requireFolders(folder, ['cards']);
  await requireOwnFiles(folder, [...filesOf(report).keys()], isReviewFile);
}

/**
 * Writes `report.json`, `comment.md`, and `cards/NAME.md` and `.json` for each skill that is still there. The cards show
 * the history that the clone has, or with `fetchHistory` the remote's. Returns the path of the report.
 */
export async function writeReviewFiles(
  folder: string,
  review: ReportSource,
  options: PageContext & { readonly fetchHistory?: boolean } = {},
): Promise<string> {
  const { repository } = review;
  const report = await withPastEvaluations(review, options.fetchHistory ?? false);
  const paths = report.skills.map((skill) => skill.path);
  const dates = repository ? await lastChangeDates(repository, report.head.commit ?? 'HEAD', paths) : null;
  const skills = report.skills.map((skill) => ({ ...skill, lastChanged: dates?.get(skill.path) ?? null }));
  await writeOwnFiles(folder, filesOf({ ...report, skills }, options), isReviewFile);
  await makeFolder(path.join(folder, 'cards'));
  return path.resolve(folder, 'report.json');
}

/** The report with each skill's `history`. A card is useful without it, so an error only adds a notice. */
async function withPastEvaluations({ report, repository, config }: ReportSource, fetch: boolean): Promise<Report> {
  if (!repository || report.skills.length === 0) return report;
  const noticesWith = (messages: string[]): Notice[] => [
    ...report.notices,
    ...messages.map((message): Notice => ({ kind: 'info', message })),
  ];
  try {
    const history = await (fetch ? fetchHistory : localHistory)(repository, config.history);
    if (history.tip === null) return report;
    const past = await readStoredResults(
      history,
      report.skills.map(({ path, previousPath }) => previousPath ?? path),
    );
    const timelineOf = timelinesIn(past);
    const skills = report.skills.map((skill) => ({
      ...skill,
      history: evaluationsOf(timelineOf(skill.previousPath ?? skill.path)).slice(-MAX_PAST_EVALUATIONS),
    }));
    return { ...report, skills, notices: noticesWith(describeDamagedEntries(past.damaged)) };
  } catch (error) {
    return { ...report, notices: noticesWith([`The cards show no past evaluations. ${messageOf(error)}`]) };
  }
}

function filesOf(report: Report, context: PageContext = {}): Map<string, () => string> {
  const files = new Map<string, () => string>([
    ['report.json', () => toJson(report)],
    ['comment.md', () => renderComment(report, context)],
  ]);
  for (const [name, skill] of cardNames(report.skills.filter(({ change }) => change !== 'removed'))) {
    files.set(`cards/${name}.md`, () => renderCard(cardOf(report, skill), context));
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

/** A file name for each skill that is safe and distinct on every system, even one that ignores letter case. */
function cardNames(skills: readonly SkillReport[]): Map<string, SkillReport> {
  const names = new Map<string, SkillReport>();
  const repeats = new Map<string, number>();
  for (const skill of skills) {
    const folder = skill.path === '.' ? skill.name : path.posix.basename(skill.path);
    const safe = Array.from(folder.toLowerCase().replace(/[^\p{L}\p{N}_-]+/gu, '-'))
      .slice(0, MAX_NAME_LENGTH)
      .join('');
    const count = (repeats.get(safe) ?? 0) + 1;
    repeats.set(safe, count);
    names.set(count === 1 ? safe : `${safe}.${count}`, skill);
  }
  return names;
}
