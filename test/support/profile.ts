import { configSchema } from '../../src/config/schema.js';
import { runProfile } from '../../src/features/profile/index.js';
import { profileEntry } from '../../src/history/profiles.js';
import { openFolder } from '../../src/tree/folder-tree.js';
import { runtimeOn } from './benchmark.js';
import { startModelServer } from './model-server.js';
import { scratch } from './scratch.js';

export const NO_SANDBOX = { retries: 0, sandbox: { kind: 'none' } };

/** Profiles a scripted model in this process. `past` holds earlier results, and `logs` names some of the `files`. */
export async function profileOf(script, { files = {}, past = [], logs = [], seed = 1, benchmark, ...profile } = {}) {
  const [server, at] = [await startModelServer(script), scratch(files)];
  const config = configSchema.parse({
    benchmark: { ...NO_SANDBOX, ...benchmark },
    profile: { mode: 'quick', ...profile },
  });
  const result = await runProfile({
    tree: openFolder(at()),
    commit: null,
    config,
    model: 'model',
    runtime: await runtimeOn(server, config.benchmark),
    seed,
    logs: logs.map((name) => ({ name, path: at(name) })),
    history: { entries: past.map(profileEntry), damaged: [] },
  }).finally(server.close);
  return Object.defineProperty(result, 'requests', { value: server.requests });
}

export function dimensionOf(profile, id) {
  return profile.dimensions.find((dimension) => dimension.id === id);
}

/** JSON Lines from `[count, event]` pairs. An event is from an hour ago, unless it says otherwise. */
export function logOf(...groups) {
  const time = new Date(Date.now() - 3_600_000).toISOString();
  return groups.map(([count, event]) => `${JSON.stringify({ time, ...event })}\n`.repeat(count)).join('');
}
