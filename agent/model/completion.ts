import { z } from 'zod';
import type { Mapping } from '../../core/json.ts';
import type { Usage } from '../../core/usage.ts';
import { failureOf, ModelFailure } from './failure.ts';

const words = z.string().nullish().catch(undefined);
const count = z.number().nullish().catch(undefined);

const callSchema = z.object({
  index: count,
  id: words,
  function: z.object({ name: words, arguments: z.unknown().optional() }).nullish(),
  extra_content: z.unknown().optional(),
});

const deltaSchema = z.object({
  content: z.union([z.string(), z.array(z.object({ text: words }))]).nullish(),
  refusal: words,
  reasoning_content: words,
  reasoning: words,
  reasoning_details: z.array(z.record(z.string(), z.unknown())).nullish(),
  tool_calls: z.array(callSchema).nullish(),
});

const chunkSchema = z.object({
  error: z.unknown().optional(),
  choices: z
    .array(
      z.object({
        delta: deltaSchema.nullish(),
        message: deltaSchema.nullish(),
        finish_reason: words,
        error: z.unknown().optional(),
      }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_cache_hit_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    })
    .nullish(),
});

/** Reasoning and calls included. A model that is caught in a loop is not listened to beyond this. */
const MAX_CHARS = 200_000;

export interface RawCall {
  index?: number | null;
  id: string;
  name: string;
  arguments: string;
  extra?: unknown;
}

/** An answer as the server sent it, gathered from one body or from the chunks of a stream. */
export class Completion {
  content = '';
  readonly reasoning: { reasoning_content?: string; reasoning?: string } = {};
  readonly details: Mapping[] = [];
  readonly calls: RawCall[] = [];
  finish: string | undefined;
  usage: Usage | undefined;

  add(chunk: unknown): void {
    const parsed = chunkSchema.safeParse(chunk);
    if (!parsed.success) throw new ModelFailure('rejected', 'The answer is not a chat completion');
    const { choices, usage } = parsed.data;
    const choice = choices?.[0];
    const error = parsed.data.error ?? choice?.error;
    if (error) throw failureOf(undefined, error);
    if (usage) {
      const cached = usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0;
      this.usage = { input: usage.prompt_tokens ?? 0, output: usage.completion_tokens ?? 0, cached };
    }
    if (choice?.delta) this.addDelta(choice.delta, false);
    else if (choice?.message) {
      this.addDelta(choice.message, true);
      this.finish = 'stop';
    }
    this.finish = choice?.finish_reason || this.finish;
  }

  /** Ends the answer as a token limit would, if it has grown too long. */
  cutIfEndless(): boolean {
    const texts = [
      this.content,
      ...Object.values(this.reasoning),
      ...this.calls.map((call) => call.arguments),
    ];
    if (texts.reduce((sum, text) => sum + text.length, 0) <= MAX_CHARS) return false;
    this.content = this.content.slice(0, MAX_CHARS);
    this.finish = 'length';
    return true;
  }

  private addDelta(delta: z.infer<typeof deltaSchema>, whole: boolean): void {
    const content = delta.content ?? delta.refusal ?? '';
    this.content += typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join('');
    for (const field of ['reasoning_content', 'reasoning'] as const) {
      if (typeof delta[field] === 'string')
        this.reasoning[field] = (this.reasoning[field] ?? '') + delta[field];
    }
    for (const detail of delta.reasoning_details ?? []) this.addDetail(detail, whole);
    for (const call of delta.tool_calls ?? []) this.addCall(call, whole);
  }

  /** OpenRouter streams each block of reasoning in pieces, and wants it back in one. */
  private addDetail(detail: Mapping, whole: boolean): void {
    const last = this.details.at(-1);
    const field = detail.type === 'reasoning.summary' ? 'summary' : 'text';
    const continues = last?.type === detail.type && last?.index === detail.index;
    if (whole || !last || !continues || detail.type === 'reasoning.encrypted') this.details.push(detail);
    else Object.assign(last, detail, { [field]: `${last[field] ?? ''}${detail[field] ?? ''}` });
  }

  private addCall(piece: z.infer<typeof callSchema>, whole: boolean): void {
    const name = piece.function?.name ?? '';
    const args = piece.function?.arguments ?? '';
    const text = typeof args === 'string' ? args : JSON.stringify(args);
    let call = whole ? undefined : this.calls.findLast(({ index }) => index === piece.index);
    // Some servers give every call the same index, and others repeat the name in every piece.
    const another = name && (name !== call?.name || (/\}\s*$/.test(call.arguments) && text.startsWith('{')));
    if (!call || (another && call.name) || (piece.id && call.id && name && piece.id !== call.id)) {
      call = { index: piece.index, id: '', name: '', arguments: '' };
      this.calls.push(call);
    }
    call.id ||= piece.id ?? '';
    call.name ||= name;
    call.arguments += text;
    call.extra ??= piece.extra_content;
  }
}
