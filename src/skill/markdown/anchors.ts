import GithubSlugger from 'github-slugger';
import { flatMap } from '../../common/collections.js';
import type { MarkdownDocument } from './document.js';
import { withoutEscapes } from './inline.js';

const LINK_TARGET_OR_TAG = /(?<=\])\([^()]{0,500}\)|<\/?[a-z][^<>]{0,200}>/gi;
const EXPLICIT_ID = /\b(?:id|name)=["']?([^\s"'<>]{1,200})|\{#([^\s{}]{1,200})\}/g;

/** What a `#fragment` may name in a document: its headings as GitHub spells them, and explicit ids. */
export function anchorsOf(document: MarkdownDocument): string[] {
  const slugger = new GithubSlugger();
  return flatMap(document.blocks, ({ kind, text }) => {
    if (kind === 'code') return [];
    const ids = /=|\{#/.test(text) ? Array.from(text.matchAll(EXPLICIT_ID), (match) => match[1] ?? match[2] ?? '') : [];
    if (kind !== 'heading') return ids;
    const shown = text
      .split('`')
      .map((part, index) => (index % 2 === 0 ? withoutEscapes(part.replace(LINK_TARGET_OR_TAG, '')) : part));
    return [slugger.slug(shown.join('').trim()), ...ids];
  });
}

/** Renderers differ in how they spell punctuation and emoji in an anchor, and an agent minds neither. */
export function fold(anchor: string): string {
  return anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
