export const id = 7300;
export const ids = [7300];
export const modules = {

/***/ 38835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ SuiteError),
/* harmony export */   FZ: () => (/* binding */ jsonError),
/* harmony export */   Lx: () => (/* binding */ parseJsonLines),
/* harmony export */   M4: () => (/* binding */ inCase),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   dt: () => (/* binding */ LineError),
/* harmony export */   m_: () => (/* binding */ briefly)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15333);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55011);
// Parses a JSON or YAML file of a suite or a query set, with errors that tell its author what to fix.






const MAX_SHOWN = 10;
/** A blank line, a comment or a Markdown fence. */
const NO_DATA = /^\s*(?:$|#|\/\/|```)/;
/** Common causes of a syntax error that the parser's own message does not name. */
const USUAL_CAUSES = [
    { pattern: /^\s*```/, cause: 'it has a Markdown fence. Remove that line' },
    { pattern: /^\s*\/[/*]/, cause: 'it has a comment that the format does not allow. Remove it' },
    { pattern: /^[^"']*\u00A0/, cause: 'it has a no-break space. Type a plain space' },
];
/** A suite that cannot be run. Its message names the file, the case and the field. */
class SuiteError extends _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb {
    constructor(problems) {
        const more = problems.length > MAX_SHOWN ? [`There are ${problems.length - MAX_SHOWN} more.`] : [];
        super([...problems.slice(0, MAX_SHOWN), ...more].join('\n'));
    }
}
function inCase(file, id, error) {
    return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}, case ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}: ${error.message}`;
}
/** A line of a JSON Lines file that is not JSON. */
class LineError extends _fields_js__WEBPACK_IMPORTED_MODULE_4__/* .FieldError */ .bg {
    line;
    reason;
    constructor(line, reason) {
        super(`line ${line}`, `is not valid JSON: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(reason)}`);
        this.line = line;
        this.reason = reason;
    }
}
/** The value of each line, or a `LineError` in its place. Null unless the file has several lines with an object each. */
function parseJsonLines(file, text) {
    if (!/\.jsonl?$/i.test(file))
        return null;
    const lines = text.split('\n').flatMap((line, index) => (NO_DATA.test(line) ? [] : { line, number: index + 1 }));
    // Only the start of a line tells a whole object from one that is nested in an indented file.
    const isWhole = ({ line }) => line.startsWith('{') && jsonError(line) === null;
    const isNamedSo = /l$/i.test(file) && !/^\s*(?:\[|\{\s*\n)/.test(text);
    if (lines.length < 2 || !(isNamedSo || lines.slice(0, 2).every(isWhole)))
        return null;
    requireText(file, text);
    if (lines.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.suiteCases || Buffer.byteLength(text) > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlBytes) {
        const limits = `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.suiteCases, 'case')} or ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlBytes)}`;
        throw new SuiteError([`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is over the limit of ${limits}.`]);
    }
    return lines.map(({ line, number }) => {
        const reason = jsonError(line);
        if (reason !== null)
            return new LineError(number, briefly(reason));
        // The limits on depth hold for a line too.
        const yaml = (0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .h)(line.trim());
        return yaml.problem ? new _fields_js__WEBPACK_IMPORTED_MODULE_4__/* .FieldError */ .bg(`line ${number}`, `cannot be read: ${yaml.problem.message}`) : yaml.value;
    });
}
/** Null for valid JSON. */
function jsonError(text) {
    try {
        JSON.parse(text);
        return null;
    }
    catch (error) {
        return error.message;
    }
}
/** The reason in a message of `JSON.parse`, without the position and the quoted text. */
function briefly(message) {
    return message.split(/ in JSON| at position|, (?:\.{3})?"/, 1).join('');
}
function requireText(file, text) {
    if (text.includes('\0') || text.includes('\uFFFD')) {
        throw new SuiteError([`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is not UTF-8 text. Save it as UTF-8.`]);
    }
}
function parseDocument(file, text) {
    requireText(file, text);
    const isJson = /\.jsonl?$/i.test(file);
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
    /** Whether the key is there, even with no value. It then counts as read. */
    has(name) {
        this.all(name);
        return Object.keys(this.mapping).some((key) => foldName(key) === foldName(name));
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
    /** The value of exactly this key, which stays unread. */
    peek(key) {
        return this.mapping[key];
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

/***/ 7300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SCENARIO_FILE: () => (/* binding */ SCENARIO_FILE),
/* harmony export */   TASK_FILE: () => (/* binding */ TASK_FILE),
/* harmony export */   read: () => (/* binding */ read),
/* harmony export */   recognises: () => (/* binding */ recognises)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72980);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82581);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38835);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55011);
// Reads Tessl's scenarios. Each is a folder with the prompt in `task.md`, and a weighted checklist in `criteria.json`.








const TASK_FILE = 'task.md';
const CRITERIA_FILE = 'criteria.json';
const SCENARIO_FILE = 'scenario.json';
const SETUP_FILE = 'setup.sh';
const WEIGHT_KEYS = ['max_score', 'weight'];
const CHECKLIST_TYPE = 'weighted_checklist';
function recognises({ file, tree }) {
    const names = [TASK_FILE, CRITERIA_FILE];
    return names.includes((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(file)) && names.every((name) => tree.list((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(file)).has(name));
}
async function read(source) {
    if (source.files.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.suiteCases) {
        const limit = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.suiteCases, 'scenario');
        throw new _document_js__WEBPACK_IMPORTED_MODULE_4__/* .SuiteError */ .$K([`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(source.file)))} is over the limit of ${limit}.`]);
    }
    const cases = [];
    const invalid = [];
    for (const folder of source.files.map(_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)) {
        try {
            cases.push(await readScenario(folder, source));
        }
        catch (error) {
            if (!(error instanceof _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg))
                throw error;
            invalid.push({ id: (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(folder), error });
        }
    }
    return { cases, invalid, warnings: [] };
}
async function readScenario(folder, source) {
    const prompt = (await readPart(folder, TASK_FILE, source, (text) => text))?.trim();
    if (!prompt)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(TASK_FILE, 'is missing or empty');
    const criteria = await readJson(folder, CRITERIA_FILE, source);
    const scenario = await readJson(folder, SCENARIO_FILE, source);
    const fixtures = fixturesOf(scenario);
    const remote = fixtures.find((fixture) => fixture.text('type') !== 'directory');
    const commands = await setupScripts(folder, scenario, source);
    return {
        id: (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(folder),
        name: null,
        prompt,
        turns: [],
        user: null,
        expectedOutput: criteria.text('context'),
        files: remote ? [] : inputsOf(folder, prompt, scenario, fixtures, source),
        ...checksOf(criteria),
        ...(commands.length > 0 && { setup: { commands, env: {}, programs: [] } }),
        ...(remote && {
            unavailable: `It needs a fixture of the type ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(remote.text('type') ?? 'commit')}, which a run cannot fetch.`,
        }),
        needsCommands: null,
    };
}
/** A file that cannot be read stops only its own scenario. */
async function readPart(folder, name, source, parse) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(folder, name));
    try {
        const text = await source.readText(file);
        return text === null ? null : parse(text, file);
    }
    catch (error) {
        if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb))
            throw error;
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(name, `is malformed. ${error.message.replace(/\.$/, '')}`);
    }
}
async function readJson(folder, name, source) {
    const value = (await readPart(folder, name, source, (text, file) => (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .Tp)(file, text))) ?? {};
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(value))
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(name, `must be a mapping, but is ${(0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .describeValue */ .bp)(value)}`);
    return new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8(value);
}
/** Tessl's judge may give a part of an item's points. Here an item earns all of them or none. */
function checksOf(criteria) {
    const items = (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(criteria.first('checklist', 'criteria'));
    if (items.length > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseChecks) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg('checklist', `is over the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.caseChecks, 'check')}`);
    }
    const type = criteria.text('type') ?? CHECKLIST_TYPE;
    if (type !== CHECKLIST_TYPE)
        return { checks: [], unsupported: items.length > 0 ? items.map(() => type) : [type] };
    const isWeighted = items.some(({ value }) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(value) && new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8(value).first(...WEIGHT_KEYS));
    return { checks: items.flatMap((item) => readItem(item, isWeighted)) };
}
function readItem({ field, value }, isWeighted) {
    const item = new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(value) ? value : { description: value }, field);
    const [name, description] = [item.text('name'), item.text('description', 'criterion')];
    const statement = name && description ? `${name}: ${description}` : (description ?? name);
    if (statement === null)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(item.child('description'), 'is missing');
    const weight = item.number(...WEIGHT_KEYS) ?? (isWeighted ? null : 1);
    if (weight === null)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(item.child('max_score'), 'is missing');
    return weight === 0 ? [] : [{ text: statement, category: null, test: { kind: 'statement', statement }, weight }];
}
function fixturesOf(scenario) {
    const named = scenario.first('fixtures');
    const entries = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(named?.value)
        ? Object.entries(named.value).map(([name, value]) => ({ field: `fixtures.${name}`, value }))
        : (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .itemsOf */ .S3)(named);
    return [...scenario.all('fixture'), ...entries].map(({ field, value }) => {
        if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(value))
            throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(field, `must be a mapping, but is ${(0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .describeValue */ .bp)(value)}`);
        return new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Fields */ .C8(value, field);
    });
}
function inputsOf(folder, prompt, scenario, fixtures, { tree }) {
    const input = (from, to) => {
        const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(to).replace(/(?<=.)\/$/, '');
        if (/^(\/|\.\.(\/|$))/.test(path))
            throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(SCENARIO_FILE, `puts ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(to)} outside the workspace`);
        return { path, content: null, source: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, from).replace(/\/$/, '') };
    };
    const declared = [
        ...scenario.texts('include').map((path) => input(path, path.replace(/^(\.\.?\/)+/, ''))),
        ...fixtures.map((fixture) => {
            const path = fixture.text('path');
            if (path === null)
                throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg(fixture.child('path'), 'is missing');
            return input(path, fixture.text('installPath') ?? '.');
        }),
    ];
    if (declared.length > 0)
        return declared;
    // A task that names a folder of its own scenario cannot be done without it.
    return [...tree.list(folder)]
        .filter(([name, { path }]) => prompt.includes(`${name}/`) && (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(tree, path).kind === 'folder')
        .map(([name]) => input(name, name));
}
async function setupScripts(folder, scenario, source) {
    const declared = scenario.texts('setup');
    const scripts = [];
    for (const name of declared.length > 0 ? declared : [SETUP_FILE]) {
        const script = await readPart(folder, name, source, (text) => text);
        if (script === null && declared.length > 0)
            throw new _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .FieldError */ .bg('setup', `names ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)}, which is missing`);
        if (script !== null)
            scripts.push(script);
    }
    return scripts;
}


/***/ })

};
