import { z } from 'zod';
import { timeParameter } from '../contract/route.ts';
import { invalid } from '../errors.ts';

/** The sort key of the last row of a page: a time, and ids to break ties. */
type Key = [time: number, id: string, subId?: string];

const key = z.tuple([timeParameter, z.string(), z.string().optional()]);

export function readCursor(cursor: string | undefined): Key | undefined {
  try {
    return cursor ? key.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString())) : undefined;
  } catch {
    throw invalid('cursor', 'bad_cursor');
  }
}

/** `rows` were fetched with one more than `limit`, to learn whether another page follows. */
export function pageOf<Row>(
  rows: Row[],
  limit: number,
  keyOf: (row: Row) => Key,
): { rows: Row[]; next: string | null } {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const next = last ? Buffer.from(JSON.stringify(keyOf(last))).toString('base64url') : null;
  return { rows: rows.slice(0, limit), next };
}
