import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Semaphore } from 'async-mutex';
import { SECOND } from '../../../core/clock.ts';
import { packageFile } from '../../../core/package-file.ts';

export interface Article {
  title: string;
  text: string;
}

/** Starting a thread costs more than most pages, so one is kept for the pages that follow. */
const KEPT_MS = 20 * SECOND;

const slots = new Semaphore(2);
const idle = new Map<Worker, NodeJS.Timeout>();

/** Parses in a thread: a tangled page can take minutes, and the lights must still answer. */
export function articleIn(html: string, signal: AbortSignal): Promise<Article> {
  return slots.runExclusive(async () => {
    signal.throwIfAborted();
    const thread = takeThread();
    try {
      thread.postMessage(html);
      const [article] = await once(thread, 'message', { signal });
      idle.set(thread, setTimeout(retire, KEPT_MS, thread).unref());
      thread.unref();
      return article;
    } catch (error) {
      retire(thread);
      throw error;
    }
  });
}

function takeThread(): Worker {
  for (const [thread, timer] of idle) {
    clearTimeout(timer);
    idle.delete(thread);
    thread.ref();
    return thread;
  }
  const thread = new Worker(packageFile('mcp/servers/web/article-thread.mjs'), {
    env: {},
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  return thread.on('error', () => retire(thread));
}

function retire(thread: Worker): void {
  idle.delete(thread);
  void thread.terminate();
}
