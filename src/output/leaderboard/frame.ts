import { visible } from '../../common/text.js';
import type { RubricVerdict } from '../../report/scores.js';
import { VERDICT_WORDS } from '../evaluations/benchmark-phrases.js';
import { NOT_CHECKED, signed } from '../phrases.js';
import { dayOf, intervalPhrase, ratesPhrase } from '../results/history.js';
import { templatesIn } from '../writers/html.js';

export interface Page {
  /** From the site's root. */
  readonly file: string;
  readonly title: string;
  /** What goes inside `<main>`, already escaped. The site's policy allows no inline script or `style` attribute. */
  readonly html: string;
}

const HELPERS = {
  dayOf,
  intervalPhrase,
  NOT_CHECKED,
  ratesPhrase,
  scoreClass,
  signed,
  VERDICT_WORDS,
  verdictClass,
  visible,
};
const templates = templatesIn('leaderboard', HELPERS);

export const { asset } = templates;

/** Fills `templates/leaderboard/NAME.eta`, and drops the indentation. */
export function renderTemplate(name: string, data: object): string {
  return templates.render(name, data).replace(/\n\s+/g, '\n');
}

export type ScoreClass = 'good' | 'fair' | 'bad' | 'quiet';

function verdictClass(verdict: RubricVerdict | null): ScoreClass {
  if (verdict === null) return 'quiet';
  if (verdict === 'Not Ready') return 'bad';
  return verdict === 'Excellent' || verdict === 'Good' ? 'good' : 'fair';
}

/** The CSS class of a score out of 100. */
export function scoreClass(score: number | null): ScoreClass {
  if (score === null) return 'quiet';
  if (score >= 80) return 'good';
  return score >= 60 ? 'fair' : 'bad';
}
