// Finds the paths in a document, each with the words around it. Nothing here looks at files.
import { flatMap, memoizeWeakly } from '../../common/collections.js';
import { lineFinder } from '../../common/text.js';
import type { Block, CodeBlock, ParsedMarkdown } from '../markdown/document.js';
import { blank, byStart, parseInline } from '../markdown/inline.js';
import { commandsIn, type Role, type RoleSpan } from './commands.js';
import { KNOWN_FILE, RESOURCE_FOLDER, SCRIPT_FOLDER } from './file-kinds.js';
import { findPathWords, mayHoldPath } from './path-words.js';
import type { Form } from './reference.js';
import { folderTracker, type WorkingFolder } from './working-folder.js';

interface Sighting {
  readonly written: string;
  readonly form: Form;
  readonly role: Role | null;
  /** The folder that an earlier `cd` in the same block entered and has not left. */
  readonly entered: WorkingFolder | null;
  /** Where it starts in its block's text. */
  readonly start: number;
}

export interface Mention extends Sighting {
  readonly line: number;
  /** Null for a link definition, which is no block. */
  readonly block: Block | null;
  /** The paragraph or heading that introduces its list, table or code block. */
  readonly lead: Block | null;
  /** The block that follows its own. */
  readonly next: Block | null;
}

const SHELL = /^(?:(?:ba|z)?sh|shell(?:-?session|script)?|console|terminal|fish|powershell|pwsh|ps1|cmd|bat)$/;
const PLAIN = /^(?:|te?xt|plain(?:text)?|tree)$/;
const DRAWING = /[│├└┌]|^[ \t|]*[|`+]-- /m;
const NOT_A_FILE_LINK = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.|#?$)/i;
const LINK_DEFINITION = /^ {0,3}\[([^[\]^]{1,300})\]:[ \t]*<?([^\s<>]+)/;
const PYTHON_MODULE = /^\w+(?:\.\w+)+$/;

/** The paths in a document. Files with the same content share the result. */
export const findMentions = memoizeWeakly((document: ParsedMarkdown): readonly Mention[] => {
  const { blocks } = document;
  const mentions: Mention[] = [];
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

function addMentions(mentions: Mention[], block: Block, lead: Block | null, next: Block | null): void {
  const lineAt = lineFinder(block.text);
  for (const { written, form, role, entered, start } of block.kind === 'code' ? inCode(block) : inProse(block.text)) {
    mentions.push({ written, form, role, entered, start, line: block.line + lineAt(start) - 1, block, lead, next });
  }
}

function sighting(written: string, start: number, form: Form): Sighting {
  return { written, start, form, role: null, entered: null };
}

function wordsAs(form: Form, text: string, offset: number = 0): Sighting[] {
  return findPathWords(text).map((word) => sighting(word.text, offset + word.start, form));
}

/** Code in a language other than shell. */
export function isSample(block: Block): boolean {
  return block.kind === 'code' && !SHELL.test(block.language) && !PLAIN.test(block.language);
}

function inCode(block: CodeBlock): Sighting[] {
  const { language, text } = block;
  if (isSample(block)) return wordsAs('sample', text);
  if (DRAWING.test(text) && (PLAIN.test(language) || /^[├└]/m.test(text))) return wordsAs('listing', text);

  return inShell(text, 0, SHELL.test(language) ? 'command' : 'listing');
}

/** Where the text may not be shell, a word that only stands first on its line is no program. */
function inShell(text: string, offset: number, form: Form): Sighting[] {
  const words = findPathWords(text);
  if (words.length === 0 && !text.includes(' -m ')) return [];
  const { roles, moves } = commandsIn(text);
  for (const { role, start, end } of roles) {
    if (role === 'module' && PYTHON_MODULE.test(text.slice(start, end)))
      words.push({ start, text: text.slice(start, end) });
  }

  const folderAt = folderTracker(text, moves);
  let next = 0;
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

function inProse(text: string): Sighting[] {
  const { codeSpans, links, shown } = parseInline(text);
  // A link's label names the same thing as its destination, which may be on the web.
  const unlinked = blank(shown, links);
  const found = flatMap(codeSpans, ({ start, end }) => inCodeSpan(unlinked.slice(start, end), start));
  for (const { destination, destinationStart } of links) {
    if (!NOT_A_FILE_LINK.test(destination)) found.push(sighting(destination, destinationStart, 'link'));
  }
  const rest = blank(unlinked, codeSpans);
  return byStart(mayHoldPath(rest) ? found.concat(wordsAs('prose', rest)) : found);
}

function inCodeSpan(text: string, offset: number): Sighting[] {
  if (!mayHoldPath(text)) return [];
  if (!text.trim().includes(' ')) return wordsAs('prose', text, offset);
  return isPathWithSpaces(text) ? [sighting(text, offset, 'prose')] : inShell(text, offset, 'prose');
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

function inDefinitions(document: ParsedMarkdown): Mention[] {
  const { definitions } = document;
  if (definitions.size === 0) return [];
  return document.lines.flatMap((text, index) => {
    const [, label = '', written = ''] = LINK_DEFINITION.exec(text) ?? [];
    if (!definitions.has(label.toUpperCase()) || NOT_A_FILE_LINK.test(written)) return [];
    return [{ ...sighting(written, 0, 'link'), line: index + 1, block: null, lead: null, next: null }];
  });
}
