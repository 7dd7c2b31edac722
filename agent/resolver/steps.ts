import type { Reply } from '../../core/reply.ts';
import { stopwatch } from '../../core/trace.ts';
import type { Utterance } from '../../language/utterance.ts';
import type { Action, ActionOutcome, Scope } from '../feature.ts';
import { actionsFor, steppingWhatIsOn } from './actions.ts';
import { FOCUS_NOTE, type Focus, MAX_FOCUS } from './focus.ts';
import type { FullClause } from './follow-up.ts';
import { asListed } from './list-entries.ts';
import { diagnose } from './misses.ts';
import { complete, locate, type Parsed } from './plan.ts';
import { type Read, readOf, type Told, tell } from './reads.ts';
import { type Ambiguous, type Miss, miss, type Situation } from './situation.ts';
import { hear } from './speech.ts';
import { type Tasks, thingsOf } from './tasks.ts';
import { lessonIn } from './teaching.ts';

/** The calls that a sentence comes to. */
export interface Plan {
  kind: 'plan';
  reads: Read[];
  writes: Action[];
  /** What a next sentence may refer back to. */
  focus?: Focus;
}

export type Understood = Plan | Ambiguous | (Miss & { parsed: Parsed });

type Trace = Scope['trace'];
type StepName =
  'parse_intent' | 'match_attributes' | 'locate_ontologies' | 'plan_tasks' | 'execute' | 'finalize';

/** Gives a function that ends a step: it traces what the step found, and how long it took. */
export function stepper(trace: Trace): (step: StepName, detail: unknown) => void {
  let elapsed = stopwatch();
  return (step, detail) => {
    trace({ type: 'resolver_step', step, detail, ms: elapsed() });
    elapsed = stopwatch();
  };
}

/** The four steps that have no effects. Ordinary chat leaves after the first. */
export function understand(said: Utterance, situation: Situation, trace: Trace): Understood {
  const [ended, elapsed] = [stepper(trace), stopwatch()];
  const lesson = lessonIn(said, situation);
  if (lesson) {
    ended('parse_intent', 'kind' in lesson ? 'teach' : lesson);
    return 'kind' in lesson ? lesson : { kind: 'plan', reads: [], writes: [lesson] };
  }
  const parsed = hear(said, situation);
  const missed = (...misses: Miss[]): Understood => ({
    ...diagnose(parsed.scanned, misses, situation),
    parsed,
  });
  const [likeliest = []] = parsed.readings;
  const intent = likeliest.map(({ kind }) => kind).join('+') || 'unknown';
  trace({ type: 'intent_parsed', intent, detail: likeliest, ms: elapsed() });
  ended('parse_intent', { intent, readings: parsed.readings.length });
  if (parsed.readings.length === 0) return missed();

  const readings = complete(parsed.readings, situation);
  ended('match_attributes', { attributes: [...new Set(readings.flat().map(attributeOf))] });
  if (readings.length === 0) return missed(miss('no_attribute_match'));

  const located = locate(readings, parsed.scanned, situation);
  const ids = located.kind === 'tasks' ? located.tasks.flatMap(thingsOf).map(({ id }) => id) : undefined;
  ended('locate_ontologies', ids ? { total: ids.length, entities: ids.slice(0, 20) } : located.kind);
  if (located.kind !== 'tasks') return located.kind === 'miss' ? { ...located, parsed } : located;

  const plan = planOf(located, situation);
  const calls = plan && [...plan.reads.flatMap(({ actions }) => actions), ...plan.writes];
  ended('plan_tasks', calls ? { calls: calls.map(({ name }) => name) } : 'task_planning_empty');
  return plan ?? { ...miss('task_planning_empty'), parsed };
}

function attributeOf(clause: FullClause): string {
  if (clause.kind === 'list') return 'items';
  return (clause.kind === 'query' ? clause.query : clause.command).attribute ?? 'state';
}

export function planOf({ tasks, focus }: Tasks, situation: Situation): Plan | undefined {
  const writes = actionsFor(steppingWhatIsOn(tasks, situation), situation);
  return writes && { kind: 'plan', reads: tasks.flatMap((task) => readOf(task) ?? []), writes, focus };
}

/** The last two steps. `written` holds the outcomes of the plan's writes. */
export async function execute(
  { reads, writes, focus }: Plan,
  situation: Situation,
  scope: Scope,
): Promise<{ reply: Reply; written: ActionOutcome[] }> {
  const ended = stepper(scope.trace);
  const outcomes: ActionOutcome[][] = [];
  for (const { actions } of reads) outcomes.push(await scope.act(actions));
  const listed = await asListed(writes, situation, scope);
  if (!Array.isArray(listed)) {
    ended('finalize', 'clarification');
    return { reply: listed, written: [] };
  }
  const written = listed.length > 0 ? await scope.act(listed) : [];
  const all = [...outcomes.flat(), ...written];
  ended('execute', { calls: all.length, failed: all.filter(({ failure }) => failure).length });

  const told: Told[] = [];
  for (const [at, read] of reads.entries()) told.push(await tell(read, outcomes[at] ?? [], situation, scope));
  const last = told.at(-1);
  const singled = writes.length === 0 && last?.singled?.length ? last.singled : undefined;
  const narrowed = singled && singled.length <= MAX_FOCUS ? { ids: singled, together: true } : {};
  if (focus) scope.notes.set(FOCUS_NOTE, { ...focus, ...narrowed });
  ended('finalize', last?.dataMode ?? 'action');
  const reply = {
    text: told.map((each) => each.text).join('\n\n'),
    dataMode: last?.dataMode,
    status: last?.status,
    private: told.some((each) => each.private) || undefined,
  };
  return { reply, written };
}
