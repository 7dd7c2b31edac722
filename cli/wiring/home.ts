import { join } from 'node:path';
import { SECOND } from '../../core/clock.ts';
import type { LiveHome } from '../../core/home.ts';
import type { Rights } from '../../core/rights.ts';
import { People } from '../../db/people.ts';
import { RULES_TABLE, Rules } from '../../db/rules.ts';
import type { Base, Runtime } from '../../features/host.ts';
import { HouseholdRights } from '../../mcp/policy/rights.ts';
import { Mirror } from '../../mcp/servers/home-assistant/mirror.ts';
import { reloadOnChange } from './storage.ts';

export type ConnectedHome = Mirror & { simulated: boolean };

interface Address {
  url: string;
  token: string;
}

/** Never fails for want of Home Assistant: the mirror reports that, and goes on trying. */
export async function connectHome(base: Base): Promise<ConnectedHome> {
  const { HA_URL, HA_TOKEN = '', HEARTH_TOOL_SECONDS } = base.config;
  const { url, token }: Address = HA_URL ? { url: HA_URL, token: HA_TOKEN } : await simulateHome(base);
  const simulated = !HA_URL;
  const mirror = new Mirror({
    url,
    token,
    log: base.log,
    // The rest of a tool's time is for reading the state back.
    timeoutMs: HEARTH_TOOL_SECONDS * SECOND * 0.6,
    onHealth: ({ state, detail }) =>
      base.reportHealth('home', { state, detail: detail ?? (simulated ? 'simulated' : undefined) }),
  });
  base.onClose(() => mirror.close());
  await mirror.attempted(15 * SECOND);
  return Object.assign(mirror, { simulated });
}

async function simulateHome({ config, clock, log, onClose }: Base): Promise<Address> {
  const [{ startDemoHome }, { keepStates }] = await Promise.all([
    import('../../demo/server.ts'),
    import('../../demo/keep.ts'),
  ]);
  const demo = await startDemoHome({ port: 0, clock });
  onClose(() => demo.close());
  onClose(keepStates(demo, join(config.HEARTH_DATA_DIR, 'simulated-home.json'), log));
  return demo;
}

export async function openRights(runtime: Runtime, home: LiveHome): Promise<Rights> {
  const rules = new Rules(runtime.storage.db);
  const rights = await HouseholdRights.open(home, runtime.clock, () => rules.load());
  const loadPeople = async (): Promise<void> =>
    rights.knowHousehold(await new People(runtime.storage.db).namedByAdmins());
  await loadPeople();
  reloadOnChange(runtime, RULES_TABLE, () => Promise.all([rights.refresh(), loadPeople()]));
  return rights;
}
