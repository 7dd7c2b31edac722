// Lengths of time, in Home Assistant's two spellings.
import { Duration } from 'luxon';
import type { Mapping } from '../../../core/json.ts';

export function durationOf(seconds: number): Mapping {
  return { ...Duration.fromObject({ seconds }).shiftTo('hours', 'minutes', 'seconds').toObject() };
}

export function clockOf(seconds: number): string {
  return (seconds < 0 ? '-' : '') + Duration.fromObject({ seconds: Math.abs(seconds) }).toFormat('hh:mm:ss');
}
