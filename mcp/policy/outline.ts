import type { Entity, Home, Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { sceneState, stepsToReach } from '../../home/actions/reproduce.ts';
import { services, servicesOf } from '../../home/actions/services.ts';
import { contentsOf, membersOf } from '../../home/policy/classes.ts';
import { hasTemplate, itemsOf, mappingOf, type Stored, storedTargets } from './stored.ts';

export interface Consequence {
  step: Step;
  /** It happens at once, whatever state the home is in. */
  certain: boolean;
}

/** What one scene, script or automation does itself, without following what that sets off. */
export interface Outline {
  consequences: Consequence[];
  /** The parts whose effect cannot be known. */
  opaque: unknown[];
}

const GUARDS = ['lock', 'cover', 'alarm_control_panel'];
/** Domains outside the catalogue whose services touch only their targets. */
const CONTAINED = ['timer', 'counter', 'camera'];
/** These tell someone something or read something, and change no device. */
const HARMLESS =
  /^(?:notify|persistent_notification|logbook|system_log|tts)\.|^homeassistant\.update_entity$|^(?:weather|calendar|todo)\.get_/;
const PAUSES = ['condition', 'and', 'or', 'not', 'delay', 'wait_template', 'wait_for_trigger', 'stop'];
const INERT = ['variables', 'set_conversation_response'];

/** The catalogued services that one name may come to. */
function meaningsOf(name: string, domain: string): string[] {
  if (name === 'media_play_pause') return ['media_play', 'media_pause'];
  if (name !== 'toggle') return [name];
  return domain === 'cover' || domain === 'valve'
    ? [`open_${domain}`, `close_${domain}`]
    : ['turn_on', 'turn_off'];
}

class Outliner implements Outline {
  readonly consequences: Consequence[] = [];
  readonly opaque: unknown[] = [];

  constructor(private readonly home: Home) {}

  /** Returns whether what follows is still certain. */
  sequence(actions: unknown, certain: boolean): boolean {
    return itemsOf(actions).reduce<boolean>((sure, action) => this.action(action, sure), certain);
  }

  scene(states: Stored, certain: boolean): void {
    for (const [id, value] of Object.entries(states)) {
      if (hasTemplate(id)) this.opaque.push(id);
      const listed = this.home.entities.get(id.trim().toLowerCase());
      if (!listed) continue;
      for (const entity of listed.domain === 'group' ? contentsOf(listed, this.home) : [listed]) {
        const steps = hasTemplate(value) ? [] : stepsToReach(entity.id, sceneState(value));
        if (steps.length === 0) this.anythingOn(entity);
        this.consequences.push(...steps.map((step) => ({ step, certain })));
      }
    }
  }

  anythingOn({ id, domain }: Entity): void {
    for (const name of servicesOf(domain)) {
      this.consequences.push({
        step: { entityId: id, service: `${domain}.${name}`, data: {} },
        certain: false,
      });
    }
  }

  private action(action: unknown, sure: boolean): boolean {
    if (!isMapping(action)) return this.giveUp(action);
    if (action.enabled === false) return sure;
    const certain = sure && !hasTemplate(action.enabled);
    const has = (key: string): boolean => key in action;
    if (['action', 'service', 'service_template'].some(has)) return this.call(action, certain) && sure;
    if (PAUSES.some(has)) return false;
    if (has('scene')) return this.call({ action: 'scene.turn_on', entity_id: action.scene }, certain);
    if (has('device_id')) return this.deviceAction(action, certain);
    if (has('sequence')) return this.sequence(action.sequence, certain);
    if (has('parallel'))
      return !itemsOf(action.parallel)
        .map((branch) => this.sequence(branch, certain))
        .includes(false);
    if (!['choose', 'if', 'repeat'].some(has)) return INERT.some(has) ? sure : this.giveUp(action);
    const options = [...itemsOf(action.choose), action.repeat].map((option) => mappingOf(option).sequence);
    for (const branch of [...options, action.default, action.then, action.else]) this.sequence(branch, false);
    return false;
  }

  private call(action: Stored, certain: boolean): boolean {
    const service = String(action.action ?? action.service ?? action.service_template)
      .trim()
      .toLowerCase();
    const [, domain, name] = /^(\w+)\.(\w+)$/.exec(service) ?? [];
    if (!domain || !name) return this.giveUp(action);
    if (HARMLESS.test(service)) return certain;
    const isSwitching = ['turn_on', 'turn_off', 'toggle'].includes(name);
    if (domain === 'script' && !isSwitching) {
      if (this.home.entities.has(service))
        this.call({ action: 'script.turn_on', entity_id: service }, certain);
      else this.giveUp(action);
      // It is waited for, and may take any time.
      return false;
    }
    const parts = [action.target, action.data, action.data_template];
    const data = { ...mappingOf(action.data), ...mappingOf(action.data_template) };
    const isComputed = parts.some((part) => typeof part === 'string');
    if (service === 'scene.apply' || service === 'scene.create') {
      const isClear = this.inlineScene(data, certain && name === 'apply');
      return isClear && !isComputed ? certain : this.giveUp(action);
    }
    const isGeneric = domain === 'homeassistant' && isSwitching;
    const isKnown = isGeneric || CONTAINED.includes(domain) || servicesOf(domain).length > 0;
    // A remote can send the code that opens a gate.
    if (!isKnown || service === 'remote.send_command') return this.giveUp(action);

    const targets = storedTargets([action, ...parts.map(mappingOf)], this.home);
    const isUnclear = isComputed || targets.isUnclear;
    const pool = isUnclear && GUARDS.includes(domain) ? [...this.home.entities.values()] : targets.entities;
    for (const entity of pool.filter((one) => isGeneric || one.domain === domain)) {
      const names = meaningsOf(name, entity.domain).map((meaning) => `${entity.domain}.${meaning}`);
      for (const meant of names.filter((one) => !isGeneric || services.has(one))) {
        const isPlain = names.length === 1 && !isUnclear && !hasTemplate(data) && !entity.category;
        this.consequences.push({
          step: { entityId: entity.id, service: meant, data },
          certain: certain && isPlain,
        });
      }
    }
    return isUnclear ? this.giveUp(action) : certain;
  }

  /** A scene written out in a call. Returns whether all that it sets could be read. */
  private inlineScene({ entities, snapshot_entities }: Stored, certain: boolean): boolean {
    this.scene(mappingOf(entities), certain);
    const snapshots = storedTargets([{ entity_id: snapshot_entities ?? 'none' }], this.home);
    for (const entity of snapshots.entities) this.anythingOn(entity);
    return typeof entities !== 'string' && !snapshots.isUnclear;
  }

  /** Its entity is usually a registry id, which the mirror lacks, so any of the device's may be meant. */
  private deviceAction(action: Stored, certain: boolean): boolean {
    const { device_id, domain, type, entity_id, ...data } = action;
    if (domain === 'mobile_app') return certain;
    const named = this.home.entities.get(String(entity_id));
    const entities = (named ? [named] : storedTargets([{ device_id }], this.home).entities).filter(
      (entity) => entity.domain === domain,
    );
    const name = [
      `${type}`,
      `${type}_${domain}`,
      `alarm_${type}`,
      `${type}`.replace('_', `_${domain}_`),
    ].find((one) => one === 'toggle' || services.has(`${domain}.${one}`));
    if (entities.length === 0) return this.giveUp(action);
    if (name) {
      const target = { entity_id: entities.map(({ id }) => id) };
      return this.call({ action: `${domain}.${name}`, target, data }, certain && entities.length === 1);
    }
    for (const entity of entities) this.anythingOn(entity);
    return certain;
  }

  private giveUp(part: unknown): false {
    this.opaque.push(part);
    return false;
  }
}

/** Reads the stored `definition` of a scene, script or automation. It is undefined where HA has none to give. */
export function outlineOf(entity: Entity, definition: unknown, home: Home): Outline {
  const outliner = new Outliner(home);
  const stored = mappingOf(definition);
  if (entity.domain === 'scene') {
    // What HA has loaded can list more than the file does. Those members may be given any state.
    const loaded = Object.fromEntries(membersOf(entity).map((id) => [id, 'unknown']));
    const states = { ...loaded, ...mappingOf(stored.entities) };
    outliner.scene(states, true);
    if (Object.keys(states).length === 0) outliner.opaque.push(entity.id);
  } else {
    const actions = stored.sequence ?? stored.actions ?? stored.action;
    if (actions === undefined) outliner.opaque.push(definition ?? entity.id);
    outliner.sequence(actions, true);
  }
  return outliner;
}
