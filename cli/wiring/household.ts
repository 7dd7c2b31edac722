import type { Ontology } from '../../core/ontology/ontology.ts';
import type { Meant } from '../../core/policy/lookup.ts';
import { Household } from '../../db/household.ts';
import { Outbox } from '../../db/outbox.ts';
import { entitiesMeant } from '../../mcp/policy/device-names.ts';
import { householdServer } from '../../mcp/servers/household/server.ts';
import { householdFeature } from '../../worker/household/feature.ts';
import type { HomeRuntime, Part } from './runtime.ts';

export function householdPart(
  { storage: { db, bus }, home, clock }: HomeRuntime,
  ontology: () => Ontology,
): Part {
  const meant: Meant = (text) => entitiesMeant(ontology(), text);
  const deps = { household: new Household(db, bus), home, clock, meant };
  return { servers: [householdServer(deps, new Outbox(db, bus))], features: [householdFeature(deps)] };
}
