// What Hearth uses of BullMQ. Loaded through this file, the rest is left out of the build.
export { createPostgresBackend, createRedisBackend, Queue, runMigrations, Worker } from 'bullmq';
