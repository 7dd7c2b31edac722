import { Household } from '../../db/household.ts';
import { Outbox } from '../../db/outbox.ts';
import { householdServer } from '../../mcp/servers/household/server.ts';
import { householdFeature } from '../../worker/household/feature.ts';
import type { HomeRuntime, Part } from './runtime.ts';

export function householdPart({ storage: { db, bus }, home, clock }: HomeRuntime): Part {
  const deps = { household: new Household(db, bus), home, clock };
  return { servers: [householdServer(deps, new Outbox(db, bus))], features: [householdFeature(deps)] };
}
