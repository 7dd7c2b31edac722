import type { Entity } from '../../../core/home.ts';
import type { Snapshot } from '../../../core/receipt.ts';
import { cannot, type PlanError } from '../../actions/plan-error.ts';
import { clamp, near, numberOf } from '../../amounts.ts';
import type { Kind } from '../kind.ts';
import { isPlain, percentage } from './orders.ts';
import { call, goes, moved, percent, sets, supports } from './services.ts';

export const MOVES = { open: 1, close: 2, position: 4, stop: 8 };

function positionOf({ attributes }: Snapshot): number | undefined {
  return numberOf(attributes.current_position);
}

/** What covers and valves share. `noun` ends the names of their services. */
export function movable(noun: string) {
  const [open, close, position] = [`open_${noun}`, `close_${noun}`, `set_${noun}_position`];
  return {
    readings: { position: 'current_position' },
    chief: 'position',
    essentials: ['current_position'],
    services: {
      [open]: goes('open', 'open', ['open'], {
        feature: MOVES.open,
        aka: ['open', 'turn_on', 'open_cover'],
        // A blind at 30% is `open` too.
        shows: (snapshot) => (positionOf(snapshot) ?? 100) >= 99,
        through: ['opening'],
        inverse: close,
      }),
      [close]: goes('close', 'close', ['closed'], {
        feature: MOVES.close,
        aka: ['close', 'turn_off', 'close_cover'],
        through: ['closing'],
        inverse: open,
      }),
      [`stop_${noun}`]: goes('adjust', 'stop', ['open', 'closed', 'stopped'], {
        feature: MOVES.stop,
        aka: ['stop'],
      }),
      [position]: sets(
        { position: percent },
        { feature: MOVES.position, aka: ['set_position'], through: ['opening', 'closing'] },
      ),
    },
    fields: {
      position: {
        aka: ['percentage', 'percent', 'position_pct', 'current_position'],
        shows: (wanted, { attributes }) => near(attributes.current_position, wanted, 1),
      },
    },
    steps: {
      position_step: {
        service: position,
        move(by, entity) {
          if (!supports(entity, MOVES.position)) throw onlyEnds(entity);
          return moved(positionOf(entity), 'position', (now) => clamp(now + by, 0, 100));
        },
      },
    },
    ends: [open, close],
    settle: ({ service, data }, { state }) =>
      service === 'toggle' ? call(['closed', 'closing'].includes(state) ? open : close, data) : undefined,
    fit({ service, data }, entity) {
      if (supports(entity, MOVES.position)) {
        if (service === open && !supports(entity, MOVES.open)) return call(position, { position: 100 });
        return service === close && !supports(entity, MOVES.close)
          ? call(position, { position: 0 })
          : undefined;
      }
      if (service !== position) return undefined;
      if (data.position === 0 || data.position === 100) return call(data.position ? open : close);
      throw onlyEnds(entity);
    },
    setting(order) {
      const { verb, direction, by, little, attribute, to } = order;
      if (!isPlain(order) || (attribute ?? 'position') !== 'position') return undefined;
      if (verb && verb !== 'open' && verb !== 'close') return undefined;
      if (verb && to === 'max') return [call(verb === 'open' ? open : close)];
      // "Up" and "down" say nothing of a valve.
      if (direction && !by && !little && !attribute && !verb)
        return noun === 'cover' ? [call(direction > 0 ? open : close)] : undefined;
      // To close it more is to open it less, and "close it less" could be read either way.
      if (verb === 'close' && direction === -1 && !order.vague) return undefined;
      const data = percentage(
        verb === 'close' && direction ? { ...order, direction: -1 } : order,
        'position',
        'position_step',
      );
      return data && [call(position, data)];
    },
    settings: ['current_position'],
    travels: ['current_position'],
    heading: { opening: 'open', closing: 'closed' },
    restore(snapshot, byState) {
      const was = positionOf(snapshot) ?? 0;
      return was > 0 && was < 100 ? [call(position, { position: was })] : byState;
    },
    direction({ data }) {
      const opening = data.position ?? data.tilt_position;
      return opening === undefined ? undefined : opening === 0 ? 'close' : 'open';
    },
  } satisfies Partial<Kind>;
}

function onlyEnds(entity: Entity): PlanError {
  return cannot(entity, 'position', 'can only be opened or closed, not set part way.');
}
