import { z } from 'zod';
import { SetupError } from '../errors.ts';
import { flowSettings } from './flows.ts';
import { homeSettings } from './home.ts';
import { httpSettings } from './http.ts';
import { logSettings } from './logs.ts';
import { memorySettings } from './memory.ts';
import { modelSettings } from './model.ts';
import { storageSettings } from './storage.ts';
import { telegramSettings } from './telegram.ts';
import { toolSettings } from './tools.ts';
import { turnSettings } from './turns.ts';
import { voiceSettings } from './voice.ts';
import { webSettings } from './web.ts';
import { workerSettings } from './worker.ts';

/** As docs/configuration.md lists them. */
export const settingsBySection = {
  Telegram: telegramSettings,
  'Home Assistant': homeSettings,
  Models: modelSettings,
  Storage: storageSettings,
  HTTP: httpSettings,
  'Voice satellites': voiceSettings,
  Turns: turnSettings,
  Workers: workerSettings,
  Tools: toolSettings,
  'Memory and library': memorySettings,
  'Web and research': webSettings,
  Flows: flowSettings,
  Logs: logSettings,
};

export const configSchema = z.object({
  ...telegramSettings,
  ...homeSettings,
  ...modelSettings,
  ...storageSettings,
  ...httpSettings,
  ...voiceSettings,
  ...turnSettings,
  ...workerSettings,
  ...toolSettings,
  ...memorySettings,
  ...webSettings,
  ...flowSettings,
  ...logSettings,
});

export type Config = z.infer<typeof configSchema>;

/** The first variable makes no sense without the second. */
const NEEDS: [keyof Config, keyof Config][] = [
  ['HA_URL', 'HA_TOKEN'],
  ['HA_TOKEN', 'HA_URL'],
  ['REDIS_URL', 'DATABASE_URL'],
  ['FALLBACK_MODEL', 'OPENAI_MODEL'],
  ['VISION_MODEL', 'OPENAI_MODEL'],
  ['FALLBACK_BASE_URL', 'FALLBACK_MODEL'],
  ['VISION_BASE_URL', 'VISION_MODEL'],
  ['TRANSCRIPTION_BASE_URL', 'TRANSCRIPTION_MODEL'],
  ['EMBEDDINGS_BASE_URL', 'EMBEDDINGS_MODEL'],
];

/** Reports every problem at once, and never a value, which may be a secret. */
export function parseConfig(variables: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(
    Object.keys(configSchema.shape).map((name) => [name, variables[name]?.trim() || undefined]),
  );
  const result = configSchema.safeParse(given);
  const problems = [
    ...(result.error?.issues ?? []).map((issue) => `${String(issue.path[0])}: ${issue.message}.`),
    ...NEEDS.filter(([name, needed]) => given[name] && !given[needed]).map(
      ([name, needed]) =>
        `${needed} is missing: set it, or remove ${name}. ${configSchema.shape[needed].description}`,
    ),
  ];
  if (result.success && problems.length === 0) return result.data;
  throw new SetupError(['The configuration needs a fix:', ...new Set(problems)].join('\n  '));
}

/** The values that must never be shown: every `…_TOKEN`, `…_KEY` and `…_SECRET`. */
export function secretsOf(config: Config): string[] {
  return Object.entries(config).flatMap(([name, value]) =>
    /_(TOKEN|KEY|SECRET)$/.test(name) && typeof value === 'string' ? [value] : [],
  );
}
