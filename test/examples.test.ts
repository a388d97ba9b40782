import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { loadSuite } from '../src/harness/suite/load.js';
import { openFolder } from '../src/tree/folder-tree.js';

const NAMES = readdirSync('examples/skills');

test('the example skills have no blocker and no warning', () => {
  const args = ['dist/cli/index.js', 'check', ...NAMES.map((name) => `examples/skills/${name}`), '--format', 'json'];
  const { skills } = JSON.parse(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout);
  expect(skills.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
  expect(skills.flatMap(({ findings }) => findings).filter(({ priority }) => priority !== 'P2')).toEqual([]);
});

test.each(NAMES)('the suite of %s loads with nothing ignored', async (name) => {
  const { cases, warnings } = await loadSuite(openFolder('examples/skills'), name, []);
  expect(cases.length).toBeGreaterThanOrEqual(5);
  expect(warnings).toEqual([]);
});
