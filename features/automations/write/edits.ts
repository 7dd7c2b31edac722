// Changes to one part of an automation. Each gives undefined unless there is just one thing that it could change.
import type { Mapping } from '../../../core/json.ts';
import type { Repeat } from '../../../language/time/repeats.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { nearest } from '../read/schedules.ts';
import { programOf, secondsOf, stepsOf } from '../stored/program.ts';
import type { Composer } from './compose.ts';
import { clockOf, durationOf } from './durations.ts';
import type { Draft } from './tools.ts';

const DAY_SECONDS = 24 * 3600;
const TIMED_TRIGGERS = ['time', 'sun', 'time_pattern'];

/** Moves its one time, or its offset from the sun. Past midnight, its weekdays would mean other days. */
export function shifted(config: Mapping, seconds: number): Draft | undefined {
  const [only, another] = programOf(config).triggers;
  if (!only || another) return undefined;
  const field = { time: 'at', sun: 'offset' }[String(only.trigger)];
  const old = field && secondsOf(only[field] ?? 0);
  if (!field || typeof old !== 'number') return undefined;
  const moved = old + seconds;
  if (field === 'at' && (moved < 0 || moved >= DAY_SECONDS)) return undefined;
  return { triggers: [{ ...only, [field]: clockOf(moved) }] };
}

/** Has one that only turns something on turn it off again. Each new run starts the wait over. */
function switchingOffAfter(config: Mapping, seconds: number): Draft | undefined {
  const [only, another] = programOf(config).actions;
  const domain = /^(light|switch|fan)\.turn_on$/.exec(String(only?.action))?.[1];
  if (!domain || another) return undefined;

  const off = { action: `${domain}.turn_off`, target: only?.target };
  return { actions: [...writtenActions(config), { delay: durationOf(seconds) }, off], mode: 'restart' };
}

export function withConditions(config: Mapping, added: Mapping[]): Draft {
  const written = [config.conditions ?? config.condition ?? []].flat() as Mapping[];
  return { conditions: [...written, ...added] };
}

/** Of the times that the words may mean, the one nearest to the old. */
export function withSchedule(config: Mapping, repeats: Repeat[], composer: Composer): Draft | undefined {
  const { triggers, conditions } = programOf(config);
  const [only, another] = triggers;
  const repeat = nearest(repeats, String(only?.at ?? only?.event));
  if (!repeat) return undefined;
  const schedule = composer.schedule(repeat);
  if (!only || another || only.weekday || !TIMED_TRIGGERS.includes(String(only.trigger))) return undefined;
  const moved = { triggers: schedule.triggers.map((one) => ({ id: only.id, ...one })) };
  if (schedule.conditions.length === 0) return moved;
  const hasDays = conditions.some(({ weekday }) => weekday);
  return hasDays ? undefined : { ...moved, ...withConditions(config, schedule.conditions) };
}

export function withBrightness(config: Mapping, percent: number): Draft | undefined {
  const actions = writtenActions(config);
  const [data, another] = stepsOf(actions)
    .map(({ step }) => mappingOf(step.data))
    .filter((one) => 'brightness' in one || 'brightness_pct' in one);
  if (!data || another) return undefined;
  delete data.brightness;
  data.brightness_pct = percent;
  return { actions };
}

/** With `stays`, one that has no wait gets one. */
export function withWait(
  config: Mapping,
  { seconds, stays }: { seconds: number; stays: boolean },
): Draft | undefined {
  const actions = writtenActions(config);
  const [wait, another] = stepsOf(actions).flatMap(({ step }) =>
    'delay' in step ? [step] : ([step.wait_for_trigger ?? []].flat() as Mapping[]).filter((one) => one.for),
  );
  if (!wait) return stays ? switchingOffAfter(config, seconds) : undefined;
  if (another) return undefined;
  wait['delay' in wait ? 'delay' : 'for'] = durationOf(seconds);
  return { actions };
}

/** A copy, in the spelling in which they are stored. */
function writtenActions(config: Mapping): Mapping[] {
  return structuredClone([config.actions ?? config.action ?? []].flat()) as Mapping[];
}
