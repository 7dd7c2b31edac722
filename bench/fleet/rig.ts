import { readFileSync, rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../core/clock.ts';
import { type Stage, type StageOptions, startStage } from '../../test/faults/stage.ts';
import type { Env, HearthProcess } from '../../test/support/hearth.ts';
import { callTool, type Script } from '../../test/support/model/index.ts';
import type { Writer } from '../../test/support/telegram/index.ts';

export interface Row {
  figure: string;
  measured: string;
  target?: string;
  met?: boolean;
}

export interface Settings {
  /** Multiplies the sizes, for a quick look. The figures count only at 1. */
  scale: number;
  seed: string;
  /** The program that runs Hearth and the baseline. */
  node: string;
  /** Of the fault run, if not its usual number. */
  messages?: number;
  /** A folder for the CPU profile of each process. */
  profile?: string;
}

export type Scenario = (settings: Settings) => Promise<Row[]>;

export type Mode = 'embedded' | 'fleet';
export const MODES: Mode[] = ['embedded', 'fleet'];

export interface Turn {
  text: string;
  answer: string;
}

/** The resolver looks at both and passes them on. */
export const PLAIN: Turn = { text: 'Tell me a short joke', answer: 'The toaster told it better.' };
export const ONE_TOOL: Turn = { text: 'Anything odd about the kitchen light?', answer: 'Nothing odd there.' };

/** The second answer comes only once the tool has given the kitchen light. */
export const script: Script = ({ user, results, tools }) => {
  if (tools.length === 0) return 'They asked for jokes, and about the kitchen light.';
  if (user.startsWith(PLAIN.text)) return PLAIN.answer;
  if (results.length === 0) return callTool('search_entities', { keyword: 'kitchen light' });
  return results[0]?.includes('light.kitchen') ? ONE_TOOL.answer : `The tool gave ${results[0]}`;
};

export interface Rig extends Stage {
  /** Embedded is `hearth start`, in the same folder each time. A fleet is a dispatcher and a worker. */
  launch(mode: Mode, env?: Env): Promise<HearthProcess[]>;
}

/** The compiled product, on a PostgreSQL that calls fsync, as the embedded database does. */
export async function withRig<T>(
  { profile, node }: Settings,
  options: Partial<StageOptions> & { people: number },
  work: (rig: Rig) => Promise<T>,
): Promise<T> {
  const nodeArgs = profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
  const stage = await startStage({
    script,
    durable: true,
    run: { compiled: true, node, nodeArgs },
    ...options,
  });
  const folder = await mkdtemp(join(tmpdir(), 'hearth-bench-'));
  const embedded = { DATABASE_URL: undefined, REDIS_URL: undefined, HEARTH_DATA_DIR: folder };
  const launch = (mode: Mode, env?: Env) =>
    Promise.all(
      mode === 'embedded'
        ? [stage.start('start', { ...embedded, ...env })]
        : [stage.start('dispatcher', env), stage.start('worker', env)],
    );
  try {
    const result = await work({ ...stage, launch });
    // A profile is written only by a process that ends in good order.
    if (profile) await Promise.all(stage.processes.map((hearth) => hearth.stop()));
    return result;
  } finally {
    await stage.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** From the stand-in's queueing the update to its accepting the reply, which must be the right one. */
export async function timeTurn(writer: Writer, { text, answer }: Turn): Promise<number> {
  const sentAt = performance.now();
  writer.send(text);
  const reply = await writer.next(3 * MINUTE);
  if (reply.text !== answer) throw new Error(`“${text}” was answered with “${reply.text}”`);
  return reply.at - sentAt;
}

/** One turn for each of `writers`, with `atOnce` always under way. Gives turns a second. */
export async function turnsPerSecond(writers: Writer[], turn: Turn, atOnce: number): Promise<number> {
  const startedAt = performance.now();
  const waiting = writers.values();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const writer of waiting) await timeTurn(writer, turn);
    }),
  );
  return (writers.length * 1000) / (performance.now() - startedAt);
}

export async function until(done: () => boolean): Promise<void> {
  const giveUpAt = performance.now() + 3 * MINUTE;
  while (!done()) {
    if (performance.now() > giveUpAt) throw new Error(`Waited three minutes for ${done}`);
    await sleep(20);
  }
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/** Resident memory. Linux only. */
export function megabytes(pid: number | undefined, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  const kilobytes = new RegExp(`${field}:\\s+(\\d+)`).exec(readProc(`${pid}/status`))?.[1] ?? 0;
  return (Number(kilobytes) * 1024) / 1e6;
}

/** The most that a process and its children held together, looked at every 20 ms until `work` ends. */
export async function peakMegabytes(pid: number | undefined, work: Promise<unknown>): Promise<number> {
  let peak = 0;
  const timer = setInterval(() => {
    const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
    peak = Math.max(
      peak,
      children.reduce((sum, child) => sum + megabytes(Number(child), 'VmHWM'), megabytes(pid)),
    );
  }, 20);
  await work.finally(() => clearInterval(timer));
  return Math.max(peak, megabytes(pid, 'VmHWM'));
}

/** Empty once the process has gone. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

/** Processor time so far, in the kernel's ticks of 10 ms. Linux only. */
export function cpuMs(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) * 10;
}

function shown(value: number, unit: string): string {
  const digits = unit === '×' ? 2 : value < 100 && !Number.isInteger(value) ? 1 : 0;
  const number = value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return /^\w/.test(unit) ? `${number} ${unit}` : number + unit;
}

export const noted = (figure: string, value: number, unit = ''): Row => ({
  figure,
  measured: shown(value, unit),
});

export function atMost(figure: string, value: number, target: number, unit = ''): Row {
  return { ...noted(figure, value, unit), target: `≤ ${shown(target, unit)}`, met: value <= target };
}

export function atLeast(figure: string, value: number, target: number, unit = ''): Row {
  return { ...noted(figure, value, unit), target: `≥ ${shown(target, unit)}`, met: value >= target };
}
