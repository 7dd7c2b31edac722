import type { Config } from '../../core/config/schema.ts';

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

const OPENAI = 'https://api.openai.com/v1';
type Extra = 'FALLBACK' | 'VISION' | 'TRANSCRIPTION';

/** A model with a job of its own. The main key goes to the main server only. */
export function extraEndpoint(config: Config, job: Extra): Endpoint | undefined {
  const [model, url, key] = [config[`${job}_MODEL`], config[`${job}_BASE_URL`], config[`${job}_API_KEY`]];
  if (!model) return undefined;
  const main = mainServer(config);
  const server = url && url !== main.url ? { url, key } : { url: main.url, key: key ?? main.key };
  return { ...server, model, price: priceOf(config, model) };
}

export function mainServer(config: Config): Server {
  return { url: config.OPENAI_BASE_URL ?? OPENAI, key: config.OPENAI_API_KEY };
}

export function priceOf(config: Config, model: string): Price | undefined {
  const entry = config.HEARTH_MODEL_PRICES.find((price) => price.startsWith(`${model}=`));
  if (!entry) return undefined;
  const [input = 0, output = 0, cached = input] = entry
    .slice(model.length + 1)
    .split('/')
    .map(Number);
  return { input, output, cached };
}
