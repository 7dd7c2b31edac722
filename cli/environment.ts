import { type Config, parseConfig } from '../core/config/schema.ts';
import { addOnVariables } from './add-on.ts';
import { readEnvFile } from './env-file.ts';

/** The environment wins over `.env`, and over an add-on's options. */
export function readVariables(): Record<string, string | undefined> {
  return { ...readEnvFile('.env'), ...addOnVariables(process.env), ...process.env };
}

export function loadConfig(): Config {
  return parseConfig(readVariables());
}
