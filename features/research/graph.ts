import { Annotation, END, type LangGraphRunnableConfig, START, StateGraph } from '@langchain/langgraph/web';
import type { Scope } from '../../agent/feature.ts';
import { ModelError } from '../../core/model.ts';
import type { Files, Reply } from '../../core/reply.ts';
import { stopwatch } from '../../core/trace.ts';
import type { Budget, Job } from './job.ts';
import { makePlan } from './planner.ts';
import { progress } from './progress.ts';
import { reportOf } from './report.ts';
import { search } from './search.ts';
import { evaluator, writer } from './writer.ts';

export type Surroundings = { scope: Scope; budget: Budget; files: Files };

type Stage = (job: Job, scope: Scope, budget: Budget) => Promise<Partial<Job>>;
type Node<Update> = (state: { job: Job }, config: LangGraphRunnableConfig) => Promise<Update>;

const State = Annotation.Root({ job: Annotation<Job>, reply: Annotation<Reply> });

const planner: Stage = async (job, scope) => ({ ...(await makePlan(scope, job)).brief, next: 'search' });

const report: Node<{ reply: Reply }> = async ({ job }, { context }) => {
  const { scope, files } = context as Surroundings;
  return { reply: await reportOf(job, files, scope.turn.person.id) };
};

const next = ({ job }: { job: Job }): Job['next'] => job.next;

/*
 * planner ─▶ search ─▶ writer ─▶ evaluator ─▶ report
 *            search or writer ◀─ evaluator
 *
 * A reviewed plan enters at `search`, and a job that a dead worker left enters where it stood.
 */
const graph = new StateGraph(State)
  .addNode('planner', node(planner))
  .addNode('search', node(search))
  .addNode('writer', node(writer))
  .addNode('evaluator', node(evaluator))
  .addNode('report', report)
  .addConditionalEdges(START, next)
  .addEdge('planner', 'search')
  .addConditionalEdges('search', next, ['writer', 'report'])
  .addConditionalEdges('writer', next, ['evaluator', 'report'])
  .addConditionalEdges('evaluator', next, ['search', 'writer', 'report'])
  .addEdge('report', END)
  .compile({ checkpointer: false });

export async function runJob(job: Job, surroundings: Surroundings): Promise<Reply> {
  return (await graph.invoke({ job }, { context: surroundings, recursionLimit: 20 })).reply;
}

/** Shows the step, runs it, and stores the job for the next attempt. */
function node(step: Stage): Node<{ job: Job }> {
  return async ({ job }, { context }) => {
    const { scope, budget } = context as Surroundings;
    scope.signal.throwIfAborted();
    await scope.send({
      to: scope.turn.conversation.address,
      reply: progress(job, job.next, job.sources.length),
    });
    const elapsed = stopwatch();
    const change = await step(job, scope, budget).catch((error): Partial<Job> => {
      // A draft in hand is worth more than an apology.
      if (!(error instanceof ModelError) || !job.draft) throw error;
      return { next: 'report' };
    });
    // A step that was cut short saw its calls fail, and must not be stored as done.
    scope.signal.throwIfAborted();
    const after = { ...job, ...change };
    await scope.saveProgress(after);
    scope.trace({ type: 'node_completed', node: `research.${job.next}`, ms: elapsed() });
    return { job: after };
  };
}
