export const id = 76;
export const ids = [76];
export const modules = {

/***/ 70406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ conclude)
/* harmony export */ });
/* harmony import */ var _report_notices_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92426);
/* harmony import */ var _run_write_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1424);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57406);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23843);




/** Writes a review into `folder`, sends it and all else that is there to GitHub, and tells whether the gate passed. */
async function conclude(job, review, folder) {
    const report = { ...review.report, notices: (0,_report_notices_js__WEBPACK_IMPORTED_MODULE_0__/* .orderNotices */ .gX)(review.report.notices) };
    const { reportPath } = await (0,_run_write_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeReviewFiles */ .jo)(folder, { ...review, report }, { fetchHistory: true });
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordReview */ .Et)(job, { ...review, report }, reportPath);
    await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_2__/* .deliverReview */ .A)(job, { ...review, report }, folder);
    return report.gate.passed;
}


/***/ }),

/***/ 57406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ deliverArtifact),
  A: () => (/* binding */ deliverReview)
});

// EXTERNAL MODULE: ./build/github/artifact.js
var artifact = __webpack_require__(63762);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/render/comment.js + 1 modules
var comment = __webpack_require__(62910);
// EXTERNAL MODULE: ./build/report/gaps.js
var gaps = __webpack_require__(81554);
// EXTERNAL MODULE: ./build/github/annotations.js
var github_annotations = __webpack_require__(68492);
;// CONCATENATED MODULE: ./build/github/check-run.js




// The limit is 65,535 bytes, and one character of a JavaScript string takes at most three.
const SUMMARY_CHARACTERS = 65_535 / 3;
const TITLE_CHARACTERS = 255;
const MOST_ANNOTATIONS = 50;
/** Shows the review in the Checks tab. It takes only the annotations that the log had no room for, so none repeats. */
async function publishCheckRun({ api, repository }, request) {
    const { name, commit, report, render } = request;
    const annotations = (0,github_annotations/* annotationsOf */.I)(report)
        .overflow.slice(0, MOST_ANNOTATIONS)
        .map(({ level, line, ...text }) => ({
        ...text,
        start_line: line,
        end_line: line,
        annotation_level: level === 'error' ? 'failure' : level,
    }));
    await api.checks.create({
        ...repository,
        name,
        head_sha: commit,
        status: 'completed',
        conclusion: conclusionOf(report),
        output: { title: (0,common_text/* truncate */.xv)((0,comment/* headline */.Pl)(report), TITLE_CHARACTERS), summary: render(SUMMARY_CHARACTERS), annotations },
    });
}
function conclusionOf({ gate, skills }) {
    if (!gate.passed)
        return 'failure';
    return gate.reasons.length > 0 || skills.some((skill) => (0,gaps/* gapsIn */.vY)(skill).length > 0) ? 'neutral' : 'success';
}

// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/action/deliver-to-pull.js + 5 modules
var deliver_to_pull = __webpack_require__(13170);
// EXTERNAL MODULE: ./build/action/event.js
var action_event = __webpack_require__(98623);
// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/action/record.js + 1 modules
var record = __webpack_require__(23843);
;// CONCATENATED MODULE: ./build/action/deliver.js







// An upload is three requests, one of which carries every card.
const UPLOAD_TIMEOUT_FACTOR = 6;
/** Sends the review to GitHub. A part that fails only warns, and the other parts are still tried. */
async function deliverReview(job, review, folder) {
    const { inputs, event } = job;
    const { report } = review;
    // The artifact goes first, so that the others can link to it.
    const cardsUrl = inputs.artifact && (0,deliver_to_pull/* hasNews */.OS)(report) ? await deliverArtifact(job, folder) : undefined;
    if (event.kind === 'pull-request') {
        const outcome = await (0,deliver_to_pull/* deliverToPull */.Se)({ ...job, event }, review, { cardsUrl, isReadOnly: (0,action_event/* isFromOutside */._S)(event) });
        // GitHub shows the check run of a name that was made last.
        if (outcome === 'overtaken')
            return;
    }
    const render = (mostCharacters) => (0,record/* renderReview */.Fs)(job, report, { mostCharacters, cardsUrl, summaryUrl: job.runUrl });
    if (inputs.checkRun !== false)
        await deliverCheckRun(job, report, render);
}
async function deliverArtifact({ inputs, key, runUrl }, folder, what = 'The skill cards') {
    const name = inputs.artifactName ?? key;
    const files = await (0,artifact/* filesBelow */.DR)(folder);
    if (files.length === 0)
        return undefined;
    try {
        const id = await (0,artifact/* uploadArtifact */.mz)({
            name,
            folder,
            files,
            timeoutSeconds: inputs.apiTimeoutSeconds * UPLOAD_TIMEOUT_FACTOR,
        });
        return id === undefined ? runUrl : `${runUrl}/artifacts/${id}`;
    }
    catch (error) {
        log/* log */.R.warning(`${what} were not uploaded. ${(0,artifact/* explainUploadFailure */.HV)(error, name)}`);
        return undefined;
    }
}
async function deliverCheckRun({ github, event, inputs, key, commit }, report, render) {
    try {
        await publishCheckRun(github, {
            // Not the bare key: that is the job's name, and a required status must have one meaning.
            name: `${key} report`,
            commit: event.kind === 'pull-request' ? event.pull_request.head.sha : (report.head.commit ?? commit),
            report,
            render,
        });
    }
    catch (error) {
        if ((0,failure/* lacksPermission */.kQ)(error) && inputs.checkRun === null)
            log/* log */.R.info('This token may not create a check run.');
        else
            log/* log */.R.warning(`The check run was not created. ${(0,failure/* explainFailure */.SP)(error, 'checks: write')}`);
    }
}


/***/ }),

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

/***/ 64076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70406);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(480);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57987);



/** Reviews the skills that the event is about. */
async function run(job) {
    const folder = await (0,_review_js__WEBPACK_IMPORTED_MODULE_2__/* .newOutputFolder */ .oH)();
    return (0,_conclude_js__WEBPACK_IMPORTED_MODULE_0__/* .conclude */ .E)(job, await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(job, await (0,_review_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewEvent */ .Ls)(job), folder), folder);
}


/***/ }),

/***/ 63762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ findEarlierArtifact),
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   Gd: () => (/* binding */ isEnterpriseRefusal),
/* harmony export */   HV: () => (/* binding */ explainUploadFailure),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   mz: () => (/* binding */ uploadArtifact),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64959);
/* harmony import */ var _workflow_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38468);






const MAX_RUNS_LOOKED_UP = 5;
/** Uploads files as one artifact of the run, and gives its id. */
async function uploadArtifact(upload) {
    const { name, folder, files, retentionDays, replace, timeoutSeconds } = upload;
    const send = async (client) => {
        // It throws if there is none.
        if (replace)
            await client.deleteArtifact(name).catch(() => null);
        return client.uploadArtifact(name, [...files], folder, { retentionDays });
    };
    return (await withClient(timeoutSeconds, send)).id;
}
/** The artifacts of this run, those of its earlier attempts included. It needs no permission. */
async function listArtifacts(timeoutSeconds) {
    return (await withClient(timeoutSeconds, (client) => client.listArtifacts())).artifacts;
}
/** `findBy` names the run, if that is not this one. */
async function downloadArtifact({ id, digest }, folder, timeoutSeconds, findBy) {
    const { digestMismatch } = await withClient(timeoutSeconds, (client) => client.downloadArtifact(id, { path: folder, expectedHash: digest, findBy }));
    if (digestMismatch)
        throw new Error('what was downloaded is not what was uploaded');
}
/**
 * The newest artifact of this name that an earlier run of this workflow left, on this event. Any run can use any name,
 * even a fork's, so GitHub's own record of the run decides.
 */
async function findEarlierArtifact({ api, repository }, name, origin) {
    const { data } = await api.actions.listArtifactsForRepo({ ...repository, name, per_page: 100 });
    const candidates = data.artifacts
        .filter(({ expired, workflow_run: run }) => !expired && run?.head_repository_id === run?.repository_id)
        .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? ''));
    for (const { id, digest, workflow_run } of candidates.slice(0, MAX_RUNS_LOOKED_UP)) {
        if (workflow_run?.id === undefined)
            continue;
        const { data: run } = await api.actions.getWorkflowRun({ ...repository, run_id: workflow_run.id });
        if (run.event === origin.event && (0,_workflow_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowFileOf */ .hr)(run) === origin.workflowFile) {
            return { id, name, digest: digest ?? undefined, runId: run.id };
        }
    }
    return null;
}
async function filesBelow(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { recursive: true, withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map((entry) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(entry.parentPath, entry.name));
}
async function withClient(timeoutSeconds, use) {
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(59)]).then(__webpack_require__.bind(__webpack_require__, 48059));
    // The client cannot be cancelled. What it leaves running ends with the process.
    const silence = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(timeoutSeconds * 1000, null, { ref: false });
    const result = await Promise.race([use(client), silence]);
    if (result === null)
        throw new Error(`no answer in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(timeoutSeconds, 'second')}`);
    return result;
}
function isEnterpriseRefusal(error) {
    return error instanceof Error && error.name === 'GHESNotSupportedError';
}
function explainUploadFailure(error, name) {
    const message = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error);
    if (message.includes('(409)')) {
        return `This run already has an artifact named ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}. Give each invocation its own \`artifact-name\`.`;
    }
    if (isEnterpriseRefusal(error)) {
        return 'Enterprise Server does not take it. Set `artifact: false`, and upload the folder of the `report` output in a later step.';
    }
    return `The upload failed (${message}). The files are in the folder of the \`report\` output.`;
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
