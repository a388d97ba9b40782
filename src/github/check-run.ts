// The review in the Checks tab: the annotations in the job's log, and a check run with the rest.
import { truncate, visible } from '../common/text.js';
import { headline } from '../output/comment.js';
import { gapsIn } from '../output/evaluations/index.js';
import { foldCopies, foldFindings } from '../output/repeats.js';
import type { Finding } from '../report/finding.js';
import { blocks, type Report } from '../report/report.js';
import type { GitHub } from './client.js';

export interface Annotation {
  readonly level: 'error' | 'warning';
  /** From the repository's root. */
  readonly path: string;
  readonly line: number;
  readonly title: string;
  readonly message: string;
}

// GitHub shows 10 annotations of each level for a step. Some are kept free for the verdict and for API warnings.
const MAX_IN_LOG = { error: 9, warning: 6 } as const;

/** Blockers and other new P0 and P1 findings, most severe first. Those that do not fit in the log are `overflow`. */
export function annotationsOf(report: Report): { forLog: Annotation[]; overflow: Annotation[] } {
  const { gate } = report;
  const marked = foldFindings(foldCopies(report).skills)
    .flatMap(({ finding, places }) => places.map((place) => ({ place, finding, blocking: blocks(finding, gate) })))
    .filter(({ finding, blocking }) => blocking || isNewAndImportant(finding))
    .sort((a, b) => Number(b.blocking) - Number(a.blocking));
  const room: Record<Annotation['level'], number> = { ...MAX_IN_LOG };
  const [forLog, overflow]: [Annotation[], Annotation[]] = [[], []];
  for (const { place, finding, blocking } of marked) {
    const level = blocking && !gate.reportOnly ? 'error' : 'warning';
    (room[level]-- > 0 ? forLog : overflow).push({
      level,
      path: place.file,
      line: place.line,
      title: `${finding.priority} ${finding.rule}`,
      message: visible(finding.message),
    });
  }
  return { forLog, overflow };
}

function isNewAndImportant({ status, priority }: Finding): boolean {
  return status === 'new' && priority !== 'P2';
}

// The limit is 65,535 bytes, and one character of a JavaScript string takes at most three.
const MAX_SUMMARY_LENGTH = 65_535 / 3;
const MAX_TITLE_LENGTH = 255;
const MAX_ANNOTATIONS = 50;

interface CheckRunRequest {
  readonly name: string;
  readonly commit: string;
  readonly report: Report;
  readonly render: (maxCharacters: number) => string;
}

/** Shows the review in the Checks tab, with only the annotations that did not fit in the log, so that none repeats. */
export async function publishCheckRun({ api, repository }: GitHub, request: CheckRunRequest): Promise<void> {
  const { name, commit, report, render } = request;
  const annotations = annotationsOf(report)
    .overflow.slice(0, MAX_ANNOTATIONS)
    .map(({ level, line, ...text }) => ({
      ...text,
      start_line: line,
      end_line: line,
      annotation_level: level === 'error' ? ('failure' as const) : level,
    }));
  await api.checks.create({
    ...repository,
    name,
    head_sha: commit,
    status: 'completed',
    conclusion: conclusionOf(report),
    output: { title: truncate(headline(report), MAX_TITLE_LENGTH), summary: render(MAX_SUMMARY_LENGTH), annotations },
  });
}

function conclusionOf({ gate, skills }: Report): 'success' | 'neutral' | 'failure' {
  if (!gate.passed) return 'failure';
  return gate.reasons.length > 0 || skills.some((skill) => gapsIn(skill).length > 0) ? 'neutral' : 'success';
}
