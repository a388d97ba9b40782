// Says which cases cannot be run, and why. What one case lacks stops no other.
import { memoize } from '../../common/collections.js';
import { digestOf } from '../../common/digest.js';
import { code, listOf } from '../../common/text.js';
import { checkDependencies, type DependencyOptions, type Packages } from '../../harness/dependencies/index.js';
import {
  declaredRequirements,
  forbidsSkill,
  mayUseSkillTools,
  needsCommands,
  programsOfCase,
} from '../../harness/preflight.js';
import { type Sandbox, shellWord } from '../../harness/sandbox/sandbox.js';
import { withTempFolder } from '../../harness/sandbox/workspace.js';
import type { SkillSnapshot } from '../../harness/snapshot.js';
import type { ListedCase } from '../../harness/suite/case-list.js';
import type { Case } from '../../harness/suite/suite.js';
import { neededFiles, type SkillVersion } from './unavailable-files.js';

const MAX_NAMED = 3;
const ADVICE_ON_FILE = {
  unreadable: '',
  suite: '. A file that lies with a suite is hidden from the agent, so move it',
  private: '. A private file is never sent to a model',
  untracked: `. Git does not track it. If a model may read it, run ${code('git add')} on it`,
} as const;

export const NO_SANDBOX: Gate = { reason: 'It needs commands, and there is no sandbox.', names: [] };

/** Why a case is not run. */
export interface Gate {
  readonly reason: string;
  /** The programs, variables, packages or files that are missing. */
  readonly names: readonly string[];
}

export type Versions = readonly [head: SkillVersion, base: SkillVersion | null];
export type Snapshots = readonly [head: SkillSnapshot, base: SkillSnapshot | null];

interface RunConditions extends Omit<DependencyOptions, 'sandbox'> {
  readonly sandbox: Sandbox | null;
}

interface CheckedNeeds {
  readonly gates: ReadonlyMap<ListedCase, Gate>;
  /** The gated cases of the base that the base alone could have run. */
  readonly lost: readonly ListedCase[];
  /** With the packages that were installed for them. */
  readonly snapshots: Snapshots;
  readonly notes: readonly string[];
  /** Whether some case is gated only because it does not say what it needs. */
  readonly isGuess: boolean;
}

/** Installs what the settings allow, and finds the cases that would still lack something. */
export async function checkNeeds(
  cases: readonly ListedCase[],
  [head, base]: Versions,
  { sandbox, ...options }: RunConditions,
): Promise<CheckedNeeds> {
  const { packages, missing, notes } =
    sandbox && cases.some((one) => mayUseSkillTools(one.case))
      ? await checkDependencies(base ? [head, base] : [head], { ...options, sandbox })
      : { packages: [], missing: null, notes: [] };
  const [now, then] = [withPackages(head, packages[0]), base && withPackages(base, packages[1])];
  const gates = await findGates(cases, [now, then], sandbox, missing);
  const gatedOfBase = [...gates.keys()].filter(({ change }) => change === null);
  const before = then && (await findGates(gatedOfBase, [then, null], sandbox, missing?.onlyAtHead ? null : missing));
  const lost = before ? gatedOfBase.filter((one) => !before.has(one)) : [];
  const isUnsure = ({ case: one }: ListedCase): boolean =>
    one.needsCommands === null && mayUseSkillTools(one) && !needsCommands(one, []);
  const isGuess = !missing && [...gates.keys()].some(isUnsure) && neededFiles(head, base).length === 0;
  return { gates, lost, snapshots: [now.snapshot, then?.snapshot ?? null], notes, isGuess };
}

/** Other versions of the packages may give other results, so they count in the digest, and thus in the cache's keys. */
function withPackages({ skill, snapshot }: SkillVersion, packages: Packages | undefined): SkillVersion {
  if (!packages) return { skill, snapshot };
  const digest = digestOf([snapshot.digest, packages.digest]);
  return { skill, snapshot: { ...snapshot, packages: packages.folder, digest } };
}

/** An arm that lacks something would lose for that reason alone, so the needs of both versions count. */
async function findGates(
  cases: readonly ListedCase[],
  [head, base]: Versions,
  sandbox: Sandbox | null,
  missingPackages: Gate | null,
): Promise<Map<ListedCase, Gate>> {
  const versions = base ? [head.skill, base.skill] : [head.skill];
  const declared = versions.map(declaredRequirements);
  const missingFiles = lackingFiles(head, base);
  const hasWith = memoize((packages: string | undefined) =>
    memoize(async (name: string) => sandbox !== null && hasProgram(sandbox, name, packages)),
  );
  const headHas = hasWith(head.snapshot.packages);
  // A checker gets the packages of both versions.
  const eitherHas = async (name: string): Promise<boolean> =>
    (await headHas(name)) || (base !== null && hasWith(base.snapshot.packages)(name));

  const missingPrograms = async (
    one: Case,
    needs: readonly (readonly string[])[],
    has = headHas,
  ): Promise<Gate | null> => {
    const standIns = new Set(one.setup?.programs.map(({ name }) => name));
    const missing: string[] = [];
    for (const alternatives of needs) {
      let isMet = alternatives.length === 0;
      for (const name of alternatives) isMet ||= standIns.has(name) || (await has(name));
      if (!isMet) missing.push(alternatives.join(' or '));
    }
    return lacking(missing, sandbox ? 'which the sandbox does not have' : 'and there is no sandbox');
  };
  const missingDeclared = async (one: Case): Promise<Gate | null> => {
    const unset = declared.flatMap(({ variables }) => variables).filter((name) => one.setup?.env[name] === undefined);
    const programs = declared.flatMap(({ programs, alternatives }) => [
      ...programs.map((name) => [name]),
      alternatives,
    ]);
    return lacking(unset, 'and a run is given no secrets') ?? (await missingPrograms(one, programs));
  };
  const gateOf = async (one: Case): Promise<Gate | null> => {
    const ofSkill = mayUseSkillTools(one) ? ((await missingDeclared(one)) ?? missingPackages) : null;
    const gate = ofSkill ?? (forbidsSkill(one) ? null : missingFiles);
    if (gate) return gate;
    if (!sandbox) return needsCommands(one, versions) ? NO_SANDBOX : null;
    const own = programsOfCase(one).map((name) => [name]);
    return missingPrograms(one, own, eitherHas);
  };

  const gates = new Map<ListedCase, Gate>();
  for (const listed of cases) {
    const gate = await gateOf(listed.case);
    if (gate) gates.set(listed, gate);
  }
  return gates;
}

/** An installed package can bring programs. */
async function hasProgram(sandbox: Sandbox, name: string, packages: string | undefined): Promise<boolean> {
  if (packages === undefined) return sandbox.has(name);
  return withTempFolder('probe', async (workspace) => {
    const outcome = await sandbox.run({ workspace, skill: null, packages, script: `command -v -- ${shellWord(name)}` });
    return outcome.kind === 'exited' && outcome.exitCode === 0;
  });
}

/** This stops every case that uses the skill. */
export function lackingFiles(head: SkillVersion, base: SkillVersion | null): Gate | null {
  const names = neededFiles(head, base);
  const causes = names.flatMap((name) => head.snapshot.leftOutDetails.get(name)?.cause ?? []);
  const advice = [...new Set(causes)].map((cause) => ADVICE_ON_FILE[cause]).join('');
  return lacking(names, `which a run does not get${advice}`);
}

function lacking(all: readonly string[], why: string): Gate | null {
  const names = [...new Set(all)];
  const quoted = names.map((name) => code(name));
  return names.length === 0 ? null : { reason: `It needs ${listOf(quoted, MAX_NAMED)}, ${why}.`, names };
}
