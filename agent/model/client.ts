import { setTimeout as sleep } from 'node:timers/promises';
import { type Clock, SECOND } from '../../core/clock.ts';
import type { ReportHealth } from '../../core/health.ts';
import { type ChatModel, ModelError, type ModelRequest, type ModelResponse } from '../../core/model.ts';
import type { Redact } from '../../core/secrets.ts';
import type { Endpoint } from './endpoint.ts';
import { ModelFailure } from './failure.ts';
import { Outage } from './outage.ts';
import { type Answered, Provider } from './provider.ts';

export interface ClientOptions {
  /** The first is the default. */
  models: [Endpoint, ...Endpoint[]];
  fallback?: Endpoint;
  vision?: Endpoint;
  retries: number;
  stallMs: number;
  clock: Clock;
  redact: Redact;
  reportHealth: ReportHealth;
}

interface Route {
  provider: Provider;
  outage: Outage;
}

const FIRST_BACKOFF = 250;
/** The longest pause before a retry, with and without a fallback to turn to. */
const PATIENCE = { withFallback: 2 * SECOND, alone: 20 * SECOND };

/** Chooses the endpoint, retries, and falls back. */
export class ModelClient implements ChatModel {
  readonly names: string[];
  readonly seesImages: boolean;
  private readonly models: Route[];
  private readonly fallback: Route | undefined;
  private readonly vision: Route | undefined;

  constructor(private readonly options: ClientOptions) {
    const routeTo = (endpoint: Endpoint): Route => ({
      provider: new Provider(endpoint, options.stallMs),
      outage: new Outage(options.clock),
    });
    this.names = options.models.map(({ model }) => model);
    this.models = options.models.map(routeTo);
    this.fallback = options.fallback && routeTo(options.fallback);
    this.vision = options.vision && routeTo(options.vision);
    this.seesImages = this.vision !== undefined;
  }

  async complete(request: ModelRequest): Promise<ModelResponse> {
    const hasImages = request.messages.some((message) => message.role === 'user' && message.images?.length);
    const first = hasImages
      ? this.vision
      : this.models[this.names.indexOf(request.model ?? this.names[0] ?? '')];
    if (!first) {
      throw new ModelError(
        'rejected',
        hasImages ? 'VISION_MODEL is not set' : `No model is named ${request.model}`,
      );
    }
    const routes = this.fallback && !hasImages ? [first, this.fallback] : [first];
    const problems: string[] = [];
    let kind: ModelError['kind'] | undefined;
    let down = false;
    for (const route of routes) {
      const { id, endpoint } = route.provider;
      try {
        const answer = await this.persist(route, request, route !== routes.at(-1));
        const detail = [...problems, `${id} answers`].join('; ');
        this.options.reportHealth('model', { state: 'up', detail });
        const provider = new URL(endpoint.url).host;
        return { ...answer, route: { provider, model: endpoint.model, hasFallback: routes.length > 1 } };
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        const problem = this.options.redact(`${id}: ${error.message}`);
        // A shorter prompt is the cure, and only the caller can make one.
        if (error.kind === 'overflow') throw new ModelError('overflow', problem);
        problems.push(problem);
        kind ??= error.kind;
        down ||= isOutage(error);
      }
    }
    if (down) this.options.reportHealth('model', { state: 'down', detail: problems.join('; ') });
    throw new ModelError(kind ?? 'unavailable', problems.join('; '));
  }

  private async persist(
    { provider, outage }: Route,
    request: ModelRequest,
    canFallBack: boolean,
  ): Promise<Answered> {
    const known = outage.failure;
    if (known && (canFallBack || !outage.worthProbing)) {
      request.trace({ type: 'warning', message: `${provider.id} was not asked: it failed a moment ago` });
      throw known;
    }
    const patience = canFallBack ? PATIENCE.withFallback : PATIENCE.alone;
    for (let retry = 0; ; retry++) {
      const { news } = outage;
      try {
        const answer = await provider.ask(request);
        outage.clear();
        return answer;
      } catch (error) {
        if (!(error instanceof ModelFailure)) throw error;
        const wait = error.detail.retryAfterMs ?? FIRST_BACKOFF * 3 ** retry * (0.75 + Math.random() / 2);
        const passing = error.kind === 'unavailable' && !error.detail.stalled;
        if (known || !passing || retry >= this.options.retries || wait > patience) {
          if (isOutage(error)) outage.record(error, news);
          throw error;
        }
        await sleep(wait, undefined, { signal: request.signal }).catch(() => request.signal.throwIfAborted());
      }
    }
  }
}

/** False when the fault lies with this one request. */
function isOutage({ kind, detail }: ModelFailure): boolean {
  return kind !== 'overflow' && detail.status !== 400 && detail.status !== 422;
}
