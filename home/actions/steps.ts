import type { Failure } from '../../core/failure.ts';
import type { Entity, Home, Sight, Step } from '../../core/home.ts';
import { isEmpty, isMapping } from '../../core/json.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { APPLIANCES } from '../kinds/index.ts';
import { without } from '../kinds/parts/services.ts';
import { type Asked, canTake, stepFor } from './fit.ts';
import { PlanError, Unable } from './plan-error.ts';
import { sceneState, stepsToReach } from './reproduce.ts';
import { callIn, SWITCH_SERVICES, servicesOf } from './services.ts';
import { wordCannot } from './step-text.ts';
import { nearestTargets, resolveTargets, TARGET_KEYS } from './targets.ts';

export type Plan =
  | {
      steps: Step[];
      /** The target was several entities, a group, a place, a label or "all". */
      bulk: boolean;
      /** Markdown: the devices that were left out as unable, and why. */
      remark?: string;
      failure?: undefined;
    }
  | { failure: Failure; steps?: undefined; bulk?: undefined; remark?: undefined };

type Data = Step['data'];

interface Request extends Asked {
  /** Every part of the call in which a target may stand. */
  sources: Data[];
}

/** What each device is asked for. */
interface Wanted {
  calls: [Entity, Asked][];
  bulk: boolean;
  /** A value that a device would ignore is left out, and does not stop it. */
  lenient: boolean;
}

/**
 * Turns the arguments of `call_service` into absolute steps. What the person cannot see does not
 * exist. Scenes, scripts and a domain's own groups stay one step each, for the policy to look into.
 */
export function planSteps(home: Home, sight: Sight, args: Data, language: string = DEFAULT_LANGUAGE): Plan {
  try {
    const request = requestOf(args);
    const isScene = request.domain === 'scene' && request.service === 'apply';
    const wanted = isScene ? planScene(home, sight, request.data) : planRequest(home, sight, request);
    return planAble(wanted, language);
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    return { failure: failureOf([error], language) };
  }
}

const MOST_ADVICE = 5;

function failureOf(errors: PlanError[], language: string): Failure {
  const message = errors
    .slice(0, MOST_ADVICE)
    .map((error) => error.message)
    .join(' ');
  return { kind: 'bad_input', message, reply: wordCannot(language, errors) || undefined };
}

/** One unable device never sinks a batch. */
function planAble({ calls, bulk, lenient }: Wanted, language: string): Plan {
  const unable: Unable[] = [];
  const steps = calls.flatMap(([entity, asked]) => {
    try {
      return stepFor(entity, asked, lenient);
    } catch (error) {
      if (!(error instanceof Unable)) throw error;
      unable.push(error);
      return [];
    }
  });
  if (steps.length === 0) return { failure: failureOf(unable, language) };
  return { steps, bulk, ...(unable.length > 0 && { remark: wordCannot(language, unable) }) };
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
  // Some models give the whole entity id as the domain.
  const kind = service ? String(domain ?? '').split('.')[0] : domain;
  const path = `${kind ?? ''}.${service ?? ''}`.toLowerCase().replace(/\s/g, '').split('.');
  const request = {
    domain: path.at(-2) ?? '',
    service: path.at(-1) ?? '',
    data: Object.fromEntries(values),
    sources: [rest, given, ...targets],
  };
  if (request.domain !== 'script' || [...SWITCH_SERVICES, 'run', 'reload'].includes(request.service))
    return request;
  refuseOthers(rest, ['data', 'variables', ...TARGET_KEYS], '');
  if (request.data.variables) refuseOthers(request.data, ['variables'], 'data.');
  return {
    domain: 'script',
    service: 'turn_on',
    data: values.length > 0 ? { variables: request.data.variables ?? request.data } : {},
    sources: [{ entity_id: `script.${request.service}` }],
  };
}

function planRequest(home: Home, sight: Sight, request: Request): Wanted {
  const { domain, service } = request;
  const isGeneric = ['homeassistant', 'group'].includes(domain) && SWITCH_SERVICES.includes(service);
  if (!isGeneric && servicesOf(domain).length === 0) {
    throw new PlanError(
      `${domain}.${service} is not a service that Hearth may call. Use the domain of the entity's id, such as light.turn_on.${nearestTargets(home, sight, request.sources)}`,
    );
  }
  const { named, swept } = resolveTargets(home, sight, request.sources, isGeneric ? APPLIANCES : [domain]);
  const bulk = named.length > 1 || swept.length > 0;
  const calls = [...named, ...swept].map((entity): [Entity, Asked] => [entity, request]);
  if (calls.length > 0)
    return { calls, bulk, lenient: bulk && calls.some(([entity]) => canTake(entity, request)) };
  throw new PlanError(`That target holds nothing for ${domain}.${service}. Find ids with search_entities.`, {
    key: 'find',
    values: {},
  });
}

function planScene(home: Home, sight: Sight, data: Data): Wanted {
  refuseOthers(data, ['entities'], 'data.');
  const wanted = Object.entries(mappingOf(data.entities, 'entities'));
  if (wanted.length === 0)
    throw new PlanError('scene.apply needs data.entities: a state for each entity id.');
  const calls = wanted.flatMap(([id, value]) => {
    const { named, swept } = resolveTargets(home, sight, [{ entity_id: id }], APPLIANCES);
    return [...named, ...swept].flatMap((entity) => {
      const found = stepsToReach(entity.id, sceneState(value));
      if (found.length === 0) throw new PlanError(`${entity.id} cannot be brought to that state.`);
      return found.map((step): [Entity, Asked] => [entity, { domain: entity.domain, ...callIn(step) }]);
    });
  });
  if (calls.length === 0) throw new PlanError('data.entities names nothing that can be set.');
  return { calls, bulk: new Set(calls.map(([entity]) => entity)).size > 1, lenient: true };
}
