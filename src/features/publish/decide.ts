import { sum } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { policyFaults } from '../../report/notices.js';
import type { Clearance, Condition } from '../../report/publish.js';
import type { Gate, Report, SkillReport } from '../../report/report.js';
import { isOnlyListed, standing, staticConditions } from './conditions.js';
import { benchmarkCondition, benchmarkRequirement, type Evidence, requiresBenchmark } from './evidence.js';
import type { PublishSettings } from './settings.js';

const NO_EVIDENCE: Evidence = { trials: [], lack: null };
const EXEMPT: Condition = { kind: 'benchmark', met: true, reason: 'Config lets it ship without a benchmark.' };

/**
 * The report with the publish gate in place of the pull request's, and each skill's clearance. `evidence` is by path.
 * A benchmark in the report itself is no evidence, since it may have come from a cache.
 */
export function decidePublication(
  report: Report,
  settings: PublishSettings,
  evidence: ReadonlyMap<string, Evidence> = new Map(),
): Report {
  const needsBenchmark = benchmarkRequirement(settings);
  const clear = (skill: SkillReport): Clearance => {
    const conditions = staticConditions(skill);
    if (needsBenchmark(skill)) {
      conditions.push(benchmarkCondition(evidence.get(skill.path) ?? NO_EVIDENCE, settings));
    } else if (requiresBenchmark(settings) && !isOnlyListed(skill)) conditions.push(EXEMPT);
    return { publishable: conditions.every(({ met }) => met), conditions };
  };
  const skills = report.skills.map((skill) =>
    skill.change === 'removed' ? skill : { ...skill, publish: clear(skill) },
  );
  return { ...report, skills, gate: publishGateOf({ ...report, skills }) };
}

/** For a review that was not made for publishing, and so has no benchmark that the publish gate could trust. */
export function isPublishable(report: Report, settings: PublishSettings): boolean {
  return report.gate.complete && decidePublication(report, settings).gate.passed;
}

/** The gate of a report whose skills have their clearance. */
export function publishGateOf({ skills, notices }: Report): Gate {
  const failed = skills.flatMap(({ path, publish }) =>
    (publish?.conditions ?? [])
      .filter(({ met }) => !met)
      .map(({ kind, reason }) => ({ kind, reason: `${code(path)}: ${reason}` })),
  );
  const reasons = [
    ...(policyFaults(notices).length > 0 ? ['The policy is not valid.'] : []),
    ...failed.map(({ reason }) => reason),
  ];
  const isUnfinished = ({ error, benchmark, publish }: SkillReport): boolean =>
    error !== null || (benchmark?.verdict === 'incomplete' && publish?.publishable === false);
  return {
    passed: reasons.length === 0,
    reasons,
    unmet: failed.filter(({ kind }) => kind !== 'blockers').map(({ reason }) => reason),
    blockers: sum(skills.map((skill) => standing(skill, 'P0').length)),
    reportOnly: false,
    failOn: ['new-p0', 'any-p0'],
    complete: !skills.some(isUnfinished),
  };
}
