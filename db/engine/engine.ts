import { EventEmitter } from 'node:events';
import pg from 'pg';
import { DatabaseUnavailableError } from '../../core/unavailable.ts';

export interface Statement {
  text: string;
  params?: unknown[];
  /** BullMQ expects `int8` as text, as `pg` gives it. */
  int8AsText?: boolean;
}

export interface Result {
  rows: Record<string, unknown>[];
  rowCount: number | null;
}

export interface Connection {
  run(statement: Statement): Promise<Result>;
  release(): void;
}

/** `notification` is a NOTIFY on BullMQ's channel. `hint` is what another process passed to `broadcast`. */
export class Signals extends EventEmitter<{ notification: [payload: string]; hint: [text: string] }> {}

export const JOBS_CHANNEL = 'bullmq_jobs';

/** BullMQ names its tables without their schema, and shares our connections. */
export const SESSION_SETTINGS = ['search_path=public,bullmq', 'TimeZone=UTC', 'jit=off'];

/** Where SQL runs: a server, PGlite in this process, or PGlite in another. */
export interface Engine {
  connect(): Promise<Connection>;
  /** One of those kept back from the rest, if the engine has several. */
  connectUrgently?(): Promise<Connection>;
  signals: Signals;
  /** Tells the other processes, if it can. */
  broadcast(text: string): void;
  close(): Promise<void>;
}

export async function withConnection<T>(
  engine: Pick<Engine, 'connect'>,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const connection = await engine.connect();
  try {
    return await work(connection);
  } finally {
    connection.release();
  }
}

const int8AsNumber = new pg.TypeOverrides();
int8AsNumber.setTypeParser(pg.types.builtins.INT8, Number);

const MAX_PREPARED = 500;
const preparedNames = new Map<string, string>();

/** Planning costs more than running for most of our statements, so each is prepared once per connection. */
function preparedName(text: string): string | undefined {
  if (!preparedNames.has(text) && preparedNames.size < MAX_PREPARED) {
    preparedNames.set(text, `s${preparedNames.size}`);
  }
  return preparedNames.get(text);
}

/** Borrows from a pool. A connection that met an error which `spoils` it is not lent again. */
export async function borrow(pool: pg.Pool, spoils: (error: unknown) => boolean): Promise<Connection> {
  const client = await pool.connect().catch((error) => {
    throw new DatabaseUnavailableError(error);
  });
  let spoiled = false;
  return {
    async run({ text, params, int8AsText }) {
      try {
        const name = params?.length ? preparedName(text) : undefined;
        const types = int8AsText ? undefined : int8AsNumber;
        // A script of several statements gives a result for each.
        const results = [await client.query({ text, values: params, name, types })].flat();
        const { rows = [], rowCount = null } = results.at(-1) ?? {};
        return { rows, rowCount };
      } catch (error) {
        spoiled ||= spoils(error);
        throw spoiled ? new DatabaseUnavailableError(error) : error;
      }
    },
    release: () => client.release(spoiled),
  };
}
