import type { Action } from '../../../agent/feature.ts';
import { timeOfDayIn } from '../../../language/time/time-of-day.ts';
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
