import type { LookupAddress } from 'node:dns';
import { get as httpGet, type IncomingMessage } from 'node:http';
import { get as httpsGet } from 'node:https';
import type { LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { ToolError } from '../../../core/tool-server.ts';
import { checkedAddresses, type Guard } from './guard.ts';

export interface Download {
  /** After redirects. */
  url: string;
  contentType: string;
  bytes: Buffer;
}

const MAX_REDIRECTS = 5;
const READABLE = /^(text\/|application\/(xhtml\+xml|xml|json)|$)/i;
const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; Hearth)',
  accept: 'text/html,text/plain;q=0.9,*/*;q=0.1',
  'accept-encoding': 'gzip, br',
};
const DECODERS: Record<string, () => Transform> = {
  gzip: createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

/** Fetches a page, checking the address of each hop before connecting to it. */
export async function download(
  start: URL,
  guard: Guard,
  maxBytes: number,
  signal: AbortSignal,
): Promise<Download> {
  let url = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const response = await request(url, await checkedAddresses(url, guard), signal);
    try {
      const { statusCode = 0, headers } = response;
      if (statusCode < 300 || statusCode >= 400 || !headers.location) {
        const bytes = await bodyOf(response, maxBytes);
        return { url: url.href, contentType: headers['content-type'] ?? '', bytes };
      }
      url = new URL(headers.location, url);
    } finally {
      response.destroy();
    }
  }
  throw new ToolError('bad_input', 'The page redirects too many times. Try another.');
}

function request(url: URL, addresses: LookupAddress[], signal: AbortSignal): Promise<IncomingMessage> {
  // Asking DNS a second time could give an address that was never checked.
  const lookup: LookupFunction = (_host, { all }, found) =>
    setImmediate(found, null, all ? addresses : (addresses[0]?.address ?? ''), addresses[0]?.family);
  const get = url.protocol === 'https:' ? httpsGet : httpGet;
  return new Promise((resolve, reject) => {
    get(url, { agent: false, headers: HEADERS, lookup, signal }, resolve).on('error', reject);
  });
}

async function bodyOf(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const { statusCode = 0, headers } = response;
  const type = headers['content-type'] ?? '';
  if (statusCode >= 300)
    throw new ToolError('bad_input', `The site answered HTTP ${statusCode}. Try another.`);
  if (!READABLE.test(type)) {
    throw new ToolError('bad_input', `This is ${type.slice(0, 40)}, not a page of text. Try another.`);
  }
  const tooLarge = new ToolError('bad_input', `The page is larger than ${maxBytes / 1000} kB. Try another.`);
  if (Number(headers['content-length']) > maxBytes) throw tooLarge;
  const decoder = DECODERS[headers['content-encoding']?.toLowerCase() ?? '']?.();
  // A failure reaches the loop below, through the decoder.
  const body: Readable = decoder ? pipeline(response, decoder, () => {}) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
