import { whole } from './fields.ts';

export const workerSettings = {
  HEARTH_WORKER_SLOTS: whole(1000).describe('Turns that one worker runs at once.'),
};
