import { isSpoken } from '../../core/conversation.ts';
import { detectLanguage, languages } from '../../core/language.ts';
import type { Person } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { listOf, t } from '../../core/translate.ts';
import { isSensor } from '../../home/ontology/attributes.ts';
import type { Facet, Thing } from '../../home/ontology/ontology.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import { quoted } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { hasCue } from '../cues.ts';
import type { Glance } from '../feature.ts';
import { HEADS, has, type Mark } from './grammar.ts';
import type { Scanned, Span } from './readings.ts';
import { type Miss, type MissCode, miss, type Situation } from './situation.ts';
import { unreadIn } from './skipping.ts';
import { speeches } from './speech-files.ts';
import { namesOf } from './wording.ts';

const MAX_NEAR = 4;
const WHEREABOUTS = ['ask=where', 'state=home', 'state=away', 'state=work', 'state=school'];
/** A kind of thing says more about what was meant than a place does. */
const WEIGHTS: Partial<Record<Mark['type'], number>> = { name: 4, class: 3, attribute: 3, term: 2, area: 2 };

/** Names the step that failed, and the things nearest to what was said. */
export function diagnose(scanned: Scanned, misses: Miss[], situation: Situation): Miss {
  const [first] = misses;
  const telling = misses.find(({ code }) => code === 'no_capability_match' || code === 'no_attribute_match');
  const { code, near } = telling ?? first ?? miss(unparsed(scanned));
  const offered = near.length > 0 ? near : nearest(scanned, situation);
  return miss(code, forOrder(offered, scanned).slice(0, MAX_NEAR));
}

/** A sensor can carry out no order, so it is named only where nothing else was meant. */
function forOrder(things: Thing[], scanned: Scanned): Thing[] {
  const marks = wholeWords(scanned).flatMap((span) => span.marks);
  const isOrder = has(marks, 'verb', 'set', 'more') && !has(marks, 'ask', 'be', 'particle');
  const able = things.filter((thing) => !isSensor(thing));
  return isOrder && able.length > 0 ? able : things;
}

function unparsed({ spans, readings }: Scanned): MissCode {
  const marks = spans.flatMap((span) => span.marks);
  if (!has(marks, ...HEADS, 'attribute', 'area', 'verb', 'more', 'set', 'state')) return 'no_attribute_match';
  const isHedged = outermost(spans).some((span) => has(span.marks, 'block'));
  if (isHedged || readings.length > 0) return 'task_planning_empty';
  if (has(marks, 'verb', 'more', 'set', 'attribute', 'state'))
    return has(marks, 'name') ? 'task_planning_empty' : 'no_ontology_match';
  if (has(marks, 'ask', 'particle') || !has(marks, ...HEADS)) return 'no_attribute_match';
  return 'no_capability_match';
}

/** The 大 of 老大 is no front door: a lone character that names no kind of thing is part of another word. */
function wholeWords({ words, spans }: Scanned): Span[] {
  return outermost(spans).filter(
    ({ start, end, marks }) => end - start > 1 || !words[start]?.unspaced || has(marks, 'class', 'name'),
  );
}

function nearest(scanned: Scanned, { ontology, sight }: Situation): Thing[] {
  const scores = new Map<Thing, number>();
  const spans = wholeWords(scanned);
  // "The" does not point to a script called "Find the Remote".
  const slight = spans.filter(({ marks }) => has(marks, 'filler', 'any', 'in', 'it', 'my', 'to'));
  const telling = spans.filter(
    ({ start, marks }) => !has(marks, 'term') || !slight.some((span) => span.start === start),
  );
  for (const { type, value, things, ids = [], terms = [] } of telling.flatMap(({ marks }) => marks)) {
    const weight = WEIGHTS[type];
    if (!weight || value === 'device') continue;
    const facets = [...(value && type !== 'term' ? [value] : ids), ...terms].map(
      (id) => `${type}=${id}` as Facet,
    );
    for (const thing of things ?? new Set(facets.flatMap((facet) => ontology.having(facet)))) {
      scores.set(thing, (scores.get(thing) ?? 0) + weight);
    }
  }
  const seen = [...scores].filter(([thing]) => !thing.category && ontology.seen(thing.id, sight));
  const best = seen.reduce((most, [, score]) => Math.max(most, score), 0);
  return seen.filter(([, score]) => score >= best - 1).map(([thing]) => thing);
}

const WISHFUL: Mark['type'][] = [
  'verb',
  'set',
  'more',
  'want',
  'complaint',
  'number',
  'level',
  'colour',
  'state',
  'ask',
];

/** More unread words than this are prose, and quoting them would not help. */
const MAX_QUOTED = 8;

/** What to say of a miss when there is no model, or it is down. The code stays in the trace. */
export function explain(
  missed: Miss,
  scanned: Scanned,
  situation: Situation,
  { turn, model }: Glance,
): Reply {
  const { ontology } = situation;
  const { language, person } = turn;
  if (!ontology.home.connected) return { text: t(language, 'resolver:disconnected'), status: 'failed' };
  if (person.role !== 'guest' && seeksHiddenPeople(scanned, situation))
    return { text: t(language, 'resolver:miss.unshared_people'), status: 'failed' };
  const { text: said } = scanned.said;
  if (
    (hasCue('no_request', said) || isSmallTalk(scanned)) &&
    !hasCue('command', said) &&
    !hasCue('inquiry', said)
  )
    return { text: t(language, 'resolver:miss.no_request'), status: 'failed' };
  const { near } = missed;
  const names = listOf(language, [...new Set(namesOf(near, ontology))]);
  const hint = t(language, near.length > 0 ? 'resolver:miss.near' : 'resolver:miss.examples', { names });
  // In a language that the resolver does not read, every word but the names would be blamed.
  const unread = languages.includes(language)
    ? unreadIn(scanned).filter(({ text }) => !/^["“”]$/.test(text))
    : [];
  const isForeign = !languages.includes(language) && near.length > 0;
  const reason = isForeign ? 'task_planning_empty' : reasonFor(missed, person);
  const isQuotable =
    unread.length > 0 && unread.length <= MAX_QUOTED && unread.length < scanned.said.words.length;
  const words = listOf(
    language,
    quoted(scanned.said, unread).map((text) => t(language, 'receipts:quoted', { text })),
  );
  const key = isQuotable && reason !== 'unshared' && reason !== 'no_topic' ? 'unread' : reason;
  const text = t(language, `resolver:miss.${key}`, { hint, words });
  const needsModel =
    !model &&
    !isSpoken(turn.conversation) &&
    (key === 'no_topic' || key === 'task_planning_empty' || key === 'unread');
  return { text: needsModel ? t(language, 'resolver:miss.no_model', { text }) : text, status: 'failed' };
}

/** A statement that has nothing of an order or a complaint in it: "that new lamp looks great". */
function isSmallTalk(scanned: Scanned): boolean {
  const { said } = scanned;
  const marks = wholeWords(scanned).flatMap((span) => span.marks);
  if (said.isPolite || said.isConditional || has(marks, ...WISHFUL)) return false;
  const speech = speeches.find(({ language }) => language === detectLanguage(said.gist));
  return (
    !!speech && scanned.words.length > 0 && !!speech.patterns.match([speech.remarks.idle], fold(said.gist))
  );
}

/** "Is anyone home?" and "where's Mum?", from someone who may not see them. */
function seeksHiddenPeople({ readings }: Scanned, { ontology, sight }: Situation): boolean {
  return readings.some((marks) => {
    const asksWhere = marks.some(({ type, value = '' }) => WHEREABOUTS.includes(`${type}=${value}`));
    const people = marks
      .flatMap(({ type, value, things = [], terms = [] }) =>
        type === 'class' && value === 'person'
          ? ontology.having('class=person')
          : [...things, ...terms.flatMap((term) => ontology.having(`term=${term}`))],
      )
      .filter(({ domain }) => domain === 'person');
    return asksWhere && people.length > 0 && people.every(({ id }) => !ontology.seen(id, sight));
  });
}

function reasonFor({ code, near }: Miss, { role }: Person): MissCode | 'unshared' | 'no_topic' {
  if (near.length > 0) return code;
  // Whether or not it exists, so that the answer gives nothing away.
  if (role === 'guest' || (role === 'child' && code === 'no_ontology_match')) return 'unshared';
  return code === 'no_attribute_match' ? 'no_topic' : code;
}
