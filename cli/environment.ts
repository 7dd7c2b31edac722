import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { type Config, parseConfig } from '../core/config/schema.ts';
import { decodeText } from '../core/text-file.ts';

export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  // Chinese keyboards and word processors make curly quotes; copying from a page brings invisible spaces.
  const text = decodeText(readFileSync(path))
    .replace(/[\u200B\uFEFF]/g, '')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/^(\s*\w+\s*)＝/gm, '$1=');
  return parse(text);
}

/** The environment wins over `.env`. */
export function loadConfig(): Config {
  return parseConfig({ ...readEnvFile('.env'), ...process.env });
}
