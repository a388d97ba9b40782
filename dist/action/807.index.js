export const id = 807;
export const ids = [807];
export const modules = {

/***/ 95877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ requireFolders),
/* harmony export */   HO: () => (/* binding */ writeOwnFiles),
/* harmony export */   ik: () => (/* binding */ requireWritable),
/* harmony export */   u1: () => (/* binding */ fileHashOf)
/* harmony export */ });
/* unused harmony exports RECORD, requireOwnFiles, requireAppendable */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29229);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51693);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92839);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
// Decides which files in a folder of the user's are skilldelta's own. No other is replaced or removed.









/** Lists a hash and a name for each file that was written into its folder. */
const RECORD = '.skilldelta-files';
const RECORD_HEADING = '# skilldelta wrote these files, and replaces them only while they are unchanged.\n';
const RECORD_LINE = /^([0-9a-f]{16}) (.+)$/gm;
const FILES_AT_ONCE = 16;
const MOST_NAMED = 5;
const OTHER_FOLDER = 'Name another folder with `--out`';
const REASONS = {
    foreign: 'not written by skilldelta',
    edited: 'changed since skilldelta wrote it',
    link: 'a symbolic link',
    'not-file': 'not a plain file',
    'not-folder': 'not a folder',
};
/** Throws a `UsageError` unless each name, a path below `folder` with `/`, is free or holds skilldelta's own file. */
async function requireOwnFiles(folder, names, recognise) {
    await requireFolders(folder, names.map(parentOf));
    const isOwn = (text, name) => (name === RECORD ? text.includes(RECORD_HEADING) : recognise(text, name));
    for (;;) {
        const record = await readRecord(folder);
        const obstacles = await obstaclesAt(folder, [...names, RECORD], record, isOwn);
        // Another command may be writing to this folder. It changes the record before it changes a file.
        if (obstacles.length === 0 || record === (await readRecord(folder))) {
            refuse(obstacles, OTHER_FOLDER);
            return;
        }
    }
}
/** The same for a file that is only added to, and that the user may edit. No record is kept of it. */
async function requireAppendable(folder, name, recognise, otherwise) {
    await requireFolders(folder, [parentOf(name)], otherwise);
    refuse(await obstaclesAt(folder, [name], '', recognise), otherwise);
}
/** Throws a `UsageError` where a file or a link stands on the way to one of these folders. `folder` may be a link. */
async function requireFolders(folder, names, otherwise = OTHER_FOLDER) {
    const obstacles = await Promise.all([...new Set(names)].map((name) => obstacleOnWay(folder, name)));
    refuse(obstacles.filter((obstacle) => obstacle !== null), otherwise);
}
/** For a command that pays for its results before it writes them. It makes nothing. */
async function requireWritable(folder) {
    let nearest = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(folder);
    while (nearest !== node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(nearest) && !(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(nearest).catch(() => null))) {
        nearest = node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(nearest);
    }
    const shown = node_path__WEBPACK_IMPORTED_MODULE_3__.relative('.', nearest) || '.';
    if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(nearest).catch(() => null))?.isDirectory()) {
        const reason = `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(shown, Infinity)} is not a folder`;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The results cannot be written to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(folder, Infinity)}: ${reason}.`);
    }
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.access)(nearest, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK).catch((error) => Promise.reject(new _output_js__WEBPACK_IMPORTED_MODULE_4__/* .WriteError */ .QM(shown, error)));
}
/**
 * Writes the files, or none if one of the user's is in the way. Each is rendered only as it is written, so that memory
 * does not grow with their number. Of the `stale` names, it removes those that hold skilldelta's own file.
 */
async function writeOwnFiles(folder, files, recognise, stale = []) {
    const recordFile = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, RECORD);
    await requireOwnFiles(folder, [...files.keys()], recognise);
    await removeOwnFiles(folder, stale, recognise);
    // Their old hashes go first, or what an interrupted command had written would count as edited.
    const gone = new Set(stale);
    const kept = linesOf(await readRecord(folder)).filter(({ name }) => !files.has(name) && !gone.has(name));
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(recordFile, RECORD_HEADING + textOf(kept));
    const write = async ([name, render]) => {
        const written = await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name), render());
        return { name, hash: fileHashOf(written ?? '') };
    };
    // Appended, so that two commands at once keep each other's lines.
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(recordFile, textOf(await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(files, write, { concurrency: FILES_AT_ONCE })), 'append');
}
async function removeOwnFiles(folder, names, recognise) {
    const obstacles = await obstaclesAt(folder, names, await readRecord(folder), recognise);
    const kept = new Set(obstacles.map(({ file }) => file));
    const remove = async (name) => {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name);
        if (!kept.has(file) && !(await obstacleOnWay(folder, parentOf(name))))
            await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .removeOutput */ .kF)(file);
    };
    await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(names, remove, { concurrency: FILES_AT_ONCE });
}
async function obstaclesAt(folder, names, record, recognise) {
    const recorded = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(linesOf(record), ({ name }) => name);
    const inspect = async (name) => {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name);
        // The disk is asked and not a listing, so `Site.CSS` is found where the file system ignores letter case.
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(file).catch(() => null);
        if (!stats)
            return [];
        if (!stats.isFile())
            return [{ file, reason: stats.isSymbolicLink() ? 'link' : 'not-file' }];
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file).catch(() => null);
        const lines = recorded.get(name);
        if (bytes && lines) {
            const found = fileHashOf(bytes);
            return lines.some(({ hash }) => hash === found) ? [] : [{ file, reason: 'edited' }];
        }
        return bytes && recognise(bytes.toString().replaceAll('\r\n', '\n'), name) ? [] : [{ file, reason: 'foreign' }];
    };
    return (await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(names, inspect, { concurrency: FILES_AT_ONCE })).flat();
}
async function obstacleOnWay(folder, name) {
    let file = folder;
    for (const part of name.split('/').filter((part) => part !== '.')) {
        file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(file, part);
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(file).catch(() => null);
        if (!stats)
            return null;
        if (!stats.isDirectory())
            return { file, reason: stats.isSymbolicLink() ? 'link' : 'not-folder' };
    }
    return null;
}
function refuse(obstacles, otherwise) {
    const named = [...new Set(obstacles.map(({ file, reason }) => `${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file, Infinity)} (${REASONS[reason]})`))];
    if (named.length === 0)
        return;
    const [verb, them] = named.length === 1 ? ['is', 'it'] : ['are', 'them'];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .listOf */ .c3)(named, MOST_NAMED)} ${verb} in the way. ${otherwise}, or move ${them} away.`);
}
async function readRecord(folder) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, RECORD);
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(file).catch(() => null))?.isFile() ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file, 'utf8') : '';
}
function linesOf(record) {
    return Array.from(record.matchAll(RECORD_LINE), ([, hash = '', name = '']) => ({ hash, name }));
}
function textOf(lines) {
    return lines.map(({ hash, name }) => `${hash} ${name}\n`).join('');
}
/** Git may give a committed file other line ends, which is no edit. */
function fileHashOf(content) {
    const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
}
function parentOf(name) {
    return node_path__WEBPACK_IMPORTED_MODULE_3__.posix.dirname(name);
}


/***/ }),

/***/ 19499:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ benchmarkReview)
});

// UNUSED EXPORTS: WORKSPACES_FOLDER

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
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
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
        return { cases: [...listed], remarks: [], losses: [] };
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
    return { cases: [...deciding, ...changed], ...remarksOn([...followed], lost) };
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
    return { remarks: [...taken, ...losses], losses };
}

// EXTERNAL MODULE: ./build/common/output.js
var output = __webpack_require__(92839);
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
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(67914);
// EXTERNAL MODULE: ./build/review/gate.js
var review_gate = __webpack_require__(35534);
// EXTERNAL MODULE: ./build/review/moved-files.js
var moved_files = __webpack_require__(30320);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
;// CONCATENATED MODULE: ./build/site/viewer/disk.js
// A workspace may come from a stranger's artifact, so nothing here follows a link.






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
async function disk_sizeOf(file) {
    const stats = await (0,promises_.lstat)(file).catch(() => null);
    return stats?.isFile() ? stats.size : null;
}
async function readStart(file, length) {
    return length === 0 ? Buffer.alloc(0) : (0,consumers_.buffer)((0,external_node_fs_.createReadStream)(file, { end: length - 1 }));
}
/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
async function readJson(file, schema) {
    const size = await disk_sizeOf(file);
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
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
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
        const size = await disk_sizeOf(file);
        if (size === null)
            return null;
        const facts = { name, size: (0,limits/* formatBytes */.z)(size) };
        const start = await readStart(file, Math.min(size, limits/* LIMITS */.b.viewerTextBytes, this.bytesLeft));
        if (size > 0 && start.length === 0)
            return { ...facts, kind: 'left-out' };
        const imageType = IMAGE_TYPES.get(external_node_path_.extname(name).toLowerCase());
        const text = imageType === undefined ? (0,decode/* textOf */.b6)(start) : null;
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./build/site/viewer/feedback.js
// `feedback.json`. Other tabs, servers, tools and editors write it too, so a note replaces only a text that it knew of.









/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = schemas/* looseObject */._H3({
    reviews: schemas/* array */.YOg(schemas/* looseObject */._H3({ run_id: schemas/* string */.YjP(), feedback: schemas/* string */.YjP() })).default([]),
    status: schemas/* string */.YjP().default('in_progress'),
});
const editsSchema = schemas/* strictObject */.rej({
    reviews: schemas/* array */.YOg(schemas/* strictObject */.rej({
        run_id: schemas/* string */.YjP(),
        feedback: schemas/* string */.YjP(),
        timestamp: iso/* datetime */.w$(),
        /** The texts that this one may replace. */
        replaces: schemas/* array */.YOg(schemas/* string */.YjP()),
    })),
    status: schemas/* enum */.k5n(['in_progress', 'complete']).optional(),
});
const feedbackFile = (iteration) => external_node_path_.join(iteration, 'feedback.json');
async function readFeedback(iteration) {
    return (await readJson(feedbackFile(iteration), feedbackSchema)) ?? feedbackSchema.parse({});
}
/** Gives what the file holds afterwards. From that the page sees which edits were passed over, and merges them. */
async function saveFeedback(iteration, edits) {
    const file = feedbackFile(iteration);
    const saved = await readFeedback(iteration);
    const reviews = edits.reviews.reduce(withEdit, saved.reviews);
    const feedback = { ...saved, reviews, status: edits.status ?? saved.status };
    if (isDeepStrictEqual(feedback, saved))
        return saved;
    if ((await sizeOf(file)) !== null && !isUtf8(await readFile(file))) {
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

;// CONCATENATED MODULE: ./build/site/viewer/state.js
// What a page's script is told: which benchmark its notes belong to, and the notes that are saved.






const ENTITIES = { '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const writtenSchema = schemas/* object */.Ikc({
    isServed: schemas/* boolean */.zMY(),
    storageKey: schemas/* string */.YjP().startsWith('skilldelta:').optional(),
    feedback: schemas/* unknown */.L5J(),
});
const folderIdOf = (folder) => base64HashOf(external_node_path_.resolve(folder));
const state_viewerFile = (folder) => external_node_path_.join(folder, 'viewer.html');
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
        storageKey: isServed ? undefined : (await state_readWrittenState(folder))?.storageKey,
        feedback: await readFeedback(folder),
        readAt: new Date().toISOString(),
    };
}
/** The state in the folder's `viewer.html`. Null if there is no such file, or it is another tool's. */
async function state_readWrittenState(folder) {
    const file = state_viewerFile(folder);
    if ((await disk_sizeOf(file)) === null)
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

;// CONCATENATED MODULE: ./build/site/viewer/page.js










const PARTIALS = ['outputs', 'run', 'file', 'benchmark', 'plot'];
const asset = (0,collections/* memoize */.Bj)((name) => (0,shipped/* readShipped */.yg)(`templates/viewer/${name}`).replaceAll('\r\n', '\n'));
/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
async function renderViewer(folder, served = null) {
    const iteration = await readIteration(folder);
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

;// CONCATENATED MODULE: ./build/site/viewer/index.js






/** Writes the viewer into an `iteration-N` folder, and returns the file's path. */
async function writeViewer(iteration) {
    const file = state_viewerFile(iteration);
    await (0,output/* writeOutput */.zh)(file, await renderViewer(iteration));
    return file;
}
async function refuseForeignViewer(iteration) {
    const file = viewerFile(iteration);
    if (!(await sizeOf(file)) || (await readWrittenState(iteration)))
        return;
    throw new UsageError(`${code(file, Infinity)} was not written by skilldelta, so nothing was written. Move it first.`);
}

// EXTERNAL MODULE: ./build/skill/read-files.js
var read_files = __webpack_require__(35882);
// EXTERNAL MODULE: ./build/run/versions.js
var versions = __webpack_require__(47849);
;// CONCATENATED MODULE: ./build/run/benchmark-review.js




















/** Below a review's output folder. */
const WORKSPACES_FOLDER = 'benchmarks';
const UNREADABLE = 'It cannot be read.';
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
        return skill.unscored === report/* ONLY_LISTED */.B ? (0,report_benchmark/* notMeasured */.q7)('skipped', UNREADABLE) : (0,report_benchmark/* dueButSkipped */.QH)(UNREADABLE);
    const plan = await (0,bench_plan/* planBenchmark */.B)({ head, base, findings: skill.findings }, planning);
    if (!(0,bench_plan/* isPlan */.q)(plan))
        return plan;
    const { cases, remarks, losses } = followFiles(plan.cases, base ? oldNames(base, head, (0,moved_files/* findMovedFiles */.O)(base, head)) : []);
    if (cases.length === 0)
        return (0,report_benchmark/* dueButSkipped */.QH)(['No case is left to run.', ...remarks].join(' '));
    return {
        ...plan,
        cases,
        gaps: [...(plan.gaps ?? []), ...losses],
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
        await (0,output/* writeOutput */.zh)(external_node_path_.join(folder, 'benchmark.md'), (0,render_benchmark/* renderBenchmark */.kB)(skill, alone));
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


/***/ })

};
