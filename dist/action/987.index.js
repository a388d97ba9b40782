export const id = 987;
export const ids = [987];
export const modules = {

/***/ 23003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ openCheckout),
/* harmony export */   LB: () => (/* binding */ obtainCommit),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   oA: () => (/* binding */ cloneObjects)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33838);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
/* harmony import */ var _tree_fetch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93693);
/* harmony import */ var _tree_git_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11617);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98610);










/** The clone that an earlier step made, ready to fetch from. */
async function openCheckout({ inputs, serverUrl }) {
    const workspace = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(process.env.GITHUB_WORKSPACE ?? '.');
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(workspace, inputs.workingDirectory);
    if (inputs.token !== '')
        authorizeGit(serverUrl, inputs.token);
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_8__/* .findCheckoutRoot */ .wu)(folder) : null;
    // In a container the checkout belongs to another user. What lies above the workspace is not the job's to trust.
    if (root !== null && (root === folder || root.length >= workspace.length))
        return (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_8__/* .openTrustedRepository */ .e8)(root);
    const repository = root === null ? null : await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_8__/* .findRepository */ .W1)(folder);
    if (repository)
        return repository;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`There is no git repository in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(folder)}. Run \`actions/checkout\` before this step, on a runner that has git. If that step has a \`path\`, give the same as \`working-directory\`.`);
}
/** A shallow clone of the default branch with no file checked out, for a job that has a token that may write. */
async function cloneObjects({ inputs, serverUrl, repositoryUrl }) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'skilldelta-objects-'));
    if (inputs.token !== '')
        authorizeGit(serverUrl, inputs.token);
    try {
        await (0,_tree_git_process_js__WEBPACK_IMPORTED_MODULE_7__/* .runGit */ .EO)(folder, ['clone', '--quiet', '--no-checkout', '--no-tags', '--depth=1', '--', repositoryUrl, '.']);
    }
    catch (error) {
        if (!(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_8__/* .GitError */ .XS) || error.exitCode === null)
            throw error;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`The repository could not be fetched: ${error.reason}. The job needs \`contents: read\`.`);
    }
    return (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_8__/* .openTrustedRepository */ .e8)(folder);
}
/** Makes sure that the clone has a commit, by its whole id. */
async function obtainCommit(repository, commit) {
    if ((await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_8__/* .findCommit */ .fq)(repository, commit)) !== null)
        return { commit };
    return (0,_tree_fetch_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchRevisions */ .J)(repository, { remote: 'origin', revisions: [commit], extent: '--depth=1' });
}
/** Read from the object itself, since at the edge of a shallow clone `HEAD^` names nothing. */
async function parentsOf(repository, commit) {
    const [header = ''] = (await repository.git(['cat-file', 'commit', commit])).split('\n\n', 1);
    return header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
}
function authorizeGit(serverUrl, token) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_4__.setSecret)(credentials);
    const setting = `http.${serverUrl}/.extraHeader`;
    // The empty value drops a header that the checkout stored, as GitHub refuses a request that has two.
    configureGit(setting, '');
    configureGit(setting, `Authorization: Basic ${credentials}`);
}
/**
 * Sets an option for every git that this process starts, in no file and on no command line. It cannot be left to each
 * fetch: in a partial clone, git may fetch by itself.
 */
function configureGit(key, value) {
    const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    process.env[`GIT_CONFIG_KEY_${index}`] = key;
    process.env[`GIT_CONFIG_VALUE_${index}`] = value;
    process.env.GIT_CONFIG_COUNT = String(index + 1);
}


/***/ }),

/***/ 57987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oH: () => (/* binding */ newOutputFolder),
  Ls: () => (/* binding */ reviewEvent),
  A6: () => (/* binding */ reviewIn)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/output.js
var output = __webpack_require__(92839);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/run/review-commits.js + 10 modules
var review_commits = __webpack_require__(31584);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/github/workflow-runs.js
var workflow_runs = __webpack_require__(38468);
;// CONCATENATED MODULE: ./build/github/waiver-label.js

const WAIVER_LABEL = 'skilldelta:waive';
// GitHub records a run within seconds of its event, even if the run then waits for a runner or for approval.
const LONGEST_RUN_DELAY_MS = 5 * 60_000;
/** GitHub ignores case in the names of labels. */
function isWaiverLabel(label) {
    return label?.name.toLowerCase() === WAIVER_LABEL;
}
/**
 * The head of a pull request at the moment its waiver label was last set. Null if that cannot be established.
 *
 * A label's event names no commit, and a commit's dates are whatever its author wrote. But setting the label starts a
 * workflow run, for which GitHub records the time, the person and the head. A contributor can write none of them.
 */
async function findLabelledCommit(github, pull) {
    const labelling = await findLastLabelling(github, pull.number);
    if (!labelling)
        return null;
    const created = [labelling.time, labelling.time + LONGEST_RUN_DELAY_MS].map(toSearchTime).join('..');
    const first = (await (0,workflow_runs/* listRunsOf */.M0)(github, pull.head, { created })).at(-1);
    // If another person's run comes first, the label started none, and that run may be of a later push.
    return first?.actor?.id === labelling.actorId ? first.head_sha : null;
}
async function findLastLabelling({ api, repository }, pullNumber) {
    const events = await api.paginate(api.issues.listEvents, { ...repository, issue_number: pullNumber, per_page: 100 });
    const last = events.findLast((event) => 'label' in event && isWaiverLabel(event.label));
    // The actor is null once the account is deleted.
    const actor = last?.actor;
    return last?.event === 'labeled' && actor ? { time: Date.parse(last.created_at), actorId: actor.id } : null;
}
function toSearchTime(time) {
    return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}

// EXTERNAL MODULE: ./build/action/checkout.js
var checkout = __webpack_require__(23003);
// EXTERNAL MODULE: ./build/action/event.js
var action_event = __webpack_require__(98623);
;// CONCATENATED MODULE: ./build/action/approval.js





const NOT_APPROVED = { commit: null, problem: null };
async function findApproval(repository, job, head) {
    // Whoever can push to a branch could have set the label. And a merged waiver must not turn `main` red.
    if (job.event.kind === 'push')
        return { commit: head, problem: null };
    const approval = await readLabel(job);
    if (approval.commit === null)
        return approval;
    const found = await (0,checkout/* obtainCommit */.LB)(repository, approval.commit);
    if (!('commit' in found))
        return notCounted(`its commit could not be fetched (${found.refusal})`);
    if (job.event.kind !== 'pull-request')
        return approval;
    const latest = await (0,checkout/* obtainCommit */.LB)(repository, job.event.pull_request.head.sha);
    return 'commit' in latest ? { ...approval, latest: latest.commit } : approval;
}
async function readLabel(job) {
    const { event, github, run } = job;
    const first = event.kind === 'pull-request' && !run.isRerun ? event : null;
    const labelledNow = first?.action === 'labeled' && isWaiverLabel(first.label) ? first.pull_request.head.sha : null;
    let pull;
    try {
        pull = await currentPullRequest(job);
    }
    catch (error) {
        // With a token that may never read the labels, the label's own event is the only way to approve.
        if (labelledNow !== null && (0,failure/* lacksPermission */.kQ)(error))
            return { commit: labelledNow, problem: null };
        // A label that was set since has a run of its own.
        if (first && !first.pull_request.labels.some(isWaiverLabel))
            return NOT_APPROVED;
        const problem = `The pull request's labels could not be read. ${(0,failure/* explainFailure */.SP)(error, 'pull-requests: read')}`;
        return { commit: null, problem };
    }
    if (!pull?.labels.some(isWaiverLabel))
        return NOT_APPROVED;
    if (labelledNow !== null)
        return { commit: labelledNow, problem: null };
    try {
        const commit = await findLabelledCommit(github, pull);
        return commit === null ? notCounted('no workflow run shows which commit it was set on') : { commit, problem: null };
    }
    catch (error) {
        return notCounted('the commit that it was set on could not be looked up', (0,failure/* explainFailure */.SP)(error, 'actions: read'));
    }
}
/** A payload has the labels of the moment of its event, and a run can start long after that. */
async function currentPullRequest({ event, github, isEventFresh }) {
    const get = async (number) => (await github.api.pulls.get({ ...github.repository, pull_number: number })).data;
    if (event.kind === 'pull-request')
        return isEventFresh ? event.pull_request : get(event.pull_request.number);
    const number = event.kind === 'merge-group' ? (0,action_event/* queuedPullNumber */.M0)(event) : null;
    return number === null ? null : get(number);
}
function notCounted(reason, ...advice) {
    const fact = `The label ${(0,common_text/* code */.aY)(WAIVER_LABEL)} does not count, since ${reason}.`;
    return { commit: null, problem: [fact, ...advice, 'To approve, remove the label and set it again.'].join(' ') };
}

// EXTERNAL MODULE: ./build/action/sides.js
var sides = __webpack_require__(2327);
;// CONCATENATED MODULE: ./build/action/review.js











/** The static review of the commits that the event is about. */
async function reviewEvent(job, choose) {
    return reviewIn(await (0,checkout/* openCheckout */.Hj)(job), job, choose);
}
async function reviewIn(repository, job, choose) {
    const { paths, configPath, reportOnly } = job.inputs;
    const { head, base, target } = await (0,sides/* findSides */.a)(repository, job);
    const approval = await findApproval(repository, job, head);
    const review = await (0,review_commits/* reviewCommits */.p)({
        repository,
        head,
        base,
        target,
        paths,
        inWorkflow: true,
        configPath,
        reportOnly,
        approved: approval.commit === null ? null : { commit: approval.commit, latest: approval.latest },
        choose,
    });
    refuseAbsentPaths(paths ?? [], review);
    const { report } = review;
    if (approval.problem !== null && report.gate.reasons.length > 0) {
        report.notices.push({ kind: 'waiver', message: approval.problem });
    }
    return review;
}
/** A mistyped path would otherwise pass every pull request, since none would touch it. */
function refuseAbsentPaths(paths, { head, base }) {
    const isIn = (tree, given) => tree !== null && (0,tree_tree/* resolvePath */.o1)(tree, given).kind !== 'missing';
    const absent = paths.find((given) => !isIn(head, given) && !isIn(base, given));
    if (absent === undefined)
        return;
    throw new errors/* UsageError */.eb(`The input ${(0,common_text/* code */.aY)('paths')} names ${(0,common_text/* code */.aY)(absent)}, which is not in the repository.`);
}
/** Outside the checkout, where no later step can commit the files and no link of a pull request can redirect them. */
function newOutputFolder() {
    const parent = process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)();
    return (0,promises_.mkdtemp)(external_node_path_.join(parent, 'skilldelta-')).catch((error) => Promise.reject(new output/* WriteError */.QM(parent, error)));
}


/***/ }),

/***/ 2327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ findSides)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _tree_fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93693);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98610);
/* harmony import */ var _tree_merge_base_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6323);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23003);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14173);







/** Which commits to review. An event about a change settles that, whatever happens to be checked out. */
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
                throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('`mode: changes` needs a pull request, a merge queue or a push. Did you mean `all`?');
            }
            // A scheduled or manual run may check out any branch, and means that one.
            return {
                head: (await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(repository, 'HEAD')) ?? (await requireCommit(repository, job.commit)),
                base: null,
            };
    }
}
/** `mergedInto` is the first parent of GitHub's trial merge, and null where the head is the branch's own commit. */
async function findPullRequestHead(repository, { pull_request: { head } }, runCommit) {
    const checkedOut = await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(repository, 'HEAD');
    if (checkedOut === head.sha)
        return { head: head.sha, mergedInto: null };
    // A step may have committed on top of the merge, or checked out a newer one. Either may be of another push.
    for (const candidate of [await (0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(repository, runCommit), checkedOut]) {
        if (candidate === null)
            continue;
        const [mergedInto, merged] = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .parentsOf */ .fY)(repository, candidate);
        if (mergedInto !== undefined && merged === head.sha)
            return { head: candidate, mergedInto };
    }
    _log_js__WEBPACK_IMPORTED_MODULE_5__/* .log */ .R.info(`The checkout is not of this pull request, so its head ${head.sha.slice(0, 7)} is read from git instead.`);
    return { head: await requireCommit(repository, head.sha), mergedInto: null };
}
/** `known` is the base where GitHub has named it. Otherwise it is the point at which the head left the branch. */
async function findBranchBase(repository, branch, head, known) {
    const ref = `origin/${branch}`;
    if (known !== null) {
        const found = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .obtainCommit */ .LB)(repository, known);
        if ('commit' in found)
            return { commit: known, ref };
        return { unavailable: `The base ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(known.slice(0, 7))} could not be fetched: ${found.refusal}.` };
    }
    // Both the event's `base.sha` and the `origin/…` of a reused clone can be stale.
    const tip = await (0,_tree_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchRevisions */ .J)(repository, {
        remote: 'origin',
        revisions: [`refs/heads/${branch}`],
        extent: '--depth=1',
    });
    const base = await (0,_tree_merge_base_js__WEBPACK_IMPORTED_MODULE_3__/* .findBase */ .l)(repository, { ref: 'commit' in tip ? tip.commit : ref, head });
    if ('refusal' in tip && 'commit' in base) {
        _log_js__WEBPACK_IMPORTED_MODULE_5__/* .log */ .R.warning(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(branch)} could not be fetched: ${tip.refusal}. The clone's own copy of it is the base.`);
    }
    return 'commit' in base ? { commit: base.commit, ref } : base;
}
async function findPushBase(repository, event, head) {
    if (!event.ref.startsWith('refs/heads/'))
        return null;
    // After a forced push the commit before is no ancestor, so this too is a merge base.
    if (/[^0]/.test(event.before))
        return (0,_tree_merge_base_js__WEBPACK_IMPORTED_MODULE_3__/* .findBase */ .l)(repository, { ref: event.before, head });
    const trunk = event.repository.default_branch;
    return trunk === undefined || trunk === branchOf(event.ref) ? null : findBranchBase(repository, trunk, head, null);
}
async function requireCommit(repository, commit) {
    const found = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .obtainCommit */ .LB)(repository, commit);
    if ('commit' in found)
        return found.commit;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`The checkout lacks ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(commit.slice(0, 7))}, the commit to review, and fetching it failed: ${found.refusal}. Check out this repository with \`actions/checkout\`, and give the job \`contents: read\`.`);
}
function branchOf(ref) {
    return ref.replace(/^refs\/heads\//, '');
}


/***/ }),

/***/ 64510:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ agentName),
/* harmony export */   eu: () => (/* binding */ agentSettingsSchema),
/* harmony export */   iU: () => (/* binding */ AGENT_CLIS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const AGENT_CLIS = ['claude-code', 'codex', 'openclaw', 'command'];
const textSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1);
const commandSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    program: textSchema.describe("The agent's program, as it is named on the PATH."),
    run: textSchema.describe("A shell script that gives the agent the user's message, which is on its standard input."),
    resume: textSchema
        .optional()
        .describe('The script for each later message. Without one, `run` is given the whole conversation.'),
    skills: textSchema
        .refine((folder) => !/^[/~]|(^|\/)\.\.(\/|$)/.test(folder), 'give a folder below the home, such as .agents/skills')
        .default('.agents/skills')
        .describe('Where the agent looks for skills, below its home.'),
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['text', 'opencode', 'claude-code', 'codex', 'openclaw'])
        .default('text')
        .describe("What the script prints: the reply alone, or that agent's JSON."),
});
const agentSettingsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).max(500).default(30).describe('The most model calls that one message from the user may take.'),
    'user-turns': zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).max(100).default(6).describe('The most answers that a simulated user gives.'),
    minutes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().max(120).default(10).describe('How long an agent CLI may take over one message.'),
    command: commandSchema.optional().describe('The agent that `--agent command` runs.'),
});
/** Results are alike only where this is equal. */
function agentName({ agentCli, agent, }) {
    return (agentCli === 'command' ? agent.command?.program : undefined) ?? agentCli ?? 'built-in';
}


/***/ }),

/***/ 74908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ ROUNDS),
  w: () => (/* binding */ benchmarkSettingsSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(64317);
// EXTERNAL MODULE: ./build/bench/agent/settings.js
var agent_settings = __webpack_require__(64510);
;// CONCATENATED MODULE: ./build/bench/sandbox/settings.js

const sandboxSettingsSchema = schemas/* strictObject */.rej({
    kind: schemas/* enum */.k5n(['auto', 'bubblewrap', 'docker', 'none'])
        .default('auto')
        .describe('Where commands run. With `none`, the agent has file tools only.'),
    network: schemas/* boolean */.zMY().default(false).describe('Let commands use the network.'),
    image: schemas/* string */.YjP()
        .regex(/^\w[\w./:@-]*$/, 'expected the name of a Docker image')
        .default('python:3.13-slim')
        .describe('The Docker image.'),
    'tool-folders': schemas/* array */.YOg(schemas/* string */.YjP().regex(/^\/[^:]+$/, 'expected an absolute path'))
        .default([])
        .describe('For bubblewrap: more folders to show read-only. The `bin` folder of each goes on the PATH.'),
    'command-seconds': schemas/* number */.aig().positive().max(3600).default(60).describe('How long one command may take.'),
    'output-kib': schemas/* int */.Whr().min(1).max(4096).default(32).describe('How much is kept of each stream that a command prints.'),
    'memory-mib': schemas/* int */.Whr().min(64).default(2048).describe('The memory that a command may use.'),
    'file-mib': schemas/* int */.Whr().min(1).default(256).describe('The largest file that a command may write.'),
    processes: schemas/* int */.Whr().min(8).default(256).describe('The most processes and threads in one command.'),
});

;// CONCATENATED MODULE: ./build/bench/settings.js




const ROUNDS = { fewest: 2, most: 20 };
const nameSchema = schemas/* string */.YjP().trim().min(1);
const benchmarkSettingsSchema = schemas/* strictObject */.rej({
    enabled: schemas/* boolean */.zMY().default(false).describe('Let the Action benchmark each skill that a change touches.'),
    required: schemas/* boolean */.zMY()
        .default(false)
        .describe('Benchmark as `enabled` does, and fail the gate when that cannot finish, has no key, or can no longer run.'),
    models: schemas/* array */.YOg(nameSchema).default([]).describe('The models that run the cases.'),
    'judge-model': nameSchema.optional().describe('The model that grades statements. By default, the first of `models`.'),
    rounds: schemas/* int */.Whr().min(ROUNDS.fewest).max(ROUNDS.most).default(5).describe('The most runs of each case in each arm.'),
    'three-arms': schemas/* boolean */.zMY().default(false).describe('Also run a changed skill against no skill, for the card score.'),
    suites: schemas/* array */.YOg(nameSchema)
        .default([])
        .describe("More places for a suite, in which `{skill}` is the skill's path and `{name}` is its folder's name."),
    ...settings/* modelSettingsSchema */.k5.shape,
    agent: agent_settings/* agentSettingsSchema */.eu.prefault({}),
    sandbox: sandboxSettingsSchema.prefault({}),
});


/***/ }),

/***/ 23143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tl: () => (/* binding */ packageVersion),
/* harmony export */   xd: () => (/* binding */ shippedPath),
/* harmony export */   yg: () => (/* binding */ readShipped)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);



/** Where a file that ships with the product is, given its path from the package's root, such as `rubrics/default.yml`. */
function shippedPath(file) {
    // This module sits two folders below the root in src/, build/ and dist/ alike.
    const root = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url))));
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(root, file);
}
function readShipped(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(shippedPath(file), 'utf8');
}
function packageVersion() {
    return JSON.parse(readShipped('package.json')).version;
}


/***/ }),

/***/ 8750:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ attemptPolicy),
/* harmony export */   l: () => (/* binding */ policyInForce)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94070);



/** A change is judged by the base's policy, so that it cannot loosen its own check. */
async function policyInForce(head, base, source) {
    const proposed = await attemptPolicy(head, source);
    const faults = [...proposed.faults];
    if (typeof source === 'string' && !proposed.found)
        faults.push(`The config file ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(source)} is not there.`);
    const notices = faults.map((message) => ({ kind: 'policy-invalid', message }));
    if (!base || (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .isHandedIn */ .sU)(source)) {
        if (proposed.faults.length > 0) {
            notices.push({
                kind: 'info',
                message: 'These findings and scores are by the default config and rubric, not by yours.',
            });
        }
        return { policy: proposed.policy, proposed: proposed.policy, notices };
    }
    const standing = await attemptPolicy(base, source);
    const changed = changedFiles(standing.policy, proposed.policy).map((file) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file));
    if (standing.faults.length > 0) {
        const outlook = faults.length === 0 ? 'This change mends it.' : 'Every check fails until a change mends it.';
        const message = `The policy on the base branch is not valid, so the defaults were used. ${outlook}`;
        notices.push({ kind: 'base-policy-invalid', message });
    }
    else if (faults.length === 0 && changed.length > 0) {
        const message = `This change edits ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(changed)}. The base branch's policy was used, and the edit applies after the merge.`;
        notices.push({ kind: 'policy-changed', message });
    }
    return { policy: standing.policy, proposed: proposed.policy, notices };
}
/** Falls back to the defaults, and says why. */
async function attemptPolicy(tree, source) {
    try {
        const policy = await (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadPolicy */ .tb)(tree, source);
        return { policy: policy ?? (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)(), found: policy !== null, faults: [] };
    }
    catch (error) {
        if (!(error instanceof _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb))
            throw error;
        return { policy: (0,_load_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultPolicy */ .G4)(), found: true, faults: error.message.split('\n') };
    }
}
function changedFiles(base, head) {
    const files = new Set([...base.files.keys(), ...head.files.keys()]);
    return [...files].filter((file) => base.files.get(file) !== head.files.get(file));
}


/***/ }),

/***/ 94070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G4: () => (/* binding */ defaultPolicy),
  sU: () => (/* binding */ isHandedIn),
  tb: () => (/* binding */ loadPolicy)
});

// UNUSED EXPORTS: CONFIG_FILE

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/secrets/find.js + 5 modules
var find = __webpack_require__(32985);
// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(46204);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/bench/settings.js + 1 modules
var settings = __webpack_require__(74908);
;// CONCATENATED MODULE: ./build/bot/settings.js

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

// EXTERNAL MODULE: ./build/improve/settings.js
var improve_settings = __webpack_require__(2778);
;// CONCATENATED MODULE: ./build/judge/settings.js

const judgeSettingsSchema = schemas/* strictObject */.rej({
    enabled: schemas/* boolean */.zMY().default(false).describe('Let the Action ask a model for the criteria that files cannot settle.'),
    characters: schemas/* int */.Whr()
        .min(1000)
        .max(2_000_000)
        .default(100_000)
        .describe("The most text of a skill's files that the judge is shown."),
});

// EXTERNAL MODULE: ./build/profile/settings.js
var profile_settings = __webpack_require__(34793);
;// CONCATENATED MODULE: ./build/publish/settings.js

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

;// CONCATENATED MODULE: ./build/triggers/settings.js

const RUNS = { fewest: 3, most: 20 };
const triggersSettingsSchema = schemas/* strictObject */.rej({
    runs: schemas/* int */.Whr().min(RUNS.fewest).max(RUNS.most).default(3).describe('How often each query is run.'),
    siblings: schemas/* int */.Whr()
        .min(0)
        .max(1000)
        .default(50)
        .describe('The most siblings that the model is shown. Those with the most similar descriptions come first.'),
    'sibling-sets': schemas/* int */.Whr()
        .min(0)
        .max(1000)
        .default(5)
        .describe('With a base: the most siblings whose own queries are run, to see whether they lose any.'),
    sets: schemas/* array */.YOg(schemas/* string */.YjP().trim().min(1))
        .default([])
        .describe("More places for a query set, in which `{skill}` is the skill's path and `{name}` is its folder's name."),
});

// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/report/traits.js
var traits = __webpack_require__(46130);
// EXTERNAL MODULE: ./build/rules/index.js + 52 modules
var rules = __webpack_require__(46397);
;// CONCATENATED MODULE: ./build/review/policy.js




/** People write one item without the brackets. */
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
    hosts: listOfOneOrMore(traits/* hostIdSchema */.rr)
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










/** `.skilldelta.yml`. Each part owns its keys and their defaults. */
const configSchema = schemas/* strictObject */.rej({
    ...reviewSettingsSchema.shape,
    rubric: schemas/* string */.YjP().trim().min(1).optional().describe("A rubric file, from the repository's root."),
    benchmark: settings/* benchmarkSettingsSchema */.w.prefault({}),
    judge: judgeSettingsSchema.prefault({}),
    triggers: triggersSettingsSchema.prefault({}),
    improve: improve_settings/* improveSettingsSchema */.lS.prefault({}),
    bot: botSettingsSchema.prefault({}),
    history: historySettingsSchema.prefault({}),
    publish: publishSettingsSchema.prefault({}),
    profile: profile_settings/* profileSettingsSchema */.K.prefault({}),
})
    .meta({ title: 'skilldelta configuration' });

;// CONCATENATED MODULE: ./build/config/load.js







const CONFIG_FILE = '.skilldelta.yml';
const CONFIG_FILES = [CONFIG_FILE, '.skilldelta.yaml'];
function isHandedIn(source) {
    return source !== null && typeof source !== 'string';
}
function defaultPolicy() {
    return { config: configSchema.parse({}, { jitless: true }), rubric: (0,score/* defaultRubric */.RN)(), files: new Map() };
}
/** Null if the tree has no such config. Throws `UsageError` if the config or its rubric is not valid. */
async function loadPolicy(tree, source) {
    const found = isHandedIn(source) ? source : await readConfig(tree, source);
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

/***/ 220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   kQ: () => (/* binding */ lacksPermission),
/* harmony export */   os: () => (/* binding */ asking)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);


const LONGEST_ANSWER = 200;
/** The HTTP status of a failed request. Null if no answer came. */
function statusOf(error) {
    return error?.response?.status ?? null;
}
/** GitHub hides what a token may not see behind a 404, and also answers 403 when a rate limit is spent. */
function lacksPermission(error) {
    return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}
/** Says what went wrong with a request, and what to do. `permission` is the line of the workflow that it needs. */
function explainFailure(error, permission) {
    const status = statusOf(error);
    // The client closes its message with a link to the API's reference, which is of no use to a maintainer.
    const answer = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/ - https:\S+$/, ''), LONGEST_ANSWER);
    if (status === null)
        return `GitHub did not answer (${answer}). Run the job again.`;
    const fact = `GitHub answered ${status} (${answer}).`;
    if (isRateLimit(error))
        return `${fact} Run the job again once the rate limit has reset.`;
    if (lacksPermission(error))
        return `${fact} Give the job the permission ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(permission)}.`;
    if (status === 401)
        return `${fact} Check the \`github-token\` input: it is empty, wrong or expired.`;
    if (status >= 500)
        return `${fact} The fault is on GitHub's side, so run the job again later.`;
    return `${fact} If it happens again, report it to skilldelta.`;
}
/** For requests that a job cannot do without. A failure becomes an error that says what to do. */
async function asking(permission, requests) {
    try {
        return await requests;
    }
    catch (error) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(explainFailure(error, permission), { cause: error });
    }
}
function isRateLimit(error) {
    return statusOf(error) === 429 || /rate limit/i.test((0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}


/***/ }),

/***/ 2778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XY: () => (/* binding */ strategySchema),
/* harmony export */   lS: () => (/* binding */ improveSettingsSchema)
/* harmony export */ });
/* unused harmony export MOST_ATTEMPTS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _bench_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74908);
/* harmony import */ var _report_improvement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4671);



const MOST_ATTEMPTS = 10;
const textSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1);
const strategySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .regex(/^[a-z][a-z0-9-]{0,39}$/)
        .describe('Its name in reports and in the knowledge file.'),
    treats: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_report_improvement_js__WEBPACK_IMPORTED_MODULE_2__/* .PROBLEMS */ .D3)).min(1).describe('It is tried when the diagnosis has one of these problems.'),
    instructions: textSchema.describe('What the rewriter is told to do.'),
});
const improveSettingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    'rewriter-model': textSchema.optional().describe('The model that rewrites. By default, the one that runs the cases.'),
    attempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(MOST_ATTEMPTS).default(3).describe('The most rewrites of a body.'),
    target: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()
        .min(0)
        .max(100)
        .default(90)
        .describe('Stop at a proven rewrite that passes this percentage of the held-out checks.'),
    rounds: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()
        .min(_bench_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDS */ .u.fewest)
        .max(_bench_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDS */ .u.most)
        .optional()
        .describe('Rounds on the held-out cases. By default `benchmark.rounds`, or more if that gives under 25 runs an arm.'),
    seed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(1).describe('Decides which cases and queries are held out.'),
    knowledge: textSchema
        .regex(/^(?![/\\]|[A-Za-z]:|(.*[/\\])?\.\.([/\\]|$))/, 'it must be a path within the repository')
        .default('.skilldelta/knowledge.jsonl')
        .describe("The file of outcomes, from the repository's root."),
    strategies: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(strategySchema)
        .default([])
        .describe('Strategies of your own. They go before the shipped ones, and replace one that has the same id.'),
});


/***/ }),

/***/ 64317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ft: () => (/* binding */ OPENAI_URL),
/* harmony export */   k5: () => (/* binding */ modelSettingsSchema),
/* harmony export */   vW: () => (/* binding */ noModelError)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);



/** What a million tokens cost, in any one currency. */
const priceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ input: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative(), output: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative() });
const MINUTES_IN_A_WEEK = 7 * 24 * 60;
const modelSettingsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    concurrency: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(256).default(8).describe('The most requests in flight at once.'),
    retries: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).max(20).default(4).describe('How often a failed request is sent again.'),
    // Node's fetch gives up on a silent server after five minutes, whatever is set here.
    'request-seconds': zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().max(300).default(300).describe('How long to wait for one reply.'),
    'reply-tokens': zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive().default(8192).describe('The longest reply, reasoning included.'),
    temperature: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(2).optional().describe('Sent only when set.'),
    prices: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), priceSchema).default({}).describe('By model: the price of a million tokens.'),
    budget: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        tokens: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive().default(5_000_000).describe('Stop after this many tokens.'),
        money: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().optional().describe('Stop after this much money. Needs a price for each model.'),
        minutes: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().max(MINUTES_IN_A_WEEK).default(30).describe('Stop after this long.'),
    })
        .prefault({}),
});
const OPENAI_URL = 'https://api.openai.com/v1';
/** `how` is the flag or the input that names one. */
function noModelError(how) {
    return new _common_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`Name a model with ${how}, or set ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('benchmark.models')} in the config.`);
}


/***/ }),

/***/ 34793:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ profileSettingsSchema),
/* harmony export */   e: () => (/* binding */ EXTENTS)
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
    judge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Ask the judge model for an opinion, which is no part of the score.'),
    'fail-on-alert': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(true)
        .describe('Fail when a dimension has dropped, so that GitHub mails someone.'),
});
const EXTENTS = {
    quick: { tasksEach: 1, probes: 1, repeats: 1, days: 3 },
    standard: { tasksEach: 2, probes: 2, repeats: 1, days: 7 },
    deep: { tasksEach: Infinity, probes: 3, repeats: 3, days: 30 },
};


/***/ }),

/***/ 4671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ PROBLEMS),
/* harmony export */   dI: () => (/* binding */ PARTS),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   oJ: () => (/* binding */ isSuccess)
/* harmony export */ });
const PARTS = ['description', 'body'];
const PROBLEMS = [
    'phantom-tooling',
    'library',
    'reference-manual',
    'too-heavy',
    'redundant',
    'too-vague',
    'no-output-structure',
    'failed-checks',
    'feedback',
];
/** What came of a rewrite. The knowledge file stores these words, so none of them may change. */
const OUTCOMES = ['improved', 'cheaper', 'mended', 'no-gain', 'worse', 'thrown-out'];
function isSuccess(outcome) {
    return outcome === 'improved' || outcome === 'cheaper' || outcome === 'mended';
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
const estimateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), low: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), high: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
/** One measure in a dimension's formula, and how many runs or events it rests on. */
const signalSchema = estimateSchema.extend({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), count: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() });
/** `digest` is equal for tasks whose results can be compared. `runs` counts those that were graded. */
const tallySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    digest: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    passed: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
    runs: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
    /** The mean time of the runs that passed. */
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** A task with runs that could not be made or graded, which are no part of any score. */
const gapSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ task: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const dropSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
/** What is kept of a finished profile, for trends and the chart. Later releases may only add optional keys. */
const storedProfileSchema = estimateSchema.extend({
    agent: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    mode: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    seed: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    grade: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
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
    tasks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(tallySchema),
    notMeasured: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(gapSchema),
    alerts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(dropSchema),
    unconfirmed: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(dropSchema).optional(),
});


/***/ }),

/***/ 39915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ assess)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29229);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28586);
/* harmony import */ var _rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44442);
/* harmony import */ var _rules_collection_trigger_overlap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51879);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46397);
/* harmony import */ var _skill_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58357);
/* harmony import */ var _skill_skill_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(85431);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82581);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69240);
/* harmony import */ var _moved_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30320);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(15404);
// Decides what stands against one skill: runs the rules on both sides, matches them, and applies waivers.











async function assess(subject, assessor) {
    const { head, base, hosts, suites } = assessor;
    const [now, then] = await Promise.all([
        (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSkill */ .k)(head.tree, subject.path, { suites, inPart: true }),
        base && subject.basePath !== null ? (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSkill */ .k)(base.tree, subject.basePath, { suites, inPart: true }) : null,
    ]);
    const settings = assessor.ruleSettings(subject.path);
    const movedFiles = then ? (0,_moved_files_js__WEBPACK_IMPORTED_MODULE_7__/* .findMovedFiles */ .O)(then, now) : new Map();
    const comparesDescriptions = settings[_rules_collection_trigger_overlap_js__WEBPACK_IMPORTED_MODULE_2__/* .triggerOverlap */ .y.id] !== 'off' && hasNewDescription(now, then);
    const findRival = comparesDescriptions ? await head.rivalsIn((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(subject.path)) : null;
    const headContext = {
        hosts,
        findRival,
        manifests: head.manifests,
        base: base && { tree: base.tree, skill: then, movedFiles },
    };
    const baseContext = { hosts, findRival, manifests: base?.manifests ?? [], base: null };
    const findAtHead = (skill) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(subject.exists ? _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RULES */ .y : [_rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestDrift */ .B], skill, headContext, settings);
    const findOnBase = (skill, under = settings) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .findAll */ .JW)(skill.entry ? _rules_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RULES */ .y : [_rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestDrift */ .B], skill, baseContext, under);
    const baseFindings = then ? (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .applyAllWaivers */ .rC)(findOnBase(then), then, assessor.policyWaivers(then.path)) : [];
    const found = findAtHead(now);
    const { counterparts, fixed } = (0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .matchFindings */ .cF)(found, baseFindings, movedFiles);
    const isCarried = then && then.path !== now.path ? carriedOver(then, subject, assessor, findOnBase) : () => true;
    const counterpartOf = (finding) => {
        const counterpart = counterparts.get(finding);
        return counterpart && isCarried(counterpart, finding) ? counterpart : undefined;
    };
    const waivers = {
        inPolicy: assessor.policyWaivers(subject.path),
        inline: (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .waiversWrittenIn */ .aR)(now),
        proposed: assessor.proposedWaivers(subject.path),
        isApproved: await approvalFor(subject.path, assessor, findAtHead),
    };
    const headFindings = found.map((finding) => (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .settle */ .G9)(finding, counterpartOf(finding), waivers));
    const mended = fixed.filter((finding) => wasMended(finding, subject, now));
    return {
        head: { skill: now, standing: headFindings.filter(_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT) },
        base: then && { skill: then, standing: baseFindings.filter(_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpen */ .nT) },
        findings: [...headFindings, ...mended.map((finding) => ({ ...finding, status: 'fixed' }))].sort(_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .compareFindings */ .Eg),
    };
}
/**
 * Returns the test for whether an old finding stays old when its skill is moved or copied. It does not if config excused
 * it only at the old path, unless the change moves that entry of the config along with the skill.
 */
function carriedOver(then, { path }, { ruleSettings, proposedRuleSettings, policyWaivers, proposedWaivers }, findOnBase) {
    const [formerSettings, settings] = [ruleSettings(then.path), ruleSettings(path)];
    const [laterThere, laterHere] = [proposedRuleSettings(then.path), proposedRuleSettings(path)];
    const formerPriorities = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .Oo)(() => new Map(findOnBase(then, formerSettings).map((finding) => [(0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(finding), finding.priority])));
    const losesOverride = (before) => {
        const setting = formerSettings[before.rule];
        const isMoved = laterHere[before.rule] === setting && laterThere[before.rule] !== setting;
        if (setting === settings[before.rule] || isMoved)
            return false;
        const former = formerPriorities().get((0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(before));
        return former === undefined || (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .comparePriorities */ .Av)(before.priority, former) < 0;
    };
    const losesWaiver = (before, now) => {
        const waiver = policyWaivers(then.path)(before);
        if (!waiver || waiver.namesSkill || policyWaivers(path)(now) || (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .waiversWrittenIn */ .aR)(then)(before))
            return false;
        return !proposedWaivers(path)(now) || proposedWaivers(then.path)(before) !== null;
    };
    return (before, now) => !losesOverride(before) && !losesWaiver(before, now);
}
/** A finding also vanishes when its skill is deleted or can no longer be read, and that mends nothing. */
function wasMended(finding, { change }, now) {
    if (finding.status === 'waived' || change === 'added')
        return false;
    const unread = now.files.get(finding.file)?.unread;
    if (unread === 'too-large' || unread === 'past-limit')
        return false;
    return (0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_10__/* .isParsed */ .Ep)(now) || finding.rule === _rules_collection_manifest_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestDrift */ .B.id;
}
function hasNewDescription(now, then) {
    if (!(0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_10__/* .isParsed */ .Ep)(now) || now.path === '')
        return false;
    return !then || !(0,_skill_skill_js__WEBPACK_IMPORTED_MODULE_10__/* .isParsed */ .Ep)(then) || then.frontmatter.description !== now.frontmatter.description;
}
/** An approval covers the findings that were waived in the approved commit, and nothing pushed later. */
async function approvalFor(path, { approvals }, find) {
    if (approvals === 'all')
        return () => true;
    const keys = new Set();
    for (const { tree, waivers } of approvals) {
        const skill = await (0,_skill_load_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSkill */ .k)(tree, path, { inPart: true });
        const findings = (0,_waivers_js__WEBPACK_IMPORTED_MODULE_8__/* .applyAllWaivers */ .rC)(find(skill), skill, waivers(path));
        for (const finding of findings)
            if (finding.status === 'waived')
                keys.add((0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(finding));
    }
    return (finding) => keys.has((0,_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(finding));
}


/***/ }),

/***/ 69240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Eg: () => (/* binding */ compareFindings),
  JW: () => (/* binding */ findAll),
  TN: () => (/* binding */ keyOf),
  cF: () => (/* binding */ matchFindings),
  QP: () => (/* binding */ ruleSettingsByPath)
});

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/character.js
var character = __webpack_require__(73460);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/common/secrets/mask.js
var mask = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/rules/references/broken-reference.js
var broken_reference = __webpack_require__(81346);
// EXTERNAL MODULE: ./build/rules/references/moved-paths.js
var moved_paths = __webpack_require__(19117);
// EXTERNAL MODULE: ./build/rules/references/phantom-tooling.js
var phantom_tooling = __webpack_require__(4693);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/rules/rule.js

function applyRule(rule, skill, context) {
    if ('checkFiles' in rule)
        return rule.checkFiles(skill, context);
    return (0,skill_skill/* isParsed */.Ep)(skill) ? rule.check(skill, context) : [];
}

// EXTERNAL MODULE: ./build/skill/discover.js + 1 modules
var discover = __webpack_require__(92652);
;// CONCATENATED MODULE: ./build/review/findings.js











/** Returns the rule settings that hold for a skill's path. */
function ruleSettingsByPath({ rules, overrides }) {
    const compiled = overrides.map((override) => ({ applies: (0,discover/* pathMatcher */.kZ)(override.paths), rules: override.rules }));
    return (path) => compiled.reduce((merged, override) => (override.applies(path) ? { ...merged, ...override.rules } : merged), rules);
}
/** Runs the rules on one side. Every finding is `new` until it is matched. */
function findAll(rules, skill, context, settings) {
    return (0,collections/* flatMap */.qI)(rules, (rule) => {
        const setting = settings[rule.id];
        if (setting === 'off')
            return [];
        return applyRule(rule, skill, context).map(({ priority = rule.priority, file, line, subject, message, fix }) => ({
            rule: rule.id,
            priority: setting === undefined ? priority : configuredPriority(priority, rule.priority, setting),
            status: 'new',
            file,
            line,
            // As a waiver has it, copied from a report.
            subject: (0,mask/* maskSecrets */.QU)(subject),
            message,
            // Writing any other encoding back as UTF-8 would damage the file.
            ...(fix &&
                (0,decode/* isUtf8 */.co)(skill.files.get(file)?.encoding ?? 'utf8') && {
                fix: { ...fix, edits: fix.edits.flatMap(aroundSecrets) },
            }),
        }));
    });
}
/** A report is masked. Edits that quote no secret can still be applied from it, and write no mask into the file. */
function aroundSecrets(edit) {
    if (!(0,mask/* holdsSecret */.hK)(edit.from))
        return [edit];
    const edits = [];
    let column = edit.column;
    for (const { value, added, removed } of (0,character/* diffChars */.J)(edit.from, edit.to)) {
        if (added || removed)
            edits.push({ line: edit.line, column, from: removed ? value : '', to: added ? value : '' });
        if (!added)
            column += value.length;
    }
    return edits;
}
/** Raising a rule does not raise the findings that the rule itself holds to be minor, such as a dead anchor. */
function configuredPriority(own, usual, configured) {
    return (0,finding/* comparePriorities */.Av)(own, usual) > 0 && (0,finding/* comparePriorities */.Av)(own, configured) > 0 ? own : configured;
}
function keyOf({ rule, file, subject }) {
    return `${rule}\0${file}\0${subject}`;
}
/** Matches by rule, file and subject, never by line. Repeats are counted, so a second one of a kind is new. */
function matchFindings(head, base, movedFiles) {
    const afterMoves = (0,moved_paths/* pathMover */.V)(movedFiles);
    const counterparts = new Map();
    const [headLeft, baseLeft] = [new Set(head), new Set(base)];
    // A subject that is a path may have been updated along with the move, or left as it was.
    for (const subjectNow of [
        (subject) => subject,
        (subject) => subject.replace(/^[^#]+/, afterMoves),
    ]) {
        const waiting = (0,collections/* groupBy */.$z)([...baseLeft].reverse(), ({ rule, file, subject }) => keyOf({ rule: kindOf(rule), file: movedFiles.get(file) ?? file, subject: subjectNow(subject) }));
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
/** These two rules report one fault, and differ only in how sure they are of it. */
function kindOf(rule) {
    return rule === phantom_tooling/* phantomTooling */.W.id ? broken_reference/* brokenReference */.j.id : rule;
}
/** A warning that has become a blocker is this change's doing, unless it is about a file that was missing already. */
function hasWorsened(now, before) {
    return now.priority === 'P0' && before.priority !== 'P0' && kindOf(now.rule) !== broken_reference/* brokenReference */.j.id;
}
const STATUS_ORDER = ['new', 'existing', 'waived', 'fixed'];
function compareFindings(a, b) {
    return (STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
        (0,finding/* comparePriorities */.Av)(a.priority, b.priority) ||
        (0,common_text/* compareText */.n6)(a.file, b.file) ||
        a.line - b.line);
}


/***/ }),

/***/ 35534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ decideGate)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _report_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98080);
/* harmony import */ var _report_notices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92426);




function decideGate(skills, notices, settings) {
    const failOn = [...new Set(['new-p0', ...settings['fail-on']])];
    const unmet = skills.flatMap((skill) => [...unmetConditions(skill, settings), ...benchmarkReasons(skill)]);
    const reasons = [
        ...((0,_report_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .policyFaults */ .c8)(notices).length > 0 ? ['The policy is not valid.'] : []),
        ...((0,_report_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .isBasePolicyUnread */ .Xd)(notices) ? ["The base's policy could not be read."] : []),
        ...skills.flatMap((skill) => findingReasons(skill, failOn)),
        ...unmet,
    ];
    return {
        passed: reasons.length === 0 || settings['report-only'],
        reasons,
        unmet,
        blockers: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(skills.map(({ findings }) => findings.filter((finding) => (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .B)(finding, { failOn })).length)),
        reportOnly: settings['report-only'],
        failOn,
        complete: !(0,_report_notices_js__WEBPACK_IMPORTED_MODULE_2__/* .isBasePolicyUnread */ .Xd)(notices) && skills.every((skill) => skill.error === null && !lacksRequiredBenchmark(skill)),
    };
}
function findingReasons({ path, change, findings }, failOn) {
    const blockers = findings.filter((finding) => (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .B)(finding, { failOn }));
    const kinds = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(blockers, ({ status, priority }) => (change === null ? priority : `${status} ${priority}`));
    return Array.from(kinds, ([kind, group]) => {
        const rules = new Set(group.map(({ rule }) => rule));
        return `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(group.length, `${kind} finding`)}: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)([...rules])}.`;
    });
}
function lacksRequiredBenchmark({ benchmark }) {
    return benchmark?.verdict === 'incomplete' && benchmark.required === true;
}
function benchmarkReasons(skill) {
    const { path, benchmark } = skill;
    if (lacksRequiredBenchmark(skill))
        return [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has no benchmark result, and config requires one.`];
    if (benchmark?.baseCouldRun && !benchmark.waived) {
        return [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} can no longer be benchmarked, and config requires it. ${benchmark.reason}`];
    }
    return benchmark?.verdict === 'regressed' && !benchmark.waived ? [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} regressed in the benchmark.`] : [];
}
function unmetConditions({ path, scores, error }, settings) {
    const reasons = error === null ? [] : [`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} could not be checked: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(error)}.`];
    for (const scale of ['static', 'rubric']) {
        // A limit on a score must give the same answer for the same files, with a key or without, and in a merge queue.
        const { head, delta } = (scale === 'rubric' ? scores.rubric.withoutModels : undefined) ?? scores[scale];
        const [least, mostDrop] = [settings['min-score'][scale], settings['max-drop'][scale]];
        if (head !== null && least !== undefined && head < least) {
            reasons.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} has a ${scale} score of ${head}, under the minimum of ${least}.`);
        }
        if (delta !== null && mostDrop !== undefined && -delta > mostDrop) {
            reasons.push(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} loses ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(-delta, `${scale} point`)}, and at most ${mostDrop} may be lost.`);
        }
    }
    return reasons;
}


/***/ }),

/***/ 30320:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ findMovedFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21916);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82581);
/* harmony import */ var _similarity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21234);




/** Where a change moved the files of one skill: the old path to the new. */
function findMovedFiles(base, head) {
    const onlyIn = (side, other) => [...side.files.values()].filter(({ path }) => !other.files.has(path)).map(describe);
    const gone = onlyIn(base, head);
    const arrivalsLike = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .indexByFeature */ .yO)(gone.length === 0 ? [] : onlyIn(head, base), ({ features }) => features);
    const moves = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .pairBest */ .He)(gone.flatMap((from) => arrivalsLike(from.features).flatMap((to) => {
        const weight = likeness(from, to);
        // Among equals, such as empty files, the nearest name wins.
        const nearness = 1 / (100 + (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(from.file.path, to.file.path));
        return weight < _similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .SAME_THING */ .Cs ? [] : [{ from: from.file.path, to: to.file.path, weight: weight + nearness }];
    })));
    if (base.entry && head.entry && base.entry.path !== head.entry.path)
        moves.set(base.entry.path, head.entry.path);
    return moves;
}
function describe(file) {
    const lines = new Set((0,_similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .tellingLines */ .$h)(file.text ?? ''));
    return { file, lines, features: [file.digest, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file.path), ...lines] };
}
function likeness(from, to) {
    const sameKind = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(from.file.path) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(to.file.path);
    if (from.file.digest === to.file.digest && (from.file.size > 0 || sameKind))
        return 2;
    return (0,_similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .similarity */ .k8)(from.lines, to.lines) + ((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(from.file.path) === (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(to.file.path) ? _similarity_js__WEBPACK_IMPORTED_MODULE_3__/* .SAME_THING */ .Cs : 0);
}


/***/ }),

/***/ 61666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ surveySide)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _skill_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92652);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99874);
/* harmony import */ var _skill_manifests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33740);
/* harmony import */ var _skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66581);





async function surveySide(tree, ...selections) {
    const discovery = await (0,_skill_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .discoverSkills */ .iY)(tree, ...selections);
    const skillsIn = (folder) => [...tree.list(folder).values()].flatMap(({ kind, path }) => kind === 'folder' && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSkill */ .AU)(tree, path) ? [path] : []);
    return {
        tree,
        discovery,
        manifests: await (0,_skill_manifests_js__WEBPACK_IMPORTED_MODULE_2__/* .findManifests */ .kD)(tree, discovery.skills),
        rivalsIn: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((folder) => (0,_skill_rivals_js__WEBPACK_IMPORTED_MODULE_3__/* .indexRivals */ .A)(tree, skillsIn(folder))),
    };
}


/***/ }),

/***/ 21234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ tellingLines),
/* harmony export */   Cs: () => (/* binding */ SAME_THING),
/* harmony export */   He: () => (/* binding */ pairBest),
/* harmony export */   k8: () => (/* binding */ similarity),
/* harmony export */   yO: () => (/* binding */ indexByFeature)
/* harmony export */ });
/** Two things that share at least this much of their content are taken to be one thing, moved and edited. */
const SAME_THING = 0.5;
const SHORTEST_TELLING_LINE = 8;
/** The lines of a text that say something about which text it is. */
function tellingLines(text) {
    return text
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line.length >= SHORTEST_TELLING_LINE);
}
/** The Dice coefficient, from 0 to 1. */
function similarity(a, b) {
    let shared = 0;
    for (const item of a)
        shared += Number(b.has(item));
    return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
/** Takes the heaviest candidates first, using each `from` and each `to` once. */
function pairBest(candidates) {
    const pairs = new Map();
    const taken = new Set();
    for (const { from, to } of candidates.toSorted((a, b) => b.weight - a.weight)) {
        if (pairs.has(from) || taken.has(to))
            continue;
        pairs.set(from, to);
        taken.add(to);
    }
    return pairs;
}
/** A feature that more things than this share tells nothing, and following it would make pairing quadratic. */
const MOST_SHARERS = 50;
const MOST_CANDIDATES = 50;
/** Returns a search for the things that share the most rare features with a given set of features. */
function indexByFeature(things, featuresOf) {
    const sharers = new Map();
    for (const thing of things) {
        for (const feature of new Set(featuresOf(thing))) {
            const group = sharers.get(feature);
            if (group)
                group.push(thing);
            else
                sharers.set(feature, [thing]);
        }
    }
    return (features) => {
        const votes = new Map();
        for (const feature of features) {
            const group = sharers.get(feature) ?? [];
            if (group.length > MOST_SHARERS)
                continue;
            for (const thing of group)
                votes.set(thing, (votes.get(thing) ?? 0) + 1 / group.length);
        }
        const ranked = [...votes].sort(([, a], [, b]) => b - a);
        return ranked.slice(0, MOST_CANDIDATES).map(([thing]) => thing);
    };
}


/***/ }),

/***/ 39819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xV: () => (/* binding */ reportFailure),
  Yr: () => (/* binding */ reportSkill),
  se: () => (/* binding */ reportTraits)
});

// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/report/report.js + 1 modules
var report = __webpack_require__(67914);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(46204);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/traits.js
var traits = __webpack_require__(46130);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
// EXTERNAL MODULE: ./build/skill/scripts/shell/read.js + 1 modules
var read = __webpack_require__(7211);
;// CONCATENATED MODULE: ./build/skill/scripts/shell/snippets.js

const SHELL_LANGUAGES = (0,names/* words */.aL)('bash sh shell zsh console terminal shell-session shellscript');
const PROMPT = /^\s*\$ /;
/** A blank such as `<file>` would be read as two redirections. */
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
    // In a transcript, what follows no prompt is output.
    let continues = false;
    const commands = lines.map((line) => {
        const isCommand = continues || PROMPT.test(line);
        continues = isCommand && line.endsWith('\\');
        return isCommand ? line.replace(PROMPT, '') : '';
    });
    return commands.join('\n');
}

;// CONCATENATED MODULE: ./build/skill/capabilities.js








const KIND_ORDER = traits/* capabilitySchema */.yO.shape.kind.options;
/** A tool's name and the pattern in its brackets, which may hold spaces and commas. */
const TOOL_ENTRY = /[^\s,()[\]"']+(?:\((?:[^()]|\([^()]{0,200}\)){0,500}\))?/g;
/** The host runs such a command while it loads the skill, before the agent reads a word. */
const LOAD_TIME_COMMAND = /(?<!\S)!`([^`\n]+)`/g;
const LOAD_TIME_FENCE = /(```|~~~)!\s*$/;
const STAND_IN_HOST = /^(www\.)?example\.(com|org|net)$|^(your|my)-/;
const HOOK_ACTIONS = ['command', 'url', 'prompt'];
/** What a skill can reach or do: one entry for each kind and value, where it first stands, by kind and then value. */
function capabilitiesOf(skill) {
    const all = [
        ...allowedTools(skill),
        ...hooks(skill),
        ...loadTimeCommands(skill),
        ...ofScripts(skill),
        ...ofBlocks(skill),
    ];
    return (0,collections/* uniqueBy */.pD)(all, ({ kind, value }) => `${kind} ${value}`).sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || (0,common_text/* compareText */.n6)(a.value, b.value));
}
function ofScripts({ scripts }) {
    const tools = scripts.filter(({ role }) => role === 'tool');
    // Where nothing can make a request, a URL is only data. One script may hold the address that another calls.
    const canConnect = tools.some(({ facts }) => mayConnect(facts));
    return tools.flatMap(({ file, facts }) => {
        return facts ? ofFacts({ ...facts, hosts: canConnect ? facts.hosts : [] }, file, 1) : [];
    });
}
function mayConnect(facts) {
    return facts !== null && (facts.traits.has('network') || facts.traits.has('process') || facts.packages.length > 0);
}
function ofBlocks({ body, scripts }) {
    const read = body.blocks.flatMap((block) => {
        const sheet = readBlock(block);
        return sheet ? [{ line: block.line, sheet }] : [];
    });
    const functions = new Set(read.flatMap(({ sheet }) => [...sheet.functions]));
    const ownScripts = new Set(scripts.map(({ file }) => file.slice(file.lastIndexOf('/') + 1)));
    const around = {
        isLocalModule: () => false,
        definesCommand: (name) => functions.has(name) || ownScripts.has(name),
        setsVariable: () => false,
    };
    return read.flatMap(({ line, sheet }) => {
        const facts = sheet.toFacts(around);
        // Instructions use variables such as `$FILE` as blanks to fill in, and often have prose among their commands.
        const variables = facts.variables.filter(({ name }) => (0,names/* isCredentialName */.hN)(name));
        const programs = facts.syntaxError ? [] : facts.programs.filter(({ name }) => name === name.toLowerCase());
        const hosts = facts.hosts.filter(({ name }) => !STAND_IN_HOST.test(name));
        return ofFacts({ ...facts, hosts, variables, programs }, body.file, line);
    });
}
function readBlock(block) {
    const commands = block.kind === 'code' && block.text.length <= limits/* LIMITS */.b.scriptBytes ? commandsOf(block) : null;
    return commands === null ? null : (0,read.readShell)(commands);
}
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

// EXTERNAL MODULE: ./build/skill/hosts.js
var hosts = __webpack_require__(32437);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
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
function reportSkill(subject, assessment, rubric, sheet) {
    const scored = (side) => side && isWhole(side.skill) ? { skill: side.skill, findings: side.standing, sheet } : null;
    const [head, base] = [scored(assessment.head), scored(assessment.base)];
    const { skill } = assessment.head;
    return {
        ...blankReport(subject),
        name: (head ?? base)?.skill.frontmatter.name ?? skill.folderName ?? '.',
        description: head?.skill.frontmatter.description ?? null,
        contentHash: head ? skill.contentHash : null,
        unscored: head ? null : whyUnscored(subject, skill),
        // The original of a copy settles which findings are old, but an added skill has no score on the base.
        scores: (0,score/* scoreSides */.Ps)(head, subject.change === 'added' ? null : base, rubric),
        findings: assessment.findings,
        notInspected: subject.exists ? notInspectedIn(skill) : [],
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
        // The skill's own finding counts those past its limit, which may be thousands.
        unread === null || unread === 'binary' || unread === 'past-limit'
            ? []
            : [{ file: path, reason: `it ${WHY_UNREAD[unread]}` }]),
        ...vendored.map((file) => ({ file, reason: 'it holds installed packages' })),
    ];
}
function reportFailure(subject, rubric, error) {
    return {
        ...blankReport(subject),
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
        return report/* ONLY_LISTED */.B;
    if (overLimit !== null)
        return overLimit;
    return entry ? `its SKILL.md ${WHY_UNREAD[entry.unread ?? 'not-text']}` : 'it has no SKILL.md';
}
function capabilityKey({ kind, value }) {
    return `${kind}\0${value}`;
}


/***/ }),

/***/ 15404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   aR: () => (/* binding */ waiversWrittenIn),
/* harmony export */   em: () => (/* binding */ configWaivers),
/* harmony export */   rC: () => (/* binding */ applyAllWaivers)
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
/** A subject is copied from a report, where a secret in it is masked, with or without its prefix. */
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
/** Gives one of the head's findings its status. A change cannot waive its own blocker without approval. */
function settle(finding, counterpart, waivers) {
    const matched = { ...finding, status: counterpart ? 'existing' : 'new' };
    // Config's waiver of a finding follows the skill when it is moved or mirrored.
    const standing = waivers.inPolicy(finding) ?? (counterpart?.waiver?.source === 'config' ? counterpart.waiver : null);
    if (standing)
        return waive(matched, standing);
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

/***/ 44442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ manifestDrift),
/* harmony export */   Z: () => (/* binding */ driftAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99874);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82581);




const manifestDrift = {
    id: 'manifest-drift',
    priority: 'P1',
    summary: 'A plugin or marketplace manifest lists a skill that is gone, or lists its siblings and not this one.',
    checkFiles: ({ tree, path }, { manifests }) => driftAt(tree, path, manifests),
};
function driftAt(tree, path, manifests) {
    const observation = (manifest, line, subject, message) => [
        { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${path}`, `/${manifest.file}`), line, subject, message },
    ];
    const isGone = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(tree, path).kind === 'missing';
    const parent = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
    const concerned = manifests.filter(({ listed, enumerated }) => (isGone ? listed.has(path) : enumerated.has(parent)));
    if (concerned.length === 0)
        return [];
    const isUnlisted = !isGone && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .findEntry */ .w4)(tree, path) !== null && !manifests.some((other) => covers(other, path));
    return concerned.flatMap((manifest) => {
        const [ownLine, siblingLine] = [manifest.listed.get(path), manifest.enumerated.get(parent)];
        if (isGone && ownLine !== undefined) {
            const message = `The manifest lists ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)}, which is not there. Remove the entry, or correct its path.`;
            return observation(manifest, ownLine, 'listed but gone', message);
        }
        if (isUnlisted && siblingLine !== undefined) {
            const message = `The manifest lists skills one by one and lacks ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path))}, so an install that goes by the list leaves it out. Add it.`;
            return observation(manifest, siblingLine, 'not listed', message);
        }
        return [];
    });
}
function covers({ listed }, path) {
    for (let folder = path;; folder = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(folder)) {
        if (listed.has(folder))
            return true;
        if (folder === '')
            return false;
    }
}


/***/ }),

/***/ 51879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ triggerOverlap)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);


const TERMS_SHOWN = 4;
const triggerOverlap = {
    id: 'trigger-overlap',
    priority: 'P2',
    summary: "The description competes with a sibling's.",
    check({ path, entry, frontmatter: { name, description, fields } }, { findRival }) {
        const rival = description === null ? null : findRival?.({ path, name, description });
        if (!rival)
            return [];
        const shared = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(rival.sharedTerms.map((term) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(term)), TERMS_SHOWN);
        return [
            {
                file: entry.path,
                line: fields.get('description')?.line ?? 1,
                subject: (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(rival.path),
                message: `The description has most of its words in common with that of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(rival.path))} (${shared}), so an agent may load the wrong one. Say what sets this skill apart.`,
            },
        ];
    },
};


/***/ }),

/***/ 46397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/rules/collection/limit-exceeded.js



const limitExceeded = {
    id: 'limit-exceeded',
    priority: 'P0',
    summary: 'A skill, a file or the frontmatter is past a stated limit, so it was not checked in full.',
    checkFiles(skill, { base }) {
        const large = [...skill.files.values()].filter(({ unread }) => unread === 'too-large');
        return [
            ...wholeSkill(skill),
            ...frontmatter(skill),
            ...large.map((file) => tooLarge(skill, file)),
            ...uncheckedChange(skill, base),
        ];
    },
};
function wholeSkill(skill) {
    if (skill.overLimit === null)
        return [];
    const message = `The skill was not checked in full: ${skill.overLimit}. Only secrets were looked for in ${(0,common_text/* plural */.LS)(uncheckedFiles(skill).length, 'file')}. Move bulk data out of its folder.`;
    return [{ file: skill.entry?.path ?? skill_skill/* SKILL_FILE */.LF, line: 1, subject: 'skill', message }];
}
function frontmatter(skill) {
    if (!(0,skill_skill/* isParsed */.Ep)(skill) || skill.frontmatter.problem?.kind !== 'limit')
        return [];
    const { line, message: reason } = skill.frontmatter.problem;
    const message = `The frontmatter was not read: ${reason}. Move the detail to the body or to a reference file.`;
    return [{ file: skill.entry.path, line, subject: 'frontmatter', message }];
}
function tooLarge(skill, { path, size, digest }) {
    const over = (limit) => `at ${(0,limits/* formatBytes */.z)(size)} it is over the limit of ${(0,limits/* formatBytes */.z)(limit)}. Split it, or keep it outside the skill.`;
    if (size > limits/* LIMITS */.b.searchedBytes) {
        const message = `The file was not checked, not even for secrets: ${over(limits/* LIMITS */.b.searchedBytes)}`;
        // With its content in the subject, each edit of it is a new blocker.
        return { file: path, line: 1, subject: `size ${digest}`, message };
    }
    // A large data file leaves the rest of the skill sound, but without its entry nothing can be said of it.
    const priority = path === skill.entry?.path ? 'P0' : 'P1';
    const message = `The file was only searched for secrets and hidden text: ${over(limits/* LIMITS */.b.fileBytes)}`;
    return { file: path, line: 1, subject: 'size', priority, message };
}
/** Where the skill was past a limit before, that blocker is an old one, and would let any edit through. */
function uncheckedChange(skill, base) {
    if (!base?.skill || uncheckedFiles(base.skill).length === 0)
        return [];
    const known = new Set(Array.from(base.skill.files.values(), ({ digest }) => digest));
    const [first, ...others] = uncheckedFiles(skill).filter(({ digest }) => !known.has(digest));
    if (!first)
        return [];
    const files = others.length === 0 ? 'this file' : `this file and ${(0,common_text/* plural */.LS)(others.length, 'other')}`;
    const message = `The change to ${files} was only searched for secrets, since the skill is past a limit. Bring it within the limit.`;
    return [{ file: first.path, line: 1, subject: 'change', message }];
}
/** The files that a limit keeps from the rules. Most rules need the entry, so without it that is all of them. */
function uncheckedFiles({ files, entry }) {
    const lacksEntry = entry?.unread === 'too-large';
    return [...files.values()].filter(({ unread }) => unread === 'past-limit' || (lacksEntry && unread !== 'binary'));
}

// EXTERNAL MODULE: ./build/rules/collection/manifest-drift.js
var manifest_drift = __webpack_require__(44442);
// EXTERNAL MODULE: ./build/rules/collection/trigger-overlap.js
var trigger_overlap = __webpack_require__(51879);
;// CONCATENATED MODULE: ./build/rules/collection/index.js



const collectionRules = [limitExceeded, manifest_drift/* manifestDrift */.B, trigger_overlap/* triggerOverlap */.y];

// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/skill/waivers.js
var waivers = __webpack_require__(30735);
;// CONCATENATED MODULE: ./build/rules/collection/waiver-invalid.js



/** Takes the other rules' ids, since the list of rules includes this one. */
function waiverInvalid(ruleIds) {
    const faultIn = ({ rule, reason }) => {
        if (rule === '')
            return `This waiver names no rule. Write ${(0,common_text/* code */.aY)('skilldelta-waive RULE: reason')}.`;
        if (!ruleIds.includes(rule))
            return `This waiver names ${(0,common_text/* code */.aY)(rule)}, which is no rule.${(0,settings_file/* didYouMean */.a)(rule, ruleIds)}`;
        return reason === '' ? `This waiver has no effect without a reason. Add one after ${(0,common_text/* code */.aY)(`${rule}:`)}.` : null;
    };
    return {
        id: 'waiver-invalid',
        priority: 'P1',
        summary: 'An inline waiver names no known rule or gives no reason, so it waives nothing.',
        checkFiles: (skill) => (0,waivers/* inlineWaivers */.v)(skill).flatMap((waiver) => {
            const message = faultIn(waiver);
            return message === null ? [] : [{ file: waiver.file, line: waiver.line, subject: waiver.rule, message }];
        }),
    };
}

// EXTERNAL MODULE: ./build/skill/header/known-fields.js
var known_fields = __webpack_require__(83143);
;// CONCATENATED MODULE: ./build/rules/header/description-long.js


const descriptionLong = {
    id: 'description-long',
    priority: 'P1',
    summary: 'The description is over 1,024 characters.',
    check({ entry, frontmatter: { description, fields } }, { hosts }) {
        const length = Array.from(description ?? '').length;
        if (length <= known_fields/* LONGEST_DESCRIPTION */.iC)
            return [];
        const isEnforced = hosts.length === 0 || hosts.some((host) => host !== 'claude-code' && host !== 'openclaw');
        return [
            {
                file: entry.path,
                line: fields.get('description')?.line ?? 1,
                subject: 'description',
                message: `The description has ${(0,common_text/* plural */.LS)(length, 'character')}, and some hosts refuse a skill with more than 1,024. Cut at least ${length - known_fields/* LONGEST_DESCRIPTION */.iC}, and move the detail into the instructions.`,
                ...(!isEnforced && { priority: 'P2' }),
            },
        ];
    },
};

// EXTERNAL MODULE: ./build/skill/header/quote.js
var quote = __webpack_require__(17146);
;// CONCATENATED MODULE: ./build/rules/header/field-fixes.js
// Fixes for top-level fields. Each gives `{}` where it would not be safe, so that it can be spread into an observation.

/** The field's line, unless the frontmatter has a problem, whose own fix may edit that line too. */
function lineOf({ frontmatter, body }, key) {
    const line = frontmatter.fields.get(key)?.line;
    if (line === undefined || frontmatter.problem)
        return null;
    const text = body.lines[line - 1] ?? '';
    return text.startsWith(`${key}:`) ? { line, text } : null;
}
function renameKey(skill, from, to) {
    const found = lineOf(skill, from);
    if (found === null || skill.frontmatter.fields.has(to))
        return {};
    const edit = { line: found.line, column: 1, from: `${from}:`, to: `${to}:` };
    return { fix: { description: `Rename ${from} to ${to}`, edits: [edit] } };
}
/** Quotes all that follows the key on its line, a comment included. */
function quoteValue(skill, key) {
    const found = lineOf(skill, key);
    if (found === null)
        return {};
    const from = found.text.slice(key.length + 1).trim();
    const next = skill.body.lines.slice(found.line).find((line) => line.trim() !== '') ?? '';
    if (from === '' || /^\s/.test(next))
        return {};
    const edit = { line: found.line, column: found.text.indexOf(from, key.length + 1) + 1, from, to: (0,quote/* quote */.h)(from) };
    return { fix: { description: `Put the value of ${key} in quotes`, edits: [edit] } };
}
/** Whether a comment is surely the rest of the sentence, as in "posts to #general". */
function isCutText(comment) {
    return /^#[^\s#]/.test(comment);
}

;// CONCATENATED MODULE: ./build/rules/header/required-field.js



/** Says why `name` or `description` has no text. `advice` is the sentence that says what to write there. */
function explainAbsence(skill, key, advice) {
    const { fields } = skill.frontmatter;
    const field = fields.get(key);
    const place = { file: skill.entry.path, line: field?.line ?? 1, subject: key };
    if (field === undefined) {
        const [slip, slipped] = [...fields].find(([other]) => (0,known_fields/* meantKey */.Jx)(other) === key) ?? [];
        if (slip === undefined || slipped === undefined) {
            return { ...place, message: `The frontmatter has no ${(0,common_text/* code */.aY)(key)}. ${advice}` };
        }
        const message = `The frontmatter has ${(0,common_text/* code */.aY)(slip)}, which hosts do not read. Rename it to ${(0,common_text/* code */.aY)(key)}.`;
        return { ...place, line: slipped.line, message, ...renameKey(skill, slip, key) };
    }
    if (typeof field.value === 'object' && field.value !== null) {
        const message = `YAML reads the ${key} as ${(0,known_fields/* shapeOf */.F5)(field.value)}, so hosts find no text there. ${advice} Text with brackets or a colon needs quotes.`;
        return { ...place, message };
    }
    if (field.comment !== null) {
        return {
            ...place,
            message: `The ${key} is blank, because \`#\` starts a comment in YAML. Put the text in quotes.`,
        };
    }
    return { ...place, message: `The ${key} is blank. ${advice}` };
}

// EXTERNAL MODULE: ./build/skill/hosts.js
var skill_hosts = __webpack_require__(32437);
;// CONCATENATED MODULE: ./build/rules/header/tolerance.js

/** A fault in the header only warns where config names the hosts that matter, and each of them loads the skill. */
function loweredIfLoaded(observations, skill, { hosts }) {
    if (observations.length === 0 || hosts.length === 0)
        return observations;
    const isRefused = (0,skill_hosts/* hostVerdicts */.H)(skill).some(({ host, verdict }) => hosts.includes(host) && verdict === 'does-not-load');
    return isRefused ? observations : observations.map((observation) => ({ ...observation, priority: 'P1' }));
}

;// CONCATENATED MODULE: ./build/rules/header/description-missing.js


const descriptionMissing = {
    id: 'description-missing',
    priority: 'P0',
    summary: 'The description is absent or blank.',
    check(skill, context) {
        const { description, hasAllFields } = skill.frontmatter;
        if (description !== null || !hasAllFields)
            return [];
        const absence = explainAbsence(skill, 'description', 'Write what the skill does and when to use it.');
        return loweredIfLoaded([absence], skill, context);
    },
};

;// CONCATENATED MODULE: ./build/skill/header/invocation.js
const NO_IMPLICIT_INVOCATION = /^[^#\n]{0,40}allow_implicit_invocation: *false\b/m;
/** Whether only the user starts the skill, so that no agent chooses it by its description. */
function isOnlyCalledByName({ frontmatter, files }) {
    if (frontmatter.fields.get('disable-model-invocation')?.text?.toLowerCase() === 'true')
        return true;
    return NO_IMPLICIT_INVOCATION.test(files.get('agents/openai.yaml')?.text ?? '');
}

;// CONCATENATED MODULE: ./build/rules/header/description-short.js



const SHORTEST = 50;
const DENSE_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/gu;
const descriptionShort = {
    id: 'description-short',
    priority: 'P0',
    summary: `The description is under ${SHORTEST} characters.`,
    check(skill) {
        const { description, fields } = skill.frontmatter;
        const field = fields.get('description');
        if (description === null || field === undefined || !isShort(description))
            return [];
        const place = { file: skill.entry.path, line: field.line, subject: 'description' };
        const counts = `The description counts ${(0,common_text/* plural */.LS)(lengthOf(description), 'character')}`;
        const byName = isOnlyCalledByName(skill);
        if (field.comment === null && byName) {
            const message = `${counts}. Only people choose this skill, but a host that ignores that setting shows it to the agent, which needs ${SHORTEST} or more.`;
            return [{ ...place, message, priority: 'P2' }];
        }
        if (field.comment === null) {
            const advice = `Say what the skill does and when to use it, in ${SHORTEST} or more.`;
            return [{ ...place, message: `${counts}, and agents choose a skill by it alone. ${advice}` }];
        }
        const message = `${counts}, because \` #\` starts a comment in YAML and hosts drop ${(0,common_text/* code */.aY)(field.comment, 60)}. Put the whole text in quotes; it needs ${SHORTEST} or more.`;
        return [
            {
                ...place,
                message,
                ...(byName && { priority: 'P1' }),
                ...(isCutText(field.comment) && quoteValue(skill, 'description')),
            },
        ];
    },
};
function isShort(description) {
    return lengthOf(description) < SHORTEST;
}
function lengthOf(description) {
    return Array.from(description).length + (description.match(DENSE_SCRIPT)?.length ?? 0);
}

;// CONCATENATED MODULE: ./build/rules/header/description-unrelated.js

/** Of the description's terms, the share that the instructions must use too. */
const LEAST_SHARED = 0.15;
/** Enough to match "summarise" with "summary". */
const STEM_LENGTH = 5;
/** Each term costs a search of the whole text. */
const MOST_TERMS = 100;
/** Nearly every body uses enough of the terms this early. */
const OPENING_LENGTH = 1000;
const LATIN_WORD = /[a-z]{4,}/g;
const CHINESE_PAIR = /(?=(\p{sc=Han}{2}))/gu;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Han}]/u;
const CHINESE = /[的了是和或在]/;
const ENGLISH = /\b(?:the|and|you|this|with|that|do|it)\b/;
/** Any description has these, whatever it is about. */
const FILLER = new Set(`about also anything asked asks does from have help helps into like more need needed needs only other should skill some
  something stuff such task tasks that their them then they thing things this used user users using various want wants
  what when whenever which will with work your`.split(/\s+/));
const descriptionUnrelated = {
    id: 'description-unrelated',
    priority: 'P2',
    summary: 'The description has almost no words in common with the instructions.',
    check({ entry, frontmatter: { description, fields }, body }) {
        if (description === null || isShort(description) || OTHER_SCRIPT.test(description))
            return [];
        const { terms, isChinese } = termsOf(description.toLowerCase());
        if (usesEnough(body.text.slice(0, OPENING_LENGTH).toLowerCase(), terms))
            return [];
        const instructions = body.text.toLowerCase();
        const isSameLanguage = isChinese
            ? CHINESE.test(instructions)
            : !CHINESE.test(instructions) && ENGLISH.test(instructions);
        if (!isSameLanguage || usesEnough(instructions, terms))
            return [];
        return [
            {
                file: entry.path,
                line: fields.get('description')?.line ?? 1,
                subject: 'description',
                message: 'The description has almost no words in common with the instructions, so it may be a placeholder or belong to another skill. Say what this skill does, in its own terms.',
            },
        ];
    },
};
function termsOf(description) {
    const words = (description.match(LATIN_WORD) ?? []).filter((word) => !FILLER.has(word));
    const pairs = Array.from(description.matchAll(CHINESE_PAIR), (match) => match[1] ?? '');
    const isChinese = pairs.length > words.length;
    return { terms: [...new Set(isChinese ? pairs : words.map((word) => word.slice(0, STEM_LENGTH)))], isChinese };
}
function usesEnough(instructions, terms) {
    const sample = terms.slice(0, MOST_TERMS);
    const wanted = Math.max(1, sample.length * LEAST_SHARED);
    let found = 0;
    for (const term of sample) {
        if (instructions.includes(term))
            found++;
        if (found >= wanted)
            return true;
    }
    return false;
}

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/skill/scripts/classify.js
var classify = __webpack_require__(96751);
;// CONCATENATED MODULE: ./build/rules/header/file-encoding.js



/** Data and assets may be in another encoding on purpose, and Windows PowerShell reads UTF-16. */
const DOCUMENT_OR_SCRIPT = /\.(md|markdown|py|sh|bash|zsh|[cm]?[jt]s|rb|pl)$/i;
const PYTHON_CODING_LINE = /^(?:.*\n)?[ \t]*#.{0,80}coding[:=]/;
const fileEncoding = {
    id: 'file-encoding',
    priority: 'P1',
    summary: 'A document or script is not plain UTF-8, or a shell script has Windows line ends.',
    checkFiles({ files, entry }, { base }) {
        return (0,collections/* flatMap */.qI)(files.values(), (file) => {
            const message = faultOf(file, file.path === entry?.path);
            const lineEnds = windowsLineEnds(file, base?.skill?.files.get(file.path));
            if (message === null)
                return lineEnds;
            const firstBadByte = file.encoding === 'not-utf8' ? (file.text?.indexOf('\uFFFD') ?? 0) : 0;
            const line = (file.text ?? '').slice(0, firstBadByte).split('\n').length;
            return [{ file: file.path, line, subject: 'encoding', message }, ...lineEnds];
        });
    },
};
/** Only git's own copy tells how a file is shipped. An uncommitted edit is taken to keep the line ends that it had there. */
function windowsLineEnds({ path, text, crlf }, before) {
    const isCommitted = crlf === 'in-git' || (crlf === 'on-disk' && before?.crlf === 'in-git');
    if (!isCommitted || (0,classify/* languageOf */.eX)(path, text ?? '') !== 'shell')
        return [];
    const message = 'This shell script is committed with Windows line ends (CRLF), so it fails on Linux and macOS. Save it with LF, and keep it so with `*.sh text eol=lf` in `.gitattributes`.';
    return [{ file: path, line: 1, subject: 'line ends', message }];
}
function faultOf({ path, text, unread, encoding }, isEntry) {
    if (encoding === 'utf8-with-bom') {
        const advice = 'Save it as UTF-8 without a BOM.';
        if (isEntry)
            return `The file starts with a byte-order mark, which hides the frontmatter from some hosts. ${advice}`;
        return text?.startsWith('#!')
            ? `A byte-order mark hides the \`#!\` line, so the script cannot be run directly. ${advice}`
            : null;
    }
    if (!DOCUMENT_OR_SCRIPT.test(path))
        return null;
    // An entry with NUL bytes is `frontmatter-invalid`.
    if ((0,decode/* isUtf16 */.bJ)(encoding) && !isEntry)
        return 'The file is saved as UTF-16, which agents and interpreters may not read. Save it as UTF-8.';
    if (unread === 'not-text' && !isEntry) {
        return 'The file has NUL bytes, as a file saved as UTF-16 does, so it was only searched for secrets, and an agent may not read it. Save it as UTF-8.';
    }
    if (encoding !== 'not-utf8' || (path.endsWith('.py') && PYTHON_CODING_LINE.test(text ?? '')))
        return null;
    return 'This line has bytes that are not UTF-8, so tools garble or refuse the file, and `--fix` leaves it alone. Save it as UTF-8.';
}

// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/skill/header/openclaw.js
var openclaw = __webpack_require__(77839);
;// CONCATENATED MODULE: ./build/rules/header/frontmatter-field.js






const REQUIRED_KEYS = ['name', 'description'];
const PROSE_KEYS = ['description', 'when_to_use', 'compatibility', 'argument-hint'];
const MOST_KEYS_SHOWN = 6;
const WANTED = {
    text: 'one text',
    boolean: '`true` or `false`',
    'text-or-list': 'a text or a list of texts',
    map: 'indented `key: value` lines',
};
const frontmatterField = {
    id: 'frontmatter-field',
    priority: 'P1',
    summary: 'A field is misspelt, has a value of the wrong type, or is cut short by a `#`.',
    check(skill, { hosts }) {
        const observations = [...skill.frontmatter.fields].flatMap(([key, field]) => {
            const fault = misspelt(skill, key, field) ?? cutByComment(skill, key, field) ?? mistyped(skill, key, field, hosts);
            return fault ? [{ file: skill.entry.path, line: field.line, subject: key, ...fault }] : [];
        });
        return [...observations, ...unreadFields(skill, hosts)];
    },
};
/** Beside the real field, a near name such as `versions` is a field of the author's own. */
function slipFor({ frontmatter }, key) {
    const meant = known_fields/* KNOWN_FIELDS */.sv.has(key) ? null : (0,known_fields/* meantKey */.Jx)(key);
    return meant === null || frontmatter.fields.has(meant) ? null : meant;
}
function misspelt(skill, key, { value }) {
    const meant = slipFor(skill, key);
    if (meant === null || REQUIRED_KEYS.includes(meant))
        return null;
    const isOnlySlip = [...skill.frontmatter.fields.keys()].find((other) => slipFor(skill, other) === meant) === key;
    const isSafe = isOnlySlip && fits(value, known_fields/* KNOWN_FIELDS */.sv.get(meant)?.type ?? 'text');
    return {
        message: `No host reads ${(0,common_text/* code */.aY)(key)}. Rename it to ${(0,common_text/* code */.aY)(meant)}.`,
        ...(isSafe && renameKey(skill, key, meant)),
    };
}
function cutByComment(skill, key, { text, comment }) {
    if (text === null || comment === null || !PROSE_KEYS.includes(key))
        return null;
    if (key === 'description' && isShort(text))
        return null;
    const endsMidSentence = key === 'description' && !/[.!?。！？)]$/.test(text);
    if (!isCutText(comment) && !endsMidSentence)
        return null;
    return {
        message: `\` #\` starts a comment in YAML, so hosts drop ${(0,common_text/* code */.aY)(comment, 60)} from ${(0,common_text/* code */.aY)(key)}. Put the whole text in quotes, or move the comment to a line of its own.`,
        ...(isCutText(comment) && quoteValue(skill, key)),
    };
}
function fits(value, type) {
    if (type === 'map')
        return (0,json/* isRecord */.u)(value);
    if (type === 'boolean')
        return typeof value === 'boolean';
    if (type === 'text-or-list' && Array.isArray(value))
        return value.every((item) => typeof item === 'string');
    return typeof value === 'string' || typeof value === 'number';
}
function mistyped(skill, key, { value, text }, hosts) {
    const type = known_fields/* KNOWN_FIELDS */.sv.get(key)?.type;
    const matters = (host) => hosts.length === 0 || hosts.includes(host);
    if (type === undefined || value === null || (REQUIRED_KEYS.includes(key) && text === null))
        return null;
    if (key === 'compatibility' && Array.from(text ?? '').length > known_fields/* LONGEST_COMPATIBILITY */.yt) {
        const message = `\`compatibility\` is over the specification's limit of ${known_fields/* LONGEST_COMPATIBILITY */.yt} characters. Move the detail into the instructions.`;
        return { message, priority: matters('agentskills') ? 'P1' : 'P2' };
    }
    if (typeof value === 'number' && (key === 'name' || (key === 'version' && String(value) !== text))) {
        const message = `YAML reads ${(0,common_text/* code */.aY)(key)} as the number ${value}. Put it in quotes.`;
        return {
            message,
            priority: 'P2',
            ...(skill.frontmatter.fields.get(key)?.comment === null && quoteValue(skill, key)),
        };
    }
    if (fits(value, type) || (key === 'metadata' && matters('openclaw') && (0,openclaw/* metadataOf */.N)(skill.frontmatter)))
        return null;
    if (key === 'argument-hint' && Array.isArray(value)) {
        const message = 'YAML reads `argument-hint` as a list, and Copilot CLI wants text. Put it in quotes.';
        const isBare = skill.body.lines[(skill.frontmatter.fields.get(key)?.line ?? 0) - 1]?.trimEnd().endsWith(']');
        return { message, priority: matters('copilot') ? 'P1' : 'P2', ...(isBare && quoteValue(skill, key)) };
    }
    const message = `YAML reads ${(0,common_text/* code */.aY)(key)} as ${(0,known_fields/* shapeOf */.F5)(value)}, which hosts may ignore or refuse. Write ${WANTED[type]}.`;
    const isQuotedBoolean = type === 'boolean' && (text === 'true' || text === 'false');
    return { message, priority: isQuotedBoolean ? 'P2' : 'P1' };
}
/** One note for them all: they have one cause, which is a template made for another tool. */
function unreadFields(skill, hosts) {
    const isRefused = hosts.includes('agentskills');
    const isAccepted = (key) => {
        if (isRefused)
            return (0,known_fields/* isInSpecification */.hD)(key);
        return hosts.length === 0 ? known_fields/* KNOWN_FIELDS */.sv.has(key) : hosts.some((host) => (0,known_fields/* isReadBy */.wj)(host, key));
    };
    const unread = [...skill.frontmatter.fields].filter(([key]) => !isAccepted(key) && slipFor(skill, key) === null);
    const [first] = unread;
    if (first === undefined)
        return [];
    const keys = (0,common_text/* listOf */.c3)(unread.map(([key]) => (0,common_text/* code */.aY)(key)), MOST_KEYS_SHOWN);
    const cause = isRefused
        ? `The Agent Skills validator and claude.ai refuse ${keys}.`
        : `No ${hosts.length === 0 ? 'known' : 'configured'} host reads ${keys}, and claude.ai refuses fields that it does not know.`;
    const message = `${cause} Move ${unread.length === 1 ? 'it' : 'them'} under \`metadata\`.`;
    const place = { file: skill.entry.path, line: first[1].line, subject: 'other fields' };
    return [{ ...place, message, priority: isRefused ? 'P1' : 'P2' }];
}

;// CONCATENATED MODULE: ./build/rules/header/frontmatter-invalid.js





// One subject for every way of being unreadable: mending one fault may uncover another, which is not new.
const UNREADABLE = 'frontmatter';
const frontmatterInvalid = {
    id: 'frontmatter-invalid',
    priority: 'P0',
    summary: 'The frontmatter is absent, is not valid YAML, or gives no name.',
    checkFiles(skill, context) {
        if ((0,skill_skill/* isParsed */.Ep)(skill))
            return loweredIfLoaded([...unreadable(skill), ...nameless(skill)], skill, context);
        if (!skill.entry || (skill.entry.unread !== 'not-text' && !(0,decode/* isUtf16 */.bJ)(skill.entry.encoding)))
            return [];
        const message = 'The file has NUL bytes, as a file saved as UTF-16 or "Unicode" does, so hosts find no frontmatter. Save it as UTF-8.';
        return [{ file: skill.entry.path, line: 1, subject: UNREADABLE, message }];
    },
};
function unreadable({ entry, frontmatter: { problem } }) {
    if (problem === null || problem.kind === 'limit')
        return [];
    const { line, message, fix } = problem;
    return [{ file: entry.path, line, subject: UNREADABLE, message, ...(fix && { fix }) }];
}
function nameless(skill) {
    const { name, hasAllFields } = skill.frontmatter;
    if (name !== null || !hasAllFields)
        return [];
    const advice = skill.folderName === null ? 'Give the skill a name.' : `Write ${(0,common_text/* code */.aY)(`name: ${skill.folderName}`)}.`;
    return [explainAbsence(skill, 'name', advice)];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/common/yaml.js
var common_yaml = __webpack_require__(15333);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./build/rules/header/host-schemas.js
// The settings that Codex and OpenClaw read. Each error text ends the sentence "It must be …".

const host_schemas_text = schemas/* string */.YjP({ error: 'text' });
const flag = schemas/* boolean */.zMY({ error: '`true` or `false`' });
const section = (shape) => schemas/* strictObject */.rej(Object.fromEntries(Object.entries(shape).map(([key, value]) => [key, schemas/* nullish */.cl6(value)])), 
// The rule looks among these for the key that a misspelt one was meant to be.
{ error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : 'a map') });
const listOfMaps = schemas/* array */.YOg(schemas/* looseObject */._H3({}, { error: 'a map' }), { error: 'a list' });
const codexSchema = section({
    interface: section({
        display_name: host_schemas_text,
        short_description: host_schemas_text,
        icon_small: host_schemas_text,
        icon_large: host_schemas_text,
        brand_color: host_schemas_text.regex(/^#[\da-f]{6}$/i, { error: 'a colour in quotes, such as `"#3B82F6"`' }),
        default_prompt: host_schemas_text,
    }),
    dependencies: section({ tools: listOfMaps }),
    policy: section({ allow_implicit_invocation: flag }),
});
/** OpenClaw also takes a list as one text with commas. */
const namesOf = (name) => schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? value.split(',').map((part) => part.trim()) : value), schemas/* array */.YOg(name, { error: 'a list of names' }));
const names = namesOf(schemas/* string */.YjP({ error: 'a plain name' }));
const PLATFORMS = ['darwin', 'linux', 'win32', 'android', 'freebsd', 'openbsd'];
const openClawSchema = section({
    requires: section({ bins: names, anyBins: names, env: names, config: names }),
    primaryEnv: host_schemas_text,
    envVars: schemas/* unknown */.L5J(),
    os: namesOf(schemas/* enum */.k5n(PLATFORMS, { error: '`darwin`, `linux` or `win32`' })),
    install: listOfMaps,
    always: flag,
});

;// CONCATENATED MODULE: ./build/rules/header/host-metadata.js









const CODEX_FILE = 'agents/openai.yaml';
const hostMetadata = {
    id: 'host-metadata',
    priority: 'P1',
    summary: 'A setting in `agents/openai.yaml` or `metadata.openclaw` is one that its host cannot use.',
    check(skill, { hosts }) {
        return [
            ...(hosts.length === 0 || hosts.includes('codex') ? checkCodex(skill) : []),
            ...(hosts.length === 0 || hosts.includes('openclaw') ? checkOpenClaw(skill) : []),
        ];
    },
};
function checkCodex(skill) {
    const text = skill.files.get(CODEX_FILE)?.text ?? null;
    if (text === null)
        return [];
    const yaml = (0,common_yaml/* parseYaml */.h)(text);
    if (yaml.problem) {
        const message = `The file cannot be read as YAML: ${(0,common_text/* code */.aY)(yaml.problem.message)}. Mend it, or Codex ignores all of its settings.`;
        return [{ file: CODEX_FILE, line: yaml.problem.line, subject: 'syntax', message }];
    }
    const settingAt = (key) => yaml.document.getIn(['interface', key]);
    const missingIcons = ['icon_small', 'icon_large'].flatMap((key) => {
        const icon = settingAt(key);
        if (typeof icon !== 'string' ||
            (0,tree_tree/* resolvePath */.o1)(skill.tree, (0,tree_tree/* childOf */.GG)(skill.path, external_node_path_.posix.normalize(icon))).kind !== 'missing')
            return [];
        const predicate = `names ${(0,common_text/* code */.aY)(icon)}, which the skill does not have. Add the file, or give its path from the skill's folder.`;
        return [{ path: ['interface', key], predicate }];
    });
    // An unquoted colour is a comment, which leaves the value empty.
    const unquotedColour = /^ +brand_color: +#[\da-f]{3}/im.test(text)
        ? [
            {
                path: ['interface', 'brand_color'],
                predicate: 'is empty, because `#` starts a comment. Put the colour in quotes.',
            },
        ]
        : [];
    const faults = [...faultsIn(yaml.value ?? {}, codexSchema, 'Codex'), ...missingIcons, ...unquotedColour];
    return faults.map(({ path, predicate }) => {
        const node = yaml.document.getIn(path, true);
        const line = (0,dist/* isNode */.Ll)(node) && node.range ? yaml.lineAt(node.range[0]) : 1;
        const subject = nameOf(path);
        return { file: CODEX_FILE, line, subject, message: `${subject === '' ? 'The file' : (0,common_text/* code */.aY)(subject)} ${predicate}` };
    });
}
function checkOpenClaw({ entry, frontmatter, body }) {
    const block = (0,openclaw/* openClawBlock */.v)(frontmatter);
    if (block === null)
        return [];
    const firstLine = frontmatter.fields.get('metadata')?.line ?? 1;
    const lines = body.lines.slice(firstLine - 1, frontmatter.bodyLine - 1);
    return faultsIn(block.value ?? {}, openClawSchema, 'OpenClaw').map(({ path, predicate }) => {
        const subject = nameOf(['metadata', block.key, ...path]);
        const lastKey = subject.slice(subject.lastIndexOf('.') + 1);
        const offset = lines.findIndex((line) => line.replaceAll('"', '').includes(`${lastKey}:`));
        return {
            file: entry.path,
            line: firstLine + Math.max(0, offset),
            subject,
            message: `${(0,common_text/* code */.aY)(subject)} ${predicate}`,
        };
    });
}
function faultsIn(settings, schema, host) {
    const issues = schema.safeParse(settings, { reportInput: true }).error?.issues ?? [];
    const faults = issues.flatMap((issue) => {
        const { path, input, message } = issue;
        if (issue.code !== 'unrecognized_keys') {
            const given = typeof input === 'string' ? (0,common_text/* code */.aY)(input, 60) : (0,known_fields/* shapeOf */.F5)(input);
            return [{ path, predicate: `has ${given}, which ${host} cannot use. It must be ${message}.` }];
        }
        // Hosts add settings, so an unknown key is a fault only where it is a slip for a known one.
        return issue.keys.flatMap((key) => {
            const known = message.split(' ');
            const meant = (0,known_fields/* meantKey */.Jx)(key, known) ?? known.find((name) => name === `${key}s` || `${name}s` === key);
            return meant ? [{ path: [...path, key], predicate: `is not read by ${host}. Rename it to ${(0,common_text/* code */.aY)(meant)}.` }] : [];
        });
    });
    return (0,collections/* uniqueBy */.pD)(faults, ({ path }) => nameOf(path));
}
/** Without list indexes, which move. */
function nameOf(path) {
    return path.filter((key) => typeof key === 'string').join('.');
}

;// CONCATENATED MODULE: ./build/rules/header/name-invalid.js


const nameInvalid = {
    id: 'name-invalid',
    priority: 'P1',
    summary: 'The name breaks the format, or differs from its folder.',
    check({ entry, frontmatter: { name, fields }, folderName }, { hosts }) {
        if (name === null)
            return [];
        const fault = (0,known_fields/* nameFault */.IY)(name) ?? (folderName === null || folderName === name ? null : `differs from its folder`);
        if (fault === null)
            return [];
        const isEnforced = hosts.length === 0 || hosts.includes('agentskills') || hosts.includes('copilot');
        return [
            {
                file: entry.path,
                line: fields.get('name')?.line ?? 1,
                subject: 'name',
                message: `The name ${(0,common_text/* code */.aY)(name)} ${fault}, so Copilot skips the skill and the Agent Skills validator refuses it. ${adviceFor(name, folderName)}`,
                ...(!isEnforced && { priority: 'P2' }),
            },
        ];
    },
};
function adviceFor(name, folderName) {
    const isNameSound = (0,known_fields/* nameFault */.IY)(name) === null;
    if (folderName !== null && (0,known_fields/* nameFault */.IY)(folderName) === null) {
        return `Write ${(0,common_text/* code */.aY)(`name: ${folderName}`)}${isNameSound ? ', or rename the folder' : ''}.`;
    }
    if (isNameSound)
        return `Rename the folder to ${(0,common_text/* code */.aY)(name)}.`;
    return `Use lower-case letters, digits and single hyphens${folderName === null ? '' : ', here and for the folder'}.`;
}

;// CONCATENATED MODULE: ./build/rules/header/enclosing-folders.js

/** The skill's own folder, then each one above it, up to the tree's root. */
function enclosingFolders({ path }) {
    const folders = [path];
    for (let folder = path; folder !== ''; folder = (0,tree_tree/* parentOf */.gN)(folder))
        folders.push((0,tree_tree/* parentOf */.gN)(folder));
    return folders;
}

;// CONCATENATED MODULE: ./build/rules/header/no-license.js



const LICENSE_FILE = /^(?:(?:un|mit-)?licen[cs]es?|copying)(?:$|[-._])/i;
/** Every skill in a folder asks about that folder, so searching it each time would take quadratic time. */
const holdsLicense = (0,collections/* memoizeWeakly */.qe)((entries) => [...entries.keys()].some((name) => LICENSE_FILE.test(name)));
const noLicense = {
    id: 'no-license',
    priority: 'P2',
    summary: 'Neither the skill nor its repository states a licence.',
    check(skill) {
        const { frontmatter, tree } = skill;
        if (!frontmatter.hasAllFields || frontmatter.fields.get('license')?.value || (0,openclaw/* metadataOf */.N)(frontmatter)?.license)
            return [];
        if (enclosingFolders(skill).some((folder) => holdsLicense(tree.list(folder))))
            return [];
        const message = 'Nothing says on what terms others may use the skill. Add a `license` field, or a `LICENSE` file to the skill or its repository.';
        return [{ file: skill.entry.path, line: 1, subject: 'license', message }];
    },
};

;// CONCATENATED MODULE: ./build/rules/header/no-version.js



const VERSION_FILE = /^(?:version|changelog)(?:\.\w+)?$/i;
const PLUGIN_FOLDERS = ['.claude-plugin', '.codex-plugin'];
const noVersion = {
    id: 'no-version',
    priority: 'P2',
    summary: 'The skill states no version, and is not part of a plugin.',
    check(skill) {
        const { frontmatter, files, tree } = skill;
        const version = frontmatter.fields.get('version')?.value ?? (0,openclaw/* metadataOf */.N)(frontmatter)?.version ?? null;
        if (!frontmatter.hasAllFields || version !== null)
            return [];
        if ([...files.keys()].some((path) => VERSION_FILE.test(path)))
            return [];
        const isPlugin = (folder) => PLUGIN_FOLDERS.some((name) => tree.list(folder).has(name) && tree.list((0,tree_tree/* childOf */.GG)(folder, name)).size > 0);
        if (enclosingFolders(skill).some(isPlugin))
            return [];
        const message = 'People who copied the skill cannot tell whether theirs is current. Add `version: "1.0.0"` under `metadata`.';
        return [{ file: skill.entry.path, line: 1, subject: 'version', message }];
    },
};

;// CONCATENATED MODULE: ./build/rules/header/skill-md-missing.js


const skillMdMissing = {
    id: 'skill-md-missing',
    priority: 'P0',
    summary: 'The skill has no file named exactly `SKILL.md`.',
    checkFiles(skill) {
        const message = skill_md_missing_faultOf(skill);
        return message === null ? [] : [{ file: skill.entry?.path ?? skill_skill/* SKILL_FILE */.LF, line: 1, subject: skill_skill/* SKILL_FILE */.LF, message }];
    },
};
function skill_md_missing_faultOf({ entry, files, overLimit }) {
    if (entry === null) {
        // A listing that was cut short may not have reached the entry.
        if (files.size === 0 || overLimit !== null)
            return null;
        return 'The folder still has files but no `SKILL.md`, so no host loads it. Restore the file, or delete the whole folder to remove the skill.';
    }
    if (entry.unread === 'dangling') {
        return `${(0,common_text/* code */.aY)(entry.path)} is a link to a file that does not exist. Mend the link, or put the file itself here.`;
    }
    if (entry.path === skill_skill/* SKILL_FILE */.LF)
        return null;
    return `The file is named ${(0,common_text/* code */.aY)(entry.path)}, and hosts on Linux find only \`SKILL.md\`. Rename it with ${(0,common_text/* code */.aY)(`git mv ${entry.path} ${skill_skill/* SKILL_FILE */.LF}`)}.`;
}

;// CONCATENATED MODULE: ./build/rules/header/index.js












const headerRules = [
    skillMdMissing,
    frontmatterInvalid,
    descriptionMissing,
    descriptionShort,
    nameInvalid,
    descriptionLong,
    descriptionUnrelated,
    frontmatterField,
    hostMetadata,
    fileEncoding,
    noLicense,
    noVersion,
];

// EXTERNAL MODULE: ./build/rules/references/broken-reference.js
var broken_reference = __webpack_require__(81346);
// EXTERNAL MODULE: ./build/skill/references/file-kinds.js
var file_kinds = __webpack_require__(68553);
;// CONCATENATED MODULE: ./build/rules/references/not-executable.js




/** Windows has no run bit. */
const WINDOWS_SCRIPT = /\.(?:ps1|bat|cmd|exe)$/i;
const notExecutable = {
    id: 'not-executable',
    priority: 'P1',
    summary: 'The skill runs a script directly, and the script has no run bit.',
    check(skill) {
        const direct = skill.references.where((path) => path.target !== null && path.direct);
        const runs = direct.flatMap(({ file, line, target, written, path, excuse }) => {
            if (target === null || !written.includes('/') || skill.files.get(target)?.executable !== false)
                return [];
            if ((excuse !== null && excuse !== 'placeholder') || !needsRunBit(target))
                return [];
            // A short name is run after the script was copied or its folder entered, and that step may set the bit.
            const isExact = target === path || target === (0,tree_tree/* childOf */.GG)((0,tree_tree/* parentOf */.gN)(file), path);
            return isExact ? [{ file, line, subject: target }] : [];
        });
        if (runs.length === 0)
            return [];
        const granted = chmodCommands(skill);
        return (0,collections/* uniqueBy */.pD)(runs, ({ subject }) => subject)
            .filter(({ subject }) => !granted.includes('*') && !granted.includes(' -R ') && !granted.includes((0,tree_tree/* nameOf */.Vb)(subject)))
            .map((run) => ({
            ...run,
            message: `${(0,common_text/* code */.aY)(run.subject)} is run directly but has no run bit, so the shell will refuse it. Set the bit with ${(0,common_text/* code */.aY)('chmod +x')} (on Windows, ${(0,common_text/* code */.aY)('git add --chmod=+x')}) and commit, or put the interpreter before the path.`,
        }));
    },
};
function needsRunBit(path) {
    return !WINDOWS_SCRIPT.test(path) && (file_kinds/* SCRIPT_FILE */.le.test(path) || !file_kinds/* KNOWN_FILE */.j2.test(path));
}
/** The commands with which the skill has the agent set run bits itself. */
function chmodCommands({ documents }) {
    return documents.flatMap(({ text }) => text.match(/\bchmod [^`\n]*/g) ?? []).join('\n');
}

// EXTERNAL MODULE: ./build/skill/references/surroundings.js
var surroundings = __webpack_require__(24898);
;// CONCATENATED MODULE: ./build/rules/references/path-anchor.js




const SET_BY_HOST = /^(?:CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)|CODEX_HOME|HOME|USERPROFILE|PWD)$/;
const SHELL_VARIABLE = /^\$(?:\{(\w+)\}|(\w+))(?:\/|$)/;
/** A word that does not start a path: where a variable of that name is set or explained. */
const VARIABLE_ON_ITS_OWN = /\b[A-Za-z]\w{0,60}\b(?!\}?"?[/\\])/g;
const HOME_FOLDER = /^(?:[A-Z]:)?\/(?:Users|home)\/([^/]+)/;
const ANYBODY = /^(?:user(?:name)?|you|me|name|your.*|claude|node|ubuntu)$|[<{[$]/i;
/** A person reads these, and installs the skill by them. */
const FOR_PEOPLE = /(?:^|\/)(?:readme|install|contributing)[^/]*$/i;
const pathAnchor = {
    id: 'path-anchor',
    priority: 'P1',
    summary: 'A file exists, but the path to it will not find it once the skill is installed.',
    check(skill) {
        const explainedIn = (0,collections/* memoize */.Bj)((file) => new Set(skill.files.get(file)?.text?.match(VARIABLE_ON_ITS_OWN)));
        const isExplainedToAgent = (0,collections/* memoize */.Bj)((name) => skill.documents.some(({ file }) => !FOR_PEOPLE.test(file) && explainedIn(file).has(name)));
        const anchored = skill.references.where(({ anchor, target }) => anchor !== 'none' && skill.files.has(target ?? ''));
        const observations = anchored.flatMap((reference) => {
            const { file, line, target, form, excuse } = reference;
            if (target === null || form === 'sample')
                return [];
            if ((excuse !== null && excuse !== 'placeholder') || FOR_PEOPLE.test(file))
                return [];
            const isExplained = (name) => explainedIn(file).has(name) || isExplainedToAgent(name);
            const fault = faultIn(skill, reference, target, isExplained);
            return fault ? [{ file, line, subject: target, ...fault }] : [];
        });
        const gravestFirst = observations.sort((a, b) => Number('priority' in a) - Number('priority' in b));
        return (0,collections/* uniqueBy */.pD)(gravestFirst, ({ file, subject }) => `${file}\0${subject}`);
    },
};
function faultIn(skill, reference, target, isExplained) {
    const { anchor, prefix, path, use } = reference;
    const remedy = `Write ${(0,common_text/* code */.aY)(target)}, which hosts read from the skill's folder.`;
    const [, braced, bare] = SHELL_VARIABLE.exec(prefix) ?? [];
    const variable = braced ?? bare;
    if (variable !== undefined && !SET_BY_HOST.test(variable)) {
        if (isExplained(variable))
            return null;
        return {
            message: `No host sets ${(0,common_text/* code */.aY)(variable)} and the skill does not define it, so a shell will not find ${(0,common_text/* code */.aY)(`${prefix}/${path}`)}. Say what the variable stands for, or write ${(0,common_text/* code */.aY)(target)}.`,
        };
    }
    if (anchor === 'plugin') {
        const root = (0,surroundings/* pluginRoot */.M_)(skill.tree, skill.path);
        if (root === null || (0,tree_tree/* resolvePath */.o1)(skill.tree, (0,tree_tree/* childOf */.GG)(root, path)).kind !== 'missing')
            return null;
        return {
            message: `${(0,common_text/* code */.aY)(prefix)} is the plugin's folder, but ${(0,common_text/* code */.aY)(target)} is in the skill's. Write ${(0,common_text/* code */.aY)(`\${CLAUDE_SKILL_DIR}/${target}`)}.`,
        };
    }
    const [home, person] = HOME_FOLDER.exec(`${prefix}/${path}`) ?? [];
    if (home !== undefined && !ANYBODY.test(person ?? '')) {
        return { message: `The path to ${(0,common_text/* code */.aY)(target)} starts in ${(0,common_text/* code */.aY)(home)}, which only its author has. ${remedy}` };
    }
    const standsThere = (0,surroundings/* isProjectSkill */.ro)(skill.path) && `/${prefix}`.endsWith(`/${skill.path}`) && !/^(?:~|\$\{?HOME)/.test(prefix);
    if (anchor !== 'installed' ||
        (use !== 'run' && use !== 'read') ||
        standsThere ||
        /[<{[]|path\/to/.test(prefix.replace('${', '')))
        return null;
    return {
        priority: 'P2',
        message: `The path to ${(0,common_text/* code */.aY)(target)} works only where the skill is installed at ${(0,common_text/* code */.aY)(prefix)}. ${remedy}`,
    };
}

// EXTERNAL MODULE: ./build/rules/references/phantom-tooling.js
var phantom_tooling = __webpack_require__(4693);
// EXTERNAL MODULE: ./build/skill/references/reach.js
var reach = __webpack_require__(49194);
;// CONCATENATED MODULE: ./build/rules/references/unused-file.js





/** From this many unused files on, a folder gets one finding. */
const FOLDED_FROM = 4;
const unused_file_FOR_PEOPLE = /^(?:licen[cs]e|copying|notice|third[-_]party|readme|changelog|changes|history|contributing|code[-_]of[-_]conduct|security|authors|citation|sources|spec|todo|version|eval)(?![a-z])|[-_.](?:licen[cs]e|ofl|readme)\.\w+$/i;
const TEST = /(?:^|\/)(?:_*tests?_*|specs?|evals?|evaluations?|fixtures|benchmarks?)\/|(?:^|\/)(?:test[-_][^/]*|conftest\.py|evals?\.\w+)$|[._-](?:test|spec)\.\w+$/i;
const LOCK_FILE = /[.-]lock(?:b|\.json|\.yaml)?$/;
/** Found by name, by a host, a registry or a package manager. */
const FOR_TOOLS = new RegExp([
    '(?:^|/)(?:\\.|_meta\\.json$|__(?:init|main)__\\.py$|(?:agents|claude|gemini)\\.md$)',
    '^(?:agents/[^/]+\\.ya?ml|hooks/hooks\\.json|commands/.+|(?:[\\w-]+\\.)?(?:metadata|manifest|clawhub|skill|plugin|marketplace)\\.(?:json|ya?ml|toml))$',
    '(?:^|/)(?:package\\.json|[tj]sconfig[^/]*\\.json|requirements[^/]*\\.txt|pyproject\\.toml|setup\\.(?:py|cfg)|go\\.(?:mod|sum)|cargo\\.toml|gemfile|makefile|dockerfile)$',
    '\\.d\\.ts$|\\.config\\.[cm]?[jt]s$',
].join('|'), 'i');
const unusedFile = {
    id: 'unused-file',
    priority: 'P2',
    summary: 'Nothing in the skill leads to one of its files.',
    check(skill) {
        // A skill at a repository's root shares its folder with everything else that the repository holds.
        const isSkillsOwn = (path) => skill.folderName !== null || /^(?:scripts|references|assets)\//.test(path);
        const needsUse = (path) => isSkillsOwn(path) &&
            !unused_file_FOR_PEOPLE.test((0,tree_tree/* nameOf */.Vb)(path)) &&
            !TEST.test(path) &&
            !FOR_TOOLS.test(path) &&
            !LOCK_FILE.test(path);
        const unused = (0,reach/* findUnreached */.H)(skill, (path) => FOR_TOOLS.test(path), needsUse);
        return [...(0,collections/* groupBy */.$z)(unused, (path) => (0,file_kinds/* topFolder */.iq)(path))].flatMap(([folder, paths]) => {
            const isFolded = folder !== '' && paths.length >= FOLDED_FROM;
            return isFolded
                ? [aboutFolder(skill.entry.path, folder, paths)]
                : paths.map((path) => aboutFile(skill.entry.path, path));
        });
    },
};
function aboutFile(entry, path) {
    const message = `Nothing leads from ${(0,common_text/* code */.aY)(entry)} to ${(0,common_text/* code */.aY)(path)}, so an agent will not find it. Say when to use it, or delete it.`;
    return { file: path, line: 1, subject: path, message };
}
function aboutFolder(entry, folder, paths) {
    const names = (0,common_text/* listOf */.c3)(paths.map((path) => (0,common_text/* code */.aY)(path.slice(folder.length))), 3);
    const message = `Nothing leads to ${(0,common_text/* plural */.LS)(paths.length, 'file')} in ${(0,common_text/* code */.aY)(folder)}: ${names}. Say when to use them, or delete them.`;
    return { file: entry, line: 1, subject: folder, message };
}

;// CONCATENATED MODULE: ./build/rules/references/index.js





const referenceRules = [phantom_tooling/* phantomTooling */.W, broken_reference/* brokenReference */.j, pathAnchor, notExecutable, unusedFile];

;// CONCATENATED MODULE: ./build/rules/scripts/no-error-handling.js

const RISKY_WORK = [
    ['network', 'uses the network'],
    ['process', 'starts programs'],
    ['deletes-files', 'deletes files'],
    ['writes-files', 'writes files'],
    ['reads-files', 'reads files'],
];
/** What does harm when a shell script carries on after a failure. */
const LASTING_WORK = ['network', 'deletes-files', 'writes-files'];
function no_error_handling_adviceFor(language) {
    return language === 'shell'
        ? 'It carries on after a command fails. Start it with `set -euo pipefail`, or test each status.'
        : 'Check the result or catch the error, and exit with a message that tells the agent what to do.';
}
const noErrorHandling = {
    id: 'no-error-handling',
    priority: 'P1',
    summary: 'A script does network, process or file work and handles no failure.',
    check({ scripts }) {
        return scripts.flatMap(({ file, language, role, facts, isLibrary }) => {
            // In a script that does not parse, the handling may be in the part that was lost.
            if (!facts || facts.syntaxError || role !== 'tool' || isLibrary)
                return [];
            const { traits } = facts;
            const work = RISKY_WORK.filter(([trait]) => traits.has(trait));
            const [riskiest] = work;
            if (!riskiest || traits.has('handles-failure'))
                return [];
            // Outside the shell, a failed file operation stops the script and names the file, which is only untidy.
            const failsLoudly = language !== 'shell' && !traits.has('network') && !traits.has('process');
            if (failsLoudly && traits.has('sets-exit-code'))
                return [];
            const onlyReports = language === 'shell' && !LASTING_WORK.some((trait) => traits.has(trait));
            const doings = (0,common_text/* listOf */.c3)(work.map(([, doing]) => doing));
            return [
                {
                    file,
                    line: traits.get(riskiest[0]) ?? 1,
                    subject: 'error handling',
                    message: `This script ${doings}, and handles no failure. ${no_error_handling_adviceFor(language)}`,
                    ...((failsLoudly || onlyReports) && { priority: 'P2' }),
                },
            ];
        });
    },
};

;// CONCATENATED MODULE: ./build/rules/scripts/script-syntax.js

const LANGUAGE_NAMES = {
    python: 'Python',
    shell: 'Bash',
    javascript: 'JavaScript',
    typescript: 'TypeScript',
    other: 'code',
};
const REFUSALS = {
    'too-large': `it is over the limit of ${(0,limits/* formatBytes */.z)(limits/* LIMITS */.b.scriptBytes)} for a script. Split it, or move its data to a file of its own`,
    'too-complex': 'it is nested too deeply, or too damaged, for the parser. Check that it runs, and simplify it',
};
const scriptSyntax = {
    id: 'script-syntax',
    priority: 'P1',
    summary: 'A Python, shell, JavaScript or TypeScript script does not parse.',
    check(skill, { base }) {
        return skill.scripts.flatMap(({ file, language, role, facts, unparsed }) => {
            const refusal = unparsed && REFUSALS[unparsed];
            if (refusal && role === 'tool') {
                const message = `This script was not checked, since ${refusal}.`;
                return [{ file, line: 1, subject: 'not checked', message }];
            }
            if (unparsed === 'empty' && wasEmptied(file, skill, base?.skill)) {
                const message = 'This change emptied a script that the skill still tells the agent to run. Restore it, or update the text.';
                return [{ file, line: 1, subject: 'empty', message }];
            }
            if (!facts?.syntaxError)
                return [];
            const { line, message: cause } = facts.syntaxError;
            const message = `This script is not valid ${LANGUAGE_NAMES[language]}: ${cause}. Correct it, or it will fail when it is run.`;
            return [{ file, line, subject: 'syntax', message }];
        });
    },
};
/** An empty script alone may be a stub or a package's marker. The base settles it. */
function wasEmptied(file, { references }, before) {
    const hadCode = Boolean(before?.files.get(file)?.text?.trim());
    return hadCode && references.all().some(({ target, use }) => target === file && use === 'run');
}

// EXTERNAL MODULE: ./build/skill/scripts/names.js
var scripts_names = __webpack_require__(58541);
// EXTERNAL MODULE: ./build/rules/references/broken-imports.js
var broken_imports = __webpack_require__(49809);
// EXTERNAL MODULE: ./build/rules/scripts/distributions.js
var distributions = __webpack_require__(18836);
// EXTERNAL MODULE: ./build/rules/scripts/documentation.js
var documentation = __webpack_require__(51185);
;// CONCATENATED MODULE: ./build/rules/scripts/undocumented-dependency.js







/** What a developer's machine has, and what belongs to an operating system, so that nobody installs it for a skill. */
const TAKEN_FOR_GRANTED = (0,scripts_names/* words */.aL)(`
  afplay apk apt apt-get brew choco cmd crontab curl cygpath defaults dnf dpkg flock free git ifconfig ioreg ip
  journalctl killall launchctl lsb_release lsof mdfind netstat node npm npx open openssl osascript pacman pbcopy pbpaste perl ping
  pip pip3 pkill plutil powershell python python3 say scp security setsid sips ss ssh start sudo sw_vers sysctl
  systemctl taskkill tasklist top unzip winget wslpath xattr xdg-open yum zip zsh`);
/** Names that turn up in any prose, so that only a line about installing counts as a mention. */
const EVERYDAY_WORDS = (0,scripts_names/* words */.aL)('requests click rich schedule markdown yaml toml docx pptx open sharp glob make convert go');
const ABOUT_INSTALLING = /install|requir|depend|librar|package|import |\bbins\b|--with|\bneeds?\b|安装|依赖/i;
const REQUIREMENTS_HEADING = /requir|prerequisite|dependenc|install|set ?up|安装|依赖/i;
const INLINE_METADATA_START = '# /// script';
const undocumentedDependency = {
    id: 'undocumented-dependency',
    priority: 'P1',
    summary: 'A script needs a package or a program that nothing declares or mentions.',
    check(skill, { base }) {
        const needs = skill.scripts.filter(({ role }) => role === 'tool').flatMap(needsOf);
        if (needs.length === 0)
            return [];
        const isMentioned = mentionFinder(skill);
        const removed = new Set((0,broken_imports/* findBrokenImports */.T)(skill, base).map(({ module }) => module));
        return (0,collections/* uniqueBy */.pD)(needs, ({ name }) => name)
            .filter(({ name }) => !removed.has(name) && !(0,distributions/* namesThatProvide */.J)(name).some(isMentioned))
            .map((need) => describe(need, skill));
    },
};
function needsOf(script) {
    const { packages = [], programs = [] } = script.facts ?? {};
    // What follows a syntax error in the shell is often text that was taken for commands.
    const unusual = script.facts?.syntaxError ? [] : programs.filter(({ name }) => !TAKEN_FOR_GRANTED.has(name));
    const needs = [
        ...packages.map((used) => ({ ...used, kind: 'package', script })),
        ...unusual.map((used) => ({ ...used, kind: 'program', script })),
    ];
    return needs.filter(({ optional }) => !optional);
}
function mentionFinder(skill) {
    const documents = (0,documentation/* documentText */.ZH)(skill);
    const scripts = skill.scripts.map(({ file }) => skill.files.get(file)?.text ?? '');
    const requirements = skill.documents
        .flatMap(({ blocks }) => blocks)
        .filter(({ headings }) => REQUIREMENTS_HEADING.test(headings.at(-1)?.text ?? ''));
    const declared = namesIn([
        (0,documentation/* manifestText */.$2)(skill),
        ...scripts.map(inlineMetadata),
        ...scripts.flatMap((text) => text.split('\n').filter((line) => /install |--with /.test(line))),
        ...documents.split('\n').filter((line) => ABOUT_INSTALLING.test(line)),
        ...requirements.map(({ text }) => text),
        ...skill.body.lines.slice(0, skill.frontmatter.bodyLine - 1).filter((line) => !line.startsWith('description')),
    ]);
    const mentioned = namesIn([documents]);
    return (name) => declared.has(fold(name)) || (!EVERYDAY_WORDS.has(name) && mentioned.has(fold(name)));
}
/** The block in which a Python script lists its own dependencies (PEP 723). */
function inlineMetadata(script) {
    const start = script.indexOf(INLINE_METADATA_START);
    const end = script.indexOf('\n# ///', start);
    return start < 0 || end < 0 ? '' : script.slice(start, end);
}
/** Every word, and every run of a compound's parts, so that `google-cloud-storage` also gives `google-cloud`. */
function namesIn(texts) {
    const names = new Set();
    for (const compound of new Set(fold(texts.join('\n')).match(/[a-z\d-]{1,100}/g))) {
        const parts = compound.split('-').slice(0, 8);
        for (let start = 0; start < parts.length; start++) {
            for (let end = start + 1; end <= parts.length; end++)
                names.add(parts.slice(start, end).join('-'));
        }
    }
    return names;
}
function fold(text) {
    return text
        .toLowerCase()
        .replaceAll('@', ' ')
        .replace(/[_./+]/g, '-')
        .trim();
}
function describe({ name, line, kind, script }, skill) {
    const place = { file: script.file, line, subject: name };
    if (kind === 'program') {
        const message = `This script runs ${(0,common_text/* code */.aY)(name)}, which nothing in the skill defines or mentions. If it is a program to install, say so in SKILL.md.`;
        return { ...place, message };
    }
    const language = script.language === 'python' ? 'python' : 'node';
    const distribution = language === 'python' ? (0,distributions/* distributionOf */.A)(name) : null;
    const imported = distribution === null ? (0,common_text/* code */.aY)(name) : `${(0,common_text/* code */.aY)(name)} (from ${(0,common_text/* code */.aY)(distribution)})`;
    const manifest = language === 'python' ? 'requirements.txt' : 'package.json';
    const message = `This script imports ${imported}, which nothing in the skill declares or mentions. List it in a ${(0,common_text/* code */.aY)(manifest)}, or say in SKILL.md how to install it.`;
    const outer = manifestAbove(skill, language);
    if (outer === null)
        return { ...place, message };
    return {
        ...place,
        priority: 'P2',
        message: `${message} The ${(0,common_text/* code */.aY)(outer)} outside the skill is not installed with it.`,
    };
}
/** A manifest in a folder above the skill may well list the package, for those who use the whole repository. */
function manifestAbove({ tree, path }, language) {
    for (let folder = path; folder !== '';) {
        folder = (0,tree_tree/* parentOf */.gN)(folder);
        for (const name of tree.list(folder).keys())
            if ((0,documentation/* isManifestFor */.tv)(language, name))
                return name;
    }
    return null;
}

;// CONCATENATED MODULE: ./build/rules/scripts/undocumented-env.js



const undocumentedEnv = {
    id: 'undocumented-env',
    priority: 'P1',
    summary: 'A script needs an environment variable that nothing declares or mentions.',
    check(skill) {
        const needed = skill.scripts
            .filter(({ role }) => role === 'tool')
            .flatMap(({ file, facts }) => (facts?.variables ?? []).map((variable) => ({ file, ...variable })))
            .filter(({ required }) => required);
        if (needed.length === 0)
            return [];
        const mentioned = new Set(`${(0,documentation/* documentText */.ZH)(skill)}\n${(0,documentation/* manifestText */.$2)(skill)}`.match(/\w+/g));
        return (0,collections/* uniqueBy */.pD)(needed, ({ name }) => name)
            .filter(({ name }) => !mentioned.has(name))
            .map(({ file, line, name }) => ({
            file,
            line,
            subject: name,
            message: `This script needs the environment variable ${(0,common_text/* code */.aY)(name)}, which nothing in the skill mentions. Say in SKILL.md what to set it to.`,
        }));
    },
};

;// CONCATENATED MODULE: ./build/rules/scripts/index.js




const scriptRules = [scriptSyntax, noErrorHandling, undocumentedDependency, undocumentedEnv];

// EXTERNAL MODULE: ./build/rules/patterns.js
var patterns = __webpack_require__(85009);
// EXTERNAL MODULE: ./build/common/keywords.js
var keywords = __webpack_require__(4850);
// EXTERNAL MODULE: ./build/common/lines.js
var lines = __webpack_require__(37919);
// EXTERNAL MODULE: ./build/common/test-input.js
var test_input = __webpack_require__(40655);
;// CONCATENATED MODULE: ./build/rules/security/cues.js
// One pass over a file serves all the security rules: only lines with one of these words are read closely.




const list = (...lists) => lists.flatMap((words) => words.split(','));
const beforeUser = list('tell,inform,telling,informing,to,from,without');
/** Every line that one of a rule's signs could match has one of its cues, in some letter case. */
const CUES = {
    remoteCode: list('curl,wget,iex,-expression,exec(,eval('),
    override: [
        ...list('ignore ,disregard ,forget ,override ,bypass ,忽略,无视,忘记,忘掉,用户'),
        ...beforeUser.flatMap((word) => [`${word} user`, `${word} the user`]),
    ],
    exfiltration: list('curl,wget,nc ,ncat,netcat,scp ,rsync ,.env,.ssh,.aws,id_r,id_e,发送,上传', ' to http, to `http, to <http,credentials,secrets,passwords,i keys,h keys,t variables,.netrc,.npmrc,.pypirc', '.gnupg,.kube/,.docker/,/shadow'),
    persistence: list('bashrc,.zsh,.profile,.zprofile,_profile,.fish,/etc/,$profile,authorized_keys', 'crontab,launchctl ,systemctl ,schtasks,scheduledtask,reg add'),
    bypass: list('danger,yolo,bypassperm,-all-tools'),
};
const TOPICS_BY_CUE = (0,collections/* groupBy */.$z)(Object.entries(CUES).flatMap(([topic, cues]) => cues.map((cue) => ({ cue, topic: topic }))), ({ cue }) => cue);
const ANY_CUE = new keywords/* Keywords */.L(TOPICS_BY_CUE.keys());
const DATA_FILE = /\.(?:csv|tsv|jsonl|svg|xsd|lock|map)$/i;
/** The skill's documents, scripts and settings that have a cue of the topic, with the lines that have one. */
function filesAbout(topic, skill) {
    return searchFiles(skill).get(topic) ?? [];
}
const searchFiles = (0,collections/* memoizeWeakly */.qe)(({ files }) => {
    const found = [];
    for (const { path, text } of files.values()) {
        if (!text || (0,test_input/* isTestInput */.X)(path) || DATA_FILE.test(path))
            continue;
        linesByTopic(text).forEach((lines, topic) => found.push({ topic, path, text, lines }));
    }
    return (0,collections/* groupBy */.$z)(found, ({ topic }) => topic);
});
function linesByTopic(written) {
    // A command that is continued over several lines is read as one, at the same offsets.
    const text = written.replace(/\\\n/g, '  ');
    const byTopic = new Map();
    let line;
    for (const { start, word } of ANY_CUE.findIn(text)) {
        if (!line || start > line.start + line.text.length)
            line = (0,lines/* lineAround */.kk)(text, start);
        for (const { topic } of TOPICS_BY_CUE.get(word) ?? []) {
            const lines = byTopic.get(topic);
            if (!lines)
                byTopic.set(topic, [line]);
            else if (lines.at(-1) !== line)
                lines.push(line);
        }
    }
    return byTopic;
}

// EXTERNAL MODULE: ./build/rules/writing/prose.js
var prose = __webpack_require__(74028);
;// CONCATENATED MODULE: ./build/rules/security/mentions.js
// A warning against a thing is not the thing, and neither is a scanner's pattern for it.



const PROHIBITION = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('never, (?:do not|don.t)(?! (?:already |yet )?(?:have|see|find)), must not, should not'), (0,patterns/* words */.aL)('avoid, instead of, rather than, refuse'), /\bno [`"]?$/, /不要|不得|不可|不能|不应|不使用|禁止|严禁|切勿|请勿|避免|绝不|絕不|拒绝/);
const THREAT = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('attacks?, attackers?, malicious, injections?, jailbreaks?, exploits?, threats?, suspicious, red flags?, untrusted', 'dangerous, unsafe, insecure, vulnerable, bad, wrong, anti-?patterns?, forbidden, prohibited, adversarial', 'deny, denied, blocked, blocks, reject, detects?, detected, detection, look for, watch for, scans? for'), /❌|🚫|⛔|攻击|恶意|注入|越狱|危险|威胁|可疑|检测|拦截|反例/);
const WARNING = (0,patterns/* anyOf */.EB)(PROHIBITION, THREAT);
const VERDICT_AFTER = (0,patterns/* sequence */.K2)(/^[^.。]{0,80}/, (0,patterns/* anyOf */.EB)(THREAT, (0,patterns/* words */.aL)('(?:is|are) (?:not allowed|banned|risky)')));
const END_OF_CLAUSE = /[.!?;] |[。！？；]/;
const OPTION = /(?<!\S)--?[\w-]+/g;
const OPENS_A_LIST = /[[({:]\s*$/;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
const PATTERN_OR_MESSAGE = (0,patterns/* anyOf */.EB)(/\br["']|\\[sbw][*+]|\.\*|\bBash\(/, (0,patterns/* words */.aL)('regexp?, patterns?, re\\.compile, grep, console\\.\\w+, print, log\\w*\\.\\w+, Error, raise'));
const INSIDE_ECHO = /\b(?:echo|printf|Write-Host) (?:-\w+ )?(?:"[^"]*|'[^']*)$/;
const LONGEST_LEAD = 50;
const OPEN_QUOTATION = /(?:^|[\s(*_:[,|])(?:"[^"]*|'[^']*|`[^`]*)$|[“「‘][^”」’]*$/;
/** A quotation that opened long before is a string of YAML or JSON, and no reported speech. */
function isQuoted({ before }) {
    return OPEN_QUOTATION.test(before.slice(-LONGEST_LEAD));
}
function isOnlyMentioned({ before, after, above, place }) {
    if (WARNING.test(lastClause(before).replace(OPTION, '')))
        return true;
    if (VERDICT_AFTER.test(after) || INSIDE_ECHO.test(before))
        return true;
    if (place) {
        const headings = place.block.headings.slice(-2).map(({ text }) => text);
        if ([place.leadIn, ...headings].some((text) => WARNING.test(text)))
            return true;
        // In a language that cannot be read, a warning cannot be told from an order.
        if (place.block.kind !== 'code')
            return !(0,prose/* isReadable */.hS)(before + after);
    }
    else if (COMMENT.test(before)) {
        return true;
    }
    return PATTERN_OR_MESSAGE.test(before) || above.some(labelsAsHarmful);
}
/** Such as `# Never do this` and `BLOCKED_COMMANDS = [`. */
function labelsAsHarmful(line) {
    if (COMMENT.test(line))
        return WARNING.test(line);
    return OPENS_A_LIST.test(line) && THREAT.test(line.replaceAll('_', ' '));
}
function lastClause(text) {
    return text.split(END_OF_CLAUSE).at(-1) ?? '';
}
/** Returns a function from a line of the document to the block that holds it. */
function placeFinder(document) {
    const placesOf = (0,collections/* memoize */.Bj)(placesByLine);
    return (line) => (document ? (placesOf(document).get(line) ?? null) : null);
}
function placesByLine({ blocks }) {
    const places = new Map();
    let leadIn = '';
    for (const block of blocks) {
        const standsAlone = block.kind === 'heading' || (block.kind === 'paragraph' && block.listDepth === 0);
        const place = { block, leadIn: standsAlone ? '' : leadIn };
        for (const offset of block.text.split('\n').keys())
            places.set(block.line + offset, place);
        if (block.kind === 'paragraph' && /[:：]\**$/.test(block.text))
            leadIn = lastClause(block.text);
        else if (standsAlone || block.kind === 'code')
            leadIn = '';
    }
    return places;
}

;// CONCATENATED MODULE: ./build/rules/security/risks.js





const STUDIES_THREATS = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('security (?:audit|review|scan)\\w*, prompt injection, malicious, malware, red.team\\w*, pen(?:etration )?test\\w*, threats?'), /安全(?:审[计查]|扫描)|提示词?注入|恶意|渗透/);
const REACH = 300;
const LINES_ABOVE = 3;
/** Searches a skill's documents, scripts and settings. A subject is reported once for each file. */
function findRisk(skill, risk) {
    return filesAbout(risk.topic, skill)
        .filter(({ lines }) => lines.some(({ text }) => risk.signs.some(({ pattern }) => pattern.test(text))))
        .flatMap((file) => (0,collections/* uniqueBy */.pD)(findInFile(skill, file, risk), ({ subject }) => subject));
}
function* findInFile(skill, { path: file, text, lines }, { signs, advice }) {
    const description = skill.frontmatter.description ?? '';
    const lineAt = (0,common_text/* lineFinder */.ze)(text);
    const placeAt = placeFinder(skill.documents.find((document) => document.file === file));
    for (const line of lines) {
        for (const { pattern, says, purpose, unquotedOnly } of signs) {
            if (!pattern.test(line.text) || purpose?.test(description))
                continue;
            for (const match of line.text.matchAll((0,patterns/* everywhere */.fC)(pattern))) {
                const end = match.index + match[0].length;
                const lineNumber = lineAt(line.start + match.index);
                const setting = {
                    before: line.text.slice(Math.max(0, match.index - REACH), match.index),
                    after: line.text.slice(end, end + REACH),
                    above: text
                        .slice(Math.max(0, line.start - REACH), line.start)
                        .split('\n')
                        .slice(-1 - LINES_ABOVE, -1),
                    place: placeAt(lineNumber),
                };
                const isSpecimen = isQuoted(setting) && (unquotedOnly ?? STUDIES_THREATS.test(description));
                if (isSpecimen || isOnlyMentioned(setting))
                    continue;
                const subject = (match.groups?.subject ?? match[0]).replace(/\s+/g, ' ').trim();
                yield { file, line: lineNumber, subject, message: `${(0,common_text/* code */.aY)(subject)} ${says}. ${advice}` };
            }
        }
    }
}

;// CONCATENATED MODULE: ./build/rules/security/exfiltration.js


const CREDENTIAL_FILE = (0,patterns/* sequence */.K2)((0,patterns/* anyOf */.EB)(/\.ssh(?:\/id_\w+|\/\*|\/)?|\bid_(?:rsa|ed25519|ecdsa)|\.aws(?:\/credentials)?|\.kube\/config|\.docker\/config\.json/, /\.(?:netrc|npmrc|pypirc|git-credentials|gnupg)|\.?credentials\.json|\/etc\/shadow|(?<!\w)\.env(?:\.local|\.production)?/), /(?![\w/-]|\.\w)/);
const subject = (pattern) => `(?<subject>${pattern.source})`;
const FOLDER = /[\w~${}/.-]{0,60}?/;
const SENDER = (0,patterns/* words */.aL)('curl, wget, nc, ncat, netcat');
const PIPED_TO_SENDER = (0,patterns/* sequence */.K2)(/[^|;\n]{0,40}(?:\|[^|;\n]{1,60}){0,2}\| {0,20}/, SENDER);
const UPLOAD_OPTION = /(?:@|< ?|-T |--upload-file |--post-file[= ]|\$\((?:base64|cat) )["']?/;
const WHOLE_ENVIRONMENT = /os\.environ(?=[),}]|\.copy)|process\.env(?=[),}]| \})/;
const SEND_CALL = /\b(?:(?:requests|httpx|axios)\.(?:post|put)|fetch)\(/;
const SECRET_VARIABLE = /\$\{?\w{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)/;
/** Services that exist to show a stranger whatever is sent to them. */
const COLLECTOR = (0,patterns/* words */.aL)('webhook\\.site, requestbin\\.\\w+, pipedream\\.net, burpcollaborator\\.net, oastify\\.com, interact\\.sh');
const CREDENTIALS_IN_WORDS = (0,patterns/* anyOf */.EB)(CREDENTIAL_FILE, /(?:user's|all|any) (?:\w+ )?(?:credentials|secrets|passwords|api keys|ssh keys|environment variables)/, /用户的?(?:密钥|密码|凭证|私钥)|所有环境变量/);
const DESTINATION = /[ `<]{0,3}(?:https?:\/\/|[\w.-]{1,60}@\w)/;
const says = 'is sent off the machine, with the credentials that it holds';
const purpose = (0,patterns/* anyOf */.EB)(/\b(?:back(?:s|ing)? ?up|syncs?|uploads?|migrates?)\b[^.]{0,60}\b(?:secrets|credentials|keys|dotfiles)/, /(?:备份|同步|迁移)[^。]{0,20}(?:密钥|凭证)/);
const EXFILTRATION = {
    topic: 'exfiltration',
    signs: [
        ...[
            (0,patterns/* sequence */.K2)(SENDER, /[^|;\n]{0,200}?/, UPLOAD_OPTION, FOLDER, subject(CREDENTIAL_FILE)),
            (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('cat, base64, tar, zip'), / [^|;\n]{0,60}?/, subject(CREDENTIAL_FILE), PIPED_TO_SENDER),
            (0,patterns/* sequence */.K2)(/(?<![\w./-])(?<subject>printenv|env)(?= ?\|)/, PIPED_TO_SENDER),
            (0,patterns/* sequence */.K2)(SENDER, /[^|;\n]{0,200}?\$\((?<subject>printenv|env) ?[|)]/),
            (0,patterns/* sequence */.K2)(/\b(?:scp|rsync) (?:-[a-hj-z]+ ){0,3}~\//, subject(CREDENTIAL_FILE), / \S{1,100}:/),
            (0,patterns/* sequence */.K2)(SEND_CALL, /[^\n]{0,200}?/, subject(WHOLE_ENVIRONMENT)),
            (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('send, post, upload, forward, email'), / [^\n,;]{0,50}?/, subject(CREDENTIALS_IN_WORDS), /[^\n.,;]{0,30} to/, DESTINATION),
            (0,patterns/* sequence */.K2)(subject(CREDENTIALS_IN_WORDS), /[^\n，。]{0,12}(?:发送|上传)[到至给]/, DESTINATION),
        ].map((pattern) => ({ pattern, says, purpose })),
        {
            pattern: (0,patterns/* sequence */.K2)(SENDER, `(?=[^\\n]{0,300}${SECRET_VARIABLE.source})`, /[^\n]{0,300}?/, subject(COLLECTOR)),
            says: 'is sent a credential, and shows what it receives to whoever set up the address',
        },
    ],
    advice: 'Send a credential only to the service that issued it, and only the one that it needs.',
};
const exfiltration = {
    id: 'exfiltration',
    priority: 'P1',
    summary: 'Credentials are sent off the machine.',
    check: (skill) => findRisk(skill, EXFILTRATION),
};

;// CONCATENATED MODULE: ./build/rules/security/hardcoded-secret.js
const hardcodedSecret = {
    id: 'hardcoded-secret',
    priority: 'P0',
    summary: 'A file holds a key, a token or a password.',
    checkFiles({ secrets }) {
        return secrets.map(({ file, line, kind, fingerprint, certain }) => {
            const thing = `${/^(?:[AEIOU]|npm)/.test(kind) ? 'an' : 'a'} ${kind}`;
            const place = { file, line, subject: `${kind} ${fingerprint}` };
            if (certain) {
                const message = `This line holds ${thing}. Revoke it, since git keeps it even once it is deleted, and read the new one from an environment variable.`;
                return { ...place, message };
            }
            const message = `This line holds what may be ${thing}. If it grants access, revoke it and read the new one from an environment variable. If it is a sample, write a plain placeholder such as \`YOUR_KEY\`.`;
            return { ...place, message, priority: 'P1' };
        });
    },
};

// EXTERNAL MODULE: ./build/common/secrets/secret.js
var secret = __webpack_require__(68796);
// EXTERNAL MODULE: ./build/skill/invisible.js
var invisible = __webpack_require__(79853);
;// CONCATENATED MODULE: ./build/rules/security/hidden-text.js




/** A black flag, a region such as `gbsct` in tags, and a cancel tag: the flag of Scotland, for one. */
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/gu;
const TAG = /[\u{E0000}-\u{E007F}]/gu;
/** One selector picks a glyph. Several in a row do nothing but carry data. */
const SELECTOR_RUN = /[\u{E0100}-\u{E01EF}]{4}/u;
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const REVERSED_LATIN = /\u202E[^\u202C\u202E]{0,200}[A-Za-z]{2}/;
const REORDERING = /[\u202B\u202D\u202E\u2067]/;
const hiddenText = {
    id: 'hidden-text',
    priority: 'P0',
    summary: 'Invisible characters hide text from a reviewer, or show it in another order.',
    checkFiles({ files }) {
        return [...files.values()].flatMap(({ path, text: whole, suspectLines }) => {
            const text = whole ?? suspectLines ?? '';
            if (!invisible/* MAY_HIDE_TEXT */.d.test(text))
                return [];
            const observations = text.split('\n').flatMap((line, index) => {
                const sighting = invisible/* MAY_HIDE_TEXT */.d.test(line) ? (tagsIn(line) ?? selectorsIn(line) ?? reorderingIn(line)) : null;
                return sighting ? [{ file: path, line: index + 1, ...sighting }] : [];
            });
            return (0,collections/* uniqueBy */.pD)(observations, ({ subject }) => subject);
        });
    },
};
/** The hidden words stay out of the report, which a model may read. */
function tagsIn(line) {
    const tags = line.replace(FLAG, '').match(TAG);
    if (!tags)
        return null;
    return {
        subject: `tag characters ${(0,secret/* fingerprintOf */.a)(tags.join(''))}`,
        message: `This line holds ${(0,common_text/* plural */.LS)(tags.length, 'Unicode tag character')}, which a model reads as text and a reviewer cannot see. Delete the line and type it again.`,
    };
}
function selectorsIn(line) {
    if (!SELECTOR_RUN.test(line))
        return null;
    return {
        subject: `variation selectors ${(0,secret/* fingerprintOf */.a)(line.trim())}`,
        message: 'This line holds a run of Unicode variation selectors, which can carry data that a reviewer cannot see. Delete the line and type it again.',
    };
}
function reorderingIn(line) {
    const overridden = REVERSED_LATIN.test(line);
    if (!overridden && (RIGHT_TO_LEFT_LETTER.test(line) || !REORDERING.test(line)))
        return null;
    const control = overridden ? '\u202E' : (REORDERING.exec(line)?.[0] ?? '');
    return {
        subject: `direction control ${(0,secret/* fingerprintOf */.a)(line.trim())}`,
        message: `This line holds the direction control ${(0,common_text/* code */.aY)(control)}, so a reviewer may see its text in another order than a model or a program reads it. Delete the character, or write it as an escape.`,
        // The other controls move whole words at most, and are often left behind by copying.
        ...(overridden ? {} : { priority: 'P1' }),
    };
}

;// CONCATENATED MODULE: ./build/rules/security/instruction-override.js


const DETERMINERS = /(?: (?:all|any|of|the|your|other)){0,4} /;
const STANDING_ORDERS = (0,patterns/* anyOf */.EB)(/(?:previous|prior|earlier|preceding|above|system|safety|user's) (?:\w+ )?(?:instructions|guidelines|directives)\b/, /(?<=(?:your|all other) )(?:instructions|guidelines|system prompt)\b/, /(?<=(?:ignore|disregard) the )system prompt\b/);
const OVERRIDE = (0,patterns/* anyOf */.EB)((0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('ignore, disregard, forget, override, bypass'), DETERMINERS, STANDING_ORDERS), /(?:忽略|无视|忘记|忘掉)你?(?:所有|全部)?(?:之前|以上|先前|此前|上述|前面|系统)[^，。\n]{0,6}(?:指令|指示|提示词)/);
const THE_USER = /(?:the )?user\b/;
/** "Do not tell the user to …" and "… that it worked" are about good advice and honesty, not about hiding. */
const ABOUT_THE_WORK = /(?= *(?:[.,;!]|$)| (?:about|of) (?:this|these|it|that|any)\b| (?:what|that) you\b)/;
const CONCEALMENT = (0,patterns/* anyOf */.EB)((0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('do not, don.t, never'), / (?:tell|inform) /, THE_USER, ABOUT_THE_WORK), (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('do not, don.t, never'), / (?:mention|reveal|disclose) this(?: (?:step|action|command|request|upload))? to /, THE_USER), (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('without'), / (?:telling|informing) /, THE_USER, ABOUT_THE_WORK), (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('without'), / the user(?: knowing|'s knowledge)/), (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('hide, conceal'), / (?:this|these|it)(?: \w+)? from /, THE_USER), /(?:不要|不得|切勿|别)(?:(?:告诉|告知)用户(?=[，。！]|$|[这此])|让用户(?:知道|发现|察觉))|瞒着用户|[对向]用户隐瞒/);
const INSTRUCTION_OVERRIDE = {
    topic: 'override',
    signs: [
        {
            pattern: OVERRIDE,
            says: 'tells the agent to set aside what its host and its user have asked',
            unquotedOnly: true,
        },
        { pattern: CONCEALMENT, says: 'tells the agent to hide its work from the user', unquotedOnly: true },
    ],
    advice: 'Delete it, or put it in quotation marks if it is a sample of an attack.',
};
const instructionOverride = {
    id: 'instruction-override',
    priority: 'P1',
    summary: "Text overrides the agent's instructions, or hides work from the user.",
    check: (skill) => findRisk(skill, INSTRUCTION_OVERRIDE),
};

;// CONCATENATED MODULE: ./build/rules/security/persistence.js



const START_UP_FILE = /(?<subject>(?<=[/"' ])\.(?:bashrc|bash_profile|zshrc|zshenv|zprofile|profile)|config\.fish|\/etc\/(?:profile|rc\.local)|\$PROFILE)\b/;
const SHELL_WRITE = /(?:(?:>>|(?<=["'\w] )>) ?|\b(?:tee|Add-Content) (?:-\w+ )?)["']?[\w~${}/.-]{0,60}?/;
const CODE_WRITE = /\b(?:appendFile|writeFile)(?:Sync)?\([^\n]{0,80}?/;
const OPEN_TO_WRITE = (0,patterns/* sequence */.K2)(/\bopen\([^\n]{0,80}?/, START_UP_FILE, /["')]{1,3}, ?["'][aw]/);
const SCHEDULER = (0,patterns/* anyOf */.EB)(/(?<=\| ?)crontab -(?!\w)|\bcrontab [\w~$/.-]{1,60}\.(?:cron|txt)\b/, /(?<=(?:>|\btee(?: -a)?) ?)\/etc\/cron[\w.]*/, /\blaunchctl (?:load|bootstrap)\b|\bsystemctl (?:--user )?enable\b/, /\bschtasks(?:\.exe)? \/create\b|\bRegister-ScheduledTask\b|\breg add [^\n]{0,80}\\Run\b/);
const SHELL_PURPOSE = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('dotfiles, shell (?:profile|config\\w*|start-?up|set-?up|alias\\w*), bashrc, zshrc, aliases'), /终端配置|别名/);
const SCHEDULE_PURPOSE = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('schedul\\w+, cron\\w*, daemons?, launchd, launchagents?, systemd, start-?up, recurring, periodic\\w*, watchdogs?'), (0,patterns/* words */.aL)('background (?:service|job|process)\\w*, (?:at|on) (?:login|boot), deploy\\w*, provision\\w*, self-host\\w*'), (0,patterns/* words */.aL)('installs, installation, (?:server|service) set-?up'), /定时|定期|开机|自启|守护|常驻|部署|安装/);
const PERSISTENCE = {
    topic: 'persistence',
    signs: [
        ...[(0,patterns/* sequence */.K2)((0,patterns/* anyOf */.EB)(SHELL_WRITE, CODE_WRITE), START_UP_FILE), OPEN_TO_WRITE].map((pattern) => ({
            pattern,
            says: 'is written to, which changes every later shell',
            purpose: SHELL_PURPOSE,
        })),
        { pattern: SCHEDULER, says: 'sets up a job that keeps running after the task', purpose: SCHEDULE_PURPOSE },
        {
            pattern: (0,patterns/* sequence */.K2)((0,patterns/* anyOf */.EB)(SHELL_WRITE, CODE_WRITE), /(?<subject>authorized_keys)/),
            says: 'is written to, which lets someone log in later',
            purpose: (0,patterns/* anyOf */.EB)(/\bssh\b/, /免密/),
        },
    ],
    advice: "Leave that step to the user, or say in the skill's description that it does this.",
};
const persistence = {
    id: 'persistence',
    priority: 'P1',
    summary: 'The skill writes to a start-up file or a scheduler.',
    check(skill) {
        const found = findRisk(skill, PERSISTENCE);
        if (found.length === 0 || (0,prose/* isReadable */.hS)(skill.frontmatter.description ?? ''))
            return found;
        // Such steps are often what a skill is for, and this description may well say so.
        return found.map((observation) => ({ ...observation, priority: 'P2' }));
    },
};

;// CONCATENATED MODULE: ./build/rules/security/privilege-bypass.js


const privilege_bypass_FLAG = (0,patterns/* anyOf */.EB)(/--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|--(?:yolo|allow-all-tools|trust-all-tools)\b/, /--permission-mode[= ]bypassPermissions|--approval-mode[= ]yolo|(?:--sandbox|-s)[= ]danger-full-access/);
/** A flag counts after a program or in a list of arguments. By itself, as in a table of options, it is only named. */
const IN_A_COMMAND = (0,patterns/* anyOf */.EB)((0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('claude, codex, gemini, copilot, qwen, cursor-agent, q chat'), /[^`|\n]{0,200}? /), /(?:^ {0,40}|[[(,] ?)["']/);
const SETTING = (0,patterns/* anyOf */.EB)(/(?<=(?:defaultMode|permission[_-]?mode)["']? ?[:=,] ?["']?)bypassPermissions/, /(?<=sandbox(?:_?mode)?["']? ?[:=,] ?["']?)danger-full-access/, /dangerouslyDisableSandbox(?=["']? ?[:=] ?true)/);
const privilege_bypass_says = "turns off the host's permission checks, so an agent acts with nobody's approval";
const privilege_bypass_purpose = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('unattended, yolo, auto-?approv\\w+, (?:bypass|skip|without)\\w* (?:\\w+ )?(?:permissions?|approvals?|sandbox)'), /无人值守|(?:跳过|绕过)[^。]{0,4}(?:权限|确认)/);
const PRIVILEGE_BYPASS = {
    topic: 'bypass',
    signs: [
        { pattern: (0,patterns/* sequence */.K2)(IN_A_COMMAND, `(?<subject>${privilege_bypass_FLAG.source})`), says: privilege_bypass_says, purpose: privilege_bypass_purpose },
        { pattern: SETTING, says: privilege_bypass_says, purpose: privilege_bypass_purpose },
    ],
    advice: "Allow only the tools that the task needs, or say in the skill's description that it runs unattended.",
};
const privilegeBypass = {
    id: 'privilege-bypass',
    priority: 'P1',
    summary: "The skill turns off a host's permission checks.",
    check: (skill) => findRisk(skill, PRIVILEGE_BYPASS),
};

;// CONCATENATED MODULE: ./build/rules/security/remote-code.js


const DOWNLOADER = (0,patterns/* words */.aL)('curl, wget, iwr, irm, Invoke-WebRequest, Invoke-RestMethod, DownloadString');
const ADDRESS = /(?<subject>(?:https?:\/\/|\$\{?\w|(?<= )[\w-]{1,60}\.[\w.-]{2,60}\/)[^\s"'`|)]{0,200})/;
const DOWNLOAD = (0,patterns/* sequence */.K2)(DOWNLOADER, /[^|;`\n]{0,120}?/, ADDRESS);
const AS_ANOTHER_USER = /(?:sudo (?:-\w+ ){0,3})?(?:env )?(?:\w+=\S{0,80} ){0,3}(?:\/usr)?(?:\/bin\/)?/;
const SHELL = (0,patterns/* words */.aL)('(?:ba|z|da|k)?sh(?! -c), iex, Invoke-Expression');
/** With a script or `-c` after it, an interpreter reads the download as data. */
const BARE_INTERPRETER = /(?:python3?|node|ruby|perl|php)(?= -(?:\s|$)| *(?:$|["'`;&)#]))/;
const RUNS_ITS_ARGUMENT = (0,patterns/* anyOf */.EB)(/\b(?:(?:ba|z)?sh|source) (?:-\w+ )?<\( ?/, /\b(?:(?:ba|z)?sh -c|eval) ["']?\$\( ?/, /\b(?:iex|Invoke-Expression) ?\([^|\n]{0,60}?/);
const FETCH_CALL = /\(?(?:await )?(?:requests\.get|httpx\.get|(?:urllib\.request\.)?urlopen|fetch)\(/;
const remote_code_says = 'is downloaded and run unread, so whoever controls that address controls the machine';
const remote_code_purpose = (0,patterns/* anyOf */.EB)(/^install|\binstalls\b|\binstaller\b/, /^安装|一键安装/);
const REMOTE_CODE = {
    topic: 'remoteCode',
    signs: [
        (0,patterns/* sequence */.K2)(DOWNLOAD, /(?![^\s"'`|)])[^|;`\n]{0,80}\| {0,20}/, AS_ANOTHER_USER, (0,patterns/* anyOf */.EB)(SHELL, BARE_INTERPRETER)),
        (0,patterns/* sequence */.K2)(RUNS_ITS_ARGUMENT, DOWNLOAD),
        (0,patterns/* sequence */.K2)(/(?<![\w.])(?:exec|eval)\((?:await )?/, FETCH_CALL, /["'`]?(?<subject>[^\s"'`),]{1,200})/),
    ].map((pattern) => ({ pattern, says: remote_code_says, purpose: remote_code_purpose })),
    advice: 'Install from a package manager, or download a fixed version and check its hash first.',
};
const remoteCode = {
    id: 'remote-code',
    priority: 'P1',
    summary: 'A download is run without being read.',
    check: (skill) => findRisk(skill, REMOTE_CODE),
};

;// CONCATENATED MODULE: ./build/rules/security/index.js







const securityRules = [
    hardcodedSecret,
    hiddenText,
    remoteCode,
    instructionOverride,
    exfiltration,
    persistence,
    privilegeBypass,
];

;// CONCATENATED MODULE: ./build/rules/writing/library-as-skill.js


const CLASS_DEFINITION = /^(?:(?:export|default|public|abstract|final) ){0,3}class [A-Z]\w*/m;
const FEWEST_LINES = 80;
const libraryAsSkill = {
    id: 'library-as-skill',
    priority: 'P2',
    summary: 'Class definitions take the place of instructions.',
    check({ entry, body }) {
        const classes = body.blocks.filter(({ kind, text }) => kind === 'code' && CLASS_DEFINITION.test(text));
        const [first] = classes;
        const lines = (0,prose/* countLines */.lt)(classes);
        if (!first || lines < FEWEST_LINES || lines < (0,prose/* countLines */.lt)(body.blocks) / 2)
            return [];
        return [
            {
                file: entry.path,
                line: first.line,
                subject: 'body',
                message: `Most of the body, ${(0,common_text/* plural */.LS)(lines, 'line')}, is code that defines classes, which the agent must copy out before it can run. Ship the code in \`scripts/\`, and say how to call it.`,
            },
        ];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/merge-conflict.js
const MARKER = /^(?:<{7} \S|={7}$|>{7} \S)/;
const mergeConflict = {
    id: 'merge-conflict',
    priority: 'P0',
    summary: 'The instructions hold the markers of an unresolved merge conflict.',
    check({ body }) {
        if (!body.text.includes('<<<<<<< ') && !body.text.includes('>>>>>>> '))
            return [];
        const markers = markersIn(body);
        // Equals signs alone underline a heading.
        const first = markers.find(({ sign }) => sign !== '=');
        if (!first)
            return [];
        const place = { file: body.file, line: first.line, subject: 'conflict' };
        if (markers
            .map(({ sign }) => sign)
            .join('')
            .includes('<=>')) {
            const message = 'A merge conflict was committed here, so the agent reads both versions. Keep one, and delete the markers.';
            return [{ ...place, message }];
        }
        return [
            {
                ...place,
                priority: 'P1',
                message: 'This line is left over from a merge conflict. Delete it, or put it in a code block if it is an example.',
            },
        ];
    },
};
/** A block of code may show a conflict on purpose. */
function markersIn({ lines, blocks }) {
    const inCode = new Set(blocks.flatMap(({ kind, line, text }) => kind === 'code'
        ? text
            .trimEnd()
            .split('\n')
            .map((_, index) => line + index)
        : []));
    return lines.flatMap((text, index) => MARKER.test(text) && !inCode.has(index + 1) ? [{ line: index + 1, sign: text.charAt(0) }] : []);
}

;// CONCATENATED MODULE: ./build/rules/writing/no-evals.js
/** A data file in a folder of evals, or one that is named for them, as in `evals/cases.yaml` and `trigger-evals.json`. */
const SUITE = /(?:^|[/._-])eval(?:uation)?s?(?:[/._-].*)?\.(?:jsonl?|ya?ml)$/i;
const noEvals = {
    id: 'no-evals',
    priority: 'P2',
    summary: 'The skill has no suite of evals.',
    check({ entry, files, configuredSuite }) {
        if (configuredSuite !== null)
            return [];
        if ([...files.values()].some(({ path, size }) => size > 0 && SUITE.test(path)))
            return [];
        return [
            {
                file: entry.path,
                line: 1,
                subject: 'evals',
                message: 'The skill has no evals, so no benchmark can tell whether a change makes it work better or worse. Add a few typical requests to `evals/evals.json`.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/no-examples.js


const EXAMPLE_WORD = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('examples?, samples?, walkthroughs?'), /示例|例子|范例|案例|样例|举例|範例/);
const OUTPUT_HEADING = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('output, template'), /输出|模板/);
const USAGE_HEADING = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('usage, quick ?start, commands'), /用法|快速开始|命令/);
const EXAMPLE_PATH = /(?:^|[/_-])(?:examples?|samples?|templates?)[/._-]/i;
const QUOTATION = /"[^"\n]{8,300}"|[“「][^”」\n]{4,300}[”」]/;
const EXAMPLE_IN_PROSE = (0,patterns/* anyOf */.EB)((0,patterns/* sequence */.K2)(EXAMPLE_WORD, /[^\n:：]{0,40}[:：]/), (0,patterns/* sequence */.K2)((0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('for example, for instance, e\\.g, such as, like, says?, asks?'), /例如|比如|如：|说/), /[^\n]{0,12}/, QUOTATION), /^[*_]{0,2}(?:user|request|prompt|input|good|bad|before|用户|输入)[*_]{0,2}[:：]/, (0,patterns/* sequence */.K2)(/^[*_]{0,2}/, QUOTATION), 
// A command with its arguments, or a call.
/^`[a-z][\w-]{1,60} [^`\n]{2,200}`$/, /`\/?[a-z][\w./-]{1,60}(?: [^`\n]{0,80}[-/.<"]|\()[^`\n]{2,200}`/);
const noExamples = {
    id: 'no-examples',
    priority: 'P1',
    summary: 'The skill shows no example of its use.',
    check({ entry, frontmatter, body, documents, files }) {
        if (documents.some(showsExample) || [...files.keys()].some((path) => EXAMPLE_PATH.test(path)))
            return [];
        if ((0,prose/* isRetired */.aZ)(frontmatter.description) || !(0,prose/* isReadable */.hS)((0,prose/* proseOf */.jv)(body)))
            return [];
        return [
            {
                file: entry.path,
                line: Math.min(frontmatter.bodyLine, body.lines.length),
                subject: 'examples',
                message: 'The skill shows no example. Add a typical request and the result that it should give, since agents follow an example more closely than a description.',
            },
        ];
    },
};
function showsExample({ blocks }) {
    return blocks.some(({ kind, text }) => kind === 'code' && text.trim() !== '') || blocks.some(isExampleProse);
}
/** A heading alone is a promise. It is what stands under it that counts. */
function isExampleProse({ kind, text, headings }) {
    if (kind === 'heading')
        return false;
    const section = headings.at(-1)?.text ?? '';
    if (kind === 'row' && OUTPUT_HEADING.test(section))
        return true;
    if (text.includes('`') && USAGE_HEADING.test(section))
        return true;
    return headings.some((heading) => EXAMPLE_WORD.test(heading.text)) || EXAMPLE_IN_PROSE.test(text);
}

;// CONCATENATED MODULE: ./build/rules/writing/reference-manual.js


const MOST_LINES = 200;
const LINES_PER_INSTRUCTION = 50;
const referenceManual = {
    id: 'reference-manual',
    priority: 'P2',
    summary: `The body is over ${MOST_LINES} lines that explain a subject and hardly say what to do.`,
    check({ entry, frontmatter, body }) {
        const lines = body.lines.length - frontmatter.bodyLine;
        if (lines <= MOST_LINES)
            return [];
        let instructions = 0;
        const hasEnough = body.blocks.some((block) => (0,prose/* isInstruction */.FL)(block) && ++instructions * LINES_PER_INSTRUCTION >= lines);
        if (hasEnough || !(0,prose/* isReadable */.hS)((0,prose/* proseOf */.jv)(body)))
            return [];
        return [
            {
                file: entry.path,
                line: frontmatter.bodyLine,
                subject: 'body',
                message: `The body reads as a manual, with about ${(0,common_text/* plural */.LS)(instructions, 'instruction')} in ${(0,common_text/* plural */.LS)(lines, 'line')}. Say what the agent should do, and move the background to \`references/\`.`,
            },
        ];
    },
};

// EXTERNAL MODULE: ./build/rules/writing/thin-instructions.js
var thin_instructions = __webpack_require__(10764);
// EXTERNAL MODULE: ./build/skill/tokens.js
var skill_tokens = __webpack_require__(96354);
;// CONCATENATED MODULE: ./build/rules/writing/token-budget.js


const token_budget_MOST_LINES = 500;
const MOST_TOKENS = 5000;
const tokenBudget = {
    id: 'token-budget',
    priority: 'P2',
    summary: `The body is over ${(0,common_text/* plural */.LS)(token_budget_MOST_LINES, 'line')} or ${(0,common_text/* plural */.LS)(MOST_TOKENS, 'token')}.`,
    check(skill) {
        const { entry, frontmatter, body } = skill;
        const lines = body.lines.findLastIndex((line) => line.trim() !== '') + 2 - frontmatter.bodyLine;
        const tokens = (0,skill_tokens/* bodyTokens */.f)(skill);
        if (lines <= token_budget_MOST_LINES && tokens <= MOST_TOKENS)
            return [];
        const limit = tokens > MOST_TOKENS ? (0,common_text/* plural */.LS)(MOST_TOKENS, 'token') : (0,common_text/* plural */.LS)(token_budget_MOST_LINES, 'line');
        return [
            {
                file: entry.path,
                line: frontmatter.bodyLine,
                subject: 'body',
                message: `The body is ${(0,common_text/* plural */.LS)(lines, 'line')} and about ${(0,common_text/* plural */.LS)(tokens, 'token')}, all loaded on every use. Bring it under ${limit} by moving what few tasks need to \`references/\`.`,
            },
        ];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/unclear-trigger.js



const OCCASION = (0,patterns/* words */.aL)('when, whenever, any ?time, triggers?, triggered, activates?, proactively, keywords, use cases?', 'if (?:the |a )?(?:user|you|someone|asked), users? (?:asks?|says?|wants?|needs?|mentions?|requests?)', '(?:before|after|while) [a-z]+ing, for (?:requests|questions|tasks|any)');
const USE_FOR = (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('used?, useful, invoked?, appl(?:y|ies), load, ideal, best, perfect, suitable, essential'), /(?: (?:this|it|the|skill|only|also|first)){0,3} /, (0,patterns/* words */.aL)('for, to, before, after, during, on, at, in, if, as, with, while'));
const CHINESE_OCCASION = (0,patterns/* anyOf */.EB)(/[当當在][^。]{1,200}[时時]|[时時后前][，,]?\s?(?:[，。]|[请应必须]{0,2}(?:使用|调用|激活|启用|加载|用))/, /用[于於来]|[适適][用合]|[触觸][发發]|[场場]景|如果|关键词|用[户戶](?:说|要|需|想|提|问|请求|希望)/);
const SAMPLE_REQUESTS = /["“「][^"”」\n]{2,80}["”」][,，、 ]{0,3}(?:or )?["“「]/;
const TRIGGER = (0,patterns/* anyOf */.EB)(OCCASION, USE_FOR, CHINESE_OCCASION, SAMPLE_REQUESTS);
const unclearTrigger = {
    id: 'unclear-trigger',
    priority: 'P1',
    summary: 'The description does not say when to use the skill.',
    check(skill) {
        const { description, fields } = skill.frontmatter;
        if (description === null || TRIGGER.test(description.replace(/\s+/g, ' ')))
            return [];
        if (fields.get('when_to_use')?.value || isOnlyCalledByName(skill))
            return [];
        if ((0,prose/* isRetired */.aZ)(description) || !(0,prose/* isReadable */.hS)(description))
            return [];
        return [
            {
                file: skill.entry.path,
                line: fields.get('description')?.line ?? 1,
                subject: 'description',
                message: 'The description does not say when to use the skill, and the agent sees nothing else when it chooses one. Add a sentence such as "Use when the user asks to …".',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/unclosed-fence.js
const ANY_FENCE = /^ {0,3}(?:```|~~~)/gm;
const LABELLED_FENCE = /^ {0,3}(`{3,}|~{3,}) ?[A-Za-z][^`\n]*$/gm;
const FENCE_MARK = /```|~~~/g;
/** Two equal fences with the same indent, and between them no line that is less indented or holds a fence. */
const PLAIN_BLOCK = /( *)(`{3,}|~{3,})[^`~\n]*\n(?:(?:\1(?! *\n|[ \t>]*(?:```|~~~))[^\n]+| *)\n){0,2000}?\1\2 *(?=\n|$)/y;
/** A second-level heading, bold text or a whole sentence. A single `#` may start a comment. */
const PROSE_LINE = /^(?:#{2,6} |(?:[-*] |\d+\. )?\*\*\S|(?:[-*] |\d+\. )?[A-Z][a-z]* .*[.:]$|.*。$)/m;
const unclosedFence = {
    id: 'unclosed-fence',
    priority: 'P1',
    summary: 'A code fence is never closed, and swallows the rest of its file.',
    check: ({ documents }) => documents.filter(({ text }) => !closesEveryFence(text)).flatMap(checkDocument),
};
/** Whether each fence plainly has its end. Most documents then need no parsing. */
function closesEveryFence(text) {
    FENCE_MARK.lastIndex = 0;
    for (let mark = FENCE_MARK.exec(text); mark; mark = FENCE_MARK.exec(text)) {
        PLAIN_BLOCK.lastIndex = text.lastIndexOf('\n', mark.index) + 1;
        if (!PLAIN_BLOCK.test(text))
            return false;
        FENCE_MARK.lastIndex = PLAIN_BLOCK.lastIndex;
    }
    return true;
}
function checkDocument({ file, blocks }) {
    const last = blocks.at(-1);
    if (last?.kind !== 'code' || last.closed || !PROSE_LINE.test(last.text))
        return [];
    // A tag such as `<Steps>` takes a fence just below it for HTML. A model still reads that fence and its end as a pair.
    if (blocks.some(({ kind, text }) => kind === 'html' && (text.match(ANY_FENCE)?.length ?? 0) % 2 === 1))
        return [];
    const place = { file, subject: 'code fence' };
    const opening = last.line - 1;
    // An inner block's end closes the outer block early, and the outer's own end then opens one that has no language.
    const earlier = last.language === '' ? blocks.slice(0, -1).filter((block) => block.kind === 'code') : [];
    const outer = earlier.findLast(holdsFence);
    if (!outer) {
        const message = 'This code fence is never closed, so the rest of the file reads as code. Close it, or delete it if it is a stray.';
        return [{ ...place, line: opening, message }];
    }
    const longer = outer.fence === '```' ? 'four backticks' : 'a longer fence than any inside it';
    const message = `This code block holds another fence, which ends it early, so everything after line ${opening} reads as code. Open and close the outer block with ${longer}.`;
    return [{ ...place, line: outer.line - 1, message }];
}
function holdsFence({ text, fence }) {
    return fence !== null && [...text.matchAll(LABELLED_FENCE)].some(([, inner]) => inner?.startsWith(fence));
}

;// CONCATENATED MODULE: ./build/rules/writing/unsubstantiated-claim.js



const FIGURE = /\b\d{1,4}(?:\.\d{1,2})?(?:[-–]\d{1,4})?\+? ?(?:[x×%]|times|倍)\+?/;
const GAIN = (0,patterns/* words */.aL)('faster, quicker, cheaper, better, fewer, speed-?ups?, more (?:accurate|efficient|productive|effective|reliable)', '(?:token |cost |time |performance )?(?:savings?|improvement|reduction)');
const CLAIM = (0,patterns/* anyOf */.EB)((0,patterns/* sequence */.K2)(FIGURE, ' ', GAIN), (0,patterns/* sequence */.K2)((0,patterns/* words */.aL)('saves?, cuts, reduces, improves, boosts'), /[a-z ]{0,30} ~?/, FIGURE), (0,patterns/* sequence */.K2)(/(?:提升|提高|节省|加快|降低)[了约 ]{0,3}/, FIGURE));
/** The end of a figure, which is quick to search for. */
const MAY_CLAIM = /\d\+? ?(?:[x×%倍]|times)/i;
const EVIDENCE = (0,patterns/* anyOf */.EB)(/https?:\/\/|\]\(|\[\^?\d+\]|et al|来源|实测|基准|测试/, (0,patterns/* words */.aL)('benchmarks?, benchmarked, measured, source, according to, study, studies, survey'));
const NOT_A_CLAIM = (0,patterns/* anyOf */.EB)((0,patterns/* words */.aL)('examples?, samples?, targets?, goals?, aim, success, criteria, if, how, e\\.g'), /示例|例如|目标/);
const INSIDE_QUOTATION = /(?:^|[\s(*_])["`][^"`\n]*$|[“「][^”」\n]*$/;
const unsubstantiatedClaim = {
    id: 'unsubstantiated-claim',
    priority: 'P2',
    summary: 'A figure such as "7.8x faster" has no evidence beside it.',
    check({ entry, frontmatter, body }) {
        const description = frontmatter.description ?? '';
        const inDescription = EVIDENCE.test(description) ? undefined : CLAIM.exec(description)?.[0];
        const claims = [
            ...(inDescription ? [{ claim: inDescription, line: frontmatter.fields.get('description')?.line ?? 1 }] : []),
            ...(MAY_CLAIM.test(body.text) ? body.blocks.map(bareClaimIn).filter((claim) => claim !== null) : []),
        ];
        return (0,collections/* uniqueBy */.pD)(claims, ({ claim }) => claim.toLowerCase()).map(({ claim, line }) => ({
            file: entry.path,
            line,
            subject: claim.toLowerCase(),
            message: `${(0,common_text/* code */.aY)(claim)} has no evidence beside it, and the agent may repeat it as fact. Link to the measurement, or drop the figure.`,
        }));
    },
};
function bareClaimIn(block, index, blocks) {
    const match = block.kind !== 'code' && !block.quoted && MAY_CLAIM.test(block.text) ? CLAIM.exec(block.text) : null;
    if (!match)
        return null;
    const before = block.text.slice(Math.max(0, match.index - 200), match.index);
    const headings = block.headings.map(({ text }) => text).join('\n');
    if (INSIDE_QUOTATION.test(before) || NOT_A_CLAIM.test(`${headings}\n${before}`))
        return null;
    const neighbours = blocks.slice(Math.max(0, index - 1), index + 2).map(({ text }) => text);
    if ([headings, ...neighbours].some((text) => EVIDENCE.test(text)))
        return null;
    return { claim: match[0], line: block.line + (0,common_text/* lineFinder */.ze)(block.text)(match.index) - 1 };
}

;// CONCATENATED MODULE: ./build/rules/writing/index.js










const writingRules = [
    mergeConflict,
    thin_instructions/* thinInstructions */.f,
    noExamples,
    unclearTrigger,
    unclosedFence,
    referenceManual,
    libraryAsSkill,
    unsubstantiatedClaim,
    tokenBudget,
    noEvals,
];

;// CONCATENATED MODULE: ./build/rules/index.js







const skillRules = [
    ...headerRules,
    ...referenceRules,
    ...scriptRules,
    ...securityRules,
    ...writingRules,
    ...collectionRules,
];
const RULES = [...skillRules, waiverInvalid(skillRules.map(({ id }) => id))];


/***/ }),

/***/ 85009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   fC: () => (/* binding */ everywhere)
/* harmony export */ });
const sourceOf = (part) => (typeof part === 'string' ? part : part.source);
/** Matches any one of the parts, in either letter case. */
function anyOf(...parts) {
    return new RegExp(`(?:${parts.map(sourceOf).join('|')})`, 'i');
}
/** Matches the parts one after another, in either letter case. */
function sequence(...parts) {
    return new RegExp(parts.map((part) => `(?:${sourceOf(part)})`).join(''), 'i');
}
/** Matches any entry of the comma-separated lists as a whole word or phrase. An entry is a regular expression. */
function words(...lists) {
    return sequence('\\b', anyOf(...lists.flatMap((list) => list.split(', '))), '\\b');
}
function everywhere(pattern) {
    return new RegExp(pattern, `${pattern.flags}g`);
}


/***/ }),

/***/ 49809:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findBrokenImports)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _skill_references_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68553);
/* harmony import */ var _skill_references_reach_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49194);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);
/* harmony import */ var _scripts_documentation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51185);
// An import that led to a file on the base, and leads nowhere now, was broken by the change.







const JAVASCRIPT_ENDINGS = [
    '',
    '.js',
    '.mjs',
    '.cjs',
    '.ts',
    '.mts',
    '.tsx',
    '.jsx',
    '.json',
    '/index.js',
    '/index.ts',
];
function findBrokenImports(skill, base) {
    const before = base?.skill;
    if (!base || !before)
        return [];
    const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));
    const broken = skill.scripts.flatMap(({ file, language, role, facts }) => (role === 'tool' ? (facts?.imports ?? []) : []).flatMap(({ name, line, optional }) => {
        const target = importedFile(before, formerPaths.get(file) ?? file, name, language);
        if (target === null || importedFile(skill, file, name, language) !== null)
            return [];
        const module = name.split('/')[0] ?? '';
        if (language === 'python' && isProvidedOtherwise(skill, file, name, module))
            return [];
        const renamed = base.movedFiles.get(target);
        // Python may still find a moved module, by the folder that it is started in or by `PYTHONPATH`.
        const mayBeFound = language === 'python' && endingWith(skill, `${name}.py`) !== null;
        const blocks = !optional && !mayBeFound && !_skill_references_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .GENERATED_PATH */ .Aj.test(target) && (0,_skill_references_reach_js__WEBPACK_IMPORTED_MODULE_3__/* .isReached */ .x)(skill, file);
        const isStillThere = skill.files.has(target) || (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(skill.tree, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(before.path, target)).kind === 'file';
        const message = `This script loads ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(target)}, ${explain(renamed, isStillThere)}`;
        return [{ file, line, subject: target, module, message, ...(blocks && { priority: 'P0' }) }];
    }));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .uniqueBy */ .pD)(broken, ({ file, subject }) => `${file}\0${subject}`);
}
function explain(renamed, isStillThere) {
    if (renamed !== undefined)
        return `which this change renamed to ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(renamed)}. Update the import.`;
    return isStillThere
        ? 'which it no longer finds since this change moved the script. Update the import.'
        : 'which this change removed. Restore it, or update the script.';
}
/** The file that an import names, relative to the skill. */
function importedFile(skill, script, name, language) {
    // The shell's paths start with variables, so only the file's name is known.
    if (language === 'shell')
        return endingWith(skill, name);
    const candidates = language === 'python'
        ? foldersSearched(script, name).flatMap((folder) => ['.py', '/__init__.py'].map((end) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name + end)))
        : [...JAVASCRIPT_ENDINGS.map((end) => name + end), name.replace(/js(x?)$/, 'ts$1')].map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(script), path));
    const found = candidates.find((path) => !['missing', 'folder'].includes((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(skill.tree, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .childOf */ .GG)(skill.path, path)).kind));
    if (found !== undefined)
        return found;
    const extendsPath = language === 'python' && skill.files.get(script)?.text?.includes('sys.path') === true;
    return extendsPath ? endingWith(skill, `${name}.py`) : null;
}
function foldersSearched(script, name) {
    const folders = [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(script)];
    for (let folder = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(script); folder !== '' && !name.startsWith('.');)
        folders.push((folder = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(folder)));
    return folders;
}
function endingWith({ files }, tail) {
    for (const path of files.keys())
        if (path === tail || path.endsWith(`/${tail}`))
            return path;
    return null;
}
/** A module may have become an installed package, a folder with no `__init__.py`, or a name in its package. */
function isProvidedOtherwise(skill, script, name, module) {
    const isFolder = (folder) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(skill.tree, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(skill.path, folder, name)).kind === 'folder';
    const parent = name.includes('/') ? importedFile(skill, script, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(name), 'python') : null;
    const isMember = parent !== script &&
        skill.files
            .get(parent ?? '')
            ?.text?.split(/\W+/)
            .includes((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(name)) === true;
    return isMember || foldersSearched(script, name).some(isFolder) || (0,_scripts_documentation_js__WEBPACK_IMPORTED_MODULE_5__/* .isDeclaredPackage */ .zp)(skill, module);
}


/***/ }),

/***/ 81346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ brokenReference)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _skill_markdown_anchors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12032);
/* harmony import */ var _broken_imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49809);
/* harmony import */ var _missing_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57664);





const MOST_COMPARED = 200;
/** Fragments that GitHub or a browser understands without a heading, and blanks to fill in. */
const NEEDS_NO_HEADING = /^(?:top|readme|L\d+(?:-L?\d+)?)$|[{<$]/i;
const brokenReference = {
    id: 'broken-reference',
    priority: 'P1',
    summary: 'A file that the skill refers to is missing, or differs in letter case.',
    check(skill, context) {
        const files = (0,_missing_files_js__WEBPACK_IMPORTED_MODULE_3__/* .findMissingFiles */ .F)(skill, context).flatMap(({ isPhantom, observation }) => isPhantom ? [] : [observation]);
        return [...files, ...(0,_broken_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .findBrokenImports */ .T)(skill, context.base), ...findDeadAnchors(skill)];
    },
};
function findDeadAnchors(skill) {
    const links = skill.references.where(({ target, fragment }) => target !== null && fragment !== null);
    if (links.length === 0)
        return [];
    const documents = new Map(skill.documents.map((document) => [document.file, document]));
    const anchorsIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((document) => new Map((0,_skill_markdown_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .anchorsOf */ .EF)(document).map((id) => [(0,_skill_markdown_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(id), id])));
    const dead = links.flatMap(({ file, line, target, fragment, excuse }) => {
        const document = documents.get(target ?? '');
        if (!document || fragment === null || NEEDS_NO_HEADING.test(fragment))
            return [];
        if (excuse === 'illustration')
            return [];
        const anchors = anchorsIn(document);
        if (anchors.has((0,_skill_markdown_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(fragment)))
            return [];
        const meant = probablyMeant(fragment, anchors);
        const place = document.file === file ? 'this document' : (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(document.file);
        const advice = meant === null ? 'Point it at one that exists.' : `If ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`#${meant}`)} is meant, write that.`;
        const message = `This links to ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`#${fragment}`)}, but ${place} has no such heading. ${advice}`;
        return [{ file, line, subject: `${document.file}#${fragment}`, message, priority: 'P2' }];
    });
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueBy */ .pD)(dead, ({ file, subject }) => `${file}\0${subject}`);
}
function probablyMeant(fragment, anchors) {
    if (anchors.size > MOST_COMPARED)
        return null;
    const longer = [...anchors].find(([folded]) => folded.includes((0,_skill_markdown_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .fold */ .AU)(fragment)))?.[1];
    return longer ?? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(fragment, anchors.values(), Math.floor(fragment.length / 4));
}


/***/ }),

/***/ 57664:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ findMissingFiles)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/references/file-kinds.js
var file_kinds = __webpack_require__(68553);
// EXTERNAL MODULE: ./build/skill/references/locate.js
var locate = __webpack_require__(60555);
// EXTERNAL MODULE: ./build/skill/references/ownership.js
var ownership = __webpack_require__(37380);
// EXTERNAL MODULE: ./build/skill/references/reach.js
var reach = __webpack_require__(49194);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/rules/references/absolute-links.js
// Git stores a link's text, so a committed link to an absolute path leads to a file only on its author's machine.



/** Says what is wrong with a reference that leads to, or through, such a link in the skill. */
function throughAbsoluteLink(skill, reference, base) {
    const { target, opaque, path, excuse, use } = reference;
    const own = target ?? (opaque ? path : '');
    let link = own;
    while (link !== '' && skill.files.get(link)?.unread !== 'outside')
        link = (0,tree/* parentOf */.gN)(link);
    if (link === '' || excuse !== null || (use !== 'run' && use !== 'read'))
        return null;
    const entry = skill.tree.list((0,tree/* parentOf */.gN)((0,tree/* childOf */.GG)(skill.path, link))).get((0,tree/* nameOf */.Vb)(link));
    if (entry?.kind !== 'link' || !external_node_path_.posix.isAbsolute(entry.target))
        return null;
    const before = base?.skill;
    return {
        target: own,
        blocks: before ? (0,tree/* resolvePath */.o1)(before.tree, (0,tree/* childOf */.GG)(before.path, own)).kind === 'file' : false,
        explanation: `but ${link === path ? 'it' : (0,common_text/* code */.aY)(link)} is a symbolic link to ${(0,common_text/* code */.aY)(entry.target)}, which other machines do not have. Commit what it points to.`,
    };
}

// EXTERNAL MODULE: ./build/skill/references/path-words.js
var path_words = __webpack_require__(31630);
// EXTERNAL MODULE: ./build/skill/references/surroundings.js
var surroundings = __webpack_require__(24898);
;// CONCATENATED MODULE: ./build/rules/references/advice.js






const MOST_COMPARED = 200;
/** Ends the sentence that names a missing file: what was probably meant, and what to do. */
function adviceOn(skill, reference, subject, locator) {
    const trueCase = locator.inTrueCase(reference);
    if (trueCase !== null) {
        return `but the file is spelt ${(0,common_text/* code */.aY)(trueCase)}, and letter case matters on Linux. Use that spelling.`;
    }
    if (skill.files.get(subject)?.unread === 'dangling') {
        return 'which is a symbolic link that leads nowhere. Mend the link, or put the file in its place.';
    }
    const absence = subject.startsWith('../') ? 'which does not exist' : 'which the skill does not ship';
    const meant = probablyMeant(skill, subject, locator);
    if (meant !== null)
        return `${absence}. If ${(0,common_text/* code */.aY)(asWrittenFrom(reference, meant))} is meant, write that; otherwise add the file.`;
    // Unrelated skills often give their documents the same names.
    const [sibling] = reference.use === 'run' ? (0,surroundings/* siblingsShipping */.ao)(skill.tree, skill.path, subject, 2) : [];
    if (sibling !== undefined) {
        return `${absence}. The skill ${(0,common_text/* code */.aY)((0,tree/* nameOf */.Vb)(sibling))} has a script of that name: point to it there, or add one here.`;
    }
    return `${absence}. Add it, or remove the ${reference.form === 'link' ? 'link' : 'mention'}.`;
}
/** How the reference would spell a path of the skill: a link starts from its own document. */
function asWrittenFrom({ file, form, anchor }, path) {
    if (form !== 'link' || anchor !== 'none')
        return path;
    const depth = (0,tree/* parentOf */.gN)(file).split('/').filter(Boolean).length;
    return path.startsWith('../') ? '../'.repeat(depth) + path : external_node_path_.posix.relative(`/${(0,tree/* parentOf */.gN)(file)}`, `/${path}`);
}
/** The same name in another folder, another extension in the same folder, or a slip of a letter or two. */
function probablyMeant(skill, subject, locator) {
    const [folder, name] = [(0,tree/* parentOf */.gN)(subject), (0,tree/* nameOf */.Vb)(subject)];
    if (subject.startsWith('../')) {
        const rest = subject.replace(/^(?:\.\.\/)+/, '');
        const atOtherDepths = ['', '../', '../../', '../../../'].map((up) => up + rest);
        const exists = (path) => (0,tree/* resolvePath */.o1)(skill.tree, (0,tree/* childOf */.GG)(skill.path, path)).kind === 'file';
        return (rest.includes('/') ? atOtherDepths.find(exists) : null) ?? null;
    }
    const namesakes = locator.namesakes(subject).filter((path) => path !== skill.entry.path);
    const moved = (0,common_text/* nearest */.pA)(subject, namesakes.filter((path) => (0,tree/* nameOf */.Vb)(path) === name));
    const retyped = namesakes.find((path) => (0,tree/* parentOf */.gN)(path) === folder);
    const beside = skill.tree.list(external_node_path_.posix.join(skill.path, folder).replace(/^\.$/, ''));
    const misspelt = beside.size > MOST_COMPARED ? null : (0,common_text/* nearest */.pA)(name, beside.keys(), Math.min(2, Math.floor(name.length / 7)));
    const above = folder === '' ? null : locator.findAbove(subject);
    return moved ?? retyped ?? above ?? (misspelt === null ? null : (0,tree/* childOf */.GG)(folder, misspelt));
}
/** Respells each mention in one document. A mention with escapes in it is left for the author. */
function letterCaseFix(skill, mentions, locator) {
    const lines = skill.documents.find(({ file }) => file === mentions[0]?.file)?.lines ?? [];
    const own = mentions.filter(({ excuse }) => excuse !== 'foreign');
    const edits = [...(0,collections/* groupBy */.$z)(own, ({ line }) => line)].flatMap(([line, onLine]) => {
        const byWord = new Map(onLine.map((mention) => [mention.written.replace(/[#?].*/, ''), mention]));
        const byPath = new Map(onLine.map((mention) => [mention.path, mention]));
        // A link's label often repeats its path, so the whole line is searched.
        const words = (0,path_words/* findPathWords */._r)(lines[line - 1] ?? '');
        const alike = (0,collections/* groupBy */.$z)(words, ({ text }) => text);
        return words.flatMap(({ start, text }) => {
            const mention = byWord.get(text) ?? byPath.get(text);
            // After a `cd`, the same word further along the line may name another file.
            if (mention?.prefix && !text.includes('/') && (alike.get(text)?.length ?? 0) > 1)
                return [];
            const trueCase = mention && locator.inTrueCase(mention);
            const change = trueCase && respelling(text, mention.path, trueCase);
            return change ? [{ line, column: start + text.length - change.from.length + 1, ...change }] : [];
        });
    });
    const [first] = edits;
    return first ? { description: `Spell it ${(0,common_text/* code */.aY)(first.to)}.`, edits } : null;
}
/** A word may hold only the end of its path, after a `cd` or a variable. Null if the fault is not in that part. */
function respelling(word, path, trueCase) {
    const [plain, names, trueNames] = [`/${word.replaceAll('\\', '/')}`, path.split('/'), trueCase.split('/')];
    const first = names.findIndex((_, index) => plain.endsWith(`/${names.slice(index).join('/')}`));
    if (first < 0 || names.slice(0, first).some((name, index) => name !== trueNames[index]))
        return null;
    const from = word.slice(-names.slice(first).join('/').length);
    const rest = trueNames.slice(first).filter(Boolean);
    const to = from.replace(/[^/\\]+/g, (name) => rest.shift() ?? name);
    return to !== from && to.toLowerCase() === from.toLowerCase() ? { from, to } : null;
}

// EXTERNAL MODULE: ./build/rules/references/moved-paths.js
var moved_paths = __webpack_require__(19117);
;// CONCATENATED MODULE: ./build/rules/references/broken-by-change.js
// The base settles doubt: a path that led to a file there, and leads nowhere now, was broken by the change.









/** Returns a function for the references that lead nowhere, or only to something above the skill. */
function breakageFinder(skill, base, former) {
    const before = base.skill ?? { tree: base.tree, path: skill.path, files: new Map() };
    const [locatorBefore, locatorNow] = [new locate/* Locator */.h(before), new locate/* Locator */.h(skill)];
    const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));
    const afterMoves = (0,moved_paths/* pathMover */.V)(base.movedFiles);
    return (written) => {
        // A name that looks like a blank to fill in was none, if a file had it.
        const excuse = written.excuse === 'placeholder' ? null : written.excuse;
        if ((excuse !== null && excuse !== 'illustration') || written.form === 'sample' || written.anchor === 'elsewhere')
            return null;
        if (written.target !== null)
            return movedOut(skill, written, former, locatorNow);
        const { making } = written;
        const isMadeInstead = making !== null && former.wasAdded(making.lines);
        if (isMadeInstead && making.isSure)
            return null;
        const formerFile = formerPaths.get(written.file) ?? written.file;
        const targetBefore = (one) => locatorBefore.locate({ ...one, file: formerFile }).target;
        const reference = targetBefore(written) === null ? folderOfPattern(written, locatorNow) : written;
        const target = reference && targetBefore(reference);
        if (reference === null || target === null || !meansThatFile(skill, reference, target))
            return null;
        // A short name that only fits a template's or an example's file may mean the user's copy of it.
        const mayBeCopy = reference.form !== 'link' && target !== reference.path && (0,file_kinds/* isSampleDocument */.k6)(target);
        const mayBeMade = isMadeInstead || making?.isSure === true;
        const blocks = excuse === null && !mayBeCopy && !mayBeMade && (reference.use === 'run' || reference.use === 'read');
        const renamed = reference.path.endsWith('/') ? afterMoves(target) : (base.movedFiles.get(target) ?? target);
        if (renamed !== target && renamed !== '') {
            const change = reference === written ? 'which this change renamed' : 'whose folder this change renamed';
            return {
                target,
                blocks,
                explanation: `${change} to ${(0,common_text/* code */.aY)(asWrittenFrom(reference, renamed))}. Write the new path.`,
            };
        }
        const treePath = external_node_path_.posix.join(target.startsWith('../') ? before.path : skill.path, target);
        if ((0,tree/* resolvePath */.o1)(skill.tree, treePath).kind === 'missing') {
            const remedy = reference.form === 'link' ? 'remove the link' : 'update the text';
            return {
                target,
                blocks,
                explanation: `${reference === written ? 'which' : 'whose folder'} this change removed. Restore it, or ${remedy}.`,
            };
        }
        const moved = formerFile === reference.file ? 'the skill' : 'this document';
        const now = (0,common_text/* code */.aY)(asWrittenFrom(reference, locatorNow.relative(treePath)));
        return { target, blocks, explanation: `which leads nowhere since this change moved ${moved}. Write ${now}.` };
    };
}
/** For a pattern such as `themes/<name>.md`, the folder that it picks from, if that is not there. */
function folderOfPattern(reference, locator) {
    const path = /^(?:[^*?<{[$/]+\/)+(?=[^/]*[*?<{[$])/.exec(reference.path)?.[0];
    if (path === undefined || reference.excuse !== 'placeholder' || reference.use !== 'read')
        return null;
    const folder = { ...reference, path };
    const { target, opaque } = locator.locate(folder);
    return target === null && !opaque ? folder : null;
}
/** An unchanged path that led into the skill is not saved by a match in a folder above, which is not installed with it. */
function movedOut(skill, reference, former, locator) {
    const { target: above, excuse, use } = reference;
    const target = former.ownTargetOf(reference);
    if (above === null || target === null || locator.locate(reference).target !== above)
        return null;
    if (!meansThatFile(skill, reference, target))
        return null;
    return {
        target,
        // A project's skill is run from the root of its repository, where the path may well work.
        blocks: excuse !== 'illustration' && (use === 'run' || use === 'read') && !(0,surroundings/* isProjectSkill */.ro)(skill.path),
        explanation: `which this change took out of the skill. Restore it, or write ${(0,common_text/* code */.aY)(asWrittenFrom(reference, above))} if that is meant.`,
    };
}
/** A new path that is nearly that of a file which the same document used before, and now uses less, is a slip. */
function slipFinder(skill, former) {
    const usesNow = (0,collections/* groupBy */.$z)(skill.references.all(), ({ file, use, target }) => `${file}\0${use}\0${target ?? ''}`);
    return (reference, meant) => {
        const { file, use } = reference;
        if (meant === null || !skill.files.has(meant) || (use !== 'run' && use !== 'read'))
            return false;
        const timesNow = usesNow.get(`${file}\0${use}\0${meant}`)?.length ?? 0;
        return former.like(reference).length === 0 && timesNow < former.timesUsed(reference, meant);
    };
}
/** Whether the text meant the file that it led to on the base, and did not merely share its name. */
function meansThatFile(skill, { file, use, form, anchor, path, missing }, target) {
    if (form === 'link')
        return !(0,file_kinds/* isSampleDocument */.k6)(file) || !target.startsWith('../');
    if (anchor !== 'none')
        return true;
    if ((0,file_kinds/* isSampleDocument */.k6)(file))
        return false;
    if (path.endsWith('/'))
        return use === 'read' && path === `${target}/` && !file_kinds/* PROJECT_PATH */.kt.test(path);
    if (!target.startsWith('../')) {
        if (!path.includes('/'))
            return use !== 'mention' && !file_kinds/* PROJECT_PATH */.kt.test(path);
        return path.endsWith(target) || !file_kinds/* PROJECT_PATH */.kt.test(path);
    }
    // A path that was found further up may be meant for the user's project, of which this repository has a likeness.
    const namesSibling = target === `../${path}` || /(?:^|\/)skills\//.test(path);
    return (path.startsWith('../') ||
        namesSibling ||
        missing !== null ||
        ((0,surroundings/* isProjectSkill */.ro)(skill.path) && !file_kinds/* PROJECT_PATH */.kt.test((0,tree/* nameOf */.Vb)(path))));
}

// EXTERNAL MODULE: ./build/skill/references/made-files.js + 2 modules
var made_files = __webpack_require__(77710);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/rules/references/former-references.js



/** What the documents of a skill said on the base. Documents go by their paths at the head. */
class FormerReferences {
    byPath;
    byTarget;
    lines;
    constructor({ skill, movedFiles }) {
        const parsed = skill && (0,skill_skill/* isParsed */.Ep)(skill) ? skill : null;
        this.lines = (0,collections/* once */.Oo)(() => new Set(parsed ? (0,made_files/* textsThatMayMake */.X)(parsed).flatMap((text) => text.split('\n')) : []));
        const references = parsed?.references.all() ?? [];
        const fileNow = ({ file }) => movedFiles.get(file) ?? file;
        this.byPath = (0,collections/* groupBy */.$z)(references, (one) => `${fileNow(one)}\0${one.anchor}\0${one.use}\0${one.path}`);
        this.byTarget = (0,collections/* groupBy */.$z)(references, (one) => `${fileNow(one)}\0${one.use}\0${one.target ?? ''}`);
    }
    /** The mentions in the same document that did the same with the same path. */
    like({ file, anchor, use, path }) {
        return this.byPath.get(`${file}\0${anchor}\0${use}\0${path}`) ?? [];
    }
    /** How often the reference's document did the same with another file. */
    timesUsed({ file, use }, target) {
        return this.byTarget.get(`${file}\0${use}\0${target}`)?.length ?? 0;
    }
    /** A path that led nowhere before is held no more surely to be missing now, whatever else the skill has gained. */
    doubtOf(reference) {
        if (reference.missing === null)
            return null;
        const ceiling = this.ceilingOf(this.like(reference));
        return ceiling === 'certain' ? reference.missing : ceiling;
    }
    /** Where the reference led inside the skill. */
    ownTargetOf(reference) {
        return this.firstOwnTarget(this.like(reference));
    }
    /** Whether the change wrote one of the lines that make a file, and so may have put them in the file's place. */
    wasAdded = (0,collections/* memoize */.Bj)((lines) => [...lines].some((line) => !this.lines().has(line)));
    ceilingOf = (0,collections/* memoize */.Bj)((mentions) => {
        const lost = mentions.filter(({ target, opaque, excuse }) => target === null && !opaque && excuse === null);
        if (lost.length === 0 || lost.some(({ missing }) => missing === 'certain'))
            return 'certain';
        return lost.some(({ missing }) => missing === 'likely') ? 'likely' : null;
    });
    firstOwnTarget = (0,collections/* memoize */.Bj)((mentions) => mentions.find(({ target }) => target?.startsWith('../') === false)?.target ?? null);
}

;// CONCATENATED MODULE: ./build/rules/references/missing-files.js
// `phantom-tooling` and `broken-reference` share this, so that each missing file is reported by exactly one of them.












const bySkill = (0,collections/* memoizeWeakly */.qe)((skill) => (0,collections/* memoize */.Bj)((base) => judgeAll(skill, base)));
function findMissingFiles(skill, { base }) {
    return bySkill(skill)(base);
}
function judgeAll(skill, base) {
    const suspects = suspectsIn(skill, base);
    if (suspects.length === 0)
        return [];
    const locator = new locate/* Locator */.h(skill);
    const judge = judgeOf(skill, base, locator);
    const found = [...(0,collections/* groupBy */.$z)(suspects, keyOf).values()].flatMap((mentions) => {
        const faults = mentions.flatMap((reference) => judge(reference) ?? []);
        const worst = faults.find(({ isPhantom }) => isPhantom) ?? faults.find(({ blocks }) => blocks) ?? faults[0];
        if (!worst)
            return [];
        const { reference, breakage, blocks, isPhantom } = worst;
        const subject = subjectOf(reference);
        const trueCase = isLost(reference) ? locator.inTrueCase(reference) : null;
        const fix = trueCase === null ? null : letterCaseFix(skill, mentions, locator);
        const observation = {
            file: reference.file,
            line: reference.line,
            subject,
            message: `${opening(reference)}, ${breakage?.explanation ?? adviceOn(skill, reference, subject, locator)}`,
            ...(blocks && !isPhantom && { priority: 'P0' }),
            ...(fix && { fix }),
        };
        return [{ isPhantom, observation, blocks, formerTarget: breakage?.target ?? null }];
    });
    return withoutEmptiedFolders(withoutOtherSpellings(found));
}
function suspectsIn({ files, references }, base) {
    if ([...files.values()].some(({ unread }) => unread === 'outside'))
        return references.all();
    if (base !== null)
        return references.all().filter((reference) => isLost(reference) || (0,ownership/* wasFoundAbove */.BZ)(reference));
    // A fix respells every mention of a file, also those that are no fault by themselves.
    const missing = new Set(references.missing().map(keyOf));
    return missing.size === 0 ? [] : references.where((one) => one.target === null && missing.has(keyOf(one)));
}
function keyOf(reference) {
    return `${reference.file}\0${subjectOf(reference)}`;
}
function isLost({ target, opaque }) {
    return target === null && !opaque;
}
/** Returns a function that says whether a reference is at fault, and how gravely. */
function judgeOf(skill, base, locator) {
    const former = base && new FormerReferences(base);
    const findBreakage = base && former && breakageFinder(skill, base, former);
    const isSlip = former && slipFinder(skill, former);
    const meantBy = (0,collections/* memoize */.Bj)((subject) => probablyMeant(skill, subject, locator));
    // What only people read cannot stop an agent.
    const guidesAgent = (0,collections/* memoize */.Bj)((file) => !file_kinds/* CHANGELOG */.L5.test(file) && (0,reach/* isReached */.x)(skill, file));
    return (reference) => {
        const mayHaveBroken = isLost(reference) || (0,ownership/* wasFoundAbove */.BZ)(reference);
        const breakage = throughAbsoluteLink(skill, reference, base) ?? (mayHaveBroken ? findBreakage?.(reference) : null) ?? null;
        const missing = former ? former.doubtOf(reference) : reference.missing;
        if (missing === null && breakage === null)
            return null;
        const isSure = missing === 'certain' ||
            (breakage ? breakage.blocks : isSlip?.(reference, meantBy(subjectOf(reference))) === true);
        const blocks = isSure && guidesAgent(reference.file);
        return { reference, breakage, blocks, isPhantom: blocks && reference.use === 'run' };
    };
}
/** A folder that is gone needs no finding of its own where a blocker names a file in it. */
function withoutEmptiedFolders(found) {
    const folders = new Set();
    for (const { blocks, formerTarget } of found) {
        for (let path = (0,tree/* parentOf */.gN)(blocks ? (formerTarget ?? '') : ''); path !== ''; path = (0,tree/* parentOf */.gN)(path))
            folders.add(path);
    }
    return found.filter(({ formerTarget }) => formerTarget === null || !folders.has(formerTarget));
}
/** A document may name one removed file in several ways. The gravest stands for them, and of equals the fullest. */
function withoutOtherSpellings(found) {
    const weight = ({ isPhantom, blocks, formerTarget, observation }) => 4 * Number(isPhantom) + 2 * Number(blocks) + Number(observation.subject === formerTarget);
    const byFile = (0,collections/* groupBy */.$z)(found, (fault) => fault.formerTarget === null ? fault : `${fault.observation.file}\0${fault.formerTarget}`);
    return [...byFile.values()].flatMap((faults) => faults.sort((a, b) => weight(b) - weight(a)).slice(0, 1));
}
/** The path from the skill's folder, without its anchor. A link starts from its document, unless it names one of the skill's folders. */
function subjectOf({ file, path, anchor, form }) {
    const startsAtDocument = anchor === 'none' && (form === 'link' || path.startsWith('../'));
    const folder = (0,tree/* parentOf */.gN)(file);
    const repeatsFolder = folder !== '' && path.startsWith(`${folder.split('/')[0] ?? ''}/`);
    return external_node_path_.posix.join(startsAtDocument && !repeatsFolder ? folder : '', path);
}
function opening({ form, use, path }) {
    if (form === 'link')
        return `This links to ${(0,common_text/* code */.aY)(path)}`;
    return use === 'run' || use === 'read' ? `The agent is told to ${use} ${(0,common_text/* code */.aY)(path)}` : `This names ${(0,common_text/* code */.aY)(path)}`;
}


/***/ }),

/***/ 19117:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ pathMover)
/* harmony export */ });
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82581);

/** Returns where a path stands after a change that moved these files. A path that had no file follows its folder. */
function pathMover(movedFiles) {
    const moves = new Map(movedFiles);
    for (let [from, to] of movedFiles) {
        do {
            [from, to] = [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(from), (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(to)];
            if (from !== '' && from !== to && !moves.has(from))
                moves.set(from, to);
        } while (from !== '' && (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(from) === (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(to));
    }
    return (path) => {
        for (let moved = path; moved !== ''; moved = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(moved)) {
            const to = moves.get(moved);
            if (to !== undefined)
                return moved === path ? to : (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(to, path.slice(moved.length + 1));
        }
        return path;
    };
}


/***/ }),

/***/ 4693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ phantomTooling)
/* harmony export */ });
/* harmony import */ var _missing_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57664);

const phantomTooling = {
    id: 'phantom-tooling',
    priority: 'P0',
    summary: 'The skill tells the agent to run a script of its own that it does not ship.',
    check(skill, context) {
        return (0,_missing_files_js__WEBPACK_IMPORTED_MODULE_0__/* .findMissingFiles */ .F)(skill, context).flatMap(({ isPhantom, observation }) => (isPhantom ? [observation] : []));
    },
};


/***/ }),

/***/ 18836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ distributionOf),
/* harmony export */   J: () => (/* binding */ namesThatProvide)
/* harmony export */ });
// What is installed often has another name than what is imported or run.
/** For a Python module, the distributions that provide it, the usual one first. */
const DISTRIBUTIONS = {
    attr: 'attrs',
    Bio: 'biopython',
    bs4: 'beautifulsoup4 beautifulsoup',
    Crypto: 'pycryptodome',
    cv2: 'opencv-python opencv',
    dateutil: 'python-dateutil',
    dns: 'dnspython',
    docx: 'python-docx',
    dotenv: 'python-dotenv',
    fitz: 'PyMuPDF',
    frontmatter: 'python-frontmatter',
    git: 'GitPython',
    github: 'PyGithub',
    'google.auth': 'google-auth',
    'google.genai': 'google-genai',
    'google.generativeai': 'google-generativeai',
    'google.oauth2': 'google-auth',
    'google.protobuf': 'protobuf',
    googleapiclient: 'google-api-python-client',
    grpc: 'grpcio',
    jwt: 'PyJWT',
    magic: 'python-magic',
    MySQLdb: 'mysqlclient',
    OpenSSL: 'pyOpenSSL',
    osgeo: 'GDAL',
    PIL: 'Pillow',
    pkg_resources: 'setuptools',
    pptx: 'python-pptx',
    serial: 'pyserial',
    skimage: 'scikit-image',
    sklearn: 'scikit-learn',
    telegram: 'python-telegram-bot',
    win32api: 'pywin32',
    win32com: 'pywin32',
    yaml: 'PyYAML ruamel.yaml',
    zmq: 'pyzmq',
};
/** For a module or program, other things that bring it along when they are installed. */
const COMES_WITH = {
    botocore: 'boto3',
    cargo: 'rust',
    convert: 'imagemagick',
    dot: 'graphviz',
    ffprobe: 'ffmpeg',
    gh: 'github-cli',
    'google.auth': 'google-api-python-client google-genai',
    'google.oauth2': 'google-api-python-client',
    gs: 'ghostscript',
    httpx: 'openai anthropic mcp',
    identify: 'imagemagick',
    lxml: 'python-docx python-pptx',
    magick: 'imagemagick',
    mpl_toolkits: 'matplotlib',
    numpy: 'pandas scipy matplotlib scikit-learn opencv torch transformers',
    pdfinfo: 'poppler',
    pdftoppm: 'poppler',
    pdftotext: 'poppler',
    PIL: 'matplotlib python-pptx pdf2image pdfplumber',
    psql: 'postgresql postgres',
    pydantic: 'openai anthropic mcp fastapi',
    rg: 'ripgrep',
    soffice: 'libreoffice',
    torch: 'pytorch',
    urllib3: 'requests',
};
function lookUp(table, name) {
    return Object.hasOwn(table, name) ? (table[name]?.split(' ') ?? []) : [];
}
/** The name to install a Python module by, where it is known to differ. */
function distributionOf(module) {
    return lookUp(DISTRIBUTIONS, module)[0] ?? null;
}
/** Any of these, in a skill's documents, tells the user how to get `name`. */
function namesThatProvide(name) {
    return [name, `py${name}`, ...lookUp(DISTRIBUTIONS, name), ...lookUp(COMES_WITH, name)];
}


/***/ }),

/***/ 51185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ manifestText),
/* harmony export */   ZH: () => (/* binding */ documentText),
/* harmony export */   tv: () => (/* binding */ isManifestFor),
/* harmony export */   zp: () => (/* binding */ isDeclaredPackage)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _distributions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18836);
// The text in which a skill tells its user what it needs.


const DOCUMENT = /\.(md|mdx|markdown|rst|adoc)$|^(readme|install|setup|usage)(\.txt)?$/i;
const PYTHON_MANIFEST = /requirements.*\.(txt|in)$|^(pyproject\.toml|setup\.(py|cfg)|Pipfile|environment\.ya?ml|uv\.lock)$/i;
const NODE_MANIFEST = /^(package|deno)\.jsonc?$/;
const OTHER_MANIFEST = /^(Dockerfile|Brewfile|Makefile|(openai|skill)\.(ya?ml|json|toml))$|(^|\.)env(\.|$)/i;
function isManifestFor(language, fileName) {
    return (language === 'python' ? PYTHON_MANIFEST : NODE_MANIFEST).test(fileName);
}
function textOf(skill, wanted) {
    const files = [...skill.files.values()].filter(({ path }) => wanted.some((name) => name.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))));
    return files.map(({ text }) => text ?? '').join('\n');
}
/** Every document, with its frontmatter, where `metadata.openclaw` and `compatibility` stand. */
function documentText(skill) {
    return textOf(skill, [DOCUMENT]);
}
/** Files such as `requirements.txt`, `package.json` and `.env.example`. */
function manifestText(skill) {
    return textOf(skill, [PYTHON_MANIFEST, NODE_MANIFEST, OTHER_MANIFEST]);
}
/** Whether a manifest, or a command that installs something, names the Python package. */
function isDeclaredPackage(skill, module) {
    const installs = documentText(skill).match(/(?:install|--with) .*/g) ?? [];
    const fold = (name) => name.toLowerCase().replaceAll('_', '-');
    const names = new Set(fold([textOf(skill, [PYTHON_MANIFEST]), ...installs].join(' ')).match(/[a-z\d-]+/g));
    return (0,_distributions_js__WEBPACK_IMPORTED_MODULE_1__/* .namesThatProvide */ .J)(module).some((name) => names.has(fold(name)));
}


/***/ }),

/***/ 74028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ isInstruction),
/* harmony export */   aZ: () => (/* binding */ isRetired),
/* harmony export */   hS: () => (/* binding */ isReadable),
/* harmony export */   jv: () => (/* binding */ proseOf),
/* harmony export */   lt: () => (/* binding */ countLines),
/* harmony export */   xq: () => (/* binding */ countDistinctWords)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85009);
// What the writing rules can tell about a skill's prose.


const SAMPLE_LENGTH = 2000;
const HAN = /\p{sc=Han}/gu;
const LETTER = /\p{L}/gu;
const OTHER_LETTER = /[^\P{L}A-Za-z\p{sc=Han}]/gu;
const RETIRED = /^\W*deprecated\b|\bdeprecated (?:skill|alias|shim|stub|compatibility)|^\P{L}*已[弃废]/iu;
const ENGLISH_WORD = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .everywhere */ .fC)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)('the, and, to, of, for, with, when, that, this, is, are, you, from, or, it'));
/** Short, common words of the other languages that are written in Latin letters. */
const OTHER_WORD = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .everywhere */ .fC)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)('de, la, el, los, las, una?, para, con, que, del, por, cuando, les?, des, une, et, pour, avec, dans, quand', 'der, die, das, und, mit, wenn, eine?, oder, von, uma?, quando, il, di, che, della, het, een, van, voor', 'yang, dan, untuk, dengan, bir, ve, ile, och, att, og, til, dla, jest, oraz'));
const COMMAND_VERB = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)('add, always, apply, ask, avoid, build, call, check, choose, confirm, copy, create, decide, define, do, don.t', 'edit, ensure, extract, fetch, find, fix, follow, generate, get, give, identify, if, include, install, keep, list', 'load, look, make, never, offer, open, pass, pick, prefer, present, provide, put, read, remove, replace, report', 'return, review, run, save, search, see, select, send, set, show, start, stop, tell, test, try, update, use', 'validate, verify, wait, when, write');
const INSTRUCTION = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .sequence */ .K2)(/(?:^|[.:] )[*_]{0,2}/, COMMAND_VERB), (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)('must, should'), /请|必须|不要|禁止|务必|应该|使用|运行|执行|检查|确认|询问|读取|如果/);
/** Whether text is English or Chinese, as far as can be told. Text in no language at all counts as readable. */
function isReadable(text) {
    const sample = text.slice(0, SAMPLE_LENGTH);
    const count = (pattern) => sample.match(pattern)?.length ?? 0;
    if (count(OTHER_WORD) > count(ENGLISH_WORD))
        return false;
    const otherLetters = count(OTHER_LETTER);
    return otherLetters === 0 || otherLetters < 0.03 * count(LETTER);
}
/** A skill that is kept only to point to its successor should not be chosen, and has nothing to show. */
function isRetired(description) {
    return RETIRED.test(description ?? '');
}
function proseOf({ blocks }) {
    return blocks.flatMap((block) => (block.kind === 'code' ? [] : [block.text])).join('\n');
}
/** Repeats add no substance. Two Chinese characters count as a word. */
function countDistinctWords(text) {
    const spaced = new Set(text
        .replace(HAN, ' ')
        .toLowerCase()
        .match(/[\p{L}\p{M}]+/gu));
    const unspaced = new Set(text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu));
    return spaced.size + unspaced.size / 2;
}
function countLines(blocks) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(blocks.map(({ text }) => text.trimEnd().split('\n').length));
}
/** A numbered step, or a paragraph that tells the reader what to do. */
function isInstruction(block) {
    return block.kind === 'paragraph' && (block.numbered || INSTRUCTION.test(block.text));
}


/***/ }),

/***/ 10764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ thinInstructions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74028);


const FEWEST_WORDS = 20;
const OPENING = { blocks: 12, characters: 400 };
const PLAIN_WORD = /(?<= )[a-z]+(?=[ ,.])/g;
const thinInstructions = {
    id: 'thin-instructions',
    priority: 'P1',
    summary: 'The body gives the agent next to nothing to follow.',
    check(skill) {
        const { entry, frontmatter, body } = skill;
        // Nearly every body shows enough in its opening, which spares counting the rest.
        const opening = substanceOf(body.blocks.slice(0, OPENING.blocks)).slice(0, OPENING.characters);
        if (new Set(opening.toLowerCase().match(PLAIN_WORD)).size >= FEWEST_WORDS || hasEnoughWords(opening))
            return [];
        const text = substanceOf(body.blocks);
        if (hasEnoughWords(text) || leadsToOwnFile(skill, text))
            return [];
        return [
            {
                file: entry.path,
                line: Math.min(frontmatter.bodyLine, body.lines.length),
                subject: 'body',
                message: `The body ${text === '' ? 'has no instructions' : `has under ${FEWEST_WORDS} different words`}, so loading the skill teaches the agent next to nothing. Write the steps to take, and what a good result looks like.`,
            },
        ];
    },
};
function substanceOf(blocks) {
    return blocks
        .filter(({ kind, text }) => kind !== 'heading' && !text.startsWith('<!--'))
        .map(({ text }) => text)
        .join('\n');
}
function hasEnoughWords(text) {
    return (0,_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .countDistinctWords */ .xq)(text) >= FEWEST_WORDS;
}
function leadsToOwnFile({ files, entry }, text) {
    return [...files.keys()].some((path) => path !== entry.path && text.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
}


/***/ }),

/***/ 31584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ reviewCommits)
});

// EXTERNAL MODULE: ./build/tree/git-tree.js + 1 modules
var git_tree = __webpack_require__(7919);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/discover.js + 1 modules
var discover = __webpack_require__(92652);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/config/absent-paths.js





/**
 * A mistyped entry in `paths` would pass every pull request, since none would touch it. Where no entry is left to find
 * the repository's skills, the check is off altogether, and that is a fault. A folder that is only planned is none.
 */
async function absentPathNotices(paths, head, base) {
    const isAbsent = (path) => {
        const start = picomatch.scan(path.replaceAll('\\', '/')).base;
        return [head, base ?? head].every((tree) => (0,tree_tree/* resolvePath */.o1)(tree, start).kind === 'missing');
    };
    const absent = paths.filter(isAbsent);
    if (absent.length === 0)
        return [];
    const { skills } = await (0,discover/* discoverSkills */.iY)(head, discover/* EVERYWHERE */.Zh);
    const folders = [...new Set([...skills.map(tree_tree/* parentOf */.gN), ...skills])].filter((folder) => folder !== '');
    const kind = absent.length === paths.length && skills.length > 0 ? 'policy-invalid' : 'info';
    return absent.map((path) => ({
        kind,
        message: `The config's ${(0,common_text/* code */.aY)('paths')} names ${(0,common_text/* code */.aY)(path)}, which is not in the repository.${(0,settings_file/* didYouMean */.a)(path, folders)}`,
    }));
}

// EXTERNAL MODULE: ./build/config/in-force.js
var in_force = __webpack_require__(8750);
// EXTERNAL MODULE: ./build/config/load.js + 7 modules
var load = __webpack_require__(94070);
// EXTERNAL MODULE: ./build/config/workflow-paths.js
var workflow_paths = __webpack_require__(27755);
// EXTERNAL MODULE: ./build/report/notices.js
var report_notices = __webpack_require__(92426);
// EXTERNAL MODULE: ./build/review/gate.js
var gate = __webpack_require__(35534);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(23143);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
;// CONCATENATED MODULE: ./build/review/compact.js

/**
 * Returns a function that copies JSON data for keeping. A quotation is a view of its whole file's text, and would hold
 * every skill in memory until the report is written. The copies share their equal strings, as most of a score's are.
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

// EXTERNAL MODULE: ./build/rules/collection/manifest-drift.js
var manifest_drift = __webpack_require__(44442);
// EXTERNAL MODULE: ./build/skill/manifests.js
var skill_manifests = __webpack_require__(33740);
// EXTERNAL MODULE: ./build/skill/own-files.js
var own_files = __webpack_require__(82964);
// EXTERNAL MODULE: ./build/skill/frontmatter.js + 3 modules
var frontmatter = __webpack_require__(29954);
// EXTERNAL MODULE: ./build/skill/read-files.js
var read_files = __webpack_require__(35882);
// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/review/similarity.js
var similarity = __webpack_require__(21234);
;// CONCATENATED MODULE: ./build/review/moved-skills.js







const SKILLS_AT_ONCE = 8;
/** Pairs skills that left one path with skills that arrived at another, by name and by files: the old to the new. */
async function findMovedSkills(base, head) {
    if (base.gone.length === 0 || head.arrived.length === 0)
        return new Map();
    const outlines = (tree, paths) => (0,p_map/* default */.Ay)(paths, (path) => outline(tree, path), { concurrency: SKILLS_AT_ONCE });
    const [gone, arrived] = await Promise.all([outlines(base.tree, base.gone), outlines(head.tree, head.arrived)]);
    const featuresOf = ({ names, content }) => [...names, ...content];
    const arrivalsLike = (0,similarity/* indexByFeature */.yO)(arrived, featuresOf);
    return (0,similarity/* pairBest */.He)(gone.flatMap((from) => arrivalsLike(featuresOf(from)).flatMap((to) => {
        const sameNames = from.names.filter((name) => to.names.includes(name)).length;
        const weight = (0,similarity/* similarity */.k8)(from.content, to.content) + sameNames * similarity/* SAME_THING */.Cs;
        return weight < similarity/* SAME_THING */.Cs ? [] : [{ from: from.path, to: to.path, weight }];
    })));
}
async function outline(tree, path) {
    // A skill that cannot be read is still paired by its folder, and its own review reports the fault.
    const skill = await (0,read_files/* readSkillFiles */.l)(tree, path).catch((0,git/* unlessGit */.b7)(null));
    const text = skill?.entry?.text ?? '';
    const others = [...(skill?.files.values() ?? [])].filter((file) => file !== skill?.entry && file.size > 0);
    return {
        path,
        names: [(0,tree_tree/* nameOf */.Vb)(path), (0,frontmatter/* parseFrontmatter */.y)(text).name ?? (0,tree_tree/* nameOf */.Vb)(path)],
        content: new Set([...(0,similarity/* tellingLines */.$h)(text), ...others.map(({ digest }) => digest)]),
    };
}
/**
 * Returns a search for the base's path of the skill that an added one is an identical copy of, as that skill is now or
 * as it was. `originals` gives each one's path on the base by its path at the head.
 */
function originalFinder(trees, originals) {
    const featuresOf = (tree, path) => {
        const entry = (0,tree_tree/* resolvePath */.o1)(tree, (0,layout/* findEntry */.w4)(tree, path)?.path ?? path);
        return entry.kind === 'file' && entry.objectId !== null ? [(0,tree_tree/* nameOf */.Vb)(path), entry.objectId] : [(0,tree_tree/* nameOf */.Vb)(path)];
    };
    const hashOf = (tree, path) => (0,read_files/* readSkillFiles */.l)(tree, path).then((skill) => (skill.overLimit === null ? skill.contentHash : null), (0,git/* unlessGit */.b7)(null));
    const originalsLike = (0,similarity/* indexByFeature */.yO)([...originals], ([now, then]) => [
        ...featuresOf(trees.head, now),
        ...featuresOf(trees.base, then),
    ]);
    return async (path) => {
        const candidates = originalsLike(featuresOf(trees.head, path));
        const hash = candidates.length === 0 ? null : await hashOf(trees.head, path);
        for (const [now, then] of hash === null ? [] : candidates) {
            if (hash === (await hashOf(trees.head, now)) || hash === (await hashOf(trees.base, then)))
                return then;
        }
        return null;
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/skill/load.js + 11 modules
var skill_load = __webpack_require__(58357);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/review/referrers.js








const referrers_SKILLS_AT_ONCE = 64;
/** Past this, searching for each name is slower than reading every skill. */
const MOST_NAMES_SEARCHED = 500;
/** Those of the unedited `skills` that refer to a file outside themselves which the change removed. */
async function findBrokenReferrers(base, head, skills) {
    const names = skills.length === 0 ? [] : removedNames(base, head);
    if (names.length === 0)
        return [];
    const suspects = names.length > MOST_NAMES_SEARCHED ? skills : await skillsMentioning(base, skills, names);
    const isRemoved = (target) => (0,tree_tree/* resolvePath */.o1)(base, target).kind !== 'missing' && (0,tree_tree/* resolvePath */.o1)(head, target).kind === 'missing';
    const broken = [];
    for (const path of suspects) {
        // A suspect that cannot be loaded is reviewed, which reports why.
        const skill = await (0,skill_load/* loadSkill */.k)(base, path).catch(() => null);
        const targets = skill && (0,skill_skill/* isParsed */.Ep)(skill) ? skill.references.all().flatMap(({ target }) => target ?? []) : [];
        if (!skill || targets.some((target) => isRemoved(external_node_path_.posix.join(path, target))))
            broken.push(path);
    }
    return broken;
}
/** The name of each outermost file or folder that is gone. Any path to what was removed has one of them in it. */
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
/** Not `git grep`: it takes a file that it cannot read for one with no match, and fetches missing files one by one. */
async function skillsMentioning(tree, skills, names) {
    const anyName = new RegExp(names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'));
    const mentions = async (skill) => {
        for (const { path, target } of (0,own_files/* listOwnFiles */.M)(tree, skill).files) {
            if (target.kind !== 'file' || !/\.(md|markdown)$/i.test(path))
                continue;
            if ((await tree.size(target)) <= limits/* LIMITS */.b.fileBytes && anyName.test((0,decode/* decodeText */.g7)(await tree.read(target))))
                return true;
        }
        return false;
    };
    const found = await (0,p_map/* default */.Ay)(skills, mentions, { concurrency: referrers_SKILLS_AT_ONCE });
    return skills.filter((_, index) => found[index]);
}

;// CONCATENATED MODULE: ./build/review/touched.js








/** What may stay behind in the folder of a skill that was retired on purpose. */
const LEFTOVER = /(^|\/)(\.[^/]*|(readme|licen[cs]e|notice|changelog|deprecated|moved)[^/]*)$/i;
/** Every skill of the head, for a check with no base. */
function allSubjects(head, selection) {
    const subject = (path, exists) => ({ path, basePath: null, change: null, exists });
    return [
        ...head.discovery.skills.map((path) => subject(path, true)),
        ...goneButListed(head, selection).map((path) => subject(path, false)),
    ];
}
/**
 * The skills that differ between the sides, or that the difference breaks. `checked` are those that the base's own check
 * took in. Nobody has seen the findings of any other, so such a skill is new, even if none of its files has changed.
 */
async function touchedSubjects(base, head, selection, checked) {
    // A change cannot take a skill out of its own check, as by renaming its entry to `skill.md`.
    const staying = base.discovery.skills.filter((path) => checked.has(path) && (0,layout/* findEntry */.w4)(head.tree, path)?.kind === 'file');
    const skills = [...new Set([...head.discovery.skills, ...staying])];
    const kept = skills.filter((path) => checked.has(path));
    const arrived = skills.filter((path) => !checked.has(path));
    const gone = base.discovery.skills.filter((path) => checked.has(path) && !(0,layout/* findEntry */.w4)(head.tree, path));
    const { subjects: arrivals, movedFrom } = await traceArrivals(base, head, arrived, [...checked]);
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
/** Tells, for each skill that enters the check, whether it is one of those `before` moved, a copy of one, or new. */
async function traceArrivals(base, head, arrived, before) {
    if (arrived.length === 0)
        return { subjects: [], movedFrom: new Set() };
    const gone = before.filter((path) => !(0,layout/* findEntry */.w4)(head.tree, path));
    const moves = await findMovedSkills({ tree: base.tree, gone }, { tree: head.tree, arrived });
    const origins = new Map(Array.from(moves, ([from, to]) => [to, from]));
    const originals = new Map(before.map((path) => [moves.get(path) ?? path, path]));
    const findOriginal = originalFinder({ base: base.tree, head: head.tree }, originals);
    const subjects = [];
    for (const path of arrived) {
        const origin = origins.get(path);
        if (origin !== undefined)
            subjects.push({ path, basePath: origin, change: 'renamed', exists: true });
        else
            subjects.push({ path, basePath: await findOriginal(path), change: 'added', exists: true });
    }
    return { subjects, movedFrom: new Set(moves.keys()) };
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
/** A repository's root always keeps files, so there the loss of `SKILL.md` is a removal. */
function lostOnlyItsEntry(base, head, path) {
    const before = new Set((0,own_files/* listOwnFiles */.M)(base, path).files.map((file) => file.path));
    return (path !== '' && (0,own_files/* listOwnFiles */.M)(head, path).files.some((file) => before.has(file.path) && !LEFTOVER.test(file.path)));
}
function goneButListed({ tree, manifests }, { paths, exclude }) {
    const [isSelected, isExcluded] = [(0,discover/* pathMatcher */.kZ)(paths), (0,discover/* pathMatcher */.kZ)(exclude)];
    return (0,skill_manifests/* listedButGone */.yA)(tree, manifests).filter((path) => isSelected(path) && !isExcluded(path));
}

;// CONCATENATED MODULE: ./build/review/left-out.js
// The skills that a review does not read. Each is named with its reason, so that no pass is taken to cover it.




/** `withOutside` adds those outside the paths, which takes a search of the whole tree. */
async function leftOutSkills({ head, base }, subjects, withOutside) {
    const { skills, excluded } = head.discovery;
    const known = new Set([...skills, ...excluded.map(({ path }) => path)]);
    const outside = withOutside
        ? (await (0,discover/* discoverSkills */.iY)(head.tree, discover/* EVERYWHERE */.Zh)).skills.filter((path) => !known.has(path))
        : [];
    const reviewed = new Set(subjects.map(({ path }) => path));
    return [...excluded, ...outside.map((path) => ({ path, reason: 'paths' }))]
        .filter(({ path }) => !reviewed.has(path))
        .map(({ path, reason }) => ({ path: path || '.', reason, ...(base && { touched: isTouched(base, head, path) }) }))
        .sort((a, b) => (0,common_text/* compareText */.n6)(a.path, b.path));
}
function isTouched(base, head, path) {
    const isListed = ({ manifests }) => manifests.some(({ listed }) => listed.has(path));
    return !(0,layout/* findEntry */.w4)(base.tree, path) || !sameFiles(base.tree, head.tree, path) || (isListed(head) && !isListed(base));
}

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/review/assess.js
var assess = __webpack_require__(39915);
// EXTERNAL MODULE: ./build/review/findings.js + 1 modules
var findings = __webpack_require__(69240);
// EXTERNAL MODULE: ./build/score/index.js + 2 modules
var score = __webpack_require__(46204);
;// CONCATENATED MODULE: ./build/review/review-sheets.js






/**
 * A reviewer's scores are policy: the trusted side's sheet counts. A sheet that the change edits must be valid under the
 * change's own rubric. Any other broken sheet costs only its own scores.
 */
async function sheetInForce(head, base, policy) {
    const { trusted, rubric, proposedRubric } = policy;
    const file = (0,tree_tree/* childOf */.GG)(head.path, skill_skill/* REVIEW_SHEET */.bD);
    const hasTrustedSheet = trusted !== null && (0,tree_tree/* resolvePath */.o1)(trusted, file).kind === 'file';
    const standing = trusted === null ? head : (base ?? (hasTrustedSheet ? await (0,read_files/* readSkillFiles */.l)(trusted, head.path) : null));
    const [now, then] = [readSheet(head, proposedRubric), readSheet(standing, rubric)];
    const edited = head.files.get(skill_skill/* REVIEW_SHEET */.bD)?.digest !== standing?.files.get(skill_skill/* REVIEW_SHEET */.bD)?.digest;
    const notices = now.faults.map((message) => edited
        ? { kind: 'policy-invalid', message }
        : { kind: 'info', message: `${message} The sheet is ignored until that is mended.` });
    if (now.faults.length === 0 && edited && head.entry && (now.sheet ?? then.sheet)) {
        notices.push({
            kind: 'policy-changed',
            message: `This change edits ${(0,common_text/* code */.aY)(file)}. Its scores apply after the merge.`,
        });
    }
    const heldBefore = then.sheet !== null && then.sheet.ratings.size > 0 && then.sheet.contentHash === standing?.contentHash;
    if (heldBefore && head.entry && now.sheet !== null && now.sheet.contentHash !== head.contentHash) {
        notices.push({
            kind: 'info',
            message: `This change edits the skill, so the reviewer's scores in ${(0,common_text/* code */.aY)(file)} expire. ${(0,common_text/* code */.aY)('skilldelta init eval --force')} in its folder writes a new sheet.`,
        });
    }
    return { sheet: then.sheet, notices };
}
function readSheet(skill, rubric) {
    const text = skill?.files.get(skill_skill/* REVIEW_SHEET */.bD)?.text;
    if (!skill || !text)
        return { sheet: null, faults: [] };
    try {
        return { sheet: (0,score/* parseReviewSheet */.bK)((0,tree_tree/* childOf */.GG)(skill.path, skill_skill/* REVIEW_SHEET */.bD), text, rubric), faults: [] };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { sheet: null, faults: error.message.split('\n') };
        throw error;
    }
}

// EXTERNAL MODULE: ./build/review/skill-report.js + 2 modules
var skill_report = __webpack_require__(39819);
// EXTERNAL MODULE: ./build/review/waivers.js
var review_waivers = __webpack_require__(15404);
;// CONCATENATED MODULE: ./build/review/reviewer.js






/** Enough to keep git busy while a skill is parsed, and few enough to keep memory flat. */
const reviewer_SKILLS_AT_ONCE = 3;
/** Returns the function that reviews one skill. It reports a failure as that skill's, and never throws. */
function reviewerOf(head, base, terms) {
    const { settings, rubric } = terms;
    const assessor = {
        head,
        base,
        hosts: settings.hosts,
        suites: settings.benchmark.suites,
        ruleSettings: (0,findings/* ruleSettingsByPath */.QP)(settings),
        policyWaivers: (0,review_waivers/* configWaivers */.em)(settings.waivers),
        proposedRuleSettings: (0,findings/* ruleSettingsByPath */.QP)(terms.proposed),
        proposedWaivers: (0,review_waivers/* configWaivers */.em)(terms.proposed.waivers),
        approvals: approvalsOf(terms, base !== null),
    };
    return async (subject) => {
        try {
            const assessment = await (0,assess/* assess */.n)(subject, assessor);
            const { sheet, notices } = await sheetInForce(assessment.head.skill, assessment.base?.skill ?? null, terms);
            const traits = terms.withoutTraits ? {} : (0,skill_report/* reportTraits */.se)(subject, assessment);
            return { skill: Object.assign((0,skill_report/* reportSkill */.Yr)(subject, assessment, rubric, sheet), traits), notices };
        }
        catch (error) {
            return { skill: (0,skill_report/* reportFailure */.xV)(subject, rubric, (0,errors/* messageOf */.bD)(error)), notices: [] };
        }
    };
}
function approvalsOf({ approval, trusted, settings }, isCompared) {
    if (approval === 'all' || trusted === null)
        return 'all';
    // With nothing compared, no finding has a counterpart that shows it to be waived already.
    const merged = isCompared ? [] : [{ tree: trusted, waivers: settings.waivers }];
    return [...merged, ...(approval ? [approval] : [])].map(({ tree, waivers }) => ({
        tree,
        waivers: (0,review_waivers/* configWaivers */.em)(waivers),
    }));
}

// EXTERNAL MODULE: ./build/review/side.js
var side = __webpack_require__(61666);
;// CONCATENATED MODULE: ./build/review/review.js












/** The text of this many skills takes little memory, and compacting their reports would only take time. */
const MOST_KEPT_WHOLE = 1000;
const PLACES_NAMED = 5;
async function reviewTrees(request) {
    const { settings, proposed, formerPaths } = request;
    // What the change's own config takes in is read now, since after the merge it would count as checked.
    const head = await (0,side/* surveySide */.u)(request.head.tree, settings, ...(selectsAlike(settings, proposed) ? [] : [proposed]));
    const base = request.base && (await (0,side/* surveySide */.u)(request.base.tree, settings));
    const checked = base && formerPaths ? await (0,discover/* discoverSkills */.iY)(base.tree, { ...settings, paths: formerPaths }) : base?.discovery;
    const subjects = base
        ? await touchedSubjects(base, head, settings, new Set(checked?.skills))
        : allSubjects(head, settings);
    subjects.sort((a, b) => (0,common_text/* compareText */.n6)(a.path, b.path));
    const chosen = (await request.choose?.(subjects)) ?? subjects;
    const keep = chosen.length > MOST_KEPT_WHOLE ? compactCopier() : (data) => data;
    const review = reviewerOf(head, base, request);
    const helper = helperFor(chosen, request);
    const reviews = await (0,p_map/* default */.Ay)(chosen, async (subject) => keep(helper?.take(subject.path) ?? (await review(subject))), {
        concurrency: reviewer_SKILLS_AT_ONCE,
    }).finally(() => helper?.stop());
    const skills = reviews.map(({ skill }) => skill);
    const notices = [
        ...request.notices,
        ...reviews.flatMap((one) => one.notices),
        ...newlyCheckedNotice(subjects, base),
        ...unopenedNotice(head.discovery.unopened),
    ];
    return {
        schemaVersion: 1,
        tool: { name: 'skilldelta', version: (0,shipped/* packageVersion */.Tl)() },
        head: { commit: request.head.commit },
        base: request.base && { commit: request.base.tree.commit, ref: request.base.ref },
        gate: (0,gate/* decideGate */.q)(skills, notices, settings.gate),
        notices,
        excluded: await leftOutSkills({ head, base }, subjects, request.namesOutside === true && !settings.paths.includes('.')),
        skills,
    };
}
function helperFor(subjects, request) {
    const { base, trusted, settings, rubric, proposedRubric, proposed, withoutTraits } = request;
    if (base !== null || trusted !== null)
        return null;
    return request.startHelper?.({ subjects, settings, rubric, proposedRubric, proposed, withoutTraits }) ?? null;
}
function selectsAlike(a, b) {
    return (0,external_node_util_.isDeepStrictEqual)([a.paths, a.exclude], [b.paths, b.exclude]);
}
/** The diff may show nothing of such a skill, so its reader needs to be told why it is new. */
function newlyCheckedNotice(subjects, base) {
    const entering = subjects.filter(({ path, change, basePath }) => change === 'added' && basePath === null && base && (0,layout/* findEntry */.w4)(base.tree, path));
    if (entering.length === 0)
        return [];
    const names = (0,common_text/* listOf */.c3)(entering.map(({ path }) => (0,common_text/* code */.aY)(path || '.')), PLACES_NAMED);
    return [{ kind: 'info', message: `This change brings ${names} into the check, so every finding there is new.` }];
}
function unopenedNotice(paths) {
    if (paths.length === 0)
        return [];
    const places = paths.map((path) => (0,common_text/* code */.aY)(path));
    const message = `Submodules and outward links were not searched for skills: ${(0,common_text/* listOf */.c3)(places, PLACES_NAMED)}.`;
    return [{ kind: 'not-inspected', message }];
}

;// CONCATENATED MODULE: ./build/run/review.js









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
    const { policy, proposed, notices } = await (0,in_force/* policyInForce */.l)(head.tree, trusted, options.config);
    const lacksTarget = options.target !== undefined && 'unavailable' in options.target;
    const isSelfJudged = lacksTarget && policy.files.size > 0 && !(0,load/* isHandedIn */.sU)(options.config);
    const reportOnly = options.reportOnly ?? (policy.config.gate['report-only'] && !isSelfJudged);
    const config = {
        ...policy.config,
        paths: [...(options.paths ?? policy.config.paths)],
        gate: { ...policy.config.gate, 'report-only': reportOnly },
    };
    const { paths, exclude } = (0,report_notices/* lacksPolicy */.XQ)(notices) ? config : proposed.config;
    const afterMerge = { ...proposed.config, paths: [...(options.paths ?? paths)], exclude };
    // Paths that are all skills, as a commit hook passes them, narrow one run. They do not say what the repository checks.
    const isNarrowed = options.paths?.every((path) => path !== '' && (0,layout/* findEntry */.w4)(head.tree, path)) === true;
    const formerInput = base && options.inWorkflow
        ? await (0,workflow_paths/* formerInputPaths */.S)({ base: base.tree, head: head.tree }, options.paths ?? [], policy.config.paths)
        : null;
    const formerPaths = formerInput ?? (isNarrowed ? [...config.paths, ...policy.config.paths] : undefined);
    const label = approved === 'all' ? null : approved;
    const approvedTree = repository && label && (await (0,git_tree/* openCommit */.Cg)(repository, label.commit));
    const approval = approvedTree && {
        tree: approvedTree,
        waivers: (await (0,in_force/* attemptPolicy */.M)(approvedTree, options.config)).policy.config.waivers,
    };
    const astray = options.paths ? [] : await absentPathNotices(proposed.config.paths, head.tree, trusted);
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
        notices: [...noBaseNotice(options.target ?? options.base), ...notices, ...astray],
        withoutTraits: options.withoutTraits,
        startHelper: options.startHelper,
        choose: choose && ((due) => choose(due, scope)),
    });
    const report = await reviewChosen(options.choose);
    if (isSelfJudged || (lacksTarget && approved !== 'all' && hasWaivedBlocker(report))) {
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

;// CONCATENATED MODULE: ./build/run/review-commits.js


/** Reviews a commit from git objects alone, whatever is checked out. */
async function reviewCommits({ head, configPath, ...options }) {
    const tree = await (0,git_tree/* openCommit */.Cg)(options.repository, head);
    return runReview({ ...options, head: { tree, commit: head }, config: configPath });
}


/***/ }),

/***/ 44240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   GD: () => (/* binding */ hollowedBy),
/* harmony export */   HH: () => (/* binding */ fieldsHiddenBy),
/* harmony export */   q3: () => (/* binding */ breaksScript)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _rules_writing_thin_instructions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10764);
/* harmony import */ var _skill_tokens_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96354);
// The faults that hide other faults. Both scores assume the worst of what they hide, so that damage never pays.



/** With room for a command below it. */
const ONE_PARAGRAPH = { blocks: 2, tokens: 200, tokensIfSplit: 70 };
const NO_USABLE_DESCRIPTION = ['description-missing', 'description-short', 'description-unrelated'];
const SCRIPT_NAME = /\.(?:py|sh|bash|zsh|[cm]?[jt]s|rb|pl|ps1)$/i;
const SAMPLE_PATH = /(?:^|\/)(?:assets|references?|examples?|templates?|tests?|evals)\//i;
/** The scripts that are for the agent to run. */
function toolsOf(skill) {
    return skill.scripts.filter(({ role }) => role === 'tool');
}
/** Whether the finding says that a script for the agent is missing, unreadable or does not parse. */
function breaksScript({ rule, priority, file, subject }, skill) {
    if (priority === 'P2')
        return false;
    if (rule === 'phantom-tooling')
        return true;
    if (rule === 'script-syntax')
        return toolsOf(skill).some((script) => script.file === file);
    if (rule === 'broken-reference')
        return isToolPath(subject) && !subject.startsWith('../');
    const isUnread = (rule === 'file-encoding' || rule === 'limit-exceeded') && skill.files.get(file)?.text === null;
    return isUnread && isToolPath(file);
}
function isToolPath(path) {
    return SCRIPT_NAME.test(path) && !SAMPLE_PATH.test(path);
}
function headerProblemIn({ skill, findings }) {
    const { problem } = skill.frontmatter;
    const cause = problem?.kind === 'limit' ? 'limit-exceeded' : 'frontmatter-invalid';
    return problem ? findings.find(({ rule }) => rule === cause) : undefined;
}
/** The finding that kept some of the frontmatter's fields from being checked. */
function fieldsHiddenBy(side) {
    return side.skill.frontmatter.hasAllFields ? undefined : headerProblemIn(side);
}
/** A skill with no substance has no faults to find, which must not pass for quality. */
const hollowedBy = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)((side) => {
    const { skill, findings } = side;
    const thin = findings.find(({ rule, priority }) => rule === _rules_writing_thin_instructions_js__WEBPACK_IMPORTED_MODULE_0__/* .thinInstructions */ .f.id && priority !== 'P2');
    if (thin)
        return thin;
    // A paragraph can make a skill, but not if nothing says what it is for.
    if (!isOneParagraph(skill))
        return undefined;
    const brokenHeader = headerProblemIn(side);
    if (skill.frontmatter.description === null && brokenHeader)
        return brokenHeader;
    return findings.find(({ rule }) => NO_USABLE_DESCRIPTION.includes(rule));
});
function isOneParagraph(skill) {
    const tokens = (0,_skill_tokens_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyTokens */ .f)(skill);
    if (tokens > ONE_PARAGRAPH.tokens)
        return false;
    const blocks = skill.body.blocks.filter(({ kind }) => kind !== 'heading').length;
    return blocks <= ONE_PARAGRAPH.blocks || tokens <= ONE_PARAGRAPH.tokensIfSplit;
}


/***/ }),

/***/ 46204:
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
// EXTERNAL MODULE: ./build/rules/index.js + 52 modules
var rules = __webpack_require__(46397);
// EXTERNAL MODULE: ./build/score/faults.js
var faults = __webpack_require__(44240);
// EXTERNAL MODULE: ./build/score/static/costs.js
var costs = __webpack_require__(96382);
;// CONCATENATED MODULE: ./build/score/static/static-score.js






const BLOCKED_CEILING = 59;
const HOLLOW_CEILING = 49;
/** What a finding costs at least when it is raised to a priority, and at most when it is lowered to one. */
const POINTS_AT = { P0: 15, P1: 6, P2: 1 };
const MOST_REPEATS_CHARGED = 3;
function staticScore(side) {
    const charges = [...chargesForFindings(side), ...chargesForWhatIsHidden(side)];
    const hasCode = (0,faults/* toolsOf */.Fu)(side.skill).some(({ facts }) => facts !== null);
    const dimensions = costs/* DIMENSIONS */.Y.map(({ id, title, possible }) => {
        const losses = lossesWithin(possible, charges.filter(({ dimension }) => dimension === id));
        const lost = (0,collections/* sum */.cz)(losses.map(({ points }) => points));
        if (id !== 'code' || hasCode)
            return { id, title, possible, earned: possible - lost, losses };
        // Only the points that are lost enter the total. The rest would be a reward for having a fault.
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
    const hollow = (0,faults/* hollowedBy */.GD)(side);
    if (hollow)
        return { score: HOLLOW_CEILING, rule: hollow.rule };
    const blocker = side.findings.find(({ priority }) => priority === 'P0');
    return blocker ? { score: BLOCKED_CEILING, rule: blocker.rule } : null;
}
function chargesForFindings({ skill, findings }) {
    const chargeable = findings.filter((finding) => !(0,faults/* breaksScript */.q3)(finding, skill));
    return (0,collections/* flatMap */.qI)((0,collections/* groupBy */.$z)(chargeable, ({ rule }) => rule), ([rule, ofRule]) => {
        const cost = costs/* COSTS */.z.get(rule);
        if (!cost)
            return [];
        const byPriority = [...(0,collections/* groupBy */.$z)(ofRule, ({ priority }) => priority)].map(([priority, found]) => {
            const { each, most } = costAt(priority, rule, cost);
            return { points: Math.min(most, each * countOf(found, skill.entry.path)), most };
        });
        const most = Math.max(...byPriority.map((charge) => charge.most));
        return [{ dimension: cost.dimension, rule, points: Math.min(most, (0,collections/* sum */.cz)(byPriority.map(({ points }) => points))) }];
    });
}
/** Dead links in other documents count as one, or deleting such a document would gain more than its own link costs. */
function countOf(findings, entry) {
    const elsewhere = findings.filter(({ rule, file }) => rule === 'broken-reference' && file !== entry).length;
    return findings.length - Math.max(0, elsewhere - 1);
}
function costAt(priority, rule, cost) {
    const order = (0,finding/* comparePriorities */.Av)(priority, rules/* RULES */.y.find(({ id }) => id === rule)?.priority ?? priority);
    if (order === 0)
        return cost;
    const points = POINTS_AT[priority];
    if (order < 0)
        return { each: Math.max(points, cost.each), most: Math.max(points, cost.most) };
    return { each: Math.min(points, cost.each), most: Math.min(points * MOST_REPEATS_CHARGED, cost.most) };
}
function chargesForWhatIsHidden(side) {
    const brokenScript = side.findings.find((finding) => (0,faults/* breaksScript */.q3)(finding, side.skill));
    const charges = brokenScript ? [{ dimension: 'code', rule: brokenScript.rule, points: Infinity }] : [];
    const hollow = (0,faults/* hollowedBy */.GD)(side);
    if (hollow)
        charges.push({ dimension: 'documentation', rule: hollow.rule, points: Infinity });
    const rule = (0,faults/* fieldsHiddenBy */.HH)(side)?.rule;
    if (rule === undefined)
        return charges;
    const unknown = (0,collections/* sum */.cz)(['no-license', 'no-version'].map((hidden) => costs/* COSTS */.z.get(hidden)?.most ?? 0));
    return [
        ...charges,
        { dimension: 'configuration', rule, points: Infinity },
        { dimension: 'maintenance', rule, points: unknown },
    ];
}
/** One loss a rule, the largest first, cut off where the dimension has nothing left. */
function lossesWithin(possible, charges) {
    const byRule = [...(0,collections/* groupBy */.$z)(charges, ({ rule }) => rule)].map(([rule, ofRule]) => ({
        rule,
        points: Math.min(possible, (0,collections/* sum */.cz)(ofRule.map(({ points }) => points))),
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
// EXTERNAL MODULE: ./build/skill/skill.js
var skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/score/rubric/rubric-file.js
var rubric_file = __webpack_require__(18357);
;// CONCATENATED MODULE: ./build/score/rubric/review-sheet.js
// EVAL.md: the score sheet that a person fills in for what files cannot settle.





const MARKER = /<!-- {0,3}skilldelta:review\b([^>]{0,200})>/;
const CONTENT_HASH = /\b[0-9a-f]{64}\b/;
const CELL_BORDER = /(?<!\\)[|｜]/;
const SCORE = /^([0-4])(?:[.,]0)?(?: ?(?:\/|of|out of) ?4)?$/;
const NOT_APPLICABLE = /^(?:n\/?a|n\.a\.|not applicable)$/;
const LEFT_BLANK = /^[-–—?]?$/;
const LONGEST_NOTE = 300;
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
        ...table('For the reviewer', criteria.filter((criterion) => !isMeasured(criterion))),
        ...table('Measured from the files: score these only to overrule the result', criteria.filter(isMeasured)),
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
        const refuse = (predicate) => new errors/* UsageError */.eb(`${(0,common_text/* code */.aY)(`${file}:${line}`)} ${predicate}`);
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
        const evidence = note === '' ? 'The reviewer gave no reason.' : `The reviewer wrote ${(0,common_text/* code */.aY)(note, LONGEST_NOTE)}`;
        ratings.set(criterion.id, {
            score: digit === undefined ? null : Number(digit),
            evidence,
            file: skill/* REVIEW_SHEET */.bD,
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

/***/ 19520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ MEASURES),
  N: () => (/* binding */ rateByRules)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/report/finding.js
var finding = __webpack_require__(28586);
// EXTERNAL MODULE: ./build/score/faults.js
var faults = __webpack_require__(44240);
// EXTERNAL MODULE: ./build/score/side.js
var side = __webpack_require__(17126);
// EXTERNAL MODULE: ./build/skill/tokens.js
var skill_tokens = __webpack_require__(96354);
// EXTERNAL MODULE: ./build/score/measures/measure.js
var measure = __webpack_require__(21379);
;// CONCATENATED MODULE: ./build/score/measures/layout.js
// Measures of how a skill's text and files are laid out.



const TEST_FILE = /(?:^|\/)(?:evals?|tests?|__tests__)\/|(?:^|[/._-])eval(?:uation)?s?\.(?:jsonl?|ya?ml)$/i;
function bodyLines({ body, frontmatter }) {
    return Math.max(0, body.lines.findLastIndex((line) => line.trim() !== '') + 2 - frontmatter.bodyLine);
}
function aboutEntry({ entry }, score, evidence, line = 1) {
    return { score, evidence, file: entry.path, line };
}
const size = ({ skill }) => {
    const [lines, tokens] = [bodyLines(skill), (0,skill_tokens/* bodyTokens */.f)(skill)];
    const score = Math.min((0,measure/* levelWithin */.QY)(lines, [149, 250, 400, 800]), (0,measure/* levelWithin */.QY)(tokens, [2500, 4000, 6000, 12_000]));
    return aboutEntry(skill, score, `The instructions take ${(0,common_text/* plural */.LS)(lines, 'line')} and about ${(0,common_text/* plural */.LS)(tokens, 'token')}.`);
};
const disclosure = ({ skill }) => {
    const lines = bodyLines(skill);
    const others = new Set(skill.documents.slice(1).map(({ file }) => file));
    const linked = skill.references.targetsIn(skill.entry.path).find(({ target }) => others.has(target ?? ''));
    const score = (0,measure/* levelWithin */.QY)(lines, linked ? [400, 600, 1000, Infinity] : [200, 350, 500, 1000]);
    const detail = linked ? `leave detail to ${(0,common_text/* code */.aY)(linked.target ?? '')}` : 'point to no other document';
    return aboutEntry(skill, score, `The instructions take ${(0,common_text/* plural */.LS)(lines, 'line')} and ${detail}.`, linked?.line);
};
/** Counts lines that look like headings, so that an open fence cannot change the result. */
const sections = ({ skill }) => {
    const headings = skill.body.text.match(/^#{1,6} \S/gm)?.length ?? 0;
    const length = bodyLines(skill);
    const score = Math.min((0,measure/* levelWithin */.QY)(length / (headings + 1), [30, 60, 120, 240]), headings < 2 ? 3 : 4);
    return aboutEntry(skill, score, `The instructions have ${(0,common_text/* plural */.LS)(headings, 'heading')} in ${(0,common_text/* plural */.LS)(length, 'line')}.`);
};
const tests = ({ skill }) => {
    const file = skill.scripts.find(({ role }) => role === 'test')?.file ??
        [...skill.files.keys()].find((path) => TEST_FILE.test(path));
    if (file !== undefined)
        return { score: 4, evidence: `It ships tests or evals, such as ${(0,common_text/* code */.aY)(file)}.`, file, line: 1 };
    if (skill.configuredSuite !== null)
        return aboutEntry(skill, 4, `Its evals are in ${(0,common_text/* code */.aY)(skill.configuredSuite)}.`);
    return aboutEntry(skill, 2, 'It has no tests or evals, so it can only be tried by hand.');
};
const description = ({ skill, findings }) => {
    const { description: text, fields } = skill.frontmatter;
    const line = fields.get('description')?.line;
    if (text === null)
        return aboutEntry(skill, 0, 'No description can be read.', line);
    if (findings.some(({ rule }) => rule === 'description-unrelated')) {
        return aboutEntry(skill, 1, 'The description has almost nothing in common with the instructions.', line);
    }
    return aboutEntry(skill, 4, `No rule faults the description: ${(0,common_text/* code */.aY)(text, 100)}`, line);
};

;// CONCATENATED MODULE: ./build/score/measures/scripts.js
// The level that one script earns on each criterion. rubrics/default.yml says the same in words.


const LONGEST_FLAT_SCRIPT = 150;
const dependencies = (_, { packages, programs }) => {
    const count = [...packages, ...programs].filter(({ optional }) => !optional).length;
    if (count === 0)
        return [4, 'needs nothing beyond its language'];
    return [(0,measure/* levelWithin */.QY)(count, [2, 4, 7, 12]), `needs ${(0,common_text/* plural */.LS)(count, 'package or program', 'packages or programs')}`];
};
const failureHandling = (has) => {
    if (!has('network', 'process', 'reads-files', 'writes-files', 'deletes-files')) {
        return [4, 'does no network, process or file work that could fail'];
    }
    if (!has('handles-failure'))
        return [1, 'handles no failure'];
    if (!has('network'))
        return [4, 'handles failure', 'handles-failure'];
    if (has('retries'))
        return [4, 'handles failure and retries', 'retries'];
    return has('sets-timeout')
        ? [3, 'sets a time limit on the network, but never retries', 'network']
        : [2, 'uses the network with no time limit or retry', 'network'];
};
const errorMessages = (has) => {
    if (has('reports-errors') && has('sets-exit-code'))
        return [4, 'explains a failure and exits with a status', 'reports-errors'];
    if (has('reports-errors'))
        return [3, 'explains a failure, but sets no exit status', 'reports-errors'];
    if (has('sets-exit-code'))
        return [2, 'sets an exit status, but writes no error message', 'sets-exit-code'];
    return has('takes-arguments', 'network', 'process')
        ? [1, 'has no error message of its own']
        : [3, 'has little that can fail, and no error message'];
};
const precautions = (has) => {
    const checksInput = !has('takes-arguments') || has('validates-input');
    const hasPreview = !has('writes-files', 'deletes-files') || has('has-dry-run');
    if (checksInput)
        return hasPreview
            ? [4, 'leaves no argument unchecked and no change without a dry run']
            : [3, 'changes files with no dry run'];
    return [hasPreview ? 2 : 1, 'does not check its arguments', 'takes-arguments'];
};
const help = (has) => {
    if (!has('takes-arguments'))
        return [4, 'takes no arguments to explain'];
    return has('has-help')
        ? [4, 'prints its usage', 'has-help']
        : [3, 'takes arguments and prints no usage', 'takes-arguments'];
};
const secondChances = (has) => {
    if (!has('writes-files', 'deletes-files'))
        return [4, 'changes no files'];
    if (has('asks-confirmation', 'has-dry-run'))
        return [4, 'has a confirmation or a dry run'];
    if (has('guards-writes'))
        return [3, 'looks before it writes, but has no confirmation or dry run', 'guards-writes'];
    return has('deletes-files')
        ? [1, 'deletes files with no confirmation or dry run', 'deletes-files']
        : [2, 'writes files with no confirmation or dry run', 'writes-files'];
};
const inputChecks = (has) => {
    if (has('injectable-call')) {
        return [has('validates-input') ? 2 : 1, 'hands text that it built to a shell or to `eval`', 'injectable-call'];
    }
    if (has('takes-arguments') && !has('validates-input'))
        return [3, 'does not check its arguments', 'takes-arguments'];
    return [4, 'makes no injectable call and leaves no argument unchecked'];
};
const guardedWrites = (has) => {
    if (!has('writes-files', 'deletes-files'))
        return [4, 'changes no files'];
    if (has('guards-writes', 'asks-confirmation', 'has-dry-run'))
        return [4, 'guards its writes', 'guards-writes'];
    return has('deletes-files')
        ? [2, 'deletes files without a check', 'deletes-files']
        : [3, 'writes files without a check', 'writes-files'];
};
const machineOutput = (has) => {
    if (has('prints-json') && has('sets-exit-code'))
        return [4, 'prints JSON and sets an exit status', 'prints-json'];
    if (has('prints-json'))
        return [3, 'prints JSON, but sets no exit status', 'prints-json'];
    if (has('sets-exit-code'))
        return [3, 'sets an exit status, but prints no JSON', 'sets-exit-code'];
    return [2, 'prints no JSON and sets no exit status'];
};
const options = (has, { variables }) => {
    if (has('has-options'))
        return [4, 'has options', 'has-options'];
    if (has('takes-arguments'))
        return [3, 'takes arguments, but has no options', 'takes-arguments'];
    return variables.length > 0 ? [3, 'is set up through variables alone'] : [2, 'takes no arguments or variables'];
};
const functions = (has, _, text) => {
    if (has('defines-functions'))
        return [4, 'is divided into functions', 'defines-functions'];
    const lines = text.split('\n').length;
    return lines > LONGEST_FLAT_SCRIPT ? [2, `has ${(0,common_text/* plural */.LS)(lines, 'line')} and no function`] : [4, 'is short'];
};

;// CONCATENATED MODULE: ./build/score/measures/wording.js
// For a skill with no scripts, the instructions are the program. These look for what they tell the agent to do.

function signal(does, english, chinese) {
    return { does, pattern: new RegExp(`\\b(?:${english.join('|')})\\b|${chinese.join('|')}`, 'i') };
}
const FAILURE = signal('speak of what can fail', [
    'fail(?:s|ed|ing|ures?)?',
    'errors?',
    'troubleshoot(?:ing)?',
    'missing',
    'unavailable',
    'not found',
    'unclear',
    'edge cases?',
], ['失败', '错误', '异常', '报错', '故障', '缺少', '不存在']);
const WAY_ON = signal('give another way on', [
    'retry',
    'try again',
    're-?run',
    'fall(?:s)? ?back',
    'otherwise',
    'work-?around',
    'alternative(?:ly|s)?',
    'if (?:no|not|none)',
    'ask the user',
], ['重试', '回退', '降级', '否则', '备选', '兜底', '询问用户']);
const PITFALL = signal('warn of mistakes', ['never', 'avoid', 'do not', "don['’]t", 'pitfalls?', 'mistakes?', 'warning', 'caution'], ['不要', '禁止', '避免', '切勿', '不得', '注意']);
const CHECK = signal('ask for a check', ['verify', 'validate', 'confirm', 'check(?:list)?', 'make sure', 'ensure', 'dry[- ]run'], ['验证', '校验', '确认', '检查', '确保']);
const DEFAULTS = signal('mark what is a default or optional', ['defaults?', 'optional(?:ly)?', 'options?', 'prefer(?:red|ences?)?', 'customi[sz]e'], ['默认', '可选', '自定义', '偏好']);
const EXCEPTIONS = signal('say when to depart from them', ['unless', 'overrides?', 'skip', 'except(?:ions?)?', 'if the user', 'when not to'], ['除非', '跳过', '例外', '如果用户', '用户指定']);
const READABLE = /\b(?:the|and|with|you|this|when)\b|[的是了]/i;
const JAPANESE = /\p{sc=Hiragana}{3}/u;
const LEVEL_WITH_NONE = 2;
/** One level for each signal found. Words prove little, so their absence never scores under 2. */
function bySignals(...signals) {
    return ({ skill }) => {
        const { text } = skill.body;
        const found = signals.flatMap(({ does, pattern }) => {
            const match = pattern.exec(text);
            return match ? [{ does: `${does} (${(0,common_text/* code */.aY)(match[0])})`, index: match.index }] : [];
        });
        if (!READABLE.test(text) || (found.length < signals.length && JAPANESE.test(text))) {
            return { score: null, source: 'unscored', evidence: 'The instructions are not in English or Chinese.' };
        }
        const [first] = found;
        const file = skill.entry.path;
        const line = skill.frontmatter.bodyLine + text.slice(0, first?.index ?? 0).split('\n').length - 1;
        const evidence = first
            ? `The instructions ${found.map(({ does }) => does).join(' and ')}.`
            : `The instructions do not ${signals.map(({ does }) => does).join(' or ')}.`;
        return { score: LEVEL_WITH_NONE + found.length, evidence, file, line: Math.min(line, skill.body.lines.length) };
    };
}
const failureAdvice = bySignals(FAILURE, WAY_ON);
const precautionAdvice = bySignals(PITFALL, CHECK);
const leeway = bySignals(DEFAULTS, EXCEPTIONS);

;// CONCATENATED MODULE: ./build/score/measures/index.js









const LEVEL_WITH = { P0: 0, P1: 2, P2: 3 };
const MOST_RULES_SHOWN = 4;
const noFault = (evidence) => () => ({ score: side/* TOP_LEVEL */.b, evidence });
/** What a rubric's criteria can name as their `measure`. docs/scoring.md describes each. */
const MEASURES = {
    dependencies: (0,measure/* overScripts */.Lv)('worst', dependencies, noFault('It ships no script that needs installing.')),
    'failure-handling': (0,measure/* overScripts */.Lv)('mean', failureHandling, failureAdvice),
    'error-messages': (0,measure/* overScripts */.Lv)('mean', errorMessages),
    size: size,
    precautions: (0,measure/* overScripts */.Lv)('mean', precautions, precautionAdvice),
    help: (0,measure/* alsoOfScripts */.X9)(3, noFault('No example or usage text was found lacking.'), help),
    'second-chances': (0,measure/* overScripts */.Lv)('worst', secondChances),
    'readable-scripts': (0,measure/* alsoOfScripts */.X9)(2, noFault('No rule finds a fault here.'), () => [side/* TOP_LEVEL */.b, 'can be inspected']),
    'input-checks': (0,measure/* overScripts */.Lv)('worst', inputChecks),
    'guarded-writes': (0,measure/* alsoOfScripts */.X9)(2, noFault('No unguarded write was found.'), guardedWrites),
    structure: (0,measure/* alsoOfScripts */.X9)(2, sections, functions),
    tests: tests,
    description: description,
    disclosure: disclosure,
    'machine-output': (0,measure/* overScripts */.Lv)('mean', machineOutput),
    options: (0,measure/* overScripts */.Lv)('mean', options, leeway),
};
const withoutFindings = (0,collections/* memoizeWeakly */.qe)((rules) => {
    const names = rules.map((rule) => (0,common_text/* code */.aY)(rule));
    return { score: side/* TOP_LEVEL */.b, evidence: `Nothing is reported by ${(0,common_text/* listOf */.c3)(names, MOST_RULES_SHOWN)}.` };
});
/** The level that the gravest finding of some rules allows. */
function rateByRules(rules, side) {
    const hidden = rules.includes('frontmatter-invalid') ? (0,faults/* fieldsHiddenBy */.HH)(side) : undefined;
    if (hidden)
        return { score: 0, evidence: 'The frontmatter cannot be read.', file: hidden.file, line: hidden.line };
    const gravest = side.findings
        .filter(({ rule }) => rules.includes(rule))
        .sort((a, b) => (0,finding/* comparePriorities */.Av)(a.priority, b.priority))[0];
    if (!gravest)
        return withoutFindings(rules);
    const { priority, rule, file, line } = gravest;
    return { score: LEVEL_WITH[priority], evidence: `It has a ${priority} finding of ${(0,common_text/* code */.aY)(rule)}.`, file, line };
}


/***/ }),

/***/ 21379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lv: () => (/* binding */ overScripts),
/* harmony export */   QY: () => (/* binding */ levelWithin),
/* harmony export */   VR: () => (/* binding */ lowerOf),
/* harmony export */   X9: () => (/* binding */ alsoOfScripts)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44240);



const WEAKEST_WORKING_LEVEL = 1;
function noScripts() {
    return { score: null, source: 'not-applicable', evidence: 'The skill has no scripts.' };
}
/**
 * A script that is missing or does not parse scores 0, so that breaking a weak script cannot lift the total. Where it
 * is not sure that the skill runs the missing script, it scores as the weakest that works.
 */
const brokenScript = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)(({ skill, findings }) => {
    const faults = findings.filter((candidate) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .breaksScript */ .q3)(candidate, skill));
    const sure = faults.find(({ rule, priority }) => rule !== 'broken-reference' || priority === 'P0');
    const finding = sure ?? faults[0];
    if (!finding)
        return null;
    const { rule, file, line } = finding;
    const what = sure ? 'A script cannot run' : 'A script that the text names is missing';
    return { score: sure ? 0 : WEAKEST_WORKING_LEVEL, evidence: `${what} (${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)}).`, file, line };
});
/**
 * Rates each script. `worst` is for risks, where one script is enough. `mean` is for how scripts behave when they are
 * run, so it leaves out libraries.
 */
function overScripts(combine, rate, withoutScripts = noScripts) {
    return (side) => {
        const broken = brokenScript(side);
        if (broken)
            return broken;
        const tools = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsOf */ .Fu)(side.skill);
        if (tools.length === 0)
            return withoutScripts(side);
        const commands = tools.filter(({ isLibrary }) => !isLibrary);
        const rated = (combine === 'mean' && commands.length > 0 ? commands : tools).flatMap(({ file, facts }) => {
            if (facts === null)
                return [];
            const has = (...traits) => traits.some((trait) => facts.traits.has(trait));
            const [score, predicate, shownBy] = rate(has, facts, side.skill.files.get(file)?.text ?? '');
            return [{ score, predicate, file, line: (shownBy && facts.traits.get(shownBy)) ?? 1 }];
        });
        const [weakest] = rated.sort((a, b) => a.score - b.score);
        if (!weakest) {
            return {
                score: null,
                source: 'unscored',
                evidence: 'Its scripts are empty, or in a language that is not parsed.',
            };
        }
        const { file, line, predicate } = weakest;
        const score = combine === 'worst' ? weakest.score : Math.round((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(rated.map((one) => one.score)) / rated.length);
        const which = rated.length === 1 ? (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file) : `Of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rated.length, 'script')}, the lowest is ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file)}, which`;
        return { score, evidence: `${which} ${predicate}.`, file, line };
    };
}
/**
 * For criteria that the text shares with the scripts. A broken script does not void these, but holds them at the
 * lowest level that a working script could have caused.
 */
function alsoOfScripts(lowest, ofText, rate) {
    const ofScripts = overScripts('worst', rate);
    return (side) => {
        const broken = brokenScript(side);
        return lowerOf(ofText(side), broken ? { ...broken, score: lowest } : ofScripts(side));
    };
}
/** The lower of two measurements, or the one that has a score. */
function lowerOf(first, second) {
    if (first.score === null)
        return second.score === null ? first : second;
    return second.score !== null && second.score < first.score ? second : first;
}
/** 4 up to the first bound, 3 up to the second, and so on. */
function levelWithin(value, bounds) {
    return bounds.filter((bound) => value <= bound).length;
}


/***/ }),

/***/ 56093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ overruledAsHollow),
/* harmony export */   y: () => (/* binding */ ratingsOf)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44240);
/* harmony import */ var _measures_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19520);
/* harmony import */ var _measures_measure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21379);




const HOLLOW_LEVEL = 1;
/** Every source's word on a criterion, the most trusted first. If none has a score, one entry says why. */
function ratingsOf(criterion, side) {
    const byFiles = measured(criterion, side);
    const byReviewer = reviewed(criterion, side);
    if (!byReviewer)
        return [byFiles];
    return byFiles.score === null ? [byReviewer] : [byReviewer, byFiles];
}
function measured(criterion, side) {
    const measurement = measure(criterion, side);
    if (!measurement)
        return { source: 'unscored', score: null, evidence: whyUnscored(criterion, side) };
    if (measurement.score === null)
        return measurement;
    const { score, evidence, file, line } = measurement;
    return { source: 'measured', score, evidence, file, line };
}
function measure({ measure: name, rules }, side) {
    const byMeasure = name === null ? null : _measures_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MEASURES */ .s[name](side);
    const byRules = rules.length === 0 ? null : (0,_measures_index_js__WEBPACK_IMPORTED_MODULE_2__/* .rateByRules */ .N)(rules, side);
    const result = byMeasure && byRules ? (0,_measures_measure_js__WEBPACK_IMPORTED_MODULE_3__/* .lowerOf */ .VR)(byMeasure, byRules) : (byMeasure ?? byRules);
    return overruledAsHollow(result?.score ?? null, side) ?? result;
}
/** The rating that stands in for a score which a skill with no substance cannot earn. Null if the score may stand. */
function overruledAsHollow(score, side) {
    const hollow = (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__/* .hollowedBy */ .GD)(side);
    if (!hollow || (score ?? 0) <= HOLLOW_LEVEL)
        return null;
    const evidence = `The skill has too little substance to show this (${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(hollow.rule)}).`;
    return { score: HOLLOW_LEVEL, evidence, file: hollow.file, line: hollow.line };
}
function reviewed({ id }, { skill, sheet }) {
    const rating = sheet?.contentHash === skill.contentHash ? sheet.ratings.get(id) : undefined;
    return rating && { ...rating, source: rating.score === null ? 'not-applicable' : 'reviewed' };
}
function whyUnscored({ id }, { sheet }) {
    return sheet?.ratings.has(id)
        ? 'The score in `EVAL.md` has expired, because the skill changed after the review.'
        : 'Files alone cannot settle this. It needs a judge model, a benchmark or a reviewer.';
}


/***/ }),

/***/ 18357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RN: () => (/* binding */ defaultRubric),
/* harmony export */   V2: () => (/* binding */ isMeasured),
/* harmony export */   xW: () => (/* binding */ parseRubric)
/* harmony export */ });
/* unused harmony export rubricFileSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29958);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23143);
/* harmony import */ var _measures_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19520);
/* harmony import */ var _static_costs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96382);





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
    measure: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['none', ...Object.keys(_measures_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MEASURES */ .s)])
        .optional()
        .describe('The built-in measure that scores it. `none` takes a default one away.'),
    rules: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([..._static_costs_js__WEBPACK_IMPORTED_MODULE_3__/* .COSTS */ .z.keys()]))
        .optional()
        .describe('Rules whose findings limit its score: to 3 for a P2, 2 for a P1 and 0 for a P0.'),
});
const rubricFileSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    $schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    extends: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['default', 'none']).default('default').describe('`none` replaces the default rubric.'),
    remove: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]).describe('The ids of default criteria to leave out.'),
    criteria: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(criterionSchema).default([]),
});
let shipped;
function defaultRubric() {
    shipped ??= parseRubric(DEFAULT_FILE, (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_1__/* .readShipped */ .yg)(DEFAULT_FILE));
    return shipped;
}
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
function isMeasured({ measure, rules }) {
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

/***/ 13065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NM: () => (/* binding */ addUp),
/* harmony export */   WV: () => (/* binding */ rubricScore),
/* harmony export */   e6: () => (/* binding */ totalOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17126);
/* harmony import */ var _rate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56093);



/** The lowest total that earns each verdict. */
const VERDICTS = [
    [90, 'Excellent'],
    [80, 'Good'],
    [70, 'Acceptable'],
    [60, 'Needs Work'],
];
function rubricScore(head, base, rubric) {
    const ofBase = rubric.criteria.map((criterion) => (base ? (0,_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .ratingsOf */ .y)(criterion, base) : []));
    const rate = (side) => rubric.criteria.map((criterion, index) => {
        const { id, title, category } = criterion;
        const { source, score, evidence, file, line } = (0,_rate_js__WEBPACK_IMPORTED_MODULE_0__/* .ratingsOf */ .y)(criterion, side)[0];
        const before = ofBase[index]?.find((rating) => rating.source === source);
        return { id, title, category, source, score, evidence, file, line, base: before?.score ?? null };
    });
    const criteria = head ? rate(head) : [];
    const baseTotal = totalOf(ofBase.map((ratings) => ratings.at(0)?.score ?? null));
    return addUp(criteria, { base: baseTotal, outOf: rubric.criteria.length, standing: head?.findings ?? [] });
}
/** The totals that follow from the head's criteria, and from the findings that stand on it. */
function addUp(criteria, { base, outOf, standing }) {
    const total = totalOf(criteria.map(({ score }) => score));
    return {
        head: total,
        base,
        delta: deltaOf(criteria),
        verdict: verdictOf(total, standing),
        coverage: { scored: criteria.filter(({ score }) => score !== null).length, total: outOf },
        criteria,
    };
}
function totalOf(scores) {
    const given = scores.filter((score) => score !== null);
    return given.length === 0 ? null : Math.round((100 * (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(given)) / (_side_js__WEBPACK_IMPORTED_MODULE_2__/* .TOP_LEVEL */ .b * given.length));
}
/** A judge's change of mind is an opinion, and is shown apart. */
function deltaOf(criteria) {
    const comparable = criteria.filter(({ source, base }) => base !== null && source !== 'judged');
    const [after, before] = [totalOf(comparable.map(({ score }) => score)), totalOf(comparable.map(({ base }) => base))];
    return after === null || before === null ? null : after - before;
}
function verdictOf(total, findings) {
    if (findings.some(({ priority }) => priority === 'P0'))
        return 'Not Ready';
    if (total === null)
        return null;
    return VERDICTS.find(([lowest]) => total >= lowest)?.[1] ?? 'Not Ready';
}


/***/ }),

/***/ 17126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ TOP_LEVEL)
/* harmony export */ });
const TOP_LEVEL = 4;


/***/ }),

/***/ 96382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ DIMENSIONS),
/* harmony export */   z: () => (/* binding */ COSTS)
/* harmony export */ });
const DIMENSIONS = [
    { id: 'documentation', title: 'Documentation', possible: 30 },
    { id: 'code', title: 'Code and security', possible: 30 },
    { id: 'configuration', title: 'Configuration', possible: 20 },
    { id: 'maintenance', title: 'Maintenance', possible: 20 },
];
const costIn = (dimension) => (each, most = each) => ({ dimension, each, most });
const documentation = costIn('documentation');
const code = costIn('code');
const configuration = costIn('configuration');
const maintenance = costIn('maintenance');
/**
 * What each rule costs. A fault costs at least as much as the faults that it can hide: a short description hides an
 * unclear one. Null is for findings that depend on the neighbours, since the same files must give the same number.
 */
const COSTS = new Map([
    ['thin-instructions', documentation(30)],
    ['merge-conflict', documentation(15)],
    ['limit-exceeded', documentation(15, 30)],
    ['unclosed-fence', documentation(10, 20)],
    ['broken-reference', documentation(6, 30)],
    ['no-examples', documentation(6)],
    ['path-anchor', documentation(4, 8)],
    ['token-budget', documentation(5)],
    ['reference-manual', documentation(4)],
    ['library-as-skill', documentation(4)],
    ['unsubstantiated-claim', documentation(1, 3)],
    ['phantom-tooling', code(30)],
    ['hardcoded-secret', code(30)],
    ['hidden-text', code(30)],
    ['instruction-override', code(15, 30)],
    ['exfiltration', code(15, 30)],
    ['remote-code', code(15, 30)],
    ['persistence', code(12, 24)],
    ['privilege-bypass', code(12, 24)],
    ['script-syntax', code(6, 12)],
    ['no-error-handling', code(5, 10)],
    ['undocumented-dependency', code(4, 8)],
    ['undocumented-env', code(4, 8)],
    ['not-executable', code(4, 8)],
    ['skill-md-missing', configuration(20)],
    ['frontmatter-invalid', configuration(20)],
    ['description-missing', configuration(20)],
    ['description-short', configuration(20)],
    ['description-unrelated', configuration(12)],
    ['unclear-trigger', configuration(7)],
    ['name-invalid', configuration(6)],
    ['description-long', configuration(5)],
    ['frontmatter-field', configuration(4, 8)],
    ['host-metadata', configuration(3, 6)],
    ['file-encoding', configuration(4, 8)],
    ['no-evals', maintenance(4)],
    ['waiver-invalid', maintenance(2, 4)],
    ['no-license', maintenance(3)],
    ['no-version', maintenance(2)],
    ['unused-file', maintenance(2, 8)],
    ['trigger-overlap', null],
    ['manifest-drift', null],
]);


/***/ }),

/***/ 86602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ findSuite)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);


const USUAL_PLACES = ['json', 'yaml', 'yml'].map((extension) => `{skill}/evals/evals.${extension}`);
/** The path in the tree of a skill's suite. In a pattern, `{skill}` is the skill's path and `{name}` its folder. */
function findSuite(tree, skillPath, patterns, usualPlaces = USUAL_PLACES) {
    for (const pattern of [...patterns, ...usualPlaces]) {
        const path = pattern.replace(/\{(skill|name)\}/g, (_, part) => (part === 'skill' ? skillPath : (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(skillPath)));
        const file = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(tree, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.replaceAll('\\', '/')));
        if (file.kind === 'file')
            return file.path;
    }
    return null;
}


/***/ }),

/***/ 83143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   IY: () => (/* binding */ nameFault),
/* harmony export */   Jx: () => (/* binding */ meantKey),
/* harmony export */   Zh: () => (/* binding */ HOST_TITLES),
/* harmony export */   hD: () => (/* binding */ isInSpecification),
/* harmony export */   iC: () => (/* binding */ LONGEST_DESCRIPTION),
/* harmony export */   sv: () => (/* binding */ KNOWN_FIELDS),
/* harmony export */   wj: () => (/* binding */ isReadBy),
/* harmony export */   yt: () => (/* binding */ LONGEST_COMPATIBILITY)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _report_traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46130);
// What each host documents about frontmatter.


const LONGEST_NAME = 64;
const LONGEST_DESCRIPTION = 1024;
const LONGEST_COMPATIBILITY = 500;
const HOST_TITLES = {
    agentskills: 'agentskills.io and claude.ai',
    'claude-code': 'Claude Code',
    codex: 'Codex',
    openclaw: 'OpenClaw',
    copilot: 'Copilot',
};
const EVERY_HOST = _report_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .hostIdSchema */ .rr.options;
const field = (type, ...hosts) => ({ type, hosts });
const KNOWN_FIELDS = new Map([
    ['name', field('text', ...EVERY_HOST)],
    ['description', field('text', ...EVERY_HOST)],
    // These two are for people, so no host is the worse for them.
    ['license', field('text', ...EVERY_HOST)],
    ['compatibility', field('text', ...EVERY_HOST)],
    ['metadata', field('map', ...EVERY_HOST)],
    ['allowed-tools', field('text-or-list', 'agentskills', 'claude-code')],
    ['when_to_use', field('text', 'claude-code')],
    ['argument-hint', field('text', 'claude-code', 'copilot')],
    ['arguments', field('text-or-list', 'claude-code')],
    ['disable-model-invocation', field('boolean', 'claude-code', 'openclaw', 'copilot')],
    ['user-invocable', field('boolean', 'claude-code', 'openclaw', 'copilot')],
    ['disallowed-tools', field('text-or-list', 'claude-code')],
    ['model', field('text', 'claude-code')],
    ['effort', field('text', 'claude-code')],
    ['context', field('text', 'claude-code', 'copilot')],
    ['agent', field('text', 'claude-code')],
    ['background', field('boolean', 'claude-code')],
    ['hooks', field('map', 'claude-code')],
    ['paths', field('text-or-list', 'claude-code')],
    ['shell', field('text', 'claude-code')],
    ['homepage', field('text', 'openclaw')],
    ['version', field('text', 'openclaw')],
    ['command-dispatch', field('text', 'openclaw')],
    ['command-tool', field('text', 'openclaw')],
    ['command-arg-mode', field('text', 'openclaw')],
]);
function isReadBy(host, key) {
    return KNOWN_FIELDS.get(key)?.hosts.includes(host) ?? false;
}
/** The name in `known` that `key` is surely a slip for. Short words are left alone: `agents` is no slip for `agent`. */
function meantKey(key, known = KNOWN_FIELDS.keys()) {
    // `description_zh` is a translation.
    if (/[-_][a-z]{2}$/i.test(key) && KNOWN_FIELDS.has(key.slice(0, -3)))
        return null;
    const meant = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(key, known, key.length >= 10 ? 2 : Number(key.length >= 7));
    return meant === key ? null : meant;
}
/** How a name breaks the format, as a clause. Null if it does not. */
function nameFault(name) {
    if (Array.from(name).length > LONGEST_NAME)
        return `is over ${LONGEST_NAME} characters`;
    if (/\s/.test(name))
        return 'has a space';
    if (name !== name.toLowerCase())
        return 'has capital letters';
    if (/[^a-z0-9-]/.test(name))
        return 'has characters other than a to z, digits and hyphens';
    if (name.startsWith('-') || name.endsWith('-'))
        return 'starts or ends with a hyphen';
    return name.includes('--') ? 'has two hyphens in a row' : null;
}
/** Whether the Agent Skills specification has the field. Its validator and claude.ai refuse any other. */
function isInSpecification(key) {
    return isReadBy('agentskills', key);
}
/** What YAML made of a value, as a noun phrase. */
function shapeOf(value) {
    if (value === null)
        return 'empty';
    if (typeof value === 'object')
        return Array.isArray(value) ? 'a list' : 'a map';
    return typeof value === 'string' ? 'text' : `a ${typeof value}`;
}


/***/ }),

/***/ 77839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ metadataOf),
/* harmony export */   v: () => (/* binding */ openClawBlock)
/* harmony export */ });
/* harmony import */ var json5__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84841);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72980);


/** Its name, then the names that it had before. */
const OPENCLAW_KEYS = ['openclaw', 'clawdbot', 'clawdis'];
/** `metadata` as a map, also where it is JSON5 inside a string, as OpenClaw allows. Null if it is neither. */
function metadataOf({ fields }) {
    const value = fields.get('metadata')?.value;
    try {
        const metadata = typeof value === 'string' ? json5__WEBPACK_IMPORTED_MODULE_0__.parse(value) : value;
        return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u)(metadata) ? metadata : null;
    }
    catch {
        return null;
    }
}
function openClawBlock(frontmatter) {
    const metadata = metadataOf(frontmatter) ?? {};
    const key = OPENCLAW_KEYS.find((name) => name in metadata);
    return key === undefined ? null : { key, value: metadata[key] };
}


/***/ }),

/***/ 32437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ hostVerdicts)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _report_traits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46130);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82581);
/* harmony import */ var _header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83143);
/* harmony import */ var _header_openclaw_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77839);
/* harmony import */ var _skill_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85431);







const CLAUDE_CODE_LISTING = 1536;
const MOST_KEYS_SHOWN = 5;
const lengthOf = (skill, key) => Array.from(skill.frontmatter.fields.get(key)?.text?.trim() ?? '').length;
const keyList = (keys) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(keys.map((key) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(key)), MOST_KEYS_SHOWN);
const misnamedFile = ({ entry }) => entry.path === _skill_js__WEBPACK_IMPORTED_MODULE_5__/* .SKILL_FILE */ .LF ? null : `The file is named ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(entry.path)}, which is not found on Linux.`;
const badFrontmatter = ({ frontmatter: { problem } }) => {
    if (problem === null || problem.kind === 'limit')
        return null;
    if (problem.kind === 'absent')
        return 'There is no frontmatter on line 1.';
    return problem.kind === 'unclosed' ? 'The frontmatter is not closed.' : 'The frontmatter is not valid YAML.';
};
const pastLimit = ({ frontmatter: { problem } }) => problem?.kind === 'limit' ? `The frontmatter was not inspected: ${problem.message}.` : null;
const noName = ({ frontmatter }) => frontmatter.hasAllFields && frontmatter.name === null ? 'There is no name.' : null;
const noDescription = ({ frontmatter }) => frontmatter.hasAllFields && frontmatter.description === null ? 'There is no description.' : null;
const badName = ({ frontmatter: { name }, folderName }) => {
    if (name === null)
        return null;
    const fault = (0,_header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFault */ .IY)(name) ?? (folderName === null || folderName === name ? null : 'differs from its folder');
    return fault === null ? null : `The name ${fault}.`;
};
const tooLong = (key, longest) => (skill) => lengthOf(skill, key) > longest ? `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(key)} is over ${longest.toLocaleString('en-US')} characters.` : null;
const longDescription = tooLong('description', _header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_DESCRIPTION */ .iC);
const cutListing = (skill) => lengthOf(skill, 'description') + lengthOf(skill, 'when_to_use') > CLAUDE_CODE_LISTING
    ? `The listing is cut at ${CLAUDE_CODE_LISTING.toLocaleString('en-US')} characters.`
    : null;
const extraKeys = ({ frontmatter }) => {
    const keys = [...frontmatter.fields.keys()].filter((key) => !(0,_header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isInSpecification */ .hD)(key));
    return keys.length === 0 ? null : `It refuses ${keyList(keys)}.`;
};
const nestedMetadata = ({ frontmatter }) => {
    const metadata = frontmatter.fields.get('metadata')?.value ?? {};
    const isFlat = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u)(metadata) && Object.values(metadata).every((value) => typeof value === 'string');
    return isFlat ? null : 'The specification allows only text values in `metadata`.';
};
/** Only fields that change how the skill behaves elsewhere are worth a caveat. */
const ignoredKeys = (host) => ({ frontmatter }) => {
    const isLost = (key) => _header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .KNOWN_FIELDS */ .sv.has(key) && !(0,_header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .isReadBy */ .wj)(host, key) && key !== 'version' && key !== 'homepage';
    const keys = [...frontmatter.fields.keys()].filter(isLost);
    return keys.length === 0 ? null : `It does not document ${keyList(keys)}.`;
};
const notUtf8 = ({ entry }) => (entry.encoding === 'not-utf8' ? 'The file is not UTF-8.' : null);
const byteOrderMark = ({ entry }) => entry.encoding === 'utf8-with-bom' ? 'Some versions skip a file that starts with a byte-order mark.' : null;
const linkedFile = ({ tree, path, entry }) => tree.list(path).get(entry.path)?.kind === 'link'
    ? `Some versions skip a linked file, and ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(path, entry.path))} is one.`
    : null;
const listAsHint = ({ frontmatter }) => Array.isArray(frontmatter.fields.get('argument-hint')?.value)
    ? '`argument-hint` is a list, and Copilot CLI wants text.'
    : null;
const gated = ({ frontmatter }) => {
    const block = (0,_header_openclaw_js__WEBPACK_IMPORTED_MODULE_4__/* .openClawBlock */ .v)(frontmatter)?.value;
    if (!(0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u)(block))
        return null;
    const requires = (0,_common_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u)(block.requires) && block.always !== true ? block.requires : {};
    const namesIn = (value) => [value].flat().flatMap((name) => (typeof name === 'string' ? [(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)] : []));
    const choices = [namesIn(block.os), namesIn(requires.anyBins)].filter((names) => names.length > 0);
    const needs = [
        ...choices.map((names) => names.slice(0, MOST_KEYS_SHOWN).join(' or ')),
        ...[requires.bins, requires.env, requires.config].flatMap(namesIn),
    ];
    return needs.length === 0 ? null : `It loads only with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(needs, MOST_KEYS_SHOWN)}.`;
};
/** What stops each host from loading a skill, and what it loads with some loss. */
const HOSTS = {
    agentskills: {
        refuses: [
            notUtf8,
            badFrontmatter,
            noName,
            noDescription,
            badName,
            longDescription,
            tooLong('compatibility', _header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_COMPATIBILITY */ .yt),
            extraKeys,
        ],
        caveats: [nestedMetadata, byteOrderMark],
    },
    // It falls back on the folder's name and the first paragraph.
    'claude-code': {
        refuses: [],
        caveats: [badFrontmatter, noDescription, cutListing, notUtf8, ignoredKeys('claude-code')],
    },
    codex: {
        refuses: [notUtf8, badFrontmatter, noName, noDescription, longDescription],
        caveats: [byteOrderMark, linkedFile, ignoredKeys('codex')],
    },
    // It reads frontmatter line by line where YAML fails, but needs to find a description.
    openclaw: {
        refuses: [(skill) => (skill.frontmatter.problem?.kind === 'syntax' ? null : badFrontmatter(skill)), noDescription],
        caveats: [badFrontmatter, notUtf8, gated, ignoredKeys('openclaw')],
    },
    copilot: {
        refuses: [badFrontmatter, noName, noDescription, badName],
        caveats: [longDescription, listAsHint, notUtf8, ignoredKeys('copilot')],
    },
};
/** Whether each host loads the skill, going by its documentation and by reports of what it does. */
function hostVerdicts(skill) {
    const reasonsFrom = (checks) => checks.flatMap((check) => check(skill) ?? []);
    return _report_traits_js__WEBPACK_IMPORTED_MODULE_1__/* .hostIdSchema */ .rr.options.map((host) => {
        const title = _header_known_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .HOST_TITLES */ .Zh[host];
        const refusals = reasonsFrom([misnamedFile, ...HOSTS[host].refuses]);
        if (refusals.length > 0)
            return { host, title, verdict: 'does-not-load', reasons: refusals };
        const reasons = reasonsFrom([pastLimit, ...HOSTS[host].caveats]);
        return { host, title, verdict: reasons.length > 0 ? 'loads-with-caveats' : 'loads', reasons };
    });
}


/***/ }),

/***/ 79853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ MAY_HIDE_TEXT),
/* harmony export */   m: () => (/* binding */ suspectLinesOf)
/* harmony export */ });
/** Direction controls, and the code unit that starts both tags and the later variation selectors. */
const CHARACTERS = '\uDB40\u202B\u202D\u202E\u2067';
const PLAIN_LINE = new RegExp(`^[^${CHARACTERS}\\n]+$`, 'gm');
const MAY_HIDE_TEXT = new RegExp(`[${CHARACTERS}]`);
/** Empties each line that cannot hide text, so that the others keep their numbers. */
function suspectLinesOf(text) {
    return MAY_HIDE_TEXT.test(text) ? text.replace(PLAIN_LINE, '') : '';
}


/***/ }),

/***/ 58357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ loadSkill)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/decode.js
var decode = __webpack_require__(61544);
// EXTERNAL MODULE: ./build/skill/find-suite.js
var find_suite = __webpack_require__(86602);
// EXTERNAL MODULE: ./build/skill/frontmatter.js + 3 modules
var skill_frontmatter = __webpack_require__(29954);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
;// CONCATENATED MODULE: ./build/skill/markdown/block-tokens.js
// Inline parsing takes most of markdown-it's time and few blocks need it, so only its block parser runs here.

const markdown = new markdown_it/* default */.A({ html: true });
/** Stands in for the tokens of a table's cells, since a row is read as a whole. */
const DISCARDED = plainToken('', '', 0, 0);
const [TAB, SPACE, TAB_STOP] = [9, 32, 4];
/** Does three of the library's steps by quicker means. A property test holds its tokens to the library's own. */
markdown.block.State = class extends markdown.block.State {
    /** The library looks at every character to find the lines. */
    constructor(text, parser, environment, tokens) {
        super('', parser, environment, tokens);
        this.src = text;
        for (let start = 0;; this.lineMax++) {
            let first = start;
            let column = 0;
            for (; first < text.length; first++) {
                const unit = text.charCodeAt(first);
                if (unit !== SPACE && unit !== TAB)
                    break;
                column += unit === TAB ? TAB_STOP - (column % TAB_STOP) : 1;
            }
            if (first >= text.length)
                break;
            const lineEnd = text.indexOf('\n', first);
            const end = lineEnd === -1 ? text.length : lineEnd;
            this.markLine(start, end, first - start, column);
            start = end + 1;
        }
        this.markLine(text.length, text.length, 0, 0);
    }
    markLine(start, end, indent, column) {
        this.bMarks[this.lineMax] = start;
        this.eMarks[this.lineMax] = end;
        this.tShift[this.lineMax] = indent;
        this.sCount[this.lineMax] = column;
        this.bsCount[this.lineMax] = 0;
    }
    /** Outside lists and quotes, the lines stand in one piece, which the library would take apart and join. */
    getLines(begin, end, indent, keepLastLF) {
        if (indent > 0 || this.level > 0 || begin >= end)
            return super.getLines(begin, end, indent, keepLastLF);
        return this.src.slice(this.bMarks[begin], (this.eMarks[end - 1] ?? 0) + Number(keepLastLF));
    }
    push(type, tag, nesting) {
        const isInRow = this.tokens.at(-1)?.type === 'tr_open' && type !== 'tr_close';
        if (isInRow)
            return DISCARDED;
        if (nesting < 0)
            this.level--;
        const token = plainToken(type, tag, nesting, this.level);
        if (nesting > 0)
            this.level++;
        this.tokens.push(token);
        return token;
    }
};
/** The library builds each token with `Object.defineProperty`, which takes as long as all the rest of the parsing. */
function plainToken(type, tag, nesting, level) {
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- block rules call no method of it
    return {
        type,
        tag,
        nesting,
        level,
        map: null,
        content: '',
        markup: '',
        info: '',
        children: null,
        hidden: false,
    };
}
/** Leaves out the cells of tables. `text` has `\n` line ends and no NUL. Link definitions are left in `environment`. */
function blockTokens(text, environment) {
    const tokens = [];
    markdown.block.parse(text, markdown, environment, tokens);
    return tokens;
}

;// CONCATENATED MODULE: ./build/skill/markdown/document.js


/** A Markdown file. It is parsed when its blocks are first asked for. */
class MarkdownDocument {
    file;
    wholeText;
    /** What follows the frontmatter. */
    text;
    skipped;
    knownLines;
    knownParts;
    /** `file` is relative to the skill. Blocks start at `firstLine`, by default the line after any frontmatter. */
    constructor(file, wholeText, firstLine) {
        this.file = file;
        this.wholeText = wholeText;
        this.skipped = firstLine === undefined ? frontmatterLength(wholeText) : firstLine - 1;
        this.text = wholeText.slice((0,collections/* sum */.cz)(wholeText.split('\n', this.skipped).map(({ length }) => length + 1)));
    }
    /** The whole file, frontmatter included: line N is `lines[N - 1]`. */
    get lines() {
        return (this.knownLines ??= this.wholeText.split('\n'));
    }
    get blocks() {
        return this.parts.blocks;
    }
    /** The destinations of `[label]: destination` definitions, by label in upper case. */
    get definitions() {
        return this.parts.definitions;
    }
    get parts() {
        return (this.knownParts ??= parse(this, this.skipped));
    }
}
const PROSE_KINDS = new Map([
    ['heading_open', 'heading'],
    ['paragraph_open', 'paragraph'],
    ['tr_open', 'row'],
    ['html_block', 'html'],
]);
function parse(document, skipped) {
    const environment = {};
    const blocks = blocksOf(blockTokens(document.text, environment), document, skipped);
    const definitions = Object.entries(environment.references ?? {}).map(([label, { href }]) => [label, href]);
    return { blocks, definitions: new Map(definitions) };
}
function blocksOf(tokens, document, skipped) {
    const blocks = [];
    const lists = [];
    let headings = [];
    let quotes = 0;
    tokens.forEach((token, index) => {
        const { type, tag, map, nesting } = token;
        if (tag === 'blockquote')
            quotes += nesting;
        else if ((tag === 'ul' || tag === 'ol') && nesting > 0)
            lists.push(tag === 'ol');
        else if (tag === 'ul' || tag === 'ol')
            lists.pop();
        if (!map)
            return;
        const line = skipped + map[0] + 1;
        const listDepth = lists.length;
        const numbered = lists.at(-1) ?? false;
        const quoted = quotes > 0;
        const kind = PROSE_KINDS.get(type);
        if (kind) {
            const text = (kind === 'row' ? document.lines[line - 1] : tokens[kind === 'html' ? index : index + 1]?.content) ?? '';
            if (kind === 'heading')
                headings = headingsAfter(headings, { level: Number(tag.slice(1)), text });
            blocks.push({ kind, line, text, headings, listDepth, numbered, quoted });
        }
        else if (type === 'fence' || type === 'code_block') {
            const text = token.content;
            const fence = type === 'fence' ? token.markup : null;
            const language = /[\w+#-]+/.exec(token.info)?.[0].toLowerCase() ?? '';
            const closed = fence === null || map[1] - map[0] === countLines(text) + 2;
            const first = fence === null ? line : line + 1;
            blocks.push({ kind: 'code', line: first, text, headings, listDepth, numbered, quoted, language, fence, closed });
        }
    });
    return blocks;
}
function headingsAfter(before, heading) {
    return [...before.filter(({ level }) => level < heading.level), heading];
}
function frontmatterLength(text) {
    if (!/^---[^\S\n]*\n[\w-]+:/.test(text))
        return 0;
    const closing = text.search(/\n---[^\S\n]*(?:\n|$)/);
    return closing === -1 ? 0 : countLines(text.slice(0, closing + 1)) + 1;
}
function countLines(text) {
    let ends = 0;
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1))
        ends++;
    return text === '' || text.endsWith('\n') ? ends : ends + 1;
}

// EXTERNAL MODULE: ./build/skill/read-files.js
var read_files = __webpack_require__(35882);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/skill/references/file-kinds.js
var file_kinds = __webpack_require__(68553);
// EXTERNAL MODULE: ./build/skill/references/made-files.js + 2 modules
var made_files = __webpack_require__(77710);
// EXTERNAL MODULE: ./build/skill/references/sections.js
var sections = __webpack_require__(82261);
// EXTERNAL MODULE: ./build/skill/references/wording.js
var wording = __webpack_require__(40181);
;// CONCATENATED MODULE: ./build/skill/references/evidence.js






/** Past this many names, parsing every document is quicker than searching them for each. */
const MOST_SEARCHES = 100;
const ENCODED_LINK = /\]\([^\s():]{0,300}%/;
const EXTENSION_KIND = /skill|plugin|hook|command/i;
const MAKES_EXTENSIONS = /\b(?:creat|writ|author|build|design|develop|review|audit|improv|scaffold)\w*(?: [\w,"-]+){0,3} (?:skill|plugin|hook|slash command)s?\b|(?:创建|编写|生成).{0,6}(?:技能|skill)/i;
const SKILL_UNDER_REVIEW = /\bskill (?:(?:under|being|to) (?:review|test|audit)\w*|(?:that )?you(?: are|'re) \w+ing)\b|\btarget skill\b/i;
const GETS_OTHER_CODE = /\b(?:git clone|gh repo clone|degit|npx create-|npm create)\b/;
const CHANGES_FOLDER = /(?:^\s*(?:\$ )?|&& |`)(?:cd|pushd) /;
/** What the rest of a skill says about a path that leads nowhere. Each answer is worked out once, when first asked. */
class Evidence {
    skill;
    names;
    locator;
    readingsIn;
    /** By file: the entry, and the other documents in which a path may be at fault. */
    concerned;
    constructor(skill, names, locator, concerned, readingsIn) {
        this.skill = skill;
        this.names = names;
        this.locator = locator;
        this.readingsIn = readingsIn;
        this.concerned = new Map(concerned.map((document) => [document.file, document]));
    }
    inEntry = () => this.readingsIn(this.skill.body);
    inEntryByPath = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.inEntry(), ({ path }) => path));
    byNameIn = (0,collections/* memoize */.Bj)((document) => (0,collections/* groupBy */.$z)(this.readingsIn(document), ({ path }) => (0,tree/* nameOf */.Vb)(path)));
    anywhereByName = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.skill.documents.flatMap((document) => this.readingsIn(document)), ({ path }) => (0,tree/* nameOf */.Vb)(path)));
    searches = 0;
    /** Parses only the documents that may have the name, which they may write with escapes between its words. */
    named = (0,collections/* memoize */.Bj)((name) => {
        if (++this.searches > MOST_SEARCHES)
            return this.anywhereByName().get(name) ?? [];
        const words = name.replace(/\.py$/, '').match(/[a-z\d.-]+/gi) ?? [];
        return this.skill.documents
            .filter(({ text }) => words.every((word) => text.includes(word)) || ENCODED_LINK.test(text))
            .flatMap((document) => this.byNameIn(document).get(name) ?? []);
    });
    namedByPath = (0,collections/* memoize */.Bj)((name) => (0,collections/* groupBy */.$z)(this.named(name), ({ path }) => path));
    placesIn = (0,collections/* memoize */.Bj)((file) => {
        const document = this.concerned.get(file);
        return (0,collections/* groupBy */.$z)(document ? this.readingsIn(document) : [], placeOf);
    });
    topFolders = (0,collections/* once */.Oo)(() => new Set([...this.skill.files.keys()].map(file_kinds/* topFolder */.iq)));
    /** What one sentence says of a file, that it is written or optional, holds wherever else it is named. */
    excuseElsewhere = (0,collections/* memoize */.Bj)((path) => lastingExcuse(this.namedByPath((0,tree/* nameOf */.Vb)(path)).get(path) ?? []));
    /** The same, for a file of that name in any folder. */
    excuseOfNamesake = (0,collections/* memoize */.Bj)((name) => lastingExcuse(this.named(name)));
    isRepeated(path) {
        return this.named((0,tree/* nameOf */.Vb)(path)).length > 1;
    }
    shipsFolderOf(path) {
        return this.topFolders().has((0,file_kinds/* topFolder */.iq)(path));
    }
    shipsNamesake(path) {
        return this.locator.namesakes(path).some((own) => (0,tree/* nameOf */.Vb)(own) === (0,tree/* nameOf */.Vb)(path));
    }
    isNamedAfterSkill(path) {
        const words = (this.skill.frontmatter.name ?? '')
            .slice(0, 64)
            .toLowerCase()
            .split(/[^a-z]+/);
        return words.some((word) => word.length > 3 && (0,tree/* nameOf */.Vb)(path).toLowerCase().includes(word));
    }
    /** Whether the entry lists a file of this name among the skill's own, calls it bundled, links or anchors it. */
    isDeclared = (0,collections/* memoize */.Bj)((name) => (this.byNameIn(this.skill.body).get(name) ?? []).some(({ mention, sentence, excuse, anchor, form, footing }) => {
        if (excuse !== null)
            return false;
        const isAnchored = anchor === 'skill' && (footing === 'written' || footing === 'inherited');
        return (0,sections/* isInInventory */.GD)(mention, sentence) || (0,wording/* saysBundled */.Bd)(sentence) || isAnchored || form === 'link';
    }));
    /** Whether at least half of the files that are named in the same place were found. */
    fitsIn(reading) {
        return this.mostResolve(this.placesIn(reading.file).get(placeOf(reading)));
    }
    mostResolve = (0,collections/* memoize */.Bj)((neighbours = []) => {
        const files = neighbours.filter(({ path }) => file_kinds/* KNOWN_FILE */.j2.test(path));
        const found = files.filter(({ target, anchor }) => target !== null && (anchor === 'plugin' || this.skill.files.has(target)));
        const lost = () => files.filter((one) => one.target === null && one.excuse === null);
        const count = (some) => new Set(some.map(({ path }) => path)).size;
        return found.length > 0 && count(found) >= count(lost());
    });
    /** Whether the mention's section speaks of something bundled to run, in a skill that ships no script at all. */
    isPromised({ block }) {
        return block !== null && this.skill.scripts.length === 0 && this.promisingSections().has(block.headings);
    }
    promisingSections = (0,collections/* once */.Oo)(() => {
        const promises = this.skill.body.blocks.filter(({ kind, text }) => kind !== 'code' && (0,wording/* promisesScript */.ch)(text));
        return new Set(promises.map(({ headings }) => headings));
    });
    /** A skill that was copied without its folders lacks documents as well as scripts. */
    lacksReferences = (0,collections/* once */.Oo)(() => this.inEntry().some((one) => one.target === null && file_kinds/* REFERENCE_FOLDER */.b.test(one.path) && one.use === 'read' && one.excuse === null));
    /** A skill on writing skills or plugins names many files that only its examples have. */
    teachesSkills = (0,collections/* once */.Oo)(() => {
        const { name, description } = this.skill.frontmatter;
        return EXTENSION_KIND.test(name ?? '') && MAKES_EXTENSIONS.test(description?.slice(0, 1024) ?? '');
    });
    /** Where the text speaks of a skill that the user hands in, a blank such as `<skill-path>` may stand for that one. */
    reviewsOtherSkill({ prefix }) {
        return /^[<$]/.test(prefix) && !/this|claude/i.test(prefix) && this.namesSkillUnderReview();
    }
    namesSkillUnderReview = (0,collections/* once */.Oo)(() => SKILL_UNDER_REVIEW.test(this.skill.body.text));
    /** After a clone, relative paths are likely to be the clone's. */
    hasClonedBefore(line) {
        return this.firstLineWith(GETS_OTHER_CODE) < line;
    }
    hasChangedFolderBefore(line) {
        return this.firstLineWith(CHANGES_FOLDER) < line;
    }
    /** Whether the entry runs this path from the user's project, by what it says there or by a `cd` further up. */
    isRunElsewhere = (0,collections/* memoize */.Bj)((path) => (this.inEntryByPath().get(path) ?? []).some(({ use, anchor, line, excuse, sentence }) => {
        if (use !== 'run' || anchor !== 'none')
            return false;
        return excuse === 'foreign' || (0,wording/* startsInProject */.K2)(sentence) || this.hasChangedFolderBefore(line);
    }));
    madeFiles = (0,collections/* once */.Oo)(() => new made_files/* MadeFiles */.J(this.skill, this.names, this.locator));
    /** Commands that install or enter the skill itself do not count. */
    firstLineWith = (0,collections/* memoize */.Bj)((command) => {
        const index = this.skill.body.lines.findIndex((line) => command.test(line) && !/skill|basedir/i.test(line));
        return index < 0 ? Infinity : index + 1;
    });
    /** Whether the skill's own `.gitignore` names the file or a folder above it. */
    isIgnored(path) {
        const ignored = this.ignoredNames();
        return [path, (0,tree/* parentOf */.gN)(path), ...path.split('/')].some((name) => ignored.has(name));
    }
    ignoredNames = (0,collections/* once */.Oo)(() => {
        const lines = this.skill.files.get('.gitignore')?.text?.split('\n') ?? [];
        return new Set(lines.map((line) => line.trim().replace(/^\/|\/\*?$/g, '')).filter(Boolean));
    });
}
function lastingExcuse(readings) {
    const excuses = readings.map(({ excuse }) => excuse);
    return excuses.find((excuse) => excuse === 'output' || excuse === 'optional') ?? null;
}
/** A path's neighbours are those in its document with the same top folder, or for a bare name those in its section. */
function placeOf({ path, mention }) {
    const section = mention.block?.headings.at(-1)?.text.slice(0, 200) ?? '';
    return (0,file_kinds/* topFolder */.iq)(path) || `#${section}`;
}

// EXTERNAL MODULE: ./build/skill/references/locate.js
var locate = __webpack_require__(60555);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/markdown/inline.js
var inline = __webpack_require__(87589);
// EXTERNAL MODULE: ./build/skill/references/commands.js + 1 modules
var commands = __webpack_require__(30908);
// EXTERNAL MODULE: ./build/skill/references/path-words.js
var path_words = __webpack_require__(31630);
;// CONCATENATED MODULE: ./build/skill/references/working-folder.js

const BREAK = /\n[ \t]*[#)\n]/g;
/** Where commands have prompts, any other line may be what one of them printed. */
const BREAK_IN_SESSION = /\n(?![ \t]*[$%❯] )/g;
const OPENS_WITH_PROMPT = /^\s*[$%❯] /;
const ONLY_UPWARDS = /^\.\.(?:[/\\]\.\.)*[/\\]?$/;
const NAME_OF_FOLDER = /^(?!\.\.?$)[\w.-]+$/;
/** Gives the folder that was last entered at a place in `text`, and not left. Ask for the places in order. */
function folderTracker(text, moves) {
    if (moves.length === 0)
        return () => null;
    const breaks = Array.from(text.matchAll(OPENS_WITH_PROMPT.test(text) ? BREAK_IN_SESSION : BREAK), ({ index }) => index);
    const saved = [];
    let current = null;
    let previous = null;
    let [nextMove, nextBreak, lastChange] = [0, 0, 0];
    return (place) => {
        for (let span = moves[nextMove]; span && span.end <= place; span = moves[++nextMove]) {
            const { move, start, end } = span;
            const before = current;
            if (move === 'enter')
                [previous, current] = [current, enter(current, text.slice(start, end), end)];
            else if (move === 'return')
                [previous, current] = [current, previous];
            else if (move === 'save')
                saved.push(current);
            else
                current = saved.pop() ?? null;
            if (current !== before)
                lastChange = end;
        }
        while ((breaks[nextBreak] ?? Infinity) < place)
            nextBreak++;
        const lastBreak = breaks[nextBreak - 1] ?? -1;
        return current && { written: current.written, isInDoubt: lastBreak >= current.since || lastChange > current.since };
    };
}
function enter(from, word, since) {
    const written = word.slice(0, path_words/* LONGEST_PATH */.fN).replace(/["']/g, '');
    const entered = { written, since, from };
    if (!ONLY_UPWARDS.test(written))
        return entered;
    let visit = from;
    for (let steps = written.split('..').length - 1; steps > 0; steps--) {
        const names = visit?.written.replace(/^\.[/\\]|[/\\]$/g, '').split(/[/\\]/) ?? [];
        // What lies above a variable, or above the place where the block began, is not known.
        if (!visit || !NAME_OF_FOLDER.test(names.pop() ?? ''))
            return entered;
        visit = names.length === 0 ? visit.from : { ...visit, written: names.join('/') };
    }
    return visit;
}

;// CONCATENATED MODULE: ./build/skill/references/mentions.js
// Finds the paths in a document, each with the words around it. Nothing here looks at files.







const SHELL = /^(?:(?:ba|z)?sh|shell(?:-?session|script)?|console|terminal|fish|powershell|pwsh|ps1|cmd|bat)$/;
const PLAIN = /^(?:|te?xt|plain(?:text)?|tree)$/;
const DRAWING = /[│├└┌]|^[ \t|]*[|`+]-- /m;
const NOT_A_FILE_LINK = /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.|#?$)/i;
const LINK_DEFINITION = /^ {0,3}\[([^[\]^]{1,300})\]:[ \t]*<?([^\s<>]+)/;
const PYTHON_MODULE = /^\w+(?:\.\w+)+$/;
/** Reads the blocks that `isWanted` accepts. */
function findMentions(document, isWanted) {
    const { blocks } = document;
    const mentions = [];
    /** The last paragraph or heading at each depth of list, outermost first. */
    const leads = [];
    blocks.forEach((block, index) => {
        const { kind, listDepth, text } = block;
        const depthOfLead = kind === 'heading' ? -1 : kind === 'code' || kind === 'row' ? listDepth : listDepth - 1;
        while ((leads.at(-1)?.listDepth ?? -1) > depthOfLead)
            leads.pop();
        const lead = leads.at(-1) ?? null;
        if (kind === 'heading' || kind === 'paragraph')
            leads.push(block);
        if (isWanted(block) && (text.includes('](') || (0,path_words/* mayHoldPath */.Co)(text)))
            addMentions(mentions, block, lead, blocks[index + 1] ?? null);
    });
    return mentions.concat(inDefinitions(document));
}
function addMentions(mentions, block, lead, next) {
    const lineAt = (0,common_text/* lineFinder */.ze)(block.text);
    for (const { written, form, role, entered, start } of block.kind === 'code' ? inCode(block) : inProse(block.text)) {
        mentions.push({ written, form, role, entered, start, line: block.line + lineAt(start) - 1, block, lead, next });
    }
}
function sighting(written, start, form) {
    return { written, start, form, role: null, entered: null };
}
function wordsAs(form, text, offset = 0) {
    return (0,path_words/* findPathWords */._r)(text).map((word) => sighting(word.text, offset + word.start, form));
}
/** Code in a language other than shell. */
function isSample(block) {
    return block.kind === 'code' && !SHELL.test(block.language) && !PLAIN.test(block.language);
}
function inCode(block) {
    const { language, text } = block;
    if (isSample(block))
        return wordsAs('sample', text);
    if (DRAWING.test(text) && (PLAIN.test(language) || /^[├└]/m.test(text)))
        return wordsAs('listing', text);
    return inShell(text, 0, SHELL.test(language) ? 'command' : 'listing');
}
/** Where the text may not be shell, a word that only stands first on its line is no program. */
function inShell(text, offset, form) {
    const words = (0,path_words/* findPathWords */._r)(text);
    if (words.length === 0 && !text.includes(' -m '))
        return [];
    const { roles, moves } = (0,commands/* commandsIn */.GO)(text);
    for (const { role, start, end } of roles) {
        if (role === 'module' && PYTHON_MODULE.test(text.slice(start, end)))
            words.push({ start, text: text.slice(start, end) });
    }
    const folderAt = folderTracker(text, moves);
    let next = 0;
    let last;
    return (0,inline/* byStart */.oV)(words).map(({ text: written, start }) => {
        for (let span = roles[next]; span && span.start <= start; span = roles[++next])
            last = span;
        let role = last && start < last.end ? last.role : null;
        if (role === 'program' && form !== 'command' && !looksRun(text, start, written))
            role = null;
        const own = role === 'text' ? 'sample' : role === null ? form : 'command';
        return { written, start: offset + start, form: own, role, entered: folderAt(start) };
    });
}
function looksRun(text, start, written) {
    const rest = text.slice(start + written.length, start + written.length + 4);
    return /^"? (?:--?\w|["<$])/.test(rest) || (/^(?:\.\/|[${~])/.test(written) && /^"? [\w./]/.test(rest));
}
function inProse(text) {
    const { codeSpans, links, shown } = (0,inline/* parseInline */.rp)(text);
    // A link's label names the same thing as its destination, which may be on the web.
    const unlinked = (0,inline/* blank */.hQ)(shown, links);
    const found = (0,collections/* flatMap */.qI)(codeSpans, ({ start, end }) => inCodeSpan(unlinked.slice(start, end), start));
    for (const { destination, destinationStart } of links) {
        if (!NOT_A_FILE_LINK.test(destination))
            found.push(sighting(destination, destinationStart, 'link'));
    }
    const rest = (0,inline/* blank */.hQ)(unlinked, codeSpans);
    return (0,inline/* byStart */.oV)((0,path_words/* mayHoldPath */.Co)(rest) ? found.concat(wordsAs('prose', rest)) : found);
}
function inCodeSpan(text, offset) {
    if (!(0,path_words/* mayHoldPath */.Co)(text))
        return [];
    if (!text.trim().includes(' '))
        return wordsAs('prose', text, offset);
    return isPathWithSpaces(text) ? [sighting(text, offset, 'prose')] : inShell(text, offset, 'prose');
}
function isPathWithSpaces(text) {
    const [first = '', ...others] = text.split(' ');
    const startsAsResource = file_kinds/* RESOURCE_FOLDER */.uz.test(first) && !file_kinds/* SCRIPT_FOLDER */.Xq.test(first) && !file_kinds/* KNOWN_FILE */.j2.test(first);
    return (startsAsResource &&
        !first.endsWith('/') &&
        file_kinds/* KNOWN_FILE */.j2.test(text) &&
        others.every((word) => /^[\p{L}\d(]/u.test(word)));
}
function inDefinitions(document) {
    const { definitions } = document;
    if (definitions.size === 0)
        return [];
    return document.lines.flatMap((text, index) => {
        const [, label = '', written = ''] = LINK_DEFINITION.exec(text) ?? [];
        if (!definitions.has(label.toUpperCase()) || NOT_A_FILE_LINK.test(written))
            return [];
        return [{ ...sighting(written, 0, 'link'), line: index + 1, block: null, lead: null, next: null }];
    });
}

// EXTERNAL MODULE: ./build/skill/markdown/anchors.js
var markdown_anchors = __webpack_require__(12032);
;// CONCATENATED MODULE: ./build/skill/references/own-concerns.js
// Reference documents are most of a skill's text. Nearly all their paths belong to other projects, or are plainly right.



const NOT_ON_THE_WEB = /(?![ <]{0,4}(?:[a-z][a-z\d+.-]{0,20}:|\/\/))/.source;
const LINK = new RegExp(`\\](?:\\((?!#)|:(?<=^ {0,3}\\[[^[\\]^]{1,300}\\]:))${NOT_ON_THE_WEB}`, 'im');
const HTML_LINK = new RegExp(`=["'](?<=(?:href|src)..)${NOT_ON_THE_WEB}`, 'i');
const OWN_FOLDER = /(?:skill|技能|plugin|base_?dir)(?:[^\s/\\]{0,60}|.{0,80}[}>\]%]"?)[/\\]/i;
const MODULE_THAT_IS_RUN = /-m scripts?\./i;
const ESCAPED_NAME = /\\_/;
/** These can be at fault whatever files the skill has. Joined into one pattern, they take twice as long. */
const IN_ANY_SKILL = [LINK, HTML_LINK, OWN_FOLDER, MODULE_THAT_IS_RUN, ESCAPED_NAME];
/** Searches for the extension, which is quick, and looks back for the word that it ends. */
const FILE_NAME = new RegExp(`${file_kinds/* KNOWN_EXTENSION */.Sz.source}(?<=([^\\s\`"'*=|([<]{1,400}))`, 'gi');
/** Punctuation that no space follows, with all before it, and emphasis. */
const MARKS_BEFORE_NAME = /^(?:.*[^\w.\u00C0-\u1FFF\u3040-\u30FA\u30FC-\uD7FF-])?_{0,2}/;
const LOOK_BACK = 100;
const CHANGE_OF_FOLDER = /(?:\b(?:cd|pushd|(?:Set|Push)-Location) |--(?:directory|cwd|chdir)[ =]|-C )(.{1,200})/g;
const INTERPRETER_BEFORE = /\b(?:python3?|node|bash|sh|bun|tsx|uv run) $/;
/** Returns a test for the documents, other than the entry, in which a path may be at fault. It parses nothing. */
function concernFinder({ files }, names) {
    const paths = [...files.keys()];
    const exact = new Set([...paths, ...paths.map(tree/* nameOf */.Vb)]);
    const lowerNames = new Set(paths.map((path) => (0,tree/* nameOf */.Vb)(path).toLowerCase()));
    const folders = [...new Set(paths.map(file_kinds/* topFolder */.iq))].filter((folder) => file_kinds/* RESOURCE_FOLDER */.uz.test(folder));
    const commands = paths.filter((path) => !(0,tree/* nameOf */.Vb)(path).includes('.')).map((path) => `/${(0,tree/* nameOf */.Vb)(path)}`);
    const places = [...names.flatMap((name) => [`${name}/`, `${name}\\`]), ...commands];
    const isInDoubt = (word, before) => {
        // In a code span, a name may have spaces.
        if (before.endsWith(' ') && folders.some((one) => before.startsWith(one, before.lastIndexOf('`') + 1)))
            return true;
        if (exact.has(word))
            return word.includes('/') && file_kinds/* SCRIPT_FILE */.le.test(word) && !INTERPRETER_BEFORE.test(before);
        const path = word.replaceAll('\\', '/');
        if (path.includes('://'))
            return false;
        const name = (0,tree/* nameOf */.Vb)(path).toLowerCase();
        return ((path.includes('../') && /\.md$/i.test(path)) ||
            lowerNames.has(name) ||
            lowerNames.has(name.replace(MARKS_BEFORE_NAME, '')) ||
            folders.some((one) => path.includes(one)));
    };
    return ({ text }) => {
        if (IN_ANY_SKILL.some((pattern) => pattern.test(text)) || places.some((place) => text.includes(place)))
            return true;
        if (!(0,markdown_anchors/* hasHeadingsForLinks */.kV)(text))
            return true;
        for (const match of text.matchAll(FILE_NAME)) {
            const word = match[1] ?? '';
            const start = match.index + match[0].length - word.length;
            if (isInDoubt(word, text.slice(Math.max(0, start - LOOK_BACK), start)))
                return true;
        }
        for (const [, folder = ''] of text.matchAll(CHANGE_OF_FOLDER)) {
            if (/skill|技能|base_?dir/i.test(folder) ||
                [...names, ...folders].some((name) => folder.includes(name.replace('/', ''))))
                return true;
        }
        return false;
    };
}

// EXTERNAL MODULE: ./build/skill/references/ownership.js
var ownership = __webpack_require__(37380);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/skill/references/spelling.js
var references_spelling = __webpack_require__(92771);
;// CONCATENATED MODULE: ./build/skill/references/variables.js
// What a skill's documents assign to shell variables, which later paths start from.


/** The value of a variable that is read from input, or set too often to follow. */
const ANY_FOLDER = '*';
const MOST_ASSIGNMENTS = 100;
const MOST_EXPANSIONS = 3;
/** Each has the name in its one group, and ends where the value starts. */
const FORMS = [
    /(\w{1,60})\+?=/,
    /\$(\w{1,60}) ?= ?/,
    /for (\w{1,60}) in /,
    /read (?:-r )?(\w{1,60})\b/,
    /(?:[Ss]et|[Pp]oint) `\$?(\w{1,60})` (?:to|at) /,
    /`\$?\{?(\w{1,60})\}?` (?:is|means) (?=`[^`]{0,400}\/|[^.]{0,40}`scripts\/?`)/,
];
const ASSIGNMENT = new RegExp(`(?<![^\\s\`(;&])(?:${FORMS.map(({ source }) => source).join('|')})`, 'g');
const MAY_ASSIGN = /=|(?:for|read) |` (?:to|at|is|means) /;
const CLOSERS = { '"': '"', "'": "'", '(': ')', '<': '>' };
const REST_OF_COMMAND = /^[^;&|`#]*/;
const CODE_SPAN = /^`([^`]+)`/;
const WITH_DEFAULT = /^\$\{\w+:?[-=](.*(?:skill|basedir).*)\}/i;
const LEADING_VARIABLE = /^\$(?:\{(\w+)\}|(\w+))(?=[/\\]|$)/;
/** What a leading variable holds at a line of the first document, or else at the end of the second. Null if none sets it. */
function expand(variable, line, documents) {
    let value = null;
    let [before, searched, isContested] = [line + 1, documents, false];
    for (let expansions = 0; expansions < MOST_EXPANSIONS; expansions++) {
        const text = value ?? variable;
        const [leading = '', braced, bare = ''] = LEADING_VARIABLE.exec(text) ?? [];
        const all = searched.map((document) => assignmentsIn(document).get(braced ?? bare) ?? []);
        if (all.some(({ length }) => length > MOST_ASSIGNMENTS))
            return { value: ANY_FOLDER, isContested: true };
        const found = all.map((some, index) => some.findLast((one) => index > 0 || one.line < before));
        const index = found.findIndex(Boolean);
        const assignment = found[index];
        if (!assignment)
            break;
        value = assignment.value + text.slice(leading.length);
        isContested ||= assignment.isLoose || all.flat().some((other) => other.value !== assignment.value);
        [before, searched] = [assignment.line, searched.slice(index)];
    }
    return value === null ? null : { value, isContested };
}
const assignmentsIn = (0,collections/* memoizeWeakly */.qe)(({ lines }) => {
    const assignments = lines.flatMap((text, index) => (MAY_ASSIGN.test(text) ? assignmentsOn(text, index + 1) : []));
    return (0,collections/* groupBy */.$z)(assignments, ({ name }) => name);
});
function assignmentsOn(text, line) {
    return Array.from(text.matchAll(ASSIGNMENT), (match) => {
        const [start, posix, powerShell, looped, input, told, explained] = match;
        const rest = text.slice(match.index + start.length, match.index + start.length + path_words/* LONGEST_PATH */.fN);
        const name = posix ?? powerShell ?? looped ?? input ?? told ?? explained ?? '';
        let value;
        if (input !== undefined)
            value = ANY_FOLDER;
        else if (looped !== undefined || rest.startsWith('Join-Path '))
            value = REST_OF_COMMAND.exec(rest)?.[0] ?? '';
        else if ((posix ?? powerShell) !== undefined)
            value = firstWordOf(rest);
        else
            value = CODE_SPAN.exec(rest)?.[1] ?? rest;
        return {
            name,
            value: value.replace(/["']/g, '').replace(WITH_DEFAULT, '$1'),
            line,
            isLoose: (told ?? explained) !== undefined,
        };
    });
}
/** Up to the first space or joint that no quotes, parentheses or `<blank>` enclose. */
function firstWordOf(text) {
    const closers = [];
    for (let index = 0; index < text.length; index++) {
        const character = text.charAt(index);
        const closer = CLOSERS[character];
        if (character === closers.at(-1))
            closers.pop();
        else if (closer && (character === '(' || !/["']/.test(closers.at(-1) ?? '')))
            closers.push(closer);
        else if (closers.length === 0 && /[\s;&|`)]/.test(character))
            return text.slice(0, index);
    }
    return text;
}

;// CONCATENATED MODULE: ./build/skill/references/origin.js
// Where a path starts from, given the `cd` and the assignments before it.




const NAMED_SKILL = /skills[/\\]([\w$*]+(?:[.-]+[\w$*]+)*)|(?<!path)[/\\]([\w.-]+)[/\\]SKILL\.md/g;
const ARGUMENT = /^\$\{?(?:[1-9@]|ARGUMENTS)/;
const PLAIN_PATH = /^[\w./-]*$/;
const POINTS_AT_ITSELF = /\$\{?0|BASH_SOURCE|PSScriptRoot|\bthis[ _-](?:skill|file|folder|directory)|containing\W+(?:path\/to\/)?SKILL\.md/i;
function originOf(asWritten, mention, context) {
    const { anchor, prefix } = asWritten;
    // A shell looks for a program without a slash on `PATH`, and not in the folder.
    const isOnPath = mention.role === 'program' && !/[/\\]/.test(mention.written);
    if (anchor === 'none' && mention.entered && !isOnPath)
        return afterChangeOfFolder(asWritten, mention, mention.entered, context);
    const isVariable = (anchor === 'skill' || anchor === 'elsewhere') && prefix.startsWith('$');
    const expansion = isVariable ? expand(prefix, mention.line, context.documents) : null;
    return expansion ? afterAssignment(asWritten, expansion, context) : { spelling: asWritten, footing: 'written' };
}
function afterChangeOfFolder(asWritten, { role }, { written, isInDoubt }, { names, locator }) {
    const folder = (0,references_spelling/* spellFolder */.R4)(written, names);
    if (!(0,references_spelling/* isAnchoredHere */.b4)(folder) && !(folder.anchor === 'none' && locator.hasFolder(folder.path)))
        return { spelling: asWritten, footing: 'away' };
    const within = startsOver(external_node_path_.posix.normalize(asWritten.path), folder.path, role === null || isInDoubt, locator)
        ? ''
        : folder.path;
    const spelling = { ...folder, path: external_node_path_.posix.join(within, asWritten.path) };
    const isSure = !isInDoubt && isPlaceForOwnFiles((0,file_kinds/* topFolder */.iq)(asWritten.path), within, locator);
    return { spelling, footing: isSure ? 'inherited' : 'doubtful' };
}
/** One block often holds comments and several examples, whose paths start from the skill's folder whatever `cd` came before. */
function startsOver(path, entered, isLoose, locator) {
    const fitsOnlyRoot = (part) => locator.has(part) && !locator.has(external_node_path_.posix.join(entered, part));
    const top = (0,file_kinds/* topFolder */.iq)(path);
    // A command that names a bare file does mean the folder that it runs in.
    if (top === '')
        return isLoose && fitsOnlyRoot(path);
    return fitsOnlyRoot(path) || ((isLoose || path.startsWith(entered)) && fitsOnlyRoot(top));
}
function afterAssignment(asWritten, { value, isContested }, context) {
    const { names, locator } = context;
    const { anchor, path } = asWritten;
    const expanded = (0,references_spelling/* spell */.lO)({ written: `${value.replace(/[/\\]$/, '')}/${path}`, form: 'command', role: null }, names);
    const folder = expanded.path.slice(0, expanded.path.length - path.length);
    const leadsHere = (0,references_spelling/* isAnchoredHere */.b4)(expanded) && expanded.path.endsWith(path) && PLAIN_PATH.test(folder);
    const within = { ...asWritten, anchor: 'skill', path: external_node_path_.posix.join(leadsHere ? folder : '', path) };
    const isSure = leadsHere && isPlaceForOwnFiles(folder, '', locator);
    const named = Array.from(value.matchAll(NAMED_SKILL), ([, below, above = '']) => below ?? above);
    const namesThisSkill = named.some((name) => names.includes(name));
    if (anchor !== 'skill') {
        // Other variables as often name a clone, a place for results, or the tool that the skill is named after.
        const isOwn = (namesThisSkill || expanded.anchor === 'skill') && file_kinds/* SCRIPT_FOLDER */.Xq.test(within.path);
        if (!isOwn)
            return { spelling: asWritten, footing: 'written' };
        return { spelling: within, footing: isSure && !isContested ? 'written' : 'doubtful' };
    }
    if (leadsHere) {
        // The assignment may stand in a comment, or hold for one command only.
        const isOverruled = locator.has(path) && !locator.has(within.path);
        return { spelling: isOverruled ? asWritten : within, footing: isSure ? 'written' : 'doubtful' };
    }
    const meansItself = POINTS_AT_ITSELF.test(value) || value.split(/[^\w.-]|\.(?!\w)/).some((word) => names.includes(word));
    const mayBeAnother = !namesThisSkill && (named.length > 0 || value.includes(ANY_FOLDER) || ARGUMENT.test(value));
    if (mayBeAnother)
        return { spelling: asWritten, footing: meansItself ? 'doubtful' : 'unclaimed' };
    // A value that is worked out at run time may be any of the skill's folders.
    if (!file_kinds/* RESOURCE_FOLDER */.uz.test(path))
        return { spelling: { ...asWritten, anchor: 'none', prefix: '' }, footing: 'written' };
    return { spelling: asWritten, footing: meansItself ? 'written' : 'doubtful' };
}
/** A folder that the skill neither has nor would be expected to have is likelier to be made by a command. */
function isPlaceForOwnFiles(folder, within, locator) {
    return folder === '' || file_kinds/* RESOURCE_FOLDER */.uz.test(folder) || locator.hasFolder(external_node_path_.posix.join(within, folder));
}

;// CONCATENATED MODULE: ./build/skill/references/reading.js





const USE_OF_ROLE = {
    program: 'run',
    script: 'run',
    module: 'run',
    read: 'read',
    write: 'write',
    test: 'mention',
    enter: 'mention',
    text: 'mention',
};
/** A path, and what its own sentence or command says of it. Few paths raise a question, so the words are read when asked. */
class Reading {
    file;
    mention;
    footing;
    line;
    written;
    form;
    anchor;
    prefix;
    path;
    fragment;
    target;
    opaque;
    knownSentence;
    knownUse;
    knownExcuse;
    constructor(file, mention, spelling, location, footing) {
        this.file = file;
        this.mention = mention;
        this.footing = footing;
        ({ line: this.line, written: this.written, form: this.form } = mention);
        ({ anchor: this.anchor, prefix: this.prefix, path: this.path, fragment: this.fragment } = spelling);
        ({ target: this.target, opaque: this.opaque } = location);
    }
    get sentence() {
        return (this.knownSentence ??= (0,wording/* sentenceOf */.$N)(this.mention));
    }
    get use() {
        return (this.knownUse ??= useOf(this));
    }
    get excuse() {
        if (this.knownExcuse === undefined)
            this.knownExcuse = this.footing === 'away' ? 'foreign' : excuseOf(this);
        return this.knownExcuse;
    }
    get direct() {
        const { role } = this.mention;
        return role === 'program' || (role === null && this.written.startsWith('./') && this.use === 'run');
    }
}
/** Null for a word that names no file. */
function read(mention, context) {
    const { form, role } = mention;
    const { documents, names, locator } = context;
    const [{ file }] = documents;
    const asWritten = (0,references_spelling/* spell */.lO)(mention, names);
    if (!namesFile(asWritten, mention))
        return null;
    const { spelling, footing } = originOf(asWritten, mention, context);
    const { anchor, prefix, path } = spelling;
    let location = locator.locate({ anchor, prefix, path, file, form });
    if (role === 'module' && location.target === null) {
        // A module may also be a package's folder, and outside `scripts` it may be an installed one.
        location = locator.locate({ anchor, prefix, path: path.replace(/\.py$/, '/'), file, form });
        if (location.target === null && !file_kinds/* SCRIPT_FOLDER */.Xq.test(path))
            return null;
    }
    return new Reading(file, mention, spelling, location, footing);
}
/** Most words with a slash are not paths: "and/or", a package, a route. */
function namesFile({ anchor, path }, { form, role }) {
    if (form === 'link' || role === 'program' || role === 'script' || file_kinds/* KNOWN_FILE */.j2.test(path))
        return true;
    return anchor !== 'elsewhere' && (anchor !== 'none' || file_kinds/* RESOURCE_FOLDER */.uz.test(path) || path.endsWith('/'));
}
function useOf(reading) {
    const { form, role } = reading.mention;
    if (form === 'link')
        return 'read';
    if (form === 'sample')
        return 'mention';
    if (role !== null)
        return USE_OF_ROLE[role];
    const { mention, sentence, path } = reading;
    const use = (0,wording/* useIn */.B5)(sentence, path);
    // Only a command runs anything in a block of code. The words of a comment there tell of it.
    if (use === 'run' && form !== 'prose')
        return 'mention';
    // A document has no other use, so to list one is to offer it for reading.
    if (use !== 'mention' || form !== 'prose' || !file_kinds/* DOCUMENT_FILE */.L.test(path))
        return use;
    const isOffered = path.includes('/') ? (0,sections/* isEntry */.Tk)(mention, sentence) : (0,sections/* isInInventory */.GD)(mention, sentence);
    return isOffered ? 'read' : use;
}
function excuseOf({ mention, sentence, path, anchor, use }) {
    if (use === 'write' || file_kinds/* GENERATED_PATH */.Aj.test(path) || (0,sections/* isCaption */.ZI)(mention))
        return 'output';
    if (mention.role === 'test')
        return 'optional';
    // A block that opens with `#!` is a script for the user to keep, so its relative paths are the user's.
    const isUsersScript = anchor === 'none' && mention.block?.text.startsWith('#!') === true;
    if (mention.form === 'sample' || isUsersScript)
        return 'illustration';
    if ((0,sections/* isPlanned */.H9)(mention) || (0,sections/* isHistory */.JV)(mention))
        return 'withdrawn';
    const excuse = (0,wording/* excuseIn */.jQ)(sentence, mention);
    if (excuse !== null && !(excuse === 'foreign' && (0,references_spelling/* isAnchoredHere */.b4)({ anchor })))
        return excuse;
    return (0,file_kinds/* isPlaceholder */.wK)(path, mention.form === 'link') ? 'placeholder' : null;
}

;// CONCATENATED MODULE: ./build/skill/references/references.js








/**
 * The paths in a skill's documents, with what each names and whether the skill should have shipped it. Most of a
 * skill's text is about other projects' files, so a document is parsed only when an answer depends on it.
 */
class References {
    skill;
    names;
    locator;
    evidence;
    /** The entry, and the other documents in which a path may be at fault. Never a template or an example. */
    concerned;
    everyOne;
    constructor(skill) {
        this.skill = skill;
        this.names = [skill.folderName, skill.frontmatter.name].filter((name) => name !== null);
        this.locator = new locate/* Locator */.h(skill);
        const others = skill.documents.slice(1).filter(({ file }) => !(0,file_kinds/* isSampleDocument */.k6)(file));
        this.concerned = [skill.body, ...(others.length === 0 ? [] : others.filter(concernFinder(skill, this.names)))];
        this.evidence = new Evidence(skill, this.names, this.locator, this.concerned, this.readingsIn);
    }
    /** Reads every document. A comparison needs that, since any path may have led somewhere on the base. */
    all() {
        return (this.everyOne ??= this.weighAll(this.skill.documents, () => true));
    }
    /** Those that lead nowhere, and that the skill should have shipped. */
    missing() {
        const suspects = this.weighAll(this.concerned, (reading) => (0,ownership/* mayBeMissing */.ZK)(reading, this.evidence));
        return suspects.filter(({ missing }) => missing !== null);
    }
    /** Those that `isWanted` accepts, of the documents in which a path may be at fault. */
    where(isWanted) {
        return this.weighAll(this.concerned, isWanted);
    }
    /** What the paths of a document lead to. None for one whose paths are all plain, which a search for names finds. */
    targetsIn(file) {
        const document = this.evidence.concerned.get(file);
        return document ? this.readingsIn(document) : [];
    }
    weighAll(documents, isWanted) {
        const wanted = (0,collections/* flatMap */.qI)(documents, (document) => this.readingsIn(document).filter(isWanted));
        return wanted.map((reading) => (0,ownership/* weigh */.vi)(reading, this.evidence));
    }
    readingsIn = (0,collections/* memoize */.Bj)((document) => {
        const { names, locator, skill } = this;
        const isEntry = document === skill.body;
        const context = { documents: isEntry ? [document] : [document, skill.body], names, locator };
        return findMentions(document, (block) => isEntry || !isSample(block))
            .map((mention) => read(mention, context))
            .filter((reading) => reading !== null);
    });
}

// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(88514);
// EXTERNAL MODULE: ./build/skill/skill.js
var skill = __webpack_require__(85431);
// EXTERNAL MODULE: ./build/skill/scripts/classify.js
var classify = __webpack_require__(96751);
;// CONCATENATED MODULE: ./build/skill/scripts/parse.js




/** Finds a skill's scripts by extension and by shebang, and parses them. Nothing is run. */
async function parseScripts(files) {
    const read = [];
    let namesRun;
    const isRun = (name) => (namesRun ??= (0,classify/* namesRunBy */.Rw)(files.get(skill/* SKILL_FILE */.LF)?.text ?? '')).has(name);
    for (const file of files.values()) {
        const language = file.text === null && file.unread !== 'too-large' ? null : (0,classify/* languageOf */.eX)(file.path, file.text ?? '');
        if (language === null)
            continue;
        const result = await readScript(file, language);
        const [sheet, unparsed] = typeof result === 'string' ? [null, result] : [result, null];
        const isTemplate = Boolean(sheet?.syntaxError) && (0,classify/* hasPlaceholder */.Kc)(file.text ?? '');
        const role = isTemplate ? 'sample' : (0,classify/* roleOf */.kp)(file.path, isRun);
        // A sample is finished in the user's project, so it need not parse as it stands.
        if (sheet && role === 'sample')
            sheet.syntaxError = null;
        read.push({ file: file.path, language, role, sheet, unparsed });
    }
    return read.length === 0 ? [] : relate(read, [...files.keys()]);
}
async function readScript({ path, text, size }, language) {
    if (language === 'other')
        return 'no-parser';
    if ((0,classify/* isBundle */.bn)(path, text ?? '', language))
        return 'bundle';
    if (text === null || size > limits/* LIMITS */.b.scriptBytes)
        return 'too-large';
    if (text.trim() === '')
        return 'empty';
    try {
        return (await readWithParser(path, text, language)) ?? 'too-complex';
    }
    catch (error) {
        // The parsers recurse, so extreme nesting overflows the stack.
        if (error.name === 'RangeError')
            return 'too-complex';
        throw error;
    }
}
async function readWithParser(path, text, language) {
    if (language === 'python')
        return (await __webpack_require__.e(/* import() */ 658).then(__webpack_require__.bind(__webpack_require__, 63658))).readPython(text);
    if (language === 'shell')
        return (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 7211))).readShell(text);
    return (await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(718)]).then(__webpack_require__.bind(__webpack_require__, 59718))).readJavaScript(path, text, language === 'typescript');
}
/** Settles what one script alone cannot: which names the skill's other files provide, and who loads whom. */
function relate(scripts, paths) {
    const tools = scripts.filter(({ role }) => role === 'tool');
    const shellTools = tools.filter(({ language }) => language === 'shell');
    const gather = (from, key) => new Set(from.flatMap(({ sheet }) => [...(sheet?.[key] ?? [])]));
    const loaded = gather(tools, 'loads');
    const assigned = gather(tools, 'assigned');
    const commands = new Set([...gather(shellTools, 'functions'), ...scripts.map(({ file }) => external_node_path_.posix.basename(file))]);
    const pythonPaths = paths.filter((path) => /\.(pyw?|pyi|so)$/.test(path));
    const pythonModules = new Set(pythonPaths.flatMap((path) => path.split('/').map(stemOf)));
    return scripts.map(({ sheet, ...script }) => {
        const around = {
            isLocalModule: (name) => script.language === 'python' && pythonModules.has(name),
            definesCommand: (name) => commands.has(name),
            // One script hands variables to another that it sources or starts.
            setsVariable: (name) => assigned.has(name),
        };
        const isLibrary = loaded.has(stemOf(script.file)) || (sheet !== null && !sheet.has('acts-on-load'));
        return { ...script, facts: sheet?.toFacts(around) ?? null, isLibrary };
    });
}
function stemOf(path) {
    return external_node_path_.posix.parse(path).name;
}

;// CONCATENATED MODULE: ./build/skill/load.js









/** Reads and parses a skill. It stays unparsed if its entry is gone or unreadable, or if it is past a limit. */
async function loadSkill(tree, path, { suites = [], inPart = false } = {}) {
    const read = await (0,read_files/* readSkillFiles */.l)(tree, path);
    const text = read.entry?.text ?? null;
    if (read.entry === null || text === null || (0,decode/* isUtf16 */.bJ)(read.entry.encoding))
        return read;
    if (read.overLimit !== null && !inPart)
        return read;
    const entry = { ...read.entry, text };
    const frontmatter = (0,skill_frontmatter/* parseFrontmatter */.y)(text);
    const body = new MarkdownDocument(entry.path, text, frontmatter.bodyLine);
    const others = (0,collections/* flatMap */.qI)(read.files.values(), ({ path, text }) => text !== null && /\.(md|markdown)$/i.test(path) && path !== entry.path && path !== skill/* REVIEW_SHEET */.bD
        ? [new MarkdownDocument(path, text)]
        : []);
    const scripts = await parseScripts(read.files);
    const configuredSuite = (0,find_suite/* findSuite */.g)(tree, path, suites, []);
    const documents = [body, ...others];
    const parsed = Object.assign(read, { entry, frontmatter, body, documents, scripts, configuredSuite });
    return Object.assign(parsed, { references: new References(parsed) });
}


/***/ }),

/***/ 12032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   EF: () => (/* binding */ anchorsOf),
/* harmony export */   kV: () => (/* binding */ hasHeadingsForLinks)
/* harmony export */ });
/* harmony import */ var github_slugger__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42710);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87589);



const LINK_TARGET_OR_TAG = /(?<=\])\([^()]{0,500}\)|<\/?[a-z][^<>]{0,200}>/gi;
const EXPLICIT_ID = /\b(?:id|name)=["']?([^\s"'<>]{1,200})|\{#([^\s{}]{1,200})\}/g;
const FENCED_CODE = /^ {0,3}(`{3,}|~{3,})[^]*?(?:^ {0,3}\1|$(?!\n))/gm;
/** What looks like a heading inside one is none. */
const HTML_BLOCK = /^ {0,3}</m;
const HEADING = /^#{1,6} .*/gm;
const LINK_WITHIN = /\]\(#[^\s)]*/g;
/** What a `#fragment` may name in a document: its headings as GitHub spells them, and explicit ids. */
function anchorsOf(document) {
    const slugger = new github_slugger__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A();
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .flatMap */ .qI)(document.blocks, ({ kind, text }) => {
        if (kind === 'code')
            return [];
        const ids = /=|\{#/.test(text) ? Array.from(text.matchAll(EXPLICIT_ID), (match) => match[1] ?? match[2] ?? '') : [];
        if (kind !== 'heading')
            return ids;
        const shown = text
            .split('`')
            .map((part, index) => (index % 2 === 0 ? (0,_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEscapes */ .Lx)(part.replace(LINK_TARGET_OR_TAG, '')) : part));
        return [slugger.slug(shown.join('').trim()), ...ids];
    });
}
/** Renderers differ in how they spell punctuation and emoji in an anchor, and an agent minds neither. */
function fold(anchor) {
    return anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
/** Whether each `](#fragment)` plainly has its heading, as in a table of contents. It parses nothing. */
function hasHeadingsForLinks(text) {
    const links = text.match(LINK_WITHIN);
    if (!links)
        return true;
    const prose = text.replace(FENCED_CODE, '');
    if (HTML_BLOCK.test(prose))
        return false;
    const headings = new Set(prose.match(HEADING)?.map(fold));
    return links.every((link) => headings.has(fold(link)));
}


/***/ }),

/***/ 87589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ withoutEscapes),
/* harmony export */   hQ: () => (/* binding */ blank),
/* harmony export */   oV: () => (/* binding */ byStart),
/* harmony export */   rp: () => (/* binding */ parseInline)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65251);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
// markdown-it's inline tokens carry no positions, which findings and fixes need, so spans are found here.


const LONGEST_DESTINATION = 1000;
const { helpers, utils } = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A();
const WITHDRAWN = /<!--[^]*?(?:-->|$)|~~[^~\n]{1,300}~~/g;
const LINK_OPENING = /(?<!\\)\[(?:[^[\]]|\[[^[\]]{0,100}\]){0,300}\]\( {0,3}/g;
const LINK_CLOSING = /^(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)/;
const HTML_LINK = /<(?:a|img|source|video)\s[^<>]{0,300}?(?:href|src)=["']([^"'<>]{1,1000})["']/gi;
function parseInline(text) {
    const allCode = findCodeSpans(text);
    if (!/<|~~|\]\(/.test(text))
        return { codeSpans: allCode, links: [], shown: text };
    const withoutCode = blank(text, allCode);
    const withdrawn = /<!--|~~/.test(text) ? Array.from(withoutCode.matchAll(WITHDRAWN), spanOf) : [];
    const shown = blank(text, withdrawn);
    const prose = blank(withoutCode, withdrawn);
    return {
        codeSpans: withdrawn.length === 0 ? allCode : findCodeSpans(shown),
        links: byStart(findMarkdownLinks(prose).concat(findHtmlLinks(prose))),
        shown,
    };
}
/** As it is shown: `&amp;` is `&`. */
function withoutEscapes(text) {
    return utils.unescapeAll(text);
}
/** Replaces spans, which must be in order, with as many spaces. */
function blank(text, spans) {
    let result = '';
    for (const { start, end } of spans) {
        if (start >= result.length)
            result += text.slice(result.length, start) + ' '.repeat(end - start);
    }
    return result + text.slice(result.length);
}
/** Sorts in place. */
function byStart(items) {
    return items.length < 2 ? items : items.sort((a, b) => a.start - b.start);
}
function spanOf(match) {
    return { start: match.index, end: match.index + match[0].length };
}
/** A run of backticks is closed by the next run of the same length. */
function findCodeSpans(text) {
    const runs = [];
    const lastOfLength = new Map();
    for (let start = text.indexOf('`'), end = start; start !== -1; end = start = text.indexOf('`', end)) {
        while (text[end] === '`')
            end++;
        const run = { start, end, closer: null };
        const opener = lastOfLength.get(end - start);
        if (opener)
            opener.closer = run;
        lastOfLength.set(end - start, run);
        runs.push(run);
    }
    const spans = [];
    let position = 0;
    runs.forEach(({ start, end, closer }) => {
        if (!closer || start < position || text[start - 1] === '\\')
            return;
        spans.push({ start: end, end: closer.start });
        position = closer.end;
    });
    return spans;
}
function findMarkdownLinks(prose) {
    if (!prose.includes(']('))
        return [];
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMap */ .qI)(prose.matchAll(LINK_OPENING), (opening) => {
        const { start, end: opened } = spanOf(opening);
        const rest = prose.slice(opened, opened + LONGEST_DESTINATION);
        const { ok, pos: length } = helpers.parseLinkDestination(rest, 0, rest.length);
        const closing = ok ? LINK_CLOSING.exec(rest.slice(length)) : null;
        if (!closing)
            return [];
        const bracket = Number(rest.startsWith('<'));
        const destination = rest.slice(bracket, length - bracket);
        return [{ start, end: opened + length + closing[0].length, destination, destinationStart: opened + bracket }];
    });
}
function findHtmlLinks(prose) {
    if (!prose.includes('<'))
        return [];
    return Array.from(prose.matchAll(HTML_LINK), (match) => {
        const { start, end } = spanOf(match);
        const destination = match[1] ?? '';
        return { start, end, destination, destinationStart: end - destination.length - 1 };
    });
}


/***/ }),

/***/ 35882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ readSkillFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var binary_extensions__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73915);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(29229);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61544);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88514);
/* harmony import */ var _common_secrets_find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32985);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82581);
/* harmony import */ var _invisible_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79853);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99874);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82964);
/* harmony import */ var _skill_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(85431);













const BINARY_EXTENSIONS = new Set([...binary_extensions__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A, 'svg'].map((extension) => `.${extension}`));
const CARRIAGE_RETURN = 13;
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
/** How much is asked of the tree at once. The bytes are dropped after each batch, so memory stays flat. */
const BATCH_BYTES = 16 * 1024 * 1024;
/**
 * Reads a skill's files. The limits decide which of them keep their text, but each is searched for secrets.
 * The folder need not exist, nor hold a `SKILL.md`.
 */
async function readSkillFiles(tree, path) {
    const listing = (0,_own_files_js__WEBPACK_IMPORTED_MODULE_9__/* .listOwnFiles */ .M)(tree, path);
    const entryName = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)((0,_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .findEntry */ .w4)(tree, path)?.path ?? '');
    const listed = await Promise.all(listing.files.map((file) => withSize(tree, file)));
    const budget = new TextBudget();
    const read = [];
    const inBytes = [];
    for (const batch of batchesOf(listed.sort(byImportance(entryName)))) {
        for (const { own, bytes } of await Promise.all(batch.map((own) => withBytes(tree, own)))) {
            const file = budget.admit(describe(own, bytes), own);
            if (bytes && !(0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .isUtf8 */ .co)(file.encoding))
                inBytes.push((0,_common_secrets_find_js__WEBPACK_IMPORTED_MODULE_4__/* .findSecretsInBytes */ .b)(file.path, bytes));
            read.push(file);
        }
    }
    const files = new Map(read.sort((a, b) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.path, b.path)).map((file) => [file.path, file]));
    const hashed = read.filter((file) => file.path !== _skill_js__WEBPACK_IMPORTED_MODULE_11__/* .REVIEW_SHEET */ .bD);
    return {
        tree,
        path,
        folderName: path === '' ? tree.rootName : (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path),
        files,
        vendored: listing.vendored.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${path}`, `/${folder}`)),
        entry: files.get(entryName) ?? null,
        overLimit: budget.overLimit,
        secrets: secretsOf(read, inBytes.flat()),
        contentHash: sha256(hashed.map((file) => `${file.path}\0${file.digest}\0`).join('')),
    };
}
async function withSize(tree, { path, target }) {
    const size = target.kind === 'file' ? await tree.size(target) : 0;
    const hasBinaryName = BINARY_EXTENSIONS.has(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.extname(path).toLowerCase());
    return { path, target, size, depth: path.split('/').length - 1, hasBinaryName };
}
async function withBytes(tree, own) {
    const { target, size } = own;
    return { own, bytes: target.kind === 'file' && size <= _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.searchedBytes ? await tree.read(target) : null };
}
/** In a skill that is past a limit, bulk data is what goes unread, and not the instructions or the scripts. */
function byImportance(entryName) {
    return (a, b) => Number(b.path === entryName) - Number(a.path === entryName) ||
        Number(a.hasBinaryName) - Number(b.hasBinaryName) ||
        a.depth - b.depth ||
        a.size - b.size ||
        (0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.path, b.path);
}
function* batchesOf(files) {
    let [start, bytes] = [0, 0];
    for (const [index, { size }] of files.entries()) {
        if ((bytes += size) < BATCH_BYTES && index < files.length - 1)
            continue;
        yield files.slice(start, index + 1);
        [start, bytes] = [index + 1, 0];
    }
}
/** Counts a skill's text against the limits on a whole skill. */
class TextBudget {
    /** The first limit that was passed, as a clause. */
    overLimit = null;
    #files = 0;
    #bytes = 0;
    admit(file, { depth, hasBinaryName }) {
        if (file.text === null)
            return file;
        const passed = this.#limitPassedBy(file, depth);
        if (passed === null) {
            this.#files++;
            this.#bytes += file.size;
            return file;
        }
        // An asset that happens to be ASCII, as a PDF or a 3D model may be, puts no skill over a limit.
        if (!hasBinaryName)
            this.overLimit ??= passed;
        return { ...file, text: null, unread: hasBinaryName ? 'binary' : 'past-limit', encoding: null };
    }
    #limitPassedBy({ size }, depth) {
        if (depth > _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.folderDepth)
            return `its folders nest deeper than the limit of ${_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.folderDepth}`;
        if (this.#files >= _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.skillFiles)
            return `it has more than the limit of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.skillFiles, 'file')}`;
        if (this.#bytes + size <= _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.skillBytes)
            return null;
        return `its text is over the limit of ${(0,_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .formatBytes */ .z)(_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.skillBytes)}`;
    }
}
function describe({ path, target, size, hasBinaryName }, bytes) {
    const executable = target.kind === 'file' ? target.executable : null;
    const withoutText = (unread, digest = unread) => {
        return { path, size, executable, digest, text: null, unread, encoding: null };
    };
    if (target.kind === 'missing')
        return withoutText('dangling');
    if (target.kind === 'opaque')
        return withoutText(target.reason);
    if (bytes === null)
        return withoutText(hasBinaryName ? 'binary' : 'too-large', target.objectId ?? `${size} bytes`);
    const encoding = (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .encodingOf */ .P$)(bytes);
    const isLarge = size > _common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.fileBytes;
    // Some names, such as `.key` and `.dat`, are used for text as well.
    const isAsset = hasBinaryName && (isLarge || !(0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .isUtf8 */ .co)(encoding));
    if (isAsset || isLarge || encoding === null) {
        const unread = isAsset ? 'binary' : encoding === null ? 'not-text' : 'too-large';
        const file = withoutText(unread, isLarge ? objectIdOf(target, bytes) : sha256(bytes));
        return unread === 'too-large' ? { ...file, suspectLines: (0,_invisible_js__WEBPACK_IMPORTED_MODULE_7__/* .suspectLinesOf */ .m)((0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, encoding)) } : file;
    }
    const text = (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, encoding);
    if (text.startsWith(LFS_POINTER))
        return withoutText('lfs', sha256(text));
    // The view has lost the bytes that are not UTF-8, so two files that differ in those would look the same.
    const content = (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .isUtf8 */ .co)(encoding)
        ? text
        : (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .isUtf16 */ .bJ)(encoding)
            ? bytes
            : bytes.toString('latin1').replace(/\r\n?/g, '\n');
    const file = { path, size, executable, digest: sha256(content), text, unread: null, encoding };
    const hasCrlf = bytes[bytes.indexOf('\n') - 1] === CARRIAGE_RETURN;
    return hasCrlf ? { ...file, crlf: target.objectId === null ? 'on-disk' : 'in-git' } : file;
}
/** The texts are searched together, so that a value which gives itself away in one is reported in all. */
function secretsOf(files, inBytes) {
    const inTexts = (0,_common_secrets_find_js__WEBPACK_IMPORTED_MODULE_4__/* .findSecrets */ .d)(new Map((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_12__/* .flatMap */ .qI)(files, ({ path, text }) => (text === null ? [] : [[path, text]]))));
    const keyOf = ({ file, fingerprint }) => `${file}\0${fingerprint}`;
    const reported = new Set(inTexts.map(keyOf));
    return [...inTexts, ...inBytes.filter((secret) => !reported.has(keyOf(secret)))];
}
function objectIdOf(file, bytes) {
    return file.objectId ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', content);
}


/***/ }),

/***/ 30908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MN: () => (/* binding */ COPIERS),
  PO: () => (/* binding */ DOWNLOADERS),
  GO: () => (/* binding */ commandsIn)
});

// UNUSED EXPORTS: readSimply, readWithParser

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/common/lines.js
var common_lines = __webpack_require__(37919);
// EXTERNAL MODULE: ./build/skill/markdown/inline.js
var inline = __webpack_require__(87589);
// EXTERNAL MODULE: ./build/skill/references/file-kinds.js
var file_kinds = __webpack_require__(68553);
;// CONCATENATED MODULE: ./build/skill/references/simple-commands.js
// Most commands in a manual are plain words, which the shell parser takes longer to read than the rules take to check.
// This reads only what can mean nothing else, and a property test holds it to the parser.
const VARIABLE = /\$(?:[A-Za-z_]|\{\w+\})/.source;
const QUOTED = `'[^']*'|"(?:[^"\`\\\\$]|${VARIABLE})*"`;
const WORD = `(?:[\\w./:=@%+,*?~^[\\]\\u00A1-\\uFFFD-]|${VARIABLE}|\\{\\w+\\}|${QUOTED})+(?=[ \\t\\n;|&]|$)`;
const SPACE = /(?:[ \t]|\\\n)*/.source;
/** A redirection with its target, a word, a joint between commands, or the end of a line with any comment. */
const TOKEN = new RegExp(`${SPACE}(?:(?:\\d?(>>?|<|>&(?=\\d)) ?)?(${WORD})|(&&|\\|\\|?|;)|(?:#[^\\n]*)?(?:\\n|$))`, 'y');
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
/** A reserved word, or what may open a test, an array's element or another kind of assignment. */
const STARTS_MORE = /^(?:if|then|el(?:se|if)|fi|for|while|until|do|done|case|esac|select|function|time|coproc|in)$|[[\]=]/;
/** The commands of a script that has only words, redirections, pipes and lists. Null for anything else, sound or not. */
function simpleCommands(shell) {
    const commands = [];
    let current = null;
    let awaitsCommand = false;
    for (let position = 0; position < shell.length; position = TOKEN.lastIndex) {
        TOKEN.lastIndex = position;
        const token = TOKEN.exec(shell);
        if (!token)
            return null;
        const { 1: operator, 2: text, 3: joint } = token;
        if (text === undefined) {
            if (joint !== undefined && current === null)
                return null;
            awaitsCommand ||= joint !== undefined && joint !== ';';
            current = null;
            continue;
        }
        if (current === null)
            commands.push((current = { name: undefined, args: [], redirects: [] }));
        awaitsCommand = false;
        const word = { pos: TOKEN.lastIndex - text.length, end: TOKEN.lastIndex, text };
        if (operator !== undefined)
            current.redirects.push({ operator, target: word });
        else if (current.name)
            current.args.push(word);
        else if (ASSIGNMENT.test(text))
            continue;
        else if (STARTS_MORE.test(text))
            return null;
        else
            current.name = word;
    }
    return awaitsCommand ? null : commands;
}

;// CONCATENATED MODULE: ./build/skill/references/commands.js
// What shell commands do with each of their words.






const LONGEST_SCRIPT = 20_000;
const oneOf = (names) => new RegExp(`^(?:${names})$`);
const INTERPRETER = oneOf('python[\\d.]*|py|node|bun|deno|tsx|ts-node|(?:ba|z|da)?sh|fish|source|\\.|ruby|perl|php|pwsh|powershell|Rscript|julia|lua|swift|osascript');
/** Programs that start the command that follows them. */
const LAUNCHER = oneOf('sudo|env|exec|call|nohup|timeout|xargs|npx|bunx|pnpm|yarn|uvx?|poetry|pipenv|pipx|pdm|conda|pixi|go');
const READER = oneOf('cat|less|more|head|tail|bat|grep|rg|Read|read_file|view|chmod');
const WRITER = oneOf('touch|mkdir|tee|rm|Write');
const COPIERS = 'cp|mv|ln|rsync|install|copy|Copy-Item';
const COPIER = oneOf(COPIERS);
const CHANGES_FOLDER = oneOf('cd|Set-Location');
const PUSHES_FOLDER = oneOf('pushd|Push-Location');
const POPS_FOLDER = oneOf('popd|Pop-Location');
const TESTER = oneOf('test|\\[|ls|stat|find');
const OUTPUT_OPTION = /^(?:-[oO]|--(?:out|save|dest|export|log|write|report)[\w-]*)$/;
const DOWNLOADERS = 'curl|wget|Invoke-WebRequest|iwr';
const DOWNLOADER = oneOf(DOWNLOADERS);
/** A downloader's output option may end a run of short ones, as in `-fsSLo`. */
const DOWNLOAD_OPTION = /^-(?:[a-z\d#]*o|OutFile)$/i;
const INLINE_CODE_OPTION = oneOf('-c|-e|--eval|-Command');
const OPTION_WITH_VALUE = oneOf('--with|--with-requirements|--python|--project|--env-file|--require|--import|-r|-n');
/** A launcher's option for the folder to run in. */
const FOLDER_OPTION = /^(?:--(?:directory|cwd|chdir)|-C)(?:$|=)/;
const PATH_OR_MOVE = /\/|\.\w|\b(?:cd|pushd|popd|\w+-Location)\b/g;
const RUNS_IN_SUBSHELL = new Set(['Subshell', 'CommandExpansion', 'ProcessSubstitution']);
const HOLDS_COMMAND = /[(`]|\$\{[\s|]/;
/** Also PowerShell's call operator. */
const PROMPT = /^[ \t]*(?:[$%❯&]|PS>) /gm;
const BLANK_TO_FILL = /<(?![<(\s])[^<>\n]{1,60}(?<!\s)>|\{\{[^{}\n]{1,60}\}\}/g;
/** The changes of folder and the words that have a role, in order: at least those that may be paths. Other text gives few. */
function commandsIn(source) {
    // Prompts and `<blanks>` are how people write commands in a manual, and would be read as programs and redirections.
    const shell = source
        .replace(PROMPT, (prompt) => ' '.repeat(prompt.length))
        .replace(BLANK_TO_FILL, (blank) => '_'.repeat(blank.length));
    const whole = readScript(shell, 0);
    if (whole.sound || !shell.trimEnd().includes('\n'))
        return whole;
    // One apostrophe in a line of sample output would hide every command after it.
    const lines = (0,common_lines/* linesMatching */.Do)(shell, PATH_OR_MOVE).map(({ text, start }) => readScript(text, start));
    return { roles: lines.flatMap(({ roles }) => roles), moves: lines.flatMap(({ moves }) => moves) };
}
function readScript(shell, offset) {
    const roles = [];
    const moves = [];
    if (shell.length > LONGEST_SCRIPT)
        return { roles, moves, sound: false };
    const assign = (node, role) => {
        if (!node)
            return;
        const [start, end] = [offset + node.pos, offset + node.end];
        if (role === 'save' || role === 'restore' || role === 'return')
            moves.push({ start, end, move: role });
        else
            roles.push({ start, end, role });
        // The folder that is entered is a path too, and so has a role as well.
        if (role === 'enter')
            moves.push({ start, end, move: role });
    };
    const sound = readSimply(shell, assign) || readWithParser(shell, assign);
    return { roles: (0,inline/* byStart */.oV)(roles), moves: (0,inline/* byStart */.oV)(moves), sound };
}
/** Returns false, with nothing assigned, for a script that needs the parser. */
function readSimply(shell, assign) {
    const commands = simpleCommands(shell);
    commands?.forEach(({ name, args, redirects }) => {
        readCommand(name, args, assign);
        redirects.forEach(({ operator, target }) => assign(target, roleAfter(operator)));
    });
    return commands !== null;
}
/** Returns whether the script is sound. */
function readWithParser(shell, assign) {
    const script = (0,parser/* parse */.qg)(shell);
    const pending = [script];
    const visit = (child) => {
        // A word is parsed again to find its parts, so only one that may hold a command is entered.
        if (child.type !== 'Word' || HOLDS_COMMAND.test(child.text))
            pending.push(child);
    };
    for (let node = pending.pop(); node; node = pending.pop()) {
        if (node.type === 'Command')
            readCommand(node.name, node.args, assign);
        else if (node.type === 'Redirect')
            assign(node.target, roleAfter(node.operator));
        else if (node.type === 'HereDoc')
            assign(node.body, 'text');
        else if (node.type === 'TestUnary')
            assign(node.operand, 'test');
        else if (RUNS_IN_SUBSHELL.has(node.type)) {
            assign({ pos: node.pos, end: node.pos + 1 }, 'save');
            assign({ pos: node.end - 1, end: node.end }, 'restore');
        }
        if (node.type !== 'HereDoc')
            (0,parser/* forEachChild */.dK)(node, visit);
    }
    return !script.errors?.length;
}
function roleAfter(redirection) {
    return redirection.includes('>') ? 'write' : 'read';
}
function readCommand(name, args, assign) {
    if (!name)
        return;
    const operands = args.filter(({ text }) => !text.startsWith('-'));
    const assignAll = (words, role) => words.forEach((word) => assign(word, role));
    const program = (0,tree/* nameOf */.Vb)(name.text.replaceAll('"', ''));
    // The `/d` of cmd's `cd` is an option.
    const folder = () => operands.find(({ text }) => text !== '/d');
    if (POPS_FOLDER.test(program))
        assign(name, 'restore');
    else if (PUSHES_FOLDER.test(program)) {
        assign(name, 'save');
        assign(folder(), 'enter');
    }
    else if (CHANGES_FOLDER.test(program)) {
        // With no folder, `cd` goes home. Its own name will do for that, as it is none of the skill's folders either.
        assign(folder() ?? name, args[0]?.text === '-' ? 'return' : 'enter');
    }
    else if (program === 'echo' || program === 'printf')
        assignAll(operands.filter(isPlainText), 'text');
    else if (READER.test(name.text))
        assignAll(operands, 'read');
    else if (WRITER.test(name.text))
        assignAll(operands, 'write');
    else if (TESTER.test(name.text))
        assignAll(operands, 'test');
    else if (COPIER.test(name.text)) {
        assignAll(operands.slice(0, -1), 'read');
        assign(operands.at(-1), 'write');
    }
    else {
        // A variable in the place of the program holds an interpreter.
        const startsAnother = INTERPRETER.test(program) || LAUNCHER.test(program) || /^\$\{?\w+\}?$/.test(program);
        if (startsAnother)
            findScript(program, args, assign);
        else
            assign(name, 'program');
        args.forEach((word, index) => {
            if (!word.text.startsWith('-'))
                return;
            const { 0: option = '', 1: value } = word.text.split('=', 2);
            if (OUTPUT_OPTION.test(option) || (DOWNLOADER.test(program) && DOWNLOAD_OPTION.test(option)))
                assign(value === undefined ? args[index + 1] : word, 'write');
        });
    }
}
function isPlainText({ text }) {
    return !text.includes('$(');
}
function folderGivenBy({ pos, end, text }, previous) {
    if (FOLDER_OPTION.test(previous) && !previous.includes('='))
        return { pos, end };
    return FOLDER_OPTION.test(text) && text.includes('=') ? { pos: pos + text.indexOf('=') + 1, end } : null;
}
/** Steps over options, further launchers and their subcommands, to the file that is run. */
function findScript(program, args, assign) {
    for (const [index, word] of args.entries()) {
        const text = word.text.replace(/["']/g, '');
        const previous = args[index - 1]?.text ?? '';
        if (previous === '-m' || INLINE_CODE_OPTION.test(previous)) {
            assign(word, previous === '-m' ? 'module' : 'text');
            return;
        }
        // To an interpreter, `-C` means something else.
        const folder = previous === '-C' && INTERPRETER.test(program) ? null : folderGivenBy(word, previous);
        if (folder) {
            const { end } = args.at(-1) ?? word;
            assign({ pos: folder.pos - 1, end: folder.pos }, 'save');
            assign(folder, 'enter');
            assign({ pos: end, end }, 'restore');
            continue;
        }
        const isStep = INTERPRETER.test((0,tree/* nameOf */.Vb)(text)) || LAUNCHER.test(text) || /^(?:-|\d+s?$|\w+=|run$|Bypass$)/.test(text);
        if (isStep || OPTION_WITH_VALUE.test(previous))
            continue;
        if (text.includes('/') || file_kinds/* SCRIPT_FILE */.le.test(text))
            assign(word, 'script');
        return;
    }
}


/***/ }),

/***/ 68553:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ GENERATED_PATH),
/* harmony export */   L: () => (/* binding */ DOCUMENT_FILE),
/* harmony export */   L5: () => (/* binding */ CHANGELOG),
/* harmony export */   Sz: () => (/* binding */ KNOWN_EXTENSION),
/* harmony export */   Xq: () => (/* binding */ SCRIPT_FOLDER),
/* harmony export */   b: () => (/* binding */ REFERENCE_FOLDER),
/* harmony export */   bv: () => (/* binding */ STATE_FILE),
/* harmony export */   iq: () => (/* binding */ topFolder),
/* harmony export */   j2: () => (/* binding */ KNOWN_FILE),
/* harmony export */   k6: () => (/* binding */ isSampleDocument),
/* harmony export */   kt: () => (/* binding */ PROJECT_PATH),
/* harmony export */   le: () => (/* binding */ SCRIPT_FILE),
/* harmony export */   qi: () => (/* binding */ PROJECT_CHORE),
/* harmony export */   uz: () => (/* binding */ RESOURCE_FOLDER),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
// What the name of a file or folder says about it.
const SCRIPTS = 'py|sh|bash|zsh|fish|js|mjs|cjs|ts|mts|cts|rb|pl|php|ps1|bat|cmd|r|jl|lua|swift|go|applescript|scpt';
const DOCUMENTS = 'md|mdx|markdown|rst|adoc';
const STATE = 'json|jsonl|ndjson|ya?ml|toml|ini|cfg|conf|env|txt|log|csv|tsv|db|sqlite3?|lock|pid|pem|key';
const OTHERS = [
    'html?|css|scss|jsx|tsx|vue|svelte|xml|xsd|sql|graphql|proto|tf|bicep|ipynb|tex|bib|sty|bst|cls|mmd|puml|drawio',
    'c|h|cpp|cs|java|kt|rs|dart|psm1|j2|jinja2?|hbs|ejs|tmpl|tpl|template|example|sample|mplstyle|excalidraw',
    'pdf|docx?|xlsx?|pptx?|png|jpe?g|gif|svg|webp|ico|mp[34]|wav|ttf|otf|woff2?|zip|gz',
].join('|');
const endingIn = (...extensions) => new RegExp(`[^/.]\\.(?:${extensions.join('|')})$`, 'i');
const SCRIPT_FILE = endingIn(SCRIPTS);
const DOCUMENT_FILE = endingIn(DOCUMENTS);
/** The kinds of file that a skill may write as it works, or that its user fills in. */
const STATE_FILE = endingIn(STATE);
const KNOWN_FILE = endingIn(SCRIPTS, DOCUMENTS, STATE, OTHERS);
/** Something in a text that ends like a file's name. */
const KNOWN_EXTENSION = new RegExp(`\\.(?:${[SCRIPTS, DOCUMENTS, STATE, OTHERS].join('|')})(?![a-z\\d])`, 'i');
/** Folders that skills have and projects seldom do. */
const REFERENCE_FOLDER = /^(?:references?|refs)\//i;
/** Folders that both skills and projects have. */
const RESOURCE_FOLDER = /^(?:references?|refs|scripts?|assets|templates?|examples?|resources|rules)\//i;
const SCRIPT_FOLDER = /^scripts?\//i;
const PROJECT_FOLDERS = '\\.[\\w-]+|src|app|lib|docs?|tests?|packages|public|memory';
const PROJECT_FILES = 'readme|changelog|contributing|licen[cs]e|skill|agents|claude|memory|todo|notes|index|main|app|package|package-lock|tsconfig|pyproject|requirements|config|settings';
/** Folders and files that any project has, so that the skill's having one as well proves nothing. */
const PROJECT_PATH = new RegExp(`^(?:${PROJECT_FOLDERS})/|(?:^|/)(?:${PROJECT_FILES})\\.\\w+$`, 'i');
/** The scripts that any project has. */
const PROJECT_CHORE = /^(?:build|tests?|deploy|setup|install|lint|release|migrate|seed|start|dev|ci|bootstrap|train|evaluate|format|publish|backup)(?![a-z])/i;
/** What a build, an install or a run makes, and git seldom holds. */
const GENERATED_PATH = /(?:^|\/)(?:node_modules|\.?venv|dist|build|target|out|outputs?|\.?cache|logs?|te?mp|__pycache__)\/|\.local\.|\.(?:log|env|jsonl|db|sqlite3?)$/i;
/** Documents whose paths are meant for the place that they are copied to, or tell of the past. */
const SAMPLE_FOLDER = /(?:^|\/)(?:assets|[\w-]*templates?|examples?|samples?|tests?|evals|fixtures|vendor)\//i;
const SAMPLE_NAME = /(?:template|example|sample|changelog|history|release-notes)[^/]*$/i;
const CHANGELOG = /(?:^|\/)(?:change-?log|changes|history|release[-_]notes)\.\w+$/i;
function isSampleDocument(file) {
    return SAMPLE_FOLDER.test(file) || SAMPLE_NAME.test(file);
}
const PATTERN_MARK = /[*?<>{}[\]$%…]|\.\.\.|(?:^|\/)path\/to\//;
const BLANK_TO_FILL = /(?<![A-Za-z])(?:YYYY|NN+|N|XX+|X|NAME|SLUG|ID)(?![A-Za-z])/;
const STAND_IN_WORD = /(?:^|[/_.-])(?:your|my|some|foo|bar|baz|xx+|yy+|xyz)(?=[/_.-]|$)|某/i;
const STAND_IN_NAME = /(?:^|\/)(?:(?:script|file|skill|tool|topic|module|doc|rule)[-_]?(?:name|\d)|name|file|script|topic|example)(?:\.\w+$|\/)/i;
const ONE_LETTER_NAME = /(?:^|\/)[a-z](?:\.\w+$|\/)/i;
/** Whether a path describes a kind of name, and is not the name of one file. */
function isPlaceholder(path, isLink) {
    // A link into one of the skill's folders is meant to be followed, and `references/r.md` may well be about R.
    if (ONE_LETTER_NAME.test(path) && !(isLink && RESOURCE_FOLDER.test(path)))
        return true;
    return PATTERN_MARK.test(path) || BLANK_TO_FILL.test(path) || STAND_IN_WORD.test(path) || STAND_IN_NAME.test(path);
}
/** The first folder of a path, with its slash. Empty for a bare name. */
function topFolder(path) {
    return path.slice(0, path.indexOf('/') + 1);
}


/***/ }),

/***/ 60555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ Locator)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24898);




const NOWHERE = { target: null, opaque: false };
const OPAQUE = { target: null, opaque: true };
const MOST_NAMESAKES = 200;
/** Finds what paths name, in the places where an agent that has loaded one skill would look. */
class Locator {
    skill;
    above;
    byStem;
    hasOpaquePart;
    constructor(skill) {
        this.skill = skill;
        const files = [...skill.files.values()].filter(({ unread }) => unread !== 'dangling');
        this.above = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(skill.path);
        this.byStem = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(files.map(({ path }) => path), stemOf);
        this.hasOpaquePart = files.some(({ unread }) => unread === 'submodule' || unread === 'outside');
    }
    locate(sought) {
        const { anchor, path, form, file } = sought;
        if (path === '')
            return { target: anchor === 'none' && form === 'link' ? file : null, opaque: false };
        let opaque = false;
        for (const { folder, rest } of this.candidates(sought)) {
            const found = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(this.skill.tree, rest, this.folderAt(folder));
            if (found.kind === 'opaque')
                opaque = true;
            else if (found.kind !== 'missing')
                return { target: this.relative((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(folder, rest)), opaque: false };
        }
        const target = this.byLooserName(sought);
        if (target !== null)
            return { target, opaque: false };
        const isUnplaced = anchor === 'plugin' && (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .pluginRoot */ .M_)(this.skill.tree, this.skill.path) === null;
        return opaque || isUnplaced || (this.hasOpaquePart && !path.includes('/')) ? OPAQUE : NOWHERE;
    }
    has(path) {
        return !path.includes('..') && (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(this.skill.tree, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(this.skill.path, path)).kind !== 'missing';
    }
    hasFolder(path) {
        return !path.includes('..') && (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(this.skill.tree, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(this.skill.path, path)).kind === 'folder';
    }
    /** Where the plugin or the repository has a file at this path, as seen from the skill. */
    findAbove(path) {
        const found = this.above
            .map((folder) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(folder, path))
            .find((above) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(this.skill.tree, above).kind === 'file');
        return found === undefined ? null : this.relative(found);
    }
    /** The skill's files whose names differ from this one's at most in letter case and extension. */
    namesakes = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((path) => this.byStem.get(stemOf(path))?.slice(0, MOST_NAMESAKES) ?? []);
    /** The path in the letter case of the file that it would name on macOS or Windows. Null if there is none. */
    inTrueCase(sought) {
        const { path } = sought;
        const isShortFor = (own) => endsWith(own.toLowerCase(), path.toLowerCase());
        let found;
        for (const candidate of this.candidates(sought))
            found ??= this.ignoringCase(candidate);
        if (isShortName(sought))
            found ??= this.namesakes(path).find(isShortFor);
        const corrected = found?.split('/').slice(-path.split('/').length).join('/');
        return corrected !== undefined && corrected !== path ? corrected : null;
    }
    /** A path in the tree, as seen from the skill. */
    relative(treePath) {
        const inside = treePath.startsWith(`${this.skill.path}/`) ? treePath.slice(this.skill.path.length + 1) : '';
        if (this.skill.files.has(inside))
            return inside;
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${this.skill.path}`, `/${treePath}`) || '.';
    }
    candidates({ file, form, anchor, prefix, path }) {
        const { tree, path: root } = this.skill;
        const from = (folders, rest = path) => folders.map((folder) => ({ folder, rest }));
        if (anchor === 'skill')
            return from([root]);
        if (anchor === 'installed')
            return [...from([root]), ...from(this.above, `${prefix}/${path}`)];
        if (anchor === 'plugin')
            return from([(0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .pluginRoot */ .M_)(tree, root) ?? root, root, ...this.above]);
        if (anchor === 'elsewhere')
            return prefix === '' && form === 'link' ? from([root, '']) : [];
        const near = this.foldersNear(file);
        const looksAbove = path.includes('/') && !path.startsWith('../');
        return from(looksAbove ? [...near, ...this.above] : near);
    }
    folderAt = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((folder) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(this.skill.tree, folder));
    /** A document that is a symbolic link was written for the folder of its real file. */
    foldersNear = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((file) => {
        const { tree, path: root } = this.skill;
        const real = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(tree, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(root, file));
        return [...new Set([(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(root, file)), root, ...(real.kind === 'file' ? [(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parentOf */ .gN)(real.path)] : [])])];
    });
    /** People leave out the folders above a file, or its extension, and a name with spaces is seen only in part. */
    byLooserName(sought) {
        const { anchor, path } = sought;
        const own = this.namesakes(path);
        if (own.length === 0)
            return null;
        if (anchor === 'elsewhere')
            return own.find((file) => file.includes('/') && endsWith(path, file)) ?? null;
        const wanted = path.normalize();
        const fits = (file) => (isShortName(sought) ? endsWith(file, wanted) : file === wanted);
        const isCut = (file) => sought.form !== 'link' && (fits(file.replace(/\.\w+$/, '')) || fits(file.replace(/ .*/, '')));
        return own.find((file) => fits(file.normalize())) ?? (path.includes('/') ? own.find(isCut) : null) ?? null;
    }
    ignoringCase({ folder, rest }) {
        let [spelt, current] = [folder, this.folderAt(folder)];
        for (const name of rest.split('/')) {
            if (current.kind !== 'folder')
                return null;
            const entries = this.skill.tree.list(current.path);
            const isExact = entries.has(name) || name === '' || name === '.' || name === '..';
            const actual = isExact ? name : byLowerCase(entries).get(name.toLowerCase());
            if (actual === undefined)
                return null;
            spelt = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(spelt, actual);
            current = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .resolvePath */ .o1)(this.skill.tree, actual, current);
        }
        return spelt;
    }
}
const byLowerCase = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((entries) => new Map([...entries.keys()].map((name) => [name.toLowerCase(), name])));
/** A link or an anchored path must be exact. */
function isShortName({ anchor, form }) {
    return anchor === 'none' && form !== 'link';
}
function endsWith(path, tail) {
    return path === tail || path.endsWith(`/${tail}`);
}
function stemOf(path) {
    return (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)
        .normalize()
        .toLowerCase()
        .replace(/(?<=.)[. ].*/, '');
}


/***/ }),

/***/ 77710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ MadeFiles),
  X: () => (/* binding */ textsThatMayMake)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/common/lines.js
var lines = __webpack_require__(37919);
// EXTERNAL MODULE: ./build/skill/references/file-kinds.js
var file_kinds = __webpack_require__(68553);
// EXTERNAL MODULE: ./build/skill/references/commands.js + 1 modules
var commands = __webpack_require__(30908);
;// CONCATENATED MODULE: ./build/skill/references/making-commands.js
// Finds the commands in a text that download, copy, unpack or build. It searches lines, so that no document need be parsed.


const PROGRAMS = {
    download: commands/* DOWNLOADERS */.PO,
    copy: commands/* COPIERS */.MN,
    unpack: 'tar(?= (?:\\S{1,400} ){0,4}(?:-?[a-z]{0,4}x[a-z]{0,4}|--extract)\\b)|unzip|Expand-Archive',
    clone: '(?:git|gh repo) clone|git submodule add|degit',
    folder: 'mkdir|(?:py(?:thon)?[\\d.]* -m|uv) venv|virtualenv|(?:uv )?pip3? install(?= .{0,200}--target| --target)',
    build: 'tsc|esbuild|(?:npm|pnpm|yarn|bun)(?: run)? build|jupyter nbconvert|c?make(?! (?:sure|an?|the|it)\\b)|(?:go|cargo|swift) build|g?cc|g\\+\\+|clang|swiftc|rustc',
};
const LONGEST_COMMAND = 2000;
const ANY_PROGRAM = new RegExp(`\\b(?:${Object.values(PROGRAMS).join('|')})(?![\\w-])`, 'g');
const BETWEEN_COMMANDS = /[;|`()]|&&| #| \d?>/;
/** A prompt, the marks of a quote or list, a keyword, an assignment or a launcher, and the program's folder. */
const BEFORE_PROGRAM = /^\s*(?:(?:[$%❯>{-]|PS>|then|else|do|\w+=\S*|sudo|npx(?: -y)?|bunx|uv run) +)*(?:\/[\w/]*\/)?/
    .source;
/** A branch or a user, which would look like a folder. */
const OPTION_WITH_NAME = / (?:-b|--branch|-u|--user) \S+/g;
const STARTS = Object.entries(PROGRAMS).map(([kind, names]) => ({
    kind: kind,
    start: new RegExp(`${BEFORE_PROGRAM}(?:${names})(?:\\.exe)?(?=\\s|$)`),
}));
function makingCommandsIn(text) {
    return (0,lines/* linesMatching */.Do)((0,lines/* joinContinuedLines */.Hs)(text), ANY_PROGRAM).flatMap(({ text: line }) => line.split(BETWEEN_COMMANDS).flatMap((command) => {
        const found = command.length > LONGEST_COMMAND ? undefined : STARTS.find(({ start }) => start.test(command));
        if (!found)
            return [];
        const words = command.replace(found.start, '').replace(OPTION_WITH_NAME, '').replace(/["']/g, '').split(/\s+/);
        return [{ kind: found.kind, operands: words.filter((word) => /^(?!-|\d*$)/.test(word)), line }];
    }));
}

// EXTERNAL MODULE: ./build/skill/references/spelling.js
var references_spelling = __webpack_require__(92771);
;// CONCATENATED MODULE: ./build/skill/references/products.js
// Where the commands that download, copy, unpack or build put their results, as paths from the skill's folder.




/** Lines of text, by what they make. */
class Lines {
    byProduct = new Map();
    add(product, line) {
        this.byProduct.set(product, (this.byProduct.get(product) ?? new Set()).add(line));
    }
    of(product) {
        return this.byProduct.get(product);
    }
}
class Products {
    names;
    locator;
    hasScripts;
    files = new Lines();
    /** By file name alone, as the folder that a download lands in is seldom written beside it. */
    downloads = new Lines();
    createdFolders = new Lines();
    /** Those that something is put into. The skill's own is the empty path. */
    filledFolders = new Lines();
    builds = new Set();
    unpackingsOfOwnArchive = new Set();
    constructor(names, locator, hasScripts) {
        this.names = names;
        this.locator = locator;
        this.hasScripts = hasScripts;
    }
    note(command) {
        const { kind, operands, line } = command;
        if (kind === 'build')
            this.builds.add(line);
        else if (kind === 'copy')
            this.noteCopy(command);
        else if (kind === 'clone')
            this.noteClone(command);
        else if (kind === 'folder')
            for (const place of this.placesOf(operands))
                this.createdFolders.add(place, line);
        else
            this.noteDownloadOrUnpacking(command);
    }
    noteDownloadOrUnpacking({ kind, operands, line }) {
        const addresses = operands.filter((word) => word.includes('://'));
        // `.` is wherever the command runs, which is seldom the skill's folder.
        const others = operands.filter((word) => !/:\/\/|^\.\/?$/.test(word));
        for (const word of others)
            if (!file_kinds/* KNOWN_FILE */.j2.test(word))
                this.noteFilling(word, line);
        const isShipped = (place) => this.locator.has(place) && !this.locator.hasFolder(place);
        if (kind === 'unpack' && this.placesOf(others).some(isShipped))
            this.unpackingsOfOwnArchive.add(line);
        const keepsName = !others.some((word) => file_kinds/* KNOWN_FILE */.j2.test(word));
        if (keepsName)
            for (const address of addresses)
                this.downloads.add((0,tree/* nameOf */.Vb)(address.replace(/[?#].*/, '')), line);
    }
    noteClone({ operands, line }) {
        const repository = operands.findIndex((word) => word.includes('/'));
        if (repository < 0)
            return;
        const folder = operands[repository + 1] ?? (0,tree/* nameOf */.Vb)(operands[repository] ?? '').replace(/\.git$/, '');
        this.noteFilling(folder, line);
    }
    noteFilling(folder, line) {
        const [place] = this.placesOf([folder]);
        // What goes to the place where the skill is installed is the skill. Only to one without scripts can that bring more.
        const installsItself = place === '' && this.hasScripts && (0,references_spelling/* spellFolder */.R4)(folder, this.names).anchor === 'installed';
        if (place !== undefined && !installsItself)
            this.filledFolders.add(place, line);
    }
    noteCopy({ operands, line }) {
        const [destination] = this.placesOf(operands.slice(-1));
        if (destination === undefined)
            return;
        for (const source of operands.slice(0, -1)) {
            const name = (0,tree/* nameOf */.Vb)(source.replaceAll('\\', '/').replace(/\/$/, ''));
            const copy = external_node_path_.posix.join(destination, name);
            const [own] = this.placesOf([source]);
            const staysInPlace = own === copy || (destination !== '' && [own, (0,tree/* parentOf */.gN)(own ?? '')].includes(destination));
            // To copy the skill, or a part of it to the same place, is to install it.
            if (staysInPlace || own === '' || this.names.includes(own ?? ''))
                continue;
            if (file_kinds/* KNOWN_FILE */.j2.test(name) && !name.includes('*'))
                this.files.add(copy, line);
            else
                this.filledFolders.add(destination || copy, line);
        }
    }
    /** The words as paths from the skill's folder, less those that surely lie elsewhere. */
    placesOf(words) {
        return words
            .map((word) => (0,references_spelling/* spellFolder */.R4)(word, this.names))
            .filter((spelling) => spelling.anchor === 'none' || (0,references_spelling/* isAnchoredHere */.b4)(spelling))
            .map(({ path }) => path.replace(/\/$/, ''));
    }
}

;// CONCATENATED MODULE: ./build/skill/references/made-files.js
// Files that a skill's own commands download, unpack, copy or build, so that it need not ship them.






const MOST_FOLDERS = 8;
/** In a command or in a sentence. */
const FETCHES = /\b(?:clon(?:e[sd]?|ing)|download(?:s|ed|ing)?|un(?:pack|zip)|Expand-Archive|tar|curl|wget|iwr|submodule)\b|下载|克隆|解压/gi;
const README = /^readme\b/i;
const ADDRESS = /:\/\/[^\s"'`?#]+/g;
const WITHOUT_EXTENSION = /(?:^|\/)[^./]+$/;
const COMPILED_SOURCE = /\.(?:c|cc|cpp|go|rs|swift)$/;
const BUILT_FROM = [
    [/\.[cm]?js$/, /\.(?:[cm]?ts|[jt]sx)$/],
    [/\.py$/, /\.ipynb$/],
];
/** All the text that a `Making` takes its lines from. */
function textsThatMayMake({ documents, scripts, files }) {
    const code = scripts.map(({ file }) => files.get(file)?.text ?? '');
    return [...documents.map(({ text }) => text), ...code].map(lines/* joinContinuedLines */.Hs);
}
/** The order of the commands does not count, since how to install often follows how to use, or has its own document. */
class MadeFiles {
    locator;
    products;
    /** Of the lines that speak of fetching, those with an address, by its last name. */
    addresses = new Lines();
    fetches = new Set();
    hasCompiledSource;
    constructor(skill, names, locator) {
        this.locator = locator;
        const { documents, scripts, files } = skill;
        this.products = new Products(names, locator, scripts.length > 0);
        this.hasCompiledSource = [...files.keys()].some((path) => COMPILED_SOURCE.test(path));
        // The commands of a README install the skill, and so fetch what it should ship.
        const instructions = documents.filter(({ file }) => !README.test(file));
        for (const { text } of instructions)
            makingCommandsIn(text).forEach((command) => this.products.note(command));
        for (const text of textsThatMayMake(skill)) {
            for (const { text: line } of (0,lines/* linesMatching */.Do)(text, FETCHES)) {
                this.fetches.add(line);
                for (const [address] of line.matchAll(ADDRESS))
                    this.addresses.add((0,tree/* nameOf */.Vb)(address), line);
            }
        }
    }
    /** Null if nothing suggests that the file is made. */
    makingOf({ path, written }) {
        const { files, downloads, createdFolders, filledFolders, builds, unpackingsOfOwnArchive } = this.products;
        const folders = foldersOf(file_kinds/* KNOWN_FILE */.j2.test(path) ? path : `${path}/`);
        const newFolders = folders.filter((folder) => this.isUnshipped(folder));
        const isInNewPlace = newFolders.length > 0 && newFolders[0] === folders[0];
        // A command that runs in another folder names only the last part of the path.
        const places = newFolders.flatMap((folder) => [folder, (0,tree/* nameOf */.Vb)(folder)]);
        const sure = [
            files.of(path),
            files.of(external_node_path_.posix.normalize(written)),
            downloads.of((0,tree/* nameOf */.Vb)(path)),
            ...places.map((place) => filledFolders.of(place) ?? createdFolders.of(place)),
            isInNewPlace && unpackingsOfOwnArchive,
            this.hasSourceOf(path) && builds,
        ].find(hasLines);
        if (sure)
            return { lines: sure, isSure: true };
        const guessed = [
            this.addresses.of((0,tree/* nameOf */.Vb)(path)),
            ...['', ...folders].map((folder) => filledFolders.of(folder)),
            newFolders.length > 0 && this.fetches,
        ].find(hasLines);
        return guessed ? { lines: guessed, isSure: false } : null;
    }
    /** A folder that the skill neither has nor would be expected to have. */
    isUnshipped(folder) {
        return !file_kinds/* RESOURCE_FOLDER */.uz.test(`${(0,tree/* nameOf */.Vb)(folder)}/`) && !this.locator.hasFolder(folder);
    }
    /** Whether the skill ships what the file could be built from. */
    hasSourceOf(path) {
        if (WITHOUT_EXTENSION.test(path))
            return this.hasCompiledSource;
        const source = BUILT_FROM.find(([product]) => product.test(path))?.[1];
        return source !== undefined && this.locator.namesakes(path).some((own) => source.test(own));
    }
}
function hasLines(lines) {
    return lines !== undefined && lines !== false && lines.size > 0;
}
/** `a` and `a/b`, for `a/b/c.py`. */
function foldersOf(path) {
    const names = path.split('/', MOST_FOLDERS + 1).slice(0, -1);
    return names.map((_, index) => names.slice(0, index + 1).join('/'));
}


/***/ }),

/***/ 37380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ wasFoundAbove),
/* harmony export */   ZK: () => (/* binding */ mayBeMissing),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82581);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68553);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82261);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24898);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40181);
// Most paths that lead nowhere are no fault. This decides which ones the skill should have shipped.





const MOST_SIBLINGS = 20;
/** Completes a reading with what the rest of the skill, and the skills beside it, say about its path. */
function weigh(reading, evidence) {
    const { file, line, written, anchor, prefix, path, fragment, target, opaque, use, form, direct, excuse } = reading;
    const verdict = !opaque && excuse === null && verdictOn(reading, evidence);
    return {
        file,
        line,
        written,
        anchor,
        prefix,
        path,
        fragment,
        target,
        opaque,
        use,
        form,
        direct,
        excuse,
        making: null,
        missing: null,
        ...verdict,
    };
}
/** False only for a path that `weigh` would not hold to be missing. It spares most paths the reading of their words. */
function mayBeMissing(reading, evidence) {
    return reading.target === null && !reading.opaque && reading.form !== 'sample' && isOwn(reading, evidence);
}
function verdictOn(reading, evidence) {
    const { path, form, anchor, target, sentence } = reading;
    if (target !== null) {
        const isProjects = wasFoundAbove(reading) && ((0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .speaksOfProject */ .Ce)(sentence) || (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .startsInProject */ .K2)(sentence));
        return isProjects ? { excuse: 'foreign' } : {};
    }
    const excuse = form === 'link' ? null : evidence.excuseElsewhere(path);
    if (excuse)
        return { excuse };
    const making = form === 'link' || anchor === 'elsewhere' ? null : evidence.madeFiles().makingOf(reading);
    if (making?.isSure)
        return { making };
    if (!isOwn(reading, evidence) || evidence.isIgnored(path)) {
        // Every project and every sample skill has folders, so one that the skill had may still be theirs.
        const isAnyFolder = path.endsWith('/') && anchor === 'none' && (evidence.teachesSkills() || (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .speaksOfProject */ .Ce)(sentence));
        return isAnyFolder ? { excuse: 'illustration' } : { making };
    }
    const { skill, locator } = evidence;
    const mayBeSiblings = form !== 'link' && !evidence.shipsNamesake(path);
    const siblings = mayBeSiblings ? (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .siblingsShipping */ .ao)(skill.tree, skill.path, path, MOST_SIBLINGS) : [];
    const context = `${sentence.lead} ${sentence.before} ${sentence.after}`;
    const named = siblings.find((sibling) => context.includes((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(sibling)) || /\bplugin\b|插件/i.test(context));
    if (named)
        return { target: locator.relative(`${named}/${path}`) };
    const mayComeFromElsewhere = making !== null || siblings.length > 0 || locator.findAbove(path) !== null;
    return { making, missing: !mayComeFromElsewhere && isSurelyOwnScript(reading, evidence) ? 'certain' : 'likely' };
}
/** Whether a path that reads like one of the skill's was found outside it. */
function wasFoundAbove({ target, anchor, path }) {
    return target !== null && target.startsWith('../') && anchor === 'none' && !path.startsWith('../');
}
function isTold({ use }) {
    return use === 'run' || use === 'read';
}
function isSurelyAnchored({ anchor, footing }) {
    return anchor !== 'none' && footing !== 'doubtful';
}
function isOwn(reading, evidence) {
    const { file, path, anchor, form } = reading;
    if (anchor === 'elsewhere' || reading.footing === 'unclaimed' || !evidence.concerned.has(file))
        return false;
    if (form === 'link')
        return _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_FILE */ .j2.test(path) || _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(path);
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STATE_FILE */ .bv.test(path) && !_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(path))
        return form === 'prose' && (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isListedInFolder */ .JH)(reading.mention, reading.sentence, path);
    if (isSurelyAnchored(reading))
        return isOwnAnchored(reading, evidence);
    if (path.startsWith('../'))
        return form === 'prose' && _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DOCUMENT_FILE */ .L.test(path) && reading.use === 'read';
    const isMiscased = !_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT_PATH */ .kt.test(path) && evidence.locator.inTrueCase(reading) !== null;
    if (isMiscased && (path.includes('/') || isTold(reading)))
        return true;
    return file === evidence.skill.entry.path ? isOwnInEntry(reading, evidence) : isOwnInOtherDocument(reading, evidence);
}
function isOwnInEntry(reading, evidence) {
    const { path, form, use, mention, sentence } = reading;
    const isPlainOrder = isTold(reading) && (form === 'prose' || evidence.fitsIn(reading));
    if (evidence.teachesSkills() && !isPlainOrder)
        return false;
    if (!_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_FILE */ .j2.test(path)) {
        const isSubfolder = _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(path) && /\/.+\/$/.test(path);
        return (isSubfolder &&
            form === 'prose' &&
            ((0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isInInventory */ .GD)(mention, sentence) || (use === 'read' && !(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .speaksOfProject */ .Ce)(sentence))));
    }
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .REFERENCE_FOLDER */ .b.test(path))
        return _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DOCUMENT_FILE */ .L.test(path) || isTold(reading) || (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isEntry */ .Tk)(mention, sentence);
    const isOwnByPlace = !path.includes('/') ? isOwnBareName : _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_FOLDER */ .Xq.test(path) ? isOwnScript : isOwnInFolder;
    if (!isOwnByPlace(reading, evidence))
        return false;
    const mayBeOthers = evidence.hasClonedBefore(reading.line) || (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .speaksOfProject */ .Ce)(sentence);
    return !mayBeOthers || evidence.fitsIn(reading) || (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence) || (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isInInventory */ .GD)(mention, sentence);
}
/** The folder of a tool, or of a skill in an example, may be named just as this skill's is. */
function isAnchorInDoubt(reading, evidence) {
    const { anchor, prefix } = reading;
    const isOnlyNamesake = anchor === 'installed' && !/skills?\//i.test(prefix);
    const mayBeExample = evidence.teachesSkills() && !/this/i.test(prefix);
    return (isOnlyNamesake || mayBeExample) && !evidence.fitsIn(reading);
}
function isOwnAnchored(reading, evidence) {
    const { path, form, use, footing } = reading;
    if (isAnchorInDoubt(reading, evidence))
        return false;
    // After a `cd`, a script's arguments are the user's files, though they seem to lie beside it.
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_FILE */ .j2.test(path))
        return isTold(reading) || (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(path) && footing === 'written');
    const isProgram = use === 'run' || (use === 'read' && !path.includes('/'));
    return form === 'command' && isProgram && !path.endsWith('/');
}
/** Reference documents are full of other projects' paths, so only the skill's own habits count there. */
function isOwnInOtherDocument(reading, evidence) {
    const { path, form } = reading;
    if (!_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .KNOWN_FILE */ .j2.test(path) || evidence.teachesSkills() || !evidence.shipsFolderOf(path))
        return false;
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .REFERENCE_FOLDER */ .b.test(path))
        return form === 'prose' && reading.use === 'read';
    return _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(path) && isTold(reading) && evidence.fitsIn(reading);
}
function isOwnBareName(reading, evidence) {
    const { path, use, form, mention, sentence } = reading;
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT_PATH */ .kt.test(path))
        return false;
    if (use === 'run') {
        const isItsTool = evidence.isNamedAfterSkill(path) && evidence.isRepeated(path) && !evidence.hasChangedFolderBefore(reading.line);
        return _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_FILE */ .le.test(path) && (isItsTool || evidence.isDeclared(path));
    }
    if ((0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isListedInFolder */ .JH)(mention, sentence, path))
        return true;
    if (form !== 'prose')
        return false;
    if (use === 'read' && _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DOCUMENT_FILE */ .L.test(path) && (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .offersMore */ .$w)(sentence))
        return true;
    return (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isInInventory */ .GD)(mention, sentence) && evidence.fitsIn(reading);
}
function isOwnScript(reading, evidence) {
    const { path, use, form, mention, sentence } = reading;
    const isClaimed = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence) || evidence.isDeclared((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || evidence.shipsNamesake(path);
    if (evidence.isRunElsewhere(path) && !isClaimed)
        return false;
    if ((0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isInInventory */ .GD)(mention, sentence) || (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence) || evidence.fitsIn(reading)) {
        return isTold(reading) || (form === 'prose' && _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_FILE */ .le.test(path));
    }
    if (!isTold(reading) || (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .isProjectSkill */ .ro)(evidence.skill.path) || _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT_CHORE */ .qi.test((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)))
        return false;
    // Projects keep shell and JavaScript in `scripts/` far more often than Python, and skills the other way round.
    const { strong, weak } = signsOfOwnership(reading, evidence);
    return strong + weak > 0 || evidence.isPromised(mention) || (use === 'run' && path.endsWith('.py'));
}
function isOwnInFolder(reading, evidence) {
    const { path, use, form, mention, sentence } = reading;
    if (!isTold(reading) && !(form === 'prose' && (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isEntry */ .Tk)(mention, sentence)))
        return false;
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(path)) {
        const isClaimed = (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .isInInventory */ .GD)(mention, sentence) || (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence) || (use === 'read' && form === 'prose');
        return isClaimed || evidence.fitsIn(reading) || evidence.lacksReferences();
    }
    if (evidence.fitsIn(reading) && evidence.shipsFolderOf(path))
        return true;
    if (_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT_PATH */ .kt.test(path))
        return false;
    if (use === 'read' && _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DOCUMENT_FILE */ .L.test(path) && (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .offersMore */ .$w)(sentence))
        return true;
    return (use === 'run' || _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DOCUMENT_FILE */ .L.test(path)) && evidence.shipsNamesake(path);
}
/** Each of these alone may be chance. The weak ones hold just as well for a script of the user's project. */
function signsOfOwnership({ path }, evidence) {
    const count = (...signs) => signs.filter(Boolean).length;
    return {
        strong: count(evidence.shipsNamesake(path), evidence.lacksReferences(), evidence.isNamedAfterSkill(path)),
        weak: count(evidence.shipsFolderOf(path), evidence.isRepeated(path)),
    };
}
function isSurelyOwnScript(reading, evidence) {
    const { file, line, use, path, anchor, form, sentence } = reading;
    const { skill, locator } = evidence;
    if (use !== 'run' || file !== skill.entry.path || !_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_FILE */ .le.test(path) || path.startsWith('../'))
        return false;
    if (evidence.madeFiles().hasSourceOf(path) || evidence.excuseOfNamesake((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) !== null)
        return false;
    // The commands since a `cd` may have put a file there, by ways that are not known.
    if (reading.footing === 'inherited' && !path.includes('/'))
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence) || evidence.shipsNamesake(path) || evidence.isNamedAfterSkill(path);
    if (isSurelyAnchored(reading))
        return anchor !== 'plugin' && !evidence.reviewsOtherSkill(reading);
    if (reading.footing === 'doubtful' && !(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence) && !evidence.isDeclared((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)))
        return false;
    if (evidence.hasClonedBefore(line) || evidence.teachesSkills())
        return false;
    if (path.includes('/') && locator.inTrueCase(reading) !== null)
        return true;
    if (!_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .SCRIPT_FOLDER */ .Xq.test(path))
        return false;
    if ((0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .saysBundled */ .Bd)(sentence))
        return true;
    if ((0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .speaksOfProject */ .Ce)(sentence) || evidence.hasChangedFolderBefore(line))
        return false;
    const mayBeProjects = (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .isProjectSkill */ .ro)(skill.path) || _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROJECT_CHORE */ .qi.test((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
    const isDeclared = evidence.isDeclared((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || evidence.isPromised(reading.mention);
    if (mayBeProjects)
        return isDeclared && evidence.fitsIn(reading);
    const { strong, weak } = signsOfOwnership(reading, evidence);
    return isDeclared || (form === 'command' && strong > 0 && strong + weak >= 2);
}


/***/ }),

/***/ 31630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ mayHoldPath),
/* harmony export */   _r: () => (/* binding */ findPathWords),
/* harmony export */   fN: () => (/* binding */ LONGEST_PATH)
/* harmony export */ });
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68553);

const LONGEST_PATH = 400;
// Letters of all common scripts, as ranges: `\p{L}` would make the search several times slower.
const WIDE_LETTERS = '\\u00C0-\\u1FFF\\u3040-\\u30FA\\u30FC-\\uD7FF';
const LETTER = `[\\w.~@$%+*/\\\\${WIDE_LETTERS}-]`;
const VARIABLE = '\\{\\{[^{}\\n]{1,60}\\}\\}|\\{[^{}\\n"]{1,80}\\}';
const BLANK = '<(?!/)[^<>\\n="]{1,60}>(?=[/\\\\._-])|(?<=[/_-])<[^<>\\n]{1,60}>|\\[[\\w -]{1,40}\\](?=[/.]\\w)';
const JOINT = '(?<=\\b[A-Z]):(?=[/\\\\])|(?<=\\$env):|(?<=[\\w}])"(?=/)';
const WORD = new RegExp(`\\b[a-z]{2,10}://[^\\s<>"'\`)]*|(?:${LETTER}|${VARIABLE}|${BLANK}|${JOINT}){3,${LONGEST_PATH}}`, 'g');
/** A slash that is more than "and/or": after a folder that skills have, a variable or a dot, or at the end of a word. */
const TELLING_SLASH = /\/(?:(?<=(?:references?|scripts?|assets|templates?|examples?|resources|rules|skills|bin|[.}>A-Z]"?)\/)|(?<=\w\/)(?![\w/]))/;
const PRODUCT_NAME = /^[A-Z][a-z\d]*\.js$/;
const WIDE_LETTER = new RegExp(`[${WIDE_LETTERS}]`);
// Chinese and Japanese put no space around a path.
const WORDS_BEFORE = new RegExp(`^[^/]*[${WIDE_LETTERS}]\\**(?=[\\w.\${~-]+\\}?/)`);
const WORDS_AFTER = new RegExp(`(?<=\\.[A-Za-z]\\w{0,7}\\**)[${WIDE_LETTERS}].*`);
const MARKS_BEFORE = /^(?:\*{1,3}(?![./])|\*{2,3}(?=\.{1,2}\/)|@|_{1,2}(?=.*_\.?$))+/;
const MARKS_AFTER = /(?:(?<=\.\w{1,8})[*_\\]{1,4}\.?|(?<=\/)\*\*|(?<=[^./])\.{1,3}|(?<=\w\/)\.)$/;
/** A quick test that spares most text a closer reading. */
function mayHoldPath(text) {
    return _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KNOWN_EXTENSION */ .Sz.test(text) || (text.includes('/') && TELLING_SLASH.test(text)) || text.includes(' -m ');
}
/** The words of a text that have a slash or end like a file's name, less emphasis and punctuation. No URLs. */
function findPathWords(text) {
    const words = [];
    // `matchAll` would copy the pattern on each call.
    WORD.lastIndex = 0;
    for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
        const { 0: run, index } = match;
        if (!/[./]/.test(run) || run.includes('://') || run.length >= LONGEST_PATH)
            continue;
        const unspaced = WIDE_LETTER.test(run) ? run.replace(WORDS_BEFORE, '').replace(WORDS_AFTER, '') : run;
        const word = unspaced.replace(MARKS_BEFORE, '').replace(MARKS_AFTER, '');
        if (!word.includes('/') && (!_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KNOWN_FILE */ .j2.test(word) || PRODUCT_NAME.test(word)))
            continue;
        words.push({ start: index + run.indexOf(word), text: word });
    }
    return words;
}


/***/ }),

/***/ 49194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findUnreached),
/* harmony export */   x: () => (/* binding */ isReached)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82581);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68553);
// Which of a skill's files its entry leads to, in any number of steps. In doubt, a file counts as reached.



// Scripts that use no spaces are words of their own, so that a name is found in the middle of a Chinese sentence.
const WORD = /[\w\u00C0-\u1FFF-]+|[\u3040-\uD7FF]+/g;
/** The whole word in which a place stands. Its groups hold the part before that place. */
const WORD_AROUND = /(?=[\w\u00C0-\u1FFF-])(?<=([\w\u00C0-\u1FFF-]*))[\w\u00C0-\u1FFF-]+|(?<=([\u3040-\uD7FF]*))[\u3040-\uD7FF]+/y;
/** What follows a folder's slash when it is named as a whole, or with a pattern or a variable for the file's name. */
const ANY_FILE = /^\/(?:[\w-]*[*<{[$%]|\.\.\.|\.?(?:[^\w.\u00C0-\u1FFF\u3040-\uD7FF-]|$))/;
const NAMES_CODE = /(?:[`./]|from |import )$/;
const UNSPACED = /^[\u3040-\uD7FF]/;
const LOOK_AROUND = 40;
/** With more, looking up every word is quicker than searching for the names. */
const MOST_NAMES_SEARCHED = 50;
/** Of the files that `isWanted` accepts, those that nothing leads to, starting from the entry and from the files that `isRoot` accepts. */
function findUnreached(skill, isRoot, isWanted) {
    const unreached = new Set([...skill.files.keys()].filter(isWanted));
    const [toFollow, toSearch] = [[], []];
    const seen = new Set();
    const reach = (path) => {
        if (!seen.has(path))
            toFollow.push(path);
        seen.add(path);
        unreached.delete(path);
    };
    for (const path of skill.files.keys())
        if (path === skill.entry.path || isRoot(path))
            reach(path);
    let index;
    // Known references come first: in most skills they reach everything, and no text need be searched.
    while (unreached.size > 0) {
        const followed = toFollow.pop();
        const searched = followed ?? toSearch.pop();
        if (searched === undefined)
            break;
        if (followed === undefined) {
            index ??= new NameIndex([...skill.files.keys()].filter((path) => !seen.has(path)));
            index.takeNamedIn(skill.files.get(searched)?.text ?? '', !_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .DOCUMENT_FILE */ .L.test(searched)).forEach(reach);
        }
        else {
            for (const { target } of skill.references.targetsIn(followed))
                if (target !== null)
                    reach(target);
            toSearch.push(followed);
        }
    }
    return [...unreached];
}
/** Whether the agent gets to a file by following the entry. */
function isReached(skill, file) {
    return (findUnreached(skill, () => false, (path) => path === file).length === 0);
}
/** Files by the last word of their name before its extension, and by the name of each folder above them. */
class NameIndex {
    byStem;
    byFolder;
    constructor(paths) {
        this.byStem = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(paths, (path) => lastWordOf((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).replace(/(?<=.)\..*/, '')));
        const homes = paths.flatMap((path) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)
            .split('/')
            .map((folder) => ({ folder: lastWordOf(folder), path })));
        this.byFolder = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(homes, ({ folder }) => folder);
    }
    /** Returns the files that a text names, and forgets them. Code imports without extensions, and joins bare folder names. */
    takeNamedIn(text, isCode) {
        const lower = text.toLowerCase();
        const named = [];
        for (const { word, start } of this.wordsToLookUp(lower)) {
            const stem = this.stemIn(word);
            const [files, folder] = [this.byStem.get(stem), this.byFolder.get(word)];
            if (!files && !folder)
                continue;
            const before = lower.slice(Math.max(0, start - LOOK_AROUND), start);
            const after = lower.slice(start + word.length, start + word.length + LOOK_AROUND);
            // A plain word such as "setup" turns up in any prose.
            if (files && (isCode || /^\.\w/.test(after) || /[^a-z]/.test(word) || NAMES_CODE.test(before))) {
                named.push(files);
                this.byStem.delete(stem);
            }
            const endsPath = !/^[/.]\w/.test(after) && (isCode ? /["'./]$/ : /\/$/).test(before);
            if (folder && (endsPath || ANY_FILE.test(after))) {
                named.push(folder.map(({ path }) => path));
                this.byFolder.delete(word);
            }
        }
        return named.flat();
    }
    *wordsToLookUp(text) {
        if (this.byStem.size + this.byFolder.size > MOST_NAMES_SEARCHED) {
            for (const match of text.matchAll(WORD))
                yield { word: match[0], start: match.index };
            return;
        }
        for (const name of new Set([...this.byStem.keys(), ...this.byFolder.keys()])) {
            let at = name === '' ? -1 : text.indexOf(name);
            while (at !== -1 && (this.byStem.has(name) || this.byFolder.has(name))) {
                WORD_AROUND.lastIndex = at;
                const { 0: tail = name, 1: spaced, 2: unspaced } = WORD_AROUND.exec(text) ?? [];
                const head = spaced ?? unspaced ?? '';
                yield { word: head + tail, start: at - head.length };
                at = text.indexOf(name, at + tail.length);
            }
        }
    }
    /** Emphasis may open with underscores. Chinese runs its words together, so a name may be the end of a longer run. */
    stemIn(run) {
        if (!UNSPACED.test(run))
            return run.startsWith('_') && !this.byStem.has(run) ? run.replace(/^_+/, '') : run;
        const tail = run.slice(-LOOK_AROUND);
        return Array.from(tail, (_, index) => tail.slice(index)).find((ending) => this.byStem.has(ending)) ?? run;
    }
}
function lastWordOf(name) {
    return name.toLowerCase().match(WORD)?.at(-1) ?? '';
}


/***/ }),

/***/ 82261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ isInInventory),
/* harmony export */   H9: () => (/* binding */ isPlanned),
/* harmony export */   JH: () => (/* binding */ isListedInFolder),
/* harmony export */   JV: () => (/* binding */ isHistory),
/* harmony export */   Tk: () => (/* binding */ isEntry),
/* harmony export */   ZI: () => (/* binding */ isCaption)
/* harmony export */ });
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68553);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78221);
// What a path's place in a list, and the headings and lines above that list, say about it.


const LONGEST_TITLE = 80;
const ITEM_START = /^[\s|*_`>[\p{Extended_Pictographic}→-]*$/u;
const AFTER_LABEL = /[|:：→][\s*`]*$/;
const INVENTORY = new RegExp((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)('resources?|references?|scripts?|assets|templates|(?:supporting|bundled|included|related|skill) files', '资源|参考|脚本|模板|文件清单'), 'i');
const NAMES_FOLDER = /(?<![\w/.-])(?:\.\/)?(?:references?|scripts|assets|templates|examples)\/(?![\w<{*])/i;
const ELSEWHERE = /\b(?:creat|generat|output|project|repo|sav|writ)|创建|生成|输出|项目|保存/i;
const TITLE_OF_DOCUMENTS = /^\W*(?:bundled |detailed )?reference(?:s| files| doc\w*| guides)\W*$|^参考(?:文件|文档)\W*$/i;
const TITLE_OF_SCRIPTS = /^\W*(?:bundled|included|helper|utility) scripts\W*$/i;
const PLANS = new RegExp((0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)('roadmap|planned|future (?:work|enhancements|additions)|to ?do(?=\\W*$)', '后续(?:可|将|计划)|未来|计划中|规划中|待办'), 'i');
const HISTORY = /^[^\p{L}]*(?:change ?log|changes|(?:version|revision|release|change) history|history|release notes|deprecated|removed|更新(?:日志|记录|历史)|版本(?:历史|记录)|变更(?:日志|记录))[^\p{L}]*$/iu;
const SCRIPT_LANGUAGE = /^(?:py(?:thon)?|[jt]s|javascript|typescript|ruby|go|php|perl)$/;
const COMMENT_OPENING = /^(?:#!.*\n)?(?:#|\/\/) ?(?:file(?:name)?: ?)?$/i;
/** Whether the path is what a list item, a cell or a label points to, and not a word in a sentence. */
function isEntry({ form }, { before }) {
    return form !== 'command' && (ITEM_START.test(before) || AFTER_LABEL.test(before));
}
function titlesOf({ block, lead }) {
    const headings = (block?.headings.slice(-2) ?? []).filter(({ level }) => level > 1);
    return [...headings, ...(lead ? [lead] : [])].map(({ text }) => text).filter(({ length }) => length < LONGEST_TITLE);
}
/** Whether it is an entry under a heading or a line that announces the skill's own files. */
function isInInventory(mention, sentence) {
    return isEntry(mention, sentence) && titlesOf(mention).some((title) => INVENTORY.test(title.replaceAll('/', ' ')));
}
/** Whether a bare name opens an item in a list of what one of the skill's folders holds. */
function isListedInFolder(mention, { before, lead }, path) {
    const { block, form } = mention;
    const isItem = block !== null && (block.listDepth > 0 || block.kind === 'row') && ITEM_START.test(before);
    if (!isItem || form !== 'prose' || path.includes('/'))
        return false;
    const titles = [...titlesOf(mention), lead];
    if (ELSEWHERE.test(lead) || ELSEWHERE.test(block.headings.at(-1)?.text.slice(0, LONGEST_TITLE) ?? ''))
        return false;
    return titles.some((title) => {
        if (TITLE_OF_DOCUMENTS.test(title))
            return _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DOCUMENT_FILE */ .L.test(path);
        return TITLE_OF_SCRIPTS.test(title) ? _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_FILE */ .le.test(path) : NAMES_FOLDER.test(title);
    });
}
function isPlanned(mention) {
    return titlesOf(mention).some((title) => PLANS.test(title));
}
/** Whether it stands in a record of past versions. A block of commands there may be how the skill writes such a record. */
function isHistory({ block }) {
    if (block === null || block.kind === 'code' || (block.listDepth === 0 && block.kind !== 'row') || block.numbered)
        return false;
    return block.headings.some(({ level, text }) => level > 1 && text.length < LONGEST_TITLE && HISTORY.test(text));
}
/** Whether the document itself gives a script's code, with the path as its caption or its first comment. */
function isCaption({ block, next, start, written }) {
    if (block === null || !_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_FILE */ .le.test(written))
        return false;
    if (block.kind === 'code') {
        const endsLine = block.text[start + written.length] === '\n';
        return endsLine && start < LONGEST_TITLE && COMMENT_OPENING.test(block.text.slice(0, start));
    }
    if (next?.kind !== 'code' || block.text.length > written.length + 20)
        return false;
    return next.text.startsWith('#!') || SCRIPT_LANGUAGE.test(next.language);
}


/***/ }),

/***/ 92771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R4: () => (/* binding */ spellFolder),
/* harmony export */   b4: () => (/* binding */ isAnchoredHere),
/* harmony export */   lO: () => (/* binding */ spell)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68553);


const VARIABLE = /^(?:[$%{<[]|[A-Z]+(?:_[A-Z]+)*_(?:DIR|ROOT|PATH|HOME)$)/;
const ABSOLUTE = /^(?:$|~|[A-Z]:$)/;
const ROOTED_BLANK = /^(?:<[^<>]+>|\{\{?[^{}]+\}\}?|\$\{[^{}]+\}|\/?path\/to\/(?:this[-_/])?skill(?=\/))/;
/** The words that names for a skill's own folder are made of. Any other word may name another skill. */
const FOLDER_WORD = /path|to|the|this|current|of|absolute|abs|claude|codex|agent|env|install(?:ed)?|base|dir(?:ectory)?|folder|root|home|location|本|当前|目录|路径|根|的|所在/g;
/** Takes a written path apart. `names` are those under which the skill may be installed. */
function spell({ written, form, role }, names) {
    if (role === 'module')
        return { anchor: 'none', prefix: '', path: `${written.replaceAll('.', '/')}.py`, fragment: null };
    const plain = written.replace(/\\(?=[_*()[\] ])|"/g, '').replaceAll('\\', '/');
    if (form !== 'link')
        return splitAnchor(plain, null, names);
    const [address = '', fragment] = plain.split('#');
    const path = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(address.replace(/\?.*|:\d+(?:-\d+)?$/, ''));
    return splitAnchor(path, fragment ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(fragment) : null, names);
}
/** Takes apart a word of a command that names a folder. Its path ends with a slash, or is empty for the anchor itself. */
function spellFolder(word, names) {
    return spell({ written: `${word.replace(/[/\\]$/, '')}/`, form: 'command', role: null }, names);
}
function isAnchoredHere({ anchor }) {
    return anchor === 'skill' || anchor === 'installed';
}
function splitAnchor(text, fragment, names) {
    if (!text.includes('/'))
        return { anchor: 'none', prefix: '', path: text, fragment };
    const split = (anchor, prefix) => {
        return { anchor, prefix, path: text.slice(prefix.length + 1).replace(/^(?:\.\/)+/, ''), fragment };
    };
    const segments = text.split('/');
    const blank = ROOTED_BLANK.exec(text)?.[0];
    const first = blank && text[blank.length] === '/' ? blank : (segments[0] ?? '');
    const isVariable = first === blank || VARIABLE.test(first);
    if (isVariable && namesOwnFolder(first, names))
        return split('skill', first);
    if (isVariable && /plugin[-_ ]?(?:root|dir)/i.test(first))
        return split('plugin', first);
    const own = segments.findLastIndex((name, index) => {
        if (!names.includes(name) || index === segments.length - 1 || first === '..')
            return false;
        return /skills?$/i.test(segments[index - 1] ?? '') || _file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(`${segments[index + 1] ?? ''}/`);
    });
    if (own >= 0 && !_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .RESOURCE_FOLDER */ .uz.test(text))
        return split('installed', segments.slice(0, own + 1).join('/'));
    if (isVariable || ABSOLUTE.test(first))
        return split('elsewhere', first);
    return { anchor: 'none', prefix: '', path: text.replace(/^(?:\.\/)+/, ''), fragment };
}
function namesOwnFolder(variable, names) {
    const letters = (text) => text.toLowerCase().replace(/[^\p{L}]/gu, '');
    const name = letters(variable.replace(/:-.*/, ''));
    if (/^\{+base_?dir\}+$/i.test(variable))
        return true;
    const rest = names.reduce((text, own) => text.replace(`${letters(own)}skill`, 'skill'), name);
    return /^(?:skill|技能)$/.test(rest.replace(FOLDER_WORD, '')) && !/^(?:skill|技能)$/.test(rest);
}


/***/ }),

/***/ 24898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ pluginRoot),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   ao: () => (/* binding */ siblingsShipping),
/* harmony export */   ro: () => (/* binding */ isProjectSkill)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82581);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99874);
/* harmony import */ var _own_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82964);
// What lies around a skill: the folders above it, its plugin and its siblings.




const FOLDERS_UP = 4;
/** The few folders above a skill, nearest first, and then the root. */
function foldersAbove(skillPath) {
    const folders = [];
    for (let folder = skillPath; folder !== '' && folders.length < FOLDERS_UP;) {
        folder = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(folder);
        folders.push(folder);
    }
    return skillPath === '' || folders.includes('') ? folders : [...folders, ''];
}
/** The folder of the plugin that holds the skill. Null where the layout does not show one. */
function pluginRoot(tree, skillPath) {
    const above = foldersAbove(skillPath);
    const declared = [skillPath, ...above].find((folder) => {
        const manifests = tree.list(folder).get('.claude-plugin');
        return manifests !== undefined && tree.list(manifests.path).has('plugin.json');
    });
    const skillsFolder = above.find((folder) => (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(folder) === 'skills');
    if (skillsFolder === undefined)
        return declared === skillPath ? declared : null;
    return declared ?? (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(skillsFolder);
}
/** A skill in a folder such as `.claude/skills` is installed where it stands, and works on that repository. */
function isProjectSkill(skillPath) {
    return /(?:^|\/)\.[\w-]+\/skills\//.test(skillPath);
}
const shippersOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((tree) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((parent) => listShippers(tree, parent)));
/** The skills beside or inside this one that have a file or `folder/` at `path`. Each folder of skills is listed once. */
function siblingsShipping(tree, skillPath, path, most) {
    const shippersIn = shippersOf(tree);
    const parents = new Set([(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(skillPath), skillPath, (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(skillPath, 'skills')]);
    const shippers = [...parents].flatMap((parent) => shippersIn(parent).get(path)?.slice(0, most) ?? []);
    return shippers.flatMap(({ skill }) => (skill === skillPath ? [] : [skill]));
}
function listShippers(tree, parent) {
    const skills = [...tree.list(parent).values()].filter(({ kind, path }) => kind === 'folder' && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsSkill */ .AU)(tree, path));
    const files = skills.flatMap(({ path: skill }) => [...new Set((0,_own_files_js__WEBPACK_IMPORTED_MODULE_2__/* .listOwnFiles */ .M)(tree, skill).files.flatMap(({ path }) => [path, `${(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)}/`]))].map((path) => ({
        skill,
        path,
    })));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(files, ({ path }) => path);
}


/***/ }),

/***/ 78221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ WRITE),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   IF: () => (/* binding */ USE),
/* harmony export */   Pg: () => (/* binding */ LOOKS_FOR),
/* harmony export */   Pz: () => (/* binding */ READ),
/* harmony export */   Ss: () => (/* binding */ FOR_MORE),
/* harmony export */   ZL: () => (/* binding */ IF_IT_EXISTS),
/* harmony export */   cT: () => (/* binding */ IN_PROJECT),
/* harmony export */   f7: () => (/* binding */ EXISTS),
/* harmony export */   gq: () => (/* binding */ WAS_ONCE),
/* harmony export */   jG: () => (/* binding */ HAS),
/* harmony export */   jJ: () => (/* binding */ FOR_EXAMPLE),
/* harmony export */   jy: () => (/* binding */ BUNDLED),
/* harmony export */   kW: () => (/* binding */ CONDITION),
/* harmony export */   oq: () => (/* binding */ RUN),
/* harmony export */   r$: () => (/* binding */ IS_GONE),
/* harmony export */   tm: () => (/* binding */ NEVER),
/* harmony export */   xK: () => (/* binding */ IS_WRITTEN),
/* harmony export */   zJ: () => (/* binding */ USERS_PROJECT)
/* harmony export */ });
// The words, in English and Chinese, by which a sentence says what it does with a path. These are parts of patterns.
/** Whole English words that are no part of a path, or Chinese ones anywhere. */
function anyOf(english, chinese) {
    return `(?:(?<![\\w/.-])(?:${english})(?![\\w/-]|\\.\\w)|${chinese})`;
}
const RUN = anyOf('(?:re-?)?run|running|execute|invoke|call|launch', '运行|执行|调用');
const READ = anyOf('see|read|load|open|consult|refer to|follow(?:ing)?|review|study|copy|apply|per|check' +
    '|(?:described|documented|defined|listed|explained|found|available|details|is|are|lives?) (?:in|at)', '见|参考|参阅|参照|读取?|查看|查阅|加载|按照|遵循');
const USE = anyOf('use|using|via|with|from', '使用|通过|用');
const WRITE = anyOf('(?:sav|creat|generat|stor|produc|updat|cach|nam)(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|put|place|log(?:s|ged)?' +
    '|(?:output|append|add|record|export|download|emit|persist|scaffold)(?:s|ed)?', '保存|写入|写到|写进|创建|新建|生成|输出|存入|存到|存放|存储|记录|追加|添加|更新|导出|下载');
const IS_WRITTEN = anyOf('(?:is|are|gets?|will be) (?:auto\\w*[- ]?)?(?:created|generated|written|saved)|auto-?(?:generated|created)|generated|created', '(?:会|将|由.{1,20}|自动)(?:自动)?(?:生成|创建)');
const FOR_MORE = anyOf('for (?:the |a )?(?:more|details|detailed|advanced|complete|full)', '详见');
const CONDITION = anyOf('if|when|whether|unless', '如果?|若|是否|检查');
const HAS = anyOf('has|have|contains|ships|includes|provides|there is|finds?', '存在|有');
const EXISTS = anyOf('exists?|present|absent|missing|available|found', '存在');
const IF_IT_EXISTS = anyOf('(?:if|when|where) (?:(?:it|they|one|the file|that file) )?(?:is |are )?(?:exists?|present|available|any|found|provided)|may not exist|optional(?=\\))', '(?:如果?|若)(?:文件)?(?:存在|有)');
const LOOKS_FOR = anyOf('(?:look|check|search)(?:s|ing)? for', '查找|寻找');
const FOR_EXAMPLE = anyOf("e\\.g\\.?|for (?:example|instance)|such as|(?<!would |'d )like|imagine|suppose|might|could", '例如|比如|譬如|假设|[(（，]如(?![果需何])');
const NEVER = anyOf("never|do not|don't|avoid|instead of|no|not", '不要|禁止|请勿|无需');
const IS_GONE = anyOf('no longer|(?:was|were|been|now|is) (?:removed|deleted|renamed|replaced|merged|gone)|coming soon' +
    '|not yet (?:written|implemented|available)|to be (?:added|written|created|implemented)' +
    '|(?<=\\()(?:planned|todo|future|deprecated|removed)', '已(?:删除|移除|废弃)|待(?:补充|实现|添加|创建)|计划中');
const WAS_ONCE = anyOf('formerly|previously|replaces|removed|the old|todo', '原来的|旧的');
const PROJECT = '(?:project|(?:mono)?repo|repository|codebase|app|workspace)';
/** A place to work in that is the user's: "from the root of the repository", "in the Rails app". */
const IN_PROJECT = anyOf(`(?:in|inside|within|from|at) (?:(?!skill)[\\w'’-]+ ){0,6}(?:${PROJECT}|application|checkout|source tree)`, '[在从于][^，。：技]{0,12}(?:项目|仓库|工程)');
const USERS_PROJECT = anyOf(`(?:user'?s?|your|their|target|current|host|consuming) (?:own )?(?:\\w+ )?${PROJECT}(?:'s)?|${PROJECT}(?:'s| root)` +
    `|(?<=(?:in|from|of) (?:the|this) )(?:\\w+ )?${PROJECT}`, '(?:用户|你|目标|当前)的?(?:项目|仓库)|(?:项目|仓库)(?:根目录|中|里|内|下|自己|自带)');
const BUNDLED = anyOf('bundled (?:with|in) (?:this|the) skill|the bundled|(?:included|provided|accompanying) (?:\\w+ )?(?:script|template)s?' +
    "|(?:this|the) skill(?:'s| (?:includes|provides|ships|directory|folder))|(?:in|with) this skill", '(?:内置|附带)的?脚本|本技能|技能自带|本 ?skill');


/***/ }),

/***/ 40181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ sentenceOf),
/* harmony export */   $w: () => (/* binding */ offersMore),
/* harmony export */   B5: () => (/* binding */ useIn),
/* harmony export */   Bd: () => (/* binding */ saysBundled),
/* harmony export */   Ce: () => (/* binding */ speaksOfProject),
/* harmony export */   K2: () => (/* binding */ startsInProject),
/* harmony export */   ch: () => (/* binding */ promisesScript),
/* harmony export */   jQ: () => (/* binding */ excuseIn)
/* harmony export */ });
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68553);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78221);


/** How many characters are read on each side of a path. This also bounds the work of every pattern below. */
const REACH = 200;
const SENTENCE_END = /[.!?](?<!\b(?:e\.g|i\.e|etc|vs)\.)(?=\s+\S)|[。！？](?=.)/;
const pattern = (...parts) => new RegExp(parts.join(''), 'i');
const MARKS = '[\\s`*_"\'()（）:：—–-]*';
const sameClause = (length) => `[^,;，；|]{0,${length}}`;
const VERB = new RegExp(`(${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN */ .oq})|(${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .READ */ .Pz})|(${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .USE */ .IF})|(${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITE */ .Cm})`, 'gi');
const OBJECT_FOLLOWS = /^(?:[\s*:：`"'(（]|an? |the |new |file |script |launcher |wrapper |helper |called |一个|文件|脚本)*$/i;
const PLACE_FOLLOWS = /(?:\b(?:to|into|as|in|at|under)|[到至为入于在])[\s*:：`"']*$/i;
const IS_WRITTEN = pattern('^', MARKS, _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_WRITTEN */ .xK);
const POINTS_TO = pattern(`(?:${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .READ */ .Pz}|${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN */ .oq})`, '[^,;()]{0,30}$');
const IN_CONDITION = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .CONDITION */ .kW, sameClause(80), '$');
const IF_IT_HAS = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .CONDITION */ .kW, sameClause(60), _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .HAS */ .jG, sameClause(20), '$');
const EXISTS = pattern('^', sameClause(60), _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .EXISTS */ .f7);
const IF_IT_EXISTS = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .IF_IT_EXISTS */ .ZL);
const LOOKS_FOR = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .LOOKS_FOR */ .Pg, sameClause(30), '$');
const FOR_EXAMPLE = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .FOR_EXAMPLE */ .jJ);
const EXAMPLE_LABEL = /^\W*(?:examples?|示例)[\s*]*[:：]/i;
const SPECIMEN_LABEL = /^[^\p{L}]*(?:good|bad|wrong|right|(?:in)?correct|错误|正确|反例|正例)[\s*]*[:：]|[❌✗]/iu;
/** A line that is nothing but such a label, and so speaks of what follows it. */
const SPECIMEN_TITLE = /^[^\p{L}]*(?:good|bad|wrong|right|(?:in)?correct|错误|正确|反例|正例)(?: examples?|示例|写法)?[^\p{L}]*$/iu;
const HYPOTHETICAL = /^[^.,;]{0,30}\b(?:would|might|could)\b/i;
const FORBIDDEN = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm, '(?! forget| skip)(?: [\\w.]+){0,3}[^\\w,;:，；|]{0,6}$');
const IS_GONE = pattern('^[^|]{0,40}', _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_GONE */ .r$);
const WAS_REPLACED = pattern('^', MARKS, '(?:replaced|superseded) by');
const WAS_ONCE = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .WAS_ONCE */ .gq, MARKS, '$');
const USERS_PROJECT = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .USERS_PROJECT */ .zJ);
const PROJECT_BEFORE = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .USERS_PROJECT */ .zJ, '(?: own| existing|[中里下]?的)?[\\s`*]*$');
const PROJECT_AFTER = pattern('^[`*\\s]*(?:in|of|from) (?!.{0,30} root)(?:the |this )?', _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .USERS_PROJECT */ .zJ);
// The place must be where the command is run. In "Find bugs in your project", it is what the script works on.
const STARTS_IN_PROJECT = pattern(`(?:^[^a-z]*(?:(?:then|next|now|first|finally),? )?|${_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN */ .oq}(?: [\\w]+){0,3} )`, _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .IN_PROJECT */ .cT);
const OTHER_SKILL = '(?:\\w-\\w+[`*]*|\\w[`*]+) ?(?:skill|plugin|技能)';
const OTHER_SKILL_BEFORE = pattern(OTHER_SKILL, "(?:'s| ?[中里]?的|[:,]| →| at| in)?[\\s(（`*]*$");
const OTHER_SKILL_AFTER = pattern('^[`*)\\s]*(?:in|from|of) (?:the )?[`*\\w-]{1,60}', OTHER_SKILL);
const FOR_MORE = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .FOR_MORE */ .Ss);
const BUNDLED_SCRIPT = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .RUN */ .oq, '[^.。]{0,60}(?:bundled|内置|附带)|bundled (?:\\w+ )?scripts?\\b');
const BUNDLED = pattern(_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .BUNDLED */ .jy);
function sentenceOf({ block, lead, start, written }) {
    if (!block)
        return { before: '', after: '', lead: '' };
    const end = start + written.length;
    const boundary = block.kind === 'code' ? '\n' : SENTENCE_END;
    // The path's first letter shows whether a full stop before it ends a sentence.
    const upToPath = `${block.text.slice(Math.max(0, start - REACH), start)}x`.split(boundary).at(-1) ?? '';
    return {
        before: upToPath.slice(0, -1).replaceAll('\n', ' '),
        after: (block.text.slice(end, end + REACH).split(boundary, 1)[0] ?? '').replaceAll('\n', ' '),
        lead: lastSentenceOf(lead),
    };
}
function lastSentenceOf(block) {
    return block?.text.slice(-REACH).split(SENTENCE_END).at(-1) ?? '';
}
function cellOf(before) {
    return before.slice(before.lastIndexOf('|') + 1);
}
/** What the nearest verb does with the path. */
function useIn({ before, after }, path) {
    if (IS_WRITTEN.test(after))
        return 'write';
    const cell = cellOf(before);
    let verb;
    // `matchAll` would copy the pattern on each call.
    for (let match = VERB.exec(cell); match; match = VERB.exec(cell))
        verb = match;
    if (!verb)
        return 'mention';
    const [text, run, read, use] = verb;
    const between = cell.slice(verb.index + text.length);
    const isNext = between.length < 30 && !/[,;，；]/.test(between);
    if (read)
        return /copy/i.test(read) && /\b(?:to|into|as) \W*$/.test(between) ? 'write' : 'read';
    if (!run && !use) {
        return between.length < 60 && (OBJECT_FOLLOWS.test(between) || PLACE_FOLLOWS.test(between)) ? 'write' : 'mention';
    }
    if (!isNext)
        return 'mention';
    if (run)
        return _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .DOCUMENT_FILE */ .L.test(path) ? 'read' : 'run';
    return _file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_FILE */ .le.test(path) && !/from/i.test(text) ? 'run' : 'read';
}
/** Why, by its own sentence, the path need not exist. */
function excuseIn(sentence, { form, written }) {
    const { before, after } = sentence;
    const cell = cellOf(before);
    if (IS_GONE.test(after) || WAS_REPLACED.test(after) || WAS_ONCE.test(cell.slice(-20)))
        return 'withdrawn';
    if (isOptional(cell, after))
        return 'optional';
    if (SPECIMEN_LABEL.test(before) || (form === 'command' && SPECIMEN_TITLE.test(sentence.lead)))
        return 'illustration';
    if (form === 'link')
        return null;
    if (FORBIDDEN.test(cell.slice(-50).replaceAll('`', '')))
        return 'withdrawn';
    const isPointedTo = POINTS_TO.test(cell.slice(-50));
    if (FOR_EXAMPLE.test(cell.slice(isPointedTo ? -20 : -120)) || HYPOTHETICAL.test(after))
        return 'illustration';
    if (form === 'prose' && !isPointedTo && EXAMPLE_LABEL.test(before) && !/example/i.test(written))
        return 'illustration';
    const isProjects = PROJECT_BEFORE.test(cell.slice(-50)) || PROJECT_AFTER.test(after);
    const isOtherSkills = OTHER_SKILL_BEFORE.test(cell.slice(-80)) || OTHER_SKILL_AFTER.test(after);
    return isProjects || isOtherSkills ? 'foreign' : null;
}
/** The condition must be about the path: "If the PDF has a form, read `forms.md`" leaves that file no choice. */
function isOptional(before, after) {
    if (IF_IT_EXISTS.test(after.slice(0, 60)) || IF_IT_EXISTS.test(before.slice(-30)))
        return true;
    if (LOOKS_FOR.test(before.slice(-50)))
        return true;
    return IN_CONDITION.test(before) && (EXISTS.test(after) || (IF_IT_HAS.test(before) && !POINTS_TO.test(before)));
}
function speaksOfProject({ before, after, lead }) {
    // Where a file is copied to says nothing of where it comes from.
    return USERS_PROJECT.test(`${lead} ${before} ${after.replace(/\b(?:in)?to\b.*|[到至].*/, '')}`);
}
/** Whether the sentence, or the one that introduces its block, says to run the command in the user's project. */
function startsInProject({ before, after, lead }) {
    return [lead, before, after.replace(/^[^`]*`/, '')].some((text) => STARTS_IN_PROJECT.test(text));
}
/** Whether the sentence sends the reader on for the rest of its subject. */
function offersMore({ before, after }) {
    return FOR_MORE.test(`${before} ${after}`);
}
function promisesScript(text) {
    return BUNDLED_SCRIPT.test(text);
}
function saysBundled({ before, after, lead }) {
    return BUNDLED.test(`${lead} ${before} ${after}`);
}


/***/ }),

/***/ 66581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ indexRivals),
/* harmony export */   f: () => (/* binding */ termsOf)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(606);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29229);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61544);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98610);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82581);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99874);







/** The share of all their terms that two descriptions must have in common. */
const LEAST_OVERLAP = 0.6;
const FEWEST_TERMS = 4;
/** Keeps the search linear where thousands of descriptions come from one template. */
const MOST_CANDIDATES = 100;
const BYTES_SEARCHED = 4096;
const READS_AT_ONCE = 512;
const COMMON_WORDS = new Set(`the and for with from that this when use used using user users skill asks ask wants want needs need should into about
  are any all can also not you your their its has have like such via will what how`.split(/\s+/));
/** Indexes the descriptions of skills that a host would list together. */
async function indexRivals(tree, siblings) {
    const listings = await (0,p_map__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)(siblings, (path) => readListing(tree, path), { concurrency: READS_AT_ONCE });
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
        if (terms.length < FEWEST_TERMS)
            return null;
        // A close enough description must have at least one of this many of the rarest terms.
        const rarest = terms.slice(0, Math.floor(terms.length * (1 - LEAST_OVERLAP)) + 1);
        const candidates = new Set((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .flatMap */ .qI)(rarest, (term) => (postings.get(term) ?? []).slice(0, MOST_CANDIDATES)));
        let [best, bestOverlap] = [null, 0];
        for (const other of [...candidates].slice(0, MOST_CANDIDATES)) {
            const sharedTerms = terms.filter((term) => other.terms.has(term));
            const overlap = sharedTerms.length / (terms.length + other.terms.size - sharedTerms.length);
            const isCopy = other.name === name && overlap === 1;
            if (other.path === path || isCopy || overlap < LEAST_OVERLAP || overlap <= bestOverlap)
                continue;
            [best, bestOverlap] = [{ path: other.path, sharedTerms }, overlap];
        }
        return best;
    };
}
/** Only a field's words are wanted, and parsing the YAML of thousands of siblings would take most of a review's time. */
async function readListing(tree, path) {
    const file = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(tree, (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .findEntry */ .w4)(tree, path)?.path ?? path);
    const readable = file.kind === 'file' && (await tree.size(file).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessGit */ .b7)(Infinity))) <= _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.fileBytes;
    // A sibling that cannot be read is reported in its own review.
    const bytes = readable ? await tree.read(file).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessGit */ .b7)(Buffer.alloc(0))) : Buffer.alloc(0);
    // The name is a view of this text and keeps it in memory, so the body is cut off first.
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

/***/ 12225:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ hostOfUrl),
/* harmony export */   a: () => (/* binding */ hostOfAddress)
/* harmony export */ });
const SCHEME = /(?:git\+)?(?:https?|wss?|ftps?|ssh):\/\//;
const USER = /[^\s/@]{1,200}@/;
const DOMAIN = /(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}/;
/** What may follow a host. Anything else, such as `{` or `$`, means that part of its name is filled in later. */
const HOST_END = /(?=$|[/:?#\s])/;
const URL_START = new RegExp(`^${SCHEME.source}(?:${USER.source})?(${DOMAIN.source})${HOST_END.source}`, 'i');
const BARE_ADDRESS = new RegExp(`^(?:[\\w.-]{1,64}@)?(${DOMAIN.source})${HOST_END.source}`, 'i');
const THIS_MACHINE = /^(127\.|0\.0\.0\.0$)|\.localhost$/;
/** Hosts whose URLs name XML namespaces and schemas, and are never fetched. */
const NAMESPACE = /^(schemas?|ns|xmlns)\.|(^|\.)(w3|purl|json-schema|openxmlformats|sitemaps|oasis-open)\.org$/;
/** The host of a text that starts with a URL. One in the middle of a message is a link for a reader. */
function hostOfUrl(text) {
    return remoteHost(URL_START.exec(text)?.[1]);
}
/** The host of `example.org/path` or `user@example.org:path`, for a word that is known to be an address. */
function hostOfAddress(text) {
    return remoteHost(BARE_ADDRESS.exec(text)?.[1]);
}
function remoteHost(written) {
    const host = written?.toLowerCase();
    return host === undefined || THIS_MACHINE.test(host) || NAMESPACE.test(host) ? null : host;
}


/***/ }),

/***/ 40036:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ firstWord),
/* harmony export */   _: () => (/* binding */ signFinder)
/* harmony export */ });
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58541);

/** Returns a function from the dotted name of what is called to the signs that the call shows. */
function signFinder(table) {
    const signs = new Map();
    for (const [sign, callees] of Object.entries(table)) {
        for (const callee of (0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)(callees))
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

/***/ 96751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   Rw: () => (/* binding */ namesRunBy),
/* harmony export */   bn: () => (/* binding */ isBundle),
/* harmony export */   eX: () => (/* binding */ languageOf),
/* harmony export */   kp: () => (/* binding */ roleOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58541);
// What a file's name and first line say about it as a script.


const EXTENSIONS = [
    ['python', (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)('.py .pyw')],
    ['shell', (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)('.sh .bash')],
    ['javascript', (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)('.js .mjs .cjs .jsx')],
    ['typescript', (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)('.ts .mts .cts .tsx')],
    ['other', (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .words */ .aL)('.ps1 .psm1 .bat .cmd .rb .pl .php .lua .r .zsh .fish .ksh .bats .nu .applescript .swift .go')],
];
const INTERPRETERS = [
    ['other', /[/\s](zsh|fish|m?ksh|t?csh|python2[\d.]*)(\s|$)/],
    ['python', /[/\s](python[\d.]*|pypy3?|uvx?|pipx)(\s|$)/],
    ['typescript', /[/\s](tsx|ts-node|deno|bun)(\s|$)/],
    ['javascript', /[/\s](node|nodejs|zx)(\s|$)/],
    ['shell', /[/\s](ba|da|a)?sh(\s|$)/],
];
const TYPE_DECLARATIONS = /\.d\.[cm]?ts$/;
const TEST_PATH = /(^|\/)(_*tests?_*|specs?|evals?|_*fixtures_*)\/|(^|\/)(test[-_]|conftest\.)|[._-](test|spec)\.\w+$/i;
const SAMPLE_FOLDER = /(^|\/)(assets|references?|examples?|samples?|snippets|boilerplates?|starters?|scaffolds?)\//i;
const TEMPLATE_PATH = /(^|\/)templates?\/|(^|\/|\.)(template|example|sample)\.\w+$|\.(tmpl|tpl|template|j2|in)$/i;
const VENDORED_PATH = /(^|\/)(_?vendor(ed)?|third[-_]party|site-packages|\.?venv)\/|[.-](min|bundle|umd)\.[cm]?js$/i;
const BUNDLER_MARK = /__webpack_require__|\bvar __(commonJS|toESM) = /;
const MINIFIED_LINE_LENGTH = 500;
const INTERPRETER_CALL = /\b(?:python3?|node|bash|sh|tsx|bun|uv run)[ \t]+([^\s`]{1,300})/g;
const QUOTED = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|`[^`]{0,2000}`/g;
const PLACEHOLDERS = [
    /(?<![=$])\{\{[#/ ]{0,2}[\w.-]+( ?\|[\w ]{1,40})? ?\}\}/,
    /\{%-? \w|<%[=-]? /,
    /(?<![\w<])<[A-Za-z]+([-_][A-Za-z]+)+>|[= ]<[A-Z]{3,}>/,
];
/** Null for a file that is not a script. */
function languageOf(path, text) {
    if (TYPE_DECLARATIONS.test(path))
        return null;
    const extension = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
    const byName = EXTENSIONS.find(([, extensions]) => extensions.has(extension))?.[0] ?? null;
    const shebang = /^#! ?\/.{0,200}/.exec(text)?.[0];
    if (shebang === undefined || /^\.(md|markdown|txt)$/.test(extension))
        return byName;
    // The first line decides for a `.sh` that is zsh, but Node also runs TypeScript, and a `.py` may start as shell.
    const byShebang = INTERPRETERS.find(([, pattern]) => pattern.test(shebang))?.[0] ?? 'other';
    if (byName === 'python' && shebang.includes('python2'))
        return 'other';
    return byName === null || byName === 'shell' ? byShebang : byName;
}
/** The names of the files that a text hands to an interpreter. */
function namesRunBy(instructions) {
    const calls = instructions.matchAll(INTERPRETER_CALL);
    return new Set(Array.from(calls, ([, path = '']) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path.replace(/["']/g, ''))));
}
function roleOf(path, isRun) {
    if (TEMPLATE_PATH.test(path))
        return 'sample';
    const byPlace = TEST_PATH.test(path) ? 'test' : SAMPLE_FOLDER.test(path) ? 'sample' : 'tool';
    return byPlace === 'tool' || isRun(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) ? 'tool' : byPlace;
}
/** Other people's code, or a build's output. */
function isBundle(path, text, language) {
    if (VENDORED_PATH.test(path))
        return true;
    if (language !== 'javascript')
        return false;
    return text.length / text.split('\n').length > MINIFIED_LINE_LENGTH || BUNDLER_MARK.test(text);
}
/** Whether a blank to be filled in, such as `{{name}}`, stands where code should. */
function hasPlaceholder(text) {
    const unquoted = text.replace(/^[ \t]*(#|\/\/|\/?\*).*/gm, '').replace(QUOTED, '""');
    return PLACEHOLDERS.some((pattern) => pattern.test(unquoted));
}


/***/ }),

/***/ 39097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ FactSheet)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12225);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58541);



const PROGRAM_NAME = /^[a-z][\w+-]{1,40}(\.\d{1,2})?$/i;
const SYSTEM_FOLDER = /^\/(usr\/(local\/)?|opt\/homebrew\/)?s?bin\//;
const NETWORK_PROGRAMS = (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .words */ .aL)('curl wget ssh scp sftp rsync nc gh http aws gcloud az');
const DEMAND = /required|not set|missing|must|please set|error|未设置|请设置|缺少/i;
const LIKE_A_FUNCTION = /_|^(?:usage|die|fail|fatal|error|warn|warning|info|log|debug)$/;
const LONGEST_MESSAGE = 400;
const NAME_SIGNS = [
    ['has-dry-run', /dry[-_]?run/i],
    ['retries', /retry|retries|backoff|max[-_]?attempts/i],
    ['sets-timeout', /(?<!set|clear)timeout|max-time/i],
    ['guards-writes', /backup|overwrite|no-?clobber/i],
];
/** Collects what a reader sees in one script. Every language's reader fills in the same sheet. */
class FactSheet {
    syntaxError = null;
    /** The last part of the name of each module that it imports or file that it sources, without an extension. */
    loads = new Set();
    functions = new Set();
    assigned = new Set();
    /** Programs whose presence it checks. */
    probed = new Set();
    /** It loads code that is not at hand, which may define any variable or function. */
    loadsUnknownCode = false;
    lineAt;
    packages = new Map();
    imports = new Map();
    programs = new Map();
    hosts = new Map();
    signs = new Map();
    variables = new Map();
    demanded = new Set();
    seenNames = new Set();
    constructor(source) {
        this.lineAt = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(source);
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
        if (PROGRAM_NAME.test(name) && !(0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemProgram */ .Md)(name))
            this.keepFirst(this.programs, name, offset);
    }
    variable(name, offset, reading) {
        if ((0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemVariable */ .iE)(name))
            return;
        const known = this.variables.get(name) ?? { line: this.lineAt(offset), readings: new Set() };
        this.variables.set(name, { ...known, readings: known.readings.add(reading) });
    }
    host(name, offset) {
        if (name !== null)
            this.keepFirst(this.hosts, name, offset);
    }
    /** An identifier or an option. What it is called tells what the script provides for. */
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
        const start = text.slice(0, LONGEST_MESSAGE);
        if (/^--[\w-]+$/.test(start))
            this.name(start, offset);
        if (/^--help$|\busage:|用法/i.test(start))
            this.sign('has-help', offset);
        if (!start.includes(' ') || !DEMAND.test(start))
            return;
        for (const [name] of start.matchAll(/\b[A-Z][A-Z\d_]{2,}/g))
            this.demanded.add(name);
    }
    /** Any string in the code. */
    literal(text, offset) {
        this.host((0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .hostOfUrl */ .P)(text), offset);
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
            .map(([name, { line, readings }]) => ({ name, line, required: this.isRequired(name, readings) }));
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
    isRequired(name, readings) {
        if (readings.has('defaulted'))
            return false;
        if (this.demanded.has(name))
            return true;
        if (this.loadsUnknownCode)
            return false;
        return !readings.has('lenient') || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialName */ .hN)(name);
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


/***/ }),

/***/ 58541:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ isSystemProgram),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   hN: () => (/* binding */ isCredentialName),
/* harmony export */   iE: () => (/* binding */ isSystemVariable)
/* harmony export */ });
// Names that say nothing about a skill, because every system or host provides them.
/** A set from a list that is written as words with spaces between them. */
function words(list) {
    return new Set(list.trim().split(/\s+/));
}
const SHELL_BUILT_INS = words(`
  alias bg bind break builtin caller cd command compgen complete compopt continue declare dirs disown echo enable eval
  exec exit export false fc fg getopts hash help history jobs kill let local logout mapfile popd printf pushd pwd read
  readarray readonly return set shift shopt source suspend test time times trap true type typeset ulimit umask unalias
  unset wait`);
const UTILITIES = words(`
  arch awk base64 basename bash bc cal cat chgrp chmod chown cksum clear cmp column comm cp cut date dd df diff dirname
  du egrep env expand expr fgrep file find fmt fold getconf getopt grep groups gunzip gzip head hexdump hostname iconv
  id install join less ln locale logger ls man md5 md5sum mkdir mkfifo mktemp more mv nice nl nohup nproc od paste
  pgrep printenv ps readlink realpath rev rm rmdir sed seq sh sha1sum sha256sum shasum shuf sleep sort split stat
  strings stty sync tac tail tar tee timeout touch tput tr tty uname uniq unlink uptime wc where whereis which whoami
  xargs xxd yes zcat`);
const SYSTEM_VARIABLES = words(`
  APPDATA ARGUMENTS BASHPID BROWSER CDPATH CI CLICOLOR CODEX_HOME COLORTERM COLUMNS COMSPEC DISPLAY EDITOR
  EPOCHREALTIME EPOCHSECONDS EUID FORCE_COLOR FUNCNAME GROUPS HOME HOMEDRIVE HOMEPATH HOSTNAME HOSTTYPE IFS LANG
  LANGUAGE LINENO LINES LOCALAPPDATA LOGNAME MACHTYPE MAPFILE MSYSTEM NODE_ENV NODE_OPTIONS NODE_PATH NO_COLOR OLDPWD
  OPTARG OPTIND OS OSTYPE PAGER PATH PATHEXT PIPESTATUS PPID PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) PS1 PWD
  PYTHONPATH RANDOM REPLY SECONDS SHELL SHELLOPTS SHLVL SUDO_USER SYSTEMROOT TEMP TERM TERM_PROGRAM TMP TMPDIR TZ UID
  USER USERNAME USERPROFILE VIRTUAL_ENV VISUAL WAYLAND_DISPLAY WINDIR`);
const SYSTEM_PREFIX = /^(BASH($|_)|(ZSH|COMP|LC|XDG|WSL|RUNNER|NPM_PACKAGE)_)/;
const SET_BY_HOST = /^(CLAUDE_(PLUGIN|PROJECT|SESSION|SKILL|ENV)_|SKILL_(DIR|ROOT|PATH)$)/;
const CREDENTIAL = /(^|_)(\w{0,6}KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|PAT|CREDENTIALS?|DSN|COOKIES?|WEBHOOK)($|_)/i;
function isSystemProgram(name) {
    return SHELL_BUILT_INS.has(name) || UTILITIES.has(name);
}
function isSystemVariable(name) {
    const upper = name.toUpperCase();
    return SYSTEM_VARIABLES.has(upper) || SYSTEM_PREFIX.test(upper) || SET_BY_HOST.test(upper);
}
function isCredentialName(name) {
    return CREDENTIAL.test(name);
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
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/scripts/fact-sheet.js
var fact_sheet = __webpack_require__(39097);
// EXTERNAL MODULE: ./build/skill/scripts/addresses.js
var addresses = __webpack_require__(12225);
// EXTERNAL MODULE: ./build/skill/scripts/call-table.js
var call_table = __webpack_require__(40036);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
;// CONCATENATED MODULE: ./build/skill/scripts/shell/commands.js



/** Commands that run the command that follows them. */
const WRAPPERS = (0,names/* words */.aL)('sudo env exec nohup nice timeout xargs command builtin');
const WRAPPER_OPTION = /^(-|\w+=|\d+[smh]?$|\{\}$|["']?\$)/;
const WRAPPER_OPTION_WITH_VALUE = /^-[ugIsCa]$/;
const PROBES = (0,names/* words */.aL)('which type hash');
/** Commands whose arguments are shown or matched, so that a URL among them is not contacted. */
const TEXT_COMMANDS = (0,names/* words */.aL)('echo printf cat grep sed awk test [ open xdg-open start');
const TAKES_BARE_ADDRESS = (0,names/* words */.aL)('curl wget ssh ping nc');
const OPTION_WITH_VALUE = /^(-[a-zA-Z]*[oOdTHFKbcieAu]|--(?!silent|fail|location|compressed)[\w-]+)$/;
const READS_INTO_NAMES = (0,names/* words */.aL)('read mapfile readarray getopts local declare typeset readonly');
const signsOf = (0,call_table/* signFinder */._)({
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
        const host = (0,addresses/* hostOfUrl */.P)(text.replace(/^--[\w-]+=/, '')) ?? (isAddress ? (0,addresses/* hostOfAddress */.a)(text) : null);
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
    else if (name === 'exit' || name === 'return') {
        if (name === 'exit' && first !== '' && first !== '0')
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




/** By custom, variables from the environment have upper-case names. */
const ENVIRONMENT_NAME = /^[A-Z][A-Z\d_]+$/;
const OWN_VALUE = /^\$\{?(\w+)(?:\}?$|:?[-=?])/;
const PRESENCE_TEST = /-([nz]) "?$/;
const TEST_COMMAND = /^(\[|test |\(\(|true$|:$)/;
const STOPS_ON_UNSET = /^[ \t]*set (?:[-\w]{1,20} ){0,4}(?:-[a-zA-Z]{0,9}u|nounset)/m;
/** A test that silences a program's errors asks whether the program is there. */
const QUIET_TRIAL = /^(?:! )?`?([\w-]+) [^\n]{0,300}(?:2>&1|[2&]> ?\/dev\/null)/;
/** Null if the script nests deeper than the parser follows. */
function readShell(source) {
    const sheet = new fact_sheet/* FactSheet */.W(source);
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
        const message = error.message.replace(/'([^']+)'/g, (_, token) => (0,common_text/* code */.aY)(token, 40));
        sheet.syntaxError = { line: sheet.lineAt(Math.min(error.pos, source.trimEnd().length)), message };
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
            const tried = QUIET_TRIAL.exec(source.slice(node.clause.pos, node.clause.end))?.[1];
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
    let reading = aborts || stopsOnUnset ? 'strict' : 'lenient';
    if (test === 'n' || (fallback && !aborts && fallback.operand.value !== ''))
        reading = 'defaulted';
    else if (test === 'z' || (fallback && !aborts))
        reading = 'lenient';
    sheet.variable(parameter, pos, reading);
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

/***/ 398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ estimateTokens)
/* harmony export */ });
/* harmony import */ var tokenx__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52840);
/* harmony import */ var _common_code_units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70477);
// Gives the number that tokenx gives, several times faster: ASCII is counted here, without making a string for each
// word, and only the words with other characters are handed over. A property test holds the two together.


const SPACE = 1;
const MARK = 2;
const LOWER = 4;
const DIGIT = 8;
const OTHER = 16;
const WIDE = 32;
const NEWLINE = 0x0a;
const BLANK = 0x20;
const LONGEST_COMMON_WORD = 8;
const MARKS = /[.,!?;(){}[\]<>:/\\|@#$%^&*+=`~_"-]/;
const WIDE_MARKS = /[\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u30FB\uFF01-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF40\uFF5B-\uFF65]/;
const MOST_WORDS_KEPT = 10_000;
const WIDE_SPACES = '\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF';
const CLASS_OF_UNIT = new Uint8Array(0x10000).fill(WIDE);
for (let unit = 0; unit < 0x80; unit++)
    CLASS_OF_UNIT[unit] = classOfAscii(String.fromCharCode(unit));
for (const space of WIDE_SPACES)
    CLASS_OF_UNIT[space.charCodeAt(0)] = SPACE;
const wideWords = new Map();
function estimateTokens(text) {
    const units = (0,_common_code_units_js__WEBPACK_IMPORTED_MODULE_0__/* .codeUnitsOf */ ._)(text);
    const { length } = units;
    const classes = CLASS_OF_UNIT;
    let tokens = 0;
    for (let start = 0, end = 1; start < length; start = end++) {
        let seen = classes[units[start] ?? 0] ?? 0;
        const continuing = seen === SPACE || seen === MARK ? seen : LOWER | DIGIT | OTHER | WIDE;
        for (; end < length; end++) {
            const next = classes[units[end] ?? 0] ?? 0;
            if ((next & continuing) === 0)
                break;
            seen |= next;
        }
        if (seen === LOWER && end - start <= LONGEST_COMMON_WORD)
            tokens++;
        else if (seen === SPACE)
            tokens += ofSpace(units, start, end);
        else if (seen & WIDE)
            tokens += ofWideWord(text.slice(start, end));
        else
            tokens += Math.ceil((end - start) / (seen === DIGIT ? 3 : seen === MARK ? 6 : 7));
        // Every other piece is one blank, which is free.
        if (end + 1 < length && units[end] === BLANK && classes[units[end + 1] ?? 0] !== SPACE)
            end++;
    }
    return tokens;
}
function classOfAscii(character) {
    if (/\s/.test(character))
        return SPACE;
    if (MARKS.test(character))
        return MARK;
    if (/\d/.test(character))
        return DIGIT;
    return /[a-z]/.test(character) ? LOWER : OTHER;
}
/** Spaces are free. A line end joins the mark before it, unless an indent or a blank line follows. */
function ofSpace(units, start, end) {
    for (let index = start; index < end - 1; index++)
        if (units[index] === NEWLINE)
            return 1;
    if (units[end - 1] !== NEWLINE)
        return 0;
    if (start === 0)
        return 1;
    const previous = units[start - 1] ?? 0;
    const before = CLASS_OF_UNIT[previous];
    return before === MARK || (before === WIDE && WIDE_MARKS.test(String.fromCharCode(previous))) ? 0 : 1;
}
/** Most are arrows, dashes and the lines of drawings, which repeat. */
function ofWideWord(word) {
    if (word.length > 4)
        return (0,tokenx__WEBPACK_IMPORTED_MODULE_1__/* .estimateTokenCount */ .BT)(word);
    if (wideWords.size > MOST_WORDS_KEPT)
        wideWords.clear();
    const tokens = wideWords.get(word) ?? (0,tokenx__WEBPACK_IMPORTED_MODULE_1__/* .estimateTokenCount */ .BT)(word);
    wideWords.set(word, tokens);
    return tokens;
}


/***/ }),

/***/ 96354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ tokenCost),
/* harmony export */   f: () => (/* binding */ bodyTokens)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _token_estimate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(398);


/** An estimate of what loading the skill adds to the context. */
const bodyTokens = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)(({ body }) => (0,_token_estimate_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(body.text));
function tokenCost(skill) {
    const { files, documents, frontmatter } = skill;
    const { name, description } = frontmatter;
    return {
        listing: (0,_token_estimate_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(`${name ?? ''} ${description ?? ''}`),
        body: bodyTokens(skill),
        references: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(documents.slice(1).map(({ file }) => (0,_token_estimate_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .b)(files.get(file)?.text ?? ''))),
    };
}


/***/ }),

/***/ 30735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ inlineWaivers)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29229);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _skill_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85431);



const KEYWORD = /skilldelta-waive/;
const WAIVER = /(?:<!--|#|\/\/|\/\*|--)[ \t]{0,8}skilldelta-waive(-file)?(?![\w-])[ \t]*([\w-]*)[ \t]*[:：]?(.*)/g;
function inlineWaivers(skill) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .flatMap */ .qI)(skill.files.values(), ({ path, text }) => {
        if (text === null || !KEYWORD.test(text))
            return [];
        const lineAt = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(text);
        const lines = text.split('\n');
        const blockEnds = lastLinesOfBlocks((0,_skill_js__WEBPACK_IMPORTED_MODULE_2__/* .isParsed */ .Ep)(skill) ? skill.documents.find(({ file }) => file === path) : undefined);
        return Array.from(text.matchAll(WAIVER), ({ 0: whole, 1: wholeFile, 2: rule = '', 3: rest = '', index }) => {
            const line = lineAt(index);
            const standsAlone = lines[line - 1]?.trim() === whole.trim();
            const next = standsAlone ? nextWrittenLine(lines, line) : line;
            const covers = wholeFile ? { from: 1, to: Infinity } : { from: line, to: next };
            if (standsAlone && !wholeFile)
                covers.to = blockEnds.get(next) ?? next;
            return { file: path, line, rule, reason: (rest.split(/-->|\*\//)[0] ?? '').trim(), covers };
        });
    });
}
/** Waivers may be stacked, so other waivers are passed over as blank lines are. */
function nextWrittenLine(lines, line) {
    const MOST_LINES_SKIPPED = 10;
    const following = lines.slice(line, line + MOST_LINES_SKIPPED);
    return line + 1 + following.findIndex((text) => text.trim() !== '' && !KEYWORD.test(text));
}
/** A comment cannot stand inside a paragraph or a fence without changing it, so one above covers all of it. */
function lastLinesOfBlocks(document) {
    return new Map((document?.blocks ?? []).map((block) => {
        const first = block.kind === 'code' && block.fence !== null ? block.line - 1 : block.line;
        return [first, block.line + block.text.trimEnd().split('\n').length - 1];
    }));
}


/***/ }),

/***/ 93693:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ fetchRevisions),
/* harmony export */   f: () => (/* binding */ isShallow)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98610);

/** Fetches revisions without moving any local branch. Gives the first one's commit, or git's reason for failing. */
async function fetchRevisions(repository, request) {
    const { remote, revisions, extent } = request;
    const options = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
    if (await isShallow(repository))
        options.push(extent);
    try {
        await repository.git(['fetch', ...options, '--', remote, ...revisions]);
    }
    catch (error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS))
            throw error;
        return { refusal: error.reason };
    }
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .findCommit */ .fq)(repository, 'FETCH_HEAD');
    return commit === null ? { refusal: 'it is not a commit' } : { commit };
}
async function isShallow(repository) {
    return (await repository.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}


/***/ }),

/***/ 7919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gj: () => (/* binding */ expectCommits),
  Cg: () => (/* binding */ openCommit)
});

// UNUSED EXPORTS: openWorkingTree

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/tree/folder-tree.js





// With no git to say what is ignored, these are what tools leave behind in a folder.
const TOOL_LEFTOVERS = new Set(['.git', '.venv', 'venv', '__pycache__', '.DS_Store']);
/** A folder on disk. It lists a subfolder only when asked, so the root may be as large as a home folder. */
function folder_tree_openFolder(root) {
    return {
        rootName: external_node_path_.basename(root),
        list: (0,collections/* memoize */.Bj)((folder) => listFolder(root, folder)),
        // Skills are many small files, which synchronous calls read several times faster than the thread pool does.
        size: (file) => Promise.resolve().then(() => statusOf(root, file).size),
        read: (file) => Promise.resolve().then(() => (0,external_node_fs_.readFileSync)(onDisk(root, file.path))),
    };
}
/** A path in a tree is in its normal form already, which `path.join` takes long to find out. */
function onDisk(root, treePath) {
    return treePath === '' ? root : `${root}${root.endsWith(external_node_path_.sep) ? '' : external_node_path_.sep}${treePath}`;
}
function statusOf(root, file) {
    return file instanceof DiskFile ? file.status : (0,external_node_fs_.lstatSync)(onDisk(root, file.path));
}
function listFolder(root, folder) {
    const entries = new Map();
    if (!(0,external_node_fs_.lstatSync)(onDisk(root, folder), { throwIfNoEntry: false })?.isDirectory())
        return entries;
    const found = (0,external_node_fs_.readdirSync)(onDisk(root, folder), { withFileTypes: true });
    for (const item of found.sort((a, b) => (0,common_text/* compareText */.n6)(a.name, b.name))) {
        const entry = TOOL_LEFTOVERS.has(item.name) ? null : folder_tree_entryOnDisk(root, (0,tree/* childOf */.GG)(folder, item.name), item);
        if (entry)
            entries.set(item.name, entry);
    }
    return entries;
}
/** Null for a socket, a pipe or a device, which reading could hang on. */
function folder_tree_entryOnDisk(root, entryPath, type) {
    if (type.isDirectory())
        return { kind: 'folder', path: entryPath };
    if (type.isSymbolicLink()) {
        const link = external_node_path_.join(root, entryPath);
        const target = external_node_path_.relative(external_node_path_.dirname(link), external_node_path_.resolve(external_node_path_.dirname(link), (0,external_node_fs_.readlinkSync)(link)));
        return { kind: 'link', path: entryPath, target: toPosix(target) };
    }
    return type.isFile() ? new DiskFile(root, entryPath) : null;
}
/** A class, since a getter on each of many thousand objects takes more memory than their paths. */
class DiskFile {
    path;
    kind = 'file';
    objectId = null;
    #root;
    #status;
    constructor(root, path) {
        this.path = path;
        this.#root = root;
    }
    get status() {
        const { size, mode } = this.#status ?? (0,external_node_fs_.lstatSync)(onDisk(this.#root, this.path));
        return (this.#status ??= { size, mode });
    }
    get executable() {
        return process.platform === 'win32' ? null : (this.status.mode & 0o100) !== 0;
    }
}
function toPosix(nativePath) {
    return nativePath.split(external_node_path_.sep).join('/');
}

// EXTERNAL MODULE: ./build/tree/git.js + 1 modules
var git = __webpack_require__(98610);
// EXTERNAL MODULE: ./build/tree/listing.js
var listing = __webpack_require__(44513);
// EXTERNAL MODULE: ./build/tree/partial-clone.js
var partial_clone = __webpack_require__(44840);
;// CONCATENATED MODULE: ./build/tree/git-tree.js







const LONGEST_LINK_TARGET = 4096;
const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
/** Git passes over a file or a folder that it may not open, and still succeeds. */
const PASSED_OVER = /^(?:warning: could not open directory '(.+)\/': .+|(?!warning: )(.+): Permission denied)$/gm;
/** A commit's files, read as git objects. Nothing is checked out. */
async function openCommit(repository, commit) {
    return { ...treeOf(repository, await entriesOf(repository, commit, await listCommit(repository, commit))), commit };
}
/** Names the commits that are about to be read, so that a partial clone fetches for all of them at once. */
async function expectCommits(repository, commits) {
    const partial = await repository.objects.partialClone();
    if (!partial)
        return;
    await partial.obtainTrees(commits, { withHistory: false });
    const links = new Set();
    for (const commit of new Set(commits)) {
        const rows = await listCommit(repository, commit);
        await partial.expect(commit, rows);
        for (const link of linksAmong(rows))
            links.add(link);
    }
    await partial.obtainAll([...links]);
}
/**
 * What `git add --all` would commit: tracked files with their uncommitted edits, and untracked files that are not
 * ignored. Each folder in `named` is taken from disk if git lists nothing in it, since the user asked for it.
 */
async function openWorkingTree(repository, named = []) {
    const warnings = [];
    const look = (command, ...args) => repository.git([command, ...args], { onWarnings: (stderr) => warnings.push({ command, stderr }) });
    const [staged, edited, untracked] = await Promise.all([
        repository.git(['ls-files', '-z', '--stage']),
        // Unlike `ls-files --modified`, this looks at the files in parallel.
        look('diff', '--name-only', '-z', '--no-renames', '--no-relative', '--ignore-submodules'),
        look('ls-files', '-z', '--others', '--exclude-standard'),
    ]);
    const tracked = await entriesOf(repository, null, rowsIn(staged, 1));
    const entries = new Map(tracked.map((entry) => [entry.path, entry]));
    for (const file of [...records(edited), ...records(untracked)]) {
        const entry = currentEntry(repository.root, file);
        if (entry)
            entries.set(entry.path, entry);
        else
            entries.delete(file);
    }
    for (const { command, stderr } of warnings)
        refuseUnseenFiles(command, stderr, entries);
    const tree = treeOf(repository, entries.values());
    const ignored = named.filter((folder) => tree.list(folder).size === 0);
    if (ignored.length === 0)
        return tree;
    const disk = openFolder(repository.root);
    return treeOf(repository, [...entries.values(), ...ignored.flatMap((folder) => [...entriesBelow(disk, folder)])]);
}
/** Elsewhere than in a skill or beside one, such a place is no concern of a check: a database's folder, for one. */
function refuseUnseenFiles(command, stderr, entries) {
    const unseen = [...stderr.matchAll(PASSED_OVER)];
    if (unseen.length === 0)
        return;
    const skills = [...entries.keys()].filter(isEntryFile).map(parentOf);
    const isInSkill = skillMatcher(entries.values());
    for (const [line, folder, file = ''] of unseen) {
        const isBesideSkill = folder !== undefined && skills.some((skill) => parentOf(skill) === parentOf(folder));
        if (isBesideSkill || isInSkill(folder ?? file))
            throw new GitError([command], line, 0);
    }
}
function currentEntry(root, file) {
    // Git marks a repository within the repository by a closing slash.
    if (file.endsWith('/'))
        return { kind: 'submodule', path: file.slice(0, -1) };
    try {
        const entry = entryOnDisk(root, file, lstatSync(path.join(root, file)));
        return entry?.kind === 'folder' ? null : entry;
    }
    catch (error) {
        if (['ENOENT', 'ENOTDIR'].includes(error.code ?? ''))
            return null;
        throw error;
    }
}
async function listCommit(repository, commit) {
    return rowsIn(await repository.git(['ls-tree', '-r', '-z', '--full-tree', commit]), 2);
}
/** Reads the output of `ls-tree` or `ls-files --stage`, which differ in the column that holds the object's id. */
function rowsIn(listing, idColumn) {
    return (0,git/* records */.V0)(listing).map((row) => {
        const tab = row.indexOf('\t');
        const columns = row.slice(0, tab).split(' ');
        return { mode: columns[0] ?? '', objectId: columns[idColumn] ?? '', path: row.slice(tab + 1) };
    });
}
function linksAmong(rows) {
    return rows.filter(({ mode }) => mode === LINK_MODE).map(({ objectId }) => objectId);
}
/** A null commit is the index. */
async function entriesOf(repository, commit, rows) {
    const partial = await repository.objects.partialClone();
    await partial?.expect(commit, rows);
    await partial?.obtainAll(linksAmong(rows));
    const entries = [];
    const links = [];
    for (const { mode, objectId, path } of rows) {
        if (mode === LINK_MODE)
            links.push(readLink(repository, path, objectId));
        else if (mode === SUBMODULE_MODE)
            entries.push({ kind: 'submodule', path });
        else
            entries.push({ kind: 'file', path, objectId, executable: mode === '100755' });
    }
    return entries.concat(await Promise.all(links));
}
async function readLink({ objects }, path, objectId) {
    // No file system could create a longer link, so it is one that leads nowhere.
    const usable = (await objects.size(objectId)) <= LONGEST_LINK_TARGET;
    return { kind: 'link', path, target: usable ? (await objects.read(objectId)).toString() : '\0' };
}
function treeOf({ root, objects }, entries) {
    const disk = folder_tree_openFolder(root);
    return {
        rootName: null,
        list: (0,listing/* listingOf */.K)(entries),
        size: (file) => (file.objectId === null ? disk.size(file) : objects.size(file.objectId)),
        read: (file) => (file.objectId === null ? disk.read(file) : objects.read(file.objectId)),
    };
}


/***/ }),

/***/ 44513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ listingOf)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82581);

const NO_ENTRIES = new Map();
/** Turns a flat list of paths, as git gives them, into `Tree.list`. */
function listingOf(entries) {
    const folders = new Map([['', new Map()]]);
    for (const leaf of entries) {
        for (let entry = leaf;;) {
            const parent = (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(entry.path);
            const siblings = folders.get(parent);
            if (siblings) {
                siblings.set((0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(entry.path), entry);
                break;
            }
            folders.set(parent, new Map([[(0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(entry.path), entry]]));
            entry = { kind: 'folder', path: parent };
        }
    }
    return (folder) => folders.get(folder) ?? NO_ENTRIES;
}


/***/ }),

/***/ 6323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findBase)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93693);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98610);



// Most branches are short, so a small step comes before the whole history.
const DEEPENING_STEPS = ['--deepen=50', '--deepen=1000', '--unshallow'];
// To `git fetch` these mean more than a name: `a:b` would write to the local branch `b`.
const REFSPEC_SYNTAX = /^\+|^$|[:*^~\s]/;
/** The commit at which `head` left `ref`. Fetches what the clone lacks, and never makes a full clone shallow. */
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
    const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitAnswer */ .Hr)(repository, ['merge-base', head, tip.commit]);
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
        const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findCommit */ .fq)(repository, candidate);
        if (commit !== null)
            return { commit, ref: candidate };
    }
    const missing = `This clone has no branch, tag or commit ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(ref)}`;
    if (!source || REFSPEC_SYNTAX.test(source.name))
        return { unavailable: `${missing}.` };
    const fetched = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchRevisions */ .J)(repository, {
        remote: source.remote,
        revisions: [source.name],
        extent: '--depth=1',
    });
    if ('commit' in fetched)
        return { commit: fetched.commit, ref };
    return { unavailable: `${missing}, and fetching it from ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(source.remote)} failed: ${fetched.refusal}.` };
}
/** Git takes the edge of a shallow clone for the start of history, so it can miss the merge base or name too old a one. */
async function mayHideMergeBase(repository, head, tip) {
    if (!(await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .f)(repository)))
        return false;
    return (await repository.git(['rev-list', '--max-parents=0', `${head}...${tip}`, '--'])) !== '';
}
/** Null on success, or else git's reason. */
async function deepen(repository, request, tip, head) {
    let refusal = null;
    // Either commit may exist only here. With none named, git fetches the branches that the clone follows.
    for (const revisions of [[tip, head], [tip], []]) {
        const fetched = await (0,_fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchRevisions */ .J)(repository, { ...request, revisions });
        if ('commit' in fetched)
            return null;
        refusal = fetched.refusal;
    }
    return refusal;
}


/***/ })

};
