import { ModelClient } from '../../agent/model/client.ts';
import type { Endpoint } from '../../agent/model/endpoint.ts';
import { extraEndpoint, mainServer, priceOf } from '../../agent/model/endpoint.ts';
import { SECOND } from '../../core/clock.ts';
import type { ChatModel } from '../../core/model.ts';
import type { Base } from '../../features/host.ts';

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
