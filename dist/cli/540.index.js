export const id = 540;
export const ids = [540];
export const modules = {

/***/ 27540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewPublication: () => (/* binding */ reviewPublication)
});

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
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
// EXTERNAL MODULE: ./build/skill/read-files.js + 2 modules
var read_files = __webpack_require__(16432);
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
// EXTERNAL MODULE: ./build/tree/git-tree.js
var git_tree = __webpack_require__(86618);
// EXTERNAL MODULE: ./build/tree/git.js + 2 modules
var git = __webpack_require__(24644);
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
    return (0,benchmarks/* lookUpBenchmarks */.fA)(await (hasRemote ? store/* fetchHistory */.Ny : store.localHistory)(repository, config.history));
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


/***/ })

};
