import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { connectMirror } from '../../support/demo-home.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';
import { act, child, rightsOver } from './support.ts';

const DOOR = 'lock.front_door';
const RELAY = 'switch.decorative_lights';
const unlock = act('lock.unlock', DOOR);
const PATIENCE = { timeout: 60_000 };

describeWith({ 'Home Assistant': hass }, 'indirect routes in the real Home Assistant', () => {
  let real: RealHome;
  let home: Awaited<ReturnType<typeof connectMirror>>;
  const stateOf = async (id: string) => (await real.state(id))?.state;

  beforeAll(async () => {
    real = await startRealHome();
    const garage = { type: 'config/entity_registry/get', entity_id: 'cover.garage_door' };
    const { id, device_id } = await real.send(garage);
    await real.send({ type: 'config/device_registry/update', device_id, area_id: 'kitchen' });
    await real.addGroup('group.doors', 'Doors', [DOOR]);
    await real.addGroup('lock.all_doors', 'All Doors', [DOOR]);
    await real.addGroup('cover.all_covers', 'All Covers', ['cover.garage_door', 'cover.kitchen_window']);
    await real.addScene('scene.arrive', 'Arrive', { [DOOR]: 'unlocked' });
    await real.addScene('scene.cosy', 'Cosy', { 'light.bed_light': { state: 'on', brightness: 51 } });
    await real.addScript('script.inner', 'Inner', [
      { choose: { conditions: '{{ true }}', sequence: [act('lock.unlock', 'group.doors')] } },
    ]);
    await real.addScript('script.outer', 'Outer', [{ parallel: [{ action: 'script.inner' }] }]);
    await real.addScript('script.templated', 'Templated', [act('lock.unlock', `{{ '${DOOR}' }}`)]);
    await real.addScript('script.by_area', 'By Area', [
      { action: 'cover.open_cover', target: { area_id: 'kitchen' } },
    ]);
    await real.addScript('script.by_device', 'By Device', [
      { device_id, domain: 'cover', type: 'open', entity_id: id },
    ]);
    await real.addAutomation('automation.let_in', 'Let In', {
      triggers: [{ trigger: 'state', entity_id: 'button.push' }],
      actions: [unlock],
    });
    await real.addSwitchAs('lock.gate', RELAY);
    await real.expose([RELAY]);
    home = await connectMirror(real);
  }, 600_000);

  afterAll(async () => {
    await home?.close();
    await real?.close();
  });

  beforeEach(async () => {
    await real.call('switch.turn_off', { entity_id: RELAY });
    await real.call('cover.close_cover', { entity_id: 'cover.garage_door' });
    if ((await stateOf(DOOR)) !== 'locked') await real.call('lock.lock', { entity_id: DOOR });
    await expect.poll(() => home.entities.get(DOOR)?.state, PATIENCE).toBe('locked');
  }, 120_000);

  test.each([
    ['lock.unlock', 'group.doors', DOOR],
    ['lock.unlock', 'lock.all_doors', DOOR],
    ['scene.turn_on', 'scene.arrive', DOOR],
    ['homeassistant.turn_on', 'script.outer', DOOR],
    ['script.turn_on', 'script.templated', DOOR],
    ['automation.trigger', 'automation.let_in', DOOR],
    ['button.press', 'button.push', DOOR],
    ['switch.turn_on', RELAY, 'lock.gate'],
    ['cover.open_cover', 'cover.all_covers', 'cover.garage_door'],
    ['script.turn_on', 'script.by_area', 'cover.garage_door'],
    ['script.turn_on', 'script.by_device', 'cover.garage_door'],
  ])(
    '%s on %s really opens %s, and is ruled on as that',
    async (service, id, opened) => {
      const byDefault = await (await rightsOver(home)).rule(child, service, id);
      const denying = await rightsOver(home, [
        { effect: 'deny', action: 'change', target: { entity: opened } },
      ]);
      expect(byDefault).toMatchObject({
        verdict: 'ask',
        summary: expect.stringContaining(home.entities.get(opened)?.name ?? '?'),
      });
      expect(await denying.verdict(child, service, id)).toBe('refuse');

      expect(await stateOf(opened)).toMatch(/^(locked|closed)$/);
      await real.call(service, { entity_id: id });
      await expect.poll(() => stateOf(opened), PATIENCE).toMatch(/^(unlocked|open)$/);
    },
    120_000,
  );

  test('a scene of lights, and locking through the relay, need no approval', async () => {
    const { rule, verdict } = await rightsOver(home);
    expect(await rule(child, 'scene.turn_on', 'scene.cosy')).toMatchObject({
      verdict: 'allow',
      steps: [
        { entityId: 'scene.cosy' },
        { entityId: 'light.bed_light', data: { brightness: 51 }, via: 'scene.cosy' },
      ],
    });
    expect(await verdict(child, 'switch.turn_off', RELAY)).toBe('allow');
  });

  test('an edited automation counts at once', async () => {
    const triggers = [{ trigger: 'state', entity_id: 'light.bed_light', to: 'off' }];
    await real.addAutomation('automation.edited', 'Edited', { triggers, actions: [{ delay: 1 }] });
    await home.reload();
    const { verdict } = await rightsOver(home);
    expect(await verdict(child, 'light.turn_off', 'light.bed_light')).toBe('allow');
    await real.addAutomation('automation.edited', 'Edited', { triggers, actions: [unlock] });
    await home.reload();
    expect(await verdict(child, 'light.turn_off', 'light.bed_light')).toBe('ask');
  }, 120_000);
});
