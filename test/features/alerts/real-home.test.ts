import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Household, startHousehold } from '../../support/household.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';

describeWith({ 'Home Assistant': hass }, 'alerts on a real Home Assistant', () => {
  let real: RealHome;
  let house: Household;
  beforeAll(async () => {
    real = await startRealHome();
    await real.expose(['binary_sensor.basement_floor_wet'], false);
    house = await startHousehold({
      model: false,
      env: { HA_URL: real.url, HA_TOKEN: real.token, HEARTH_TOOL_SECONDS: '60' },
    });
  });
  afterAll(async () => {
    await house?.close();
    await real?.close();
  });
  const last = () => expect.poll(() => house.dad.chat.messages.at(-1)?.text ?? '');

  test('an unexposed leak sensor raises an incident, and clears it', async () => {
    await real.setState('binary_sensor.basement_floor_wet', 'on');
    await last().toMatch(/Water leak[\s\S]*Basement Floor Wet/);
    await real.setState('binary_sensor.basement_floor_wet', 'off');
    await last().toContain('cleared');
  });

  test('an automation sends a notice with a picture, and another hears who pressed its button', async () => {
    await real.addAutomation('automation.answer', 'Answer', {
      triggers: [
        { trigger: 'event', event_type: 'hearth_button', event_data: { button: 'fan', person: 'Dad' } },
      ],
      actions: [{ action: 'fan.turn_on', target: { entity_id: 'fan.living_room_fan' } }],
    });
    const event_data = {
      message: 'It is stuffy',
      camera: 'camera.demo_camera',
      buttons: [{ label: 'Fan on', id: 'fan' }],
    };
    await real.addScript('script.tell', 'Tell', [{ event: 'hearth_notify', event_data }]);
    await real.call('script.turn_on', { entity_id: 'script.tell' });
    await last().toBe('It is stuffy');
    await house.settled();
    expect(house.dad.last.file?.kind).toBe('photo');
    await house.dad.tap('Fan on');
    await expect.poll(async () => (await real.state('fan.living_room_fan'))?.state).toBe('on');
    expect((await house.mum.tap('Fan on', house.mum.chat.messages.at(-2))).text).toContain('已经有人');
  });

  test('an announcement is played on a speaker', async () => {
    const playing = async () => (await real.state('media_player.bedroom'))?.attributes.media_content_id;
    const before = await playing();
    expect((await house.dad.say('announce on the walkman: dinner is ready')).text).not.toContain('Sent');
    expect(await playing()).toBe(before);
    expect((await house.dad.say('announce that dinner is ready')).text).toMatch(/^Sent .* Bedroom/);
    await expect.poll(playing).toContain('tts');
    expect((await house.child.say('announce that dinner is ready')).text).not.toContain('Sent');
  });
});
