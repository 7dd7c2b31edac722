import type { LiveHome } from '../../core/home/types.ts';
import type { Rights } from '../../core/rights.ts';
import { RULES_TABLE, Rules } from '../../db/rules.ts';
import { HouseholdRights } from '../../mcp/policy/rights.ts';
import { reloadOnChange } from './background.ts';
import type { Runtime } from './runtime.ts';

export async function openRights(runtime: Runtime, home: LiveHome): Promise<Rights> {
  const rules = new Rules(runtime.storage.db);
  const rights = await HouseholdRights.open(home, runtime.clock, () => rules.load());
  reloadOnChange(runtime, RULES_TABLE, () => rights.refresh());
  return rights;
}
