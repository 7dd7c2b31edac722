import type { Socket } from 'node:net';
import { Mutex } from 'async-mutex';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';
import { type Connection, type Engine, type Result, Signals } from './engine.ts';
import { type Greeting, type GuestFrame, type OwnerFrame, readFrames, writeFrame } from './frames.ts';

export class OwnerGoneError extends DatabaseUnavailableError {
  constructor() {
    super('the process that had it open has ended');
  }
}

/** The embedded database, as reached through the process that has it open. */
export class Guest implements Engine {
  readonly signals = new Signals();
  /** Undefined if the other process gave up the folder before opening it. */
  readonly greeting: Promise<Greeting | undefined>;
  private readonly turn = new Mutex();
  private pending: { resolve(result: Result): void; reject(error: Error): void } | undefined;

  constructor(private readonly socket: Socket) {
    this.greeting = new Promise((resolve) => {
      readFrames<OwnerFrame>(socket, (frame) =>
        frame.type === 'greeting' ? resolve(frame) : this.receive(frame),
      );
      socket.on('close', () => {
        resolve(undefined);
        this.pending?.reject(new OwnerGoneError());
      });
    });
  }

  async connect(): Promise<Connection> {
    const free = await this.turn.acquire();
    await this.request({ type: 'borrow' }).catch((error) => {
      free();
      throw error;
    });
    const statements = new Mutex();
    return {
      run: (statement) => statements.runExclusive(() => this.request({ type: 'run', statement })),
      release: () => {
        writeFrame(this.socket, { type: 'release' });
        free();
      },
    };
  }

  broadcast(text: string): void {
    writeFrame(this.socket, { type: 'hint', text });
  }

  close(): Promise<void> {
    return this.turn.runExclusive(async () => this.socket.destroySoon());
  }

  private request(frame: GuestFrame): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.socket.destroyed) throw new OwnerGoneError();
      this.pending = { resolve, reject };
      writeFrame(this.socket, frame);
    });
  }

  private receive(frame: Exclude<OwnerFrame, Greeting>): void {
    if (frame.type === 'done') this.pending?.resolve(frame.result);
    else if (frame.type === 'failed')
      this.pending?.reject(Object.assign(new Error(frame.message), frame.fields));
    else this.signals.emit(frame.type, frame.text);
  }
}
