import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { messageOf, SetupError } from './errors.ts';

/**
 * Decodes a text file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, else
 * the `declared` encoding, else GBK, else Windows-1252. Line ends become `\n`.
 */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  return decode(bytes, declared).replace(/\r\n?/g, '\n');
}

/** The encoding that a web page's header or its first lines name. */
export function charsetOf(page: Uint8Array, contentType = ''): string | undefined {
  const head = Buffer.from(page.subarray(0, 2048)).toString('latin1');
  const charset = /charset\s*=\s*["']?([\w-]+)/i.exec(`${contentType} ${head}`)?.[1];
  // Pages that claim UTF-8 or Latin-1 are often something else, and those can be told from the bytes.
  return charset && !/^(utf|iso-8859-1$|windows-1252|us-ascii)/i.test(charset) ? charset : undefined;
}

/** A file of settings, without the code fences and odd spaces that pasting brings along. Lines keep their numbers. */
export function readSettingsFile(path: string): string {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new SetupError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  // PowerShell's `>>` appends UTF-16 to a file that began as UTF-8.
  const beginsAsUtf16 = utf16Order(bytes.subarray(0, 16));
  return decodeText(beginsAsUtf16 ? bytes : bytes.filter((byte) => byte !== 0))
    .replace(/[\u200B\uFEFF]/g, '')
    .replaceAll('\u00A0', ' ')
    .replace(/^[ \u3000]+/gm, (indent) => indent.replaceAll('\u3000', '  '))
    .replace(/^```\w* *$/gm, '');
}

function decode(bytes: Uint8Array, declared: string | undefined): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return (
    mostlyUtf8(bytes) ??
    (declared ? strictly(declared, bytes) : undefined) ??
    (looksLikeGbk(bytes) ? strictly('gb18030', bytes) : undefined) ??
    windows1252(bytes)
  );
}

/** One stray byte, or an end cut off within a character, must not garble the whole file. */
function mostlyUtf8(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return text;
  const count = (pattern: RegExp): number => text.length - text.replace(pattern, '').length;
  return count(/\uFFFD/g) * 10 <= count(/\P{ASCII}/gu) ? text : undefined;
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function windows1252(bytes: Uint8Array): string {
  // Without `stream`, some Node versions decode this as Latin-1 and lose the curly quotes and the euro.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 2048);
  const zerosAt = (parity: number): number =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) * 50 <= head.length) return undefined;
  return odd >= even ? 'utf-16le' : 'utf-16be';
}

/** "Küche" in Windows-1252 is also valid GBK, but Chinese puts high bytes in pairs and accents stand alone. */
function looksLikeGbk(bytes: Uint8Array): boolean {
  const isHigh = (at: number): boolean => (bytes[at] ?? 0) >= 0x80;
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (isHigh(at)) balance += isHigh(at - 1) || isHigh(at + 1) ? 1 : -1;
  }
  return balance > 0;
}
