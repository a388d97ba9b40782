import { code } from '../../../common/text.js';
import { OVERFLOW } from '../../../model/attempt.js';
import type { Ending } from '../agent.js';

const LONGEST_QUOTATION = 400;

/** How a run ends when the agent reports an error. Only a full context is the run's own fault. */
export function endingOfError(message: string): Ending {
  const reason = `The agent stopped with ${code(message.trim() || 'no message', LONGEST_QUOTATION)}.`;
  return OVERFLOW.test(message) ? { kind: 'failed', cause: 'overflow', reason } : { kind: 'error', reason };
}
