import { groupBy } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { countFindings } from '../../report/finding.js';
import { isBasePolicyUnread, policyErrors } from '../../report/notices.js';
import { blocks, type Report, type SkillReport } from '../../report/report.js';
import { icon, lines, strong, type Text } from '../document.js';
import { gapsIn, type NamedGap } from '../evaluations/index.js';
import { skillLabeller } from '../phrases.js';

const MAX_SKILLS_NAMED = 2;
/** Worst first. */
const EXTENTS: Readonly<Record<NamedGap['extent'], string>> = {
  incomplete: 'has no result',
  'not-run': 'was not run',
  partial: 'is not complete',
};

interface GateOutcome {
  readonly tone: 'pass' | 'warn' | 'fail';
  /** A message that says what merging will do. */
  readonly sentence: string;
  /** The gate's reasons that are shown nowhere else, and what each partial result leaves out. */
  readonly otherReasons: readonly string[];
}

/** `subject` is what the reader calls the change, such as "this pull request". */
export function outcomeOf(report: Report, subject: string): GateOutcome {
  const { gate } = report;
  const partial = partialResults(report);
  if (gate.reasons.length === 0) {
    const missing = whatIsMissing(report);
    if (missing === null) return { tone: 'pass', sentence: `Passed: ${whyPassed(report, subject)}`, otherReasons: [] };
    return { tone: 'warn', sentence: `No ${report.base ? 'new ' : ''}blockers, but ${missing}`, otherReasons: partial };
  }
  const onlyReason = gate.reasons.length === 1 && gate.complete ? gate.unmet[0] : undefined;
  const cause = onlyReason?.replace(/\.$/, '') ?? whyFailed(report, subject);
  return {
    tone: gate.passed ? 'warn' : 'fail',
    sentence: `${failureWord(report)}: ${cause}`,
    otherReasons: [...(onlyReason === undefined ? gate.unmet : []), ...partial],
  };
}

/** The outcome as the CLI shows it, with `details` listed after its other reasons. */
export function describeOutcome(report: Report, details: readonly Text[] = []): Text {
  const { tone, sentence, otherReasons } = outcomeOf(report, 'this change');
  return lines([[icon(tone), strong(sentence)], ...[...otherReasons, ...details].map((item) => ['  - ', item])]);
}

/** Such as "the benchmark of `pdf` was not run". Null if everything was measured. */
function whatIsMissing(report: Report): string | null {
  const gaps = report.skills.flatMap((skill) => gapsIn(skill).map((gap) => ({ ...gap, skill })));
  const clauses = Object.entries(EXTENTS).flatMap(([extent, words]) => {
    const alike = gaps.filter((gap) => gap.extent === extent);
    return [...groupBy(alike, ({ part }) => part)].map(
      ([part, some]) => `the ${part} of ${named(report, [...new Set(some.map(({ skill }) => skill))])} ${words}`,
    );
  });
  return clauses.length === 0 ? null : listOf(clauses);
}

export function gapSentence({ part, extent, reason }: NamedGap, skillLabel?: string): string {
  return `The ${part}${skillLabel === undefined ? '' : ` of ${code(skillLabel)}`} ${EXTENTS[extent]}. ${reason}`;
}

/** A partial result looks complete in a table, so it needs a sentence. Other gaps show their reason in the table. */
export function partialResults(report: Report): string[] {
  const label = skillLabeller(report);
  return report.skills.flatMap((skill) =>
    gapsIn(skill)
      .filter(({ extent }) => extent === 'partial')
      .map((gap) => gapSentence(gap, label(skill))),
  );
}

function failureWord({ gate, base }: Report): string {
  if (gate.passed) return 'Report only';
  if (!gate.complete && gate.blockers === 0) return 'Could not finish';
  return base ? 'Blocked' : 'Failed';
}

function named(report: Report, skills: readonly SkillReport[]): string {
  const label = skillLabeller(report);
  return skills.length > MAX_SKILLS_NAMED
    ? plural(skills.length, 'skill')
    : listOf(skills.map((skill) => code(label(skill))));
}

function whyPassed(report: Report, subject: string): string {
  const { skills, base } = report;
  if (skills.length === 0 && report.excluded.some(({ touched }) => touched))
    return `${subject} touches only skills that are left out of the check`;
  if (skills.length === 0) return base ? `${subject} touches no skill` : 'there is no skill to check';
  if (!base) return `no blockers in ${named(report, skills)}`;
  if (skills.every(({ change }) => change === 'removed')) return `${subject} removes ${named(report, skills)}`;
  const effectsOn = (some: readonly SkillReport[]): string[] => {
    const findings = some.flatMap((skill) => skill.findings);
    const [fixed, waived] = [countFindings(findings, 'fixed', 'P0'), countFindings(findings, 'waived', 'P0')];
    const warnings = countFindings(findings, 'new', 'P1');
    return [
      fixed > 0 ? `fixes ${plural(fixed, 'blocker')}` : '',
      waived > 0 ? `has ${plural(waived, 'waived blocker')}` : '',
      warnings > 0 ? `adds ${plural(warnings, 'warning')}` : '',
    ].filter(Boolean);
  };
  const affected = skills.filter((skill) => effectsOn([skill]).length > 0);
  if (affected.length === 0) return `${subject} adds no blockers to ${named(report, skills)}`;
  return `${subject} ${listOf(effectsOn(affected))} in ${named(report, affected)}`;
}

function whyFailed(report: Report, subject: string): string {
  const { gate, skills, base, notices } = report;
  const blocked = skills.filter(({ findings }) => findings.some((finding) => blocks(finding, gate)));
  if (blocked.length > 0) {
    const blockers = blocked.flatMap(({ findings }) => findings.filter((finding) => blocks(finding, gate)));
    const allNew = base !== null && blockers.every(({ status }) => status === 'new');
    const count = plural(blockers.length, 'blocker');
    return allNew ? `${subject} adds ${count} to ${named(report, blocked)}` : `${count} in ${named(report, blocked)}`;
  }
  if (policyErrors(notices).length > 0) return 'the skilldelta policy is not valid';
  if (isBasePolicyUnread(notices)) return "the base's policy could not be read";
  const failed = skills.filter(({ error }) => error !== null);
  if (failed.length > 0) return `${named(report, failed)} could not be checked`;
  const missing = gate.complete ? null : whatIsMissing(report);
  return missing ?? `the gate fails for ${plural(gate.reasons.length, 'reason')}`;
}
