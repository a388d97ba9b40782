export const id = 285;
export const ids = [285];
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

/***/ 64285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D0: () => (/* binding */ NOT_RECORDED),
  F$: () => (/* binding */ mayRecord),
  Ne: () => (/* binding */ reviewCollection),
  Al: () => (/* binding */ updateHistory)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/history/append.js
var append = __webpack_require__(13911);
// EXTERNAL MODULE: ./build/history/entry.js
var entry = __webpack_require__(23075);
// EXTERNAL MODULE: ./build/history/past.js
var history_past = __webpack_require__(9529);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/history/scores.js
var history_scores = __webpack_require__(368);
;// CONCATENATED MODULE: ./build/history/record.js





/** An entry for each skill that is not as it was last recorded. An analysis that could not finish is no result. */
function changedScores(past, snapshot, now) {
    const { commit, committedAt, scale } = snapshot;
    const timelineOf = (0,history_past/* timelinesIn */.K0)(past);
    const vanished = vanishedByName(past, snapshot.tree);
    return snapshot.skills.flatMap((skill) => {
        if (skill.error !== null)
            return [];
        const data = (0,history_scores/* storedScores */.RA)(skill, { committedAt, scale });
        const last = timelineOf(skill.path).scores.findLast((entry) => entry.data.committedAt <= committedAt);
        if (last?.subject === skill.path && last.data.scale === scale && (0,history_scores/* haveSameResult */.Ad)(last.data, data))
            return [];
        const namesakes = last ? [] : (vanished.get(skill.name) ?? []);
        const movedFrom = namesakes.length === 1 ? namesakes[0] : undefined;
        return [(0,entry/* newEntry */.bk)(history_scores/* SCORES */.eZ, { subject: skill.path, commit, data: { ...data, movedFrom }, now })];
    });
}
/** The paths whose skills are gone and have not turned up elsewhere, by those skills' names. */
function vanishedByName({ scores }, tree) {
    const names = new Map(scores.map(({ subject, data }) => [subject, data.name]));
    const claimed = new Set(scores.map(({ data }) => data.movedFrom));
    const gone = [...names.keys()].filter((path) => !claimed.has(path) && (0,tree_tree/* resolvePath */.o1)(tree, path).kind === 'missing');
    return (0,collections/* groupBy */.$z)(gone, (path) => names.get(path) ?? '');
}

// EXTERNAL MODULE: ./build/history/store.js
var store = __webpack_require__(77346);
// EXTERNAL MODULE: ./build/report/notices.js
var notices = __webpack_require__(92426);
// EXTERNAL MODULE: ./build/run/review-commits.js + 10 modules
var review_commits = __webpack_require__(31584);
// EXTERNAL MODULE: ./build/action/checkout.js
var checkout = __webpack_require__(23003);
// EXTERNAL MODULE: ./build/github/comment.js + 1 modules
var comment = __webpack_require__(92502);
;// CONCATENATED MODULE: ./build/github/alert-issue.js

const MOST_ITEMS_REMEMBERED = 2000;
/** Keeps one issue up to date. One that a person has closed stays closed until there is something new in it. */
async function publishAlert(github, alert) {
    const { api, repository } = github;
    const marker = `<!-- ${alert.key} drops -->`;
    const items = alert.items.slice(0, MOST_ITEMS_REMEMBERED);
    const body = `${marker}\n<!-- items: ${items.join(' ')} -->\n\n${alert.body}`;
    const own = await findOwnIssues(github, marker, items.length > 0 ? 'all' : 'open');
    const open = own.filter(({ state }) => state === 'open');
    const issue = items.length === 0 ? undefined : (open.at(-1) ?? own[0]);
    // Two runs that raced can each have opened one.
    for (const { number } of open.filter((other) => other !== issue)) {
        const last = issue ? { state_reason: 'not_planned' } : { state_reason: 'completed', body };
        await api.issues.update({ ...repository, issue_number: number, state: 'closed', ...last });
    }
    if (items.length === 0)
        return open.length > 0 ? 'closed' : 'not-needed';
    if (!issue) {
        // GitHub can save an issue and still answer 502. The next run finds it, where a retry would make a second.
        await api.issues.create({ ...repository, title: alert.title, body, request: { retries: 0 } });
        return 'opened';
    }
    const known = new Set(/<!-- items: ([\w ]*) -->/.exec(issue.body ?? '')?.[1]?.split(' '));
    const news = new Set(items.filter((item) => !known.has(item)));
    if (issue.state !== 'open' && news.size === 0)
        return 'dismissed';
    if (issue.state === 'open' && issue.body === body)
        return 'unchanged';
    const place = { ...repository, issue_number: issue.number };
    await api.issues.update({ ...place, state: 'open', title: alert.title, body });
    if (news.size > 0)
        await api.issues.createComment({ ...place, body: alert.announce(news), request: { retries: 0 } });
    return issue.state === 'open' ? 'updated' : 'reopened';
}
/** Newest first, and no further than the first page that has one. Anyone can paste the marker, so the author counts. */
async function findOwnIssues(github, marker, state) {
    const { api, repository } = github;
    const query = { ...repository, creator: await (0,comment/* ownLogin */.C)(github), state, per_page: 100 };
    for await (const { data } of api.paginate.iterator(api.issues.listForRepo, query)) {
        const marked = data.filter(({ body, pull_request }) => !pull_request && body?.startsWith(marker));
        if (marked.length > 0)
            return marked;
    }
    return [];
}

// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/common/figures.js
var common_figures = __webpack_require__(52725);
// EXTERNAL MODULE: ./build/history/benchmarks.js
var history_benchmarks = __webpack_require__(4203);
;// CONCATENATED MODULE: ./build/history/drops.js





const SCORE_NAMES = { static: 'Static score', rubric: 'Rubric total' };
const RULES_NAMED = 3;
/** The skills at these paths whose newest results are worse than ones that they had within `alert-days`. */
function findDrops(past, paths, settings, now) {
    const timelineOf = (0,history_past/* timelinesIn */.K0)(past);
    const start = now.getTime() - settings['alert-days'] * common_figures.DAY_MS;
    const points = settings['alert-drop'];
    return paths.flatMap((path) => {
        const { scores, benchmarks } = timelineOf(path);
        const current = scores.at(-1)?.data;
        if (!current)
            return [];
        const steps = recentSteps(scores, start);
        const losses = [
            ...newBlockers(steps, current),
            ...['static', 'rubric'].flatMap((score) => scoreLoss(scores, start, score, points)),
            ...benchmarkLosses({ scores, benchmarks }, start, points),
        ];
        const [first] = losses.map(({ since }) => since).sort((a, b) => (0,common_text/* compareText */.n6)(a.recordedAt, b.recordedAt));
        if (!first)
            return [];
        const since = { date: first.recordedAt, commit: first.commit, path: first.subject };
        return [{ path, losses: losses.map(({ message }) => message), since }];
    });
}
/** Newest first. */
function recentSteps(entries, start) {
    return entries
        .flatMap((after, index) => (index === 0 ? [] : [{ before: (entries[index - 1] ?? after).data, after }]))
        .filter(({ after }) => Date.parse(after.recordedAt) >= start)
        .reverse();
}
/** A new release or policy that scores the same content differently says nothing of the skill. */
function isRescoring({ before, after }) {
    return before.scale !== after.data.scale && before.contentHash === after.data.contentHash;
}
function newBlockers(steps, current) {
    const arrivals = [...new Set(current.blockers)].flatMap((rule) => {
        const step = steps.find(({ before }) => !before.blockers.includes(rule));
        return step && !isRescoring(step) ? [{ rule, since: step.after }] : [];
    });
    const [first] = arrivals;
    const rules = arrivals.map(({ rule }) => (0,common_text/* code */.aY)(rule));
    return first ? [{ message: `New P0: ${(0,common_text/* listOf */.c3)(rules, RULES_NAMED)}`, since: first.since }] : [];
}
/** Steps add up, so that a slow slide counts as much as one fall. */
function scoreLoss(entries, start, score, points) {
    const current = entries.at(-1)?.data[score] ?? null;
    if (current === null)
        return [];
    const scored = entries.filter(({ data }) => data[score] !== null);
    let lost = 0;
    let worst = null;
    for (const step of recentSteps(scored, start)) {
        if (!isRescoring(step))
            lost += (step.before[score] ?? 0) - (step.after.data[score] ?? 0);
        if (lost >= points && lost > (worst?.lost ?? 0))
            worst = { lost, step };
    }
    if (!worst)
        return [];
    return [{ message: `${SCORE_NAMES[score]} ${worst.step.before[score] ?? ''} → ${current}`, since: worst.step.after }];
}
/**
 * Only like is compared with like, and only a fall beyond both intervals counts, since benchmarks are noisy. An edit
 * is no recovery, so the last version that was measured speaks for those after it.
 */
function benchmarkLosses({ scores, benchmarks }, start, points) {
    const versions = scores.map(({ data }) => data.contentHash);
    const measured = benchmarks.filter(({ data }) => data.measured !== null);
    return [...(0,collections/* groupBy */.$z)(measured, ({ data }) => (0,history_benchmarks/* conditionsOf */.yb)(data)).values()].flatMap((series) => {
        const contentHash = versions.findLast((version) => series.some(({ data }) => data.contentHash === version));
        const latest = series.findLastIndex(({ data }) => data.contentHash === contentHash);
        const current = series[latest]?.data;
        if (!current?.measured)
            return [];
        const { gain, suite } = current.measured;
        for (const { before, after } of recentSteps(series.slice(0, latest + 1), start)) {
            if (!before.measured || before.measured.suite !== suite)
                continue;
            const was = before.measured.gain;
            if (gain.high >= was.low || Math.round((was.mean - gain.mean) * 100) < points)
                continue;
            const figures = `${(0,common_figures.signedPoints)(was.mean)} → ${(0,common_figures.signedPoints)(gain.mean)}`;
            const age = contentHash === versions.at(-1) ? '' : ', not measured since the last edit';
            return [{ message: `Gain on ${(0,common_text/* code */.aY)(current.model, 60)} ${figures}${age}`, since: after }];
        }
        return [];
    });
}

// EXTERNAL MODULE: ./build/render/history.js
var render_history = __webpack_require__(46737);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
;// CONCATENATED MODULE: ./build/render/drop-alert.js



/** An issue holds 65,536 characters. The rest is for the words around the table, and the markers. */
const TABLE_CHARACTERS = 35_000;
function dropsTitle(drops) {
    const [only] = drops;
    const subject = only && drops.length === 1 ? (0,common_text/* code */.aY)(only.path, 100) : (0,common_text/* plural */.LS)(drops.length, 'skill');
    return `skilldelta: ${subject} got worse`;
}
function renderDrops(drops, context) {
    const { points, days } = context;
    const rule = `A skill is listed for a new P0, or for a fall of ${(0,common_text/* plural */.LS)(points, 'point')} or more.`;
    const end = `It leaves the list when it recovers, or after ${(0,common_text/* plural */.LS)(days, 'day')}, and the issue closes itself once the list is empty.`;
    return (0,markdown/* paragraphs */.qN)(dropsTable(drops, context), 'To see the findings, run `skilldelta check` with the path of a skill.', `<sub>${rule} ${end} To accept these results now, close it: only another drop opens it again.</sub>`);
}
function dropsTable(drops, { repositoryUrl }) {
    let room = TABLE_CHARACTERS;
    const rows = drops
        .map(({ path, losses, since: { date, commit } }) => [
        (0,markdown/* mono */.O5)(path),
        losses.map(markdown/* message */.iU).join('<br>'),
        (0,render_history/* dayOf */.kb)(date) + (commit === null ? '' : ` · ${(0,markdown/* link */.nf)(commit.slice(0, 7), `${repositoryUrl}/commit/${commit}`)}`),
    ])
        .filter((row) => (room -= row.join(' | ').replaceAll('|', '\\|').length) > 0);
    const rest = drops.length - rows.length;
    return (0,markdown/* paragraphs */.qN)((0,markdown/* table */.tp)(['Skill', 'What got worse', 'Since'], rows), rest > 0 ? `… and ${(0,common_text/* plural */.LS)(rest, 'more skill')}.` : '');
}
function renderNoDrops({ days }) {
    return `No skill is listed now. Each has recovered, was removed, or has kept its lower result for ${(0,common_text/* plural */.LS)(days, 'day')}.`;
}

// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
;// CONCATENATED MODULE: ./build/action/drop-alert.js







const GONE = 410;
const OUTCOMES = {
    opened: 'Opened the drop alert.',
    reopened: 'Opened the drop alert again.',
    updated: 'Updated the drop alert.',
    unchanged: 'The drop alert is up to date.',
    closed: 'Closed the drop alert.',
    dismissed: 'The drop alert was closed by hand, and nothing has dropped since.',
    'not-needed': 'No skill has dropped.',
};
/** Brings the issue up to date, and gives the drops for the job summary. A refusal only warns. */
async function alertOnDrops(job, { report, config }, past) {
    const settings = config.history;
    const paths = report.skills.map(({ path }) => path);
    const drops = findDrops(past, paths, settings, new Date());
    const context = { repositoryUrl: job.repositoryUrl, points: settings['alert-drop'], days: settings['alert-days'] };
    const announce = (items) => (0,markdown/* paragraphs */.qN)('New in this issue:', dropsTable(drops.filter((drop) => items.has(idOf(drop))), context));
    if (settings.alert) {
        try {
            const body = drops.length > 0 ? renderDrops(drops, context) : renderNoDrops(context);
            const alert = { key: job.key, items: drops.map(idOf), title: dropsTitle(drops), body, announce };
            log/* log */.R.info(OUTCOMES[await publishAlert(job.github, alert)]);
        }
        catch (error) {
            const cause = (0,failure/* statusOf */.c2)(error) === GONE
                ? 'This repository has issues turned off. Turn them on, or set `history.alert: false`.'
                : (0,failure/* explainFailure */.SP)(error, 'issues: write');
            log/* log */.R.warning(`The drop alert was not written. ${cause}`);
        }
    }
    return [(0,markdown/* section */.uW)('### Drops', dropsTable(drops, context))];
}
/** It outlasts a move, which is no news. */
function idOf({ since }) {
    return (0,entry/* hashOf */.qQ)(`${since.path}\0${since.date}`, 8);
}

// EXTERNAL MODULE: ./build/model/settings.js
var model_settings = __webpack_require__(64317);
// EXTERNAL MODULE: ./build/run/interruption.js
var interruption = __webpack_require__(32683);
// EXTERNAL MODULE: ./build/action/deliver.js + 1 modules
var deliver = __webpack_require__(57406);
// EXTERNAL MODULE: ./build/action/inputs.js
var inputs = __webpack_require__(7126);
// EXTERNAL MODULE: ./build/action/model-inputs.js
var model_inputs = __webpack_require__(64486);
// EXTERNAL MODULE: ./build/action/review.js + 2 modules
var action_review = __webpack_require__(57987);
;// CONCATENATED MODULE: ./build/action/history-benchmarks.js










/** Where a model is set, benchmarks what is due and adds each result to the history. */
async function refreshBenchmarks(job, review, past, opened) {
    const { endpoint, whyNone, settings } = (0,model_inputs/* readModelInputs */.z)(job, review.config.benchmark);
    const asked = (0,inputs/* readSwitch */.hc)('benchmark');
    if (asked === true && endpoint && settings.models.length === 0)
        throw (0,model_settings/* noModelError */.vW)('the input `model`');
    if (asked === false || settings.models.length === 0)
        return { history: opened, added: [], summary: [] };
    if (!endpoint) {
        log/* log */.R.info(`No model is asked. ${whyNone}`);
        return { history: opened, added: [], summary: [(0,markdown/* message */.iU)(`No benchmark was run. ${whyNone}`)] };
    }
    let history = opened;
    const added = [];
    const save = async (entry) => {
        history = await (0,append/* appendEntries */.P)(history, [entry], 'Record a benchmark');
        added.push(entry);
    };
    const { benchmarkStalest } = await Promise.all(/* import() */[__webpack_require__.e(784), __webpack_require__.e(500), __webpack_require__.e(579), __webpack_require__.e(667), __webpack_require__.e(723), __webpack_require__.e(807), __webpack_require__.e(793)]).then(__webpack_require__.bind(__webpack_require__, 47793));
    const out = await (0,action_review/* newOutputFolder */.oH)();
    const { measured, failures, waiting } = await (0,interruption/* interruptible */.I)((signal) => benchmarkStalest(review, past, { settings, endpoint, out, save, say: log/* log */.R.info, signal }));
    // The history keeps only figures. The runs behind them go into an artifact.
    if (job.inputs.artifact)
        await (0,deliver/* deliverArtifact */.q)({ ...job, key: `${job.key}-benchmarks` }, out, "The benchmarks' outputs");
    const [failure] = failures;
    const gaps = failure && failure + (failures.length > 1 ? ` The log has ${failures.length - 1} more.` : '');
    if (gaps)
        log/* log */.R.warning(gaps);
    const left = waiting ? ` ${(0,common_text/* plural */.LS)(waiting.count, 'is', 'are')} left for the next run. ${waiting.reason}` : '';
    const outcome = `Finished ${(0,common_text/* plural */.LS)(measured, 'benchmark')} against no skill.${left}`;
    log/* log */.R.info(outcome);
    return { history, added, summary: [outcome, gaps ?? ''].map(markdown/* message */.iU) };
}

// EXTERNAL MODULE: ./build/action/sides.js
var sides = __webpack_require__(2327);
;// CONCATENATED MODULE: ./build/action/history.js















const NOT_RECORDED = 'Only a push, a schedule or a manual run on the default branch may add to the history.';
async function reviewCollection(job) {
    const { paths, configPath } = job.inputs;
    const repository = await (0,checkout/* openCheckout */.Hj)(job);
    const { head } = await (0,sides/* findSides */.a)(repository, { ...job, inputs: { ...job.inputs, mode: 'all' } });
    const options = { repository, head, base: null, paths, configPath, reportOnly: null, approved: null };
    const review = await (0,review_commits/* reviewCommits */.p)(options);
    (0,notices/* requirePolicy */.aF)(review.report.notices);
    return { ...review, repository, commit: head };
}
/** The publish gate trusts the history, so it takes nothing that has not been merged. */
function mayRecord({ event }) {
    // A schedule runs on the default branch, and its payload may not name that.
    if (github/* context */._.eventName === 'schedule')
        return true;
    if (!['push', 'workflow_dispatch', 'repository_dispatch'].includes(github/* context */._.eventName))
        return false;
    const trunk = github/* context */._.payload.repository?.default_branch;
    const ref = event.kind === 'push' ? event.ref : (process.env.GITHUB_REF ?? github/* context */._.payload.ref);
    return typeof trunk === 'string' && ref === `refs/heads/${trunk}`;
}
/**
 * Records the scores, benchmarks what is due, and brings the drop alert up to date. The scores go first, so that a job
 * that may not push finds out before it spends anything. Throws `HistoryError`.
 */
async function updateHistory(job, collection, opened) {
    const { commit, report } = collection;
    const now = new Date();
    const committedAt = await commitTime(collection, now);
    const [before, runs] = [await (0,history_past/* readPast */.rj)(opened), await (0,store/* readEntries */.$2)(opened, history_scores/* RUNS */.pt, [job.key])];
    for (const message of (0,store/* describeDamages */.UY)([...before.damaged, ...runs.damaged]))
        log/* log */.R.warning(message);
    const snapshot = { commit, committedAt, scale: scaleOf(collection), tree: collection.head, skills: report.skills };
    const scores = changedScores(before, snapshot, now);
    const data = { committedAt, skills: report.skills.length, changed: scores.length };
    const run = (0,entry/* newEntry */.bk)(history_scores/* RUNS */.pt, { subject: job.key, commit, data, now });
    const saved = await (0,append/* appendEntries */.P)(opened, [...scores, run], `Record the scores of ${commit.slice(0, 7)}`);
    const recorded = recordedPhrase(report, scores.length);
    log/* log */.R.info(recorded);
    const past = { ...before, scores: [...before.scores, ...scores] };
    const { history, added, summary } = await refreshBenchmarks(job, collection, past, saved);
    if (runs.entries.some((other) => other.data.committedAt > committedAt)) {
        log/* log */.R.info('A later commit has been recorded, so the drop alert is left as it is.');
    }
    else {
        summary.push(...(await alertOnDrops(job, collection, { ...past, benchmarks: [...past.benchmarks, ...added] })));
    }
    return { history, summary: [recorded, ...summary] };
}
function recordedPhrase({ skills }, changed) {
    const failed = skills.filter(({ error }) => error !== null).length;
    const rest = failed > 0 ? ` The analysis of ${(0,common_text/* plural */.LS)(failed, 'skill')} could not finish, and was not recorded.` : '';
    return `Checked ${(0,common_text/* plural */.LS)(skills.length, 'skill')}, and recorded new results for ${changed.toLocaleString('en-US')}.${rest}`;
}
/** Never in the future, or one wrong clock would make every later commit look old. */
async function commitTime({ repository, commit }, now) {
    const seconds = Number(await repository.git(['log', '-1', '--no-show-signature', '--format=%ct', commit, '--']));
    return new Date(Math.min(seconds * 1000, now.getTime())).toISOString();
}
function scaleOf({ report, config: { hosts, rules, overrides, waivers }, rubric }) {
    return (0,entry/* hashOf */.qQ)(JSON.stringify([report.tool.version, hosts, rules, overrides, waivers, rubric]), 12);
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

/***/ 13911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ appendEntries),
/* harmony export */   m: () => (/* binding */ requireDataBranch)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98610);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77346);






/** Each lost race is another writer's win, so this many writers at once all get through. */
const MOST_ATTEMPTS = 50;
/** A refusal with no new commit behind it may be a passing fault, but is more likely a lack of permission. */
const MOST_PLAIN_REFUSALS = 3;
const LONGEST_PAUSE_MS = 250;
const COMMITTER = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>';
const MARKER = {
    path: 'skilldelta-history.md',
    text: 'skilldelta keeps its past results on this branch, one JSON file each. It adds files, and never changes one.\n',
};
const ENTRY_NAME = /\/\d{8}T\d{9}Z-[0-9a-f]{12}\.json$/;
const OTHER_BRANCH = 'Set `history.branch` to a name that is not in use.';
/**
 * Adds entries to the remote's branch in one commit, and gives the history with them in it. The push is never forced:
 * a writer that loses a race builds its commit again on the winner's. The checkout and its index are not touched.
 */
async function appendEntries(history, entries, message) {
    if (entries.length === 0)
        return history;
    const { repository, branch } = history;
    let current = history;
    for (let attempt = 1, refusals = 0;; attempt++) {
        await requireDataBranch(current);
        const commit = await commitOn(current, entries, message);
        await requireOnlyAdditions(current, commit);
        const refusal = await push(current, commit);
        if (refusal === null) {
            await repository.git(['update-ref', `refs/remotes/${_store_js__WEBPACK_IMPORTED_MODULE_4__/* .REMOTE */ .Bn}/${branch}`, commit]);
            return (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .localHistory */ .Kk)(repository, history);
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.random() * LONGEST_PAUSE_MS);
        const latest = await (0,_store_js__WEBPACK_IMPORTED_MODULE_4__/* .fetchHistory */ .Ny)(repository, history);
        if (latest.tip === current.tip)
            refusals++;
        if (refusals === MOST_PLAIN_REFUSALS || attempt === MOST_ATTEMPTS) {
            throw new _store_js__WEBPACK_IMPORTED_MODULE_4__/* .HistoryError */ .tx(`The history was not saved, since the push to ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch)} was refused: ${refusal}. The job needs \`contents: write\`, and no rule may protect that branch from it.`);
        }
        current = latest;
    }
}
/** A slip in config must not put thousands of files on a branch that people work on. */
async function requireDataBranch({ repository, branch, tip }) {
    if (tip === null)
        return;
    const refusal = (why) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The branch ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch)} is not a skilldelta history, since ${why}. ${OTHER_BRANCH}`);
    const [, type, objectId = ''] = (await repository.git(['ls-tree', '--full-tree', tip, '--', MARKER.path])).split(/\s/);
    if (type !== 'blob')
        throw refusal(`it has no ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(MARKER.path)}`);
    if ((await repository.git(['cat-file', 'blob', objectId])) === MARKER.text)
        return;
    // A maintainer may have reworded it.
    const files = (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(await repository.git(['ls-tree', '-r', '-z', '--name-only', '--full-tree', tip]));
    if (!files.some((file) => ENTRY_NAME.test(file)))
        throw refusal(`skilldelta did not write its ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(MARKER.path)}`);
}
/** Git drops a file without a word where an entry needs a folder of that name. */
async function requireOnlyAdditions({ repository, branch, tip }, commit) {
    if (tip === null)
        return;
    const changes = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', '--diff-filter=a', tip, commit];
    const [lost] = (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(await repository.git(changes));
    if (lost === undefined)
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(lost)} on the branch ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(branch)} is in the way of the history. ${OTHER_BRANCH} Or move the file away.`);
}
async function commitOn({ repository, tip }, entries, message) {
    const data = (text) => `data ${Buffer.byteLength(text)}\n${text}`;
    // fast-import must commit to a ref. Resetting it to nothing at the end leaves none behind.
    const ref = `refs/skilldelta/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const commands = [
        `commit ${ref}`,
        'mark :1',
        `committer ${COMMITTER} now`,
        data(message),
        ...(tip === null ? [] : [`from ${tip}`]),
        ...[...(tip === null ? [MARKER] : []), ...entries].map(({ path, text }) => `M 100644 inline ${path}\n${data(text)}`),
        '',
        'get-mark :1',
        `reset ${ref}`,
    ];
    const input = `${commands.join('\n')}\n`;
    return (await repository.git(['fast-import', '--quiet', '--date-format=now'], { input })).trim();
}
/** Gives git's reason for a refusal, or null. */
async function push({ repository, branch }, commit) {
    const options = ['--quiet', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
    try {
        await repository.git(['push', ...options, _store_js__WEBPACK_IMPORTED_MODULE_4__/* .REMOTE */ .Bn, `${commit}:refs/heads/${branch}`]);
        return null;
    }
    catch (error) {
        if (!(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS))
            throw error;
        const line = error.stderr.split('\n').find((text) => !text.startsWith('To ')) ?? '';
        return line
            .replace(/^((remote|fatal|error): )+/, '')
            .replace(/[.\s]+$/, '')
            .trim();
    }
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
