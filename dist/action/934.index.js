export const id = 934;
export const ids = [934];
export const modules = {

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

/***/ 89934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/github/annotations.js
var annotations = __webpack_require__(68492);
// EXTERNAL MODULE: ./build/render/messages.js
var messages = __webpack_require__(61733);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/render/left-out.js
var left_out = __webpack_require__(25);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/render/palette.js
var palette = __webpack_require__(85018);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(65007);
;// CONCATENATED MODULE: ./build/render/publish.js







/** With these, a job summary stays under its 1 MiB. The report has every skill. */
const MOST_ROWS = 200;
const MOST_FINDINGS = 50;
/** One sentence that says whether the release may go out. */
function publishHeadline({ gate, skills }) {
    const held = skills.filter((skill) => !mayShip(skill));
    const only = skills.length === 1 ? (0,common_text/* code */.aY)(skills[0]?.name ?? '') : null;
    if (gate.reasons.length === 0) {
        const partial = skills.filter(restsOnPart).length;
        const whose = only === null ? `the benchmark of ${(0,common_text/* plural */.LS)(partial, 'skill')}` : 'its benchmark';
        const caveat = partial === 0 ? '' : `, but ${whose} is not complete`;
        return `Publishable: ${only ?? `all ${(0,common_text/* plural */.LS)(skills.length, 'skill')}`} may ship${caveat}`;
    }
    if (held.length === 0)
        return 'Not publishable: the skilldelta policy is not valid';
    const which = only ?? `${held.length.toLocaleString('en-US')} of ${(0,common_text/* plural */.LS)(skills.length, 'skill')}`;
    return `Not publishable: ${which} may not ship`;
}
function renderPublishMarkdown(report, { whole }) {
    const [held, cleared] = [report.skills.filter((skill) => !mayShip(skill)), report.skills.filter(mayShip)];
    const tableOf = (skills, heading) => {
        const shown = whole ? skills : skills.slice(0, MOST_ROWS);
        const rows = shown.map((skill) => [(0,markdown/* mono */.O5)(skill.path), (0,markdown/* message */.iU)(decidingReasons(skill).join(' '))]);
        const rest = skills.length - shown.length;
        return (0,markdown/* paragraphs */.qN)((0,markdown/* table */.tp)(['Skill', heading], rows), rest > 0 ? `The report has ${(0,common_text/* plural */.LS)(rest, 'more skill')}.` : '');
    };
    const findings = held.flatMap((skill) => findingsToMend(skill).map((finding) => {
        const place = (0,markdown/* mono */.O5)(`${(0,phrases/* fileOf */.W7)(skill, finding)}:${finding.line}`);
        return `**${finding.priority}** ${place} ${(0,markdown/* message */.iU)((0,phrases/* findingPhrase */.Tc)(finding))}`;
    }));
    const clearedTable = tableOf(cleared, 'Why it may ship');
    const notices = report.notices.map((notice) => (0,markdown/* message */.iU)(notice.message));
    const footer = [report.head.commit?.slice(0, 7) ?? '', ...closingNotes(report)].filter(Boolean).join(' · ');
    return `${(0,markdown/* paragraphs */.qN)(`### ${report.gate.reasons.length > 0 ? '❌' : report.skills.some(restsOnPart) ? '⚠️' : '✅'} ${(0,markdown/* message */.iU)(publishHeadline(report))}`, tableOf(held, 'Why it may not ship'), (0,markdown/* section */.uW)('#### Findings to mend', (0,markdown/* bullets */.e5)(findings, whole ? Infinity : MOST_FINDINGS)), (0,markdown/* bullets */.e5)(notices, whole ? Infinity : MOST_FINDINGS), held.length > 0 ? (0,markdown/* folded */.TM)(`${(0,common_text/* plural */.LS)(cleared.length, 'skill')} that may ship`, clearedTable) : clearedTable, footer && `<sub>${(0,markdown/* message */.iU)(footer)}</sub>`)}\n`;
}
function renderPublishTerminal(report, palette) {
    const mark = (met) => (met ? palette.green('✔') : palette.red('✖'));
    const block = (skill) => [
        `${mark(mayShip(skill))} ${palette.bold(plainText(skill.path))}`,
        ...decidingReasons(skill).map((reason) => `    ${paint(reason, palette)}`),
        ...findingsToMend(skill).map((finding) => {
            const place = `${plainText(fileOf(skill, finding))}:${finding.line}`;
            return `    ${palette.dim(`${finding.priority} ${place}`)}  ${paint(findingPhrase(finding), palette)}`;
        }),
    ];
    // What is held back comes last, where it is still on the screen.
    const skills = report.skills.toSorted((a, b) => Number(mayShip(b)) - Number(mayShip(a)));
    const ending = [
        ...report.notices.map((notice) => `${palette.yellow('note')} ${paint(notice.message, palette)}`),
        `${mark(report.gate.reasons.length === 0)} ${palette.bold(paint(publishHeadline(report), palette))}`,
        ...closingNotes(report).map((note) => palette.dim(`  ${plainText(note)}`)),
    ];
    return `${[...skills.flatMap(block), '', ...ending].join('\n')}\n`;
}
function restsOnPart({ publish }) {
    return publish?.conditions.some(({ partial }) => partial) ?? false;
}
function mayShip({ publish }) {
    return publish?.publishable === true;
}
/** For a skill that is held back, only the conditions that it fails. */
function decidingReasons(skill) {
    return (skill.publish?.conditions ?? []).filter(({ met }) => met === mayShip(skill)).map(({ reason }) => reason);
}
function findingsToMend({ findings, publish }) {
    const scoresTooLow = publish?.conditions.some(({ kind, met }) => kind === 'rubric' && !met);
    return findings.filter(finding/* isOpen */.nT).filter(({ priority }) => priority === 'P0' || (priority === 'P1' && scoresTooLow));
}
function closingNotes(report) {
    return [...(0,left_out/* leftOutSummary */.u)(report), report.gate.reasons.length === 0 ? phrases/* NOT_CHECKED */.mI : ''].filter(Boolean);
}

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/history/benchmarks.js
var benchmarks = __webpack_require__(4203);
// EXTERNAL MODULE: ./build/history/store.js
var store = __webpack_require__(77346);
// EXTERNAL MODULE: ./build/publish/conditions.js
var conditions = __webpack_require__(57292);
// EXTERNAL MODULE: ./build/publish/decide.js
var decide = __webpack_require__(42914);
// EXTERNAL MODULE: ./build/publish/evidence.js
var publish_evidence = __webpack_require__(54291);
// EXTERNAL MODULE: ./build/skill/read-files.js
var read_files = __webpack_require__(35882);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/publish/versions.js


/** The content hash of a skill's earlier version, and the files that give the later one another. */
async function compareVersions(earlier, later, path) {
    const [before, after] = [await (0,read_files/* readSkillFiles */.l)(earlier, path), await (0,read_files/* readSkillFiles */.l)(later, path)];
    const differing = [...new Set([...before.files.keys(), ...after.files.keys()])].filter((file) => file !== skill/* REVIEW_SHEET */.bD && before.files.get(file)?.digest !== after.files.get(file)?.digest);
    return { contentHash: before.contentHash, differing: differing.sort() };
}

// EXTERNAL MODULE: ./build/report/benchmark.js
var report_benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/report/paths.js
var paths = __webpack_require__(76335);
// EXTERNAL MODULE: ./build/tree/git-tree.js + 1 modules
var git_tree = __webpack_require__(7919);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
;// CONCATENATED MODULE: ./build/run/publication.js












const NOT_WORTH_RUNNING = 'None is run while the skill fails another condition.';
const TOO_FEW = `too few runs to tell anything: it takes ${report_benchmark/* FEWEST_PAIRS */.Ns} pairs. Add cases, or raise ${(0,common_text/* code */.aY)('benchmark.rounds')}.`;
const FILES_NAMED = 5;
/** Puts a review of every skill, made with no base, through the publish gate. */
async function reviewPublication(review, request) {
    const { report, config } = review;
    if (report.skills.length === 0 && report.gate.reasons.length === 0) {
        throw new errors/* UsageError */.eb(`There is no skill to publish. Check the paths, and ${(0,common_text/* code */.aY)('exclude')} in the config.`);
    }
    const due = report.skills.filter((0,publish_evidence/* benchmarkRequirement */.jI)(config.publish));
    if (due.length === 0)
        return { ...review, report: (0,decide/* decidePublication */.ho)(report, config.publish) };
    const history = await openHistory(review);
    const recorded = new Map(due.map((skill) => [skill.path, recordedTrials(skill.contentHash, history, request.models)]));
    // A recorded verdict stands. To run again until one suits would pass any skill in the end.
    const toRun = due.filter((skill) => {
        const trials = recorded.get(skill.path) ?? [];
        const mayStillShip = (0,conditions/* staticConditions */.jT)(skill).every(({ met }) => met) && !trials.some((0,publish_evidence/* rulesOut */.IN)(config.publish));
        return mayStillShip && !isEnough(trials, request.models);
    });
    const { runNow } = request;
    const ran = toRun.length > 0 && typeof runNow !== 'string'
        ? (await runNow({ ...review, report: { ...report, skills: toRun } })).report
        : null;
    const fresh = new Map(ran?.skills.map(({ path, benchmark }) => [path, benchmark]));
    const trees = { head: review.head, committed: await committedTree(review) };
    const evidenceFor = async (skill) => {
        const { path } = skill;
        const benchmark = fresh.get(path) ?? null;
        const trials = [...(recorded.get(path) ?? []), ...freshTrials(benchmark)];
        if (isEnough(trials, request.models))
            return { trials, lack: null };
        const cause = benchmark ? whyUnmeasured(benchmark) : typeof runNow === 'string' ? runNow : NOT_WORTH_RUNNING;
        const missing = missingModels(trials, request.models).map((model) => (0,common_text/* code */.aY)(model));
        const none = `The history has none${missing.length > 0 ? ` on ${(0,common_text/* listOf */.c3)(missing)}` : ''}.`;
        const near = history ? await nearMiss(skill, trees, history, request.models) : null;
        return { trials, lack: [none, near, cause].filter(Boolean).join(' ') };
    };
    const damage = (history?.damaged ?? []).map((entry) => ({ kind: 'info', message: (0,store/* describeDamage */.PB)(entry) }));
    const skills = report.skills.map((skill) => ({ ...skill, benchmark: fresh.get(skill.path) ?? null }));
    const evidence = new Map();
    for (const skill of due)
        evidence.set(skill.path, await evidenceFor(skill));
    const notices = [...(ran ?? report).notices, ...damage];
    return { ...review, report: (0,decide/* decidePublication */.ho)({ ...report, skills, notices }, config.publish, evidence) };
}
/** Throws if the remote does not answer, since the history may hold the very result that stops a skill. */
async function openHistory({ repository, config }) {
    if (!repository)
        return null;
    const hasRemote = (await repository.git(['remote'])).split('\n').includes(store/* REMOTE */.Bn);
    return (0,benchmarks/* lookUpBenchmarks */.fA)(await (hasRemote ? store/* fetchHistory */.Ny : store/* localHistory */.Kk)(repository, config.history));
}
/** Null unless the review is of a working tree. */
async function committedTree({ repository, report }) {
    const commit = repository && report.head.commit === null ? await (0,git/* findCommit */.fq)(repository, 'HEAD') : null;
    return repository && commit !== null ? (0,git_tree/* openCommit */.Cg)(repository, commit) : null;
}
function recordedResults(hash, history, models) {
    const entries = history && hash !== null ? history.forContent(hash) : [];
    return entries.filter(({ data }) => models.length === 0 || models.includes(data.model));
}
function recordedTrials(hash, history, models) {
    return recordedResults(hash, history, models).flatMap(({ recordedAt, data }) => (0,publish_evidence/* isVerdict */._f)(data.verdict) && !(0,benchmarks/* hadTooFewRuns */.E5)(data)
        ? [{ model: data.model, verdict: data.verdict, date: recordedAt.slice(0, 10), leftOut: data.measured?.leftOut }]
        : []);
}
/** Why a result that the user can see in the history does not serve. */
async function nearMiss(skill, trees, history, models) {
    const results = recordedResults(skill.contentHash, history, models);
    if (results.some(({ data }) => (0,benchmarks/* hadTooFewRuns */.E5)(data)))
        return `What it has rests on ${TOO_FEW}`;
    if (!trees.committed)
        return null;
    const committed = await compareVersions(trees.committed, trees.head, (0,paths/* inTree */._)(skill.path));
    if (!isEnough(recordedTrials(committed.contentHash, history, models), models))
        return null;
    const files = (0,common_text/* listOf */.c3)(committed.differing.map((file) => (0,common_text/* code */.aY)(file)), FILES_NAMED);
    return `It has one for the skill as it is in ${(0,common_text/* code */.aY)('HEAD')}, from which the working tree differs in ${files}.`;
}
function freshTrials(benchmark) {
    return (benchmark?.models ?? [])
        .filter(report_benchmark/* isMeasured */.V2)
        .filter((result) => !(0,report_benchmark/* hasTooFewRuns */.jn)(result))
        .map(({ model, verdict, notRun, gaps }) => ({ model, verdict, date: null, leftOut: notRun.length, gaps }));
}
function missingModels(trials, models) {
    return models.filter((model) => !trials.some((trial) => trial.model === model));
}
function isEnough(trials, models) {
    return trials.length > 0 && missingModels(trials, models).length === 0;
}
function whyUnmeasured(benchmark) {
    const failed = benchmark.models.find((result) => !(0,report_benchmark/* isMeasured */.V2)(result));
    if (!failed && benchmark.models.filter(report_benchmark/* isMeasured */.V2).some(report_benchmark/* hasTooFewRuns */.jn))
        return `The one run now had ${TOO_FEW}`;
    return `Nor could one be had now. ${(failed ?? benchmark).reason}`;
}

// EXTERNAL MODULE: ./build/run/write-files.js + 4 modules
var write_files = __webpack_require__(1424);
// EXTERNAL MODULE: ./build/action/deliver.js + 1 modules
var deliver = __webpack_require__(57406);
// EXTERNAL MODULE: ./build/action/evaluate.js
var evaluate = __webpack_require__(480);
// EXTERNAL MODULE: ./build/action/inputs.js
var inputs = __webpack_require__(7126);
// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/action/model-inputs.js
var model_inputs = __webpack_require__(64486);
// EXTERNAL MODULE: ./build/action/record.js + 1 modules
var record = __webpack_require__(23843);
// EXTERNAL MODULE: ./build/action/review.js + 2 modules
var action_review = __webpack_require__(57987);
;// CONCATENATED MODULE: ./build/action/modes/publish.js













const BENCHMARK_ALONE = { benchmark: true, judge: false, triggers: false, cache: false };
/** Decides whether every skill of the commit may ship. */
async function run(job) {
    const folder = await (0,action_review/* newOutputFolder */.oH)();
    const checked = await (0,action_review/* reviewEvent */.Ls)({ ...job, inputs: { ...job.inputs, mode: 'all' } });
    const { endpoint, settings } = (0,model_inputs/* readModelInputs */.z)(job, checked.config.benchmark);
    const runNow = (lacking) => (0,evaluate/* evaluate */._)(job, lacking, folder, BENCHMARK_ALONE);
    const review = await reviewPublication(checked, {
        models: settings.models,
        runNow: whyNotRun(endpoint !== null) ?? runNow,
    });
    // Config's `report-only` is for pull requests. The input passes the job, for a workflow that reads the output.
    const reportOnly = job.inputs.reportOnly === true;
    const { gate } = review.report;
    const report = { ...review.report, gate: { ...gate, reportOnly, passed: gate.passed || reportOnly } };
    const { reportPath } = await (0,write_files/* writeReviewFiles */.jo)(folder, { ...review, report }, { fetchHistory: true });
    await publish_record(report, reportPath);
    if (job.inputs.artifact) {
        await (0,deliver/* deliverArtifact */.q)({ ...job, key: `${job.key}-publish` }, folder);
    }
    return report.gate.passed;
}
function whyNotRun(hasKey) {
    if ((0,inputs/* readSwitch */.hc)('benchmark') === false)
        return `The input ${(0,common_text/* code */.aY)('benchmark')} forbids running one now.`;
    return hasKey ? null : `To run one now, give the input ${(0,common_text/* code */.aY)('api-key')}.`;
}
async function publish_record(report, reportPath) {
    const { passed, reasons } = report.gate;
    (0,record/* setOutput */.uH)('passed', passed);
    (0,record/* setOutput */.uH)('blockers', (0,record/* blockerCount */.iE)(report));
    (0,record/* setOutput */.uH)('report', reportPath);
    (0,record/* setOutput */.uH)('publishable', reasons.length === 0);
    await (0,record/* writeSummary */.Sy)(renderPublishMarkdown(report, { whole: false }));
    for (const annotation of (0,annotations/* annotationsOf */.I)(report).forLog)
        log/* log */.R.annotation(annotation);
    for (const message of [...report.notices.map((notice) => notice.message), ...reasons])
        log/* log */.R.info((0,messages/* plainText */.w)(message));
    log/* log */.R[passed ? 'info' : 'error'](publishHeadline(report));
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

/***/ 76335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ inTree)
/* harmony export */ });
/** A report calls the root `.`, and a tree calls it `''`. */
function inTree(reportPath) {
    return reportPath === '.' ? '' : reportPath;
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
