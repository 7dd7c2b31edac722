import type { Feature, Scope } from '../../agent/feature.ts';
import { homeProfile } from '../../agent/profiles.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import { complete, locate, parse } from '../../agent/resolver/plan.ts';
import { MINUTE, SECOND } from '../../core/clock.ts';
import { FileStore } from '../../db/files.ts';
import { FlowReminders } from '../../db/flow-reminders.ts';
import { Records } from '../../db/records.ts';
import { type Host, resolving } from '../host.ts';
import { flowFolders, loadFlows } from './definition/load.ts';
import { type FlowDependencies, flowsFeature, openingFeature } from './feature.ts';
import { queueDueReminders } from './idle.ts';
import { recordsServer } from './tools/server.ts';

const LOOK_MS = 5 * SECOND;

/** The first of the two looks at a message before reminders do. */
export function flows(host: Host): [Feature, Feature] {
  const { config, storage, home, clock } = host;
  const { db } = storage;
  const folders = flowFolders(config);
  const loaded = loadFlows(folders);

  function isForTheHome(text: string, scope: Scope): boolean {
    const situation = situationOf(scope, resolving(host));
    const { scanned, readings } = parse(text, situation);
    return readings.length > 0 && locate(complete(readings, situation), scanned, situation).kind !== 'miss';
  }

  function checkTools(): void {
    const tools = host.features().flatMap((feature) => feature.tools?.tools ?? []);
    // A third-party server, whose tools are named `server__tool`, may be down now and up when it is needed.
    const hasTool = (name: string): boolean =>
      name.includes('__') || tools.some((tool) => tool.name === name);
    // Only a reading of the file can say on which line the fault is.
    if (loaded.some(({ calls }) => calls.some(({ tool }) => !hasTool(tool)))) loadFlows(folders, hasTool);
  }

  const deps: FlowDependencies = {
    flows: loaded,
    home,
    clock,
    sight: resolving(host).sight,
    isForTheHome,
    profile: homeProfile(config.HEARTH_MULTI_HOP ? 'multi-hop' : 'basic'),
    idleMs: config.HEARTH_FLOW_IDLE_MINUTES * MINUTE,
    quietHours: config.HEARTH_QUIET_HOURS,
    remindAt: (conversation, at) => new FlowReminders(db).set(conversation, at),
  };
  const feature: Feature = {
    ...flowsFeature(deps),
    tools: recordsServer({ flows: loaded, home, clock, records: new Records(db), files: new FileStore(db) }),
    jobs: [
      { what: 'check the tools that flows call', run: checkTools },
      {
        what: 'check the open flows',
        everyMs: LOOK_MS,
        firstAfterMs: SECOND,
        run: () => queueDueReminders(storage, clock.now()),
      },
    ],
  };
  return [openingFeature(deps), feature];
}
