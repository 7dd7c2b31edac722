import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../core/package-file.ts';

// Biome holds the other import rules. It sees only the text of an import, and so cannot tell this one.
test('no feature imports another', () => {
  const root = packageFile('features');
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const inFeatures = files.filter((file) => file.includes(sep) && file.endsWith('.ts'));
  const crossings = inFeatures.flatMap((file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, path]) => join(dirname(file), path))
      .filter((target) => ![file.split(sep)[0], '..', 'host.ts'].includes(target.split(sep)[0]))
      .map((target) => `${file} imports ${target}`),
  );
  expect(inFeatures).not.toEqual([]);
  expect(crossings).toEqual([]);
});
