// What is to change in an automation.
import type { Ambiguous } from '../../../agent/resolver/situation.ts';
import type { Groups } from '../../../language/patterns.ts';
import { readTime } from '../../../language/time/find.ts';
import type { TimeWords } from '../../../language/time/time-words.ts';
import { piecesOf } from './phrases.ts';
import type { Change, Context, Request } from './request.ts';
import { repeatsMeant } from './schedules.ts';
import { conditionsIn, lengthIn, sketchIn } from './sketch.ts';
import { devicesMeant } from './subjects.ts';

/** An automation is for good, so 只在周末 is every weekend. */
function weekly(time: TimeWords): TimeWords {
  const { stretch, ...rest } = time;
  return stretch?.of === 'weekend' && stretch.ahead === 0 ? { ...rest, days: [6, 7] } : time;
}

export function changeMeant(text: string, context: Context): Change | Ambiguous | undefined {
  for (const { span, earlier } of piecesOf('shift', text)) {
    const seconds = lengthIn(span);
    if (seconds) return { shiftSeconds: earlier ? -seconds : seconds };
  }
  for (const { span, stays } of piecesOf('new_delay', text)) {
    const seconds = lengthIn(span);
    if (seconds) return { seconds, stays: stays !== undefined };
  }
  const [only] = piecesOf('only', text);
  const time = piecesOf('new_time', only ? `${only.before ?? ''}${only.after ?? ''}`.trim() : text)
    .map((groups) => readTime(groups.time ?? ''))
    .find(Boolean);
  // "Only at night" is a condition.
  const repeats = time && (!only || time.clock) ? repeatsMeant(only ? weekly(time) : time, context) : [];
  if (repeats.length > 0) return { repeats, only: !!only };
  const [{ percent } = {}] = piecesOf('new_brightness', text);
  if (percent) return { brightness: Number(percent) };
  const conditions = piecesOf('new_condition', text)
    .map(({ clauses = '' }) => conditionsIn(clauses, context))
    .find(Boolean);
  if (conditions) return { conditions };
  const sketch = sketchIn(text, context);
  return sketch?.kind === 'sure' ? { sketch, text } : sketch;
}

/** "Make the hall light stay on for 5 minutes instead" is an ordinary order, unless its automation was just spoken of. */
export function changeOfDevice({ device, text = '' }: Groups, context: Context): Request | undefined {
  const devices = context.last ? devicesMeant(device, 'on', context) : [];
  const change = devices.length > 0 ? changeMeant(text, context) : undefined;
  return change && 'seconds' in change ? { kind: 'change', subject: { devices }, change } : undefined;
}
