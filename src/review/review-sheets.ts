import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import type { Notice } from '../report/report.js';
import { parseReviewSheet, type ReviewSheet, type Rubric } from '../score/index.js';
import { REVIEW_SHEET, type SkillFiles } from '../skill/skill.js';
import { childOf } from '../tree/tree.js';

interface SheetInForce {
  readonly sheet: ReviewSheet | null;
  readonly notices: Notice[];
}

/** A reviewer's scores are policy: in a comparison the base's sheet counts, and the head's need only be valid. */
export function sheetInForce(
  head: SkillFiles,
  base: SkillFiles | null,
  compared: boolean,
  rubric: Rubric,
): SheetInForce {
  const [now, then] = [readSheet(head, rubric), readSheet(base, rubric)];
  const edited = head.files.get(REVIEW_SHEET)?.digest !== base?.files.get(REVIEW_SHEET)?.digest;
  const notices = now.faults.map((message): Notice => ({
    kind: edited ? 'policy-invalid' : 'base-policy-invalid',
    message,
  }));
  if (now.faults.length === 0 && compared && edited && head.entry && (now.sheet ?? then.sheet)) {
    const file = code(childOf(head.path, REVIEW_SHEET));
    notices.push({ kind: 'policy-changed', message: `This change edits ${file}. Its scores apply after the merge.` });
  }
  return { sheet: compared ? then.sheet : now.sheet, notices };
}

function readSheet(skill: SkillFiles | null, rubric: Rubric): { sheet: ReviewSheet | null; faults: string[] } {
  const text = skill?.files.get(REVIEW_SHEET)?.text;
  if (!skill || !text) return { sheet: null, faults: [] };
  try {
    return { sheet: parseReviewSheet(childOf(skill.path, REVIEW_SHEET), text, rubric), faults: [] };
  } catch (error) {
    if (error instanceof UsageError) return { sheet: null, faults: error.message.split('\n') };
    throw error;
  }
}
