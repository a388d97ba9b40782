import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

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
