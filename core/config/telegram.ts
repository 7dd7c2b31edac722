import { z } from 'zod';
import { list, url } from './fields.ts';

const userId = z
  .string()
  .regex(/^\d{1,16}$/, 'use numeric Telegram user ids, not @names; the bot tells a stranger their id');

export const telegramSettings = {
  TELEGRAM_BOT_TOKEN: z
    .string()
    .regex(/^\d+:\S+$/, 'paste the token from @BotFather, which looks like 123456:ABC-DEF')
    .optional()
    .describe('The token from @BotFather. Without it, Telegram is off.'),
  TELEGRAM_API_ROOT: url('https://api.telegram.org')
    .default('https://api.telegram.org')
    .describe('The Bot API server.'),
  HEARTH_ADMINS: list(userId).describe('Telegram user ids of the admins, comma-separated.'),
  HEARTH_MEMBERS: list(userId).describe('Telegram user ids of the members, comma-separated.'),
};
