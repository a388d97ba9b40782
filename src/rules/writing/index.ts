import type { Rule } from '../rule.js';
import { libraryAsSkill } from './library-as-skill.js';
import { mergeConflict } from './merge-conflict.js';
import { noEvals } from './no-evals.js';
import { noExamples } from './no-examples.js';
import { referenceManual } from './reference-manual.js';
import { thinInstructions } from './thin-instructions.js';
import { tokenBudget } from './token-budget.js';
import { unclearTrigger } from './unclear-trigger.js';
import { unclosedFence } from './unclosed-fence.js';
import { unsubstantiatedClaim } from './unsubstantiated-claim.js';

export const writingRules: readonly Rule[] = [
  mergeConflict,
  thinInstructions,
  noExamples,
  unclearTrigger,
  unclosedFence,
  referenceManual,
  libraryAsSkill,
  unsubstantiatedClaim,
  tokenBudget,
  noEvals,
];
