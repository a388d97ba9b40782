import type { Command, CommandArgument } from 'unbash';
import { type FactSheet, signFinder } from '../fact-sheet.js';
import { hostOfAddress, hostOfUrl, wordSet } from '../names.js';
import type { OwnFolder } from './own-folder.js';

/** Commands that run the command that follows them. */
const WRAPPERS = wordSet('sudo env exec nohup nice timeout xargs command builtin');
const WRAPPER_OPTION = /^(-|\w+=|\d+[smh]?$|\{\}$|["']?\$)/;
const WRAPPER_OPTION_WITH_VALUE = /^-[ugIsCa]$/;
const PROBES = wordSet('which type hash');
/** Commands whose arguments are shown or matched, so that a URL among them is not contacted. */
const TEXT_COMMANDS = wordSet('echo printf cat grep sed awk test [ open xdg-open start');
const TAKES_BARE_ADDRESS = wordSet('curl wget ssh ping nc');
const OPTION_WITH_VALUE = /^(-[a-zA-Z]*[oOdTHFKbcieAu]|--(?!silent|fail|location|compressed)[\w-]+)$/;
const READS_INTO_NAMES = wordSet('read mapfile readarray getopts local declare typeset readonly');

const signsOf = signFinder({
  'writes-files': 'cp mv tee install ln dd touch',
  'deletes-files': 'rm rmdir unlink shred',
  'handles-failure': 'trap',
  'sets-timeout': 'timeout gtimeout',
  'takes-arguments': 'getopts getopt shift',
  'has-options': 'getopts getopt',
});

export function readCommand(command: Command, sheet: FactSheet, ownFolder: OwnFolder): void {
  if (!command.name) return;
  const all = [command.name, ...command.args];
  for (let start = 0; start < all.length; start = wrappedCommandAt(all, start)) {
    const name = valueOf(all[start]);
    const offset = all[start]?.pos ?? command.pos;
    sheet.program(name, offset);
    if (!name.includes('.')) sheet.sign(signsOf(name), offset);
    const isProbe = PROBES.has(name) || (name === 'command' && /^-[vV]$/.test(valueOf(all[start + 1])));
    if (WRAPPERS.has(name) && !isProbe) continue;

    const given = all.slice(start + 1);
    if (isProbe) for (const argument of given) sheet.probe(valueOf(argument));
    readArguments(name, given, sheet);
    if (name === 'source' || name === '.') readSource(given[0], offset, sheet, ownFolder);
    else readEffect(name, given.map(valueOf), offset, sheet);
    return;
  }
}

function readSource(path: CommandArgument | undefined, offset: number, sheet: FactSheet, ownFolder: OwnFolder): void {
  const file = valueOf(path).split('/').at(-1) ?? '';
  sheet.loads.add(file.replace(/\.\w+$/, ''));
  if (file.includes('.env')) return;
  sheet.loadsUnknownCode = true;
  sheet.import(ownFolder.pathOf(path?.text ?? '') ?? file, offset, {
    optional: sheet.has('tests-path') || sheet.caught.has(offset),
    runsAtStart: true,
  });
}

function wrappedCommandAt(all: readonly CommandArgument[], wrapper: number): number {
  let index = wrapper + 1;
  while (index < all.length && WRAPPER_OPTION.test(valueOf(all[index]))) {
    const text = valueOf(all[index]);
    // After `timeout`, a variable is the duration. Anywhere else it may be the command itself.
    if (text.startsWith('$') && (valueOf(all[wrapper]) !== 'timeout' || index > wrapper + 1)) return all.length;
    index += WRAPPER_OPTION_WITH_VALUE.test(text) ? 2 : 1;
  }
  return index;
}

function readArguments(name: string, given: readonly CommandArgument[], sheet: FactSheet): void {
  for (const [index, argument] of given.entries()) {
    const text = valueOf(argument);
    sheet.message(text, argument.pos);
    if (TEXT_COMMANDS.has(name)) continue;
    const isOperand = !OPTION_WITH_VALUE.test(valueOf(given[index - 1]));
    const isAddress = (TAKES_BARE_ADDRESS.has(name) && isOperand) || /^\w+@[\w.-]+:/.test(text);
    const host = hostOfUrl(text.replace(/^--[\w-]+=/, '')) ?? (isAddress ? hostOfAddress(text) : null);
    sheet.host(host, argument.pos);
  }
}

function readEffect(name: string, given: readonly string[], offset: number, sheet: FactSheet): void {
  const [first = '', second = ''] = given;
  const hasOption = (pattern: RegExp): boolean => given.some((text) => pattern.test(text));
  if (READS_INTO_NAMES.has(name)) for (const text of given) sheet.assigned.add(text);

  if (name === 'set') {
    if (hasOption(/^-[a-zA-Z]*e|^errexit$/)) sheet.sign('handles-failure', offset);
  } else if (name === 'exit') {
    if (first !== '' && first !== '0') sheet.sign('sets-exit-code', offset);
  } else if (name === 'eval' || ((name === 'bash' || name === 'sh') && first === '-c')) {
    if (/\$[{\w@*]/.test(name === 'eval' ? given.join(' ') : second)) sheet.sign('injectable-call', offset);
    if (name === 'eval') sheet.loadsUnknownCode = true;
  } else if (name === '[' || name === 'test') {
    if (hasOption(/^-[efdsrwx]$/)) sheet.sign('tests-path', offset);
  } else if (name === 'printf') {
    if (first === '-v') sheet.assigned.add(second);
    if (/^\{\s*"/.test(first)) sheet.sign('prints-json', offset);
  } else if (name === 'echo' || name === 'jq') {
    if (name === 'jq' ? hasOption(/^(-n|--null-input)$/) : /^\{\s*"/.test(first)) sheet.sign('prints-json', offset);
  } else if (name === 'read') {
    if (hasOption(/y\/n|confirm|continue\?|are you sure/i)) sheet.sign('asks-confirmation', offset);
  } else if (name === 'git') {
    if (/^(clone|fetch|pull|push)$/.test(first)) sheet.sign('network', offset);
  } else if (name === 'sed' && hasOption(/^-i/)) {
    sheet.sign('writes-files', offset);
  }
}

function valueOf(argument: CommandArgument | undefined): string {
  return argument?.type === 'Word' ? argument.value : (argument?.text ?? '');
}
