import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { systemClock } from '../../core/clock.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { type Address, conversationOf, type Lane } from '../../core/conversation.ts';
import type { TurnHost, TurnResult, TurnRunner } from '../../core/runner.ts';
import { Secrets } from '../../core/secrets.ts';
import { type Input, inputOf } from '../../core/turn.ts';
import { Outbox } from '../../db/outbox.ts';
import type { Storage } from '../../db/storage.ts';
import { Traces } from '../../db/traces.ts';
import { runWorker } from '../../worker/worker.ts';
import { testStorage } from '../support/storage.ts';

export const SECRET = 'sk-very-secret-key';

export function chat(
  chatId: string,
  personId = 'operator',
  lane: Lane = 'chat',
  more: Partial<Address> = {},
) {
  return conversationOf({ channel: 'telegram', chatId, ...more }, personId, lane);
}

export function said(text: string, more: Partial<TurnResult> = {}): TurnResult {
  return { reply: { text }, deliveries: [], envelopes: [], route: 'test', ...more };
}

export const textOf = ({ turn: { input } }: TurnHost) => (input.kind === 'message' ? input.text : input.kind);

export const echo: TurnRunner = async (host) => said(textOf(host));

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export function untilAborted({ signal }: TurnHost) {
  return new Promise<never>((_resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

/** Storage, and workers on it that are closed when the test ends. */
export async function rig(given?: Storage) {
  const storage = given ?? (await testStorage());
  onTestFinished(() => storage.close());
  const logged: Record<string, unknown>[] = [];
  const log = pino({ level: 'info' }, { write: (line) => void logged.push(JSON.parse(line)) });
  const secrets = new Secrets();
  secrets.add(SECRET);
  const outbox = new Outbox(storage.db, storage.bus);
  const entries = (chatId: string) => outbox.after({ channel: 'telegram', chatId }, 0);
  return {
    storage,
    logged,
    entries,
    texts: async (chatId: string) => (await entries(chatId)).map(({ reply }) => reply.text),
    trace: (turnId: string) => new Traces(storage.db).find(turnId),
    async send(conversation: ReturnType<typeof chat>, input: string | Input) {
      const envelope = { conversation, input: typeof input === 'string' ? inputOf(input) : input };
      return (await storage.inbox.accept(envelope)).turnId;
    },
    async worker(run: TurnRunner, variables: Record<string, string> = {}, clock = systemClock) {
      const config = parseConfig({ HEARTH_DRAIN_SECONDS: '0', ...variables });
      const home = { timeZone: 'Asia/Shanghai' };
      const worker = await runWorker({ config, storage, log, secrets, clock, home, run });
      onTestFinished(() => worker.close());
      return worker;
    },
  };
}
