import type { Clock } from '../core/clock.ts';
import type { Config } from '../core/config/schema.ts';
import type { ReportHealth } from '../core/health.ts';
import type { Logger } from '../core/logger.ts';
import type { Deliveries } from '../db/deliveries.ts';
import type { Storage } from '../db/storage.ts';
import type { UpgradedGroups } from '../db/upgraded-groups.ts';
import type { BotApi } from './api.ts';
import type { DiskAlarm } from './disk-alarm.ts';
import type { Leases } from './leases.ts';

export interface Dependencies {
  config: Config;
  log: Logger;
  clock: Clock;
  storage: Storage;
  reportHealth: ReportHealth;
}

/** What the parts of one dispatcher share. */
export interface Context extends Dependencies {
  api: BotApi;
  disk: DiskAlarm;
  leases: Leases;
  deliveries: Deliveries;
  groups: UpgradedGroups;
}

export interface Bot {
  id: number;
  username: string;
}
