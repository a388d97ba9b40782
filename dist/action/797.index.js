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
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(85637);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14173);










/** A transfer is several requests and an archive, so it gets this many times `api-timeout`. */
const TIMEOUTS_A_TRANSFER = 6;
/**
 * Lends `work` a folder that GitHub keeps between jobs. It is fetched when `work` first asks for it, and stored even if
 * `work` throws. The folder is null where the input `cache` is false. A cache only saves money, so a fault only warns.
 */
async function withRunCache(job, work) {
    if ((0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .readSwitch */ .hc)('cache') === false)
        return work(() => Promise.resolve(null));
    // The service tells caches apart by their paths too, so this one must be the same in every job.
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.join(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'skilldelta-cache');
    const family = `${job.key}-runs-`;
    const own = `${family}${(0,_bench_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .digestOf */ .o)([job.mode, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .readText */ .yR)('shard')]).slice(0, 8)}-`;
    // An entry can never be replaced. Each job stores a new one, and the next takes the latest that has the prefix.
    const key = own + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const restore = async () => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder, { recursive: true });
        await transfer(job, 'fetched', (cache) => cache.restoreCache([folder], key, [own, family]));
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
            await transfer(job, 'stored', (cache) => cache.saveCache([folder], key));
        }
    }
}
/** Entries are named by a hash of what they answer, so the names tell whether anything was added. */
async function listingOf(folder) {
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, { recursive: true })).sort().join('\n');
}
async function transfer(job, verb, move) {
    const seconds = job.inputs.apiTimeoutSeconds * TIMEOUTS_A_TRANSFER;
    try {
        const cache = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(956)]).then(__webpack_require__.bind(__webpack_require__, 89956));
        if (!cache.isFeatureAvailable()) {
            _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.info(`This runner has no cache service, so no runs are ${verb}.`);
            return;
        }
        // The client cannot be cancelled. What it leaves running ends with the process.
        const silence = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(seconds * 1000, 'silence', { ref: false });
        if ((await Promise.race([move(cache), silence])) === 'silence') {
            throw new Error(`no answer in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(seconds, 'second')}`);
        }
    }
    catch (error) {
        _log_js__WEBPACK_IMPORTED_MODULE_8__/* .log */ .R.warning(`The cache of finished runs could not be ${verb} (${(0,_common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}). The results are not affected.`);
    }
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


/***/ })

};
