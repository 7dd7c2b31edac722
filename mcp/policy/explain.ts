import { DateTime } from 'luxon';
import { SECOND } from '../../core/clock.ts';
import { SetupError } from '../../core/errors.ts';
import type { Entity, LiveHome, Step } from '../../core/home.ts';
import { plainText } from '../../core/markdown.ts';
import type { Person, Role } from '../../core/person.ts';
import { label } from '../../core/translate.ts';
import { services, servicesOf } from '../../home/actions/services.ts';
import { describeSteps } from '../../home/actions/step-text.ts';
import { planSteps } from '../../home/actions/steps.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { type Decision, decideRead, decideTool } from '../../home/policy/decide.ts';
import { findSubject, pinPerson } from '../../home/policy/lookup.ts';
import type { Effect, Policy, Rule, RuleAction } from '../../home/policy/rule.ts';
import { fold, meaningOf } from '../../home/policy/vocabulary.ts';
import { isAbout, type Standing, standingOf } from '../../home/policy/window.ts';
import { describeDecision, describeRule, type Wording } from '../../home/policy/wording.ts';
import { assess, strictest } from './assess.ts';
import { Definitions } from './definitions.ts';
import { entityCalled } from './device-names.ts';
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
  ontology: Ontology;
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

/** In plain text. */
export interface Explanation {
  question: string;
  verdict: Effect;
  /** Who would be asked, when the verdict is to ask. */
  asked?: string;
  reasons: string[];
}

function say({ language }: Wording, key: string, values?: Record<string, string | number>): string {
  return label(language, `what-if:${key}`, values);
}

function personFor(who: string, wording: Wording): Person {
  const { people } = wording;
  const { person, role } = findSubject(people, pinPerson(people, who));
  if (role)
    return {
      id: role,
      name: say(wording, `anyone.${role}`),
      role,
      language: null,
      room: null,
      expiresAt: null,
    };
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
    return { question: say(wording, 'use', { tool: whatIf.target }), decision, notes: [] };
  }
  const action = fold(whatIf.action);
  const meant = meaningOf('actions', action.replace(/^\w+\./, '')) as RuleAction | undefined;
  const entity = entityCalled(household.ontology, whatIf.target, meant);
  const device = { name: entity.name, id: entity.id };
  const reading = decideRead(standing, entity, home);
  if (meant === 'read') return { question: say(wording, 'read', device), decision: reading, notes: [] };

  const steps = stepsFor(entity, action, home);
  const question = say(wording, 'call', { ...device, service: steps[0]?.service ?? action });
  if (reading.effect === 'deny') return { question, decision: reading, notes: [say(wording, 'unseen')] };
  const tracer = new Tracer(
    home,
    await new Definitions(home).listeners(),
    policy.waysIn,
    AbortSignal.timeout(10 * SECOND),
  );
  const decisions: Decision[] = [];
  const notes = policy.protectedIds.has(entity.id) ? [say(wording, 'protected')] : [];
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
      notes.push(
        say(wording, finding.certain ? 'leads' : 'may_lead', {
          what: plainText(describeSteps(wording.language, [finding.step], home)),
          effect: say(wording, `effect.${finding.decision.effect}`),
          why: plainText(describeDecision(finding.decision, wording)),
        }),
      );
    }
    if (opaque.length > 0) notes.push(say(wording, 'opaque'));
  }
  return { question, decision: strictest(decisions), notes: [...new Set(notes)] };
}

/** Why a decision falls as it does, for the operator: nothing is hidden from them. */
export async function explanationOf(
  whatIf: WhatIf,
  household: Household,
  language: string,
): Promise<Explanation> {
  const { home, people, policy } = household;
  const wording = { language, home, people };
  const person = personFor(whatIf.who, wording);
  const standing = standingOf(person, policy.rules, whatIf.at, home.timeZone);
  const { question, decision, notes } = await accountOf(whatIf, household, standing, wording);
  const listed = (key: string, rules: Rule[]): string[] =>
    rules.map((rule) => say(wording, key, { id: rule.id, rule: plainText(describeRule(rule, wording)) }));
  const outranked = decision.matching.filter((rule) => rule !== decision.rule);
  const dormant = policy.rules.filter((rule) => isAbout(rule, person) && !standing.rules.includes(rule));
  const at = DateTime.fromMillis(whatIf.at, { zone: home.timeZone, locale: language });
  return {
    question: say(wording, 'question', {
      name: person.name,
      role: label(language, `policy:role.${person.role}`),
      question,
      time: at.toFormat(say(wording, 'time_format')),
    }),
    verdict: decision.effect,
    asked:
      decision.effect === 'ask'
        ? say(wording, person.role === 'admin' ? 'asks_self' : 'asks_admins')
        : undefined,
    reasons: [
      say(wording, 'because', { why: plainText(describeDecision(decision, wording)) }),
      ...notes,
      ...listed('outranked', outranked),
      ...listed('dormant', dormant),
    ],
  };
}

/** As the command line prints it. */
export function linesOf({ question, verdict, asked, reasons }: Explanation): string {
  const outcome = verdict.toUpperCase() + (asked ? ` (${asked})` : '');
  return [question, outcome, ...reasons.map((reason) => `  ${reason}`)].join('\n');
}
