import { code, listOf } from '../../common/text.js';
import type { SkillFiles } from '../../skill/skill.js';
import { LEFT_BY_BENCHMARK } from '../snapshot.js';

const MOST_NAMED = 3;
/** A data file directly in a folder of evals or tests, or one that is named for them. */
const LIKE_A_SUITE =
  /(^(eval(uation)?s?|tests?)\/[^/]+|(^|[/._-])(eval(uation)?s?|cases|suite))\.(json[lc5]?|ya?ml)(\.\w+)?$/i;
const QUERY_SET = /trigger|queries/i;

/** Why a skill without a suite is not run, and what to do about it. */
export function noSuiteReason({ files }: SkillFiles): string {
  const near = [...files.keys()]
    .filter((path) => LIKE_A_SUITE.test(path) && !QUERY_SET.test(path) && !LEFT_BY_BENCHMARK.test(path))
    .map((path) => code(path));
  const found = near.length === 0 ? '' : ` It has ${listOf(near, MOST_NAMED)}: if that is the suite, rename it.`;
  return `It has no suite at ${code('evals/evals.json')}.${found} ${code('skilldelta init suite')} drafts one.`;
}
