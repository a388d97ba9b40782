import { decidePublication, isPublishable } from '../../../src/features/publish/decide.js';
import { publishSettingsSchema } from '../../../src/features/publish/settings.js';

function reportOf({ total, source = 'measured', findings = [], complete = true, notices = [], ...fields }) {
  const skill = { path: 'skills/demo', change: 'changed', error: null, unscored: null, findings, ...fields };
  return {
    gate: { complete },
    notices,
    skills: [{ ...skill, scores: { rubric: { head: total, criteria: [{ source }] } } }],
  };
}
const finding = (priority, status, waiver) => ({ rule: 'some-rule', priority, status, waiver });
const DEFAULTS = publishSettingsSchema.parse({});

test.each([
  [{ total: 50 }, true],
  [{ total: 49 }, false],
  [{ total: 60, source: 'reviewed' }, true],
  [{ total: 59, source: 'reviewed' }, false],
  [{ total: null, source: 'not-applicable' }, true],
  [{ total: 65, findings: [finding('P1', 'existing')] }, true],
  [{ total: 64, findings: [finding('P1', 'existing')] }, false],
  [{ total: 60, findings: [finding('P1', 'fixed'), finding('P2', 'new')] }, true],
  [{ total: 100, findings: [finding('P0', 'existing')] }, false],
  [{ total: 100, findings: [finding('P0', 'waived', { pending: false })] }, true],
  [{ total: 100, findings: [finding('P0', 'waived', { pending: true })] }, false],
  [{ total: null }, false],
  [{ total: null, change: 'removed' }, true],
  [{ total: 100, error: 'out of memory' }, false],
  [{ total: 100, complete: false }, false],
  [{ total: 100, notices: [{ kind: 'policy-invalid' }] }, false],
])('%j is publishable: %s', (skill, expected) => {
  expect(isPublishable(reportOf(skill), DEFAULTS)).toBe(expected);
});

test('a skill is told the total that it needs, and what raised it', () => {
  const { gate } = decidePublication(reportOf({ total: 64, findings: [finding('P1', 'existing')] }), DEFAULTS);
  expect(gate.reasons).toEqual([
    '`skills/demo`: Its rubric total of 64 is under the 65 that it needs with 1 P1 finding (`some-rule`).',
  ]);
});

test.each([
  [{ 'require-benchmark': true }, ['improved', 'no-large-change', 'inconclusive'], true],
  [{ 'require-benchmark': true }, ['improved', 'regressed'], false],
  [{ 'require-benchmark': true }, [], false],
  [{ 'require-gain': true }, ['improved'], true],
  [{ 'require-gain': true }, ['improved', 'inconclusive'], false],
  [{ 'require-gain': true }, [], false],
  [{ 'require-gain': true, 'benchmark-exempt': 'skills/d*' }, [], true],
  [{ 'require-gain': true, 'benchmark-exempt': 'other' }, [], false],
])('under %j, the verdicts %j let a skill ship: %s', (given, verdicts, expected) => {
  const trials = verdicts.map((verdict) => ({ model: 'model', verdict, date: null }));
  const evidence = new Map([['skills/demo', { verdicts: trials, whyMissing: null }]]);
  const { gate } = decidePublication(reportOf({ total: 100 }), publishSettingsSchema.parse(given), evidence);
  expect(gate.passed).toBe(expected);
});

test('a pull request’s benchmark, which may come from a cache, makes nothing publishable', () => {
  const report = reportOf({ total: 100, benchmark: { verdict: 'improved' } });
  expect(isPublishable(report, publishSettingsSchema.parse({ 'require-benchmark': true }))).toBe(false);
});
