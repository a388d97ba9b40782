import type { AgentRun } from '../../harness/agent/agent.js';
import type { Case } from '../../harness/suite/suite.js';

/**
 * Why no run of this case by this agent can be graded, or null. That is a gap in what the agent shows, and the same on
 * every profile. So unlike a run that is lost, it is no reason to withhold the grade.
 */
export function whyUnmeasurable({ checks }: Case, { ending, hidesTools, usage }: AgentRun): string | null {
  // A run that was ended from outside had no chance to show these.
  if (ending.kind !== 'finished' && (ending.kind !== 'failed' || ending.cause === 'out-of-time')) return null;
  const needed = checks.map(({ test }) => (test.kind === 'ceiling' ? test.measure : test.kind));
  if (hidesTools && (needed.includes('tools') || needed.includes('tool calls'))) {
    return 'The agent does not show its tool calls.';
  }
  return usage === null && needed.includes('tokens') ? 'The agent does not report its tokens.' : null;
}
