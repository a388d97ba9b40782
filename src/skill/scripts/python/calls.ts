import type { Node } from 'web-tree-sitter';
import { type FactSheet, firstWord, signFinder } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import { type CallArguments, isBuiltText, stringOf } from './nodes.js';

const SHELL_CALLS =
  'os.system os.popen subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell';
const PROCESS_CALLS = `${SHELL_CALLS} subprocess.run subprocess.call subprocess.check_call subprocess.check_output
  subprocess.Popen asyncio.create_subprocess_exec os.execvp os.execv`;
const COMMAND_LINE_LIBRARIES = '*.parse_args *.parse_known_args click.command click.group typer.* fire.Fire docopt.*';

const USES_SHELL = wordSet(SHELL_CALLS);
const STARTS_PROCESS = wordSet(PROCESS_CALLS);
const EXITS = wordSet('sys.exit exit quit os._exit SystemExit typer.Exit');

const signsOf = signFinder({
  network: `requests.* httpx.* aiohttp.* urllib3.* websockets.* smtplib.* imaplib.* ftplib.* paramiko.* boto3.*
    *.urlopen *.urlretrieve *.HTTPConnection *.HTTPSConnection socket.create_connection openai.* anthropic.*
    google.genai.Client`,
  process: PROCESS_CALLS,
  'reads-files':
    '*.read_text *.read_bytes *.read_csv *.read_excel *.load_workbook os.listdir os.walk *.iterdir *.rglob',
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

export function readCall(callee: string, { positional, named }: CallArguments, offset: number, sheet: FactSheet): void {
  const [first, second] = positional;
  sheet.sign(signsOf(callee), offset);

  if (STARTS_PROCESS.has(callee)) {
    const isList = first?.type === 'list' || first?.type === 'tuple';
    sheet.program(firstWord(stringOf(isList ? first.firstNamedChild : first) ?? ''), offset);
    const [program, operand] = isList ? first.namedChildren.map(stringOf) : (stringOf(first)?.split(' ') ?? []);
    if (operand === '--version') sheet.probe(program ?? null);
    else if (program === 'which' || program === 'where') sheet.probe(operand ?? null);
    const usesShell = USES_SHELL.has(callee) || named.get('shell')?.text === 'True';
    if (usesShell && isBuiltText(first)) sheet.sign('injectable-call', offset);
    if (named.get('check')?.text === 'True') sheet.sign('handles-failure', offset);
  } else if (callee === 'eval' || callee === 'exec') {
    if (stringOf(first) === null || isBuiltText(first)) sheet.sign('injectable-call', offset);
  } else if (callee === 'open' || callee === '?.open' || callee === 'io.open') {
    const mode = stringOf(named.get('mode') ?? (callee === '?.open' ? first : second)) ?? 'r';
    sheet.sign(/[wax+]/.test(mode) ? 'writes-files' : 'reads-files', offset);
  } else if (EXITS.has(callee)) {
    if (first && first.text !== '0') sheet.sign('sets-exit-code', offset);
    if (first?.type === 'string') sheet.sign('reports-errors', offset);
  } else if (callee === 'print' || callee === 'sys.stdout.write') {
    readPrint(first, named.get('file')?.text ?? '', offset, sheet);
  } else if (callee === 'json.dump') {
    if (second?.text.endsWith('stdout')) sheet.sign('prints-json', offset);
  } else if (callee === 'shutil.which' || callee.endsWith('.find_spec')) {
    sheet.probe(stringOf(first));
  } else if (callee.endsWith('.add_argument') && stringOf(first)?.startsWith('-')) {
    sheet.sign('has-options', offset);
  }
}

function readPrint(printed: Node | undefined, stream: string, offset: number, sheet: FactSheet): void {
  if (stream.endsWith('stderr')) sheet.sign('reports-errors', offset);
  else if (printed?.text.startsWith('json.dumps(')) sheet.sign('prints-json', offset);
}
