import type { Clause, Order } from './clauses.ts';
import type { Command } from './command.ts';
import { remediesFor } from './remedies.ts';
import type { Situation } from './situation.ts';
import { hasHead, hasPlace, type Target, targetOf } from './targets.ts';

export type FullClause = Exclude<Clause, { kind: 'follow-up' }>;

/** The ways to complete a clause from the last turn, likeliest first. A question never repeats an order. */
export function completions(clause: Clause, situation: Situation, isFirst: boolean): FullClause[] {
  if (clause.kind === 'command')
    return ordersFor(isFirst ? ofSameKind(clause, situation) : clause, situation);
  if (clause.kind !== 'follow-up') return [clause];
  const { attribute, repeats, corrects, except, unsure } = clause;
  const last = situation.focus?.last;
  if (clause.amends) return amended(clause.amends, situation);
  const [before] = last?.targets ?? [];
  const targets = clause.targets.map((target) =>
    before ? carried(target, before, !!attribute, situation) : target,
  );
  if (last?.kind === 'command' && repeats && !attribute) {
    return [
      {
        kind: 'command',
        command: last.command,
        targets,
        except,
        corrects,
        unsure: unsure || clause.tentative,
      },
    ];
  }
  const plain: FullClause = { kind: 'query', query: { ask: 'what', attribute }, targets, except, unsure };
  if (last?.kind !== 'query') return repeats ? [] : [plain];
  return attribute ? [plain] : [{ ...plain, query: last.query }, plain];
}

/** 卧室那个关掉: "the bedroom one" is of the kind last spoken of. */
function ofSameKind(order: Clause & Order, situation: Situation): Clause & Order {
  const [before] = situation.focus?.last?.targets ?? [];
  if (!before || order.complains) return order;
  const targets = order.targets.map((target) =>
    isThatOneThere(target) ? carried(target, before, false, situation) : target,
  );
  return { ...order, targets };
}

function isThatOneThere(target: Target): boolean {
  return target.pronoun === 'it' && target.areas.length > 0 && !hasHead(target);
}

function amended(
  { to, unit, little }: Pick<Command, 'to' | 'unit' | 'little'>,
  { focus }: Situation,
): FullClause[] {
  if (focus?.last?.kind !== 'command' || focus.ids.length === 0) return [];
  const { command } = focus.last;
  const hadAmount = typeof command.to === 'number' || !!command.direction;
  // After "up 2 degrees", "no, 3" may be the step as well as the value.
  const unsure = to !== undefined && !!command.direction && (command.by !== undefined || !command.attribute);
  const isAlike = to === undefined ? !!command.direction : hadAmount;
  const change =
    to === undefined
      ? { little: little || command.little }
      : { to, unit: unit ?? command.unit, direction: undefined, by: undefined, little: false };
  const targets = [{ ...targetOf([]), pronoun: 'it' as const }];
  return isAlike
    ? [{ kind: 'command', command: { ...command, ...change }, targets, except: [], unsure }]
    : [];
}

function ordersFor(clause: Clause & Order, { focus }: Situation): FullClause[] {
  if (clause.complains) return remediesFor(clause, focus);
  const { command, targets } = clause;
  const last = focus?.last?.kind === 'command' ? focus.last.command : undefined;
  // "No, turn on the fan" takes nothing back, unless the last order was to turn something on.
  const corrects =
    clause.corrects && !!last && last.verb === command.verb && last.direction === command.direction;
  const isOfNothing =
    !focus?.ids.length && targets.every((target) => target.pronoun === 'it' && !hasHead(target));
  // With nothing spoken of, "turn it up" is about whatever is playing.
  if (isOfNothing && command.vague && !command.attribute && !command.unit)
    return [{ ...clause, corrects, command: { ...command, attribute: 'volume' }, among: 'working' }];
  return [{ ...clause, corrects }];
}

/** A new place keeps the old kind of thing, and a new kind keeps the old place. */
function carried(
  target: Target,
  before: Target,
  newAttribute: boolean,
  { ontology, focus }: Situation,
): Target {
  if ((target.pronoun && !isThatOneThere(target)) || (hasHead(target) && hasPlace(target))) return target;
  if (hasHead(target)) return { ...target, near: focus?.areas };
  if (!hasPlace(target)) return before;
  if (newAttribute) return target;
  const named = ontology.things.get(before.ids?.[0] ?? '');
  const classes = named ? [named.domain] : before.classes;
  return { ...target, classes, terms: before.terms, plural: before.plural };
}
