// Picks commits that change a skill's instructions, and reads them as the product does.
import { hash } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { editsBetween } from '../../build/features/drafts/text/edits.js';
import { instructionsOf } from '../../build/features/drafts/text/instructions.js';
import { listingsIn, siblingsOf } from '../../build/features/triggers/listing.js';
import { takeSnapshot } from '../../build/harness/snapshot.js';
import { loadSkill } from '../../build/skill/load.js';
import { isParsed } from '../../build/skill/skill.js';
import { openCommit } from '../../build/tree/git-tree.js';
import { openTrustedRepository } from '../../build/tree/git.js';
import { parentOf } from '../../build/tree/tree.js';

const SKILL_TEXT = /^(?:(.*?)\/)?(?:SKILL\.md|references\/.+\.md)$/;
/** A larger commit is seldom about its skill. */
const MAX_FILES = 10;
/** Most early commits add a skill, and the study is mainly of edits. */
const MAX_NEW_SHARE = 1 / 6;

/** The product opens checkouts, so a git directory gets an empty one. */
async function openGitDirectory(gitDirectory) {
  const root = mkdtempSync(path.join(tmpdir(), 'skilldelta-drafts-'));
  process.once('exit', () => rmSync(root, { recursive: true, force: true }));
  writeFileSync(path.join(root, '.git'), `gitdir: ${gitDirectory}\n`);
  return openTrustedRepository(root);
}

const repositories = new Map();
process.setMaxListeners(0);

function repositoryAt(gitDirectory) {
  if (!repositories.has(gitDirectory)) repositories.set(gitDirectory, openGitDirectory(gitDirectory));
  return repositories.get(gitDirectory);
}

/**
 * Takes `each` commits from every repository, in the order of a hash of the seed and the commit. A commit has one parent,
 * and changes the instructions of one skill. No skill is taken twice.
 */
export async function pickCommits(gitDirectories, { each, seed }) {
  const picked = [];
  let newLeft = Math.floor(MAX_NEW_SHARE * each * gitDirectories.length);
  for (const gitDirectory of gitDirectories) {
    const rank = ({ commit }) => hash('sha256', `${seed} ${commit}`);
    const candidates = (await candidatesIn(gitDirectory)).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    const taken = new Set();
    for (const candidate of candidates) {
      if (taken.size === each) break;
      if (taken.has(candidate.skill)) continue;
      const change = await readChange(candidate);
      if (!change || (!change.base && newLeft-- <= 0)) continue;
      taken.add(candidate.skill);
      picked.push({ id: String(picked.length + 1).padStart(2, '0'), ...candidate });
    }
  }
  return picked;
}

async function candidatesIn(gitDirectory) {
  const { git } = await repositoryAt(gitDirectory);
  const log = await git([
    'log',
    '--min-parents=1',
    '--max-parents=1',
    '--no-renames',
    '--name-only',
    '--format=%x00%H',
  ]);
  return log.split('\0').flatMap((entry) => {
    const [commit, ...files] = entry.split('\n').filter((line) => line !== '');
    const matches = files.map((file) => SKILL_TEXT.exec(file)).filter((match) => match !== null);
    const skills = [...new Set(matches.map((match) => match[1] ?? ''))];
    return skills.length === 1 && files.length <= MAX_FILES ? { gitDirectory, commit, skill: skills[0] } : [];
  });
}

/** Null if the skill is gone, or if no instruction changes. `base` is null for a new skill. */
export async function readChange({ gitDirectory, commit, skill }) {
  const repository = await repositoryAt(gitDirectory);
  const parent = (await repository.git(['rev-parse', `${commit}^`])).trim();
  const instructionsAt = async (revision) => {
    const loaded = await loadSkill(await openCommit(repository, revision), skill);
    if (!isParsed(loaded)) return null;
    return instructionsOf(await takeSnapshot(loaded, { suites: [], checkers: new Set() }, {}));
  };
  const [base, head] = [await instructionsAt(parent), await instructionsAt(commit)];
  const edits = head && editsBetween(base, head);
  return edits && { base, head, edits };
}

/** What the drafter of queries is shown. Null if the description stays, or if an agent is not offered the skill. */
export async function readDescriptions({ gitDirectory, commit, skill }, { base, head }) {
  if (base?.description === head.description) return null;
  const listings = await listingsIn(await openCommit(await repositoryAt(gitDirectory), commit), parentOf(skill));
  const after = listings.find(({ path }) => path === skill);
  return after ? { before: base, after, siblings: siblingsOf(after, listings) } : null;
}

/** Its message, and its diff within the skill. */
export async function showCommit({ gitDirectory, commit, skill }) {
  const { git } = await repositoryAt(gitDirectory);
  return git(['show', '--format=%B', '--no-ext-diff', '--no-textconv', commit, '--', skill || '.']);
}
