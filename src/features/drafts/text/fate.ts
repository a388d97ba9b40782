// What became of an instruction of the base. An intended change must never be called a side effect, so doubt means `edited`.
import { groupBy, memoize, once } from '../../../common/collections.js';
import { finderIn, SHARE, wordsOf } from '../../../review/removed-rules.js';
import { fileFinder } from './agent-files.js';
import type { Instructions, Quotation } from './instructions.js';
import { ancestorsOf, type Pairs, stanceOf, wholeOf, wordsOfLead } from './pairs.js';
import { type Passage, unwrapped } from './passages.js';
import { fold, matchesOf } from './search.js';

export type Fate = 'kept' | 'edited' | 'removed';

/** With fewer words, two sentences are alike by chance. */
const MIN_SHARED_WORDS = 2;

export class Fates {
  private readonly gone: readonly Passage[];
  private readonly added: readonly Passage[];

  constructor(
    private readonly base: Instructions,
    private readonly head: Instructions,
    private readonly pairs: Pairs,
  ) {
    this.gone = pairs.base.filter((one) => pairs.changed.has(one));
    this.added = pairs.head.filter((one) => pairs.changed.has(one));
  }

  of({ file, line, text }: Quotation, literals: readonly string[]): Fate {
    // A stored quotation may come from a base with other whitespace, so its line is only a hint.
    const distance = (other: Quotation): number => (other.file === file ? Math.abs(other.line - line) : Infinity);
    const [match] = matchesOf(this.base, text).sort((a, b) => distance(a.quotation) - distance(b.quotation) || 0);
    if (!match) return 'edited';
    const fates = match.passages.map((passage) => this.ofPassage(passage));
    if (fates.every((fate) => fate === 'removed')) return 'removed';
    const isKept =
      fates.every((fate) => fate === 'kept') &&
      !this.losesPointer(match.quotation.file) &&
      !literals.some((literal) => this.losesLiteral(literal, text));
    return isKept ? 'kept' : 'edited';
  }

  private readonly inNewText = once(() => finderIn(this.added));
  private readonly headByKey = once(() => groupBy(this.pairs.head, ({ key }) => key));
  private readonly namedIn = once(() => fileFinder(pathsOf(this.base)));
  private readonly leadsOf = memoize(
    (side: readonly Passage[]) => new Set(side.filter(({ children }) => children.length > 0).map(wordsOfLead)),
  );

  private readonly ofPassage = memoize((before: Passage): Fate => {
    const twin = this.pairs.twins.get(before);
    // Where one of two copies is deleted, the other still gives the instruction.
    const after = twin ?? this.headByKey().get(before.key)?.[0];
    if (!after) return this.hasSuccessor(before) ? 'edited' : 'removed';
    const isEdited =
      (twin !== undefined && this.pairs.changed.has(before)) ||
      wholeOf(before) !== wholeOf(after) ||
      before.children.some((child) => this.pairs.changed.has(child)) ||
      stanceOf(before) !== stanceOf(after) ||
      this.hasEditedLead(before, after) ||
      this.hasEditedCopy(before) ||
      this.namedIn()(before.text, before.file).some((path) => path !== before.file && this.isFileEdited(path));
    return isEdited ? 'edited' : 'kept';
  });

  private readonly hasSuccessor = memoize((before: Passage): boolean => {
    const words = wordsOf(before.text);
    const share = words.size === 0 ? 0 : (this.inNewText()(words)?.share ?? 0);
    return share >= SHARE.inNewText;
  });

  /** A heading or label that is gone, with a new one in its place, is edited. If either is on both sides, it is a move. */
  private hasEditedLead(before: Passage, after: Passage): boolean {
    const [was, now] = [before, after].map(({ leansOn }) => leansOn.map(fold).join('\n'));
    if (was !== '' && now !== '' && was !== now) return true;
    const unknownTo = (side: readonly Passage[], passage: Passage): Passage[] =>
      ancestorsOf(passage).filter((lead) => !this.leadsOf(side).has(wordsOfLead(lead)));
    const [lost, gained] = [unknownTo(this.pairs.head, before), unknownTo(this.pairs.base, after)];
    // Text that goes to another file usually gets other headings there.
    const counts = ({ kind }: Passage): boolean => kind !== 'heading' || before.file === after.file;
    return lost.some(counts) && gained.some(counts);
  }

  /** The same instruction may be stated twice, in the same or in other words, and edited in only one place. */
  private hasEditedCopy(passage: Passage): boolean {
    const words = wordsOf(passage.text);
    return this.goneWords().some(([other, its]) => {
      const [fewer, more] = its.size < words.size ? [its, words] : [words, its];
      const shared = [...fewer].filter((word) => more.has(word)).length;
      const isAlike =
        shared >= MIN_SHARED_WORDS && shared >= SHARE.elsewhere * fewer.size && shared >= SHARE.inNewText * more.size;
      return (isAlike || other.key === passage.key) && this.hasSuccessor(other);
    });
  }

  /** A template is long, so its lines are compared one by one. */
  private readonly goneWords = once(() => {
    const stays = new Set(this.added.flatMap(({ text }) => text.split('\n')));
    return this.gone.flatMap((passage) =>
      passage.text
        .split('\n')
        .flatMap((line) => (passage.kind === 'code' && stays.has(line) ? [] : [[passage, wordsOf(line)] as const])),
    );
  });

  /** For "follow the template in that file". A script that changes is not an edit of the order to run it. */
  private readonly isFileEdited = (path: string): boolean =>
    !this.headPaths().has(path) || this.editedFiles().has(path);

  private readonly headPaths = once(() => new Set(pathsOf(this.head)));
  private readonly editedFiles = once(() => new Set([...this.gone, ...this.added].map(({ file }) => file)));

  /** Whether each sentence that sent the agent to a reference is edited or gone, while the reference stays. */
  private readonly losesPointer = memoize((path: string): boolean => {
    if (path === this.base.files[0]?.path || !this.headPaths().has(path)) return false;
    const name = path.slice(path.lastIndexOf('/') + 1);
    const pointers = this.pairs.base
      .filter(({ file, text }) => file !== path && text.includes(name))
      .flatMap(({ file, text }) => text.split('\n').filter((line) => this.namedIn()(line, file).includes(path)));
    const now = new Set(
      this.pairs.head.flatMap(({ text }) => (text.includes(name) ? text.split('\n').map(unwrapped) : [])),
    );
    return pointers.length > 0 && !pointers.some((line) => now.has(unwrapped(line)));
  });

  private readonly texts = memoize((passages: readonly Passage[]) =>
    spellingsOf(passages.map(({ text }) => text).join('\n')),
  );

  /** If the instruction does not itself state the literal, a copy that is left in some old example does not keep it. */
  private losesLiteral(literal: string, quoted: string): boolean {
    const own = spellingsOf(quoted);
    return spellingsOf(literal).some((spelling, index) => {
      const isIn = (passages: readonly Passage[]): boolean => this.texts(passages)[index]?.includes(spelling) ?? false;
      if (spelling.trim() === '') return false;
      if (isIn(this.pairs.base) && !isIn(this.pairs.head)) return true;
      return !own[index]?.includes(spelling) && isIn(this.gone) && !isIn(this.added);
    });
  }
}

/** As it is written, and as whole words in any case. */
function spellingsOf(text: string): string[] {
  return [unwrapped(text), ` ${fold(text)}`];
}

function pathsOf({ files, otherFiles }: Instructions): string[] {
  return [...files.map(({ path }) => path), ...otherFiles];
}
