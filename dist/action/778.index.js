export const id = 778;
export const ids = [778,211];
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
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _harness_agent_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29384);
/* harmony import */ var _model_runtime_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71876);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98623);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7126);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14173);







const NO_KEY = `The input ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('api-key')} is empty.`;
const ADD_KEY = `The shipped workflow takes it from the repository's secret ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('OPENAI_API_KEY')}.`;
const NO_AGENT_ON_FORK = "An agent CLI has the key while it runs a skill, so it is never given a fork's code.";
/** Reads the inputs for models and their endpoint, and tells the runner to mask the key. */
function readModelInputs({ event }, config) {
    const apiKey = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)('api-key');
    if (apiKey !== null)
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__.setSecret)(apiKey);
    const models = ((0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)('model') ?? '')
        .split(/[\n,]/)
        // People often write a multi-line input as if it were a YAML list.
        .map((entry) => entry.trim().replace(/^- +/, ''))
        .filter((entry) => entry !== '');
    const agentCli = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readChoice */ .Kf)('agent', _harness_agent_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .AGENT_CLIS */ .iU) ?? undefined;
    const isAgentOnFork = agentCli !== undefined && (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .hasForkCode */ .Qm)(event);
    const benchmark = {
        ...config.benchmark,
        models: models.length > 0 ? models : config.benchmark.models,
        'judge-model': (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)('judge-model') ?? config.benchmark['judge-model'],
        agentCli,
    };
    return {
        endpoint: apiKey === null || isAgentOnFork ? null : { apiKey, baseUrl: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)('base-url') ?? undefined },
        noEndpointReason: isAgentOnFork ? NO_AGENT_ON_FORK : NO_KEY,
        noEndpointAdvice: isAgentOnFork ? NO_AGENT_ON_FORK : `${NO_KEY} ${ADD_KEY}`,
        config: { ...config, benchmark },
    };
}
/** Runs `work` without a cache, for answers that no other job may reuse. */
function withUncachedRuntime(endpoint, { benchmark: settings }, work) {
    return (0,_model_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .withModelRuntime */ .cq)({ endpoint, settings, cacheFolder: null, progress: { say: _log_js__WEBPACK_IMPORTED_MODULE_6__/* .log */ .R.info } }, work);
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
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92652);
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
// EXTERNAL MODULE: ./build/report/report.js
var report = __webpack_require__(87177);
// EXTERNAL MODULE: ./build/rules/index.js + 30 modules
var rules = __webpack_require__(81606);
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
    hosts: listOfOneOrMore(report/* hostIdSchema */.rr)
        .default([])
        .describe('The hosts that matter. By default, what any host documents is accepted.'),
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

/***/ 5884:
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
// EXTERNAL MODULE: ./build/skill/discover.js + 1 modules
var discover = __webpack_require__(92652);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/review/assess.js
var assess = __webpack_require__(39915);
// EXTERNAL MODULE: ./build/review/findings.js
var findings = __webpack_require__(5287);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(97320);
// EXTERNAL MODULE: ./build/skill/read-files.js + 2 modules
var read_files = __webpack_require__(16432);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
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
// EXTERNAL MODULE: ./build/review/skill-report.js + 1 modules
var skill_report = __webpack_require__(859);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/rules/collection/manifest-drift.js
var manifest_drift = __webpack_require__(44442);
// EXTERNAL MODULE: ./build/rules/patterns.js
var patterns = __webpack_require__(85009);
// EXTERNAL MODULE: ./build/rules/references/ownership.js + 1 modules
var ownership = __webpack_require__(80841);
// EXTERNAL MODULE: ./build/skill/load.js + 3 modules
var load = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/skill/own-files.js
var own_files = __webpack_require__(82964);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/review/moves.js
var review_moves = __webpack_require__(62859);
;// CONCATENATED MODULE: ./build/review/touched.js















/** Files that may stay in the folder of a skill that was removed on purpose. */
const LEFTOVER = /(^|\/)(\.[^/]*|(readme|licen[cs]e|notice|changelog|deprecated|moved)[^/]*)$/i;
const SKILL_CONCURRENCY = 64;
/** With more names than this, it is faster to load every skill. */
const MAX_NAMES_SEARCHED = 500;
/** Every skill of the head, for a check with no base. */
function allSkills(head, selection) {
    const due = (path, exists) => ({ path, basePath: null, change: null, exists });
    return [
        ...head.discovery.skills.map((path) => due(path, true)),
        ...goneButListed(head, selection).map((path) => due(path, false)),
    ];
}
/**
 * The skills that the change edits or breaks. `checked` holds the skills that the base's own check covered. Any other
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
    const edited = new Set(kept.filter((path) => !sameFiles(base.tree, head.tree, path) || driftDiffers(base, head, path)));
    const unedited = kept.filter((path) => !edited.has(path));
    const changed = [...edited, ...(await findBrokenReferrers(base.tree, head.tree, unedited))];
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
/** Finds the unedited skills that refer to a file outside their folder which the change removed. */
async function findBrokenReferrers(base, head, skills) {
    const names = skills.length === 0 ? [] : removedNames(base, head);
    if (names.length === 0)
        return [];
    const suspects = names.length > MAX_NAMES_SEARCHED ? skills : await skillsMentioning(base, skills, names);
    const isRemoved = (target) => (0,tree_tree/* resolvePath */.o1)(base, target).kind !== 'missing' && (0,tree_tree/* resolvePath */.o1)(head, target).kind === 'missing';
    const broken = [];
    for (const path of suspects) {
        // A skill that cannot be loaded gets a review, which reports the error.
        const skill = await (0,load/* loadSkill */.k)(base, path).catch(() => null);
        const targets = skill && (0,skill_skill/* isParsed */.Ep)(skill) ? (0,ownership/* checkReferences */.$x)(skill).flatMap(({ target }) => target ?? []) : [];
        if (!skill || targets.some((target) => isRemoved(external_node_path_.posix.join(path, target))))
            broken.push(path);
    }
    return broken;
}
/** The names of the outermost removed files and folders. Every path to a removed file contains one of them. */
function removedNames(base, head) {
    const names = new Set();
    const pending = [''];
    for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
        const remaining = head.list(folder);
        for (const [name, entry] of base.list(folder)) {
            if (remaining.get(name)?.kind !== entry.kind)
                names.add(name).add(encodeURI(name));
            else if (entry.kind === 'folder')
                pending.push(entry.path);
        }
    }
    return [...names];
}
/** `git grep` is not used: it reports no match for a file that it cannot read, and fetches missing files one by one. */
async function skillsMentioning(tree, skills, names) {
    const anyName = new RegExp(names.map(patterns/* literal */.eu).join('|'));
    const mentions = async (skill) => {
        for (const { path, target } of (0,own_files/* listOwnFiles */.M)(tree, skill).files) {
            if (target.kind !== 'file' || !/\.(md|markdown)$/i.test(path))
                continue;
            if ((await tree.size(target)) <= limits/* LIMITS */.b.fileBytes && anyName.test((0,decode/* decodeText */.g7)(await tree.read(target))))
                return true;
        }
        return false;
    };
    const found = await (0,p_map/* default */.Ay)(skills, mentions, { concurrency: SKILL_CONCURRENCY });
    return skills.filter((_, index) => found[index]);
}

// EXTERNAL MODULE: ./build/review/waivers.js
var review_waivers = __webpack_require__(15404);
;// CONCATENATED MODULE: ./build/review/review-trees.js
















/** Enough to keep git busy while a skill is parsed, and few enough to keep memory flat. */
const review_trees_SKILL_CONCURRENCY = 3;
/** Returns a function that reviews one skill. It never throws: an error goes into that skill's report. */
function reviewerOf(head, base, policy) {
    const { settings, rubric } = policy;
    const assessor = {
        head,
        base,
        hosts: settings.hosts,
        suites: settings.benchmark.suites,
        ruleSettings: (0,findings/* ruleSettingsByPath */.QP)(settings),
        policyWaivers: (0,review_waivers/* configWaivers */.em)(settings.waivers),
        proposedRuleSettings: (0,findings/* ruleSettingsByPath */.QP)(policy.proposed),
        proposedWaivers: (0,review_waivers/* configWaivers */.em)(policy.proposed.waivers),
        approvals: approvalsOf(policy, base !== null),
    };
    return async (due) => {
        try {
            const assessment = await (0,assess/* assess */.n)(due, assessor);
            const { sheet, notices } = await effectiveSheet(assessment.head.skill, assessment.base?.skill ?? null, policy);
            return { skill: (0,skill_report/* reportSkill */.Y)(due, assessment, rubric, sheet), notices };
        }
        catch (error) {
            return { skill: (0,skill_report/* reportFailure */.x)(due, rubric, (0,errors/* messageOf */.bD)(error)), notices: [] };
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
    const dueSkills = base
        ? await touchedSkills(base, head, settings, new Set(checked?.skills))
        : allSkills(head, settings);
    dueSkills.sort((a, b) => (0,common_text/* compareText */.n6)(a.path, b.path));
    const chosen = (await request.choose?.(dueSkills)) ?? dueSkills;
    const compact = chosen.length > MAX_UNCOMPACTED_SKILLS ? compactCopier() : (data) => data;
    const review = reviewerOf(head, base, request);
    const reviews = await (0,p_map/* default */.Ay)(chosen, async (due) => compact(await review(due)), { concurrency: review_trees_SKILL_CONCURRENCY });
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

// EXTERNAL MODULE: ./build/tree/git-tree.js + 1 modules
var git_tree = __webpack_require__(7919);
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

/***/ 74141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PP: () => (/* binding */ intervalPhrase),
/* harmony export */   f1: () => (/* binding */ historyTable),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   wn: () => (/* binding */ commitLink),
/* harmony export */   zp: () => (/* binding */ ratesPhrase)
/* harmony export */ });
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57863);
/* harmony import */ var _evaluations_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82004);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80390);
// A skill's past results, for its card and the leaderboard.





const MAX_MODEL_LENGTH = 60;
/** `history` is oldest first, and the table newest first. */
function historyTable(history, repositoryUrl = null) {
    const hasBenchmarks = history.some(({ benchmarks }) => benchmarks.length > 0);
    const rows = history.map((evaluation, index) => {
        const { date, commit, blockers, benchmarks } = evaluation;
        const scores = ['static', 'rubric'].map((score) => {
            const [head, base] = [evaluation[score], history[index - 1]?.[score] ?? null];
            return (0,_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .scorePhrase */ .Oy)({ head, base, delta: head === null || base === null || head === base ? null : head - base });
        });
        return [
            dayOf(date),
            commit === null ? '–' : commitLink(commit, repositoryUrl),
            ...scores,
            (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(blockers > 0 ? 'fail' : 'quiet', String(blockers)),
            ...(hasBenchmarks ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn)(benchmarks.map(pastBenchmarkPhrase)) || '–'] : []),
        ];
    });
    const header = ['Date', 'Commit', 'Static', 'Rubric', 'P0', ...(hasBenchmarks ? ['Against no skill'] : [])];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(header, rows.reverse());
}
function commitLink(commit, repositoryUrl) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .linked */ .q)(commit.slice(0, 7), repositoryUrl ? `${repositoryUrl}/commit/${commit}` : undefined);
}
/** "`model`: improved, 62% → 88% (+26)". */
function pastBenchmarkPhrase(benchmark) {
    const { model, verdict, gain } = benchmark;
    return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(model, MAX_MODEL_LENGTH)}: ${_evaluations_benchmark_phrases_js__WEBPACK_IMPORTED_MODULE_2__.VERDICT_WORDS[verdict]}, ${ratesPhrase(benchmark)} (${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.signedPoints)(gain.mean)})`;
}
function ratesPhrase({ withoutSkill, withSkill }) {
    return `${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.percent)(withoutSkill)} → ${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.percent)(withSkill)}`;
}
function intervalPhrase({ gain }) {
    return `${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.signedPoints)(gain.low)} to ${(0,_common_figures_js__WEBPACK_IMPORTED_MODULE_4__.signedPoints)(gain.high)}`;
}
/** The UTC day of an ISO time. */
function dayOf(time) {
    return time.slice(0, 10);
}


/***/ }),

/***/ 41186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aB: () => (/* binding */ toJson),
  jo: () => (/* binding */ writeReviewFiles)
});

// UNUSED EXPORTS: requireWritableReviewFiles

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/output.js
var output = __webpack_require__(92839);
// EXTERNAL MODULE: ./build/common/ownership.js
var ownership = __webpack_require__(95877);
// EXTERNAL MODULE: ./build/history/store.js
var store = __webpack_require__(77346);
// EXTERNAL MODULE: ./build/history/timeline.js
var timeline = __webpack_require__(91920);
// EXTERNAL MODULE: ./build/report/report.js
var report_report = __webpack_require__(87177);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/tree/last-change.js


/** Prints each commit as its date and one row for each changed file and folder, whatever the user's git config says. */
const LOG = [
    ...['--literal-pathspecs', '-c', 'log.follow=false', 'log', '--format=%cs', '--no-show-signature', '--no-color'],
    ...['--raw', '-z', '-t', '-c', '--root', '--no-abbrev', '--no-renames', '--stdin'],
];
/**
 * The day of the last commit to each path, from one walk of the history that ends when all are found. A shallow clone
 * cannot tell, since its oldest commit seems to add everything.
 */
async function lastChangeDates(repository, revision, paths) {
    const dates = new Map();
    const commit = paths.length === 0 ? null : await (0,git/* findCommit */.fq)(repository, revision);
    if (commit === null || (await (0,git/* isShallow */.fE)(repository)))
        return dates;
    const wanted = new Set(paths);
    const current = new Map();
    for (const row of (0,git/* records */.V0)(await repository.git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit]))) {
        const path = row.slice(row.indexOf('\t') + 1);
        if (wanted.has(path))
            current.set(path, row.split(/[ \t]/)[2] ?? '');
    }
    await (await repository.objects.partialClone())?.fetchTrees([commit], { withHistory: true });
    for await (const { date, path, objectId } of changesIn(repository, commit, paths)) {
        if (wanted.delete('.'))
            dates.set('.', date);
        // A merge may have dropped a branch's change, so the commit must leave the path as it is now.
        if (objectId === current.get(path) && wanted.delete(path))
            dates.set(path, date);
        if (wanted.size === 0)
            break;
    }
    return dates;
}
/** The changes in the folders that hold these paths, newest first. A merge counts where it differs from every parent. */
async function* changesIn(repository, commit, paths) {
    // Git compares each changed path with each that it is given, so a few folders are far quicker than many skills.
    const folders = [...new Set(paths.map(tree/* parentOf */.gN))];
    const limits = folders.some((folder) => folder === '' || /[\r\n]/.test(folder)) ? [] : folders;
    const { child, failure } = repository.start(LOG);
    child.stdin.end(`${[commit, '--', ...limits].join('\n')}\n`);
    try {
        let [date, rest] = ['', ''];
        let row = null;
        for await (const chunk of child.stdout.setEncoding('utf8')) {
            const fields = (rest + chunk).split('\0');
            rest = fields.pop() ?? '';
            for (const field of fields) {
                if (row !== null) {
                    const objectId = row.split(' ').at(-2) ?? '';
                    yield { date, path: field, objectId: /^0+$/.test(objectId) ? undefined : objectId };
                    row = null;
                }
                else if (field.trimStart().startsWith(':'))
                    row = field;
                else if (field !== '')
                    date = field.trim();
            }
        }
        const error = await failure;
        if (error)
            throw error;
    }
    finally {
        child.kill();
    }
}

// EXTERNAL MODULE: ./build/output/comment.js
var comment = __webpack_require__(38037);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/output/document.js
var output_document = __webpack_require__(57863);
// EXTERNAL MODULE: ./build/output/evaluations/index.js + 2 modules
var evaluations = __webpack_require__(84330);
// EXTERNAL MODULE: ./build/output/phrases.js
var phrases = __webpack_require__(80390);
// EXTERNAL MODULE: ./build/output/writers/markdown.js
var markdown = __webpack_require__(51314);
// EXTERNAL MODULE: ./build/output/results/history.js
var results_history = __webpack_require__(74141);
// EXTERNAL MODULE: ./build/output/results/verdict.js
var verdict = __webpack_require__(99704);
;// CONCATENATED MODULE: ./build/output/results/card.js
// The skill card: everything that is known about one skill.










function renderCard(card) {
    const { skill } = card;
    const findings = skill.findings.map((finding) => (0,phrases/* findingLine */.mC)((0,phrases/* findingLabel */.Il)(finding, skill), (0,output_document/* filePath */.s$)(`${finding.file}:${finding.line}`), finding));
    const criteria = skill.scores.rubric.criteria.map(criterionRow);
    const hosts = skill.hosts.map(({ title, verdict, reasons }) => {
        const { tone, words } = phrases/* HOST_VERDICTS */.OZ[verdict];
        return [title, [(0,output_document/* icon */.Kk)(tone), words], reasons.join(' ')];
    });
    const content = (0,output_document/* page */.MY)({ title: (0,output_document/* literal */.eu)(skill.name), level: 1, footer: footer(card) }, skill.description === null ? null : (0,output_document/* quote */.hD)(null, (0,output_document/* paragraph */.FY)((0,output_document/* literal */.eu)(skill.description))), overview(skill), (0,output_document/* list */.p_)((0,evaluations/* gapsIn */.vY)(skill).map((gap) => [(0,output_document/* icon */.Kk)('warn'), (0,verdict/* gapSentence */.O$)(gap)])), (0,output_document/* paragraph */.FY)((0,output_document/* small */.EX)((0,phrases/* deltaCaveat */.XJ)([skill]))), (0,output_document/* section */.uW)('Findings', (0,output_document/* list */.p_)(findings)), evaluations/* DESCRIPTIONS */.Aq.map((one) => (one.isElsewhereOnCard ? null : (0,output_document/* section */.uW)(one.title, one.details(skill)))), (0,output_document/* section */.uW)('Static score', staticDetails(skill.scores.static)), (0,output_document/* section */.uW)('Rubric', (0,output_document/* table */.tp)(['Category', 'Criterion', 'Of 4', 'Source', 'Evidence'], criteria)), (0,output_document/* section */.uW)('Past evaluations', (0,results_history/* historyTable */.f1)(skill.history ?? [])), (0,output_document/* section */.uW)('Hosts', (0,output_document/* table */.tp)(['Host', 'Verdict', 'Why'], hosts)), (0,output_document/* section */.uW)('Token cost', tokenTable(skill)), (0,output_document/* section */.uW)('Capabilities', (0,output_document/* list */.p_)((0,phrases/* capabilityClauses */.hd)(skill.capabilities, Infinity).map((clause) => `It ${clause}.`))), (0,output_document/* section */.uW)('Not inspected', (0,output_document/* list */.p_)(skill.notInspected.map(({ file, reason }) => [(0,output_document/* filePath */.s$)(file), ': ', (0,output_document/* literal */.eu)(reason), '.']))));
    return `${(0,markdown/* toMarkdown */.l6)(content)}\n`;
}
function overview(skill) {
    const { scores, unscored, error } = skill;
    if (unscored !== null)
        return `Not scored: ${unscored}.${error === null ? '' : ` ${(0,common_text/* code */.aY)(error)}`}`;
    const { titles, cells } = (0,evaluations/* evaluationColumns */.Sl)([skill]);
    // Beside a regression, a plain "Verdict: Good" would look like the overall result.
    const header = [titles.length > 0 ? 'Rubric verdict' : 'Verdict', 'Static', 'Rubric', 'Findings', ...titles];
    const rubric = `${(0,phrases/* scorePhrase */.Oy)(scores.rubric)}, ${(0,phrases/* coveragePhrase */.gY)(skill)}`;
    const verdict = (0,output_document/* strong */.ko)(scores.rubric.verdict ?? '–');
    return (0,output_document/* table */.tp)(header, [[verdict, (0,phrases/* scorePhrase */.Oy)(scores.static), rubric, (0,phrases/* findingsPhrase */.Wr)(skill), ...cells(skill)]]);
}
function staticDetails({ dimensions, ceiling }) {
    const rows = dimensions.map(({ title, earned, possible, losses }) => [
        title,
        earned === null ? 'does not apply' : `${earned} of ${possible}`,
        (0,common_text/* listOf */.c3)(losses.map(({ rule, points }) => `${(0,common_text/* code */.aY)(rule)} (${points})`)),
    ]);
    return [
        (0,output_document/* table */.tp)(['Dimension', 'Points', 'Lost to'], rows),
        ceiling ? `A finding of ${(0,common_text/* code */.aY)(ceiling.rule)} holds the score at ${ceiling.score}.` : null,
    ];
}
function criterionRow(criterion, index, all) {
    const { category, title, source, evidence, file, line } = criterion;
    return [
        all[index - 1]?.category === category ? '' : (0,output_document/* literal */.eu)(category),
        (0,output_document/* literal */.eu)(title),
        (0,phrases/* levelPhrase */.I9)(criterion),
        source.replace('-', ' '),
        file === undefined ? evidence : [evidence, ' ', (0,output_document/* filePath */.s$)(line === undefined ? file : `${file}:${line}`)],
    ];
}
function tokenTable({ tokens }) {
    if (!tokens)
        return null;
    const costs = [tokens.listing, tokens.body, tokens.references].map((count) => count === 0 ? 'none' : `about ${(0,common_text/* plural */.LS)(count, 'token')}`);
    return (0,output_document/* table */.tp)(['In every conversation', 'When it loads', 'If all references are read'], [costs]);
}
function footer({ skill, head, base, tool }) {
    const facts = [
        (0,output_document/* filePath */.s$)(skill.path),
        (0,phrases/* changePhrase */.g3)(skill),
        (0,phrases/* commitsPhrase */.qi)(head.commit, base),
        skill.lastChanged === null ? '' : `last commit ${skill.lastChanged}`,
        `skilldelta ${tool.version}`,
    ];
    return (0,output_document/* lines */.Mn)([phrases/* NOT_CHECKED */.mI, (0,output_document/* joined */.oR)(facts, ' · ')]);
}

;// CONCATENATED MODULE: ./build/output/review-files.js
// The files of `--out`: the report, the comment and the skill cards.











const MAX_PAST_EVALUATIONS = 10;
const MAX_NAME_LENGTH = 60;
/** Throws a `UsageError` if a user's file is in the way. Call it before anything is written or spent. */
async function requireWritableReviewFiles(folder, report) {
    await requireFolders(folder, ['cards']);
    await requireOwnFiles(folder, [...filesOf(report).keys()], isReviewFile);
}
/**
 * Writes `report.json`, `comment.md`, and `cards/NAME.md` and `.json` for each skill that is still there. The cards show
 * the history that the clone has, or with `fetchHistory` the remote's. Returns the path of the report.
 */
async function writeReviewFiles(folder, review, options = {}) {
    const { repository } = review;
    const report = await withPastEvaluations(review, options.fetchHistory ?? false);
    const paths = report.skills.map((skill) => skill.path);
    const dates = repository ? await lastChangeDates(repository, report.head.commit ?? 'HEAD', paths) : null;
    const skills = report.skills.map((skill) => ({ ...skill, lastChanged: dates?.get(skill.path) ?? null }));
    await (0,ownership/* writeOwnFiles */.HO)(folder, filesOf({ ...report, skills }), isReviewFile);
    await (0,output/* makeFolder */.fc)(external_node_path_.join(folder, 'cards'));
    return external_node_path_.resolve(folder, 'report.json');
}
/** The report with each skill's `history`. A card is useful without it, so an error only adds a notice. */
async function withPastEvaluations({ report, repository, config }, fetch) {
    if (!repository || report.skills.length === 0)
        return report;
    const noticesWith = (messages) => [
        ...report.notices,
        ...messages.map((message) => ({ kind: 'info', message })),
    ];
    try {
        const history = await (fetch ? store/* fetchHistory */.Ny : store/* localHistory */.Kk)(repository, config.history);
        if (history.tip === null)
            return report;
        const past = await (0,timeline/* readStoredResults */.Go)(history, report.skills.map(({ path, previousPath }) => previousPath ?? path));
        const timelineOf = (0,timeline/* timelinesIn */.K0)(past);
        const skills = report.skills.map((skill) => ({
            ...skill,
            history: (0,timeline/* evaluationsOf */.ZY)(timelineOf(skill.previousPath ?? skill.path)).slice(-MAX_PAST_EVALUATIONS),
        }));
        return { ...report, skills, notices: noticesWith((0,store/* describeDamagedEntries */.F8)(past.damaged)) };
    }
    catch (error) {
        return { ...report, notices: noticesWith([`The cards show no past evaluations. ${(0,errors/* messageOf */.bD)(error)}`]) };
    }
}
function filesOf(report) {
    const files = new Map([
        ['report.json', () => toJson(report)],
        ['comment.md', () => (0,comment/* renderComment */.wQ)(report)],
    ]);
    for (const [name, skill] of cardNames(report.skills.filter(({ change }) => change !== 'removed'))) {
        files.set(`cards/${name}.md`, () => renderCard((0,report_report/* cardOf */.kY)(report, skill)));
        files.set(`cards/${name}.json`, () => toJson((0,report_report/* cardOf */.kY)(report, skill)));
    }
    return files;
}
function isReviewFile(text, name) {
    if (name.endsWith('.md'))
        return text.startsWith('#') && /\n<sub>.* · .*skilldelta .*<\/sub>\n$/.test(text);
    const value = (0,json/* parseJson */.q)(text);
    return (0,json/* isRecord */.u)(value) && 'schemaVersion' in value && (0,json/* isRecord */.u)(value.tool) && value.tool.name === 'skilldelta';
}
function toJson(value) {
    return `${JSON.stringify(value, null, 2)}\n`;
}
/** A file name for each skill that is safe and distinct on every system, even one that ignores letter case. */
function cardNames(skills) {
    const names = new Map();
    const repeats = new Map();
    for (const skill of skills) {
        const folder = skill.path === '.' ? skill.name : external_node_path_.posix.basename(skill.path);
        const safe = Array.from(folder.toLowerCase().replace(/[^\p{L}\p{N}_-]+/gu, '-'))
            .slice(0, MAX_NAME_LENGTH)
            .join('');
        const count = (repeats.get(safe) ?? 0) + 1;
        repeats.set(safe, count);
        names.set(count === 1 ? safe : `${safe}.${count}`, skill);
    }
    return names;
}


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

/***/ 39915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29229);
/* harmony import */ var _harness_suite_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67397);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28586);
/* harmony import */ var _rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44442);
/* harmony import */ var _rules_collection_trigger_overlap_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51879);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81606);
/* harmony import */ var _skill_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1585);
/* harmony import */ var _skill_skill_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(85431);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82581);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5287);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62859);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15404);
// Finds the findings of one skill: runs the rules on both sides, matches the results, and applies waivers.












async function assess(due, assessor) {
    const { head, base, hosts, suites } = assessor;
    const load = (tree, path) => (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSkill */ .k)(tree, path, { configuredSuite: (0,_harness_suite_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findFile */ .qE)(tree, path, suites), inPart: true });
    const [now, baseSkill] = await Promise.all([
        load(head.tree, due.path),
        base && due.basePath !== null ? load(base.tree, due.basePath) : null,
    ]);
    const settings = assessor.ruleSettings(due.path);
    const movedFiles = baseSkill ? (0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .findMovedFiles */ .Og)(baseSkill, now) : new Map();
    const comparesDescriptions = settings[_rules_collection_trigger_overlap_js__WEBPACK_IMPORTED_MODULE_3__/* .triggerOverlap */ .y.id] !== 'off' && hasNewDescription(now, baseSkill);
    const findSimilarSkill = comparesDescriptions ? await head.similarSkillFinderFor((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .parentOf */ .gN)(due.path)) : null;
    const headContext = {
        hosts,
        findSimilarSkill,
        manifests: head.manifests,
        base: base && { tree: base.tree, skill: baseSkill, movedFiles },
    };
    const baseContext = { hosts, findSimilarSkill, manifests: base?.manifests ?? [], base: null };
    const findAtHead = (skill) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findAll */ .JW)(due.exists ? _rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y : [_rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestDrift */ .B], skill, headContext, settings);
    const findOnBase = (skill, under = settings) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findAll */ .JW)(skill.entry ? _rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y : [_rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestDrift */ .B], skill, baseContext, under);
    const baseFindings = baseSkill
        ? (0,_waivers_js__WEBPACK_IMPORTED_MODULE_9__/* .applyAllWaivers */ .rC)(findOnBase(baseSkill), baseSkill, assessor.policyWaivers(baseSkill.path))
        : [];
    const found = findAtHead(now);
    const { counterparts, fixed } = (0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .matchFindings */ .cF)(found, baseFindings, movedFiles);
    const isCarried = baseSkill && baseSkill.path !== now.path ? carriedOver(baseSkill, due, assessor, findOnBase) : () => true;
    const counterpartOf = (finding) => {
        const counterpart = counterparts.get(finding);
        return counterpart && isCarried(counterpart, finding) ? counterpart : undefined;
    };
    const waivers = {
        inPolicy: assessor.policyWaivers(due.path),
        inline: (0,_waivers_js__WEBPACK_IMPORTED_MODULE_9__/* .waiversWrittenIn */ .aR)(now),
        proposed: assessor.proposedWaivers(due.path),
        isApproved: await approvalFor(due.path, assessor, findAtHead),
    };
    const headFindings = found.map((finding) => (0,_waivers_js__WEBPACK_IMPORTED_MODULE_9__/* .withHeadStatus */ .t)(finding, counterpartOf(finding), waivers));
    const fixedByChange = fixed.filter((finding) => wasFixed(finding, due, now));
    return {
        head: { skill: now, openFindings: headFindings.filter(_report_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT) },
        base: baseSkill && { skill: baseSkill, openFindings: baseFindings.filter(_report_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT) },
        findings: [...headFindings, ...fixedByChange.map((finding) => ({ ...finding, status: 'fixed' }))].sort(_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .compareFindings */ .Eg),
    };
}
/**
 * Returns a test for whether an old finding is still old after its skill is moved or copied. It becomes new if config
 * lowered or waived it only at the old path, unless the change also moves that config entry.
 */
function carriedOver(baseSkill, { path }, { ruleSettings, proposedRuleSettings, policyWaivers, proposedWaivers }, findOnBase) {
    const [formerSettings, settings] = [ruleSettings(baseSkill.path), ruleSettings(path)];
    const [laterThere, laterHere] = [proposedRuleSettings(baseSkill.path), proposedRuleSettings(path)];
    const formerPriorities = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .once */ .Oo)(() => new Map(findOnBase(baseSkill, formerSettings).map((finding) => [(0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(finding), finding.priority])));
    const losesOverride = (before) => {
        const setting = formerSettings[before.rule];
        const isMoved = laterHere[before.rule] === setting && laterThere[before.rule] !== setting;
        if (setting === settings[before.rule] || isMoved)
            return false;
        const former = formerPriorities().get((0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(before));
        return former === undefined || (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .comparePriorities */ .Av)(before.priority, former) < 0;
    };
    const losesWaiver = (before, now) => {
        const waiver = policyWaivers(baseSkill.path)(before);
        if (!waiver || waiver.namesSkill || policyWaivers(path)(now) || (0,_waivers_js__WEBPACK_IMPORTED_MODULE_9__/* .waiversWrittenIn */ .aR)(baseSkill)(before))
            return false;
        return !proposedWaivers(path)(now) || proposedWaivers(baseSkill.path)(before) !== null;
    };
    return (before, now) => !losesOverride(before) && !losesWaiver(before, now);
}
/** A finding also disappears when its skill is deleted or becomes unreadable. That is not a fix. */
function wasFixed(finding, { change }, now) {
    if (finding.status === 'waived' || change === 'added')
        return false;
    const unread = now.files.get(finding.file)?.unread;
    if (unread === 'too-large' || unread === 'past-limit')
        return false;
    return (0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_11__/* .isParsed */ .Ep)(now) || finding.rule === _rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestDrift */ .B.id;
}
function hasNewDescription(now, baseSkill) {
    if (!(0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_11__/* .isParsed */ .Ep)(now) || now.path === '')
        return false;
    return !baseSkill || !(0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_11__/* .isParsed */ .Ep)(baseSkill) || baseSkill.frontmatter.description !== now.frontmatter.description;
}
/** An approval covers the findings that were waived in the approved commit, and nothing pushed later. */
async function approvalFor(path, { approvals }, find) {
    if (approvals === 'all')
        return () => true;
    const keys = new Set();
    for (const { tree, waivers } of approvals) {
        const skill = await (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_5__/* .loadSkill */ .k)(tree, path, { inPart: true });
        const findings = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_9__/* .applyAllWaivers */ .rC)(find(skill), skill, waivers(path));
        for (const finding of findings)
            if (finding.status === 'waived')
                keys.add((0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(finding));
    }
    return (finding) => keys.has((0,_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .keyOf */ .TN)(finding));
}


/***/ }),

/***/ 5287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eg: () => (/* binding */ compareFindings),
/* harmony export */   JW: () => (/* binding */ findAll),
/* harmony export */   QP: () => (/* binding */ ruleSettingsByPath),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   cF: () => (/* binding */ matchFindings)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73460);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29229);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61544);
/* harmony import */ var _common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80888);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28586);
/* harmony import */ var _rules_references_broken_reference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(652);
/* harmony import */ var _rules_references_moved_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19117);
/* harmony import */ var _rules_references_phantom_tooling_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4693);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96616);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92652);











/** Returns a function that gives the rule settings for a skill's path. */
function ruleSettingsByPath({ rules, overrides }) {
    const compiled = overrides.map((override) => ({ applies: (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_7__/* .pathMatcher */ .kZ)(override.paths), rules: override.rules }));
    return (path) => compiled.reduce((merged, override) => (override.applies(path) ? { ...merged, ...override.rules } : merged), rules);
}
/** Runs the rules on one side. Every finding is `new` until it is matched. */
function findAll(rules, skill, context, settings) {
    return rules.flatMap((rule) => {
        const setting = settings[rule.id];
        if (setting === 'off')
            return [];
        return (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .applyRule */ .xu)(rule, skill, context).map(({ priority = rule.priority, file, line, subject, message, fix }) => ({
            rule: rule.id,
            priority: setting === undefined ? priority : configuredPriority(priority, rule.priority, setting),
            status: 'new',
            file,
            line,
            // Users copy the subject from a masked report into a waiver, so it is compared in masked form.
            subject: (0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .maskSecrets */ .QU)(subject),
            message,
            // Writing any other encoding back as UTF-8 would damage the file.
            ...(fix &&
                (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isUtf8 */ .co)(skill.files.get(file)?.encoding ?? 'utf8') && {
                fix: { ...fix, edits: fix.edits.flatMap(aroundSecrets) },
            }),
        }));
    });
}
/**
 * Splits an edit so that no part quotes a secret. Reports are masked, and a fix must not write the mask into a file.
 */
function aroundSecrets(edit) {
    if (!(0,_common_secrets_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSecret */ .hK)(edit.from))
        return [edit];
    const edits = [];
    let column = edit.column;
    for (const { value, added, removed } of (0,diff__WEBPACK_IMPORTED_MODULE_9__/* .diffChars */ .J)(edit.from, edit.to)) {
        if (added || removed)
            edits.push({ line: edit.line, column, from: removed ? value : '', to: added ? value : '' });
        if (!added)
            column += value.length;
    }
    return edits;
}
/** Raising a rule's priority does not raise the findings that the rule marks as minor, such as a dead anchor. */
function configuredPriority(own, usual, configured) {
    return (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .comparePriorities */ .Av)(own, usual) > 0 && (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .comparePriorities */ .Av)(own, configured) > 0 ? own : configured;
}
function keyOf({ rule, file, subject }) {
    return `${rule}\0${file}\0${subject}`;
}
/** Matches by rule, file and subject, never by line. Repeats are counted, so one more of the same finding is new. */
function matchFindings(head, base, movedFiles) {
    const afterMoves = (0,_rules_references_moved_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .pathMover */ .V)(movedFiles);
    const counterparts = new Map();
    const [headLeft, baseLeft] = [new Set(head), new Set(base)];
    // A subject that is a path may have been updated along with the move, or left as it was.
    for (const subjectNow of [
        (subject) => subject,
        (subject) => subject.replace(/^[^#]+/, afterMoves),
    ]) {
        const waiting = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)([...baseLeft].reverse(), ({ rule, file, subject }) => keyOf({ rule: kindOf(rule), file: movedFiles.get(file) ?? file, subject: subjectNow(subject) }));
        for (const finding of headLeft) {
            const counterpart = waiting.get(keyOf({ ...finding, rule: kindOf(finding.rule) }))?.pop();
            if (!counterpart)
                continue;
            headLeft.delete(finding);
            baseLeft.delete(counterpart);
            if (!hasWorsened(finding, counterpart))
                counterparts.set(finding, counterpart);
        }
    }
    return { counterparts, fixed: [...baseLeft] };
}
/** These two rules report the same problem, and differ only in how sure they are. */
function kindOf(rule) {
    return rule === _rules_references_phantom_tooling_js__WEBPACK_IMPORTED_MODULE_6__/* .phantomTooling */ .W.id ? _rules_references_broken_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .brokenReference */ .j.id : rule;
}
/** A warning that became a blocker counts as new, unless it is about a file that was already missing. */
function hasWorsened(now, before) {
    return now.priority === 'P0' && before.priority !== 'P0' && kindOf(now.rule) !== _rules_references_broken_reference_js__WEBPACK_IMPORTED_MODULE_4__/* .brokenReference */ .j.id;
}
const STATUS_ORDER = ['new', 'existing', 'waived', 'fixed'];
function compareFindings(a, b) {
    return (STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .comparePriorities */ .Av)(a.priority, b.priority) ||
        (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.file, b.file) ||
        a.line - b.line);
}


/***/ }),

/***/ 61666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readSide)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92652);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99874);
/* harmony import */ var _skill_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33740);
/* harmony import */ var _rules_similar_skills_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34496);





async function readSide(tree, ...selections) {
    const discovery = await (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .discoverSkills */ .iY)(tree, ...selections);
    const skillsIn = (folder) => [...tree.list(folder).values()].flatMap(({ kind, path }) => kind === 'folder' && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSkill */ .AU)(tree, path) ? [path] : []);
    return {
        tree,
        discovery,
        manifests: await (0,_skill_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .findManifests */ .k)(tree, discovery.skills),
        similarSkillFinderFor: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((folder) => (0,_rules_similar_skills_js__WEBPACK_IMPORTED_MODULE_3__/* .indexDescriptions */ .O)(tree, skillsIn(folder))),
    };
}


/***/ }),

/***/ 859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ reportFailure),
  Y: () => (/* binding */ reportSkill)
});

// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/report/report.js
var report = __webpack_require__(87177);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(97320);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
// EXTERNAL MODULE: ./build/skill/scripts/shell/read.js + 1 modules
var read = __webpack_require__(7211);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/skill/capabilities.js








const KIND_ORDER = report/* capabilitySchema */.yO.shape.kind.options;
/** A tool's name and the pattern in its brackets, which may hold spaces and commas. */
const TOOL_ENTRY = /[^\s,()[\]"']+(?:\((?:[^()]|\([^()]{0,200}\)){0,500}\))?/g;
/** The host runs such a command while it loads the skill, before the agent reads a word. */
const LOAD_TIME_COMMAND = /(?<!\S)!`([^`\n]+)`/g;
const LOAD_TIME_FENCE = /(```|~~~)!\s*$/;
const PLACEHOLDER_HOST = /^(www\.)?example\.(com|org|net)$|^(your|my)-/;
const HOOK_ACTIONS = ['command', 'url', 'prompt'];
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
    return tools.flatMap(({ file, facts }) => facts ? ofFacts({ ...facts, hosts: canConnect ? facts.hosts : [] }, file, 1) : []);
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
    return read.flatMap(({ line, sheet }) => {
        const facts = sheet.toFacts(around);
        // Instructions use variables such as `$FILE` as placeholders, and often mix prose with their commands.
        const variables = facts.variables.filter(({ name }) => (0,names/* isCredentialName */.hN)(name));
        const programs = facts.syntaxError ? [] : facts.programs.filter(({ name }) => name === name.toLowerCase());
        const hosts = facts.hosts.filter(({ name }) => !PLACEHOLDER_HOST.test(name));
        return ofFacts({ ...facts, hosts, variables, programs }, body.file, line);
    });
}
const parseShellBlocks = (0,collections/* memoizeWeakly */.qe)(({ blocks }) => blocks.flatMap((block) => {
    const commands = block.kind === 'code' && block.text.length <= limits/* LIMITS */.b.scriptBytes ? commandsOf(block) : null;
    const sheet = commands === null ? null : (0,read.readShell)(commands);
    return sheet ? [{ line: block.line, sheet }] : [];
}));
function ofFacts({ hosts, variables, programs }, file, firstLine) {
    const place = (kind, uses) => uses.map(({ name, line }) => ({ kind, value: name, file, line: firstLine + line - 1 }));
    return [...place('host', hosts), ...place('variable', variables), ...place('program', programs)];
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
/** The commands of a fenced shell block, each on the line where it stood. Null for any other block. */
function commandsOf({ language, text }) {
    if (!SHELL_LANGUAGES.has(language))
        return null;
    const lines = text.replace(PLACEHOLDER, '{}').replace(CHOICES, '{}').split('\n');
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

// EXTERNAL MODULE: ./build/rules/header/hosts.js
var hosts = __webpack_require__(17851);
// EXTERNAL MODULE: ./build/skill/tokens.js
var tokens = __webpack_require__(96354);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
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
    const scored = (side) => side && isWhole(side.skill) ? { skill: side.skill, findings: side.openFindings, sheet } : null;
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
        findings: assessment.findings,
        notInspected: due.exists ? notInspectedIn(skill) : [],
        ...reportTraits(due, assessment),
    };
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
        hosts: (0,hosts/* hostVerdicts */.H)(skill),
        tokens: (0,tokens/* tokenCost */.L)(skill),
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
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92652);
/* harmony import */ var _skill_waivers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30735);



function configWaivers(waivers) {
    const compiled = waivers.map((waiver) => ({
        ...waiver,
        hasSkill: (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)([waiver.path]),
        hasFile: (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .pathMatcher */ .kZ)([waiver.file ?? '.']),
    }));
    return (skillPath) => (finding) => {
        const found = compiled.filter(({ rule, subject = finding.subject, hasSkill, hasFile }) => rule === finding.rule && isSubject(subject, finding.subject) && hasSkill(skillPath) && hasFile(finding.file));
        const namesSkill = found.some(({ path }) => (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeGlob */ .er)(path) === skillPath);
        return found[0] ? { reason: found[0].reason, source: 'config', namesSkill } : null;
    };
}
/** Users copy a subject from a report, where a secret is masked with or without its prefix. */
function isSubject(written, subject) {
    const withSameMasks = written.replace(/x{8,}/g, (mask, at) => subject.slice(at, at + mask.length));
    return withSameMasks === subject && (written === subject || /x{8}/.test(subject));
}
function waiversWrittenIn(skill) {
    const valid = (0,_skill_waivers_js__WEBPACK_IMPORTED_MODULE_1__/* .inlineWaivers */ .v)(skill).filter(({ reason }) => reason !== '');
    const waivers = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(valid, ({ rule, file }) => `${rule}\0${file}`);
    return ({ rule, file, line }) => {
        const found = waivers.get(`${rule}\0${file}`)?.find(({ covers }) => covers.from <= line && line <= covers.to);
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

/***/ 34496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ indexDescriptions),
/* harmony export */   f: () => (/* binding */ termsOf)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(606);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61544);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _skill_scripts_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58541);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98610);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99874);







/** The share of all their terms that two descriptions must have in common. */
const MIN_OVERLAP = 0.6;
const MIN_TERMS = 4;
/** Keeps the search linear where thousands of descriptions come from one template. */
const MAX_CANDIDATES = 100;
const BYTES_SEARCHED = 4096;
const READ_CONCURRENCY = 512;
const COMMON_WORDS = (0,_skill_scripts_names_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)(`
  the and for with from that this when use used using user users skill asks ask wants want needs need should into about
  are any all can also not you your their its has have like such via will what how`);
/** Indexes the descriptions of skills that a host would list together. */
async function indexDescriptions(tree, siblings) {
    const listings = await (0,p_map__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .Ay)(siblings, (path) => readListing(tree, path), { concurrency: READ_CONCURRENCY });
    const postings = new Map();
    for (const listing of listings) {
        for (const term of listing.terms) {
            const others = postings.get(term);
            if (others)
                others.push(listing);
            else
                postings.set(term, [listing]);
        }
    }
    return ({ path, name, description }) => {
        const terms = [...termsOf(description)]
            .map((term) => ({ term, frequency: postings.get(term)?.length ?? 0 }))
            .sort((a, b) => a.frequency - b.frequency)
            .map(({ term }) => term);
        if (terms.length < MIN_TERMS)
            return null;
        // A close enough description must have at least one of this many of the rarest terms.
        const rarest = terms.slice(0, Math.floor(terms.length * (1 - MIN_OVERLAP)) + 1);
        const candidates = new Set(rarest.flatMap((term) => (postings.get(term) ?? []).slice(0, MAX_CANDIDATES)));
        let [best, bestOverlap] = [null, 0];
        for (const other of [...candidates].slice(0, MAX_CANDIDATES)) {
            const sharedTerms = terms.filter((term) => other.terms.has(term));
            const overlap = sharedTerms.length / (terms.length + other.terms.size - sharedTerms.length);
            const isCopy = other.name === name && overlap === 1;
            if (other.path === path || isCopy || overlap < MIN_OVERLAP || overlap <= bestOverlap)
                continue;
            [best, bestOverlap] = [{ path: other.path, sharedTerms }, overlap];
        }
        return best;
    };
}
/**
 * Only the words of two fields are needed. Parsing the YAML of thousands of siblings would take most of a review's
 * time.
 */
async function readListing(tree, path) {
    const file = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(tree, (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .findEntry */ .w4)(tree, path)?.path ?? path);
    const readable = file.kind === 'file' && (await tree.size(file).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fallbackUnlessGitError */ .ln)(Infinity))) <= _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.fileBytes;
    // A sibling that cannot be read is reported in its own review.
    const bytes = readable ? await tree.read(file).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fallbackUnlessGitError */ .ln)(Buffer.alloc(0))) : Buffer.alloc(0);
    // A substring keeps its whole source in memory, so the body is cut off before decoding.
    const opening = bytes.subarray(0, BYTES_SEARCHED);
    const closing = opening.indexOf('\n---');
    const [header = ''] = (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(closing === -1 ? opening : opening.subarray(0, closing)).split('\n---', 1);
    return {
        path,
        name: /^name:[ "']*([^"'\n]*)/m.exec(header)?.[1]?.trim() ?? '',
        terms: termsOf(/^description:(.*(?:\n(?![\w-]+:).*)*)/m.exec(header)?.[1] ?? ''),
    };
}
/** Words of three letters or more, and pairs of Chinese characters, which has no spaces between its words. */
function termsOf(description) {
    const terms = new Set();
    for (const word of description.toLowerCase().match(/[a-z0-9\u00E0-\u052F]{3,}|[\u4E00-\u9FFF]+/g) ?? []) {
        if (word >= '\u4E00')
            for (let start = 0; start < word.length - 1; start++)
                terms.add(word.slice(start, start + 2));
        else if (!COMMON_WORDS.has(word))
            terms.add(word);
    }
    return terms;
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
// EXTERNAL MODULE: ./build/rules/index.js + 30 modules
var rules = __webpack_require__(81606);
// EXTERNAL MODULE: ./build/rules/references/broken-reference.js + 2 modules
var broken_reference = __webpack_require__(652);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill = __webpack_require__(85431);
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
function staticScore(side) {
    const charges = [...chargesForFindings(side), ...chargesForHiddenProblems(side)];
    const hasCode = (0,skill/* toolScripts */.NE)(side.skill).some(({ facts }) => facts !== null);
    const dimensions = DIMENSIONS.map(({ id, title, possible }) => {
        const losses = lossesWithin(possible, charges.filter(({ dimension }) => dimension === id));
        const lost = (0,collections/* sum */.cz)(losses.map(({ points }) => points));
        if (id !== 'code' || hasCode)
            return { id, title, possible, earned: possible - lost, losses };
        // With no code, count only the lost points. Counting the rest would reward the skill for having a problem.
        return lost === 0
            ? { id, title, possible, earned: null, losses }
            : { id, title, possible: lost, earned: 0, losses };
    });
    const counted = dimensions.filter(({ earned }) => earned !== null);
    const share = (0,collections/* sum */.cz)(counted.map(({ earned }) => earned ?? 0)) / (0,collections/* sum */.cz)(counted.map(({ possible }) => possible));
    const total = Math.round(100 * share);
    const ceiling = ceilingOf(side);
    return ceiling && ceiling.score < total
        ? { total: ceiling.score, dimensions, ceiling }
        : { total, dimensions, ceiling: null };
}
function ceilingOf(side) {
    const nearlyEmpty = (0,hidden_problems/* nearlyEmptyFinding */.AI)(side);
    if (nearlyEmpty)
        return { score: NEARLY_EMPTY_CEILING, rule: nearlyEmpty.rule };
    const blocker = side.findings.find(({ priority }) => priority === 'P0');
    return blocker ? { score: BLOCKED_CEILING, rule: blocker.rule } : null;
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
    const brokenScript = side.findings.find((finding) => (0,hidden_problems/* breaksScript */.q3)(finding, side.skill));
    const charges = brokenScript ? [{ dimension: 'code', rule: brokenScript.rule, points: Infinity }] : [];
    const nearlyEmpty = (0,hidden_problems/* nearlyEmptyFinding */.AI)(side);
    if (nearlyEmpty)
        charges.push({ dimension: 'documentation', rule: nearlyEmpty.rule, points: Infinity });
    const rule = (0,hidden_problems/* unreadFieldsFinding */.my)(side)?.rule;
    if (rule === undefined)
        return charges;
    const unknown = (0,collections/* sum */.cz)([no_license/* noLicense */.J, no_version/* noVersion */.y].map(({ cost }) => cost?.each ?? 0));
    return [
        ...charges,
        { dimension: 'configuration', rule, points: Infinity },
        { dimension: 'maintenance', rule, points: unknown },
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




/** Scores each side by itself. The dimensions, criteria and verdict are the head's. */
function scoreSides(head, base, rubric) {
    const [after, before] = [head && staticScore(head), base && staticScore(base)];
    return {
        static: {
            head: after?.total ?? null,
            base: before?.total ?? null,
            delta: after && before && after.total - before.total,
            dimensions: after?.dimensions ?? [],
            ...(after?.ceiling && { ceiling: after.ceiling }),
        },
        rubric: (0,rubric_score/* rubricScore */.WV)(head, base, rubric),
    };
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
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81606);
/* harmony import */ var _measures_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19520);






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

/***/ 39097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ firstWord),
/* harmony export */   W5: () => (/* binding */ FactSheet),
/* harmony export */   _q: () => (/* binding */ signFinder)
/* harmony export */ });
/* harmony import */ var _common_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37919);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58541);


const PROGRAM_NAME = /^[a-z][\w+-]{1,40}(\.\d{1,2})?$/i;
const SYSTEM_FOLDER = /^\/(usr\/(local\/)?|opt\/homebrew\/)?s?bin\//;
const NETWORK_PROGRAMS = (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('curl wget ssh scp sftp rsync nc gh http aws gcloud az');
const SAYS_REQUIRED = /required|not set|missing|must|please set|error|未设置|请设置|缺少/i;
const LIKE_A_FUNCTION = /_|^(?:usage|die|fail|fatal|error|warn|warning|info|log|debug)$/;
const MAX_MESSAGE_LENGTH = 400;
const NAME_SIGNS = [
    ['has-dry-run', /dry[-_]?run/i],
    ['retries', /retry|retries|backoff|max[-_]?attempts/i],
    ['sets-timeout', /(?<!set|clear)timeout|max-time/i],
    ['guards-writes', /backup|overwrite|no-?clobber/i],
];
/** Collects the facts about one script. The reader of each language fills it in, and nothing changes it afterwards. */
class FactSheet {
    syntaxError = null;
    /** The last part of the name of each module that it imports or file that it sources, without an extension. */
    loads = new Set();
    functions = new Set();
    assigned = new Set();
    /** Programs whose presence it checks. */
    probed = new Set();
    /** It loads code that is not available here, which may define any variable or function. */
    loadsUnknownCode = false;
    lineAt;
    packages = new Map();
    imports = new Map();
    programs = new Map();
    hosts = new Map();
    signs = new Map();
    variables = new Map();
    namedAsRequired = new Set();
    seenNames = new Set();
    constructor(source) {
        this.lineAt = (0,_common_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .lineFinder */ .ze)(source);
    }
    sign(signs, offset) {
        for (const sign of typeof signs === 'string' ? [signs] : signs)
            this.keepFirst(this.signs, sign, offset);
    }
    package(name, offset, optional) {
        this.depend(this.packages, name, offset, optional);
    }
    import(path, offset, optional) {
        this.depend(this.imports, path, offset, optional);
    }
    program(written, offset) {
        const name = written.replace(SYSTEM_FOLDER, '');
        if (NETWORK_PROGRAMS.has(name))
            this.sign('network', offset);
        if (PROGRAM_NAME.test(name) && !(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSystemProgram */ .Md)(name))
            this.keepFirst(this.programs, name, offset);
    }
    variable(name, offset, access) {
        if ((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSystemVariable */ .iE)(name))
            return;
        const known = this.variables.get(name) ?? { line: this.lineAt(offset), accesses: new Set() };
        known.accesses.add(access);
        this.variables.set(name, known);
    }
    host(name, offset) {
        if (name !== null)
            this.keepFirst(this.hosts, name, offset);
    }
    /** An identifier or an option. A name such as `dry_run` shows what the script supports. */
    name(text, offset) {
        if (this.seenNames.has(text))
            return;
        this.seenNames.add(text);
        for (const [sign, pattern] of NAME_SIGNS)
            if (pattern.test(text))
                this.sign(sign, offset);
    }
    /** A string that may be shown to the user. */
    message(text, offset) {
        const start = text.slice(0, MAX_MESSAGE_LENGTH);
        if (/^--[\w-]+$/.test(start))
            this.name(start, offset);
        if (/^--help$|\busage:|用法/i.test(start))
            this.sign('has-help', offset);
        if (!start.includes(' ') || !SAYS_REQUIRED.test(start))
            return;
        for (const [name] of start.matchAll(/\b[A-Z][A-Z\d_]{2,}/g))
            this.namedAsRequired.add(name);
    }
    /** Any string in the code. */
    literal(text, offset) {
        this.host((0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .hostOfUrl */ .Pm)(text), offset);
        this.message(text, offset);
    }
    has(sign) {
        return this.signs.has(sign);
    }
    /** Whether all its work is to start a program, on the line of `offset` or later. */
    onlyStartsProgramFrom(offset) {
        const line = this.lineAt(offset);
        const hasOtherWork = this.has('network') || this.has('writes-files') || this.has('deletes-files');
        return !hasOtherWork && this.programs.size > 0 && [...this.programs.values()].every((first) => first >= line);
    }
    toFacts(around) {
        const programs = [...this.programs]
            .filter(([name]) => !this.functions.has(name) && !around.definesCommand(name))
            .filter(([name]) => !this.loadsUnknownCode || !LIKE_A_FUNCTION.test(name))
            .map(([name, line]) => ({ name, line, optional: this.probed.has(name) }));
        const variables = [...this.variables]
            .filter(([name]) => !this.assigned.has(name) && !around.setsVariable(name))
            .map(([name, { line, accesses }]) => ({ name, line, required: this.isRequired(name, accesses) }));
        return {
            syntaxError: this.syntaxError,
            packages: [...this.packages.values()].filter(({ name }) => !around.isLocalModule(name)),
            imports: [...this.imports.values()],
            programs,
            variables,
            hosts: [...this.hosts].map(([name, line]) => ({ name, line })),
            traits: this.traits(programs[0]?.line),
        };
    }
    isRequired(name, accesses) {
        if (accesses.has('defaulted'))
            return false;
        if (this.namedAsRequired.has(name))
            return true;
        if (this.loadsUnknownCode)
            return false;
        return !accesses.has('lenient') || (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialName */ .hN)(name);
    }
    traits(firstProgram) {
        const traits = new Map();
        for (const [sign, line] of this.signs)
            if (sign !== 'tests-path' && sign !== 'acts-on-load')
                traits.set(sign, line);
        const infer = (trait, line) => {
            if (line !== undefined && !traits.has(trait))
                traits.set(trait, line);
        };
        const pathTest = this.signs.get('tests-path');
        const changesFiles = traits.has('writes-files') || traits.has('deletes-files');
        if (changesFiles)
            infer('guards-writes', pathTest);
        else
            traits.delete('guards-writes');
        if (traits.has('reports-errors') || traits.has('sets-exit-code'))
            infer('validates-input', pathTest);
        infer('process', firstProgram);
        return traits;
    }
    depend(dependencies, name, offset, optional) {
        const known = dependencies.get(name);
        const line = known?.line ?? this.lineAt(offset);
        // Once a script has tried an import, later ones run only if that worked.
        dependencies.set(name, { name, line, optional: optional || (known?.optional ?? false) });
    }
    keepFirst(lines, key, offset) {
        lines.set(key, Math.min(this.lineAt(offset), lines.get(key) ?? Infinity));
    }
}
/** Returns a function from the dotted name of what is called to the signs that the call shows. */
function signFinder(table) {
    const signs = new Map();
    for (const [sign, callees] of Object.entries(table)) {
        for (const callee of (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(callees))
            signs.set(callee, [...(signs.get(callee) ?? []), sign]);
    }
    return (callee) => {
        const parts = callee.split('.');
        const keys = [callee, `${parts[0] ?? ''}.*`, parts.length > 1 ? `*.${parts.at(-1) ?? ''}` : ''];
        return keys.flatMap((key) => signs.get(key) ?? []);
    };
}
/** The program that a command line starts. Empty if its first word is filled in at run time. */
function firstWord(commandLine) {
    return /^\s*(?:sudo\s+)?([\w./+-]+)(?:\s|$)/.exec(commandLine)?.[1] ?? '';
}


/***/ }),

/***/ 7211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readShell: () => (/* binding */ readShell)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/skill/scripts/fact-sheet.js
var fact_sheet = __webpack_require__(39097);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
;// CONCATENATED MODULE: ./build/skill/scripts/shell/commands.js


/** Commands that run the command that follows them. */
const WRAPPERS = (0,names/* wordSet */.dD)('sudo env exec nohup nice timeout xargs command builtin');
const WRAPPER_OPTION = /^(-|\w+=|\d+[smh]?$|\{\}$|["']?\$)/;
const WRAPPER_OPTION_WITH_VALUE = /^-[ugIsCa]$/;
const PROBES = (0,names/* wordSet */.dD)('which type hash');
/** Commands whose arguments are shown or matched, so that a URL among them is not contacted. */
const TEXT_COMMANDS = (0,names/* wordSet */.dD)('echo printf cat grep sed awk test [ open xdg-open start');
const TAKES_BARE_ADDRESS = (0,names/* wordSet */.dD)('curl wget ssh ping nc');
const OPTION_WITH_VALUE = /^(-[a-zA-Z]*[oOdTHFKbcieAu]|--(?!silent|fail|location|compressed)[\w-]+)$/;
const READS_INTO_NAMES = (0,names/* wordSet */.dD)('read mapfile readarray getopts local declare typeset readonly');
const signsOf = (0,fact_sheet/* signFinder */._q)({
    'writes-files': 'cp mv tee install ln dd touch',
    'deletes-files': 'rm rmdir unlink shred',
    'handles-failure': 'trap',
    'sets-timeout': 'timeout gtimeout',
    'takes-arguments': 'getopts getopt shift',
    'has-options': 'getopts getopt',
});
function readCommand(command, sheet) {
    if (!command.name)
        return;
    const all = [command.name, ...command.args];
    for (let start = 0; start < all.length; start = wrappedCommandAt(all, start)) {
        const name = commands_valueOf(all[start]);
        const offset = all[start]?.pos ?? command.pos;
        sheet.program(name, offset);
        if (!name.includes('.'))
            sheet.sign(signsOf(name), offset);
        const isProbe = PROBES.has(name) || (name === 'command' && /^-[vV]$/.test(commands_valueOf(all[start + 1])));
        if (WRAPPERS.has(name) && !isProbe)
            continue;
        const given = all.slice(start + 1);
        if (isProbe)
            for (const argument of given)
                sheet.probed.add(commands_valueOf(argument));
        readArguments(name, given, sheet);
        readEffect(name, given.map(commands_valueOf), offset, sheet);
        return;
    }
}
function wrappedCommandAt(all, wrapper) {
    let index = wrapper + 1;
    while (index < all.length && WRAPPER_OPTION.test(commands_valueOf(all[index]))) {
        const text = commands_valueOf(all[index]);
        // After `timeout`, a variable is the duration. Anywhere else it may be the command itself.
        if (text.startsWith('$') && (commands_valueOf(all[wrapper]) !== 'timeout' || index > wrapper + 1))
            return all.length;
        index += WRAPPER_OPTION_WITH_VALUE.test(text) ? 2 : 1;
    }
    return index;
}
function readArguments(name, given, sheet) {
    for (const [index, argument] of given.entries()) {
        const text = commands_valueOf(argument);
        sheet.message(text, argument.pos);
        if (TEXT_COMMANDS.has(name))
            continue;
        const isOperand = !OPTION_WITH_VALUE.test(commands_valueOf(given[index - 1]));
        const isAddress = (TAKES_BARE_ADDRESS.has(name) && isOperand) || /^\w+@[\w.-]+:/.test(text);
        const host = (0,names/* hostOfUrl */.Pm)(text.replace(/^--[\w-]+=/, '')) ?? (isAddress ? (0,names/* hostOfAddress */.aT)(text) : null);
        sheet.host(host, argument.pos);
    }
}
function readEffect(name, given, offset, sheet) {
    const [first = '', second = ''] = given;
    const hasOption = (pattern) => given.some((text) => pattern.test(text));
    if (READS_INTO_NAMES.has(name))
        for (const text of given)
            sheet.assigned.add(text);
    if (name === 'set') {
        if (hasOption(/^-[a-zA-Z]*e|^errexit$/))
            sheet.sign('handles-failure', offset);
    }
    else if (name === 'exit') {
        if (first !== '' && first !== '0')
            sheet.sign('sets-exit-code', offset);
    }
    else if (name === 'source' || name === '.') {
        const file = first.slice(first.lastIndexOf('/') + 1);
        sheet.loads.add(file.replace(/\.\w+$/, ''));
        if (file.includes('.env'))
            return;
        sheet.loadsUnknownCode = true;
        sheet.import(file, offset, sheet.has('tests-path'));
    }
    else if (name === 'eval' || ((name === 'bash' || name === 'sh') && first === '-c')) {
        if (/\$[{\w@*]/.test(name === 'eval' ? given.join(' ') : second))
            sheet.sign('injectable-call', offset);
        if (name === 'eval')
            sheet.loadsUnknownCode = true;
    }
    else if (name === '[' || name === 'test') {
        if (hasOption(/^-[efdsrwx]$/))
            sheet.sign('tests-path', offset);
    }
    else if (name === 'printf') {
        if (first === '-v')
            sheet.assigned.add(second);
        if (/^\{\s*"/.test(first))
            sheet.sign('prints-json', offset);
    }
    else if (name === 'echo' || name === 'jq') {
        if (name === 'jq' ? hasOption(/^(-n|--null-input)$/) : /^\{\s*"/.test(first))
            sheet.sign('prints-json', offset);
    }
    else if (name === 'read') {
        if (hasOption(/y\/n|confirm|continue\?|are you sure/i))
            sheet.sign('asks-confirmation', offset);
    }
    else if (name === 'git') {
        if (/^(clone|fetch|pull|push)$/.test(first))
            sheet.sign('network', offset);
    }
    else if (name === 'sed' && hasOption(/^-i/)) {
        sheet.sign('writes-files', offset);
    }
}
function commands_valueOf(argument) {
    return argument?.type === 'Word' ? argument.value : (argument?.text ?? '');
}

;// CONCATENATED MODULE: ./build/skill/scripts/shell/read.js



/** By convention, environment variables have upper-case names. */
const ENVIRONMENT_NAME = /^[A-Z][A-Z\d_]+$/;
const OWN_VALUE = /^\$\{?(\w+)(?:\}?$|:?[-=?])/;
const PRESENCE_TEST = /-([nz]) "?$/;
const TEST_COMMAND = /^(\[|test |\(\(|true$|:$)/;
const STOPS_ON_UNSET = /^[ \t]*set (?:[-\w]{1,20} ){0,4}(?:-[a-zA-Z]{0,9}u|nounset)/m;
/** A condition that hides a program's errors tests whether the program is installed. */
const SILENCED_TEST = /^(?:! )?`?([\w-]+) [^\n]{0,300}(?:2>&1|[2&]> ?\/dev\/null)/;
/** Null if the script nests deeper than the parser follows. */
function readShell(source) {
    const sheet = new fact_sheet/* FactSheet */.W5(source);
    const reader = { source, sheet, stopsOnUnset: STOPS_ON_UNSET.test(source), errors: [] };
    const script = (0,parser/* parse */.qg)(source);
    const pending = [script];
    for (let node = pending.pop(); node; node = pending.pop()) {
        // Positions inside escaped backticks count from another string.
        if (node.type === 'Script' && node.source !== undefined)
            continue;
        readNode(node, reader);
        const children = [];
        (0,parser/* forEachChild */.dK)(node, (child) => children.push(child));
        for (const child of children.reverse())
            pending.push(child);
    }
    if (reader.errors.some(({ message }) => message.startsWith('maximum ')))
        return null;
    const [error] = reader.errors.sort((a, b) => a.pos - b.pos);
    if (error) {
        const clause = error.message.split(/'([^']+)'/);
        sheet.syntaxError = { line: sheet.lineAt(Math.min(error.pos, source.trimEnd().length)), clause };
    }
    if (/^#!.{0,100} -[a-z]*e/.test(source))
        sheet.sign('handles-failure', 0);
    // A wrapper exits with the status of the one program that it starts.
    const last = script.commands.at(-1);
    if (last?.command.type === 'Command' && sheet.onlyStartsProgramFrom(last.pos))
        sheet.sign('handles-failure', last.pos);
    const action = script.commands.find(({ command }) => command.type !== 'Function');
    if (action)
        sheet.sign('acts-on-load', action.pos);
    return sheet;
}
function readNode(node, reader) {
    const { sheet, source } = reader;
    const isRealCommand = ({ pos, end }) => !TEST_COMMAND.test(source.slice(pos, end).replace(/^! /, ''));
    switch (node.type) {
        case 'Script':
            reader.errors.push(...(node.errors?.slice(0, 100) ?? []));
            break;
        case 'Command':
            readCommand(node, sheet);
            break;
        case 'Function':
            sheet.functions.add(node.name.value);
            sheet.name(node.name.value, node.pos);
            sheet.sign('defines-functions', node.pos);
            break;
        case 'Assignment':
            readAssignment(node, sheet);
            break;
        case 'For':
        case 'Select':
            sheet.assigned.add(node.name.value);
            break;
        case 'ArithmeticBinary':
            if (node.operator === '=' && node.left.type === 'ArithmeticWord')
                sheet.assigned.add(node.left.value);
            break;
        case 'SimpleExpansion':
        case 'ParameterExpansion':
            readExpansion(node.type === 'SimpleExpansion' ? { ...node, parameter: node.text.slice(1) } : node, reader);
            break;
        case 'Redirect':
            readRedirect(node, sheet);
            break;
        case 'HereDoc':
            sheet.message(node.body.text, node.pos);
            break;
        case 'AndOr':
            if (node.commands.slice(0, -1).some(isRealCommand))
                sheet.sign('handles-failure', node.pos);
            break;
        case 'If':
        case 'Elif': {
            if (isRealCommand(node.clause))
                sheet.sign('handles-failure', node.pos);
            const tried = SILENCED_TEST.exec(source.slice(node.clause.pos, node.clause.end))?.[1];
            if (tried !== undefined)
                sheet.probed.add(tried);
            break;
        }
        case 'TestUnary':
            if (/^-[efdsrwx]$/.test(node.operator))
                sheet.sign('tests-path', node.pos);
            break;
        case 'CaseItem':
            for (const { value, pos } of node.pattern)
                sheet.message(value, pos);
            if (node.pattern.some(({ value }) => value.startsWith('-')))
                sheet.sign('has-options', node.pos);
            break;
        default:
    }
}
function readAssignment({ name, value, pos }, sheet) {
    sheet.name(name, pos);
    // `NAME=${NAME:-default}` reads the environment.
    const keepsOwnValue = value.type === 'Word' && OWN_VALUE.exec(value.value)?.[1] === name;
    if (!keepsOwnValue)
        sheet.assigned.add(name);
    for (const word of value.type === 'Word' ? [value] : value.elements)
        sheet.literal(word.value, word.pos);
}
function readExpansion({ parameter, operation, pos }, { sheet, source, stopsOnUnset }) {
    const fallback = operation?.type === 'Default' ? operation : null;
    const test = PRESENCE_TEST.exec(source.slice(Math.max(0, pos - 4), pos))?.[1];
    const aborts = fallback?.operator.endsWith('?') ?? false;
    if (fallback)
        sheet.literal(fallback.operand.value, pos);
    if (aborts)
        sheet.sign(['validates-input', 'reports-errors'], pos);
    if (parameter === '?' || parameter === 'PIPESTATUS')
        sheet.sign('handles-failure', pos);
    if (/^[1-9@*#]$/.test(parameter))
        sheet.sign('takes-arguments', pos);
    if (parameter === '#' || (test === 'z' && /^[1-9]$/.test(parameter)))
        sheet.sign('validates-input', pos);
    if (!ENVIRONMENT_NAME.test(parameter))
        return;
    // An unset variable is empty in the shell, and scripts count on that for their optional settings.
    let access = aborts || stopsOnUnset ? 'strict' : 'lenient';
    if (test === 'n' || (fallback && !aborts && fallback.operand.value !== ''))
        access = 'defaulted';
    else if (test === 'z' || (fallback && !aborts))
        access = 'lenient';
    sheet.variable(parameter, pos, access);
}
function readRedirect({ operator, target, descriptor, pos }, sheet) {
    const path = target?.value ?? '';
    if (!descriptor && ((operator === '>&' && path === '2') || path === '/dev/stderr'))
        sheet.sign('reports-errors', pos);
    if (path.startsWith('/dev/') || operator.endsWith('&'))
        return;
    sheet.sign(operator === '<' ? 'reads-files' : 'writes-files', pos);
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
