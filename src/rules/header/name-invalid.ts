import { code } from '../../common/text.js';
import type { HostId } from '../../report/hosts.js';
import { atField, type SkillRule } from '../rule.js';
import { whoRefuses } from './fields.js';
import { refusingHosts } from './host-facts.js';
import { nameFaults } from './traits.js';

export const nameInvalid: SkillRule = {
  id: 'name-invalid',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 6 },
  summary: 'The name breaks the format, or differs from its folder.',
  check(skill, context) {
    const { name } = skill.frontmatter;
    if (name === null) return [];
    const faults = nameFaults(name, skill.folderName);
    // What only the specification minds is still worth a note where other hosts are named.
    for (const hosts of [context.hosts, []]) {
      for (const { fact, clause } of faults) {
        const refusal = whoRefuses(fact, { hosts });
        if (refusal === null) continue;
        const advice =
          fact === 'reserved-name'
            ? 'Take that word out of the name, and rename the folder to match.'
            : adviceFor(name, skill.folderName, context.hosts);
        const message = `The name ${code(name)} ${clause}, so ${refusal} the skill. ${advice}`;
        const isChosen =
          hosts.length === 0 && fact === 'name-unlike-folder' && differsOnPurpose(name, skill.folderName);
        return [{ ...atField(skill, 'name'), message, priority: hosts === context.hosts && !isChosen ? 'P1' : 'P2' }];
      }
    }
    return [];
  },
};

/** Collections add a vendor or a topic to the name, and projects keep their one skill in `skill/`. Agents load both. */
function differsOnPurpose(name: string, folderName: string | null): boolean {
  if (folderName === null) return false;
  return (
    `-${name}-`.includes(`-${folderName}-`) ||
    folderName.endsWith(`-${name}`) ||
    /^(?:agent-)?skills?$/.test(folderName)
  );
}

function adviceFor(name: string, folderName: string | null, hosts: readonly HostId[]): string {
  const isValid = (text: string): boolean =>
    nameFaults(text).every(({ fact }) => refusingHosts(fact, [...hosts, 'agentskills']).length === 0);
  if (folderName !== null && isValid(folderName) && !(isValid(name) && differsOnPurpose(name, folderName))) {
    return `Write ${code(`name: ${folderName}`)}${isValid(name) ? ', or rename the folder' : ''}.`;
  }
  if (isValid(name)) return `Rename the folder to ${code(name)}.`;
  return `Use at most 64 of a to z, digits and single hyphens${folderName === null ? '' : ', here and for the folder'}.`;
}
