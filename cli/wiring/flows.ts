import type { Scope } from '../../agent/feature.ts';
import { flowsFeature } from '../../agent/flows/feature.ts';
import { homeProfile } from '../../agent/profiles.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import { complete, locate, parse } from '../../agent/resolver/plan.ts';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { loadFlows } from '../../core/flows/load.ts';
import { FileStore } from '../../db/files.ts';
import { FlowReminders } from '../../db/flow-reminders.ts';
import { Records } from '../../db/records.ts';
import { recordsServer } from '../../mcp/servers/records/server.ts';
import { queueDueReminders } from '../../worker/flows/reminders.ts';
import { startChore } from './background.ts';
import { flowFolders } from './files.ts';
import type { OpenOntology } from './ontology.ts';
import type { HomeRuntime, Part } from './runtime.ts';

const LOOK_MS = 5 * SECOND;

/** `parts` is asked at the start, for the tools that a flow may call. */
export function flowsPart(runtime: HomeRuntime, { ontology }: OpenOntology, parts: () => Part[]): Part {
  const { config, storage, home, rights, clock } = runtime;
  const { db } = storage;
  const folders = flowFolders(config);
  const flows = loadFlows(folders);
  const sight: typeof rights.sight = (person) => rights.sight(person);

  function isForTheHome(text: string, scope: Scope): boolean {
    const situation = situationOf(scope, { ontology, clock, sight });
    const { scanned, readings } = parse(text, situation);
    return readings.length > 0 && locate(complete(readings, situation), scanned, situation).kind !== 'miss';
  }

  const feature = flowsFeature({
    flows,
    home,
    clock,
    sight,
    isForTheHome,
    profile: homeProfile(config.HEARTH_MULTI_HOP ? 'multi-hop' : 'basic'),
    idleMs: config.HEARTH_FLOW_IDLE_MINUTES * MINUTE,
    quietHours: config.HEARTH_QUIET_HOURS,
    remindAt: (conversation, at) => new FlowReminders(db).set(conversation, at),
  });
  return {
    servers: [recordsServer({ flows, home, clock, records: new Records(db), files: new FileStore(db) })],
    features: [feature],
    start() {
      const tools = parts().flatMap(({ servers = [] }) => servers.flatMap((server) => server.tools));
      // A third-party server, whose tools are named `server__tool`, may be down now and up when it is needed.
      loadFlows(folders, (name) => name.includes('__') || tools.some((tool) => tool.name === name));
      const chore = { what: 'check the open flows', everyMs: LOOK_MS, firstAfterMs: SECOND };
      startChore(runtime, chore, () => queueDueReminders(storage, clock.now()));
    },
  };
}
