export const id = 294;
export const ids = [294];
export const modules = {

/***/ 4999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ openAgentSandbox)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1693);
/* harmony import */ var _common_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1187);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4959);
/* harmony import */ var _sandbox_probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5829);






/** A transcript quotes every file that the agent read. */
const OUTPUT_KIB = 32 * 1024;
/** An agent's runtime reserves far more than it uses, and its threads count as processes. */
const MIN_MEMORY_MIB = 16_384;
const MIN_PROCESSES = 4096;
/** Throws a `UsageError` that says what to do if there is no sandbox or the agent is not installed. */
async function openAgentSandbox({ program, npmPackage }, settings) {
    const programs = new Map();
    for (const name of [program, 'node']) {
        const file = (0,_common_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)(name, process.env, { inPackages: true });
        if (file !== undefined)
            programs.set(name, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
    }
    const probe = await (0,_sandbox_probe_js__WEBPACK_IMPORTED_MODULE_4__/* .probeSandbox */ .U)({
        ...settings.sandbox,
        network: true,
        'tool-folders': [
            ...new Set([...settings.sandbox['tool-folders'], ...[...programs.values()].flatMap(pathsNeededBy)]),
        ],
        'command-seconds': settings.agent.minutes * 60,
        'output-kib': OUTPUT_KIB,
        'memory-mib': Math.max(settings.sandbox['memory-mib'], MIN_MEMORY_MIB),
        processes: Math.max(settings.sandbox.processes, MIN_PROCESSES),
    });
    if (probe.kind !== 'ready')
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`An agent CLI runs only in a sandbox. ${probe.reason}`);
    const { sandbox } = probe;
    if (sandbox.name === 'docker') {
        if (await sandbox.has(program))
            return { sandbox, programs: new Map() };
        const advice = `Set ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('benchmark.sandbox.image')} to one that has it, or install bubblewrap`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The Docker image ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(settings.sandbox.image)} does not have ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(program)}. ${advice}.`);
    }
    if (programs.has(program))
        return { sandbox, programs };
    const how = npmPackage === undefined ? '' : ` with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`npm install --global ${npmPackage}`)}`;
    throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(program)} is not on the PATH. Install it${how}.`);
}
/** Never the whole folder that a program is in, which could be the user's home. */
function pathsNeededBy(program) {
    const packages = /^.*?\/node_modules(?=\/)/.exec(program)?.[0];
    if (packages !== undefined)
        return [packages];
    const libraries = node_path__WEBPACK_IMPORTED_MODULE_1__.join(program, '../../lib');
    return node_path__WEBPACK_IMPORTED_MODULE_1__.basename(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(program)) === 'bin' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(libraries) ? [program, libraries] : [program];
}


/***/ }),

/***/ 1294:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openAgentCli: () => (/* binding */ openAgentCli)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tokenx__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2840);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(9229);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4959);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5523);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4317);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9240);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2584);
/* harmony import */ var _sandbox_workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8410);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2440);
/* harmony import */ var _user_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8826);
/* harmony import */ var _agent_sandbox_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4999);
/* harmony import */ var _preset_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3873);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9355);
// Runs a real agent's CLI, such as Claude Code, in a sandbox.
















const WHERE_TO_SAVE = `\n\nSave any files that you make for me in ${_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .WORKSPACE_PATH */ .Qh}/${_files_js__WEBPACK_IMPORTED_MODULE_5__/* .OUTPUTS_FOLDER */ .MU}.`;
const MASK = '[the key]';
/** Anything shorter is a placeholder for a server that needs no key, and may be an ordinary word. */
const MIN_KEY_LENGTH = 12;
/** Agents refuse to start without a key, even for a server that needs none. */
const NO_KEY = 'none';
/** A guess at an agent's own instructions and tool definitions, which go with every request and are never printed. */
const OWN_PROMPT_TOKENS = 5000;
/** Returns a function that makes the agent for a model. Throws a `UsageError` if the agent cannot run at all. */
async function openAgentCli(cli, runtime, settings, userModel) {
    const { endpoint } = runtime;
    if (cli === 'claude-code' && !endpoint.baseUrl) {
        const example = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)('https://api.anthropic.com/v1');
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb(`Claude Code needs the address of an endpoint with Anthropic's API, such as ${example}.`);
    }
    const preset = (0,_presets_js__WEBPACK_IMPORTED_MODULE_10__/* .presetFor */ .h)(cli, settings.agent);
    const agentSandbox = await (0,_agent_sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .openAgentSandbox */ .z)(preset, settings);
    const baseUrl = (endpoint.baseUrl || _model_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENAI_URL */ .ft).trim().replace(/\/+$/, '');
    const apiKey = endpoint.apiKey?.trim() || undefined;
    const setup = { preset, agentSandbox, baseUrl, apiKey, client: runtime, userModel, settings: settings.agent };
    return (model) => ({ runsCommands: true, run: (task) => runTask(task, { ...setup, model }) });
}
/** The agent finds the skill in a fresh home folder, and decides for itself whether to load it. */
function runTask(task, setup) {
    return (0,_sandbox_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .withTempFolder */ .JJ)('home', async (home) => {
        await prepareHome(home, task.skill, setup);
        const result = await runConversation(home, task, setup);
        if (!(await hasLeakedKey(task.workspace, setup)))
            return result;
        return { ...result, ending: { kind: 'error', reason: 'The agent wrote its key into the outputs.' } };
    });
}
async function prepareHome(home, skill, setup) {
    const files = Object.entries(setup.preset.files?.(setup) ?? {});
    await (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .placeFiles */ .h$)(home, files.map(([file, content]) => ({ path: file, content, executable: false })));
    for (const { name, folder } of skillsOf(skill)) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.join(home, setup.preset.skillsFolder, (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .folderName */ .ub)(name)), { recursive: true });
    }
}
function skillsOf(skill) {
    return skill ? (skill.members ?? [skill]) : [];
}
async function runConversation(home, task, setup) {
    const transcript = [];
    let [cost, reply, hidesTools] = [_model_model_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_COST */ .WR, '', false];
    let next = { kind: 'message', text: task.prompt + WHERE_TO_SAVE };
    while (next.kind === 'message') {
        const start = performance.now();
        const turn = await takeTurn(next.text, transcript, { ...task, home }, setup);
        transcript.push({ kind: 'user', text: next.text });
        const usage = reportedUsage(turn, cost.usage);
        if (turn.hasRun) {
            const charged = usage ?? estimatedUsage(task.skill?.body ?? '', transcript, turn);
            setup.client.charge(setup.model, charged, usage === null);
        }
        cost = (0,_model_model_js__WEBPACK_IMPORTED_MODULE_3__/* .addCosts */ .Iu)(cost, { usage, durationMs: Math.round(performance.now() - start) });
        hidesTools ||= turn.hidesTools === true;
        transcript.push(...turn.entries);
        if (turn.ending.kind === 'finished') {
            const last = turn.entries.findLast((entry) => entry.kind !== 'tool');
            reply = last?.text ?? '';
            next = await (0,_user_js__WEBPACK_IMPORTED_MODULE_7__/* .nextUserMessage */ .O)(task, transcript, setup.userModel, setup.settings);
        }
        else
            next = turn.ending;
    }
    const toolCalls = transcript.filter((entry) => entry.kind === 'tool');
    const loads = (use) => skillsOf(task.skill).some(({ name }) => isLoadOf(name, use));
    const skillLoaded = task.skill && !hidesTools ? toolCalls.some(loads) : undefined;
    return { ending: next, reply, transcript, toolCalls, hidesTools, skillLoaded, ...cost };
}
async function takeTurn(message, earlier, { workspace, home, signal }, setup) {
    const { preset, agentSandbox, client, apiKey } = setup;
    const nothing = { entries: [], usage: null, hasRun: false };
    const halt = client.halted();
    if (halt)
        return { ...nothing, ending: { kind: 'stopped', reason: halt.reason } };
    const outcome = await agentSandbox.sandbox.run({
        workspace,
        home,
        skill: null,
        script: launchScript(message, earlier, setup),
        signal: signal ? AbortSignal.any([signal, client.signal]) : client.signal,
    });
    if (outcome.kind === 'error')
        return { ...nothing, ending: outcome };
    if (outcome.kind === 'aborted') {
        return { ...nothing, ending: { kind: 'stopped', reason: client.halted()?.reason ?? 'The run was interrupted.' } };
    }
    const masked = (text) => (isSecret(apiKey) ? text.replaceAll(apiKey, MASK) : text);
    const turn = preset.read(masked(outcome.stdout));
    return {
        ...turn,
        hasRun: true,
        ending: endingOf(turn, { ...outcome, stderr: masked(outcome.stderr) }, setup.settings),
    };
}
function endingOf(turn, outcome, { minutes }) {
    if (outcome.kind === 'timed-out') {
        return { kind: 'failed', cause: 'out-of-time', reason: `The agent took over ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(minutes, 'minute')}.` };
    }
    if (outcome.truncated)
        return { kind: 'failed', cause: 'cut-off', reason: 'The agent printed more than can be kept.' };
    if (turn.ending && (turn.ending.kind !== 'finished' || outcome.exitCode === 0))
        return turn.ending;
    const lastLines = outcome.stderr.trim().split('\n').slice(-3).join(' ');
    return (0,_preset_js__WEBPACK_IMPORTED_MODULE_9__/* .endingOfError */ .Rx)(lastLines || `exit code ${outcome.exitCode} and no answer`);
}
/** Some agents have a tool that loads a skill by its name, and the others read its file. */
function isLoadOf(name, use) {
    const names = [name, (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .folderName */ .ub)(name)].map((spelling) => JSON.stringify(spelling));
    const byName = /^skill$/i.test(use.name) && names.some((spelling) => use.arguments.includes(spelling));
    return !use.failed && (byName || use.arguments.includes(`${(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .folderName */ .ub)(name)}/SKILL.md`));
}
function isSecret(apiKey) {
    return apiKey !== undefined && apiKey.length >= MIN_KEY_LENGTH;
}
async function hasLeakedKey(workspace, { apiKey }) {
    if (!isSecret(apiKey))
        return false;
    const { files, skipped } = await (0,_sandbox_workspace_js__WEBPACK_IMPORTED_MODULE_6__/* .collectOutputs */ .HR)(workspace);
    return (files.some(({ bytes }) => bytes.includes(apiKey)) ||
        [...files, ...skipped].some((file) => file.path.includes(apiKey)));
}
/** The key is set here and not as the sandbox's variable, which would show in the host's list of processes. */
function launchScript(message, earlier, setup) {
    const { preset, agentSandbox, model, baseUrl, apiKey = NO_KEY, settings } = setup;
    const variables = {
        AGENT_MODEL: model,
        AGENT_BASE_URL: baseUrl,
        AGENT_API_KEY: apiKey,
        AGENT_STEPS: `${settings.steps}`,
    };
    const resume = earlier.length > 0 ? preset.resume : null;
    return [
        ...Object.entries(variables).map(([name, value]) => `export ${name}=${(0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .shellWord */ .r7)(value)}`),
        'mkdir /tmp/.bin && PATH=/tmp/.bin:$PATH',
        ...Array.from(agentSandbox.programs, ([name, file]) => `ln -s ${(0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .shellWord */ .r7)(file)} /tmp/.bin/${(0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .shellWord */ .r7)(name)}`),
        `printf %s ${(0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_11__/* .shellWord */ .r7)(resume === null ? withConversation(message, earlier) : message)} > /tmp/.message`,
        'exec < /tmp/.message',
        resume ?? preset.run,
    ].join('\n');
}
function withConversation(message, earlier) {
    if (earlier.length === 0)
        return message;
    return `Our conversation so far:\n${(0,_agent_js__WEBPACK_IMPORTED_MODULE_13__/* .messagesJson */ .t)(earlier)}\n\nMy next message:\n${message}`;
}
/** Every run uses tokens, so a count of zero means that the endpoint reported none. */
function reportedUsage({ usage, isUsageCumulative }, before) {
    if (!usage || usage.inputTokens + usage.outputTokens === 0)
        return null;
    if (!isUsageCumulative)
        return usage;
    if (!before)
        return null;
    return {
        inputTokens: usage.inputTokens - before.inputTokens,
        outputTokens: usage.outputTokens - before.outputTokens,
    };
}
/**
 * Keeps the caps working if an agent reports no usage, or crashes first. Each tool call counts as one more request,
 * which sends everything before it. Reports never show this estimate as a run's tokens.
 */
function estimatedUsage(skillText, earlier, { entries }) {
    const written = (entry) => (0,tokenx__WEBPACK_IMPORTED_MODULE_14__/* .estimateTokenCount */ .BT)(entry.kind === 'tool' ? entry.arguments : entry.text);
    const size = (entry) => written(entry) + (entry.kind === 'tool' ? (0,tokenx__WEBPACK_IMPORTED_MODULE_14__/* .estimateTokenCount */ .BT)(entry.result) : 0);
    let context = OWN_PROMPT_TOKENS + (0,tokenx__WEBPACK_IMPORTED_MODULE_14__/* .estimateTokenCount */ .BT)(skillText) + (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_15__/* .sum */ .cz)(earlier.map(size));
    let inputTokens = context;
    for (const entry of entries) {
        context += size(entry);
        if (entry.kind === 'tool')
            inputTokens += context;
    }
    return { inputTokens, outputTokens: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_15__/* .sum */ .cz)(entries.map(written)) };
}


/***/ }),

/***/ 3873:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ REPLY_CUT_OFF),
/* harmony export */   Rx: () => (/* binding */ endingOfError),
/* harmony export */   pd: () => (/* binding */ eventsIn),
/* harmony export */   wj: () => (/* binding */ parseEvent)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4959);
/* harmony import */ var _model_response_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8083);



/** The lines that match the schema. Others are skipped, since agents add new kinds of event and print warnings. */
function eventsIn(stdout, schema) {
    return stdout.split('\n').flatMap((line) => parseEvent(line, schema) ?? []);
}
function parseEvent(text, schema) {
    return schema.safeParse((0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(text)).data;
}
const MAX_QUOTE_LENGTH = 400;
const REPLY_CUT_OFF = { kind: 'failed', cause: 'cut-off', reason: "The agent's reply was cut off." };
/** How a run ends when the agent reports an error. Only a full context or too long a reply counts against the run. */
function endingOfError(message) {
    const reason = `The agent stopped with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(message.trim() || 'no message', MAX_QUOTE_LENGTH)}.`;
    if (_model_response_js__WEBPACK_IMPORTED_MODULE_1__/* .CUT_OFF */ .Vk.test(message))
        return { kind: 'failed', cause: 'cut-off', reason };
    return _model_response_js__WEBPACK_IMPORTED_MODULE_1__/* .OVERFLOW */ .ri.test(message) ? { kind: 'failed', cause: 'overflow', reason } : { kind: 'error', reason };
}


/***/ }),

/***/ 9355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ presetFor)
});

// UNUSED EXPORTS: OUTPUT_READERS

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(1693);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(4959);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/harness/agent/cli/preset.js
var preset = __webpack_require__(3873);
;// CONCATENATED MODULE: ./build/harness/agent/cli/claude-code.js


const blockSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    text: schemas/* string */.YjP().default(''),
    id: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().default(''),
    input: schemas/* unknown */.L5J().optional(),
    tool_use_id: schemas/* string */.YjP().optional(),
    content: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP().default('') }))]).catch(''),
    is_error: schemas/* boolean */.zMY().default(false),
});
const tokens = schemas/* number */.aig().default(0);
const resultSchema = schemas/* object */.Ikc({
    type: schemas/* literal */.euz('result'),
    subtype: schemas/* string */.YjP(),
    is_error: schemas/* boolean */.zMY(),
    result: schemas/* string */.YjP().default(''),
    stop_reason: schemas/* string */.YjP().nullish(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    usage: schemas/* object */.Ikc({
        input_tokens: schemas/* number */.aig(),
        cache_creation_input_tokens: tokens,
        cache_read_input_tokens: tokens,
        output_tokens: schemas/* number */.aig(),
    })
        .optional(),
});
const eventSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ type: schemas/* enum */.k5n(['assistant', 'user']), message: schemas/* object */.Ikc({ content: schemas/* array */.YOg(blockSchema) }) }),
    resultSchema,
]);
function readClaudeCode(stdout) {
    const events = (0,preset/* eventsIn */.pd)(stdout, eventSchema);
    const blocksFrom = (role) => events.flatMap((event) => (event.type === role && 'message' in event ? event.message.content : []));
    const answers = new Map(blocksFrom('user').map((block) => [block.tool_use_id, block]));
    const entries = blocksFrom('assistant').flatMap(({ type, text, id, name, input }) => {
        if (type === 'text')
            return [{ kind: 'assistant', text }];
        if (type !== 'tool_use')
            return [];
        const { content = '', is_error: failed = true } = answers.get(id) ?? {};
        const result = typeof content === 'string' ? content : content.map((part) => part.text).join('\n');
        return [{ kind: 'tool', name, arguments: JSON.stringify(input ?? {}), result, failed }];
    });
    const end = events.findLast((event) => event.type === 'result');
    const used = end?.usage;
    const usage = used && {
        inputTokens: used.input_tokens + used.cache_creation_input_tokens + used.cache_read_input_tokens,
        outputTokens: used.output_tokens,
    };
    return { entries, usage: usage ?? null, ending: end ? endingOf(end) : null };
}
function endingOf({ subtype, is_error, result, errors, stop_reason }) {
    if (subtype === 'error_max_turns') {
        return { kind: 'failed', cause: 'out-of-steps', reason: 'The agent used up its steps with no answer.' };
    }
    if (stop_reason === 'max_tokens')
        return preset/* REPLY_CUT_OFF */.Aw;
    return is_error ? (0,preset/* endingOfError */.Rx)([result, ...errors].join(' ')) : { kind: 'finished' };
}
// Its base URL has no `/v1`, unlike OpenAI's. As root, it skips permissions only under IS_SANDBOX.
const RUN = `ANTHROPIC_BASE_URL="\${AGENT_BASE_URL%/v1}" ANTHROPIC_API_KEY="$AGENT_API_KEY" \\
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 IS_SANDBOX=1 \\
  claude --print --output-format stream-json --verbose --dangerously-skip-permissions \\
  --model "$AGENT_MODEL" --max-turns "$AGENT_STEPS"`;
const claudeCode = {
    program: 'claude',
    npmPackage: '@anthropic-ai/claude-code',
    skillsFolder: '.claude/skills',
    run: RUN,
    resume: `${RUN} --continue`,
    read: readClaudeCode,
};

;// CONCATENATED MODULE: ./build/harness/agent/cli/codex.js


const codex_status = schemas/* string */.YjP().default('completed');
const itemSchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('agent_message'), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('command_execution'), command: schemas/* string */.YjP(), aggregated_output: schemas/* string */.YjP(), status: codex_status }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('file_change'), changes: schemas/* unknown */.L5J(), status: codex_status }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('web_search'), query: schemas/* string */.YjP(), status: codex_status }),
]);
const codex_eventSchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('item.completed'), item: itemSchema }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('turn.completed'),
        usage: schemas/* object */.Ikc({ input_tokens: schemas/* number */.aig(), output_tokens: schemas/* number */.aig() }).optional(),
    }),
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('turn.failed'), error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }) }),
]);
function readCodex(stdout) {
    const events = (0,preset/* eventsIn */.pd)(stdout, codex_eventSchema);
    const entries = events.flatMap((event) => (event.type === 'item.completed' ? [entryOf(event.item)] : []));
    const end = events.findLast((event) => event.type !== 'item.completed');
    if (end?.type !== 'turn.completed')
        return { entries, usage: null, ending: end ? (0,preset/* endingOfError */.Rx)(end.error.message) : null };
    const usage = end.usage ? { inputTokens: end.usage.input_tokens, outputTokens: end.usage.output_tokens } : null;
    return { entries, usage, isUsageCumulative: true, ending: { kind: 'finished' } };
}
function entryOf(item) {
    if (item.type === 'agent_message')
        return { kind: 'assistant', text: item.text };
    const use = (name, input, result = '') => ({
        kind: 'tool',
        name,
        arguments: JSON.stringify(input),
        result,
        failed: item.status !== 'completed',
    });
    switch (item.type) {
        case 'command_execution':
            return use('shell', { command: item.command }, item.aggregated_output);
        case 'file_change':
            return use('edit', { changes: item.changes });
        case 'web_search':
            return use('web_search', { query: item.query });
    }
}
// Codex's own sandbox cannot start inside ours.
const FLAGS = '--json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox';
const codex = {
    program: 'codex',
    npmPackage: '@openai/codex',
    skillsFolder: '.agents/skills',
    run: `codex exec ${FLAGS} -`,
    resume: `codex exec resume --last ${FLAGS} -`,
    // A JSON string is a TOML string too.
    files: ({ model, baseUrl }) => ({
        '.codex/config.toml': `model = ${JSON.stringify(model)}
model_provider = "endpoint"
analytics.enabled = false
features.plugins = false

[model_providers.endpoint]
name = "endpoint"
base_url = ${JSON.stringify(baseUrl)}
env_key = "AGENT_API_KEY"
`,
    }),
    read: readCodex,
};

// EXTERNAL MODULE: ./build/harness/sandbox/sandbox.js
var sandbox = __webpack_require__(2584);
;// CONCATENATED MODULE: ./build/harness/agent/cli/openclaw.js



const SKILLS_FOLDER = '.agents/skills';
const LAST_TRACE = '"stage":"session:after"';
const count = schemas/* number */.aig().default(0);
const envelopeSchema = schemas/* object */.Ikc({
    ok: schemas/* boolean */.zMY(),
    final: schemas/* string */.YjP().nullish(),
    usage: schemas/* object */.Ikc({ input: count, output: count, cacheRead: count, cacheWrite: count }).optional(),
    error: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).optional(),
});
const openclaw_blockSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    text: schemas/* string */.YjP().default(''),
    id: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP().default(''),
    arguments: schemas/* unknown */.L5J().optional(),
});
const messageSchema = schemas/* object */.Ikc({
    role: schemas/* string */.YjP(),
    content: schemas/* array */.YOg(openclaw_blockSchema).catch([]),
    toolCallId: schemas/* string */.YjP().optional(),
    isError: schemas/* boolean */.zMY().default(false),
    stopReason: schemas/* string */.YjP().nullish(),
});
const traceSchema = schemas/* object */.Ikc({ messages: schemas/* array */.YOg(messageSchema) });
/** It prints one JSON document without the tool calls. The script adds the last line of the trace, which has them. */
function readOpenClaw(stdout) {
    const lines = stdout.trimEnd().split('\n');
    const trace = lines.at(-1)?.includes(LAST_TRACE) ? (0,preset/* parseEvent */.wj)(lines.pop() ?? '', traceSchema) : undefined;
    const envelope = (0,preset/* parseEvent */.wj)(lines.join('\n'), envelopeSchema);
    if (!envelope)
        return { entries: [], usage: null, ending: null };
    const { ok, final, usage, error } = envelope;
    const reply = final ? [{ kind: 'assistant', text: final }] : [];
    const isCutOff = trace?.messages.findLast(({ role }) => role === 'assistant')?.stopReason === 'length';
    const ending = ok ? { kind: 'finished' } : (0,preset/* endingOfError */.Rx)(error?.message ?? '');
    return {
        ...(trace ? { entries: [...toolCallsIn(trace.messages), ...reply] } : { entries: reply, hidesTools: true }),
        usage: usage ? { inputTokens: usage.input + usage.cacheRead + usage.cacheWrite, outputTokens: usage.output } : null,
        ending: isCutOff ? preset/* REPLY_CUT_OFF */.Aw : ending,
    };
}
function toolCallsIn(messages) {
    const answers = new Map(messages.filter(({ role }) => role === 'toolResult').map((one) => [one.toolCallId, one]));
    const calls = messages.flatMap(({ content }) => content.filter(({ type }) => type === 'toolCall'));
    return calls.map(({ id, name, arguments: input }) => {
        const { content = [], isError: failed = true } = answers.get(id) ?? {};
        const result = content.map(({ text }) => text).join('\n');
        return { kind: 'tool', name, arguments: JSON.stringify(input ?? {}), result, failed };
    });
}
const openClaw = {
    program: 'openclaw',
    npmPackage: 'openclaw',
    skillsFolder: SKILLS_FOLDER,
    run: `OPENCLAW_CACHE_TRACE=1 OPENCLAW_CACHE_TRACE_FILE=/tmp/trace OPENCLAW_CACHE_TRACE_SYSTEM=0 \\
  openclaw agent exec --json --message-file - --config "$HOME/openclaw.json" --model "endpoint/$AGENT_MODEL"
status=$?
grep -s '${LAST_TRACE}' /tmp/trace | tail -n 1
exit $status`,
    resume: null,
    files: ({ model, baseUrl }) => ({
        'openclaw.json': JSON.stringify({
            // By itself, `agent exec` neither looks for skills in the home nor reads a file there.
            skills: { load: { extraDirs: [`${sandbox/* HOME_PATH */.gb}/${SKILLS_FOLDER}`] } },
            tools: { fs: { workspaceOnly: false } },
            models: {
                providers: {
                    endpoint: {
                        baseUrl,
                        apiKey: '${AGENT_API_KEY}',
                        api: 'openai-completions',
                        models: [{ id: model, name: model }],
                    },
                },
            },
        }),
    }),
    read: readOpenClaw,
};

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
;// CONCATENATED MODULE: ./build/harness/agent/cli/opencode.js



const opencode_count = schemas/* number */.aig().default(0);
const opencode_eventSchema = schemas/* discriminatedUnion */.gMt('type', [
    schemas/* object */.Ikc({ type: schemas/* literal */.euz('text'), part: schemas/* object */.Ikc({ text: schemas/* string */.YjP() }) }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('tool_use'),
        part: schemas/* object */.Ikc({
            tool: schemas/* string */.YjP(),
            state: schemas/* object */.Ikc({ input: schemas/* unknown */.L5J(), output: schemas/* string */.YjP().default(''), error: schemas/* string */.YjP().optional() }),
        }),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('step_finish'),
        part: schemas/* object */.Ikc({
            reason: schemas/* string */.YjP(),
            tokens: schemas/* object */.Ikc({
                input: opencode_count,
                output: opencode_count,
                reasoning: opencode_count,
                cache: schemas/* object */.Ikc({ read: opencode_count, write: opencode_count }),
            }),
        }),
    }),
    schemas/* object */.Ikc({
        type: schemas/* literal */.euz('error'),
        error: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), data: schemas/* object */.Ikc({ message: schemas/* string */.YjP().default('') }).optional() }),
    }),
]);
function readOpenCode(stdout) {
    const events = (0,preset/* eventsIn */.pd)(stdout, opencode_eventSchema);
    const entries = events.flatMap((event) => {
        if (event.type === 'text')
            return [{ kind: 'assistant', text: event.part.text }];
        if (event.type !== 'tool_use')
            return [];
        const { input, output, error } = event.part.state;
        const use = { name: event.part.tool, arguments: JSON.stringify(input ?? {}) };
        return [{ kind: 'tool', ...use, result: error ?? output, failed: error !== undefined }];
    });
    const steps = events.flatMap((event) => (event.type === 'step_finish' ? [event.part.tokens] : []));
    const usage = {
        inputTokens: (0,collections/* sum */.cz)(steps.map(({ input, cache }) => input + cache.read + cache.write)),
        outputTokens: (0,collections/* sum */.cz)(steps.map(({ output, reasoning }) => output + reasoning)),
    };
    return { entries, usage, ending: opencode_endingOf(events.at(-1)) };
}
function opencode_endingOf(last) {
    if (last?.type === 'error')
        return (0,preset/* endingOfError */.Rx)(`${last.error.name} ${last.error.data?.message ?? ''}`);
    if (last?.type !== 'step_finish' || last.part.reason === 'tool-calls')
        return null;
    return last.part.reason === 'length' ? preset/* REPLY_CUT_OFF */.Aw : { kind: 'finished' };
}

;// CONCATENATED MODULE: ./build/harness/agent/cli/presets.js






const PRESETS = { 'claude-code': claudeCode, codex: codex, openclaw: openClaw };
const OUTPUT_READERS = {
    text: (stdout) => ({
        entries: [{ kind: 'assistant', text: stdout.trim() }],
        usage: null,
        hidesTools: true,
        ending: stdout.trim() === '' ? null : { kind: 'finished' },
    }),
    opencode: readOpenCode,
    'claude-code': readClaudeCode,
    codex: readCodex,
    openclaw: readOpenClaw,
};
function presetFor(cli, { command }) {
    if (cli !== 'command')
        return PRESETS[cli];
    if (!command)
        throw new errors/* UsageError */.eb(`The agent ${(0,common_text/* code */.aY)(cli)} needs ${(0,common_text/* code */.aY)('benchmark.agent.command')} in the config.`);
    const { program, skills: skillsFolder, run, resume = null, output } = command;
    return { program, skillsFolder, run, resume, read: OUTPUT_READERS[output] };
}


/***/ })

};
