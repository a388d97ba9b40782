export const id = 787;
export const ids = [787];
export const modules = {

/***/ 81155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ judgeCompletion),
/* harmony export */   Vk: () => (/* binding */ CUT_OFF),
/* harmony export */   c0: () => (/* binding */ judgeFailure),
/* harmony export */   ri: () => (/* binding */ OVERFLOW)
/* harmony export */ });
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);


const LONGEST_QUOTATION = 300;
const OVERFLOW_WORDINGS = [
    'context[ _](?:length|window|size|limit|overflow)',
    'ContextOverflow',
    '(?:prompt|input) is too long',
    'maximum prompt length',
    'input token count',
    'model token limit',
    'range of input length',
];
const OVERFLOW = new RegExp(OVERFLOW_WORDINGS.join('|'), 'i');
/** As OpenAI, Claude Code and Codex say it, where a reply at its limit is an error. */
const CUT_OFF = /model output limit was reached|output token maximum|reason: max_(?:output_)?tokens/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const BAD_KEY = /API key not valid|API_KEY_INVALID/i;
const TOO_LARGE = 413;
const PASSING_STATUSES = new Set([408, 409, 425]);
/** `maxTokens` is the limit that the request set on the reply. */
function judgeCompletion({ reply, finishReason, usage }, who, maxTokens) {
    switch (finishReason?.toLowerCase()) {
        case 'length':
        case 'max_tokens':
        case 'max_output_tokens':
            return cutOff(who, reply);
        case 'model_length':
        case 'model_context_window_exceeded':
            return { kind: 'overflow', reason: `The conversation outgrew the context of ${who}.` };
        case 'content_filter':
            return { kind: 'error', reason: `A content filter withheld the reply of ${who}.` };
        case 'error':
        case 'insufficient_system_resource':
            return setback('other', `The reply of ${who} broke off with an error.`);
        default:
            // Some servers give the usual reason for a tool call or a thought that the limit ended.
            if (usage && usage.outputTokens >= maxTokens && isUnfinished(reply))
                return cutOff(who, reply);
            return reply ? { kind: 'ok', value: reply } : setback('other', `The reply of ${who} was empty or unreadable.`);
    }
}
function isUnfinished(reply) {
    return reply === null || reply.toolCalls.some((call) => (0,_common_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(call.arguments) === undefined);
}
function cutOff(who, reply) {
    return { kind: 'cut-off', reason: `The reply of ${who} was cut off at \`reply-tokens\`.`, text: reply?.text };
}
function judgeFailure(exchange, who) {
    if (exchange.kind === 'timed-out')
        return setback('timeout', `No reply came from ${who} within \`request-seconds\`.`);
    const quoted = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(exchange.message, LONGEST_QUOTATION);
    if (exchange.kind === 'unreachable')
        return setback('other', `The connection to ${who} failed: ${quoted}.`);
    const { status, message, retryAfterMs } = exchange;
    const reason = `A request to ${who} got status ${status}: ${quoted}.`;
    if (status === 401 || BAD_KEY.test(message)) {
        // The provider's own words are left out, since they often show a part of the key.
        return { kind: 'refused', reason: `The API key for ${who} is missing or was refused (status ${status}).` };
    }
    if (status === 402 || NO_CREDIT.test(message))
        return { kind: 'refused', reason };
    if (status === 429)
        return setback('rate-limit', reason, retryAfterMs);
    if (status >= 500 || PASSING_STATUSES.has(status))
        return setback('other', reason, retryAfterMs);
    if (status === 404) {
        return { kind: 'error', reason: `${reason} Check the model's name and the base URL, which often ends in \`/v1\`.` };
    }
    if (CUT_OFF.test(message))
        return cutOff(who, null);
    if (status !== TOO_LARGE && !OVERFLOW.test(message))
        return { kind: 'error', reason };
    return { kind: 'overflow', reason: `The conversation does not fit the context of ${who}: ${quoted}.` };
}
function setback(cause, reason, retryAfterMs = null) {
    return { kind: 'setback', cause, reason, retryAfterMs };
}


/***/ }),

/***/ 60413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ moneyFor),
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51693);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);


const TOKENS_PER_PRICE = 1_000_000;
/** Counts what one client spends, and knows when it must stop. */
class Budget {
    #spent = { requests: 0, tokens: 0, estimated: false, money: 0 };
    #halt = null;
    #interruption = new AbortController();
    #settings;
    constructor(settings, signal) {
        this.#settings = settings;
        const { minutes } = settings.budget;
        const outOfTime = { cause: 'time', reason: `The budget of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(minutes, 'minute')} is used up.` };
        setTimeout(() => this.interrupt(outOfTime), minutes * 60_000).unref();
        const abort = () => this.interrupt({ cause: 'aborted', reason: 'The run was interrupted.' });
        if (signal?.aborted)
            abort();
        signal?.addEventListener('abort', abort, { once: true });
    }
    /** Fires when requests in flight are to be dropped. At a cap on spending they finish, as they are paid for. */
    get signal() {
        return this.#interruption.signal;
    }
    spent() {
        return this.#spent;
    }
    halted() {
        return this.#halt;
    }
    interrupt(halt) {
        this.#halt ??= halt;
        this.#interruption.abort();
    }
    /** A cap on money that cannot be counted must not pass for one that holds. */
    requirePrice(model) {
        if (this.#settings.budget.money === undefined || priceOf(this.#settings, model))
            return;
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`\`budget.money\` is set, but \`prices\` has no entry for ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(model)}. Add one.`);
    }
    charge(model, usage, estimated) {
        const before = this.#spent;
        const cost = moneyFor(this.#settings, model, usage);
        const tokens = before.tokens + usage.inputTokens + usage.outputTokens;
        const money = before.money === null || cost === null ? null : before.money + cost;
        this.#spent = { requests: before.requests + 1, tokens, money, estimated: before.estimated || estimated };
        const caps = this.#settings.budget;
        if (tokens >= caps.tokens) {
            this.#halt ??= { cause: 'tokens', reason: `The budget of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(caps.tokens, 'token')} is used up.` };
        }
        if (caps.money !== undefined && money !== null && money >= caps.money) {
            this.#halt ??= { cause: 'money', reason: `The budget of ${caps.money} in money is used up.` };
        }
    }
}
/** Null where the settings give no price for the model. */
function moneyFor(settings, model, usage) {
    const price = priceOf(settings, model);
    return price ? (usage.inputTokens * price.input + usage.outputTokens * price.output) / TOKENS_PER_PRICE : null;
}
function priceOf({ prices }, model) {
    return Object.hasOwn(prices, model) ? prices[model] : undefined;
}


/***/ }),

/***/ 69787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createModelClient: () => (/* binding */ createModelClient)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/model/budget.js
var model_budget = __webpack_require__(60413);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/model/model.js
var model = __webpack_require__(85523);
;// CONCATENATED MODULE: ./build/model/retry.js



const LONGEST_BACKOFF_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 120_000;
/** Rate limits are mostly counted by the minute, so they take longer to pass than other faults. */
const RATE_LIMIT_BACKOFF_FACTOR = 4;
/** Each one has already cost a long wait. */
const MOST_TIMEOUTS = 2;
const PROBE_TIMEOUT_MS = 30_000;
/** Retries the calls to one model, and tells a request that fails from a model that is down. */
class Retrier {
    send;
    budget;
    settings;
    firstBackoffMs;
    #replies = 0;
    #pausedUntil = 0;
    #probe = null;
    constructor(send, budget, settings, firstBackoffMs) {
        this.send = send;
        this.budget = budget;
        this.settings = settings;
        this.firstBackoffMs = firstBackoffMs;
    }
    async complete(call) {
        const signal = AbortSignal.any(call.signal ? [this.budget.signal, call.signal] : [this.budget.signal]);
        let [failures, timeouts, waitMs] = [0, 0, 0];
        for (;;) {
            const repliesBefore = this.#replies;
            await this.#wait(waitMs, signal);
            if (signal.aborted || this.budget.halted())
                return this.#stopped();
            const attempt = await this.send(call, signal, this.settings['request-seconds'] * 1000);
            if (attempt.kind === 'refused')
                return this.#giveUp('refused', attempt.reason);
            if (attempt.kind !== 'setback') {
                this.#replies++;
                return attempt;
            }
            // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- it can change during the request
            if (signal.aborted)
                return this.#stopped();
            const { cause, reason, retryAfterMs } = attempt;
            if (retryAfterMs !== null && retryAfterMs > LONGEST_RETRY_AFTER_MS) {
                const wait = (0,common_text/* plural */.LS)(Math.ceil(retryAfterMs / 60_000), 'minute');
                return this.#giveUp('outage', `${reason} It asks for a wait of ${wait}.`);
            }
            this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + (retryAfterMs ?? 0));
            // While other requests get through, a rate limit is only a queue.
            const othersGetThrough = this.#replies > repliesBefore;
            if (cause !== 'rate-limit' || !othersGetThrough)
                failures++;
            if (cause === 'timeout')
                timeouts++;
            if (failures > this.settings.retries || timeouts >= MOST_TIMEOUTS) {
                const isDown = !othersGetThrough && (await this.#isDown(call.model));
                if (isDown)
                    return this.#giveUp('outage', reason);
                return { kind: 'error', reason, ...(timeouts === failures && { timedOut: true }), ...model/* NO_COST */.WR };
            }
            waitMs = this.#backoffMs(attempt, failures);
        }
    }
    #backoffMs({ cause, retryAfterMs }, failures) {
        const factor = cause === 'rate-limit' ? RATE_LIMIT_BACKOFF_FACTOR : 1;
        const doubled = Math.min(this.firstBackoffMs * factor * 2 ** Math.max(failures - 1, 0), LONGEST_BACKOFF_MS);
        // The jitter keeps requests that failed together from coming back together.
        return (retryAfterMs ?? doubled) * (1 + Math.random() / 4);
    }
    /** Also waits out a `Retry-After` that any other request was given. */
    async #wait(milliseconds, signal) {
        const ownEnd = performance.now() + milliseconds;
        const left = () => Math.max(ownEnd, this.#pausedUntil) - performance.now();
        while (left() > 0 && !signal.aborted && !this.budget.halted()) {
            await (0,promises_.setTimeout)(Math.max(0, left()), undefined, { signal }).catch(() => undefined);
        }
    }
    /** One input can crash a server every time. A trivial request shows whether any other would fare better. */
    #isDown(model) {
        const ask = async () => {
            const repliesBefore = this.#replies;
            const call = { model, messages: [{ role: 'user', content: 'Say OK.' }], maxTokens: 16 };
            const timeoutMs = Math.min(PROBE_TIMEOUT_MS, this.settings['request-seconds'] * 1000);
            await this.#wait(0, this.budget.signal);
            if (this.budget.halted())
                return true;
            const attempt = await this.send(call, this.budget.signal, timeoutMs);
            this.#probe = null;
            return attempt.kind === 'setback' && this.#replies === repliesBefore;
        };
        return (this.#probe ??= ask());
    }
    #giveUp(cause, reason) {
        this.budget.interrupt({ cause, reason });
        return this.#stopped();
    }
    #stopped() {
        const { cause, reason } = this.budget.halted() ?? { cause: 'aborted', reason: 'The run was interrupted.' };
        const kind = cause === 'refused' || cause === 'outage' ? 'error' : 'stopped';
        return { kind, reason, ...model/* NO_COST */.WR };
    }
}

// EXTERNAL MODULE: ./node_modules/tokenx/dist/index.mjs
var dist = __webpack_require__(52840);
// EXTERNAL MODULE: ./build/model/attempt.js
var model_attempt = __webpack_require__(81155);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./build/model/completion.js

const toolCallSchema = schemas/* looseObject */._H3({
    id: schemas/* string */.YjP().nullish(),
    function: schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), arguments: schemas/* unknown */.L5J().optional() }),
});
const messageSchema = schemas/* looseObject */._H3({
    content: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* array */.YOg(schemas/* looseObject */._H3({ type: schemas/* string */.YjP(), text: schemas/* string */.YjP().optional() }))]).nullish(),
    refusal: schemas/* string */.YjP().nullish(),
    tool_calls: schemas/* array */.YOg(toolCallSchema).nullish(),
});
const choicesSchema = schemas/* object */.Ikc({
    // A message that was cut off can have any shape, and must not take the reason with it.
    choices: schemas/* array */.YOg(schemas/* object */.Ikc({ message: messageSchema.nullish().catch(null), finish_reason: schemas/* string */.YjP().nullish() })),
});
const usageSchema = schemas/* object */.Ikc({
    usage: schemas/* object */.Ikc({
        // No prompt is empty, so 0 is a proxy's way of saying that it does not know.
        prompt_tokens: schemas/* int */.Whr().positive(),
        completion_tokens: schemas/* int */.Whr().nonnegative(),
        total_tokens: schemas/* int */.Whr().nullish(),
    }),
});
/** Reads the body of a 200, of which any part may be missing. `position` makes ids for tool calls that lack one. */
function readCompletion(body, position) {
    const choice = choicesSchema.safeParse(body).data?.choices[0];
    return {
        reply: choice?.message ? readReply(choice.message, position) : null,
        finishReason: choice?.finish_reason ?? null,
        usage: readUsage(body),
    };
}
function readUsage(body) {
    const usage = usageSchema.safeParse(body).data?.usage;
    if (!usage)
        return null;
    // Some providers count reasoning in the total alone.
    const outputTokens = Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens);
    return { inputTokens: usage.prompt_tokens, outputTokens };
}
function readReply(message, position) {
    const text = withoutReasoning(textOf(message)).trim();
    const calls = (message.tool_calls ?? []).map((call, index) => ({
        ...call,
        id: call.id?.length ? call.id : `call_${position}_${index}`,
    }));
    if (text === '' && calls.length === 0)
        return null;
    return {
        text,
        toolCalls: calls.map(({ id, function: { name, arguments: input } }) => ({
            id,
            name,
            arguments: typeof input === 'string' ? input : JSON.stringify(input ?? {}),
        })),
        message: { ...message, role: 'assistant', tool_calls: calls.length > 0 ? calls : undefined },
    };
}
function textOf({ content, refusal }) {
    if (!Array.isArray(content))
        return content ?? refusal ?? '';
    return content.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join('');
}
/** Only a leading block is reasoning. An answer may well be about the tags. */
function withoutReasoning(text) {
    const [open, close] = ['<think>', '</think>'];
    const end = text.indexOf(close);
    if (text.trimStart().startsWith(open))
        return end === -1 ? '' : text.slice(end + close.length);
    // Where the chat template opens the block, the reply has only its end, on a line of its own.
    const openedByTemplate = text[end - 1] === '\n' && !text.slice(0, end).includes(open);
    return openedByTemplate ? text.slice(end + close.length) : text;
}

;// CONCATENATED MODULE: ./build/model/dialect.js
/** The forms of each parameter, in the order in which they are tried. After the last, it is left out. */
const LIMIT_FIELDS = ['max_tokens', 'max_completion_tokens'];
const JSON_FORMATS = ['json_schema', 'json_object'];
const NAMES_LIMIT = /max_(?:completion_|output_|new_)?tokens/i;
const NAMES_FORMAT = /response[_ ]format|json[_ ](?:schema|object|mode)|grammar/i;
const FIRST_DIALECT = { limit: 0, format: 0 };
function requestBody(call, dialect, settings) {
    const limitField = LIMIT_FIELDS[dialect.limit];
    return {
        model: call.model,
        messages: call.system ? [{ role: 'system', content: call.system }, ...call.messages] : call.messages,
        tools: call.tools?.length ? call.tools.map((tool) => ({ type: 'function', function: tool })) : undefined,
        temperature: settings.temperature,
        response_format: responseFormat(call, dialect),
        ...(limitField && { [limitField]: replyLimit(call, settings) }),
    };
}
function replyLimit(call, settings) {
    return call.maxTokens ?? Math.max(settings['reply-tokens'], call.leastTokens ?? 0);
}
/** The dialect to try after a refusal, or null if it names no parameter that was sent and can be changed. */
function adapt(call, sent, refusal) {
    if (responseFormat(call, sent) && NAMES_FORMAT.test(refusal))
        return { ...sent, format: sent.format + 1 };
    if (sent.limit < LIMIT_FIELDS.length && NAMES_LIMIT.test(refusal))
        return { ...sent, limit: sent.limit + 1 };
    return null;
}
/**
 * Some servers count the longest allowed reply against the context. Then it is our limit that overflows, and the run
 * must not fail for it. Null if that cannot be the cause.
 */
function withoutLimit(sent, overflow) {
    const blamesLimit = NAMES_LIMIT.test(overflow) || /\b(?:completion|output)\b/i.test(overflow);
    return blamesLimit && sent.limit < LIMIT_FIELDS.length ? { ...sent, limit: LIMIT_FIELDS.length } : null;
}
/** Requests in flight learn the same thing at once, and must not each move the model on by a step. */
function furthest(a, b) {
    return { limit: Math.max(a.limit, b.limit), format: Math.max(a.format, b.format) };
}
function responseFormat({ jsonSchema }, dialect) {
    const type = JSON_FORMATS[dialect.format];
    // Providers take only an object at the top.
    if (!type || jsonSchema?.type !== 'object')
        return undefined;
    return type === 'json_schema' ? { type, json_schema: { name: 'reply', schema: jsonSchema } } : { type };
}

;// CONCATENATED MODULE: ./build/model/sender.js






const BAD_PARAMETER_STATUSES = new Set([400, 422]);
/** Sends a call in the form that its model accepts, learning that form from refusals, and charges the budget. */
function createSender(transport, budget, settings) {
    const dialects = new Map();
    const known = (model) => dialects.get(model) ?? FIRST_DIALECT;
    return async (call, signal, timeoutMs) => {
        const who = `${(0,common_text/* code */.aY)(call.model)} at ${(0,common_text/* code */.aY)(transport.host)}`;
        let dialect = known(call.model);
        for (;;) {
            const body = requestBody(call, dialect, settings);
            const start = performance.now();
            const exchange = await transport.post(body, signal, timeoutMs);
            const durationMs = performance.now() - start;
            if (exchange.kind === 'answered') {
                const completion = readCompletion(exchange.body, call.messages.length);
                const { usage } = completion;
                budget.charge(call.model, usage ?? estimateUsage(body, exchange.body), usage === null);
                return { ...(0,model_attempt/* judgeCompletion */.Kh)(completion, who, replyLimit(call, settings)), usage, durationMs };
            }
            const attempt = { ...(0,model_attempt/* judgeFailure */.c0)(exchange, who), ...model/* NO_COST */.WR };
            if (exchange.kind !== 'status' || !BAD_PARAMETER_STATUSES.has(exchange.status))
                return attempt;
            if (attempt.kind === 'cut-off')
                return attempt;
            const overflowed = attempt.kind === 'overflow';
            const next = overflowed ? withoutLimit(dialect, exchange.message) : adapt(call, dialect, exchange.message);
            if (!next)
                return attempt;
            // An overflow is about this conversation, and says nothing of the model.
            if (!overflowed)
                dialects.set(call.model, furthest(known(call.model), next));
            dialect = furthest(known(call.model), next);
        }
    };
}
/** Keeps the caps working on an endpoint that reports no usage. It is never shown as a run's tokens. */
function estimateUsage(request, response) {
    return {
        inputTokens: (0,dist/* estimateTokenCount */.BT)(JSON.stringify(request)),
        outputTokens: (0,dist/* estimateTokenCount */.BT)(JSON.stringify(response)),
    };
}

// EXTERNAL MODULE: ./build/model/structured.js
var structured = __webpack_require__(85023);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/secrets/mask.js
var mask = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(64317);
;// CONCATENATED MODULE: ./build/model/transport.js



async function openTransport(endpoint) {
    const url = checkedUrl(endpoint.baseUrl?.trim() ?? '');
    const key = checkedKey(endpoint.apiKey?.trim() ?? '');
    const { OpenAI } = await __webpack_require__.e(/* import() */ 674).then(__webpack_require__.bind(__webpack_require__, 93674));
    const client = createSdkClient(OpenAI, url, key);
    const withoutKey = (text) => (key === '' ? text : text.replaceAll(key, '***'));
    const post = async (body, signal, timeoutMs) => {
        // The library's own timeout ends with the headers, and a body can stall too.
        const timeout = AbortSignal.timeout(Math.ceil(timeoutMs));
        try {
            const options = { body: (0,mask/* withStandIns */.HX)(body), signal: AbortSignal.any([signal, timeout]) };
            const response = await client.post('/chat/completions', options).asResponse();
            const answer = (0,mask/* withStandIns */.HX)(await response.json().catch(() => null));
            if (timeout.aborted)
                return { kind: 'timed-out' };
            // Gateways that have already sent a 200 put the provider's error in the body.
            const { error } = (answer ?? {});
            if (!error)
                return { kind: 'answered', body: answer };
            const status = typeof error.code === 'number' && error.code >= 400 ? error.code : 502;
            return { kind: 'status', status, message: withoutKey(describe(error)), retryAfterMs: null };
        }
        catch (error) {
            if (timeout.aborted)
                return { kind: 'timed-out' };
            const { status, headers, error: details } = error;
            if (status === undefined)
                return { kind: 'unreachable', message: withoutKey((0,errors/* messageOf */.bD)(rootCause(error))) };
            return { kind: 'status', status, message: withoutKey(describe(details)), retryAfterMs: retryAfterMs(headers) };
        }
    };
    return { host: url.host, post };
}
function createSdkClient(Sdk, url, key) {
    class CompatibleClient extends Sdk {
        // The library drops a JSON error that is not under `error`, which is how several servers send theirs.
        makeStatusError(status, body, text, headers) {
            return super.makeStatusError(status, { error: body?.error ?? body ?? text }, text, headers);
        }
    }
    return new CompatibleClient({
        baseURL: url.href,
        // The library insists on a key, so without one it gets a word, and the header is taken off again.
        apiKey: key === '' ? 'none' : key,
        defaultHeaders: key === '' ? { Authorization: null } : {},
        maxRetries: 0,
        logLevel: 'off',
    });
}
function checkedUrl(text) {
    const address = text === '' ? settings/* OPENAI_URL */.ft : text.replace(/\/chat\/completions\/?$/, '');
    const url = URL.canParse(address) ? new URL(address) : null;
    // The address is not quoted, since a key that was pasted into the wrong variable would be printed.
    if (!url || !['http:', 'https:'].includes(url.protocol)) {
        throw new errors/* UsageError */.eb('The base URL of the model endpoint must start with `https://` or `http://`.');
    }
    if (url.username || url.password || url.search) {
        throw new errors/* UsageError */.eb('The base URL of the model endpoint must hold no user name, password or query.');
    }
    return url;
}
function checkedKey(key) {
    if (/^[\w.~+/=:@!#$%&*|^-]*$/.test(key))
        return key;
    throw new errors/* UsageError */.eb('The API key holds a space, a quote or another character that keys do not. Paste it again.');
}
function describe(details) {
    if (typeof details === 'string')
        return details;
    const { message, code, param } = (details ?? {});
    if (typeof message !== 'string')
        return JSON.stringify(details ?? '');
    const labels = [code, param].filter((label) => typeof label === 'string');
    return labels.length === 0 ? message : `${message} (${labels.join(', ')})`;
}
function rootCause(error) {
    if (error instanceof AggregateError)
        return rootCause(error.errors[0]);
    const { cause } = error;
    return cause ? rootCause(cause) : error;
}
function retryAfterMs(headers) {
    const header = headers?.get('retry-after') ?? '';
    const readings = [
        Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
        /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now(),
    ];
    return readings.find((milliseconds) => milliseconds >= 0) ?? null;
}

;// CONCATENATED MODULE: ./build/model/client.js







/** Sends nothing yet, but starts the clock of the budget. Throws `UsageError` for a malformed address or key. */
async function createModelClient(endpoint, settings, { signal, firstBackoffMs = 500 } = {}) {
    const transport = await openTransport(endpoint);
    const budget = new model_budget/* Budget */._(settings, signal);
    const send = createSender(transport, budget, settings);
    const limit = (0,p_limit/* default */.A)(settings.concurrency);
    const model = (name) => {
        budget.requirePrice(name);
        const retrier = new Retrier(send, budget, settings, firstBackoffMs);
        // A call keeps its place while it backs off, so that an endpoint in trouble gets less traffic.
        const complete = (call) => limit(() => retrier.complete(call));
        return {
            name,
            chat: (request) => complete({ ...request, model: name }),
            structured: (request, schema) => (0,structured/* askForJson */.T)(complete, { ...request, model: name }, schema),
        };
    };
    return {
        model: (0,collections/* memoize */.Bj)(model),
        spent: () => budget.spent(),
        halted: () => budget.halted(),
        charge: (name, usage, estimated) => budget.charge(name, usage, estimated),
        signal: budget.signal,
    };
}


/***/ }),

/***/ 85023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ askForJson),
/* harmony export */   V: () => (/* binding */ jsonSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98439);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85523);




const MOST_ASKS = 3;
/** The schema goes in the prompt as well, since an endpoint may refuse `response_format` or silently ignore it. */
async function askForJson(complete, call, schema) {
    const jsonSchema = jsonSchemaOf(schema);
    const instruction = `Reply with JSON alone, which fits this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
    const system = call.system ? `${call.system}\n\n${instruction}` : instruction;
    let [messages, cost] = [call.messages, _model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR];
    for (let asks = 1;; asks++) {
        const outcome = await complete({ ...call, system, messages, jsonSchema });
        cost = (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(cost, outcome);
        if (outcome.kind !== 'ok')
            return { ...outcome, ...cost };
        const json = findJson(outcome.value.text);
        const result = schema.safeParse(json);
        if (result.success)
            return { kind: 'ok', value: result.data, ...cost };
        const problem = json === undefined ? 'It is not JSON.' : zod__WEBPACK_IMPORTED_MODULE_2__/* .prettifyError */ .S1(result.error);
        if (asks === MOST_ASKS) {
            const reason = `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(call.model)} gave no reply in the required form in ${MOST_ASKS} tries: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(problem)}.`;
            return { kind: 'error', reason, ...cost };
        }
        const correction = `That reply cannot be used.\n${problem}\nReply again, with the JSON alone.`;
        messages = [...call.messages, outcome.value.message, { role: 'user', content: correction }];
    }
}
/** What a model is shown of a schema. Some providers refuse the `$schema` keyword. */
function jsonSchemaOf(schema) {
    return { ...zod__WEBPACK_IMPORTED_MODULE_3__/* .toJSONSchema */ .bl(schema, { io: 'input', unrepresentable: 'any' }), $schema: undefined };
}
/**
 * Takes JSON out of prose or a fence. A reply with two values gives none, since one of them may be a quotation from
 * the text that is being judged.
 */
function findJson(text) {
    const start = text.search(/[{[]/);
    const outermost = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
    const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(text) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(outermost) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(object);
}


/***/ })

};
