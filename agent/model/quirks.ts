/**
 * What a server's refusal can teach. A proxy can put any model behind any address, so a quirk is
 * learnt from the first refusal and never guessed from the URL.
 */
const REFUSALS = {
  noStreamOptions: /stream_options|include_usage/,
  needsReasoning: /reasoning_content.{0,80}(passed back|missing)|missing.{0,20}reasoning_content/i,
  needsSignature: /thought_signature/,
  needsMaxCompletionTokens: /max_completion_tokens/,
};

export type Quirk = keyof typeof REFUSALS;

export function quirkIn(refusal: string): Quirk | undefined {
  return (Object.keys(REFUSALS) as Quirk[]).find((quirk) => REFUSALS[quirk].test(refusal));
}
