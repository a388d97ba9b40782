export const id = 323;
export const ids = [323];
export const modules = {

/***/ 323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  estimateCost: () => (/* reexport */ estimateCost),
  evaluation: () => (/* reexport */ evaluation),
  isPlan: () => (/* reexport */ isPlan),
  planBenchmark: () => (/* reexport */ planBenchmark),
  progressListener: () => (/* reexport */ progressListener),
  refreshBenchmarks: () => (/* reexport */ refreshBenchmarks),
  runBenchmarks: () => (/* reexport */ runBenchmarks)
});

// EXTERNAL MODULE: ./node_modules/tokenx/dist/index.mjs
var dist = __webpack_require__(52840);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/harness/stats/error-budget.js
var error_budget = __webpack_require__(27051);
// EXTERNAL MODULE: ./build/harness/stats/runs.js
var stats_runs = __webpack_require__(25165);
// EXTERNAL MODULE: ./build/harness/suite/suite.js
var suite = __webpack_require__(69804);
// EXTERNAL MODULE: ./build/model/budget.js
var budget = __webpack_require__(60413);
;// CONCATENATED MODULE: ./build/features/benchmark/estimate.js






// What a run is assumed to take. Only the skill, the prompt and the inputs are measured.
const REQUESTS_PER_MESSAGE = 3;
const SYSTEM_PROMPT_TOKENS = 600;
const REPLY_TOKENS = 400;
const BYTES_PER_TOKEN = 4;
const MAX_INPUT_TOKENS = 10_000;
function estimateCost(comparisons, judge, settings) {
    const rounds = comparisons.map(({ plan, model, design }) => ({
        design,
        runs: plan.cases.flatMap((listed) => plan.arms.map(({ skill }) => tokensOfRun(listed.case, skill?.bodyTokens ?? 0, model, judge))),
    }));
    const range = (costOf) => [
        (0,collections/* sum */.cz)(rounds.map(({ runs }) => stats_runs/* MIN_ROUNDS */.B * (0,collections/* sum */.cz)(runs.map(costOf)))),
        (0,collections/* sum */.cz)(rounds.map(({ runs, design }) => (0,error_budget/* roundLimit */.mX)(design) * (0,collections/* sum */.cz)(runs.map(costOf)))),
    ];
    const priceOf = ({ model, input, output }) => (0,budget/* moneyFor */.I)(settings, model, { inputTokens: input, outputTokens: output });
    const isPriced = rounds.every(({ runs }) => runs.flat().every((tokens) => priceOf(tokens) !== null));
    return {
        runs: range(() => 1),
        tokens: range((run) => (0,collections/* sum */.cz)(run.map(({ input, output }) => input + output))),
        money: isPriced ? range((run) => (0,collections/* sum */.cz)(run.map((tokens) => priceOf(tokens) ?? 0))) : null,
    };
}
function tokensOfRun(testCase, skillTokens, model, judge) {
    const { prompt, turns, user, inputs, checks } = testCase;
    const inputTokens = Math.min(MAX_INPUT_TOKENS, (0,collections/* sum */.cz)(inputs.map(({ content }) => content.length)) / BYTES_PER_TOKEN);
    const task = SYSTEM_PROMPT_TOKENS + (0,dist/* estimateTokenCount */.BT)([prompt, ...turns].join('\n')) + inputTokens;
    const requests = REQUESTS_PER_MESSAGE * (1 + turns.length + (user ? 1 : 0));
    const output = requests * REPLY_TOKENS;
    // Each request repeats the conversation so far, which is half of it on average.
    const agent = { model, input: requests * (task + skillTokens + output / 2), output };
    const isJudgeNeeded = checks.some(({ test }) => (0,suite/* isJudged */.sL)(test));
    return isJudgeNeeded ? [agent, { model: judge, input: task + output, output: REPLY_TOKENS }] : [agent];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/output.js
var output = __webpack_require__(92839);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/harness/case-runner.js + 1 modules
var case_runner = __webpack_require__(25164);
// EXTERNAL MODULE: ./build/harness/sandbox/probe.js + 3 modules
var sandbox_probe = __webpack_require__(85829);
// EXTERNAL MODULE: ./build/harness/snapshot.js
var snapshot = __webpack_require__(69047);
// EXTERNAL MODULE: ./build/common/digest.js
var common_digest = __webpack_require__(40218);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/harness/suite/find.js
var find = __webpack_require__(67397);
;// CONCATENATED MODULE: ./build/harness/suite/follow-renames.js
// The base's cases decide the verdict. If one names a file that the head renamed or removed, the head would fail for
// that reason alone. This adapts such cases, or leaves them out.





const MAX_NAMED = 3;
const NAME_FORMS = [
    { isVague: false, of: (path) => path },
    { isVague: false, of: tree_tree/* nameOf */.Vb },
    { isVague: true, of: (path) => external_node_path_.posix.parse(path).name },
    { isVague: true, of: tree_tree/* parentOf */.gN },
];
/** The names that match no file of the head. `moves` maps old paths to new ones. */
function oldNames(base, head, moves) {
    const isSuiteFile = (0,find/* suiteFileMatcher */.lY)(base);
    const gone = [...base.files.keys()].filter((path) => !head.files.has(path) && !isSuiteFile(path));
    // Where two files share a name, prefer the one that was moved.
    gone.sort((a, b) => Number(moves.has(b)) - Number(moves.has(a)));
    const names = new Map();
    for (const { isVague, of } of NAME_FORMS) {
        const kept = new Set([...head.files.keys()].flatMap((path) => [of(path), (0,tree_tree/* nameOf */.Vb)(path)]));
        for (const path of gone) {
            const [old, moved] = [of(path), moves.get(path)];
            if (old === '' || kept.has(old) || names.has(old))
                continue;
            const now = moved === undefined ? null : of(moved) || moved;
            names.set(old, { old, now, isVague: isVague || !/[./]/.test(old) });
        }
    }
    return [...names.values()];
}
/**
 * Makes the base's checks accept both names of a renamed file, in every arm, since the old name may also be an output's.
 * A check that cannot be adapted is left out of every arm. So is a case whose prompt gives the old path.
 */
function followRenames(listed, all) {
    if (all.length === 0)
        return { cases: [...listed], notes: [], gaps: [] };
    const followed = new Set();
    const lost = { check: [], case: [] };
    const updated = new Set();
    const follow = (one) => {
        const names = all.filter(({ old }) => !isOwnFile(one, old));
        const exact = names.filter(({ isVague }) => !isVague);
        const paths = exact.filter(({ old }) => old.includes('/'));
        const requested = namesIn([one.prompt, ...one.turns].join('\n'), paths);
        if (requested.length > 0) {
            lost.case.push(requested);
            return null;
        }
        const checks = one.checks.flatMap((check) => {
            const named = namesIn(wantedBy(check.test, one), check.test.kind === 'tools' ? names : exact);
            const test = named.length === 0 ? check.test : withEitherName(check.test, named);
            if (test)
                named.forEach((name) => followed.add(name));
            else
                lost.check.push(named);
            return test ? { ...check, test } : [];
        });
        if (checks.length === 0)
            return null;
        if (checks.length === one.checks.length)
            updated.add(textDigest(one, names));
        const expectedOutput = one.expectedOutput && withAliases(one.expectedOutput, namesIn(one.expectedOutput, exact));
        const graded = (some) => (0,common_digest/* digestOf */.o)([some.checks, some.expectedOutput]);
        const changes = { checks, expectedOutput };
        return graded(changes) === graded(one) ? one : { ...one, ...changes, digest: (0,common_digest/* digestOf */.o)([one.digest, changes]) };
    };
    const deciding = listed.flatMap((one) => {
        const kept = one.change === null ? follow(one.case) : null;
        return kept ? { ...one, case: kept } : [];
    });
    // An edit that only updates the names would be run twice, and show as a gain.
    const isRepeat = ({ change, case: one }) => change === 'edited' && one.checkerFiles.length === 0 && updated.has(textDigest(one, []));
    const changed = listed.filter((one) => one.change !== null && !isRepeat(one));
    return { cases: [...deciding, ...changed], ...notesOn([...followed], lost) };
}
function isOwnFile({ inputs, checks }, name) {
    const outputs = checks.flatMap(({ test }) => (test.kind === 'file-exists' ? test.files : []));
    return [...inputs.map(({ path }) => path), ...outputs].some((path) => path === name || (0,tree_tree/* nameOf */.Vb)(path) === name);
}
/** The text of what a check asks for. What a check forbids is ignored, since a missing file cannot make it fail. */
function wantedBy(test, { checkerFiles }) {
    if ('need' in test && test.need === 'none')
        return '';
    switch (test.kind) {
        case 'tools':
            return test.calls.map((call) => call.trim().replace(/^\S+/, '')).join('\n');
        case 'keywords':
            return test.words.join('\n');
        case 'regex':
            return test.patterns.map(({ source }) => source).join('\n');
        case 'statement':
            return test.statement;
        case 'rubric':
            return test.criteria;
        case 'command': {
            // A checker comes from the base with its own files. It can only see the head's file names in the transcript.
            const scripts = checkerFiles.filter(({ path }) => test.command.includes(path));
            const source = [test.command, ...scripts.map(({ content }) => String(content))].join('\n');
            return source.includes('transcript.json') ? source : '';
        }
        default:
            return '';
    }
}
function withEitherName(test, names) {
    if (names.some(({ now }) => now === null))
        return null;
    const either = (source) => replaceNames(source, names, ({ old, now }) => `(?:${asPattern(old)}|${asPattern(now ?? old)})`);
    switch (test.kind) {
        case 'tools':
            return { ...test, renamedCalls: test.calls.map((call) => call.replace(/ .*/s, (text) => renamed(text, names))) };
        case 'keywords': {
            const flags = test.caseSensitive ? '' : 'i';
            const patterns = test.words.map((word) => ({ source: either(asPattern(word)), flags }));
            return { kind: 'regex', need: test.need, patterns, file: test.file };
        }
        case 'regex':
            return { ...test, patterns: test.patterns.map(({ source, flags }) => ({ source: either(source), flags })) };
        case 'statement':
            return { ...test, statement: withAliases(test.statement, names) };
        case 'rubric':
            return { ...test, criteria: withAliases(test.criteria, names) };
        default:
            return null;
    }
}
function renamed(text, names) {
    return replaceNames(text, names, ({ old, now }) => now ?? old);
}
/** Tells the judge about the renames, in the same words for every arm. */
function withAliases(text, names) {
    const aliases = names.map(({ old, now }) => now === null ? `Disregard what this says of ${old}.` : `${old} may also be called ${now}.`);
    return [text, ...aliases].join('\n');
}
/** A hash of the case's text with these names updated. It matches a case that was written with the new names. */
function textDigest({ prompt, turns, user, expectedOutput, checks, inputs }, names) {
    const exact = names.filter(({ isVague }) => !isVague);
    const wording = JSON.stringify([prompt, turns, user, expectedOutput, checks.map(({ test }) => test)]);
    return (0,common_digest/* digestOf */.o)([renamed(wording.replaceAll('\\\\.', '.'), exact), inputs]);
}
function notesOn(followed, lost) {
    const renames = followed.map(({ old, now }) => `${(0,common_text/* code */.aY)(now ?? old)} for ${(0,common_text/* code */.aY)(old)}`);
    const gaps = Object.entries(lost).flatMap(([noun, named]) => {
        const files = (0,common_text/* listOf */.c3)([...new Set(named.flat().map(({ old }) => (0,common_text/* code */.aY)(old)))], MAX_NAMED);
        const count = (0,common_text/* plural */.LS)(named.length, noun);
        return named.length === 0
            ? []
            : `Left out ${count} of the base's suite for naming ${files}, which the head does not have.`;
    });
    const accepted = renames.length === 0 ? [] : [`The base's checks also accept ${(0,common_text/* listOf */.c3)(renames, MAX_NAMED)}.`];
    return { notes: [...accepted, ...gaps], gaps };
}
/** Replaces each whole occurrence of one of the names. In a pattern, dots and slashes may be escaped. */
function replaceNames(text, names, replacement) {
    if (names.length === 0)
        return text;
    const byOld = new Map(names.map((name) => [name.old, name]));
    const alternatives = [...byOld.keys()]
        .sort((a, b) => b.length - a.length)
        .map((old) => asPattern(old).replace(/\\[./]/g, '\\\\?$&'));
    const whole = new RegExp(`(?:(?<![\\w-])|(?<=\\\\b))(?:${alternatives.join('|')})(?![\\w-]|\\.\\w)`, 'g');
    return text.replace(whole, (found) => {
        const name = byOld.get(found) ?? byOld.get(found.replaceAll('\\', ''));
        return name ? replacement(name) : found;
    });
}
function namesIn(text, names) {
    const found = new Set();
    replaceNames(text, names, (name) => (found.add(name), ''));
    return [...found];
}
function asPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

// EXTERNAL MODULE: ./build/harness/suite/load.js + 1 modules
var load = __webpack_require__(8035);
// EXTERNAL MODULE: ./build/history/knowledge.js
var knowledge = __webpack_require__(5019);
// EXTERNAL MODULE: ./build/output/evaluations/benchmark.js
var benchmark = __webpack_require__(46867);
// EXTERNAL MODULE: ./build/output/phrases.js
var phrases = __webpack_require__(80390);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/report/benchmark.js
var report_benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/output/evaluations/benchmark-phrases.js
var benchmark_phrases = __webpack_require__(82004);
// EXTERNAL MODULE: ./build/output/writers/html.js
var html = __webpack_require__(34430);
// EXTERNAL MODULE: ./build/output/viewer/disk.js
var disk = __webpack_require__(69994);
// EXTERNAL MODULE: ./build/output/viewer/feedback.js
var feedback = __webpack_require__(49952);
// EXTERNAL MODULE: ./build/output/viewer/iteration.js
var viewer_iteration = __webpack_require__(48152);
;// CONCATENATED MODULE: ./build/output/viewer/index.js
// The viewer's page, and the `viewer.html` file that holds it.













const { asset, render } = (0,html/* templatesIn */.b)('viewer', {
    ...benchmark_phrases,
    armLabel: (arm) => new Map(Object.entries(benchmark_phrases.ARM_LABELS)).get(arm) ?? arm,
    // Outputs keep their lines and tabs.
    visible: (text) => text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, common_text/* visible */.RK),
});
/** Writes the viewer into an `iteration-N` folder, and returns the file's path. */
async function writeViewer(iteration) {
    const file = viewerFile(iteration);
    await (0,output/* writeOutput */.zh)(file, await renderViewer(iteration));
    return file;
}
async function requireOwnViewer(iteration) {
    const file = viewerFile(iteration);
    if (!(await sizeOf(file)) || (await readWrittenState(iteration)))
        return;
    throw new UsageError(`${code(file, Infinity)} was not written by skilldelta, so nothing was written. Move it first.`);
}
/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
async function renderViewer(folder, served = null) {
    const iteration = await (0,viewer_iteration/* readIteration */._q)(folder);
    const measured = iteration.result && (0,report_benchmark/* isMeasured */.V2)(iteration.result) ? iteration.result : null;
    const script = `{\n${['navigation.js', 'drafts.js', 'feedback.js'].map(asset).join('')}}\n`;
    const policy = [
        "default-src 'none'",
        `script-src 'sha256-${base64HashOf(script)}'`,
        // The preview of an HTML output inherits this policy, and needs its own styles.
        "style-src 'unsafe-inline'",
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        ...(served ? ["connect-src 'self'"] : []),
    ];
    const state = await stateOf(folder, iteration, served !== null);
    return render('page', {
        iteration,
        measured,
        cases: withResults(iteration, measured),
        notes: remainingNotes(iteration, measured),
        links: served?.links ?? [],
        policy: policy.join('; '),
        state: JSON.stringify(state),
        style: ['page.css', 'outputs.css', 'benchmark.css'].map(asset).join(''),
        script,
    });
}
function withResults({ cases }, measured) {
    const results = measured ? [...measured.cases, ...measured.changedCases] : [];
    return cases.map((one) => ({ ...one, result: results.find(({ id }) => id === one.id) }));
}
/** For other tools' viewers, the workspace's notes repeat the result's reason and notes. Each is shown once here. */
function remainingNotes({ notes, result }, measured) {
    const all = new Set([...(measured ? benchmark_phrases.notesOf(measured) : []), ...notes]);
    return [...all].filter((note) => note !== result?.reason);
}
const ENTITIES = { '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const writtenSchema = schemas/* object */.Ikc({
    isServed: schemas/* boolean */.zMY(),
    storageKey: schemas/* string */.YjP().startsWith('skilldelta:').optional(),
    feedback: schemas/* unknown */.L5J(),
});
const folderIdOf = (folder) => base64HashOf(external_node_path_.resolve(folder));
const viewerFile = (folder) => external_node_path_.join(folder, 'viewer.html');
function identityOf(folder, { name, timestamp, cases }) {
    // A benchmark gets its date when it ends, and a reviewer may have started before that.
    const keys = [timestamp, null].map((date) => `skilldelta:${base64HashOf(JSON.stringify([external_node_path_.resolve(folder), date]))}`);
    const runs = cases.flatMap(({ prompt, rounds }) => rounds
        .flatMap((round) => round.runs)
        .map(({ id, outputs, transcript, timing }) => [
        id,
        base64HashOf(JSON.stringify([name, prompt, outputs, transcript, timing])),
    ]));
    return { keys, runs: Object.fromEntries(runs) };
}
async function stateOf(folder, iteration, isServed) {
    return {
        ...identityOf(folder, iteration),
        isServed,
        folderId: folderIdOf(folder),
        storageKey: isServed ? undefined : (await readWrittenState(folder))?.storageKey,
        feedback: await (0,feedback/* readFeedback */.CN)(folder),
        readAt: new Date().toISOString(),
    };
}
/** The state in the folder's `viewer.html`. Null if there is no such file, or it is another tool's. */
async function readWrittenState(folder) {
    const file = viewerFile(folder);
    if ((await (0,disk/* sizeOf */.$d)(file)) === null)
        return null;
    try {
        const [, escaped = ''] = /<body data-state="([^"]*)">/.exec(await (0,promises_.readFile)(file, 'utf8')) ?? [];
        return writtenSchema.parse(JSON.parse(escaped.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity)));
    }
    catch {
        return null;
    }
}
function base64HashOf(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64');
}

// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(85377);
// EXTERNAL MODULE: ./build/review/gate.js
var review_gate = __webpack_require__(35534);
// EXTERNAL MODULE: ./build/review/moves.js
var moves = __webpack_require__(62859);
// EXTERNAL MODULE: ./build/review/review.js
var review_review = __webpack_require__(93877);
// EXTERNAL MODULE: ./build/skill/load.js + 4 modules
var skill_load = __webpack_require__(33897);
// EXTERNAL MODULE: ./build/skill/read-files.js + 2 modules
var read_files = __webpack_require__(16432);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/harness/suite/case-list.js
var case_list = __webpack_require__(78011);
// EXTERNAL MODULE: ./build/harness/preflight.js
var preflight = __webpack_require__(63024);
// EXTERNAL MODULE: ./build/harness/suite/tool-names.js
var tool_names = __webpack_require__(6653);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
;// CONCATENATED MODULE: ./build/features/benchmark/unavailable-files.js
// An arm is a copy of the skill's own folder. A version that sends the agent to a file which is not in that copy would
// fail for a reason that no real user meets.



/** The references to files that exist, and that the version's arm does not get. */
function unavailableReferences({ skill, snapshot }) {
    const byFile = (0,collections/* groupBy */.$z)(skill.references.all(), ({ file }) => file);
    const reached = new Set([skill.entry.path]);
    const unavailable = [];
    for (const file of reached) {
        for (const reference of byFile.get(file) ?? []) {
            const { target, use } = reference;
            if (target === null || use === 'write')
                continue;
            if (!target.startsWith('../') && !snapshot.leftOut.includes(target))
                reached.add(target);
            else
                unavailable.push(reference);
        }
    }
    return unavailable;
}
/**
 * The files without which the arms cannot be compared. A version tells the agent to read or run them, and either
 * the path clearly means that file, or the instruction is new, in which case text may have been moved there.
 */
function neededFiles(head, base) {
    const [own, earlier] = [unavailableReferences(head), base ? unavailableReferences(base) : []];
    const isNew = ({ target }) => base !== null && !earlier.some((old) => old.target === target);
    return targetsOf([...own, ...earlier].filter((one) => one.use !== 'mention' && (isClearlyNeeded(one) || isNew(one))));
}
/** A bare path often means the user's own project, and another skill's entry is usually only a pointer. */
function isClearlyNeeded({ anchor, form, path, target }) {
    const isBare = anchor === 'none' && form !== 'link' && !path.startsWith('../') && target?.startsWith('../') === true;
    return !isBare && (0,tree_tree/* nameOf */.Vb)(path) !== layout/* SKILL_FILE */.LF;
}
function targetsOf(references) {
    return [...new Set(references.flatMap(({ target }) => target ?? []))];
}

;// CONCATENATED MODULE: ./build/features/benchmark/plan.js











const plan_MAX_NAMED = 3;
const NO_SCRIPT = 'A script is missing.';
const NO_SANDBOX = (0,report_benchmark/* notMeasured */.q7)('dependency-gated', 'Its cases need commands, and there is no sandbox.');
function isPlan(planned) {
    return 'arms' in planned;
}
/** Says what to run for a skill, or gives the reason to run nothing. No model is asked. */
async function planBenchmark(skill, planning) {
    const { head, base, findings } = skill;
    const { settings } = planning;
    const [headSuite, baseSuite] = [await readSuite(head, settings), await readSuite(base, settings)];
    if (headSuite.error)
        planning.onMalformed(headSuite.error);
    const { suite } = headSuite;
    const warnings = suite ? [...suite.warnings, ...(0,tool_names/* unknownTools */.OW)(suite, Boolean(settings.agentCli))] : [];
    const notes = [...warnings, ...suiteNotes(headSuite, baseSuite)];
    const unmeasured = (benchmark) => ({
        ...benchmark,
        notes: notes.map((message) => ({ kind: 'set-up', message })),
    });
    const phantom = (0,preflight/* phantomTooling */.W2)(findings);
    const listed = (0,case_list/* listCases */.q)(headSuite.suite?.cases ?? [], base && (baseSuite.suite?.cases ?? []));
    if (phantom === 'open') {
        return unmeasured(listed.length > 0 ? (0,report_benchmark/* skippedWithGap */.f9)(NO_SCRIPT) : (0,report_benchmark/* notMeasured */.q7)('skipped', NO_SCRIPT));
    }
    if (listed.length === 0) {
        if (headSuite.error)
            return unmeasured((0,report_benchmark/* notMeasured */.q7)('incomplete', 'Its suite is malformed.'));
        return (0,report_benchmark/* notMeasured */.q7)('skipped', (0,find/* noSuiteReason */.GH)(head));
    }
    const old = base && { skill: base, snapshot: await (0,snapshot/* takeSnapshot */.W)(base, answerKeyFor(base, [baseSuite]), settings) };
    const answerKey = { ...answerKeyFor(head, [headSuite, baseSuite]), alwaysShown: filesOfBaseArm(old, head) };
    const candidate = { skill: head, snapshot: await (0,snapshot/* takeSnapshot */.W)(head, answerKey, settings) };
    if (candidate.snapshot.digest === old?.snapshot.digest) {
        return unmeasured((0,report_benchmark/* notMeasured */.q7)('skipped', 'The instructions and files that the agent gets have not changed.'));
    }
    if (planning.notRun)
        return unmeasured(planning.notRun);
    const probe = await planning.probeSandbox();
    const sandbox = probe.kind === 'ready' ? probe.sandbox : null;
    const { gated, blocked } = await limitsOn(listed, candidate, old, sandbox);
    if (settings.required && old && (gated || blocked.length > 0)) {
        const baseCases = listed.filter(({ change }) => change === null);
        const before = await limitsOn(baseCases, old, null, sandbox);
        const lost = baseCases.filter((one) => (gated !== null || blocked.includes(one)) && !before.blocked.includes(one));
        if (!before.gated && lost.length > 0)
            return unmeasured({ ...(gated ?? NO_SANDBOX), baseCouldRun: true });
    }
    if (gated)
        return unmeasured(gated);
    if (phantom === 'waived')
        notes.push('A missing script is waived, so the runs show only what works without it.');
    const leftOut = [...new Set([...candidate.snapshot.leftOut, ...targetsOf(unavailableReferences(candidate))])];
    if (leftOut.length > 0)
        notes.push(`The runs do not get ${namesOf(leftOut)}: too large, or outside the skill's folder.`);
    return {
        path: head.path,
        kind: (0,preflight/* classify */.L8)(head),
        arms: armsOf(candidate.snapshot, old?.snapshot ?? null, settings),
        cases: listed.filter((one) => !blocked.includes(one)),
        notRun: blocked.map(({ name }) => ({ name, reason: 'It needs commands, and there is no sandbox.' })),
        gaps: headSuite.error ? ["The head's suite is malformed, so only the base's cases ran."] : [],
        warnings,
        notes,
    };
}
async function limitsOn(cases, head, base, sandbox) {
    const versions = base ? [head.skill, base.skill] : [head.skill];
    const blocked = cases.filter((one) => !sandbox && (0,preflight/* needsCommands */.cj)(one.case, versions));
    const needed = neededFiles(head, base);
    const missingFiles = needed.length > 0
        ? (0,report_benchmark/* notMeasured */.q7)('dependency-gated', `It needs ${namesOf(needed)}, which a run does not get.`)
        : null;
    const undeclared = missingFiles ?? (blocked.length === cases.length ? NO_SANDBOX : null);
    return { gated: (await (0,preflight/* missingDependencies */.kc)(head.skill, sandbox)) ?? undeclared, blocked };
}
function namesOf(paths) {
    const quoted = paths.map((path) => (0,common_text/* code */.aY)(path));
    return (0,common_text/* listOf */.c3)(quoted, plan_MAX_NAMED);
}
function armsOf(candidate, old, settings) {
    const noSkill = { arm: 'without_skill', skill: null };
    if (!old)
        return [{ arm: 'with_skill', skill: candidate }, noSkill];
    const third = settings['three-arms'] ? [noSkill] : [];
    return [{ arm: 'new_skill', skill: candidate }, { arm: 'old_skill', skill: old }, ...third];
}
async function readSuite(skill, { suites }) {
    const place = { skillPath: skill?.path ?? '', file: skill && (0,find/* findSuite */.gQ)(skill.tree, skill.path, suites) };
    try {
        return { ...place, suite: skill && (await (0,load/* loadSuite */.b)(skill.tree, skill.path, suites)), error: null };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { ...place, suite: null, error };
        throw error;
    }
}
function suiteNotes(head, base) {
    const notes = [];
    if (base.error && head.suite)
        notes.push("The base's suite is malformed, so the head's cases decide.");
    if (base.suite && !head.suite)
        notes.push("The head has no suite that can be run, so only the base's cases count.");
    return notes;
}
/** The suites' files, at the paths that they would have in this version if the skill was moved. */
function answerKeyFor(skill, suites) {
    const checkers = suites.flatMap(({ skillPath, suite }) => [...(suite?.answerKey ?? [])].map((path) => moved(path, skillPath, skill.path)));
    return {
        suites: suites.flatMap(({ skillPath, file }) => (file === null ? [] : moved(file, skillPath, skill.path))),
        checkers: new Set(checkers),
    };
}
/** The head's suite must not hide any of these from the agent, or it could hide a change to one. */
function filesOfBaseArm(base, head) {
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

// EXTERNAL MODULE: ./build/model/model.js
var model = __webpack_require__(85523);
// EXTERNAL MODULE: ./build/model/runtime.js + 4 modules
var runtime = __webpack_require__(71876);
;// CONCATENATED MODULE: ./build/features/benchmark/progress.js



/** Returns a listener that puts a benchmark's progress into words. */
function progressListener({ say, status }) {
    const totals = { runs: 0, cached: 0, errors: 0 };
    const announced = new Set();
    const soFar = (spent) => {
        const cached = totals.cached > 0 ? ` (${totals.cached} from the cache)` : '';
        const errors = totals.errors > 0 ? [(0,common_text/* plural */.LS)(totals.errors, 'error')] : [];
        return [(0,common_text/* plural */.LS)(totals.runs, 'run') + cached, ...errors, (0,runtime/* describeSpending */.au)(spent)].join(', ');
    };
    const onRuns = ({ skill, model, round, records, cached, spent }) => {
        totals.runs += records.length;
        totals.cached += cached ? records.length : 0;
        totals.errors += records.filter(({ status }) => status === 'error').length;
        const title = `Round ${round} of ${(0,common_text/* code */.aY)(skill)} on ${(0,common_text/* code */.aY)(model)}`;
        if (status)
            status(`${title}: ${soFar(spent)}`);
        else if (!announced.has(title) && !cached)
            say(`${title}. So far ${soFar(spent)}.`);
        announced.add(title);
    };
    return (progress) => {
        if ('spent' in progress && progress.spent.estimated && !announced.has(model/* ESTIMATED_SPENDING */.EK)) {
            announced.add(model/* ESTIMATED_SPENDING */.EK);
            say(model/* ESTIMATED_SPENDING */.EK);
        }
        if (progress.kind === 'runs')
            onRuns(progress);
        else if (progress.kind === 'estimate') {
            for (const warning of progress.warnings ?? [])
                say(warning);
            say(estimatePhrase(progress.estimate));
        }
        else {
            const { skill, result, spent } = progress;
            say(`Finished ${(0,common_text/* code */.aY)(skill)} on ${(0,common_text/* code */.aY)(result.model)}: ${result.verdict}. So far ${soFar(spent)}.`);
        }
    };
}
function estimatePhrase({ runs, tokens, money }) {
    const range = (ends, digits) => [...new Set(ends.map((end) => end.toLocaleString('en-US', { maximumSignificantDigits: digits })))].join(' to ');
    const price = money ? `, costing ${range(money, 2)}` : '';
    return `Estimate: ${range(runs)} runs and roughly ${range(tokens, 2)} tokens${price}, less what the cache holds.`;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/common/ownership.js
var ownership = __webpack_require__(95877);
// EXTERNAL MODULE: ./build/harness/agent/settings.js
var agent_settings = __webpack_require__(29384);
// EXTERNAL MODULE: ./build/harness/files.js
var files = __webpack_require__(89240);
// EXTERNAL MODULE: ./build/harness/sandbox/workspace.js
var workspace = __webpack_require__(68410);
// EXTERNAL MODULE: ./build/common/figures.js
var common_figures = __webpack_require__(52725);
// EXTERNAL MODULE: ./build/harness/stats/arms.js
var arms = __webpack_require__(31184);
// EXTERNAL MODULE: ./build/harness/stats/moments.js
var moments = __webpack_require__(2974);
;// CONCATENATED MODULE: ./build/harness/stats/card-score.js

const FULL_GAIN = 0.3;
const FAIR_COST_RATIO = 2;
const MAX_COST_RATIO = 4;
/** A smaller rise counts as no gain, unless the test confirms it. */
const MIN_GAIN = 0.05;
const LABELS = [
    ['Recommended', 7],
    ['Conditional', 5],
    ['Marginal', 3],
    ['Not Recommended', 0],
];
function isOverhead(benefit) {
    return !hasGain(benefit) && benefit.costRatio > FAIR_COST_RATIO + moments/* ROUNDING */.fR;
}
/** The 0-10 score of a skill with this pass rate and this benefit over no skill. */
function cardScore(passRate, benefit) {
    const costShare = (0,moments/* clamp */.qE)((MAX_COST_RATIO - benefit.costRatio) / (MAX_COST_RATIO - FAIR_COST_RATIO), 0, 1);
    const quality = tenths(5 * passRate);
    const gain = tenths(3 * (0,moments/* clamp */.qE)(benefit.gain / FULL_GAIN, 0, 1));
    const efficiency = isOverhead(benefit) ? 0 : tenths(2 * costShare);
    const score = tenths(quality + gain + efficiency);
    const earned = LABELS.findIndex(([, minScore]) => score >= minScore);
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
    return verdict === 'improved' || gain >= MIN_GAIN - moments/* ROUNDING */.fR;
}
function tenths(value) {
    return Math.round(value * 10) / 10;
}

;// CONCATENATED MODULE: ./build/harness/stats/analysis.js






const HIGH_DEVIATION = 0.3;
/** A check's pass rate must move this far to be named. With a few runs, less is just noise. */
const CLEAR_MOVE = 0.6;
const CLEAR_COST_RATIO = 1.5;
const analysis_MAX_NAMED = 3;
const MAX_QUOTE_LENGTH = 80;
const MORE_RUNS = 'Add cases or rounds before you rely on this result.';
/** The notes, strengths, weaknesses and advice for a result. No model is asked. */
function analyse(figures) {
    if ((0,report_benchmark/* hasTooFewRuns */.jn)(figures)) {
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
        return names.length > 0 ? [{ kind, message: `${count} ${meaning}: ${(0,common_text/* listOf */.c3)(names, analysis_MAX_NAMED)}.` }] : [];
    });
}
function varianceNotes(cases) {
    const names = cases
        .filter(({ candidate }) => (0,moments/* variance */.GV)(candidate.scores) > HIGH_DEVIATION ** 2)
        .map(({ name }) => (0,common_text/* code */.aY)(name, MAX_QUOTE_LENGTH));
    if (names.length === 0)
        return [];
    const message = `Scores vary widely from run to run in ${(0,common_text/* listOf */.c3)(names, analysis_MAX_NAMED)}. Look for a vague prompt, check or instruction.`;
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
        const names = perfect.map(({ name }) => (0,common_text/* code */.aY)(name, MAX_QUOTE_LENGTH));
        strengths.push(`Every run passed every check in ${(0,common_text/* listOf */.c3)(names, analysis_MAX_NAMED)}.`);
    }
    if (ratio !== null && ratio <= 1 / CLEAR_COST_RATIO) {
        strengths.push(`A run costs ${(0,common_figures.percent)(1 - ratio)} less than ${baselinePhrase(figures)}, ${basisOf(figures)}.`);
    }
    return strengths;
}
function weaknessesOf(figures, checks, ratio) {
    const fallen = largestMoves(checks, -1);
    const weaknesses = fallen.map((check) => `${nameOf(check)} fell ${moveOf(check)}.`);
    const failing = checks.filter((check) => check.candidate < 0.5 && !fallen.includes(check));
    if (failing.length > 0)
        weaknesses.push(`Most runs fail ${(0,common_text/* listOf */.c3)(failing.map(nameOf), analysis_MAX_NAMED)}.`);
    if (ratio !== null && ratio >= CLEAR_COST_RATIO) {
        weaknesses.push(`A run costs ${ratio.toFixed(1)} times as much as ${baselinePhrase(figures)}, ${basisOf(figures)}.`);
    }
    return weaknesses;
}
function recommendationFor({ verdict, baseline, cases }, overhead) {
    const isChange = baseline.arm === 'old_skill';
    if (verdict === 'regressed') {
        const worst = (0,common_text/* code */.aY)(cases.reduce((a, b) => (b.delta < a.delta ? b : a)).name, MAX_QUOTE_LENGTH);
        const advice = isChange ? 'Fix or revert the change' : 'The agent does better without this skill, so rework it';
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
        .slice(0, analysis_MAX_NAMED);
}
function nameOf({ text, caseName }) {
    return `${(0,common_text/* code */.aY)(text, MAX_QUOTE_LENGTH)} in ${(0,common_text/* code */.aY)(caseName, MAX_QUOTE_LENGTH)}`;
}
function moveOf({ candidate, baseline }) {
    return `from ${(0,common_figures.percent)(baseline)} to ${(0,common_figures.percent)(candidate)}`;
}
function basisOf({ candidate, baseline }) {
    return (0,report_benchmark/* costBasis */.ur)(candidate, baseline);
}
function baselinePhrase({ baseline }) {
    return baseline.arm === 'old_skill' ? 'with the old version' : 'without the skill';
}

// EXTERNAL MODULE: ./build/harness/stats/decide.js
var decide = __webpack_require__(34119);
// EXTERNAL MODULE: ./build/harness/stats/estimate.js
var estimate = __webpack_require__(27457);
// EXTERNAL MODULE: ./build/harness/stats/exact-test.js
var exact_test = __webpack_require__(77981);
;// CONCATENATED MODULE: ./build/harness/stats/summarise.js












/** Each end of a 90% interval is a one-sided test at this level. */
const INTERVAL_TAIL = 0.05;
/** A skill's verdict is the first of these that any model gave, so that good news never hides bad or uncertain news. */
const PRECEDENCE = [
    'regressed',
    'incomplete',
    'inconclusive',
    'improved',
    'no-large-change',
    'dependency-gated',
    'skipped',
];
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
        card: overNoSkill.length === paired.length && !(0,report_benchmark/* hasTooFewRuns */.jn)(decision) ? cardOf(overNoSkill, verdict, design) : null,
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
/** Unread outputs that no check needs are only reported if the candidate has more of them than the other arm. */
function unseenWork(paired) {
    const [own, other] = [paired.flatMap(({ candidate }) => candidate), paired.flatMap(({ baseline }) => baseline)];
    const cut = [...own, ...other].filter(({ workAbridged }) => workAbridged).length;
    const unread = own.flatMap((run) => run.unread ?? []);
    const isWorse = unread.length > other.filter((run) => run.unread !== undefined).length;
    return [
        ...(cut > 0 ? [`In ${(0,common_text/* plural */.LS)(cut, 'run')}, the work was too long for the judge to see all of it.`] : []),
        ...(isWorse ? [`In ${(0,common_text/* plural */.LS)(unread.length, 'run')}, not all outputs were read. ${unread.at(-1) ?? ''}`] : []),
    ];
}
/** Without this, the pass rates would point the reader to checks that these runs never reached. */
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
/** A few identical runs make Welch's interval too narrow, so it is widened to 0 unless the exact test excludes 0. */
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
    if ((0,report_benchmark/* hasTooFewRuns */.jn)(conclusion)) {
        return `There are too few runs to tell: ${(0,common_text/* plural */.LS)(coverage.graded, 'run')} of each arm cannot prove any change.`;
    }
    if (verdict === 'inconclusive') {
        const [delta, more] = [(0,estimate/* meanDelta */.s2)(samples), roundsToSettle(samples, rounds)];
        const problem = (0,decide/* isLargeRise */.fP)(delta)
            ? `There are too few runs to tell a rise of ${size(delta)} from chance.`
            : `No change is proven, and there are too few runs to rule out a drop of ${size(decide/* LARGE_DROP */.wZ)}.`;
        if (rounds + more > stats_runs/* MAX_ROUNDS */.JH)
            return `${problem} It would take more cases to settle it.`;
        return `${problem} About ${(0,common_text/* plural */.LS)(more, 'more round')} (${(0,common_text/* plural */.LS)(2 * more * samples.length, 'run')}) would settle it.`;
    }
    const move = verdict === 'improved' ? 'rose' : 'fell';
    return `The pass rate ${move} by ${size((0,estimate/* meanDelta */.s2)(samples))} (${(0,common_figures.pValueText)(pValue)}).`;
}
/** The margin shrinks with the square root of the rounds. It must clear either a large drop or, for a real change, zero. */
function roundsToSettle(samples, rounds) {
    const delta = (0,estimate/* meanDelta */.s2)(samples);
    const distance = (0,decide/* isLargeRise */.fP)(delta) ? delta : Math.max(delta + decide/* LARGE_DROP */.wZ, Math.abs(delta));
    const needed = Math.max(rounds * ((0,estimate/* margin */.Lc)(samples) / distance) ** 2, report_benchmark/* MIN_PAIRS */.$7 / samples.length);
    return Math.max(1, Math.ceil(needed) - rounds);
}
function cardOf(overNoSkill, verdict, design) {
    const candidate = armOf(overNoSkill, 'candidate', design);
    const ratio = (0,arms/* costRatio */.VZ)(candidate, armOf(overNoSkill, 'baseline', { ...design, baseline: 'without_skill' }));
    if (ratio === null)
        return null;
    const samples = overNoSkill.map(stats_runs/* sampleOf */.uV);
    const usesMainVerdict = design.baseline === 'without_skill' || verdict === 'regressed';
    const benefit = { verdict: usesMainVerdict ? verdict : thirdArmVerdict(samples, design), gain: (0,estimate/* meanDelta */.s2)(samples) };
    return cardScore(candidate.passRate.mean, { ...benefit, costRatio: ratio });
}
/** The third arm gates nothing, so its one test takes no share of the pull request's error rate. */
function thirdArmVerdict(samples, { rounds }) {
    const limit = (0,error_budget/* limitAfter */.aF)(rounds, { rounds, comparisons: 1 }) ?? 0;
    if ((0,exact_test/* gainPValue */.b)(samples) <= limit)
        return 'improved';
    return (0,exact_test/* dropPValue */.R)(samples) <= limit ? 'regressed' : 'inconclusive';
}
/** A skill's benchmark, from each model's result. `setupNotes` are about the set-up, such as a model judging itself. */
function combine(models, setupNotes = []) {
    const [leading] = models.toSorted((a, b) => PRECEDENCE.indexOf(a.verdict) - PRECEDENCE.indexOf(b.verdict));
    if (!leading)
        return (0,report_benchmark/* notMeasured */.q7)('skipped', 'No model was given.');
    return {
        verdict: leading.verdict,
        reason: models.length > 1 ? `On ${(0,common_text/* code */.aY)(leading.model)}: ${leading.reason}` : leading.reason,
        models: [...models],
        notes: [...disagreement(models), ...setupNotes.map((message) => ({ kind: 'set-up', message }))],
    };
}
/** Verdicts can differ by luck alone, on either side of a limit. Models disagree when their intervals do not overlap. */
function disagreement(models) {
    const measured = models.filter(report_benchmark/* isMeasured */.V2);
    if (!measured.some((a) => measured.some((b) => a.delta.low > b.delta.high)))
        return [];
    const deltas = measured.map(({ model, delta }) => `${(0,common_figures.signedPoints)(delta.mean)} points on ${(0,common_text/* code */.aY)(model)}`);
    return [{ kind: 'models-disagree', message: `The models disagree: ${(0,common_text/* listOf */.c3)(deltas)}.` }];
}

// EXTERNAL MODULE: ./build/harness/run-case.js + 6 modules
var run_case = __webpack_require__(72830);
// EXTERNAL MODULE: ./build/harness/stats/all-failed.js
var all_failed = __webpack_require__(51936);
;// CONCATENATED MODULE: ./build/features/benchmark/comparison.js








/**
 * Runs rounds until there is a verdict. It always starts from the first round and takes each slot from the cache if it
 * is there, so a resumed benchmark is tested exactly as one that was never interrupted.
 */
async function compare(comparison, runner) {
    const { plan, model, design, arms } = comparison;
    const jobsFor = jobMaker(comparison, runner);
    const runs = [];
    const withErrors = new Map();
    const stops = [];
    const keys = [];
    const pastLimit = [];
    const accept = async ({ slot, listed, key }, records, cached) => {
        keys.push(key);
        if (records.some((record) => record.status === 'graded' && record.failure))
            pastLimit.push(key);
        if (records.some(isError))
            withErrors.set(key, records);
        else if (!cached && !records.some(hitEndpointLimit))
            await runner.cache.put(key, records);
        await comparison.onSlot(slot, listed, records, cached);
        runs.push(...records.map((record) => runOf(slot, record)));
    };
    const runUncached = async (job) => {
        const result = await runSlot(job, comparison, runner);
        if (Array.isArray(result))
            await accept(job, result, false);
        else
            stops.push(result);
    };
    for (let next = (0,decide/* decide */.LD)(runs, design); next.kind === 'run' && stops.length === 0; next = (0,decide/* decide */.LD)(runs, design)) {
        const uncached = [];
        for (const job of next.slots.flatMap(jobsFor)) {
            const stored = await runner.cache.get(job.key);
            const hasEveryArm = stored && arms.every(({ arm }) => stored.some((record) => record.arm === arm));
            if (hasEveryArm && !stored.some(run_case/* needsNewRun */.HJ))
                await accept(job, stored, true);
            else
                uncached.push(job);
        }
        const noJudge = await runner.tryJudge(uncached.map(({ listed }) => listed.case));
        if (noJudge)
            stops.push(noJudge);
        else
            await Promise.all(uncached.map(runUncached));
    }
    const result = summarise({ model, design, runs, stopped: stops[0]?.reason, notRun: plan.notRun });
    // A rewrite that hits the same limits as its original has just shown no gain, so the search can continue.
    const isRewrite = plan.mayFailAll === true && design.baseline === 'old_skill';
    const clears = (0,report_benchmark/* isMeasured */.V2)(result) && result.verdict !== 'regressed' && !isRewrite;
    const regular = runs.filter(({ recheck }) => !recheck);
    const hidden = clears ? (0,all_failed/* whyHiddenByLimits */.S)((0,stats_runs/* pairUp */.OM)(regular, (0,stats_runs/* decidingCases */.Rh)(design), design)) : null;
    if (hidden !== null) {
        // A reply may have been cut off by the endpoint's own limit.
        for (const key of [...pastLimit, ...withErrors.keys()])
            await runner.cache.forget(key);
        return { model, verdict: 'incomplete', reason: hidden };
    }
    const allFailed = (0,report_benchmark/* isMeasured */.V2)(result) ? allFailedReason(runs, design) : null;
    if (allFailed !== null) {
        // The fix, such as installing a module for the checker, may not change any cache key.
        for (const key of keys)
            await runner.cache.forget(key);
        return plan.mayFailAll ? result : { model, verdict: 'incomplete', reason: allFailed };
    }
    // A verdict must not change on a second call, so its errors are cached too. Without a verdict, they are retried.
    for (const [key, records] of withErrors)
        await ((0,report_benchmark/* isMeasured */.V2)(result) ? runner.cache.put(key, records) : runner.cache.forget(key));
    return result;
}
function allFailedReason(runs, design) {
    const ofCase = ({ id }) => runs.filter(({ caseId }) => caseId === id);
    const deciding = (0,stats_runs/* decidingCases */.Rh)(design).flatMap(ofCase);
    return (0,all_failed/* whyAllFailed */.x)(deciding.flatMap((run) => (run.status === 'graded' ? run.checks : [])));
}
/** Each case has keys of its own, so that adding a case to a suite only runs that case. */
function jobMaker({ plan, model }, runner) {
    const arms = plan.arms.map(({ arm, skill }) => [arm, skill?.name, skill?.digest]);
    const cases = plan.cases.map((listed, index) => {
        const { digest, checks, checkerFiles } = listed.case;
        // The suite's file is among the checker's neighbours, and any edit of it would change every key.
        const helpers = checkerFiles.filter(({ path }) => !(0,find/* hasSuiteName */.Yy)(path));
        // A case that is written twice must be run twice, or one run would count as two.
        const repeat = plan.cases.slice(0, index).filter((other) => other.case.digest === digest).length;
        const texts = checks.map(({ text }) => text);
        return { listed, caseKey: (0,common_digest/* digestOf */.o)([runner.conditions, model, arms, digest, texts, helpers, repeat]) };
    });
    return (slot) => cases
        .filter(({ listed }) => listed.id === slot.caseId)
        .map(({ listed, caseKey }) => ({ slot, listed, key: (0,common_digest/* digestOf */.o)([caseKey, slot.round, slot.recheck]) }));
}
async function runSlot({ slot, listed }, comparison, runner) {
    const halted = () => {
        const halt = runner.runtime.halted();
        return halt && { status: 'stopped', reason: halt.reason };
    };
    // The arms are next to each other in the queue, and take turns to be first.
    const arms = slot.round % 2 === 1 ? comparison.arms : comparison.arms.toReversed();
    const agent = runner.agentFor(comparison.model);
    const results = await Promise.all(arms.map((arm) => runner.runtime.pace(async () => halted() ?? (0,run_case/* runCase */.ef)(listed.case, arm, agent, runner.graders))));
    const records = results.filter((result) => result.status !== 'stopped');
    const stop = results.find((result) => result.status === 'stopped');
    // An error during an outage counts as the outage. A command that Ctrl-C ended is not a failed check.
    const mayBeHalted = records.some(isError) || runner.graders.signal?.aborted;
    return stop ?? (mayBeHalted ? halted() : null) ?? (0,run_case/* sharedFailuresAsErrors */.EF)(records);
}
function isError({ status }) {
    return status === 'error';
}
/** The endpoint's speed and context size are not in the cache key, so a cached run would outlast a fix of them. */
function hitEndpointLimit(record) {
    const cause = record.status === 'graded' ? record.failure?.cause : undefined;
    return cause === 'out-of-time' || cause === 'overflow';
}
function runOf(slot, record) {
    if (record.status === 'error')
        return { ...slot, ...record };
    const { arm, status, checks, seconds, tokens, skillLoaded, abridged, workAbridged } = record;
    const details = { abridged, workAbridged, pastLimit: record.failure?.reason, unread: record.unread?.[0] };
    return { ...slot, arm, status, checks, seconds, tokens, skillLoaded, ...details };
}

;// CONCATENATED MODULE: ./build/features/benchmark/workspace.js
// Writes a benchmark in the layout that skill-creator's aggregator and viewer read. The names in snake case are theirs.








/** GitHub refuses a whole artifact if one path in it has such a character. */
const UNPORTABLE = /["*:<>?\\|\r\n]/g;
class Iteration {
    folder;
    plan;
    entries = [];
    caseFolders;
    hasNumericIds;
    constructor(folder, plan) {
        this.folder = folder;
        this.plan = plan;
        const unique = (0,case_list/* uniqueNames */.u)();
        this.caseFolders = new Map(plan.cases.map((one) => [one.id, unique(`eval-${(0,files/* folderName */.ub)(one.case.name ?? one.id)}`)]));
        // skill-creator sorts by id, which fails on a mix of numbers and strings.
        this.hasNumericIds = plan.cases.every(({ id }) => /^(0|[1-9]\d{0,8})$/.test(id));
    }
    /** Takes the next free `iteration-N`, so that earlier results and their feedback are never overwritten. */
    static async start(workspace, plan) {
        try {
            await (0,output/* makeFolder */.fc)(workspace);
            const taken = (await (0,promises_.readdir)(workspace)).map((name) => Number(/^iteration-(\d{1,9})$/.exec(name)?.[1] ?? 0));
            // Another command may take a number at the same moment.
            for (let number = Math.max(0, ...taken) + 1;; number++) {
                const folder = external_node_path_.join(workspace, `iteration-${number}`);
                if (await (0,output/* makeFolder */.fc)(folder))
                    return new Iteration(folder, plan);
            }
        }
        catch (error) {
            throw new errors/* UsageError */.eb(`The results cannot be written to ${(0,common_text/* code */.aY)(workspace)}: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    async addRuns(listed, round, records) {
        const caseFolder = external_node_path_.join(this.folder, this.caseFolders.get(listed.id) ?? '');
        const names = { eval_id: this.hasNumericIds ? Number(listed.id) : listed.id, eval_name: listed.name };
        const { prompt, checks } = listed.case;
        const position = this.plan.cases.findIndex(({ id }) => id === listed.id) + 1;
        const assertions = checks.map(({ text }) => text);
        const metadata = json('eval_metadata.json', { ...names, prompt, assertions, position });
        await writeFiles(caseFolder, [metadata]);
        // An error drops the pair. A grade left in the other arm would be counted by any aggregator of this folder.
        const compared = this.plan.arms.slice(0, 2).map(({ arm }) => arm);
        const hasError = records.some((record) => record.status === 'error' && compared.includes(record.arm));
        for (const record of records) {
            const runFolder = external_node_path_.join(caseFolder, record.arm, `run-${round}`);
            await writeFiles(external_node_path_.dirname(runFolder), [metadata]);
            if (record.status === 'error') {
                await writeFiles(runFolder, [workspace_text('error.txt', `${record.reason}\n`)]);
                continue;
            }
            const entry = runEntry(names, round, record);
            await writeFiles(runFolder, [...workFiles(record), ...(hasError ? [DROPPED] : gradeFiles(record, entry))]);
            if (!hasError)
                this.entries.push(entry);
        }
    }
    async finish(result, judge) {
        const order = this.plan.cases.map(({ id }) => id);
        const arms = this.plan.arms.map(({ arm }) => arm);
        const runs = this.entries.toSorted((a, b) => order.indexOf(String(a.eval_id)) - order.indexOf(String(b.eval_id)) ||
            arms.indexOf(a.configuration) - arms.indexOf(b.configuration) ||
            a.run_number - b.run_number);
        await writeFiles(this.folder, [json('benchmark.json', benchmarkJson(this.plan, result, judge, runs))]);
        // A reviewer may have started on the first runs already.
        const feedback = JSON.stringify({ reviews: [], status: 'in_progress' }, null, 2);
        await (0,output/* writeOutput */.zh)(external_node_path_.join(this.folder, 'feedback.json'), `${feedback}\n`, 'create');
    }
}
async function writeFiles(folder, files) {
    for (const file of files) {
        const target = external_node_path_.join(folder, file.path);
        // The names of outputs can come from a cache.
        if (!target.startsWith(external_node_path_.join(folder, external_node_path_.sep)))
            throw new Error(`${(0,common_text/* code */.aY)(file.path)} leaves its folder.`);
        await (0,output/* writeOutput */.zh)(target, file.content);
    }
}
const DROPPED = workspace_text('error.txt', 'The other arm had an error in this round, so this run does not count.\n');
/** The reply goes among the outputs, since viewers show those alone and many cases write no file. */
function workFiles({ reply, outputs, transcript }) {
    const unique = (0,case_list/* uniqueNames */.u)();
    for (const output of outputs)
        unique(output.path.replace(/\/.*/s, '').replace(/\.md$/i, ''));
    const portable = outputs.map((output) => {
        const plain = output.path.replace(UNPORTABLE, '_');
        // In a folder of its own, the new name can clash with no other.
        return plain === output.path ? output : { ...output, path: `${unique('renamed')}/${plain}` };
    });
    return [
        ...(0,files/* asPlaced */.If)(portable),
        workspace_text(`${files/* OUTPUTS_FOLDER */.MU}/${unique('reply')}.md`, reply),
        workspace_text('transcript.md', transcript.map(showEntry).join('\n')),
    ];
}
function gradeFiles({ seconds, tokens }, { expectations, result }) {
    const { passed, failed, total, pass_rate } = result;
    return [
        json('grading.json', { expectations, summary: { passed, failed, total, pass_rate } }),
        json('timing.json', {
            total_tokens: tokens,
            duration_ms: Math.round(seconds * 1000),
            total_duration_seconds: result.time_seconds,
        }),
    ];
}
/** Indenting makes a model's text a code block that nothing in the text can close. */
function showEntry(entry) {
    const quoted = (content) => content.replace(/^/gm, '    ');
    if (entry.kind !== 'tool')
        return `## ${entry.kind === 'user' ? 'User' : 'Agent'}\n\n${quoted(entry.text)}\n`;
    const heading = `## Tool ${(0,common_text/* code */.aY)(entry.name)}${entry.failed ? ' (failed)' : ''}`;
    return `${heading}\n\n${quoted(entry.arguments)}\n\nResult:\n\n${quoted(entry.result)}\n`;
}
function workspace_text(file, content) {
    return { path: file, content, executable: false };
}
function json(file, value) {
    return workspace_text(file, `${JSON.stringify(value, null, 2)}\n`);
}
function runEntry(names, round, record) {
    const { arm, checks, seconds, tokens, transcript, notes } = record;
    const passed = checks.filter((check) => check.passed).length;
    const toolUses = transcript.filter((entry) => entry.kind === 'tool');
    const result = {
        pass_rate: rounded(passed / checks.length),
        passed,
        failed: checks.length - passed,
        total: checks.length,
        time_seconds: rounded(seconds),
        tokens,
        tool_calls: toolUses.length,
        errors: toolUses.filter(({ failed }) => failed).length,
    };
    return { ...names, configuration: arm, run_number: round, result, expectations: checks, notes };
}
/** A benchmark with no verdict lists its runs, and has no summary: a part of the runs would mislead. */
function benchmarkJson(plan, result, judge, runs) {
    const measured = (0,report_benchmark/* isMeasured */.V2)(result) ? result : null;
    return {
        metadata: {
            skill_name: plan.arms[0].skill.name,
            skill_path: plan.path,
            skill_kind: plan.kind,
            executor_model: result.model,
            analyzer_model: judge,
            timestamp: new Date().toISOString().replace(/\.\d+Z$/, 'Z'),
            evals_run: [...new Set(runs.map((run) => run.eval_id))],
            runs_per_configuration: measured?.rounds ?? Math.max(0, ...runs.map((run) => run.run_number)),
        },
        runs,
        run_summary: measured ? runSummary(measured) : {},
        notes: [result.reason, ...(measured?.notes ?? []).map(({ message }) => message), ...plan.notes],
        skilldelta: result,
    };
}
function runSummary({ candidate, baseline, noSkill, delta }) {
    const show = (spread) => spread ? Object.fromEntries(Object.entries(spread).map(([name, value]) => [name, rounded(value)])) : undefined;
    const difference = (measure, digits) => {
        const [own, other] = [candidate[measure], baseline[measure]];
        return own && other ? signed(own.mean - other.mean, digits) : undefined;
    };
    const arms = [candidate, baseline, ...(noSkill ? [noSkill] : [])].map(({ arm, passRate, seconds, tokens }) => [
        arm,
        { pass_rate: show(passRate), time_seconds: show(seconds), tokens: show(tokens) },
    ]);
    return {
        ...Object.fromEntries(arms),
        delta: {
            pass_rate: signed(delta.mean, 2),
            time_seconds: difference('seconds', 1),
            tokens: difference('tokens', 0),
        },
    };
}
function rounded(value) {
    return Number(value.toFixed(4));
}
function signed(value, digits) {
    const shown = Number(value.toFixed(digits));
    return `${shown < 0 ? '-' : '+'}${Math.abs(shown).toFixed(digits)}`;
}

;// CONCATENATED MODULE: ./build/features/benchmark/run.js
















const KIND_NOTES = {
    'capability uplift': 'This skill brings tools (capability uplift), so it should pass checks that fail without it.',
    'encoded preference': 'This skill is instructions alone (encoded preference), so only checks of its own conventions can show a gain.',
};
/** Runs every plan on every model, all at once and within one budget. `peers` run in other jobs, and share the error rate. */
async function runBenchmarks(plans, runner, reporting, peers = []) {
    const distinct = (0,collections/* uniqueBy */.pD)(plans, keyOf);
    const benchmarkCount = new Set([...distinct, ...peers].map(keyOf)).size;
    const designOf = ({ cases, arms: [candidate, baseline], tries = 1 }) => ({
        cases,
        candidate: candidate.arm,
        baseline: baseline.arm,
        rounds: runner.settings.rounds,
        comparisons: benchmarkCount * runner.models.length * tries,
    });
    const all = distinct.flatMap((plan) => runner.models.map((model) => ({ plan, model, design: designOf(plan) })));
    const estimate = estimateCost(all, runner.graders.judge.name, runner.settings);
    reporting.onProgress({ kind: 'estimate', estimate, warnings: distinct.flatMap((plan) => plan.warnings) });
    const workspaces = await workspacesFor(distinct, runner.models, reporting.out);
    const results = await Promise.all(distinct.map((plan, index) => runPlan(plan, designOf(plan), runner, reporting, workspaces[index] ?? [])));
    const byKey = new Map(distinct.map((plan, index) => [keyOf(plan), results[index]]));
    const benchmarkOf = (plan) => ({
        ...combine(byKey.get(keyOf(plan)) ?? [], setupNotes(plan, runner)),
        ...(plan.gaps.length > 0 && { gaps: [...plan.gaps] }),
    });
    return new Map(plans.map((plan) => [plan, benchmarkOf(plan)]));
}
/** Repositories keep copies of a skill. One benchmark serves them all, and takes one share of the error rate. */
function keyOf({ arms, cases }) {
    return (0,common_digest/* digestOf */.o)([arms.map(({ skill }) => skill?.digest), cases.map((listed) => [listed.case.digest, listed.change])]);
}
/** A folder for each plan and model. All are checked first, so that nothing is spent if one cannot be written. */
async function workspacesFor(plans, models, out) {
    if (out === null)
        return [];
    const [uniqueSkill, uniqueModel] = [(0,case_list/* uniqueNames */.u)(), (0,case_list/* uniqueNames */.u)()];
    const below = models.map((model) => (models.length > 1 ? uniqueModel((0,files/* folderName */.ub)(model)) : ''));
    const names = plans
        .map((plan) => uniqueSkill((0,files/* folderName */.ub)(plan.arms[0].skill.name)))
        .map((skill) => below.map((model) => external_node_path_.posix.join(external_node_path_.basename(out), skill, model)));
    await (0,ownership/* requireFolders */.By)(external_node_path_.dirname(out), names.flat());
    return names.map((ofPlan) => ofPlan.map((name) => external_node_path_.join(external_node_path_.dirname(out), name)));
}
async function runPlan(plan, design, runner, reporting, workspaces) {
    const skill = plan.arms[0].skill.name;
    const runModel = async (model, arms, workspace) => {
        const iteration = workspace === undefined ? null : await Iteration.start(workspace, plan);
        const onSlot = async ({ round }, listed, records, cached) => {
            await iteration?.addRuns(listed, round, records);
            const spent = runner.runtime.spent();
            reporting.onProgress({ kind: 'runs', skill, model, round, listed, records, cached, spent });
        };
        const result = await compare({ plan, model, design, arms, onSlot }, runner);
        await iteration?.finish(result, runner.graders.judge.name);
        const folder = iteration?.folder ?? null;
        reporting.onProgress({ kind: 'result', skill, result, folder, spent: runner.runtime.spent() });
        return result;
    };
    const arms = await Promise.all(plan.arms.map(install));
    try {
        return await Promise.all(runner.models.map((model, index) => runModel(model, arms, workspaces[index])));
    }
    finally {
        await Promise.all(arms.flatMap(({ skill }) => (skill ? [(0,workspace/* removeWorkspace */.qh)(skill.folder)] : [])));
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
function setupNotes(plan, { models, settings, graders: { judge } }) {
    const notes = [...plan.notes];
    if (settings.agentCli)
        notes.unshift(`The cases ran in ${(0,common_text/* code */.aY)((0,agent_settings/* agentName */.Lp)(settings))}.`);
    const usesJudge = plan.cases.some((listed) => listed.case.checks.some(({ test }) => (0,suite/* isJudged */.sL)(test)));
    if (usesJudge && models.includes(judge.name)) {
        notes.push(`${(0,common_text/* code */.aY)(judge.name)} judged its own work, which models tend to favour. Name another judge model.`);
    }
    if (plan.arms.some(({ skill }) => skill === null))
        notes.push(KIND_NOTES[plan.kind]);
    return notes;
}

// EXTERNAL MODULE: ./build/features/benchmark/settings.js
var settings = __webpack_require__(74009);
;// CONCATENATED MODULE: ./build/features/benchmark/evaluation.js

























const UNREADABLE = 'It cannot be read.';
const evaluation = {
    run: benchmarkReview,
    skip: (review, why, options) => benchmarkReview(review, { ...options, notRun: skipResult(review.config.benchmark, why) }),
    workload: workloadOf,
};
/** A gate that requires a benchmark must not pass a change only because it came without a key. */
function skipResult({ required }, { reason, isIntended }) {
    if (isIntended)
        return (0,report_benchmark/* notMeasured */.q7)('skipped', reason);
    return required ? (0,report_benchmark/* notMeasured */.q7)('incomplete', reason) : (0,report_benchmark/* skippedWithGap */.f9)(reason);
}
/** Benchmarks the skills of a review, and decides its gate again. All suites are read before anything is spent. */
async function benchmarkReview(review, request) {
    const settings = review.config.benchmark;
    const notices = [...review.report.notices];
    let probing;
    const planning = {
        settings,
        notRun: 'notRun' in request ? request.notRun : undefined,
        probeSandbox: () => (probing ??= (0,sandbox_probe/* probeSandbox */.U)(settings.sandbox)),
        onMalformed(error) {
            if (request.onMalformed === 'throw')
                throw error;
            notices.push(...error.message.split('\n').map((message) => ({ kind: 'info', message })));
        },
    };
    const planned = new Map();
    for (const skill of review.report.skills.filter(isDue))
        planned.set(skill, await planSkill(skill, review, planning));
    const probe = await probing;
    const sandboxNotes = probe ? (0,case_runner/* missingSandboxNotes */.R)(probe, settings) : [];
    notices.push(...sandboxNotes.map((message) => ({ kind: 'info', message })));
    const plans = [...planned.values()].filter(isPlan);
    let results = new Map();
    if (probe && plans.length > 0 && 'runtime' in request) {
        const peers = await planPeers(review, planning);
        const runner = await (0,case_runner/* openCaseRunner */.$)(await request.runtime(), settings, probe);
        results = await run(plans, peers, runner, request.out);
    }
    const skills = [];
    for (const skill of review.report.skills) {
        const plan = planned.get(skill);
        const result = plan && isPlan(plan) ? results.get(plan) : plan;
        const waived = result !== undefined && (0,report_benchmark/* needsWaiver */.aR)(result) && (await isApproved(skill, review));
        const benchmarked = result && { ...skill, benchmark: { ...result, waived, required: settings.required } };
        skills.push(benchmarked ?? skill);
        notices.push(...(benchmarked ? noticesOn(benchmarked) : []));
    }
    const gate = (0,review_gate/* decideGate */.q)(skills, notices, review.config.gate);
    return { ...review.report, skills, notices, gate };
}
function isDue(skill) {
    return skill.change !== 'removed';
}
async function planSkill(skill, review, planning) {
    if (skill.copyOf !== null)
        return (0,report_benchmark/* notMeasured */.q7)('skipped', `It is a copy of ${(0,common_text/* code */.aY)(skill.copyOf)}.`);
    const { head, base } = await (0,review_review/* loadVersions */.Q)(skill, review);
    if (!head)
        return skill.unscored === report/* ONLY_LISTED */.Bm ? (0,report_benchmark/* notMeasured */.q7)('skipped', UNREADABLE) : (0,report_benchmark/* skippedWithGap */.f9)(UNREADABLE);
    const plan = await planBenchmark({ head, base, findings: skill.findings }, planning);
    if (!isPlan(plan))
        return plan;
    const renamed = base ? oldNames(base, head, (0,moves/* findMovedFiles */.Og)(base, head)) : [];
    const { cases, notes, gaps } = followRenames(plan.cases, renamed);
    if (cases.length === 0)
        return (0,report_benchmark/* skippedWithGap */.f9)(['No case is left to run.', ...notes].join(' '));
    const earlier = await (0,knowledge/* knowledgeNotes */.gt)(review.head, review.config.improve.knowledge, skill.path);
    return { ...plan, cases, gaps: [...plan.gaps, ...gaps], notes: [...plan.notes, ...notes, ...earlier] };
}
/** The plans that other shards run. Each shard reports its own malformed suites. */
async function planPeers(review, planning) {
    const planned = [];
    for (const skill of ((await review.peers?.()) ?? []).filter(isDue)) {
        planned.push(await planSkill(skill, review, { ...planning, onMalformed: () => undefined }));
    }
    return planned.filter(isPlan);
}
async function run(plans, peers, runner, out) {
    const finished = [];
    const showProgress = progressListener(runner.runtime.progress);
    const reporting = {
        out: out === null ? null : external_node_path_.join(out, settings/* WORKSPACES_FOLDER */._8),
        onProgress(progress) {
            if (progress.kind === 'result')
                finished.push(progress);
            showProgress(progress);
        },
    };
    const results = await runBenchmarks(plans, runner, reporting, peers);
    for (const { skill, result, folder } of finished) {
        if (folder === null)
            continue;
        const alone = { verdict: result.verdict, reason: result.reason, models: [result], notes: [] };
        await (0,output/* writeOutput */.zh)(external_node_path_.join(folder, 'benchmark.md'), (0,benchmark/* renderBenchmark */.kB)(skill, alone));
        await writeViewer(folder);
    }
    return results;
}
function noticesOn({ name, change, benchmark }) {
    if (benchmark?.verdict === 'incomplete') {
        return [{ kind: 'info', message: `The benchmark of ${(0,common_text/* code */.aY)(name)} has no result. ${benchmark.reason}` }];
    }
    if (!benchmark || !(0,report_benchmark/* needsWaiver */.aR)(benchmark) || change === null)
        return [];
    const what = `${benchmark.baseCouldRun ? 'loss of the benchmark' : 'regression'} of ${(0,common_text/* code */.aY)(name)}`;
    const message = benchmark.waived
        ? `The ${what} is waived.`
        : `If the ${what} is intended, a maintainer can set the label ${(0,common_text/* code */.aY)(phrases/* WAIVER_LABEL */.aG)}.`;
    return [{ kind: 'waiver', message }];
}
/** A label covers the skill as it was when the label was set, and no later push. */
async function isApproved(skill, { approved, pushed, head }) {
    if (approved === null || approved === 'all')
        return approved === 'all';
    const then = await (0,read_files/* readSkillFiles */.l)(approved, (0,report/* toTreePath */.Xe)(skill.path));
    return then.entry !== null && then.contentHash === (await (0,read_files/* readSkillFiles */.l)(pushed ?? head, then.path)).contentHash;
}
/** The cases that a skill's benchmark will run, or null for none. Copies of a skill get the same key. */
async function workloadOf({ path, basePath, change, exists }, scope) {
    const isCopy = change === 'added' && basePath !== null;
    if (!exists || isCopy)
        return null;
    const { head, base, config } = scope;
    const old = base && basePath !== null ? { tree: base, path: basePath } : null;
    // A suite that cannot be read is reported by the shard that gets the skill.
    const suiteOf = (tree, skillPath) => (0,load/* loadSuite */.b)(tree, skillPath, config.benchmark.suites).catch((0,git/* fallbackUnlessGitError */.ln)(null));
    const [suite, oldSuite] = [await suiteOf(head, path), old && (await suiteOf(old.tree, old.path))];
    const cases = Math.max(suite?.cases.length ?? 0, oldSuite?.cases.length ?? 0);
    if (cases === 0)
        return null;
    const [now, then] = [
        await snapshotOf(head, path, suite, config),
        old && (await snapshotOf(old.tree, old.path, oldSuite, config)),
    ];
    return now && now.digest !== then?.digest ? { cases, key: now.digest } : null;
}
async function snapshotOf(tree, path, suite, config) {
    const skill = await (0,skill_load/* loadSkill */.k)(tree, path).catch((0,git/* fallbackUnlessGitError */.ln)(null));
    if (!skill || !(0,skill_skill/* isParsed */.Ep)(skill))
        return null;
    const answerKey = { suites: suite ? [suite.file] : [], checkers: suite?.answerKey ?? new Set() };
    return (0,snapshot/* takeSnapshot */.W)(skill, answerKey, config.benchmark);
}

// EXTERNAL MODULE: ./build/history/benchmarks.js
var benchmarks = __webpack_require__(4203);
// EXTERNAL MODULE: ./build/history/entry.js
var entry = __webpack_require__(23075);
// EXTERNAL MODULE: ./build/history/timeline.js
var timeline = __webpack_require__(91920);
// EXTERNAL MODULE: ./build/harness/settings.js + 1 modules
var harness_settings = __webpack_require__(14102);
;// CONCATENATED MODULE: ./build/features/benchmark/refresh.js











/**
 * Benchmarks each skill that has no current result against no skill, until the budget ends. Skills run one after
 * another. In parallel, a small budget would leave each half done, and they would share one error rate.
 */
async function refreshBenchmarks(review, past, request) {
    const { runtime, out } = request;
    const { say } = runtime.progress;
    const settings = review.config.benchmark;
    const candidates = review.report.skills.filter((skill) => skill.contentHash !== null && (0,find/* findSuite */.gQ)(review.head, (0,report/* toTreePath */.Xe)(skill.path), settings.suites) !== null);
    const refreshDays = review.config.history['refresh-days'];
    const due = dueBenchmarks(past, candidates, conditionsIn(settings), { refreshDays, now: new Date() });
    say(`${(0,common_text/* plural */.LS)(due.length, 'benchmark is', 'benchmarks are')} due.`);
    const attempt = async ({ skill, conditions }) => {
        const { model, setup } = conditions;
        const config = { ...review.config, benchmark: { ...settings, models: [model], 'judge-model': setup.judge } };
        const report = await evaluation.run({ ...review, config, base: null, report: { ...review.report, skills: [skill], notices: [] } }, { model, runtime: () => Promise.resolve(runtime), onMalformed: 'report', out });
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
        const halt = runtime.halted();
        if (halt)
            return { measured, failures, waiting: { count: due.length - index, reason: halt.reason } };
        const requestsBefore = runtime.spent().requests;
        const data = await attempt(one);
        if (!data)
            continue;
        if (data.measured)
            measured++;
        if (data.verdict === 'incomplete')
            failures.push(`The benchmark of ${(0,common_text/* code */.aY)(one.skill.path)} has no result. ${data.reason}`);
        const isUnchanged = !data.measured && one.last?.contentHash === data.contentHash && one.last.reason === data.reason;
        if (isUnchanged && runtime.spent().requests === requestsBefore && !runtime.halted())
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
        setup: { agent, judge: (0,harness_settings/* judgeModelOf */.i)(settings) ?? model },
    }));
}
/**
 * The skills that have no current benchmark, least recently tried first. An attempt counts even if it gave no result.
 * Otherwise a skill that costs more than the whole budget would always be first, and no other skill would run.
 */
function dueBenchmarks(past, skills, allConditions, { refreshDays, now }) {
    const timelineOf = (0,timeline/* timelinesIn */.K0)(past);
    const byContent = (0,collections/* groupBy */.$z)(past.benchmarks, ({ data }) => data.contentHash);
    const cutoff = now.getTime() - refreshDays * common_figures.DAY_MS;
    // Mirrors of a skill share one result.
    const due = (0,collections/* uniqueBy */.pD)(skills, ({ contentHash }) => contentHash).flatMap((skill) => allConditions.flatMap((conditions) => {
        const isComparable = ({ data }) => (0,benchmarks/* conditionsOf */.yb)(data) === (0,benchmarks/* conditionsOf */.yb)(conditions);
        const results = (byContent.get(skill.contentHash) ?? []).filter(isComparable);
        if (results.some(({ data, recordedAt }) => data.measured && Date.parse(recordedAt) > cutoff))
            return [];
        const last = timelineOf(skill.path).benchmarks.findLast(isComparable);
        return [{ skill, conditions, last: last?.data ?? null, triedAt: last?.recordedAt ?? '' }];
    }));
    return due.sort((a, b) => (0,common_text/* compareText */.n6)(a.triedAt, b.triedAt));
}

;// CONCATENATED MODULE: ./build/features/benchmark/index.js
// Runs a skill's suite with and without it, or against its base version, and tests the difference.








/***/ }),

/***/ 5019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ readKnowledge),
/* harmony export */   gt: () => (/* binding */ knowledgeNotes),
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
// The knowledge file stores the outcomes of `improve`. It has one line of JSON for each, so that branches merge easily.










const MAX_LISTED = 3;
const MAX_STRATEGY_LENGTH = 40;
/** Later releases may add keys. A change of meaning needs a new version, and version 1 must stay readable. */
const storedOutcomeSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    date: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    skill: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** A hash of the original body, to recognize a later attempt on the same text. */
    body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    problems: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    strategy: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    outcome: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_report_improvement_js__WEBPACK_IMPORTED_MODULE_7__/* .OUTCOMES */ .im),
    /** The change of the held-out pass rate, from -1 to 1. Null if those cases were not run. */
    delta: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
    tokenRatio: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable(),
});
/** Throws a `UsageError` for a file that cannot be read at all. A malformed line is skipped, with a warning. */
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
    const skipped = (lines, why) => lines.length === 0 ? [] : [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(file)} has ${why}, which was skipped: line ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(lines, MAX_LISTED)}.`];
    return {
        outcomes,
        warnings: [
            ...skipped(damaged, 'text that is not an outcome on one line'),
            ...skipped(later, 'text from a later release of skilldelta'),
        ],
    };
}
function isOfLaterVersion(value) {
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().gt(1) }).safeParse(value).success;
}
function outcomeLines(outcomes) {
    return outcomes.map((outcome) => `${JSON.stringify(outcome)}\n`).join('');
}
/** Throws a `UsageError` if `file`, a path below `root`, holds something other than outcomes. */
async function requireKnowledgeFile(root, file) {
    // A damaged outcome counts too, since people merge and edit this file.
    const holdsOutcomes = (text) => text.trim() === '' || ['version', 'strategy', 'outcome'].every((key) => text.includes(`"${key}"`));
    const otherwise = `Set ${code('improve.knowledge')} to another path, add ${code('--no-record')}`;
    await requireAppendable(path.relative('.', root), file.replaceAll('\\', '/'), holdsOutcomes, otherwise);
}
/** Never changes the lines that are already there. */
async function appendOutcomes(file, outcomes) {
    if (outcomes.length === 0)
        return;
    const before = await readFile(file, 'utf8').catch(() => '');
    await writeOutput(file, (before === '' || before.endsWith('\n') ? '' : '\n') + outcomeLines(outcomes), 'append');
}
/** The notes that a benchmark shows about earlier attempts to improve a skill. `skillPath` is as a report gives it. */
async function knowledgeNotes(tree, file, skillPath) {
    try {
        const { outcomes } = await readKnowledge(tree, file);
        return notesOn(outcomes.filter(({ skill, outcome }) => skill === skillPath && outcome !== 'thrown-out'));
    }
    catch (error) {
        // The file is advice, so it must not stop a benchmark.
        if (error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb)
            return [error.message];
        throw error;
    }
}
function notesOn(outcomes) {
    const latest = [...new Map(outcomes.map((one) => [one.strategy, one])).values()];
    const clause = (verb, applies) => {
        const names = latest
            .filter(({ outcome }) => applies(outcome))
            .map(({ strategy }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(strategy, MAX_STRATEGY_LENGTH));
        return names.length === 0 ? [] : [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(names, MAX_LISTED)} ${verb}`];
    };
    const clauses = [
        ...clause('worked', _report_improvement_js__WEBPACK_IMPORTED_MODULE_7__/* .isSuccess */ .oJ),
        ...clause('showed no gain', (outcome) => outcome === 'no-gain'),
        ...clause('did worse', (outcome) => outcome === 'worse'),
    ];
    return clauses.length === 0 ? [] : [`In earlier attempts to improve this skill, ${clauses.join('; ')}.`];
}


/***/ }),

/***/ 69994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Hx: () => (/* binding */ Embedder),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   nG: () => (/* binding */ byName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38321);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61544);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88514);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(64959);
// Reads a workspace's files. It may come from an untrusted artifact, so nothing here follows a link.








const byName = new Intl.Collator('en', { numeric: true });
/** In the order that a reader expects: `run-2` before `run-10`. */
async function entriesOf(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true });
    return entries.sort((a, b) => byName.compare(a.name, b.name));
}
async function foldersIn(folder, pattern = /^/) {
    const entries = await entriesOf(folder);
    return entries.filter((entry) => entry.isDirectory() && pattern.test(entry.name)).map(({ name }) => name);
}
/** Null for anything but a plain file. */
async function sizeOf(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(file).catch(() => null);
    return stats?.isFile() ? stats.size : null;
}
async function readStart(file, length) {
    return length === 0 ? Buffer.alloc(0) : (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_3__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, { end: length - 1 }));
}
/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
async function readJson(file, schema) {
    const size = await sizeOf(file);
    if (size === null)
        return null;
    const unreadable = (why) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(file, Infinity)} cannot be read: ${why}.`);
    if (size > _common_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.viewerBytes)
        throw unreadable(`it is over the limit of ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.viewerBytes)}`);
    let value;
    try {
        value = JSON.parse((0,_common_decode_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file)));
    }
    catch (error) {
        throw unreadable((0,_common_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)));
    }
    const { data, error } = schema.safeParse(value);
    const issue = error?.issues[0];
    if (issue)
        throw unreadable(`at ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(issue.path.join('.') || 'the top')}, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_6__/* .code */ .aY)(issue.message)}`);
    return data ?? null;
}
/** A browser runs no script and fetches nothing for an SVG in an `img`. */
const IMAGE_TYPES = new Map([
    ['.png', 'image/png'],
    ['.jpg', 'image/jpeg'],
    ['.jpeg', 'image/jpeg'],
    ['.gif', 'image/gif'],
    ['.webp', 'image/webp'],
    ['.svg', 'image/svg+xml'],
]);
/** Reads one run's files into the page. Each run has its own byte limit, so a large run cannot crowd out the others. */
class Embedder {
    bytesLeft;
    constructor(bytesLeft) {
        this.bytesLeft = bytesLeft;
    }
    /** The reply comes first. */
    async outputs(folder) {
        const names = (await filesBelow(folder, '')).sort((a, b) => Number(b === 'reply.md') - Number(a === 'reply.md'));
        const shown = [];
        for (const name of names)
            shown.push(await this.file(folder, name));
        return shown.filter((file) => file !== null);
    }
    async file(folder, name) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, name);
        const size = await sizeOf(file);
        if (size === null)
            return null;
        const facts = { name, size: (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .formatBytes */ .z)(size) };
        const start = await readStart(file, Math.min(size, _common_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.viewerTextBytes, this.bytesLeft));
        if (size > 0 && start.length === 0)
            return { ...facts, kind: 'left-out' };
        const imageType = IMAGE_TYPES.get(node_path__WEBPACK_IMPORTED_MODULE_2__.extname(name).toLowerCase());
        const text = imageType === undefined ? (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(start) : null;
        if (text !== null) {
            this.bytesLeft -= start.length;
            return { ...facts, kind: 'text', text, isCut: start.length < size, isHtml: /\.html?$/i.test(name) };
        }
        if (size > this.bytesLeft)
            return { ...facts, kind: 'left-out' };
        this.bytesLeft -= size;
        const url = `data:${imageType ?? 'application/octet-stream'};base64,${(await readStart(file, size)).toString('base64')}`;
        return { ...facts, kind: imageType === undefined ? 'download' : 'image', url };
    }
}
async function filesBelow(root, folder) {
    const names = [];
    for (const entry of await entriesOf(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folder))) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(folder, entry.name);
        for (const found of entry.isDirectory() ? await filesBelow(root, name) : [name])
            names.push(found);
    }
    return names;
}


/***/ }),

/***/ 49952:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ readFeedback)
/* harmony export */ });
/* unused harmony exports editsSchema, feedbackFile, saveFeedback */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64377);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61544);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69994);
// `feedback.json`. Other tabs, servers, tools and editors write it too, so an edit replaces only the text that its author saw.









/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
    reviews: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({ run_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })).default([]),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().default('in_progress'),
});
const editsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    reviews: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
        run_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        feedback: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        timestamp: zod__WEBPACK_IMPORTED_MODULE_8__/* .datetime */ .w$(),
        /** The texts that this one may replace. */
        replaces: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    })),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['in_progress', 'complete']).optional(),
});
const feedbackFile = (iteration) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(iteration, 'feedback.json');
async function readFeedback(iteration) {
    return (await (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(feedbackFile(iteration), feedbackSchema)) ?? feedbackSchema.parse({});
}
/** Returns the file's new content. From that the page sees which edits were not applied, and merges them. */
async function saveFeedback(iteration, edits) {
    const file = feedbackFile(iteration);
    const saved = await readFeedback(iteration);
    const reviews = edits.reviews.reduce(withEdit, saved.reviews);
    const feedback = { ...saved, reviews, status: edits.status ?? saved.status };
    if (isDeepStrictEqual(feedback, saved))
        return saved;
    if ((await sizeOf(file)) !== null && !isUtf8(encodingOf(await readFile(file)))) {
        throw new UsageError(`${code(file, Infinity)} is not UTF-8, so writing it would damage its notes.`);
    }
    await writeOutput(file, Buffer.from(`${JSON.stringify(feedback, null, 2)}\n`));
    return feedback;
}
/** A file that was edited by hand may list a run twice. The page shows those entries as one note. */
function withEdit(reviews, { replaces, ...edit }) {
    const entries = reviews.filter((review) => review.run_id === edit.run_id);
    if (!replaces.includes(entries.map((entry) => entry.feedback).join('\n\n')))
        return reviews;
    const merged = [...entries, edit].reduce((all, entry) => ({ ...all, ...entry }), edit);
    const isEmpty = edit.feedback.trim() === '' && Object.keys(merged).every((key) => Object.hasOwn(edit, key));
    const place = entries[0] ? reviews.indexOf(entries[0]) : reviews.length;
    return reviews.filter((review) => !entries.includes(review)).toSpliced(place, 0, ...(isEmpty ? [] : [merged]));
}


/***/ }),

/***/ 48152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _q: () => (/* binding */ readIteration)
/* harmony export */ });
/* unused harmony exports ITERATION_FOLDER, findIterations */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(606);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29229);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _report_benchmark_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95992);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69994);
// Reads an `iteration-N` folder in skill-creator's layout, whichever tool wrote it.







const READ_CONCURRENCY = 8;
const CASE_FOLDER = /^eval-/;
const ITERATION_FOLDER = /^iteration-\d+$/;
/** From an output folder down: the benchmarks' folder, the skill, the model and the iteration. */
const SEARCH_DEPTH = 4;
const idSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()]).transform(String);
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ skill_name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), executor_model: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), timestamp: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })
        .partial()
        .optional(),
    runs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ eval_id: idSchema, configuration: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), run_number: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), notes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) })
        .partial())
        .default([]),
    notes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    skilldelta: _report_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .modelResultSchema */ .Km.optional(),
});
const caseSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ eval_id: idSchema, eval_name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), prompt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), position: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() })
    .partial();
const gradeSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default(''),
    score: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional(),
});
const timingSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ total_tokens: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullish(), total_duration_seconds: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullish() });
/** The folder itself if it is an iteration, and otherwise the latest iteration of each workspace below it. */
async function findIterations(folder, depth = SEARCH_DEPTH) {
    const latest = (await foldersIn(folder, ITERATION_FOLDER)).at(-1);
    if (latest !== undefined)
        return [path.join(folder, latest)];
    if (ITERATION_FOLDER.test(path.basename(folder)) || (await findRuns(folder)).length > 0)
        return [folder];
    const below = depth === 0 ? [] : await foldersIn(folder, /^(?!\.|node_modules$)/);
    const found = await pMap(below, (name) => findIterations(path.join(folder, name), depth - 1), { concurrency: 1 });
    return found.flat();
}
async function readIteration(folder) {
    const summary = await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, 'benchmark.json'), summarySchema);
    const entries = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(summary?.runs ?? [], (run) => [run.eval_id, run.configuration, run.run_number].join('/'));
    const locations = await findRuns(folder);
    const bytesPerRun = Math.floor(_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.viewerBytes / locations.length);
    const cases = [];
    for (const [caseFolder, own] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(locations, (location) => location.caseFolder)) {
        const metadata = await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, caseFolder, 'eval_metadata.json'), caseSchema);
        const id = metadata?.eval_id ?? caseFolder;
        const read = async (location) => {
            const run = await readRun(folder, location, new _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .Embedder */ .Hx(bytesPerRun));
            return { ...run, notes: [...run.notes, ...(entries.get([id, run.arm, run.round].join('/'))?.[0]?.notes ?? [])] };
        };
        const runs = await (0,p_map__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .Ay)(own, read, { concurrency: READ_CONCURRENCY });
        runs.sort((a, b) => a.round - b.round || armOrder(b.arm) - armOrder(a.arm));
        const rounds = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(runs, (run) => run.round)].map(([round, together]) => ({ round, runs: together }));
        const name = metadata?.eval_name ?? caseFolder.replace(CASE_FOLDER, '');
        cases.push({ id, name, prompt: metadata?.prompt ?? null, position: metadata?.position ?? null, rounds });
    }
    cases.sort((a, b) => (a.position ?? 0) - (b.position ?? 0) || _disk_js__WEBPACK_IMPORTED_MODULE_3__/* .byName */ .nG.compare(a.id, b.id));
    return {
        name: node_path__WEBPACK_IMPORTED_MODULE_0__.basename(folder),
        skill: summary?.metadata?.skill_name ?? node_path__WEBPACK_IMPORTED_MODULE_0__.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(folder)),
        model: summary?.metadata?.executor_model ?? null,
        timestamp: summary?.metadata?.timestamp ?? null,
        result: summary?.skilldelta ?? null,
        notes: summary?.notes ?? [],
        cases,
    };
}
async function findRuns(folder) {
    const locations = [];
    for (const caseFolder of await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(folder, CASE_FOLDER)) {
        for (const arm of await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, caseFolder))) {
            for (const name of await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, caseFolder, arm), /^(run-\d+|outputs)$/)) {
                locations.push({ caseFolder, arm, runFolder: name === 'outputs' ? '' : name });
            }
        }
    }
    return locations;
}
async function readRun(root, { caseFolder, arm, runFolder }, embedder) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.join(root, caseFolder, arm, runFolder);
    const grading = await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, 'grading.json'), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ expectations: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(gradeSchema) }));
    const error = await embedder.file(folder, 'error.txt');
    const hasOutputs = (await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersIn */ .XL)(folder, /^outputs$/)).length > 0;
    return {
        id: [caseFolder, arm, runFolder].filter(Boolean).join('-'),
        arm,
        round: Number(runFolder.slice('run-'.length) || 1),
        grades: grading?.expectations ?? null,
        timing: await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, 'timing.json'), timingSchema),
        notes: error?.kind === 'text' ? [error.text.trim()] : [],
        outputs: hasOutputs ? await embedder.outputs(node_path__WEBPACK_IMPORTED_MODULE_0__.join(folder, 'outputs')) : [],
        transcript: await embedder.file(folder, 'transcript.md'),
    };
}
function armOrder(arm) {
    return _report_benchmark_js__WEBPACK_IMPORTED_MODULE_2__/* .ARMS */ .ul.findIndex((known) => known === arm);
}


/***/ }),

/***/ 93877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ loadVersions)
/* harmony export */ });
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85377);
/* harmony import */ var _skill_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33897);
/* harmony import */ var _skill_skill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85431);



/**
 * Both versions of a reported skill. A version is null if it is absent or unreadable. The review does not keep its
 * skills, so that memory stays bounded. What it parsed comes from the content cache.
 */
async function loadVersions({ path, previousPath, change, error }, review) {
    const load = async (tree, reportPath) => {
        const skill = tree && error === null ? await (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSkill */ .k)(tree, (0,_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .toTreePath */ .Xe)(reportPath)) : null;
        return skill && (0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .isParsed */ .Ep)(skill) ? skill : null;
    };
    const wasThere = change === 'changed' || change === 'renamed';
    return { head: await load(review.head, path), base: await load(wasThere ? review.base : null, previousPath ?? path) };
}


/***/ })

};
