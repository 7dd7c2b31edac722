import { whole } from './fields.ts';

export const workerSettings = {
  HEARTH_WORKER_SLOTS: whole(1000).describe('Turns that one worker runs at once.'),
  HEARTH_BACKGROUND_SLOTS: whole(2).describe(
    'Research jobs that one worker runs at once; as many upkeep jobs.',
  ),
  HEARTH_DRAIN_SECONDS: whole(20, 0, 3600).describe('How long a stopping worker lets its turns finish.'),
  HEARTH_DAILY_TOKENS: whole(0, 0).describe(
    'Model tokens per day for anyone with no budget of their own. 0 is no limit.',
  ),
};
