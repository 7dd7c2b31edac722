import { z } from 'zod';
import { hsOf, type Rgb, rgbNamed, rgbOfWhite } from '../../home/kinds/parts/colours.ts';
import type { Attributes, Patch, State } from '../house.ts';
import { between, clamp, type Services, service } from './service.ts';

const COLOUR_MODES = ['hs', 'xy', 'rgb', 'rgbw', 'rgbww'];
const WHILE_LIT = ['brightness', 'color_mode', 'color_temp_kelvin', 'rgb_color', 'hs_color'];

const byte = between(0, 255);
const fields = {
  brightness: z.coerce.number().optional(),
  brightness_pct: between(0, 100).optional(),
  brightness_step: between(-255, 255).optional(),
  brightness_step_pct: between(-100, 100).optional(),
  color_temp_kelvin: z.coerce.number().positive().optional(),
  color_name: z.string().optional(),
  rgb_color: z.tuple([byte, byte, byte]).optional(),
  hs_color: z.tuple([between(0, 360), between(0, 100)]).optional(),
  effect: z.string().optional(),
  flash: z.enum(['short', 'long']).optional(),
  transition: z.coerce.number().optional(),
};
type Request = z.output<z.ZodObject<typeof fields>>;

function turnOff({ attributes }: State): Patch {
  const cleared = WHILE_LIT.filter((name) => name in attributes).map((name) => [name, null]);
  return { state: 'off', attributes: Object.fromEntries(cleared) };
}

/** Like Home Assistant, drops what the light cannot do without complaint. */
function turnOn(light: State, data: Request): Patch {
  const modes = (light.attributes.supported_color_modes ?? ['color_temp', 'rgb']) as string[];
  const brightness = brightnessOf(light, data);
  if (brightness === 0) return turnOff(light);
  const attributes: Attributes = data.effect ? { effect: data.effect } : {};
  if (modes.some((mode) => mode !== 'onoff')) {
    attributes.brightness = brightness ?? light.attributes.brightness ?? 255;
  }
  return { state: 'on', attributes: { ...attributes, ...colourOf(modes, data) } };
}

function brightnessOf({ state, attributes }: State, data: Request): number | undefined {
  const current = state === 'on' ? Number(attributes.brightness ?? 255) : 0;
  const scaled = (percent?: number): number | undefined => percent && (percent * 255) / 100;
  const step = data.brightness_step ?? scaled(data.brightness_step_pct);
  const wanted =
    data.brightness ?? scaled(data.brightness_pct) ?? (step === undefined ? step : current + step);
  return wanted && clamp(Math.round(wanted), 0, 255);
}

function colourOf(modes: string[], data: Request): Attributes {
  const { color_temp_kelvin, color_name, hs_color } = data;
  const white = color_temp_kelvin ? rgbOfWhite(color_temp_kelvin) : undefined;
  if (white && modes.includes('color_temp'))
    return { color_mode: 'color_temp', color_temp_kelvin, rgb_color: white, hs_color: hsOf(white) };
  const named: Rgb | undefined = color_name ? (rgbNamed(color_name) ?? [255, 255, 255]) : undefined;
  const rgb = data.rgb_color ?? (hs_color ? rgbOf(hs_color) : (named ?? white));
  const mode = modes.find((name) => COLOUR_MODES.includes(name));
  if (!rgb || !mode) return {};
  return { color_mode: mode, rgb_color: rgb, hs_color: hs_color ?? hsOf(rgb), color_temp_kelvin: null };
}

function rgbOf([hue, saturation]: [number, number]): Rgb {
  const channel = (offset: number): number => {
    const sector = (offset + hue / 60) % 6;
    return Math.round(255 * (1 - (saturation / 100) * clamp(Math.min(sector, 4 - sector), 0, 1)));
  };
  return [channel(5), channel(3), channel(1)];
}

export const light: Services = {
  turn_on: service(fields, turnOn),
  turn_off: service({ transition: fields.transition, flash: fields.flash }, turnOff),
  toggle: service(fields, (entity, data) => (entity.state === 'on' ? turnOff(entity) : turnOn(entity, data))),
};
