import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SECOND } from '../../../core/clock.ts';
import type { Contents, SentFile } from './read-file.ts';
import { type Cause, UnreadableError } from './unreadable.ts';

const DEADLINE = 60 * SECOND;
const HEAP_MB = 512;

export type ReaderAnswer = Contents | { unreadable: Cause; encodings?: string[] } | { fault: string };

const extension = extname(fileURLToPath(import.meta.url));

/** Parses in a child process, so that no file can stall or exhaust the worker, or see its secrets. */
export async function readInChild(file: SentFile, signal?: AbortSignal): Promise<Contents> {
  const fromSource =
    extension === '.ts'
      ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href]
      : [];
  const child = fork(fileURLToPath(new URL(`./reader-process${extension}`, import.meta.url)), {
    execArgv: [...fromSource, `--max-old-space-size=${HEAP_MB}`],
    env: {},
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: DEADLINE,
    killSignal: 'SIGKILL',
    signal,
  });
  try {
    const answer = await new Promise<ReaderAnswer>((resolve, reject) => {
      child.once('message', resolve).on('error', reject);
      child.once('exit', (code, killedBy) => {
        if (killedBy) resolve({ unreadable: 'tooSlow' });
        else reject(new Error(`The document reader ended with code ${code}`));
      });
      child.send(file);
    });
    if ('unreadable' in answer) throw new UnreadableError(answer.unreadable, answer.encodings);
    if ('fault' in answer) throw new Error(`The document reader failed: ${answer.fault}`);
    return answer;
  } finally {
    child.kill('SIGKILL');
  }
}
