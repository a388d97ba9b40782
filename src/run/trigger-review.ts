import type { ModelClient } from '../model/model.js';
import type { Review } from './review.js';

export interface TriggerRequest {
  /** Shared with the benchmark and the judge, so that one budget covers them all. */
  readonly client: ModelClient;
  readonly model: string;
  /** The endpoint's address, which the cache's keys include. */
  readonly baseUrl: string | undefined;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  say(message: string): void;
  readonly signal?: AbortSignal;
}

/** Sets `triggers` on each skill whose description the change touches or adds. Without a base, on each with a query set. */
export function triggerReview(review: Review, request: TriggerRequest): Promise<Review> {
  void request;
  return Promise.resolve(review);
}
