import GithubSlugger from 'github-slugger';
import { memoize } from '../../common/collections.js';
import { code, nearest } from '../../common/text.js';
import type { MarkdownDocument } from '../../skill/markdown/document.js';
import { withoutEscapes } from '../../skill/markdown/inline.js';
import type { Skill } from '../../skill/skill.js';
import { type Observation, onePerSubject, type SkillRule } from '../rule.js';
import { missingImports } from '../scripts/local-imports.js';
import { findMissingFiles } from './missing-files.js';

const MAX_COMPARED = 200;
/** Fragments that GitHub or a browser understands without a heading, and placeholders. */
const NEEDS_NO_HEADING = /^(?:top|readme|L\d+(?:-L?\d+)?)$|[{<$]/i;

export const brokenReference: SkillRule = {
  id: 'broken-reference',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 6, max: 30 },
  summary: 'A file that the skill refers to is missing, or differs in letter case.',
  check(skill, context) {
    const files = findMissingFiles(skill, context).flatMap(({ isPhantom, observation }) =>
      isPhantom ? [] : [observation],
    );
    return [...files, ...missingImports(skill, context), ...findDeadAnchors(skill)];
  },
};

function findDeadAnchors(skill: Skill): Observation[] {
  const links = skill.references
    .inInstructions()
    .filter(({ target, fragment }) => target !== null && fragment !== null);
  if (links.length === 0) return [];
  const documents = new Map(skill.documents.map((document) => [document.file, document]));
  const anchorsIn = memoize((document: MarkdownDocument) => new Map(anchorsOf(document).map((id) => [fold(id), id])));
  const dead = links.flatMap(({ file, line, target, fragment, ignoreReason }): Observation[] => {
    const document = documents.get(target ?? '');
    if (!document || fragment === null || NEEDS_NO_HEADING.test(fragment)) return [];
    if (ignoreReason === 'illustration') return [];
    const anchors = anchorsIn(document);
    if (anchors.has(fold(fragment))) return [];

    const meant = probablyMeant(fragment, anchors);
    const place = document.file === file ? 'this document' : code(document.file);
    const advice = meant === null ? 'Point it at one that exists.' : `If ${code(`#${meant}`)} is meant, write that.`;
    const message = `This links to ${code(`#${fragment}`)}, but ${place} has no such heading. ${advice}`;
    return [{ file, line, subject: `${document.file}#${fragment}`, message, priority: 'P2' }];
  });
  return onePerSubject(dead);
}

function probablyMeant(fragment: string, anchors: ReadonlyMap<string, string>): string | null {
  if (anchors.size > MAX_COMPARED) return null;
  const longer = [...anchors].find(([folded]) => folded.includes(fold(fragment)))?.[1];
  return longer ?? nearest(fragment, anchors.values(), Math.floor(fragment.length / 4));
}

const LINK_TARGET_OR_TAG = /(?<=\])\([^()]{0,500}\)|<\/?[a-z][^<>]{0,200}>/gi;
const EXPLICIT_ID = /\b(?:id|name)=["']?([^\s"'<>]{1,200})|\{#([^\s{}]{1,200})\}/g;

/** What a `#fragment` may name in a document: its headings as GitHub writes them, and explicit ids. */
function anchorsOf(document: MarkdownDocument): string[] {
  const slugger = new GithubSlugger();
  return document.blocks.flatMap(({ kind, text }) => {
    if (kind === 'code') return [];
    const ids = /=|\{#/.test(text) ? Array.from(text.matchAll(EXPLICIT_ID), (match) => match[1] ?? match[2] ?? '') : [];
    if (kind !== 'heading') return ids;
    const shown = text
      .split('`')
      .map((part, index) => (index % 2 === 0 ? withoutEscapes(part.replace(LINK_TARGET_OR_TAG, '')) : part));
    return [slugger.slug(shown.join('').trim()), ...ids];
  });
}

/** Drops punctuation and emoji. Renderers treat them differently in an anchor, and an agent ignores them. */
function fold(anchor: string): string {
  return anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
