// Puts drafted cases into a skill. It adds, and never replaces: everything is checked before the first write.
import { lstat, readFile } from 'node:fs/promises';
import path from 'node:path';
import { decodeText } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { isRecord } from '../../../common/json.js';
import { editFile, writeOutput } from '../../../common/output.js';
import { fileHashOf, requireFolders, requireWritable } from '../../../common/ownership.js';
import { code } from '../../../common/text.js';
import { uniqueNames } from '../../../harness/suite/case-list.js';
import { DEFAULT_SUITE_FILE, EVALS_FOLDER } from '../../../harness/suite/formats/index.js';
import { parseSuite, readList } from '../../../harness/suite/formats/skill-creator/reader.js';
import { readSuite } from '../../../harness/suite/parse.js';
import type { ParsedSuite } from '../../../harness/suite/suite.js';
import { nameOfSkill, type Skill } from '../../../skill/skill.js';
import { openFolder } from '../../../tree/folder-tree.js';
import { childOf, parentOf } from '../../../tree/tree.js';
import { asJson, findExisting } from '../starter/draft.js';
import type { SuiteEntry } from '../suite-format.js';
import { suiteDraft } from '../starter/suite.js';
import { appendCases } from './append-cases.js';
import { type FoundDraft, readDraft } from './read-draft.js';

export interface Adoption {
  /** The suite's path in the tree. */
  readonly file: string;
  readonly isNew: boolean;
  readonly added: number;
  /** How many of the drafted cases the suite had already. */
  readonly known: number;
  /** The paths in the tree of the new cases' inputs. */
  readonly inputs: readonly string[];
}

interface Target {
  /** The tree's root on disk. */
  readonly root: string;
  readonly skill: Skill;
  /** The config's other places for suites. */
  readonly patterns: readonly string[];
}

interface ExistingSuite {
  readonly file: string;
  readonly suite: ParsedSuite;
  readonly items: readonly unknown[];
}

const MOVE_LINK = 'Add the cases by hand';

export async function adoptSuite(from: string, target: Target): Promise<Adoption> {
  const { root, skill } = target;
  const draft = await readDraft(from, skill);
  const existing = await existingSuite(target, draft);
  const file = existing?.file ?? childOf(skill.path, DEFAULT_SUITE_FILE);
  const cases = existing ? newCases(draft.cases, existing) : draft.cases;
  const inputs = [...new Set(cases.flatMap(({ files }) => files))];
  const adoption = {
    file,
    isNew: !existing,
    added: cases.length,
    known: draft.cases.length - cases.length,
    inputs: inputs.map((input) => childOf(skill.path, input)),
  };
  if (cases.length === 0) return adoption;

  const folder = path.relative('.', path.join(root, skill.path)) || '.';
  const onDisk = path.relative('.', path.join(root, file));
  await requireFolders(folder, [EVALS_FOLDER, ...inputs.map(parentOf)], MOVE_LINK);
  await requireWritable(path.dirname(onDisk));
  const contents = [...draft.inputs].filter(([input]) => inputs.includes(input));
  for (const [input, bytes] of contents) await requireFreeOrSame(path.join(folder, input), bytes);
  const merged = existing && (await withCases(onDisk, cases, draft));

  // The suite comes last, so that it never names an input that is not there.
  for (const [input, bytes] of contents) await writeOutput(path.join(folder, input), bytes, 'create');
  const text = asJson({ ...draft.heading, skill_name: nameOfSkill(skill), evals: cases });
  if (merged) await editFile(onDisk, merged);
  else if (!(await writeOutput(onDisk, text, 'create'))) throw inTheWay(onDisk);
  return adoption;
}

/** Null if the skill has no suite. Throws if it has one that cases cannot be added to. */
async function existingSuite({ root, skill, patterns }: Target, draft: FoundDraft): Promise<ExistingSuite | null> {
  // Look on the disk, because git does not list ignored files.
  const tree = openFolder(root);
  const found = await findExisting(suiteDraft, tree, skill.path, patterns);
  if (!found) return null;
  const shown = code(path.relative('.', path.join(root, found.file)), Infinity);
  const reading = found.isUsed ? await readSuite(tree, skill.path, patterns) : null;
  if (!reading) {
    const advice = `Move it to the skill's ${code(DEFAULT_SUITE_FILE)} if it is in JSON, or else out of the skill`;
    throw new UsageError(
      `${shown} looks like a suite, but is not run, so nothing was written. ${advice}, and try again.`,
    );
  }
  if (reading.kind === 'malformed') {
    throw new UsageError(`${reading.error.message}\nNothing was written. Correct ${shown}, or move it away.`);
  }
  const { file, text } = reading.source;
  const isInSkill = parentOf(file) === childOf(skill.path, EVALS_FOLDER);
  if (reading.format !== 'skill-creator' || !/\.json$/i.test(file) || !isInSkill) throw cannotAdd(shown, draft);
  return { file, suite: reading.suite, items: readList(file, text).items };
}

function cannotAdd(shown: string, draft: FoundDraft): UsageError {
  return new UsageError(
    `The skill's suite is ${shown}, so nothing was written. Cases are added only to a plain file of skill-creator's JSON in the skill's ${code(EVALS_FOLDER)} folder. ` +
      `Copy those that you want from ${draft.shown} by hand, or move the suite away and try again.`,
  );
}

/** Those that the suite does not have, with ids and names that it does not use. */
function newCases(drafted: readonly SuiteEntry[], { suite, items }: ExistingSuite): SuiteEntry[] {
  const marks = new Set(items.map((item) => isRecord(item) && isRecord(item.skilldelta) && item.skilldelta.drafted));
  // An author may have removed the mark, or copied the case by hand.
  const isCopied = ({ prompt, expectations }: SuiteEntry): boolean =>
    suite.cases.some(
      (one) => one.prompt === prompt && expectations.every((wanted) => one.checks.some(({ text }) => text === wanted)),
    );
  const ids = [...suite.cases, ...(suite.invalid ?? [])].map(({ id }) => (/^\d{1,9}$/.test(id) ? Number(id) : 0));
  const firstId = Math.max(items.length, ...ids) + 1;
  const unique = uniqueNames();
  for (const { name } of suite.cases) if (name !== null) unique(name);
  return drafted
    .filter((one) => !marks.has(one.skilldelta.drafted) && !isCopied(one))
    .map((one, index) => ({ ...one, id: firstId + index, name: unique(one.name) }));
}

async function withCases(file: string, cases: readonly SuiteEntry[], draft: FoundDraft): Promise<Buffer> {
  const merged = (await lstat(file)).isFile() ? appendCases(await readFile(file), cases) : null;
  if (!merged) throw cannotAdd(code(file, Infinity), draft);
  try {
    parseSuite(file, decodeText(merged));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`Nothing was written, since the suite would be too large. ${error.message}`);
  }
  return merged;
}

async function requireFreeOrSame(file: string, bytes: Uint8Array): Promise<void> {
  const stats = await lstat(file).catch(() => null);
  if (stats && !(stats.isFile() && fileHashOf(await readFile(file)) === fileHashOf(bytes))) throw inTheWay(file);
}

function inTheWay(file: string): UsageError {
  return new UsageError(`${code(file, Infinity)} is in the way, so no case was added. Move it away, and try again.`);
}
