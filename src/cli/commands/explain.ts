import { UsageError } from '../../common/errors.js';
import { didYouMean } from '../../common/settings-file.js';
import { readShipped } from '../../common/shipped.js';
import { code } from '../../common/text.js';
import { joined, lines, literal, paragraph, strong, table } from '../../output/document.js';
import type { RuleDescription } from '../../output/sarif.js';
import { comparePriorities } from '../../report/finding.js';
import { RULES } from '../../rules/index.js';
import { type AddCommand, formatOption } from '../options.js';
import { type Format, paletteOf, print, printJson, printResult } from '../output.js';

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
  const json = rules.map(({ id, priority, summary }) => ({ id, priority, summary }));
  const width = Math.max(...rules.map(({ id }) => id.length));
  const rows = rules.map(({ id, priority, summary }) =>
    format === 'text' ? [priority, strong(id.padEnd(width)), literal(summary)] : [priority, code(id), summary],
  );
  printResult(format, json, () =>
    format === 'text'
      ? paragraph(lines(rows.map((row) => joined(row, '  '))))
      : table(['Priority', 'Rule', 'Fires when'], rows),
  );
}

/** A rule's page is Markdown already, so it goes through no writer. */
function printRule(rules: readonly RuleDescription[], id: string, format: Format): void {
  const ids = rules.map((one) => one.id);
  const rule = rules.find((one) => one.id === id);
  if (!rule) throw new UsageError(`There is no rule ${code(id)}.${didYouMean(id, ids)}`);
  if (format === 'json') printJson(rule);
  else print(format === 'text' ? rule.help.replace(/^#+ .+$/gm, paletteOf(process.stdout).bold) : rule.help);
}

export function describeRules(): RuleDescription[] {
  return RULES.map(({ id, priority, summary }) => ({
    id,
    priority,
    summary,
    help: readShipped(`docs/rules/${id}.md`),
  }));
}
