// Writes what a sentence or a plan asks for in Home Assistant's syntax.
import { DateTime } from 'luxon';
import { weekdays } from '../../../core/clock.ts';
import type { Home, Step } from '../../../core/home.ts';
import type { Mapping } from '../../../core/json.ts';
import { groupBy } from '../../../core/lists.ts';
import type { Rights, ServiceRequest } from '../../../core/rights.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import { services } from '../../../home/actions/services.ts';
import { NOTIFY_EVENT } from '../../../home/automations.ts';
import type { Condition, StateTest } from '../../../home/conditions.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { DAY_CODES, parseRule, type Repeat } from '../../../language/time/repeats.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { NO_VALUE } from '../stored/program.ts';
import { mapLeaves } from '../stored/secrets.ts';
import { asText } from './checks.ts';
import { clockOf, durationOf } from './durations.ts';
import type { Draft } from './tools.ts';

/** What a thermostat measures, as opposed to what it is set to. */
const MEASURED = ['temperature', 'humidity'];
/** One of these that comes back online already sensing something still has to be acted on. */
const URGENT_CLASSES = ['motion', 'occupancy', 'smoke', 'carbon_monoxide', 'moisture', 'gas'];

type Sections = Required<Pick<Draft, 'triggers' | 'conditions' | 'actions' | 'mode'>>;

export interface Design {
  start: { repeat: Repeat } | { anyOf: Condition[]; holdSeconds: number };
  conditions: Condition[];
  /** The arguments of `call_service`. */
  calls: Mapping[];
  tell?: { to: string; message: string };
  /** Without calls, the first ones are reversed. With `quiet`, the time counts from the end of the event. */
  later?: { seconds: number; calls?: Mapping[]; quiet?: boolean };
}

function oneOrAll<T>(items: T[]): T | T[] {
  return items.length === 1 ? (items[0] as T) : items;
}

/** One automation in which each part's triggers lead to its own steps. */
export function combined(parts: Sections[]): Sections {
  const guards = parts.map(({ conditions }) => JSON.stringify(conditions));
  const shared = new Set(guards).size === 1 ? parts[0]?.conditions : undefined;
  const choose = parts.map(({ conditions, actions }, at) => ({
    conditions: [{ condition: 'trigger', id: `part_${at + 1}` }, ...(shared ? [] : conditions)],
    sequence: actions,
  }));
  return {
    triggers: parts.flatMap(({ triggers }, at) => triggers.map((one) => ({ ...one, id: `part_${at + 1}` }))),
    conditions: shared ?? [],
    actions: [{ choose }],
    mode: 'single',
  };
}

/** Throws a `ToolError` for what Home Assistant could only do with a template. */
export class Composer {
  constructor(
    private readonly home: Home,
    private readonly rights: Rights,
    private readonly writer: Pick<ServiceRequest, 'person' | 'language' | 'signal'>,
  ) {}

  async draft({ start, conditions, calls, tell, later }: Design): Promise<Sections> {
    const starts =
      'repeat' in start
        ? [this.schedule(start.repeat)]
        : start.anyOf.map((one) => this.event(one, start.holdSeconds));
    if (starts.length > 1 && starts.some((one) => one.conditions.length > 0)) this.tooHard();
    const triggers = starts.flatMap((one) => one.triggers);
    const steps = await this.steps(calls);
    return {
      triggers,
      conditions: [
        ...starts.flatMap((one) => one.conditions),
        ...conditions.map((one) => this.condition(one)),
      ],
      actions: [
        ...this.actions(steps),
        ...(tell
          ? [{ event: NOTIFY_EVENT, event_data: mapLeaves(tell, (text) => asText(String(text))) }]
          : []),
        ...(later
          ? [
              this.wait(later, triggers),
              ...this.actions(later.calls ? await this.steps(later.calls) : this.reversed(steps)),
            ]
          : []),
      ],
      mode: later ? 'restart' : 'single',
    };
  }

  schedule(repeat: Repeat): { triggers: Mapping[]; conditions: Mapping[] } {
    const { freq, interval = 1, byDay, byHour, byMonth, count, until } = parseRule(repeat).options();
    if (count || until || byHour || byMonth || (repeat.zone ?? this.home.timeZone) !== this.home.timeZone)
      this.tooHard();
    const first = DateTime.fromISO(repeat.start, { zone: 'utc' });
    const days =
      byDay?.map((code) => DAY_CODES.indexOf(code)) ?? (freq === 'WEEKLY' ? [first.weekday - 1] : []);
    const conditions =
      days.length > 0 ? [{ condition: 'time', weekday: days.map((day) => weekdays[day]) }] : [];
    const only = (trigger: Mapping): { triggers: Mapping[]; conditions: Mapping[] } => ({
      triggers: [trigger],
      conditions,
    });
    if (freq === 'MINUTELY' && 60 % interval === 0 && interval < 60)
      return only({ trigger: 'time_pattern', minutes: `/${interval}` });
    if (freq === 'HOURLY' && 24 % interval === 0 && interval < 24)
      return only({ trigger: 'time_pattern', hours: `/${interval}` });
    if (!['DAILY', 'WEEKLY'].includes(freq) || interval !== 1) this.tooHard();
    const { sun, offset = 0 } = repeat;

    if (sun) return only({ trigger: 'sun', event: sun, ...(offset !== 0 && { offset: clockOf(offset) }) });
    const at = first.plus({ seconds: offset });
    return at.hasSame(first, 'day') ? only({ trigger: 'time', at: at.toFormat('HH:mm:ss') }) : this.tooHard();
  }

  private tooHard(): never {
    throw new ToolError(
      'bad_input',
      'This cannot be written without a template.',
      t(this.writer.language, 'automations:edit.too_hard'),
    );
  }

  private event(condition: Condition, holdSeconds: number): { triggers: Mapping[]; conditions: Mapping[] } {
    const hold = holdSeconds > 0 && { for: durationOf(holdSeconds) };
    if ('sun' in condition && !hold)
      return {
        triggers: [{ trigger: 'sun', event: condition.sun === 'up' ? 'sunrise' : 'sunset' }],
        conditions: [],
      };
    if ('entityId' in condition)
      return { triggers: [{ ...this.trigger(condition, holdSeconds > 0), ...hold }], conditions: [] };
    if ('not' in condition) {
      const { not } = condition;
      if ('not' in not) return this.event(not.not, holdSeconds);
      if ('any' in not) return this.event({ all: not.any.map((one) => ({ not: one })) }, holdSeconds);
      if (!('entityId' in not) || !not.is) this.tooHard();
      const opposite = kindOf(not.entityId).twoStates && { on: 'off', off: 'on' }[not.is.join()];
      if (opposite) return this.event({ ...not, is: [opposite] }, holdSeconds);
      return {
        triggers: [
          {
            trigger: 'state',
            entity_id: not.entityId,
            from: oneOrAll(not.is),
            not_to: [...NO_VALUE, ...not.is.slice(not.is.length > 1 ? 0 : 1)],
            ...hold,
          },
        ],
        conditions: [],
      };
    }
    if (!('all' in condition || 'any' in condition)) this.tooHard();
    const parts = 'all' in condition ? condition.all : condition.any;
    // "Everyone has left" comes true with any one of them. In "it opens and it is dark", only the first is an event.
    const shapeOf = (part: Condition): string =>
      JSON.stringify(part, (key, value) =>
        key === 'entityId' ? value.split('.')[0] : key === 'name' ? undefined : value,
      );
    const isUniform = 'any' in condition || new Set(parts.map(shapeOf)).size === 1;
    const events = (isUniform ? parts : parts.slice(0, 1)).map((one) => this.event(one, holdSeconds));
    if ('any' in condition && events.some((one) => one.conditions.length > 0)) this.tooHard();
    if ('all' in condition && hold && parts.length > 1) this.tooHard();
    const rest = 'any' in condition ? [] : parts.slice(isUniform ? 0 : 1).map((one) => this.condition(one));
    return {
      triggers: events.flatMap((one) => one.triggers),
      conditions: [...events.flatMap((one) => one.conditions), ...rest],
    };
  }

  private trigger(test: StateTest, isHeld: boolean): Mapping {
    const { entityId: entity_id, is, deviceClass } = test;
    if (entity_id.startsWith('event.'))
      return { trigger: 'state', entity_id, not_from: 'unavailable', not_to: NO_VALUE };
    if (!is) return { trigger: 'numeric_state', ...this.range(test) };
    // A door passes through its other states on the way, and each would fire again.
    const to = kindOf(entity_id).ends ? is.slice(0, 1) : is;
    // Coming back online is no opening or arriving.
    const not_from = [...NO_VALUE, ...(to.length > 1 ? to : [])];
    const isPlain = isHeld || URGENT_CLASSES.includes(deviceClass ?? '') || is.includes('unavailable');
    return { trigger: 'state', entity_id, to: oneOrAll(to), ...(!isPlain && { not_from }) };
  }

  private range({ entityId, above, below, attribute, unit }: StateTest): Mapping {
    const entity = this.home.entities.get(entityId);
    const isThermostat = entity?.domain === 'climate';
    const quantity = attribute ?? 'temperature';
    const measured =
      isThermostat && MEASURED.includes(quantity) ? kindOf(entityId).readings?.[quantity] : undefined;
    if (isThermostat ? !measured : attribute || (unit && unit !== entity?.attributes.unit_of_measurement))
      this.tooHard();
    return Object.fromEntries(
      Object.entries({ entity_id: entityId, attribute: measured, above, below }).filter(
        ([, value]) => value !== undefined,
      ),
    );
  }

  condition(condition: Condition): Mapping {
    if ('all' in condition)
      return { condition: 'and', conditions: condition.all.map((one) => this.condition(one)) };
    if ('any' in condition)
      return { condition: 'or', conditions: condition.any.map((one) => this.condition(one)) };
    if ('not' in condition)
      return 'not' in condition.not
        ? this.condition(condition.not.not)
        : { condition: 'not', conditions: [this.condition(condition.not)] };
    // "After sunset" alone would end at midnight.
    if ('sun' in condition)
      return {
        condition: 'sun',
        ...(condition.sun === 'down'
          ? { after: 'sunset', before: 'sunrise' }
          : { after: 'sunrise', before: 'sunset' }),
      };
    if ('time' in condition) {
      const { after, before, days } = condition.time;
      return {
        condition: 'time',
        ...(after && { after: `${after}:00` }),
        ...(before && { before: `${before}:00` }),
        ...(days && { weekday: days.map((day) => weekdays[day - 1]) }),
      };
    }
    return condition.is
      ? { condition: 'state', entity_id: condition.entityId, state: oneOrAll(condition.is) }
      : { condition: 'numeric_state', ...this.range(condition) };
  }

  private wait({ seconds, quiet }: NonNullable<Design['later']>, [trigger, another]: Mapping[]): Mapping {
    if (!quiet) return { delay: durationOf(seconds) };
    if (another || trigger?.to !== 'on') this.tooHard();
    return {
      wait_for_trigger: [
        { trigger: 'state', entity_id: trigger.entity_id, to: 'off', for: durationOf(seconds) },
      ],
    };
  }

  private async steps(calls: Mapping[]): Promise<Step[]> {
    const planned = calls.map(async (args) => {
      // Planning would fix a relative change at what it comes to just now.
      if (
        /toggle|_step|play_pause/.test([args.service, ...Object.keys(mappingOf(args.data))].join()) ||
        args.only_if
      )
        this.tooHard();
      const { steps, failure } = await this.rights.ruleOnService({ ...this.writer, args });
      if (failure) throw new ToolError(failure.kind, failure.message, failure.reply);
      return steps.filter(({ via }) => !via);
    });
    return (await Promise.all(planned)).flat();
  }

  private reversed(steps: Step[]): Step[] {
    return steps.map(({ entityId, service }) => ({
      entityId,
      service: services.get(service)?.inverse ?? this.tooHard(),
      data: {},
    }));
  }

  private actions(steps: Step[]): Mapping[] {
    return groupBy(steps, ({ service, data }) => [service, data]).map((alike) => ({
      action: alike[0].service,
      target: { entity_id: oneOrAll(alike.map(({ entityId }) => entityId)) },
      ...(Object.keys(alike[0].data).length > 0 && {
        data: mapLeaves(alike[0].data, (leaf) => (typeof leaf === 'string' ? asText(leaf) : leaf)),
      }),
    }));
  }
}
