import type { BenchmarkSettings } from '../../../harness/settings.js';
import type { ModelClient } from '../../../model/model.js';
import type { Finding } from '../../../report/finding.js';
import type { Skill } from '../../../skill/skill.js';
import type { TriggersSettings } from '../../triggers/settings.js';

export interface DescriptionRequest {
  readonly skill: Skill;
  readonly config: { readonly triggers: TriggersSettings; readonly benchmark: BenchmarkSettings };
  readonly client: ModelClient;
  /** Decides which skill to load. */
  readonly model: string;
  /** Writes the descriptions and the fresh queries. `model` by default. */
  readonly rewriter?: string;
  readonly seed: number;
  /** The most rewrites. 5 by default. */
  readonly rewrites?: number;
  /** The endpoint's address, which the cache's keys include. */
  readonly baseUrl: string | undefined;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  /** The P0 and P1 findings that the skill would gain with this text as its `SKILL.md`. */
  addedFindings(skillText: string): Promise<readonly Finding[]>;
  say(message: string): void;
  readonly signal?: AbortSignal;
}
