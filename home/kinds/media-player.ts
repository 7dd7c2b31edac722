import { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import { cannot, PlanError } from '../actions/plan-error.ts';
import { clamp, near, numberOf } from '../amounts.ts';
import type { Call, Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';
import { switched } from './parts/meanings.ts';
import { isAbout, isPlain, percentage, SWITCHING } from './parts/orders.ts';
import {
  call,
  goes,
  moved,
  prose,
  runs,
  sets,
  setters,
  supports,
  switchable,
  without,
  word,
} from './parts/services.ts';

const CAN = {
  pause: 1,
  volume: 4,
  mute: 8,
  previous: 16,
  next: 32,
  on: 128,
  off: 256,
  media: 512,
  volumeStep: 1024,
  source: 2048,
  stop: 4096,
  play: 16_384,
  shuffle: 32_768,
  soundMode: 65_536,
  repeat: 262_144,
};
const ON = ['on', 'playing', 'paused', 'idle', 'buffering'];
const OFF = ['off', 'standby'];
const VOLUME_STEP = 10;

/** A known volume is moved by an amount, and any other by one press of the remote. */
function settleVolume({ service, data }: Call, entity: Entity): Call | undefined {
  const sign = service === 'volume_up' ? 1 : service === 'volume_down' ? -1 : 0;
  const amount = numberOf(data.volume_step_pct ?? (sign ? VOLUME_STEP : undefined));
  if (!amount) return undefined;
  const by = sign ? sign * Math.abs(amount) : amount;
  if (supports(entity, CAN.volume) && entity.attributes.volume_level != null)
    return call('volume_set', { ...data, volume_step_pct: by });
  return call(by > 0 ? 'volume_up' : 'volume_down', without(data, ['volume_step_pct']));
}

/** An announcement is sent as media, and only to a player that says it takes any. */
export function canSpeak({ domain, attributes }: Entity): boolean {
  return domain === 'media_player' && (Number(attributes.supported_features) & CAN.media) !== 0;
}

export const mediaPlayer: Kind = {
  domains: ['media_player'],
  classes: {
    media_player: {
      ...wholeDomain('media_player'),
      impliedBy: ['volume', 'source', 'pause', 'play', 'next', 'previous', 'mute', 'unmute'],
    },
    tv: { parent: 'media_player', kinds: ['media_player.tv'], named: ['media_player', 'switch'] },
    speaker: {
      parent: 'media_player',
      kinds: ['media_player.speaker', 'media_player.receiver'],
      named: ['media_player'],
      loose: true,
      unlike: ['tv', 'projector'],
    },
    projector: { parent: 'media_player', named: ['media_player', 'switch'] },
  },
  appliance: true,

  meanings: {
    ...switched(ON, OFF),
    mainly: { on: ON, off: OFF, playing: ['playing'], paused: ['paused'] },
    ifNamed: { finished: ['idle', ...OFF] },
  },
  // A television that shows a channel or a console may call itself idle.
  isWorking: ({ deviceClass, state }) =>
    state === 'playing' || state === 'on' || (deviceClass === 'tv' && state === 'idle'),
  readings: { volume: 'volume_level', source: 'source', preset: 'sound_mode' },
  essentials: ['volume_level', 'media_title', 'media_artist'],

  services: {
    // Many speakers are never off, and falling silent is the nearest that they come.
    ...switchable({ feature: CAN.on }, { feature: CAN.off, instead: ['media_pause', 'media_stop'] }),
    media_play: goes('on', 'play', ['playing'], {
      feature: CAN.play,
      aka: ['play'],
      through: ['buffering'],
      inverse: 'media_pause',
    }),
    media_pause: goes('off', 'pause', ['paused', 'idle', ...OFF], {
      feature: CAN.pause,
      instead: ['media_stop'],
      aka: ['pause'],
      needless: OFF,
      inverse: 'media_play',
    }),
    media_stop: goes('off', 'stop', ['idle', 'off', 'paused', 'on', 'standby'], {
      feature: CAN.stop,
      instead: ['media_pause'],
      aka: ['stop'],
      needless: OFF,
      inverse: 'media_play',
    }),
    media_next_track: runs('next', { feature: CAN.next, aka: ['next_track'] }),
    media_previous_track: runs('previous', { feature: CAN.previous, aka: ['previous_track'] }),
    play_media: runs('play', {
      direction: 'on',
      feature: CAN.media,
      data: { media_content_id: prose, media_content_type: word },
      needs: ['media_content_id'],
    }),
    volume_set: sets(
      { volume_level: z.number().min(0).max(1) },
      { feature: CAN.volume, aka: ['set_volume'] },
    ),
    volume_up: { direction: 'adjust', verb: 'louder', feature: CAN.volume | CAN.volumeStep },
    volume_down: { direction: 'adjust', verb: 'quieter', feature: CAN.volume | CAN.volumeStep },
    volume_mute: sets({ is_volume_muted: z.boolean() }, { verb: 'mute', feature: CAN.mute }),
    select_source: sets({ source: word }, { feature: CAN.source }),
    select_sound_mode: sets({ sound_mode: word }, { feature: CAN.soundMode }),
    shuffle_set: sets({ shuffle: z.boolean() }, { feature: CAN.shuffle }),
    repeat_set: sets({ repeat: z.enum(['off', 'all', 'one']) }, { feature: CAN.repeat }),
  },
  fields: {
    volume_level: { shows: (wanted, { attributes }) => near(attributes.volume_level, wanted, 0.009) },
    source: { choices: 'source_list', about: 'source' },
    sound_mode: { choices: 'sound_mode_list', about: 'preset' },
  },
  steps: {
    volume_step_pct: {
      service: 'volume_set',
      move: (by, { attributes }) =>
        moved(attributes.volume_level, 'volume_level', (now) => clamp(now + by / 100, 0, 1)),
    },
  },
  usage:
    'media_play (also to resume), media_pause, media_next_track (to skip), mute, volume_set {volume_pct}',
  moreUsage: 'select_source {source}',
  settle({ service, data }, entity) {
    if (service === 'media_play_pause')
      return call(entity.state === 'playing' ? 'media_pause' : 'media_play', data);
    if (service === 'mute' || service === 'unmute')
      return call('volume_mute', { is_volume_muted: service === 'mute', ...data });
    if (data.volume_pct === undefined) return settleVolume(call(service, data), entity);
    const level = numberOf(data.volume_pct);
    if (level === undefined) throw new PlanError('volume_pct must be a number.');
    return call(service, { ...without(data, ['volume_pct']), volume_level: level / 100 });
  },
  fit({ service }, entity) {
    if (service !== 'volume_set' || supports(entity, CAN.volume) || !supports(entity, CAN.volumeStep))
      return undefined;
    throw cannot(entity, 'volume', 'takes no volume level. Use volume_up or volume_down.');
  },

  verbs: [
    {
      ...SWITCHING[0],
      stop: 'media_pause',
      pause: 'media_pause',
      play: 'media_play',
      next: 'media_next_track',
      previous: 'media_previous_track',
      mute: 'mute',
      unmute: 'unmute',
    },
    { ...SWITCHING[1], run: 'media_play' },
  ],
  setting(order) {
    // "TV to 5" may be a channel, but "down to 5" is not.
    const isMoved = order.direction ? !order.by : order.vague && typeof order.to === 'number';
    const isClear = order.attribute === 'volume' || order.unit === 'percent' || isMoved;
    if (!isPlain(order) || !isAbout(order, 'volume') || !isClear) return undefined;
    const data = percentage({ ...order, little: true }, 'volume_pct', 'volume_step_pct');
    return data && [call('volume_set', data)];
  },
  // "The music" is whichever player is playing, or for "resume", paused.
  idleness({ verb }, { state }) {
    if (verb === 'on' || verb === 'open') return 0;
    const likeliest = verb === 'play' ? ['paused', 'playing'] : ['playing', 'paused'];
    return likeliest.includes(state) ? likeliest.indexOf(state) / 10 : 0.5;
  },

  settings: ['volume_level', 'is_volume_muted', 'source', 'sound_mode', 'shuffle', 'repeat'],
  restore({ state, attributes }, byState) {
    if (OFF.includes(state)) return [call('turn_off')];
    const keys = {
      volume_set: 'volume_level',
      volume_mute: 'is_volume_muted',
      select_source: 'source',
      select_sound_mode: 'sound_mode',
      shuffle_set: 'shuffle',
      repeat_set: 'repeat',
    };
    return [call('turn_on'), ...(state === 'on' ? [] : byState), ...setters(attributes, keys)];
  },
};
