// What became of an instruction of the base. An intended change is never a side effect, so doubt means `edited`.
import { groupBy, memoize, once } from '../../../common/collections.js';
import { finderIn, SHARE, wordsOf } from '../../../review/removed-rules.js';
import { fileFinder } from './agent-files.js';
import type { FileContent, Instructions, Quotation } from './types.js';
import { ancestorsOf, type Alignment, align, wholeOf, wordsOfLead } from './alignment.js';
import { leadChangesIn } from './leads.js';
import { overridesIn } from './overrides.js';
import { type Passage, passagesOf, unwrapped } from './passages.js';
import { fold, matchesOf, searchesFor } from './search.js';

export type Fate = 'kept' | 'edited' | 'removed';

/** `literals` are the texts that the instruction's check looks for. */
export type FateOf = (quotation: Quotation, literals: readonly string[]) => Fate;

/** With fewer words, two sentences are alike by chance. */
const MIN_SHARED_WORDS = 2;

const POINTS_TO_SECTION = /\b(?:see|section|below|above|under|described in)\b|\]\(#|见|参照/i;
const POINTS_TO_BLOCK =
  /\b(?:template|format|table|example|structure|schema)s? (?:shown )?(?:below|above)\b|[上下]表|[上下][面方]的?(?:模板|格式)/i;

export function fatesBetween(base: Instructions, head: Instructions): FateOf {
  const fates = once(() => new Fates(base, head, align(passagesOf(base), passagesOf(head))));
  return (quotation, literals) => fates().of(quotation, literals);
}

class Fates {
  private readonly gone: readonly Passage[];
  private readonly added: readonly Passage[];

  constructor(
    private readonly base: Instructions,
    private readonly head: Instructions,
    private readonly alignment: Alignment,
  ) {
    this.gone = alignment.base.filter((one) => alignment.changed.has(one));
    this.added = alignment.head.filter((one) => alignment.changed.has(one));
  }

  of({ file, line, text }: Quotation, literals: readonly string[]): Fate {
    // A stored quotation may come from a base with other whitespace, so its line is only a hint.
    const distance = (other: Quotation): number => (other.file === file ? Math.abs(other.line - line) : Infinity);
    const [match] = matchesOf(this.base, text).sort((a, b) => distance(a.quotation) - distance(b.quotation) || 0);
    if (!match) return 'edited';
    // A heading that is quoted with an instruction counts as it does for all that stands below it.
    const passages = match.passages.filter((one, at, all) => one.kind !== 'heading' || all[at + 1]?.parent !== one);
    const fates = passages.map((passage) => this.ofPassage(passage));
    if (fates.every((fate) => fate === 'removed')) return 'removed';
    const isKept =
      fates.every((fate) => fate === 'kept') &&
      !this.losesPointer(match.quotation.file) &&
      !passages.some((passage) => this.overrides()(passage, literals)) &&
      !literals.some((literal) => this.losesLiteral(literal, match.quotation));
    return isKept ? 'kept' : 'edited';
  }

  private readonly inNewText = once(() => finderIn(this.added));
  private readonly headByKey = once(() => groupBy(this.alignment.head, ({ key }) => key));
  private readonly namedIn = once(() => fileFinder(pathsOf(this.base)));
  private readonly leadChanges = once(() => leadChangesIn(this.alignment));
  private readonly overrides = once(() => overridesIn(this.alignment));

  private readonly ofPassage = memoize((before: Passage): Fate => {
    const twin = this.alignment.twins.get(before);
    // Where one of two copies is deleted, the other still gives the instruction.
    const after = twin ?? this.headByKey().get(before.key)?.[0];
    if (!after) return this.hasSuccessor(before) ? 'edited' : 'removed';
    const isEdited =
      (twin !== undefined && this.alignment.changed.has(before)) ||
      wholeOf(before) !== wholeOf(after) ||
      before.children.some((child) => this.alignment.changed.has(child)) ||
      this.leadChanges()(before, after) ||
      this.hasEditedCopy(before) ||
      this.pointsToEditedText(before) ||
      this.namedIn()(before.text, before.file).some((path) => path !== before.file && this.isFileEdited(path));
    return isEdited ? 'edited' : 'kept';
  });

  private readonly hasSuccessor = memoize((before: Passage): boolean => {
    const words = wordsOf(before.text);
    const share = words.size === 0 ? 0 : (this.inNewText()(words)?.share ?? 0);
    return share >= SHARE.inNewText;
  });

  /**
   * An instruction may be stated twice, in full and in short, and edited in only one place. Two sentences that each
   * have a word that the other lacks are two rules, as "Use tabs in Go" and "Use tabs in Rust" are.
   */
  private hasEditedCopy(passage: Passage): boolean {
    const words = wordsOf(passage.text);
    return this.goneWords().some(([other, its]) => {
      const [fewer, more] = its.size < words.size ? [its, words] : [words, its];
      const isAlike =
        fewer.size >= Math.max(MIN_SHARED_WORDS, SHARE.inNewText * more.size) &&
        [...fewer].every((word) => more.has(word));
      return (isAlike || other.key === passage.key) && this.hasSuccessor(other);
    });
  }

  /** A template is long, so its lines are compared one by one. */
  private readonly goneWords = once(() => {
    const stays = new Set(this.added.flatMap(({ text }) => text.split('\n')));
    return this.gone
      .filter(({ kind }) => kind !== 'heading')
      .flatMap((passage) =>
        passage.text
          .split('\n')
          .flatMap((line) => (passage.kind === 'code' && stays.has(line) ? [] : [[passage, wordsOf(line)] as const])),
      );
  });

  /** For "use the template below", and "see Output format". */
  private pointsToEditedText({ kind, file, text }: Passage): boolean {
    if (kind === 'code') return false;
    const isBlock = (one: Passage): boolean => one.file === file && (one.kind === 'code' || one.kind === 'row');
    if (POINTS_TO_BLOCK.test(text) && this.gone.some(isBlock)) return true;
    if (!POINTS_TO_SECTION.test(text)) return false;
    const words = ` ${fold(text)}`;
    return this.editedSections().some((heading) => heading.file === file && words.includes(` ${wordsOfLead(heading)}`));
  }

  /** Those that lose some text. One that only gains a rule still says what it said. */
  private readonly editedSections = once(() =>
    [...new Set(this.gone.flatMap(ancestorsOf))].filter((lead) => lead.kind === 'heading' && wordsOfLead(lead) !== ''),
  );

  /** For "follow the template in that file". Neither a changed script nor a reference that only gains text counts. */
  private readonly isFileEdited = (path: string): boolean => {
    const old = this.contents(this.base).get(path);
    if (old) return !old.isScript && this.changedFiles().includes(old);
    return !this.headPaths().has(path) || this.editedFiles().has(path);
  };

  private readonly headPaths = once(() => new Set(pathsOf(this.head)));
  private readonly editedFiles = once(() => new Set(this.gone.map(({ file }) => file)));
  private readonly contents = memoize(({ contents }: Instructions) => new Map(contents.map((one) => [one.path, one])));
  private readonly changedFiles = once(() =>
    this.base.contents.filter(({ path, digest }) => this.contents(this.head).get(path)?.digest !== digest),
  );

  /** Whether each sentence that sent the agent to a reference is edited or gone, while the reference stays. */
  private readonly losesPointer = memoize((path: string): boolean => {
    if (path === this.base.files[0]?.path || !this.headPaths().has(path)) return false;
    const name = path.slice(path.lastIndexOf('/') + 1);
    const pointers = this.alignment.base
      .filter(({ file, text }) => file !== path && text.includes(name))
      .flatMap(({ file, text }) => text.split('\n').filter((line) => this.namedIn()(line, file).includes(path)));
    const now = new Set(
      this.alignment.head.flatMap(({ text }) => (text.includes(name) ? text.split('\n').map(unwrapped) : [])),
    );
    return pointers.length > 0 && !pointers.some((line) => now.has(unwrapped(line)));
  });

  private readonly rewritten = once(() => this.gone.filter(this.hasSuccessor));

  /** Also where new text of any wording comes below the same lead. A plain deletion gives no literal a new value. */
  private readonly replaced = once(() => {
    const leads = new Set(this.added.map(({ parent }) => parent?.key));
    return this.gone.filter((one) => leads.has(one.parent?.key) || this.hasSuccessor(one));
  });

  /** It is also lost where one place replaces it, and an old copy is left in another. */
  private losesLiteral(literal: string, quoted: Quotation): boolean {
    // A file that is renamed takes the literal with it.
    const newFiles = this.head.contents.filter(({ path }) => !this.contents(this.base).has(path));
    return searchesFor(literal).some((has) => {
      const leaves = (file: FileContent): boolean => has(file) && !has(this.contents(this.head).get(file.path));
      if (this.changedFiles().some(leaves) && !newFiles.some(has)) return true;
      if (this.alignment.base.some(has) && !this.alignment.head.some(has)) return true;
      return (has(quoted) ? this.rewritten() : this.replaced()).some(has) && !this.added.some(has);
    });
  }
}

function pathsOf({ files, contents }: Instructions): string[] {
  return [...files, ...contents].map(({ path }) => path);
}
