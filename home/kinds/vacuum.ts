import { z } from 'zod';
import { cannot } from '../actions/plan-error.ts';
import type { Kind, Service } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { docks, halts, robot } from './parts/robot.ts';
import { goes, runs, sets, setters, supports, word } from './parts/services.ts';

const CAN = { pause: 4, stop: 8, dock: 16, suction: 32, locate: 512, spot: 1024, start: 8192, area: 16_384 };

function cleans(feature: number, more: Partial<Service> = {}): Service {
  return goes('on', 'start', ['cleaning'], { feature, inverse: 'return_to_base', ...more });
}

export const vacuum: Kind = {
  ...robot('cleaning', { on: 'start', clean: 'start', off: 'return_to_base', stop: 'stop' }),
  domains: ['vacuum'],
  classes: { vacuum: { ...wholeDomain('vacuum'), impliedBy: ['clean'] } },

  readings: { fan_speed: 'fan_speed' },
  setup: ({ area_mapping }) => ({ areas: Object.keys(area_mapping ?? {}) }),

  services: {
    start: cleans(CAN.start, { aka: ['turn_on'] }),
    pause: halts('pause', { feature: CAN.pause, instead: ['stop'], inverse: 'start' }),
    stop: halts('stop', { feature: CAN.stop, instead: ['pause', 'return_to_base'], inverse: 'start' }),
    return_to_base: docks({ feature: CAN.dock, instead: ['stop'], inverse: 'start' }),
    clean_spot: cleans(CAN.spot),
    clean_area: cleans(CAN.area, {
      data: { cleaning_area_id: z.union([word, z.array(word).min(1)]) },
      needs: ['cleaning_area_id'],
    }),
    locate: runs('locate', { feature: CAN.locate }),
    set_fan_speed: sets({ fan_speed: word }, { feature: CAN.suction }),
  },
  fields: { fan_speed: { choices: 'fan_speed_list', about: 'fan_speed' } },
  fit({ service, data }, entity) {
    if (service !== 'clean_area') return undefined;
    const offer = 'Offer a whole run, with vacuum.start.';
    if (!supports(entity, CAN.area)) throw cannot(entity, 'areas', `cannot clean by area. ${offer}`);
    const mapped = entity.setup?.areas;
    if (!Array.isArray(mapped) || [data.cleaning_area_id].flat().every((id) => mapped.includes(id)))
      return undefined;
    throw cannot(entity, 'unmapped', `knows only these area ids: ${mapped.join(', ') || 'none'}. ${offer}`);
  },

  settings: ['fan_speed'],
  restore: ({ attributes }, byState) => [...byState, ...setters(attributes, { set_fan_speed: 'fan_speed' })],
};
