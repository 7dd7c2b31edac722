import { z } from 'zod';
import { url, whole } from './fields.ts';

export const storageSettings = {
  DATABASE_URL: url('postgres://hearth:password@localhost/hearth', ['postgres', 'postgresql'])
    .optional()
    .describe('PostgreSQL. Without it, the embedded database.'),
  REDIS_URL: url('redis://localhost:6379', ['redis', 'rediss'])
    .optional()
    .describe('Redis, for the queue, caches and rate counters. Needs `DATABASE_URL`.'),
  HEARTH_DATA_DIR: z.string().default('data').describe("The embedded database and the operator's own files."),
  HEARTH_DATABASE_POOL: whole(20).describe('PostgreSQL connections of one process, plus one that listens.'),
  HEARTH_TRACE_DAYS: whole(30, 1, 36_500).describe('How long traces are kept.'),
};
