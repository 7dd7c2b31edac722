import { isDeepStrictEqual } from 'node:util';
import { hasCue } from '../../agent/cues.ts';
import type { Objection } from '../../agent/feature.ts';
import { wayOf } from '../../agent/resolver/calls.ts';
import { has, valuesOf } from '../../agent/resolver/grammar.ts';
import { plainly } from '../../agent/resolver/rephrasing.ts';
import type { Entity, Home, Step } from '../../core/home.ts';
import { canTake, stepFor } from '../../home/actions/fit.ts';
import { callIn, domainOf, services, servicesOf, signatureOf } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { type Choice, choicesIn, choicesOf } from '../../home/ontology/choices.ts';
import { hangsOnSomething } from '../../language/conditionals.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { type Mention, ordersIn, type Understood } from './understood.ts';

/** Each stands for one service and no other. */
const EXACT_VERBS = ['swing', 'stop_swinging', 'dock'];
const PLAYING_VERBS = ['pause', 'play'];
const PERCENT_FIELDS = ['brightness_pct', 'percentage', 'position'];
/** A fan of three speeds takes the one that is nearest. */
const NEAREST_STEP = 17;
const PICKING_VERBS = ['on', 'run', 'open'];

/** Objects to a step that goes to the right device, but does something else to it than was said. */
export function misfitOf(
  step: Step,
  text: string,
  understood: Understood,
  home: Home,
): Objection | undefined {
  const entity = home.entities.get(step.entityId);
  if (!entity) return undefined;
  const advice =
    otherAction(step, entity, understood, home) ??
    amountAsValue(step, entity, text) ??
    otherWay(step, entity, understood) ??
    otherDegrees(step, entity, understood) ??
    otherLevel(step, understood) ??
    valueLeftOut(step, text, understood);
  return advice || picksOther(step, entity, text) ? { kind: 'doubtful', advice } : undefined;
}

/** "Make it oscillate" sets no speed, "pause" turns nothing off, and "switch it to Netflix" presses no play. */
function otherAction(
  step: Step,
  entity: Entity,
  { mentions, orders }: Understood,
  home: Home,
): string | undefined {
  const docks = ({ marks }: Mention): boolean =>
    valuesOf(marks, 'verb').includes('dock') && !has(marks, 'not', 'be', 'fallback');
  const mention = mentions.find(
    (each) => (each.isOrdered || docks(each)) && each.things.some(({ id }) => id === entity.id),
  );
  const marks = plainly(mention?.marks ?? []);
  if (orders > 1 || has(marks, 'number', 'level', 'more', 'mode', 'colour', 'white')) return undefined;
  const [verb, another] = mention && docks(mention) ? ['dock'] : valuesOf(marks, 'verb');
  const [choice] = valuesOf(marks, 'choice');
  const switchesInstead = PLAYING_VERBS.includes(verb ?? '') && /^turn_o(n|ff)$/.test(callIn(step).service);
  const isClear = choice
    ? PICKING_VERBS.includes(verb ?? 'on')
    : EXACT_VERBS.includes(verb ?? '') || switchesInstead;
  const wanted = isClear && !another ? wayOf({ verb, choice }, entity, home)?.calls.at(-1) : undefined;
  const onlyStarts = isDeepStrictEqual(callIn(step), { service: 'turn_on', data: {} });
  if (!wanted || (onlyStarts && entity.state === 'off')) return undefined;
  const planned = canTake(entity, wanted) && stepFor(entity, { ...wanted, domain: entity.domain }, false);
  if (planned && isDeepStrictEqual(callIn(planned), callIn(step))) return undefined;
  return `Not run: that is not what the person asked for. Send service ${wanted.service} with data ${JSON.stringify(wanted.data)}`;
}

/** "Add one" does not set it to one. */
function amountAsValue({ data: { value } }: Step, entity: Entity, text: string): string | undefined {
  if (!kindOf(entity.domain).steps?.value_step || !hasCue('by_amount', text)) return undefined;
  const amounts = utteranceOf(text).numbers.map((number) => number.value);
  const moved = Math.abs(Number(value) - Number(entity.state));
  // From two, "take one off" and a mistaken "add one" both come to one, so the word decides.
  const isRightWay = Number(value) > Number(entity.state) !== hasCue('taking_off', text);
  if (!amounts.includes(Number(value)) || (amounts.includes(moved) && isRightWay)) return undefined;
  return 'Not run: the number is an amount, and not the new value. Send increment or decrement with data {by}';
}

/** "Two degrees warmer" does not end colder, as it may when the model guesses the present setting. */
function otherWay(step: Step, entity: Entity, { mentions, orders }: Understood): string | undefined {
  const marks = mentions.find(({ things }) => things.some(({ id }) => id === entity.id))?.marks ?? [];
  const [way, another] = valuesOf(marks, 'more');
  if (!way || another || orders > 1 || has(marks, 'to', 'not', 'very')) return undefined;
  const sign = way === 'up' ? 1 : -1;
  const { service, data } = callIn(step);
  const [key] =
    Object.entries(kindOf(entity.domain).steps ?? {}).find(
      ([, relative]) =>
        relative.service === service &&
        Object.entries(relative.move(0, entity)).some(
          ([field, now]) => (Number(data[field]) - Number(now)) * sign < 0,
        ),
    ) ?? [];
  return (
    key &&
    `Not run: that goes the other way. Send the amount as data.${key}, ${sign > 0 ? 'above' : 'below'} zero`
  );
}

/** "Down one degree" does not end at seven. */
function otherDegrees({ data }: Step, entity: Entity, { mentions, orders }: Understood): string | undefined {
  const marks = mentions.find(({ things }) => things.some(({ id }) => id === entity.id))?.marks ?? [];
  const [number, another] = valuesOf(marks, 'number').map(Number);
  const [sent, now] = [data.temperature, entity.attributes.temperature];
  if (number === undefined || another !== undefined || orders > 1 || !has(marks, 'more')) return undefined;
  if (typeof sent !== 'number' || typeof now !== 'number') return undefined;
  const fits = [sent, Math.abs(sent - now)].some((value) => Math.abs(value - number) <= 1);
  return fits
    ? undefined
    : 'Not run: that is another amount. Send the one that was said as data.temperature_step';
}

/** "Full blast" is not 50%, nor is "30%", and "halfway" is not 0.5%. */
function otherLevel({ entityId, data }: Step, { mentions, orders }: Understood): string | undefined {
  const marks = mentions.find(({ things }) => things.some(({ id }) => id === entityId))?.marks ?? [];
  const [key, sent] = percentIn(data) ?? [];
  if (sent === undefined || orders > 1 || has(marks, 'not', 'by')) return undefined;
  const [number, another] = valuesOf(marks, 'number');
  if (number === undefined) {
    const levels = valuesOf(marks, 'level');
    if (levels.includes('half') && !has(marks, 'more') && Math.abs(sent - 50) > NEAREST_STEP)
      return `Not run: the person asked for half. Send ${key} 50`;
    return levels.includes('max') && sent % 100 !== 0
      ? `Not run: the person asked for all the way. Send ${key} at the end of its range`
      : undefined;
  }
  // "30% closed" is a position of 70.
  const isPlain = !another && valuesOf(marks, 'unit').includes('percent') && !has(marks, 'more');
  const isFar = [sent, 100 - sent].every((value) => Math.abs(value - Number(number)) > NEAREST_STEP);
  return isPlain && has(marks, 'to') && isFar ? `Not run: the person asked for ${number}%` : undefined;
}

function percentIn(data: Step['data']): [string, number] | undefined {
  const key = PERCENT_FIELDS.find((field) => typeof data[field] === 'number');
  return key ? [key, Number(data[key])] : undefined;
}

/** "Make it blue" is not just on, and "30% open" is not shut. */
function valueLeftOut(
  { entityId, service, data }: Step,
  text: string,
  { mentions }: Understood,
): string | undefined {
  const { direction, data: takes } = services.get(service) ?? {};
  const couldHold = direction === 'open' || direction === 'close' || (direction === 'on' && takes);
  if (!couldHold || Object.keys(data).length > 0 || hangsOnSomething(text)) return undefined;
  const isValued = ({ things, marks }: Mention): boolean =>
    things.some(({ id }) => id === entityId) &&
    (has(marks, 'colour') ||
      valuesOf(marks, 'level').includes('half') ||
      (valuesOf(marks, 'unit').includes('percent') &&
        valuesOf(marks, 'number').some((each) => Number(each) % 100 !== 0)));
  return mentions.length === 1 && mentions.some(isValued)
    ? `Not run: the person gave a colour or an amount. Send one of these with it: ${abilitiesWithFields(entityId)}`
    : undefined;
}

function abilitiesWithFields(entityId: string): string {
  const domain = domainOf(entityId);
  return servicesOf(domain)
    .map((name) => signatureOf(domain, name))
    .filter((line) => line.includes('{'))
    .join(', ');
}

/** It picks from a list of which the person named something else. */
function picksOther(step: Step, entity: Entity, text: string): boolean {
  const { service, data } = callIn(step);
  const isPicked = ({ call }: Choice): boolean =>
    call.service === service && Object.entries(call.data).every(([key, value]) => data[key] === value);
  const picked = choicesOf(entity).find(isPicked);
  const said = choicesIn(ordersIn(text), entity).filter(({ list }) => list === picked?.list);
  return said.length > 0 && !said.some(isPicked);
}
