import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const workflows = ['.github/workflows', 'templates']
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith('.yml') && /^jobs:/m.test(readFileSync(file, 'utf8')));

function expectSilence(program, args) {
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  expect(error).toBeUndefined();
  expect(status === 0 ? '' : `${program} exited with ${status}:\n${stdout}${stderr}`).toBe('');
}

test.each(workflows)('%s passes actionlint and zizmor', (file) => {
  expectSilence('actionlint', [file]);
  expectSilence('zizmor', ['--offline', '--strict-collection', '--config', '.github/zizmor.yml', file]);
});

test('the CI scripts pass shellcheck', () => {
  expectSilence('shellcheck', ['.ci/run', '.ci/check-generated']);
});
