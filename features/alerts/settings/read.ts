import type { Action, LastResort } from '../../../agent/feature.ts';
import { t } from '../../../core/translate.ts';
import { timeOfDayIn } from '../../../language/time/time-of-day.ts';
import type { Utterance } from '../../../language/utterance.ts';
import { matches } from '../words.ts';

/** Quiet hours that were given only a start in the evening last until the morning. */
const [EVENING, MORNING] = ['18:00', '07:00'];

/** "Quiet hours from 10pm to 7am", "no quiet hours". They begin in the evening and end in the morning unless told otherwise. */
export function quietHoursIn(text: string): Action | undefined {
  if (matches('no_quiet', text).length > 0) return { name: 'set_alerts', args: { no_quiet_hours: true } };
  for (const { after = '', before } of matches('quiet', text)) {
    const quiet_from = timeOfDayIn(after, 'night');
    if (!before && (quiet_from ?? '') < EVENING) continue;
    const quiet_until = before ? timeOfDayIn(before, 'morning') : MORNING;
    if (quiet_from && quiet_until) return { name: 'set_alerts', args: { quiet_from, quiet_until } };
  }
  return undefined;
}

/** Quiet hours and briefings cannot be changed for some days alone, which is better said than "not understood". */
export function limitsOf({ gist }: Utterance, language: string): LastResort[] {
  return (['about_quiet', 'skip_briefings'] as const)
    .filter((kind) => matches(kind, gist).length > 0)
    .map((kind) => ({
      unread: [],
      say: () => ({ text: t(language, `alerts:settings.${kind}`), status: 'failed' }),
    }));
}
