import { about, inRoomOf } from '../../../agent/resolver/conditional-orders.ts';
import { locatePhrase, planCommand } from '../../../agent/resolver/plan.ts';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { weekdays } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import type { PlannedCall } from '../../../db/plan.ts';
import { type ConditionArgs, conditionOf } from '../../../home/condition-args.ts';
import { evaluate } from '../../../home/conditions.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import type { Groups } from '../../../language/patterns.ts';
import { clockText } from '../../../language/time/clock.ts';
import { cutTimes, findTimes, joinAll, type TimeMention, without } from '../../../language/time/find.ts';
import {
  namesDay,
  namesHour,
  saysOnly,
  secondsOf,
  type TimeWords,
} from '../../../language/time/time-words.ts';
import { hoursOf, weekdaysOf } from '../../../language/time/windows.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { AT_ALL } from '../watches/progress.ts';
import type { Reader } from './reader.ts';
import { type Doing, Unsure } from './request.ts';

/** What is watched for, as the `watch` tool takes it. */
interface Watched {
  args: { entity_id?: string[]; state?: string; when?: ConditionArgs };
  onlyIf: ConditionArgs[];
  things: Thing[];
}

interface Task {
  message?: string;
  calls?: PlannedCall[];
  for_seconds?: number;
}

/** A watch that has been read, for one that follows it: "… and turn it off when it drops below 60". */
export interface ReadWatch {
  request: Doing;
  watched: Thing[];
  ordered: Thing[];
  repeat: boolean;
}

/** "Tell me when the washer finishes", "when the door opens after 11pm, turn on the hall light". */
export function watchIn(said: string, reader: Reader, earlier?: ReadWatch): ReadWatch | undefined {
  const { phrasing } = reader;
  const [whole, after_seconds] = withoutWait(said, findTimes(said), reader);
  const limits = findTimes(whole, ['span']);
  if (!limitsOf(joinAll(limits), limits, whole)) return undefined;
  const uncut = without(whole, limits);
  const picture = phrasing.sentence('picture', uncut);
  const told = picture?.rest && phrasing.file.tell.replace('%s', () => picture.rest ?? '');
  const text = told || (picture ? `${picture.before}${picture.after ?? ''}` : uncut);

  const kinds = ['notify', 'remind_when', 'triggered'] as const;
  for (const groups of kinds.flatMap((kind) => [...phrasing.sentences(kind, text)])) {
    const test = cutTimes(groups.test ?? '');
    const held = test?.time.span && secondsOf(test.time.span);
    if (!test || phrasing.has('about_past', test.rest)) continue;
    if (!held && !picture && limits.length === 0 && asksAboutNow(groups, reader)) continue;
    if (groups.ifword && groups.command && !held && !phrasing.has('changes', test.rest)) continue;
    const isUnnamed =
      !groups.command && phrasing.has('unnamed', test.rest) && utteranceOf(test.rest).numbers.length > 0;
    const watched = earlier
      ? watchedIn(test.rest, reader.in(about(earlier.watched, reader.situation)))
      : isUnnamed
        ? spokenOf(test.rest, reader)
        : (besideOrder(test.rest, groups, reader) ?? watchedIn(test.rest, reader));
    const [task, ordered = []] =
      (watched && taskIn(groups, earlier?.ordered ?? watched.things, reader)) ?? [];
    const camera = watched && task && picture && cameraFor(picture.camera, watched.things, reader);
    const limit = task && limitsOf(inHalves(joinAll(limits) ?? {}, reader), limits, whole);
    if (!watched || !task || !limit || (picture && !camera) || (held && after_seconds)) continue;
    const [first, ...more] = [...watched.onlyIf, ...limit.onlyIf];
    const lasts = first && !after_seconds && watched.args.when && phrasing.has('lasting', test.rest);
    const args = {
      ...watched.args,
      ...task,
      held_seconds: held ?? (lasts ? AT_ALL : undefined),
      after_seconds,
      repeat:
        earlier?.repeat ||
        isStanding(groups) ||
        limit.onlyIf.length > 0 ||
        (!!first && !groups.command && !groups.message),
      only_if: more.length > 0 ? { all: [first, ...more] } : first,
      during: limit.during,
      camera,
    };
    const isDue =
      !earlier &&
      isStanding(groups) &&
      !held &&
      !after_seconds &&
      !first &&
      !limit.during &&
      isPast(watched, reader);
    const now = isDue && task.calls ? [{ calls: task.calls, seconds: task.for_seconds }] : [];
    const request: Doing = { kind: 'do', now, later: [{ name: 'watch', args }] };
    return { request, watched: watched.things, ordered, repeat: args.repeat };
  }
  return undefined;
}

/** In "tell me if it goes above 8", "it" is what was just spoken of, or the room that this heats or cools. */
function spokenOf(test: string, reader: Reader): Watched | undefined {
  const { situation } = reader;
  const ids = situation.focus?.ids ?? [];
  const thermal = ids
    .flatMap((id) => situation.ontology.things.get(id) ?? [])
    .filter(({ domain, classes }) => domain === 'climate' || classes.has('heater'));
  const watched = watchedIn(test, thermal.length > 0 ? reader.in(about(thermal, situation)) : reader);
  const isMeant = ({ id, areaId }: Thing): boolean =>
    ids.includes(id) || thermal.some((each) => each.areaId === areaId);
  return watched?.things.every(isMeant) ? watched : undefined;
}

function isStanding({ repeat, ifword }: Groups): boolean {
  return (repeat ?? ifword) !== undefined;
}

/** In "turn the study heater off once it gets to 21", the order says where the reading is taken. */
function besideOrder(rest: string, { command, test = '' }: Groups, reader: Reader): Watched | undefined {
  const { situation } = reader;
  if (!command || utteranceOf(test).numbers.length === 0) return undefined;
  const order = planCommand(cutTimes(command)?.rest ?? '', { ...situation, focus: undefined, picks: [] });
  return order.kind === 'sure' ? watchedIn(rest, reader.in(about(order.things, situation))) : undefined;
}

/** Whoever says "if it goes above 25, turn on the fan" wants the fan at 27 too. */
function isPast({ args: { when } }: Watched, { situation: { ontology, sight, now } }: Reader): boolean {
  if (!when || !/"(?:above|below)"/.test(JSON.stringify(when))) return false;
  return evaluate(conditionOf(when, ontology.home, sight), { home: ontology.home, now }) === true;
}

/** "Ten minutes after the washer finishes", "when it finishes, tell me in ten minutes". */
function withoutWait(text: string, mentions: TimeMention[], { phrasing }: Reader): [string, number?] {
  const wait = mentions.find(({ time, from }) =>
    (time.offset ?? 0) > 0 ? saysOnly(time, 'offset') : from > 0 && time.delay && saysOnly(time, 'delay'),
  );
  if (!wait) return [text];
  const { offset, delay = {} } = wait.time;
  const [before, after] = [text.slice(0, wait.from), text.slice(wait.to)];
  // An order can read as a state, so only what plainly happens is waited after.
  if (!offset && !phrasing.has('happens', before)) return [text];
  // Chinese has no gap before the "after" that went with the length.
  const joint = offset || !before.endsWith(' ') ? phrasing.file.once : ' ';
  return [`${before}${joint}${after}`.replace(/ +/g, ' ').trim(), offset ?? secondsOf(delay)];
}

/** "After 11" and "between 10 and 6" may begin in the morning or the evening, so the person chooses. */
function inHalves(time: TimeWords, reader: Reader): TimeWords {
  const { from } = time;
  if (
    !from?.clock ||
    from.clock.exact ||
    from.part ||
    time.part ||
    time.until?.clock?.exact ||
    time.until?.part
  )
    return time;
  const { hour, minute } = from.clock;
  const whens = [0, 12].map((half) => ({
    at: `2024-01-01 ${clockText(((hour % 12) + half) * 60 + minute)}`,
  }));
  const isMorning = reader.choose(whens)?.at === whens[0]?.at;
  return { ...time, from: { ...from, part: isMorning ? (hour === 12 ? 'dawn' : 'morning') : 'afternoon' } };
}

/** "Tell me if the door is open" asks about now. A threshold, a hazard or a change asks about later. */
function asksAboutNow({ asks, ifword, test = '' }: Groups, { phrasing }: Reader): boolean {
  return Boolean(asks && ifword) && phrasing.has('about_now', test) && !phrasing.has('about_later', test);
}

/** When a watch listens: on certain days and hours, or for one period. Undefined for any other time. */
function limitsOf(
  time: TimeWords | undefined,
  mentions: TimeMention[],
  text: string,
): { onlyIf: ConditionArgs[]; during?: string } | undefined {
  if (!time || namesHour(time)) return undefined;
  if (mentions.length === 0) return { onlyIf: [] };
  const isPeriod = (each?: TimeWords): boolean =>
    each !== undefined && (namesDay(each) || each.stretch !== undefined);
  if (isPeriod(time) || isPeriod(time.until))
    return { onlyIf: [], during: mentions.map(({ from, to }) => text.slice(from, to)).join(' ') };
  if (!saysOnly(time, 'from', 'until', 'part', 'days', 'except', 'every') || (time.every?.count ?? 1) > 1)
    return undefined;
  if (time.every && time.every.unit !== 'day') return undefined;
  const days = weekdaysOf(time)?.flatMap((day) => weekdays[day - 1] ?? []);
  const { from, until } = time;
  if ((from?.sun || until?.sun) && [from, until].every((edge) => !edge || edge.sun)) {
    const isDark = from ? from.sun === 'sunset' : until?.sun === 'sunrise';
    return { onlyIf: [{ sun: isDark ? 'down' : 'up' }, ...(days ? [{ days }] : [])] };
  }
  const hours = hoursOf(time);
  if (!hours && (from || until)) return undefined;
  return { onlyIf: [{ after: hours?.from, before: hours?.to === '24:00' ? undefined : hours?.to, days }] };
}

function taskIn({ command, message }: Groups, things: Thing[], reader: Reader): [Task, Thing[]?] | undefined {
  if (!command)
    return message && (findTimes(message, ['span']).length > 0 || reader.phrasing.has('timing', message))
      ? undefined
      : [{ message }];
  const cut = cutTimes(command);
  const there = inRoomOf(things, reader.situation);
  const isLocal = cut && there && planCommand(cut.rest, there).kind === 'sure';
  const order = cut && (isLocal ? reader.in(there).order(cut.rest) : reader.order(cut.rest, things));
  return (
    order && [{ calls: order.calls, for_seconds: cut.time.span && secondsOf(cut.time.span) }, order.things]
  );
}

function watchedIn(words: string, reader: Reader): Watched | undefined {
  const alone = eventIn(words, reader) ?? stateIn(words, reader);
  const { test, condition } = (!alone && reader.phrasing.sentence('provided', words)) || {};
  const watched = test ? (eventIn(test, reader) ?? stateIn(test, reader)) : undefined;
  const besides = watched && reader.condition(condition ?? '');
  return besides ? { ...watched, onlyIf: [...watched.onlyIf, besides.condition] } : alone;
}

export function stateIn(words: string, reader: Reader): Watched | undefined {
  const { condition, things = [] } = reader.condition(words) ?? {};
  if (!condition) return undefined;
  const parts = 'all' in condition ? condition.all : [condition];
  const isOfHome = (part: ConditionArgs): boolean => JSON.stringify(part).includes('"entity_id"');
  const [first, ...others] = parts.filter(isOfHome);
  if (!first) return undefined;
  // Whoever answers "Which one?" with "All" wants to hear of each.
  const isEach = reader.situation.picks?.some((pick) => pick.length > 1 && pick.length === things.length);
  const when =
    others.length === 0 ? first : isEach ? { any: [first, ...others] } : { all: [first, ...others] };
  return { args: { when }, onlyIf: parts.filter((part) => !isOfHome(part)), things };
}

function thingsOf(
  domain: string,
  { ontology, sight }: Situation,
  fits: (entity: Entity) => boolean = () => true,
): Thing[] {
  return [...ontology.things.values()].filter((thing) => {
    const entity = thing.domain === domain ? ontology.home.entities.get(thing.id) : undefined;
    return entity && sight(entity) && fits(entity);
  });
}

/** A doorbell or a button. Older ones are binary sensors, which come on while they are pressed. */
function eventIn(words: string, reader: Reader): Watched | undefined {
  const { phrasing, situation } = reader;
  const bell = phrasing.sentence('doorbell', words);
  const { thing: name } = bell ?? phrasing.sentence('event', words) ?? {};
  if (!bell && !name) return undefined;
  const isBell = ({ deviceClass, name: own }: Entity): boolean =>
    deviceClass === 'doorbell' ||
    (phrasing.regex(phrasing.file.doorbell).test(own) &&
      [null, 'occupancy', 'sound', 'button'].includes(deviceClass));
  const events = thingsOf('event', situation, bell && isBell);
  const among = bell && events.length === 0 ? thingsOf('binary_sensor', situation, isBell) : events;
  const things = name ? named(name, among, reader) : among;
  const [first] = things;
  const state = first?.domain === 'event' ? undefined : 'on';
  return first && { args: { entity_id: things.map(({ id }) => id), state }, onlyIf: [], things };
}

/** Those of `among` that a phrase means. Part of a name will do: "the front doorbell". */
function named(phrase: string, among: Thing[], reader: Reader): Thing[] {
  const byName = among.filter(({ name }) => name.toLowerCase().includes(phrase.toLowerCase().trim()));
  if (byName.length === 1) return byName;
  const rank = (thing: Thing): number | undefined => (among.includes(thing) ? 0 : undefined);
  const found = reader.resolve((situation) => locatePhrase(phrase, situation, rank));
  return found?.kind === 'sure' ? found.things : [];
}

/** The one that was named, or else the one where it happens. */
function cameraFor(name: string | undefined, things: Thing[], reader: Reader): string | undefined {
  const { picks = [] } = reader.situation;
  const cameras = thingsOf('camera', reader.situation);
  const near = cameras.filter(({ areaId }) => areaId && things.some((thing) => thing.areaId === areaId));
  const candidates = name ? named(name, cameras, reader) : near.length > 0 ? near : cameras;
  const picked = candidates.find(({ id }) => picks.some((pick) => pick.length === 1 && pick[0] === id));
  if (!picked && candidates.length > 1) throw new Unsure({ kind: 'ambiguous', candidates });
  return (picked ?? candidates[0])?.id;
}
