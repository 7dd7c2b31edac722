// The devices and automations that a phrase means.
import { locatePhrase } from '../../../agent/resolver/plan.ts';
import { scan } from '../../../agent/resolver/readings.ts';
import type { Entity } from '../../../core/home.ts';
import { domainOf, servicesOf } from '../../../home/actions/services.ts';
import { STORED_DOMAINS } from '../../../home/automations.ts';
import { thingsMeant } from '../../../home/ontology/found.ts';
import { directionsOf } from '../../../home/policy/classes.ts';
import { MOST_DEVICES } from '../arguments.ts';
import { called, calledExactly, knownTo } from '../stored/catalogue.ts';
import { markedName, piecesOf } from './phrases.ts';
import type { Context, Subject } from './request.ts';

export function devicesMeant(
  phrase: string | undefined,
  direction: string | undefined,
  context: Context,
): string[] {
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
    const things = thingsMeant(found);
    if (things.length > 0) return things.slice(0, MOST_DEVICES).map(({ id }) => id);
  }
  return [];
}

/** What is in the room that a phrase names, or else the devices that it names. */
export function roomOrDevices(phrase: string | undefined, context: Context): string[] {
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
export function withNamesakes(ids: string[], { ontology, sight }: Context): string[] {
  const names = ids.map((id) => `${ontology.things.get(id)?.name} `);
  const namesakes = [...ontology.things.values()].filter(
    ({ id, name, domain }) =>
      domain === 'binary_sensor' && names.some((one) => name.startsWith(one)) && ontology.seen(id, sight),
  );
  return [...new Set([...ids, ...namesakes.map(({ id }) => id)])].slice(0, MOST_DEVICES);
}

export function everyAutomation({ person, ontology, sight }: Context): { ids: string[] } {
  return { ids: knownTo(person, ontology.home, sight, ['automation']).map(({ id }) => id) };
}

/** Without the word "automation" only a whole name counts, since the words may be about something else. */
export function subjectOf(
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

/** "All automations", "all but the hall one", "Evening Glow and Welcome Home". Each name must mean just one. */
export function severalMeant(phrase: string, context: Context): string[] | undefined {
  const isAll = (words = ''): boolean => piecesOf('all', words).length > 0;
  const each = (words = ''): string[] | undefined => {
    const subject = isPronoun(words) ? undefined : orderedSubject(words, { ...context, isOnTopic: true });
    return subject && 'ids' in subject && subject.ids.length === 1 ? subject.ids : listed(words);
  };
  const listed = (words: string): string[] | undefined => {
    const [parts] = piecesOf('several', words);
    const first = parts && each(parts.first);
    const others = first && each(parts.others);
    return others && [...new Set([...first, ...others])];
  };
  if (isAll(phrase)) return everyAutomation(context).ids;
  const exception = piecesOf('all_but', phrase).find(({ all }) => isAll(all));
  if (!exception) return listed(phrase);
  const spared = each(exception.but);
  return spared && everyAutomation(context).ids.filter((id) => !spared.includes(id));
}

export function isPronoun(phrase = ''): boolean {
  const { it, kind } = markedName(phrase);
  return it !== undefined && kind === undefined;
}

/** The devices that a phrase may mean, unless it says that it is about an automation. */
export function namesDevices(phrase: string | undefined, context: Context): string[] {
  const { kind, one } = markedName(phrase ?? '');
  const isPlain = !isPronoun(phrase) && kind === undefined && !(one && context.isOnTopic);
  return isPlain ? devicesMeant(phrase, undefined, context) : [];
}

/** In an order devices come first: "pause the night light" is not about an automation of that name. */
export function orderedSubject(phrase: string | undefined, context: Context): Subject | undefined {
  const subject = subjectOf(phrase, context);
  const takesOrders = (id: string): boolean => servicesOf(domainOf(id)).length > 0;
  return subject && namesDevices(phrase, context).some(takesOrders) ? undefined : subject;
}
