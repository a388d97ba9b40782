import { findings, review, skillAt } from '../support/review.js';

const INVOICES = 'Extracts totals, dates and vendors from scanned invoices. Use when the user uploads an invoice.';
const RECEIPTS = 'Extracts totals, dates and vendors from scanned receipts. Use when the user uploads an invoice.';
const CHINESE = '把会议记录整理成纪要，列出结论和待办事项。当用户贴出会议速记时使用。';
const USER_ONLY = { fields: 'disable-model-invocation: true' };
const described = (path, description, md = {}) => skillAt(path, { description, ...md });
const overlaps = async (base, head) => findings(await review(base, head), 'trigger-overlap').length;

test.each([
  ['near twins', described('s/a', INVOICES), described('s/b', RECEIPTS), 2],
  ['near twins, one of them folded', described('s/a', INVOICES), described('s/b', `>\n  ${RECEIPTS}`), 2],
  ['near twins in Chinese', described('s/a', CHINESE), described('s/b', CHINESE.replace('速记', '笔记')), 2],
  ['twins that each name their subject', described('s/invoices', INVOICES), described('s/receipts', RECEIPTS), 0],
  ['a twin that only the user starts', described('s/a', INVOICES), described('s/b', RECEIPTS, USER_ONLY), 0],
  ['different skills', described('s/a', INVOICES), skillAt('s/b'), 0],
  ['twins in different folders', described('one/a', INVOICES), described('two/b', RECEIPTS), 0],
  ['an identical copy', described('s/a', INVOICES), described('s/b', INVOICES, { name: 'a' }), 0],
])('%s', async (_, one, other, count) => {
  expect(await overlaps(null, { ...one, ...other })).toBe(count);
});

test('with a base, only a description that changed is compared', async () => {
  const twin = described('s/a', INVOICES);
  const edited = { ...twin, ...described('s/b', RECEIPTS, { extra: 'More.' }) };
  expect(await overlaps({ ...twin, ...described('s/b', RECEIPTS) }, edited)).toBe(0);
  expect(await overlaps({ ...twin, ...skillAt('s/b') }, edited)).toBe(1);
});
