import { z } from 'zod';
import type { Snapshot } from '../../core/receipt.ts';
import { clamp, near, notched, numberOf } from '../amounts.ts';
import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { switched } from './parts/meanings.ts';
import { isAbout, isPlain, OSCILLATES, percentage, SWINGING } from './parts/orders.ts';
import {
  call,
  moved,
  percent,
  pick,
  sets,
  setters,
  startsOrStops,
  supports,
  switchable,
  word,
} from './parts/services.ts';

const CAN = { speed: 1, oscillate: 2, direction: 4, preset: 8, off: 16, on: 32 };

function showsSpeed(wanted: unknown, { state, attributes }: Snapshot): boolean | undefined {
  if ((wanted === 0) !== (state === 'off')) return false;
  if (wanted === 0 || near(attributes.percentage, wanted, 0.99)) return true;
  // Most fans round a speed up to their next notch.
  const notch = numberOf(attributes.percentage_step) ?? 1;
  return near(attributes.percentage, Math.ceil((Number(wanted) - 0.99) / notch) * notch, 0.99);
}

export const fan: Kind = {
  domains: ['fan'],
  classes: {
    fan: { ...wholeDomain('fan', 'switch'), collective: true, impliedBy: ['fan_speed'] },
    extractor: { parent: 'fan', named: ['fan', 'switch'] },
    purifier: { parent: 'device', named: ['fan', 'switch'] },
  },
  appliance: true,
  leftOn: true,
  twoStates: true,

  meanings: switched(),
  readings: { fan_speed: 'percentage', preset: 'preset_mode' },
  chief: 'fan_speed',
  essentials: ['percentage', 'preset_mode'],

  services: {
    ...switchable(
      // Some fans go to a default speed whenever they are told to turn on.
      { feature: CAN.on, needless: ['on'], data: { percentage: percent, preset_mode: word } },
      { feature: CAN.off },
    ),
    set_percentage: sets({ percentage: percent }, { feature: CAN.speed, aka: ['set_speed'] }),
    set_preset_mode: sets({ preset_mode: word }, { feature: CAN.preset | CAN.speed }),
    set_direction: sets({ direction: z.enum(['forward', 'reverse']) }, { feature: CAN.direction }),
    oscillate: sets({ oscillating: z.boolean() }, { feature: CAN.oscillate }),
  },
  fields: {
    percentage: { aka: ['percent', 'speed_pct'], shows: showsSpeed },
    oscillating: { aka: ['oscillate', 'oscillation', 'swing'] },
    preset_mode: { choices: 'preset_modes', about: 'preset' },
  },
  steps: {
    percentage_step: {
      service: 'set_percentage',
      move(by, { state, attributes }) {
        const notch = numberOf(attributes.percentage_step) || 1;
        const [now, least] = state === 'off' ? [0, 0] : [attributes.percentage, notch];
        return moved(now, 'percentage', (from) => Math.floor(clamp(notched(from, by, notch), least, 100)));
      },
    },
  },
  usage: 'set_percentage {percentage}',
  moreUsage: 'oscillate (to swing), stop_oscillating',
  settle({ service, data }) {
    const oscillating = OSCILLATES.get(service);
    if (oscillating !== undefined) return call('oscillate', { oscillating, ...data });
    const sign = service === 'increase_speed' ? 1 : service === 'decrease_speed' ? -1 : 0;
    return sign
      ? call('set_percentage', {
          ...data,
          percentage_step: sign * Math.abs(Number(data.percentage_step ?? 10)),
        })
      : undefined;
  },
  ignores: (data, entity) => ('percentage' in data && !supports(entity, CAN.speed) ? ['percentage'] : []),
  fit({ service, data }, entity) {
    if (service === 'turn_off' && !supports(entity, CAN.off))
      return call('set_percentage', { percentage: 0 });
    if (service !== 'turn_on' || supports(entity, CAN.on)) return undefined;
    if (data.preset_mode) return call('set_preset_mode', pick(data, 'preset_mode'));
    return call('set_percentage', { percentage: data.percentage ?? (entity.attributes.percentage || 100) });
  },

  verbs: SWINGING,
  setting(order, entity) {
    // "Fan to 3" is a speed setting, and not 3%.
    const isNotch = typeof order.to === 'number' && order.to > 0 && order.to < 10 && !order.unit;
    if (!isPlain(order) || !isAbout(order, 'fan_speed') || isNotch) return undefined;
    const least = Math.floor(Number(entity.attributes.percentage_step ?? 10));
    const data = percentage(order, 'percentage', 'percentage_step', least);
    return data && [call('set_percentage', data)];
  },

  settings: ['percentage', 'preset_mode', 'oscillating', 'direction'],
  context: ['percentage_step'],
  restore({ state, attributes }, byState) {
    if (state !== 'on') return byState;
    const speed = pick(attributes, attributes.preset_mode ? 'preset_mode' : 'percentage');
    return [
      call('turn_on', speed),
      ...setters(attributes, { oscillate: 'oscillating', set_direction: 'direction' }),
    ];
  },

  direction: ({ data }, state) => startsOrStops(data.percentage ?? data.preset_mode, 0, state),
  opener: 'named',
  steady: true,
};
