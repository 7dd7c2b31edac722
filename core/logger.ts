import { destination, type Logger, pino } from 'pino';
import type { Redact } from './secrets.ts';

export type { Logger };

/** JSON lines on standard error, which leaves standard output to answers and to MCP. */
export function createLogger(level: string, redact: Redact): Logger {
  return pino({ level, hooks: { streamWrite: redact } }, destination({ fd: 2, sync: true }));
}

export const silentLogger: Logger = pino({ level: 'silent' });
