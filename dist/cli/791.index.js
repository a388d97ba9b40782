export const id = 791;
export const ids = [791];
export const modules = {

/***/ 4791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readPython: () => (/* binding */ readPython)
});

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(3143);
// EXTERNAL MODULE: ./build/skill/scripts/fact-sheet.js
var fact_sheet = __webpack_require__(9097);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var names = __webpack_require__(8541);
;// CONCATENATED MODULE: ./build/skill/scripts/python/nodes.js
const MAX_CHAIN_LENGTH = 8;
/** The dotted name of an expression, with `?` for a start that is not a name. */
function dottedName(expression, aliases) {
    const parts = [];
    let node = expression;
    while (node?.type === 'attribute' && parts.length < MAX_CHAIN_LENGTH) {
        parts.unshift(node.childForFieldName('attribute')?.text ?? '');
        node = node.childForFieldName('object');
    }
    const start = node?.type === 'identifier' ? (aliases.get(node.text) ?? node.text) : '?';
    return [start, ...parts].join('.');
}
/** What stands between a string's quotes, as it is written. Null for anything but a string. */
function stringOf(node) {
    if (node?.type !== 'string')
        return null;
    const { text } = node;
    return text.slice(node.firstChild?.text.length, text.length - (node.lastChild?.text.length ?? 0));
}
/** Whether an expression makes text out of parts: an f-string, `+`, `%` or `.format()`. */
function isBuiltText(node) {
    if (node?.type === 'string')
        return node.namedChildren.some(({ type }) => type === 'interpolation');
    if (node?.type === 'call')
        return node.childForFieldName('function')?.lastChild?.text === 'format';
    return node?.type === 'binary_operator';
}
function argumentsOf(call) {
    const all = call.childForFieldName('arguments')?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
    const keywords = all.filter(({ type }) => type === 'keyword_argument');
    return {
        positional: all.filter(({ type }) => type !== 'keyword_argument'),
        named: new Map(keywords.map((keyword) => [keyword.firstChild?.text ?? '', keyword.childForFieldName('value')])),
    };
}

;// CONCATENATED MODULE: ./build/skill/scripts/python/calls.js



const SHELL_CALLS = 'os.system os.popen subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell';
const PROCESS_CALLS = `${SHELL_CALLS} subprocess.run subprocess.call subprocess.check_call subprocess.check_output
  subprocess.Popen asyncio.create_subprocess_exec os.execvp os.execv`;
const COMMAND_LINE_LIBRARIES = '*.parse_args *.parse_known_args click.command click.group typer.* fire.Fire docopt.*';
const USES_SHELL = (0,names/* wordSet */.dD)(SHELL_CALLS);
const STARTS_PROCESS = (0,names/* wordSet */.dD)(PROCESS_CALLS);
const EXITS = (0,names/* wordSet */.dD)('sys.exit exit quit os._exit SystemExit typer.Exit');
const signsOf = (0,fact_sheet/* signFinder */._q)({
    network: `requests.* httpx.* aiohttp.* urllib3.* websockets.* smtplib.* imaplib.* ftplib.* paramiko.* boto3.*
    *.urlopen *.urlretrieve *.HTTPConnection *.HTTPSConnection socket.create_connection openai.* anthropic.*
    google.genai.Client`,
    process: PROCESS_CALLS,
    'reads-files': '*.read_text *.read_bytes *.read_csv *.read_excel *.load_workbook os.listdir os.walk *.iterdir *.rglob',
    'writes-files': `*.write_text *.write_bytes *.to_csv *.to_excel *.savefig *.save *.extractall shutil.copy
    shutil.copy2 shutil.copyfile shutil.copytree shutil.move os.rename os.replace`,
    'deletes-files': 'os.remove os.rmdir os.removedirs shutil.rmtree *.unlink *.rmdir',
    'handles-failure': '*.raise_for_status *.check_returncode subprocess.check_call subprocess.check_output',
    'reports-errors': 'sys.stderr.write *.error *.exception *.critical traceback.print_exc',
    'takes-arguments': COMMAND_LINE_LIBRARIES,
    'has-help': COMMAND_LINE_LIBRARIES,
    'validates-input': COMMAND_LINE_LIBRARIES,
    'has-options': 'click.option typer.Option getopt.*',
    'asks-confirmation': 'input *.confirm',
    'tests-path': '*.exists *.isfile *.isdir *.is_file *.is_dir',
    retries: 'tenacity.*',
});
function readCall(callee, { positional, named }, offset, sheet) {
    const [first, second] = positional;
    sheet.sign(signsOf(callee), offset);
    if (STARTS_PROCESS.has(callee)) {
        const isList = first?.type === 'list' || first?.type === 'tuple';
        sheet.program((0,fact_sheet/* firstWord */.Nk)(stringOf(isList ? first.firstNamedChild : first) ?? ''), offset);
        if (isList && stringOf(first.namedChild(1)) === '--version')
            sheet.probed.add(stringOf(first.firstNamedChild) ?? '');
        const usesShell = USES_SHELL.has(callee) || named.get('shell')?.text === 'True';
        if (usesShell && isBuiltText(first))
            sheet.sign('injectable-call', offset);
        if (named.get('check')?.text === 'True')
            sheet.sign('handles-failure', offset);
    }
    else if (callee === 'eval' || callee === 'exec') {
        if (stringOf(first) === null || isBuiltText(first))
            sheet.sign('injectable-call', offset);
    }
    else if (callee === 'open' || callee === '?.open' || callee === 'io.open') {
        const mode = stringOf(named.get('mode') ?? (callee === '?.open' ? first : second)) ?? 'r';
        sheet.sign(/[wax+]/.test(mode) ? 'writes-files' : 'reads-files', offset);
    }
    else if (EXITS.has(callee)) {
        if (first && first.text !== '0')
            sheet.sign('sets-exit-code', offset);
        if (first?.type === 'string')
            sheet.sign('reports-errors', offset);
    }
    else if (callee === 'print' || callee === 'sys.stdout.write') {
        readPrint(first, named.get('file')?.text ?? '', offset, sheet);
    }
    else if (callee === 'json.dump') {
        if (second?.text.endsWith('stdout'))
            sheet.sign('prints-json', offset);
    }
    else if (callee === 'shutil.which') {
        sheet.probed.add(stringOf(first) ?? '');
    }
    else if (callee.endsWith('.add_argument') && stringOf(first)?.startsWith('-')) {
        sheet.sign('has-options', offset);
    }
}
function readPrint(printed, stream, offset, sheet) {
    if (stream.endsWith('stderr'))
        sheet.sign('reports-errors', offset);
    else if (printed?.text.startsWith('json.dumps('))
        sheet.sign('prints-json', offset);
}

;// CONCATENATED MODULE: ./build/skill/scripts/python/imports.js

/** Every module that some release of Python 3 has shipped, less those whose names start with `_`. */
const STANDARD_MODULES = (0,names/* wordSet */.dD)(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
  bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses
  datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp
  fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib
  heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
  linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
  multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb
  pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile profiling pstats pty pwd
  py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy
  sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd
  sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable
  sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter token
  tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu
  uuid venv warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib
  zoneinfo`);
const CATCHES_IMPORT = /^except\s*(:|[^:\n]*\b(ImportError|ModuleNotFoundError)\b)/;
const CATCHES_ALL = /^except\s+(Base)?Exception\b/;
/** A `try` this short is there for its imports. A longer one that catches everything is the script's main guard. */
const SHORT_BLOCK = 4;
const CONDITIONAL_IMPORT = /TYPE_CHECKING|version_info|platform|os\.name/;
/** Packages that hold many distributions, so that the next part of the name tells which one is meant. */
const NAMESPACES = /^(google|azure)$/;
function readImports(root, sheet) {
    const aliases = new Map();
    let guardedUntil = 0;
    const types = ['import_statement', 'import_from_statement', 'try_statement', 'if_statement'];
    for (const node of root.descendantsOfType(types)) {
        if (!node.type.startsWith('import')) {
            if (guardsImports(node))
                guardedUntil = Math.max(guardedUntil, node.endIndex);
            continue;
        }
        const from = node.childForFieldName('module_name')?.text;
        const imported = node.childrenForFieldName('name').map((name) => {
            const written = (name.childForFieldName('name') ?? name).text;
            const path = from === undefined ? written : `${from}${from.endsWith('.') ? '' : '.'}${written}`;
            const alias = name.childForFieldName('alias')?.text;
            if (alias !== undefined || from !== undefined)
                aliases.set(alias ?? written, path);
            return path;
        });
        for (const path of imported.length > 0 ? imported : [from ?? '']) {
            const [top = '', second] = path.split('.');
            if (top.startsWith('_') || STANDARD_MODULES.has(top))
                continue;
            for (const part of path.split('.'))
                sheet.loads.add(part);
            for (const module of [from ?? path, path])
                sheet.import(asPath(module), node.startIndex, node.startIndex < guardedUntil);
            const name = NAMESPACES.test(top) && second !== undefined ? `${top}.${second}` : top;
            if (name !== '')
                sheet.package(name, node.startIndex, node.startIndex < guardedUntil);
        }
    }
    return aliases;
}
/** `..lib.dates` is `../lib/dates`. */
function asPath(module) {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    return (dots === 1 ? './' : '../'.repeat(Math.max(0, dots - 1))) + module.slice(dots).replaceAll('.', '/');
}
function guardsImports(statement) {
    if (statement.type === 'if_statement') {
        return CONDITIONAL_IMPORT.test(statement.childForFieldName('condition')?.text ?? '');
    }
    const isShort = (statement.childForFieldName('body')?.namedChildCount ?? 0) <= SHORT_BLOCK;
    return statement.namedChildren.some(({ text }) => CATCHES_IMPORT.test(text) || (isShort && CATCHES_ALL.test(text)));
}

;// CONCATENATED MODULE: ./build/skill/scripts/python/syntax.js
/** Valid Python that the grammar does not know: type parameter defaults, template strings and lazy imports. */
const NEWER_SYNTAX = /^\s*(async )?(def|class|type) \w+\[|\b(t|rt|tr)["']|^\s*lazy (import|from) /i;
const PYTHON_2_PRINT = /^print\s+["'\w]/;
/** The source with each string filled with quotes and each comment with spaces, so that offsets stay the same. */
function bareCode(root, source) {
    const pieces = [];
    let done = 0;
    for (const { type, startIndex, endIndex } of root.descendantsOfType(['string', 'comment'])) {
        if (startIndex < done)
            continue;
        pieces.push(source.slice(done, startIndex), (type === 'string' ? '"' : ' ').repeat(endIndex - startIndex));
        done = endIndex;
    }
    return pieces.join('') + source.slice(done);
}
function findSyntaxError(root, source, bare) {
    if (root.hasError)
        return grammarError(root, source, bare);
    const print = root.descendantsOfType('print_statement').find(({ text }) => PYTHON_2_PRINT.test(text));
    if (print)
        return { offset: print.startIndex, clause: ['`print` needs parentheses in Python 3'] };
    return findIndentationError(bare);
}
function grammarError(root, source, bare) {
    let node = root;
    for (let inner = root; inner; inner = node.children.find((child) => child.hasError))
        node = inner;
    const offset = node.startIndex;
    const lineEnd = source.indexOf('\n', offset);
    const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1, lineEnd < 0 ? undefined : lineEnd).trim();
    if (NEWER_SYNTAX.test(line) || isOutdentedStatement(bare, offset))
        return null;
    if (node.isMissing && !node.isNamed)
        return { offset, clause: ['', node.type, ' is missing'] };
    return { offset, clause: ['the syntax is invalid at or after ', line] };
}
const TAB_STOP = 8;
/**
 * Applies Python's indentation rules, since tree-sitter accepts most such errors. Strings and comments must be blanked.
 */
function findIndentationError(bare) {
    const margin = { columns: 0, characters: 0 };
    const open = [margin];
    let previous;
    for (const line of logicalLines(bare)) {
        const error = (message) => ({ offset: line.offset, clause: [message] });
        const current = open.at(-1) ?? margin;
        const isDeeper = line.columns > current.columns;
        if (isDeeper !== line.characters > current.characters)
            return error('the indentation mixes tabs and spaces');
        if (previous?.opensBlock && !isDeeper)
            return error('an indented block is expected here');
        if (isDeeper && !previous?.opensBlock)
            return error('this line is indented, but no block starts above it');
        if (isDeeper)
            open.push(line);
        while ((open.at(-1) ?? margin).columns > line.columns)
            open.pop();
        const level = open.at(-1) ?? margin;
        if (level.columns !== line.columns)
            return error('the indentation matches no outer block');
        if (level.characters !== line.characters)
            return error('the indentation mixes tabs and spaces');
        previous = line;
    }
    return previous?.opensBlock ? { offset: previous.offset, clause: ['an indented block must follow this line'] } : null;
}
/** Whether the statement at `offset` continues inside brackets with a smaller indent. Python allows that. */
function isOutdentedStatement(bare, offset) {
    for (const { offset: start, text, characters } of logicalLines(bare)) {
        if (offset < start || offset > start + text.length)
            continue;
        return text.split('\n').some((line) => /\S/.test(line) && line.search(/\S/) < characters);
    }
    return false;
}
/** Lines with code on them, joined where a bracket is open or a backslash continues them. */
function* logicalLines(bare) {
    let start = 0;
    let brackets = 0;
    for (const { 0: mark, index } of `${bare}\n`.matchAll(/\\\n|[\n()[\]{}]/g)) {
        if ('([{'.includes(mark))
            brackets++;
        else if (')]}'.includes(mark))
            brackets--;
        if (mark !== '\n' || brackets > 0)
            continue;
        const text = bare.slice(start, index).trimEnd();
        // A form feed starts the count again.
        const indent = /^[ \t\f]*/.exec(text)?.[0].split('\f').at(-1) ?? '';
        const hasCode = /[^\s\\]/.test(text);
        if (hasCode)
            yield {
                offset: start,
                text,
                columns: widthOf(indent),
                characters: indent.length,
                opensBlock: text.endsWith(':'),
            };
        start = index + 1;
    }
}
function widthOf(indent) {
    let width = 0;
    for (const character of indent)
        width += character === '\t' ? TAB_STOP - (width % TAB_STOP) : 1;
    return width;
}

;// CONCATENATED MODULE: ./build/skill/scripts/python/read.js







const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
const DEFINITION = /^(import|from|def|class|async def)\b|^[@"]|^[\w, ]+(:[^=\n]+)?=/;
/** How far around an expression to look for the operator or keyword that takes it. */
const NEARBY = 40;
/** Signs that a search of the code finds, once strings and comments are blanked out. */
const CODE_SIGNS = [
    ['handles-failure', /\bexcept\b|\.(returncode|status_code|status|ok)\b/],
    ['reports-errors', /\braise [\w.]+\([^)]/],
    ['defines-functions', /\bdef /],
    ['takes-arguments', /\bargv\b/],
    ['validates-input', /\blen\((sys\.)?argv\)|\braise (ValueError|TypeError)\b/],
];
/** Null if the parser gave up. */
function readPython(source) {
    return withPythonTree(source, (root) => {
        const sheet = new fact_sheet/* FactSheet */.W5(source);
        const bare = bareCode(root, source);
        const error = findSyntaxError(root, source, bare);
        sheet.syntaxError = error && { line: sheet.lineAt(error.offset), clause: error.clause };
        const reader = { sheet, bare, aliases: readImports(root, sheet) };
        for (const node of root.descendantsOfType(['call', 'subscript', 'string'])) {
            if (node.type === 'call')
                readCallNode(node, reader);
            else if (node.type === 'string')
                readString(node, reader);
            else
                readSubscript(node, reader);
        }
        readWords(reader);
        const action = root.namedChildren.find(({ type, startIndex }) => {
            return type !== 'comment' && !DEFINITION.test(bare.slice(startIndex, startIndex + 2 * NEARBY));
        });
        if (action)
            sheet.sign('acts-on-load', action.startIndex);
        return sheet;
    });
}
function readWords({ sheet, bare }) {
    for (const [sign, pattern] of CODE_SIGNS) {
        const offset = bare.search(pattern);
        if (offset >= 0)
            sheet.sign(sign, offset);
    }
    for (const { 0: name, index } of bare.matchAll(/\w{5,}/g))
        sheet.name(name, index);
}
function readSubscript(node, reader) {
    const { sheet, aliases } = reader;
    if (dottedName(node.firstChild, aliases) !== 'os.environ')
        return;
    const name = variableName(node.childForFieldName('subscript'));
    if (name === null)
        return;
    if (/^\s*=[^=]/.test(textAround(node, reader).after))
        sheet.assigned.add(name);
    else
        sheet.variable(name, node.startIndex, 'strict');
}
function readCallNode(node, reader) {
    const { sheet, aliases } = reader;
    const callee = dottedName(node.firstChild, aliases);
    const given = argumentsOf(node);
    readCall(callee, given, node.startIndex, sheet);
    if (!['os.getenv', 'os.environ.get', 'os.environ.setdefault'].includes(callee))
        return;
    const name = variableName(given.positional[0]);
    const fallback = given.positional[1] ?? given.named.get('default');
    const { before, after } = textAround(node, reader);
    const hasFallback = Boolean(fallback) && fallback?.text !== 'None' && stringOf(fallback) !== '';
    const isAlternative = /\b(or|if|and|bool\()\s*$/.test(before) || /^\s*(or\b|==|!=|in\b)/.test(after);
    if (name !== null)
        sheet.variable(name, node.startIndex, hasFallback || isAlternative ? 'defaulted' : 'lenient');
}
function readString(node, reader) {
    const { sheet } = reader;
    const text = stringOf(node) ?? '';
    sheet.literal(text, node.startIndex);
    const { before, after } = textAround(node, reader);
    if (/^--[a-z]/.test(text) && (/==\s*$/.test(before) || /^\s+in\b/.test(after)))
        sheet.sign('has-options', node.startIndex);
    if (VARIABLE_NAME.test(text) && /^\s+in (os\.)?environ\b/.test(after))
        sheet.variable(text, node.startIndex, 'defaulted');
}
/** Asking tree-sitter for a node's parent walks down from the root, which is too slow where nesting is deep. */
function textAround({ startIndex, endIndex }, { bare }) {
    return {
        before: bare.slice(Math.max(0, startIndex - NEARBY), startIndex),
        after: bare.slice(endIndex, endIndex + NEARBY),
    };
}
function variableName(node) {
    const name = stringOf(node);
    return name !== null && VARIABLE_NAME.test(name) ? name : null;
}
/**
 * The parser reports progress about every hundred steps. Valid code needs far less than one report for each character.
 */
const REPORTS_PER_CHARACTER = 0.2;
const MIN_REPORTS = 1000;
let loading;
/** scripts/bundle.js copies these files as they are: bundled, the library crashes, and ncc damages a `.wasm`. */
async function loadParser() {
    const library = (0,external_node_url_.pathToFileURL)((0,shipped/* shippedPath */.xd)('dist/python/web-tree-sitter.js')).href;
    const { Parser, Language } = (await import(/* webpackIgnore: true */ library));
    await Parser.init();
    return new Parser().setLanguage(await Language.load((0,shipped/* shippedPath */.xd)('dist/python/tree-sitter-python.wasm')));
}
/** Passes the syntax tree to `use`, then frees it. Null if parsing takes more steps than any real script needs. */
async function withPythonTree(source, use) {
    const parser = await (loading ??= loadParser());
    // Steps are counted and not timed, so that the same file always gives the same result.
    let reportsLeft = MIN_REPORTS + source.length * REPORTS_PER_CHARACTER;
    const isOverBudget = () => --reportsLeft < 0;
    const tree = parser.parse(source, null, { progressCallback: isOverBudget });
    if (tree === null) {
        parser.reset();
        return null;
    }
    try {
        return use(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ })

};
