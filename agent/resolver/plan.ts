import type { Thing } from '../../home/ontology/ontology.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import type { Action } from '../feature.ts';
import { actionsFor } from './actions.ts';
import { type Clause, clausesOf, targetsIn } from './clauses.ts';
import { inPlainWords } from './colloquial.ts';
import { decide } from './decide.ts';
import { completions, type FullClause } from './follow-up.ts';
import { listClauses } from './lists.ts';
import { candidatesFor, type Need } from './locate.ts';
import { diagnose } from './misses.ts';
import { type Scanned, scan } from './readings.ts';
import { type Ambiguous, type Miss, miss, type Situation } from './situation.ts';
import { locateClauses, type Tasks, thingsOf } from './tasks.ts';

/** Each stage keeps every reading that is still possible, likeliest first. */
export interface Parsed {
  scanned: Scanned;
  /** The message without its colloquial turns, if it has any. */
  plain?: Utterance;
  readings: Clause[][];
}

export function parse(message: string | Utterance, situation: Situation, there?: string): Parsed {
  const { ontology, here } = situation;
  const scanned = scan(message, ontology, here, there);
  const lists = listClauses(scanned.said, situation).map((clause) => [clause]);
  const replaced = inPlainWords(scanned);
  const plain = replaced ? utteranceOf(replaced) : undefined;
  const readings = [...(plain ? scan(plain, ontology, here, there).readings : []), ...scanned.readings];
  const sentences = readings.map(clausesOf).filter((clauses) => clauses !== undefined);
  const distinct = new Map([...lists, ...sentences].map((clauses) => [JSON.stringify(clauses), clauses]));
  return { scanned, plain, readings: [...distinct.values()] };
}

/** Fills in what a follow-up leaves out, which is usually the attribute or the order itself. */
export function complete(readings: Clause[][], situation: Situation): FullClause[][] {
  return readings.flatMap((clauses) =>
    clauses.reduce<FullClause[][]>(
      (starts, clause) =>
        starts.flatMap((start) =>
          completions(clause, situation, start.length === 0).map((full) => [...start, full]),
        ),
      [[]],
    ),
  );
}

/** The first sure reading whose every clause is about something in this home. */
export function locate(
  readings: FullClause[][],
  scanned: Scanned,
  situation: Situation,
): Tasks | Ambiguous | Miss {
  const misses: Miss[] = [];
  for (const clauses of readings.filter((each) => !each.some(({ unsure }) => unsure))) {
    const located = locateClauses(clauses, situation);
    if (located.kind !== 'miss') return located;
    misses.push(located);
  }
  return diagnose(scanned, misses, situation);
}

export type CommandPlan = { kind: 'sure'; actions: Action[]; things: Thing[] } | Ambiguous | Miss;

/** Plans an order without running it. Anything else, be it a question, a complaint or a guess, is a miss. */
export function planCommand(text: string, situation: Situation): CommandPlan {
  const { scanned, readings } = parse(text, situation);
  const orders = readings.filter((clauses) => !clauses.some((each) => 'complains' in each));
  const located = locate(complete(orders, situation), scanned, situation);
  if (located.kind === 'ambiguous' && readings[0]?.some(({ kind }) => kind === 'query'))
    return miss('task_planning_empty');
  if (located.kind !== 'tasks') return located;
  const actions = actionsFor(located.tasks, situation);
  if (!actions || located.tasks.some(({ clause }) => clause.kind === 'query'))
    return miss('task_planning_empty');
  return { kind: 'sure', actions, things: [...new Set(located.tasks.flatMap(thingsOf))] };
}

export type Location = { kind: 'sure'; things: Thing[] } | Ambiguous | Miss;

/**
 * The things that a noun phrase means: "the washer", "卧室的温度". `rank` rules things out with undefined,
 * and prefers those it ranks lower.
 */
export function locatePhrase(phrase: string, situation: Situation, rank: Need['rank'] = () => 0): Location {
  const scanned = scan(phrase, situation.ontology);
  const plain = inPlainWords(scanned);
  const readings = [...(plain ? scan(plain, situation.ontology).readings : []), ...scanned.readings];
  for (const { targets, attribute } of targetsIn(readings)) {
    const need: Need = {
      rank: (thing) => (!attribute || thing.attributes.includes(attribute) ? rank(thing) : undefined),
      implied: attribute ? `attribute=${attribute}` : undefined,
    };
    const picks = [...(situation.picks ?? [])];
    const found = targets.map((target) => {
      const candidates = candidatesFor(target, need, situation);
      return candidates.kind === 'miss'
        ? candidates
        : decide(candidates, target, { harmless: true, picks }, situation);
    });
    if (found.some(({ kind }) => kind === 'miss')) continue;
    const things = found.flatMap((each) => (each.kind === 'located' ? each.things : []));
    return found.find((each) => each.kind === 'ambiguous') ?? { kind: 'sure', things: [...new Set(things)] };
  }
  return diagnose(scanned, [miss('no_ontology_match')], situation);
}
