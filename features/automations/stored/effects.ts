import type { Entity, Home, Step } from '../../../core/home.ts';
import type { Mapping } from '../../../core/json.ts';
import type { Direction } from '../../../home/actions/directions.ts';
import { sceneState, stepsToReach } from '../../../home/actions/reproduce.ts';
import { directionOf } from '../../../home/actions/services.ts';
import { isOrHolds } from '../../../home/policy/classes.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import type { Loaded } from './catalogue.ts';
import { type Program, stepsOf } from './program.ts';
import { targetsOf } from './references.ts';

/** A device, and perhaps the way in which it is changed. */
export interface Effect {
  device: Entity;
  direction?: Direction;
}

const RUNS = /^(?:(?:scene|script|homeassistant)\.(?:turn_on|toggle)|automation\.trigger)$/;

/** Finds the steps that change a device, themselves or through the scenes and scripts that they start. */
export class EffectFinder {
  constructor(
    private readonly effect: Effect,
    private readonly stored: Loaded[],
    private readonly home: Home,
  ) {}

  /** Their paths in a trace. */
  pathsIn(program: Program, visited: Program[] = []): string[] {
    if (visited.includes(program)) return [];
    return stepsOf(program.actions)
      .filter(
        ({ step }) =>
          this.changes(step) ||
          this.startedBy(step).some((inner) => this.pathsIn(inner.program, [...visited, program]).length > 0),
      )
      .map(({ path }) => path);
  }

  private startedBy(step: Mapping): Loaded[] {
    const ids = RUNS.test(String(step.action))
      ? targetsOf(step, this.home).map(({ id }) => id)
      : [step.action];
    return this.stored.filter(({ entity }) => ids.includes(entity.id));
  }

  private changes(step: Mapping): boolean {
    const { device, direction } = this.effect;
    if (step.type && step.entity_id === device.id) return !direction;
    return this.sent(step).some(
      (sent) => !direction || sent.service.endsWith('.toggle') || directionOf(sent, device) === direction,
    );
  }

  private sent(step: Mapping): Step[] {
    const { device } = this.effect;
    const data = mappingOf(step.data);
    const reaches = (id: string): boolean => isOrHolds(id, device, this.home);
    if (step.action === 'scene.apply') {
      return Object.entries(mappingOf(data.entities)).flatMap(([id, wanted]) =>
        reaches(id) ? stepsToReach(device.id, sceneState(wanted)) : [],
      );
    }
    if (!('action' in step) || !targetsOf(step, this.home).some(({ id }) => reaches(id))) return [];
    return [{ entityId: device.id, service: `${device.domain}.${String(step.action).split('.')[1]}`, data }];
  }
}
