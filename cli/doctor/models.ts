import { SECOND } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import { type ChatModel, ModelError } from '../../core/model.ts';
import { createModel, extraEndpoint } from '../wiring/model.ts';
import type { Base } from '../wiring/runtime.ts';
import { bounded, type Finding, failed, TooSlowError } from './finding.ts';
import { type Ask, probeContext, probeTools, TOOLS_FIX } from './model-probes.ts';

const JOBS = {
  OPENAI: { part: 'Model', off: 'everyday commands work without one; set OPENAI_MODEL for the rest' },
  FALLBACK: { part: 'Fallback', off: 'FALLBACK_MODEL answers when the model cannot' },
  VISION: { part: 'Photos', off: 'set VISION_MODEL' },
};

type Job = keyof typeof JOBS;

export async function checkModel(base: Base, job: Job): Promise<Finding[]> {
  const { config } = base;
  const { part, off } = JOBS[job];
  try {
    // Refuses the combinations of settings that a start would refuse.
    if (job === 'OPENAI') createModel(base);
    const model = createModel({ ...base, config: alone(config, job) });
    if (!model) return [{ part, state: 'off', detail: off }];
    const ask = asking(model, config.HEARTH_MODEL_STALL_SECONDS * SECOND);
    const tools = await probeTools(ask);
    const verdicts = job === 'VISION' ? [tools] : [tools, await probeContext(ask, config)];
    return verdicts.map((verdict) => ({ part, ...verdict }));
  } catch (error) {
    return [failed(part, error, fixFor(error, job))];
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

function fixFor(error: unknown, job: Job): string {
  if (error instanceof TooSlowError) {
    return 'A local model may still be loading: try again. If it is just slow, raise HEARTH_MODEL_STALL_SECONDS and HEARTH_TURN_SECONDS.';
  }
  const kind = error instanceof ModelError ? error.kind : undefined;
  if (kind === 'quota') return 'Add credit to the account.';
  if (kind === 'unavailable') return `Check ${job}_BASE_URL, and that the server is running.`;
  if (error instanceof ModelError && /\btool/i.test(error.message)) return TOOLS_FIX;
  return `Check ${job}_MODEL, ${job}_BASE_URL and ${job}_API_KEY.`;
}
