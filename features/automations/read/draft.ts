// Reads a sentence such as "hall light on when there is motion after sunset, off after 5 minutes".
import { conditionIn } from '../../../agent/resolver/condition-words.ts';
import { emptyFocus } from '../../../agent/resolver/focus.ts';
import { planCommand } from '../../../agent/resolver/plan.ts';
import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import type { Mapping } from '../../../core/json.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { findTimes, joinAll, readTime, without } from '../../../language/time/find.ts';
import { type Repeat, repeatsOf, weekly } from '../../../language/time/repeats.ts';
import {
  namesHour,
  repeats,
  saysOnly,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { weekdaysOf } from '../../../language/time/windows.ts';
import { wordsOf } from '../../../language/words.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { asOrder, piecesOf } from './phrases.ts';

const MAX_CHARS = 240;

interface Order {
  /** The arguments of `call_service`. */
  calls: Mapping[];
  things: Thing[];
  /** It is to tell the writer: this, or if empty what has happened. */
  message?: string;
}

interface Clauses {
  event?: { condition: ConditionArgs; holdSeconds: number };
  conditions: ConditionArgs[];
  things: Thing[];
}

export interface Sketch extends Clauses {
  order: Order;
  repeat?: Repeat;
  /** Without calls, the order is reversed. With `quiet`, the time counts from the end of the event. */
  later?: { seconds: number; calls?: Mapping[]; quiet?: boolean };
}

export function lengthIn(text: string | undefined): number | undefined {
  const time = readTime(text ?? '');
  const length = time && saysOnly(time, 'span', 'delay') ? (time.span ?? time.delay) : undefined;
  return length && secondsOf(length);
}

/** "At 7pm" is every day, since an automation is for good. */
export function repeatMeant(time: TimeWords, { now, ontology }: Situation): Repeat | undefined {
  const { weekday, ...rest } = time;
  if (!saysOnly(rest, 'clock', 'part', 'sun', 'offset', 'every', 'days', 'except')) return undefined;
  if (!namesHour(time) && !['minute', 'hour'].includes(time.every?.unit ?? '')) return undefined;
  const days = weekdaysOf(time);
  if (time.sun && (!time.every || days))
    return { ...weekly('12:00', days), sun: time.sun, offset: time.offset };
  const repeating = repeats(time)
    ? time
    : weekday
      ? { ...rest, days: [weekday] }
      : { ...rest, every: { unit: 'day', count: 1 } as const };
  return repeatsOf(repeating, { now, zone: ontology.home.timeZone })[0];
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

  constructor(private readonly situation: Situation) {}

  whole(text: string): Sketch | undefined {
    for (const { main = '', order, span, quiet } of piecesOf('afterwards', text)) {
      const seconds = lengthIn(span);
      const sketch = seconds ? this.main(trimmed(main)) : undefined;
      const second = sketch && order ? this.order(order, sketch.order.things) : undefined;
      if (sketch && seconds && second?.calls.length)
        return { ...sketch, later: { seconds, calls: second.calls, quiet: quiet !== undefined } };
    }
    // "When it is open for 5 minutes" is read first, and only then "turn it on for 5 minutes".
    const plain = this.main(text);
    const [{ before = '', span, after = '' } = {}] = piecesOf('lasting', text);
    const seconds = plain ? undefined : lengthIn(span);
    const lasting = seconds && this.main(before + after);
    return lasting ? { ...lasting, later: { seconds } } : plain;
  }

  private main(text: string): Sketch | undefined {
    const onEvent = this.split(text, true);
    if (onEvent) return onEvent;
    const mentions = findTimes(text, ['span']);
    // A later time may belong to a condition: "at 7pm if it is after sunset".
    for (let count = mentions.length; count > 0; count--) {
      const time = joinAll(mentions.slice(0, count));
      const repeat = time && repeatMeant(time, this.situation);
      const sketch = repeat && this.split(trimmed(without(text, mentions.slice(0, count))), false);
      if (sketch) return { ...sketch, repeat };
    }
    return undefined;
  }

  /** The order stands first or last, and the rest is clauses. */
  private split(text: string, needsEvent: boolean): Sketch | undefined {
    const cuts = cutsOf(text);
    for (const [said, rest] of [...cuts, ...cuts.map(([first, last]) => [last, first] as const).reverse()]) {
      if (!said || !hasClauseShape(rest, needsEvent)) continue;
      const order = this.order(said, []);
      // An order that names its devices says which room the clauses are about. Otherwise they say what "it" is.
      const mayRefer = !order && piecesOf('refers', said).length > 0;
      const clauses = order || mayRefer ? this.clauses(rest, order?.things ?? [], needsEvent) : undefined;
      const found = clauses && (order ?? this.order(said, clauses.things));
      if (clauses && found) return { ...clauses, order: found };
    }
    return undefined;
  }

  private order(given: string, near: Thing[]): Order | undefined {
    const text = asOrder(given);
    const [notify] = piecesOf('notify', piecesOf('that', given)[0]?.order ?? given);
    if (notify) return { calls: [], things: [], message: notify.message ?? '' };
    const plan = this.asking((situation) => planCommand(text, situation), near);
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
          const found =
            holdSeconds === undefined
              ? undefined
              : this.asking((situation) => conditionIn(test, situation), near);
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
          if (found.things.length > 0 || 'sun' in condition || 'any' in condition)
            return { ...others, things, event: { condition, holdSeconds } };
        }
      }
    }
    return undefined;
  }

  /** Reads with `near` as what was last spoken of, and with the answer to "which one?" if there is one. */
  private asking<Found extends { kind: string } | undefined>(
    read: (situation: Situation) => Found,
    near: Thing[],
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
      room: areas.length === 1 ? (areas[0] ?? null) : this.situation.room,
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
  situation: Situation,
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
