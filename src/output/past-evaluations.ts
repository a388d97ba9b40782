import { messageOf } from '../common/errors.js';
import { evaluationsOf, readPast, timelinesIn } from '../history/past.js';
import type { HistorySettings } from '../history/settings.js';
import { describeDamages, fetchHistory, localHistory } from '../history/store.js';
import type { Notice, Report } from '../report/report.js';
import type { Repository } from '../tree/git.js';

const EVALUATIONS_ON_A_CARD = 10;

/** A report, and where the history of its skills is kept. */
export interface ReportSource {
  readonly report: Report;
  readonly repository: Repository | null;
  readonly config: { readonly history: HistorySettings };
}

/** The report with each skill's `history`. A card is of use without it, so a fault only adds a notice. */
export async function withPastEvaluations(
  { report, repository, config }: ReportSource,
  fetch: boolean,
): Promise<Report> {
  if (!repository || report.skills.length === 0) return report;
  const noticesWith = (messages: string[]): Notice[] => [
    ...report.notices,
    ...messages.map((message): Notice => ({ kind: 'info', message })),
  ];
  try {
    const history = await (fetch ? fetchHistory : localHistory)(repository, config.history);
    if (history.tip === null) return report;
    const past = await readPast(
      history,
      report.skills.map(({ path, previousPath }) => previousPath ?? path),
    );
    const timelineOf = timelinesIn(past);
    const skills = report.skills.map((skill) => ({
      ...skill,
      history: evaluationsOf(timelineOf(skill.previousPath ?? skill.path)).slice(-EVALUATIONS_ON_A_CARD),
    }));
    return { ...report, skills, notices: noticesWith(describeDamages(past.damaged)) };
  } catch (error) {
    return { ...report, notices: noticesWith([`The cards show no past evaluations. ${messageOf(error)}`]) };
  }
}
