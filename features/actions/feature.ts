import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import type { Feature, Finished, Scope } from '../../agent/feature.ts';
import { askWhich } from '../../agent/resolver/clarify.ts';
import { locatePhrase } from '../../agent/resolver/plan.ts';
import { sentenceReader, type Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { type Host, resolving } from '../host.ts';
import type { FollowUps } from './follow-ups.ts';
import { forms } from './forms.ts';
import { questionIn } from './questions.ts';
import { isUndoable } from './reversal.ts';
import { asksToUndo, type Undo } from './undo.ts';

const NAME = 'actions';
/** The route of greetings and thanks. */
const SMALL_TALK = 'everyday';
/** Set while the last request has changed nothing: it ended in a question, or came to nothing. */
const UNCHANGED = 'actions.unchanged';
const unchanged = z.enum(['asked', 'nothing']);

/** After a request that changed nothing, "undo" is about that request, and not whatever was done before it. */
async function takeBack(undo: Undo, scope: Scope): Promise<Reply> {
  const { notes, turn } = scope;
  const last = repliedTo(turn.input) ? undefined : notes.get(UNCHANGED, unchanged);
  if (!last) return undo.latest(scope);
  return { text: t(turn.language, last === 'asked' ? 'questions:left_alone' : 'actions:nothing_last') };
}

/** A question that was answered, a thank-you, a command or an event leaves "that" meaning what it did. */
function noteUnchanged({ route, reply, outcomes }: Finished, { turn: { input }, notes }: Scope): void {
  const wrote = outcomes.some(
    ({ effect, asked, failure, receipts }) =>
      effect === 'write' && !asked && (!failure || !!receipts?.length),
  );
  if (wrote) notes.delete(UNCHANGED);
  else if (reply.status === 'waiting_clarification') notes.set(UNCHANGED, 'asked');
  else if (route === NAME && input.kind === 'message' && asksToUndo(utteranceOf(input.text)))
    notes.delete(UNCHANGED);
  else if (reply.status === 'failed' || (input.kind === 'message' && !isAside(input.text, route, reply)))
    notes.set(UNCHANGED, 'nothing');
}

function isAside(text: string, route: string, { dataMode }: Reply): boolean {
  const { gist, isRequest } = utteranceOf(text);
  return (
    route === SMALL_TALK || !!dataMode || (!isRequest && hasCue('question', gist) && !hasCue('command', gist))
  );
}

/** "Undo just the curtains". A name means those of the last action's devices that it fits, wherever the speaker is. */
function partIn(said: Utterance, undo: Undo, situation: Situation): Understood {
  const anywhere = { ...situation, room: null, focus: undefined };
  const { what } =
    forms
      .matches('undo_part', said.plain)
      .find((each) => locatePhrase(each.what ?? '', anywhere).kind !== 'miss') ?? {};
  if (!what) return undefined;
  return (scope) =>
    undo.latest(scope, async (changed) => {
      const found = locatePhrase(what, anywhere, ({ id }) => (changed.includes(id) ? 0 : undefined));
      if (found.kind === 'ambiguous') return askWhich(said.text, found, situation, scope);
      if (found.kind === 'sure') return found.things.map(({ id }) => id);
      return { text: t(scope.turn.language, 'actions:not_in_last') };
    });
}

/** Undo, questions about what Hearth did, and the receipts that are updated when a device settles. */
export function actionsFeature(host: Host, effects: Effects, undo: Undo, followUps: FollowUps): Feature {
  const parts = sentenceReader(resolving(host), (said, situation) => partIn(said, undo, situation));
  const questions = sentenceReader(resolving(host), questionIn, { onlyReads: true });
  return {
    name: NAME,
    commands: { undo: (_input, scope) => undo.latest(scope) },
    buttons: { undo: ({ data }, scope) => undo.turn(data.slice('undo:'.length), scope) },
    async read(said, glance) {
      if (asksToUndo(said)) return [{ unread: [], run: (scope) => takeBack(undo, scope) }];
      if (!host.config.HEARTH_RESOLVER) return [];
      return [...(await parts.read(said, glance)), ...(await questions.read(said, glance))];
    },
    answer: async (answer, scope) => (await parts.answer(answer, scope)) ?? questions.answer(answer, scope),

    async finish(done, scope) {
      const { route, reply, outcomes } = done;
      const { turn } = scope;
      noteUnchanged(done, scope);
      const receipts = outcomes.flatMap((outcome) => outcome.receipts ?? []);
      const watched = await followUps.watch(turn, reply, receipts);
      // An undo that is resumed after a crash is known only by its record.
      const isUndo = async (): Promise<boolean> =>
        route === NAME || (turn.attempt > 1 && (await effects.isUndo(turn.id)));
      const canUndo = isUndoable(receipts) || outcomes.some(({ undo: calls }) => calls?.length);
      if (!canUndo || (await isUndo())) return watched;
      const button = { label: label(turn.language, 'actions:undo'), data: `undo:${turn.id}` };
      return { ...watched, buttons: [...(reply.buttons ?? []), [button]] };
    },
  };
}
