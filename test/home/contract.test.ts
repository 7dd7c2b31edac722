import { randomUUID } from 'node:crypto';
import { DateTime } from 'luxon';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HOUR } from '../../core/clock.ts';
import type { FileRef, Files } from '../../core/reply.ts';
import { type DemoHome, startDemoHome } from '../../demo/server.ts';
import type { Mirror } from '../../mcp/servers/home-assistant/mirror.ts';
import { readHistory, readLogbook, readStatistics } from '../../mcp/servers/home-assistant/recorder.ts';
import { Session } from '../../mcp/servers/home-assistant/session.ts';
import { connectMirror } from '../support/demo-home.ts';
import { describeWith } from '../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../support/real-home.ts';
import { type Call, toolsOf } from './tools.ts';

const timeZone = 'Asia/Shanghai';
const signal = new AbortController().signal;

type Subject = DemoHome | RealHome;
type Ids = Record<
  | 'light'
  | 'lamp'
  | 'plug'
  | 'hidden'
  | 'fan'
  | 'blind'
  | 'garage'
  | 'lock'
  | 'jamming'
  | 'thermostat'
  | 'player'
  | 'vacuum'
  | 'humidifier'
  | 'boiler'
  | 'number'
  | 'select'
  | 'button'
  | 'mower'
  | 'weather'
  | 'camera'
  | 'meter',
  string
>;

/** Every test here runs against both homes, so that the simulation cannot drift from the real thing. */
function contract(start: () => Promise<Subject>, ids: Ids) {
  let subject: Subject;
  let home: Mirror;
  let call: Call;
  const saved: Uint8Array[] = [];
  const files: Files = {
    save: async (_, file, bytes): Promise<FileRef> => ({ id: String(saved.push(bytes)), ...file }),
    read: async () => undefined,
  };
  const entity = (id: string) => home.entities.get(id);
  const raw = (name: string, service_data: object, more: object = {}) => {
    const [domain, service] = name.split('.');
    return home.send({ type: 'call_service', domain, service, service_data, ...more }, signal);
  };
  const act = async (name: string, entity_id: string, data?: object) => {
    const [domain, service] = name.split('.');
    const { receipts = [] } = await call('call_service', { domain, service, entity_id, data });
    return receipts.map(({ status }) => status).join();
  };
  const relock = async () => {
    await raw('lock.lock', { entity_id: ids.lock });
    await expect.poll(() => entity(ids.lock)?.state).toBe('locked');
  };
  const recently = () => ({ start: Date.now() - HOUR, end: Date.now() + 1000 });

  beforeAll(async () => {
    subject = await start();
    home = await connectMirror(subject);
    call = toolsOf(home, { files });
  });
  afterAll(async () => {
    await home?.close();
    await subject?.close();
  });

  it('describes places, aliases, units and services', () => {
    expect([home.timeZone, home.temperatureUnit]).toEqual([timeZone, '°C']);
    expect(entity(ids.light)).toMatchObject({
      name: 'Kitchen Light',
      areaId: 'kitchen',
      aliases: ['Worktop Light'],
      exposed: true,
    });
    expect(home.areas.get('living_room')).toMatchObject({ floorId: 'downstairs', aliases: ['Lounge'] });
    expect(home.floors.get('downstairs')).toMatchObject({ level: 0, aliases: ['Ground Floor'] });
    expect(entity(ids.plug)?.labels.map((id) => home.labels.has(id))).toEqual([true]);
    expect(home.services.get('weather.get_forecasts')?.response).toEqual({ optional: false });
    expect(home.services.get('light.turn_on')?.fields).toHaveProperty('brightness_pct');
  });

  it('keeps what is not exposed out of search, and camera tokens out of the mirror', async () => {
    expect(entity(ids.hidden)?.exposed).toBe(false);
    expect(
      JSON.stringify((await call('search_entities', { keyword: ids.hidden, limit: 500 })).data.entities),
    ).not.toContain(`"${ids.hidden}"`);
    expect((await subject.state(ids.camera))?.attributes).toHaveProperty('access_token');
    expect(JSON.stringify(entity(ids.camera))).not.toContain('token');
  });

  it('refuses a wrong token', async () => {
    await expect(Session.open(subject.url, 'wrong', signal)).rejects.toMatchObject({ code: 'invalid_auth' });
    expect(
      (await fetch(`${subject.url}/api/states`, { headers: { authorization: 'Bearer wrong' } })).status,
    ).toBe(401);
  });

  it('creates and replaces a state over REST', async () => {
    const post = (body: object) =>
      fetch(`${subject.url}/api/states/sensor.posted`, {
        method: 'POST',
        headers: { authorization: `Bearer ${subject.token}` },
        body: JSON.stringify(body),
      });
    expect((await post({ state: 1, attributes: { old: true } })).status).toBe(201);
    const replaced = await post({ state: '2', attributes: { new: true } });
    expect([replaced.status, await replaced.json()]).toMatchObject([
      200,
      { entity_id: 'sensor.posted', state: '2' },
    ]);
    await expect.poll(() => entity('sensor.posted')?.attributes).toEqual({ new: true });
    expect((await post({})).status).toBe(400);
  });

  it.each([
    ['not_found', 'light.explode', { entity_id: ids.light }],
    ['invalid_format', 'light.turn_on', { entity_id: ids.light, colour: 'red' }],
    ['invalid_format', 'light.turn_on', {}],
    ['service_validation_error', 'climate.set_temperature', { entity_id: ids.thermostat, temperature: 90 }],
    ['service_validation_error', 'cover.set_cover_position', { entity_id: ids.garage, position: 50 }],
    ['service_validation_error', 'weather.get_forecasts', { entity_id: ids.weather, type: 'daily' }],
  ])('answers %s to %s %j', async (code, name, data) => {
    await expect(raw(name, data)).rejects.toMatchObject({ code });
  });

  it('reports success for a light that does not exist', async () => {
    await expect(raw('light.turn_on', { entity_id: 'light.nowhere' })).resolves.toHaveProperty('context.id');
  });

  it('switches and dims a light, and knows when it is already so', async () => {
    expect(await act('light.turn_on', ids.light, { brightness_pct: 40 })).toBe('done');
    expect(entity(ids.light)?.attributes.brightness).toBe(102);
    expect(await act('light.turn_on', ids.light, { brightness_step_pct: 10 })).toBe('done');
    expect((await call('search_entities', { keyword: '厨房的灯' })).data.entities[0]).toMatchObject({
      id: ids.light,
      brightness_pct: 50,
    });
    expect(await act('light.turn_off', ids.light)).toBe('done');
    expect(entity(ids.light)).toMatchObject({ state: 'off', attributes: { brightness: null } });
    expect(await act('light.turn_off', ids.light)).toBe('already');
  });

  it.each([
    [
      'light.turn_on',
      ids.lamp,
      { color_temp_kelvin: 2700 },
      'on',
      { color_temp_kelvin: 2700, color_mode: 'color_temp' },
    ],
    [
      'light.turn_on',
      ids.lamp,
      { color_name: 'red' },
      'on',
      { rgb_color: [255, 0, 0], color_temp_kelvin: null },
    ],
    ['fan.set_percentage', ids.fan, { percentage: 100 }, 'on', { percentage: 100 }],
    ['fan.turn_off', ids.fan, {}, 'off', { percentage: 0 }],
    ['climate.set_temperature', ids.thermostat, { temperature: 23 }, 'heat', { temperature: 23 }],
    ['climate.set_hvac_mode', ids.thermostat, { hvac_mode: 'off' }, 'off', {}],
    ['media_player.volume_set', ids.player, { volume_pct: 45 }, 'playing', { volume_level: 0.45 }],
    ['media_player.media_pause', ids.player, {}, 'paused', {}],
    ['vacuum.start', ids.vacuum, {}, 'cleaning', {}],
    ['humidifier.set_humidity', ids.humidifier, { humidity: 45 }, expect.any(String), { humidity: 45 }],
    ['water_heater.set_operation_mode', ids.boiler, { operation_mode: 'performance' }, 'performance', {}],
    ['number.set_value', ids.number, { value: 7 }, '7.0', {}],
    ['select.select_option', ids.select, { option: 'light_speed' }, 'light_speed', {}],
    ['button.press', ids.button, {}, expect.stringMatching(/^20\d\d-/), {}],
    ['lawn_mower.start_mowing', ids.mower, {}, 'mowing', {}],
    ['lock.unlock', ids.lock, {}, 'unlocked', {}],
    ['cover.open_cover', ids.garage, {}, 'open', {}],
  ])('carries out %s on %s with %j', async (name, id, data, state, attributes) => {
    expect(await act(name, id, data)).toBe('done');
    expect(entity(id)).toMatchObject({ state, attributes });
  });

  it('follows a slow blind to its position, and reports a jammed lock as failed', async () => {
    if ('slowCovers' in subject) subject.slowCovers(500);
    expect(await act('cover.set_cover_position', ids.blind, { position: 20 })).toMatch(/moving|done/);
    await expect
      .poll(() => entity(ids.blind))
      .toMatchObject({ state: 'open', attributes: { current_position: 20 } });
    expect(await act('lock.lock', ids.jamming)).toBe('failed');
    expect(entity(ids.jamming)?.state).toBe('jammed');
  });

  it('expands areas, floors and labels, and targets inside the data', async () => {
    for (const target of [
      { area_id: 'kitchen' },
      { floor_id: 'downstairs' },
      { entity_id: ids.light.toUpperCase() },
      { entity_id: 'all' },
    ]) {
      await raw('light.turn_on', { entity_id: ids.light });
      await raw('light.turn_off', target);
      await expect.poll(() => entity(ids.light)?.state).toBe('off');
    }
    await raw('homeassistant.turn_off', { label_id: entity(ids.plug)?.labels });
    await expect.poll(() => entity(ids.plug)?.state).toBe('off');
  });

  it('reaches a lock through a scene, a script and a group, and shows their definitions', async () => {
    const sequence = [{ action: 'lock.unlock', target: { entity_id: ids.lock } }];
    await subject.addScene('scene.visitors', 'Visitors', { [ids.lock]: 'unlocked' });
    await subject.addScript('script.let_in', 'Let in', sequence);
    await subject.addGroup('group.doors', 'Doors', [ids.lock]);
    await home.reload();
    expect(await home.definition('scene.visitors', signal)).toMatchObject({
      entities: { [ids.lock]: 'unlocked' },
    });
    expect(await home.definition('script.let_in', signal)).toMatchObject({ sequence });
    expect(await home.definition(ids.light, signal)).toBeUndefined();
    for (const id of ['scene.visitors', 'group.doors'])
      expect(entity(id)?.attributes.entity_id).toEqual([ids.lock]);
    for (const [name, data] of [
      ['scene.turn_on', { entity_id: 'scene.visitors' }],
      ['script.let_in', {}],
      ['lock.unlock', { entity_id: 'group.doors' }],
    ] as const) {
      await relock();
      await raw(name, data);
      await expect.poll(() => entity(ids.lock)?.state).toBe('unlocked');
    }
  });

  it('names the automation or the user behind a change, and records its history', async () => {
    await raw('homeassistant.turn_off', { entity_id: [ids.plug, ids.lamp] });
    await subject.addAutomation('automation.follow', 'Follow', {
      triggers: [{ trigger: 'state', entity_id: ids.plug, to: 'on' }],
      actions: [{ action: 'light.turn_on', target: { entity_id: ids.lamp } }],
    });
    await home.reload();
    expect(await home.definition('automation.follow', signal)).toMatchObject({ alias: 'Follow' });
    await raw('switch.turn_on', { entity_id: ids.plug });
    const last = async (id: string) => (await readLogbook(home, () => true, [id], recently(), signal)).at(-1);
    await expect
      .poll(() => last(ids.lamp))
      .toMatchObject({ state: 'on', cause: { kind: 'automation', entity: { name: 'Follow' } } });
    expect(await last(ids.plug)).toMatchObject({ state: 'on', cause: { kind: 'user' } });
    const points = (await readHistory(home, [ids.lamp], recently(), signal)).get(ids.lamp) ?? [];
    expect(points.slice(-2).map(({ state }) => state)).toEqual(['off', 'on']);
    expect(points.at(-1)?.at).toBeCloseTo(entity(ids.lamp)?.changedAt ?? 0, -1);
  });

  it('logs a device that went offline, and says so when it is addressed', async () => {
    await subject.setState(ids.fan, 'unavailable');
    const events = async () => (await call('get_logbook', { start: '1h' })).data.events;
    await expect
      .poll(events)
      .toContainEqual(expect.objectContaining({ name: entity(ids.fan)?.name, state: 'offline' }));
    expect(await act('fan.turn_on', ids.fan)).toBe('offline');
  });

  it('gives statistics by local day, in milliseconds', async () => {
    const today = DateTime.now().setZone(timeZone).startOf('day');
    const span = { start: +today.minus({ days: 3 }), end: +today };
    const read = async () =>
      (await readStatistics(home, [ids.meter], span, 'day', signal)).get(ids.meter) ?? [];
    await expect
      .poll(async () => (await read()).map(({ start }) => start))
      .toEqual([3, 2, 1].map((days) => +today.minus({ days })));
    const days = { start: today.minus({ days: 3 }).toISODate(), end: today.minus({ days: 2 }).toISODate() };
    const [meter] = (await call('get_statistics', { entity_id: ids.meter, ...days })).data.entities;
    expect(meter.rows).toEqual([
      [days.start, expect.any(Number)],
      [days.end, expect.any(Number)],
    ]);
    expect(meter.total).toBeCloseTo(meter.rows[0][1] + meter.rows[1][1], 0);
    expect(meter.previous / meter.total).toBeCloseTo(1, 0);
  });

  it('adds, ticks off and removes an item, reading the list back', async () => {
    const list = 'todo.shopping_list';
    const items = async (status: string) =>
      (await call('get_todo_items', { entity_id: list, status })).data.lists[0].items;
    expect(await act('todo.add_item', list, { item: 'Oat milk' })).toBe('done');
    expect(await act('todo.update_item', list, { item: 'oat MILK', status: 'completed' })).toBe('done');
    expect(await act('todo.add_item', list, { item: 'Oat milk' })).toBe('done');
    expect(await act('todo.remove_item', list, { item: 'Oat milk' })).toBe('done');
    expect(await items('completed')).toEqual([{ item: 'Oat milk', done: true }]);
    expect(await items('needs_action')).not.toContainEqual({ item: 'Oat milk' });
  });

  it('adds events in home time, reading the calendar back', async () => {
    const [calendar, summary] = ['calendar.family_calendar', randomUUID()];
    expect(
      await act('calendar.create_event', calendar, { summary, start_date_time: '2031-03-04 09:30' }),
    ).toBe('done');
    expect(await act('calendar.create_event', calendar, { summary: '复诊', start_date: '2031-03-05' })).toBe(
      'done',
    );
    const { data } = await call('get_calendar', {
      entity_id: calendar,
      start: '2031-03-04',
      end: '2031-03-05',
    });
    expect(data.calendars[0].events).toEqual([
      { summary, start: 'Tue 2031-03-04 09:30', end: '10:30' },
      { summary: '复诊', all_day: 'Wed 2031-03-05' },
    ]);
  });

  it('gives a forecast and a camera picture', async () => {
    const { data } = await call('get_forecast', { entity_id: ids.weather });
    expect(data.columns.slice(0, 3)).toEqual(['time', 'condition', 'temperature']);
    expect(data.rows[0].slice(0, 3)).toEqual([
      expect.stringMatching(/^\w{3} 20/),
      expect.any(String),
      expect.any(Number),
    ]);
    const { notice } = await call('camera_snapshot', { entity_id: ids.camera });
    expect(notice).toMatchObject({ private: true, files: [{ kind: 'image', mimeType: 'image/png' }] });
    expect(Buffer.from(saved.at(-1) ?? []).toString('latin1', 1, 4)).toBe('PNG');
  });

  it("honours exposure with a token that is not an admin's, and warns", async () => {
    const details: unknown[] = [];
    const limited = await connectMirror(
      { url: subject.url, token: subject.memberToken },
      { onHealth: ({ detail }) => details.push(detail) },
    );
    try {
      expect([ids.light, ids.hidden].map((id) => limited.entities.get(id)?.exposed)).toEqual([true, false]);
      expect(details).toEqual([expect.stringContaining("not an admin's")]);
      await expect(limited.send({ type: 'homeassistant/expose_entity/list' }, signal)).rejects.toMatchObject({
        code: 'unauthorized',
      });
      await expect(
        limited.send({ type: 'script/config', entity_id: 'script.let_in' }, signal),
      ).rejects.toMatchObject({ code: 'unauthorized' });
    } finally {
      await limited.close();
    }
  });
}

describe('the simulated home', () => {
  const start = async () => {
    const demo = await startDemoHome({ port: 0, timeZone });
    const light = demo.house.registry.get('light.kitchen_light');
    demo.add({
      entity_id: 'light.kitchen_light',
      name: 'Kitchen Light',
      state: 'on',
      ...light,
      aliases: ['Worktop Light'],
    });
    demo.add({ entity_id: 'switch.hidden', name: 'Hidden', state: 'off', exposed: false });
    demo.add({ entity_id: 'number.volume', name: 'Volume', state: '42.0' });
    demo.add({
      entity_id: 'select.speed',
      name: 'Speed',
      state: 'slow',
      attributes: { options: ['slow', 'light_speed'] },
    });
    demo.add({ entity_id: 'button.push', name: 'Push', state: 'unknown' });
    demo.add({ entity_id: 'lawn_mower.mower', name: 'Mower', state: 'docked' });
    demo.setState('lock.back_door', 'unlocked');
    demo.jam('lock.back_door');
    return demo;
  };
  contract(start, {
    light: 'light.kitchen_light',
    lamp: 'light.floor_lamp',
    plug: 'switch.console_limit',
    hidden: 'switch.hidden',
    fan: 'fan.bathroom_fan',
    blind: 'cover.bedroom_blind',
    garage: 'cover.garage_door',
    lock: 'lock.front_door',
    jamming: 'lock.back_door',
    thermostat: 'climate.bedroom_thermostat',
    player: 'media_player.kitchen_speaker',
    vacuum: 'vacuum.robot_vacuum',
    humidifier: 'humidifier.humidifier',
    boiler: 'water_heater.water_heater',
    number: 'number.volume',
    select: 'select.speed',
    button: 'button.push',
    mower: 'lawn_mower.mower',
    weather: 'weather.weather',
    camera: 'camera.driveway_camera',
    meter: 'sensor.electricity_meter',
  });
});

describeWith({ 'Home Assistant': hass }, 'the real Home Assistant', () => {
  const start = async () => {
    const real = await startRealHome({ timeZone });
    const first = DateTime.now().startOf('hour').minus({ days: 10 });
    await real.send({
      type: 'recorder/import_statistics',
      metadata: {
        statistic_id: 'sensor.total_energy_kwh',
        source: 'recorder',
        name: null,
        unit_of_measurement: 'kWh',
        unit_class: 'energy',
        mean_type: 0,
        has_sum: true,
      },
      stats: Array.from({ length: 239 }, (_, hours) => ({
        start: first.plus({ hours }).toISO(),
        state: hours,
        sum: hours,
      })),
    });
    return real;
  };
  contract(start, {
    light: 'light.kitchen_lights',
    lamp: 'light.bed_light',
    plug: 'switch.decorative_lights',
    hidden: 'switch.ac',
    fan: 'fan.living_room_fan',
    blind: 'cover.hall_window',
    garage: 'cover.garage_door',
    lock: 'lock.front_door',
    jamming: 'lock.poorly_installed_door',
    thermostat: 'climate.heatpump',
    player: 'media_player.living_room',
    vacuum: 'vacuum.demo_vacuum_0_ground_floor',
    humidifier: 'humidifier.humidifier',
    boiler: 'water_heater.demo_water_heater',
    number: 'number.volume',
    select: 'select.speed',
    button: 'button.push',
    mower: 'lawn_mower.my_lawn_mower',
    weather: 'weather.demo_weather_south',
    camera: 'camera.demo_camera_png',
    meter: 'sensor.total_energy_kwh',
  });
});
