import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { groupBy } from '../common/collections.js';
import { fileOf } from '../render/phrases.js';
import { type Edit, isOpen } from '../report/finding.js';
import type { Report } from '../report/report.js';

export interface AppliedFix {
  readonly file: string;
  readonly description: string;
}

/** Applies the report's safe fixes to the files below `root`. No other byte changes. */
export function applyFixes(root: string, report: Report): AppliedFix[] {
  const fixes = report.skills.flatMap((skill) =>
    skill.findings.flatMap((finding) =>
      finding.fix && isOpen(finding) ? [{ ...finding.fix, file: fileOf(skill, finding) }] : [],
    ),
  );
  return [...groupBy(fixes, ({ file }) => file)].flatMap(([file, group]) => {
    const bytes = readFileSync(path.join(root, file));
    // Writing any other encoding back as UTF-8 would damage it.
    if (!isUtf8(bytes)) return [];
    const { text, applied } = applyEdits(
      bytes.toString(),
      group.flatMap(({ edits }) => edits),
    );
    if (applied.size > 0) writeFileAtomic.sync(path.join(root, file), text);
    return group.filter(({ edits }) => edits.some((edit) => applied.has(edit)));
  });
}

/** An edit is skipped if its text is not there, as when it holds a masked secret, or if it overlaps another. */
function applyEdits(original: string, edits: readonly Edit[]): { text: string; applied: Set<Edit> } {
  const lineStarts = [
    Number(original.startsWith('\uFEFF')),
    ...Array.from(original.matchAll(/\r\n?|\n/g), (lineEnd) => lineEnd.index + lineEnd[0].length),
  ];
  const placed = edits
    .map((edit) => ({ edit, start: (lineStarts[edit.line - 1] ?? Infinity) + edit.column - 1 }))
    .sort((a, b) => a.start - b.start);
  const applied = new Set<Edit>();
  let [text, copied] = ['', 0];
  for (const { edit, start } of placed) {
    if (start < copied || start > original.length || !original.startsWith(edit.from, start)) continue;
    text += original.slice(copied, start) + edit.to;
    copied = start + edit.from.length;
    applied.add(edit);
  }
  return { text: text + original.slice(copied), applied };
}
