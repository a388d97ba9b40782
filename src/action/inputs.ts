import { posix } from 'node:path';
import { getInput } from '@actions/core';
import { UsageError } from '../common/errors.js';
import { didYouMean } from '../common/settings-file.js';
import { code, listOf, nearest } from '../common/text.js';
import { splitPaths } from '../config/workflow-paths.js';
import { EVALUATION_NAMES } from '../features/evaluations.js';
import { log } from './log.js';

const MODES = [
  'changes',
  'all',
  'comment',
  'command',
  'history',
  'leaderboard',
  'publish',
  'plan',
  'shard',
  'merge',
  'profile',
] as const;
export type Mode = (typeof MODES)[number];

/** The inputs of action.yml. */
export const INPUT_NAMES = [
  'github-token',
  'paths',
  'config',
  'mode',
  'report-only',
  ...EVALUATION_NAMES,
  'model',
  'judge-model',
  'agent',
  'api-key',
  'base-url',
  'cache',
  'comment',
  'review-comments',
  'check-run',
  'artifact',
  'artifact-name',
  'working-directory',
  'api-timeout',
  'shards',
  'shard',
  'profile-mode',
] as const;
type InputName = (typeof INPUT_NAMES)[number];

const DEFAULT_API_TIMEOUT_SECONDS = 20;
const MAX_API_TIMEOUT_SECONDS = 600;
const MAX_TYPOS = 2;
const FORBIDDEN_IN_ARTIFACT_NAME = /["*/:<>?\\|\r\n]/;

/** Null means that the input was not given, so the config file or the event decides. */
export interface Inputs {
  readonly token: string;
  readonly paths: string[] | null;
  readonly configPath: string | null;
  readonly mode: Mode | null;
  readonly reportOnly: boolean | null;
  readonly comment: boolean;
  /** If null, a check run is created when the token allows it, and there is no warning when it does not. */
  readonly checkRun: boolean | null;
  readonly artifact: boolean;
  readonly artifactName: string | null;
  readonly workingDirectory: string;
  readonly apiTimeoutSeconds: number;
}

export function readInputs(): Inputs {
  rejectMistypedInputs();
  const config = readText('config');
  return {
    token: getInput('github-token'),
    paths: readPaths(),
    configPath: config === null ? null : toTreePath('config', config),
    mode: readChoice('mode', MODES),
    reportOnly: readSwitch('report-only'),
    comment: readSwitch('comment') ?? true,
    checkRun: readSwitch('check-run'),
    artifact: readSwitch('artifact') ?? true,
    artifactName: readArtifactName(),
    workingDirectory: posix.join(readText('working-directory') ?? '.', '.'),
    apiTimeoutSeconds:
      readWholeNumber(
        'api-timeout',
        MAX_API_TIMEOUT_SECONDS,
        ` Give a whole number of seconds, from 1 to ${MAX_API_TIMEOUT_SECONDS}.`,
      ) ?? DEFAULT_API_TIMEOUT_SECONDS,
  };
}

/** The runner only warns about an unknown input. A mistyped `report-only` would then block with no explanation. */
function rejectMistypedInputs(): void {
  const given = Object.keys(process.env).flatMap((key) => /^INPUT_(.+)/.exec(key)?.[1]?.toLowerCase() ?? []);
  for (const name of given.filter((name) => !INPUT_NAMES.some((known) => known === name))) {
    const meant = nearest(name, INPUT_NAMES, MAX_TYPOS) ?? INPUT_NAMES.find((known) => sharesWord(known, name));
    if (meant) throw new UsageError(`There is no input ${code(name)}. Did you mean ${code(meant)}?`);
    // This could also be a workflow's own variable, such as INPUT_FILE, which must not fail the job.
    log.warning(`There is no input ${code(name)}, so it is ignored.${didYouMean(name, INPUT_NAMES)}`);
  }
}

/** `token` and `repo-token` mean `github-token`; `config-file` means `config`. */
function sharesWord(known: string, given: string): boolean {
  return given.split(/[-_]/).some((word) => known === word || (known.endsWith(`-${word}`) && word !== 'name'));
}

export function readText(name: InputName): string | null {
  return getInput(name) || null;
}

export function readChoice<Choice extends string>(name: InputName, choices: readonly Choice[]): Choice | null {
  const given = readText(name);
  if (given === null) return null;
  const choice = choices.find((choice) => choice === given.toLowerCase());
  if (choice) return choice;
  const advice = nearest(given, choices, MAX_TYPOS) === null ? '' : didYouMean(given, choices);
  throw wrongValue(name, given, `${advice} The choices are ${listOf(choices.map((choice) => code(choice)))}.`);
}

export function readSwitch(name: InputName): boolean | null {
  const choice = readChoice(name, ['true', 'false']);
  return choice === null ? null : choice === 'true';
}

function readPaths(): string[] | null {
  const paths = splitPaths(getInput('paths')).map((entry) => toTreePath('paths', entry));
  return paths.length === 0 ? null : [...new Set(paths)];
}

/** Normalizes a path for a `Tree`, where the root is `''`. */
function toTreePath(name: InputName, given: string): string {
  const path = posix.normalize(given.replaceAll('\\', '/'));
  if (/^(\/|[a-z]:\/|\.\.(\/|$))/i.test(path)) {
    throw wrongValue(name, given, " Give a path inside the repository, from the repository's root.");
  }
  if (path.includes('*')) throw wrongValue(name, given, ' Give a plain path, without `*`.');
  return path.replace(/\/$/, '').replace(/^\.$/, '');
}

function readArtifactName(): string | null {
  const name = readText('artifact-name');
  const forbidden = FORBIDDEN_IN_ARTIFACT_NAME.exec(name ?? '');
  if (forbidden) throw wrongValue('artifact-name', forbidden.input, ` GitHub allows no ${code(forbidden[0])} there.`);
  return name;
}

/** Accepts 1 to `max`. */
export function readWholeNumber(name: InputName, max: number, advice: string): number | null {
  const given = readText(name);
  if (given === null) return null;
  const number = Number(given);
  if (Number.isInteger(number) && number >= 1 && number <= max) return number;
  throw wrongValue(name, given, advice);
}

export function wrongValue(name: InputName, given: string, advice: string): UsageError {
  return new UsageError(`The input ${code(name)} cannot be ${code(given)}.${advice}`);
}
