import { DateTime } from 'luxon';
import type { Entity } from '../../../core/home.ts';
import { ToolError } from '../../../core/tool-server.ts';
import type { HomeClient } from '../home-assistant/client.ts';
import { readHistory, readStatistics, type Statistic } from '../home-assistant/recorder.ts';
import { localTime } from '../home-assistant/rows.ts';
import type { Span } from '../home-assistant/span.ts';
import { extentOf } from '../home-assistant/summaries.ts';
import { type CalendarPeriod, grainFor, periodsIn } from '../periods.ts';
import { combine, type Operation, type Sample } from './samples.ts';

const MAX_SENSORS = 50;
const MAX_PERIODS = 800;

type Figure = 'min' | 'max' | 'mean';

/** A meter has none of the figures, and gives what it used. */
function fromStatistics(rows: Statistic[], figure: Figure): number | undefined {
  const measured = rows.flatMap((row) => row[figure] ?? []);
  if (measured.length > 0) return combine(figure === 'mean' ? 'avg' : figure, measured);
  const used = rows.flatMap(({ change }) => change ?? []);
  return used.length > 0 ? combine('sum', used) : undefined;
}

/** A sample for each sensor and period, from its statistics or, if it has none, from its recorded states. */
export async function pastSamples(
  home: HomeClient,
  entities: Entity[],
  { span, period, op }: { span: Span; period: CalendarPeriod; op: Operation },
  signal: AbortSignal,
): Promise<Sample[]> {
  const sensors = entities.filter(({ domain }) => domain === 'sensor');
  if (sensors.length === 0 || sensors.length > MAX_SENSORS) {
    throw new ToolError(
      'bad_input',
      `Grouping by time takes 1 to ${MAX_SENSORS} sensors, and the filters match ${sensors.length}.`,
    );
  }
  const periods = periodsIn(span, period, home.timeZone, MAX_PERIODS);
  const ids = sensors.map(({ id }) => id);
  const grain = grainFor(span, period);
  const from = +DateTime.fromMillis(span.start, { zone: home.timeZone }).startOf(grain);
  const statistics = await readStatistics(home, ids, { start: from, end: span.end }, grain, signal);
  const withoutStatistics = ids.filter((id) => !statistics.get(id)?.length);
  const history = await readHistory(home, withoutStatistics, span, signal);

  const figure = op === 'min' || op === 'max' ? op : 'mean';
  const figureOf = (id: string, { start, end }: Span): number | undefined => {
    const points = history.get(id);
    if (points) return extentOf(points, { start, end: Math.min(end, span.end) })?.[figure];
    const rows = statistics.get(id)?.filter((row) => start <= row.start && row.start < end);
    return fromStatistics(rows ?? [], figure);
  };
  return periods.flatMap((each) => {
    const group = localTime(home, each.start, period === 'hour' ? undefined : 'yyyy-MM-dd');
    return sensors
      .map(({ id, attributes }) => ({
        group,
        value: figureOf(id, each),
        unit: String(attributes.unit_of_measurement ?? ''),
      }))
      .filter(({ value }) => op !== 'count' || value !== undefined);
  });
}
