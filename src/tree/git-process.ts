// Every git process is started here.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { messageOf } from '../common/errors.js';
import { childPath, findProgram } from '../common/programs.js';
import { truncate } from '../common/text.js';

/** Messages are matched in English. A prompt for a password, or a server that has stopped sending, would hang a job. */
const UNATTENDED = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_HTTP_LOW_SPEED_LIMIT: '1',
  GIT_HTTP_LOW_SPEED_TIME: '60',
};
/** Advice, traces, and warnings such as SSH's about a new host. */
const NOISE_LINE = /^(?:hint:|warning:|\d\d:\d\d:\d\d\.|Please make sure you have|and the repository exists)/i;
const MAX_REASON_LENGTH = 1000;

export class GitError extends Error {
  override readonly name = 'GitError';
  /** Git's own words on one line, with no closing full stop. */
  readonly reason: string;

  constructor(
    args: readonly string[],
    readonly stderr: string,
    /** Null where git could not be started, or was killed. */
    readonly exitCode: number | null,
  ) {
    const reason = reasonIn(stderr) || `it exited with ${exitCode}`;
    const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
    super(`\`git ${command}\` failed: ${reason}`);
    this.reason = reason;
  }
}

function reasonIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]/).flatMap((line) => line.trim() || []);
  const causes = lines.filter((line) => !NOISE_LINE.test(line));
  const bare = (causes.length > 0 ? causes : lines).map((line) =>
    line.replace(/^(?:(?:remote|fatal|error|warning): )+|\.$/g, ''),
  );
  return truncate([...new Set(bare)].join('; ').replaceAll(':; ', ': '), MAX_REASON_LENGTH);
}

export interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Receives git's standard error output if the command succeeds. */
  readonly onWarnings?: (stderr: string) => void;
}

interface GitProcess {
  readonly child: ChildProcessWithoutNullStreams;
  /** Settles once git has exited. */
  readonly failure: Promise<GitError | null>;
}

export interface GitRunner {
  /** Runs git at the repository's root and returns its output. Throws `GitError`. */
  git(args: readonly string[], options?: GitOptions): Promise<string>;
  /** For a caller that streams git's input or output, or that may stop it early. */
  start(args: readonly string[]): GitProcess;
}

export function startGit(cwd: string, args: readonly string[], options: GitOptions = {}): GitProcess {
  const program = findProgram('git', process.env);
  if (program === undefined) throw new GitError(args, 'git is not installed, or is not on the `PATH`', null);
  const env = { ...process.env, PATH: childPath(process.env), ...UNATTENDED, ...options.env };
  const child = spawn(program, args, { cwd, env });
  const failure = new Promise<GitError | null>((resolve) => {
    let stderr = '';
    child.on('error', (error) => resolve(new GitError(args, messageOf(error), null)));
    child.on('close', (exitCode, signal) => {
      if (exitCode === 0) options.onWarnings?.(stderr);
      if (signal) stderr += `\nit was ended by ${signal}`;
      resolve(exitCode === 0 ? null : new GitError(args, stderr, exitCode));
    });
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => (stderr += chunk));
  });
  // If git exits before it has read its input, the exit code tells why.
  child.stdin.on('error', () => undefined);
  return { child, failure };
}

/** Gives what git printed. Throws `GitError`. */
export async function runGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<string> {
  const { child, failure } = startGit(cwd, args, options);
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
  child.stdin.end(options.input);
  const error = await failure;
  if (error) throw error;
  return Buffer.concat(chunks).toString();
}
