// What the name of a file or folder says about it.

export const MAX_PATH_LENGTH = 400;

const SCRIPTS = 'py|sh|bash|zsh|fish|js|mjs|cjs|ts|mts|cts|rb|pl|php|ps1|bat|cmd|r|jl|lua|swift|go|applescript|scpt';
const DOCUMENTS = 'md|mdx|markdown|rst|adoc';
const STATE = 'json|jsonl|ndjson|ya?ml|toml|ini|cfg|conf|env|txt|log|csv|tsv|db|sqlite3?|lock|pid|pem|key';
const OTHERS = [
  'html?|css|scss|jsx|tsx|vue|svelte|xml|xsd|sql|graphql|proto|tf|bicep|ipynb|tex|bib|sty|bst|cls|mmd|puml|drawio',
  'c|h|cpp|cs|java|kt|rs|dart|psm1|j2|jinja2?|hbs|ejs|tmpl|tpl|template|example|sample|mplstyle|excalidraw',
  'pdf|docx?|xlsx?|pptx?|png|jpe?g|gif|svg|webp|ico|mp[34]|wav|ttf|otf|woff2?|zip|gz',
].join('|');

const endingIn = (...extensions: string[]): RegExp => new RegExp(`[^/.]\\.(?:${extensions.join('|')})$`, 'i');

export const SCRIPT_FILE = endingIn(SCRIPTS);
export const DOCUMENT_FILE = endingIn(DOCUMENTS);
/** The kinds of file that a skill may write as it works, or that its user fills in. */
export const STATE_FILE = endingIn(STATE);
export const KNOWN_FILE = endingIn(SCRIPTS, DOCUMENTS, STATE, OTHERS);

/** Something in a text that ends like a file's name. */
export const KNOWN_EXTENSION = new RegExp(`\\.(?:${[SCRIPTS, DOCUMENTS, STATE, OTHERS].join('|')})(?![a-z\\d])`, 'i');

/** Folders that skills have and projects seldom do. */
export const REFERENCE_FOLDER = /^(?:references?|refs(?!\/(?:heads|remotes|tags|pull)\b))\//i;
/** Folders that both skills and projects have. */
export const RESOURCE_FOLDER =
  /^(?:references?|refs(?!\/(?:heads|remotes|tags|pull)\b)|scripts?|assets|templates?|examples?|resources|rules)\//i;
export const SCRIPT_FOLDER = /^scripts?\//i;

const PROJECT_FOLDERS = '\\.[\\w-]+|src|app|lib|docs?|tests?|packages|public|memory';
const PROJECT_FILES =
  'readme|changelog|contributing|licen[cs]e|skill|agents|claude|memory|todo|notes|index|main|app|package|package-lock|tsconfig|pyproject|requirements|config|settings';
/** Folders and files that any project has. It proves nothing if the skill has one too. */
export const PROJECT_PATH = new RegExp(`^(?:${PROJECT_FOLDERS})/|(?:^|/)(?:${PROJECT_FILES})\\.\\w+$`, 'i');
/** The scripts that any project has. */
export const PROJECT_SCRIPT =
  /^(?:build|tests?|deploy|setup|install|lint|release|migrate|seed|start|dev|ci|bootstrap|train|evaluate|format|publish|backup)(?![a-z])/i;

/** The start of a path in one person's home folder, with that person's name. */
export const HOME_FOLDER = /^(?:[A-Z]:)?\/(?:Users|home)\/([^/]+)/;

/** What a build, an install or a run makes, and git seldom holds. */
export const GENERATED_PATH =
  /(?:^|\/)(?:node_modules|\.?venv|dist|build|target|out|outputs?|\.?cache|logs?|te?mp|__pycache__)\/|\.local\.|\.(?:log|env|jsonl|db|sqlite3?)$/i;

/** Templates, examples and changelogs. Their paths belong to another place, or to the past. */
const SAMPLE_FOLDER = /(?:^|\/)(?:assets|[\w-]*templates?|examples?|samples?|tests?|evals|fixtures|vendor)\//i;
const SAMPLE_NAME = /(?:template|example|sample|changelog|history|release-notes)[^/]*$/i;
export const CHANGELOG = /(?:^|\/)(?:change-?log|changes|history|releases|release[-_]notes)\.\w+$/i;

export function isSampleDocument(file: string): boolean {
  return SAMPLE_FOLDER.test(file) || SAMPLE_NAME.test(file);
}

const PATTERN_MARK = /[*?<>{}[\]$%…]|\.\.\.|(?:^|\/)path\/to\//;
const PLACEHOLDER = /(?<![A-Za-z])(?:YYYY|NN+|N|XX+|X|NAME|SLUG|ID)(?![A-Za-z])/;
const PLACEHOLDER_WORD = /(?:^|[/_.-])(?:your|my|some|foo|bar|baz|xx+|yy+|xyz)(?=[/_.-]|$)|某/i;
const PLACEHOLDER_NAME =
  /(?:^|\/)(?:(?:script|file|skill|tool|topic|module|doc|rule)[-_]?(?:name|\d)|name|file|script|topic|example)(?:\.\w+$|\/)/i;
const ONE_LETTER_NAME = /(?:^|\/)[a-z](?:\.\w+$|\/)/i;

/** Whether a path is a pattern or a placeholder, and not the name of one file. */
export function isPlaceholder(path: string, isLink: boolean): boolean {
  // A link into one of the skill's folders is meant to be followed, and `references/r.md` may be about the R language.
  if (ONE_LETTER_NAME.test(path) && !(isLink && RESOURCE_FOLDER.test(path))) return true;
  return (
    PATTERN_MARK.test(path) || PLACEHOLDER.test(path) || PLACEHOLDER_WORD.test(path) || PLACEHOLDER_NAME.test(path)
  );
}

/** The first folder of a path, with its slash. Empty for a bare name. */
export function topFolder(path: string): string {
  return path.slice(0, path.indexOf('/') + 1);
}

const README = /(?:^|\/)(?:readme|install|contributing|licen[cs]e|notice)(?![a-z])[^/]*$/i;

/** Whether a document is written for people, so that an agent does not act on it unless it is sent there. */
export function isForPeople(file: string): boolean {
  return README.test(file) || CHANGELOG.test(file);
}
