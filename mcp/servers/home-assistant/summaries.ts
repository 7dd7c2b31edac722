import { MINUTE } from '../../../core/clock.ts';
import { numberOf } from '../../../home/amounts.ts';
import type { Point, Statistic } from './recorder.ts';
import { rounded } from './rows.ts';
import type { Span } from './span.ts';

interface Spell extends Span {
  state: string;
}

export interface Extent {
  min: number;
  max: number;
  mean: number;
}

/** How long each state held within the span. */
function spellsOf(points: Point[], span: Span): Spell[] {
  return points
    .map(({ at, state }, index) => ({
      state,
      start: Math.max(at, span.start),
      end: Math.min(points[index + 1]?.at ?? span.end, span.end),
    }))
    .filter(({ start, end }) => start < end);
}

/** The mean is weighted by time, since a sensor reports more often while it moves. Time offline is left out. */
export function extentOf(points: Point[], span: Span): Extent | undefined {
  let [min, max, area, time] = [Infinity, -Infinity, 0, 0];
  for (const { state, start, end } of spellsOf(points, span)) {
    const value = numberOf(state);
    if (value === undefined) continue;
    [min, max, area, time] = [
      Math.min(min, value),
      Math.max(max, value),
      area + value * (end - start),
      time + end - start,
    ];
  }
  return time > 0 ? { min: rounded(min), max: rounded(max), mean: rounded(area / time) } : undefined;
}

/** The mean of each of `count` equal stretches; null where there was no reading. */
export function thinned(points: Point[], span: Span, count: number): [at: number, mean: number | null][] {
  const width = (span.end - span.start) / count;
  let first = 0;
  return Array.from({ length: count }, (_, index) => {
    const part = { start: span.start + index * width, end: span.start + (index + 1) * width };
    while ((points[first + 1]?.at ?? Infinity) <= part.start) first++;
    let last = first;
    while ((points[last]?.at ?? Infinity) < part.end) last++;
    return [part.start, extentOf(points.slice(first, last), part)?.mean ?? null];
  });
}

export function minutesByState(points: Point[], span: Span): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { state, start, end } of spellsOf(points, span))
    totals.set(state, (totals.get(state) ?? 0) + (end - start) / MINUTE);
  return new Map([...totals].map(([state, minutes]) => [state, Math.round(minutes)]));
}

/** A meter's total, or a measurement's mean. */
export function overall(rows: Statistic[], kind: 'change' | 'mean'): number | undefined {
  const values = rows.flatMap((row) => row[kind] ?? []);
  const sum = values.reduce((total, value) => total + value, 0);
  return values.length > 0 ? rounded(kind === 'change' ? sum : sum / values.length) : undefined;
}
