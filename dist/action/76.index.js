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
    const { reportPath } = await (0,_run_write_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeReviewFiles */ .j)(folder, { ...review, report }, { fetchHistory: true });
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
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(85637);
// EXTERNAL MODULE: ./build/render/comment.js + 2 modules
var comment = __webpack_require__(48904);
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
        conclusion: conclusionOf(report.gate),
        output: { title: (0,common_text/* truncate */.xv)((0,comment/* headline */.Pl)(report), TITLE_CHARACTERS), summary: render(SUMMARY_CHARACTERS), annotations },
    });
}
function conclusionOf({ passed, reasons }) {
    if (!passed)
        return 'failure';
    return reasons.length > 0 ? 'neutral' : 'success';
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
        await (0,deliver_to_pull/* deliverToPull */.Se)({ ...job, event }, review, { cardsUrl, isReadOnly: (0,action_event/* isFromOutside */._S)(event) });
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

/***/ 82825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(85637);
// EXTERNAL MODULE: ./build/model/settings.js
var model_settings = __webpack_require__(64317);
;// CONCATENATED MODULE: ./build/report/gaps.js
/** The work with a model that was due for a skill, and could not finish. */
function gapsIn({ benchmark, triggers, scores }) {
    const { judge } = scores.rubric;
    const gaps = [];
    if (benchmark?.verdict === 'incomplete')
        gaps.push({ part: 'benchmark', reason: benchmark.reason });
    if (triggers?.status === 'incomplete')
        gaps.push({ part: 'trigger test', reason: triggers.reason });
    if (judge?.status === 'incomplete')
        gaps.push({ part: 'judging', reason: judge.reason });
    return gaps;
}

// EXTERNAL MODULE: ./build/report/notices.js
var notices = __webpack_require__(92426);
// EXTERNAL MODULE: ./build/run/interruption.js
var interruption = __webpack_require__(32683);
// EXTERNAL MODULE: ./build/action/inputs.js
var inputs = __webpack_require__(7126);
// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/action/model-inputs.js
var model_inputs = __webpack_require__(64486);
;// CONCATENATED MODULE: ./build/action/evaluate.js








const IN_QUEUE = { absent: 'A merge queue does not ask a model again.', byDesign: true };
/** Adds to a review all that needs a model. Workspaces are written below `folder`. */
async function evaluate(job, review, folder, overrides = {}) {
    const { endpoint: given, whyNone, settings } = (0,model_inputs/* readModelInputs */.z)(job, review.config.benchmark);
    const endpoint = overrides.withheld ?? (job.event.kind === 'merge-group' ? IN_QUEUE : (given ?? { absent: whyNone }));
    const parts = partsOf(review, overrides, settings.models.length > 0);
    if ((0,notices/* lacksPolicy */.XQ)(review.report.notices) || !Object.values(parts).includes(true))
        return review;
    const { evaluateReview, hasModelsFor } = await Promise.all(/* import() */[__webpack_require__.e(784), __webpack_require__.e(301), __webpack_require__.e(579), __webpack_require__.e(145), __webpack_require__.e(723), __webpack_require__.e(890), __webpack_require__.e(992), __webpack_require__.e(954)]).then(__webpack_require__.bind(__webpack_require__, 53954));
    if ('absent' in endpoint)
        log/* log */.R.info(`No model is asked. ${endpoint.absent}`);
    else if (!hasModelsFor(parts, settings))
        throw (0,model_settings/* noModelError */.vW)('the input `model`');
    const { withRunCache } = await __webpack_require__.e(/* import() */ 797).then(__webpack_require__.bind(__webpack_require__, 25797));
    const only = typeof overrides.benchmark === 'function' ? overrides.benchmark : undefined;
    const request = {
        parts,
        only,
        settings,
        endpoint,
        malformedSuite: 'note',
        out: folder,
        progress: { say: log/* log */.R.info },
    };
    const run = (cacheFolder) => (0,interruption/* interruptible */.I)((signal) => evaluateReview(review, { ...request, cacheFolder, signal }));
    const result = await (overrides.cache === false ? run(() => Promise.resolve(null)) : withRunCache(job, run));
    warnOfGaps(result);
    return result;
}
function partsOf({ config, base }, overrides, hasModel) {
    const benchmark = Boolean(overrides.benchmark ?? (0,model_inputs/* wantsBenchmark */.d)(config.benchmark));
    const judge = overrides.judge ?? (0,inputs/* readSwitch */.hc)('judge') ?? config.judge.enabled;
    // With no base, no description has changed, and only the full evaluation tests every skill's triggers.
    const isDue = hasModel && (base !== null || (benchmark && judge));
    return { benchmark, judge, triggers: overrides.triggers ?? (0,inputs/* readSwitch */.hc)('triggers') ?? isDue };
}
/** One warning for them all, since a runner shows only ten. */
function warnOfGaps({ report }) {
    const gaps = report.skills.flatMap((skill) => gapsIn(skill).map(({ part, reason }) => `The ${part} of ${(0,common_text/* code */.aY)(skill.name)} has no result. ${reason}`));
    const others = gaps.length > 1 ? ` The report has ${(0,common_text/* plural */.LS)(gaps.length - 1, 'more gap')}.` : '';
    if (gaps[0] !== undefined)
        log/* log */.R.warning(gaps[0] + others);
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
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85637);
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
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82825);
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
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   HV: () => (/* binding */ explainUploadFailure),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   mz: () => (/* binding */ uploadArtifact),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85637);





/** Uploads files as one artifact of the run, and gives its id. */
async function uploadArtifact(upload) {
    const { name, folder, files, retentionDays, timeoutSeconds } = upload;
    const send = (client) => client.uploadArtifact(name, [...files], folder, { retentionDays });
    return (await withClient(timeoutSeconds, send)).id;
}
/** The artifacts of this run, those of its earlier attempts included. It needs no permission. */
async function listArtifacts(timeoutSeconds) {
    return (await withClient(timeoutSeconds, (client) => client.listArtifacts())).artifacts;
}
async function downloadArtifact({ id, digest }, folder, timeoutSeconds) {
    const { digestMismatch } = await withClient(timeoutSeconds, (client) => client.downloadArtifact(id, { path: folder, expectedHash: digest }));
    if (digestMismatch)
        throw new Error('what was downloaded is not what was uploaded');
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
function explainUploadFailure(error, name) {
    const message = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    if (message.includes('(409)')) {
        return `This run already has an artifact named ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}. Give each invocation its own \`artifact-name\`.`;
    }
    if (error instanceof Error && error.name === 'GHESNotSupportedError') {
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
        // Not at once: write-file-atomic listens too, and ends the process if it finds no other listener.
        setImmediate(release);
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


/***/ }),

/***/ 1424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ toJson),
  j: () => (/* binding */ writeReviewFiles)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(85637);
// EXTERNAL MODULE: ./build/render/benchmark.js
var render_benchmark = __webpack_require__(17310);
// EXTERNAL MODULE: ./build/render/history.js
var render_history = __webpack_require__(46737);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(65007);
// EXTERNAL MODULE: ./build/render/triggers.js
var triggers = __webpack_require__(47172);
;// CONCATENATED MODULE: ./build/render/card.js






const HOST_VERDICTS = {
    loads: '✅ loads',
    'loads-with-caveats': '⚠️ loads, with caveats',
    'does-not-load': '❌ does not load',
};
function renderCard(card) {
    const { skill } = card;
    const { static: staticScore, rubric } = skill.scores;
    const capabilities = (0,phrases/* capabilityClauses */.hd)(skill.capabilities, Infinity).map((clause) => (0,markdown/* message */.iU)(`It ${clause}.`));
    const caveat = (0,phrases/* deltaCaveat */.XJ)([skill]);
    return `${(0,markdown/* paragraphs */.qN)(`# ${(0,markdown/* text */.Qq)(skill.name)}`, skill.description === null ? '' : `> ${(0,markdown/* text */.Qq)(skill.description)}`, overview(skill), caveat && `<sub>${caveat}</sub>`, (0,markdown/* section */.uW)('## Findings', (0,markdown/* bullets */.e5)(skill.findings.map((finding) => findingLine(finding, skill)))), (0,markdown/* section */.uW)('## Benchmark', skill.benchmark ? (0,render_benchmark/* benchmarkDetails */.u3)(skill.benchmark, 2) : ''), (0,markdown/* section */.uW)('## Triggers', (0,triggers/* triggerDetails */.He)(skill)), (0,markdown/* section */.uW)('## Static score', staticDetails(staticScore)), (0,markdown/* section */.uW)('## Rubric', (0,markdown/* table */.tp)(['Category', 'Criterion', 'Of 4', 'Source', 'Evidence'], rubric.criteria.map(criterionRow))), (0,markdown/* section */.uW)('## Past evaluations', (0,render_history/* pastEvaluations */.ey)(skill)), (0,markdown/* section */.uW)('## Hosts', (0,markdown/* table */.tp)(['Host', 'Verdict', 'Why'], skill.hosts.map(hostRow))), (0,markdown/* section */.uW)('## Token cost', tokenTable(skill)), (0,markdown/* section */.uW)('## Capabilities', (0,markdown/* bullets */.e5)(capabilities)), (0,markdown/* section */.uW)('## Not inspected', (0,markdown/* bullets */.e5)(skill.notInspected.map(({ file, reason }) => `${(0,markdown/* mono */.O5)(file)}: ${(0,markdown/* text */.Qq)(reason)}.`))), footer(card))}\n`;
}
function overview(skill) {
    const { scores, unscored, error, benchmark } = skill;
    if (unscored !== null)
        return (0,markdown/* message */.iU)(`Not scored: ${unscored}.${error === null ? '' : ` ${(0,common_text/* code */.aY)(error)}`}`);
    const rubric = `${(0,phrases/* scorePhrase */.Oy)(scores.rubric)}, ${(0,phrases/* coveragePhrase */.gY)(skill)}`;
    const cells = [`**${scores.rubric.verdict ?? '–'}**`, (0,phrases/* scorePhrase */.Oy)(scores.static), rubric, (0,phrases/* findingsPhrase */.Wr)(skill)];
    // Alone, "Good" would pass for the last word on a skill that regressed.
    return benchmark
        ? (0,markdown/* table */.tp)(['Rubric verdict', 'Static', 'Rubric', 'Findings', 'Benchmark'], [[...cells, (0,render_benchmark/* benchmarkCell */.KI)(benchmark)]])
        : (0,markdown/* table */.tp)(['Verdict', 'Static', 'Rubric', 'Findings'], [cells]);
}
function findingLine(finding, { change }) {
    const status = change === null && finding.status === 'new' ? '' : ` ${finding.status}`;
    const place = (0,markdown/* mono */.O5)(`${finding.file}:${finding.line}`);
    return `**${finding.priority}${status}** ${place} ${(0,markdown/* message */.iU)((0,phrases/* findingPhrase */.Tc)(finding))} <sub>${finding.rule}</sub>`;
}
function staticDetails({ dimensions, ceiling }) {
    return (0,markdown/* paragraphs */.qN)((0,markdown/* table */.tp)(['Dimension', 'Points', 'Lost to'], dimensions.map(dimensionRow)), ceiling ? `A finding of ${(0,markdown/* mono */.O5)(ceiling.rule)} holds the score at ${ceiling.score}.` : '');
}
function dimensionRow({ title, earned, possible, losses }) {
    const lost = (0,common_text/* listOf */.c3)(losses.map(({ rule, points }) => `${(0,markdown/* mono */.O5)(rule)} (${points})`));
    return [title, earned === null ? 'does not apply' : `${earned} of ${possible}`, lost];
}
function criterionRow(criterion, index, all) {
    const { category, title, score, base, source, evidence, file, line } = criterion;
    const was = base === null || base === score ? '' : ` (was ${base})`;
    const place = file === undefined ? '' : ` ${(0,markdown/* mono */.O5)(line === undefined ? file : `${file}:${line}`)}`;
    return [
        all[index - 1]?.category === category ? '' : (0,markdown/* text */.Qq)(category),
        (0,markdown/* text */.Qq)(title),
        score === null ? '–' : `${score}${was}`,
        source.replace('-', ' '),
        (0,markdown/* message */.iU)(evidence) + place,
    ];
}
function hostRow({ title, verdict, reasons }) {
    return [title, HOST_VERDICTS[verdict], (0,markdown/* message */.iU)(reasons.join(' '))];
}
function tokenTable({ tokens }) {
    if (!tokens)
        return '';
    const costs = [tokens.listing, tokens.body, tokens.references].map((count) => count === 0 ? 'none' : `about ${(0,common_text/* plural */.LS)(count, 'token')}`);
    return (0,markdown/* table */.tp)(['In every conversation', 'When it loads', 'If all references are read'], [costs]);
}
function footer({ skill, head, base, tool }) {
    const commit = head.commit?.slice(0, 7) ?? 'working tree';
    const facts = [
        (0,markdown/* mono */.O5)(skill.path),
        (0,markdown/* message */.iU)((0,phrases/* changePhrase */.g3)(skill)),
        base ? `${commit} against ${base.commit.slice(0, 7)}` : commit,
        skill.lastChanged === null ? '' : `last commit ${skill.lastChanged}`,
        `skilldelta ${tool.version}`,
    ];
    return `<sub>${phrases/* NOT_CHECKED */.mI}<br>${facts.filter(Boolean).join(' · ')}</sub>`;
}

// EXTERNAL MODULE: ./build/render/comment.js + 2 modules
var comment = __webpack_require__(48904);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(67914);
;// CONCATENATED MODULE: ./build/report/card.js


const { schemaVersion, tool, head, base, skills } = report/* reportSchema */.Q.shape;
const cardSchema = schemas/* object */.Ikc({ schemaVersion, tool, head, base, skill: skills.element })
    .meta({ title: 'skilldelta skill card' });
function cardOf(report, skill) {
    return { schemaVersion: report.schemaVersion, tool: report.tool, head: report.head, base: report.base, skill };
}

// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
;// CONCATENATED MODULE: ./build/tree/last-change.js


const LOOKUPS_AT_ONCE = 4;
/** The day of the last commit to each path. A shallow clone cannot tell, since its oldest commit seems to add everything. */
async function lastChangeDates(repository, revision, paths) {
    const dates = new Map();
    const commit = await (0,git/* findCommit */.fq)(repository, revision);
    if (commit === null || (await repository.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true')
        return dates;
    const lookUp = async (path) => {
        const date = await repository.git([
            '--literal-pathspecs',
            'rev-list',
            '-1',
            '--no-commit-header',
            '--format=%cs',
            commit,
            '--',
            path,
        ]);
        if (date !== '')
            dates.set(path, date.trim());
    };
    await (0,p_map/* default */.Ay)(paths, lookUp, { concurrency: LOOKUPS_AT_ONCE });
    return dates;
}

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/history/past.js
var history_past = __webpack_require__(9529);
// EXTERNAL MODULE: ./build/history/store.js
var store = __webpack_require__(77346);
;// CONCATENATED MODULE: ./build/run/past-evaluations.js



const EVALUATIONS_ON_A_CARD = 10;
/** The report with each skill's `history`. A card is of use without it, so a fault only adds a notice. */
async function withPastEvaluations({ report, repository, config }, fetch) {
    if (!repository || report.skills.length === 0)
        return report;
    const noticesWith = (messages) => [
        ...report.notices,
        ...messages.map((message) => ({ kind: 'info', message })),
    ];
    try {
        const history = await (fetch ? store/* fetchHistory */.Ny : store/* localHistory */.Kk)(repository, config.history);
        if (history.tip === null)
            return report;
        const past = await (0,history_past/* readPast */.rj)(history, report.skills.map(({ path, previousPath }) => previousPath ?? path));
        const timelineOf = (0,history_past/* timelinesIn */.K0)(past);
        const skills = report.skills.map((skill) => ({
            ...skill,
            history: (0,history_past/* evaluationsOf */.ZY)(timelineOf(skill.previousPath ?? skill.path)).slice(-EVALUATIONS_ON_A_CARD),
        }));
        return { ...report, skills, notices: noticesWith((0,store/* describeDamages */.UY)(past.damaged)) };
    }
    catch (error) {
        return { ...report, notices: noticesWith([`The cards show no past evaluations. ${(0,errors/* messageOf */.bD)(error)}`]) };
    }
}

;// CONCATENATED MODULE: ./build/run/write-files.js








const FILES_AT_ONCE = 16;
/**
 * Writes `report.json`, `comment.md`, and `cards/NAME.md` and `.json` for each skill that is still there. The cards show
 * the history that the clone has, or with `fetchHistory` the remote's.
 */
async function writeReviewFiles(folder, review, { fetchHistory = false } = {}) {
    const { repository } = review;
    const report = await withPastEvaluations(review, fetchHistory);
    const paths = report.skills.map((skill) => skill.path);
    const dates = repository ? await lastChangeDates(repository, report.head.commit ?? 'HEAD', paths) : null;
    const skills = report.skills.map((skill) => ({ ...skill, lastChanged: dates?.get(skill.path) ?? null }));
    const dated = { ...report, skills };
    const contents = new Map([
        ['report.json', () => toJson(dated)],
        ['comment.md', () => (0,comment/* renderComment */.wQ)(dated)],
    ]);
    for (const [name, skill] of cardNames(skills.filter(({ change }) => change !== 'removed'))) {
        contents.set(`cards/${name}.md`, () => renderCard(cardOf(dated, skill)));
        contents.set(`cards/${name}.json`, () => toJson(cardOf(dated, skill)));
    }
    await (0,promises_.mkdir)(external_node_path_.join(folder, 'cards'), { recursive: true });
    const write = async ([name, render]) => {
        await (0,promises_.writeFile)(external_node_path_.resolve(folder, name), render());
        return external_node_path_.resolve(folder, name);
    };
    const files = await (0,p_map/* default */.Ay)(contents, write, { concurrency: FILES_AT_ONCE });
    return { reportPath: external_node_path_.resolve(folder, 'report.json'), files };
}
function toJson(value) {
    return `${JSON.stringify(value, null, 2)}\n`;
}
const LONGEST_NAME = 60;
/** A file name for each skill that is safe and distinct on every system, those that ignore letter case included. */
function cardNames(skills) {
    const names = new Map();
    const repeats = new Map();
    for (const skill of skills) {
        const folder = skill.path === '.' ? skill.name : external_node_path_.posix.basename(skill.path);
        const safe = Array.from(folder.toLowerCase().replace(/[^\p{L}\p{N}_-]+/gu, '-'))
            .slice(0, LONGEST_NAME)
            .join('');
        const count = (repeats.get(safe) ?? 0) + 1;
        repeats.set(safe, count);
        names.set(count === 1 ? safe : `${safe}.${count}`, skill);
    }
    return names;
}


/***/ })

};
