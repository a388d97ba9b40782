import { Eta } from 'eta';
import { memoize } from '../../common/collections.js';
import * as figures from '../../common/figures.js';
import { readShipped } from '../../common/shipped.js';
import { plural, visible } from '../../common/text.js';
import { VERDICT_WORDS } from '../benchmark-phrases.js';
import { dayOf, intervalPhrase, ratesPhrase } from '../history.js';
import { formatMessage } from '../messages.js';
import { NOT_CHECKED, signed } from '../phrases.js';
import type { Leaderboard } from '../../report/leaderboard.js';

/** A page that another part of the product adds. It gets the site's frame, and a link in its menu. */
export interface ExtraPage {
  /** Its file is `NAME.html`, beside `index.html`. */
  readonly name: string;
  readonly title: string;
  /** What goes inside `<main>`, already escaped. The site's policy allows no inline script or `style` attribute. */
  readonly html: string;
}

export interface Page {
  /** From the site's root. */
  readonly file: string;
  readonly title: string;
  readonly html: string;
}

const eta = new Eta({ autoTrim: false });
const compiled = memoize((name: string) => eta.compile(asset(`${name}.eta`)));

export function asset(name: string): string {
  return readShipped(`templates/leaderboard/${name}`).replaceAll('\r\n', '\n');
}

/** Someone else's text, for an element or a quoted attribute. */
function escapeHtml(text: string): string {
  return eta.config.escapeFunction(visible(text));
}

const HELPERS = {
  ...figures,
  dayOf,
  intervalPhrase,
  NOT_CHECKED,
  plural,
  ratesPhrase,
  signed,
  toneOf,
  VERDICT_WORDS,
  shown: visible,
  messageHtml: (text: string) =>
    formatMessage(text, { text: escapeHtml, code: (part) => `<code>${escapeHtml(part)}</code>` }),
  partial: renderTemplate,
};

/** Fills `templates/leaderboard/NAME.eta`. */
export function renderTemplate(name: string, data: object): string {
  return eta.render(compiled(name), { ...HELPERS, ...data }).replace(/\n\s+/g, '\n');
}

export type Tone = 'good' | 'fair' | 'bad' | 'quiet';

/** The colour of a score out of 100. The steps are those of the rubric's verdicts. */
export function toneOf(score: number | null): Tone {
  if (score === null) return 'quiet';
  if (score >= 80) return 'good';
  return score >= 60 ? 'fair' : 'bad';
}

/** Returns a function that makes a whole document of a page. All links are relative, so the site works from any folder. */
export function framer(board: Leaderboard, menu: readonly Omit<Page, 'html'>[]): (page: Page) => string {
  return (page) => renderTemplate('frame', { board, menu, page, root: page.file.includes('/') ? '../' : '' });
}
