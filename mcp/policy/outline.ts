import type { Entity, Home, Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { sceneState, stepsToReach } from '../../home/actions/reproduce.ts';
import { SWITCH_SERVICES, services, servicesOf } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { contentsOf, membersOf } from '../../home/policy/classes.ts';
import { mentionsWayIn } from '../../home/policy/ways-in.ts';
import { type BusEvent, eventsOfCall } from './events.ts';
import { hasTemplate, itemsOf, mappingOf, type Stored } from './stored.ts';
import type { Targets } from './targets.ts';
import { actionsOf } from './triggers.ts';

export interface Consequence {
  step: Step;
  /** It happens at once, whatever state the home is in. */
  certain: boolean;
  /** Its target is unclear, and this is one of those that it could be. Only its risks count. */
  guessed?: boolean;
}

/** What one scene, script or automation does itself, without following what that sets off. */
export interface Outline {
  consequences: Consequence[];
  /** The parts whose effect cannot be known. */
  opaque: unknown[];
  /** Those of them that could run anything in HA, or that speak of a way in. */
  suspect: unknown[];
  events: BusEvent[];
}

/** These tell someone something or read something, and change no device. */
const HARMLESS =
  /^(?:notify|persistent_notification|logbook|system_log|tts)\.|^homeassistant\.update_entity$|^(?:weather|calendar|todo)\.get_/;
/** These run whatever they are told to. */
const INTERPRETERS = [
  'script',
  'scene',
  'automation',
  'homeassistant',
  'conversation',
  'python_script',
  'pyscript',
  'group',
];
const PAUSES = ['condition', 'and', 'or', 'not', 'delay', 'wait_template', 'wait_for_trigger', 'stop'];
const INERT = ['variables', 'set_conversation_response'];

/** The catalogued services that one name may come to. */
function meaningsOf(name: string, domain: string): string[] {
  if (name.endsWith('{')) return servicesOf(domain);
  if (name === 'media_play_pause') return ['media_play', 'media_pause'];
  if (name !== 'toggle') return [name];
  return kindOf(domain).ends ?? ['turn_on', 'turn_off'];
}

export function outlineWith(parts: Partial<Outline>): Outline {
  return { consequences: [], opaque: [], suspect: [], events: [], ...parts };
}

class Outliner {
  readonly outline = outlineWith({});
  private readonly home: Home;

  constructor(private readonly targets: Targets) {
    this.home = targets.home;
  }

  /** Returns whether what follows is still certain. */
  async sequence(actions: unknown, certain: boolean): Promise<boolean> {
    let sure = certain;
    for (const action of itemsOf(actions)) sure = await this.action(action, sure);
    return sure;
  }

  scene(states: Stored, certain: boolean): void {
    for (const [id, value] of Object.entries(states)) {
      if (hasTemplate(id)) this.giveUp(id);
      const listed = this.home.entities.get(id.trim().toLowerCase());
      if (!listed) continue;
      for (const entity of listed.domain === 'group' ? contentsOf(listed, this.home) : [listed]) {
        const steps = hasTemplate(value) ? [] : stepsToReach(entity.id, sceneState(value));
        if (steps.length === 0) this.anythingOn(entity);
        this.outline.consequences.push(...steps.map((step) => ({ step, certain })));
      }
    }
  }

  /** A part is `bounded` when it leaves HA, or can touch only one kind of device. */
  giveUp(part: unknown, bounded = false): false {
    this.outline.opaque.push(part);
    if (!bounded || mentionsWayIn(part)) this.outline.suspect.push(part);
    return false;
  }

  private anythingOn({ id, domain }: Entity): void {
    for (const name of servicesOf(domain)) {
      const step = { entityId: id, service: `${domain}.${name}`, data: {} };
      this.outline.consequences.push({ step, certain: false });
    }
  }

  private async action(action: unknown, sure: boolean): Promise<boolean> {
    if (!isMapping(action)) return this.giveUp(action);
    if (action.enabled === false) return sure;
    const certain = sure && !hasTemplate(action.enabled);
    const has = (key: string): boolean => key in action;
    if (['action', 'service', 'service_template'].some(has))
      return (await this.call(action, certain)) && sure;
    if (PAUSES.some(has)) return false;
    if (has('event')) {
      this.outline.events.push({ type: String(action.event) });
      return this.giveUp(action, true);
    }
    if (has('scene')) return this.call({ action: 'scene.turn_on', entity_id: action.scene }, certain);
    if (has('device_id')) return this.deviceAction(action, certain);
    if (has('sequence')) return this.sequence(action.sequence, certain);
    if (has('parallel')) {
      const ends = [];
      for (const branch of itemsOf(action.parallel)) ends.push(await this.sequence(branch, certain));
      return !ends.includes(false);
    }
    if (!['choose', 'if', 'repeat'].some(has)) return INERT.some(has) ? sure : this.giveUp(action);
    const options = [...itemsOf(action.choose), action.repeat].map((option) => mappingOf(option).sequence);
    for (const branch of [...options, action.default, action.then, action.else])
      await this.sequence(branch, false);
    return false;
  }

  private async call(action: Stored, certain: boolean): Promise<boolean> {
    const service = String(action.action ?? action.service ?? action.service_template)
      .trim()
      .toLowerCase();
    const [, domain, name] = /^(\w+)\.(\w+$|\w*\{)/.exec(service) ?? [];
    if (!domain || !name) return this.giveUp(action);
    this.outline.events.push(...eventsOfCall(service));
    if (HARMLESS.test(service)) return certain;
    const isSwitching = SWITCH_SERVICES.includes(name);
    if (domain === 'script' && !isSwitching) {
      await this.call({ action: 'script.turn_on', entity_id: service }, certain);
      // It is waited for, and may take any time.
      return false;
    }
    const data = { ...mappingOf(action.data), ...mappingOf(action.data_template) };
    const isComputed =
      [action.target, action.data, action.data_template].some((part) => typeof part === 'string') ||
      hasTemplate([service, Object.keys(data)]);
    if (service === 'scene.apply' || service === 'scene.create') {
      const isClear = await this.inlineScene(data, certain && name === 'apply');
      return isClear && !isComputed ? certain : this.giveUp(action);
    }
    const isGeneric = domain === 'homeassistant' && isSwitching;
    const isKnown = isGeneric || kindOf(domain).contained || servicesOf(domain).length > 0;
    const isBounded = !INTERPRETERS.includes(domain);
    // A remote can send the code that opens a gate.
    if (!isKnown || service === 'remote.send_command') return this.giveUp(action, isBounded);

    const target: Stored = {
      ...data,
      ...mappingOf(action.target),
      ...('entity_id' in action && { entity_id: action.entity_id }),
    };
    const { entities, isUnanswered, hasMissing } = await this.targets.resolve(target, 'action');
    const isGuard = !!kindOf(domain).guard;
    const isUnclear =
      isComputed || isUnanswered || entities.length === 0 || (hasMissing && (isGuard || !isBounded));
    const guesses = isUnclear && isBounded ? [...this.home.entities.values()] : [];
    const named = new Set(entities);
    for (const entity of new Set([...entities, ...guesses])) {
      if (!isGeneric && entity.domain !== domain) continue;
      const names = meaningsOf(name, entity.domain).map((meaning) => `${entity.domain}.${meaning}`);
      const isPlain =
        names.length === 1 && !isUnclear && !hasTemplate(data) && !entity.category && !target.exclude;
      for (const meant of names.filter((one) => !isGeneric || services.has(one))) {
        const step = { entityId: entity.id, service: meant, data };
        this.outline.consequences.push({
          step,
          certain: certain && isPlain,
          guessed: !isGuard && !named.has(entity),
        });
      }
    }
    return isUnclear ? this.giveUp(action, isBounded && domain !== 'lock') : certain;
  }

  /** A scene written out in a call. Returns whether all that it sets could be read. */
  private async inlineScene({ entities, snapshot_entities }: Stored, certain: boolean): Promise<boolean> {
    this.scene(mappingOf(entities), certain);
    const snapshots = await this.targets.resolve({ entity_id: snapshot_entities }, 'action');
    for (const entity of snapshots.entities) this.anythingOn(entity);
    return typeof entities !== 'string' && !snapshots.isUnanswered;
  }

  /** Its entity is usually a registry id, which the mirror lacks, so any of the device's may be meant. */
  private async deviceAction(action: Stored, certain: boolean): Promise<boolean> {
    const { device_id, domain, type, entity_id, ...data } = action;
    if (domain === 'mobile_app') return certain;
    const named = this.home.entities.get(String(entity_id));
    const candidates = named ? [named] : (await this.targets.resolve({ device_id }, 'trigger')).entities;
    const entities = candidates.filter((entity) => entity.domain === domain);
    if (entities.length === 0) return this.giveUp(action);
    const name = [
      `${type}`,
      `${type}_${domain}`,
      `alarm_${type}`,
      `${type}`.replace('_', `_${domain}_`),
    ].find((one) => one === 'toggle' || services.has(`${domain}.${one}`));
    if (name) {
      const target = { entity_id: entities.map(({ id }) => id) };
      return this.call({ action: `${domain}.${name}`, target, data }, certain && entities.length === 1);
    }
    for (const entity of entities) this.anythingOn(entity);
    return certain;
  }
}

/** Reads the stored `definition` of a scene, script or automation. It is undefined where HA has none to give. */
export async function outlineOf(entity: Entity, definition: unknown, targets: Targets): Promise<Outline> {
  const outliner = new Outliner(targets);
  if (entity.domain === 'scene') {
    // What HA has loaded can list more than the file does. Those members may be given any state.
    const loaded = Object.fromEntries(membersOf(entity).map((id) => [id, 'unknown']));
    const states = { ...loaded, ...mappingOf(mappingOf(definition).entities) };
    outliner.scene(states, true);
    // A scene that HA does not list is another system's, such as a Hue bridge's.
    if (Object.keys(states).length === 0) outliner.giveUp(entity.id, true);
  } else {
    const actions = actionsOf(definition);
    if (actions === undefined) outliner.giveUp(definition ?? entity.id);
    await outliner.sequence(actions, true);
  }
  return outliner.outline;
}
