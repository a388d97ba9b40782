import picomatch from 'picomatch';
import { UsageError } from '../common/errors.js';
import { didYouMean } from '../common/settings-file.js';
import { code, listOf } from '../common/text.js';
import type { Notice } from '../report/report.js';
import { discoverSkills, EVERYWHERE } from '../skill/discover.js';
import { parentOf, resolvePath, type Tree } from '../tree/tree.js';
import { type ConfigSource, defaultPolicy, isExternalFile, loadPolicy, type Policy } from './load.js';

interface EffectivePolicy {
  readonly policy: Policy;
  /** The head's own policy, which applies after the merge. */
  readonly proposed: Policy;
  readonly notices: Notice[];
}

interface LoadResult {
  readonly policy: Policy;
  readonly found: boolean;
  readonly errors: readonly string[];
}

/** A change is judged by the base's policy, so that it cannot loosen its own check. */
export async function effectivePolicy(head: Tree, base: Tree | null, source: ConfigSource): Promise<EffectivePolicy> {
  const proposed = await loadPolicyOrDefaults(head, source);
  const errors = [...proposed.errors];
  if (typeof source === 'string' && !proposed.found) errors.push(`The config file ${code(source)} is not there.`);
  const notices = errors.map((message): Notice => ({ kind: 'policy-invalid', message }));
  if (!base || isExternalFile(source)) {
    if (proposed.errors.length > 0) {
      notices.push({
        kind: 'info',
        message: 'These findings and scores are by the default config and rubric, not by yours.',
      });
    }
    return { policy: proposed.policy, proposed: proposed.policy, notices };
  }

  const current = await loadPolicyOrDefaults(base, source);
  const changed = changedFiles(current.policy, proposed.policy).map((file) => code(file));
  if (current.errors.length > 0) {
    const outlook = errors.length === 0 ? 'This change fixes it.' : 'Every check fails until a change fixes it.';
    const message = `The policy on the base branch is not valid, so the defaults were used. ${outlook}`;
    notices.push({ kind: 'base-policy-invalid', message });
  } else if (errors.length === 0 && changed.length > 0) {
    const message = `This change edits ${listOf(changed)}. The base branch's policy was used, and the edit applies after the merge.`;
    notices.push({ kind: 'policy-changed', message });
  }
  return { policy: current.policy, proposed: proposed.policy, notices };
}

/** For a policy that is not valid, gives the defaults and the errors. */
export async function loadPolicyOrDefaults(tree: Tree, source: ConfigSource): Promise<LoadResult> {
  try {
    const policy = await loadPolicy(tree, source);
    return { policy: policy ?? defaultPolicy(), found: policy !== null, errors: [] };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { policy: defaultPolicy(), found: true, errors: error.message.split('\n') };
  }
}

function changedFiles(base: Policy, head: Policy): string[] {
  const files = new Set([...base.files.keys(), ...head.files.keys()]);
  return [...files].filter((file) => base.files.get(file) !== head.files.get(file));
}

/**
 * A mistyped entry in `paths` would pass every pull request, since none would touch it. If every entry is missing
 * while the repository has skills, nothing is checked, so the policy is not valid. Otherwise it is only a notice.
 */
export async function absentPathNotices(paths: readonly string[], head: Tree, base: Tree | null): Promise<Notice[]> {
  const isAbsent = (path: string): boolean => {
    const start = picomatch.scan(path.replaceAll('\\', '/')).base;
    return [head, base ?? head].every((tree) => resolvePath(tree, start).kind === 'missing');
  };
  const absent = paths.filter(isAbsent);
  if (absent.length === 0) return [];
  const { skills } = await discoverSkills(head, EVERYWHERE);
  const folders = [...new Set([...skills.map(parentOf), ...skills])].filter((folder) => folder !== '');
  const kind = absent.length === paths.length && skills.length > 0 ? 'policy-invalid' : 'info';
  return absent.map((path) => ({
    kind,
    message: `The config's ${code('paths')} names ${code(path)}, which is not in the repository.${didYouMean(path, folders)}`,
  }));
}
