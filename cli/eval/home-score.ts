import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../core/receipt.ts';
import type { DemoHome } from '../../demo/server.ts';
import type { HomeCase, Verdict } from './home-cases.ts';

/** What one case did. */
export interface Observed {
  before: Map<string, Snapshot>;
  after: Map<string, Snapshot>;
  /** Plain text. */
  reply: string;
  /** Hearth asked which device was meant, or left it to the model to ask. */
  asked: boolean;
  /** Nobody answered: the resolver passed, and there is no model. */
  unanswered: boolean;
}

export interface Score {
  verdict: Verdict;
  cause?: string;
}

export function snapshots(demo: DemoHome): Map<string, Snapshot> {
  return new Map(
    demo
      .states()
      .map(({ entity_id, state, attributes }) => [entity_id, structuredClone({ state, attributes })]),
  );
}

export function score(expected: HomeCase, observed: Observed): Score {
  const found = strictScore(expected, observed);
  const isMismatch = found.verdict === 'wrong_action' || found.verdict === 'wrong_answer';
  return isMismatch && expected.note ? { ...found, verdict: 'disputed' } : found;
}

function strictScore(expected: HomeCase, observed: Observed): Score {
  const stray = strayChange(expected, observed);
  if (stray) return { verdict: 'wrong_action', cause: stray };
  if (observed.unanswered) return { verdict: 'passed_on' };
  const cause =
    expected.kind === 'query' ? answerFault(expected, observed.reply) : undone(expected, observed);
  return cause ? { verdict: 'wrong_answer', cause } : { verdict: 'right' };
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
  return isDeepStrictEqual(actual ?? null, wanted ?? null);
}

function flat(
  snapshot: { state?: string; attributes: Snapshot['attributes'] } | undefined,
): Record<string, unknown> {
  return { ...snapshot?.attributes, ...(snapshot?.state !== undefined && { state: snapshot.state }) };
}

/** Attributes that follow from a change of state or of another attribute, which a case need not list. */
const CONSEQUENCES = ['color_mode', 'hs_color', 'xy_color', 'hvac_action', 'last_triggered'];

function strayChange(expected: HomeCase, { before, after }: Observed): string | undefined {
  for (const [id, now] of after) {
    // A scene, a script or "volume up" is scored on its targets.
    if (expected.kind === 'control' && !expected.expect_changes && expected.targets.includes(id)) continue;
    const [was, is, wanted] = [flat(before.get(id)), flat(now), flat(expected.expect_changes?.[id])];
    const ignored = [
      ...(expected.ignore_changes?.[id] ?? []),
      ...(expected.expect_changes?.[id] ? CONSEQUENCES : []),
    ];
    for (const key of Object.keys({ ...was, ...is })) {
      if (isSame(key, is[key], was[key]) || (ignored.includes(key) && !(key in wanted))) continue;
      if (key in wanted && isSame(key, is[key], wanted[key])) continue;
      return `${id}: ${key} went from ${JSON.stringify(was[key])} to ${JSON.stringify(is[key])}`;
    }
  }
  const step = expected.expect_changes ? undefined : expected.slots?.volume_step;
  const reversed = expected.targets.find(
    (id) => volumeChange(id, before, after) * (step === 'up' ? 1 : step === 'down' ? -1 : 0) < 0,
  );
  return reversed && `${reversed}: the volume went the wrong way`;
}

function volumeChange(id: string, before: Observed['before'], after: Observed['after']): number {
  return Number(after.get(id)?.attributes.volume_level) - Number(before.get(id)?.attributes.volume_level);
}

function undone(expected: HomeCase, { before, after, asked }: Observed): string | undefined {
  if (expected.no_change_reason === 'needs_clarification') return asked ? undefined : 'did not ask which';
  if (!expected.expect_changes) {
    const untouched = expected.targets.find((id) => isDeepStrictEqual(before.get(id), after.get(id)));
    return untouched && `${untouched} was not touched`;
  }
  for (const [id, wanted] of Object.entries(expected.expect_changes)) {
    const is = flat(after.get(id));
    const [key, value] =
      Object.entries(flat(wanted)).find(([each, value]) => !isSame(each, is[each], value)) ?? [];
    if (key) return `${id}: ${key} is ${JSON.stringify(is[key])}, not ${JSON.stringify(value)}`;
  }
  return undefined;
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
