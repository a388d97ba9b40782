export const id = 992;
export const ids = [992];
export const modules = {

/***/ 5364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wZ: () => (/* binding */ LARGE_DROP),
  tw: () => (/* binding */ LEAST_COVERAGE),
  LD: () => (/* binding */ decide),
  fP: () => (/* binding */ isLargeRise),
  iP: () => (/* binding */ rulesOutLargeDrop)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(5992);
// EXTERNAL MODULE: ./build/bench/stats/error-budget.js
var error_budget = __webpack_require__(8473);
// EXTERNAL MODULE: ./build/bench/stats/estimate.js
var estimate = __webpack_require__(4035);
// EXTERNAL MODULE: ./build/bench/stats/exact-test.js
var exact_test = __webpack_require__(7675);
// EXTERNAL MODULE: ./build/bench/stats/moments.js
var moments = __webpack_require__(8991);
// EXTERNAL MODULE: ./build/bench/stats/runs.js
var stats_runs = __webpack_require__(4231);
;// CONCATENATED MODULE: ./build/bench/stats/losses.js
// An error drops its pair, which is fair only while errors strike at random. A skill can also bring them about.




/** Limits on the chance that even-handed errors would fall so heavily on the candidate. */
const CLEARLY_ONE_SIDED = 0.05;
const PERHAPS_ONE_SIDED = 0.25;
const MOST_NAMED = 3;
function lossesOf(runs, paired, design) {
    const deciding = (0,stats_runs/* decidingCases */.Rh)(design);
    const errors = runs
        .filter((run) => run.status === 'error')
        .filter(({ arm, caseId }) => [design.candidate, design.baseline].includes(arm) && deciding.some(({ id }) => id === caseId));
    const lastOf = (some) => `The last one: ${some.at(-1)?.reason ?? 'unknown.'}`;
    const ungraded = deciding.filter((one) => !paired.some(({ planned }) => planned === one));
    if (ungraded.length > 0) {
        const names = (0,common_text/* listOf */.c3)(ungraded.map(({ name }) => (0,common_text/* code */.aY)(name)), MOST_NAMED);
        const own = errors.filter(({ caseId }) => ungraded.some(({ id }) => id === caseId));
        return { areSuspect: true, objection: `Errors left ${names} with no graded pair of runs. ${lastOf(own)}` };
    }
    const bySlot = (0,collections/* groupBy */.$z)(errors, ({ caseId, round }) => `${round} ${caseId}`);
    const lone = [...bySlot.values()].filter(({ length }) => length === 1).flat();
    const own = lone.filter(({ arm }) => arm === design.candidate);
    const chance = chanceOfAtLeast(own.length, lone.length);
    const counts = `${(0,common_text/* plural */.LS)(own.length, 'run')} of the version under test alone, and ${lone.length - own.length} of the other arm alone`;
    return {
        areSuspect: chance <= PERHAPS_ONE_SIDED,
        objection: chance <= CLEARLY_ONE_SIDED ? `Errors ended ${counts}. ${lastOf(own)}` : null,
    };
}
function chanceOfAtLeast(heads, tosses) {
    return (0,collections/* sum */.cz)(Array.from({ length: tosses - heads + 1 }, (_, tails) => (0,moments/* choose */.Sw)(tosses, tails))) / 2 ** tosses;
}

;// CONCATENATED MODULE: ./build/bench/stats/decide.js









const LARGE_DROP = 0.15;
const LARGE_GAIN = 0.2;
const COLLAPSE = 0.6;
/** A p-value this low, though over a shared limit, earns the extra rounds. */
const SUSPECT = 0.15;
/** With fewer of the pairs graded, those that are left may not stand for the suite. */
const LEAST_COVERAGE = 2 / 3;
/**
 * Says which slots to run next, or gives the verdict. Run every arm of each slot, add the results to `runs`, errors
 * included, and ask again. A slot that lacks either arm is asked for again: to resume, leave out the errors.
 */
function decide(runs, design) {
    const deciding = (0,stats_runs/* decidingCases */.Rh)(design);
    if (deciding.length === 0)
        return { kind: 'incomplete', reason: 'No case could be run.' };
    const regular = runs.filter((run) => !run.recheck);
    const reached = regular.reduce((last, run) => Math.max(last, run.round), Math.min(2, design.rounds));
    const rounds = reached > design.rounds ? (0,error_budget/* mostRounds */.R1)(design) : reached;
    const missing = notYetRun(slotsOf(1, rounds, design), regular, design);
    if (missing.length > 0)
        return { kind: 'run', slots: missing };
    const paired = (0,stats_runs/* pairUp */.OM)(regular, deciding, design);
    const coverage = {
        graded: (0,collections/* sum */.cz)(paired.map(({ candidate }) => candidate.length)),
        attempted: deciding.length * rounds,
    };
    const nextRounds = (last) => ({ kind: 'run', slots: slotsOf(rounds + 1, last, design) });
    if (coverage.graded < LEAST_COVERAGE * coverage.attempted) {
        const toCome = deciding.length * Math.max(0, design.rounds - rounds);
        const canRecover = coverage.graded + toCome >= LEAST_COVERAGE * (coverage.attempted + toCome);
        return canRecover && coverage.graded > 0 ? nextRounds(rounds + 1) : tooManyErrors(regular, coverage);
    }
    const samples = paired.map(stats_runs/* sampleOf */.uV);
    // The relabellings are symmetric about 0, so the other direction's p-value is at least a half.
    const pValue = (0,estimate/* meanDelta */.s2)(samples) > 0 ? (0,exact_test/* gainPValue */.b)(samples) : (0,exact_test/* dropPValue */.R)(samples);
    const pLimit = (0,error_budget/* limitAfter */.aF)(rounds, design) ?? 0;
    const verdict = verdictOf(samples, pValue <= pLimit * (1 + moments/* ROUNDING */.fR));
    const conclusion = { kind: 'verdict', verdict, rounds, pValue, pLimit, recheck: null, coverage };
    if (verdict === 'regressed')
        return conclusion;
    const { areSuspect, objection } = lossesOf(regular, paired, design);
    const isSettled = verdict === 'improved' || rulesOutLargeChange(samples);
    if (rounds < design.rounds && (!isSettled || areSuspect))
        return nextRounds(rounds + 1);
    if (rounds < (0,error_budget/* mostRounds */.R1)(design) && !isSettled && pValue <= SUSPECT)
        return nextRounds((0,error_budget/* mostRounds */.R1)(design));
    const decision = recheckWorstCase(conclusion, paired, runs, design);
    const clears = decision.kind === 'verdict' && decision.verdict !== 'regressed';
    return clears && objection !== null ? { kind: 'incomplete', reason: objection } : decision;
}
function verdictOf(samples, isSignificant) {
    const delta = (0,estimate/* meanDelta */.s2)(samples);
    if (isSignificant)
        return delta > 0 ? 'improved' : 'regressed';
    return delta - (0,estimate/* margin */.Lc)(samples) > -LARGE_DROP && !isLargeRise(delta) ? 'no-large-change' : 'inconclusive';
}
/** With few runs, a large rise rules out a drop long before it is proven. It is no evidence that nothing changed. */
function isLargeRise(delta) {
    return delta >= LARGE_DROP - moments/* ROUNDING */.fR;
}
/** Whether a large drop is ruled out, which can also be so where a large rise is left unproven. */
function rulesOutLargeDrop(result) {
    const { verdict, delta } = result;
    if (verdict !== 'inconclusive')
        return verdict !== 'regressed';
    return !(0,benchmark/* hasTooFewRuns */.jn)(result) && isLargeRise(delta.mean) && delta.low > -LARGE_DROP;
}
/** Stopping once a drop alone is ruled out would cut off nearly every real gain before it showed. */
function rulesOutLargeChange(samples) {
    const [delta, doubt] = [(0,estimate/* meanDelta */.s2)(samples), (0,estimate/* margin */.Lc)(samples)];
    return delta - doubt > -LARGE_DROP && delta + doubt < LARGE_GAIN;
}
/** A suite's mean can hide one broken case. The runs that singled the case out cannot also be the proof. */
function recheckWorstCase(conclusion, paired, runs, design) {
    const fall = (pair) => -(0,estimate/* caseDelta */.Vq)((0,stats_runs/* sampleOf */.uV)(pair));
    const worst = paired.reduce((a, b) => (fall(b) > fall(a) ? b : a));
    if (fall(worst) < COLLAPSE - moments/* ROUNDING */.fR)
        return conclusion;
    const caseId = worst.planned.id;
    const fresh = runs.filter((run) => run.recheck && run.caseId === caseId);
    const slots = Array.from({ length: (0,error_budget/* recheckRuns */.u3)(design) }, (_, index) => ({
        caseId,
        round: (0,error_budget/* mostRounds */.R1)(design) + index + 1,
        recheck: true,
    }));
    const missing = notYetRun(slots, fresh, design);
    if (missing.length > 0)
        return { kind: 'run', slots: missing };
    const samples = (0,stats_runs/* pairUp */.OM)(fresh, [worst.planned], design).map(stats_runs/* sampleOf */.uV);
    const graded = samples[0]?.candidate.length ?? 0;
    // With one pair lost, no result could reach the limit, and a broken case would pass as cleared.
    if (graded < slots.length)
        return tooManyErrors(fresh, { graded, attempted: slots.length });
    const pValue = (0,exact_test/* dropPValue */.R)(samples);
    const confirmed = pValue <= (0,error_budget/* recheckLimit */.Xq)(design);
    const recheck = { caseId, runs: graded, delta: (0,estimate/* meanDelta */.s2)(samples), pValue, confirmed };
    return { ...conclusion, verdict: confirmed ? 'regressed' : conclusion.verdict, recheck };
}
function slotsOf(first, last, design) {
    const slots = [];
    for (let round = first; round <= last; round++) {
        const cases = round > design.rounds ? (0,stats_runs/* decidingCases */.Rh)(design) : design.cases;
        for (const { id } of cases)
            slots.push({ caseId: id, round, recheck: false });
    }
    return slots;
}
function notYetRun(slots, runs, design) {
    const byCase = (0,collections/* groupBy */.$z)(runs, (run) => run.caseId);
    return slots.filter(({ caseId, round }) => [design.candidate, design.baseline].some((arm) => !byCase.get(caseId)?.some((run) => run.round === round && run.arm === arm)));
}
function tooManyErrors(runs, { graded, attempted }) {
    const cause = runs.findLast((run) => run.status === 'error')?.reason;
    const lost = `Errors cost ${attempted - graded} of ${(0,common_text/* plural */.LS)(attempted, 'pair')} of runs.`;
    return { kind: 'incomplete', reason: cause ? `${lost} The last one: ${cause}` : lost };
}


/***/ }),

/***/ 8473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R1: () => (/* binding */ mostRounds),
/* harmony export */   Xq: () => (/* binding */ recheckLimit),
/* harmony export */   aF: () => (/* binding */ limitAfter),
/* harmony export */   u3: () => (/* binding */ recheckRuns)
/* harmony export */ });
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8991);

// The 5% for each direction is spent in three parts, and split evenly among the comparisons. As every test has a part
// of its own, the sum holds whichever tests are reached.
const EARLY_TESTS = 0.005;
const LAST_TEST = 0.04;
const RECHECK = 0.005;
/** Where a suspect can get more rounds, the test after them has this much of the last test's part. */
const SHARE_AFTER_EXTRA_ROUNDS = 0.8;
const FEWEST_RECHECK_RUNS = 5;
/** The most rounds that a comparison can take. Sharing the error rate costs power, which more rounds win back. */
function mostRounds({ rounds, comparisons }) {
    return comparisons > 1 ? 2 * rounds : rounds;
}
/** What the p-value must reach after this round, or null if there is no test then. */
function limitAfter(round, budget) {
    const { rounds, comparisons } = budget;
    const testsEarly = rounds > 3;
    if (round < rounds)
        return testsEarly && round >= 2 ? EARLY_TESTS / (rounds - 2) / comparisons : null;
    const last = (testsEarly ? LAST_TEST : LAST_TEST + EARLY_TESTS) / comparisons;
    if (comparisons === 1)
        return last;
    return last * (round > rounds ? SHARE_AFTER_EXTRA_ROUNDS : 1 - SHARE_AFTER_EXTRA_ROUNDS);
}
function recheckLimit({ comparisons }) {
    return RECHECK / comparisons;
}
/** Runs for each arm: enough that a clean split between the arms can reach the limit. */
function recheckRuns(budget) {
    let runs = FEWEST_RECHECK_RUNS;
    while (1 / (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(2 * runs, runs) > recheckLimit(budget))
        runs++;
    return runs;
}


/***/ }),

/***/ 956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ catalogOf),
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   V6: () => (/* binding */ rivalsOf),
/* harmony export */   Xk: () => (/* binding */ isListing),
/* harmony export */   n2: () => (/* binding */ listingsIn),
/* harmony export */   vS: () => (/* binding */ readListing)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(606);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _skill_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9954);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9874);
/* harmony import */ var _skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6581);
/* harmony import */ var _skill_secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5539);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2581);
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
        name: oneLine(name ?? ((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path) || 'skill'), LONGEST_NAME),
        description: oneLine(`${description} ${fields.get('when_to_use')?.text ?? ''}`, LONGEST_LISTING),
    };
}
async function readListing(tree, path) {
    const entry = (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .findEntry */ .w4)(tree, path);
    try {
        const text = entry && (await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(tree, entry.path));
        return entry && text !== null ? listingOf(path, (0,_skill_secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .Q)(entry.path, text).text) : 'It cannot be read.';
    }
    catch (error) {
        if (error instanceof _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .FileTooLargeError */ .yq)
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
        const found = entry.kind === 'link' ? (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(tree, entry.path) : entry;
        const isSkill = found.kind === 'folder' && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSkill */ .AU)(tree, found.path) && !(0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixtureFolder */ .cc)(tree, entry.path);
        return isSkill ? [found.path] : [];
    });
    const listings = await (0,p_map__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .Ay)(new Set(paths), (path) => readListing(tree, path), { concurrency: READS_AT_ONCE });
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
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .uniqueBy */ .pD)(ranked, ({ listing }) => listing.name).map(({ listing }) => listing);
}
/** In the order of their names, so that its place in the list says nothing about the skill under test. */
function catalogOf(listings) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .uniqueBy */ .pD)(listings, ({ name }) => name).sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.name, b.name));
}


/***/ }),

/***/ 1589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ findQuerySet),
/* harmony export */   Kv: () => (/* binding */ foldQuery),
/* harmony export */   ah: () => (/* binding */ noSetReason),
/* harmony export */   iD: () => (/* binding */ USUAL_SET),
/* harmony export */   t6: () => (/* binding */ loadQuerySet),
/* harmony export */   uw: () => (/* binding */ requireBothLabels)
/* harmony export */ });
/* harmony import */ var _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1029);
/* harmony import */ var _bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1912);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5637);
/* harmony import */ var _skill_find_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6602);
/* harmony import */ var _skill_secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5539);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2581);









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
    const text = file === null ? null : await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(tree, file);
    return file === null || text === null ? null : { file, queries: parseQuerySet(file, (0,_skill_secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .maskSecrets */ .Q)(file, text).text) };
}
function noSetReason(shownPath) {
    const command = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`skilldelta init triggers ${shownPath} --model MODEL`, Infinity);
    return `It has no query set, such as ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(USUAL_SET)}. ${command} drafts one.`;
}
/** Without near misses, a description that takes everything would have a precision of 100%. */
function requireBothLabels({ file, queries }) {
    for (const label of [true, false]) {
        if (queries.some(({ shouldTrigger }) => shouldTrigger === label))
            continue;
        const missing = label ? 'recall' : 'precision';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} has one label only, so ${missing} cannot be measured. ` +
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
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is over the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(MOST_QUERIES, 'query', 'queries')}.`);
    }
    const queries = entries.flatMap((entry) => attempt(() => [readQuery(entry)]));
    const alike = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(queries, ({ query }) => foldQuery(query)).values()];
    for (const [first, ...repeats] of alike) {
        if (!first || repeats.every(({ shouldTrigger }) => shouldTrigger === first.shouldTrigger))
            continue;
        problems.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.query)} has both labels. Keep one of them.`);
    }
    if (problems.length > 0)
        throw new _bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(problems);
    if (queries.length === 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} has no query.`);
    return alike.flatMap((group) => group.slice(0, 1));
}
function entriesOf(found) {
    if (found.value === null || Array.isArray(found.value))
        return found.value ? (0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(found) : [];
    const fields = new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u)(found.value) ? found.value : {});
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
    const fields = new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_8__/* .isRecord */ .u)(value) ? value : { query: value }, field);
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

/***/ 8733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ openRig)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/bench/cache.js + 1 modules
var bench_cache = __webpack_require__(9039);
// EXTERNAL MODULE: ./build/bench/digest.js
var digest = __webpack_require__(2941);
// EXTERNAL MODULE: ./build/bench/pacer.js
var pacer = __webpack_require__(6846);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(3143);
// EXTERNAL MODULE: ./build/bench/agent/conversation.js
var conversation = __webpack_require__(2004);
// EXTERNAL MODULE: ./build/bench/agent/tool.js
var tool = __webpack_require__(1605);
;// CONCATENATED MODULE: ./build/triggers/ask.js
// One run of one query: which skills does the model load?



/** A model that has not loaded a skill by then is doing the task without it. */
const MOST_STEPS = 6;
const done = (text) => Promise.resolve({ kind: 'done', text });
/** Models look around before they load a skill, and one that is offered a single tool calls it too readily. */
const LOOKING_TOOLS = [
    { name: 'list_files', description: 'Lists the files in a folder.' },
    { name: 'read_file', description: 'Reads a text file.' },
].map(({ name, description }) => (0,tool/* defineTool */.uO)(name, description, schemas/* object */.Ikc({ path: schemas/* string */.YjP().optional() }), () => done('The files are there as the user describes them, but cannot be shown. Go on as if you had seen them.')));
const loadSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().describe('The name of the skill.') });
async function ask(model, { catalog, query, watched }, signal) {
    const loaded = [];
    const load = (0,tool/* defineTool */.uO)('load_skill', "Loads a skill's instructions.", loadSchema, ({ name }) => {
        const typed = name.trim().replace(/^\//, '');
        const skill = catalog.find((one) => one.name === typed) ??
            catalog.find((one) => one.name.toLowerCase() === typed.toLowerCase());
        if (!skill)
            return Promise.resolve((0,tool/* failed */.gz)('There is no skill of that name.'));
        loaded.push(skill.name);
        if (skill.name === watched)
            return Promise.resolve({ kind: 'stopped', reason: 'The skill was loaded.' });
        return done('The skill is loaded. Go on.');
    });
    const tools = [load, ...LOOKING_TOOLS];
    const ending = await new conversation/* Conversation */.s({ model, system: systemPrompt(catalog), tools, steps: MOST_STEPS, signal }).say(query);
    const sawItThrough = ending.kind === 'finished' || (ending.kind === 'failed' && ending.cause === 'out-of-steps');
    if (sawItThrough || loaded.includes(watched))
        return { kind: 'answered', loaded };
    return { kind: ending.kind === 'stopped' ? 'stopped' : 'error', reason: ending.reason };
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

;// CONCATENATED MODULE: ./build/triggers/rig.js
// Runs queries on a model, through the benchmark's cache and pacer.






/** For each question, the names of the skills that were loaded. */
const loadsSchema = schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP()));
async function openRig({ client, baseUrl, settings, cacheFolder, signal, ...setup }) {
    const model = client.model(setup.model);
    const cache = cacheFolder === null ? bench_cache/* NO_CACHE */.DQ : await (0,bench_cache/* openStore */.Ch)(cacheFolder, loadsSchema);
    const pace = (0,pacer/* pacerFor */.$)(settings.concurrency);
    const conditions = [
        'triggers',
        (0,shipped/* packageVersion */.Tl)(),
        baseUrl,
        model.name,
        settings.temperature,
        settings['reply-tokens'],
    ];
    // Two skills of one change often need the same runs of a sibling's queries.
    const asked = new Map();
    return {
        run(questions, round) {
            const key = (0,digest/* digestOf */.o)([conditions, questions, round]);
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
    const answers = await Promise.all(questions.map((question) => ask(model, question, signal)));
    const loads = answers.flatMap((one) => (one.kind === 'answered' ? [[...one.loaded]] : []));
    if (loads.length === questions.length)
        await cache.put(key, loads);
    return answers;
}


/***/ }),

/***/ 825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ siblingSets),
/* harmony export */   r: () => (/* binding */ testSibling)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _report_triggers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9098);
/* harmony import */ var _query_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1589);
/* harmony import */ var _trial_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6520);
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

/***/ 6520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _bench_stats_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5364);
/* harmony import */ var _bench_stats_estimate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4035);
/* harmony import */ var _bench_stats_runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4231);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5637);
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
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Unfinished */ .K4(decision.reason);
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
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Unfinished */ .K4('Errors cost every run of the queries that should fire.');
    return { precision: fired.length === 0 ? null : hits / fired.length, recall: hits / due, queries: [...queries] };
}
async function firstRounds(trial, sides) {
    const slots = Array.from({ length: trial.runs }, (_, index) => trial.queries.map(({ query }) => ({ caseId: query, round: index + 1, recheck: false })));
    const played = await play(trial, sides, slots.flat());
    for (const label of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(played, ({ query }) => query.shouldTrigger).values()) {
        const faults = label.flatMap((one) => faultOf(one) ?? []);
        if (label.length - faults.length >= _bench_stats_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .LEAST_COVERAGE */ .tw * label.length)
            continue;
        const lost = `Errors cost ${faults.length} of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(label.length, 'run')}.`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Unfinished */ .K4(`${lost} The last one: ${faults.at(-1)?.reason ?? ''}`);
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
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Unfinished */ .K4(halt);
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
    const isGain = pValue <= pLimit && (0,_bench_stats_estimate_js__WEBPACK_IMPORTED_MODULE_4__/* .meanDelta */ .s2)((0,_bench_stats_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .pairUp */ .OM)(regular, design.cases, design).map(_bench_stats_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .sampleOf */ .uV)) > 0;
    return isGain ? { verdict: 'mixed', pValue } : { verdict: 'worse', pValue: recheck.pValue };
}
/** A run with an error on either side is left out of both, so that their figures rest on the same queries. */
function resultsOf({ queries }, played, { watched }, index) {
    const whole = played.filter((one) => !faultOf(one));
    const byQuery = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(whole, ({ query }) => query);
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
    const tallies = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(misses, ([first = '']) => first)];
    const [name] = tallies.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(b, a))[0] ?? [];
    return name || null;
}


/***/ })

};
