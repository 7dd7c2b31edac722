import { DateTime } from 'luxon';
import { DAY, HOUR, MINUTE } from '../core/clock.ts';
import { derivedId } from '../core/ids.ts';
import { domainOf } from '../home/actions/services.ts';
import type { Attributes, Cause, House, State } from './house.ts';

const KEPT_DAYS = 10;
const KEPT_CHANGES = 20_000;
const PERIODS = {
  '5minute': { minutes: 5 },
  hour: { hours: 1 },
  day: { days: 1 },
  week: { weeks: 1 },
  month: { months: 1 },
};
export type Period = keyof typeof PERIODS;

interface Change {
  id: string;
  state: string;
  at: number;
  cause?: Cause;
  attributes?: Attributes;
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** What really changed since the start, after an invented past: daily habits, and readings that follow the sun. */
export class Recorder {
  private changes: Change[] = [];
  /** Changes of attributes alone, which the logbook leaves out. */
  private updates: Change[] = [];
  private startedAt = 0;

  constructor(private readonly house: House) {
    this.reset();
    house.on('state', (before, after) => {
      if (!after) return;
      const { id, state, attributes, cause, updatedAt } = after;
      const kept = before?.state === state ? this.updates : this.changes;
      kept.push({ id, state, at: updatedAt, cause, attributes });
      if (kept.length > 2 * KEPT_CHANGES) kept.splice(0, KEPT_CHANGES);
    });
  }

  reset(): void {
    this.startedAt = this.house.clock.now();
    this.updates = [];
    this.changes = this.habits().sort((a, b) => a.at - b.at);
  }

  /** Starts with the state that held at `start`. Times are in seconds. */
  history(id: string, start: number, end: number, withAttributes = false): Attributes[] {
    const real = [...this.changes, ...(withAttributes ? this.updates : [])].filter(
      (change) => change.id === id,
    );
    const all = [...this.inventedPast(id), ...real.sort((a, b) => a.at - b.at)];
    const usual = this.house.registry.get(id)?.attributes;
    const opening = all.findLast(({ at }) => at <= start);
    return [
      ...(opening ? [{ ...opening, at: start }] : []),
      ...all.filter(({ at }) => at > start && at <= end),
    ].map(({ state, at, attributes = usual }) => ({
      s: state,
      lu: at / 1000,
      ...(withAttributes && { a: attributes }),
    }));
  }

  statistics(id: string, start: number, end: number, period: Period): Attributes[] {
    const entity = this.house.states.get(id);
    if (!entity?.attributes.state_class || Number.isNaN(Number(entity.state))) return [];
    const rows: Attributes[] = [];
    // As in Home Assistant, only five-minute rows hold the running hour.
    const now = this.house.clock.now();
    const compiled = period === '5minute' ? now : now - (now % HOUR);
    const last = Math.min(end, compiled);
    const first = DateTime.fromMillis(Math.max(start, last - 400 * DAY), { zone: this.house.timeZone });
    let from =
      period === '5minute' || period === 'hour' ? first.toUTC().startOf('hour') : first.startOf(period);
    for (; +from < last; from = from.plus(PERIODS[period])) {
      const to = +from.plus(PERIODS[period]);
      rows.push({
        start: +from,
        end: to,
        ...this.summarise(entity, +from, Math.min(to, compiled)),
      });
    }
    return rows;
  }

  /** Like Home Assistant's, leaves out sensors that measure continuously. */
  logbook(start: number, end: number, ids?: string[]): Attributes[] {
    const isContinuous = (id: string): boolean =>
      domainOf(id) === 'sensor' && 'unit_of_measurement' in (this.house.states.get(id)?.attributes ?? {});
    return this.changes
      .filter(({ id, at }) => at >= start && at <= end && (!ids || ids.includes(id)) && !isContinuous(id))
      .map(({ id, state, at, cause }) => ({ when: at / 1000, entity_id: id, state, ...this.explain(cause) }));
  }

  private explain({ userId, entityId, service }: Partial<Cause> = {}): Attributes {
    if (!entityId) {
      const [context_domain, context_service] = service?.split('.') ?? [];
      return {
        context_user_id: userId,
        context_event_type: service && 'call_service',
        context_domain,
        context_service,
      };
    }
    return {
      context_user_id: userId,
      context_event_type: domainOf(entityId) === 'script' ? 'script_started' : 'automation_triggered',
      context_domain: domainOf(entityId),
      context_entity_id: entityId,
      context_name: this.house.states.get(entityId)?.attributes.friendly_name,
    };
  }

  private summarise(entity: State, from: number, to: number): Attributes {
    const hours = Array.from({ length: Math.ceil((to - from) / HOUR) }, (_, hour) => from + hour * HOUR);
    if (entity.attributes.state_class === 'measurement') {
      const values = hours.map((at) => this.reading(entity.id, at));
      const mean = round(values.reduce((sum, value) => sum + value, 0) / values.length);
      return { mean, min: Math.min(...values), max: Math.max(...values) };
    }
    return { change: round(this.reading(entity.id, to) - this.reading(entity.id, from)) };
  }

  private reading(id: string, at: number): number {
    const spec = this.house.registry.get(id);
    const [now, ago] = [Number(spec?.state ?? this.house.states.get(id)?.state), this.startedAt - at];
    const swing = Math.sin((2 * Math.PI * at) / DAY) - Math.sin((2 * Math.PI * this.startedAt) / DAY);
    if (String(spec?.attributes.state_class).startsWith('total')) {
      const [usual, lately] = spec?.daily_use ?? [1, 1];
      const used = (Math.min(ago, 7 * DAY) * lately + Math.max(ago - 7 * DAY, 0) * usual) / DAY;
      return round(now - used + (usual / 20) * (swing + Math.sin(ago / DAY)));
    }
    if (spec?.attributes.device_class === 'battery') return Math.min(100, Math.round(now + ago / DAY / 2));
    return Math.round(now * (1 + 0.04 * swing) * 10) / 10;
  }

  private inventedPast(id: string): Change[] {
    const spec = this.house.registry.get(id);
    if (!spec) return [];
    const first = this.startedAt - KEPT_DAYS * DAY;
    if (!spec.attributes.state_class || Number.isNaN(Number(spec.state)))
      return [{ id, state: spec.state, at: first }];
    const times = Array.from({ length: KEPT_DAYS * 48 + 1 }, (_, step) => first + step * 30 * MINUTE);
    return times.map((at) => ({ id, state: String(this.reading(id, at)), at }));
  }

  private habits(): Change[] {
    const today = DateTime.fromMillis(this.startedAt, { zone: this.house.timeZone });
    return this.house.file.habits.flatMap(({ at: time, entity_id: id, state, minutes, by }) => {
      const [hour, minute] = time.split(':').map(Number);
      const resting = this.house.registry.get(id)?.state;
      const userId = by && (this.house.registry.get(by)?.attributes.user_id as string | undefined);
      return Array.from(
        { length: KEPT_DAYS },
        (_, days) => +today.minus({ days }).set({ hour, minute }).startOf('minute'),
      )
        .filter((at) => at + minutes * MINUTE < this.startedAt)
        .flatMap((at) => {
          const cause = { id: derivedId(id, String(at)), userId, entityId: userId ? undefined : by };
          return resting
            ? [
                { id, state, at, cause },
                { id, state: resting, at: at + minutes * MINUTE, cause },
              ]
            : [];
        });
    });
  }
}
