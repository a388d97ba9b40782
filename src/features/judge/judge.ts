import { digestOf } from '../../common/digest.js';
import { code, truncate, visible } from '../../common/text.js';
import type { Cache } from '../../model/cache.js';
import type { ModelFailure, Model } from '../../model/model.js';
import { capIfNearlyEmpty, type SourcedRating } from '../../score/rubric/rate.js';
import type { RubricCriterion } from '../../score/rubric/rubric-file.js';
import type { ScoredSide } from '../../score/side.js';
import { askJudge, type JudgeReply, type Opinion } from './ask.js';
import { type Material, materialOf } from './material.js';
import { locate } from './quotation.js';

const MAX_REASON_LENGTH = 400;

export interface JudgeSetup {
  readonly model: Model;
  readonly characters: number;
  readonly cache: Cache<JudgeReply>;
  /** All that shapes a reply, other than the skill and the criteria. */
  readonly conditions: unknown;
  readonly signal?: AbortSignal;
}

export type JudgedRating = SourcedRating & { readonly source: 'judged' | 'unscored' };

/** Each criterion's rating by its id, or why there are none. */
export type Judgement = { readonly ratings: ReadonlyMap<string, JudgedRating> } | { readonly failure: string };

export type Judge = (side: ScoredSide, criteria: readonly RubricCriterion[]) => Promise<Judgement>;

/** The judge is asked once about the same files, so a copy or a move cannot change its mind. */
export function createJudge({ model, characters, cache, conditions, signal }: JudgeSetup): Judge {
  const replies = new Map<string, Promise<JudgeReply | ModelFailure>>();
  const ask = async (
    key: string,
    material: Material,
    criteria: readonly RubricCriterion[],
  ): Promise<JudgeReply | ModelFailure> => {
    const stored = await cache.get(key);
    if (stored) return stored;
    const outcome = await askJudge(model, material, criteria, signal);
    if (outcome.kind !== 'ok') return outcome;
    await cache.put(key, outcome.value);
    return outcome.value;
  };

  return async (side, criteria) => {
    const material = materialOf(side.skill, characters);
    const key = digestOf(['judge', conditions, model.name, material, criteria]);
    const pending = replies.get(key) ?? ask(key, material, criteria);
    replies.set(key, pending);
    const reply = await pending;
    if ('kind' in reply) return { failure: failureOf(reply) };
    return { ratings: new Map(reply.opinions.map((opinion) => [opinion.id, rate(opinion, material, side)])) };
  };
}

function failureOf({ kind, reason }: ModelFailure): string {
  if (kind === 'overflow') return `${reason} Lower ${code('judge.characters')} in the config.`;
  return kind === 'cut-off' ? `${reason} Raise ${code('benchmark.reply-tokens')} in the config.` : reason;
}

function rate({ score, quotation, file, reason }: Opinion, { files }: Material, side: ScoredSide): JudgedRating {
  const unscored = (evidence: string): JudgedRating => ({ source: 'unscored', score: null, evidence });
  const words = visible(truncate(reason, MAX_REASON_LENGTH)).replaceAll('`', "'");
  const said = /[\p{Sentence_Terminal}…]$/u.test(words) ? words : `${words}.`;
  if (score === null) return unscored(`The judge could not tell: ${said}`);

  const place = locate(quotation, file, files);
  if (place === 'too-short') return unscored('The judge quoted too little for its score to be checked.');
  if (place === 'absent') return unscored(`The judge quoted words that are not in the files: ${code(quotation)}.`);
  const evidence = `The judge's opinion: ${said} It quotes: ${code(quotation)}`;
  return { source: 'judged', ...(capIfNearlyEmpty(score, side) ?? { score, evidence, ...place }) };
}
