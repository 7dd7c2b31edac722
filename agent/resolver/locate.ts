import { guardOf } from '../../home/actions/services.ts';
import type { Facet, Thing } from '../../home/ontology/ontology.ts';
import type { Term } from '../../home/ontology/terms.ts';
import { bestOf, matching } from './matching.ts';
import { type Ambiguous, type Miss, miss, type Situation } from './situation.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

/** What a clause needs of the things that it is about. */
export interface Need {
  /** Lower is likelier. Undefined if the thing will not do. */
  rank(thing: Thing): number | undefined;
  /** What is meant when no kind of thing is said. */
  implied?: Facet;
  /** With no place said, it is about the whole home and not the speaker's room. */
  homeWide?: boolean;
  /** Being in the speaker's room does not make this the one that is meant, if another is at work. */
  yields?(thing: Thing, other: Thing): boolean;
  /** With nothing said, it is not about the last thing spoken of. */
  fresh?: boolean;
}

export interface Located {
  kind: 'located';
  things: Thing[];
  /** What the phrase could also have meant. */
  others: Thing[];
  /** They are the things last spoken of. */
  recalled?: boolean;
  /** The words point one way and the speaker's room another, so an order has to ask. */
  doubt?: Pick<Ambiguous, 'own'>;
}

/** Everything that the target may mean, narrowed by place and by what has been said before. */
export function candidatesFor(target: Target, need: Need, situation: Situation): Located | Miss {
  const recalled = recall(target, need, situation);
  if (recalled) return recalled;
  const headless = !hasHead(target);
  if (headless && !need.implied) return miss('no_ontology_match');
  const named = namedAlike(target, need, situation);
  const discussed = justDiscussed(named, target, situation);
  if (discussed)
    return { kind: 'located', things: [discussed], others: named.filter((thing) => thing !== discussed) };
  const own = ownCoverings(target, need, situation);
  const rivals = own ? coveringsSpokenOf(target, need, situation) : [];
  if (own && rivals.length > 0)
    return { kind: 'located', things: [...rivals, ...own], others: [], doubt: {} };
  const pool =
    own ??
    (namesInstrument(target) && named.length > 0
      ? named
      : matching(target, situation, headless ? need.implied : undefined));
  if (pool.length === 0) return miss('no_ontology_match');
  const ranks = new Map(pool.map((thing) => [thing, need.rank(thing)]));
  const able = pool.filter((thing) => ranks.get(thing) !== undefined);
  if (able.length === 0) return miss('no_capability_match', pool);

  const nearby = nearest(trueFans(able, target), target, need, situation);
  if (!nearby) return miss('no_ontology_match', able);
  const things = bestOf(nearby, (thing) => ranks.get(thing));
  if (named.length > 0 && things.every((thing) => isNearSynonym(thing, target, situation)))
    return { kind: 'located', things: [...new Set([...things, ...named])], others: [], doubt: {} };
  const all = bestOf(trueFans(able, target), (thing) => ranks.get(thing));
  if (
    things.length === 1 &&
    all.length > 1 &&
    meansSeveral(target, situation) &&
    things[0]?.areaId === situation.room
  )
    return { kind: 'located', things: [...new Set([...things, ...all])], others: [], doubt: { own: things } };
  const chosen = new Set(things);
  return { kind: 'located', things, others: able.filter((thing) => !chosen.has(thing)) };
}

/** A kind of thing, with nothing to say which. Lights are always those of the speaker's room. */
function isKindAlone(target: Target): boolean {
  const { classes, ids, terms, all, my, near } = target;
  const saysWhich = !!ids || terms.length > 0 || all || my || !!near || hasPlace(target);
  return classes.length > 0 && !classes.includes('light') && !saysWhich;
}

function isCovering({ classes }: Target, { ontology }: Situation): boolean {
  return classes.some((id) => ontology.classes.get(id)?.parent === 'window_covering');
}

/** One window has "curtains", but one purifier is never "the purifiers". */
function meansSeveral(target: Target, situation: Situation): boolean {
  return target.plural && isKindAlone(target) && !isCovering(target, situation);
}

/** The able things that have the very word in their name: Study Heater, for "the heater". */
function namedAlike(target: Target, need: Need, situation: Situation): Thing[] {
  const { word } = target;
  if (!word || !isKindAlone(target) || need.homeWide) return [];
  // 窗帘 are the curtains, whatever the language of their name.
  const kinds = isCovering(target, situation) ? target.classes : [];
  const terms = [[word, ...kinds.map((id): Term => `class:${id}`)]];
  return matching({ ...target, terms }, situation).filter((thing) => need.rank(thing) !== undefined);
}

/** "The heater" is the one that was just spoken of, wherever it is. A door is never taken for granted. */
function justDiscussed(named: Thing[], target: Target, situation: Situation): Thing | undefined {
  const { ids = [], earlier = [] } = situation.focus ?? {};
  if (meansSeveral(target, situation) || target.pronoun === 'other' || named.some(isGuarded))
    return undefined;
  const among = (spoken: string[]): Thing[] => named.filter(({ id }) => spoken.includes(id));
  const [only, another] = among(ids).length > 0 ? among(ids) : among(earlier);
  return another ? undefined : only;
}

/** Its name calls it something else: a blind for "the curtains", a thermostat for "the heater". */
function isNearSynonym({ terms }: Thing, { classes }: Target, { ontology }: Situation): boolean {
  const isLoose = classes.every((id) => ontology.classes.get(id)?.loose && !terms.has(`class:${id}`));
  return isLoose && [...terms].some((term) => term.startsWith('class:'));
}

/** "The curtains" may be the blinds of the speaker's room. */
function ownCoverings(target: Target, need: Need, situation: Situation): Thing[] | undefined {
  if (
    !isCovering(target, situation) ||
    hasPlace(target) ||
    target.all ||
    target.near ||
    need.homeWide ||
    !situation.room
  )
    return undefined;
  const own = matching({ ...target, scope: 'room' }, situation);
  return own.length > 0 ? own : undefined;
}

/** Those of another room that the talk is about, where the speaker may well be. */
function coveringsSpokenOf(target: Target, need: Need, situation: Situation): Thing[] {
  const [area, another] = situation.focus?.areas ?? [];
  if (!area || another || area === situation.room || target.my) return [];
  return matching(target, situation).filter(
    (thing) => thing.areaId === area && need.rank(thing) !== undefined,
  );
}

/** "The meter" is the sensor that is called so, and not any sensor nearby. */
function namesInstrument({ classes, word, plural }: Target): boolean {
  return classes.join() === 'sensor' && word !== 'text:sensor' && !plural;
}

/** A purifier is a fan to Home Assistant, but it is not "the fan" in a home that has a real one. */
function trueFans(things: Thing[], target: Target): Thing[] {
  if (!target.classes.includes('fan') || target.all) return things;
  const fans = things.filter(({ classes }) => !classes.has('purifier'));
  return fans.length > 0 ? fans : things;
}

/** "It", "the other one", or no noun at all. */
function recall(target: Target, need: Need, situation: Situation): Located | Miss | undefined {
  const { focus } = situation;
  const isOther = target.pronoun === 'other';
  const refersBack = target.pronoun === 'it' || (!hasHead(target) && !need.fresh);
  if (!isOther && (!refersBack || hasPlace(target) || target.ids)) return undefined;
  const spokenOf = ((target.plural || target.all) && focus?.series) || focus?.ids;
  const ids = (isOther ? focus?.others : spokenOf) ?? [];
  const able = matching({ ...target, ids }, situation).filter((thing) => need.rank(thing) !== undefined);
  if (able.length > 0) return { kind: 'located', things: able, others: [], recalled: !isOther };
  return isOther ? miss('no_ontology_match') : undefined;
}

/** Undefined when the speaker's own was asked for and their room has none. */
function nearest(
  things: Thing[],
  target: Target,
  need: Need,
  { room, focus }: Situation,
): Thing[] | undefined {
  if (hasPlace(target) || need.homeWide) return things;
  const spokenOf = hasHead(target) || need.fresh ? [] : (focus?.areas ?? []);
  const own = room && (!target.all || target.my) ? [room] : [];
  for (const areas of [target.near ?? [], spokenOf, own]) {
    const there = things.filter(({ areaId }) => areas.includes(areaId ?? ''));
    const atWork = things.filter(
      (other) => areas === own && there.every((thing) => need.yields?.(thing, other)),
    );
    if (there.length > 0) return atWork.length === 1 ? atWork : there;
    // "Two degrees warmer", said of a bedroom with no thermostat, is not about another room's.
    if (areas === spokenOf && areas.length > 0 && need.implied === 'class=climate') return undefined;
  }
  const isRoomBound =
    target.my && !target.ids && things.every(({ areaId, domain }) => areaId && domain === 'light');
  return room && isRoomBound ? undefined : things;
}

export function isGuarded(thing: Thing): boolean {
  return !!guardOf(thing);
}

/** What an exception spares. It is read generously: sparing too much is the smaller fault. */
export function spared(target: Target, situation: Situation): Thing[] {
  const wide = { ...target, all: true, areas: target.areas.map((area) => ({ ...area, plural: !target.my })) };
  if (!hasHead(target) && !hasPlace(target))
    return matching({ ...wide, ids: situation.focus?.ids ?? [] }, situation);
  if (target.scope === 'room' && !situation.room) return [];
  const things = matching(wide, situation);
  const namesakes = target.ids
    ? things.flatMap(({ parts }) => matching({ ...wide, ids: undefined, terms: parts }, situation))
    : [];
  return [...things, ...namesakes];
}
