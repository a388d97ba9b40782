import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { act, shippedWorkflow } from '../support/act.js';
import { BASE_FILES } from '../support/pull-request.js';
import { BROKEN_SKILL, useReleases } from '../support/release.js';

const newRelease = useReleases();
const WORKFLOW = shippedWorkflow('publish');

test('the shipped workflow publishes a valid tag, and never starts publishing a broken one', async () => {
  const release = await newRelease(BASE_FILES);
  // Bash reads this file as it starts, which puts an echo in the place of GitHub's CLI.
  const env = { BASH_ENV: path.join(release.origin.newFolder('shell'), 'gh.sh') };
  writeFileSync(env.BASH_ENV, 'gh() { echo "called gh $*"; }\n');

  const valid = await act(WORKFLOW, release, { env });
  expect(valid.jobs).toEqual({ gate: 'success', publish: 'success' });
  expect(valid.log).toContain('called gh release create v1.0.0 --repo acme/skills');

  release.origin.commit('main', BROKEN_SKILL);
  const broken = await act(WORKFLOW, release, { env });
  expect(broken.jobs).toEqual({ gate: 'failure' });
  expect(broken.log).toContain('phantom-tooling');
});
