import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../server-process.ts';

export interface HassProcess {
  url: string;
  /** Polls until `check` gives something. Fails with the log if Home Assistant exits or takes too long. */
  until<T>(what: string, check: () => Promise<T | undefined | false>): Promise<T>;
  stop(): Promise<void>;
}

// No default_config: it would load discovery and the cloud.
const configuration = (timeZone: string) => `
homeassistant: { time_zone: ${timeZone}, unit_system: metric, latitude: 51, longitude: 1, country: GB }
config:
api:
demo:
recorder: { commit_interval: 0 }
history:
logbook:
automation: !include automations.yaml
scene: !include scenes.yaml
script: !include scripts.yaml
`;

/** Stored as the stable setting. An `http:` block is only a trial, whose fallback listens on every interface. */
const httpStore = (port: number) => ({
  version: 3,
  minor_version: 2,
  key: 'http',
  data: {
    stable: {
      server_host: ['127.0.0.1'],
      server_port: port,
      cors_allowed_origins: [],
      login_attempts_threshold: -1,
      ip_ban_enabled: false,
      ssl_profile: 'modern_v4',
      ssl_peer_certificate_remote: false,
      use_x_frame_options: true,
      created_at: new Date().toISOString(),
      error: null,
      error_message: null,
    },
    pending: null,
    yaml_migration_done: true,
  },
});

export async function launch(hass: string, timeZone: string, yaml = ''): Promise<HassProcess> {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-hass-'));
  const port = await freePort();
  mkdirSync(join(folder, '.storage'));
  const files = {
    'configuration.yaml': configuration(timeZone) + yaml,
    'automations.yaml': '[]',
    'scenes.yaml': '[]',
    'scripts.yaml': '{}',
    '.storage/http': JSON.stringify(httpStore(port)),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const child = spawn(hass, ['--config', folder, '--skip-pip'], {
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      PYTHONPATH: import.meta.dirname,
      PYTHONDONTWRITEBYTECODE: '1',
    },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      log = (log + text).slice(-20_000);
    });
  }
  const exited = once(child, 'close').catch((error) => {
    log += error;
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);

  return {
    url: `http://127.0.0.1:${port}`,
    async until(what, check) {
      const deadline = Date.now() + 200_000;
      while (child.exitCode === null && !child.killed && Date.now() < deadline) {
        const result = await check().catch(() => undefined);
        if (result) return result;
        await sleep(100);
      }
      throw new Error(`Home Assistant never got as far as ${what}:\n${log}`);
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
