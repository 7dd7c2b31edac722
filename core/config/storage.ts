import { z } from 'zod';
import { url } from './fields.ts';

export const storageSettings = {
  DATABASE_URL: url('postgres://hearth:password@localhost/hearth', ['postgres', 'postgresql'])
    .optional()
    .describe('PostgreSQL. Without it, the embedded database.'),
  REDIS_URL: url('redis://localhost:6379', ['redis', 'rediss'])
    .optional()
    .describe('Redis, for the queue, caches and rate counters. Needs `DATABASE_URL`.'),
  HEARTH_DATA_DIR: z.string().default('data').describe("The embedded database and the operator's own files."),
};
