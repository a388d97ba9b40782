export const id = 723;
export const ids = [723];
export const modules = {

/***/ 77407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ runBenchmarks)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/ownership.js
var ownership = __webpack_require__(95877);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/bench/agent/settings.js
var agent_settings = __webpack_require__(64510);
// EXTERNAL MODULE: ./build/bench/case-list.js
var case_list = __webpack_require__(86470);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/bench/digest.js
var bench_digest = __webpack_require__(52941);
// EXTERNAL MODULE: ./build/bench/record.js + 1 modules
var record = __webpack_require__(90887);
// EXTERNAL MODULE: ./build/bench/run-case.js + 6 modules
var run_case = __webpack_require__(27180);
// EXTERNAL MODULE: ./build/bench/stats/decide.js + 1 modules
var decide = __webpack_require__(42983);
// EXTERNAL MODULE: ./build/bench/stats/floor.js
var stats_floor = __webpack_require__(44803);
// EXTERNAL MODULE: ./build/bench/stats/runs.js
var stats_runs = __webpack_require__(24231);
// EXTERNAL MODULE: ./build/common/figures.js
var common_figures = __webpack_require__(52725);
// EXTERNAL MODULE: ./build/bench/settings.js + 1 modules
var settings = __webpack_require__(74908);
// EXTERNAL MODULE: ./build/report/cost.js
var cost = __webpack_require__(50658);
// EXTERNAL MODULE: ./build/bench/stats/arms.js
var arms = __webpack_require__(75478);
// EXTERNAL MODULE: ./build/bench/stats/moments.js
var moments = __webpack_require__(11372);
;// CONCATENATED MODULE: ./build/bench/stats/card-score.js

const FULL_GAIN = 0.3;
const FAIR_COST = 2;
const RUINOUS_COST = 4;
/** A rise under this, unless the test confirms it, counts as no gain. */
const LEAST_GAIN = 0.05;
const LABELS = [
    ['Recommended', 7],
    ['Conditional', 5],
    ['Marginal', 3],
    ['Not Recommended', 0],
];
function isOverhead(benefit) {
    return !hasGain(benefit) && benefit.costRatio > FAIR_COST + moments/* ROUNDING */.fR;
}
/** The 0-10 score of a skill with this pass rate and this benefit over no skill. */
function cardScore(passRate, benefit) {
    const thrift = (0,moments/* clamp */.qE)((RUINOUS_COST - benefit.costRatio) / (RUINOUS_COST - FAIR_COST), 0, 1);
    const quality = tenths(5 * passRate);
    const gain = tenths(3 * (0,moments/* clamp */.qE)(benefit.gain / FULL_GAIN, 0, 1));
    const efficiency = isOverhead(benefit) ? 0 : tenths(2 * thrift);
    const score = tenths(quality + gain + efficiency);
    const earned = LABELS.findIndex(([, least]) => score >= least);
    const ceiling = ceilingOf(benefit);
    const allowed = LABELS.findIndex(([label]) => label === ceiling?.label);
    const label = LABELS[Math.max(earned, allowed)]?.[0] ?? 'Not Recommended';
    const heldBack = ceiling && allowed > earned ? ceiling.why : null;
    return { score, label, quality, gain, efficiency, costRatio: benefit.costRatio, heldBack };
}
/** The sum alone would recommend a skill for tasks that the model does well without it. */
function ceilingOf(benefit) {
    if (benefit.verdict === 'improved')
        return null;
    if (benefit.verdict === 'regressed')
        return { label: 'Not Recommended', why: 'It regressed.' };
    if (!hasGain(benefit))
        return { label: 'Marginal', why: 'It shows no gain over no skill.' };
    return { label: 'Conditional', why: 'Its gain over no skill could be chance.' };
}
function hasGain({ verdict, gain }) {
    return verdict === 'improved' || gain >= LEAST_GAIN - moments/* ROUNDING */.fR;
}
function tenths(value) {
    return Math.round(value * 10) / 10;
}

;// CONCATENATED MODULE: ./build/bench/stats/analyst.js







const HIGH_DEVIATION = 0.3;
/** A check's pass rate must move this far to be named. With a few runs, less is everyday noise. */
const CLEAR_MOVE = 0.6;
const CLEAR_COST_RATIO = 1.5;
const MOST_NAMED = 3;
const QUOTATION = 80;
const MORE_RUNS = 'Add cases or rounds before you rely on this result.';
/** What a careful reader would point out in the figures. No model is asked. */
function analyse(figures) {
    if ((0,benchmark/* hasTooFewRuns */.jn)(figures)) {
        return { notes: coverageNotes(figures), strengths: [], weaknesses: [], recommendation: MORE_RUNS };
    }
    const checks = figures.cases.flatMap(({ name, checks: own }) => own.map((check) => ({ ...check, caseName: name })));
    const ratio = (0,arms/* costRatio */.VZ)(figures.candidate, figures.baseline);
    const overhead = ratio !== null && isOverhead({ verdict: figures.verdict, gain: figures.delta.mean, costRatio: ratio });
    const notes = [
        ...checkNotes(checks),
        ...varianceNotes(figures.cases),
        ...coverageNotes(figures),
        ...loadNotes(figures),
    ];
    if (overhead)
        notes.unshift({
            kind: 'overhead',
            message: `Overhead: no gain shows, at ${ratio.toFixed(1)} times the cost, ${basisOf(figures)}.`,
        });
    return {
        notes,
        strengths: strengthsOf(figures, checks, ratio),
        weaknesses: weaknessesOf(figures, checks, ratio),
        recommendation: recommendationFor(figures, overhead),
    };
}
function checkNotes(checks) {
    const kinds = [
        { kind: 'always-passes', rate: 1, meaning: 'passed in every run of both arms, and so cannot show a gain' },
        { kind: 'never-passes', rate: 0, meaning: 'failed in every run of both arms, and may be wrong or out of reach' },
    ];
    return kinds.flatMap(({ kind, rate, meaning }) => {
        const names = checks.filter(({ candidate, baseline }) => candidate === rate && baseline === rate).map(nameOf);
        const count = `${names.length} of ${(0,common_text/* plural */.LS)(checks.length, 'check')}`;
        return names.length > 0 ? [{ kind, message: `${count} ${meaning}: ${(0,common_text/* listOf */.c3)(names, MOST_NAMED)}.` }] : [];
    });
}
function varianceNotes(cases) {
    const names = cases
        .filter(({ candidate }) => (0,moments/* variance */.GV)(candidate.scores) > HIGH_DEVIATION ** 2)
        .map(({ name }) => (0,common_text/* code */.aY)(name, QUOTATION));
    if (names.length === 0)
        return [];
    const message = `Scores vary widely from run to run in ${(0,common_text/* listOf */.c3)(names, MOST_NAMED)}. Look for a vague prompt, check or instruction.`;
    return [{ kind: 'high-variance', message }];
}
function coverageNotes({ coverage: { graded, attempted } }) {
    if (graded === attempted)
        return [];
    const message = `Errors cost ${attempted - graded} of ${(0,common_text/* plural */.LS)(attempted, 'pair')} of runs. They count for neither arm.`;
    return [{ kind: 'coverage', message }];
}
function loadNotes({ candidate, baseline }) {
    if (candidate.skillLoads === undefined)
        return [];
    const before = baseline.skillLoads === undefined ? '' : `, and its old version in ${baseline.skillLoads}`;
    const advice = candidate.skillLoads < candidate.runs ? ' It decides by the description.' : '';
    const message = `The agent loaded the skill in ${candidate.skillLoads} of ${(0,common_text/* plural */.LS)(candidate.runs, 'run')}${before}.${advice}`;
    return [{ kind: 'set-up', message }];
}
function strengthsOf(figures, checks, ratio) {
    const strengths = largestMoves(checks, 1).map((check) => `${nameOf(check)} rose ${moveOf(check)}.`);
    const perfect = figures.cases.filter(({ candidate }) => candidate.passRate === 1 && candidate.scores.length > 1);
    if (perfect.length > 0) {
        const names = perfect.map(({ name }) => (0,common_text/* code */.aY)(name, QUOTATION));
        strengths.push(`Every run passed every check in ${(0,common_text/* listOf */.c3)(names, MOST_NAMED)}.`);
    }
    if (ratio !== null && ratio <= 1 / CLEAR_COST_RATIO) {
        strengths.push(`A run costs ${(0,common_figures.percent)(1 - ratio)} less than ${rivalOf(figures)}, ${basisOf(figures)}.`);
    }
    return strengths;
}
function weaknessesOf(figures, checks, ratio) {
    const fallen = largestMoves(checks, -1);
    const weaknesses = fallen.map((check) => `${nameOf(check)} fell ${moveOf(check)}.`);
    const failing = checks.filter((check) => check.candidate < 0.5 && !fallen.includes(check));
    if (failing.length > 0)
        weaknesses.push(`Most runs fail ${(0,common_text/* listOf */.c3)(failing.map(nameOf), MOST_NAMED)}.`);
    if (ratio !== null && ratio >= CLEAR_COST_RATIO) {
        weaknesses.push(`A run costs ${ratio.toFixed(1)} times as much as ${rivalOf(figures)}, ${basisOf(figures)}.`);
    }
    return weaknesses;
}
function recommendationFor({ verdict, baseline, cases }, overhead) {
    const isChange = baseline.arm === 'old_skill';
    if (verdict === 'regressed') {
        const worst = (0,common_text/* code */.aY)(cases.reduce((a, b) => (b.delta < a.delta ? b : a)).name, QUOTATION);
        const advice = isChange ? 'Mend or revert the change' : 'The agent does better without this skill, so rework it';
        return `${advice}. Start with the outputs of ${worst}, which fell most.`;
    }
    if (verdict === 'improved')
        return isChange ? 'Keep the change.' : 'Use the skill for tasks like these.';
    if (verdict === 'inconclusive')
        return MORE_RUNS;
    if (overhead)
        return `Slim the ${isChange ? 'change' : 'skill'} down: it adds cost that these cases do not repay.`;
    if (isChange)
        return 'These cases give no reason to hold the change back.';
    return baseline.passRate.mean >= 0.9
        ? 'The model does well here without the skill. Add harder cases, or ask whether the skill is needed.'
        : 'The skill shows no clear gain yet. Aim its instructions at the checks that fail.';
}
function largestMoves(checks, direction) {
    const move = ({ candidate, baseline }) => direction * (candidate - baseline);
    return checks
        .filter((check) => move(check) >= CLEAR_MOVE - moments/* ROUNDING */.fR)
        .sort((a, b) => move(b) - move(a))
        .slice(0, MOST_NAMED);
}
function nameOf({ text, caseName }) {
    return `${(0,common_text/* code */.aY)(text, QUOTATION)} in ${(0,common_text/* code */.aY)(caseName, QUOTATION)}`;
}
function moveOf({ candidate, baseline }) {
    return `from ${(0,common_figures.percent)(baseline)} to ${(0,common_figures.percent)(candidate)}`;
}
function basisOf({ candidate, baseline }) {
    return (0,cost/* costBasis */.u)(candidate, baseline);
}
function rivalOf({ baseline }) {
    return baseline.arm === 'old_skill' ? 'with the old version' : 'without the skill';
}

// EXTERNAL MODULE: ./build/bench/stats/error-budget.js
var error_budget = __webpack_require__(48473);
// EXTERNAL MODULE: ./build/bench/stats/estimate.js
var estimate = __webpack_require__(84035);
// EXTERNAL MODULE: ./build/bench/stats/exact-test.js
var exact_test = __webpack_require__(97675);
;// CONCATENATED MODULE: ./build/bench/stats/summarise.js













/** Each end of a 90% interval is a one-sided test at this level. */
const INTERVAL_TAIL = 0.05;
/** One model's result. It is `incomplete`, with no numbers, unless `decide` has reached a verdict on these runs. */
function summarise({ model, design, runs, stopped, notRun = [] }) {
    const decision = (0,decide/* decide */.LD)(runs, design);
    if (decision.kind !== 'verdict') {
        const reason = decision.kind === 'incomplete' ? decision.reason : 'It stopped before a verdict.';
        return { model, verdict: 'incomplete', reason: stopped ?? reason };
    }
    const regular = runs.filter((run) => !run.recheck);
    const deciding = (0,stats_runs/* decidingCases */.Rh)(design);
    const all = (0,stats_runs/* pairUp */.OM)(regular, design.cases, design);
    const paired = all.filter(({ planned }) => deciding.includes(planned));
    const samples = paired.map(stats_runs/* sampleOf */.uV);
    const overNoSkill = (0,stats_runs/* pairUp */.OM)(regular, deciding, { candidate: design.candidate, baseline: 'without_skill' });
    const hasThirdArm = design.baseline !== 'without_skill' && overNoSkill.length === paired.length;
    const ungraded = design.cases.filter((planned) => !all.some((pair) => pair.planned === planned));
    const { verdict, rounds, pValue, pLimit, recheck, coverage } = decision;
    const figures = {
        model,
        verdict,
        reason: reasonFor(decision, paired),
        rounds,
        stoppedEarly: rounds < design.rounds,
        candidate: armOf(paired, 'candidate', design),
        baseline: armOf(paired, 'baseline', design),
        noSkill: hasThirdArm ? armOf(overNoSkill, 'baseline', { ...design, baseline: 'without_skill' }) : null,
        delta: intervalOf(samples, pValue),
        pValue,
        pLimit,
        comparisons: design.comparisons,
        recheck,
        moreRounds: verdict === 'inconclusive' ? roundsToSettle(samples, rounds) : null,
        coverage,
        cases: paired.map(arms/* caseResult */.mM),
        changedCases: all.filter((pair) => !paired.includes(pair)).map(arms/* caseResult */.mM),
        notRun: [...notRun, ...ungraded.map(({ id, name }) => ({ name, reason: whyUngraded(id, regular) }))],
        card: overNoSkill.length === paired.length && !(0,benchmark/* hasTooFewRuns */.jn)(decision) ? cardOf(overNoSkill, verdict, design) : null,
    };
    const analysis = analyse(figures);
    const pastLimit = limitSentence(paired);
    const gaps = [...ungradedWork(regular, design), ...unseenWork(paired)];
    return {
        ...figures,
        ...analysis,
        reason: verdict === 'regressed' && pastLimit !== null ? `${figures.reason} ${pastLimit}` : figures.reason,
        notes: [
            ...(verdict !== 'regressed' && pastLimit !== null ? [{ kind: 'coverage', message: pastLimit }] : []),
            ...analysis.notes,
            ...abridgementNotes(paired),
        ],
        ...(gaps.length > 0 && { gaps }),
    };
}
function ungradedWork(runs, { candidate }) {
    const reasons = runs.flatMap((run) => run.status === 'error' && run.isUnread && run.arm === candidate ? run.reason : []);
    return reasons.slice(-1).map((last) => `It has no grade for ${(0,common_text/* plural */.LS)(reasons.length, 'run')}. ${last}`);
}
/** Outputs that were too large for the other arm as well, and that no check needs, are no news. */
function unseenWork(paired) {
    const [own, other] = [paired.flatMap(({ candidate }) => candidate), paired.flatMap(({ baseline }) => baseline)];
    const cut = [...own, ...other].filter(({ workAbridged }) => workAbridged).length;
    const unread = own.flatMap((run) => run.unread ?? []);
    const isNews = unread.length > other.filter((run) => run.unread !== undefined).length;
    return [
        ...(cut > 0 ? [`In ${(0,common_text/* plural */.LS)(cut, 'run')}, the work was too long for the judge to see all of it.`] : []),
        ...(isNews ? [`In ${(0,common_text/* plural */.LS)(unread.length, 'run')}, not all outputs were read. ${unread.at(-1) ?? ''}`] : []),
    ];
}
/** The pass rates alone would send the reader to the checks, which such runs never reached. */
function limitSentence(paired) {
    const reasonsOf = (role) => paired.flatMap((pair) => pair[role].flatMap(({ pastLimit }) => pastLimit ?? []));
    const [own, other] = [reasonsOf('candidate'), reasonsOf('baseline')];
    const last = own.at(-1) ?? other.at(-1);
    if (last === undefined)
        return null;
    return `${(0,common_text/* plural */.LS)(own.length, 'run')} of the version under test failed at a limit, and ${other.length} of the other arm. ${last}`;
}
function abridgementNotes(paired) {
    const runs = paired.flatMap(({ candidate, baseline }) => [...candidate, ...baseline]);
    const count = runs.filter(({ abridged }) => abridged).length;
    const message = `In ${count} of ${(0,common_text/* plural */.LS)(runs.length, 'run')}, the judge was not shown the middle of the longest texts.`;
    return count === 0 ? [] : [{ kind: 'coverage', message }];
}
function whyUngraded(caseId, runs) {
    const errors = runs.flatMap((run) => (run.caseId === caseId && run.status === 'error' ? [run.reason] : []));
    return `Errors left it with no graded pair of runs. The last one: ${errors.at(-1) ?? 'unknown.'}`;
}
function armOf(paired, role, design) {
    const cases = paired.map((pair) => pair[role]);
    return (0,arms/* armResult */._e)(design[role], cases);
}
/** A few identical runs narrow Welch's interval unduly, so it holds 0 wherever the exact test cannot exclude it. */
function intervalOf(samples, pValue) {
    const { mean, low, high } = (0,estimate/* deltaInterval */._G)(samples);
    const holdsZero = pValue >= INTERVAL_TAIL - moments/* ROUNDING */.fR;
    return holdsZero ? { mean, low: Math.min(low, 0), high: Math.max(high, 0) } : { mean, low, high };
}
function reasonFor(conclusion, paired) {
    const { verdict, pValue, recheck, rounds, coverage } = conclusion;
    const samples = paired.map(stats_runs/* sampleOf */.uV);
    const size = (delta) => (0,common_text/* plural */.LS)(Math.round(Math.abs(delta) * 100), 'point');
    const rechecked = paired.find(({ planned }) => planned.id === recheck?.caseId);
    if (recheck?.confirmed && rechecked) {
        const fresh = `${(0,common_text/* plural */.LS)(recheck.runs, 'fresh run')} of each arm (${(0,common_figures.pValueText)(recheck.pValue)})`;
        return `The case ${(0,common_text/* code */.aY)(rechecked.planned.name)} fell by ${size(recheck.delta)} in ${fresh}.`;
    }
    if (verdict === 'no-large-change') {
        return `No change is proven, and a drop of ${size(decide/* LARGE_DROP */.wZ)} or more is ruled out.`;
    }
    if ((0,benchmark/* hasTooFewRuns */.jn)(conclusion)) {
        return `There are too few runs to tell: ${(0,common_text/* plural */.LS)(coverage.graded, 'run')} of each arm cannot prove any change.`;
    }
    if (verdict === 'inconclusive') {
        const [delta, more] = [(0,estimate/* meanDelta */.s2)(samples), roundsToSettle(samples, rounds)];
        const doubt = (0,decide/* isLargeRise */.fP)(delta)
            ? `There are too few runs to tell a rise of ${size(delta)} from chance.`
            : `No change is proven, and there are too few runs to rule out a drop of ${size(decide/* LARGE_DROP */.wZ)}.`;
        if (rounds + more > settings/* ROUNDS */.u.most)
            return `${doubt} It would take more cases to settle it.`;
        return `${doubt} About ${(0,common_text/* plural */.LS)(more, 'more round')} (${(0,common_text/* plural */.LS)(2 * more * samples.length, 'run')}) would settle it.`;
    }
    const move = verdict === 'improved' ? 'rose' : 'fell';
    return `The pass rate ${move} by ${size((0,estimate/* meanDelta */.s2)(samples))} (${(0,common_figures.pValueText)(pValue)}).`;
}
/** The margin shrinks with the root of the rounds. It must clear either a large drop or, for a real change, zero. */
function roundsToSettle(samples, rounds) {
    const delta = (0,estimate/* meanDelta */.s2)(samples);
    const room = (0,decide/* isLargeRise */.fP)(delta) ? delta : Math.max(delta + decide/* LARGE_DROP */.wZ, Math.abs(delta));
    const needed = Math.max(rounds * ((0,estimate/* margin */.Lc)(samples) / room) ** 2, benchmark/* FEWEST_PAIRS */.Ns / samples.length);
    return Math.max(1, Math.ceil(needed) - rounds);
}
function cardOf(overNoSkill, verdict, design) {
    const candidate = armOf(overNoSkill, 'candidate', design);
    const ratio = (0,arms/* costRatio */.VZ)(candidate, armOf(overNoSkill, 'baseline', { ...design, baseline: 'without_skill' }));
    if (ratio === null)
        return null;
    const samples = overNoSkill.map(stats_runs/* sampleOf */.uV);
    const stands = design.baseline === 'without_skill' || verdict === 'regressed';
    const benefit = { verdict: stands ? verdict : thirdArmVerdict(samples, design), gain: (0,estimate/* meanDelta */.s2)(samples) };
    return cardScore(candidate.passRate.mean, { ...benefit, costRatio: ratio });
}
/** The third arm gates nothing, so its one test takes no share of the pull request's error rate. */
function thirdArmVerdict(samples, { rounds }) {
    const limit = (0,error_budget/* limitAfter */.aF)(rounds, { rounds, comparisons: 1 }) ?? 0;
    if ((0,exact_test/* gainPValue */.b)(samples) <= limit)
        return 'improved';
    return (0,exact_test/* dropPValue */.R)(samples) <= limit ? 'regressed' : 'inconclusive';
}

;// CONCATENATED MODULE: ./build/bench/comparison.js








/**
 * Runs rounds until there is a verdict. It always starts from the first round and takes each slot from the cache if it
 * is there, so a resumed benchmark is tested exactly as one that was never interrupted.
 */
async function compare(comparison, lab) {
    const { plan, model, design, arms } = comparison;
    const jobsFor = jobMaker(comparison, lab);
    const runs = [];
    const faulty = new Map();
    const stops = [];
    const keys = [];
    const pastLimit = [];
    const accept = async ({ slot, listed, key }, records, cached) => {
        keys.push(key);
        if (records.some((record) => record.status === 'graded' && record.failure))
            pastLimit.push(key);
        if (records.some(isError))
            faulty.set(key, records);
        else if (!cached && !records.some(metEndpointLimit))
            await lab.cache.put(key, records);
        await comparison.onSlot(slot, listed, records, cached);
        runs.push(...records.map((record) => runOf(slot, record)));
    };
    const runAfresh = async (job) => {
        const result = await runSlot(job, comparison, lab);
        if (Array.isArray(result))
            await accept(job, result, false);
        else
            stops.push(result);
    };
    for (let next = (0,decide/* decide */.LD)(runs, design); next.kind === 'run' && stops.length === 0; next = (0,decide/* decide */.LD)(runs, design)) {
        const uncached = [];
        for (const job of next.slots.flatMap(jobsFor)) {
            const stored = await lab.cache.get(job.key);
            const isWhole = stored && arms.every(({ arm }) => stored.some((record) => record.arm === arm));
            if (isWhole && !stored.some(record/* needsNewRun */.H))
                await accept(job, stored, true);
            else
                uncached.push(job);
        }
        const noJudge = await lab.tryJudge(uncached.map(({ listed }) => listed.case));
        if (noJudge)
            stops.push(noJudge);
        else
            await Promise.all(uncached.map(runAfresh));
    }
    const result = summarise({ model, design, runs, stopped: stops[0]?.reason, notRun: plan.notRun });
    // A rewrite that runs away as its original does has shown no gain, and the search can go on.
    const isRewrite = plan.mayFailAll === true && design.baseline === 'old_skill';
    const clears = (0,benchmark/* isMeasured */.V2)(result) && result.verdict !== 'regressed' && !isRewrite;
    const regular = runs.filter(({ recheck }) => !recheck);
    const hidden = clears ? (0,stats_floor/* whyHiddenByLimits */.S)((0,stats_runs/* pairUp */.OM)(regular, (0,stats_runs/* decidingCases */.Rh)(design), design)) : null;
    if (hidden !== null) {
        // A reply may have been cut off by the endpoint's own limit.
        for (const key of [...pastLimit, ...faulty.keys()])
            await lab.cache.forget(key);
        return { model, verdict: 'incomplete', reason: hidden };
    }
    const floor = (0,benchmark/* isMeasured */.V2)(result) ? floorOf(runs, design) : null;
    if (floor !== null) {
        // What mends it, such as a module that the checker lacked, need not change any key.
        for (const key of keys)
            await lab.cache.forget(key);
        return plan.mayFailAll ? result : { model, verdict: 'incomplete', reason: floor };
    }
    // A verdict must hold still, with the pairs that it lost. Without a verdict, those get another try.
    for (const [key, records] of faulty)
        await ((0,benchmark/* isMeasured */.V2)(result) ? lab.cache.put(key, records) : lab.cache.forget(key));
    return result;
}
function floorOf(runs, design) {
    const ofCase = ({ id }) => runs.filter(({ caseId }) => caseId === id);
    const deciding = (0,stats_runs/* decidingCases */.Rh)(design).flatMap(ofCase);
    return (0,stats_floor/* whyAtFloor */.G)(deciding.flatMap((run) => (run.status === 'graded' ? run.checks : [])));
}
/** Each case has keys of its own, so that adding one to a suite pays for that one alone. */
function jobMaker({ plan, model }, lab) {
    const arms = plan.arms.map(({ arm, skill }) => [arm, skill?.name, skill?.digest]);
    const cases = plan.cases.map((listed, index) => {
        const { digest, checks, checkerFiles } = listed.case;
        // The suite's file lies among the checker's neighbours, and any edit of it would make every key new.
        const helpers = checkerFiles.filter(({ path }) => !/(^|\/)evals\.(json|ya?ml)$/.test(path));
        // A case that is written twice must be run twice, or one run would count as two.
        const repeat = plan.cases.slice(0, index).filter((other) => other.case.digest === digest).length;
        const texts = checks.map(({ text }) => text);
        return { listed, caseKey: (0,bench_digest/* digestOf */.o)([lab.conditions, model, arms, digest, texts, helpers, repeat]) };
    });
    return (slot) => cases
        .filter(({ listed }) => listed.id === slot.caseId)
        .map(({ listed, caseKey }) => ({ slot, listed, key: (0,bench_digest/* digestOf */.o)([caseKey, slot.round, slot.recheck]) }));
}
async function runSlot({ slot, listed }, comparison, lab) {
    const halted = () => {
        const halt = lab.client.halted();
        return halt && { status: 'stopped', reason: halt.reason };
    };
    // The arms are next to each other in the queue, and take turns to be first.
    const arms = slot.round % 2 === 1 ? comparison.arms : comparison.arms.toReversed();
    const agent = lab.agentFor(comparison.model);
    const results = await Promise.all(arms.map((arm) => lab.pace(async () => halted() ?? (0,run_case/* runCase */.e)(listed.case, arm, agent, lab.graders))));
    const records = results.filter((result) => result.status !== 'stopped');
    const stop = results.find((result) => result.status === 'stopped');
    // An error that comes with an outage is that outage. And Ctrl-C may have ended a command, which is no failed check.
    const isDoubtful = records.some(isError) || lab.graders.signal?.aborted;
    return stop ?? (isDoubtful ? halted() : null) ?? (0,run_case/* excuseSharedFaults */.g)(records);
}
function isError({ status }) {
    return status === 'error';
}
/** An endpoint's speed and context are in no key, so such a run would stand after they were mended. */
function metEndpointLimit(record) {
    const cause = record.status === 'graded' ? record.failure?.cause : undefined;
    return cause === 'out-of-time' || cause === 'overflow';
}
function runOf(slot, record) {
    if (record.status === 'error')
        return { ...slot, ...record };
    const { arm, status, checks, seconds, tokens, skillLoaded, abridged, workAbridged } = record;
    const troubles = { abridged, workAbridged, pastLimit: record.failure?.reason, unread: record.unread?.[0] };
    return { ...slot, arm, status, checks, seconds, tokens, skillLoaded, ...troubles };
}

// EXTERNAL MODULE: ./build/bench/estimate.js
var bench_estimate = __webpack_require__(96851);
// EXTERNAL MODULE: ./build/bench/files.js
var files = __webpack_require__(11822);
// EXTERNAL MODULE: ./build/bench/sandbox/workspace.js
var workspace = __webpack_require__(93196);
;// CONCATENATED MODULE: ./build/bench/stats/combine.js



/** A skill's verdict is the first of these that any model gave, so that good news never hides bad news or doubt. */
const PRECEDENCE = [
    'regressed',
    'incomplete',
    'inconclusive',
    'improved',
    'no-large-change',
    'dependency-gated',
    'skipped',
];
/** A skill's benchmark, from each model's result. `remarks` are about the set-up, such as a model judging itself. */
function combine(models, remarks = []) {
    const [leading] = models.toSorted((a, b) => PRECEDENCE.indexOf(a.verdict) - PRECEDENCE.indexOf(b.verdict));
    if (!leading)
        return (0,benchmark/* notMeasured */.q7)('skipped', 'No model was given.');
    return {
        verdict: leading.verdict,
        reason: models.length > 1 ? `On ${(0,common_text/* code */.aY)(leading.model)}: ${leading.reason}` : leading.reason,
        models: [...models],
        notes: [...disagreement(models), ...remarks.map((message) => ({ kind: 'set-up', message }))],
    };
}
/** Verdicts can differ by luck alone, on either side of a limit. Models disagree when their intervals do not meet. */
function disagreement(models) {
    const measured = models.filter(benchmark/* isMeasured */.V2);
    if (!measured.some((a) => measured.some((b) => a.delta.low > b.delta.high)))
        return [];
    const deltas = measured.map(({ model, delta }) => `${(0,common_figures.signedPoints)(delta.mean)} points on ${(0,common_text/* code */.aY)(model)}`);
    return [{ kind: 'models-disagree', message: `The models disagree: ${(0,common_text/* listOf */.c3)(deltas)}.` }];
}

// EXTERNAL MODULE: ./build/bench/suite/suite.js
var suite = __webpack_require__(21838);
// EXTERNAL MODULE: ./build/bench/workspace/iteration.js + 1 modules
var workspace_iteration = __webpack_require__(84688);
;// CONCATENATED MODULE: ./build/bench/benchmark.js















const KIND_REMARKS = {
    'capability uplift': 'This skill brings tools (capability uplift), so it should pass checks that fail without it.',
    'encoded preference': 'This skill is instructions alone (encoded preference), so only checks of its own conventions can show a gain.',
};
/** Runs every plan on every model, all at once and within one budget. `peers` run in other jobs, and share the error rate. */
async function runBenchmarks(plans, lab, reporting, peers = []) {
    const keys = plans.map(keyOf);
    const sharers = new Set([...keys, ...peers.map(keyOf)]).size;
    const distinct = plans.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
    const designOf = ({ cases, arms: [candidate, baseline], tries = 1 }) => ({
        cases,
        candidate: candidate.arm,
        baseline: baseline.arm,
        rounds: lab.settings.rounds,
        comparisons: sharers * lab.models.length * tries,
    });
    const all = distinct.flatMap((plan) => lab.models.map((model) => ({ plan, model, design: designOf(plan) })));
    const estimate = (0,bench_estimate/* estimateCost */.a)(all, lab.graders.judge.name, lab.settings);
    reporting.onProgress({ kind: 'estimate', estimate, warnings: distinct.flatMap((plan) => plan.warnings ?? []) });
    const workspaces = await workspacesFor(distinct, lab.models, reporting.out);
    const results = await Promise.all(distinct.map((plan, index) => runPlan(plan, designOf(plan), lab, reporting, workspaces[index] ?? [])));
    const byKey = new Map(distinct.map((plan, index) => [keys[plans.indexOf(plan)], results[index] ?? []]));
    const benchmarkOf = (plan, index) => ({
        ...combine(byKey.get(keys[index]) ?? [], remarksOn(plan, lab)),
        ...(plan.gaps?.length && { gaps: [...plan.gaps] }),
    });
    return new Map(plans.map((plan, index) => [plan, benchmarkOf(plan, index)]));
}
/** Repositories keep mirrors of a skill. One benchmark serves them all, and takes one share of the error rate. */
function keyOf({ arms, cases }) {
    return (0,bench_digest/* digestOf */.o)([arms.map(({ skill }) => skill?.digest), cases.map((listed) => [listed.case.digest, listed.change])]);
}
/** A folder for each plan and model. All are checked first, or one plan would spend while another is refused. */
async function workspacesFor(plans, models, out) {
    if (out === null)
        return [];
    const [uniqueSkill, uniqueModel] = [(0,case_list/* uniqueNames */.u)(), (0,case_list/* uniqueNames */.u)()];
    const below = models.map((model) => (models.length > 1 ? uniqueModel((0,workspace_iteration/* folderName */.u)(model)) : ''));
    const names = plans
        .map((plan) => uniqueSkill((0,workspace_iteration/* folderName */.u)(plan.arms[0].skill.name)))
        .map((skill) => below.map((model) => external_node_path_.posix.join(external_node_path_.basename(out), skill, model)));
    await (0,ownership/* requireFolders */.By)(external_node_path_.dirname(out), names.flat());
    return names.map((ofPlan) => ofPlan.map((name) => external_node_path_.join(external_node_path_.dirname(out), name)));
}
async function runPlan(plan, design, lab, reporting, workspaces) {
    const skill = plan.arms[0].skill.name;
    const runModel = async (model, arms, workspace) => {
        const iteration = workspace === undefined ? null : await workspace_iteration/* Iteration */.C.start(workspace, plan);
        const result = await compare({
            plan,
            model,
            design,
            arms,
            async onSlot({ round }, listed, records, cached) {
                await iteration?.addRuns(listed, round, records);
                const counts = { count: records.length, errors: records.filter(({ status }) => status === 'error').length };
                reporting.onProgress({
                    kind: 'runs',
                    skill,
                    model,
                    round,
                    listed,
                    records,
                    ...counts,
                    cached,
                    spent: lab.client.spent(),
                });
            },
        }, lab);
        await iteration?.finish(result, lab.graders.judge.name);
        const folder = iteration?.folder ?? null;
        reporting.onProgress({ kind: 'result', skill, result, folder, spent: lab.client.spent() });
        return result;
    };
    const arms = await Promise.all(plan.arms.map(install));
    try {
        return await Promise.all(lab.models.map((model, index) => runModel(model, arms, workspaces[index])));
    }
    finally {
        await Promise.all(arms.flatMap(({ skill }) => (skill ? [(0,workspace/* removeWorkspace */.q)(skill.folder)] : [])));
    }
}
/** Each version gets a folder of its own, whose name does not say which arm it is. */
async function install({ arm, skill }) {
    if (!skill)
        return { arm, skill };
    const folder = await (0,promises_.mkdtemp)(external_node_path_.join((0,external_node_os_.tmpdir)(), 'skilldelta-skill-'));
    await (0,files/* placeFiles */.h$)(folder, skill.files);
    return { arm, skill: { name: skill.name, body: skill.body, folder } };
}
function remarksOn(plan, { models, settings, graders: { judge } }) {
    const remarks = [...plan.remarks];
    if (settings.agentCli)
        remarks.unshift(`The cases ran in ${(0,common_text/* code */.aY)((0,agent_settings/* agentName */.Lp)(settings))}.`);
    const usesJudge = plan.cases.some((listed) => listed.case.checks.some(({ test }) => (0,suite/* isJudged */.s)(test)));
    if (usesJudge && models.includes(judge.name)) {
        remarks.push(`${(0,common_text/* code */.aY)(judge.name)} judged its own work, which models tend to favour. Name another judge model.`);
    }
    if (plan.arms.some(({ skill }) => skill === null))
        remarks.push(KIND_REMARKS[plan.kind]);
    return remarks;
}


/***/ }),

/***/ 96851:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ estimateCost)
/* harmony export */ });
/* harmony import */ var tokenx__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52840);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _model_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60413);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74908);
/* harmony import */ var _stats_error_budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48473);
/* harmony import */ var _suite_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21838);






// What a run is assumed to take. Only the skill, the prompt and the inputs are measured.
const REQUESTS_A_MESSAGE = 3;
const FRAME_TOKENS = 600;
const REPLY_TOKENS = 400;
const BYTES_A_TOKEN = 4;
const MOST_INPUT_TOKENS = 10_000;
function estimateCost(comparisons, judge, settings) {
    const rounds = comparisons.map(({ plan, model, design }) => ({
        design,
        runs: plan.cases.flatMap((listed) => plan.arms.map(({ skill }) => tokensOfRun(listed.case, skill?.bodyTokens ?? 0, model, judge))),
    }));
    const range = (costOf) => [
        (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(rounds.map(({ runs }) => _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .ROUNDS */ .u.fewest * (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(runs.map(costOf)))),
        (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(rounds.map(({ runs, design }) => (0,_stats_error_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .mostRounds */ .R1)(design) * (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(runs.map(costOf)))),
    ];
    const priceOf = ({ model, input, output }) => (0,_model_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .moneyFor */ .I)(settings, model, { inputTokens: input, outputTokens: output });
    const isPriced = rounds.every(({ runs }) => runs.flat().every((tokens) => priceOf(tokens) !== null));
    return {
        runs: range(() => 1),
        tokens: range((run) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(run.map(({ input, output }) => input + output))),
        money: isPriced ? range((run) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(run.map((tokens) => priceOf(tokens) ?? 0))) : null,
    };
}
function tokensOfRun(testCase, skillTokens, model, judge) {
    const { prompt, turns, user, inputs, checks } = testCase;
    const inputTokens = Math.min(MOST_INPUT_TOKENS, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(inputs.map(({ content }) => content.length)) / BYTES_A_TOKEN);
    const task = FRAME_TOKENS + (0,tokenx__WEBPACK_IMPORTED_MODULE_4__/* .estimateTokenCount */ .BT)([prompt, ...turns].join('\n')) + inputTokens;
    const requests = REQUESTS_A_MESSAGE * (1 + turns.length + (user ? 1 : 0));
    const output = requests * REPLY_TOKENS;
    // Each request repeats the conversation so far, which is half of it on average.
    const agent = { model, input: requests * (task + skillTokens + output / 2), output };
    const isJudgeNeeded = checks.some(({ test }) => (0,_suite_suite_js__WEBPACK_IMPORTED_MODULE_5__/* .isJudged */ .s)(test));
    return isJudgeNeeded ? [agent, { model: judge, input: task + output, output: REPLY_TOKENS }] : [agent];
}


/***/ }),

/***/ 92863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ isPlan),
  B: () => (/* binding */ planBenchmark)
});

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/skill/find-suite.js
var find_suite = __webpack_require__(86602);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/bench/case-list.js
var case_list = __webpack_require__(86470);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/bench/lacking.js
// An arm is a copy of the skill's own folder. A version that sends the agent to a file which is not in that copy would
// fail for a reason that no real user meets.



/** The references to files that exist, and that the version's arm does not get. */
function lackedBy({ skill, snapshot }) {
    const byFile = (0,collections/* groupBy */.$z)(skill.references.all(), ({ file }) => file);
    const reached = new Set([skill.entry.path]);
    const lacked = [];
    for (const file of reached) {
        for (const reference of byFile.get(file) ?? []) {
            const { target, use } = reference;
            if (target === null || use === 'write')
                continue;
            if (!target.startsWith('../') && !snapshot.leftOut.includes(target))
                reached.add(target);
            else
                lacked.push(reference);
        }
    }
    return lacked;
}
/**
 * The files without which the arms cannot be compared. A version says to read or run them, and either plainly means
 * that very file, or the change brings that instruction in, so that text may have been moved there.
 */
function neededFiles(head, base) {
    const [own, earlier] = [lackedBy(head), base ? lackedBy(base) : []];
    const isNew = ({ target }) => base !== null && !earlier.some((old) => old.target === target);
    return targetsOf([...own, ...earlier].filter((one) => one.use !== 'mention' && (isPlainNeed(one) || isNew(one))));
}
/** A bare path often means the user's own project, and another skill's entry is mostly named as a neighbour. */
function isPlainNeed({ anchor, form, path, target }) {
    const isBare = anchor === 'none' && form !== 'link' && !path.startsWith('../') && target?.startsWith('../') === true;
    return !isBare && (0,tree_tree/* nameOf */.Vb)(path) !== skill/* SKILL_FILE */.LF;
}
function targetsOf(references) {
    return [...new Set(references.flatMap(({ target }) => target ?? []))];
}

// EXTERNAL MODULE: ./build/bench/preflight.js
var preflight = __webpack_require__(59906);
// EXTERNAL MODULE: ./build/bench/snapshot.js
var snapshot = __webpack_require__(57174);
;// CONCATENATED MODULE: ./build/bench/suite/absent.js


const MOST_NAMED = 3;
/** A data file directly in a folder of evals or tests, or one that is named for them. */
const LIKE_A_SUITE = /(^(eval(uation)?s?|tests?)\/[^/]+|(^|[/._-])(eval(uation)?s?|cases|suite))\.(json[lc5]?|ya?ml)(\.\w+)?$/i;
const QUERY_SET = /trigger|queries/i;
/** Why a skill without a suite is not run, and what to do about it. */
function noSuiteReason({ files }) {
    const near = [...files.keys()]
        .filter((path) => LIKE_A_SUITE.test(path) && !QUERY_SET.test(path) && !snapshot/* LEFT_BY_BENCHMARK */.I.test(path))
        .map((path) => (0,common_text/* code */.aY)(path));
    const found = near.length === 0 ? '' : ` It has ${(0,common_text/* listOf */.c3)(near, MOST_NAMED)}: if that is the suite, rename it.`;
    return `It has no suite at ${(0,common_text/* code */.aY)('evals/evals.json')}.${found} ${(0,common_text/* code */.aY)('skilldelta init suite')} drafts one.`;
}

// EXTERNAL MODULE: ./build/bench/suite/doubts.js
var doubts = __webpack_require__(15675);
// EXTERNAL MODULE: ./build/bench/suite/load.js + 1 modules
var load = __webpack_require__(19323);
;// CONCATENATED MODULE: ./build/bench/plan.js












const plan_MOST_NAMED = 3;
const NO_SCRIPT = 'A script is missing.';
const NO_SANDBOX = (0,benchmark/* notMeasured */.q7)('dependency-gated', 'Its cases need commands, and there is no sandbox.');
function isPlan(planned) {
    return 'arms' in planned;
}
/** Says what to run for a skill, or gives the reason to run nothing. No model is asked. */
async function planBenchmark(subject, planning) {
    const { head, base, findings } = subject;
    const { settings } = planning;
    const [headSuite, baseSuite] = [await readSuite(head, settings), await readSuite(base, settings)];
    if (headSuite.error)
        planning.onMalformed(headSuite.error);
    const { suite } = headSuite;
    const warnings = suite ? [...suite.warnings, ...(0,doubts/* unknownTools */.OW)(suite, Boolean(settings.agentCli))] : [];
    const remarks = [...warnings, ...suiteRemarks(headSuite, baseSuite)];
    const unmeasured = (benchmark) => ({
        ...benchmark,
        notes: remarks.map((message) => ({ kind: 'set-up', message })),
    });
    const phantom = (0,preflight/* phantomTooling */.W2)(findings);
    const listed = (0,case_list/* listCases */.q)(headSuite.suite?.cases ?? [], base && (baseSuite.suite?.cases ?? []));
    if (phantom === 'open') {
        return unmeasured(listed.length > 0 ? (0,benchmark/* dueButSkipped */.QH)(NO_SCRIPT) : (0,benchmark/* notMeasured */.q7)('skipped', NO_SCRIPT));
    }
    if (listed.length === 0) {
        if (headSuite.error)
            return unmeasured((0,benchmark/* notMeasured */.q7)('incomplete', 'Its suite is malformed.'));
        return (0,benchmark/* notMeasured */.q7)('skipped', noSuiteReason(head));
    }
    const old = base && { skill: base, snapshot: await (0,snapshot/* takeSnapshot */.W)(base, answerKeyFor(base, [baseSuite]), settings) };
    const answerKey = { ...answerKeyFor(head, [headSuite, baseSuite]), spared: sparedBy(old, head) };
    const candidate = { skill: head, snapshot: await (0,snapshot/* takeSnapshot */.W)(head, answerKey, settings) };
    if (candidate.snapshot.digest === old?.snapshot.digest) {
        return unmeasured((0,benchmark/* notMeasured */.q7)('skipped', 'The instructions and files that the agent gets have not changed.'));
    }
    if (planning.withheld)
        return unmeasured(planning.withheld);
    const probe = await planning.probeSandbox();
    const sandbox = probe.kind === 'ready' ? probe.sandbox : null;
    const { gated, blocked } = await obstaclesTo(listed, candidate, old, sandbox);
    if (settings.required && old && (gated || blocked.length > 0)) {
        const baseCases = listed.filter(({ change }) => change === null);
        const before = await obstaclesTo(baseCases, old, null, sandbox);
        const lost = baseCases.filter((one) => (gated !== null || blocked.includes(one)) && !before.blocked.includes(one));
        if (!before.gated && lost.length > 0)
            return unmeasured({ ...(gated ?? NO_SANDBOX), baseCouldRun: true });
    }
    if (gated)
        return unmeasured(gated);
    if (phantom === 'waived')
        remarks.push('A missing script is waived, so the runs show only what works without it.');
    const leftOut = [...new Set([...candidate.snapshot.leftOut, ...targetsOf(lackedBy(candidate))])];
    if (leftOut.length > 0)
        remarks.push(`The runs lack ${namesOf(leftOut)}: too large, or outside the skill's folder.`);
    return {
        path: head.path,
        kind: (0,preflight/* classify */.L8)(head),
        arms: armsOf(candidate.snapshot, old?.snapshot ?? null, settings),
        cases: listed.filter((one) => !blocked.includes(one)),
        notRun: blocked.map(({ name }) => ({ name, reason: 'It needs commands, and there is no sandbox.' })),
        gaps: headSuite.error ? ["The head's suite is malformed, so only the base's cases ran."] : [],
        warnings,
        remarks,
    };
}
async function obstaclesTo(cases, head, base, sandbox) {
    const versions = base ? [head.skill, base.skill] : [head.skill];
    const blocked = cases.filter((one) => !sandbox && (0,preflight/* needsCommands */.cj)(one.case, versions));
    const needed = neededFiles(head, base);
    const lacksFiles = needed.length > 0
        ? (0,benchmark/* notMeasured */.q7)('dependency-gated', `It needs ${namesOf(needed)}, which a run does not get.`)
        : null;
    const undeclared = lacksFiles ?? (blocked.length === cases.length ? NO_SANDBOX : null);
    return { gated: (await (0,preflight/* missingDependencies */.kc)(head.skill, sandbox)) ?? undeclared, blocked };
}
function namesOf(paths) {
    return (0,common_text/* listOf */.c3)(paths.map((path) => (0,common_text/* code */.aY)(path)), plan_MOST_NAMED);
}
function armsOf(candidate, old, settings) {
    const noSkill = { arm: 'without_skill', skill: null };
    if (!old)
        return [{ arm: 'with_skill', skill: candidate }, noSkill];
    const third = settings['three-arms'] ? [noSkill] : [];
    return [{ arm: 'new_skill', skill: candidate }, { arm: 'old_skill', skill: old }, ...third];
}
async function readSuite(skill, { suites }) {
    const place = { skillPath: skill?.path ?? '', file: skill && (0,find_suite/* findSuite */.g)(skill.tree, skill.path, suites) };
    try {
        return { ...place, suite: skill && (await (0,load/* loadSuite */.b)(skill.tree, skill.path, suites)), error: null };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { ...place, suite: null, error };
        throw error;
    }
}
function suiteRemarks(head, base) {
    const remarks = [];
    if (base.error && head.suite)
        remarks.push("The base's suite is malformed, so the head's cases decide.");
    if (base.suite && !head.suite)
        remarks.push("The head has no suite that can be run, so only the base's cases count.");
    return remarks;
}
/** The suites' files, at the paths that they would have in this version if the skill was moved. */
function answerKeyFor(skill, readings) {
    const checkers = readings.flatMap(({ skillPath, suite }) => [...(suite?.answerKey ?? [])].map((path) => moved(path, skillPath, skill.path)));
    return {
        suites: readings.flatMap(({ skillPath, file }) => (file === null ? [] : moved(file, skillPath, skill.path))),
        checkers: new Set(checkers),
    };
}
/** What the base's arm has. If the head's suite could hide one of these, it could hide a change of it. */
function sparedBy(base, head) {
    if (!base)
        return new Set();
    const { tree, path: root } = base.skill;
    const paths = base.snapshot.files.flatMap((file) => {
        const path = (0,tree_tree/* childOf */.GG)(root, file.path);
        const source = (0,tree_tree/* resolvePath */.o1)(tree, path);
        return source.kind === 'file' ? [path, source.path] : [path];
    });
    return new Set(paths.map((path) => moved(path, root, head.path)));
}
function moved(path, from, to) {
    return (0,tree_tree/* isWithin */.UO)(from, path) ? (0,tree_tree/* childOf */.GG)(to, path.slice(from.length).replace(/^\//, '')) : path;
}


/***/ }),

/***/ 18671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ readKnowledge),
/* harmony export */   qx: () => (/* binding */ outcomeLines)
/* harmony export */ });
/* unused harmony exports requireKnowledgeFile, appendOutcomes */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72980);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92839);
/* harmony import */ var _common_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95877);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64959);
/* harmony import */ var _report_improvement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4671);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82581);
// The file of outcomes. It has a line of JSON for each attempt, so that two branches' additions can both be kept.










const MOST_LINES_NAMED = 3;
/** Later releases may add keys. A change of meaning needs a new version, and this one must still be read then. */
const storedOutcomeSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    date: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    skill: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** A hash of the original body, by which an attempt on the very same text is known again. */
    body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    problems: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    strategy: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_report_improvement_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTCOMES */ .im),
    /** The change of the held-out pass rate, from -1 to 1. Null if those cases were not run. */
    delta: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
    tokenRatio: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
});
/** Throws a `UsageError` for a file that cannot be read at all. A line that cannot be read costs that line alone. */
async function readKnowledge(tree, file) {
    const text = (await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(tree, file.replaceAll('\\', '/'))) ?? '';
    if (text.includes('\0'))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(file)} is not UTF-8 text. Save it as UTF-8.`);
    const outcomes = [];
    const [damaged, later] = [[], []];
    for (const [index, line] of text.split('\n').entries()) {
        if (line.trim() === '')
            continue;
        const value = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_9__/* .parseJson */ .q)(line);
        const { data } = storedOutcomeSchema.safeParse(value);
        if (data)
            outcomes.push(data);
        else
            (isOfLaterVersion(value) ? later : damaged).push(String(index + 1));
    }
    const passedOver = (lines, why) => lines.length === 0
        ? []
        : [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(file)} has ${why}, which was passed over: line ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(lines, MOST_LINES_NAMED)}.`];
    return {
        outcomes,
        warnings: [
            ...passedOver(damaged, 'text that is not an outcome on one line'),
            ...passedOver(later, 'text from a later release of skilldelta'),
        ],
    };
}
function isOfLaterVersion(value) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().gt(1) }).safeParse(value).success;
}
function outcomeLines(outcomes) {
    return outcomes.map((outcome) => `${JSON.stringify(outcome)}\n`).join('');
}
/** Throws a `UsageError` where `file`, a path below `root`, holds something else, to which lines must not be added. */
async function requireKnowledgeFile(root, file) {
    // A damaged outcome counts too, since people merge and edit this file.
    const holdsOutcomes = (text) => text.trim() === '' || ['version', 'strategy', 'outcome'].every((key) => text.includes(`"${key}"`));
    const otherwise = `Set ${code('improve.knowledge')} to another path, add ${code('--no-record')}`;
    await requireAppendable(path.relative('.', root), file.replaceAll('\\', '/'), holdsOutcomes, otherwise);
}
/** Leaves all that the file holds as it is. */
async function appendOutcomes(file, outcomes) {
    if (outcomes.length === 0)
        return;
    const before = await readFile(file, 'utf8').catch(() => '');
    await writeOutput(file, (before === '' || before.endsWith('\n') ? '' : '\n') + outcomeLines(outcomes), 'append');
}


/***/ })

};
