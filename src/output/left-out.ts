import { groupBy } from '../common/collections.js';
import { code, listOf } from '../common/text.js';
import type { LeftOut, Report } from '../report/report.js';

const REASONS: Record<LeftOut['reason'], string> = {
  config: "the config's `exclude` covers it",
  paths: 'it is outside `paths`',
  fixture: "its folder's name marks it as test input or a template, and no manifest lists it",
  sample: 'it is a sample inside another skill, whose files it counts among',
  'file-name': 'its file is not named exactly `SKILL.md`, and may be a web page',
};
const SKILLS_NAMED = 5;

/** With a base, only those that the change touches. */
function worthNaming({ excluded }: Report): LeftOut[] {
  return excluded.filter(({ touched }) => touched !== false);
}

/** A message for each skill that was left out. */
export function leftOutLines(report: Report): string[] {
  return worthNaming(report).map(({ path, reason }) => `${code(path)}: ${REASONS[reason]}.`);
}

/** A message for each reason, where there is no room for a list. */
export function leftOutSummary(report: Report): string[] {
  return Array.from(
    groupBy(worthNaming(report), ({ reason }) => reason),
    ([reason, skills]) => {
      const names = listOf(
        skills.map(({ path }) => code(path)),
        SKILLS_NAMED,
      );
      return `Left out: ${names} (${skills.length > 1 ? 'for each, ' : ''}${REASONS[reason]}).`;
    },
  );
}
