import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BARE_ENV } from './environment.js';
import { type Program, runProgram } from './program.js';

const PROGRAM: Program = {
  bundle: 'dist/action/index.js',
  async main() {
    await reloadToolkit();
    return (await import('../../src/action/main.js')).main();
  },
};

const MAX_SUMMARY_BYTES = 1024 * 1024;
const MAX_ANNOTATIONS_PER_LEVEL = 10;

/** Runs the Action as a runner would, and fails where a runner would drop part of what it wrote. */
export async function runAction({ temporary, workspace, eventName, payload, inputs, env }) {
  const [eventFile, outputFile, summaryFile] = ['event', 'output', 'summary'].map((name) => path.join(temporary, name));
  writeFileSync(eventFile, JSON.stringify(payload));
  for (const file of [outputFile, summaryFile]) writeFileSync(file, '');
  const environment = {
    ...BARE_ENV,
    HOME: temporary,
    RUNNER_TEMP: temporary,
    GITHUB_REPOSITORY: 'acme/skills',
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: eventFile,
    GITHUB_OUTPUT: outputFile,
    GITHUB_STEP_SUMMARY: summaryFile,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...env,
  };
  const { exitCode, stdout, stderr } = await runProgram(PROGRAM, { cwd: workspace, args: [], env: environment });
  const log = stdout + stderr;

  const written = readFileSync(outputFile, 'utf8').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries(Array.from(written, ([, name, , value]) => [name, value]));
  const summary = readFileSync(summaryFile, 'utf8');
  const commands = commandsIn(log);
  const [errors, warnings] = ['error', 'warning'].map((level) => commands.filter(({ name }) => name === level));
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MAX_SUMMARY_BYTES);
  expect(Math.max(errors.length, warnings.length)).toBeLessThanOrEqual(MAX_ANNOTATIONS_PER_LEVEL);
  return {
    exitCode,
    log,
    outputs,
    summary,
    commands,
    annotations: commands.filter(({ properties }) => properties.file),
    /** What the Action said of itself, rather than of a file. */
    errors: messagesOf(errors),
    warnings: messagesOf(warnings),
    report: outputs.report ? JSON.parse(readFileSync(outputs.report, 'utf8')) : null,
  };
}

/** GitHub's libraries read the environment once in a process. This makes them use the current one. */
export async function reloadToolkit() {
  const { summary } = await import('@actions/core');
  const { context } = await import('@actions/github');
  const { defaults } = await import('@actions/github/lib/utils');
  Object.assign(summary, new summary.constructor(), { _filePath: undefined });
  Object.assign(context, new context.constructor());
  defaults.baseUrl = context.apiUrl;
}

/** A runner takes `::name …::` at the start of a line, or else `##[name …]` anywhere in it. */
function commandsIn(log) {
  return log.split(/[\r\n]/).flatMap((line) => {
    const [, name, list = '', text] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)/.exec(line) ?? [];
    const pairs = list.split(',').map((pair) => pair.split('=').map(decodeURIComponent));
    return name ? [{ name, properties: Object.fromEntries(pairs), text }] : [];
  });
}

function messagesOf(commands) {
  return commands.filter(({ properties }) => !properties.file).map(({ text }) => text);
}
