import { messageOf } from './errors.ts';

/** The connection failed, not the statement, which may or may not have taken effect. */
export class DatabaseUnavailableError extends Error {
  constructor(cause: unknown) {
    super(`The database is unavailable: ${messageOf(cause)}`, { cause });
  }
}
