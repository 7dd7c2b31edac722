/** Each is a message under `library:unreadable`. */
export type Cause =
  'tooLarge' | 'tooLong' | 'tooSlow' | 'encrypted' | 'scanned' | 'damaged' | 'empty' | 'format';

/** Why a file cannot go into the library. */
export class UnreadableError extends Error {
  constructor(readonly reason: Cause) {
    super(`The file cannot be read: ${reason}`);
  }
}
