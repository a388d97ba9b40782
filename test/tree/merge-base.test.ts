import { findRepository } from '../../src/tree/git.js';
import { findBase } from '../../src/tree/merge-base.js';
import { git, Origin } from '../support/origin.js';

let origin;
let fork;

beforeAll(() => {
  origin = new Origin();
  origin.commit('main', { first: '1' });
  fork = origin.commit('main', { second: '2' });
  origin.commit('topic', { topic: '1' });
  origin.commit('topic', { topic: '2' });
  origin.commit('long', { long: '1' });
  for (let count = 0; count < 60; count++) origin.git('commit', '--allow-empty', '--message', 'More');
  origin.commit('main', { third: '3' });
});
afterAll(() => origin.remove());

async function baseOf(clone, ref) {
  return findBase(await findRepository(clone), { ref, head: git(clone, 'rev-parse', 'HEAD') });
}

test.each([
  ['a full clone', 'topic', 0, 'origin/main', 'origin/main'],
  ['a clone with no local branch', 'topic', 0, 'main', 'origin/main'],
  ['a shallow clone', 'topic', 1, 'origin/main', 'origin/main'],
  ['a shallow clone of a long branch', 'long', 1, 'main', 'main'],
])('finds the merge base in %s', async (_, branch, depth, ref, shown) => {
  expect(await baseOf(origin.checkOut(branch, { depth }), ref)).toEqual({ commit: fork, ref: shown });
});

test('deepens a shallow clone whose head was never pushed', async () => {
  const clone = origin.checkOut('topic');
  git(clone, 'commit', '--allow-empty', '--message', 'Local');
  expect(await baseOf(clone, 'origin/main')).toMatchObject({ commit: fork });
});

test('fetches a branch that a full clone lacks, and leaves the clone full', async () => {
  const clone = origin.newFolder('single');
  git(clone, 'clone', '--single-branch', '--branch', 'topic', origin.url, '.');
  expect(await baseOf(clone, 'origin/main')).toMatchObject({ commit: fork });
  expect(git(clone, 'rev-parse', '--is-shallow-repository')).toBe('false');
});

test.each(['mian', 'main:made', '--upload-pack=x', 'origin/'])('says that there is no %s', async (ref) => {
  const clone = origin.checkOut('topic');
  expect((await baseOf(clone, ref)).unavailable).toContain(`no branch, tag or commit \`${ref}\``);
  expect(git(clone, 'for-each-ref', 'refs/heads')).toBe('');
});

test('says that a shallow clone cannot be deepened', async () => {
  const clone = origin.checkOut('topic');
  git(clone, 'fetch', '--depth=1', 'origin', 'main');
  git(clone, 'remote', 'set-url', 'origin', `${origin.url}-gone`);
  expect((await baseOf(clone, 'origin/main')).unavailable).toMatch(/too shallow .* fetching more failed/);
});

test('says that two histories are unrelated', async () => {
  const clone = origin.checkOut('topic', { depth: 0 });
  git(clone, 'switch', '--orphan', 'apart');
  git(clone, 'commit', '--allow-empty', '--message', 'Apart');
  expect((await baseOf(clone, 'origin/main')).unavailable).toContain('shares no history');
});
