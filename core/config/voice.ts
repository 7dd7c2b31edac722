import { z } from 'zod';
import { whole } from './fields.ts';

export const voiceSettings = {
  HEARTH_WYOMING_PORT: whole(0, 0, 65535).describe(
    "The port for Home Assistant's voice satellites, such as 10500. 0 is off.",
  ),
  HEARTH_WYOMING_HOST: z
    .string()
    .default('127.0.0.1')
    .describe(
      'The address that it listens on. Whoever can reach it can speak to the home: it has no password.',
    ),
};
