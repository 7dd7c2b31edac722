import { Semaphore } from 'async-mutex';
import { z } from 'zod';
import type { Rights } from '../../../core/rights.ts';
import { defineTool, type ToolContext, ToolError, type ToolServer } from '../../../core/tool-server.ts';
import type { Results, StoredResult } from '../../../db/results.ts';
import { pageOf } from './paging.ts';
import { runPython } from './python.ts';

/** Each run is a process, and a burst of them must not starve the home. */
const MOST_RUNNING = 4;

/** Reads, and computes over, results that were too long to show. They keep their marks. */
export function sandboxServer(results: Results, rights: Pick<Rights, 'scope'>): ToolServer {
  const slots = new Semaphore(MOST_RUNNING);

  async function stored(handle: string, { person }: ToolContext): Promise<StoredResult> {
    const result = await results.read(handle, { owner: person.id, scope: rights.scope(person) });
    if (result) return result;
    throw new ToolError('bad_input', `No result has the handle "${handle}". Call the first tool again.`);
  }

  const readResult = defineTool({
    name: 'read_result',
    description: 'Page through a long result by its handle.',
    group: 'results',
    effect: 'read',
    input: z.object({
      handle: z.string(),
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).optional(),
      path: z.string().optional().describe('Dotted. Default: the main list'),
    }),
    async run({ handle, ...request }, context) {
      const result = await stored(handle, context);
      return { ...result, data: pageOf(result.data, request) };
    },
  });

  const pythonSandbox = defineTool({
    name: 'python_sandbox',
    description:
      "Run Python. `data` is the handle's whole result; the last expression is returned. Has json, re, math, datetime (no now()), f-strings. No statistics, collections, classes, str.format, files or network.",
    group: 'results',
    effect: 'read',
    input: z.object({ code: z.string().min(1).max(20_000), handle: z.string().optional() }),
    async run({ code, handle }, context) {
      const result = handle === undefined ? undefined : await stored(handle, context);
      return {
        ...result,
        data: await slots.runExclusive(() => runPython(code, result?.data, context.signal)),
      };
    },
  });

  return {
    name: 'sandbox',
    tools: [readResult, pythonSandbox],
    groups: { results: 'page long results, run Python' },
  };
}
