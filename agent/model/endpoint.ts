/** An OpenAI-compatible server. */
export interface Server {
  url: string;
  key?: string;
}

/** For a million tokens. */
export interface Price {
  input: number;
  output: number;
  cached: number;
}

/** One model on one server. */
export interface Endpoint extends Server {
  model: string;
  extraBody?: Record<string, unknown>;
  price?: Price;
}

/** Tells one endpoint's reasoning and signatures from another's. */
export function endpointId({ url, model }: Endpoint): string {
  return `${model}@${new URL(url).host}`;
}
