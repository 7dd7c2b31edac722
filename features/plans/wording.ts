import { escapeMarkdown } from '../../core/markdown.ts';
import { capitalised, hasMessage, label, t } from '../../core/translate.ts';
import type { Plan, Trigger } from '../../db/plan.ts';
import { wordState } from '../../home/actions/receipt-text.ts';
import type { StateTest } from '../../home/conditions.ts';
import { wordDays, wordMoment, wordSpan } from '../../language/time/wording.ts';

/** The whole plan on one line, as Markdown: "Every day at 22:00, if Garage Door is open: tell you". */
export function wordPlan(plan: Plan, language: string, now: number): string {
  const { trigger, condition, summaries, message, forSeconds, countdownSeconds } = plan;
  const start = wordTrigger(trigger, language, now, plan.zone);
  const when = condition
    ? t(language, 'plans:if', { when: start, test: wordTest(condition, language) })
    : start;
  const actions = summaries.join(label(language, 'plans:and'));
  const parts = [
    forSeconds ? t(language, 'plans:for', { what: actions, span: wordSpan(forSeconds, language) }) : actions,
    countdownSeconds
      ? t(language, 'plans:countdown', { span: wordSpan(countdownSeconds, language) })
      : message && t(language, 'plans:remind', { message }),
  ].filter(Boolean);
  const what = parts.join(label(language, 'plans:and'));
  return capitalised(t(language, what ? 'plans:plan' : 'plans:tell', { when, what }));
}

function wordTrigger(trigger: Trigger, language: string, now: number, zone: string): string {
  switch (trigger.kind) {
    case 'at':
      return wordMoment(trigger.at, language, now, zone);
    case 'every':
      return t(language, 'plans:every', { days: wordDays(trigger.days, language), time: trigger.time });
    case 'phrase':
      return t(language, 'plans:phrase', { phrase: trigger.phrase });
    case 'state':
      return t(language, trigger.repeats ? 'plans:whenever' : 'plans:when', {
        test: wordTest(trigger.test, language, trigger.holdSeconds),
      });
  }
}

/** "Garage Door is open", "Study Temperature has been above 25°C for 10 minutes". */
export function wordTest(test: StateTest, language: string, holdSeconds = 0): string {
  const limit = (key: string, value: number): string =>
    t(language, `plans:${key}`, {
      value: `${value}${/^[a-zμµ]/i.test(test.unit ?? '') ? ' ' : ''}${test.unit ?? ''}`,
    });
  const state = test.is
    ? wordStates(test, language)
    : test.above === undefined
      ? limit('below', test.below ?? 0)
      : limit('above', test.above);
  const span = holdSeconds > 0 ? wordSpan(holdSeconds, language) : '';
  return t(language, span ? 'plans:held' : 'plans:is', { name: escapeMarkdown(test.name), state, span });
}

function wordStates({ is = [], deviceClass }: StateTest, language: string): string {
  const [first = ''] = is;
  const keys = [`${deviceClass}_${first}`, first]
    .filter((key) => /^\w+$/.test(key))
    .map((key) => `plans:states.${key}`);
  const known = keys.find((key) => hasMessage(language, key));
  return known ? t(language, known) : wordState(language, first);
}
