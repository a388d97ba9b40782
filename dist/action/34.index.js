export const id = 34;
export const ids = [34];
export const modules = {

/***/ 6653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _run_matrix_share_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26243);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14173);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23843);
/* harmony import */ var _survey_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17233);






const DEFAULT_SHARDS = 4;
/** Sets `matrix` to one entry for each shard. It decides nothing, so an invalid policy is left to the merge. */
async function run(job) {
    const most = readShards();
    const { due } = await (0,_survey_js__WEBPACK_IMPORTED_MODULE_5__/* .surveyEvent */ .x)(job);
    const count = Math.min(most, due.length);
    (0,_record_js__WEBPACK_IMPORTED_MODULE_4__/* .setOutput */ .uH)('matrix', Array.from({ length: count }, (_, index) => `${index + 1}/${count}`));
    _log_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .R.info(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(due.length, 'skill')} to check, in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count, 'shard')}.`);
    return true;
}
function readShards() {
    const given = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)('shards');
    if (given === null)
        return DEFAULT_SHARDS;
    const most = Number(given);
    if (Number.isInteger(most) && most >= 1 && most <= _run_matrix_share_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y)
        return most;
    throw (0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .wrongValue */ .NT)('shards', given, ` Give a whole number from 1 to ${_run_matrix_share_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}, which is GitHub's limit.`);
}


/***/ }),

/***/ 17233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ surveyEvent)
/* harmony export */ });
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57987);

/** Finds the skills that the event is about, and analyses none. `frame` is all of the review but its skills. */
async function surveyEvent(job) {
    let due = [];
    const frame = await (0,_review_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewEvent */ .Ls)(job, (subjects) => {
        due = subjects;
        return Promise.resolve([]);
    });
    return { frame, due };
}


/***/ }),

/***/ 26243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ MOST_SHARDS),
  tC: () => (/* binding */ shareOf),
  bd: () => (/* binding */ withBudgetPart)
});

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/bench/snapshot.js
var snapshot = __webpack_require__(57174);
// EXTERNAL MODULE: ./build/bench/suite/load.js + 1 modules
var load = __webpack_require__(19323);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/skill/load.js + 11 modules
var skill_load = __webpack_require__(58357);
// EXTERNAL MODULE: ./build/skill/own-files.js
var own_files = __webpack_require__(82964);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/triggers/listing.js
var listing = __webpack_require__(30956);
// EXTERNAL MODULE: ./build/triggers/query-set.js
var query_set = __webpack_require__(51589);
;// CONCATENATED MODULE: ./build/run/matrix/balance.js
/** Deals items into `count` hands, the heaviest first and each to the lightest hand. Equal input gives equal hands. */
function balance(items, count, weightOf) {
    const hands = Array.from({ length: count }, () => ({ weight: 0, items: [] }));
    const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
    for (const { item, weight } of weighed) {
        const lightest = hands.reduce((best, hand) => (hand.weight < best.weight ? hand : best));
        lightest.weight += weight;
        lightest.items.push(item);
    }
    return hands.map((hand) => hand.items);
}

;// CONCATENATED MODULE: ./build/run/matrix/share.js
// Which skills fall to a shard. Every shard works this out for itself, from the same commits and the same policy.











/** GitHub's limit on the jobs of a matrix. */
const MOST_SHARDS = 256;
/** Rough times, in files read. A case that asks a model outweighs any static analysis. */
const TIME = { skill: 3, case: 5000 };
/** Rough spending, in requests: a skill may be judged, and a case runs in two arms for several rounds. */
const SPENDING = { skill: 1, case: 30 };
const CASES_A_TRIGGER_TEST = 3;
const SKILLS_AT_ONCE = 8;
async function shareOf(shard, due, scope, work) {
    const weigh = async (subject) => ({
        subject,
        workload: work.benchmark ? await workloadOf(subject, scope) : null,
        testsTriggers: work.triggers && (await isDueForTriggers(subject, scope)),
    });
    const weighed = await (0,p_map/* default */.Ay)(due, weigh, { concurrency: SKILLS_AT_ONCE });
    const mirrors = (0,collections/* groupBy */.$z)(weighed, ({ subject, workload }) => workload?.digest ?? subject);
    const bundles = Array.from(mirrors.values(), (group) => {
        const subjects = group.map(({ subject }) => subject);
        const cases = Math.max(...group.map(({ workload }) => workload?.cases ?? 0)) +
            CASES_A_TRIGGER_TEST * group.filter(({ testsTriggers }) => testsTriggers).length;
        const files = (0,collections/* sum */.cz)(subjects.map(({ path }) => (0,own_files/* listOwnFiles */.M)(scope.head, path).files.length));
        return {
            subjects,
            time: files + TIME.skill * subjects.length + TIME.case * cases,
            spending: SPENDING.skill * subjects.length + SPENDING.case * cases,
        };
    });
    const own = balance(bundles, shard.count, ({ time }) => time)[shard.number - 1] ?? [];
    const chosen = new Set(own.flatMap(({ subjects }) => subjects));
    const spendingOf = (some) => (0,collections/* sum */.cz)(some.map(({ spending }) => spending));
    return { subjects: due.filter((subject) => chosen.has(subject)), part: spendingOf(own) / (spendingOf(bundles) || 1) };
}
/** The budget is for the whole run, so a matrix must not multiply it. Time is not shared, as shards run side by side. */
function withBudgetPart(config, part) {
    const { tokens, money, minutes } = config.benchmark.budget;
    const budget = {
        tokens: Math.max(1, Math.floor(tokens * part)),
        money: money === undefined ? undefined : Number((money * part).toPrecision(4)),
        minutes,
    };
    return { ...config, benchmark: { ...config.benchmark, budget } };
}
/** Null for a skill that has nothing to run. */
async function workloadOf({ path, basePath, change, exists }, scope) {
    const isCopy = change === 'added' && basePath !== null;
    if (!exists || isCopy)
        return null;
    const { head, base, config } = scope;
    const old = base && basePath !== null ? { tree: base, path: basePath } : null;
    // A suite that cannot be read is reported by the shard that gets the skill.
    const suiteOf = (tree, skillPath) => (0,load/* loadSuite */.b)(tree, skillPath, config.benchmark.suites).catch((0,git/* unlessGit */.b7)(null));
    const [suite, oldSuite] = [await suiteOf(head, path), old && (await suiteOf(old.tree, old.path))];
    const cases = Math.max(suite?.cases.length ?? 0, oldSuite?.cases.length ?? 0);
    if (cases === 0)
        return null;
    const [now, then] = [
        await snapshotOf(head, path, suite, config),
        old && (await snapshotOf(old.tree, old.path, oldSuite, config)),
    ];
    return now && now.digest !== then?.digest ? { cases, digest: now.digest } : null;
}
async function snapshotOf(tree, path, suite, config) {
    const skill = await (0,skill_load/* loadSkill */.k)(tree, path).catch((0,git/* unlessGit */.b7)(null));
    if (!skill || !(0,skill_skill/* isParsed */.Ep)(skill))
        return null;
    return (0,snapshot/* takeSnapshot */.W)(skill, { suites: suite ? [suite.file] : [], checkers: suite?.answerKey ?? new Set() }, config.benchmark);
}
/** A new description is tested even with no query set of its own, against those of its siblings. */
async function isDueForTriggers({ path, basePath }, { head, base, config }) {
    if (!base)
        return (0,query_set/* findQuerySet */.Ay)(head, path, config.triggers.sets) !== null;
    const [now, then] = [await (0,listing/* readListing */.vS)(head, path), basePath === null ? null : await (0,listing/* readListing */.vS)(base, basePath)];
    return (0,listing/* isListing */.Xk)(now) && !((0,listing/* isListing */.Xk)(then) && then.name === now.name && then.description === now.description);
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


/***/ })

};
