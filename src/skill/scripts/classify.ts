// What a file's name and first line say about it as a script.
import { posix } from 'node:path';
import { wordSet } from './names.js';
import type { Language, Script } from './script.js';

const EXTENSIONS: readonly (readonly [Language, ReadonlySet<string>])[] = [
  ['python', wordSet('.py .pyw')],
  ['shell', wordSet('.sh .bash')],
  ['javascript', wordSet('.js .mjs .cjs .jsx')],
  ['typescript', wordSet('.ts .mts .cts .tsx')],
  ['other', wordSet('.ps1 .psm1 .bat .cmd .rb .pl .php .lua .r .zsh .fish .ksh .bats .nu .applescript .swift .go')],
];

const INTERPRETERS: readonly (readonly [Language, RegExp])[] = [
  ['other', /[/\s](zsh|fish|m?ksh|t?csh|python2[\d.]*)(\s|$)/],
  ['python', /[/\s](python[\d.]*|pypy3?|uvx?|pipx)(\s|$)/],
  ['typescript', /[/\s](tsx|ts-node|deno|bun)(\s|$)/],
  ['javascript', /[/\s](node|nodejs|zx)(\s|$)/],
  ['shell', /[/\s](ba|da|a)?sh(\s|$)/],
];

const TYPE_DECLARATIONS = /\.d\.[cm]?ts$/;
const TEST_PATH =
  /(^|\/)(_*tests?_*|specs?|evals?|_*fixtures_*)\/|(^|\/)(test[-_]|conftest\.)|(^|[/._-])((self)?tests?|spec)\.\w+$/i;
const SAMPLE_FOLDER = /(^|\/)(assets|references?|examples?|samples?|snippets|boilerplates?|starters?|scaffolds?)\//i;
const TEMPLATE_PATH = /(^|\/)templates?\/|(^|\/|\.)(template|example|sample)\.\w+$|\.(tmpl|tpl|template|j2|in)$/i;
const VENDORED_PATH = /(^|\/)(_?vendor(ed)?|third[-_]party|site-packages|\.?venv)\/|[.-](min|bundle|umd)\.[cm]?js$/i;
const BUNDLER_MARK = /__webpack_require__|\bvar __(commonJS|toESM) = /;
const MINIFIED_LINE_LENGTH = 500;

const INTERPRETER_CALL = /\b(?:python3?|node|bash|sh|tsx|bun|uv run)[ \t]+([^\s`]{1,300})/g;
const QUOTED = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|`[^`]{0,2000}`/g;
const PLACEHOLDERS = [
  /(?<![=$])\{\{[#/ ]{0,2}[\w.-]+( ?\|[\w ]{1,40})? ?\}\}/,
  /\{%-? \w|<%[=-]? /,
  /(?<![\w<])<[A-Za-z]+([-_][A-Za-z]+)+>|[= ]<[A-Z]{3,}>/,
];

/** Null for a file that is not a script. */
export function languageOf(path: string, text: string): Language | null {
  if (TYPE_DECLARATIONS.test(path)) return null;
  const extension = posix.extname(path).toLowerCase();
  const byName = EXTENSIONS.find(([, extensions]) => extensions.has(extension))?.[0] ?? null;
  // Adobe's ExtendScript shares React's extension.
  if (extension === '.jsx' && /^#(?:target|include)\b/m.test(text)) return 'other';
  const shebang = /^#! ?\/.{0,200}/.exec(text)?.[0];
  if (shebang === undefined || /^\.(md|markdown|txt)$/.test(extension)) return byName;
  // The shebang wins for a `.sh` file, which may be zsh. Elsewhere the extension wins: Node also runs TypeScript, and a
  // `.py` file may start as shell.
  const byShebang = INTERPRETERS.find(([, pattern]) => pattern.test(shebang))?.[0] ?? 'other';
  if (byName === 'python' && shebang.includes('python2')) return 'other';
  return byName === null || byName === 'shell' ? byShebang : byName;
}

/** The names of the files that a text hands to an interpreter. */
export function namesRunBy(instructions: string): Set<string> {
  const calls = instructions.matchAll(INTERPRETER_CALL);
  return new Set(Array.from(calls, ([, path = '']) => posix.basename(path.replace(/["']/g, ''))));
}

export function roleOf(path: string, namesRun: ReadonlySet<string>): Script['role'] {
  if (TEMPLATE_PATH.test(path)) return 'sample';
  const byPlace = TEST_PATH.test(path) ? 'test' : SAMPLE_FOLDER.test(path) ? 'sample' : 'tool';
  return byPlace === 'tool' || namesRun.has(posix.basename(path)) ? 'tool' : byPlace;
}

/** Other people's code, or a build's output. */
export function isBundle(path: string, text: string, language: Language): boolean {
  if (VENDORED_PATH.test(path)) return true;
  if (language !== 'javascript') return false;
  return text.length / text.split('\n').length > MINIFIED_LINE_LENGTH || BUNDLER_MARK.test(text);
}

/** Whether the code has a placeholder such as `{{name}}` outside its strings and comments. */
export function hasPlaceholder(text: string): boolean {
  const unquoted = text.replace(/^[ \t]*(#|\/\/|\/?\*).*/gm, '').replace(QUOTED, '""');
  return PLACEHOLDERS.some((pattern) => pattern.test(unquoted));
}
