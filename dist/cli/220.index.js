export const id = 220;
export const ids = [220];
export const modules = {

/***/ 36220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ examineWorkflows),
/* harmony export */   WORKFLOWS_FOLDER: () => (/* binding */ WORKFLOWS_FOLDER),
/* harmony export */   examineConcurrency: () => (/* binding */ examineConcurrency)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82581);




const WORKFLOWS_FOLDER = '.github/workflows';
const USES_THE_ACTION = /^[\s-]*uses:\s*["']?\S*skilldelta/m;
const IS_THE_CHECK = /^skilldelta(-matrix)?\.ya?ml$/;
/** A pull request's default types. Each of the others starts one more run for the same commit. */
const TYPES_OF_A_PUSH = ['opened', 'synchronize', 'reopened'];
const oneOrMore = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((one) => [one])]);
const groupSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().transform((group) => ({ group, queue: undefined })),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ group: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), queue: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }),
]);
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
        oneOrMore.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
        zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ types: oneOrMore.optional() }).nullable().catch(null)),
    ]),
    concurrency: groupSchema.optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        concurrency: groupSchema.optional(),
        steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() })).default([]),
    })),
});
async function examineWorkflows(tree) {
    const files = [];
    const faults = [];
    for (const [name, { path }] of tree.list(WORKFLOWS_FOLDER)) {
        const text = /\.ya?ml$/.test(name) ? ((await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(tree, path)) ?? '') : '';
        if (!USES_THE_ACTION.test(text))
            continue;
        files.push(name);
        faults.push(...examineConcurrency(name, text));
    }
    const named = (names) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(names.map((name) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name)));
    const checks = files.filter((name) => IS_THE_CHECK.test(name));
    if (checks.length > 1) {
        const message = `${named(checks)} each run the pull-request check, and write over each other's comment.`;
        faults.push({ topic: 'workflow', status: 'warning', message, remedy: 'Keep only one of them.' });
    }
    if (faults.length > 0)
        return faults;
    if (files.length > 0)
        return [{ topic: 'workflow', status: 'ok', message: `The Action is used in ${named(files)}.` }];
    const remedy = 'Run `skilldelta init`.';
    return [{ topic: 'workflow', status: 'warning', message: 'No workflow uses the Action.', remedy }];
}
/** A concurrency group keeps one waiting run. It cancels the others, and they report nothing. */
function examineConcurrency(file, text) {
    const workflow = parseWorkflow(text);
    if (!workflow)
        return [];
    const jobs = Object.values(workflow.jobs).filter(({ steps }) => steps.some(({ uses }) => uses?.includes('skilldelta')));
    const dropsRuns = [workflow, ...jobs].some(({ concurrency }) => concurrency && concurrency.queue !== 'max' && !concurrency.group.includes('github.run_id'));
    const harm = jobs.length > 0 && dropsRuns ? harmOfLostRun(workflow.on) : null;
    if (harm === null)
        return [];
    const message = `The \`concurrency:\` in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(file)} cancels runs that are waiting, which can ${harm}.`;
    return [{ topic: 'workflow', status: 'warning', message, remedy: 'Delete it: runs of the Action may overlap.' }];
}
function harmOfLostRun(events) {
    const types = ['pull_request', 'pull_request_target'].flatMap((event) => events[event]?.types ?? []);
    if (types.some((type) => !TYPES_OF_A_PUSH.includes(type)))
        return 'leave the required check waiting for ever';
    if ('workflow_run' in events)
        return "leave a fork's comment out of date";
    return 'issue_comment' in events ? 'drop a command' : null;
}
/** Null for what is no workflow. GitHub reports that itself. */
function parseWorkflow(text) {
    try {
        return workflowSchema.parse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text).toJS());
    }
    catch {
        return null;
    }
}


/***/ })

};
