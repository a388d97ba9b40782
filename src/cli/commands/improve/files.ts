// The files that `improve` reads and writes on the user's disk.
import { existsSync, lstatSync, statSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../../../common/errors.js';
import { isRecord, parseJson } from '../../../common/json.js';
import { editFile, moveOutput } from '../../../common/output.js';
import { requireOwnFiles, requireWritable, writeOwnFiles } from '../../../common/ownership.js';
import { holdsSecret } from '../../../common/secrets/mask.js';
import { code } from '../../../common/text.js';
import { WORKSPACES_FOLDER } from '../../../features/benchmark/settings.js';
import {
  type ReviewerComment,
  diffOf,
  entryPath,
  findCommented,
  IMPROVEMENTS_FOLDER,
  type Proposal,
  readComments,
  savedEntry,
} from '../../../features/improve/index.js';
import { folderName } from '../../../harness/files.js';
import { toJson } from '../../../output/review-files.js';
import { nameOfSkill, type Skill } from '../../../skill/skill.js';
import { toPosix } from '../../../tree/folder-tree.js';

const PROPOSAL = 'SKILL-improved.md';
const PATCH = 'SKILL.patch';
const RESULT = 'improvement.json';

interface FoundComments {
  readonly comments: ReviewerComment[];
  readonly iterations: string[];
}

/** The newest review comments, from the workspace that the user named or else from the skill's benchmarks. */
export async function findComments(skill: Skill, named: string | undefined, out: string): Promise<FoundComments> {
  if (named === undefined) {
    const workspace = path.join(out, WORKSPACES_FOLDER, folderName(nameOfSkill(skill)));
    const iterations = existsSync(workspace) ? await findCommented(workspace) : [];
    return { comments: await readComments(iterations), iterations };
  }
  if (!existsSync(named)) throw new UsageError(`There is no file or folder at ${code(named)}.`);
  const folder = statSync(named).isDirectory() ? named : path.dirname(named);
  const iterations = await findCommented(folder);
  const comments = await readComments(iterations);
  if (comments.some(({ prompt }) => prompt !== '')) return { comments, iterations };
  throw new UsageError(
    `${code(named)} has no comment on a run. A ${code('feedback.json')} must be in the folder of its iteration.`,
  );
}

function folderOf(name: string): string {
  return `${IMPROVEMENTS_FOLDER}/${folderName(name)}`;
}

function isResult(text: string, name: string): boolean {
  if (name.endsWith(`/${PATCH}`)) return text.startsWith('--- a/');
  const value = parseJson(text);
  return isRecord(value) && ['schemaVersion', 'skill', 'rewriter', 'diff'].every((key) => key in value);
}

/** Throws a `UsageError` if the result of a search could not be written. */
export async function requireRoomForProposal(skill: Skill, out: string): Promise<void> {
  const folder = folderOf(nameOfSkill(skill));
  // A proposal next to a result file came from an earlier search. The author may have edited it, which is allowed.
  const names = existsSync(path.join(out, folder, RESULT)) ? [RESULT, PATCH] : [RESULT, PATCH, PROPOSAL];
  await requireWritable(out);
  await requireOwnFiles(
    out,
    names.map((name) => `${folder}/${name}`),
    isResult,
  );
}

/** Renames an earlier proposal, so that it is not mistaken for the new one. Returns its new path. */
export async function setProposalAside(skill: Skill, out: string): Promise<string | null> {
  const folder = path.join(out, folderOf(nameOfSkill(skill)));
  if (!existsSync(path.join(folder, PROPOSAL))) return null;
  for (let number = 1; ; number++) {
    const to = path.join(folder, number === 1 ? 'SKILL-earlier.md' : `SKILL-earlier-${number}.md`);
    if (lstatSync(to, { throwIfNoEntry: false })) continue;
    await moveOutput(path.join(folder, PROPOSAL), to);
    return to;
  }
}

/** Writes the result next to the skill's runs. Returns the path of the patch, if there is one. */
export async function writeProposal(
  out: string,
  root: string,
  original: Skill,
  { improvement, revised }: Proposal,
): Promise<string | null> {
  const folder = folderOf(improvement.skill.name);
  const files = new Map([[`${folder}/${RESULT}`, () => toJson(improvement)]]);
  if (revised) {
    const [before, after] = [String(await savedEntry(original)), String(await savedEntry(revised))];
    const file = path.relative(root, await realpath(path.join(root, entryPath(original))));
    const patch = diffOf(toPosix(file), before, after);
    // Secrets are masked on writing, so using such a file would replace the real value with the mask.
    if (!holdsSecret(after)) files.set(`${folder}/${PROPOSAL}`, () => after);
    if (!holdsSecret(patch)) files.set(`${folder}/${PATCH}`, () => patch);
  }
  const hasPatch = files.has(`${folder}/${PATCH}`);
  await writeOwnFiles(out, files, isResult, hasPatch ? [] : [`${folder}/${PATCH}`]);
  return hasPatch ? path.join(out, folder, PATCH) : null;
}

/** Overwrites the author's file, unless it was edited during the search. Returns its path. */
export async function applyProposal(root: string, original: Skill, revised: Skill): Promise<string> {
  const file = path.relative('.', path.join(root, entryPath(revised)));
  if (!(await savedEntry(original)).equals(await readFile(file))) {
    throw new Error(`${code(file, Infinity)} was edited meanwhile, so it was left alone.`);
  }
  await editFile(file, await savedEntry(revised));
  return file;
}
