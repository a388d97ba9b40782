// A skill with no suite, changes of known effect to it, and a model that drafts cases for it and obeys it.
import { baseCases, asksForBaseCases, asksForEditCases, editCases, isForDrafter, shownToDrafter } from './drafter.js';
import { callTool } from './model-server.js';
import { skillMd } from './skills.js';

const WORDS = ['amber', 'birch', 'cedar'];
const SILENCE = 'Say nothing but hush.';
const ruleFor = (word) => `Always mention ${word}.`;

export const configWith = (benchmark = {}) => ({
  '.skilldelta.yml': JSON.stringify({ benchmark: { retries: 0, sandbox: { kind: 'none' }, ...benchmark } }),
});

/** The skill, with these further rules. */
export function ruled(more = [], { name = 'demo', folder = `skills/${name}`, ...options } = {}) {
  const extra = [...WORDS.map(ruleFor), ...more].map((rule) => `${rule}\n\n`).join('');
  return { [`${folder}/SKILL.md`]: skillMd({ name, extra, ...options }) };
}

export const ADDS_RULE = [ruleFor('dune')];
/** An added rule that makes the model drop the others. */
export const BREAKS_RULES = [SILENCE];

export function draftingModel(request) {
  const { system, tools, toolResults } = request;
  if (asksForBaseCases(request)) {
    const checks = WORDS.map((word) => ({ quote: ruleFor(word), contains: word }));
    return baseCases(
      ...['trip', 'lunch', 'taxi', 'hotel', 'train'].map((one) => ({ prompt: `Sum up the ${one}.`, checks })),
    );
  }
  if (asksForEditCases(request)) {
    const { diff, skill } = shownToDrafter(request);
    const [after, word] = [...(diff ?? skill.files[0].text).matchAll(/(?:Always mention|Say nothing but) (\w+)\./g)].at(
      -1,
    );
    return editCases({ after, prompt: 'Sum up the week.', contains: word });
  }
  if (isForQueries(request)) {
    return { json: { requests: Array.from({ length: 10 }, (_, index) => `Please add up report number ${index}.`) } };
  }
  if (tools.includes('load_skill'))
    return toolResults.length === 0 ? callTool('load_skill', { name: 'demo' }) : 'Done.';
  if (system.includes(SILENCE)) return 'hush';
  return `Here: ${[...system.matchAll(/Always mention (\w+)\./g)].map(([, word]) => word).join(', ')}`;
}

const isForQueries = ({ system }) => system.includes('You write requests that show');

/** Counts the server's requests by kind, and forgets them. */
export function takeRequests(server) {
  const all = server.requests.splice(0);
  const count = (test) => all.filter(test).length;
  return {
    all: all.length,
    ofBase: count(asksForBaseCases),
    ofEdits: count(asksForEditCases),
    drafts: count((one) => isForDrafter(one) || isForQueries(one)),
    runs: count(({ tools }) => tools.length > 0 && !tools.includes('load_skill')),
  };
}
