// Builds the large inputs from the user's skills, in a scratch folder.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export function copySkills(from, to) {
  const filter = (source) => !['.git', 'node_modules'].includes(path.basename(source));
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

/**
 * A repository of `count` sibling skills, taken from `sources` in turn. Its last commit edits the first of them.
 * Returns its folder.
 */
export function repositoryWithOneChange(root, sources, count) {
  const entryOf = (index) => path.join(root, 'skills', `skill-${index}`, 'SKILL.md');
  for (let index = 0; index < count; index++) {
    copySkills(sources[index % sources.length], path.dirname(entryOf(index)));
    writeFileSync(entryOf(index), readFileSync(entryOf(index), 'utf8').replace(/^name:.*/m, `name: skill-${index}`));
  }
  const settings = ['user.name=speed', 'user.email=speed@example.com', 'commit.gpgsign=false', 'gc.auto=0'];
  const git = (...args) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: root, stdio: 'pipe' });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Add the skills');
  appendFileSync(entryOf(0), '\nSay what was done.\n');
  git('commit', '--quiet', '--all', '--message', 'Edit one skill');
  // A clone has its objects in a pack.
  git('repack', '-a', '-d', '--quiet', '--window=0');
  return root;
}
