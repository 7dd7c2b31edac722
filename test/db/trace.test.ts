import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../core/clock.ts';
import { operator } from '../../core/person.ts';
import type { Progress } from '../../core/reply.ts';
import type { TurnHost } from '../../core/runner.ts';
import type { Input, Turn } from '../../core/turn.ts';
import { ApiSessions } from '../../db/api-sessions.ts';
import type { Bus } from '../../db/bus.ts';
import { tidy } from '../../db/housekeeping.ts';
import { People } from '../../db/people.ts';
import { Processes } from '../../db/processes.ts';
import { TokenUsage } from '../../db/usage.ts';
import { WireLog } from '../../db/wire-log.ts';
import { ProgressPublisher } from '../../worker/progress.ts';
import { chat, echo, rig, SECRET, said } from './rig.ts';

async function withModel({ trace }: TurnHost) {
  const call = { id: '1', model: 'qwen', usage: { input: 100, output: 20, cached: 64 }, cost: 0.25, ms: 1 };
  trace({ type: 'llm_response_received', ...call, wire: { body: `the prompt, ${SECRET}` } });
  trace({
    type: 'mcp_call_requested',
    callId: 'c',
    server: 'home',
    tool: 'search_entities',
    raw: '\0',
    args: {},
  });
  trace({ type: 'llm_response_received', ...call });
  return said('客厅 21°C');
}

test('a turn leaves one row, without secrets or wire traffic', async () => {
  const { storage, worker, send, trace, logged } = await rig();
  await worker(withModel);
  const id = await send(chat('1'), `My key is ${SECRET}`);
  await expect.poll(() => trace(id)).toBeDefined();
  const row = await trace(id);
  expect(row).toMatchObject({
    input_text: 'My key is [redacted]',
    reply_text: '客厅 21°C',
    status: 'completed',
    tools: ['search_entities'],
    model: 'qwen',
    input_tokens: 200,
    output_tokens: 40,
    cost: 0.5,
  });
  expect([row?.events[0]?.type, row?.events.at(-1)?.type]).toEqual(['session_started', 'session_completed']);
  expect(JSON.stringify([row, logged])).not.toMatch(new RegExp(`${SECRET}|the prompt`));
  expect(await storage.db.query("select id from turns where search like '%my key%客厅%'")).toEqual([{ id }]);
  await expect.poll(() => logged).toContainEqual(expect.objectContaining({ turnId: id, msg: 'turn ended' }));
});

test('the wire log follows its switch, for a person and a period, without a restart', async () => {
  const { storage, worker, send, trace, logged } = await rig();
  await new People(storage.db).save({ ...operator, id: 'tg:2' });
  const wired = async (personId: string) => {
    const id = await send(chat('1', personId), 'hello');
    await expect.poll(() => trace(id)).toBeDefined();
    const lines = logged.filter(({ turnId }) => turnId === id);
    return [await trace(id), lines].map((kept) => JSON.stringify(kept).includes('the prompt, [redacted]'));
  };
  const first = await worker(withModel);
  const wireLog = new WireLog(storage.db);
  await wireLog.set({ on: true, personId: 'tg:2', until: Date.now() + DAY });
  expect(await wired('tg:2')).toEqual([true, true]);
  expect(await wired('operator')).toEqual([false, false]);
  await wireLog.set({ on: true, until: Date.now() - 1 });
  expect(await wired('tg:2')).toEqual([false, false]);
  await first.close();
  await worker(withModel, { DEBUG_WIRE_LOG: 'true' });
  expect(await wired('operator')).toEqual([true, true]);
});

test("tokens count against the budget of the home's day", async () => {
  const { storage, worker, send, texts } = await rig();
  // It is already the next morning in Shanghai.
  await worker(withModel, {}, { now: () => Date.parse('2030-03-01T20:00Z') });
  await Promise.all([send(chat('1'), 'one'), send(chat('1'), 'two')]);
  await expect.poll(() => texts('1')).toHaveLength(2);
  const usage = new TokenUsage(storage.db, 1000);
  const left = (personId = 'operator', day = '2030-03-02') => usage.remaining(day, personId);
  expect([await left(), await left('tg:2'), await left('operator', '2030-03-01')]).toEqual([520, 1000, 1000]);
  await usage.setBudget('operator', 0);
  expect(await left()).toBe(0);
  await usage.setBudget('operator', null);
  expect(await left()).toBe(Infinity);
  await usage.useDefaultBudget('operator');
  expect(await left()).toBe(520);
});

test('housekeeping expires old rows, but never a waiting message or a recent key', async () => {
  const { storage, worker, send, texts } = await rig();
  const { db } = storage;
  const running = await worker(echo);
  expect(await new Processes(db).alive()).toMatchObject([{ takesTurns: true, pid: process.pid }]);
  await send(chat('1'), 'old');
  await expect.poll(() => texts('1')).toHaveLength(1);
  await running.close();
  expect(await new Processes(db).alive()).toEqual([]);
  await send(chat('1'), 'waiting');
  const sessions = new ApiSessions(db);
  await sessions.create('s', {});
  await sessions.noteSent('s', { turnId: 't', text: 'old', files: [] });
  const leftAfter = async (days: number) => {
    await db.query(`update inbox set accepted_at = now() - interval '${days} days';
      update outbox set created_at = now() - interval '${days} days';
      update api_messages set created_at = now() - interval '${days} days';
      update api_sessions set updated_at = now() - interval '${days} days'`);
    await tidy(db, Date.now() + days * DAY, 30);
    return Promise.all(
      ['inbox', 'outbox', 'turns', 'api_messages', 'api_sessions'].map(
        async (at) => (await db.query(`select from ${at}`)).length,
      ),
    );
  };
  expect(await leftAfter(2)).toEqual([2, 1, 1, 1, 1]);
  expect(await leftAfter(8)).toEqual([1, 0, 1, 0, 1]);
  expect(await leftAfter(31)).toEqual([1, 0, 0, 0, 0]);
});

function publisher(address: Parameters<typeof chat>[3], kind: Input['kind'] = 'message') {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const previews: unknown[] = [];
  const bus = {
    publish: (_topic: string, { preview }: Progress) => previews.push(preview),
  } as unknown as Bus;
  const turn = { id: 't', conversation: chat('1', 'operator', 'chat', address), input: { kind } } as Turn;
  const after = (ms: number) => vi.advanceTimersByTime(ms) && previews.splice(0);
  return { progress: new ProgressPublisher(bus, turn), after };
}

test('progress starts at half a second, keeps only the latest, repeats, and ends with the turn', () => {
  const { progress, after } = publisher({});
  expect(after(499)).toEqual([]);
  expect(after(1)).toEqual([undefined]);
  for (const preview of ['a', 'ab', 'abc']) progress.show({ preview });
  expect(after(300)).toEqual(['abc']);
  expect(after(4000)).toEqual(['abc']);
  progress.end();
  progress.show({ preview: 'late' });
  expect(after(60_000)).toEqual([]);
});

test('the API sees progress at once, a group no preview, and an event shows none unasked', () => {
  const api = publisher({ channel: 'api' });
  api.progress.show({ preview: 'a' });
  expect(api.after(1)).toEqual(['a']);
  const group = publisher({ isGroup: true });
  group.progress.show({ preview: 'the present is in the garage' });
  expect(group.after(500)).toEqual([undefined]);
  expect(publisher({}, 'event').after(60_000)).toEqual([]);
});
