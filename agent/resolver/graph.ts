import { Annotation, Command, END, START, StateGraph } from '@langchain/langgraph';
import { stopwatch } from '../../core/trace.ts';
import { BareNode } from '../bare-node.ts';
import type { Action, ActionOutcome, Handled, Scope } from '../feature.ts';
import { actionsFor } from './actions.ts';
import { askWhich } from './clarify.ts';
import { MAX_FOCUS } from './focus.ts';
import type { FullClause } from './follow-up.ts';
import { diagnose, passOn } from './misses.ts';
import { complete, locate, type Parsed, parse } from './plan.ts';
import { type Read, readOf, type Told, tell } from './reads.ts';
import { type Ambiguous, type Miss, miss, type Situation } from './situation.ts';
import { type Tasks, thingsOf } from './tasks.ts';
import { lessonIn } from './teaching.ts';

export const FOCUS_NOTE = 'resolver.focus';

const UNPARSED: Parsed = { scanned: { words: [], spans: [], readings: [] }, readings: [] };

interface Input {
  text: string;
  situation: Situation;
  scope: Scope;
}

/** What the steps have found so far. */
interface Values {
  parsed?: Parsed;
  readings?: FullClause[][];
  located?: Tasks;
  /** Set by the step that cannot go on. */
  halt?: Ambiguous | Miss;
  reads?: Read[];
  writes?: Action[];
  /** For each read, its outcomes. */
  outcomes?: ActionOutcome[][];
  handled?: Handled;
}

/** One channel, and routes taken by command: each channel and each branch costs more than the parsing does. */
const State = Annotation.Root({ run: Annotation<{ input: Input; values: Values }>() });
type Node = [string, BareNode<typeof State.State, Command>, { ends: string[] }];

/** `detail` goes to the trace. */
type Result = Values & { detail: unknown };
type Step = (state: Values, input: Input) => Result | Promise<Result>;

const parseIntent: Step = (_, { text, situation, scope }) => {
  const elapsed = stopwatch();
  const lesson = lessonIn(text, situation);
  if (lesson)
    return 'kind' in lesson ? { halt: lesson, detail: 'teach' } : { writes: [lesson], detail: lesson };
  const parsed = parse(text, situation);
  const [likeliest = []] = parsed.readings;
  const intent = likeliest.map(({ kind }) => kind).join('+') || 'unknown';
  scope.trace({ type: 'intent_parsed', intent, detail: likeliest, ms: elapsed() });
  const halt = parsed.readings.length === 0 ? diagnose(parsed.scanned, [], situation) : undefined;
  return { parsed, halt, detail: { intent, readings: parsed.readings.length } };
};

const matchAttributes: Step = ({ parsed = UNPARSED }, { situation }) => {
  const readings = complete(parsed.readings, situation);
  const attributes = readings.flat().flatMap((clause) => {
    if (clause.kind === 'list') return 'items';
    return (clause.kind === 'query' ? clause.query : clause.command).attribute ?? 'state';
  });
  const halt =
    readings.length === 0 ? diagnose(parsed.scanned, [miss('no_attribute_match')], situation) : undefined;
  return { readings, halt, detail: { attributes: [...new Set(attributes)] } };
};

const locateOntologies: Step = ({ readings = [], parsed = UNPARSED }, { situation }) => {
  const located = locate(readings, parsed.scanned, situation);
  if (located.kind !== 'tasks') return { halt: located, detail: located.kind };
  const ids = located.tasks.flatMap(thingsOf).map(({ id }) => id);
  return { located, detail: { total: ids.length, entities: ids.slice(0, 20) } };
};

const planTasks: Step = ({ located }, { situation }) => {
  const tasks = located?.tasks ?? [];
  const writes = actionsFor(tasks, situation);
  if (!writes) return { halt: miss('task_planning_empty'), detail: 'task_planning_empty' };
  const reads = tasks.flatMap((task) => readOf(task) ?? []);
  const calls = [...reads.flatMap(({ actions }) => actions), ...writes].map(({ name }) => name);
  return { reads, writes, detail: { calls } };
};

const execute: Step = async ({ reads = [], writes = [] }, { scope }) => {
  const outcomes: ActionOutcome[][] = [];
  for (const { actions } of reads) outcomes.push(await scope.act(actions));
  const written = writes.length > 0 ? await scope.act(writes) : [];
  const all = [...outcomes.flat(), ...written];
  return { outcomes, detail: { calls: all.length, failed: all.filter(({ failure }) => failure).length } };
};

const finalize: Step = async (
  { halt, located, reads = [], writes, outcomes = [] },
  { text, situation, scope },
) => {
  if (halt?.kind === 'miss') return { handled: passOn(halt, situation, scope), detail: halt.code };
  if (halt) return { handled: await askWhich(text, halt, situation, scope), detail: 'clarification' };
  const told: Told[] = [];
  for (const [at, read] of reads.entries()) told.push(await tell(read, outcomes[at] ?? [], situation, scope));
  const last = told.at(-1);
  const singled = !writes?.length && last?.singled?.length ? last.singled : undefined;
  const narrowed = singled && singled.length <= MAX_FOCUS ? { ids: singled, together: true } : {};
  if (located) scope.notes.set(FOCUS_NOTE, { ...located.focus, ...narrowed });
  const handled = {
    text: told.map((each) => each.text).join('\n\n'),
    dataMode: last?.dataMode,
    status: last?.status,
    private: told.some((each) => each.private) || undefined,
  };
  return { handled, detail: last?.dataMode ?? 'action' };
};

/** A lesson goes straight from parsing to its call. */
const unplanned = ({ halt, writes }: Values): boolean => !halt && !writes;

const steps = [
  ['parse_intent', parseIntent, unplanned],
  ['match_attributes', matchAttributes, unplanned],
  ['locate_ontologies', locateOntologies, unplanned],
  ['plan_tasks', planTasks, unplanned],
  ['execute', execute, ({ halt }: Values) => !halt],
  ['finalize', finalize, () => true],
] as const;

/** Each step hands on to the next that is due, so ordinary chat leaves after two. */
const nodes = steps.map(([step, work], at): Node => {
  const later = steps.slice(at + 1);
  const visit = async ({ run: { input, values: before } }: typeof State.State): Promise<Command> => {
    const elapsed = stopwatch();
    const { detail, ...found } = await work(before, input);
    input.scope.trace({ type: 'resolver_step', step, detail, ms: elapsed() });
    const values = { ...before, ...found };
    const [goto = END] = later.find(([, , isDue]) => isDue(values)) ?? [];
    return new Command({ update: { run: { input, values } }, goto });
  };
  return [step, new BareNode(visit), { ends: [...later.map(([name]) => name), END] }];
});

const graph = new StateGraph(State)
  .addNode(nodes)
  .addEdge(START, 'parse_intent')
  .compile({ name: 'resolver', checkpointer: false });

export async function resolve(text: string, situation: Situation, scope: Scope): Promise<Handled> {
  const { run } = await graph.invoke({ run: { input: { text, situation, scope }, values: {} } });
  return run.values.handled;
}
