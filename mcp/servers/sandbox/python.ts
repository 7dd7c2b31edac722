import { type ExecFileException, execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { SECOND } from '../../../core/clock.ts';
import { NUMBER_MARK } from '../../../core/exact-numbers.ts';
import { ToolError } from '../../../core/tool-server.ts';

export interface PythonLimits {
  seconds: number;
  megabytes: number;
}

const PYTHON_LIMITS: PythonLimits = { seconds: 3, megabytes: 128 };

/** For starting Node on a busy machine. Monty's own timer ends most runs; the kill ends the rest. */
const GRACE_MS = 4 * SECOND;
const MOST_OUTPUT = 1_000_000;

/** Plain JavaScript in a string, so that it needs no loader and no path, from source or from dist/. */
const CHILD = `
const { Monty } = await import(process.argv[1]);
const { text } = await import('node:stream/consumers');
const exact = (_, value) =>
  typeof value !== 'string' || !/^${NUMBER_MARK}-?[0-9][0-9.eE+-]*$/.test(value) ? value
  : /[.eE]/.test(value) ? Number(value.slice(1))
  : BigInt(value.slice(1));
const { code, data, limits } = JSON.parse(await text(process.stdin), exact);
const plain = (_, value) =>
  value instanceof Map ? Object.fromEntries(value)
  : value instanceof Set ? [...value]
  : typeof value === 'bigint' ? '${NUMBER_MARK}' + value
  : typeof value === 'number' && !Number.isFinite(value) ? String(value)
  : value;
let printed = '';
const printCallback = (_, text) => void (printed.length < ${MOST_OUTPUT} && (printed += text));
try {
  const value = new Monty(code, { inputs: ['data'] }).run({ inputs: { data }, limits, printCallback });
  process.stdout.write(JSON.stringify({ value: value ?? undefined, printed: printed.trimEnd() || undefined }, plain));
} catch (error) {
  process.stdout.write(JSON.stringify({ error: error.message }));
}`;

export interface PythonResult {
  /** Of the last expression. */
  value?: unknown;
  printed?: string;
}

/** Runs Python over `data` in a child process that has no environment. Monty has no files or network. */
export async function runPython(
  code: string,
  data: unknown,
  signal: AbortSignal,
  { seconds, megabytes }: PythonLimits = PYTHON_LIMITS,
): Promise<PythonResult> {
  const monty = pathToFileURL(createRequire(import.meta.url).resolve('@pydantic/monty')).href;
  const limits = { maxDurationSecs: seconds, maxMemory: megabytes * 2 ** 20, maxRecursionDepth: 200 };
  const output = await new Promise<string>((resolve, reject) => {
    const child = execFile(
      process.execPath,
      [`--max-old-space-size=${megabytes * 2}`, '--input-type=module', '--eval', CHILD, monty],
      {
        env: {},
        signal,
        timeout: seconds * SECOND + GRACE_MS,
        killSignal: 'SIGKILL',
        maxBuffer: 4 * MOST_OUTPUT,
      },
      (error, stdout) => (error ? reject(failureOf(error)) : resolve(stdout)),
    );
    // A child that was killed early closes the pipe, which its exit reports better.
    child.stdin?.on('error', () => {}).end(JSON.stringify({ code, data: data ?? null, limits }));
  });
  const { error, ...result } = JSON.parse(output) as PythonResult & { error?: string };
  if (error !== undefined) throw new ToolError('bad_input', error);
  return result;
}

function failureOf({ code, killed, signal }: ExecFileException): ToolError {
  if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
    return new ToolError('bad_input', 'The code gave too much output. Return a summary.');
  }
  if (killed || signal) return new ToolError('bad_input', 'The code used too much time or memory. Do less.');
  return new ToolError('fatal', `The Python sandbox could not run (${code}).`);
}
