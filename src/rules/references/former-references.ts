import { groupBy, memoize, once } from '../../common/collections.js';
import { type Making, textsThatMayMake } from './made-files.js';
import { type CheckedReference, checkReferences } from './ownership.js';
import { isParsed } from '../../skill/skill.js';
import type { RuleContext } from '../rule.js';

/** What the documents of a skill said on the base. Documents go by their paths at the head. */
export class FormerReferences {
  private readonly byPath: ReadonlyMap<string, readonly CheckedReference[]>;
  private readonly byTarget: ReadonlyMap<string, readonly CheckedReference[]>;
  private readonly lines: () => ReadonlySet<string>;

  constructor({ skill, movedFiles }: NonNullable<RuleContext['base']>) {
    const parsed = skill && isParsed(skill) ? skill : null;
    this.lines = once(() => new Set(parsed ? textsThatMayMake(parsed).flatMap((text) => text.split('\n')) : []));
    const references = parsed ? checkReferences(parsed) : [];
    const fileNow = ({ file }: CheckedReference): string => movedFiles.get(file) ?? file;
    this.byPath = groupBy(references, (one) => `${fileNow(one)}\0${one.anchor}\0${one.use}\0${one.path}`);
    this.byTarget = groupBy(references, (one) => `${fileNow(one)}\0${one.use}\0${one.target ?? ''}`);
  }

  /** The mentions in the same document that did the same with the same path. */
  like({ file, anchor, use, path }: CheckedReference): readonly CheckedReference[] {
    return this.byPath.get(`${file}\0${anchor}\0${use}\0${path}`) ?? [];
  }

  /** How often the reference's document did the same with another file. */
  timesUsed({ file, use }: CheckedReference, target: string): number {
    return this.byTarget.get(`${file}\0${use}\0${target}`)?.length ?? 0;
  }

  /** A path that led nowhere before is held no more surely to be missing now, whatever else the skill has gained. */
  doubtOf(reference: CheckedReference): CheckedReference['missing'] {
    if (reference.missing === null) return null;
    const ceiling = this.ceilingOf(this.like(reference));
    return ceiling === 'certain' ? reference.missing : ceiling;
  }

  /** Where the reference led inside the skill. */
  ownTargetOf(reference: CheckedReference): string | null {
    return this.firstOwnTarget(this.like(reference));
  }

  /** Whether the change wrote one of the lines that make a file, and so may have put them in the file's place. */
  readonly wasAdded = memoize((lines: Making['lines']) => [...lines].some((line) => !this.lines().has(line)));

  private readonly ceilingOf = memoize((mentions: readonly CheckedReference[]): CheckedReference['missing'] => {
    const lost = mentions.filter(({ target, opaque, excuse }) => target === null && !opaque && excuse === null);
    if (lost.length === 0 || lost.some(({ missing }) => missing === 'certain')) return 'certain';
    return lost.some(({ missing }) => missing === 'likely') ? 'likely' : null;
  });

  private readonly firstOwnTarget = memoize(
    (mentions: readonly CheckedReference[]) =>
      mentions.find(({ target }) => target?.startsWith('../') === false)?.target ?? null,
  );
}
