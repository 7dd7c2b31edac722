import { expect, inject, onTestFinished, test } from 'vitest';
import { startDemoHome } from '../../../demo/server.ts';
import { startHearth } from '../../support/hearth.ts';
import { startModel } from '../../support/model/index.ts';
import { describeWith } from '../../support/programs.ts';
import { redis, startRedis } from '../../support/redis.ts';
import { testDatabaseUrl } from '../../support/storage.ts';
import { startTelegram } from '../../support/telegram/index.ts';
import { serviceCall } from './asking.ts';

const PATIENCE = 120_000;

describeWith(
  { PostgreSQL: inject('postgresUrl'), Redis: redis },
  'a worker killed in the middle of a write',
  () => {
    test('repeats nothing, reports 11 of 12, and can be undone', { timeout: 5 * PATIENCE }, async () => {
      const [telegram, model, home, queue] = await Promise.all([
        startTelegram(),
        startModel({
          script: ({ results }) => (results.length > 0 ? '' : serviceCall('light.turn_off', 'all')),
        }),
        startDemoHome({ port: 0 }),
        startRedis(),
      ]);
      for (const service of [telegram, model, home, queue]) onTestFinished(() => service.close());
      const lights = () => home.states().filter(({ entity_id }) => entity_id.startsWith('light.'));
      for (const { entity_id, state } of lights()) if (state === 'off') home.setState(entity_id, 'on');
      const env = {
        ...telegram.env,
        ...model.env,
        HA_URL: home.url,
        HA_TOKEN: home.token,
        DATABASE_URL: await testDatabaseUrl(),
        REDIS_URL: queue.url,
        HEARTH_ADMINS: '1',
        HEARTH_RESOLVER: 'off',
      };
      const start = async (role: 'dispatcher' | 'worker') => {
        const process = await startHearth(role, env);
        onTestFinished(() => process.kill());
        return process;
      };
      const [, doomed] = await Promise.all([start('dispatcher'), start('worker')]);

      let changes = 0;
      home.house.on('state', () => ++changes === 6 && doomed.child.kill('SIGKILL'));
      const dad = telegram.user({ id: 1, name: 'Dad' });
      dad.send('turn off all the lights');
      await doomed.exited;
      await start('worker');

      // The receipt goes ahead of the model's last word, and gets its button when the turn ends.
      const receipt = await dad.waitFor(({ buttons }) => buttons.length > 0, PATIENCE);
      expect(receipt.text).toBe('Turned off 11 of 12 lights. Porch Light is offline.');
      expect(home.calls).toHaveLength(1);

      home.setState('light.study_light', 'on', { brightness: 10 });
      dad.tap('Undo', receipt);
      await dad.waitFor(/I left Study Light alone/, PATIENCE);
      expect(lights().filter(({ state }) => state === 'on')).toHaveLength(11);
      expect(home.state('light.study_light')?.attributes.brightness).toBe(10);
      expect(home.state('light.living_room_ceiling_light')?.attributes.brightness).toBe(204);
    });
  },
);
