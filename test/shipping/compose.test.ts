import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEnvFile } from '../../cli/env-file.ts';
import { configSchema, parseConfig } from '../../core/config/schema.ts';
import { packageFile } from '../../core/package-file.ts';
import { scratchFolder } from '../db/places.ts';
import { describeWith, onPath } from '../support/programs.ts';

const compose = process.env.HEARTH_TEST_COMPOSE ?? onPath('docker-compose');
const example = readFileSync(packageFile('.env.example'), 'utf8');
const REQUIRED = {
  POSTGRES_PASSWORD: 'first',
  REDIS_PASSWORD: 'second',
  HA_URL: 'http://192.0.2.1:8123',
  HA_TOKEN: 'third',
};

/** Only reads the file: it needs no Docker engine. */
function configWith(settings: Record<string, string>) {
  const cwd = scratchFolder();
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(join(cwd, '.env'), example + lines.join(''));
  copyFileSync(packageFile('docker-compose.yml'), join(cwd, 'docker-compose.yml'));
  return spawnSync(compose as string, ['config', '--format', 'json'], {
    cwd,
    env: { HOME: cwd },
    encoding: 'utf8',
  });
}

test('.env.example changes nothing as it is, and names only real settings', () => {
  expect(parseConfig(readEnvFile(packageFile('.env.example')))).toEqual(parseConfig({}));
  const names = example.match(/\b[A-Z_]+(?==)/g) ?? [];
  expect(names.filter((name) => !(name in configSchema.shape))).toEqual([
    'POSTGRES_PASSWORD',
    'REDIS_PASSWORD',
  ]);
});

describeWith({ 'docker-compose': compose }, 'docker-compose.yml', () => {
  test.each(Object.keys(REQUIRED))('has no default for %s', (name) => {
    const { status, stderr } = configWith({ ...REQUIRED, [name]: '' });
    expect(stderr).toContain(name);
    expect(status).not.toBe(0);
  });

  test('publishes only the dashboard, on loopback, and gives each role settings that Hearth accepts', () => {
    const { services } = JSON.parse(
      configWith({ ...REQUIRED, HEARTH_PORT: '9000', OPENAI_MODEL: 'mine' }).stdout,
    );
    const names = Object.keys(services);
    expect(names.filter((name) => services[name].ports)).toEqual(['dashboard']);
    expect(names.filter((name) => !services[name].healthcheck)).toEqual([]);
    expect(services.dashboard.ports).toMatchObject([
      { host_ip: '127.0.0.1', published: '9000', target: 8480 },
    ]);
    for (const role of ['dispatcher', 'worker', 'dashboard']) {
      expect(services[role].command).toEqual([role]);
      expect(parseConfig(services[role].environment)).toMatchObject({
        DATABASE_URL: 'postgres://hearth:first@postgres/hearth',
        REDIS_URL: 'redis://:second@redis',
        HEARTH_HOST: '0.0.0.0',
        HEARTH_PORT: 8480,
        OPENAI_MODEL: 'mine',
      });
    }
  });
});
