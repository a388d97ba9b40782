// Checks of what a run did and what it cost, rather than of what it wrote.
import { code, listOf } from '../../common/text.js';
import { totalTokens } from '../../model/model.js';
import type { ToolUse } from '../agent/agent.js';
import type { Test } from '../suite/suite.js';
import { toolOf } from '../suite/tool-names.js';
import { type CheckGrade, matching, throwIfUnread, GradingError, type Work } from './work.js';

const MAX_NAMED = 8;

export function gradeFiles({ files }: Extract<Test, { kind: 'file-exists' }>, work: Work): CheckGrade {
  const { outputs, skipped = [] } = work;
  const known = [...outputs, ...skipped.filter(({ file }) => file)];
  const passed = files.every((glob) => matching(known, glob).length > 0);
  if (!passed) throwIfUnread(skipped.filter(({ file }) => !file));
  const written = known.map(({ path }) => code(path));
  return { passed, evidence: `The run wrote ${listOf(written, MAX_NAMED) || 'no file'} in the outputs.` };
}

export function gradeTools({ need, calls, renamedCalls }: Extract<Test, { kind: 'tools' }>, work: Work): CheckGrade {
  const toolCalls = toolCallsOf(work);
  const names = toolCalls.map(({ name }) => code(name));
  const evidence = `The run called ${listOf(names, MAX_NAMED) || 'no tool'}.`;
  const expected = calls.map((call, index) => [call, renamedCalls?.[index] ?? call]);
  const fits = (use: ToolUse, forms: readonly string[] = []): boolean => forms.some((call) => isCall(use, call));
  const wasCalled = (forms: readonly string[]): boolean => toolCalls.some((use) => fits(use, forms));
  if (need !== 'in-order')
    return { passed: need === 'all' ? expected.every(wasCalled) : !expected.some(wasCalled), evidence };

  for (const use of toolCalls) if (fits(use, expected[0])) expected.shift();
  return { passed: expected.length === 0, evidence };
}

function toolCallsOf({ toolCalls, hidesTools }: Work): readonly ToolUse[] {
  if (hidesTools)
    throw new GradingError('This agent does not print its tool calls, so a check of them cannot be graded.');
  return toolCalls;
}

function isCall(use: ToolUse, call: string): boolean {
  const needle = call.trim().split(' ').slice(1).join(' ');
  // The arguments are JSON, so the text is searched for with JSON's escapes.
  return toolOf(use.name) === toolOf(call) && use.arguments.includes(JSON.stringify(needle).slice(1, -1));
}

export function gradeCeiling({ measure, max }: Extract<Test, { kind: 'ceiling' }>, work: Work): CheckGrade {
  const used = {
    tokens: totalTokens(work.usage),
    seconds: work.durationMs / 1000,
    'tool calls': work.hidesTools ? null : work.toolCalls.length,
  }[measure];
  if (used === null) throw new GradingError('The endpoint reports no usage, so a ceiling on tokens cannot be checked.');
  return { passed: used <= max, evidence: `The run took ${Number(used.toFixed(1))} ${measure}.` };
}
