/**
 * Words the automations in YAML files, for someone to compare with their source, and counts those worded in full.
 *
 *   npx tsx bench/automations.ts FILE...
 *
 * Every entity and device that they name is taken to exist, under a name made from its id.
 */
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Home } from '../core/home.ts';
import type { Mapping } from '../core/json.ts';
import { plainText } from '../core/markdown.ts';
import { programOf } from '../features/automations/stored/program.ts';
import { entityIdsIn } from '../features/automations/stored/references.ts';
import { leavesOf } from '../features/automations/stored/secrets.ts';
import { wordConfig } from '../features/automations/wording/automation.ts';
import { Narrator } from '../features/automations/wording/narrator.ts';

function homeFor(config: Mapping): Home {
  const entities = entityIdsIn(programOf(config)).map((id) => {
    const [domain, name = id] = id.split('.');
    return [id, { id, domain, name: name.replaceAll('_', ' '), attributes: {}, exposed: true }] as const;
  });
  const named = (kind: string): Map<unknown, unknown> =>
    new Map(
      leavesOf(config).flatMap(({ key, leaf }) =>
        key === `${kind}_id` ? [[leaf, { name: `${kind} ${String(leaf).slice(0, 6)}` }]] : [],
      ),
    );
  const places = {
    areas: named('area'),
    floors: named('floor'),
    labels: named('label'),
    devices: named('device'),
  };
  return { entities: new Map(entities), temperatureUnit: '°C', ...places } as unknown as Home;
}

const configs = process.argv.slice(2).flatMap((file): Mapping[] => parse(readFileSync(file, 'utf8')));
let whole = 0;
for (const [at, config] of configs.entries()) {
  const narrator = new Narrator('en', homeFor(config));
  const words = wordConfig(config, narrator).join('\n');
  if (narrator.gaps === 0) whole++;
  console.log(
    `# ${at + 1}, ${narrator.gaps === 0 ? 'in full' : 'in part'}\n${words
      .split('\n')
      .map((line) => line.replace(/\S.*/, plainText))
      .join('\n')}`,
  );
}
console.log(`\n${whole} of ${configs.length} in full`);
