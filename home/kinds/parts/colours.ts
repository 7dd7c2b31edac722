import cssColours from 'color-name';
import { clamp } from '../../amounts.ts';

export type Rgb = [red: number, green: number, blue: number];
/** In degrees, and in percent. */
export type Hs = [hue: number, saturation: number];

/** The colours that have a name in every language. */
const EVERYDAY = ['white', 'red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink'];

/** Home Assistant knows the CSS names, and makes any other white. */
export function rgbNamed(name: unknown): Rgb | undefined {
  const key = String(name).toLowerCase().replace(/\s/g, '');
  return Object.hasOwn(cssColours, key) ? cssColours[key as keyof typeof cssColours] : undefined;
}

export function hsOf([red, green, blue]: Rgb): Hs {
  const top = Math.max(red, green, blue);
  const range = top - Math.min(red, green, blue);
  if (range === 0) return [0, 0];
  const sector =
    top === red
      ? (green - blue) / range
      : top === green
        ? 2 + (blue - red) / range
        : 4 + (red - green) / range;
  return [Math.round((sector * 60 + 360) % 360), Math.round((range / top) * 100)];
}

/** The usual fit to the colour of a black body, which Home Assistant uses for bulbs that have no white. */
export function rgbOfWhite(kelvin: number): Rgb {
  const heat = kelvin / 100;
  const red = heat <= 66 ? 255 : 329.7 * (heat - 60) ** -0.1332;
  const green = heat <= 66 ? 99.47 * Math.log(heat) - 161.12 : 288.12 * (heat - 60) ** -0.0755;
  const blue = heat >= 66 ? 255 : heat <= 19 ? 0 : 138.52 * Math.log(heat - 10) - 305.04;
  return [red, green, blue].map((part) => Math.round(clamp(part, 0, 255))) as Rgb;
}

/** On the colour wheel, whose radius is 100, so that the hue of a near white hardly counts. */
export function distance([hue, saturation]: Hs, [otherHue, otherSaturation]: Hs): number {
  const angle = ((hue - otherHue) * Math.PI) / 180;
  return Math.hypot(saturation * Math.cos(angle) - otherSaturation, saturation * Math.sin(angle));
}

export function nameOfColour(colour: Hs): string {
  const away = (name: string): number => distance(colour, hsOf(rgbNamed(name) ?? [0, 0, 0]));
  return EVERYDAY.reduce((best, name) => (away(name) < away(best) ? name : best));
}
