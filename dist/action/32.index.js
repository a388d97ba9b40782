export const id = 32;
export const ids = [32];
export const modules = {

/***/ 13170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z6: () => (/* binding */ deliverPart),
  Se: () => (/* binding */ deliverToPull),
  OS: () => (/* binding */ hasNews)
});

// EXTERNAL MODULE: ./build/bot/benchmark-part.js
var benchmark_part = __webpack_require__(53187);
// EXTERNAL MODULE: ./build/github/comment.js + 1 modules
var comment = __webpack_require__(92502);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/action/inputs.js
var action_inputs = __webpack_require__(7126);
// EXTERNAL MODULE: ./build/common/secrets/mask.js
var mask = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(65007);
// EXTERNAL MODULE: ./build/report/gate.js
var report_gate = __webpack_require__(98080);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
;// CONCATENATED MODULE: ./build/bot/threads.js
// Which findings get a thread, and which threads are done with. All that must be remembered is in a thread's marker.




const MARKER = /^<!-- (\S+) thread v1 (open|fixed) (\w+) (\w+) -->/;
function threadMarker({ key, state, fingerprint, commit }) {
    return `<!-- ${key} thread v1 ${state} ${fingerprint} ${commit} -->`;
}
/** The threads of the invocation that has this key. */
function markedThreads(threads, key) {
    return threads.flatMap((thread) => {
        const [, found, state, fingerprint = '', commit = ''] = MARKER.exec(thread.body) ?? [];
        if (found !== key)
            return [];
        return [{ ...thread, marker: { key, state: state === 'open' ? state : 'fixed', fingerprint, commit } }];
    });
}
/** The new P0 and P1 findings that have no thread, the gravest first. None if this head has had its review. */
function unannounced({ skills }, threads, head) {
    if (threads.some(({ marker }) => marker.commit === head))
        return [];
    const announced = new Set(threads.flatMap(({ marker }) => (marker.state === 'open' ? marker.fingerprint : [])));
    const all = skills.flatMap(candidatesIn);
    // GitHub keeps and mails the lines around a comment, and a suggestion repeats its line.
    const withSecret = new Set(all.flatMap(({ path, finding }) => (finding.rule === 'hardcoded-secret' ? path : [])));
    return all
        .filter(({ finding }) => finding.status === 'new' && finding.priority !== 'P2')
        .filter(({ path, fingerprint }) => !announced.has(fingerprint) && !withSecret.has(path))
        .sort((a, b) => (0,finding/* comparePriorities */.Av)(a.finding.priority, b.finding.priority));
}
/** The threads of this head that repeat an earlier one, as when two runs post at the same moment. */
function repeatedThreads(threads, head) {
    const ofHead = threads.filter(({ marker }) => marker.commit === head);
    return [...(0,collections/* groupBy */.$z)(ofHead, ({ marker }) => marker.fingerprint).values()].flatMap((alike) => alike.slice(1));
}
/** The open threads whose finding is gone. Where a file could not be read, its findings are unknown, and not gone. */
function fixedThreads({ skills }, threads) {
    const standing = new Set(skills.flatMap(candidatesIn).flatMap(({ finding, fingerprint }) => (finding.status === 'fixed' ? [] : fingerprint)));
    return threads.filter(({ marker, path }) => marker.state === 'open' && !standing.has(marker.fingerprint) && !skills.some((skill) => isUnread(skill, path)));
}
function isUnread(skill, path) {
    if (skill.unscored === null)
        return skill.notInspected.some((unread) => (0,phrases/* fileOf */.W7)(skill, unread) === path);
    return skill.change !== 'removed' && (skill.path === '.' || path.startsWith(`${skill.path}/`));
}
/** As between the two sides, a finding is known by its rule, file and subject, and never by its line. */
function candidatesIn(skill) {
    return skill.findings.map((finding) => {
        const path = (0,phrases/* fileOf */.W7)(skill, finding);
        const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify([finding.rule, path, finding.subject]));
        return { path, finding, fingerprint: hash.digest('hex').slice(0, 16) };
    });
}

;// CONCATENATED MODULE: ./build/bot/thread-text.js






const LONGEST_SUGGESTION = 4000;
/** The line with a fix applied. Null unless that is the whole fix, and the line can be written back unharmed. */
function suggestionFor({ edits }, line, text) {
    if (edits.length === 0 || text.length > LONGEST_SUGGESTION || text.includes('\uFFFD') || (0,mask/* holdsSecret */.hK)(text))
        return null;
    let [fixed, untouched] = [text, text.length];
    for (const { line: at, column, from, to } of edits.toSorted((a, b) => b.column - a.column)) {
        const [start, end] = [column - 1, column - 1 + from.length];
        if (at !== line || end > untouched || !text.startsWith(from, start))
            return null;
        fixed = fixed.slice(0, start) + to + fixed.slice(end);
        untouched = start;
    }
    return fixed;
}
function threadBody(marker, finding, gate, suggestion) {
    const weight = (0,report_gate/* blocks */.B)(finding, gate) && !gate.reportOnly ? 'blocker' : 'does not block';
    const remedy = finding.fix ? '`skilldelta check --fix` mends this.' : '';
    return (0,markdown/* paragraphs */.qN)(threadMarker(marker), `**${finding.priority}** (${weight}) ${(0,markdown/* message */.iU)((0,phrases/* findingPhrase */.Tc)(finding))} <sub>${finding.rule}</sub>`, suggestion === null ? remedy : suggestionBlock(suggestion));
}
/** The suggestion is dropped, so that nobody applies it to a line that is mended. */
function fixedBody({ marker, body }, head) {
    const [, finding = ''] = body.split(/\r?\n\r?\n/);
    return (0,markdown/* paragraphs */.qN)(threadMarker({ ...marker, state: 'fixed' }), `✅ **Fixed**: no longer found at ${head.slice(0, 7)}.`, (0,markdown/* folded */.TM)('What it was', finding));
}
function reviewBody(shown, hasMore) {
    const rest = hasMore ? ' There are more, which its main comment lists.' : '';
    return `skilldelta has ${(0,common_text/* plural */.LS)(shown, 'new finding')} on the changed lines.${rest}`;
}
/** The fence is longer than any run of backticks in the line, so that the line cannot close it. */
function suggestionBlock(line) {
    const longestRun = Math.max(2, ...Array.from(line.matchAll(/`+/g), ([run]) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}suggestion\n${line}\n${fence}`;
}

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
;// CONCATENATED MODULE: ./build/github/review-threads.js
const THREADS_QUERY = `query Threads($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      state
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes { id path isResolved viewerCanResolve comments(first: 1) { nodes { id body viewerDidAuthor } } }
      }
    }
  }
}`;
async function readOwnThreads({ api, repository }, number) {
    const threads = [];
    for (let cursor = null;;) {
        const page = await api.graphql(THREADS_QUERY, { ...repository, number, cursor });
        const { headRefOid, state, reviewThreads } = page.repository.pullRequest;
        for (const { id, path, isResolved, viewerCanResolve, comments } of reviewThreads.nodes) {
            const [first] = comments.nodes;
            if (!first?.viewerDidAuthor)
                continue;
            threads.push({ id, path, mayResolve: viewerCanResolve && !isResolved, commentId: first.id, body: first.body });
        }
        const { hasNextPage, endCursor } = reviewThreads.pageInfo;
        if (!hasNextPage)
            return { login: page.viewer.login, head: state === 'OPEN' ? headRefOid : null, threads };
        cursor = endCursor;
    }
}
/** Posts one review, which neither approves nor asks for changes. */
async function postReview({ api, repository }, review) {
    await api.pulls.createReview({
        ...repository,
        pull_number: review.pullNumber,
        commit_id: review.commit,
        event: 'COMMENT',
        body: review.body,
        comments: review.comments.map(({ path, line, body }) => ({ path, line, side: 'RIGHT', body })),
        // GitHub can save a review and still answer 502. What a failure leaves out is posted by the next run.
        request: { retries: 0 },
    });
}
/** Gives each thread's first comment its new body, and resolves it where the token may, all in one request. */
function closeThreads(github, threads) {
    const steps = threads.flatMap(({ id, commentId, body, mayResolve }) => [
        { field: 'updatePullRequestReviewComment', input: { pullRequestReviewCommentId: commentId, body } },
        ...(mayResolve ? [{ field: 'resolveReviewThread', input: { threadId: id } }] : []),
    ]);
    return mutate(github, steps);
}
function deleteThreads(github, threads) {
    return mutate(github, threads.map(({ commentId }) => ({ field: 'deletePullRequestReviewComment', input: { id: commentId } })));
}
async function mutate({ api }, steps) {
    const typeOf = (field) => `${field.charAt(0).toUpperCase()}${field.slice(1)}Input!`;
    const parameters = steps.map(({ field }, index) => `$input${index}: ${typeOf(field)}`);
    const calls = steps.map(({ field }, index) => `${field}${index}: ${field}(input: $input${index}) { clientMutationId }`);
    const inputs = Object.fromEntries(steps.map(({ input }, index) => [`input${index}`, input]));
    try {
        await api.graphql(`mutation Threads(${parameters.join(', ')}) { ${calls.join(' ')} }`, inputs);
    }
    catch (error) {
        const { errors } = error;
        if (!errors?.every(isHarmless))
            throw error;
    }
}
/** Resolving takes `contents: write`, which a check should not have. And another run may have deleted a thread. */
function isHarmless({ type, path }) {
    return type === 'NOT_FOUND' || (type === 'FORBIDDEN' && path?.[0]?.startsWith('resolve') === true);
}

// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/common/secrets/find.js + 5 modules
var find = __webpack_require__(32985);
// EXTERNAL MODULE: ./build/tree/git-tree.js + 1 modules
var git_tree = __webpack_require__(7919);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/tree/merge-base.js
var merge_base = __webpack_require__(6323);
// EXTERNAL MODULE: ./build/action/checkout.js
var checkout = __webpack_require__(23003);
;// CONCATENATED MODULE: ./build/action/pull-diff.js






// GitHub shows no diff of a file past 500 KB or 20,000 lines, and one comment on it would fail the whole review.
const LARGEST_PATCH = { bytes: 500_000, lines: 20_000 };
// Whatever the runner's git is set to do, this is the diff that GitHub shows.
const DIFF = ['--literal-pathspecs', 'diff', '--no-color', '--no-ext-diff', '--no-textconv', '--find-renames'];
const HUNKS = ['--diff-algorithm=myers', '--inter-hunk-context=0'];
/** GitHub's diff runs from the merge base to the head, while the base branch may have moved the trial merge's lines. */
async function openPullDiff(repository, { reviewed, head, base }) {
    const obtained = await (0,checkout/* obtainCommit */.LB)(repository, head);
    if ('refusal' in obtained)
        throw new Error(`The head could not be fetched: ${obtained.refusal}.`);
    const forkPoint = reviewed === head ? { commit: base } : await (0,merge_base/* findBase */.l)(repository, { ref: base, head });
    if ('unavailable' in forkPoint)
        throw new Error(forkPoint.unavailable);
    await (0,git_tree/* expectCommits */.Gj)(repository, [forkPoint.commit, head]);
    const changed = await changedFiles(repository, forkPoint.commit, head);
    const patchOf = (from, context, paths) => repository.git([...DIFF, ...HUNKS, `--unified=${context}`, from, head, '--', ...paths]);
    const read = (0,collections/* memoize */.Bj)(async (path) => {
        const file = changed.get(path);
        if (!file)
            return null;
        // Left to `git diff`, a partial clone would make a request for each file.
        await Promise.all(file.versions.map((objectId) => repository.objects.size(objectId)));
        const patch = await patchOf(forkPoint.commit, 3, file.names);
        if (Buffer.byteLength(patch) > LARGEST_PATCH.bytes || patch.split('\n').length > LARGEST_PATCH.lines)
            return null;
        const text = await repository.git(['cat-file', 'blob', `${head}:${path}`]);
        // GitHub mails the lines around a comment. The report may lack the finding, as where its rule is off.
        if ((0,find/* findSecrets */.d)(new Map([[path, text]])).length > 0)
            return null;
        // To us a lone carriage return ends a line, and to git it does not.
        if (/\r(?!\n)/.test(text))
            return null;
        const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
        return { lines, shown: hunksIn(patch), moved: hunksIn(await patchOf(reviewed, 0, [path])) };
    });
    return async (path, reviewedLine) => {
        const file = await read(path);
        const line = file && lineAfter(file.moved, reviewedLine);
        if (!file || line === null || !file.shown.some(({ after }) => holds(after, line)))
            return null;
        return { line, text: file.lines[line - 1] ?? '' };
    };
}
/** Each changed plain file of the head. */
async function changedFiles(repository, from, to) {
    const fields = (0,git/* records */.V0)(await repository.git([...DIFF, '--raw', '--no-abbrev', '-z', from, to]));
    const files = new Map();
    for (let index = 0; index < fields.length;) {
        const [oldMode = '', mode = '', before = '', after = '', status = ''] = fields[index++]?.split(' ') ?? [];
        const names = fields.slice(index, (index += status.startsWith('R') ? 2 : 1));
        const versions = oldMode.startsWith(':100') ? [before, after] : [after];
        if (mode.startsWith('100'))
            files.set(names.at(-1) ?? '', { names, versions });
    }
    return files;
}
function hunksIn(patch) {
    // A side with no lines is named by the line before it.
    const side = (start = '0', count = '1') => {
        const first = Number(start) + Number(count === '0');
        return [first, first + Number(count)];
    };
    return Array.from(patch.matchAll(/\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g), (header) => ({
        before: side(header[1], header[2]),
        after: side(header[3], header[4]),
    }));
}
/** Where hunks without context take a line. Null if they change it. */
function lineAfter(hunks, line) {
    if (hunks.some(({ before }) => holds(before, line)))
        return null;
    const last = hunks.findLast(({ before }) => before[1] <= line);
    return last ? line + last.after[1] - last.before[1] : line;
}
function holds([first, end], line) {
    return line >= first && line < end;
}

;// CONCATENATED MODULE: ./build/action/line-comments.js








// They go in one request, and GitHub gives a request ten seconds. The next run marks the rest.
const MOST_MARKED = 20;
/** Null, after a warning, if the threads cannot be read. Nothing may be posted then, since it might repeat. */
async function readConversation({ github, event }) {
    try {
        return await readOwnThreads(github, event.pull_request.number);
    }
    catch (error) {
        log/* log */.R.warning(`The comments on changed lines could not be read. ${(0,failure/* explainFailure */.SP)(error, 'pull-requests: read')}`);
        return null;
    }
}
/** Posts one review for the findings that have no thread yet, and marks the threads that are fixed. It only warns. */
async function deliverLineComments(job, review, conversation) {
    const { report } = review;
    const { number: pullNumber, head } = job.event.pull_request;
    // With no base, old findings cannot be told from new ones.
    if (conversation.head !== head.sha || report.base === null)
        return;
    const threads = markedThreads(conversation.threads, job.key);
    let placed = [];
    try {
        placed = await place(job, review, unannounced(report, threads, head.sha));
    }
    catch (error) {
        log/* log */.R.warning(`No comments were put on changed lines, since the diff could not be read. ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const comments = placed.slice(0, review.config.bot['max-review-comments']);
    const fixed = fixedThreads(report, threads).slice(0, MOST_MARKED);
    await attempt('commented on', comments.length, () => {
        const body = reviewBody(comments.length, placed.length > comments.length);
        return postReview(job.github, { pullNumber, commit: head.sha, body, comments });
    });
    if (comments.length > 0) {
        const repeated = repeatedThreads(markedThreads((await readConversation(job))?.threads ?? [], job.key), head.sha);
        await attempt('removed as a repeat', repeated.length, () => deleteThreads(job.github, repeated));
    }
    await attempt('marked as fixed', fixed.length, () => closeThreads(job.github, fixed.map((thread) => ({ ...thread, body: fixedBody(thread, head.sha) }))));
}
async function attempt(done, count, send) {
    if (count === 0)
        return;
    try {
        await send();
        log/* log */.R.info(`${(0,common_text/* plural */.LS)(count, 'finding was', 'findings were')} ${done}.`);
    }
    catch (error) {
        log/* log */.R.warning(`${(0,common_text/* plural */.LS)(count, 'finding')} could not be ${done}. ${(0,failure/* explainFailure */.SP)(error, 'pull-requests: write')}`);
    }
}
/** A comment for each candidate whose line GitHub's diff shows. */
async function place(job, review, candidates) {
    const { report, repository, config } = review;
    const [reviewed, base, head] = [report.head.commit, report.base?.commit, job.event.pull_request.head.sha];
    if (candidates.length === 0 || config.bot['max-review-comments'] === 0 || !repository || !reviewed || !base)
        return [];
    const locate = await openPullDiff(repository, { reviewed, head, base });
    const placed = new Map();
    for (const { path, finding, fingerprint } of candidates) {
        // One more than the cap shows that there are more. Hundreds of files need not be compared for that.
        if (placed.size > config.bot['max-review-comments'])
            break;
        // A finding that repeats in a file gets one thread.
        if (placed.has(fingerprint))
            continue;
        const found = await locate(path, finding.line);
        if (!found)
            continue;
        const suggestion = finding.fix ? suggestionFor(finding.fix, finding.line, found.text) : null;
        const body = threadBody({ key: job.key, state: 'open', fingerprint, commit: head }, finding, report.gate, suggestion);
        placed.set(fingerprint, { path, line: found.line, body });
    }
    return [...placed.values()];
}

// EXTERNAL MODULE: ./build/action/record.js + 1 modules
var record = __webpack_require__(23843);
;// CONCATENATED MODULE: ./build/action/deliver-to-pull.js







const COMMENT_OUTCOMES = {
    created: 'Posted the comment.',
    updated: 'Updated the comment.',
    unchanged: 'The comment is up to date.',
    'not-needed': 'There is nothing to comment on.',
    overtaken: 'A newer run has written the comment, so it is left as it is.',
    'head-moved': 'The pull request has a newer head, so the comment is left to the run for that one.',
    closed: 'The pull request is closed, so the comment is left as it is.',
};
const READ_ONLY = "GitHub gives a read-only token to a pull request from a fork, and by default to Dependabot, so only skilldelta's `comment` workflow can write it.";
function hasNews({ skills, notices, gate, excluded }) {
    // A skill outside the paths may be another job's.
    if (excluded.some(({ touched, reason }) => touched && reason !== 'paths'))
        return true;
    return skills.length > 0 || notices.length > 0 || gate.reasons.length > 0;
}
/** Writes the review's part of the comment, and the comments on changed lines. Null if the former was refused. */
async function deliverToPull(job, review, { cardsUrl, isReadOnly = false, keepThatOf }) {
    const { report } = review;
    const conversation = wantsLineComments(job) && !isReadOnly ? await readConversation(job) : null;
    const render = (mostCharacters, earlier) => {
        if (keepThatOf !== undefined && earlier.review.includes(`](${keepThatOf})`))
            return earlier.review;
        const hasOldBenchmark = earlier.benchmark !== '' && !(0,benchmark_part/* isBenchmarkOf */.HH)(earlier.benchmark, job.event.pull_request.head.sha);
        return (0,record/* renderReview */.Fs)(job, report, { mostCharacters, cardsUrl, summaryUrl: job.runUrl, hasOldBenchmark });
    };
    const known = { login: conversation?.login, isHeadConfirmed: conversation?.head === job.event.pull_request.head.sha };
    const request = { part: 'review', mayCreate: hasNews(report), render, ...known };
    const outcome = job.inputs.comment ? await deliverPart(job, request, isReadOnly) : 'not-needed';
    if (conversation && outcome !== 'overtaken' && outcome !== 'head-moved' && outcome !== 'closed') {
        await deliverLineComments(job, review, conversation);
    }
    return outcome;
}
/** Writes one part of the comment. Null, after a warning, if GitHub did not take it. */
async function deliverPart({ github, event, key, run, runUrl }, request, isReadOnly = false) {
    const { number: pullNumber, head } = event.pull_request;
    try {
        const outcome = await (0,comment/* publishComment */.p)(github, { ...request, pullNumber, headCommit: head.sha, run, key });
        log/* log */.R.info(COMMENT_OUTCOMES[outcome]);
        return outcome;
    }
    catch (error) {
        const cause = isReadOnly && (0,failure/* lacksPermission */.kQ)(error) ? READ_ONLY : (0,failure/* explainFailure */.SP)(error, 'pull-requests: write');
        log/* log */.R.warning(`The comment was not written. ${cause} The review is in the job summary: ${runUrl}`);
        return null;
    }
}
function wantsLineComments({ inputs }) {
    return (0,action_inputs/* readSwitch */.hc)('review-comments') ?? inputs.comment;
}


/***/ }),

/***/ 53187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ isBenchmarkOf),
/* harmony export */   Ku: () => (/* binding */ benchmarkHeadline),
/* harmony export */   hQ: () => (/* binding */ renderBenchmarkPart),
/* harmony export */   wd: () => (/* binding */ benchmarkOutcome)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96045);
/* harmony import */ var _render_benchmark_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17310);
/* harmony import */ var _render_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62910);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5120);
/* harmony import */ var _render_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65007);
/* harmony import */ var _render_verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85724);
/* harmony import */ var _report_benchmark_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95992);
/* harmony import */ var _report_gaps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81554);
// What `/skilldelta bench` leaves: its part of the comment, and a commit status.









const SKILLS_NAMED = 2;
const LONGEST_LABEL = 80;
const RUN_AGAIN = 'After a fix or a waiver, comment `/skilldelta bench` again: neither changes this result by itself.';
const WORST_FIRST = [
    'regressed',
    'incomplete',
    'dependency-gated',
    'skipped',
    'inconclusive',
    'improved',
    'no-large-change',
];
function benchmarkOutcome(report) {
    const label = (0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .skillLabeller */ .HU)(report);
    const results = report.skills.flatMap(({ benchmark }) => benchmark ?? []);
    const isBlocked = results.some(({ verdict, waived }) => verdict === 'regressed' && !waived);
    if (!results.some(({ models }) => models.some(_report_benchmark_js__WEBPACK_IMPORTED_MODULE_7__/* .isMeasured */ .V2))) {
        const reason = (results.find(({ verdict }) => verdict === 'incomplete') ?? results[0])?.reason ?? '';
        return { state: 'error', sentence: `Nothing was measured. ${reason}`.trim() };
    }
    const clauses = WORST_FIRST.flatMap((verdict) => {
        const skills = report.skills
            .filter(({ benchmark }) => benchmark?.verdict === verdict)
            .filter((skill) => verdict !== 'skipped' || (0,_report_gaps_js__WEBPACK_IMPORTED_MODULE_8__/* .gapsIn */ .vY)(skill).length > 0);
        const names = skills.map((one) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(label(one)));
        const isPartial = skills.flatMap(_report_gaps_js__WEBPACK_IMPORTED_MODULE_8__/* .gapsIn */ .vY).some(({ extent }) => extent === 'partial');
        const who = names.length > SKILLS_NAMED ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(names.length, 'skill') : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(names);
        const excuse = verdict !== 'regressed' ? '' : !isBlocked ? ' (waived)' : report.gate.reportOnly ? ' (report only)' : '';
        return names.length === 0
            ? []
            : [`${who}: ${_render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_1__.VERDICT_WORDS[verdict]}${excuse}${isPartial ? ', but not complete' : ''}`];
    });
    const sentence = `${clauses.join('; ')}.`;
    if (isBlocked && !report.gate.reportOnly)
        return { state: 'failure', sentence };
    const lost = results.find(({ baseCouldRun, waived }) => baseCouldRun === true && !waived);
    if (lost)
        return { state: 'error', sentence: `${sentence} A skill can no longer be benchmarked. ${lost.reason}` };
    const lacksResult = report.skills.flatMap(_report_gaps_js__WEBPACK_IMPORTED_MODULE_8__/* .gapsIn */ .vY).some(({ extent }) => extent !== 'partial');
    return { state: lacksResult ? 'error' : 'success', sentence };
}
function benchmarkHeadline(report, head) {
    const { state, sentence } = benchmarkOutcome(report);
    const isDoubtful = report.skills.some((skill) => (0,_render_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRegressed */ .tQ)(skill) || skill.benchmark?.verdict === 'inconclusive' || (0,_report_gaps_js__WEBPACK_IMPORTED_MODULE_8__/* .gapsIn */ .vY)(skill).length > 0);
    const tone = state === 'failure' ? 'fail' : state === 'error' || isDoubtful ? 'warn' : 'pass';
    return `${_render_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .ICONS */ .Ze[tone]} Benchmark of ${head.slice(0, 7)}. ${(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .message */ .iU)(sentence)}`;
}
function renderBenchmarkPart(report, options) {
    const { head, status, runUrl, filesUrl, mostCharacters } = options;
    const label = (0,_render_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .skillLabeller */ .HU)(report);
    const rowOf = (skill) => [(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .mono */ .O5)(label(skill), LONGEST_LABEL), (0,_render_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .benchmarkCell */ .KI)(skill.benchmark)];
    const rows = report.skills
        .filter(({ benchmark }) => benchmark !== null)
        .sort((a, b) => Number((0,_render_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRegressed */ .tQ)(b)) - Number((0,_render_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .hasRegressed */ .tQ)(a)))
        .map(rowOf);
    const notices = report.notices.filter(({ kind }) => kind !== 'policy-changed');
    const facts = [
        `${head.slice(0, 7)} against ${report.base?.commit.slice(0, 7) ?? 'no base'}`,
        filesUrl === undefined ? '' : (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('outputs and skill cards', filesUrl),
        (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('job summary', runUrl),
        `the verdict is in the status ${(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .mono */ .O5)(status)}`,
    ];
    const write = (most) => (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(commitMarker(head), '---', `### ${benchmarkHeadline(report, head)}`, (0,_render_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .noticeBox */ .Wh)(notices, most), (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Skill', 'Benchmark'], rows.slice(0, most)), rows.length > most ? `… and ${rows.length - most} more, in the job summary.` : '', (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)((0,_render_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .partialResults */ .kX)(report).map(_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .message */ .iU), most), benchmarkOutcome(report).state === 'failure' ? RUN_AGAIN : '', (0,_render_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .benchmarkCases */ .X$)(report, most), `<sub>${facts.filter(Boolean).join(' · ')}</sub>`);
    return (0,_render_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .fitted */ .$5)(write, mostCharacters);
}
function isBenchmarkOf(part, head) {
    return part.startsWith(commitMarker(head));
}
function commitMarker(commit) {
    return `<!-- of ${commit} -->`;
}


/***/ }),

/***/ 92502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ ownLogin),
  p: () => (/* binding */ publishComment)
});

;// CONCATENATED MODULE: ./build/github/comment-parts.js
/** In characters. With the markers they stay under GitHub's 65,536, so neither part can crowd the other out. */
const ROOM = { review: 45_000, benchmark: 20_000 };
// A skill's text cannot hold this, since `<!--` is broken up wherever we quote one.
const DIVIDER = '\n<!-- skilldelta: benchmark -->\n';
const STAMP = /\n\n<!-- skilldelta: (run|re-run) (\d+) at (\d+) of (\w+) -->\s*$/;
/** How the comment begins. `key` tells it from those of other invocations on the same pull request. */
function markerOf(key) {
    return `<!-- ${key} -->`;
}
function joinParts(key, { review, benchmark }) {
    return `${markerOf(key)}\n${review}${benchmark && DIVIDER + benchmark}`;
}
function splitParts(key, body) {
    // An edit in the browser turns the line ends into CRLF.
    const content = body.replaceAll('\r\n', '\n').slice(markerOf(key).length + 1);
    const [review = '', benchmark = ''] = content.split(DIVIDER);
    return { review, benchmark };
}
function withStamp(text, { run, headCommit }) {
    return `${text}\n\n<!-- skilldelta: ${run.isRerun ? 're-run' : 'run'} ${run.id} at ${run.startedAt} of ${headCommit} -->`;
}
function withoutStamp(part) {
    return part.replace(STAMP, '');
}
function stampOf(part) {
    const [, kind, id, startedAt, headCommit] = STAMP.exec(part) ?? [];
    if (headCommit === undefined)
        return null;
    return { run: { id: Number(id), isRerun: kind === 're-run', startedAt: Number(startedAt) }, headCommit };
}

// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/workflow-runs.js
var workflow_runs = __webpack_require__(38468);
;// CONCATENATED MODULE: ./build/github/comment.js



const PAGE_SIZE = 100;
const MAX_ATTEMPTS = 3;
/** Keeps one comment on a pull request up to date, however many runs do so at once. */
async function publishComment(github, request) {
    for (let attempt = 1;; attempt++) {
        try {
            return await writeComment(github, attempt === 1 ? request : { ...request, isHeadConfirmed: false });
        }
        catch (error) {
            if (attempt === MAX_ATTEMPTS || !isWriteInDoubt(error))
                throw error;
        }
    }
}
async function writeComment(github, request) {
    const { api, repository } = github;
    const { key, pullNumber } = request;
    const isMarked = ({ body }) => body?.startsWith(markerOf(key)) ?? false;
    const all = await listComments(github, pullNumber, 1);
    // Anyone can paste the marker.
    const login = request.login ?? (all.some(isMarked) ? await ownLogin(github) : undefined);
    const own = all.filter((comment) => isMarked(comment) && comment.user?.login === login);
    if (own[0])
        return updateComment(github, request, own[0], own.slice(1));
    if (!request.mayCreate)
        return 'not-needed';
    const body = bodyWith(request, { review: '', benchmark: '' });
    const obstacle = request.isHeadConfirmed ? null : await findObstacle(github, request);
    if (obstacle)
        return obstacle;
    const place = { ...repository, issue_number: pullNumber };
    const { data: created } = await api.issues.createComment({ ...place, body, request: { retries: 0 } });
    // Runs that looked at the same moment have each made one. Any that a failure leaves here is removed by the next run.
    const lastPage = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
    const first = (await listComments(github, pullNumber, lastPage).catch(() => [])).find((comment) => isMarked(comment) && comment.user?.login === created.user?.login);
    return first && first.id < created.id ? updateComment(github, request, first, [created]) : 'created';
}
/** Leaves the newest text of each part in `kept`, and removes its copies. */
async function updateComment(github, request, kept, copies) {
    const { api, repository } = github;
    const all = [kept, ...copies].map(({ body = '' }) => splitParts(request.key, body));
    const newest = (name) => all.map((parts) => parts[name]).reduce(newerPart);
    const parts = { review: newest('review'), benchmark: newest('benchmark') };
    const stamp = stampOf(parts[request.part]);
    const hasNewer = stamp !== null && (0,workflow_runs/* isNewerRun */.VZ)(stamp.run, request.run);
    const isOvertaken = hasNewer && stamp.headCommit === request.headCommit;
    const body = isOvertaken ? joinParts(request.key, parts) : bodyWith(request, parts);
    if (body !== kept.body) {
        // Asked last of all, so that a slow run does not overwrite the review of a later push.
        const obstacle = request.isHeadConfirmed && !hasNewer ? null : await findObstacle(github, request);
        if (obstacle)
            return obstacle;
        await api.issues.updateComment({ ...repository, comment_id: kept.id, body, request: { retries: 0 } });
    }
    for (const { id } of copies) {
        await api.issues.deleteComment({ ...repository, comment_id: id }).catch((error) => {
            if ((0,failure/* statusOf */.c2)(error) !== 404)
                throw error;
        });
    }
    if (isOvertaken)
        return 'overtaken';
    return body === kept.body ? 'unchanged' : 'updated';
}
function newerPart(one, other) {
    const [ofOne, ofOther] = [stampOf(one), stampOf(other)];
    return one === '' || (ofOther && (!ofOne || (0,workflow_runs/* isNewerRun */.VZ)(ofOther.run, ofOne.run))) ? other : one;
}
function bodyWith(request, parts) {
    const { key, part } = request;
    const earlier = { review: withoutStamp(parts.review), benchmark: withoutStamp(parts.benchmark) };
    const text = request.render(ROOM[part], earlier);
    return joinParts(key, text === earlier[part] ? parts : { ...parts, [part]: withStamp(text, request) });
}
async function findObstacle({ api, repository }, { pullNumber, headCommit }) {
    const { data: pull } = await api.pulls.get({ ...repository, pull_number: pullNumber });
    if (pull.head.sha !== headCommit)
        return 'head-moved';
    return pull.state === 'open' ? null : 'closed';
}
/** The oldest first, from this page on. */
function listComments({ api, repository }, pullNumber, page) {
    return api.paginate(api.issues.listComments, { ...repository, issue_number: pullNumber, per_page: PAGE_SIZE, page });
}
/** Who the token acts as. `GET /user` refuses an app's token, while `viewer` answers for every kind. */
async function ownLogin({ api }) {
    return (await api.graphql('{ viewer { login } }')).viewer.login;
}
/** GitHub can save a comment and still answer 502, and a newer run can write meanwhile. So a retry reads first. */
function isWriteInDoubt(error) {
    const { request } = error;
    const isWrite = request?.method === 'PATCH' || (request?.method === 'POST' && request.url.endsWith('/comments'));
    return isWrite && ((0,failure/* statusOf */.c2)(error) ?? 500) >= 500;
}


/***/ }),

/***/ 4203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ storedBenchmark),
/* harmony export */   E5: () => (/* binding */ hadTooFewRuns),
/* harmony export */   Hj: () => (/* binding */ BENCHMARKS),
/* harmony export */   UD: () => (/* binding */ pastBenchmark),
/* harmony export */   fA: () => (/* binding */ lookUpBenchmarks),
/* harmony export */   yb: () => (/* binding */ conditionsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _report_benchmark_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95992);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23075);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77346);





const share = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(0).max(1);
const difference = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(-1).max(1);
// Spelled out, and not taken from the report's schema: what is stored must stay readable when that one changes.
const storedBenchmarkSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    contentHash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** What besides the model decides a result. Results are alike only where both are equal. */
    setup: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ agent: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), judge: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    verdict: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'improved',
        'regressed',
        'no-large-change',
        'inconclusive',
        'dependency-gated',
        'skipped',
        'incomplete',
    ]),
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Null for an attempt that gave no numbers. */
    measured: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        withSkill: share,
        withoutSkill: share,
        gain: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ mean: difference, low: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), high: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }),
        cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        /** Cases that could not run, as for want of a sandbox. */
        leftOut: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
        /** A hash of the cases' names and checks. */
        suite: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        card: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ score: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), costRatio: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullable(),
    })
        .nullable(),
});
/** One model's benchmark of one version of a skill against no skill. The subject is the skill's path. */
const BENCHMARKS = { name: 'benchmarks', version: 1, schema: storedBenchmarkSchema };
function storedBenchmark(contentHash, setup, result) {
    const { model, verdict, reason } = result;
    const measured = (0,_report_benchmark_js__WEBPACK_IMPORTED_MODULE_0__/* .isMeasured */ .V2)(result)
        ? {
            withSkill: result.candidate.passRate.mean,
            withoutSkill: result.baseline.passRate.mean,
            gain: result.delta,
            cases: result.cases.length,
            runs: result.candidate.runs,
            leftOut: result.notRun.length,
            suite: (0,_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(JSON.stringify(result.cases.map(({ name, checks }) => [name, checks.map(({ text }) => text)])), 16),
            card: result.card,
        }
        : null;
    return { contentHash, model, setup, verdict, reason, measured };
}
/** Equal for results that may be compared. */
function conditionsOf({ model, setup }) {
    return JSON.stringify([model, setup.agent, setup.judge]);
}
function pastBenchmark({ recordedAt, data }) {
    const { model, setup, verdict, measured } = data;
    if (!measured)
        return null;
    const { withSkill, withoutSkill, gain, cases, runs, leftOut = 0, card } = measured;
    return { date: recordedAt, model, ...setup, verdict, withSkill, withoutSkill, gain, cases, runs, leftOut, card };
}
function hadTooFewRuns({ verdict, measured }) {
    return verdict === 'inconclusive' && (measured?.runs ?? 0) < _report_benchmark_js__WEBPACK_IMPORTED_MODULE_0__/* .FEWEST_PAIRS */ .Ns;
}
async function lookUpBenchmarks(history) {
    const { entries, damaged } = await (0,_store_js__WEBPACK_IMPORTED_MODULE_2__/* .readEntries */ .$2)(history, BENCHMARKS);
    const measured = entries.filter(({ data }) => data.measured !== null);
    const byContent = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(measured, ({ data }) => data.contentHash);
    return {
        forContent: (hash) => [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(byContent.get(hash) ?? [], ({ data }) => data.model).values()].flatMap((results) => results.findLast(({ data }) => !hadTooFewRuns(data)) ?? results.slice(-1)),
        damaged,
    };
}


/***/ }),

/***/ 23075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ parseEntry),
/* harmony export */   O_: () => (/* binding */ LARGEST_ENTRY_BYTES),
/* harmony export */   bk: () => (/* binding */ newEntry),
/* harmony export */   qQ: () => (/* binding */ hashOf),
/* harmony export */   tF: () => (/* binding */ slugOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64377);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37428);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61544);
/* harmony import */ var _common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80888);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23143);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82581);







const LARGEST_ENTRY_BYTES = 1024 * 1024;
const LONGEST_SLUG = 40;
let release;
const versionSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().min(1) });
const envelopeSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    recordedAt: zod__WEBPACK_IMPORTED_MODULE_7__/* .datetime */ .w$(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .regex(/^[0-9a-f]{40,64}$/)
        .nullable(),
    release: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    data: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J(),
});
/** Throws for data that could not be read back, since nothing on the branch is ever rewritten. */
function newEntry(kind, about) {
    const { subject, commit, now = new Date() } = about;
    const data = kind.schema.parse(about.data);
    const entry = { subject, recordedAt: now.toISOString(), commit, release: (release ??= (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_3__/* .packageVersion */ .Tl)()), data };
    envelopeSchema.parse(entry);
    const text = (0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)(`${JSON.stringify({ version: kind.version, ...entry })}\n`);
    if (Buffer.byteLength(text) > LARGEST_ENTRY_BYTES)
        throw new Error(`The history entry of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(subject)} is over 1 MiB.`);
    // Named by its content, so that two writers never want one name for different things.
    const name = `${entry.recordedAt.replace(/[-:.]/g, '')}-${hashOf(text, 12)}.json`;
    return { ...entry, path: `${kind.name}/${slugOf(subject)}/${name}`, text };
}
/** The entry, or why it cannot be used. */
function parseEntry(kind, bytes) {
    let json;
    try {
        json = JSON.parse((0,_common_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(bytes));
    }
    catch {
        return { fault: 'It is not valid JSON.' };
    }
    const version = versionSchema.safeParse(json).data?.version;
    if (version === undefined)
        return { fault: 'It has no usable `version`.' };
    if (version > kind.version)
        return { fault: `It is in format ${version}, which needs a newer skilldelta.` };
    const envelope = envelopeSchema.safeParse(json);
    if (!envelope.success)
        return faultAt(envelope.error, []);
    const data = kind.schema.safeParse(envelope.data.data);
    return data.success ? { ...envelope.data, data: data.data } : faultAt(data.error, ['data']);
}
function faultAt(error, within) {
    return { fault: `It has no usable ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(zod__WEBPACK_IMPORTED_MODULE_8__/* .toDotPath */ .sR([...within, ...(error.issues[0]?.path ?? [])]))}.` };
}
/** A name for a subject that is safe in a path and an address on every system, and that no other subject changes. */
function slugOf(subject) {
    const words = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(subject)
        .toLowerCase()
        .match(/[a-z0-9]+/g) ?? [];
    return [words.join('-').slice(0, LONGEST_SLUG), hashOf(subject, 8)].filter((part) => part !== '').join('-');
}
function hashOf(text, length) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, length);
}


/***/ }),

/***/ 9529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K0: () => (/* binding */ timelinesIn),
/* harmony export */   NZ: () => (/* binding */ NO_PAST),
/* harmony export */   ZY: () => (/* binding */ evaluationsOf),
/* harmony export */   rj: () => (/* binding */ readPast)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _benchmarks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4203);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(368);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77346);





const NO_PAST = { scores: [], benchmarks: [], damaged: [] };
/** What is stored about every skill, or about those at some paths. */
async function readPast(history, paths) {
    const subjects = paths && new Set(paths);
    for (;;) {
        const known = subjects?.size;
        const scores = await (0,_store_js__WEBPACK_IMPORTED_MODULE_3__/* .readEntries */ .$2)(history, _scores_js__WEBPACK_IMPORTED_MODULE_2__/* .SCORES */ .eZ, subjects && [...subjects]);
        for (const { data } of scores.entries)
            if (data.movedFrom !== undefined)
                subjects?.add(data.movedFrom);
        if (subjects?.size !== known)
            continue;
        const benchmarks = await (0,_store_js__WEBPACK_IMPORTED_MODULE_3__/* .readEntries */ .$2)(history, _benchmarks_js__WEBPACK_IMPORTED_MODULE_1__/* .BENCHMARKS */ .Hj, subjects && [...subjects]);
        return {
            scores: scores.entries,
            benchmarks: benchmarks.entries,
            damaged: [...scores.damaged, ...benchmarks.damaged],
        };
    }
}
/** Returns a function from a skill's path to its timeline. */
function timelinesIn(past) {
    const scores = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(past.scores, ({ subject }) => subject);
    // A result belongs to content, so a mirror or a moved skill has it too.
    const benchmarks = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(past.benchmarks, ({ data }) => data.contentHash);
    return (path) => {
        const own = [];
        const movedAt = new Map([[path, null]]);
        for (const [subject, until] of movedAt) {
            for (const entry of scores.get(subject) ?? []) {
                const { movedFrom, committedAt } = entry.data;
                // Another skill may have taken the old path since.
                if (until !== null && committedAt > until)
                    continue;
                own.push(entry);
                if (movedFrom !== undefined && !movedAt.has(movedFrom))
                    movedAt.set(movedFrom, committedAt);
            }
        }
        const versions = new Set(own.map(({ data }) => data.contentHash ?? ''));
        return {
            scores: own.sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.data.committedAt, b.data.committedAt) || byRecording(a, b)),
            benchmarks: [...versions].flatMap((hash) => benchmarks.get(hash) ?? []).sort(byRecording),
        };
    };
}
function byRecording(a, b) {
    return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.recordedAt, b.recordedAt);
}
/** One for each change of content or of score, oldest first. */
function evaluationsOf({ scores, benchmarks }) {
    const byContent = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(benchmarks, ({ data }) => data.contentHash);
    return scores
        .filter(({ data }, index) => index === 0 || !(0,_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .haveSameResult */ .Ad)(data, scores[index - 1]?.data ?? data))
        .map(({ recordedAt, commit, data }) => ({
        date: recordedAt,
        commit,
        contentHash: data.contentHash,
        static: data.static,
        rubric: data.rubric,
        blockers: data.blockers.length,
        benchmarks: (byContent.get(data.contentHash) ?? []).flatMap((entry) => (0,_benchmarks_js__WEBPACK_IMPORTED_MODULE_1__/* .pastBenchmark */ .UD)(entry) ?? []),
    }));
}


/***/ }),

/***/ 368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ haveSameResult),
/* harmony export */   RA: () => (/* binding */ storedScores),
/* harmony export */   eZ: () => (/* binding */ SCORES),
/* harmony export */   pt: () => (/* binding */ RUNS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);


const score = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(100).nullable();
const storedScoresSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    contentHash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
    /** Runs can finish in any order, so this puts entries in theirs. */
    committedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$(),
    /** A hash of the release and the policy that gave the scores. */
    scale: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    static: score,
    rubric: score,
    /** The rule of each open P0 finding. */
    blockers: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    movedFrom: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** What static analysis made of a skill, whenever that changed. The subject is the skill's path. */
const SCORES = { name: 'scores', version: 1, schema: storedScoresSchema };
const storedRunSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ committedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$(), skills: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), changed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() });
/** One for every run, even where no score changed. The subject tells apart workflows that check different things. */
const RUNS = { name: 'runs', version: 1, schema: storedRunSchema };
function storedScores(skill, run) {
    const { name, contentHash, scores, findings } = skill;
    const blockers = findings.filter((finding) => finding.priority === 'P0' && (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT)(finding)).map(({ rule }) => rule);
    return {
        name,
        contentHash,
        ...run,
        static: scores.static.head,
        rubric: scores.rubric.head,
        blockers: blockers.sort(),
    };
}
function haveSameResult(a, b) {
    const isSameVersion = a.contentHash === b.contentHash;
    return isSameVersion && a.static === b.static && a.rubric === b.rubric && a.blockers.join() === b.blockers.join();
}


/***/ }),

/***/ 77346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ readEntries),
/* harmony export */   Bn: () => (/* binding */ REMOTE),
/* harmony export */   Kk: () => (/* binding */ localHistory),
/* harmony export */   Ny: () => (/* binding */ fetchHistory),
/* harmony export */   PB: () => (/* binding */ describeDamage),
/* harmony export */   UY: () => (/* binding */ describeDamages),
/* harmony export */   tx: () => (/* binding */ HistoryError)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(606);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _tree_fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93693);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98610);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23075);






const REMOTE = 'origin';
const READS_AT_ONCE = 256;
const DAMAGES_NAMED = 5;
/** Past this many, listing the whole kind is quicker than naming each folder, and fits on a command line. */
const MOST_FOLDERS_NAMED = 100;
/** The branch could not be fetched or pushed. That is not the same as a history with nothing in it. */
class HistoryError extends Error {
    name = 'HistoryError';
}
/** The history as this clone last saw it. It uses no network. */
async function localHistory(repository, { branch }) {
    const tip = (await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(repository, `refs/remotes/${REMOTE}/${branch}`)) ??
        (await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(repository, `refs/heads/${branch}`));
    return { repository, branch, tip };
}
/** The history as the remote has it now. Throws `HistoryError` if the remote does not say. */
async function fetchHistory(repository, { branch }) {
    const revisions = [`+refs/heads/${branch}:refs/remotes/${REMOTE}/${branch}`];
    const fetched = await (0,_tree_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchRevisions */ .J)(repository, { remote: REMOTE, revisions, extent: '--depth=1' });
    if ('commit' in fetched)
        return localHistory(repository, { branch });
    if (fetched.refusal.includes("couldn't find remote ref"))
        return { repository, branch, tip: null };
    throw new HistoryError(`The history on ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)} could not be fetched: ${fetched.refusal}.`);
}
/** The entries of one kind: all, or those about some subjects. A malformed one costs only itself. Throws `GitError`. */
async function readEntries({ repository, tip }, kind, subjects) {
    const reading = { entries: [], damaged: [] };
    if (tip === null || subjects?.length === 0)
        return reading;
    const folders = subjects && new Set(subjects.map((subject) => `${kind.name}/${(0,_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .slugOf */ .tF)(subject)}`));
    const named = folders && folders.size <= MOST_FOLDERS_NAMED ? folders : [kind.name];
    const files = (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await repository.git(['ls-tree', '-r', '-z', '--full-tree', tip, '--', ...named]))
        .map((row) => ({ objectId: row.split(/[ \t]/)[2] ?? '', path: row.slice(row.indexOf('\t') + 1) }))
        .filter(({ path }) => folders?.has(path.split('/', 2).join('/')) ?? true);
    const partial = await repository.objects.partialClone();
    await partial?.expect(tip, files);
    await partial?.obtainAll(files.map(({ objectId }) => objectId));
    const read = async ({ objectId, path }) => {
        try {
            if ((await repository.objects.size(objectId)) > _entry_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGEST_ENTRY_BYTES */ .O_)
                return { path, reason: 'It is over 1 MiB.' };
            const entry = (0,_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .parseEntry */ .ER)(kind, await repository.objects.read(objectId));
            return 'fault' in entry ? { path, reason: entry.fault } : entry;
        }
        catch (error) {
            if (error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS)
                throw error;
            return { path, reason: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error) };
        }
    };
    for (const result of await (0,p_map__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)(files, read, { concurrency: READS_AT_ONCE })) {
        if ('reason' in result)
            reading.damaged.push(result);
        else
            reading.entries.push(result);
    }
    reading.entries.sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.recordedAt, b.recordedAt));
    return reading;
}
function describeDamage({ path, reason }) {
    return `The history entry ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was left out. ${reason}`;
}
/** The first few, and a count of the rest. */
function describeDamages(damaged) {
    const rest = damaged.length - DAMAGES_NAMED;
    const more = rest > 0 ? [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest, 'more history entry was', 'more history entries were')} left out.`] : [];
    return [...damaged.slice(0, DAMAGES_NAMED).map(describeDamage), ...more];
}


/***/ }),

/***/ 46737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PP: () => (/* binding */ intervalPhrase),
/* harmony export */   PR: () => (/* binding */ pastBenchmarkPhrase),
/* harmony export */   ey: () => (/* binding */ pastEvaluations),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   vP: () => (/* binding */ pastScorePhrases),
/* harmony export */   zp: () => (/* binding */ ratesPhrase)
/* harmony export */ });
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96045);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5120);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65007);





const LONGEST_MODEL = 60;
/** For the card, newest first. */
function pastEvaluations({ history = [] }) {
    const hasBenchmarks = history.some(({ benchmarks }) => benchmarks.length > 0);
    const rows = history.map((evaluation, index) => {
        const { date, commit, blockers, benchmarks } = evaluation;
        const results = benchmarks.map((benchmark) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .message */ .iU)(pastBenchmarkPhrase(benchmark)));
        return [
            dayOf(date),
            commit?.slice(0, 7) ?? '–',
            ...pastScorePhrases(evaluation, history[index - 1]),
            String(blockers),
            ...(hasBenchmarks ? [results.join('<br>') || '–'] : []),
        ];
    });
    const header = ['Date', 'Commit', 'Static', 'Rubric', 'P0', ...(hasBenchmarks ? ['Against no skill'] : [])];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(header, rows.reverse());
}
/** The static score and the rubric total, each with its change if it has one. */
function pastScorePhrases(evaluation, before) {
    return ['static', 'rubric'].map((score) => {
        const [head, base] = [evaluation[score], before?.[score] ?? null];
        return (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .scorePhrase */ .Oy)({ head, base, delta: head === null || base === null || head === base ? null : head - base });
    });
}
/** "`model`: improved, 62% → 88% (+26)". */
function pastBenchmarkPhrase(benchmark) {
    const { model, verdict, gain } = benchmark;
    return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(model, LONGEST_MODEL)}: ${_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_1__.VERDICT_WORDS[verdict]}, ${ratesPhrase(benchmark)} (${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.signedPoints)(gain.mean)})`;
}
function ratesPhrase({ withoutSkill, withSkill }) {
    return `${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.percent)(withoutSkill)} → ${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.percent)(withSkill)}`;
}
function intervalPhrase({ gain }) {
    return `${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.signedPoints)(gain.low)} to ${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.signedPoints)(gain.high)}`;
}
/** The day of a time in ISO form, in UTC. */
function dayOf(time) {
    return time.slice(0, 10);
}


/***/ })

};
