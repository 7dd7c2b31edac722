import { STORED_DOMAINS } from '../../../home/automations.ts';
import { nameOpening, trimmed } from '../../../language/free-names.ts';
import type { Groups } from '../../../language/patterns.ts';
import { findTimes, without } from '../../../language/time/find.ts';
import type { TimeWords } from '../../../language/time/time-words.ts';
import { LISTS } from '../explain.ts';
import { updatesCalled } from '../health/updates.ts';
import { changeMeant, changeOfDevice } from './changes.ts';
import { causeAsked, troubleAsked, waysOf } from './device-questions.ts';
import { endMeant, periodMeant } from './periods.ts';
import {
  directionMeant,
  halvesOf,
  INTENTS,
  type Intent,
  markedName,
  matchesOf,
  piecesOf,
} from './phrases.ts';
import type { Context, Request, Subject } from './request.ts';
import { sketchIn } from './sketch.ts';
import {
  devicesMeant,
  everyAutomation,
  isPronoun,
  namesDevices,
  orderedSubject,
  roomOrDevices,
  severalMeant,
  subjectOf,
} from './subjects.ts';

const MAX_CHARS = 300;
const TIMED: Intent[] = ['list', 'debug', 'debug_device', 'cause', 'pause'];
const ORDERS: Intent[] = ['pause', 'resume', 'change', 'delete'];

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
      if (found && intent === 'rename') {
        const { name: alias, rest } = nameOpening(text);
        return rest ? { kind: 'left_over', words: rest } : { ...found, change: { alias } };
      }
      const change = found && changeMeant(text, context);
      return found && change && ('kind' in change ? change : { ...found, change });
    }
    case 'delete':
    case 'versions':
    case 'restore':
      return ordered(intent);
  }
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
  const ids = severalMeant(name ?? '', context);
  if (ids) return { kind: 'switch_all', to: kind, ids, until: end };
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

/** An order that can be read once a time, or its later clauses, are left out. It is never carried out. */
export function leftOverIn(text: string, context: Context): Request | undefined {
  if (text.length > MAX_CHARS) return undefined;
  const cuts = [
    ...halvesOf(text).reverse(),
    ...findTimes(text).flatMap((time) => [
      [without(text, [time]), text.slice(time.from, time.to)],
      [trimmed(text.slice(0, time.from)), text.slice(time.from)],
    ]),
  ];
  for (const [order = '', words = ''] of cuts) {
    const intent = ORDERS.find((one) =>
      matchesOf(one, order).some((groups) => requestOf(one, groups, undefined, context)),
    );
    if (intent)
      return { kind: 'left_over', words, pauses: intent === 'pause' && findTimes(words).length > 0 };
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
