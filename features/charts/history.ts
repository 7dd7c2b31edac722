import type { Entity } from '../../core/home.ts';
import { groupBy } from '../../core/lists.ts';
import { hasMessage, label } from '../../core/translate.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { isOffline } from '../../home/kinds/states.ts';
import { type Point, readAttributeHistory, readHistory } from '../../mcp/servers/home-assistant/recorder.ts';
import { shownState } from '../../mcp/servers/home-assistant/rows.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import { extentOf, minutesByState, thinned } from '../../mcp/servers/home-assistant/summaries.ts';
import type { Visit } from '../../mcp/servers/home-assistant/tools/access.ts';
import type { Band, Panel, Plotted } from './picture.ts';
import { spanText } from './times.ts';

const POINTS = 360;
const MOST_BANDS = 1500;
const RESTING = ['off', 'closed', 'locked', 'idle', 'docked', 'standby', 'not_home', 'disarmed'];

export function unitOf({ attributes }: Entity): string | undefined {
  return attributes.unit_of_measurement ? String(attributes.unit_of_measurement) : undefined;
}

/** Readings become lines, one panel for each unit. Anything else becomes a strip of its states. */
export async function plotHistory(visit: Visit, asked: Entity[], span: Span): Promise<Plotted> {
  const { home, language, signal } = visit;
  const history = await readHistory(
    home,
    asked.map(({ id }) => id),
    span,
    signal,
  );
  const entities = [...asked];
  // A thermostat's state is only its mode, so what it measured is drawn as well.
  for (const entity of asked) {
    const { thermal, readings } = kindOf(entity.domain);
    if (!thermal || !readings?.temperature) continue;
    const [points = []] = await readAttributeHistory(home, entity.id, [readings.temperature], span, signal);
    const id = `${entity.id} temperature`;
    history.set(id, points);
    entities.push({ ...entity, id, attributes: { unit_of_measurement: home.temperatureUnit } });
  }
  const pointsOf = ({ id }: Entity): Point[] => history.get(id) ?? [];
  const isReading = (entity: Entity): boolean => Boolean(unitOf(entity) || entity.attributes.state_class);
  const readings = entities.filter((entity) => isReading(entity) && extentOf(pointsOf(entity), span));
  const others = entities.filter((entity) => !isReading(entity) && pointsOf(entity).length > 0);

  const panels = groupBy(readings, unitOf).map(
    (group): Panel => ({
      kind: 'course',
      unit: unitOf(group[0]),
      span,
      series: group.map((entity) => ({
        name: entity.name,
        values: thinned(pointsOf(entity), span, POINTS).map(([, mean]) => mean),
      })),
    }),
  );
  const bands = others.flatMap((entity) => bandsOf(visit, entity, pointsOf(entity), span));
  if (bands.length > 0) panels.push({ kind: 'states', span, bands });
  const minutesOf = (entity: Entity): unknown[][] =>
    [...minutesByState(pointsOf(entity), span)]
      .slice(0, 6)
      .map(([state, total]) => [shownState(home, entity, state), total]);
  const figures = [
    ...readings.map((entity) => ({
      name: entity.name,
      unit: unitOf(entity),
      ...extentOf(pointsOf(entity), span),
    })),
    ...others.map((entity) => ({ name: entity.name, minutes: Object.fromEntries(minutesOf(entity)) })),
  ];
  return { panels, figures, subtitle: spanText(span, { language, zone: home.timeZone }) };
}

function bandsOf({ home, language }: Visit, entity: Entity, points: Point[], span: Span): Band[] {
  const bands: Band[] = [];
  const grain = (span.end - span.start) / MOST_BANDS;
  const latest = new Map<string, Band>();
  for (const [index, { at, state }] of points.entries()) {
    const end = points[index + 1]?.at ?? span.end;
    const same = latest.get(state);
    // A busy motion sensor changes more often than the picture has pixels.
    if (same && at - same.end < grain) {
      same.end = end;
      continue;
    }
    const shown = String(shownState(home, entity, state));
    const key = `charts:states.${shown.replace(/\W/g, '_')}`;
    const tone = isOffline(state) ? 'missing' : RESTING.includes(state) ? 'resting' : 'active';
    const band: Band = {
      row: entity.name,
      start: at,
      end,
      tone,
      state: hasMessage(language, key) ? label(language, key) : shown,
    };
    latest.set(state, band);
    bands.push(band);
  }
  return bands;
}
