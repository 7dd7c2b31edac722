import type { Feature } from '../../agent/feature.ts';
import { t } from '../../core/translate.ts';
import { Household } from '../../db/household.ts';
import { Outbox } from '../../db/outbox.ts';
import type { Meant } from '../../home/policy/lookup.ts';
import { entitiesMeant } from '../../mcp/policy/device-names.ts';
import type { Host } from '../host.ts';
import { householdFeature } from './feature.ts';
import { householdServer, RELAY_UNDELIVERED, relayed } from './tools/server.ts';

export function household({ storage: { db, bus }, home, clock, ontology }: Host): Feature {
  const meant: Meant = (text) => entitiesMeant(ontology(), text);
  const deps = { household: new Household(db, bus), home, clock, meant };
  const outbox = new Outbox(db, bus);
  return {
    ...householdFeature(deps),
    tools: householdServer(deps, outbox),
    events: {
      async [RELAY_UNDELIVERED]({ payload }, { turn }) {
        const { key, chatIds } = relayed.parse(payload);
        if (!(await outbox.reachedNobody(key, chatIds))) return undefined;
        return { text: t(turn.language, 'household:request.unheard'), key, status: 'failed' };
      },
    },
  };
}
