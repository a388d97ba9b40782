import type { z } from 'zod';
import { parseJson } from '../../../common/json.js';
import { code } from '../../../common/text.js';
import type { Usage } from '../../../model/model.js';
import { CUT_OFF, OVERFLOW } from '../../../model/response.js';
import type { RunEnding, TranscriptEntry } from '../agent.js';

/** Everything that differs between agent CLIs. Their scripts can read `AGENT_MODEL`, `AGENT_BASE_URL` and `AGENT_API_KEY`. */
export interface Preset {
  readonly program: string;
  /** The npm package that has the program, if known. */
  readonly npmPackage?: string;
  /** Relative to the home folder. */
  readonly skillsFolder: string;
  /** A shell script, with the user's message on its standard input. */
  readonly run: string;
  /** For each later message. Null if the agent cannot resume a session. */
  readonly resume: string | null;
  /** Config files to write before the first message, by their paths relative to the home folder. */
  files?(target: ModelTarget): Record<string, string>;
  readonly read: OutputReader;
}

export interface ModelTarget {
  readonly model: string;
  readonly baseUrl: string;
}

export type OutputReader = (stdout: string) => Turn;

/** What an agent printed about one message from the user. */
export interface Turn {
  readonly entries: readonly TranscriptEntry[];
  /** Null if the agent did not report it. */
  readonly usage: Usage | null;
  /** Set if `usage` covers the whole session so far, not just this turn. */
  readonly isUsageCumulative?: true;
  /** Set if the output leaves out tool calls or their arguments. */
  readonly hidesTools?: true;
  /** Null if the output stops before it says how the turn ended. */
  readonly ending: RunEnding | null;
}

/** The lines that match the schema. Others are skipped, since agents add new kinds of event and print warnings. */
export function eventsIn<Event>(stdout: string, schema: z.ZodType<Event>): Event[] {
  return stdout.split('\n').flatMap((line) => parseEvent(line, schema) ?? []);
}

export function parseEvent<Event>(text: string, schema: z.ZodType<Event>): Event | undefined {
  return schema.safeParse(parseJson(text)).data;
}

const MAX_QUOTE_LENGTH = 400;

export const REPLY_CUT_OFF: RunEnding = { kind: 'failed', cause: 'cut-off', reason: "The agent's reply was cut off." };

/** How a run ends when the agent reports an error. Only a full context or too long a reply counts against the run. */
export function endingOfError(message: string): RunEnding {
  const reason = `The agent stopped with ${code(message.trim() || 'no message', MAX_QUOTE_LENGTH)}.`;
  if (CUT_OFF.test(message)) return { kind: 'failed', cause: 'cut-off', reason };
  return OVERFLOW.test(message) ? { kind: 'failed', cause: 'overflow', reason } : { kind: 'error', reason };
}
