// Changes to when an automation acts. Each gives undefined where it is not plain what to change.
import { Duration } from 'luxon';
import type { Mapping } from '../../../core/json.ts';
import { programOf, secondsOf } from '../stored/program.ts';
import { durationOf } from './compose.ts';
import type { Draft } from './tools.ts';

const DAY_SECONDS = 24 * 3600;

function clockOf(seconds: number): string {
  return (seconds < 0 ? '-' : '') + Duration.fromObject({ seconds: Math.abs(seconds) }).toFormat('hh:mm:ss');
}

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
export function switchingOffAfter(config: Mapping, seconds: number): Draft | undefined {
  const [only, another] = programOf(config).actions;
  const domain = /^(light|switch|fan)\.turn_on$/.exec(String(only?.action))?.[1];
  if (!domain || another) return undefined;
  const written = [config.actions ?? config.action].flat() as Mapping[];
  const off = { action: `${domain}.turn_off`, target: only?.target };
  return { actions: [...written, { delay: durationOf(seconds) }, off], mode: 'restart' };
}
