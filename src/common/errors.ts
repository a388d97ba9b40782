/** The user can mend this: a wrong argument, input or config. The message is shown as it is, without a stack. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
