import { UsageError } from '../../common/errors.js';
import { didYouMean } from '../../common/settings-file.js';
import { code } from '../../common/text.js';
import { message, mono, table } from '../../output/markdown.js';
import type { RuleDescription } from '../../output/sarif.js';
import { comparePriorities } from '../../report/finding.js';
import { toJson } from '../../output/review-files.js';
import type { AddCommand } from '../main.js';
import { type Format, formatOption, paletteOf, print } from '../output.js';
import { describeRules } from '../rule-pages.js';

export const addExplain: AddCommand = (program) => {
  program
    .command('explain')
    .description("print a rule's page, or list the rules")
    .argument('[rule]', 'such as phantom-tooling')
    .addOption(formatOption())
    .action((id: string | undefined, { format }: { format: Format }) => {
      const rules = describeRules().sort((a, b) => comparePriorities(a.priority, b.priority));
      print(id === undefined ? listRules(rules, format) : showRule(rules, id, format));
    });
};

function listRules(rules: readonly RuleDescription[], format: Format): string {
  if (format === 'json') return toJson(rules.map(({ id, priority, summary }) => ({ id, priority, summary })));
  if (format === 'markdown') {
    const rows = rules.map(({ id, priority, summary }) => [priority, mono(id), message(summary)]);
    return `${table(['Priority', 'Rule', 'Fires when'], rows)}\n`;
  }
  const { bold } = paletteOf(process.stdout);
  const width = Math.max(...rules.map(({ id }) => id.length));
  return rules.map(({ id, priority, summary }) => `${priority}  ${bold(id.padEnd(width))}  ${summary}\n`).join('');
}

function showRule(rules: readonly RuleDescription[], id: string, format: Format): string {
  const rule = rules.find((one) => one.id === id);
  if (!rule)
    throw new UsageError(
      `There is no rule ${code(id)}.${didYouMean(
        id,
        rules.map((one) => one.id),
      )}`,
    );
  if (format === 'json') return toJson(rule);
  return format === 'markdown' ? rule.help : rule.help.replace(/^#+ .+$/gm, paletteOf(process.stdout).bold);
}
