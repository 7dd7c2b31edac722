import { z } from 'zod';
import { SECOND } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import { readLogbook } from '../../../mcp/servers/home-assistant/recorder.ts';
import type { Span } from '../../../mcp/servers/home-assistant/span.ts';
import { storedIdOf } from '../stored/catalogue.ts';
import type { Call } from '../tool.ts';

/** A trigger and the run that it starts are this close. */
export const SAME_MOMENT_MS = 3 * SECOND;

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

/** The runs that are still kept, of one automation or of all, newest first. */
export async function listRuns({ home, signal }: Call, item_id?: string): Promise<Run[]> {
  const listed = await home.send({ type: 'trace/list', domain: 'automation', item_id }, signal);
  return z
    .array(runSchema)
    .parse(listed)
    .filter(({ script_execution }) => script_execution !== 'not_triggered')
    .sort((a, b) => b.timestamp.start - a.timestamp.start);
}

/** When each got past its conditions, oldest first. The logbook outlasts the traces, but may leave automations out. */
export async function startsOf(automations: Entity[], span: Span, call: Call): Promise<number[][]> {
  const ids = automations.map(({ id }) => id);
  const [runs, logbook] = await Promise.all([
    listRuns(call),
    readLogbook(call.home, () => true, ids, span, call.signal),
  ]);
  return automations.map((automation) => {
    const logged = logbook.flatMap(({ entity, state, at }) =>
      entity.id === automation.id && state === undefined ? at : [],
    );
    const traced = runs
      .filter((run) => run.item_id === storedIdOf(automation) && !run.script_execution?.startsWith('failed_'))
      .map(({ timestamp }) => timestamp.start)
      .filter((at) => at >= span.start && at < span.end)
      .filter((at) => logged.every((time) => Math.abs(time - at) >= SAME_MOMENT_MS));
    return [...logged, ...traced].sort((a, b) => a - b);
  });
}

export async function readTrace({ home, signal }: Call, { item_id, run_id }: Run): Promise<Trace> {
  return traceSchema.parse(
    await home.send({ type: 'trace/get', domain: 'automation', item_id, run_id }, signal),
  );
}
