import type { Failure } from '../../core/failure.ts';
import { planSteps } from '../../core/home/steps.ts';
import type { Entity, Home, Sight, Step } from '../../core/home/types.ts';
import type { Person } from '../../core/person.ts';
import { contentsOf, groupCalled, holds, isGroup } from '../../core/policy/classes.ts';
import { type Decision, sightOf } from '../../core/policy/decide.ts';
import type { Standing } from '../../core/policy/window.ts';
import type { Ruling, ServiceRequest, ServiceRuling } from '../../core/rights.ts';
import { t } from '../../core/translate.ts';
import { type Assessment, assess, grown, stepsOf, strictest } from './assess.ts';
import type { Tracer } from './reach.ts';
import { denial, NO_WAY_ROUND, namesOf, reasonOf, remarkOf, summaryOf } from './words.ts';

export interface Circumstances {
  home: Home;
  standing: Standing;
  protectedIds: ReadonlySet<string>;
  tracer: Tracer;
}

export function refusal(failure: Failure, rule: string): ServiceRuling {
  return { verdict: 'refuse', rule, failure, steps: [], summary: '' };
}

/** For a decision that is not a denial. */
export function rulingOf(decision: Decision, person: Person, home: Home): Ruling {
  const rule = reasonOf(decision, person, home);
  if (decision.effect === 'allow') return { verdict: 'allow', rule };
  return { verdict: 'ask', approvers: person.role === 'admin' ? 'self' : 'admins', rule };
}

export async function ruleOnService(request: ServiceRequest, now: Circumstances): Promise<ServiceRuling> {
  const { person, language, preauthorised, steps: approved } = request;
  const { home, standing, tracer } = now;
  const sight = sightOf(standing, home);
  const mayName: Sight = preauthorised ? ({ exposed }) => exposed : sight;
  const plan = approved
    ? { steps: approved.filter(({ via }) => !via), bulk: false, failure: undefined }
    : planSteps(home, mayName, request.args, language);
  if (plan.failure)
    return refusal(unplanned(plan.failure, request, sight, home), 'The call could not be planned.');

  const chosen = approved || preauthorised ? { ...plan, spared: [] } : sparingProtected(plan, sight, now);
  const assessments: Assessment[] = [];
  for (const step of chosen.steps) {
    const entity = home.entities.get(step.entityId);
    if (!entity || !mayName(entity))
      return refusal(outOfSight(request), 'A target is gone, or no longer theirs to see.');
    assessments.push(assess(standing, step, entity, await tracer.trace(step, entity), home));
  }
  const worded = (going: Assessment[]): Pick<ServiceRuling, 'steps' | 'summary'> => ({
    steps: stepsOf(going, sight),
    summary: summaryOf(going, sight, language, home),
  });
  if (preauthorised) return { verdict: 'allow', rule: 'Authorised earlier.', ...worded(assessments) };

  const denied = assessments.filter(({ decision }) => decision.effect === 'deny');
  const going = assessments.filter(({ decision }) => decision.effect !== 'deny');
  if (denied[0] && (!chosen.bulk || going.length === 0)) {
    return refusal(denial(denied, person, language), reasonOf(denied[0].decision, person, home));
  }
  if (!going[0]) return refusal(allProtected(chosen.spared, language), 'Protected devices are spared.');
  const changed = approved ? grown(going, approved) : [];
  if (changed.length > 0)
    return refusal(outgrown(changed, language), 'It now reaches further than was approved.');

  const decision = strictest(
    going[0].decision,
    going.map((one) => one.decision),
  );
  const remark = remarkOf(language, { protected: chosen.spared, denied: denied.map(({ entity }) => entity) });
  return { ...rulingOf(decision, person, home), ...worded(going), ...(remark && { remark }) };
}

/** A group is a bulk call too. One that holds a protected device is replaced by its other members. */
function sparingProtected(
  plan: { steps: Step[]; bulk: boolean },
  sight: Sight,
  { home, protectedIds }: Circumstances,
): { steps: Step[]; bulk: boolean; spared: Entity[] } {
  const unfolded = plan.steps.flatMap((step) => {
    const entity = home.entities.get(step.entityId);
    const members = entity ? contentsOf(entity, home) : [];
    if (protectedIds.has(step.entityId) || !members.some(({ id }) => protectedIds.has(id))) return [step];
    return members
      .filter((member) => !isGroup(member) && sight(member))
      .map(({ id }) => ({ ...step, entityId: id }));
  });
  const bulk = plan.bulk || unfolded.some((step) => !plan.steps.includes(step));
  if (!bulk || protectedIds.size === 0) return { steps: unfolded, bulk, spared: [] };
  const isProtected = ({ entityId }: Step): boolean =>
    protectedIds.has(entityId) ||
    [...protectedIds].some((id) => {
      const group = groupCalled(id, home);
      return group !== undefined && holds(group, entityId, home);
    });
  const distinct = [...new Map(unfolded.map((step) => [JSON.stringify(step), step])).values()];
  return {
    steps: distinct.filter((step) => !isProtected(step)),
    bulk,
    spared: distinct.filter(isProtected).flatMap(({ entityId }) => home.entities.get(entityId) ?? []),
  };
}

/** To a guest most of the home does not exist, and "not found" would only puzzle them. */
function unplanned(failure: Failure, request: ServiceRequest, sight: Sight, home: Home): Failure {
  const { person, language, args } = request;
  if (person.role !== 'guest' || failure.reply !== t(language, 'receipts:cannot.find')) return failure;
  const isOfKind = ({ domain }: Entity): boolean => args.domain === domain || args.domain === 'homeassistant';
  // Where they have something of the kind, the model may only have mistaken its id.
  const hasSome = [...home.entities.values()].some((entity) => isOfKind(entity) && sight(entity));
  return hasSome ? { ...failure, reply: t(language, 'policy:refused.guest') } : outOfSight(request);
}

function outOfSight({ person, language }: ServiceRequest): Failure {
  return {
    kind: 'denied',
    message: `No such device is open to this person now. ${NO_WAY_ROUND}`,
    reply: t(language, person.role === 'guest' ? 'policy:refused.guest' : 'receipts:cannot.find'),
  };
}

function allProtected(spared: Entity[], language: string): Failure {
  return {
    kind: 'denied',
    message:
      'Every target is protected from bulk calls. Nothing was done. Tell the person, and do not retry one by one.',
    reply:
      spared.length > 0
        ? t(language, 'policy:refused.protected', { names: namesOf(language, spared), count: spared.length })
        : t(language, 'receipts:cannot.find'),
  };
}

function outgrown(changed: Assessment[], language: string): Failure {
  const names = namesOf(
    language,
    changed.map(({ entity }) => entity),
  );
  return {
    kind: 'denied',
    message: 'What this call does has changed since it was approved. Nothing was done.',
    reply: t(language, 'policy:refused.grown', { names }),
  };
}
