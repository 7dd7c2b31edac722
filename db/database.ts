/**
 * PGlite and PostgreSQL behave alike through this. Parameters: a Buffer is `bytea`, a Date is
 * `timestamptz`, an array is an SQL array, and JSON goes through `json()`. Results: `int8` is a
 * number, `timestamptz` a Date, `bytea` a Buffer, and `json` and `jsonb` are parsed.
 * Text that Postgres cannot store (NUL, lone surrogates) is replaced on the way in.
 */
export interface Sql {
  query<Row = Record<string, unknown>>(text: string, params?: unknown[]): Promise<Row[]>;
}

export interface Database extends Sql {
  /** Use only `sql` inside, and wait for nothing else: the embedded database has one connection. */
  transaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
}

const UNSTORABLE = /[\0\p{Surrogate}]/gu;

export function storable(text: string): string {
  return text.replace(UNSTORABLE, '\uFFFD');
}

/** Serialises a `json` or `jsonb` parameter. */
export function json(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  // JSON.stringify writes NUL and lone surrogates as escapes, which jsonb refuses.
  if (!text.includes('\\u')) return text;
  return text.replace(/\\(?:u0000|ud[89a-f][0-9a-f]{2}|(.))/g, (escaped, other) =>
    other ? escaped : '\uFFFD',
  );
}

/** The same database, which refuses every write. */
export function readOnly(db: Database): Database {
  const transaction: Database['transaction'] = (work) =>
    db.transaction(async (sql) => {
      await sql.query('set transaction read only');
      return work(sql);
    });
  return { transaction, query: (text, params) => transaction((sql) => sql.query(text, params)) };
}
