import type { Runtime } from '../../features/host.ts';

/**
 * Gives the bot's username if Telegram is on and has answered. Start it before a worker in the same
 * process: it then closes after the worker, and delivers the last replies.
 */
export async function startDispatcher(runtime: Runtime): Promise<{ username?: string }> {
  const { TELEGRAM_BOT_TOKEN: token } = runtime.config;
  if (!token) {
    runtime.reportHealth('telegram', { state: 'off', detail: 'Set TELEGRAM_BOT_TOKEN to turn it on.' });
    return {};
  }
  const { Dispatcher } = await import('../../dispatcher/dispatcher.ts');
  const dispatcher = await Dispatcher.create(runtime, token);
  runtime.onClose(() => dispatcher.close());
  await dispatcher.start();
  return { username: dispatcher.username };
}
