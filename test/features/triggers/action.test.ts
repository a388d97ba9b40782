import { serve } from '../../support/benchmark.js';
import { usePullRequests } from '../../support/pull-request.js';
import { collection, GREEDY, router, SHARP, skillWith, VAGUE } from '../../support/triggers.js';

const open = usePullRequests();

async function commentOn(files, base, script = router) {
  const [pull, server] = [await open(files, { base }), await serve(script)];
  const { exitCode } = await pull.run({ inputs: { model: 'model', 'api-key': 'test-key', 'base-url': server.url } });
  return { exitCode, comment: pull.comment };
}

test('the comment shows what a new description does to triggering', async () => {
  const { exitCode, comment } = await commentOn(skillWith('pdf', VAGUE), collection(SHARP));
  expect(exitCode).toBe(0);
  expect(comment).toMatch(/\| `pdf` \| 100% → 20% \| 100% \| ⚠️ loses queries/);
  expect(comment).toContain('No clear loss of queries for `sheets`.');
});

test("a new skill with no queries of its own is still tested on its siblings'", async () => {
  const { exitCode, comment } = await commentOn(skillWith('files', GREEDY), collection());
  expect(exitCode).toBe(0);
  expect(comment).toContain('`pdf` loses 10 queries to `files`');
  expect(comment).toContain('`sheets` loses 5 queries to `files`');
  expect(comment).toContain('`files`: not tested. It has no query set');
});

test('an outage is reported, and does not block', async () => {
  const { exitCode, comment } = await commentOn(skillWith('pdf', VAGUE), collection(), () => ({ status: 503 }));
  expect(exitCode).toBe(0);
  expect(comment).toContain('`pdf`: no result.');
  expect(comment).not.toContain('Recall');
});
