export const id = 653;
export const ids = [653];
export const modules = {

/***/ 20653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recheck: () => (/* binding */ recheck)
/* harmony export */ });
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _config_in_force_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8750);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(220);
/* harmony import */ var _github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38468);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5120);
/* harmony import */ var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7919);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23003);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98623);
/* harmony import */ var _modes_comment_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15321);










const RERUN_DAYS = 30;
/** A check with no model takes seconds, once it has a runner. */
const WAIT_MINUTES = 5;
/** Runs the pull request's own workflow again, since only that can change its required status. Gives the reply. */
async function recheck(job) {
    const { github, event, inputs, repositoryUrl } = job;
    const { head } = event.pull_request;
    const { policy } = await (0,_config_in_force_js__WEBPACK_IMPORTED_MODULE_1__/* .attemptPolicy */ .M)(await (0,_tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .openCommit */ .Cg)(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .cloneObjects */ .oA)(job), 'HEAD'), inputs.configPath);
    const { workflow } = policy.config.bot;
    const runs = await (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .asking */ .os)('actions: write', (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .listRunsOf */ .M0)(github, head, { head_sha: head.sha }));
    const run = runs.find((one) => (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunOf */ .tf)(workflow, one));
    if (!run) {
        return (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .message */ .iU)(`The workflow ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(workflow)} has no run for ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(head.sha.slice(0, 7))}. If the check has another name, put that in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('bot.workflow')}. Otherwise resolve any conflict, and push again.`);
    }
    const check = (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('The check', `${repositoryUrl}/actions/runs/${run.id}`);
    if (run.conclusion === 'action_required')
        return `${check} is waiting for a maintainer's approval.`;
    if (run.status !== 'completed')
        return `${check} has not finished yet.`;
    // GitHub's refusal is a 403, which would read as a missing permission.
    if (Date.now() - Date.parse(run.created_at) > RERUN_DAYS * _common_figures_js__WEBPACK_IMPORTED_MODULE_9__.DAY_MS) {
        return `${check} is over ${RERUN_DAYS} days old, so GitHub will not run it again. A push or a label starts a new one.`;
    }
    await (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .asking */ .os)('actions: write', github.api.actions.reRunWorkflow({ ...github.repository, run_id: run.id }));
    if (!(0,_event_js__WEBPACK_IMPORTED_MODULE_7__/* .isFromOutside */ ._S)(event))
        return `${check} is running again.`;
    // The check may not comment, and a re-run that the job's token started may not start the `comment` workflow.
    const attempt = (run.run_attempt ?? 1) + 1;
    const ended = await waitForAttempt(job, run.id, attempt);
    const rerun = { id: run.id, run_attempt: attempt, conclusion: ended?.conclusion };
    const isWritten = await (0,_modes_comment_js__WEBPACK_IMPORTED_MODULE_8__.commentForCheck)({ ...job, run: { ...job.run, startedAt: Date.now() } }, rerun);
    const gap = isWritten ? '' : ` ${(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('This job', job.runUrl)} could not update the comment.`;
    return `${check} ${ended ? 'has run' : 'is running'} again.${gap}`;
}
/** Null if it takes too long, or GitHub does not say. */
function waitForAttempt({ github }, id, attempt) {
    return (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .pollFor */ .B3)(WAIT_MINUTES, async () => {
        const { data } = await github.api.actions.getWorkflowRun({ ...github.repository, run_id: id });
        return data.status === 'completed' && (data.run_attempt ?? attempt) >= attempt ? data : null;
    }).catch(() => null);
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

/***/ 15321:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commentForCheck: () => (/* binding */ commentForCheck),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61351);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42047);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51693);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(220);
/* harmony import */ var _report_notices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92426);
/* harmony import */ var _run_write_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1424);
/* harmony import */ var _deliver_to_pull_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13170);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(480);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98623);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14173);
/* harmony import */ var _pull_review_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44201);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23843);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(57987);













const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_11__/* .int */ .Whr(),
        run_attempt: zod__WEBPACK_IMPORTED_MODULE_11__/* .int */ .Whr().default(1),
        event: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(),
        conclusion: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().nullish(),
        head_sha: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP(),
        head_branch: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP().nullable(),
        head_repository: zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_11__/* .int */ .Whr(), owner: zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP() }) }).nullable(),
    }),
});
const WITHHELD = { absent: 'A pull request from outside gets no model key.' };
const FAILED = ['failure', 'timed_out', 'startup_failure'];
const CHECK_DECIDES = 'The check decides, so read its job summary. Its workflow may have other inputs than this one.';
/** Comments where the check could not. The verdict stays with the check, so this fails only if it cannot comment. */
async function run(job) {
    if (_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName !== 'workflow_run')
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb('`mode: comment` needs the event `workflow_run`.');
    const { workflow_run: check } = (0,_event_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePayload */ .ex)(_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.eventName, _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload, payloadSchema);
    const events = (await findPullRequests(job, check)).filter(_event_js__WEBPACK_IMPORTED_MODULE_6__/* .isFromOutside */ ._S);
    if (events.length === 0)
        _log_js__WEBPACK_IMPORTED_MODULE_7__/* .log */ .R.info('That run is not of the head of an open pull request from a fork or Dependabot.');
    let delivered = true;
    for (const event of events)
        delivered = (await commentForCheck((0,_pull_review_js__WEBPACK_IMPORTED_MODULE_8__/* .pullJobOf */ .m)(job, event), check)) && delivered;
    return delivered;
}
/** The payload lists no pull request for a fork. Anyone can push the same commit, so the repository must match too. */
async function findPullRequests({ github }, check) {
    const { event, head_sha, head_branch, head_repository: source } = check;
    if (event !== 'pull_request' || source === null || head_branch === null)
        return [];
    const query = { ...github.repository, state: 'open', head: `${source.owner.login}:${head_branch}` };
    const { data: pulls } = await (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .asking */ .os)('pull-requests: read', github.api.pulls.list(query));
    return pulls
        .map(_event_js__WEBPACK_IMPORTED_MODULE_6__/* .eventOf */ .A6)
        .filter(({ pull_request: { head } }) => head.sha === head_sha && head.repo?.id === source.id);
}
/** Writes the comment that a run of the check could not. False if GitHub refused it. */
async function commentForCheck(job, check) {
    const folder = await (0,_review_js__WEBPACK_IMPORTED_MODULE_10__/* .newOutputFolder */ .oH)();
    // The check had no key either, and a benchmark that config requires must show as missing here too.
    const evaluated = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._)(job, await (0,_pull_review_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewPull */ .w)(job), folder, { withheld: WITHHELD, cache: false });
    const notices = [...disagreement(evaluated.report, check), ...(0,_report_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .orderNotices */ .gX)(evaluated.report.notices)];
    const review = { ...evaluated, report: { ...evaluated.report, notices } };
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .recordResult */ .Pr)(job, review, (await (0,_run_write_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeReviewFiles */ .jo)(folder, review)).reportPath);
    // Checks can end in any order, and the comment must agree with the newest.
    const run = { ...job.run, id: check.id, isRerun: job.run.isRerun || check.run_attempt > 1 };
    // A workflow can give Dependabot a token that writes, and a key. Its check then has more to say than this job.
    const keepThatOf = `${job.repositoryUrl}/actions/runs/${check.id}`;
    return (await (0,_deliver_to_pull_js__WEBPACK_IMPORTED_MODULE_4__/* .deliverToPull */ .Se)({ ...job, run }, review, { keepThatOf })) !== null;
}
/** A pull request that would get no comment gets none for this either: another job of that workflow may have failed. */
function disagreement(report, { conclusion }) {
    const { passed } = report.gate;
    const differs = passed ? FAILED.includes(conclusion ?? '') : conclusion === 'success';
    const message = `The check itself ${passed ? 'failed' : 'passed'}, unlike this review. ${CHECK_DECIDES}`;
    return differs && (0,_deliver_to_pull_js__WEBPACK_IMPORTED_MODULE_4__/* .hasNews */ .OS)(report) ? [{ kind: 'info', message }] : [];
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
