export const id = 202;
export const ids = [202];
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

/***/ 75202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/notices.js
var report_notices = __webpack_require__(92426);
// EXTERNAL MODULE: ./build/review/gate.js
var review_gate = __webpack_require__(35534);
// EXTERNAL MODULE: ./build/review/skill-report.js + 2 modules
var skill_report = __webpack_require__(39819);
;// CONCATENATED MODULE: ./build/run/matrix/merge.js





const SKILLS_NAMED = 3;
const ADVICE = "Look at the shard jobs' logs, and then re-run all jobs.";
/**
 * Fills a review of no skill with the shards' results. `due` is the merge's own finding, so that no plan and no shard
 * can shorten it. A gap fails the gate even where that is report-only: nobody has seen what would be reported.
 */
function mergeShards(frame, due, collected) {
    const results = (0,collections/* groupBy */.$z)(collected.shards.flatMap(({ skills }) => skills), ({ path }) => path);
    const paths = new Set(due.map(({ path }) => path || '.'));
    const surplus = [...results].filter(([path, copies]) => copies.length > 1 || !paths.has(path)).map(([path]) => path);
    const lacking = [...paths].filter((path) => !results.has(path));
    const faults = [...collected.faults];
    if (surplus.length > 0)
        faults.push(`The shards do not fit together, since ${named(surplus)} came once too often.`);
    if (lacking.length > 0 && faults.length === 0)
        faults.push(`No shard has a result for ${named(lacking)}.`);
    const skills = due.map((subject) => results.get(subject.path || '.')?.[0] ?? (0,skill_report/* reportFailure */.xV)(subject, frame.rubric, 'no result from its shard'));
    const advice = faults.length > 0 ? [{ kind: 'info', message: ADVICE }] : [];
    const notices = (0,report_notices/* orderNotices */.gX)([frame.report, ...collected.shards].flatMap((part) => part.notices).concat(advice));
    const received = skills.filter(({ path }) => results.has(path));
    const gate = (0,review_gate/* decideGate */.q)(received, notices, frame.config.gate);
    if (faults.length === 0)
        return { ...frame.report, gate, notices, skills };
    const [reasons, unmet] = [faults.concat(gate.reasons), faults.concat(gate.unmet)];
    const failed = { ...gate, passed: false, complete: false, reportOnly: false, reasons, unmet };
    return { ...frame.report, gate: failed, notices, skills };
}
function named(paths) {
    return (0,common_text/* listOf */.c3)(paths.map((path) => (0,common_text/* code */.aY)(path)), SKILLS_NAMED);
}

// EXTERNAL MODULE: ./build/run/matrix/shard-file.js
var shard_file = __webpack_require__(48517);
// EXTERNAL MODULE: ./build/action/conclude.js
var conclude = __webpack_require__(70406);
// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/action/review.js + 2 modules
var review = __webpack_require__(57987);
// EXTERNAL MODULE: ./build/action/shards.js
var shards = __webpack_require__(73290);
// EXTERNAL MODULE: ./build/action/survey.js
var survey = __webpack_require__(17233);
;// CONCATENATED MODULE: ./build/action/modes/merge.js







/** Puts the shards' results together, and ends as a single job would. */
async function run(job) {
    const folder = await (0,review/* newOutputFolder */.oH)();
    const { frame, due } = await (0,survey/* surveyEvent */.x)(job);
    const collected = due.length === 0 ? { shards: [], faults: [] } : await (0,shards/* collectShards */.Se)(job, (0,shard_file/* stampOf */.Zs)(frame, job.runUrl), folder);
    for (const fault of collected.faults)
        log/* log */.R.info(fault);
    return (0,conclude/* conclude */.E)(job, { ...frame, report: mergeShards(frame, due, collected) }, folder);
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


/***/ })

};
