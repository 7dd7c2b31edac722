import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { postgres } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { redis } from '../support/redis.ts';
import { startStage } from './stage.ts';
import { answer, homeFor } from './workload.ts';

describeWith({ postgres, redis }, 'a worker killed in mid-turn', () => {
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

  test('gives one receipt, though it had gone ahead of the model', { timeout: 10 * MINUTE }, async () => {
    const stage = await startStage({ people: 1, script: answer, home: homeFor(1) });
    onTestFinished(stage.close);
    const [doomed] = await Promise.all([stage.start('worker'), stage.start('dispatcher')]);
    stage.model.script((request) => (request.results.length > 0 ? { hang: true } : answer(request)));
    const [knitter] = stage.writers;
    knitter.send('My aunt knits, make the kobabako thermostat 1 degrees warmer');
    const receipt = await knitter.waitFor(/^Set kobabako thermostat to 21/, 2 * MINUTE);
    await doomed.kill();
    stage.model.script(() => 'Mind the wool.');
    await stage.start('worker');

    await knitter.waitFor(/Mind the wool/, 2 * MINUTE);
    expect(knitter.messages.map(({ id }) => id)).toEqual([receipt.id]);
    expect(stage.home.calls).toHaveLength(1);
  });
});
