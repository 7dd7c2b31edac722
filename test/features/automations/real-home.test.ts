import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../../core/clock.ts';
import { SAME_MOMENT_MS } from '../../../features/automations/debug/traces.ts';
import { type Household, startHousehold } from '../../support/household.ts';
import { middayZone } from '../../support/midday.ts';
import { callTool } from '../../support/model/index.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';

const MOTION = 'binary_sensor.movement_backyard';
const LAMP = 'light.bed_light';
const SHED = 'light.shed_bulb';
const HEAT = 'sensor.outside_temperature';
const PATIENT = { timeout: 60_000, interval: 500 };

const BY_HAND = `
automation by_hand:
  - { id: packaged, alias: Packaged, triggers: { trigger: sun, event: sunset, offset: "-00:30:00" }, actions: { delay: 1 } }
  - { alias: Nameless, triggers: { trigger: event, event_type: never }, actions: { delay: 1 } }
template:
  - light:
      - { name: Shed Bulb, availability: "{{ not is_state('sensor.shed_power', 'cut') }}", turn_on: { delay: 0 }, turn_off: { delay: 0 } }
`;

const act = (action: string, entity_id: string, data?: object) => ({ action, target: { entity_id }, data });

describeWith({ 'Home Assistant': hass }, 'automations in the real Home Assistant', () => {
  let real: RealHome;
  let house: Household;

  const rest = async (path: string, body?: object) => {
    const headers = { authorization: `Bearer ${real.token}` };
    const method = body ? 'POST' : 'GET';
    const response = await fetch(`${real.url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    return (await response.json()) as Record<string, unknown>;
  };
  const mirror = (id: string) => house.running.assistant?.runtime.home.entities.get(id);
  const stateOf = async (id: string) => (await real.state(id))?.state;
  const fileEntry = async (id: string) =>
    rest(`config/automation/config/${(await real.state(id))?.attributes.id}`);
  const ask = async (text: string) => (await house.dad.say(text)).text;
  const set = async (id: string, state: string) => {
    await real.setState(id, state);
    await expect.poll(() => mirror(id)?.state, PATIENT).toBe(state);
  };
  /** A demo light that is only made to look offline still obeys, and writes its own state again. */
  const cutPowerToShed = async () => {
    await real.setState('sensor.shed_power', 'cut');
    await expect.poll(() => mirror(SHED)?.state, PATIENT).toBe('unavailable');
  };
  const add = async (name: string, definition: object) => {
    const id = `automation.${name.toLowerCase()}`;
    const triggers = [{ trigger: 'event', event_type: name }];
    await real.addAutomation(
      id,
      name,
      ('use_blueprint' in definition ? definition : { triggers, ...definition }) as never,
    );
    await expect.poll(() => mirror(id)?.exposed, PATIENT).toBe(true);
  };
  /** Home Assistant answers an event before it has started the run. */
  const fire = async (name: string) => {
    const item_id = (await real.state(`automation.${name.toLowerCase()}`))?.attributes.id;
    const runs = () => real.send<{ run_id: string }[]>({ type: 'trace/list', domain: 'automation', item_id });
    const earlier = (await runs()).map(({ run_id }) => run_id);
    await real.send({ type: 'fire_event', event_type: name });
    await expect.poll(async () => (await runs()).some(({ run_id }) => !earlier.includes(run_id))).toBe(true);
  };
  /** It answers an edit before it has reloaded, too. */
  const editByHand = async (id: string, config: object) => {
    await rest(`config/automation/config/${id}`, config);
    await real.call('automation.reload');
    await house.running.assistant?.runtime.home.reload();
  };
  const modelCalls = (name: string, args: object) => {
    house.model.script(({ results }) => results.at(-1) ?? callTool(name, args));
    return ask('see to the thing we spoke of');
  };

  beforeAll(async () => {
    real = await startRealHome({ yaml: BY_HAND, timeZone: middayZone() });
    await real.setState(MOTION, 'off');
    house = await startHousehold({
      env: { HA_URL: real.url, HA_TOKEN: real.token, HEARTH_TOOL_SECONDS: '60' },
    });
  }, 600_000);

  afterAll(async () => {
    await house?.close();
    await real?.close();
  });

  test('one is written from chat, fires, breaks, is diagnosed, and is undone', async () => {
    const id = 'automation.turn_on_the_bed_light_when_movement_backyard_is_on';
    await real.call('light.turn_off', { entity_id: LAMP });
    const draft = await ask('make an automation: turn on the bed light when movement backyard is on');
    expect(draft).toContain('It runs when Movement Backyard detects motion.');
    expect(draft).toMatch(/it would (not )?have fired/);
    expect(await real.state(id)).toBeUndefined();
    const saved = await house.dad.tap('Approve');
    expect(saved.text).toContain('Home Assistant has loaded it, and it is on.');
    expect(await ask("why didn't it run?")).toContain('Its trigger never fired');

    await set(MOTION, 'on');
    await expect.poll(() => stateOf(LAMP), PATIENT).toBe('on');
    await expect.poll(() => ask("why didn't it run?"), PATIENT).toContain('it ran to the end with no error');

    await set(MOTION, 'off');
    await real.call('automation.turn_off', { entity_id: id });
    await set(MOTION, 'on');
    await expect
      .poll(() => ask("why didn't the bed light come on?"), PATIENT)
      .toContain('its trigger fired, but it was switched off');
    await real.call('automation.turn_on', { entity_id: id });

    expect((await house.dad.tap('Undo', saved)).text).toContain('Deleted the automation');
    expect(await real.state(id)).toBeUndefined();
    expect(house.model.requests).toEqual([]);
  });

  test.each([
    'bed light on when movement backyard is on after sunset, off after 5 minutes',
    'turn on the bed light when movement backyard is on, and turn it off after 2 minutes of no motion',
    'close the garage door 20 minutes before sunset',
    'bed light on at sunset, off at 11pm',
    'when the front door is unlocked, notify me',
    'turn on the ceiling fan when the outside temperature is above 25 between 9am and 6pm',
  ])('Home Assistant accepts the draft of “%s”', async (sentence) => {
    expect(await ask(`make an automation: ${sentence}`)).toMatch(
      /would (not )?have fired[\s\S]*Shall I go ahead/,
    );
  });

  test('a history of under a week is not passed off as one', async () => {
    expect(await ask('make an automation: bed light on at sunrise')).toContain('History starts');
  });

  const guard = { condition: 'numeric_state', entity_id: HEAT, above: 30 };
  const wait = {
    wait_for_trigger: { trigger: 'event', event_type: 'never' },
    timeout: 0.1,
    continue_on_timeout: false,
  };
  const fan = act('fan.turn_on', 'fan.ceiling_fan');
  test.each<[string, object, RegExp, number?]>([
    [
      'Guarded',
      { conditions: [guard], actions: [fan] },
      /only if Outside Temperature is above 30°C, and that was not so\. Outside Temperature was 15\.6°C\./,
    ],
    [
      'Halted',
      { actions: [guard, fan] },
      /stopped at a check that was false: Outside Temperature is above 30°C\. .* was 15\.6°C/,
    ],
    [
      'Chosen',
      { actions: [{ choose: [{ conditions: [guard], sequence: [fan] }] }] },
      /skipped the steps .* above 30°C\. .* was 15\.6°C/,
    ],
    [
      'Iffy',
      { actions: [JSON.parse(`{"if": ${JSON.stringify(guard)}, "then": ${JSON.stringify(fan)}}`)] },
      /skipped the steps .* was 15\.6°C/,
    ],
    [
      'Busy',
      { actions: [{ delay: 600 }, fan] },
      /it was already running[\s\S]*still at this step: Wait 10 minutes/,
      2,
    ],
    [
      'Twofold',
      {
        triggers: ['Twofold', 'Other'].map((id) => ({ trigger: 'event', event_type: id, id })),
        actions: [{ choose: [{ conditions: [{ condition: 'trigger', id: 'Other' }], sequence: [fan] }] }],
      },
      /ran for another reason\. .* only if it was set off on the event “Other”/,
    ],
    ['Impatient', { actions: [wait, fan] }, /ran out of time at this step: Wait/],
    [
      'Faulty',
      // Queued, so that the second run is not dropped while the first goes on.
      { mode: 'queued', actions: [fan, { action: 'notify.nobody', data: { message: 'Hi' } }] },
      /this step failed: Send “Hi” to “nobody”\. Home Assistant says: .*not found/,
      2,
    ],
    [
      'Orphan',
      { actions: [act('light.turn_on', 'light.gone')] },
      /went to light\.gone \(which does not exist\)/,
    ],
  ])('the trace of %s gives its cause', async (name, definition, cause, times = 1) => {
    await add(name, definition);
    for (let count = 0; count < times; count++) await fire(name);
    await expect.poll(() => ask(`why didn't ${name} run?`), PATIENT).toMatch(cause);
  });

  test('a device that was offline is the cause, though the run succeeded', async () => {
    await add('Dark', { actions: [act('light.turn_on', SHED)] });
    await cutPowerToShed();
    await fire('Dark');
    await expect
      .poll(() => ask("why didn't the shed bulb come on?"), PATIENT)
      .toContain('it ran, but Shed Bulb was offline');
  });

  test('a run whose trace has gone is said to be so', async () => {
    await add('Often', { mode: 'queued', actions: [fan] });
    const start = new Date().toISOString();
    await fire('Often');
    // Runs that are closer than this count as one. Any longer does no harm.
    await new Promise((resolve) => setTimeout(resolve, SAME_MOMENT_MS + 500));
    const end = new Date().toISOString();
    for (let count = 0; count < 5; count++) await fire('Often');
    await expect
      .poll(() => modelCalls('debug_automation', { automation: 'Often', start, end }), PATIENT)
      .toContain('the trace is no longer kept');
  });

  test('blueprints, device parts, scripts and scenes are worded', async () => {
    const input = { motion_entity: MOTION, light_target: { area_id: 'kitchen' }, no_motion_wait: 90 };
    await add('Stock', { use_blueprint: { path: 'homeassistant/motion_light.yaml', input } });
    expect(await ask('what does Stock do?')).toMatch(
      /when Movement Backyard detects motion[\s\S]*Turn on the lights in Kitchen[\s\S]*stops detecting motion[\s\S]*Wait 1 minute,? 30 seconds/,
    );
    expect(await ask('what turns off the kitchen light?')).toContain('Stock');

    const entry = await real.send({ type: 'config/entity_registry/get', entity_id: LAMP });
    const device = { device_id: entry.device_id, entity_id: entry.id, domain: 'light' };
    await add('Clicked', {
      triggers: [{ trigger: 'device', ...device, type: 'turned_off' }],
      actions: [{ ...device, type: 'turn_on', brightness_pct: 5 }],
      initial_state: false,
    });
    expect(await ask('what does Clicked do?')).toMatch(
      /when Bed Light turns off[\s\S]*Set Bed Light to 5% brightness/,
    );

    await real.addScript('script.leave', 'Leave', [
      act('alarm_control_panel.alarm_arm_away', 'alarm_control_panel.security', { code: '1234' }),
    ]);
    await real.addScene('scene.dim', 'Dim', { [LAMP]: { state: 'on', brightness: 51 } });
    await expect.poll(() => mirror('scene.dim')?.exposed, PATIENT).toBe(true);
    expect(await ask('explain the leave script')).toMatch(/Arm Security in away mode$/);
    expect(await ask('what does the dim scene do')).toContain('Set Bed Light to 20% brightness');
  });

  test('one outside automations.yaml is explained, and not edited', async () => {
    expect(await ask('what does Packaged do?')).toContain('It runs 30 minutes before sunset.');
    expect(await ask('change Packaged to 8pm')).toContain('It is not in automations.yaml');
    expect(await ask('delete Nameless')).toContain('It has no id');
  });

  test('an edit made in Home Assistant meanwhile is kept, and so are earlier versions', async () => {
    const old = {
      trigger: [{ platform: 'time', at: '07:00:00' }],
      action: [{ service: 'fan.turn_off', entity_id: 'fan.ceiling_fan' }],
    };
    await add('Dawn', { ...old, triggers: undefined });
    expect(await ask('change Dawn to 8am')).toContain('It runs at 08:00');
    await editByHand('dawn', { alias: 'Dawn', description: 'Mine', ...old });
    expect((await house.dad.tap('Approve')).text).toContain('has been edited since');
    expect(JSON.stringify(await fileEntry('automation.dawn'))).toMatch(/Mine.*07:00/);

    expect(await ask('change Dawn to 8am')).toMatch(/Removed: runs at 07:00\n.*Added: runs at 08:00/);
    expect((await house.dad.tap('Approve')).text).toContain('has loaded it');
    expect(JSON.stringify(await fileEntry('automation.dawn'))).toMatch(/Mine.*08:00/);
    await ask('show the versions of Dawn');
    await house.dad.tap('Back to before 1');
    const restored = await house.dad.tap('Approve');
    expect(JSON.stringify(await fileEntry('automation.dawn'))).toMatch(/Mine.*07:00/);

    await editByHand('dawn', { alias: 'Dawn', description: 'Mine again', ...old });
    expect((await house.dad.tap('Undo', restored)).text).toContain('has been edited since');
  });

  test("a model's draft is checked, and a person's text stays text", async () => {
    const draft = (actions: object[]) =>
      modelCalls('save_automation', {
        alias: 'Note',
        triggers: [{ trigger: 'event', event_type: 'Note' }],
        actions,
      });
    expect(await draft([act('light.turn_on', 'light.nowhere')])).toContain('no device light.nowhere');
    expect(await draft([act('light.sparkle', LAMP)])).toContain('no action light.sparkle');
    expect(await draft([{ delay: 'soon' }])).toContain('Home Assistant refused it');
    await draft([{ action: 'persistent_notification.create', data: { message: 'Sum {{ 7*7 }}' } }]);
    await house.dad.tap('Approve');
    await fire('Note');
    const notices = async () =>
      (await real.send<{ message: string }[]>({ type: 'persistent_notification/get' })).map(({ message }) =>
        message.replaceAll('\u2060', ''),
      );
    await expect.poll(notices, PATIENT).toContain('Sum {{ 7*7 }}');
  });

  test('a plan becomes an automation, and comes back on Undo', async () => {
    await ask('every weekday at 6:30am turn on the ceiling fan');
    expect(await ask('make that an automation')).toMatch(
      /at 06:30[\s\S]*it is a weekday[\s\S]*Turn on Ceiling Fan[\s\S]*fired 5 times/,
    );
    const saved = await house.dad.tap('Approve');
    expect(saved.text).toContain('has loaded it');
    expect(await house.sql('select from plans')).toHaveLength(0);
    expect((await house.dad.tap('Undo', saved)).text).toContain('Deleted the automation');
    expect(await house.sql('select from plans')).toHaveLength(1);
  });

  test('a pause ends by itself', async () => {
    expect(await ask('pause Packaged for 1 minute')).toContain('Paused the automation Packaged');
    expect(await stateOf('automation.packaged')).toBe('off');
    house.clock.advance(MINUTE);
    onTestFinished(() => house.clock.advance(-MINUTE));
    await house.dad.chat.waitFor('The pause is over');
    await house.settled();
    expect(await stateOf('automation.packaged')).toBe('on');
  });

  test('health is told in one message, and an update is installed after a yes', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'hearth-picture-'));
    const file_path = join(folder, 'Porch Picture.jpg');
    writeFileSync(file_path, '');
    const flow = await rest('config/config_entries/flow', { handler: 'local_file' });
    const { result } = await rest(`config/config_entries/flow/${flow.flow_id}`, { file_path });
    rmSync(folder, { recursive: true });
    await rest(`config/config_entries/entry/${(result as { entry_id: string }).entry_id}/reload`, {});

    await cutPowerToShed();
    // Home Assistant settles a reload and stores its traces after it has answered.
    await vi.waitFor(async () => {
      const health = await ask('How is Home Assistant doing?');
      expect(health).toMatch(/failed to load\n(?:•.*\n)*• Porch Picture \(local_file\)/);
      expect(health).toContain('Faulty uses an unknown action');
      expect(health).toContain('Faulty failed in 2 of its last 2 runs');
      expect(health).toContain('Orphan names light.gone');
      expect(health).toContain('Shed Bulb: went offline today');
      expect(health).toContain('Demo add-on: 1.0.0 → 1.0.1');
    }, PATIENT);

    expect(await ask('brief me')).toMatch(/Porch Picture[\s\S]*Demo add-on/);

    expect(await ask('release notes for Demo Update with Progress')).toContain('Long release notes');
    expect(await ask('install the Demo add-on update')).toContain('1.0.1 in place of 1.0.0');
    expect(await stateOf('update.demo_add_on')).toBe('on');
    expect((await house.dad.tap('Approve')).text).toContain('Installed Demo add-on 1.0.1.');
    expect(await ask('install Demo Update No Install')).toContain('by hand');
  });

  test("it says so when the token is not an admin's", async () => {
    await house.restart(undefined, { HA_TOKEN: real.memberToken });
    await house.running.assistant?.runtime.home.ready(PATIENT.timeout);
    expect(await ask('what does Packaged do?')).toContain("is not an admin's");
    expect(await ask('How is Home Assistant doing?')).toMatch(
      /updates are waiting[\s\S]*not a Home Assistant admin's/,
    );
  });
});
