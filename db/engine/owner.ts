import type { Socket } from 'node:net';
import { SECOND } from '../../core/clock.ts';
import { messageOf } from '../../core/errors.ts';
import type { Connection, Engine } from './engine.ts';
import { type GuestFrame, type OwnerFrame, readFrames, writeFrame } from './frames.ts';

/** A guest that was suspended while it held the only connection must not stop the home. */
const LONGEST_SILENCE = 10 * SECOND;
const MAX_UNREAD_BYTES = 4_000_000;

/** The process that has PGlite open, lending it to other commands. */
export class Owner implements Engine {
  readonly signals: Engine['signals'];
  private readonly guests = new Set<Socket>();
  private closing = false;

  constructor(
    private readonly pglite: Omit<Engine, 'broadcast'>,
    private readonly isService: boolean,
  ) {
    this.signals = pglite.signals;
    this.signals.on('notification', (text) => this.tell({ type: 'notification', text }));
  }

  connect(): Promise<Connection> {
    return this.pglite.connect();
  }

  broadcast(text: string): void {
    this.tell({ type: 'hint', text });
  }

  admit(socket: Socket): void {
    if (socket.destroyed) return;
    const loan = new Loan(socket, () => (this.closing ? undefined : this.connect()));
    this.guests.add(socket);
    socket.on('close', () => this.guests.delete(socket));
    writeFrame(socket, { type: 'greeting', pid: process.pid, isService: this.isService });
    readFrames<GuestFrame>(socket, (frame) => {
      if (frame.type !== 'hint') return loan.handle(frame);
      this.signals.emit('hint', frame.text);
      this.tell(frame, socket);
    });
  }

  /** Guests finish what they began. What they ask from now on waits for the next owner. */
  async close(): Promise<void> {
    this.closing = true;
    (await this.connect()).release();
    await this.pglite.close();
  }

  private tell(frame: OwnerFrame, except?: Socket): void {
    for (const guest of this.guests) {
      if (guest !== except && guest.writableLength < MAX_UNREAD_BYTES) writeFrame(guest, frame);
    }
  }
}

/** One guest's use of the connection, a request at a time. */
class Loan {
  private connection: Connection | undefined;
  private work: Promise<void> = Promise.resolve();
  private silence: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly borrow: () => Promise<Connection> | undefined,
  ) {
    socket.on('close', () => {
      this.work = this.work.then(async () => {
        await this.connection?.run({ text: 'rollback' }).catch(() => {});
        this.release();
      });
    });
  }

  handle(frame: GuestFrame): void {
    this.work = this.work.then(async () => {
      clearTimeout(this.silence);
      await this.answer(frame).catch((error) =>
        writeFrame(this.socket, { type: 'failed', message: messageOf(error), fields: { ...error } }),
      );
      if (this.connection) this.silence = setTimeout(() => this.socket.destroy(), LONGEST_SILENCE);
    });
  }

  private async answer(frame: GuestFrame): Promise<void> {
    if (frame.type === 'release') return this.release();
    this.connection ??= await this.borrow();
    if (!this.connection) return;
    const result =
      frame.type === 'run' ? await this.connection.run(frame.statement) : { rows: [], rowCount: 0 };
    writeFrame(this.socket, { type: 'done', result });
  }

  private release(): void {
    clearTimeout(this.silence);
    this.connection?.release();
    this.connection = undefined;
  }
}
