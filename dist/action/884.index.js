export const id = 884;
export const ids = [884];
export const modules = {

/***/ 39837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptible)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];
/**
 * Lets work stop cleanly at the first Ctrl-C or cancellation. A second one ends the process as usual. The signal also
 * fires when the work throws, so that no part of it goes on spending.
 */
async function interruptible(work) {
    const interruption = new AbortController();
    // Each running command adds a listener, up to the concurrency limit. Node warns of a leak above 10.
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(Infinity, interruption.signal);
    const release = () => STOP_SIGNALS.forEach((signal) => process.off(signal, interrupt));
    const interrupt = () => {
        interruption.abort();
        release();
    };
    for (const signal of STOP_SIGNALS)
        process.on(signal, interrupt);
    try {
        return await work(interruption.signal);
    }
    finally {
        interruption.abort();
        release();
    }
}


/***/ }),

/***/ 95877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ requireFolders),
/* harmony export */   HO: () => (/* binding */ writeOwnFiles),
/* harmony export */   ik: () => (/* binding */ requireWritable),
/* harmony export */   u1: () => (/* binding */ fileHashOf)
/* harmony export */ });
/* unused harmony exports OWN_FILES_RECORD, requireOwnFiles, requireAppendable */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29229);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51693);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92839);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
// Decides which files in a user's folder were written by skilldelta. Only those are ever replaced or removed.









/** Lists a hash and a name for each file that was written into its folder. */
const OWN_FILES_RECORD = '.skilldelta-files';
const RECORD_HEADING = '# skilldelta wrote these files, and replaces them only while they are unchanged.\n';
const RECORD_LINE = /^([0-9a-f]{16}) (.+)$/gm;
const CONCURRENCY = 16;
const MAX_FILES_NAMED = 5;
const USE_ANOTHER_FOLDER = 'Name another folder with `--out`';
const REASONS = {
    foreign: 'not written by skilldelta',
    edited: 'changed since skilldelta wrote it',
    link: 'a symbolic link',
    'not-file': 'not a plain file',
    'not-folder': 'not a folder',
};
/** Throws a `UsageError` unless each name is unused or is skilldelta's own file. Names are POSIX paths in `folder`. */
async function requireOwnFiles(folder, names, recognise) {
    await requireFolders(folder, names.map(parentOf));
    const isOwn = (text, name) => name === OWN_FILES_RECORD ? text.includes(RECORD_HEADING) : recognise(text, name);
    for (;;) {
        const record = await readRecord(folder);
        const obstacles = await obstaclesAt(folder, [...names, OWN_FILES_RECORD], record, isOwn);
        // Another command may be writing to this folder. It changes the record before it changes a file.
        if (obstacles.length === 0 || record === (await readRecord(folder))) {
            throwIfAny(obstacles, USE_ANOTHER_FOLDER);
            return;
        }
    }
}
/** The same for a file that is only added to, and that the user may edit. No record is kept of it. */
async function requireAppendable(folder, name, recognise, advice) {
    await requireFolders(folder, [parentOf(name)], advice);
    throwIfAny(await obstaclesAt(folder, [name], '', recognise), advice);
}
/** Throws a `UsageError` if a file or a link blocks the path to one of these folders. `folder` itself may be a link. */
async function requireFolders(folder, names, advice = USE_ANOTHER_FOLDER) {
    const obstacles = await Promise.all([...new Set(names)].map((name) => obstacleOnPath(folder, name)));
    throwIfAny(obstacles.filter((obstacle) => obstacle !== null), advice);
}
/** Lets a command fail before it spends money on results that it could not write. Creates nothing. */
async function requireWritable(folder) {
    let nearest = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(folder);
    while (nearest !== node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(nearest) && !(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(nearest).catch(() => null))) {
        nearest = node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(nearest);
    }
    const shown = node_path__WEBPACK_IMPORTED_MODULE_3__.relative('.', nearest) || '.';
    if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(nearest).catch(() => null))?.isDirectory()) {
        const reason = `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(shown, Infinity)} is not a folder`;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The results cannot be written to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(folder, Infinity)}: ${reason}.`);
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.access)(nearest, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK).catch((error) => Promise.reject(new _output_js__WEBPACK_IMPORTED_MODULE_4__/* .WriteError */ .QM(shown, error)));
}
/**
 * Writes the files, or none if one of the user's is in the way. Each is rendered only as it is written, so that memory
 * does not grow with their number. Of the `stale` names, it removes those that hold skilldelta's own file.
 */
async function writeOwnFiles(folder, files, recognise, stale = []) {
    const recordFile = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, OWN_FILES_RECORD);
    await requireOwnFiles(folder, [...files.keys()], recognise);
    await removeOwnFiles(folder, stale, recognise);
    // Remove the old hashes first. Otherwise files written by an interrupted command would count as edited.
    const gone = new Set(stale);
    const kept = parseRecord(await readRecord(folder)).filter(({ name }) => !files.has(name) && !gone.has(name));
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(recordFile, RECORD_HEADING + formatRecord(kept));
    const write = async ([name, render]) => {
        const written = await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name), render());
        return { name, hash: fileHashOf(written ?? '') };
    };
    // Appended, so that two commands at once keep each other's lines.
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(recordFile, formatRecord(await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(files, write, { concurrency: CONCURRENCY })), 'append');
}
async function removeOwnFiles(folder, names, recognise) {
    const obstacles = await obstaclesAt(folder, names, await readRecord(folder), recognise);
    const kept = new Set(obstacles.map(({ file }) => file));
    const remove = async (name) => {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name);
        if (!kept.has(file) && !(await obstacleOnPath(folder, parentOf(name))))
            await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .removeOutput */ .kF)(file);
    };
    await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(names, remove, { concurrency: CONCURRENCY });
}
async function obstaclesAt(folder, names, record, recognise) {
    const recorded = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(parseRecord(record), ({ name }) => name);
    const inspect = async (name) => {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name);
        // `lstat`, unlike a directory listing, finds `Site.CSS` on a file system that ignores letter case.
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(file).catch(() => null);
        if (!stats)
            return [];
        if (!stats.isFile())
            return [{ file, reason: stats.isSymbolicLink() ? 'link' : 'not-file' }];
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file).catch(() => null);
        const lines = recorded.get(name);
        if (bytes && lines) {
            const found = fileHashOf(bytes);
            return lines.some(({ hash }) => hash === found) ? [] : [{ file, reason: 'edited' }];
        }
        return bytes && recognise(bytes.toString().replaceAll('\r\n', '\n'), name) ? [] : [{ file, reason: 'foreign' }];
    };
    return (await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(names, inspect, { concurrency: CONCURRENCY })).flat();
}
async function obstacleOnPath(folder, name) {
    let file = folder;
    for (const part of name.split('/').filter((part) => part !== '.')) {
        file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(file, part);
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(file).catch(() => null);
        if (!stats)
            return null;
        if (!stats.isDirectory())
            return { file, reason: stats.isSymbolicLink() ? 'link' : 'not-folder' };
    }
    return null;
}
function throwIfAny(obstacles, advice) {
    const named = [...new Set(obstacles.map(({ file, reason }) => `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file, Infinity)} (${REASONS[reason]})`))];
    if (named.length === 0)
        return;
    const [verb, them] = named.length === 1 ? ['is', 'it'] : ['are', 'them'];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(named, MAX_FILES_NAMED)} ${verb} in the way. ${advice}, or move ${them} away.`);
}
async function readRecord(folder) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, OWN_FILES_RECORD);
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(file).catch(() => null))?.isFile() ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file, 'utf8') : '';
}
function parseRecord(record) {
    return Array.from(record.matchAll(RECORD_LINE), ([, hash = '', name = '']) => ({ hash, name }));
}
function formatRecord(lines) {
    return lines.map(({ hash, name }) => `${hash} ${name}\n`).join('');
}
/** Ignores line ends, because git may change them on checkout. */
function fileHashOf(content) {
    const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
}
function parentOf(name) {
    return node_path__WEBPACK_IMPORTED_MODULE_3__.posix.dirname(name);
}


/***/ }),

/***/ 89240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   If: () => (/* binding */ asPlaced),
/* harmony export */   MU: () => (/* binding */ OUTPUTS_FOLDER),
/* harmony export */   h$: () => (/* binding */ placeFiles),
/* harmony export */   ub: () => (/* binding */ folderName)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
// The files that go into a run's folders, and those that come out of them.



const OUTPUTS_FOLDER = 'outputs';
/** Writes into a folder that no run has touched, so that it holds no links. */
async function placeFiles(folder, files) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, { recursive: true });
    for (const file of files) {
        const target = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, file.path);
        // Git can store a name such as `..`, though it never checks one out.
        if (!target.startsWith(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.sep)))
            throw new Error(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file.path)} leaves its folder.`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(target), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(target, file.content, { mode: file.executable ? 0o755 : 0o644 });
    }
}
function asPlaced(outputs) {
    return outputs.map((file) => ({ path: `${OUTPUTS_FOLDER}/${file.path}`, content: file.bytes, executable: false }));
}
const MAX_FOLDER_NAME_LENGTH = 60;
/** A name that is valid on every file system and in a workflow artifact. */
function folderName(name) {
    const plain = Array.from(name.replace(/[^\p{L}\p{N}_.]+/gu, '-')).slice(0, MAX_FOLDER_NAME_LENGTH);
    return plain.join('').replace(/^[-.]+|[-.]+$/g, '') || 'unnamed';
}


/***/ }),

/***/ 38835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ SuiteError),
/* harmony export */   M4: () => (/* binding */ inCase),
/* harmony export */   Tp: () => (/* binding */ parseDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15333);
// Parses a JSON or YAML file of a suite or a query set, with errors that tell its author what to fix.





const MAX_SHOWN = 10;
/** Common causes of a syntax error that the parser's own message does not name. */
const USUAL_CAUSES = [
    { pattern: /^\s*```/, cause: 'it has a Markdown fence. Remove that line' },
    { pattern: /^\s*\/[/*]/, cause: 'it has a comment that the format does not allow. Remove it' },
    { pattern: /^[^"']*\u00A0/, cause: 'it has a no-break space. Type a plain space' },
];
/** A suite that cannot be run. Its message names the file, the case and the field. */
class SuiteError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb {
    partial;
    constructor(problems, 
    /** Set if the file could be read case by case. */
    partial) {
        const more = problems.length > MAX_SHOWN ? [`There are ${problems.length - MAX_SHOWN} more.`] : [];
        super([...problems.slice(0, MAX_SHOWN), ...more].join('\n'));
        this.partial = partial;
    }
}
function inCase(file, id, error) {
    return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}, case ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}: ${error.message}`;
}
function parseDocument(file, text) {
    if (text.includes('\0') || text.includes('\uFFFD')) {
        throw new SuiteError([`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is not UTF-8 text. Save it as UTF-8.`]);
    }
    const isJson = file.toLowerCase().endsWith('.json');
    const unreadable = (line, reason) => new SuiteError([`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${file}:${line}`)} cannot be read as ${isJson ? 'JSON' : 'YAML'}: ${reason}.`]);
    const yaml = (0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .h)(text);
    if (yaml.problem) {
        const { line, message } = yaml.problem;
        const source = text.split('\n')[line - 1] ?? '';
        throw unreadable(line, USUAL_CAUSES.find(({ pattern }) => pattern.test(source))?.cause ?? message);
    }
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(yaml.document, (_, node) => {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) || node.type !== 'PLAIN')
            return;
        // YAML would take a `//` comment in JSON for part of the next key or check.
        if (isJson && typeof node.value === 'string') {
            throw unreadable(yaml.lineAt(node.range?.[0] ?? 0), `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(node.value, 40)} is not in double quotes`);
        }
        // The keyword `3.10` is not 3.1, and the id `007` is not 7.
        if (!isJson && typeof node.value === 'number' && /^0\d|\.\d*0$/.test(node.source ?? ''))
            node.value = node.source;
    });
    return yaml.document.toJS({ maxAliasCount: _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlAliases });
}


/***/ }),

/***/ 55011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   ZS: () => (/* binding */ readPattern),
/* harmony export */   bg: () => (/* binding */ FieldError),
/* harmony export */   bp: () => (/* binding */ describeValue),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   qh: () => (/* binding */ BrokenCheckError),
/* harmony export */   zN: () => (/* binding */ foldName)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
// Helpers with which readers take values out of a parsed file.



/** An error in one field. The reader of the suite adds the file and the case. */
class FieldError extends Error {
    constructor(field, problem) {
        super(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(field)} ${problem}.`);
    }
}
/** A check that no tool could grade as it is written. Any other `FieldError` may only mean another tool's format. */
class BrokenCheckError extends FieldError {
}
/** `expected_output`, `expected-output` and `expectedOutput` are one name. */
function foldName(name) {
    return name.toLowerCase().replace(/[-_\s]/g, '');
}
function asText(value, field) {
    if (typeof value === 'string')
        return value;
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    throw new FieldError(field, `must be text, but is ${describeValue(value)}`);
}
function describeValue(value) {
    if (value === null || value === undefined)
        return 'empty';
    if (Array.isArray(value))
        return 'a list';
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u)(value) ? 'a mapping' : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(JSON.stringify(value));
}
/** Reads a mapping whose keys have aliases, and tracks which keys were never read. */
class Fields {
    mapping;
    field;
    asked = new Set();
    constructor(mapping, 
    /** The path of the mapping within its case. Empty for the case itself. */
    field = '') {
        this.mapping = mapping;
        this.field = field;
    }
    /** Every key with one of these names and a value, in the order of the names. */
    all(...names) {
        return names.flatMap((name) => Object.entries(this.mapping).flatMap(([key, value]) => {
            if (foldName(key) !== foldName(name))
                return [];
            this.asked.add(key);
            const isBlank = value === null || (typeof value === 'string' && value.trim() === '');
            return isBlank ? [] : [{ field: this.child(key), value }];
        }));
    }
    /** The first of these names that has a value. Later ones stay unread. */
    first(...names) {
        for (const name of names) {
            const [found] = this.all(name);
            if (found)
                return found;
        }
        return null;
    }
    text(...names) {
        const found = this.first(...names);
        return found && asText(found.value, found.field);
    }
    /** A list of texts, or a single one. */
    texts(...names) {
        return itemsOf(this.first(...names)).map(({ field, value }) => {
            const text = asText(value, field);
            if (text.trim() === '')
                throw new FieldError(field, 'is empty');
            return text;
        });
    }
    number(...names) {
        const found = this.first(...names);
        if (!found)
            return null;
        const isNumeral = typeof found.value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(found.value);
        const number = isNumeral ? Number(found.value) : found.value;
        if (typeof number === 'number' && Number.isFinite(number) && number >= 0)
            return number;
        throw new FieldError(found.field, `must be a number from 0 up, but is ${describeValue(found.value)}`);
    }
    flag(...names) {
        const found = this.first(...names);
        if (!found)
            return null;
        const word = asText(found.value, found.field).trim().toLowerCase();
        if (word === 'true' || word === 'yes')
            return true;
        if (word === 'false' || word === 'no')
            return false;
        throw new FieldError(found.field, `must be true or false, but is ${describeValue(found.value)}`);
    }
    choice(name, choices) {
        const given = this.text(name);
        if (given === null)
            return null;
        const choice = choices.find((candidate) => foldName(candidate) === foldName(given));
        if (choice)
            return choice;
        throw new FieldError(this.child(name), `is ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(given)}. The choices are ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(choices.map((c) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(c)))}`);
    }
    child(key) {
        return this.field === '' ? key : `${this.field}.${key}`;
    }
    unread() {
        return Object.keys(this.mapping).filter((key) => !this.asked.has(key));
    }
}
/** The items of a list, or a single value as the only item. */
function itemsOf(found) {
    if (!found)
        return [];
    if (!Array.isArray(found.value))
        return [found];
    return found.value.map((value, index) => ({ field: `${found.field}[${index}]`, value }));
}
const LEADING_FLAGS = /^\(\?([ims]+)\)/;
const ESCAPE_OR_PYTHON_GROUP = /\\.|\(\?P</gs;
/** Other errors may come from syntax that only another language has. */
const UNBALANCED = /^(?:Unterminated (?:group|character class)|Unmatched|\\ at end)/;
const PYTHON_SPELLINGS = new Map([
    ['\\A', '(?<![^])'],
    ['\\Z', '(?![^])'],
    ['(?P<', '(?<'],
]);
/** Reads a regular expression. Most suites were written for Python, so its flags, anchors and groups are accepted too. */
function readPattern(written, field, ignoreCase) {
    if (written.includes('\b')) {
        throw new BrokenCheckError(field, 'holds a backspace. Between double quotes, write a word boundary as `\\\\b`');
    }
    const source = written
        .replace(LEADING_FLAGS, '')
        .replace(ESCAPE_OR_PYTHON_GROUP, (part) => PYTHON_SPELLINGS.get(part) ?? part);
    if (source === '')
        throw new FieldError(field, 'has an empty pattern');
    // Unicode mode rejects harmless escapes such as `\-`, so only patterns that need it get it.
    const needsUnicode = /\\[pPu]\{|[\u{10000}-\u{10FFFF}]/u.test(source);
    const wanted = `m${LEADING_FLAGS.exec(written)?.[1] ?? ''}${ignoreCase ? 'i' : ''}${needsUnicode ? 'u' : ''}`;
    try {
        const { flags } = new RegExp(source, [...new Set(wanted)].join(''));
        return { source, flags };
    }
    catch (error) {
        const reason = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split(': ').at(-1) ?? '';
        const problem = `is not a regular expression: ${reason}`;
        throw UNBALANCED.test(reason) ? new BrokenCheckError(field, problem) : new FieldError(field, problem);
    }
}


/***/ }),

/***/ 8035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ loadSuite),
  P: () => (/* binding */ parseSource)
});

// EXTERNAL MODULE: ./build/common/digest.js
var digest = __webpack_require__(40218);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/secrets/mask.js
var mask = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/harness/files.js
var harness_files = __webpack_require__(89240);
// EXTERNAL MODULE: ./build/harness/suite/fields.js
var fields = __webpack_require__(55011);
;// CONCATENATED MODULE: ./build/harness/suite/case-files.js
// Finds the files of the repository that a case names: its inputs, and the checker of a `command` check.








/** Not a shell parser, on purpose: a path inside a quoted script or after `--option=` must be found too. */
const WORD_BREAK = /[\s"'=;&|<>()]+/;
const SCRIPT_PATH = /^[\w.][\w./-]*\.(py|sh|bash|[cm]?[jt]s|rb|pl)$/;
const WHERE_TO_LOOK = "the skill, the suite's folder or the repository's root";
class CaseFiles {
    tree;
    skillPath;
    suiteFolder;
    suiteFiles;
    /** Cases share fixtures, so each is read once. */
    contentOf = (0,collections/* memoize */.Bj)((path) => (0,tree_tree/* readBytes */.io)(this.tree, (0,tree_tree/* resolvePath */.o1)(this.tree, path)));
    constructor(tree, skillPath, suiteFolder, suiteFiles) {
        this.tree = tree;
        this.skillPath = skillPath;
        this.suiteFolder = suiteFolder;
        this.suiteFiles = suiteFiles;
    }
    /** The files that the case's commands name. */
    checkers({ checks, files }) {
        const words = checks.flatMap(({ test }) => (test.kind === 'command' ? test.command.split(WORD_BREAK) : []));
        return [...new Set(words)].flatMap((word) => {
            const path = external_node_path_.posix.normalize(word);
            if (path.startsWith('/') || path.startsWith(`${harness_files/* OUTPUTS_FOLDER */.MU}/`))
                return [];
            const file = this.locate(path);
            if (file?.kind === 'file' && !path.startsWith('../'))
                return [{ path, file }];
            const isPathOfScript = SCRIPT_PATH.test(word) && word.includes('/');
            if (!isPathOfScript || files.some((input) => input.path === path))
                return [];
            throw new fields/* FieldError */.bg('command', `runs ${(0,common_text/* code */.aY)(word)}, which is not in ${WHERE_TO_LOOK}`);
        });
    }
    /** Checkers, with the modules and data in their folders. */
    withNeighbours(checkers) {
        const neighbours = checkers.flatMap(({ path, file }) => {
            const folder = (0,tree_tree/* parentOf */.gN)(file.path);
            return folder === '' || folder === this.skillPath ? [] : this.below(folder, (0,tree_tree/* parentOf */.gN)(path));
        });
        return (0,collections/* uniqueBy */.pD)([...checkers, ...neighbours], ({ path }) => path);
    }
    async inputs({ files }, answerKey) {
        const entry = (0,layout/* findEntry */.w4)(this.tree, this.skillPath)?.path;
        // A command may also name one of the inputs, which the agent must still get.
        const isChecker = (file) => answerKey.has(file.path) && (file.executable === true || SCRIPT_PATH.test((0,tree_tree/* nameOf */.Vb)(file.path)));
        const isHidden = (file) => file.path === entry || this.suiteFiles.has(file.path) || isChecker(file);
        const found = files.flatMap(({ path: written, content }, index) => {
            if (content !== null)
                return [];
            const invalid = (problem) => new fields/* FieldError */.bg(`files[${index}]`, `is ${(0,common_text/* code */.aY)(written)}, which ${problem}`);
            const source = this.locate(written);
            if (!source)
                throw invalid(`is not in ${WHERE_TO_LOOK}`);
            if (this.suiteFiles.has(source.path))
                throw invalid('would show the agent its checks');
            if (source.path === entry || source.path === this.skillPath)
                throw invalid('would give every arm the same skill');
            const path = written.replace(/^(\.\.?(\/|$))+/, '');
            if (source.kind === 'file')
                return [{ path, file: source }];
            return this.below(source.path, path).filter(({ file }) => !isHidden(file));
        });
        const inline = files.flatMap(({ path, content }) => (content === null ? [] : { path, content, executable: false }));
        const inputs = (0,collections/* uniqueBy */.pD)([...inline, ...(await this.read(found, 'files'))], ({ path }) => path);
        rejectClashes(inputs);
        return inputs.sort((a, b) => (0,common_text/* compareText */.n6)(a.path, b.path));
    }
    async read(found, field) {
        if (found.length > limits/* LIMITS */.b.caseFiles) {
            throw new fields/* FieldError */.bg(field, `takes in more than the limit of ${(0,common_text/* plural */.LS)(limits/* LIMITS */.b.caseFiles, 'file')}`);
        }
        if ((0,collections/* sum */.cz)(await Promise.all(found.map(({ file }) => this.tree.size(file)))) > limits/* LIMITS */.b.skillBytes) {
            throw new fields/* FieldError */.bg(field, `takes in more than the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.skillBytes)}`);
        }
        return Promise.all(found.map(async ({ path, file }) => ({
            path,
            content: await this.contentOf(file.path),
            executable: file.executable ?? false,
        })));
    }
    locate(path) {
        for (const root of [this.skillPath, this.suiteFolder, '']) {
            const found = (0,tree_tree/* resolvePath */.o1)(this.tree, (0,tree_tree/* childOf */.GG)(root, path));
            if (found.kind === 'file' || found.kind === 'folder')
                return found;
        }
        return null;
    }
    below(folder, placedAt) {
        return [...(0,tree_tree/* entriesBelow */.yO)(this.tree, folder)].flatMap(({ path }) => {
            const file = (0,tree_tree/* resolvePath */.o1)(this.tree, path);
            return file.kind === 'file' ? { path: (0,tree_tree/* childOf */.GG)(placedAt, external_node_path_.posix.relative(`/${folder}`, `/${path}`)), file } : [];
        });
    }
}
function rejectClashes(inputs) {
    const paths = new Set(inputs.map(({ path }) => path));
    const folders = new Set([harness_files/* OUTPUTS_FOLDER */.MU]);
    for (const path of paths)
        for (let up = (0,tree_tree/* parentOf */.gN)(path); up !== ''; up = (0,tree_tree/* parentOf */.gN)(up))
            folders.add(up);
    const clash = [...paths].find((path) => folders.has(path));
    if (clash !== undefined)
        throw new fields/* FieldError */.bg('files', `puts a file at ${(0,common_text/* code */.aY)(clash)}, where a folder must be`);
}

// EXTERNAL MODULE: ./build/harness/suite/document.js
var suite_document = __webpack_require__(38835);
// EXTERNAL MODULE: ./build/harness/suite/find.js
var find = __webpack_require__(67397);
// EXTERNAL MODULE: ./build/harness/suite/formats/index.js
var formats = __webpack_require__(18455);
;// CONCATENATED MODULE: ./build/harness/suite/load.js










/** Reads a skill's suite with the files that it names. Null if it has none. Throws a `UsageError` if it is malformed. */
async function loadSuite(tree, skillPath, patterns) {
    const mainFiles = (0,find/* findSuiteFiles */.P7)(tree, skillPath, patterns);
    const [file] = mainFiles;
    const text = file === undefined ? null : await (0,tree_tree/* readText */.yR)(tree, file);
    if (file === undefined || text === null)
        return null;
    const suiteFiles = new Set(mainFiles);
    const readSuiteFile = async (path) => {
        const found = (0,tree_tree/* resolvePath */.o1)(tree, path);
        if (found.kind === 'file')
            suiteFiles.add(found.path);
        return (0,tree_tree/* readText */.yR)(tree, path);
    };
    const { format, cases, warnings } = await parseSource({
        file,
        text,
        files: mainFiles,
        tree,
        readText: readSuiteFile,
    });
    const files = new CaseFiles(tree, skillPath, (0,tree_tree/* parentOf */.gN)(file), suiteFiles);
    const checkers = await forEveryCase(file, cases, (one) => files.checkers(one));
    const answerKey = new Set([...suiteFiles, ...checkers.flat().map((checker) => checker.file.path)]);
    const loaded = await forEveryCase(file, cases, (one) => withFiles(one, files, answerKey));
    // Secrets are replaced last, since an input of the last case may show that a value in the first prompt is a secret.
    return { format, file, cases: (0,mask/* withStandIns */.HX)(loaded).map(toCase), answerKey, warnings };
}
async function parseSource(source) {
    for (const format of formats/* SUITE_FORMATS */.iK.toReversed()) {
        const reader = await format.reader();
        if (reader.recognises(source))
            return { ...(await reader.read(source)), format: format.name };
    }
    throw new suite_document/* SuiteError */.$K([`${(0,common_text/* code */.aY)(source.file)} is not in a known suite format.`]);
}
async function withFiles(parsed, files, answerKey) {
    const { id, name, prompt, turns, user, expectedOutput, checks, needsCommands } = parsed;
    await requireValidSchemas(parsed);
    const inputs = await files.inputs(parsed, answerKey);
    const checkers = files.checkers(parsed);
    const checkerFiles = await files.read(files.withNeighbours(checkers), 'command');
    const checkerCount = checkers.length;
    return { id, name, prompt, turns, user, expectedOutput, checks, needsCommands, inputs, checkerFiles, checkerCount };
}
/** Not left to the readers, because the static check uses them, and the validator is slow to load. */
async function requireValidSchemas({ checks }) {
    for (const { test } of checks) {
        if (test.kind !== 'json' || test.schema === null)
            continue;
        const { validatorOf } = await Promise.all(/* import() */[__webpack_require__.e(784), __webpack_require__.e(390)]).then(__webpack_require__.bind(__webpack_require__, 62390));
        try {
            validatorOf(test.schema);
        }
        catch (error) {
            throw new fields/* FieldError */.bg('schema', `is not a JSON Schema: ${(0,common_text/* code */.aY)((0,errors/* messageOf */.bD)(error))}`);
        }
    }
}
function toCase({ checkerCount, ...loaded }) {
    const { prompt, turns, user, expectedOutput, checks, inputs, checkerFiles } = loaded;
    const contents = [...inputs, ...checkerFiles.slice(0, checkerCount)].map(({ path, content }) => [path, content]);
    return {
        ...loaded,
        digest: (0,digest/* digestOf */.o)([prompt, turns, user, expectedOutput, checks.map(({ test }) => test), contents]),
    };
}
/** Continues after an invalid case, so that one error lists them all. */
async function forEveryCase(file, cases, step) {
    const results = [];
    const problems = [];
    for (const parsed of cases) {
        try {
            results.push(await step(parsed));
        }
        catch (error) {
            if (!(error instanceof fields/* FieldError */.bg))
                throw error;
            problems.push((0,suite_document/* inCase */.M4)(file, parsed.id, error));
        }
    }
    if (problems.length > 0)
        throw new suite_document/* SuiteError */.$K(problems);
    return results;
}


/***/ }),

/***/ 368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ haveSameResult),
/* harmony export */   RA: () => (/* binding */ storedScores),
/* harmony export */   eZ: () => (/* binding */ SCORES),
/* harmony export */   pt: () => (/* binding */ RUNS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64377);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);
/* harmony import */ var _report_scores_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80052);



const score = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0).max(100).nullable();
const storedScoresSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    contentHash: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    /** Entries are sorted by this, because runs can finish in any order. */
    committedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    /** A hash of the release and the policy that gave the scores. */
    scale: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** `SCORING_METHOD` when it was written. The first method was not recorded. */
    method: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).default(1),
    static: score,
    rubric: score,
    /** How many criteria the rubric total rests on. */
    criteria: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    /** The rule of each open P0 finding. */
    blockers: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    movedFrom: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** A skill's static results, stored whenever they change. The subject is the skill's path. */
const SCORES = { name: 'scores', version: 1, schema: storedScoresSchema };
const storedRunSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ committedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(), skills: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), changed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() });
/** One for every run, even if no score changed. The subject separates workflows that check different things. */
const RUNS = { name: 'runs', version: 1, schema: storedRunSchema };
function storedScores(skill, run) {
    const { name, contentHash, scores, findings } = skill;
    const blockers = findings.filter((finding) => finding.priority === 'P0' && (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(finding)).map(({ rule }) => rule);
    return {
        name,
        contentHash,
        ...run,
        method: _report_scores_js__WEBPACK_IMPORTED_MODULE_1__/* .SCORING_METHOD */ ._7,
        static: scores.static.head,
        rubric: scores.rubric.head,
        criteria: scores.rubric.coverage.scored,
        blockers: blockers.sort(),
    };
}
function haveSameResult(a, b) {
    const isSameVersion = a.contentHash === b.contentHash && a.method === b.method;
    return isSameVersion && a.static === b.static && a.rubric === b.rubric && a.blockers.join() === b.blockers.join();
}


/***/ }),

/***/ 91920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ readStoredResults),
/* harmony export */   K0: () => (/* binding */ timelinesIn),
/* harmony export */   ZS: () => (/* binding */ NO_STORED_RESULTS),
/* harmony export */   ZY: () => (/* binding */ evaluationsOf),
/* harmony export */   yk: () => (/* binding */ changedScores)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);
/* harmony import */ var _benchmarks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4203);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23075);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(368);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77346);
// Each skill's results over time. A skill keeps its timeline when it moves to another path.







const NO_STORED_RESULTS = { scores: [], benchmarks: [], damaged: [] };
/** What is stored about every skill, or about those at some paths. */
async function readStoredResults(history, paths) {
    const subjects = paths && new Set(paths);
    for (;;) {
        const known = subjects?.size;
        const scores = await (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .readEntries */ .$2)(history, _scores_js__WEBPACK_IMPORTED_MODULE_4__/* .SCORES */ .eZ, subjects && [...subjects]);
        for (const { data } of scores.entries)
            if (data.movedFrom !== undefined)
                subjects?.add(data.movedFrom);
        if (subjects?.size !== known)
            continue;
        const benchmarks = await (0,_store_js__WEBPACK_IMPORTED_MODULE_5__/* .readEntries */ .$2)(history, _benchmarks_js__WEBPACK_IMPORTED_MODULE_2__/* .BENCHMARKS */ .Hj, subjects && [...subjects]);
        return {
            scores: scores.entries,
            benchmarks: benchmarks.entries,
            damaged: [...scores.damaged, ...benchmarks.damaged],
        };
    }
}
/** Returns a function from a skill's path to its timeline. */
function timelinesIn(past) {
    const scores = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(past.scores, ({ subject }) => subject);
    // A result belongs to content, so a mirror or a moved skill has it too.
    const benchmarks = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(past.benchmarks, ({ data }) => data.contentHash);
    return (path) => {
        const own = [];
        const movedAt = new Map([[path, null]]);
        for (const [subject, until] of movedAt) {
            for (const entry of scores.get(subject) ?? []) {
                const { movedFrom, committedAt } = entry.data;
                // Another skill may have taken the old path since.
                if (until !== null && committedAt > until)
                    continue;
                own.push(entry);
                if (movedFrom !== undefined && !movedAt.has(movedFrom))
                    movedAt.set(movedFrom, committedAt);
            }
        }
        const versions = new Set(own.map(({ data }) => data.contentHash ?? ''));
        return {
            scores: own.sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.data.committedAt, b.data.committedAt) || (0,_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .byRecordedAt */ .jL)(a, b)),
            benchmarks: [...versions].flatMap((hash) => benchmarks.get(hash) ?? []).sort(_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .byRecordedAt */ .jL),
        };
    };
}
/** One for each change of content or of score, oldest first. */
function evaluationsOf({ scores, benchmarks }) {
    const byContent = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(benchmarks, ({ data }) => data.contentHash);
    return scores
        .filter(({ data }, index) => index === 0 || !(0,_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .haveSameResult */ .Ad)(data, scores[index - 1]?.data ?? data))
        .map(({ recordedAt, commit, data }) => ({
        date: recordedAt,
        commit,
        contentHash: data.contentHash,
        method: data.method,
        static: data.static,
        rubric: data.rubric,
        criteria: data.criteria,
        blockers: data.blockers.length,
        benchmarks: (byContent.get(data.contentHash) ?? []).flatMap((entry) => (0,_benchmarks_js__WEBPACK_IMPORTED_MODULE_2__/* .pastBenchmark */ .UD)(entry) ?? []),
    }));
}
/** An entry for each skill that differs from its last entry. Skips a skill whose analysis failed. */
function changedScores(past, review, now) {
    const { commit, committedAt, scale } = review;
    const timelineOf = timelinesIn(past);
    const removed = removedPathsByName(past, review.tree);
    return review.skills.flatMap((skill) => {
        if (skill.error !== null)
            return [];
        const data = (0,_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .storedScores */ .RA)(skill, { committedAt, scale });
        const last = timelineOf(skill.path).scores.findLast((entry) => entry.data.committedAt <= committedAt);
        if (last?.subject === skill.path && last.data.scale === scale && (0,_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .haveSameResult */ .Ad)(last.data, data))
            return [];
        const sameName = last ? [] : (removed.get(skill.name) ?? []);
        const movedFrom = sameName.length === 1 ? sameName[0] : undefined;
        return [(0,_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .newEntry */ .bk)(_scores_js__WEBPACK_IMPORTED_MODULE_4__/* .SCORES */ .eZ, { subject: skill.path, commit, data: { ...data, movedFrom }, now })];
    });
}
/** The paths of skills that were removed and are not known to have moved, grouped by skill name. */
function removedPathsByName({ scores }, tree) {
    const names = new Map(scores.map(({ subject, data }) => [subject, data.name]));
    const moved = new Set(scores.map(({ data }) => data.movedFrom));
    const gone = [...names.keys()].filter((path) => !moved.has(path) && (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(tree, path).kind === 'missing');
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(gone, (path) => names.get(path) ?? '');
}


/***/ }),

/***/ 60413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ moneyFor),
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);


const TOKENS_PER_PRICE = 1_000_000;
/** Counts what one client spends, and knows when it must stop. */
class Budget {
    #spent = { requests: 0, tokens: 0, estimated: false, money: 0 };
    #halt = null;
    #interruption = new AbortController();
    #settings;
    constructor(settings, signal) {
        this.#settings = settings;
        const { minutes } = settings.budget;
        const outOfTime = { cause: 'time', reason: `The budget of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(minutes, 'minute')} is used up.` };
        setTimeout(() => this.interrupt(outOfTime), minutes * 60_000).unref();
        const abort = () => this.interrupt({ cause: 'aborted', reason: 'The run was interrupted.' });
        if (signal?.aborted)
            abort();
        signal?.addEventListener('abort', abort, { once: true });
    }
    /** Fires when requests in flight are to be dropped. At a cap on spending they finish, as they are paid for. */
    get signal() {
        return this.#interruption.signal;
    }
    spent() {
        return this.#spent;
    }
    halted() {
        return this.#halt;
    }
    interrupt(halt) {
        this.#halt ??= halt;
        this.#interruption.abort();
    }
    /** Without a price, a cap on money could never be enforced. */
    requirePrice(model) {
        if (this.#settings.budget.money === undefined || priceOf(this.#settings, model))
            return;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`\`budget.money\` is set, but \`prices\` has no entry for ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(model)}. Add one.`);
    }
    charge(model, usage, estimated) {
        const before = this.#spent;
        const cost = moneyFor(this.#settings, model, usage);
        const tokens = before.tokens + usage.inputTokens + usage.outputTokens;
        const money = before.money === null || cost === null ? null : before.money + cost;
        this.#spent = { requests: before.requests + 1, tokens, money, estimated: before.estimated || estimated };
        const caps = this.#settings.budget;
        if (tokens >= caps.tokens) {
            this.#halt ??= { cause: 'tokens', reason: `The budget of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(caps.tokens, 'token')} is used up.` };
        }
        if (caps.money !== undefined && money !== null && money >= caps.money) {
            this.#halt ??= { cause: 'money', reason: `The budget of ${caps.money} in money is used up.` };
        }
    }
}
/** Null where the settings give no price for the model. */
function moneyFor(settings, model, usage) {
    const price = priceOf(settings, model);
    return price ? (usage.inputTokens * price.input + usage.outputTokens * price.output) / TOKENS_PER_PRICE : null;
}
function priceOf({ prices }, model) {
    return Object.hasOwn(prices, model) ? prices[model] : undefined;
}


/***/ }),

/***/ 85523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ ESTIMATED_SPENDING),
/* harmony export */   Iu: () => (/* binding */ addCosts),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   WR: () => (/* binding */ NO_COST)
/* harmony export */ });
const ESTIMATED_SPENDING = 'Some tokens were not reported, so the caps on tokens and money work from an estimate.';
const NO_COST = { usage: { inputTokens: 0, outputTokens: 0 }, durationMs: 0 };
/** A total with an unknown part is unknown. */
function addCosts(a, b) {
    const usage = a.usage && b.usage
        ? {
            inputTokens: a.usage.inputTokens + b.usage.inputTokens,
            outputTokens: a.usage.outputTokens + b.usage.outputTokens,
        }
        : null;
    return { usage, durationMs: a.durationMs + b.durationMs };
}
function totalTokens(usage) {
    return usage && usage.inputTokens + usage.outputTokens;
}


/***/ }),

/***/ 78083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vk: () => (/* binding */ CUT_OFF),
/* harmony export */   XE: () => (/* binding */ classifyFailure),
/* harmony export */   jF: () => (/* binding */ classifyCompletion),
/* harmony export */   ri: () => (/* binding */ OVERFLOW),
/* harmony export */   tZ: () => (/* binding */ readCompletion)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
// Reads an endpoint's response, and decides what to do next.



const MAX_QUOTE_LENGTH = 300;
const OVERFLOW_PHRASES = [
    'context[ _](?:length|window|size|limit|overflow)',
    'ContextOverflow',
    '(?:prompt|input) is too long',
    'maximum prompt length',
    'input token count',
    'model token limit',
    'range of input length',
];
const OVERFLOW = new RegExp(OVERFLOW_PHRASES.join('|'), 'i');
/** How OpenAI, Claude Code and Codex word it when they treat a reply that hit its limit as an error. */
const CUT_OFF = /model output limit was reached|output token maximum|reason: max_(?:output_)?tokens/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const BAD_KEY = /API key not valid|API_KEY_INVALID/i;
const TOO_LARGE = 413;
const RETRYABLE_STATUSES = new Set([408, 409, 425]);
const toolCallSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), arguments: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional() }),
});
const messageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    content: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }))]).nullish(),
    refusal: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    tool_calls: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(toolCallSchema).nullish(),
});
const choicesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    // A message that was cut off can have any shape. Its finish reason must still be read.
    choices: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ message: messageSchema.nullish().catch(null), finish_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish() })),
});
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    usage: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        // No prompt is empty, so 0 is a proxy's way of saying that it does not know.
        prompt_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
        completion_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
        total_tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish(),
    }),
});
/** `maxTokens` is the limit that the request set on the reply. */
function classifyCompletion({ reply, finishReason, usage }, modelLabel, maxTokens) {
    switch (finishReason?.toLowerCase()) {
        case 'length':
        case 'max_tokens':
        case 'max_output_tokens':
            return cutOff(modelLabel, reply);
        case 'model_length':
        case 'model_context_window_exceeded':
            return { kind: 'overflow', reason: `The conversation outgrew the context of ${modelLabel}.` };
        case 'content_filter':
            return { kind: 'error', reason: `A content filter withheld the reply of ${modelLabel}.` };
        case 'error':
        case 'insufficient_system_resource':
            return retryable('other', `The reply of ${modelLabel} broke off with an error.`);
        default:
            // Some servers report a normal finish even when the limit cut off a tool call or the reasoning.
            if (usage && usage.outputTokens >= maxTokens && isUnfinished(reply))
                return cutOff(modelLabel, reply);
            return reply
                ? { kind: 'ok', value: reply }
                : retryable('other', `The reply of ${modelLabel} was empty or unreadable.`);
    }
}
function isUnfinished(reply) {
    return reply === null || reply.toolCalls.some((call) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(call.arguments) === undefined);
}
function cutOff(modelLabel, reply) {
    return { kind: 'cut-off', reason: `The reply of ${modelLabel} was cut off at \`reply-tokens\`.`, text: reply?.text };
}
function classifyFailure(exchange, modelLabel) {
    if (exchange.kind === 'timed-out')
        return retryable('timeout', `No reply came from ${modelLabel} within \`request-seconds\`.`);
    const quoted = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(exchange.message, MAX_QUOTE_LENGTH);
    if (exchange.kind === 'unreachable')
        return retryable('other', `The connection to ${modelLabel} failed: ${quoted}.`);
    const { status, message, retryAfterMs } = exchange;
    const reason = `A request to ${modelLabel} got status ${status}: ${quoted}.`;
    if (status === 401 || BAD_KEY.test(message)) {
        // The provider's own words are left out, since they often show a part of the key.
        return { kind: 'refused', reason: `The API key for ${modelLabel} is missing or was refused (status ${status}).` };
    }
    if (status === 402 || NO_CREDIT.test(message))
        return { kind: 'refused', reason };
    if (status === 429)
        return retryable('rate-limit', reason, retryAfterMs);
    if (status >= 500 || RETRYABLE_STATUSES.has(status))
        return retryable('other', reason, retryAfterMs);
    if (status === 404) {
        return { kind: 'error', reason: `${reason} Check the model's name and the base URL, which often ends in \`/v1\`.` };
    }
    if (CUT_OFF.test(message))
        return cutOff(modelLabel, null);
    if (status !== TOO_LARGE && !OVERFLOW.test(message))
        return { kind: 'error', reason };
    return { kind: 'overflow', reason: `The conversation does not fit the context of ${modelLabel}: ${quoted}.` };
}
function retryable(cause, reason, retryAfterMs = null) {
    return { kind: 'retryable', cause, reason, retryAfterMs };
}
/** Reads the body of a 200, of which any part may be missing. `position` makes ids for tool calls that have none. */
function readCompletion(body, position) {
    const choice = choicesSchema.safeParse(body).data?.choices[0];
    return {
        reply: choice?.message ? readReply(choice.message, position) : null,
        finishReason: choice?.finish_reason ?? null,
        usage: readUsage(body),
    };
}
function readUsage(body) {
    const usage = usageSchema.safeParse(body).data?.usage;
    if (!usage)
        return null;
    // Some providers count reasoning in the total alone.
    const outputTokens = Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens);
    return { inputTokens: usage.prompt_tokens, outputTokens };
}
function readReply(message, position) {
    const text = withoutReasoning(textOf(message)).trim();
    const calls = (message.tool_calls ?? []).map((call, index) => ({
        ...call,
        id: call.id?.length ? call.id : `call_${position}_${index}`,
    }));
    if (text === '' && calls.length === 0)
        return null;
    return {
        text,
        toolCalls: calls.map(({ id, function: { name, arguments: input } }) => ({
            id,
            name,
            arguments: typeof input === 'string' ? input : JSON.stringify(input ?? {}),
        })),
        message: { ...message, role: 'assistant', tool_calls: calls.length > 0 ? calls : undefined },
    };
}
function textOf({ content, refusal }) {
    if (!Array.isArray(content))
        return content ?? refusal ?? '';
    return content.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join('');
}
/** Only a leading block is reasoning. An answer may well be about the tags. */
function withoutReasoning(text) {
    const [open, close] = ['<think>', '</think>'];
    const end = text.indexOf(close);
    if (text.trimStart().startsWith(open))
        return end === -1 ? '' : text.slice(end + close.length);
    // Where the chat template opens the block, the reply has only its end, on a line of its own.
    const openedByTemplate = text[end - 1] === '\n' && !text.slice(0, end).includes(open);
    return openedByTemplate ? text.slice(end + close.length) : text;
}


/***/ }),

/***/ 71876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  au: () => (/* binding */ describeSpending),
  Gd: () => (/* binding */ openModelRuntime),
  cq: () => (/* binding */ withModelRuntime)
});

// UNUSED EXPORTS: createModelClient

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/interruption.js
var interruption = __webpack_require__(39837);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/model/budget.js
var model_budget = __webpack_require__(60413);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/output.js
var output = __webpack_require__(92839);
;// CONCATENATED MODULE: ./build/model/cache.js







const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;
const ENTRY_NAME = /^[0-9a-f]{64}\.json$/;
const NO_CACHE = {
    get: () => Promise.resolve(null),
    put: () => Promise.resolve(),
    forget: () => Promise.resolve(),
};
/** Opens a folder as a cache, and drops the entries of this kind that have not been used for 30 days. */
async function openCache(folder, entrySchema) {
    try {
        await (0,output/* makeFolder */.fc)(folder);
        await dropStaleEntries(folder, entrySchema);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`The cache cannot be kept in ${(0,common_text/* code */.aY)(folder)}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const fileOf = (key) => external_node_path_.join(folder, `${key}.json`);
    return {
        async get(key) {
            try {
                const entry = entrySchema.parse(JSON.parse(await (0,promises_.readFile)(fileOf(key), 'utf8')));
                await (0,output/* touchOutput */.BM)(fileOf(key));
                return entry;
            }
            catch {
                // An entry that is absent or damaged is simply run again.
                return null;
            }
        },
        async put(key, entry) {
            await (0,output/* writeOutput */.zh)(fileOf(key), JSON.stringify(entrySchema.encode(entry)));
        },
        forget: (key) => (0,output/* removeOutput */.kF)(fileOf(key)),
    };
}
async function dropStaleEntries(folder, entrySchema) {
    for (const name of (await (0,promises_.readdir)(folder)).filter((name) => ENTRY_NAME.test(name))) {
        const file = external_node_path_.join(folder, name);
        const stats = await (0,promises_.lstat)(file).catch(() => null);
        if (!stats?.isFile() || Date.now() - stats.mtimeMs <= MAX_AGE_MS)
            continue;
        // Other programs name files by a hash too, and `--cache` can be any folder.
        if (isEntry(await (0,promises_.readFile)(file, 'utf8').catch(() => ''), entrySchema))
            await (0,output/* removeOutput */.kF)(file);
    }
}
/** True only for text in exactly the form that `put` writes. */
function isEntry(text, entrySchema) {
    const value = (0,json/* parseJson */.q)(text);
    return text !== '[]' && text === JSON.stringify(value) && entrySchema.safeParse(value).success;
}

// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/model/model.js
var model = __webpack_require__(85523);
;// CONCATENATED MODULE: ./build/model/retry.js



const MAX_BACKOFF_MS = 30_000;
const MAX_RETRY_AFTER_MS = 120_000;
/** Rate limits are mostly counted by the minute, so they last longer than other errors. */
const RATE_LIMIT_BACKOFF_FACTOR = 4;
/** Each timeout has already cost a long wait. */
const MAX_TIMEOUTS = 2;
const PROBE_TIMEOUT_MS = 30_000;
/** Retries the calls to one model, and detects when the model itself is down. */
class Retrier {
    send;
    budget;
    settings;
    firstBackoffMs;
    #replies = 0;
    #pausedUntil = 0;
    #probe = null;
    constructor(send, budget, settings, firstBackoffMs) {
        this.send = send;
        this.budget = budget;
        this.settings = settings;
        this.firstBackoffMs = firstBackoffMs;
    }
    async complete(call) {
        const signal = AbortSignal.any(call.signal ? [this.budget.signal, call.signal] : [this.budget.signal]);
        let [failures, timeouts, waitMs] = [0, 0, 0];
        for (;;) {
            const repliesBefore = this.#replies;
            await this.#wait(waitMs, signal);
            if (signal.aborted || this.budget.halted())
                return this.#stopped();
            const attempt = await this.send(call, signal, this.settings['request-seconds'] * 1000);
            if (attempt.kind === 'refused')
                return this.#giveUp('refused', attempt.reason);
            if (attempt.kind !== 'retryable') {
                this.#replies++;
                return attempt;
            }
            // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- it can change during the request
            if (signal.aborted)
                return this.#stopped();
            const { cause, reason, retryAfterMs } = attempt;
            if (retryAfterMs !== null && retryAfterMs > MAX_RETRY_AFTER_MS) {
                const wait = (0,common_text/* plural */.LS)(Math.ceil(retryAfterMs / 60_000), 'minute');
                return this.#giveUp('outage', `${reason} It asks for a wait of ${wait}.`);
            }
            this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + (retryAfterMs ?? 0));
            // While other requests get through, a rate limit is only a queue.
            const othersGetThrough = this.#replies > repliesBefore;
            if (cause !== 'rate-limit' || !othersGetThrough)
                failures++;
            if (cause === 'timeout')
                timeouts++;
            if (failures > this.settings.retries || timeouts >= MAX_TIMEOUTS) {
                const isDown = !othersGetThrough && (await this.#isDown(call.model));
                if (isDown)
                    return this.#giveUp('outage', reason);
                return { kind: 'error', reason, ...(timeouts === failures && { timedOut: true }), ...model/* NO_COST */.WR };
            }
            waitMs = this.#backoffMs(attempt, failures);
        }
    }
    #backoffMs({ cause, retryAfterMs }, failures) {
        const factor = cause === 'rate-limit' ? RATE_LIMIT_BACKOFF_FACTOR : 1;
        const doubled = Math.min(this.firstBackoffMs * factor * 2 ** Math.max(failures - 1, 0), MAX_BACKOFF_MS);
        // The jitter keeps requests that failed together from coming back together.
        return (retryAfterMs ?? doubled) * (1 + Math.random() / 4);
    }
    /** Also waits out a `Retry-After` that any other request was given. */
    async #wait(milliseconds, signal) {
        const ownEnd = performance.now() + milliseconds;
        const left = () => Math.max(ownEnd, this.#pausedUntil) - performance.now();
        while (left() > 0 && !signal.aborted && !this.budget.halted()) {
            await (0,external_node_timers_promises_.setTimeout)(Math.max(0, left()), undefined, { signal }).catch(() => undefined);
        }
    }
    /** One input can crash a server every time. A trivial request shows whether the model still answers. */
    #isDown(model) {
        const ask = async () => {
            const repliesBefore = this.#replies;
            const call = { model, messages: [{ role: 'user', content: 'Say OK.' }], maxTokens: 16 };
            const timeoutMs = Math.min(PROBE_TIMEOUT_MS, this.settings['request-seconds'] * 1000);
            await this.#wait(0, this.budget.signal);
            if (this.budget.halted())
                return true;
            const attempt = await this.send(call, this.budget.signal, timeoutMs);
            this.#probe = null;
            return attempt.kind === 'retryable' && this.#replies === repliesBefore;
        };
        return (this.#probe ??= ask());
    }
    #giveUp(cause, reason) {
        this.budget.interrupt({ cause, reason });
        return this.#stopped();
    }
    #stopped() {
        const { cause, reason } = this.budget.halted() ?? { cause: 'aborted', reason: 'The run was interrupted.' };
        const kind = cause === 'refused' || cause === 'outage' ? 'error' : 'stopped';
        return { kind, reason, ...model/* NO_COST */.WR };
    }
}

// EXTERNAL MODULE: ./node_modules/tokenx/dist/index.mjs
var dist = __webpack_require__(52840);
// EXTERNAL MODULE: ./build/model/response.js
var response = __webpack_require__(78083);
;// CONCATENATED MODULE: ./build/model/sender.js




const BAD_PARAMETER_STATUSES = new Set([400, 422]);
/** The spellings of each parameter, in the order of trying. If all are refused, the parameter is left out. */
const LIMIT_FIELDS = ['max_tokens', 'max_completion_tokens'];
const JSON_FORMATS = ['json_schema', 'json_object'];
const MENTIONS_LIMIT = /max_(?:completion_|output_|new_)?tokens/i;
const MENTIONS_FORMAT = /response[_ ]format|json[_ ](?:schema|object|mode)|grammar/i;
const FIRST_DIALECT = { limit: 0, format: 0 };
/** Sends a call in the form that its model accepts, learning that form from refusals, and charges the budget. */
function createSender(transport, budget, settings) {
    const dialects = new Map();
    const known = (model) => dialects.get(model) ?? FIRST_DIALECT;
    return async (call, signal, timeoutMs) => {
        const modelLabel = `${(0,common_text/* code */.aY)(call.model)} at ${(0,common_text/* code */.aY)(transport.host)}`;
        let dialect = known(call.model);
        for (;;) {
            const body = requestBody(call, dialect, settings);
            const start = performance.now();
            const exchange = await transport.post(body, signal, timeoutMs);
            const durationMs = performance.now() - start;
            if (exchange.kind === 'answered') {
                const completion = (0,response/* readCompletion */.tZ)(exchange.body, call.messages.length);
                const { usage } = completion;
                budget.charge(call.model, usage ?? estimateUsage(body, exchange.body), usage === null);
                return { ...(0,response/* classifyCompletion */.jF)(completion, modelLabel, replyLimit(call, settings)), usage, durationMs };
            }
            const attempt = { ...(0,response/* classifyFailure */.XE)(exchange, modelLabel), ...model/* NO_COST */.WR };
            if (exchange.kind !== 'status' || !BAD_PARAMETER_STATUSES.has(exchange.status))
                return attempt;
            if (attempt.kind === 'cut-off')
                return attempt;
            const overflowed = attempt.kind === 'overflow';
            const next = overflowed ? withoutLimit(dialect, exchange.message) : nextDialect(call, dialect, exchange.message);
            if (!next)
                return attempt;
            // An overflow is about this conversation, and says nothing of the model.
            if (!overflowed)
                dialects.set(call.model, mergeDialects(known(call.model), next));
            dialect = mergeDialects(known(call.model), next);
        }
    };
}
/** Keeps the caps working on an endpoint that reports no usage. It is never shown as a run's tokens. */
function estimateUsage(request, response) {
    return {
        inputTokens: (0,dist/* estimateTokenCount */.BT)(JSON.stringify(request)),
        outputTokens: (0,dist/* estimateTokenCount */.BT)(JSON.stringify(response)),
    };
}
function requestBody(call, dialect, settings) {
    const limitField = LIMIT_FIELDS[dialect.limit];
    return {
        model: call.model,
        messages: call.system ? [{ role: 'system', content: call.system }, ...call.messages] : call.messages,
        tools: call.tools?.length ? call.tools.map((tool) => ({ type: 'function', function: tool })) : undefined,
        temperature: settings.temperature,
        response_format: responseFormat(call, dialect),
        ...(limitField && { [limitField]: replyLimit(call, settings) }),
    };
}
function replyLimit(call, settings) {
    return call.maxTokens ?? Math.max(settings['reply-tokens'], call.minTokens ?? 0);
}
/** The dialect to try after a refusal, or null if it names no parameter that was sent and can be changed. */
function nextDialect(call, sent, refusal) {
    if (responseFormat(call, sent) && MENTIONS_FORMAT.test(refusal))
        return { ...sent, format: sent.format + 1 };
    if (sent.limit < LIMIT_FIELDS.length && MENTIONS_LIMIT.test(refusal))
        return { ...sent, limit: sent.limit + 1 };
    return null;
}
/**
 * Some servers count the longest allowed reply against the context. Then it is our limit that overflows, and the run
 * must not fail for it. Null if that cannot be the cause.
 */
function withoutLimit(sent, overflow) {
    const blamesLimit = MENTIONS_LIMIT.test(overflow) || /\b(?:completion|output)\b/i.test(overflow);
    return blamesLimit && sent.limit < LIMIT_FIELDS.length ? { ...sent, limit: LIMIT_FIELDS.length } : null;
}
/** Parallel requests meet the same refusal. Taking the maximum counts it once. */
function mergeDialects(a, b) {
    return { limit: Math.max(a.limit, b.limit), format: Math.max(a.format, b.format) };
}
function responseFormat({ jsonSchema }, dialect) {
    const type = JSON_FORMATS[dialect.format];
    // Providers take only an object at the top.
    if (!type || jsonSchema?.type !== 'object')
        return undefined;
    return type === 'json_schema' ? { type, json_schema: { name: 'reply', schema: jsonSchema } } : { type };
}

// EXTERNAL MODULE: ./build/model/structured.js
var structured = __webpack_require__(85023);
// EXTERNAL MODULE: ./build/common/secrets/mask.js
var mask = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(64317);
;// CONCATENATED MODULE: ./build/model/transport.js



async function openTransport(endpoint) {
    const url = checkedUrl(endpoint.baseUrl?.trim() ?? '');
    const key = checkedKey(endpoint.apiKey?.trim() ?? '');
    const { OpenAI } = await __webpack_require__.e(/* import() */ 674).then(__webpack_require__.bind(__webpack_require__, 93674));
    const client = createSdkClient(OpenAI, url, key);
    const withoutKey = (text) => (key === '' ? text : text.replaceAll(key, '***'));
    const post = async (body, signal, timeoutMs) => {
        // The library's own timeout ends with the headers, and a body can stall too.
        const timeout = AbortSignal.timeout(Math.ceil(timeoutMs));
        try {
            const options = { body: (0,mask/* withStandIns */.HX)(body), signal: AbortSignal.any([signal, timeout]) };
            const response = await client.post('/chat/completions', options).asResponse();
            const answer = (0,mask/* withStandIns */.HX)(await response.json().catch(() => null));
            if (timeout.aborted)
                return { kind: 'timed-out' };
            // Gateways that have already sent a 200 put the provider's error in the body.
            const { error } = (answer ?? {});
            if (!error)
                return { kind: 'answered', body: answer };
            const status = typeof error.code === 'number' && error.code >= 400 ? error.code : 502;
            return { kind: 'status', status, message: withoutKey(describe(error)), retryAfterMs: null };
        }
        catch (error) {
            if (timeout.aborted)
                return { kind: 'timed-out' };
            const { status, headers, error: details } = error;
            if (status === undefined)
                return { kind: 'unreachable', message: withoutKey((0,errors/* messageOf */.bD)(rootCause(error))) };
            return { kind: 'status', status, message: withoutKey(describe(details)), retryAfterMs: retryAfterMs(headers) };
        }
    };
    return { host: url.host, post };
}
function createSdkClient(Sdk, url, key) {
    class CompatibleClient extends Sdk {
        // The library drops a JSON error that is not under `error`, which is how several servers send theirs.
        makeStatusError(status, body, text, headers) {
            return super.makeStatusError(status, { error: body?.error ?? body ?? text }, text, headers);
        }
    }
    return new CompatibleClient({
        baseURL: url.href,
        // The library insists on a key, so it gets a placeholder, and the header is removed again.
        apiKey: key === '' ? 'none' : key,
        defaultHeaders: key === '' ? { Authorization: null } : {},
        maxRetries: 0,
        logLevel: 'off',
    });
}
function checkedUrl(text) {
    const address = text === '' ? settings/* OPENAI_URL */.ft : text.replace(/\/chat\/completions\/?$/, '');
    const url = URL.canParse(address) ? new URL(address) : null;
    // The address is not quoted, since a key that was pasted into the wrong variable would be printed.
    if (!url || !['http:', 'https:'].includes(url.protocol)) {
        throw new errors/* UsageError */.eb('The base URL of the model endpoint must start with `https://` or `http://`.');
    }
    if (url.username || url.password || url.search) {
        throw new errors/* UsageError */.eb('The base URL of the model endpoint must hold no user name, password or query.');
    }
    return url;
}
function checkedKey(key) {
    if (/^[\w.~+/=:@!#$%&*|^-]*$/.test(key))
        return key;
    throw new errors/* UsageError */.eb('The API key holds a space, a quote or another character that keys do not. Paste it again.');
}
function describe(details) {
    if (typeof details === 'string')
        return details;
    const { message, code, param } = (details ?? {});
    if (typeof message !== 'string')
        return JSON.stringify(details ?? '');
    const labels = [code, param].filter((label) => typeof label === 'string');
    return labels.length === 0 ? message : `${message} (${labels.join(', ')})`;
}
function rootCause(error) {
    if (error instanceof AggregateError)
        return rootCause(error.errors[0]);
    const { cause } = error;
    return cause ? rootCause(cause) : error;
}
function retryAfterMs(headers) {
    const header = headers?.get('retry-after') ?? '';
    const waits = [
        Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
        /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now(),
    ];
    return waits.find((milliseconds) => milliseconds >= 0) ?? null;
}

;// CONCATENATED MODULE: ./build/model/runtime.js
// The one place where a model client is built. All work that asks a model runs on a `ModelRuntime`.










/** A few more runs than connections keep the endpoint busy while some of them use tools. */
const RUNS_PER_CONNECTION = 1.25;
/** Sends nothing yet, but starts the time budget. Throws a `UsageError` for a malformed address or key. */
async function openModelRuntime(setup, interruption) {
    const { endpoint, settings, cacheFolder, progress } = setup;
    return {
        ...(await createModelClient(endpoint, settings, { signal: interruption })),
        endpoint,
        settings,
        progress,
        interruption,
        pace: createPacer(settings.concurrency),
        openCache: (schema) => (cacheFolder === null ? Promise.resolve(NO_CACHE) : openCache(cacheFolder, schema)),
    };
}
/** Runs `work` on a new runtime. The first Ctrl-C stops the requests, so that `work` can return what it has. */
function withModelRuntime(setup, work) {
    return (0,interruption/* interruptible */.I)(async (interruption) => work(await openModelRuntime(setup, interruption)));
}
function describeSpending({ tokens, estimated, money }) {
    const price = money ? ` costing ${money.toLocaleString('en-US', { maximumSignificantDigits: 3 })}` : '';
    return `${estimated ? 'about ' : ''}${(0,common_text/* plural */.LS)(tokens, 'token')}${price}`;
}
/**
 * Starts runs in order, a few at a time, so that few are half done when a cap or an outage stops the work. The last
 * runs in the queue start early. Otherwise the endpoint would be almost idle while they finish.
 */
function createPacer(connections) {
    const usual = Math.ceil(RUNS_PER_CONNECTION * connections);
    const limit = (0,p_limit/* default */.A)(usual);
    return (run) => {
        limit.concurrency = usual;
        return limit(() => {
            if (limit.pendingCount < connections)
                limit.concurrency = usual + connections;
            return run();
        });
    };
}
/** Sends nothing yet, but starts the clock of the budget. Throws `UsageError` for a malformed address or key. */
async function createModelClient(endpoint, settings, { signal, firstBackoffMs = 500 } = {}) {
    const transport = await openTransport(endpoint);
    const budget = new model_budget/* Budget */._(settings, signal);
    const send = createSender(transport, budget, settings);
    const limit = (0,p_limit/* default */.A)(settings.concurrency);
    const model = (name) => {
        budget.requirePrice(name);
        const retrier = new Retrier(send, budget, settings, firstBackoffMs);
        // A call keeps its place while it backs off, so that an endpoint in trouble gets less traffic.
        const complete = (call) => limit(() => retrier.complete(call));
        return {
            name,
            chat: (request) => complete({ ...request, model: name }),
            structured: (request, schema) => (0,structured/* askForJson */.T)(complete, { ...request, model: name }, schema),
        };
    };
    return {
        model: (0,collections/* memoize */.Bj)(model),
        spent: () => budget.spent(),
        halted: () => budget.halted(),
        charge: (name, usage, estimated) => budget.charge(name, usage, estimated),
        signal: budget.signal,
    };
}


/***/ }),

/***/ 85023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ askForJson),
/* harmony export */   V: () => (/* binding */ jsonSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98439);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85523);





const MAX_ATTEMPTS = 3;
/** The schema goes in the prompt as well, since an endpoint may refuse `response_format` or silently ignore it. */
async function askForJson(complete, call, schema) {
    const jsonSchema = jsonSchemaOf(schema);
    const instruction = `Reply with JSON alone, which fits this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
    const system = call.system ? `${call.system}\n\n${instruction}` : instruction;
    let [messages, cost] = [call.messages, _model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR];
    for (let attempt = 1;; attempt++) {
        const outcome = await complete({ ...call, system, messages, jsonSchema });
        cost = (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(cost, outcome);
        if (outcome.kind !== 'ok')
            return { ...outcome, ...cost };
        const json = findJson(outcome.value.text);
        const result = schema.safeParse(json);
        if (result.success)
            return { kind: 'ok', value: result.data, ...cost };
        const problem = json === undefined ? 'It is not JSON.' : zod__WEBPACK_IMPORTED_MODULE_2__/* .prettifyError */ .S1(result.error);
        if (attempt === MAX_ATTEMPTS) {
            const reason = `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(call.model)} gave no reply in the required form in ${MAX_ATTEMPTS} tries: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(problem)}.`;
            return { kind: 'error', reason, ...cost };
        }
        const correction = `That reply cannot be used.\n${problem}\nReply again, with the JSON alone.`;
        messages = [...call.messages, outcome.value.message, { role: 'user', content: correction }];
    }
}
/** What a model is shown of a schema. Some providers refuse the `$schema` keyword. */
const jsonSchemaOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((schema) => ({
    ...zod__WEBPACK_IMPORTED_MODULE_4__/* .toJSONSchema */ .bl(schema, { io: 'input', unrepresentable: 'any' }),
    $schema: undefined,
}));
/**
 * Takes JSON out of prose or a fence. A reply with two values gives none, since one of them may be a quotation from
 * the text that is being judged.
 */
function findJson(text) {
    const start = text.search(/[{[]/);
    const outermost = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
    const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(outermost) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(object);
}


/***/ }),

/***/ 4671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ PROBLEMS),
/* harmony export */   TG: () => (/* binding */ SKILL_PARTS),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   oJ: () => (/* binding */ isSuccess)
/* harmony export */ });
const SKILL_PARTS = ['description', 'body'];
const PROBLEMS = [
    'phantom-tooling',
    'library',
    'reference-manual',
    'too-heavy',
    'redundant',
    'too-vague',
    'no-output-structure',
    'failed-checks',
    'feedback',
];
/** The outcome of a rewrite. The knowledge file stores these words, so none of them may change. */
const OUTCOMES = ['improved', 'cheaper', 'mended', 'no-gain', 'worse', 'thrown-out'];
function isSuccess(outcome) {
    return outcome === 'improved' || outcome === 'cheaper' || outcome === 'mended';
}


/***/ }),

/***/ 35534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ decideGate)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _report_notices_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92426);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85377);




function decideGate(skills, notices, settings) {
    const failOn = [...new Set(['new-p0', ...settings['fail-on']])];
    const unmet = skills.flatMap((skill) => [...unmetConditions(skill, settings), ...benchmarkReasons(skill)]);
    const reasons = [
        ...((0,_report_notices_js__WEBPACK_IMPORTED_MODULE_1__/* .policyErrors */ .KC)(notices).length > 0 ? ['The policy is not valid.'] : []),
        ...((0,_report_notices_js__WEBPACK_IMPORTED_MODULE_1__/* .isBasePolicyUnread */ .Xd)(notices) ? ["The base's policy could not be read."] : []),
        ...skills.flatMap((skill) => findingReasons(skill, failOn)),
        ...unmet,
    ];
    return {
        passed: reasons.length === 0 || settings['report-only'],
        reasons,
        unmet,
        blockers: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(skills.map(({ findings }) => findings.filter((finding) => (0,_report_report_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, { failOn })).length)),
        reportOnly: settings['report-only'],
        failOn,
        complete: !(0,_report_notices_js__WEBPACK_IMPORTED_MODULE_1__/* .isBasePolicyUnread */ .Xd)(notices) && skills.every((skill) => skill.error === null && !missesRequiredBenchmark(skill)),
    };
}
function findingReasons({ path, change, findings }, failOn) {
    const blockers = findings.filter((finding) => (0,_report_report_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(finding, { failOn }));
    const kinds = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(blockers, ({ status, priority }) => (change === null ? priority : `${status} ${priority}`));
    return Array.from(kinds, ([kind, group]) => {
        const rules = new Set(group.map(({ rule }) => rule));
        return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(group.length, `${kind} finding`)}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...rules])}.`;
    });
}
function missesRequiredBenchmark({ benchmark }) {
    return benchmark?.verdict === 'incomplete' && benchmark.required === true;
}
function benchmarkReasons(skill) {
    const { path, benchmark } = skill;
    if (missesRequiredBenchmark(skill))
        return [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has no benchmark result, and config requires one.`];
    if (benchmark?.baseCouldRun && !benchmark.waived) {
        return [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} can no longer be benchmarked, and config requires it. ${benchmark.reason}`];
    }
    return benchmark?.verdict === 'regressed' && !benchmark.waived ? [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} regressed in the benchmark.`] : [];
}
function unmetConditions({ path, scores, error }, settings) {
    const reasons = error === null ? [] : [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} could not be checked: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(error)}.`];
    for (const scale of ['static', 'rubric']) {
        // A score limit must give the same result with or without a model key, and in a merge queue.
        const { head, delta } = (scale === 'rubric' ? scores.rubric.withoutModels : undefined) ?? scores[scale];
        const [minScore, maxDrop] = [settings['min-score'][scale], settings['max-drop'][scale]];
        if (head !== null && minScore !== undefined && head < minScore) {
            reasons.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has a ${scale} score of ${head}, under the minimum of ${minScore}.`);
        }
        if (delta !== null && maxDrop !== undefined && -delta > maxDrop) {
            reasons.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} loses ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(-delta, `${scale} point`)}, and at most ${maxDrop} may be lost.`);
        }
    }
    return reasons;
}


/***/ }),

/***/ 62859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ originalFinder),
/* harmony export */   Og: () => (/* binding */ findMovedFiles),
/* harmony export */   nY: () => (/* binding */ findMovedSkills)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21916);
/* harmony import */ var _skill_header_frontmatter_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98924);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99874);
/* harmony import */ var _skill_read_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16432);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98610);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82581);
// Finds the files and the skills that a change moved or copied, by how similar they are.








/** Two items that share at least this much content count as one item that was moved and edited. */
const MIN_SIMILARITY = 0.5;
const MIN_DISTINCTIVE_LINE_LENGTH = 8;
const SKILL_CONCURRENCY = 8;
/** Maps the old path of each file that the change moved within a skill to its new path. */
function findMovedFiles(base, head) {
    const onlyIn = (side, other) => [...side.files.values()].filter(({ path }) => !other.files.has(path)).map(fileFeatures);
    const gone = onlyIn(base, head);
    const moves = pairSimilar(gone, gone.length === 0 ? [] : onlyIn(head, base), (from, to) => {
        const score = fileSimilarity(from, to);
        // Among equals, such as empty files, the nearest name wins.
        return score < MIN_SIMILARITY ? null : score + 1 / (100 + (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(from.path, to.path));
    });
    if (base.entry && head.entry && base.entry.path !== head.entry.path)
        moves.set(base.entry.path, head.entry.path);
    return moves;
}
function fileFeatures(file) {
    const lines = new Set(distinctiveLines(file.text ?? ''));
    return { ...file, lines, features: [file.digest, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(file.path), ...lines] };
}
function fileSimilarity(from, to) {
    const sameKind = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(from.path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(to.path);
    if (from.digest === to.digest && (from.size > 0 || sameKind))
        return 2;
    return similarity(from.lines, to.lines) + ((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(from.path) === (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(to.path) ? MIN_SIMILARITY : 0);
}
/** Maps the old path of each moved skill to its new path. Skills are paired by name and by content. */
async function findMovedSkills(base, head) {
    if (base.gone.length === 0 || head.arrived.length === 0)
        return new Map();
    const read = (tree, paths) => (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(paths, (path) => skillFeatures(tree, path), { concurrency: SKILL_CONCURRENCY });
    const [gone, arrived] = await Promise.all([read(base.tree, base.gone), read(head.tree, head.arrived)]);
    return pairSimilar(gone, arrived, (from, to) => {
        const sameNames = from.names.filter((name) => to.names.includes(name)).length;
        const score = similarity(from.content, to.content) + sameNames * MIN_SIMILARITY;
        return score < MIN_SIMILARITY ? null : score;
    });
}
async function skillFeatures(tree, path) {
    // An unreadable skill is still paired by its folder's name. Its own review reports the error.
    const skill = await (0,_skill_read_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readSkillFiles */ .l)(tree, path).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fallbackUnlessGitError */ .ln)(null));
    const text = skill?.entry?.text ?? '';
    const others = [...(skill?.files.values() ?? [])].filter((file) => file !== skill?.entry && file.size > 0);
    const names = [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path), (0,_skill_header_frontmatter_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFrontmatter */ .yv)(text).name ?? (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path)];
    const content = new Set([...distinctiveLines(text), ...others.map(({ digest }) => digest)]);
    return { path, names, content, features: [...names, ...content] };
}
/**
 * Returns a function that finds the original of an added skill, and gives its path on the base. The added skill must be
 * an exact copy of the original's head or base version. `originals` maps head paths to base paths.
 */
function originalFinder(trees, originals) {
    const featuresOf = (tree, path) => {
        const entry = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .resolvePath */ .o1)(tree, (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .findEntry */ .w4)(tree, path)?.path ?? path);
        return entry.kind === 'file' && entry.objectId !== null ? [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path), entry.objectId] : [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path)];
    };
    const hashOf = (tree, path) => (0,_skill_read_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readSkillFiles */ .l)(tree, path).then((skill) => (skill.overLimit === null ? skill.contentHash : null), (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fallbackUnlessGitError */ .ln)(null));
    const originalsLike = indexByFeature([...originals], ([now, then]) => [
        ...featuresOf(trees.head, now),
        ...featuresOf(trees.base, then),
    ]);
    return async (path) => {
        const candidates = originalsLike(featuresOf(trees.head, path));
        const hash = candidates.length === 0 ? null : await hashOf(trees.head, path);
        for (const [now, then] of hash === null ? [] : candidates) {
            if (hash === (await hashOf(trees.head, now)) || hash === (await hashOf(trees.base, then)))
                return then;
        }
        return null;
    };
}
/** The lines that are long enough to help identify a text. */
function distinctiveLines(text) {
    return text
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line.length >= MIN_DISTINCTIVE_LINE_LENGTH);
}
/** The Dice coefficient, from 0 to 1. */
function similarity(a, b) {
    let shared = 0;
    for (const item of a)
        shared += Number(b.has(item));
    return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
/**
 * Maps the path of each item that is gone to the path of the arrival that is most like it, using each arrival once.
 * `scoreOf` gives null for two items that are not alike.
 */
function pairSimilar(gone, arrived, scoreOf) {
    const arrivalsLike = indexByFeature(arrived, ({ features }) => features);
    const candidates = gone.flatMap((from) => arrivalsLike(from.features).flatMap((to) => {
        const score = scoreOf(from, to);
        return score === null ? [] : [{ from: from.path, to: to.path, score }];
    }));
    const pairs = new Map();
    const taken = new Set();
    for (const { from, to } of candidates.sort((a, b) => b.score - a.score)) {
        if (pairs.has(from) || taken.has(to))
            continue;
        pairs.set(from, to);
        taken.add(to);
    }
    return pairs;
}
/** A feature that more items share identifies nothing, and would make pairing quadratic. */
const MAX_ITEMS_PER_FEATURE = 50;
const MAX_CANDIDATES = 50;
/** Returns a search for the items that share the most rare features with a given set of features. */
function indexByFeature(items, featuresOf) {
    const byFeature = new Map();
    for (const item of items) {
        for (const feature of new Set(featuresOf(item))) {
            const group = byFeature.get(feature);
            if (group)
                group.push(item);
            else
                byFeature.set(feature, [item]);
        }
    }
    return (features) => {
        const votes = new Map();
        for (const feature of features) {
            const group = byFeature.get(feature) ?? [];
            if (group.length > MAX_ITEMS_PER_FEATURE)
                continue;
            for (const item of group)
                votes.set(item, (votes.get(item) ?? 0) + 1 / group.length);
        }
        const ranked = [...votes].sort(([, a], [, b]) => b - a);
        return ranked.slice(0, MAX_CANDIDATES).map(([item]) => item);
    };
}


/***/ })

};
