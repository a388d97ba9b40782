import { runCli } from './cli.js';
import { callTool } from './model-server.js';
import { scratch } from './scratch.js';
import { skillMd } from './skills.js';

export const SHARP = 'Fills in and signs PDF forms. Use when the user has a PDF form to complete.';
export const VAGUE = 'Helps with paperwork of various kinds. Use when the user asks about paperwork.';
export const GREEDY = 'Fills in PDF forms and handles every document. Use when the user has any file at all.';
export const SHEETS = 'Builds and repairs a spreadsheet with formulas. Use when the user has a spreadsheet to work on.';

const PEOPLE = ['landlord', 'school', 'bank', 'insurer', 'embassy', 'clinic', 'council', 'auditor', 'notary', 'gym'];
const labelled = (should_trigger, phrase) => PEOPLE.map((who) => ({ query: phrase(who), should_trigger }));

/** Ten of each label. The first two that should fire also say "paperwork". */
export const PDF_SET = [
  ...labelled(
    true,
    (who) => `My ${who} sent a PDF${PEOPLE.indexOf(who) < 2 ? ' of paperwork' : ''}, please fill it in`,
  ),
  ...labelled(false, (who) => `Draft a polite letter to my ${who} about the delay`),
];
export const SHEETS_SET = [
  ...labelled(true, (who) => `The spreadsheet for my ${who} has broken totals`).slice(0, 5),
  ...labelled(false, (who) => `Phone my ${who} about the totals`).slice(0, 5),
];
export const FRESH_SET = [
  ...labelled(true, (who) => `Complete the PDF that the ${who} wants by Friday`),
  ...labelled(false, (who) => `Find the opening hours of the ${who}`),
];

export function skillWith(name, description, set = null) {
  const queries = set ? { [`skills/${name}/evals/trigger-evals.json`]: JSON.stringify(set) } : {};
  return { [`skills/${name}/SKILL.md`]: skillMd({ name, description }), ...queries };
}

export function collection(description = SHARP) {
  return {
    '.skilldelta.yml': 'benchmark:\n  retries: 0\n',
    ...skillWith('pdf', description, PDF_SET),
    ...skillWith('sheets', SHEETS, SHEETS_SET),
  };
}

/** The skill that the scripted model picks: one that claims "any file", or else one that shares a topic with the query. */
export function choice(system, query) {
  const listed = [...system.matchAll(/^- (.+?): (.*)$/gm)].map(([, name, description]) => ({ name, description }));
  const topics = ['PDF', 'paperwork', 'spreadsheet', 'letter', ...PEOPLE.map((who) => `${who} sent`)].filter((word) =>
    query.includes(word),
  );
  const greedy = /PDF|spreadsheet|letter/.test(query) && listed.find(({ description }) => /any file/.test(description));
  return (greedy || listed.find(({ description }) => topics.some((word) => description.includes(word))))?.name ?? null;
}

export function router({ system, lastUser, toolResults }) {
  const name = toolResults.length === 0 && choice(system, lastUser);
  return name ? callTool('load_skill', { name }) : 'Done.';
}

/** Runs the CLI against a model server. Each call has a home, and so a cache, of its own. */
export function runWith(server, cwd, args) {
  return runCli(cwd, args, { HOME: scratch()(), OPENAI_BASE_URL: server?.url });
}

/** A client with no server, for many runs. `decide` gives a run's next tool call's skill, null to answer, or a fault. */
export function clientThat(decide) {
  const cost = { usage: null, durationMs: 0 };
  const chat = async ({ system, messages }) => {
    const step = decide({ system, query: messages[0].content, step: (messages.length - 1) / 2 });
    if (step?.kind) return { ...step, ...cost };
    const toolCalls = step ? [{ id: 'call', name: 'load_skill', arguments: JSON.stringify({ name: step }) }] : [];
    return { kind: 'ok', value: { text: 'Done.', toolCalls, message: { role: 'assistant' } }, ...cost };
  };
  return { model: (name) => ({ name, chat }), halted: () => null };
}

export const routed = ({ system, query, step }) => (step === 0 ? choice(system, query) : null);

/** The router, and a rewriter that offers these descriptions in turn and then repeats the last. */
export function rewriterOf(descriptions, fresh = FRESH_SET) {
  let next = 0;
  return (request) => {
    if (request.tools.length > 0) return router(request);
    if (!JSON.parse(request.messages[1].content).tried) return { json: { queries: fresh } };
    return { json: { description: descriptions[Math.min(next++, descriptions.length - 1)] } };
  };
}
