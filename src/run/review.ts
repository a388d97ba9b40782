import { attemptPolicy, policyInForce } from '../config/in-force.js';
import type { ConfigSource } from '../config/load.js';
import type { Config } from '../config/schema.js';
import type { Notice, Report, SkillReport } from '../report/report.js';
import { reviewTrees } from '../review/review.js';
import type { Subject } from '../review/subject.js';
import type { Rubric } from '../score/index.js';
import { openCommit } from '../tree/git-tree.js';
import type { Repository } from '../tree/git.js';
import type { Base } from '../tree/merge-base.js';
import type { Tree } from '../tree/tree.js';

export interface Review {
  readonly report: Report;
  /** The policy that was in force, with the request's overrides. */
  readonly config: Config;
  readonly rubric: Rubric;
  readonly head: Tree;
  readonly base: Tree | null;
  readonly repository: Repository | null;
  /** What a maintainer's label covers. */
  readonly approved: 'all' | Tree | null;
  /** In a shard: reviews the skills of the other shards, whose benchmarks share the error rate with its own. */
  readonly peers?: () => Promise<readonly SkillReport[]>;
}

export type Scope = Pick<Review, 'head' | 'base' | 'config'>;

/** Picks the skills to review from all that are due, which come in the order of their paths. */
export type Chooser = (due: readonly Subject[], scope: Scope) => Promise<readonly Subject[]>;

export interface ReviewOptions {
  readonly repository: Repository | null;
  readonly head: { readonly tree: Tree; readonly commit: string | null };
  /** Null to check every skill. */
  readonly base: Base | null;
  /** Null leaves these two to config. */
  readonly paths: readonly string[] | null;
  readonly reportOnly: boolean | null;
  readonly config: ConfigSource;
  /** The commit whose waivers a maintainer approved, or `all`. */
  readonly approved: 'all' | { readonly commit: string } | null;
  readonly choose?: Chooser;
}

/** The review that the Action and the CLI share: finds the policy, and runs it on the two sides. */
export async function runReview(options: ReviewOptions): Promise<Review> {
  const { repository, head, approved } = options;
  const base =
    repository && options.base && 'commit' in options.base
      ? { tree: await openCommit(repository, options.base.commit), ref: options.base.ref }
      : null;
  const { policy, proposed, notices } = await policyInForce(head.tree, base?.tree ?? null, options.config);
  const config: Config = {
    ...policy.config,
    paths: [...(options.paths ?? policy.config.paths)],
    gate: { ...policy.config.gate, 'report-only': options.reportOnly ?? policy.config.gate['report-only'] },
  };
  const approvedTree =
    repository && approved && approved !== 'all' ? await openCommit(repository, approved.commit) : null;
  const approval = approvedTree && {
    tree: approvedTree,
    waivers: (await attemptPolicy(approvedTree, options.config)).policy.config.waivers,
  };
  const scope: Scope = { head: head.tree, base: base?.tree ?? null, config };
  const reviewChosen = (choose: Chooser | undefined): Promise<Report> =>
    reviewTrees({
      head,
      base,
      settings: config,
      rubric: policy.rubric,
      proposedWaivers: proposed.config.waivers,
      approval: approved === 'all' ? approved : approval,
      notices: [...noBaseNotice(options.base), ...notices],
      choose: choose && ((due) => choose(due, scope)),
    });
  const report = await reviewChosen(options.choose);
  const reviewPeers = async (): Promise<SkillReport[]> => {
    const reviewed = new Set(report.skills.map(({ path }) => path));
    return (await reviewChosen((due) => Promise.resolve(due.filter(({ path }) => !reviewed.has(path || '.'))))).skills;
  };
  let peers: Promise<SkillReport[]> | undefined;
  return {
    ...scope,
    report,
    rubric: policy.rubric,
    repository,
    approved: approved === 'all' ? approved : approvedTree,
    ...(options.choose && { peers: () => (peers ??= reviewPeers()) }),
  };
}

function noBaseNotice(base: Base | null): Notice[] {
  if (!base || !('unavailable' in base)) return [];
  const message = `${base.unavailable} With no base, every skill was checked, and old findings cannot be told from new ones.`;
  return [{ kind: 'no-base', message }];
}
