import { z } from 'zod';
import {
  among,
  becomes,
  between,
  chooses,
  clamp,
  onOff,
  refuse,
  type Service,
  type Services,
  service,
} from './service.ts';

function louder(by: number): Service {
  return service(
    {},
    ({ attributes }) => ({
      attributes: {
        volume_level: clamp(Math.round(Number(attributes.volume_level ?? 0.5) * 100 + by), 0, 100) / 100,
      },
    }),
    4 | 1024,
  );
}

function skip(by: number, feature: number): Service {
  return service(
    {},
    ({ attributes }) => ({
      attributes: { media_track: Math.max(1, Number(attributes.media_track ?? 1) + by) },
    }),
    feature,
  );
}

export const mediaPlayer: Services = {
  turn_on: service({}, ({ state }) => ({ state: state === 'off' ? 'idle' : state }), 128),
  turn_off: becomes('off', 256),
  toggle: service({}, ({ state }) => ({ state: state === 'off' ? 'idle' : 'off' }), 128 | 256),
  media_play: becomes('playing', 16384),
  media_pause: becomes('paused', 1),
  media_play_pause: service({}, ({ state }) => ({ state: state === 'playing' ? 'paused' : 'playing' }), 1),
  media_stop: becomes('idle', 4096),
  media_previous_track: skip(-1, 16),
  media_next_track: skip(1, 32),
  volume_set: service({ volume_level: between(0, 1) }, (_, attributes) => ({ attributes }), 4),
  volume_up: louder(10),
  volume_down: louder(-10),
  volume_mute: service({ is_volume_muted: z.boolean() }, (_, attributes) => ({ attributes }), 8),
  select_source: chooses('source', 'source_list', 2048),
  select_sound_mode: chooses('sound_mode', 'sound_mode_list', 65536),
  shuffle_set: service({ shuffle: z.boolean() }, (_, attributes) => ({ attributes }), 32768),
  repeat_set: service({ repeat: z.enum(['off', 'all', 'one']) }, (_, attributes) => ({ attributes }), 262144),
  play_media: service(
    { media_content_id: z.string(), media_content_type: z.string() },
    (_, attributes) => ({ state: 'playing', attributes }),
    512,
  ),
};

export const vacuum: Services = {
  start: becomes('cleaning', 8192),
  pause: becomes('paused', 4),
  stop: becomes('idle', 8),
  return_to_base: becomes('returning', 16),
  locate: service({}, () => undefined, 512),
  clean_spot: becomes('cleaning', 1024),
  clean_area: service(
    { cleaning_area_id: z.union([z.string(), z.array(z.string())]) },
    ({ id }, data, { house }) => {
      const mapping = house.optionsOf(id).area_mapping;
      if (!mapping) refuse(`Area mapping is not configured for \`${id}\`.`);
      const strange = [data.cleaning_area_id].flat().filter((area) => !Object.hasOwn(mapping, area));
      return strange.length > 0
        ? refuse(`These areas are not mapped: ${strange.join(', ')}`)
        : { state: 'cleaning' };
    },
    16384,
  ),
  set_fan_speed: service(
    { fan_speed: z.string() },
    (entity, data) => ({ attributes: { fan_speed: among(entity, 'fan_speed_list', data.fan_speed) } }),
    32,
  ),
};

export const lawnMower: Services = {
  start_mowing: becomes('mowing', 1),
  pause: becomes('paused', 2),
  dock: becomes('docked', 4),
  stop: becomes('idle', 8),
};

export const siren: Services = {
  ...onOff(1, 2),
  turn_on: service(
    {
      tone: z.string().optional(),
      duration: z.coerce.number().optional(),
      volume_level: between(0, 1).optional(),
    },
    (entity, { tone }) => {
      if (tone) among(entity, 'available_tones', tone);
      return { state: 'on' };
    },
    1,
  ),
};

export const remote: Services = {
  ...onOff(),
  turn_on: service({ activity: z.string().optional() }, (_, { activity }) => ({
    state: 'on',
    attributes: activity ? { current_activity: activity } : {},
  })),
};
