// What `skilldelta improve` and `/skilldelta improve` share.
import path from 'node:path';
import { openCaseRunner, type CaseRunner } from '../../harness/case-runner.js';
import { probeSandbox } from '../../harness/sandbox/probe.js';
import type { SandboxProbe } from '../../harness/sandbox/sandbox.js';
import { UsageError } from '../../common/errors.js';
import { didYouMean } from '../../common/settings-file.js';
import { code, listOf } from '../../common/text.js';
import type { Config } from '../../config/schema.js';
import type { Comment } from './body/diagnose.js';
import { improveBody, type ImprovedBody } from './body/index.js';
import { improveDescription } from './description/index.js';
import { compareFindings } from './findings.js';
import type { Knowledge, StoredOutcome } from './knowledge/outcomes.js';
import { allStrategies } from './knowledge/strategies.js';
import { diffOf, pinned, revise } from './revision.js';
import type { Strategy } from './settings.js';
import type { Endpoint } from '../../model/settings.js';
import type { DescriptionResult } from '../../report/description.js';
import type { Improvement, Part } from '../../report/improvement.js';
import { inTree } from '../../report/paths.js';
import type { SkillReport } from '../../report/report.js';
import { loadSkill } from '../../skill/load.js';
import { isParsed, nameOfSkill, type Skill } from '../../skill/skill.js';
import type { Tree } from '../../tree/tree.js';
import { narrator, type ProgressWriter } from '../benchmark/progress.js';

/** Below an output folder. */
export const IMPROVEMENTS_FOLDER = 'improvements';

/** The result is the first of these that any part has. */
const PRECEDENCE: readonly Improvement['status'][] = ['incomplete', 'improved', 'nothing-better', 'skipped'];

export interface ImproverSetup {
  /** With what the command line or the Action's inputs override. The first of `benchmark.models` is used. */
  readonly config: Config;
  readonly parts: readonly Part[];
  readonly endpoint: Endpoint;
  readonly knowledge: Knowledge;
  /** The id of the only strategy to try, if the user named one. */
  readonly strategy: string | null;
  readonly out: string;
  readonly cacheFolder: string | null;
  readonly progress: ProgressWriter;
  readonly signal: AbortSignal;
  record(outcome: StoredOutcome): Promise<void>;
}

export interface SkillToImprove {
  readonly skill: Skill;
  /** Its folder, as the user would write it. */
  readonly shownPath: string;
  readonly comments: readonly Comment[];
}

export interface Proposal {
  readonly improvement: Improvement;
  /** The skill with the proposed `SKILL.md`. Null unless something better was found. */
  readonly revised: Skill | null;
}

/** Throws a `UsageError` for a skill that could not be written back as it is. */
export async function loadImprovable(tree: Tree, report: SkillReport): Promise<Skill> {
  const skill = await loadSkill(tree, inTree(report.path));
  if (isParsed(skill) && skill.entry.encoding !== 'not-utf8') return pinned(skill);
  throw new UsageError(
    `The ${code('SKILL.md')} of ${code(report.name)} cannot be read as UTF-8 text within the limits. ` +
      `${code('skilldelta check')} says why.`,
  );
}

/** Improves skills one after another, within one budget. It writes workspaces, and none of the author's files. */
export class Improver {
  private constructor(
    private readonly setup: ImproverSetup,
    private readonly lab: CaseRunner,
    private readonly probe: SandboxProbe,
    private readonly strategy: Strategy | null,
  ) {}

  /** Sends nothing yet. */
  static async open(setup: ImproverSetup): Promise<Improver> {
    const { config, parts, endpoint, cacheFolder, signal } = setup;
    const strategy = setup.strategy === null ? null : strategyNamed(setup.strategy, config);
    const settings = { ...config.benchmark, models: config.benchmark.models.slice(0, 1), 'three-arms': false };
    const probe = await probeSandbox(parts.includes('body') ? settings.sandbox : { ...settings.sandbox, kind: 'none' });
    const sandbox = probe.kind === 'ready' ? probe.sandbox : null;
    return new Improver(
      setup,
      await openCaseRunner({ settings, endpoint, sandbox, cacheFolder, signal }),
      probe,
      strategy,
    );
  }

  async improve({ skill, shownPath, comments }: SkillToImprove): Promise<Proposal> {
    const { parts, config, knowledge } = this.setup;
    const description = parts.includes('description') ? await this.description(skill) : null;
    // The body's rewrites are checked with the new description above them, so the two together add no finding either.
    const described = description?.proposal ? await revise(skill, description.proposal.skillText) : null;
    const body = parts.includes('body') ? await this.body(described ?? skill, comments) : null;
    const revised = body?.skill ?? described;
    const statuses = [description?.status, body?.result.status];
    const improvement: Improvement = {
      schemaVersion: 1,
      skill: { name: nameOfSkill(skill), path: shownPath },
      ...this.models,
      seed: config.improve.seed,
      status: PRECEDENCE.find((status) => statuses.includes(status)) ?? 'skipped',
      description,
      body: body?.result ?? null,
      diff: revised && diffOf(path.posix.join(shownPath, skill.entry.path), skill.entry.text, revised.entry.text),
      notes: [...knowledge.warnings, ...(body?.result.split ? this.sandboxNotes() : [])],
    };
    return { improvement, revised };
  }

  private get models(): Pick<Improvement, 'model' | 'rewriter'> {
    const [model = ''] = this.lab.models;
    return { model, rewriter: this.setup.config.improve['rewriter-model'] ?? model };
  }

  private description(skill: Skill): Promise<DescriptionResult> {
    const { config, endpoint, cacheFolder, progress, signal } = this.setup;
    return improveDescription({
      ...this.models,
      skill,
      config,
      client: this.lab.client,
      seed: config.improve.seed,
      baseUrl: endpoint.baseUrl,
      cacheFolder,
      async addedFindings(text) {
        const revised = await revise(skill, text);
        return revised ? (await compareFindings(skill, revised, config)).added : [];
      },
      say: progress.say,
      signal,
    });
  }

  private async body(skill: Skill, comments: readonly Comment[]): Promise<ImprovedBody> {
    const { config, knowledge, out, progress } = this.setup;
    // Every attempt has the same rounds, so where lines stay, the attempts are named in their place.
    const onProgress = narrator({ say: progress.say, status: progress.status ?? (() => undefined) });
    return improveBody({
      skill,
      config,
      comments,
      bench: { lab: this.lab, out: path.join(out, IMPROVEMENTS_FOLDER), onProgress },
      probe: this.probe,
      rewriter: this.lab.client.model(this.models.rewriter),
      findings: (await compareFindings(skill, skill, config)).standing,
      stored: knowledge.outcomes,
      strategy: this.strategy,
      say: progress.say,
      record: (outcome) => this.setup.record(outcome),
    });
  }

  private sandboxNotes(): string[] {
    if (this.probe.kind === 'ready' || this.lab.settings.sandbox.kind === 'none') return [];
    return [`There is no sandbox, so the agent had file tools only. ${this.probe.reason}`];
  }
}

function strategyNamed(id: string, config: Config): Strategy {
  const strategies = allStrategies(config.improve);
  const found = strategies.find((strategy) => strategy.id === id);
  if (found) return found;
  const ids = strategies.map((strategy) => strategy.id);
  const choices = listOf(ids.map((one) => code(one)));
  throw new UsageError(`There is no strategy ${code(id)}.${didYouMean(id, ids)} The choices are ${choices}.`);
}
