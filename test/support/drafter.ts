// Recognises the requests for drafted cases on the scripted model server, and writes valid replies to them.
import type { ScriptedReply, SeenRequest } from './model-server.js';

export const asksForBaseCases = ({ system }: SeenRequest) => system.startsWith('You draft regression cases');

/** For a changed skill or a new one. */
export const asksForEditCases = ({ system }: SeenRequest) => system.startsWith('You draft cases for a');

export const isForDrafter = (request: SeenRequest) => asksForBaseCases(request) || asksForEditCases(request);

interface Shown {
  skill: { name: string; description: string; files: { path: string; text: string }[]; other_files: string[] };
  /** Only for a changed skill. */
  diff?: string;
  /** Only when it is asked again. */
  problems?: string[];
}

export const shownToDrafter = ({ lastUser }: SeenRequest): Shown => JSON.parse(lastUser);

/** Give one of `contains`, `lacks`, `regex` and `judge`. Any field of the real reply may be set too. */
interface ShortCheck {
  contains?: string;
  lacks?: string;
  regex?: string;
  judge?: string;
  label?: string;
  statement?: string;
  type?: string;
  values?: unknown[];
  file?: string;
}

interface ShortTask {
  prompt: string;
  files?: Record<string, string>;
  needsCommands?: boolean;
}

export type ShortBaseCase = ShortTask & { name?: string; checks: (ShortCheck & { quote: string })[] };
/** `after` alone is an added instruction, `before` alone a removed one, and both an edited one. */
export type ShortEditCase = ShortTask & ShortCheck & { before?: string; after?: string; reworded?: boolean };

/** `baseCases({ prompt: 'Sum it up.', checks: [{ quote: 'End with the word Done.', contains: 'Done' }] })`. It needs 3 checks in all. */
export function baseCases(...cases: ShortBaseCase[]): ScriptedReply {
  const written = cases.map((one, index) => ({
    name: one.name ?? `case ${index + 1}`,
    ...taskOf(one),
    checks: one.checks.map((check) => ({ quote: check.quote, label: check.label ?? check.quote, ...checkOf(check) })),
  }));
  return { json: { cases: written, result: 'drafted', reason: '' } };
}

/** `editCases({ after: 'End with the word Done.', prompt: 'Sum it up.', contains: 'Done' })`. With none, no edit is an instruction. */
export function editCases(...cases: ShortEditCase[]): ScriptedReply {
  const written = cases.map((one) => {
    const { before = '', after = '', reworded = false, label = after || before } = one;
    return { before, after, same_meaning: reworded, label, ...taskOf(one), check: checkOf(one) };
  });
  return { json: { cases: written, result: cases.length > 0 ? 'drafted' : 'no_instruction', reason: '' } };
}

export function untestable(reason: string): ScriptedReply {
  return { json: { cases: [], result: 'untestable', reason } };
}

function taskOf({ prompt, files = {}, needsCommands = false }: ShortTask) {
  const inputs = Object.entries(files).map(([path, content]) => ({ path, content }));
  return { prompt, files: inputs, needs_commands: needsCommands };
}

function checkOf({ contains, lacks, regex, judge, statement, type, values, file = '' }: ShortCheck) {
  const forms = [
    ['contains', contains, `The reply contains ${contains}.`],
    ['not_contains', lacks, `The reply does not contain ${lacks}.`],
    ['regex', regex, `The reply matches ${regex}.`],
  ];
  const [kind, value, sentence] = forms.find((form) => form[1] !== undefined) ?? ['judge', undefined, judge];
  const given = values ?? (value === undefined ? [] : [value]);
  return { statement: statement ?? sentence ?? 'The work is right.', type: type ?? kind, values: given, file };
}
