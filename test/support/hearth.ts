import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../../core/package-file.ts';
import { endProcess } from './server-process.ts';

export type Env = Record<string, string | undefined>;

export interface RunOptions {
  /** An empty temporary folder if absent, so that no `.env` is read. */
  cwd?: string;
  stdin?: string;
  /** Run dist/, as users do, instead of the source. */
  compiled?: boolean;
  /** The built checkout of another version, to run instead of this one. */
  release?: string;
  /** Another Node than the one that runs the tests. */
  node?: string;
  /** Flags for Node itself. */
  nodeArgs?: string[];
}

const ALL_COMPILED = process.env.HEARTH_TEST_COMPILED === '1';

/** Node's arguments for running TypeScript. */
export const tsxArgs = ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href];
const FROM_SOURCE = [...tsxArgs, packageFile('cli/main.ts')];

/** Node's arguments for the command line. */
export const hearthArgs = ALL_COMPILED ? [packageFile('dist/cli/main.js')] : FROM_SOURCE;

/** The real command line in a child process, with no variables but the given ones. */
export class HearthProcess {
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;
  stdout = '';
  stderr = '';

  constructor(args: string[], env: Env = {}, options: RunOptions = {}) {
    const { cwd, stdin, compiled = ALL_COMPILED, release, node = process.execPath, nodeArgs = [] } = options;
    const folder = cwd ?? mkdtempSync(join(tmpdir(), 'hearth-cwd-'));
    const built = release ?? (compiled ? packageFile() : undefined);
    const entry = built ? [join(built, 'dist/cli/main.js')] : FROM_SOURCE;
    this.child = spawn(node, [...nodeArgs, ...entry, ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH, HEARTH_PORT: '0', ...env },
    });
    this.child.stdout?.setEncoding('utf8').on('data', (text) => {
      this.stdout += text;
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text) => {
      this.stderr = (this.stderr + text).slice(-2_000_000);
    });
    if (stdin !== undefined) this.child.stdin?.end(stdin);
    const orphaned = () => this.child.kill('SIGKILL');
    process.setMaxListeners(0).once('exit', orphaned);
    this.exited = once(this.child, 'close').then(([code]) => {
      process.off('exit', orphaned);
      if (!cwd) rmSync(folder, { recursive: true, force: true });
      return code;
    });
  }

  /** Waits until either stream has printed this. */
  printed(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(this.stdout) ?? pattern.exec(this.stderr);
        if (!match) return;
        for (const stream of [this.child.stdout, this.child.stderr]) stream?.off('data', look);
        resolve(match);
      };
      for (const stream of [this.child.stdout, this.child.stderr]) stream?.on('data', look);
      void this.exited.then(() =>
        reject(new Error(`Ended without ${pattern}:\n${this.stdout}${this.stderr}`)),
      );
      look();
    });
  }

  stop(): Promise<void> {
    return endProcess(this.child, 'SIGTERM');
  }

  kill(): Promise<void> {
    return endProcess(this.child, 'SIGKILL');
  }

  /** Returns the way to thaw it. */
  freeze(): () => void {
    this.child.kill('SIGSTOP');
    return () => void this.child.kill('SIGCONT');
  }
}

/** Runs a command to its end. */
export async function runHearth(args: string[], env?: Env, options?: RunOptions) {
  const hearth = new HearthProcess(args, env, options);
  const code = await hearth.exited;
  return { code, stdout: hearth.stdout, stderr: hearth.stderr };
}

/** Starts `hearth start` or one role, and waits until it says that it is running. */
export async function startHearth(
  role: 'start' | 'dispatcher' | 'worker' | 'dashboard',
  env?: Env,
  options?: RunOptions,
): Promise<HearthProcess> {
  const hearth = new HearthProcess([role], env, options);
  await hearth.printed(/Hearth is running/);
  return hearth;
}
