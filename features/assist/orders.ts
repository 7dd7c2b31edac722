import type { Situation } from '../../agent/resolver/situation.ts';
import type { Entity } from '../../core/home.ts';
import { groupBy } from '../../core/lists.ts';
import type { Call } from '../../home/kinds/kind.ts';
import { call } from '../../home/kinds/parts/services.ts';
import type { Intent, Slots } from './recognise.ts';
import { areasOf, idsCalled, seen, targetsOf } from './targets.ts';

/** The arguments of `call_service`. */
export type ServiceCall = Call & { domain: string; entity_id: string[] };

interface Order {
  /** What it can be said of. Anything, if absent. */
  domains?: string[];
  call(slots: Slots, entity: Entity): Call | undefined;
  /** Of several that were not named, it means those in this state. */
  prefers?: string;
  /** Assist does it to one device only, so several are no answer. */
  single?: boolean;
}

/** Assist has one pair of intents for all of these. "On" locks a lock. */
const ON_AND_OFF: Record<string, [on: string, off?: string]> = {
  cover: ['open_cover', 'close_cover'],
  valve: ['open_valve', 'close_valve'],
  lock: ['lock', 'unlock'],
  button: ['press'],
  input_button: ['press'],
  scene: ['turn_on'],
};

function switching(end: 0 | 1): Order {
  return {
    call({ name, domain: kind, device_class }, { domain }) {
      const service = (ON_AND_OFF[domain] ?? ['turn_on', 'turn_off'])[end];
      // A room alone would take in its locks and doors.
      return service && (name ?? kind ?? device_class) ? call(service) : undefined;
    },
  };
}

function of(
  domain: string,
  service: string,
  data?: (slots: Slots) => Call['data'],
  more?: Partial<Order>,
): Order {
  return { domains: [domain], call: (slots) => call(service, data?.(slots)), ...more };
}

function player(service: string, prefers?: string, data?: (slots: Slots) => Call['data']): Order {
  return of('media_player', service, data, { prefers });
}

function onList(service: string, status?: string): Order {
  return of('todo', service, ({ item }) => ({ item, status }), { single: true });
}

const ORDERS: Record<string, Order> = {
  HassTurnOn: switching(0),
  HassTurnOff: switching(1),
  HassLightSet: of('light', 'turn_on', ({ brightness, color, temperature }) => ({
    brightness_pct: brightness,
    color_name: color,
    color_temp_kelvin: temperature,
  })),
  HassSetPosition: {
    domains: ['cover', 'valve'],
    call: ({ position }, { domain }) => call(`set_${domain}_position`, { position }),
  },
  HassFanSetSpeed: of('fan', 'set_percentage', ({ percentage }) => ({ percentage })),
  HassClimateSetTemperature: of('climate', 'set_temperature', ({ temperature }) => ({ temperature }), {
    single: true,
  }),
  HassClimateSetFanMode: of('climate', 'set_fan_mode', ({ fan_mode }) => ({ fan_mode }), { single: true }),
  HassMediaPause: player('media_pause', 'playing'),
  HassMediaUnpause: player('media_play', 'paused'),
  HassMediaNext: player('media_next_track', 'playing'),
  HassMediaPrevious: player('media_previous_track', 'playing'),
  HassMediaPlayerMute: player('volume_mute', 'playing', () => ({ is_volume_muted: true })),
  HassMediaPlayerUnmute: player('volume_mute', 'playing', () => ({ is_volume_muted: false })),
  HassSetVolume: player('volume_set', 'playing', ({ volume_level }) => ({ volume_pct: volume_level })),
  HassSetVolumeRelative: {
    domains: ['media_player'],
    prefers: 'playing',
    call: ({ volume_step: step }) =>
      typeof step === 'number'
        ? call('volume_set', { volume_step_pct: step })
        : step && call(`volume_${step}`),
  },
  HassVacuumStart: of('vacuum', 'start'),
  HassVacuumReturnToBase: of('vacuum', 'return_to_base'),
  HassLawnMowerStartMowing: of('lawn_mower', 'start_mowing'),
  HassLawnMowerDock: of('lawn_mower', 'dock'),
  HassListAddItem: onList('add_item'),
  HassListCompleteItem: onList('update_item', 'completed'),
  HassListRemoveItem: onList('remove_item'),
  HassShoppingListAddItem: onList('add_item'),
  HassShoppingListCompleteItem: onList('update_item', 'completed'),
};

/** The calls that carry an intent out. None if it is no order, or it is unclear which device is meant. */
export function callsFor(intent: Intent, situation: Situation): ServiceCall[] {
  if (intent.name === 'HassVacuumCleanArea') return cleaning(intent, situation);
  const order = Object.hasOwn(ORDERS, intent.name) ? ORDERS[intent.name] : undefined;
  if (!order) return [];
  const planned = meantBy(order, intent, situation).flatMap((entity) => {
    const wanted = order.call(intent.slots, entity);
    return wanted ? { entity, wanted } : [];
  });
  return groupBy(planned, ({ entity }) => entity.domain).map((alike) => {
    const [{ entity, wanted }] = alike;
    const data = Object.fromEntries(Object.entries(wanted.data).filter(([, value]) => value !== undefined));
    const entity_id = alike.map((each) => each.entity.id);
    return { domain: entity.domain, service: wanted.service, data, entity_id };
  });
}

function meantBy({ domains, prefers, single }: Order, intent: Intent, situation: Situation): Entity[] {
  const found = intent.name.startsWith('HassShoppingList')
    ? shoppingLists(situation)
    : targetsOf(intent, situation, domains);
  if (found.length <= 1) return found;
  return single ? [] : found.filter(({ state }) => !prefers || state === prefers);
}

/** Home Assistant's own shopping list, else any list that is called one. */
function shoppingLists(situation: Situation): Entity[] {
  const lists = (facet: 'todo' | 'shopping_list'): Entity[] =>
    seen(
      situation.ontology.having(`class=${facet}`).map(({ id }) => id),
      situation,
    );
  const own = lists('todo').filter(({ platform }) => platform === 'shopping_list');
  return own.length > 0 ? own : lists('shopping_list');
}

/** Here the room is where to clean, and not where the vacuum stands. */
function cleaning(intent: Intent, situation: Situation): ServiceCall[] {
  const { name } = intent.slots;
  const vacuums = targetsOf({ ...intent, slots: {} }, situation, ['vacuum']);
  const entity_id = name ? idsCalled(name, vacuums) : vacuums.map(({ id }) => id);
  const cleaning_area_id = areasOf(intent, situation);
  if (entity_id.length !== 1 || cleaning_area_id.length === 0) return [];
  return [{ domain: 'vacuum', service: 'clean_area', data: { cleaning_area_id }, entity_id }];
}
