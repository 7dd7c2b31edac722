import { createHash, randomBytes } from 'node:crypto';

/** 96 random bits in 16 characters, short enough for a button's 64 bytes. */
export function newId(): string {
  return randomBytes(12).toString('base64url');
}

/** The same parts give the same id, so a turn that is run again finds what it stored. */
export function derivedId(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\0')).digest('base64url').slice(0, 16);
}
