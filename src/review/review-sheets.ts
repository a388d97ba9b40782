import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import type { Notice } from '../report/report.js';
import { parseReviewSheet, type ReviewSheet, type Rubric } from '../score/index.js';
import { REVIEW_SHEET } from '../skill/layout.js';
import { readSkillFiles, type SkillFiles } from '../skill/read-files.js';
import { childOf, resolvePath, type Tree } from '../tree/tree.js';

interface EffectiveSheet {
  readonly sheet: ReviewSheet | null;
  readonly notices: Notice[];
}

interface SheetPolicy {
  readonly trusted: Tree | null;
  readonly rubric: Rubric;
  readonly proposedRubric: Rubric;
}

/**
 * A reviewer's scores are policy, so the sheet on the trusted side applies. If the change edits a sheet, that sheet
 * must be valid under the change's own rubric. Any other invalid sheet is only ignored.
 */
export async function effectiveSheet(
  head: SkillFiles,
  base: SkillFiles | null,
  policy: SheetPolicy,
): Promise<EffectiveSheet> {
  const { trusted, rubric, proposedRubric } = policy;
  const file = childOf(head.path, REVIEW_SHEET);
  const hasTrustedSheet = trusted !== null && resolvePath(trusted, file).kind === 'file';
  const trustedSkill =
    trusted === null ? head : (base ?? (hasTrustedSheet ? await readSkillFiles(trusted, head.path) : null));
  const [now, then] = [readSheet(head, proposedRubric), readSheet(trustedSkill, rubric)];
  const edited = head.files.get(REVIEW_SHEET)?.digest !== trustedSkill?.files.get(REVIEW_SHEET)?.digest;
  const notices = now.errors.map((message): Notice =>
    edited
      ? { kind: 'policy-invalid', message }
      : { kind: 'info', message: `${message} The sheet is ignored until that is fixed.` },
  );
  if (now.errors.length === 0 && edited && head.entry && (now.sheet ?? then.sheet)) {
    notices.push({
      kind: 'policy-changed',
      message: `This change edits ${code(file)}. Its scores apply after the merge.`,
    });
  }
  const heldBefore =
    then.sheet !== null && then.sheet.ratings.size > 0 && then.sheet.contentHash === trustedSkill?.contentHash;
  if (heldBefore && head.entry && now.sheet !== null && now.sheet.contentHash !== head.contentHash) {
    notices.push({
      kind: 'info',
      message: `This change edits the skill, so the reviewer's scores in ${code(file)} expire. ${code('skilldelta init eval --force')} in its folder writes a new sheet.`,
    });
  }
  return { sheet: then.sheet, notices };
}

function readSheet(skill: SkillFiles | null, rubric: Rubric): { sheet: ReviewSheet | null; errors: string[] } {
  const text = skill?.files.get(REVIEW_SHEET)?.text;
  if (!skill || !text) return { sheet: null, errors: [] };
  try {
    return { sheet: parseReviewSheet(childOf(skill.path, REVIEW_SHEET), text, rubric), errors: [] };
  } catch (error) {
    if (error instanceof UsageError) return { sheet: null, errors: error.message.split('\n') };
    throw error;
  }
}
