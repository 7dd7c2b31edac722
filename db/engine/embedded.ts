import type { Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import type { Logger } from '../../core/logger.ts';
import { migrate } from '../migrate.ts';
import { type Connection, type Engine, Signals } from './engine.ts';
import { FolderLock } from './folder-lock.ts';
import { Guest, OwnerGoneError } from './guest.ts';
import { Owner } from './owner.ts';
import { openPglite } from './pglite.ts';
import { databaseOn } from './sql.ts';
import { startVacuuming } from './vacuum.ts';

export const CLUSTER_FOLDER = 'database';

/** How long a service waits for a command such as `hearth ask` to let go of the folder. */
const PATIENCE = 15 * SECOND;

/**
 * The database in a data folder. The first process to come opens it, and later ones are its guests.
 * When the owner leaves, a guest takes its place. A service must be the owner.
 */
export class Embedded implements Engine {
  readonly signals = new Signals();
  private opening: Promise<Engine> | undefined;
  private current: Engine | undefined;
  private closed = false;
  private readonly folder: string;

  constructor(
    folder: string,
    private readonly isService: boolean,
    private readonly log: Logger,
  ) {
    this.folder = resolve(folder);
  }

  async connect(): Promise<Connection> {
    if (this.closed) throw new Error('The database is closed');
    this.opening ??= this.open();
    const opening = this.opening;
    try {
      return await (await opening).connect();
    } catch (error) {
      if (!(error instanceof OwnerGoneError)) throw error;
      if (this.opening === opening) this.opening = undefined;
      return this.connect();
    }
  }

  broadcast(text: string): void {
    this.current?.broadcast(text);
  }

  async close(): Promise<void> {
    this.closed = true;
    await (await this.opening?.catch(() => undefined))?.close();
  }

  private async open(): Promise<Engine> {
    const engine = await this.ownOrVisit().catch((error) => {
      if (!error.syscall) throw error;
      throw new SetupError(
        `Cannot use the data folder ${this.folder}: ${messageOf(error)}. ` +
          'Set HEARTH_DATA_DIR to a folder on a local disk that this user can write to.',
      );
    });
    for (const event of ['hint', 'notification'] as const) {
      engine.signals.on(event, (text) => this.signals.emit(event, text));
    }
    this.current = engine;
    return engine;
  }

  private async ownOrVisit(): Promise<Engine> {
    const lock = new FolderLock(this.folder);
    const deadline = performance.now() + PATIENCE;
    for (;;) {
      const holder = await lock.findHolder();
      const engine = holder ? await this.visit(holder, deadline) : await this.own(lock);
      if (engine) return engine;
      await sleep(20 + Math.random() * 100);
    }
  }

  private async visit(socket: Socket, deadline: number): Promise<Engine | undefined> {
    const guest = new Guest(socket);
    const owner = await guest.greeting;
    if (owner && !this.isService) return guest;
    await guest.close();
    if (!owner || (!owner.isService && performance.now() < deadline)) return undefined;
    throw new SetupError(
      `Hearth is already running on ${this.folder} (process ${owner.pid}). Stop it first, or give this one ` +
        'its own HEARTH_DATA_DIR. To run several processes together, set DATABASE_URL.',
    );
  }

  private async own(lock: FolderLock): Promise<Engine | undefined> {
    const callers = new Set<Socket>();
    let owner: Owner | undefined;
    const held = await lock.tryHold((socket) => {
      callers.add(socket);
      socket.on('error', () => {}).on('close', () => callers.delete(socket));
      owner?.admit(socket);
    });
    const leave = (): undefined => {
      held?.release();
      for (const socket of callers) socket.destroy();
    };
    if (!held) return leave();
    const opened = await this.openDatabase().catch((error) => {
      leave();
      throw error;
    });
    owner = opened;
    for (const socket of callers) owner.admit(socket);
    const stopVacuuming = startVacuuming(databaseOn(owner), this.log);
    return {
      signals: opened.signals,
      connect: () => opened.connect(),
      broadcast: (text) => opened.broadcast(text),
      close: () => stopVacuuming().then(() => opened.close().finally(leave)),
    };
  }

  private async openDatabase(): Promise<Owner> {
    const pglite = await openPglite(join(this.folder, CLUSTER_FOLDER));
    try {
      await databaseOn(pglite).transaction(async (sql) => {
        await migrate(sql);
        // Whoever held these has gone, so nothing need wait for them to run out.
        await sql.query(`
          delete from processes;
          update conversations set lease_until = null, fence = fence + 1 where lease_until is not null;
          do $$ begin
            if to_regclass('bullmq.job') is not null then
              truncate bullmq.job, bullmq.dedup, bullmq.dedup_next cascade;
            end if;
          end $$`);
      });
    } catch (error) {
      await pglite.close();
      throw error;
    }
    return new Owner(pglite, this.isService);
  }
}
