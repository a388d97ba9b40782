import type { Skill } from '../skill.js';

const NO_IMPLICIT_INVOCATION = /^[^#\n]{0,40}allow_implicit_invocation: *false\b/m;

/** Whether only the user starts the skill, so that no agent chooses it by its description. */
export function isOnlyCalledByName({ frontmatter, files }: Skill): boolean {
  if (frontmatter.fields.get('disable-model-invocation')?.text?.toLowerCase() === 'true') return true;
  return NO_IMPLICIT_INVOCATION.test(files.get('agents/openai.yaml')?.text ?? '');
}
