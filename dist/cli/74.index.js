export const id = 74;
export const ids = [74];
export const modules = {

/***/ 53074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ conditionsPhrase),
/* harmony export */   leaderboardText: () => (/* binding */ leaderboardText),
/* harmony export */   renderLeaderboard: () => (/* binding */ renderLeaderboard)
/* harmony export */ });
/* harmony import */ var cli_table3__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25832);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29229);
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28586);
/* harmony import */ var _report_leaderboard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53784);
/* harmony import */ var _benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96045);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46737);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5120);
/* harmony import */ var _palette_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85018);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65007);











const ROWS_IN_TERMINAL = 20;
const LONGEST_NAME = 60;
const MOST_REASONS = 10;
const SKILLS_NAMED = 5;
function renderLeaderboard(board, { mostRows = Infinity } = {}) {
    const parts = partsOf(board).flatMap(({ heading, grid: { header, rows }, note, gaps }) => [
        `## ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .message */ .iU)(heading)}`,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .table */ .tp)(header, rows.slice(0, mostRows).map((row) => row.map(_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .message */ .iU))),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .message */ .iU)(`${restPhrase(rows.length - mostRows)}${note}`),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(gaps.map(_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .message */ .iU), MOST_REASONS),
    ]);
    const facts = [(0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .dayOf */ .kb)(board.date), board.head.commit?.slice(0, 7), `skilldelta ${board.tool.version}`];
    const footer = `<sub>${facts.filter(Boolean).join(' · ')}</sub>`;
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(`# Skill leaderboard: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)(board.title)}`, ...parts, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(board.notices.map(_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .message */ .iU)), footer)}\n`;
}
function leaderboardText(board, palette) {
    const parts = partsOf(board).map(({ heading, grid: { header, rows }, note, gaps }) => {
        const grid = new cli_table3__WEBPACK_IMPORTED_MODULE_0__({ head: [...header], style: { head: [], border: [], compact: true } });
        grid.push(...rows.slice(0, ROWS_IN_TERMINAL).map((row) => row.map((cell) => (0,_palette_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .n)(cell, palette))));
        const end = (0,_palette_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .n)(`${restPhrase(rows.length - ROWS_IN_TERMINAL)}${note}`, palette);
        const unranked = gaps.slice(0, MOST_REASONS).map((gap) => `${palette.dim('no result:')} ${(0,_palette_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .n)(gap, palette)}`);
        const shown = rows.length > 0 ? [grid.toString()] : [];
        return [palette.bold((0,_palette_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .n)(heading, palette)), ...shown, palette.dim(end), ...unranked].join('\n');
    });
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(...parts, ...board.notices.map((notice) => `note: ${(0,_palette_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .n)(notice, palette)}`))}\n`;
}
function restPhrase(count) {
    return count > 0 ? `The site has ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, 'more skill')}. ` : '';
}
function partsOf({ skills, benchmarks }) {
    const namesakes = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(skills, ({ name }) => name);
    const label = ({ name, path }) => namesakes.get(name)?.length === 1 ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name, LONGEST_NAME) : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path);
    const hasTrends = skills.some(({ change }) => change !== null);
    const rows = skills.map((skill) => [
        ...[skill.rank, label(skill), skill.static, skill.rubric].map((cell) => String(cell ?? '–')),
        skill.verdict ?? 'not scored',
        _report_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .PRIORITIES */ .BE.flatMap((level) => (skill.findings[level] > 0 ? `${skill.findings[level]} ${level}` : [])).join(', ') ||
            'none',
        ...(hasTrends ? [skill.change === null ? '–' : (0,_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .signed */ .x8)(skill.change)] : []),
    ]);
    const header = [
        'Rank',
        'Skill',
        'Static',
        'Rubric',
        'Verdict',
        'Findings',
        ...(hasTrends ? [`${_report_leaderboard_js__WEBPACK_IMPORTED_MODULE_3__/* .TREND_DAYS */ .C} days`] : []),
    ];
    return [
        ...benchmarks.map((ranking) => rankingPart(ranking, label)),
        { heading: 'Static scores', grid: { header, rows }, note: _phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .NOT_CHECKED */ .mI, gaps: [] },
    ];
}
function rankingPart(ranking, label) {
    const rows = ranking.results.map(({ rank, benchmark, ...skill }) => [
        String(rank ?? '–'),
        label(skill),
        benchmark.card ? `${benchmark.card.score.toFixed(1)}, ${benchmark.card.label}` : '–',
        (0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .ratesPhrase */ .zp)(benchmark),
        `${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_10__.signedPoints)(benchmark.gain.mean)} (${(0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .intervalPhrase */ .PP)(benchmark)})`,
        _benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_4__.VERDICT_WORDS[benchmark.verdict],
        (0,_history_js__WEBPACK_IMPORTED_MODULE_5__/* .dayOf */ .kb)(benchmark.date),
    ]);
    const { length } = ranking.missing;
    const rest = length > 0 ? ` ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(length, 'skill has', 'skills have')} no such result, and no rank here.` : '';
    return {
        heading: `Against no skill, on ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(ranking.model, LONGEST_NAME)}`,
        grid: { header: ['Rank', 'Skill', 'Card score', 'Pass rate', 'Gain (90% interval)', 'Verdict', 'Date'], rows },
        note: conditionsPhrase(ranking) + rest,
        gaps: Array.from((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(ranking.missing, ({ reason }) => reason), ([reason, skills]) => `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(skills.map(label), SKILLS_NAMED)}: ${reason}`),
    };
}
function conditionsPhrase({ agent, judge }) {
    return `Agent: ${agent}. Judge: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(judge, LONGEST_NAME)}. Each skill ran its own suite, so a gain also shows how hard that suite is.`;
}


/***/ }),

/***/ 53784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ TREND_DAYS)
/* harmony export */ });
/* unused harmony export leaderboardSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34995);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67914);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80052);




const TREND_DAYS = 30;
const { schemaVersion, tool, head, skills } = _report_js__WEBPACK_IMPORTED_MODULE_1__/* .reportSchema */ .Q.shape;
const { path, name, description, contentHash, unscored, tokens } = skills.element.shape;
const rank = zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullable().describe('Equal results share a rank. Null without a score.');
const standingSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    rank,
    path,
    name,
    description,
    contentHash,
    slug: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().describe('Its page is `skill/SLUG.html`, and its badge `badges/SLUG.svg`.'),
    static: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    rubric: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable().describe('Without the criteria that need a model.'),
    verdict: _scores_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictSchema */ .$.nullable(),
    unscored,
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ P0: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), P1: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), P2: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() }).describe('How many are open.'),
    tokens,
    change: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable().describe(`Of the static score, in ${TREND_DAYS} days. Null with nothing to compare.`),
    history: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_history_js__WEBPACK_IMPORTED_MODULE_0__/* .pastEvaluationSchema */ .E).describe('The latest past evaluations, oldest first.'),
});
const rankingSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    slug: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().describe('Its page is `benchmark/SLUG.html`.'),
    model: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    agent: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    judge: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    results: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ rank, path, name, benchmark: _history_js__WEBPACK_IMPORTED_MODULE_0__/* .pastBenchmarkSchema */ .P }))
        .describe("By card score. Only results for a skill's present content."),
    missing: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ path, name, reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).describe('The other skills. They have no rank.'),
});
const leaderboardSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schemaVersion,
    tool,
    head,
    title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    date: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$(),
    notices: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    skills: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(standingSchema).describe('By static score, and then by rubric total.'),
    benchmarks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(rankingSchema).describe('One ranking for each model, agent and judge. The newest is first.'),
})
    .meta({ title: 'skilldelta leaderboard' });


/***/ })

};
