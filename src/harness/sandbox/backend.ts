import type { ChildProcess } from 'node:child_process';
import { type Command, HOME_PATH, type Sandbox } from './sandbox.js';

/** All that differs between bubblewrap and Docker. */
export interface Backend {
  readonly name: Sandbox['name'];
  /** Starts `/bin/sh -c launcher` in isolation, with its three standard streams piped. */
  start(command: Command, launcher: string): Started;
}

export interface Started {
  readonly child: ChildProcess;
  /** Ends everything inside, after which `child` closes. Returns the problem if something may still be running. */
  stop(): Promise<string | null>;
}

/** The variables that a command sees. None comes from the host. */
export function commandEnvironment(command: Command): Record<string, string> {
  return {
    USER: 'sandbox',
    HOME: command.home === undefined ? '/tmp' : HOME_PATH,
    TMPDIR: '/tmp',
    LANG: 'C.UTF-8',
    PYTHONDONTWRITEBYTECODE: '1',
    ...command.env,
  };
}
