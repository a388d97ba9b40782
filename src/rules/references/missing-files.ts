// `phantom-tooling` and `broken-reference` share this, so that each missing file is reported by exactly one of them.
import { posix } from 'node:path';
import { groupBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { Locator } from '../../skill/references/locate.js';
import type { Reference } from '../../skill/references/reference.js';
import type { Skill } from '../../skill/skill.js';
import { parentOf } from '../../tree/tree.js';
import type { Observation, RuleContext } from '../rule.js';
import { adviceOn, letterCaseFix } from './advice.js';
import { breakageFinder } from './broken-by-change.js';

export interface MissingFile {
  /** Whether the agent is surely told to run it. */
  readonly isPhantom: boolean;
  readonly observation: Observation;
}

interface Fault extends MissingFile {
  readonly blocks: boolean;
  /** The file that the path led to on the base. */
  readonly formerTarget: string | null;
}

export function findMissingFiles(skill: Skill, { base }: RuleContext): MissingFile[] {
  const lost = skill.references.filter(({ target, opaque }) => target === null && !opaque);
  if (base === null && lost.every(({ missing }) => missing === null)) return [];
  const locator = new Locator(skill);
  const findBreakage = base ? breakageFinder(skill, base) : (): null => null;

  const found = [...groupBy(lost, (reference) => `${reference.file}\0${subjectOf(reference)}`).values()].flatMap(
    (mentions) => {
      const faults = mentions
        .map((reference) => ({ reference, breakage: findBreakage(reference) }))
        .filter(({ reference, breakage }) => reference.missing !== null || breakage !== null)
        .map(({ reference, breakage }) => {
          const blocks = reference.missing === 'certain' || breakage?.blocks === true;
          return { reference, breakage, blocks, isPhantom: blocks && reference.use === 'run' };
        });
      const worst = faults.find(({ isPhantom }) => isPhantom) ?? faults.find(({ blocks }) => blocks) ?? faults[0];
      if (!worst) return [];

      const { reference, breakage, blocks, isPhantom } = worst;
      const subject = subjectOf(reference);
      const trueCase = locator.inTrueCase(reference);
      const fix = trueCase === null ? null : letterCaseFix(skill, mentions, locator);
      const observation: Observation = {
        file: reference.file,
        line: reference.line,
        subject,
        message: `${opening(reference)}, ${breakage?.explanation ?? adviceOn(skill, reference, subject, locator)}`,
        ...(blocks && !isPhantom && { priority: 'P0' }),
        ...(fix && { fix }),
      };
      return [{ isPhantom, observation, blocks, formerTarget: breakage?.target ?? null }];
    },
  );
  return withoutOtherSpellings(found);
}

/** A document may name one removed file in several ways. The gravest stands for them, and of equals the fullest. */
function withoutOtherSpellings(found: readonly Fault[]): MissingFile[] {
  const weight = ({ isPhantom, blocks, formerTarget, observation }: Fault): number =>
    4 * Number(isPhantom) + 2 * Number(blocks) + Number(observation.subject === formerTarget);
  const byFile = groupBy(found, (fault) =>
    fault.formerTarget === null ? fault : `${fault.observation.file}\0${fault.formerTarget}`,
  );
  return [...byFile.values()].flatMap((faults) => faults.sort((a, b) => weight(b) - weight(a)).slice(0, 1));
}

/** The path from the skill's folder, without its anchor. A link starts from its document, unless it names one of the skill's folders. */
function subjectOf({ file, path, anchor, form }: Reference): string {
  const startsAtDocument = anchor === 'none' && (form === 'link' || path.startsWith('../'));
  const folder = parentOf(file);
  const repeatsFolder = folder !== '' && path.startsWith(`${folder.split('/')[0] ?? ''}/`);
  return posix.join(startsAtDocument && !repeatsFolder ? folder : '', path);
}

function opening({ form, use, path }: Reference): string {
  if (form === 'link') return `This links to ${code(path)}`;
  return use === 'run' || use === 'read' ? `The agent is told to ${use} ${code(path)}` : `This names ${code(path)}`;
}
