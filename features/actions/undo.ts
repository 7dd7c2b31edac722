import { z } from 'zod';
import type { Action, Scope } from '../../agent/feature.ts';
import { DAY, HOUR, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome } from '../../core/home.ts';
import { messageLanguages } from '../../core/language.ts';
import type { Reply } from '../../core/reply.ts';
import type { Rights } from '../../core/rights.ts';
import type { ToolOutcome } from '../../core/tools.ts';
import { label, t } from '../../core/translate.ts';
import { repliedTo, type Turn } from '../../core/turn.ts';
import type { Effects } from '../../db/effects.ts';
import type { Plans } from '../../db/plans.ts';
import { cancelling, endsMadeBy, plansMadeBy } from '../../db/plans-made.ts';
import { callsOf } from '../../home/actions/calls.ts';
import { countOf, namesOf } from '../../home/actions/step-text.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { forms } from './forms.ts';
import { isUndoable, type Reversal, reversalOf } from './reversal.ts';

/** "That" is something recent. A button says what it means, so it lasts longer. */
const THAT_MS = HOUR;
const BUTTON_MS = DAY;
const NO_DEVICES: Reversal = { steps: [], changed: [], offline: [] };

/** A turn of which some devices have been put back, and the last turn that did so. */
const PARTLY = 'actions.partly_undone';
const partly = z.object({ turnId: z.string(), by: z.string(), ids: z.array(z.string()) });

/** Picks the devices to put back from those that a turn changed, or says why not. */
export type Part = (changed: string[]) => Promise<string[] | Reply>;

/** Typing the button's label is as good as a tap. */
const labels = messageLanguages.map((language) => utteranceOf(label(language, 'actions:undo')).plain);

/** Only a whole message counts: "undo that and lock the door" is never done in part. */
export function asksToUndo({ plain }: Utterance): boolean {
  return labels.includes(plain) || (plain.length <= 80 && forms.fits('undo', plain));
}

export class Undo {
  constructor(
    private readonly effects: Effects,
    private readonly plans: Plans,
    private readonly home: LiveHome,
    private readonly rights: Rights,
  ) {}

  /** Undoes the turn that the message replies to, or else the last thing that this conversation did. */
  async latest(scope: Scope, part?: Part): Promise<Reply> {
    const { id, conversation, sentAt, language, input } = scope.turn;
    const reply = repliedTo(input);
    const turnId = reply
      ? reply.turn?.id
      : await this.effects.latestTurn(conversation.id, sentAt - THAT_MS, id);
    if (!turnId || (reply && (await this.effects.ofTurn(turnId)).length === 0))
      return { text: t(language, reply ? 'actions:nothing_quoted' : 'actions:nothing') };
    // A second "undo" must not quietly do the thing again.
    if (await this.effects.isUndo(turnId)) return { text: t(language, 'actions:undone_before') };
    const begun = scope.notes.get(PARTLY, partly);
    return this.turn(begun?.by === turnId ? begun.turnId : turnId, scope, part);
  }

  /** `turnId` may come from a button, so it proves nothing. */
  async turn(turnId: string, scope: Scope, part?: Part): Promise<Reply> {
    const { id, person, language, startedAt } = scope.turn;
    const say = (key: string): Reply => ({ text: t(language, key) });
    const effects = await this.effects.ofTurn(turnId);
    const [first] = effects;
    if (!first || first.startedAt.getTime() < startedAt - BUTTON_MS) return say('actions:too_old');
    if (first.personId !== person.id && person.role !== 'admin') return say('actions:not_yours');

    const outcomes = effects.flatMap(({ outcome }) => outcome ?? []);
    const begun = scope.notes.get(PARTLY, partly);
    const undone = begun?.turnId === turnId ? begun.ids : [];
    const receipts = outcomes
      .flatMap((outcome) => outcome.receipts ?? [])
      .filter(({ entityId }) => !undone.includes(entityId));
    const contexts = effects.flatMap(({ contextIds }) => contextIds);
    if (part) {
      const ids = await part(
        receipts.filter(({ status }) => status !== 'already').map(({ entityId }) => entityId),
      );
      if (!Array.isArray(ids)) return ids;
      const meant = receipts.filter(({ entityId, via = '' }) => ids.includes(entityId) || ids.includes(via));
      if (!isUndoable(meant)) return say('actions:irreversible');
      const reply = await this.reverse(reversalOf(this.home, meant, contexts), [], [], scope);
      // The turn stays unclaimed, so that the rest of it can still be undone.
      if ((await this.effects.ofTurn(id)).length > 0)
        scope.notes.set(PARTLY, {
          turnId,
          by: id,
          ids: [...undone, ...meant.map(({ entityId }) => entityId)],
        });
      return reply;
    }
    const touchesHome = isUndoable(receipts);
    const timers = await this.stillPlanned(endsMadeBy(outcomes));
    const stored = await this.storedChanges(outcomes);
    if (!touchesHome && stored.length + timers.length === 0) {
      if (plansMadeBy(outcomes).length > 0) return say('plans:gone');
      return say(undone.length > 0 ? 'actions:undone_before' : 'actions:irreversible');
    }
    if (touchesHome && !(await this.home.ready(3 * SECOND)))
      return { ...say('tools:home_away'), status: 'failed' };
    if (!(await this.effects.claimUndo(turnId, id))) return say('actions:undone_before');
    const reversal = touchesHome ? reversalOf(this.home, receipts, contexts) : NO_DEVICES;
    return this.reverse(reversal, timers, stored, scope);
  }

  private async stillPlanned(ids: string[]): Promise<string[]> {
    const plans = await Promise.all(ids.map((id) => this.plans.find(id)));
    return plans.flatMap((plan) => plan?.id ?? []);
  }

  /** The calls that take back what a turn stored or deleted, its last change first. */
  private async storedChanges(outcomes: ToolOutcome[]): Promise<Action[]> {
    const calls = outcomes
      .toReversed()
      .map(
        async (outcome) => outcome.undo ?? (await this.stillPlanned(plansMadeBy([outcome]))).map(cancelling),
      );
    return (await Promise.all(calls)).flat();
  }

  private async reverse(
    reversal: Reversal,
    timers: string[],
    stored: Action[],
    scope: Scope,
  ): Promise<Reply> {
    const calls = callsOf(reversal.steps).map((args): Action => ({ name: 'call_service', args }));
    // A heater that cannot be switched off now keeps its timer.
    const cancels =
      reversal.offline.length > 0 ? [] : timers.map((id) => ({ ...cancelling(id), dependent: true }));
    const outcomes = await scope.act([...calls, ...cancels, ...stored]);
    const tookEffect = outcomes.some(
      ({ asked, failure, receipts }) =>
        asked || (receipts?.some(({ status }) => status !== 'failed') ?? !failure),
    );
    if (!tookEffect) await this.effects.releaseUndo(scope.turn.id);
    const text = this.leftAlone(reversal, scope.turn);
    const triedNothing = calls.length + stored.length === 0 && reversal !== NO_DEVICES;
    return { text: text || (triedNothing ? t(scope.turn.language, 'actions:as_before') : '') };
  }

  private leftAlone({ changed, offline }: Reversal, { person, language }: Turn): string {
    const line = (key: string, entities: Entity[]): string[] => {
      const seen = entities.filter(this.rights.sight(person));
      return seen.length > 0
        ? [t(language, key, { what: namesOf(language, seen), count: countOf(language, seen) })]
        : [];
    };
    return [...line('actions:changed_since', changed), ...line('receipts:offline', offline)].join('\n');
  }
}
