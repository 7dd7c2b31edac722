import { z } from 'zod';
import type { Patch, State } from '../house.ts';
import { among, becomes, clamp, type Service, type Services, service, stamp, within } from './service.ts';

function shows(value: number): Patch {
  return { state: Number.isInteger(value) ? value.toFixed(1) : String(value) };
}

function nudge(direction: number): Service {
  return service({}, ({ state, attributes: { step = 1, min = -Infinity, max = Infinity } }) =>
    shows(clamp(Number(state) + direction * Number(step), Number(min), Number(max))),
  );
}

function cycle({ state, attributes }: State, direction: number): Patch {
  const options = (attributes.options ?? []) as string[];
  return { state: options.at((options.indexOf(state) + direction) % options.length) };
}

export const number: Services = {
  set_value: service({ value: z.coerce.number() }, (entity, data) =>
    shows(within(entity, 'min', 'max', data.value)),
  ),
};

export const inputNumber: Services = { ...number, increment: nudge(1), decrement: nudge(-1) };

export const select: Services = {
  select_option: service({ option: z.string() }, (entity, data) => ({
    state: among(entity, 'options', data.option),
  })),
  select_next: service({}, (entity) => cycle(entity, 1)),
  select_previous: service({}, (entity) => cycle(entity, -1)),
};

export const text: Services = {
  set_value: service({ value: z.coerce.string() }, (_, data) => ({ state: data.value })),
};

export const button: Services = {
  press: service({}, ({ state }, _, { house }) => ({ state: stamp(state, house) })),
};

export const inputDatetime: Services = {
  set_datetime: service(
    { date: z.string().optional(), time: z.string().optional(), datetime: z.string().optional() },
    (_, { date, time, datetime }) => ({ state: datetime ?? [date, time].filter(Boolean).join(' ') }),
  ),
};

export const timer: Services = {
  start: service({ duration: z.unknown().optional() }, () => ({ state: 'active' })),
  pause: becomes('paused'),
  cancel: becomes('idle'),
  finish: becomes('idle'),
};
