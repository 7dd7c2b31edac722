import { type Clock, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome, Sight } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import type { Person } from '../../core/person.ts';
import type { Rights, Ruling, ServiceRequest, ServiceRuling } from '../../core/rights.ts';
import { t } from '../../core/translate.ts';
import { decideTool, sightOf, type ThirdPartyTool } from '../../home/policy/decide.ts';
import type { Policy } from '../../home/policy/rule.ts';
import { selfOf } from '../../home/policy/self.ts';
import { type Standing, standingOf } from '../../home/policy/window.ts';
import { Definitions } from './definitions.ts';
import { Tracer } from './reach.ts';
import { NO_WAY_ROUND } from './refusals.ts';
import { refusal, ruleOnService, rulingOf } from './service.ts';
import { reasonOf } from './words.ts';

const RECONNECT_MS = 3 * SECOND;

/** The household's rules, held in memory and applied to the live home. */
export class HouseholdRights implements Rights {
  private readonly definitions: Definitions;
  private policy: Policy = { rules: [], protectedIds: new Set(), waysIn: new Map() };
  private household: Person[] = [];
  private scopes = { revision: -1, known: new Map<string, string>() };
  private loads = { begun: 0, applied: 0 };

  private constructor(
    private readonly home: LiveHome,
    private readonly clock: Clock,
    private readonly load: () => Promise<Policy>,
  ) {
    this.definitions = new Definitions(home);
    home.onChange((change) => this.definitions.noteChange(change));
  }

  static async open(home: LiveHome, clock: Clock, load: () => Promise<Policy>): Promise<HouseholdRights> {
    const rights = new HouseholdRights(home, clock, load);
    await rights.refresh();
    // So that the first request need not wait for them.
    void rights.definitions.listeners();
    return rights;
  }

  async refresh(): Promise<void> {
    const number = ++this.loads.begun;
    const policy = await this.load();
    // A slow read must not bring back a rule that a later one found removed.
    if (number < this.loads.applied) return;
    this.loads.applied = number;
    this.policy = policy;
  }

  sight(person: Person): Sight {
    const standing = this.standing(person);
    const self = (): Entity | undefined => selfOf(standing, this.household, this.home);
    return Object.assign(sightOf(standing, this.home), { self });
  }

  /** Those whom an admin has named. Apart from the rules, which are read again before every write. */
  knowHousehold(people: Person[]): void {
    this.household = people;
  }

  scope(person: Person): string {
    const standing = this.standing(person);
    if (standing.expired) return 'expired';
    if (standing.rules.length === 0) return person.role;
    // Moving or relabelling a device changes what a rule covers, so the scope is of what they see.
    const { home } = this;
    if (this.scopes.revision !== home.revision) this.scopes = { revision: home.revision, known: new Map() };
    const key = person.role + JSON.stringify(standing.rules);
    const visible = (): string[] =>
      [...home.entities.values()].filter(sightOf(standing, home)).map(({ id }) => id);
    const scope = this.scopes.known.get(key) ?? derivedId(key, visible().sort().join());
    this.scopes.known.set(key, scope);
    return scope;
  }

  async ruleOnService(request: ServiceRequest): Promise<ServiceRuling> {
    const { person, language, preauthorised, signal } = request;
    // A hint on the bus can be lost, and a door must never open on a rule that was just removed.
    await this.refresh();
    const standing = this.standing(person);
    if (standing.expired && !preauthorised) {
      const message = "This person's access has ended.";
      return refusal({ kind: 'denied', message, reply: t(language, 'policy:refused.expired') }, message);
    }
    const isConnected = this.home.connected || (await this.home.ready(RECONNECT_MS));
    const listeners = await this.definitions.listeners();
    if (!isConnected || !(listeners.isComplete || preauthorised)) {
      const message = 'Home Assistant cannot be reached. Nothing was sent.';
      return refusal({ kind: 'retryable', message, reply: t(language, 'policy:refused.offline') }, message);
    }
    const tracer = new Tracer(this.home, listeners, this.policy.waysIn, signal);
    return ruleOnService(request, {
      home: this.home,
      standing,
      protectedIds: this.policy.protectedIds,
      tracer,
    });
  }

  async waysInThrough(actions: unknown[], signal: AbortSignal): ReturnType<Rights['waysInThrough']> {
    const tracer = new Tracer(this.home, await this.definitions.listeners(), this.policy.waysIn, signal);
    const { reached, opaque } = await tracer.traceActions(actions);
    return { opened: [...new Set(reached.flatMap(({ entity, risky }) => (risky ? entity : [])))], opaque };
  }

  ruleOnTool(person: Person, tool: ThirdPartyTool): Ruling {
    const decision = decideTool(this.standing(person), tool);
    if (decision.effect !== 'deny') return rulingOf(decision, person, this.home);
    const message = `${tool.name} is not open to this person. ${NO_WAY_ROUND}`;
    return {
      verdict: 'refuse',
      rule: reasonOf(decision, person, this.home),
      failure: { kind: 'denied', message },
    };
  }

  private standing(person: Person): Standing {
    return standingOf(person, this.policy.rules, this.clock.now(), this.home.timeZone);
  }
}
