import type { Expected, ExpectedState } from '../../core/cases.ts';
import type { Entity, Home } from '../../core/home.ts';
import { numberOf } from '../../home/amounts.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { isOffline, knownStates, statesMeant } from '../../home/kinds/states.ts';
import type { CaseOutcome, ShownOutcome } from '../contract/index.ts';
import { invalid } from '../errors.ts';
import { stateChoices } from '../ontology/states.ts';
import { attributeShowing, readSetting, settingsOf, shownSetting } from './case-settings.ts';

export type Device = CaseOutcome['devices'][number];

function expectsAnything({ changes, says, tools, asks }: Expected): boolean {
  return asks || Object.keys(changes).length + says.length + tools.length > 0;
}

function canReach(entity: Entity, state: string): boolean {
  if (isOffline(state)) return false;
  if ((state === 'on' || state === 'off') && statesMeant(state, entity)) return true;
  const { options } = entity.attributes;
  if (Array.isArray(options)) return options.includes(state);
  if (numberOf(entity.state) !== undefined) return numberOf(state) !== undefined;
  const known = knownStates(entity);
  const led = Object.values(kindOf(entity.domain).services ?? {}).flatMap(({ leadsTo = [] }) => leadsTo);
  // A list among its attributes may be of its modes.
  const listed = Object.values(entity.attributes).filter(Array.isArray).flat();
  return known.length === 0 || [...known, ...led, ...listed, entity.state].includes(state);
}

function readChange({ before, after, attributes }: Device, entity: Entity): ExpectedState {
  const { name } = entity;
  if ((before ?? entity.state) === 'unavailable') throw invalid('devices', 'case.offline', { name });
  if (after !== undefined && !canReach(entity, after))
    throw invalid('devices', 'case.state', { name, after });
  const known = settingsOf(entity);
  const settings = Object.entries(attributes).map(([key, typed]) => {
    if (known.length === 0) throw invalid('devices', 'case.no_settings', { name });
    if (!known.includes(attributeShowing(key)))
      throw invalid('devices', 'case.setting', { name, key, known: known.join(', ') });
    const value = readSetting(entity, key, typed);
    if (value === undefined) throw invalid('devices', 'case.value', { name, key, value: String(typed) });
    return [attributeShowing(key), value];
  });
  return { state: after, attributes: Object.fromEntries(settings) };
}

/** An outcome as it is stored. Refuses one that no run could reach, or that checks nothing by mistake. */
export function readOutcome({ devices, nothing, ...rest }: CaseOutcome, home: Home): Expected {
  const expected: Required<Expected> = { ...rest, changes: {}, before: {} };
  for (const device of devices) {
    const entity = home.entities.get(device.id);
    if (!entity?.exposed) throw invalid('devices', 'unknown_device', { name: device.id });
    if (device.before) expected.before[device.id] = device.before;
    if (device.changes) expected.changes[device.id] = readChange(device, entity);
  }
  if (!nothing && !expectsAnything(expected)) throw invalid('devices', 'case.empty');
  if (rest.asks && Object.keys(expected.changes).length + rest.tools.length > 0)
    throw invalid('asks', 'case.asks_and_acts');
  return expected;
}

export function shownDevice(device: Device, home: Home, language: string): ShownOutcome['devices'][number] {
  const entity = home.entities.get(device.id);
  const settings = Object.entries(device.attributes).map(([key, value]) => [key, shownSetting(key, value)]);
  return {
    ...device,
    attributes: Object.fromEntries(settings),
    name: entity?.name ?? device.id,
    states: entity ? stateChoices(entity, language, [device.before, device.after]) : [],
  };
}

/** A stored outcome as it was entered. */
export function shownOutcome(expected: Expected, home: Home, language: string): ShownOutcome {
  const { changes, before = {}, ...rest } = expected;
  const devices = Object.keys({ ...changes, ...before }).map((id) => {
    const { state: after, attributes = {} } = changes[id] ?? {};
    return shownDevice({ id, before: before[id], changes: id in changes, after, attributes }, home, language);
  });
  return { ...rest, devices, nothing: !expectsAnything(expected) };
}
