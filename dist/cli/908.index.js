export const id = 908;
export const ids = [908];
export const modules = {

/***/ 5908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseSuite: () => (/* binding */ parseSuite),
  read: () => (/* binding */ read),
  recognises: () => (/* binding */ recognises)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(2980);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(8514);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(4959);
// EXTERNAL MODULE: ./build/harness/suite/document.js
var suite_document = __webpack_require__(8835);
// EXTERNAL MODULE: ./build/harness/suite/fields.js
var suite_fields = __webpack_require__(5011);
// EXTERNAL MODULE: ./build/harness/suite/suite.js
var suite = __webpack_require__(9804);
// EXTERNAL MODULE: ./build/harness/files.js
var files = __webpack_require__(9240);
;// CONCATENATED MODULE: ./build/harness/suite/formats/skill-creator/check-types.js
// The checks that have a `type`.





const MAX_GRADE = 4;
const DEFAULT_PASSING_GRADE = 3;
const VALUES = ['value', 'values', 'pattern', 'patterns', 'expected'];
const WORKSPACE_PREFIX = new RegExp(`^(/?workspace)?/(?=${files/* OUTPUTS_FOLDER */.MU}/)`);
/** Checks only see the outputs, so any other path could never match. */
function outputPath(written, fields) {
    const path = written
        .trim()
        .replace(/\\(?=[\p{L}\p{N}])/gu, '/')
        .replace(WORKSPACE_PREFIX, '');
    if (!/^(~?\/|[a-z]:\/)|(^|\/)\.\.\//i.test(path))
        return path;
    const advice = `Have the agent save it there, and write ${(0,common_text/* code */.aY)(external_node_path_.posix.basename(path))}`;
    throw new suite_fields/* FieldError */.bg(fields.child('path'), `is ${(0,common_text/* code */.aY)(written)}, but checks read only ${(0,common_text/* code */.aY)(`${files/* OUTPUTS_FOLDER */.MU}/`)}. ${advice}`);
}
function outputGlobOf(fields, ...otherKeys) {
    const written = fields.text('path', 'file', ...otherKeys);
    return written === null ? null : outputPath(written, fields);
}
function needOf(fields, byDefault) {
    const need = fields.choice('match', ['all', 'any', 'none']) ?? byDefault;
    if (!fields.flag('negate'))
        return need;
    return need === 'none' ? 'any' : 'none';
}
function keywords(byDefault) {
    return (fields) => {
        const words = fields.texts(...VALUES, 'keywords', 'text');
        if (words.length === 0)
            return null;
        const caseSensitive = fields.flag('case_sensitive') ?? false;
        return { kind: 'keywords', need: needOf(fields, byDefault), words, caseSensitive, file: outputGlobOf(fields) };
    };
}
function regex(byDefault) {
    return (fields) => {
        const ignoreCase = fields.flag('case_sensitive') === false;
        const patterns = fields
            .texts(...VALUES, 'regex')
            .map((pattern) => (0,suite_fields/* readPattern */.ZS)(pattern, fields.child('pattern'), ignoreCase));
        if (patterns.length === 0)
            return null;
        return { kind: 'regex', need: needOf(fields, byDefault), patterns, file: outputGlobOf(fields) };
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
    if (!(0,json/* isRecord */.u)(found.value))
        throw new suite_fields/* FieldError */.bg(found.field, `must be a mapping, but is ${(0,suite_fields/* describeValue */.bp)(found.value)}`);
    return { kind: 'json', schema: found.value, file: outputGlobOf(fields) };
}
function validJson(fields) {
    return { kind: 'json', schema: null, file: outputGlobOf(fields, 'value') };
}
function sections(fields) {
    const titles = fields.texts('value', 'values', 'section', 'sections', 'heading');
    return titles.length === 0 ? null : { kind: 'sections', titles, file: outputGlobOf(fields) };
}
function wordCount(fields) {
    const [min, max] = [fields.number('min'), fields.number('max')];
    if (min !== null && max !== null && min > max)
        throw new suite_fields/* BrokenCheckError */.qh(fields.child('min'), 'is above `max`');
    return min === null && max === null ? null : { kind: 'words', min, max, file: outputGlobOf(fields) };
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
    if (passAt < 1 || passAt > MAX_GRADE)
        throw new suite_fields/* FieldError */.bg(fields.child('pass_at'), `must be from 1 to ${MAX_GRADE}`);
    const levels = fields.first('levels');
    if (!levels)
        return { kind: 'rubric', criteria: subject, passAt };
    const scale = typeof levels.value === 'object' ? Object.entries(levels.value ?? {}) : [];
    const isWholeScale = !Array.isArray(levels.value) || scale.length === MAX_GRADE + 1;
    if (scale.length === 0 || !isWholeScale || scale.some(([grade]) => !/^[0-4]$/.test(grade))) {
        throw new suite_fields/* FieldError */.bg(levels.field, `must say what grades from 0 to ${MAX_GRADE} mean`);
    }
    const lines = scale.map(([grade, meaning]) => `${grade}: ${(0,suite_fields/* asText */.e1)(meaning, `${levels.field}.${grade}`)}`);
    return { kind: 'rubric', criteria: [subject, ...lines].join('\n'), passAt };
}
const CHECK_TYPES = [
    {
        names: ['contains', 'content_contains', 'output_contains', 'contains_all'],
        requiredKey: 'value',
        read: keywords('all'),
    },
    { names: ['contains_any'], requiredKey: 'value', read: keywords('any') },
    {
        names: ['not_contains', 'content_not_contains', 'output_not_contains'],
        requiredKey: 'value',
        read: keywords('none'),
    },
    { names: ['regex', 'content_regex', 'output_regex', 'regex_match'], requiredKey: 'pattern', read: regex('all') },
    { names: ['not_regex'], requiredKey: 'pattern', read: regex('none') },
    { names: ['file_exists'], requiredKey: 'path', read: fileExists },
    { names: ['valid_json', 'json_valid', 'is_json'], requiredKey: 'path', read: validJson },
    { names: ['json_schema'], requiredKey: 'schema', read: jsonSchema },
    { names: ['section', 'has_section', 'required_section'], requiredKey: 'value', read: sections },
    { names: ['word_count'], requiredKey: 'max', read: wordCount },
    { names: ['tool_called'], requiredKey: 'value', read: tools('all') },
    { names: ['tool_not_called'], requiredKey: 'value', read: tools('none') },
    { names: ['tool_order'], requiredKey: 'value', read: tools('in-order') },
    { names: ['max_tokens'], requiredKey: 'value', read: ceiling('tokens') },
    { names: ['max_seconds'], requiredKey: 'value', read: ceiling('seconds') },
    { names: ['max_tool_calls'], requiredKey: 'value', read: ceiling('tool calls') },
    { names: ['command'], requiredKey: 'command', read: command },
    { names: ['judge', 'llm', 'llm_judge'], requiredKey: 'value', read: statement },
    { names: ['rubric'], requiredKey: 'value', read: rubric },
];
function checkTypeNamed(name) {
    return CHECK_TYPES.find(({ names }) => names.some((known) => (0,suite_fields/* foldName */.zN)(known) === (0,suite_fields/* foldName */.zN)(name)));
}
function checkTypeNames() {
    return CHECK_TYPES.flatMap(({ names }) => names);
}

;// CONCATENATED MODULE: ./build/harness/suite/formats/skill-creator/checks.js
// Reads one check, in any of its forms: a plain string, a string with a prefix, or a mapping.





const PREFIXES = ['re', 'any', 'none', 'contains'];
const LOOKS_LIKE_PATTERN = /\\[dsw][+*{]|\.[*+].|^\^\w|^\/.+\/i$/;
const PREFIXED = /^(re|any|none|contains):(.*)$/s;
/** Types that can be the prefix of a string. The others, such as `section`, could start a keyword or a sentence. */
const TYPE_PREFIXED = /^([a-z_-]*(?:regex|contains|exists|called|order)[a-z_-]*):(.*)$/s;
const SINGLE_ASCII_WORD = /^[!-~]+$/;
const KEYWORD_SEPARATOR = /[,，、]/;
const DESCRIPTIONS = ['text', 'check', 'assertion', 'description'];
/** Reads one item of a list of checks. Null, with a warning, for a type that cannot be graded. */
function readCheck({ field, value }, context) {
    if (!(0,json/* isRecord */.u)(value))
        return shortCheck((0,suite_fields/* asText */.e1)(value, field), field, context);
    // In YAML, `- any: a, b` is a mapping, though its author meant the string.
    const [only, ...others] = Object.entries(value);
    if (only && others.length === 0 && PREFIXED.test(`${only[0]}:`)) {
        const [prefix, rest] = only;
        const isKeywordList = Array.isArray(rest) && prefix !== 're';
        if (!isKeywordList)
            return shortCheck(`${prefix}:${(0,suite_fields/* asText */.e1)(rest, `${field}.${prefix}`)}`, field, context);
        const match = prefix === 'contains' ? 'all' : prefix;
        return readCheck({ field, value: { type: 'contains', match, values: rest } }, context);
    }
    const isTypeAlone = only && others.length === 0 && /^[a-z_-]+$/.test(only[0]) && checkTypeNamed(only[0]);
    const fields = new suite_fields/* Fields */.C8(isTypeAlone ? toLongForm(only[0], only[1]) : value, field);
    const check = longCheck(fields, context);
    fields.all('id', 'name');
    if (check)
        context.ignoreKeys(fields.unread());
    return check;
}
/** Negates a check under `must_not_have`. */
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
function toLongForm(type, given) {
    const key = checkTypeNamed(type)?.requiredKey ?? 'value';
    if ((0,json/* isRecord */.u)(given) && key !== 'schema')
        return { ...given, type };
    if (typeof given === 'boolean')
        return { type };
    const isList = typeof given === 'string' && ['containsany', 'containsall', 'toolorder'].includes((0,suite_fields/* foldName */.zN)(type));
    return { type, [key]: isList ? given.split(KEYWORD_SEPARATOR).map((part) => part.trim()) : given };
}
function shortCheck(written, field, context) {
    const text = written.trim();
    if (text === '')
        throw new suite_fields/* FieldError */.bg(field, 'is empty');
    return { text, category: null, test: shortTest(text, field, context) };
}
function shortTest(text, field, context) {
    const keywords = (need, written) => {
        const words = written.map((word) => word.trim()).filter((word) => word !== '');
        if (words.length === 0)
            throw new suite_fields/* FieldError */.bg(field, 'names no keyword');
        return { kind: 'keywords', need, words, caseSensitive: false, file: null };
    };
    const [, prefix, rest = ''] = PREFIXED.exec(text) ?? [];
    if (prefix === 're') {
        return { kind: 'regex', need: 'all', patterns: [(0,suite_fields/* readPattern */.ZS)(rest.trim(), field, false)], file: null };
    }
    if (prefix === 'any' || prefix === 'none')
        return keywords(prefix, rest.split(KEYWORD_SEPARATOR));
    if (prefix === 'contains')
        return keywords('all', [rest]);
    const [, typeName = '', given = ''] = TYPE_PREFIXED.exec(text) ?? [];
    const test = checkTypeNamed(typeName)?.read(new suite_fields/* Fields */.C8(toLongForm(typeName, given.trim()), field));
    if (test?.kind === 'keywords' && test.need === 'none' && KEYWORD_SEPARATOR.test(given)) {
        context.warn(`${(0,common_text/* code */.aY)(text)} forbids one text, commas included. Did you mean ${(0,common_text/* code */.aY)(`none:${given.trim()}`)}?`);
    }
    if (test)
        return test;
    if (context.plain !== 'keyword' && !SINGLE_ASCII_WORD.test(text))
        return { kind: 'statement', statement: text };
    const warning = keywordWarning(text);
    if (warning)
        context.warn(warning);
    return keywords('all', [text]);
}
function longCheck(fields, context) {
    const typeName = fields.text('type') ?? (fields.first('command') ? 'command' : null);
    const labels = [fields.text('category'), typeName].map((label) => (0,suite_fields/* foldName */.zN)(label ?? ''));
    const category = suite/* CATEGORIES */.R6.find((name) => labels.includes(name)) ?? null;
    const type = typeName === null ? undefined : checkTypeNamed(typeName);
    const test = type?.read(fields) ?? null;
    const description = fields.text(...DESCRIPTIONS);
    if (test) {
        const isTheKeyword = test.kind === 'keywords' && description === test.words[0];
        return { text: (isTheKeyword ? null : description) ?? fields.text('name') ?? (0,suite/* describeTest */.Ww)(test), category, test };
    }
    if (typeName === null || (0,suite_fields/* foldName */.zN)(typeName) === category) {
        const text = description ?? fields.text('name');
        if (text !== null)
            return { ...shortCheck(text, fields.field, context), category };
        const advice = 'In YAML, put quotes around a check that holds a colon';
        throw new suite_fields/* FieldError */.bg(fields.field, `has neither ${(0,common_text/* code */.aY)('text')} nor ${(0,common_text/* code */.aY)('type')}. ${advice}`);
    }
    if (type && description === null)
        throw new suite_fields/* FieldError */.bg(fields.child(type.requiredKey), 'is missing');
    const meant = type ? null : (0,common_text/* nearest */.pA)(typeName, checkTypeNames(), 2);
    const problem = type ? `has no ${(0,common_text/* code */.aY)(type.requiredKey)}` : 'is unknown';
    const outcome = description === null ? 'is ignored' : 'goes to the judge by its description';
    const advice = meant === null ? '' : ` Did you mean ${(0,common_text/* code */.aY)(meant)}?`;
    context.warn(`The check type ${(0,common_text/* code */.aY)(typeName)} ${problem}, so such a check ${outcome}.${advice}`);
    if (description === null)
        return null;
    return { text: description, category, test: { kind: 'statement', statement: description } };
}
/** Warns about a plain keyword that looks like a mistyped prefix or pattern. */
function keywordWarning(text) {
    const meant = intendedCheck(text);
    return meant && `${(0,common_text/* code */.aY)(text)} is searched for as it stands. Did you mean ${(0,common_text/* code */.aY)(meant)}?`;
}
function intendedCheck(text) {
    const [, prefix = '', rest = ''] = /^([\w-]+)[:：=]\s*(.+)$/s.exec(text) ?? [];
    if (PREFIXES.includes((0,suite_fields/* foldName */.zN)(prefix)))
        return `${(0,suite_fields/* foldName */.zN)(prefix)}:${rest}`;
    const type = checkTypeNamed((0,common_text/* nearest */.pA)(prefix, checkTypeNames(), prefix.length > 3 ? 1 : 0) ?? '');
    if (type)
        return `{ type: ${type.names[0] ?? ''}, ${type.requiredKey}: ${rest} }`;
    return LOOKS_LIKE_PATTERN.test(text) ? `re:${text.replace(/^\/(.+)\/i$/, '(?i)$1')}` : null;
}

;// CONCATENATED MODULE: ./build/harness/suite/formats/skill-creator/reader.js
// Reads skill-creator's `evals.json`, in JSON or YAML, with the aliases that authors use for its keys.








const LIST_KEYS = ['evals', 'cases', 'test_cases', 'scenarios', 'tests'];
const DESCRIPTIVE_KEYS = ['skill_name', 'skill', 'name', 'description', 'version', '$schema'];
const PROMPT_KEYS = ['prompt', 'question', 'input', 'user_request', 'query', 'task'];
const CHECK_KEYS = ['expectations', 'assertions', 'checks', 'expected_behavior', 'expected_behaviour', 'must_have'];
/** Keys whose misspelling would change what a case tests. */
const CASE_KEYS = [...PROMPT_KEYS, ...CHECK_KEYS, 'must_not_have', 'expected_output', 'files', 'turns', 'user'];
const MAX_KEYS_NAMED = 10;
const MAX_DUPLICATES_NAMED = 5;
/** As the default format, it takes any file that no other format recognises, and reports what is wrong with it. */
function recognises() {
    return true;
}
function read({ file, text }) {
    return parseSuite(file, text);
}
/** Throws a `SuiteError` that lists each invalid case. */
function parseSuite(file, text) {
    const warnings = new Set();
    const ignored = new Set();
    const { items, plain, unread } = readTopLevel(file, (0,suite_document/* parseDocument */.Tp)(file, text));
    const context = {
        plain,
        warn: (message) => warnings.add(`${(0,common_text/* code */.aY)(file)}: ${message}`),
        ignoreKeys: (keys) => keys.forEach((key) => ignored.add(key)),
    };
    context.ignoreKeys(unread);
    const problems = [];
    const cases = [];
    const invalid = [];
    items.forEach((item, index) => {
        const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(item) ? item : {});
        let id = String(index + 1);
        try {
            if (!(0,json/* isRecord */.u)(item))
                throw new suite_fields/* FieldError */.bg('prompt', `is missing, as the case is ${(0,suite_fields/* describeValue */.bp)(item)}`);
            id = fields.text('id', 'eval_id')?.trim() ?? id;
            cases.push(readCase(fields, id, context));
            fields.all('description');
            context.ignoreKeys(fields.unread());
        }
        catch (error) {
            if (!(error instanceof suite_fields/* FieldError */.bg))
                throw error;
            problems.push((0,suite_document/* inCase */.M4)(file, id, error) + spellingHint(fields.unread()));
            invalid.push({ id, error });
        }
    });
    if (problems.length > 0)
        throw new suite_document/* SuiteError */.$K(problems, { cases, invalid });
    duplicateWarnings(cases).forEach((message) => context.warn(message));
    if (ignored.size > 0) {
        const keys = [...ignored].map((key) => (0,common_text/* code */.aY)(key));
        context.warn(`Ignored the ${keys.length > 1 ? 'keys' : 'key'} ${(0,common_text/* listOf */.c3)(keys, MAX_KEYS_NAMED)}.${spellingHint(ignored)}`);
    }
    return { cases, warnings: [...warnings] };
}
function spellingHint(keys) {
    for (const key of keys) {
        const meant = (0,common_text/* nearest */.pA)(key, CASE_KEYS, key.length > 6 ? 2 : 1);
        if (meant !== null && (0,suite_fields/* foldName */.zN)(meant) !== (0,suite_fields/* foldName */.zN)(key))
            return ` Is ${(0,common_text/* code */.aY)(key)} meant to be ${(0,common_text/* code */.aY)(meant)}?`;
    }
    return '';
}
function readTopLevel(file, value) {
    const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(value) ? value : { evals: value });
    try {
        const list = fields.first(...LIST_KEYS) ?? { field: 'evals', value: null };
        if (!Array.isArray(list.value)) {
            throw new suite_fields/* FieldError */.bg(list.field, `must be a list of cases, but is ${(0,suite_fields/* describeValue */.bp)(list.value)}`);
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
        throw error instanceof suite_fields/* FieldError */.bg ? new suite_document/* SuiteError */.$K([`${(0,common_text/* code */.aY)(file)}: ${error.message}`]) : error;
    }
}
function duplicateWarnings(cases) {
    return ['id', 'name'].flatMap((key) => {
        const shared = [...(0,collections/* groupBy */.$z)(cases, (one) => one[key] ?? '')].filter(([value, all]) => value && all.length > 1);
        const values = shared.map(([value]) => (0,common_text/* code */.aY)(value));
        return values.length === 0
            ? []
            : `Cases share the ${key} ${(0,common_text/* listOf */.c3)(values, MAX_DUPLICATES_NAMED)}. Give each its own.`;
    });
}
function readCase(fields, id, context) {
    const opening = fields.text(...PROMPT_KEYS);
    const scripted = (0,suite_fields/* itemsOf */.S3)(fields.first('turns')).map(readTurn);
    // A suite may give the opening message both as the prompt and as the first turn.
    const [prompt, ...turns] = opening === null || opening === scripted[0] ? scripted : [opening, ...scripted];
    if (prompt === undefined)
        throw new suite_fields/* FieldError */.bg('prompt', 'is missing or empty');
    const user = readPersona(fields.first('user'), context);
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
        checks: readChecks(fields, expectedOutput, context),
        needsCommands: fields.flag('needs_commands'),
    };
}
function readExpectedOutput(found) {
    if (!found)
        return null;
    return typeof found.value === 'string' ? found.value : JSON.stringify(found.value);
}
function readChecks(fields, expectedOutput, context) {
    const required = fields.all(...CHECK_KEYS).flatMap(suite_fields/* itemsOf */.S3);
    const forbidden = fields.all('must_not_have').flatMap(suite_fields/* itemsOf */.S3);
    if (required.length + forbidden.length > limits/* LIMITS */.b.caseChecks) {
        throw new suite_fields/* FieldError */.bg('expectations', `is over the limit of ${(0,common_text/* plural */.LS)(limits/* LIMITS */.b.caseChecks, 'check')}`);
    }
    const checks = [
        ...required.flatMap((item) => readCheck(item, context) ?? []),
        ...forbidden.flatMap((item) => {
            const check = readCheck(item, context);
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
function readPersona(found, context) {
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
    context.ignoreKeys(fields.unread());
    return { description: description ?? 'The person who made the request.', facts, mostTurns };
}
function readFile({ field, value }) {
    const fields = new suite_fields/* Fields */.C8((0,json/* isRecord */.u)(value) ? value : { path: (0,suite_fields/* asText */.e1)(value, field) }, field);
    const written = fields.text('path', 'name');
    if (written === null)
        throw new suite_fields/* FieldError */.bg(fields.child('path'), 'is missing');
    const path = external_node_path_.posix.normalize(written.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
    // An empty file is a valid input, so `content` may be blank.
    const content = (0,json/* isRecord */.u)(value) && 'content' in value ? (0,suite_fields/* asText */.e1)(value.content ?? '', fields.child('content')) : null;
    const leavesWorkspace = path === '.' || path.split('/').includes('..');
    if (/^(\/|[a-z]:\/)|\0/i.test(path) || (content !== null && leavesWorkspace)) {
        throw new suite_fields/* FieldError */.bg(field, `is ${(0,common_text/* code */.aY)(written)}, which is outside the workspace. Use a relative path`);
    }
    return { path, content };
}


/***/ }),

/***/ 9804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   Ww: () => (/* binding */ describeTest),
/* harmony export */   sL: () => (/* binding */ isJudged)
/* harmony export */ });
const CATEGORIES = ['outcome', 'process', 'style', 'efficiency'];
function isJudged(test) {
    return test.kind === 'statement' || test.kind === 'rubric';
}
const QUANTIFIERS = { all: '', any: 'one of ', none: 'none of ' };
/** The label in reports for a check that has no description. */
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


/***/ })

};
