import { listOf } from '../../common/text.js';
import type { Language, Trait } from '../../skill/scripts/script.js';
import { toolScripts } from '../../skill/skill.js';
import type { Observation, SkillRule } from '../rule.js';

const RISKY_WORK: readonly (readonly [Trait, string])[] = [
  ['network', 'uses the network'],
  ['process', 'starts programs'],
  ['deletes-files', 'deletes files'],
  ['writes-files', 'writes files'],
  ['reads-files', 'reads files'],
];

function adviceFor(language: Language): string {
  return language === 'shell'
    ? 'It carries on after a command fails. Start it with `set -euo pipefail`, or test each status.'
    : 'Check the result or catch the error, and exit with a message that tells the agent what to do.';
}

export const noErrorHandling: SkillRule = {
  id: 'no-error-handling',
  priority: 'P1',
  cost: { dimension: 'code', each: 5, max: 10 },
  summary: 'A script does network, process or file work and handles no failure.',
  check(skill) {
    return toolScripts(skill).flatMap(({ file, language, facts, isLibrary }): Observation[] => {
      // In a script that does not parse, the handling may be in the part that was not parsed.
      if (!facts || facts.syntaxError || isLibrary) return [];
      const { traits } = facts;
      const work = RISKY_WORK.filter(([trait]) => traits.has(trait));
      const [riskiest] = work;
      if (!riskiest || traits.has('handles-failure')) return [];

      // Outside the shell, a failed file operation stops the script and names the file, which is enough.
      if (language !== 'shell' && !traits.has('network') && !traits.has('process')) return [];
      const mayLoseData = traits.has('deletes-files') || (traits.has('network') && traits.has('writes-files'));
      const doesHarm = language === 'shell' && mayLoseData && !traits.has('sets-exit-code');
      const actions = listOf(work.map(([, action]) => action));
      const message = `This script ${actions}, and handles no failure. ${adviceFor(language)}`;
      const place = { file, line: traits.get(riskiest[0]) ?? 1, subject: 'error handling' };
      return [{ ...place, message, ...(!doesHarm && { priority: 'P2' }) }];
    });
  },
};
