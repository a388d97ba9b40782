// Runs the benchmark on some of a suite's cases, and keeps what a diagnosis needs of the runs.
import { textOf } from '../../../common/decode.js';
import { Unfinished } from '../../../common/errors.js';
import { truncate } from '../../../common/text.js';
import type { ListedCase } from '../../../harness/case-list.js';
import type { CaseRunner } from '../../../harness/case-runner.js';
import type { GradedRecord } from '../../../harness/record.js';
import { passRateOf } from '../../../harness/stats/runs.js';
import type { Case, Check } from '../../../harness/suite/suite.js';
import { isMeasured, type Measured } from '../../../report/benchmark.js';
import { type Plan, type Progress, runBenchmarks } from '../../benchmark/index.js';
import { LONGEST_EXCERPT } from './answers.js';

/** The worst run of a case that failed a check. */
export interface Failure {
  readonly case: Case;
  readonly score: number;
  readonly failed: readonly { readonly check: Check; readonly evidence: string }[];
  /** The start of the reply and of the text files. */
  readonly work: string;
}

export interface Trial {
  readonly result: Measured;
  /** Those of the candidate, worst first. */
  readonly failures: readonly Failure[];
}

export interface TrialDesign {
  readonly cases: readonly ListedCase[];
  readonly rounds: number;
  /** How many rewrites may be put to this test. They share its error rate. */
  readonly tries: number;
}

export interface Bench {
  /** With one model. */
  readonly lab: CaseRunner;
  /** Each trial writes an iteration of the skill's workspace below this folder. Null writes none. */
  readonly out: string | null;
  onProgress(progress: Progress): void;
}

export async function runTrial(whole: Plan, { cases, rounds, tries }: TrialDesign, bench: Bench): Promise<Trial> {
  const plan: Plan = { ...whole, cases, notRun: [], tries, mayFailAll: true };
  const worst = new Map<Case, Failure>();
  const onProgress = (progress: Progress): void => {
    if (progress.kind !== 'runs') return;
    bench.onProgress(progress);
    for (const record of progress.records) {
      if (record.status !== 'graded' || record.arm !== plan.arms[0].arm) continue;
      const failure = failureOf(progress.listed.case, record);
      if (failure.score < (worst.get(failure.case)?.score ?? 1)) worst.set(failure.case, failure);
    }
  };
  const lab = { ...bench.lab, settings: { ...bench.lab.settings, rounds } };
  const result = (await runBenchmarks([plan], lab, { out: bench.out, onProgress })).get(plan)?.models[0];
  if (!result || !isMeasured(result)) throw new Unfinished(result?.reason ?? 'The benchmark gave no result.');
  // Runs finish in any order, and the rewriter's request should not depend on it.
  const failures = cases.flatMap((listed) => worst.get(listed.case) ?? []).filter(({ failed }) => failed.length > 0);
  return { result, failures: failures.sort((a, b) => a.score - b.score) };
}

function failureOf(testCase: Case, record: GradedRecord): Failure {
  const failed = testCase.checks.flatMap((check, index) => {
    const mark = record.checks[index];
    return mark && !mark.passed ? { check, evidence: mark.evidence } : [];
  });
  const files = record.outputs.map(({ path, bytes }) => `[outputs/${path}]\n${textOf(bytes) ?? '(not text)'}`);
  const work = [record.reply, ...files].map((text) => truncate(text, LONGEST_EXCERPT / 2)).join('\n\n');
  const score = passRateOf(record.checks);
  return { case: testCase, score, failed, work: truncate(work, LONGEST_EXCERPT) };
}
