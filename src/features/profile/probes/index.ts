import { digestOf } from '../../../common/digest.js';
import type { Case } from '../../../harness/suite/suite.js';
import { ledger } from './ledger.js';
import { machine } from './machine.js';
import { diceFor, type Probe } from './probe.js';
import { queue } from './queue.js';

/** A mode takes the first few. */
export const PROBES: readonly Probe[] = [machine, queue, ledger];

/** An instance of a probe, as an ordinary case. The same seed and round always give the same one. */
export function probeCase(probe: Probe, seed: number, round: number): Case {
  const dice = diceFor(Number.parseInt(digestOf([probe.id, seed, round]).slice(0, 8), 16) | 0);
  const problem = probe.make(dice);
  const { prompt, files = {}, answer } = problem;
  return {
    id: probe.id,
    name: null,
    prompt,
    turns: [],
    user: null,
    expectedOutput: null,
    needsCommands: false,
    inputs: Object.entries(files).map(([path, content]) => ({ path, content, executable: false })),
    checks: [
      {
        text: `The answer is ${JSON.stringify(answer)}`,
        category: 'outcome',
        test: { kind: 'json', schema: { const: answer }, file: null },
      },
    ],
    checkerFiles: [],
    digest: digestOf(problem),
  };
}
