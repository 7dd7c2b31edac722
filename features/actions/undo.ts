import { z } from 'zod';
import type { Action, Scope } from '../../agent/feature.ts';
import { DAY, HOUR, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome } from '../../core/home.ts';
import { languages, messageLanguages, readLanguageFile } from '../../core/language.ts';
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
import { isUndoable, type Reversal, reversalOf } from './reversal.ts';

/** "That" is something recent. A button says what it means, so it lasts longer. */
const THAT_MS = HOUR;
const BUTTON_MS = DAY;
const NO_DEVICES: Reversal = { steps: [], changed: [], offline: [] };

const phrases = languages.flatMap((language) =>
  readLanguageFile(language, 'actions.yaml', z.object({ undo: z.array(z.string()) })).undo.map(
    (pattern) => new RegExp(`^(?:${pattern})$`, 'iu'),
  ),
);

/** Typing the button's label is as good as a tap. */
const labels = messageLanguages.map((language) => utteranceOf(label(language, 'actions:undo')).plain);

/** Only a whole message counts: "undo that and lock the door" is never done in part. */
export function asksToUndo({ plain }: Utterance): boolean {
  return labels.includes(plain) || (plain.length <= 80 && phrases.some((phrase) => phrase.test(plain)));
}

export class Undo {
  constructor(
    private readonly effects: Effects,
    private readonly plans: Plans,
    private readonly home: LiveHome,
    private readonly rights: Rights,
  ) {}

  /** Undoes the turn that the message replies to, or else the last thing that this conversation did. */
  async latest(scope: Scope): Promise<Reply> {
    const { id, conversation, sentAt, language, input } = scope.turn;
    const reply = repliedTo(input);
    const turnId = reply
      ? reply.turn?.id
      : await this.effects.latestTurn(conversation.id, sentAt - THAT_MS, id);
    if (!turnId || (reply && (await this.effects.ofTurn(turnId)).length === 0))
      return { text: t(language, reply ? 'actions:nothing_quoted' : 'actions:nothing') };
    // A second "undo" must not quietly do the thing again.
    if (await this.effects.isUndo(turnId)) return { text: t(language, 'actions:undone_before') };
    return this.turn(turnId, scope);
  }

  /** `turnId` may come from a button, so it proves nothing. */
  async turn(turnId: string, scope: Scope): Promise<Reply> {
    const { id, person, language, startedAt } = scope.turn;
    const say = (key: string): Reply => ({ text: t(language, key) });
    const effects = await this.effects.ofTurn(turnId);
    const [first] = effects;
    if (!first || first.startedAt.getTime() < startedAt - BUTTON_MS) return say('actions:too_old');
    if (first.personId !== person.id && person.role !== 'admin') return say('actions:not_yours');

    const outcomes = effects.flatMap(({ outcome }) => outcome ?? []);
    const receipts = outcomes.flatMap((outcome) => outcome.receipts ?? []);
    const touchesHome = isUndoable(receipts);
    const timers = await this.stillPlanned(endsMadeBy(outcomes));
    const stored = await this.storedChanges(outcomes);
    if (!touchesHome && stored.length + timers.length === 0) {
      if (plansMadeBy(outcomes).length > 0) return say('plans:gone');
      return say('actions:irreversible');
    }
    if (touchesHome && !(await this.home.ready(3 * SECOND)))
      return { ...say('tools:home_away'), status: 'failed' };
    if (!(await this.effects.claimUndo(turnId, id))) return say('actions:undone_before');
    const contexts = effects.flatMap(({ contextIds }) => contextIds);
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
