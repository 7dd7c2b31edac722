import { DateTime } from 'luxon';
import { blind, detector, entity, fan, light, sensor } from './furnish.ts';
import type { EntityInput, HomeInput } from './home-file.ts';

const COLOUR = ['color_temp', 'rgb'];

const ROOMS: [id: string, name: string, floor: string | null, temperature?: number][] = [
  ['living_room', 'Living Room', 'downstairs', 21.5],
  ['kitchen', 'Kitchen', 'downstairs', 22.3],
  ['hall', 'Hall', 'downstairs'],
  ['study', 'Study', 'downstairs', 18.4],
  ['utility_room', 'Utility Room', 'downstairs'],
  ['garage', 'Garage', 'downstairs'],
  ['parents_bedroom', "Parents' Bedroom", 'upstairs', 19.6],
  ['teenager_bedroom', "Teenager's Bedroom", 'upstairs', 20.8],
  ['child_bedroom', "Child's Bedroom", 'upstairs', 20.2],
  ['bathroom', 'Bathroom', 'upstairs', 23.1],
  ['garden', 'Garden', null],
];
const ROOM_ALIASES: Record<string, string[]> = {
  living_room: ['Lounge'],
  hall: ['Hallway', '走廊'],
  parents_bedroom: ['Master Bedroom', '主卧'],
  teenager_bedroom: ['次卧'],
  child_bedroom: ['儿童房'],
};

const lights = [
  light('Kitchen Light', 'kitchen', 255),
  light('Living Room Ceiling Light', 'living_room', 204, ['color_temp']),
  light('Floor Lamp', 'living_room', null, COLOUR),
  light('Table Lamp', 'living_room', null, COLOUR),
  light('Hall Light', 'hall'),
  light('Study Light', 'study', 153, ['color_temp']),
  light('Garage Light', 'garage', null, ['onoff']),
  light("Parents' Bedroom Light", 'parents_bedroom', null, ['color_temp']),
  light("Teenager's Bedroom Light", 'teenager_bedroom', 128, COLOUR),
  light("Child's Bedroom Light", 'child_bedroom', 102, COLOUR),
  light('Bathroom Light', 'bathroom'),
  { ...light('Porch Light', 'garden'), state: 'unavailable' },
];

const thermostat = { min_temp: 16, max_temp: 28, target_temp_step: 0.5 };
const comfort = [
  entity('climate', 'Bedroom Thermostat', 'parents_bedroom', 'heat', {
    ...thermostat,
    hvac_modes: ['off', 'heat'],
    current_temperature: 19.6,
    temperature: 20,
    supported_features: 385,
  }),
  {
    ...entity('climate', 'Air Conditioner', 'living_room', 'off', {
      ...thermostat,
      hvac_modes: ['off', 'cool', 'heat', 'dry', 'fan_only'],
      fan_modes: ['auto', 'low', 'medium', 'high'],
      fan_mode: 'auto',
      current_temperature: 21.5,
      temperature: 24,
      supported_features: 393,
    }),
    aliases: ['AC'],
  },
  fan('Bathroom Fan', 'bathroom'),
  { ...fan('Living Room Purifier', 'living_room', 30), device: 'living_room_purifier' },
  { ...fan('Bedroom Purifier', 'parents_bedroom', 30), device: 'bedroom_purifier' },
  entity('switch', 'Study Heater', 'study', 'off', { device_class: 'outlet' }),
  entity('humidifier', 'Humidifier', 'child_bedroom', 'off', {
    humidity: 50,
    min_humidity: 30,
    max_humidity: 70,
  }),
  entity('water_heater', 'Water Heater', 'utility_room', 'eco', {
    operation_list: ['off', 'eco', 'performance'],
    operation_mode: 'eco',
    temperature: 55,
    min_temp: 40,
    max_temp: 65,
    supported_features: 11,
  }),
  blind('Living Room Curtains', 'living_room', 'curtain'),
  blind('Bedroom Blind', 'parents_bedroom', 'blind'),
];

const security = [
  entity('lock', 'Front Door', 'hall', 'locked', { supported_features: 1 }),
  entity('lock', 'Back Door', 'kitchen', 'locked', { supported_features: 0 }),
  entity('cover', 'Garage Door', 'garage', 'closed', { device_class: 'garage', supported_features: 3 }),
  entity('alarm_control_panel', 'Alarm', 'hall', 'disarmed', {
    code_arm_required: false,
    supported_features: 7,
  }),
  entity('camera', 'Driveway Camera', 'garden', 'idle', {
    access_token: 'demo-camera',
    entity_picture: '/api/camera_proxy/camera.driveway_camera?token=demo-camera',
  }),
  detector('Front Door Contact', 'hall', 'door'),
  detector('Back Door Contact', 'kitchen', 'door'),
  detector('Bathroom Window', 'bathroom', 'window'),
  detector('Hall Motion', 'hall', 'motion'),
  detector('Utility Room Leak', 'utility_room', 'moisture'),
  detector('Smoke Detector', 'kitchen', 'smoke'),
];

const player = { volume_level: 0.3, is_volume_muted: false, supported_features: 21949 };
const appliances = [
  entity('switch', 'Aquarium', 'living_room', 'on', { device_class: 'outlet' }),
  entity('switch', 'Coffee Machine', 'kitchen', 'off', { device_class: 'outlet' }),
  { ...entity('switch', 'Console Limit', 'teenager_bedroom', 'on'), labels: ['parental_controls'] },
  entity('media_player', 'TV', 'living_room', 'off', { ...player, device_class: 'tv' }),
  entity('media_player', 'Kitchen Speaker', 'kitchen', 'playing', {
    ...player,
    device_class: 'speaker',
    media_title: 'Morning Radio',
  }),
  entity('vacuum', 'Robot Vacuum', 'hall', 'docked', { supported_features: 29212 }),
  entity('valve', 'Sprinklers', 'garden', 'closed', { device_class: 'water', supported_features: 3 }),
  {
    ...entity('binary_sensor', 'Washer', 'utility_room', 'on', { device_class: 'running' }),
    aliases: ['Washing Machine'],
  },
  entity('input_boolean', 'Guest Mode', null, 'off'),
];

function meter(name: string, area: string | null, total: number, daily_use: [number, number]): EntityInput {
  return { ...sensor(name, area, 'energy', total), daily_use };
}

const readings = [
  ...ROOMS.flatMap(([id, name, , value]) =>
    value ? [sensor(`${name} Temperature`, id, 'temperature', value)] : [],
  ),
  sensor('Living Room Humidity', 'living_room', 'humidity', 46),
  sensor('Bathroom Humidity', 'bathroom', 'humidity', 68),
  sensor('Living Room PM2.5', 'living_room', 'pm25', 9),
  sensor('Bedroom PM2.5', 'parents_bedroom', 'pm25', 38),
  sensor('Fridge Temperature', 'kitchen', 'temperature', 4.1),
  { ...sensor('Server CPU Temperature', 'study', 'temperature', 58), category: 'diagnostic' as const },
  sensor('Home Battery Temperature', 'garage', 'temperature', 27.4),
  sensor('Front Door Battery', 'hall', 'battery', 64),
  sensor('Back Door Battery', 'kitchen', 'battery', 12),
  sensor('Hall Motion Battery', 'hall', 'battery', 87),
  sensor('Smoke Detector Battery', 'kitchen', 'battery', 18),
  sensor('Leak Sensor Battery', 'utility_room', 'battery', 'unknown'),
  sensor('Washer Power', 'utility_room', 'power', 480),
  meter('Electricity Meter', null, 18432.6, [11, 16.5]),
  meter('Study Heater Energy', 'study', 912.4, [0.8, 6.1]),
  meter('Washer Energy', 'utility_room', 704.2, [1.1, 1.3]),
];

const people = [
  { ...entity('person', 'Mum', null, 'Work', { user_id: 'demo-mum' }), aliases: ['妈妈'] },
  { ...entity('person', 'Dad', null, 'home', { user_id: 'demo-dad' }), aliases: ['爸爸'] },
  entity('person', 'Teenager', null, 'not_home', { user_id: 'demo-teenager' }),
  entity('person', 'Child', null, 'home'),
];

function act(action: string, ...entity_id: string[]): unknown {
  return { action, target: { entity_id } };
}

const stored: EntityInput[] = [
  {
    ...entity('scene', 'Movie Mode', 'living_room', 'unknown'),
    aliases: ['观影模式'],
    platform: 'homeassistant',
    definition: {
      entities: {
        'light.living_room_ceiling_light': { state: 'off' },
        'light.floor_lamp': { state: 'on', brightness: 51 },
        'cover.living_room_curtains': { state: 'closed' },
        'media_player.tv': { state: 'on' },
      },
    },
  },
  {
    ...entity('script', 'Wake Up', null, 'off'),
    platform: 'script',
    definition: {
      sequence: [
        act('cover.open_cover', 'cover.bedroom_blind'),
        act('switch.turn_on', 'switch.coffee_machine'),
      ],
    },
  },
  {
    ...entity('script', 'Welcome Home', null, 'off'),
    platform: 'script',
    definition: {
      sequence: [act('lock.unlock', 'lock.front_door'), act('light.turn_on', 'light.hall_light')],
    },
  },
  {
    ...entity('automation', 'Hall Light on Motion', null, 'on'),
    platform: 'automation',
    definition: {
      triggers: [{ trigger: 'state', entity_id: 'binary_sensor.hall_motion', to: 'on' }],
      actions: [act('light.turn_on', 'light.hall_light')],
    },
  },
];

/** Like most in a real home, these are not exposed, so only admins know of them. */
function timed(name: string, at: string, definition: Record<string, unknown>): EntityInput {
  return {
    ...entity('automation', name, null, 'on'),
    platform: 'automation',
    exposed: false,
    definition: { triggers: [{ trigger: 'time', at }], ...definition },
  };
}

// One works, one is held back by its condition, and one finds its light offline.
const timers = [
  timed('Evening Glow', '19:30:00', {
    conditions: [{ condition: 'state', entity_id: 'person.dad', state: 'home' }],
    actions: [
      { action: 'light.turn_on', target: { entity_id: 'light.floor_lamp' }, data: { brightness_pct: 40 } },
    ],
  }),
  timed('Coffee for Guests', '07:00:00', {
    conditions: [{ condition: 'state', entity_id: 'input_boolean.guest_mode', state: 'on' }],
    actions: [act('switch.turn_on', 'switch.coffee_machine')],
  }),
  timed('Porch Light at Night', '21:00:00', { actions: [act('light.turn_on', 'light.porch_light')] }),
];

function agenda(today: DateTime): EntityInput[] {
  const event = (summary: string, days: number, hours: number): unknown => {
    const at = (hour: number): unknown =>
      today.plus({ days }).set({ hour }).toISO({ suppressMilliseconds: true });
    return { summary, start: at(hours), end: at(hours + 1) };
  };
  const bins = {
    summary: 'Recycling collection',
    start: today.plus({ days: 2 }).toISODate(),
    end: today.plus({ days: 3 }).toISODate(),
  };
  return [
    entity('todo', 'Shopping List', null, 2, {
      supported_features: 15,
      todo_items: [{ summary: 'Bread' }, { summary: 'Rice' }],
    }),
    entity('calendar', 'Family Calendar', null, 'off', {
      supported_features: 3,
      events: [event('Swimming lesson', 1, 16), bins, event('Dentist', 4, 9)],
    }),
    entity('weather', 'Weather', null, 'cloudy', {
      temperature: 9,
      temperature_unit: '°C',
      humidity: 78,
      precipitation_unit: 'mm',
      supported_features: 3,
    }),
  ];
}

const habits = [
  { at: '01:40', entity_id: 'switch.aquarium', state: 'unavailable', minutes: 12 },
  { at: '02:14', entity_id: 'binary_sensor.hall_motion', state: 'on', minutes: 1 },
  {
    at: '02:14',
    entity_id: 'light.hall_light',
    state: 'on',
    minutes: 3,
    by: 'automation.hall_light_on_motion',
  },
  { at: '02:16', entity_id: 'binary_sensor.back_door_contact', state: 'on', minutes: 2 },
  { at: '07:50', entity_id: 'lock.front_door', state: 'unlocked', minutes: 3, by: 'person.dad' },
  { at: '07:51', entity_id: 'binary_sensor.front_door_contact', state: 'on', minutes: 1 },
  { at: '09:00', entity_id: 'switch.study_heater', state: 'on', minutes: 180, by: 'person.dad' },
  { at: '18:05', entity_id: 'cover.garage_door', state: 'open', minutes: 4, by: 'person.mum' },
  { at: '19:30', entity_id: 'light.floor_lamp', state: 'on', minutes: 170, by: 'automation.evening_glow' },
];

/** The default simulated home: two parents, a teenager and a child, on two floors. */
export function familyHome(now: number, timeZone: string): HomeInput {
  const today = DateTime.fromMillis(now, { zone: timeZone }).startOf('day');
  return {
    id: 'family',
    floors: [
      { id: 'downstairs', name: 'Downstairs', aliases: ['Ground Floor'], level: 0 },
      { id: 'upstairs', name: 'Upstairs', level: 1 },
    ],
    areas: ROOMS.map(([id, name, floor]) => ({ id, name, floor, aliases: ROOM_ALIASES[id] })),
    labels: [{ id: 'parental_controls', name: 'Parental Controls' }],
    devices: [
      {
        id: 'living_room_purifier',
        name: 'Living Room Purifier',
        area: 'living_room',
        manufacturer: 'Demo',
        model: 'AP-500',
      },
      {
        id: 'bedroom_purifier',
        name: 'Bedroom Purifier',
        area: 'parents_bedroom',
        manufacturer: 'Demo',
        model: 'AP-200',
      },
    ],
    entities: [
      ...lights,
      ...comfort,
      ...security,
      ...appliances,
      ...readings,
      ...people,
      ...stored,
      ...timers,
      ...agenda(today),
    ],
    habits,
  };
}
