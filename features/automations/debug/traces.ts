import { z } from 'zod';
import type { Entity } from '../../../core/home.ts';
import type { Call } from '../tool.ts';

const record = z.record(z.string(), z.unknown());
const time = z.string().transform((text) => Date.parse(text));

const runSchema = z.object({
  run_id: z.string(),
  item_id: z.string(),
  state: z.string(),
  script_execution: z.string().nullish(),
  last_step: z.string().nullish(),
  error: z.string().optional(),
  timestamp: z.object({ start: time }),
});
const traceSchema = runSchema.extend({
  config: record.nullish(),
  /** By path, once for each time that the part was reached. */
  trace: z.record(
    z.string(),
    z.array(z.object({ timestamp: time, result: record.optional(), error: z.string().optional() })),
  ),
});

export type Run = z.infer<typeof runSchema>;
export type Trace = z.infer<typeof traceSchema>;

/** The id under which Home Assistant keeps its traces, and finds it in automations.yaml. */
export function storedIdOf({ attributes }: Entity): string | undefined {
  return attributes.id == null ? undefined : String(attributes.id);
}

/** The runs that are still kept, of one automation or of all, newest first. */
export async function listRuns({ home, signal }: Call, item_id?: string): Promise<Run[]> {
  const listed = await home.send({ type: 'trace/list', domain: 'automation', item_id }, signal);
  return z
    .array(runSchema)
    .parse(listed)
    .filter(({ script_execution }) => script_execution !== 'not_triggered')
    .sort((a, b) => b.timestamp.start - a.timestamp.start);
}

export async function readTrace({ home, signal }: Call, { item_id, run_id }: Run): Promise<Trace> {
  return traceSchema.parse(
    await home.send({ type: 'trace/get', domain: 'automation', item_id, run_id }, signal),
  );
}
