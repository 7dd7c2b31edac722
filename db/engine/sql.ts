import { type Database, type Sql, storable } from '../database.ts';
import { type Connection, type Engine, withConnection } from './engine.ts';

export function databaseOn(engine: Pick<Engine, 'connect'>): Database {
  return {
    query: (text, params) => withConnection(engine, (connection) => sqlOn(connection).query(text, params)),
    transaction: (work) =>
      withConnection(engine, async (connection) => {
        await connection.run({ text: 'begin' });
        try {
          const result = await work(sqlOn(connection));
          await connection.run({ text: 'commit' });
          return result;
        } catch (error) {
          await connection.run({ text: 'rollback' }).catch(() => {});
          throw error;
        }
      }),
  };
}

function sqlOn(connection: Connection): Sql {
  return {
    query: async <Row>(text: string, params?: unknown[]) =>
      (await connection.run({ text, params: params?.map(storableParam) })).rows as Row[],
  };
}

function storableParam(value: unknown): unknown {
  if (typeof value === 'string') return storable(value);
  return Array.isArray(value) ? value.map(storableParam) : value;
}
