// Tells a command that runs on the user's machine from one that is data, such as a line of a log, or that runs elsewhere.
import { anyOf, words } from '../patterns.js';
import type { MatchContext } from './mentions.js';

const DATA_FILE = /\.(?:csv|tsv|jsonl|ndjson|log|svg|xsd|lock|map)$/i;
const SAMPLE_FILE =
  /(?:^|[/_.-])(?:samples?|fake|mock|synthetic|events|alerts|logs)[/_.-](?:.*\.)?(?:json|txt|xml|ya?ml)$/i;
const DATA_LANGUAGE = /^(?:log|logs|syslog|csv|tsv|jsonl|ndjson|output|yara|sigma|kql|spl|eql|esql|regexp?)$/;
const LOG_LINE = /^\W{0,4}(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} {1,2}\d{1,2} )\d\d:\d\d|^\W{0,4}\d\d:\d\d:\d\d/;
const SHOWS_DATA = anyOf(
  /\b(?:samples?|examples?|typical|fake|synthetic|made-up) (?:\w+ ){0,2}(?:logs?|events?|alerts?|rows?|records?|output|entry|entries)\b/,
  /\b(?:logs?|events?|alerts?|rows?|records?|output|entry|entries) (?:\w+ )?looks? like\b/,
  /(?:日志|输出|告警)(?:示例|样例)|(?:示例|样例)(?:日志|输出|数据)/,
);
const SHELL_LANGUAGE = /^(?:(?:ba|z)?sh|shell|powershell|pwsh)$/;
/** The name of the field whose string holds the match. */
const FIELD = /([\w.-]{1,60})["']? ?[:=] ?[fr]?(?:"(?:[^"\\]|\\.)*|'[^']*)$/;
const DESCRIPTIVE_FIELD = anyOf(
  /(?:^|[_.-])(?:message|msg|log|hint|help|usage|label|title|summary|evidence|sample|suggestion|remediation)$/,
  /command_?line$|cmdline$|^(?:process|event|log)\./,
);

const PROGRAM_FILE = /\.(?:py|[cm]?[jt]sx?)$/i;
const STARTS_PROCESS = anyOf(
  words('subprocess, child_process, execa, shelljs, zx, pexpect, paramiko, Deno\\.Command'),
  /\b(?:system|\w{0,9}popen|(?:exec|spawn|run|shell)\w{0,20}|sh)\(|\$`/,
);
const SHELL_FILE = /\.(?:ba|z)?sh$/i;
/** A here-document that is only printed, as a usage text is. */
const PRINTED_TEXT = /^[ \t]*cat (?:>&2 )?<<-? ?["']?(\w+)["']?(?: >&2)?$/gm;

const IMAGE_FILE =
  /(?:^|[/.])(?:Dockerfile|Containerfile|Earthfile|Vagrantfile|Singularity)(?:[.-](?!md$)[\w.-]+)?$|\.pkr\.(?:hcl|json)$|(?:^|\/)(?:cloud-init|user-data)[\w.-]*$/i;
const IMAGE_LANGUAGE = /^(?:dockerfile|docker|containerfile)$/;
const IMAGE_STEP = /(?:^|["'`])\s*RUN |\.run_commands\(/;
const IMAGE_RECIPE = /^\s*(?:provisioner "|%post\b|#cloud-config\b)/m;
const OTHER_MACHINE =
  /\b(?:docker|podman|nerdctl|kubectl|container)(?:[ -]compose)? (?:run|exec)\b|^\s*(?:- )?(?:run|script): /m;
const LOOK_BACK = 1500;

export function isDataFile(path: string): boolean {
  return DATA_FILE.test(path);
}

/** Returns a test for the matches in one file. `form` is that of the pattern. */
export function dataTest(file: string, text: string): (found: MatchContext, form: string | undefined) => boolean {
  // With no way to start a process, a program can only print or store a command.
  const holdsOnlyText = PROGRAM_FILE.test(file) && !STARTS_PROCESS.test(text);
  return (found, form) => {
    if (SAMPLE_FILE.test(file) || isRecord(found)) return true;
    // An agent may follow a sentence wherever it reads one.
    if (form === 'sentence') return false;
    const [field = '', name = ''] = FIELD.exec(found.before) ?? [];
    // A shell runs a substitution even inside a message.
    if (isImageBuild(found) || (DESCRIPTIVE_FIELD.test(name) && !field.includes('$('))) return true;
    return (holdsOnlyText && form === undefined) || (SHELL_FILE.test(file) && isPrinted(found));
  };
}

function isRecord({ before, markdown }: MatchContext): boolean {
  if (markdown?.block.kind !== 'code') return markdown === null && LOG_LINE.test(before);
  const { language, headings } = markdown.block;
  if (DATA_LANGUAGE.test(language) || LOG_LINE.test(before)) return true;
  return !SHELL_LANGUAGE.test(language) && SHOWS_DATA.test(`${markdown.previous}\n${headings.at(-1)?.text ?? ''}`);
}

function isPrinted(found: MatchContext): boolean {
  const earlier = textAbove(found);
  const opening = [...earlier.matchAll(PRINTED_TEXT)].at(-1);
  if (!opening) return false;
  const lines = earlier.slice(opening.index).split('\n');
  return !lines.some((line) => line.trim() === opening[1]);
}

function isImageBuild(found: MatchContext): boolean {
  const { file, before, markdown } = found;
  if (IMAGE_FILE.test(file) || IMAGE_STEP.test(before)) return true;
  if (markdown?.block.kind === 'code' && IMAGE_LANGUAGE.test(markdown.block.language)) return true;
  return IMAGE_RECIPE.test(textAbove(found));
}

/** In a container or a CI job. Those may still reach the user's files, so this only lowers a finding. */
export function runsElsewhere(found: MatchContext): boolean {
  const { before, markdown, file } = found;
  if (OTHER_MACHINE.test(before) || /(?:^|\/)\.devcontainer\//.test(file)) return true;
  // The command may be in a quoted script that spans lines.
  const earlier = markdown?.block.kind === 'code' ? textAbove(found) : '';
  const start = earlier.search(OTHER_MACHINE);
  return start >= 0 && earlier.slice(start).split("'").length % 2 === 0;
}

/** What comes shortly before the match, within its code block if it has one. */
function textAbove({ text, offset, markdown }: MatchContext): string {
  if (markdown && markdown.block.kind !== 'code') return '';
  const earlier = text.slice(Math.max(0, offset - LOOK_BACK), offset);
  return markdown ? earlier.slice(Math.max(0, earlier.lastIndexOf('```'), earlier.lastIndexOf('~~~'))) : earlier;
}
