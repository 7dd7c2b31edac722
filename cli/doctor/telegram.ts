import { SECOND } from '../../core/clock.ts';
import type { Health } from '../../core/health.ts';
import type { ProcessStatus } from '../../db/processes.ts';
import { ApiError, BotApi } from '../../dispatcher/api.ts';
import { agentFor } from '../../dispatcher/proxy.ts';
import type { Base } from '../../features/host.ts';
import { type Finding, failed } from './finding.ts';

interface Me {
  username: string;
  can_read_all_group_messages?: boolean;
}

interface Webhook {
  url: string;
  pending_update_count: number;
  last_error_message?: string;
}

const part = 'Telegram';

const PRIVACY_MODE: Finding = {
  part,
  state: 'warn',
  detail: 'privacy mode is on, so in a group the bot may miss messages that mention it',
  fix: 'For groups, send /setprivacy to @BotFather and choose Disable. Then remove the bot from each group and add it again.',
};

/** It never asks for updates, which would end the poll of a running Hearth. A conflict is the dispatcher's to report. */
export async function checkTelegram({ config }: Base, running: ProcessStatus[]): Promise<Finding[]> {
  const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: root, TELEGRAM_PROXY: proxy } = config;
  if (!token) return [{ part, state: 'off', detail: 'set TELEGRAM_BOT_TOKEN' }];
  const api = new BotApi(token, root, await agentFor(root, proxy), config.TELEGRAM_TIMEOUT_SECONDS * SECOND);
  try {
    const [me, webhook] = await Promise.all([api.call<Me>('getMe'), api.call<Webhook>('getWebhookInfo')]);
    const reports = running.flatMap(({ health }) => health?.telegram ?? []);
    return [
      { part, state: 'ok', detail: `@${me.username}` },
      ...(me.can_read_all_group_messages ? [] : [PRIVACY_MODE]),
      ...webhookFindings(webhook, config.TELEGRAM_WEBHOOK_URL, reports.length > 0),
      ...dispatcherFindings(reports),
    ];
  } catch (error) {
    return [failed(part, error, fixFor(error, proxy))];
  } finally {
    api.close();
  }
}

function fixFor(error: unknown, proxy: string | undefined): string {
  const code = error instanceof ApiError ? error.code : 0;
  if (code === 401 || code === 404) return 'Copy TELEGRAM_BOT_TOKEN again from @BotFather.';
  if (code !== 0) return 'Try again in a minute.';
  return proxy ? 'Check TELEGRAM_PROXY.' : 'Check the network. If it blocks Telegram, set TELEGRAM_PROXY.';
}

function webhookFindings(webhook: Webhook, wanted: string | undefined, isRunning: boolean): Finding[] {
  if (!webhook.url) return [];
  if (webhook.url !== wanted) {
    // Only the host: programs often put a secret in the path.
    const detail = `the bot's messages go to a webhook at ${new URL(webhook.url).host}, which Hearth will take over`;
    const fix = 'If another program uses this bot, stop it, or give Hearth a bot of its own.';
    return [{ part, state: 'warn', detail, fix }];
  }
  if (webhook.pending_update_count === 0 || !webhook.last_error_message) return [];
  return [
    {
      part,
      state: isRunning ? 'fail' : 'warn',
      detail: `messages are waiting, because the webhook fails: ${webhook.last_error_message}`,
      fix: isRunning
        ? 'Point TELEGRAM_WEBHOOK_URL, with a valid certificate, at TELEGRAM_WEBHOOK_PORT.'
        : 'Start Hearth, and check again.',
    },
  ];
}

function dispatcherFindings(reports: Health[]): Finding[] {
  const faults = new Set(reports.filter(({ state }) => state === 'down').map(({ detail }) => detail));
  const findings = [...faults].map((detail = 'down'): Finding => ({ part, state: 'fail', detail }));
  if (reports.length === 0 || reports.some(({ state }) => state !== 'off')) return findings;
  const detail = 'the running Hearth was started without the token';
  return [{ part, state: 'warn', detail, fix: 'Restart it.' }];
}
