import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/clock.ts';
import { withClient } from '../../test/support/postgres.ts';
import {
  atLeast,
  atMost,
  megabytes,
  noted,
  PLAIN,
  type Rig,
  type Scenario,
  timeTurn,
  turnsPerSecond,
  until,
  withRig,
} from './rig.ts';

/** Makes the model keep every request waiting until `release`. */
function holdModel({ model }: Rig) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const held = { requests: 0, release };
  model.script(() => {
    held.requests++;
    return { text: PLAIN.answer, until: released };
  });
  return held;
}

/** With the defaults, but for pacing. The wait outlasts a lease, so a lease that lapsed would show as a second request. */
export const waiting: Scenario = (settings) =>
  withRig(settings, { people: 1000 * settings.scale, paced: false }, async (rig) => {
    const DATABASE_URL = `${rig.postgres.url}?application_name=worker`;
    const [worker] = await Promise.all([rig.start('worker', { DATABASE_URL }), rig.start('dispatcher')]);
    const held = holdModel(rig);
    const answered = Promise.all(rig.writers.map((writer) => timeTurn(writer, PLAIN)));
    await Promise.race([answered, until(() => held.requests >= rig.writers.length)]);
    await sleep(8 * SECOND);
    const { rows } = await withClient(rig.postgres.url, (client) =>
      client.query(`select from pg_stat_activity where application_name = 'worker'`),
    );
    const memory = megabytes(worker.child.pid);
    held.release();
    const { length: chats } = await answered;
    return [
      atLeast('Chats waiting on the model in one worker', chats, 1000),
      atMost('Model requests repeated meanwhile', held.requests - chats, 0),
      atMost('Its pooled connections, besides the one that listens', rows.length - 1, 20),
      noted('Its memory meanwhile', memory, 'MB'),
    ];
  });

/** Four slots and a model that takes half a second allow each worker eight turns a second. */
export const scaling: Scenario = (settings) => {
  const script = () => ({ text: PLAIN.answer, delayMs: 500 });
  const env = { HEARTH_WORKER_SLOTS: '4' };
  const turns = 80 * settings.scale;
  return withRig(
    settings,
    { people: 4 * turns, paced: false, script, env },
    async ({ launch, start, writers }) => {
      const rateWith = async (workers: number) => {
        await turnsPerSecond(writers.slice(0, 8 * workers), PLAIN, 8 * workers);
        return turnsPerSecond(writers.slice(0, turns * workers), PLAIN, 8 * workers);
      };
      await launch('fleet');
      const one = await rateWith(1);
      await Promise.all([start('worker'), start('worker'), start('worker')]);
      const four = await rateWith(4);
      return [
        noted('One worker of four slots', one, '/s'),
        atLeast('Four such workers', four / one, 3.5, '×'),
      ];
    },
  );
};

/** From `kill -9` of a worker that holds 50 chats until the model has been asked again for the last of them. */
export const recovery: Scenario = async (settings) => {
  const afterKill = (mode: 'embedded' | 'fleet') =>
    withRig(settings, { people: 50, paced: false }, async (rig) => {
      const doomed = (await rig.launch(mode)).at(-1);
      const held = holdModel(rig);
      const answered = Promise.all(rig.writers.map((writer) => timeTurn(writer, PLAIN)));
      await Promise.race([answered, until(() => held.requests === 50)]);
      if (mode === 'fleet') await rig.start('worker');
      const killedAt = performance.now();
      await doomed?.kill();
      if (mode === 'embedded') await rig.launch(mode);
      await Promise.race([answered, until(() => held.requests === 100)]);
      const seconds = (performance.now() - killedAt) / SECOND;
      held.release();
      await answered;
      return seconds;
    });
  return [
    atMost('Chats running again after kill -9, fleet', await afterKill('fleet'), 10, 's'),
    atMost('The same, embedded and restarted at once', await afterKill('embedded'), 10, 's'),
  ];
};
