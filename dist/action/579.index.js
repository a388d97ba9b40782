export const id = 579;
export const ids = [579];
export const modules = {

/***/ 52941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A hash of plain data. A buffer counts by its own hash, since its JSON would be four times its size. */
function digestOf(data) {
    return sha256(JSON.stringify(data, function (key, value) {
        const original = this[key];
        return Buffer.isBuffer(original) ? sha256(original) : value;
    }));
}


/***/ }),

/***/ 11822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   If: () => (/* binding */ asPlaced),
/* harmony export */   MU: () => (/* binding */ OUTPUTS_FOLDER),
/* harmony export */   h$: () => (/* binding */ placeFiles)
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


/***/ }),

/***/ 16412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ markTools),
/* harmony export */   YL: () => (/* binding */ isBuiltInCall),
/* harmony export */   cW: () => (/* binding */ isCommandCall),
/* harmony export */   hP: () => (/* binding */ markCeiling),
/* harmony export */   zg: () => (/* binding */ markFiles)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85523);
/* harmony import */ var _suite_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71029);
/* harmony import */ var _work_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61632);
// Checks of what a run did and what it cost, rather than of what it wrote.




const MOST_NAMED = 8;
/** Suites written for other agents name the same tools differently. */
const TOOL_SYNONYMS = [
    ['runcommand', 'bash', 'shell', 'exec'],
    ['readfile', 'read'],
    ['writefile', 'write', 'edit'],
    ['listfiles', 'ls', 'glob'],
];
function markFiles({ files }, work) {
    const { outputs, skipped = [] } = work;
    const known = [...outputs, ...skipped.filter(({ file }) => file)];
    const passed = files.every((glob) => (0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .matching */ .wC)(known, glob).length > 0);
    if (!passed)
        (0,_work_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseUnread */ .CV)(skipped.filter(({ file }) => !file));
    const written = known.map(({ path }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path));
    return { passed, evidence: `The run wrote ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(written, MOST_NAMED) || 'no file'} in the outputs.` };
}
function markTools({ need, calls, renamedCalls }, work) {
    const toolCalls = toolCallsOf(work);
    const names = toolCalls.map(({ name }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name));
    const evidence = `The run called ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(names, MOST_NAMED) || 'no tool'}.`;
    const awaited = calls.map((call, index) => [call, renamedCalls?.[index] ?? call]);
    const fits = (use, forms = []) => forms.some((call) => isCall(use, call));
    const wasCalled = (forms) => toolCalls.some((use) => fits(use, forms));
    if (need !== 'in-order')
        return { passed: need === 'all' ? awaited.every(wasCalled) : !awaited.some(wasCalled), evidence };
    for (const use of toolCalls)
        if (fits(use, awaited[0]))
            awaited.shift();
    return { passed: awaited.length === 0, evidence };
}
function toolCallsOf({ toolCalls, hidesTools }) {
    if (hidesTools)
        throw new _work_js__WEBPACK_IMPORTED_MODULE_3__/* .Ungraded */ .pd('This agent does not print its tool calls, so a check of them cannot be graded.');
    return toolCalls;
}
/** Whether a call such as `run_command lint.py` names the tool that runs commands. */
function isCommandCall(call) {
    return toolOf(call) === toolOf('run_command');
}
function isBuiltInCall(call) {
    return TOOL_SYNONYMS.some(([name]) => name === toolOf(call));
}
function toolOf(call) {
    const name = (0,_suite_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(call.trim().split(' ', 1).join(''));
    return TOOL_SYNONYMS.find((names) => names.includes(name))?.[0] ?? name;
}
function isCall(use, call) {
    const needle = call.trim().split(' ').slice(1).join(' ');
    // The arguments are JSON, so the text is looked for as JSON spells it.
    return toolOf(use.name) === toolOf(call) && use.arguments.includes(JSON.stringify(needle).slice(1, -1));
}
function markCeiling({ measure, max }, work) {
    const used = {
        tokens: (0,_model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .totalTokens */ .RP)(work.usage),
        seconds: work.durationMs / 1000,
        'tool calls': work.hidesTools ? null : work.toolCalls.length,
    }[measure];
    if (used === null)
        throw new _work_js__WEBPACK_IMPORTED_MODULE_3__/* .Ungraded */ .pd('The endpoint reports no usage, so a ceiling on tokens cannot be checked.');
    return { passed: used <= max, evidence: `The run took ${Number(used.toFixed(1))} ${measure}.` };
}


/***/ }),

/***/ 61632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ describeSkipped),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   CV: () => (/* binding */ refuseUnread),
/* harmony export */   Ds: () => (/* binding */ unreadOf),
/* harmony export */   I_: () => (/* binding */ Unread),
/* harmony export */   pd: () => (/* binding */ Ungraded),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61544);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11822);





/** Grading could not be done, which says nothing about the work. */
class Ungraded extends Error {
    kind;
    constructor(reason, kind = 'error') {
        super(reason);
        this.kind = kind;
    }
}
/** A mark turns on work that was not read. Unlike other errors, this does not strike at random. */
class Unread extends Ungraded {
}
/** Such a file is meant to be text, even with a NUL byte in it. A check of text is about no other binary file. */
const TEXT_NAME = /\.(?:txt|md|[ct]sv|jsonl?|ya?ml|xml|html?|log)$/i;
/** The outputs that a name or a glob picks. One without a folder matches at any depth. */
function matching(outputs, glob) {
    const pattern = glob.replace(new RegExp(`^(\\./)?(${_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUTS_FOLDER */ .MU}/)?`), '').replace(/(^|\/)$/, '$1**');
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_4__(pattern.includes('/') ? pattern : `**/${pattern}`, { dot: true, nonegate: true });
    return outputs.filter(({ path }) => path === pattern || matches(path));
}
/** The text files that a check names, or else the final reply and every text file. */
function textsOf(work, file) {
    const files = (file === null ? work.outputs : matching(work.outputs, file)).flatMap(({ path, bytes }) => {
        const text = (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(bytes);
        return text === null ? [] : { place: `${_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUTS_FOLDER */ .MU}/${path}`, text };
    });
    return file === null ? [{ place: 'the reply', text: work.reply }, ...files] : files;
}
/** What `textsOf` should have given, and could not. Of text in an unknown encoding, only the ASCII can be read. */
function unreadOf(work, file, { isAscii }) {
    const { outputs, skipped = [] } = work;
    const undecoded = outputs.flatMap(({ path, bytes }) => {
        const { length: size } = bytes;
        if ((0,_common_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(bytes) === null)
            return [{ path, reason: 'has NUL bytes', file: { size, isBinary: true } }];
        const isLossy = !isAscii && (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .encodingOf */ .P$)(bytes) === 'not-utf8';
        return isLossy ? [{ path, reason: 'is not in UTF-8', file: { size, isBinary: false } }] : [];
    });
    const all = [...skipped, ...undecoded];
    const picked = file === null ? all : all.filter((one) => !one.file || matching([one], file).length > 0);
    return picked.filter((one) => !one.file?.isBinary || TEXT_NAME.test(one.path));
}
/** Call it where what was not read could change a mark. */
function refuseUnread(unread) {
    const [first] = unread;
    if (first)
        throw new Unread(`${describeSkipped(first)}, so a check could not be graded.`);
}
function describeSkipped({ path, reason }) {
    return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(_files_js__WEBPACK_IMPORTED_MODULE_3__/* .OUTPUTS_FOLDER */ .MU, path))} ${reason}`;
}


/***/ }),

/***/ 57174:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ LEFT_BY_BENCHMARK),
/* harmony export */   W: () => (/* binding */ takeSnapshot)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80888);
/* harmony import */ var _skill_scripts_classify_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96751);
/* harmony import */ var _skill_skill_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85431);
/* harmony import */ var _skill_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96354);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82581);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52941);








/** A file that an earlier benchmark left in a skill. Those quote every check. */
const LEFT_BY_BENCHMARK = /(^|\/)(skilldelta-out|iteration-\d+)\//;
/** The built-in agent is handed the body. An agent CLI reads the frontmatter too, and decides by it whether to go on. */
async function takeSnapshot(skill, answerKey, { agentCli }) {
    const own = [...skill.files.values()].map((file) => {
        const found = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(skill.tree, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(skill.path, file.path));
        return { file, source: found.kind === 'file' ? found : null };
    });
    const shown = own.filter(({ file, source }) => !givesAnswersAway(skill, file, source, answerKey));
    const copies = await Promise.all(shown.map(({ file, source }) => copyOf(skill, file, source)));
    const body = (0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .withStandIns */ .HX)(skill.entry.text)
        .split('\n')
        .slice(skill.frontmatter.bodyLine - 1)
        .join('\n')
        .trim();
    const entry = copies[shown.findIndex(({ file }) => file.path === skill.entry.path)];
    const others = shown.flatMap(({ file: { path, digest, executable } }, index) => {
        const content = copies[index]?.content;
        return path === skill.entry.path ? [] : [[path, content ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', content) : digest, executable ?? false]];
    });
    return {
        name: (0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOfSkill */ .M9)(skill),
        body,
        bodyTokens: (0,_skill_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .bodyTokens */ .f)(skill),
        files: copies.filter((copy) => copy !== null),
        leftOut: shown.filter((_, index) => copies[index] === null).map(({ file }) => file.path),
        digest: (0,_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .o)([agentCli ? entry?.content.toString() : body, others]),
    };
}
function givesAnswersAway(skill, file, source, answerKey) {
    if (file.path === skill.entry.path)
        return false;
    // A link counts both as what it is called and as what it leads to.
    const paths = [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(skill.path, file.path), ...(source ? [source.path] : [])];
    const isSpared = (path) => answerKey.spared?.has(path) ?? false;
    const isSuite = (path) => answerKey.suites.some((suite) => {
        const folder = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(suite);
        return (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(folder, skill.path) || isSpared(path) ? path === suite : (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(folder, path);
    });
    const inSkill = paths.filter((path) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .isWithin */ .UO)(skill.path, path)).map((path) => path.slice(skill.path.length));
    if (file.path === _skill_skill_js__WEBPACK_IMPORTED_MODULE_7__/* .REVIEW_SHEET */ .bD || paths.some(isSuite))
        return true;
    if (inSkill.some((path) => /^\/?evals\//.test(path) || LEFT_BY_BENCHMARK.test(path)))
        return true;
    // A suite may check with one of the skill's own tools. The arm needs that one to follow its instructions.
    const isChecker = paths.some((path) => answerKey.checkers.has(path) && !isSpared(path));
    return isChecker && !skill.documents.some(({ lines }) => lines.some((line) => line.includes((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(file.path))));
}
async function copyOf(skill, file, source) {
    if (!source || file.size > _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.fileBytes || file.unread === 'lfs')
        return null;
    const bytes = await skill.tree.read(source);
    // On Windows, git checks a script out with line ends that the repository lacks, and that no sandbox can run.
    const isScript = file.text !== null && (file.text.startsWith('#!') || (0,_skill_scripts_classify_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(file.path, file.text) === 'shell');
    const content = isScript && file.crlf === 'on-disk'
        ? Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
        : bytes;
    return (0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .withStandIns */ .HX)({ path: file.path, content, executable: file.executable ?? false });
}


/***/ }),

/***/ 15675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NW: () => (/* binding */ doubtAboutKeyword),
/* harmony export */   OW: () => (/* binding */ unknownTools),
/* harmony export */   uS: () => (/* binding */ duplicatesIn)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _grade_run_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16412);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71029);
/* harmony import */ var _typed_checks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85754);
// Mistakes that leave a suite readable, but with a check that can never pass or never fail, or a case that is hard to find.





const PREFIXES = ['re', 'any', 'none', 'contains'];
const LOOKS_LIKE_PATTERN = /\\[dsw][+*{]|\.[*+].|^\^\w|^\/.+\/i$/;
const BUILT_IN_TOOLS = ['list_files', 'read_file', 'write_file', 'run_command'];
const MOST_NAMED = 5;
/** For a string without a prefix that is searched for as it stands. */
function doubtAboutKeyword(text) {
    const meant = meantBy(text);
    return meant && `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(text)} is searched for as it stands. Did you mean ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(meant)}?`;
}
function meantBy(text) {
    const [, prefix = '', rest = ''] = /^([\w-]+)[:：=]\s*(.+)$/s.exec(text) ?? [];
    if (PREFIXES.includes((0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(prefix)))
        return `${(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .foldName */ .zN)(prefix)}:${rest}`;
    const type = (0,_typed_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .checkTypeNamed */ .k)((0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(prefix, (0,_typed_checks_js__WEBPACK_IMPORTED_MODULE_3__/* .checkTypeNames */ .d)(), prefix.length > 3 ? 1 : 0) ?? '');
    if (type)
        return `{ type: ${type.names[0] ?? ''}, ${type.needs}: ${rest} }`;
    return LOOKS_LIKE_PATTERN.test(text) ? `re:${text.replace(/^\/(.+)\/i$/, '(?i)$1')}` : null;
}
function duplicatesIn(cases) {
    return ['id', 'name'].flatMap((key) => {
        const shared = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(cases, (one) => one[key] ?? '')].filter(([value, all]) => value && all.length > 1);
        const values = shared.map(([value]) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(value));
        return values.length === 0 ? [] : `Cases share the ${key} ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(values, MOST_NAMED)}. Give each its own.`;
    });
}
/** An agent CLI has tools of its own, so with one only a near miss is in doubt. */
function unknownTools({ file, cases }, hasAgentCli) {
    const calls = cases.flatMap(({ checks }) => checks.flatMap(({ test }) => (test.kind === 'tools' ? test.calls : [])));
    const names = new Set(calls.filter((call) => !(0,_grade_run_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .isBuiltInCall */ .YL)(call)).map((call) => call.trim().replace(/ .*/s, '')));
    return [...names].flatMap((name) => {
        const meant = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(name, BUILT_IN_TOOLS, 2);
        if (meant === null && hasAgentCli)
            return [];
        const tools = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(BUILT_IN_TOOLS.map((tool) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(tool)));
        const advice = meant ? `Did you mean ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(meant)}?` : `It has ${tools}, as in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('run_command lint.py')}.`;
        const problem = hasAgentCli
            ? `The agent may have no tool ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)}.`
            : `The agent has no tool ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)}, so no run calls it.`;
        return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file)}: ${problem} ${advice}`;
    });
}


/***/ }),

/***/ 71029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ Fields),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   bg: () => (/* binding */ FieldError),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   q0: () => (/* binding */ describe),
/* harmony export */   zN: () => (/* binding */ foldName)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);


/** A fault in one field. The reader of the suite adds the file and the case. */
class FieldError extends Error {
    constructor(field, problem) {
        super(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(field)} ${problem}.`);
    }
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
    throw new FieldError(field, `must be text, but is ${describe(value)}`);
}
function describe(value) {
    if (value === null || value === undefined)
        return 'empty';
    if (Array.isArray(value))
        return 'a list';
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u)(value) ? 'a mapping' : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(JSON.stringify(value));
}
/** Reads a mapping whose keys go by several names, and remembers which keys were never asked for. */
class Fields {
    mapping;
    field;
    asked = new Set();
    constructor(mapping, 
    /** The mapping's own place in its case; empty for the case itself. */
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
        throw new FieldError(found.field, `must be a number from 0 up, but is ${describe(found.value)}`);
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
        throw new FieldError(found.field, `must be true or false, but is ${describe(found.value)}`);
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
/** The items of a list, or a lone value as the only item. */
function itemsOf(found) {
    if (!found)
        return [];
    if (!Array.isArray(found.value))
        return [found];
    return found.value.map((value, index) => ({ field: `${found.field}[${index}]`, value }));
}


/***/ }),

/***/ 67268:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42463);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52210);


const OPTIONS = { strict: false, validateFormats: false, logger: false };
const compiled = new WeakMap();
/** Throws if the schema is not valid. Nothing is fetched, so a `$ref` must stay within the schema. */
function validatorOf(schema) {
    const { $schema: dialect, ...rest } = schema;
    const isDraft = typeof dialect === 'string' && dialect.includes('draft-0');
    const validate = compiled.get(schema) ?? (isDraft ? new ajv__WEBPACK_IMPORTED_MODULE_0__.Ajv(OPTIONS) : new ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_1__.Ajv2020(OPTIONS)).compile({ ...rest, $async: false });
    compiled.set(schema, validate);
    return validate;
}


/***/ }),

/***/ 19323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ loadSuite)
});

// EXTERNAL MODULE: ./build/common/secrets/mask.js
var mask = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/skill/find-suite.js
var find_suite = __webpack_require__(86602);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/bench/digest.js
var digest = __webpack_require__(52941);
// EXTERNAL MODULE: ./build/bench/suite/fields.js
var fields = __webpack_require__(71029);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/bench/files.js
var bench_files = __webpack_require__(11822);
;// CONCATENATED MODULE: ./build/bench/suite/inputs.js
// Finds the files of the repository that a case names: its inputs, and the checker of a `command` check.








const WORD_BREAK = /[\s"'=;&|<>()]+/;
const SCRIPT_PATH = /^[\w.][\w./-]*\.(py|sh|bash|[cm]?[jt]s|rb|pl)$/;
class CaseFiles {
    tree;
    skillPath;
    suiteFile;
    /** Cases share fixtures, so each is read and held once. */
    contentOf = (0,collections/* memoize */.Bj)((path) => (0,tree_tree/* readBytes */.io)(this.tree, (0,tree_tree/* resolvePath */.o1)(this.tree, path)));
    constructor(tree, skillPath, suiteFile) {
        this.tree = tree;
        this.skillPath = skillPath;
        this.suiteFile = suiteFile;
    }
    /** The files that the case's commands name. */
    checkers({ checks, files }) {
        const words = checks.flatMap(({ test }) => (test.kind === 'command' ? test.command.split(WORD_BREAK) : []));
        return [...new Set(words)].flatMap((word) => {
            const path = external_node_path_.posix.normalize(word);
            if (path.startsWith('/') || path.startsWith(`${bench_files/* OUTPUTS_FOLDER */.MU}/`))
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
        const isHidden = (file) => [entry, this.suiteFile].includes(file.path) || isChecker(file);
        const found = files.flatMap(({ path: written, content }, index) => {
            if (content !== null)
                return [];
            const refusal = (problem) => new fields/* FieldError */.bg(`files[${index}]`, `is ${(0,common_text/* code */.aY)(written)}, which ${problem}`);
            const source = this.locate(written);
            if (!source)
                throw refusal(`is not in ${WHERE_TO_LOOK}`);
            if (source.path === this.suiteFile)
                throw refusal('would show the agent its checks');
            if (source.path === entry || source.path === this.skillPath)
                throw refusal('would give every arm the same skill');
            const path = written.replace(/^(\.\.?(\/|$))+/, '');
            if (source.kind === 'file')
                return [{ path, file: source }];
            return this.below(source.path, path).filter(({ file }) => !isHidden(file));
        });
        const inline = files.flatMap(({ path, content }) => (content === null ? [] : { path, content, executable: false }));
        const inputs = (0,collections/* uniqueBy */.pD)([...inline, ...(await this.read(found, 'files'))], ({ path }) => path);
        refuseClashes(inputs);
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
        for (const root of [this.skillPath, (0,tree_tree/* parentOf */.gN)(this.suiteFile), '']) {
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
const WHERE_TO_LOOK = "the skill, the suite's folder or the repository's root";
function refuseClashes(inputs) {
    const paths = new Set(inputs.map(({ path }) => path));
    const folders = new Set([bench_files/* OUTPUTS_FOLDER */.MU]);
    for (const path of paths)
        for (let up = (0,tree_tree/* parentOf */.gN)(path); up !== ''; up = (0,tree_tree/* parentOf */.gN)(up))
            folders.add(up);
    const clash = [...paths].find((path) => folders.has(path));
    if (clash !== undefined)
        throw new fields/* FieldError */.bg('files', `puts a file at ${(0,common_text/* code */.aY)(clash)}, where a folder must be`);
}

// EXTERNAL MODULE: ./build/bench/suite/parse.js + 3 modules
var parse = __webpack_require__(61912);
;// CONCATENATED MODULE: ./build/bench/suite/load.js







/** Reads a skill's suite with the files that it names. Null if it has none. Throws a `UsageError` if it is malformed. */
async function loadSuite(tree, skillPath, patterns) {
    const file = (0,find_suite/* findSuite */.g)(tree, skillPath, patterns);
    const text = file === null ? null : await (0,tree_tree/* readText */.yR)(tree, file);
    if (file === null || text === null)
        return null;
    const { cases: written, warnings } = (0,parse/* parseSuite */.El)(file, text);
    const files = new CaseFiles(tree, skillPath, file);
    const checkers = await forEveryCase(file, written, (one) => files.checkers(one));
    const answerKey = new Set([file, ...checkers.flat().map((checker) => checker.file.path)]);
    const loaded = await forEveryCase(file, written, (one) => withFiles(one, files, answerKey));
    // Only now, since an input of the last case may show that a value in the first prompt is a secret.
    return { file, cases: (0,mask/* withStandIns */.HX)(loaded).map(toCase), answerKey, warnings };
}
async function withFiles(written, files, answerKey) {
    const { id, name, prompt, turns, user, expectedOutput, checks, needsCommands } = written;
    const inputs = await files.inputs(written, answerKey);
    const checkers = files.checkers(written);
    const checkerFiles = await files.read(files.withNeighbours(checkers), 'command');
    const checkerCount = checkers.length;
    return { id, name, prompt, turns, user, expectedOutput, checks, needsCommands, inputs, checkerFiles, checkerCount };
}
function toCase({ checkerCount, ...loaded }) {
    const { prompt, turns, user, expectedOutput, checks, inputs, checkerFiles } = loaded;
    const contents = [...inputs, ...checkerFiles.slice(0, checkerCount)].map(({ path, content }) => [path, content]);
    return {
        ...loaded,
        digest: (0,digest/* digestOf */.o)([prompt, turns, user, expectedOutput, checks.map(({ test }) => test), contents]),
    };
}
/** Goes on past a faulty case, so that one error lists them all. */
async function forEveryCase(file, cases, step) {
    const results = [];
    const problems = [];
    for (const written of cases) {
        try {
            results.push(await step(written));
        }
        catch (error) {
            if (!(error instanceof fields/* FieldError */.bg))
                throw error;
            problems.push((0,parse/* inCase */.M4)(file, written.id, error));
        }
    }
    if (problems.length > 0)
        throw new parse/* SuiteError */.$K(problems);
    return results;
}


/***/ }),

/***/ 61912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $K: () => (/* binding */ SuiteError),
  M4: () => (/* binding */ inCase),
  Tp: () => (/* binding */ parseDocument),
  El: () => (/* binding */ parseSuite)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/common/yaml.js
var common_yaml = __webpack_require__(15333);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/bench/suite/describe.js
const QUANTIFIERS = { all: '', any: 'one of ', none: 'none of ' };
/** What reports call a typed check that has no description of its own. */
function describeTest(test) {
    const subject = ('file' in test ? test.file : null) ?? 'The output';
    switch (test.kind) {
        case 'keywords':
            return `${subject} contains ${QUANTIFIERS[test.need]}${quoteAll(test.words)}`;
        case 'regex':
            return `${subject} matches ${QUANTIFIERS[test.need]}${test.patterns.map(({ source }) => `/${source}/`).join(', ')}`;
        case 'file-exists':
            return `Writes ${test.files.join(', ')}`;
        case 'json':
            return `${subject} is ${test.schema ? 'JSON that fits the schema' : 'valid JSON'}`;
        case 'sections':
            return `${subject} has the section ${quoteAll(test.titles)}`;
        case 'words':
            if (test.max === null)
                return `${subject} has at least ${test.min ?? 0} words`;
            return `${subject} has ${test.min === null ? 'at most' : `${test.min} to`} ${test.max} words`;
        case 'tools':
            if (test.need === 'none')
                return `Never calls ${test.calls.join(' or ')}`;
            return `Calls ${test.calls.join(test.need === 'in-order' ? ', then ' : ' and ')}`;
        case 'ceiling':
            return `Takes at most ${test.max} ${test.measure}`;
        case 'command':
            return `Passes ${test.command}`;
        case 'statement':
            return test.statement;
        case 'rubric':
            return test.criteria.split('\n', 1).join('');
    }
}
function quoteAll(texts) {
    return texts.map((text) => `"${text}"`).join(', ');
}

// EXTERNAL MODULE: ./build/bench/suite/doubts.js
var doubts = __webpack_require__(15675);
// EXTERNAL MODULE: ./build/bench/suite/fields.js
var suite_fields = __webpack_require__(71029);
// EXTERNAL MODULE: ./build/bench/suite/patterns.js
var patterns = __webpack_require__(2575);
// EXTERNAL MODULE: ./build/bench/suite/suite.js
var suite = __webpack_require__(21838);
// EXTERNAL MODULE: ./build/bench/suite/typed-checks.js
var typed_checks = __webpack_require__(85754);
;// CONCATENATED MODULE: ./build/bench/suite/checks.js








const PREFIXED = /^(re|any|none|contains):(.*)$/s;
/** Types that may stand before a colon in a string. The others, such as `section`, could start a keyword or a sentence. */
const TYPE_PREFIXED = /^([a-z_-]*(?:regex|contains|exists|called|order)[a-z_-]*):(.*)$/s;
const SINGLE_ASCII_WORD = /^[!-~]+$/;
const KEYWORD_SEPARATOR = /[,，、]/;
const DESCRIPTIONS = ['text', 'check', 'assertion', 'description'];
/** Reads one item of a list of checks. Null, with a warning, for a type that cannot be graded. */
function readCheck({ field, value }, reading) {
    if (!(0,json/* isRecord */.u)(value))
        return shortCheck((0,suite_fields/* asText */.e1)(value, field), field, reading);
    // In YAML, `- any: a, b` is a mapping, though its author meant the string.
    const [only, ...others] = Object.entries(value);
    if (only && others.length === 0 && PREFIXED.test(`${only[0]}:`)) {
        const [prefix, rest] = only;
        const isKeywordList = Array.isArray(rest) && prefix !== 're';
        if (!isKeywordList)
            return shortCheck(`${prefix}:${(0,suite_fields/* asText */.e1)(rest, `${field}.${prefix}`)}`, field, reading);
        const match = prefix === 'contains' ? 'all' : prefix;
        return readCheck({ field, value: { type: 'contains', match, values: rest } }, reading);
    }
    const isTypeAlone = only && others.length === 0 && /^[a-z_-]+$/.test(only[0]) && (0,typed_checks/* checkTypeNamed */.k)(only[0]);
    const fields = new suite_fields/* Fields */.C8(isTypeAlone ? typed(only[0], only[1]) : value, field);
    const check = longCheck(fields, reading);
    fields.all('id', 'name');
    if (check)
        reading.ignoreKeys(fields.unread());
    return check;
}
/** Turns a check under `must_not_have` round. */
function forbid({ category, text, test }, field) {
    const check = { category, text: `Does not have: ${text}` };
    if (test.kind === 'statement') {
        return { ...check, test: { ...test, statement: `The work does not have or do this: ${test.statement}` } };
    }
    const isText = test.kind === 'keywords' || test.kind === 'regex';
    if (isText && test.need !== 'none')
        return { ...check, test: { ...test, need: 'none' } };
    throw new suite_fields/* FieldError */.bg(field, 'can only be a keyword, a pattern or a statement. Move it to `expectations`');
}
/** The long form of `TYPE: VALUE`. */
function typed(type, given) {
    const needs = (0,typed_checks/* checkTypeNamed */.k)(type)?.needs ?? 'value';
    if ((0,json/* isRecord */.u)(given) && needs !== 'schema')
        return { ...given, type };
    if (typeof given === 'boolean')
        return { type };
    const isList = typeof given === 'string' && ['containsany', 'containsall', 'toolorder'].includes((0,suite_fields/* foldName */.zN)(type));
    return { type, [needs]: isList ? given.split(KEYWORD_SEPARATOR).map((part) => part.trim()) : given };
}
function shortCheck(written, field, reading) {
    const text = written.trim();
    if (text === '')
        throw new suite_fields/* FieldError */.bg(field, 'is empty');
    return { text, category: null, test: shortTest(text, field, reading) };
}
function shortTest(text, field, reading) {
    const keywords = (need, written) => {
        const words = written.map((word) => word.trim()).filter((word) => word !== '');
        if (words.length === 0)
            throw new suite_fields/* FieldError */.bg(field, 'names no keyword');
        return { kind: 'keywords', need, words, caseSensitive: false, file: null };
    };
    const [, prefix, rest = ''] = PREFIXED.exec(text) ?? [];
    if (prefix === 're') {
        return { kind: 'regex', need: 'all', patterns: [(0,patterns/* readPattern */.Z)(rest.trim(), field, false)], file: null };
    }
    if (prefix === 'any' || prefix === 'none')
        return keywords(prefix, rest.split(KEYWORD_SEPARATOR));
    if (prefix === 'contains')
        return keywords('all', [rest]);
    const [, typeName = '', given = ''] = TYPE_PREFIXED.exec(text) ?? [];
    const test = (0,typed_checks/* checkTypeNamed */.k)(typeName)?.read(new suite_fields/* Fields */.C8(typed(typeName, given.trim()), field));
    if (test?.kind === 'keywords' && test.need === 'none' && KEYWORD_SEPARATOR.test(given)) {
        reading.warn(`${(0,common_text/* code */.aY)(text)} forbids one text, commas included. Did you mean ${(0,common_text/* code */.aY)(`none:${given.trim()}`)}?`);
    }
    if (test)
        return test;
    if (reading.plain !== 'keyword' && !SINGLE_ASCII_WORD.test(text))
        return { kind: 'statement', statement: text };
    const doubt = (0,doubts/* doubtAboutKeyword */.NW)(text);
    if (doubt)
        reading.warn(doubt);
    return keywords('all', [text]);
}
function longCheck(fields, reading) {
    const typeName = fields.text('type') ?? (fields.first('command') ? 'command' : null);
    const labels = [fields.text('category'), typeName].map((label) => (0,suite_fields/* foldName */.zN)(label ?? ''));
    const category = suite/* CATEGORIES */.R.find((name) => labels.includes(name)) ?? null;
    const type = typeName === null ? undefined : (0,typed_checks/* checkTypeNamed */.k)(typeName);
    const test = type?.read(fields) ?? null;
    const description = fields.text(...DESCRIPTIONS);
    if (test) {
        const isTheKeyword = test.kind === 'keywords' && description === test.words[0];
        return { text: (isTheKeyword ? null : description) ?? fields.text('name') ?? describeTest(test), category, test };
    }
    if (typeName === null || (0,suite_fields/* foldName */.zN)(typeName) === category) {
        const text = description ?? fields.text('name');
        if (text !== null)
            return { ...shortCheck(text, fields.field, reading), category };
        const advice = 'In YAML, put quotes around a check that holds a colon';
        throw new suite_fields/* FieldError */.bg(fields.field, `has neither ${(0,common_text/* code */.aY)('text')} nor ${(0,common_text/* code */.aY)('type')}. ${advice}`);
    }
    if (type && description === null)
        throw new suite_fields/* FieldError */.bg(fields.child(type.needs), 'is missing');
    const meant = type ? null : (0,common_text/* nearest */.pA)(typeName, (0,typed_checks/* checkTypeNames */.d)(), 2);
    const problem = type ? `has no ${(0,common_text/* code */.aY)(type.needs)}` : 'is unknown';
    const outcome = description === null ? 'is ignored' : 'goes to the judge by its description';
    const advice = meant === null ? '' : ` Did you mean ${(0,common_text/* code */.aY)(meant)}?`;
    reading.warn(`The check type ${(0,common_text/* code */.aY)(typeName)} ${problem}, so such a check ${outcome}.${advice}`);
    if (description === null)
        return null;
    return { text: description, category, test: { kind: 'statement', statement: description } };
}

;// CONCATENATED MODULE: ./build/bench/suite/cases.js






const PROMPT_KEYS = ['prompt', 'question', 'input', 'user_request', 'query', 'task'];
const CHECK_KEYS = ['expectations', 'assertions', 'checks', 'expected_behavior', 'expected_behaviour', 'must_have'];
/** Keys whose misspelling would change what a case tests. */
const CASE_KEYS = [...PROMPT_KEYS, ...CHECK_KEYS, 'must_not_have', 'expected_output', 'files', 'turns', 'user'];
function readCase(fields, id, reading) {
    const opening = fields.text(...PROMPT_KEYS);
    const scripted = (0,suite_fields/* itemsOf */.S3)(fields.first('turns')).map(readTurn);
    // A suite may give the opening message both as the prompt and as the first turn.
    const [prompt, ...turns] = opening === null || opening === scripted[0] ? scripted : [opening, ...scripted];
    if (prompt === undefined)
        throw new suite_fields/* FieldError */.bg('prompt', 'is missing or empty');
    const user = readPersona(fields.first('user'), reading);
    if (user && turns.length > 0)
        throw new suite_fields/* FieldError */.bg('user', `cannot stand beside ${(0,common_text/* code */.aY)('turns')}. Keep one of them`);
    const expectedOutput = readExpectedOutput(fields.first('expected_output'));
    return {
        id,
        name: fields.text('name', 'eval_name', 'title'),
        prompt,
        turns,
        user,
        expectedOutput,
        files: (0,suite_fields/* itemsOf */.S3)(fields.first('files', 'input_files')).map(readFile),
        checks: readChecks(fields, expectedOutput, reading),
        needsCommands: fields.flag('needs_commands'),
    };
}
function readExpectedOutput(found) {
    if (!found)
        return null;
    return typeof found.value === 'string' ? found.value : JSON.stringify(found.value);
}
function readChecks(fields, expectedOutput, reading) {
    const required = fields.all(...CHECK_KEYS).flatMap(suite_fields/* itemsOf */.S3);
    const forbidden = fields.all('must_not_have').flatMap(suite_fields/* itemsOf */.S3);
    if (required.length + forbidden.length > limits/* LIMITS */.b.caseChecks) {
        throw new suite_fields/* FieldError */.bg('expectations', `is over the limit of ${(0,common_text/* plural */.LS)(limits/* LIMITS */.b.caseChecks, 'check')}`);
    }
    const checks = [
        ...required.flatMap((item) => readCheck(item, reading) ?? []),
        ...forbidden.flatMap((item) => {
            const check = readCheck(item, reading);
            return check ? forbid(check, item.field) : [];
        }),
    ];
    if (checks.length > 0)
        return checks;
    if (expectedOutput === null) {
        throw new suite_fields/* FieldError */.bg('expectations', `has no check that can be graded, and there is no ${(0,common_text/* code */.aY)('expected_output')}`);
    }
    const statement = `The result agrees with this description: ${expectedOutput}`;
    return [{ text: expectedOutput, category: 'outcome', test: { kind: 'statement', statement } }];
}
function readTurn({ field, value }) {
    const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(value) ? value : { content: (0,suite_fields/* asText */.e1)(value, field) }, field);
    if ((fields.text('role') ?? 'user').toLowerCase() !== 'user') {
        throw new suite_fields/* FieldError */.bg(fields.child('role'), `must be ${(0,common_text/* code */.aY)('user')}, since the agent writes its own replies`);
    }
    const text = fields.text('content', 'user', 'prompt', 'text');
    if (text === null)
        throw new suite_fields/* FieldError */.bg(field, 'is empty');
    return text;
}
function readPersona(found, reading) {
    if (!found)
        return null;
    const { field, value } = found;
    const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(value) ? value : { persona: (0,suite_fields/* asText */.e1)(value, field) }, field);
    const description = fields.text('persona', 'description');
    const facts = (0,suite_fields/* itemsOf */.S3)(fields.first('facts')).flatMap((fact) => (0,json/* isRecord */.u)(fact.value)
        ? Object.entries(fact.value).map(([key, known]) => `${key}: ${(0,suite_fields/* asText */.e1)(known, `${fact.field}.${key}`)}`)
        : (0,suite_fields/* asText */.e1)(fact.value, fact.field));
    if (description === null && facts.length === 0)
        throw new suite_fields/* FieldError */.bg(fields.child('persona'), 'is missing');
    const mostTurns = fields.number('max_turns') ?? undefined;
    reading.ignoreKeys(fields.unread());
    return { description: description ?? 'The person who made the request.', facts, mostTurns };
}
function readFile({ field, value }) {
    const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(value) ? value : { path: (0,suite_fields/* asText */.e1)(value, field) }, field);
    const written = fields.text('path', 'name');
    if (written === null)
        throw new suite_fields/* FieldError */.bg(fields.child('path'), 'is missing');
    const path = external_node_path_.posix.normalize(written.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
    // An empty file is a fair input, so `content` is read as it stands.
    const content = (0,json/* isRecord */.u)(value) && 'content' in value ? (0,suite_fields/* asText */.e1)(value.content ?? '', fields.child('content')) : null;
    const climbs = path === '.' || path.split('/').includes('..');
    if (/^(\/|[a-z]:\/)|\0/i.test(path) || (content !== null && climbs)) {
        throw new suite_fields/* FieldError */.bg(field, `is ${(0,common_text/* code */.aY)(written)}, which is outside the workspace. Use a relative path`);
    }
    return { path, content };
}

;// CONCATENATED MODULE: ./build/bench/suite/parse.js









const LIST_KEYS = ['evals', 'cases', 'test_cases', 'scenarios', 'tests'];
const DESCRIPTIVE_KEYS = ['skill_name', 'skill', 'name', 'description', 'version', '$schema'];
const MOST_SHOWN = 10;
/** What a line that cannot be parsed often has. The parser's own message names none of these. */
const USUAL_CAUSES = [
    { sign: /^\s*```/, cause: 'it has a Markdown fence. Remove that line' },
    { sign: /^\s*\/[/*]/, cause: 'it has a comment that the format does not allow. Remove it' },
    { sign: /^[^"']*\u00A0/, cause: 'it has a no-break space. Type a plain space' },
];
/** A suite that cannot be run. Its message names the file, the case and the field. */
class SuiteError extends errors/* UsageError */.eb {
    constructor(problems) {
        const more = problems.length > MOST_SHOWN ? [`There are ${problems.length - MOST_SHOWN} more.`] : [];
        super([...problems.slice(0, MOST_SHOWN), ...more].join('\n'));
    }
}
function inCase(file, id, error) {
    return `${(0,common_text/* code */.aY)(file)}, case ${(0,common_text/* code */.aY)(id)}: ${error.message}`;
}
/** Reads a suite in JSON or YAML. Throws a `SuiteError` that lists each faulty case. */
function parseSuite(file, text) {
    const warnings = new Set();
    const ignored = new Set();
    const { items, plain, unread } = readTopLevel(file, parseDocument(file, text));
    const reading = {
        plain,
        warn: (message) => warnings.add(`${(0,common_text/* code */.aY)(file)}: ${message}`),
        ignoreKeys: (keys) => keys.forEach((key) => ignored.add(key)),
    };
    reading.ignoreKeys(unread);
    const problems = [];
    const cases = [];
    items.forEach((item, index) => {
        const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(item) ? item : {});
        let id = String(index + 1);
        try {
            if (!(0,json/* isRecord */.u)(item))
                throw new suite_fields/* FieldError */.bg('prompt', `is missing, as the case is ${(0,suite_fields/* describe */.q0)(item)}`);
            id = fields.text('id', 'eval_id')?.trim() ?? id;
            cases.push(readCase(fields, id, reading));
            fields.all('description');
            reading.ignoreKeys(fields.unread());
        }
        catch (error) {
            if (!(error instanceof suite_fields/* FieldError */.bg))
                throw error;
            problems.push(inCase(file, id, error) + misspellings(fields.unread()));
        }
    });
    if (problems.length > 0)
        throw new SuiteError(problems);
    (0,doubts/* duplicatesIn */.uS)(cases).forEach((message) => reading.warn(message));
    if (ignored.size > 0) {
        const keys = [...ignored].map((key) => (0,common_text/* code */.aY)(key));
        reading.warn(`Ignored the ${keys.length > 1 ? 'keys' : 'key'} ${(0,common_text/* listOf */.c3)(keys, MOST_SHOWN)}.${misspellings(ignored)}`);
    }
    return { cases, warnings: [...warnings] };
}
function misspellings(keys) {
    for (const key of keys) {
        const meant = (0,common_text/* nearest */.pA)(key, CASE_KEYS, key.length > 6 ? 2 : 1);
        if (meant !== null && (0,suite_fields/* foldName */.zN)(meant) !== (0,suite_fields/* foldName */.zN)(key))
            return ` Is ${(0,common_text/* code */.aY)(key)} meant to be ${(0,common_text/* code */.aY)(meant)}?`;
    }
    return '';
}
function parseDocument(file, text) {
    if (text.includes('\0') || text.includes('\uFFFD')) {
        throw new SuiteError([`${(0,common_text/* code */.aY)(file)} is not UTF-8 text. Save it as UTF-8.`]);
    }
    const isJson = file.toLowerCase().endsWith('.json');
    const unreadable = (line, reason) => new SuiteError([`${(0,common_text/* code */.aY)(`${file}:${line}`)} cannot be read as ${isJson ? 'JSON' : 'YAML'}: ${reason}.`]);
    const yaml = (0,common_yaml/* parseYaml */.h)(text);
    if (yaml.problem) {
        const { line, message } = yaml.problem;
        const source = text.split('\n')[line - 1] ?? '';
        throw unreadable(line, USUAL_CAUSES.find(({ sign }) => sign.test(source))?.cause ?? message);
    }
    (0,dist/* visit */.YR)(yaml.document, (_, node) => {
        if (!(0,dist/* isScalar */.jn)(node) || node.type !== 'PLAIN')
            return;
        // YAML would take a `//` comment in JSON for part of the next key or check.
        if (isJson && typeof node.value === 'string') {
            throw unreadable(yaml.lineAt(node.range?.[0] ?? 0), `${(0,common_text/* code */.aY)(node.value, 40)} is not in double quotes`);
        }
        // The keyword `3.10` is not 3.1, and the id `007` is not 7.
        if (!isJson && typeof node.value === 'number' && /^0\d|\.\d*0$/.test(node.source ?? ''))
            node.value = node.source;
    });
    return yaml.document.toJS({ maxAliasCount: limits/* LIMITS */.b.yamlAliases });
}
function readTopLevel(file, value) {
    const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(value) ? value : { evals: value });
    try {
        const list = fields.first(...LIST_KEYS) ?? { field: 'evals', value: null };
        if (!Array.isArray(list.value)) {
            throw new suite_fields/* FieldError */.bg(list.field, `must be a list of cases, but is ${(0,suite_fields/* describe */.q0)(list.value)}`);
        }
        if (list.value.length === 0)
            throw new suite_fields/* FieldError */.bg(list.field, 'has no case');
        if (list.value.length > limits/* LIMITS */.b.suiteCases) {
            throw new suite_fields/* FieldError */.bg(list.field, `is over the limit of ${(0,common_text/* plural */.LS)(limits/* LIMITS */.b.suiteCases, 'case')}`);
        }
        const plain = fields.choice('plain', ['statement', 'keyword']) ?? 'statement';
        fields.all(...DESCRIPTIVE_KEYS);
        return { items: list.value, plain, unread: fields.unread() };
    }
    catch (error) {
        throw error instanceof suite_fields/* FieldError */.bg ? new SuiteError([`${(0,common_text/* code */.aY)(file)}: ${error.message}`]) : error;
    }
}


/***/ }),

/***/ 2575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readPattern)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71029);


const LEADING_FLAGS = /^\(\?([ims]+)\)/;
const ESCAPE_OR_PYTHON_GROUP = /\\.|\(\?P</gs;
const PYTHON_SPELLINGS = new Map([
    ['\\A', '(?<![^])'],
    ['\\Z', '(?![^])'],
    ['(?P<', '(?<'],
]);
/** Reads a regular expression. Most suites were written for Python, so its flags, anchors and groups are taken too. */
function readPattern(written, field, ignoreCase) {
    if (written.includes('\b')) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(field, 'holds a backspace. Between double quotes, write a word boundary as `\\\\b`');
    }
    const source = written
        .replace(LEADING_FLAGS, '')
        .replace(ESCAPE_OR_PYTHON_GROUP, (part) => PYTHON_SPELLINGS.get(part) ?? part);
    if (source === '')
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(field, 'has an empty pattern');
    // Unicode mode refuses harmless escapes such as `\-`, so only patterns that need it get it.
    const needsUnicode = /\\[pPu]\{|[\u{10000}-\u{10FFFF}]/u.test(source);
    const wanted = `m${LEADING_FLAGS.exec(written)?.[1] ?? ''}${ignoreCase ? 'i' : ''}${needsUnicode ? 'u' : ''}`;
    try {
        const { flags } = new RegExp(source, [...new Set(wanted)].join(''));
        return { source, flags };
    }
    catch (error) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(field, `is not a regular expression: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split(': ').at(-1) ?? ''}`);
    }
}


/***/ }),

/***/ 21838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ CATEGORIES),
/* harmony export */   s: () => (/* binding */ isJudged)
/* harmony export */ });
const CATEGORIES = ['outcome', 'process', 'style', 'efficiency'];
function isJudged(test) {
    return test.kind === 'statement' || test.kind === 'rubric';
}


/***/ }),

/***/ 85754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ checkTypeNames),
/* harmony export */   k: () => (/* binding */ checkTypeNamed)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11822);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71029);
/* harmony import */ var _json_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67268);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2575);








const TOP_GRADE = 4;
const DEFAULT_PASSING_GRADE = 3;
const VALUES = ['value', 'values', 'pattern', 'patterns', 'expected'];
const ABOVE_OUTPUTS = new RegExp(`^(/?workspace)?/(?=${_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUTS_FOLDER */ .MU}/)`);
/** Checks see the outputs alone, so a path to anywhere else could match nothing. */
function outputPath(written, fields) {
    const path = written
        .trim()
        .replace(/\\(?=[\p{L}\p{N}])/gu, '/')
        .replace(ABOVE_OUTPUTS, '');
    if (!/^(~?\/|[a-z]:\/)|(^|\/)\.\.\//i.test(path))
        return path;
    const advice = `Have the agent save it there, and write ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}`;
    throw new _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldError */ .bg(fields.child('path'), `is ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(written)}, but checks read only ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${_files_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTPUTS_FOLDER */ .MU}/`)}. ${advice}`);
}
function sourceOf(fields, ...otherKeys) {
    const written = fields.text('path', 'file', ...otherKeys);
    return written === null ? null : outputPath(written, fields);
}
function needOf(fields, usual) {
    const need = fields.choice('match', ['all', 'any', 'none']) ?? usual;
    if (!fields.flag('negate'))
        return need;
    return need === 'none' ? 'any' : 'none';
}
function keywords(usual) {
    return (fields) => {
        const words = fields.texts(...VALUES, 'keywords', 'text');
        if (words.length === 0)
            return null;
        const caseSensitive = fields.flag('case_sensitive') ?? false;
        return { kind: 'keywords', need: needOf(fields, usual), words, caseSensitive, file: sourceOf(fields) };
    };
}
function regex(usual) {
    return (fields) => {
        const ignoreCase = fields.flag('case_sensitive') === false;
        const patterns = fields
            .texts(...VALUES, 'regex')
            .map((pattern) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .readPattern */ .Z)(pattern, fields.child('pattern'), ignoreCase));
        if (patterns.length === 0)
            return null;
        return { kind: 'regex', need: needOf(fields, usual), patterns, file: sourceOf(fields) };
    };
}
function tools(need) {
    return (fields) => {
        const calls = fields.texts('value', 'values', 'tool', 'tools');
        return calls.length === 0 ? null : { kind: 'tools', need, calls };
    };
}
function ceiling(measure) {
    return (fields) => {
        const max = fields.number('value', 'max', 'limit');
        return max === null ? null : { kind: 'ceiling', measure, max };
    };
}
function fileExists(fields) {
    const files = fields.texts('path', 'paths', 'file', ...VALUES).map((written) => outputPath(written, fields));
    return files.length === 0 ? null : { kind: 'file-exists', files };
}
function jsonSchema(fields) {
    const found = fields.first('schema', 'value');
    if (!found)
        return null;
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u)(found.value))
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldError */ .bg(found.field, `must be a mapping, but is ${(0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .describe */ .q0)(found.value)}`);
    try {
        (0,_json_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .validatorOf */ .q)(found.value);
    }
    catch (error) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldError */ .bg(found.field, `is not a JSON Schema: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error))}`);
    }
    return { kind: 'json', schema: found.value, file: sourceOf(fields) };
}
function validJson(fields) {
    return { kind: 'json', schema: null, file: sourceOf(fields, 'value') };
}
function sections(fields) {
    const titles = fields.texts('value', 'values', 'section', 'sections', 'heading');
    return titles.length === 0 ? null : { kind: 'sections', titles, file: sourceOf(fields) };
}
function wordCount(fields) {
    const [min, max] = [fields.number('min'), fields.number('max')];
    if (min !== null && max !== null && min > max)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldError */ .bg(fields.child('min'), 'is above `max`');
    return min === null && max === null ? null : { kind: 'words', min, max, file: sourceOf(fields) };
}
function command(fields) {
    const line = fields.text('command', 'run', 'value');
    return line === null ? null : { kind: 'command', command: line };
}
function statement(fields) {
    const text = fields.text('value', 'text', 'check', 'description');
    return text === null ? null : { kind: 'statement', statement: text };
}
function rubric(fields) {
    const subject = fields.text('value', 'criteria', 'text', 'description');
    if (subject === null)
        return null;
    const passAt = fields.number('pass_at') ?? DEFAULT_PASSING_GRADE;
    if (passAt < 1 || passAt > TOP_GRADE)
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldError */ .bg(fields.child('pass_at'), `must be from 1 to ${TOP_GRADE}`);
    const levels = fields.first('levels');
    if (!levels)
        return { kind: 'rubric', criteria: subject, passAt };
    const scale = typeof levels.value === 'object' ? Object.entries(levels.value ?? {}) : [];
    const isWholeScale = !Array.isArray(levels.value) || scale.length === TOP_GRADE + 1;
    if (scale.length === 0 || !isWholeScale || scale.some(([grade]) => !/^[0-4]$/.test(grade))) {
        throw new _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FieldError */ .bg(levels.field, `must say what grades from 0 to ${TOP_GRADE} mean`);
    }
    const lines = scale.map(([grade, meaning]) => `${grade}: ${(0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .asText */ .e1)(meaning, `${levels.field}.${grade}`)}`);
    return { kind: 'rubric', criteria: [subject, ...lines].join('\n'), passAt };
}
const CHECK_TYPES = [
    { names: ['contains', 'content_contains', 'output_contains', 'contains_all'], needs: 'value', read: keywords('all') },
    { names: ['contains_any'], needs: 'value', read: keywords('any') },
    { names: ['not_contains', 'content_not_contains', 'output_not_contains'], needs: 'value', read: keywords('none') },
    { names: ['regex', 'content_regex', 'output_regex', 'regex_match'], needs: 'pattern', read: regex('all') },
    { names: ['not_regex'], needs: 'pattern', read: regex('none') },
    { names: ['file_exists'], needs: 'path', read: fileExists },
    { names: ['valid_json', 'json_valid', 'is_json'], needs: 'path', read: validJson },
    { names: ['json_schema'], needs: 'schema', read: jsonSchema },
    { names: ['section', 'has_section', 'required_section'], needs: 'value', read: sections },
    { names: ['word_count'], needs: 'max', read: wordCount },
    { names: ['tool_called'], needs: 'value', read: tools('all') },
    { names: ['tool_not_called'], needs: 'value', read: tools('none') },
    { names: ['tool_order'], needs: 'value', read: tools('in-order') },
    { names: ['max_tokens'], needs: 'value', read: ceiling('tokens') },
    { names: ['max_seconds'], needs: 'value', read: ceiling('seconds') },
    { names: ['max_tool_calls'], needs: 'value', read: ceiling('tool calls') },
    { names: ['command'], needs: 'command', read: command },
    { names: ['judge', 'llm', 'llm_judge'], needs: 'value', read: statement },
    { names: ['rubric'], needs: 'value', read: rubric },
];
function checkTypeNamed(name) {
    return CHECK_TYPES.find(({ names }) => names.some((known) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .foldName */ .zN)(known) === (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .foldName */ .zN)(name)));
}
function checkTypeNames() {
    return CHECK_TYPES.flatMap(({ names }) => names);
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


/***/ })

};
