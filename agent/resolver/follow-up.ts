import type { Clause } from './clauses.ts';
import type { Situation } from './situation.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

export type FullClause = Exclude<Clause, { kind: 'follow-up' }>;

/** The ways to complete a clause from the last turn, likeliest first. A question never repeats an order. */
export function completions(clause: Clause, situation: Situation): FullClause[] {
  if (clause.kind !== 'follow-up') return [clause];
  const { attribute, repeats, corrects, except } = clause;
  const last = situation.focus?.last;
  const [before] = last?.targets ?? [];
  const targets = clause.targets.map((target) =>
    before ? carried(target, before, !!attribute, situation) : target,
  );
  if (last?.kind === 'command' && repeats && !attribute) {
    return [{ kind: 'command', command: last.command, targets, except, corrects }];
  }
  const plain: FullClause = { kind: 'query', query: { ask: 'what', attribute }, targets, except };
  if (last?.kind !== 'query') return repeats ? [] : [plain];
  return attribute ? [plain] : [{ ...plain, query: last.query }, plain];
}

/** A new place keeps the old kind of thing, and a new kind keeps the old place. */
function carried(
  target: Target,
  before: Target,
  newAttribute: boolean,
  { ontology, focus }: Situation,
): Target {
  if (target.pronoun || (hasHead(target) && hasPlace(target))) return target;
  if (hasHead(target)) return { ...target, near: focus?.areas };
  if (!hasPlace(target)) return before;
  if (newAttribute) return target;
  const named = ontology.things.get(before.ids?.[0] ?? '');
  const classes = named ? [named.domain] : before.classes;
  return { ...target, classes, terms: before.terms, plural: before.plural };
}
