/** Something the operator can fix. Its message names the cause and the fix, and is shown without a stack. */
export class SetupError extends Error {}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Node reports a refused dual-stack connection as an AggregateError with no message.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error.message;
}
