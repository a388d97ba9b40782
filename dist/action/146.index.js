export const id = 146;
export const ids = [146];
export const modules = {

/***/ 23003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ openCheckout),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   oA: () => (/* binding */ cloneObjects),
/* harmony export */   q$: () => (/* binding */ ensureCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98610);
/* harmony import */ var _tree_git_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11617);









/** Opens the clone that an earlier step made, and lets git fetch with the job's token. */
async function openCheckout({ inputs, serverUrl }) {
    const workspace = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(process.env.GITHUB_WORKSPACE ?? '.');
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(workspace, inputs.workingDirectory);
    if (inputs.token !== '')
        authorizeGit(serverUrl, inputs.token);
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_6__/* .findCheckoutRoot */ .wu)(folder) : null;
    // In a container, the checkout belongs to another user, so git must be told to trust it. A repository above the
    // workspace is not trusted.
    if (root !== null && (root === folder || root.length >= workspace.length))
        return (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_6__/* .openTrustedRepository */ .e8)(root);
    const repository = root === null ? null : await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_6__/* .findRepository */ .W1)(folder);
    if (repository)
        return repository;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`There is no git repository in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(folder)}. Run \`actions/checkout\` before this step, on a runner that has git. If that step has a \`path\`, give the same as \`working-directory\`.`);
}
/** A shallow clone of the default branch. No file is checked out, because the job's token may have write access. */
async function cloneObjects({ inputs, serverUrl, repositoryUrl }) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'skilldelta-objects-'));
    if (inputs.token !== '')
        authorizeGit(serverUrl, inputs.token);
    try {
        await (0,_tree_git_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runGit */ .EO)(folder, ['clone', '--quiet', '--no-checkout', '--no-tags', '--depth=1', '--', repositoryUrl, '.']);
    }
    catch (error) {
        if (!(error instanceof _tree_git_process_js__WEBPACK_IMPORTED_MODULE_7__/* .GitError */ .XS) || error.exitCode === null)
            throw error;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`The repository could not be fetched: ${error.reason}. The job needs \`contents: read\`.`);
    }
    return (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_6__/* .openTrustedRepository */ .e8)(folder);
}
/** Fetches a commit unless the clone has it. `commit` is a full id. */
async function ensureCommit(repository, commit) {
    if ((await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_6__/* .findCommit */ .fq)(repository, commit)) !== null)
        return { commit };
    return fetchCommit(repository, commit);
}
/** Fetches the commit that `revision` names on GitHub, without its history. */
function fetchCommit(repository, revision) {
    return (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchRevisions */ .JX)(repository, { remote: 'origin', revisions: [revision], extent: '--depth=1' });
}
/** Reads the commit object itself, because `HEAD^` does not resolve at the edge of a shallow clone. */
async function parentsOf(repository, commit) {
    const [header = ''] = (await repository.git(['cat-file', 'commit', commit])).split('\n\n', 1);
    return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
}
function authorizeGit(serverUrl, token) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.setSecret)(credentials);
    const setting = `http.${serverUrl}/.extraHeader`;
    // The empty value clears any header that the checkout stored. GitHub rejects a request with two.
    configureGit(setting, '');
    configureGit(setting, `Authorization: Basic ${credentials}`);
}
/**
 * Sets an option for every git process that we start, without putting it in a file or on a command line. Setting it for
 * each fetch is not enough, because git fetches by itself in a partial clone.
 */
function configureGit(key, value) {
    const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    process.env[`GIT_CONFIG_KEY_${index}`] = key;
    process.env[`GIT_CONFIG_VALUE_${index}`] = value;
    process.env.GIT_CONFIG_COUNT = String(index + 1);
}


/***/ }),

/***/ 64486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ withUncachedRuntime),
/* harmony export */   z: () => (/* binding */ readModelInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _harness_agent_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29384);
/* harmony import */ var _model_runtime_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(622);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98623);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14173);








const NO_KEY = `The input ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('api-key')} is empty.`;
const ADD_KEY = `The shipped workflow takes it from the repository's secret ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('OPENAI_API_KEY')}.`;
const NO_AGENT_ON_FORK = "An agent CLI has the key while it runs a skill, so it is never given a fork's code.";
/** Reads the inputs for models and their endpoint, and tells the runner to mask the key. */
function readModelInputs({ event }, config) {
    const apiKey = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('api-key');
    if (apiKey !== null)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret)(apiKey);
    const models = ((0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('model') ?? '')
        .split(/[\n,]/)
        // People often write a multi-line input as if it were a YAML list.
        .map((entry) => entry.trim().replace(/^- +/, ''))
        .filter((entry) => entry !== '');
    const agentCli = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readChoice */ .Kf)('agent', _harness_agent_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_CLIS */ .iU) ?? undefined;
    const isAgentOnFork = agentCli !== undefined && (0,_event_js__WEBPACK_IMPORTED_MODULE_5__/* .hasForkCode */ .Qm)(event);
    const benchmark = {
        ...config.benchmark,
        models: models.length > 0 ? models : config.benchmark.models,
        'judge-model': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('judge-model') ?? config.benchmark['judge-model'],
        agentCli,
        sandbox: { ...config.benchmark.sandbox, ...((0,_event_js__WEBPACK_IMPORTED_MODULE_5__/* .mayHaveForkCode */ .JK)(event, _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.eventName) && { isFork: true }) },
    };
    return {
        endpoint: apiKey === null || isAgentOnFork ? null : { apiKey, baseUrl: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)('base-url') ?? undefined },
        noEndpointReason: isAgentOnFork ? NO_AGENT_ON_FORK : NO_KEY,
        noEndpointAdvice: isAgentOnFork ? NO_AGENT_ON_FORK : `${NO_KEY} ${ADD_KEY}`,
        config: { ...config, benchmark },
    };
}
/** Runs `work` without a cache, for answers that no other job may reuse. */
function withUncachedRuntime(endpoint, { benchmark: settings }, work) {
    return (0,_model_runtime_js__WEBPACK_IMPORTED_MODULE_4__/* .withModelRuntime */ .cq)({ endpoint, settings, cacheFolder: null, progress: { say: _log_js__WEBPACK_IMPORTED_MODULE_7__/* .log */ .R.info } }, work);
}


/***/ }),

/***/ 2327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ findSides)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98610);
/* harmony import */ var _tree_merge_base_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6323);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23003);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14173);






/** Chooses the commits to review. For a pull request, merge queue or push, the event decides, not the checkout. */
async function findSides(repository, job) {
    const { event, inputs } = job;
    const compare = inputs.mode !== 'all';
    switch (event.kind) {
        case 'pull-request': {
            const { head, mergedInto } = await findPullRequestHead(repository, event, job.commit);
            const target = await findBranchBase(repository, event.pull_request.base.ref, head, mergedInto);
            return { head, base: compare ? target : null, target };
        }
        case 'merge-group': {
            const { head_sha, base_sha, base_ref } = event.merge_group;
            const head = await requireCommit(repository, head_sha);
            const target = await findBranchBase(repository, branchOf(base_ref), head, base_sha);
            return { head, base: compare ? target : null, target };
        }
        case 'push': {
            const head = await requireCommit(repository, job.commit);
            return { head, base: compare ? await findPushBase(repository, event, head) : null };
        }
        case 'other':
            if (inputs.mode === 'changes') {
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('`mode: changes` needs a pull request, a merge queue or a push. Did you mean `all`?');
            }
            // A scheduled or manual run reviews whichever branch it checked out.
            return {
                head: (await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(repository, 'HEAD')) ?? (await requireCommit(repository, job.commit)),
                base: null,
            };
    }
}
/** `mergedInto` is the first parent of GitHub's test merge. It is null if the head is the branch's own commit. */
async function findPullRequestHead(repository, { pull_request: { head } }, runCommit) {
    const checkedOut = await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(repository, 'HEAD');
    if (checkedOut === head.sha)
        return { head: head.sha, mergedInto: null };
    // An earlier step may have committed on top of the merge, or checked out a newer one. Use only a merge of this head.
    for (const candidate of [await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(repository, runCommit), checkedOut]) {
        if (candidate === null)
            continue;
        const [mergedInto, merged] = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOf */ .fY)(repository, candidate);
        if (mergedInto !== undefined && merged === head.sha)
            return { head: candidate, mergedInto };
    }
    _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .R.info(`The checkout is not of this pull request, so its head ${head.sha.slice(0, 7)} is read from git instead.`);
    return { head: await requireCommit(repository, head.sha), mergedInto: null };
}
/** `known` is the base, if GitHub named one. Otherwise the base is the merge base with the branch. */
async function findBranchBase(repository, branch, head, known) {
    const ref = `origin/${branch}`;
    if (known !== null) {
        const found = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .ensureCommit */ .q$)(repository, known);
        if ('commit' in found)
            return { commit: known, ref };
        return { unavailable: `The base ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(known.slice(0, 7))} could not be fetched: ${found.refusal}.` };
    }
    // Both the event's `base.sha` and the `origin/…` of a reused clone can be stale.
    const tip = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchCommit */ .iH)(repository, `refs/heads/${branch}`);
    const base = await (0,_tree_merge_base_js__WEBPACK_IMPORTED_MODULE_2__/* .findBase */ .l)(repository, { ref: 'commit' in tip ? tip.commit : ref, head });
    if ('refusal' in tip && 'commit' in base) {
        _log_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .R.warning(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)} could not be fetched: ${tip.refusal}. The clone's copy of the branch is used as the base.`);
    }
    return 'commit' in base ? { commit: base.commit, ref } : base;
}
async function findPushBase(repository, event, head) {
    if (!event.ref.startsWith('refs/heads/'))
        return null;
    // After a force-push, `before` is not an ancestor, so the merge base is used here too.
    if (/[^0]/.test(event.before))
        return (0,_tree_merge_base_js__WEBPACK_IMPORTED_MODULE_2__/* .findBase */ .l)(repository, { ref: event.before, head });
    const defaultBranch = event.repository.default_branch;
    return defaultBranch === undefined || defaultBranch === branchOf(event.ref)
        ? null
        : findBranchBase(repository, defaultBranch, head, null);
}
async function requireCommit(repository, commit) {
    const found = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .ensureCommit */ .q$)(repository, commit);
    if ('commit' in found)
        return found.commit;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The checkout does not have ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(commit.slice(0, 7))}, the commit to review, and fetching it failed: ${found.refusal}. Check out this repository with \`actions/checkout\`, and give the job \`contents: read\`.`);
}
function branchOf(ref) {
    return ref.replace(/^refs\/heads\//, '');
}


/***/ }),

/***/ 66437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ effectivePolicy),
/* harmony export */   M5: () => (/* binding */ loadPolicyOrDefaults),
/* harmony export */   aM: () => (/* binding */ absentPathNotices)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14006);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29958);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26703);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82581);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90253);







/** A change is judged by the base's policy, so that it cannot loosen its own check. */
async function effectivePolicy(head, base, source) {
    const proposed = await loadPolicyOrDefaults(head, source);
    const errors = [...proposed.errors];
    if (typeof source === 'string' && !proposed.found)
        errors.push(`The config file ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(source)} is not there.`);
    const notices = errors.map((message) => ({ kind: 'policy-invalid', message }));
    if (!base || (0,_load_js__WEBPACK_IMPORTED_MODULE_4__/* .isExternalFile */ .eq)(source)) {
        if (proposed.errors.length > 0) {
            notices.push({
                kind: 'info',
                message: 'These findings and scores are by the default config and rubric, not by yours.',
            });
        }
        return { policy: proposed.policy, proposed: proposed.policy, notices };
    }
    const current = await loadPolicyOrDefaults(base, source);
    const changed = changedFiles(current.policy, proposed.policy).map((file) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file));
    if (current.errors.length > 0) {
        const outlook = errors.length === 0 ? 'This change fixes it.' : 'Every check fails until a change fixes it.';
        const message = `The policy on the base branch is not valid, so the defaults were used. ${outlook}`;
        notices.push({ kind: 'base-policy-invalid', message });
    }
    else if (errors.length === 0 && changed.length > 0) {
        const message = `This change edits ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(changed)}. The base branch's policy was used, and the edit applies after the merge.`;
        notices.push({ kind: 'policy-changed', message });
    }
    return { policy: current.policy, proposed: proposed.policy, notices };
}
/** For a policy that is not valid, gives the defaults and the errors. */
async function loadPolicyOrDefaults(tree, source) {
    try {
        const policy = await (0,_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadPolicy */ .tb)(tree, source);
        return { policy: policy ?? (0,_load_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultPolicy */ .G4)(), found: policy !== null, errors: [] };
    }
    catch (error) {
        if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb))
            throw error;
        return { policy: (0,_load_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultPolicy */ .G4)(), found: true, errors: error.message.split('\n') };
    }
}
function changedFiles(base, head) {
    const files = new Set([...base.files.keys(), ...head.files.keys()]);
    return [...files].filter((file) => base.files.get(file) !== head.files.get(file));
}
/**
 * A mistyped entry in `paths` would pass every pull request, since none would touch it. If every entry is missing
 * while the repository has skills, nothing is checked, so the policy is not valid. Otherwise it is only a notice.
 */
async function absentPathNotices(paths, head, base) {
    const isAbsent = (path) => {
        const start = picomatch__WEBPACK_IMPORTED_MODULE_6__.scan(path.replaceAll('\\', '/')).base;
        return [head, base ?? head].every((tree) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(tree, start).kind === 'missing');
    };
    const absent = paths.filter(isAbsent);
    if (absent.length === 0)
        return [];
    const { skills } = await (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .discoverSkills */ .iY)(head, _skill_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYWHERE */ .Zh);
    const folders = [...new Set([...skills.map(_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN), ...skills])].filter((folder) => folder !== '');
    const kind = absent.length === paths.length && skills.length > 0 ? 'policy-invalid' : 'info';
    return absent.map((path) => ({
        kind,
        message: `The config's ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('paths')} names ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)}, which is not in the repository.${(0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(path, folders)}`,
    }));
}


/***/ }),

/***/ 90253:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G4: () => (/* binding */ defaultPolicy),
  eq: () => (/* binding */ isExternalFile),
  tb: () => (/* binding */ loadPolicy)
});

// UNUSED EXPORTS: CONFIG_FILE

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/secrets/find.js + 5 modules
var find = __webpack_require__(83587);
// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(97320);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/features/evaluations.js + 3 modules
var evaluations = __webpack_require__(39610);
// EXTERNAL MODULE: ./build/features/improve/settings.js
var settings = __webpack_require__(78632);
// EXTERNAL MODULE: ./build/features/profile/settings.js
var profile_settings = __webpack_require__(96695);
;// CONCATENATED MODULE: ./build/features/publish/settings.js

const publishSettingsSchema = schemas/* strictObject */.rej({
    'require-benchmark': schemas/* boolean */.zMY()
        .default(false)
        .describe('A skill needs a benchmark result for exactly its content, in which it is no worse than no skill.'),
    'require-gain': schemas/* boolean */.zMY()
        .default(false)
        .describe('A skill needs such a result, and its verdict must be `improved`.'),
    'benchmark-exempt': schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? [value] : value), schemas/* array */.YOg(schemas/* string */.YjP().trim().min(1)))
        .default([])
        .describe('Skills, folders of skills or globs that may ship without a benchmark.'),
});

;// CONCATENATED MODULE: ./build/history/settings.js

const BRANCH_NAME = /^(?!.*(\.\.|\.lock(\/|$)|\.$))(?!HEAD$|refs\/)\w[\w.-]*(\/\w[\w.-]*)*$/;
const historySettingsSchema = schemas/* strictObject */.rej({
    branch: schemas/* string */.YjP()
        .regex(BRANCH_NAME, 'Give a branch name made of letters, digits, `-`, `_`, `.` and `/`.')
        .default('skilldelta-history')
        .describe('The branch that holds the history. It shares no commit with the others.'),
    'refresh-days': schemas/* int */.Whr()
        .min(1)
        .default(90)
        .describe('After this many days, an unchanged skill is benchmarked again, since a model can change under its name.'),
    alert: schemas/* boolean */.zMY().default(true).describe('Keep one issue that lists the skills whose results have dropped.'),
    'alert-drop': schemas/* int */.Whr()
        .min(1)
        .max(100)
        .default(10)
        .describe("How many points a score, or a benchmark's gain, must fall to be in that issue."),
    'alert-days': schemas/* int */.Whr()
        .min(1)
        .default(30)
        .describe('After this many days, a lower result counts as accepted and leaves that issue.'),
});

// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/hosts.js
var hosts = __webpack_require__(372);
// EXTERNAL MODULE: ./build/rules/index.js + 38 modules
var rules = __webpack_require__(21738);
// EXTERNAL MODULE: ./build/rules/security/addresses.js
var addresses = __webpack_require__(98943);
;// CONCATENATED MODULE: ./build/review/settings.js





/** Also accepts a single item without the brackets. */
function listOfOneOrMore(item) {
    return schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? [value] : value), schemas/* array */.YOg(item));
}
const textSchema = schemas/* string */.YjP().trim().min(1);
const globsSchema = listOfOneOrMore(textSchema);
const ruleIds = rules/* RULES */.y.map(({ id }) => id);
const settingSchema = schemas/* preprocess */.vkY((value) => (value === false ? 'off' : value), schemas/* enum */.k5n([...finding/* PRIORITIES */.BE, 'off']));
const rulesSchema = schemas/* strictObject */.rej(Object.fromEntries(ruleIds.map((id) => [id, settingSchema.optional()])));
const pointsSchema = schemas/* number */.aig().min(0).max(100).optional();
const pointsByScaleSchema = schemas/* strictObject */.rej({ static: pointsSchema, rubric: pointsSchema }).default({});
const trustedHostSchema = textSchema.superRefine((entry, context) => {
    const message = (0,addresses/* problemOfEntry */.nw)(entry);
    if (message !== null)
        context.addIssue({ code: 'custom', message, input: entry });
});
const waiverSchema = schemas/* strictObject */.rej({
    rule: schemas/* enum */.k5n(ruleIds),
    path: textSchema.describe('A skill, a folder of skills or a glob.'),
    file: textSchema.optional().describe('Only findings in this file of the skill. A glob is allowed.'),
    subject: textSchema.optional().describe('Only findings with exactly this subject.'),
    reason: textSchema,
});
const gateSchema = schemas/* strictObject */.rej({
    'report-only': schemas/* boolean */.zMY().default(false).describe('Report as usual, and always pass.'),
    'fail-on': listOfOneOrMore(schemas/* enum */.k5n(['new-p0', 'any-p0', 'new-p1']))
        .default([])
        .describe('Findings in touched skills that fail the gate. A new P0 always does.'),
    'min-score': pointsByScaleSchema.describe('Fail when a touched skill scores less.'),
    'max-drop': pointsByScaleSchema.describe('Fail when a score falls by more points.'),
});
const reviewSettingsSchema = schemas/* strictObject */.rej({
    paths: globsSchema.default(['.']).describe('Skills, folders of skills or globs to check.'),
    exclude: globsSchema.default([]).describe('Skills, folders of skills or globs to leave out.'),
    hosts: listOfOneOrMore(hosts/* hostIdSchema */.r)
        .default([])
        .describe('The hosts that matter. By default, what any host documents is accepted.'),
    'trusted-hosts': listOfOneOrMore(trustedHostSchema)
        .default([])
        .describe('Hosts whose installers may be piped to a shell, such as `get.example.com` or `github.com/OWNER`.'),
    rules: rulesSchema.default({}).describe("A rule's priority, or `off`."),
    overrides: schemas/* array */.YOg(schemas/* strictObject */.rej({ paths: globsSchema, rules: rulesSchema.default({}) }))
        .default([])
        .describe('Priorities for some skills only. A later entry wins.'),
    waivers: schemas/* array */.YOg(waiverSchema).default([]).describe('Findings that stay visible and do not count.'),
    gate: gateSchema.prefault({}),
});

;// CONCATENATED MODULE: ./build/config/schema.js







const botSettingsSchema = schemas/* strictObject */.rej({
    'max-review-comments': schemas/* int */.Whr()
        .min(0)
        .max(50)
        .default(10)
        .describe('The most comments on changed lines that one push gets. Blockers come first.'),
    workflow: schemas/* string */.YjP()
        .min(1)
        .default('skilldelta')
        .describe('The workflow that `/skilldelta recheck` runs again: its `name`, or the name of its file.'),
});
/** `.skilldelta.yml`. Each part owns its keys and their defaults. */
const configSchema = schemas/* strictObject */.rej({
    ...reviewSettingsSchema.shape,
    rubric: schemas/* string */.YjP().trim().min(1).optional().describe("A rubric file, from the repository's root."),
    ...evaluations/* EVALUATION_SCHEMAS */.s5,
    improve: settings/* improveSettingsSchema */.lS.prefault({}),
    bot: botSettingsSchema.prefault({}),
    history: historySettingsSchema.prefault({}),
    publish: publishSettingsSchema.prefault({}),
    profile: profile_settings/* profileSettingsSchema */.K.prefault({}),
})
    .meta({ title: 'skilldelta configuration' });

;// CONCATENATED MODULE: ./build/config/load.js







const CONFIG_FILE = '.skilldelta.yml';
const CONFIG_FILES = [CONFIG_FILE, '.skilldelta.yaml'];
function isExternalFile(source) {
    return source !== null && typeof source !== 'string';
}
function defaultPolicy() {
    return { config: configSchema.parse({}, { jitless: true }), rubric: (0,score/* defaultRubric */.RN)(), files: new Map() };
}
/** Null if the tree has no such config. Throws `UsageError` if the config or its rubric is not valid. */
async function loadPolicy(tree, source) {
    const found = isExternalFile(source) ? source : await readConfig(tree, source);
    if (!found)
        return null;
    // A waiver's reason may quote a secret, and a file that is handed in was not read through a tree.
    (0,find/* findSecrets */.d)(new Map([[found.file, found.text]]));
    const config = (0,settings_file/* parseSettings */.P)(found.file, found.text, configSchema);
    const files = new Map([[found.file, found.text]]);
    if (config.rubric === undefined)
        return { config, rubric: (0,score/* defaultRubric */.RN)(), files };
    const text = await (0,tree_tree/* readText */.yR)(tree, config.rubric);
    if (text === null) {
        throw new errors/* UsageError */.eb(`${(0,common_text/* code */.aY)(found.file)} names the rubric ${(0,common_text/* code */.aY)(config.rubric)}, which is not in the repository.`);
    }
    return { config, rubric: (0,score/* parseRubric */.xW)(config.rubric, text), files: files.set(config.rubric, text) };
}
async function readConfig(tree, path) {
    const [file, second] = (path === null ? CONFIG_FILES : [path]).filter((name) => (0,tree_tree/* resolvePath */.o1)(tree, name).kind === 'file');
    if (file === undefined)
        return null;
    if (second !== undefined)
        throw new errors/* UsageError */.eb(`Both ${(0,common_text/* code */.aY)(file)} and ${(0,common_text/* code */.aY)(second)} are there. Keep one.`);
    return { file, text: (await (0,tree_tree/* readText */.yR)(tree, file)) ?? '' };
}


/***/ }),

/***/ 57603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ reviewCommits)
});

// UNUSED EXPORTS: runReview

// EXTERNAL MODULE: ./build/report/notices.js
var report_notices = __webpack_require__(92426);
// EXTERNAL MODULE: ./build/review/gate.js
var gate = __webpack_require__(35534);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(23143);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/discover.js
var discover = __webpack_require__(26703);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/review/assess.js + 1 modules
var assess = __webpack_require__(62308);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/common/json.js
var common_json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/harness/suite/choose.js
var choose = __webpack_require__(29767);
// EXTERNAL MODULE: ./build/harness/suite/find.js
var find = __webpack_require__(67397);
// EXTERNAL MODULE: ./build/harness/suite/shared.js
var shared = __webpack_require__(31995);
// EXTERNAL MODULE: ./build/skill/linked-files.js
var linked_files = __webpack_require__(63891);
// EXTERNAL MODULE: ./build/skill/load.js + 1 modules
var load = __webpack_require__(94684);
// EXTERNAL MODULE: ./build/skill/own-files.js
var own_files = __webpack_require__(82964);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/review/dependents.js
// Finds the unedited skills that a change breaks or fixes from outside: through a file, or a skill that they call.

















const DOCUMENT = /\.(md|markdown)$/i;
const SCRIPT = /\.(py|[cm]?[jt]s|sh|bash|zsh)$|(^|\/)[^./]+$/;
const COMMAND_WORD = /--[a-z][\w-]*|(?:add_parser|command)\(\s{0,40}["'][\w-]+/g;
const SEARCH_CONCURRENCY = 64;
const ASSESS_CONCURRENCY = 3;
/** With more words than this, it is faster to assess every skill. */
const MAX_WORDS_SEARCHED = 2000;
/** The unedited skills whose suite or linked files the change edits, or to which it gives a new or a fixed finding. */
async function findDependents(assessor, touched, changedNames) {
    const { base, head } = assessor;
    const [reviewed, before] = [new Set(touched.map(({ path }) => path)), new Set(base.discovery.skills)];
    const unedited = head.discovery.skills.filter((path) => before.has(path) && !reviewed.has(path));
    if (unedited.length === 0)
        return [];
    const entries = changedEntries(base.tree, head.tree);
    const linking = await linkingToEdits(unedited, entries, assessor);
    const sharing = await sharingEditedSuites(unedited, entries, assessor);
    const toRerun = new Set([...unedited.filter(suiteChangeTest(entries, assessor)), ...linking, ...sharing]);
    const changes = await reachingOthers(entries, base.tree, head.tree);
    const names = changedNames.map((word) => ({ word, folder: '' }));
    const inDocuments = [...names, ...changes.flatMap(pathCues), ...(await moduleTypeCues(base, head, changes))];
    const inScripts = changes.flatMap(importCues);
    // A suite may lie outside its skill, in a folder or a file with the skill's name.
    const named = new Set(changes.flatMap(({ path, isInSkill }) => (isInSkill ? [] : path.split(/[/.]/))));
    const mayDepend = cueSearch(head.tree, inDocuments, inScripts);
    const found = await (0,p_map/* default */.Ay)(unedited, (path) => toRerun.has(path) || named.has((0,tree_tree/* nameOf */.Vb)(path)) || mayDepend(path), {
        concurrency: SEARCH_CONCURRENCY,
    });
    const suspects = unedited
        .filter((_, index) => found[index])
        .map((path) => ({ path, basePath: path, change: 'changed', exists: true }));
    // A skill that cannot be assessed gets a review, which reports the error.
    const isAffected = (due) => (0,assess/* assess */.n)(due, assessor).then(({ findings }) => findings.some(({ status }) => status === 'new' || status === 'fixed'), () => true);
    const affected = await (0,p_map/* default */.Ay)(suspects, (due) => toRerun.has(due.path) || isAffected(due), {
        concurrency: ASSESS_CONCURRENCY,
    });
    return suspects.filter((_, index) => affected[index]);
}
/** The skills with a suite that link to an edited file which is in no skill. The benchmark gives an arm such files. */
async function linkingToEdits(skills, changes, { head: { tree }, suites }) {
    const edited = new Set(changes.flatMap(({ path, isInSkill, isFolder }) => (isInSkill || isFolder ? [] : path)));
    if (edited.size === 0)
        return [];
    // A skill may reach the file through a folder, or through another file in one.
    const folders = [...new Set([...edited].flatMap(tree_tree/* foldersAbove */.Zv))].filter((folder) => folder !== '');
    const names = new Set([...edited, ...folders].map(tree_tree/* nameOf */.Vb));
    const cues = [...names].flatMap((name) => [`/${name}`, `${name}/`]).map((word) => ({ word, folder: '' }));
    const mayLink = cueSearch(tree, cues, cues);
    const links = async (path) => {
        const hasSuite = (await (0,choose/* chooseSuite */.C)(tree, path, suites)) !== null;
        const skill = hasSuite && (await mayLink(path)) && (await (0,load/* loadSkill */.k)(tree, path));
        return skill !== false && (0,skill_skill/* isParsed */.Ep)(skill) && (0,linked_files/* linksToAny */.RT)(skill, edited);
    };
    const found = await (0,p_map/* default */.Ay)(skills, (path) => links(path).catch((0,git/* fallbackUnlessGitError */.ln)(false)), {
        concurrency: ASSESS_CONCURRENCY,
    });
    return skills.filter((_, index) => found[index]);
}
/** Returns a test for whether the change edits a suite that lies outside its skill. */
function suiteChangeTest(changes, { base, head, suites }) {
    const changed = new Set(changes.flatMap(({ path }) => [path, ...(0,tree_tree/* foldersAbove */.Zv)(path)]));
    // The usual change, an edit within a skill, starts no search. But a skill may hold the suites of skills below it.
    const isOutside = changes.some(({ isInSkill }) => !isInSkill);
    const editedSkills = new Set(changes.flatMap(({ isInSkill, folder }) => (isInSkill ? folder : [])));
    return (path) => (isOutside || (0,tree_tree/* foldersAbove */.Zv)(path).some((folder) => editedSkills.has(folder))) &&
        [base, head].some(({ tree }) => {
            // The folder of a configured file may hold the suites of all skills.
            const configured = (0,find/* findFile */.qE)(tree, path, suites);
            if (configured !== null)
                return changed.has(configured);
            return (0,find/* allSuiteFiles */.Bh)({ tree, path }).some((file) => !(0,tree_tree/* isWithin */.UO)(path, file) && changed.has((0,tree_tree/* parentOf */.gN)(file)));
        });
}
/** The skills with cases in a shared suite that the change edits. */
async function sharingEditedSuites(skills, changes, { base, head, suites }) {
    const outside = changes.filter(({ path, isInSkill }) => !isInSkill && /eval|test|bench|promptfoo/i.test(path));
    if (outside.length === 0)
        return [];
    const changed = new Set(outside.flatMap(({ path }) => [path, ...(0,tree_tree/* foldersAbove */.Zv)(path)]));
    const isEdited = async (path) => (0,find/* findFile */.qE)(head.tree, path, suites) === null &&
        ((await (0,shared/* editsSharedSuite */.n3)(head.tree, path, changed)) || (0,shared/* editsSharedSuite */.n3)(base.tree, path, changed));
    const found = await (0,p_map/* default */.Ay)(skills, (path) => isEdited(path).catch((0,git/* fallbackUnlessGitError */.ln)(false)), {
        concurrency: SEARCH_CONCURRENCY,
    });
    return skills.filter((_, index) => found[index]);
}
/** A skill that is added or removed as a whole counts as one entry. */
function changedEntries(base, head) {
    const changes = [];
    const isSkill = (folder) => folder !== '' && !!((0,layout/* findEntry */.w4)(base, folder) ?? (0,layout/* findEntry */.w4)(head, folder));
    const pending = [''];
    const compare = (then, now, { path, kind }) => {
        const isKept = then?.kind === now?.kind;
        if (kind === 'folder' && (isKept || !isSkill(path)))
            pending.push(path);
        if (isKept && isSameContent(then, now))
            return;
        const change = isKept && kind === 'file' ? 'edited' : then ? 'removed' : 'added';
        const skill = (0,tree_tree/* foldersAbove */.Zv)(path).find(isSkill);
        changes.push({ path, isFolder: kind !== 'file', change, isInSkill: !!skill, folder: skill ?? (0,tree_tree/* parentOf */.gN)(path) });
    };
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
        const [before, after] = [base.list(folder), head.list(folder)];
        for (const [name, entry] of before)
            compare(entry, after.get(name), entry);
        for (const [name, entry] of after)
            if (!before.has(name))
                compare(undefined, entry, entry);
    }
    return changes;
}
/**
 * The search reads every skill, so the usual change, an edit within one skill, must not start it. There only a removed
 * file can break another skill, or a script that no longer takes some option or subcommand.
 */
async function reachingOthers(changes, base, head) {
    const reaches = async ({ path, isInSkill, change }) => {
        if (!isInSkill || change !== 'edited')
            return !isInSkill || change === 'removed';
        if (!SCRIPT.test(path))
            return false;
        const wordsIn = async (tree) => (await (0,tree_tree/* readTextIfSmall */.Q5)(tree, path).catch((0,git/* fallbackUnlessGitError */.ln)(null)))?.match(COMMAND_WORD) ?? [];
        const kept = new Set(await wordsIn(head));
        return (await wordsIn(base)).some((word) => !kept.has(word));
    };
    const found = await (0,p_map/* default */.Ay)(changes, reaches, { concurrency: SEARCH_CONCURRENCY });
    return changes.filter((_, index) => found[index]);
}
function isSameContent(then, now) {
    if (then?.kind === 'file' && now?.kind === 'file')
        return then.objectId === now.objectId && then.executable === now.executable;
    return then?.kind !== 'link' || now?.kind !== 'link' || then.target === now.target;
}
/** No rule looks inside a file outside the skill, unless it is a script. */
function pathCues({ path, isFolder, change, folder }) {
    if (change === 'edited' && !SCRIPT.test(path))
        return [];
    const name = (0,tree_tree/* nameOf */.Vb)(path);
    const words = isFolder ? [`/${name}`, `${name}/`] : [name];
    return [...new Set([...words, ...words.map(encodeURI)])].map((word) => ({ word, folder }));
}
/** An import may leave out the file's extension. */
function importCues({ path, isFolder, change, folder }) {
    if (change === 'edited' || !(isFolder || SCRIPT.test(path)))
        return [];
    return [{ word: (0,tree_tree/* nameOf */.Vb)(path).replace(/(?<=.)\.\w+$/, ''), folder }];
}
/** The `type` in a `package.json` decides how Node reads each `.js` file below it. */
async function moduleTypeCues(base, head, changes) {
    const typeIn = async ({ tree }, path) => {
        const json = (0,common_json/* parseJson */.q)((await (0,tree_tree/* readTextIfSmall */.Q5)(tree, path)) ?? '');
        return (0,common_json/* isRecord */.u)(json) ? json.type : undefined;
    };
    const cues = [];
    for (const { path } of changes) {
        if ((0,tree_tree/* nameOf */.Vb)(path) !== 'package.json' || (await typeIn(base, path)) === (await typeIn(head, path)))
            continue;
        cues.push({ word: '.js', folder: (0,tree_tree/* parentOf */.gN)(path) });
    }
    return cues;
}
/**
 * Returns a test for whether a skill's files hold a cue. `git grep` is not used: it reports no match for a file that it
 * cannot read, and fetches missing files one by one.
 */
function cueSearch(tree, inDocuments, inScripts) {
    if (inDocuments.length + inScripts.length === 0)
        return () => false;
    if (inDocuments.length > MAX_WORDS_SEARCHED)
        return () => true;
    const [documentTest, scriptTest] = [cueTest(inDocuments), cueTest(inScripts)];
    return async (skill) => {
        for (const { path, target } of (0,own_files/* listOwnFiles */.M)(tree, skill).files) {
            const holdsCue = DOCUMENT.test(path) ? documentTest : SCRIPT.test(path) ? scriptTest : null;
            if (!holdsCue || target.kind !== 'file')
                continue;
            if ((await tree.size(target).catch((0,git/* fallbackUnlessGitError */.ln)(Infinity))) > limits/* LIMITS */.b.fileBytes)
                continue;
            const bytes = await tree.read(target).catch((0,git/* fallbackUnlessGitError */.ln)(Buffer.alloc(0)));
            if (holdsCue((0,decode/* decodeText */.g7)(bytes), skill))
                return true;
        }
        return false;
    };
}
function cueTest(cues) {
    if (cues.length === 0)
        return null;
    const byWord = (0,collections/* groupBy */.$z)(cues, ({ word }) => word);
    const whole = (word) => `${/^\w/.test(word) ? '(?<![\\w-])' : ''}${(0,common_text/* escapeRegExp */.Nt)(word)}${/\w$/.test(word) ? '(?![\\w-])' : ''}`;
    const longestFirst = [...byWord.keys()].sort((a, b) => b.length - a.length);
    const anyWord = new RegExp(longestFirst.map(whole).join('|'), 'g');
    return (text, skill) => [...new Set(text.match(anyWord))].some((word) => byWord.get(word)?.some(({ folder }) => (0,tree_tree/* isWithin */.UO)(folder, skill) || text.includes((0,tree_tree/* nameOf */.Vb)(folder))));
}

// EXTERNAL MODULE: ./build/review/findings.js
var findings = __webpack_require__(5287);
// EXTERNAL MODULE: ./build/review/removed-rules.js
var removed_rules = __webpack_require__(81683);
// EXTERNAL MODULE: ./build/skill/manifests.js
var manifests = __webpack_require__(33740);
;// CONCATENATED MODULE: ./build/review/name-changes.js
// The names of skills and plugins that a change adds, removes or replaces.





const READ_CONCURRENCY = 64;
async function findNameChanges(base, head, touched) {
    const headerAt = async ({ tree, collection }, path) => path !== null && (0,layout/* findEntry */.w4)(tree, path) ? (await collection.headersOf([path]))[0] : undefined;
    const namesOf = (header) => (header ? [header.name, (0,tree_tree/* nameOf */.Vb)(header.path)] : []);
    const lost = new Map();
    const changed = new Set();
    const compare = async ({ path, basePath, change }) => {
        const [then, now] = [await headerAt(base, change === 'added' ? null : basePath), await headerAt(head, path)];
        const [before, after] = [namesOf(then), namesOf(now)];
        for (const name of [...before, ...after]) {
            if (!after.includes(name))
                lost.set(name, after[before.lastIndexOf(name)] ?? null);
            if (before.includes(name) !== after.includes(name) || then?.isUserOnly !== now?.isUserOnly)
                changed.add(name);
        }
    };
    await (0,p_map/* default */.Ay)(touched, compare, { concurrency: READ_CONCURRENCY });
    for (const [name, successor] of renamedPlugins(base, head)) {
        lost.set(`${name}:`, successor);
        changed.add(`${name}:`);
    }
    return { lost, changed: [...changed].filter((name) => name !== '') };
}
/** Several plugins may share a root, so a rename is sure only where the root has one name on each side. */
function renamedPlugins(base, head) {
    const [before, after] = [(0,manifests/* pluginNames */.U2)(base.manifests), (0,manifests/* pluginNames */.U2)(head.manifests)];
    const afterByRoot = (0,collections/* groupBy */.$z)(after.keys(), (name) => after.get(name));
    return [...(0,collections/* groupBy */.$z)(before.keys(), (name) => before.get(name))].flatMap(([root, [name = '', ...others]]) => {
        const [successor, ...more] = afterByRoot.get(root) ?? [];
        return successor === undefined || after.has(name) || others.length + more.length > 0 ? [] : [[name, successor]];
    });
}

// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(97320);
// EXTERNAL MODULE: ./build/skill/read-files.js + 2 modules
var read_files = __webpack_require__(16432);
;// CONCATENATED MODULE: ./build/review/review-sheets.js






/**
 * A reviewer's scores are policy, so the sheet on the trusted side applies. If the change edits a sheet, that sheet
 * must be valid under the change's own rubric. Any other invalid sheet is only ignored.
 */
async function effectiveSheet(head, base, policy) {
    const { trusted, rubric, proposedRubric } = policy;
    const file = (0,tree_tree/* childOf */.GG)(head.path, layout/* REVIEW_SHEET */.bD);
    const hasTrustedSheet = trusted !== null && (0,tree_tree/* resolvePath */.o1)(trusted, file).kind === 'file';
    const trustedSkill = trusted === null ? head : (base ?? (hasTrustedSheet ? await (0,read_files/* readSkillFiles */.l)(trusted, head.path) : null));
    const [now, then] = [readSheet(head, proposedRubric), readSheet(trustedSkill, rubric)];
    const edited = head.files.get(layout/* REVIEW_SHEET */.bD)?.digest !== trustedSkill?.files.get(layout/* REVIEW_SHEET */.bD)?.digest;
    const notices = now.errors.map((message) => edited
        ? { kind: 'policy-invalid', message }
        : { kind: 'info', message: `${message} The sheet is ignored until that is fixed.` });
    if (now.errors.length === 0 && edited && head.entry && (now.sheet ?? then.sheet)) {
        notices.push({
            kind: 'policy-changed',
            message: `This change edits ${(0,common_text/* code */.aY)(file)}. Its scores apply after the merge.`,
        });
    }
    const heldBefore = then.sheet !== null && then.sheet.ratings.size > 0 && then.sheet.contentHash === trustedSkill?.contentHash;
    if (heldBefore && head.entry && now.sheet !== null && now.sheet.contentHash !== head.contentHash) {
        notices.push({
            kind: 'info',
            message: `This change edits the skill, so the reviewer's scores in ${(0,common_text/* code */.aY)(file)} expire. ${(0,common_text/* code */.aY)('skilldelta init eval --force')} in its folder writes a new sheet.`,
        });
    }
    return { sheet: then.sheet, notices };
}
function readSheet(skill, rubric) {
    const text = skill?.files.get(layout/* REVIEW_SHEET */.bD)?.text;
    if (!skill || !text)
        return { sheet: null, errors: [] };
    try {
        return { sheet: (0,score/* parseReviewSheet */.bK)((0,tree_tree/* childOf */.GG)(skill.path, layout/* REVIEW_SHEET */.bD), text, rubric), errors: [] };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { sheet: null, errors: error.message.split('\n') };
        throw error;
    }
}

// EXTERNAL MODULE: ./build/review/side.js
var side = __webpack_require__(61666);
// EXTERNAL MODULE: ./build/review/skill-report.js + 3 modules
var skill_report = __webpack_require__(18232);
// EXTERNAL MODULE: ./build/rules/collection/manifest-drift.js
var manifest_drift = __webpack_require__(44442);
// EXTERNAL MODULE: ./build/review/moves.js
var review_moves = __webpack_require__(62859);
;// CONCATENATED MODULE: ./build/review/touched.js







/** Files that may stay in the folder of a skill that was removed on purpose. */
const LEFTOVER = /(^|\/)(\.[^/]*|(readme|licen[cs]e|notice|changelog|deprecated|moved)[^/]*)$/i;
/** Every skill of the head, for a check with no base. */
function allSkills(head, selection) {
    const due = (path, exists) => ({ path, basePath: null, change: null, exists });
    return [
        ...head.discovery.skills.map((path) => due(path, true)),
        ...goneButListed(head, selection).map((path) => due(path, false)),
    ];
}
/**
 * The skills that the change edits, or whose manifest it breaks or fixes. `checked` holds the skills that the base's own check covered. Any other
 * skill counts as new even if its files are unchanged, because nobody has seen its findings.
 */
async function touchedSkills(base, head, selection, checked) {
    // A change cannot hide a skill from its own check, for example by renaming `SKILL.md` to `skill.md`.
    const staying = base.discovery.skills.filter((path) => checked.has(path) && (0,layout/* findEntry */.w4)(head.tree, path)?.kind === 'file');
    const skills = [...new Set([...head.discovery.skills, ...staying])];
    const kept = skills.filter((path) => checked.has(path));
    const arrived = skills.filter((path) => !checked.has(path));
    const gone = base.discovery.skills.filter((path) => checked.has(path) && !(0,layout/* findEntry */.w4)(head.tree, path));
    const { dueSkills: arrivals, movedFrom } = await classifyAddedSkills(base, head, arrived, [...checked]);
    const changed = kept.filter((path) => !sameFiles(base.tree, head.tree, path) || driftDiffers(base, head, path));
    const departures = gone.flatMap((path) => {
        if (movedFrom.has(path))
            return [];
        const exists = lostOnlyItsEntry(base.tree, head.tree, path);
        return [{ path, basePath: path, change: exists ? 'changed' : 'removed', exists }];
    });
    const reviewed = new Set([...kept, ...arrived, ...departures.map(({ path }) => path)]);
    const entries = new Set([...goneButListed(base, selection), ...goneButListed(head, selection)]);
    const staleEntries = [...entries].filter((path) => !reviewed.has(path) && driftDiffers(base, head, path));
    return [
        ...arrivals,
        ...departures,
        ...changed.map((path) => ({ path, basePath: path, change: 'changed', exists: true })),
        ...staleEntries.map((path) => ({ path, basePath: path, change: 'changed', exists: false })),
    ];
}
/** Decides whether each skill that enters the check is moved, copied or new. `before` lists the base's skills. */
async function classifyAddedSkills(base, head, arrived, before) {
    if (arrived.length === 0)
        return { dueSkills: [], movedFrom: new Set() };
    const gone = before.filter((path) => !(0,layout/* findEntry */.w4)(head.tree, path));
    const moves = await (0,review_moves/* findMovedSkills */.nY)({ tree: base.tree, gone }, { tree: head.tree, arrived });
    const origins = new Map(Array.from(moves, ([from, to]) => [to, from]));
    const originals = new Map(before.map((path) => [moves.get(path) ?? path, path]));
    const findOriginal = (0,review_moves/* originalFinder */.IW)({ base: base.tree, head: head.tree }, originals);
    const dueSkills = [];
    for (const path of arrived) {
        const origin = origins.get(path);
        if (origin !== undefined)
            dueSkills.push({ path, basePath: origin, change: 'renamed', exists: true });
        else
            dueSkills.push({ path, basePath: await findOriginal(path), change: 'added', exists: true });
    }
    return { dueSkills, movedFrom: new Set(moves.keys()) };
}
function sameFiles(base, head, path) {
    const signature = (tree) => {
        const { files, vendored } = (0,own_files/* listOwnFiles */.M)(tree, path);
        const unread = vendored.flatMap((folder) => Array.from((0,tree_tree/* entriesBelow */.yO)(tree, folder), (target) => ({ path: target.path, target })));
        return [...files, ...unread].map(({ path, target }) => target.kind === 'file' ? `${path}\0${target.objectId ?? 'edited'}\0${Number(target.executable)}` : path);
    };
    return signature(base).sort().join('\n') === signature(head).sort().join('\n');
}
function driftDiffers(base, head, path) {
    const drift = ({ tree, manifests }) => manifests.length === 0 ? [] : (0,manifest_drift/* driftAt */.Z)(tree, path, manifests).map(({ file, subject }) => file + subject);
    return drift(base).join() !== drift(head).join();
}
/** A repository's root always has other files, so losing `SKILL.md` there means that the skill was removed. */
function lostOnlyItsEntry(base, head, path) {
    const before = new Set((0,own_files/* listOwnFiles */.M)(base, path).files.map((file) => file.path));
    return (path !== '' && (0,own_files/* listOwnFiles */.M)(head, path).files.some((file) => before.has(file.path) && !LEFTOVER.test(file.path)));
}
function goneButListed({ tree, manifests }, { paths, exclude }) {
    const [isSelected, isExcluded] = [(0,discover/* pathMatcher */.kZ)(paths), (0,discover/* pathMatcher */.kZ)(exclude)];
    const listed = new Set(manifests.flatMap((manifest) => [...manifest.listed.keys()]));
    return [...listed].filter((path) => (0,tree_tree/* resolvePath */.o1)(tree, path).kind === 'missing' && isSelected(path) && !isExcluded(path));
}
/**
 * The skills that the review does not read, each with its reason, so that nobody thinks that they passed. `withOutside`
 * adds the skills outside the paths, which needs a search of the whole tree.
 */
async function leftOutSkills({ head, base }, dueSkills, withOutside) {
    const { skills, excluded } = head.discovery;
    const known = new Set([...skills, ...excluded.map(({ path }) => path)]);
    const outside = withOutside
        ? (await (0,discover/* discoverSkills */.iY)(head.tree, discover/* EVERYWHERE */.Zh)).skills.filter((path) => !known.has(path))
        : [];
    const reviewed = new Set(dueSkills.map(({ path }) => path));
    return [...excluded, ...outside.map((path) => ({ path, reason: 'paths' }))]
        .filter(({ path }) => !reviewed.has(path))
        .map(({ path, reason }) => ({ path: path || '.', reason, ...(base && { touched: isTouched(base, head, path) }) }))
        .sort((a, b) => (0,common_text/* compareText */.n6)(a.path, b.path));
}
function isTouched(base, head, path) {
    const isListed = ({ manifests }) => manifests.some(({ listed }) => listed.has(path));
    return !(0,layout/* findEntry */.w4)(base.tree, path) || !sameFiles(base.tree, head.tree, path) || (isListed(head) && !isListed(base));
}

// EXTERNAL MODULE: ./build/review/waivers.js
var review_waivers = __webpack_require__(15404);
;// CONCATENATED MODULE: ./build/review/review-trees.js



















/** Enough to keep git busy while a skill is parsed, and few enough to keep memory flat. */
const SKILL_CONCURRENCY = 3;
function assessorOf(head, base, lostNames, policy) {
    const { settings } = policy;
    return {
        head,
        base,
        lostNames,
        hosts: settings.hosts,
        trustedHosts: settings['trusted-hosts'],
        suites: settings.benchmark.suites,
        ruleSettings: (0,findings/* ruleSettingsByPath */.QP)(settings),
        policyWaivers: (0,review_waivers/* configWaivers */.em)(settings.waivers),
        proposedRuleSettings: (0,findings/* ruleSettingsByPath */.QP)(policy.proposed),
        proposedWaivers: (0,review_waivers/* configWaivers */.em)(policy.proposed.waivers),
        approvals: approvalsOf(policy, base !== null),
    };
}
/** Returns a function that reviews one skill. It never throws: an error goes into that skill's report. */
function reviewerOf(assessor, policy) {
    const { rubric } = policy;
    const { base, head } = assessor;
    const addedElsewhere = (0,collections/* once */.Oo)(() => (0,removed_rules/* findAddedSentences */.e7)((base ?? head).tree, head.tree));
    return async (due) => {
        try {
            const assessment = await (0,assess/* assess */.n)(due, assessor);
            const { sheet, notices } = await effectiveSheet(assessment.head.skill, assessment.base?.skill ?? null, policy);
            const behaviour = await (0,skill_report/* reportBehaviour */.gM)(due, assessment, addedElsewhere);
            return { skill: { ...(0,skill_report/* reportSkill */.Yr)(due, assessment, rubric, sheet), ...behaviour }, notices };
        }
        catch (error) {
            return { skill: (0,skill_report/* reportFailure */.xV)(due, rubric, (0,errors/* messageOf */.bD)(error)), notices: [] };
        }
    };
}
function approvalsOf({ approval, trusted, settings }, isCompared) {
    if (approval === 'all' || trusted === null)
        return 'all';
    // Without a comparison, no finding has a match on the base that shows it was already waived.
    const merged = isCompared ? [] : [{ tree: trusted, waivers: settings.waivers }];
    return [...merged, ...(approval ? [approval] : [])].map(({ tree, waivers }) => ({
        tree,
        waivers: (0,review_waivers/* configWaivers */.em)(waivers),
    }));
}
/** Up to this many skills use little memory, so their reports are not compacted. */
const MAX_UNCOMPACTED_SKILLS = 1000;
const MAX_PATHS_SHOWN = 5;
async function reviewTrees(request) {
    const { settings, proposed, formerPaths } = request;
    // Also review the skills that the change's own config adds. After the merge, they would count as already checked.
    const head = await (0,side/* readSide */.w)(request.head.tree, settings, ...(selectsAlike(settings, proposed) ? [] : [proposed]));
    const base = request.base && (await (0,side/* readSide */.w)(request.base.tree, settings));
    const checked = base && formerPaths ? await (0,discover/* discoverSkills */.iY)(base.tree, { ...settings, paths: formerPaths }) : base?.discovery;
    const touched = base
        ? await touchedSkills(base, head, settings, new Set(checked?.skills))
        : allSkills(head, settings);
    const names = base && (await findNameChanges(base, head, touched));
    const assessor = assessorOf(head, base, names?.lost ?? new Map(), request);
    // Decided before `choose`, so that every shard gets the same list.
    const dependents = base && names ? await findDependents({ ...assessor, base }, touched, names.changed) : [];
    const dueSkills = [...touched, ...dependents];
    dueSkills.sort((a, b) => (0,common_text/* compareText */.n6)(a.path, b.path));
    const chosen = (await request.choose?.(dueSkills)) ?? dueSkills;
    const compact = chosen.length > MAX_UNCOMPACTED_SKILLS ? compactCopier() : (data) => data;
    const review = reviewerOf(assessor, request);
    const reviews = await (0,p_map/* default */.Ay)(chosen, async (due) => compact(await review(due)), { concurrency: SKILL_CONCURRENCY });
    const skills = reviews.map(({ skill }) => skill);
    const notices = [
        ...request.notices,
        ...reviews.flatMap((one) => one.notices),
        ...newlyCheckedNotice(dueSkills, base),
        ...unopenedNotice(head.discovery.unopened),
    ];
    return {
        schemaVersion: 1,
        tool: { name: 'skilldelta', version: (0,shipped/* packageVersion */.Tl)() },
        head: { commit: request.head.commit },
        base: request.base && { commit: request.base.tree.commit, ref: request.base.ref },
        gate: (0,gate/* decideGate */.q)(skills, notices, settings.gate),
        notices,
        excluded: await leftOutSkills({ head, base }, dueSkills, request.namesOutside === true && !settings.paths.includes('.')),
        skills,
    };
}
function selectsAlike(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)([a.paths, a.exclude], [b.paths, b.exclude]);
}
/** Such a skill may not appear in the diff, so the reader needs to know why it is new. */
function newlyCheckedNotice(dueSkills, base) {
    const entering = dueSkills.filter(({ path, change, basePath }) => change === 'added' && basePath === null && base && (0,layout/* findEntry */.w4)(base.tree, path));
    if (entering.length === 0)
        return [];
    const names = (0,common_text/* listOf */.c3)(entering.map(({ path }) => (0,common_text/* code */.aY)(path || '.')), MAX_PATHS_SHOWN);
    return [{ kind: 'info', message: `This change brings ${names} into the check, so every finding there is new.` }];
}
function unopenedNotice(paths) {
    if (paths.length === 0)
        return [];
    const places = paths.map((path) => (0,common_text/* code */.aY)(path));
    const message = `Submodules and outward links were not searched for skills: ${(0,common_text/* listOf */.c3)(places, MAX_PATHS_SHOWN)}.`;
    return [{ kind: 'not-inspected', message }];
}
/**
 * Returns a function that copies JSON data to save memory. In V8, a substring keeps its whole source string alive, so a
 * quotation would keep its file in memory until the report is written. The copies also share equal strings.
 */
function compactCopier() {
    const shared = (0,collections/* memoize */.Bj)((text) => text);
    const share = (holder) => {
        for (const key in holder) {
            const value = holder[key];
            if (typeof value === 'string')
                holder[key] = shared(value);
            else if (typeof value === 'object' && value !== null)
                share(value);
        }
    };
    return (data) => {
        const holder = JSON.parse(JSON.stringify({ data }));
        share(holder);
        return holder.data;
    };
}

// EXTERNAL MODULE: ./build/tree/git-tree.js
var git_tree = __webpack_require__(86618);
// EXTERNAL MODULE: ./build/config/effective-policy.js
var effective_policy = __webpack_require__(66437);
// EXTERNAL MODULE: ./build/config/load.js + 4 modules
var config_load = __webpack_require__(90253);
// EXTERNAL MODULE: ./build/config/workflow-paths.js
var workflow_paths = __webpack_require__(27755);
;// CONCATENATED MODULE: ./build/config/run-review.js








const POLICY_UNREAD = {
    kind: 'base-policy-unread',
    message: "A change cannot pass on its own config or waivers, and the base's could not be read. Run the check again.",
};
/** The review that the Action and the CLI share: finds the policy, and runs it on the two sides. */
async function runReview(options) {
    const { repository, head, approved } = options;
    const open = async (side) => repository && side && 'commit' in side ? { tree: await (0,git_tree/* openCommit */.Cg)(repository, side.commit), ref: side.ref } : null;
    const base = await open(options.base);
    const trusted = (base ?? (await open(options.target ?? null)))?.tree ?? null;
    const { policy, proposed, notices } = await (0,effective_policy/* effectivePolicy */.Ci)(head.tree, trusted, options.config);
    const isTargetMissing = options.target !== undefined && 'unavailable' in options.target;
    const usesOwnPolicy = isTargetMissing && policy.files.size > 0 && !(0,config_load/* isExternalFile */.eq)(options.config);
    const reportOnly = options.reportOnly ?? (policy.config.gate['report-only'] && !usesOwnPolicy);
    const config = {
        ...policy.config,
        paths: [...(options.paths ?? policy.config.paths)],
        gate: { ...policy.config.gate, 'report-only': reportOnly },
    };
    const { paths, exclude } = (0,report_notices/* hasInvalidPolicy */.SW)(notices) ? config : proposed.config;
    const afterMerge = { ...proposed.config, paths: [...(options.paths ?? paths)], exclude };
    // A commit hook passes paths that are all skills. They limit this run, but not what the repository usually checks.
    const isNarrowed = options.paths?.every((path) => path !== '' && (0,layout/* findEntry */.w4)(head.tree, path)) === true;
    const formerInput = base && options.inWorkflow
        ? await (0,workflow_paths/* formerInputPaths */.S)({ base: base.tree, head: head.tree }, options.paths ?? [], policy.config.paths)
        : null;
    const formerPaths = formerInput ?? (isNarrowed ? [...config.paths, ...policy.config.paths] : undefined);
    const label = approved === 'all' ? null : approved;
    const approvedTree = repository && label && (await (0,git_tree/* openCommit */.Cg)(repository, label.commit));
    const approval = approvedTree && {
        tree: approvedTree,
        waivers: (await (0,effective_policy/* loadPolicyOrDefaults */.M5)(approvedTree, options.config)).policy.config.waivers,
    };
    const absentPaths = options.paths ? [] : await (0,effective_policy/* absentPathNotices */.aM)(proposed.config.paths, head.tree, trusted);
    const scope = { head: head.tree, base: base?.tree ?? null, config };
    const reviewChosen = (choose) => reviewTrees({
        head,
        base,
        settings: config,
        trusted,
        rubric: policy.rubric,
        proposedRubric: proposed.rubric,
        proposed: afterMerge,
        formerPaths,
        namesOutside: options.paths === null || (base !== null && !isNarrowed),
        approval: approved === 'all' ? approved : approval,
        notices: [...noBaseNotice(options.target ?? options.base), ...notices, ...absentPaths],
        choose: choose && ((due) => choose(due, scope)),
    });
    const report = await reviewChosen(options.choose);
    if (usesOwnPolicy || (isTargetMissing && approved !== 'all' && hasWaivedBlocker(report))) {
        report.notices = (0,report_notices/* orderNotices */.gX)([...report.notices, POLICY_UNREAD]);
        report.gate = (0,gate/* decideGate */.q)(report.skills, report.notices, config.gate);
    }
    const reviewPeers = async () => {
        const reviewed = new Set(report.skills.map(({ path }) => path));
        return (await reviewChosen((due) => Promise.resolve(due.filter(({ path }) => !reviewed.has(path || '.'))))).skills;
    };
    let peers;
    return {
        ...scope,
        report,
        rubric: policy.rubric,
        repository,
        approved: approved === 'all' ? approved : approvedTree,
        ...(repository && label?.latest && { pushed: await (0,git_tree/* openCommit */.Cg)(repository, label.latest) }),
        ...(options.choose && { peers: () => (peers ??= reviewPeers()) }),
    };
}
function hasWaivedBlocker({ skills }) {
    return skills.some(({ findings }) => findings.some(({ status, priority }) => status === 'waived' && priority === 'P0'));
}
function noBaseNotice(base) {
    if (!base || !('unavailable' in base))
        return [];
    const message = `${base.unavailable} With no base, every skill was checked, and old findings cannot be told from new ones.`;
    return [{ kind: 'no-base', message }];
}
/** Reviews a commit from git objects alone, whatever is checked out. */
async function reviewCommits(options) {
    const { repository, head } = options;
    return runReview({ ...options, head: { tree: await (0,git_tree/* openCommit */.Cg)(repository, head), commit: head } });
}


/***/ }),

/***/ 78632:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XY: () => (/* binding */ strategySchema),
/* harmony export */   lS: () => (/* binding */ improveSettingsSchema)
/* harmony export */ });
/* unused harmony export MAX_ATTEMPTS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var _harness_stats_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25165);
/* harmony import */ var _report_improvement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4671);



const MAX_ATTEMPTS = 10;
const textSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1);
const strategySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^[a-z][a-z0-9-]{0,39}$/)
        .describe('Its name in reports and in the knowledge file.'),
    treats: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_report_improvement_js__WEBPACK_IMPORTED_MODULE_1__/* .PROBLEMS */ .D3)).min(1).describe('It is tried when the diagnosis has one of these problems.'),
    instructions: textSchema.describe('What the rewriter is told to do.'),
});
const improveSettingsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    'rewriter-model': textSchema.optional().describe('The model that rewrites. By default, the one that runs the cases.'),
    attempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).max(MAX_ATTEMPTS).default(3).describe('The most rewrites of a body.'),
    target: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()
        .min(0)
        .max(100)
        .default(90)
        .describe('Stop at a proven rewrite that passes this percentage of the held-out checks.'),
    rounds: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
        .min(_harness_stats_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .MIN_ROUNDS */ .B)
        .max(_harness_stats_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_ROUNDS */ .JH)
        .optional()
        .describe('Rounds on the held-out cases. By default `benchmark.rounds`, or more if that gives under 25 runs an arm.'),
    seed: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(1).describe('Decides which cases and queries are held out.'),
    knowledge: textSchema
        .regex(/^(?![/\\]|[A-Za-z]:|(.*[/\\])?\.\.([/\\]|$))/, 'it must be a path within the repository')
        .default('.skilldelta/knowledge.jsonl')
        .describe("The file of outcomes, from the repository's root."),
    strategies: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(strategySchema)
        .default([])
        .describe('Strategies of your own. They go before the shipped ones, and replace one that has the same id.'),
});


/***/ }),

/***/ 96695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ profileSettingsSchema),
/* harmony export */   v: () => (/* binding */ MODE_SIZES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _report_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56082);


const pathSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1);
const pathsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? [value] : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(pathSchema));
const profileSettingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    mode: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_report_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILE_MODES */ .hG).default('standard').describe('How thorough a profile is.'),
    weights: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative())
        .default({})
        .describe("By dimension: a weight in place of the rubric's."),
    rubric: pathSchema.optional().describe("A file that changes or adds dimensions, from the repository's root."),
    suites: pathsSchema.default([]).describe("Suites of your own tasks, from the repository's root."),
    logs: pathsSchema.default([]).describe("JSON Lines logs of real use, or their folders, from the repository's root."),
    skills: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true).describe("Give the agent the repository's skills."),
    judge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Ask the judge model for an opinion, which is not part of the score.'),
    'fail-on-alert': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe('Fail when a dimension has dropped, so that GitHub mails someone.'),
});
const MODE_SIZES = {
    quick: { tasksPerDimension: 1, probes: 1, repeats: 1, days: 3 },
    standard: { tasksPerDimension: 2, probes: 2, repeats: 1, days: 7 },
    deep: { tasksPerDimension: Infinity, probes: 3, repeats: 3, days: 30 },
};


/***/ }),

/***/ 56082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gz: () => (/* binding */ storedProfileSchema),
/* harmony export */   hG: () => (/* binding */ PROFILE_MODES),
/* harmony export */   xe: () => (/* binding */ BUILT_IN_AGENT)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const PROFILE_MODES = ['quick', 'standard', 'deep'];
const BUILT_IN_AGENT = 'built-in';
/** Points from 0 to 100, with a 90% interval. */
const scoreIntervalSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), low: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), high: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
/** One measure in a dimension's formula, and how many runs or events it is based on. */
const signalSchema = scoreIntervalSchema.extend({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), count: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
/** `digest` is equal for tasks whose results can be compared. `runs` counts those that were graded. */
const taskCountsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
    runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
    /** The mean time of the runs that passed. */
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** A task with runs that could not be made or graded, so they count in no score. */
const unmeasuredTaskSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const dropSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
/** What is kept of a finished profile, for trends and the chart. Later releases may only add optional keys. */
const storedProfileSchema = scoreIntervalSchema.extend({
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    seed: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    grade: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Why the answers seem memorised. */
    rote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    /** Equal for profiles with the same tasks and rubric. */
    yardstick: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    dimensions: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        /** Null is unscored. */
        score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
        signals: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(signalSchema),
        change: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
    })),
    tasks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(taskCountsSchema),
    notMeasured: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(unmeasuredTaskSchema),
    alerts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(dropSchema),
    unconfirmed: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(dropSchema).optional(),
});


/***/ }),

/***/ 62308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ assess)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/content-cache.js
var content_cache = __webpack_require__(91578);
// EXTERNAL MODULE: ./build/common/lines.js
var lines = __webpack_require__(37919);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/common/yaml.js
var yaml = __webpack_require__(15333);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/harness/suite/document.js
var suite_document = __webpack_require__(38835);
// EXTERNAL MODULE: ./build/harness/suite/fields.js
var fields = __webpack_require__(55011);
// EXTERNAL MODULE: ./build/harness/suite/parse.js
var parse = __webpack_require__(72963);
;// CONCATENATED MODULE: ./build/harness/suite/faults.js
// What is certainly wrong with a suite. A reader refuses much more, but that may only be another tool's format.








const MAX_NAMED = 3;
const PLAIN_PATH = /^[\p{L}\p{N}_./-]+$/u;
/** A key with which another tool may make the inputs, or take them from elsewhere. */
const PROVIDES_INPUTS = /\b(?:setup|fixture|workspace|workdir|cwd|repo(?!rt)|files?_(?:root|dir|base)|base_?(?:dir|path))\w{0,20}"?:/i;
/** A template, several documents in one file, or a file that Git LFS holds. */
const NOT_ONE_DOCUMENT = /^\s*\{[{%]|: \{\{|\n---|^version https:/;
/** Empty for a skill with no suite. The config's `patterns` come first. */
async function findSuiteFaults(tree, skillPath, patterns) {
    const reading = await (0,parse/* readSuite */.x)(tree, skillPath, patterns);
    if (!reading?.source.text.trim())
        return [];
    const { source } = reading;
    const { file, text } = source;
    const faults = reading.kind === 'parsed'
        ? faultsIn(reading.suite, source)
        : syntaxFaults(text, /\.(json|ya?ml)l?$/i.exec(file)?.[1]?.toLowerCase() ?? null);
    return faults.map((fault) => ({ file, ...fault }));
}
function faultsIn(suite, source) {
    const checks = [
        ...(suite.invalid ?? []).flatMap(({ id, error }) => error instanceof fields/* BrokenCheckError */.qh ? [{ id, why: error.message }] : []),
        ...suite.cases.flatMap(contradictionIn),
    ];
    return [
        ...brokenLines(suite, source),
        ...absentInputs(suite.cases, source),
        ...checks.map(({ id, why }) => ({
            line: lineOfCase(source.text, id),
            subject: `case ${id}`,
            message: `Case ${(0,common_text/* code */.aY)(id)} has a check that cannot work: ${why} Correct the check.`,
        })),
    ];
}
function brokenLines({ invalid = [] }, { text }) {
    const first = invalid.map(({ error }) => error).find((error) => error instanceof suite_document/* LineError */.dt);
    if (!first || NOT_ONE_DOCUMENT.test(text))
        return [];
    const message = `This line of the suite is not valid JSON, so its case cannot run: ${(0,common_text/* code */.aY)(first.reason)}. Put each case on one line, and correct the syntax.`;
    return [{ line: first.line, subject: 'syntax', message }];
}
const syntaxFaults = (0,content_cache/* memoizeByContent */.n)((text, extension) => {
    if (extension === null || NOT_ONE_DOCUMENT.test(text))
        return [];
    const problem = extension === 'json' ? jsonProblem(text) : yamlProblem(text);
    if (!problem)
        return [];
    const message = `The suite is not valid ${extension === 'json' ? 'JSON' : 'YAML'}, so none of its cases can run: ${(0,common_text/* code */.aY)(problem.reason)}. Correct the syntax.`;
    return [{ line: problem.line, subject: 'syntax', message }];
});
function jsonProblem(text) {
    const reason = (0,suite_document/* jsonError */.FZ)(text);
    const isJsonLines = () => text.split('\n').every((line) => line.trim() === '' || (0,suite_document/* jsonError */.FZ)(line) === null);
    if (reason === null || isJsonLines())
        return null;
    const position = /position (\d+)/.exec(reason)?.[1];
    const line = position === undefined ? (yamlProblem(text)?.line ?? 1) : (0,lines/* lineFinder */.ze)(text)(Number(position));
    return { line, reason: (0,suite_document/* briefly */.m_)(reason) };
}
function yamlProblem(text) {
    const { problem } = (0,yaml/* parseYaml */.h)(text);
    return problem?.kind === 'syntax' ? { line: problem.line, reason: problem.message } : null;
}
/** All of them are one fault, because they usually have one cause: a folder that was not committed. */
function absentInputs(cases, { file, text, tree, skillPath }) {
    const roots = [skillPath, (0,tree_tree/* parentOf */.gN)(file), (0,tree_tree/* parentOf */.gN)((0,tree_tree/* parentOf */.gN)(file)), ''];
    // A case that needs a service of its own often gets its inputs from a step that starts that service.
    const named = cases
        .filter(({ unavailable }) => unavailable === undefined)
        .flatMap(({ files }) => files.filter(({ content }) => content === null))
        .map(({ path, source }) => source ?? path);
    const unresolved = [...new Set(named)].filter((path) => PLAIN_PATH.test(path) && roots.every((root) => (0,tree_tree/* resolvePath */.o1)(tree, (0,tree_tree/* childOf */.GG)(root, path)).kind === 'missing'));
    if (unresolved.length === 0 || PROVIDES_INPUTS.test(text))
        return [];
    // Another tool may look in a folder of its own beside the suite.
    const nearby = new Set(Array.from((0,tree_tree/* entriesBelow */.yO)(tree, (0,tree_tree/* parentOf */.gN)(file)), ({ path }) => (0,tree_tree/* nameOf */.Vb)(path)));
    const absent = unresolved.filter((path) => !nearby.has((0,tree_tree/* nameOf */.Vb)(path)));
    const [first] = absent;
    if (first === undefined)
        return [];
    const names = (0,common_text/* listOf */.c3)(absent.map((path) => (0,common_text/* code */.aY)(path)), MAX_NAMED);
    const message = `The suite needs ${names} as input, which the repository does not have, so the cases that use it cannot run. Commit what is missing, or correct \`files\`.`;
    const index = text.includes(`${first}"`) ? text.indexOf(`${first}"`) : text.indexOf(first);
    return [{ line: (0,lines/* lineFinder */.ze)(text)(Math.max(0, index)), subject: 'inputs', message }];
}
/** A keyword that one check requires, and another forbids. */
function contradictionIn({ id, checks }) {
    const tests = checks.flatMap(({ test, negated }) => (test.kind === 'keywords' && !negated ? [test] : []));
    const required = new Set(tests.flatMap(({ need, words, file }) => (need === 'all' ? words.map((word) => `${file ?? ''}\0${word}`) : [])));
    const [word] = tests.flatMap(({ need, words, file }) => need === 'none' ? words.filter((forbidden) => required.has(`${file ?? ''}\0${forbidden}`)) : []);
    return word === undefined ? [] : [{ id, why: `${(0,common_text/* code */.aY)(word)} is both required and forbidden.` }];
}
function lineOfCase(text, id) {
    for (const match of text.matchAll(/\b(?:eval_)?id"?: *["']?([^"',}\n]*)/g)) {
        if (match[1]?.trim() === id)
            return (0,lines/* lineFinder */.ze)(text)(match.index);
    }
    return 1;
}

// EXTERNAL MODULE: ./build/harness/suite/find.js
var find = __webpack_require__(67397);
// EXTERNAL MODULE: ./build/harness/suite/summary.js
var summary = __webpack_require__(76584);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/rules/collection/manifest-drift.js
var manifest_drift = __webpack_require__(44442);
// EXTERNAL MODULE: ./build/rules/collection/skill-reference.js + 1 modules
var skill_reference = __webpack_require__(19406);
// EXTERNAL MODULE: ./build/rules/collection/trigger-overlap.js
var trigger_overlap = __webpack_require__(51879);
// EXTERNAL MODULE: ./build/rules/index.js + 38 modules
var rules = __webpack_require__(21738);
// EXTERNAL MODULE: ./build/rules/writing/suite-invalid.js
var suite_invalid = __webpack_require__(84741);
// EXTERNAL MODULE: ./build/skill/load.js + 1 modules
var skill_load = __webpack_require__(94684);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/review/findings.js
var review_findings = __webpack_require__(5287);
// EXTERNAL MODULE: ./build/review/moves.js
var moves = __webpack_require__(62859);
// EXTERNAL MODULE: ./build/review/waivers.js
var review_waivers = __webpack_require__(15404);
;// CONCATENATED MODULE: ./build/review/assess.js
// Finds the findings of one skill: runs the rules on both sides, matches the results, and applies waivers.

















async function assess(due, assessor) {
    const { head, base, hosts, trustedHosts, suites } = assessor;
    const load = (tree, path) => (0,skill_load/* loadSkill */.k)(tree, path, { configuredSuite: (0,find/* findFile */.qE)(tree, path, suites), inPart: true });
    const [now, baseSkill] = await Promise.all([
        load(head.tree, due.path),
        base && due.basePath !== null ? load(base.tree, due.basePath) : null,
    ]);
    const settings = assessor.ruleSettings(due.path);
    const movedFiles = baseSkill ? (0,moves/* findMovedFiles */.Og)(baseSkill, now) : new Map();
    const comparesDescriptions = settings[trigger_overlap/* triggerOverlap */.y.id] !== 'off' && hasNewDescription(now, baseSkill);
    const siblings = comparesDescriptions ? await head.descriptionsIn((0,tree_tree/* parentOf */.gN)(due.path)) : { findSimilarSkill: null };
    const isNewName = nameIn(now) !== nameIn(baseSkill);
    const contextOn = async (side, skill, lostNames) => ({
        hosts,
        trustedHosts,
        ...siblings,
        manifests: side.manifests,
        peers: await findPeers(skill, side, isNewName, lostNames),
        suiteFaults: settings[suite_invalid/* suiteInvalid */.q.id] === 'off' ? [] : await findSuiteFaults(side.tree, skill.path, suites),
        base: null,
    });
    const headContext = {
        ...(await contextOn(head, now, assessor.lostNames)),
        base: base && { tree: base.tree, skill: baseSkill, movedFiles },
    };
    const baseContext = base && baseSkill && (await contextOn(base, baseSkill));
    const findAtHead = (skill) => (0,review_findings/* findAll */.JW)(due.exists ? rules/* RULES */.y : [manifest_drift/* manifestDrift */.B], skill, headContext, settings);
    const findOnBase = (skill, under = settings) => baseContext ? (0,review_findings/* findAll */.JW)(skill.entry ? rules/* RULES */.y : [manifest_drift/* manifestDrift */.B], skill, baseContext, under) : [];
    const baseFindings = baseSkill
        ? (0,review_waivers/* applyAllWaivers */.rC)(findOnBase(baseSkill), baseSkill, assessor.policyWaivers(baseSkill.path))
        : [];
    const found = findAtHead(now);
    const { counterparts, fixed } = (0,review_findings/* matchFindings */.cF)(found, baseFindings, movedFiles, { head: now, base: baseSkill });
    const isCarried = baseSkill && baseSkill.path !== now.path ? carriedOver(baseSkill, due, assessor, findOnBase) : () => true;
    const counterpartOf = (finding) => {
        const counterpart = counterparts.get(finding);
        return counterpart && isCarried(counterpart, finding) ? counterpart : undefined;
    };
    const waivers = {
        inPolicy: assessor.policyWaivers(due.path),
        inline: (0,review_waivers/* waiversWrittenIn */.aR)(now),
        proposed: assessor.proposedWaivers(due.path),
        isApproved: await approvalFor(due.path, assessor, findAtHead),
    };
    const headFindings = found.map((finding) => (0,review_waivers/* withHeadStatus */.t)(finding, counterpartOf(finding), waivers));
    const fixedByChange = fixed.filter((finding) => wasFixed(finding, due, now, head));
    return {
        head: { skill: now, openFindings: headFindings.filter(finding/* isOpen */.nT) },
        base: baseSkill && { skill: baseSkill, openFindings: baseFindings.filter(finding/* isOpen */.nT) },
        findings: [...headFindings, ...fixedByChange.map((finding) => ({ ...finding, status: 'fixed' }))].sort(review_findings/* compareFindings */.Eg),
        suite: due.exists ? await (0,summary/* summariseSuite */.z)(head.tree, due.path, suites) : null,
    };
}
/** Every header is read only for a name that is new. An old one is compared with the folders of that name. */
async function findPeers(skill, { collection, manifests }, isNewName, lostNames = new Map()) {
    if (!(0,skill_skill/* isParsed */.Ep)(skill))
        return null;
    const name = (0,skill_skill/* nameOfSkill */.M9)(skill);
    const namesakes = await (isNewName ? collection.named(name) : collection.inFoldersNamed(name));
    return {
        collection,
        lostNames,
        namesakes: namesakes.filter((other) => other.name === name),
        called: await (0,skill_reference/* findCalledSkills */.X)(skill, { collection, manifests, lostNames }),
    };
}
function nameIn(skill) {
    return skill && (0,skill_skill/* isParsed */.Ep)(skill) ? (0,skill_skill/* nameOfSkill */.M9)(skill) : null;
}
/**
 * Returns a test for whether an old finding is still old after its skill is moved or copied. It becomes new if config
 * lowered or waived it only at the old path, unless the change also moves that config entry.
 */
function carriedOver(baseSkill, { path }, { ruleSettings, proposedRuleSettings, policyWaivers, proposedWaivers }, findOnBase) {
    const [formerSettings, settings] = [ruleSettings(baseSkill.path), ruleSettings(path)];
    const [laterThere, laterHere] = [proposedRuleSettings(baseSkill.path), proposedRuleSettings(path)];
    const formerPriorities = (0,collections/* once */.Oo)(() => new Map(findOnBase(baseSkill, formerSettings).map((finding) => [(0,review_findings/* keyOf */.TN)(finding), finding.priority])));
    const losesOverride = (before) => {
        const setting = formerSettings[before.rule];
        const isMoved = laterHere[before.rule] === setting && laterThere[before.rule] !== setting;
        if (setting === settings[before.rule] || isMoved)
            return false;
        const former = formerPriorities().get((0,review_findings/* keyOf */.TN)(before));
        return former === undefined || (0,finding/* comparePriorities */.Av)(before.priority, former) < 0;
    };
    const losesWaiver = (before, now) => {
        const waiver = policyWaivers(baseSkill.path)(before);
        if (!waiver || waiver.namesSkill || policyWaivers(path)(now) || (0,review_waivers/* waiversWrittenIn */.aR)(baseSkill)(before))
            return false;
        return !proposedWaivers(path)(now) || proposedWaivers(baseSkill.path)(before) !== null;
    };
    return (before, now) => !losesOverride(before) && !losesWaiver(before, now);
}
/** A finding also disappears when its skill is deleted, or its file becomes unreadable. That is not a fix. */
function wasFixed(finding, { change }, now, { manifests }) {
    if (finding.status === 'waived' || change === 'added')
        return false;
    const path = external_node_path_.posix.join(now.path, finding.file);
    if (manifests.some(({ file, invalidAt }) => file === path && invalidAt !== null))
        return false;
    const unread = now.files.get(finding.file)?.unread;
    if (unread === 'too-large' || unread === 'past-limit')
        return false;
    return (0,skill_skill/* isParsed */.Ep)(now) || finding.rule === manifest_drift/* manifestDrift */.B.id;
}
function hasNewDescription(now, baseSkill) {
    if (!(0,skill_skill/* isParsed */.Ep)(now) || now.path === '')
        return false;
    return !baseSkill || !(0,skill_skill/* isParsed */.Ep)(baseSkill) || baseSkill.frontmatter.description !== now.frontmatter.description;
}
/** An approval covers the findings that were waived in the approved commit, and nothing pushed later. */
async function approvalFor(path, { approvals }, find) {
    if (approvals === 'all')
        return () => true;
    const keys = new Set();
    for (const { tree, waivers } of approvals) {
        const skill = await (0,skill_load/* loadSkill */.k)(tree, path, { inPart: true });
        const findings = (0,review_waivers/* applyAllWaivers */.rC)(find(skill), skill, waivers(path));
        for (const finding of findings)
            if (finding.status === 'waived')
                keys.add((0,review_findings/* keyOf */.TN)(finding));
    }
    return (finding) => keys.has((0,review_findings/* keyOf */.TN)(finding));
}


/***/ }),

/***/ 5287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ compareFindings),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   JW: () => (/* binding */ findAll),
/* harmony export */   QP: () => (/* binding */ ruleSettingsByPath),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   cF: () => (/* binding */ matchFindings)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(73460);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29229);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61544);
/* harmony import */ var _common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80888);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64959);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28586);
/* harmony import */ var _rules_references_broken_reference_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(652);
/* harmony import */ var _rules_references_moved_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19117);
/* harmony import */ var _rules_references_phantom_tooling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4693);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96616);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26703);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99874);













/** Returns a function that gives the rule settings for a skill's path. */
function ruleSettingsByPath({ rules, overrides }) {
    const compiled = overrides.map((override) => ({ applies: (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_8__/* .pathMatcher */ .kZ)(override.paths), rules: override.rules }));
    return (path) => compiled.reduce((merged, override) => (override.applies(path) ? { ...merged, ...override.rules } : merged), rules);
}
/** Runs the rules on one side. Every finding is `new` until it is matched. */
function findAll(rules, skill, context, settings) {
    return rules.flatMap((rule) => {
        const setting = settings[rule.id];
        if (setting === 'off')
            return [];
        return (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_10__/* .applyRule */ .xu)(rule, skill, context).map(({ priority = rule.priority, file, line, otherLines, subject, message, basis, fix }) => ({
            rule: rule.id,
            priority: setting === undefined ? priority : configuredPriority(priority, rule.priority, setting),
            status: 'new',
            file,
            line,
            // Users copy the subject from a masked report into a waiver, so it is compared in masked form.
            subject: (0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)(subject),
            message,
            ...(otherLines && {
                places: otherLines.map((other) => ({ file, line: other, subject: (0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .maskSecrets */ .QU)(subject) })),
            }),
            ...(basis && { basis }),
            // Writing any other encoding back as UTF-8 would damage the file.
            ...(fix &&
                (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isUtf8 */ .co)(skill.files.get(file)?.encoding ?? 'utf8') && {
                fix: { ...fix, edits: fix.edits.flatMap(aroundSecrets) },
            }),
        }));
    });
}
/**
 * Splits an edit so that no part quotes a secret. Reports are masked, and a fix must not write the mask into a file.
 */
function aroundSecrets(edit) {
    if (!(0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsSecret */ .hK)(edit.from))
        return [edit];
    const edits = [];
    let column = edit.column;
    for (const { value, added, removed } of (0,diff__WEBPACK_IMPORTED_MODULE_11__/* .diffChars */ .J)(edit.from, edit.to)) {
        if (added || removed)
            edits.push({ line: edit.line, column, from: removed ? value : '', to: added ? value : '' });
        if (!added)
            column += value.length;
    }
    return edits;
}
/** Raising a rule's priority does not raise the findings that the rule marks as minor, such as a dead anchor. */
function configuredPriority(own, usual, configured) {
    return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .comparePriorities */ .Av)(own, usual) > 0 && (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .comparePriorities */ .Av)(own, configured) > 0 ? own : configured;
}
function keyOf({ rule, file, subject }) {
    return `${rule}\0${file}\0${subject}`;
}
/**
 * Matches by rule, file and subject, never by line. Repeats are counted, so one more of the same finding is new. What
 * is left is matched across files, so that text which only moved is neither new nor fixed.
 */
function matchFindings(head, base, movedFiles, skills) {
    const counterparts = new Map();
    const [headLeft, baseLeft] = [new Set(head), new Set(base)];
    const pair = (keyAtHead, keyOnBase, isWorse = hasWorsened) => {
        const waiting = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .groupBy */ .$z)([...baseLeft].reverse(), keyOnBase);
        for (const finding of waiting.size === 0 ? [] : headLeft) {
            const counterpart = waiting.get(keyAtHead(finding))?.pop();
            if (!counterpart)
                continue;
            headLeft.delete(finding);
            baseLeft.delete(counterpart);
            if (!isWorse(finding, counterpart))
                counterparts.set(finding, counterpart);
        }
    };
    // A subject that is a path may have been updated along with the move, or left as it was.
    const afterMoves = (0,_rules_references_moved_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathMover */ .V)(movedFiles);
    for (const subjectNow of [
        (subject) => subject,
        (subject) => subject.replace(/^[^#]+/, afterMoves),
    ]) {
        pair((finding) => keyOf({ ...finding, rule: kindOf(finding.rule) }), ({ rule, file, subject }) => keyOf({ rule: kindOf(rule), file: movedFiles.get(file) ?? file, subject: subjectNow(subject) }));
    }
    if (skills.base) {
        const [now, before] = [keysByText(skills.head), keysByText(skills.base)];
        pair(now.wholeLine, before.wholeLine);
        // A moved path is often written anew. Other words around it may make a blocker that the base did not have.
        pair(now.namedSubject, before.namedSubject, becameBlocker);
    }
    return { counterparts, fixed: [...baseLeft] };
}
/** A shorter line, such as a fence or a conflict marker, is the same in unrelated places. */
const MIN_TELLING_LENGTH = 20;
/** Two ways to identify a finding by the text that raised it, in whatever file that is. */
function keysByText({ files }) {
    const linesOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .memoize */ .Bj)((file) => files.get(file)?.text?.split('\n') ?? []);
    const textAt = (file, line) => linesOf(file)[line - 1]?.trim() ?? '';
    return {
        wholeLine(finding) {
            const { rule, subject, file, line } = finding;
            const text = textAt(file, line);
            const telling = text.length < MIN_TELLING_LENGTH ? text + textAt(file, line + 1) : text;
            // Line 1 may stand for a whole file, which `movedFiles` covers.
            return line === 1 && !text.includes(subject) ? finding : [kindOf(rule), subject, telling].join('\0');
        },
        namedSubject(finding) {
            const { rule, subject, file, line } = finding;
            return textAt(file, line).includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(subject)) ? `${kindOf(rule)}\0${subject}` : finding;
        },
    };
}
/** These two rules report the same problem, and differ only in how sure they are. */
function kindOf(rule) {
    return rule === _rules_references_phantom_tooling_js__WEBPACK_IMPORTED_MODULE_7__/* .phantomTooling */ .W.id ? _rules_references_broken_reference_js__WEBPACK_IMPORTED_MODULE_5__/* .brokenReference */ .j.id : rule;
}
/** A warning that became a blocker counts as new, unless it is about a file that was already missing. */
function hasWorsened(now, before) {
    return becameBlocker(now, before) && kindOf(now.rule) !== _rules_references_broken_reference_js__WEBPACK_IMPORTED_MODULE_5__/* .brokenReference */ .j.id;
}
function becameBlocker(now, before) {
    return now.priority === 'P0' && before.priority !== 'P0';
}
const STATUS_ORDER = ['new', 'existing', 'waived', 'fixed'];
function compareFindings(a, b) {
    return (STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .comparePriorities */ .Av)(a.priority, b.priority) ||
        Number(b.file === _skill_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .SKILL_FILE */ .LF) - Number(a.file === _skill_layout_js__WEBPACK_IMPORTED_MODULE_9__/* .SKILL_FILE */ .LF) ||
        (0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.file, b.file) ||
        a.line - b.line);
}


/***/ }),

/***/ 81683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mk: () => (/* binding */ finderIn),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   e7: () => (/* binding */ findAddedSentences),
/* harmony export */   lC: () => (/* binding */ findRemovedRules),
/* harmony export */   oV: () => (/* binding */ SHARE)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_test_input_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40655);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80888);
/* harmony import */ var _skill_hard_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39851);
/* harmony import */ var _skill_markdown_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41521);
/* harmony import */ var _skill_references_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68553);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82581);
// Finds the hard rules that a change deletes. A rule that is reworded, or moved to any file, is not deleted.








/** How much of a rule's words a sentence must have to be that rule. New text is likely to be its rewording. */
const SHARE = { inNewText: 0.4, elsewhere: 0.75 };
const MIN_WORDS = 2;
/** A word that more sentences have says nothing about where a rule went. Skipping it keeps the search linear. */
const MAX_SENTENCES_WITH_WORD = 500;
const MAX_RULE_LENGTH = 400;
const FILLER = new Set('a an and any are as at be by do for from if in is it its no not of on or so that the their them then these this to use when with you your always must never don should may'.split(' '));
const SOFT = /\b(?:should|may|prefer|preferably|usually|ideally|optional(?:ly)?|try to|consider|(?:if|when|where) possible)\b|建议|尽量|可以/i;
const EXCEPTION = /\b(?:unless|except)\b|除非/i;
/** `addedElsewhere` is called only if a rule is no longer in the skill. */
async function findRemovedRules(base, head, addedElsewhere) {
    const headLines = new Map(head.documents.map(({ file, lines }) => [file, lines]));
    const losesLines = ({ file, lines }) => {
        if (lines === headLines.get(file))
            return false;
        const kept = new Set(headLines.get(file));
        return lines.some((line) => !kept.has(line));
    };
    const edited = base.documents.filter((document) => instructsAgent(document.file) && losesLines(document));
    const rules = edited.flatMap(({ file, parsed }) => (0,_skill_hard_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .sentencesIn */ .u)(parsed).flatMap((sentence) => (sentence.force ? { ...sentence, file } : [])));
    if (rules.length === 0)
        return [];
    const now = sentencesOf(head.documents);
    const gone = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(without(rules, now), ({ text }) => text);
    if (gone.length === 0)
        return [];
    const [inNewText, inSkill] = [finderIn(without(now, sentencesOf(base.documents))), finderIn(now)];
    const removed = [];
    for (const rule of gone) {
        const words = wordsOf(rule.text);
        if (words.size < MIN_WORDS)
            continue;
        const place = { file: rule.file, line: rule.line, text: quotation(rule) };
        const successor = inNewText(words);
        if (successor && successor.share >= SHARE.inNewText) {
            if (weakens(successor.sentence, rule))
                removed.push({ ...place, now: quotation(successor.sentence) });
        }
        else if (!holds(inSkill, words) && !holds(await addedElsewhere(), words))
            removed.push(place);
    }
    return removed;
}
/** Searches the sentences that the change adds to any Markdown file of the repository. */
async function findAddedSentences(base, head) {
    const read = async (tree, path) => sentencesOf([new _skill_markdown_document_js__WEBPACK_IMPORTED_MODULE_3__/* .MarkdownDocument */ .F(path, (await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextIfSmall */ .Q5)(tree, path)) ?? '')]);
    const added = [];
    for (const file of (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesBelow */ .yO)(head, '')) {
        if (file.kind !== 'file' || !/\.md$/i.test(file.path) || !instructsAgent(file.path))
            continue;
        const before = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(base, file.path);
        if (before.kind === 'file' && before.objectId === file.objectId)
            continue;
        added.push(without(await read(head, file.path), await read(base, file.path)));
    }
    return finderIn((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(added.flat(), ({ text }) => text));
}
function instructsAgent(file) {
    return !(0,_skill_references_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isForPeople */ .Jz)(file) && !(0,_common_test_input_js__WEBPACK_IMPORTED_MODULE_7__/* .isTestInput */ .X)(file);
}
function sentencesOf(documents) {
    return documents.flatMap(({ parsed }) => (0,_skill_hard_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .sentencesIn */ .u)(parsed));
}
function without(sentences, others) {
    const texts = new Set(others.map(({ text }) => text));
    return sentences.filter(({ text }) => !texts.has(text));
}
function holds(find, words) {
    return (find(words)?.share ?? 0) >= SHARE.elsewhere;
}
/** Only a sentence that is otherwise the same shows that the rule's force changed, and not just its wording. */
function weakens(now, rule) {
    const [before, after] = [wordsOf(rule.text), wordsOf(now.text.replace(SOFT, ''))];
    const shared = [...before].filter((word) => after.has(word)).length;
    if (shared >= SHARE.elsewhere * before.size && EXCEPTION.test(now.text) && !EXCEPTION.test(rule.text))
        return true;
    if (shared < SHARE.elsewhere * Math.max(before.size, after.size))
        return false;
    if (now.force === null)
        return SOFT.test(now.text) && !SOFT.test(rule.text);
    return now.force !== rule.force && shared === before.size && shared === after.size;
}
function quotation({ text }) {
    // Mask first, because a truncated password would no longer be recognised.
    return (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(text), MAX_RULE_LENGTH);
}
/** The start of each word, so that its ending may change. Chinese has no spaces, so there each pair of characters. */
function wordsOf(text) {
    const plain = text.toLowerCase().replace(/必须|必須|务必|禁止|严禁|不得|不要|绝不/g, ' ');
    const pairs = Array.from(plain.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair = '']) => pair);
    const words = (plain.match(/[^\P{L}\p{sc=Han}]{2,}|\d+/gu) ?? []).filter((word) => !FILLER.has(word));
    return new Set([...pairs, ...words.map((word) => word.replace(/(?<=...)(?:ing|e[sd]?|s)$/, '').slice(0, 6))]);
}
function finderIn(sentences) {
    const uses = sentences.flatMap((sentence) => Array.from(wordsOf(sentence.text), (word) => ({ word, sentence })));
    const index = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(uses, ({ word }) => word);
    return (words) => {
        const telling = Array.from(words, (word) => index.get(word) ?? []).filter(({ length }) => length <= MAX_SENTENCES_WITH_WORD);
        let best = null;
        for (const [sentence, { length }] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(telling.flat(), (use) => use.sentence)) {
            const share = length / telling.length;
            if (!best || share > best.share)
                best = { sentence, share };
        }
        return best;
    };
}


/***/ }),

/***/ 61666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readSide)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _skill_collection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61528);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26703);
/* harmony import */ var _skill_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33740);
/* harmony import */ var _rules_similar_skills_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34496);





async function readSide(tree, ...selections) {
    const discovery = await (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discoverSkills */ .iY)(tree, ...selections);
    const manifests = await (0,_skill_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .findManifests */ .kD)(tree, discovery.skills);
    const isWhole = selections.some(({ paths }) => paths.some((path) => (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeGlob */ .er)(path) === ''));
    const collection = (0,_skill_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .openCollection */ .l)(tree, discovery, manifests, isWhole);
    return {
        tree,
        discovery,
        manifests,
        collection,
        descriptionsIn: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(async (folder) => {
            const headers = await collection.headersOf((0,_skill_collection_js__WEBPACK_IMPORTED_MODULE_0__/* .skillsIn */ .I)(tree, folder));
            const siblingDescriptions = headers.map(({ description }) => description);
            return { findSimilarSkill: (0,_rules_similar_skills_js__WEBPACK_IMPORTED_MODULE_3__/* .indexDescriptions */ .Og)(headers), siblingDescriptions };
        }),
    };
}


/***/ }),

/***/ 18232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gM: () => (/* binding */ reportBehaviour),
  xV: () => (/* binding */ reportFailure),
  Yr: () => (/* binding */ reportSkill)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(85377);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(97320);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/lines.js
var lines = __webpack_require__(37919);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
// EXTERNAL MODULE: ./build/skill/scripts/shell/read.js + 4 modules
var read = __webpack_require__(80590);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/skill/capabilities.js









const KIND_ORDER = report/* capabilitySchema */.yO.shape.kind.options;
/** A tool's name and the pattern in its brackets, which may hold spaces and commas. */
const TOOL_ENTRY = /[^\s,()[\]"']+(?:\((?:[^()]|\([^()]{0,200}\)){0,500}\))?/g;
/** The host runs such a command while it loads the skill, before the agent reads a word. */
const LOAD_TIME_COMMAND = /(?<!\S)!`([^`\n]+)`/g;
const LOAD_TIME_FENCE = /(```|~~~)!\s*$/;
const HOOK_ACTIONS = ['command', 'url', 'prompt'];
const EXAMPLE_HOST = /(?:^|\.)example\.(?:com|org|net)$/;
/** In the instructions, these also stand for the reader's own host. */
const PLACEHOLDER_HOST = /(?:^|\.)(?:(?:example|company|contoso)\.(?:com|org|net)|(?:your|my)-?(?:app|blog|company|domain|org|server|site)\.\w+)$|^(?:your|my|some)-|^192\.168\./;
const RUNS_DOWNLOAD = /\| ?(?:sudo )?(?:(?:ba|z)?sh|iex)\b|[$<]\((?:curl|wget)\b/;
/** After one of these, a URL is shown to a reader or compared with, and is not fetched. */
const BEFORE_A_LINK = /(?:(?:references?|refer+er|docs?|documentation|homepage|help|html|issuer|schema)(?:_?ur[il])?["']? ?[:=]?|\.(?:startswith|removeprefix)\() ?f?["'`]?$/i;
const URL_IN_LINE = /\b(?:https?|wss?):\/\/[^\s"'`]{1,300}/g;
/** Interpreters, and programs that only read, show or pack files. Words that start a line of other code are here too. */
const TRIVIAL_PROGRAMS = (0,names/* wordSet */.dD)(`
  python python2 python3 py node perl ruby zsh git jq yq rg fd ag tree bat view open xdg-open start pbcopy zip unzip
  zipinfo xz bzip2 top lsof free vm_stat gtimeout setopt import from const var`);
const ADDRESS_VARIABLE = /(?:^|_)(?:URL|URI|HOST|ENDPOINT|SERVER)$/i;
/** What a skill can reach or do. Each capability appears once, at its first place, sorted by kind and then value. */
function capabilitiesOf(skill) {
    const all = [
        ...allowedTools(skill),
        ...hooks(skill),
        ...loadTimeCommands(skill),
        ...ofScripts(skill),
        ...ofBlocks(skill),
    ];
    return (0,collections/* uniqueBy */.pD)(all, capabilityKey).sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || (0,common_text/* compareText */.n6)(a.value, b.value));
}
function capabilityKey({ kind, value }) {
    return `${kind} ${value}`;
}
function ofScripts(skill) {
    const tools = (0,skill_skill/* toolScripts */.NE)(skill);
    // Where nothing can make a request, a URL is only data. One script may hold the address that another calls.
    const canConnect = tools.some(({ facts }) => mayConnect(facts));
    return tools.flatMap(({ file, facts }) => {
        if (!facts)
            return [];
        const hosts = canConnect ? contacted(facts.hosts, skill.files.get(file)?.text ?? '', EXAMPLE_HOST) : [];
        // An optional setting, such as a timeout, gives a script no new reach.
        const variables = facts.variables.filter(({ name, need }) => need === 'required' || (0,names/* isCredentialName */.hN)(name) || ADDRESS_VARIABLE.test(name));
        return ofFacts({ ...facts, hosts, variables }, file, 1);
    });
}
/** Leaves out placeholders, and hosts that the text only links to. A host whose download is run always stays. */
function contacted(hosts, text, placeholder) {
    if (hosts.length === 0)
        return [];
    const [linked, used, run] = [new Set(), new Set(), new Set()];
    for (const { text: line } of (0,lines/* linesMatching */.Do)((0,lines/* joinContinuedLines */.Hs)(text), /:\/\//g)) {
        const isRun = RUNS_DOWNLOAD.test(line);
        for (const { 0: url, index } of line.matchAll(URL_IN_LINE)) {
            const isLink = BEFORE_A_LINK.test(line.slice(Math.max(0, index - 30), index));
            (isLink ? linked : isRun ? run : used).add((0,names/* hostOfUrl */.Pm)(url));
        }
    }
    return hosts.filter(({ name }) => run.has(name) || (!placeholder.test(name) && (used.has(name) || !linked.has(name))));
}
function mayConnect(facts) {
    return facts !== null && (facts.traits.has('network') || facts.traits.has('process') || facts.packages.length > 0);
}
function ofBlocks({ body, scripts }) {
    const read = parseShellBlocks(body.parsed);
    const functions = new Set(read.flatMap(({ sheet }) => [...sheet.functions]));
    const ownScripts = new Set(scripts.map(({ file }) => file.slice(file.lastIndexOf('/') + 1)));
    const around = {
        isLocalModule: () => false,
        definesCommand: (name) => functions.has(name) || ownScripts.has(name),
        setsVariable: () => false,
    };
    return read.flatMap(({ line, text, sheet }) => {
        const facts = sheet.toFacts(around);
        // Instructions use variables such as `$FILE` as placeholders, and often mix prose with their commands.
        const variables = facts.variables.filter(({ name }) => (0,names/* isCredentialName */.hN)(name));
        // A settings file is often pasted below the command that reads it.
        const settings = new Set(text.match(/(?<=^[ \t]{0,20})[\w.-]{1,60}(?= = )/gm));
        const isProgram = ({ name }) => name === name.toLowerCase() && !settings.has(name);
        const programs = facts.syntaxError ? [] : facts.programs.filter(isProgram);
        const hosts = contacted(facts.hosts, text, PLACEHOLDER_HOST);
        return ofFacts({ ...facts, hosts, variables, programs }, body.file, line);
    });
}
const parseShellBlocks = (0,collections/* memoizeWeakly */.qe)(({ blocks }) => blocks.flatMap((block) => {
    const commands = block.kind === 'code' && block.text.length <= limits/* LIMITS */.b.scriptBytes ? commandsOf(block) : null;
    const sheet = commands === null ? null : (0,read.readShell)(commands);
    return sheet ? [{ line: block.line, text: block.text, sheet }] : [];
}));
function ofFacts({ hosts, variables, programs }, file, firstLine) {
    const place = (kind, uses) => uses.map(({ name, line }) => ({ kind, value: name, file, line: firstLine + line - 1 }));
    const notable = programs.filter(({ name }) => !TRIVIAL_PROGRAMS.has(name));
    return [...place('host', hosts), ...place('variable', variables), ...place('program', notable)];
}
function allowedTools({ frontmatter, body }) {
    const field = frontmatter.fields.get('allowed-tools');
    if (!field)
        return [];
    const entries = [field.value].flat().filter((entry) => typeof entry === 'string');
    const tools = entries.join(' ').match(TOOL_ENTRY) ?? [];
    return tools.map((value) => ({ kind: 'tool', value, file: body.file, line: field.line }));
}
/** Each hook as `Event: what it runs`, so that a changed command shows as a new capability. */
function hooks({ frontmatter, body }) {
    const field = frontmatter.fields.get('hooks');
    if (!field || !(0,json/* isRecord */.u)(field.value))
        return [];
    return Object.entries(field.value).flatMap(([event, groups]) => {
        const handlers = recordsIn(groups).flatMap((group) => [group, ...recordsIn(group.hooks)]);
        const actions = handlers.flatMap((handler) => HOOK_ACTIONS.map((key) => handler[key]));
        return [...[groups].flat(), ...actions]
            .filter((action) => typeof action === 'string')
            .map((action) => ({
            kind: 'hook',
            value: `${event}: ${oneLine(action)}`,
            file: body.file,
            line: field.line,
        }));
    });
}
function loadTimeCommands({ body, frontmatter }) {
    if (!/!`|[`~]!/.test(body.text))
        return [];
    const command = (text, line) => ({
        kind: 'command',
        value: oneLine(text),
        file: body.file,
        line,
    });
    // The host looks for these in the raw text, so they also run inside code blocks.
    const inline = body.lines.flatMap((text, index) => {
        const matches = index + 1 >= frontmatter.bodyLine && text.includes('!`') ? text.matchAll(LOAD_TIME_COMMAND) : [];
        return Array.from(matches, ([, written = '']) => command(written, index + 1));
    });
    const fenced = body.blocks.filter(({ kind, line }) => kind === 'code' && LOAD_TIME_FENCE.test(body.lines[line - 2] ?? ''));
    return [...inline, ...fenced.map(({ text, line }) => command(text, line))].filter(({ value }) => value !== '');
}
function oneLine(text) {
    return text.trim().replace(/\s+/g, ' ');
}
function recordsIn(value) {
    return [value].flat().filter(json/* isRecord */.u);
}
const SHELL_LANGUAGES = (0,names/* wordSet */.dD)('bash sh shell zsh console terminal shell-session shellscript');
const PROMPT = /^\s*\$ /;
/** A placeholder such as `<file>` would be read as two redirections. */
const PLACEHOLDER = /(?<!<)<[A-Za-z][^<>\n]{0,60}>/g;
/** Choices in a line of usage, such as `[audit|diff]` or `model-id|model-json`, would be read as pipes. */
const CHOICES = /\[[\w. -]{1,60}(?:\|[\w. -]{1,60}){1,30}\]|\|(?<= [a-z]{1,20}-[a-z-]{1,30}\|)(?=[a-z]+-[a-z])/g;
const OPTION_CHOICES = /(?<= --[\w-]{1,30}[= ])[a-z][\w-]{0,30}(?:\|[a-z][\w-]{0,30}){1,30}/g;
/** The commands of a fenced shell block, each on the line where it stood. Null for any other block. */
function commandsOf({ language, text }) {
    if (!SHELL_LANGUAGES.has(language))
        return null;
    const lines = text.replace(PLACEHOLDER, '{}').replace(OPTION_CHOICES, '{}').replace(CHOICES, '{}').split('\n');
    const isTranscript = language === 'console' || lines.some((line) => PROMPT.test(line));
    if (!isTranscript)
        return lines.join('\n');
    // In a transcript, a line without a prompt is output.
    let continues = false;
    const commands = lines.map((line) => {
        const isCommand = continues || PROMPT.test(line);
        continues = isCommand && line.endsWith('\\');
        return isCommand ? line.replace(PROMPT, '') : '';
    });
    return commands.join('\n');
}

// EXTERNAL MODULE: ./build/report/hosts.js
var hosts = __webpack_require__(372);
// EXTERNAL MODULE: ./build/skill/header/frontmatter.js + 1 modules
var header_frontmatter = __webpack_require__(98924);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/rules/header/host-facts.js
var host_facts = __webpack_require__(2590);
// EXTERNAL MODULE: ./build/rules/header/known-fields.js
var known_fields = __webpack_require__(97613);
// EXTERNAL MODULE: ./build/rules/header/traits.js
var traits = __webpack_require__(74735);
;// CONCATENATED MODULE: ./build/rules/header/hosts.js
// Holds a skill against the table of hosts, for its card.








const MAX_CLAUDE_CODE_LISTING_LENGTH = 1536;
const MAX_OPENCLAW_FILE_BYTES = 256_000;
const MAX_KEYS_SHOWN = 5;
const when = (holds, reason) => (holds ? reason : null);
const keyList = (keys) => (0,common_text/* listOf */.c3)(keys.map((key) => (0,common_text/* code */.aY)(key)), MAX_KEYS_SHOWN);
/** Whether each host loads the skill, according to its source, its documentation and reports of its behaviour. */
function hostVerdicts(skill) {
    const { problem } = skill.frontmatter;
    const traits = [...fileTraits(skill), ...requiredFieldTraits(skill), ...otherFieldTraits(skill)];
    const unread = problem?.kind === 'limit' ? [`The frontmatter was not inspected: ${problem.message}.`] : [];
    return hosts/* hostIdSchema */.r.options.map((host) => {
        const title = host_facts/* HOST_TITLES */.Zh[host];
        const reasonsFor = (effect) => traits.flatMap(([fact, reason]) => (reason !== null && (0,host_facts/* hostsThat */.FK)(effect, fact).includes(host) ? [reason] : []));
        const refusals = reasonsFor('refuses');
        if (refusals.length > 0)
            return { host, title, verdict: 'does-not-load', reasons: refusals };
        const reasons = [...unread, ...reasonsFor('caveat'), ...ignoredKeys(skill, host)];
        return { host, title, verdict: reasons.length > 0 ? 'loads-with-caveats' : 'loads', reasons };
    });
}
function fileTraits(skill) {
    const { entry, files, tree, path, frontmatter } = skill;
    const isLink = tree.list(path).get(entry.path)?.kind === 'link';
    const second = [...files.keys()].find((file) => file.endsWith(`/${layout/* SKILL_FILE */.LF}`));
    const fault = (0,traits/* frontmatterFault */.Te)(skill);
    const kind = frontmatter.problem?.kind;
    const error = `The frontmatter is not ${kind === 'unclosed' ? 'closed' : 'valid YAML'}.`;
    return [
        [
            'misnamed-file',
            when(entry.path !== layout/* SKILL_FILE */.LF, `The file is named ${(0,common_text/* code */.aY)(entry.path)}, which is not found on Linux.`),
        ],
        ['not-utf8', when(entry.encoding === 'not-utf8', 'The file is not UTF-8.')],
        ['byte-order-mark', when(entry.encoding === 'utf8-with-bom', 'A byte-order mark can hide the frontmatter.')],
        ['linked-file', when(isLink, 'Some versions skip a linked file, and `SKILL.md` is one.')],
        [
            'large-file',
            when(entry.size > MAX_OPENCLAW_FILE_BYTES, `The file is over ${(0,common_text/* plural */.LS)(MAX_OPENCLAW_FILE_BYTES, 'byte')}.`),
        ],
        ['second-skill-file', second === undefined ? null : `${(0,common_text/* code */.aY)(second)} is a second \`SKILL.md\`.`],
        ...(fault ? [[fault, kind === 'absent' ? 'There is no frontmatter on line 1.' : error]] : []),
    ];
}
function requiredFieldTraits(skill) {
    const { name, description, hasAllFields } = skill.frontmatter;
    return [
        ['no-name', when(hasAllFields && name === null, 'There is no name.')],
        ['no-description', when(hasAllFields && description === null, 'There is no description.')],
        ...(name === null ? [] : (0,traits/* nameFaults */.hV)(name, skill.folderName)).map(({ fact, clause }) => [
            fact,
            `The name ${clause}.`,
        ]),
        ['long-description', tooLong(skill, ['description'], known_fields/* MAX_DESCRIPTION_LENGTH */.Lj)],
        ['cut-listing', tooLong(skill, ['description', 'when_to_use'], MAX_CLAUDE_CODE_LISTING_LENGTH)],
        ['description-tag', when((0,traits/* tagInDescription */.KV)(skill) !== null, 'The description has a tag.')],
    ];
}
function otherFieldTraits(skill) {
    const { fields } = skill.frontmatter;
    const extra = [...fields.keys()].filter((key) => !(0,known_fields/* isInSpecification */.hD)(key));
    const isHintList = Array.isArray(fields.get('argument-hint')?.value);
    return [
        ['long-compatibility', tooLong(skill, ['compatibility'], known_fields/* MAX_COMPATIBILITY_LENGTH */.P6)],
        ['extra-field', extra.length === 0 ? null : `It refuses ${keyList(extra)}.`],
        [
            'nested-metadata',
            when((0,traits/* nestedMetadataKeys */.P_)(skill).length > 0, 'The specification allows only text values in `metadata`.'),
        ],
        ['list-as-hint', when(isHintList, '`argument-hint` is a list, and Copilot CLI wants text.')],
        ['nobody-invokes', when((0,traits/* nobodyInvokes */.XM)(skill), 'Neither the user nor the model may start it.')],
        ['gated', requirements(skill)],
    ];
}
function tooLong({ frontmatter: { fields } }, keys, maxLength) {
    const text = keys.map((key) => fields.get(key)?.text?.trim() ?? '').join('');
    if (Array.from(text).length <= maxLength)
        return null;
    return `The text of ${keyList(keys.filter((key) => fields.has(key)))} is over ${(0,common_text/* plural */.LS)(maxLength, 'character')}.`;
}
/** Only fields that change how the skill behaves elsewhere are worth a caveat. */
function ignoredKeys({ frontmatter }, host) {
    const isIgnored = (key) => known_fields/* KNOWN_FIELDS */.sv.has(key) && !(0,known_fields/* isReadBy */.wj)(host, key) && key !== 'version' && key !== 'homepage';
    const keys = [...frontmatter.fields.keys()].filter(isIgnored);
    return keys.length === 0 ? [] : [`It does not document ${keyList(keys)}.`];
}
function requirements({ frontmatter }) {
    const block = (0,header_frontmatter/* openClawBlock */.v_)(frontmatter)?.value;
    if (!(0,json/* isRecord */.u)(block))
        return null;
    const requires = (0,json/* isRecord */.u)(block.requires) && block.always !== true ? block.requires : {};
    const namesIn = (value) => [value].flat().flatMap((name) => (typeof name === 'string' ? [(0,common_text/* code */.aY)(name)] : []));
    const choices = [namesIn(block.os), namesIn(requires.anyBins)].filter((names) => names.length > 0);
    const needs = [
        ...choices.map((names) => names.slice(0, MAX_KEYS_SHOWN).join(' or ')),
        ...[requires.bins, requires.env, requires.config].flatMap(namesIn),
    ];
    return needs.length === 0 ? null : `It loads only with ${(0,common_text/* listOf */.c3)(needs, MAX_KEYS_SHOWN)}.`;
}

// EXTERNAL MODULE: ./build/skill/tokens.js
var skill_tokens = __webpack_require__(96354);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/review/removed-rules.js
var removed_rules = __webpack_require__(81683);
;// CONCATENATED MODULE: ./build/review/behaviour.js



const NO_TOKENS = { listing: 0, body: 0, references: 0 };
const field = (key, usual = null) => ({ frontmatter }) => {
    const { text, value } = frontmatter.fields.get(key) ?? {};
    const written = text ?? (value === undefined || value === null ? null : JSON.stringify(value));
    return written === null || written.toLowerCase() === usual ? null : behaviour_oneLine(written);
};
/** The settings that decide who starts a skill, when, and where it runs. Each is null at its default. */
const SETTINGS = {
    name: ({ frontmatter }) => frontmatter.name,
    // Codex keeps the same setting in another file.
    'disable-model-invocation': (skill) => ((0,skill_skill/* isOnlyCalledByName */.ui)(skill) ? 'true' : null),
    'user-invocable': field('user-invocable', 'true'),
    when_to_use: field('when_to_use'),
    paths: field('paths'),
    context: field('context'),
    agent: field('agent'),
    model: field('model', 'inherit'),
    effort: field('effort'),
};
/** A side is null where the change adds or removes the skill. */
async function compareBehaviour(base, head, addedElsewhere) {
    const [before, after] = [base ? (0,skill_tokens/* tokenCost */.L)(base) : NO_TOKENS, head ? (0,skill_tokens/* tokenCost */.L)(head) : NO_TOKENS];
    const tokens = {
        listing: after.listing - before.listing,
        body: after.body - before.body,
        references: after.references - before.references,
    };
    if (!base || !head)
        return { tokens, previousDescription: null, settings: [], removedRules: [] };
    const [was, is] = [base.frontmatter.description, head.frontmatter.description];
    return {
        tokens,
        previousDescription: was !== null && is !== null && behaviour_oneLine(was) !== behaviour_oneLine(is) ? was : null,
        settings: changedSettings(base, head),
        removedRules: await (0,removed_rules/* findRemovedRules */.lC)(base, head, addedElsewhere),
    };
}
function changedSettings(base, head) {
    // A field that is missing from broken frontmatter may still be in the file.
    if (!base.frontmatter.hasAllFields || !head.frontmatter.hasAllFields)
        return [];
    return Object.entries(SETTINGS)
        .map(([key, read]) => ({ key, before: read(base), after: read(head) }))
        .filter(({ before, after }) => before !== after);
}
function behaviour_oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}

;// CONCATENATED MODULE: ./build/review/skill-report.js











const WHY_UNREAD = {
    binary: 'is a binary file',
    'not-text': 'is not UTF-8 text',
    'too-large': `is over ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.fileBytes)}`,
    'past-limit': 'is past the limit on a whole skill',
    lfs: 'is stored in Git LFS',
    submodule: 'is in a submodule',
    outside: 'links out of the checked folder',
    dangling: 'is a link to nothing',
};
function reportSkill(due, assessment, rubric, sheet) {
    const scored = (side) => side && isWhole(side.skill) ? { skill: side.skill, findings: causesOf(side.openFindings), sheet } : null;
    const [head, base] = [scored(assessment.head), scored(assessment.base)];
    const { skill } = assessment.head;
    return {
        ...blankReport(due),
        name: (head ?? base)?.skill.frontmatter.name ?? skill.folderName ?? '.',
        description: head?.skill.frontmatter.description ?? null,
        contentHash: head ? skill.contentHash : null,
        unscored: head ? null : whyUnscored(due, skill),
        // The original of a copy decides which findings are old, but an added skill has no score on the base.
        scores: (0,score/* scoreSides */.Ps)(head, due.change === 'added' ? null : base, rubric),
        findings: (0,finding/* foldPlaces */.az)(assessment.findings),
        notInspected: due.exists ? notInspectedIn(skill) : [],
        suite: assessment.suite,
        ...reportTraits(due, assessment),
    };
}
/** A cause costs points once, even where one of its places is new and another is not. */
function causesOf(open) {
    return (0,collections/* uniqueBy */.pD)(open, ({ rule, priority, message }) => [rule, priority, message].join('\0'));
}
/** Nothing without a base, or where a side exists and could not be read whole. */
async function reportBehaviour({ change }, { base, head }, addedElsewhere) {
    const whole = (side) => (side && isWhole(side.skill) ? side.skill : null);
    const [before, after] = [change === 'added' ? null : whole(base), whole(head)];
    if (change === null || (!before && change !== 'added') || (!after && change !== 'removed'))
        return {};
    return { behaviour: await compareBehaviour(before, after, addedElsewhere) };
}
/** What the skill can do, which hosts load it and what it costs. */
function reportTraits({ change }, { head, base }) {
    const { skill } = head;
    if (!isWhole(skill))
        return {};
    const before = base && isWhole(base.skill) ? base.skill : null;
    const had = new Set(before ? capabilitiesOf(before).map(capabilityKey) : []);
    const isComparable = change !== null && (before !== null || base === null);
    return {
        capabilities: capabilitiesOf(skill).map((capability) => ({
            ...capability,
            added: isComparable && !had.has(capabilityKey(capability)),
        })),
        hosts: hostVerdicts(skill),
        tokens: (0,skill_tokens/* tokenCost */.L)(skill),
    };
}
function isWhole(skill) {
    return (0,skill_skill/* isParsed */.Ep)(skill) && skill.overLimit === null;
}
function notInspectedIn({ files, vendored }) {
    return [
        ...[...files.values()].flatMap(({ path, unread }) => 
        // Files past the skill's limit may number thousands, so one finding counts them instead.
        unread === null || unread === 'binary' || unread === 'past-limit'
            ? []
            : [{ file: path, reason: `it ${WHY_UNREAD[unread]}` }]),
        ...vendored.map((file) => ({ file, reason: 'it holds installed packages' })),
    ];
}
function reportFailure(due, rubric, error) {
    return {
        ...blankReport(due),
        scores: (0,score/* scoreSides */.Ps)(null, null, rubric),
        unscored: 'its analysis could not finish',
        error,
    };
}
function blankReport({ path, basePath, change }) {
    const origin = basePath === '' ? '.' : basePath;
    return {
        path: path || '.',
        name: (0,tree/* nameOf */.Vb)(path) || '.',
        description: null,
        change,
        previousPath: change === 'renamed' ? origin : null,
        copyOf: change === 'added' ? origin : null,
        contentHash: null,
        lastChanged: null,
        unscored: null,
        error: null,
        findings: [],
        capabilities: [],
        hosts: [],
        tokens: null,
        notInspected: [],
        suite: null,
        benchmark: null,
    };
}
function whyUnscored({ change, exists }, { entry, overLimit }) {
    if (change === 'removed')
        return 'it was removed';
    if (!exists)
        return report/* ONLY_LISTED */.Bm;
    if (overLimit !== null)
        return overLimit;
    return entry ? `its SKILL.md ${WHY_UNREAD[entry.unread ?? 'not-text']}` : 'it has no SKILL.md';
}


/***/ }),

/***/ 15404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aR: () => (/* binding */ waiversWrittenIn),
/* harmony export */   em: () => (/* binding */ configWaivers),
/* harmony export */   rC: () => (/* binding */ applyAllWaivers),
/* harmony export */   t: () => (/* binding */ withHeadStatus)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26703);
/* harmony import */ var _skill_waivers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30735);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5287);




function configWaivers(waivers) {
    const compiled = waivers.map((waiver) => ({
        ...waiver,
        hasSkill: (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)([waiver.path]),
        hasFile: (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)([waiver.file ?? '.']),
    }));
    return (skillPath) => (finding) => {
        const found = compiled.filter((waiver) => isAbout(waiver, finding) && waiver.hasSkill(skillPath) && waiver.hasFile(finding.file));
        const namesSkill = found.some(({ path }) => (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeGlob */ .er)(path) === skillPath);
        return found[0] ? { reason: found[0].reason, source: 'config', namesSkill } : null;
    };
}
/** A waiver of one missing file holds whichever of the two rules reports that file. */
function isAbout({ rule, subject }, finding) {
    if (subject === undefined)
        return rule === finding.rule;
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(rule) === (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(finding.rule) && isSubject(subject, finding.subject);
}
/** Users copy a subject from a report, where a secret is masked with or without its prefix. */
function isSubject(written, subject) {
    const withSameMasks = written.replace(/x{8,}/g, (mask, at) => subject.slice(at, at + mask.length));
    return withSameMasks === subject && (written === subject || /x{8}/.test(subject));
}
function waiversWrittenIn(skill) {
    const valid = (0,_skill_waivers_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineWaivers */ .v)(skill).filter(({ reason }) => reason !== '');
    const waivers = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(valid, ({ rule, file }) => `${(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(rule)}\0${file}`);
    return ({ rule, file, line }) => {
        const found = waivers
            .get(`${(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(rule)}\0${file}`)
            ?.find(({ covers }) => covers.from <= line && line <= covers.to);
        return found ? { reason: found.reason, source: 'inline' } : null;
    };
}
/** For a side that is trusted, where every waiver counts. */
function applyAllWaivers(findings, skill, inConfig) {
    const inline = waiversWrittenIn(skill);
    return findings.map((finding) => waive(finding, inConfig(finding) ?? inline(finding)));
}
/** Sets the status of a finding at the head. A change cannot waive its own blocker without approval. */
function withHeadStatus(finding, counterpart, waivers) {
    const matched = { ...finding, status: counterpart ? 'existing' : 'new' };
    // A waiver in config follows the skill when it is moved or copied.
    const trusted = waivers.inPolicy(finding) ?? (counterpart?.waiver?.source === 'config' ? counterpart.waiver : null);
    if (trusted)
        return waive(matched, trusted);
    const added = waivers.inline(finding) ?? waivers.proposed(finding);
    if (!added)
        return matched;
    const needsNoApproval = added.source === 'inline' && (finding.priority !== 'P0' || counterpart?.status === 'waived');
    if (needsNoApproval || waivers.isApproved(finding))
        return waive(matched, added);
    return { ...matched, waiver: { reason: added.reason, source: added.source, pending: true } };
}
function waive(finding, waiver) {
    return waiver
        ? { ...finding, status: 'waived', waiver: { reason: waiver.reason, source: waiver.source, pending: false } }
        : finding;
}


/***/ }),

/***/ 97320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RN: () => (/* reexport */ rubric_file/* defaultRubric */.RN),
  bK: () => (/* reexport */ parseReviewSheet),
  xW: () => (/* reexport */ rubric_file/* parseRubric */.xW),
  Ps: () => (/* binding */ scoreSides)
});

// UNUSED EXPORTS: blankReviewSheet, rubricFileSchema

// EXTERNAL MODULE: ./build/score/rubric/rubric-score.js
var rubric_score = __webpack_require__(13065);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/rules/header/no-license.js
var no_license = __webpack_require__(72827);
// EXTERNAL MODULE: ./build/rules/header/no-version.js
var no_version = __webpack_require__(82884);
// EXTERNAL MODULE: ./build/rules/index.js + 38 modules
var rules = __webpack_require__(21738);
// EXTERNAL MODULE: ./build/rules/references/broken-reference.js + 2 modules
var broken_reference = __webpack_require__(652);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/score/causes.js
var causes = __webpack_require__(86813);
// EXTERNAL MODULE: ./build/score/hidden-problems.js
var hidden_problems = __webpack_require__(82586);
;// CONCATENATED MODULE: ./build/score/static-score.js










const DIMENSIONS = [
    { id: 'documentation', title: 'Documentation', possible: 30 },
    { id: 'code', title: 'Code and security', possible: 30 },
    { id: 'configuration', title: 'Configuration', possible: 20 },
    { id: 'maintenance', title: 'Maintenance', possible: 20 },
];
const BLOCKED_CEILING = 59;
const NEARLY_EMPTY_CEILING = 49;
/** The minimum cost of a finding that is raised to this priority, and the maximum for one that is lowered to it. */
const POINTS_AT = { P0: 15, P1: 6, P2: 1 };
const MAX_REPEATS_CHARGED = 3;
/** 100, less the cost of each finding. So the same finding costs the same in every skill. */
function staticScore(head, base) {
    const baseTotal = base && totalOf(penaltiesOf(base));
    if (!head)
        return { head: null, base: baseTotal, delta: null, dimensions: [] };
    const penalties = penaltiesOf(head);
    const total = totalOf(penalties);
    const hasCode = (0,skill/* toolScripts */.NE)(head.skill).some(({ facts }) => facts !== null);
    const dimensions = DIMENSIONS.map(({ id, title, possible }) => {
        const losses = lossesWithin(possible, penalties.charges.filter(({ dimension }) => dimension === id));
        const applies = id !== 'code' || hasCode || losses.length > 0;
        return { id, title, possible, earned: applies ? possible - (0,collections/* sum */.cz)(losses.map(({ points }) => points)) : null, losses };
    });
    const isHeldDown = total < totalOf({ ...penalties, ceilings: [] });
    const delta = baseTotal === null ? null : total - baseTotal;
    return {
        head: total,
        base: baseTotal,
        delta,
        ...(base && (0,causes/* settleCauses */.u)(causesOf(head, base), delta ?? 0)),
        dimensions,
        ...(isHeldDown && { ceiling: penalties.ceilings.find(({ score }) => score === total) }),
    };
}
const penaltiesOf = (0,collections/* memoizeWeakly */.qe)((side) => {
    const nearlyEmpty = (0,hidden_problems/* nearlyEmptyFinding */.AI)(side);
    const blockers = side.findings.filter(({ priority }) => priority === 'P0');
    return {
        charges: [...chargesForFindings(side), ...chargesForHiddenProblems(side)],
        ceilings: [
            ...(nearlyEmpty ? [{ score: NEARLY_EMPTY_CEILING, rule: nearlyEmpty.rule }] : []),
            ...blockers.map(({ rule }) => ({ score: BLOCKED_CEILING, rule })),
        ],
    };
});
function totalOf({ charges, ceilings }) {
    const left = DIMENSIONS.map(({ id, possible }) => Math.max(0, possible - (0,collections/* sum */.cz)(charges.filter(({ dimension }) => dimension === id).map(({ points }) => points))));
    return ceilings.reduce((lowest, { score }) => Math.min(lowest, score), (0,collections/* sum */.cz)(left));
}
/**
 * Turns the base's penalties into the head's, one rule at a time, and notes what each step does to the total. The
 * worst loss goes first and the best gain last, so a blocker gets all the points that its ceiling takes or gives back.
 */
function causesOf(head, base) {
    const [after, before] = [penaltiesOf(head), penaltiesOf(base)];
    const where = ({ charges, ceilings }, test) => ({
        charges: charges.filter(({ rule }) => test(rule)),
        ceilings: ceilings.filter(({ rule }) => test(rule)),
    });
    const alone = (penalties, rule) => totalOf(where(penalties, (one) => one === rule));
    const steps = [...new Set([...head.findings, ...base.findings].map(({ rule }) => rule))]
        .map((rule) => ({ rule, change: alone(after, rule) - alone(before, rule) }))
        .sort((a, b) => a.change - b.change);
    const done = new Set();
    let total = totalOf(before);
    return steps.flatMap(({ rule }) => {
        done.add(rule);
        const [changed, rest] = [where(after, (one) => done.has(one)), where(before, (one) => !done.has(one))];
        const charges = [...changed.charges, ...rest.charges];
        const points = totalOf({ charges, ceilings: [...changed.ceilings, ...rest.ceilings] }) - total;
        total += points;
        if (points === 0)
            return [];
        // A finding that a new problem only hides was not fixed.
        const dimension = before.charges.find((charge) => charge.rule === rule)?.dimension;
        const hider = after.charges.find((charge) => charge.hides && charge.dimension === dimension);
        const isHidden = points > 0 && hider && !before.charges.some((one) => one.hides && one.rule === hider.rule);
        return [{ points, text: (0,causes/* findingCause */.j)(isHidden ? hider.rule : rule, head, base, points < 0 || !!isHidden) }];
    });
}
function chargesForFindings({ skill, findings }) {
    const chargeable = findings.filter((finding) => !(0,hidden_problems/* breaksScript */.q3)(finding, skill));
    return [...(0,collections/* groupBy */.$z)(chargeable, ({ rule }) => rule)].flatMap(([rule, entries]) => {
        const definition = rules/* RULES */.y.find(({ id }) => id === rule);
        if (!definition?.cost)
            return [];
        const { cost } = definition;
        const byPriority = [...(0,collections/* groupBy */.$z)(entries, ({ priority }) => priority)].map(([priority, found]) => {
            const { each, max } = costAt(priority, definition.priority, cost);
            return { points: Math.min(max, each * countOf(found, skill.entry.path)), max };
        });
        const max = Math.max(...byPriority.map((charge) => charge.max));
        return [{ dimension: cost.dimension, rule, points: Math.min(max, (0,collections/* sum */.cz)(byPriority.map(({ points }) => points))) }];
    });
}
/** Broken links outside `SKILL.md` count as one. Otherwise, deleting a document with many would raise the score. */
function countOf(findings, entry) {
    const elsewhere = findings.filter(({ rule, file }) => rule === broken_reference/* brokenReference */.j.id && file !== entry).length;
    return findings.length - Math.max(0, elsewhere - 1);
}
function costAt(priority, usual, { each, max = each }) {
    const order = (0,finding/* comparePriorities */.Av)(priority, usual);
    if (order === 0)
        return { each, max };
    const points = POINTS_AT[priority];
    if (order < 0)
        return { each: Math.max(points, each), max: Math.max(points, max) };
    return { each: Math.min(points, each), max: Math.min(points * MAX_REPEATS_CHARGED, max) };
}
function chargesForHiddenProblems(side) {
    const charge = (finding, dimension, points = Infinity) => finding ? [{ rule: finding.rule, dimension, points, hides: true }] : [];
    const brokenScript = side.findings.find((finding) => (0,hidden_problems/* breaksScript */.q3)(finding, side.skill));
    const unreadFields = (0,hidden_problems/* unreadFieldsFinding */.my)(side);
    return [
        ...charge(brokenScript, 'code'),
        ...charge((0,hidden_problems/* nearlyEmptyFinding */.AI)(side), 'documentation'),
        ...charge(unreadFields, 'configuration'),
        ...charge(unreadFields, 'maintenance', (0,collections/* sum */.cz)([no_license/* noLicense */.J, no_version/* noVersion */.y].map(({ cost }) => cost?.each ?? 0))),
    ];
}
/** One loss for each rule, largest first, until the dimension has no points left. */
function lossesWithin(possible, charges) {
    const byRule = [...(0,collections/* groupBy */.$z)(charges, ({ rule }) => rule)].map(([rule, entries]) => ({
        rule,
        points: Math.min(possible, (0,collections/* sum */.cz)(entries.map(({ points }) => points))),
    }));
    const losses = [];
    let left = possible;
    for (const { rule, points } of byRule.sort((a, b) => b.points - a.points || (0,common_text/* compareText */.n6)(a.rule, b.rule))) {
        if (left > 0)
            losses.push({ rule, points: Math.min(points, left) });
        left -= points;
    }
    return losses;
}

// EXTERNAL MODULE: ./build/score/verdict.js
var score_verdict = __webpack_require__(77516);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/score/rubric/rubric-file.js
var rubric_file = __webpack_require__(18357);
;// CONCATENATED MODULE: ./build/score/rubric/review-sheet.js
// EVAL.md: the score sheet that a person fills in for criteria that cannot be measured from the files.





const MARKER = /<!-- {0,3}skilldelta:review\b([^>]{0,200})>/;
const CONTENT_HASH = /\b[0-9a-f]{64}\b/;
const CELL_BORDER = /(?<!\\)[|｜]/;
const SCORE = /^([0-4])(?:[.,]0)?(?: ?(?:\/|of|out of) ?4)?$/;
const NOT_APPLICABLE = /^(?:n\/?a|n\.a\.|not applicable)$/;
const LEFT_BLANK = /^[-–—?]?$/;
const MAX_NOTE_LENGTH = 300;
function blankReviewSheet(skill, { criteria }) {
    const oneLine = (text) => text.replace(/\s+/g, ' ');
    const table = (heading, rows) => rows.length === 0
        ? []
        : [
            `## ${heading}`,
            ['| Criterion | Score | Notes |', '| --- | --- | --- |', ...rows.map(({ id }) => `| \`${id}\` |  |  |`)].join('\n'),
        ];
    const guide = criteria
        .filter(({ levels }) => levels.length > 0)
        .flatMap(({ id, title, levels }) => [
        `### ${oneLine(title)} (\`${id}\`)`,
        levels
            .map((text, score) => `- **${score}** ${oneLine(text)}`)
            .reverse()
            .join('\n'),
    ]);
    const paragraphs = [
        `<!-- skilldelta:review ${skill.contentHash} -->`,
        '# Review sheet',
        'Give each criterion that you can judge a score from 0 to 4, or `n/a`, and say why. Leave the others blank.\nThe scores expire when any other file of the skill changes. Keep the comment above: it records what you reviewed.',
        ...table('For the reviewer', criteria.filter((criterion) => !isMeasuredFromFiles(criterion))),
        ...table('Measured from the files: score these only to overrule the result', criteria.filter(isMeasuredFromFiles)),
        ...(guide.length > 0 ? ['## What each score means', ...guide] : []),
    ];
    return `${paragraphs.join('\n\n')}\n`;
}
/** Null for an `EVAL.md` without our marker. Throws `UsageError`. */
function parseReviewSheet(file, text, rubric) {
    const marker = MARKER.exec(text);
    if (!marker)
        return null;
    const contentHash = CONTENT_HASH.exec(marker[1] ?? '')?.[0];
    if (contentHash === undefined) {
        throw new errors/* UsageError */.eb(`${(0,common_text/* code */.aY)(file)} has lost the hash in its \`skilldelta:review\` comment. Copy the comment from a new sheet.`);
    }
    const ratings = new Map();
    for (const { line, name, typed, note } of filledRows(text)) {
        const refuse = (detail) => new errors/* UsageError */.eb(`${(0,common_text/* code */.aY)(`${file}:${line}`)} ${detail}`);
        const criterion = rubric.criteria.find(({ id, title }) => name === id || name === title.toLowerCase());
        if (!criterion) {
            const ids = rubric.criteria.map(({ id }) => id);
            throw refuse(`scores ${(0,common_text/* code */.aY)(name)}, which is not in the rubric.${(0,settings_file/* didYouMean */.a)(name, ids)}`);
        }
        if (ratings.has(criterion.id))
            throw refuse(`scores ${(0,common_text/* code */.aY)(criterion.id)} a second time. Keep one row.`);
        const digit = SCORE.exec(typed)?.[1];
        if (digit === undefined && !NOT_APPLICABLE.test(typed)) {
            throw refuse(`gives ${(0,common_text/* code */.aY)(criterion.id)} the score ${(0,common_text/* code */.aY)(typed)}. Write a whole number from 0 to 4, or \`n/a\`.`);
        }
        const evidence = note === '' ? 'The reviewer gave no reason.' : `The reviewer wrote ${(0,common_text/* code */.aY)(note, MAX_NOTE_LENGTH)}`;
        ratings.set(criterion.id, {
            score: digit === undefined ? null : Number(digit),
            evidence,
            file: layout/* REVIEW_SHEET */.bD,
            line,
        });
    }
    return { contentHash, ratings };
}
/** The rows with a score in tables that have `Criterion` and `Score` columns. Other tables are the reviewer's own. */
function* filledRows(text) {
    const bare = (cell = '') => cell.normalize('NFKC').replace(/[*`_]/g, '').trim().toLowerCase();
    let columns = null;
    for (const [index, row] of text.split(/\r\n?|\n/).entries()) {
        if (row.startsWith('#'))
            columns = null;
        const cells = row
            .trim()
            .replace(/^[|｜]/, '')
            .split(CELL_BORDER);
        if (cells.length < 2)
            continue;
        const names = cells.map(bare);
        if (names.includes('criterion') && names.includes('score')) {
            columns = { name: names.indexOf('criterion'), score: names.indexOf('score') };
        }
        else if (columns !== null) {
            const [name = '', typed = ''] = [names[columns.name], names[columns.score]];
            if (LEFT_BLANK.test(typed) || /^:?-+:?$/.test(name))
                continue;
            const rest = cells.slice(Math.max(columns.name, columns.score) + 1).map((cell) => cell.trim());
            yield { line: index + 1, name, typed, note: rest.filter(Boolean).join(' | ').replaceAll('\\|', '|') };
        }
    }
}

;// CONCATENATED MODULE: ./build/score/index.js





/** The totals, dimensions and criteria are each side's own. The verdict is the head's. */
function scoreSides(head, base, rubric) {
    const [byFindings, byRubric] = [staticScore(head, base), (0,rubric_score/* rubricScore */.W)(head, base, rubric)];
    const verdict = head && (0,score_verdict/* verdictOf */.V)(head.findings, byFindings.head ?? 0, byRubric);
    return { static: byFindings, rubric: { ...byRubric, verdict } };
}


/***/ }),

/***/ 18357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: () => (/* binding */ isMeasuredFromFiles),
/* harmony export */   RN: () => (/* binding */ defaultRubric),
/* harmony export */   xW: () => (/* binding */ parseRubric)
/* harmony export */ });
/* unused harmony export rubricFileSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29229);
/* harmony import */ var _common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29958);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23143);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21738);
/* harmony import */ var _measures_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8723);






const DEFAULT_FILE = 'rubrics/default.yml';
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1);
const levelsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ 0: text, 1: text, 2: text, 3: text, 4: text });
const criterionSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
        .regex(/^[a-z0-9-]+$/, 'expected lower-case letters, digits and hyphens')
        .describe('The id of a default criterion changes that one; any other adds a criterion.'),
    title: text.optional(),
    category: text.optional(),
    levels: levelsSchema.optional().describe('What earns each score, for reviewers and the judge model.'),
    measure: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['none', ...Object.keys(_measures_index_js__WEBPACK_IMPORTED_MODULE_3__/* .MEASURES */ .s)])
        .optional()
        .describe('The built-in measure that scores it. `none` takes a default one away.'),
    rules: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_rules_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RULES */ .y.map(({ id }) => id)))
        .optional()
        .describe('Rules whose findings limit its score: to 3 for a P2, 2 for a P1 and 0 for a P0.'),
});
const rubricFileSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    extends: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['default', 'none']).default('default').describe('`none` replaces the default rubric.'),
    remove: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]).describe('The ids of default criteria to leave out.'),
    criteria: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(criterionSchema).default([]),
});
const defaultRubric = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(() => parseRubric(DEFAULT_FILE, (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_1__/* .readShipped */ .yg)(DEFAULT_FILE)));
/** Throws `UsageError`. */
function parseRubric(file, text) {
    const content = (0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSettings */ .P)(file, text, rubricFileSchema.superRefine(checkIds));
    const criteria = inheritedBy(content);
    for (const id of content.remove)
        criteria.delete(id);
    for (const { id, title, category, levels, measure, rules } of content.criteria) {
        const inherited = criteria.get(id);
        criteria.set(id, {
            id,
            title: title ?? inherited?.title ?? id,
            category: category ?? inherited?.category ?? 'Custom',
            levels: levels ? Object.values(levels) : (inherited?.levels ?? []),
            measure: measure === 'none' ? null : (measure ?? inherited?.measure ?? null),
            rules: rules ?? inherited?.rules ?? [],
        });
    }
    return { criteria: [...criteria.values()] };
}
/** Whether files alone can score it. */
function isMeasuredFromFiles({ measure, rules }) {
    return measure !== null || rules.length > 0;
}
function inheritedBy(content) {
    const criteria = content.extends === 'none' ? [] : defaultRubric().criteria;
    return new Map(criteria.map((criterion) => [criterion.id, criterion]));
}
function checkIds(content, context) {
    const refuse = (path, message) => context.addIssue({ code: 'custom', path, message });
    const inherited = inheritedBy(content);
    const hint = (id) => (0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(id, inherited.keys()).replace(' Did', ' (did').replace('?', '?)');
    for (const [index, id] of content.remove.entries()) {
        if (!inherited.has(id))
            refuse(['remove', index], `there is no such criterion to remove${hint(id)}`);
    }
    const seen = new Set(content.remove);
    for (const [index, { id, levels, measure, rules }] of content.criteria.entries()) {
        if (seen.has(id))
            refuse(['criteria', index, 'id'], 'the file names this criterion twice');
        seen.add(id);
        const hasMeasure = measure !== undefined && measure !== 'none';
        if (!inherited.has(id) && !levels && !hasMeasure && !rules?.length) {
            refuse(['criteria', index, 'id'], `a new criterion needs \`levels\`, a \`measure\` or \`rules\`${hint(id)}`);
        }
    }
    if (content.criteria.length === 0 && [...inherited.keys()].every((id) => seen.has(id))) {
        refuse(['criteria'], 'the rubric would have no criteria');
    }
}


/***/ }),

/***/ 39851:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ SENTENCE_END),
/* harmony export */   u: () => (/* binding */ sentencesIn)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29229);
// The sentences of a document, and which of them are hard rules: orders with "must", "never", "always" and the like.

/** "Never" and "always" give an order only where a clause starts. "The API never returns null" is a fact. */
const CLAUSE = String.raw `(?:^[^\p{L}]{0,8}|[:;,(—–] ?| - |\b(?:and|but|so|you|should|please) )`;
/** After those two words, a verb in the third person or the past also states a fact. */
const NOT_AN_ORDER = String.raw `(?! (?:\p{L}*[^su\P{L}]s|\p{L}*[^e\P{L}]ed|an?|the|been|true|false|available|present|on|null)\b)(?= [\p{L}\d])`;
const FORBIDS = new RegExp(String.raw `\bmust(?: not|n['’]t| never)\b|${CLAUSE}never${NOT_AN_ORDER}|(?:^[^\p{L}]{0,8}|: )do not (?!worry|hesitate)|禁止|严禁|嚴禁|不得(?![不已])|不允许|不允許|绝不|絕不|切勿|请勿|不要`, 'iu');
const REQUIRES = new RegExp(String.raw `\bmust\b(?!-)|${CLAUSE}always${NOT_AN_ORDER}|必须|必須|务必|務必|一定要`, 'iu');
const SHOUTED = /\b(?:(NEVER|D[Oo] NOT|do NOT|DON['’]T)|ALWAYS) /;
/** A heading or a label, such as "NEVER:", that makes a rule of each item in the list below it. */
const LIST_LABEL = /^[^\p{L}]{0,8}(?:you )?(never|must not|must|always|禁止|严禁|必须)(?: do|事项)?[^\p{L}]{0,8}$/iu;
const SENTENCE_END = /(?<=[.!?]["”')]?\*{0,3})(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.)\s(?=[^\p{Ll}])|(?<=[。！？；])/u;
const SENTENCE_OR_CELL_END = new RegExp(`${SENTENCE_END.source}| \\| `, 'u');
const QUOTED = /`[^`]{0,200}`|"[^"]{0,300}"|“[^”]{0,300}”|「[^」]{0,300}」/g;
/** Code has no rules, but a rule may move into a prompt or a template, so each of its lines is a sentence. */
const sentencesIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)(({ blocks }) => {
    let label;
    return blocks.flatMap((block) => {
        if (block.kind === 'code')
            return block.text.split('\n').map((text, index) => ({ line: block.line + index, text, force: null }));
        // Emphasis is removed only at the edge of a word. Inside one it may be part of a password, which must stay maskable.
        const text = block.text.replace(/(?<=^|[\s(])(?:\*{1,3}|__)(?=\S)|(?<=\S)(?:\*{1,3}|__)(?=[.,:;!?)]{0,2}(?:\s|$))/g, '');
        const ownLabel = LIST_LABEL.exec(text)?.[1];
        if (ownLabel !== undefined || block.listDepth === 0)
            label = ownLabel;
        return ownLabel === undefined ? split(block, text, label) : [];
    });
});
function split({ line, kind }, source, label) {
    let [at, current] = [0, line];
    return source.split(SENTENCE_OR_CELL_END).map((part, index) => {
        for (const start = source.indexOf(part, at); at < start; at++)
            if (source[at] === '\n')
                current++;
        const text = part.replace(/\s+/g, ' ').replace(/^[| ]+|[| ]{1,3}$/g, '');
        // A heading or a sentence that ends with a colon only announces what follows.
        if (kind === 'heading' || /[:：?？]$/.test(text))
            return { line: current, text, force: null };
        if (label === undefined || index > 0)
            return { line: current, text, force: forceOf(text) };
        return { line: current, text: `${label}: ${text}`, force: forceOf(`${label} do it`) };
    });
}
function forceOf(sentence) {
    const own = sentence.replace(QUOTED, 'it');
    const shouted = SHOUTED.exec(own);
    if (FORBIDS.test(own) || shouted?.[1])
        return 'forbids';
    return REQUIRES.test(own) || shouted ? 'requires' : null;
}


/***/ }),

/***/ 6323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98610);


// Most branches are short, so a small fetch is tried before the whole history.
const DEEPENING_STEPS = ['--deepen=50', '--deepen=1000', '--unshallow'];
// `git fetch` gives these characters a meaning: `a:b` would write to the local branch `b`.
const REFSPEC_SYNTAX = /^\+|^$|[:*^~\s]/;
/** The commit at which `head` left `ref`. Fetches what is missing, and never makes a full clone shallow. */
async function findBase(repository, { ref, head }) {
    const source = await sourceOf(repository, ref);
    const tip = await findTip(repository, ref, source);
    if ('unavailable' in tip)
        return tip;
    for (const extent of DEEPENING_STEPS) {
        if (!(await mayHideMergeBase(repository, head, tip.commit)))
            break;
        const refusal = source
            ? await deepen(repository, { remote: source.remote, extent }, tip.commit, head)
            : 'it has no remote';
        if (refusal !== null) {
            return { unavailable: `This clone is too shallow to reach ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ref)}, and fetching more failed: ${refusal}.` };
        }
    }
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitAnswer */ .Hr)(repository, ['merge-base', head, tip.commit]);
    return commit === null
        ? { unavailable: `This branch shares no history with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ref)}.` }
        : { commit, ref: tip.ref };
}
async function sourceOf(repository, ref) {
    const remotes = (await repository.git(['remote'])).split('\n').filter((remote) => remote !== '');
    const short = ref.replace(/^refs\/remotes\//, '');
    const named = remotes.find((remote) => short.startsWith(`${remote}/`));
    if (named !== undefined)
        return { remote: named, name: short.slice(named.length + 1) };
    const remote = remotes.includes('origin') ? 'origin' : remotes[0];
    return remote === undefined ? null : { remote, name: ref };
}
async function findTip(repository, ref, source) {
    // A CI checkout often has `origin/main` and no `main`.
    for (const candidate of source ? [ref, `${source.remote}/${source.name}`] : [ref]) {
        const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(repository, candidate);
        if (commit !== null)
            return { commit, ref: candidate };
    }
    const missing = `This clone has no branch, tag or commit ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ref)}`;
    if (!source || REFSPEC_SYNTAX.test(source.name))
        return { unavailable: `${missing}.` };
    const fetched = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchRevisions */ .JX)(repository, {
        remote: source.remote,
        revisions: [source.name],
        extent: '--depth=1',
    });
    if ('commit' in fetched)
        return { commit: fetched.commit, ref };
    return { unavailable: `${missing}, and fetching it from ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(source.remote)} failed: ${fetched.refusal}.` };
}
/**
 * Git treats the edge of a shallow clone as the start of history, so it can miss the merge base or name an older one.
 */
async function mayHideMergeBase(repository, head, tip) {
    if (!(await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(repository)))
        return false;
    return (await repository.git(['rev-list', '--max-parents=0', `${head}...${tip}`, '--'])) !== '';
}
/** Null on success, or else git's reason. */
async function deepen(repository, request, tip, head) {
    let refusal = null;
    // Either commit may exist only here. With none named, git fetches the branches that the clone follows.
    for (const revisions of [[tip, head], [tip], []]) {
        const fetched = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchRevisions */ .JX)(repository, { ...request, revisions });
        if ('commit' in fetched)
            return null;
        refusal = fetched.refusal;
    }
    return refusal;
}


/***/ })

};
