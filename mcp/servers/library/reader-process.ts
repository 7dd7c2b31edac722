import { contentsOf, type SentFile } from './read-file.ts';
import type { ReaderAnswer } from './reader.ts';
import { UnreadableError } from './unreadable.ts';

process.once('disconnect', () => process.exit());
process.once('message', async (file: SentFile) => {
  const answer: ReaderAnswer = await contentsOf(file).catch((error) => ({
    unreadable: error instanceof UnreadableError ? error.reason : 'damaged',
  }));
  process.send?.(answer);
});
