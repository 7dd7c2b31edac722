import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { type Config, parseConfig } from '../core/config/schema.ts';
import { decodeText } from '../core/text-file.ts';

export function readEnvFile(path: string): Record<string, string> {
  return existsSync(path) ? parse(decodeText(readFileSync(path))) : {};
}

/** The environment wins over `.env`. */
export function loadConfig(): Config {
  return parseConfig({ ...readEnvFile('.env'), ...process.env });
}
