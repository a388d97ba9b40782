// Measures of how a skill's text and files are laid out.
import { code, plural } from '../../common/text.js';
import { findSuite } from '../../harness/suite/find.js';
import { bodyLines, type Skill } from '../../skill/skill.js';
import { bodyTokens } from '../../skill/tokens.js';
import type { Rating } from '../side.js';
import { levelWithin, type Measure } from './measure.js';

/** Any tests or evals count, whether or not skilldelta can run them. */
const TEST_FILE = /(?:^|\/)(?:evals?|tests?|__tests__)\/|(?:^|[/._-])eval(?:uation)?s?\.(?:jsonl?|ya?ml)$/i;

function aboutEntry({ entry }: Skill, score: number, evidence: string, line: number = 1): Rating {
  return { score, evidence, file: entry.path, line };
}

export const size: Measure = ({ skill }) => {
  const [lines, tokens] = [bodyLines(skill), bodyTokens(skill)];
  const score = Math.min(levelWithin(lines, [149, 250, 400, 800]), levelWithin(tokens, [2500, 4000, 6000, 12_000]));
  return aboutEntry(
    skill,
    score,
    `The instructions take ${plural(lines, 'line')} and about ${plural(tokens, 'token')}.`,
  );
};

export const disclosure: Measure = ({ skill }) => {
  const lines = bodyLines(skill);
  const others = new Set(skill.documents.slice(1).map(({ file }) => file));
  const linked = skill.references.inDocument(skill.entry.path).find(({ target }) => others.has(target ?? ''));
  const score = levelWithin(lines, linked ? [400, 600, 1000, Infinity] : [200, 350, 500, 1000]);
  const detail = linked ? `leave detail to ${code(linked.target ?? '')}` : 'point to no other document';
  return aboutEntry(skill, score, `The instructions take ${plural(lines, 'line')} and ${detail}.`, linked?.line);
};

/** Counts lines that look like headings, so that an unclosed code fence cannot change the result. */
export const sections: Measure = ({ skill }) => {
  const headings = skill.body.text.match(/^#{1,6} \S/gm)?.length ?? 0;
  const length = bodyLines(skill);
  const score = Math.min(levelWithin(length / (headings + 1), [30, 60, 120, 240]), headings < 2 ? 3 : 4);
  return aboutEntry(skill, score, `The instructions have ${plural(headings, 'heading')} in ${plural(length, 'line')}.`);
};

export const tests: Measure = ({ skill }) => {
  const file =
    skill.scripts.find(({ role }) => role === 'test')?.file ??
    [...skill.files.keys()].find((path) => TEST_FILE.test(path));
  if (file !== undefined)
    return { score: 4, evidence: `It ships tests or evals, such as ${code(file)}.`, file, line: 1 };
  const suite = skill.configuredSuite ?? findSuite(skill.tree, skill.path, []);
  if (suite !== null) return aboutEntry(skill, 4, `Its evals are in ${code(suite)}.`);
  return aboutEntry(skill, 2, 'It has no tests or evals, so it can only be tried by hand.');
};

export const description: Measure = ({ skill, findings }) => {
  const { description: text, fields } = skill.frontmatter;
  const line = fields.get('description')?.line;
  if (text === null) return aboutEntry(skill, 0, 'No description can be read.', line);
  if (findings.some(({ rule }) => rule === 'description-unrelated')) {
    return aboutEntry(skill, 1, 'The description has almost nothing in common with the instructions.', line);
  }
  return aboutEntry(skill, 4, `No rule finds a problem with the description: ${code(text, 100)}`, line);
};
