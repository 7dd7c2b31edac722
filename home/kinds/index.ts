import { alarm } from './alarm.ts';
import { automation } from './automation.ts';
import { binarySensor } from './binary-sensor.ts';
import { climate } from './climate.ts';
import { cover } from './cover.ts';
import { fan } from './fan.ts';
import { humidifier } from './humidifier.ts';
import type { Kind } from './kind.ts';
import { lawnMower } from './lawn-mower.ts';
import { light } from './light.ts';
import { lock } from './lock.ts';
import { mediaPlayer } from './media-player.ts';
import { person } from './person.ts';
import { remote } from './remote.ts';
import { script } from './script.ts';
import { sensor } from './sensor.ts';
import { siren } from './siren.ts';
import { toggle } from './switch.ts';
import { timer } from './timer.ts';
import { update } from './update.ts';
import { vacuum } from './vacuum.ts';
import { valve } from './valve.ts';
import { waterHeater } from './water-heater.ts';

export const kinds: Kind[] = [
  alarm,
  automation,
  binarySensor,
  climate,
  cover,
  fan,
  humidifier,
  lawnMower,
  light,
  lock,
  mediaPlayer,
  person,
  remote,
  script,
  sensor,
  siren,
  toggle,
  timer,
  update,
  vacuum,
  valve,
  waterHeater,
];

const byDomain = new Map(kinds.flatMap((kind) => kind.domains.map((domain) => [domain, kind] as const)));
const UNKNOWN: Kind = { domains: [] };

/** A domain that has no kind can be read, and nothing more. */
export function kindOf(domain: string): Kind {
  return byDomain.get(domain) ?? UNKNOWN;
}
