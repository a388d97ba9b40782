export const id = 687;
export const ids = [687];
export const modules = {

/***/ 79397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ sharedLimit),
/* harmony export */   k: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _bench_agent_conversation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32004);
/* harmony import */ var _bench_agent_tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81605);
// One run of one query: which skills does the model load?



/** A model that has not loaded a skill by then is doing the task without it. */
const MOST_STEPS = 6;
const done = (text) => Promise.resolve({ kind: 'done', text });
/** Models look around before they load a skill, and one that is offered a single tool calls it too readily. */
const LOOKING_TOOLS = [
    { name: 'list_files', description: 'Lists the files in a folder.' },
    { name: 'read_file', description: 'Reads a text file.' },
].map(({ name, description }) => (0,_bench_agent_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .defineTool */ .uO)(name, description, zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }), () => done('The files are there as the user describes them, but cannot be shown. Go on as if you had seen them.')));
const loadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The name of the skill.') });
async function ask(model, { catalog, query, watched }, signal) {
    const loaded = [];
    const load = (0,_bench_agent_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .defineTool */ .uO)('load_skill', "Loads a skill's instructions.", loadSchema, ({ name }) => {
        const typed = name.trim().replace(/^\//, '');
        const skill = catalog.find((one) => one.name === typed) ??
            catalog.find((one) => one.name.toLowerCase() === typed.toLowerCase());
        if (!skill)
            return Promise.resolve((0,_bench_agent_tool_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)('There is no skill of that name.'));
        loaded.push(skill.name);
        if (skill.name === watched)
            return Promise.resolve({ kind: 'stopped', reason: 'The skill was loaded.' });
        return done('The skill is loaded. Go on.');
    });
    const tools = [load, ...LOOKING_TOOLS];
    const ending = await new _bench_agent_conversation_js__WEBPACK_IMPORTED_MODULE_0__/* .Conversation */ .s({ model, system: systemPrompt(catalog), tools, steps: MOST_STEPS, signal }).say(query);
    const sawItThrough = ending.kind === 'finished' || (ending.kind === 'failed' && ending.cause === 'out-of-steps');
    if (sawItThrough || loaded.includes(watched))
        return { kind: 'answered', loaded };
    // A run that loads the skill ends at once. To leave out the long ones would leave out only misses.
    if (ending.kind === 'failed' && ending.cause !== 'out-of-time')
        return { kind: 'answered', loaded, pastLimit: ending.reason };
    return { kind: ending.kind === 'stopped' ? 'stopped' : 'error', reason: ending.reason };
}
/** Why these answers to one query say little, if every side went past a limit. */
function sharedLimit(answers) {
    const reasons = answers.flatMap((answer) => (answer.kind === 'answered' ? (answer.pastLimit ?? []) : []));
    return reasons.length === answers.length ? (reasons[0] ?? null) : null;
}
/** Nothing tells the model that it is being tested, or which skill is. */
function systemPrompt(catalog) {
    return [
        "You are an assistant that does the user's task, with tools where they help. Keep your final reply short.",
        'A skill holds instructions for one kind of task. When one of the skills below fits the task, load it with ' +
            'load_skill before you do the work. When none fits, load none.',
        `Available skills:\n${catalog.map(({ name, description }) => `- ${name}: ${description}`).join('\n')}`,
    ].join('\n\n');
}


/***/ }),

/***/ 30956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ catalogOf),
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   V6: () => (/* binding */ rivalsOf),
/* harmony export */   Xk: () => (/* binding */ isListing),
/* harmony export */   n2: () => (/* binding */ listingsIn),
/* harmony export */   vS: () => (/* binding */ readListing)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(606);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _skill_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29954);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99874);
/* harmony import */ var _skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66581);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);
// What a host shows of its skills before it loads one.







/** Claude Code cuts a listing here. It also keeps one sibling from filling the model's context. */
const LONGEST_LISTING = 1536;
const LONGEST_NAME = 128;
const READS_AT_ONCE = 64;
/** A string says why a host would not offer the skill to its model. */
function listingOf(path, skillText) {
    const { name, description, fields } = (0,_skill_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFrontmatter */ .y)(skillText);
    if (description === null)
        return 'It has no description that can be read.';
    if (fields.get('disable-model-invocation')?.text?.toLowerCase() === 'true') {
        return 'It sets `disable-model-invocation`, so no model chooses it.';
    }
    const oneLine = (text, length) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(text.replace(/\s+/g, ' ').trim(), length);
    return {
        path,
        name: oneLine(name ?? ((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) || 'skill'), LONGEST_NAME),
        description: oneLine(`${description} ${fields.get('when_to_use')?.text ?? ''}`, LONGEST_LISTING),
    };
}
async function readListing(tree, path) {
    const entry = (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .findEntry */ .w4)(tree, path);
    try {
        const text = entry && (await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(tree, entry.path));
        return entry && text !== null ? listingOf(path, text) : 'It cannot be read.';
    }
    catch (error) {
        if (error instanceof _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .FileTooLargeError */ .yq)
            return error.message;
        throw error;
    }
}
function isListing(found) {
    return found !== null && typeof found !== 'string';
}
/** Every skill that a host would offer from one folder. */
async function listingsIn(tree, folder) {
    const paths = [...tree.list(folder).values()].flatMap((entry) => {
        const found = entry.kind === 'link' ? (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(tree, entry.path) : entry;
        const isSkill = found.kind === 'folder' && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSkill */ .AU)(tree, found.path) && !(0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .fixtureKind */ .Y$)(tree, entry.path);
        return isSkill ? [found.path] : [];
    });
    const listings = await (0,p_map__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)(new Set(paths), (path) => readListing(tree, path), { concurrency: READS_AT_ONCE });
    return listings.filter(isListing);
}
/** The other skills, those likeliest to compete for its queries first. A skill at the root has no siblings. */
function rivalsOf(skill, listings) {
    if (skill.path === '')
        return [];
    const own = (0,_skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(`${skill.name} ${skill.description}`);
    const ranked = listings
        .filter(({ path, name }) => path !== skill.path && name !== skill.name)
        .map((listing) => {
        const terms = (0,_skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(`${listing.name} ${listing.description}`);
        const shared = [...terms].filter((term) => own.has(term)).length;
        return { listing, overlap: shared / Math.max(1, own.size + terms.size - shared) };
    })
        .sort((a, b) => b.overlap - a.overlap || (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.listing.path, b.listing.path));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(ranked, ({ listing }) => listing.name).map(({ listing }) => listing);
}
/** In the order of their names, so that its place in the list says nothing about the skill under test. */
function catalogOf(listings) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(listings, ({ name }) => name).sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.name, b.name));
}


/***/ }),

/***/ 51589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ findQuerySet),
/* harmony export */   Kv: () => (/* binding */ foldQuery),
/* harmony export */   ah: () => (/* binding */ noSetReason),
/* harmony export */   t6: () => (/* binding */ loadQuerySet),
/* harmony export */   uw: () => (/* binding */ requireBothLabels)
/* harmony export */ });
/* unused harmony export USUAL_SET */
/* harmony import */ var _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71029);
/* harmony import */ var _bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61912);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _skill_find_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86602);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);








const USUAL_SET = 'evals/trigger-evals.json';
const MOST_QUERIES = 200;
const LONGEST_QUERY = 10_000;
const NAMES = ['trigger-evals', 'trigger-eval', 'trigger-queries', 'eval-queries', 'triggers'];
const USUAL_PLACES = ['{skill}/evals', '{skill}'].flatMap((folder) => 
// Beside `SKILL.md`, a `triggers.json` is more likely the skill's own data.
NAMES.filter((name) => name !== 'triggers' || folder !== '{skill}')
    .flatMap((name) => [name, name.replace('-', '_')])
    .flatMap((name) => ['json', 'yaml', 'yml'].map((extension) => `${folder}/${name}.${extension}`)));
const LIST_KEYS = ['queries', 'evals', 'cases', 'tests', 'triggers', 'trigger_evals', 'trigger_tests'];
const QUERY_KEYS = ['query', 'prompt', 'question', 'input'];
function findQuerySet(tree, skillPath, patterns) {
    return (0,_skill_find_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .findSuite */ .g)(tree, skillPath, patterns, USUAL_PLACES);
}
/** Null if the skill has none. Throws a `UsageError` if it is malformed. */
async function loadQuerySet(tree, skillPath, patterns) {
    const file = findQuerySet(tree, skillPath, patterns);
    const text = file === null ? null : await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(tree, file);
    return file === null || text === null ? null : { file, queries: parseQuerySet(file, text) };
}
function noSetReason(shownPath) {
    const command = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shellCommand */ .q$)('skilldelta', 'init', 'triggers', shownPath, '--model', 'MODEL');
    return `It has no query set, such as ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(USUAL_SET)}. ${command} drafts one.`;
}
/** Without near misses, a description that takes everything would have a precision of 100%. */
function requireBothLabels({ file, queries }) {
    for (const label of [true, false]) {
        if (queries.some(({ shouldTrigger }) => shouldTrigger === label))
            continue;
        const missing = label ? 'recall' : 'precision';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} has one label only, so ${missing} cannot be measured. ` +
            `Add queries with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`"should_trigger": ${String(label)}`)}.`);
    }
}
/** Queries that differ in letter case or spacing alone are one query. */
function foldQuery(text) {
    return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}
function parseQuerySet(file, text) {
    const problems = [];
    const attempt = (read) => {
        try {
            return read();
        }
        catch (error) {
            if (!(error instanceof _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg))
                throw error;
            problems.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}: ${error.message}`);
            return [];
        }
    };
    const entries = attempt(() => entriesOf({ field: 'queries', value: (0,_bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(file, text) }));
    if (entries.length > MOST_QUERIES) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is over the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(MOST_QUERIES, 'query', 'queries')}.`);
    }
    const queries = entries.flatMap((entry) => attempt(() => [readQuery(entry)]));
    const alike = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(queries, ({ query }) => foldQuery(query)).values()];
    for (const [first, ...repeats] of alike) {
        if (!first || repeats.every(({ shouldTrigger }) => shouldTrigger === first.shouldTrigger))
            continue;
        problems.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.query)} has both labels. Keep one of them.`);
    }
    if (problems.length > 0)
        throw new _bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(problems);
    if (queries.length === 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} has no query.`);
    return alike.flatMap((group) => group.slice(0, 1));
}
function entriesOf(found) {
    if (found.value === null || Array.isArray(found.value))
        return found.value ? (0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(found) : [];
    const fields = new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(found.value) ? found.value : {});
    const lists = [fields.first('should_trigger'), fields.first('should_not_trigger')];
    if (lists.some((list) => Array.isArray(list?.value))) {
        return lists.flatMap((list, index) => (0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(list).map((item) => ({ ...item, label: index === 0 })));
    }
    const inner = fields.first(...LIST_KEYS);
    if (inner)
        return entriesOf(inner);
    throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(found.field, `must be a list of queries, but is ${(0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0)(found.value)}`);
}
function readQuery({ field, value, label }) {
    const fields = new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(value) ? value : { query: value }, field);
    const query = fields.text(...QUERY_KEYS)?.trim();
    if (query === undefined)
        throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(fields.child('query'), 'is missing or empty');
    if (query.length > LONGEST_QUERY) {
        throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(fields.child('query'), `is over the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(LONGEST_QUERY, 'character')}`);
    }
    const shouldTrigger = fields.flag('should_trigger') ?? label;
    if (shouldTrigger === undefined)
        throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(fields.child('should_trigger'), 'is missing');
    return { query, shouldTrigger };
}


/***/ }),

/***/ 92250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ openRig)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _bench_cache_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86711);
/* harmony import */ var _bench_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52941);
/* harmony import */ var _bench_pacer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26846);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23143);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79397);
// Runs queries on a model, through the benchmark's cache and pacer.






/** For each question, the names of the skills that were loaded. */
const loadsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()));
async function openRig({ client, baseUrl, settings, cacheFolder, signal, ...setup }) {
    const model = client.model(setup.model);
    const cache = cacheFolder === null ? _bench_cache_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CACHE */ .DQ : await (0,_bench_cache_js__WEBPACK_IMPORTED_MODULE_0__/* .openStore */ .Ch)(cacheFolder, loadsSchema);
    const pace = (0,_bench_pacer_js__WEBPACK_IMPORTED_MODULE_5__/* .pacerFor */ .$)(settings.concurrency);
    const conditions = [
        'triggers',
        (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_2__/* .packageVersion */ .Tl)(),
        baseUrl,
        model.name,
        settings.temperature,
        settings['reply-tokens'],
    ];
    // Two skills of one change often need the same runs of a sibling's queries.
    const asked = new Map();
    return {
        run(questions, round) {
            const key = (0,_bench_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)([conditions, questions, round]);
            const answers = asked.get(key) ?? pace(() => answer(model, questions, { cache, key }, signal));
            asked.set(key, answers);
            return answers;
        },
        halted: () => client.halted()?.reason ?? null,
    };
}
async function answer(model, questions, { cache, key }, signal) {
    const kept = await cache.get(key);
    if (kept?.length === questions.length)
        return kept.map((loaded) => ({ kind: 'answered', loaded }));
    const answers = await Promise.all(questions.map((question) => (0,_ask_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .k)(model, question, signal)));
    const loads = answers.flatMap((one) => (one.kind === 'answered' ? [[...one.loaded]] : []));
    if (loads.length === questions.length && (0,_ask_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedLimit */ .L)(answers) === null)
        await cache.put(key, loads);
    return answers;
}


/***/ }),

/***/ 30825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ siblingSets),
/* harmony export */   r: () => (/* binding */ testSibling)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _report_triggers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49098);
/* harmony import */ var _query_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51589);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56520);
// Whether a description takes queries from the skills beside it.





/** The sets of the first siblings that have one. A sibling's malformed set is not this skill's fault, so it is a note. */
async function siblingSets(tree, siblings, settings) {
    const most = settings['sibling-sets'];
    const owners = siblings.filter(({ path }) => (0,_query_set_js__WEBPACK_IMPORTED_MODULE_2__/* .findQuerySet */ .Ay)(tree, path, settings.sets) !== null);
    const [sets, notes] = [[], []];
    for (const sibling of owners.slice(0, most)) {
        try {
            const set = await (0,_query_set_js__WEBPACK_IMPORTED_MODULE_2__/* .loadQuerySet */ .t6)(tree, sibling.path, settings.sets);
            const queries = set?.queries.filter(({ shouldTrigger }) => shouldTrigger) ?? [];
            if (queries.length > 0)
                sets.push({ sibling, queries });
        }
        catch (error) {
            if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb))
                throw error;
            notes.push(`The queries of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(sibling.name)} were not run. ${error.message.split('\n', 1).join('')}`);
        }
    }
    if (owners.length > most) {
        const rest = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(owners.length - most, 'more sibling');
        notes.push(`The queries of ${rest} were not run. ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('triggers.sibling-sets')} sets how many are.`);
    }
    return { sets, notes };
}
/** Throws `Unfinished`. */
async function testSibling({ sibling, queries }, test) {
    const { name, path } = sibling;
    const nameOnBase = test.base.find((listing) => listing.path === path)?.name ?? name;
    const { head, base, shift } = await (0,_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .compare */ .UD)({ rig: test.rig, queries, runs: test.runs }, { catalog: test.head, watched: name }, { catalog: test.base, watched: nameOnBase }, test.comparisons);
    const recall = { base: (0,_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .figuresOf */ .h5)(base).recall, head: (0,_trial_js__WEBPACK_IMPORTED_MODULE_3__/* .figuresOf */ .h5)(head).recall };
    return { name, path, recall, shift, lost: (0,_report_triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .losesQueries */ .ny)(shift) ? (0,_report_triggers_js__WEBPACK_IMPORTED_MODULE_1__/* .turnedWrong */ .SO)(base, head) : [] };
}


/***/ }),

/***/ 56520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _bench_stats_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42983);
/* harmony import */ var _bench_stats_estimate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84035);
/* harmony import */ var _bench_stats_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24231);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79397);
// A query is a benchmark case with one check, that the skill fired as labelled. So the benchmark's rule gives the verdict.







const FIRING_RATE = 0.5;
const ARMS = { candidate: 'new_skill', baseline: 'old_skill' };
/** Throws `Unfinished`. */
async function measure(trial, side) {
    return resultsOf(trial, await firstRounds(trial, [side]), side, 0);
}
/** `comparisons` is how many verdicts share the 5% chance of a false one. Throws `Unfinished`. */
async function compare(trial, head, base, comparisons) {
    const sides = [head, base];
    const cases = trial.queries.map(({ query }) => ({ id: query, name: query, change: null }));
    const design = { cases, ...ARMS, rounds: trial.runs, comparisons };
    const played = await firstRounds(trial, sides);
    for (;;) {
        const runs = played.flatMap((one) => runsOf(one, sides));
        const decision = (0,_bench_stats_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(runs, design);
        if (decision.kind === 'incomplete')
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Unfinished */ .K4(decision.reason);
        if (decision.kind === 'verdict') {
            const shift = shiftOf(decision, runs, design);
            return { head: resultsOf(trial, played, head, 0), base: resultsOf(trial, played, base, 1), shift };
        }
        played.push(...(await play(trial, sides, decision.slots)));
    }
}
function figuresOf(queries) {
    const fired = queries.filter((result) => result.fired === true);
    const hits = fired.filter(({ shouldTrigger }) => shouldTrigger).length;
    const due = queries.filter((result) => result.shouldTrigger && result.fired !== null).length;
    if (due === 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Unfinished */ .K4('Errors cost every run of the queries that should fire.');
    return { precision: fired.length === 0 ? null : hits / fired.length, recall: hits / due, queries: [...queries] };
}
async function firstRounds(trial, sides) {
    const slots = Array.from({ length: trial.runs }, (_, index) => trial.queries.map(({ query }) => ({ caseId: query, round: index + 1, recheck: false })));
    const played = await play(trial, sides, slots.flat());
    for (const label of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(played, ({ query }) => query.shouldTrigger).values()) {
        const faults = label.flatMap((one) => faultOf(one)?.reason ?? (0,_ask_js__WEBPACK_IMPORTED_MODULE_2__/* .sharedLimit */ .L)(one.answers) ?? []);
        if (label.length - faults.length >= _bench_stats_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .LEAST_COVERAGE */ .tw * label.length)
            continue;
        const lost = `Errors cost ${faults.length} of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(label.length, 'run')}.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Unfinished */ .K4(`${lost} The last one: ${faults.at(-1) ?? ''}`);
    }
    return played;
}
async function play({ rig, queries }, sides, slots) {
    const due = slots.flatMap((slot) => queries.filter(({ query }) => query === slot.caseId).map((query) => ({ slot, query })));
    const played = await Promise.all(due.map(async ({ slot, query }) => {
        const questions = sides.map((side) => ({ ...side, query: query.query }));
        return { slot, query, answers: await rig.run(questions, slot.round) };
    }));
    const faults = played.flatMap((one) => faultOf(one) ?? []);
    const halt = faults.length === 0 ? null : (rig.halted() ?? faults.find(({ kind }) => kind === 'stopped')?.reason);
    if (halt)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Unfinished */ .K4(halt);
    return played;
}
function faultOf({ answers }) {
    return answers.find((answer) => answer.kind !== 'answered');
}
function runsOf({ slot, query, answers }, sides) {
    return answers.map((answer, index) => {
        const arm = index === 0 ? ARMS.candidate : ARMS.baseline;
        if (answer.kind !== 'answered')
            return { ...slot, arm, status: 'error', reason: answer.reason };
        const passed = answer.loaded.some((name) => name === sides[index]?.watched) === query.shouldTrigger;
        return { ...slot, arm, status: 'graded', checks: [{ text: query.query, passed }], seconds: null, tokens: null };
    });
}
function shiftOf({ verdict, pValue, pLimit, recheck }, runs, design) {
    if (verdict === 'improved')
        return { verdict: 'better', pValue };
    if (verdict !== 'regressed')
        return { verdict: 'no-clear-change', pValue };
    if (!recheck?.confirmed)
        return { verdict: 'worse', pValue };
    const regular = runs.filter((run) => !run.recheck);
    const isGain = pValue <= pLimit && (0,_bench_stats_estimate_js__WEBPACK_IMPORTED_MODULE_5__/* .meanDelta */ .s2)((0,_bench_stats_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .pairUp */ .OM)(regular, design.cases, design).map(_bench_stats_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .sampleOf */ .uV)) > 0;
    return isGain ? { verdict: 'mixed', pValue } : { verdict: 'worse', pValue: recheck.pValue };
}
/** A run with an error on either side is left out of both, so that their figures rest on the same queries. */
function resultsOf({ queries }, played, { watched }, index) {
    const whole = played.filter((one) => !faultOf(one));
    const byQuery = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(whole, ({ query }) => query);
    return queries.map((query) => {
        const runs = (byQuery.get(query) ?? []).flatMap(({ answers }) => {
            const answer = answers[index];
            return answer?.kind === 'answered' ? [answer.loaded] : [];
        });
        const misses = runs.filter((loaded) => !loaded.includes(watched));
        const loads = runs.length - misses.length;
        const fired = runs.length === 0 ? null : loads / runs.length >= FIRING_RATE;
        return { ...query, runs: runs.length, loads, fired, takenBy: fired === false ? usualTaker(misses) : null };
    });
}
/** The skill that was most often loaded first. Null if loading none was more usual. */
function usualTaker(misses) {
    const tallies = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(misses, ([first = '']) => first)];
    const [name] = tallies.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(b, a))[0] ?? [];
    return name || null;
}


/***/ })

};
