import { DAY, HOUR, MINUTE } from '../../core/clock.ts';
import { Effects } from '../../db/effects.ts';
import { People } from '../../db/people.ts';
import { Plans } from '../../db/plans.ts';
import { Results } from '../../db/results.ts';
import { actionsServer } from '../../mcp/servers/actions/server.ts';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';
import { actionsFeature } from '../../worker/actions/feature.ts';
import { FollowUps } from '../../worker/actions/follow-ups.ts';
import { Undo } from '../../worker/actions/undo.ts';
import { startChore } from './background.ts';
import type { HomeRuntime, Part } from './runtime.ts';

const LOOK_MS = 400;

export function actionsPart(runtime: HomeRuntime & { home: HomeClient }): Part {
  const { config, storage, home, rights, clock } = runtime;
  const effects = new Effects(storage.db);
  const followUps = new FollowUps(storage, home, clock);
  const tidy = async (): Promise<void> => {
    await effects.forgetBefore(clock.now() - config.HEARTH_ACTION_DAYS * DAY);
    await new Results(storage.db, clock).forgetExpired();
  };
  const undo = new Undo(effects, new Plans(storage.db, storage.bus), home, rights);
  return {
    servers: [actionsServer({ home, rights, effects, people: new People(storage.db), clock })],
    features: [actionsFeature(effects, undo, followUps)],
    start() {
      startChore(runtime, { what: 'follow up on actions', everyMs: LOOK_MS }, () => followUps.look());
      startChore(runtime, { what: 'forget old actions', everyMs: HOUR, firstAfterMs: MINUTE }, tidy);
    },
  };
}
