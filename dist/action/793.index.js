export const id = 793;
export const ids = [793];
export const modules = {

/***/ 47793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  benchmarkStalest: () => (/* binding */ benchmarkStalest)
});

// EXTERNAL MODULE: ./build/bench/agent/settings.js
var agent_settings = __webpack_require__(64510);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/history/benchmarks.js
var benchmarks = __webpack_require__(4203);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/figures.js
var figures = __webpack_require__(52725);
// EXTERNAL MODULE: ./build/history/past.js
var history_past = __webpack_require__(9529);
;// CONCATENATED MODULE: ./build/history/due.js





/**
 * What lacks a current benchmark, stalest first. An attempt counts even if it gave no result: otherwise a skill that
 * costs more than the whole budget would be first for ever, and no other would get its turn.
 */
function dueBenchmarks(past, skills, allConditions, { refreshDays, now }) {
    const timelineOf = (0,history_past/* timelinesIn */.K0)(past);
    const byContent = (0,collections/* groupBy */.$z)(past.benchmarks, ({ data }) => data.contentHash);
    const oldestCurrent = now.getTime() - refreshDays * figures.DAY_MS;
    // Mirrors of a skill share one result.
    const due = (0,collections/* uniqueBy */.pD)(skills, ({ contentHash }) => contentHash).flatMap((skill) => allConditions.flatMap((conditions) => {
        const isAlike = ({ data }) => (0,benchmarks/* conditionsOf */.yb)(data) === (0,benchmarks/* conditionsOf */.yb)(conditions);
        const results = (byContent.get(skill.contentHash) ?? []).filter(isAlike);
        if (results.some(({ data, recordedAt }) => data.measured && Date.parse(recordedAt) > oldestCurrent))
            return [];
        const last = timelineOf(skill.path).benchmarks.findLast(isAlike);
        return [{ skill, conditions, last: last?.data ?? null, triedAt: last?.recordedAt ?? '' }];
    }));
    return due.sort((a, b) => (0,common_text/* compareText */.n6)(a.triedAt, b.triedAt));
}

// EXTERNAL MODULE: ./build/history/entry.js
var entry = __webpack_require__(23075);
// EXTERNAL MODULE: ./build/model/client.js + 5 modules
var model_client = __webpack_require__(69787);
// EXTERNAL MODULE: ./build/report/paths.js
var paths = __webpack_require__(76335);
// EXTERNAL MODULE: ./build/skill/find-suite.js
var find_suite = __webpack_require__(86602);
// EXTERNAL MODULE: ./build/run/benchmark-progress.js
var benchmark_progress = __webpack_require__(12757);
// EXTERNAL MODULE: ./build/run/benchmark-review.js + 10 modules
var benchmark_review = __webpack_require__(19499);
;// CONCATENATED MODULE: ./build/run/stale-benchmarks.js










/**
 * Benchmarks against no skill whatever lacks a current result, until the budget ends. Skills run one after another: all
 * at once, a small budget would leave each half done, and a verdict would depend on how many shared its error rate.
 */
async function benchmarkStalest(review, past, request) {
    const { settings, endpoint, signal, say } = request;
    const candidates = review.report.skills.filter((skill) => skill.contentHash !== null && (0,find_suite/* findSuite */.g)(review.head, (0,paths/* inTree */._)(skill.path), settings.suites) !== null);
    const refreshDays = review.config.history['refresh-days'];
    const due = dueBenchmarks(past, candidates, conditionsIn(settings), { refreshDays, now: new Date() });
    say(`${(0,common_text/* plural */.LS)(due.length, 'benchmark is', 'benchmarks are')} due.`);
    const client = await (0,model_client/* createModelClient */.$)(endpoint, settings, { signal });
    // A pull request can write to the cache, so nothing that is kept may come from it.
    const access = { connect: () => Promise.resolve({ endpoint, client, cacheFolder: null }) };
    const shared = { access, malformedSuite: 'note', out: request.out, onProgress: (0,benchmark_progress/* narrator */.i)({ say }), signal };
    const attempt = async ({ skill, conditions: { model, setup } }) => {
        const { report } = await (0,benchmark_review/* benchmarkReview */.k)({ ...review, base: null, report: { ...review.report, skills: [skill], notices: [] } }, { ...shared, settings: { ...settings, models: [model], 'judge-model': setup.judge } });
        for (const notice of report.notices)
            say(notice.message);
        const benchmark = report.skills[0]?.benchmark;
        if (!benchmark)
            return null;
        const [result] = benchmark.models;
        const { contentHash } = skill;
        if (result)
            return (0,benchmarks/* storedBenchmark */.$p)(contentHash, setup, result);
        return { contentHash, model, setup, verdict: benchmark.verdict, reason: benchmark.reason, measured: null };
    };
    let measured = 0;
    const failures = [];
    for (const [index, one] of due.entries()) {
        const halt = client.halted();
        if (halt)
            return { measured, failures, waiting: { count: due.length - index, reason: halt.reason } };
        const requestsBefore = client.spent().requests;
        const data = await attempt(one);
        if (!data)
            continue;
        if (data.measured)
            measured++;
        if (data.verdict === 'incomplete')
            failures.push(`The benchmark of ${(0,common_text/* code */.aY)(one.skill.path)} has no result. ${data.reason}`);
        const isOldNews = !data.measured && one.last?.contentHash === data.contentHash && one.last.reason === data.reason;
        if (isOldNews && client.spent().requests === requestsBefore && !client.halted())
            continue;
        await request.save((0,entry/* newEntry */.bk)(benchmarks/* BENCHMARKS */.Hj, { subject: one.skill.path, commit: review.report.head.commit, data }));
    }
    return { measured, failures, waiting: null };
}
function conditionsIn(settings) {
    const { models, temperature } = settings;
    const agent = `${(0,agent_settings/* agentName */.Lp)(settings)}${temperature === undefined ? '' : `, at temperature ${temperature}`}`;
    return [...new Set(models)].map((model) => ({
        model,
        setup: { agent, judge: settings['judge-model'] ?? models[0] ?? model },
    }));
}


/***/ })

};
