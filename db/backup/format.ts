import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { messageOf, SetupError } from '../../core/errors.ts';

/**
 * A backup is gzipped JSON Lines: a header, then each table's name followed by its rows, then an end.
 * Gzip's checksum finds damage, and the end line finds a file that was cut short.
 */
const header = z.object({
  hearthBackup: z.number(),
  createdAt: z.string(),
  migrations: z.array(z.string()),
});

const line = z.union([
  z.array(z.string().nullable()),
  z.object({ table: z.string(), columns: z.array(z.string()), sequences: z.record(z.string(), z.string()) }),
  z.object({ rows: z.number() }),
]);

export const FORMAT = 1;
export type Header = z.infer<typeof header>;
export type Line = z.infer<typeof line>;

export function damaged(path: string, cause: string): SetupError {
  return new SetupError(`${path} is damaged, or is not a Hearth backup (${cause}). Nothing was changed.`);
}

export async function readHeader(path: string): Promise<Header> {
  for await (const value of readValues(path)) {
    const parsed = header.safeParse(value);
    if (parsed.success) return parsed.data;
    break;
  }
  throw damaged(path, 'it has no header');
}

/** Everything after the header. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  let number = 0;
  for await (const value of readValues(path)) {
    if (++number === 1) continue;
    const parsed = line.safeParse(value);
    if (!parsed.success) throw damaged(path, `line ${number} makes no sense`);
    yield parsed.data;
  }
}

async function* readValues(path: string): AsyncGenerator<unknown> {
  const text = pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding('utf8');
  let unfinished = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      for (const whole of lines) yield JSON.parse(whole);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall)
      throw new SetupError(`Cannot read ${path}: ${messageOf(error)}.`);
    throw damaged(path, error instanceof SyntaxError ? 'it is not JSON Lines' : messageOf(error));
  }
}
