import { describe, expect, it } from 'vitest';
import { fate, RULE } from './support.js';

describe('an instruction below an edited heading', () => {
  const renamed = (before, after) => fate(`## ${before}\n\n- ${RULE}`, `## ${after}\n\n- ${RULE}`);

  it.each([
    ['Rules', 'Guidelines'],
    ['Rules', 'Zebra'],
    ['Rules', 'Rules to follow with no exceptions'],
    ['Output format', 'Response layout'],
    ['Anti-patterns', 'Common pitfalls'],
    ['Tikcets', 'Tickets'],
    ['When drafing', 'When drafting'],
    ['When drafting', 'While drafting'],
    ['A. Tickets', 'IV. Tickets 🎫'],
    ['10 rules', '12 rules'],
    ['Ticket numbers', 'Ticket numbers and links'],
    ['Gather the facts first', 'Collect what the log holds'],
    ['规则', '核心准则'],
  ])('is kept from %j to %j', async (before, after) => {
    expect([await renamed(before, after), await renamed(after, before)]).toEqual(['kept', 'kept']);
  });

  it.each([
    ['Do', 'Avoid'],
    ['Required', 'Optional'],
    ['Rules', 'Rules (deprecated)'],
    ['For Python', 'For Go'],
    ['When drafting', 'When reviewing'],
    ['Rules', 'Rules for long reports'],
    ['Rules', 'Python rules'],
    ['Rules', 'Rules in strict mode'],
    ['Internal notes', 'External notes'],
    ['Scaffold a blog', 'Scaffold a shop'],
    ['API 2', 'API 3'],
    ['草稿', '终稿'],
  ])('is edited from %j to %j', async (before, after) => {
    expect([await renamed(before, after), await renamed(after, before)]).toEqual(['edited', 'edited']);
  });

  it('is kept if a label is renamed, but not if the sentence that introduces it is', async () => {
    const below = (before, after) => fate(`${before}\n\n- ${RULE}`, `${after}\n\n- ${RULE}`);
    expect(await below('Rules:', 'Guidelines:')).toBe('kept');
    expect(await below('**Rules**', '**Guidelines**')).toBe('kept');
    expect(await below('Do all of these things:', 'Do one of these things:')).toBe('edited');
  });

  it('is kept if the heading is quoted with it', async () => {
    expect(await fate(`## Rules\n\n${RULE}`, `## Guidelines\n\n${RULE}`, `## Rules\n${RULE}`)).toBe('kept');
  });

  it('is edited if it also moves below another stance', async () => {
    const [base, head] = [`## Do\n\n### Rules\n\n${RULE}\n\n## Avoid`, `## Do\n\n## Avoid\n\n### Tips\n\n${RULE}`];
    expect(await fate(base, head)).toBe('edited');
  });
});

describe('an instruction beside a new sentence', () => {
  const mention = (word) => `Always mention the word ${word} in the reply.`;
  const beside = (rule, added, literals = []) => {
    const base = `- ${mention('amber')}\n- ${rule}`;
    return fate(base, `${base}\n\n## Update\n\n${added}`, rule, literals);
  };

  it.each([
    [mention('elm'), 'Do not mention the word elm in the reply any more.', []],
    [mention('elm'), 'Never write elm.', ['elm']],
    [RULE, 'For private changes, leave out the ticket number.', []],
    [RULE, 'List the author instead of the ticket number.', []],
    [RULE, 'Ticket numbers are no longer listed.', []],
    [RULE, 'Never:\n\n- list ticket numbers', []],
    ['Never use emoji.', 'Use an emoji in the greeting.', []],
    ['每条变更都要写出工单编号。', '内部变更不再写出工单编号。', []],
  ])('%j is edited by %j', async (rule, added, literals) => {
    expect(await beside(rule, added, literals)).toBe('edited');
  });

  it.each([
    [mention('elm'), 'Be very brief.', ['elm']],
    [mention('Elm'), 'Write only in lower case.', ['Elm']],
    [mention('elm'), 'Do not mention the word amber in the reply any more.', ['elm']],
    [mention('elm'), 'Never wear a helmet.', ['elm']],
    [mention('elm'), 'Put elm first, and do not explain.', ['elm']],
    [RULE, 'List the ticket number in bold, not in italics.', []],
    [mention('elm'), 'The report on oak, ash and elm forests is not kept between monthly runs.', ['elm']],
    [RULE, 'Use a table instead of a list.', []],
    ['Never use emoji.', 'Avoid emoji in headings too.', []],
  ])('%j is kept with %j', async (rule, added, literals) => {
    expect(await beside(rule, added, literals)).toBe('kept');
  });
});

describe('an instruction whose literal is also in another sentence', () => {
  it('is kept if that is only deleted, and edited if something takes its place', async () => {
    const version = (other) => `${RULE}\n\nTypes: fix, ref.\n\n## Body\n\nBe brief. ${other}`;
    const to = (other) => fate(version('Mark each with ref.'), version(other), RULE, ['ref']);
    expect([await to(''), await to('Say id.')]).toEqual(['kept', 'edited']);
  });
});

describe('an instruction whose files change', () => {
  it('is kept if the reference that it names only gains text', async () => {
    const body = 'Take the links from sources.md.';
    const version = (text) => ({ body, 'sources.md': text });
    expect(await fate(version('- One'), version('- One\n- Two'), body)).toBe('kept');
    expect(await fate(version('- One'), version('- Two'), body)).toBe('edited');
  });

  it.each([
    ['assets/brand.json', '{"end":"Cheers"}', '{"end":"Regards"}', 'edited'],
    ['assets/brand.json', '{"end":"Cheers"}', null, 'edited'],
    ['assets/brand.json', '{"end":"Cheers"}', '{\n  "end": "Cheers"\n}\n', 'kept'],
    ['assets/logo.png', Buffer.from([0, 1]), Buffer.from([0, 2]), 'edited'],
    ['templates/page.js', 'a();', 'b();', 'edited'],
    ['CHANGELOG.md', 'Cheers', 'Regards', 'edited'],
    ['scripts/end.py', 'print(1)', 'print(1', 'kept'],
    ['scripts/end.py', 'print(1)', null, 'kept'],
  ])('names %s, which goes from %j to %j, and is %s', async (path, before, after, expected) => {
    const body = `End each reply with what ${path} gives.`;
    expect(await fate({ body, [path]: before }, { body, [path]: after }, body)).toBe(expected);
  });

  it.each(['data.csv', 'scripts/end.py', 'notes.md'])('is edited if its literal leaves %s', async (path) => {
    const version = (text, file = path) => ({ body: RULE, [file]: text, 'same.json': '"Cheers"' });
    const to = (head) => fate(version('end = "Cheers"'), head, RULE, ['Cheers']);
    expect(await to(version('end = "Regards"'))).toBe('edited');
    expect(await to(version('last = "Cheers"'))).toBe('kept');
    expect(await to(version('end = "Cheers"', `new/${path}`))).toBe('kept');
  });

  it('is edited if its literal leaves one changed file and stays in another', async () => {
    const version = (end, count) => ({ body: RULE, 'a.json': `"${end}"`, 'b.json': `["Cheers", ${count}]` });
    expect(await fate(version('Cheers', 1), version('Regards', 2), RULE, ['Cheers'])).toBe('edited');
  });
});
