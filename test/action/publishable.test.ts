import { isPublishable } from '../../src/action/publishable.js';

function reportOf({ total, findings = [], change = 'changed', complete = true, notices = [] }) {
  return { gate: { complete }, notices, skills: [{ change, findings, scores: { rubric: { head: total } } }] };
}
const finding = (priority, status, waiver) => ({ priority, status, waiver });

test.each([
  [{ total: 60 }, true],
  [{ total: 59 }, false],
  [{ total: 70, findings: [finding('P1', 'existing')] }, true],
  [{ total: 69, findings: [finding('P1', 'existing')] }, false],
  [{ total: 60, findings: [finding('P1', 'fixed'), finding('P2', 'new')] }, true],
  [{ total: 100, findings: [finding('P0', 'existing')] }, false],
  [{ total: 100, findings: [finding('P0', 'waived', { pending: false })] }, true],
  [{ total: 100, findings: [finding('P0', 'waived', { pending: true })] }, false],
  [{ total: null }, false],
  [{ total: null, change: 'removed' }, true],
  [{ total: 100, complete: false }, false],
  [{ total: 100, notices: [{ kind: 'policy-invalid' }] }, false],
])('%j is publishable: %s', (skill, expected) => {
  expect(isPublishable(reportOf(skill))).toBe(expected);
});
