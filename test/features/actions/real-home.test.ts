import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Household, startHousehold } from '../../support/household.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';
import { order, why } from './asking.ts';

describeWith({ 'Home Assistant': hass }, 'receipts, undo and causes in the real Home Assistant', () => {
  let real: RealHome;
  let house: Household;

  beforeAll(async () => {
    real = await startRealHome();
    await real.addAutomation('automation.welcome', 'Welcome', {
      triggers: [{ trigger: 'state', entity_id: 'switch.decorative_lights', to: 'off' }],
      actions: [{ action: 'fan.turn_on', target: { entity_id: 'fan.ceiling_fan' } }],
    });
    house = await startHousehold({
      env: { HA_URL: real.url, HA_TOKEN: real.token, HEARTH_RESOLVER: 'off', HEARTH_TOOL_SECONDS: '60' },
    });
  }, 600_000);

  afterAll(async () => {
    await house?.close();
    await real?.close();
  });

  test.each([
    [
      'light.turn_on',
      'light.ceiling_lights',
      { brightness_step_pct: -30 },
      'brightness',
      /to 41% brightness\.$/,
    ],
    [
      'light.turn_on',
      'light.kitchen_lights',
      { color_temp_kelvin: 3000 },
      'hs_color',
      /to warm white \(3000 K\)\.$/,
    ],
    ['light.turn_on', 'light.kitchen_lights', { color_name: 'red' }, 'hs_color', /to red\.$/],
    ['light.turn_on', 'light.bed_light', { rgb_color: [0, 0, 128] }, '', /^Set/],
    ['fan.set_percentage', 'fan.living_room_fan', { percentage: 50 }, '', /^Set/],
    ['climate.set_temperature', 'climate.hvac', { temperature_step: 2 }, 'temperature', /to 23°C\.$/],
    [
      'climate.set_temperature',
      'climate.ecobee',
      { temperature_step: 1 },
      'target_temp_low',
      /at least 22°C/,
    ],
    ['climate.set_hvac_mode', 'climate.hvac', { hvac_mode: 'off' }, '', /^Turned off/],
    ['humidifier.set_humidity', 'humidifier.humidifier', { humidity: 45 }, 'humidity', /45% humidity\.$/],
    [
      'water_heater.set_temperature',
      'water_heater.demo_water_heater_celsius',
      { temperature: 50 },
      'temperature',
      /50°C\.$/,
    ],
    ['media_player.volume_set', 'media_player.walkman', { volume_pct: 20 }, 'volume_level', /20% volume\.$/],
    ['media_player.media_pause', 'media_player.walkman', {}, '', /^Paused/],
    ['number.set_value', 'number.volume', { value: '7' }, '', /to 7\.$/],
    ['select.select_option', 'select.speed', { option: 'Light speed' }, '', /^Set/],
    [
      'cover.set_cover_position',
      'cover.hall_window',
      { position_step: 20 },
      'current_position',
      /30% open\.$/,
    ],
  ])('%s on %s with %j is confirmed and undone', async (service, id, data, key, wording) => {
    const valueNow = async () => {
      const now = await real.state(id);
      return [now?.state, now?.attributes[key]];
    };
    const before = await valueNow();
    const receipt = await order(house, house.dad, service, id, data);
    await expect.poll(() => receipt.text).toMatch(wording);
    expect(await valueNow()).not.toEqual(before);
    const undone = await house.dad.tap('Undo', receipt);
    await expect.poll(() => undone.text).toMatch(/^(Set|Turned|Started)[^…]*$/);
    expect(undone.text).not.toMatch(/confirmed|didn't/);
    expect(await valueNow()).toEqual(before);
  });

  test('a lock that jams is reported as jammed', async () => {
    const receipt = await order(house, house.dad, 'lock.lock', 'lock.poorly_installed_door');
    await expect.poll(() => receipt.text).toBe('Poorly Installed Door is jammed.');
  });

  test('the person and the automation are named', async () => {
    await order(house, house.teenager, 'switch.turn_off', 'switch.decorative_lights');
    expect(await why(house, house.dad, 'switch.decorative_lights', 'off')).toContain(
      'Teenager asked me for it',
    );
    await expect
      .poll(() => why(house, house.dad, 'fan.ceiling_fan', 'on'), { interval: 1000 })
      .toContain('The automation “Welcome” did it, set off by Decorative Lights.');
    await real.call('switch.turn_on', { entity_id: 'switch.decorative_lights' });
    await expect
      .poll(() => why(house, house.dad, 'switch.decorative_lights', 'on'), { interval: 1000 })
      .toContain('Home Assistant');
    expect(await why(house, house.dad, 'switch.decorative_lights', 'off')).toContain(
      'Teenager asked me for it',
    );
  });
});
