import { z } from 'zod';
import { MINUTE } from '../../core/clock.ts';
import type { Clause } from './clauses.ts';

export const FOCUS_NOTE = 'resolver.focus';
/** After this long, "it" no longer means anything. */
export const FOCUS_MS = 10 * MINUTE;
/** Keeps a conversation's checkpoint small in a large home. */
export const MAX_FOCUS = 100;

const ids = z.array(z.string());

export const focusSchema = z.object({
  at: z.number(),
  /** The entities last spoken of. */
  ids,
  /** They were dealt with as one, so "turn them off" need not ask which. */
  together: z.boolean(),
  /** All that a run of like orders went to, which "them" means: "floor lamp on", "table lamp on". */
  series: ids.optional(),
  /** The devices spoken of before the talk turned to their room. */
  earlier: ids.optional(),
  /** The areas last spoken of. */
  areas: ids,
  /** Those that the last phrase could also have meant. */
  others: ids,
  /** The last clause, for "what about the bedroom?". */
  last: z.custom<Clause>((value) => typeof value === 'object').optional(),
  /** What would take back the last order, for "no, the other one". */
  undo: z
    .array(
      z.object({
        entityId: z.string(),
        service: z.string(),
        data: z.record(z.string(), z.unknown()).default({}),
      }),
    )
    .optional(),
  /** The model spoke last, so a bare "continue" or "next" is for the model. */
  chatting: z.boolean().optional(),
});

export type Focus = z.infer<typeof focusSchema>;

export function emptyFocus(at: number): Focus {
  return { at, ids: [], together: false, areas: [], others: [] };
}
