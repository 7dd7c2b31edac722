import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../core/package-file.ts';

const folder = packageFile('dashboard/ui/languages');

/** Each text's placeholders. Languages differ in their plural forms, but all have `other`. */
function shapeOf(file: string) {
  const texts: Record<string, string> = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'));
  const entries = Object.entries(texts).filter(([key]) => !/_(zero|one|two|few|many)$/.test(key));
  return Object.fromEntries(entries.map(([key, text]) => [key, text.match(/{{\w+}}/g)?.sort()]));
}

test.each(readdirSync(folder).filter((file) => file !== 'en.json'))(
  '%s has every text of the web UI',
  (file) => {
    expect(shapeOf(file)).toStrictEqual(shapeOf('en.json'));
  },
);
