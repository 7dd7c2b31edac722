import { DateTime } from 'luxon';
import { SECOND } from '../../core/clock.ts';
import { SetupError } from '../../core/errors.ts';
import { services, servicesOf } from '../../core/home/services.ts';
import { planSteps } from '../../core/home/steps.ts';
import type { Entity, LiveHome, Step } from '../../core/home/types.ts';
import { plainText } from '../../core/markdown.ts';
import type { Person, Role } from '../../core/person.ts';
import { type Decision, decideRead, decideTool } from '../../core/policy/decide.ts';
import { findEntity, findSubject, pinPerson } from '../../core/policy/lookup.ts';
import type { Policy, Rule, RuleAction } from '../../core/policy/rule.ts';
import { fold, meaningOf } from '../../core/policy/vocabulary.ts';
import { isAbout, type Standing, standingOf } from '../../core/policy/window.ts';
import { describeDecision, describeRule, type Wording } from '../../core/policy/wording.ts';
import { describeSteps } from '../../core/receipt-text.ts';
import { assess, strictest } from './assess.ts';
import { Definitions } from './definitions.ts';
import { Tracer } from './reach.ts';

export interface WhatIf {
  /** A person or a role. */
  who: string;
  /** An entity by id or name, or `tool:SERVER/TOOL`. */
  target: string;
  /** `read`, a direction or a service. */
  action: string;
  at: number;
}

interface Household {
  home: LiveHome;
  people: Person[];
  policy: Policy;
  /** The third-party servers. */
  servers: { name: string; openTo: Role[] }[];
}

interface Account {
  question: string;
  decision: Decision;
  notes: string[];
}

function personFor(who: string, people: Person[]): Person {
  const { person, role } = findSubject(people, pinPerson(people, who));
  if (role) return { id: role, name: `any ${role}`, role, language: null, room: null, expiresAt: null };
  const found = people.find(({ id }) => id === person);
  if (!found) throw new SetupError('Name one person, or a role: admin, member, child or guest.');
  return found;
}

function stepsFor(entity: Entity, action: string, home: LiveHome): Step[] {
  const own = servicesOf(entity.domain).map((name) => `${entity.domain}.${name}`);
  const service =
    own.find((name) => name === action || name === `${entity.domain}.${action}`) ??
    own.find((name) => services.get(name)?.direction === meaningOf('actions', action));
  if (service) return [{ entityId: entity.id, service, data: {} }];
  const domain = entity.domain === 'group' ? 'homeassistant' : entity.domain;
  const { steps } = planSteps(home, () => true, { domain, service: action, entity_id: entity.id });
  if (!steps)
    throw new SetupError(
      `"${action}" does not apply to ${entity.id}. Use one of: ${['read', ...own].join(', ')}.`,
    );
  return steps;
}

async function accountOf(
  whatIf: WhatIf,
  household: Household,
  standing: Standing,
  wording: Wording,
): Promise<Account> {
  const { home, policy } = household;
  const [, server, name = ''] = /^tool:([^/]+)(?:\/(.+))?$/.exec(whatIf.target) ?? [];
  if (server) {
    const entry = household.servers.find((one) => one.name === server);
    if (!entry) throw new SetupError(`No third-party server is called "${server}".`);
    const decision = decideTool(standing, { server, name, openTo: entry.openTo });
    return { question: `use ${whatIf.target}`, decision, notes: [] };
  }
  const action = fold(whatIf.action);
  const meant = meaningOf('actions', action.replace(/^\w+\./, '')) as RuleAction | undefined;
  const entity = findEntity(home, whatIf.target, meant);
  const reading = decideRead(standing, entity, home);
  if (meant === 'read')
    return { question: `read ${entity.name} (${entity.id})`, decision: reading, notes: [] };

  const steps = stepsFor(entity, action, home);
  const question = `${steps[0]?.service} on ${entity.name} (${entity.id})`;
  if (reading.effect === 'deny')
    return { question, decision: reading, notes: ['They cannot see it at all.'] };
  const tracer = new Tracer(home, await new Definitions(home).listeners(), AbortSignal.timeout(10 * SECOND));
  const decisions: Decision[] = [];
  const notes = policy.protectedIds.has(entity.id)
    ? ['It is protected: calls to several devices spare it.']
    : [];
  for (const step of steps) {
    const target = home.entities.get(step.entityId) ?? entity;
    const { decision, findings, opaque } = assess(
      standing,
      step,
      target,
      await tracer.trace(step, target),
      home,
    );
    decisions.push(decision);
    for (const finding of findings) {
      const what = describeSteps('en', [finding.step], home);
      notes.push(
        `${finding.certain ? 'Leads to' : 'May lead to'}: ${what} → ${finding.decision.effect}. ${describeDecision(finding.decision, wording)}`,
      );
    }
    if (opaque.length > 0) notes.push('Part of what it does cannot be inspected, so it counts as risky.');
  }
  return { question, decision: decisions.reduce((a, b) => strictest(a, [b])), notes: [...new Set(notes)] };
}

function verdictOf({ effect }: Decision, { role }: Person): string {
  if (effect !== 'ask') return effect.toUpperCase();
  return role === 'admin' ? 'ASK (they confirm it themselves)' : 'ASK (it goes to the admins)';
}

/** Says why a decision falls as it does, for the operator: nothing is hidden from them. */
export async function explain(whatIf: WhatIf, household: Household): Promise<string> {
  const { home, people, policy } = household;
  const person = personFor(whatIf.who, people);
  const wording = { language: 'en', home, people };
  const standing = standingOf(person, policy.rules, whatIf.at, home.timeZone);
  const { question, decision, notes } = await accountOf(whatIf, household, standing, wording);
  const listed = (why: string, rules: Rule[]): string[] =>
    rules.map((rule) => `${why}: rule ${rule.id}. ${describeRule(rule, wording)}`);
  const dormant = policy.rules.filter((rule) => isAbout(rule, person) && !standing.rules.includes(rule));
  const time = DateTime.fromMillis(whatIf.at, { zone: home.timeZone, locale: 'en' }).toFormat(
    'ccc d MMM yyyy, HH:mm z',
  );
  const reasons = [
    `Because: ${describeDecision(decision, wording)}`,
    ...notes,
    ...listed(
      'Also applies, but does not decide',
      decision.matching.filter((rule) => rule !== decision.rule),
    ),
    ...listed('Not in force then', dormant),
  ];
  return [
    `${person.name} (${person.role}): ${question}, ${time}`,
    verdictOf(decision, person),
    ...reasons.map((line) => `  ${plainText(line)}`),
  ].join('\n');
}
