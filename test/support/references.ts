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

/** The header for `saying`, with one hook whose command is on line 9. */
export function withHook(command) {
  return {
    fields: `hooks:\n  Stop:\n    - matcher: Bash\n      hooks:\n        - type: command\n          command: ${command}`,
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
