export const id = 622;
export const ids = [622,978];
export const modules = {

/***/ 7076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   H6: () => (/* binding */ readStart),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   nG: () => (/* binding */ byName)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(238);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8514);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5637);





const byName = new Intl.Collator('en', { numeric: true });
/** In the order that a reader expects: `run-2` before `run-10`. */
async function entriesOf(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { withFileTypes: true });
    return entries.sort((a, b) => byName.compare(a.name, b.name));
}
async function foldersIn(folder, pattern = /^/) {
    const entries = await entriesOf(folder);
    return entries.filter((entry) => entry.isDirectory() && pattern.test(entry.name)).map(({ name }) => name);
}
/** Null for anything but a plain file. */
async function sizeOf(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(() => null);
    return stats?.isFile() ? stats.size : null;
}
async function readStart(file, length) {
    const handle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(file);
    try {
        const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, 0);
        return buffer.subarray(0, bytesRead);
    }
    finally {
        await handle.close();
    }
}
/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
async function readJson(file, schema) {
    const size = await sizeOf(file);
    if (size === null)
        return null;
    const refusal = (why) => new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(file, Infinity)} cannot be read: ${why}.`);
    if (size > _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.viewerBytes)
        throw refusal(`it is over the limit of ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.viewerBytes)}`);
    let value;
    try {
        value = JSON.parse(new TextDecoder().decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file)));
    }
    catch (error) {
        throw refusal((0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)));
    }
    const { data, error } = schema.safeParse(value);
    const issue = error?.issues[0];
    if (issue)
        throw refusal(`at ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(issue.path.join('.') || 'the top')}, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(issue.message)}`);
    return data ?? null;
}
/** Writes all of the text or none of it, and never through a link. */
async function replaceFile(file, text) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file).catch(() => null);
    if (stats && !stats.isFile())
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(file, Infinity)} is not a plain file, so it was left alone.`);
    await write_file_atomic__WEBPACK_IMPORTED_MODULE_1__(file, text);
}


/***/ }),

/***/ 2106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CN: () => (/* binding */ readFeedback),
/* harmony export */   Ht: () => (/* binding */ editsSchema),
/* harmony export */   rA: () => (/* binding */ saveFeedback)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4377);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7076);



/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3({ run_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('in_progress'),
});
/** Only what the reviewer changed is sent, so that two open pages do not undo each other. */
const editsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({ run_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), feedback: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), timestamp: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$() })),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['in_progress', 'complete']).optional(),
});
async function readFeedback(iteration) {
    return (await (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .readJson */ .Vh)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(iteration, 'feedback.json'), feedbackSchema)) ?? feedbackSchema.parse({});
}
async function saveFeedback(iteration, edits) {
    const saved = await readFeedback(iteration);
    const reviews = new Map(saved.reviews.map((review) => [review.run_id, review]));
    for (const edit of edits.reviews) {
        if (edit.feedback.trim() === '')
            reviews.delete(edit.run_id);
        else
            reviews.set(edit.run_id, { ...reviews.get(edit.run_id), ...edit });
    }
    const feedback = { ...saved, reviews: [...reviews.values()], status: edits.status ?? saved.status };
    await (0,_disk_js__WEBPACK_IMPORTED_MODULE_1__/* .replaceFile */ .fR)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(iteration, 'feedback.json'), `${JSON.stringify(feedback, null, 2)}\n`);
}


/***/ }),

/***/ 9856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ ITERATION_FOLDER),
  findIterations: () => (/* binding */ findIterations),
  _: () => (/* binding */ readIteration)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(8514);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(5992);
// EXTERNAL MODULE: ./build/site/viewer/disk.js
var disk = __webpack_require__(7076);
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
        if (imageType === undefined && !start.includes(0)) {
            this.bytesLeft -= start.length;
            const text = new TextDecoder().decode(start);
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

/***/ 7978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderViewer: () => (/* binding */ renderViewer)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var eta__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(889);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9229);
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2725);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3143);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5637);
/* harmony import */ var _render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6045);
/* harmony import */ var _render_messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4114);
/* harmony import */ var _report_benchmark_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5992);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2106);
/* harmony import */ var _iteration_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9856);











const PARTIALS = ['outputs', 'run', 'file', 'benchmark', 'plot'];
const asset = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((name) => (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_1__/* .readShipped */ .yg)(`templates/viewer/${name}`).replaceAll('\r\n', '\n'));
/** One HTML file that loads nothing. Every text in the workspace is escaped, and only our own script can run. */
async function renderViewer(folder, served = null) {
    const iteration = await (0,_iteration_js__WEBPACK_IMPORTED_MODULE_7__/* .readIteration */ ._)(folder);
    const measured = iteration.result && (0,_report_benchmark_js__WEBPACK_IMPORTED_MODULE_5__/* .isMeasured */ .V2)(iteration.result) ? iteration.result : null;
    const script = ['navigation.js', 'feedback.js'].map((name) => `{\n${asset(name)}}\n`).join('');
    const policy = [
        "default-src 'none'",
        `script-src 'sha256-${hashOf(script)}'`,
        // The preview of an HTML output inherits this policy, and needs its own styles.
        "style-src 'unsafe-inline'",
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        ...(served ? ["connect-src 'self'"] : []),
    ];
    const state = {
        isServed: served !== null,
        storageKey: `skilldelta:${hashOf(JSON.stringify([folder, iteration.timestamp]))}`,
        feedback: await (0,_feedback_js__WEBPACK_IMPORTED_MODULE_6__/* .readFeedback */ .CN)(folder),
    };
    const eta = new eta__WEBPACK_IMPORTED_MODULE_9__/* .Eta */ .xn({ autoTrim: false });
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
        ..._common_figures_js__WEBPACK_IMPORTED_MODULE_10__,
        ..._render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_3__,
        plural: _common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS,
        armLabel: (arm) => new Map(Object.entries(_render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_3__.ARM_LABELS)).get(arm) ?? arm,
        shown: (text) => text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, _common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK),
        messageHtml: (text) => (0,_render_messages_js__WEBPACK_IMPORTED_MODULE_4__/* .formatMessage */ .h)(text, { text: escape, code: (part) => `<code>${escape(part)}</code>` }),
    });
}
function withResults({ cases }, measured) {
    const results = measured ? [...measured.cases, ...measured.changedCases] : [];
    return cases.map((one) => ({ ...one, result: results.find(({ id }) => id === one.id) }));
}
/** The workspace's notes repeat the reason and the analyst's, for viewers that know nothing else. */
function remainingNotes({ notes, result }, measured) {
    const all = new Set([...(measured ? _render_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_3__.notesOf(measured) : []), ...notes]);
    return [...all].filter((note) => note !== result?.reason);
}
function hashOf(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64');
}


/***/ }),

/***/ 5622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveViewer: () => (/* binding */ serveViewer)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7067);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8321);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(370);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8514);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2106);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7978);








const LOOPBACK = '127.0.0.1';
const ROUTE = /^\/(?:(\d+)\/)?(feedback)?$/;
const HEADERS = {
    'cache-control': 'no-store',
    'content-security-policy': "frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
};
/** Serves each iteration's page, and takes its feedback. No path in a request ever names a file. */
async function serveViewer(iterations, port) {
    const oneSaveAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(1);
    const answer = async (request) => {
        if (!isFromOwnPage(request))
            return [403, 'This server answers only its own page, on this machine.'];
        const route = ROUTE.exec(request.url?.replace(/\?.*/, '') ?? '');
        const current = route && iterations[Number(route[1] ?? 0)];
        if (!current)
            return [404, 'There is no such page.'];
        if (request.method !== (route[2] ? 'POST' : 'GET'))
            return [405, 'That method is not allowed here.'];
        if (request.method === 'GET') {
            const links = iterations.map((one, index) => ({
                label: one.label,
                url: `/${index}/`,
                isCurrent: one === current,
            }));
            return [200, await (0,_page_js__WEBPACK_IMPORTED_MODULE_5__.renderViewer)(current.folder, { links: links.length > 1 ? links : [] })];
        }
        if (!(Number(request.headers['content-length']) <= _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.feedbackBytes)) {
            return [413, `Feedback is limited to ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.feedbackBytes)} at a time.`];
        }
        const { data: edits } = _feedback_js__WEBPACK_IMPORTED_MODULE_4__/* .editsSchema */ .Ht.safeParse(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.json)(request).catch(() => null));
        if (!edits)
            return [400, 'That is not feedback.'];
        await oneSaveAtATime(_feedback_js__WEBPACK_IMPORTED_MODULE_4__/* .saveFeedback */ .rA, current.folder, edits);
        return [204, ''];
    };
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_1__.createServer)((request, response) => {
        void answer(request)
            .catch((error) => [500, (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)])
            .then(([status, body]) => {
            const type = `text/${status === 200 ? 'html' : 'plain'}; charset=utf-8`;
            response.writeHead(status, { ...HEADERS, 'content-type': type }).end(body);
        });
    });
    try {
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(port, LOOPBACK), 'listening');
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`Port ${port} cannot be used: ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}. Leave out \`--port\` to get a free one.`);
    }
    return {
        url: `http://${LOOPBACK}:${server.address().port}/`,
        async close() {
            server.close();
            await oneSaveAtATime(() => server.closeAllConnections());
        },
    };
}
/** The Host shuts out a site whose name was pointed at this machine, and the Origin one that posts to it directly. */
function isFromOwnPage({ headers: { host = '', origin }, method }) {
    // Any port will do, since a tunnel may bring the page to another one.
    const isLoopback = [LOOPBACK, 'localhost'].includes(host.replace(/:\d+$/, ''));
    return isLoopback && (origin === `http://${host}` || (origin === undefined && method === 'GET'));
}


/***/ }),

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
