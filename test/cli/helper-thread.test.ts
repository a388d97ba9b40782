import { realpathSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { startHelper } from '../../src/cli/helper-thread.js';
import { openWorkspace } from '../../src/cli/workspace.js';
import { runReview } from '../../src/config/run-review.js';
import { skilldelta } from '../support/cli.js';
import { git } from '../support/origin.js';
import { skillAt } from '../support/review.js';
import { scratch } from '../support/scratch.js';

const CONFIG = 'rules:\n  no-license: P0\n';

function collection(count) {
  const skills = Array.from({ length: count }, (_, index) =>
    skillAt(
      `skills/s${String(index).padStart(3, '0')}`,
      { extra: `Run \`python scripts/tally.py\`, and read references/part-${index}.md.` },
      { 'scripts/tally.py': index % 2 ? 'print(1)\n' : 'print(\n' },
    ),
  );
  return Object.assign({ '.skilldelta.yml': CONFIG }, ...skills);
}

async function reviewOf(workspace, startHelper) {
  const { repository, tree, paths } = workspace;
  const options = { repository, head: { tree, commit: null }, base: null, paths, reportOnly: null, approved: null };
  return (await runReview({ ...options, config: null, startHelper })).report;
}

test.each(['a folder', 'a repository', 'an ignored folder'])(
  'the helper reviews %s as the main thread does',
  async (place) => {
    const at = scratch({ ...collection(3), '.gitignore': place === 'an ignored folder' ? 'skills' : '' });
    if (place !== 'a folder') {
      git(at(), 'init', '--quiet');
      git(at(), 'add', '--all');
    }
    const workspace = await openWorkspace([realpathSync(at('skills'))]);
    let helper;
    const { skills } = await reviewOf(workspace, (chore) => {
      helper = startHelper(workspace, chore);
      return null;
    });
    expect(skills).toHaveLength(3);
    for (const skill of skills) {
      let review;
      while (!(review = helper.take(skill.path))) await setTimeout(20);
      expect(review).toEqual({ skill, notices: [] });
    }
    helper.stop();
  },
);

test('a helper that cannot open the files changes nothing', async () => {
  const workspace = await openWorkspace([scratch(collection(3))()]);
  const astray = (chore) => startHelper({ ...workspace, root: null }, chore);
  expect(await reviewOf(workspace, astray)).toEqual(await reviewOf(workspace));
});

test('a collection is checked where Node forbids threads', () => {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  const NODE_OPTIONS = `${flag} --allow-fs-read=* --allow-child-process`;
  const run = skilldelta(scratch(collection(200))(), ['check', '--format', 'json'], { NODE_OPTIONS });
  expect(run.json().skills).toHaveLength(200);
});

test('a collection that is large enough for a helper gets the report of one thread', async () => {
  const at = scratch(collection(400));
  git(at(), 'init', '--quiet');
  const run = skilldelta(at(), ['check', '--format', 'json']);
  const alone = await reviewOf(await openWorkspace([at()]));
  expect(run).toMatchObject({ status: 1, stderr: '' });
  expect(run.json().skills).toEqual(alone.skills);
});
