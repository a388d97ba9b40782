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
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(85637);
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
