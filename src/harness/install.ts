// Puts a version of a skill on the disk, where an agent can read it.
import { mkdtemp, readdir, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Arm } from '../report/benchmark.js';
import type { InstalledSkill } from './agent/agent.js';
import { placeFiles } from './files.js';
import type { InstalledArm } from './run-case.js';
import { removeWorkspace } from './sandbox/workspace.js';
import type { SkillSnapshot } from './snapshot.js';

/** Installs the skill of each arm for as long as `work` takes. */
export async function withInstalledArms<Result>(
  planned: readonly { readonly arm: Arm; readonly skill: SkillSnapshot | null }[],
  work: (arms: readonly InstalledArm[]) => Promise<Result>,
): Promise<Result> {
  const arms = await Promise.all(
    planned.map(async ({ arm, skill }) => ({ arm, skill: skill && (await installSkill(skill)) })),
  );
  try {
    return await work(arms);
  } finally {
    await Promise.all(arms.flatMap(({ skill }) => (skill ? [removeWorkspace(skill.folder)] : [])));
  }
}

/** Each version gets a folder of its own, whose name does not say which arm it is. The caller removes it. */
export async function installSkill(snapshot: SkillSnapshot): Promise<InstalledSkill> {
  const folder = await mkdtemp(path.join(tmpdir(), 'skilldelta-skill-'));
  const { name, description, body, packages } = snapshot;
  const subfolder = await placeSkill(folder, snapshot);
  return { name, description, body, folder, subfolder: subfolder || undefined, packages };
}

/**
 * A skill that links to files of its repository keeps its place among them, so that its relative paths work. Returns
 * that place within `folder`, which is empty for any other skill.
 */
export async function placeSkill(folder: string, { path: place, files, linked }: SkillSnapshot): Promise<string> {
  const subfolder = linked.length > 0 ? place : '';
  const placed = [...files, ...linked].map((file) => ({ ...file, path: path.posix.join(subfolder, file.path) }));
  await placeFiles(folder, placed);
  if (subfolder === '') return subfolder;
  // A command that names `/skill/scripts/x.py` must keep working when a version starts to link to a file.
  for (const name of await readdir(path.join(folder, subfolder))) {
    // It fails where the repository has that name itself, and on a host that allows no links.
    await symlink(`${subfolder}/${name}`, path.join(folder, name)).catch(() => undefined);
  }
  return subfolder;
}
