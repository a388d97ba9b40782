export const id = 337;
export const ids = [337];
export const modules = {

/***/ 32004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ Conversation)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85523);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81605);



/** The tool loop. It knows nothing of skills or workspaces, so any prompt and any tools can use it. */
class Conversation {
    setup;
    #messages = [];
    #transcript = [];
    #cost = _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR;
    #reply = '';
    constructor(setup) {
        this.setup = setup;
    }
    get transcript() {
        return this.#transcript;
    }
    /** Gives the model a message from the user, and serves its tool calls until it answers. */
    async say(text) {
        const { model, system, steps, signal } = this.setup;
        const tools = this.setup.tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
        this.#messages.push({ role: 'user', content: text });
        this.#transcript.push({ kind: 'user', text });
        for (let step = 0; step < steps; step++) {
            const outcome = await model.chat({ system, messages: [...this.#messages], tools, signal });
            this.#cost = (0,_model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(this.#cost, outcome);
            if (outcome.kind === 'cut-off' && outcome.text)
                this.#transcript.push({ kind: 'assistant', text: outcome.text });
            if (outcome.kind !== 'ok')
                return endingOf(outcome);
            const reply = outcome.value;
            this.#messages.push(reply.message);
            if (reply.text !== '')
                this.#transcript.push({ kind: 'assistant', text: reply.text });
            if (reply.toolCalls.length === 0) {
                this.#reply = reply.text;
                return { kind: 'finished' };
            }
            // One at a time: the host must not touch the workspace while a command can change it.
            for (const call of reply.toolCalls) {
                const ending = await this.#serve(call);
                if (ending)
                    return ending;
            }
        }
        return { kind: 'failed', cause: 'out-of-steps', reason: `The agent gave no answer in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(steps, 'step')}.` };
    }
    result(ending) {
        const toolCalls = this.#transcript.filter((entry) => entry.kind === 'tool');
        const { usage, durationMs } = this.#cost;
        const transcript = [...this.#transcript];
        return { ending, reply: this.#reply, transcript, toolCalls, usage, durationMs: Math.round(durationMs) };
    }
    async #serve(call) {
        const start = performance.now();
        const result = await (0,_tool_js__WEBPACK_IMPORTED_MODULE_2__/* .callTool */ .TM)(this.setup.tools, call);
        this.#cost = (0,_model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(this.#cost, { ..._model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR, durationMs: performance.now() - start });
        if ('reason' in result)
            return { kind: result.kind, reason: result.reason };
        const failed = result.kind === 'failed';
        this.#messages.push({ role: 'tool', tool_call_id: call.id, content: result.text });
        this.#transcript.push({ kind: 'tool', name: call.name, arguments: call.arguments, result: result.text, failed });
        return null;
    }
}
function endingOf(fault) {
    const { kind, reason } = fault;
    if (kind === 'overflow' || kind === 'cut-off')
        return { kind: 'failed', cause: kind, reason };
    return kind === 'error' && fault.timedOut ? { kind: 'failed', cause: 'out-of-time', reason } : { kind, reason };
}


/***/ }),

/***/ 81605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ callTool),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   uO: () => (/* binding */ defineTool)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37428);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72980);
/* harmony import */ var _model_structured_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85023);



function defineTool(name, description, schema, work) {
    const call = async (input) => {
        const parsed = schema.safeParse(input);
        return parsed.success ? work(parsed.data) : failed(`The arguments are wrong.\n${zod__WEBPACK_IMPORTED_MODULE_1__/* .prettifyError */ .S1(parsed.error)}`);
    };
    return { name, description, parameters: (0,_model_structured_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonSchemaOf */ .V)(schema), call };
}
async function callTool(tools, call) {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool)
        return failed(`There is no such tool. The tools are: ${tools.map(({ name }) => name).join(', ')}.`);
    // Some models send nothing at all where no argument is needed.
    const input = call.arguments.trim() === '' ? {} : (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(call.arguments);
    return input === undefined ? failed('The arguments are not valid JSON.') : tool.call(input);
}
function failed(text) {
    return { kind: 'failed', text };
}


/***/ }),

/***/ 86711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ openStore),
/* harmony export */   DQ: () => (/* binding */ NO_CACHE),
/* harmony export */   bp: () => (/* binding */ openCache)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72980);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64959);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90887);








const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const ENTRY_NAME = /^[0-9a-f]{64}\.json$/;
const NO_CACHE = {
    get: () => Promise.resolve(null),
    put: () => Promise.resolve(),
    forget: () => Promise.resolve(),
};
function openCache(folder) {
    return openStore(folder, zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_record_js__WEBPACK_IMPORTED_MODULE_4__/* .runRecordSchema */ ._));
}
/** Opens a folder as a cache, and drops the entries of this kind that have not been used for 30 days. */
async function openStore(folder, entrySchema) {
    try {
        await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .makeFolder */ .fc)(folder);
        await dropStaleEntries(folder, entrySchema);
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The cache cannot be kept in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(folder)}: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    }
    const fileOf = (key) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${key}.json`);
    return {
        async get(key) {
            try {
                const entry = entrySchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(fileOf(key), 'utf8')));
                await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .touchOutput */ .BM)(fileOf(key));
                return entry;
            }
            catch {
                // An entry that is absent or damaged is simply run again.
                return null;
            }
        },
        async put(key, entry) {
            await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOutput */ .zh)(fileOf(key), JSON.stringify(entrySchema.encode(entry)));
        },
        forget: (key) => (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .removeOutput */ .kF)(fileOf(key)),
    };
}
async function dropStaleEntries(folder, entrySchema) {
    for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder)).filter((name) => ENTRY_NAME.test(name))) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name);
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(() => null);
        if (!stats?.isFile() || Date.now() - stats.mtimeMs <= KEPT_MS)
            continue;
        // Other programs name files by a hash too, and `--cache` can be any folder.
        if (isEntry(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8').catch(() => ''), entrySchema))
            await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .removeOutput */ .kF)(file);
    }
}
/** True only for text just as `put` writes it. */
function isEntry(text, entrySchema) {
    const value = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .q)(text);
    return text !== '[]' && text === JSON.stringify(value) && entrySchema.safeParse(value).success;
}


/***/ }),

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

/***/ 26846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ pacerFor)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70370);

/** A few more runs than connections keep the endpoint busy while some of them use tools. */
const RUNS_A_CONNECTION = 1.25;
/**
 * Starts runs in order, a few at a time, so that a cap or an outage finds most of what was paid for finished. The last
 * runs in the queue start early, as the endpoint would otherwise stand idle while they went through their steps alone.
 */
function pacerFor(connections) {
    const usual = Math.ceil(RUNS_A_CONNECTION * connections);
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(usual);
    return (run) => {
        limit.concurrency = usual;
        return limit(() => {
            if (limit.pendingCount < connections)
                limit.concurrency = usual + connections;
            return run();
        });
    };
}


/***/ }),

/***/ 90887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ needsNewRun),
  _: () => (/* binding */ runRecordSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(95992);
;// CONCATENATED MODULE: ./build/bench/agent/agent.js
const FAILURE_CAUSES = ['out-of-steps', 'out-of-time', 'overflow', 'cut-off'];

;// CONCATENATED MODULE: ./build/bench/record.js



const transcriptEntrySchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(['user', 'assistant']), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('tool'),
        name: schemas/* string */.YjP(),
        arguments: schemas/* string */.YjP(),
        result: schemas/* string */.YjP(),
        failed: schemas/* boolean */.zMY(),
    }),
]);
const outputSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP().refine((path) => path.split('/').every((name) => !/^\.{0,2}$|\0/.test(name))),
    bytes: schemas/* codec */.rLB(schemas/* base64 */.K39(), schemas/* instanceof */.Nlp(Buffer), {
        decode: (text) => Buffer.from(text, 'base64'),
        encode: (bytes) => bytes.toString('base64'),
    }),
});
const gradedSchema = schemas/* object */.Ikc({
    arm: schemas/* enum */.k5n(benchmark/* ARMS */.ul),
    status: schemas/* literal */.euz('graded'),
    checks: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY(), evidence: schemas/* string */.YjP() })).min(1),
    seconds: schemas/* number */.aig().nonnegative(),
    tokens: schemas/* number */.aig().nonnegative().nullable(),
    reply: schemas/* string */.YjP(),
    transcript: schemas/* array */.YOg(transcriptEntrySchema),
    outputs: schemas/* array */.YOg(outputSchema),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    skillLoaded: schemas/* boolean */.zMY().optional(),
    abridged: schemas/* boolean */.zMY().optional(),
    workAbridged: schemas/* boolean */.zMY().optional(),
    /** A sentence for each output that was not collected. */
    unread: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** The limit that the run went past, if it did. Every check has then failed. */
    failure: schemas/* object */.Ikc({ cause: schemas/* enum */.k5n(FAILURE_CAUSES), reason: schemas/* string */.YjP() }).optional(),
    /** Why the very first request did not fit the context, if it did not. */
    neverFitted: schemas/* string */.YjP().optional(),
});
/** All that is kept of one run. It has a schema because the cache, which stores it, is not trusted. */
const runRecordSchema = schemas/* discriminatedUnion */.gMt('status', [
    gradedSchema,
    schemas/* object */.Ikc({ arm: schemas/* enum */.k5n(benchmark/* ARMS */.ul), status: schemas/* literal */.euz('error'), reason: schemas/* string */.YjP(), isUnread: schemas/* literal */.euz(true).optional() }),
]);
/** A run that was stored without `unread` was graded as if what was not read were not there. */
function needsNewRun(record) {
    return record.status === 'graded' && record.unread === undefined && record.notes.length > 0;
}


/***/ }),

/***/ 42983:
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
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/bench/stats/error-budget.js
var error_budget = __webpack_require__(48473);
// EXTERNAL MODULE: ./build/bench/stats/estimate.js
var estimate = __webpack_require__(84035);
// EXTERNAL MODULE: ./build/bench/stats/exact-test.js
var exact_test = __webpack_require__(97675);
// EXTERNAL MODULE: ./build/bench/stats/moments.js
var moments = __webpack_require__(11372);
// EXTERNAL MODULE: ./build/bench/stats/runs.js
var stats_runs = __webpack_require__(24231);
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

/***/ 48473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R1: () => (/* binding */ mostRounds),
/* harmony export */   Xq: () => (/* binding */ recheckLimit),
/* harmony export */   aF: () => (/* binding */ limitAfter),
/* harmony export */   u3: () => (/* binding */ recheckRuns)
/* harmony export */ });
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11372);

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

/***/ 84035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ margin),
/* harmony export */   Vq: () => (/* binding */ caseDelta),
/* harmony export */   _G: () => (/* binding */ deltaInterval),
/* harmony export */   s2: () => (/* binding */ meanDelta)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11372);


/** The largest variance that a score from 0 to 1 can have. */
const WORST_VARIANCE = 0.25;
/** The 95th percentile of Student's t, by degrees of freedom from 1. */
const STUDENT_95TH = [6.314, 2.92, 2.353, 2.132, 2.015, 1.943, 1.895, 1.86, 1.833, 1.812];
function caseDelta({ candidate, baseline }) {
    return withoutRounding((0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(candidate) - (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(baseline));
}
function meanDelta(samples) {
    return withoutRounding((0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(samples.map(caseDelta)));
}
/** The margin for ruling out a large change. Its floor keeps a few identical runs from passing for certainty. */
function margin(samples) {
    const observed = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(varianceTerms(samples).map(({ term }) => term));
    return (_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .NORMAL_95TH */ .d0 * Math.sqrt(observed + WORST_VARIANCE / runsPerCase(samples))) / samples.length;
}
/** Welch's 90% interval, stratified by case. Each end is a one-sided 5% bound, like the verdict's test. */
function deltaInterval(samples) {
    const terms = varianceTerms(samples);
    const total = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(terms.map(({ term }) => term)) + WORST_VARIANCE / runsPerCase(samples) ** 2;
    const freedom = total ** 2 / (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(terms.map(({ term, runs }) => term ** 2 / Math.max(1, runs - 1)));
    const half = (student95th(freedom) * Math.sqrt(total)) / samples.length;
    const delta = meanDelta(samples);
    return { mean: delta, low: (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .clamp */ .qE)(delta - half, -1, 1), high: (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .clamp */ .qE)(delta + half, -1, 1) };
}
/** The variance of each arm's mean in each case. One run shows no spread, so it is given the worst. */
function varianceTerms(samples) {
    return samples
        .flatMap(({ candidate, baseline }) => [candidate, baseline])
        .map((scores) => ({
        term: (scores.length > 1 ? (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .variance */ .GV)(scores) : WORST_VARIANCE) / scores.length,
        runs: scores.length,
    }));
}
function runsPerCase(samples) {
    return (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(samples.map(({ candidate }) => candidate.length));
}
function student95th(freedom) {
    // Past the table, the first terms of the series in 1 / freedom are right to three decimals.
    return STUDENT_95TH[Math.max(1, Math.floor(freedom)) - 1] ?? _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .NORMAL_95TH */ .d0 + 1.524 / freedom + 1.42 / freedom ** 2;
}
function withoutRounding(difference) {
    return Math.abs(difference) < _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? 0 : difference;
}


/***/ }),

/***/ 97675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ dropPValue),
/* harmony export */   b: () => (/* binding */ gainPValue)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11372);


/** Scores that are no multiple of a fraction this coarse are rounded to one, in both arms alike. */
const FINEST_SCORE = 1000;
/** Bounds time and memory where the cases' fractions have no common denominator of a workable size. */
const MOST_CELLS = 2 ** 19;
/**
 * The chance of a delta this low or lower, if the arms' labels meant nothing. Both arms of a case have the same number
 * of runs, and cases weigh equally. Past MOST_CELLS the result is a close upper bound, so the error rate still holds.
 */
function dropPValue(samples) {
    const cases = samples.map(relabel).filter(({ outcomes }) => outcomes.length > 1);
    const scale = cellsPerUnit(cases);
    let chances = Float64Array.of(1);
    let observedCell = 0;
    for (const { denominator, outcomes } of cases) {
        const cells = outcomes.map(({ shift }) => Math.floor((shift * scale) / denominator + _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR));
        const lowest = cells[0] ?? 0;
        const next = new Float64Array(chances.length + (cells.at(-1) ?? 0) - lowest);
        for (const [index, { chance }] of outcomes.entries())
            addShifted(next, chances, (cells[index] ?? 0) - lowest, chance);
        chances = next;
        observedCell -= lowest;
    }
    return Math.min(1, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(chances.subarray(0, observedCell + 1)));
}
function gainPValue(samples) {
    return dropPValue(samples.map(({ candidate, baseline }) => ({ candidate: baseline, baseline: candidate })));
}
function relabel({ candidate, baseline }) {
    const scores = [...candidate, ...baseline];
    const unit = commonDenominator(scores);
    const units = scores.map((score) => Math.round(score * unit));
    const size = candidate.length;
    const observed = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(units.slice(0, size));
    const all = (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(scores.length, size);
    const outcomes = [];
    for (const [total, ways] of subsetSums(units, size).entries()) {
        if (ways > 0)
            outcomes.push({ shift: total - observed, chance: ways / all });
    }
    return { denominator: unit * size, outcomes };
}
/** For each total, in how many ways `size` of the values add up to it. */
function subsetSums(values, size) {
    const width = size * Math.max(...values) + 1;
    const ways = new Float64Array((size + 1) * width);
    ways[0] = 1;
    for (const value of values) {
        // Row n counts the subsets of n values. Going backwards uses each value once.
        for (let cell = size * width - 1; cell >= 0; cell--) {
            const count = ways[cell] ?? 0;
            if (count > 0)
                ways[cell + width + value] = (ways[cell + width + value] ?? 0) + count;
        }
    }
    return ways.subarray(size * width);
}
function addShifted(target, source, offset, weight) {
    for (let cell = 0; cell < source.length; cell++) {
        target[cell + offset] = (target[cell + offset] ?? 0) + (source[cell] ?? 0) * weight;
    }
}
function commonDenominator(scores) {
    for (let denominator = 1; denominator < FINEST_SCORE; denominator++) {
        const isWhole = (score) => Math.abs(score * denominator - Math.round(score * denominator)) < _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR;
        if (scores.every(isWhole))
            return denominator;
    }
    return FINEST_SCORE;
}
/** The least common denominator, on which every outcome has a cell of its own, or else the finest grid allowed. */
function cellsPerUnit(cases) {
    const span = ({ denominator, outcomes }) => ((outcomes.at(-1)?.shift ?? 0) - (outcomes[0]?.shift ?? 0)) / denominator;
    const finest = Math.floor(MOST_CELLS / (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(cases.map(span)));
    let common = 1;
    for (const { denominator } of cases) {
        common *= denominator / greatestCommonDivisor(common, denominator);
        if (common > finest)
            return finest;
    }
    return common;
}
function greatestCommonDivisor(a, b) {
    return b === 0 ? a : greatestCommonDivisor(b, a % b);
}


/***/ }),

/***/ 11372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ variance),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   d0: () => (/* binding */ NORMAL_95TH),
/* harmony export */   fR: () => (/* binding */ ROUNDING),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   jg: () => (/* binding */ spreadOf),
/* harmony export */   qE: () => (/* binding */ clamp)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29229);

/** Scores are small fractions, so two results this close differ by rounding alone. */
const ROUNDING = 1e-9;
const NORMAL_95TH = 1.645;
function mean(values) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(values) / values.length;
}
/** The sample variance, and 0 for a single value. */
function variance(values) {
    const centre = mean(values);
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(values.map((value) => (value - centre) ** 2)) / Math.max(1, values.length - 1);
}
function spreadOf(values) {
    return {
        mean: mean(values),
        stddev: Math.sqrt(variance(values)),
        min: Math.min(...values),
        max: Math.max(...values),
    };
}
function clamp(value, low, high) {
    return Math.min(high, Math.max(low, value));
}
/** The number of ways to choose `k` of `n`. */
function choose(n, k) {
    let ways = 1;
    for (let taken = 0; taken < k; taken++)
        ways = (ways * Math.max(0, n - taken)) / (taken + 1);
    return ways;
}


/***/ }),

/***/ 24231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ passRateOf),
/* harmony export */   OM: () => (/* binding */ pairUp),
/* harmony export */   Rh: () => (/* binding */ decidingCases),
/* harmony export */   sf: () => (/* binding */ runScore),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11372);


function passRateOf(checks) {
    return (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(checks.map(({ passed }) => Number(passed)));
}
function runScore(run) {
    return passRateOf(run.checks);
}
function sampleOf({ candidate, baseline }) {
    return { candidate: candidate.map(runScore), baseline: baseline.map(runScore) };
}
function decidingCases({ cases }) {
    const unchanged = cases.filter(({ change }) => change === null);
    return unchanged.length > 0 ? unchanged : cases;
}
/** Drops each slot in which either arm has no grade, and each case that is left with nothing. */
function pairUp(runs, cases, arms) {
    const graded = runs.filter((run) => run.status === 'graded' && run.checks.length > 0);
    const byCase = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(graded, (run) => run.caseId);
    return cases.flatMap((planned) => {
        const own = (byCase.get(planned.id) ?? []).sort((a, b) => a.round - b.round);
        const paired = (arm, other) => own.filter((run) => run.arm === arm && own.some((twin) => twin.arm === other && twin.round === run.round));
        const candidate = paired(arms.candidate, arms.baseline);
        return candidate.length > 0 ? [{ planned, candidate, baseline: paired(arms.baseline, arms.candidate) }] : [];
    });
}


/***/ }),

/***/ 85023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ askForJson),
/* harmony export */   V: () => (/* binding */ jsonSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98439);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85523);




const MOST_ASKS = 3;
/** The schema goes in the prompt as well, since an endpoint may refuse `response_format` or silently ignore it. */
async function askForJson(complete, call, schema) {
    const jsonSchema = jsonSchemaOf(schema);
    const instruction = `Reply with JSON alone, which fits this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
    const system = call.system ? `${call.system}\n\n${instruction}` : instruction;
    let [messages, cost] = [call.messages, _model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR];
    for (let asks = 1;; asks++) {
        const outcome = await complete({ ...call, system, messages, jsonSchema });
        cost = (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(cost, outcome);
        if (outcome.kind !== 'ok')
            return { ...outcome, ...cost };
        const json = findJson(outcome.value.text);
        const result = schema.safeParse(json);
        if (result.success)
            return { kind: 'ok', value: result.data, ...cost };
        const problem = json === undefined ? 'It is not JSON.' : zod__WEBPACK_IMPORTED_MODULE_2__/* .prettifyError */ .S1(result.error);
        if (asks === MOST_ASKS) {
            const reason = `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(call.model)} gave no reply in the required form in ${MOST_ASKS} tries: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(problem)}.`;
            return { kind: 'error', reason, ...cost };
        }
        const correction = `That reply cannot be used.\n${problem}\nReply again, with the JSON alone.`;
        messages = [...call.messages, outcome.value.message, { role: 'user', content: correction }];
    }
}
/** What a model is shown of a schema. Some providers refuse the `$schema` keyword. */
function jsonSchemaOf(schema) {
    return { ...zod__WEBPACK_IMPORTED_MODULE_3__/* .toJSONSchema */ .bl(schema, { io: 'input', unrepresentable: 'any' }), $schema: undefined };
}
/**
 * Takes JSON out of prose or a fence. A reply with two values gives none, since one of them may be a quotation from
 * the text that is being judged.
 */
function findJson(text) {
    const start = text.search(/[{[]/);
    const outermost = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
    const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(text) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(outermost) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(object);
}


/***/ }),

/***/ 19499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  triggerReview: () => (/* binding */ triggerReview),
  g: () => (/* binding */ withoutTriggers)
});

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/report/paths.js
var paths = __webpack_require__(76335);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/triggers/listing.js
var triggers_listing = __webpack_require__(30956);
// EXTERNAL MODULE: ./build/triggers/query-set.js
var query_set = __webpack_require__(51589);
// EXTERNAL MODULE: ./build/triggers/siblings.js
var triggers_siblings = __webpack_require__(30825);
;// CONCATENATED MODULE: ./build/triggers/plan.js
// Decides which skills are due for a trigger test, and reads all that each one needs. Nothing is spent here.









/** With a base, the skills whose listing is new or changed. Without one, those with a query set. */
async function planTriggers(change, settings) {
    const { skills, head, base } = change;
    const previousPaths = new Map(skills.map(({ path, previousPath }) => [(0,paths/* inTree */._)(path), (0,paths/* inTree */._)(previousPath ?? path)]));
    const listingOnBase = (0,collections/* memoize */.Bj)(async (path) => {
        const found = base && (await (0,triggers_listing/* readListing */.vS)(base, previousPaths.get(path) ?? path));
        return (0,triggers_listing/* isListing */.Xk)(found) ? { ...found, path } : null;
    });
    const due = [];
    for (const skill of skills) {
        const path = (0,paths/* inTree */._)(skill.path);
        if (skill.change === 'removed' || skill.copyOf !== null)
            continue;
        if (!base && (0,query_set/* findQuerySet */.Ay)(head, path, settings.sets) === null)
            continue;
        const [listing, before] = [await (0,triggers_listing/* readListing */.vS)(head, path), await listingOnBase(path)];
        const now = (0,triggers_listing/* isListing */.Xk)(listing) ? listing : null;
        const isSame = now?.name === before?.name && now?.description === before?.description;
        if (!base || !isSame)
            due.push({ skill, listing, before });
    }
    const inFolder = (0,collections/* memoize */.Bj)((folder) => (0,triggers_listing/* listingsIn */.n2)(head, folder));
    const planner = { ...change, settings, due, listingsIn: inFolder, listingOnBase };
    const plans = [];
    for (const one of due)
        plans.push(await planSkill(one, planner));
    return plans;
}
async function planSkill({ skill, listing, before }, planner) {
    const { settings } = planner;
    const file = (0,query_set/* findQuerySet */.Ay)(planner.head, (0,paths/* inTree */._)(skill.path), settings.sets);
    const alone = { skill, file, before, head: [], base: null, siblings: [], notes: [] };
    if (!(0,triggers_listing/* isListing */.Xk)(listing))
        return { ...alone, own: { reason: listing, isMalformed: false } };
    const rivals = (0,triggers_listing/* rivalsOf */.V6)(listing, await planner.listingsIn((0,tree/* parentOf */.gN)(listing.path)));
    const shown = rivals.slice(0, settings.siblings);
    const notes = rivals.length > shown.length ? [leftOutNote(shown.length, rivals.length)] : [];
    const plan = { ...alone, own: await ownPart(skill, listing, planner), head: (0,triggers_listing/* catalogOf */.Hh)([listing, ...shown]), notes };
    if (!planner.base)
        return plan;
    const onBase = await Promise.all([listing, ...shown].map(({ path }) => planner.listingOnBase(path)));
    const removed = (0,triggers_listing/* rivalsOf */.V6)(listing, await removedFrom((0,tree/* parentOf */.gN)(listing.path), planner.base, planner));
    const base = (0,triggers_listing/* catalogOf */.Hh)([...onBase.filter(triggers_listing/* isListing */.Xk), ...removed.slice(0, settings.siblings)]);
    // A sibling that is due itself shows what it loses in its own result.
    const bystanders = shown.filter(({ path }) => base.some((one) => one.path === path) && !planner.due.some((one) => one.skill.path === path));
    const siblings = await (0,triggers_siblings/* siblingSets */.o)(planner.head, bystanders, settings);
    return { ...plan, base, siblings: siblings.sets, notes: [...notes, ...siblings.notes] };
}
async function ownPart(skill, listing, { head, settings }) {
    try {
        const set = await (0,query_set/* loadQuerySet */.t6)(head, listing.path, settings.sets);
        if (!set)
            return { reason: (0,query_set/* noSetReason */.ah)(skill.path), isMalformed: false };
        (0,query_set/* requireBothLabels */.uw)(set);
        return { listing, set };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        return { reason: error.message, isMalformed: true };
    }
}
async function removedFrom(folder, base, { head, skills }) {
    const moved = new Set(skills.map(({ previousPath }) => previousPath));
    const gone = [...base.list(folder).values()].filter(({ kind, path }) => kind === 'folder' && !moved.has(path) && (0,layout/* findEntry */.w4)(base, path) && !(0,layout/* findEntry */.w4)(head, path));
    return (await Promise.all(gone.map(({ path }) => (0,triggers_listing/* readListing */.vS)(base, path)))).filter(triggers_listing/* isListing */.Xk);
}
function leftOutNote(shown, all) {
    return `The model saw the ${shown} most similar of ${(0,common_text/* plural */.LS)(all, 'sibling')}. ${(0,common_text/* code */.aY)('triggers.siblings')} sets how many.`;
}

// EXTERNAL MODULE: ./build/triggers/rig.js
var triggers_rig = __webpack_require__(92250);
// EXTERNAL MODULE: ./build/report/triggers.js
var triggers = __webpack_require__(49098);
// EXTERNAL MODULE: ./build/triggers/trial.js
var trial = __webpack_require__(56520);
;// CONCATENATED MODULE: ./build/triggers/test-skill.js






/** How many verdicts the plans can give. Each test counts twice, since a false gain misleads as a false loss does. */
function comparisonsIn(plans) {
    return 2 * (0,collections/* sum */.cz)(plans.map(({ own, before, siblings }) => ('set' in own && before ? 2 : 0) + siblings.length));
}
/** The runs of a plan's first rounds. A result that is in doubt takes more. */
function runsIn({ own, before, siblings }, runs) {
    const ownRuns = 'set' in own ? own.set.queries.length * (before ? 2 : 1) : 0;
    return runs * (ownRuns + 2 * (0,collections/* sum */.cz)(siblings.map(({ queries }) => queries.length)));
}
async function testSkill(plan, testing) {
    const { own, file, head } = plan;
    const common = { model: testing.model, file, listed: Math.max(0, head.length - 1) };
    try {
        const figures = 'set' in own ? await testOwn(own.listing, own.set, plan, testing) : own;
        const { siblings, lost } = await testSiblings(plan, testing);
        const gaps = [...ownGaps(figures), ...lost];
        const rest = { ...common, siblings, ...(gaps.length > 0 && { gaps }) };
        const notes = [...plan.notes, ...lost];
        if ('reason' in figures)
            return { status: 'skipped', reason: figures.reason, ...rest, notes };
        return { status: 'measured', ...figures, ...rest, notes: [...notesOn(figures, testing.runs), ...notes] };
    }
    catch (error) {
        if (!(error instanceof errors/* Unfinished */.K4))
            throw error;
        return { status: 'incomplete', reason: error.message, ...common, siblings: [], notes: [] };
    }
}
function ownGaps(figures) {
    if ('reason' in figures)
        return figures.isMalformed ? ['Its query set is malformed.'] : [];
    const unanswered = figures.queries.filter(({ fired }) => fired === null).length;
    return unanswered === 0 ? [] : [`Errors ended every run of ${(0,common_text/* plural */.LS)(unanswered, 'query', 'queries')}.`];
}
async function testOwn(listing, { queries }, plan, { rig, runs, comparisons }) {
    const head = { catalog: plan.head, watched: listing.name };
    if (!plan.base || !plan.before)
        return { ...(0,trial/* figuresOf */.h5)(await (0,trial/* measure */.xP)({ rig, queries, runs }, head)), base: null };
    // The labels are tested apart: a greedier description gains on one what it loses on the other.
    const base = { catalog: plan.base, watched: plan.before.name };
    const compareOn = (label) => (0,trial/* compare */.UD)({ rig, runs, queries: queries.filter((one) => one.shouldTrigger === label) }, head, base, comparisons);
    const [due, nearMisses] = [await compareOn(true), await compareOn(false)];
    return {
        ...(0,trial/* figuresOf */.h5)([...due.head, ...nearMisses.head]),
        base: { ...(0,trial/* figuresOf */.h5)([...due.base, ...nearMisses.base]), recallShift: due.shift, nearMissShift: nearMisses.shift },
    };
}
async function testSiblings(plan, testing) {
    const [siblings, lost] = [[], []];
    for (const set of plan.siblings) {
        try {
            siblings.push(await (0,triggers_siblings/* testSibling */.r)(set, { ...testing, head: plan.head, base: plan.base ?? [] }));
        }
        catch (error) {
            if (!(error instanceof errors/* Unfinished */.K4) || testing.rig.halted() !== null)
                throw error;
            lost.push(`The queries of ${(0,common_text/* code */.aY)(set.sibling.name)} gave no result. ${error.message}`);
        }
    }
    return { siblings, lost };
}
function notesOn({ queries, base }, runs) {
    const notes = [];
    const lost = (0,collections/* sum */.cz)(queries.map((result) => Math.max(0, runs - result.runs)));
    const unanswered = queries.filter(({ fired }) => fired === null).length;
    if (lost > 0) {
        const whole = unanswered === 0 ? '' : `, and with them ${(0,common_text/* plural */.LS)(unanswered, 'query', 'queries')}`;
        notes.push(`The figures leave out ${(0,common_text/* plural */.LS)(lost, 'run')} that met errors${whole}.`);
    }
    if ((0,triggers/* loadedNoSkill */.qk)([...queries, ...(base?.queries ?? [])])) {
        notes.push('No query loaded any skill. Before you blame the description, check that the model can call ' +
            'tools on this endpoint, and that the queries are too hard to answer without a skill.');
    }
    return notes;
}

;// CONCATENATED MODULE: ./build/run/trigger-review.js





/**
 * Sets `triggers` on each skill whose description the change touches or adds. Without a base, on each with a query set.
 * The gate stays as it is.
 */
async function triggerReview(review, request) {
    const { report, config, head, base } = review;
    const planFor = (skills) => planTriggers({ skills, head, base }, config.triggers);
    const alone = await planFor(report.skills);
    if (alone.length === 0)
        return review;
    // In a shard, the other shards' skills share the error rate, and may be siblings that are moved or due.
    const peers = base ? ((await review.peers?.()) ?? []) : [];
    const all = peers.length === 0 ? alone : await planFor([...report.skills, ...peers]);
    const plans = all.filter(({ skill }) => report.skills.includes(skill));
    const faults = plans.flatMap(({ own }) => ('reason' in own && own.isMalformed ? [own.reason] : []));
    if (faults.length > 0 && request.malformedSet === 'throw')
        throw new errors/* UsageError */.eb(faults.join('\n'));
    const { model } = request;
    const { runs } = config.triggers;
    const rig = await (0,triggers_rig/* openRig */.j)({ ...request, settings: config.benchmark });
    const testing = { rig, model, runs, comparisons: comparisonsIn(all) };
    const tested = new Map();
    for (const plan of plans) {
        const { skill } = plan;
        const count = runsIn(plan, runs);
        if (count > 0)
            request.say(`Testing the triggers of ${(0,common_text/* code */.aY)(skill.name)} on ${(0,common_text/* code */.aY)(model)}: ${(0,common_text/* plural */.LS)(count, 'run')}.`);
        tested.set(skill, { ...skill, triggers: await testSkill(plan, testing) });
    }
    return { ...review, report: { ...report, skills: report.skills.map((skill) => tested.get(skill) ?? skill) } };
}
/** Says why no model was asked, on each skill that had queries to run. */
async function withoutTriggers(review, model, reason) {
    const { report, config, head, base } = review;
    const plans = await planTriggers({ skills: report.skills, head, base }, config.triggers);
    const skills = report.skills.map((skill) => {
        const plan = plans.find((one) => one.skill === skill);
        if (!plan || runsIn(plan, config.triggers.runs) === 0)
            return skill;
        const nothing = { model: model ?? '', file: plan.file, listed: 0, siblings: [], notes: [] };
        return { ...skill, triggers: { status: 'skipped', reason, gaps: [reason], ...nothing } };
    });
    return { ...review, report: { ...report, skills } };
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
