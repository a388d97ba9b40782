import { didYouMean } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import { code } from '../../common/text.js';
import { folded, message, paragraphs } from '../../output/markdown.js';
import { RULES } from '../../rules/index.js';

/** A rule's page, with its examples folded. */
export function explainRule(id: string): string {
  const ids = RULES.map((rule) => rule.id);
  if (!ids.includes(id)) return message(`There is no rule ${code(id)}.${didYouMean(id, ids)}`);
  const page = readShipped(`docs/rules/${id}.md`);
  const examplesStart = page.search(/^## |$(?![^])/m);
  // In a comment, a link to another page of the manual would lead nowhere.
  const prose = page
    .slice(0, examplesStart)
    .replace(/^# /, '### ')
    .replace(/(?<!`)\[([^\]]+)\]\((?!https?:)[^)]+\)/g, '$1');
  // A comment, unlike a file, shows each line end as a break.
  const unwrapped = prose.replace(/(?<=\S)\n *(?=[^\s|-])/g, ' ');
  return paragraphs(unwrapped.trim(), folded('Examples', page.slice(examplesStart).trim()));
}
