import { z } from 'zod';
import type { TimedEvent } from '../../core/trace.ts';

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `API_ROOT`. Its one parameter, if any, is `:id`. */
  path: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Of the JSON answer, or of each event's `data` in a stream. */
  response?: z.ZodType;
  /** The media type of an answer that is not JSON. */
  produces?: string;
  isPublic?: boolean;
  /** In bytes, when the usual limit is too small. */
  bodyLimit?: number;
}

export const id = z.string().min(1).max(200);
export const time = z.number().describe('Epoch milliseconds');
export const markdown = z.string().describe('Markdown');
export const done = z.object({ ok: z.literal(true) });
export const health = z.object({ state: z.enum(['up', 'down', 'off']), detail: z.string().optional() });

/** A query parameter that holds a whole number. */
export function count(fallback: number, max: number): z.ZodDefault<z.ZodCoercedNumber<number>> {
  return z.coerce.number<number>().int().min(1).max(max).default(fallback);
}

const LAST_TIME = Date.UTC(9999, 0);
export const timeParameter = z.coerce.number<number>().min(0).max(LAST_TIME).describe('Epoch milliseconds');

export const traceEvent = z
  .looseObject({ type: z.string(), at: time })
  .describe(
    'Its other fields depend on `type`. One with `ms` ends a span that long.',
  ) as z.ZodType as z.ZodType<TimedEvent>;

/** The body of every answer with a status of 400 or more. */
export const problem = z.object({
  error: z.string().describe('A stable code, such as `not_found`'),
  message: z.string().describe('The cause, as plain text in the language of `Accept-Language`'),
  fields: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
});
export type Problem = z.infer<typeof problem>;
