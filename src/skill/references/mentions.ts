// Finds the paths in a document, each with the words around it. Nothing here looks at files.
import { memoizeWeakly } from '../../common/collections.js';
import { isRecord } from '../../common/json.js';
import { lineFinder } from '../../common/lines.js';
import { nameOf } from '../../tree/tree.js';
import type { Frontmatter } from '../header/frontmatter.js';
import type { Block, CodeBlock, ParsedMarkdown } from '../markdown/document.js';
import { blank, byStart, parseInline } from '../markdown/inline.js';
import { commandsIn, type RoleSpan, type WordRole } from './commands.js';
import { KNOWN_EXTENSION, KNOWN_FILE, MAX_PATH_LENGTH, RESOURCE_FOLDER, SCRIPT_FOLDER } from './file-kinds.js';
import type { MentionForm } from './reference.js';

interface WorkingFolder {
  readonly written: string;
  /** False if another example may have started since the `cd`, as after a comment or an empty line. */
  readonly isNear: boolean;
}

interface PathInBlock {
  readonly written: string;
  readonly form: MentionForm;
  readonly role: WordRole | null;
  /** The folder that an earlier `cd` in the same block entered and has not left. */
  readonly entered: WorkingFolder | null;
  /** Where it starts in its block's text. */
  readonly start: number;
}

export interface PathMention extends PathInBlock {
  readonly line: number;
  /** Null for a link definition and for a hook, which are not blocks. */
  readonly block: Block | null;
  /** The paragraph or heading that introduces its list, table or code block. */
  readonly lead: Block | null;
  /** The block that follows its own. */
  readonly next: Block | null;
  /** The command of the frontmatter hook that it is in. */
  readonly hook?: string;
}

const MAX_HOOKS = 50;
const SHELL = /^(?:(?:ba|z)?sh|shell(?:-?session|script)?|console|terminal|fish|powershell|pwsh|ps1|cmd|bat)$/;
const PLAIN = /^(?:|te?xt|plain(?:text)?|tree)$/;
const DRAWING = /[│├└┌]|^[ \t|]*[|`+]-- /m;
const NOT_A_FILE_LINK = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.|#?$)/i;
const LINK_DEFINITION = /^ {0,3}\[([^[\]^]{1,300})\]:[ \t]*<?([^\s<>]+)/;
const NEW_EXAMPLE = /\n[ \t]*[#)\n]|\n.*:\n/;
const PYTHON_MODULE = /^\w+(?:\.\w+)+$/;

/** The paths in a document. Files with the same content share the result. */
export const findMentions = memoizeWeakly((document: ParsedMarkdown): readonly PathMention[] => {
  const { blocks } = document;
  const mentions: PathMention[] = [];
  /** The last paragraph or heading at each depth of list, outermost first. */
  const leads: Block[] = [];
  blocks.forEach((block, index) => {
    const { kind, listDepth, text } = block;
    const depthOfLead = kind === 'heading' ? -1 : kind === 'code' || kind === 'row' ? listDepth : listDepth - 1;
    while ((leads.at(-1)?.listDepth ?? -1) > depthOfLead) leads.pop();
    const lead = leads.at(-1) ?? null;
    if (kind === 'heading' || kind === 'paragraph') leads.push(block);
    if (text.includes('](') || mayHoldPath(text)) addMentions(mentions, block, lead, blocks[index + 1] ?? null);
  });
  return mentions.concat(inDefinitions(document));
});

function addMentions(mentions: PathMention[], block: Block, lead: Block | null, next: Block | null): void {
  const lineAt = lineFinder(block.text);
  for (const { written, form, role, entered, start } of block.kind === 'code' ? inCode(block) : inProse(block.text)) {
    mentions.push({ written, form, role, entered, start, line: block.line + lineAt(start) - 1, block, lead, next });
  }
}

function pathAt(written: string, start: number, form: MentionForm): PathInBlock {
  return { written, start, form, role: null, entered: null };
}

function wordsAs(form: MentionForm, text: string, offset: number = 0): PathInBlock[] {
  return findPathWords(text).map((word) => pathAt(word.text, offset + word.start, form));
}

/** Code in a language other than shell. */
export function isSample(block: Block): boolean {
  return block.kind === 'code' && !SHELL.test(block.language) && !PLAIN.test(block.language);
}

function inCode(block: CodeBlock): PathInBlock[] {
  const { language, text } = block;
  if (isSample(block)) return wordsAs('sample', text);
  if (DRAWING.test(text) && (PLAIN.test(language) || /^[├└]/m.test(text))) return wordsAs('listing', text);

  return inShell(text, 0, SHELL.test(language) ? 'command' : 'listing');
}

/** If the text may not be shell, being first on a line is not enough to make a word a program. */
function inShell(text: string, offset: number, form: MentionForm): PathInBlock[] {
  const words = findPathWords(text);
  if (words.length === 0 && !text.includes(' -m ')) return [];
  const { roles, moves } = commandsIn(text);
  for (const { role, start, end } of roles) {
    if (role === 'module' && PYTHON_MODULE.test(text.slice(start, end)))
      words.push({ start, text: text.slice(start, end) });
  }

  let [next, nextMove] = [0, 0];
  const folderAt = (place: number): WorkingFolder | null => {
    while ((moves[nextMove]?.end ?? Infinity) <= place) nextMove++;
    const { start = 0, end = 0, until = 0 } = moves[nextMove - 1] ?? {};
    if (start === end || place >= until) return null;
    const isNear = place - end < MAX_PATH_LENGTH && !NEW_EXAMPLE.test(text.slice(end, place));
    return { written: text.slice(start, Math.min(end, start + MAX_PATH_LENGTH)).replace(/["']/g, ''), isNear };
  };
  let last: RoleSpan | undefined;
  return byStart(words).map(({ text: written, start }) => {
    for (let span = roles[next]; span && span.start <= start; span = roles[++next]) last = span;
    let role = last && start < last.end ? last.role : null;
    if (role === 'program' && form !== 'command' && !looksRun(text, start, written)) role = null;
    const own = role === 'text' ? 'sample' : role === null ? form : 'command';
    return { written, start: offset + start, form: own, role, entered: folderAt(start) };
  });
}

function looksRun(text: string, start: number, written: string): boolean {
  const rest = text.slice(start + written.length, start + written.length + 4);
  return /^"? (?:--?\w|["<$])/.test(rest) || (/^(?:\.\/|[${~])/.test(written) && /^"? [\w./]/.test(rest));
}

function inProse(text: string): PathInBlock[] {
  const { codeSpans, links, shown } = parseInline(text);
  // A link's label names the same thing as its destination, which may be on the web.
  const unlinked = blank(shown, links);
  const found = codeSpans.flatMap(({ start, end }) => inCodeSpan(unlinked.slice(start, end), start));
  for (const { destination, destinationStart } of links) {
    if (!NOT_A_FILE_LINK.test(destination)) found.push(pathAt(destination, destinationStart, 'link'));
  }
  const rest = blank(unlinked, codeSpans);
  return byStart(mayHoldPath(rest) ? found.concat(wordsAs('prose', rest)) : found);
}

function inCodeSpan(text: string, offset: number): PathInBlock[] {
  if (!mayHoldPath(text)) return [];
  if (!text.trim().includes(' ')) return wordsAs('prose', text, offset);
  return isPathWithSpaces(text) ? [pathAt(text, offset, 'prose')] : inShell(text, offset, 'prose');
}

function isPathWithSpaces(text: string): boolean {
  const [first = '', ...others] = text.split(' ');
  const startsAsResource = RESOURCE_FOLDER.test(first) && !SCRIPT_FOLDER.test(first) && !KNOWN_FILE.test(first);
  return (
    startsAsResource &&
    !first.endsWith('/') &&
    KNOWN_FILE.test(text) &&
    others.every((word) => /^[\p{L}\d(]/u.test(word))
  );
}

function inDefinitions(document: ParsedMarkdown): PathMention[] {
  const { definitions } = document;
  if (definitions.size === 0) return [];
  return document.lines.flatMap((text, index) => {
    const [, label = '', written = ''] = LINK_DEFINITION.exec(text) ?? [];
    if (!definitions.has(label.toUpperCase()) || NOT_A_FILE_LINK.test(written)) return [];
    return [{ ...pathAt(written, 0, 'link'), line: index + 1, block: null, lead: null, next: null }];
  });
}

/** The paths in the commands of the frontmatter's hooks. `lines` are those of the whole file. */
export function findHookMentions({ fields, bodyLine }: Frontmatter, lines: readonly string[]): PathMention[] {
  const hooks = fields.get('hooks');
  if (!hooks) return [];
  const below = lines.slice(hooks.line - 1, bodyLine);
  const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? (value as unknown[]) : []);
  const commands = Object.values(isRecord(hooks.value) ? hooks.value : {})
    .flatMap(itemsOf)
    .flatMap((matcher) => (isRecord(matcher) ? [matcher, ...itemsOf(matcher.hooks)] : []))
    .flatMap((hook) => (isRecord(hook) && typeof hook.command === 'string' ? hook.command : []));
  return commands.slice(0, MAX_HOOKS).flatMap((hook) =>
    inShell(hook, 0, 'command')
      .slice(0, MAX_HOOKS)
      .map((path) => {
        const index = below.findIndex((text) => text.includes(nameOf(path.written)));
        return { ...path, hook, line: hooks.line + Math.max(0, index), block: null, lead: null, next: null };
      }),
  );
}

interface PathWord {
  readonly start: number;
  readonly text: string;
}

// Letters of all common scripts, as ranges: `\p{L}` would make the search several times slower.
const WIDE_LETTERS = '\\u00C0-\\u1FFF\\u3040-\\u30FA\\u30FC-\\uD7FF';
const LETTER = `[\\w.~@$%+*/\\\\${WIDE_LETTERS}-]`;
const VARIABLE = '\\{\\{[^{}\\n]{1,60}\\}\\}|\\{[^{}\\n"]{1,80}\\}';
const BLANK = '<(?!/)[^<>\\n="]{1,60}>(?=[/\\\\._-])|(?<=[/_-])<[^<>\\n]{1,60}>|\\[[\\w -]{1,40}\\](?=[/.]\\w)';
const JOINT = '(?<=\\b[A-Z]):(?=[/\\\\])|(?<=\\$env):|(?<=[\\w}])"(?=/)';
const WORD = new RegExp(
  `\\b[a-z]{2,10}://[^\\s<>"'\`)]*|(?:${LETTER}|${VARIABLE}|${BLANK}|${JOINT}){3,${MAX_PATH_LENGTH}}`,
  'g',
);

/** A slash that is more than "and/or": after a folder that skills have, a variable or a dot, or at the end of a word. */
const PATH_SLASH =
  /\/(?:(?<=(?:references?|scripts?|assets|templates?|examples?|resources|rules|skills|bin|Users|home|[.}>A-Z]"?)\/)|(?<=\w\/)(?![\w/]))/;
const PRODUCT_NAME = /^[A-Z][a-z\d]*\.js$/;
const WIDE_LETTER = new RegExp(`[${WIDE_LETTERS}]`);
// Chinese and Japanese put no space around a path.
const WORDS_BEFORE = new RegExp(`^[^/]*[${WIDE_LETTERS}]\\**(?=[\\w.\${~-]+\\}?/)`);
const WORDS_AFTER = new RegExp(`(?<=\\.[A-Za-z]\\w{0,7}\\**)[${WIDE_LETTERS}].*`);
const MARKS_BEFORE = /^(?:\*{1,3}(?![./])|\*{2,3}(?=\.{1,2}\/)|@|_{1,2}(?=.*_\.?$))+/;
const MARKS_AFTER = /(?:(?<=\.\w{1,8})[*_\\]{1,4}\.?|(?<=\/)\*\*|(?<=[^./])\.{1,3}|(?<=\w\/)\.)$/;

/** Whether the text has a file extension, a slash that looks like a path, or a Python module. */
function mayHoldPath(text: string): boolean {
  return KNOWN_EXTENSION.test(text) || (text.includes('/') && PATH_SLASH.test(text)) || text.includes(' -m ');
}

/** The words that have a slash or a file extension, without emphasis and punctuation. URLs are left out. */
export function findPathWords(text: string): PathWord[] {
  const words: PathWord[] = [];
  // `matchAll` would copy the pattern on each call.
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const { 0: run, index } = match;
    if (!/[./]/.test(run) || run.includes('://') || run.length >= MAX_PATH_LENGTH) continue;
    const unspaced = WIDE_LETTER.test(run) ? run.replace(WORDS_BEFORE, '').replace(WORDS_AFTER, '') : run;
    const word = unspaced.replace(MARKS_BEFORE, '').replace(MARKS_AFTER, '');
    if (!word.includes('/') && (!KNOWN_FILE.test(word) || PRODUCT_NAME.test(word))) continue;
    words.push({ start: index + run.indexOf(word), text: word });
  }
  return words;
}
