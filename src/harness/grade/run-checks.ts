// Checks of what a run did and what it cost, rather than of what it wrote.
import { code, listOf } from '../../common/text.js';
import { totalTokens } from '../../model/model.js';
import type { ToolUse } from '../agent/agent.js';
import type { Test } from '../suite/suite.js';
import { toolOf } from '../suite/warnings.js';
import { type Mark, matching, refuseUnread, Ungraded, type Work } from './work.js';

const MOST_NAMED = 8;

export function markFiles({ files }: Extract<Test, { kind: 'file-exists' }>, work: Work): Mark {
  const { outputs, skipped = [] } = work;
  const known = [...outputs, ...skipped.filter(({ file }) => file)];
  const passed = files.every((glob) => matching(known, glob).length > 0);
  if (!passed) refuseUnread(skipped.filter(({ file }) => !file));
  const written = known.map(({ path }) => code(path));
  return { passed, evidence: `The run wrote ${listOf(written, MOST_NAMED) || 'no file'} in the outputs.` };
}

export function markTools({ need, calls, renamedCalls }: Extract<Test, { kind: 'tools' }>, work: Work): Mark {
  const toolCalls = toolCallsOf(work);
  const names = toolCalls.map(({ name }) => code(name));
  const evidence = `The run called ${listOf(names, MOST_NAMED) || 'no tool'}.`;
  const awaited = calls.map((call, index) => [call, renamedCalls?.[index] ?? call]);
  const fits = (use: ToolUse, forms: readonly string[] = []): boolean => forms.some((call) => isCall(use, call));
  const wasCalled = (forms: readonly string[]): boolean => toolCalls.some((use) => fits(use, forms));
  if (need !== 'in-order')
    return { passed: need === 'all' ? awaited.every(wasCalled) : !awaited.some(wasCalled), evidence };

  for (const use of toolCalls) if (fits(use, awaited[0])) awaited.shift();
  return { passed: awaited.length === 0, evidence };
}

function toolCallsOf({ toolCalls, hidesTools }: Work): readonly ToolUse[] {
  if (hidesTools) throw new Ungraded('This agent does not print its tool calls, so a check of them cannot be graded.');
  return toolCalls;
}

function isCall(use: ToolUse, call: string): boolean {
  const needle = call.trim().split(' ').slice(1).join(' ');
  // The arguments are JSON, so the text is looked for as JSON spells it.
  return toolOf(use.name) === toolOf(call) && use.arguments.includes(JSON.stringify(needle).slice(1, -1));
}

export function markCeiling({ measure, max }: Extract<Test, { kind: 'ceiling' }>, work: Work): Mark {
  const used = {
    tokens: totalTokens(work.usage),
    seconds: work.durationMs / 1000,
    'tool calls': work.hidesTools ? null : work.toolCalls.length,
  }[measure];
  if (used === null) throw new Ungraded('The endpoint reports no usage, so a ceiling on tokens cannot be checked.');
  return { passed: used <= max, evidence: `The run took ${Number(used.toFixed(1))} ${measure}.` };
}
