import { hasCue, likelyGroups } from '../../agent/cues.ts';
import type { Context, Expected, Feature, Scope } from '../../agent/feature.ts';
import { valuesOf } from '../../agent/resolver/grammar.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { hasHead } from '../../agent/resolver/targets.ts';
import type { Entity } from '../../core/home.ts';
import { groupBy } from '../../core/lists.ts';
import { servicesOf } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { choicesIn } from '../../home/ontology/choices.ts';
import type { Ontology, Thing } from '../../home/ontology/ontology.ts';
import { isPrivate } from '../../home/policy/classes.ts';
import { hangsOnSomething } from '../../language/conditionals.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { orderAndCondition, thingsHinted, thingsOrdered } from './leads.ts';
import { MAX_BYTES, readingsFor } from './readings.ts';
import { isMereRemark, type Mention, narrow, ordersIn, type Understood, understand } from './understood.ts';
import { usageOf } from './usage.ts';

const MAX_DEVICES = 6;
const MAX_CHOICES = 2;
/** A remark on one of these may be a request to change it. */
const COMFORTS = ['temperature', 'humidity', 'brightness', 'illuminance', 'volume'];
const SEVERAL = 'If all are meant, entity_id lists them all. If it is unclear which one, call ask_user.';

const INSTRUCTIONS = [
  'For anything about the home that the context lacks, first call search_entities.',
  'To change something now, call call_service at once. The person is shown what happened, so do not repeat it.',
].join('\n');
const ADVICE = {
  order: 'If it is an order for now, respond with call_service alone, with done: true if that is all.',
  conditional:
    'The order has a condition. If it is for now, respond with call_service and put the condition in only_if.',
  automation: 'If it asks for an automation, respond with an automation tool, and change no device now.',
  later: 'If it is for later or repeats, respond with schedule. If it is for now, respond with call_service.',
  remark: 'If it is only a remark, answer in words.',
  read: 'If the readings answer it, answer from them. If they answer only a part, call the tool for the next part.',
  search:
    'If the message is about the home, respond with a tool call. To read, give search_entities only a keyword.',
};

/**
 * Gives the model the ids of the few devices that an order names, and the readings that a question asks
 * for. Each saves the person a model call, and a small model from guessing.
 */
export function mentioning(
  situationOf: (scope: Scope) => Situation,
): Pick<Feature, 'instructions' | 'context'> {
  return { instructions: INSTRUCTIONS, context: (text, scope) => contextOf(text, situationOf(scope), scope) };
}

async function contextOf(text: string, situation: Situation, scope: Scope): Promise<Context | undefined> {
  const whole = understand(text, situation);
  const { order = text, onlyIf } = orderAndCondition(text, situation) ?? {};
  const understood = onlyIf ? understand(order, situation) : whole;
  const hinted = workable(leadsIn(text, order, understood, situation), situation);
  const expects =
    hinted.length > 0 ? 'maybe_write' : (expectedOf(order, understood) ?? expectedOf(text, whole));
  if (!expects) return undefined;
  if (!scope.offers('search_entities')) return expects === 'read' ? undefined : { text: '', expects };

  const groups = whole.mentions.some(({ things }) => things.some(({ domain }) => kindOf(domain).holdsEntries))
    ? ['agenda']
    : [];
  const readings = hasCue('inquiry', text) ? await readingsFor(text, whole, situation, scope) : undefined;
  const devices =
    expects === 'read' ? [] : hinted.length > 0 ? hinted : workable(thingsMeant(understood), situation);
  if (devices.length === 0) {
    if (!hasCue('inquiry', text) && isMereRemark(text, whole)) return { text: '', advice: ADVICE.remark };
    const advice = readings ? ADVICE.read : expects === 'read' ? ADVICE.search : undefined;
    return { text: readings ?? '', expects, advice, groups };
  }
  const hint = [
    hintAt(
      devices,
      {
        text: order,
        onlySwitches: onlySwitches(order, understood),
        isForAll: isForAll(understood, devices, situation),
      },
      situation,
    ),
    ...(onlyIf ? [`The condition is only_if: ${JSON.stringify(onlyIf)}`] : []),
  ].join('\n');
  const both = [readings, hint].filter(Boolean).join('\n');
  return {
    text: Buffer.byteLength(both) > MAX_BYTES ? hint : both,
    expects,
    advice: adviceOn(withoutNames(text, devices)),
    groups,
  };
}

/** The devices that may be ordered, though no phrase was read as ordering them. */
function leadsIn(text: string, order: string, understood: Understood, situation: Situation): Thing[] {
  if (isUnplaced(text, understood)) return thingsHinted(order, situation);
  const onlyAsks = understood.orders === 0 && !understood.forbidsChange && hasCue('inquiry', text);
  return onlyAsks ? thingsOrdered(text, situation) : [];
}

function expectedOf(text: string, understood: Understood): Expected | undefined {
  const { mentions, attributes, directions, forbidsChange } = understood;
  const named = mentions.filter(({ target }) => hasHead(target));
  if (hasCue('writing', text) || mentions.length + attributes.length + directions.length === 0)
    return undefined;
  if (forbidsChange || isMereRemark(text, understood)) return 'read';
  const isWorkable = ({ things }: Mention): boolean =>
    things.some(({ domain }) => servicesOf(domain).length > 0);
  if (named.some((mention) => mention.isOrdered && isWorkable(mention))) return 'write';
  const mayAct =
    mentions.some(isWorkable) || directions.length > 0 || attributes.some((id) => COMFORTS.includes(id));
  if (mayAct && !hasCue('inquiry', text)) return 'maybe_write';
  return mentions.length + attributes.length > 0 ? 'read' : undefined;
}

/** A device called "Screen Time Timer" puts nothing off. */
function withoutNames(text: string, devices: Entity[]): string {
  const names = new Set(devices.flatMap(({ name, domain }) => [...name.toLowerCase().split(' '), domain]));
  return text.replace(/\p{L}+/gu, (word) => (names.has(word.toLowerCase()) ? 'it' : word));
}

function adviceOn(text: string): string {
  if (likelyGroups(text).includes('automations')) return ADVICE.automation;
  if (likelyGroups(text).includes('plans') && !hangsOnSomething(text)) return ADVICE.later;
  return hangsOnSomething(text) ? ADVICE.conditional : ADVICE.order;
}

/** It gives an order, but no phrase in it could be tied to a device. */
function isUnplaced(text: string, { mentions, orders, forbidsChange }: Understood): boolean {
  return mentions.length === 0 && orders > 0 && !forbidsChange && !hasCue('writing', text);
}

/** What is ordered, before what is only named, before what stands in a place that is named. */
function thingsMeant({ mentions }: Understood): Thing[] {
  const named = mentions.filter(({ target }) => hasHead(target));
  const ordered = named.filter(({ isOrdered }) => isOrdered);
  return ([ordered, named].find(({ length }) => length > 0) ?? mentions).flatMap(({ things }) => things);
}

function workable(things: Thing[], { ontology }: Situation): Entity[] {
  return [...new Set(things)]
    .flatMap(({ id }) => ontology.home.entities.get(id) ?? [])
    .filter((entity) => servicesOf(entity.domain).length > 0 && !entity.category && !isPrivate(entity));
}

interface Order {
  text: string;
  onlySwitches: boolean;
  isForAll: boolean;
}

/** One phrase, such as "the upstairs lights", means every one of these. */
function isForAll({ mentions, isOpen }: Understood, devices: Entity[], situation: Situation): boolean {
  const [mention, another] = mentions;
  if (!mention?.isOrdered || another || isOpen || mention.isQualified) return false;
  const { things, areAllMeant } = narrow(mention, devices[0]?.domain ?? '', situation);
  return (
    areAllMeant &&
    things.length === devices.length &&
    devices.every(({ id }) => things.some((thing) => thing.id === id))
  );
}

/** It says "on" or "off", and gives no amount or setting. */
function onlySwitches(text: string, { mentions, directions, attributes, isOpen }: Understood): boolean {
  // "Pause" and "dock" go the way of "off", but have services of their own.
  const verbs = mentions.flatMap(({ marks }) => valuesOf(marks, 'verb'));
  const switches =
    directions.length > 0 && [...directions, ...verbs].every((way) => way === 'on' || way === 'off');
  return switches && !isOpen && attributes.length === 0 && utteranceOf(text).numbers.length === 0;
}

function hintAt(entities: Entity[], order: Order, { room, ontology }: Situation): string {
  if (entities.length <= MAX_DEVICES) return `Devices that fit: ${described(entities, order, ontology)}`;
  // Part of a longer list must not pass for the whole.
  const own = entities.filter(({ areaId }) => areaId && areaId === room);
  const advice =
    own.length > 0 && own.length <= MAX_DEVICES
      ? `they mean their own room's: ${described(own, order, ontology)}`
      : 'call ask_user to learn which.';
  return `Many devices fit. Unless the message asks for all, ${advice}`;
}

/** The services are in the tool's description too, but a small model heeds only what stands near the message. */
function described(entities: Entity[], { text, onlySwitches, isForAll }: Order, { home }: Ontology): string {
  const floors = new Set(entities.map(({ areaId }) => home.areas.get(areaId ?? '')?.floorId));
  const rows = entities.map(({ id, name, areaId }) => {
    const area = home.areas.get(areaId ?? '');
    const floor = floors.size > 1 ? home.floors.get(area?.floorId ?? '')?.name : undefined;
    return { id, name, area: area && !name.includes(area.name) ? area.name : undefined, floor };
  });
  const usages = groupBy(entities, ({ domain }) => domain).map((same) => {
    const [{ domain }] = same;
    return `call_service with domain ${domain} has the services: ${usageOf(domain, same, text, onlySwitches).join(', ')}`;
  });
  const which = isForAll
    ? `All are meant: entity_id is ${JSON.stringify(entities.map(({ id }) => id))}`
    : SEVERAL;
  const several = entities.length > 1 ? [which] : [];
  const lines = (services: string[]): string =>
    [JSON.stringify(rows), ...services, ...choicesNamed(entities, text), ...several].join('\n');
  return Buffer.byteLength(lines(usages)) <= MAX_BYTES ? lines(usages) : lines([]);
}

/** Without a device's own spelling, a model makes one up or takes another service. */
function choicesNamed(entities: Entity[], text: string): string[] {
  const orders = ordersIn(text);
  const lines = entities
    .flatMap((entity) => choicesIn(orders, entity))
    .map(
      ({ name, call }) => `To choose ${JSON.stringify(name)}: ${call.service} ${JSON.stringify(call.data)}`,
    );
  return [...new Set(lines)].slice(0, MAX_CHOICES);
}
