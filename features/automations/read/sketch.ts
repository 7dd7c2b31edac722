// Reads a sentence such as "hall light on when there is motion after sunset, off after 5 minutes".
import { conditionIn } from '../../../agent/resolver/condition-words.ts';
import { emptyFocus } from '../../../agent/resolver/focus.ts';
import { has } from '../../../agent/resolver/grammar.ts';
import { givesReason } from '../../../agent/resolver/indirect.ts';
import { planCommand } from '../../../agent/resolver/plan.ts';
import { scan } from '../../../agent/resolver/readings.ts';
import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import type { ReadCondition } from '../../../agent/resolver/statements.ts';
import type { Mapping } from '../../../core/json.ts';
import type { Person } from '../../../core/person.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { findTimes, joinAll, readTime, without } from '../../../language/time/find.ts';
import type { Repeat } from '../../../language/time/repeats.ts';
import { saysOnly, secondsOf } from '../../../language/time/time-words.ts';
import { wordsOf } from '../../../language/words.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { calledExactly } from '../stored/catalogue.ts';
import { asOrder, halvesOf, piecesOf } from './phrases.ts';
import { inTurn, repeatsMeant } from './schedules.ts';

const MAX_CHARS = 240;

type Writing = Situation & { person: Person };

interface Order {
  /** The arguments of `call_service`. */
  calls: Mapping[];
  things: Thing[];
  /** It is to tell the writer: this, or if empty what has happened. */
  message?: string;
  toEveryone?: boolean;
}

interface Clauses {
  event?: { condition: ConditionArgs; holdSeconds: number };
  conditions: ConditionArgs[];
  things: Thing[];
}

export interface Sketch extends Clauses {
  order: Order;
  /** What its time may mean, likeliest first. */
  repeats?: Repeat[];
  /** Without calls, the order is reversed. With `quiet`, the time counts from the end of the event. */
  later?: { seconds: number; calls?: Mapping[]; quiet?: boolean };
  /** Another order with a start of its own: "on at sunset, off at 11pm". */
  second?: Sketch;
}

export function lengthIn(text: string | undefined): number | undefined {
  const time = readTime(text ?? '');
  const length = time && saysOnly(time, 'span', 'delay') ? (time.span ?? time.delay) : undefined;
  return length && secondsOf(length);
}

function trimmed(text: string): string {
  return text.replace(/^[\s,;:]+|[\s,;:.]+$/g, '');
}

/** Every way to cut a text in two between words, the longest first half first. */
function cutsOf(text: string): [string, string][] {
  const places = [
    text.length,
    ...wordsOf(text)
      .map(({ from }) => from)
      .reverse(),
  ].filter((at) => at > 0);
  return places.map((at) => [trimmed(text.slice(0, at)), trimmed(text.slice(at))]);
}

function paired(first: Sketch, second: Sketch): Sketch | undefined {
  // A condition at the very end may be meant for both.
  if (second.conditions.length > 0 && first.conditions.length === 0) return undefined;
  if (!first.repeats || !second.repeats) return { ...first, second };
  const both = inTurn(first.repeats, second.repeats);
  return both && { ...first, repeats: [both[0]], second: { ...second, repeats: [both[1]] } };
}

function namesEntity(condition: ConditionArgs): boolean {
  if ('not' in condition) return namesEntity(condition.not);
  return 'all' in condition ? condition.all.some(namesEntity) : 'entity_id' in condition;
}

const ROLES = ['event', 'condition', 'unless'] as const;

/** Whether the words around the tests fit. It is far cheaper than reading the tests. */
function hasClauseShape(text: string, needsEvent: boolean): boolean {
  if (!text) return !needsEvent;
  const fits = (part: string, roles: (typeof ROLES)[number][]): boolean =>
    roles.some((role) => piecesOf(role, part).length > 0);
  if (!needsEvent) return fits(text, ['condition', 'unless']);
  return cutsOf(text).some(
    ([first, rest]) =>
      fits(first, ['event']) || (fits(first, ['condition', 'unless']) && fits(rest, ['event'])),
  );
}

class SketchReader {
  /** The first "which one?" that stood in the way. */
  ambiguous: Ambiguous | undefined;
  private readonly read = new Map<string, Clauses | undefined>();

  constructor(private readonly situation: Writing) {}

  whole(text: string): Sketch | undefined {
    for (const { main = '', order, span, quiet } of piecesOf('afterwards', text)) {
      const seconds = lengthIn(span);
      const sketch = seconds ? this.main(trimmed(main)) : undefined;
      const second = sketch && order ? this.order(order, sketch.order.things) : undefined;
      if (sketch && seconds && second?.calls.length)
        return { ...sketch, later: { seconds, calls: second.calls, quiet: quiet !== undefined } };
    }
    for (const [one, other] of halvesOf(text)) {
      const first = this.main(trimmed(one));
      const second = first && this.main(trimmed(other), first);
      // In "when it opens do this, and do that if it is cold", the "if" may be an event or a condition.
      const isIffy = (half: string): boolean => piecesOf('iffy', half).length > 0;
      if (first && second) return isIffy(other) && !isIffy(one) ? undefined : paired(first, second);
      const more = first && this.furtherOrder(other, first.order);
      if (first && more) return { ...first, order: more };
    }
    // "When it is open for 5 minutes" is read first, and only then "turn it on for 5 minutes".
    const plain = this.main(text);
    const [{ before = '', span, after = '' } = {}] = piecesOf('lasting', text);
    const seconds = plain ? undefined : lengthIn(span);
    const lasting = seconds && this.main(before + after);
    return lasting ? { ...lasting, later: { seconds } } : plain;
  }

  /** Only conditions, to be added to an automation. */
  conditions(text: string): ConditionArgs[] | undefined {
    return this.clauses(text, [], false)?.conditions;
  }

  /** `earlier` is the first half of the sentence, which says what "it" is. */
  private main(text: string, earlier?: Sketch): Sketch | undefined {
    // The "off" of "…, off when it closes" could pass for a condition.
    if (halvesOf(text).some(([, other]) => piecesOf('second_order', other).length > 0)) return undefined;
    const onEvent = this.split(text, true, earlier) ?? this.guarded(text, earlier);
    if (onEvent) return onEvent;
    const mentions = findTimes(text, ['span']);
    // A later time may belong to a condition: "at 7pm if it is after sunset".
    for (let count = mentions.length; count > 0; count--) {
      const time = joinAll(mentions.slice(0, count));
      const repeats = time ? repeatsMeant(time, this.situation) : [];
      const sketch =
        repeats.length > 0 && this.split(trimmed(without(text, mentions.slice(0, count))), false, earlier);
      if (sketch) return { ...sketch, repeats };
    }
    return undefined;
  }

  /** The order stands between its event and its conditions. */
  private guarded(text: string, earlier?: Sketch): Sketch | undefined {
    for (const [head, tail] of cutsOf(text)) {
      const sketch = tail && hasClauseShape(tail, false) ? this.split(head, true, earlier) : undefined;
      const more = sketch && this.clauses(tail, sketch.order.things, false);
      if (sketch && more) return { ...sketch, conditions: [...sketch.conditions, ...more.conditions] };
    }
    return undefined;
  }

  /** Both orders as one. */
  private furtherOrder(text: string, first: Order): Order | undefined {
    const more = this.order(text, first.things);
    if (!more || (more.calls.length > 0 ? !this.startsWithVerb(text) : first.message !== undefined))
      return undefined;
    return { ...first, ...more, calls: [...first.calls, ...more.calls] };
  }

  private startsWithVerb(text: string): boolean {
    const [likeliest = []] = scan(text, this.situation.ontology).readings;
    return has(likeliest.slice(0, 1), 'verb', 'set');
  }

  /** The order stands first or last, and the rest is clauses. */
  private split(text: string, needsEvent: boolean, earlier?: Sketch): Sketch | undefined {
    const cuts = cutsOf(text);
    for (const [said, rest] of [...cuts, ...cuts.map(([first, last]) => [last, first] as const).reverse()]) {
      if (!said || !hasClauseShape(rest, needsEvent)) continue;
      const order = this.order(said, earlier?.order.things ?? []);
      // An order that names its devices says which room the clauses are about. Otherwise they say what "it" is.
      const mayRefer = !order && piecesOf('refers', said).length > 0;
      const near = earlier?.things.length ? earlier.things : (order?.things ?? []);
      const clauses = order || mayRefer ? this.clauses(rest, near, needsEvent) : undefined;
      const found = clauses && (earlier && order ? order : this.placed(said, order, clauses.things));
      if (clauses && found) return { ...clauses, order: found };
    }
    return undefined;
  }

  /** In "when the hall door opens, turn on the light", the light is the hall's and not the writer's own. */
  private placed(said: string, order: Order | undefined, near: Thing[]): Order | undefined {
    const isOwn = (): boolean =>
      scan(said, this.situation.ontology).readings.some((marks) => has(marks, 'my', 'mine', 'here'));
    if (order && (!near.some(({ areaId }) => areaId) || isOwn())) return order;
    return (order && this.order(said, [], null)) ?? this.order(said, near, null);
  }

  private order(given: string, near: Thing[], room = this.situation.room): Order | undefined {
    const text = asOrder(given);
    const [notify] = piecesOf('notify', piecesOf('that', given)[0]?.order ?? given);
    if (notify)
      return { calls: [], things: [], message: notify.message ?? '', toEveryone: !!notify.everyone };
    // In chat "it is dark" is only the reason for an order. Here it is a condition.
    if (givesReason(scan(text, this.situation.ontology).readings)) return undefined;
    const plan = this.asking((situation) => planCommand(text, situation), near, room);
    if (plan?.kind !== 'sure' || plan.actions.some(({ name }) => name !== 'call_service')) return undefined;
    return { calls: plan.actions.map(({ args }) => mappingOf(args)), things: plan.things };
  }

  private clauses(text: string, near: Thing[], needsEvent: boolean): Clauses | undefined {
    if (!text) return needsEvent ? undefined : { conditions: [], things: [] };
    const key = JSON.stringify([text, near.map(({ id }) => id), needsEvent]);
    if (!this.read.has(key)) this.read.set(key, this.firstClause(text, near, needsEvent));
    return this.read.get(key);
  }

  private firstClause(text: string, near: Thing[], needsEvent: boolean): Clauses | undefined {
    for (const [first, rest] of cutsOf(text)) {
      for (const role of ROLES.slice(needsEvent ? 0 : 1)) {
        if (!hasClauseShape(rest, needsEvent && role !== 'event')) continue;
        for (const { test = '', span } of piecesOf(role, first)) {
          const holdSeconds = span === undefined ? 0 : lengthIn(span);
          const found = holdSeconds === undefined ? undefined : this.test(test, near);
          const others =
            found?.kind === 'sure' ? this.clauses(rest, near, needsEvent && role !== 'event') : undefined;
          if (found?.kind !== 'sure' || !others || holdSeconds === undefined) continue;
          const { condition } = found;
          const things = [...found.things, ...others.things];
          if (role !== 'event')
            return {
              ...others,
              things,
              conditions: [role === 'unless' ? { not: condition } : condition, ...others.conditions],
            };
          // "If it is a weekday" is no event.
          if (found.things.length > 0 || namesEntity(condition) || 'sun' in condition || 'any' in condition)
            return { ...others, things, event: { condition, holdSeconds } };
        }
      }
    }
    return undefined;
  }

  private test(text: string, near: Thing[]): ReadCondition | Ambiguous | undefined {
    // "Turn on the lamp" would be read as "the lamp is on".
    if ([text, ...halvesOf(text).map(([, other]) => other)].some((part) => this.startsWithVerb(part)))
      return undefined;
    const read = (words: string): ReadCondition | Ambiguous | undefined =>
      this.asking((situation) => conditionIn(words, situation), near);
    // After "when the humidity is above 70", "it drops below 60" is not about a temperature.
    const [only, another] = near;
    const [same] = only?.domain === 'sensor' && !another ? piecesOf('same_reading', text) : [];
    return same ? read(`${only?.name} ${same.rest}`) : (this.ownMove(text) ?? read(text));
  }

  /** "I get home", if Home Assistant has a person of the writer's name. */
  private ownMove(test: string): ReadCondition | undefined {
    const [move] = piecesOf('own_move', test);
    if (!move) return undefined;
    const { ontology, sight, person } = this.situation;
    const people = [...ontology.home.entities.values()].filter(
      (one) => one.domain === 'person' && sight(one),
    );
    const own = ontology.things.get(calledExactly(person.name, people)[0]?.id ?? '');
    return (
      own && {
        kind: 'sure',
        condition: { entity_id: own.id, state: move.home ? 'home' : 'away' },
        things: [own],
      }
    );
  }

  /** Reads with `near` as what was last spoken of, and with the answer to "which one?" if there is one. */
  private asking<Found extends { kind: string } | undefined>(
    read: (situation: Situation) => Found,
    near: Thing[],
    room = this.situation.room,
  ): Found {
    const { now, picks = [] } = this.situation;
    const areas = [...new Set(near.flatMap(({ areaId }) => areaId ?? []))];
    const focus =
      near.length > 0
        ? { ...emptyFocus(now), ids: near.map(({ id }) => id), areas, together: true }
        : undefined;
    const situation = {
      ...this.situation,
      focus,
      room: areas.length === 1 ? (areas[0] ?? null) : room,
      picks: [],
    };
    const found = read(situation);
    if (found?.kind !== 'ambiguous') return found;
    const ambiguous = found as unknown as Ambiguous;
    const pick = picks.find((ids) =>
      ids.every((id) => ambiguous.candidates.some((thing) => thing.id === id)),
    );
    if (!pick) this.ambiguous ??= ambiguous;
    return pick ? read({ ...situation, picks: [pick] }) : found;
  }
}

/** Undefined unless every word is understood. */
export function sketchIn(
  text: string,
  situation: Writing,
): ({ kind: 'sure' } & Sketch) | Ambiguous | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const reader = new SketchReader(situation);
  const sketch = reader.whole(trimmed(text));
  if (sketch) return { kind: 'sure', ...sketch };
  // A fragment of the sentence can be ambiguous too, so the question is asked only if an answer would help.
  const { ambiguous } = reader;
  const picks = [...(situation.picks ?? []), ambiguous?.candidates.slice(0, 1).map(({ id }) => id) ?? []];
  return ambiguous && picks.length <= 3 && sketchIn(text, { ...situation, picks }) ? ambiguous : undefined;
}

/** "Only after sunset", "unless Dad is home". */
export function conditionsIn(text: string, situation: Writing): ConditionArgs[] | undefined {
  return text && text.length <= MAX_CHARS ? new SketchReader(situation).conditions(text) : undefined;
}
