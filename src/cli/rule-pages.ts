import { readShipped } from '../common/shipped.js';
import type { RuleDescription } from '../output/sarif.js';
import { RULES } from '../rules/index.js';

export function describeRules(): RuleDescription[] {
  return RULES.map(({ id, priority, summary }) => ({
    id,
    priority,
    summary,
    help: readShipped(`docs/rules/${id}.md`),
  }));
}
