export const id = 96;
export const ids = [96];
export const modules = {

/***/ 41096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ isPartlyMeasured),
/* harmony export */   kE: () => (/* binding */ gapLines),
/* harmony export */   profileText: () => (/* binding */ profileText),
/* harmony export */   renderProfile: () => (/* binding */ renderProfile),
/* harmony export */   y1: () => (/* binding */ subjectPhrase)
/* harmony export */ });
/* unused harmony export profileHeadline */
/* harmony import */ var cli_table3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25832);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29229);
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _report_profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56082);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5120);
/* harmony import */ var _palette_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85018);







const HEADER = ['Dimension', 'Weight', 'Score', '90% interval', 'Change', 'Level'];
/** In place of a level, whose words would also speak of what was not measured. */
const PARTLY = 'partly measured';
const MOST_TIED = 3;
const MOST_FAILURES = 40;
const MOST_GAPS = 8;
function renderProfile(profile) {
    const { incomplete, alerts, dimensions } = profile;
    const list = (lines, most) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(lines.map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU), most);
    const rows = dimensions.map((dimension) => {
        const { level, unscored } = dimension;
        const meaning = level && (isPartlyMeasured(dimension, profile) ? PARTLY : `${level.value}: ${level.meaning}`);
        return [...figuresOf(dimension), meaning ?? unscored ?? ''].map(_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU);
    });
    const isWorrying = alerts.length > 0 || profile.unconfirmed.length > 0 || profile.rote !== null;
    const sign = incomplete === null ? (isWorrying ? '⚠️ ' : '') : '❌ ';
    const failures = failureLines(profile);
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`### ${sign}${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)(profileHeadline(profile))}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)(incomplete ?? summaryLines(profile).join(' ')), list(alerts.map((alert) => alert.message)), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('#### Not confirmed', list(profile.unconfirmed.map((drop) => drop.message))), incomplete === null ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(HEADER, rows) : '', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('#### Not measured', list(gapLines(profile))), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('#### Logs', list(logLines(profile.logs))), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('#### Notes', list(profile.notes)), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .folded */ .TM)(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(failures.length, 'task')} did not always pass`, list(failures, MOST_FAILURES)), `<sub>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)(setUpPhrase(profile))}</sub>`)}\n`;
}
/** Every line starts with a word or a rule of ours, since a CI log could take a suite's text for a command. */
function profileText(profile, palette) {
    const labelled = (label, lines) => lines.map((line) => `${label} ${(0,_palette_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .n)(line, palette)}`).join('\n');
    const grid = new cli_table3__WEBPACK_IMPORTED_MODULE_0__({
        head: HEADER,
        colAligns: ['left', 'right', 'right', 'right', 'right', 'right'],
        style: { head: [], border: [], compact: true },
    });
    for (const dimension of profile.dimensions) {
        const level = dimension.level && (isPartlyMeasured(dimension, profile) ? PARTLY : `${dimension.level.value} of 5`);
        grid.push([...figuresOf(dimension), level ?? '–'].map((cell) => (0,_palette_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .n)(cell, palette)));
    }
    const isGraded = profile.incomplete === null;
    const gaps = profile.dimensions.flatMap(({ id, unscored }) => isGraded && unscored ? `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)}. ${unscored}` : []);
    const lead = isGraded ? summaryLines(profile) : [profile.incomplete];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)([palette.bold((0,_palette_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .n)(profileHeadline(profile), palette)), ...lead.map((line) => (0,_palette_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .n)(line, palette))].join('\n'), labelled(palette.red('alert:'), profile.alerts.map((alert) => alert.message)), labelled(palette.yellow('not confirmed:'), profile.unconfirmed.map((drop) => drop.message)), isGraded ? grid.toString() : '', labelled(palette.dim('failed:'), failureLines(profile)), labelled(palette.dim('unscored:'), gaps), labelled(palette.dim('not measured:'), gapLines(profile)), labelled(palette.dim('logs:'), logLines(profile.logs)), labelled(palette.dim('note:'), profile.notes), palette.dim((0,_palette_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .n)(setUpPhrase(profile), palette)))}\n`;
}
function profileHeadline(profile) {
    const { grade, score, low, high, rote, runs } = profile;
    if (grade === null)
        return `No grade for ${subjectPhrase(profile)}: the profile could not finish`;
    if (rote !== null)
        return `Grade ${grade} for ${subjectPhrase(profile)}, capped: the answers seem learnt by heart`;
    const lost = runs.graded < runs.planned ? `, ${PARTLY}` : '';
    return `Grade ${grade} for ${subjectPhrase(profile)}: ${score ?? ''} of 100 (${rangeOf(low, high)})${lost}`;
}
function subjectPhrase({ agent, model }) {
    return agent === _report_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .BUILT_IN_AGENT */ .xe ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(model) : `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(model)} in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(agent)}`;
}
function isPartlyMeasured({ id }, profile) {
    return profile.notMeasured.some(({ dimension }) => dimension === id);
}
function gapLines({ notMeasured }) {
    return Array.from((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(notMeasured, ({ reason }) => reason), ([reason, gaps]) => `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(gaps.map(({ task }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(task)), MOST_GAPS)}. ${reason}`);
}
function rangeOf(low, high) {
    return low === null || high === null ? '–' : `${Math.floor(low)} to ${Math.ceil(high)}`;
}
function figuresOf({ title, weight, score, low, high, change }) {
    const points = score === null ? 'unscored' : String(Math.round(score));
    return [title, String(weight), points, rangeOf(low, high), change === null ? '–' : (0,_common_figures_js__WEBPACK_IMPORTED_MODULE_6__.signedPoints)(change / 100)];
}
function summaryLines(profile) {
    const { previous, change, mode, strongest, weakest, repeats, opinion, rote, score } = profile;
    const titles = (ids) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(profile.dimensions.filter(({ id }) => ids.includes(id)).map(({ title }) => title), MOST_TIED);
    const lines = [];
    if (rote !== null)
        lines.push(`${rote} Its score of ${score ?? ''} says little.`);
    if (previous && change !== null) {
        const whose = previous.model === profile.model ? '' : ` of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(previous.model)}`;
        const then = `the ${mode} profile${whose} on ${previous.date.slice(0, 10)}, which got ${previous.grade}`;
        lines.push(change === 0 ? `The same as ${then}.` : `${change > 0 ? 'Up' : 'Down'} ${Math.abs(change)} from ${then}.`);
        if (previous.isPartial)
            lines.push('That counts only what was measured both now and before, each at its last result.');
    }
    else if (previous) {
        lines.push('Nothing in it was measured before.');
    }
    else {
        lines.push(`There is no earlier ${mode} profile of this agent to compare with.`);
    }
    if (strongest.length > 0)
        lines.push(`Strongest: ${titles(strongest)}. Weakest: ${titles(weakest)}.`);
    if (repeats) {
        const { k, passAtK, passAllK } = repeats;
        lines.push(`Of the tasks, ${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_6__.percent)(passAtK)} passed at least once (pass@${k}) and ${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_6__.percent)(passAllK)} every time (pass^${k}).`);
    }
    if (opinion) {
        lines.push(`Outside the score, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(opinion.judge)} rates it ${opinion.rating} of 5: ${opinion.comment}`);
    }
    return lines;
}
function failureLines({ tasks }) {
    return tasks.flatMap(({ id, passed, runs, failure }) => failure === null ? [] : `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(id)}${runs > 1 ? ` (${runs - passed} of ${runs} runs)` : ''}. ${failure}`);
}
function logLines(logs) {
    if (!logs)
        return [];
    const { lines, used, days, outsideWindow, malformed, examples, latency } = logs;
    const count = (number) => number.toLocaleString('en-US');
    return [
        `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(lines, 'line')}: ${count(used)} from the last ${days} days, ${count(outsideWindow)} from other days, ${count(malformed)} malformed.`,
        ...(latency
            ? [`Latency: P50 ${latency.p50} s, P95 ${latency.p95} s, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(latency.timeouts, 'time-out')}.`]
            : []),
        ...examples.map(({ file, line, problem }) => `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${file}:${line}`)} is malformed. ${problem}`),
    ];
}
function setUpPhrase({ mode, skills, runs, seed, commit }) {
    return [
        `${mode} profile`,
        (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(skills.length, 'skill'),
        `${runs.graded} of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(runs.planned, 'run')} graded`,
        ...(runs.rechecks > 0 ? [`${runs.rechecks} more to rule out chance`] : []),
        `seed ${seed}`,
        ...(commit === null ? [] : [commit.slice(0, 7)]),
    ].join(' · ');
}


/***/ })

};
