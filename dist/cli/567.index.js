export const id = 567;
export const ids = [567,220];
export const modules = {

/***/ 46522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REPLY_CUT_OFF),
/* harmony export */   R: () => (/* binding */ endingOfError)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81155);


const LONGEST_QUOTATION = 400;
const REPLY_CUT_OFF = { kind: 'failed', cause: 'cut-off', reason: "The agent's reply was cut off." };
/** How a run ends when the agent reports an error. Only a full context or too long a reply is the run's own fault. */
function endingOfError(message) {
    const reason = `The agent stopped with ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(message.trim() || 'no message', LONGEST_QUOTATION)}.`;
    if (_model_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .CUT_OFF */ .Vk.test(message))
        return { kind: 'failed', cause: 'cut-off', reason };
    return _model_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .OVERFLOW */ .ri.test(message) ? { kind: 'failed', cause: 'overflow', reason } : { kind: 'error', reason };
}


/***/ }),

/***/ 27274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ presetFor)
});

// UNUSED EXPORTS: OUTPUT_READERS

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/bench/agent/cli/fault.js
var fault = __webpack_require__(46522);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
;// CONCATENATED MODULE: ./build/bench/agent/cli/preset.js

/** The lines of JSON that fit. Agents add kinds of event from release to release, and print warnings among them. */
function eventsIn(stdout, schema) {
    return stdout.split('\n').flatMap((line) => parseEvent(line, schema) ?? []);
}
function parseEvent(text, schema) {
    return schema.safeParse((0,json/* parseJson */.q)(text)).data;
}

;// CONCATENATED MODULE: ./build/bench/agent/cli/claude-code.js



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
    const events = eventsIn(stdout, eventSchema);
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
        return fault/* REPLY_CUT_OFF */.A;
    return is_error ? (0,fault/* endingOfError */.R)([result, ...errors].join(' ')) : { kind: 'finished' };
}
// Its own address leaves out the `/v1` that OpenAI's form has. As root, it skips permissions only under IS_SANDBOX.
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

;// CONCATENATED MODULE: ./build/bench/agent/cli/codex.js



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
    const events = eventsIn(stdout, codex_eventSchema);
    const entries = events.flatMap((event) => (event.type === 'item.completed' ? [entryOf(event.item)] : []));
    const end = events.findLast((event) => event.type !== 'item.completed');
    if (end?.type !== 'turn.completed')
        return { entries, usage: null, ending: end ? (0,fault/* endingOfError */.R)(end.error.message) : null };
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

// EXTERNAL MODULE: ./build/bench/sandbox/sandbox.js
var sandbox = __webpack_require__(13218);
;// CONCATENATED MODULE: ./build/bench/agent/cli/openclaw.js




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
/** It prints one JSON document, which leaves out the tool calls. They are in its trace, whose last line may follow. */
function readOpenClaw(stdout) {
    const lines = stdout.trimEnd().split('\n');
    const trace = lines.at(-1)?.includes(LAST_TRACE) ? parseEvent(lines.pop() ?? '', traceSchema) : undefined;
    const envelope = parseEvent(lines.join('\n'), envelopeSchema);
    if (!envelope)
        return { entries: [], usage: null, ending: null };
    const { ok, final, usage, error } = envelope;
    const reply = final ? [{ kind: 'assistant', text: final }] : [];
    const isCutOff = trace?.messages.findLast(({ role }) => role === 'assistant')?.stopReason === 'length';
    const ending = ok ? { kind: 'finished' } : (0,fault/* endingOfError */.R)(error?.message ?? '');
    return {
        ...(trace ? { entries: [...toolCallsIn(trace.messages), ...reply] } : { entries: reply, hidesTools: true }),
        usage: usage ? { inputTokens: usage.input + usage.cacheRead + usage.cacheWrite, outputTokens: usage.output } : null,
        ending: isCutOff ? fault/* REPLY_CUT_OFF */.A : ending,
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
var collections = __webpack_require__(29229);
;// CONCATENATED MODULE: ./build/bench/agent/cli/opencode.js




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
    const events = eventsIn(stdout, opencode_eventSchema);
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
        return (0,fault/* endingOfError */.R)(`${last.error.name} ${last.error.data?.message ?? ''}`);
    if (last?.type !== 'step_finish' || last.part.reason === 'tool-calls')
        return null;
    return last.part.reason === 'length' ? fault/* REPLY_CUT_OFF */.A : { kind: 'finished' };
}

;// CONCATENATED MODULE: ./build/bench/agent/cli/presets.js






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


/***/ }),

/***/ 64342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ openStation)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71187);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64959);
/* harmony import */ var _sandbox_probe_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41147);






/** A transcript quotes every file that the agent read. */
const OUTPUT_KIB = 32 * 1024;
/** An agent's runtime reserves far more than it uses, and its threads count as processes. */
const LEAST = { memoryMib: 16_384, processes: 4096 };
/** Throws `UsageError`, saying what to do, where there is no sandbox or no such agent. */
async function openStation({ program, npmPackage }, settings) {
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
        'memory-mib': Math.max(settings.sandbox['memory-mib'], LEAST.memoryMib),
        processes: Math.max(settings.sandbox.processes, LEAST.processes),
    });
    if (probe.kind !== 'ready')
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`An agent CLI runs only in a sandbox. ${probe.reason}`);
    const { sandbox } = probe;
    if (sandbox.name === 'docker') {
        if (await sandbox.has(program))
            return { sandbox, programs: new Map() };
        const remedy = `Set ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('benchmark.sandbox.image')} to one that has it, or install bubblewrap`;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`The Docker image ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(settings.sandbox.image)} lacks ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(program)}. ${remedy}.`);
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


/***/ }),

/***/ 62567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCheckup: () => (/* binding */ runCheckup)
});

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/config/load.js + 6 modules
var load = __webpack_require__(83417);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/bench/agent/cli/presets.js + 5 modules
var presets = __webpack_require__(27274);
// EXTERNAL MODULE: ./build/bench/agent/cli/station.js
var station = __webpack_require__(64342);
// EXTERNAL MODULE: ./build/bench/agent/settings.js
var agent_settings = __webpack_require__(64510);
// EXTERNAL MODULE: ./build/bench/lab.js + 2 modules
var lab = __webpack_require__(57553);
// EXTERNAL MODULE: ./build/bench/sandbox/workspace.js
var sandbox_workspace = __webpack_require__(93196);
;// CONCATENATED MODULE: ./build/doctor/agent.js










const LONGEST_WAIT_MINUTES = 2;
/** Finds the agent. With a model and an endpoint, it also gives it one message, just as a benchmark would. */
async function examineAgent(cli, settings, endpoint) {
    const name = (0,common_text/* code */.aY)((0,agent_settings/* agentName */.Lp)(settings));
    const [model] = settings.models;
    try {
        if (model === undefined || endpoint === null) {
            await (0,station/* openStation */.b)((0,presets/* presetFor */.h)(cli, settings.agent), settings);
            const remedy = 'With a model and an endpoint, it is tried too.';
            return { topic: 'agent', status: 'ok', message: `${name} is installed.`, remedy };
        }
        const agent = { ...settings.agent, minutes: Math.min(settings.agent.minutes, LONGEST_WAIT_MINUTES) };
        const ending = await greet(model, { settings: { ...settings, agent }, endpoint, sandbox: null, cacheFolder: null });
        if (ending.kind === 'finished')
            return { topic: 'agent', status: 'ok', message: `${name} answers with ${(0,common_text/* code */.aY)(model)}.` };
        const remedy = 'Check that the endpoint has the API that this agent speaks, and the model.';
        return { topic: 'agent', status: 'failed', message: `${name} gave no answer. ${ending.reason}`, remedy };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { topic: 'agent', status: 'failed', message: error.message };
        throw error;
    }
}
async function greet(model, setup) {
    const agent = (await (0,lab/* openLab */.o)(setup)).agentFor(model);
    const workspace = await (0,promises_.mkdtemp)(external_node_path_.join((0,external_node_os_.tmpdir)(), 'skilldelta-run-'));
    try {
        return (await agent.run({ workspace, skill: null, prompt: 'Say OK.' })).ending;
    }
    finally {
        await (0,sandbox_workspace/* removeWorkspace */.q)(workspace);
    }
}

// EXTERNAL MODULE: ./build/model/client.js + 5 modules
var client = __webpack_require__(69787);
;// CONCATENATED MODULE: ./build/doctor/model.js



/** Someone is waiting at a terminal, and a local server may have to load its model first. */
const LONGEST_WAIT_SECONDS = 60;
const TRIAL = {
    messages: [{ role: 'user', content: 'Call the tool `ping` now.' }],
    tools: [{ name: 'ping', description: 'Tests the connection.', parameters: { type: 'object', properties: {} } }],
};
/** Sends one small request. `needsTools` is false for a model that only judges. */
async function examineModel({ name, needsTools }, endpoint, settings) {
    const impatient = {
        ...settings,
        retries: 0,
        'request-seconds': Math.min(settings['request-seconds'], LONGEST_WAIT_SECONDS),
    };
    try {
        const model = (await (0,client.createModelClient)(endpoint, impatient)).model(name);
        const outcome = await model.chat(needsTools ? TRIAL : { messages: [{ role: 'user', content: 'Say OK.' }] });
        return { topic: 'model', ...judgeAnswer((0,common_text/* code */.aY)(name), outcome, needsTools) };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { topic: 'model', status: 'failed', message: error.message };
        throw error;
    }
}
function judgeAnswer(name, outcome, needsTools) {
    if (outcome.kind !== 'ok') {
        const remedy = outcome.kind === 'cut-off'
            ? 'Raise `benchmark.reply-tokens` in the config.'
            : "Check the model's name, `OPENAI_API_KEY` and `OPENAI_BASE_URL`, which usually ends in `/v1`.";
        return { status: 'failed', message: `${name} gave no answer. ${outcome.reason}`, remedy };
    }
    if (needsTools && outcome.value.toolCalls.length === 0) {
        const remedy = 'The built-in agent and trigger tests need tool calls. Turn them on in the server, or use another model.';
        return { status: 'warning', message: `${name} answers, but did not call the tool that it was asked to.`, remedy };
    }
    if (outcome.usage === null) {
        const remedy = 'The budget will rest on estimates, and results will show no tokens.';
        return { status: 'warning', message: `${name} answers, but the endpoint counts no tokens.`, remedy };
    }
    return { status: 'ok', message: `${name} answers${needsTools ? ' and calls tools' : ''}.` };
}

// EXTERNAL MODULE: ./build/bench/suite/load.js + 1 modules
var suite_load = __webpack_require__(19323);
;// CONCATENATED MODULE: ./build/doctor/repository.js



function examineSkills(skills) {
    if (skills.length > 0)
        return { topic: 'skills', status: 'ok', message: `Found ${(0,common_text/* plural */.LS)(skills.length, 'skill')}.` };
    return {
        topic: 'skills',
        status: 'warning',
        message: 'No skill was found.',
        remedy: 'A skill is a folder with a `SKILL.md`. If there are some, look at `paths` and `exclude` in the config.',
    };
}
async function examineSuites(tree, skills, patterns) {
    const faults = [];
    let valid = 0;
    for (const skill of skills) {
        try {
            if (await (0,suite_load/* loadSuite */.b)(tree, skill, patterns))
                valid++;
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            faults.push({ topic: 'suites', status: 'failed', message: error.message });
        }
    }
    if (faults.length > 0)
        return faults;
    if (valid > 0)
        return [{ topic: 'suites', status: 'ok', message: `${(0,common_text/* plural */.LS)(valid, 'suite is', 'suites are')} valid.` }];
    const remedy = 'Only a benchmark needs one. `skilldelta init suite PATH --model MODEL` drafts it.';
    return [{ topic: 'suites', status: 'skipped', message: 'No skill has a suite.', remedy }];
}

// EXTERNAL MODULE: ./build/bench/sandbox/probe.js + 5 modules
var sandbox_probe = __webpack_require__(41147);
;// CONCATENATED MODULE: ./build/doctor/sandbox.js

async function examineSandbox(settings) {
    const probe = await (0,sandbox_probe/* probeSandbox */.U)(settings);
    if (probe.kind === 'ready')
        return { topic: 'sandbox', status: 'ok', message: `Commands run in ${probe.sandbox.name}.` };
    if (settings.kind === 'none')
        return { topic: 'sandbox', status: 'skipped', message: probe.reason };
    return {
        topic: 'sandbox',
        // Only the benchmark needs one, so its lack is a fault only where config asks for one by name.
        status: settings.kind === 'auto' ? 'warning' : 'failed',
        message: probe.reason,
        remedy: 'Install bubblewrap on Linux, or start Docker. Until then, benchmark cases that need commands are not run.',
    };
}

// EXTERNAL MODULE: ./build/doctor/workflows.js
var workflows = __webpack_require__(36220);
// EXTERNAL MODULE: ./build/profile/rubric.js
var profile_rubric = __webpack_require__(62061);
// EXTERNAL MODULE: ./build/profile/settings.js
var profile_settings = __webpack_require__(34793);
// EXTERNAL MODULE: ./build/profile/tasks.js + 7 modules
var tasks = __webpack_require__(44338);
// EXTERNAL MODULE: ./build/skill/discover.js + 1 modules
var discover = __webpack_require__(92652);
;// CONCATENATED MODULE: ./build/run/checkup.js












/** Tests each part of the set-up, whatever the others show. */
async function runCheckup(request) {
    const { tree, endpoint } = request;
    const { config, diagnosis } = await examineConfig(request);
    const settings = request.override(config.benchmark);
    const { skills } = await (0,discover/* discoverSkills */.iY)(tree, config);
    const checks = [
        diagnosis,
        examineSkills(skills),
        ...(await examineSuites(tree, skills, settings.suites)),
        ...(request.isRepository ? await (0,workflows/* examineWorkflows */.I)(tree) : []),
        ...(await examineModels(settings, request)),
        await examineSandbox(settings.sandbox),
        settings.agentCli
            ? await examineAgent(settings.agentCli, settings, endpoint)
            : {
                topic: 'agent',
                status: 'skipped',
                message: 'The built-in agent needs no install.',
                remedy: 'Test another with `--agent`.',
            },
    ];
    return { schemaVersion: 1, passed: checks.every(({ status }) => status !== 'failed'), checks };
}
async function examineConfig(request) {
    const { config: defaults } = (0,load/* defaultPolicy */.G4)();
    try {
        const policy = await (0,load/* loadPolicy */.tb)(request.tree, request.config);
        if (policy)
            await requireProfileSettings(request.tree, policy.config.profile);
        const files = Array.from(policy?.files.keys() ?? [], (file) => (0,common_text/* code */.aY)(file));
        const message = policy
            ? `${(0,common_text/* listOf */.c3)(files)} ${files.length > 1 ? 'are' : 'is'} valid.`
            : 'There is none, so the defaults apply.';
        return { config: policy?.config ?? defaults, diagnosis: { topic: 'config', status: 'ok', message } };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        const remedy = 'Mend that, and run this again: the other checks used the defaults.';
        return { config: defaults, diagnosis: { topic: 'config', status: 'failed', message: error.message, remedy } };
    }
}
/** Throws what `profile` would. Logs are left out, since a workflow may fetch them just before it runs. */
async function requireProfileSettings(tree, settings) {
    const rubric = await (0,profile_rubric/* loadRubric */.YD)(tree, settings);
    await (0,tasks/* chooseTasks */.w4)(rubric, await (0,tasks/* loadOwnSuites */.qz)(tree, settings.suites), profile_settings/* EXTENTS */.e[settings.mode], 0);
}
async function examineModels(settings, { endpoint, needsEndpoint }) {
    const { models, 'judge-model': judge, agentCli } = settings;
    // An agent CLI speaks to its models by itself, perhaps in another API. The judge is always asked from here.
    const runners = agentCli ? [] : models;
    const names = new Set([...runners, ...(judge === undefined ? [] : [judge])]);
    if (models.length === 0 && judge === undefined) {
        return [
            {
                topic: 'model',
                status: 'skipped',
                message: 'None is set, and the static check needs none.',
                remedy: 'Test one with `--model`.',
            },
        ];
    }
    if (!endpoint) {
        const remedy = "Set `OPENAI_API_KEY`, and `OPENAI_BASE_URL` for an endpoint other than OpenAI's.";
        return [
            { topic: 'model', status: needsEndpoint ? 'failed' : 'warning', message: 'There is no endpoint to ask.', remedy },
        ];
    }
    return Promise.all(Array.from(names, (name) => examineModel({ name, needsTools: runners.includes(name) }, endpoint, settings)));
}


/***/ })

};
