import { END, type LangGraphRunnableConfig, START, StateGraph } from '@langchain/langgraph';
import { stopwatch } from '../core/trace.ts';
import { agent } from './nodes/agent.ts';
import { firstLook } from './nodes/first-look.ts';
import { gate } from './nodes/gate.ts';
import { reflexion } from './nodes/reflexion.ts';
import { retrieveMemories } from './nodes/retrieve-memories.ts';
import { tools } from './nodes/tools.ts';
import { type State, TurnState, type Update } from './state.ts';
import type { Work } from './work.ts';

/*
 * first_look ─▶ end
 * first_look ─▶ retrieve_memories ─▶ agent ─▶ end
 *                                    agent ─▶ gate ─▶ tools ─▶ reflexion ─▶ agent
 *
 * A batch that is ready to run, because it was approved or a dead worker left it, enters at `tools`.
 */
const graph = new StateGraph(TurnState)
  .addNode('first_look', node('first_look', firstLook))
  .addNode('retrieve_memories', node('retrieve_memories', retrieveMemories))
  .addNode('agent', node('agent', agent))
  .addNode('gate', node('gate', gate))
  .addNode('tools', node('tools', tools))
  .addNode('reflexion', node('reflexion', reflexion))
  .addConditionalEdges(START, ({ batch }) => (batch ? 'tools' : 'first_look'))
  .addConditionalEdges('first_look', ({ loop, batch }) =>
    batch ? 'tools' : loop ? 'retrieve_memories' : END,
  )
  .addEdge('retrieve_memories', 'agent')
  .addConditionalEdges('agent', (state) => (state.reply ? END : hasCalls(state) ? 'gate' : 'reflexion'))
  .addConditionalEdges('gate', ({ reply }) => (reply ? END : 'tools'))
  .addConditionalEdges('tools', ({ reply }) => (reply ? END : 'reflexion'))
  .addConditionalEdges('reflexion', ({ reply }) => (reply ? END : 'agent'))
  .compile();

export function runGraph(work: Work): Promise<State> {
  const { batch, loop } = work.saved.batch ?? {};
  // The signal is not LangGraph's to act on: it would abandon a write in flight, and with it the receipt.
  return graph.invoke(
    { batch, loop },
    { context: { work }, recursionLimit: work.deps.limits.steps * 4 + 10 },
  );
}

function hasCalls({ loop }: State): boolean {
  const last = loop?.messages.at(-1);
  return last?.role === 'assistant' && Boolean(last.calls?.length);
}

/** Hands a node its turn, and times it. The edges above see to it that `loop` is set where a node needs it. */
function node<S extends State>(
  name: string,
  run: (work: Work, state: S) => Update | Promise<Update>,
): (state: State, config: LangGraphRunnableConfig) => Promise<Update> {
  return async (state, config) => {
    const { work } = config.context as { work: Work };
    // Writes that a dead worker may have sent are reported even after /stop.
    if (name !== 'tools') work.signal.throwIfAborted();
    const elapsed = stopwatch();
    try {
      const update = await run(work, state as S);
      work.loop = (update.loop as State['loop']) ?? state.loop;
      return update;
    } finally {
      work.host.trace({ type: 'node_completed', node: name, ms: elapsed() });
    }
  };
}
