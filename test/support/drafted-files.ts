// Drafted cases as plain data, and the folders that they are written to.
import { readFileSync } from 'node:fs';
import { openSuiteFiles } from '../../src/features/drafts/suite-file.js';
import type { DraftedCase, DraftedCheck } from '../../src/features/drafts/write/cases.js';
import type { Test } from '../../src/harness/suite/suite.js';
import { scratch } from './scratch.js';

export const DEMO = { name: 'demo', path: 'skills/demo' };
export const DRAFTED_SUITE = 'drafted-suites/skills-demo/evals.json';

export function draftedCheck(text: string, test: Test = mentions(text)): DraftedCheck {
  const quotation = { file: 'SKILL.md', line: 7, text: `Always say ${text}` };
  return { check: { text, category: null, test }, label: `say ${text}`, quotation, literals: [] };
}

export function mentions(word: string): Test {
  return { kind: 'keywords', need: 'all', words: [word], caseSensitive: false, file: null };
}

export function draftedCase(name: string, fields: Partial<DraftedCase> = {}): DraftedCase {
  const checks = [draftedCheck('The reply names amber.', mentions('amber'))];
  return { name, prompt: `Do the ${name} task.`, files: [], needsCommands: false, checks, ...fields };
}

export const CASES = [
  draftedCase('spring', { files: [{ path: 'data/spring.csv', content: 'a,b\r\n1,2\r\n' }] }),
  draftedCase('autumn'),
];

/** An output folder with a suite of these cases. */
export async function outputWith(cases: readonly DraftedCase[] = CASES, skill = DEMO, at = scratch()) {
  const [file] = await openSuiteFiles(at(), [skill]);
  await file.write(cases);
  return at;
}

export const jsonIn = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
