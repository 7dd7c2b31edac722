/**
 * Decodes a text file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, else
 * GBK, else Windows-1252. Line ends become `\n`.
 */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, '\n');
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const utf8 = strictly('utf-8', bytes);
  if (utf8 !== undefined) return utf8;
  return (looksLikeGbk(bytes) ? strictly('gb18030', bytes) : undefined) ?? windows1252(bytes);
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
