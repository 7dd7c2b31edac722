import { z } from 'zod';
import type { Server } from '../../agent/model/endpoint.ts';
import { extraEndpoint, mainServer } from '../../agent/model/endpoint.ts';
import { SECOND } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import { messageOf } from '../../core/errors.ts';
import { type ChatModel, ModelError } from '../../core/model.ts';
import type { Base } from '../../features/host.ts';
import { createModel } from '../wiring/model.ts';
import { bounded, CONNECTION_MS, type Finding, failed, TooSlowError } from './finding.ts';
import { type Ask, probeContext, probeTools, TOOLS_FIX } from './model-probes.ts';

const JOBS = {
  OPENAI: { part: 'Model', off: 'everyday commands work without one; set OPENAI_MODEL for the rest' },
  FALLBACK: { part: 'Fallback', off: 'FALLBACK_MODEL answers when the model cannot' },
  VISION: { part: 'Photos', off: 'set VISION_MODEL' },
};

const MODELS_SHOWN = 8;
const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

type Job = keyof typeof JOBS;

export async function checkModel(base: Base, job: Job): Promise<Finding[]> {
  const config = alone(base.config, job);
  const { part, off } = JOBS[job];
  try {
    const model = createModel({ ...base, config });
    if (!model) return [{ part, state: 'off', detail: off }];
    const ask = asking(model, config.HEARTH_MODEL_STALL_SECONDS * SECOND);
    const tools = await probeTools(ask);
    const verdicts = job === 'VISION' ? [tools] : [tools, await probeContext(ask, config)];
    return verdicts.map((verdict) => ({ part, ...verdict }));
  } catch (error) {
    return [failed(part, error, await fixFor(error, job, config))];
  }
}

/** The settings under which this model is the only one, so that no fallback can hide its faults. */
function alone(config: Config, job: Job): Config {
  const endpoint = job === 'OPENAI' ? undefined : extraEndpoint(config, job);
  return {
    ...config,
    ...(job !== 'OPENAI' && {
      OPENAI_MODEL: endpoint?.model,
      OPENAI_BASE_URL: endpoint?.url,
      OPENAI_API_KEY: endpoint?.key,
      OPENAI_EXTRA_BODY: job === 'FALLBACK' ? config.FALLBACK_EXTRA_BODY : undefined,
    }),
    FALLBACK_MODEL: undefined,
    FALLBACK_BASE_URL: undefined,
    VISION_MODEL: undefined,
    VISION_BASE_URL: undefined,
  };
}

function asking(model: ChatModel, ms: number): Ask {
  return (request) => bounded(ms, (signal) => model.complete({ ...request, signal, trace: () => {} }));
}

async function fixFor(error: unknown, job: Job, config: Config): Promise<string> {
  if (error instanceof TooSlowError) {
    return 'A local model may still be loading: try again. If it is just slow, raise HEARTH_MODEL_STALL_SECONDS and HEARTH_TURN_SECONDS.';
  }
  const kind = error instanceof ModelError ? error.kind : undefined;
  if (kind === 'quota') return 'Add credit to the account.';
  if (kind === 'unavailable') return `Check ${job}_BASE_URL, and that the server is running.`;
  if (error instanceof ModelError && /\btool/i.test(error.message)) return TOOLS_FIX;
  if (/\bHTTP 40[13]\b/.test(messageOf(error))) return `Check ${job}_API_KEY.`;
  return (await fixFromModelList(job, config)) ?? `Check ${job}_MODEL, ${job}_BASE_URL and ${job}_API_KEY.`;
}

/** A wrong address and a wrong name both give 404. The server's list of models tells them apart. */
async function fixFromModelList(job: Job, config: Config): Promise<string | undefined> {
  const server = mainServer(config);
  const names = await modelsOn(server);
  if (!names)
    return (
      (await modelsOn({ ...server, url: `${server.url}/v1` })) && `Add /v1 to the end of ${job}_BASE_URL.`
    );
  if (names.length === 0 || names.includes(config.OPENAI_MODEL ?? '')) return undefined;
  const more = names.length > MODELS_SHOWN ? ` and ${names.length - MODELS_SHOWN} more` : '';
  return `Set ${job}_MODEL to a model that the server has: ${names.slice(0, MODELS_SHOWN).join(', ')}${more}.`;
}

async function modelsOn({ url, key }: Server): Promise<string[] | undefined> {
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  const answer = await fetch(`${url}/models`, { headers, signal: AbortSignal.timeout(CONNECTION_MS) })
    .then((response) => response.json())
    .catch(() => undefined);
  return modelList.safeParse(answer).data?.data.map(({ id }) => id);
}
