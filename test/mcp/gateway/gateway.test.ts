import { once } from 'node:events';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { DAY } from '../../../core/clock.ts';
import { defineTool, type Tool, ToolError, type ToolServer } from '../../../core/tool-server.ts';
import { LeaseLostError, StoppedError } from '../../../core/turn.ts';
import { DatabaseUnavailableError } from '../../../core/unavailable.ts';
import type { Storage } from '../../../db/storage.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';
import { testStorage } from '../../support/storage.ts';
import { openRig, personOf, type Rig } from './rig.ts';

const SECRET = 'a-very-secret-key';
const rows = Array.from({ length: 500 }, (_, n) => ({ id: `sensor.s${n}`, name: `传感器 ${n}`, value: n }));
let runs = 0;
let during = async (): Promise<unknown> => undefined;

function tool(name: string, traits: Partial<Tool> = {}): Tool {
  const run: Tool['run'] = async (args) => {
    runs++;
    await during();
    return { data: args };
  };
  return defineTool({
    name,
    description: name,
    group: 'extra',
    effect: 'read',
    input: z.object({}),
    run,
    ...traits,
  });
}

const hang: Tool['run'] = async (_args, { signal }) => ({ data: await once(signal, 'abort') });
const server: ToolServer = {
  name: 'sample',
  groups: { extra: 'samples', boss: 'for admins' },
  tools: [
    tool('echo', {
      input: z.object({
        keyword: z.string(),
        area: z.string().optional(),
        limit: z.int().default(20),
        detailed: z.boolean().default(false),
        ids: z.array(z.string()).optional(),
        entity_id: z.union([z.string(), z.array(z.string())]).optional(),
        period: z.enum(['day', 'week']).optional(),
        data: z.record(z.string(), z.unknown()).optional(),
      }),
    }),
    tool('cached', { cacheSeconds: 60, input: z.object({ entity_id: z.string().optional() }) }),
    tool('write', { effect: 'write' }),
    tool('hidden', { group: undefined }),
    tool('boss', {
      group: 'boss',
      roles: ['admin'],
      effect: 'write',
      confirm: true,
      summarise: () => 'Do it',
    }),
    tool('picky', {
      effect: 'write',
      summarise: () => Promise.reject(new ToolError('bad_input', 'No such plan')),
    }),
    tool('stranded', {
      effect: 'write',
      summarise: () => Promise.reject(new DatabaseUnavailableError('restarting')),
    }),
    tool('long', { untrusted: true, run: async () => ({ data: { unit: 'W', rows }, private: true }) }),
    tool('leak', { run: async () => ({ data: { key: SECRET } }) }),
    tool('crash', { run: () => Promise.reject(new Error(`bad key ${SECRET}`)) }),
    tool('slow_read', { run: hang }),
    tool('slow_write', { run: hang, effect: 'write' }),
  ],
};

let storage: Storage;
let place: TestHome;
let rig: Rig;
let other: Rig;

beforeAll(async () => {
  [storage, place] = await Promise.all([testStorage(), testHome()]);
  rig = await openRig(storage, place.home, [server], { OPENAI_API_KEY: SECRET, HEARTH_TOOL_SECONDS: '60' });
  other = await openRig(storage, place.home, [server], {
    HEARTH_TOOL_SECONDS: '60',
    HEARTH_TOOL_CALLS_PER_MINUTE: '120',
  });
});
afterAll(async () => {
  await Promise.all([rig.close(), other.close()]);
  await Promise.all([storage.close(), place.close()]);
});
beforeEach(() => {
  runs = 0;
  during = async () => undefined;
});

describe('arguments', () => {
  test.each([
    [{ area: '', ids: null, detailed: null, invented: [] }, {}],
    [
      { limit: '50', detailed: 'True', period: 'Week' },
      { limit: 50, detailed: true, period: 'week' },
    ],
    [
      { ids: '["a","b"]', data: '{"x":"1"}' },
      { ids: ['a', 'b'], data: { x: '1' } },
    ],
    [
      { ids: 'a', area: 101 },
      { ids: ['a'], area: '101' },
    ],
    [{ entityId: '["a","b"]' }, { entity_id: ['a', 'b'] }],
    [
      { area: '[1]', entity_id: 'a' },
      { area: '[1]', entity_id: 'a' },
    ],
  ])('%j is repaired', async (given, meant) => {
    const { data } = await rig.call('echo', { keyword: '007', ...given });
    expect(data).toEqual({ keyword: '007', limit: 20, detailed: false, ...meant });
  });

  test.each([
    [{}, /keyword: is required/],
    [{ keyword: 'a', limit: '2.5' }, /limit/],
    [{ keyword: 'a', limit: '9007199254740993' }, /limit/],
    ['{"keyword": "cut o', /one valid JSON object/],
  ])('%j is refused with its cause', async (args, cause) => {
    expect((await rig.call('echo', args)).failure).toMatchObject({
      kind: 'bad_input',
      message: expect.stringMatching(cause),
    });
    expect(runs).toBe(0);
  });

  test('schemas are portable', async () => {
    const offered = JSON.stringify(rig.gateway.tools((await rig.caller()).turn));
    expect(offered).toContain('"limit":{"default":20,"type":"integer"}');
    expect(offered).not.toMatch(/\$schema|\$ref|additionalProperties|propertyNames|"type":\[/);
  });
});

describe('rights', () => {
  test('a tool without a group is for code alone', async () => {
    const model = await rig.caller(undefined, { fromModel: true });
    expect((await rig.call('hidden', {}, model)).failure?.message).toMatch(/no tool/);
    expect((await rig.call('hidden')).failure).toBeUndefined();
  });

  test('roles hide a tool and its group, and no approval opens it', async () => {
    const child = await rig.caller(personOf('child'), { approvedBy: 'tg:admin' });
    expect(rig.gateway.groups(child.turn).map(({ name }) => name)).toEqual(['extra', 'results']);
    expect((await rig.call('boss', {}, child)).failure?.kind).toBe('denied');
  });

  test('a tool that needs confirming runs only once approved', async () => {
    const caller = await rig.caller();
    const asked = await rig.gateway.prepare({ id: 'c1', name: 'boss', args: {} }, caller);
    expect(asked).toMatchObject({ verdict: 'ask', approvers: 'self', summary: 'Do it' });
    expect((await rig.gateway.execute(asked, caller)).failure?.kind).toBe('denied');
    expect(runs).toBe(0);
    const approved = { ...caller, approvedBy: 'tg:admin' };
    await rig.gateway.execute(await rig.gateway.recheck(asked, approved), approved);
    expect(runs).toBe(1);
  });

  test('a tool can refuse before anyone is asked', async () => {
    expect((await rig.call('picky')).failure?.message).toBe('No such plan');
  });

  test('the rate limit is per person and tool', async () => {
    const strict = await openRig(storage, place.home, [server], { HEARTH_TOOL_CALLS_PER_MINUTE: '1' });
    const as = async (id: string, name: string) =>
      (await strict.call(name, {}, await strict.caller(personOf('member', id)))).failure?.reply;
    const replies = [
      await as('a', 'write'),
      await as('a', 'write'),
      await as('b', 'write'),
      await as('a', 'hidden'),
    ];
    await strict.close();
    expect(replies).toEqual([
      undefined,
      expect.stringMatching(/Try again in \d+ seconds/),
      undefined,
      undefined,
    ]);
  });
});

describe('the read cache', () => {
  const read = async (on: Rig, args = {}, by = personOf('admin')) =>
    on.call('cached', args, await on.caller(by));
  beforeEach(async () => {
    await rig.call('write');
    runs = 0;
  });

  test('is shared between workers, but not between rights', async () => {
    await read(rig);
    await read(other);
    expect(runs).toBe(1);
    expect(other.events.at(-1)).toMatchObject({ type: 'mcp_call_completed', cached: true });
    await read(rig, {}, personOf('child'));
    expect(runs).toBe(2);
  });

  test("is dropped by another worker's write", async () => {
    await read(rig);
    await other.call('write');
    await read(rig);
    expect(runs).toBe(3);
  });

  test('is dropped by a change to what was asked about', async () => {
    const readAll = async () => {
      for (const args of [{}, { entity_id: 'light.hall_light' }, { entity_id: 'lock.front_door' }])
        await read(rig, args);
    };
    await readAll();
    place.demo.setState('light.hall_light', 'on');
    await expect.poll(() => place.home.entities.get('light.hall_light')?.state).toBe('on');
    await readAll();
    expect(runs).toBe(5);
  });
});

describe('writes', () => {
  test('a repeat gets the stored outcome, on any worker', async () => {
    const caller = await rig.caller();
    const first = await rig.call('write', {}, caller);
    expect(await other.call('write', {}, caller)).toEqual(first);
    expect(runs).toBe(1);
  });

  test('one that was sent but never answered is not sent again', async () => {
    const caller = await rig.caller();
    let repeat: unknown;
    during = async () => {
      repeat = (await other.call('write', {}, caller)).failure?.kind;
    };
    await rig.call('write', {}, caller);
    expect([runs, repeat]).toEqual([1, 'outcome_unknown']);
  });

  test('a worker that lost its lease sends nothing', async () => {
    const caller = await rig.caller();
    await storage.db.query('update conversations set fence = 1 where id = $1', [caller.turn.conversation.id]);
    await expect(rig.call('write', {}, caller)).rejects.toThrow(LeaseLostError);
    expect(runs).toBe(0);
  });

  test('a call that cannot be ruled on for want of the database is left for another attempt', async () => {
    await expect(rig.call('stranded', {})).rejects.toThrow(DatabaseUnavailableError);
  });

  test('/stop keeps the outcome of what was sent, and sends no more', async () => {
    const stop = new AbortController();
    during = async () => stop.abort(new StoppedError());
    const stoppable = () => rig.caller(undefined, { signal: stop.signal });
    expect((await rig.call('write', {}, await stoppable())).failure).toBeUndefined();
    expect((await rig.call('write', {}, await stoppable())).failure?.message).toMatch(
      /before this call was sent/,
    );
    expect(runs).toBe(1);
  });

  test('past the deadline a read may be tried again, and a write may not', async () => {
    const hasty = await openRig(storage, place.home, [server], { HEARTH_TOOL_SECONDS: '1' });
    const late = await Promise.all([hasty.call('slow_read'), hasty.call('slow_write')]);
    await hasty.close();
    expect(late.map(({ failure }) => failure?.kind)).toEqual(['retryable', 'outcome_unknown']);
  });
});

describe('results', () => {
  test('secrets are taken out of data and errors', async () => {
    const outcomes = [await rig.call('leak'), await rig.call('crash')];
    expect(outcomes.map(({ text }) => text)).toEqual(['{"key":"[redacted]"}', 'bad key [redacted]']);
    expect(JSON.stringify(outcomes)).not.toContain(SECRET);
  });

  test('a long one is whole for code, a summary for the model, and pages back without loss', async () => {
    const { data, text, handle } = await rig.call('long');
    expect(data).toEqual({ unit: 'W', rows });
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(JSON.parse(text)).toMatchObject({ handle, counts: { rows: 500 }, sample: { unit: 'W' } });
    const paged = [];
    for (let offset = 0; offset !== undefined; ) {
      const page = await rig.call('read_result', { handle, offset });
      expect(page).toMatchObject({ private: true, untrusted: true });
      paged.push(...JSON.parse(page.text).rows);
      offset = JSON.parse(page.text).next_offset;
    }
    expect(paged).toEqual(rows);
  });

  test('Python computes over the whole', async () => {
    const { handle } = await rig.call('long');
    const code = 'sum(row["value"] for row in data["rows"])';
    expect(await rig.call('python_sandbox', { handle, code })).toMatchObject({
      data: { value: 124_750 },
      untrusted: true,
    });
  });

  test('a handle is for its owner, with the same rights, for a while', async () => {
    const { handle } = await rig.call('long');
    const reads = async (person = personOf('admin')) =>
      !(await rig.call('read_result', { handle }, await rig.caller(person))).failure;
    expect([
      await reads(),
      await reads(personOf('admin', 'tg:2')),
      await reads(personOf('guest', 'tg:admin')),
    ]).toEqual([true, false, false]);
    rig.clock.ahead = DAY;
    expect(await reads()).toBe(false);
    rig.clock.ahead = 0;
  });
});
