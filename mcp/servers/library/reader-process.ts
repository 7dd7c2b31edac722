import { messageOf } from '../../../core/errors.ts';
import { contentsOf, type SentFile } from './read-file.ts';
import type { ReaderAnswer } from './reader.ts';
import { UnreadableError } from './unreadable.ts';

function refusalOf(error: unknown): ReaderAnswer {
  if (error instanceof UnreadableError) return { unreadable: error.reason, encodings: error.encodings };
  // Markup nested deeply enough overflows the stack.
  return error instanceof RangeError ? { unreadable: 'tooSlow' } : { fault: messageOf(error) };
}

process.once('disconnect', () => process.exit());
process.once('message', async (file: SentFile) => process.send?.(await contentsOf(file).catch(refusalOf)));
