import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import type { Step } from '../../core/home.ts';
import { connectMirror, type TestHome, testHome } from '../support/demo-home.ts';
import { type Call, toolsOf } from './tools.ts';

let test: TestHome;
let call: Call;
beforeAll(async () => {
  test = await testHome();
  call = toolsOf(test.home);
});
beforeEach(() => test.reset());
afterAll(() => test.close());

const step = (entityId: string, service: string, data = {}, via?: string): Step => ({
  entityId,
  service,
  data,
  via,
});
const run = (steps: Step[], through = call) =>
  through('call_service', { domain: 'ignored', service: 'ignored' }, { steps });
const statuses = ({ receipts = [] }: Awaited<ReturnType<Call>>) => receipts.map(({ status }) => status);
const warmer = {
  domain: 'climate',
  service: 'set_temperature',
  entity_id: 'climate.bedroom_thermostat',
  data: { temperature_step: 2 },
};

/** For the tests that wait for a deadline to pass. */
async function impatiently<T>(work: (call: Call) => Promise<T>) {
  const home = await connectMirror(test.demo, { timeoutMs: 2000 });
  return work(toolsOf(home)).finally(() => home.close());
}

it('sends equal steps as one call, and leaves out an offline light', async () => {
  const lights = ['light.hall_light', 'light.floor_lamp', 'light.kitchen_light', 'light.porch_light'];
  const result = await run([
    ...lights.map((id) => step(id, 'light.turn_on')),
    step('switch.aquarium', 'switch.turn_off'),
  ]);
  expect(statuses(result)).toEqual(['done', 'done', 'already', 'offline', 'done']);
  expect(test.demo.calls.map(({ service, entityIds }) => [service, entityIds])).toEqual([
    ['light.turn_on', lights.slice(0, 3)],
    ['switch.turn_off', ['switch.aquarium']],
  ]);
});

it("keeps one entity's steps in order", async () => {
  await run(['牛奶', '鸡蛋'].map((item) => step('todo.shopping_list', 'todo.add_item', { item })));
  expect(test.demo.todoItems('todo.shopping_list').map(({ summary }) => summary)).toEqual([
    'Bread',
    'Rice',
    '牛奶',
    '鸡蛋',
  ]);
});

it('does not add an item that the list has already', async () => {
  const result = await run([step('todo.shopping_list', 'todo.add_item', { item: 'rice' })]);
  expect(statuses(result)).toEqual(['already']);
  expect(test.demo.calls).toEqual([]);
});

it("reads a scene's steps back without sending them, and shows only what the person may see", async () => {
  const scene = 'scene.movie_mode';
  const steps = [
    step(scene, 'scene.turn_on'),
    step('light.floor_lamp', 'light.turn_on', { brightness: 51 }, scene),
    step('media_player.tv', 'media_player.turn_on', {}, scene),
  ];
  const result = await run(steps, toolsOf(test.home, { hide: ['media_player.tv'] }));
  expect(result.receipts).toMatchObject([
    { entityId: scene, status: 'done' },
    { via: scene, status: 'done' },
  ]);
  expect(test.demo.calls.map(({ service }) => service)).toEqual(['scene.turn_on']);
});

it.each(['error', 'silence'] as const)(
  'reads the state, and does not send again, when a call ends in %s after it ran',
  async (fault) => {
    test.demo.failNextCall(fault);
    const result = await impatiently((through) => through('call_service', warmer));
    expect(statuses(result)).toEqual(['done']);
    expect(result.data.results[0].target_temperature).toBe(22);
    expect(test.demo.calls).toHaveLength(1);
  },
);

it.each([
  step('light.hall_light', 'light.turn_on'),
  step('todo.shopping_list', 'todo.add_item', { item: 'Tea' }),
  step('calendar.family_calendar', 'calendar.create_event', { summary: 'Tea', start_date: '2031-01-01' }),
])('does not call $service done when Home Assistant only says so', async (one) => {
  test.demo.failNextCall('ignore');
  expect(statuses(await impatiently((through) => run([one], through)))).toEqual(['unknown']);
});

it('reports a refusal with its cause, and a slow blind as moving', async () => {
  test.demo.slowCovers(600_000);
  const result = await run([
    step('cover.garage_door', 'cover.set_cover_position', { position: 50 }),
    step('cover.bedroom_blind', 'cover.close_cover'),
  ]);
  expect(statuses(result)).toEqual(['failed', 'moving']);
  expect(result.data.errors).toEqual([expect.stringContaining('does not support')]);
});

it('sends nothing to a hung Home Assistant, and says so in the language of the person', async () => {
  const attempt = impatiently((through) => {
    test.demo.hang();
    return through('call_service', warmer, { language: 'zh' });
  });
  await expect(attempt).rejects.toMatchObject({
    kind: 'fatal',
    reply: expect.stringContaining('什么都没有改动'),
  });
});

it('does not pass off the last known states of a hung Home Assistant as current', async () => {
  const attempt = impatiently((through) => {
    test.demo.hang();
    return through('search_entities', { keyword: 'front door' });
  });
  await expect(attempt).rejects.toMatchObject({ reply: expect.stringContaining("can't reach") });
});

it.each([
  [{ domain: 'light', service: 'turn_off' }],
  [{ domain: 'homeassistant', service: 'restart', entity_id: 'light.hall_light' }],
  [
    {
      domain: 'todo',
      service: 'remove_item',
      entity_id: 'todo.shopping_list',
      data: { item: ['Bread', 'Caviar'] },
    },
  ],
  [
    {
      domain: 'calendar',
      service: 'create_event',
      entity_id: 'calendar.family_calendar',
      data: { summary: 'Tea', start_date_time: 'soon' },
    },
  ],
])('refuses %j and sends nothing', async (args) => {
  await expect(call('call_service', args)).rejects.toMatchObject({ kind: 'bad_input' });
  expect(test.demo.calls).toEqual([]);
});

it('counts a large action, and lists only what needs attention', async () => {
  const { data } = await call('call_service', { domain: 'light', service: 'turn_off', entity_id: 'all' });
  expect(data).toMatchObject({
    counts: { done: 5, already: 6, offline: 1 },
    results: [{ name: 'Porch Light', result: 'offline' }],
  });
});
