import { probeSandbox } from '../../harness/sandbox/probe.js';
import type { SandboxSettings } from '../../harness/sandbox/settings.js';
import type { Diagnosis } from '../../report/checkup.js';

export async function examineSandbox(settings: SandboxSettings): Promise<Diagnosis> {
  const probe = await probeSandbox(settings);
  if (probe.kind === 'ready')
    return { topic: 'sandbox', status: 'ok', message: `Commands run in ${probe.sandbox.name}.` };
  if (settings.kind === 'none') return { topic: 'sandbox', status: 'skipped', message: probe.reason };
  return {
    topic: 'sandbox',
    // Only the benchmark needs one, so its lack is a fault only where config asks for one by name.
    status: settings.kind === 'auto' ? 'warning' : 'failed',
    message: probe.reason,
    remedy: 'Install bubblewrap on Linux, or start Docker. Until then, benchmark cases that need commands are not run.',
  };
}
