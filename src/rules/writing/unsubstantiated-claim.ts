import { uniqueBy } from '../../common/collections.js';
import { lineFinder } from '../../common/lines.js';
import { code } from '../../common/text.js';
import type { Block } from '../../skill/markdown/document.js';
import { anyOf, sequence, words } from '../patterns.js';
import type { Observation, SkillRule } from '../rule.js';

const FIGURE = /\b\d{1,4}(?:\.\d{1,2})?(?:[-–]\d{1,4})?\+? ?(?:[x×%]|times|倍)\+?/;
const GAIN = words(
  'faster, quicker, cheaper, better, fewer, speed-?ups?, more (?:accurate|efficient|productive|effective|reliable)',
  '(?:token |cost |time |performance )?(?:savings?|improvement|reduction)',
);
const CLAIM = anyOf(
  sequence(FIGURE, ' ', GAIN),
  sequence(words('saves?, cuts, reduces, improves, boosts'), /[a-z ]{0,30} ~?/, FIGURE),
  sequence(/(?:提升|提高|节省|加快|降低)[了约 ]{0,3}/, FIGURE),
);
/** The end of a figure, which is quick to search for. */
const MAY_CLAIM = /\d\+? ?(?:[x×%倍]|times)/i;
const EVIDENCE = anyOf(
  /https?:\/\/|\]\(|\[\^?\d+\]|et al|来源|实测|基准|测试/,
  words('benchmarks?, benchmarked, measured, source, according to, study, studies, survey'),
);
const NOT_A_CLAIM = anyOf(
  words('examples?, samples?, targets?, goals?, aim, success, criteria, if, how, e\\.g'),
  /示例|例如|目标/,
);
const INSIDE_QUOTATION = /(?:^|[\s(*_])["`][^"`\n]*$|[“「][^”」\n]*$/;

export const unsubstantiatedClaim: SkillRule = {
  id: 'unsubstantiated-claim',
  priority: 'P2',
  cost: { dimension: 'documentation', each: 1, max: 3 },
  summary: 'A figure such as "7.8x faster" has no evidence beside it.',
  check({ entry, frontmatter, body }) {
    const description = frontmatter.description ?? '';
    const inDescription = EVIDENCE.test(description) ? undefined : CLAIM.exec(description)?.[0];
    const claims = [
      ...(inDescription ? [{ claim: inDescription, line: frontmatter.fields.get('description')?.line ?? 1 }] : []),
      ...(MAY_CLAIM.test(body.text) ? body.blocks.map(unsupportedClaimIn).filter((claim) => claim !== null) : []),
    ];
    return uniqueBy(claims, ({ claim }) => claim.toLowerCase()).map(({ claim, line }): Observation => ({
      file: entry.path,
      line,
      subject: claim.toLowerCase(),
      message: `${code(claim)} has no evidence beside it, and the agent may repeat it as fact. Link to the measurement, or drop the figure.`,
    }));
  },
};

function unsupportedClaimIn(
  block: Block,
  index: number,
  blocks: readonly Block[],
): { claim: string; line: number } | null {
  const match = block.kind !== 'code' && !block.quoted && MAY_CLAIM.test(block.text) ? CLAIM.exec(block.text) : null;
  if (!match) return null;
  const before = block.text.slice(Math.max(0, match.index - 200), match.index);
  const headings = block.headings.map(({ text }) => text).join('\n');
  if (INSIDE_QUOTATION.test(before) || NOT_A_CLAIM.test(`${headings}\n${before}`)) return null;
  const neighbours = blocks.slice(Math.max(0, index - 1), index + 2).map(({ text }) => text);
  if ([headings, ...neighbours].some((text) => EVIDENCE.test(text))) return null;
  return { claim: match[0], line: block.line + lineFinder(block.text)(match.index) - 1 };
}
