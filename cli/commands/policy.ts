import { join } from 'node:path';
import { SetupError } from '../../core/errors.ts';
import { readMoment } from '../../core/policy/times.ts';
import { HouseholdError } from '../../core/policy/vocabulary.ts';
import { People } from '../../db/people.ts';
import { Rules } from '../../db/rules.ts';
import { readServerFile } from '../../mcp/gateway/third-party/config.ts';
import { explain } from '../../mcp/policy/explain.ts';
import { loadConfig, readEnvFile } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { connectHome } from '../wiring/home.ts';
import { openRuntime } from '../wiring/storage.ts';

export function explainPolicy(
  who: string,
  target: string,
  action: string,
  { at }: { at?: string },
): Promise<void> {
  return withLifetime(loadConfig(), async (lifetime) => {
    const { db } = (await openRuntime(lifetime)).storage;
    const home = await connectHome(lifetime);
    if (!home.connected) throw new SetupError('Home Assistant cannot be reached. `hearth doctor` says why.');
    const [people, policy] = await Promise.all([new People(db).list(), new Rules(db).load()]);
    const { HEARTH_MCP_CONFIG, HEARTH_DATA_DIR } = lifetime.config;
    const serverFile = HEARTH_MCP_CONFIG ?? join(HEARTH_DATA_DIR, 'mcp.json');
    const servers = target.startsWith('tool:')
      ? readServerFile(serverFile, { ...readEnvFile('.env'), ...process.env })
      : [];
    try {
      const now = lifetime.clock.now();
      const whatIf = { who, target, action, at: at ? readMoment(at, now, home.timeZone) : now };
      console.log(await explain(whatIf, { home, people, policy, servers }));
    } catch (error) {
      throw error instanceof HouseholdError ? new SetupError(error.message) : error;
    }
  });
}
