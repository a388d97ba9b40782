export const id = 177;
export const ids = [177];
export const modules = {

/***/ 46064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _history_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77346);
/* harmony import */ var _render_leaderboard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53074);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5120);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64285);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14173);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23843);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9870);







const ROWS_IN_SUMMARY = 100;
/** Adds this commit's results to the history, and builds the site. It is no gate: a broken skill is ranked, low. */
async function run(job) {
    const collection = await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewCollection */ .Ne)(job);
    // A fault here ends the job, or a site without its benchmarks would replace the one that has them.
    const fetched = await (0,_history_store_js__WEBPACK_IMPORTED_MODULE_0__/* .fetchHistory */ .Ny)(collection.repository, collection.config.history);
    const { history, summary } = await update(job, collection, fetched);
    const leaderboard = await (0,_site_js__WEBPACK_IMPORTED_MODULE_6__/* .buildSite */ .S)(job, collection, history);
    (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .setOutput */ .uH)('passed', true);
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .writeSummary */ .Sy)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_render_leaderboard_js__WEBPACK_IMPORTED_MODULE_1__/* .renderLeaderboard */ .E9)(leaderboard, { mostRows: ROWS_IN_SUMMARY }), '## This run', ...summary));
    return true;
}
async function update(job, collection, history) {
    if (!(0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .mayRecord */ .F$)(job)) {
        _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .R.info(_history_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_RECORDED */ .D0);
        return { history, summary: [_history_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_RECORDED */ .D0] };
    }
    try {
        return await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .updateHistory */ .Al)(job, collection, history);
    }
    catch (error) {
        if (!(error instanceof _history_store_js__WEBPACK_IMPORTED_MODULE_0__/* .HistoryError */ .tx))
            throw error;
        _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .R.warning(error.message);
        return { history: await (0,_history_store_js__WEBPACK_IMPORTED_MODULE_0__/* .localHistory */ .Kk)(history.repository, history), summary: [(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .message */ .iU)(error.message)] };
    }
}


/***/ }),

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

/***/ 76335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ inTree)
/* harmony export */ });
/** A report calls the root `.`, and a tree calls it `''`. */
function inTree(reportPath) {
    return reportPath === '.' ? '' : reportPath;
}


/***/ })

};
