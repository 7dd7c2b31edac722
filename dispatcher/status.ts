import { messageOf } from '../core/errors.ts';
import type { Health } from '../core/health.ts';
import { ApiError } from './api.ts';
import type { Dependencies } from './context.ts';

function adviceFor(error: unknown): string {
  if (!(error instanceof ApiError))
    return `Messages cannot be stored, so they wait at Telegram: ${messageOf(error)}`;
  switch (error.code) {
    case 401:
    case 404:
      return `Telegram refused the bot token (${error.code}). Copy TELEGRAM_BOT_TOKEN again from @BotFather.`;
    case 409:
      return 'Another program is receiving with this bot token (409). Stop it, or give Hearth a bot of its own.';
    case 0:
      return `Telegram cannot be reached: ${error.message}. If this network blocks it, set TELEGRAM_PROXY.`;
    default:
      return `Telegram answered ${error.code}: ${error.message}`;
  }
}

/** Tells the operator how the link to Telegram stands, once for each change. */
export class Status {
  private last: Health | undefined;

  constructor(private readonly dependencies: Pick<Dependencies, 'log' | 'reportHealth'>) {}

  up(detail: string): void {
    this.report({ state: 'up', detail });
  }

  down(detail: string): void {
    this.report({ state: 'down', detail });
  }

  failed(error: unknown): void {
    this.down(adviceFor(error));
  }

  private report(health: Health): void {
    if (health.state === this.last?.state && health.detail === this.last.detail) return;
    const { log, reportHealth } = this.dependencies;
    if (health.state === 'down') log.error(health.detail);
    else log.info(`Telegram: ${health.detail}`);
    this.last = health;
    reportHealth('telegram', health);
  }
}
