import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { plainText } from '../../core/markdown.ts';
import type { FileRef, Reply } from '../../core/reply.ts';
import { FileStore } from '../../db/files.ts';
import type { Session } from './session.ts';

/** Names and web pages reach replies, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Standard output gets the answer alone. A question's choices are part of it; other buttons are not. */
export async function printReply(
  session: Session,
  { text, buttons = [], files = [], status }: Reply,
): Promise<void> {
  const plain = printable(plainText(text));
  if (plain) console.log(plain);
  const choices = buttons.flat().map(({ label }, at) => `  ${at + 1}. ${printable(label)}`);
  if (choices.length > 0) console[status?.startsWith('waiting') ? 'log' : 'error'](choices.join('\n'));
  for (const file of files) await saveFile(session, file);
}

async function saveFile(session: Session, { id, name }: FileRef): Promise<void> {
  const { storage, config } = session.runtime;
  const file = await new FileStore(storage.db).read(id);
  if (!file) return;
  const folder = resolve(config.HEARTH_DATA_DIR, 'downloads');
  const path = join(folder, `${id}-${name.slice(-60)}`.replace(/[^\p{L}\p{N}._-]/gu, '_'));
  await mkdir(folder, { recursive: true });
  await writeFile(path, file.bytes, { mode: 0o600 });
  session.note('saved', { path });
}
