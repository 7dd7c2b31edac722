import type { Clause, Order } from './clauses.ts';
import type { Command } from './command.ts';
import type { Focus } from './focus.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

type Remedy = Clause & Order;

/** The ways to answer a complaint, likeliest first: adjust what is at work, and failing that start something. */
export function remediesFor(complaint: Remedy, focus: Focus | undefined): Remedy[] {
  const { command, targets } = complaint;
  const isOpen = targets.every((target) => !hasHead(target) && !hasPlace(target));
  const aimed = (change: Partial<Target>): Target[] =>
    targets.map((target) => ({ ...target, pronoun: undefined, ...change }));
  const here = isOpen ? aimed({ scope: 'room' }) : aimed({});
  if (command.verb === 'clean') return [complaint];
  if (!command.direction) {
    // A humidifier serves more than its own room, unlike a light or an extractor fan.
    const servesHome = targets.every(
      (target) => target.classes.includes('humidifier') && !target.areas.length,
    );
    const elsewhere = { ...complaint, targets: aimed({ scope: undefined }), unsure: true };
    return [{ ...complaint, targets: here }, ...(servesHome ? [elsewhere] : [])];
  }

  const adjusting = (at: Target[]): Remedy => ({ ...complaint, targets: at, among: 'working' });
  const starting = (start: Command, kind: string, unsure = complaint.unsure): Remedy => ({
    ...complaint,
    command: start,
    targets: here.map((target) => (hasHead(target) ? target : { ...target, classes: [kind] })),
    among: 'idle',
    unsure,
  });
  const spokenOf =
    isOpen && focus?.ids.length
      ? [adjusting(aimed({ ids: focus.ids, all: focus.together && focus.ids.length > 1 }))]
      : [];
  // "Too high" says nothing of what, so it is only about the last thing changed.
  if (isOpen && !command.attribute) return focus?.last?.kind === 'command' ? spokenOf : [];
  const remedies = [...spokenOf, adjusting(here)];
  const isUp = command.direction > 0;
  if (command.attribute === 'brightness')
    return isUp ? [...remedies, starting({ verb: 'on' }, 'light')] : remedies;
  const anywhere = targets.some((target) => hasHead(target) || target.areas.length + target.floors.length > 0)
    ? []
    : [{ ...adjusting(aimed({ scope: undefined })), unsure: true }];
  if (command.attribute !== 'temperature' || targets.some(hasHead)) return [...remedies, ...anywhere];
  return [
    ...remedies,
    starting({ mode: isUp ? 'heat' : 'cool' }, 'climate', true),
    starting({ verb: 'on' }, isUp ? 'heater' : 'fan', true),
    ...anywhere,
  ];
}
