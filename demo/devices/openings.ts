import { z } from 'zod';
import type { State } from '../house.ts';
import { between, refuse, type Scope, type Service, type Services, service } from './service.ts';

function moveTo({ id, state, attributes }: State, position: number, { house, cause }: Scope): undefined {
  const from = Number(attributes.current_position ?? (state === 'closed' ? 0 : 100));
  const reports = 'current_position' in attributes || (position > 0 && position < 100);
  const arrival = {
    state: position > 0 ? 'open' : 'closed',
    attributes: reports ? { current_position: position } : {},
  };
  if (from === position) house.patch(id, arrival, cause);
  else house.travel(id, position > from ? 'opening' : 'closing', arrival, cause);
}

function movable(noun: string): Services {
  return {
    [`open_${noun}`]: service({}, (entity, _, scope) => moveTo(entity, 100, scope), 1),
    [`close_${noun}`]: service({}, (entity, _, scope) => moveTo(entity, 0, scope), 2),
    [`set_${noun}_position`]: service(
      { position: between(0, 100) },
      (entity, { position }, scope) => moveTo(entity, position, scope),
      4,
    ),
    [`stop_${noun}`]: service({}, ({ state }) => (state === 'closed' ? undefined : { state: 'open' }), 8),
    toggle: service({}, (entity, _, scope) => moveTo(entity, entity.state === 'closed' ? 100 : 0, scope), 3),
  };
}

export const valve = movable('valve');

export const cover: Services = {
  ...movable('cover'),
  open_cover_tilt: service(
    {},
    ({ attributes }) => ({ attributes: { current_tilt_position: attributes.open_tilt_position ?? 100 } }),
    16,
  ),
  close_cover_tilt: service({}, () => ({ attributes: { current_tilt_position: 0 } }), 32),
  stop_cover_tilt: service({}, () => undefined, 64),
  set_cover_tilt_position: service(
    { tilt_position: between(0, 100) },
    (_, data) => ({ attributes: { current_tilt_position: data.tilt_position } }),
    128,
  ),
};

const code = { code: z.coerce.string().optional() };

function bolts(state: string, feature?: number): Service {
  return service(
    code,
    ({ id, attributes: { code_format } }, data, { house }) => {
      const given = String(data.code ?? house.optionsOf(id).default_code ?? '');
      if (code_format && !new RegExp(String(code_format)).test(given))
        refuse(`The code for ${id} doesn't match pattern ${code_format}`);
      return { state: house.jamming.has(id) ? 'jammed' : state };
    },
    feature,
  );
}

export const lock: Services = { lock: bolts('locked'), unlock: bolts('unlocked'), open: bolts('open', 1) };

function arms(state: string, feature?: number): Service {
  const run = ({ id, attributes }: State, data: { code?: string }, { house }: Scope): { state: string } => {
    const needsCode = state === 'disarmed' ? attributes.code_format : attributes.code_arm_required;
    return needsCode && !(data.code ?? house.optionsOf(id).default_code)
      ? refuse(`${id} requires a code`)
      : { state };
  };
  return service(code, run, feature);
}

export const alarm: Services = {
  alarm_disarm: arms('disarmed'),
  alarm_arm_home: arms('armed_home', 1),
  alarm_arm_away: arms('armed_away', 2),
  alarm_arm_night: arms('armed_night', 4),
  alarm_trigger: arms('triggered', 8),
  alarm_arm_vacation: arms('armed_vacation', 32),
};
