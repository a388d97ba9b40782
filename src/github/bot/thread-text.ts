import { holdsSecret } from '../../common/secrets/mask.js';
import { plural } from '../../common/text.js';
import { folded, message, paragraphs } from '../../output/markdown.js';
import { findingPhrase } from '../../output/phrases.js';
import type { Finding, Fix } from '../../report/finding.js';
import { blocks } from '../../report/gate.js';
import type { Gate } from '../../report/report.js';
import { type MarkedThread, type Marker, threadMarker } from './threads.js';

const LONGEST_SUGGESTION = 4000;

/** The line with a fix applied. Null unless that is the whole fix, and the line can be written back unharmed. */
export function suggestionFor({ edits }: Fix, line: number, text: string): string | null {
  if (edits.length === 0 || text.length > LONGEST_SUGGESTION || text.includes('\uFFFD') || holdsSecret(text))
    return null;
  let [fixed, untouched] = [text, text.length];
  for (const { line: at, column, from, to } of edits.toSorted((a, b) => b.column - a.column)) {
    const [start, end] = [column - 1, column - 1 + from.length];
    if (at !== line || end > untouched || !text.startsWith(from, start)) return null;
    fixed = fixed.slice(0, start) + to + fixed.slice(end);
    untouched = start;
  }
  return fixed;
}

export function threadBody(marker: Marker, finding: Finding, gate: Gate, suggestion: string | null): string {
  const weight = blocks(finding, gate) && !gate.reportOnly ? 'blocker' : 'does not block';
  const remedy = finding.fix ? '`skilldelta check --fix` mends this.' : '';
  return paragraphs(
    threadMarker(marker),
    `**${finding.priority}** (${weight}) ${message(findingPhrase(finding))} <sub>${finding.rule}</sub>`,
    suggestion === null ? remedy : suggestionBlock(suggestion),
  );
}

/** The suggestion is dropped, so that nobody applies it to a line that is mended. */
export function fixedBody({ marker, body }: MarkedThread, head: string): string {
  const [, finding = ''] = body.split(/\r?\n\r?\n/);
  return paragraphs(
    threadMarker({ ...marker, state: 'fixed' }),
    `✅ **Fixed**: no longer found at ${head.slice(0, 7)}.`,
    folded('What it was', finding),
  );
}

export function reviewBody(shown: number, hasMore: boolean): string {
  const rest = hasMore ? ' There are more, which its main comment lists.' : '';
  return `skilldelta has ${plural(shown, 'new finding')} on the changed lines.${rest}`;
}

/** The fence is longer than any run of backticks in the line, so that the line cannot close it. */
function suggestionBlock(line: string): string {
  const longestRun = Math.max(2, ...Array.from(line.matchAll(/`+/g), ([run]) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}suggestion\n${line}\n${fence}`;
}
