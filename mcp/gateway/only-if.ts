import type { Home, Sight } from '../../core/home.ts';
import { plainText } from '../../core/markdown.ts';
import type { Ruling } from '../../core/rights.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { capitalised, t } from '../../core/translate.ts';
import { conditionOf } from '../../home/condition-args.ts';
import { wordReadings } from '../../home/condition-text.ts';
import { evaluate, testsIn } from '../../home/conditions.ts';
import { privateClass } from '../../home/policy/classes.ts';

type Decision = Ruling & Partial<Pick<PreparedCall, 'summary' | 'remark' | 'needless' | 'private'>>;

/**
 * Only code decides "if". This runs whenever a call is ruled on, so an approval that comes later
 * finds the home as it is then. Throws a `ToolError` if the condition is malformed.
 */
export function withCondition(
  decision: Decision,
  onlyIf: unknown,
  moment: { home: Home; sight: Sight; now: number },
  language: string,
): Decision {
  const { home, sight } = moment;
  const condition = conditionOf(onlyIf, home, sight);
  const truth = evaluate(condition, moment);
  const readings = wordReadings(condition, moment, language);
  const isPrivate = testsIn(condition).some(({ entityId }) => {
    const entity = home.entities.get(entityId);
    return entity && privateClass(entity);
  });
  const rule = `${decision.rule}; only if: ${truth ?? 'unknown'}`;
  if (truth) {
    const remark = [t(language, 'conditions:met', { readings }), decision.remark]
      .filter(Boolean)
      .join('\n\n');
    return { ...decision, rule, remark, private: isPrivate || undefined };
  }
  const text = capitalised(
    t(language, truth === false ? 'conditions:unmet' : 'conditions:unknown', { readings }),
  );
  return {
    verdict: 'allow',
    rule,
    summary: decision.summary,
    private: isPrivate || undefined,
    needless: { data: { done: false, because: plainText(text) }, text },
  };
}
