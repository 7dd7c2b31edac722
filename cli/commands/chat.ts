import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import { Mutex } from 'async-mutex';
import { Outbox } from '../../db/outbox.ts';
import { untilSignalled } from '../lifetime.ts';
import { printable, printReply } from '../terminal/print.ts';
import { isStop, type Session, terminal, withTerminal } from '../terminal/session.ts';

/** Two turns may commit in the opposite order to their outbox numbers, so the last few rows are read again. */
const OVERLAP = 10;

export function chat(): Promise<void> {
  return withTerminal(async (session) => {
    await session.begin();
    const outbox = new Outbox(session.runtime.storage.db, session.runtime.storage.bus);
    await new Chat(session, outbox, await outbox.lastSeq(terminal.address)).run();
  });
}

class Chat {
  private readonly isTyped = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  private readonly lines: Interface;
  private readonly unanswered = new Set<Promise<void>>();
  private readonly printing = new Mutex();
  private readonly shown: number[] = [];
  private isOpen = true;
  private isLeaving = false;

  constructor(
    private readonly session: Session,
    private readonly outbox: Outbox,
    private floor: number,
  ) {
    this.lines = createInterface({ input: process.stdin, output: this.isTyped ? process.stdout : undefined });
    this.lines.on('close', () => {
      this.isOpen = false;
    });
    // Ctrl-C stops what is running, and leaves when nothing is.
    this.lines.on('SIGINT', () => (this.unanswered.size > 0 ? void this.stop() : this.lines.close()));
  }

  async run(): Promise<void> {
    if (this.isTyped) this.session.note('welcome');
    this.showActivity();
    void untilSignalled().then(() => this.leave());
    let ended = false;
    const reading = this.read().finally(() => {
      ended = true;
    });
    const watching = this.session.watch(() => this.printNews().then(() => ended));
    await Promise.all([reading, watching]).finally(() => this.lines.close());
  }

  private async read(): Promise<void> {
    this.prompt();
    for await (const line of this.lines) {
      const text = line.trim();
      if (isStop(text)) await this.stop();
      else if (text) await this.send(text);
      this.prompt();
    }
    await Promise.all(this.unanswered);
  }

  private async send(text: string): Promise<void> {
    // A script's next line may answer the question that its last line raised.
    if (!this.isTyped) await Promise.all(this.unanswered);
    if (this.isLeaving) return;
    const answered = this.session.follow(await this.session.send(text)).then(() => this.printNews());
    this.unanswered.add(answered);
    // A failure stays in the set, where `read` meets it.
    answered.then(
      () => this.unanswered.delete(answered),
      () => this.lines.close(),
    );
  }

  private stop(): Promise<void> {
    return this.abovePrompt(() => this.session.stop()).catch((error) => console.error(String(error)));
  }

  private async leave(): Promise<void> {
    this.isLeaving = true;
    this.lines.close();
    if (this.unanswered.size > 0) await this.stop();
  }

  private printNews(): Promise<void> {
    return this.printing.runExclusive(async () => {
      for (const { seq, reply } of await this.outbox.after(terminal.address, this.floor)) {
        if (seq <= this.floor || this.shown.includes(seq)) continue;
        this.shown.push(seq);
        if (this.shown.length > OVERLAP) this.floor = Math.max(this.floor, this.shown.shift() ?? 0);
        await this.abovePrompt(() => printReply(this.session, reply));
      }
    });
  }

  private showActivity(): void {
    let last: string | undefined;
    this.session.runtime.storage.bus.subscribe('progress', ({ to, activity }) => {
      if (!this.isTyped || to.channel !== 'terminal' || !activity || activity === last) return;
      last = activity;
      void this.abovePrompt(async () => console.error(`  ${printable(activity)}`));
    });
  }

  /** Keeps what is being typed. */
  private async abovePrompt(print: () => Promise<void>): Promise<void> {
    if (this.isTyped) {
      clearLine(process.stdout, 0);
      cursorTo(process.stdout, 0);
    }
    await print();
    this.prompt();
  }

  private prompt(): void {
    if (this.isTyped && this.isOpen) this.lines.prompt(true);
  }
}
