export const id = 287;
export const ids = [287];
export const modules = {

/***/ 6287:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readJavaScript: () => (/* binding */ readJavaScript)
});

// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
// EXTERNAL MODULE: ./build/skill/scripts/fact-sheet.js
var fact_sheet = __webpack_require__(9097);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(8541);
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
var external_node_module_ = __webpack_require__(8995);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
