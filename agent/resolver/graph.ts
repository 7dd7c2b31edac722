import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { stopwatch } from '../../core/trace.ts';
import type { Action, ActionOutcome, Handled, Scope } from '../feature.ts';
import { actionsFor } from './actions.ts';
import { askWhich, passOn } from './clarify.ts';
import { MAX_FOCUS } from './focus.ts';
import type { FullClause } from './follow-up.ts';
import { diagnose } from './misses.ts';
import { complete, locate, type Parsed, parse } from './plan.ts';
import { type Read, readOf, type Told, tell } from './reads.ts';
import { type Ambiguous, type Miss, miss, type Situation } from './situation.ts';
import { type Tasks, thingsOf } from './tasks.ts';
import { lessonIn } from './teaching.ts';

export const FOCUS_NOTE = 'resolver.focus';

const State = Annotation.Root({
  /** A function, so that LangGraph never walks the ontology as if it were state. */
  input: Annotation<() => { text: string; situation: Situation; scope: Scope }>(),
  parsed: Annotation<Parsed>(),
  readings: Annotation<FullClause[][]>(),
  located: Annotation<Tasks | undefined>(),
  /** Set by the step that cannot go on. */
  halt: Annotation<Ambiguous | Miss | undefined>(),
  reads: Annotation<Read[] | undefined>(),
  writes: Annotation<Action[] | undefined>(),
  /** For each read, its outcomes. */
  outcomes: Annotation<ActionOutcome[][]>(),
  handled: Annotation<Handled>(),
});

type Values = typeof State.State;
type Input = ReturnType<Values['input']>;
/** `detail` goes to the trace. */
type Result = Partial<Values> & { detail: unknown };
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

const matchAttributes: Step = ({ parsed }, { situation }) => {
  const readings = complete(parsed.readings, situation);
  const attributes = readings.flat().flatMap((clause) => {
    if (clause.kind === 'list') return 'items';
    return (clause.kind === 'query' ? clause.query : clause.command).attribute ?? 'state';
  });
  const halt =
    readings.length === 0 ? diagnose(parsed.scanned, [miss('no_attribute_match')], situation) : undefined;
  return { readings, halt, detail: { attributes: [...new Set(attributes)] } };
};

const locateOntologies: Step = ({ readings, parsed }, { situation }) => {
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
  { halt, located, reads = [], writes, outcomes },
  { text, situation, scope },
) => {
  if (halt?.kind === 'miss')
    return { handled: passOn(halt, situation, scope.turn.language), detail: halt.code };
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

function traced(step: string, run: Step): (state: Values) => Promise<Partial<Values>> {
  return async (state) => {
    const elapsed = stopwatch();
    const input = state.input();
    const { detail, ...update } = await run(state, input);
    input.scope.trace({ type: 'resolver_step', step, detail, ms: elapsed() });
    return update;
  };
}

const onTo =
  <Next extends string>(next: Next) =>
  ({ halt, writes }: Values): Next | 'execute' | 'finalize' =>
    halt ? 'finalize' : writes ? 'execute' : next;

const graph = new StateGraph(State)
  .addNode('parse_intent', traced('parse_intent', parseIntent))
  .addNode('match_attributes', traced('match_attributes', matchAttributes))
  .addNode('locate_ontologies', traced('locate_ontologies', locateOntologies))
  .addNode('plan_tasks', traced('plan_tasks', planTasks))
  .addNode('execute', traced('execute', execute))
  .addNode('finalize', traced('finalize', finalize))
  .addEdge(START, 'parse_intent')
  .addConditionalEdges('parse_intent', onTo('match_attributes'), ['match_attributes', 'execute', 'finalize'])
  .addConditionalEdges('match_attributes', onTo('locate_ontologies'), ['locate_ontologies', 'finalize'])
  .addConditionalEdges('locate_ontologies', onTo('plan_tasks'), ['plan_tasks', 'finalize'])
  .addConditionalEdges('plan_tasks', onTo('execute'), ['execute', 'finalize'])
  .addEdge('execute', 'finalize')
  .addEdge('finalize', END)
  .compile({ name: 'resolver', checkpointer: false });

export async function resolve(text: string, situation: Situation, scope: Scope): Promise<Handled> {
  return (await graph.invoke({ input: () => ({ text, situation, scope }) })).handled;
}
