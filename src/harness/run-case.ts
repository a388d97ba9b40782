// One run of one case: what the agent did, which is kept, and its grades, which can be made again from that.
import { z } from 'zod';
import { code, listOf } from '../common/text.js';
import { totalTokens, type Usage } from '../model/model.js';
import { type Arm, ARMS } from '../report/benchmark.js';
import { type Agent, FAILURE_CAUSES, type InstalledSkill, type TaskUser, type TranscriptEntry } from './agent/agent.js';
import { trimmed, watchFolder } from './folder/collect.js';
import { type FolderEntry, folderSchema, isInOutputs, isOwnWork, isRead, isWhole, isWritten } from './folder/entry.js';
import { checkKey, grade, gradeBookSchema, type Graders, type Grading, tokenUsageSchema } from './grade/grade.js';
import { MAX_BUILT_FILES } from './grade/material.js';
import type { CaseToGrade } from './grade/packages.js';
import { asUnread, describeUnread, type Work } from './grade/work.js';
import { withPreparedRun } from './prepare-run.js';
import type { CheckOutcome } from './stats/runs.js';
import { type Case, isJudged, testsChoice } from './suite/suite.js';

const MAX_NAMED = 8;

const transcriptEntrySchema = z.union([
  z.object({ kind: z.enum(['user', 'assistant']), text: z.string() }),
  z.object({
    kind: z.literal('tool'),
    name: z.string(),
    arguments: z.string(),
    result: z.string(),
    failed: z.boolean(),
  }),
]);

/** The limit that a run went past. Every check then fails. */
const failureSchema = z.object({ cause: z.enum(FAILURE_CAUSES), reason: z.string() });

const doneSchema = z.object({
  arm: z.enum(ARMS),
  status: z.literal('done'),
  failure: failureSchema.optional(),
  reply: z.string(),
  transcript: z.array(transcriptEntrySchema),
  hidesTools: z.boolean().optional(),
  skillLoaded: z.boolean().optional(),
  usage: tokenUsageSchema.nullable(),
  durationMs: z.number().nonnegative(),
  folder: folderSchema,
  grades: gradeBookSchema,
});
type DoneRun = z.infer<typeof doneSchema>;

/** All that is kept of one run. It has a schema because the cache, which stores it, is not trusted. */
export const keptRunSchema = z.discriminatedUnion('status', [
  doneSchema,
  z.object({ arm: z.enum(ARMS), status: z.literal('error'), reason: z.string() }),
]);
export type KeptRun = z.infer<typeof keptRunSchema>;

export interface GradedRecord {
  readonly arm: Arm;
  readonly status: 'graded';
  readonly checks: readonly (CheckOutcome & { readonly evidence: string })[];
  readonly seconds: number;
  readonly tokens: number | null;
  readonly usage: Usage | null;
  readonly judgeUsage?: Usage | null;
  readonly reply: string;
  readonly transcript: readonly TranscriptEntry[];
  readonly hidesTools?: boolean;
  /** The files that the run wrote, by their paths from the working folder. Those in `outputs/` come first. */
  readonly outputs: readonly { readonly path: string; readonly bytes: Buffer }[];
  readonly notes: readonly string[];
  readonly skillLoaded?: boolean;
  readonly abridged?: boolean;
  readonly workAbridged?: boolean;
  /** Sentences on the first outputs that were not read. */
  readonly unread: readonly string[];
  readonly failure?: z.infer<typeof failureSchema>;
  /** Why the very first request did not fit the context, if it did not. */
  readonly neverFitted?: string;
}

export type RunRecord =
  GradedRecord | { readonly arm: Arm; readonly status: 'error'; readonly reason: string; readonly isUnread?: true };

/** A cap, an outage or Ctrl-C came first. A later call does what is left. */
export interface Stopped {
  readonly status: 'stopped';
  readonly reason: string;
}

export interface InstalledArm {
  readonly arm: Arm;
  readonly skill: InstalledSkill | null;
}

export interface Attempt {
  /** Null if the agent was stopped. */
  readonly kept: KeptRun | null;
  readonly result: RunRecord | Stopped;
}

/** Runs an agent on one case in a fresh workspace, and grades what it did. */
export async function runCase(
  testCase: CaseToGrade,
  arm: InstalledArm,
  agent: Agent,
  graders: Graders,
): Promise<RunRecord | Stopped> {
  return (await attemptCase(testCase, arm, agent, graders)).result;
}

/** As `runCase`, and also gives what `gradeAgain` needs. */
export function attemptCase(
  testCase: CaseToGrade,
  installed: InstalledArm,
  agent: Agent,
  graders: Graders,
): Promise<Attempt> {
  const { arm, skill } = installed;
  const { sandbox, signal } = graders;
  const unfinished = ({ kind, reason }: { kind: 'error' | 'stopped'; reason: string }): Attempt => {
    const error = { arm, status: 'error', reason } as const;
    return kind === 'error' ? { kept: error, result: error } : { kept: null, result: { status: kind, reason } };
  };
  return withPreparedRun({ testCase, skill, sandbox, signal }, async (prepared) => {
    if (prepared.kind !== 'ready') return unfinished(prepared);
    const { mounts } = prepared;
    const { workspace } = mounts;
    const collect = await watchFolder({ workspace, inputs: testCase.inputs, skill });
    const choosesSkill = testsChoice(testCase);
    const task = { workspace, mounts, skill, choosesSkill, prompt: testCase.prompt, user: userOf(testCase), signal };
    const { ending, reply, transcript, hidesTools, skillLoaded, usage, durationMs } = await agent.run(task);
    if (ending.kind === 'stopped' || ending.kind === 'error') return unfinished(ending);

    const failure = ending.kind === 'failed' ? { cause: ending.cause, reason: ending.reason } : undefined;
    const said = { reply, transcript: [...transcript], hidesTools, skillLoaded, usage, durationMs };
    const run: DoneRun = { arm, status: 'done', failure, ...said, folder: await collect(), grades: {} };
    const result = await gradeRun(testCase, run, installed, graders, workspace);
    return { kept: { ...run, folder: trimmed(run.folder) }, result };
  });
}

/** Grades a run that was kept, by the case's checks as they are now. Only new checks cost anything. */
export async function gradeAgain(
  testCase: CaseToGrade,
  kept: KeptRun,
  installed: InstalledArm,
  graders: Graders,
): Promise<Attempt> {
  if (kept.status === 'error') return { kept, result: kept };
  const run = { ...kept, grades: { ...kept.grades } };
  return { kept: run, result: await gradeRun(testCase, run, installed, graders) };
}

/** False if a command must be run, and the working folder was too large to keep in full. */
export function canGradeAgain(testCase: CaseToGrade, kept: KeptRun): boolean {
  if (kept.status === 'error' || kept.failure || isWhole(kept.folder)) return true;
  // Grading ends at the first error.
  const next = testCase.checks
    .filter(({ test }) => !isJudged(test))
    .map((check) => ({ isCommand: check.test.kind === 'command', known: kept.grades[checkKey(check, testCase)] }))
    .find(({ isCommand, known }) => (known ? known.kind === 'error' : isCommand));
  return next === undefined || next.known !== undefined;
}

/** Adds to the run's `grades`. `folder` is its working folder, if that is still there. */
async function gradeRun(
  testCase: CaseToGrade,
  run: DoneRun,
  installed: InstalledArm,
  graders: Graders,
  folder?: string,
): Promise<RunRecord | Stopped> {
  const { arm, failure, reply, transcript, hidesTools, skillLoaded, usage } = run;
  const work = { ...workOf(testCase, run, installed), folder };
  const grading: Grading = failure
    ? { kind: 'graded', grades: testCase.checks.map(() => ({ passed: false, evidence: failure.reason })) }
    : await grade(testCase, work, graders, run.grades);
  if (grading.kind === 'stopped') return { status: 'stopped', reason: grading.reason };
  if (grading.kind === 'error') return { arm, status: 'error', reason: grading.reason, isUnread: grading.isUnread };

  const { grades, abridged, workAbridged, judgeUsage } = grading;
  const checks = grades.map((result, index) => {
    const { text = '', weight } = testCase.checks[index] ?? {};
    return { text, ...result, ...(weight !== undefined && { weight }) };
  });
  const delivered = work.files.filter((entry) => isInOutputs(entry) && entry.aside?.kind !== 'tooling');
  const built = work.files.filter((entry) => entry.aside?.kind === 'built' && !isInOutputs(entry));
  // A small folder with a build's name may be where the agent was asked to save its work.
  const shownBuilt = built.length <= MAX_BUILT_FILES ? built : [];
  const elsewhere = [...work.files.filter((entry) => isOwnWork(entry) && !isInOutputs(entry)), ...shownBuilt];
  const unread = [...delivered.filter(isOwnWork), ...elsewhere.filter(({ change }) => change === 'edited')]
    .filter((entry) => !isRead(entry))
    .slice(0, MAX_NAMED)
    .map((entry) => `${describeUnread(asUnread(entry))}, so it was left out.`);
  const cut = abridged ? ['The judge was not shown some files, or the middle of the longest texts.'] : [];
  const hasBegun = reply !== '' || work.toolCalls.length > 0;
  return {
    ...{ arm, status: 'graded', checks, seconds: run.durationMs / 1000, tokens: totalTokens(usage), usage, judgeUsage },
    ...{ reply, transcript, hidesTools, skillLoaded, abridged, workAbridged, unread, failure },
    outputs: [...delivered, ...elsewhere].filter(isRead).map(({ path, bytes }) => ({ path, bytes })),
    notes: [
      ...(failure ? [failure.reason] : []),
      ...unread,
      ...folderNotes(work, new Set([...delivered, ...elsewhere])),
      ...cut,
    ],
    neverFitted: failure?.cause === 'overflow' && !hasBegun ? failure.reason : undefined,
  };
}

function workOf(testCase: Case, run: DoneRun, { skill }: InstalledArm): Work {
  const inputs = testCase.inputs.map(({ path, content }) => ({
    path,
    bytes: typeof content === 'string' ? Buffer.from(content) : content,
  }));
  const given = new Map(inputs.map(({ path, bytes }) => [path, bytes]));
  const { reply, transcript, hidesTools, usage, durationMs, folder } = run;
  // An agent that neither shows a choice nor hides its calls was handed the skill.
  const hasRead = run.skillLoaded ?? (!hidesTools && !testsChoice(testCase));
  return {
    ...{ reply, transcript, hidesTools, usage, durationMs, inputs },
    toolCalls: transcript.filter((entry) => entry.kind === 'tool'),
    files: folder.entries.map((one) =>
      one.kind === 'file' && one.isInput ? { ...one, bytes: given.get(one.path) } : one,
    ),
    deleted: folder.deleted,
    documents: new Map(),
    skillLoaded: skill ? run.skillLoaded : false,
    skillRead: hasRead ? skill?.name : undefined,
    skillBody: skill?.body,
  };
}

/** What a reader of the run's files would not see from them. */
function folderNotes({ files, deleted }: Work, shown: ReadonlySet<FolderEntry>): string[] {
  const hidden = files.filter((one) => isWritten(one) && !shown.has(one));
  const folders = new Set(hidden.flatMap(({ aside }) => (aside && aside.kind !== 'copied' ? `${aside.folder}/` : [])));
  const names = (paths: Iterable<string>): string =>
    listOf(
      [...paths].map((path) => code(path)),
      MAX_NAMED,
    );
  return [
    ...(deleted.length > 0 ? [`The run deleted ${names(deleted)}.`] : []),
    ...(folders.size > 0 ? [`The run also wrote to ${names(folders)}. Those files are not shown.`] : []),
  ];
}

/**
 * Takes the runs of one case in all its arms. The set-up or the endpoint can also cause a timeout, or a first request
 * that is too long. So these count as errors, unless another arm shows that the case can be done.
 */
export function sharedFailuresAsErrors(records: readonly RunRecord[]): RunRecord[] {
  const asErrors = records.map((record): RunRecord => {
    if (record.status === 'error') return record;
    const reason = record.failure?.cause === 'out-of-time' ? record.failure.reason : record.neverFitted;
    return reason === undefined ? record : { arm: record.arm, status: 'error', reason };
  });
  return asErrors.every(({ status }) => status === 'error') ? asErrors : [...records];
}

function userOf({ turns, user }: Case): TaskUser | undefined {
  if (user) return { kind: 'simulated', persona: user.description, facts: user.facts, maxTurns: user.mostTurns };
  return turns.length > 0 ? { kind: 'scripted', turns } : undefined;
}
