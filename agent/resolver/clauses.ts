import { kindOf } from '../../home/kinds/index.ts';
import { type Command, commandOf, isRobot } from './command.ts';
import { type Correcting, correctionIn } from './corrections.ts';
import {
  firstOf,
  HEADS,
  has,
  type Mark,
  type MarkType,
  NOUNS,
  only,
  PADDING,
  PLACES,
  valuesOf,
  without,
} from './grammar.ts';
import { asWish, complaintOf, remedyKind, withoutReason } from './indirect.ts';
import { type Query, queriesOf } from './query.ts';
import { type Target, type Targets, targetsOf } from './targets.ts';

export const LIST_VERBS = ['add', 'complete', 'remove'] as const;
export type ListVerb = (typeof LIST_VERBS)[number];

interface FollowUp {
  kind: 'follow-up';
  /** It asks for the last order again, and is no question. */
  repeats: boolean;
  /** The last order went to the wrong device. */
  corrects: boolean;
  /** It only suggests that an order be repeated. */
  tentative?: boolean;
  attribute?: string;
  /** It is the last order over again: one step further, or to another value. */
  amends?: Pick<Command, 'to' | 'unit' | 'little'>;
}

export interface Order {
  kind: 'command';
  command: Command;
  /** It takes back the last order. */
  corrects?: boolean;
  /** It was put as a complaint, which holds only now. */
  complains?: boolean;
  /** It is only for things that are at work, that are not, or that make what was asked for. */
  among?: 'working' | 'idle' | 'makers';
}

export type Clause = Targets & {
  /** The words only suggest it, so it is offered and not done. */
  unsure?: boolean;
} & (
    | Order
    | { kind: 'list'; verb: ListVerb; items: string[] }
    | { kind: 'query'; query: Query }
    /** "What about the bedroom?", "the fan too", "no, the other one": the rest is in the last turn. */
    | FollowUp
  );

const PREDICATES: MarkType[] = [
  'verb',
  'more',
  'level',
  'number',
  'colour',
  'white',
  'mode',
  'choice',
  'state',
  'ask',
  'also',
  'complaint',
  'product',
];

/** The clauses of one reading of a sentence. Undefined unless every mark finds its place. */
export function clausesOf(reading: Mark[]): Clause[] | undefined {
  const meant = withoutCompanions(reading.filter((mark, at) => !isPlaceSuffix(mark, reading[at - 1])));
  const corrected = meant && correctionIn(meant);
  const order = corrected && asOrder(withoutReason(corrected.marks));
  const marks = order && asRequest(order);
  const groups = marks && grouped(marks);
  if (!groups?.length || reading.some((_, at) => dropsVerb(reading, at) || splitsVerb(reading, at)))
    return undefined;
  const parsed = groups.map((group, at) => clauseOf(group, at === 0 ? corrected?.correcting : undefined));
  if (parsed.includes(undefined)) return undefined;
  // "If the lamp is on, turn it off" and "close the door and the window?" are not orders.
  const isOrder = (at: number): boolean => parsed[at]?.[0]?.kind === 'command';
  const endsAsked = (group: Mark[]): boolean => has(group, 'particle', 'also') && !has(group, 'lead');
  const firstOrder = groups.findIndex((_, at) => isOrder(at));
  const inOrder = groups.every(
    (group, at) => firstOrder < 0 || isOrder(at) || (at < firstOrder && endsAsked(group)),
  );
  const clauses = parsed.flat() as Clause[];
  if (!inOrder) return undefined;
  return has(reading, 'unsure') ? asUnsure(clauses) : clauses;
}

export function asUnsure(clauses: Clause[]): Clause[] {
  return clauses.map((clause) => ({ ...clause, unsure: true }));
}

/** A `with` is padding beside the mark that it names, as "the floor" is beside "clean", and otherwise no reading. */
function withoutCompanions(marks: Mark[]): Mark[] | undefined {
  const rest = without(marks, 'with');
  const all = rest.flatMap((mark) => [mark, ...(mark.remedy ?? [])]);
  const isBeside = (name: string): boolean => all.some(({ type, value }) => type === name || value === name);
  return valuesOf(marks, 'with').every(isBeside) ? rest : undefined;
}

/** The second word of "kitchen area" or "Ground floor". */
function isPlaceSuffix(mark: Mark, before: Mark | undefined): boolean {
  return mark.type === 'per' && mark.value === before?.type;
}

/** "On" is a preposition only inside a phrase: "the fan on the porch", but not "and on the fan". */
function dropsVerb(marks: Mark[], at: number): boolean {
  if (marks[at]?.type !== 'in' || marks[at]?.value !== 'on') return false;
  const next = marks.slice(at + 1).find(({ type }) => !PADDING.includes(type));
  return (
    (at > 0 && has(marks.slice(at - 1, at), 'set', 'and', 'pause')) ||
    !next ||
    ![...NOUNS, 'my'].includes(next.type)
  );
}

/** "Set off" and "send off" start a thing, so they are never a verb and an "off". */
function splitsVerb(marks: Mark[], at: number): boolean {
  return marks[at]?.type === 'set' && marks[at]?.value === 'starting' && marks[at + 1]?.value === 'off';
}

const VERB_OF_STATE: Record<string, string> = { closed: 'close', locked: 'lock' };

/** "Make sure the door is locked" locks it. Nothing is opened or unlocked on these words. */
function asOrder(marks: Mark[]): Mark[] | undefined {
  const at = firstOf(marks, 'ensure');
  if (at < 0) return marks;
  const rest = marks.slice(at + 1);
  const opensSentence = marks.slice(0, at).every(({ type }) => PADDING.includes(type));
  if (!opensSentence || !has(rest, 'be') || has(rest, 'ensure', 'ask', 'lead')) return undefined;
  const asVerb = (mark: Mark): Mark => {
    const verb = mark.type === 'state' && VERB_OF_STATE[mark.value ?? ''];
    return verb ? { type: 'verb', value: verb } : mark;
  };
  return [...marks.slice(0, at), ...rest.filter(({ type }) => type !== 'be').map(asVerb)];
}

/** "Can you …?" is no question, so its question mark goes. A "can" further in asks about ability. */
function asRequest(marks: Mark[]): Mark[] | undefined {
  const modal = firstOf(marks, 'modal');
  const opening = marks.slice(0, Math.max(modal, 0));
  if (!opening.every(({ type }) => PADDING.includes(type) || type === 'pause')) return undefined;
  if (has(marks, 'ask', 'be', 'also') || !has(marks, 'modal', 'polite', 'want')) return marks;
  return marks.filter(({ type, value }) => type !== 'particle' || (modal < 0 && value === 'spoken'));
}

/** Cuts at "and" and at punctuation, then rejoins the pieces that have no predicate of their own. */
function grouped(marks: Mark[]): Mark[][] | undefined {
  const pieces: Mark[][] = [[]];
  marks.forEach((mark, at) => {
    const afterQuestion = marks[at - 1]?.type === 'particle' && mark.type !== 'particle';
    if (mark.type === 'and' || mark.type === 'pause' || afterQuestion) pieces.push([]);
    pieces.at(-1)?.push(mark);
  });
  const stands = (piece: Mark[]): boolean =>
    has(piece, ...PREDICATES.filter((type) => type !== 'ask' || has(piece, ...NOUNS)), 'particle');

  const groups: Mark[][] = [];
  let waiting: Mark[] = [];
  for (const piece of pieces) {
    const previous = groups.at(-1);
    const lonelyMark = !has(piece, ...PREDICATES, ...NOUNS);
    const continuesQuestion = !has(piece, ...PREDICATES) && previous && !has(previous, 'particle');
    if (previous && !waiting.length && (lonelyMark || has(piece.slice(0, 2), 'except'))) {
      previous.push(...piece);
    } else if (!stands(piece) || (continuesQuestion && has(piece, 'particle'))) {
      waiting.push(...piece);
    } else {
      const owner = ownerOf(waiting, previous, piece);
      if (!owner) return undefined;
      if (owner === previous) previous.push(...waiting.splice(0));
      groups.push([...waiting, ...piece]);
      waiting = [];
    }
  }
  // "… and set the fan" lacks its value, and must not borrow the last one.
  if (groups.length > 0 && has(waiting, 'set')) return undefined;
  // In 走廊灯开一下，我要上厕所 the second room is where the speaker is going.
  if (
    has(waiting, 'want') &&
    has(groups.at(-1) ?? [], 'name', 'term', ...PLACES) &&
    !has(waiting, 'name', 'class')
  )
    return undefined;
  if (waiting.length) groups.push([...(groups.pop() ?? []), ...waiting]);
  return groups;
}

function leads(piece: Mark[]): boolean {
  return firstOf(piece, ...PREDICATES) < firstOf(piece, ...NOUNS);
}

/** Which of the two predicates around them some nouns belong to. Undefined if they could go either way, or neither. */
function ownerOf(nouns: Mark[], previous: Mark[] | undefined, next: Mark[]): Mark[] | undefined {
  if (!has(nouns, ...NOUNS) || has(nouns, 'set')) return next;
  const isNextWhole = has(next, ...HEADS, ...PLACES);
  if (previous) {
    const lastJoint = nouns.findLast(({ type }) => type === 'and' || type === 'pause');
    const placeGoesOn = !has(nouns, ...HEADS) && endsInPlace(previous);
    // "The lamp and the fan, …" is a list that has ended.
    const hasEnded =
      lastJoint?.type === 'and' && next[0]?.type === 'pause' && previous.at(-1)?.type !== 'pause';
    if (hasEnded && isNextWhole && (placeGoesOn || has(nouns, ...HEADS))) return previous;
    // In "turn on the lamp, the fan and the TV off", the fan could go either way.
    if (leads(previous) || placeGoesOn) return leads(next) || !has(next, ...NOUNS) ? previous : undefined;
  }
  // "Bedtime, turn the lamp on" does not turn on a scene as well.
  const isCalledOut = next[0]?.type === 'pause' && leads(next) && has(next, 'name', 'class');
  return isCalledOut && has(nouns, ...HEADS) ? undefined : next;
}

/** "Lights off in the kitchen", to which another room may be added. */
function endsInPlace(piece: Mark[]): boolean {
  const rest = piece.slice(Math.max(firstOf(piece, ...PREDICATES), 0));
  return has(rest, ...PLACES) && !has(rest, ...HEADS);
}

function clauseOf(said: Mark[], correcting?: Correcting): Clause[] | undefined {
  const wish = asWish(said);
  const marks = wish ?? said;
  const targets = targetsOf([...marks, ...remedyKind(marks)]);
  if (!targets || !leadsWhereItMust(marks) || restsOnCommonWords(marks) || breaksOff(marks)) return undefined;
  if (targets.targets.length > 1 && targets.targets.some(isOnlyAttribute)) return undefined;
  const complaint = complaintOf(marks);
  if (complaint) return [{ kind: 'command', ...complaint, complains: true, ...targets }];
  const followUp = amendmentOf(marks, correcting) ?? followUpOf(marks, correcting);
  if (followUp) return [{ ...followUp, ...targets }];
  if (picksByPlace(marks))
    return [{ kind: 'follow-up', repeats: true, corrects: false, tentative: true, ...targets }];
  const command = commandOf(marks) ?? (namesScene(marks) ? { verb: 'run', sceneOnly: true } : undefined);
  // In "arm the alarm, home mode", the home is a mode and no second thing to arm.
  if (command?.verb === 'arm' && targets.targets.slice(1).some(({ scope }) => scope === 'home'))
    return undefined;
  const among = wish && has(wish, 'term') ? 'makers' : undefined;
  if (command) return [{ kind: 'command', command, corrects: correcting === 'firm', among, ...targets }];
  // "No, the floor lamp" corrects something, and does not ask how the lamp is.
  if (correcting === 'firm' && !has(marks, 'ask', 'particle', 'state', 'attribute')) return undefined;
  return queriesOf(marks)?.map((query) => ({ kind: 'query', query, ...targets }));
}

/** The 电 of 扫地机还有电吗 is no second device. */
function isOnlyAttribute({ ids, classes, terms }: Target): boolean {
  const isAttribute = (any: string[]): boolean => any.some((term) => term.startsWith('attribute:'));
  return !ids && classes.length === 0 && terms.length > 0 && terms.every(isAttribute);
}

/** "Shut up" is not about a script called "Wake up". */
function restsOnCommonWords(marks: Mark[]): boolean {
  const heads = marks.filter(({ type }) => HEADS.includes(type) || type === 'attribute');
  return heads.length > 0 && heads.every(({ type, value }) => type === 'term' && value === 'common');
}

/** "Turn on the lamp and the" was sent too soon. */
function breaksOff(marks: Mark[]): boolean {
  return marks.findLast(({ type }) => !PADDING.includes(type))?.type === 'and';
}

/** "Open the garage" is an order, and "garage open" may be news. */
function leadsWhereItMust(marks: Mark[]): boolean {
  return marks.every(({ type }, at) => {
    if (type !== 'lead') return true;
    const own = marks
      .slice(0, at)
      .findLastIndex((mark) => ['verb', 'set', 'more', 'ask'].includes(mark.type));
    const before = marks.slice(0, own);
    // "Roomba, clean the house" calls it by name.
    if (marks[own]?.value === 'clean' && before.some(isRobot))
      return (
        has(marks.slice(at), ...PLACES) ||
        has(marks, 'robot') ||
        valuesOf(marks, 'filler').includes('surface')
      );
    return (
      !has(before, ...HEADS, 'verb', 'set') && (!has(before, ...PLACES) || has(marks.slice(at), ...NOUNS))
    );
  });
}

export function onlyNouns(marks: Mark[], ...others: MarkType[]): boolean {
  const allowed = [...NOUNS, ...PADDING, 'my', 'all', 'and', 'pause', ...others];
  return marks.every(({ type }) => allowed.includes(type));
}

/** The readings that are nothing but noun phrases. */
export function targetsIn(readings: Mark[][]): (Targets & { attribute?: string })[] {
  return readings.flatMap((marks) => {
    const [attribute, another] = valuesOf(marks, 'attribute');
    const targets = onlyNouns(marks, 'any') && !another ? targetsOf(marks) : undefined;
    return targets ? [{ ...targets, attribute }] : [];
  });
}

/** "A bit more", and "no, 25". */
function amendmentOf(marks: Mark[], correcting?: Correcting): FollowUp | undefined {
  const amending = { kind: 'follow-up', repeats: true, corrects: false } as const;
  if (has(marks, 'again') && only(marks, ...PADDING, 'again', 'little', 'pause', 'and'))
    return { ...amending, amends: { little: has(marks, 'little') } };
  const [number, another] = marks.filter(({ type }) => type === 'number');
  if (
    !correcting ||
    !number ||
    another ||
    !only(marks, ...PADDING, 'number', 'unit', 'set', 'to', 'it', 'pause')
  )
    return undefined;
  return { ...amending, amends: { to: Number(number.value), unit: valuesOf(marks, 'unit')[0] } };
}

function followUpOf(marks: Mark[], correcting?: Correcting): FollowUp | undefined {
  const continues = correcting || has(marks, 'also', 'too', 'other') || marks[0]?.type === 'and';
  const [attribute, another] = valuesOf(marks, 'attribute');
  if (!continues || another || !has(marks, ...NOUNS) || !onlyNouns(marks, 'also', 'too', 'particle'))
    return undefined;
  const adds = has(marks, 'too') || (!correcting && has(marks, 'and'));
  const corrects = !adds && (!!correcting || has(marks, 'other'));
  // "No, that" names nothing new.
  if (corrects && !has(marks, ...HEADS, ...PLACES, 'other', 'attribute')) return undefined;
  return { kind: 'follow-up', repeats: !has(marks, 'also', 'particle'), corrects, attribute };
}

/** "The bathroom one", 浴室的: the last order there, though it does not say whether as well or instead. */
function picksByPlace(marks: Mark[]): boolean {
  const last = marks.findLast(({ type }) => type !== 'fallback' && type !== 'polite');
  return has(marks, 'area', 'term') && only(marks, 'area', 'term', ...PADDING) && last?.value === 'one';
}

/** "Movie mode", with nothing else said. */
function namesScene(marks: Mark[]): boolean {
  if (!onlyNouns(marks, 'set', 'to', 'object') || has(marks, 'attribute', 'all', 'and')) return false;
  const named = marks.flatMap(({ things = [] }) => things);
  if (named.length > 0) return named.every(({ domain }) => kindOf(domain).runsByName);
  return has(marks, 'term') && valuesOf(marks, 'class').some((each) => kindOf(each).runsByName);
}
