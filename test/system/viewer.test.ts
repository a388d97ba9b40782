import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { writeViewer } from '../../src/output/viewer/index.js';
import { obedient, WORDS } from '../support/benchmark.js';
import { overflow, useChromium } from '../support/browser.js';
import { feedbackIn, regressedIteration, view } from '../support/viewed.js';

const open = useChromium();

const asFile = async (folder: string) => pathToFileURL(await writeViewer(folder)).href;
const candidateBox = (page: Page) => page.locator('[data-arm=new_skill] textarea:visible');

test('shows both arms side by side with their grades, and plots each case', async () => {
  const { page, errors } = await open(await asFile(await regressedIteration()));
  const runs = page.locator('.run:visible');
  expect(await runs.locator('h3').allInnerTexts()).toEqual(['Old version', 'New version']);
  const [left, right] = [await runs.first().boundingBox(), await runs.last().boundingBox()];
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
  expect(await runs.last().getByLabel('Failed').count()).toBe(2);
  expect(await runs.last().locator('.grades p').last().innerText()).toContain('dune');

  await page.getByRole('link', { name: 'Benchmark' }).click();
  await page.locator('.headline').waitFor();
  expect(await page.locator('.headline').innerText()).toBe('100% → 50%');
  const barOf = async (role: string) => (await page.locator(`.lane.${role} span`).first().boundingBox()).width;
  expect((await barOf('candidate')) / (await barOf('baseline'))).toBeCloseTo(0.5, 2);
  const [range, zero] = [await page.locator('.range').boundingBox(), await page.locator('.zero').boundingBox()];
  expect(range.x + range.width).toBeLessThan(zero.x);

  await page.getByRole('link', { name: '3: Task 3' }).click();
  await page.getByRole('heading', { name: '3: Task 3' }).waitFor();
  await page.getByRole('link', { name: 'Run 2' }).click();
  await page.locator('[data-run=eval-3-new_skill-run-2]').waitFor();
  expect(errors).toEqual([]);
});

test('feedback saves itself, and outlasts a server that goes away', async () => {
  const folder = await regressedIteration();
  const server = await view([folder]);
  const { page } = await open(server.url);
  await candidateBox(page).fill('漏了两个词 </textarea>');
  await page.getByText('Saved to feedback.json.').waitFor();
  expect(feedbackIn(folder).reviews).toMatchObject([
    { run_id: 'eval-1-new_skill-run-1', feedback: '漏了两个词 </textarea>' },
  ]);
  expect(await candidateBox((await open(server.url)).page).inputValue()).toBe('漏了两个词 </textarea>');

  await server.close();
  await page.getByLabel('Review finished').check();
  await page.getByText('Not saved yet.').waitFor();
  await view([folder], Number(new URL(server.url).port));
  await page.getByText('Saved to feedback.json.').waitFor();
  expect(feedbackIn(folder)).toMatchObject({ status: 'complete', reviews: { length: 1 } });
});

test('each of several benchmarks gets its own feedback', async () => {
  const folders = [await regressedIteration(), await regressedIteration()];
  const { page } = await open((await view(folders)).url);
  await page.getByRole('link', { name: 'benchmark 1' }).click();
  await page.waitForURL('**/1/');
  await candidateBox(page).fill('The second.');
  await page.getByText('Saved to feedback.json.').waitFor();
  expect(folders.map((folder) => feedbackIn(folder).reviews.length)).toEqual([0, 1]);
});

test('as a file, it keeps feedback in the browser and offers a download', async () => {
  const { page } = await open(await asFile(await regressedIteration()));
  await candidateBox(page).fill('Too short.');
  await page.reload();
  expect(await candidateBox(page).inputValue()).toBe('Too short.');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download feedback').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual({
    reviews: [{ run_id: 'eval-1-new_skill-run-1', feedback: 'Too short.', timestamp: expect.any(String) }],
    status: 'in_progress',
  });
});

test.each([
  ['as a file', asFile],
  ['served', async (folder: string) => (await view([folder])).url],
])('hostile text stays text and loads nothing, %s', async (_, urlOf) => {
  let connections = 0;
  const beacon = createServer((__, response) => response.end()).on('connection', () => connections++);
  await once(beacon.listen(0, '127.0.0.1'), 'listening');
  const target = `http://127.0.0.1:${beacon.address().port}/`;
  const short = '"><img id=planted src=x onerror=alert(1)>';
  const hostile = [
    `${short}</pre></script></textarea><script>alert(2)</script><%= 6 * 7 %><h1 style="color: rgb(255, 0, 0)">Page</h1>`,
    `<img src="${target}"><link rel="preconnect" href="${target}"><iframe src="${target}"></iframe>`,
    `<meta http-equiv="refresh" content="0; url=${target}"><style>@import "${target}";</style>${'w'.repeat(500)}`,
  ].join('\n');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" onload="alert(3)"><image href="${target}"/></svg>`;
  const files = { 'page.html': hostile, 'picture.svg': svg, "'onfocus=alert(4) &.txt": 'a\u202Eb' };
  const calls = Object.entries(files).map(([name, content]) => ({
    name: 'write_file',
    arguments: { path: `outputs/${name}`, content },
  }));
  const script = (request) => (request.toolResults.length === 0 ? { calls } : `${obedient(request)}\n${hostile}`);
  const checks = WORDS.map((value) => ({ type: 'contains', value, text: `${short}${value}` }));
  const evals = [1, 2, 3, 4, 5].map((id) => ({
    id,
    name: `${short}${id}`,
    prompt: hostile + id,
    expectations: checks,
  }));

  try {
    const folder = await regressedIteration({ script, suite: JSON.stringify({ evals }), models: [short] });
    const { page, errors } = await open(await urlOf(folder), { viewport: { width: 360, height: 740 } });
    const run = page.locator('.run:visible').last();
    expect(await run.locator('pre').first().innerText()).toContain(hostile);
    expect(await run.innerText()).toContain('a\\u{202e}b');
    await run.getByRole('button', { name: 'Preview' }).click();
    const heading = run.frameLocator('iframe').getByRole('heading');
    expect(await heading.evaluate((element) => getComputedStyle(element).color)).toBe('rgb(255, 0, 0)');
    expect(await overflow(page)).toBe(0);

    await page.getByRole('link', { name: 'Benchmark' }).click();
    await page.locator('.plot').waitFor();
    expect(await page.locator('.plot a').first().innerText()).toContain(short);
    expect(await overflow(page)).toBe(0);
    await page.waitForLoadState('networkidle');
    expect(await page.locator('#planted').count()).toBe(0);
    expect({ errors, connections }).toEqual({ errors: [], connections: 0 });
  } finally {
    beacon.close().closeAllConnections();
  }
});

test('an incomplete benchmark shows its reason and no figures', async () => {
  const folder = await regressedIteration({ script: () => ({ status: 503 }) });
  const { page, errors } = await open(`${await asFile(folder)}#benchmark`);
  expect(await page.locator('.verdict').innerText()).toBe('incomplete');
  expect(await page.locator('main').innerText()).not.toContain('%');
  expect(errors).toEqual([]);
});

test('follows the colour scheme', async () => {
  const url = await asFile(await regressedIteration());
  const backgroundIn = async (colorScheme: string) => {
    const { page } = await open(url, { colorScheme });
    return Number(/\d+/.exec(await page.evaluate('getComputedStyle(document.body).backgroundColor'))[0]);
  };
  expect(await backgroundIn('light')).toBeGreaterThan(200);
  expect(await backgroundIn('dark')).toBeLessThan(50);
});
