import { readFileSync } from 'node:fs';
import path from 'node:path';
import { serveViewer } from '../../src/output/viewer/server.js';
import { benchmark, filesOf, serve, WORDS } from './benchmark.js';
import { scratch } from './scratch.js';

/** An `iteration-1` that the real runner wrote, for an edit that makes the scripted model drop two of four words. */
export async function regressedIteration({ script = undefined, suite = undefined, ...settings } = {}): Promise<string> {
  const out = scratch()();
  const [head, base] = [filesOf(WORDS.slice(0, 2), { suite }), filesOf(WORDS, { suite })];
  await benchmark(await serve(script), head, base, { out, ...settings });
  return path.join(out, 'demo', 'iteration-1');
}

export const feedbackIn = (folder: string) => JSON.parse(readFileSync(path.join(folder, 'feedback.json'), 'utf8'));

const running = [];
afterEach(() => Promise.all(running.splice(0).map((server) => server.close())));

export async function view(folders: string[], port = 0) {
  const server = await serveViewer(
    folders.map((folder, index) => ({ folder, label: `benchmark ${index}` })),
    port,
  );
  running.push(server);
  return server;
}
