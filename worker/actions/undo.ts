import { z } from 'zod';
import type { Action, Scope } from '../../agent/feature.ts';
import { DAY, HOUR, SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome, Step } from '../../core/home/types.ts';
import { languages, readLanguageFile } from '../../core/language.ts';
import { groupBy } from '../../core/lists.ts';
import { countOf, namesOf } from '../../core/receipt-text.ts';
import type { Reply } from '../../core/reply.ts';
import type { Rights } from '../../core/rights.ts';
import { t } from '../../core/translate.ts';
import type { Effects } from '../../db/effects.ts';
import { plansMadeBy } from '../../mcp/servers/plans/listing.ts';
import { isUndoable, reversalOf } from './reversal.ts';

/** "That" is something recent. A button says what it means, so it lasts longer. */
const THAT_MS = HOUR;
const BUTTON_MS = DAY;

const phrases = languages.flatMap((language) =>
  readLanguageFile(language, 'actions.yaml', z.object({ undo: z.array(z.string()) })).undo.map(
    (pattern) => new RegExp(`^(?:${pattern})$`, 'iu'),
  ),
);

/** Only a whole message counts: "undo that and lock the door" is never done in part. */
export function asksToUndo(text: string): boolean {
  if (text.length > 80) return false;
  const plain = text
    .normalize('NFKC')
    .replace(/[\s,.!?。~]+/g, ' ')
    .trim();
  return phrases.some((phrase) => phrase.test(plain));
}

/** Devices that take the same step share a call. */
function actionsOf(steps: Step[]): Action[] {
  return groupBy(steps, ({ service, data }) => [service, data]).map((same) => {
    const [domain, service] = same[0].service.split('.');
    const entity_id = same.map(({ entityId }) => entityId);
    return { name: 'call_service', args: { domain, service, entity_id, data: same[0].data } };
  });
}

export class Undo {
  constructor(
    private readonly effects: Effects,
    private readonly home: LiveHome,
    private readonly rights: Rights,
  ) {}

  /** Undoes the last thing that this conversation did. */
  async latest(scope: Scope): Promise<Reply> {
    const { id, conversation, sentAt, language } = scope.turn;
    const turnId = await this.effects.latestTurn(conversation.id, sentAt - THAT_MS, id);
    if (!turnId) return { text: t(language, 'actions:nothing') };
    // A second "undo" must not quietly do the thing again.
    if (await this.effects.isUndo(turnId)) return { text: t(language, 'actions:undone_before') };
    return this.turn(turnId, scope);
  }

  /** `turnId` may come from a button, so it proves nothing. */
  async turn(turnId: string, scope: Scope): Promise<Reply> {
    const { id, person, language, startedAt } = scope.turn;
    const say = (key: string): Reply => ({ text: t(language, key) });
    const effects = await this.effects.ofTurn(turnId);
    const receipts = effects.flatMap(({ outcome }) => outcome?.receipts ?? []);
    const [first] = effects;
    if (!first || first.startedAt.getTime() < startedAt - BUTTON_MS) return say('actions:too_old');
    if (first.personId !== person.id && person.role !== 'admin') return say('actions:not_yours');
    if (!isUndoable(receipts)) {
      const plans = plansMadeBy(effects.flatMap(({ outcome }) => outcome ?? []));
      if (plans.length === 0) return say('actions:irreversible');
      await scope.act(plans.map((plan) => ({ name: 'cancel_plan', args: { id: plan } })));
      return { text: '' };
    }
    if (!(await this.home.ready(3 * SECOND))) return { ...say('tools:home_away'), status: 'failed' };
    if (!(await this.effects.claimUndo(turnId, id))) return say('actions:undone_before');

    const contexts = effects.flatMap(({ contextIds }) => contextIds);
    const { steps, changed, offline } = reversalOf(this.home, receipts, contexts);
    const outcomes = await scope.act(actionsOf(steps));
    const tookEffect = outcomes.some(
      ({ asked, receipts = [] }) => asked || receipts.some(({ status }) => status !== 'failed'),
    );
    if (!tookEffect) await this.effects.releaseUndo(id);

    const left = (key: string, entities: Entity[]): string[] => {
      const seen = entities.filter(this.rights.sight(person));
      return seen.length > 0
        ? [t(language, key, { what: namesOf(language, seen), count: countOf(language, seen) })]
        : [];
    };
    const text = [...left('actions:changed_since', changed), ...left('receipts:offline', offline)].join('\n');
    return text || steps.length > 0 ? { text } : say('actions:as_before');
  }
}
