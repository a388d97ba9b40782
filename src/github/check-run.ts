import { truncate } from '../common/text.js';
import { headline } from '../output/comment.js';
import { gapsIn } from '../report/gaps.js';
import type { Report } from '../report/report.js';
import { annotationsOf } from './annotations.js';
import type { GitHub } from './client.js';

// The limit is 65,535 bytes, and one character of a JavaScript string takes at most three.
const SUMMARY_CHARACTERS = 65_535 / 3;
const TITLE_CHARACTERS = 255;
const MOST_ANNOTATIONS = 50;

interface CheckRunRequest {
  readonly name: string;
  readonly commit: string;
  readonly report: Report;
  readonly render: (mostCharacters: number) => string;
}

/** Shows the review in the Checks tab. It takes only the annotations that the log had no room for, so none repeats. */
export async function publishCheckRun({ api, repository }: GitHub, request: CheckRunRequest): Promise<void> {
  const { name, commit, report, render } = request;
  const annotations = annotationsOf(report)
    .overflow.slice(0, MOST_ANNOTATIONS)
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
    output: { title: truncate(headline(report), TITLE_CHARACTERS), summary: render(SUMMARY_CHARACTERS), annotations },
  });
}

function conclusionOf({ gate, skills }: Report): 'success' | 'neutral' | 'failure' {
  if (!gate.passed) return 'failure';
  return gate.reasons.length > 0 || skills.some((skill) => gapsIn(skill).length > 0) ? 'neutral' : 'success';
}
