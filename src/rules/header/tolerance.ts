import { hostVerdicts } from '../../skill/hosts.js';
import type { Skill } from '../../skill/skill.js';
import type { Observation, RuleContext } from '../rule.js';

/** A fault in the header only warns where config names the hosts that matter, and each of them loads the skill. */
export function loweredIfLoaded(observations: Observation[], skill: Skill, { hosts }: RuleContext): Observation[] {
  if (observations.length === 0 || hosts.length === 0) return observations;
  const isRefused = hostVerdicts(skill).some(
    ({ host, verdict }) => hosts.includes(host) && verdict === 'does-not-load',
  );
  return isRefused ? observations : observations.map((observation) => ({ ...observation, priority: 'P1' }));
}
