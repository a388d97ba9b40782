export const id = 290;
export const ids = [290];
export const modules = {

/***/ 73290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ parseEntry),
/* harmony export */   Se: () => (/* binding */ collectShards),
/* harmony export */   XN: () => (/* binding */ sendShard)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(606);
/* harmony import */ var _bench_case_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86470);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51693);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88514);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
/* harmony import */ var _github_artifact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63762);
/* harmony import */ var _run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48517);
/* harmony import */ var _run_matrix_share_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26243);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57987);
// Carries the shards' results to the merge, as artifacts of the run.













/** An archive can hold every benchmark's outputs, so it gets this many times `api-timeout`. */
const TIMEOUTS_A_TRANSFER = 15;
const DOWNLOADS_AT_ONCE = 4;
const LARGEST_RESULT_BYTES = 256 * 1024 * 1024;
/** Long enough to re-run a failed job. The merge uploads all that is worth keeping. */
const RETENTION_DAYS = 7;
const NONE_FOUND = `No shard left a result. The modes ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('shard')} and ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('merge')} need the same ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('paths')}, ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('config')} and ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)('artifact-name')}.`;
/** An entry of the matrix, such as `2/4`. */
function parseEntry(entry) {
    const [number = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(entry)?.slice(1).map(Number) ?? [];
    return number >= 1 && number <= count && count <= _run_matrix_share_js__WEBPACK_IMPORTED_MODULE_8__/* .MOST_SHARDS */ .Y ? { number, count } : null;
}
async function sendShard(job, { number, count }, folder) {
    // A name can be used only once in a run, and a re-run is the same run.
    const name = `${prefixOf(job)}${number}-of-${count}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}`;
    const files = await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .filesBelow */ .DR)(folder);
    try {
        await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .uploadArtifact */ .mz)({ name, folder, files, retentionDays: RETENTION_DAYS, timeoutSeconds: secondsFor(job) });
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`The result could not be uploaded as ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)}, so the merge will fail. ${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}`);
    }
}
/** Reads the latest result of each shard, and copies the workspaces that came with it into `folder`. */
async function collectShards(job, stamp, folder) {
    let found;
    try {
        found = await findShards(job);
    }
    catch (error) {
        return { shards: [], faults: [`The shards' results could not be listed: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error))}.`] };
    }
    const count = found[0]?.count;
    if (count === undefined)
        return { shards: [], faults: [NONE_FOUND] };
    const latest = Array.from({ length: count }, (_, index) => found.find((shard) => shard.count === count && shard.number === index + 1));
    const outcomes = await (0,p_map__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .Ay)(latest, (shard) => receive(job, shard, stamp), { concurrency: DOWNLOADS_AT_ONCE });
    const received = outcomes.filter((outcome) => 'content' in outcome);
    await gatherWorkspaces(received.map((outcome) => outcome.folder), folder);
    return {
        shards: received.map(({ content }) => content),
        faults: outcomes.flatMap((outcome, index) => 'fault' in outcome ? [`Shard ${index + 1} of ${count} ${outcome.fault}.`] : []),
    };
}
/** The latest attempt comes first. */
async function findShards(job) {
    const prefix = prefixOf(job);
    const shards = (await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .listArtifacts */ .wn)(secondsFor(job))).flatMap((artifact) => {
        const rest = artifact.name.startsWith(prefix) ? artifact.name.slice(prefix.length) : '';
        const [, number = '', count = '', attempt] = /^(\d+)-of-(\d+)-attempt-(\d+)$/.exec(rest) ?? [];
        const shard = parseEntry(`${number}/${count}`);
        return shard ? [{ ...shard, attempt: Number(attempt), artifact }] : [];
    });
    return shards.sort((a, b) => b.attempt - a.attempt);
}
async function receive(job, shard, stamp) {
    if (!shard)
        return { fault: 'left no result' };
    try {
        const folder = await (0,_review_js__WEBPACK_IMPORTED_MODULE_9__/* .newOutputFolder */ .oH)();
        await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .downloadArtifact */ .bk)(shard.artifact, folder, secondsFor(job));
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, _run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_7__/* .SHARD_FILE */ .aL);
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).size > LARGEST_RESULT_BYTES) {
            return { fault: `left a result of over ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(LARGEST_RESULT_BYTES)}, so use more shards` };
        }
        const content = (0,_run_matrix_shard_file_js__WEBPACK_IMPORTED_MODULE_7__/* .parseShard */ .uK)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8'), shard, stamp);
        return 'fault' in content ? content : { content, folder };
    }
    catch (error) {
        return { fault: `left a result that could not be fetched: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error))}` };
    }
}
/** A workspace is named for its skill, and two shards can each have a skill of one name. */
async function gatherWorkspaces(sources, target) {
    const namerFor = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .memoize */ .Bj)(() => (0,_bench_case_list_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueNames */ .u)());
    for (const source of sources) {
        const kinds = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(source, { withFileTypes: true })).filter((entry) => entry.isDirectory());
        for (const { name: kind } of kinds) {
            for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(source, kind))) {
                const [from, to] = [node_path__WEBPACK_IMPORTED_MODULE_1__.join(source, kind, name), node_path__WEBPACK_IMPORTED_MODULE_1__.join(target, kind, namerFor(kind)(name))];
                for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(from)).isDirectory() ? await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_6__/* .filesBelow */ .DR)(from) : [from]) {
                    await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_4__/* .writeOutput */ .zh)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(to, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(from, file)), await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file));
                }
            }
        }
    }
}
function prefixOf({ inputs, key }) {
    return `${inputs.artifactName ?? key}-shard-`;
}
function secondsFor({ inputs }) {
    return inputs.apiTimeoutSeconds * TIMEOUTS_A_TRANSFER;
}


/***/ }),

/***/ 86470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ listCases),
/* harmony export */   u: () => (/* binding */ uniqueNames)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);

const LONGEST_NAME = 48;
/**
 * All of the base's cases, so that deleting or softening one turns nothing green, and then those that only the head
 * has. Cases are matched by what they ask and check, so renumbering a suite changes nothing. `base` is null for a skill
 * that the base does not have.
 */
function listCases(head, base) {
    const known = new Set(base?.map(({ digest }) => digest));
    const kept = new Set(head.map(({ digest }) => digest));
    const gone = base?.filter(({ digest }) => !kept.has(digest)) ?? [];
    const changeOf = ({ id, prompt }) => {
        if (base === null)
            return null;
        return gone.some((old) => old.id === id || old.prompt === prompt) ? 'edited' : 'added';
    };
    const cases = [
        ...(base ?? []).map((one) => ({ case: one, change: null })),
        ...head.filter(({ digest }) => !known.has(digest)).map((one) => ({ case: one, change: changeOf(one) })),
    ];
    const uniqueId = uniqueNames();
    return cases.map(({ case: one, change }) => ({
        case: one,
        change,
        id: uniqueId(change === 'edited' ? `${one.id}-edited` : one.id),
        name: one.name ?? nameFrom(one),
    }));
}
/** A bare number tells the reader of a report nothing. */
function nameFrom({ id, prompt }) {
    return /^\d+$/.test(id) ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(`${id}: ${prompt.trim().replace(/\s+/g, ' ')}`, LONGEST_NAME) : id;
}
/** Returns a function that gives each name back, with a number if it was given before in any letter case. */
function uniqueNames() {
    const taken = new Set();
    return (name) => {
        let unique = name;
        for (let number = 2; taken.has(unique.toLowerCase()); number++)
            unique = `${name}-${number}`;
        taken.add(unique.toLowerCase());
        return unique;
    };
}


/***/ }),

/***/ 63762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cc: () => (/* binding */ findEarlierArtifact),
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   Gd: () => (/* binding */ isEnterpriseRefusal),
/* harmony export */   HV: () => (/* binding */ explainUploadFailure),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   mz: () => (/* binding */ uploadArtifact),
/* harmony export */   wn: () => (/* binding */ listArtifacts)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64959);
/* harmony import */ var _workflow_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38468);






const MAX_RUNS_LOOKED_UP = 5;
/** Uploads files as one artifact of the run, and gives its id. */
async function uploadArtifact(upload) {
    const { name, folder, files, retentionDays, replace, timeoutSeconds } = upload;
    const send = async (client) => {
        // It throws if there is none.
        if (replace)
            await client.deleteArtifact(name).catch(() => null);
        return client.uploadArtifact(name, [...files], folder, { retentionDays });
    };
    return (await withClient(timeoutSeconds, send)).id;
}
/** The artifacts of this run, those of its earlier attempts included. It needs no permission. */
async function listArtifacts(timeoutSeconds) {
    return (await withClient(timeoutSeconds, (client) => client.listArtifacts())).artifacts;
}
/** `findBy` names the run, if that is not this one. */
async function downloadArtifact({ id, digest }, folder, timeoutSeconds, findBy) {
    const { digestMismatch } = await withClient(timeoutSeconds, (client) => client.downloadArtifact(id, { path: folder, expectedHash: digest, findBy }));
    if (digestMismatch)
        throw new Error('what was downloaded is not what was uploaded');
}
/**
 * The newest artifact of this name that an earlier run of this workflow left, on this event. Any run can use any name,
 * even a fork's, so GitHub's own record of the run decides.
 */
async function findEarlierArtifact({ api, repository }, name, origin) {
    const { data } = await api.actions.listArtifactsForRepo({ ...repository, name, per_page: 100 });
    const candidates = data.artifacts
        .filter(({ expired, workflow_run: run }) => !expired && run?.head_repository_id === run?.repository_id)
        .sort((a, b) => Date.parse(b.created_at ?? '') - Date.parse(a.created_at ?? ''));
    for (const { id, digest, workflow_run } of candidates.slice(0, MAX_RUNS_LOOKED_UP)) {
        if (workflow_run?.id === undefined)
            continue;
        const { data: run } = await api.actions.getWorkflowRun({ ...repository, run_id: workflow_run.id });
        if (run.event === origin.event && (0,_workflow_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .workflowFileOf */ .hr)(run) === origin.workflowFile) {
            return { id, name, digest: digest ?? undefined, runId: run.id };
        }
    }
    return null;
}
async function filesBelow(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { recursive: true, withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map((entry) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(entry.parentPath, entry.name));
}
async function withClient(timeoutSeconds, use) {
    const { default: client } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(59)]).then(__webpack_require__.bind(__webpack_require__, 48059));
    // The client cannot be cancelled. What it leaves running ends with the process.
    const silence = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(timeoutSeconds * 1000, null, { ref: false });
    const result = await Promise.race([use(client), silence]);
    if (result === null)
        throw new Error(`no answer in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(timeoutSeconds, 'second')}`);
    return result;
}
function isEnterpriseRefusal(error) {
    return error instanceof Error && error.name === 'GHESNotSupportedError';
}
function explainUploadFailure(error, name) {
    const message = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error);
    if (message.includes('(409)')) {
        return `This run already has an artifact named ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(name)}. Give each invocation its own \`artifact-name\`.`;
    }
    if (isEnterpriseRefusal(error)) {
        return 'Enterprise Server does not take it. Set `artifact: false`, and upload the folder of the `report` output in a later step.';
    }
    return `The upload failed (${message}). The files are in the folder of the \`report\` output.`;
}


/***/ }),

/***/ 48517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   aL: () => (/* binding */ SHARD_FILE),
/* harmony export */   eG: () => (/* binding */ shardText),
/* harmony export */   uK: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _bench_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52941);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72980);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67914);
// What a shard hands to the merge.




const SHARD_FILE = 'shard.json';
const stampSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    base: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    approved: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    policy: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const DIFFERENCES = {
    run: 'is from another workflow run',
    version: 'was made by another version of skilldelta',
    head: 'reviewed another commit',
    base: 'compared with another base',
    approved: 'saw another state of the waiver label',
    policy: 'used other paths or another config',
};
const envelopeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1), number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), stamp: stampSchema });
const contentSchema = _report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reportSchema */ .Q.pick({ skills: true, notices: true });
function stampOf({ report, config, approved }, run) {
    const approvedCommit = approved && approved !== 'all' && 'commit' in approved ? approved.commit : approved;
    return {
        run,
        version: report.tool.version,
        head: report.head.commit,
        base: report.base?.commit ?? null,
        approved: typeof approvedCommit === 'string' ? approvedCommit : null,
        // The merge alone decides the gate, so it alone needs the input `report-only`.
        policy: (0,_bench_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)({ ...config, paths: config.paths.toSorted(), gate: { ...config.gate, 'report-only': null } }),
    };
}
function shardText({ number, count }, stamp, { skills, notices }) {
    return JSON.stringify({ format: 1, number, count, stamp, skills, notices });
}
/** A fault is a clause that follows the shard's name. */
function parseShard(text, shard, expected) {
    const data = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(text);
    const envelope = envelopeSchema.safeParse(data);
    if (!envelope.success)
        return { fault: 'left a result that cannot be read' };
    const { number, count, stamp } = envelope.data;
    const difference = stampSchema.keyof().options.find((key) => stamp[key] !== expected[key]);
    if (difference)
        return { fault: DIFFERENCES[difference] };
    if (number !== shard.number || count !== shard.count)
        return { fault: 'holds the result of another shard' };
    // Not zod's copy, whose keys are in another order than those of a single job's report.
    return contentSchema.safeParse(data).success
        ? data
        : { fault: 'left a result that cannot be read' };
}


/***/ }),

/***/ 26243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ MOST_SHARDS),
  tC: () => (/* binding */ shareOf),
  bd: () => (/* binding */ withBudgetPart)
});

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/bench/snapshot.js
var snapshot = __webpack_require__(57174);
// EXTERNAL MODULE: ./build/bench/suite/load.js + 1 modules
var load = __webpack_require__(19323);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/skill/load.js + 11 modules
var skill_load = __webpack_require__(58357);
// EXTERNAL MODULE: ./build/skill/own-files.js
var own_files = __webpack_require__(82964);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/triggers/listing.js
var listing = __webpack_require__(30956);
// EXTERNAL MODULE: ./build/triggers/query-set.js
var query_set = __webpack_require__(51589);
;// CONCATENATED MODULE: ./build/run/matrix/balance.js
/** Deals items into `count` hands, the heaviest first and each to the lightest hand. Equal input gives equal hands. */
function balance(items, count, weightOf) {
    const hands = Array.from({ length: count }, () => ({ weight: 0, items: [] }));
    const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
    for (const { item, weight } of weighed) {
        const lightest = hands.reduce((best, hand) => (hand.weight < best.weight ? hand : best));
        lightest.weight += weight;
        lightest.items.push(item);
    }
    return hands.map((hand) => hand.items);
}

;// CONCATENATED MODULE: ./build/run/matrix/share.js
// Which skills fall to a shard. Every shard works this out for itself, from the same commits and the same policy.











/** GitHub's limit on the jobs of a matrix. */
const MOST_SHARDS = 256;
/** Rough times, in files read. A case that asks a model outweighs any static analysis. */
const TIME = { skill: 3, case: 5000 };
/** Rough spending, in requests: a skill may be judged, and a case runs in two arms for several rounds. */
const SPENDING = { skill: 1, case: 30 };
const CASES_A_TRIGGER_TEST = 3;
const SKILLS_AT_ONCE = 8;
async function shareOf(shard, due, scope, work) {
    const weigh = async (subject) => ({
        subject,
        workload: work.benchmark ? await workloadOf(subject, scope) : null,
        testsTriggers: work.triggers && (await isDueForTriggers(subject, scope)),
    });
    const weighed = await (0,p_map/* default */.Ay)(due, weigh, { concurrency: SKILLS_AT_ONCE });
    const mirrors = (0,collections/* groupBy */.$z)(weighed, ({ subject, workload }) => workload?.digest ?? subject);
    const bundles = Array.from(mirrors.values(), (group) => {
        const subjects = group.map(({ subject }) => subject);
        const cases = Math.max(...group.map(({ workload }) => workload?.cases ?? 0)) +
            CASES_A_TRIGGER_TEST * group.filter(({ testsTriggers }) => testsTriggers).length;
        const files = (0,collections/* sum */.cz)(subjects.map(({ path }) => (0,own_files/* listOwnFiles */.M)(scope.head, path).files.length));
        return {
            subjects,
            time: files + TIME.skill * subjects.length + TIME.case * cases,
            spending: SPENDING.skill * subjects.length + SPENDING.case * cases,
        };
    });
    const own = balance(bundles, shard.count, ({ time }) => time)[shard.number - 1] ?? [];
    const chosen = new Set(own.flatMap(({ subjects }) => subjects));
    const spendingOf = (some) => (0,collections/* sum */.cz)(some.map(({ spending }) => spending));
    return { subjects: due.filter((subject) => chosen.has(subject)), part: spendingOf(own) / (spendingOf(bundles) || 1) };
}
/** The budget is for the whole run, so a matrix must not multiply it. Time is not shared, as shards run side by side. */
function withBudgetPart(config, part) {
    const { tokens, money, minutes } = config.benchmark.budget;
    const budget = {
        tokens: Math.max(1, Math.floor(tokens * part)),
        money: money === undefined ? undefined : Number((money * part).toPrecision(4)),
        minutes,
    };
    return { ...config, benchmark: { ...config.benchmark, budget } };
}
/** Null for a skill that has nothing to run. */
async function workloadOf({ path, basePath, change, exists }, scope) {
    const isCopy = change === 'added' && basePath !== null;
    if (!exists || isCopy)
        return null;
    const { head, base, config } = scope;
    const old = base && basePath !== null ? { tree: base, path: basePath } : null;
    // A suite that cannot be read is reported by the shard that gets the skill.
    const suiteOf = (tree, skillPath) => (0,load/* loadSuite */.b)(tree, skillPath, config.benchmark.suites).catch((0,git/* unlessGit */.b7)(null));
    const [suite, oldSuite] = [await suiteOf(head, path), old && (await suiteOf(old.tree, old.path))];
    const cases = Math.max(suite?.cases.length ?? 0, oldSuite?.cases.length ?? 0);
    if (cases === 0)
        return null;
    const [now, then] = [
        await snapshotOf(head, path, suite, config),
        old && (await snapshotOf(old.tree, old.path, oldSuite, config)),
    ];
    return now && now.digest !== then?.digest ? { cases, digest: now.digest } : null;
}
async function snapshotOf(tree, path, suite, config) {
    const skill = await (0,skill_load/* loadSkill */.k)(tree, path).catch((0,git/* unlessGit */.b7)(null));
    if (!skill || !(0,skill_skill/* isParsed */.Ep)(skill))
        return null;
    return (0,snapshot/* takeSnapshot */.W)(skill, { suites: suite ? [suite.file] : [], checkers: suite?.answerKey ?? new Set() }, config.benchmark);
}
/** A new description is tested even with no query set of its own, against those of its siblings. */
async function isDueForTriggers({ path, basePath }, { head, base, config }) {
    if (!base)
        return (0,query_set/* findQuerySet */.Ay)(head, path, config.triggers.sets) !== null;
    const [now, then] = [await (0,listing/* readListing */.vS)(head, path), basePath === null ? null : await (0,listing/* readListing */.vS)(base, basePath)];
    return (0,listing/* isListing */.Xk)(now) && !((0,listing/* isListing */.Xk)(then) && then.name === now.name && then.description === now.description);
}


/***/ }),

/***/ 30956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ catalogOf),
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   V6: () => (/* binding */ rivalsOf),
/* harmony export */   Xk: () => (/* binding */ isListing),
/* harmony export */   n2: () => (/* binding */ listingsIn),
/* harmony export */   vS: () => (/* binding */ readListing)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(606);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _skill_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29954);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99874);
/* harmony import */ var _skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66581);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);
// What a host shows of its skills before it loads one.







/** Claude Code cuts a listing here. It also keeps one sibling from filling the model's context. */
const LONGEST_LISTING = 1536;
const LONGEST_NAME = 128;
const READS_AT_ONCE = 64;
/** A string says why a host would not offer the skill to its model. */
function listingOf(path, skillText) {
    const { name, description, fields } = (0,_skill_frontmatter_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFrontmatter */ .y)(skillText);
    if (description === null)
        return 'It has no description that can be read.';
    if (fields.get('disable-model-invocation')?.text?.toLowerCase() === 'true') {
        return 'It sets `disable-model-invocation`, so no model chooses it.';
    }
    const oneLine = (text, length) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(text.replace(/\s+/g, ' ').trim(), length);
    return {
        path,
        name: oneLine(name ?? ((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) || 'skill'), LONGEST_NAME),
        description: oneLine(`${description} ${fields.get('when_to_use')?.text ?? ''}`, LONGEST_LISTING),
    };
}
async function readListing(tree, path) {
    const entry = (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .findEntry */ .w4)(tree, path);
    try {
        const text = entry && (await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(tree, entry.path));
        return entry && text !== null ? listingOf(path, text) : 'It cannot be read.';
    }
    catch (error) {
        if (error instanceof _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .FileTooLargeError */ .yq)
            return error.message;
        throw error;
    }
}
function isListing(found) {
    return found !== null && typeof found !== 'string';
}
/** Every skill that a host would offer from one folder. */
async function listingsIn(tree, folder) {
    const paths = [...tree.list(folder).values()].flatMap((entry) => {
        const found = entry.kind === 'link' ? (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(tree, entry.path) : entry;
        const isSkill = found.kind === 'folder' && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSkill */ .AU)(tree, found.path) && !(0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .fixtureKind */ .Y$)(tree, entry.path);
        return isSkill ? [found.path] : [];
    });
    const listings = await (0,p_map__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)(new Set(paths), (path) => readListing(tree, path), { concurrency: READS_AT_ONCE });
    return listings.filter(isListing);
}
/** The other skills, those likeliest to compete for its queries first. A skill at the root has no siblings. */
function rivalsOf(skill, listings) {
    if (skill.path === '')
        return [];
    const own = (0,_skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(`${skill.name} ${skill.description}`);
    const ranked = listings
        .filter(({ path, name }) => path !== skill.path && name !== skill.name)
        .map((listing) => {
        const terms = (0,_skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .f)(`${listing.name} ${listing.description}`);
        const shared = [...terms].filter((term) => own.has(term)).length;
        return { listing, overlap: shared / Math.max(1, own.size + terms.size - shared) };
    })
        .sort((a, b) => b.overlap - a.overlap || (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.listing.path, b.listing.path));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(ranked, ({ listing }) => listing.name).map(({ listing }) => listing);
}
/** In the order of their names, so that its place in the list says nothing about the skill under test. */
function catalogOf(listings) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(listings, ({ name }) => name).sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.name, b.name));
}


/***/ }),

/***/ 51589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ findQuerySet),
/* harmony export */   Kv: () => (/* binding */ foldQuery),
/* harmony export */   ah: () => (/* binding */ noSetReason),
/* harmony export */   t6: () => (/* binding */ loadQuerySet),
/* harmony export */   uw: () => (/* binding */ requireBothLabels)
/* harmony export */ });
/* unused harmony export USUAL_SET */
/* harmony import */ var _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71029);
/* harmony import */ var _bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61912);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _skill_find_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86602);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);








const USUAL_SET = 'evals/trigger-evals.json';
const MOST_QUERIES = 200;
const LONGEST_QUERY = 10_000;
const NAMES = ['trigger-evals', 'trigger-eval', 'trigger-queries', 'eval-queries', 'triggers'];
const USUAL_PLACES = ['{skill}/evals', '{skill}'].flatMap((folder) => 
// Beside `SKILL.md`, a `triggers.json` is more likely the skill's own data.
NAMES.filter((name) => name !== 'triggers' || folder !== '{skill}')
    .flatMap((name) => [name, name.replace('-', '_')])
    .flatMap((name) => ['json', 'yaml', 'yml'].map((extension) => `${folder}/${name}.${extension}`)));
const LIST_KEYS = ['queries', 'evals', 'cases', 'tests', 'triggers', 'trigger_evals', 'trigger_tests'];
const QUERY_KEYS = ['query', 'prompt', 'question', 'input'];
function findQuerySet(tree, skillPath, patterns) {
    return (0,_skill_find_suite_js__WEBPACK_IMPORTED_MODULE_3__/* .findSuite */ .g)(tree, skillPath, patterns, USUAL_PLACES);
}
/** Null if the skill has none. Throws a `UsageError` if it is malformed. */
async function loadQuerySet(tree, skillPath, patterns) {
    const file = findQuerySet(tree, skillPath, patterns);
    const text = file === null ? null : await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(tree, file);
    return file === null || text === null ? null : { file, queries: parseQuerySet(file, text) };
}
function noSetReason(shownPath) {
    const command = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shellCommand */ .q$)('skilldelta', 'init', 'triggers', shownPath, '--model', 'MODEL');
    return `It has no query set, such as ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(USUAL_SET)}. ${command} drafts one.`;
}
/** Without near misses, a description that takes everything would have a precision of 100%. */
function requireBothLabels({ file, queries }) {
    for (const label of [true, false]) {
        if (queries.some(({ shouldTrigger }) => shouldTrigger === label))
            continue;
        const missing = label ? 'recall' : 'precision';
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} has one label only, so ${missing} cannot be measured. ` +
            `Add queries with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`"should_trigger": ${String(label)}`)}.`);
    }
}
/** Queries that differ in letter case or spacing alone are one query. */
function foldQuery(text) {
    return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}
function parseQuerySet(file, text) {
    const problems = [];
    const attempt = (read) => {
        try {
            return read();
        }
        catch (error) {
            if (!(error instanceof _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg))
                throw error;
            problems.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}: ${error.message}`);
            return [];
        }
    };
    const entries = attempt(() => entriesOf({ field: 'queries', value: (0,_bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(file, text) }));
    if (entries.length > MOST_QUERIES) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} is over the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(MOST_QUERIES, 'query', 'queries')}.`);
    }
    const queries = entries.flatMap((entry) => attempt(() => [readQuery(entry)]));
    const alike = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(queries, ({ query }) => foldQuery(query)).values()];
    for (const [first, ...repeats] of alike) {
        if (!first || repeats.every(({ shouldTrigger }) => shouldTrigger === first.shouldTrigger))
            continue;
        problems.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(first.query)} has both labels. Keep one of them.`);
    }
    if (problems.length > 0)
        throw new _bench_suite_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .SuiteError */ .$K(problems);
    if (queries.length === 0)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)} has no query.`);
    return alike.flatMap((group) => group.slice(0, 1));
}
function entriesOf(found) {
    if (found.value === null || Array.isArray(found.value))
        return found.value ? (0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(found) : [];
    const fields = new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(found.value) ? found.value : {});
    const lists = [fields.first('should_trigger'), fields.first('should_not_trigger')];
    if (lists.some((list) => Array.isArray(list?.value))) {
        return lists.flatMap((list, index) => (0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(list).map((item) => ({ ...item, label: index === 0 })));
    }
    const inner = fields.first(...LIST_KEYS);
    if (inner)
        return entriesOf(inner);
    throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(found.field, `must be a list of queries, but is ${(0,_bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .describe */ .q0)(found.value)}`);
}
function readQuery({ field, value, label }) {
    const fields = new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .Fields */ .C8((0,_common_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecord */ .u)(value) ? value : { query: value }, field);
    const query = fields.text(...QUERY_KEYS)?.trim();
    if (query === undefined)
        throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(fields.child('query'), 'is missing or empty');
    if (query.length > LONGEST_QUERY) {
        throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(fields.child('query'), `is over the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(LONGEST_QUERY, 'character')}`);
    }
    const shouldTrigger = fields.flag('should_trigger') ?? label;
    if (shouldTrigger === undefined)
        throw new _bench_suite_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .FieldError */ .bg(fields.child('should_trigger'), 'is missing');
    return { query, shouldTrigger };
}


/***/ })

};
