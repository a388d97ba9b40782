export const id = 213;
export const ids = [213];
export const modules = {

/***/ 46064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _history_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77346);
/* harmony import */ var _render_leaderboard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53074);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5120);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64285);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14173);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23843);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9870);








const ROWS_IN_SUMMARY = 100;
/** Adds this commit's results to the history, and builds the site. It is no gate: a broken skill is ranked, low. */
async function run(job) {
    const collection = await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .reviewCollection */ .Ne)(job);
    // A fault here ends the job, or a site without its benchmarks would replace the one that has them.
    const fetched = await (0,_history_store_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchHistory */ .Ny)(collection.repository, collection.config.history);
    const { history, summary } = await update(job, collection, fetched);
    const leaderboard = await (0,_site_js__WEBPACK_IMPORTED_MODULE_7__/* .buildSite */ .S)(job, collection, history);
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.setOutput)('passed', true);
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_6__/* .writeSummary */ .Sy)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)((0,_render_leaderboard_js__WEBPACK_IMPORTED_MODULE_2__/* .renderLeaderboard */ .E9)(leaderboard, { mostRows: ROWS_IN_SUMMARY }), '## This run', ...summary));
    return true;
}
async function update(job, collection, history) {
    if (!(0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .mayRecord */ .F$)(job)) {
        _log_js__WEBPACK_IMPORTED_MODULE_5__/* .log */ .R.info(_history_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_RECORDED */ .D0);
        return { history, summary: [_history_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_RECORDED */ .D0] };
    }
    try {
        return await (0,_history_js__WEBPACK_IMPORTED_MODULE_4__/* .updateHistory */ .Al)(job, collection, history);
    }
    catch (error) {
        if (!(error instanceof _history_store_js__WEBPACK_IMPORTED_MODULE_1__/* .HistoryError */ .tx))
            throw error;
        _log_js__WEBPACK_IMPORTED_MODULE_5__/* .log */ .R.warning(error.message);
        return { history: await (0,_history_store_js__WEBPACK_IMPORTED_MODULE_1__/* .localHistory */ .Kk)(history.repository, history), summary: [(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)(error.message)] };
    }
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
