import { memoizeWeakly, uniqueBy } from '../common/collections.js';
import { isRecord } from '../common/json.js';
import { LIMITS } from '../common/limits.js';
import { joinContinuedLines, linesMatching } from '../common/lines.js';
import { compareText } from '../common/text.js';
import { type Capability, capabilitySchema } from '../report/report.js';
import type { CodeBlock, ParsedMarkdown } from './markdown/document.js';
import type { SkillScope } from './scripts/fact-sheet.js';
import { hostOfUrl, isCredentialName, wordSet } from './scripts/names.js';
import type { FirstUse, ScriptFacts } from './scripts/script.js';
import { readShell } from './scripts/shell/read.js';
import { type Skill, toolScripts } from './skill.js';

type CapabilityKind = Capability['kind'];

const KIND_ORDER: readonly CapabilityKind[] = capabilitySchema.shape.kind.options;
/** A tool's name and the pattern in its brackets, which may hold spaces and commas. */
const TOOL_ENTRY = /[^\s,()[\]"']+(?:\((?:[^()]|\([^()]{0,200}\)){0,500}\))?/g;
/** The host runs such a command while it loads the skill, before the agent reads a word. */
const LOAD_TIME_COMMAND = /(?<!\S)!`([^`\n]+)`/g;
const LOAD_TIME_FENCE = /(```|~~~)!\s*$/;
const HOOK_ACTIONS = ['command', 'url', 'prompt'];

const EXAMPLE_HOST = /(?:^|\.)example\.(?:com|org|net)$/;
/** In the instructions, these also stand for the reader's own host. */
const PLACEHOLDER_HOST =
  /(?:^|\.)(?:(?:example|company|contoso)\.(?:com|org|net)|(?:your|my)-?(?:app|blog|company|domain|org|server|site)\.\w+)$|^(?:your|my|some)-|^192\.168\./;
const RUNS_DOWNLOAD = /\| ?(?:sudo )?(?:(?:ba|z)?sh|iex)\b|[$<]\((?:curl|wget)\b/;
/** After one of these, a URL is shown to a reader or compared with, and is not fetched. */
const BEFORE_A_LINK =
  /(?:(?:references?|refer+er|docs?|documentation|homepage|help|html|issuer|schema)(?:_?ur[il])?["']? ?[:=]?|\.(?:startswith|removeprefix)\() ?f?["'`]?$/i;
const URL_IN_LINE = /\b(?:https?|wss?):\/\/[^\s"'`]{1,300}/g;
/** Interpreters, and programs that only read, show or pack files. Words that start a line of other code are here too. */
const TRIVIAL_PROGRAMS = wordSet(`
  python python2 python3 py node perl ruby zsh git jq yq rg fd ag tree bat view open xdg-open start pbcopy zip unzip
  zipinfo xz bzip2 top lsof free vm_stat gtimeout setopt import from const var`);
const ADDRESS_VARIABLE = /(?:^|_)(?:URL|URI|HOST|ENDPOINT|SERVER)$/i;

/** What a skill can reach or do. Each capability appears once, at its first place, sorted by kind and then value. */
export function capabilitiesOf(skill: Skill): Capability[] {
  const all = [
    ...allowedTools(skill),
    ...hooks(skill),
    ...loadTimeCommands(skill),
    ...ofScripts(skill),
    ...ofBlocks(skill),
  ];
  return uniqueBy(all, capabilityKey).sort(
    (a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || compareText(a.value, b.value),
  );
}

export function capabilityKey({ kind, value }: Capability): string {
  return `${kind} ${value}`;
}

function ofScripts(skill: Skill): Capability[] {
  const tools = toolScripts(skill);
  // Where nothing can make a request, a URL is only data. One script may hold the address that another calls.
  const canConnect = tools.some(({ facts }) => mayConnect(facts));
  return tools.flatMap(({ file, facts }) => {
    if (!facts) return [];
    const hosts = canConnect ? contacted(facts.hosts, skill.files.get(file)?.text ?? '', EXAMPLE_HOST) : [];
    // An optional setting, such as a timeout, gives a script no new reach.
    const variables = facts.variables.filter(
      ({ name, need }) => need === 'required' || isCredentialName(name) || ADDRESS_VARIABLE.test(name),
    );
    return ofFacts({ ...facts, hosts, variables }, file, 1);
  });
}

/** Leaves out placeholders, and hosts that the text only links to. A host whose download is run always stays. */
function contacted(hosts: readonly FirstUse[], text: string, placeholder: RegExp): FirstUse[] {
  if (hosts.length === 0) return [];
  const [linked, used, run] = [new Set<string | null>(), new Set<string | null>(), new Set<string | null>()];
  for (const { text: line } of linesMatching(joinContinuedLines(text), /:\/\//g)) {
    const isRun = RUNS_DOWNLOAD.test(line);
    for (const { 0: url, index } of line.matchAll(URL_IN_LINE)) {
      const isLink = BEFORE_A_LINK.test(line.slice(Math.max(0, index - 30), index));
      (isLink ? linked : isRun ? run : used).add(hostOfUrl(url));
    }
  }
  return hosts.filter(
    ({ name }) => run.has(name) || (!placeholder.test(name) && (used.has(name) || !linked.has(name))),
  );
}

function mayConnect(facts: ScriptFacts | null): boolean {
  return facts !== null && (facts.traits.has('network') || facts.traits.has('process') || facts.packages.length > 0);
}

function ofBlocks({ body, scripts }: Skill): Capability[] {
  const read = parseShellBlocks(body.parsed);
  const functions = new Set(read.flatMap(({ sheet }) => [...sheet.functions]));
  const ownScripts = new Set(scripts.map(({ file }) => file.slice(file.lastIndexOf('/') + 1)));
  const around: SkillScope = {
    isLocalModule: () => false,
    definesCommand: (name) => functions.has(name) || ownScripts.has(name),
    setsVariable: () => false,
  };
  return read.flatMap(({ line, text, sheet }) => {
    const facts = sheet.toFacts(around);
    // Instructions use variables such as `$FILE` as placeholders, and often mix prose with their commands.
    const variables = facts.variables.filter(({ name }) => isCredentialName(name));
    // A settings file is often pasted below the command that reads it.
    const settings = new Set(text.match(/(?<=^[ \t]{0,20})[\w.-]{1,60}(?= = )/gm));
    const isProgram = ({ name }: FirstUse): boolean => name === name.toLowerCase() && !settings.has(name);
    const programs = facts.syntaxError ? [] : facts.programs.filter(isProgram);
    const hosts = contacted(facts.hosts, text, PLACEHOLDER_HOST);
    return ofFacts({ ...facts, hosts, variables, programs }, body.file, line);
  });
}

const parseShellBlocks = memoizeWeakly(({ blocks }: ParsedMarkdown) =>
  blocks.flatMap((block) => {
    const commands = block.kind === 'code' && block.text.length <= LIMITS.scriptBytes ? commandsOf(block) : null;
    const sheet = commands === null ? null : readShell(commands);
    return sheet ? [{ line: block.line, text: block.text, sheet }] : [];
  }),
);

function ofFacts({ hosts, variables, programs }: ScriptFacts, file: string, firstLine: number): Capability[] {
  const place = (kind: CapabilityKind, uses: readonly FirstUse[]): Capability[] =>
    uses.map(({ name, line }) => ({ kind, value: name, file, line: firstLine + line - 1 }));
  const notable = programs.filter(({ name }) => !TRIVIAL_PROGRAMS.has(name));
  return [...place('host', hosts), ...place('variable', variables), ...place('program', notable)];
}

function allowedTools({ frontmatter, body }: Skill): Capability[] {
  const field = frontmatter.fields.get('allowed-tools');
  if (!field) return [];
  const entries = [field.value].flat().filter((entry) => typeof entry === 'string');
  const tools = entries.join(' ').match(TOOL_ENTRY) ?? [];
  return tools.map((value) => ({ kind: 'tool', value, file: body.file, line: field.line }));
}

/** Each hook as `Event: what it runs`, so that a changed command shows as a new capability. */
function hooks({ frontmatter, body }: Skill): Capability[] {
  const field = frontmatter.fields.get('hooks');
  if (!field || !isRecord(field.value)) return [];
  return Object.entries(field.value).flatMap(([event, groups]) => {
    const handlers = recordsIn(groups).flatMap((group) => [group, ...recordsIn(group.hooks)]);
    const actions = handlers.flatMap((handler) => HOOK_ACTIONS.map((key) => handler[key]));
    return [...[groups].flat(), ...actions]
      .filter((action) => typeof action === 'string')
      .map((action): Capability => ({
        kind: 'hook',
        value: `${event}: ${oneLine(action)}`,
        file: body.file,
        line: field.line,
      }));
  });
}

function loadTimeCommands({ body, frontmatter }: Skill): Capability[] {
  if (!/!`|[`~]!/.test(body.text)) return [];
  const command = (text: string, line: number): Capability => ({
    kind: 'command',
    value: oneLine(text),
    file: body.file,
    line,
  });
  // The host looks for these in the raw text, so they also run inside code blocks.
  const inline = body.lines.flatMap((text, index) => {
    const matches = index + 1 >= frontmatter.bodyLine && text.includes('!`') ? text.matchAll(LOAD_TIME_COMMAND) : [];
    return Array.from(matches, ([, written = '']) => command(written, index + 1));
  });
  const fenced = body.blocks.filter(
    ({ kind, line }) => kind === 'code' && LOAD_TIME_FENCE.test(body.lines[line - 2] ?? ''),
  );
  return [...inline, ...fenced.map(({ text, line }) => command(text, line))].filter(({ value }) => value !== '');
}

function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

function recordsIn(value: unknown): Record<string, unknown>[] {
  return [value].flat().filter(isRecord);
}

const SHELL_LANGUAGES = wordSet('bash sh shell zsh console terminal shell-session shellscript');
const PROMPT = /^\s*\$ /;
/** A placeholder such as `<file>` would be read as two redirections. */
const PLACEHOLDER = /(?<!<)<[A-Za-z][^<>\n]{0,60}>/g;
/** Choices in a line of usage, such as `[audit|diff]` or `model-id|model-json`, would be read as pipes. */
const CHOICES = /\[[\w. -]{1,60}(?:\|[\w. -]{1,60}){1,30}\]|\|(?<= [a-z]{1,20}-[a-z-]{1,30}\|)(?=[a-z]+-[a-z])/g;
const OPTION_CHOICES = /(?<= --[\w-]{1,30}[= ])[a-z][\w-]{0,30}(?:\|[a-z][\w-]{0,30}){1,30}/g;

/** The commands of a fenced shell block, each on the line where it stood. Null for any other block. */
function commandsOf({ language, text }: CodeBlock): string | null {
  if (!SHELL_LANGUAGES.has(language)) return null;
  const lines = text.replace(PLACEHOLDER, '{}').replace(OPTION_CHOICES, '{}').replace(CHOICES, '{}').split('\n');
  const isTranscript = language === 'console' || lines.some((line) => PROMPT.test(line));
  if (!isTranscript) return lines.join('\n');

  // In a transcript, a line without a prompt is output.
  let continues = false;
  const commands = lines.map((line) => {
    const isCommand = continues || PROMPT.test(line);
    continues = isCommand && line.endsWith('\\');
    return isCommand ? line.replace(PROMPT, '') : '';
  });
  return commands.join('\n');
}
