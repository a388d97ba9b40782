export const id = 900;
export const ids = [900];
export const modules = {

/***/ 29900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _history_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77346);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5120);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64285);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14173);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23843);





/** Adds this commit's results to the history. It is no gate: only failing to record them fails the job. */
async function run(job) {
    const summary = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .mayRecord */ .F$)(job) ? await record(job) : null;
    if (!summary)
        _log_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .R.warning(_history_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_RECORDED */ .D0);
    (0,_record_js__WEBPACK_IMPORTED_MODULE_4__/* .setOutput */ .uH)('passed', true);
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_4__/* .writeSummary */ .Sy)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)('## Skill history', ...(summary ?? [_history_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_RECORDED */ .D0])));
    return true;
}
async function record(job) {
    const collection = await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewCollection */ .Ne)(job);
    const history = await (0,_history_store_js__WEBPACK_IMPORTED_MODULE_0__/* .fetchHistory */ .Ny)(collection.repository, collection.config.history);
    return (await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .updateHistory */ .Al)(job, collection, history)).summary;
}


/***/ })

};
