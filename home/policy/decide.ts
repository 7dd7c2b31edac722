import type { Entity, Home, Sight } from '../../core/home.ts';
import type { Role } from '../../core/person.ts';
import type { Direction } from '../actions/directions.ts';
import { kindOf } from '../kinds/index.ts';
import {
  contentsOf,
  directionsOf,
  isGroup,
  isLimit,
  isOfClass,
  isOrHolds,
  isPrivateKind,
  privateClass,
  wayIn,
} from './classes.ts';
import { prevailing } from './precedence.ts';
import type { Effect, Grant, Rule, Target } from './rule.ts';
import type { Standing } from './window.ts';

/** Why a decision falls as it does. Each is worded under `policy:basis`. */
export type Basis =
  | 'rule'
  | 'expired'
  | 'unexposed'
  | 'guest'
  | 'private'
  | 'member'
  | 'risky'
  | 'setup'
  | 'ordinary'
  | 'tool_closed'
  | 'tool_open';

export interface Decision {
  effect: Effect;
  basis: Basis;
  /** The one that decided, when the basis is `rule`. */
  rule?: Rule;
  /** Every rule that applied, including those that gave way. */
  matching: Rule[];
}

export interface Change {
  entity: Entity;
  direction: Direction;
  risky: boolean;
  /** Reached through a scene or script that the person was granted by name. */
  granted?: boolean;
}

const EXPIRED: Decision = { effect: 'deny', basis: 'expired', matching: [] };

function covers(target: Target, entity: Entity, home: Home): boolean {
  return (
    target.tool === undefined &&
    (target.entity === undefined || isOrHolds(target.entity, entity, home)) &&
    (target.area === undefined || target.area === entity.areaId) &&
    (target.floor === undefined || target.floor === home.areas.get(entity.areaId ?? '')?.floorId) &&
    (target.label === undefined || entity.labels.includes(target.label)) &&
    (target.class === undefined || isOfClass(entity, target.class))
  );
}

/** Whoever may change a thing may see it. */
function bearsOnReading({ action, effect }: Rule, entity: Entity): boolean {
  if (action === 'use' || action === 'read') return true;
  const possible = directionsOf(entity);
  return effect !== 'deny' && (action === 'change' ? possible.length > 0 : possible.includes(action));
}

/** Whoever may not see a thing may not change it. */
function bearsOnChange({ action, effect }: Grant, direction: Direction): boolean {
  return action === 'read' ? effect === 'deny' : ['use', 'change', direction].includes(action);
}

/** "The hall" does not include the camera in the hall. */
function namesPrivate({ target }: Rule): boolean {
  return target.entity !== undefined || isPrivateKind(target.class);
}

/** "The hall" does not include unlocking its door unasked, nor "covers" the garage. */
function namesRisk({ target, action }: Grant, entity: Entity): boolean {
  if (target.entity !== undefined || action === 'unlock' || action === 'disarm') return true;
  const { guard } = kindOf(entity.domain);
  return !!guard && target.class === (guard.deviceClasses ? entity.deviceClass : entity.domain);
}

/** Whether an allowing rule lets this lock, door or alarm be opened with no approval. */
export function waivesApprovalFor(grant: Grant, entity: Entity, home: Home): boolean {
  const direction = wayIn(entity);
  return (
    direction !== undefined &&
    covers(grant.target, entity, home) &&
    bearsOnChange(grant, direction) &&
    namesRisk(grant, entity)
  );
}

function readAlone({ person, rules }: Standing, entity: Entity, home: Home): Decision {
  const isPrivate = person.role !== 'admin' && privateClass(entity) !== undefined;
  const matching = rules.filter(
    (rule) =>
      covers(rule.target, entity, home) &&
      bearsOnReading(rule, entity) &&
      (!isPrivate || rule.effect === 'deny' || namesPrivate(rule)),
  );
  const rule = matching.length > 0 ? prevailing(matching, entity)[0] : undefined;
  if (rule) {
    // Nobody is asked before a read, so having to ask for a location or a camera must not show it.
    const shows = rule.effect === 'allow' || (rule.effect === 'ask' && !isPrivate);
    return { effect: shows ? 'allow' : 'deny', basis: 'rule', rule, matching };
  }
  if (isPrivate) return { effect: 'deny', basis: 'private', matching };
  if (person.role === 'guest') return { effect: 'deny', basis: 'guest', matching };
  return { effect: 'allow', basis: 'ordinary', matching };
}

/** A group's state gives away its members'. */
function hidesMember(standing: Standing, group: Entity, home: Home): boolean {
  return contentsOf(group, home).some((member) => {
    const { effect, basis } = readAlone(standing, member, home);
    return effect === 'deny' && basis !== 'guest';
  });
}

export function decideRead(standing: Standing, entity: Entity, home: Home): Decision {
  if (standing.expired) return EXPIRED;
  if (!entity.exposed) return { effect: 'deny', basis: 'unexposed', matching: [] };
  const decision = readAlone(standing, entity, home);
  if (!isGroup(entity) || decision.effect === 'deny') return decision;
  return hidesMember(standing, entity, home)
    ? { effect: 'deny', basis: 'member', matching: decision.matching }
    : decision;
}

export function sightOf(standing: Standing, home: Home): Sight {
  return (entity) => decideRead(standing, entity, home).effect === 'allow';
}

/** Rules on one entity alone. What the change sets off in turn is traced by the caller. */
export function decideChange({ person, expired, rules }: Standing, change: Change, home: Home): Decision {
  if (expired) return EXPIRED;
  const { entity, direction, risky, granted } = change;
  const matching = rules.filter(
    (rule) => covers(rule.target, entity, home) && bearsOnChange(rule, direction),
  );
  const isPrivate = person.role !== 'admin' && privateClass(entity) !== undefined;
  const winners = prevailing(matching, entity);
  const rule = winners.find(
    (winner) =>
      winner.effect !== 'allow' ||
      ((!risky || namesRisk(winner, entity)) && (!isPrivate || namesPrivate(winner))),
  );
  if (rule) return { effect: rule.effect, basis: 'rule', rule, matching };
  if (person.role === 'guest' && winners.length === 0 && !granted) {
    return { effect: 'deny', basis: 'guest', matching };
  }
  if (risky) return { effect: 'ask', basis: 'risky', matching };
  if (isPrivate) return { effect: 'ask', basis: 'private', matching };
  // Limits on a child are usually automations or device settings, and are not the child's to lift.
  const isSetup = kindOf(entity.domain).adultsOnly || entity.category === 'config';
  if (person.role === 'child' && (isSetup || isLimit(entity, home))) {
    return { effect: 'ask', basis: 'setup', matching };
  }
  return { effect: 'allow', basis: 'ordinary', matching };
}

export interface ThirdPartyTool {
  server: string;
  name: string;
  openTo: Role[];
}

export function decideTool({ person, expired, rules }: Standing, tool: ThirdPartyTool): Decision {
  if (expired) return EXPIRED;
  const matching = rules.filter(({ target }) =>
    [tool.server, `${tool.server}/${tool.name}`].includes(target.tool ?? ''),
  );
  const [rule] = prevailing(matching);
  if (rule) return { effect: rule.effect, basis: 'rule', rule, matching };
  return person.role === 'admin' || tool.openTo.includes(person.role)
    ? { effect: 'allow', basis: 'tool_open', matching }
    : { effect: 'deny', basis: 'tool_closed', matching };
}
