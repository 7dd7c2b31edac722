import { type Concept, splitConcept } from '../../home/ontology/lexicon.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import type { Found, Phrases } from '../../home/ontology/phrases.ts';
import { bestFitting, type PlaceName } from '../../home/ontology/places.ts';
import { type Term, textTerm } from '../../home/ontology/terms.ts';
import { numberAt } from '../../language/numbers.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { keyOf, type Word } from '../../language/words.ts';
import { entityIdsIn } from './entity-ids.ts';
import { grammarPhrases, has, type Mark, type MarkType, valuesOf, without } from './grammar.ts';
import { findNumbered } from './numbered.ts';
import type { Situation } from './situation.ts';
import { mendTypos } from './typos.ts';

/** Longer messages are prose, and the model's. */
export const MAX_CHARS = 200;
const MAX_READINGS = 128;

/** Among readings with equally many spans, the cheaper kinds of span are tried first. */
const COST = {
  manners: 0.8,
  name: 0.9,
  place: 0.95,
  grammar: 1,
  concept: 1.05,
  term: 1.3,
  fallback: 1.6,
  inexact: 2.6,
};
const NEXT_MEANING = 0.01;

/** A stretch of words, and one thing that it may mean. */
export interface Span {
  start: number;
  end: number;
  marks: Mark[];
  cost: number;
}

export interface Scanned {
  said: Utterance;
  /** Its manners too, and with slips mended. */
  words: Word[];
  spans: Span[];
  /** Every way to account for all of the words, likeliest first. */
  readings: Mark[][];
}

/** `there` is the area last spoken of. */
export function scan(
  message: string | Utterance,
  ontology: Ontology,
  here?: Situation['here'],
  there?: string,
): Scanned {
  const said = typeof message === 'string' ? utteranceOf(message.length > MAX_CHARS ? '' : message) : message;
  const { before, after } = said.manners;
  const isProse = said.text.length > MAX_CHARS;
  const words = isProse ? [] : [...before, ...mendTypos(said.words, ontology), ...after];
  const concepts = ontology.lexicon.phrases.find(words);
  const places = [
    ...placeSpans(words, 'area', ontology.areaNames),
    ...placeSpans(words, 'floor', ontology.floorNames),
  ];
  const found = [
    ...(isProse ? [] : mannerSpans(said, words.length)),
    ...nameSpans(words, ontology),
    ...places,
    ...grammarSpans(words).map((span) => (here ? placed(span, here) : span)),
    ...conceptSpans(words, concepts),
    ...termSpans(words, concepts, ontology).map((span) => asUnsureAs(places, span)),
    ...choiceSpans(words, ontology),
    ...anyPlaceSpans(concepts),
  ];
  const spans = withIds(withThere(found, there), entityIdsIn(said.text, words), ontology);
  const readings = pathsThrough(words.length, spans).map((path) => path.flatMap(({ marks }) => marks));
  return { said, words, spans, readings };
}

/** An id names one entity or none. Its parts are not words: switch.ac is not "the switch" and "the AC". */
function withIds(spans: Span[], ids: ReturnType<typeof entityIdsIn>, { things }: Ontology): Span[] {
  const named = ids.map(({ id, start, end }): Span => {
    const thing = things.get(id);
    return { start, end, marks: [{ type: 'name', things: thing ? [thing] : [] }], cost: COST.name };
  });
  return [...spans.filter(({ start, end }) => !ids.some((id) => id.start < end && start < id.end)), ...named];
}

function placed(span: Span, { type, id }: NonNullable<Situation['here']>): Span {
  const place: Mark = { type, ids: [id], kin: [id] };
  return { ...span, marks: span.marks.map((mark) => (mark.type === 'here' ? place : mark)) };
}

/** "In there" is the room last spoken of and nothing else, unless the sentence has a room of its own. */
function withThere(spans: Span[], id: string | undefined): Span[] {
  const pointing = spans.filter(({ marks }) => has(marks, 'there'));
  if (pointing.length === 0) return spans;
  if (!id || spans.some(({ marks }) => has(marks, 'area', 'floor', 'place')))
    return spans.filter((span) => !pointing.includes(span));
  const place: Mark = { type: 'area', ids: [id], kin: [id] };
  return spans.flatMap((span) => {
    if (pointing.includes(span)) return { ...span, marks: [place] };
    return pointing.some(({ start, end }) => start <= span.start && span.end === end) ? [] : span;
  });
}

function mannerSpans({ manners: { before, after }, isPolite, isRequest }: Utterance, length: number): Span[] {
  const opening = isRequest ? 'modal' : isPolite ? 'polite' : 'filler';
  const closing = after.some(({ text }) => /\p{L}/u.test(text)) ? 'polite' : 'filler';
  const spans: Span[] = [
    { start: 0, end: before.length, marks: [{ type: opening }], cost: COST.manners },
    { start: length - after.length, end: length, marks: [{ type: closing }], cost: COST.manners },
  ];
  return spans.filter(({ start, end }) => start < end);
}

function nameSpans(words: Word[], ontology: Ontology): Span[] {
  return findNumbered(ontology.thingNames, words).map(({ start, end, values }) => {
    // "The kitchen lights" are more than the one called "Kitchen light".
    const inexact = words[end - 1]?.plural && !values.some(({ plural }) => plural);
    const marks: Mark[] = [{ type: 'name', things: [...new Set(values.map(({ thing }) => thing))] }];
    // An automation called "Night light" comes after whatever else those words can mean.
    const isRoutine = values.every(({ thing }) => thing.role === 'routine');
    return {
      start,
      end,
      marks,
      cost: isRoutine ? COST.inexact + COST.term * (end - start) : inexact ? COST.inexact : COST.name,
    };
  });
}

function placeSpans(words: Word[], type: 'area' | 'floor', names: Phrases<PlaceName>): Span[] {
  return findNumbered(names, words).map(({ start, end, values }) => {
    const kin = values.map(({ id }) => id);
    const plural = words[end - 1]?.plural;
    const place: Mark = { type, ids: bestFitting(values), kin, plural };
    // "The kids' rooms" are more than the one that Hearth knows by that name.
    const isShort = plural && new Set(kin).size === 1 && !values.some((name) => name.plural);
    const marks: Mark[] = isShort ? [place, { type: 'unsure' }] : [place];
    return { start, end, marks, cost: COST.place };
  });
}

/** A doubt about a place is not lifted by finding its words in one device's name. */
function asUnsureAs(places: Span[], span: Span): Span {
  const isDoubted = places.some(({ end, marks }) => end === span.end && has(marks, 'unsure'));
  return isDoubted ? { ...span, marks: [...span.marks, { type: 'unsure' }] } : span;
}

/** "The fan's off" is a statement, unlike "let's switch it off". */
function followsIs(word: Word | undefined): boolean {
  return !!word?.possessive && !has(grammarPhrases.get([word]).flat(), 'polite', 'want');
}

/** "Turns off" describes, "lights up" is not "light up", and "lights blue" not "light blue". */
function mayBePlural(marks: Mark[]): boolean {
  if (has(marks, 'class')) return !valuesOf(marks, 'verb').includes('on');
  return !has(marks, 'verb', 'set', 'more', 'colour');
}

function grammarSpans(words: Word[]): Span[] {
  const phrases = grammarPhrases.find(words).flatMap(({ start, end, values }) =>
    values
      .filter((marks) => !words[start]?.plural || mayBePlural(marks))
      .map((marks, at) => {
        const cost = has(marks, 'fallback', 'with') ? COST.fallback : COST.grammar;
        const isStated = followsIs(words[start - 1]) && !has(marks, 'in');
        const said: Mark[] = isStated ? [{ type: 'be' }, ...marks] : marks;
        return { start, end, marks: said, cost: cost + at * NEXT_MEANING };
      }),
  );
  const numbers = words.flatMap((_, start): Span[] => {
    const number = numberAt(words, start);
    if (!number) return [];
    return [
      { start, end: number.end, marks: [{ type: 'number', value: `${number.value}` }], cost: COST.concept },
    ];
  });
  return [...phrases, ...numbers];
}

function conceptSpans(words: Word[], concepts: Found<Concept>[]): Span[] {
  return concepts.flatMap(({ start, end, values }) =>
    // The narrower of two classes comes later in the vocabulary, and is tried first.
    [
      ...values.filter((each) => each.startsWith('class:')).reverse(),
      ...values.filter((each) => each.startsWith('attribute:')),
    ].map((concept, at) => {
      const [kind, value] = splitConcept(concept);
      const mark: Mark = {
        type: kind === 'class' ? kind : 'attribute',
        value,
        word: textTerm(words.slice(start, end)),
        plural: words[end - 1]?.plural,
      };
      return { start, end, marks: [mark], cost: COST.concept + at * NEXT_MEANING };
    }),
  );
}

/** A word for a room is never skipped, even in a home that has no such room. */
function anyPlaceSpans(concepts: Found<Concept>[]): Span[] {
  return concepts
    .filter(({ values }) => values.some((concept) => concept.startsWith('place:')))
    .map(({ start, end }) => ({ start, end, marks: [{ type: 'place' }], cost: COST.place }));
}

const NEVER_IN_A_NAME: MarkType[] = [
  'block',
  'self',
  'not',
  'be',
  'ask',
  'particle',
  'except',
  'done',
  'past',
];

/** Parts of names: "ceiling", "格力". A word that negates or asks is never read as one. */
function termSpans(words: Word[], concepts: Found<Concept>[], ontology: Ontology): Span[] {
  const found: Found<Term>[] = [...concepts, ...ontology.namePieces.find(words)];
  const spans = new Map<string, Span>();
  for (const { start, end, values } of found) {
    const terms = values.filter(
      (term) => !term.startsWith('hint:') && ontology.having(`term=${term}`).length > 0,
    );
    const meanings = grammarPhrases.get(words.slice(start, end)).flat();
    const binding = meanings.filter(({ type, value }) => type !== 'block' || value !== 'soft');
    if (!terms.length || has(binding, ...NEVER_IN_A_NAME)) continue;
    const known = spans.get(`${start}-${end}`)?.marks[0]?.terms ?? [];
    const marks: Mark[] = [
      {
        type: 'term',
        value:
          without(binding, 'product', 'term', 'class', 'unsure', 'reason', 'serve', 'with').length > 0
            ? 'common'
            : undefined,
        terms: [...known, ...terms],
        plural: words[end - 1]?.plural,
      },
    ];
    spans.set(`${start}-${end}`, { start, end, marks, cost: COST.term });
  }
  return [...spans.values()];
}

/** A source, preset or option that some device lists. */
function choiceSpans(words: Word[], ontology: Ontology): Span[] {
  return ontology.choices.find(words).map(({ start, end }) => {
    const marks: Mark[] = [{ type: 'choice', value: keyOf(words.slice(start, end)) }];
    return { start, end, marks, cost: COST.fallback };
  });
}

interface Path {
  cost: number;
  span?: Span;
  before?: Path;
}

/** The cheapest paths through the spans that leave no word out. */
export function pathsThrough(length: number, spans: Span[]): Span[][] {
  const usable = spans.filter(({ marks }) => !has(marks, 'block', 'place'));
  const reaching: Path[][] = [[{ cost: 0 }]];
  for (let end = 1; end <= length; end++) {
    const paths = usable
      .filter((span) => span.end === end)
      .flatMap((span) =>
        (reaching[span.start] ?? []).map((before) => ({ cost: before.cost + span.cost, span, before })),
      );
    reaching.push(paths.sort((a, b) => a.cost - b.cost).slice(0, MAX_READINGS));
  }
  const spansOf = (path?: Path): Span[] => (path?.span ? [...spansOf(path.before), path.span] : []);
  return length > 0 ? (reaching[length] ?? []).map(spansOf) : [];
}
