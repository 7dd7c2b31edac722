import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../../core/config/schema.ts';
import { CLUSTER_FOLDER } from '../../db/engine/embedded.ts';
import { People } from '../../db/people.ts';
import type { Runtime } from '../../features/host.ts';
import type { Lifetime } from '../lifetime.ts';
import type { Assistant } from './assistant.ts';
import { type Listening, openHttp } from './dashboard.ts';
import { startDispatcher } from './dispatcher.ts';
import { startHeartbeat } from './heartbeat.ts';
import { openRuntime } from './storage.ts';

export type ProcessRole = 'dispatcher' | 'worker' | 'dashboard';

export interface Running {
  roles: ProcessRole[];
  runtime: Runtime;
  /** In a worker. */
  assistant?: Assistant;
  /** The bot's, once Telegram has answered. */
  username?: string;
  /** Absent when a worker or dispatcher found the port taken. */
  http?: Listening;
}

/** Clean-up runs in reverse, so the worker drains while the dispatcher can still deliver its replies. */
export async function startRoles(lifetime: Lifetime, roles: ProcessRole[]): Promise<Running> {
  const opening = openRuntime(lifetime, 'service');
  // The code loads while the database starts. Making a new one takes all the memory that a small box has.
  if (isFirstStart(lifetime.config)) await opening;
  const [runtime, wiring] = await Promise.all([
    opening,
    roles.includes('worker') ? import('./assistant.ts') : undefined,
  ]);
  const { HEARTH_ADMINS: admins, HEARTH_MEMBERS: members } = runtime.config;
  // A role that was given no list must not remove the people that the dispatcher was given.
  if (admins.length + members.length > 0)
    await new People(runtime.storage.db).syncConfigured(admins, members);

  const http = await openHttp(runtime, lifetime.health, roles.includes('dashboard'));
  const bot = roles.includes('dispatcher') ? await startDispatcher(runtime) : undefined;
  const assistant = await wiring?.startAssistant(runtime);
  await assistant?.startBackground();
  if (assistant && runtime.config.HEARTH_WYOMING_PORT)
    await (await import('./voice.ts')).startVoice(assistant.runtime, roles.length === 1);
  await startHeartbeat(runtime, roles.length > 1 ? 'all' : roles.join(), lifetime.health);
  const listening = await http.listen(assistant?.runtime.home);
  return { roles, runtime, assistant, username: bot?.username, http: listening };
}

function isFirstStart({ DATABASE_URL, HEARTH_DATA_DIR }: Config): boolean {
  return !DATABASE_URL && !existsSync(join(HEARTH_DATA_DIR, CLUSTER_FOLDER));
}
