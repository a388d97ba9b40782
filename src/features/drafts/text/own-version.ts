// Takes a skill's own version number out of its text. The version of anything else is an instruction, and stays.
import { parseFrontmatter } from '../../../skill/header/frontmatter.js';
import { MarkdownDocument } from '../../../skill/markdown/document.js';
import type { Instructions } from './types.js';

const NUMBER = String.raw`\d{1,8}(?:\.\d{1,8}){1,3}(?:[-+][a-z\d.]{1,30})?`;
const IN_TITLE = new RegExp(String.raw`[ \t:,(—–-]{1,4}(?:v|version )${NUMBER}\)?(?=[ \t]{0,9}$| [—–:-] |: )`, 'i');
const LABELLED = new RegExp(
  String.raw`(?<=^[\s>*_|+-]{0,8}|[|·•] {1,3}[*_]{0,2})((?:skill|current|document) )?(?:version|版本号?|バージョン)[*_ ]{0,4}[:：|][*_\x60 ]{0,40}v?${NUMBER}(?=[*_\x60.]{0,3}\s{0,40}(?:$|[|·•(]))`,
  'i',
);
const ABOUT_THE_SKILL =
  /^\W{0,8}(?:(?:skill )?(?:version|metadata|info(?:rmation)?)|about(?: this skill)?|版本)\W{0,8}$/i;
const FIELD = /^\s{0,8}["']?(?:skill[-_])?version["']?\s{0,8}[:=]/i;

/** From the lines, since YAML reads `1.10` as the number 1.1. */
export function declaredVersion(skillFile: string): string | null {
  const lines = skillFile.split('\n', parseFrontmatter(skillFile).bodyLine - 1);
  const rest = new Set(withoutVersionField(lines));
  return numberIn(
    lines
      .filter((line) => !rest.has(line))
      .join('\n')
      .replace(/^[^]*?version/i, ''),
  );
}

/** For the body of `SKILL.md`. Each line stays where it is. */
export function withoutOwnVersion(body: string, { name, version }: Pick<Instructions, 'name' | 'version'>): string {
  if (!/version|v\d|版本|バージョン/i.test(body)) return body;
  const { blocks, lines: original } = new MarkdownDocument('', body, 1);
  const lines = [...original];
  const title = blocks.find(({ kind }) => kind === 'heading');
  const footer = lines.findLastIndex((line) => /^(?:-{3,}|\*{3,})\s*$/.test(line));
  const hasFooter = footer !== -1 && !blocks.some(({ kind, line }) => kind === 'heading' && line > footer);
  const declared = new Set([version]);
  for (const block of blocks) {
    if (block.kind === 'code') continue;
    const heading = block.headings.at(-1);
    const isAtEdge =
      !heading ||
      (heading === title?.headings[0] && heading.level === 1) ||
      (hasFooter && block.line > footer) ||
      (block === blocks.at(-1) && block.listDepth === 0);
    const isOwn = isAtEdge || ABOUT_THE_SKILL.test(heading.text);
    block.text.split('\n').forEach((_, offset) => {
      const at = block.line - 1 + offset;
      const match = LABELLED.exec(lines[at] ?? '');
      if (!match || !(isOwn || /skill/i.test(match[1] ?? ''))) return;
      declared.add(numberIn(match[0]));
      const rest = match.input.replace(LABELLED, '');
      lines[at] = /[\p{L}\p{N}|]/u.test(rest) ? rest : '';
    });
  }
  // In "Upgrade to React v19.0", the number is not the skill's.
  const match = title && IN_TITLE.exec(lines[title.line - 1] ?? '');
  if (match && (declared.has(numberIn(match[0])) || lettersOf(match.input.slice(0, match.index)) === lettersOf(name)))
    lines[title.line - 1] = match.input.replace(IN_TITLE, '');
  return lines.join('\n');
}

/** Without zeros at its end, since 1.2 and 1.2.0 are one version. */
function numberIn(text: string): string | null {
  return /\d{1,8}(?:\.\d{1,8}){0,3}/.exec(text)?.[0].replace(/(?:\.0)+$/, '') ?? null;
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/\bskill\b|[^\p{L}\p{N}]/gu, '');
}

/** For frontmatter: drops `version` at the top level, and directly below `metadata`. */
export function withoutVersionField(lines: readonly string[]): string[] {
  let [section, indent] = ['', 0];
  const kept = lines.filter((line) => {
    const depth = line.search(/\S/);
    if (depth === 0) [section, indent] = [line.trim(), 0];
    else if (depth > 0) indent ||= depth;
    return !(FIELD.test(line) && (depth === 0 || (section.startsWith('metadata:') && depth === indent)));
  });
  // The version may have been all that `metadata` held.
  return kept
    .filter((line, index) => line.trim() !== 'metadata:' || /^\s/.test(kept[index + 1] ?? ''))
    .map((line) => line.replace(/^(metadata: *\{(?:[^{}]{0,500}?, *)?"?version"?: *)"?[\w.+-]+"?/, '$1'));
}
