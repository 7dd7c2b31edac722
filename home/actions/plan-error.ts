import type { Entity } from '../../core/home.ts';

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

/** This one device cannot do what was asked. Others in the same call may. */
export class Unable extends PlanError {}

/** `key` names the reason for the person, and `advice` follows the entity's id for the model. */
export function cannot(
  { id, name }: Entity,
  key: string,
  advice: string,
  values: Record<string, string | number> = {},
): Unable {
  return new Unable(`${id} ${advice}`, { key, values: { name, ...values } });
}
