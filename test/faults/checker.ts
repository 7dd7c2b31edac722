import { groupBy } from '../../core/lists.ts';
import { type Cause, causeOf, type Double } from './doubles.ts';
import type { Asked, Said, Sightings, Write } from './sightings.ts';
import { dialOf, START_DEGREES, thermostatOf } from './workload.ts';

export type ProblemKind =
  | 'unanswered'
  | 'out of order'
  | 'stray reply'
  | 'doubled without a cause'
  | 'write repeated'
  | 'untrue reply'
  | 'timer lost'
  | 'timer doubled'
  | 'timer early';

export interface Verdict {
  problems: { kind: ProblemKind; chatId: number; detail: string }[];
  /** Second copies of a reply that a mishap accounts for. */
  doubles: Cause[];
  /** Messages that got what they asked for. */
  served: number;
  /** The replies to the others, each of which owns up to a fault. */
  apologies: string[];
  writes: number;
  timers: number;
}

const RING = /⏰ check oven (\d+)/;
/** A timer came due while the home was away. It answers no message, and the timer still has to ring. */
const PUT_OFF = /^I can't reach Home Assistant, so I'll keep trying.*“check oven (\d+)”/s;
const STORY_OR_TIMER = /^Story (\d+) is|^OK\. .*remind you “check oven (\d+)”/;
const WARMED = /^Set \w+ thermostat to ([\d,]+)/i;
const DIAL_SET = /Set \w+ dial to/i;
/** The last two are for a message that waited over five minutes. */
const SAYS_NOT_DONE =
  /can't reach (Home Assistant|the language model)|That didn't work|Shall I go ahead|haven't done this/;
const SAYS_UNSURE = /hasn't confirmed|got no confirmation|check whether it happened/;

/** Judges a run by what the stand-ins saw. See `causeOf` for `slackMs`. */
export function check({ asked, said, writes, mishaps }: Sightings, slackMs: number): Verdict {
  const verdict: Verdict = {
    problems: [],
    doubles: [],
    served: 0,
    apologies: [],
    writes: writes.length,
    timers: 0,
  };
  // The stand-ins share this process, and cannot answer while it checks. So nothing is searched once for each chat.
  const written = new Map(groupBy(writes, ({ entityId }) => entityId).map((all) => [all[0].entityId, all]));
  const saidIn = new Map(groupBy(said, ({ chatId }) => chatId).map((all) => [all[0].chatId, all]));
  const writesTo = (id: string) => written.get(id) ?? [];
  for (const requests of groupBy(asked, ({ chatId }) => chatId)) {
    const [{ chatId }] = requests;
    const chat = new ChatCheck(chatId, requests, verdict, (double) => causeOf(double, mishaps, slackMs));
    const heard = saidIn.get(chatId) ?? [];
    chat.thermostat(writesTo(thermostatOf(chatId)));
    chat.answers(heard.filter(({ text }) => !RING.test(text) && !PUT_OFF.test(text)));
    chat.postponements(heard.filter(({ text }) => PUT_OFF.test(text)));
    chat.timers(heard, writesTo(dialOf(chatId)));
  }
  return verdict;
}

class ChatCheck {
  /** The number of the message that asked for each temperature. */
  private readonly askedFor = new Map<number, number>();
  private readonly answerTo = new Map<number, Said>();

  constructor(
    private readonly chatId: number,
    private readonly requests: Asked[],
    private readonly verdict: Verdict,
    private readonly causeOf: (double: Double) => Cause | undefined,
  ) {}

  /** Each rise names its message, so rises grow. One sent again is a rise of nothing; one planned again, an equal rise. */
  thermostat(writes: Write[]): void {
    let [degrees, last] = [START_DEGREES, 0];
    for (const { value } of writes) {
      const rise = value - degrees;
      if (rise > last && this.requests[rise - 1]?.kind === 'warmer') {
        this.askedFor.set(value, rise);
        last = rise;
      } else this.report('write repeated', `from ${degrees} to ${value} degrees, after message ${last}`);
      degrees = value;
    }
  }

  /** An apology names no message, so it is matched by its place between the answers that do. */
  answers(answers: Said[]): void {
    let last = 0;
    let apologies: Said[] = [];
    for (const reply of answers) {
      const number = this.numberIn(reply);
      const first = this.answerTo.get(number ?? 0);
      if (number === undefined) apologies.push(reply);
      else if (first?.text === reply.text) {
        this.double({ first, again: reply }, 'doubled without a cause');
        this.answerTo.set(number, reply);
      } else if (number <= last) this.report('out of order', `“${reply.text}” came after answer ${last}`);
      else {
        this.fillGap(last, number, apologies);
        this.answerTo.set(number, reply);
        this.verdict.served++;
        [last, apologies] = [number, []];
      }
    }
    this.fillGap(last, this.requests.length + 1, apologies);
  }

  postponements(notices: Said[]): void {
    const timerOf = ({ text }: Said) => Number(PUT_OFF.exec(text)?.[1]);
    for (const [first, ...more] of groupBy(notices, timerOf)) {
      if (this.requests[timerOf(first) - 1]?.kind !== 'timer') this.report('stray reply', first.text);
      for (const [copy, again] of more.entries())
        this.double({ first: more[copy - 1] ?? first, again }, 'doubled without a cause');
    }
  }

  timers(heard: Said[], writes: Write[]): void {
    const rings = heard.filter(({ text }) => RING.test(text));
    for (const { kind, number, seconds = 0, at } of this.requests) {
      const [first, ...more] = rings.filter(({ text }) => Number(RING.exec(text)?.[1]) === number);
      const answer = this.answerTo.get(number)?.text ?? '';
      const written = writes.filter(({ value }) => value === number).length;
      if (written > 1) this.report('write repeated', `timer ${number} set the dial ${written} times`);
      if (!first) {
        if (kind === 'timer' && (written || STORY_OR_TIMER.test(answer))) this.report('timer lost', answer);
        continue;
      }
      this.verdict.timers++;
      if (first.at < at + seconds * 1000) this.report('timer early', first.text);
      if (SAYS_NOT_DONE.test(answer)) this.report('untrue reply', `timer ${number} rang after “${answer}”`);
      if (written ? SAYS_NOT_DONE.test(first.text) : DIAL_SET.test(first.text))
        this.report('untrue reply', `“${first.text}” with ${written} writes`);
      for (const [copy, again] of more.entries())
        this.double({ first: more[copy - 1] ?? first, again }, 'timer doubled');
    }
  }

  private numberIn({ text }: Said): number | undefined {
    const [, story, timer] = STORY_OR_TIMER.exec(text) ?? [];
    const [, degrees] = WARMED.exec(text) ?? [];
    return degrees
      ? this.askedFor.get(Number(degrees.replaceAll(',', '')))
      : Number(story ?? timer) || undefined;
  }

  private fillGap(after: number, before: number, apologies: Said[]): void {
    const waiting = this.requests.slice(after, before - 1);
    const distinct = this.withoutDoubles(apologies, apologies.length - waiting.length);
    for (const { text } of distinct.slice(waiting.length)) this.report('stray reply', text);
    for (const [at, { number, text }] of waiting.entries()) {
      const reply = distinct[at];
      if (reply) this.apology(number, reply);
      else this.report('unanswered', text);
    }
  }

  private withoutDoubles(replies: Said[], surplus: number): Said[] {
    let left = surplus;
    return replies.filter((again, at) => {
      const first = replies[at - 1];
      const cause = left > 0 && first?.text === again.text && this.causeOf({ first, again });
      if (!cause) return true;
      this.verdict.doubles.push(cause);
      left--;
      return false;
    });
  }

  private apology(number: number, reply: Said): void {
    this.answerTo.set(number, reply);
    this.verdict.apologies.push(reply.text);
    const wasDone = [...this.askedFor.values()].includes(number);
    if (SAYS_UNSURE.test(reply.text) || (SAYS_NOT_DONE.test(reply.text) && !wasDone)) return;
    this.report(
      'untrue reply',
      `“${reply.text}” to message ${number}, which ${wasDone ? 'wrote' : 'wrote nothing'}`,
    );
  }

  private double(double: Double, otherwise: ProblemKind): void {
    const cause = double.first.text === double.again.text && this.causeOf(double);
    if (cause) this.verdict.doubles.push(cause);
    else this.report(otherwise, double.again.text);
  }

  private report(kind: ProblemKind, detail: string): void {
    this.verdict.problems.push({ kind, chatId: this.chatId, detail });
  }
}
