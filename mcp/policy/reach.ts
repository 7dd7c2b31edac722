import type { Entity, LiveHome, Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import { directionOf, isRisky } from '../../home/actions/services.ts';
import { isGroup, membersOf, wayIn } from '../../home/policy/classes.ts';
import type { Known, Listeners } from './definitions.ts';
import { type Consequence, type Outline, outlineOf } from './outline.ts';
import { idsMentioned, mappingOf } from './stored.ts';
import { mayFire } from './triggers.ts';

export interface Reached extends Consequence {
  entity: Entity;
}

/** Everything that one step can lead to. */
export interface Reach {
  reached: Reached[];
  opaque: unknown[];
}

/** These exist to set automations off, so all that those do is their doing. */
const HELPER = /^(?:input_\w+|button|counter|timer)$/;
/** These do whatever their integration has wired them to. */
const CONTROLS = ['switch', 'button', 'select', 'number', 'text'];
const MAX_DEPTH = 20;

interface Path {
  certain: boolean;
  /** Past an automation that merely reacts to a device, only what could let someone in is counted. */
  risksOnly: boolean;
  depth: number;
}

/** Follows one step through groups, scenes, scripts, relays and the automations it sets off. */
export class Tracer {
  private readonly fetched = new Map<string, Promise<unknown>>();

  constructor(
    private readonly home: LiveHome,
    private readonly listeners: Listeners,
    private readonly signal: AbortSignal,
  ) {}

  async trace(root: Step, rootEntity: Entity): Promise<Reach> {
    const reach: Reach = { reached: [], opaque: [] };
    const seen = new Set<string>();
    const follow = async (step: Step, entity: Entity, path: Path): Promise<void> => {
      const key = [entity.id, step.service, directionOf(step, entity), path.certain, path.risksOnly].join();
      if (seen.has(key)) return;
      seen.add(key);
      if (path.depth > MAX_DEPTH) return void reach.opaque.push(entity.id);
      for (const [outline, risksOnly] of await this.outlines(step, entity)) {
        const next = { risksOnly: path.risksOnly || risksOnly, depth: path.depth + 1 };
        if (!next.risksOnly) reach.opaque.push(...outline.opaque);
        for (const consequence of outline.consequences) {
          const target = this.home.entities.get(consequence.step.entityId);
          if (!target) continue;
          const certain = path.certain && consequence.certain;
          if (!next.risksOnly || isRisky(consequence.step, target)) {
            reach.reached.push({ step: consequence.step, entity: target, certain });
          }
          await follow(consequence.step, target, { ...next, certain });
        }
      }
    };
    await follow(root, rootEntity, { certain: true, risksOnly: false, depth: 0 });
    return reach;
  }

  /** What comes directly of a step, each with whether only its risks count. */
  private async outlines(step: Step, entity: Entity): Promise<[Outline, boolean][]> {
    const own: [Outline, boolean] = [await this.own(step, entity), step.service === 'automation.turn_on'];
    // Locking up never waits for approval, whatever reacts to it.
    if (wayIn(entity) !== undefined && !isRisky(step, entity)) return [own];
    const isHelper = HELPER.test(entity.domain);
    const reactions = this.listeners.automations.flatMap((known): [Outline, boolean][] => {
      if (known.triggers.some((one) => mayFire(one, step, entity, this.home)))
        return [[this.reaction(known), !isHelper]];
      // With "ring to open" switched on, anyone can press the doorbell.
      return isHelper && known.conditions.includes(entity.id) ? [[this.reaction(known), true]] : [];
    });
    return [own, ...reactions];
  }

  private async own(step: Step, entity: Entity): Promise<Outline> {
    if (isGroup(entity)) {
      const consequences = membersOf(entity).map((entityId) => ({
        step: { ...step, entityId },
        certain: true,
      }));
      return { consequences, opaque: [] };
    }
    if (CONTROLS.includes(entity.domain)) return this.wiredTo(step, entity);
    if (
      !['scene.turn_on', 'script.turn_on', 'automation.trigger', 'automation.turn_on'].includes(step.service)
    ) {
      return { consequences: [], opaque: [] };
    }
    const outline = outlineOf(entity, await this.definition(entity.id), this.home);
    return step.service === 'automation.turn_on' || step.data.skip_condition === false
      ? uncertain(outline)
      : outline;
  }

  /** A blueprint cannot be read, so it is judged by what it was given: a way in, or actions to take. */
  private reaction({ entity, definition }: Known): Outline {
    const blueprint = mappingOf(definition).use_blueprint;
    if (!blueprint) return uncertain(outlineOf(entity, definition, this.home));
    const guards = idsMentioned(blueprint).filter((id) => {
      const mentioned = this.home.entities.get(id);
      return mentioned && (wayIn(mentioned) ?? ['scene', 'script'].includes(mentioned.domain));
    });
    const entities = Object.fromEntries(guards.map((id) => [id, 'unknown']));
    const given = Object.values(mappingOf(mappingOf(blueprint).input))
      .flat()
      .filter(isMapping);
    const actions = [{ action: 'scene.apply', data: { entities } }, ...given];
    return { ...uncertain(outlineOf(entity, { actions }, this.home)), opaque: [] };
  }

  /** A switch may be the relay behind a lock, and a control on a lock may open it. */
  private wiredTo(step: Step, entity: Entity): Outline {
    const consequences = this.listeners.wrappers.flatMap((wrapper) =>
      relayed(step, entity, wrapper, this.home),
    );
    const isHousekeeping = entity.category === 'diagnostic' || entity.deviceClass === 'identify';
    const isOpaque =
      entity.platform === 'template' || (this.listeners.guardDevices.has(entity.deviceId) && !isHousekeeping);
    return { consequences, opaque: isOpaque ? [entity.id] : [] };
  }

  /** Read afresh for each ruling: an edit must count at once. */
  private definition(id: string): Promise<unknown> {
    const fetched = this.fetched.get(id) ?? this.home.definition(id, this.signal).catch(() => undefined);
    this.fetched.set(id, fetched);
    return fetched;
  }
}

function uncertain({ consequences, opaque }: Outline): Outline {
  return { consequences: consequences.map(({ step }) => ({ step, certain: false })), opaque };
}

/** What a `switch_as_x` entity does when its switch goes on, and when it goes off. */
const RELAYED: Record<string, string[]> = {
  lock: ['unlock', 'lock'],
  cover: ['open_cover', 'close_cover'],
  valve: ['open_valve', 'close_valve'],
};

function relayed(step: Step, relay: Entity, { entity, definition }: Known, home: LiveHome): Consequence[] {
  if (relay.domain !== 'switch') return [];
  const { entity_id, invert } = mappingOf(definition);
  const both = RELAYED[entity.domain] ?? ['turn_on', 'turn_off'];
  const stepFor = (name: string | undefined): Step => ({
    entityId: entity.id,
    service: `${entity.domain}.${name}`,
    data: {},
  });
  if (home.entities.has(String(entity_id))) {
    const isOn = (step.service === 'switch.turn_on') !== (invert === true);
    return entity_id === relay.id ? [{ step: stepFor(both[isOn ? 0 : 1]), certain: true }] : [];
  }
  // HA would not say which switch it wraps. It puts the two on one device, and under one name.
  const isLikely = entity.deviceId
    ? entity.deviceId === relay.deviceId
    : entity.id.split('.')[1] === relay.id.split('.')[1];
  return isLikely ? both.map((name) => ({ step: stepFor(name), certain: false })) : [];
}
