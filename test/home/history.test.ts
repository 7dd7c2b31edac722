import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HOUR } from '../../core/clock.ts';
import { spanOf } from '../../mcp/servers/home-assistant/span.ts';
import { extentOf } from '../../mcp/servers/home-assistant/summaries.ts';
import { type TestHome, testHome } from '../support/demo-home.ts';
import { type Call, toolsOf } from './tools.ts';

// The Monday after the clocks went forward.
const timeZone = 'Europe/Berlin';
const clock = { now: () => Date.parse('2027-03-29T08:30:00+02:00') };

let test: TestHome;
let call: Call;
beforeAll(async () => {
  test = await testHome({ timeZone, clock });
  call = toolsOf(test.home, { clock });
});
afterAll(() => test.close());

describe('spans', () => {
  it.each([
    [{ start: 'yesterday' }, '2027-03-28T00:00+01:00', '2027-03-29T00:00+02:00'],
    [{ start: 'today' }, '2027-03-29T00:00+02:00', '2027-03-29T08:30+02:00'],
    [{ start: 'Last night' }, '2027-03-28T22:00+02:00', '2027-03-29T07:00+02:00'],
    [{ start: 'last_week' }, '2027-03-22T00:00+01:00', '2027-03-29T00:00+02:00'],
    [{ start: '3 days' }, '2027-03-27T00:00+01:00', '2027-03-29T08:30+02:00'],
    [{ start: '90min' }, '2027-03-29T07:00+02:00', '2027-03-29T08:30+02:00'],
    [{ start: '2027-03-01', end: '2027-03-02' }, '2027-03-01T00:00+01:00', '2027-03-03T00:00+01:00'],
    [
      { start: '2027-03-01 14:00', end: '2027-03-01T15:00Z' },
      '2027-03-01T14:00+01:00',
      '2027-03-01T16:00+01:00',
    ],
  ])('reads %j in home time', (request, start, end) => {
    expect(spanOf(request, clock.now(), timeZone)).toMatchObject({
      start: Date.parse(start),
      end: Date.parse(end),
    });
  });

  it('compares a month so far with as much of the month before', () => {
    const { previous } = spanOf({ start: 'this_month' }, Date.parse('2027-03-10T12:00Z'), 'UTC');
    expect(previous).toEqual({
      start: Date.parse('2027-02-01T00:00Z'),
      end: Date.parse('2027-02-10T12:00Z'),
    });
  });

  it.each(['soon', '03/04/2027', 'tomorrow'])('refuses %s as the start of a history', (start) => {
    expect(() => spanOf({ start }, clock.now(), timeZone)).toThrow(
      expect.objectContaining({ kind: 'bad_input' }),
    );
  });
});

it('weights a mean by time, and leaves out time offline', () => {
  const points = [
    [0, '10'],
    [3, 'unavailable'],
    [9, '30'],
  ].map(([hour, state]) => ({ at: Number(hour) * HOUR, state: String(state) }));
  expect(extentOf(points, { start: 0, end: 10 * HOUR })).toEqual({ min: 10, max: 30, mean: 15 });
});

it('thins a reading, and totals the time that a device was on', async () => {
  const { data } = await call('get_history', {
    entity_id: ['sensor.study_temperature', 'Study Heater'],
    start: '2027-03-26',
    points: 6,
  });
  const [sensor, heater] = data.entities;
  expect(sensor.points.map(([at]: string[]) => at?.slice(11))).toEqual([
    '00:00',
    '04:00',
    '08:00',
    '12:00',
    '16:00',
    '20:00',
  ]);
  expect(heater).toMatchObject({ changes: 2, minutes: { on: 180, off: 1260 } });
});

it('explains a rise in electricity in one call', async () => {
  const { data } = await call('get_statistics');
  const [meter, heater, washer] = data.entities;
  expect(meter.rows.map(([day]: string[]) => day?.slice(8))).toEqual([
    '23',
    '24',
    '25',
    '26',
    '27',
    '28',
    '29',
  ]);
  expect(meter.difference_pct).toBeGreaterThan(40);
  expect(heater.difference).toBeGreaterThan(10 * washer.difference);
});

it('tells what mattered overnight', async () => {
  const { data } = await call('get_logbook', { start: 'last_night' });
  expect(
    data.events.map(({ at, name, state }: Record<string, string>) => `${at?.slice(11)} ${name} ${state}`),
  ).toEqual([
    '01:40 Aquarium offline',
    '01:52 Aquarium on',
    '02:16 Back Door Contact open',
    '02:18 Back Door Contact closed',
  ]);
  expect(data.offline_now).toEqual(['Porch Light']);
});

it('names a cause only to those who may see it', async () => {
  const causes = async (through: Call) => {
    const { data } = await through('get_logbook', {
      entity_id: ['light.hall_light', 'lock.front_door'],
      start: 'today',
    });
    return [...new Set(data.events.map(({ by }: { by: string }) => by))];
  };
  const child = toolsOf(test.home, {
    clock,
    hide: ['automation.hall_light_on_motion', 'person.dad', 'switch.aquarium'],
  });
  expect(await causes(call)).toEqual(['automation Hall Light on Motion', 'user Dad']);
  expect(await causes(child)).toEqual(['an automation', 'Hearth or a Home Assistant user']);
  expect(JSON.stringify(await child('get_logbook', { everything: true }))).not.toContain('Aquarium');
  await expect(child('get_history', { entity_id: 'switch.aquarium' })).rejects.toMatchObject({
    kind: 'bad_input',
  });
});

it("keeps a person's movements private", async () => {
  expect((await call('get_history', { entity_id: 'person.mum' })).private).toBe(true);
});
