import { readdirSync } from 'node:fs';
import { loadSuite } from '../src/harness/suite/load.js';
import { openFolder } from '../src/tree/folder-tree.js';
import { runCli } from './support/cli.js';
import { PROJECT_ROOT } from './support/environment.js';

const NAMES = readdirSync('examples/skills');

test('the example skills have no blocker and no warning', async () => {
  const args = ['check', ...NAMES.map((name) => `examples/skills/${name}`), '--format', 'json'];
  const { skills } = (await runCli(PROJECT_ROOT, args)).json();
  expect(skills.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
  expect(skills.flatMap(({ findings }) => findings).filter(({ priority }) => priority !== 'P2')).toEqual([]);
});

test.each(NAMES)('the suite of %s loads with nothing ignored', async (name) => {
  const { cases, warnings } = await loadSuite(openFolder('examples/skills'), name, []);
  expect(cases.length).toBeGreaterThanOrEqual(5);
  expect(warnings).toEqual([]);
});
