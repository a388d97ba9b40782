import path from 'node:path';
import { type Progress, type Reporting, runBenchmarks } from './run.js';
import { type CaseRunner, openCaseRunner } from '../../harness/case-runner.js';
import { isPlan, type Plan, planBenchmark, type Planning } from './plan.js';
import { probeSandbox } from '../../harness/sandbox/probe.js';
import type { SandboxProbe } from '../../harness/sandbox/sandbox.js';
import type { BenchmarkSettings } from '../../harness/settings.js';
import { followFiles } from '../../harness/suite/follow-files.js';
import { oldNames } from '../../harness/suite/old-names.js';
import { writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import { knowledgeNotes } from '../improve/knowledge/notes.js';
import type { ModelClient } from '../../model/model.js';
import type { Endpoint } from '../../model/settings.js';
import { renderBenchmark } from '../../output/benchmark.js';
import { WAIVER_LABEL } from '../../output/phrases.js';
import { type Benchmark, dueButSkipped, needsWaiver, notMeasured } from '../../report/benchmark.js';
import { inTree } from '../../report/paths.js';
import { type Notice, ONLY_LISTED, type SkillReport } from '../../report/report.js';
import { decideGate } from '../../review/gate.js';
import { findMovedFiles } from '../../review/moved-files.js';
import { writeViewer } from '../../output/viewer/index.js';
import { readSkillFiles } from '../../skill/read-files.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import { loadVersions } from '../../review/versions.js';

/** Below a review's output folder. */
export const WORKSPACES_FOLDER = 'benchmarks';

const UNREADABLE = 'It cannot be read.';

/** What the benchmark shares with the other work that asks a model. */
export interface Connection {
  readonly endpoint: Endpoint;
  readonly client: ModelClient;
  readonly cacheFolder: string | null;
}

export interface BenchmarkRequest {
  readonly settings: BenchmarkSettings;
  /** `connect` is called only if there is something to run. `withheld` is the result for each skill that has some. */
  readonly access: { connect(): Promise<Connection> } | { readonly withheld: Benchmark };
  readonly only?: (skill: SkillReport) => boolean;
  readonly malformedSuite: 'throw' | 'note';
  /** Null writes no workspaces. */
  readonly out: string | null;
  onProgress(progress: Progress): void;
  readonly signal?: AbortSignal;
}

/** Benchmarks the skills of a review, and decides its gate again. All suites are read before anything is spent. */
export async function benchmarkReview(review: Review<Config>, request: BenchmarkRequest): Promise<Review<Config>> {
  const { settings, access, only = () => true } = request;
  const isDue = (skill: SkillReport): boolean => skill.change !== 'removed' && only(skill);
  const notices = [...review.report.notices];
  let probing: Promise<SandboxProbe> | undefined;
  const planning: Planning = {
    settings,
    withheld: 'withheld' in access ? access.withheld : undefined,
    probeSandbox: () => (probing ??= probeSandbox(settings.sandbox)),
    onMalformed(error) {
      if (request.malformedSuite === 'throw') throw error;
      notices.push(...error.message.split('\n').map((message): Notice => ({ kind: 'info', message })));
    },
  };
  const planned = new Map<SkillReport, Plan | Benchmark>();
  for (const skill of review.report.skills.filter(isDue)) planned.set(skill, await planSkill(skill, review, planning));

  const probe = await probing;
  if (probe?.kind === 'unavailable' && settings.sandbox.kind !== 'none') {
    notices.push({ kind: 'info', message: `There is no sandbox, so the agent has file tools only. ${probe.reason}` });
  }
  const sandbox = probe?.kind === 'ready' ? probe.sandbox : null;
  const plans = [...planned.values()].filter(isPlan);
  let results = new Map<Plan, Benchmark>();
  if (plans.length > 0 && 'connect' in access) {
    const peers = await planPeers(review, isDue, planning);
    const lab = await openCaseRunner({ ...(await access.connect()), settings, sandbox, signal: request.signal });
    results = await run(plans, peers, lab, request);
  }

  const skills: SkillReport[] = [];
  for (const skill of review.report.skills) {
    const plan = planned.get(skill);
    const result = plan && isPlan(plan) ? results.get(plan) : plan;
    const waived = result !== undefined && needsWaiver(result) && (await isApproved(skill, review));
    const benchmarked = result && { ...skill, benchmark: { ...result, waived, required: settings.required } };
    skills.push(benchmarked ?? skill);
    notices.push(...(benchmarked ? noticesOn(benchmarked) : []));
  }
  const gate = decideGate(skills, notices, review.config.gate);
  return { ...review, report: { ...review.report, skills, notices, gate } };
}

async function planSkill(skill: SkillReport, review: Review<Config>, planning: Planning): Promise<Plan | Benchmark> {
  if (skill.copyOf !== null) return notMeasured('skipped', `It is a copy of ${code(skill.copyOf)}.`);
  const { head, base } = await loadVersions(skill, review);
  if (!head) return skill.unscored === ONLY_LISTED ? notMeasured('skipped', UNREADABLE) : dueButSkipped(UNREADABLE);
  const plan = await planBenchmark({ head, base, findings: skill.findings }, planning);
  if (!isPlan(plan)) return plan;
  const { cases, remarks, losses } = followFiles(
    plan.cases,
    base ? oldNames(base, head, findMovedFiles(base, head)) : [],
  );
  if (cases.length === 0) return dueButSkipped(['No case is left to run.', ...remarks].join(' '));
  return {
    ...plan,
    cases,
    gaps: [...(plan.gaps ?? []), ...losses],
    remarks: [...plan.remarks, ...remarks, ...(await knowledgeNotes(review.head, review.config.improve, skill.path))],
  };
}

/** The plans that other shards run. Each shard reports its own malformed suites. */
async function planPeers(
  review: Review<Config>,
  isDue: (skill: SkillReport) => boolean,
  planning: Planning,
): Promise<Plan[]> {
  const planned: (Plan | Benchmark)[] = [];
  for (const skill of ((await review.peers?.()) ?? []).filter(isDue)) {
    planned.push(await planSkill(skill, review, { ...planning, onMalformed: () => undefined }));
  }
  return planned.filter(isPlan);
}

async function run(
  plans: readonly Plan[],
  peers: readonly Plan[],
  lab: CaseRunner,
  request: BenchmarkRequest,
): Promise<Map<Plan, Benchmark>> {
  const finished: Extract<Progress, { kind: 'result' }>[] = [];
  const reporting: Reporting = {
    out: request.out === null ? null : path.join(request.out, WORKSPACES_FOLDER),
    onProgress(progress) {
      if (progress.kind === 'result') finished.push(progress);
      request.onProgress(progress);
    },
  };
  const results = await runBenchmarks(plans, lab, reporting, peers);
  for (const { skill, result, folder } of finished) {
    if (folder === null) continue;
    const alone: Benchmark = { verdict: result.verdict, reason: result.reason, models: [result], notes: [] };
    await writeOutput(path.join(folder, 'benchmark.md'), renderBenchmark(skill, alone));
    await writeViewer(folder);
  }
  return results;
}

function noticesOn({ name, change, benchmark }: SkillReport): Notice[] {
  if (benchmark?.verdict === 'incomplete') {
    return [{ kind: 'info', message: `The benchmark of ${code(name)} has no result. ${benchmark.reason}` }];
  }
  if (!benchmark || !needsWaiver(benchmark) || change === null) return [];
  const what = `${benchmark.baseCouldRun ? 'loss of the benchmark' : 'regression'} of ${code(name)}`;
  const message = benchmark.waived
    ? `The ${what} is waived.`
    : `If the ${what} is intended, a maintainer can set the label ${code(WAIVER_LABEL)}.`;
  return [{ kind: 'waiver', message }];
}

/** A label covers the skill as it was when the label was set, and no later push. */
async function isApproved(skill: SkillReport, { approved, pushed, head }: Review<Config>): Promise<boolean> {
  if (approved === null || approved === 'all') return approved === 'all';
  const then = await readSkillFiles(approved, inTree(skill.path));
  return then.entry !== null && then.contentHash === (await readSkillFiles(pushed ?? head, then.path)).contentHash;
}
