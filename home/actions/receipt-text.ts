import { isDeepStrictEqual } from 'node:util';
import { wordSpace } from '../../core/language.ts';
import { groupBy } from '../../core/lists.ts';
import type { Receipt, ReceiptStatus } from '../../core/receipt.ts';
import { hasMessage, label, listOf, t } from '../../core/translate.ts';
import { kindOf } from '../kinds/index.ts';
import { domainOf, guardOf, services } from './services.ts';
import {
  type Action,
  actionOf,
  calledBy,
  countOf,
  type Device,
  distinct,
  namesOf,
  wordMode,
  wordState,
} from './step-text.ts';

/** More devices than this are counted instead of named, when all is well with them. */
const FEW = 3;
/** A thermostat that is merely turned on picks its own mode, and may heat where cooling was hoped for. */
function withMode(language: string, name: string, { service, status, after }: Receipt): string {
  if (service !== 'climate.turn_on' || status !== 'done' || !after) return name;
  const aside = label(language, 'receipts:values.hvac_mode', { value: wordMode(language, after.state) });
  return label(language, 'receipts:aside', { text: name, aside });
}

/** "12 lights", or with `part`, "11 of 12 lights". */
function counted(language: string, devices: Device[], part?: number): string {
  const [kind, ...others] = new Set(devices.map(({ entityId }) => domainOf(entityId)));
  const isKind = others.length === 0 && hasMessage(language, `receipts:kinds.${kind}`);
  const word = (key: string): string => t(language, `receipts:kinds.${isKind ? kind : 'device'}.${key}`);
  const values = { total: devices.length, part: part ?? 0, noun: word('noun'), measure: word('measure') };
  return t(language, part === undefined ? 'receipts:total' : 'receipts:share', values);
}

function guardsHome({ entityId, deviceClass }: Device): boolean {
  return !!guardOf({ domain: domainOf(entityId), deviceClass });
}

function wordSuccess(language: string, action: Action, receipts: Receipt[]): string[] {
  const done = receipts.filter(({ status }) => status === 'done');
  const already = receipts.filter(({ status }) => status === 'already');
  const isCounted = (some: Receipt[]): boolean => some.length > FEW && !some.some(guardsHome);
  const what = (some: Receipt[]): string =>
    isCounted(some) ? counted(language, some) : namesOf(language, some);
  const share = counted(language, receipts, done.length);
  // "5 of 12" says that some failed, and those that were already so did not.
  const isShare = isCounted(done) && done.length + already.length < receipts.length;
  const sentences = [];
  if (done.length > 0) {
    sentences.push(
      t(language, `receipts:verbs.${action.verb}.done`, { ...action, what: isShare ? share : what(done) }),
    );
  }
  for (const same of groupBy(already, ({ after }) => action.value || stateWord(action, after?.state))) {
    const state = wordState(language, stateWord(action, same[0].after?.state));
    const form = action.verb === 'add_item' ? '_listed' : action.value ? '_set' : '';
    const key = `receipts:already${form}`;
    sentences.push(
      t(language, key, { what: what(same), count: countOf(language, same), state, value: action.value }),
    );
  }
  return sentences;
}

/** A thermostat that is `heat` is "already on"; a speaker that is `playing` is "already muted". */
function stateWord({ verb }: Action, state: string | undefined): string {
  return { turn_on: 'on', turn_off: 'off', mute: 'muted', unmute: 'unmuted' }[verb] ?? state ?? 'unknown';
}

/** The message for a receipt that is not a success, and the state that it mentions, as Markdown. */
function troubleOf(language: string, receipt: Receipt): { key: string; state: string } {
  const { status, before, after, service, data } = receipt;
  const state = after?.state ?? 'unknown';
  const { leadsTo, through, verb } = services.get(service) ?? {};
  if (status === 'offline') return { key: 'offline', state: '' };
  if (status === 'moving')
    return { key: 'moving', state: wordState(language, through?.includes(state) ? state : 'moving') };
  if (state === 'jammed' || state === 'error') return { key: state, state: '' };
  const became = status === 'unknown' && after && kindOf(service).became?.(data, after);
  if (became && !isDeepStrictEqual(before, after)) {
    return { key: 'became', state: actionOf(language, { ...receipt, data: became }, '').value };
  }
  // A player that is off reports none of its settings.
  const isMute = status === 'unknown' && state === 'off' && Object.keys(after?.attributes ?? {}).length === 0;
  if (isMute && verb === 'set') return { key: 'unknown_off', state: '' };
  const isTelling = leadsTo && state !== 'unknown' && state === before?.state && !leadsTo.includes(state);
  return isTelling && !(leadsTo === 'any' && state !== 'off')
    ? { key: `${status}_still`, state: wordState(language, state) }
    : { key: status, state: '' };
}

function wordTroubles(language: string, receipts: Receipt[]): string[] {
  // On a list it is the item that went wrong.
  const named = receipts.map((receipt) => {
    const { name, data, status } = receipt;
    const item = status !== 'offline' && (data.item ?? data.summary);
    return item
      ? { ...receipt, name: label(language, 'receipts:item_on', { name, item: String(item) }) }
      : receipt;
  });
  return groupBy(named, (receipt) => [troubleOf(language, receipt), receipt.reason]).map((group) => {
    const { key, state } = troubleOf(language, group[0]);
    const { reason } = group[0];
    const devices = distinct(group);
    const values = {
      what: namesOf(language, devices),
      count: countOf(language, devices),
      state,
    };
    return [t(language, `receipts:${key}`, values), reason ?? []].flat().join(wordSpace(language));
  });
}

const TROUBLES: ReceiptStatus[] = ['moving', 'failed', 'offline', 'unknown'];

/** What happened, as Markdown: successes first, then each kind of trouble by name. */
export function wordReceipts(language: string, receipts: Receipt[]): string {
  // What a scene found already so, or a light group passed on to its members, is not news.
  const called = receipts.map((one) => ({
    ...one,
    name: withMode(language, calledBy(language, one.entityId, one.name), one),
  }));
  const news = called.filter(({ via, status, entityId }) => {
    const isMember = via !== undefined && domainOf(via) === domainOf(entityId);
    return !(via && (status === 'already' || (status === 'done' && isMember)));
  });
  const worded = news.map((receipt) => ({
    receipt,
    action: actionOf(language, receipt, receipt.after?.attributes.unit_of_measurement),
  }));
  const successes = groupBy(mergeItems(language, worded), ({ action }) => action).flatMap((group) =>
    wordSuccess(language, group[0].action, distinct(group.map(({ receipt }) => receipt))),
  );
  const troubles = TROUBLES.flatMap((status) =>
    wordTroubles(
      language,
      news.filter((one) => one.status === status),
    ),
  );
  const sentences = [...successes, ...troubles];
  return sentences.join(sentences.length > FEW ? '\n' : wordSpace(language));
}

interface Worded {
  receipt: Receipt;
  action: Action;
}

/** One sentence for all that was done to one device: "Added milk and eggs", "Set it to heat and 21°C". */
function mergeItems(language: string, worded: Worded[]): Worded[] {
  return groupBy(worded, ({ receipt, action }) => [receipt.entityId, receipt.status, action.verb]).map(
    (group) => {
      const values = [...new Set(group.flatMap(({ action }) => action.value || []))];
      return { ...group[0], action: { ...group[0].action, value: listOf(language, values) } };
    },
  );
}
