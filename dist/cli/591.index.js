const { filename: __filename, dirname: __dirname } = import.meta;
export const id = 591;
export const ids = [591];
export const modules = {

/***/ 238:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {


module.exports = writeFile
module.exports.sync = writeFileSync
module.exports._getTmpname = getTmpname // for testing
module.exports._cleanupOnExit = cleanupOnExit

const fs = __webpack_require__(9896)
const crypto = __webpack_require__(7598)
const { onExit } = __webpack_require__(132)
const path = __webpack_require__(6928)
const { promisify } = __webpack_require__(9023)
const activeFiles = {}

// if we run inside of a worker_thread, `process.pid` is not unique
/* istanbul ignore next */
const threadId = (function getId () {
  try {
    const workerThreads = __webpack_require__(8167)

    /// if we are in main thread, this is set to `0`
    return workerThreads.threadId
  } catch (e) {
    // worker_threads are not available, fallback to 0
    return 0
  }
})()

let invocations = 0
function getTmpname (filename) {
  return filename + '.' +
    crypto.createHash('sha1')
      .update(__filename)
      .update(String(process.pid))
      .update(String(threadId))
      .update(String(++invocations))
      .digest()
      .readUInt32BE(0)
}

function cleanupOnExit (tmpfile) {
  return () => {
    try {
      fs.unlinkSync(typeof tmpfile === 'function' ? tmpfile() : tmpfile)
    } catch {
      // ignore errors
    }
  }
}

function serializeActiveFile (absoluteName) {
  return new Promise(resolve => {
    // make a queue if it doesn't already exist
    if (!activeFiles[absoluteName]) {
      activeFiles[absoluteName] = []
    }

    activeFiles[absoluteName].push(resolve) // add this job to the queue
    if (activeFiles[absoluteName].length === 1) {
      resolve()
    } // kick off the first one
  })
}

// https://github.com/isaacs/node-graceful-fs/blob/master/polyfills.js#L315-L342
function isChownErrOk (err) {
  if (err.code === 'ENOSYS') {
    return true
  }

  const nonroot = !process.getuid || process.getuid() !== 0
  if (nonroot) {
    if (err.code === 'EINVAL' || err.code === 'EPERM') {
      return true
    }
  }

  return false
}

async function writeFileAsync (filename, data, options = {}) {
  if (typeof options === 'string') {
    options = { encoding: options }
  }

  let fd
  let tmpfile
  /* istanbul ignore next -- The closure only gets called when onExit triggers */
  const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile))
  const absoluteName = path.resolve(filename)

  try {
    await serializeActiveFile(absoluteName)
    const truename = await promisify(fs.realpath)(filename).catch(() => filename)
    tmpfile = getTmpname(truename)

    if (!options.mode || !options.chown) {
      // Either mode or chown is not explicitly set
      // Default behavior is to copy it from original file
      const stats = await promisify(fs.stat)(truename).catch(() => {})
      if (stats) {
        if (options.mode == null) {
          options.mode = stats.mode
        }

        if (options.chown == null && process.getuid) {
          options.chown = { uid: stats.uid, gid: stats.gid }
        }
      }
    }

    fd = await promisify(fs.open)(tmpfile, 'w', options.mode)
    if (options.tmpfileCreated) {
      await options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      await promisify(fs.write)(fd, data, 0, data.length, 0)
    } else if (data != null) {
      await promisify(fs.write)(fd, String(data), 0, String(options.encoding || 'utf8'))
    }

    if (options.fsync !== false) {
      await promisify(fs.fsync)(fd)
    }

    await promisify(fs.close)(fd)
    fd = null

    if (options.chown) {
      await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    if (options.mode) {
      await promisify(fs.chmod)(tmpfile, options.mode).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    await promisify(fs.rename)(tmpfile, truename)
  } finally {
    if (fd) {
      await promisify(fs.close)(fd).catch(
        /* istanbul ignore next */
        () => {}
      )
    }
    removeOnExitHandler()
    await promisify(fs.unlink)(tmpfile).catch(() => {})
    activeFiles[absoluteName].shift() // remove the element added by serializeSameFile
    if (activeFiles[absoluteName].length > 0) {
      activeFiles[absoluteName][0]() // start next job if one is pending
    } else {
      delete activeFiles[absoluteName]
    }
  }
}

async function writeFile (filename, data, options, callback) {
  if (options instanceof Function) {
    callback = options
    options = {}
  }

  const promise = writeFileAsync(filename, data, options)
  if (callback) {
    try {
      const result = await promise
      return callback(result)
    } catch (err) {
      return callback(err)
    }
  }

  return promise
}

function writeFileSync (filename, data, options) {
  if (typeof options === 'string') {
    options = { encoding: options }
  } else if (!options) {
    options = {}
  }
  try {
    filename = fs.realpathSync(filename)
  } catch (ex) {
    // it's ok, it'll happen on a not yet existing file
  }
  const tmpfile = getTmpname(filename)

  if (!options.mode || !options.chown) {
    // Either mode or chown is not explicitly set
    // Default behavior is to copy it from original file
    try {
      const stats = fs.statSync(filename)
      options = Object.assign({}, options)
      if (!options.mode) {
        options.mode = stats.mode
      }
      if (!options.chown && process.getuid) {
        options.chown = { uid: stats.uid, gid: stats.gid }
      }
    } catch (ex) {
      // ignore stat errors
    }
  }

  let fd
  const cleanup = cleanupOnExit(tmpfile)
  const removeOnExitHandler = onExit(cleanup)

  let threw = true
  try {
    fd = fs.openSync(tmpfile, 'w', options.mode || 0o666)
    if (options.tmpfileCreated) {
      options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      fs.writeSync(fd, data, 0, data.length, 0)
    } else if (data != null) {
      fs.writeSync(fd, String(data), 0, String(options.encoding || 'utf8'))
    }
    if (options.fsync !== false) {
      fs.fsyncSync(fd)
    }

    fs.closeSync(fd)
    fd = null

    if (options.chown) {
      try {
        fs.chownSync(tmpfile, options.chown.uid, options.chown.gid)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    if (options.mode) {
      try {
        fs.chmodSync(tmpfile, options.mode)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    fs.renameSync(tmpfile, filename)
    threw = false
  } finally {
    if (fd) {
      try {
        fs.closeSync(fd)
      } catch (ex) {
        // ignore close errors at this stage, error may have closed fd already.
      }
    }
    removeOnExitHandler()
    if (threw) {
      cleanup()
    }
  }
}


/***/ }),

/***/ 132:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


var _a;
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.unload = exports.load = exports.onExit = exports.signals = void 0;
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away
const signals_js_1 = __webpack_require__(8189);
Object.defineProperty(exports, "signals", ({ enumerable: true, get: function () { return signals_js_1.signals; } }));
const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
_a = signalExitWrap(processOk(process) ? new SignalExit(process) : new SignalExitFallback()), 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
exports.onExit = _a.onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.load = _a.load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.unload = _a.unload;
//# sourceMappingURL=index.js.map

/***/ }),

/***/ 8189:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.signals = void 0;
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
exports.signals = [];
exports.signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    exports.signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    exports.signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map

/***/ }),

/***/ 2004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ Conversation)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5523);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1605);



/** The tool loop. It knows nothing of skills or workspaces, so any prompt and any tools can use it. */
class Conversation {
    setup;
    #messages = [];
    #transcript = [];
    #cost = _model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR;
    #reply = '';
    constructor(setup) {
        this.setup = setup;
    }
    get transcript() {
        return this.#transcript;
    }
    /** Gives the model a message from the user, and serves its tool calls until it answers. */
    async say(text) {
        const { model, system, steps, signal } = this.setup;
        const tools = this.setup.tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
        this.#messages.push({ role: 'user', content: text });
        this.#transcript.push({ kind: 'user', text });
        for (let step = 0; step < steps; step++) {
            const outcome = await model.chat({ system, messages: [...this.#messages], tools, signal });
            this.#cost = (0,_model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(this.#cost, outcome);
            if (outcome.kind !== 'ok')
                return endingOf(outcome);
            const reply = outcome.value;
            this.#messages.push(reply.message);
            if (reply.text !== '')
                this.#transcript.push({ kind: 'assistant', text: reply.text });
            if (reply.toolCalls.length === 0) {
                this.#reply = reply.text;
                return { kind: 'finished' };
            }
            // One at a time: the host must not touch the workspace while a command can change it.
            for (const call of reply.toolCalls) {
                const ending = await this.#serve(call);
                if (ending)
                    return ending;
            }
        }
        return { kind: 'failed', cause: 'out-of-steps', reason: `The agent gave no answer in ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(steps, 'step')}.` };
    }
    result(ending) {
        const toolCalls = this.#transcript.filter((entry) => entry.kind === 'tool');
        const { usage, durationMs } = this.#cost;
        const transcript = [...this.#transcript];
        return { ending, reply: this.#reply, transcript, toolCalls, usage, durationMs: Math.round(durationMs) };
    }
    async #serve(call) {
        const start = performance.now();
        const result = await (0,_tool_js__WEBPACK_IMPORTED_MODULE_2__/* .callTool */ .TM)(this.setup.tools, call);
        this.#cost = (0,_model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(this.#cost, { ..._model_model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR, durationMs: performance.now() - start });
        if ('reason' in result)
            return { kind: result.kind, reason: result.reason };
        const failed = result.kind === 'failed';
        this.#messages.push({ role: 'tool', tool_call_id: call.id, content: result.text });
        this.#transcript.push({ kind: 'tool', name: call.name, arguments: call.arguments, result: result.text, failed });
        return null;
    }
}
function endingOf({ kind, reason }) {
    return kind === 'overflow' ? { kind: 'failed', cause: 'overflow', reason } : { kind, reason };
}


/***/ }),

/***/ 1605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ callTool),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   uO: () => (/* binding */ defineTool)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7428);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2980);
/* harmony import */ var _model_structured_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5023);



function defineTool(name, description, schema, work) {
    const call = async (input) => {
        const parsed = schema.safeParse(input);
        return parsed.success ? work(parsed.data) : failed(`The arguments are wrong.\n${zod__WEBPACK_IMPORTED_MODULE_1__/* .prettifyError */ .S1(parsed.error)}`);
    };
    return { name, description, parameters: (0,_model_structured_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonSchemaOf */ .V)(schema), call };
}
async function callTool(tools, call) {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool)
        return failed(`There is no such tool. The tools are: ${tools.map(({ name }) => name).join(', ')}.`);
    // Some models send nothing at all where no argument is needed.
    const input = call.arguments.trim() === '' ? {} : (0,_common_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(call.arguments);
    return input === undefined ? failed('The arguments are not valid JSON.') : tool.call(input);
}
function failed(text) {
    return { kind: 'failed', text };
}


/***/ }),

/***/ 9039:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DQ: () => (/* binding */ NO_CACHE),
  bp: () => (/* binding */ openCache),
  Ch: () => (/* binding */ openStore)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/write-file-atomic/lib/index.js
var lib = __webpack_require__(238);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(2047);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(1693);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/report/benchmark.js
var benchmark = __webpack_require__(5992);
;// CONCATENATED MODULE: ./build/bench/record.js


const transcriptEntrySchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(['user', 'assistant']), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('tool'),
        name: schemas/* string */.YjP(),
        arguments: schemas/* string */.YjP(),
        result: schemas/* string */.YjP(),
        failed: schemas/* boolean */.zMY(),
    }),
]);
const outputSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP().refine((path) => path.split('/').every((name) => !/^\.{0,2}$|\0/.test(name))),
    bytes: schemas/* codec */.rLB(schemas/* base64 */.K39(), schemas/* instanceof */.Nlp(Buffer), {
        decode: (text) => Buffer.from(text, 'base64'),
        encode: (bytes) => bytes.toString('base64'),
    }),
});
const gradedSchema = schemas/* object */.Ikc({
    arm: schemas/* enum */.k5n(benchmark/* ARMS */.ul),
    status: schemas/* literal */.euz('graded'),
    checks: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY(), evidence: schemas/* string */.YjP() })).min(1),
    seconds: schemas/* number */.aig().nonnegative(),
    tokens: schemas/* number */.aig().nonnegative().nullable(),
    reply: schemas/* string */.YjP(),
    transcript: schemas/* array */.YOg(transcriptEntrySchema),
    outputs: schemas/* array */.YOg(outputSchema),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    skillLoaded: schemas/* boolean */.zMY().optional(),
    abridged: schemas/* boolean */.zMY().optional(),
    /** Why the very first request did not fit the context, if it did not. */
    neverFitted: schemas/* string */.YjP().optional(),
});
/** All that is kept of one run. It has a schema because the cache, which stores it, is not trusted. */
const runRecordSchema = schemas/* discriminatedUnion */.gMt('status', [
    gradedSchema,
    schemas/* object */.Ikc({ arm: schemas/* enum */.k5n(benchmark/* ARMS */.ul), status: schemas/* literal */.euz('error'), reason: schemas/* string */.YjP() }),
]);

;// CONCATENATED MODULE: ./build/bench/cache.js







const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const ENTRY_NAME = /^[0-9a-f]{64}\.json$/;
const NO_CACHE = {
    get: () => Promise.resolve(null),
    put: () => Promise.resolve(),
    forget: () => Promise.resolve(),
};
function openCache(folder) {
    return openStore(folder, schemas/* array */.YOg(runRecordSchema));
}
/** Opens a folder as a cache, and drops the entries that have not been used for 30 days. */
async function openStore(folder, entrySchema) {
    try {
        await (0,promises_.mkdir)(folder, { recursive: true });
        await dropStaleEntries(folder);
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`The cache cannot be kept in ${(0,common_text/* code */.aY)(folder)}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
    const fileOf = (key) => external_node_path_.join(folder, `${key}.json`);
    return {
        async get(key) {
            try {
                const entry = entrySchema.parse(JSON.parse(await (0,promises_.readFile)(fileOf(key), 'utf8')));
                await (0,promises_.utimes)(fileOf(key), new Date(), new Date());
                return entry;
            }
            catch {
                // An entry that is absent or damaged is simply run again.
                return null;
            }
        },
        put: (key, entry) => lib(fileOf(key), JSON.stringify(entrySchema.encode(entry)), { fsync: false }),
        forget: (key) => (0,promises_.rm)(fileOf(key), { force: true }),
    };
}
async function dropStaleEntries(folder) {
    for (const name of (await (0,promises_.readdir)(folder)).filter((name) => ENTRY_NAME.test(name))) {
        const file = external_node_path_.join(folder, name);
        const stats = await (0,promises_.stat)(file).catch(() => null);
        if (stats && Date.now() - stats.mtimeMs > KEPT_MS)
            await (0,promises_.rm)(file, { force: true });
    }
}


/***/ }),

/***/ 2941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A hash of plain data. A buffer counts by its own hash, since its JSON would be four times its size. */
function digestOf(data) {
    return sha256(JSON.stringify(data, function (key, value) {
        const original = this[key];
        return Buffer.isBuffer(original) ? sha256(original) : value;
    }));
}


/***/ }),

/***/ 6846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ pacerFor)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(370);

/** A few more runs than connections keep the endpoint busy while some of them use tools. */
const RUNS_A_CONNECTION = 1.25;
/**
 * Starts runs in order, a few at a time, so that a cap or an outage finds most of what was paid for finished. The last
 * runs in the queue start early, as the endpoint would otherwise stand idle while they went through their steps alone.
 */
function pacerFor(connections) {
    const usual = Math.ceil(RUNS_A_CONNECTION * connections);
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(usual);
    return (run) => {
        limit.concurrency = usual;
        return limit(() => {
            if (limit.pendingCount < connections)
                limit.concurrency = usual + connections;
            return run();
        });
    };
}


/***/ }),

/***/ 4035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ margin),
/* harmony export */   Vq: () => (/* binding */ caseDelta),
/* harmony export */   _G: () => (/* binding */ deltaInterval),
/* harmony export */   s2: () => (/* binding */ meanDelta)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9229);
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8991);


/** The largest variance that a score from 0 to 1 can have. */
const WORST_VARIANCE = 0.25;
/** The 95th percentile of Student's t, by degrees of freedom from 1. */
const STUDENT_95TH = [6.314, 2.92, 2.353, 2.132, 2.015, 1.943, 1.895, 1.86, 1.833, 1.812];
function caseDelta({ candidate, baseline }) {
    return withoutRounding((0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(candidate) - (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(baseline));
}
function meanDelta(samples) {
    return withoutRounding((0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(samples.map(caseDelta)));
}
/** The margin for ruling out a large change. Its floor keeps a few identical runs from passing for certainty. */
function margin(samples) {
    const observed = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(varianceTerms(samples).map(({ term }) => term));
    return (_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .NORMAL_95TH */ .d0 * Math.sqrt(observed + WORST_VARIANCE / runsPerCase(samples))) / samples.length;
}
/** Welch's 90% interval, stratified by case. Each end is a one-sided 5% bound, like the verdict's test. */
function deltaInterval(samples) {
    const terms = varianceTerms(samples);
    const total = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(terms.map(({ term }) => term)) + WORST_VARIANCE / runsPerCase(samples) ** 2;
    const freedom = total ** 2 / (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(terms.map(({ term, runs }) => term ** 2 / Math.max(1, runs - 1)));
    const half = (student95th(freedom) * Math.sqrt(total)) / samples.length;
    const delta = meanDelta(samples);
    return { mean: delta, low: (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .clamp */ .qE)(delta - half, -1, 1), high: (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .clamp */ .qE)(delta + half, -1, 1) };
}
/** The variance of each arm's mean in each case. One run shows no spread, so it is given the worst. */
function varianceTerms(samples) {
    return samples
        .flatMap(({ candidate, baseline }) => [candidate, baseline])
        .map((scores) => ({
        term: (scores.length > 1 ? (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .variance */ .GV)(scores) : WORST_VARIANCE) / scores.length,
        runs: scores.length,
    }));
}
function runsPerCase(samples) {
    return (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(samples.map(({ candidate }) => candidate.length));
}
function student95th(freedom) {
    // Past the table, the first terms of the series in 1 / freedom are right to three decimals.
    return STUDENT_95TH[Math.max(1, Math.floor(freedom)) - 1] ?? _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .NORMAL_95TH */ .d0 + 1.524 / freedom + 1.42 / freedom ** 2;
}
function withoutRounding(difference) {
    return Math.abs(difference) < _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR ? 0 : difference;
}


/***/ }),

/***/ 7675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ dropPValue),
/* harmony export */   b: () => (/* binding */ gainPValue)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9229);
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8991);


/** Scores that are no multiple of a fraction this coarse are rounded to one, in both arms alike. */
const FINEST_SCORE = 1000;
/** Bounds time and memory where the cases' fractions have no common denominator of a workable size. */
const MOST_CELLS = 2 ** 19;
/**
 * The chance of a delta this low or lower, if the arms' labels meant nothing. Both arms of a case have the same number
 * of runs, and cases weigh equally. Past MOST_CELLS the result is a close upper bound, so the error rate still holds.
 */
function dropPValue(samples) {
    const cases = samples.map(relabel).filter(({ outcomes }) => outcomes.length > 1);
    const scale = cellsPerUnit(cases);
    let chances = Float64Array.of(1);
    let observedCell = 0;
    for (const { denominator, outcomes } of cases) {
        const cells = outcomes.map(({ shift }) => Math.floor((shift * scale) / denominator + _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR));
        const lowest = cells[0] ?? 0;
        const next = new Float64Array(chances.length + (cells.at(-1) ?? 0) - lowest);
        for (const [index, { chance }] of outcomes.entries())
            addShifted(next, chances, (cells[index] ?? 0) - lowest, chance);
        chances = next;
        observedCell -= lowest;
    }
    return Math.min(1, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(chances.subarray(0, observedCell + 1)));
}
function gainPValue(samples) {
    return dropPValue(samples.map(({ candidate, baseline }) => ({ candidate: baseline, baseline: candidate })));
}
function relabel({ candidate, baseline }) {
    const scores = [...candidate, ...baseline];
    const unit = commonDenominator(scores);
    const units = scores.map((score) => Math.round(score * unit));
    const size = candidate.length;
    const observed = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(units.slice(0, size));
    const all = (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .choose */ .Sw)(scores.length, size);
    const outcomes = [];
    for (const [total, ways] of subsetSums(units, size).entries()) {
        if (ways > 0)
            outcomes.push({ shift: total - observed, chance: ways / all });
    }
    return { denominator: unit * size, outcomes };
}
/** For each total, in how many ways `size` of the values add up to it. */
function subsetSums(values, size) {
    const width = size * Math.max(...values) + 1;
    const ways = new Float64Array((size + 1) * width);
    ways[0] = 1;
    for (const value of values) {
        // Row n counts the subsets of n values. Going backwards uses each value once.
        for (let cell = size * width - 1; cell >= 0; cell--) {
            const count = ways[cell] ?? 0;
            if (count > 0)
                ways[cell + width + value] = (ways[cell + width + value] ?? 0) + count;
        }
    }
    return ways.subarray(size * width);
}
function addShifted(target, source, offset, weight) {
    for (let cell = 0; cell < source.length; cell++) {
        target[cell + offset] = (target[cell + offset] ?? 0) + (source[cell] ?? 0) * weight;
    }
}
function commonDenominator(scores) {
    for (let denominator = 1; denominator < FINEST_SCORE; denominator++) {
        const isWhole = (score) => Math.abs(score * denominator - Math.round(score * denominator)) < _moments_js__WEBPACK_IMPORTED_MODULE_0__/* .ROUNDING */ .fR;
        if (scores.every(isWhole))
            return denominator;
    }
    return FINEST_SCORE;
}
/** The least common denominator, on which every outcome has a cell of its own, or else the finest grid allowed. */
function cellsPerUnit(cases) {
    const span = ({ denominator, outcomes }) => ((outcomes.at(-1)?.shift ?? 0) - (outcomes[0]?.shift ?? 0)) / denominator;
    const finest = Math.floor(MOST_CELLS / (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(cases.map(span)));
    let common = 1;
    for (const { denominator } of cases) {
        common *= denominator / greatestCommonDivisor(common, denominator);
        if (common > finest)
            return finest;
    }
    return common;
}
function greatestCommonDivisor(a, b) {
    return b === 0 ? a : greatestCommonDivisor(b, a % b);
}


/***/ }),

/***/ 8991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ variance),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   d0: () => (/* binding */ NORMAL_95TH),
/* harmony export */   fR: () => (/* binding */ ROUNDING),
/* harmony export */   i2: () => (/* binding */ mean),
/* harmony export */   jg: () => (/* binding */ spreadOf),
/* harmony export */   qE: () => (/* binding */ clamp)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9229);

/** Scores are small fractions, so two results this close differ by rounding alone. */
const ROUNDING = 1e-9;
const NORMAL_95TH = 1.645;
function mean(values) {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(values) / values.length;
}
/** The sample variance, and 0 for a single value. */
function variance(values) {
    const centre = mean(values);
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(values.map((value) => (value - centre) ** 2)) / Math.max(1, values.length - 1);
}
function spreadOf(values) {
    return {
        mean: mean(values),
        stddev: Math.sqrt(variance(values)),
        min: Math.min(...values),
        max: Math.max(...values),
    };
}
function clamp(value, low, high) {
    return Math.min(high, Math.max(low, value));
}
/** The number of ways to choose `k` of `n`. */
function choose(n, k) {
    let ways = 1;
    for (let taken = 0; taken < k; taken++)
        ways = (ways * Math.max(0, n - taken)) / (taken + 1);
    return ways;
}


/***/ }),

/***/ 4231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ passRateOf),
/* harmony export */   OM: () => (/* binding */ pairUp),
/* harmony export */   Rh: () => (/* binding */ decidingCases),
/* harmony export */   sf: () => (/* binding */ runScore),
/* harmony export */   uV: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9229);
/* harmony import */ var _moments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8991);


function passRateOf(checks) {
    return (0,_moments_js__WEBPACK_IMPORTED_MODULE_0__/* .mean */ .i2)(checks.map(({ passed }) => Number(passed)));
}
function runScore(run) {
    return passRateOf(run.checks);
}
function sampleOf({ candidate, baseline }) {
    return { candidate: candidate.map(runScore), baseline: baseline.map(runScore) };
}
function decidingCases({ cases }) {
    const unchanged = cases.filter(({ change }) => change === null);
    return unchanged.length > 0 ? unchanged : cases;
}
/** Drops each slot in which either arm has no grade, and each case that is left with nothing. */
function pairUp(runs, cases, arms) {
    const graded = runs.filter((run) => run.status === 'graded' && run.checks.length > 0);
    const byCase = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(graded, (run) => run.caseId);
    return cases.flatMap((planned) => {
        const own = (byCase.get(planned.id) ?? []).sort((a, b) => a.round - b.round);
        const paired = (arm, other) => own.filter((run) => run.arm === arm && own.some((twin) => twin.arm === other && twin.round === run.round));
        const candidate = paired(arms.candidate, arms.baseline);
        return candidate.length > 0 ? [{ planned, candidate, baseline: paired(arms.baseline, arms.candidate) }] : [];
    });
}


/***/ }),

/***/ 5023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ askForJson),
/* harmony export */   V: () => (/* binding */ jsonSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8439);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5523);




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


/***/ }),

/***/ 1880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  triggerReview: () => (/* binding */ triggerReview)
});

// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(1693);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/report/paths.js
var paths = __webpack_require__(6335);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree = __webpack_require__(2581);
// EXTERNAL MODULE: ./build/triggers/listing.js
var triggers_listing = __webpack_require__(956);
// EXTERNAL MODULE: ./build/triggers/query-set.js
var query_set = __webpack_require__(1589);
// EXTERNAL MODULE: ./build/triggers/siblings.js
var triggers_siblings = __webpack_require__(825);
;// CONCATENATED MODULE: ./build/triggers/plan.js
// Decides which skills are due for a trigger test, and reads all that each one needs. Nothing is spent here.









/** With a base, the skills whose listing is new or changed. Without one, those with a query set. */
async function planTriggers(change, settings) {
    const { skills, head, base } = change;
    const previousPaths = new Map(skills.map(({ path, previousPath }) => [(0,paths/* inTree */._)(path), (0,paths/* inTree */._)(previousPath ?? path)]));
    const listingOnBase = (0,collections/* memoize */.Bj)(async (path) => {
        const found = base && (await (0,triggers_listing/* readListing */.vS)(base, previousPaths.get(path) ?? path));
        return (0,triggers_listing/* isListing */.Xk)(found) ? { ...found, path } : null;
    });
    const due = [];
    for (const skill of skills) {
        const path = (0,paths/* inTree */._)(skill.path);
        if (skill.change === 'removed' || skill.copyOf !== null)
            continue;
        if (!base && (0,query_set/* findQuerySet */.Ay)(head, path, settings.sets) === null)
            continue;
        const [listing, before] = [await (0,triggers_listing/* readListing */.vS)(head, path), await listingOnBase(path)];
        const now = (0,triggers_listing/* isListing */.Xk)(listing) ? listing : null;
        const isSame = now?.name === before?.name && now?.description === before?.description;
        if (!base || !isSame)
            due.push({ skill, listing, before });
    }
    const inFolder = (0,collections/* memoize */.Bj)((folder) => (0,triggers_listing/* listingsIn */.n2)(head, folder));
    const planner = { ...change, settings, due, listingsIn: inFolder, listingOnBase };
    const plans = [];
    for (const one of due)
        plans.push(await planSkill(one, planner));
    return plans;
}
async function planSkill({ skill, listing, before }, planner) {
    const { settings } = planner;
    const file = (0,query_set/* findQuerySet */.Ay)(planner.head, (0,paths/* inTree */._)(skill.path), settings.sets);
    const alone = { skill, file, before, head: [], base: null, siblings: [], notes: [] };
    if (!(0,triggers_listing/* isListing */.Xk)(listing))
        return { ...alone, own: { reason: listing, isMalformed: false } };
    const rivals = (0,triggers_listing/* rivalsOf */.V6)(listing, await planner.listingsIn((0,tree/* parentOf */.gN)(listing.path)));
    const shown = rivals.slice(0, settings.siblings);
    const notes = rivals.length > shown.length ? [leftOutNote(shown.length, rivals.length)] : [];
    const plan = { ...alone, own: await ownPart(skill, listing, planner), head: (0,triggers_listing/* catalogOf */.Hh)([listing, ...shown]), notes };
    if (!planner.base)
        return plan;
    const onBase = await Promise.all([listing, ...shown].map(({ path }) => planner.listingOnBase(path)));
    const removed = (0,triggers_listing/* rivalsOf */.V6)(listing, await removedFrom((0,tree/* parentOf */.gN)(listing.path), planner.base, planner));
    const base = (0,triggers_listing/* catalogOf */.Hh)([...onBase.filter(triggers_listing/* isListing */.Xk), ...removed.slice(0, settings.siblings)]);
    // A sibling that is due itself shows what it loses in its own result.
    const bystanders = shown.filter(({ path }) => base.some((one) => one.path === path) && !planner.due.some((one) => one.skill.path === path));
    const siblings = await (0,triggers_siblings/* siblingSets */.o)(planner.head, bystanders, settings);
    return { ...plan, base, siblings: siblings.sets, notes: [...notes, ...siblings.notes] };
}
async function ownPart(skill, listing, { head, settings }) {
    try {
        const set = await (0,query_set/* loadQuerySet */.t6)(head, listing.path, settings.sets);
        if (!set)
            return { reason: (0,query_set/* noSetReason */.ah)(skill.path), isMalformed: false };
        (0,query_set/* requireBothLabels */.uw)(set);
        return { listing, set };
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        return { reason: error.message, isMalformed: true };
    }
}
async function removedFrom(folder, base, { head, skills }) {
    const moved = new Set(skills.map(({ previousPath }) => previousPath));
    const gone = [...base.list(folder).values()].filter(({ kind, path }) => kind === 'folder' && !moved.has(path) && (0,layout/* findEntry */.w4)(base, path) && !(0,layout/* findEntry */.w4)(head, path));
    return (await Promise.all(gone.map(({ path }) => (0,triggers_listing/* readListing */.vS)(base, path)))).filter(triggers_listing/* isListing */.Xk);
}
function leftOutNote(shown, all) {
    return `The model saw the ${shown} most similar of ${(0,common_text/* plural */.LS)(all, 'sibling')}. ${(0,common_text/* code */.aY)('triggers.siblings')} sets how many.`;
}

// EXTERNAL MODULE: ./build/triggers/rig.js + 1 modules
var triggers_rig = __webpack_require__(8733);
// EXTERNAL MODULE: ./build/report/triggers.js
var triggers = __webpack_require__(9098);
// EXTERNAL MODULE: ./build/triggers/trial.js
var trial = __webpack_require__(6520);
;// CONCATENATED MODULE: ./build/triggers/test-skill.js






/** How many verdicts the plans can give. Each test counts twice, since a false gain misleads as a false loss does. */
function comparisonsIn(plans) {
    return 2 * (0,collections/* sum */.cz)(plans.map(({ own, before, siblings }) => ('set' in own && before ? 2 : 0) + siblings.length));
}
/** The runs of a plan's first rounds. A result that is in doubt takes more. */
function runsIn({ own, before, siblings }, runs) {
    const ownRuns = 'set' in own ? own.set.queries.length * (before ? 2 : 1) : 0;
    return runs * (ownRuns + 2 * (0,collections/* sum */.cz)(siblings.map(({ queries }) => queries.length)));
}
async function testSkill(plan, testing) {
    const { own, file, head } = plan;
    const common = { model: testing.model, file, listed: Math.max(0, head.length - 1) };
    try {
        const figures = 'set' in own ? await testOwn(own.listing, own.set, plan, testing) : own;
        const { siblings, notes } = await testSiblings(plan, testing);
        if ('reason' in figures)
            return { status: 'skipped', reason: figures.reason, ...common, siblings, notes };
        return {
            status: 'measured',
            ...figures,
            ...common,
            siblings,
            notes: [...notesOn(figures, testing.runs), ...notes],
        };
    }
    catch (error) {
        if (!(error instanceof errors/* Unfinished */.K4))
            throw error;
        return { status: 'incomplete', reason: error.message, ...common, siblings: [], notes: [] };
    }
}
async function testOwn(listing, { queries }, plan, { rig, runs, comparisons }) {
    const head = { catalog: plan.head, watched: listing.name };
    if (!plan.base || !plan.before)
        return { ...(0,trial/* figuresOf */.h5)(await (0,trial/* measure */.xP)({ rig, queries, runs }, head)), base: null };
    // The labels are tested apart: a greedier description gains on one what it loses on the other.
    const base = { catalog: plan.base, watched: plan.before.name };
    const compareOn = (label) => (0,trial/* compare */.UD)({ rig, runs, queries: queries.filter((one) => one.shouldTrigger === label) }, head, base, comparisons);
    const [due, nearMisses] = [await compareOn(true), await compareOn(false)];
    return {
        ...(0,trial/* figuresOf */.h5)([...due.head, ...nearMisses.head]),
        base: { ...(0,trial/* figuresOf */.h5)([...due.base, ...nearMisses.base]), recallShift: due.shift, nearMissShift: nearMisses.shift },
    };
}
async function testSiblings(plan, testing) {
    const [siblings, notes] = [[], [...plan.notes]];
    for (const set of plan.siblings) {
        try {
            siblings.push(await (0,triggers_siblings/* testSibling */.r)(set, { ...testing, head: plan.head, base: plan.base ?? [] }));
        }
        catch (error) {
            if (!(error instanceof errors/* Unfinished */.K4) || testing.rig.halted() !== null)
                throw error;
            notes.push(`The queries of ${(0,common_text/* code */.aY)(set.sibling.name)} gave no result. ${error.message}`);
        }
    }
    return { siblings, notes };
}
function notesOn({ queries, base }, runs) {
    const notes = [];
    const lost = (0,collections/* sum */.cz)(queries.map((result) => Math.max(0, runs - result.runs)));
    const unanswered = queries.filter(({ fired }) => fired === null).length;
    if (lost > 0) {
        const whole = unanswered === 0 ? '' : `, and with them ${(0,common_text/* plural */.LS)(unanswered, 'query', 'queries')}`;
        notes.push(`The figures leave out ${(0,common_text/* plural */.LS)(lost, 'run')} that met errors${whole}.`);
    }
    if ((0,triggers/* loadedNoSkill */.qk)([...queries, ...(base?.queries ?? [])])) {
        notes.push('No query loaded any skill. Before you blame the description, check that the model can call ' +
            'tools on this endpoint, and that the queries are too hard to answer without a skill.');
    }
    return notes;
}

;// CONCATENATED MODULE: ./build/run/trigger-review.js





/**
 * Sets `triggers` on each skill whose description the change touches or adds. Without a base, on each with a query set.
 * The gate stays as it is.
 */
async function triggerReview(review, request) {
    const { report, config, head, base } = review;
    const planFor = (skills) => planTriggers({ skills, head, base }, config.triggers);
    const alone = await planFor(report.skills);
    if (alone.length === 0)
        return review;
    // In a shard, the other shards' skills share the error rate, and may be siblings that are moved or due.
    const peers = base ? ((await review.peers?.()) ?? []) : [];
    const all = peers.length === 0 ? alone : await planFor([...report.skills, ...peers]);
    const plans = all.filter(({ skill }) => report.skills.includes(skill));
    const faults = plans.flatMap(({ own }) => ('reason' in own && own.isMalformed ? [own.reason] : []));
    if (faults.length > 0 && request.malformedSet === 'throw')
        throw new errors/* UsageError */.eb(faults.join('\n'));
    const { model } = request;
    const { runs } = config.triggers;
    const rig = await (0,triggers_rig/* openRig */.j)({ ...request, settings: config.benchmark });
    const testing = { rig, model, runs, comparisons: comparisonsIn(all) };
    const tested = new Map();
    for (const plan of plans) {
        const { skill } = plan;
        const count = runsIn(plan, runs);
        if (count > 0)
            request.say(`Testing the triggers of ${(0,common_text/* code */.aY)(skill.name)} on ${(0,common_text/* code */.aY)(model)}: ${(0,common_text/* plural */.LS)(count, 'run')}.`);
        tested.set(skill, { ...skill, triggers: await testSkill(plan, testing) });
    }
    return { ...review, report: { ...report, skills: report.skills.map((skill) => tested.get(skill) ?? skill) } };
}


/***/ }),

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
