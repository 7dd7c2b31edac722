// What a watch is about: a state, an event, a camera.
import { locatePhrase } from '../../../agent/resolver/plan.ts';
import type { Situation } from '../../../agent/resolver/situation.ts';
import type { Entity } from '../../../core/home.ts';
import type { ConditionArgs } from '../../../home/condition-args.ts';
import type { Thing } from '../../../home/ontology/ontology.ts';
import { keyOf } from '../../../language/words.ts';
import type { Reader } from './reader.ts';
import { Unsure } from './request.ts';

/** What is watched for, as the `watch` tool takes it. */
export interface Watched {
  args: { entity_id?: string[]; state?: string; when?: ConditionArgs };
  onlyIf: ConditionArgs[];
  things: Thing[];
}

export function watchedIn(words: string, reader: Reader): Watched | undefined {
  const alone = eventIn(words, reader) ?? stateIn(words, reader) ?? relativeHome(words, reader);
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

export function thingsOf(
  domain: string,
  { ontology, sight }: Situation,
  fits: (entity: Entity) => boolean = () => true,
): Thing[] {
  return [...ontology.things.values()].filter((thing) => {
    const entity = thing.domain === domain ? ontology.home.entities.get(thing.id) : undefined;
    return entity && sight(entity) && fits(entity);
  });
}

export function isWriter({ name }: Thing, { speaker = '' }: Situation): boolean {
  return keyOf(name) === keyOf(speaker);
}

/** "My eldest gets home". Hearth knows nobody by how they are related, so the writer says who that is. */
function relativeHome(words: string, { phrasing, situation }: Reader): Watched | undefined {
  const groups = phrasing.sentence('relative_home', words);
  if (!groups) return undefined;
  const state = groups.leaves ? 'not_home' : 'home';
  const candidates = thingsOf('person', situation).filter((each) => !isWriter(each, situation));
  const things = candidates.filter(({ id }) => situation.picks?.some((pick) => pick.includes(id)));
  if (things.length === 0 && candidates.length > 1) throw new Unsure({ kind: 'ambiguous', candidates });
  return things[0] && { args: { entity_id: things.map(({ id }) => id), state }, onlyIf: [], things };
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
export function cameraFor(name: string | undefined, things: Thing[], reader: Reader): string | undefined {
  const { picks = [] } = reader.situation;
  const cameras = thingsOf('camera', reader.situation);
  const near = cameras.filter(({ areaId }) => areaId && things.some((thing) => thing.areaId === areaId));
  const candidates = name ? named(name, cameras, reader) : near.length > 0 ? near : cameras;
  const picked = candidates.find(({ id }) => picks.some((pick) => pick.length === 1 && pick[0] === id));
  if (!picked && candidates.length > 1) throw new Unsure({ kind: 'ambiguous', candidates });
  return (picked ?? candidates[0])?.id;
}
