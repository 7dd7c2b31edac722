import { setMaxListeners } from 'node:events';
import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Entity, Step } from '../../../core/home.ts';
import { hasMessage } from '../../../core/translate.ts';
import { deviceServices } from '../../../demo/devices/index.ts';
import { wordReceipts } from '../../../home/actions/receipt-text.ts';
import { services, servicesOf } from '../../../home/actions/services.ts';
import { planSteps } from '../../../home/actions/steps.ts';
import { kindOf, kinds } from '../../../home/kinds/index.ts';
import { listed, supports } from '../../../home/kinds/parts/services.ts';
import { builtInAttributes } from '../../../home/ontology/attributes.ts';
import { vocabularies } from '../../../home/vocabulary.ts';
import { carryOut } from '../../../mcp/servers/home-assistant/carry-out.ts';
import type { Mirror } from '../../../mcp/servers/home-assistant/mirror.ts';
import { connectMirror, type TestHome, testHome } from '../../support/demo-home.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';
import { toolsOf } from '../tools.ts';

const signal = new AbortController().signal;
setMaxListeners(0, signal);

describe('every kind', () => {
  it('is in the list', async () => {
    const folder = new URL('../../../home/kinds/', import.meta.url);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.ts'))) {
      const exported = Object.values<{ domains?: unknown }>(await import(new URL(file, folder).pathname));
      for (const kind of exported.filter(({ domains }) => domains)) expect(kinds, file).toContain(kind);
    }
  });

  it.each([...vocabularies])('has its words in %s', (language, vocabulary) => {
    const missing = kinds.flatMap(({ classes = {}, readings = {}, fields = {}, services = {} }) => [
      ...Object.keys(classes).filter((id) => !vocabulary.classes[id]?.length),
      ...[...Object.keys(readings), ...Object.values(fields).flatMap(({ about }) => about ?? [])].filter(
        (id) => !vocabulary.attributes[id]?.length || !builtInAttributes[id],
      ),
      ...Object.values(services).flatMap(({ verb }) =>
        hasMessage(language, `receipts:verbs.${verb}.done`) ? [] : verb,
      ),
    ]);
    expect(missing).toEqual([]);
  });

  it('refers only to services that it has', () => {
    const dangling = kinds.flatMap(({ services: own = {}, steps = {}, ends = [] }) =>
      [
        ...Object.values(own).flatMap(({ inverse = [], instead = [] }) => [inverse, instead].flat()),
        ...Object.values(steps).map(({ service }) => service),
        ...ends,
      ].filter((name) => !own[name]),
    );
    expect(dangling).toEqual([]);
  });

  it('has a simulated device, which takes the same keys and needs the same features', async () => {
    const rig = await testHome();
    const offered = rig.home.services;
    await rig.close();
    for (const [name, { data = {}, feature }] of services) {
      const [domain = '', action = ''] = name.split('.');
      expect(Object.keys(offered.get(name)?.fields ?? { missing: true }), name).toEqual(
        expect.arrayContaining(Object.keys(data)),
      );
      expect([offered.has(name), deviceServices[domain]?.[action]?.feature], name).toEqual([true, feature]);
    }
  });
});

/** A value for each data key that no list of choices or limits supplies. */
const SAMPLES: Record<string, unknown> = {
  ...{
    brightness_pct: 40,
    brightness: 200,
    color_temp_kelvin: 2700,
    color_name: 'blue',
    rgb_color: [255, 0, 0],
    hs_color: [120, 100],
  },
  ...{
    percentage: 66,
    direction: 'reverse',
    oscillating: true,
    position: 20,
    tilt_position: 40,
    transition: 0,
  },
  ...{
    target_temp_low: 19,
    target_temp_high: 25,
    volume_level: 0.4,
    is_volume_muted: true,
    shuffle: true,
    repeat: 'all',
  },
  ...{
    value: 'abc',
    duration: 30,
    cleaning_area_id: 'kitchen',
    item: 'Tea',
    summary: 'Dentist',
    skip_condition: true,
    variables: {},
  },
  ...{ date: '2031-03-04', time: '09:30:00', datetime: '2031-03-04 09:30:00', media_content_id: 'tune' },
};
const ALSO: Record<string, object> = {
  update_item: { status: 'completed' },
  summary: { start_date: '2031-03-04' },
  media_content_id: { media_content_type: 'music' },
};

function sampleOf(key: string, entity: Entity): unknown {
  const { choices, limits } = kindOf(entity.domain).fields?.[key] ?? {};
  const [min, max] = (limits ?? []).map((limit) => Number(entity.attributes[limit]));
  if (min !== undefined && max !== undefined)
    return key.startsWith('target_') ? SAMPLES[key] : Math.round((min + max) / 2);
  return listed(entity, choices ?? '').find((choice) => choice !== 'off') ?? SAMPLES[key] ?? 'other';
}

/** Each service of the entity's kind: bare, with each of its values, and by each amount. */
function callsFor(entity: Entity): { service: string; data: object }[] {
  const { services: own = {}, steps = {} } = kindOf(entity.domain);
  const named = Object.entries(own).flatMap(([service, { needs, data = {} }]) => {
    const valued = (needs ?? Object.keys(data)).map((key) => ({
      [key]: sampleOf(key, entity),
      ...(ALSO[service] ?? ALSO[key]),
    }));
    return [...(needs ? [] : [{}]), ...valued].map((data) => ({ service, data }));
  });
  const relative = Object.entries(steps).map(([key, { service }]) => ({ service, data: { [key]: -10 } }));
  // What is off or gone takes nothing more.
  const isLast = ({ service }: { service: string }) =>
    Number(['turn_off', 'media_stop', 'remove_item', 'remove_completed_items'].includes(service));
  return [...named, ...relative].sort((a, b) => isLast(a) - isLast(b));
}

describeWith({ 'Home Assistant': hass }, "Home Assistant's demo integration", () => {
  let real: RealHome;
  let home: Mirror;
  let twin: TestHome;
  const plan = (
    entity_id: unknown,
    service: string,
    data?: object,
    domain = String(entity_id).split('.')[0],
  ) => planSteps(home, ({ exposed }) => exposed, { domain, service, entity_id, data });
  const act = async (...args: Parameters<typeof plan>) => {
    const { steps = [], remark, failure } = plan(...args);
    const { receipts } = await carryOut(home, steps, 'en', signal);
    return {
      receipts,
      text: [wordReceipts('en', receipts), remark, failure?.reply].filter(Boolean).join(' '),
    };
  };
  const codeOf = (on: Mirror, { entityId, service: name, data }: Step) => {
    const [domain, service] = name.split('.');
    const sent = on.send(
      { type: 'call_service', domain, service, service_data: { ...data, entity_id: entityId } },
      signal,
    );
    return sent.then(
      () => 'accepted',
      () => 'refused',
    );
  };

  beforeAll(async () => {
    real = await startRealHome({ timeZone: 'Europe/London' });
    await real.send({ type: 'timer/create', name: 'Laundry', duration: '0:45:00' });
    await real.send({ type: 'input_select/create', name: 'House', options: ['Home', 'Away'] });
    await real.send({ type: 'counter/create', name: 'Turns', minimum: 0, maximum: 10 });
    await real.expose(['counter.turns', 'timer.laundry', 'input_select.house', 'switch.ac']);
    home = await connectMirror(real);
    const entities = [...home.entities.values()].filter(({ domain }) => servicesOf(domain).length > 0);
    twin = await testHome({
      home: {
        entities: entities.map(({ id, name, state, attributes }) => ({
          entity_id: id,
          name,
          state,
          attributes: { supported_features: 0, ...attributes },
          options: {},
        })),
      },
    });
  });
  afterAll(async () => {
    await Promise.all([home?.close(), twin?.close()]);
    await real?.close();
  });

  it('has every service of every kind', () => {
    expect([...services.keys()].filter((name) => !home.services.has(name))).toEqual([]);
  });

  it('refuses, as the simulated home does, each action whose feature a device lacks', async () => {
    const lacking = [...home.entities.values()].flatMap((entity) =>
      callsFor(entity)
        .map(({ service, data }) => ({
          entityId: entity.id,
          service: `${entity.domain}.${service}`,
          data: { ...data },
        }))
        .filter(({ service }) => !supports(entity, services.get(service)?.feature)),
    );
    expect(lacking.length).toBeGreaterThan(100);
    for (const step of lacking) {
      expect([await codeOf(home, step), await codeOf(twin.home, step)], JSON.stringify(step)).toEqual([
        'refused',
        'refused',
      ]);
    }
  });

  it('turns off the players that can be, and names the rest', async () => {
    const { text } = await act('all', 'turn_off', {}, 'media_player');
    expect(text).toBe("Turned off 6 players. Browse and Search can't do that.");
  });

  it('carries on without a device that Home Assistant refuses after all, and gives the reason', async () => {
    await act('cover.garage_door', 'open_cover');
    const steps = ['cover.garage_door', 'cover.pergola_roof'].map((entityId) => ({
      entityId,
      service: 'cover.close_cover',
      data: {},
    }));
    expect(wordReceipts('en', (await carryOut(home, steps, 'en', signal)).receipts)).toBe(
      "Closed Garage Door. That didn't work: Pergola Roof is still open. Home Assistant says that it can't do that.",
    );
    const step = {
      entityId: 'text.text_with_only_lower_case_characters',
      service: 'text.set_value',
      data: { value: '1' },
    };
    expect((await carryOut(home, [step], 'en', signal)).receipts[0]?.reason).toMatch(
      /^Home Assistant says: .*pattern/,
    );
  });

  it("gives a thermostat's temperatures in its history", async () => {
    await act('climate.heatpump', 'set_temperature', { temperature: 23 });
    const read = async () =>
      (await toolsOf(home)('get_history', { entity_id: 'climate.heatpump' })).data.entities[0];
    await expect
      .poll(read)
      .toMatchObject({ current_temperature: { mean: 25 }, target_temperature: { min: 20, max: 23 } });
  });

  it('adds an event across a clock change', async () => {
    const times = { start_date_time: '2031-03-29 20:00', end_date_time: '2031-03-30 09:00' };
    const { receipts } = await act('calendar.family_calendar', 'create_event', {
      summary: 'Sleepover',
      ...times,
    });
    expect(receipts).toMatchObject([{ status: 'done' }]);
  });

  it('works a panel by its default code, which the mirror never holds', async () => {
    const entity_id = 'alarm_control_panel.security';
    expect((await act(entity_id, 'alarm_arm_home', { code: '1234' })).text).toContain('Default code');
    await real.send({
      type: 'config/entity_registry/update',
      entity_id,
      options_domain: 'alarm_control_panel',
      options: { default_code: '1234' },
    });
    await expect.poll(() => home.entities.get(entity_id)?.setup).toEqual({ hasCode: true });
    expect(plan(entity_id, 'alarm_arm_home', { code: '1234' }).steps?.[0]?.data).toEqual({});
    const [arming] = (await act(entity_id, 'alarm_arm_home')).receipts;
    // The panel takes five seconds to arm, which a slow machine may need to read it back.
    expect(['arming: moving', 'armed_home: done']).toContain(`${arming?.after?.state}: ${arming?.status}`);
    expect((await act(entity_id, 'alarm_disarm')).receipts).toMatchObject([{ status: 'done' }]);
  });

  it('confirms each action on each entity, or declines it beforehand with a reason', async () => {
    const faults: string[] = [];
    let tried = 0;
    const walk = async (id: string) => {
      for (const { service, data } of callsFor(home.entities.get(id) as Entity)) {
        // This demo player declares the feature, and has not implemented it.
        if (id === 'media_player.group' && service === 'play_media') continue;
        tried++;
        const { receipts, text } = await act(id, service, data);
        const [receipt] = receipts;
        const isFine = receipt
          ? ['done', 'already', 'moving'].includes(receipt.status) || receipt.after?.state === 'jammed'
          : !!text;
        if (!isFine)
          faults.push(`${id} ${service} ${JSON.stringify(data)}: ${text} ${JSON.stringify(receipt?.after)}`);
      }
    };
    await Promise.all([...home.entities.values()].filter(({ exposed }) => exposed).map(({ id }) => walk(id)));
    expect(faults).toEqual([]);
    expect(tried).toBeGreaterThan(500);
  });
});

it('gives no kind to a domain that only begins like one', () => {
  expect(['lights', 'lock2', 'covers.garage'].map((id) => kindOf(id).domains)).toEqual([[], [], []]);
  expect(kindOf('lock.front_door').domains).toEqual(['lock']);
});
