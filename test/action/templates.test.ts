import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { checkConcurrency } from '../../src/features/doctor/workflows.js';

const jobs = readdirSync('templates/workflows').flatMap((file) =>
  Object.entries(parse(readFileSync(`templates/workflows/${file}`, 'utf8')).jobs).map(([id, job]) => ({
    ...job,
    file,
    id,
  })),
);

test('every shipped workflow that takes a key takes the model in the same way', () => {
  const inputs = jobs.flatMap(({ steps }) => steps.flatMap((step) => (step.with?.['api-key'] ? step.with : [])));
  const usual = {
    model: '${{ vars.SKILLDELTA_MODEL }}',
    'api-key': '${{ secrets.OPENAI_API_KEY }}',
    'base-url': '${{ vars.OPENAI_BASE_URL }}',
  };
  expect(inputs).toMatchObject([usual, usual, usual]);
});

test("every job has a time limit, but for the README's", () => {
  expect(jobs.filter((job) => !job['timeout-minutes']).map(({ file }) => file)).toEqual(['skilldelta.yml']);
});

test.each(['leaderboard', 'profile'])('%s deploys the artifact of the attempt that built the site', (name) => {
  const [build, deploy] = jobs.filter(({ file }) => file === `${name}.yml`);
  expect(build.steps.at(-1).with.name).toBe('github-pages-${{ github.run_attempt }}');
  expect(build.outputs.artifact).toBe(build.steps.at(-1).with.name);
  expect(deploy.steps.at(-1).with.artifact_name).toBe(`\${{ needs.${build.id}.outputs.artifact }}`);
});

test.each(readdirSync('templates/workflows'))('%s has no concurrency group that loses a run', (file) => {
  expect(checkConcurrency(file, readFileSync(`templates/workflows/${file}`, 'utf8'))).toEqual([]);
});

const LABELS = '{ pull_request: { types: [opened, labeled] } }';
test.each([
  [LABELS, 'concurrency: one', '', ['waiting forever']],
  [LABELS, '', 'concurrency: { group: one, cancel-in-progress: true },', ['waiting forever']],
  ['{ workflow_run: { types: completed } }', 'concurrency: one', '', ["fork's comment"]],
  ['issue_comment', 'concurrency: one', '', ['drop a command']],
  [LABELS, 'concurrency: { group: one, queue: max }', '', []],
  [LABELS, 'concurrency: ${{ github.run_id }}', '', []],
  ['[push, pull_request]', 'concurrency: one', '', []],
  ['{ schedule: [{ cron: 0 0 * * * }] }', 'concurrency: one', '', []],
  ['[', 'concurrency: one', '', []],
])('on %s, `%s%s` is found to risk %j', (on, ofWorkflow, ofJob, risks) => {
  const text = `on: ${on}\n${ofWorkflow}\njobs: { check: { ${ofJob} steps: [{ uses: skilldelta/skilldelta@v0 }] } }\n`;
  expect(checkConcurrency('a.yml', text).map(({ message }) => message)).toEqual(
    risks.map((risk) => expect.stringContaining(risk)),
  );
});
