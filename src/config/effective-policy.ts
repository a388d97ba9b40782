import { UsageError } from '../common/errors.js';
import { code, listOf } from '../common/text.js';
import type { Notice } from '../report/report.js';
import type { Tree } from '../tree/tree.js';
import { type ConfigSource, defaultPolicy, isHandedIn, loadPolicy, type Policy } from './load.js';

export interface PolicyInForce {
  readonly policy: Policy;
  /** The head's own policy, which applies after the merge. */
  readonly proposed: Policy;
  readonly notices: Notice[];
}

interface Attempt {
  readonly policy: Policy;
  readonly found: boolean;
  readonly faults: readonly string[];
}

/** A change is judged by the base's policy, so that it cannot loosen its own check. */
export async function policyInForce(head: Tree, base: Tree | null, source: ConfigSource): Promise<PolicyInForce> {
  const proposed = await attemptPolicy(head, source);
  const faults = [...proposed.faults];
  if (typeof source === 'string' && !proposed.found) faults.push(`The config file ${code(source)} is not there.`);
  const notices = faults.map((message): Notice => ({ kind: 'policy-invalid', message }));
  if (!base || isHandedIn(source)) {
    if (proposed.faults.length > 0) {
      notices.push({
        kind: 'info',
        message: 'These findings and scores are by the default config and rubric, not by yours.',
      });
    }
    return { policy: proposed.policy, proposed: proposed.policy, notices };
  }

  const standing = await attemptPolicy(base, source);
  const changed = changedFiles(standing.policy, proposed.policy).map((file) => code(file));
  if (standing.faults.length > 0) {
    const outlook = faults.length === 0 ? 'This change mends it.' : 'Every check fails until a change mends it.';
    const message = `The policy on the base branch is not valid, so the defaults were used. ${outlook}`;
    notices.push({ kind: 'base-policy-invalid', message });
  } else if (faults.length === 0 && changed.length > 0) {
    const message = `This change edits ${listOf(changed)}. The base branch's policy was used, and the edit applies after the merge.`;
    notices.push({ kind: 'policy-changed', message });
  }
  return { policy: standing.policy, proposed: proposed.policy, notices };
}

/** Falls back to the defaults, and says why. */
export async function attemptPolicy(tree: Tree, source: ConfigSource): Promise<Attempt> {
  try {
    const policy = await loadPolicy(tree, source);
    return { policy: policy ?? defaultPolicy(), found: policy !== null, faults: [] };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { policy: defaultPolicy(), found: true, faults: error.message.split('\n') };
  }
}

function changedFiles(base: Policy, head: Policy): string[] {
  const files = new Set([...base.files.keys(), ...head.files.keys()]);
  return [...files].filter((file) => base.files.get(file) !== head.files.get(file));
}
