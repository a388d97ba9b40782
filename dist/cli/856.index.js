export const id = 856;
export const ids = [856];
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


/***/ })

};
