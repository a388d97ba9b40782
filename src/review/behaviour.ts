// What a change does to the way an agent uses a skill, as far as the files show it.
import type { Behaviour, SettingChange, TokenCost } from '../report/behaviour.js';
import { isOnlyCalledByName, type Skill } from '../skill/skill.js';
import { tokenCost } from '../skill/tokens.js';
import { findRemovedRules, type SentenceFinder } from './removed-rules.js';

const NO_TOKENS: TokenCost = { listing: 0, body: 0, references: 0 };

const field =
  (key: string, usual: string | null = null) =>
  ({ frontmatter }: Skill): string | null => {
    const { text, value } = frontmatter.fields.get(key) ?? {};
    const written = text ?? (value === undefined || value === null ? null : JSON.stringify(value));
    return written === null || written.toLowerCase() === usual ? null : oneLine(written);
  };

/** The settings that decide who starts a skill, when, and where it runs. Each is null at its default. */
const SETTINGS: Readonly<Record<string, (skill: Skill) => string | null>> = {
  name: ({ frontmatter }) => frontmatter.name,
  // Codex keeps the same setting in another file.
  'disable-model-invocation': (skill) => (isOnlyCalledByName(skill) ? 'true' : null),
  'user-invocable': field('user-invocable', 'true'),
  when_to_use: field('when_to_use'),
  paths: field('paths'),
  context: field('context'),
  agent: field('agent'),
  model: field('model', 'inherit'),
  effort: field('effort'),
};

/** A side is null where the change adds or removes the skill. */
export async function compareBehaviour(
  base: Skill | null,
  head: Skill | null,
  addedElsewhere: () => Promise<SentenceFinder>,
): Promise<Behaviour> {
  const [before, after] = [base ? tokenCost(base) : NO_TOKENS, head ? tokenCost(head) : NO_TOKENS];
  const tokens = {
    listing: after.listing - before.listing,
    body: after.body - before.body,
    references: after.references - before.references,
  };
  if (!base || !head) return { tokens, previousDescription: null, settings: [], removedRules: [] };
  const [was, is] = [base.frontmatter.description, head.frontmatter.description];
  return {
    tokens,
    previousDescription: was !== null && is !== null && oneLine(was) !== oneLine(is) ? was : null,
    settings: changedSettings(base, head),
    removedRules: await findRemovedRules(base, head, addedElsewhere),
  };
}

function changedSettings(base: Skill, head: Skill): SettingChange[] {
  // A field that is missing from broken frontmatter may still be in the file.
  if (!base.frontmatter.hasAllFields || !head.frontmatter.hasAllFields) return [];
  return Object.entries(SETTINGS)
    .map(([key, read]) => ({ key, before: read(base), after: read(head) }))
    .filter(({ before, after }) => before !== after);
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
