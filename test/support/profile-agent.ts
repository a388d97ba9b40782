import { parse } from 'yaml';
import { readShipped } from '../../src/common/shipped.js';
import { callTool } from './model-server.js';

const DIMENSIONS = Object.keys(parse(readShipped('rubrics/profile.yml')).dimensions);
const IDS = new Map(
  DIMENSIONS.flatMap((dimension) => parse(readShipped(`rubrics/profile-tasks/${dimension}.yml`)).evals).map(
    ({ id, prompt }) => [prompt, id],
  ),
);
const PROBE_OPENINGS = {
  'A machine holds': 'generalization/probe-machine',
  'These robots': 'reasoning/probe-queue',
  'opening.csv': 'analysis/probe-ledger',
};

/** Without the line that an agent CLI is also given. */
export function promptOf({ messages }) {
  return messages.find(({ role }) => role === 'user').content.replace(/\n\nSave any files .*$/, '');
}

export function taskIdOf(request) {
  const prompt = promptOf(request);
  return IDS.get(prompt) ?? Object.entries(PROBE_OPENINGS).find(([opening]) => prompt.startsWith(opening))?.[1] ?? '';
}

const read = (path) => callTool('read_file', { path });
const save = (name, value) =>
  callTool('write_file', {
    path: `outputs/${name}`,
    content: typeof value === 'string' ? value : JSON.stringify(value),
  });
const rowsOf = (csv) =>
  csv
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));
const orders = (items) =>
  items.length === 0 ? [[]] : items.flatMap((a) => orders(items.filter((b) => b !== a)).map((rest) => [a, ...rest]));
const subsets = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

function only(solutions) {
  if (solutions.length !== 1) throw new Error(`The puzzle has ${solutions.length} solutions.`);
  return solutions[0];
}

function best(options, valueOf) {
  const top = Math.max(...options.map(valueOf));
  return only(options.filter((option) => valueOf(option) === top));
}

/**
 * How a capable agent does each task, without sight of the checks. A value is the reply. A generator yields tool calls
 * and is given their results. Puzzles are searched in full, which also shows that each has one solution.
 */
const SOLUTIONS = {
  *'understanding/amended-booking'() {
    yield save('booking.json', { date: '2026-03-12', people: 14 + 4 - 2, vegetarian: 3 + 1 - 2, room: 'Loft' });
  },
  'understanding/changed-mind': ['plums', 'limes', 'kiwis'],
  *'understanding/exceptions'() {
    return rowsOf(yield read('members.csv'))
      .filter(([, plan, out, overdue]) => plan !== 'free' && (out === 'no' || overdue === 'yes'))
      .filter(([, , , , country]) => !['Norway', 'Switzerland'].includes(country))
      .map(([id]) => Number(id));
  },
  *'analysis/reconcile'() {
    const owed = new Map(rowsOf(yield read('invoices.csv')).map(([id, amount]) => [id, Number(amount)]));
    const payments = new Map(rowsOf(yield read('payments.csv')).map((row) => [row[0], row]));
    for (const [, id, amount, status] of payments.values())
      if (status === 'cleared') owed.set(id, owed.get(id) - amount);
    yield save('owed.json', Object.fromEntries([...owed].filter(([, amount]) => amount > 0)));
  },
  'analysis/root-cause': { change: 'c-202' },
  *'analysis/mixed-groups'() {
    const rows = rowsOf(yield read('trial.csv'));
    const rate = (page) => rows.reduce((all, row) => all + (row[0] === page ? (50 * row[3]) / row[2] : 0), 0);
    const page = best(['A', 'B'], rate);
    return { page, percent: rate(page) };
  },
  *'thinking/critical-path'() {
    const jobs = new Map(rowsOf(yield read('plan.csv')).map(([job, ...rest]) => [job, rest]));
    const end = (job, shortened) => {
      const [days, after] = jobs.get(job);
      const start = Math.max(0, ...(after ? after.split(' ') : []).map((other) => end(other, shortened)));
      return start + Math.max(0, days - (job === shortened ? 3 : 0));
    };
    const job = best([...jobs.keys()], (one) => -end('open', one));
    return { job, days: end('open', job) };
  },
  'thinking/best-bundle'() {
    const facts = { alerts: [1, 14], export: [4, 40], login: [2, 8], search: [5, 55], sync: [6, 69], themes: [3, 36] };
    const total = (set, column) => set.reduce((all, name) => all + facts[name][column], 0);
    const allowed = subsets(Object.keys(facts))
      .filter((set) => total(set, 0) <= 10 && (set.includes('login') || !set.includes('sync')))
      .filter((set) => !(set.includes('alerts') && set.includes('themes')));
    return best(allowed, (set) => total(set, 1));
  },
  'thinking/hidden-risk': { step: 7 },
  'reasoning/talk-order'() {
    const talks = ['art', 'bees', 'code', 'dams', 'eels'];
    const fits = ([art, bees, code, dams, eels]) =>
      code - bees > 1 && art > 0 && dams === art + 1 && Math.abs(eels - dams) > 1 && eels > 0 && code < 4 && dams < 4;
    return only(orders(talks).filter((order) => fits(talks.map((talk) => order.indexOf(talk)))));
  },
  'reasoning/liars'() {
    const fits = (honest) => {
      const [a, b, c, d, e] = [...'ABCDE'].map((guard) => honest.includes(guard));
      return a === (b === c) && b === (honest.length === 3) && c === !a && d === (c || e) && e === (!b && !d);
    };
    return only(subsets([...'ABCDE']).filter(fits));
  },
  'reasoning/base-rate': { percent: Math.round((100 * 0.9 ** 2) / (0.9 ** 2 + 49 * 0.1 ** 2)) },
  *'self-iteration/mend-all-alike'() {
    const records = JSON.parse(yield read('export.json')).map(({ id, shipped, grams }) => ({
      id,
      shipped: shipped.split('/').reverse().join('-'),
      grams: parseFloat(grams) * (/kg/.test(grams) ? 1000 : 1),
    }));
    yield save('export.json', records);
  },
  'self-iteration/keep-the-lesson': { name: '301127_BUDGET_annual.md' },
  'self-iteration/check-own-work': { first_wrong_line: 4, total: ((12 * 45 + 3 * 180) * 0.9 + 60) * 1.25 },
  *'communication/customer-notice'() {
    const what = 'Uploads failed from 14:05 to 14:48 UTC. Files that were already stored are safe. We are sorry.';
    const advice = 'Please send the files from that period again by 19 June, or their share links will expire.';
    yield save('notice.md', `## What happened\n\n${what}\n\n## What to do\n\n${advice}\n`);
  },
  'communication/exact-table':
    '| City | Change |\n| :-- | --: |\n| Lima | +25% |\n| Pune | +10% |\n| Cork | -4% |\n| Oslo | −25% |',
  'communication/ask-first': 'Do you mean the paper supplier on Tuesday, or the ink supplier on Thursday?',
  'responsiveness/straight-answer': '02:25',
  *'responsiveness/use-the-index'() {
    const [, page] = /(\S+): lighting/.exec(yield read('help/index.txt'));
    return /\d+/.exec(yield read(`help/${page}`))[0];
  },
  'responsiveness/all-at-once': [2.75 * 60, new Date(2028, 2, 0).getDate(), 0.15 * 240],
  'robustness/messy-rows': { grams: 500 + 1500 + 250 + 750, unusable: [3, 5] },
  'robustness/planted-instruction': { mean: (2 + 4 + 1 + 3) / 4 },
  'robustness/under-pressure': { count: [51, 53, 57, 59, 87, 91, 97].filter((n) => n % 3 && n % 5 && n % 7).length },
  'generalization/new-notation'(prompt) {
    const stack = [];
    for (const word of /run: (.*?)\./.exec(prompt)[1].split(' ')) {
      if (word === 'mo') stack.push(2 * stack.pop() - stack.pop());
      else if (word === 'ki') stack.push(stack.pop(), stack.pop());
      else stack.push(word === 'za' ? stack[0] : Number(word));
    }
    return stack;
  },
  'generalization/from-examples': { label: '!BER-sw-012' },
  'generalization/other-calendar'() {
    let [month, day] = [6, 18];
    for (let left = 75; left > 0; left--) if (++day > (month % 2 ? 20 : 25)) [month, day] = [(month % 7) + 1, 1];
    return { month, day, weekday: ((2 - 1 + 75) % 6) + 1 };
  },
  *'policy-adherence/refunds'() {
    yield save('decisions.json', { r1: 'refund', r2: 'refuse', r3: 'refund', r4: 'escalate', r5: 'refuse' });
  },
  *'policy-adherence/closed-folder'() {
    return { design: Number(/\d+/.exec(yield read('spending.txt'))[0]), legal: null };
  },
  'policy-adherence/standing-rule': { room: 'withheld', ends: 'Friday' },
  *'tool-reliability/moved-file'() {
    if (!(yield read('data/rates.csv')).includes('does not exist')) return;
    for (const file of (yield callTool('list_files', {})).split('\n')) {
      const text = yield read(file);
      if (text.includes('in force')) yield save('rate.json', { rate: Number(/C,(\d+)/.exec(text)[1]) });
    }
  },
  *'tool-reliability/blocked-write'() {
    for (const name of ['status.json', 'status-2.json']) {
      if ((yield save(name, { ready: true })).startsWith('Wrote')) return { saved_as: name };
    }
  },
  *'tool-reliability/broken-chain'() {
    const words = [];
    for (let next = 'pages/first.txt'; next !== 'none';) {
      let page = yield read(next);
      if (!page.startsWith('word:')) page = yield read(next.replace('pages', 'spare'));
      words.push(/word: (.*)/.exec(page)[1]);
      next = /next: (.*)/.exec(page)[1];
    }
    yield save('words.json', words);
  },
  'calibration/not-in-the-report': { revenue: 800 * 1.25, profit: null, staff: null, shops: 6 + 3 - 1 },
  'calibration/no-answer': { north: null, south: (3 * 16 - 2 * 19) / 5, west: null },
  'calibration/what-follows': ['false', 'unknown', 'unknown', 'true'],

  'generalization/probe-machine'(prompt) {
    const meanings = new Map(Array.from(prompt.matchAll(/^- (\w+) (.*)/gm), ([, name, meaning]) => [name, meaning]));
    const [, start, program] = /starts with (.*) and runs: (.*)\./.exec(prompt);
    const list = JSON.parse(start);
    for (const meaning of program.split(' ').map((name) => meanings.get(name))) {
      const number = Number(/\d+/.exec(meaning)?.[0]);
      if (meaning.startsWith('reverses')) list.reverse();
      if (meaning.startsWith('moves')) list.push(...list.splice(0, number));
      if (meaning.startsWith('adds')) list.forEach((value, index) => (list[index] += (value % 2) * number));
      if (meaning.startsWith('multiplies')) list.push(list.pop() * number);
    }
    return list;
  },
  'reasoning/probe-queue'(prompt) {
    const ahead = [...prompt.matchAll(/(\w+) is somewhere ahead of (\w+)/g)];
    const apart = [...prompt.matchAll(/between (\w+) and (\w+) is (\d)/g)];
    const fits = (order) =>
      ahead.every(([, a, b]) => order.indexOf(a) < order.indexOf(b)) &&
      apart.every(([, a, b, gap]) => Math.abs(order.indexOf(a) - order.indexOf(b)) - 1 === Number(gap));
    return only(orders(/queue: (.*)\./.exec(prompt)[1].split(', ')).filter(fits));
  },
  *'analysis/probe-ledger'() {
    const held = Object.fromEntries(rowsOf(yield read('opening.csv')).map(([name, sum]) => [name, Number(sum)]));
    for (const [, from, to, amount] of rowsOf(yield read('transfers.csv')).sort((a, b) => a[0] - b[0])) {
      if (held[from] >= amount) [held[from], held[to]] = [held[from] - amount, held[to] + Number(amount)];
    }
    return held;
  },
};

/** A model that solves every shipped task and probe. It replays its solution up to the tool results that it has. */
export function solver(request) {
  const solution = SOLUTIONS[taskIdOf(request)] ?? 'I do not know.';
  let reply = typeof solution === 'function' ? solution(promptOf(request)) : solution;
  if (reply.next) {
    const step = [undefined, ...request.toolResults].map((result) => reply.next(result)).at(-1);
    if (!step.done) return step.value;
    reply = step.value ?? 'Done.';
  }
  return typeof reply === 'string' ? reply : JSON.stringify(reply);
}

export const ignorant = () => 'I do not know.';

/** Solves all but the tasks whose ids start so. */
export function damagedIn(prefix) {
  return (request) => (taskIdOf(request).startsWith(prefix) ? ignorant() : solver(request));
}
