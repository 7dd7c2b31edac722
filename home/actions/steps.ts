import type { Failure } from '../../core/failure.ts';
import type { Entity, Home, Sight, Step } from '../../core/home.ts';
import { isEmpty, isMapping } from '../../core/json.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { t } from '../../core/translate.ts';
import { PlanError } from './plan-error.ts';
import { sceneState, stepsToReach } from './reproduce.ts';
import { domainOf, isRisky, services, servicesOf } from './services.ts';
import { resolveTargets, TARGET_KEYS } from './targets.ts';
import { dataFor, RELATIVE, renamed, unsupportedKeys } from './values.ts';

export type Plan =
  /** `bulk`: the target was several entities, a group, a place, a label or "all". */
  | { steps: Step[]; bulk: boolean; failure?: undefined }
  | { failure: Failure; steps?: undefined; bulk?: undefined };

type Data = Step['data'];

interface Request {
  domain: string;
  service: string;
  data: Data;
  /** Every part of the call in which a target may stand. */
  sources: Data[];
}

/** What "everything" means in a place. Automations, scripts and helpers must be named. */
const APPLIANCES = ['light', 'switch', 'fan', 'media_player', 'climate', 'humidifier'];
const GENERIC = ['turn_on', 'turn_off', 'toggle'];

/** What models write for a service. The first that the entity's domain has is meant. */
const SLIPS = new Map(
  Object.entries({
    turn_on: 'open_cover open_valve start start_mowing press',
    turn_off: 'close_cover close_valve return_to_base dock',
    on: 'turn_on',
    off: 'turn_off',
    open: 'open_cover open_valve',
    close: 'close_cover close_valve',
    open_cover: 'open_valve',
    close_cover: 'close_valve',
    stop: 'stop_cover stop_valve media_stop',
    start: 'start_mowing',
    play: 'media_play',
    pause: 'media_pause',
    dock: 'return_to_base',
    activate: 'turn_on',
    run: 'trigger turn_on',
    set_brightness: 'turn_on',
    set_color: 'turn_on',
    set_speed: 'set_percentage',
    set_position: 'set_cover_position set_valve_position',
    set_volume: 'volume_set',
    next_track: 'media_next_track',
    previous_track: 'media_previous_track',
    arm_home: 'alarm_arm_home',
    arm_away: 'alarm_arm_away',
    arm_night: 'alarm_arm_night',
  }),
);

/**
 * Turns the arguments of `call_service` into absolute steps. What the person cannot see does not
 * exist. Scenes, scripts and a domain's own groups stay one step each, for the policy to look into.
 */
export function planSteps(home: Home, sight: Sight, args: Data, language: string = DEFAULT_LANGUAGE): Plan {
  try {
    const request = requestOf(args);
    const isScene = request.domain === 'scene' && request.service === 'apply';
    return isScene ? planScene(home, sight, request.data) : planRequest(home, sight, request);
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const reply = error.reason && t(language, `receipts:cannot.${error.reason.key}`, error.reason.values);
    return { failure: { kind: 'bad_input', message: error.message, reply } };
  }
}

function mappingOf(value: unknown, key: string): Data {
  if (value === undefined || value === null || value === '') return {};
  if (isMapping(value)) return value;
  throw new PlanError(`${key} must be an object.`);
}

/** A key that nothing reads may be a delay or an exception, and the rest must not run without it. */
function refuseOthers(given: Data, accepted: string[], where: string): void {
  const [key] = Object.entries(without(given, accepted)).find(([, value]) => !isEmpty(value)) ?? [];
  if (key === undefined) return;
  throw new PlanError(
    `Nothing was done. There is no argument "${where}${key}". Accepted there: ${accepted.join(', ')}.`,
  );
}

function without(data: Data, keys: string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key)));
}

function requestOf({ domain, service, data, service_data, target, ...rest }: Data): Request {
  const { target: inner, ...given } = {
    ...mappingOf(service_data, 'service_data'),
    ...mappingOf(data, 'data'),
  };
  const targets = [target, inner].map((one) =>
    typeof one === 'string' || Array.isArray(one) ? { entity_id: one } : mappingOf(one, 'target'),
  );
  for (const one of targets) refuseOthers(one, TARGET_KEYS, 'target.');
  const beside = Object.fromEntries(Object.entries(rest).filter(([, value]) => !isEmpty(value)));
  const values = Object.entries({ ...beside, ...given }).filter(
    ([key, value]) => !TARGET_KEYS.includes(key) && value !== null && value !== undefined && value !== '',
  );
  const path = `${domain ?? ''}.${service ?? ''}`.toLowerCase().replace(/\s/g, '').split('.');
  const request = {
    domain: path.at(-2) ?? '',
    service: path.at(-1) ?? '',
    data: Object.fromEntries(values),
    sources: [rest, given, ...targets],
  };
  if (request.domain !== 'script' || [...GENERIC, 'run', 'reload'].includes(request.service)) return request;
  refuseOthers(rest, ['data', 'variables', ...TARGET_KEYS], '');
  if (request.data.variables) refuseOthers(request.data, ['variables'], 'data.');
  return {
    domain: 'script',
    service: 'turn_on',
    data: values.length > 0 ? { variables: request.data.variables ?? request.data } : {},
    sources: [{ entity_id: `script.${request.service}` }],
  };
}

function planRequest(home: Home, sight: Sight, request: Request): Plan {
  const { domain, service } = request;
  const isGeneric = ['homeassistant', 'group'].includes(domain) && GENERIC.includes(service);
  if (!isGeneric && servicesOf(domain).length === 0) {
    throw new PlanError(
      `${domain}.${service} is not a service that Hearth may call. Use the domain of the entity's id, such as light.turn_on.`,
    );
  }
  const { named, swept } = resolveTargets(home, sight, request.sources, isGeneric ? APPLIANCES : [domain]);
  const bulk = named.length > 1 || swept.length > 0;
  const steps = [...named, ...swept].map((entity) => stepFor(entity, request, bulk));
  if (steps.length > 0) return { steps, bulk };
  throw new PlanError(`That target holds nothing for ${domain}.${service}. Find ids with search_entities.`, {
    key: 'find',
    values: {},
  });
}

/** The keys that say how a device is to come on. */
function settingsOf(domain: string): string[] {
  return [...Object.keys(services.get(`${domain}.turn_on`)?.data ?? {}), ...Object.keys(RELATIVE)];
}

/** Resolves the services whose effect depends on the present state. */
function settled({ domain, state, attributes }: Entity, service: string, data: Data): [string, Data] {
  const by = (sign: number, key: string, size: unknown): Data => ({ ...data, [key]: sign * Number(size) });
  const sign = /_up$|^increase|^increment/.test(service) ? 1 : -1;
  switch (service) {
    case 'toggle':
      if (domain === 'cover' || domain === 'valve') {
        return [`${['closed', 'closing'].includes(state) ? 'open' : 'close'}_${domain}`, data];
      }
      if (!servicesOf(domain).includes('turn_off')) return [service, data];
      return ['off', 'standby', 'unknown'].includes(state)
        ? ['turn_on', data]
        : ['turn_off', without(data, settingsOf(domain))];
    case 'media_play_pause':
      return [state === 'playing' ? 'media_pause' : 'media_play', data];
    case 'mute':
    case 'unmute':
      return ['volume_mute', { is_volume_muted: service === 'mute', ...data }];
    case 'open_cover_tilt':
    case 'close_cover_tilt':
      return ['set_cover_tilt_position', { tilt_position: service === 'open_cover_tilt' ? 100 : 0, ...data }];
    case 'volume_up':
    case 'volume_down':
      if (attributes.volume_level == null) return [service, without(data, ['volume_step_pct'])];
      return ['volume_set', by(sign, 'volume_step_pct', Math.abs(Number(data.volume_step_pct ?? 10)))];
    case 'increase_speed':
    case 'decrease_speed':
      return ['set_percentage', by(sign, 'percentage_step', Math.abs(Number(data.percentage_step ?? 10)))];
    case 'increment':
    case 'decrement':
      return ['set_value', { ...data, value: Number(state) + sign * Number(attributes.step ?? 1) }];
    case 'turn_on':
      // The relative keys belong to one service each, whichever the model chose.
      return [Object.keys(data).flatMap((key) => RELATIVE[key]?.[domain] ?? [])[0] ?? service, data];
    default:
      return [service, data];
  }
}

function stepFor(entity: Entity, request: Request, bulk: boolean): Step {
  const [asked, written] = settled(entity, request.service, request.data);
  const valid = servicesOf(entity.domain);
  const meant = [asked, ...(SLIPS.get(asked)?.split(' ') ?? [])].find((name) => valid.includes(name));
  const name = `${entity.domain}.${meant}`;
  const service = services.get(name);
  const wrongService = new PlanError(
    valid.length > 0
      ? `${request.domain}.${request.service} does not apply to ${entity.id}. Its services, in domain ${entity.domain}: ${valid.join(', ')}.`
      : `${entity.id} can only be read.`,
    { key: 'do', values: { name: entity.name } },
  );
  if (!service) throw wrongService;

  const given = renamed(written, service);
  const ignored = unsupportedKeys(entity, given);
  if (ignored.length > 0 && !bulk) {
    throw new PlanError(`${entity.id} does not support ${ignored.join(' or ')}.`, wrongService.reason);
  }
  const kept = Object.fromEntries(Object.entries(given).filter(([key]) => !ignored.includes(key)));
  const step = { entityId: entity.id, service: name, data: dataFor(name, service, kept, entity) };
  // A guess may lock a door, but never open one.
  const sameDomain = request.domain === entity.domain || request.service === 'toggle';
  if (!(meant === asked && sameDomain) && isRisky(step, entity)) throw wrongService;
  const isDark = name === 'light.turn_on' && (step.data.brightness_pct ?? step.data.brightness) === 0;
  return isDark ? { ...step, service: 'light.turn_off', data: {} } : step;
}

function planScene(home: Home, sight: Sight, data: Data): Plan {
  refuseOthers(data, ['entities'], 'data.');
  const wanted = Object.entries(mappingOf(data.entities, 'entities'));
  if (wanted.length === 0)
    throw new PlanError('scene.apply needs data.entities: a state for each entity id.');
  const steps = wanted.flatMap(([id, value]) => {
    const { named, swept } = resolveTargets(home, sight, [{ entity_id: id }], APPLIANCES);
    return [...named, ...swept].flatMap((entity) => {
      const found = stepsToReach(entity.id, sceneState(value));
      if (found.length === 0) throw new PlanError(`${entity.id} cannot be brought to that state.`);
      return found.map(({ service, data }) => {
        const request = {
          domain: domainOf(service),
          service: service.split('.')[1] ?? '',
          data,
          sources: [],
        };
        return stepFor(entity, request, true);
      });
    });
  });
  if (steps.length === 0) throw new PlanError('data.entities names nothing that can be set.');
  return { steps, bulk: new Set(steps.map(({ entityId }) => entityId)).size > 1 };
}
