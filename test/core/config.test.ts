import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readEnvFile } from '../../cli/env-file.ts';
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
    ['a code fence', `\`\`\`sh\n${clean}\`\`\`\n`],
    ["the example's blanks below", `${clean}HA_URL=\nHA_TOKEN= # from the profile page\n`],
    ["the example's blanks above", `HA_URL=\nHA_TOKEN=\n${clean}`],
    ['a line repeated as it is', `${clean}HEARTH_ADMINS=11,22`],
    ['tabs', clean.replace(/(.*)=(.*)/g, '\t$1\t=\t$2\t')],
    ['a comment in GBK', Buffer.from(`# \xbc\xd2\n${clean}`, 'latin1')],
    ['a variable', `HOST=ha.test\n${clean.replace('ha.test', '$'.concat('{HOST}'))}`],
    ["a page's address", clean.replace('8123', '8123/lovelace/0?edit=1')],
    ['the word Bearer', clean.replace('a-long', 'Bearer a-long')],
    ['blank values', `${clean}OPENAI_MODEL=\nHEARTH_PORT=""\n`],
  ])('reads the same with %s', (_name, bytes) => {
    expect(configIn(bytes)).toEqual(configIn(clean));
    expect(configIn(bytes)).toMatchObject({ HA_URL: 'http://ha.test:8123', HEARTH_ADMINS: ['11', '22'] });
  });

  it.each([
    ['HEARTH_DATA_DIR="C:\\new\\rooms"', 'C:\\new\\rooms'],
    ['HEARTH_DATA_DIR=~/hearth', `${homedir()}/hearth`],
    ['OPENAI_EXTRA_BODY="{\\"a\\":1}"', { a: 1 }],
    ['OPENAI_EXTRA_BODY="{"a":1}"', { a: 1 }],
    ['OPENAI_EXTRA_BODY=\'{\n  "a": 1\n}\' # mine', { a: 1 }],
    ['HEARTH_DATA_DIR=/Users/Bob’s/hearth', '/Users/Bob’s/hearth'],
    ['OPENAI_API_KEY=ab$cd', 'ab$cd'],
    ['OPENAI_API_KEY="ab#cd"', 'ab#cd'],
    ["OPENAI_API_KEY='a$".concat("{b}'"), 'a$'.concat('{b}')],
    ['HA_URL=http://supervisor/core\nHA_TOKEN=x', 'http://supervisor/core'],
    ['HA_URL=http://home/\nHA_TOKEN=x', 'http://home'],
    ['EMBEDDINGS_BASE_URL=http://a.test/v1/embeddings\nEMBEDDINGS_MODEL=m', 'http://a.test/v1'],
  ])('reads %j', (text, value) => {
    expect(configIn(text)).toHaveProperty(text.slice(0, text.indexOf('=')), value);
  });

  it.each([
    ['\nHA_TOKEN=hunter2.wrapped\nhunter2.rest', /line 3: write NAME=value on one line/],
    [
      'HEARTH_ADMINS=1\nA="x\ny"\nexport HEARTH_ADMINS=hunter2',
      /line 4: HEARTH_ADMINS is already set on line 1/,
    ],
    ['set OPENAI_API_KEY=hunter2', /line 1: write NAME=value/],
    ['$env:OPENAI_API_KEY="hunter2"', /line 1: write NAME=value/],
    ['OPENAI_API_KEY：hunter2', /line 1: write NAME=value/],
    ['OPENAI_API_KEY=“hunter2', /line 1: the quotes must enclose/],
    ['{\\rtf1 OPENAI_API_KEY=hunter2}', /rich text/],
    [`# Copied from the example\n${Buffer.from('A=hunter2\r\n', 'utf16le')}`, /PowerShell’s >>/],
    ['OPENAI_API_KEY hunter2', /line 1: write NAME=value/],
    ['OPENAI_API_KEY="hunter2\nOPENAI_MODEL="m"', /line 1: the quotes must enclose/],
    ['OPENAI_API_KEY=hunter2#3', /line 1: quote a value that holds #/],
    ['OPENAI_API_KEY=$'.concat('{NOT_SET}'), /line 1: NOT_SET is not set/],
  ])('names the line of %j, and not its secret', (text, cause) => {
    expect(() => configIn(text)).toThrow(cause);
    expect(() => configIn(text)).not.toThrow('hunter2');
  });
});

describe('the configuration', () => {
  it.each([
    [{ HA_URL: 'homeassistant.local:8123', HA_TOKEN: 'x' }, /HA_URL: use a full address such as http/],
    [{ HA_URL: 'http://ha.test' }, /HA_TOKEN is missing: set it, or remove HA_URL/],
    [{ REDIS_URL: 'redis://localhost' }, /DATABASE_URL is missing/],
    [{ HEARTH_ADMINS: '@someone' }, /HEARTH_ADMINS: use numeric Telegram user ids/],
    [{ HEARTH_PORT: '99999' }, /HEARTH_PORT: use a whole number from 0 to 65535/],
    [{ HEARTH_DAILY_TOKENS: '100.000' }, /HEARTH_DAILY_TOKENS: .*digits only/],
    [{ HA_URL: 'http://ha.test', HA_TOKEN: '…' }, /HA_TOKEN: copy it again/],
    [{ FALLBACK_MODEL: 'spare' }, /OPENAI_MODEL is missing/],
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
