import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { reportSchema } from '../../src/report/report.js';
import { serve, suiteOf, teaching, WORDS } from '../support/benchmark.js';
import { CLI, skilldelta } from '../support/cli.js';
import { useBareOrigins } from '../support/data-branch.js';
import { git } from '../support/origin.js';
import { BASE_FILES } from '../support/pull-request.js';
import { BROKEN_SKILL } from '../support/release.js';
import { scratch } from '../support/scratch.js';
import { BARE_ENV } from '../support/environment.js';

const newOrigin = useBareOrigins();
const REQUIRING = {
  '.skilldelta.yml': 'publish: { require-gain: true }\nbenchmark: { rounds: 2, retries: 0, sandbox: { kind: none } }\n',
  'demo/SKILL.md': teaching(WORDS),
  'demo/evals/evals.json': suiteOf(),
};

test('gate says of each skill why it may or may not ship', () => {
  const at = scratch({ ...BASE_FILES, ...BROKEN_SKILL });
  const all = skilldelta(at(), ['gate']);
  expect(all.status).toBe(1);
  expect(all.stdout).toMatch(/✔ skills\/invoices\n +It has no P0[^]*✖ skills\/expenses\n.*phantom-tooling/);

  const one = skilldelta(at(), ['gate', 'skills/invoices', '--format', 'json']);
  expect(one.status).toBe(0);
  expect(reportSchema.parse(one.json())).toMatchObject({
    gate: { passed: true },
    skills: [{ publish: { publishable: true } }],
  });
});

test('a manifest’s entry for a skill that is gone is judged by its findings, and needs no score', () => {
  const manifest = { name: 'acme', plugins: [{ name: 'all', source: './', skills: ['./skills/gone'] }] };
  const at = scratch({
    ...BASE_FILES,
    '.claude-plugin/marketplace.json': JSON.stringify(manifest),
    '.skilldelta.yml': 'rules: { manifest-drift: P2 }\n',
  });
  const result = skilldelta(at(), ['gate', '--format', 'markdown']);
  expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('| `skills/gone` | It has no P0. |') });
});

test('an invalid config is wrong usage, and never the defaults', () => {
  const at = scratch({ ...BASE_FILES, '.skilldelta.yml': 'publish: { require-benchmarks: true }\n' });
  expect(skilldelta(at(), ['gate'])).toMatchObject({ status: 2, stdout: expect.stringContaining('Not publishable') });
});

test('a required benchmark runs on request and keeps no cache, and a failing endpoint gives no verdict', async () => {
  const at = scratch(REQUIRING);
  expect(skilldelta(at(), ['gate'])).toMatchObject({ status: 1, stdout: expect.stringContaining('add `--bench`') });

  const gate = ({ url }) =>
    promisify(execFile)(process.execPath, [CLI, 'gate', '--model', 'model'], {
      cwd: at(),
      env: { ...BARE_ENV, OPENAI_BASE_URL: url, XDG_CACHE_HOME: at('cache') },
    });
  expect((await gate(await serve())).stdout).toContain('(run now)');
  expect(existsSync(at('cache'))).toBe(false);
  await expect(gate(await serve(() => ({ status: 500 })))).rejects.toMatchObject({ code: 3 });
});

test('a history that cannot be fetched is not taken for an empty one', () => {
  const origin = newOrigin(REQUIRING);
  const clone = origin.checkOut('main');
  git(clone, 'remote', 'set-url', 'origin', `${origin.url}-gone`);
  expect(skilldelta(clone, ['gate'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('could not be fetched'),
  });
});
