import { entity, light, sensor } from '../../../demo/furnish.ts';
import { homeSchema } from '../../../demo/home-file.ts';

const thermostat = { min_temp: 7, max_temp: 35, current_temperature: 23 };
const volume = { volume_level: 0.3, is_volume_muted: false };

/** Devices as real homes have them: able to do only some things, and often not what they seem. */
export const oddHome = homeSchema.parse({
  areas: [
    { id: 'kitchen', name: 'Kitchen' },
    { id: 'hall', name: 'Hall' },
    { id: 'study', name: 'Study', temperature_entity_id: 'sensor.study_desk_temperature' },
    { id: 'bedroom', name: 'Bedroom' },
  ],
  devices: [{ id: 'relay', name: 'Relay' }],
  entities: [
    light('Kitchen Light', 'kitchen', 200, ['color_temp']),
    light('Hall Light', 'hall', 200, ['hs']),
    light('Hall Night Light', 'hall', 20),
    light('Study Light', 'study', 200, ['onoff']),
    light('Bedroom Light', 'bedroom', 200),
    light('Purifier Indicator Light', 'bedroom', 255, ['onoff']),
    { entity_id: 'light.ac_led', name: '空调 指示灯', area: 'bedroom', state: 'on' },
    entity('light', 'Ground Lights', null, 'on', { entity_id: ['light.kitchen_light', 'light.hall_light'] }),
    entity('automation', 'Night light', null, 'on'),
    entity('automation', 'Holiday rota', null, 'on'),

    entity('cover', 'Study Blind', 'study', 'open', {
      device_class: 'blind',
      current_position: 50,
      supported_features: 15,
    }),
    entity('cover', 'Kitchen Shutter', 'kitchen', 'open', { device_class: 'shutter', supported_features: 3 }),
    entity('cover', 'Pergola Roof', null, 'open', { current_tilt_position: 60, supported_features: 240 }),
    entity('cover', 'Stuck Awning', null, 'open', { supported_features: 0 }),

    entity('lock', 'Front Door', 'hall', 'unlocked', { supported_features: 0 }),
    entity('lock', 'Washer Child lock', 'kitchen', 'unlocked', { supported_features: 0 }),
    { entity_id: 'lock.kettle', name: '饮水机 童锁', state: 'unlocked' },
    entity('alarm_control_panel', 'Alarm', 'hall', 'armed_away', {
      code_format: 'number',
      code_arm_required: true,
      supported_features: 3,
    }),

    entity('climate', 'Ecobee', 'hall', 'heat_cool', {
      ...thermostat,
      hvac_modes: ['off', 'heat_cool'],
      target_temp_low: 21,
      target_temp_high: 24,
      supported_features: 2,
    }),
    entity('climate', 'Air Conditioner', 'bedroom', 'cool', {
      ...thermostat,
      hvac_modes: ['off', 'cool'],
      temperature: 24,
      fan_mode: 'low',
      fan_modes: ['auto', 'low', 'medium', 'high'],
      preset_modes: ['none', 'eco'],
      preset_mode: 'none',
      supported_features: 409,
    }),
    entity('fan', 'Purifier', 'bedroom', 'on', {
      preset_modes: ['Auto', 'Sleep'],
      preset_mode: 'Auto',
      supported_features: 56,
    }),
    entity('humidifier', 'Humidifier', 'bedroom', 'off', { device_class: 'humidifier', humidity: 40 }),
    entity('water_heater', 'Water Heater', null, 'eco', {
      operation_list: ['eco', 'off'],
      temperature: 50,
      supported_features: 3,
    }),

    entity('media_player', 'TV', 'study', 'playing', {
      ...volume,
      device_class: 'tv',
      source: 'Netflix',
      source_list: ['Netflix', 'HDMI 2'],
      supported_features: 1 | 256 | 1024 | 2048,
    }),
    entity('media_player', 'Radio', 'kitchen', 'playing', { ...volume, supported_features: 4096 }),
    entity('media_player', 'Doorbell Chime', 'hall', 'idle', { supported_features: 512 }),
    entity('vacuum', 'Robot', 'hall', 'docked', {
      fan_speed: 'Standard',
      fan_speed_list: ['Silent', 'Standard', 'Max'],
      supported_features: 8192 | 32 | 16,
    }),
    entity('lawn_mower', 'Mower', null, 'docked', { supported_features: 7 }),

    entity('switch', 'Dishwasher', 'kitchen', 'on'),
    entity('sensor', 'Dishwasher Operation State', 'kitchen', 'finished', {
      device_class: 'enum',
      options: ['inactive', 'ready', 'run', 'pause', 'finished'],
    }),
    {
      entity_id: 'sensor.balcony_door',
      name: '阳台门 接触状态',
      state: '分离',
      attributes: { device_class: 'enum', options: ['接触', '分离'] },
    },
    entity('input_select', 'House Mode', null, 'Home', { options: ['Home', 'Away', 'Guests'] }),
    entity('counter', 'Coffee Tally', null, 3),
    { ...sensor('Meter', null, 'energy', 500), daily_use: [24, 24] },
    entity('timer', 'Laundry Timer', null, 'idle', { duration: '0:45:00' }),

    sensor('Study Shelf Temperature', 'study', 'temperature', 25),
    sensor('Study Desk Temperature', 'study', 'temperature', 20),
    sensor('Kitchen Dew Point', 'kitchen', 'temperature', 9),
    sensor('Kitchen Feels Like', 'kitchen', 'temperature', 27),
    { ...sensor('x', 'kitchen', 'temperature', 38), name: '空调 外机温度' },
    { ...sensor('Shelly Temperature', 'kitchen', 'temperature', 47), device: 'relay' },
    { ...sensor('Shelly Power', 'kitchen', 'power', 12), device: 'relay' },
    { ...entity('switch', 'Shelly', 'kitchen', 'on'), device: 'relay' },
    sensor('Kitchen Wall Temperature', 'kitchen', 'temperature', 19),
  ],
});
