export const id = 949;
export const ids = [949];
export const modules = {

/***/ 71949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainRule: () => (/* binding */ explainRule)
/* harmony export */ });
/* harmony import */ var _common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29958);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23143);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5120);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46397);





/** A rule's page, with its examples folded. */
function explainRule(id) {
    const ids = _rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y.map((rule) => rule.id);
    if (!ids.includes(id))
        return (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)(`There is no rule ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}.${(0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(id, ids)}`);
    const page = (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_1__/* .readShipped */ .yg)(`docs/rules/${id}.md`);
    const examplesStart = page.search(/^## |$(?![^])/m);
    // In a comment, a link to another page of the manual would lead nowhere.
    const prose = page
        .slice(0, examplesStart)
        .replace(/^# /, '### ')
        .replace(/(?<!`)\[([^\]]+)\]\((?!https?:)[^)]+\)/g, '$1');
    // A comment, unlike a file, shows each line end as a break.
    const unwrapped = prose.replace(/(?<=\S)\n *(?=[^\s|-])/g, ' ');
    return (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(unwrapped.trim(), (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)('Examples', page.slice(examplesStart).trim()));
}


/***/ })

};
