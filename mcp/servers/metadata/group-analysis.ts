import { z } from 'zod';
import { defineTool, type Tool, ToolError } from '../../../core/tool-server.ts';
import { label } from '../../../core/translate.ts';
import { isPrivate } from '../../../home/policy/classes.ts';
import { SPAN_HELP, spanOf } from '../home-assistant/span.ts';
import { calendarPeriods } from '../periods.ts';
import { rowsOf } from './data-query.ts';
import { pastSamples } from './past-samples.ts';
import { aggregate, operations, type Sample } from './samples.ts';
import { filters, select } from './selection.ts';
import { type Member, type MetadataOptions, View } from './view.ts';

function groupOf({ ontology: { home }, context }: View, { thing }: Member, by?: string): string {
  if (by === 'class') return thing.deviceClass ? `${thing.domain}.${thing.deviceClass}` : thing.domain;
  if (!by) return 'all';
  const place = by === 'area' ? home.areas.get(thing.areaId ?? '') : home.floors.get(thing.floorId ?? '');
  return place?.name ?? label(context.language, 'resolver:elsewhere');
}

function presentSamples(view: View, members: Member[], attribute?: string, by?: string): Sample[] {
  return rowsOf(view, members, attribute).map(({ value, unit }, at) => ({
    value,
    unit,
    group: groupOf(view, members[at] as Member, by),
  }));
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
      by: z.enum(['area', 'floor', 'class', ...calendarPeriods]).optional(),
      start: z.string().optional().describe(`When grouping by time: ${SPAN_HELP}`),
      end: z.string().optional(),
    }),
    async run({ op, by, start, end, ...given }, context) {
      const view = new View(options, context);
      const { members, attribute } = select(view, given);
      if (op !== 'count' && !attribute && !given.entity_ids)
        throw new ToolError('bad_input', `${op} needs an attribute.`);
      const period = calendarPeriods.find((each) => each === by);
      if (!period && (start ?? end))
        throw new ToolError('bad_input', `start and end need "by": ${calendarPeriods.join(', ')}.`);
      const { home } = options;
      const span = spanOf(
        { start: start ?? (period === 'hour' ? '24h' : '7d'), end },
        view.now,
        home.timeZone,
      );
      const entities = members.map(({ entity }) => entity);
      const samples = period
        ? await pastSamples(home, entities, { span, period, op }, context.signal)
        : presentSamples(view, members, attribute, by);
      return { data: { op, attribute, groups: aggregate(samples, op) }, private: entities.some(isPrivate) };
    },
  });
}
