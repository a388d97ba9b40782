// The figures of docs/draft-quality.md.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { groupBy, sum } from '../../build/common/collections.js';
import { MIN_CHECKS } from '../../build/features/drafts/design.js';
import { findQuotation } from '../../build/features/drafts/text/instructions.js';
import { checksOf } from './sheets.js';

const share = (part, whole) => (whole === 0 ? 'none' : `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`);
const shareOf = (items, holds) => share(items.filter(holds).length, items.length);
const tally = (names) => [...groupBy(names, (name) => name)].map(([name, all]) => `${name} ${all.length}`).join(', ');
const isByCode = ({ check }) => check.test.kind !== 'statement';

/** For each check in the last reply, usable or not, whether all that it quotes is found. */
function quotationsFound({ change: { base, edits }, results }, question) {
  const cases = results[question].replies.at(-1)?.cases ?? [];
  if (question === 'base') {
    return cases.flatMap(({ checks = [] }) => checks.map(({ quote }) => findQuotation(base, quote ?? '') !== null));
  }
  return cases.map(({ before, after }) => {
    const quotes = Object.entries({ base: before, head: after }).filter(([, quote]) => quote);
    return quotes.length > 0 && quotes.every(([side, quote]) => edits.find(side, quote) !== null);
  });
}

export function printCounts(all, sheets) {
  const labels = new Map(
    all.flatMap(({ id }) => {
      const file = path.join(sheets, `${id}.labels.json`);
      return existsSync(file) ? [[id, JSON.parse(readFileSync(file, 'utf8'))]] : [];
    }),
  );
  for (const question of ['base', 'edits']) {
    const asked = all.filter(({ results }) => results[question]);
    const draftings = asked.map(({ results }) => results[question].drafting);
    const found = asked.flatMap((one) => quotationsFound(one, question));
    const checks = asked.flatMap((one) =>
      checksOf(one, question).map((check) => ({ ...check, label: labels.get(one.id)?.checks[check.id] })),
    );
    const labelled = checks.filter(({ label }) => label);
    const isFair = ({ label }) => label.fair;
    const rows = {
      results: tally(draftings.map(({ kind, cases }) => (cases?.length === 0 ? 'no instruction' : kind))),
      'asked again': shareOf(asked, ({ results }) => results[question].replies.length > 1),
      'quotation found': shareOf(found, Boolean),
      usable: share(checks.length, found.length),
      'graded by code': shareOf(checks, isByCode),
      labelled: share(labelled.length, checks.length),
      fair: shareOf(labelled, isFair),
      'fair, of those that code grades': shareOf(labelled.filter(isByCode), isFair),
      'fair, of those that the judge grades': shareOf(
        labelled.filter((one) => !isByCode(one)),
        isFair,
      ),
      faults: tally(labelled.filter((one) => !isFair(one)).map(({ label }) => label.fault)),
      cases: sum(draftings.map(({ cases = [] }) => cases.length)),
    };
    console.log(`From the ${question}:`);
    for (const [name, value] of Object.entries(rows)) console.log(`  ${name}: ${value}`);
  }
  const kept = all
    .filter(({ results }) => results.base?.drafting.kind === 'drafted')
    .map((one) =>
      checksOf(one, 'base').map(({ quotation, literals }) => one.change.edits.fateOf(quotation, literals) === 'kept'),
    );
  console.log(`Checks of the base whose instruction the commit keeps: ${shareOf(kept.flat(), Boolean)}`);
  console.log(
    `Commits that keep enough for a verdict: ${shareOf(kept, (own) => own.filter(Boolean).length >= MIN_CHECKS)}`,
  );
  const queries = all.flatMap((one) => one.queries ?? []);
  console.log(`Usable sets of queries: ${shareOf(queries, ({ kind }) => kind === 'ok')}`);
  const points = groupBy(
    all.filter(({ id }) => labels.has(id)),
    (one) =>
      checksOf(one, 'edits').length > 0 ? 'The cases are the point of the commit' : 'It is right to have no case',
  );
  for (const [name, some] of points) console.log(`${name}: ${tally(some.map(({ id }) => labels.get(id).point))}`);
}
