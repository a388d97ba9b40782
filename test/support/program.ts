// Runs the CLI or the Action. Most tests call `main` in this process, which is several times faster than a new process.
import { execFile } from 'node:child_process';
import path from 'node:path';
import { forgetSecrets } from '../../src/common/secrets/mask.js';
import { PROJECT_ROOT } from './environment.js';

export interface Program {
  /** From the project's root. */
  bundle: string;
  main(args: string[]): Promise<number>;
}

interface RunOptions {
  cwd: string;
  args: string[];
  /** The whole environment. A variable that is undefined is left out. */
  env: Record<string, unknown>;
}

interface RunResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

let testUsesBundle = false;
let isMainRunning = false;

/**
 * For the rest of this test, every run is a real process of the bundle in dist/. It is for what only a process shows:
 * signals, pipes, how it exits, and that the bundle works. `TEST_BUNDLE=1` does the same for all tests.
 */
export function useBundle(): void {
  testUsesBundle = true;
  onTestFinished(() => void (testUsesBundle = false));
}

export function runProgram(program: Program, options: RunOptions): Promise<RunResult> {
  // There is only one environment, so a run that overlaps another needs its own process.
  const needsProcess = testUsesBundle || process.env.TEST_BUNDLE || isMainRunning;
  return needsProcess ? startBundle(program, options).done : callMain(program, options);
}

export function startBundle({ bundle }: Program, { cwd, args, env }: RunOptions) {
  let child;
  const done = new Promise<RunResult>((resolve) => {
    const command = [path.join(PROJECT_ROOT, bundle), ...args];
    child = execFile(process.execPath, command, { cwd, env, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ exitCode: error ? error.code : 0, stdout, stderr }),
    );
  });
  return { child, done };
}

/** Gives `main` what a new process would have: its own folder, environment and output, and no known secrets. */
async function callMain({ main }: Program, { cwd, args, env }: RunOptions): Promise<RunResult> {
  const before = { cwd: process.cwd(), env: { ...process.env } };
  process.chdir(cwd);
  isMainRunning = true;
  replaceEnvironment(env);
  forgetSecrets();
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  try {
    return { exitCode: await main(args), stdout: stdout.text(), stderr: stderr.text() };
  } finally {
    stdout.stop();
    stderr.stop();
    forgetSecrets();
    replaceEnvironment(before.env);
    process.chdir(before.cwd);
    isMainRunning = false;
  }
}

/** In place, since `os.homedir()` and child processes would not see another object. */
function replaceEnvironment(env: RunOptions['env']): void {
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = String(value);
}

function capture(stream: NodeJS.WriteStream) {
  const { write } = stream;
  let text = '';
  stream.write = (chunk, ...rest) => {
    text += chunk;
    rest.find((argument) => typeof argument === 'function')?.();
    return true;
  };
  return { text: () => text, stop: () => void (stream.write = write) };
}
