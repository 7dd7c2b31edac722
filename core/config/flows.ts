import { z } from 'zod';
import { whole } from './fields.ts';

const TIME = '(?:[01]?\\d|2[0-3]):[0-5]\\d';

export const flowSettings = {
  HEARTH_FLOW_IDLE_MINUTES: whole(30).describe('How long an unfinished flow waits before its one reminder.'),
  HEARTH_QUIET_HOURS: z
    .string()
    .regex(new RegExp(`^(?:off|${TIME} ?[-–~] ?${TIME})$`, 'i'), 'use two times such as 22:00-08:00, or off')
    .default('22:00-08:00')
    .describe("When, in the home's time, that reminder is held back. `off` for never."),
};
