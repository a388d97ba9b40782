export const id = 424;
export const ids = [424];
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

/***/ 1424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aB: () => (/* binding */ toJson),
  jo: () => (/* binding */ writeReviewFiles)
});

// UNUSED EXPORTS: requireRoomForReview

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/output.js
var output = __webpack_require__(92839);
// EXTERNAL MODULE: ./build/common/ownership.js
var ownership = __webpack_require__(95877);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/gaps.js
var gaps = __webpack_require__(81554);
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
// EXTERNAL MODULE: ./build/render/verdict.js
var verdict = __webpack_require__(85724);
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
    return `${(0,markdown/* paragraphs */.qN)(`# ${(0,markdown/* text */.Qq)(skill.name)}`, skill.description === null ? '' : `> ${(0,markdown/* text */.Qq)(skill.description)}`, overview(skill), (0,markdown/* bullets */.e5)((0,gaps/* gapsIn */.vY)(skill).map((gap) => `⚠️ ${(0,markdown/* message */.iU)((0,verdict/* gapSentence */.O$)(gap))}`)), caveat && `<sub>${caveat}</sub>`, (0,markdown/* section */.uW)('## Findings', (0,markdown/* bullets */.e5)(skill.findings.map((finding) => findingLine(finding, skill)))), (0,markdown/* section */.uW)('## Benchmark', skill.benchmark ? (0,render_benchmark/* benchmarkDetails */.u3)(skill.benchmark, 2) : ''), (0,markdown/* section */.uW)('## Triggers', (0,triggers/* triggerDetails */.He)(skill)), (0,markdown/* section */.uW)('## Static score', staticDetails(staticScore)), (0,markdown/* section */.uW)('## Rubric', (0,markdown/* table */.tp)(['Category', 'Criterion', 'Of 4', 'Source', 'Evidence'], rubric.criteria.map(criterionRow))), (0,markdown/* section */.uW)('## Past evaluations', (0,render_history/* pastEvaluations */.ey)(skill)), (0,markdown/* section */.uW)('## Hosts', (0,markdown/* table */.tp)(['Host', 'Verdict', 'Why'], skill.hosts.map(hostRow))), (0,markdown/* section */.uW)('## Token cost', tokenTable(skill)), (0,markdown/* section */.uW)('## Capabilities', (0,markdown/* bullets */.e5)(capabilities)), (0,markdown/* section */.uW)('## Not inspected', (0,markdown/* bullets */.e5)(skill.notInspected.map(({ file, reason }) => `${(0,markdown/* mono */.O5)(file)}: ${(0,markdown/* text */.Qq)(reason)}.`))), footer(card))}\n`;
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

// EXTERNAL MODULE: ./build/render/comment.js + 1 modules
var comment = __webpack_require__(62910);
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

// EXTERNAL MODULE: ./build/tree/fetch.js
var fetch = __webpack_require__(93693);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/tree/last-change.js



/** Whatever git is set to do, each commit is its date and a row for each file and folder that it changed. */
const LOG = [
    ...['--literal-pathspecs', '-c', 'log.follow=false', 'log', '--format=%cs', '--no-show-signature', '--no-color'],
    ...['--raw', '-z', '-t', '-c', '--root', '--no-abbrev', '--no-renames', '--stdin'],
];
/**
 * The day of the last commit to each path, from one walk of the history that ends when all are found. A shallow clone
 * cannot tell, since its oldest commit seems to add everything.
 */
async function lastChangeDates(repository, revision, paths) {
    const dates = new Map();
    const commit = paths.length === 0 ? null : await (0,git/* findCommit */.fq)(repository, revision);
    if (commit === null || (await (0,fetch/* isShallow */.f)(repository)))
        return dates;
    const wanted = new Set(paths);
    const current = new Map();
    for (const row of (0,git/* records */.V0)(await repository.git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit]))) {
        const path = row.slice(row.indexOf('\t') + 1);
        if (wanted.has(path))
            current.set(path, row.split(/[ \t]/)[2] ?? '');
    }
    await (await repository.objects.partialClone())?.obtainTrees([commit], { withHistory: true });
    for await (const { date, path, objectId } of changesIn(repository, commit, paths)) {
        if (wanted.delete('.'))
            dates.set('.', date);
        // A merge may have dropped a branch's change, so the commit must leave the path as it is now.
        if (objectId === current.get(path) && wanted.delete(path))
            dates.set(path, date);
        if (wanted.size === 0)
            break;
    }
    return dates;
}
/** The changes in the folders that hold these paths, newest first. A merge counts where it differs from every parent. */
async function* changesIn(repository, commit, paths) {
    // Git compares each changed path with each that it is given, so a few folders are far quicker than many skills.
    const folders = [...new Set(paths.map(tree/* parentOf */.gN))];
    const limits = folders.some((folder) => folder === '' || /[\r\n]/.test(folder)) ? [] : folders;
    const { child, failure } = repository.start(LOG);
    child.stdin.end(`${[commit, '--', ...limits].join('\n')}\n`);
    try {
        let [date, rest] = ['', ''];
        let row = null;
        for await (const chunk of child.stdout.setEncoding('utf8')) {
            const fields = (rest + chunk).split('\0');
            rest = fields.pop() ?? '';
            for (const field of fields) {
                if (row !== null) {
                    const objectId = row.split(' ').at(-2) ?? '';
                    yield { date, path: field, objectId: /^0+$/.test(objectId) ? undefined : objectId };
                    row = null;
                }
                else if (field.trimStart().startsWith(':'))
                    row = field;
                else if (field !== '')
                    date = field.trim();
            }
        }
        const error = await failure;
        if (error)
            throw error;
    }
    finally {
        child.kill();
    }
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









/** Throws a `UsageError` where a file of the user's is in the way. A command asks before it writes or spends anything. */
async function requireRoomForReview(folder, report) {
    await requireFolders(folder, ['cards']);
    await requireOwnFiles(folder, [...filesOf(report).keys()], isReviewFile);
}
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
    await (0,ownership/* writeOwnFiles */.HO)(folder, filesOf({ ...report, skills }), isReviewFile);
    await (0,output/* makeFolder */.fc)(external_node_path_.join(folder, 'cards'));
    return { reportPath: external_node_path_.resolve(folder, 'report.json') };
}
function filesOf(report) {
    const files = new Map([
        ['report.json', () => toJson(report)],
        ['comment.md', () => (0,comment/* renderComment */.wQ)(report)],
    ]);
    for (const [name, skill] of cardNames(report.skills.filter(({ change }) => change !== 'removed'))) {
        files.set(`cards/${name}.md`, () => renderCard(cardOf(report, skill)));
        files.set(`cards/${name}.json`, () => toJson(cardOf(report, skill)));
    }
    return files;
}
function isReviewFile(text, name) {
    if (name.endsWith('.md'))
        return text.startsWith('#') && /\n<sub>.* · .*skilldelta .*<\/sub>\n$/.test(text);
    const value = (0,json/* parseJson */.q)(text);
    return (0,json/* isRecord */.u)(value) && 'schemaVersion' in value && (0,json/* isRecord */.u)(value.tool) && value.tool.name === 'skilldelta';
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
