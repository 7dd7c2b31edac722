import { DateTime } from 'luxon';
import { emptyFocus } from '../../../agent/resolver/focus.ts';
import { planCommand } from '../../../agent/resolver/plan.ts';
import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import { weekdays } from '../../../core/clock.ts';
import type { PlannedCall } from '../../../db/plan.ts';
import { minutesOfDay } from '../../../language/time/clock.ts';
import { type Cut, cutTimes, readTime } from '../../../language/time/find.ts';
import { instantsOf } from '../../../language/time/moments.ts';
import {
  namesDay,
  namesHour,
  repeats,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { weekdaysOf } from '../../../language/time/windows.ts';
import { fold } from '../../../language/words.ts';
import { type Phrasing, phrasings } from './phrasing.ts';
import { type TestArgs, testIn } from './state-words.ts';

const MAX_CHARS = 300;

type Args = Record<string, unknown>;

/** What a sentence about later asks for. */
export type Wish =
  | { kind: 'list' }
  | { kind: 'cancel'; which: string }
  | { kind: 'take_back' }
  | { kind: 'untimed'; what: 'timer' | 'reminder' }
  | { kind: 'timer'; seconds: number }
  | { kind: 'timed'; calls: PlannedCall[]; seconds: number; confirm: boolean }
  | { kind: 'tool'; name: 'schedule' | 'watch' | 'save_routine'; args: Args }
  | Ambiguous;

/** Thrown out of a reading that needs the person to choose. */
class Unsure extends Error {
  constructor(readonly ambiguous: Ambiguous) {
    super('Several things fit');
  }
}

/** Undefined unless every word is accounted for. */
export function wishIn(message: string, situation: Situation): Wish | undefined {
  if (message.length > MAX_CHARS) return undefined;
  const text = fold(message)
    .replace(/\s+/g, ' ')
    .replace(/[\s.!?。~]+$/, '')
    .trim();
  try {
    for (const phrasing of phrasings) {
      const wish = new Reader(phrasing, situation, /[?？]\s*$/.test(message)).read(text);
      if (wish) return wish;
    }
    return undefined;
  } catch (error) {
    if (error instanceof Unsure) return error.ambiguous;
    throw error;
  }
}

class Reader {
  constructor(
    private readonly phrasing: Phrasing,
    private readonly situation: Situation,
    private readonly isQuestion: boolean,
  ) {}

  read(text: string): Wish | undefined {
    return (
      this.aboutPlans(text) ??
      this.routine(text) ??
      this.reminder(text) ??
      this.withTimes(text) ??
      this.untimed(text)
    );
  }

  private untimed(text: string): Wish | undefined {
    const isUntimed = this.sentence('remind', text)?.message && cutTimes(text)?.places === 0;
    return isUntimed ? { kind: 'untimed', what: 'reminder' } : undefined;
  }

  private sentence(
    kind: keyof Phrasing['file']['sentences'],
    text: string,
  ): Partial<Record<string, string>> | undefined {
    return this.phrasing.match(this.phrasing.file.sentences[kind], text);
  }

  private aboutPlans(text: string): Wish | undefined {
    if (this.sentence('list', text)) return { kind: 'list' };
    if (this.sentence('take_back', text)) return { kind: 'take_back' };
    if (this.sentence('bare_timer', text)) return { kind: 'untimed', what: 'timer' };
    const which = this.phrasing.lookUp(this.phrasing.file.kinds, this.sentence('cancel', text)?.kind ?? '');
    if (which) return { kind: 'cancel', which };
    const seconds = secondsOf(readTime(this.sentence('timer', text)?.length ?? '')?.span ?? {});
    return seconds ? { kind: 'timer', seconds } : undefined;
  }

  private routine(text: string): Wish | undefined {
    const { phrase, command } = this.sentence('routine', text) ?? {};
    const order = phrase && command ? this.order(command) : undefined;
    return (
      order && { kind: 'tool', name: 'save_routine', args: { phrase: phrase?.trim(), calls: order.calls } }
    );
  }

  /** A time in a second place may belong to the reminder's own text, so that is left to the model. */
  private reminder(text: string): Wish | undefined {
    const cut = cutTimes(text, ['span', 'now']);
    const message = cut?.places === 1 ? this.sentence('remind', cut.rest)?.message?.trim() : undefined;
    const when = cut && message !== undefined ? this.when(cut.time) : undefined;
    if (!when) return undefined;
    if (message) return { kind: 'tool', name: 'schedule', args: { ...when, message } };
    return cut?.time.delay ? { kind: 'timer', seconds: secondsOf(cut.time.delay) } : undefined;
  }

  private withTimes(text: string): Wish | undefined {
    const cut = cutTimes(text, ['now']);
    if (!cut) return undefined;
    const { time } = cut;
    const isLater =
      time.delay !== undefined ||
      repeats(time) ||
      time.part !== undefined ||
      namesHour(time) ||
      namesDay(time);
    if (isLater) return time.delay !== undefined || namesHour(time) ? this.scheduled(cut) : undefined;
    return this.watch(cut) ?? this.timed(cut);
  }

  private scheduled({ time, rest }: Cut): Wish | undefined {
    const when = this.when(time);
    const deeds = when && this.deeds(rest, time.span && secondsOf(time.span));
    return deeds && { kind: 'tool', name: 'schedule', args: { ...when, ...deeds } };
  }

  private deeds(text: string, span: number | undefined): Args | undefined {
    const check = this.sentence('notify', text)?.test;
    if (check) {
      const only_if = span ? undefined : this.test(check);
      return only_if && { only_if };
    }
    const { command = text, test } = this.sentence('conditional', text) ?? {};
    const only_if = test ? this.test(test) : undefined;
    const order = test && !only_if ? undefined : this.order(command, only_if);
    return order && { calls: order.calls, for_seconds: span, only_if };
  }

  private watch({ time, rest }: Cut): Wish | undefined {
    const {
      test: words,
      command,
      repeat,
      ifword,
    } = this.sentence('notify', rest) ?? this.sentence('triggered', rest) ?? {};
    // With a command, "for ten minutes" could belong to either half.
    if (!words || (command && time.span)) return undefined;
    const test = this.test(words);
    // "Tell me if the door is open" asks about now. A threshold, a length of time or a change asks about later.
    if (!test || (ifword && test.state && !time.span && this.isStative(words))) return undefined;
    const order = command ? this.order(command, test) : { calls: [] };
    const args = {
      ...test,
      held_seconds: time.span && secondsOf(time.span),
      repeat: Boolean(repeat || (ifword && time.span)),
      calls: order?.calls,
    };
    return order && { kind: 'tool', name: 'watch', args };
  }

  private isStative(words: string): boolean {
    return this.phrasing.regex('$stative').test(words);
  }

  private timed({ time, rest }: Cut): Wish | undefined {
    if (!time.span) return undefined;
    const switchOn = (): ReturnType<Reader['order']> =>
      this.isQuestion ? undefined : this.order(this.phrasing.file.bare.replace('%s', rest));
    const order = this.order(this.sentence('keep', rest)?.command ?? rest) ?? switchOn();
    return order && { kind: 'timed', seconds: secondsOf(time.span), ...order };
  }

  private when(time: TimeWords): Args | undefined {
    const { now, ontology } = this.situation;
    const zone = ontology.home.timeZone;
    if (repeats(time)) {
      if (time.delay || namesDay(time) || (time.every?.count ?? 1) > 1 || time.nth) return undefined;
      const [minutes = 0] = minutesOfDay(time);
      // Midnight on a Friday night is Saturday's.
      const days = weekdaysOf(time)?.map((day) => weekdays[(day - 1 + Math.floor(minutes / 1440)) % 7]);
      return { days, at: DateTime.fromMillis(minutes * 60_000, { zone: 'utc' }).toFormat('HH:mm') };
    }
    const [at] = instantsOf(time, { now, zone });
    if (at === undefined || (time.daysAhead ?? 0) < 0) return undefined;
    if (time.delay && !time.clock && !time.part) return { in_seconds: secondsOf(time.delay) };
    return { at: DateTime.fromMillis(at, { zone }).toFormat('yyyy-MM-dd HH:mm') };
  }

  private test(words: string): TestArgs | undefined {
    const found = testIn(words, this.phrasing, this.situation);
    if (found && 'kind' in found) throw new Unsure(found);
    return found;
  }

  /** In "if the garage is open, close it", `about` is the garage. */
  private order(words: string, about?: TestArgs): { calls: PlannedCall[]; confirm: boolean } | undefined {
    const { situation } = this;
    const focus = about ? { ...emptyFocus(situation.now), ids: [about.entity_id] } : situation.focus;
    const planned = planCommand(this.isQuestion ? `${words}?` : words, { ...situation, focus });
    // One answer cannot be shared out between a test and a command.
    if (planned.kind === 'ambiguous' && !about) throw new Unsure(planned);
    if (planned.kind !== 'sure' || planned.actions.some(({ name }) => name !== 'call_service'))
      return undefined;
    return {
      calls: planned.actions.map(({ args }) => args as PlannedCall),
      confirm: planned.actions.some(({ confirm }) => confirm),
    };
  }
}
