import { truncate } from '../common/text.js';
import { headline } from '../output/comment.js';
import { gapsIn } from '../output/evaluations/index.js';
import type { Report } from '../report/report.js';
import { annotationsOf } from './annotations.js';
import type { GitHub } from './client.js';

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
