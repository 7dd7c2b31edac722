import { expect, test } from 'vitest';
import type { Home } from '../../../core/home.ts';
import type { Mapping } from '../../../core/json.ts';
import { plainText } from '../../../core/markdown.ts';
import { operator } from '../../../core/person.ts';
import type { Rights } from '../../../core/rights.ts';
import { Past } from '../../../features/automations/past.ts';
import { programOf } from '../../../features/automations/stored/program.ts';
import { missingEntities } from '../../../features/automations/stored/references.ts';
import { wordVersion } from '../../../features/automations/wording/automation.ts';
import { Composer } from '../../../features/automations/write/compose.ts';

const entities = [
  ['light.desk', 'Desk'],
  ['lock.gate', 'Gate'],
  ['binary_sensor.hatch', 'Hatch', 'door'],
  ['binary_sensor.bolt', 'Bolt', 'lock'],
  ['sensor.tank', 'Tank'],
  ['input_select.mode', 'Mode'],
  ['media_player.radio', 'Radio'],
  ['script.turn_on_all', 'Everything'],
].map(
  ([id = '', name, deviceClass]) =>
    [id, { id, name, deviceClass, domain: id.split('.')[0], attributes: {} }] as const,
);
const home = { entities: new Map(entities), services: new Map(), timeZone: 'UTC' } as unknown as Home;

const words = (config: Mapping) => plainText(wordVersion(config, 'en', home));
const isOn = (entity_id: string) => ({ condition: 'state', entity_id, state: 'on' });

test.each<[object, string]>([
  [{ platform: 'state', entity_id: 'binary_sensor.hatch', from: 'off', to: 'on' }, 'when Hatch opens.'],
  [{ trigger: 'state', entity_id: 'light.desk' }, 'when Desk changes in any way.'],
  [{ trigger: 'state', entity_id: 'light.desk', to: null }, 'when Desk changes.'],
  [
    { trigger: 'state', entity_id: 'input_select.mode', to: 'home', for: '01:30' },
    'has been “home” for 1 hour, 30 minutes',
  ],
  [
    { trigger: 'state', entity_id: 'light.desk', attribute: 'effect', to: 'off' },
    'the effect of Desk becomes “off”',
  ],
  [
    { trigger: 'device', domain: 'binary_sensor', entity_id: 'binary_sensor.bolt', type: 'not_locked' },
    'Bolt becomes unlocked',
  ],
  [{ trigger: 'door.closed', target: { entity_id: 'binary_sensor.hatch' } }, 'when Hatch closes'],
  [{ trigger: 'time_pattern', minutes: 5 }, 'every hour, at minute 5'],
  [{ trigger: 'time_pattern', minutes: '/7' }, 'fits a pattern (minutes: /7)'],
  [{ trigger: 'sun', event: 'sunrise', offset: -600 }, '10 minutes before sunrise'],
  [{ trigger: 'webhook', webhook_id: 'let-me-in' }, 'when its webhook is called.'],
  [{ trigger: 'mqtt', topic: 'a/b', payload: 'x' }, 'on “a/b” (payload: x)'],
  [{ trigger: 'state', entity_id: 'light.desk', enabled: false }, 'Nothing sets it off'],
])('the trigger %j', (trigger, text) => {
  expect(words({ trigger })).toContain(text);
});

test.each<[unknown, string]>([
  [{ condition: 'sun', after: 'sunset' }, 'between sunset and midnight'],
  ['{{ 1 > 2 }}', 'a template is true'],
  [
    { not: [isOn('light.desk'), isOn('binary_sensor.hatch')] },
    'not the case that (Desk is on or Hatch is open)',
  ],
  [
    { or: [isOn('light.desk'), { condition: 'time', after: '22:00', weekday: 'sat' }] },
    '(Desk is on or (it is between 22:00 and midnight and it is Saturday))',
  ],
  [{ condition: 'numeric_state', entity_id: 'sensor.tank', below: 0 }, 'Tank is below 0'],
])('the condition %j', (condition, text) => {
  expect(words({ condition })).toContain(text);
});

test.each<[object, string]>([
  [
    {
      service: 'light.turn_on',
      data_template: { entity_id: 'light.desk', brightness: '128', transition: 2 },
    },
    'Set Desk to 50% brightness, over 2 seconds',
  ],
  [
    {
      action: 'media_player.volume_mute',
      entity_id: 'media_player.radio',
      data: { is_volume_muted: '{{ x }}' },
    },
    'volume_mute” on Radio (is volume muted: from a template)',
  ],
  [
    { action: 'light.turn_on', entity_id: 'light.desk', data: { flash: 'short' } },
    'Turn on Desk (flash: short)',
  ],
  [{ action: 'light.turn_off', entity_id: 'all' }, 'Turn off all lights'],
  [{ action: 'script.turn_on_all' }, 'Run the script “Everything”'],
  [{ action: 'notify.me', data: { message: '*[a](b)*' } }, '“*[a](b)*”'],
  [{ repeat: { until: isOn('light.desk'), sequence: { delay: 1 } } }, 'Repeat until Desk is on'],
  [{ levitate: true }, "a step that I can't read"],
])('the step %j', (action, text) => {
  expect(words({ action })).toContain(text);
});

test('codes are left out, however deep', () => {
  const action = [
    { action: 'lock.unlock', entity_id: 'lock.gate', data: { code: 8642 } },
    { action: 'rest_command.open', data: { body: { password: 8642 } } },
  ];
  expect(words({ action })).not.toContain('8642');
});

test('entities that are gone are found in templates too, and not in disabled steps', () => {
  const program = programOf({
    condition: "{{ is_state('light.old', 'on') and states.sensor.tank.state }}",
    action: [
      { action: 'scene.create', data: { scene_id: 'was' } },
      { scene: 'scene.was' },
      { action: 'fan.turn_on', entity_id: 'fan.old', enabled: false },
    ],
  });
  expect(missingEntities(program, home)).toEqual(['light.old']);
});

test.each<[Mapping, string[], number[] | undefined]>([
  [{ trigger: 'state', to: 'on' }, ['on', 'off', 'on', 'unavailable', 'on'], [2, 4]],
  [{ trigger: 'state', from: 'off', to: 'on' }, ['off', 'on', 'unavailable', 'on'], [1]],
  [{ trigger: 'state', to: 'on', for: 2 }, ['off', 'on', 'off', 'on'], [5]],
  [{ trigger: 'numeric_state', above: 5 }, ['6', '7', '5', '6', '8'], [3]],
  [{ trigger: 'state' }, ['on', 'off'], undefined],
])('%j over %j fires at %j', (trigger, states, seconds) => {
  const points = states.map((state, at) => ({ state, at: at * 1000 }));
  const past = new Past({ start: 0, end: 60_000 }, new Map([['sensor.tank', points]]), home);
  expect(past.firings({ ...trigger, entity_id: 'sensor.tank' })?.map((at) => at / 1000)).toEqual(seconds);
});

test.each([
  ['smoke', undefined],
  ['carbon_monoxide', undefined],
  ['door', ['unavailable', 'unknown']],
])('a draft on a %s sensor ignores a change from %j', async (deviceClass, ignored) => {
  const writer = { person: operator, language: 'en', signal: new AbortController().signal };
  const anyOf = [{ entityId: 'binary_sensor.hatch', name: '', is: ['on'], deviceClass }];
  const design = { start: { anyOf, holdSeconds: 0 }, conditions: [], calls: [] };
  const { triggers } = await new Composer(home, {} as Rights, writer).draft(design);
  expect(triggers.map(({ to, not_from }) => [to, not_from])).toEqual([['on', ignored]]);
});
