import type { Entity, Home, Sight } from '../../core/home.ts';
import { plainText } from '../../core/markdown.ts';
import type { Person } from '../../core/person.ts';
import { t } from '../../core/translate.ts';
import { isRisky } from '../../home/actions/services.ts';
import { describeSteps, namesOf } from '../../home/actions/step-text.ts';
import type { Decision } from '../../home/policy/decide.ts';
import { describeDecision } from '../../home/policy/wording.ts';
import type { Assessment, Finding } from './assess.ts';

const MAX_NAMES = 7;

export function deviceNames(language: string, entities: Entity[]): string {
  return namesOf(language, [...new Set(entities)], MAX_NAMES);
}

/** In English, for the trace. */
export function reasonOf(decision: Decision, person: Person, home: Home): string {
  return plainText(describeDecision(decision, { language: 'en', home, people: [person] }));
}

export function remarkOf(
  language: string,
  spared: Record<'protected' | 'denied', Entity[]>,
): string | undefined {
  const lines = Object.entries(spared)
    .filter(([, entities]) => entities.length > 0)
    .map(([why, entities]) =>
      t(language, `policy:spared.${why}`, { names: deviceNames(language, entities) }),
    );
  return lines.join('\n') || undefined;
}

/** What an approver needs to know, without naming anything that the asker may not see. */
export function summaryOf(assessments: Assessment[], sight: Sight, language: string, home: Home): string {
  const sent = new Set(assessments.map(({ entity }) => entity));
  const findings = assessments
    .flatMap((assessment) => assessment.findings)
    .filter(({ entity }) => !sent.has(entity));
  const needing = findings.filter(({ decision }) => decision.effect === 'ask');
  const hidden = needing.filter(({ entity }) => !sight(entity));
  const section = (key: string, some: Finding[]): string | false => {
    const steps = some.filter(({ entity }) => sight(entity)).map(({ step }) => step);
    return (
      steps.length > 0 && `${t(language, `policy:reach.${key}`)}\n${describeSteps(language, steps, home)}`
    );
  };
  const supposed = [...assessments, ...needing]
    .filter(
      ({ step, entity, risky, decision }) =>
        risky && decision.effect === 'ask' && !isRisky(step, entity) && sight(entity),
    )
    .map(({ entity }) => entity);
  const hiddenKey = hidden.some(({ risky }) => risky) ? 'hiddenRisk' : 'hidden';
  return [
    describeSteps(
      language,
      assessments.map(({ step }) => step),
      home,
    ),
    section(
      'certain',
      findings.filter(({ certain }) => certain),
    ),
    section(
      'possible',
      needing.filter(({ certain }) => !certain),
    ),
    supposed.length > 0 && t(language, 'policy:reach.supposed', { names: deviceNames(language, supposed) }),
    hidden.length > 0 && t(language, `policy:reach.${hiddenKey}`),
    assessments.some(({ opaque }) => opaque.length > 0) && t(language, 'policy:reach.opaque'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
