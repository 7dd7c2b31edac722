import { type ChatMessage, type ChatModel, ModelError, type ModelResponse } from '../../core/model.ts';
import { t } from '../../core/translate.ts';
import { hasCue } from '../cues.ts';
import { meteredModel } from '../metered-model.ts';
import { promptOf, toolsOf, withoutContext } from '../prompt.ts';
import { withEarlyReceipt } from '../reply/early-receipt.ts';
import { faultIn } from '../reply/record.ts';
import type { Loop, LoopState, Update } from '../state.ts';
import type { Work } from '../work.ts';

const PREVIEW_EVERY_MS = 150;

/** One model call. A sound answer ends the turn; tool calls go to the gate; a faulty answer to reflexion. */
export async function agent(work: Work, { loop }: LoopState): Promise<Update> {
  const model = meteredModel(work);
  if (!model) return { reply: { text: t(work.turn.language, 'agent:no_model') } };

  const { message: said, thinking, truncated } = await withEarlyReceipt(work, complete(work, model, loop));
  // Words beside the first call can only be a guess, and a model that reads its guess prefers it to the result.
  const isGuess = loop.steps === 0 && said.calls?.length;
  const offered = toolsOf(work, loop).map(({ name }) => name);
  const message = { ...said, content: isGuess ? '' : withoutContext(work, loop, said.content) };
  const next = {
    ...loop,
    offered,
    mustCall: false,
    steps: loop.steps + 1,
    messages: [...loop.messages, message],
  };
  if (message.calls?.length) {
    if (thinking && loop.steps === 0) work.host.trace({ type: 'plan_made', plan: thinking });
    return { loop: next };
  }
  const fault = faultIn(message.content, next, work);
  if (fault && !loop.corrected.includes(fault)) return { loop: next, results: [] };
  const cut = truncated && message.content ? `\n\n${t(work.turn.language, 'agent:cut_off')}` : '';
  return { loop: next, reply: { text: message.content + cut } };
}

async function complete(work: Work, model: ChatModel, loop: Loop): Promise<ModelResponse> {
  const ask = async (history: ChatMessage[]): Promise<ModelResponse> =>
    model.complete({
      messages: await promptOf(work, loop, history),
      tools: toolsOf(work, loop),
      mustCall: loop.mustCall,
      signal: work.signal,
      trace: work.host.trace,
      onText: previewer(work, loop),
    });
  const history = work.ledger.checkpoint.exchanges.flat();
  try {
    return await ask(history);
  } catch (error) {
    if (!(error instanceof ModelError) || error.kind !== 'overflow' || history.length === 0) throw error;
    work.host.trace({
      type: 'warning',
      message: "The prompt overflowed the model's context; history dropped",
    });
    work.ledger.checkpoint.exchanges = [];
    return ask([]);
  }
}

/** A preview has not been checked against the receipts, so there is none where it could claim an action. */
function previewer({ turn, host, ledger }: Work, loop: Loop): ((text: string) => void) | undefined {
  const acts =
    loop.expects === 'write' ||
    loop.expects === 'maybe_write' ||
    hasCue('command', loop.request.text) ||
    ledger.outcomes.some(({ effect }) => effect === 'write');
  if (acts || turn.conversation.address.isGroup) return undefined;
  let shownAt = Number.NEGATIVE_INFINITY;
  return (preview) => {
    if (performance.now() - shownAt < PREVIEW_EVERY_MS) return;
    shownAt = performance.now();
    if (!hasCue('claim', preview)) host.show({ preview });
  };
}
