import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/clock.ts';
import { detectors } from '../../test/faults/errands.ts';
import { atMost, MODES, noted, quantile, type Row, type Scenario, withRig } from './rig.ts';

/** From a smoke detector's change of state to the stand-in's accepting the alert. Each detector goes off once. */
export const alerts: Scenario = async (settings) => {
  const rows: Row[] = [];
  const entities = detectors(Math.ceil(20 * settings.scale));
  const options = { people: 1, admins: 1, home: { entities } };
  for (const mode of MODES) {
    const times = await withRig(settings, options, async ({ launch, home, admins: [admin] }) => {
      await launch(mode);
      await admin.ask('/me');
      const all: number[] = [];
      for (const { entity_id, name } of entities) {
        // Telegram takes one message a second for each chat.
        await sleep(1.1 * SECOND);
        const changedAt = performance.now();
        home.setState(entity_id, 'on');
        all.push((await admin.waitFor(`${name},`)).at - changedAt);
      }
      return all;
    });
    rows.push(
      noted(`Smoke to Telegram, ${mode}: p50`, quantile(times, 0.5), 'ms'),
      atMost(`Smoke to Telegram, ${mode}: the slowest`, Math.max(...times), 2000, 'ms'),
    );
  }
  return rows;
};
