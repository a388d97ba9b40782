import { uniqueBy } from '../common/collections.js';
import { compareText } from '../common/text.js';
import type { Notice } from './report.js';

/** These are about the whole review, and the lines of an invalid policy must stay in their order. */
const LEADING: readonly Notice['kind'][] = ['no-base', 'policy-invalid', 'base-policy-invalid'];
const FOLLOWING: readonly Notice['kind'][] = ['policy-changed', 'waiver', 'not-inspected', 'info'];

/** Each notice once, in an order that does not depend on how the skills were spread over jobs. */
export function orderNotices(notices: readonly Notice[]): Notice[] {
  const distinct = uniqueBy(notices, ({ kind, message }) => `${kind} ${message}`);
  const following = distinct
    .filter(({ kind }) => !LEADING.includes(kind))
    .sort((a, b) => FOLLOWING.indexOf(a.kind) - FOLLOWING.indexOf(b.kind) || compareText(a.message, b.message));
  return [...distinct.filter(({ kind }) => LEADING.includes(kind)), ...following];
}
