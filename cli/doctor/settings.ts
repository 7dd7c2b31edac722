import { configSchema } from '../../core/config/schema.ts';
import { readEnvFile } from '../environment.ts';
import type { Finding } from './finding.ts';

const family = (name: string): string => name.toUpperCase().replace(/_.*/, '');

/** A misspelt name is otherwise ignored in silence. Unrelated names may be meant for mcp.json or Docker. */
export function checkSettings(): Finding[] {
  const known = Object.keys(configSchema.shape);
  const families = new Set(known.map(family));
  const unknown = Object.keys(readEnvFile('.env')).filter(
    (name) => families.has(family(name)) && !known.includes(name) && name !== 'REDIS_PASSWORD',
  );
  if (unknown.length === 0) return [];
  const detail = `.env sets ${unknown.join(', ')}, which Hearth does not know`;
  return [{ part: 'Settings', state: 'warn', detail, fix: 'Check the spelling in docs/configuration.md.' }];
}
