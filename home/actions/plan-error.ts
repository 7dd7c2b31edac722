/** Why a service call cannot be planned. The message tells a small model what to change. */
export class PlanError extends Error {
  constructor(
    message: string,
    /** For the person: a key under `receipts:cannot`, with its values. */
    readonly reason?: { key: string; values: Record<string, string | number> },
  ) {
    super(message);
  }
}
