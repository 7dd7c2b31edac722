import { alarm } from './alarm.ts';
import { automation } from './automation.ts';
import { binarySensor } from './binary-sensor.ts';
import { button } from './button.ts';
import { calendar } from './calendar.ts';
import { camera, image } from './camera.ts';
import { climate } from './climate.ts';
import { counter } from './counter.ts';
import { cover } from './cover.ts';
import { datetime } from './datetime.ts';
import { fan } from './fan.ts';
import { humidifier } from './humidifier.ts';
import type { Kind } from './kind.ts';
import { lawnMower } from './lawn-mower.ts';
import { light } from './light.ts';
import { lock } from './lock.ts';
import { mediaPlayer } from './media-player.ts';
import { number } from './number.ts';
import { person, zone } from './person.ts';
import { remote } from './remote.ts';
import { scene } from './scene.ts';
import { script } from './script.ts';
import { select } from './select.ts';
import { sensor } from './sensor.ts';
import { siren } from './siren.ts';
import { flag, onOff } from './switch.ts';
import { text } from './text.ts';
import { timer } from './timer.ts';
import { todo } from './todo.ts';
import { update } from './update.ts';
import { vacuum } from './vacuum.ts';
import { valve } from './valve.ts';
import { waterHeater } from './water-heater.ts';
import { weather } from './weather.ts';

export const kinds: Kind[] = [
  alarm,
  automation,
  binarySensor,
  button,
  calendar,
  camera,
  climate,
  counter,
  cover,
  datetime,
  fan,
  humidifier,
  image,
  lawnMower,
  light,
  lock,
  mediaPlayer,
  number,
  person,
  remote,
  scene,
  script,
  select,
  sensor,
  siren,
  onOff,
  flag,
  text,
  timer,
  todo,
  update,
  vacuum,
  valve,
  waterHeater,
  weather,
  zone,
];

const byDomain = new Map(kinds.flatMap((kind) => kind.domains.map((domain) => [domain, kind] as const)));
const UNKNOWN: Kind = { domains: [] };

/** Takes a domain, or the id of an entity or service. A domain that has no kind can be read, and nothing more. */
export function kindOf(id: string): Kind {
  return byDomain.get(id) ?? byDomain.get(id.split('.', 1)[0] ?? '') ?? UNKNOWN;
}

/** What "everything" means in a place. */
export const APPLIANCES: string[] = kinds.flatMap(({ appliance, domains }) => (appliance ? domains : []));
