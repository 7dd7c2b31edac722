import { asksForNoAction, hasCue } from '../../agent/cues.ts';
import { decide } from '../../agent/resolver/decide.ts';
import { HEADS, has, type Mark, PLACES, valuesOf } from '../../agent/resolver/grammar.ts';
import { candidatesFor } from '../../agent/resolver/locate.ts';
import { matching } from '../../agent/resolver/matching.ts';
import { type Span, scan } from '../../agent/resolver/readings.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { hasHead, type Target, targetOf } from '../../agent/resolver/targets.ts';
import { type Direction, directions } from '../../home/actions/directions.ts';
import { STORED_DOMAINS } from '../../home/automations.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { utteranceOf } from '../../language/utterance.ts';
import type { Word } from '../../language/words.ts';

/** A phrase that names devices or a place. */
export interface Mention {
  target: Target;
  /** All that it can mean, of what the writer may see. */
  things: Thing[];
  /** Which way its clause orders them. Empty if it does not say. */
  directions: Direction[];
  /** Its clause is an order, and neither a question nor a remark. */
  isOrdered: boolean;
  /** The word before it is one that the reader does not know, and may tell its things apart. */
  isQualified: boolean;
  /** All that was read of its clause. */
  marks: Mark[];
}

/** What can be made out of a message that the resolver could not read whole. */
export interface Understood {
  mentions: Mention[];
  /** It is a status question, a "don't" or a report, with no order beside it. */
  forbidsChange: boolean;
  /** Every direction that is ordered anywhere in it. */
  directions: Direction[];
  /** How many of its clauses are orders. */
  orders: number;
  /** Some clause may be about a device that is not among the mentions. */
  isOpen: boolean;
  /** Its orders have no object but a pronoun, as in "turn it off". */
  isBare: boolean;
  /** The quantities that it speaks of, such as `temperature`. */
  attributes: string[];
}

/** The marks of a clause, with a gap for each word that was not read. */
type Clause = (Mark | undefined)[];

/** Dearer than any span, so that a word is skipped only if nothing accounts for it. */
const SKIP_COST = 3;
/** Settles a tie for the verb: "turn on, the" and not "turn, on the". */
const VERB_BONUS = 0.03;
const SAME_AS: Record<string, Direction> = {
  play: 'on',
  run: 'on',
  clean: 'on',
  mow: 'on',
  pause: 'off',
  stop: 'off',
  dock: 'off',
};
const BARE: Mark['type'][] = [
  'verb',
  'set',
  'it',
  'all',
  'plural',
  'again',
  'filler',
  'polite',
  'modal',
  'lead',
];
const SETTINGS: Mark['type'][] = [
  'verb',
  'state',
  'complaint',
  'want',
  'attribute',
  'number',
  'colour',
  'very',
];
const ORDERS: Mark['type'][] = ['verb', 'set', 'more'];
/** In a clause with one of these, "on" may be how things are and not how they should be. */
const NO_ORDER: Mark['type'][] = ['be', 'ask', 'past', 'not', 'reading', 'happened', 'block'];

export function understand(text: string, situation: Situation): Understood {
  const { words, spans } = scan(text, situation.ontology);
  const clauses = clausesIn(cheapestPath(words, spans));
  const marks = clauses.map(marksOf);
  const ordered = marks.flatMap(directionsIn);
  const hasOrder = marks.some(isOrder);
  const mentions = clauses.map((clause, at): Mention[] => {
    const own = marks[at] ?? [];
    // In "turn off the lamp and the fan", the fan has no verb of its own.
    const isBare = !has(own, ...ORDERS, ...NO_ORDER, 'state');
    const head = clause.findIndex((mark) => mark && [...HEADS, ...PLACES].includes(mark.type));
    return locate(own, situation).map((found) => ({
      ...found,
      marks: own,
      directions: isBare ? ordered : directionsIn(own),
      isOrdered: isBare ? hasOrder : isOrder(own),
      isQualified: head > 1 && clause[head - 1] === undefined,
    }));
  });
  const isLoose = (clause: Clause, at: number): boolean => {
    const own = marks[at] ?? [];
    const [first] = mentions[at] ?? [];
    if (first) return !hasHead(first.target) || has(own, 'except', 'other');
    return has(own, ...ORDERS, ...HEADS, 'it', 'all', 'attribute') || clause.length - own.length > 1;
  };
  return {
    mentions: mentions.flat(),
    forbidsChange: asksForNoAction(text) && (utteranceOf(text).clauses.length < 2 || !hasOrder),
    directions: ordered,
    orders: marks.filter(isOrder).length,
    isOpen: clauses.some(isLoose),
    isBare: clauses.flat().every((mark) => mark && BARE.includes(mark.type)),
    attributes: valuesOf(marks.flat(), 'attribute'),
  };
}

/** Those of a domain that the mention means in the writer's room and after what was said, and whether to ask. */
export function narrow(
  { target }: Mention,
  domain: string,
  situation: Situation,
): { things: Thing[]; isUnclear: boolean; areAllMeant: boolean } {
  const need = {
    rank: (thing: Thing) => (thing.domain === domain ? 0 : undefined),
    implied: 'class=device' as const,
  };
  const found = candidatesFor(target, need, situation);
  if (found.kind === 'miss') return { things: [], isUnclear: false, areAllMeant: false };
  const isOne = !target.plural && !target.all && hasHead(target) && found.things.length > 1;
  const areAllMeant = decide(found, target, { harmless: false, picks: [] }, situation).kind !== 'ambiguous';
  return { things: found.things, isUnclear: isOne && !areAllMeant, areAllMeant };
}

function cheapestPath(words: Word[], spans: Span[]): Clause {
  const verbal = spans.filter(
    ({ marks, start }) => !has(marks, 'lead') || !hasCue('article', words[start - 1]?.text ?? ''),
  );
  // Even where a sensor is called just "Light", the kitchen light is a light.
  const isKind = ({ start, end }: Span): boolean =>
    spans.some((other) => other.start === start && other.end === end && has(other.marks, 'class'));
  const usable = verbal.filter((span) => !has(span.marks, 'name') || !isKind(span));
  const best: { cost: number; marks: Clause }[] = [{ cost: 0, marks: [] }];
  for (let end = 1; end <= words.length; end++) {
    const skip = { start: end - 1, cost: SKIP_COST, marks: [undefined] };
    const ways = [...usable.filter((span) => span.end === end), skip].map(({ start, cost, marks }) => ({
      cost: (best[start]?.cost ?? 0) + cost - (marks.some((mark) => mark?.type === 'verb') ? VERB_BONUS : 0),
      marks: [...(best[start]?.marks ?? []), ...marks],
    }));
    best.push(ways.reduce((least, way) => (way.cost < least.cost ? way : least)));
  }
  return best.at(-1)?.marks ?? [];
}

function clausesIn(path: Clause): Clause[] {
  const clauses: Clause[] = [[]];
  for (const mark of path) {
    if (mark && ['and', 'pause', 'particle'].includes(mark.type)) clauses.push([]);
    else if (mark && ['except', 'block', 'ask'].includes(mark.type) && isWhole(clauses.at(-1)))
      clauses.push([mark]);
    else clauses.at(-1)?.push(mark);
  }
  return clauses.filter(({ length }) => length > 0);
}

/** It has its order and its noun, so an "if", a "before" or a "how" starts something else. */
function isWhole(clause: Clause = []): boolean {
  return has(marksOf(clause), ...ORDERS) && has(marksOf(clause), ...HEADS);
}

function marksOf(clause: Clause): Mark[] {
  return clause.filter((mark) => mark !== undefined);
}

function isOrder(marks: Mark[]): boolean {
  return has(marks, ...ORDERS) && !has(marks, ...NO_ORDER);
}

function directionsIn(marks: Mark[]): Direction[] {
  if (!isOrder(marks)) return [];
  const verbs = [...new Set(valuesOf(marks, 'verb').map((verb) => SAME_AS[verb] ?? verb))];
  const said = directions.filter((direction) => verbs.includes(direction));
  // Beside "mute" or "toggle", an "on" settles nothing.
  return said.length === verbs.length ? said : [];
}

/** Takes a clause's nouns as one phrase if anything fits that, and else each device by itself. */
function locate(marks: Mark[], situation: Situation): Pick<Mention, 'target' | 'things'>[] {
  const nouns = marks.filter(({ type, value }) => value !== 'common' && !['it', 'other'].includes(type));
  const heads = nouns.filter(({ type }) => type === 'name' || type === 'class');
  const attempts = [
    [nouns],
    [nouns.filter(({ type }) => type !== 'term')],
    heads.map((head) => nouns.filter((mark) => mark === head || !HEADS.includes(mark.type))),
  ];
  const find = (phrase: Mark[]): Pick<Mention, 'target' | 'things'> => {
    const target = targetOf(phrase);
    const things = has(phrase, ...HEADS, ...PLACES) ? matching(target, situation) : [];
    // One word of "Movie Night" or "Wake Up" is more often just a word.
    const isStray = heads.length === 0 && has(phrase, 'term');
    return {
      target,
      things: isStray ? things.filter(({ domain }) => !STORED_DOMAINS.includes(domain)) : things,
    };
  };
  for (const phrases of attempts) {
    const found = phrases.map(find).filter(({ things }) => things.length > 0);
    if (found.length > 0) return found;
  }
  return [];
}

/** It says something of a device, such as that it was a good buy, and nothing of how it is or should be set. */
export function isMereRemark(text: string, { mentions, orders }: Understood): boolean {
  if (orders > 0 || mentions.length === 0 || hasCue('command', text)) return false;
  const isStatement = utteranceOf(text).clauses.every((clause) => hasCue('statement', clause));
  return isStatement && !mentions.some(({ marks }) => has(marks, ...SETTINGS));
}

/** A message without the remarks beside its orders: the "home" of "nobody's home, arm the alarm" is no mode. */
export function ordersIn(text: string): string {
  return (
    utteranceOf(text)
      .clauses.filter((clause) => hasCue('command', clause))
      .join(', ') || text
  );
}
