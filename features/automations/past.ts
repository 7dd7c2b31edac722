import { DateTime } from 'luxon';
import { MINUTE, SECOND, weekdays } from '../../core/clock.ts';
import type { Entity, Home } from '../../core/home.ts';
import type { Mapping } from '../../core/json.ts';
import { evaluate, passes, type Truth } from '../../home/conditions.ts';
import { itemsOf } from '../../mcp/policy/stored.ts';
import { type Point, readHistory } from '../../mcp/servers/home-assistant/recorder.ts';
import { HomeError } from '../../mcp/servers/home-assistant/session.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import { conditionFrom, rangeFrom } from './stored/conditions.ts';
import { idsOf, NO_VALUE, secondsOf } from './stored/program.ts';
import type { Call } from './tool.ts';

export const SUN = 'sun.sun';
const MOST_ENTITIES = 60;

/** The recorded states of some entities, against which triggers and conditions can be replayed. */
export class Past {
  constructor(
    readonly span: Span,
    private readonly points: Map<string, Point[]>,
    private readonly home: Home,
  ) {}

  static async read(wanted: string[], span: Span, { home, signal, now }: Call): Promise<Past> {
    const ids = [...new Set(wanted)].filter((id) => home.entities.has(id)).slice(0, MOST_ENTITIES);
    const points = await readHistory(home, ids, span, signal).catch((error) => {
      // A home may have no recorder.
      if (error instanceof HomeError && !error.isSilence) return new Map<string, Point[]>();
      throw error;
    });
    // The recorder lags by some seconds.
    for (const [id, known] of points) {
      const [entity, last] = [home.entities.get(id), known.at(-1)];
      if (entity && last && last.state !== entity.state && span.end >= now && entity.changedAt >= last.at)
        known.push({ at: entity.changedAt, state: entity.state });
    }
    return new Past(span, points, home);
  }

  of(id: string): Point[] {
    return this.points.get(id) ?? [];
  }

  /** With the time at which that state began, or the span did. */
  at(id: string, time: number): Point | undefined {
    return this.of(id).findLast(({ at }) => at <= time);
  }

  holds(conditions: Mapping[], time: number): Truth {
    const entities = new Map<string, Entity>();
    for (const id of this.points.keys()) {
      const [entity, point] = [this.home.entities.get(id), this.at(id, time)];
      if (entity && point) entities.set(id, { ...entity, state: point.state });
    }
    const home = { entities, timeZone: this.home.timeZone, connected: true };
    return evaluate(conditionFrom({ condition: 'and', conditions }), { home, now: time });
  }

  /** When a trigger fired or would have, oldest first. Undefined where history cannot tell. */
  firings(trigger: Mapping): number[] | undefined {
    const hold = secondsOf(trigger.for ?? 0);
    if (hold === undefined || trigger.attribute !== undefined || trigger.value_template) return undefined;
    const times = this.timesOf(trigger, hold * SECOND);
    return times?.filter((at) => at > this.span.start && at <= this.span.end).sort((a, b) => a - b);
  }

  private timesOf(trigger: Mapping, holdMs: number): number[] | undefined {
    const each = (fire: (id: string, points: Point[]) => number[]): number[] | undefined => {
      const ids = idsOf(trigger.entity_id);
      return ids.every((id) => this.of(id).length > 0)
        ? ids.flatMap((id) => fire(id, this.of(id)))
        : undefined;
    };
    switch (trigger.trigger) {
      case 'state':
        // With none of these it fires on attributes too, which this history leaves out.
        if (!['from', 'to', 'not_from', 'not_to'].some((key) => key in trigger)) return undefined;
        return each((_, points) => changesIn(points, trigger, holdMs));
      case 'numeric_state': {
        const range = rangeFrom(trigger);
        return (
          range &&
          each((id, points) => crossingsIn(points, (state) => this.isWithin(id, state, range), holdMs))
        );
      }
      case 'time':
        return this.clockTimes(trigger);
      case 'time_pattern':
        return this.patternTimes(trigger);
      case 'sun': {
        const to = trigger.event === 'sunrise' ? 'above_horizon' : 'below_horizon';
        const shift = Number(secondsOf(trigger.offset ?? 0)) * SECOND;
        const times = changesIn(this.of(SUN), { to, not_from: NO_VALUE }, 0);
        return this.of(SUN).length > 0 ? times.map((at) => at + shift) : undefined;
      }
      default:
        return undefined;
    }
  }

  private isWithin(entityId: string, state: string, range: { above?: number; below?: number }): boolean {
    const entity = this.home.entities.get(entityId);
    return passes({ entityId, name: '', ...range }, entity && { ...entity, state }) === true;
  }

  private days(): DateTime[] {
    const first = DateTime.fromMillis(this.span.start, { zone: this.home.timeZone }).startOf('day');
    const count = Math.ceil(DateTime.fromMillis(this.span.end).diff(first, 'days').days);
    return Array.from({ length: count }, (_, days) => first.plus({ days }));
  }

  private clockTimes({ at, weekday }: Mapping): number[] | undefined {
    const times = itemsOf(at).map((one) =>
      /^\d+:\d\d/.test(String(one)) ? String(one).split(':').map(Number) : undefined,
    );
    if (times.includes(undefined)) return undefined;
    return this.days()
      .filter((day) => !weekday || idsOf(weekday).includes(String(weekdays[day.weekday - 1])))
      .flatMap((day) => times.map(([hour, minute, second = 0] = []) => +day.set({ hour, minute, second })));
  }

  private patternTimes({
    hours,
    minutes = hours === undefined ? '*' : 0,
    seconds = 0,
  }: Mapping): number[] | undefined {
    if (!/^\d+$/.test(String(seconds))) return undefined;
    const fitting = (pattern: unknown, length: number): number[] =>
      Array.from({ length }, (_, value) => value).filter((value) => {
        const text = String(pattern ?? '*');
        return (
          text === '*' ||
          (text.startsWith('/') ? value % Number(text.slice(1)) === 0 : value === Number(text))
        );
      });
    return this.days()
      .flatMap((day) => fitting(hours, 24).map((hour) => +day.set({ hour })))
      .flatMap((hour) =>
        fitting(minutes, 60).map((minute) => hour + minute * MINUTE + Number(seconds) * SECOND),
      );
  }
}

function lasts(points: Point[], from: number, holdMs: number, isSame: (state: string) => boolean): boolean {
  const end = Number(points[from]?.at) + holdMs;
  for (let next = from + 1; Number(points[next]?.at) < end; next++)
    if (!isSame(String(points[next]?.state))) return false;
  return true;
}

function changesIn(points: Point[], { from, to, not_from, not_to }: Mapping, holdMs: number): number[] {
  const fits = (state: string, wanted: unknown, unwanted: unknown): boolean =>
    (wanted == null || itemsOf(wanted).includes(state)) && !itemsOf(unwanted).includes(state);
  return points.flatMap(({ at, state }, index) => {
    const before = points[index - 1]?.state;
    if (before === undefined || !fits(before, from, not_from) || !fits(state, to, not_to)) return [];
    const isSame = (later: string): boolean =>
      from !== undefined && to === undefined ? later !== before : later === state;
    return lasts(points, index, holdMs, isSame) ? at + holdMs : [];
  });
}

function crossingsIn(points: Point[], isIn: (state: string) => boolean, holdMs: number): number[] {
  return points.flatMap(({ at, state }, index) => {
    const before = points[index - 1]?.state;
    return before !== undefined && !isIn(before) && isIn(state) && lasts(points, index, holdMs, isIn)
      ? at + holdMs
      : [];
  });
}
