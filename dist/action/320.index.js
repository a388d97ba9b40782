export const id = 320;
export const ids = [320];
export const modules = {

/***/ 480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ evaluate)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(220);
/* harmony import */ var _github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38468);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64317);
/* harmony import */ var _report_gaps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81554);
/* harmony import */ var _report_notices_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92426);
/* harmony import */ var _run_interruption_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32683);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14173);
/* harmony import */ var _model_inputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64486);










/** What a run takes beside its budget. */
const SETUP_MINUTES = 5;
const NO_POLICY = { absent: 'Nothing is spent while the policy is not valid.' };
const IN_QUEUE = { absent: 'A merge queue does not ask a model again.', byDesign: true };
/** Adds to a review all that needs a model. Workspaces are written below `folder`. */
async function evaluate(job, review, folder, overrides = {}) {
    const { endpoint: given, whyNone, settings } = (0,_model_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readModelInputs */ .z)(job, review.config.benchmark);
    const withheld = (0,_report_notices_js__WEBPACK_IMPORTED_MODULE_5__/* .lacksPolicy */ .XQ)(review.report.notices) ? NO_POLICY : overrides.withheld;
    const endpoint = withheld ?? (job.event.kind === 'merge-group' ? IN_QUEUE : (given ?? { absent: whyNone }));
    const parts = partsOf(review, overrides, settings.models.length > 0);
    if (!Object.values(parts).includes(true))
        return review;
    const { evaluateReview, hasModelsFor } = await Promise.all(/* import() */[__webpack_require__.e(784), __webpack_require__.e(500), __webpack_require__.e(579), __webpack_require__.e(667), __webpack_require__.e(723), __webpack_require__.e(807), __webpack_require__.e(687), __webpack_require__.e(954)]).then(__webpack_require__.bind(__webpack_require__, 53954));
    if ('absent' in endpoint)
        _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.info(`No model is asked. ${endpoint.absent}`);
    else if (!hasModelsFor(parts, settings))
        throw (0,_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .noModelError */ .vW)('the input `model`');
    const { withRunCache } = await __webpack_require__.e(/* import() */ 797).then(__webpack_require__.bind(__webpack_require__, 25797));
    const only = typeof overrides.benchmark === 'function' ? overrides.benchmark : undefined;
    const request = {
        parts,
        only,
        settings,
        endpoint,
        malformedSuite: 'note',
        out: folder,
        progress: { say: _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.info },
    };
    const run = (openCache) => (0,_run_interruption_js__WEBPACK_IMPORTED_MODULE_6__/* .interruptible */ .I)((signal) => {
        // The cache is opened when a model is first needed, so a change that needs none does not wait.
        const cacheFolder = () => waitForEarlierRuns(job, settings.budget.minutes, signal).then(openCache);
        return evaluateReview(review, { ...request, cacheFolder, signal });
    });
    const result = await (overrides.cache === false ? run(() => Promise.resolve(null)) : withRunCache(job, run));
    warnOfGaps(result);
    return result;
}
/**
 * Each label starts one more run for the same commit. Those that ask a model take turns, so that the later one finds the
 * answers in the cache, and its verdict is the last. Unlike a concurrency group, this cancels no run.
 */
async function waitForEarlierRuns(job, budgetMinutes, signal) {
    const { event, github, run, workflowFile } = job;
    // A command's job is no run of the pull request's.
    if (event.kind !== 'pull-request' || job.mode === 'command')
        return;
    const { head } = event.pull_request;
    const isFree = async () => {
        // Not for one that is queued: it may be waiting for this very runner.
        const earlier = (await (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .listRunsOf */ .M0)(github, head, { head_sha: head.sha })).find((other) => other.id < run.id && other.status === 'in_progress' && (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowFileOf */ .hr)(other) === workflowFile);
        if (earlier)
            _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.info(`Waiting for run ${earlier.id}, which is checking the same commit.`);
        return earlier ? null : true;
    };
    await (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .pollFor */ .B3)(budgetMinutes + SETUP_MINUTES, isFree, signal).catch((error) => {
        if (!signal.aborted)
            _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.info(`Earlier runs could not be looked up. ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .SP)(error, 'actions: read')}`);
    });
}
function partsOf({ config, base }, overrides, hasModel) {
    const benchmark = Boolean(overrides.benchmark ?? (0,_model_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .wantsBenchmark */ .d)(config.benchmark));
    const judge = overrides.judge ?? (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .readSwitch */ .hc)('judge') ?? config.judge.enabled;
    // With no base, no description has changed, and only the full evaluation tests every skill's triggers.
    const isDue = hasModel && (base !== null || (benchmark && judge));
    return { benchmark, judge, triggers: overrides.triggers ?? (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .readSwitch */ .hc)('triggers') ?? isDue };
}
/** One warning for them all, since a runner shows only ten. */
function warnOfGaps({ report }) {
    const gaps = report.skills.flatMap((skill) => (0,_report_gaps_js__WEBPACK_IMPORTED_MODULE_4__/* .unfinishedIn */ .Fp)(skill).map(({ part, reason }) => `The ${part} of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(skill.name)} has no result. ${reason}`));
    const others = gaps.length > 1 ? ` The report has ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(gaps.length - 1, 'more gap')}.` : '';
    if (gaps[0] !== undefined)
        _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.warning(gaps[0] + others);
}


/***/ }),

/***/ 64486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ wantsBenchmark),
/* harmony export */   z: () => (/* binding */ readModelInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _bench_agent_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64510);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98623);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7126);





const NO_KEY = `The input ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('api-key')} is empty.`;
const ADD_KEY = `The shipped workflow takes it from the repository's secret ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('OPENAI_API_KEY')}.`;
const NO_AGENT = "An agent CLI holds the key while it runs a skill, so it is never given a fork's code.";
/** Reads the inputs that say which models to ask, and where. The runner is told to mask the key. */
function readModelInputs({ event }, configured) {
    const apiKey = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)('api-key');
    if (apiKey !== null)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret)(apiKey);
    const models = ((0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)('model') ?? '')
        .split(/[\n,]/)
        // A block of text is often written as if it were a YAML list.
        .map((entry) => entry.trim().replace(/^- +/, ''))
        .filter((entry) => entry !== '');
    const agentCli = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readChoice */ .Kf)('agent', _bench_agent_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_CLIS */ .iU) ?? undefined;
    const isRefused = agentCli !== undefined && (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .hasForkCode */ .Qm)(event);
    return {
        endpoint: apiKey === null || isRefused ? null : { apiKey, baseUrl: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)('base-url') ?? undefined },
        whyNone: isRefused ? NO_AGENT : NO_KEY,
        complaint: isRefused ? NO_AGENT : `${NO_KEY} ${ADD_KEY}`,
        settings: {
            ...configured,
            models: models.length > 0 ? models : configured.models,
            'judge-model': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)('judge-model') ?? configured['judge-model'],
            agentCli,
        },
    };
}
function wantsBenchmark({ enabled, required }) {
    return (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .readSwitch */ .hc)('benchmark') ?? (enabled || required);
}


/***/ }),

/***/ 87320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51693);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48517);
/* harmony import */ var _run_matrix_share_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26243);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(480);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14173);
/* harmony import */ var _model_inputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64486);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57987);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73290);












/** Reviews one share of the skills and uploads the result. It passes whatever it finds: the verdict is the merge's. */
async function run(job) {
    const shard = readShard();
    let part = 1;
    const review = await (0,_review_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewEvent */ .Ls)(job, async (due, scope) => {
        const share = await (0,_run_matrix_share_js__WEBPACK_IMPORTED_MODULE_4__/* .shareOf */ .tC)(shard, due, scope, modelWork(scope));
        _log_js__WEBPACK_IMPORTED_MODULE_7__/* .log */ .R.info(`This shard checks ${share.subjects.length} of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(due.length, 'skill')}.`);
        part = share.part;
        return share.subjects;
    });
    const folder = await (0,_review_js__WEBPACK_IMPORTED_MODULE_9__/* .newOutputFolder */ .oH)();
    const { report } = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._)(job, { ...review, config: (0,_run_matrix_share_js__WEBPACK_IMPORTED_MODULE_4__/* .withBudgetPart */ .bd)(review.config, part) }, folder);
    await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOutput */ .zh)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, _run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_3__/* .SHARD_FILE */ .aL), (0,_run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_3__/* .shardText */ .eG)(shard, (0,_run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_3__/* .stampOf */ .Zs)(review, job.runUrl), report));
    await (0,_shards_js__WEBPACK_IMPORTED_MODULE_10__/* .sendShard */ .XN)(job, shard, folder);
    _log_js__WEBPACK_IMPORTED_MODULE_7__/* .log */ .R.info('The merge job has the verdict.');
    return true;
}
function modelWork({ config }) {
    const hasKey = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('api-key') !== null;
    return {
        benchmark: hasKey && (0,_model_inputs_js__WEBPACK_IMPORTED_MODULE_8__/* .wantsBenchmark */ .d)(config.benchmark),
        triggers: hasKey && (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readSwitch */ .hc)('triggers') !== false,
    };
}
function readShard() {
    const advice = ` Give one entry of the plan's ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('matrix')}, such as ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('2/4')}.`;
    const given = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('shard');
    if (given === null)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`The mode ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('shard')} needs the input ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('shard')}.${advice}`);
    const shard = (0,_shards_js__WEBPACK_IMPORTED_MODULE_10__/* .parseEntry */ .ER)(given);
    if (shard)
        return shard;
    throw (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .wrongValue */ .NT)('shard', given, advice);
}


/***/ }),

/***/ 32683:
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
    // Each command in flight listens, and the concurrency bounds those. Node would take more than 10 for a leak.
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


/***/ })

};
