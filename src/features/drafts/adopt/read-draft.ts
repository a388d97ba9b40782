// Finds the suite that was drafted for a skill, and refuses one that holds anything a draft never has.
import { posix } from 'node:path';
import { sum, uniqueBy } from '../../../common/collections.js';
import { decodeText } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { isRecord } from '../../../common/json.js';
import { formatBytes, LIMITS } from '../../../common/limits.js';
import { code, listOf, plural } from '../../../common/text.js';
import { parseDocument } from '../../../harness/suite/document.js';
import { EVALS_FOLDER } from '../../../harness/suite/formats/index.js';
import { parseSuite } from '../../../harness/suite/formats/skill-creator/reader.js';
import { findEntry } from '../../../skill/layout.js';
import { nameOfSkill, type Skill } from '../../../skill/skill.js';
import { readTextIfSmall } from '../../../tree/tree.js';
import { asJson } from '../starter/draft.js';
import { draftedSuiteSchema, INPUTS_FOLDER, storedPath, SUITE_NAME, type SuiteEntry } from '../suite-format.js';
import { refusedInput } from '../write/paths.js';
import { openSource, type Source } from './source.js';

export interface FoundDraft {
  /** Its file, for messages. */
  readonly shown: string;
  /** The keys beside its cases. */
  readonly heading: object;
  readonly cases: readonly SuiteEntry[];
  /** The content of each input, by its path from the skill's folder. */
  readonly inputs: ReadonlyMap<string, Uint8Array>;
}

interface Candidate {
  readonly file: string;
  readonly value: Record<string, unknown>;
  readonly skillPath: string;
}

const MAX_NAMED = 5;
const HOW_TO_DRAFT = `${code('skilldelta check --base BRANCH --draft --out FOLDER')} writes one, as does the Action with ${code('draft: true')}.`;

export async function readDraft(from: string, skill: Skill): Promise<FoundDraft> {
  const source = await openSource(from);
  const { file, value } = await choose(source, code(from, Infinity), skill);
  const shown = code(source.pathOf(file), Infinity);
  const refuse = (why: string): UsageError =>
    new UsageError(
      `${shown} is not as skilldelta drafts it, so nothing was written. ${why} Correct that, or draft again.`,
    );

  const { data, error } = draftedSuiteSchema.safeParse(value);
  if (!data) {
    const [issue] = error.issues;
    throw refuse(`At ${code(issue?.path.join('.') || 'the top')}: ${code(issue?.message ?? '')}.`);
  }
  const { evals: cases, ...heading } = data;
  const paths = new Set(cases.flatMap(({ files }) => files));
  const places = cases.flatMap(({ skilldelta }) => Object.keys(skilldelta.inputs ?? {}));
  if (Math.max(paths.size, places.length) > LIMITS.caseFiles) {
    throw refuse(`It is over the limit of ${plural(LIMITS.caseFiles, 'input')}.`);
  }
  const problem = cases.flatMap(problemsWith)[0];
  if (problem !== undefined) throw refuse(problem);

  const inputs = new Map<string, Uint8Array>();
  for (const listed of paths) {
    const stored = posix.join(posix.dirname(file), posix.relative(EVALS_FOLDER, listed));
    const bytes = await source.read(stored);
    if (!bytes) {
      const advice = `Keep the folder ${code(INPUTS_FOLDER)} beside the suite.`;
      throw new UsageError(`The input ${code(source.pathOf(stored), Infinity)} is missing, or is a link. ${advice}`);
    }
    inputs.set(listed, bytes);
    if (sum([...inputs.values()].map(({ length }) => length)) > LIMITS.fileBytes) {
      throw refuse(`Its inputs are over the limit of ${formatBytes(LIMITS.fileBytes)}.`);
    }
  }
  return { shown, heading, cases, inputs };
}

/** By the skill's path. Its name will do if the path is no other skill's, since the skill may have moved or be a copy. */
async function choose(source: Source, from: string, skill: Skill): Promise<Candidate> {
  const candidates: Candidate[] = [];
  const errors: UsageError[] = [];
  for (const file of source.suites) {
    try {
      const candidate = await readCandidate(source, file);
      if (candidate) candidates.push(candidate);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      errors.push(error);
    }
  }
  const byPath = candidates.filter(({ skillPath }) => skillPath === (skill.path || '.'));
  const byName: Candidate[] = [];
  for (const one of candidates.filter(({ value }) => value.skill_name === nameOfSkill(skill))) {
    if (!(await isOtherSkill(one.skillPath, skill))) byName.push(one);
  }
  // A shard's artifact has the same file as the merged one.
  const [chosen, ...others] = uniqueBy(byPath.length > 0 ? byPath : byName, ({ value }) => JSON.stringify(value));
  if (chosen && others.length === 0) return chosen;
  if (chosen) {
    const files = [chosen, ...others].map(({ file }) => code(source.pathOf(file), Infinity));
    throw new UsageError(
      `Several suites fit this skill: ${listOf(files, MAX_NAMED)}. Name one with ${code('--from')}.`,
    );
  }
  if (errors[0]) throw errors[0];
  if (candidates.length === 0) throw new UsageError(`${from} holds no drafted suite. ${HOW_TO_DRAFT}`);
  const paths = [...new Set(candidates.map(({ skillPath }) => code(skillPath)))];
  throw new UsageError(
    `${from} holds no suite for ${code(skill.path || '.')}, only for ${listOf(paths, MAX_NAMED)}. Name such a skill.`,
  );
}

async function isOtherSkill(skillPath: string, { tree, entry }: Skill): Promise<boolean> {
  const found = findEntry(tree, skillPath === '.' ? '' : skillPath);
  return found !== null && (await readTextIfSmall(tree, found.path)) !== entry.text;
}

/** Null for a file that is not there, or that does not say it was drafted. */
async function readCandidate(source: Source, file: string): Promise<Candidate | null> {
  const bytes = await source.read(file);
  if (bytes?.length === 0) throw new UsageError(`${code(source.pathOf(file), Infinity)} is empty. Download it again.`);
  const value = bytes && parseDocument(source.pathOf(file), decodeText(bytes));
  if (!isRecord(value) || !isRecord(value.skilldelta) || typeof value.skilldelta.drafted_for !== 'string') return null;
  return { file, value, skillPath: value.skilldelta.drafted_for };
}

/** It asks our own reader, so that no spelling of a command can pass. */
function problemsWith(entry: SuiteEntry): string[] {
  const { cases, invalid = [], warnings } = parseSuite(SUITE_NAME, asJson([entry]));
  const isInside = (listed: string): boolean =>
    listed.startsWith(`${EVALS_FOLDER}/${INPUTS_FOLDER}/`) && storedPath(listed) === listed;
  const refused = refusedInput(Object.values(entry.skilldelta.inputs ?? {}));
  // A test that no expectation uses today would be used after an edit.
  const expectations = entry.skilldelta.checks.map(({ test }) => test);
  const every = [...cases, ...parseSuite(SUITE_NAME, asJson([{ prompt: entry.prompt, expectations }])).cases];
  const paths = [...entry.files.filter((listed) => !isInside(listed)), ...(refused === undefined ? [] : [refused])];
  const unsupported = every.flatMap((one) => one.unsupported ?? []);
  const hasCommand = every.some(({ checks }) => checks.some(({ test }) => test.kind === 'command'));
  return [
    ...(hasCommand ? ['A check runs a command.'] : []),
    ...paths.map((path) => `The input ${code(path)} is not a path that a draft may use.`),
    ...invalid.map(({ error }) => error.message),
    ...unsupported.map((type) => `The check ${code(type)} is not supported.`),
    ...warnings,
    ...(every.length < 2 ? ['A check cannot be read.'] : []),
  ].map((problem) => `Case ${entry.id}: ${problem}`);
}
