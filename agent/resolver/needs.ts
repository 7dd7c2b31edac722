import { canTake } from '../../home/actions/fit.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Subject } from '../../home/kinds/kind.ts';
import { aptness, statesMeant } from '../../home/kinds/states.ts';
import { isSensor } from '../../home/ontology/attributes.ts';
import type { Facet, Thing } from '../../home/ontology/ontology.ts';
import { lacksSensor, ROOM_ATTRIBUTES, readsRoom } from '../../home/ontology/rooms.ts';
import { impliedClass, UNAPT, wayOf } from './calls.ts';
import { type Command, hasSetting } from './command.ts';
import { isGuarded, type Need } from './locate.ts';
import type { Query } from './query.ts';
import type { Situation } from './situation.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

/** An automation comes after any device of its name. */
const LAST = 4;
const PAUSING = ['pause', 'play', 'stop'];
const POWER_VERBS = ['on', 'off', 'open', 'close'];
/** "What's good?" asks nothing about the home. */
const NEEDS_SUBJECT = ['normal', 'hot', 'cold', 'away', 'outdated', 'updated', 'clear', 'safe'];

export function isSweeping(target: Target): boolean {
  if (target.ids || target.terms.length > 0) return false;
  return target.classes.includes('device') || (target.classes.length === 0 && target.all && !target.pronoun);
}

const ROOM_WARMTH = { celsius: [10, 30], fahrenheit: [55, 85] } as const;

/** What a room alone stands for: its lights in "kitchen off", and its thermostat in "set the bedroom to 18". */
function impliedByRoom(command: Command, target: Target, degrees: string): string | undefined {
  const { verb, to, unit, attribute } = command;
  if (hasHead(target) || target.areas.length === 0 || target.all || target.pronoun || attribute)
    return undefined;
  if (!hasSetting(command)) return verb === 'on' || verb === 'off' ? 'light' : undefined;
  const [least, most] = ROOM_WARMTH[degrees === '°F' ? 'fahrenheit' : 'celsius'];
  return !verb && !unit && typeof to === 'number' && least <= to && to <= most ? 'climate' : undefined;
}

/** "Lock up" is every door, whatever was spoken of last. */
export function locksUp(command: Command | undefined, { all, pronoun }: Target): boolean {
  return command?.verb === 'lock' && all && !pronoun;
}

export function commandNeed(command: Command, target: Target, situation: Situation): Need {
  const { home } = situation.ontology;
  const implied = impliedClass(command) ?? impliedByRoom(command, target, home.temperatureUnit);
  const sweeps = isSweeping(target) && !implied;
  const rank = (thing: Thing): number | undefined => {
    const entity = home.entities.get(thing.id);
    if (!entity) return undefined;
    if (sweeps) {
      const isSwitched = kindOf(thing.domain).appliance && POWER_VERBS.includes(command.verb ?? '');
      return isSwitched && !hasSetting(command) && !command.attribute ? 0 : undefined;
    }
    const way = wayOf(commandFor(command, target, thing), entity, home);
    if (!way || (isGuarded(thing) && isSweeping(target) && implied !== 'lock')) return undefined;
    if (way.aptness === UNAPT && !hasHead(target)) return undefined;
    if (isGuarded(thing) && !target.ids && target.classes.includes('door')) return 0;
    const { idleness } = kindOf(thing.domain);
    const idle = idleness ? idleness(command, entity) : 0;
    // "Pause everything" is about what is going.
    if (isSweeping(target) && PAUSING.includes(command.verb ?? '')) return idle;
    // "All the fans" takes in one that has no speed, so that the receipt names it.
    // A plain bulb that is off is left so: all that it could do is come on in full.
    const isSeveral =
      thing.domain === 'light' ? target.all && entity.state === 'on' : target.all || target.plural;
    const isCounted = way.aptness === UNAPT && isSeveral;
    const fit = (isCounted ? 0 : way.aptness) + (thing.role === 'routine' ? LAST : 0);
    if (target.all) return fit;
    // Of several, the unable are named. Of one, it is the one that can.
    const isAble = target.plural || way.calls.every((call) => canTake(entity, call));
    return fit + (idle ?? 0.5) + (isAble ? 0 : 0.25);
  };
  const placedOrAll = hasPlace(target) || target.all;
  // "Bedroom to 50%" is about lights, and a bare "50%" or "red" about nothing.
  const isGuess = implied === 'light' && !command.attribute && !placedOrAll && !target.pronoun;
  const id = sweeps ? 'device' : isGuess ? undefined : implied;
  return { rank, implied: id === undefined ? undefined : `class=${id}`, fresh: locksUp(command, target) };
}

/** The command as it applies to one thing: 开 said of "the lock" unlocks, and "heating on" sets a mode. */
export function commandFor(command: Command, { classes }: Target, thing: Thing): Command {
  return kindOf(thing.domain).asCalled?.(command, classes, thing.classes) ?? command;
}

export function asksOfRooms({ attribute }: Query, target: Target): boolean {
  return ROOM_ATTRIBUTES.includes(attribute ?? '') && !hasHead(target);
}

/** "Temperature" alone, even where it is read as part of a name, means the air's and not the pool's. */
function asksOfAir(query: Query, target: Target): boolean {
  const isAir = (any: string[]): boolean => ROOM_ATTRIBUTES.some((id) => any.includes(`attribute:${id}`));
  const { terms } = target;
  const isOnlyWord = terms.length > 0 && terms.every(isAir) && !hasHead({ ...target, terms: [] });
  return isOnlyWord || asksOfRooms(query, target);
}

export function queryNeed(query: Query, target: Target, { ontology }: Situation): Need {
  const { ask, attribute, state, quantifier } = query;
  const surveys = ask === 'which' || ask === 'count' || ask === 'analysis' || !!quantifier || !!query.per;
  const open = state && !NEEDS_SUBJECT.includes(state) && (surveys || hasPlace(target));
  const implied: Facet | undefined = attribute ? `attribute=${attribute}` : open ? 'class=device' : undefined;
  const rank = (thing: Thing): number | undefined => {
    if (attribute && !thing.attributes.includes(attribute)) return undefined;
    if (asksOfAir(query, target) && !target.pronoun && !readsRoom(thing)) return undefined;
    const entity = ontology.home.entities.get(thing.id);
    // Asked for its temperature, a heater still has the one that it is set to.
    const mustMeasure = attribute === 'humidity' || asksOfRooms(query, target);
    if (entity && attribute && mustMeasure && lacksSensor(ontology, entity, attribute)) return undefined;
    return entity && suitability(query, target, entity);
  };
  const detects = ask === 'whether' && !!attribute && !ROOM_ATTRIBUTES.includes(attribute);
  return { rank, implied, homeWide: surveys || detects, fresh: !!implied && (surveys || !!attribute) };
}

function suitability(
  { ask, attribute, state, compare }: Query,
  target: Target,
  thing: Subject,
): number | undefined {
  const { domain } = thing;
  // A door's lock has no record of its opening.
  if (ask === 'why' && domain === 'lock' && (state === 'open' || state === 'closed')) return undefined;
  if (ask === 'why') return hasHead(target) || target.pronoun ? Number(isSensor(thing)) : undefined;
  if (ask === 'where')
    return kindOf(domain).freeStates === 'zone' ? 0 : thing.deviceClass === 'presence' ? 1 : undefined;
  // A still hall does not make an empty house.
  const isOfWholeHome = target.scope === 'home' && !hasHead(target) && !attribute;
  if (isOfWholeHome && (state === 'occupied' || state === 'vacant')) return undefined;
  const isNamed = !!target.ids || target.terms.length > 0;
  if (state) return aptness(state, thing) ?? (isNamed && statesMeant(state, thing) ? 2 : undefined);
  if (domain === 'todo') return ask === 'what' && !compare ? 0 : undefined;
  if (kindOf(domain).stateless) return undefined;
  const isBinary = domain === 'binary_sensor';
  if (compare || ask === 'analysis') return isBinary || (!attribute && domain !== 'sensor') ? undefined : 0;
  if (!attribute && (!hasHead(target) || target.classes.includes('device'))) return undefined;
  if (domain === 'person' && ask !== 'what') return undefined;
  const wantsYesOrNo = ask !== 'what' && attribute !== 'battery';
  return attribute || target.ids ? Number(isBinary !== wantsYesOrNo) : 0;
}
