import { z } from 'zod';
import { MINUTE } from '../../core/clock.ts';
import { isSpoken } from '../../core/conversation.ts';
import type { Button, Reply } from '../../core/reply.ts';
import { typedFor } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Work } from '../work.ts';
import { bare } from './choices.ts';

const NOTE = 'buttons';
/** Later than this, a bare "cancel" may be about anything. */
const TYPED_MS = 10 * MINUTE;
/** A speaker sees no buttons, and also says "cancel" to a satellite that woke by mistake. */
const SPOKEN_MS = MINUTE;

const shown = z.object({
  at: z.number(),
  buttons: z.array(z.object({ label: z.string(), data: z.string() })),
});

export function handlerOf({ data }: Pick<Button, 'data'>): string {
  return data.split(':')[0] ?? '';
}

/** Keeps the buttons of a reply until the next one. A question's own are left out, since it reads its answer itself. */
export function noteButtons({ ledger, turn }: Work, reply: Reply): void {
  const { notes } = ledger.checkpoint;
  const buttons = (reply.buttons ?? [])
    .flat()
    .filter((button) => !button.tapOnly && handlerOf(button) !== 'q');
  const isUnseen = reply.private && turn.conversation.address.isGroup;
  if (buttons.length > 0 && !isUnseen) notes[NOTE] = { at: turn.startedAt, buttons };
  else delete notes[NOTE];
}

/** The button of the last reply that these words name: by its label, or by what people also call it. */
export function buttonTyped({ ledger, turn }: Work, text: string): Button | undefined {
  const last = shown.safeParse(ledger.checkpoint.notes[NOTE]).data;
  const words = bare(text);
  const lasts = isSpoken(turn.conversation) ? SPOKEN_MS : TYPED_MS;
  if (!last || !words || turn.sentAt - last.at > lasts) return undefined;
  if (repliedTo(turn.input) || /[?？]/.test(text)) return undefined;
  const labelled = last.buttons.filter(({ label }) => bare(label) === words);
  const called = last.buttons.filter((button) =>
    typedFor(turn.language, `button.${handlerOf(button)}`).some((each) => bare(each) === words),
  );
  const [button, another] = labelled.length > 0 ? labelled : called;
  return another ? undefined : button;
}
