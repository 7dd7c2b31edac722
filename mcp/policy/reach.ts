import type { Entity, LiveHome, Step } from '../../core/home.ts';
import { isGroup, membersOf, wayIn } from '../../home/policy/classes.ts';
import { couldLetIn, mentionsWayIn, type WayInMarks } from '../../home/policy/ways-in.ts';
import type { Listeners } from './definitions.ts';
import { type Outline, outlineOf, outlineWith } from './outline.ts';
import { type Reaction, Reactions } from './reactions.ts';
import { Targets } from './targets.ts';
import { wiredTo } from './wiring.ts';

export interface Reached {
  step: Step;
  entity: Entity;
  /** It happens at once, whatever state the home is in. */
  certain: boolean;
  /** It could let someone in. */
  risky: boolean;
}

/** Everything that one step can lead to. */
export interface Reach {
  /** The step itself could let someone in. */
  risky: boolean;
  reached: Reached[];
  opaque: unknown[];
}

const RUNS = ['scene.turn_on', 'script.turn_on', 'automation.trigger', 'automation.turn_on'];

interface Path {
  reach: Reach;
  reactions: Reactions;
  /** Each way that has been taken, and whether only its risks counted. */
  seen: Map<string, boolean>;
  certain: boolean;
  /** Past an automation that merely reacts to a device, only what could let someone in is counted. */
  risksOnly: boolean;
  /** As in `Reaction`. */
  isRemote?: boolean;
}

/** What follows from the automations alone, whatever the step. It lasts as long as they stay the same. */
interface Studied {
  reactions: Promise<Reactions>;
  branches: Map<string, Promise<Outline>>;
}

const studies = new WeakMap<Listeners, Studied>();

function study(listeners: Listeners): Studied {
  const studied = studies.get(listeners) ?? { reactions: Reactions.of(listeners), branches: new Map() };
  studies.set(listeners, studied);
  return studied;
}

/** Follows one step through groups, scenes, scripts, relays and the automations it sets off. */
export class Tracer {
  /** Definitions and their targets are read afresh for each ruling: an edit must count at once. */
  private readonly fetched = new Map<string, Promise<unknown>>();
  private readonly targets: Targets;
  /** Ways that an earlier step found free of risk, so that a sweep of the home takes each once. */
  private readonly cleared = new Set<string>();

  constructor(
    private readonly home: LiveHome,
    private readonly listeners: Listeners,
    private readonly marks: WayInMarks,
    private readonly signal: AbortSignal,
  ) {
    this.targets = new Targets(home);
  }

  async trace(step: Step, entity: Entity): Promise<Reach> {
    const reach: Reach = { risky: couldLetIn(step, entity, this.marks), reached: [], opaque: [] };
    const path = await this.startPath(reach, true);
    await this.follow(step, entity, path);
    if (reach.opaque.length === 0 && !reach.reached.some(({ risky }) => risky))
      for (const [way, risksOnly] of path.seen) if (risksOnly) this.cleared.add(way);
    return reach;
  }

  /** As `trace`, for the actions of an automation that need not exist yet. */
  async traceActions(actions: unknown[]): Promise<Reach> {
    const reach: Reach = { risky: false, reached: [], opaque: [] };
    const outline = await outlineOf({ id: '', domain: 'automation' } as Entity, { actions }, this.targets);
    await this.take(outline, await this.startPath(reach, false));
    return reach;
  }

  private async startPath(reach: Reach, certain: boolean): Promise<Path> {
    const reactions = await study(this.listeners).reactions;
    return { reach, reactions, seen: new Map(), certain, risksOnly: false };
  }

  private async follow(step: Step, entity: Entity, path: Path): Promise<void> {
    if (!this.isNew(path, JSON.stringify(step))) return;
    const isEnabling = step.service === 'automation.turn_on';
    await this.take(await this.own(step, entity), {
      ...path,
      certain: path.certain && !isEnabling && step.data.skip_condition !== false,
      risksOnly: path.risksOnly || isEnabling,
    });
    const isLockingUp = wayIn(entity) !== undefined && !couldLetIn(step, entity, this.marks);
    await this.reactToStep(step, entity, isLockingUp, path);
  }

  private async reactToStep(step: Step, entity: Entity, isLockingUp: boolean, path: Path): Promise<void> {
    await this.react(path.reactions.toStep(step, entity, isLockingUp), path);
    for (const { id, reactions } of isLockingUp ? [] : path.reactions.possibly(entity)) {
      if (this.isNew({ ...path, certain: false, risksOnly: true }, `crowd ${id}`))
        await this.react(reactions(), path);
    }
  }

  private async take(outline: Outline, path: Path): Promise<void> {
    const suspect = path.isRemote ? outline.suspect.filter(mentionsWayIn) : outline.suspect;
    path.reach.opaque.push(...(path.risksOnly ? suspect : outline.opaque));
    for (const { step, certain: isSure, guessed } of outline.consequences) {
      const entity = this.home.entities.get(step.entityId);
      if (!entity) continue;
      const certain = path.certain && isSure;
      const risksOnly = path.risksOnly || guessed === true;
      const risky = couldLetIn(step, entity, this.marks);
      if (risky || !risksOnly) path.reach.reached.push({ step, entity, certain, risky });
      await this.follow(step, entity, { ...path, certain, risksOnly });
    }
    await this.react(path.reactions.toEvents(outline.events), path);
  }

  private async react(reactions: Reaction[], from: Path): Promise<void> {
    for (const { branch, risksOnly, isRemote } of reactions) {
      const path = {
        ...from,
        certain: false,
        risksOnly: from.risksOnly || risksOnly,
        isRemote: from.isRemote || isRemote,
      };
      if (!this.isNew(path, branch.id)) continue;
      const { actions } = branch;
      const { entity } = branch.owner;
      const { branches } = study(this.listeners);
      const outline =
        branches.get(branch.id) ?? outlineOf(entity, actions && { actions }, this.listeners.targets);
      branches.set(branch.id, outline);
      await this.take(await outline, path);
      // Its running is a change too, which another automation can wait for.
      const running = { entityId: entity.id, service: 'automation.trigger', data: {} };
      await this.reactToStep(running, entity, false, path);
    }
  }

  /** What a step does with no automation's help. */
  private async own(step: Step, entity: Entity): Promise<Outline> {
    if (isGroup(entity)) {
      const consequences = membersOf(entity).map((entityId) => ({
        step: { ...step, entityId },
        certain: true,
      }));
      return outlineWith({ consequences });
    }
    if (!RUNS.includes(step.service)) return wiredTo(step, entity, this.listeners, this.marks);
    const fetched =
      this.fetched.get(entity.id) ?? this.home.definition(entity.id, this.signal).catch(() => undefined);
    this.fetched.set(entity.id, fetched);
    return outlineOf(entity, await fetched, this.targets);
  }

  private isNew({ seen, certain, risksOnly, isRemote = false }: Path, what: string): boolean {
    const way = `${what} ${certain} ${risksOnly} ${isRemote}`;
    if (seen.has(way) || this.cleared.has(way)) return false;
    seen.set(way, risksOnly);
    return true;
  }
}
