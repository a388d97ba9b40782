// The viewer's page, and the `viewer.html` file that holds it.
import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { code, visible } from '../../common/text.js';
import { type CaseResult, isMeasured, type MeasuredModelResult } from '../../report/benchmark.js';
import * as phrases from '../evaluations/benchmark-phrases.js';
import { templatesIn } from '../writers/html.js';
import { sizeOf } from './disk.js';
import { type ShownIteration, readIteration, type ShownCase } from './iteration.js';
import { base64HashOf, readWrittenState, stateOf, viewerFile } from './state.js';

const { asset, render } = templatesIn('viewer', {
  ...phrases,
  armLabel: (arm: string) => new Map(Object.entries(phrases.ARM_LABELS)).get(arm) ?? arm,
  // Outputs keep their lines and tabs.
  visible: (text: string) => text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, visible),
});

/** Writes the viewer into an `iteration-N` folder, and returns the file's path. */
export async function writeViewer(iteration: string): Promise<string> {
  const file = viewerFile(iteration);
  await writeOutput(file, await renderViewer(iteration));
  return file;
}

export async function requireOwnViewer(iteration: string): Promise<void> {
  const file = viewerFile(iteration);
  if (!(await sizeOf(file)) || (await readWrittenState(iteration))) return;
  throw new UsageError(`${code(file, Infinity)} was not written by skilldelta, so nothing was written. Move it first.`);
}

/** What only a served page has. */
interface ServedPage {
  /** Every benchmark on the server, if it has several. */
  readonly links: readonly { readonly label: string; readonly url: string; readonly isCurrent: boolean }[];
}

/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
export async function renderViewer(folder: string, served: ServedPage | null = null): Promise<string> {
  const iteration = await readIteration(folder);
  const measured = iteration.result && isMeasured(iteration.result) ? iteration.result : null;
  const script = `{\n${['navigation.js', 'drafts.js', 'feedback.js'].map(asset).join('')}}\n`;
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${base64HashOf(script)}'`,
    // The preview of an HTML output inherits this policy, and needs its own styles.
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    ...(served ? ["connect-src 'self'"] : []),
  ];
  const state = await stateOf(folder, iteration, served !== null);

  return render('page', {
    iteration,
    measured,
    cases: withResults(iteration, measured),
    notes: remainingNotes(iteration, measured),
    links: served?.links ?? [],
    policy: policy.join('; '),
    state: JSON.stringify(state),
    style: ['page.css', 'outputs.css', 'benchmark.css'].map(asset).join(''),
    script,
  });
}

type CaseWithResult = ShownCase & { readonly result: CaseResult | undefined };

function withResults({ cases }: ShownIteration, measured: MeasuredModelResult | null): CaseWithResult[] {
  const results = measured ? [...measured.cases, ...measured.changedCases] : [];
  return cases.map((one) => ({ ...one, result: results.find(({ id }) => id === one.id) }));
}

/** For other tools' viewers, the workspace's notes repeat the result's reason and notes. Each is shown once here. */
function remainingNotes({ notes, result }: ShownIteration, measured: MeasuredModelResult | null): string[] {
  const all = new Set([...(measured ? phrases.notesOf(measured) : []), ...notes]);
  return [...all].filter((note) => note !== result?.reason);
}
