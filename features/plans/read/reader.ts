import type { Action } from '../../../agent/feature.ts';
import { conditionIn } from '../../../agent/resolver/condition-words.ts';
import { emptyFocus, type Focus } from '../../../agent/resolver/focus.ts';
import { planCommand } from '../../../agent/resolver/plan.ts';
import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import type { ReadCondition } from '../../../agent/resolver/statements.ts';
import type { PlannedCall } from '../../../db/plan.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { findTimes, joinAll, type TimeMention, without } from '../../../language/time/find.ts';
import { lacksDay } from '../../../language/time/moments.ts';
import {
  joinTimes,
  namesDay,
  type Part,
  repeats,
  type TimeSetting,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { type When, whensOf } from '../../../language/time/when.ts';
import type { Order } from '../calls.ts';
import { corrected } from './corrections.ts';
import type { Phrasing } from './phrasing.ts';
import { Unsure } from './request.ts';

/** What the person has answered about a sentence so far. The devices that they picked are in the situation. */
export interface Answers {
  /** To "When?" and "Which day?". */
  told?: TimeWords;
  /** Words that looked like a time are the reminder's text. */
  isText?: boolean;
  /** Or they were a time, which `told` now gives. */
  retold?: string;
  /** To "Morning or evening?", by the choice that was offered. */
  chosen?: Record<string, When>;
}

/** What is known of a sentence beyond its words. */
export interface Sentence extends Answers {
  isQuestion: boolean;
  half?: Part;
  /** The parts of the message that are other features' requests, each with its `Candidate.actions`. */
  others?: Map<string, Action[]>;
  /** The "8pm" of "at 7pm, no wait, 8pm", which has been cut from the text. */
  correction?: string;
  /** The request before it in the message. `isParallel` if the two share one "remind me". */
  beside?: { time: TimeWords; subject?: string; isParallel: boolean };
}

export type ReadOrder = Order & { things: Thing[] };

/** What every kind of sentence needs read. Each method throws `Unsure` where the person has to choose. */
export class Reader {
  readonly setting: TimeSetting;

  constructor(
    readonly phrasing: Phrasing,
    readonly situation: Situation,
    readonly sentence: Sentence,
  ) {
    this.setting = timeSettingOf(situation.ontology.home, situation.now);
  }

  in(situation: Situation): Reader {
    return new Reader(this.phrasing, situation, this.sentence);
  }

  knowing(more: Partial<Sentence>): Reader {
    return new Reader(this.phrasing, this.situation, { ...this.sentence, ...more });
  }

  /** Runs one of the resolver's readers, with those of the person's picks that answer its questions. */
  resolve<T extends { kind: string }>(
    read: (situation: Situation) => T | Ambiguous | undefined,
    focus: Focus | undefined = this.situation.focus,
  ): T | undefined {
    const picks: string[][] = [];
    for (;;) {
      const found = read({ ...this.situation, focus, picks: [...picks] });
      if (found?.kind !== 'ambiguous') return found as T | undefined;
      const ids = (found as Ambiguous).candidates.map(({ id }) => id);
      const pick = this.situation.picks?.find(
        (each) => !picks.includes(each) && each.every((id) => ids.includes(id)),
      );
      if (!pick) throw new Unsure(found as Ambiguous);
      picks.push(pick);
    }
  }

  /** `about` is what "it" means. */
  order(words: string, about?: Thing[] | Focus): ReadOrder | undefined {
    const focus = Array.isArray(about) ? this.focusOn(about) : about;
    const text = this.sentence.isQuestion ? `${words}?` : words;
    const planned = this.resolve((situation) => planCommand(text, situation), focus);
    if (planned?.kind !== 'sure' || planned.actions.some(({ name }) => name !== 'call_service'))
      return undefined;
    return {
      calls: planned.actions.map(({ args }) => args as PlannedCall),
      confirm: planned.actions.some(({ confirm }) => confirm),
      things: planned.things,
    };
  }

  focusOn(things: Thing[]): Focus {
    return { ...emptyFocus(this.situation.now), ids: things.map(({ id }) => id), together: true };
  }

  condition(words: string): ReadCondition | undefined {
    return this.resolve<ReadCondition>((situation) => conditionIn(words, situation));
  }

  /** The times that these mentions make: two for "every day at 8am and 8pm". Undefined if they make none. */
  times(mentions: TimeMention[], text: string): TimeWords[] | undefined {
    const isAnother = (mention: TimeMention, at: number): boolean => {
      const before = mentions[at - 1];
      if (!before) return false;
      const gap = text.slice(before.to, mention.from);
      const areDays = namesDay(before.time) && namesDay(mention.time);
      if (!areDays && joinTimes(before.time, mention.time)) return false;
      return this.phrasing.has('and', gap) || (areDays && !gap.trim());
    };
    const listed = mentions.filter(
      (each, at) => isAnother(each, at) || isAnother(mentions[at + 1] ?? each, at + 1),
    );
    const shared = joinAll(mentions.filter((each) => !listed.includes(each)));
    const all: TimeWords = Object.assign({}, ...listed.map(({ time }) => time));
    const { daysAhead: _ahead, weekday: _weekday, date: _date, ...undated } = all;
    const times = (
      listed.length > 0 ? listed.map(({ time }) => ({ ...(namesDay(time) ? undated : all), ...time })) : [{}]
    )
      .map((own) => shared && joinTimes(shared, own))
      .map((time) => (mentions.length > 0 && time ? corrected(time, this.sentence.correction) : time));
    return times.every((time) => time !== undefined && !time.vague) ? (times as TimeWords[]) : undefined;
  }

  /** "On for 5 minutes, then off" is two orders at two times. Read as one, both would be carried out at once. */
  goesOnAfterLength(text: string): boolean {
    const length = findTimes(text).find(({ time }) => time.span ?? time.until);
    return !!length && this.phrasing.has('afterwards', text.slice(length.to));
  }

  /** The text less these times, and the "and" between two of them. */
  without(text: string, mentions: TimeMention[]): string {
    const places = mentions.map(({ from, to }, at) => {
      const next = mentions[at + 1]?.from ?? to;
      return { from, to: this.phrasing.has('and', text.slice(to, next)) ? next : to };
    });
    return without(text, places);
  }

  /** With what the person has added since. An answer that contradicts the sentence wins. */
  completed(time: TimeWords): TimeWords {
    const { told } = this.sentence;
    if (!told) return time;
    const joined = joinTimes(time, told);
    if (joined && (lacksDay(joined) || whensOf(joined, this.setting).length > 0)) return joined;
    if (told.delay) return told;
    // Another hour leaves the days as they were, and another day the hour.
    const { clock, part, offset, every, days, except, nth, daysAhead, weekday, date } = time;
    const kept =
      namesDay(told) || repeats(told)
        ? { clock, part, offset }
        : { every, days, except, nth, daysAhead, weekday, date };
    return {
      ...Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined)),
      ...told,
    };
  }

  when(time: TimeWords): When | undefined {
    if (lacksDay(time)) throw new Unsure({ kind: 'lacks', what: 'day' });
    // The tool says so if the sun is not known.
    if (time.sun && !this.knowsSun()) return { at: time.sun };
    return this.choose(whensOf(time, this.setting, this.sentence.half));
  }

  /** The one that the person has chosen, if there are several. */
  choose(whens: When[]): When | undefined {
    const key = whens.map(({ at, repeat = '' }) => `${at}${repeat}`).join();
    const chosen = this.sentence.chosen?.[key];
    if (!chosen && whens.length > 1) throw new Unsure({ kind: 'which_time', key, whens });
    return chosen ?? whens[0];
  }

  private knowsSun(): boolean {
    return ['sun.sun', 'zone.home'].some((id) => this.situation.ontology.home.entities.has(id));
  }
}
