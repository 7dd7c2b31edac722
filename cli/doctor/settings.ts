import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, configSchema } from '../../core/config/schema.ts';
import { readEnvFile } from '../env-file.ts';
import type { Finding } from './finding.ts';

const part = 'Settings';

/** What the operator wrote, and Hearth would otherwise ignore in silence. */
export function checkSettings(config: Config): Finding[] {
  return [...misspeltNames(), ...misnamedFiles(config.HEARTH_DATA_DIR)];
}

/** Unrelated names may be meant for mcp.json or Docker. */
function misspeltNames(): Finding[] {
  const family = (name: string): string => name.toUpperCase().replace(/_.*/, '');
  const known = Object.keys(configSchema.shape);
  const families = new Set(known.map(family));
  const unknown = Object.keys(readEnvFile('.env')).filter(
    (name) => families.has(family(name)) && !known.includes(name) && name !== 'REDIS_PASSWORD',
  );
  if (unknown.length === 0) return [];
  const detail = `.env sets ${unknown.join(', ')}, which Hearth does not know`;
  return [{ part, state: 'warn', detail, fix: 'Check the spelling in docs/configuration.md.' }];
}

/** Notepad and TextEdit add `.txt` to a name, and then hide it. */
function misnamedFiles(dataFolder: string): Finding[] {
  return [...new Set(['.', dataFolder, join(dataFolder, 'flows')])]
    .flatMap((folder) => filesIn(folder).map((name) => join(folder, name)))
    .filter((path) => /(\.env|mcp\.json|\.ya?ml)\.(txt|rtf)$/i.test(path))
    .map((path) => ({
      part,
      state: 'warn',
      detail: `${path} is not read`,
      fix: `Save it as plain text, named ${path.slice(0, -4)}.`,
    }));
}

/** A folder that cannot be read is for the database's check to report. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
