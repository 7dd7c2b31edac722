import { setTimeout as sleep } from 'node:timers/promises';
import { conversationOf } from '../../core/conversation.ts';
import { DEFAULT_LANGUAGE, detectLanguage } from '../../core/language.ts';
import { operator } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { label } from '../../core/translate.ts';
import { type Input, inputOf } from '../../core/turn.ts';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { Processes } from '../../db/processes.ts';
import { lastPrompt, readChain } from '../../db/turn-chain.ts';
import type { Runtime } from '../../features/host.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';

export const terminal = conversationOf({ channel: 'terminal', chatId: 'local' }, operator.id);

const POLL_MS = 500;

export function withTerminal(work: (session: Session) => Promise<void>): Promise<void> {
  const config = loadConfig();
  const wantsLogs =
    process.env.HEARTH_LOG_LEVEL || config.DEBUG_WIRE_LOG || config.HEARTH_LOG_LEVEL !== 'info';
  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', () => {});
  return withLifetime(wantsLogs ? config : { ...config, HEARTH_LOG_LEVEL: 'error' }, async (lifetime) =>
    work(new Session(await openRuntime(lifetime))),
  );
}

export function isStop(text: string): boolean {
  const input = inputOf(text);
  return input.kind === 'command' && input.name === 'stop';
}

/** The operator's conversation. It goes through the inbox and the outbox like any other. */
export class Session {
  private language = DEFAULT_LANGUAGE;
  private ownWorker: Promise<unknown> | undefined;

  constructor(readonly runtime: Runtime) {}

  /** A word from the terminal itself, in the language last typed. */
  note(key: string, values?: Record<string, string>): void {
    console.error(label(this.language, `terminal:${key}`, values));
  }

  /** Nothing is sent before this, so a set-up that cannot answer leaves no command behind to fire later. */
  async begin(firstText = ''): Promise<void> {
    this.language = detectLanguage(firstText.replace(/^\/\w+/, '')) ?? this.language;
    if (await this.ensureWorker()) this.note('simulated');
  }

  /** Starts a worker here if none is alive. Returns whether the home is the simulated one. */
  async ensureWorker(): Promise<boolean> {
    if (!this.ownWorker) {
      const workers = (await new Processes(this.runtime.storage.db).alive()).filter(
        ({ takesTurns }) => takesTurns,
      );
      if (workers.length > 0) return workers.every(({ simulated }) => simulated);
    }
    this.ownWorker ??= import('../wiring/assistant.ts').then(({ startAssistant }) =>
      startAssistant(this.runtime),
    );
    await this.ownWorker;
    return !this.runtime.config.HA_URL;
  }

  /** Returns the turn's id. */
  async send(text: string): Promise<string> {
    const input = (await this.tapped(text)) ?? inputOf(text);
    if (input.kind === 'message') this.language = detectLanguage(text) ?? this.language;
    return (await this.runtime.storage.inbox.accept({ conversation: terminal, input })).turnId;
  }

  async stop(): Promise<void> {
    this.note((await this.runtime.storage.inbox.stop(terminal)) > 0 ? 'stopped' : 'nothing_to_stop');
  }

  /** Resolves when the turn, and all that it set going, has ended. */
  async follow(turnId: string, show?: (reply: Reply) => Promise<void>): Promise<void> {
    let shown = 0;
    await this.watch(async () => {
      const { finished, replies } = await readChain(this.runtime.storage.db, turnId, terminal.address);
      for (const reply of replies.slice(shown)) {
        await show?.(reply);
        shown++;
      }
      return finished;
    });
  }

  /** Calls `look` at each piece of news for the terminal, and now and then besides, until it returns true. */
  async watch(look: () => Promise<boolean>): Promise<void> {
    const { bus } = this.runtime.storage;
    let news = new AbortController();
    const subscriptions = [
      bus.subscribe('outbox', ({ channel }) => channel === 'terminal' && news.abort()),
      bus.subscribe('turn', ({ conversationId }) => conversationId.startsWith('terminal/') && news.abort()),
    ];
    try {
      for (;;) {
        news = new AbortController();
        try {
          if (await look()) return;
          await this.ensureWorker();
        } catch (error) {
          if (!(error instanceof DatabaseUnavailableError)) throw error;
        }
        await sleep(POLL_MS, undefined, { signal: news.signal }).catch(() => {});
      }
    } finally {
      for (const unsubscribe of subscriptions) unsubscribe();
    }
  }

  /** A number picks that choice of the last reply. */
  private async tapped(text: string): Promise<Input | undefined> {
    const typed = text.trim().normalize('NFKC');
    if (!/^\d{1,2}$/.test(typed)) return undefined;
    const buttons = (await lastPrompt(this.runtime.storage.db, terminal.address))?.buttons?.flat() ?? [];
    const button = buttons[Number(typed) - 1];
    return button && { kind: 'button', data: button.data };
  }
}
