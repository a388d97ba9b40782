export const id = 451;
export const ids = [451];
export const modules = {

/***/ 65451:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addToFolder: () => (/* binding */ addToFolder),
/* harmony export */   readFolder: () => (/* binding */ readFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51693);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92839);
/* harmony import */ var _common_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95877);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64959);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23075);
// The same entries as on the data branch, in a plain folder, for results that are measured on someone's own machine.







/** Makes the subject's folder too, so that a place which cannot be written is found before anything is spent. */
async function readFolder(folder, kind, subject) {
    const within = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, kind.name, (0,_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .slugOf */ .tF)(subject));
    await (0,_common_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .requireFolders */ .By)(folder, [`${kind.name}/${(0,_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .slugOf */ .tF)(subject)}`], 'Name another folder with `--history`');
    try {
        await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .makeFolder */ .fc)(within);
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The history cannot be kept in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(folder)}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error))}.`);
    }
    await (0,_common_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .requireWritable */ .ik)(within);
    const reading = { entries: [], damaged: [] };
    for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(within)).filter((name) => name.endsWith('.json'))) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(within, name);
        const entry = await readEntry(file, kind);
        if ('fault' in entry)
            reading.damaged.push({ path: file, reason: entry.fault });
        else
            reading.entries.push(entry);
    }
    reading.entries.sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .compareText */ .n6)(a.recordedAt, b.recordedAt));
    return reading;
}
async function readEntry(file, kind) {
    try {
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).size > _entry_js__WEBPACK_IMPORTED_MODULE_5__/* .LARGEST_ENTRY_BYTES */ .O_)
            return { fault: 'It is over 1 MiB.' };
        return (0,_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .parseEntry */ .ER)(kind, await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file));
    }
    catch (error) {
        return { fault: (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error) };
    }
}
async function addToFolder(folder, entry) {
    await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOutput */ .zh)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, entry.path), entry.text, 'create');
}


/***/ })

};
