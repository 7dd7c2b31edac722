import { z } from 'zod';
import type { Scope } from '../../agent/feature.ts';
import { languageName } from '../../core/language.ts';
import { ModelError } from '../../core/model.ts';
import { readPackageYaml } from '../../core/yaml-file.ts';
import type { Brief } from './job.ts';

const prompts = readPackageYaml(
  'features/research/prompts.yaml',
  z.record(z.enum(['planner', 'may_ask', 'change', 'writer', 'evaluator']), z.string()),
);

export interface Consultation {
  prompts: (keyof typeof prompts)[];
  text: string;
  maxTokens: number;
}

/** One model call, without tools. `tokens` is the job's new total. */
export async function consult(
  { model, signal, trace }: Scope,
  brief: Brief,
  { prompts: names, text, maxTokens }: Consultation,
): Promise<{ answer: string; tokens: number; truncated: boolean }> {
  if (!model) throw new ModelError('unavailable', 'No model is configured');
  const system = names
    .map((name) => prompts[name].replace('$language', languageName(brief.language)))
    .join('');
  const { message, usage, truncated } = await model.complete({
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: text },
    ],
    model: brief.model,
    maxTokens,
    signal,
    trace,
    // Streamed, so that a long answer is not taken for a stall.
    onText: () => {},
  });
  return { answer: message.content, tokens: brief.tokens + usage.input + usage.output, truncated };
}
