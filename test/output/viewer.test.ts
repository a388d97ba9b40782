import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { LIMITS } from '../../src/common/limits.js';
import { findCommented } from '../../src/features/improve/feedback.js';
import { folderIdOf, identityOf, renderViewer, writeViewer } from '../../src/output/viewer/index.js';
import { findIterations, readIteration } from '../../src/output/viewer/iteration.js';
import { scratch } from '../support/scratch.js';
import { feedbackIn, regressedIteration, view } from '../support/viewed.js';

const RUN = 'eval-a/with_skill/run-1';
const oneRun = (files = {}) => scratch({ [`${RUN}/outputs/reply.md`]: 'Done.', ...files });
const review = (run_id: string, feedback: string) => ({ run_id, feedback, timestamp: '2026-01-02T03:04:05.000Z' });
const edit = (run_id: string, feedback: string, replaced = '') => ({
  ...review(run_id, feedback),
  replaces: [replaced],
});

/** `fetch` will not send a Host of our choosing. */
async function ask(url: string, { body = undefined, ...options } = {}) {
  const [response] = await once(request(url, options).end(body), 'response');
  return { status: response.statusCode, body: await text(response) };
}

/** Serves a folder, and gives a function that sends edits as its page would. */
async function served(folder: string) {
  const { url } = await view([folder]);
  const { keys, runs } = identityOf(folder, await readIteration(folder));
  const page = { folderId: folderIdOf(folder), key: keys[0], runs };
  const post = (edits: unknown, headers: object = { origin: new URL(url).origin }) =>
    ask(`${url}feedback`, { method: 'POST', headers, body: JSON.stringify({ ...page, edits }) });
  return { url, post };
}

describe('reading a workspace', () => {
  test('reads JSON that was saved as UTF-16', async () => {
    const metadata = Buffer.from(`\uFEFF${JSON.stringify({ prompt: 'Add up 字' })}`, 'utf16le');
    const { cases } = await readIteration(oneRun({ 'eval-a/eval_metadata.json': metadata })());
    expect(cases).toMatchObject([{ prompt: 'Add up 字' }]);
  });

  test("pairs the runner's arms from before to after, with skill-creator's run ids", async () => {
    const { skill, result, cases } = await readIteration(await regressedIteration());
    expect([skill, result.verdict, cases.length]).toEqual(['demo', 'regressed', 5]);
    const [before, after] = cases[0].rounds[1].runs;
    expect([before.id, after.id]).toEqual(['eval-1-old_skill-run-2', 'eval-1-new_skill-run-2']);
    expect(after.grades.map(({ passed }) => passed)).toEqual([true, true, false, false]);
    expect(after.outputs).toMatchObject([{ name: 'reply.md', text: 'Here: amber, birch' }]);
  });

  test("shows the cases in the suite's order, and says what the figure beside each is", async () => {
    const evals = [
      { id: 9, name: 'zebra', prompt: 'a', expectations: ['amber'] },
      { id: 2, name: 'apple', prompt: 'b', expectations: ['amber', 'dune'] },
    ];
    const page = await renderViewer(await regressedIteration({ suite: JSON.stringify(evals) }));
    const list = /<nav class="cases".*?>(.*?)<\/nav>/s.exec(page)[1];
    expect(list.replace(/(<.*?>|\s)+/g, ' ').trim()).toBe('zebra no change apple −50 points');
  });

  test('finds the newest comments of each workspace', async () => {
    const comments = JSON.stringify({ reviews: [review('a', 'Too curt.')] });
    const at = scratch({
      'iteration-2/feedback.json': comments,
      'iteration-10/feedback.json': comments,
      'iteration-11/feedback.json': JSON.stringify({ reviews: [review('a', ' ')] }),
      'model/iteration-1/feedback.json': comments,
      'model/iteration-2/': '',
    });
    expect(await findCommented(at())).toEqual([at('iteration-10'), at('model/iteration-1')]);
    expect(await findCommented(at('iteration-11'))).toEqual([]);
  });

  test('takes an arm with no run folders, and a file with a byte-order mark', async () => {
    const folder = scratch({
      'eval-a/with_skill/outputs/a.txt': 'A',
      'eval-a/eval_metadata.json': '\uFEFF{"prompt":"Go."}',
    });
    const { cases, result } = await readIteration(folder());
    expect(cases).toMatchObject([{ prompt: 'Go.', rounds: [{ runs: [{ id: 'eval-a-with_skill', grades: null }] }] }]);
    expect(result).toBeNull();
  });

  test('finds the latest iteration of each workspace', async () => {
    const at = scratch({
      'x/a/iteration-2/': '',
      'x/a/iteration-10/': '',
      'x/b/m/iteration-1/': '',
      'eval-tool/src/': '',
    });
    expect(await findIterations(at())).toEqual([at('x/a/iteration-10'), at('x/b/m/iteration-1')]);
    expect(await findIterations(at('x/a/iteration-2'))).toEqual([at('x/a/iteration-2')]);
  });

  test.each([
    [
      `${RUN}/grading.json`,
      '{"expectations": [{"text": "a", "passed": "yes"}]}',
      /grading\.json.*expectations\.0\.passed/,
    ],
    ['feedback.json', '{"reviews": [', /feedback\.json` cannot be read/],
  ])('names a damaged %s', async (file, content, message) => {
    await expect(renderViewer(oneRun({ [file]: content })())).rejects.toThrow(message);
  });

  test('shows the start of a long text, and only names a file that is too large', async () => {
    const at = oneRun({
      [`${RUN}/outputs/long.txt`]: 'x'.repeat(LIMITS.viewerTextBytes + 1),
      [`${RUN}/outputs/huge.bin`]: Buffer.alloc(LIMITS.viewerBytes + 1),
    });
    const { outputs } = (await readIteration(at())).cases[0].rounds[0].runs[0];
    expect(outputs.map(({ kind, isCut }) => [kind, isCut])).toEqual([
      ['text', false],
      ['left-out', undefined],
      ['text', true],
    ]);
  });

  test('neither reads nor writes through a link', async () => {
    const outside = scratch({ 'private.txt': 'kept private' });
    const at = oneRun();
    for (const link of [`${RUN}/outputs/file`, `${RUN}/transcript.md`, 'viewer.html', 'feedback.json']) {
      symlinkSync(outside('private.txt'), at(link));
    }
    symlinkSync(outside(), at(`${RUN}/outputs/folder`));
    expect(await renderViewer(at())).not.toContain('kept private');
    await expect(writeViewer(at())).rejects.toThrow('not a plain file');
    const { post } = await served(at());
    expect((await post({ reviews: [edit('a', 'No.')] })).status).toBe(500);
    expect(readFileSync(outside('private.txt'), 'utf8')).toBe('kept private');
  });
});

describe('the server', () => {
  test('merges edits that arrive together, and keeps what it does not know', async () => {
    const before = {
      reviews: [review('old', 'Stays.'), review('gone', 'Goes.')],
      status: 'in_progress',
      tool: 'other',
    };
    const folder = oneRun({ 'feedback.json': JSON.stringify(before) })();
    const { post } = await served(folder);
    const edits = [edit('a', '太长'), edit('b', 'Fine.'), edit('gone', ' ', 'Goes.'), edit('old', 'Never saw it.')];
    await Promise.all(edits.map((one) => post({ reviews: [one] })));
    await post({ reviews: [], status: 'complete' });
    const after = feedbackIn(folder);
    expect(after).toMatchObject({ status: 'complete', tool: 'other' });
    expect(after.reviews.map(({ feedback }) => feedback).sort()).toEqual(['Fine.', 'Stays.', '太长']);
  });

  test('takes turns with other servers on the folder', async () => {
    const folder = oneRun()();
    const servers = [await served(folder), await served(folder), await served(folder)];
    const ids = [...'abcdefghijkl'];
    await Promise.all(ids.map((id, index) => servers[index % 3].post({ reviews: [edit(id, 'Kept.')] })));
    expect(
      feedbackIn(folder)
        .reviews.map(({ run_id }) => run_id)
        .sort(),
    ).toEqual(ids);
    expect(readdirSync(folder)).toEqual(['eval-a', 'feedback.json']);
  });

  test('takes over the lock of a server that was killed', async () => {
    const at = oneRun({ 'feedback.json.lock/': '' });
    utimesSync(at('feedback.json.lock'), 0, 0);
    await (await served(at())).post({ reviews: [edit('a', 'Kept.')] });
    expect(feedbackIn(at()).reviews).toEqual([review('a', 'Kept.')]);
  });

  test("leaves another tool's viewer.html alone", async () => {
    const at = oneRun({ 'viewer.html': '<p>Mine.</p>' });
    expect((await (await served(at())).post({ reviews: [edit('a', 'Kept.')] })).status).toBe(200);
    expect(readFileSync(at('viewer.html'), 'utf8')).toBe('<p>Mine.</p>');
  });

  test('refuses other hosts and origins, and whatever is not feedback', async () => {
    const folder = oneRun({ 'feedback.json': '{"reviews": []}' })();
    const { url, post } = await served(folder);
    const edits = { reviews: [edit('a', 'No.')] };
    const replies = [
      await ask(url, { headers: { host: 'rebound.example' } }),
      await ask(url, { headers: { host: 'localhost.rebound.example' } }),
      await post(edits, { origin: 'http://site.example' }),
      await post(edits, { origin: 'null' }),
      await post(edits, {}),
      await post({ reviews: 'all' }),
      await post({ reviews: [edit('a', 'x'.repeat(LIMITS.feedbackBytes))] }),
      await ask(`${url}feedback`),
      await ask(`${url}${RUN}/outputs/reply.md`),
      await ask(`${url}1/`),
    ];
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 400, 413, 405, 404, 404]);
    expect(feedbackIn(folder)).toEqual({ reviews: [] });
  });

  test('leaves a feedback file alone that was damaged while it ran', async () => {
    const at = oneRun();
    const { post } = await served(at());
    writeFileSync(at('feedback.json'), '{"half');
    expect(await post({ reviews: [] })).toMatchObject({
      status: 500,
      body: expect.stringContaining('feedback.json'),
    });
    expect(readFileSync(at('feedback.json'), 'utf8')).toBe('{"half');
    rmSync(at('feedback.json'));
    expect((await post({ reviews: [] })).status).toBe(200);
  });

  test('says when its port is taken', async () => {
    const { url } = await view([oneRun()()]);
    await expect(view([oneRun()()], Number(new URL(url).port))).rejects.toThrow(/Port \d+ cannot be used/);
  });
});

describe('skilldelta view', () => {
  const CLI = ['dist/cli/index.js', 'view'];
  const run = (...args: string[]) => spawnSync(process.execPath, [...CLI, ...args], { encoding: 'utf8' });

  test('prints its address, serves the page, and ends cleanly on Ctrl-C', async () => {
    const child = spawn(process.execPath, [...CLI, oneRun()()]);
    try {
      const [line] = await once(child.stdout, 'data');
      expect(String(line)).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
      expect((await ask(String(line).trim())).body).toContain('Done.');
    } finally {
      child.kill('SIGINT');
    }
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('--static writes one file', () => {
    const at = oneRun();
    expect(run(at(), '--static').stdout).toBe(`${at('viewer.html')}\n`);
    expect(readFileSync(at('viewer.html'), 'utf8')).toContain('Done.');
  });

  test("--static writes nothing where it would replace another tool's viewer.html", () => {
    const at = scratch({ 'a/iteration-1/': '', 'b/iteration-1/viewer.html': '<p>Mine.</p>' });
    expect(run(at(), '--static')).toMatchObject({ status: 2, stderr: expect.stringContaining('viewer.html') });
    expect(readFileSync(at('b/iteration-1/viewer.html'), 'utf8')).toBe('<p>Mine.</p>');
    expect(readdirSync(at('a/iteration-1'))).toEqual([]);
  });

  test('a folder with no benchmark is wrong usage', () => {
    expect(run(scratch()())).toMatchObject({ status: 2, stderr: expect.stringContaining('There is no benchmark') });
  });
});
