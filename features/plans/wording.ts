import { DateTime } from 'luxon';
import { SECOND } from '../../core/clock.ts';
import { isSpoken } from '../../core/conversation.ts';
import { capitalised, label, t } from '../../core/translate.ts';
import type { Plan } from '../../db/plan.ts';
import { wordCondition } from '../../home/condition-text.ts';
import { wordMoment, wordRepeat, wordSpan } from '../../language/time/wording.ts';
import { phrasings } from './read/phrasing.ts';
import { wordWatched } from './watches/wording.ts';

export type PlanKind = 'timer' | 'schedule' | 'reminder' | 'watch' | 'routine';

/** What a person would call it. */
export function planKindOf({ trigger, calls, countdownSeconds }: Plan): PlanKind {
  if (trigger.kind === 'phrase') return 'routine';
  if (trigger.kind === 'state') return 'watch';
  if (calls.length === 0 && !countdownSeconds) return 'reminder';
  return trigger.kind === 'every' ? 'schedule' : 'timer';
}

export function secondsLeft({ trigger, pausedSeconds }: Plan, now: number): number | undefined {
  return (
    pausedSeconds ?? (trigger.kind === 'at' ? Math.max(0, Math.ceil((trigger.at - now) / SECOND)) : undefined)
  );
}

/**
 * The whole plan on one line, as Markdown: "Every day at 22:00, if Garage Door is open: tell you".
 * It is worded for where it was made, unless `aloud` says otherwise.
 */
export function wordPlan(
  plan: Plan,
  language: string,
  now: number,
  { aloud = isSpoken(plan.conversation) } = {},
): string {
  const { trigger, condition, summaries, message, forSeconds, countdownSeconds, pausedSeconds, name } = plan;
  const timer =
    countdownSeconds &&
    t(language, name ? 'plans:named_timer' : 'plans:timer', {
      span: wordSpan(countdownSeconds, language),
      name: name ?? '',
    });
  if (timer && pausedSeconds !== undefined)
    return capitalised(t(language, 'plans:paused', { timer, left: wordSpan(pausedSeconds, language) }));

  // Nobody who sets a kitchen timer aloud wants to hear the second at which it ends.
  if (timer && aloud) return capitalised(t(language, 'voice:timer', { timer }));

  const start = wordTrigger(plan, language, now);
  const when = condition
    ? t(language, 'plans:if', { when: start, test: wordCondition(condition, language) })
    : start;
  const actions = summaries.join(label(language, 'plans:and'));
  const parts = [
    forSeconds ? t(language, 'plans:for', { what: actions, span: wordSpan(forSeconds, language) }) : actions,
    timer ? t(language, 'plans:countdown', { timer }) : message && wordReminder(message, language),
    trigger.kind === 'state' && trigger.camera && t(language, 'plans:picture', { name: trigger.camera.name }),
  ].filter(Boolean);
  const what = parts.join(label(language, 'plans:and'));
  return capitalised(t(language, what ? 'plans:plan' : 'plans:tell', { when, what }));
}

function wordReminder(message: string, language: string): string {
  const isTopic = phrasings.some((phrasing) => phrasing.has('topic', message));
  return t(language, isTopic ? 'plans:remind_of' : 'plans:remind', { message });
}

function wordTrigger({ trigger, zone }: Plan, language: string, now: number): string {
  const moment = (at: number): string => wordMoment(at, language, now, zone);
  switch (trigger.kind) {
    case 'at':
      return moment(trigger.at);
    case 'every':
      return wordRepeat(trigger.repeat, language, DateTime.fromMillis(now, { zone }).toISODate() ?? '');
    case 'phrase':
      return t(language, 'plans:phrase', { phrase: trigger.phrase });
    case 'state': {
      const { repeats, during, afterSeconds } = trigger;
      const start = t(language, repeats ? 'plans:whenever' : 'plans:when', {
        test: wordWatched(trigger, language),
      });
      const when = afterSeconds
        ? t(language, 'plans:later', { when: start, span: wordSpan(afterSeconds, language) })
        : start;
      if (!during) return when;
      const key = during.start > now ? 'plans:from_until' : 'plans:until';
      return t(language, key, { when, start: moment(during.start), end: moment(during.end) });
    }
  }
}
