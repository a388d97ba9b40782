import { brokenReference } from '../../src/rules/references/broken-reference.js';
import { phantomTooling } from '../../src/rules/references/phantom-tooling.js';
import { observe, skillMd } from './skills.js';

export const fenced = (text, language = 'bash') => `\`\`\`${language}\n${text}\n\`\`\``;

/** A valid skill that also says `text`, with an empty file at each of `paths`. */
export function saying(text, paths = [], header = {}) {
  return {
    'SKILL.md': skillMd({ extra: `## Work\n\n${text}`, ...header }),
    ...Object.fromEntries(paths.map((path) => [path, ''])),
  };
}

/** What the two rules on missing files report, as `PRIORITY RULE SUBJECT`. */
export async function missingIn(files, context = {}) {
  const found = [];
  for (const rule of [phantomTooling, brokenReference]) {
    for (const { priority, subject } of await observe(rule, files, context))
      found.push(`${priority} ${rule.id} ${subject}`);
  }
  return found;
}
