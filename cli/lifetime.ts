import { SECOND, systemClock } from '../core/clock.ts';
import { type Config, secretsOf } from '../core/config/schema.ts';
import type { Health } from '../core/health.ts';
import { createLogger } from '../core/logger.ts';
import { Secrets } from '../core/secrets.ts';
import type { Base } from '../features/host.ts';

export interface Lifetime extends Base {
  /** The latest report from each part of this process. */
  health: ReadonlyMap<string, Health>;
  close(): Promise<void>;
}

export function createLifetime(config: Config): Lifetime {
  const secrets = new Secrets();
  secrets.add(...secretsOf(config));
  const log = createLogger(config.HEARTH_LOG_LEVEL, secrets.redact);
  const health = new Map<string, Health>();
  const closers: (() => unknown)[] = [];
  return {
    config,
    log,
    secrets,
    health,
    clock: systemClock,
    reportHealth: (part, { state, detail }) =>
      health.set(part, { state, detail: detail && secrets.redact(detail) }),
    onClose: (close) => closers.push(close),
    async close() {
      for (let close = closers.pop(); close; close = closers.pop()) {
        try {
          await close();
        } catch (err) {
          log.warn({ err }, 'clean-up failed');
        }
      }
    },
  };
}

/** Runs a command, and releases whatever it acquired however it ends. */
export async function withLifetime<T>(config: Config, work: (lifetime: Lifetime) => Promise<T>): Promise<T> {
  const lifetime = createLifetime(config);
  try {
    return await work(lifetime);
  } finally {
    await lifetime.close();
  }
}

/** Resolves on the first SIGINT or SIGTERM. A second one ends the process at once. */
export function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    let first: number | undefined;
    const stop = (): void => {
      // Under npm, one Ctrl-C arrives twice: from the terminal, and forwarded.
      if (first !== undefined && Date.now() - first > SECOND) process.exit(130);
      first ??= Date.now();
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
    if (process.env.npm_package_name === 'hearth') whenOrphaned(resolve);
  });
}

/** npm passes SIGTERM only to its shell, and Debian's dies without passing it on. */
function whenOrphaned(stop: () => void): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), SECOND / 2).unref();
}
