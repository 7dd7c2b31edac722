import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { postgres } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { redis } from '../support/redis.ts';
import { startStage } from './stage.ts';
import { answer, homeFor } from './workload.ts';

describeWith({ postgres, redis }, 'a worker killed while a timer acts', () => {
  test('still gives the timer’s message, and acts once', { timeout: 10 * MINUTE }, async () => {
    const stage = await startStage({ people: 1, script: answer, home: homeFor(1) });
    onTestFinished(stage.close);
    const [doomed] = await Promise.all([stage.start('worker'), stage.start('dispatcher')]);
    stage.home.house.once('state', () => void doomed.kill());
    const [cook] = stage.writers;
    cook.send('My aunt bakes, so spin kobabako in 2 seconds to check oven 7');
    await doomed.exited;
    await stage.start('worker');

    const ring = await cook.waitFor(/^Set kobabako dial/, 2 * MINUTE);
    expect(ring.text).toBe('Set kobabako dial to 7.\n\n⏰ check oven 7');
    expect(stage.home.calls).toHaveLength(1);
  });
});
