import type { Node } from '@babel/types';
import { type Aliases, type FactSheet, firstWord, signFinder } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import { dottedName, stringOf } from './nodes.js';

const COMMAND_LINE_LIBRARIES = 'commander.* yargs.* meow.* cac.* citty.*';
const ARGUMENT_PARSERS = `${COMMAND_LINE_LIBRARIES} util.parseArgs minimist.* mri.* arg.*`;
const PROCESS_CALLS = /^(child_process\.|execa\b|cross-spawn\b|Bun\.spawn|Deno\.Command)/;
const RUNS_TEXT = wordSet('child_process.exec child_process.execSync eval Function');

const signsOf = signFinder({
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

export function readCall(
  callee: string,
  given: readonly Node[],
  offset: number,
  aliases: Aliases,
  sheet: FactSheet,
): void {
  const [first] = given;
  sheet.sign(signsOf(callee), offset);
  if (RUNS_TEXT.has(callee) && isBuiltText(first, callee === 'eval')) sheet.sign('injectable-call', offset);

  if (PROCESS_CALLS.test(callee)) {
    const commandLine = stringOf(first?.type === 'ArrayExpression' ? first.elements[0] : first) ?? '';
    const probed = /^(?:which|where|command -v) (\S+)/.exec(commandLine)?.[1];
    const [operand] = given[1]?.type === 'ArrayExpression' ? given[1].elements : [];
    if (probed !== undefined) sheet.probe(probed);
    else if (/^(?:which|where)$/.test(commandLine)) sheet.probe(stringOf(operand));
    else if (stringOf(operand) === '--version') sheet.probe(commandLine || null);
    else if (/^\S+ --version/.test(commandLine)) sheet.probe(firstWord(commandLine) || null);
    sheet.sign('process', offset);
    sheet.program(firstWord(commandLine), offset);
  } else if (/^(?:Bun\.)?which(?:\.sync)?$/.test(callee)) {
    sheet.probe(stringOf(first));
  } else if (callee === 'process.exit' || callee === 'Deno.exit') {
    if (first && !(first.type === 'NumericLiteral' && first.value === 0)) sheet.sign('sets-exit-code', offset);
  } else if (callee === 'console.log' || callee === 'process.stdout.write') {
    const printed = first?.type === 'BinaryExpression' ? first.left : first;
    const isJson = printed?.type === 'CallExpression' && dottedName(printed.callee, aliases) === 'JSON.stringify';
    if (isJson) sheet.sign('prints-json', offset);
  } else if (/\.(on|once)$/.test(callee)) {
    if (/^(error|uncaughtException|unhandledRejection)$/.test(stringOf(first) ?? ''))
      sheet.sign('handles-failure', offset);
  } else if (/\.(includes|indexOf|startsWith)$/.test(callee) && /^--[a-z]/.test(stringOf(first) ?? '')) {
    sheet.sign('has-options', offset);
  }
}

function isBuiltText(node: Node | undefined, orAnyValue: boolean): boolean {
  if (node?.type === 'TemplateLiteral') return node.expressions.length > 0;
  return node?.type === 'BinaryExpression' || (orAnyValue && node?.type !== 'StringLiteral');
}
