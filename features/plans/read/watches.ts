import { about, inRoomOf } from '../../../agent/resolver/conditional-orders.ts';
import { planCommand } from '../../../agent/resolver/plan.ts';
import type { PlannedCall } from '../../../db/plan.ts';
import { conditionOf } from '../../../home/condition-args.ts';
import { evaluate } from '../../../home/conditions.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import type { Groups } from '../../../language/patterns.ts';
import { cutTimes, findTimes, joinAll, without } from '../../../language/time/find.ts';
import { secondsOf } from '../../../language/time/time-words.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { AT_ALL } from '../watches/progress.ts';
import type { Reader } from './reader.ts';
import type { Doing } from './request.ts';
import { inHalves, limitsOf, withoutWait } from './watch-times.ts';
import { cameraFor, type Watched, watchedIn } from './watched.ts';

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
        (!groups.once && (limit.onlyIf.length > 0 || (!!first && !groups.command && !groups.message))),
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

/** "Tell me if the door is open" asks about now. A threshold, a hazard or a change asks about later. */
function asksAboutNow({ asks, ifword, test = '' }: Groups, { phrasing }: Reader): boolean {
  return Boolean(asks && ifword) && phrasing.has('about_now', test) && !phrasing.has('about_later', test);
}

function taskIn({ command, message }: Groups, things: Thing[], reader: Reader): [Task, Thing[]?] | undefined {
  if (!command)
    return message && (findTimes(message, ['span']).length > 0 || reader.phrasing.has('timing', message))
      ? undefined
      : [{ message }];
  const cut = reader.goesOnAfterLength(command) ? undefined : cutTimes(command);
  const there = inRoomOf(things, reader.situation);
  const isLocal = cut && there && planCommand(cut.rest, there).kind === 'sure';
  const order = cut && (isLocal ? reader.in(there).order(cut.rest) : reader.order(cut.rest, things));
  return (
    order && [{ calls: order.calls, for_seconds: cut.time.span && secondsOf(cut.time.span) }, order.things]
  );
}
