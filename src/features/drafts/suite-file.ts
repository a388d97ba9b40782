// Writes drafted cases as a suite that an author can commit.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { removeOutput } from '../../common/output.js';
import {
  OWN_FILES_RECORD,
  requireFolders,
  requireOwnFiles,
  requireWritable,
  writeOwnFiles,
} from '../../common/ownership.js';
import { folderName } from '../../harness/files.js';
import { uniqueNames } from '../../harness/suite/case-list.js';
import { foldersIn } from '../../output/viewer/disk.js';
import { toPosix } from '../../tree/folder-tree.js';
import { asJson } from './starter/draft.js';
import { SUITES_FOLDER } from './settings.js';
import { draftedSuite, INPUTS_FOLDER, SUITE_NAME } from './suite-format.js';
import type { DraftedCase } from './write/cases.js';

export interface SuiteFile {
  /** Gives the path of its `evals.json` below the output folder. */
  write(cases: readonly DraftedCase[]): Promise<string>;
}

interface NamedSkill {
  readonly name: string;
  readonly path: string;
}

const MAX_NAME_LENGTH = 60;

/** Only the record tells a draft from an author's edit of one. */
const recognisesNone = (): boolean => false;

/**
 * One for each skill. It throws a `UsageError` if one could not be written, and writes nothing yet. It removes the
 * suites that an earlier run left for these skills, since this run may end with none.
 */
export async function openSuiteFiles(out: string, skills: readonly NamedSkill[]): Promise<SuiteFile[]> {
  const unique = uniqueNames();
  const named = skills.map((skill) => ({ skill, name: `${SUITES_FOLDER}/${unique(folderOf(skill))}` }));
  for (const { name } of named) {
    await requireFolders(out, [name]);
    const folder = path.join(out, name);
    await requireWritable(folder);
    const inputs = (await filesIn(folder)).filter((file) => file.startsWith(`${INPUTS_FOLDER}/`));
    await requireOwnFiles(folder, [SUITE_NAME, ...inputs], recognisesNone);
  }
  for (const { name } of named) await removeEarlier(path.join(out, name));

  return named.map(({ skill, name }) => ({
    async write(cases) {
      const { suite, inputs } = draftedSuite(skill, cases);
      const files = [...inputs, [SUITE_NAME, asJson(suite)] as const];
      const folder = path.join(out, name);
      await writeOwnFiles(folder, new Map(files.map(([file, text]) => [file, () => text])), recognisesNone);
      return `${name}/${SUITE_NAME}`;
    },
  }));
}

/** For skills that get no draft this time. A file that a user has edited stays. */
export async function removeSuiteFiles(out: string, skills: readonly NamedSkill[]): Promise<void> {
  const present = await foldersIn(out)
    .then((names) => (names.includes(SUITES_FOLDER) ? foldersIn(path.join(out, SUITES_FOLDER)) : []))
    .catch((): string[] => []);
  for (const name of skills.map(folderOf)) {
    if (present.includes(name)) await removeEarlier(path.join(out, SUITES_FOLDER, name));
  }
}

/** By the end of its path, since skills in other shards may have its name. */
function folderOf({ name, path: skillPath }: NamedSkill): string {
  return folderName(skillPath === '.' ? name : Array.from(skillPath).slice(-MAX_NAME_LENGTH).join(''));
}

async function removeEarlier(folder: string): Promise<void> {
  const files = await filesIn(folder);
  if (!files.includes(OWN_FILES_RECORD)) return;
  await writeOwnFiles(
    folder,
    new Map(),
    recognisesNone,
    files.filter((file) => file !== OWN_FILES_RECORD),
  );
  await removeOutput(path.join(folder, OWN_FILES_RECORD));
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => toPosix(path.relative(folder, path.join(entry.parentPath, entry.name))));
}
