import type { Feature } from '../../agent/feature.ts';
import type { Clock } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import type { ReportHealth } from '../../core/health.ts';
import type { LiveHome } from '../../core/home/types.ts';
import type { Logger } from '../../core/logger.ts';
import type { Rights } from '../../core/rights.ts';
import type { Secrets } from '../../core/secrets.ts';
import type { Storage } from '../../db/storage.ts';
import type { ToolServer } from '../../mcp/servers/define.ts';

/** What every command has before it opens anything. */
export interface Base {
  config: Config;
  log: Logger;
  secrets: Secrets;
  clock: Clock;
  reportHealth: ReportHealth;
  /** Registers clean-up as a resource is acquired. It runs in reverse, even after a failed start. */
  onClose(close: () => unknown): void;
}

export interface Runtime extends Base {
  storage: Storage;
}

/** A runtime that can see the home. */
export interface HomeRuntime extends Runtime {
  home: LiveHome;
  rights: Rights;
}

/** What one area of the product adds to the assistant. */
export interface Part {
  servers?: ToolServer[];
  features?: Feature[];
  /** Starts background work. Only a long-running worker calls it. */
  start?(): void | Promise<void>;
}
