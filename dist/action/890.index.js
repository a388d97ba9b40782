export const id = 890;
export const ids = [890];
export const modules = {

/***/ 49890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ benchmarkReview)
});

// UNUSED EXPORTS: WORKSPACES_FOLDER

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/bench/benchmark.js + 5 modules
var benchmark = __webpack_require__(77407);
// EXTERNAL MODULE: ./build/bench/lab.js + 2 modules
var bench_lab = __webpack_require__(57553);
// EXTERNAL MODULE: ./build/bench/plan.js + 2 modules
var bench_plan = __webpack_require__(92863);
// EXTERNAL MODULE: ./build/bench/sandbox/probe.js + 5 modules
var sandbox_probe = __webpack_require__(41147);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(85637);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/bench/digest.js
var digest = __webpack_require__(52941);
;// CONCATENATED MODULE: ./build/bench/suite/old-names.js
// What a suite may call the files of a skill that a change has renamed or removed.


const SPELLINGS = [
    { isLoose: false, of: (path) => path },
    { isLoose: false, of: tree/* nameOf */.Vb },
    { isLoose: true, of: (path) => external_node_path_.posix.parse(path).name },
    { isLoose: true, of: tree/* parentOf */.gN },
];
/** The names that fit no file of the head. `moves` leads from old paths to new ones. */
function oldNames(base, head, moves) {
    const gone = [...base.files.keys()].filter((path) => !head.files.has(path) && !path.startsWith('evals/'));
    // Where two files share a name, the one that lives on is meant.
    gone.sort((a, b) => Number(moves.has(b)) - Number(moves.has(a)));
    const names = new Map();
    for (const { isLoose, of } of SPELLINGS) {
        const kept = new Set([...head.files.keys()].flatMap((path) => [of(path), (0,tree/* nameOf */.Vb)(path)]));
        for (const path of gone) {
            const [old, moved] = [of(path), moves.get(path)];
            if (old === '' || kept.has(old) || names.has(old))
                continue;
            const now = moved === undefined ? null : of(moved) || moved;
            names.set(old, { old, now, isLoose: isLoose || !/[./]/.test(old) });
        }
    }
    return [...names.values()];
}
/** Puts `replacement` wherever `text` has one of the names as a whole. In a pattern, dots and slashes may be escaped. */
function replaceNames(text, names, replacement) {
    if (names.length === 0)
        return text;
    const byOld = new Map(names.map((name) => [name.old, name]));
    const spellings = [...byOld.keys()]
        .sort((a, b) => b.length - a.length)
        .map((old) => asPattern(old).replace(/\\[./]/g, '\\\\?$&'));
    const whole = new RegExp(`(?:(?<![\\w-])|(?<=\\\\b))(?:${spellings.join('|')})(?![\\w-]|\\.\\w)`, 'g');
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

;// CONCATENATED MODULE: ./build/bench/suite/follow-files.js
// The base's cases decide. One that names a file which the head renamed or removed would fail the head for that alone.




const MOST_NAMED = 3;
/**
 * Lets each of the base's checks take a renamed file by either name, in every arm: the old name may also be that of an
 * output. A check that cannot be made to is left out of every arm, and so is a case whose request gives the old path.
 */
function followFiles(listed, all) {
    if (all.length === 0)
        return { cases: [...listed], remarks: [] };
    const followed = new Set();
    const lost = { check: [], case: [] };
    const updated = new Set();
    const follow = (one) => {
        const names = all.filter(({ old }) => !isOwnFile(one, old));
        const exact = names.filter(({ isLoose }) => !isLoose);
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
            updated.add(wordingOf(one, names));
        const expectedOutput = one.expectedOutput && withAliases(one.expectedOutput, namesIn(one.expectedOutput, exact));
        const graded = (some) => (0,digest/* digestOf */.o)([some.checks, some.expectedOutput]);
        const changes = { checks, expectedOutput };
        return graded(changes) === graded(one) ? one : { ...one, ...changes, digest: (0,digest/* digestOf */.o)([one.digest, changes]) };
    };
    const deciding = listed.flatMap((one) => {
        const kept = one.change === null ? follow(one.case) : null;
        return kept ? { ...one, case: kept } : [];
    });
    // An edit that only brings the names up to date would be run twice, and show as a gain.
    const isRepeat = ({ change, case: one }) => change === 'edited' && one.checkerFiles.length === 0 && updated.has(wordingOf(one, []));
    const changed = listed.filter((one) => one.change !== null && !isRepeat(one));
    return { cases: [...deciding, ...changed], remarks: remarksOn([...followed], lost) };
}
function isOwnFile({ inputs, checks }, name) {
    const outputs = checks.flatMap(({ test }) => (test.kind === 'file-exists' ? test.files : []));
    return [...inputs.map(({ path }) => path), ...outputs].some((path) => path === name || (0,tree/* nameOf */.Vb)(path) === name);
}
/** The text of what a check asks for. What it forbids is left alone, since no run fails for lacking that. */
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
            // A checker comes from the base with its own files. Only in the transcript can it meet those of the head.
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
/** Tells the judge, in the same words for every arm. */
function withAliases(text, names) {
    const aliases = names.map(({ old, now }) => now === null ? `Disregard what this says of ${old}.` : `${old} may also be called ${now}.`);
    return [text, ...aliases].join('\n');
}
/** Equal for a case with these names brought up to date, and one that was written so. */
function wordingOf({ prompt, turns, user, expectedOutput, checks, inputs }, names) {
    const exact = names.filter(({ isLoose }) => !isLoose);
    const wording = JSON.stringify([prompt, turns, user, expectedOutput, checks.map(({ test }) => test)]);
    return (0,digest/* digestOf */.o)([renamed(wording.replaceAll('\\\\.', '.'), exact), inputs]);
}
function remarksOn(followed, lost) {
    const renames = followed.map(({ old, now }) => `${(0,common_text/* code */.aY)(now ?? old)} for ${(0,common_text/* code */.aY)(old)}`);
    const losses = Object.entries(lost).flatMap(([noun, named]) => {
        const files = (0,common_text/* listOf */.c3)([...new Set(named.flat().map(({ old }) => (0,common_text/* code */.aY)(old)))], MOST_NAMED);
        const count = (0,common_text/* plural */.LS)(named.length, noun);
        return named.length === 0 ? [] : `Left out ${count} of the base's suite for naming ${files}, which the head lacks.`;
    });
    const taken = renames.length === 0 ? [] : [`The base's checks also accept ${(0,common_text/* listOf */.c3)(renames, MOST_NAMED)}.`];
    return [...taken, ...losses];
}

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/report/improvement.js
var improvement = __webpack_require__(4671);
// EXTERNAL MODULE: ./build/improve/knowledge/outcomes.js
var knowledge_outcomes = __webpack_require__(18671);
;// CONCATENATED MODULE: ./build/improve/knowledge/notes.js




const notes_MOST_NAMED = 3;
const LONGEST_NAME = 40;
/** What a benchmark's pre-flight says of earlier attempts to improve a skill. `skillPath` is as a report gives it. */
async function knowledgeNotes(tree, settings, skillPath) {
    try {
        const { outcomes } = await (0,knowledge_outcomes/* readKnowledge */.Dg)(tree, settings.knowledge);
        return notesOn(outcomes.filter(({ skill, outcome }) => skill === skillPath && outcome !== 'thrown-out'));
    }
    catch (error) {
        // The file is advice, so it must not stop a benchmark.
        if (error instanceof errors/* UsageError */.eb)
            return [error.message];
        throw error;
    }
}
function notesOn(outcomes) {
    const latest = [...new Map(outcomes.map((one) => [one.strategy, one])).values()];
    const clause = (stored, verb) => {
        const names = stored.map(({ strategy }) => (0,common_text/* code */.aY)(strategy, LONGEST_NAME));
        return names.length === 0 ? [] : [`${(0,common_text/* listOf */.c3)(names, notes_MOST_NAMED)} ${verb}`];
    };
    const clauses = [
        ...clause(latest.filter(({ outcome }) => (0,improvement/* isSuccess */.oJ)(outcome)), 'worked'),
        ...clause(latest.filter(({ outcome }) => outcome === 'no-gain'), 'showed no gain'),
        ...clause(latest.filter(({ outcome }) => outcome === 'worse'), 'did worse'),
    ];
    return clauses.length === 0 ? [] : [`In earlier attempts to improve this skill, ${clauses.join('; ')}.`];
}

// EXTERNAL MODULE: ./build/render/benchmark.js
var render_benchmark = __webpack_require__(17310);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(65007);
// EXTERNAL MODULE: ./build/report/benchmark.js
var report_benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/report/paths.js
var paths = __webpack_require__(76335);
// EXTERNAL MODULE: ./build/review/gate.js
var review_gate = __webpack_require__(35534);
// EXTERNAL MODULE: ./build/review/moved-files.js
var moved_files = __webpack_require__(30320);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/eta/dist/index.mjs
var dist = __webpack_require__(90889);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/figures.js
var figures = __webpack_require__(52725);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(23143);
// EXTERNAL MODULE: ./build/render/benchmark-phrases.js
var benchmark_phrases = __webpack_require__(96045);
// EXTERNAL MODULE: ./build/render/messages.js
var messages = __webpack_require__(61733);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./node_modules/write-file-atomic/lib/index.js
var lib = __webpack_require__(30238);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
;// CONCATENATED MODULE: ./build/site/viewer/disk.js





const byName = new Intl.Collator('en', { numeric: true });
/** In the order that a reader expects: `run-2` before `run-10`. */
async function entriesOf(folder) {
    const entries = await (0,promises_.readdir)(folder, { withFileTypes: true });
    return entries.sort((a, b) => byName.compare(a.name, b.name));
}
async function disk_foldersIn(folder, pattern = /^/) {
    const entries = await entriesOf(folder);
    return entries.filter((entry) => entry.isDirectory() && pattern.test(entry.name)).map(({ name }) => name);
}
/** Null for anything but a plain file. */
async function sizeOf(file) {
    const stats = await (0,promises_.lstat)(file).catch(() => null);
    return stats?.isFile() ? stats.size : null;
}
async function readStart(file, length) {
    const handle = await (0,promises_.open)(file);
    try {
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, 0);
        return buffer.subarray(0, bytesRead);
    }
    finally {
        await handle.close();
    }
}
/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
async function readJson(file, schema) {
    const size = await sizeOf(file);
    if (size === null)
        return null;
    const refusal = (why) => new errors/* UsageError */.eb(`${(0,common_text/* code */.aY)(file, Infinity)} cannot be read: ${why}.`);
    if (size > limits/* LIMITS */.b.viewerBytes)
        throw refusal(`it is over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.viewerBytes)}`);
    let value;
    try {
        value = JSON.parse(new TextDecoder().decode(await (0,promises_.readFile)(file)));
    }
    catch (error) {
        throw refusal((0,common_text/* code */.aY)((0,errors/* messageOf */.bD)(error)));
    }
    const { data, error } = schema.safeParse(value);
    const issue = error?.issues[0];
    if (issue)
        throw refusal(`at ${(0,common_text/* code */.aY)(issue.path.join('.') || 'the top')}, ${(0,common_text/* code */.aY)(issue.message)}`);
    return data ?? null;
}
/** Writes all of the text or none of it, and never through a link. */
async function disk_replaceFile(file, text) {
    const stats = await lstat(file).catch(() => null);
    if (stats && !stats.isFile())
        throw new UsageError(`${code(file, Infinity)} is not a plain file, so it was left alone.`);
    await writeFileAtomic(file, text);
}

;// CONCATENATED MODULE: ./build/site/viewer/feedback.js



/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = schemas/* looseObject */._H3({
    reviews: schemas/* array */.YOg(schemas/* looseObject */._H3({ run_id: schemas/* string */.YjP(), feedback: schemas/* string */.YjP() })).default([]),
    status: schemas/* string */.YjP().default('in_progress'),
});
/** Only what the reviewer changed is sent, so that two open pages do not undo each other. */
const editsSchema = schemas/* strictObject */.rej({
    reviews: schemas/* array */.YOg(schemas/* strictObject */.rej({ run_id: schemas/* string */.YjP(), feedback: schemas/* string */.YjP(), timestamp: iso/* datetime */.w$() })),
    status: schemas/* enum */.k5n(['in_progress', 'complete']).optional(),
});
async function readFeedback(iteration) {
    return (await readJson(external_node_path_.join(iteration, 'feedback.json'), feedbackSchema)) ?? feedbackSchema.parse({});
}
async function saveFeedback(iteration, edits) {
    const saved = await readFeedback(iteration);
    const reviews = new Map(saved.reviews.map((review) => [review.run_id, review]));
    for (const edit of edits.reviews) {
        if (edit.feedback.trim() === '')
            reviews.delete(edit.run_id);
        else
            reviews.set(edit.run_id, { ...reviews.get(edit.run_id), ...edit });
    }
    const feedback = { ...saved, reviews: [...reviews.values()], status: edits.status ?? saved.status };
    await replaceFile(path.join(iteration, 'feedback.json'), `${JSON.stringify(feedback, null, 2)}\n`);
}

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
;// CONCATENATED MODULE: ./build/site/viewer/outputs.js



/** A browser runs no script and fetches nothing for an SVG in an `img`. */
const IMAGE_TYPES = new Map([
    ['.png', 'image/png'],
    ['.jpg', 'image/jpeg'],
    ['.jpeg', 'image/jpeg'],
    ['.gif', 'image/gif'],
    ['.webp', 'image/webp'],
    ['.svg', 'image/svg+xml'],
]);
/** Reads one run's files into the page. Each run has an allowance of its own, so a large one cannot crowd out the rest. */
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
        const file = external_node_path_.join(folder, name);
        const size = await sizeOf(file);
        if (size === null)
            return null;
        const facts = { name, size: (0,limits/* formatBytes */.z)(size) };
        const start = await readStart(file, Math.min(size, limits/* LIMITS */.b.viewerTextBytes, this.bytesLeft));
        if (size > 0 && start.length === 0)
            return { ...facts, kind: 'left-out' };
        const imageType = IMAGE_TYPES.get(external_node_path_.extname(name).toLowerCase());
        if (imageType === undefined && !start.includes(0)) {
            this.bytesLeft -= start.length;
            const text = new TextDecoder().decode(start);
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
    for (const entry of await entriesOf(external_node_path_.join(root, folder))) {
        const name = external_node_path_.posix.join(folder, entry.name);
        for (const found of entry.isDirectory() ? await filesBelow(root, name) : [name])
            names.push(found);
    }
    return names;
}

;// CONCATENATED MODULE: ./build/site/viewer/iteration.js
// Reads an `iteration-N` folder in skill-creator's layout, whichever tool wrote it.








const RUNS_AT_ONCE = 8;
const CASE_FOLDER = /^eval-/;
const ITERATION_FOLDER = /^iteration-\d+$/;
/** From an output folder down: the benchmarks' folder, the skill, the model and the iteration. */
const SEARCH_DEPTH = 4;
const idSchema = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).transform(String);
const summarySchema = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ skill_name: schemas/* string */.YjP(), executor_model: schemas/* string */.YjP(), timestamp: schemas/* string */.YjP() })
        .partial()
        .optional(),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ eval_id: idSchema, configuration: schemas/* string */.YjP(), run_number: schemas/* number */.aig(), notes: schemas/* array */.YOg(schemas/* string */.YjP()) })
        .partial())
        .default([]),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    skilldelta: report_benchmark/* modelResultSchema */.Km.optional(),
});
const caseSchema = schemas/* object */.Ikc({ eval_id: idSchema, eval_name: schemas/* string */.YjP(), prompt: schemas/* string */.YjP(), position: schemas/* number */.aig() })
    .partial();
const gradeSchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    passed: schemas/* boolean */.zMY(),
    evidence: schemas/* string */.YjP().default(''),
    score: schemas/* number */.aig().optional(),
});
const timingSchema = schemas/* object */.Ikc({ total_tokens: schemas/* number */.aig().nullish(), total_duration_seconds: schemas/* number */.aig().nullish() });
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
    const summary = await readJson(external_node_path_.join(folder, 'benchmark.json'), summarySchema);
    const entries = (0,collections/* groupBy */.$z)(summary?.runs ?? [], (run) => [run.eval_id, run.configuration, run.run_number].join('/'));
    const places = await findRuns(folder);
    const allowance = Math.floor(limits/* LIMITS */.b.viewerBytes / places.length);
    const cases = [];
    for (const [caseFolder, own] of (0,collections/* groupBy */.$z)(places, (place) => place.caseFolder)) {
        const metadata = await readJson(external_node_path_.join(folder, caseFolder, 'eval_metadata.json'), caseSchema);
        const id = metadata?.eval_id ?? caseFolder;
        const read = async (place) => {
            const run = await readRun(folder, place, new Embedder(allowance));
            return { ...run, notes: [...run.notes, ...(entries.get([id, run.arm, run.round].join('/'))?.[0]?.notes ?? [])] };
        };
        const runs = await (0,p_map/* default */.Ay)(own, read, { concurrency: RUNS_AT_ONCE });
        runs.sort((a, b) => a.round - b.round || placeOf(b.arm) - placeOf(a.arm));
        const rounds = [...(0,collections/* groupBy */.$z)(runs, (run) => run.round)].map(([round, together]) => ({ round, runs: together }));
        const name = metadata?.eval_name ?? caseFolder.replace(CASE_FOLDER, '');
        cases.push({ id, name, prompt: metadata?.prompt ?? null, position: metadata?.position ?? null, rounds });
    }
    cases.sort((a, b) => (a.position ?? 0) - (b.position ?? 0) || byName.compare(a.id, b.id));
    return {
        name: external_node_path_.basename(folder),
        skill: summary?.metadata?.skill_name ?? external_node_path_.basename(external_node_path_.dirname(folder)),
        model: summary?.metadata?.executor_model ?? null,
        timestamp: summary?.metadata?.timestamp ?? null,
        result: summary?.skilldelta ?? null,
        notes: summary?.notes ?? [],
        cases,
    };
}
async function findRuns(folder) {
    const places = [];
    for (const caseFolder of await disk_foldersIn(folder, CASE_FOLDER)) {
        for (const arm of await disk_foldersIn(external_node_path_.join(folder, caseFolder))) {
            for (const name of await disk_foldersIn(external_node_path_.join(folder, caseFolder, arm), /^(run-\d+|outputs)$/)) {
                places.push({ caseFolder, arm, runFolder: name === 'outputs' ? '' : name });
            }
        }
    }
    return places;
}
async function readRun(root, { caseFolder, arm, runFolder }, embedder) {
    const folder = external_node_path_.join(root, caseFolder, arm, runFolder);
    const grading = await readJson(external_node_path_.join(folder, 'grading.json'), schemas/* object */.Ikc({ expectations: schemas/* array */.YOg(gradeSchema) }));
    const error = await embedder.file(folder, 'error.txt');
    const hasOutputs = (await disk_foldersIn(folder, /^outputs$/)).length > 0;
    return {
        id: [caseFolder, arm, runFolder].filter(Boolean).join('-'),
        arm,
        round: Number(runFolder.slice('run-'.length) || 1),
        grades: grading?.expectations ?? null,
        timing: await readJson(external_node_path_.join(folder, 'timing.json'), timingSchema),
        notes: error?.kind === 'text' ? [error.text.trim()] : [],
        outputs: hasOutputs ? await embedder.outputs(external_node_path_.join(folder, 'outputs')) : [],
        transcript: await embedder.file(folder, 'transcript.md'),
    };
}
function placeOf(arm) {
    return report_benchmark/* ARMS */.ul.findIndex((known) => known === arm);
}

;// CONCATENATED MODULE: ./build/site/viewer/page.js











const PARTIALS = ['outputs', 'run', 'file', 'benchmark', 'plot'];
const asset = (0,collections/* memoize */.Bj)((name) => (0,shipped/* readShipped */.yg)(`templates/viewer/${name}`).replaceAll('\r\n', '\n'));
/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
async function renderViewer(folder, served = null) {
    const iteration = await readIteration(folder);
    const measured = iteration.result && (0,report_benchmark/* isMeasured */.V2)(iteration.result) ? iteration.result : null;
    const script = ['navigation.js', 'feedback.js'].map((name) => `{\n${asset(name)}}\n`).join('');
    const policy = [
        "default-src 'none'",
        `script-src 'sha256-${hashOf(script)}'`,
        // The preview of an HTML output inherits this policy, and needs its own styles.
        "style-src 'unsafe-inline'",
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        ...(served ? ["connect-src 'self'"] : []),
    ];
    const state = {
        isServed: served !== null,
        storageKey: `skilldelta:${hashOf(JSON.stringify([folder, iteration.timestamp]))}`,
        feedback: await readFeedback(folder),
    };
    const eta = new dist/* Eta */.xn({ autoTrim: false });
    const escape = eta.config.escapeFunction;
    for (const name of PARTIALS)
        eta.loadTemplate(`@${name}`, asset(`${name}.eta`));
    return eta.renderString(asset('page.eta'), {
        iteration,
        measured,
        cases: withResults(iteration, measured),
        notes: remainingNotes(iteration, measured),
        links: served?.links ?? [],
        policy: policy.join('; '),
        state: JSON.stringify(state),
        style: ['page.css', 'outputs.css', 'benchmark.css'].map(asset).join(''),
        script,
        ...figures,
        ...benchmark_phrases,
        plural: common_text/* plural */.LS,
        armLabel: (arm) => new Map(Object.entries(benchmark_phrases.ARM_LABELS)).get(arm) ?? arm,
        shown: (text) => text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, common_text/* visible */.RK),
        messageHtml: (text) => (0,messages/* formatMessage */.h)(text, { text: escape, code: (part) => `<code>${escape(part)}</code>` }),
    });
}
function withResults({ cases }, measured) {
    const results = measured ? [...measured.cases, ...measured.changedCases] : [];
    return cases.map((one) => ({ ...one, result: results.find(({ id }) => id === one.id) }));
}
/** The workspace's notes repeat the reason and the analyst's, for viewers that know nothing else. */
function remainingNotes({ notes, result }, measured) {
    const all = new Set([...(measured ? benchmark_phrases.notesOf(measured) : []), ...notes]);
    return [...all].filter((note) => note !== result?.reason);
}
function hashOf(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64');
}

// EXTERNAL MODULE: ./build/skill/read-files.js
var read_files = __webpack_require__(35882);
// EXTERNAL MODULE: ./build/run/versions.js
var versions = __webpack_require__(47849);
;// CONCATENATED MODULE: ./build/run/benchmark-review.js



















/** Below a review's output folder. */
const WORKSPACES_FOLDER = 'benchmarks';
/** Benchmarks the skills of a review, and decides its gate again. All suites are read before anything is spent. */
async function benchmarkReview(review, request) {
    const { settings, access, only = () => true } = request;
    const isDue = (skill) => skill.change !== 'removed' && only(skill);
    const notices = [...review.report.notices];
    let probing;
    const planning = {
        settings,
        withheld: 'withheld' in access ? access.withheld : undefined,
        probeSandbox: () => (probing ??= (0,sandbox_probe/* probeSandbox */.U)(settings.sandbox)),
        onMalformed(error) {
            if (request.malformedSuite === 'throw')
                throw error;
            notices.push(...error.message.split('\n').map((message) => ({ kind: 'info', message })));
        },
    };
    const planned = new Map();
    for (const skill of review.report.skills.filter(isDue))
        planned.set(skill, await planSkill(skill, review, planning));
    const probe = await probing;
    if (probe?.kind === 'unavailable' && settings.sandbox.kind !== 'none') {
        notices.push({ kind: 'info', message: `There is no sandbox, so the agent has file tools only. ${probe.reason}` });
    }
    const sandbox = probe?.kind === 'ready' ? probe.sandbox : null;
    const plans = [...planned.values()].filter(bench_plan/* isPlan */.q);
    let results = new Map();
    if (plans.length > 0 && 'connect' in access) {
        const peers = await planPeers(review, isDue, planning);
        const lab = await (0,bench_lab/* openLab */.o)({ ...(await access.connect()), settings, sandbox, signal: request.signal });
        results = await run(plans, peers, lab, request);
    }
    const skills = [];
    for (const skill of review.report.skills) {
        const plan = planned.get(skill);
        const result = plan && (0,bench_plan/* isPlan */.q)(plan) ? results.get(plan) : plan;
        const waived = result !== undefined && (0,report_benchmark/* needsWaiver */.aR)(result) && (await isApproved(skill, review));
        const benchmarked = result && { ...skill, benchmark: { ...result, waived, required: settings.required } };
        skills.push(benchmarked ?? skill);
        notices.push(...(benchmarked ? noticesOn(benchmarked) : []));
    }
    const gate = (0,review_gate/* decideGate */.q)(skills, notices, review.config.gate);
    return { ...review, report: { ...review.report, skills, notices, gate } };
}
async function planSkill(skill, review, planning) {
    if (skill.copyOf !== null)
        return (0,report_benchmark/* notMeasured */.q7)('skipped', `It is a copy of ${(0,common_text/* code */.aY)(skill.copyOf)}.`);
    const { head, base } = await (0,versions/* loadVersions */.Q)(skill, review);
    if (!head)
        return (0,report_benchmark/* notMeasured */.q7)('skipped', 'It cannot be read.');
    const plan = await (0,bench_plan/* planBenchmark */.B)({ head, base, findings: skill.findings }, planning);
    if (!(0,bench_plan/* isPlan */.q)(plan))
        return plan;
    const { cases, remarks } = followFiles(plan.cases, base ? oldNames(base, head, (0,moved_files/* findMovedFiles */.O)(base, head)) : []);
    if (cases.length === 0)
        return (0,report_benchmark/* notMeasured */.q7)('skipped', ['No case is left to run.', ...remarks].join(' '));
    return {
        ...plan,
        cases,
        remarks: [...plan.remarks, ...remarks, ...(await knowledgeNotes(review.head, review.config.improve, skill.path))],
    };
}
/** The plans that other shards run. Each shard reports its own malformed suites. */
async function planPeers(review, isDue, planning) {
    const planned = [];
    for (const skill of ((await review.peers?.()) ?? []).filter(isDue)) {
        planned.push(await planSkill(skill, review, { ...planning, onMalformed: () => undefined }));
    }
    return planned.filter(bench_plan/* isPlan */.q);
}
async function run(plans, peers, lab, request) {
    const finished = [];
    const reporting = {
        out: request.out === null ? null : external_node_path_.join(request.out, WORKSPACES_FOLDER),
        onProgress(progress) {
            if (progress.kind === 'result')
                finished.push(progress);
            request.onProgress(progress);
        },
    };
    const results = await (0,benchmark/* runBenchmarks */.w)(plans, lab, reporting, peers);
    for (const { skill, result, folder } of finished) {
        if (folder === null)
            continue;
        const alone = { verdict: result.verdict, reason: result.reason, models: [result], notes: [] };
        await (0,promises_.writeFile)(external_node_path_.join(folder, 'benchmark.md'), (0,render_benchmark/* renderBenchmark */.kB)(skill, alone));
        await (0,promises_.writeFile)(external_node_path_.join(folder, 'viewer.html'), await renderViewer(folder));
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
    const then = await (0,read_files/* readSkillFiles */.l)(approved, (0,paths/* inTree */._)(skill.path));
    return then.entry !== null && then.contentHash === (await (0,read_files/* readSkillFiles */.l)(pushed ?? head, then.path)).contentHash;
}


/***/ }),

/***/ 47849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ loadVersions)
/* harmony export */ });
/* harmony import */ var _report_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76335);
/* harmony import */ var _skill_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58357);
/* harmony import */ var _skill_skill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85431);



/** A reported skill as it is on each side. A side is null where it is absent or cannot be read. */
async function loadVersions({ path, previousPath, change, error }, review) {
    const load = async (tree, reportPath) => {
        const skill = tree && error === null ? await (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadSkill */ .k)(tree, (0,_report_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .inTree */ ._)(reportPath)) : null;
        return skill && (0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .isParsed */ .Ep)(skill) ? skill : null;
    };
    const wasThere = change === 'changed' || change === 'renamed';
    return { head: await load(review.head, path), base: await load(wasThere ? review.base : null, previousPath ?? path) };
}


/***/ }),

/***/ 90889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   xn: () => (/* binding */ Eta)
/* harmony export */ });
/* unused harmony exports EtaError, EtaFileResolutionError, EtaNameResolutionError, EtaParseError, EtaRuntimeError */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);



//#region src/err.ts
var EtaError = class extends Error {
	constructor(message) {
		super(message);
		this.name = "Eta Error";
	}
};
var EtaParseError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaParser Error";
	}
};
var EtaRuntimeError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaRuntime Error";
	}
};
var EtaFileResolutionError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaFileResolution Error";
	}
};
var EtaNameResolutionError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaNameResolution Error";
	}
};
/**
* Throws an EtaError with a nicely formatted error and message showing where in the template the error occurred.
*/
function ParseErr(message, str, indx) {
	const whitespace = str.slice(0, indx).split(/\n/);
	const lineNo = whitespace.length;
	const colNo = whitespace[lineNo - 1].length + 1;
	message += " at line " + lineNo + " col " + colNo + ":\n\n  " + str.split(/\n/)[lineNo - 1] + "\n  " + Array(colNo).join(" ") + "^";
	throw new EtaParseError(message);
}
function RuntimeErr(originalError, str, lineNo, path$1) {
	const lines = str.split("\n");
	const start = Math.max(lineNo - 3, 0);
	const end = Math.min(lines.length, lineNo + 3);
	const filename = path$1;
	const context = lines.slice(start, end).map((line, i) => {
		const curr = i + start + 1;
		return (curr === lineNo ? " >> " : "    ") + curr + "| " + line;
	}).join("\n");
	const err = new EtaRuntimeError((filename ? filename + ":" + lineNo + "\n" : "line " + lineNo + "\n") + context + "\n\n" + originalError.message);
	err.name = originalError.name;
	err.cause = originalError;
	throw err;
}

//#endregion
//#region src/file-handling.ts
function readFile(path$1) {
	let res = "";
	try {
		res = node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(path$1, "utf8");
	} catch (err) {
		if (err?.code === "ENOENT") throw new EtaFileResolutionError(`Could not find template: ${path$1}`);
		else throw err;
	}
	return res;
}
function resolvePath(templatePath, options) {
	let resolvedFilePath = "";
	const views = this.config.views;
	if (!views) throw new EtaFileResolutionError("Views directory is not defined");
	const baseFilePath = options?.filepath;
	const defaultExtension = this.config.defaultExtension === void 0 ? ".eta" : this.config.defaultExtension;
	const cacheIndex = JSON.stringify({
		filename: baseFilePath,
		path: templatePath,
		views: this.config.views
	});
	templatePath += node_path__WEBPACK_IMPORTED_MODULE_1__.extname(templatePath) ? "" : defaultExtension;
	if (baseFilePath) {
		if (this.config.cacheFilepaths && this.filepathCache[cacheIndex]) return this.filepathCache[cacheIndex];
		if (absolutePathRegExp.exec(templatePath)?.length) {
			const formattedPath = templatePath.replace(/^\/*|^\\*/, "");
			resolvedFilePath = node_path__WEBPACK_IMPORTED_MODULE_1__.join(views, formattedPath);
		} else resolvedFilePath = node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(baseFilePath), templatePath);
	} else resolvedFilePath = node_path__WEBPACK_IMPORTED_MODULE_1__.join(views, templatePath);
	if (dirIsChild(views, resolvedFilePath)) {
		if (baseFilePath && this.config.cacheFilepaths) this.filepathCache[cacheIndex] = resolvedFilePath;
		return resolvedFilePath;
	} else throw new EtaFileResolutionError(`Template '${templatePath}' is not in the views directory`);
}
function dirIsChild(parent, dir) {
	const relative = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(parent, dir);
	return relative && !relative.startsWith("..") && !node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(relative);
}
const absolutePathRegExp = /^\\|^\//;

//#endregion
//#region src/compile.ts
/* istanbul ignore next */
const AsyncFunction = (async () => {}).constructor;
/**
* Takes a template string and returns a template function that can be called with (data, config)
*
* @param str - The template string
* @param config - A custom configuration object (optional)
*/
function compile(str, options) {
	const config = this.config;
	const ctor = options?.async ? AsyncFunction : Function;
	try {
		return new ctor(config.varName, "options", this.compileToString.call(this, str, options));
	} catch (e) {
		if (e instanceof SyntaxError) throw new EtaParseError("Bad template syntax\n\n" + e.message + "\n" + Array(e.message.length + 1).join("=") + "\n" + this.compileToString.call(this, str, options) + "\n");
		else throw e;
	}
}

//#endregion
//#region src/compile-string.ts
/**
* Compiles a template string to a function string. Most often users just use `compile()`, which calls `compileToString` and creates a new function using the result
*/
function compileToString(str, options) {
	const config = this.config;
	const isAsync = options?.async;
	const compileBody$1 = this.compileBody;
	const buffer = this.parse.call(this, str);
	let res = `${config.functionHeader}
let include = (__eta_t, __eta_d) => this.render(__eta_t, {...${config.varName}, ...(__eta_d ?? {})}, options);
let includeAsync = (__eta_t, __eta_d) => this.renderAsync(__eta_t, {...${config.varName}, ...(__eta_d ?? {})}, options);

let __eta = {res: "", e: this.config.escapeFunction, f: this.config.filterFunction, blocks: Object.create(null)${config.debug ? ", line: 1, templateStr: \"" + str.replace(/\\|"/g, "\\$&").replace(/\r\n|\n|\r/g, "\\n") + "\"" : ""}};

function layout(path, data) {
  __eta.layout = path;
  __eta.layoutData = data;
}

function ${config.outputFunctionName}(s){__eta.res+=s;}
function capture(fn){const s=__eta.res;__eta.res='';try{fn();return __eta.res}finally{__eta.res=s;}}
async function captureAsync(fn){const s=__eta.res;__eta.res='';try{await fn();return __eta.res}finally{__eta.res=s;}}
function block(name,fn){if(__eta.layout){if(fn){__eta.blocks[name]=capture(fn);}return '';}const b=options?.blocks;if(b&&Object.hasOwn(b,name)){return b[name];}return fn?capture(fn):'';}
async function blockAsync(name,fn){if(__eta.layout){if(fn){__eta.blocks[name]=await captureAsync(fn);}return '';}const b=options?.blocks;if(b&&Object.hasOwn(b,name)){return b[name];}return fn?await captureAsync(fn):'';}
${config.debug ? "try {" : ""}${config.useWith ? "with(" + config.varName + "||{}){" : ""}
${compileBody$1.call(this, buffer)}
${config.useWith ? "}" : ""}if (__eta.layout) {
  __eta.res = ${isAsync ? "await this.renderAsync" : "this.render"} (__eta.layout, {...${config.varName}, body: __eta.res, ...__eta.layoutData}, {...options, blocks: __eta.blocks});
}
${config.debug ? "} catch (e) { this.RuntimeErr(e, __eta.templateStr, __eta.line, options.filepath) }" : ""}
return __eta.res;
`;
	if (config.plugins) for (let i = 0; i < config.plugins.length; i++) {
		const plugin = config.plugins[i];
		if (plugin.processFnString) res = plugin.processFnString(res, config);
	}
	return res;
}
/**
* Loops through the AST generated by `parse` and transform each item into JS calls
*
* **Example**
*
* ```js
* let templateAST = ['Hi ', { val: 'it.name', t: 'i' }]
* compileBody.call(Eta, templateAST)
* // => "__eta.res+='Hi '\n__eta.res+=__eta.e(it.name)\n"
* ```
*/
function compileBody(buff) {
	const config = this.config;
	let i = 0;
	const buffLength = buff.length;
	let returnStr = "";
	for (; i < buffLength; i++) {
		const currentBlock = buff[i];
		if (typeof currentBlock === "string") returnStr += "__eta.res+='" + currentBlock + "';\n";
		else {
			const type = currentBlock.t;
			let content = currentBlock.val || "";
			if (config.debug) returnStr += "__eta.line=" + currentBlock.lineNo + "\n";
			if (type === "r") {
				if (config.autoFilter) content = "__eta.f(" + content + ")";
				returnStr += "__eta.res+=" + content + ";\n";
			} else if (type === "i") {
				if (config.autoFilter) content = "__eta.f(" + content + ")";
				if (config.autoEscape) content = "__eta.e(" + content + ")";
				returnStr += "__eta.res+=" + content + ";\n";
			} else if (type === "e") returnStr += content + "\n";
			else if (Object.hasOwn(config.customTags, type)) returnStr += `__eta.res+=this.config.customTags[${JSON.stringify(type)}](${JSON.stringify(content)},${config.varName});\n`;
		}
	}
	return returnStr;
}

//#endregion
//#region src/utils.ts
/**
* Takes a string within a template and trims it, based on the preceding tag's whitespace control and `config.autoTrim`
*/
function trimWS(str, config, wsLeft, wsRight) {
	let leftTrim;
	let rightTrim;
	if (Array.isArray(config.autoTrim)) {
		leftTrim = config.autoTrim[1];
		rightTrim = config.autoTrim[0];
	} else leftTrim = rightTrim = config.autoTrim;
	if (wsLeft || wsLeft === false) leftTrim = wsLeft;
	if (wsRight || wsRight === false) rightTrim = wsRight;
	if (!rightTrim && !leftTrim) return str;
	if (leftTrim === "slurp" && rightTrim === "slurp") return str.trim();
	if (leftTrim === "_" || leftTrim === "slurp") str = str.trimStart();
	else if (leftTrim === "-" || leftTrim === "nl") str = str.replace(/^(?:\r\n|\n|\r)/, "");
	if (rightTrim === "_" || rightTrim === "slurp") str = str.trimEnd();
	else if (rightTrim === "-" || rightTrim === "nl") str = str.replace(/(?:\r\n|\n|\r)$/, "");
	return str;
}
/**
* A map of special HTML characters to their XML-escaped equivalents
*/
const escMap = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;",
	"'": "&#39;"
};
function replaceChar(s) {
	return escMap[s];
}
/**
* XML-escapes an input value after converting it to a string
*
* @param str - Input value (usually a string)
* @returns XML-escaped string
*/
function XMLEscape(str) {
	const newStr = String(str);
	if (/[&<>"']/.test(newStr)) return newStr.replace(/[&<>"']/g, replaceChar);
	else return newStr;
}

//#endregion
//#region src/config.ts
/** Eta's base (global) configuration */
const defaultConfig = {
	autoEscape: true,
	autoFilter: false,
	autoTrim: [false, "nl"],
	cache: false,
	cacheFilepaths: true,
	customTags: {},
	debug: false,
	escapeFunction: XMLEscape,
	filterFunction: (val) => String(val),
	outputFunctionName: "output",
	functionHeader: "",
	parse: {
		exec: "",
		interpolate: "=",
		raw: "~"
	},
	plugins: [],
	rmWhitespace: false,
	tags: ["<%", "%>"],
	useWith: false,
	varName: "it",
	views: void 0,
	defaultExtension: ".eta"
};

//#endregion
//#region src/parse.ts
const templateLitReg = /`(?:\\[\s\S]|\${(?:[^{}]|{(?:[^{}]|{[^}]*})*})*}|(?!\${)[^\\`])*`/g;
const singleQuoteReg = /'(?:\\[\s\w"'\\`]|[^\n\r'\\])*?'/g;
const doubleQuoteReg = /"(?:\\[\s\w"'\\`]|[^\n\r"\\])*?"/g;
/** Escape special regular expression characters inside a string */
function escapeRegExp(string) {
	return string.replace(/[.*+\-?^${}()|[\]\\]/g, "\\$&");
}
function getLineNo(str, index) {
	return str.slice(0, index).split("\n").length;
}
function parse(str) {
	const config = this.config;
	let buffer = [];
	let trimLeftOfNextStr = false;
	let lastIndex = 0;
	const parseOptions = config.parse;
	const customTagPrefixes = Object.keys(config.customTags);
	if (config.plugins) for (let i = 0; i < config.plugins.length; i++) {
		const plugin = config.plugins[i];
		if (plugin.processTemplate) str = plugin.processTemplate(str, config);
	}
	if (config.rmWhitespace) str = str.replace(/[\r\n]+/g, "\n").replace(/^\s+|\s+$/gm, "");
	templateLitReg.lastIndex = 0;
	singleQuoteReg.lastIndex = 0;
	doubleQuoteReg.lastIndex = 0;
	function pushString(strng, shouldTrimRightOfString) {
		if (strng) {
			strng = trimWS(strng, config, trimLeftOfNextStr, shouldTrimRightOfString);
			if (strng) {
				strng = strng.replace(/\\|'/g, "\\$&").replace(/\r\n|\n|\r/g, "\\n");
				buffer.push(strng);
			}
		}
	}
	const prefixes = [
		parseOptions.exec,
		parseOptions.interpolate,
		parseOptions.raw,
		...customTagPrefixes
	].reduce((accumulator, prefix) => {
		if (accumulator && prefix) return accumulator + "|" + escapeRegExp(prefix);
		else if (prefix) return escapeRegExp(prefix);
		else return accumulator;
	}, "");
	const parseOpenReg = new RegExp(escapeRegExp(config.tags[0]) + "(-|_)?\\s*(" + prefixes + ")?\\s*", "g");
	const parseCloseReg = new RegExp("'|\"|`|\\/\\*|(\\s*(-|_)?" + escapeRegExp(config.tags[1]) + ")", "g");
	let m;
	while (m = parseOpenReg.exec(str)) {
		const precedingString = str.slice(lastIndex, m.index);
		lastIndex = m[0].length + m.index;
		const wsLeft = m[1];
		const prefix = m[2] || "";
		pushString(precedingString, wsLeft);
		parseCloseReg.lastIndex = lastIndex;
		let closeTag;
		let currentObj = false;
		while (closeTag = parseCloseReg.exec(str)) if (closeTag[1]) {
			const content = str.slice(lastIndex, closeTag.index);
			parseOpenReg.lastIndex = lastIndex = parseCloseReg.lastIndex;
			trimLeftOfNextStr = closeTag[2];
			currentObj = {
				t: prefix === parseOptions.exec ? "e" : prefix === parseOptions.raw ? "r" : prefix === parseOptions.interpolate ? "i" : customTagPrefixes.includes(prefix) ? prefix : "",
				val: content
			};
			break;
		} else {
			const char = closeTag[0];
			if (char === "/*") {
				const commentCloseInd = str.indexOf("*/", parseCloseReg.lastIndex);
				if (commentCloseInd === -1) ParseErr("unclosed comment", str, closeTag.index);
				parseCloseReg.lastIndex = commentCloseInd;
			} else if (char === "'") {
				singleQuoteReg.lastIndex = closeTag.index;
				if (singleQuoteReg.exec(str)) parseCloseReg.lastIndex = singleQuoteReg.lastIndex;
				else ParseErr("unclosed string", str, closeTag.index);
			} else if (char === "\"") {
				doubleQuoteReg.lastIndex = closeTag.index;
				if (doubleQuoteReg.exec(str)) parseCloseReg.lastIndex = doubleQuoteReg.lastIndex;
				else ParseErr("unclosed string", str, closeTag.index);
			} else if (char === "`") {
				templateLitReg.lastIndex = closeTag.index;
				if (templateLitReg.exec(str)) parseCloseReg.lastIndex = templateLitReg.lastIndex;
				else ParseErr("unclosed string", str, closeTag.index);
			}
		}
		if (currentObj) {
			if (config.debug) currentObj.lineNo = getLineNo(str, m.index);
			buffer.push(currentObj);
		} else ParseErr("unclosed tag", str, m.index);
	}
	pushString(str.slice(lastIndex, str.length), false);
	if (config.plugins) for (let i = 0; i < config.plugins.length; i++) {
		const plugin = config.plugins[i];
		if (plugin.processAST) buffer = plugin.processAST(buffer, config);
	}
	return buffer;
}

//#endregion
//#region src/render.ts
function handleCache(template, options) {
	const templateStore = options?.async ? this.templatesAsync : this.templatesSync;
	if (this.resolvePath && this.readFile && !template.startsWith("@")) {
		const templatePath = options.filepath;
		const cachedTemplate = templateStore.get(templatePath);
		if (this.config.cache && cachedTemplate) return cachedTemplate;
		else {
			const templateString = this.readFile(templatePath);
			const templateFn = this.compile(templateString, options);
			if (this.config.cache) templateStore.define(templatePath, templateFn);
			return templateFn;
		}
	} else {
		const cachedTemplate = templateStore.get(template);
		if (cachedTemplate) return cachedTemplate;
		else throw new EtaNameResolutionError(`Failed to get template '${template}'`);
	}
}
function render(template, data, meta) {
	let templateFn;
	const options = {
		...meta,
		async: false
	};
	if (typeof template === "string") {
		if (this.resolvePath && this.readFile && !template.startsWith("@")) options.filepath = this.resolvePath(template, options);
		templateFn = handleCache.call(this, template, options);
	} else templateFn = template;
	return templateFn.call(this, data, options);
}
function renderAsync(template, data, meta) {
	let templateFn;
	const options = {
		...meta,
		async: true
	};
	if (typeof template === "string") {
		if (this.resolvePath && this.readFile && !template.startsWith("@")) options.filepath = this.resolvePath(template, options);
		templateFn = handleCache.call(this, template, options);
	} else templateFn = template;
	const res = templateFn.call(this, data, options);
	return Promise.resolve(res);
}
function renderString(template, data) {
	const templateFn = this.compile(template, { async: false });
	return render.call(this, templateFn, data);
}
function renderStringAsync(template, data) {
	const templateFn = this.compile(template, { async: true });
	return renderAsync.call(this, templateFn, data);
}

//#endregion
//#region src/storage.ts
/**
* Handles storage and accessing of values
*
* In this case, we use it to store compiled template functions
* Indexed by their `name` or `filename`
*/
var Cacher = class {
	constructor(cache) {
		this.cache = cache;
	}
	define(key, val) {
		this.cache[key] = val;
	}
	get(key) {
		return this.cache[key];
	}
	remove(key) {
		delete this.cache[key];
	}
	reset() {
		this.cache = {};
	}
	load(cacheObj) {
		this.cache = {
			...this.cache,
			...cacheObj
		};
	}
};

//#endregion
//#region src/internal.ts
var Eta$1 = class {
	constructor(customConfig) {
		if (customConfig) this.config = {
			...defaultConfig,
			...customConfig
		};
		else this.config = { ...defaultConfig };
		const reserved = [
			this.config.parse.exec,
			this.config.parse.interpolate,
			this.config.parse.raw,
			"-",
			"_"
		];
		for (const prefix of Object.keys(this.config.customTags)) if (reserved.includes(prefix)) throw new EtaError(`Custom tag prefix "${prefix}" conflicts with a built-in prefix`);
	}
	config;
	RuntimeErr = RuntimeErr;
	compile = compile;
	compileToString = compileToString;
	compileBody = compileBody;
	parse = parse;
	render = render;
	renderAsync = renderAsync;
	renderString = renderString;
	renderStringAsync = renderStringAsync;
	filepathCache = {};
	templatesSync = new Cacher({});
	templatesAsync = new Cacher({});
	resolvePath = null;
	readFile = null;
	configure(customConfig) {
		this.config = {
			...this.config,
			...customConfig
		};
	}
	withConfig(customConfig) {
		return {
			...this,
			config: {
				...this.config,
				...customConfig
			}
		};
	}
	loadTemplate(name, template, options) {
		if (typeof template === "string") (options?.async ? this.templatesAsync : this.templatesSync).define(name, this.compile(template, options));
		else {
			let templates = this.templatesSync;
			if (template.constructor.name === "AsyncFunction" || options?.async) templates = this.templatesAsync;
			templates.define(name, template);
		}
	}
};

//#endregion
//#region src/index.ts
var Eta = class extends Eta$1 {
	readFile = readFile;
	resolvePath = resolvePath;
};

//#endregion

//# sourceMappingURL=index.mjs.map

/***/ })

};
