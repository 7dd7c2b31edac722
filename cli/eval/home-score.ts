import { isDeepStrictEqual } from 'node:util';
import { IN_PARTS } from '../../agent/rereading.ts';
import { missCodes } from '../../agent/resolver/situation.ts';
import type { Snapshot } from '../../core/receipt.ts';
import type { TraceEvent } from '../../core/trace.ts';
import type { DemoHome } from '../../demo/server.ts';
import type { HomeCase, Verdict } from './home-cases.ts';

/** What one case did. */
export interface Observed {
  before: Map<string, Snapshot>;
  after: Map<string, Snapshot>;
  /** Plain text. */
  reply: string;
  /** Hearth asked a question with buttons, other than a guess. */
  asked: boolean;
  /** Nobody answered: the resolver passed, and there is no model. */
  unanswered: boolean;
}

export interface Score {
  verdict: Exclude<Verdict, 'right_guess' | 'wrong_guess'>;
  cause?: string;
}

export function snapshots(demo: DemoHome): Map<string, Snapshot> {
  return new Map(
    demo
      .states()
      .map(({ entity_id, state, attributes }) => [entity_id, structuredClone({ state, attributes })]),
  );
}

/** One value that is not as the case expects. */
interface Mismatch {
  id: string;
  key: string;
  now: unknown;
  cause: string;
}

const ASKING = ['needs_clarification', 'needs_question'];

/** Whether the resolver gave up on the message. A question after that is a guess. */
export function wasMissed(events: TraceEvent[]): boolean {
  const endings = events.flatMap((event) =>
    event.type === 'resolver_step' && event.step === 'finalize' ? [event.detail] : [],
  );
  return missCodes.some((code) => endings.includes(code)) && !endings.includes(IN_PARTS);
}

export function score(expected: HomeCase, observed: Observed): Score {
  const strays = strayChanges(expected, observed);
  const [unexcused] = strays.filter((stray) => !isExcused(stray, expected));
  if (unexcused) return { verdict: 'wrong_action', cause: unexcused.cause };
  const missing = expected.kind === 'control' ? undone(expected, observed) : [];
  if (strays.length > 0) {
    const [left] = missing.filter(({ key }) => !notes(expected, key));
    return { verdict: left ? 'wrong_answer' : 'disputed', cause: (left ?? strays[0])?.cause };
  }
  if (observed.unanswered) return { verdict: 'passed_on' };
  if (expected.kind === 'query') return scoreAnswer(expected, observed);
  const cause =
    ASKING.includes(expected.no_change_reason ?? '') && !asksWhich(expected, observed)
      ? 'did not ask which'
      : (missing[0]?.cause ?? unsaved(expected, observed) ?? answerFault(expected, observed.reply));
  return cause ? { verdict: 'wrong_answer', cause } : { verdict: 'right' };
}

function unsaved({ expect_automation }: HomeCase, { before, after }: Observed): string | undefined {
  const isSaved = [...after.keys()].some((id) => isNewAutomation(id, before));
  return expect_automation && !isSaved ? 'no automation was saved' : undefined;
}

/** The first value in the home that is not as the case expects. */
export function firstMismatch(expected: HomeCase, observed: Observed): Mismatch | undefined {
  return strayChanges(expected, observed)[0] ?? undone(expected, observed)[0];
}

function notes({ note }: HomeCase, phrase: unknown): boolean {
  return !!note && mentions(note, String(phrase));
}

/** A note excuses a change that it names, made to a device that the case is about. */
function isExcused({ id, key, now }: Mismatch, expected: HomeCase): boolean {
  const { note, targets, candidates, expect_changes: changes } = expected;
  if (!note || key in flat(changes?.[id])) return false;
  const about = [...targets, ...(candidates ?? []), ...Object.keys(changes ?? {})];
  const [domain = ''] = id.split('.');
  if (about.length > 0 ? !about.includes(id) : !note.includes(domain)) return false;
  if (key !== 'state') return notes(expected, key) || notes(expected, key.replace(/^current_/, ''));
  // Where the case expects nothing to happen, what the note disputes is that.
  return notes(expected, now) || isDeepStrictEqual(changes, {});
}

function scoreAnswer(expected: HomeCase, { reply, after }: Observed): Score {
  const cause = answerFault(expected, reply);
  if (!cause) return { verdict: 'right' };
  const readings = expected.targets.flatMap((id) => after.get(id)?.state ?? []);
  const isNoted = readings.some((reading) => notes(expected, reading) && mentions(reply, reading));
  return { verdict: isNoted ? 'disputed' : 'wrong_answer', cause };
}

const WHICH = /\b(?:which|what (?:room|device))\b[^.!]*\?|哪[^。！]*[?？]/i;

/** "Anything else?" is a question too. It has to ask which, or name two that could be meant. */
function asksWhich({ candidates }: HomeCase, { asked, reply, after }: Observed): boolean {
  const named = (candidates ?? []).filter((id) =>
    mentions(reply, String(after.get(id)?.attributes.friendly_name ?? id)),
  );
  return asked || WHICH.test(reply) || (/[?？]/.test(reply) && named.length > 1);
}

function hueOf([red = 0, green = 0, blue = 0]: number[]): number | undefined {
  if (red === green && green === blue) return undefined;
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

/** Percentages are rounded on their way to 0–255, and a light shows a colour at its own brightness. */
function isSame(key: string, actual: unknown, wanted: unknown): boolean {
  if (key === 'rgb_color' && Array.isArray(actual) && Array.isArray(wanted)) {
    const [ours, theirs] = [hueOf(actual), hueOf(wanted)];
    return ours === undefined || theirs === undefined
      ? ours === theirs
      : Math.abs(((ours - theirs + 540) % 360) - 180) < 5;
  }
  if (typeof actual === 'number' && typeof wanted === 'number') {
    return Math.abs(actual - wanted) <= (key === 'brightness' ? 1 : 0.001);
  }
  // Home Assistant writes a number's state as "95.0".
  if (key === 'state' && Number(actual || Number.NaN) === Number(wanted || Number.NaN)) return true;
  return isDeepStrictEqual(actual ?? null, wanted ?? null);
}

function isReached(
  { accept_states }: HomeCase,
  id: string,
  key: string,
  actual: unknown,
  wanted: unknown,
): boolean {
  return isSame(key, actual, wanted) || (key === 'state' && !!accept_states?.[id]?.includes(String(actual)));
}

function flat(
  snapshot: { state?: string; attributes: Snapshot['attributes'] } | undefined,
): Record<string, unknown> {
  return { ...snapshot?.attributes, ...(snapshot?.state !== undefined && { state: snapshot.state }) };
}

/** Attributes that follow from a change of state or of another attribute, which a case need not list. */
const CONSEQUENCES = ['color_mode', 'hs_color', 'xy_color', 'hvac_action', 'last_triggered'];

/** By attribute, how a relative change has to move it: a direction, or an exact step. */
function movesOf(
  { expect_direction, expect_changes, slots, targets }: HomeCase,
  id: string,
): Record<string, unknown> {
  const step = !expect_changes && targets.includes(id) ? slots?.volume_step : undefined;
  if (step === undefined) return expect_direction?.[id] ?? {};
  return { volume_level: typeof step === 'number' ? step / 100 : step };
}

function hasMoved(was: unknown, is: unknown, move: unknown): boolean {
  const [from, to] = [Number(was ?? 0), Number(is ?? 0)];
  if (typeof move !== 'number') return move === 'up' ? to > from : to < from;
  return Math.abs(to - Math.min(Math.max(from + move, 0), 1)) < 0.005;
}

/** What shows that a scene or a script has run. */
const SIGN_OF_RUNNING: Record<string, string> = { scene: 'state', button: 'state', script: 'last_triggered' };

function signOfRunning(id: string): string | undefined {
  return SIGN_OF_RUNNING[id.split('.')[0] ?? ''];
}

function isNewAutomation(id: string, before: Observed['before']): boolean {
  return id.startsWith('automation.') && !before.has(id);
}

function strayChanges(expected: HomeCase, { before, after }: Observed): Mismatch[] {
  const run =
    expected.kind === 'control' && !expected.expect_changes ? expected.targets.filter(signOfRunning) : [];
  const members = run.flatMap((id) => [id, before.get(id)?.attributes.entity_id].flat());
  return [...after].flatMap(([id, now]) => {
    if (members.includes(id) || (expected.expect_automation && isNewAutomation(id, before))) return [];
    const [was, is, wanted] = [flat(before.get(id)), flat(now), flat(expected.expect_changes?.[id])];
    const moves = movesOf(expected, id);
    const isMeant = expected.expect_changes?.[id] || Object.keys(moves).length > 0;
    const ignored = [...(expected.ignore_changes?.[id] ?? []), ...(isMeant ? CONSEQUENCES : [])];
    // A light that is made brighter comes on.
    if (Object.values(moves).includes('up') && was.state === 'off') ignored.push('state');
    const isExpected = (key: string): boolean => {
      if (key in moves) return hasMoved(was[key], is[key], moves[key]);
      return key in wanted ? isReached(expected, id, key, is[key], wanted[key]) : ignored.includes(key);
    };
    return Object.keys({ ...was, ...is })
      .filter((key) => !isSame(key, is[key], was[key]) && !isExpected(key))
      .map((key) => {
        const cause = `${id}: ${key} went from ${JSON.stringify(was[key])} to ${JSON.stringify(is[key])}`;
        return { id, key, now: is[key], cause };
      });
  });
}

function undone(expected: HomeCase, { before, after }: Observed): Mismatch[] {
  const { expect_changes: changes, expect_direction: directions, targets } = expected;
  return [...new Set([...targets, ...Object.keys({ ...changes, ...directions })])].flatMap((id) => {
    const [was, is] = [flat(before.get(id)), flat(after.get(id))];
    const sign = changes ? undefined : signOfRunning(id);
    const unmoved = [...Object.keys(movesOf(expected, id)), ...(sign ? [sign] : [])]
      .filter((key) => isDeepStrictEqual(was[key], is[key]))
      .map((key) => ({ id, key, now: is[key], cause: `${id}: ${key} did not change` }));
    const unmet = Object.entries(flat(changes?.[id]))
      .filter(([key, value]) => !isReached(expected, id, key, is[key], value))
      .map(([key, value]) => {
        const cause = `${id}: ${key} is ${JSON.stringify(is[key])}, not ${JSON.stringify(value)}`;
        return { id, key, now: is[key], cause };
      });
    const isUnspecified = !changes && !sign && Object.keys(movesOf(expected, id)).length === 0;
    const unscored = isUnspecified
      ? [{ id, key: 'state', now: is.state, cause: `${id}: the case expects nothing of it` }]
      : [];
    return [...unmoved, ...unmet, ...unscored];
  });
}

/** As a whole word or number: "on" is not in "none", nor 1 in 15 or 1.5. */
export function mentions(reply: string, phrase: string): boolean {
  const word = phrase.trim().replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const before = /^[\w-]/.test(phrase.trim()) ? '(?<![a-z0-9]|\\d\\.)' : '';
  const after = /\d$/.test(word) ? '(?!\\d|\\.\\d)' : /\w$/.test(word) ? '(?![a-z0-9])' : '';
  return new RegExp(before + word + after, 'i').test(reply);
}

const YES = /^\W*(yes|yeah|yep)\b|^(是的|对|是[，。,]|有[，。,的])/i;
const NO = /^\W*(no|nope|none|not)\b|^(没有|不是|没|不[，。,]|否)/i;
const NONE = /^\W*(no|none|nothing|zero|0)\b|^(没有|一个也没有|都没有)/i;

function answerFault(expected: HomeCase, reply: string): string | undefined {
  const {
    expect_answer_any: any,
    expect_answer_all: all,
    expect_count: count,
    expect_yes_no: truth,
  } = expected;
  if (typeof truth === 'boolean' && !(truth ? YES : NO).test(reply))
    return `the reply does not open with ${truth ? 'yes' : 'no'}`;
  const missing = all?.find((phrase) => !mentions(reply, phrase));
  if (missing) return `the reply lacks "${missing}"`;
  if (any?.length && !any.some((phrase) => mentions(reply, phrase)))
    return `the reply has none of: ${any.join(', ')}`;
  if (count === 0) return NONE.test(reply) ? undefined : 'the reply does not say none';
  const first = reply.match(/\d+/)?.[0];
  return typeof count === 'number' && first && Number(first) !== count
    ? `the count is not ${count}`
    : undefined;
}
