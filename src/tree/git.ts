import { execFile } from 'node:child_process';
import { type ObjectStore, openObjectStore } from './object-store.js';

/** Messages are matched in English. A prompt for a password, or a server that has stopped sending, would hang a job. */
const UNATTENDED = {
  LC_ALL: 'C',
  GIT_TERMINAL_PROMPT: '0',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_HTTP_LOW_SPEED_LIMIT: '1',
  GIT_HTTP_LOW_SPEED_TIME: '60',
};

export class GitError extends Error {
  override readonly name = 'GitError';
  constructor(
    message: string,
    /** Null where git could not be started. */
    readonly exitCode: number | null,
  ) {
    super(message);
  }
}

export interface GitOptions {
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Repository {
  readonly root: string;
  readonly objects: ObjectStore;
  /** Runs git at the root and returns what it printed. Throws `GitError`. */
  git(args: readonly string[], options?: GitOptions): Promise<string>;
}

/** The repository that holds a folder. Null outside one, or where git is not installed. */
export async function findRepository(folder: string): Promise<Repository | null> {
  try {
    const root = (await runGit(folder, ['rev-parse', '--show-toplevel'])).replace(/\n$/, '');
    return { root, objects: openObjectStore(root), git: (args, options) => runGit(root, args, options) };
  } catch (error) {
    if (error instanceof GitError && (error.exitCode === null || /not a git repository/.test(error.message)))
      return null;
    throw error;
  }
}

/** The commit that a revision names, or null if this clone does not have it. */
export function findCommit(repository: Repository, revision: string): Promise<string | null> {
  return gitAnswer(repository, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
}

/** For commands whose exit code 1 means "there is none". */
export async function gitAnswer(repository: Repository, args: string[], options?: GitOptions): Promise<string | null> {
  try {
    return (await repository.git(args, options)).replace(/\n$/, '');
  } catch (error) {
    if (error instanceof GitError && error.exitCode === 1) return null;
    throw error;
  }
}

/** Splits what git prints under `-z`. */
export function records(output: string): string[] {
  return output.split('\0').filter((record) => record !== '');
}

export function runGit(cwd: string, args: readonly string[], { input, env }: GitOptions = {}): Promise<string> {
  const environment = { ...process.env, ...UNATTENDED, ...env };
  return new Promise((resolve, reject) => {
    const child = execFile('git', args, { cwd, env: environment, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else reject(new GitError(stderr.trim() || error.message, typeof error.code === 'number' ? error.code : null));
    });
    // If git exits before it has read its input, the exit code tells why.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
