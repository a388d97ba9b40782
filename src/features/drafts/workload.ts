// Says what a skill's drafted cases will cost, so that the Action can balance its shards. It asks no model.
import type { DueSkill } from '../../review/touched.js';
import { fallbackUnlessGitError } from '../../tree/git.js';
import { loadDueVersions } from '../benchmark/index.js';
import type { BenchmarkConfig } from '../benchmark/settings.js';
import type { Scope, Workload } from '../evaluation.js';
import { MAX_BASE_CASES, MAX_EDIT_CASES } from './design.js';
import { planChange } from './plan.js';

/** Drafted queries cost about as much as this many cases. */
const CASES_FOR_QUERIES = 1;

export async function workloadOf(due: DueSkill, scope: Scope<BenchmarkConfig>): Promise<Workload | null> {
  // What cannot be read is reported by the shard that gets the skill.
  const skills = await loadDueVersions(due, scope);
  const plan = skills && (await planChange(skills, scope.config.benchmark).catch(fallbackUnlessGitError(null)));
  const [now, then] = [skills?.head.frontmatter, skills?.base?.frontmatter];
  const forQueries = now?.description === then?.description && now?.name === then?.name ? 0 : CASES_FOR_QUERIES;
  if (plan?.kind !== 'due') return forQueries > 0 ? { cases: forQueries } : null;
  const cases = (plan.testsBase ? MAX_BASE_CASES : 0) + (plan.edits ? MAX_EDIT_CASES : 0) + forQueries;
  return { cases, key: plan.key };
}
