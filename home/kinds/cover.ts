import type { Entity } from '../../core/home.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { clamp, near, numberOf } from '../amounts.ts';
import type { Call, ClassDefinition, Kind, Service } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { opened } from './parts/meanings.ts';
import { MOVES, movable } from './parts/movable.ts';
import { call, moved, percent, sets, supports } from './parts/services.ts';

const TILTS = { open: 16, close: 32, stop: 64, position: 128 };
const moves = movable('cover');

/** What each movement is to a roof or blind that only tilts. */
const AS_TILT: Record<string, string> = {
  open_cover: 'open_cover_tilt',
  close_cover: 'close_cover_tilt',
  stop_cover: 'stop_cover_tilt',
  set_cover_position: 'set_cover_tilt_position',
};

function onlyTilts(entity: Entity): boolean {
  return (
    !supports(entity, MOVES.open | MOVES.close | MOVES.position) &&
    supports(entity, TILTS.open | TILTS.close | TILTS.position)
  );
}

/** Slats may let most light in part way round, and be shut at either end. */
function tiltsFor(end: 'open' | 'close', { attributes }: Snapshot): unknown[] {
  return end === 'open'
    ? [attributes.open_tilt_position ?? 100]
    : [attributes.closed_tilt_positions ?? 0].flat();
}

function tilts(end: 'open' | 'close'): Service {
  return {
    direction: end,
    verb: `${end}_tilt`,
    feature: TILTS[end],
    inverse: `${end === 'open' ? 'close' : 'open'}_cover_tilt`,
    shows(snapshot) {
      const tilt = snapshot.attributes.current_tilt_position;
      return tilt === undefined ? undefined : tiltsFor(end, snapshot).some((wanted) => near(tilt, wanted, 1));
    },
  };
}

function fitTilt({ service, data }: Call, entity: Entity): Call {
  const end = (['open', 'close'] as const).find((each) => service === `${each}_cover_tilt`);
  if (end && !supports(entity, TILTS[end]))
    return call('set_cover_tilt_position', { tilt_position: tiltsFor(end, entity)[0] });
  const tilt = data.tilt_position ?? data.position;
  if (tilt === undefined) return call(service);
  const isEnd = (tilt === 0 || tilt === 100) && !supports(entity, TILTS.position);
  return isEnd ? call(tilt ? 'open_cover_tilt' : 'close_cover_tilt') : call(service, { tilt_position: tilt });
}

const covering = (name: string): ClassDefinition => ({
  parent: 'window_covering',
  kinds: [`cover.${name}`],
  named: ['cover'],
  loose: true,
});

export const cover: Kind = {
  ...moves,
  domains: ['cover'],
  classes: {
    cover: { ...wholeDomain('cover'), collective: true },
    window_covering: { parent: 'cover', named: ['cover'], impliedBy: ['position'] },
    curtain: covering('curtain'),
    blind: covering('blind'),
    shade: covering('shade'),
    shutter: covering('shutter'),
    awning: { parent: 'cover', kinds: ['cover.awning'], named: ['cover'] },
    window: { parent: 'device', kinds: ['cover.window', 'binary_sensor.window'], named: ['binary_sensor'] },
    door: {
      parent: 'device',
      kinds: ['cover.door', 'binary_sensor.door', 'lock'],
      named: ['cover', 'binary_sensor'],
    },
    garage_door: { parent: 'door', kinds: ['cover.garage', 'binary_sensor.garage_door'], named: ['cover'] },
    gate: { parent: 'device', kinds: ['cover.gate'], named: ['cover', 'lock', 'binary_sensor'] },
  },

  deviceTypes: { opened: 'open', open: 'open', closed: 'closed', opening: 'opening', closing: 'closing' },
  meanings: opened(),
  essentials: [...moves.essentials, 'current_tilt_position'],

  services: {
    ...moves.services,
    open_cover_tilt: tilts('open'),
    close_cover_tilt: tilts('close'),
    stop_cover_tilt: {
      direction: 'adjust',
      verb: 'stop',
      feature: TILTS.stop,
      instead: ['stop_cover'],
      aka: ['stop_tilt'],
    },
    set_cover_tilt_position: sets({ tilt_position: percent }, { feature: TILTS.position }),
  },
  fields: {
    ...moves.fields,
    tilt_position: { shows: (wanted, { attributes }) => near(attributes.current_tilt_position, wanted, 1) },
  },
  steps: {
    position_step: {
      service: 'set_cover_position',
      move: (by, entity) =>
        onlyTilts(entity)
          ? moved(entity.attributes.current_tilt_position, 'position', (now) => clamp(now + by, 0, 100))
          : moves.steps.position_step.move(by, entity),
    },
  },
  usage: 'open_cover, close_cover, set_cover_position {position}',
  fit({ service, data }, entity) {
    const tilt = service.includes('tilt') ? service : onlyTilts(entity) && AS_TILT[service];
    return tilt ? fitTilt(call(tilt, data), entity) : moves.fit(call(service, data), entity);
  },

  verbs: [{ open: 'open_cover', close: 'close_cover', stop: 'stop_cover' }],

  settings: [...moves.settings, 'current_tilt_position'],
  context: ['open_tilt_position', 'closed_tilt_positions'],
  travels: [...moves.travels, 'current_tilt_position'],
  restore(snapshot, byState) {
    const tilt = numberOf(snapshot.attributes.current_tilt_position);
    const tilting = tilt === undefined ? [] : [call('set_cover_tilt_position', { tilt_position: tilt })];
    return [...moves.restore(snapshot, byState), ...tilting];
  },

  guard: {
    wayIn: 'open',
    deviceClasses: ['garage', 'gate', 'door'],
    // Many openers have one relay, so "stop" opens a door that is at rest or closing.
    opens: (direction, { service }, state) =>
      service === 'stop_cover' ? state !== 'opening' : direction !== 'close',
  },
  opener: 'relay',
  steady: true,
};
