import type { Failure } from '../../core/failure.ts';
import type { Entity, Home, Sight, Step } from '../../core/home.ts';
import type { Person } from '../../core/person.ts';
import type { Ruling, ServiceRequest, ServiceRuling } from '../../core/rights.ts';
import { planSteps } from '../../home/actions/steps.ts';
import { contentsOf, isGroup, isOrHolds } from '../../home/policy/classes.ts';
import { type Decision, sightOf } from '../../home/policy/decide.ts';
import type { Standing } from '../../home/policy/window.ts';
import { type Assessment, assess, grown, mayLetIn, stepsOf, strictest } from './assess.ts';
import type { Tracer } from './reach.ts';
import { allProtected, denial, noLongerAllowed, outgrown, outOfSight, unplanned } from './refusals.ts';
import { reasonOf, remarkOf, summaryOf } from './words.ts';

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
    ? { steps: approved.filter(({ via }) => !via), bulk: false, failure: undefined, remark: undefined }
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
  if (preauthorised) return ruleOnEnding(assessments, sight, language, home);

  const denied = assessments.filter(({ decision }) => decision.effect === 'deny');
  const going = assessments.filter(({ decision }) => decision.effect !== 'deny');
  if (denied[0] && (!chosen.bulk || going.length === 0)) {
    return refusal(denial(denied, person, language), reasonOf(denied[0].decision, person, home));
  }
  if (!going[0]) return refusal(allProtected(chosen.spared, language), 'Protected devices are spared.');
  const changed = approved ? grown(going, approved) : [];
  if (changed.length > 0)
    return refusal(outgrown(changed, language), 'It now reaches further than was approved.');

  const remark = [
    plan.remark,
    remarkOf(language, { protected: chosen.spared, denied: denied.map(({ entity }) => entity) }),
  ]
    .filter(Boolean)
    .join('\n');
  const ruling = rulingOf(strictest(going.map(({ decision }) => decision)), person, home);
  const summary = summaryOf(going, sight, language, home);
  const adminSummary =
    ruling.approvers === 'admins' ? summaryOf(going, ({ exposed }) => exposed, language, home) : summary;
  return {
    ...ruling,
    steps: stepsOf(going, sight),
    summary,
    ...(adminSummary !== summary && { adminSummary }),
    ...(remark && { remark }),
  };
}

/**
 * The end of a timed action was authorised at its start, unless it lets someone in: "lock the door
 * for three days" must not unlock it when the leave to unlock has long ended.
 */
function ruleOnEnding(assessments: Assessment[], sight: Sight, language: string, home: Home): ServiceRuling {
  const lapsed = assessments.filter((one) => mayLetIn(one) && one.decision.effect !== 'allow');
  const going = assessments.filter((one) => !lapsed.includes(one));
  const failure = lapsed.length > 0 ? noLongerAllowed(lapsed, language) : undefined;
  if (failure && going.length === 0)
    return refusal(failure, 'Letting someone in needs the leave of the moment.');
  return {
    verdict: 'allow',
    rule: 'Authorised earlier.',
    steps: stepsOf(going, sight),
    summary: summaryOf(going, sight, language, home),
    ...(failure && { remark: failure.reply }),
  };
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
    [...protectedIds].some((id) => isOrHolds(id, { id: entityId }, home));
  const distinct = [...new Map(unfolded.map((step) => [JSON.stringify(step), step])).values()];
  return {
    steps: distinct.filter((step) => !isProtected(step)),
    bulk,
    spared: distinct.filter(isProtected).flatMap(({ entityId }) => home.entities.get(entityId) ?? []),
  };
}
