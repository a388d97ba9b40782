export const id = 34;
export const ids = [34];
export const modules = {

/***/ 20653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recheck: () => (/* binding */ recheck)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85637);
/* harmony import */ var _config_in_force_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72604);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(220);
/* harmony import */ var _github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38468);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5120);
/* harmony import */ var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7919);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23003);









const RERUN_DAYS = 30;
/** Runs the pull request's own workflow again, since only that can change its required status. Gives the reply. */
async function recheck(job) {
    const { github, event, inputs, repositoryUrl } = job;
    const { head } = event.pull_request;
    const { policy } = await (0,_config_in_force_js__WEBPACK_IMPORTED_MODULE_2__/* .attemptPolicy */ .M)(await (0,_tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .openCommit */ .C)(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .cloneObjects */ .oA)(job), 'HEAD'), inputs.configPath);
    const { workflow } = policy.config.bot;
    const runs = await (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asking */ .os)('actions: write', (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .listRunsOf */ .M)(github, head, { head_sha: head.sha }));
    // The path of a run can end in the ref that its file was read from.
    const run = runs.find(({ name, path }) => [name, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path.replace(/@.*/, ''))].includes(workflow));
    if (!run) {
        return (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .message */ .iU)(`The workflow ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(workflow)} has no run for ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(head.sha.slice(0, 7))}. If the check has another name, put that in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)('bot.workflow')}. Otherwise resolve any conflict, and push again.`);
    }
    const check = (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('The check', `${repositoryUrl}/actions/runs/${run.id}`);
    if (run.conclusion === 'action_required')
        return `${check} is waiting for a maintainer's approval.`;
    if (run.status !== 'completed')
        return `${check} has not finished yet.`;
    // GitHub's refusal is a 403, which would read as a missing permission.
    if (Date.now() - Date.parse(run.created_at) > RERUN_DAYS * _common_figures_js__WEBPACK_IMPORTED_MODULE_8__.DAY_MS) {
        return `${check} is over ${RERUN_DAYS} days old, so GitHub will not run it again. A push or a label starts a new one.`;
    }
    await (0,_github_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .asking */ .os)('actions: write', github.api.actions.reRunWorkflow({ ...github.repository, run_id: run.id }));
    return `${check} is running again.`;
}


/***/ })

};
