import { DateTime } from 'luxon';
import { DAY } from '../../core/clock.ts';
import type { Entity } from '../../core/home.ts';
import { groupBy } from '../../core/lists.ts';
import { label } from '../../core/translate.ts';
import { isMeter } from '../../home/actions/values.ts';
import { readStatistics, type Statistic } from '../../mcp/servers/home-assistant/recorder.ts';
import { localTime } from '../../mcp/servers/home-assistant/rows.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import { overall } from '../../mcp/servers/home-assistant/summaries.ts';
import type { Visit } from '../../mcp/servers/home-assistant/tools/access.ts';
import { type CalendarPeriod, grainFor, periodsIn } from '../../mcp/servers/periods.ts';
import { unitOf } from './history.ts';
import { amountText } from './panels.ts';
import type { Panel, Plotted, Series } from './picture.ts';
import { type Locale, spanText, timeText } from './times.ts';

const MOST_STEPS = 400;
/** A comparison gives each entity a panel, and a taller picture cannot be read on a phone. */
const MOST_COMPARED = 3;

interface Row {
  entity: Entity;
  now: Tally;
  before: Tally;
}

interface Tally {
  overall: number | undefined;
  values: Series['values'];
  count: number;
}

/** Meters become bars and measurements lines, optionally beside the same stretch just before. */
export async function plotStatistics(
  visit: Visit,
  entities: Entity[],
  span: Span & { previous: Span },
  { period, compare }: { period?: CalendarPeriod; compare: boolean },
): Promise<Plotted> {
  const { home, language, signal } = visit;
  const locale = { language, zone: home.timeZone };
  const days = (span.end - span.start) / DAY;
  const step = period ?? (days <= 2.05 ? 'hour' : days <= 62 ? 'day' : days <= 200 ? 'week' : 'month');
  const starts = periodsIn(span, step, home.timeZone, MOST_STEPS).map(({ start }) => start);
  const ids = entities.map(({ id }) => id);
  const read = (over: Span): Promise<Map<string, Statistic[]>> =>
    readStatistics(home, ids, over, grainFor(span, step), signal);
  const [current, previous] = await Promise.all([read(span), compare ? read(span.previous) : undefined]);
  const apart = Math.round((span.start - span.previous.start) / DAY);

  const tally = (entity: Entity, rows: Statistic[] = [], shift = 0): Tally => {
    const kind = isMeter(entity) ? 'change' : 'mean';
    const stepOf = ({ start }: Statistic): number =>
      +DateTime.fromMillis(start, locale).plus({ days: shift }).startOf(step);
    const byStep = new Map(groupBy(rows, stepOf).map((group) => [stepOf(group[0]), group]));
    const values = starts.map((start) => overall(byStep.get(start) ?? [], kind) ?? null);
    return { overall: overall(rows, kind), values, count: rows.length };
  };
  const rows = entities
    .map((entity) => ({
      entity,
      now: tally(entity, current.get(entity.id)),
      before: tally(entity, previous?.get(entity.id), apart),
    }))
    .filter(({ now }) => now.overall !== undefined);
  const labels = starts.map((start) => timeText(start, formatOf(step, starts.length), locale));
  return {
    subtitle: label(language, `charts:per.${step}`, { span: spanText(span, locale) }),
    panels: compare ? comparisons(rows, labels, span, locale) : byUnit(rows, labels),
    figures: rows.map((row) => figuresOf(row, (at) => localTime(home, starts[at] ?? 0))),
  };
}

function formatOf(step: CalendarPeriod, count: number): string {
  if (step === 'hour' && count > 25) return 'moment';
  return step === 'day' && count > 14 ? 'date' : step;
}

function panelOf({ entity }: Row, labels: string[], series: Series[], heading?: string): Panel {
  return { kind: isMeter(entity) ? 'bar' : 'line', unit: unitOf(entity), heading, labels, series };
}

function byUnit(rows: Row[], labels: string[]): Panel[] {
  const groups = groupBy(rows, ({ entity }) => `${unitOf(entity)} ${isMeter(entity)}`);
  return groups.map((group) =>
    panelOf(
      group[0],
      labels,
      group.map(({ entity, now }) => ({ name: entity.name, values: now.values })),
    ),
  );
}

function comparisons(
  rows: Row[],
  labels: string[],
  span: Span & { previous: Span },
  locale: Locale,
): Panel[] {
  const { language } = locale;
  const change = ({ now, before }: Row): number => Math.abs((now.overall ?? 0) - (before.overall ?? 0));
  const drawn = rows.toSorted((a, b) => change(b) - change(a)).slice(0, MOST_COMPARED);
  return drawn.map((row) => {
    const seriesOf = (over: Span, { overall: figure = 0, values }: Tally): Series => {
      const amount = amountText(figure, unitOf(row.entity), locale);
      const key = isMeter(row.entity) ? 'charts:total' : 'charts:mean';
      return { name: label(language, key, { span: spanText(over, locale), amount }), values };
    };
    const earlier =
      row.before.overall === undefined ? [] : [{ ...seriesOf(span.previous, row.before), earlier: true }];
    return panelOf(
      row,
      labels,
      [...earlier, seriesOf(span, row.now)],
      rows.length > 1 ? row.entity.name : undefined,
    );
  });
}

function figuresOf({ entity, now, before }: Row, timeOf: (index: number) => string): Record<string, unknown> {
  const highest = Math.max(...now.values.filter((value) => value !== null));
  const isPartial = before.count > 0 && before.count < 0.9 * now.count;
  return {
    name: entity.name,
    unit: unitOf(entity),
    [isMeter(entity) ? 'total' : 'mean']: now.overall,
    previous: before.overall,
    highest: [timeOf(now.values.indexOf(highest)), highest],
    note: isPartial ? 'The earlier stretch is only partly recorded.' : undefined,
  };
}
