import { z } from 'zod';
import { credential, list, modelServer, text, whole } from './fields.ts';

function jsonObject(): z.ZodOptional<z.ZodType<Record<string, unknown>, string>> {
  const error = 'use a JSON object such as {"thinking":{"type":"disabled"}}';
  const parse = (value: string): unknown => {
    try {
      return JSON.parse(value);
    } catch {
      return value;
    }
  };
  return z
    .string()
    .transform(parse)
    .pipe(z.record(z.string(), z.unknown(), { error }))
    .optional();
}

const price = z
  .string()
  .regex(/^[^=]+=\d*\.?\d+(\/\d*\.?\d+){1,2}$/, 'use model=input/output, such as gpt-4.1-mini=0.4/1.6');

export const modelSettings = {
  OPENAI_BASE_URL: modelServer().describe('Any OpenAI-compatible server. OpenAI itself if unset.'),
  OPENAI_API_KEY: credential().describe("That server's key, if it wants one."),
  OPENAI_MODEL: text().describe('The model. Without one, only the resolver answers.'),
  OPENAI_OTHER_MODELS: list().describe('Further models on that server, which /model offers.'),
  OPENAI_EXTRA_BODY: jsonObject().describe('JSON added to each request, such as a switch for thinking.'),
  FALLBACK_MODEL: text().describe('Answers when the model cannot.'),
  FALLBACK_BASE_URL: modelServer('https://api.deepseek.com').describe(
    "The fallback's server. The model's server if unset.",
  ),
  FALLBACK_API_KEY: credential().describe("The key for the fallback's server."),
  FALLBACK_EXTRA_BODY: jsonObject().describe('JSON added to each request to the fallback.'),
  VISION_MODEL: text().describe('Reads photos. It may be the same as `OPENAI_MODEL`.'),
  VISION_BASE_URL: modelServer().describe("The vision model's server. The model's server if unset."),
  VISION_API_KEY: credential().describe("The key for the vision model's server."),
  TRANSCRIPTION_MODEL: text().describe('Turns voice notes into text, such as `whisper-1`.'),
  TRANSCRIPTION_BASE_URL: modelServer('http://localhost:8000/v1').describe(
    "A server with `/audio/transcriptions`. The model's server if unset.",
  ),
  TRANSCRIPTION_API_KEY: credential().describe('The key for the transcription server.'),
  TRANSCRIPTION_LANGUAGE: z
    .string()
    .toLowerCase()
    .regex(/^[a-z]{2,3}$/, 'use a language code such as en or zh')
    .optional()
    .describe('The language of every voice note. Detected if unset.'),
  HEARTH_MODEL_RETRIES: whole(2, 0, 10).describe('Further tries after a passing failure.'),
  HEARTH_MODEL_STALL_SECONDS: whole(60, 1, 300).describe(
    'How long a model may stay silent. Raise it for a slow local model.',
  ),
  HEARTH_MODEL_PRICES: list(price).describe(
    'Prices for a million tokens, each as `model=input/output` or `model=input/output/cached`.',
  ),
};
