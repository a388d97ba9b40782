import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { filePath, literal, table } from '../../src/output/document.js';
import { renderCard } from '../../src/output/results/card.js';
import { renderComment } from '../../src/output/comment.js';
import { message, toMarkdown } from '../../src/output/writers/markdown.js';
import { cardOf } from '../../src/report/report.js';
import { review, SCRIPT, skillAt } from '../support/review.js';

const github = new MarkdownIt({ html: true, linkify: true });
const SHORT = { description: 'Adds things up. Use when asked.' };
const many = (count, folder, md = {}) =>
  Object.assign({}, ...Array.from({ length: count }, (_, index) => skillAt(`${folder}/s${index}`, md)));

test('a change with nothing to say gets one line, with its scores folded, and says what was not checked', async () => {
  const comment = renderComment(await review(skillAt('s/a'), skillAt('s/a', { extra: 'Be brief.' })));
  expect(comment.replace(/<details>[^]*<\/details>/, 'FOLDED').split('\n\n')).toEqual([
    '### ✅ Passed: this pull request adds no blockers or warnings to `a`',
    'FOLDED',
    expect.stringContaining('Static analysis cannot see wrong facts or logic. This check ran no benchmark.'),
  ]);
  expect(comment).toContain('| Skill | Verdict | Static | Rubric | Tokens a use | Findings |');
});

const DESCRIPTION = 'Adds up the expenses in a CSV file by month. Use when the user asks where the money went.';

test.each([
  [
    { extra: 'Never list a card number.' },
    {},
    '⚠️ No new blockers, but this pull request removes 1 hard rule from `a`',
    '**Removed rule** `SKILL.md:23` “Never list a card number.”',
  ],
  [
    { description: DESCRIPTION },
    { description: DESCRIPTION.replace('month', 'vendor') },
    '✅ Passed: this pull request changes the description of `a`',
    'file by <del>month</del> <ins>vendor</ins>. Use when',
  ],
  [
    {},
    { fields: 'disable-model-invocation: true' },
    '✅ Passed: this pull request changes how to start `a`',
    /Only the user can start it now\.\n.*Every conversation has about \d+ fewer tokens/,
  ],
  [
    {},
    { extra: 'Group refunds with the purchase that they undo. '.repeat(20) },
    /✅ Passed: each use of `a` has about \d{3} more tokens/,
    /\| \d{3}&nbsp;\(\+\d{3}\) \|/,
  ],
  [
    { extra: 'See [the rates](rates.md).' },
    {},
    '✅ Passed: this pull request fixes 1 warning in `a`',
    /\*\*Fixed\*\*\n\n- \*\*P1\*\* `s\/a\/SKILL.md` Was: /,
  ],
])('the heading and the open part say what the diff hides: %#', async (before, after, heading, line) => {
  const comment = renderComment(await review(skillAt('s/a', before), skillAt('s/a', after)));
  expect(comment.split('\n')[0]).toMatch(heading);
  expect(comment.split('<details>')[0]).toMatch(line);
});

test('a blocker is named in the heading and linked to its line', async () => {
  const fileUrl = (path, line) => `https://example.com/${path}#L${line}`;
  const comment = renderComment(await review(skillAt('s/a (1)'), skillAt('s/a (1)', SHORT)), { fileUrl });
  expect(comment).toContain('### ❌ Blocked: this pull request adds 1 blocker to `a (1)`');
  expect(comment).toContain('**P0** [`s/a (1)/SKILL.md:3`](https://example.com/s/a%20%281%29/SKILL.md#L3)');
});

test('a blocked skill shows its verdict, how to waive, and why its scores fell, in one line', async () => {
  const md = { extra: 'Run `python scripts/tally.py`.' };
  const comment = renderComment(await review(skillAt('s/a', md, { 'scripts/tally.py': SCRIPT }), skillAt('s/a', md)));
  expect(comment).toMatch(/^\| `a` \|.* \*\*Not Ready\*\* /m);
  expect(comment).toContain('`skilldelta-waive RULE: reason`');
  expect(comment.match(/^- \*\*Scores\*\*.*/gm)).toEqual([expect.stringContaining('`phantom-tooling`')]);
});

test('a rubric delta that is not the difference of the totals is explained on the card', async () => {
  const withScript = skillAt('s/a', { extra: 'Run `python scripts/tally.py`.' }, { 'scripts/tally.py': SCRIPT });
  const report = await review(skillAt('s/a'), withScript);
  const { head, base, delta } = report.skills[0].scores.rubric;
  expect(delta).not.toBe(head - base);
  expect(renderCard(cardOf(report, report.skills[0]))).toContain('counts only the criteria');
  const whole = await review(skillAt('s/a'), skillAt('s/a', { extra: 'Be brief.' }));
  expect(renderCard(cardOf(whole, whole.skills[0]))).not.toContain('counts only the criteria');
});

test('report-only mode says so, and still lists the blocker', async () => {
  const config = { '.skilldelta.yml': 'gate: { report-only: true }' };
  const comment = renderComment(
    await review({ ...config, ...skillAt('s/a') }, { ...config, ...skillAt('s/a', SHORT) }),
  );
  expect(comment).toMatch(/^### ⚠️ Report only: this pull request adds 1 blocker[^]*\*\*Blockers\*\*/);
});

test('a skill with no score shows why, and no number', async () => {
  const base = skillAt('s/a', {}, { 'guide.md': 'Guide' });
  const comment = renderComment(await review(base, { ...base, 's/a/SKILL.md': null }));
  expect(comment).toContain('| `a` | not scored: it has no SKILL.md | – | – | – | 1 new P0 |');
});

test('many skills that only moved share one row', async () => {
  const comment = renderComment(await review(many(8, 'old'), many(8, 'skills')));
  expect(comment.match(/^\| .*/gm).slice(2)).toEqual([
    '| 8 skills moved from `old/` to `skills/` | – | ±0 | ±0 | – | none new |',
  ]);
});

test('a long comment is cut to fit, with its verdict, its counts and its folded sections intact', async () => {
  const comment = renderComment(await review(many(120, 's'), many(120, 's', SHORT)), { maxCharacters: 9000 });
  expect(comment.length).toBeLessThanOrEqual(9000);
  expect(comment).toMatch(/adds 1 blocker to 120 skills[^]*… and \d+ more/);
  expect(comment.split('<details>')).toHaveLength(comment.split('</details>').length);
});

test("a skill's text stays text in the comment and on the card", async () => {
  const hostile = '@team <img src=x> [a](http://example.com) <!-- skilldelta --> `|` #12';
  const name = JSON.stringify(hostile);
  const report = await review(
    skillAt('s/@team|<b>`x', { description: `${name.slice(0, -1)} <b>"`, extra: `Never write ${hostile} here.` }),
    skillAt('s/@team|<b>`x', { name, description: name, fields: `allowed-tools: ${name}\nmodel: ${name}` }),
  );
  expect(report.skills[0].behaviour.removedRules).toHaveLength(1);
  for (const markdown of [renderComment(report), renderCard(cardOf(report, report.skills[0]))]) {
    expect(markdown).not.toContain('<!--');
    expect(github.render(markdown).replace(/<code>.*?<\/code>/g, '')).not.toMatch(/<(img|a|b)\b|@team|#12/);
  }
});

test('any text renders as itself, in prose and in a table', () => {
  const piece = fc.constantFrom(...'\\`*_[]()~$#<>&|!:@-+=. a1', '&amp;', 'http://a.com', 'www.a.com', '<b>', '1. ');
  const shown = (markdown) =>
    github.utils.unescapeAll(github.render(markdown).replaceAll('\\', '\\\\')).replaceAll('\u200B', '');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const plain = `${pieces.join('').trim()}z`;
      expect(shown(message(literal(plain)))).toBe(`<p>${plain}</p>\n`);
      const tags = github
        .render(toMarkdown(table(['a', 'b', 'c'], [[literal(plain), filePath(plain), plain]])))
        .match(/<\w+/g);
      expect(tags.filter((tag) => !/<(t|code)/.test(tag))).toEqual([]);
      expect(github.render(toMarkdown(table(['a', 'b'], [[filePath(plain), 'end']])))).toContain('<td>end</td>');
    }),
    { seed: 3, numRuns: 1000 },
  );
});
