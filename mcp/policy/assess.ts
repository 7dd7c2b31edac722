import type { Entity, Home, Sight, Step } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import { directionOf, services } from '../../home/actions/services.ts';
import { unsupportedKeys } from '../../home/actions/values.ts';
import { type Decision, decideChange } from '../../home/policy/decide.ts';
import { effects } from '../../home/policy/rule.ts';
import type { Standing } from '../../home/policy/window.ts';
import type { Reach, Reached } from './reach.ts';

export interface Finding extends Reached {
  decision: Decision;
}

/** The decision on one step, with everything that it reaches. */
export interface Assessment {
  step: Step;
  entity: Entity;
  /** On the step alone. */
  own: Decision;
  /** The step itself could let someone in. */
  risky: boolean;
  findings: Finding[];
  opaque: unknown[];
  /** The strictest of them all. */
  decision: Decision;
}

/** Carries, from an approval to its execution, digests of all that the step was known to reach. */
export interface RuledStep extends Step {
  reach?: string[];
}

/** The first of the strictest. There must be at least one. */
export function strictest(decisions: Decision[]): Decision {
  return decisions.reduce((a, b) => (effects.indexOf(b.effect) > effects.indexOf(a.effect) ? b : a));
}

export function assess(standing: Standing, step: Step, entity: Entity, reach: Reach, home: Home): Assessment {
  const risky = reach.risky || reach.opaque.length > 0;
  const own = decideChange(standing, { entity, direction: directionOf(step, entity), risky }, home);
  const granted = own.rule?.target.entity !== undefined;
  const findings = reach.reached.map((one) => {
    const change = {
      entity: one.entity,
      direction: directionOf(one.step, one.entity),
      risky: one.risky,
    };
    return { ...one, decision: decideChange(standing, { ...change, granted }, home) };
  });
  const decision = strictest([own, ...findings.map((finding) => finding.decision)]);
  return { step, entity, own, risky: reach.risky, findings, opaque: reach.opaque, decision };
}

/** Whether the step, or anything that it reaches, could let someone in. Switching an unknown off does not. */
export function mayLetIn({ step, entity, risky, findings, opaque }: Assessment): boolean {
  return (
    risky || findings.some((one) => one.risky) || (opaque.length > 0 && directionOf(step, entity) !== 'off')
  );
}

function digestOf(step: Step): string {
  return derivedId(step.entityId, step.service, directionOf(step, undefined));
}

function digestsOf({ findings, opaque }: Assessment): string[] {
  return [
    ...findings.map(({ step }) => digestOf(step)),
    ...opaque.map((part) => derivedId(JSON.stringify(part ?? null))),
  ];
}

/** The steps that get a receipt: certain, lasting, checkable, and no secret from this person. */
function receipted({ step: root, findings }: Assessment, sight: Sight): Step[] {
  const doubtful = new Set(findings.filter(({ certain }) => !certain).map(({ entity }) => entity.id));
  const lastWay = new Map<string, string>();
  const steps = new Map<string, Step>();
  for (const { step, entity } of findings) {
    const service = services.get(step.service);
    const direction = directionOf(step, entity);
    if (direction !== 'adjust') {
      if ((lastWay.get(entity.id) ?? direction) !== direction) doubtful.add(entity.id);
      lastWay.set(entity.id, direction);
    }
    if (!service || direction === 'run' || entity.id === root.entityId || !sight(entity)) continue;
    const ignored = ['code', ...unsupportedKeys(entity, step.data)];
    const kept = Object.entries(step.data).filter(
      ([key, value]) => !ignored.includes(key) && service.data?.[key]?.safeParse(value).success,
    );
    if (service.needs && kept.length === 0) continue;
    const data = Object.fromEntries(kept);
    steps.set(`${entity.id} ${step.service}`, {
      entityId: entity.id,
      service: step.service,
      data,
      via: root.entityId,
    });
  }
  return [...steps.values()].filter(({ entityId }) => !doubtful.has(entityId));
}

export function stepsOf(assessments: Assessment[], sight: Sight): RuledStep[] {
  const sent = new Set(assessments.map(({ entity }) => entity.id));
  return assessments.flatMap((assessment) => {
    const { entityId, service, data } = assessment.step;
    const via = receipted(assessment, sight).filter((step) => !sent.has(step.entityId));
    const shown = new Set(via.map(digestOf));
    const reach = [...new Set(digestsOf(assessment))].filter((digest) => !shown.has(digest));
    return [{ entityId, service, data, ...(reach.length > 0 && { reach }) }, ...via];
  });
}

/** Those that now reach something which the approved steps did not. */
export function grown(assessments: Assessment[], approved: RuledStep[]): Assessment[] {
  const known = new Set(approved.flatMap((step) => [digestOf(step), ...(step.reach ?? [])]));
  return assessments.filter((assessment) => digestsOf(assessment).some((digest) => !known.has(digest)));
}
