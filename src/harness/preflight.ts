// What can be known about a benchmark before anything is spent on it.
import { isRecord } from '../common/json.js';
import { code, listOf } from '../common/text.js';
import { type BenchmarkResult, notMeasured } from '../report/benchmark.js';
import { type Finding, isOpen } from '../report/finding.js';
import { openClawBlock } from '../skill/header/frontmatter.js';
import type { Skill } from '../skill/skill.js';
import type { Sandbox } from './sandbox/sandbox.js';
import type { Case } from './suite/suite.js';
import { isCommandCall } from './suite/tool-names.js';

const MAX_NAMED = 3;

export type SkillKind = 'capability uplift' | 'encoded preference';

/** The requirements in the frontmatter. One of the `alternatives` is enough. */
function declaredRequirements({ frontmatter }: Skill): Record<'programs' | 'alternatives' | 'variables', string[]> {
  const block = openClawBlock(frontmatter)?.value;
  const requires = isRecord(block) && block.always !== true && isRecord(block.requires) ? block.requires : {};
  const namesIn = (value: unknown): string[] => [value].flat().filter((name) => typeof name === 'string');
  return {
    programs: namesIn(requires.bins),
    alternatives: namesIn(requires.anyBins),
    variables: namesIn(requires.env),
  };
}

/** A skill that brings tools does what the model cannot. One with only text says how its author wants things done. */
export function classify(skill: Skill): SkillKind {
  const { programs, alternatives } = declaredRequirements(skill);
  const bringsTools = skill.scripts.some(({ role }) => role === 'tool') || programs.length + alternatives.length > 0;
  return bringsTools ? 'capability uplift' : 'encoded preference';
}

export function phantomTooling(findings: readonly Finding[]): 'open' | 'waived' | null {
  const phantoms = findings.filter(({ rule, priority }) => rule === 'phantom-tooling' && priority === 'P0');
  if (phantoms.some(isOpen)) return 'open';
  return phantoms.some(({ status }) => status === 'waived') ? 'waived' : null;
}

/** The verdict for a skill that requires something which its runs would not have. Otherwise null. */
export async function missingDependencies(skill: Skill, sandbox: Sandbox | null): Promise<BenchmarkResult | null> {
  const { programs, alternatives, variables } = declaredRequirements(skill);
  const gated = (names: readonly string[], why: string): BenchmarkResult => {
    const quoted = names.map((name) => code(name));
    return notMeasured('dependency-gated', `It needs ${listOf(quoted, MAX_NAMED)}, ${why}.`);
  };
  if (variables.length > 0) return gated(variables, 'and a run is given no secrets');

  const absent = async (names: readonly string[]): Promise<string[]> => {
    const missing: string[] = [];
    for (const name of names) if (!(await sandbox?.has(name))) missing.push(name);
    return missing;
  };
  const missing = await absent(programs);
  if (alternatives.length > 0 && (await absent(alternatives)).length === alternatives.length) {
    missing.push(alternatives.join(' or '));
  }
  return missing.length === 0
    ? null
    : gated(missing, sandbox ? 'which the sandbox does not have' : 'and there is no sandbox');
}

/** Whether file tools are not enough to do or to grade a case. */
export function needsCommands({ checks, needsCommands: declared }: Case, versions: readonly Skill[]): boolean {
  const checksCommands = checks.some(
    ({ test }) =>
      test.kind === 'command' || (test.kind === 'tools' && test.need !== 'none' && test.calls.some(isCommandCall)),
  );
  const runsScripts = ({ references }: Skill): boolean =>
    references.all().some(({ use, target }) => use === 'run' && target !== null);
  return checksCommands || (declared ?? versions.some(runsScripts));
}
