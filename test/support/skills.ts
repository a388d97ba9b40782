import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { applyRule } from '../../src/rules/rule.js';
import { loadSkill } from '../../src/skill/load.js';
import { listingOf } from '../../src/tree/tree.js';

export const SOUND_DESCRIPTION =
  'Turns a CSV export of expenses into a monthly summary table. Use when the user asks where the money went.';

export const SOUND_BODY = `# Expense summary

## Steps

1. Read the CSV file that the user names.
2. Group its rows by month, and add up the amounts.
3. If a row cannot be read, report its line and continue.

## Example

Request: "Where did the money go in spring?"

\`\`\`text
March: 410
April: 385
\`\`\`
`;

/** A SKILL.md with no P0 or P1. `fields` adds lines of frontmatter, and `extra` adds to the body. */
export function skillMd({
  name = 'demo',
  description = SOUND_DESCRIPTION,
  fields = '',
  body = SOUND_BODY,
  extra = '',
} = {}) {
  return `---\nname: ${name}\ndescription: ${description}\n${fields && `${fields}\n`}---\n\n${body}${extra && `\n${extra}\n`}`;
}

/** A file is a string, a Buffer, `{ content, executable }`, `{ link }` or `{ submodule: true }`. Null leaves it out. */
export function memoryTree(files) {
  const contents = new Map();
  const entries = Object.entries(files)
    .filter(([, file]) => file !== null)
    .map(([path, file]) => {
      if (file.submodule) return { kind: 'submodule', path };
      if (typeof file.link === 'string') return { kind: 'link', path, target: file.link };
      const bytes = Buffer.from(file.content ?? file);
      contents.set(path, bytes);
      const objectId = createHash('sha1').update(bytes).digest('hex');
      return { kind: 'file', path, objectId, executable: file.executable ?? false };
    });
  return {
    rootName: null,
    commit: 'c0ffee0'.padEnd(40, '0'),
    list: listingOf(entries),
    size: async (file) => contents.get(file.path).length,
    read: async (file) => contents.get(file.path),
  };
}

/** Loads `skills/demo`, with a valid SKILL.md unless `files` has one. A path with `../` is outside the skill. */
export function demoSkill(files = {}) {
  const placed = Object.entries({ 'SKILL.md': skillMd(), ...files }).map(([path, file]) => [
    posix.join('skills/demo', path),
    file,
  ]);
  return loadSkill(memoryTree(Object.fromEntries(placed)), 'skills/demo');
}

/** What one rule sees in `skills/demo`. `baseFiles` makes it the head of a comparison. */
export async function observe(rule, files, { baseFiles = null, movedFiles = {}, ...context } = {}) {
  const skill = baseFiles && (await demoSkill(baseFiles));
  const base = skill && { skill, tree: skill.tree, movedFiles: new Map(Object.entries(movedFiles)) };
  const observations = applyRule(rule, await demoSkill(files), {
    hosts: [],
    trustedHosts: [],
    manifests: [],
    peers: null,
    findSimilarSkill: null,
    base,
    ...context,
  });
  return observations.map((observation) => ({ priority: rule.priority, ...observation }));
}
