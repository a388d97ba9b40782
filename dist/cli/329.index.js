export const id = 329;
export const ids = [329,856,978];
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
