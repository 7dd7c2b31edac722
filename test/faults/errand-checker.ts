import { MINUTE } from '../../core/clock.ts';
import { type Cause, causeOf } from './doubles.ts';
import type { Errand, ErrandSightings, Said } from './sightings.ts';

export type ErrandProblemKind =
  `${'hazard' | 'notice' | 'repeat' | 'save'} ${'lost' | 'doubled'}` | 'errand unanswered';

export interface ErrandVerdict {
  problems: { kind: ErrandProblemKind; chatId: number; detail: string }[];
  doubles: Cause[];
  /** What reached the admins, and what was written. `unheard` are events that fired while no worker listened. */
  counts: Record<'hazards' | 'notices' | 'unheard' | 'repeats' | 'saves', number>;
}

const OWNS_UP =
  /can't reach|didn't work|hasn't confirmed|no confirmation|can't say|haven't done this|wasn't done/;
/** A gap ends when the fault does. A worker then has yet to connect, and to load the home. */
const RECONNECT_MS = 5000;
/** Occurrences that pass while no worker runs come to one. */
const LONG_GAP_MS = 45_000;

/** Judges the errands of a run. See `causeOf` for `slackMs`. */
export function checkErrands(seen: ErrandSightings, slackMs: number): ErrandVerdict {
  const check = new ErrandCheck(seen, slackMs);
  for (const errand of seen.errands) for (const chatId of errand.chatIds) check[errand.kind](errand, chatId);
  return check.verdict;
}

class ErrandCheck {
  readonly verdict: ErrandVerdict = {
    problems: [],
    doubles: [],
    counts: { hazards: 0, notices: 0, unheard: 0, repeats: 0, saves: 0 },
  };
  private readonly usedApologies = new Set<Said>();

  constructor(
    private readonly seen: ErrandSightings,
    private readonly slackMs: number,
  ) {}

  /** One alert, then one all-clear. The reminders of an alert that nobody took are no doubles. */
  hazard({ number, chatIds }: Errand, chatId: number): void {
    for (const sign of ['🚨', '✅']) {
      const copies = this.heard(chatId, `^${sign}[^]*Detector ${number},(?![^]*Nobody has taken)`);
      if (copies.length === 0) this.report('hazard lost', chatId, `${sign} of detector ${number}`);
      else if (sign === '🚨' && chatId === chatIds[0]) this.verdict.counts.hazards++;
      this.once(copies, 'hazard doubled');
    }
  }

  notice({ number, chatIds }: Errand, chatId: number): void {
    const copies = this.heard(chatId, `^Parcel ${number} `);
    if (copies.length === 0) this.report('notice lost', chatId, `parcel ${number}`);
    else if (chatId === chatIds[0]) this.verdict.counts.notices++;
    this.once(copies, 'notice doubled');
  }

  /** Home Assistant keeps no events, so one is owed only if a worker was sure to hear it, or anyone has had it. */
  event(errand: Errand, chatId: number): void {
    const { number, chatIds, at } = errand;
    const wasDeaf = this.seen.gaps.some(
      (gap) => gap.at - this.slackMs < at && at < gap.until + RECONNECT_MS + this.slackMs,
    );
    if (!wasDeaf || chatIds.some((id) => this.heard(id, `^Parcel ${number} `).length > 0))
      this.notice(errand, chatId);
    else if (chatId === chatIds[0]) this.verdict.counts.unheard++;
  }

  /** It rings once for each full minute on the clock. */
  repeat(errand: Errand, chatId: number): void {
    const { number, at } = errand;
    const [promise] = this.heard(chatId, `^OK[^]*“water pot ${number}”`);
    const copies = this.heard(chatId, `⏰.*water pot ${number}\\b`);
    if (!promise) this.excuse(errand, chatId);
    let rings = 0;
    for (const [place, again] of copies.entries()) {
      if (rings < this.minutesIn(at, again.at).length) rings++;
      else this.double(copies[place - 1], again, 'repeat doubled');
    }
    this.verdict.counts.repeats += rings;
    const owed = this.minutesIn(promise?.at ?? Infinity, this.seen.endedAt).filter(
      (due) => !this.seen.gaps.some((gap) => gap.until > due + LONG_GAP_MS && gap.at < due + this.slackMs),
    );
    if (rings < owed.length) this.report('repeat lost', chatId, `pot ${number}: ${rings} of ${owed.length}`);
  }

  save(errand: Errand, chatId: number): void {
    const { number } = errand;
    const writes = this.seen.saves.filter((saved) => saved === number).length;
    const receipts = this.heard(chatId, `Saved Chime ${number}\\.`);
    if (writes > 0) this.verdict.counts.saves++;
    if (writes > 1) this.report('save doubled', chatId, `chime ${number} was written ${writes} times`);
    if (receipts.length === 0) this.excuse(errand, chatId);
    else if (writes === 0) this.report('save lost', chatId, `chime ${number} was called saved, and is not`);
    this.once(receipts, 'save doubled');
  }

  /** An apology names no errand, so each that went without its answer takes the next one in its chat. */
  private excuse({ kind, number, at }: Errand, chatId: number): void {
    const apology = this.heard(chatId, OWNS_UP.source).find(
      (said) => said.at > at && !this.usedApologies.has(said),
    );
    if (apology) this.usedApologies.add(apology);
    else this.report('errand unanswered', chatId, `${kind} ${number}`);
  }

  private minutesIn(from: number, to: number): number[] {
    const first = from + MINUTE - ((from + this.seen.timeOrigin) % MINUTE);
    return first <= to
      ? Array.from({ length: Math.floor((to - first) / MINUTE) + 1 }, (_, n) => first + n * MINUTE)
      : [];
  }

  private heard(chatId: number, pattern: string): Said[] {
    const fits = new RegExp(pattern);
    return this.seen.told.filter((said) => said.chatId === chatId && fits.test(said.text));
  }

  private once(copies: Said[], otherwise: ErrandProblemKind): void {
    for (const [place, again] of copies.slice(1).entries()) this.double(copies[place], again, otherwise);
  }

  private double(first: Said | undefined, again: Said, otherwise: ErrandProblemKind): void {
    const cause = first?.text === again.text && causeOf({ first, again }, this.seen.mishaps, this.slackMs);
    if (cause) this.verdict.doubles.push(cause);
    else this.report(otherwise, again.chatId, again.text);
  }

  private report(kind: ErrandProblemKind, chatId: number, detail: string): void {
    this.verdict.problems.push({ kind, chatId, detail });
  }
}
