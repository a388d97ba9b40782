import { groupBy } from '../../common/collections.js';
import { DAY_MS } from '../../common/figures.js';
import { compareText } from '../../common/text.js';
import { conditionsOf, pastBenchmark, type StoredBenchmark } from '../../history/benchmarks.js';
import { hashOf, type HistoryEntry, slugOf } from '../../history/entry.js';
import { evaluationsOf, type Timeline, timelinesIn } from '../../history/timeline.js';
import { isOpen, type Priority } from '../../report/finding.js';
import { comparableEvaluations, type PastEvaluation } from '../../report/history.js';
import { type Leaderboard, type RankedSkill, type Ranking, TREND_DAYS } from '../../report/leaderboard.js';
import type { Report, SkillReport } from '../../report/report.js';

const MAX_EVALUATIONS = 50;
const DAYS_SHOWN_WITHOUT_RESULT = 7;

interface ListedSkill extends SkillReport {
  readonly hasSuite: boolean;
}

interface RankingInput {
  readonly report: Pick<Report, 'tool' | 'head'>;
  readonly skills: readonly ListedSkill[];
  readonly past: Timeline;
  readonly title: string;
  readonly notices: readonly string[];
  readonly now: Date;
}

/** One ranking by static analysis, and one for each combination of model, agent and judge that was benchmarked. */
export function rankSkills({ report: { tool, head }, skills, past, title, notices, now }: RankingInput): Leaderboard {
  const timelineOf = timelinesIn(past);
  const standings = skills.map((skill) => standingOf(skill, evaluationsOf(timelineOf(skill.path)), now));
  const newestFirst = past.benchmarks.toReversed();
  // A model with no result is shown, with the reason, only while it is in use. So a mistyped name goes away.
  const isInUse = ([last]: readonly HistoryEntry<StoredBenchmark>[]): boolean =>
    last === newestFirst[0] || now.getTime() - Date.parse(last?.recordedAt ?? '') < DAYS_SHOWN_WITHOUT_RESULT * DAY_MS;
  const benchmarks = [...groupBy(newestFirst, ({ data }) => conditionsOf(data)).values()].flatMap((entries) =>
    rankingOf(entries, skills, timelineOf).filter(({ results }) => results.length > 0 || isInUse(entries)),
  );
  return {
    schemaVersion: 1,
    tool,
    head,
    title,
    date: now.toISOString(),
    notices: [...notices],
    skills: ranked(standings, (skill) => (skill.static === null ? null : [skill.static, skill.rubric ?? -1])),
    benchmarks,
  };
}

function standingOf(skill: SkillReport, history: PastEvaluation[], now: Date): Omit<RankedSkill, 'rank'> {
  const { path, name, description, contentHash, unscored, tokens, scores } = skill;
  const count = (priority: Priority): number =>
    skill.findings.filter((finding) => isOpen(finding) && finding.priority === priority).length;
  return {
    path,
    name,
    description,
    contentHash,
    slug: slugOf(path),
    static: scores.static.head,
    rubric: scores.rubric.head,
    verdict: scores.rubric.verdict,
    unscored,
    findings: { P0: count('P0'), P1: count('P1'), P2: count('P2') },
    tokens,
    change: changeOf(skill, comparableEvaluations(history), now),
    history: history.slice(-MAX_EVALUATIONS),
  };
}

/** The change since the start of the trend period, or since the first score if that is later. */
function changeOf({ scores }: SkillReport, history: readonly PastEvaluation[], now: Date): number | null {
  const start = now.getTime() - TREND_DAYS * DAY_MS;
  const then = (history.findLast(({ date }) => Date.parse(date) <= start) ?? history[0])?.static ?? null;
  return then === null || scores.static.head === null ? null : scores.static.head - then;
}

/** All `entries` have the same conditions. The newest is first. */
function rankingOf(
  entries: readonly HistoryEntry<StoredBenchmark>[],
  skills: readonly ListedSkill[],
  timelineOf: (path: string) => Timeline,
): Ranking[] {
  const conditions = entries[0]?.data;
  if (!conditions) return [];
  const byContent = groupBy(entries, ({ data }): string | null => data.contentHash);
  const measuredVersions = new Set(entries.filter(({ data }) => data.measured).map(({ data }) => data.contentHash));
  const results: Omit<Ranking['results'][number], 'rank'>[] = [];
  const missing: Ranking['missing'] = [];
  for (const { path, name, contentHash, hasSuite } of skills) {
    const attempts = byContent.get(contentHash) ?? [];
    const [benchmark] = attempts.flatMap((entry) => pastBenchmark(entry) ?? []);
    if (benchmark) results.push({ path, name, benchmark });
    else if (!hasSuite) missing.push({ path, name, reason: 'It has no suite.' });
    else {
      const hadOne = timelineOf(path).scores.some(({ data }) => measuredVersions.has(data.contentHash ?? ''));
      const waiting = hadOne ? 'It has changed since its last result.' : 'It has not been benchmarked yet.';
      missing.push({ path, name, reason: attempts[0]?.data.reason ?? waiting });
    }
  }
  const { model, setup } = conditions;
  const slug = slugOf(model).replace(/\w+$/, hashOf(conditionsOf(conditions), 8));
  const byCard = ranked(results, ({ benchmark: { card } }) => card && [card.score]);
  return [{ slug, model, ...setup, results: byCard, missing }];
}

/** Highest first, by each figure in turn. Ties share a rank. Items with no figures come last, and have no rank. */
function ranked<Item extends { readonly path: string }>(
  items: readonly Item[],
  figuresOf: (item: Item) => readonly number[] | null,
): ({ rank: number | null } & Item)[] {
  const compare = (a: Item, b: Item): number => {
    const [first, second] = [figuresOf(a), figuresOf(b)];
    if (!first || !second) return Number(!first) - Number(!second);
    return first.map((figure, index) => (second[index] ?? 0) - figure).find((gap) => gap !== 0) ?? 0;
  };
  const sorted = items.toSorted((a, b) => compare(a, b) || compareText(a.path, b.path));
  let rank = 1;
  return sorted.map((item, index) => {
    if (compare(sorted[index - 1] ?? item, item) !== 0) rank = index + 1;
    return { rank: figuresOf(item) ? rank : null, ...item };
  });
}
