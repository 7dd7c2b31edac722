import { DateTime } from 'luxon';
import { z } from 'zod';
import { groupBy } from '../../../core/lists.ts';
import type { Group } from '../../../core/ontology/rows.ts';
import { label } from '../../../core/translate.ts';
import { defineTool, type Tool, ToolError } from '../define.ts';
import type { HomeClient } from '../home-assistant/client.ts';
import { type Point, readHistory, readStatistics, type Statistic } from '../home-assistant/recorder.ts';
import { isPrivate } from '../home-assistant/rows.ts';
import { SPAN_HELP, type Span, spanOf } from '../home-assistant/span.ts';
import { rowsOf } from './data-query.ts';
import { filters, select } from './selection.ts';
import { type Member, type MetadataOptions, View } from './view.ts';

const operations = ['count', 'sum', 'avg', 'min', 'max'] as const;
type Operation = (typeof operations)[number];
const buckets = ['hour', 'day', 'week', 'month'] as const;
type Bucket = (typeof buckets)[number];

const MAX_SENSORS = 50;
const MAX_BUCKETS = 800;

interface Sample {
  group: string;
  unit?: string;
  value?: number;
}

function combine(op: Operation, values: number[]): number {
  const pair = op === 'min' ? Math.min : op === 'max' ? Math.max : (a: number, b: number) => a + b;
  return values.reduce((a, b) => pair(a, b)) / (op === 'avg' ? values.length : 1);
}

function aggregate(samples: Sample[], op: Operation): Group[] {
  return groupBy(samples, ({ group }) => group).flatMap((all): Group[] => {
    const { group } = all[0];
    if (op === 'count') return [{ group, count: all.length }];
    const known = all.filter(({ value }) => value !== undefined);
    const unknown = all.length - known.length || undefined;
    if (known.length === 0) return [{ group, count: 0, unknown }];
    return groupBy(known, ({ unit }) => unit ?? '').map((same, at) => ({
      group,
      value: Number(
        combine(
          op,
          same.map(({ value }) => Number(value)),
        ).toFixed(op === 'avg' ? 1 : 3),
      ),
      unit: same[0].unit || undefined,
      count: same.length,
      unknown: at === 0 ? unknown : undefined,
    }));
  });
}

function groupOf({ ontology: { home }, context }: View, { thing }: Member, by?: string): string {
  if (by === 'class') return thing.deviceClass ? `${thing.domain}.${thing.deviceClass}` : thing.domain;
  if (!by) return 'all';
  const place = by === 'area' ? home.areas.get(thing.areaId ?? '') : home.floors.get(thing.floorId ?? '');
  return place?.name ?? label(context.language, 'resolver:elsewhere');
}

function bucketsIn(span: Span, bucket: Bucket, zone: string): Span[] {
  const spans: Span[] = [];
  for (let from = DateTime.fromMillis(span.start, { zone }).startOf(bucket); +from < span.end; ) {
    const to = from.plus({ [bucket]: 1 });
    spans.push({ start: +from, end: Math.min(+to, span.end) });
    if (spans.length > MAX_BUCKETS)
      throw new ToolError('bad_input', `That is over ${MAX_BUCKETS} ${bucket}s. Group by a longer period.`);
    from = to;
  }
  return spans;
}

/** A meter's statistic is what it used in the period. */
function fromStatistic({ change, mean, min, max }: Statistic, op: Operation): number | undefined {
  return (op === 'min' ? min : op === 'max' ? max : mean) ?? change ?? undefined;
}

/** For a sensor without statistics. Each state counts for as long as it held. */
function fromPoints(points: Point[], { start, end }: Span, op: Operation): number | undefined {
  const held = points
    .map(({ at, state }, index) => ({
      value: Number(state || Number.NaN),
      ms: Math.min(points[index + 1]?.at ?? end, end) - Math.max(at, start),
    }))
    .filter(({ value, ms }) => ms > 0 && Number.isFinite(value));
  if (held.length === 0) return undefined;
  if (op === 'min' || op === 'max')
    return combine(
      op,
      held.map(({ value }) => value),
    );
  return (
    combine(
      'sum',
      held.map(({ value, ms }) => value * ms),
    ) /
    combine(
      'sum',
      held.map(({ ms }) => ms),
    )
  );
}

async function pastSamples(
  home: HomeClient,
  members: Member[],
  request: { span: Span; bucket: Bucket; op: Operation },
  signal: AbortSignal,
): Promise<Sample[]> {
  const { span, bucket, op } = request;
  const sensors = members.map(({ entity }) => entity).filter(({ domain }) => domain === 'sensor');
  if (sensors.length === 0 || sensors.length > MAX_SENSORS) {
    throw new ToolError(
      'bad_input',
      `Grouping by time takes 1 to ${MAX_SENSORS} sensors, and the filters match ${sensors.length}.`,
    );
  }
  const spans = bucketsIn(span, bucket, home.timeZone);
  const ids = sensors.map(({ id }) => id);
  const statistics = await readStatistics(
    home,
    ids,
    { ...span, start: spans[0]?.start ?? span.start },
    bucket,
    signal,
  );
  const history = await readHistory(
    home,
    ids.filter((id) => !statistics.get(id)?.length),
    span,
    signal,
  );
  return spans.flatMap((each) => {
    const group = DateTime.fromMillis(each.start, { zone: home.timeZone }).toFormat(
      bucket === 'hour' ? 'yyyy-MM-dd HH:mm' : 'yyyy-MM-dd',
    );
    return sensors.map(({ id, attributes }) => {
      const statistic = statistics.get(id)?.find(({ start }) => each.start <= start && start < each.end);
      const value = statistic ? fromStatistic(statistic, op) : fromPoints(history.get(id) ?? [], each, op);
      return { group, value, unit: String(attributes.unit_of_measurement ?? '') };
    });
  });
}

export function groupAnalysisTool(options: MetadataOptions): Tool {
  return defineTool({
    name: 'data_group_analysis',
    description:
      'Count, sum, avg, min or max: now, by area, floor or class; or over history, by hour, day, week or month.',
    group: 'metadata',
    effect: 'read',
    input: z.object({
      ...filters,
      op: z.enum(operations),
      by: z.enum(['area', 'floor', 'class', ...buckets]).optional(),
      start: z.string().optional().describe(`When grouping by time: ${SPAN_HELP}`),
      end: z.string().optional(),
    }),
    async run({ op, by, start, end, ...given }, context) {
      const view = new View(options, context);
      const { members, attribute } = select(view, given);
      if (op !== 'count' && !attribute && !given.entity_ids)
        throw new ToolError('bad_input', `${op} needs an attribute.`);
      const bucket = buckets.find((each) => each === by);
      if (!bucket && (start ?? end))
        throw new ToolError('bad_input', `start and end need "by": ${buckets.join(', ')}.`);
      const span = spanOf(
        { start: start ?? (bucket === 'hour' ? '24h' : '7d'), end },
        view.now,
        options.home.timeZone,
      );
      const samples = bucket
        ? (await pastSamples(options.home, members, { span, bucket, op }, context.signal)).filter(
            ({ value }) => op !== 'count' || value !== undefined,
          )
        : rowsOf(view, members, attribute).map(({ value, unit }, at) => ({
            value,
            unit,
            group: groupOf(view, members[at] as Member, by),
          }));
      return {
        data: { op, attribute, groups: aggregate(samples, op) },
        private: members.some(({ entity }) => isPrivate(entity)),
      };
    },
  });
}
