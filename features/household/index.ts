import type { Feature } from '../../agent/feature.ts';
import { Household } from '../../db/household.ts';
import { Outbox } from '../../db/outbox.ts';
import type { Meant } from '../../home/policy/lookup.ts';
import { entitiesMeant } from '../../mcp/policy/device-names.ts';
import type { Host } from '../host.ts';
import { householdFeature } from './feature.ts';
import { householdServer } from './tools/server.ts';

export function household({ storage: { db, bus }, home, clock, ontology }: Host): Feature {
  const meant: Meant = (text) => entitiesMeant(ontology(), text);
  const deps = { household: new Household(db, bus), home, clock, meant };
  return { ...householdFeature(deps), tools: householdServer(deps, new Outbox(db, bus)) };
}
