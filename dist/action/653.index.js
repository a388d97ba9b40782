export const id = 653;
export const ids = [653];
export const modules = {

/***/ 20653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recheck: () => (/* binding */ recheck)
/* harmony export */ });
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52725);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _config_effective_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66437);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36704);
/* harmony import */ var _github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38468);
/* harmony import */ var _output_writers_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51314);
/* harmony import */ var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86618);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23003);
/* harmony import */ var _deliver_fork_comment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39877);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98623);










const MAX_RERUN_DAYS = 30;
/** A check without a model takes seconds once it has a runner. */
const WAIT_MINUTES = 5;
/** Re-runs the pull request's workflow, because only that can change its required status. Returns the reply. */
async function recheck(job) {
    const { github, event, inputs, repositoryUrl } = job;
    const { head } = event.pull_request;
    const { policy } = await (0,_config_effective_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .loadPolicyOrDefaults */ .M5)(await (0,_tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .openCommit */ .Cg)(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .cloneObjects */ .oA)(job), 'HEAD'), inputs.configPath);
    const { workflow } = policy.config.bot;
    const runs = await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .requireSuccess */ .z_)('actions: write', (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .listRunsOf */ .M0)(github, head, { head_sha: head.sha }));
    const run = runs.find((one) => (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunOf */ .tf)(workflow, one));
    if (!run) {
        return (0,_output_writers_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .message */ .iU)(`The workflow ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(workflow)} has no run for ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(head.sha.slice(0, 7))}. If the check has another name, put that in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)('bot.workflow')}. Otherwise resolve any conflict, and push again.`);
    }
    const check = (0,_output_writers_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('The check', `${repositoryUrl}/actions/runs/${run.id}`);
    if (run.conclusion === 'action_required')
        return `${check} is waiting for a maintainer's approval.`;
    if (run.status !== 'completed')
        return `${check} has not finished yet.`;
    // GitHub would answer 403, which looks like a missing permission.
    if (Date.now() - Date.parse(run.created_at) > MAX_RERUN_DAYS * _common_figures_js__WEBPACK_IMPORTED_MODULE_9__.DAY_MS) {
        return `${check} is over ${MAX_RERUN_DAYS} days old, so GitHub will not run it again. A push or a label starts a new one.`;
    }
    await (0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .requireSuccess */ .z_)('actions: write', github.api.actions.reRunWorkflow({ ...github.repository, run_id: run.id }));
    if (!(0,_event_js__WEBPACK_IMPORTED_MODULE_8__/* .isFromOutside */ ._S)(event))
        return `${check} is running again.`;
    // This check cannot comment, and a re-run started with the job's token may not trigger the `comment` workflow.
    const attempt = (run.run_attempt ?? 1) + 1;
    const ended = await waitForAttempt(job, run.id, attempt);
    const rerun = { id: run.id, run_attempt: attempt, conclusion: ended?.conclusion };
    const isWritten = await (0,_deliver_fork_comment_js__WEBPACK_IMPORTED_MODULE_7__/* .commentForCheck */ .x)({ ...job, run: { ...job.run, startedAt: Date.now() } }, rerun);
    const gap = isWritten ? '' : ` ${(0,_output_writers_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('This job', job.runUrl)} could not update the comment.`;
    return `${check} ${ended ? 'has run' : 'is running'} again.${gap}`;
}
/** Null after a timeout or an API error. */
function waitForAttempt({ github }, id, attempt) {
    return (0,_github_workflow_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .pollFor */ .B3)(WAIT_MINUTES, async () => {
        const { data } = await github.api.actions.getWorkflowRun({ ...github.repository, run_id: id });
        return data.status === 'completed' && (data.run_attempt ?? attempt) >= attempt ? data : null;
    }).catch(() => null);
}


/***/ })

};
