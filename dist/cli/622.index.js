export const id = 622;
export const ids = [622,856];
export const modules = {

/***/ 37076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   H6: () => (/* binding */ readStart),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   nG: () => (/* binding */ byName)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88514);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64959);
// A workspace may come from a stranger's artifact, so nothing here follows a link.






const byName = new Intl.Collator('en', { numeric: true });
/** In the order that a reader expects: `run-2` before `run-10`. */
async function entriesOf(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { withFileTypes: true });
    return entries.sort((a, b) => byName.compare(a.name, b.name));
}
async function foldersIn(folder, pattern = /^/) {
    const entries = await entriesOf(folder);
    return entries.filter((entry) => entry.isDirectory() && pattern.test(entry.name)).map(({ name }) => name);
}
/** Null for anything but a plain file. */
async function sizeOf(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(file).catch(() => null);
    return stats?.isFile() ? stats.size : null;
}
async function readStart(file, length) {
    return length === 0 ? Buffer.alloc(0) : (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file, { end: length - 1 }));
}
/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
async function readJson(file, schema) {
    const size = await sizeOf(file);
    if (size === null)
        return null;
    const refusal = (why) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(file, Infinity)} cannot be read: ${why}.`);
    if (size > _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.viewerBytes)
        throw refusal(`it is over the limit of ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.viewerBytes)}`);
    let value;
    try {
        value = JSON.parse(new TextDecoder().decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file)));
    }
    catch (error) {
        throw refusal((0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)));
    }
    const { data, error } = schema.safeParse(value);
    const issue = error?.issues[0];
    if (issue)
        throw refusal(`at ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(issue.path.join('.') || 'the top')}, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(issue.message)}`);
    return data ?? null;
}


/***/ }),

/***/ 92106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ readFeedback),
/* harmony export */   Ht: () => (/* binding */ editsSchema),
/* harmony export */   qI: () => (/* binding */ feedbackFile),
/* harmony export */   rA: () => (/* binding */ saveFeedback)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64377);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51693);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37076);
// `feedback.json`. Other tabs, servers, tools and editors write it too, so a note replaces only a text that it knew of.









/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({
    reviews: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .looseObject */ ._H3({ run_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })).default([]),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().default('in_progress'),
});
const editsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
    reviews: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({
        run_id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        feedback: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        timestamp: zod__WEBPACK_IMPORTED_MODULE_8__/* .datetime */ .w$(),
        /** The texts that this one may replace. */
        replaces: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
    })),
    status: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['in_progress', 'complete']).optional(),
});
const feedbackFile = (iteration) => node_path__WEBPACK_IMPORTED_MODULE_2__.join(iteration, 'feedback.json');
async function readFeedback(iteration) {
    return (await (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)(feedbackFile(iteration), feedbackSchema)) ?? feedbackSchema.parse({});
}
/** Gives what the file holds afterwards. From that the page sees which edits were passed over, and merges them. */
async function saveFeedback(iteration, edits) {
    const file = feedbackFile(iteration);
    const saved = await readFeedback(iteration);
    const reviews = edits.reviews.reduce(withEdit, saved.reviews);
    const feedback = { ...saved, reviews, status: edits.status ?? saved.status };
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_3__.isDeepStrictEqual)(feedback, saved))
        return saved;
    if ((await (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .sizeOf */ .$d)(file)) !== null && !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file))) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file, Infinity)} is not UTF-8, so writing it would damage its notes.`);
    }
    await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(file, Buffer.from(`${JSON.stringify(feedback, null, 2)}\n`));
    return feedback;
}
/** A file that was edited by hand may list a run twice. The page shows those entries as one note. */
function withEdit(reviews, { replaces, ...edit }) {
    const entries = reviews.filter((review) => review.run_id === edit.run_id);
    if (!replaces.includes(entries.map((entry) => entry.feedback).join('\n\n')))
        return reviews;
    const merged = [...entries, edit].reduce((all, entry) => ({ ...all, ...entry }), edit);
    const isEmpty = edit.feedback.trim() === '' && Object.keys(merged).every((key) => Object.hasOwn(edit, key));
    const place = entries[0] ? reviews.indexOf(entries[0]) : reviews.length;
    return reviews.filter((review) => !entries.includes(review)).toSpliced(place, 0, ...(isEmpty ? [] : [merged]));
}


/***/ }),

/***/ 18329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   refuseForeignViewer: () => (/* binding */ refuseForeignViewer),
/* harmony export */   writeViewer: () => (/* binding */ writeViewer)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37076);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57978);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36444);






/** Writes the viewer into an `iteration-N` folder, and returns the file's path. */
async function writeViewer(iteration) {
    const file = (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .viewerFile */ .JG)(iteration);
    await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOutput */ .zh)(file, await (0,_page_js__WEBPACK_IMPORTED_MODULE_3__.renderViewer)(iteration));
    return file;
}
async function refuseForeignViewer(iteration) {
    const file = (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .viewerFile */ .JG)(iteration);
    if (!(await (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeOf */ .$d)(file)) || (await (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .readWrittenState */ .B2)(iteration)))
        return;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file, Infinity)} was not written by skilldelta, so nothing was written. Move it first.`);
}


/***/ }),

/***/ 59856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ ITERATION_FOLDER),
  findIterations: () => (/* binding */ findIterations),
  _: () => (/* binding */ readIteration)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(95992);
// EXTERNAL MODULE: ./build/site/viewer/disk.js
var disk = __webpack_require__(37076);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
;// CONCATENATED MODULE: ./build/site/viewer/outputs.js




/** A browser runs no script and fetches nothing for an SVG in an `img`. */
const IMAGE_TYPES = new Map([
    ['.png', 'image/png'],
    ['.jpg', 'image/jpeg'],
    ['.jpeg', 'image/jpeg'],
    ['.gif', 'image/gif'],
    ['.webp', 'image/webp'],
    ['.svg', 'image/svg+xml'],
]);
/** Reads one run's files into the page. Each run has an allowance of its own, so a large one cannot crowd out the rest. */
class Embedder {
    bytesLeft;
    constructor(bytesLeft) {
        this.bytesLeft = bytesLeft;
    }
    /** The reply comes first. */
    async outputs(folder) {
        const names = (await filesBelow(folder, '')).sort((a, b) => Number(b === 'reply.md') - Number(a === 'reply.md'));
        const shown = [];
        for (const name of names)
            shown.push(await this.file(folder, name));
        return shown.filter((file) => file !== null);
    }
    async file(folder, name) {
        const file = external_node_path_.join(folder, name);
        const size = await (0,disk/* sizeOf */.$d)(file);
        if (size === null)
            return null;
        const facts = { name, size: (0,limits/* formatBytes */.z)(size) };
        const start = await (0,disk/* readStart */.H6)(file, Math.min(size, limits/* LIMITS */.b.viewerTextBytes, this.bytesLeft));
        if (size > 0 && start.length === 0)
            return { ...facts, kind: 'left-out' };
        const imageType = IMAGE_TYPES.get(external_node_path_.extname(name).toLowerCase());
        const text = imageType === undefined ? (0,decode/* textOf */.b6)(start) : null;
        if (text !== null) {
            this.bytesLeft -= start.length;
            return { ...facts, kind: 'text', text, isCut: start.length < size, isHtml: /\.html?$/i.test(name) };
        }
        if (size > this.bytesLeft)
            return { ...facts, kind: 'left-out' };
        this.bytesLeft -= size;
        const url = `data:${imageType ?? 'application/octet-stream'};base64,${(await (0,disk/* readStart */.H6)(file, size)).toString('base64')}`;
        return { ...facts, kind: imageType === undefined ? 'download' : 'image', url };
    }
}
async function filesBelow(root, folder) {
    const names = [];
    for (const entry of await (0,disk/* entriesOf */.Mc)(external_node_path_.join(root, folder))) {
        const name = external_node_path_.posix.join(folder, entry.name);
        for (const found of entry.isDirectory() ? await filesBelow(root, name) : [name])
            names.push(found);
    }
    return names;
}

;// CONCATENATED MODULE: ./build/site/viewer/iteration.js
// Reads an `iteration-N` folder in skill-creator's layout, whichever tool wrote it.








const RUNS_AT_ONCE = 8;
const CASE_FOLDER = /^eval-/;
const ITERATION_FOLDER = /^iteration-\d+$/;
/** From an output folder down: the benchmarks' folder, the skill, the model and the iteration. */
const SEARCH_DEPTH = 4;
const idSchema = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).transform(String);
const summarySchema = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ skill_name: schemas/* string */.YjP(), executor_model: schemas/* string */.YjP(), timestamp: schemas/* string */.YjP() })
        .partial()
        .optional(),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ eval_id: idSchema, configuration: schemas/* string */.YjP(), run_number: schemas/* number */.aig(), notes: schemas/* array */.YOg(schemas/* string */.YjP()) })
        .partial())
        .default([]),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    skilldelta: benchmark/* modelResultSchema */.Km.optional(),
});
const caseSchema = schemas/* object */.Ikc({ eval_id: idSchema, eval_name: schemas/* string */.YjP(), prompt: schemas/* string */.YjP(), position: schemas/* number */.aig() })
    .partial();
const gradeSchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    passed: schemas/* boolean */.zMY(),
    evidence: schemas/* string */.YjP().default(''),
    score: schemas/* number */.aig().optional(),
});
const timingSchema = schemas/* object */.Ikc({ total_tokens: schemas/* number */.aig().nullish(), total_duration_seconds: schemas/* number */.aig().nullish() });
/** The folder itself if it is an iteration, and otherwise the latest iteration of each workspace below it. */
async function findIterations(folder, depth = SEARCH_DEPTH) {
    const latest = (await (0,disk/* foldersIn */.XL)(folder, ITERATION_FOLDER)).at(-1);
    if (latest !== undefined)
        return [external_node_path_.join(folder, latest)];
    if (ITERATION_FOLDER.test(external_node_path_.basename(folder)) || (await findRuns(folder)).length > 0)
        return [folder];
    const below = depth === 0 ? [] : await (0,disk/* foldersIn */.XL)(folder, /^(?!\.|node_modules$)/);
    const found = await (0,p_map/* default */.Ay)(below, (name) => findIterations(external_node_path_.join(folder, name), depth - 1), { concurrency: 1 });
    return found.flat();
}
async function readIteration(folder) {
    const summary = await (0,disk/* readJson */.Vh)(external_node_path_.join(folder, 'benchmark.json'), summarySchema);
    const entries = (0,collections/* groupBy */.$z)(summary?.runs ?? [], (run) => [run.eval_id, run.configuration, run.run_number].join('/'));
    const places = await findRuns(folder);
    const allowance = Math.floor(limits/* LIMITS */.b.viewerBytes / places.length);
    const cases = [];
    for (const [caseFolder, own] of (0,collections/* groupBy */.$z)(places, (place) => place.caseFolder)) {
        const metadata = await (0,disk/* readJson */.Vh)(external_node_path_.join(folder, caseFolder, 'eval_metadata.json'), caseSchema);
        const id = metadata?.eval_id ?? caseFolder;
        const read = async (place) => {
            const run = await readRun(folder, place, new Embedder(allowance));
            return { ...run, notes: [...run.notes, ...(entries.get([id, run.arm, run.round].join('/'))?.[0]?.notes ?? [])] };
        };
        const runs = await (0,p_map/* default */.Ay)(own, read, { concurrency: RUNS_AT_ONCE });
        runs.sort((a, b) => a.round - b.round || placeOf(b.arm) - placeOf(a.arm));
        const rounds = [...(0,collections/* groupBy */.$z)(runs, (run) => run.round)].map(([round, together]) => ({ round, runs: together }));
        const name = metadata?.eval_name ?? caseFolder.replace(CASE_FOLDER, '');
        cases.push({ id, name, prompt: metadata?.prompt ?? null, position: metadata?.position ?? null, rounds });
    }
    cases.sort((a, b) => (a.position ?? 0) - (b.position ?? 0) || disk/* byName */.nG.compare(a.id, b.id));
    return {
        name: external_node_path_.basename(folder),
        skill: summary?.metadata?.skill_name ?? external_node_path_.basename(external_node_path_.dirname(folder)),
        model: summary?.metadata?.executor_model ?? null,
        timestamp: summary?.metadata?.timestamp ?? null,
        result: summary?.skilldelta ?? null,
        notes: summary?.notes ?? [],
        cases,
    };
}
async function findRuns(folder) {
    const places = [];
    for (const caseFolder of await (0,disk/* foldersIn */.XL)(folder, CASE_FOLDER)) {
        for (const arm of await (0,disk/* foldersIn */.XL)(external_node_path_.join(folder, caseFolder))) {
            for (const name of await (0,disk/* foldersIn */.XL)(external_node_path_.join(folder, caseFolder, arm), /^(run-\d+|outputs)$/)) {
                places.push({ caseFolder, arm, runFolder: name === 'outputs' ? '' : name });
            }
        }
    }
    return places;
}
async function readRun(root, { caseFolder, arm, runFolder }, embedder) {
    const folder = external_node_path_.join(root, caseFolder, arm, runFolder);
    const grading = await (0,disk/* readJson */.Vh)(external_node_path_.join(folder, 'grading.json'), schemas/* object */.Ikc({ expectations: schemas/* array */.YOg(gradeSchema) }));
    const error = await embedder.file(folder, 'error.txt');
    const hasOutputs = (await (0,disk/* foldersIn */.XL)(folder, /^outputs$/)).length > 0;
    return {
        id: [caseFolder, arm, runFolder].filter(Boolean).join('-'),
        arm,
        round: Number(runFolder.slice('run-'.length) || 1),
        grades: grading?.expectations ?? null,
        timing: await (0,disk/* readJson */.Vh)(external_node_path_.join(folder, 'timing.json'), timingSchema),
        notes: error?.kind === 'text' ? [error.text.trim()] : [],
        outputs: hasOutputs ? await embedder.outputs(external_node_path_.join(folder, 'outputs')) : [],
        transcript: await embedder.file(folder, 'transcript.md'),
    };
}
function placeOf(arm) {
    return benchmark/* ARMS */.ul.findIndex((known) => known === arm);
}


/***/ }),

/***/ 57978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderViewer: () => (/* binding */ renderViewer)
/* harmony export */ });
/* harmony import */ var eta__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90889);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29229);
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52725);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23143);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96045);
/* harmony import */ var _render_messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61733);
/* harmony import */ var _report_benchmark_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95992);
/* harmony import */ var _iteration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59856);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36444);










const PARTIALS = ['outputs', 'run', 'file', 'benchmark', 'plot'];
const asset = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((name) => (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_0__/* .readShipped */ .yg)(`templates/viewer/${name}`).replaceAll('\r\n', '\n'));
/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
async function renderViewer(folder, served = null) {
    const iteration = await (0,_iteration_js__WEBPACK_IMPORTED_MODULE_5__/* .readIteration */ ._)(folder);
    const measured = iteration.result && (0,_report_benchmark_js__WEBPACK_IMPORTED_MODULE_4__/* .isMeasured */ .V2)(iteration.result) ? iteration.result : null;
    const script = `{\n${['navigation.js', 'drafts.js', 'feedback.js'].map(asset).join('')}}\n`;
    const policy = [
        "default-src 'none'",
        `script-src 'sha256-${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .base64HashOf */ .RZ)(script)}'`,
        // The preview of an HTML output inherits this policy, and needs its own styles.
        "style-src 'unsafe-inline'",
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        ...(served ? ["connect-src 'self'"] : []),
    ];
    const state = await (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .stateOf */ .L4)(folder, iteration, served !== null);
    const eta = new eta__WEBPACK_IMPORTED_MODULE_8__/* .Eta */ .xn({ autoTrim: false });
    const escape = eta.config.escapeFunction;
    for (const name of PARTIALS)
        eta.loadTemplate(`@${name}`, asset(`${name}.eta`));
    return eta.renderString(asset('page.eta'), {
        iteration,
        measured,
        cases: withResults(iteration, measured),
        notes: remainingNotes(iteration, measured),
        links: served?.links ?? [],
        policy: policy.join('; '),
        state: JSON.stringify(state),
        style: ['page.css', 'outputs.css', 'benchmark.css'].map(asset).join(''),
        script,
        ..._common_figures_js__WEBPACK_IMPORTED_MODULE_9__,
        ..._render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_2__,
        plural: _common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS,
        armLabel: (arm) => new Map(Object.entries(_render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_2__.ARM_LABELS)).get(arm) ?? arm,
        shown: (text) => text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, _common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK),
        messageHtml: (text) => (0,_render_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .formatMessage */ .h)(text, { text: escape, code: (part) => `<code>${escape(part)}</code>` }),
    });
}
function withResults({ cases }, measured) {
    const results = measured ? [...measured.cases, ...measured.changedCases] : [];
    return cases.map((one) => ({ ...one, result: results.find(({ id }) => id === one.id) }));
}
/** The workspace's notes repeat the reason and the analyst's, for viewers that know nothing else. */
function remainingNotes({ notes, result }, measured) {
    const all = new Set([...(measured ? _render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_2__.notesOf(measured) : []), ...notes]);
    return [...all].filter((note) => note !== result?.reason);
}


/***/ }),

/***/ 75622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveViewer: () => (/* binding */ serveViewer)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37067);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38321);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57975);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(70370);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83648);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(42047);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(51693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88514);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92839);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92106);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18329);
/* harmony import */ var _iteration_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59856);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(57978);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(36444);

















const LOOPBACK = '127.0.0.1';
const ROUTE = /^\/(?:(\d+)\/)?(feedback)?$/;
/** Above the ports that browsers refuse, and below those that systems hand out. */
const USUAL_PORTS = { first: 20_000, count: 12_000 };
/** The retries outlast the lock of a server that was killed, which is stale after 10 seconds. */
const LOCK = {
    realpath: false,
    retries: { retries: 60, minTimeout: 20, maxTimeout: 250 },
    // The default would end the server, for example when the folder is deleted during a save.
    onCompromised: () => undefined,
};
const saveSchema = zod__WEBPACK_IMPORTED_MODULE_14__/* .strictObject */ .rej({
    folderId: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP(),
    key: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP(),
    runs: zod__WEBPACK_IMPORTED_MODULE_14__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP()),
    edits: _feedback_js__WEBPACK_IMPORTED_MODULE_9__/* .editsSchema */ .Ht,
});
const HEADERS = {
    'cache-control': 'no-store',
    'content-security-policy': "frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
};
const NO_PAGE = [404, 'There is no such page.'];
/** Serves each iteration's page, and takes its feedback. No path in a request ever names a file. */
async function serveViewer(iterations, port) {
    const oneSaveAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_15__/* ["default"] */ .A)(1);
    // Best effort, as a workspace may be read-only. The next save reports a failure.
    const refreshFile = ({ folder }) => oneSaveAtATime(() => locked(folder, () => updateFile(folder))).catch(() => undefined);
    for (const iteration of iterations)
        await refreshFile(iteration);
    const answer = async (request) => {
        if (!isFromOwnPage(request))
            return [403, 'This server answers only its own page, on this machine.'];
        const route = ROUTE.exec(request.url?.replace(/\?.*/, '') ?? '');
        if (!route)
            return NO_PAGE;
        if (request.method !== (route[2] ? 'POST' : 'GET'))
            return [405, 'That method is not allowed here.'];
        if (request.method === 'GET') {
            const current = iterations[Number(route[1] ?? 0)];
            if (!current)
                return NO_PAGE;
            const links = iterations.map((one, index) => ({
                label: one.label,
                url: `/${index}/`,
                isCurrent: one === current,
            }));
            await refreshFile(current);
            return [200, await (0,_page_js__WEBPACK_IMPORTED_MODULE_12__.renderViewer)(current.folder, { links: links.length > 1 ? links : [] }), 'text/html'];
        }
        if (!(Number(request.headers['content-length']) <= _common_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b.feedbackBytes)) {
            return [413, `Feedback is limited to ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .LIMITS */ .b.feedbackBytes)} at a time.`];
        }
        const { data } = saveSchema.safeParse(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__.json)(request).catch(() => null));
        if (!data)
            return [400, 'The server cannot read what this page sent. Reload the page.'];
        // The page may come from an earlier server on this port, so its address says nothing.
        const target = iterations.find(({ folder }) => (0,_state_js__WEBPACK_IMPORTED_MODULE_13__/* .folderIdOf */ .nn)(folder) === data.folderId);
        if (!target)
            return [409, 'This address now serves another benchmark. Run `skilldelta view` on this one again.'];
        return oneSaveAtATime(save, target.folder, data);
    };
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_2__.createServer)((request, response) => {
        void answer(request)
            .catch((error) => [500, (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)])
            .then(([status, body, type = 'text/plain']) => {
            response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
        });
    });
    const listen = (on) => (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(server.listen(on, LOOPBACK), 'listening');
    try {
        await (port === undefined ? listen(usualPort(iterations)).catch(() => listen(0)) : listen(port));
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb(`Port ${port ?? 0} cannot be used: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)}. Leave out \`--port\` to get a free one.`);
    }
    return {
        url: `http://${LOOPBACK}:${server.address().port}/`,
        async close() {
            server.close();
            await oneSaveAtATime(() => server.closeAllConnections());
        },
    };
}
/** A browser keeps unsaved notes by port, so a workspace gets the same one each time. */
function usualPort([first]) {
    const workspace = node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(first?.folder ?? '');
    return USUAL_PORTS.first + ((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(workspace).digest().readUInt32BE() % USUAL_PORTS.count);
}
async function save(folder, { key, runs, edits }) {
    const iteration = await (0,_iteration_js__WEBPACK_IMPORTED_MODULE_11__/* .readIteration */ ._)(folder).catch((error) => {
        throw error.code === 'ENOENT' ? new Error('The folder was moved or deleted.') : error;
    });
    const here = (0,_state_js__WEBPACK_IMPORTED_MODULE_13__/* .identityOf */ .cu)(folder, iteration);
    if (!here.keys.includes(key) || Object.entries(runs).some(([id, fingerprint]) => here.runs[id] !== fingerprint)) {
        return [409, 'The folder now holds other results. Reload the page.'];
    }
    return locked(folder, async () => {
        const feedback = await (0,_feedback_js__WEBPACK_IMPORTED_MODULE_9__/* .saveFeedback */ .rA)(folder, edits);
        const warning = await updateFile(folder).catch((error) => `viewer.html lacks the latest notes: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .messageOf */ .bD)(error)}`);
        return [200, JSON.stringify({ feedback, warning }), 'application/json'];
    });
}
/** A page that is opened as a file cannot read feedback.json, so its copy of the notes is kept current. */
async function updateFile(folder) {
    const written = await (0,_state_js__WEBPACK_IMPORTED_MODULE_13__/* .readWrittenState */ .B2)(folder);
    if (written && !(0,node_util__WEBPACK_IMPORTED_MODULE_5__.isDeepStrictEqual)(written.feedback, await (0,_feedback_js__WEBPACK_IMPORTED_MODULE_9__/* .readFeedback */ .CN)(folder)))
        await (0,_index_js__WEBPACK_IMPORTED_MODULE_10__.writeViewer)(folder);
}
/** Takes turns with other servers on the same folder. */
async function locked(folder, work) {
    const file = (0,_feedback_js__WEBPACK_IMPORTED_MODULE_9__/* .feedbackFile */ .qI)(folder);
    // Only a lock that another holds is worth waiting for.
    const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_6__.lock(file, { ...LOCK, retries: 0 })
        .catch((error) => {
        if (error.code === 'ELOCKED')
            return proper_lockfile__WEBPACK_IMPORTED_MODULE_6__.lock(file, LOCK);
        throw error;
    })
        .catch((error) => Promise.reject(new _common_output_js__WEBPACK_IMPORTED_MODULE_8__/* .WriteError */ .QM(file, error)));
    try {
        return await work();
    }
    finally {
        await release().catch(() => undefined);
    }
}
/** The Host shuts out a site whose name was pointed at this machine, and the Origin one that posts to it directly. */
function isFromOwnPage({ headers: { host = '', origin }, method }) {
    // Any port will do, since a tunnel may bring the page to another one.
    const isLoopback = [LOOPBACK, 'localhost'].includes(host.replace(/:\d+$/, ''));
    return isLoopback && (origin === `http://${host}` || (origin === undefined && method === 'GET'));
}


/***/ }),

/***/ 36444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B2: () => (/* binding */ readWrittenState),
/* harmony export */   JG: () => (/* binding */ viewerFile),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   RZ: () => (/* binding */ base64HashOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   nn: () => (/* binding */ folderIdOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37076);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92106);
// What a page's script is told: which benchmark its notes belong to, and the notes that are saved.






const ENTITIES = { '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const writtenSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    isServed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    storageKey: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().startsWith('skilldelta:').optional(),
    feedback: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J(),
});
const folderIdOf = (folder) => base64HashOf(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(folder));
const viewerFile = (folder) => node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'viewer.html');
function identityOf(folder, { name, timestamp, cases }) {
    // A benchmark gets its date when it ends, and a reviewer may have started before that.
    const keys = [timestamp, null].map((date) => `skilldelta:${base64HashOf(JSON.stringify([node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(folder), date]))}`);
    const runs = cases.flatMap(({ prompt, rounds }) => rounds
        .flatMap((round) => round.runs)
        .map(({ id, outputs, transcript, timing }) => [
        id,
        base64HashOf(JSON.stringify([name, prompt, outputs, transcript, timing])),
    ]));
    return { keys, runs: Object.fromEntries(runs) };
}
async function stateOf(folder, iteration, isServed) {
    return {
        ...identityOf(folder, iteration),
        isServed,
        folderId: folderIdOf(folder),
        storageKey: isServed ? undefined : (await readWrittenState(folder))?.storageKey,
        feedback: await (0,_feedback_js__WEBPACK_IMPORTED_MODULE_4__/* .readFeedback */ .CN)(folder),
        readAt: new Date().toISOString(),
    };
}
/** The state in the folder's `viewer.html`. Null if there is no such file, or it is another tool's. */
async function readWrittenState(folder) {
    const file = viewerFile(folder);
    if ((await (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .sizeOf */ .$d)(file)) === null)
        return null;
    try {
        const [, escaped = ''] = /<body data-state="([^"]*)">/.exec(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')) ?? [];
        return writtenSchema.parse(JSON.parse(escaped.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity)));
    }
    catch {
        return null;
    }
}
function base64HashOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64');
}


/***/ })

};
