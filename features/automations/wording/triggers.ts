import { isMapping, type Mapping } from '../../../core/json.ts';
import { domainOf } from '../../../home/actions/services.ts';
import { kindOf } from '../../../home/kinds/index.ts';
import { statesMeant } from '../../../home/kinds/states.ts';
import { itemsOf, mappingOf } from '../../../mcp/policy/stored.ts';
import { idsOf, isEnabled, NO_VALUE } from '../stored/program.ts';
import { withoutSecrets } from '../stored/secrets.ts';
import { hasFreeText, type Narrator, type Worder } from './narrator.ts';
import { limitsOf, type Subject, sideOf, subjectsOf, wordByName, wordHold, wordStates } from './tests.ts';

function isGiven(value: unknown): boolean {
  return itemsOf(value).length > 0;
}

/** "opens", "detects motion": the change to one state, where it has a verb. */
function verbFor({ id }: Subject, { from, to }: Mapping, n: Narrator): string | undefined {
  const [state, ...others] = itemsOf(to).map(String);
  if (
    from === 'home' &&
    [undefined, 'not_home'].includes(state) &&
    others.length === 0 &&
    kindOf(id).freeStates === 'zone'
  )
    return n.say(state ? 'becomes.away' : 'becomes.left');
  const isFlip = !isGiven(from) || ['on,off', 'off,on'].includes(`${from},${state}`);
  if (!id || others.length > 0 || !isFlip) return undefined;
  const domain = domainOf(id);
  const kind = (domain === 'binary_sensor' && n.home.entities.get(id)?.deviceClass) || domain;
  const isPlain = !hasFreeText(id) && kind === domain;
  const keys = [`${kind}_${state}`, ...(isPlain || state === 'unavailable' ? [state] : [])];
  const key = keys.map((one) => `becomes.${one}`).find((one) => n.knows(one));
  return key && n.say(key);
}

function wordChange(subject: Subject, part: Mapping, n: Narrator): string {
  const [from, to] = [part.from, part.to].map((states) => wordStates(subject, states, n)) as [string, string];
  const { name } = subject;
  const span = wordHold(part, n);
  const verb = verbFor(subject, part, n);
  if (span && to && (verb || !from)) return n.say('trigger.held', { name, state: to, span });
  const isAnyUpdate = !['from', 'to', 'not_from', 'not_to', 'attribute'].some((key) => key in part);
  const key = verb ? 'does' : isAnyUpdate ? 'updates' : `changes${from && '_from'}${to && '_to'}`;
  const text = n.say(`trigger.${key}`, { name, from, to, verb: verb ?? '' });
  if (!span) return text;
  return n.say(from && !to && !('to' in part) ? 'trigger.stays_away' : 'trigger.stays', { text, span });
}

function withExceptions(text: string, subject: Subject, part: Mapping, n: Narrator): string {
  return ['not_from', 'not_to'].reduce((sofar, key) => {
    const states = itemsOf(part[key]).map(String);
    if (states.length === 0) return sofar;
    if (NO_VALUE.every((state) => states.includes(state)) && states.length === NO_VALUE.length)
      return n.say(`trigger.${key}_offline`, { text: sofar });
    return n.say(`trigger.${key}`, { text: sofar, states: wordStates(subject, states, n) });
  }, text);
}

/** A TV has many states in which it is on. A change into them from none of them is its turning on. */
function asTurningOn({ id }: Subject, part: Mapping, n: Narrator): Mapping {
  const entity = n.home.entities.get(id);
  const on = (entity && statesMeant('on', entity)) ?? [];
  const [to, notFrom] = [part.to, part.not_from].map((states) => itemsOf(states).map(String));
  const isExact =
    on.length > 1 &&
    to?.length === on.length &&
    on.every((one) => to.includes(one) && notFrom?.includes(one));
  return isExact ? { ...part, to: 'on', not_from: notFrom?.filter((one) => !on.includes(one)) } : part;
}

function eachSubject(part: Mapping, n: Narrator, word: (subject: Subject) => string): string {
  return n.list(subjectsOf(part, n, 'disjunction').map(word), 'disjunction');
}

function wordPattern({ hours, minutes, seconds }: Mapping, n: Narrator): string {
  const [hour, minute, second] = [hours, minutes, seconds].map((one) =>
    one === undefined ? undefined : String(one),
  );
  const isZero = (one?: string): boolean => Number(one ?? 0) === 0;
  const isAny = (one?: string): boolean => (one ?? '*') === '*';
  // "/7" means the multiples of 7, which are evenly spaced only if 7 divides the whole.
  const step = (one: string | undefined, whole: number): number | undefined => {
    const count = one === '*' ? 1 : Number(/^\/(\d+)$/.exec(one ?? '')?.[1]);
    return whole % count === 0 ? count : undefined;
  };
  const every = (unit: string, count: number): string => n.say(`trigger.every_${unit}`, { count });
  const [byHour, byMinute, bySecond] = [step(hour, 24), step(minute, 60), step(second, 60)];
  if (bySecond && isAny(hour) && isAny(minute)) return every('seconds', bySecond);
  if (byMinute && isAny(hour) && isZero(second)) return every('minutes', byMinute);
  if (byHour && isZero(minute) && second === undefined) return every('hours', byHour);
  if (/^\d+$/.test(minute ?? '') && isAny(hour) && isZero(second))
    return n.say('trigger.hourly', { minute: Number(minute) });
  return n.withFields(
    n.say('trigger.pattern'),
    Object.entries({ hours, minutes, seconds }).filter(([, one]) => one !== undefined),
  );
}

function sunEvent(event: unknown, offset: unknown, n: Narrator): string {
  const what = n.say(event === 'sunrise' ? 'sunrise' : 'sunset');
  const time = n.shifted(what, offset);
  return time === what ? n.say('trigger.at', { time }) : time;
}

const WORDERS: Record<string, Worder> = {
  state: {
    reads: ['entity_id', 'attribute', 'from', 'to', 'not_from', 'not_to', 'for'],
    word: (part, n) =>
      eachSubject(part, n, (subject) => {
        const plain = asTurningOn(subject, part, n);
        return withExceptions(wordChange(subject, plain, n), subject, plain, n);
      }),
  },
  numeric_state: {
    reads: ['entity_id', 'attribute', 'value_template', 'above', 'below', 'for'],
    word: (part, n) =>
      eachSubject(part, n, (subject) => {
        const text = n.say(`trigger.${sideOf(part)}`, { name: subject.name, ...limitsOf(subject, part, n) });
        const span = wordHold(part, n);
        return span ? n.say('trigger.stays', { text, span }) : text;
      }),
  },
  time: {
    reads: ['at', 'weekday'],
    word({ at, weekday }, n) {
      const times = itemsOf(at).map((one) =>
        isMapping(one) ? n.shifted(n.time(one.entity_id), one.offset) : n.time(one),
      );
      const time = n.list(times);
      return weekday
        ? n.say('trigger.at_on', { time, days: n.days(weekday, 'disjunction') })
        : n.say('trigger.at', { time });
    },
  },
  time_pattern: { reads: ['hours', 'minutes', 'seconds'], word: wordPattern },
  sun: { reads: ['event', 'offset'], word: ({ event, offset }, n) => sunEvent(event, offset, n) },
  'sun.sunrise': { reads: [], word: (_, n) => sunEvent('sunrise', 0, n) },
  'sun.sunset': { reads: [], word: (_, n) => sunEvent('sunset', 0, n) },
  zone: {
    reads: ['entity_id', 'zone', 'event'],
    word: ({ entity_id, zone, event }, n) =>
      n.say(event === 'leave' ? 'trigger.leaves' : 'trigger.enters', {
        name: n.names(entity_id, 'disjunction'),
        zone: n.names(zone),
      }),
  },
  homeassistant: {
    reads: ['event'],
    word: ({ event }, n) => n.say(event === 'shutdown' ? 'trigger.shutdown' : 'trigger.start'),
  },
  event: {
    reads: ['event_type', 'event_data'],
    word({ event_type, event_data }, n) {
      const data = mappingOf(event_data);
      if (event_type === 'timer.finished' && idsOf(data.entity_id).length > 0)
        return n.withRest(n.say('trigger.timer', { name: n.names(data.entity_id) }), data, ['entity_id']);
      const text = n.say('trigger.event', {
        name: n.list(
          itemsOf(event_type).map((one) => n.text(one)),
          'disjunction',
        ),
      });
      return n.withFields(text, Object.entries(withoutSecrets(data)));
    },
  },
  calendar: {
    reads: ['entity_id', 'event', 'offset'],
    word({ entity_id, event, offset }, n) {
      const what = n.say(event === 'end' ? 'trigger.event_end' : 'trigger.event_start', {
        name: n.names(entity_id),
      });
      const time = n.shifted(what, offset);
      return time === what ? n.say('trigger.at', { time }) : time;
    },
  },
  conversation: {
    reads: ['command'],
    word: ({ command }, n) =>
      n.say('trigger.sentence', {
        text: n.list(
          itemsOf(command).map((one) => n.text(one)),
          'disjunction',
        ),
      }),
  },
  mqtt: {
    reads: ['topic', 'qos', 'encoding'],
    word: ({ topic }, n) => n.say('trigger.mqtt', { topic: n.text(topic) }),
  },
  webhook: {
    reads: ['webhook_id', 'allowed_methods', 'local_only'],
    word: (_, n) => n.say('trigger.webhook'),
  },
  tag: { reads: ['tag_id'], word: (_, n) => n.say('trigger.tag') },
  template: {
    reads: ['value_template', 'for'],
    word(part, n) {
      const [text, span] = [n.gap('trigger.template'), wordHold(part, n)];
      return span ? n.say('trigger.stays', { text, span }) : text;
    },
  },
};

/** What follows "It runs": "when Hall Motion detects motion", "at 07:00". */
export function wordTrigger(part: Mapping, n: Narrator): string {
  if (n.hides(part)) return n.say('hidden.trigger');
  const kind = String(part.trigger);
  const worder = Object.hasOwn(WORDERS, kind) ? WORDERS[kind] : undefined;
  return worder
    ? n.withRest(worder.word(part, n), part, ['trigger', ...worder.reads])
    : wordByName(part, 'trigger', n);
}

export function wordTriggers(parts: Mapping[], n: Narrator): string[] {
  return [...new Set(parts.filter(isEnabled).map((part) => wordTrigger(part, n)))];
}
