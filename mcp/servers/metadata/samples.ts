import { groupBy } from '../../../core/lists.ts';
import type { Group } from '../../../home/ontology/rows.ts';

export const operations = ['count', 'sum', 'avg', 'min', 'max'] as const;
export type Operation = (typeof operations)[number];

/** One entity's reading, now or over one period. */
export interface Sample {
  group: string;
  unit?: string;
  value?: number;
}

export function combine(op: Operation, values: number[]): number {
  const pair = op === 'min' ? Math.min : op === 'max' ? Math.max : (a: number, b: number) => a + b;
  return values.reduce((a, b) => pair(a, b)) / (op === 'avg' ? values.length : 1);
}

export function aggregate(samples: Sample[], op: Operation): Group[] {
  return groupBy(samples, ({ group }) => group).flatMap((all): Group[] => {
    const { group } = all[0];
    if (op === 'count') return [{ group, count: all.length }];
    const known = all.filter(({ value }) => value !== undefined);
    const unknown = all.length - known.length || undefined;
    if (known.length === 0) return [{ group, count: 0, unknown }];
    return groupBy(known, ({ unit }) => unit ?? '').map((same, at) => {
      const values = same.map(({ value }) => Number(value));
      return {
        group,
        value: Number(combine(op, values).toFixed(op === 'avg' ? 1 : 3)),
        unit: same[0].unit || undefined,
        count: same.length,
        unknown: at === 0 ? unknown : undefined,
      };
    });
  });
}
