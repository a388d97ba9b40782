export const id = 287;
export const ids = [287];
export const modules = {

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

/***/ 16287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJavaScript: () => (/* binding */ readJavaScript)
});

// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
// EXTERNAL MODULE: ./build/skill/scripts/fact-sheet.js
var fact_sheet = __webpack_require__(39097);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
;// CONCATENATED MODULE: ./build/skill/scripts/javascript/nodes.js
const MAX_CHAIN_LENGTH = 8;
/** Every node, parents first and in the order of the source. It keeps its own stack, so depth is no limit. */
function* walk(root) {
    const pending = [{ node: root, parent: null, tried: false }];
    for (let visit = pending.pop(); visit; visit = pending.pop()) {
        yield visit;
        const { node } = visit;
        const children = [];
        for (const value of Object.values(node)) {
            if (isNode(value))
                children.push(value);
            else if (Array.isArray(value))
                for (const item of value)
                    if (isNode(item))
                        children.push(item);
        }
        for (const child of children.reverse()) {
            const tried = visit.tried || (node.type === 'TryStatement' && child === node.block);
            pending.push({ node: child, parent: visit, tried });
        }
    }
}
function isNode(value) {
    return typeof value === 'object' && value !== null && 'type' in value;
}
/** The name of a key or property, whether it is written bare or as a string. */
function keyOf(key, computed) {
    if (key.type === 'StringLiteral')
        return key.value;
    return key.type === 'Identifier' && !computed ? key.name : null;
}
/** The dotted name of an expression, with `?` for each part that is not a name. */
function dottedName(expression, aliases) {
    const parts = [];
    let node = expression;
    while ((node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression') &&
        parts.length < MAX_CHAIN_LENGTH) {
        parts.unshift(keyOf(node.property, node.computed) ?? '?');
        node = node.object;
    }
    const start = node?.type === 'Identifier' ? (aliases.get(node.name) ?? node.name) : moduleName(loadedBy(node) ?? '?');
    return [start, ...parts].join('.');
}
/** A string's text, with `${}` for each part that is filled in. Null for anything but a string. */
function stringOf(node) {
    if (node?.type === 'StringLiteral')
        return node.value;
    return node?.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.raw).join('${}') : null;
}
/** The specifier in `require('x')` or `await import('x')`. */
function loadedBy(expression) {
    const node = expression?.type === 'AwaitExpression' ? expression.argument : expression;
    if (node?.type !== 'CallExpression')
        return null;
    const loads = node.callee.type === 'Import' || (node.callee.type === 'Identifier' && node.callee.name === 'require');
    return loads ? stringOf(node.arguments[0]) : null;
}
/** `node:fs/promises` and `fs-extra` have the calls of `fs`. */
function moduleName(specifier) {
    return specifier.replace(/^node:|\/promises$|-extra$/g, '');
}

;// CONCATENATED MODULE: ./build/skill/scripts/javascript/calls.js



const COMMAND_LINE_LIBRARIES = 'commander.* yargs.* meow.* cac.* citty.*';
const ARGUMENT_PARSERS = `${COMMAND_LINE_LIBRARIES} util.parseArgs minimist.* mri.* arg.*`;
const PROCESS_CALLS = /^(child_process\.|execa\b|cross-spawn\b|Bun\.spawn|Deno\.Command)/;
const RUNS_TEXT = (0,names/* wordSet */.dD)('child_process.exec child_process.execSync eval Function');
const signsOf = (0,fact_sheet/* signFinder */._q)({
    network: `fetch globalThis.fetch WebSocket http.get http.request https.get https.request net.connect axios.* got.*
    ky.* undici.* node-fetch.* ws.* openai.* @anthropic-ai/sdk.* *.goto`,
    'reads-files': '*.readFile *.readFileSync *.readdir *.readdirSync *.createReadStream *.readTextFile Bun.file',
    'writes-files': `*.writeFile *.writeFileSync *.appendFile *.appendFileSync *.createWriteStream *.copyFile
    *.copyFileSync *.cpSync *.renameSync fs.rename fs.cp *.writeTextFile Bun.write`,
    'deletes-files': '*.rm *.rmSync *.unlink *.unlinkSync *.rmdir *.rmdirSync fs.remove Deno.remove rimraf.*',
    'handles-failure': '*.catch Promise.allSettled',
    'reports-errors': 'console.error process.stderr.write',
    'takes-arguments': ARGUMENT_PARSERS,
    'has-options': ARGUMENT_PARSERS,
    'has-help': COMMAND_LINE_LIBRARIES,
    'validates-input': `${COMMAND_LINE_LIBRARIES} util.parseArgs zod.*`,
    'asks-confirmation': '*.question confirm *.confirm',
    'tests-path': '*.existsSync *.exists *.pathExists *.access *.accessSync',
});
function readCall(callee, given, offset, aliases, sheet) {
    const [first] = given;
    sheet.sign(signsOf(callee), offset);
    if (RUNS_TEXT.has(callee) && isBuiltText(first, callee === 'eval'))
        sheet.sign('injectable-call', offset);
    if (PROCESS_CALLS.test(callee)) {
        const commandLine = stringOf(first?.type === 'ArrayExpression' ? first.elements[0] : first) ?? '';
        const probed = /^(?:which|where|command -v) (\S+)/.exec(commandLine)?.[1];
        if (probed !== undefined)
            sheet.probed.add(probed);
        sheet.sign('process', offset);
        sheet.program((0,fact_sheet/* firstWord */.Nk)(commandLine), offset);
    }
    else if (callee === 'process.exit' || callee === 'Deno.exit') {
        if (first && !(first.type === 'NumericLiteral' && first.value === 0))
            sheet.sign('sets-exit-code', offset);
    }
    else if (callee === 'console.log' || callee === 'process.stdout.write') {
        const printed = first?.type === 'BinaryExpression' ? first.left : first;
        const isJson = printed?.type === 'CallExpression' && dottedName(printed.callee, aliases) === 'JSON.stringify';
        if (isJson)
            sheet.sign('prints-json', offset);
    }
    else if (/\.(on|once)$/.test(callee)) {
        if (/^(error|uncaughtException|unhandledRejection)$/.test(stringOf(first) ?? ''))
            sheet.sign('handles-failure', offset);
    }
    else if (/\.(includes|indexOf|startsWith)$/.test(callee) && /^--[a-z]/.test(stringOf(first) ?? '')) {
        sheet.sign('has-options', offset);
    }
}
function isBuiltText(node, orAnyValue) {
    if (node?.type === 'TemplateLiteral')
        return node.expressions.length > 0;
    return node?.type === 'BinaryExpression' || (orAnyValue && node?.type !== 'StringLiteral');
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/skill/scripts/javascript/imports.js



/** Paths, aliases such as `@/lib`, and specifiers that say where to fetch from, such as `npm:zod`, do not match. */
const PACKAGE_NAME = /^((?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*)(?:\/|$)/i;
function readImport({ node, tried, parent }, aliases, sheet) {
    const load = (specifier, optional) => {
        const name = PACKAGE_NAME.exec(specifier)?.[1];
        if (specifier.startsWith('.'))
            sheet.import(specifier, node.start ?? 0, optional);
        if (name === undefined)
            sheet.loads.add(external_node_path_.posix.parse(specifier).name);
        else if (!(0,external_node_module_.isBuiltin)(name) && name !== 'bun')
            sheet.package(name, node.start ?? 0, optional);
    };
    if (node.type === 'ImportDeclaration') {
        if (!importsOnlyTypes(node))
            load(node.source.value, false);
        for (const specifier of node.specifiers) {
            const member = specifier.type === 'ImportSpecifier' ? `.${keyOf(specifier.imported, false) ?? ''}` : '';
            aliases.set(specifier.local.name, moduleName(node.source.value) + member);
        }
    }
    else if (node.type === 'ExportAllDeclaration' || node.type === 'ExportNamedDeclaration') {
        if (node.source && node.exportKind !== 'type')
            load(node.source.value, false);
    }
    else if (node.type === 'VariableDeclarator') {
        const specifier = loadedBy(node.init);
        if (specifier !== null)
            bind(node.id, moduleName(specifier), aliases);
    }
    else if (node.type === 'CallExpression') {
        const specifier = loadedBy(node);
        const isCaught = parent?.node.type === 'MemberExpression' && keyOf(parent.node.property, false) === 'catch';
        if (specifier !== null)
            load(specifier, tried || isCaught);
    }
}
function importsOnlyTypes({ importKind, specifiers }) {
    const areTypes = specifiers.every((specifier) => specifier.type === 'ImportSpecifier' && specifier.importKind === 'type');
    return importKind === 'type' || (specifiers.length > 0 && areTypes);
}
function bind(target, module, aliases) {
    if (target.type === 'Identifier')
        aliases.set(target.name, module);
    for (const property of target.type === 'ObjectPattern' ? target.properties : []) {
        if (property.type !== 'ObjectProperty' || property.value.type !== 'Identifier')
            continue;
        aliases.set(property.value.name, `${module}.${keyOf(property.key, property.computed) ?? '?'}`);
    }
}

;// CONCATENATED MODULE: ./build/skill/scripts/javascript/read.js






const ENVIRONMENTS = (0,names/* wordSet */.dD)('process.env Bun.env');
const STATUS_PROPERTIES = (0,names/* wordSet */.dD)('ok status statusCode success');
const ERROR_PARAMETER = /^err(or)?$/;
function readJavaScript(source, dialect) {
    const sheet = new fact_sheet/* FactSheet */.W5(source);
    const { root, problem } = parseJavaScript(source, dialect);
    sheet.syntaxError = problem;
    const aliases = new Map();
    for (const visit of root ? walk(root) : []) {
        readImport(visit, aliases, sheet);
        readNode(visit, aliases, sheet);
    }
    return sheet;
}
function readNode(visit, aliases, sheet) {
    const { node } = visit;
    const offset = node.start ?? 0;
    switch (node.type) {
        case 'Program':
            if (node.body.some(isAction))
                sheet.sign('acts-on-load', offset);
            break;
        case 'Identifier':
            sheet.name(node.name, offset);
            break;
        case 'StringLiteral':
        case 'TemplateLiteral': {
            const text = stringOf(node) ?? '';
            const isCompared = visit.parent?.node.type === 'SwitchCase' || visit.parent?.node.type === 'BinaryExpression';
            if (visit.parent?.node.type !== 'JSXAttribute')
                sheet.literal(text, offset);
            if (isCompared && /^--[a-z]/.test(text))
                sheet.sign('has-options', offset);
            break;
        }
        case 'CallExpression':
        case 'OptionalCallExpression':
        case 'NewExpression': {
            const callee = dottedName(node.callee, aliases);
            readCall(callee, node.arguments, offset, aliases, sheet);
            if (callee === 'Deno.env.get')
                readVariable(stringOf(node.arguments[0]), visit, sheet);
            break;
        }
        case 'MemberExpression':
        case 'OptionalMemberExpression':
            readMember(dottedName(node.object, aliases), keyOf(node.property, node.computed), visit, sheet);
            break;
        case 'VariableDeclarator':
            if (node.id.type === 'ObjectPattern' && ENVIRONMENTS.has(dottedName(node.init, aliases)))
                readPattern(node.id, sheet);
            break;
        case 'CatchClause':
            sheet.sign('handles-failure', offset);
            break;
        case 'IfStatement':
            if (node.test.type === 'Identifier' && ERROR_PARAMETER.test(node.test.name))
                sheet.sign('handles-failure', offset);
            if (isRejection(node.consequent, aliases))
                sheet.sign('validates-input', offset);
            break;
        case 'ThrowStatement':
            sheet.sign('reports-errors', offset);
            break;
        case 'FunctionDeclaration':
        case 'ClassMethod':
            sheet.sign('defines-functions', offset);
            break;
        case 'ArrowFunctionExpression':
        case 'FunctionExpression':
            if (visit.parent?.node.type === 'VariableDeclarator')
                sheet.sign('defines-functions', offset);
            break;
        default:
    }
}
function isAction(statement) {
    if (statement.type === 'ExpressionStatement')
        return statement.expression.type !== 'AssignmentExpression';
    return statement.type.endsWith('Statement');
}
/** Whether a branch ends by leaving the program. */
function isRejection(branch, aliases) {
    const last = branch.type === 'BlockStatement' ? branch.body.at(-1) : branch;
    if (last?.type !== 'ExpressionStatement' || last.expression.type !== 'CallExpression')
        return false;
    const [status] = last.expression.arguments;
    return (dottedName(last.expression.callee, aliases) === 'process.exit' &&
        status?.type === 'NumericLiteral' &&
        status.value > 0);
}
function readMember(object, property, visit, sheet) {
    const offset = visit.node.start ?? 0;
    if (ENVIRONMENTS.has(object))
        readVariable(property, visit, sheet);
    else if (property === 'argv' || (object === 'Deno' && property === 'args'))
        sheet.sign('takes-arguments', offset);
    else if (object === 'process' && property === 'exitCode')
        sheet.sign('sets-exit-code', offset);
    else if (STATUS_PROPERTIES.has(property ?? ''))
        sheet.sign('handles-failure', offset);
}
function readVariable(name, { node, parent }, sheet) {
    if (name === null || !/^[A-Za-z_]\w*$/.test(name) || name in Object.prototype)
        return;
    const user = parent?.node;
    if (user?.type === 'AssignmentExpression' && user.left === node && user.operator === '=')
        sheet.assigned.add(name);
    else
        sheet.variable(name, node.start ?? 0, accessBy(user));
}
function accessBy(user) {
    switch (user?.type) {
        case 'TSNonNullExpression':
        case 'TemplateLiteral':
        case 'MemberExpression':
            return 'strict';
        case 'LogicalExpression':
            return stringOf(user.right) === '' && user.left.type !== 'LogicalExpression' ? 'lenient' : 'defaulted';
        case 'BinaryExpression':
            return user.operator === '+' ? 'strict' : 'defaulted';
        case 'IfStatement':
        case 'ConditionalExpression':
            return 'defaulted';
        default:
            return 'lenient';
    }
}
function readPattern({ properties }, sheet) {
    for (const property of properties) {
        if (property.type !== 'ObjectProperty')
            continue;
        const name = keyOf(property.key, property.computed);
        const access = property.value.type === 'AssignmentPattern' ? 'defaulted' : 'lenient';
        if (name !== null)
            sheet.variable(name, property.start ?? 0, access);
    }
}
/** Whatever runs the script may wrap it in a function, or treat it as either kind of module. */
const TOLERANT = {
    sourceType: 'unambiguous',
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowNewTargetOutsideFunction: true,
    allowUndeclaredExports: true,
    attachComment: false,
    errorRecovery: true,
};
function parseJavaScript(source, dialect) {
    const { isTypeScript } = dialect;
    const options = { ...TOLERANT, plugins: pluginsFor(source, dialect) };
    const asProgram = attempt(() => (0,lib/* parse */.qg)(source, options), isTypeScript);
    if (asProgram.problem === null)
        return asProgram;
    // A file that is handed to a browser's `evaluate` may be one bare function.
    const asExpression = attempt(() => (0,lib/* parseExpression */.YK)(source, options), isTypeScript);
    return asExpression.problem === null ? asExpression : asProgram;
}
function pluginsFor(source, { isTypeScript, allowsJsx }) {
    const plugins = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
    if (allowsJsx)
        plugins.push('jsx');
    if (isTypeScript)
        plugins.push('typescript');
    else if (source.includes('@flow'))
        plugins.push('flow');
    return plugins;
}
function attempt(run, isTypeScript) {
    try {
        const root = run();
        // Where Babel can go on, it differs from the TypeScript compiler too often to be trusted.
        const error = isTypeScript ? undefined : root.errors?.[0];
        return { root, problem: error ? describe(error) : null };
    }
    catch (error) {
        if (!(error instanceof SyntaxError))
            throw error;
        return { root: null, problem: describe(error) };
    }
}
function describe({ message, loc }) {
    const clause = message
        .replace(/\.? \(\d+:\d+\)$/, '')
        .replace(/^This experimental syntax requires.*/, 'this syntax is not standard')
        .replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase())
        .split(/("[^"]+"|'[^']+')/)
        .map((piece, index) => (index % 2 === 0 ? piece : piece.slice(1, -1)));
    return { line: loc.line, clause };
}


/***/ })

};
