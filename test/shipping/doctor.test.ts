import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkFiles } from '../../cli/doctor/files.ts';
import { checkHome } from '../../cli/doctor/home.ts';
import { checkMcpServers } from '../../cli/doctor/mcp.ts';
import { checkModel } from '../../cli/doctor/models.ts';
import { checkEmbeddings, checkTranscription, checkWebSearch } from '../../cli/doctor/services.ts';
import { checkSettings } from '../../cli/doctor/settings.ts';
import { checkDatabase, checkRedis } from '../../cli/doctor/storage.ts';
import { checkTelegram } from '../../cli/doctor/telegram.ts';
import { createLifetime } from '../../cli/lifetime.ts';
import { parseConfig } from '../../core/config/schema.ts';
import { packageFile } from '../../core/package-file.ts';
import { Processes } from '../../db/processes.ts';
import { startDemoHome } from '../../demo/server.ts';
import { opened, scratchFolder } from '../db/places.ts';
import { type Env, runHearth, tsxArgs } from '../support/hearth.ts';
import { startHousehold } from '../support/household.ts';
import { callTool, type ModelOptions, type SeenRequest, startModel } from '../support/model/index.ts';
import { sendJson } from '../support/model/respond.ts';
import { tokensIn } from '../support/model/rules.ts';
import { createDatabase, postgres, withClient } from '../support/postgres.ts';
import { describeWith } from '../support/programs.ts';
import { redis, startRedis } from '../support/redis.ts';
import { testDatabaseUrl } from '../support/storage.ts';
import { startTelegram } from '../support/telegram/index.ts';
import { listen, startWeb } from '../support/web.ts';

const given = (env: Env) => createLifetime(parseConfig({ HEARTH_LOG_LEVEL: 'silent', ...env }));

/** Matches a finding of this state whose detail and fix hold these words. */
const finding = (state: string, detail: string, fix?: string) =>
  expect.objectContaining({
    state,
    detail: expect.stringContaining(detail),
    ...(fix && { fix: expect.stringContaining(fix) }),
  });

async function closing<T extends { close(): unknown }>(starting: Promise<T>) {
  const server = await starting;
  onTestFinished(async () => void (await server.close()));
  return server;
}

/** Knows only what is in the request. */
function able({ tools, raw }: SeenRequest) {
  return tools[0] ? callTool(tools[0], { room: 'kitchen' }) : (/number (\d+)/.exec(raw)?.[1] ?? 'No idea.');
}

describe('hearth doctor', () => {
  test('with nothing set, finds no fault and makes no file', async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, '.env'), '\uFEFFOPENAI_MODLE=qwen3\r\nNOTES_KEY=abc\r\n');
    const { code, stdout } = await runHearth(['doctor'], {}, { cwd });
    expect(stdout.match(/^.{12}off /gm)).toHaveLength(10);
    expect(stdout).toMatch(/^Settings +warn +\.env sets OPENAI_MODLE, which/);
    expect(stdout).toMatch(/0 faults, 1 warning\.\n$/);
    expect(code).toBe(0);
    expect(readdirSync(cwd)).toEqual(['.env']);
  });

  test('beside a running Hearth, leaves its poll alone, reports a conflict and shows no secret', async () => {
    const house = await closing(startHousehold({ model: { script: able } }));
    const healthy = await runHearth(['doctor'], house.env);
    expect(healthy.stdout).toMatch(/Running +ok/);
    expect(healthy.stdout).toMatch(/Model +ok +it holds 7550 tokens/);
    expect(healthy.code).toBe(0);
    expect(house.telegram.calls.filter(({ status }) => status === 409)).toEqual([]);
    expect(house.home.calls).toEqual([]);

    house.telegram.fail('getUpdates', { code: 409 }, { times: Number.POSITIVE_INFINITY });
    house.dad.chat.send('/help');
    const reports = () => house.sql('select report::text from processes');
    await expect.poll(async () => JSON.stringify(await reports()), { timeout: 60_000 }).toContain('409');
    const key = house.model.env.OPENAI_API_KEY;
    house.model.script(() => ({ error: { status: 401, message: `Wrong key \u001b[2J${key}` } }));
    const { code, stdout, stderr } = await runHearth(['doctor'], house.env);
    expect(stdout).toMatch(/Telegram +fail +Another program is receiving/);
    expect(stdout).toMatch(/Model +fail .*Wrong key.*\n +Fix: .*OPENAI_API_KEY/);
    for (const hidden of [key, house.telegram.token, '\u001b']) expect(stdout + stderr).not.toContain(hidden);
    expect(code).toBe(1);
  });
});

describe('Telegram', () => {
  test('privacy mode and a foreign webhook are warnings, and nothing is changed', async () => {
    const telegram = await closing(startTelegram({ privacyMode: true }));
    telegram.updates.setWebhook({ url: `${telegram.url}/secret-path`, secret: undefined });
    const findings = await checkTelegram(given(telegram.env), []);
    expect(findings).toEqual([
      finding('ok', telegram.mention),
      finding('warn', 'privacy mode', '/setprivacy'),
      finding('warn', 'webhook at 127.0.0.1', 'another program'),
    ]);
    expect(JSON.stringify(findings)).not.toContain('secret-path');
    expect(telegram.calls.map(({ method }) => method).sort()).toEqual(['getMe', 'getWebhookInfo']);
  });

  test('a wrong token and silence are faults', async () => {
    const telegram = await closing(startTelegram());
    expect(await checkTelegram(given({ ...telegram.env, TELEGRAM_BOT_TOKEN: '1:wrong' }), [])).toEqual([
      finding('fail', 'Unauthorized', '@BotFather'),
    ]);
    telegram.fail('getMe', 'hang');
    expect(await checkTelegram(given({ ...telegram.env, TELEGRAM_TIMEOUT_SECONDS: '1' }), [])).toEqual([
      finding('fail', 'no answer', 'TELEGRAM_PROXY'),
    ]);
  });
});

describe('Home Assistant', () => {
  const entity = (entity_id: string, exposed: boolean, device_class?: string) => ({
    entity_id,
    name: entity_id,
    state: 'off',
    exposed,
    attributes: { device_class },
  });
  const homeOf = (...entities: ReturnType<typeof entity>[]) =>
    closing(startDemoHome({ port: 0, home: { entities } }));

  test('names the kinds that the home has and Hearth cannot see', async () => {
    const home = await homeOf(
      entity('lock.front', false),
      entity('lock.back', false),
      entity('sensor.phone', false, 'battery'),
      entity('sensor.mains', true, 'energy'),
      entity('sensor.plug', false, 'power'),
    );
    const exposure = finding(
      'warn',
      '1 of 5 entities are exposed, but none of your locks (2), batteries (1)',
    );
    expect(await checkHome(given({ HA_URL: home.url, HA_TOKEN: home.token }), new Map())).toEqual([
      finding('ok', "an admin's token"),
      exposure,
    ]);
    expect(await checkHome(given({ HA_URL: home.url, HA_TOKEN: home.memberToken }), new Map())).toEqual([
      finding('warn', "not an admin's", 'Security'),
      exposure,
    ]);
  });

  test('lists what looks like a way in, until an admin has said what it is', async () => {
    const ids = [
      'switch.gate_opener',
      'cover.garage',
      'cover.stair_gate',
      'switch.relay',
      'switch.gate_light',
    ];
    const home = await homeOf(...ids.map((id) => entity(id, true)));
    const marks = new Map([
      ['cover.stair_gate', false],
      ['switch.relay', true],
    ]);
    expect((await checkHome(given({ HA_URL: home.url, HA_TOKEN: home.token }), marks)).slice(2)).toEqual([
      finding('warn', '(switch.gate_opener) looks like a way in', '/entrances'),
      finding('warn', '(cover.garage) looks like a way in', '/entrances'),
      finding('ok', '(switch.relay) is a way in'),
    ]);
  });

  test('nothing exposed, a refused token and another kind of server are faults', async () => {
    const home = await homeOf(entity('light.hall', false));
    const other = await closing(startWeb());
    const check = (HA_URL: string, HA_TOKEN: string) => checkHome(given({ HA_URL, HA_TOKEN }), new Map());
    expect(await check(home.url, home.token)).toContainEqual(finding('fail', '0 of 1', 'Expose'));
    expect(await check(home.url, 'wrong')).toEqual([finding('fail', 'refused the token', 'HA_TOKEN')]);
    expect(await check(home.url.replace('http', 'https'), home.token)).toEqual([
      finding('fail', '', 'with http://'),
    ]);
    expect(await check(other.url, home.token)).toEqual([finding('fail', '404', 'HA_URL')]);
  });
});

describe('the model', () => {
  async function check(options: ModelOptions, env: Env = {}) {
    const model = await closing(startModel({ script: able, ...options }));
    return checkModel(given({ ...model.env, ...env }), 'OPENAI');
  }

  /** As Ollama does it: the system message stays, and the oldest of the others go. */
  async function droppingBeyond(contextTokens: number) {
    const server = await closing(
      listen(async (request, response) => {
        const { messages } = JSON.parse(String(await buffer(request)));
        while (tokensIn(messages) > contextTokens) messages.splice(1, 1);
        const content = /number (\d+)/.exec(JSON.stringify(messages))?.[1] ?? 'No idea.';
        sendJson(response, 200, {
          choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }],
          usage: { prompt_tokens: tokensIn(messages), completion_tokens: 2 },
        });
      }),
    );
    return checkModel(given({ OPENAI_BASE_URL: server.url, OPENAI_MODEL: 'local' }), 'OPENAI');
  }

  test('a server that drops old messages in silence is caught', async () => {
    expect(await droppingBeyond(4096)).toContainEqual(finding('fail', 'dropped', 'OLLAMA_CONTEXT_LENGTH'));
    expect(await droppingBeyond(8192)).toContainEqual(finding('ok', 'holds'));
  });

  test('the context that it needs follows the settings', async () => {
    const options: ModelOptions = { dialect: 'llama.cpp', contextTokens: 16_384 };
    expect(await check(options)).toEqual([finding('ok', 'called a tool'), finding('ok', 'holds')]);
    expect(await check(options, { HEARTH_HISTORY_TOKENS: '20000' })).toContainEqual(
      finding('fail', 'under the 24550', '32768'),
    );
  });

  test('one that only chats is a fault, and one that forgets is a warning', async () => {
    expect(await check({ script: () => 'About 21 degrees.' })).toEqual([
      finding('fail', 'did not call a tool', 'supports tool calls'),
      finding('warn', 'could not recall', 'stronger model'),
    ]);
  });

  test.each([
    [{ error: { status: 402, message: 'Insufficient Balance' } }, 'credit'],
    [{ error: { status: 400, message: 'gemma does not support tools' } }, 'supports tool calls'],
    [{ error: { status: 404, message: 'model not found' } }, 'OPENAI_MODEL'],
  ])('a refusal has its own fix: %j', async (answer, fix) => {
    expect(await check({ script: () => answer })).toEqual([finding('fail', answer.error.message, fix)]);
  });

  test('a wrong address, name and key are told apart', async () => {
    const missing = { error: { status: 404, message: 'model not found' } };
    const model = await closing(startModel({ apiKey: 'sk-right', script: () => missing }));
    const fixWith = async (env: Env) => (await checkModel(given({ ...model.env, ...env }), 'OPENAI'))[0]?.fix;
    expect(await fixWith({ OPENAI_BASE_URL: new URL(model.url).origin })).toBe(
      'Add /v1 to the end of OPENAI_BASE_URL.',
    );
    expect(await fixWith({ OPENAI_MODEL: 'qwen3' })).toBe(
      'Set OPENAI_MODEL to a model that the server has: scripted.',
    );
    expect(await fixWith({ OPENAI_API_KEY: 'sk-wrong' })).toBe('Check OPENAI_API_KEY.');
  });

  test('silence ends the check', async () => {
    expect(await check({ script: () => ({ hang: true }) }, { HEARTH_MODEL_STALL_SECONDS: '1' })).toEqual([
      finding('fail', 'within 1 s', 'HEARTH_MODEL_STALL_SECONDS'),
    ]);
  });

  test('a working fallback does not hide a broken model, and never gets its key', async () => {
    const main = await closing(startModel({ script: () => ({ error: { status: 503 } }) }));
    const spare = await closing(startModel({ script: able }));
    const base = given({ ...main.env, FALLBACK_MODEL: 'spare', FALLBACK_BASE_URL: spare.url });
    expect(await checkModel(base, 'OPENAI')).toEqual([finding('fail', '503', 'OPENAI_BASE_URL')]);
    expect(await checkModel(base, 'FALLBACK')).toEqual([finding('ok', 'spare'), finding('ok', 'holds')]);
    expect(JSON.stringify(spare.requests)).not.toContain(main.env.OPENAI_API_KEY);
  });
});

test('embeddings and transcription are tried with real requests', async () => {
  const server = await closing(
    listen(async (request, response) => {
      const isOgg = (await buffer(request)).includes('OpusHead');
      if (request.url === '/v1/embeddings') sendJson(response, 200, { data: [{ embedding: [1, 0, 0] }] });
      else if (request.url === '/v1/audio/transcriptions' && isOgg) sendJson(response, 200, { text: '' });
      else sendJson(response, 404, { error: { message: 'Not found' } });
    }),
  );
  const check = async (url: string) => {
    const models = { EMBEDDINGS_MODEL: 'mini', TRANSCRIPTION_MODEL: 'whisper-1' };
    const base = given({ ...models, EMBEDDINGS_BASE_URL: url, TRANSCRIPTION_BASE_URL: url });
    return [...(await checkEmbeddings(base)), ...(await checkTranscription(base))];
  };
  expect(await check(`${server.url}/v1`)).toEqual([
    finding('ok', '3 dimensions'),
    finding('ok', 'whisper-1'),
  ]);
  expect(await check(server.url)).toEqual([
    finding('fail', '404', 'EMBEDDINGS_BASE_URL'),
    finding('fail', '404', 'TRANSCRIPTION_BASE_URL'),
  ]);
});

test('web search', async () => {
  const web = await closing(startWeb());
  expect(await checkWebSearch(given(web.env))).toEqual([finding('ok', 'SearXNG')]);
  expect(await checkWebSearch(given(web.tavilyEnv))).toEqual([finding('ok', 'Tavily')]);
  web.state.fault = 'json-off';
  expect(await checkWebSearch(given(web.env))).toEqual([finding('fail', 'search.formats')]);
});

test('each MCP server is listed by itself, and a broken file is named', async () => {
  const HEARTH_DATA_DIR = scratchFolder();
  const args = [...tsxArgs, packageFile('test/mcp/gateway/notes-server.ts'), '--stdio'];
  const mcpServers = {
    notes: { command: process.execPath, args },
    gone: { command: join(HEARTH_DATA_DIR, 'x') },
  };
  writeFileSync(join(HEARTH_DATA_DIR, 'mcp.json'), JSON.stringify({ mcpServers }));
  expect(await checkMcpServers(given({ HEARTH_DATA_DIR }))).toEqual([
    finding('ok', 'notes: 6 tools'),
    finding('fail', 'gone: ', 'command'),
  ]);
  writeFileSync(join(HEARTH_DATA_DIR, 'mcp.json'), '{"mcpServers": {');
  expect(await checkMcpServers(given({ HEARTH_DATA_DIR }))).toEqual([finding('fail', 'mcp.json')]);
});

test('a faulty flow or ontology is a fault, and a file that an editor renamed is a warning', () => {
  const HEARTH_DATA_DIR = scratchFolder();
  const base = given({ HEARTH_DATA_DIR });
  expect(checkFiles(base)).toEqual([]);
  mkdirSync(join(HEARTH_DATA_DIR, 'flows'));
  for (const name of ['flows/a.yaml', 'flows/b.yaml.txt', 'ontology.yaml'])
    writeFileSync(join(HEARTH_DATA_DIR, name), 'colour: red');
  expect(checkFiles(base)).toEqual([
    finding('fail', 'a.yaml, line 1'),
    finding('fail', 'ontology.yaml, line 1'),
  ]);
  expect(checkSettings(base.config)).toContainEqual(finding('warn', 'b.yaml.txt is not read', 'b.yaml.'));
});

test('a data folder that cannot be made is a fault', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const { findings } = await checkDatabase(given({ HEARTH_DATA_DIR: join(file, 'data') }));
  expect(findings).toEqual([finding('fail', 'not a folder', 'HEARTH_DATA_DIR')]);
});

describeWith({ PostgreSQL: postgres, Redis: redis }, 'a fleet', () => {
  const check = async (DATABASE_URL: string) => (await checkDatabase(given({ DATABASE_URL }))).findings;

  test('an empty database stays empty, and a newer or missing one is a fault', async () => {
    const newer = await testDatabaseUrl();
    const empty = await createDatabase(newer);
    expect(await check(empty)).toEqual([finding('ok', 'PostgreSQL')]);
    const tables = await withClient(empty, (db) =>
      db.query("select from pg_tables where schemaname = 'public'"),
    );
    expect(tables.rows).toEqual([]);
    await withClient(newer, (db) => db.query("insert into hearth_migrations values ('999-future')"));
    expect(await check(newer)).toEqual([finding('fail', 'newer Hearth')]);
    expect(await check(`${empty}_missing`)).toEqual([finding('fail', 'DATABASE_URL')]);
  });

  test('no worker, or workers that each simulate a home, are faults', async () => {
    const DATABASE_URL = await testDatabaseUrl();
    const processes = new Processes((await opened({ DATABASE_URL })).db);
    await processes.beat('a', { role: 'dispatcher' });
    expect(await check(DATABASE_URL)).toContainEqual(finding('fail', 'no worker'));
    const worker = { role: 'worker', takesTurns: true, simulated: true };
    await processes.beat('b', worker);
    const connected = given({ DATABASE_URL, HA_URL: 'http://ha.test', HA_TOKEN: 'x' });
    expect((await checkDatabase(connected)).findings).toContainEqual(finding('warn', 'simulated', 'Restart'));
    await processes.beat('c', worker);
    expect(await check(DATABASE_URL)).toContainEqual(finding('fail', 'different homes', 'HA_URL'));
  });

  test('Redis, up and with a wrong user', async () => {
    const { url } = await closing(startRedis());
    const DATABASE_URL = await testDatabaseUrl();
    expect(await checkRedis(given({ DATABASE_URL, REDIS_URL: url }))).toEqual([finding('ok', '127.0.0.1')]);
    expect(
      await checkRedis(given({ DATABASE_URL, REDIS_URL: url.replace('//', '//nobody:wrong@') })),
    ).toEqual([finding('fail', 'WRONGPASS', 'REDIS_URL')]);
  });
});
