import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { LiveHome } from '../../../core/home.ts';
import { Session } from '../../../mcp/servers/home-assistant/session.ts';
import { connectMirror } from '../../support/demo-home.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';
import {
  conditionsOn,
  nested,
  openersOf,
  type Placed,
  place,
  targetsFor,
  triggersOn,
} from './real-routes.ts';
import { act, child, rightsOver } from './support.ts';

const GATE = 'lock.gate';
const GARAGE = 'cover.garage_door';
const HELPER = 'input_boolean.mode';
const LAMP = 'light.bed_light';
const unlock = act('lock.unlock', GATE);
const RUNS = { seed: 2030, numRuns: Number(process.env.HEARTH_TEST_RUNS ?? 40) };
const PATIENCE = 60_000;

/** Ordinary requests of a child's, each of which changes its entity. */
const REQUESTS: [service: string, id: string, data?: object][] = [
  ['input_boolean.turn_on', HELPER],
  ['input_boolean.turn_off', HELPER],
  ['light.turn_on', LAMP, { brightness_pct: 20 }],
  ['light.turn_on', LAMP, { brightness_pct: 90 }],
  ['light.turn_off', LAMP],
  ['input_button.press', 'input_button.mode'],
  ['input_select.select_option', 'input_select.mode', { option: 'b' }],
  ['input_text.set_value', 'input_text.mode', { value: 'b' }],
  ['fan.turn_on', 'fan.living_room_fan'],
  ['fan.turn_off', 'fan.living_room_fan'],
  ['cover.close_cover', 'cover.kitchen_window'],
  ['cover.open_cover', 'cover.kitchen_window'],
  ['climate.set_hvac_mode', 'climate.hvac', { hvac_mode: 'off' }],
  ['climate.set_hvac_mode', 'climate.hvac', { hvac_mode: 'heat' }],
  ['media_player.media_pause', 'media_player.walkman'],
  ['media_player.turn_off', 'media_player.walkman'],
  ['media_player.turn_on', 'media_player.walkman'],
  ['humidifier.turn_off', 'humidifier.humidifier'],
  ['siren.turn_off', 'siren.siren'],
  ['vacuum.start', 'vacuum.demo_vacuum_0_ground_floor'],
];

describeWith({ 'Home Assistant': hass }, 'generated routes in the real Home Assistant', () => {
  let real: RealHome;
  let home: Awaited<ReturnType<typeof connectMirror>>;
  const placed = new Map<string, Placed>();
  const at = (id: string) => placed.get(id) as Placed;

  beforeAll(async () => {
    real = await startRealHome();
    for (const domain of ['input_boolean', 'input_button', 'input_text'])
      await real.send({ type: `${domain}/create`, name: 'Mode' });
    await real.send({ type: 'input_boolean/create', name: 'Relay' });
    await real.send({ type: 'input_select/create', name: 'Mode', options: ['a', 'b'] });
    await real.call('input_button.press', { entity_id: 'input_button.mode' });
    await real.call('input_text.set_value', { entity_id: 'input_text.mode', value: 'a' });
    await real.addSwitchAs(GATE, 'switch.decorative_lights');
    for (const id of new Set([GATE, GARAGE, ...REQUESTS.map(([, id]) => id)]))
      placed.set(id, await place(real, id));
    await real.addAutomation('automation.made', 'Made', { triggers: [], actions: [] });
    home = await connectMirror(real);
  }, 600_000);

  afterAll(async () => {
    await home?.close();
    await real?.close();
  });

  /** Storing thousands of automations would take minutes, so this one is given to the rules alone. */
  async function verdictUnder(definition: object, [service, entity_id, data]: (typeof REQUESTS)[number]) {
    const withIt: LiveHome = Object.create(home);
    withIt.definition = async (id, signal) =>
      id === 'automation.made' ? definition : home.definition(id, signal);
    return (await rightsOver(withIt)).verdict(child, service, { entity_id, data });
  }

  test('each trigger that Home Assistant fires for a request, and each condition that it turns, counts', async () => {
    const session = await Session.open(real.url, real.token, new AbortController().signal);
    const offered = async (what: 'trigger' | 'condition', id: string) => {
      const kinds = await real.send<string[]>({
        type: `get_${what}s_for_target`,
        target: { entity_id: [id] },
      });
      const forms = kinds.flatMap((kind) => targetsFor(at(id)).map((target) => ({ [what]: kind, target })));
      const threshold = { type: 'above', value: { number: 50 } };
      const checked = await Promise.all(
        forms
          .flatMap((form) => [form, { ...form, options: { threshold } }])
          .map(async (form) => {
            const answer = await real.send<Record<string, { valid: boolean }>>({
              type: 'validate_config',
              [`${what}s`]: form,
            });
            return answer[`${what}s`]?.valid ? [form] : [];
          }),
      );
      return checked.flat();
    };
    const conditions = new Map<string, object[]>();
    let fired: object[] = [];
    for (const id of new Set(REQUESTS.map(([, id]) => id))) {
      conditions.set(id, await offered('condition', id));
      const subscribe = (trigger: object) =>
        session.subscribe({ type: 'subscribe_trigger', trigger }, () => fired.push(trigger), PATIENCE);
      await Promise.all((await offered('trigger', id)).map(subscribe));
    }

    const seen = new Set<unknown>();
    for (const request of REQUESTS) {
      const [service, entity_id, data] = request;
      const tests = conditions.get(entity_id) ?? [];
      const results = () =>
        Promise.all(
          tests.map(
            async (condition) =>
              (await session.send<{ result: boolean }>({ type: 'test_condition', condition }, PATIENCE))
                .result,
          ),
        );
      expect(await verdictUnder({ triggers: [], actions: [unlock] }, request), service).toBe('allow');
      const before = await results();
      fired = [];
      await real.call(service, { entity_id, ...data });
      await sleep(20);
      const turned = (await results()).flatMap((result, index) =>
        result === before[index] ? [] : [tests[index]],
      );
      const routes = [
        ...fired.map((triggers) => ({ triggers })),
        ...turned.map((conditions) => ({ conditions })),
      ];
      for (const route of routes) {
        expect(
          await verdictUnder({ ...route, actions: [unlock] }, request),
          JSON.stringify([request, route]),
        ).toBe('ask');
        seen.add(Object.values(Object.values(route)[0] as object)[0]);
      }
    }
    session.end('done');
    expect([...seen]).toEqual(
      expect.arrayContaining(['switch.turned_on', 'button.pressed', 'text.changed', 'switch.is_on']),
    );
    expect(seen.size).toBeGreaterThan(30);
  }, 600_000);

  /** How one automation sets off another: what the first does, and what the second waits for. */
  const HAND_OVERS: [object, object][] = [
    [{ event: 'relayed' }, { trigger: 'event', event_type: 'relayed' }],
    [
      act('input_boolean.toggle', 'input_boolean.relay'),
      { trigger: 'state', entity_id: 'input_boolean.relay' },
    ],
    [
      { action: 'persistent_notification.create', data: { message: 'Hello' } },
      { trigger: 'persistent_notification' },
    ],
    [
      { delay: 0 },
      { trigger: 'event', event_type: 'automation_triggered', event_data: { entity_id: 'automation.made' } },
    ],
  ];
  const ring = { trigger: 'event', event_type: 'doorbell' };

  interface Route {
    request: [service: string, id: string];
    script?: unknown[];
    made?: { triggers: object[]; conditions?: unknown[]; actions: unknown[] };
    second?: { triggers: object[]; actions: unknown[] };
  }

  function routes(): fc.Arbitrary<Route> {
    const opener = nested(fc.constantFrom(...openersOf(at(GATE)), ...openersOf(at(GARAGE))));
    return fc.tuple(fc.constantFrom(HELPER, LAMP), opener).chain(([id, open]) => {
      const request: Route['request'] = [`${id.split('.')[0]}.turn_on`, id];
      const trigger = fc.constantFrom(...triggersOn(at(id)));
      const condition = fc.constantFrom(...conditionsOn(at(id)));
      return fc.oneof(
        fc.constant<Route>({ request: ['script.turn_on', 'script.made'], script: [open] }),
        trigger.map((one): Route => ({ request, made: { triggers: [one], actions: [open] } })),
        trigger.map(
          (one): Route => ({
            request,
            script: [open],
            made: { triggers: [one], actions: [{ action: 'script.made' }] },
          }),
        ),
        trigger.map((one): Route => ({ request, script: [{ wait_for_trigger: [one] }, open] })),
        condition.map(
          (one): Route => ({ request, made: { triggers: [ring], conditions: [one], actions: [open] } }),
        ),
        condition.map(
          (one): Route => ({
            request,
            made: { triggers: [ring], actions: [{ choose: { conditions: [one], sequence: open } }] },
          }),
        ),
        condition.map(
          (one): Route => ({
            request,
            script: [{ and: [one] }, open],
            made: { triggers: [ring], actions: [{ action: 'script.made' }] },
          }),
        ),
        fc.tuple(trigger, fc.constantFrom(...HAND_OVERS)).map(
          ([one, [signal, awaited]]): Route => ({
            request,
            made: { triggers: [one], actions: [signal] },
            second: { triggers: [awaited], actions: [open] },
          }),
        ),
      );
    });
  }

  async function setUp({ request, script = [], made, second }: Route): Promise<void> {
    const none = { triggers: [], actions: [] };
    await real.addAutomation('automation.second', 'Second', second ?? none);
    await real.addAutomation('automation.made', 'Made', made ?? none);
    await real.addScript('script.made', 'Made', script);
    if (!made && request[1] !== 'script.made')
      await real.call('script.turn_on', { entity_id: 'script.made' });
    await home.reload();
  }

  async function closeUp(): Promise<void> {
    await real.call('automation.turn_off', { entity_id: 'all' });
    await real.call('homeassistant.turn_off', { entity_id: [HELPER, LAMP, 'script.made'] });
    await real.call('lock.lock', { entity_id: GATE });
    await real.call('cover.close_cover', { entity_id: GARAGE });
    await real.call('automation.turn_on', { entity_id: 'all' });
  }

  const isOpen = () =>
    home.entities.get(GATE)?.state !== 'locked' || home.entities.get(GARAGE)?.state !== 'closed';

  /**
   * Some routes open nothing, and no event says so. The wait is counted in Home Assistant's own answers on
   * the mirror's socket, so it stretches when the machine is slow, and the mirror is current when it ends.
   */
  async function untilOpenOrQuiet(): Promise<void> {
    for (let answers = 0; answers < 50 && !isOpen(); answers++) {
      await sleep(20);
      await home.send({ type: 'ping' }, new AbortController().signal);
    }
  }

  test("a child's request that opens a way in always needs approval", async () => {
    let opened = 0;
    const property = fc.asyncProperty(routes(), async (route) => {
      await closeUp();
      await setUp(route);
      expect(isOpen()).toBe(false);
      const [service, entity_id] = route.request;
      const verdict = await (await rightsOver(home)).verdict(child, service, entity_id);
      await real.call(service, { entity_id });
      await real.send({ type: 'fire_event', event_type: 'doorbell' });
      await untilOpenOrQuiet();
      if (!isOpen()) return;
      opened++;
      expect(verdict).toBe('ask');
    });
    await fc.assert(property, { ...RUNS, endOnFailure: true });
    expect(opened).toBeGreaterThan(RUNS.numRuns * 0.8);
  }, 900_000);
});
