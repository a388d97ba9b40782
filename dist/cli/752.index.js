export const id = 752;
export const ids = [752];
export const modules = {

/***/ 49752:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sideBySideMarkdown: () => (/* binding */ sideBySideMarkdown),
/* harmony export */   sideBySideText: () => (/* binding */ sideBySideText)
/* harmony export */ });
/* harmony import */ var cli_table3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25832);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28586);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5120);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65007);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93375);






function sideBySideMarkdown(pair) {
    const [header = [], ...rows] = rowsOf(pair).map((row) => row.map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU));
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(header, rows)}\n`;
}
function sideBySideText(pair, palette) {
    const [head = [], ...rows] = rowsOf(pair).map((row) => row.map((cell) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI)(cell, palette)));
    const grid = new cli_table3__WEBPACK_IMPORTED_MODULE_0__({ head, style: { head: [], border: [], compact: true } });
    grid.push(...rows);
    return `${grid.toString()}\n`;
}
/** The header, the totals, and then only the criteria that tell the two apart. */
function rowsOf(pair) {
    const row = (title, cell) => [
        title,
        ...pair.map((skill) => String(cell(skill) ?? '–')),
    ];
    const titles = (of) => [
        ...new Set(pair.flatMap(of).map(({ title }) => title)),
    ];
    const dimensions = titles(({ scores }) => scores.static.dimensions).map((title) => row(`· ${title}`, ({ scores }) => {
        const dimension = scores.static.dimensions.find((one) => one.title === title);
        return dimension && dimension.earned !== null ? `${dimension.earned} of ${dimension.possible}` : null;
    }));
    const criteria = titles(({ scores }) => scores.rubric.criteria).map((title) => row(`· ${title}`, ({ scores }) => scores.rubric.criteria.find((one) => one.title === title)?.score));
    const kindOf = ({ priority, rule }) => `${priority} ${rule}`;
    const kindsIn = ({ findings }) => findings.filter(_report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT).map(kindOf);
    const kinds = [...new Set(pair.flatMap(kindsIn))].sort();
    return [
        row('', ({ path }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)),
        row('Verdict', ({ scores, unscored }) => scores.rubric.verdict ?? (unscored && `not scored: ${unscored}`)),
        row('Static', ({ scores }) => scores.static.head),
        ...dimensions,
        row('Rubric', (skill) => skill.scores.rubric.head === null ? null : `${skill.scores.rubric.head}, ${(0,_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .coveragePhrase */ .gY)(skill)}`),
        ...criteria.filter(([, a, b]) => a !== b),
        row('Tokens when loaded', ({ tokens }) => tokens?.body),
        row('Findings', (skill) => kindsIn(skill).length),
        ...kinds.map((kind) => row(`· ${kind}`, (skill) => kindsIn(skill).filter((one) => one === kind).length)),
    ];
}


/***/ })

};
