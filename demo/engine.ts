import { z } from 'zod';
import { domainOf, SWITCH_SERVICES } from '../home/actions/services.ts';
import { Automations } from './automations.ts';
import { deviceServices } from './devices/index.ts';
import {
  becomes,
  onOff,
  refuse,
  type Service,
  type Services,
  service,
  stamp,
  supports,
} from './devices/service.ts';
import { ApiError, type Attributes, type Cause, type House, type Patch, type State } from './house.ts';
import { actionsToReach } from './scenes.ts';
import { listed } from './stored.ts';
import { idsIn, membersOf, TARGET_KEYS, targetsOf } from './targets.ts';

/** A group shows the first of these that any member has. */
const GROUP_STATES = ['jammed', 'on', 'opening', 'closing', 'open', 'unlocked', 'playing'];

/** Runs service calls, and the scenes, scripts, groups and automations that they set off. */
export class Engine {
  readonly services: Record<string, Services>;
  readonly automations: Automations;
  /** Groups and automations: the entities that follow others. */
  private readonly followers = new Set<string>();
  private readonly running = new Set<string>();
  private automationsRun = true;

  constructor(private readonly house: House) {
    const run = service(
      { variables: z.unknown().optional(), skip_condition: z.boolean().optional() },
      ({ id }, _, { cause }) => this.runStored(id, cause),
    );
    const activate = service({ transition: z.coerce.number().optional() }, (scene, _, scope) => {
      this.applyScene(house.registry.get(scene.id)?.definition?.entities, scope.cause);
      return { state: stamp(scene.state, house) };
    });
    this.services = {
      ...deviceServices,
      scene: { turn_on: activate },
      script: { turn_on: run, toggle: run, turn_off: becomes('off') },
      automation: {
        ...onOff(),
        turn_off: service({ stop_actions: z.boolean().optional() }, () => ({ state: 'off' })),
        trigger: run,
      },
    };
    this.automations = new Automations(house, (step, cause) => this.runActions(step, cause));
    for (const entity of house.states.values()) this.enrol(entity);
    house.on('state', (before, after) => {
      if (after) this.enrol(after);
      if (before && after && before.state !== after.state) this.follow(before, after);
    });
  }

  /** For putting states back, which is not something happening in the home. */
  withoutAutomations(work: () => void): void {
    this.automationsRun = false;
    try {
      work();
    } finally {
      this.automationsRun = true;
    }
  }

  /** As `get_services` answers. */
  catalogue(): Record<string, Record<string, unknown>> {
    const describe = ({ fields, answers }: Service): unknown => ({
      fields: Object.fromEntries(Object.keys(fields.shape).map((name) => [name, {}])),
      ...(answers && { response: { optional: false } }),
    });
    const bare = (names: string[]): Attributes =>
      Object.fromEntries(names.map((name) => [name, { fields: {} }]));
    const described = Object.fromEntries(
      Object.entries(this.services).map(([domain, services]) => [
        domain,
        Object.fromEntries(Object.entries(services).map(([name, one]) => [name, describe(one)])),
      ]),
    );
    const scripts = [...this.house.states.keys()].filter((id) => domainOf(id) === 'script');
    return {
      ...described,
      homeassistant: bare(SWITCH_SERVICES),
      scene: { ...described.scene, apply: { fields: { entities: {} } } },
      script: { ...described.script, ...bare(scripts.map((id) => id.slice('script.'.length))) },
    };
  }

  /** `data` holds the target too. Returns the response by entity. */
  call(name: string, data: Attributes, cause: Cause, wantsResponse = false): Attributes {
    const [domain = '', action = ''] = name.split('.');
    const found = this.services[domain]?.[action];
    if (found) return this.callEntities(name, found, data, cause, wantsResponse);
    if (name === 'scene.apply') this.applyScene(data.entities, cause);
    else if (domain === 'script' && this.house.states.has(name))
      this.call('script.turn_on', { entity_id: name }, cause);
    else if (domain === 'homeassistant' && SWITCH_SERVICES.includes(action))
      this.callGeneric(action, data, cause);
    else throw new ApiError('not_found', `Service ${name} not found.`);
    return {};
  }

  private callGeneric(action: string, data: Attributes, cause: Cause): void {
    for (const id of targetsOf(this.house, data)) {
      if (!this.services[domainOf(id)]?.[action]) continue;
      this.call(`${domainOf(id)}.${action}`, { ...withoutTarget(data), entity_id: id }, cause);
    }
  }

  private callEntities(
    name: string,
    found: Service,
    data: Attributes,
    cause: Cause,
    wantsResponse: boolean,
  ): Attributes {
    if (wantsResponse !== !!found.answers)
      refuse(`${name} ${wantsResponse ? 'returns no' : 'requires a'} response`);
    if (!TARGET_KEYS.some((key) => key in data)) {
      throw new ApiError('invalid_format', `must contain at least one of ${TARGET_KEYS.join(', ')}.`);
    }
    const fields = found.fields.safeParse(withoutTarget(data));
    if (!fields.success) throw new ApiError('invalid_format', z.prettifyError(fields.error));

    const named = idsIn(data.entity_id);
    const entities = targetsOf(this.house, data)
      .flatMap((id) => (domainOf(id) === domainOf(name) && this.house.states.get(id)) || [])
      .filter(({ state }) => state !== 'unavailable')
      .filter(
        (entity) =>
          supports(entity, found.feature) ||
          (named.includes(entity.id) &&
            refuse(`Entity ${entity.id} does not support action ${name}.`, 'service_not_supported')),
      );
    if (wantsResponse && entities.length === 0) {
      throw new ApiError(
        'home_assistant_error',
        'Service call requested response data but did not match any entities',
      );
    }
    const response: Attributes = {};
    for (const entity of entities) {
      const members = membersOf(entity);
      const result = members.length
        ? void this.call(name, { ...fields.data, entity_id: members }, cause)
        : found.run(entity, fields.data as never, { house: this.house, cause });
      if (found.answers) response[entity.id] = result;
      else if (result) this.house.patch(entity.id, result as Patch, cause);
    }
    return response;
  }

  private applyScene(entities: unknown, cause: Cause): void {
    for (const [id, wanted] of Object.entries(entities ?? {})) {
      for (const [name, data] of actionsToReach(id, wanted))
        this.call(name, { ...data, entity_id: id }, cause);
    }
  }

  /** Runs a script's or automation's actions in order. Conditions, waits and templates are not simulated. */
  private runStored(id: string, cause: Cause): Patch | undefined {
    if (this.running.has(id)) return undefined;
    const { sequence, actions, action } = this.house.registry.get(id)?.definition ?? {};
    this.running.add(id);
    try {
      this.runActions(sequence ?? actions ?? action, { ...cause, entityId: cause.entityId ?? id });
    } catch (error) {
      // Home Assistant only logs the failure of a stored action.
      if (!(error instanceof ApiError)) throw error;
    } finally {
      this.running.delete(id);
    }
    return {
      attributes: { last_triggered: stamp(this.house.states.get(id)?.attributes.last_triggered, this.house) },
    };
  }

  private runActions(actions: unknown, cause: Cause): void {
    for (const step of listed(actions)) {
      const name = step.action ?? step.service;
      const data = {
        ...(step.entity_id ? { entity_id: step.entity_id } : {}),
        ...(step.data ?? {}),
        ...(step.target ?? {}),
      };
      if (typeof name === 'string') this.call(name, data, cause);
      else if (step.scene) this.call('scene.turn_on', { entity_id: step.scene }, cause);
      else this.runActions(step.sequence ?? step.parallel, cause);
    }
  }

  private enrol(entity: State): void {
    if (domainOf(entity.id) === 'automation' || membersOf(entity).length > 0) this.followers.add(entity.id);
  }

  private follow(before: State, after: State): void {
    for (const id of this.followers) {
      const follower = this.house.states.get(id);
      const members = membersOf(follower);
      if (members.includes(after.id))
        this.house.patch(id, { state: this.stateOfGroup(members) }, after.cause);
      else if (this.automationsRun && follower?.state === 'on') this.automations.onChange(id, before, after);
    }
  }

  private stateOfGroup(members: string[]): string {
    const states = members.map((id) => this.house.states.get(id)?.state);
    const reachable = states.find((state) => state && state !== 'unavailable');
    return GROUP_STATES.find((state) => states.includes(state)) ?? reachable ?? 'unavailable';
  }
}

function withoutTarget(data: Attributes): Attributes {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !TARGET_KEYS.includes(key)));
}
