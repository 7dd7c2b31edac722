import { type Config, parseConfig } from '../core/config/schema.ts';
import { readEnvFile } from './env-file.ts';

/** The environment wins over `.env`. */
export function readVariables(): Record<string, string | undefined> {
  return { ...readEnvFile('.env'), ...process.env };
}

export function loadConfig(): Config {
  return parseConfig(readVariables());
}
