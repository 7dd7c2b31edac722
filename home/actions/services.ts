import type { Entity, Step } from '../../core/home.ts';
import { kindOf, kinds } from '../kinds/index.ts';
import type { Call, Guard, Service } from '../kinds/kind.ts';
import type { Direction } from './directions.ts';

/** Every service that Hearth will send, by `domain.service`, as is its `inverse`. Anything else is refused. */
export const services: ReadonlyMap<string, Service> = new Map(
  kinds.flatMap(({ domains, services: named = {} }) =>
    domains.flatMap((domain) =>
      Object.entries(named).map(([name, service]): [string, Service] => [
        `${domain}.${name}`,
        { ...service, inverse: service.inverse && `${domain}.${service.inverse}` },
      ]),
    ),
  ),
);

const CHIEF_FIELDS = 4;

/** What the `homeassistant` domain does to a device of any kind. */
export const SWITCH_SERVICES = ['turn_on', 'turn_off', 'toggle'];

/** Without the domain: `turn_on`, `turn_off`. */
export function servicesOf(domain: string): string[] {
  return Object.keys(kindOf(domain).services ?? {});
}

/** A service with its chief fields, as a model is told of it: `set_humidity {humidity}`. */
export function signatureOf(domain: string, name: string): string {
  const { needs, data = {} } = services.get(`${domain}.${name}`) ?? {};
  const fields = needs ?? Object.keys(data);
  return fields.length > 0 ? `${name} {${fields.slice(0, CHIEF_FIELDS).join(' or ')}}` : name;
}

export function domainOf(id: string): string {
  return id.split('.', 1)[0] ?? '';
}

/** A step as its kind sees it. */
export function callIn({ service, data }: Pick<Step, 'service' | 'data'>): Call {
  return { service: service.slice(service.indexOf('.') + 1), data };
}

export function stepOf(entityId: string, { service, data }: Call): Step {
  return { entityId, service: `${domainOf(entityId)}.${service}`, data };
}

/** Undefined unless it keeps people out, as a lock, an alarm or a garage door does. */
export function guardOf({ domain, deviceClass }: Pick<Entity, 'domain' | 'deviceClass'>): Guard | undefined {
  const { guard } = kindOf(domain);
  return !guard?.deviceClasses || guard.deviceClasses.includes(deviceClass ?? '') ? guard : undefined;
}

/** A cover that lets people in. */
export function isEntrance(entity: Pick<Entity, 'domain' | 'deviceClass'>): boolean {
  return guardOf(entity)?.wayIn === 'open';
}

/** `run` for a service outside the catalogue, such as one that a script calls. */
export function directionOf(step: Step, entity: Entity | undefined): Direction {
  const direction = services.get(step.service)?.direction ?? 'run';
  // What a call comes to can only be refined where the service leaves room.
  if (direction !== 'on' && direction !== 'adjust' && direction !== 'arm') return direction;
  return kindOf(step.service).direction?.(callIn(step), entity?.state) ?? direction;
}

/** Whether the step itself can let someone in. What a scene or script reaches is the policy's to find. */
export function isRisky(step: Step, entity: Entity | undefined): boolean {
  const guard = entity ? guardOf(entity) : kindOf(step.entityId).guard;
  return guard?.opens(directionOf(step, entity), callIn(step), entity?.state) ?? false;
}
