import { readFileSync, writeFileSync } from 'node:fs';
import { serve, teaching, WORDS } from '../../support/benchmark.js';
import { useBot } from '../../support/bot.js';
import {
  CITIES,
  isRewrite,
  KNOWLEDGE,
  learn,
  SKILL,
  skillFiles,
  strategyOf,
  world,
} from '../../support/improvement.js';
import { git } from '../../support/origin.js';
import { scratch } from '../../support/scratch.js';

const open = useBot();
const HALF = teaching(WORDS.slice(0, 2));

/** A fork's pull request that weakens a skill, and a function that comments on it and gives the bot's reply. */
async function openWith(script, text = HALF) {
  const { pull, bot } = await open({ [SKILL]: text }, { base: skillFiles(WORDS), fork: true });
  const server = await serve(script);
  const inputs = { model: 'model', 'api-key': 'key', 'base-url': server.url };
  const replyTo = async (command) => {
    expect(await bot.run(bot.say(command), { inputs })).toMatchObject({ exitCode: 0, errors: [] });
    return bot.reply;
  };
  return { pull, bot, server, replyTo };
}

const blockOf = (language, reply) => `${new RegExp(`(\`{3,})${language}\\n([^]*?)\\n\\1\\n`).exec(reply)[2]}\n`;

test('the reply has the measured effect and a diff that git takes, and nothing is pushed', async () => {
  const saved = HALF.replaceAll('\n', '\r\n');
  const { pull, bot, server, replyTo } = await openWith(world({ 'address-failed-checks': learn }), saved);
  const refs = pull.origin.git('for-each-ref');
  const reply = await replyTo('/skilldelta improve demo');
  expect(reply).toContain('A better body for `demo`');
  expect(reply).toContain('On 3 cases that the rewriter never saw, the pass rate went 50% → 100%');
  expect(reply).toContain(`Nothing was pushed. The proposal is for ${pull.head.slice(0, 7)}.`);
  const sent = server.requests
    .filter(isRewrite)
    .map(({ text }) => text)
    .join();
  expect(CITIES.filter((city) => sent.includes(city))).toHaveLength(3);

  const writes = pull.github.requests.filter((request) => !request.startsWith('GET'));
  expect(writes).toEqual([expect.stringMatching(/^POST .*\/issues\/7\/comments$/)]);
  const published = git(`${bot.hub}/acme/skills`, 'for-each-ref').split('\n');
  expect(refs.split('\n')).toEqual(expect.arrayContaining(published));

  const at = scratch({ [SKILL]: saved });
  writeFileSync(at('proposal.diff'), blockOf('diff', reply));
  git(at(), .../`git (apply.*?)`/.exec(reply)[1].split(' '), 'proposal.diff');
  expect(readFileSync(at(SKILL), 'utf8').replaceAll('\r', '')).toBe(`${teaching(WORDS).trimEnd()}\n`);
});

test('it says that nothing better was found, and the outcomes that it offers keep the next attempt from a repeat', async () => {
  const { pull, server, replyTo } = await openWith(
    world({ 'make-concrete': (body) => `${body}\n\nCheck the result.` }),
  );
  const reply = await replyTo('/skilldelta improve');
  expect(reply).toContain('### Nothing better was found for `demo`');
  expect(reply).not.toMatch(/`diff|git apply/);
  const tried = server.requests.splice(0).filter(isRewrite).map(strategyOf);
  expect(tried).toContain('address-failed-checks');

  pull.push({ [KNOWLEDGE]: blockOf('json', reply) });
  expect(await replyTo('/skilldelta improve')).toContain('failed on this same text');
  expect(
    server.requests
      .filter(isRewrite)
      .map(strategyOf)
      .filter((id) => tried.includes(id)),
  ).toEqual([]);
});

test('a wrong name spends nothing, and an outage gives no figure', async () => {
  const { server, replyTo } = await openWith(() => ({ status: 503 }));
  expect(await replyTo('/skilldelta improve demos')).toMatch(/Nothing was tried[^]*Did you mean `demo`\?/);
  expect(server.requests).toEqual([]);
  const reply = await replyTo('/skilldelta improve');
  expect(reply).toMatch(/could not finish[^]*503/);
  expect(reply).not.toContain('%');
});
