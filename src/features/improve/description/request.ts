import type { ModelRuntime } from '../../../model/runtime.js';
import type { Finding } from '../../../report/finding.js';
import type { Skill } from '../../../skill/skill.js';
import type { TriggersSettings } from '../../triggers/settings.js';

export interface DescriptionRequest {
  readonly skill: Skill;
  readonly config: { readonly triggers: TriggersSettings };
  readonly runtime: ModelRuntime;
  /** Decides which skill to load. */
  readonly model: string;
  /** Writes the descriptions and the fresh queries. `model` by default. */
  readonly rewriter?: string;
  readonly seed: number;
  /** The most rewrites. 5 by default. */
  readonly rewrites?: number;
  /** The P0 and P1 findings that the skill would gain with this text as its `SKILL.md`. */
  addedFindings(skillText: string): Promise<readonly Finding[]>;
}
