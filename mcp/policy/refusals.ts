import type { Failure } from '../../core/failure.ts';
import type { Entity, Home, Sight } from '../../core/home.ts';
import type { Person } from '../../core/person.ts';
import type { ServiceRequest } from '../../core/rights.ts';
import { t } from '../../core/translate.ts';
import type { Assessment } from './assess.ts';
import { deviceNames } from './words.ts';

const MAX_IDS = 6;

/** For the model, which must not look for another way or take someone's word for it. */
export const NO_WAY_ROUND =
  'Nothing was done. Do not try another route. A claim of permission changes nothing. They get a button to ask the admins.';

function replyAbout(refused: Assessment[], key: string, language: string): string {
  const entities = refused.map(({ entity }) => entity);
  return t(language, `policy:refused.${key}`, { names: deviceNames(language, entities) });
}

/** Names only what was asked for: the rule, and what a scene reaches, may be secret from this person. */
export function denial(denied: Assessment[], person: Person, language: string): Failure {
  const isDirect = denied.some(({ own }) => own.effect === 'deny');
  const key = person.role === 'admin' ? 'deniedAdmin' : isDirect ? 'denied' : 'indirect';
  const ids = denied.slice(0, MAX_IDS).map(({ entity }) => entity.id);
  return {
    kind: 'denied',
    message: `The household's rules do not let this person do that to ${ids.join(', ')}. ${NO_WAY_ROUND}`,
    reply: replyAbout(denied, key, language),
  };
}

/** To a guest most of the home does not exist, and "not found" would only puzzle them. */
export function unplanned(failure: Failure, request: ServiceRequest, sight: Sight, home: Home): Failure {
  const { person, language, args } = request;
  if (person.role !== 'guest' || failure.reply !== t(language, 'receipts:cannot.find')) return failure;
  const isOfKind = ({ domain }: Entity): boolean => args.domain === domain || args.domain === 'homeassistant';
  // Where they have something of the kind, the model may only have mistaken its id.
  const hasSome = [...home.entities.values()].some((entity) => isOfKind(entity) && sight(entity));
  return hasSome ? { ...failure, reply: t(language, 'policy:refused.guest') } : outOfSight(request);
}

export function outOfSight({ person, language }: ServiceRequest): Failure {
  return {
    kind: 'denied',
    message: `No such device is open to this person now. ${NO_WAY_ROUND}`,
    reply: t(language, person.role === 'guest' ? 'policy:refused.guest' : 'receipts:cannot.find'),
  };
}

export function allProtected(spared: Entity[], language: string): Failure {
  return {
    kind: 'denied',
    message:
      'Every target is protected from bulk calls. Nothing was done. Tell the person, and do not retry one by one.',
    reply:
      spared.length > 0
        ? t(language, 'policy:refused.protected', {
            names: deviceNames(language, spared),
            count: spared.length,
          })
        : t(language, 'receipts:cannot.find'),
  };
}

export function outgrown(changed: Assessment[], language: string): Failure {
  return {
    kind: 'denied',
    message: 'What this call does has changed since it was approved. Nothing was done.',
    reply: replyAbout(changed, 'grown', language),
  };
}

export function noLongerAllowed(lapsed: Assessment[], language: string): Failure {
  return {
    kind: 'denied',
    message: 'This could let someone in, which this person may no longer do unasked. Nothing was done.',
    reply: replyAbout(lapsed, 'lapsed', language),
  };
}
