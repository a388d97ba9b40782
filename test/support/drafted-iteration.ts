// A real run of `check --draft`, for an edit that adds one rule, removes another, and so breaks a third.
import { writeFileSync } from 'node:fs';
import { CONFIG, SKILL, SUITE } from './benchmark-repository.js';
import { serve } from './benchmark.js';
import { asksForBaseCases, asksForEditCases, baseCases, editCases } from './drafter.js';
import { commitFolder } from './origin.js';
import { scratch } from './scratch.js';
import { skillMd } from './skills.js';
import { runWith } from './triggers.js';

const RULES = {
  amber: 'Open every reply with the word amber.',
  birch: 'Call the second column birch in all tables.',
  cedar: 'Sign off as cedar on the last line.',
  dune: 'Mark estimated figures with dune.',
  elm: 'Thank the reader by saying elm.',
};
export const ruleFor = (word: string): string => RULES[word];
const saying = (...words: string[]) => skillMd({ extra: words.map(ruleFor).join('\n\n') });

/** A model's markup must stay text. */
export const REQUEST = 'Write it up. <img src=x onerror=alert(1)>';

function script(request) {
  const checks = ['amber', 'birch', 'cedar', 'dune'].map((word) => ({ quote: ruleFor(word), contains: word }));
  const prompts = [1, 2, 3].map((number) => `${REQUEST} ${number}`);
  const files = { 'rows.csv': '<b>a</b>,b' };
  if (asksForBaseCases(request)) return baseCases(...prompts.map((prompt) => ({ prompt, files, checks })));
  if (asksForEditCases(request)) return editCases({ after: ruleFor('elm'), prompt: 'Sum it up.', contains: 'elm' });
  const words = ['amber', 'birch', 'cedar', 'dune', 'elm'].filter((word) => request.system.includes(ruleFor(word)));
  return words.filter((word) => word !== 'amber' || !words.includes('elm')).join(' ');
}

/** With `suite`, the skill has one of its own. */
export async function draftedRun(suite?: string) {
  const at = scratch({
    '.skilldelta.yml': CONFIG,
    [SKILL]: saying('amber', 'birch', 'cedar', 'dune'),
    ...(suite && { [SUITE]: suite }),
  });
  commitFolder(at());
  writeFileSync(at(SKILL), saying('amber', 'birch', 'cedar', 'elm'));
  const [server, out] = [await serve(script), scratch()];
  const args = ['check', '--base', 'HEAD', '--draft', '-m', 'm', '--out', out(), '--format', 'json'];
  const check = async () => (await runWith(server, at(), args)).json().skills[0];
  return { at, out, check, skill: await check(), iteration: out('drafts/demo/iteration-1') };
}
