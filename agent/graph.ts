// The main entry also opens an async context, which Hearth never reads and every promise pays for.
import { Annotation, Command, END, START, StateGraph } from '@langchain/langgraph/web';
import { stopwatch } from '../core/trace.ts';
import { BareNode } from './bare-node.ts';
import { agent } from './nodes/agent.ts';
import { firstLook } from './nodes/first-look.ts';
import { gate } from './nodes/gate.ts';
import { reflexion } from './nodes/reflexion.ts';
import { retrieveMemories } from './nodes/retrieve-memories.ts';
import { tools } from './nodes/tools.ts';
import type { State, Update } from './state.ts';
import type { Work } from './work.ts';

/** One channel, and routes taken by command: LangGraph pays for each channel and each branch at every step. */
const Channels = Annotation.Root({ run: Annotation<{ work: Work; state: State }> });
type Run = typeof Channels.State;
type Node<Name> = [Name, BareNode<Run, Command>, { ends: string[] }];

/*
 * first_look ─▶ end
 * first_look ─▶ retrieve_memories ─▶ agent ─▶ end
 *                                    agent ─▶ gate ─▶ tools ─▶ reflexion ─▶ agent
 *
 * A batch that is ready to run, because it was approved or a dead worker left it, enters at `tools`.
 */
const graph = new StateGraph(Channels)
  .addNode([
    node('first_look', firstLook, ['tools', 'retrieve_memories', END], ({ loop, batch }) =>
      batch ? 'tools' : loop ? 'retrieve_memories' : END,
    ),
    node('retrieve_memories', retrieveMemories, ['agent'], () => 'agent'),
    node('agent', agent, ['gate', 'reflexion', END], (state) =>
      state.reply ? END : hasCalls(state) ? 'gate' : 'reflexion',
    ),
    node('gate', gate, ['tools', END], ({ reply }) => (reply ? END : 'tools')),
    node('tools', tools, ['reflexion', END], ({ reply }) => (reply ? END : 'reflexion')),
    node('reflexion', reflexion, ['agent', END], ({ reply }) => (reply ? END : 'agent')),
  ])
  .addConditionalEdges(
    START,
    new BareNode(async ({ run }: Run) => (run.state.batch ? 'tools' : 'first_look')),
    ['tools', 'first_look'],
  )
  .compile();

export async function runGraph(work: Work): Promise<State> {
  const { batch, loop } = work.saved.batch ?? {};
  // The signal is not LangGraph's to act on: it would abandon a write in flight, and with it the receipt.
  const { run } = await graph.invoke(
    { run: { work, state: { batch, loop } as State } },
    { recursionLimit: work.deps.limits.steps * 4 + 10 },
  );
  return run.state;
}

function hasCalls({ loop }: State): boolean {
  const last = loop?.messages.at(-1);
  return last?.role === 'assistant' && Boolean(last.calls?.length);
}

/** Hands a node its turn, and times it. The routes above see to it that `loop` is set where a node needs it. */
function node<Name extends string, S extends State, const End extends string>(
  name: Name,
  step: (work: Work, state: S) => Update | Promise<Update>,
  ends: End[],
  route: (state: State) => NoInfer<End>,
): Node<Name> {
  const visit = async ({ run: { work, state: before } }: Run): Promise<Command> => {
    // Writes that a dead worker may have sent are reported even after /stop.
    if (name !== 'tools') work.signal.throwIfAborted();
    const elapsed = stopwatch();
    try {
      const state = { ...before, ...(await step(work, before as S)) };
      work.loop = state.loop ?? before.loop;
      return new Command({ update: { run: { work, state } }, goto: route(state) });
    } finally {
      work.host.trace({ type: 'node_completed', node: name, ms: elapsed() });
    }
  };
  return [name, new BareNode(visit), { ends }];
}
