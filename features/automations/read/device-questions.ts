// Why a device changed, and why it does not work.
import { holds } from '../../../home/kinds/states.ts';
import type { Groups } from '../../../language/patterns.ts';
import { saysOnly, type TimeWords } from '../../../language/time/time-words.ts';
import { periodMeant } from './periods.ts';
import { directionMeant } from './phrases.ts';
import type { Context, Request } from './request.ts';
import { devicesMeant, withNamesakes } from './subjects.ts';

const MOST_ASKED_ABOUT = 3;

/** The states that are not named as the direction that leads to them. */
const REACHED: Record<string, string> = {
  close: 'closed',
  lock: 'locked',
  unlock: 'unlocked',
  disarm: 'disarmed',
};

/** 开 both turns a lamp on and opens a curtain. */
export function waysOf(direction: string | undefined): (string | undefined)[] {
  const other = { on: 'open', off: 'close' }[direction ?? ''];
  return other ? [direction, other] : [direction];
}

export function causeAsked(
  { device, direction, plain, habit, paused }: Groups,
  time: TimeWords | undefined,
  context: Context,
): Request | undefined {
  // "Why does it come on at night?" is about every night.
  const period = habit && time?.part && saysOnly(time, 'part') ? {} : periodMeant(time, context);
  if (!period || (plain && !time)) return undefined;
  for (const way of waysOf(directionMeant(direction))) {
    // Whether a door was opened is known to its contact, and not to its lock.
    const devices = ['open', 'close'].includes(way ?? '')
      ? withNamesakes(devicesMeant(device, undefined, context), context).filter((id) =>
          isOpening(id, context),
        )
      : devicesMeant(device, way, context);
    if (devices.length === 0 || devices.length > MOST_ASKED_ABOUT || way === 'arm') continue;
    const state = paused ? 'paused' : (REACHED[way ?? ''] ?? way);
    return { kind: 'cause', devices, args: { state, ...period }, direction: way, isHabit: !!habit };
  }
  return undefined;
}

function isOpening(id: string, { ontology }: Context): boolean {
  const entity = ontology.home.entities.get(id);
  return !!entity && entity.domain !== 'lock' && holds('open', entity, entity.state) !== undefined;
}

export function troubleAsked({ device, statement }: Groups, context: Context): Request | undefined {
  const devices = devicesMeant(device, undefined, context);
  const isOffline = (id: string): boolean => context.ontology.home.entities.get(id)?.state === 'unavailable';
  const isAnswered = statement ? devices.every(isOffline) : devices.length <= MOST_ASKED_ABOUT;
  return devices.length > 0 && isAnswered ? { kind: 'trouble', devices } : undefined;
}
