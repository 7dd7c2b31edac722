import { DateTime } from 'luxon';
import { DAY, weekdays } from '../core/clock.ts';
import { derivedId, newId } from '../core/ids.ts';
import { domainOf } from '../home/actions/services.ts';
import { isWithin } from '../home/conditions.ts';
import { ApiError, type Attributes, type Cause, type House, type State } from './house.ts';
import { fires, isInRange, listed, millisecondsOf, timesOf } from './stored.ts';
import { idsIn } from './targets.ts';

const TRACES_KEPT = 5;

/** A run, as `trace/get` answers. */
export interface Trace {
  run_id: string;
  item_id: string;
  state: 'running' | 'stopped';
  script_execution: string | null;
  last_step: string;
  error?: string;
  timestamp: { start: string };
  config: Attributes;
  trace: Record<string, { timestamp: string; result?: Attributes; error?: string }[]>;
}

/** How a run ended, in Home Assistant's words. Undefined while it waits. */
type Ending = string | undefined;

interface Run {
  /** What set it off. */
  trigger?: Attributes;
  /** By path. Those of a branch join them once it is chosen. */
  steps: [string, Attributes][];
  id: string;
  trace: Trace;
  /** The time of a run in the invented past, which changes nothing. */
  past?: number;
  /** What it is waiting for. */
  wait?: { until?: number; trigger?: Attributes; next: number };
}

function stepsUnder(path: string, steps: unknown): Run['steps'] {
  return listed(steps).map((step, at) => [`${path}/${at}`, step]);
}

/**
 * Runs automations on states, numbers and times, with their conditions and waits, and keeps their traces.
 * Templates, loops and branches other than `choose` are not simulated.
 */
export class Automations {
  private traces: Trace[] = [];
  private readonly waiting = new Map<string, Run>();
  private readonly acting = new Set<string>();
  /** Triggers whose state must last, by automation and entity. */
  private readonly holds = new Map<string, { id: string; until: number; trigger: Attributes }>();
  private tickedAt = 0;

  constructor(
    private readonly house: House,
    private readonly act: (step: Attributes, cause: Cause) => void,
  ) {
    this.reset();
  }

  /** Forgets what ran, and invents the runs of the last days from the home's habits and the clock. */
  reset(): void {
    const { house } = this;
    this.traces = [];
    this.waiting.clear();
    this.holds.clear();
    this.tickedAt = house.clock.now();
    for (const { entity_id: id } of house.file.entities.filter(
      ({ entity_id }) => domainOf(entity_id) === 'automation',
    )) {
      const habits = house.file.habits.filter(({ by }) => by === id).map(({ at }) => `${at}:00`);
      for (const at of this.moments(
        [...new Set([...habits, ...this.clockTimes(id)])],
        this.tickedAt - TRACES_KEPT * DAY,
      ))
        this.start(id, undefined, at);
    }
  }

  tracesOf(itemId?: string): Trace[] {
    return this.traces.filter(({ item_id }) => item_id === (itemId ?? item_id));
  }

  onChange(id: string, before: State, after: State): void {
    const now = this.house.clock.now();
    const { wait } = this.waiting.get(id) ?? {};
    if (wait?.trigger && idsIn(wait.trigger.entity_id).includes(after.id))
      wait.until = fires(wait.trigger, before, after) ? now + millisecondsOf(wait.trigger.for) : undefined;
    const held = this.holds.get(id + after.id);
    if (held && !(held.trigger.trigger === 'numeric_state' && isInRange(held.trigger, after.state)))
      this.holds.delete(id + after.id);
    const trigger = this.section(id, 'trigger').find((one) => fires(one, before, after));
    if (trigger?.for)
      this.holds.set(id + after.id, { id, until: now + millisecondsOf(trigger.for), trigger });
    else if (trigger) this.start(id, trigger);
  }

  /** Goes by the home's clock, which may have been moved. The home's own timed automations have only a past. */
  tick(): void {
    const { house } = this;
    const now = house.clock.now();
    for (const run of [...this.waiting.values()])
      if (Number(run.wait?.until) <= now) this.end(run, this.proceed(run, run.wait?.next ?? 0));
    for (const [key, { id, until, trigger }] of this.holds)
      if (until <= now && this.holds.delete(key)) this.start(id, trigger);
    for (const id of house.authored)
      for (const trigger of this.section(id, 'trigger'))
        if (this.moments(timesOf(trigger), this.tickedAt).length > 0) this.start(id, trigger);
    this.tickedAt = now;
  }

  private section(id: string, name: string): Attributes[] {
    const definition = this.house.registry.get(id)?.definition ?? {};
    return listed(definition[`${name}s`] ?? definition[name]);
  }

  private clockTimes(id: string): string[] {
    return this.section(id, 'trigger').flatMap(timesOf);
  }

  /** Each time that the clock showed one of these since `from`, oldest first. */
  private moments(times: string[], from: number): number[] {
    const now = DateTime.fromMillis(this.house.clock.now(), { zone: this.house.timeZone });
    return times
      .flatMap((time) => {
        const [hour = 0, minute = 0, second = 0] = time.split(':').map(Number);
        if (Number.isNaN(hour)) return [];
        return Array.from(
          { length: TRACES_KEPT + 1 },
          (_, days) => +now.minus({ days }).set({ hour, minute, second, millisecond: 0 }),
        );
      })
      .filter((at) => at > from && at <= +now)
      .sort((a, b) => a - b);
  }

  private start(id: string, trigger?: Attributes, past?: number): void {
    const { house } = this;
    const config = house.registry.get(id)?.definition;
    if (!config || house.states.get(id)?.state !== 'on' || this.acting.has(id)) return;
    const start = new Date(past ?? house.clock.now()).toISOString();
    const item_id = String(house.states.get(id)?.attributes.id);
    const trace: Trace = {
      run_id: derivedId(id, start, past ? '' : newId()),
      item_id,
      state: 'running',
      script_execution: null,
      last_step: 'trigger',
      timestamp: { start },
      config,
      trace: {},
    };
    const dropped = this.tracesOf(item_id).slice(0, 1 - TRACES_KEPT);
    this.traces = [...this.traces.filter((one) => !dropped.includes(one)), trace];
    const run = { id, trace, past, trigger, steps: stepsUnder('action', config.actions ?? config.action) };
    if (trigger) this.note(run, `trigger/${this.section(id, 'trigger').indexOf(trigger)}`);
    this.end(run, this.begin(run));
  }

  private begin(run: Run): Ending {
    const { id, trace, past } = run;
    if (!this.section(id, 'condition').every((one, at) => this.holdsNow(one, `condition/${at}`, run)))
      return 'failed_conditions';
    const earlier = this.waiting.get(id);
    if (earlier && trace.config.mode !== 'restart') return 'failed_single';
    if (earlier) this.end(earlier, 'cancelled');
    if (!past) this.house.patch(id, { attributes: { last_triggered: trace.timestamp.start } });
    return this.proceed(run, 0);
  }

  private proceed(run: Run, from: number): Ending {
    for (const [at, [path, step]] of run.steps.entries()) {
      if (at < from) continue;
      this.note(run, path);
      if (step.choose) run.steps.splice(at + 1, 0, ...this.chosen(step, path, run));
      if (step.condition && !this.holdsNow(step, path, run)) return 'aborted';
      if (run.past || step.choose) continue;
      if (step.delay || step.wait_for_trigger) {
        const until = step.delay ? this.house.clock.now() + millisecondsOf(step.delay) : undefined;
        run.wait = { until, trigger: listed(step.wait_for_trigger)[0], next: at + 1 };
        this.waiting.set(run.id, run);
        return undefined;
      }
      const error = this.attempt(run.id, step);
      if (error) {
        run.trace.trace[path] = [{ timestamp: run.trace.timestamp.start, error }];
        run.trace.error = error;
        return 'error';
      }
    }
    return 'finished';
  }

  private chosen(step: Attributes, path: string, run: Run): Run['steps'] {
    for (const [option, { conditions, sequence }] of listed(step.choose).entries()) {
      const branch = `${path}/choose/${option}`;
      if (listed(conditions).every((one, at) => this.holdsNow(one, `${branch}/conditions/${at}`, run)))
        return stepsUnder(`${branch}/sequence`, sequence);
    }
    return stepsUnder(`${path}/default`, step.default);
  }

  private attempt(id: string, step: Attributes): string | undefined {
    this.acting.add(id);
    try {
      this.act(step, { id: newId(), entityId: id });
      return undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return error.message;
    } finally {
      this.acting.delete(id);
    }
  }

  private end(run: Run, script_execution: Ending): void {
    if (!script_execution) return;
    Object.assign(run.trace, { state: 'stopped', script_execution });
    if (this.waiting.get(run.id) === run) this.waiting.delete(run.id);
  }

  private note({ trace, past }: Run, path: string, result?: Attributes): void {
    trace.trace[path] = [{ timestamp: new Date(past ?? this.house.clock.now()).toISOString(), result }];
    trace.last_step = path;
  }

  private holdsNow(condition: Attributes, path: string, run: Run): boolean {
    const result = this.test(condition, path, run);
    this.note(run, path, { result });
    return result;
  }

  private test(condition: Attributes, path: string, run: Run): boolean {
    const { states, timeZone, clock } = this.house;
    const now = run.past ?? clock.now();
    const inner = (): boolean[] =>
      listed(condition.conditions).map((one, at) => this.holdsNow(one, `${path}/conditions/${at}`, run));
    const each = (passes: (state: string | undefined) => boolean): boolean =>
      idsIn(condition.entity_id).every((id, at) => {
        const state = states.get(id)?.state;
        this.note(run, `${path}/entity_id/${at}`, { result: passes(state), state });
        return passes(state);
      });
    const [after, before] = [condition.after, condition.before].map(
      (time) => time && String(time).slice(0, 5),
    ) as (string | undefined)[];
    switch (condition.condition) {
      case 'and':
        return !inner().includes(false);
      case 'or':
        return inner().includes(true);
      case 'not':
        return !inner().includes(true);
      case 'trigger':
        return [condition.id].flat().includes(run.trigger?.id);
      case 'state':
        return each((state) => [condition.state].flat().includes(state));
      case 'numeric_state':
        return each((state) => isInRange(condition, state));
      case 'time': {
        const today = weekdays[DateTime.fromMillis(now, { zone: timeZone }).weekday - 1];
        return (
          isWithin({ after, before }, now, timeZone) &&
          idsIn(condition.weekday ?? today).includes(String(today))
        );
      }
      case 'sun': {
        const sun = states.get('sun.sun')?.state;
        const isUp = sun
          ? sun === 'above_horizon'
          : isWithin({ after: '06:00', before: '18:00' }, now, timeZone);
        return isUp === (condition.after === 'sunrise' || condition.before === 'sunset');
      }
      default:
        return true;
    }
  }
}
