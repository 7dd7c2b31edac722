import type { Clock } from '../core/clock.ts';
import type { Config } from '../core/config/schema.ts';
import type { Home } from '../core/home.ts';
import type { Logger } from '../core/logger.ts';
import type { TurnRunner } from '../core/runner.ts';
import type { Secrets } from '../core/secrets.ts';
import type { Storage } from '../db/storage.ts';
import type { TraceRow } from '../db/traces.ts';

export interface WorkerContext {
  config: Config;
  storage: Storage;
  log: Logger;
  clock: Clock;
  secrets: Secrets;
  home: Pick<Home, 'timeZone' | 'language'>;
  run: TurnRunner;
  /** Hears of each turn once it is stored. It must neither wait nor throw. */
  exportTurn?(turn: TraceRow, withText: boolean): void;
}
