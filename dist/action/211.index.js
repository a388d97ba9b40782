export const id = 211;
export const ids = [211];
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

/***/ 7211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readShell: () => (/* binding */ readShell)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/skill/scripts/fact-sheet.js
var fact_sheet = __webpack_require__(39097);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(58541);
;// CONCATENATED MODULE: ./build/skill/scripts/shell/commands.js


/** Commands that run the command that follows them. */
const WRAPPERS = (0,names/* wordSet */.dD)('sudo env exec nohup nice timeout xargs command builtin');
const WRAPPER_OPTION = /^(-|\w+=|\d+[smh]?$|\{\}$|["']?\$)/;
const WRAPPER_OPTION_WITH_VALUE = /^-[ugIsCa]$/;
const PROBES = (0,names/* wordSet */.dD)('which type hash');
/** Commands whose arguments are shown or matched, so that a URL among them is not contacted. */
const TEXT_COMMANDS = (0,names/* wordSet */.dD)('echo printf cat grep sed awk test [ open xdg-open start');
const TAKES_BARE_ADDRESS = (0,names/* wordSet */.dD)('curl wget ssh ping nc');
const OPTION_WITH_VALUE = /^(-[a-zA-Z]*[oOdTHFKbcieAu]|--(?!silent|fail|location|compressed)[\w-]+)$/;
const READS_INTO_NAMES = (0,names/* wordSet */.dD)('read mapfile readarray getopts local declare typeset readonly');
const signsOf = (0,fact_sheet/* signFinder */._q)({
    'writes-files': 'cp mv tee install ln dd touch',
    'deletes-files': 'rm rmdir unlink shred',
    'handles-failure': 'trap',
    'sets-timeout': 'timeout gtimeout',
    'takes-arguments': 'getopts getopt shift',
    'has-options': 'getopts getopt',
});
function readCommand(command, sheet) {
    if (!command.name)
        return;
    const all = [command.name, ...command.args];
    for (let start = 0; start < all.length; start = wrappedCommandAt(all, start)) {
        const name = commands_valueOf(all[start]);
        const offset = all[start]?.pos ?? command.pos;
        sheet.program(name, offset);
        if (!name.includes('.'))
            sheet.sign(signsOf(name), offset);
        const isProbe = PROBES.has(name) || (name === 'command' && /^-[vV]$/.test(commands_valueOf(all[start + 1])));
        if (WRAPPERS.has(name) && !isProbe)
            continue;
        const given = all.slice(start + 1);
        if (isProbe)
            for (const argument of given)
                sheet.probed.add(commands_valueOf(argument));
        readArguments(name, given, sheet);
        readEffect(name, given.map(commands_valueOf), offset, sheet);
        return;
    }
}
function wrappedCommandAt(all, wrapper) {
    let index = wrapper + 1;
    while (index < all.length && WRAPPER_OPTION.test(commands_valueOf(all[index]))) {
        const text = commands_valueOf(all[index]);
        // After `timeout`, a variable is the duration. Anywhere else it may be the command itself.
        if (text.startsWith('$') && (commands_valueOf(all[wrapper]) !== 'timeout' || index > wrapper + 1))
            return all.length;
        index += WRAPPER_OPTION_WITH_VALUE.test(text) ? 2 : 1;
    }
    return index;
}
function readArguments(name, given, sheet) {
    for (const [index, argument] of given.entries()) {
        const text = commands_valueOf(argument);
        sheet.message(text, argument.pos);
        if (TEXT_COMMANDS.has(name))
            continue;
        const isOperand = !OPTION_WITH_VALUE.test(commands_valueOf(given[index - 1]));
        const isAddress = (TAKES_BARE_ADDRESS.has(name) && isOperand) || /^\w+@[\w.-]+:/.test(text);
        const host = (0,names/* hostOfUrl */.Pm)(text.replace(/^--[\w-]+=/, '')) ?? (isAddress ? (0,names/* hostOfAddress */.aT)(text) : null);
        sheet.host(host, argument.pos);
    }
}
function readEffect(name, given, offset, sheet) {
    const [first = '', second = ''] = given;
    const hasOption = (pattern) => given.some((text) => pattern.test(text));
    if (READS_INTO_NAMES.has(name))
        for (const text of given)
            sheet.assigned.add(text);
    if (name === 'set') {
        if (hasOption(/^-[a-zA-Z]*e|^errexit$/))
            sheet.sign('handles-failure', offset);
    }
    else if (name === 'exit') {
        if (first !== '' && first !== '0')
            sheet.sign('sets-exit-code', offset);
    }
    else if (name === 'source' || name === '.') {
        const file = first.slice(first.lastIndexOf('/') + 1);
        sheet.loads.add(file.replace(/\.\w+$/, ''));
        if (file.includes('.env'))
            return;
        sheet.loadsUnknownCode = true;
        sheet.import(file, offset, sheet.has('tests-path'));
    }
    else if (name === 'eval' || ((name === 'bash' || name === 'sh') && first === '-c')) {
        if (/\$[{\w@*]/.test(name === 'eval' ? given.join(' ') : second))
            sheet.sign('injectable-call', offset);
        if (name === 'eval')
            sheet.loadsUnknownCode = true;
    }
    else if (name === '[' || name === 'test') {
        if (hasOption(/^-[efdsrwx]$/))
            sheet.sign('tests-path', offset);
    }
    else if (name === 'printf') {
        if (first === '-v')
            sheet.assigned.add(second);
        if (/^\{\s*"/.test(first))
            sheet.sign('prints-json', offset);
    }
    else if (name === 'echo' || name === 'jq') {
        if (name === 'jq' ? hasOption(/^(-n|--null-input)$/) : /^\{\s*"/.test(first))
            sheet.sign('prints-json', offset);
    }
    else if (name === 'read') {
        if (hasOption(/y\/n|confirm|continue\?|are you sure/i))
            sheet.sign('asks-confirmation', offset);
    }
    else if (name === 'git') {
        if (/^(clone|fetch|pull|push)$/.test(first))
            sheet.sign('network', offset);
    }
    else if (name === 'sed' && hasOption(/^-i/)) {
        sheet.sign('writes-files', offset);
    }
}
function commands_valueOf(argument) {
    return argument?.type === 'Word' ? argument.value : (argument?.text ?? '');
}

;// CONCATENATED MODULE: ./build/skill/scripts/shell/read.js



/** By convention, environment variables have upper-case names. */
const ENVIRONMENT_NAME = /^[A-Z][A-Z\d_]+$/;
const OWN_VALUE = /^\$\{?(\w+)(?:\}?$|:?[-=?])/;
const PRESENCE_TEST = /-([nz]) "?$/;
const TEST_COMMAND = /^(\[|test |\(\(|true$|:$)/;
const STOPS_ON_UNSET = /^[ \t]*set (?:[-\w]{1,20} ){0,4}(?:-[a-zA-Z]{0,9}u|nounset)/m;
/** A condition that hides a program's errors tests whether the program is installed. */
const SILENCED_TEST = /^(?:! )?`?([\w-]+) [^\n]{0,300}(?:2>&1|[2&]> ?\/dev\/null)/;
/** Null if the script nests deeper than the parser follows. */
function readShell(source) {
    const sheet = new fact_sheet/* FactSheet */.W5(source);
    const reader = { source, sheet, stopsOnUnset: STOPS_ON_UNSET.test(source), errors: [] };
    const script = (0,parser/* parse */.qg)(source);
    const pending = [script];
    for (let node = pending.pop(); node; node = pending.pop()) {
        // Positions inside escaped backticks count from another string.
        if (node.type === 'Script' && node.source !== undefined)
            continue;
        readNode(node, reader);
        const children = [];
        (0,parser/* forEachChild */.dK)(node, (child) => children.push(child));
        for (const child of children.reverse())
            pending.push(child);
    }
    if (reader.errors.some(({ message }) => message.startsWith('maximum ')))
        return null;
    const [error] = reader.errors.sort((a, b) => a.pos - b.pos);
    if (error) {
        const clause = error.message.split(/'([^']+)'/);
        sheet.syntaxError = { line: sheet.lineAt(Math.min(error.pos, source.trimEnd().length)), clause };
    }
    if (/^#!.{0,100} -[a-z]*e/.test(source))
        sheet.sign('handles-failure', 0);
    // A wrapper exits with the status of the one program that it starts.
    const last = script.commands.at(-1);
    if (last?.command.type === 'Command' && sheet.onlyStartsProgramFrom(last.pos))
        sheet.sign('handles-failure', last.pos);
    const action = script.commands.find(({ command }) => command.type !== 'Function');
    if (action)
        sheet.sign('acts-on-load', action.pos);
    return sheet;
}
function readNode(node, reader) {
    const { sheet, source } = reader;
    const isRealCommand = ({ pos, end }) => !TEST_COMMAND.test(source.slice(pos, end).replace(/^! /, ''));
    switch (node.type) {
        case 'Script':
            reader.errors.push(...(node.errors?.slice(0, 100) ?? []));
            break;
        case 'Command':
            readCommand(node, sheet);
            break;
        case 'Function':
            sheet.functions.add(node.name.value);
            sheet.name(node.name.value, node.pos);
            sheet.sign('defines-functions', node.pos);
            break;
        case 'Assignment':
            readAssignment(node, sheet);
            break;
        case 'For':
        case 'Select':
            sheet.assigned.add(node.name.value);
            break;
        case 'ArithmeticBinary':
            if (node.operator === '=' && node.left.type === 'ArithmeticWord')
                sheet.assigned.add(node.left.value);
            break;
        case 'SimpleExpansion':
        case 'ParameterExpansion':
            readExpansion(node.type === 'SimpleExpansion' ? { ...node, parameter: node.text.slice(1) } : node, reader);
            break;
        case 'Redirect':
            readRedirect(node, sheet);
            break;
        case 'HereDoc':
            sheet.message(node.body.text, node.pos);
            break;
        case 'AndOr':
            if (node.commands.slice(0, -1).some(isRealCommand))
                sheet.sign('handles-failure', node.pos);
            break;
        case 'If':
        case 'Elif': {
            if (isRealCommand(node.clause))
                sheet.sign('handles-failure', node.pos);
            const tried = SILENCED_TEST.exec(source.slice(node.clause.pos, node.clause.end))?.[1];
            if (tried !== undefined)
                sheet.probed.add(tried);
            break;
        }
        case 'TestUnary':
            if (/^-[efdsrwx]$/.test(node.operator))
                sheet.sign('tests-path', node.pos);
            break;
        case 'CaseItem':
            for (const { value, pos } of node.pattern)
                sheet.message(value, pos);
            if (node.pattern.some(({ value }) => value.startsWith('-')))
                sheet.sign('has-options', node.pos);
            break;
        default:
    }
}
function readAssignment({ name, value, pos }, sheet) {
    sheet.name(name, pos);
    // `NAME=${NAME:-default}` reads the environment.
    const keepsOwnValue = value.type === 'Word' && OWN_VALUE.exec(value.value)?.[1] === name;
    if (!keepsOwnValue)
        sheet.assigned.add(name);
    for (const word of value.type === 'Word' ? [value] : value.elements)
        sheet.literal(word.value, word.pos);
}
function readExpansion({ parameter, operation, pos }, { sheet, source, stopsOnUnset }) {
    const fallback = operation?.type === 'Default' ? operation : null;
    const test = PRESENCE_TEST.exec(source.slice(Math.max(0, pos - 4), pos))?.[1];
    const aborts = fallback?.operator.endsWith('?') ?? false;
    if (fallback)
        sheet.literal(fallback.operand.value, pos);
    if (aborts)
        sheet.sign(['validates-input', 'reports-errors'], pos);
    if (parameter === '?' || parameter === 'PIPESTATUS')
        sheet.sign('handles-failure', pos);
    if (/^[1-9@*#]$/.test(parameter))
        sheet.sign('takes-arguments', pos);
    if (parameter === '#' || (test === 'z' && /^[1-9]$/.test(parameter)))
        sheet.sign('validates-input', pos);
    if (!ENVIRONMENT_NAME.test(parameter))
        return;
    // An unset variable is empty in the shell, and scripts count on that for their optional settings.
    let access = aborts || stopsOnUnset ? 'strict' : 'lenient';
    if (test === 'n' || (fallback && !aborts && fallback.operand.value !== ''))
        access = 'defaulted';
    else if (test === 'z' || (fallback && !aborts))
        access = 'lenient';
    sheet.variable(parameter, pos, access);
}
function readRedirect({ operator, target, descriptor, pos }, sheet) {
    const path = target?.value ?? '';
    if (!descriptor && ((operator === '>&' && path === '2') || path === '/dev/stderr'))
        sheet.sign('reports-errors', pos);
    if (path.startsWith('/dev/') || operator.endsWith('&'))
        return;
    sheet.sign(operator === '<' ? 'reads-files' : 'writes-files', pos);
}


/***/ })

};
