import { ModelClient } from '../../agent/model/client.ts';
import type { Endpoint, Price, Server } from '../../agent/model/endpoint.ts';
import { SECOND } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import type { ChatModel } from '../../core/model.ts';
import type { Base } from './runtime.ts';

const OPENAI = 'https://api.openai.com/v1';

type Extra = 'FALLBACK' | 'VISION' | 'TRANSCRIPTION';

/** Undefined when no model is configured. */
export function createModel({ config, clock, secrets, reportHealth }: Base): ChatModel | undefined {
  const fallback = extraEndpoint(config, 'FALLBACK');
  const vision = extraEndpoint(config, 'VISION');
  const main = config.OPENAI_MODEL;
  if (!main) {
    reportHealth('model', { state: 'off', detail: 'OPENAI_MODEL is not set' });
    return undefined;
  }
  const endpoint = (model: string): Endpoint => ({
    ...mainServer(config),
    model,
    extraBody: config.OPENAI_EXTRA_BODY,
    price: priceOf(config, model),
  });
  const others = [...new Set(config.OPENAI_OTHER_MODELS)].filter((model) => model !== main);
  reportHealth('model', { state: 'up', detail: `${main} has not been asked yet` });
  return new ModelClient({
    models: [endpoint(main), ...others.map(endpoint)],
    fallback: fallback && { ...fallback, extraBody: config.FALLBACK_EXTRA_BODY },
    vision: vision?.model === main && !config.VISION_BASE_URL ? endpoint(main) : vision,
    retries: config.HEARTH_MODEL_RETRIES,
    stallMs: config.HEARTH_MODEL_STALL_SECONDS * SECOND,
    clock,
    redact: secrets.redact,
    reportHealth,
  });
}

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

function priceOf(config: Config, model: string): Price | undefined {
  const entry = config.HEARTH_MODEL_PRICES.find((price) => price.startsWith(`${model}=`));
  if (!entry) return undefined;
  const [input = 0, output = 0, cached = input] = entry
    .slice(model.length + 1)
    .split('/')
    .map(Number);
  return { input, output, cached };
}
