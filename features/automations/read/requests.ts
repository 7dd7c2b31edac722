import { DateTime } from 'luxon';
import { locatePhrase } from '../../../agent/resolver/plan.ts';
import { scan } from '../../../agent/resolver/readings.ts';
import type { Ambiguous, Situation } from '../../../agent/resolver/situation.ts';
import { HOUR } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import type { Person } from '../../../core/person.ts';
import { domainOf, servicesOf } from '../../../home/actions/services.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import { holds } from '../../../home/kinds/states.ts';
import { directionsOf } from '../../../home/policy/classes.ts';
import type { Groups } from '../../../language/patterns.ts';
import { findTimes, readTime, without } from '../../../language/time/find.ts';
import { instantsOf } from '../../../language/time/moments.ts';
import { periodOf } from '../../../language/time/periods.ts';
import type { Repeat } from '../../../language/time/repeats.ts';
import { namesHour, saysOnly, type TimeWords } from '../../../language/time/time-words.ts';
import { LISTS, MOST_DEVICES } from '../explain.ts';
import type { Topic } from '../health/tool.ts';
import { updatesCalled } from '../health/updates.ts';
import { called, calledExactly, knownTo, STORED_DOMAINS } from '../stored/catalogue.ts';
import { conditionsIn, lengthIn, type Sketch, sketchIn } from './draft.ts';
import { directionMeant, INTENTS, type Intent, markedName, matchesOf, piecesOf } from './phrases.ts';
import { repeatsMeant } from './schedules.ts';

/** The automations that some words may mean: these, or those that use these devices. */
export type Subject = { ids: string[] } | { devices: string[] };

export type Change =
  | { alias: string }
  /** With `stays` it is how long a device stays on, and not just any wait. */
  | { seconds: number; stays: boolean }
  | { shiftSeconds: number }
  | { brightness: number }
  | { conditions: ConditionArgs[] }
  | { repeats: Repeat[] }
  | { sketch: Sketch; text: string };

export type Request =
  | { kind: 'ask'; tool: string; args: object }
  | { kind: 'health'; only?: Topic; isYesOrNo?: boolean }
  | { kind: 'cause'; devices: string[]; args: { state?: string }; direction?: string; isHabit: boolean }
  | { kind: 'trouble'; devices: string[] }
  | { kind: 'switch_all'; to: 'pause' | 'resume'; ids: string[]; until?: string }
  | { kind: 'notes' | 'install'; updates: Entity[] }
  | { kind: 'create'; sketch: Sketch; text: string }
  | { kind: 'from_plan'; words: string }
  /** It asks for an automation, in words that could not all be read. */
  | { kind: 'unread' }
  | { kind: 'explain' | 'resume' | 'delete' | 'versions' | 'restore'; subject: Subject }
  | { kind: 'debug'; subject: Subject; period: object }
  | { kind: 'pause'; subject: Subject; until?: string }
  | { kind: 'change'; subject: Subject; change: Change }
  | Ambiguous;

export interface Context extends Situation {
  person: Person;
  /** The automation that was last spoken of. */
  last?: string;
  /** The conversation is about automations. */
  isOnTopic: boolean;
}

const MAX_CHARS = 300;
const TIMED: Intent[] = ['list', 'debug', 'debug_device', 'cause', 'pause'];
const MOST_ASKED_ABOUT = 3;
/** The states that are not named as the direction that leads to them. */
const REACHED: Record<string, string> = {
  close: 'closed',
  lock: 'locked',
  unlock: 'unlocked',
  disarm: 'disarmed',
};

function devicesMeant(phrase: string | undefined, direction: string | undefined, context: Context): string[] {
  const { ontology, sight } = context;
  const fits = ({ id }: { id: string }): boolean => {
    const entity = ontology.seen(id, sight);
    return (
      !!entity &&
      !STORED_DOMAINS.includes(entity.domain) &&
      (!direction || directionsOf(entity).some((one) => one === direction))
    );
  };
  for (const room of [null, context.room]) {
    const found = locatePhrase(phrase ?? '', { ...context, room }, (thing) => (fits(thing) ? 0 : undefined));
    const things = found.kind === 'sure' ? found.things : found.kind === 'ambiguous' ? found.candidates : [];
    if (things.length > 0) return things.slice(0, MOST_DEVICES).map(({ id }) => id);
  }
  return [];
}

/** What is in the room that a phrase names, or else the devices that it names. */
function roomOrDevices(phrase: string | undefined, context: Context): string[] {
  const { ontology, sight } = context;
  const [room] = scan(phrase ?? '', ontology).readings.flatMap((marks) => {
    const [only, another] = marks.filter(({ type }) => type !== 'filler');
    return only?.type === 'area' && !another ? [only.ids ?? []] : [];
  });
  if (!room) return withNamesakes(devicesMeant(phrase, undefined, context), context);
  return room
    .flatMap((id) => ontology.having(`area=${id}`))
    .filter(({ id, domain }) => !STORED_DOMAINS.includes(domain) && ontology.seen(id, sight))
    .slice(0, MOST_DEVICES)
    .map(({ id }) => id);
}

/** "The front door" is its lock, and its contact sensor too. */
function withNamesakes(ids: string[], { ontology, sight }: Context): string[] {
  const names = ids.map((id) => `${ontology.things.get(id)?.name} `);
  const namesakes = [...ontology.things.values()].filter(
    ({ id, name, domain }) =>
      domain === 'binary_sensor' && names.some((one) => name.startsWith(one)) && ontology.seen(id, sight),
  );
  return [...new Set([...ids, ...namesakes.map(({ id }) => id)])].slice(0, MOST_DEVICES);
}

function everyAutomation({ person, ontology, sight }: Context): { ids: string[] } {
  return { ids: knownTo(person, ontology.home, sight, ['automation']).map(({ id }) => id) };
}

/** Without the word "automation" only a whole name counts, since the words may be about something else. */
function subjectOf(
  phrase: string | undefined,
  context: Context,
  domains = ['automation'],
): Subject | undefined {
  const { person, ontology, sight, last } = context;
  const known = knownTo(person, ontology.home, sight, domains);
  const idsOf = (entities: Entity[]): Subject | undefined =>
    entities.length > 0 ? { ids: entities.map(({ id }) => id) } : undefined;
  const text = (phrase ?? '').replace(/["“”「」]/g, '');
  const exact = idsOf(calledExactly(text, known));
  if (exact) return exact;
  const { name, kind, it, one, other } = markedName(text);
  if (other)
    return name
      ? idsOf(
          called(
            name,
            known.filter(({ domain }) => domain !== 'automation'),
          ),
        )
      : undefined;
  if (it !== undefined && known.some(({ id }) => id === last)) return { ids: [String(last)] };
  // Out of the blue, one word is too little: "the evening one" may be a reminder.
  if (one && !context.isOnTopic) return name?.includes(' ') ? idsOf(called(name, known)) : undefined;
  if (kind === undefined && !one) return name ? idsOf(calledExactly(name, known)) : undefined;
  if (!name) return everyAutomation(context);
  const devices = roomOrDevices(name, context);
  return idsOf(called(name, known)) ?? (devices.length > 0 ? { devices } : undefined);
}

function isoOf(at: number): string {
  return new Date(at).toISOString();
}

/** A moment stands for the hours around it, and "last night" takes in its evening. */
function periodMeant(time: TimeWords | undefined, { now, ontology }: Context): object | undefined {
  if (!time || time.now) return {};
  const period = periodOf(time, { now, zone: ontology.home.timeZone });
  if (!period) return undefined;
  const isMoment = period.end === undefined && !time.from;
  const earlier = isMoment ? HOUR : time.part === 'night' ? 6 * HOUR : 0;
  return {
    start: isoOf(period.start - earlier),
    end: isoOf(isMoment ? period.start + HOUR : (period.end ?? now)),
  };
}

/** "Until tomorrow" ends as tomorrow begins, and "for tonight" as tonight ends. */
function endMeant(time: TimeWords, { now, ontology }: Situation): string | undefined {
  const setting = { now, zone: ontology.home.timeZone };
  const { until, span, ...rest } = time;
  if ((until ?? span) && Object.keys(rest).length > 0) return undefined;
  if (span) return isoOf(+DateTime.fromMillis(now, setting).plus(span));
  if (!until) {
    const period = namesHour(time) || time.delay || time.from ? undefined : periodOf(time, setting, 'future');
    // A stretch that has yet to begin would need a start as well.
    const isUnderWay = period && (period.start <= now || time.daysAhead === 0);
    return isUnderWay && period.end ? isoOf(period.end) : undefined;
  }
  const at = namesHour(until) ? instantsOf(until, setting)[0] : periodOf(until, setting, 'future')?.start;
  return at === undefined ? undefined : isoOf(at);
}

function changeMeant(text: string, context: Context): Change | Ambiguous | undefined {
  for (const { span, earlier } of piecesOf('shift', text)) {
    const seconds = lengthIn(span);
    if (seconds) return { shiftSeconds: earlier ? -seconds : seconds };
  }
  for (const { span, stays } of piecesOf('new_delay', text)) {
    const seconds = lengthIn(span);
    if (seconds) return { seconds, stays: stays !== undefined };
  }
  const time = piecesOf('new_time', text)
    .map((groups) => readTime(groups.time ?? ''))
    .find(Boolean);
  const repeats = time ? repeatsMeant(time, context) : [];
  if (repeats.length > 0) return { repeats };
  const [{ percent } = {}] = piecesOf('new_brightness', text);
  if (percent) return { brightness: Number(percent) };
  const conditions = piecesOf('new_condition', text)
    .map(({ clauses = '' }) => conditionsIn(clauses, context))
    .find(Boolean);
  if (conditions) return { conditions };
  const sketch = sketchIn(text, context);
  return sketch?.kind === 'sure' ? { sketch, text } : sketch;
}

/** 开 both turns a lamp on and opens a curtain. */
function waysOf(direction: string | undefined): (string | undefined)[] {
  const other = { on: 'open', off: 'close' }[direction ?? ''];
  return other ? [direction, other] : [direction];
}

function causeAsked(
  { device, direction, plain, habit, paused }: Groups,
  time: TimeWords | undefined,
  context: Context,
): Request | undefined {
  // "Why does it come on at night?" is about every night.
  const period = habit && time?.part && saysOnly(time, 'part') ? {} : periodMeant(time, context);
  if (!period || (plain && !time)) return undefined;
  for (const way of waysOf(directionMeant(direction))) {
    // Whether a door was opened is known to its contact, and not to its lock.
    const devices = ['open', 'close'].includes(way ?? '')
      ? withNamesakes(devicesMeant(device, undefined, context), context).filter((id) =>
          isOpening(id, context),
        )
      : devicesMeant(device, way, context);
    if (devices.length === 0 || devices.length > MOST_ASKED_ABOUT || way === 'arm') continue;
    const state = paused ? 'paused' : (REACHED[way ?? ''] ?? way);
    return { kind: 'cause', devices, args: { state, ...period }, direction: way, isHabit: !!habit };
  }
  return undefined;
}

function isOpening(id: string, { ontology }: Context): boolean {
  const entity = ontology.home.entities.get(id);
  return !!entity && entity.domain !== 'lock' && holds('open', entity, entity.state) !== undefined;
}

function troubleAsked({ device, statement }: Groups, context: Context): Request | undefined {
  const devices = devicesMeant(device, undefined, context);
  const isOffline = (id: string): boolean => context.ontology.home.entities.get(id)?.state === 'unavailable';
  const isAnswered = statement ? devices.every(isOffline) : devices.length <= MOST_ASKED_ABOUT;
  return devices.length > 0 && isAnswered ? { kind: 'trouble', devices } : undefined;
}

/** "Make the hall light stay on for 5 minutes instead" is an ordinary order, unless its automation was just spoken of. */
function changeOfDevice({ device, text = '' }: Groups, context: Context): Request | undefined {
  const devices = context.last ? devicesMeant(device, 'on', context) : [];
  const change = devices.length > 0 ? changeMeant(text, context) : undefined;
  return change && 'seconds' in change ? { kind: 'change', subject: { devices }, change } : undefined;
}

function requestOf(
  intent: Intent,
  groups: Groups,
  time: TimeWords | undefined,
  context: Context,
): Request | undefined {
  const { name, device, text = '' } = groups;
  const direction = directionMeant(groups.direction);
  const ordered = <Kind>(kind: Kind): { kind: Kind; subject: Subject } | undefined => {
    const subject = orderedSubject(name, context);
    return subject && { kind, subject };
  };
  const ask = (tool: string, entity_id: string[], more = {}): Request | undefined =>
    entity_id.length > 0 ? { kind: 'ask', tool, args: { entity_id, direction, ...more } } : undefined;
  switch (intent) {
    case 'list': {
      const only = LISTS.find((one) => groups[one] !== undefined);
      const period = only === 'ran' ? periodMeant(time, context) : time ? undefined : {};
      return period && { kind: 'ask', tool: 'find_automations', args: { only, ...period } };
    }
    case 'explain': {
      const subject = subjectOf(name, context, STORED_DOMAINS);
      return subject && { kind: intent, subject };
    }
    case 'uses':
      return ask('find_automations', roomOrDevices(device, context));
    case 'controls':
    case 'debug_device': {
      // With no time, "the lamp didn't come on" is about the order just given.
      if (groups.statement !== undefined && !time) return undefined;
      // A time in "when I came in on Monday" is read once it has been taken out.
      if (findTimes(groups.occasion ?? '').length > 0) return undefined;
      const period = periodMeant(time, context);
      const tool = intent === 'controls' ? 'find_automations' : 'debug_automation';
      return (
        period &&
        waysOf(direction)
          .map((way) => ask(tool, devicesMeant(device, way, context), { ...period, direction: way }))
          .find(Boolean)
      );
    }
    case 'debug': {
      // With nothing spoken of yet, "why didn't it run?" can only be about an automation.
      const isOpen = isPronoun(name) && !groups.vague && !context.focus?.ids.length;
      // "Did the washer run?" is about the washer, even if an automation has its name.
      if (groups.asks !== undefined && namesDevices(name, context).length > 0) return undefined;
      const subject = subjectOf(name, context) ?? (isOpen ? everyAutomation(context) : undefined);
      const period = periodMeant(time, context);
      return subject && period && { kind: intent, subject, period };
    }
    case 'cause':
      return causeAsked(groups, time, context);
    case 'trouble':
      return troubleAsked(groups, context);
    case 'health':
      return { kind: 'health' };
    case 'integrations':
    case 'repairs':
    case 'automations':
    case 'offline':
    case 'updates':
      // Others may still ask after the update entities that they can see, as after any device.
      if (intent === 'updates' && context.person.role !== 'admin') return undefined;
      return { kind: 'health', only: intent, isYesOrNo: groups.whether !== undefined };
    case 'notes':
    case 'install': {
      const updates = context.person.role === 'admin' ? updatesCalled(name, context.ontology.home) : [];
      return updates.length > 0 ? { kind: intent, updates } : undefined;
    }
    case 'pause':
    case 'resume':
      return switching(intent, groups, time, context);
    case 'from_plan':
      return { kind: 'from_plan', words: name ?? '' };
    case 'create': {
      const [{ alias = text, rest = text } = {}] = piecesOf('named', text);
      const sketch = sketchIn(rest, context);
      return sketch?.kind === 'sure'
        ? { kind: 'create', sketch, text: alias }
        : (sketch ?? { kind: 'unread' });
    }
    case 'rename':
    case 'change': {
      if (device) return changeOfDevice(groups, context);
      const found = ordered('change' as const);
      const change =
        found &&
        (intent === 'rename' ? { alias: text.replace(/^["“]|["”]$/g, '') } : changeMeant(text, context));
      return found && change && ('kind' in change ? change : { ...found, change });
    }
    case 'delete':
    case 'versions':
    case 'restore':
      return ordered(intent);
  }
}

function isPronoun(phrase = ''): boolean {
  const { it, kind } = markedName(phrase);
  return it !== undefined && kind === undefined;
}

/** The devices that a phrase may mean, unless it says that it is about an automation. */
function namesDevices(phrase: string | undefined, context: Context): string[] {
  const { kind, one } = markedName(phrase ?? '');
  const isPlain = !isPronoun(phrase) && kind === undefined && !(one && context.isOnTopic);
  return isPlain ? devicesMeant(phrase, undefined, context) : [];
}

/** In an order devices come first: "pause the night light" is not about an automation of that name. */
function orderedSubject(phrase: string | undefined, context: Context): Subject | undefined {
  const subject = subjectOf(phrase, context);
  const takesOrders = (id: string): boolean => servicesOf(domainOf(id)).length > 0;
  return subject && namesDevices(phrase, context).some(takesOrders) ? undefined : subject;
}

/** `plain` marks a verb that is used for devices too, and `timed` a wording that needs an end. */
function switching(
  kind: 'pause' | 'resume',
  { name, plain, until, timed }: Groups,
  time: TimeWords | undefined,
  context: Context,
): Request | undefined {
  const end = time && endMeant(until && !time.until ? { until: time } : time, context);
  if (time ? !end : (timed ?? until) !== undefined) return undefined;
  if (piecesOf('all', name ?? '').length > 0)
    return { kind: 'switch_all', to: kind, ...everyAutomation(context), until: end };
  // After "why didn't the lamp come on?", "turn it on" is about the lamp.
  const subject = plain && isPronoun(name) ? undefined : orderedSubject(name, context);
  if (!subject) return undefined;
  if (end) return { kind: 'pause', subject, until: end };
  if (markedName(name ?? '').one) return { kind, subject };
  const [only, another] = 'ids' in subject ? subject.ids : [];
  // Switching an exposed one is an ordinary order.
  return plain && !another && context.ontology.things.has(only ?? '') ? undefined : { kind, subject };
}

/** The name in an order that can only be for an automation: it says so, or it deletes something by a proper name. */
export function nameOrdered(text: string): string | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const words = without(text, findTimes(text));
  for (const intent of ['pause', 'resume', 'delete'] as const) {
    for (const { name: phrase = '' } of matchesOf(intent, words)) {
      const { name, kind } = markedName(phrase);
      if (name && (kind !== undefined || (intent === 'delete' && /^\p{Lu}\S*$/u.test(phrase)))) return name;
    }
  }
  return undefined;
}

/** What a whole message asks about automations or the home's health. */
export function requestIn(text: string, context: Context): Request | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const attempt = (intent: Intent, words: string, time?: TimeWords): Request | undefined => {
    for (const groups of matchesOf(intent, words)) {
      const request = requestOf(intent, groups, time, context);
      if (request) return request;
    }
    return undefined;
  };
  for (const intent of INTENTS) {
    const request = attempt(intent, text);
    if (request) return request;
  }
  // A name can hold a time, as Evening Glow does, so each time is left out in its turn.
  for (const mention of findTimes(text).reverse()) {
    for (const intent of TIMED) {
      const request = attempt(intent, without(text, [mention]), mention.time);
      if (request) return request;
    }
  }
  return undefined;
}
