import { languages } from '../../core/language.ts';
import { groupBy } from '../../core/lists.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { listOf, t } from '../../core/translate.ts';
import { domainOf } from '../../home/actions/services.ts';
import { namesOf, wordMode } from '../../home/actions/step-text.ts';
import { holds } from '../../home/kinds/states.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { ROOM_ATTRIBUTES } from '../../home/ontology/rooms.ts';
import type { Group, Row } from '../../home/ontology/rows.ts';
import { amount } from '../../home/state-text.ts';
import type { Query } from './query.ts';
import {
  bullets,
  detailOf,
  distinctNames,
  isNumeric,
  lines,
  MAX_LINES,
  sentences,
  stateOf,
} from './wording.ts';

export interface Answer {
  /** Markdown. */
  text: string;
  /** The entities that the answer singles out, which "them" will mean. */
  singled?: string[];
}

export interface Asked {
  query: Query;
  /** The rows stand for rooms, and not for their sensors. */
  ofRooms: boolean;
  language: string;
  ontology: Ontology;
  /** The answer is read aloud. */
  spoken?: boolean;
}

const MAX_UNKNOWN = 10;
const MAX_SPOKEN_NAMES = 4;

export function answerFrom(found: Row[], asked: Asked): Answer {
  const { ofRooms, language } = asked;
  const rows = found.map((row) => (ofRooms && row.area ? { ...row, name: row.area } : row));
  const query = withImpliedState(asked.query, rows);
  if (query.ask === 'analysis') return extreme(rows, query, language);
  // In "what source is the TV on?", "on" is no state.
  const asksChoice = query.ask === 'which' && rows.length === 1 && !!rows[0]?.choice;
  if (asksChoice || (!query.state && !query.compare)) {
    // "How many coffees?" asks what their counter reads.
    const isTally = rows.length === 1 && rows[0]?.value !== undefined && !rows[0].unit;
    if (query.ask === 'count' && !isTally)
      return { text: `${t(language, 'resolver:count', { count: rows.length })}\n${lines(language, rows)}` };
    return { text: readings(rows, asked) };
  }
  const verdicts = rows.map((row) => passes(row, query, asked.ontology));
  const [yes = [], no = [], unknown = []] = [true, false, undefined].map((verdict) =>
    rows.filter((_, at) => verdicts[at] === verdict),
  );
  if (yes.length + no.length === 0) return { text: sentences(language, unknown) };
  const answer =
    query.ask === 'whether'
      ? yesOrNo(yes, no, unknown.length, query, language)
      : selection(yes, rows.length, query, asked);
  return { ...answer, text: [answer.text, ...unknowns(unknown, language)].join('\n\n') };
}

/** "Is there any smoke?" asks whether it is detected. */
function withImpliedState(query: Query, rows: Row[]): Query {
  const detects =
    query.ask !== 'what' &&
    query.ask !== 'where' &&
    !!(query.attribute ?? query.quantifier) &&
    query.attribute !== 'battery';
  const isOpen = !query.state && !query.compare && rows.every((row) => domainOf(row.id) === 'binary_sensor');
  return detects && isOpen ? { ...query, state: 'detected' } : query;
}

function passes(row: Row, { state = '', compare, negated }: Query, { home }: Ontology): boolean | undefined {
  if (compare) {
    if (row.value === undefined) return undefined;
    return compare.below ? row.value < compare.value : row.value > compare.value;
  }
  const held = holds(state, home.entities.get(row.id) ?? { domain: domainOf(row.id) }, row.state);
  return held === undefined ? undefined : held !== !!negated;
}

function readings(rows: Row[], { query: { attribute }, ofRooms, language, ontology }: Asked): string {
  const [row, another] = rows;
  const called = ontology.lexicon.nameOf(`attribute:${attribute}`, language);
  if (another && ofRooms)
    return `${t(language, 'resolver:by_room', { attribute: called })}\n${lines(language, rows)}`;
  if (!row || another) return lines(language, rows);
  const isOutside = domainOf(row.id) === 'weather' && row.value !== undefined;
  if (isOutside && (attribute ?? 'temperature') === 'temperature')
    return t(language, 'resolver:outside', { state: detailOf(language, row) });
  if (row.choice)
    return t(language, 'resolver:attribute_of', {
      name: row.name,
      attribute: called,
      reading: wordMode(language, row.choice),
    });
  if (!attribute || !isNumeric(row)) return sentences(language, rows, detailOf);
  const reading = stateOf(language, row);
  if (ofRooms && row.area && ROOM_ATTRIBUTES.includes(attribute))
    return t(language, `resolver:room.${attribute}`, { room: row.area, reading });
  if (ontology.things.get(row.id)?.terms.has(`attribute:${attribute}`)) return sentences(language, rows);
  return t(language, 'resolver:attribute_of', {
    name: row.name,
    attribute: called,
    reading,
  });
}

function yesOrNo(
  yes: Row[],
  no: Row[],
  unknown: number,
  { quantifier, copula }: Query,
  language: string,
): Answer {
  const say = (key: string, rows: Row[]): Answer => {
    const details = sentences(language, rows);
    const verdict = t(language, `resolver:${key}`);
    // A verdict that leads into a sentence cannot lead into a list.
    const text = details.startsWith('- ')
      ? `${verdict.replace(/，$/, '。')}\n${details}`
      : verdict + t(language, 'resolver:between_sentences') + details;
    return { text, singled: rows.map(({ id }) => id) };
  };
  const many = (rows: Row[]): boolean => rows.length > MAX_UNKNOWN;
  if (yes.length === 0) {
    const key = unknown > 0 && quantifier !== 'all' ? 'unsure' : copula ? 'no_it_is_not' : 'no';
    return many(no) ? { text: t(language, 'resolver:none_of', { count: no.length }) } : say(key, no);
  }
  if (quantifier === 'any') return say('yes_some', yes);
  if (no.length > 0) {
    const answer = quantifier === 'all' ? say('not_all', no) : say('partly', [...no, ...yes]);
    return { ...answer, singled: no.map(({ id }) => id) };
  }
  if (unknown > 0) return say('unsure', yes);
  return many(yes) ? { text: t(language, 'resolver:all_of', { count: yes.length }) } : say('yes', yes);
}

function selection(rows: Row[], total: number, { ask, compare }: Query, { language, spoken }: Asked): Answer {
  if (rows.length === 0) return { text: t(language, ask === 'count' ? 'resolver:zero' : 'resolver:none') };
  const sign = compare?.below === false ? -1 : 1;
  const sorted = rows.every(isNumeric)
    ? rows.toSorted((a, b) => sign * (Number(a.value) - Number(b.value)))
    : rows;
  const details = sentences(language, sorted);
  const isCounted = ask === 'count' || !!compare || details.startsWith('- ');
  // Aloud, or where a state would have to agree with each name, the question has said the state well enough.
  if (isCounted && !rows.some(isNumeric) && (spoken || !languages.includes(language))) {
    const named = distinctNames(rows).map((name) => ({ name }));
    const names = namesOf(language, named, spoken ? MAX_SPOKEN_NAMES : MAX_LINES);
    const text = t(language, 'resolver:share_named', { part: rows.length, total, names });
    return { text, singled: rows.map(({ id }) => id) };
  }
  const heading = isCounted ? [t(language, 'resolver:share', { part: rows.length, total })] : [];
  return { text: [...heading, details].join('\n'), singled: rows.map(({ id }) => id) };
}

function unknowns(rows: Row[], language: string): string[] {
  const keyOf = ({ state }: Row): string => (state === 'unavailable' ? 'offline' : 'no_reading');
  return groupBy(rows, keyOf).map((alike) => {
    const count = alike.length;
    const more = count > MAX_UNKNOWN ? [t(language, 'resolver:more', { count: count - MAX_UNKNOWN })] : [];
    const names = listOf(language, [...distinctNames(alike.slice(0, MAX_UNKNOWN)), ...more]);
    return t(language, `resolver:${keyOf(alike[0])}`, { names, count });
  });
}

/** Each unit has its own winner, since 20 °C and 44 °F cannot be compared as numbers. */
function winners<T extends { value?: number; unit?: string }>(items: T[], { aggregate }: Query): T[] {
  const sign = aggregate === 'min' ? 1 : -1;
  const known = items
    .filter(({ value }) => value !== undefined)
    .sort((a, b) => sign * (Number(a.value) - Number(b.value)));
  return known.filter((item) => item.value === known.find(({ unit }) => unit === item.unit)?.value);
}

function extreme(rows: Row[], query: Query, language: string): Answer {
  const best = winners(rows, query);
  if (best.length === 0) return { text: lines(language, rows) };
  const text = [
    sentences(language, best),
    ...unknowns(
      rows.filter(({ value }) => value === undefined),
      language,
    ),
  ].join('\n\n');
  return { text, singled: best.map(({ id }) => id) };
}

export function listsFrom(data: unknown, language: string): string {
  const { lists } = data as { lists: { name: string; items?: { item: string }[] }[] };
  const worded = lists.map(({ name, items }) => {
    const heading = t(
      language,
      `resolver:list.${items ? (items.length > 0 ? 'holds' : 'empty') : 'offline'}`,
      { name, count: items?.length ?? 0 },
    );
    return `${heading}\n${bullets(
      language,
      (items ?? []).map(({ item }) => escapeMarkdown(item)),
    )}`.trim();
  });
  return worded.join('\n\n');
}

/** Words a group analysis. */
export function answerFromGroups(groups: Group[], { query, language, ontology }: Asked): string {
  const attribute = ontology.lexicon.nameOf(`attribute:${query.attribute}`, language);
  const reading = ({ value, unit }: Group): string =>
    value === undefined ? t(language, 'resolver:states.unavailable') : amount(language, value, unit);
  const line = (group: Group): string =>
    t(language, 'resolver:line', { name: group.group, state: reading(group) });
  const picksOne = query.aggregate === 'min' || query.aggregate === 'max';
  const known = groups.filter(({ value }) => value !== undefined);
  if (known.length === 0) return t(language, 'resolver:no_readings');
  if (!picksOne && query.per) {
    return `${t(language, `resolver:analysis.${query.aggregate}_each`, { attribute })}\n${bullets(language, groups.map(line))}`;
  }
  const chosen = picksOne ? winners(groups, query) : known;
  const missing = groups.reduce((sum, { unknown = 0 }) => sum + unknown, 0);
  const summary = t(language, `resolver:analysis.${query.aggregate}`, {
    attribute,
    places: listOf(
      language,
      chosen.map(({ group }) => group),
    ),
    reading: listOf(language, [...new Set(chosen.map(reading))]),
  });
  return missing > 0
    ? `${summary}\n\n${t(language, 'resolver:analysis.missing', { count: missing })}`
    : summary;
}
