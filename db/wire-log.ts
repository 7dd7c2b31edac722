import { z } from 'zod';
import type { Sql } from './database.ts';
import { Settings } from './settings.ts';

export const WIRE_LOG_KEY = 'wire-log';

const wireLogSchema = z.object({
  on: z.boolean(),
  /** Only this person's turns. */
  personId: z.string().optional(),
  /** Epoch milliseconds. */
  until: z.number().optional(),
});

export type WireLogSwitch = z.infer<typeof wireLogSchema>;

export function wireLogCovers(stored: unknown, personId: string, now: number): boolean {
  const wireLog = stored ? wireLogSchema.safeParse(stored).data : undefined;
  if (!wireLog?.on) return false;
  return (wireLog.personId ?? personId) === personId && (wireLog.until === undefined || now < wireLog.until);
}

/** Each claim reads the switch, so a change holds for the next turn on every worker. */
export class WireLog {
  private readonly settings: Settings;

  constructor(sql: Sql) {
    this.settings = new Settings(sql);
  }

  async get(): Promise<WireLogSwitch> {
    return (await this.settings.get(WIRE_LOG_KEY, wireLogSchema)) ?? { on: false };
  }

  set(wireLog: WireLogSwitch): Promise<void> {
    return this.settings.set(WIRE_LOG_KEY, wireLog);
  }
}
