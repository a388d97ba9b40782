import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { groupBy, uniqueBy } from '../../../common/collections.js';
import { encodingOf, isUtf8 } from '../../../common/decode.js';
import { editFile } from '../../../common/output.js';
import { fileOf } from '../../../output/phrases.js';
import { type Edit, type Fix, isOpen } from '../../../report/finding.js';
import type { Report } from '../../../report/report.js';

interface AppliedFix extends Fix {
  readonly file: string;
}

interface PlacedEdit extends Edit {
  readonly start: number;
  readonly end: number;
}

/** Applies the report's safe fixes to the files below `root`. No other byte changes. */
export async function applyFixes(root: string, report: Report): Promise<AppliedFix[]> {
  const fixes = report.skills.flatMap((skill) =>
    skill.findings.flatMap((finding) =>
      finding.fix && isOpen(finding) ? [{ ...finding.fix, file: fileOf(skill, finding) }] : [],
    ),
  );
  const done: AppliedFix[] = [];
  // Several skills may share one file through symlinks.
  for (const [file, group] of groupBy(fixes, ({ file }) => realpathSync(path.join(root, file)))) {
    const bytes = readFileSync(file);
    // Only UTF-8 survives a round trip through a string unchanged.
    if (!isUtf8(encodingOf(bytes))) continue;
    const { text, applied } = withFixes(bytes.toString(), group);
    if (applied.length > 0) await editFile(file, Buffer.from(text));
    done.push(...applied);
  }
  return done;
}

/** A fix is applied completely or not at all. If it touches an earlier fix, it waits for the next pass. */
function withFixes(original: string, fixes: readonly AppliedFix[]): { text: string; applied: AppliedFix[] } {
  const place = editPlacer(original);
  const edits: PlacedEdit[] = [];
  const applied: AppliedFix[] = [];
  for (const fix of uniqueBy(fixes, (one) => JSON.stringify(one.edits))) {
    const placed = fix.edits.map(place);
    const fits = ({ start, end, from }: PlacedEdit): boolean =>
      end <= original.length &&
      original.startsWith(from, start) &&
      edits.every((other) => other.end < start || end < other.start);
    if (placed.length === 0 || !placed.every(fits)) continue;
    edits.push(...placed);
    applied.push(fix);
  }
  let [text, copied] = ['', 0];
  for (const { start, end, to } of edits.sort((a, b) => a.start - b.start)) {
    text += original.slice(copied, start) + to;
    copied = end;
  }
  return { text: text + original.slice(copied), applied };
}

function editPlacer(text: string): (edit: Edit) => PlacedEdit {
  const lineStarts = [
    Number(text.startsWith('\uFEFF')),
    ...Array.from(text.matchAll(/\r\n?|\n/g), (lineEnd) => lineEnd.index + lineEnd[0].length),
  ];
  return (edit) => {
    const start = (lineStarts[edit.line - 1] ?? Infinity) + edit.column - 1;
    return { ...edit, start, end: start + edit.from.length };
  };
}
