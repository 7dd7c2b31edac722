import { z } from 'zod';

export interface EmbeddingsEndpoint {
  baseUrl: string;
  model: string;
  apiKey?: string;
}

const answer = z.object({
  data: z.array(z.object({ index: z.number().optional(), embedding: z.array(z.number()).min(1) })),
});

/** The server is up but will not take these inputs, most often because one is too long for its model. */
export class InputRefusedError extends Error {}

/** One vector of length 1 for each text. */
export async function requestEmbeddings(
  { baseUrl, model, apiKey }: EmbeddingsEndpoint,
  texts: string[],
  signal: AbortSignal,
): Promise<number[][]> {
  const response = await fetch(`${baseUrl}/embeddings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify({ model, input: texts, encoding_format: 'float' }),
    signal,
  });
  if (!response.ok) {
    const message = `HTTP ${response.status}: ${(await response.text()).slice(0, 200)}`;
    // llama.cpp answers 500 to an input that is too large.
    const refused =
      [400, 413, 422].includes(response.status) || /too (large|long)|context length/i.test(message);
    throw refused ? new InputRefusedError(message) : new Error(message);
  }
  const rows = answer.safeParse(await response.json()).data?.data ?? [];
  const vectors = rows.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
  const sound = vectors.every((vector) => vector.length === vectors[0]?.length && vector.some(Boolean));
  if (vectors.length !== texts.length || !sound)
    throw new Error('the answer is not one vector for each input');
  return vectors.map(normalised);
}

export function dot(a: number[], b: number[]): number {
  return a.reduce((sum, component, at) => sum + component * (b[at] ?? 0), 0);
}

function normalised(vector: number[]): number[] {
  const length = Math.sqrt(dot(vector, vector));
  // Rounded: Postgres refuses a `real` that underflows, and fewer digits are less to send.
  return vector.map((component) => Math.round((component / length) * 1e6) / 1e6);
}
