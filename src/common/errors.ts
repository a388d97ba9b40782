/** The user can fix this: a wrong argument, input or config. The message is shown as it is, without a stack. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** An outage, a cap, Ctrl-C or too many errors left no result to show. The message is a sentence. */
export class UnfinishedError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
