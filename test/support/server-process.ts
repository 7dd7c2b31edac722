import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

/** Below the ports that a system hands out for port 0 and for outgoing connections. */
const PORTS = { first: 20_000, count: 5000 };

function occupy(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    (error) => (error.code === 'EADDRINUSE' ? undefined : Promise.reject(error)),
  );
}

/**
 * A port that stays free until its server has started, and while that is down. To keep other test
 * processes off it, this one occupies a twin of the port for as long as it lives.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = PORTS.first + randomInt(PORTS.count);
    const trial = (await occupy(port + PORTS.count)) && (await occupy(port));
    if (!trial) continue;
    await once(trial.close(), 'close');
    return port;
  }
}

/** Resolves once the program has printed `ready`. */
export function spawnServer(program: string, args: string[], ready: RegExp, options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const orphaned = () => child.kill('SIGQUIT');
  process.once('exit', orphaned);
  return new Promise<ChildProcess>((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output = (output + chunk).slice(-4000);
      if (ready.test(output)) resolve(child);
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.on('error', reject).on('close', () => {
      process.off('exit', orphaned);
      reject(new Error(`${program} ended:\n${output}`));
    });
  });
}

export async function endProcess(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, 'exit');
  child.kill(signal);
  child.kill('SIGCONT');
  await exited;
}
