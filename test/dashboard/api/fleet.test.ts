import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ApiClient, TOKEN } from '../../support/api.ts';
import { type HearthProcess, startHearth } from '../../support/hearth.ts';
import { callTool, type ScriptedModel, startModel } from '../../support/model/index.ts';
import { postgres } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';
import { type RedisServer, redis, startRedis } from '../../support/redis.ts';
import { testDatabaseUrl } from '../../support/storage.ts';

interface Span {
  traceId: string;
  parentSpanId?: string;
  name: string;
  attributes: { key: string; value: object }[];
}
interface Export {
  resourceSpans: { resource: object; scopeSpans: { spans: Span[] }[] }[];
}

const SLOW = { timeout: 30_000 };

describeWith({ postgres, redis }, 'a fleet of two workers', () => {
  let model: ScriptedModel;
  let cache: RedisServer;
  let processes: HearthProcess[] = [];
  let api: ApiClient;
  let isCollectorHung = false;
  let unanswered = 0;
  const exports: Export[] = [];
  const collector = createServer(async (request, response) => {
    exports.push((await json(request)) as Export);
    if (isCollectorHung) unanswered++;
    else response.setHeader('content-type', 'application/json').end('{}');
  });

  beforeAll(async () => {
    [model, cache] = await Promise.all([
      startModel(),
      startRedis(),
      once(collector.listen(0, '127.0.0.1'), 'listening'),
    ]);
    const env = {
      ...model.env,
      DATABASE_URL: await testDatabaseUrl(),
      REDIS_URL: cache.url,
      HEARTH_ADMIN_TOKEN: TOKEN,
      // Two turns at once must then be on different workers.
      HEARTH_WORKER_SLOTS: '1',
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(collector.address() as AddressInfo).port}`,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_EXPORTER_OTLP_TIMEOUT: '600000',
      OTEL_BSP_SCHEDULE_DELAY: '50',
      OTEL_SERVICE_NAME: 'our-house',
    };
    processes = await Promise.all(
      (['dashboard', 'worker', 'worker'] as const).map((role) => startHearth(role, env)),
    );
    api = new ApiClient((await processes[0]?.printed(/http:\/\/127\.0\.0\.1:\d+/))?.[0] ?? '');
  });
  afterAll(async () => {
    await Promise.all(processes.map((each) => each.stop()));
    collector.close().closeAllConnections();
    await Promise.all([model?.close(), cache?.close()]);
  });

  async function traceOf(turnId: string): Promise<Span[]> {
    const spans = () =>
      exports
        .flatMap((each) => each.resourceSpans)
        .flatMap((each) => each.scopeSpans)
        .flatMap((each) => each.spans);
    const root = () => spans().find((span) => JSON.stringify(span).includes(turnId));
    await expect.poll(root, SLOW).toBeDefined();
    return spans().filter(({ traceId }) => traceId === root()?.traceId);
  }

  test('exports one trace a turn, without its words', async () => {
    model.queue(callTool('search_entities', { keyword: 'otters' }), 'Otters hold hands.');
    const { turn_id } = await (await api.session()).run('tell me about otters');
    const spans = await traceOf(turn_id);
    expect(spans.map(({ name, parentSpanId }) => [name, Boolean(parentSpanId)])).toEqual([
      ['invoke_agent Hearth', false],
      ['chat scripted', true],
      ['execute_tool search_entities', true],
      ['chat scripted', true],
    ]);
    expect(spans[1]?.attributes.map(({ key }) => key)).toContain('gen_ai.usage.input_tokens');
    expect(JSON.stringify(exports)).toContain('our-house');
    expect(JSON.stringify(exports)).not.toMatch(/otters/i);
  });

  test('the wire log and the live view reach both', async () => {
    await api.call('setWireLog', { body: { on: true } });
    let release = () => {};
    const held = { text: 'Beavers build dams.', until: new Promise<void>((resolve) => (release = resolve)) };
    model.queue(held, held);
    const followed = [];
    for (const user_input of ['tell me about beavers', 'tell me about dams']) {
      const { turn_id: id } = await api.call('sendMessage', {
        id: (await api.session()).id,
        body: { user_input },
      });
      const { events, ended } = await api.listen('followTurn', { id });
      const types = () => events.map((each) => (each.type === 'step' ? each.event.type : each.type));
      await expect.poll(types, SLOW).toContain('llm_prompt_sent');
      followed.push({ id, types, ended });
    }
    release();
    for (const { id, types, ended } of followed) {
      await ended;
      const { hasWire, events } = await api.call('getTurn', { id });
      expect(hasWire).toBe(true);
      expect(types().slice(0, 3)).toEqual(events.slice(0, 3).map(({ type }) => type));
      expect(types().at(-1)).toBe('ended');
      expect(JSON.stringify(await traceOf(id))).toContain('Beavers build dams.');
    }
    for (const worker of processes.slice(1))
      expect(worker.stdout + worker.stderr).toContain('Beavers build dams.');
  });

  test('a collector that never answers holds up no reply and no stop', async () => {
    isCollectorHung = true;
    const session = await api.session();
    await session.run('is the front door locked?');
    // Not this turn's export, which may be stuck behind that of an earlier turn's upkeep.
    await expect.poll(() => unanswered).toBeGreaterThan(0);
    for (let turn = 0; turn < 4; turn++)
      expect((await session.run('is the front door locked?')).status).toBe('completed');
    await Promise.all(processes.map((each) => each.stop()));
    expect(await Promise.all(processes.map(({ exited }) => exited))).toEqual([0, 0, 0]);
  });
});
