import { escapeMarkdown } from '../../core/markdown.ts';
import { listOf, t } from '../../core/translate.ts';
import { describeSteps } from '../../home/actions/step-text.ts';
import { stepsOfCalls } from '../../home/ontology/learned.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { quoted, type Utterance } from '../../language/utterance.ts';
import type { Word } from '../../language/words.ts';
import type { Guess } from '../feature.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { HEADS, has, type Mark, valuesOf } from './grammar.ts';
import { complete, type Parsed } from './plan.ts';
import { afterOtherWords } from './remarks.ts';
import type { Situation } from './situation.ts';
import { partialsOf } from './skipping.ts';
import { type Plan, planOf } from './steps.ts';
import { locateClauses, type Task, thingsOf } from './tasks.ts';
import { namesOf } from './wording.ts';

/** A guess at a question is worth offering only when it is about this few things. */
const MAX_CHECKED = 3;

/** What a sentence probably means. */
export interface Likely {
  plan: Plan;
  tasks: Task[];
  unread: Word[];
}

/** The likeliest meaning of a sentence that has no sure one: what its words only suggest, or most of them say. */
export function likelyIn({ scanned, readings }: Parsed, situation: Situation): Likely | undefined {
  const suggested = firstPlanned(readings, situation);
  if (suggested) return { ...suggested, unread: [] };
  for (const { readings: orders, unread } of afterOtherWords(scanned.said, situation)) {
    const found = firstPlanned(orders, situation);
    if (found) return { ...found, unread };
  }
  const tried = new Set<string>();
  for (const { marks, unread, losesName } of partialsOf(scanned)) {
    const clauses = bearsLoss(marks) ? clausesOf(marks) : undefined;
    const key = JSON.stringify([clauses, losesName]);
    if (!clauses || tried.has(key)) continue;
    tried.add(key);
    // The speaker's own light is no guess at "the shed light". The only fan in the home may well be "the big fan".
    const found = firstPlanned(
      [clauses],
      losesName ? { ...situation, room: null, focus: undefined } : situation,
    );
    if (
      found &&
      (found.plan.writes.length > 0 || (unread.length <= 2 && !losesName && isPointed(marks, found.tasks)))
    )
      return { ...found, unread };
  }
  return undefined;
}

/** With words missing, what is left must name its subject. What follows "play" is a title, and no padding. */
function bearsLoss(marks: Mark[]): boolean {
  const plays = marks.some(
    ({ type, value }) => type === 'verb' && ['play', 'next', 'previous'].includes(value ?? ''),
  );
  const isNamed = marks.some(
    ({ type, value }) => HEADS.includes(type) && value !== 'common' && value !== 'device',
  );
  // One word turns a complaint around, or makes it of something else: "I like it dark", "the soup is too hot".
  const isBareComplaint =
    has(marks, 'complaint') &&
    !(
      marks.some(({ type, value }) => type === 'very' && value === 'too') &&
      (isNamed || has(marks, 'here', 'area'))
    );
  // Less its next words, the "no" of "no need to set the AC to 22" would read as a correction.
  const mayDeny = valuesOf(marks, 'wrong').includes('bare');
  return !plays && !mayDeny && !isBareComplaint && (isNamed || has(marks, 'attribute', 'complaint'));
}

function isPointed(marks: Mark[], tasks: Task[]): boolean {
  const asks = has(marks, 'particle') || (has(marks, 'be') && has(marks.slice(0, 1), 'be', 'ask'));
  return asks && tasks.flatMap(thingsOf).length <= MAX_CHECKED;
}

function firstPlanned(readings: Clause[][], situation: Situation): Omit<Likely, 'unread'> | undefined {
  for (const clauses of complete(readings, situation)) {
    const located = locateClauses(clauses, situation);
    if (located.kind !== 'tasks' || contradicts(located.tasks)) continue;
    const plan = planOf(located, situation);
    if (plan && (plan.writes.length === 0 || stepsOf(plan, situation))) return { plan, tasks: located.tasks };
  }
  return undefined;
}

/** Nobody asks for a light to go on and off at once, so one of the two was a remark. */
function contradicts(tasks: Task[]): boolean {
  const turned = (verb: string): Thing[] =>
    tasks.filter(({ clause }) => clause.kind === 'command' && clause.command.verb === verb).flatMap(thingsOf);
  const on = new Set(turned('on'));
  return turned('off').some((thing) => on.has(thing));
}

function stepsOf({ writes }: Plan, { ontology, sight }: Situation): ReturnType<typeof stepsOfCalls> {
  return stepsOfCalls(
    writes.map(({ args }) => args),
    ontology.home,
    sight,
  );
}

/** A complaint names no device, so a remedy in another room says where it is. */
function withOtherRooms(
  order: string,
  tasks: Task[],
  { ontology, room }: Situation,
  language: string,
): string {
  const rooms = tasks
    .filter(({ clause }) => 'complains' in clause)
    .flatMap(thingsOf)
    .flatMap(({ areaId }) => (areaId !== room && ontology.areaName(areaId)) || [])
    .map(escapeMarkdown)
    .filter((name) => !order.includes(name));
  if (rooms.length === 0) return order;
  return t(language, 'receipts:aside', { text: order, aside: listOf(language, [...new Set(rooms)]) });
}

/** Shows all that a yes would do, and the words that it would ignore. */
export function guessAt(
  said: Utterance,
  { plan, tasks, unread }: Likely,
  situation: Situation,
  language: string,
): Guess {
  const { ontology } = situation;
  const order = describeSteps(language, stepsOf(plan, situation) ?? [], ontology.home);
  const names = listOf(language, namesOf(tasks.flatMap(thingsOf), ontology));
  const form = !order ? 'check' : order.includes('\n') ? 'orders' : 'order';
  const offer = t(language, `resolver:guess.${form}`, {
    order: withOtherRooms(order, tasks, situation, language),
    names,
  });
  const words = quoted(said, unread).map((text) => t(language, 'receipts:quoted', { text }));
  const calls = plan.writes.map(({ name, args }) => `${name} ${JSON.stringify(args)}`).join('; ');
  return {
    question:
      words.length > 0
        ? t(language, 'resolver:guess.unread', { words: listOf(language, words), offer })
        : offer,
    hint:
      calls ||
      `a question about ${tasks
        .flatMap(thingsOf)
        .map(({ id }) => id)
        .join(', ')}`,
  };
}
