import type { Entity, Step } from '../../core/home.ts';
import { kindOf } from '../kinds/index.ts';
import type { Call } from '../kinds/kind.ts';
import { call, supports, without } from '../kinds/parts/services.ts';
import { cannot, PlanError, type Unable } from './plan-error.ts';
import { isRisky, signatureOf, stepOf } from './services.ts';
import { dataFor, renamed, unsupportedKeys } from './values.ts';

/** A call as it was written, perhaps under the wrong domain. */
export interface Asked extends Call {
  domain: string;
}

/** Resolves what depends on the present state. */
function settled(asked: Call, entity: Entity): Call {
  const { settle, services = {}, steps = {} } = kindOf(entity.domain);
  const { service, data } = settle?.(asked, entity) ?? asked;
  if (service === 'toggle' && services.turn_off) {
    if (['off', 'standby', 'unknown'].includes(entity.state)) return call('turn_on', data);
    return call('turn_off', without(data, Object.keys({ ...services.turn_on?.data, ...steps })));
  }
  // The relative keys belong to one service each, whichever the model chose.
  const moves =
    service === 'turn_on' ? Object.keys(data).find((key) => Object.hasOwn(steps, key)) : undefined;
  return call(steps[moves ?? '']?.service ?? service, data);
}

/** The service itself if the device has it, else the nearest that it has. */
function supported({ service, data }: Call, entity: Entity): Call | undefined {
  const { services = {} } = kindOf(entity.domain);
  const name = [service, ...(services[service]?.instead ?? [])].find((one) =>
    supports(entity, services[one]?.feature),
  );
  return name ? call(name, data) : undefined;
}

/** The services that this very device takes. */
export function abilitiesOf(entity: Entity): string[] {
  return Object.entries(kindOf(entity.domain).services ?? {}).flatMap(([name, { feature }]) =>
    supports(entity, feature) ? name : [],
  );
}

function unable(entity: Entity, { domain, service }: Asked): Unable {
  const valid = abilitiesOf(entity)
    .map((name) => signatureOf(entity.domain, name))
    .join(', ');
  const advice = valid
    ? `cannot do ${domain}.${service}. Its services, in domain ${entity.domain}: ${valid}.`
    : 'can only be read.';
  return cannot(entity, 'do', advice);
}

/**
 * The step that this device takes for a call. Throws `Unable` if there is none, and a plain `PlanError` if the
 * call itself is at fault. If `lenient`, a value that the device would ignore is left out.
 */
export function stepFor(entity: Entity, asked: Asked, lenient: boolean): Step {
  const { services = {}, fit } = kindOf(entity.domain);
  const written = settled(asked, entity);
  const name = Object.hasOwn(services, written.service)
    ? written.service
    : Object.keys(services).find((one) => services[one]?.aka?.includes(written.service));
  const service = name && services[name];
  if (!name || !service) throw unable(entity, asked);

  const given = renamed(written.data, service, entity.domain);
  const ignored = unsupportedKeys(entity, given);
  if (ignored.length > 0 && (!lenient || service.needs))
    throw cannot(entity, `lacks_${ignored[0]?.split('_')[0]}`, `does not support ${ignored.join(' or ')}.`);
  const valid = call(name, dataFor(call(name, without(given, ignored)), service, entity));
  // A guess may lock a door, but never open one.
  const isGuess = name !== written.service || (asked.domain !== entity.domain && asked.service !== 'toggle');
  if (isGuess && isRisky(stepOf(entity.id, valid), entity)) throw unable(entity, asked);
  // What an offline device declares may be out of date, and its receipt will say that it is offline.
  if (entity.state === 'unavailable') return stepOf(entity.id, valid);
  const fitted = supported(fit?.(valid, entity) ?? valid, entity);
  if (!fitted) throw unable(entity, asked);
  return stepOf(entity.id, fitted);
}

/** Whether the device takes the call, or something near it. */
export function canTake(entity: Entity, asked: Call): boolean {
  try {
    return !!stepFor(entity, { ...asked, domain: entity.domain }, false);
  } catch (error) {
    if (error instanceof PlanError) return false;
    throw error;
  }
}
