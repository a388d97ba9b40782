import { effectivePolicy } from '../../src/config/effective-policy.js';
import { hasInvalidPolicy } from '../../src/report/notices.js';
import { reviewTrees } from '../../src/review/review-trees.js';
import { memoryTree, skillMd } from './skills.js';

export const SCRIPT = 'import sys\n\nprint("rows counted:", len(sys.argv))\n';

/** The files of a skill at `path`. `md` is what `skillMd` takes, and `files` are relative to the skill. */
export function skillAt(path, md = {}, files = {}) {
  const all = { 'SKILL.md': skillMd({ name: path.split('/').at(-1), ...md }), ...files };
  return Object.fromEntries(Object.entries(all).map(([file, content]) => [`${path}/${file}`, content]));
}

/** Reviews two sets of files as a pull request, or one with `baseFiles` null. */
export async function review(baseFiles, headFiles, { approval = null, head = memoryTree(headFiles) } = {}) {
  const base = baseFiles && memoryTree(baseFiles);
  const { policy, proposed, notices } = await effectivePolicy(head, base, null);
  return reviewTrees({
    head: { tree: head, commit: null },
    base: base && { tree: base, ref: 'origin/main' },
    settings: policy.config,
    trusted: base,
    rubric: policy.rubric,
    proposedRubric: proposed.rubric,
    proposed: hasInvalidPolicy(notices) ? policy.config : proposed.config,
    namesOutside: true,
    approval,
    notices,
  });
}

/** "skills/a changed" for each skill. */
export function changes(report) {
  return report.skills.map(({ path, change }) => `${path} ${change}`);
}

/** "new P0 rule" for each P0 and P1, or for each finding of one rule. */
export function findings(report, rule = null) {
  return report.skills
    .flatMap((skill) => skill.findings)
    .filter((finding) => (rule ? finding.rule === rule : finding.priority !== 'P2'))
    .map(({ status, priority, rule }) => `${status} ${priority} ${rule}`);
}
