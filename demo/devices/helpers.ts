import { Duration } from 'luxon';
import { z } from 'zod';
import type { Patch, State } from '../house.ts';
import { among, clamp, refuse, type Service, type Services, service, stamp, within } from './service.ts';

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
  set_value: service({ value: z.coerce.string() }, ({ id, attributes: { min, max } }, { value }) =>
    value.length < Number(min) || value.length > Number(max)
      ? refuse(`Value ${value} for ${id} must have ${min} to ${max} characters`)
      : { state: value },
  ),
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

/** Seconds, or a length such as 0:10:00. */
function lengthOf(given: unknown): Duration {
  const parts = String(given ?? 0)
    .split(':')
    .map(Number);
  const [hours, minutes, seconds] = parts.length === 1 ? [0, 0, ...parts] : parts;
  return Duration.fromObject({ hours, minutes, seconds });
}

const rests = service({}, () => ({
  state: 'idle',
  attributes: { remaining: undefined, finishes_at: undefined },
}));

/** It shows when it is due, and does not go off by itself. */
export const timer: Services = {
  start: service(
    { duration: z.union([z.string(), z.number()]).optional() },
    ({ state, attributes }, data, { house }) => {
      const length = lengthOf(
        data.duration ?? (state === 'paused' ? attributes.remaining : attributes.duration),
      );
      const finishes_at = new Date(house.clock.now() + length.toMillis()).toISOString();
      return { state: 'active', attributes: { remaining: length.toFormat('h:mm:ss'), finishes_at } };
    },
  ),
  pause: service({}, ({ state, attributes }, _, { house }) => {
    if (state !== 'active') return undefined;
    const left = Duration.fromMillis(
      Math.max(0, Date.parse(String(attributes.finishes_at)) - house.clock.now()) || 0,
    );
    return { state: 'paused', attributes: { remaining: left.toFormat('h:mm:ss'), finishes_at: undefined } };
  }),
  cancel: rests,
  finish: rests,
};

export const counter: Services = {
  set_value: service({ value: z.coerce.number().int() }, (_, { value }) => ({ state: String(value) })),
  reset: service({}, ({ attributes }) => ({ state: String(attributes.initial ?? 0) })),
};
