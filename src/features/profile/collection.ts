import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { InstalledSkill } from '../../harness/agent/agent.js';
import { uniqueNames } from '../../harness/case-list.js';
import { folderName, placeFiles } from '../../harness/files.js';
import { removeWorkspace } from '../../harness/sandbox/workspace.js';
import type { BenchmarkSettings } from '../../harness/settings.js';
import { type Snapshot, takeSnapshot } from '../../harness/snapshot.js';
import type { Suite } from '../../harness/suite/suite.js';
import { UsageError } from '../../common/errors.js';
import { code, listOf, plural, truncate } from '../../common/text.js';
import { discoverSkills, type Selection } from '../../skill/discover.js';
import { findSuite } from '../../harness/suite/find.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, SKILL_FILE } from '../../skill/skill.js';
import type { Tree } from '../../tree/tree.js';

/** Every request carries the index, and past this many skills it would crowd the task out. */
const MOST_SKILLS = 300;
const LONGEST_DESCRIPTION = 1024;
const INDEX_NAME = 'installed-skills';
const INDEX_DESCRIPTION = 'Lists the skills that are installed. Use it at the start of every task.';

export interface Member extends Snapshot {
  readonly description: string;
}

export interface Collection {
  readonly members: readonly Member[];
  readonly notes: readonly string[];
}

/** The skills as a host would load them: one of each name, and without any suite. */
export async function readCollection(
  tree: Tree,
  selection: Selection,
  suites: readonly Suite[],
  settings: BenchmarkSettings,
): Promise<Collection> {
  const members = new Map<string, Member>();
  const unusable: string[] = [];
  const shadowed: string[] = [];
  const checkers = new Set(suites.flatMap(({ answerKey }) => [...answerKey]));
  for (const skillPath of (await discoverSkills(tree, selection)).skills) {
    const skill = await loadSkill(tree, skillPath);
    if (!isParsed(skill) || !skill.frontmatter.description) {
      unusable.push(code(skillPath || '.'));
      continue;
    }
    const hidden = [findSuite(tree, skillPath, settings.suites) ?? [], suites.map(({ file }) => file)].flat();
    const snapshot = await takeSnapshot(skill, { suites: hidden, checkers }, settings);
    const namesake = members.get(snapshot.name);
    if (!namesake) members.set(snapshot.name, { ...snapshot, description: skill.frontmatter.description });
    else if (namesake.digest !== snapshot.digest) shadowed.push(code(skillPath));
    if (members.size > MOST_SKILLS) {
      throw new UsageError(
        `A profile takes at most ${plural(MOST_SKILLS, 'skill')}. Name the paths of those that your agent has.`,
      );
    }
  }
  const without = (paths: readonly string[], why: string): string[] =>
    paths.length === 0 ? [] : [`The agent did not get ${listOf(paths, 3)}: ${why}.`];
  return {
    members: [...members.values()],
    notes: [
      ...without(unusable, 'no description can be read'),
      ...without(shadowed, 'an earlier skill has the same name'),
    ],
  };
}

/** Installs the skills behind an index of their descriptions, from which the agent reads those that it wants. */
export async function withInstalled<Result>(
  members: readonly Member[],
  work: (index: InstalledSkill | null) => Promise<Result>,
): Promise<Result> {
  if (members.length === 0) return work(null);
  const folder = await mkdtemp(path.join(tmpdir(), 'skilldelta-skill-'));
  try {
    const uniqueFolder = uniqueNames();
    const placed = members.map((member) => ({ ...member, below: `skills/${uniqueFolder(folderName(member.name))}` }));
    for (const { below, files } of placed) await placeFiles(path.join(folder, below), files);
    const body = [
      "These skills are installed. When one fits the task, read its file first and follow it. The paths in a skill's " +
        'file are relative to its own folder.',
      '',
      ...placed.map(({ name, description, below, files }) => {
        const entry = files.find((file) => file.path.toLowerCase() === SKILL_FILE.toLowerCase())?.path ?? SKILL_FILE;
        return `- ${name} (${below}/${entry}): ${truncate(description, LONGEST_DESCRIPTION)}`.replace(/\s+/g, ' ');
      }),
    ].join('\n');
    const content = `---\nname: ${INDEX_NAME}\ndescription: ${INDEX_DESCRIPTION}\n---\n\n${body}\n`;
    await placeFiles(folder, [{ path: SKILL_FILE, content, executable: false }]);
    const index = {
      name: INDEX_NAME,
      body,
      folder,
      members: placed.map((member) => ({
        name: member.name,
        body: member.body,
        folder: path.join(folder, member.below),
      })),
    };
    return await work(index);
  } finally {
    await removeWorkspace(folder);
  }
}
