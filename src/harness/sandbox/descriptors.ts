import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';

const CLOSE_ON_EXEC = 0o2000000;

/**
 * Starts a program with `pipes` pipes and nothing else of ours: no variable, and no descriptor. Whatever started this
 * process may have left one open on a file or a socket, and both Node and bubblewrap would pass it on.
 */
export function spawnBare(program: string, args: readonly string[], pipes: number): ChildProcess {
  const inherited = readdirSync('/proc/self/fd').map(Number).filter(survivesExec);
  const nothing = openSync(devNull, 'r');
  try {
    // Node cannot close a descriptor for a child, but it can put another in its place.
    const stdio = Array.from({ length: Math.max(pipes - 1, ...inherited) + 1 }, (_, descriptor) => {
      if (descriptor < pipes) return 'pipe';
      return inherited.includes(descriptor) ? nothing : 'ignore';
    });
    return spawn(program, args, { env: {}, stdio });
  } finally {
    closeSync(nothing);
  }
}

function survivesExec(descriptor: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, 'utf8'))?.[1] ?? '0';
    return (Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0;
  } catch (error) {
    // It was closed after the listing, as the listing's own descriptor always is.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
    throw error;
  }
}
