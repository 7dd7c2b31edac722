import { z } from 'zod';
import { flag, list, url, whole } from './fields.ts';

const userId = z
  .string()
  .regex(/^\d{1,16}$/, 'use numeric Telegram user ids, not @names; the bot tells a stranger their id');

export const telegramSettings = {
  TELEGRAM_BOT_TOKEN: z
    .string()
    .regex(/^\d+:[!-~]+$/, 'paste the token from @BotFather, which looks like 123456:ABC-DEF')
    .optional()
    .describe('The token from @BotFather. Without it, Telegram is off.'),
  TELEGRAM_API_ROOT: url('https://api.telegram.org')
    .default('https://api.telegram.org')
    .describe('The Bot API server.'),
  TELEGRAM_PROXY: url('http://127.0.0.1:7890 or socks5://127.0.0.1:1080', [
    'http',
    'https',
    'socks5',
    'socks5h',
  ])
    .optional()
    .describe('An HTTP or SOCKS5 proxy for Telegram, files included. Nothing else uses it.'),
  TELEGRAM_TIMEOUT_SECONDS: whole(15, 1, 50).describe(
    'How long to wait for Telegram before trying again. A file gets eight times as long.',
  ),
  TELEGRAM_PACING: flag(true).describe("`off` sends as fast as it can, ignoring Telegram's flood limits."),
  TELEGRAM_WEBHOOK_URL: url('https://hearth.example.com/telegram')
    .optional()
    .describe('The public HTTPS address that Telegram posts updates to. Without it, Hearth polls.'),
  TELEGRAM_WEBHOOK_SECRET: z
    .string()
    .regex(/^[\w-]{1,256}$/, 'use up to 256 letters, digits, underscores and hyphens')
    .optional()
    .describe('What Telegram must present with each update. Derived from the bot token if unset.'),
  TELEGRAM_WEBHOOK_PORT: whole(8481, 0, 65535).describe('The port that receives the webhook.'),
  TELEGRAM_WEBHOOK_HOST: z.string().default('127.0.0.1').describe('The address that it listens on.'),
  HEARTH_ADMINS: list(userId).describe('Telegram user ids of the admins, comma-separated.'),
  HEARTH_MEMBERS: list(userId).describe('Telegram user ids of the members, comma-separated.'),
  HEARTH_MAX_BACKLOG: whole(1000).describe(
    'Waiting chats beyond which Telegram messages get a "busy" reply.',
  ),
  HEARTH_MESSAGES_PER_MINUTE: whole(30).describe(
    'Telegram messages from one person in a minute, beyond which they get a "busy" reply.',
  ),
};
