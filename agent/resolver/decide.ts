import type { Thing } from '../../home/ontology/ontology.ts';
import { isGuarded, type Located } from './locate.ts';
import { areasOf, isCalledByBrand, isCalledByKind, isCalledLessBrand, isNamedBy } from './matching.ts';
import type { Ambiguous, Situation } from './situation.ts';
import { hasPlace, LAMPS, type Target } from './targets.ts';

interface Asking {
  /** It is an order to lock or to close. */
  harmless: boolean;
  /** It names what to set, and so confirms a device that has it: "the ensuite floor two degrees warmer". */
  isSpecific?: boolean;
  picks: string[][];
}

/** Whether an order may go to all of these without asking. */
function isMeant(
  { things, recalled }: Located,
  target: Target,
  { harmless, isSpecific }: Asking,
  situation: Situation,
): boolean {
  const { room, focus } = situation;
  const guarded = things.some(isGuarded);
  if (recalled)
    return (
      things.length === 1 || ((target.all || target.plural || !!focus?.together) && (!guarded || harmless))
    );
  const wordsOnly = !target.ids && target.classes.length === 0 && target.terms.length > 0;
  const isHinted = (thing: Thing): boolean =>
    isSpecific ||
    isCalledByBrand(thing, target) ||
    isCalledByKind(thing, target) ||
    isCalledLessBrand(thing, target);
  const isNamed = (thing: Thing): boolean =>
    isNamedBy(thing, target) || (things.length === 1 && !guarded && isHinted(thing));
  if (wordsOnly && !things.every(isNamed)) return false;
  const isAnyDoor =
    target.classes.includes('door') && !target.ids && !target.terms.length && !hasPlace(target);
  if (isAnyDoor && !target.all && things.some(({ classes }) => classes.has('garage_door'))) return false;
  if (things.length === 1 || target.all) return true;
  if (guarded) return harmless && target.plural;

  const inOneRoom = new Set(things.map(({ areaId }) => areaId)).size === 1;
  const isVague =
    target.areas.some(({ plural }) => !plural) && areasOf(target, room).length > target.areas.length;
  if (isVague && !inOneRoom) return false;
  const isPlaced =
    (hasPlace(target) && (target.scope !== 'room' || !!room)) || (inOneRoom && !!things[0]?.areaId);
  const isCollective = ({ classes }: Thing): boolean =>
    [...classes].some((each) => situation.ontology.classes.get(each)?.collective);
  // "The sirens", of two, can only be both. "The curtains" may be one room's.
  const isPair = things.length === 2 && !target.ids && !things.some(isCollective);
  if (target.plural) return isPlaced || target.terms.length > 0 || isPair;
  if (!isPlaced || target.ids || target.terms.length > 0) return false;
  if (target.classes.some((each) => LAMPS.includes(each))) return false;
  const isPlaying = (id: string): boolean => situation.ontology.home.entities.get(id)?.state === 'playing';
  return things.every(
    (thing) =>
      isCollective(thing) || (target.classes.every((each) => each === 'media_player') && isPlaying(thing.id)),
  );
}

/** Those in the speaker's room, when "all" could mean just them. A sweep has its preview instead. */
function ownShare({ things, recalled }: Located, target: Target, { room }: Situation): Thing[] | undefined {
  const isOpen =
    target.allUnsure && !recalled && !hasPlace(target) && target.classes.some((id) => id !== 'device');
  const own = isOpen && room && !things.some(isGuarded) ? things.filter(({ areaId }) => areaId === room) : [];
  return own.length > 0 && own.length < things.length ? own : undefined;
}

/** The things that an order goes to. Takes the next of `picks` when the words alone do not decide. */
export function decide(
  found: Located,
  target: Target,
  asking: Asking,
  situation: Situation,
): Located | Ambiguous {
  const own = found.doubt?.own ?? ownShare(found, target, situation);
  const isMiscounted = !!target.count && target.count !== found.things.length;
  if (!own && !found.doubt && !isMiscounted && isMeant(found, target, asking, situation)) return found;
  const picked = new Set(asking.picks.shift());
  const things = found.things.filter(({ id }) => picked.has(id));
  if (things.length === 0) return { kind: 'ambiguous', candidates: found.things, own };
  return { kind: 'located', things, others: found.things.filter(({ id }) => !picked.has(id)) };
}
