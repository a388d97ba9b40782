export const id = 15;
export const ids = [15];
export const modules = {

/***/ 41015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/render/markdown.js
var markdown = __webpack_require__(5120);
;// CONCATENATED MODULE: ./build/bot/command.js


const COMMANDS = {
    bench: ['bench [COMMIT]', 'Benchmarks the touched skills against the base.', 'Write permission'],
    improve: ['improve [SKILL] [COMMIT]', 'Proposes a measured rewrite. It never pushes.', 'Write permission'],
    recheck: ['recheck', "Runs the pull request's check again.", 'Write permission'],
    explain: ['explain RULE', "Shows a rule's page.", 'Anyone'],
    help: ['help', 'Shows this table.', 'Anyone'],
};
const MOST_TYPING_ERRORS = 2;
const COMMIT = /^[0-9a-f]{7,40}$/i;
const WHOLE_COMMIT = /^[0-9a-f]{40}$/i;
/** Only the first line counts, and only from its start, so that quoting a command does not give it. */
function parseCommand(body) {
    const [line = ''] = body.split(/[\r\n]/, 1);
    const [prefix, given = 'help', ...words] = line.trimEnd().split(/\s+/);
    if (prefix?.toLowerCase() !== '/skilldelta')
        return null;
    const name = given.toLowerCase();
    if (!isCommandName(name)) {
        const meant = (0,common_text/* nearest */.pA)(name, Object.keys(COMMANDS), MOST_TYPING_ERRORS);
        return {
            name: 'wrong',
            problem: `There is no command ${(0,common_text/* code */.aY)(given)}.${meant ? ` Did you mean ${(0,common_text/* code */.aY)(meant)}?` : ''}`,
        };
    }
    const problem = `Write it as ${(0,common_text/* code */.aY)(`/skilldelta ${COMMANDS[name][0]}`)}, on a line of its own.`;
    return (withArguments(name, words.map((word) => word.replaceAll('`', ''))) ?? { name: 'wrong', problem });
}
function isCommandName(name) {
    return Object.hasOwn(COMMANDS, name);
}
function withArguments(name, words) {
    const [first = null, second = null] = words;
    switch (name) {
        case 'help':
            return { name };
        case 'recheck':
            return first === null ? { name } : null;
        case 'explain':
            return first !== null && second === null ? { name, rule: first.toLowerCase() } : null;
        case 'bench':
            return second === null && (first === null || COMMIT.test(first)) ? { name, commit: first } : null;
        case 'improve':
            // Alone, a short id could be the name of a skill.
            if (second === null && WHOLE_COMMIT.test(first ?? ''))
                return { name, skill: null, commit: first };
            return words.length <= 2 && (second === null || COMMIT.test(second))
                ? { name, skill: first, commit: second }
                : null;
    }
}
function helpText(problem = '') {
    const rows = Object.values(COMMANDS).map(([usage, effect, who]) => [`\`/skilldelta ${usage}\``, effect, who]);
    return (0,markdown/* paragraphs */.qN)((0,markdown/* message */.iU)(problem), (0,markdown/* table */.tp)(['Begin a comment with', 'What it does', 'Who'], rows));
}

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/github/failure.js
var failure = __webpack_require__(220);
// EXTERNAL MODULE: ./build/action/event.js
var action_event = __webpack_require__(98623);
// EXTERNAL MODULE: ./build/action/log.js
var log = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/action/pull-review.js
var pull_review = __webpack_require__(44201);
// EXTERNAL MODULE: ./build/action/record.js + 1 modules
var record = __webpack_require__(23843);
;// CONCATENATED MODULE: ./build/action/modes/command.js











const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP(),
    issue: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), pull_request: schemas/* object */.Ikc({}).nullish() }),
    comment: schemas/* object */.Ikc({
        body: schemas/* string */.YjP(),
        created_at: iso/* datetime */.w$({ offset: true }),
        user: schemas/* object */.Ikc({ id: schemas/* int */.Whr(), login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }),
    }),
});
// It also keeps a reply from beginning with a command or with the main comment's marker.
const REPLY_MARKER = '<!-- skilldelta: reply -->';
/** Answers a command in a comment. A refusal is an answer, so the job fails only if it could not finish. */
async function run(job) {
    if (github/* context */._.eventName !== 'issue_comment')
        throw new errors/* UsageError */.eb('`mode: command` needs the event `issue_comment`.');
    const payload = (0,action_event/* parsePayload */.ex)(github/* context */._.eventName, github/* context */._.payload, payloadSchema);
    const { action, issue, comment } = payload;
    // Others can edit a comment, and it keeps its author and its date.
    const isFresh = action === 'created' && issue.pull_request && comment.user.type !== 'Bot';
    const command = isFresh ? parseCommand(comment.body) : null;
    if (command === null) {
        log/* log */.R.info('This is not a new command from a person on a pull request.');
        return true;
    }
    const answer = await obey(job, command, payload).catch(async (error) => {
        const cause = error instanceof errors/* UsageError */.eb ? ` ${(0,markdown/* message */.iU)(error.message)}` : '';
        // The first fault is the one to report, if the reply fails too.
        await reply(job, issue.number, `${(0,markdown/* link */.nf)('The command', job.runUrl)} could not finish.${cause}`).catch(() => null);
        throw error;
    });
    await (0,record/* writeSummary */.Sy)(answer);
    await reply(job, issue.number, answer);
    return true;
}
/** Gives the reply, in Markdown. */
async function obey(job, command, { issue, comment }) {
    if (command.name === 'help')
        return helpText();
    if (command.name === 'wrong')
        return helpText(command.problem);
    if (command.name === 'explain')
        return (await __webpack_require__.e(/* import() */ 949).then(__webpack_require__.bind(__webpack_require__, 71949))).explainRule(command.rule);
    if (!(await (0,failure/* asking */.os)('contents: read', mayWrite(job, comment.user.login)))) {
        const name = (0,common_text/* code */.aY)(`/skilldelta ${command.name}`);
        return (0,markdown/* message */.iU)(`${name} can cost money, so it needs write permission. A maintainer can run it for you.`);
    }
    const { api, repository } = job.github;
    const { data: pull } = await (0,failure/* asking */.os)('pull-requests: read', api.pulls.get({ ...repository, pull_number: issue.number }));
    if (pull.state !== 'open')
        return 'This pull request is closed, so nothing was run.';
    const pullJob = (0,pull_review/* pullJobOf */.m)(job, (0,action_event/* eventOf */.A6)(pull));
    if (command.name === 'recheck')
        return (await Promise.all(/* import() */[__webpack_require__.e(32), __webpack_require__.e(424), __webpack_require__.e(653)]).then(__webpack_require__.bind(__webpack_require__, 20653))).recheck(pullJob);
    return (await Promise.all(/* import() */[__webpack_require__.e(784), __webpack_require__.e(277), __webpack_require__.e(32), __webpack_require__.e(579), __webpack_require__.e(424), __webpack_require__.e(667), __webpack_require__.e(723), __webpack_require__.e(687), __webpack_require__.e(803)]).then(__webpack_require__.bind(__webpack_require__, 803))).spend(pullJob, command, comment);
}
/** The payload's `author_association` will not do: a member or a collaborator may have leave only to read. */
async function mayWrite({ github: { api, repository } }, username) {
    try {
        const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repository, username });
        return data.permission === 'admin' || data.permission === 'write';
    }
    catch (error) {
        if ((0,failure/* statusOf */.c2)(error) === 404)
            return false;
        throw error;
    }
}
async function reply({ github: { api, repository } }, issue_number, text) {
    const comment = { ...repository, issue_number, body: `${REPLY_MARKER}\n${text}`, request: { retries: 0 } };
    await (0,failure/* asking */.os)('pull-requests: write', api.issues.createComment(comment));
}


/***/ }),

/***/ 44201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ pullJobOf),
/* harmony export */   w: () => (/* binding */ reviewPull)
/* harmony export */ });
/* harmony import */ var _tree_fetch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93693);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23003);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57987);



/** The job that the pull request's own check would be. The event must come from the API. */
function pullJobOf(job, event) {
    return { ...job, event, commit: event.pull_request.head.sha, isEventFresh: true };
}
/** Reviews a pull request from git objects, in a workflow that runs on the default branch. */
async function reviewPull(job) {
    const repository = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .cloneObjects */ .oA)(job);
    const merge = await (0,_tree_fetch_js__WEBPACK_IMPORTED_MODULE_0__/* .fetchRevisions */ .J)(repository, {
        remote: 'origin',
        revisions: [`refs/pull/${job.event.pull_request.number}/merge`],
        extent: '--depth=1',
    });
    // The trial merge is used only if it is of this very head. One of a later push is passed over.
    return (0,_review_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewIn */ .A6)(repository, 'commit' in merge ? { ...job, commit: merge.commit } : job);
}


/***/ })

};
