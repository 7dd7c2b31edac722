import type { ChatOpenAICompletions, OpenAIClient } from '@langchain/openai';
import { messageOf } from '../../core/errors.ts';
import { type Mapping, parsedJson } from '../../core/json.ts';
import type { Endpoint } from './endpoint.ts';
import { failureOf, ModelFailure } from './failure.ts';

/**
 * Sends bodies to one endpoint. It uses the library below its message classes, which lose the
 * reasoning, signatures and broken calls that servers need to see again.
 */
export class Transport {
  private client: Promise<ChatOpenAICompletions> | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly stallMs: number,
  ) {}

  /**
   * Hands over the answer's one body, or each chunk of its stream until `receive` returns false.
   * Throws `ModelFailure`, or the signal's reason.
   */
  async send(body: Mapping, signal: AbortSignal, receive: (chunk: unknown) => boolean): Promise<void> {
    this.client ??= this.connect();
    const client = await this.client;
    signal.throwIfAborted();
    const call = new AbortController();
    const abort = (): void => call.abort();
    const stall = setTimeout(abort, this.stallMs);
    signal.addEventListener('abort', abort);
    try {
      const params = body as unknown as OpenAIClient.ChatCompletionCreateParamsStreaming;
      const answer = await client.completionWithRetry(params, { signal: call.signal });
      for await (const chunk of body.stream ? answer : [answer]) {
        stall.refresh();
        if (!receive(chunk)) return;
      }
      // The library ends an aborted stream as if it were complete.
      call.signal.throwIfAborted();
    } catch (error) {
      signal.throwIfAborted();
      if (!call.signal.aborted || error instanceof ModelFailure) throw classify(error);
      throw new ModelFailure('unavailable', `No answer for ${this.stallMs / 1000} s`, { stalled: true });
    } finally {
      clearTimeout(stall);
      signal.removeEventListener('abort', abort);
    }
  }

  private async connect(): Promise<ChatOpenAICompletions> {
    const { ChatOpenAICompletions } = await import('./openai.ts');
    return new ChatOpenAICompletions({
      model: this.endpoint.model,
      // Without a value the library would take OPENAI_API_KEY, which may belong to another server.
      apiKey: this.endpoint.key ?? 'none',
      maxRetries: 0,
      onFailedAttempt: () => {},
      configuration: { baseURL: this.endpoint.url, fetch: tolerantFetch, logLevel: 'off' },
    });
  }
}

/** Mends two things that the library misreads: an error body of another shape, and JSON in answer to a stream request. */
async function tolerantFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, init);
  const { status, headers } = response;
  if (!response.ok) {
    return Response.json({ error: { sent: await response.text() } }, { status, headers });
  }
  if (!headers.get('content-type')?.includes('json') || !String(init?.body).includes('"stream":true')) {
    return response;
  }
  const text = await response.text();
  const json = parsedJson(text);
  return new Response(json === undefined ? text : `data: ${JSON.stringify(json)}\n\n`);
}

function classify(thrown: unknown): ModelFailure {
  if (thrown instanceof ModelFailure) return thrown;
  let cause = thrown;
  for (let next = thrown; next instanceof Error; next = next.cause) {
    const { status, error, headers } = next as Partial<InstanceType<typeof OpenAIClient.APIError>>;
    if (error) return failureOf(status, (error as Mapping).sent ?? error, headers?.get('retry-after'));
    cause = next;
  }
  return new ModelFailure('unavailable', messageOf(cause));
}
