import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { messageOf, SetupError } from './errors.ts';

/** The encodings that editors save in: the detector's name for each, then the Encoding Standard's. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'UTF-8',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  gb18030: 'GBK',
  big5hkscs: 'Big5',
  cp932: 'Shift_JIS',
  euc_jis_2004: 'EUC-JP',
  cp949: 'EUC-KR',
  cp874: 'Windows-874',
  'koi8-r': 'KOI8-R',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((digit) => [`cp125${digit}`, `Windows-125${digit}`])),
};
/** English and Chinese Windows save in these, so they win a near tie. */
const USUAL: Record<string, number> = { 'Windows-1252': 1.4, GBK: 1.8 };
/** How far the likeliest encoding must lead any that gives other words. */
const LEAD = 1.15;
/** Below this confidence, any other encoding is a guess from a few bytes. */
const FAINT = 0.09;

/** `encodings` are those that the bytes may be in. With none, they are not text. */
export class EncodingError extends SetupError {
  constructor(readonly encodings: string[]) {
    super(
      encodings.length > 0
        ? `The text looks like ${encodings.join(' or ')}, but cannot be read for certain. Save it as UTF-8.`
        : 'This is not plain text. Save it as plain text, in UTF-8.',
    );
  }
}

interface DecodeOptions {
  /** The encoding that the text says it is in. */
  declared?: string;
  /** Parts, such as comments, in which a doubt about the encoding does no harm. */
  ignoring?: RegExp;
}

/** Gives the text, with `\n` for line ends, or throws `EncodingError` rather than risk a wrong character. */
export function decodeText(bytes: Uint8Array, { declared, ignoring }: DecodeOptions = {}): string {
  const read = (encoding: string): string => new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  if (isUtf8(bytes) && !bytes.includes(0)) return read('UTF-8');
  const words = (encoding: string): string =>
    ignoring ? read(encoding).replace(ignoring, '') : read(encoding);
  const encodings = encodingsOf(bytes, declared);
  const [likeliest] = encodings;
  if (!likeliest) throw new EncodingError([]);
  const text = words(likeliest);
  const rivals = encodings.slice(1).filter((encoding) => words(encoding) !== text);
  if (rivals.length > 0 || text.includes('\uFFFD'))
    throw new EncodingError([likeliest, ...rivals.slice(0, 1)]);
  return read(likeliest);
}

/** The encoding that a web page's header or its first lines name. */
export function charsetOf(page: Uint8Array, contentType = ''): string | undefined {
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1];
  return sniffHtmlEncoding(page, { transportLayerEncodingLabel, defaultEncoding: '' }) || undefined;
}

/** The likeliest encoding, then any that come close. */
function encodingsOf(bytes: Uint8Array, declared: string | undefined): string[] {
  const marked = getBOMEncoding(bytes);
  if (marked) return [marked.toUpperCase()];
  if (isMostlyUtf8(bytes)) return ['UTF-8'];
  if (declared && normalizeEncoding(declared) !== 'utf-8') return [declared];
  // Its models take a tenth of a second to load, and few files need them.
  const { chardet }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  const guesses = chardet
    .detectAll(bytes, {
      includeEncodings: Object.keys(ENCODINGS),
      compatNames: false,
      ignoreThreshold: true,
      maxBytes: bytes.length,
    })
    .flatMap(({ encoding, confidence }) => {
      const name = ENCODINGS[encoding ?? ''];
      return name ? [{ name, score: confidence * (USUAL[name] ?? 1) }] : [];
    })
    .sort((a, b) => b.score - a.score);
  const [best] = guesses;
  if (!best) return [];
  const close = guesses.filter(({ score }) => score * LEAD >= best.score).map(({ name }) => name);
  return USUAL[best.name] || best.score >= FAINT ? close : [...close, 'Windows-1252'];
}

/** The detector rules UTF-8 out at the first stray byte, and any other reading garbles all the rest. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, '');
  return beyondAscii.replaceAll('\uFFFD', '').length > Math.max(1, beyondAscii.length * 0.6);
}

/** Reads a file that the operator named. An error gives its path, the cause and the fix. */
export function readTextFile(path: string, options?: DecodeOptions): string {
  try {
    const bytes = readFileSync(path);
    if (bytes.indexOf(0) > 8 && bytes.at(-1) === 0 && !getBOMEncoding(bytes)?.startsWith('utf-16'))
      throw new Error(
        'Its end is in UTF-16, as PowerShell’s >> writes. Type those lines again in an editor.',
      );
    return decodeText(bytes, options);
  } catch (error) {
    throw new SetupError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** A file of settings, without the code fences and odd spaces that pasting brings along. Lines keep their numbers. */
export function readSettingsFile(path: string): string {
  const text = readTextFile(path, { ignoring: /(?<!\S)(#|\/\/).*/g });
  if (text.startsWith('{\\rtf'))
    throw new SetupError(
      `Cannot read ${path}: It is rich text. Save it as plain text (in TextEdit: Format, Make Plain Text).`,
    );
  return text
    .replace(/[\u200B\uFEFF]/g, '')
    .replaceAll('\u00A0', ' ')
    .replace(/^[ \u3000]+/gm, (indent) => indent.replaceAll('\u3000', '  '))
    .replace(/^```\w* *$/gm, '');
}
