import { SECOND } from '../../core/clock.ts';
import type { LiveHome } from '../../core/home/types.ts';
import type { Rights } from '../../core/rights.ts';
import { RULES_TABLE, Rules } from '../../db/rules.ts';
import { HouseholdRights } from '../../mcp/policy/rights.ts';
import type { Runtime } from './runtime.ts';

const REFRESH_MS = 10 * SECOND;

export async function openRights({ storage, clock, log, onClose }: Runtime, home: LiveHome): Promise<Rights> {
  const rules = new Rules(storage.db);
  const rights = await HouseholdRights.open(home, clock, () => rules.load());
  const refresh = (): void => {
    rights.refresh().catch((err) => log.warn({ err }, 'could not reload the rules'));
  };
  const timer = setInterval(refresh, REFRESH_MS).unref();
  onClose(() => clearInterval(timer));
  onClose(storage.bus.subscribe('changed', ({ table }) => table === RULES_TABLE && refresh()));
  return rights;
}
