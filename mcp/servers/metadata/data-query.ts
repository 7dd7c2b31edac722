import { z } from 'zod';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { type Row, rowOf } from '../../../home/ontology/rows.ts';
import { isPrivate } from '../../../home/policy/classes.ts';
import { localised } from '../home-assistant/rows.ts';
import { filters, select } from './selection.ts';
import { type Member, type MetadataOptions, page, View } from './view.ts';

type Sort = 'value' | 'name' | 'area';

/** Rows without a reading come last either way, and units are kept apart. */
function comparing(sort: Sort, sign: number): (a: Row, b: Row) => number {
  if (sort !== 'value') return (a, b) => sign * (a[sort] ?? '').localeCompare(b[sort] ?? '');
  return (a, b) =>
    Number(a.value === undefined) - Number(b.value === undefined) ||
    (a.unit ?? '').localeCompare(b.unit ?? '') ||
    sign * ((a.value ?? 0) - (b.value ?? 0));
}

export function rowsOf({ ontology, now }: View, members: Member[], attribute?: string): Row[] {
  return members.map(({ thing, entity }) => {
    const row = rowOf(ontology, thing, entity, now, attribute);
    return entity.deviceClass === 'timestamp'
      ? { ...row, state: String(localised(ontology.home, row.state)) }
      : row;
  });
}

export function dataQueryTool(options: MetadataOptions): Tool {
  return defineTool({
    name: 'data_query',
    description: 'Current readings and states: filter, sort and page.',
    group: 'metadata',
    effect: 'read',
    input: z.object({
      ...filters,
      below: z.number().optional(),
      above: z.number().optional(),
      sort: z.enum(['value', 'name', 'area']).optional(),
      descending: z.boolean().default(false),
      limit: z.int().min(1).default(15),
      offset: z.int().min(0).default(0),
    }),
    async run({ below = Infinity, above = -Infinity, sort, descending, limit, offset, ...given }, context) {
      const view = new View(options, context);
      const { members, attribute } = select(view, given);
      const all = rowsOf(view, members, attribute);
      const isBounded = below < Infinity || above > -Infinity;
      const found = isBounded ? all.filter(({ value = Number.NaN }) => above < value && value < below) : all;
      const { items: rows, ...paging } = page(
        sort ? found.toSorted(comparing(sort, descending ? -1 : 1)) : found,
        offset,
        limit,
      );
      const unread = isBounded ? all.filter(({ value }) => value === undefined).length : 0;
      return {
        data: { ...paging, without_reading: unread || undefined, rows },
        private: members.some(({ entity }) => isPrivate(entity)),
      };
    },
  });
}
