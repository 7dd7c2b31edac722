import type { Mapping } from '../../core/json.ts';

/**
 * What a server's refusal can teach. A proxy can put any model behind any address, so a quirk is
 * learnt from the first refusal and never guessed from the URL.
 */
const REFUSALS = {
  noStreamOptions: /stream_options|include_usage/,
  needsReasoning: /reasoning_content.{0,80}(passed back|missing)|missing.{0,20}reasoning_content/i,
  needsNoEffort: /tools.{0,200}reasoning_effort.{0,40}none/is,
  needsSignature: /thought_signature/,
  needsMaxCompletionTokens: /max_completion_tokens/,
};

type Named = keyof typeof REFUSALS;
export type Quirk = Named | 'noToolChoice';

export function quirkIn(refusal: string, body: Mapping): Quirk | undefined {
  const named = (Object.keys(REFUSALS) as Named[]).find((quirk) => REFUSALS[quirk].test(refusal));
  // Servers that take no `tool_choice` do not all say that it is the cause.
  return named ?? (body.tool_choice ? 'noToolChoice' : undefined);
}
