import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readEnvFile } from '../../cli/environment.ts';
import { parseConfig, secretsOf } from '../../core/config/schema.ts';

const folder = mkdtempSync(join(tmpdir(), 'hearth-env-'));
afterAll(() => rmSync(folder, { recursive: true }));

function configIn(bytes: Buffer | string) {
  const path = join(folder, '.env');
  writeFileSync(path, bytes);
  return parseConfig(readEnvFile(path));
}

const clean = 'HA_URL=http://ha.test:8123\nHA_TOKEN=a-long-token\nHEARTH_ADMINS=11,22\n';
const windows = clean.replaceAll('\n', '\r\n');

describe('a .env file', () => {
  it.each<[string, Buffer | string]>([
    ['Windows line ends', windows],
    ['a byte-order mark', `\uFEFF${windows}`],
    ['UTF-16, as PowerShell writes it', Buffer.from(`\uFEFF${windows}`, 'utf16le')],
    ['double quotes', clean.replace(/=(.*)/g, '="$1"')],
    ['single quotes and spaces', clean.replace(/=(.*)/g, " = '$1'  ")],
    ['curly quotes', clean.replace(/=(.*)/g, '=“$1”')],
    ['export', clean.replace(/^(?=.)/gm, 'export ')],
    ['comments', `# 家\n${clean.replaceAll('\n', ' # note\n')}`],
    ['a trailing slash', clean.replace('8123', '8123/')],
    ['a Chinese comma', clean.replace(',', '， ')],
    ['blank values', `${clean}OPENAI_MODEL=\nHEARTH_PORT=""\n`],
  ])('reads the same with %s', (_name, bytes) => {
    expect(configIn(bytes)).toEqual(configIn(clean));
    expect(configIn(bytes)).toMatchObject({ HA_URL: 'http://ha.test:8123', HEARTH_ADMINS: ['11', '22'] });
  });
});

describe('the configuration', () => {
  it.each([
    [{ HA_URL: 'homeassistant.local:8123', HA_TOKEN: 'x' }, /HA_URL: use a full address such as http/],
    [{ HA_URL: 'http://ha.test' }, /HA_TOKEN is missing: set it, or remove HA_URL/],
    [{ REDIS_URL: 'redis://localhost' }, /DATABASE_URL is missing/],
    [{ HEARTH_ADMINS: '@someone' }, /HEARTH_ADMINS: use numeric Telegram user ids/],
    [{ HEARTH_PORT: '99999' }, /HEARTH_PORT: use a whole number from 0 to 65535/],
    [{ HEARTH_RESOLVER: 'maybe' }, /HEARTH_RESOLVER: use on or off/],
  ])('names the variable and the fix for %o', (variables, message) => {
    expect(() => parseConfig(variables)).toThrow(message);
  });

  it('reports every problem at once, without the values', () => {
    const parse = () => parseConfig({ TELEGRAM_BOT_TOKEN: 'hunter2-hunter2', HEARTH_PORT: 'x' });
    expect(parse).toThrow(/TELEGRAM_BOT_TOKEN[\s\S]*HEARTH_PORT/);
    expect(parse).not.toThrow(/hunter2/);
  });

  it('knows which values are secret', () => {
    const config = parseConfig({
      OPENAI_API_KEY: 'key',
      OPENAI_MODEL: 'm',
      HEARTH_ADMIN_TOKEN: 'a-token-for-the-dashboard',
    });
    expect(secretsOf(config).sort()).toEqual(['a-token-for-the-dashboard', 'key']);
  });
});
