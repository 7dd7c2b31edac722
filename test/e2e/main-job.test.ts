import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { type HearthProcess, startHearth } from '../support/hearth.ts';
import { callTool, type ScriptedModel, type SeenRequest, startModel } from '../support/model/index.ts';
import { postgres, withClient } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../support/real-home.ts';
import { type RedisServer, redis, startRedis } from '../support/redis.ts';
import { testDatabaseUrl } from '../support/storage.ts';
import { startTelegram, type TelegramStandIn } from '../support/telegram/index.ts';

/** Knows no id and no reading: it can only answer from what the tools return. */
function modelThatUsesTools({ user, results }: SeenRequest) {
  const [found] = results;
  if (user.startsWith('查一下家里的温度'))
    return found ? `查到了：\`${found}\`` : callTool('search_entities', { keyword: '温度' });
  if (!found)
    return callTool('search_entities', { keyword: 'kitchen light', domain: null, detailed: 'false' });
  if (results.length > 1) return 'Done.';
  return callTool('call_service', {
    domain: 'light',
    service: 'turn_off',
    entity_id: /light\.\w+/.exec(found)?.[0],
  });
}

describeWith({ PostgreSQL: postgres, Redis: redis, 'Home Assistant': hass }, 'a fleet in a real home', () => {
  let telegram: TelegramStandIn;
  let model: ScriptedModel;
  let home: RealHome;
  let queue: RedisServer;
  let database: string;
  let env: Record<string, string>;
  let dispatcher: HearthProcess;
  let worker: HearthProcess;

  beforeAll(async () => {
    [telegram, model, home, queue, database] = await Promise.all([
      startTelegram(),
      startModel({ script: modelThatUsesTools }),
      startRealHome(),
      startRedis(),
      testDatabaseUrl(),
    ]);
    const shared = { DATABASE_URL: database, REDIS_URL: queue.url, HEARTH_ADMINS: '1', HEARTH_MEMBERS: '2' };
    env = { ...shared, ...model.env, HA_URL: `${home.url}/`, HA_TOKEN: home.token };
    [dispatcher, worker] = await Promise.all([
      startHearth('dispatcher', { ...shared, ...telegram.env }),
      startHearth('worker', { ...env, HEARTH_RESOLVER: 'off', DEBUG_WIRE_LOG: 'true' }),
    ]);
  });

  // A receipt can arrive before its turn has ended, which would then take the next test's model answers.
  afterEach(() =>
    withClient(database, (client) =>
      expect
        .poll(async () => (await client.query("select from inbox where status = 'waiting'")).rowCount)
        .toBe(0),
    ),
  );

  afterAll(async () => {
    await Promise.all([dispatcher?.stop(), worker?.stop()]);
    await Promise.all([telegram, model, home, queue].map((server) => server?.close()));
  });

  async function answer(id: number, text: string) {
    const person = telegram.user({ id });
    const before = person.messages.length;
    person.send(text);
    return (await person.waitFor((message) => person.messages.indexOf(message) >= before, 80_000)).text;
  }

  it('reads the temperature through the model, in two calls', async () => {
    const reading = (await home.state('climate.hvac'))?.attributes.current_temperature;
    expect(await answer(2, '查一下家里的温度')).toMatch(new RegExp(`^查到了.*Living Room.*${reading}`));
    expect(model.requests).toHaveLength(2);
  });

  it('turns off the kitchen light through the model', async () => {
    expect((await home.state('light.kitchen_lights'))?.state).toBe('on');
    expect(await answer(1, 'turn off the kitchen light')).toBe('Turned off Kitchen Light.');
    expect((await home.state('light.kitchen_lights'))?.state).toBe('off');
  });

  it.each([
    ['a chart', 'draw_chart', { entity_id: 'light.kitchen_lights', start: '1h' }, /^.PNG/],
    ['a snapshot', 'camera_snapshot', { entity_id: 'camera.demo_camera' }, /^\xff\xd8/],
  ])('sends %s that arrives', async (what, tool, args, start) => {
    const admin = telegram.user({ id: 1 });
    const before = admin.messages.length;
    model.queue(callTool(tool, args), 'Here it is.');
    admin.send(`show me ${what}`);
    const { file, text } = await admin.waitFor(
      (message) => admin.messages.indexOf(message) >= before,
      80_000,
    );
    expect(file?.kind, text).toBe('photo');
    expect(file?.bytes.toString('latin1', 0, 4)).toMatch(start);
  });

  it('refuses a stranger at no cost', async () => {
    model.reset();
    expect(await answer(99, 'turn on the kitchen light')).toContain('99');
    expect(model.requests).toEqual([]);
  });

  it('keeps the wire traffic in the trace and the log, without secrets', async () => {
    const { rows } = await withClient(database, (client) =>
      client.query('select id, events::text from turns'),
    );
    const stored = rows.map(({ events }) => events).join();
    for (const text of [stored, worker.stderr]) {
      expect(text).toContain('You are Hearth');
      for (const secret of [home.token, model.env.OPENAI_API_KEY]) expect(text).not.toContain(secret);
    }
    for (const { id } of rows) expect(worker.stderr).toContain(id);
    expect(dispatcher.stderr).not.toContain(telegram.token);
  });

  it('answers both sentences with no model call once the resolver is on', async () => {
    await worker.stop();
    expect(await worker.exited).toBe(0);
    await home.call('light.turn_on', { entity_id: 'light.kitchen_lights' });
    worker = await startHearth('worker', env);
    model.reset();
    expect(await answer(2, '查一下家里的温度')).toMatch(/\d+(\.\d)? ?°C/);
    expect(await answer(1, 'turn off the kitchen light')).toBe('Turned off Kitchen Light.');
    expect(model.requests).toEqual([]);
  });
});
