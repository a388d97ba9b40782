export const id = 727;
export const ids = [727,74,37,96];
export const modules = {

/***/ 59037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PROFILES: () => (/* binding */ PROFILES),
/* harmony export */   n: () => (/* binding */ pastProfiles),
/* harmony export */   profileEntry: () => (/* binding */ profileEntry)
/* harmony export */ });
/* harmony import */ var _report_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56082);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23075);


/** The subject is the mode. */
const PROFILES = { name: 'profiles', version: 1, schema: _report_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .storedProfileSchema */ .gz };
/** Null for a profile without a grade, which is no baseline for the next. The schema drops all that is not kept. */
function profileEntry(profile) {
    if (profile.grade === null)
        return null;
    const data = _report_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .storedProfileSchema */ .gz.parse(profile);
    return (0,_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .newEntry */ .bk)(PROFILES, { subject: profile.mode, commit: profile.commit, data, now: new Date(profile.date) });
}
/** Oldest first. */
function pastProfiles({ entries }) {
    return entries.map(({ recordedAt, data }) => ({ ...data, date: recordedAt }));
}


/***/ }),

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


/***/ }),

/***/ 3727:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeLeaderboard: () => (/* binding */ writeLeaderboard)
});

// EXTERNAL MODULE: ./build/history/past.js + 1 modules
var history_past = __webpack_require__(37199);
// EXTERNAL MODULE: ./build/history/profiles.js
var history_profiles = __webpack_require__(59037);
// EXTERNAL MODULE: ./build/history/store.js
var store = __webpack_require__(77346);
// EXTERNAL MODULE: ./build/report/paths.js
var paths = __webpack_require__(76335);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/render/profile.js
var profile = __webpack_require__(41096);
// EXTERNAL MODULE: ./build/render/history.js
var render_history = __webpack_require__(46737);
// EXTERNAL MODULE: ./node_modules/eta/dist/index.mjs
var dist = __webpack_require__(90889);
// EXTERNAL MODULE: ./build/common/figures.js
var figures = __webpack_require__(52725);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(23143);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/render/benchmark-phrases.js
var benchmark_phrases = __webpack_require__(96045);
// EXTERNAL MODULE: ./build/render/messages.js
var messages = __webpack_require__(61733);
// EXTERNAL MODULE: ./build/render/phrases.js
var phrases = __webpack_require__(65007);
;// CONCATENATED MODULE: ./build/site/leaderboard/frame.js









const eta = new dist/* Eta */.xn({ autoTrim: false });
const compiled = (0,collections/* memoize */.Bj)((name) => eta.compile(asset(`${name}.eta`)));
function asset(name) {
    return (0,shipped/* readShipped */.yg)(`templates/leaderboard/${name}`).replaceAll('\r\n', '\n');
}
/** Someone else's text, for an element or a quoted attribute. */
function escapeHtml(text) {
    return eta.config.escapeFunction((0,common_text/* visible */.RK)(text));
}
const HELPERS = {
    ...figures,
    dayOf: render_history/* dayOf */.kb,
    intervalPhrase: render_history/* intervalPhrase */.PP,
    NOT_CHECKED: phrases/* NOT_CHECKED */.mI,
    plural: common_text/* plural */.LS,
    ratesPhrase: render_history/* ratesPhrase */.zp,
    signed: phrases/* signed */.x8,
    toneOf,
    VERDICT_WORDS: benchmark_phrases.VERDICT_WORDS,
    shown: common_text/* visible */.RK,
    messageHtml: (text) => (0,messages/* formatMessage */.h)(text, { text: escapeHtml, code: (part) => `<code>${escapeHtml(part)}</code>` }),
    partial: renderTemplate,
};
/** Fills `templates/leaderboard/NAME.eta`. */
function renderTemplate(name, data) {
    return eta.render(compiled(name), { ...HELPERS, ...data }).replace(/\n\s+/g, '\n');
}
/** The colour of a score out of 100. The steps are those of the rubric's verdicts. */
function toneOf(score) {
    if (score === null)
        return 'quiet';
    if (score >= 80)
        return 'good';
    return score >= 60 ? 'fair' : 'bad';
}
/** Returns a function that makes a whole document of a page. All links are relative, so the site works from any folder. */
function framer(board, menu) {
    return (page) => renderTemplate('frame', { board, menu, page, root: page.file.includes('/') ? '../' : '' });
}

;// CONCATENATED MODULE: ./build/site/leaderboard/chart.js


const GRID_STEPS = 4;
const SPARK = { points: 16, width: 72, height: 22, margin: 3, leastRange: 20 };
/** Values over time. Places are percentages, so that it fills any width while its text and dots keep their size. */
function lineChart({ label, series, min, max, stepped = false }) {
    const times = series.flatMap(({ points }) => points.map(({ time }) => time)).sort();
    const [first, last] = [times[0], times.at(-1)];
    if (first === undefined || last === undefined)
        return '';
    const span = Date.parse(last) - Date.parse(first);
    const x = (time) => (span === 0 ? 50 : round((100 * (Date.parse(time) - Date.parse(first))) / span));
    const y = (value) => round((100 * (max - Math.min(max, Math.max(min, value)))) / (max - min));
    const lines = series.map(({ name, points }) => {
        const dots = points.map(({ time, value, low, high }) => ({
            x: x(time),
            y: y(value),
            range: low === undefined || high === undefined ? null : [y(low), y(high)],
            title: `${name}, ${(0,render_history/* dayOf */.kb)(time)}: ${round(value)}`,
        }));
        const moves = dots.map((dot, index) => {
            if (index === 0)
                return `M${dot.x} ${dot.y}`;
            return stepped ? `H${dot.x}V${dot.y}` : `L${dot.x} ${dot.y}`;
        });
        return { name, dots, path: moves.join('') };
    });
    const values = Array.from({ length: GRID_STEPS + 1 }, (_, step) => min + ((max - min) * step) / GRID_STEPS);
    const grid = values.map((value) => ({ text: String(round(value)).replace('-', '−'), y: y(value) }));
    return renderTemplate('chart', { label, lines, grid, first, last });
}
/** The latest scores at even spaces. Its height spans at least 20 points, so that a small change looks small. */
function sparkline(scores) {
    const { points, width, height, margin, leastRange } = SPARK;
    const shown = scores.slice(-points);
    if (shown.length < 2)
        return '';
    const [low, high] = [Math.min(...shown), Math.max(...shown)];
    const scale = (height - 2 * margin) / Math.max(leastRange, high - low);
    const places = shown.map((score, index) => [
        round(margin + ((width - 2 * margin) * index) / (shown.length - 1)),
        round(height / 2 - (score - (low + high) / 2) * scale),
    ]);
    const line = `<polyline points="${places.map((place) => place.join(',')).join(' ')}"/>`;
    return `<svg class="spark" width="${width}" height="${height}" role="img" aria-label="${shown.join(', ')}">${line}</svg>`;
}
function round(value) {
    return Math.round(value * 10) / 10;
}

;// CONCATENATED MODULE: ./build/site/leaderboard/profile.js




const MOST_CHARTED = 400;
const MOST_LISTED = 30;
/** The chart has this many colours. */
const MOST_SERIES = 6;
/** The agent's grades over time, and the latest profile in full. `past` is oldest first. Null if it is empty. */
function profilePage(past) {
    const latest = past.at(-1);
    if (!latest)
        return null;
    // Modes run different tasks, so they are kept apart like agents and models.
    const lineOf = ({ agent, model, mode }) => `${agent}, ${model}, ${mode}`;
    const series = [...(0,collections/* groupBy */.$z)(past.slice(-MOST_CHARTED).toReversed(), lineOf)]
        .slice(0, MOST_SERIES)
        .map(([name, runs]) => ({
        name,
        points: runs.toReversed().map(({ date, score, low, high }) => ({ time: date, value: score, low, high })),
    }));
    const alike = past.filter((profile) => lineOf(profile) === lineOf(latest));
    const dimensions = latest.dimensions.map(({ id, title, score, change = null }) => {
        // A score of other tasks would draw a change that never was.
        const scores = alike
            .filter((profile) => gapsIn(profile, id) === gapsIn(latest, id))
            .map((profile) => profile.dimensions.find((other) => other.id === id)?.score ?? null);
        return {
            title,
            score,
            change,
            isPartlyMeasured: (0,profile/* isPartlyMeasured */.LW)({ id }, latest),
            hasAlert: latest.alerts.some(({ dimension }) => dimension === id),
            isUnconfirmed: latest.unconfirmed?.some(({ dimension }) => dimension === id) ?? false,
            trend: sparkline(scores.filter((one) => one !== null)),
        };
    });
    const html = renderTemplate('profile', {
        latest,
        gaps: (0,profile/* gapLines */.kE)(latest),
        dimensions,
        chart: lineChart({ label: "The agent's score over time", series, min: 0, max: 100 }),
        recent: past.slice(-MOST_LISTED).toReversed(),
    });
    return { name: 'profile', title: 'Agent profile', html };
}
function gapsIn({ notMeasured }, id) {
    return notMeasured.flatMap(({ dimension, task }) => (dimension === id ? task : [])).join();
}

// EXTERNAL MODULE: ./build/history/benchmarks.js
var history_benchmarks = __webpack_require__(4203);
// EXTERNAL MODULE: ./build/history/entry.js
var entry = __webpack_require__(23075);
// EXTERNAL MODULE: ./build/report/finding.js
var report_finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/leaderboard.js
var leaderboard = __webpack_require__(53784);
;// CONCATENATED MODULE: ./build/site/leaderboard/rank.js








const EVALUATIONS_KEPT = 50;
const DAYS_SHOWN_WITHOUT_RESULT = 7;
/** One ranking by static analysis, which every skill has had alike, and one for each way of benchmarking. */
function rankSkills({ report: { tool, head }, skills, past, title, notices, now }) {
    const timelineOf = (0,history_past/* timelinesIn */.K0)(past);
    const standings = skills.map((skill) => standingOf(skill, (0,history_past/* evaluationsOf */.ZY)(timelineOf(skill.path)), now));
    const newestFirst = past.benchmarks.toReversed();
    // A model with no result must say why while it is in use, and a mistyped one must not stay for ever.
    const isInUse = ([last]) => last === newestFirst[0] || now.getTime() - Date.parse(last?.recordedAt ?? '') < DAYS_SHOWN_WITHOUT_RESULT * figures.DAY_MS;
    const benchmarks = [...(0,collections/* groupBy */.$z)(newestFirst, ({ data }) => (0,history_benchmarks/* conditionsOf */.yb)(data)).values()].flatMap((entries) => rankingOf(entries, skills, timelineOf).filter(({ results }) => results.length > 0 || isInUse(entries)));
    return {
        schemaVersion: 1,
        tool,
        head,
        title,
        date: now.toISOString(),
        notices: [...notices],
        skills: ranked(standings, (skill) => (skill.static === null ? null : [skill.static, skill.rubric ?? -1])),
        benchmarks,
    };
}
function standingOf(skill, history, now) {
    const { path, name, description, contentHash, unscored, tokens, scores } = skill;
    const count = (priority) => skill.findings.filter((finding) => (0,report_finding/* isOpen */.nT)(finding) && finding.priority === priority).length;
    return {
        path,
        name,
        description,
        contentHash,
        slug: (0,entry/* slugOf */.tF)(path),
        static: scores.static.head,
        rubric: scores.rubric.head,
        verdict: scores.rubric.verdict,
        unscored,
        findings: { P0: count('P0'), P1: count('P1'), P2: count('P2') },
        tokens,
        change: changeOf(skill, history, now),
        history: history.slice(-EVALUATIONS_KEPT),
    };
}
/** From the score that it had when the period began, or else from its first. */
function changeOf({ scores }, history, now) {
    const start = now.getTime() - leaderboard/* TREND_DAYS */.C * figures.DAY_MS;
    const then = (history.findLast(({ date }) => Date.parse(date) <= start) ?? history[0])?.static ?? null;
    return then === null || scores.static.head === null ? null : scores.static.head - then;
}
/** `entries` were all run alike, and the newest is first. */
function rankingOf(entries, skills, timelineOf) {
    const conditions = entries[0]?.data;
    if (!conditions)
        return [];
    const byContent = (0,collections/* groupBy */.$z)(entries, ({ data }) => data.contentHash);
    const measuredVersions = new Set(entries.filter(({ data }) => data.measured).map(({ data }) => data.contentHash));
    const results = [];
    const missing = [];
    for (const { path, name, contentHash, hasSuite } of skills) {
        const attempts = byContent.get(contentHash) ?? [];
        const [benchmark] = attempts.flatMap((entry) => (0,history_benchmarks/* pastBenchmark */.UD)(entry) ?? []);
        if (benchmark)
            results.push({ path, name, benchmark });
        else if (!hasSuite)
            missing.push({ path, name, reason: 'It has no suite.' });
        else {
            const hadOne = timelineOf(path).scores.some(({ data }) => measuredVersions.has(data.contentHash ?? ''));
            const waiting = hadOne ? 'It has changed since its last result.' : 'It has not had its turn yet.';
            missing.push({ path, name, reason: attempts[0]?.data.reason ?? waiting });
        }
    }
    const { model, setup } = conditions;
    const slug = (0,entry/* slugOf */.tF)(model).replace(/\w+$/, (0,entry/* hashOf */.qQ)((0,history_benchmarks/* conditionsOf */.yb)(conditions), 8));
    const byCard = ranked(results, ({ benchmark: { card } }) => card && [card.score]);
    return [{ slug, model, ...setup, results: byCard, missing }];
}
/** Highest first, by each figure in turn. Equals share a rank, and whatever has no figures comes last, with none. */
function ranked(items, figuresOf) {
    const compare = (a, b) => {
        const [first, second] = [figuresOf(a), figuresOf(b)];
        if (!first || !second)
            return Number(!first) - Number(!second);
        return first.map((figure, index) => (second[index] ?? 0) - figure).find((gap) => gap !== 0) ?? 0;
    };
    const sorted = items.toSorted((a, b) => compare(a, b) || (0,common_text/* compareText */.n6)(a.path, b.path));
    let rank = 1;
    return sorted.map((item, index) => {
        if (compare(sorted[index - 1] ?? item, item) !== 0)
            rank = index + 1;
        return { rank: figuresOf(item) ? rank : null, ...item };
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/ownership.js
var ownership = __webpack_require__(95877);
// EXTERNAL MODULE: ./build/render/leaderboard.js
var render_leaderboard = __webpack_require__(53074);
;// CONCATENATED MODULE: ./build/site/leaderboard/badges.js




const COLOURS = { good: '#17753a', fair: '#8a5d00', bad: '#c4232f', quiet: '#59626e' };
const LONGEST_MODEL = 32;
const PADDING = 7;
function scoreBadge({ static: score, findings }) {
    if (score === null)
        return badge('skilldelta', 'not scored', 'quiet');
    if (findings.P0 > 0)
        return badge('skilldelta', `${score}/100, ${findings.P0} P0`, 'bad');
    return badge('skilldelta', `${score}/100`, toneOf(score));
}
/** Every skill has one, so that a README's picture does not break when an edit leaves the skill without a result. */
function benchmarkBadge(benchmark) {
    if (!benchmark)
        return badge('benchmark', 'no result', 'quiet');
    const { model, verdict, gain } = benchmark;
    const label = (0,common_text/* truncate */.xv)(model, LONGEST_MODEL);
    if (verdict !== 'improved' && verdict !== 'regressed')
        return badge(label, benchmark_phrases.VERDICT_WORDS[verdict], 'quiet');
    return badge(label, `${(0,figures.signedPoints)(gain.mean)} points`, verdict === 'improved' ? 'good' : 'bad');
}
function collectionBadge(skills) {
    const median = medianScore(skills);
    return badge('skilldelta', median === null ? 'not scored' : `median ${median}/100`, toneOf(median));
}
/** The lower of the two middle scores, where there are two. */
function medianScore(skills) {
    const scores = skills.flatMap((skill) => skill.static ?? []).sort((a, b) => a - b);
    return scores[Math.floor((scores.length - 1) / 2)] ?? null;
}
function badge(label, value, tone) {
    const [left, right] = [label, value].map((text) => ({
        text,
        length: widthOf(text),
        width: widthOf(text) + 2 * PADDING,
    }));
    return renderTemplate('badge', { left, right, padding: PADDING, colour: COLOURS[tone] });
}
/** A guess in pixels. The text is then fitted to it, whatever font the reader has. */
function widthOf(text) {
    const count = (pattern) => text.match(pattern)?.length ?? 0;
    return Math.round(6.8 * count(/./gsu) - 3.2 * count(/[ ,./:filjt-]/g) + 3.6 * count(/[mwMW\u2E80-\u{10FFFF}]/gu));
}

;// CONCATENATED MODULE: ./build/site/leaderboard/pages.js







const LONGEST_DESCRIPTION = 240;
/** The rankings: the static one, and then one for each way of benchmarking. */
function rankingPages(board) {
    const standings = new Map(board.skills.map((skill) => [skill.path, skill]));
    const namesakes = (0,collections/* groupBy */.$z)(board.skills, ({ name }) => name);
    const shared = {
        board,
        standings,
        isAmbiguous: ({ name }) => namesakes.get(name)?.length !== 1,
        brief: ({ description }) => (0,common_text/* truncate */.xv)(description ?? '', LONGEST_DESCRIPTION),
    };
    const index = renderTemplate('index', {
        ...shared,
        TREND_DAYS: leaderboard/* TREND_DAYS */.C,
        tiles: tilesOf(board),
        hasTrends: board.skills.some(({ history }) => history.length > 0),
        trendOf: (skill) => sparkline(staticScoresOf(skill)),
    });
    const rankings = board.benchmarks.map((ranking) => ({
        file: `benchmark/${ranking.slug}.html`,
        title: titleOf(ranking, board),
        html: renderTemplate('ranking', {
            ...shared,
            ranking,
            conditions: (0,render_leaderboard/* conditionsPhrase */.W)(ranking),
            missing: [...(0,collections/* groupBy */.$z)(ranking.missing, ({ reason }) => reason)],
        }),
    }));
    return [{ file: 'index.html', title: 'Static scores', html: index }, ...rankings];
}
function titleOf({ model, agent, judge }, { benchmarks }) {
    const isAlone = benchmarks.filter((other) => other.model === model).length === 1;
    return `Benchmark on ${model}${isAlone ? '' : ` (${agent}; judged by ${judge})`}`;
}
function tilesOf({ skills, benchmarks }) {
    const tile = (count, label) => ({
        figure: count?.toLocaleString('en-US') ?? '–',
        label,
    });
    const benchmarked = new Set(benchmarks.flatMap(({ results }) => results.map(({ path }) => path)));
    return [
        tile(skills.length, (0,common_text/* plural */.LS)(skills.length, 'skill').replace(/^\S+ /, '')),
        tile(medianScore(skills), 'median static score'),
        tile(skills.filter(({ findings }) => findings.P0 > 0).length, 'with a blocker'),
        benchmarked.size > 0
            ? tile(benchmarked.size, 'benchmarked')
            : tile(skills.filter(({ verdict }) => verdict === 'Excellent' || verdict === 'Good').length, 'rated Good or better'),
    ];
}
/** The recorded scores, and the present one if it is not the last of them. */
function staticScoresOf({ history, static: present }) {
    const recorded = history.map((evaluation) => evaluation.static);
    return (recorded.at(-1) === present ? recorded : [...recorded, present]).filter((score) => score !== null);
}

;// CONCATENATED MODULE: ./build/site/leaderboard/skill-page.js







const MOST_FINDINGS = 100;
const MOST_CAPABILITIES = 20;
function skillPage(data) {
    const { board, standing, skill, repositoryUrl } = data;
    const { commit } = board.head;
    const folder = (0,paths/* inTree */._)(skill.path).split('/').map(encodeURIComponent).join('/');
    const html = renderTemplate('skill', {
        ...data,
        sourceUrl: repositoryUrl && commit && `${repositoryUrl}/tree/${commit}/${folder}`,
        coverage: (0,phrases/* coveragePhrase */.gY)(skill),
        findings: skill.findings.slice(0, MOST_FINDINGS),
        capabilities: (0,phrases/* capabilityClauses */.hd)(skill.capabilities, MOST_CAPABILITIES),
        scoreChart: scoreChart(standing, board.date),
        gainChart: gainChart(standing),
        findingPhrase: phrases/* findingPhrase */.Tc,
        pastBenchmarkPhrase: render_history/* pastBenchmarkPhrase */.PR,
        pastScorePhrases: render_history/* pastScorePhrases */.vP,
    });
    return { file: `skill/${standing.slug}.html`, title: standing.name, html };
}
function scoreChart(standing, now) {
    if (standing.history.length === 0)
        return '';
    const evaluations = [...standing.history, { ...standing, date: now }];
    const pointsOf = (score) => {
        let time = '';
        return evaluations.flatMap(({ date, [score]: value }) => {
            // The run for one commit can finish after that for the next, and the line must not run backwards.
            if (date > time)
                time = date;
            return value === null ? [] : [{ time, value }];
        });
    };
    const series = [
        { name: 'Static score', points: pointsOf('static') },
        { name: 'Rubric total', points: pointsOf('rubric') },
    ];
    return lineChart({ label: 'Scores over time', series, min: 0, max: 100, stepped: true });
}
/** A line for each way of benchmarking, since a line through two models would show a change that never was. */
function gainChart({ history }) {
    const nameOf = ({ model, agent, judge }) => `${model} (${agent}; judged by ${judge})`;
    const all = history.flatMap(({ benchmarks }) => benchmarks).sort((a, b) => (0,common_text/* compareText */.n6)(a.date, b.date));
    const distinct = (0,collections/* uniqueBy */.pD)(all, (benchmark) => benchmark.date + nameOf(benchmark));
    const series = [...(0,collections/* groupBy */.$z)(distinct, nameOf)].map(([name, benchmarks]) => ({
        name,
        points: benchmarks.map(({ date, gain }) => ({
            time: date,
            value: gain.mean * 100,
            low: gain.low * 100,
            high: gain.high * 100,
        })),
    }));
    if (series.every(({ points }) => points.length < 2))
        return '';
    const min = distinct.some(({ gain }) => gain.low < 0) ? -100 : 0;
    return lineChart({ label: 'Gain over no skill, over time', series, min, max: 100 });
}

;// CONCATENATED MODULE: ./build/site/leaderboard/write.js












const DATA_FILE = 'leaderboard.json';
const ASSETS = new Map([
    ['site.css', () => ['page.css', 'table.css', 'chart.css'].map(asset).join('')],
    ['site.js', () => asset('site.js')],
]);
/** The hashes of those in 0.1.0, which kept no record of its files. */
const FIRST_ASSETS = ['73230bbcb8a7b13b', 'ea0850f6a6763685'];
const slugsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ slug: schemas/* string */.YjP().regex(/^[a-z0-9-]+$/) }));
const earlierSiteSchema = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({ name: schemas/* literal */.euz('skilldelta') }),
    skills: slugsSchema,
    benchmarks: slugsSchema,
});
/** Writes the site, and removes the pages that an earlier one had for skills that are gone. */
async function writeSite(folder, site) {
    await (0,ownership/* requireWritable */.ik)(folder);
    const files = filesOf(site);
    const stale = (await earlierPages(folder)).filter((name) => !files.has(name));
    await (0,ownership/* writeOwnFiles */.HO)(folder, files, isSiteFile, stale);
}
async function earlierPages(folder) {
    const file = external_node_path_.join(folder, DATA_FILE);
    if (!(await (0,promises_.stat)(file).catch(() => null))?.isFile())
        return [];
    const { data } = earlierSiteSchema.safeParse((0,json/* parseJson */.q)(await (0,promises_.readFile)(file, 'utf8')));
    if (!data)
        return [];
    return [
        ...data.skills.flatMap(({ slug }) => [`skill/${slug}.html`, `badges/${slug}.svg`, `badges/${slug}.benchmark.svg`]),
        ...data.benchmarks.map(({ slug }) => `benchmark/${slug}.html`),
    ];
}
function isSiteFile(text, name) {
    switch (external_node_path_.extname(name)) {
        case '.json':
            return earlierSiteSchema.safeParse((0,json/* parseJson */.q)(text)).success;
        case '.md':
            return text.startsWith('# Skill leaderboard: ') && / · skilldelta \S+<\/sub>\n$/.test(text);
        case '.html':
            return text.startsWith('<!doctype') && / · skilldelta \S+<\/span>\n<\/footer>\n<\/body>\n<\/html>\n$/.test(text);
        case '.svg':
            return (/^<svg .*\n<title>.*\n<clipPath id="round">.*\n<g .* fill="#3d444d"/.test(text) && text.endsWith('</svg>\n'));
        default:
            return text === ASSETS.get(name)?.() || FIRST_ASSETS.includes((0,ownership/* fileHashOf */.u1)(text));
    }
}
function filesOf({ leaderboard: board, skills, repositoryUrl, extraPages }) {
    const pages = [...rankingPages(board), ...extraPages.map((page) => ({ ...page, file: `${page.name}.html` }))];
    const frame = framer(board, pages);
    const files = new Map([
        [DATA_FILE, () => `${JSON.stringify(board)}\n`],
        ['leaderboard.md', () => (0,render_leaderboard.renderLeaderboard)(board)],
        ...ASSETS,
        ['badges/all.svg', () => collectionBadge(board.skills)],
        ...pages.map((page) => [page.file, () => frame(page)]),
    ]);
    const reports = new Map(skills.map((skill) => [skill.path, skill]));
    const allPlacings = board.benchmarks.flatMap((ranking) => [...ranking.results, ...ranking.missing].map((row) => ({ ...row, ranking })));
    const placingsByPath = (0,collections/* groupBy */.$z)(allPlacings, (placing) => placing.path);
    for (const standing of board.skills) {
        const skill = reports.get(standing.path);
        if (!skill)
            continue;
        const placings = placingsByPath.get(standing.path) ?? [];
        // The first by name, or the badge would change its model whenever another had the newest result.
        const [benchmark] = placings
            .flatMap((placing) => ('benchmark' in placing ? placing.benchmark : []))
            .sort((a, b) => (0,common_text/* compareText */.n6)(a.model, b.model));
        files.set(`skill/${standing.slug}.html`, () => frame(skillPage({ board, standing, skill, placings, repositoryUrl })));
        files.set(`badges/${standing.slug}.svg`, () => scoreBadge(standing));
        files.set(`badges/${standing.slug}.benchmark.svg`, () => benchmarkBadge(benchmark));
    }
    return files;
}

// EXTERNAL MODULE: ./build/skill/find-suite.js
var find_suite = __webpack_require__(86602);
;// CONCATENATED MODULE: ./build/run/leaderboard.js








/** Ranks a review's skills with what the history knows of them, and writes the site. No model is asked. */
async function writeLeaderboard(folder, review, options) {
    const { history, title, repositoryUrl, display = (path) => path || '.' } = options;
    const past = history ? await (0,history_past/* readPast */.rj)(history) : history_past/* NO_PAST */.NZ;
    const profiles = history ? await (0,store/* readEntries */.$2)(history, history_profiles.PROFILES) : { entries: [], damaged: [] };
    const skills = review.report.skills.map((skill) => ({
        ...skill,
        path: display((0,paths/* inTree */._)(skill.path)),
        hasSuite: (0,find_suite/* findSuite */.g)(review.head, (0,paths/* inTree */._)(skill.path), review.config.benchmark.suites) !== null,
    }));
    const damaged = [...past.damaged, ...profiles.damaged];
    const notices = [...review.report.notices.map(({ message }) => message), ...(0,store/* describeDamages */.UY)(damaged)];
    const leaderboard = rankSkills({ report: review.report, skills, past, title, notices, now: new Date() });
    const profile = profilePage((0,history_profiles/* pastProfiles */.n)(profiles));
    await writeSite(folder, { leaderboard, skills, repositoryUrl, extraPages: profile ? [profile] : [] });
    return leaderboard;
}


/***/ }),

/***/ 90889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   xn: () => (/* binding */ Eta)
/* harmony export */ });
/* unused harmony exports EtaError, EtaFileResolutionError, EtaNameResolutionError, EtaParseError, EtaRuntimeError */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);



//#region src/err.ts
var EtaError = class extends Error {
	constructor(message) {
		super(message);
		this.name = "Eta Error";
	}
};
var EtaParseError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaParser Error";
	}
};
var EtaRuntimeError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaRuntime Error";
	}
};
var EtaFileResolutionError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaFileResolution Error";
	}
};
var EtaNameResolutionError = class extends EtaError {
	constructor(message) {
		super(message);
		this.name = "EtaNameResolution Error";
	}
};
/**
* Throws an EtaError with a nicely formatted error and message showing where in the template the error occurred.
*/
function ParseErr(message, str, indx) {
	const whitespace = str.slice(0, indx).split(/\n/);
	const lineNo = whitespace.length;
	const colNo = whitespace[lineNo - 1].length + 1;
	message += " at line " + lineNo + " col " + colNo + ":\n\n  " + str.split(/\n/)[lineNo - 1] + "\n  " + Array(colNo).join(" ") + "^";
	throw new EtaParseError(message);
}
function RuntimeErr(originalError, str, lineNo, path$1) {
	const lines = str.split("\n");
	const start = Math.max(lineNo - 3, 0);
	const end = Math.min(lines.length, lineNo + 3);
	const filename = path$1;
	const context = lines.slice(start, end).map((line, i) => {
		const curr = i + start + 1;
		return (curr === lineNo ? " >> " : "    ") + curr + "| " + line;
	}).join("\n");
	const err = new EtaRuntimeError((filename ? filename + ":" + lineNo + "\n" : "line " + lineNo + "\n") + context + "\n\n" + originalError.message);
	err.name = originalError.name;
	err.cause = originalError;
	throw err;
}

//#endregion
//#region src/file-handling.ts
function readFile(path$1) {
	let res = "";
	try {
		res = node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(path$1, "utf8");
	} catch (err) {
		if (err?.code === "ENOENT") throw new EtaFileResolutionError(`Could not find template: ${path$1}`);
		else throw err;
	}
	return res;
}
function resolvePath(templatePath, options) {
	let resolvedFilePath = "";
	const views = this.config.views;
	if (!views) throw new EtaFileResolutionError("Views directory is not defined");
	const baseFilePath = options?.filepath;
	const defaultExtension = this.config.defaultExtension === void 0 ? ".eta" : this.config.defaultExtension;
	const cacheIndex = JSON.stringify({
		filename: baseFilePath,
		path: templatePath,
		views: this.config.views
	});
	templatePath += node_path__WEBPACK_IMPORTED_MODULE_1__.extname(templatePath) ? "" : defaultExtension;
	if (baseFilePath) {
		if (this.config.cacheFilepaths && this.filepathCache[cacheIndex]) return this.filepathCache[cacheIndex];
		if (absolutePathRegExp.exec(templatePath)?.length) {
			const formattedPath = templatePath.replace(/^\/*|^\\*/, "");
			resolvedFilePath = node_path__WEBPACK_IMPORTED_MODULE_1__.join(views, formattedPath);
		} else resolvedFilePath = node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(baseFilePath), templatePath);
	} else resolvedFilePath = node_path__WEBPACK_IMPORTED_MODULE_1__.join(views, templatePath);
	if (dirIsChild(views, resolvedFilePath)) {
		if (baseFilePath && this.config.cacheFilepaths) this.filepathCache[cacheIndex] = resolvedFilePath;
		return resolvedFilePath;
	} else throw new EtaFileResolutionError(`Template '${templatePath}' is not in the views directory`);
}
function dirIsChild(parent, dir) {
	const relative = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(parent, dir);
	return relative && !relative.startsWith("..") && !node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(relative);
}
const absolutePathRegExp = /^\\|^\//;

//#endregion
//#region src/compile.ts
/* istanbul ignore next */
const AsyncFunction = (async () => {}).constructor;
/**
* Takes a template string and returns a template function that can be called with (data, config)
*
* @param str - The template string
* @param config - A custom configuration object (optional)
*/
function compile(str, options) {
	const config = this.config;
	const ctor = options?.async ? AsyncFunction : Function;
	try {
		return new ctor(config.varName, "options", this.compileToString.call(this, str, options));
	} catch (e) {
		if (e instanceof SyntaxError) throw new EtaParseError("Bad template syntax\n\n" + e.message + "\n" + Array(e.message.length + 1).join("=") + "\n" + this.compileToString.call(this, str, options) + "\n");
		else throw e;
	}
}

//#endregion
//#region src/compile-string.ts
/**
* Compiles a template string to a function string. Most often users just use `compile()`, which calls `compileToString` and creates a new function using the result
*/
function compileToString(str, options) {
	const config = this.config;
	const isAsync = options?.async;
	const compileBody$1 = this.compileBody;
	const buffer = this.parse.call(this, str);
	let res = `${config.functionHeader}
let include = (__eta_t, __eta_d) => this.render(__eta_t, {...${config.varName}, ...(__eta_d ?? {})}, options);
let includeAsync = (__eta_t, __eta_d) => this.renderAsync(__eta_t, {...${config.varName}, ...(__eta_d ?? {})}, options);

let __eta = {res: "", e: this.config.escapeFunction, f: this.config.filterFunction, blocks: Object.create(null)${config.debug ? ", line: 1, templateStr: \"" + str.replace(/\\|"/g, "\\$&").replace(/\r\n|\n|\r/g, "\\n") + "\"" : ""}};

function layout(path, data) {
  __eta.layout = path;
  __eta.layoutData = data;
}

function ${config.outputFunctionName}(s){__eta.res+=s;}
function capture(fn){const s=__eta.res;__eta.res='';try{fn();return __eta.res}finally{__eta.res=s;}}
async function captureAsync(fn){const s=__eta.res;__eta.res='';try{await fn();return __eta.res}finally{__eta.res=s;}}
function block(name,fn){if(__eta.layout){if(fn){__eta.blocks[name]=capture(fn);}return '';}const b=options?.blocks;if(b&&Object.hasOwn(b,name)){return b[name];}return fn?capture(fn):'';}
async function blockAsync(name,fn){if(__eta.layout){if(fn){__eta.blocks[name]=await captureAsync(fn);}return '';}const b=options?.blocks;if(b&&Object.hasOwn(b,name)){return b[name];}return fn?await captureAsync(fn):'';}
${config.debug ? "try {" : ""}${config.useWith ? "with(" + config.varName + "||{}){" : ""}
${compileBody$1.call(this, buffer)}
${config.useWith ? "}" : ""}if (__eta.layout) {
  __eta.res = ${isAsync ? "await this.renderAsync" : "this.render"} (__eta.layout, {...${config.varName}, body: __eta.res, ...__eta.layoutData}, {...options, blocks: __eta.blocks});
}
${config.debug ? "} catch (e) { this.RuntimeErr(e, __eta.templateStr, __eta.line, options.filepath) }" : ""}
return __eta.res;
`;
	if (config.plugins) for (let i = 0; i < config.plugins.length; i++) {
		const plugin = config.plugins[i];
		if (plugin.processFnString) res = plugin.processFnString(res, config);
	}
	return res;
}
/**
* Loops through the AST generated by `parse` and transform each item into JS calls
*
* **Example**
*
* ```js
* let templateAST = ['Hi ', { val: 'it.name', t: 'i' }]
* compileBody.call(Eta, templateAST)
* // => "__eta.res+='Hi '\n__eta.res+=__eta.e(it.name)\n"
* ```
*/
function compileBody(buff) {
	const config = this.config;
	let i = 0;
	const buffLength = buff.length;
	let returnStr = "";
	for (; i < buffLength; i++) {
		const currentBlock = buff[i];
		if (typeof currentBlock === "string") returnStr += "__eta.res+='" + currentBlock + "';\n";
		else {
			const type = currentBlock.t;
			let content = currentBlock.val || "";
			if (config.debug) returnStr += "__eta.line=" + currentBlock.lineNo + "\n";
			if (type === "r") {
				if (config.autoFilter) content = "__eta.f(" + content + ")";
				returnStr += "__eta.res+=" + content + ";\n";
			} else if (type === "i") {
				if (config.autoFilter) content = "__eta.f(" + content + ")";
				if (config.autoEscape) content = "__eta.e(" + content + ")";
				returnStr += "__eta.res+=" + content + ";\n";
			} else if (type === "e") returnStr += content + "\n";
			else if (Object.hasOwn(config.customTags, type)) returnStr += `__eta.res+=this.config.customTags[${JSON.stringify(type)}](${JSON.stringify(content)},${config.varName});\n`;
		}
	}
	return returnStr;
}

//#endregion
//#region src/utils.ts
/**
* Takes a string within a template and trims it, based on the preceding tag's whitespace control and `config.autoTrim`
*/
function trimWS(str, config, wsLeft, wsRight) {
	let leftTrim;
	let rightTrim;
	if (Array.isArray(config.autoTrim)) {
		leftTrim = config.autoTrim[1];
		rightTrim = config.autoTrim[0];
	} else leftTrim = rightTrim = config.autoTrim;
	if (wsLeft || wsLeft === false) leftTrim = wsLeft;
	if (wsRight || wsRight === false) rightTrim = wsRight;
	if (!rightTrim && !leftTrim) return str;
	if (leftTrim === "slurp" && rightTrim === "slurp") return str.trim();
	if (leftTrim === "_" || leftTrim === "slurp") str = str.trimStart();
	else if (leftTrim === "-" || leftTrim === "nl") str = str.replace(/^(?:\r\n|\n|\r)/, "");
	if (rightTrim === "_" || rightTrim === "slurp") str = str.trimEnd();
	else if (rightTrim === "-" || rightTrim === "nl") str = str.replace(/(?:\r\n|\n|\r)$/, "");
	return str;
}
/**
* A map of special HTML characters to their XML-escaped equivalents
*/
const escMap = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;",
	"'": "&#39;"
};
function replaceChar(s) {
	return escMap[s];
}
/**
* XML-escapes an input value after converting it to a string
*
* @param str - Input value (usually a string)
* @returns XML-escaped string
*/
function XMLEscape(str) {
	const newStr = String(str);
	if (/[&<>"']/.test(newStr)) return newStr.replace(/[&<>"']/g, replaceChar);
	else return newStr;
}

//#endregion
//#region src/config.ts
/** Eta's base (global) configuration */
const defaultConfig = {
	autoEscape: true,
	autoFilter: false,
	autoTrim: [false, "nl"],
	cache: false,
	cacheFilepaths: true,
	customTags: {},
	debug: false,
	escapeFunction: XMLEscape,
	filterFunction: (val) => String(val),
	outputFunctionName: "output",
	functionHeader: "",
	parse: {
		exec: "",
		interpolate: "=",
		raw: "~"
	},
	plugins: [],
	rmWhitespace: false,
	tags: ["<%", "%>"],
	useWith: false,
	varName: "it",
	views: void 0,
	defaultExtension: ".eta"
};

//#endregion
//#region src/parse.ts
const templateLitReg = /`(?:\\[\s\S]|\${(?:[^{}]|{(?:[^{}]|{[^}]*})*})*}|(?!\${)[^\\`])*`/g;
const singleQuoteReg = /'(?:\\[\s\w"'\\`]|[^\n\r'\\])*?'/g;
const doubleQuoteReg = /"(?:\\[\s\w"'\\`]|[^\n\r"\\])*?"/g;
/** Escape special regular expression characters inside a string */
function escapeRegExp(string) {
	return string.replace(/[.*+\-?^${}()|[\]\\]/g, "\\$&");
}
function getLineNo(str, index) {
	return str.slice(0, index).split("\n").length;
}
function parse(str) {
	const config = this.config;
	let buffer = [];
	let trimLeftOfNextStr = false;
	let lastIndex = 0;
	const parseOptions = config.parse;
	const customTagPrefixes = Object.keys(config.customTags);
	if (config.plugins) for (let i = 0; i < config.plugins.length; i++) {
		const plugin = config.plugins[i];
		if (plugin.processTemplate) str = plugin.processTemplate(str, config);
	}
	if (config.rmWhitespace) str = str.replace(/[\r\n]+/g, "\n").replace(/^\s+|\s+$/gm, "");
	templateLitReg.lastIndex = 0;
	singleQuoteReg.lastIndex = 0;
	doubleQuoteReg.lastIndex = 0;
	function pushString(strng, shouldTrimRightOfString) {
		if (strng) {
			strng = trimWS(strng, config, trimLeftOfNextStr, shouldTrimRightOfString);
			if (strng) {
				strng = strng.replace(/\\|'/g, "\\$&").replace(/\r\n|\n|\r/g, "\\n");
				buffer.push(strng);
			}
		}
	}
	const prefixes = [
		parseOptions.exec,
		parseOptions.interpolate,
		parseOptions.raw,
		...customTagPrefixes
	].reduce((accumulator, prefix) => {
		if (accumulator && prefix) return accumulator + "|" + escapeRegExp(prefix);
		else if (prefix) return escapeRegExp(prefix);
		else return accumulator;
	}, "");
	const parseOpenReg = new RegExp(escapeRegExp(config.tags[0]) + "(-|_)?\\s*(" + prefixes + ")?\\s*", "g");
	const parseCloseReg = new RegExp("'|\"|`|\\/\\*|(\\s*(-|_)?" + escapeRegExp(config.tags[1]) + ")", "g");
	let m;
	while (m = parseOpenReg.exec(str)) {
		const precedingString = str.slice(lastIndex, m.index);
		lastIndex = m[0].length + m.index;
		const wsLeft = m[1];
		const prefix = m[2] || "";
		pushString(precedingString, wsLeft);
		parseCloseReg.lastIndex = lastIndex;
		let closeTag;
		let currentObj = false;
		while (closeTag = parseCloseReg.exec(str)) if (closeTag[1]) {
			const content = str.slice(lastIndex, closeTag.index);
			parseOpenReg.lastIndex = lastIndex = parseCloseReg.lastIndex;
			trimLeftOfNextStr = closeTag[2];
			currentObj = {
				t: prefix === parseOptions.exec ? "e" : prefix === parseOptions.raw ? "r" : prefix === parseOptions.interpolate ? "i" : customTagPrefixes.includes(prefix) ? prefix : "",
				val: content
			};
			break;
		} else {
			const char = closeTag[0];
			if (char === "/*") {
				const commentCloseInd = str.indexOf("*/", parseCloseReg.lastIndex);
				if (commentCloseInd === -1) ParseErr("unclosed comment", str, closeTag.index);
				parseCloseReg.lastIndex = commentCloseInd;
			} else if (char === "'") {
				singleQuoteReg.lastIndex = closeTag.index;
				if (singleQuoteReg.exec(str)) parseCloseReg.lastIndex = singleQuoteReg.lastIndex;
				else ParseErr("unclosed string", str, closeTag.index);
			} else if (char === "\"") {
				doubleQuoteReg.lastIndex = closeTag.index;
				if (doubleQuoteReg.exec(str)) parseCloseReg.lastIndex = doubleQuoteReg.lastIndex;
				else ParseErr("unclosed string", str, closeTag.index);
			} else if (char === "`") {
				templateLitReg.lastIndex = closeTag.index;
				if (templateLitReg.exec(str)) parseCloseReg.lastIndex = templateLitReg.lastIndex;
				else ParseErr("unclosed string", str, closeTag.index);
			}
		}
		if (currentObj) {
			if (config.debug) currentObj.lineNo = getLineNo(str, m.index);
			buffer.push(currentObj);
		} else ParseErr("unclosed tag", str, m.index);
	}
	pushString(str.slice(lastIndex, str.length), false);
	if (config.plugins) for (let i = 0; i < config.plugins.length; i++) {
		const plugin = config.plugins[i];
		if (plugin.processAST) buffer = plugin.processAST(buffer, config);
	}
	return buffer;
}

//#endregion
//#region src/render.ts
function handleCache(template, options) {
	const templateStore = options?.async ? this.templatesAsync : this.templatesSync;
	if (this.resolvePath && this.readFile && !template.startsWith("@")) {
		const templatePath = options.filepath;
		const cachedTemplate = templateStore.get(templatePath);
		if (this.config.cache && cachedTemplate) return cachedTemplate;
		else {
			const templateString = this.readFile(templatePath);
			const templateFn = this.compile(templateString, options);
			if (this.config.cache) templateStore.define(templatePath, templateFn);
			return templateFn;
		}
	} else {
		const cachedTemplate = templateStore.get(template);
		if (cachedTemplate) return cachedTemplate;
		else throw new EtaNameResolutionError(`Failed to get template '${template}'`);
	}
}
function render(template, data, meta) {
	let templateFn;
	const options = {
		...meta,
		async: false
	};
	if (typeof template === "string") {
		if (this.resolvePath && this.readFile && !template.startsWith("@")) options.filepath = this.resolvePath(template, options);
		templateFn = handleCache.call(this, template, options);
	} else templateFn = template;
	return templateFn.call(this, data, options);
}
function renderAsync(template, data, meta) {
	let templateFn;
	const options = {
		...meta,
		async: true
	};
	if (typeof template === "string") {
		if (this.resolvePath && this.readFile && !template.startsWith("@")) options.filepath = this.resolvePath(template, options);
		templateFn = handleCache.call(this, template, options);
	} else templateFn = template;
	const res = templateFn.call(this, data, options);
	return Promise.resolve(res);
}
function renderString(template, data) {
	const templateFn = this.compile(template, { async: false });
	return render.call(this, templateFn, data);
}
function renderStringAsync(template, data) {
	const templateFn = this.compile(template, { async: true });
	return renderAsync.call(this, templateFn, data);
}

//#endregion
//#region src/storage.ts
/**
* Handles storage and accessing of values
*
* In this case, we use it to store compiled template functions
* Indexed by their `name` or `filename`
*/
var Cacher = class {
	constructor(cache) {
		this.cache = cache;
	}
	define(key, val) {
		this.cache[key] = val;
	}
	get(key) {
		return this.cache[key];
	}
	remove(key) {
		delete this.cache[key];
	}
	reset() {
		this.cache = {};
	}
	load(cacheObj) {
		this.cache = {
			...this.cache,
			...cacheObj
		};
	}
};

//#endregion
//#region src/internal.ts
var Eta$1 = class {
	constructor(customConfig) {
		if (customConfig) this.config = {
			...defaultConfig,
			...customConfig
		};
		else this.config = { ...defaultConfig };
		const reserved = [
			this.config.parse.exec,
			this.config.parse.interpolate,
			this.config.parse.raw,
			"-",
			"_"
		];
		for (const prefix of Object.keys(this.config.customTags)) if (reserved.includes(prefix)) throw new EtaError(`Custom tag prefix "${prefix}" conflicts with a built-in prefix`);
	}
	config;
	RuntimeErr = RuntimeErr;
	compile = compile;
	compileToString = compileToString;
	compileBody = compileBody;
	parse = parse;
	render = render;
	renderAsync = renderAsync;
	renderString = renderString;
	renderStringAsync = renderStringAsync;
	filepathCache = {};
	templatesSync = new Cacher({});
	templatesAsync = new Cacher({});
	resolvePath = null;
	readFile = null;
	configure(customConfig) {
		this.config = {
			...this.config,
			...customConfig
		};
	}
	withConfig(customConfig) {
		return {
			...this,
			config: {
				...this.config,
				...customConfig
			}
		};
	}
	loadTemplate(name, template, options) {
		if (typeof template === "string") (options?.async ? this.templatesAsync : this.templatesSync).define(name, this.compile(template, options));
		else {
			let templates = this.templatesSync;
			if (template.constructor.name === "AsyncFunction" || options?.async) templates = this.templatesAsync;
			templates.define(name, template);
		}
	}
};

//#endregion
//#region src/index.ts
var Eta = class extends Eta$1 {
	readFile = readFile;
	resolvePath = resolvePath;
};

//#endregion

//# sourceMappingURL=index.mjs.map

/***/ })

};
