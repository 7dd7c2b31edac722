import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

const FOLDER = dirname(
  createRequire(import.meta.url).resolve('@fontsource-variable/noto-sans-sc/package.json'),
);

/** The font comes in a hundred slices, and a chart needs a handful. Latin is listed last, and tried first. */
const slices = Object.entries<string>(JSON.parse(readFileSync(join(FOLDER, 'unicode.json'), 'utf8')))
  .map(([name, ranges]) => ({
    name: name.replace(/[[\]]/g, ''),
    covers: new RegExp(`[${ranges.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`, 'u'),
  }))
  .reverse();
const registered = new Set<string>();

/** Loads what `text` needs, and returns it as a CSS font family. */
export function fontFor(text: string): string {
  const needed = new Set(
    [...new Set(text)].flatMap((sign) => slices.find(({ covers }) => covers.test(sign))?.name ?? []),
  );
  for (const name of needed) {
    if (registered.has(name)) continue;
    GlobalFonts.registerFromPath(
      join(FOLDER, 'files', `noto-sans-sc-${name}-wght-normal.woff2`),
      `Hearth-${name}`,
    );
    registered.add(name);
  }
  return [...[...needed].map((name) => `Hearth-${name}`), 'sans-serif'].join(', ');
}
