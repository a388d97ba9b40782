import { Eta } from 'eta';
import { memoize } from '../../common/collections.js';
import * as figures from '../../common/figures.js';
import { readShipped } from '../../common/shipped.js';
import { plural, visible } from '../../common/text.js';
import * as phrases from '../benchmark-phrases.js';
import { formatMessage } from '../messages.js';
import { type CaseResult, isMeasured, type Measured } from '../../report/benchmark.js';
import { type Iteration, readIteration, type ShownCase } from './iteration.js';
import { base64HashOf, stateOf } from './state.js';

const PARTIALS = ['outputs', 'run', 'file', 'benchmark', 'plot'];

const asset = memoize((name: string) => readShipped(`templates/viewer/${name}`).replaceAll('\r\n', '\n'));

/** What only a served page has. */
export interface Served {
  /** Every benchmark on the server, if it has several. */
  readonly links: readonly { readonly label: string; readonly url: string; readonly isCurrent: boolean }[];
}

/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
export async function renderViewer(folder: string, served: Served | null = null): Promise<string> {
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

  const eta = new Eta({ autoTrim: false });
  const escape = eta.config.escapeFunction;
  for (const name of PARTIALS) eta.loadTemplate(`@${name}`, asset(`${name}.eta`));
  return eta.renderString(asset('page.eta'), {
    iteration,
    measured,
    cases: withResults(iteration, measured),
    notes: remainingNotes(iteration, measured),
    links: served?.links ?? [],
    policy: policy.join('; '),
    state: JSON.stringify(state),
    style: ['page.css', 'outputs.css', 'benchmark.css'].map(asset).join(''),
    script,
    ...figures,
    ...phrases,
    plural,
    armLabel: (arm: string) => new Map(Object.entries(phrases.ARM_LABELS)).get(arm) ?? arm,
    shown: (text: string) => text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, visible),
    messageHtml: (text: string) =>
      formatMessage(text, { text: escape, code: (part) => `<code>${escape(part)}</code>` }),
  });
}

type CaseWithResult = ShownCase & { readonly result: CaseResult | undefined };

function withResults({ cases }: Iteration, measured: Measured | null): CaseWithResult[] {
  const results = measured ? [...measured.cases, ...measured.changedCases] : [];
  return cases.map((one) => ({ ...one, result: results.find(({ id }) => id === one.id) }));
}

/** The workspace's notes repeat the reason and the analyst's, for viewers that know nothing else. */
function remainingNotes({ notes, result }: Iteration, measured: Measured | null): string[] {
  const all = new Set([...(measured ? phrases.notesOf(measured) : []), ...notes]);
  return [...all].filter((note) => note !== result?.reason);
}
