export const id = 797;
export const ids = [797];
export const modules = {

/***/ 25797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withRunCache: () => (/* binding */ withRunCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _bench_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52941);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(51693);
/* harmony import */ var _common_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92839);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64959);
/* harmony import */ var _github_artifact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63762);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14173);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(57987);













/** A transfer is several requests and an archive, so it gets this many times `api-timeout`. */
const TIMEOUTS_A_TRANSFER = 6;
/** As long as GitHub's cache keeps an entry that is not used. */
const RETENTION_DAYS = 7;
/**
 * Lends `work` a folder that GitHub keeps between jobs. It is fetched when `work` first asks for it, and stored even if
 * `work` throws. The folder is null where the input `cache` is false. A cache only saves money, so a fault only warns.
 */
async function withRunCache(job, work) {
    if ((0,_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readSwitch */ .hc)('cache') === false)
        return work(() => Promise.resolve(null));
    // The service tells caches apart by their paths too, so this one must be the same in every job.
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.join(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'skilldelta-cache');
    const family = `${job.key}-runs-`;
    const own = `${family}${(0,_bench_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .o)([job.mode, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_9__/* .readText */ .yR)('shard')]).slice(0, 8)}-`;
    // An entry can never be replaced. Each job stores a new one, and the next takes the latest that has the prefix.
    const key = own + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    // GitHub lets a command's job read the cache, but not write it. So its runs go into an artifact.
    const artifact = job.mode === 'command' && job.event.kind === 'pull-request' ? `${family}${job.event.pull_request.number}` : null;
    const restore = async () => {
        await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_6__/* .makeFolder */ .fc)(folder);
        await attempt('fetched', () => transfer(job, 'fetched', (cache) => cache.restoreCache([folder], key, [own, family])));
        if (artifact !== null)
            await attempt('fetched', () => fetchArtifact(job, artifact, folder));
        return listingOf(folder);
    };
    let restored;
    try {
        return await work(async () => {
            await (restored ??= restore());
            return folder;
        });
    }
    finally {
        if (restored && (await restored) !== (await listingOf(folder))) {
            await attempt('stored', async () => {
                if (artifact !== null && (await storeArtifact(job, artifact, folder)))
                    return;
                await transfer(job, 'stored', (cache) => cache.saveCache([folder], key));
            });
        }
    }
}
/** Entries are named by a hash of what they answer, so the names tell whether anything was added. */
async function listingOf(folder) {
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { recursive: true })).sort().join('\n');
}
async function transfer(job, verb, move) {
    const seconds = secondsFor(job);
    const cache = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(956)]).then(__webpack_require__.bind(__webpack_require__, 89956));
    if (!cache.isFeatureAvailable()) {
        _log_js__WEBPACK_IMPORTED_MODULE_10__/* .log */ .R.info(`This runner has no cache service, so no runs are ${verb}.`);
        return;
    }
    // The client cannot be cancelled. What it leaves running ends with the process.
    const silence = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(seconds * 1000, 'silence', { ref: false });
    if ((await Promise.race([move(cache), silence])) === 'silence') {
        throw new Error(`no answer in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(seconds, 'second')}`);
    }
}
/** Only from this workflow on `issue_comment`, which GitHub always takes from the default branch. */
async function fetchArtifact(job, name, folder) {
    const { github, inputs, workflowFile } = job;
    const artifact = await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_8__/* .findEarlierArtifact */ .Cc)(github, name, { event: 'issue_comment', workflowFile });
    if (!artifact)
        return;
    const { owner: repositoryOwner, repo: repositoryName } = github.repository;
    const findBy = { token: inputs.token, workflowRunId: artifact.runId, repositoryOwner, repositoryName };
    // Elsewhere at first, so that nothing of a damaged download is used.
    const download = await (0,_review_js__WEBPACK_IMPORTED_MODULE_11__/* .newOutputFolder */ .oH)();
    await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_8__/* .downloadArtifact */ .bk)(artifact, download, secondsFor(job), findBy);
    for (const file of await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_8__/* .filesBelow */ .DR)(download)) {
        await (0,_common_output_js__WEBPACK_IMPORTED_MODULE_6__/* .writeOutput */ .zh)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, node_path__WEBPACK_IMPORTED_MODULE_3__.relative(download, file)), await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file));
    }
}
/** False on Enterprise Server, which takes no such artifact. */
async function storeArtifact(job, name, folder) {
    const upload = { name, folder, files: await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_8__/* .filesBelow */ .DR)(folder), retentionDays: RETENTION_DAYS };
    try {
        await (0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_8__/* .uploadArtifact */ .mz)({ ...upload, replace: job.run.isRerun, timeoutSeconds: secondsFor(job) });
        return true;
    }
    catch (error) {
        if ((0,_github_artifact_js__WEBPACK_IMPORTED_MODULE_8__/* .isEnterpriseRefusal */ .Gd)(error))
            return false;
        throw error;
    }
}
async function attempt(verb, move) {
    try {
        await move();
    }
    catch (error) {
        _log_js__WEBPACK_IMPORTED_MODULE_10__/* .log */ .R.warning(`The cache of finished runs could not be ${verb} (${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error)}). The results are not affected.`);
    }
}
function secondsFor({ inputs }) {
    return inputs.apiTimeoutSeconds * TIMEOUTS_A_TRANSFER;
}


/***/ }),

/***/ 52941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A hash of plain data. A buffer counts by its own hash, since its JSON would be four times its size. */
function digestOf(data) {
    return sha256(JSON.stringify(data, function (key, value) {
        const original = this[key];
        return Buffer.isBuffer(original) ? sha256(original) : value;
    }));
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


/***/ })

};
