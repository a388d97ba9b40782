export const id = 7601;
export const ids = [7601];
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

/***/ 36812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   M_: () => (/* binding */ SHOULD_NOT_LISTS),
/* harmony export */   NH: () => (/* binding */ NAMED_LIKE_A_SET),
/* harmony export */   Uo: () => (/* binding */ LIST_KEYS),
/* harmony export */   es: () => (/* binding */ QUERY_KEYS),
/* harmony export */   iY: () => (/* binding */ SHOULD_LISTS),
/* harmony export */   s6: () => (/* binding */ LABEL_KEYS),
/* harmony export */   zh: () => (/* binding */ isQuerySet)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72980);
/* harmony import */ var _common_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15333);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55011);
// Tells a query set from a suite by its shape. A query has a label that says whether the skill should be used, and no checks.




const LIST_KEYS = [
    'queries',
    'evals',
    'cases',
    'tests',
    'triggers',
    'trigger_evals',
    'trigger_tests',
    'test_cases',
    'prompts',
];
const QUERY_KEYS = ['query', 'prompt', 'question', 'input'];
const LABEL_KEYS = ['should_trigger', 'should_activate', 'should_fire'];
/** The lists that give their entries a label. */
const SHOULD_LISTS = ['should_trigger', 'should_trigger_prompts', 'should_trigger_queries'];
const SHOULD_NOT_LISTS = ['should_not_trigger', 'should_not_trigger_prompts', 'should_not_trigger_queries'];
const NAMED_LIKE_A_SET = /trigger|routing|activation|quer(y|ies)/i;
const CHECK_KEY = /^(assert|expect(?!edskill$)|check|grader|rubric|criteria|groundtruth|keywords|must|files$)/;
/** Cheap pre-check, so that an ordinary suite is not parsed twice. */
const HAS_LABEL = /should[-_ ]?(not[-_ ]?)?(trigger|activate|fire)/i;
const HAS_ROUTE = /expected[-_ ]?skill|\bequals\b/i;
/** A file that is named like a query set may have notes beside its labels, or a syntax error that its author must see. */
function isQuerySet(file, text, skillName) {
    const isNamed = NAMED_LIKE_A_SET.test((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(file));
    if (!HAS_LABEL.test(text) && !(isNamed && HAS_ROUTE.test(text)))
        return false;
    const value = valueIn(file, text);
    if (value === undefined)
        return isNamed && HAS_LABEL.test(text);
    const entries = listIn(value);
    if (entries === 'labelled')
        return true;
    const queries = entries.filter(_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u).filter((entry) => find(entry.vars ?? entry, QUERY_KEYS) !== undefined);
    if (!isNamed && queries.some((entry) => Object.keys(entry).some((key) => CHECK_KEY.test((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(key)))))
        return false;
    const labelled = entries.filter((entry) => find(entry, LABEL_KEYS) !== undefined);
    if (queries.length > 0 && labelled.length > entries.length / 2)
        return true;
    // Where no query leads to this skill, the expected replies may not be names of skills at all.
    const routes = queries.map((entry) => routeOf(entry, skillName));
    return isNamed && routes.includes(true) && routes.filter((route) => route !== null).length > entries.length / 2;
}
/**
 * The label of an entry that names the skill to choose: in `expected_skill`, or as the whole reply of a promptfoo router.
 * Null if it does not say whether that is this skill.
 */
function routeOf(entry, skillName) {
    const expected = find(entry, ['expected_skill']);
    if (expected !== undefined)
        return expected === null || typeof expected === 'string' ? expected === skillName : null;
    const [assertion, more] = Array.isArray(entry.assert) ? entry.assert : [];
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u)(assertion) || more !== undefined || typeof assertion.value !== 'string')
        return null;
    if (assertion.type === 'equals')
        return assertion.value === skillName;
    return assertion.type === 'not-equals' && assertion.value === skillName ? false : null;
}
/** Undefined if the file cannot be parsed. */
function valueIn(file, text) {
    if (/\.jsonl$/i.test(file))
        return text.split('\n').flatMap((line) => (line.trim() ? [(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(line)] : []));
    const json = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(text);
    if (json !== undefined)
        return json;
    const yaml = (0,_common_yaml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseYaml */ .h)(text);
    return yaml.problem ? undefined : yaml.value;
}
function listIn(value) {
    if (Array.isArray(value))
        return value;
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u)(value))
        return [];
    const isLabelled = [...SHOULD_LISTS, ...SHOULD_NOT_LISTS].some((name) => Array.isArray(find(value, [name])));
    // A suite may keep its queries beside its cases.
    const inner = find(value, LIST_KEYS);
    return isLabelled && inner === undefined ? 'labelled' : listIn(inner);
}
function find(mapping, names) {
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isRecord */ .u)(mapping))
        return undefined;
    const values = new Map(Object.entries(mapping).map(([key, value]) => [(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(key), value]));
    return names.map((name) => values.get((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(name))).find((value) => value !== undefined);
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

/***/ 85023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TO: () => (/* binding */ askForJson),
/* harmony export */   Vq: () => (/* binding */ jsonSchemaOf),
/* harmony export */   fE: () => (/* binding */ listAskedAs)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98439);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72980);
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
 * A list that is read as loosely as `item` allows, but is asked for as exactly `count` of `asked`. A server that enforces
 * the schema cannot see a refinement, and a small model then leaves out all that it may: a field, or every item.
 */
function listAskedAs(item, count, asked) {
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(item).meta({ minItems: count, maxItems: count, items: jsonSchemaOf(asked) });
}
/**
 * Takes JSON out of prose or a fence. A reply with two values gives none, since one of them may be a quotation from
 * the text that is being judged.
 */
function findJson(text) {
    const start = text.search(/[{[]/);
    const outermost = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
    const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)(text) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)(outermost) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .q)(object);
}


/***/ }),

/***/ 34496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HV: () => (/* binding */ overlapOf),
/* harmony export */   Og: () => (/* binding */ indexDescriptions),
/* harmony export */   fd: () => (/* binding */ termsOf)
/* harmony export */ });
/* harmony import */ var _skill_scripts_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58541);

/** The share of all their terms that two descriptions must have in common. */
const MIN_OVERLAP = 0.6;
const MIN_TERMS = 4;
/** Keeps the search linear where thousands of descriptions come from one template. */
const MAX_CANDIDATES = 100;
const COMMON_WORDS = (0,_skill_scripts_names_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  the and for with from that this when use used using user users skill asks ask wants want needs need should into about
  are any all can also not you your their its has have like such via will what how`);
/** Indexes the descriptions of skills that a host would list together. */
function indexDescriptions(siblings) {
    const listings = siblings
        .filter(({ isUserOnly }) => !isUserOnly)
        .map((header) => ({ ...header, terms: termsOf(header.description) }));
    const postings = new Map();
    for (const listing of listings) {
        for (const term of listing.terms) {
            const others = postings.get(term);
            if (others)
                others.push(listing);
            else
                postings.set(term, [listing]);
        }
    }
    return ({ path, name, description }) => {
        const terms = [...termsOf(description)]
            .map((term) => ({ term, frequency: postings.get(term)?.length ?? 0 }))
            .sort((a, b) => a.frequency - b.frequency)
            .map(({ term }) => term);
        if (terms.length < MIN_TERMS)
            return null;
        // A close enough description must have at least one of this many of the rarest terms.
        const rarest = terms.slice(0, Math.floor(terms.length * (1 - MIN_OVERLAP)) + 1);
        const candidates = new Set(rarest.flatMap((term) => (postings.get(term) ?? []).slice(0, MAX_CANDIDATES)));
        let [best, bestOverlap] = [null, 0];
        for (const other of [...candidates].slice(0, MAX_CANDIDATES)) {
            const sharedTerms = terms.filter((term) => other.terms.has(term));
            const overlap = sharedTerms.length / (terms.length + other.terms.size - sharedTerms.length);
            const isCopy = other.name === name && overlap === 1;
            if (other.path === path || isCopy || overlap < MIN_OVERLAP || overlap <= bestOverlap)
                continue;
            const own = { name: name ?? '', description };
            if (hasOwnSubject(own, other) && hasOwnSubject(other, own))
                continue;
            [best, bestOverlap] = [{ path: other.path, sharedTerms }, overlap];
        }
        return best;
    };
}
/** Whether a word of its name is in its description and not in the other's, as where one is for Java and one for Go. */
function hasOwnSubject(one, other) {
    const wordsOf = (text) => text.toLowerCase().match(/[a-z0-9]{2,}/g) ?? [];
    const [own, others] = [new Set(wordsOf(one.description)), new Set(wordsOf(`${other.name} ${other.description}`))];
    return wordsOf(one.name).some((word) => own.has(word) && !others.has(word));
}
/** The share of all their terms that two descriptions have in common. */
function overlapOf(first, second) {
    const [a, b] = [termsOf(first), termsOf(second)];
    const shared = [...a].filter((term) => b.has(term)).length;
    return first === second ? 1 : shared / Math.max(1, a.size + b.size - shared);
}
/** Words of three letters or more, and pairs of Chinese characters, which has no spaces between its words. */
function termsOf(description) {
    const terms = new Set();
    for (const word of description.toLowerCase().match(/[a-z0-9\u00E0-\u052F]{3,}|[\u4E00-\u9FFF]+/g) ?? []) {
        if (word >= '\u4E00')
            for (let start = 0; start < word.length - 1; start++)
                terms.add(word.slice(start, start + 2));
        else if (!COMMON_WORDS.has(word))
            terms.add(word);
    }
    return terms;
}


/***/ })

};
