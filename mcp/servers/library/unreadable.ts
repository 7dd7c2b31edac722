/** Each is a message under `library:unreadable`. */
export type Cause =
  'tooLarge' | 'tooLong' | 'tooSlow' | 'encrypted' | 'scanned' | 'damaged' | 'empty' | 'format' | 'encoding';

/** Why a file cannot go into the library. */
export class UnreadableError extends Error {
  /** `encodings` are those that an uncertain text may be in. */
  constructor(
    readonly reason: Cause,
    readonly encodings: string[] = [],
  ) {
    super(`The file cannot be read: ${reason}`);
  }
}
