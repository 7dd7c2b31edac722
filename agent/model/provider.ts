import { messageOf } from '../../core/errors.ts';
import { newId } from '../../core/ids.ts';
import type { Mapping } from '../../core/json.ts';
import type { ModelRequest, ModelResponse } from '../../core/model.ts';
import { stopwatch } from '../../core/trace.ts';
import type { Usage } from '../../core/usage.ts';
import { estimateTokens } from '../../language/search/tokens.ts';
import { readAnswer } from './answer.ts';
import { Completion } from './completion.ts';
import { type Endpoint, endpointId, type Price } from './endpoint.ts';
import { ModelFailure } from './failure.ts';
import { beforeAnyCall } from './printed-calls.ts';
import { type Quirk, quirkIn } from './quirks.ts';
import { requestBody } from './request.ts';
import { separateThinking } from './thinking.ts';
import { Transport } from './transport.ts';

export type Answered = Omit<ModelResponse, 'route'>;

/** Models whose templates usually supply the opening `<think>`. */
const THINKS_UNTAGGED = /\br1\b|qwq|thinking/i;

/** A preview reads all the text so far. Waiting for it to grow by this much keeps their total cost linear. */
const PREVIEW_GROWTH = 1.01;

/** One endpoint, and what has been learnt about it. */
export class Provider {
  readonly id: string;
  private readonly transport: Transport;
  private readonly quirks = new Set<Quirk>();
  /** Its text is reasoning until a closing tag comes, so previews wait for one. */
  private thinksUntagged: boolean;

  constructor(
    readonly endpoint: Endpoint,
    stallMs: number,
  ) {
    this.id = endpointId(endpoint);
    this.transport = new Transport(endpoint, stallMs);
    this.thinksUntagged = THINKS_UNTAGGED.test(endpoint.model);
  }

  /** Asks once, and again only if a refusal says how to word the request. */
  async ask(request: ModelRequest): Promise<Answered> {
    const quirks = new Set(this.quirks);
    const body = requestBody(request, this.endpoint, quirks);
    try {
      return await this.exchange(request, body);
    } catch (error) {
      const isRefusal = error instanceof ModelFailure && error.kind === 'rejected';
      const quirk = isRefusal && quirkIn(JSON.stringify(error.detail), body);
      if (!quirk || quirks.has(quirk)) throw error;
      this.quirks.add(quirk);
      return this.ask(request);
    }
  }

  private async exchange(request: ModelRequest, body: Mapping): Promise<Answered> {
    const { trace } = request;
    const { model, price } = this.endpoint;
    const id = newId();
    const url = `${this.endpoint.url}/chat/completions`;
    trace({
      type: 'llm_prompt_sent',
      id,
      model,
      url,
      bytes: Buffer.byteLength(JSON.stringify(body)),
      wire: body,
    });
    const elapsed = stopwatch();
    const chunks: unknown[] = [];
    try {
      const completion = await this.receive(request, body, chunks);
      const answer = readAnswer(completion, request, this.id);
      const usage = completion.usage ?? estimateUsage(request, completion);
      const wire = body.stream ? { assembled: completion, chunks } : chunks[0];
      const { thinking } = answer;
      trace({
        type: 'llm_response_received',
        id,
        model,
        usage,
        cost: costOf(usage, price),
        thinking,
        ms: elapsed(),
        wire,
      });
      return { ...answer, usage };
    } catch (error) {
      const wire = (error instanceof ModelFailure && error.detail.body) || chunks;
      trace({ type: 'llm_failed', id, model, error: messageOf(error), ms: elapsed(), wire });
      throw error;
    }
  }

  private async receive(request: ModelRequest, body: Mapping, chunks: unknown[]): Promise<Completion> {
    const completion = new Completion();
    let shown = '';
    let previewAt = 0;
    await this.transport.send(body, request.signal, (chunk) => {
      chunks.push(chunk);
      completion.add(chunk);
      if (completion.cutIfEndless()) return false;
      if (!request.onText || completion.content.length < previewAt) return true;
      previewAt = completion.content.length * PREVIEW_GROWTH;
      const preview = this.preview(completion);
      if (preview !== shown) request.onText(preview);
      shown = preview;
      return true;
    });
    checkFinished(completion, chunks.length);
    if (completion.finish !== 'length')
      this.thinksUntagged = separateThinking(completion.content).openedByTemplate;
    return completion;
  }

  private preview({ content, reasoning }: Completion): string {
    const { visible, thinking } = separateThinking(content);
    const parted =
      thinking || reasoning.reasoning_content || reasoning.reasoning || /<\/think(ing)?>/i.test(content);
    return this.thinksUntagged && !parted ? '' : beforeAnyCall(visible);
  }
}

function checkFinished({ finish, usage, content, calls }: Completion, chunks: number): void {
  if (chunks === 0) throw new ModelFailure('rejected', 'The answer is not a chat completion');
  if (finish === 'model_context_window_exceeded')
    throw new ModelFailure('overflow', 'The context window is full');
  const ended = finish !== undefined || (usage !== undefined && (content !== '' || calls.length > 0));
  if (!ended || finish === 'error' || finish === 'network_error') {
    throw new ModelFailure('unavailable', 'The answer broke off before its end');
  }
}

/** For servers that report none, so that budgets still hold. */
function estimateUsage({ messages, tools }: ModelRequest, { content, calls, reasoning }: Completion): Usage {
  return {
    input: estimateTokens(JSON.stringify([messages.map((message) => message.content), tools])),
    output: estimateTokens(JSON.stringify([content, calls, reasoning])),
    cached: 0,
  };
}

function costOf({ input, output, cached }: Usage, price: Price | undefined): number {
  if (!price) return 0;
  return ((input - cached) * price.input + cached * price.cached + output * price.output) / 1e6;
}
