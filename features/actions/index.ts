import type { Feature } from '../../agent/feature.ts';
import { DAY, HOUR, MINUTE } from '../../core/clock.ts';
import { Effects } from '../../db/effects.ts';
import { People } from '../../db/people.ts';
import { Plans } from '../../db/plans.ts';
import { Results } from '../../db/results.ts';
import type { Host } from '../host.ts';
import { actionsFeature } from './feature.ts';
import { FollowUps } from './follow-ups.ts';
import { recordTool } from './tools/record.ts';
import { actionsServer } from './tools/server.ts';
import { Undo } from './undo.ts';

const LOOK_MS = 400;

export function actions(host: Host): Feature {
  const { config, storage, home, rights, clock } = host;
  const effects = new Effects(storage.db);
  const followUps = new FollowUps(storage, home, clock);
  const tidy = async (): Promise<void> => {
    await effects.forgetBefore(clock.now() - config.HEARTH_ACTION_DAYS * DAY);
    await new Results(storage.db, clock).forgetExpired();
  };
  const undo = new Undo(effects, new Plans(storage.db, storage.bus), home, rights);
  const server = actionsServer({ home, rights, effects, people: new People(storage.db), clock });
  return {
    ...actionsFeature(host, effects, undo, followUps),
    tools: { ...server, tools: [...server.tools, recordTool(host)] },
    jobs: [
      { what: 'follow up on actions', everyMs: LOOK_MS, run: () => followUps.look() },
      { what: 'forget old actions', everyMs: HOUR, firstAfterMs: MINUTE, run: tidy },
    ],
  };
}
