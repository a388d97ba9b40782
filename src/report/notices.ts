import { uniqueBy } from '../common/collections.js';
import { UsageError } from '../common/errors.js';
import { code, compareText } from '../common/text.js';
import type { Notice } from './report.js';

/** These are about the whole review, and the lines of an invalid policy must stay in their order. */
const LEADING: readonly Notice['kind'][] = ['no-base', 'base-policy-unread', 'policy-invalid', 'base-policy-invalid'];
const FOLLOWING: readonly Notice['kind'][] = ['policy-changed', 'waiver', 'not-inspected', 'info'];

/** Each notice once, in an order that does not depend on how the skills were spread over jobs. */
export function orderNotices(notices: readonly Notice[]): Notice[] {
  const distinct = uniqueBy(notices, ({ kind, message }) => `${kind} ${message}`);
  const following = distinct
    .filter(({ kind }) => !LEADING.includes(kind))
    .sort((a, b) => FOLLOWING.indexOf(a.kind) - FOLLOWING.indexOf(b.kind) || compareText(a.message, b.message));
  return [...distinct.filter(({ kind }) => LEADING.includes(kind)), ...following];
}

/** What is wrong with the head's policy, one line for each error. */
export function policyErrors(notices: readonly Notice[]): string[] {
  return notices.flatMap(({ kind, message }) => (kind === 'policy-invalid' ? [message] : []));
}

export function isBasePolicyUnread(notices: readonly Notice[]): boolean {
  return notices.some(({ kind }) => kind === 'base-policy-unread');
}

/** If so, nothing may be spent or stored, because the defaults may allow more than the policy was meant to. */
export function hasInvalidPolicy(notices: readonly Notice[]): boolean {
  return notices.some(({ kind }) => kind === 'policy-invalid' || kind === 'base-policy-invalid');
}

export function requirePolicy(notices: readonly Notice[]): void {
  if (!hasInvalidPolicy(notices)) return;
  const onBase = `The policy on the base is not valid. Merge its fix first, or pass ${code('--config')}.`;
  throw new UsageError(policyErrors(notices).join('\n') || onBase);
}
