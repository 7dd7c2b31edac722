import { existsSync, readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { configSchema } from '../core/config/schema.ts';
import { SetupError } from '../core/errors.ts';

/** Fixed by Home Assistant, on the network that it makes for add-ons. */
const SUPERVISOR = { address: '172.30.32.2', core: 'http://supervisor/core' };
/** The Supervisor relies on these. */
const FIXED = ['HEARTH_PORT', 'HEARTH_HOST', 'HEARTH_DATA_DIR'];

/** As `schema` in config.yaml. */
export const addOnOptions = z.object({
  telegram_bot_token: z.string().nullish(),
  model: z.string().nullish(),
  model_url: z.string().nullish(),
  model_api_key: z.string().nullish(),
  settings: z.array(z.string()).default([]),
});

type Variables = Record<string, string | undefined>;

/** The settings that an add-on has in place of `.env`. None unless the Supervisor started this process. */
export function addOnVariables({ SUPERVISOR_TOKEN, HEARTH_DATA_DIR }: Variables): Variables {
  const file = join(HEARTH_DATA_DIR ?? 'data', 'options.json');
  if (!SUPERVISOR_TOKEN || !existsSync(file)) return {};
  const options = readOptions(file);
  const settings: Variables = Object.fromEntries(options.settings.map(settingOf));
  return {
    TELEGRAM_BOT_TOKEN: options.telegram_bot_token ?? undefined,
    OPENAI_MODEL: options.model ?? undefined,
    OPENAI_BASE_URL: options.model_url ?? undefined,
    OPENAI_API_KEY: options.model_api_key ?? undefined,
    // The Supervisor's token must go to no other address.
    ...(!settings.HA_URL && { HA_URL: SUPERVISOR.core, HA_TOKEN: SUPERVISOR_TOKEN }),
    HEARTH_INGRESS_FROM: SUPERVISOR.address,
    ...settings,
    // Home Assistant itself calls the API by the add-on's host name.
    HEARTH_ALLOWED_HOSTS: [hostname(), settings.HEARTH_ALLOWED_HOSTS].filter(Boolean).join(),
  };
}

function readOptions(file: string): z.infer<typeof addOnOptions> {
  const text = readFileSync(file, 'utf8');
  try {
    return addOnOptions.parse(JSON.parse(text));
  } catch {
    // A parser's own message would quote the file, which holds secrets.
    throw new SetupError(`${file} is damaged. Save the add-on's configuration again, and restart it.`);
  }
}

function settingOf(line: string, at: number): [string, string] {
  const [, name = '', value = ''] = /^([A-Z][A-Z0-9_]*)=(.*)$/s.exec(line) ?? [];
  const refuse = (why: string): never => {
    throw new SetupError(`Entry ${at + 1} of the add-on's other settings needs a fix: ${why}.`);
  };
  if (!name) refuse('write it as NAME=value');
  if (FIXED.includes(name)) refuse(`an add-on cannot change ${name}`);
  if (!(name in configSchema.shape || name.startsWith('OTEL_'))) refuse(`Hearth has no setting ${name}`);
  return [name, value];
}
