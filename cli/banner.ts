import { resolve } from 'node:path';
import type { Health } from '../core/health.ts';
import { Invites } from '../db/invites.ts';
import { checkSettings } from './doctor/settings.ts';
import type { Running } from './wiring/roles.ts';

type Line = [part: string, state: 'on' | 'off' | 'down' | 'warn', detail: string];

/** What is on, what is off, and the next step. */
export async function banner(running: Running, health: ReadonlyMap<string, Health>): Promise<string> {
  const { roles } = running;
  const lines: Line[] = [
    ['Storage', 'on', storageOf(running)],
    ...(roles.includes('dispatcher') ? [telegramLine(running, health.get('telegram'))] : []),
    ...workerLines(running, health.get('home')),
    httpLine(running),
    ...checkSettings(running.runtime.config).map(
      ({ part, detail, fix }): Line => [part, 'warn', `${detail}. ${fix}`],
    ),
  ];
  const title = roles.length === 1 ? `Hearth is running as a ${roles[0]}.` : 'Hearth is running.';
  const table = lines.map(([part, state, detail]) => `  ${part.padEnd(10)}${state.padEnd(6)}${detail}`);
  const isFaulty = lines.some(([, state]) => state === 'down');
  const steps = [
    ...(isFaulty ? ['`npm run -s hearth -- doctor` says how to mend what is down.'] : []),
    ...(await nextSteps(running)),
  ];
  return [
    '',
    title,
    '',
    ...table,
    '',
    ...steps.map((step, at) => (at === 0 ? 'Next: ' : '      ') + step),
  ].join('\n');
}

function storageOf({ runtime: { storage, config } }: Running): string {
  const names = { postgres: 'PostgreSQL', fleet: 'PostgreSQL and Redis' };
  return storage.mode === 'embedded'
    ? `embedded, in ${resolve(config.HEARTH_DATA_DIR)}`
    : names[storage.mode];
}

function telegramLine({ username }: Running, health: Health | undefined): Line {
  if (health?.state === 'off') return ['Telegram', 'off', 'set TELEGRAM_BOT_TOKEN'];
  if (health?.state === 'down') return ['Telegram', 'down', health.detail ?? ''];
  return ['Telegram', 'on', username ? `@${username}` : 'connecting'];
}

function httpLine({ roles, http, runtime }: Running): Line {
  if (!http) return ['Probes', 'off', `port ${runtime.config.HEARTH_PORT} is taken; set HEARTH_PORT`];
  if (!roles.includes('dashboard')) return ['Probes', 'on', `${http.url}/healthz, /readyz and /metrics`];
  if (runtime.config.HEARTH_INGRESS_FROM) return ['Dashboard', 'on', "in Home Assistant's sidebar"];
  return ['Dashboard', 'on', http.signInUrl ?? `${http.url} (sign in with HEARTH_ADMIN_TOKEN)`];
}

function workerLines({ assistant }: Running, health: Health | undefined): Line[] {
  if (!assistant) return [];
  const { config, home } = assistant.runtime;
  const size = `${home.entities.size} entities`;
  const where = home.simulated
    ? `a simulated home of ${size}; set HA_URL and HA_TOKEN for yours`
    : `Home Assistant, with ${size}`;
  return [
    home.connected ? ['Home', 'on', where] : ['Home', 'down', health?.detail ?? 'connecting'],
    config.OPENAI_MODEL
      ? ['Model', 'on', config.OPENAI_MODEL]
      : ['Model', 'off', 'everyday commands work without one; set OPENAI_MODEL for the rest'],
    ...(config.HEARTH_WYOMING_PORT
      ? [
          [
            'Voice',
            'on',
            `Wyoming, at ${config.HEARTH_WYOMING_HOST}:${config.HEARTH_WYOMING_PORT}`,
          ] satisfies Line,
        ]
      : []),
    ...(config.HEARTH_RESOLVER
      ? []
      : [['Resolver', 'off', 'every message goes to the model'] satisfies Line]),
    ...(config.DEBUG_WIRE_LOG
      ? [['Wire log', 'on', 'full prompts and results are being recorded'] satisfies Line]
      : []),
  ];
}

async function nextSteps({
  roles,
  username,
  runtime: { config, storage, clock },
}: Running): Promise<string[]> {
  if (!roles.includes('dispatcher')) return [];
  if (!config.TELEGRAM_BOT_TOKEN && config.HEARTH_INGRESS_FROM)
    return ["get a token from @BotFather, paste it into the add-on's configuration, and restart."];
  if (!config.TELEGRAM_BOT_TOKEN) {
    return [
      'in another terminal, try: npm run -s hearth -- ask "what is the temperature at home?"',
      'then get a token from @BotFather, put it in .env as TELEGRAM_BOT_TOKEN, and start again.',
    ];
  }
  const code = await new Invites(storage.db, storage.bus).pairingCode(clock.now());
  if (!code) return [`write to ${username ? `@${username}` : 'your bot'} on Telegram.`];
  return [
    `become the first admin with the one-time pairing code ${code}:`,
    `${username ? `open https://t.me/${username}?start=${code} or ` : ''}send the bot /pair ${code}`,
  ];
}
