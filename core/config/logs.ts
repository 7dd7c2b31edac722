import { z } from 'zod';
import { flag } from './fields.ts';

const levels = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export const logSettings = {
  HEARTH_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(levels, `use one of ${levels.join(', ')}`))
    .default('info')
    .describe('`debug`, `info`, `warn`, `error` or `silent`.'),
  DEBUG_WIRE_LOG: flag(false).describe('Record full model and tool traffic, in the trace and the log.'),
};
