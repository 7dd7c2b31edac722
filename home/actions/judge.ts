import type { Entity, Home, Step } from '../../core/home.ts';
import type { Receipt, ReceiptStatus, Snapshot } from '../../core/receipt.ts';
import { domainOf, services } from './services.ts';
import { numberOf } from './values.ts';

/** How Home Assistant answered the call. `unknown`: it may or may not have arrived. */
export type Answer = 'accepted' | 'refused' | 'unknown';

/** The attributes that a service can set. */
export const SETTINGS: string[] =
  `brightness color_mode color_temp_kelvin hs_color rgb_color effect percentage
  preset_mode oscillating direction current_position current_tilt_position temperature target_temp_low
  target_temp_high fan_mode swing_mode humidity mode volume_level is_volume_muted source sound_mode shuffle
  repeat fan_speed`.split(/\s+/);

/** Needed to read the others. */
const CONTEXT = ['unit_of_measurement', 'percentage_step', 'target_temp_step', 'last_triggered'];

export function snapshotOf({ state, attributes }: Entity): Snapshot {
  const kept = [...SETTINGS, ...CONTEXT].filter((key) => attributes[key] != null);
  return { state, attributes: Object.fromEntries(kept.map((key) => [key, attributes[key]])) };
}

/** Data keys that show as the state itself. */
const AS_STATE = ['hvac_mode', 'operation_mode', 'option', 'value'];

/** Whether a snapshot shows one value of a step's data; undefined if it has no way to show it. */
function shows(key: string, wanted: unknown, { state, attributes }: Snapshot): boolean | undefined {
  const near = (actual: unknown, slack: number, target = Number(wanted)): boolean | undefined =>
    actual === undefined ? undefined : Math.abs((numberOf(actual) ?? Number.NaN) - target) <= slack;
  if (AS_STATE.includes(key)) return typeof wanted === 'number' ? near(state, 1e-6) : state === wanted;
  // Devices round to their own steps, so each number has some slack.
  switch (key) {
    case 'brightness_pct':
      return near(attributes.brightness, 2, Number(wanted) * 2.55);
    case 'brightness':
      return near(attributes.brightness, 2);
    case 'color_temp_kelvin':
      return attributes.color_mode === undefined
        ? near(attributes[key], 60)
        : (near(attributes[key], 60) ?? false);
    case 'position':
      return near(attributes.current_position, 1);
    case 'tilt_position':
      return near(attributes.current_tilt_position, 1);
    case 'percentage': {
      if ((wanted === 0) !== (state === 'off')) return false;
      if (wanted === 0 || near(attributes[key], 0.99)) return true;
      // Most fans round a speed up to their next notch.
      const notch = numberOf(attributes.percentage_step) ?? 1;
      return near(attributes[key], 0.99, Math.ceil((Number(wanted) - 0.99) / notch) * notch);
    }
    case 'volume_level':
      return near(attributes[key], 0.009);
    case 'temperature':
    case 'target_temp_low':
    case 'target_temp_high':
      return near(attributes[key], (numberOf(attributes.target_temp_step) ?? 0.2) / 2) ?? false;
    case 'rgb_color':
    case 'hs_color': {
      const actual = attributes[key];
      if (!Array.isArray(actual) || !Array.isArray(wanted)) return undefined;
      // Many lights report navy as full blue, and keep the darkness in their brightness.
      const scale = key === 'rgb_color' ? Math.max(...actual) / (Math.max(...wanted) || 1) : 1;
      return wanted.every((part, at) => near(actual[at], 12, part * scale));
    }
    case 'date':
    case 'time':
    case 'datetime':
      return state.includes(String(wanted).replace('T', ' '));
    default:
      return SETTINGS.includes(key) && key in attributes ? attributes[key] === wanted : undefined;
  }
}

function checksOf(step: Step, snapshot: Snapshot): (boolean | undefined)[] {
  const { state, attributes } = snapshot;
  const { leadsTo, through } = services.get(step.service) ?? {};
  const values = Object.entries(step.data).map(([key, wanted]) => shows(key, wanted, snapshot));
  if (through?.includes(state)) return [false];
  if (!leadsTo) return values;
  if (leadsTo === 'any') return [!['off', 'standby', 'unknown', 'unavailable'].includes(state), ...values];
  // A blind at 30% is `open` too.
  const isPartlyOpen = /\.open_/.test(step.service) && (numberOf(attributes.current_position) ?? 100) < 99;
  return [leadsTo.includes(state) && !isPartlyOpen, ...values];
}

/** Whether a state is what the step asks for. Undefined when no state could show that, as for a script. */
export function hasReached(step: Step, snapshot: Snapshot): boolean | undefined {
  const checks = checksOf(step, snapshot).filter((check) => check !== undefined);
  return checks.length > 0 ? checks.every(Boolean) : undefined;
}

/** The mark that running a scene, script, automation or button, or editing a list, leaves. */
function markOf({ state, attributes }: Snapshot): unknown {
  return attributes.last_triggered ?? state;
}

function statusOf(
  step: Step,
  before: Snapshot | null,
  after: Snapshot | null,
  answer: Answer,
): ReceiptStatus {
  if (!after || after.state === 'unavailable') return 'offline';
  const reached = hasReached(step, after);
  if (reached === undefined) {
    if (answer === 'refused') return 'failed';
    // A setting that the device does not report stays unconfirmed.
    if (services.get(step.service)?.verb === 'set') return 'unknown';
    return answer === 'accepted' || (before && markOf(before) !== markOf(after)) ? 'done' : 'unknown';
  }
  if (reached) {
    const isSame = before && hasReached(step, before);
    const isUnseen = 'color_name' in step.data;
    if (isSame && isUnseen)
      return ({ accepted: 'done', refused: 'failed', unknown: 'unknown' } as const)[answer];
    return isSame ? 'already' : 'done';
  }
  if (answer === 'refused' || ['jammed', 'error'].includes(after.state)) return 'failed';
  if (services.get(step.service)?.through?.includes(after.state)) return 'moving';
  // Some covers report only their position while they travel.
  const differs = (key: string): boolean => !!before && before.attributes[key] !== after.attributes[key];
  return differs('current_position') || differs('current_tilt_position') ? 'moving' : 'unknown';
}

/** Judges a step by the entity's state in `home` now. `before` is its snapshot from before the call. */
export function judge(home: Home, step: Step, before: Snapshot | null, answer: Answer = 'accepted'): Receipt {
  const entity = home.entities.get(step.entityId);
  const after = entity ? snapshotOf(entity) : null;
  if (after && ['climate', 'water_heater'].includes(domainOf(step.entityId))) {
    after.attributes.unit_of_measurement = home.temperatureUnit;
  }
  const status = statusOf(step, before, after, answer);
  // Without a connection the mirror is stale, and vouches for nothing that it has not seen change.
  const isStale = !home.connected && status === 'already';
  return {
    ...step,
    name: entity?.name ?? step.entityId,
    deviceClass: entity?.deviceClass ?? null,
    status: isStale ? 'unknown' : status,
    before,
    after,
  };
}

/** Whether a later state could still change the verdict. */
export function isPending(receipt: Receipt): boolean {
  if (receipt.status === 'moving') return true;
  return receipt.status === 'unknown' && !!receipt.after && hasReached(receipt, receipt.after) === false;
}

/** HA's contexts for the changes that these receipts saw. */
export function contextsOf(home: Home, receipts: Receipt[]): string[] {
  const changed = receipts.filter(({ status }) => status === 'done' || status === 'moving');
  return [...new Set(changed.flatMap(({ entityId }) => home.entities.get(entityId)?.contextId ?? []))];
}
