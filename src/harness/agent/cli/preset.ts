import type { z } from 'zod';
import { parseJson } from '../../../common/json.js';
import type { Usage } from '../../../model/model.js';
import type { Ending, TranscriptEntry } from '../agent.js';

/** All that differs between agent CLIs. Scripts find the rest in `AGENT_MODEL`, `AGENT_BASE_URL` and `AGENT_API_KEY`. */
export interface Preset {
  readonly program: string;
  /** The npm package that has the program, where that is known. */
  readonly npmPackage?: string;
  /** Below the home. */
  readonly skillsFolder: string;
  /** A shell script, with the user's message on its standard input. */
  readonly run: string;
  /** For each later message. Null where the agent cannot go on with a session. */
  readonly resume: string | null;
  /** To be written before the first message, by their paths below the home. */
  files?(target: Target): Record<string, string>;
  readonly read: OutputReader;
}

export interface Target {
  readonly model: string;
  readonly baseUrl: string;
}

export type OutputReader = (stdout: string) => Turn;

/** What an agent printed about one message from the user. */
export interface Turn {
  readonly entries: readonly TranscriptEntry[];
  /** Null where it did not say. */
  readonly usage: Usage | null;
  /** Set where `usage` covers the whole session so far, and not this turn alone. */
  readonly isUsageCumulative?: true;
  /** Set where the output leaves out tool calls or their arguments. */
  readonly hidesTools?: true;
  /** Null where the output stops before it says how the turn ended. */
  readonly ending: Ending | null;
}

/** The lines of JSON that fit. Agents add kinds of event from release to release, and print warnings among them. */
export function eventsIn<Event>(stdout: string, schema: z.ZodType<Event>): Event[] {
  return stdout.split('\n').flatMap((line) => parseEvent(line, schema) ?? []);
}

export function parseEvent<Event>(text: string, schema: z.ZodType<Event>): Event | undefined {
  return schema.safeParse(parseJson(text)).data;
}
