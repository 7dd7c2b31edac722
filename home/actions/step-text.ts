import { DateTime } from 'luxon';
import type { Home, Step } from '../../core/home.ts';
import { wordSpace } from '../../core/language.ts';
import { groupBy } from '../../core/lists.ts';
import { escapeMarkdown, plainText } from '../../core/markdown.ts';
import type { Receipt } from '../../core/receipt.ts';
import { figure, hasMessage, label, listOf, t } from '../../core/translate.ts';
import { brightnessPercent } from '../amounts.ts';
import { kindOf } from '../kinds/index.ts';
import type { PlanError } from './plan-error.ts';
import { directionOf, domainOf, isRisky, services } from './services.ts';

/** Even a list of troubles, or of what is to be approved, ends somewhere. */
const MANY = 12;

export type Device = Pick<Receipt, 'entityId' | 'name' | 'deviceClass'>;

/** What a step does, ready to be worded. Steps with equal actions share a sentence. */
export interface Action {
  verb: string;
  /** Markdown. */
  value: string;
}

/** A word of HA's, such as `fan_only`, in the person's language if it has one. */
function term(language: string, section: string, word: unknown): string {
  const key = `receipts:${section}.${word}`;
  const isKnown = /^\w+$/.test(String(word)) && hasMessage(language, key);
  return isKnown ? t(language, key) : escapeMarkdown(String(word).replaceAll('_', ' '));
}

export function wordState(language: string, state: string): string {
  return term(language, 'states', state);
}

export function wordMode(language: string, mode: string): string {
  return term(language, 'modes', mode);
}

/** Few people know what 2700 K looks like. The names are those that the resolver takes. */
function whiteOf(kelvin: number): string {
  if (kelvin < 2200) return 'candle';
  if (kelvin < 3500) return 'warm';
  return kelvin < 5300 ? 'cool' : 'day';
}

function wordValue(language: string, key: string, value: unknown, unit: string): string[] {
  if (key === 'brightness')
    return wordValue(language, 'brightness_pct', brightnessPercent(Number(value)), unit);
  if (key === 'color_temp_kelvin') {
    const kelvin = Number(value);
    const white = t(language, `receipts:whites.${whiteOf(kelvin)}`);
    return [t(language, 'receipts:values.color_temp_kelvin', { white, value: kelvin })];
  }
  const message = `receipts:values.${key}${typeof value === 'boolean' ? `_${value}` : ''}`;
  if (!hasMessage(language, message)) return [];
  const isMode = /mode$|^(fan_speed|direction|repeat|color_name)$/.test(key);
  const shown = key === 'volume_level' ? Math.round(Number(value) * 100) : value;
  const text = isMode ? term(language, 'modes', shown) : escapeMarkdown(figure(language, shown));
  const spaced = /^[°%]|^$/.test(unit) ? unit : ` ${unit}`;
  return [t(language, message, { value: text, unit: escapeMarkdown(spaced) })];
}

/** When an event is. A time given with an offset keeps it, since that need not be the home's. */
function wordEventTimes(language: string, data: Step['data']): string {
  const timeOf = (text: unknown): DateTime =>
    DateTime.fromISO(String(text).replace(' ', 'T'), { zone: 'utc', setZone: true, locale: language });
  const dayOf = (time: DateTime): string => time.toFormat(label(language, 'receipts:event_day'));
  const given = String(data.start_date_time ?? data.start_date ?? '');
  const [start, end] = [timeOf(given), timeOf(data.end_date_time ?? data.end_date)];
  if (!start.isValid) return given;
  if (!given.includes(':')) {
    // Home Assistant's end is the day after the last.
    const last = end.minus({ days: 1 });
    return last > start ? `${dayOf(start)} – ${dayOf(last)}` : dayOf(start);
  }
  const clock = /:.*[Z+-]/i.test(given) ? 'HH:mm ZZZZ' : 'HH:mm';
  const from = `${dayOf(start)} ${start.toFormat(clock)}`;
  if (!(end > start)) return from;
  return from + (dayOf(end) === dayOf(start) ? '–' : ` – ${dayOf(end)} `) + end.toFormat(clock);
}

export function actionOf(language: string, step: Step, unit: unknown): Action {
  const { item, summary, status, is_volume_muted } = step.data;
  const verb = services.get(step.service)?.verb;
  if (!verb) return { verb: 'other', value: escapeMarkdown(step.service) };
  if (verb === 'mute') return { verb: is_volume_muted ? 'mute' : 'unmute', value: '' };
  if (item ?? summary) {
    const quoted = [item ?? summary]
      .flat()
      .map((text) => t(language, 'receipts:quoted', { text: String(text) }));
    const start = wordEventTimes(language, step.data);
    const value = listOf(language, quoted);
    return {
      verb: status === 'completed' ? 'complete_item' : verb,
      value: start ? t(language, 'receipts:aside', { text: value, aside: escapeMarkdown(start) }) : value,
    };
  }
  if (verb === 'set' && directionOf(step, undefined) === 'off') return { verb: 'turn_off', value: '' };
  const values = Object.entries(step.data).flatMap(([key, value]) =>
    wordValue(language, key, value, String(unit ?? '')),
  );
  if (values.length === 0) return { verb: verb === 'set' ? 'adjust' : verb, value: '' };
  return { verb: verb === 'turn_on' ? 'set' : verb, value: listOf(language, values) };
}

/** A step as an order to `what`, which is Markdown: "Set the lights in Kitchen to 40% brightness". */
export function wordOrder(language: string, step: Step, what: string, unit: unknown): string {
  const action = actionOf(language, step, unit);
  return t(language, `receipts:verbs.${action.verb}.do`, { ...action, what });
}

/** An automation is often named after a lamp, so its name says what it is. Plain text. */
export function calledBy(language: string, entityId: string, name = entityId): string {
  const key = `receipts:named.${domainOf(entityId)}`;
  return hasMessage(language, key) ? label(language, key, { name }) : name;
}

/** Why devices cannot do what was asked, as Markdown. Those with the same reason share a sentence. */
export function wordCannot(language: string, errors: PlanError[]): string {
  const reasons = errors.flatMap(({ reason }) => reason ?? []);
  return groupBy(reasons, ({ key, values: { name, ...rest } }) => [key, rest])
    .map((alike) => {
      const devices = [...new Set(alike.map(({ values }) => String(values.name)))].map((name) => ({ name }));
      const [{ key, values }] = alike;
      const message = hasMessage(language, `receipts:cannot.${key}`) ? key : 'do';
      const modes = values.modes?.toString().split(', ');
      const worded = modes && {
        offered: modes.map((mode) => plainText(wordMode(language, mode))).join(', '),
      };
      return t(language, `receipts:cannot.${message}`, {
        ...values,
        ...worded,
        what: namesOf(language, devices),
      });
    })
    .join(wordSpace(language));
}

export function namesOf(language: string, devices: { name: string }[], most = MANY): string {
  const names = devices.map(({ name }) => escapeMarkdown(name));
  if (names.length <= most) return listOf(language, names);
  const more = t(language, 'receipts:more', { count: names.length - most + 1 });
  return listOf(language, [...names.slice(0, most - 1), more]);
}

/** The number that a verb agrees with: "Curtains are", though they are one device. */
export function countOf(language: string, devices: { name: string }[]): number {
  const plural = new RegExp(label(language, 'receipts:plural_name'), 'u');
  return devices.length === 1 && plural.test(devices[0]?.name ?? '') ? 2 : devices.length;
}

export function distinct<T extends Device>(devices: T[]): T[] {
  return [...new Map(devices.map((device) => [device.entityId + device.name, device])).values()];
}

/** What steps would do, as Markdown, for an approval. Whatever can let someone in is always named. */
export function describeSteps(language: string, steps: Step[], home: Home): string {
  const planned = steps.map((step) => {
    const entity = home.entities.get(step.entityId);
    const isThermal = kindOf(step.entityId).thermal;
    const unit = isThermal ? home.temperatureUnit : entity?.attributes.unit_of_measurement;
    const device = {
      entityId: step.entityId,
      name: calledBy(language, step.entityId, entity?.name),
      deviceClass: null,
    };
    return { device, action: actionOf(language, step, unit), via: step.via, risky: isRisky(step, entity) };
  });
  const lines = groupBy(planned, ({ action, via, risky }) => [action, via, risky]).map((group) => {
    const [{ action, via, risky }] = group;
    const what = namesOf(language, distinct(group.map(({ device }) => device)), risky ? Infinity : 4 * MANY);
    const text = t(language, `receipts:verbs.${action.verb}.do`, { ...action, what });
    if (!via) return text;
    const aside = t(language, 'receipts:through', { name: home.entities.get(via)?.name ?? via });
    return t(language, 'receipts:aside', { text, aside });
  });
  return lines.length > 1 ? lines.map((line) => `- ${line}`).join('\n') : lines.join('');
}
