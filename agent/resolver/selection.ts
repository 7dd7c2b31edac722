import { z } from 'zod';
import type { MessageInput } from '../../core/turn.ts';
import type { Finished, Glance, Scope } from '../feature.ts';
import { emptyFocus, type Focus } from './focus.ts';
import type { Situation } from './situation.ts';

const NOTE = 'resolver.selection';

/** The dashboard sends its selection with every message, so the conversation notes which it has seen. */
const seenSchema = z.object({
  key: z.string(),
  kind: z.string(),
  id: z.string(),
  /** Something else has been spoken of since. */
  overtaken: z.boolean(),
});
type Seen = z.infer<typeof seenSchema>;

function selectionOf({ turn: { input } }: Glance): MessageInput['selection'] {
  return input.kind === 'message' ? input.selection : undefined;
}

export function selectedPlace(scope: Glance): Situation['here'] {
  const { kind, id = '' } = selectionOf(scope) ?? {};
  return kind === 'area' || kind === 'floor' ? { type: kind, id } : undefined;
}

/** The conversation's latest selection, which is new if this turn brought it. */
function latest(scope: Glance): (Seen & { isNew: boolean }) | undefined {
  const selection = selectionOf(scope);
  const seen = scope.notes.get(NOTE, seenSchema);
  const key = JSON.stringify(selection);
  if (!selection || key === seen?.key) return seen && { ...seen, isNew: false };
  return { key, kind: selection.kind, id: selection.id, overtaken: false, isNew: true };
}

function isAbout(focus: Focus | undefined, { kind, id }: Seen): boolean {
  if (!focus) return false;
  return kind === 'area' ? focus.areas.includes(id) : focus.ids.length === 1 && focus.ids[0] === id;
}

/** Whether this message carries a selection that the conversation has since moved on from. */
export function isOvertaken(scope: Glance): boolean {
  return selectionOf(scope) !== undefined && latest(scope)?.overtaken === true;
}

/** What "it" means: the more recent of what is selected and what was `spoken` of. */
export function latestFocus(scope: Glance, spoken: Focus | undefined, now: number): Focus | undefined {
  const selected = selectionOf(scope) && latest(scope);
  if (!selected || selected.overtaken || (!selected.isNew && isAbout(spoken, selected))) return spoken;
  const { kind, id } = selected;
  return { ...emptyFocus(now), ids: kind === 'entity' ? [id] : [], areas: kind === 'area' ? [id] : [] };
}

/** `focus` is what the turn left. Code cannot tell what the model spoke of, so that counts as moving on. */
export function noteSelection(scope: Scope, { route, outcomes }: Finished, focus: Focus | undefined): void {
  const selected = latest(scope);
  if (!selected) return;
  const { isNew: _isNew, ...seen } = selected;
  const hadSubject = outcomes.length > 0 || route === 'model';
  scope.notes.set(NOTE, { ...seen, overtaken: hadSubject ? !isAbout(focus, seen) : seen.overtaken });
}
