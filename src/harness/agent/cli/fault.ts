import { code } from '../../../common/text.js';
import { CUT_OFF, OVERFLOW } from '../../../model/attempt.js';
import type { Ending } from '../agent.js';

const LONGEST_QUOTATION = 400;

export const REPLY_CUT_OFF: Ending = { kind: 'failed', cause: 'cut-off', reason: "The agent's reply was cut off." };

/** How a run ends when the agent reports an error. Only a full context or too long a reply is the run's own fault. */
export function endingOfError(message: string): Ending {
  const reason = `The agent stopped with ${code(message.trim() || 'no message', LONGEST_QUOTATION)}.`;
  if (CUT_OFF.test(message)) return { kind: 'failed', cause: 'cut-off', reason };
  return OVERFLOW.test(message) ? { kind: 'failed', cause: 'overflow', reason } : { kind: 'error', reason };
}
