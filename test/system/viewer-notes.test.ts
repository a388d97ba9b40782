import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContext, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/leaderboard/chromium.js';
import { writeViewer } from '../../src/output/viewer/index.js';
import { serveViewer } from '../../src/output/viewer/server.js';
import { scratch } from '../support/scratch.js';
import { feedbackIn, view } from '../support/viewed.js';

const [OLD, NEW] = ['eval-a-old_skill-run-1', 'eval-a-new_skill-run-1'];
const both = (first: string, second: string) => `${first}\n\n--- Both versions were kept ---\n\n${second}`;
const review = (run_id: string, feedback: string) => ({ run_id, feedback, timestamp: '2026-01-02T03:04:05.000Z' });
const summary = (timestamp: string) => JSON.stringify({ metadata: { skill_name: 'demo', timestamp } });

/** Every workspace has the same run ids, as those of one suite do. */
function workspace({ reply = 'Done.', date = '2026-01-01', feedback = { reviews: [] } as object } = {}): string {
  return scratch({
    'iteration-1/benchmark.json': summary(date),
    'iteration-1/feedback.json': JSON.stringify(feedback),
    'iteration-1/eval-a/old_skill/run-1/outputs/reply.md': reply,
    'iteration-1/eval-a/new_skill/run-1/outputs/reply.md': reply,
  })('iteration-1');
}

let browser;
/** The tabs of a profile share their storage. */
let profile: BrowserContext;
let errors: string[];
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());
beforeEach(async () => {
  [profile, errors] = [await browser.newContext(), []];
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors).toEqual([]);
});

async function open(url: string, context = profile): Promise<Page> {
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(url);
  return page;
}

const asFile = async (folder: string) => pathToFileURL(await writeViewer(folder)).href;
const portOf = ({ url }) => Number(new URL(url).port);
const box = (page: Page, run = NEW) => page.locator(`[data-run=${run}]`);
const says = (page: Page, text: string | RegExp) => page.getByRole('status').getByText(text).waitFor();
const notesOf = ({ reviews }) => Object.fromEntries(reviews.map(({ run_id, feedback }) => [run_id, feedback]));
const notesIn = (folder: string) => notesOf(feedbackIn(folder));
const saved = (page: Page) => says(page, /^Saved to feedback\.json\.$/);

async function save(page: Page, text: string, run = NEW): Promise<void> {
  await box(page, run).fill(text);
  await saved(page);
}

async function download(page: Page) {
  const button = page.getByRole('button', { name: 'Download' });
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

async function addFile(page: Page, content: string): Promise<void> {
  const button = page.getByRole('button', { name: 'Add notes' });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles({ name: 'sent.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

describe('a note stays with its benchmark', () => {
  test('when another workspace is served on the same port', async () => {
    const [first, second] = [workspace(), workspace()];
    const server = await view([first]);
    const page = await open(server.url);
    await server.close();
    const other = await view([second], portOf(server));
    await box(page).fill('For the first.');
    await says(page, /^Not saved yet\. This address now serves another benchmark/);
    expect(notesOf(await download(page))).toEqual({ [NEW]: 'For the first.' });
    const otherPage = await open(other.url);
    expect(await box(otherPage).inputValue()).toBe('');
    await save(otherPage, 'For the second.');

    await other.close();
    await view([first], portOf(server));
    await saved(page);
    expect([first, second].map(notesIn)).toEqual([{ [NEW]: 'For the first.' }, { [NEW]: 'For the second.' }]);
  });

  test('when a restart lists the benchmarks in another order', async () => {
    const [first, second] = [workspace(), workspace()];
    const server = await view([first]);
    const page = await open(server.url);
    await server.close();
    await view([second, first], portOf(server));
    await save(page, 'For the first.');
    expect([first, second].map(notesIn)).toEqual([{ [NEW]: 'For the first.' }, {}]);
  });

  test.each([
    ['with other outputs', { reply: 'Another reply.' }],
    ['of a later day', { reply: 'Another reply.', date: '2026-02-02' }],
  ])('when a benchmark %s takes the place of its folder', async (_, later) => {
    const folder = workspace();
    const page = await open((await view([folder])).url);
    rmSync(folder, { recursive: true });
    await box(page).fill('On the earlier reply.');
    await says(page, /^Not saved yet\. The folder was moved or deleted/);
    renameSync(workspace(later), folder);
    await says(page, /^Not saved yet\. The folder now holds other results/);

    await page.reload();
    expect(await box(page).inputValue()).toBe('');
    expect(await page.locator('#found li').innerText()).toBe(`${NEW} On the earlier reply.`);
    await page.getByRole('button', { name: 'They belong elsewhere' }).click();
    await page.reload();
    expect(await page.locator('#found').isVisible()).toBe(false);
    expect(notesIn(folder)).toEqual({});
  });

  test('when its folder moves before it is saved', async () => {
    const folder = workspace();
    const server = await view([folder]);
    const page = await open(server.url);
    await server.close();
    await box(page).fill('Moves along.');
    const moved = scratch()('iteration-1');
    renameSync(folder, moved);
    await view([moved], portOf(server));
    await page.reload();
    await page.getByRole('button', { name: 'Move them here' }).click();
    await saved(page);
    expect(notesIn(moved)).toEqual({ [NEW]: 'Moves along.' });
  });

  test('when the benchmark ends during the review', async () => {
    const folder = workspace();
    rmSync(path.join(folder, 'benchmark.json'));
    const page = await open((await view([folder])).url);
    writeFileSync(path.join(folder, 'benchmark.json'), summary('2026-01-01'));
    await save(page, 'An early note.');
    expect(notesIn(folder)).toEqual({ [NEW]: 'An early note.' });
  });

  test('when files of several workspaces share the storage', async () => {
    const page = await open(await asFile(workspace()));
    await box(page).fill('For the first.');
    const other = await open(await asFile(workspace({ reply: 'Another reply.' })));
    expect(await other.locator('#found').isVisible()).toBe(false);
    await box(other, OLD).fill('For the second.');
    await page.reload();
    expect(notesOf(await download(page))).toEqual({ [NEW]: 'For the first.' });
    expect(notesOf(await download(other))).toEqual({ [OLD]: 'For the second.' });
  });
});

describe('two notes on one run are both kept', () => {
  test.each([
    ['two tabs', async (_: string, url: string) => open(url)],
    ['two browsers', async (_: string, url: string) => open(url, await browser.newContext())],
    ['two servers', async (folder: string) => open((await view([folder])).url)],
  ])('from %s, until the reader makes one of them', async (_, openSecond) => {
    const folder = workspace();
    const { url } = await view([folder]);
    const [first, second] = [await open(url), await openSecond(folder, url)];
    await save(first, 'Too long.');
    await save(second, 'Wrong date.');
    expect(notesIn(folder)).toEqual({ [NEW]: both('Too long.', 'Wrong date.') });
    expect(await box(second).inputValue()).toBe(both('Too long.', 'Wrong date.'));
    expect(await second.locator('.conflict:visible').count()).toBe(1);
    expect(await second.locator('#conflicts').innerText()).toBe('1 note has two versions');

    await save(second, 'Too long, and a wrong date.');
    expect(notesIn(folder)).toEqual({ [NEW]: 'Too long, and a wrong date.' });
    expect(await second.locator('.conflict:visible, #conflicts:visible').count()).toBe(0);
  });

  test('from two tabs while the server is down', async () => {
    const folder = workspace();
    const server = await view([folder]);
    const tabs = [await open(server.url), await open(server.url)];
    await server.close();
    await box(tabs[0]).fill('Too long.');
    await box(tabs[1]).fill('Wrong date.');
    for (const tab of tabs) await tab.close();
    await saved(await open((await view([folder], portOf(server))).url));
    expect(notesIn(folder)).toEqual({ [NEW]: both('Too long.', 'Wrong date.') });
  });

  test('from two tabs of the file', async () => {
    const url = await asFile(workspace());
    const [first, second] = [await open(url), await open(url)];
    await box(first).fill('Too long.');
    await box(second).fill('Wrong date.');
    expect(notesOf(await download(await open(url)))).toEqual({ [NEW]: both('Too long.', 'Wrong date.') });
  });

  test('from an editor and a tab', async () => {
    const folder = workspace({ feedback: { reviews: [review(NEW, 'Bad.')] } });
    const page = await open((await view([folder])).url);
    const reviews = [review(NEW, 'Bad: too long.'), review(OLD, 'By hand.')];
    writeFileSync(path.join(folder, 'feedback.json'), JSON.stringify({ reviews }));
    await save(page, 'Bad: wrong date.');
    expect(notesIn(folder)).toEqual({ [NEW]: both('Bad: too long.', 'Bad: wrong date.'), [OLD]: 'By hand.' });
    expect(await box(page, OLD).inputValue()).toBe('By hand.');
  });

  test('but a tab that clears a note clears only what it showed', async () => {
    const folder = workspace({ feedback: { reviews: [review(NEW, 'Bad.')] } });
    const { url } = await view([folder]);
    const [first, second] = [await open(url), await open(url)];
    await save(first, 'Bad: too long.');
    await save(second, '');
    expect(notesIn(folder)).toEqual({ [NEW]: 'Bad: too long.' });
    await save(second, '');
    expect(notesIn(folder)).toEqual({});
  });

  test('but typing on after an answer that was lost makes no second version', async () => {
    const folder = workspace();
    const page = await open((await view([folder])).url);
    await page.route('**/feedback', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await box(page).fill('Too');
    await says(page, /^Not saved yet/);
    expect(notesIn(folder)).toEqual({ [NEW]: 'Too' });
    await save(page, 'Too long.');
    expect(notesIn(folder)).toEqual({ [NEW]: 'Too long.' });
  });
});

describe('a note that is not saved yet', () => {
  test('is sent when its tab closes', async () => {
    const folder = workspace();
    const page = await open((await view([folder])).url);
    // With no timer, only the closing can send it.
    await page.evaluate('void (window.setTimeout = () => 0)');
    await box(page).fill('Last words.');
    await page.close({ runBeforeUnload: true });
    while (!notesIn(folder)[NEW]) await new Promise((resolve) => setTimeout(resolve, 50));
    expect(notesIn(folder)).toEqual({ [NEW]: 'Last words.' });
  });

  test('outlasts a reload', async () => {
    const folder = workspace();
    const page = await open((await view([folder])).url);
    await page.evaluate('void (window.fetch = () => new Promise(() => {}))');
    await box(page).fill('Last words.');
    await page.reload();
    await saved(page);
    expect(notesIn(folder)).toEqual({ [NEW]: 'Last words.' });
  });

  test('is saved by the next `view`, with no port named', async () => {
    const folder = workspace();
    const start = () => serveViewer([{ folder, label: '' }]);
    const server = await start();
    const page = await open(server.url).finally(() => server.close());
    await box(page).fill('Typed with no server.');
    await says(page, 'Not saved yet. The server is not answering. Your notes are kept in this browser.');
    await page.close();
    const next = await start();
    await open(next.url)
      .then(saved)
      .finally(() => next.close());
    expect(notesIn(folder)).toEqual({ [NEW]: 'Typed with no server.' });
  });

  test('can be downloaded where the browser stores nothing', async () => {
    await profile.addInitScript('Storage.prototype.setItem = () => { throw new Error("Full.") }');
    const page = await open(await asFile(workspace()));
    await box(page).fill('Only in this tab.');
    await says(page, 'This browser cannot keep your notes.');
    expect(notesOf(await download(page))).toEqual({ [NEW]: 'Only in this tab.' });
  });

  test("is not called saved on another program's answer", async () => {
    const page = await open((await view([workspace()])).url);
    await page.route('**/feedback', (route) => route.fulfill({ json: { ok: true } }));
    await box(page).fill('Kept.');
    await says(page, /^Not saved yet/);
    expect(notesOf(await download(page))).toEqual({ [NEW]: 'Kept.' });
  });

  test.each([
    ['is cut short', Buffer.from('{"reviews": [{"run_id'), 'cannot be read'],
    ['has another shape', Buffer.from('{"reviews": {"a": "By hand."}}'), 'cannot be read'],
    ['is not UTF-8', Buffer.from(JSON.stringify({ reviews: [review(OLD, 'Café')] }), 'latin1'), 'is not UTF-8'],
  ])('waits while feedback.json %s', async (_, bytes, reason) => {
    const folder = workspace();
    const file = path.join(folder, 'feedback.json');
    const page = await open((await view([folder])).url);
    writeFileSync(file, bytes);
    await box(page).fill('Waits');
    await says(page, new RegExp(`^Not saved yet.*feedback.json ${reason}`));
    expect(readFileSync(file)).toEqual(bytes);
    writeFileSync(file, JSON.stringify({ reviews: [review(OLD, 'Fixed.')] }));
    await save(page, 'Waits.');
    expect(notesIn(folder)).toEqual({ [OLD]: 'Fixed.', [NEW]: 'Waits.' });
  });

  test('is not called saved where the disk takes only a part of it', async () => {
    const folder = workspace();
    await writeViewer(folder);
    const command = [process.execPath, 'dist/cli/index.js', 'view', folder];
    const child = spawn('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command]);
    try {
      const page = await open(String(await once(child.stdout, 'data')).trim());
      await box(page).fill('Short.');
      await says(page, /^Saved to feedback\.json\. viewer\.html does not have the latest notes/);
      await box(page).fill('Long. '.repeat(2000));
      await says(page, /^Not saved yet.*feedback\.json could not be written: file too large/);
      expect(notesIn(folder)).toEqual({ [NEW]: 'Short.' });
    } finally {
      child.kill();
    }
  });

  test('waits while feedback.json cannot be written', async () => {
    const folder = workspace();
    const file = path.join(folder, 'feedback.json');
    const page = await open((await view([folder])).url);
    rmSync(file);
    mkdirSync(file);
    await box(page).fill('Waits.');
    await says(page, /^Not saved yet.*feedback\.json could not be written/);
    rmSync(file, { recursive: true });
    await saved(page);
    expect(notesIn(folder)).toEqual({ [NEW]: 'Waits.' });
  });
});

describe('what the page did not write', () => {
  const gone = { ...review('eval-gone-new_skill-run-1', 'On a <b>lost</b> run.'), by: 'Ana' };
  const feedback = { tool: { name: 'other' }, status: 'draft', reviews: [gone, { ...review(NEW, 'Bad.'), stars: 2 }] };
  const edited = { ...feedback, reviews: [gone, { run_id: NEW, feedback: 'Worse.', stars: 2 }] };

  test('stays in feedback.json, and a note with no run is shown', async () => {
    const folder = workspace({ feedback });
    const page = await open((await view([folder])).url);
    await page.getByText('Notes on runs that are not in this folder').click();
    expect(await page.locator('#unplaced li').innerText()).toBe(`${gone.run_id} ${gone.feedback}`);
    await save(page, 'Worse.');
    expect(feedbackIn(folder)).toMatchObject(edited);
  });

  test("stays in the file's download", async () => {
    const page = await open(await asFile(workspace({ feedback })));
    await box(page).fill('Worse.');
    expect(await download(page)).toMatchObject(edited);
  });

  test('stays where a run is listed twice', async () => {
    const folder = workspace({ feedback: { reviews: [review(NEW, 'One.\r\nTwo.'), review(NEW, 'Three.')] } });
    const page = await open((await view([folder])).url);
    await save(page, `${await box(page).inputValue()} Four.`);
    expect(feedbackIn(folder).reviews).toMatchObject([{ run_id: NEW, feedback: 'One.\nTwo.\n\nThree. Four.' }]);
  });
});

describe('viewer.html as a file', () => {
  test('shows and downloads the notes that were saved through the server', async () => {
    const folder = workspace();
    const url = await asFile(folder);
    const served = await open((await view([folder])).url);
    await served.getByLabel('Review finished').check();
    await save(served, 'Through the server.');
    const page = await open(url, await browser.newContext());
    expect(await box(page).inputValue()).toBe('Through the server.');
    await box(page, OLD).fill('In the file.');
    const downloaded = await download(page);
    expect(notesOf(downloaded)).toEqual({ [NEW]: 'Through the server.', [OLD]: 'In the file.' });
    expect(downloaded.status).toBe('complete');
  });

  test('does not hide a newer saved note behind its own', async () => {
    const folder = workspace();
    const page = await open(await asFile(folder));
    await box(page).fill('In the file.');
    await save(await open((await view([folder])).url), 'Through the server.');
    await page.reload();
    expect(await box(page).inputValue()).toBe(both('Through the server.', 'In the file.'));
  });

  test('keeps its notes when it came from another machine and is written again', async () => {
    const folder = workspace();
    await writeViewer(folder);
    const unpacked = scratch()('iteration-1');
    renameSync(folder, unpacked);
    const page = await open(pathToFileURL(path.join(unpacked, 'viewer.html')).href);
    await box(page).fill('In the file.');
    expect(await box(await open(await asFile(unpacked))).inputValue()).toBe('In the file.');
  });

  test('only offers the notes of the workspace that it was copied from', async () => {
    const folder = workspace();
    const original = await asFile(folder);
    await box(await open(original)).fill('On the original.');
    const copy = scratch()('iteration-1');
    cpSync(folder, copy, { recursive: true });
    const page = await open(await asFile(copy));
    expect(await page.locator('#found li').innerText()).toBe(`${NEW} On the original.`);
    await page.getByRole('button', { name: 'They belong elsewhere' }).click();
    expect(notesOf(await download(page))).toEqual({});
    expect(await box(await open(original)).inputValue()).toBe('On the original.');
  });

  test('keeps the notes that version 0.1.0 saved, and those that it left in the browser', async () => {
    const feedback = { reviews: [review(OLD, 'Saved.')], status: 'in_progress' };
    const folder = workspace({ feedback });
    const state = JSON.stringify({ isServed: false, storageKey: 'skilldelta:old', feedback: { reviews: [] } });
    writeFileSync(path.join(folder, 'viewer.html'), `<body data-state="${state.replaceAll('"', '&quot;')}">`);
    const page = await open(pathToFileURL(path.join(folder, 'viewer.html')).href);
    const stored = JSON.stringify({ reviews: [review(NEW, 'Stored.')], status: 'complete' });
    await page.evaluate((item) => localStorage.setItem('skilldelta:old', item), stored);
    await view([folder]);
    await page.reload();
    const downloaded = await download(page);
    expect([notesOf(downloaded), downloaded.status]).toEqual([{ [OLD]: 'Saved.', [NEW]: 'Stored.' }, 'complete']);
  });

  test('has a download that the served page adds to the saved notes', async () => {
    const folder = workspace({ feedback: { reviews: [review(OLD, 'Known.')] } });
    const [file, page] = [await open(await asFile(folder)), await open((await view([folder])).url)];
    await box(file).fill('In the file.');
    await save(page, 'Through the server.');
    await addFile(page, '{"reviews": [7]}');
    await says(page, 'sent.json is not a feedback file');
    await addFile(page, JSON.stringify(await download(file)));
    await saved(page);
    expect(notesIn(folder)).toEqual({ [OLD]: 'Known.', [NEW]: both('Through the server.', 'In the file.') });
  });
});
