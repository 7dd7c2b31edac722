import { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import type { Snapshot } from '../../core/receipt.ts';
import { PlanError } from '../actions/plan-error.ts';
import { brightnessPercent, clamp, near } from '../amounts.ts';
import type { ClassDefinition, Data, Kind, Order } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { distance, type Hs, hsOf, nameOfColour, type Rgb, rgbNamed, rgbOfWhite } from './parts/colours.ts';
import { switched } from './parts/meanings.ts';
import { isAbout, percentage, SWITCHING } from './parts/orders.ts';
import {
  call,
  listed,
  moved,
  percent,
  pick,
  seconds,
  supports,
  switchable,
  without,
  word,
} from './parts/services.ts';

const byte = z.number().min(0).max(255);
const EFFECTS = 4;
const COLOUR_MODES = ['hs', 'xy', 'rgb', 'rgbw', 'rgbww'];
const DIMMING = ['brightness', 'brightness_pct', 'brightness_step_pct'];
const COLOURING = ['color_name', 'rgb_color', 'hs_color'];
/** Whites that models give as a colour's name, in kelvin. */
const WHITES = new Map(
  Object.entries({
    candlelight: 1900,
    warm: 2700,
    warmwhite: 2700,
    softwhite: 2700,
    coolwhite: 4000,
    coldwhite: 4000,
    neutralwhite: 4000,
    daylight: 6500,
  }),
);
/** How far a bulb's gamut may take it from a colour, on a wheel whose radius is 100. */
const GAMUT = 20;

function whiteNamed(name: unknown, entity: Entity): number | undefined {
  const key = String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
  return key === 'white' && !hasColour(entity) ? 4000 : WHITES.get(key);
}

function hasColour(entity: Entity): boolean {
  const modes = listed(entity, 'supported_color_modes');
  return modes.length === 0 || modes.some((mode) => COLOUR_MODES.includes(mode));
}

function colourOf({ attributes: { hs_color, rgb_color } }: Snapshot): Hs | undefined {
  if (Array.isArray(hs_color)) return hs_color as Hs;
  return Array.isArray(rgb_color) ? hsOf(rgb_color as Rgb) : undefined;
}

/** By hue and saturation alone: many lights report navy as full blue, and keep the darkness in their brightness. */
function showsColour(wanted: Hs | undefined, snapshot: Snapshot, slack = GAMUT): boolean | undefined {
  const actual = colourOf(snapshot);
  return wanted && actual && distance(wanted, actual) <= slack;
}

function showsWhite(wanted: unknown, snapshot: Snapshot): boolean | undefined {
  const { color_temp_kelvin, color_mode } = snapshot.attributes;
  const asColour = (): boolean | undefined => showsColour(hsOf(rgbOfWhite(Number(wanted))), snapshot);
  return near(color_temp_kelvin, wanted, 60) ?? asColour() ?? (color_mode === undefined ? undefined : false);
}

function dataOf(order: Order): Data | undefined {
  const { attribute, to, direction, colour, kelvin, unit } = order;
  const isKelvin = unit === 'kelvin' || attribute === 'colour_temperature';
  if (isKelvin && typeof to === 'number' && (unit ?? 'kelvin') === 'kelvin') {
    return to >= 1000 && !colour && !kelvin && isAbout({ verb: order.verb })
      ? { color_temp_kelvin: to }
      : undefined;
  }
  if (colour && kelvin) return undefined;
  const tint = { ...(colour && { color_name: colour }), ...(kelvin && { color_temp_kelvin: kelvin }) };
  if (to === undefined && !direction)
    return isAbout(order, 'colour', 'colour_temperature') ? tint : undefined;
  const brightness =
    isAbout(order, 'brightness') && percentage(order, 'brightness_pct', 'brightness_step_pct', 1);
  return brightness ? { ...tint, ...brightness } : undefined;
}

const lighting = (parent: string): ClassDefinition => ({ parent, named: ['light', 'switch'] });

export const light: Kind = {
  domains: ['light'],
  classes: {
    light: {
      ...wholeDomain('light', 'switch'),
      collective: true,
      impliedBy: ['brightness', 'colour', 'colour_temperature'],
    },
    lamp: { ...lighting('light'), loose: true },
    desk_lamp: lighting('lamp'),
    floor_lamp: lighting('lamp'),
    ceiling_light: lighting('light'),
    pendant: lighting('light'),
    spotlight: lighting('light'),
    light_strip: { parent: 'light', named: ['light'] },
    night_light: lighting('light'),
  },
  appliance: true,
  leftOn: true,
  twoStates: true,

  meanings: switched(),
  readings: { brightness: 'brightness', colour_temperature: 'color_temp_kelvin' },
  chief: 'brightness',
  essentials: ['brightness'],
  moreUsage:
    'turn_on {brightness_pct} (to dim), turn_on {color_name} (also warm white), turn_on {color_temp_kelvin}',

  services: switchable(
    {
      aka: ['on', 'activate', 'set_brightness', 'set_percentage', 'set_color'],
      data: {
        brightness_pct: percent,
        brightness: byte,
        color_temp_kelvin: z.number().min(1000).max(12_000),
        color_name: word,
        rgb_color: z.tuple([byte, byte, byte]),
        hs_color: z.tuple([z.number().min(0).max(360), percent]),
        effect: word,
        transition: seconds,
      },
    },
    { data: { transition: seconds } },
  ),
  fields: {
    brightness_pct: {
      aka: ['percentage', 'percent'],
      shows: (wanted, { attributes }) => near(attributes.brightness, Number(wanted) * 2.55, 2),
    },
    brightness: { shows: (wanted, { attributes }) => near(attributes.brightness, wanted, 2) },
    color_temp_kelvin: { shows: showsWhite },
    color_name: {
      aka: ['color', 'colour'],
      shows(wanted, snapshot) {
        const rgb = rgbNamed(wanted);
        return showsColour(rgb && hsOf(rgb), snapshot);
      },
    },
    rgb_color: { shows: (wanted, snapshot) => showsColour(hsOf(wanted as Rgb), snapshot, GAMUT / 2) },
    hs_color: { shows: (wanted, snapshot) => showsColour(wanted as Hs, snapshot, GAMUT / 2) },
    effect: { choices: 'effect_list', about: 'effect' },
  },
  steps: {
    brightness_step_pct: {
      service: 'turn_on',
      move: (by, { state, attributes }) =>
        state === 'off'
          ? { brightness_pct: clamp(by, 0, 100) }
          : moved(attributes.brightness, 'brightness_pct', (now) =>
              clamp(brightnessPercent(now) + by, 1, 100),
            ),
    },
  },
  settle: ({ service, data }) =>
    String(data.brightness).includes('%')
      ? call(service, { ...without(data, ['brightness']), brightness_pct: data.brightness })
      : undefined,
  ignores(data, entity) {
    const modes = listed(entity, 'supported_color_modes');
    const only = (...these: string[]): boolean =>
      modes.length > 0 && modes.every((mode) => these.includes(mode));
    const hasWhites = !only('onoff', 'brightness');
    const takesColour = hasColour(entity) || (hasWhites && !!whiteNamed(data.color_name, entity));
    return [
      ...(only('onoff') ? DIMMING : []),
      ...(hasWhites ? [] : ['color_temp_kelvin']),
      ...(takesColour ? [] : COLOURING),
      ...(supports(entity, EFFECTS) ? [] : ['effect']),
    ].filter((key) => key in data);
  },
  fit({ service, data }, entity) {
    if ((data.brightness_pct ?? data.brightness) === 0) return call('turn_off');
    const kelvin = whiteNamed(data.color_name, entity) ?? data.color_temp_kelvin;
    if (kelvin !== undefined) {
      const { min_color_temp_kelvin: min, max_color_temp_kelvin: max } = entity.attributes;
      return call(service, {
        ...without(data, ['color_name']),
        color_temp_kelvin: clamp(Number(kelvin), min, max),
      });
    }
    if (data.color_name === undefined || rgbNamed(data.color_name)) return undefined;
    throw new PlanError(`"${data.color_name}" is no CSS colour name. Give one in English, or rgb_color.`, {
      key: 'colour',
      values: { colour: String(data.color_name) },
    });
  },

  verbs: SWITCHING,
  setting(order) {
    const data = order.mode ? undefined : dataOf(order);
    return data && [call('turn_on', data)];
  },

  settings: ['brightness', 'color_mode', 'color_temp_kelvin', 'hs_color', 'rgb_color', 'effect'],
  became(wanted, after) {
    if (after.state !== 'on' || ![...COLOURING, 'color_temp_kelvin'].some((key) => key in wanted))
      return undefined;
    if (after.attributes.color_mode === 'color_temp') return pick(after.attributes, 'color_temp_kelvin');
    const colour = colourOf(after);
    return colour && { color_name: nameOfColour(colour) };
  },
  restore({ state, attributes }, byState) {
    if (state !== 'on') return byState;
    const colours =
      attributes.color_mode === 'color_temp'
        ? ['color_temp_kelvin']
        : ['hs_color', 'rgb_color', 'color_temp_kelvin', 'color_name'];
    const [level = ''] = Object.keys(pick(attributes, 'brightness', 'brightness_pct'));
    const [colour = ''] = Object.keys(pick(attributes, ...colours));
    return [call('turn_on', pick(attributes, level, colour))];
  },

  direction: ({ data }) => ((data.brightness_pct ?? data.brightness) === 0 ? 'off' : undefined),
  opener: 'named',
  steady: true,
};
