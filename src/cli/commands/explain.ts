import { UsageError } from '../../common/errors.js';
import { didYouMean } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import { code } from '../../common/text.js';
import { message, mono, table } from '../../output/writers/markdown.js';
import type { RuleDescription } from '../../output/sarif.js';
import { comparePriorities } from '../../report/finding.js';
import { RULES } from '../../rules/index.js';
import { type AddCommand, formatOption } from '../options.js';
import { type Format, printAs } from '../output.js';

export const addExplain: AddCommand = (program) => {
  program
    .command('explain')
    .description("print a rule's page, or list the rules")
    .argument('[rule]', 'a rule id, such as phantom-tooling')
    .addOption(formatOption())
    .action((id: string | undefined, { format }: { format: Format }) => {
      const rules = describeRules().sort((a, b) => comparePriorities(a.priority, b.priority));
      if (id === undefined) printRules(rules, format);
      else printRule(rules, id, format);
    });
};

function printRules(rules: readonly RuleDescription[], format: Format): void {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const rows = rules.map(({ id, priority, summary }) => [priority, mono(id), message(summary)]);
  printAs(format, {
    json: rules.map(({ id, priority, summary }) => ({ id, priority, summary })),
    text: ({ bold }) =>
      rules.map(({ id, priority, summary }) => `${priority}  ${bold(id.padEnd(width))}  ${summary}\n`).join(''),
    markdown: () => `${table(['Priority', 'Rule', 'Fires when'], rows)}\n`,
  });
}

function printRule(rules: readonly RuleDescription[], id: string, format: Format): void {
  const ids = rules.map((one) => one.id);
  const rule = rules.find((one) => one.id === id);
  if (!rule) throw new UsageError(`There is no rule ${code(id)}.${didYouMean(id, ids)}`);
  printAs(format, { json: rule, text: ({ bold }) => rule.help.replace(/^#+ .+$/gm, bold), markdown: () => rule.help });
}

export function describeRules(): RuleDescription[] {
  return RULES.map(({ id, priority, summary }) => ({
    id,
    priority,
    summary,
    help: readShipped(`docs/rules/${id}.md`),
  }));
}
