/**
 * A stand-in for the Telegram Bot API on loopback, with its limits and errors.
 *
 *   const telegram = await startTelegram();      // give `telegram.env` to Hearth
 *   const parent = telegram.user({ id: 1, name: 'Parent' });
 *   const reply = await parent.ask('unlock the front door');
 *   parent.tap('Approve');
 *   await parent.waitFor(/unlocked/);
 *   await telegram.group().as(parent).ask(`${telegram.mention} lamp on`);
 *   telegram.fail('sendMessage', { code: 429, retryAfter: 1 });
 */
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { FloodControl } from './flood.ts';
import { botMethods, type Params } from './methods.ts';
import { Group, Writer } from './people.ts';
import { Refusal, tooManyRequests } from './refusal.ts';
import { type BotMessage, World } from './world.ts';

export type { Written } from './people.ts';
export type { BotMessage, Group, Writer };

export interface TelegramOptions {
  token?: string;
  /** False accepts messages at any rate. */
  floodLimits?: boolean;
  /** False makes `sendMessageDraft` unknown, as on an older server. */
  drafts?: boolean;
  /** True shows the bot only commands and replies to it in groups. */
  privacyMode?: boolean;
  /** From `freePort`, for a test that closes it and listens again. */
  port?: number;
}

/** One request from the bot. A file download has the method `download`. Times are on `performance.now()`. */
export interface Call {
  method: string;
  params: Params;
  at: number;
  /** Absent until answered. */
  status?: number;
  error?: string;
}

/**
 * `hang` never answers and `reset` drops the connection, both without acting. `lose-answer` acts and
 * then drops the connection. `holdUntil` delays the call, which then goes ahead.
 */
export type Fault =
  | 'hang'
  | 'reset'
  | 'lose-answer'
  | { holdUntil: Promise<unknown> }
  | { code: number; description?: string; retryAfter?: number };

interface FaultRule {
  method: string;
  fault: Fault;
  times: number;
  when?: (call: Call) => boolean;
}

const JSON_FIELDS = ['reply_markup', 'reply_parameters', 'caption_entities'];

async function readParams(request: IncomingMessage, query: URLSearchParams): Promise<Params> {
  const body = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (body.length === 0) return Object.fromEntries(query);
  if (type.includes('json')) return JSON.parse(body.toString());
  const params: Params = {};
  for (const [name, value] of await new Response(body, { headers: { 'content-type': type } }).formData()) {
    if (typeof value === 'string') params[name] = JSON_FIELDS.includes(name) ? JSON.parse(value) : value;
    else params[name] = { name: value.name, bytes: Buffer.from(await value.arrayBuffer()) };
  }
  return params;
}

export class TelegramStandIn {
  readonly token: string;
  readonly username = 'hearth_test_bot';
  readonly mention = `@${this.username}`;
  readonly calls: Call[] = [];
  /** The command menus, by language code; '' is the default one. */
  readonly menus = new Map<string, { command: string; description: string }[]>();
  url = '';
  private readonly world: World;
  private readonly methods: Record<string, ((params: Params, gone: AbortSignal) => unknown) | undefined>;
  private readonly rules = new Set<FaultRule>();
  private readonly server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    this.serve(request, response).catch(() => response.destroy());
  });

  constructor({ token, floodLimits = true, drafts = true, privacyMode = false }: TelegramOptions) {
    this.token = token ?? '7000001:stand-in-token-for-loopback-tests-only';
    const id = Number.parseInt(this.token, 10);
    this.world = new World({ id, is_bot: true, first_name: 'Hearth', username: this.username }, privacyMode);
    this.methods = botMethods(this.world, this.menus, floodLimits ? new FloodControl() : undefined);
    if (!drafts) this.methods.sendMessageDraft = undefined;
  }

  get env() {
    return { TELEGRAM_BOT_TOKEN: this.token, TELEGRAM_API_ROOT: this.url };
  }

  get updates() {
    return this.world.updates;
  }

  /** Every message that the bot sent to any chat, oldest first. */
  get messages(): BotMessage[] {
    return [...this.world.chats.values()].flatMap(({ messages }) => messages).sort((a, b) => a.at - b.at);
  }

  callsTo(method: string): Call[] {
    return this.calls.filter((call) => call.method === method);
  }

  /** A person, in their private chat. With `started: false`, the bot cannot write until they have. */
  user(who: { id: number; name?: string; language?: string; started?: boolean }): Writer {
    const { id, name = `User ${id}`, language, started = true } = who;
    const forbidden = started ? undefined : "bot can't initiate conversation with a user";
    const chat = this.world.openChat({ id, type: 'private' }, forbidden);
    return new Writer(this.world, chat, { id, is_bot: false, first_name: name, language_code: language });
  }

  group({ id = -1000 - this.world.chats.size, forum = false } = {}): Group {
    const type = forum ? 'supergroup' : 'group';
    return new Group(this.world, this.world.openChat({ id, type, title: 'Family', is_forum: forum }));
  }

  /** Spoils the next `times` calls of a method (`*` for any). Returns the way to end it early. */
  fail(method: string, fault: Fault, { times = 1, when }: Partial<Pick<FaultRule, 'times' | 'when'>> = {}) {
    const rule = { method, fault, times, when };
    this.rules.add(rule);
    return () => void this.rules.delete(rule);
  }

  /** After `close`, listens again on the same port with everything kept. */
  async listen(port = 0): Promise<this> {
    await once(
      this.server.listen(this.url ? Number(new URL(this.url).port) : port, '127.0.0.1'),
      'listening',
    );
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async close(): Promise<void> {
    this.updates.setWebhook(undefined);
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.on('close', () => response.writableEnded || gone.abort());
    const { pathname, searchParams } = new URL(request.url ?? '/', this.url);
    const [, isFile, token, name = ''] = /^(\/file)?\/bot([^/]+)\/(.+)$/.exec(pathname) ?? [];
    const params = isFile ? { file_id: name.replace('files/', '') } : await readParams(request, searchParams);
    const call: Call = { method: isFile ? 'download' : name, params, at: performance.now() };
    this.calls.push(call);

    const fault = this.faultFor(call);
    if (fault === 'hang') return;
    if (fault === 'reset') return void response.destroy();
    let body: Buffer | string;
    try {
      if (typeof fault === 'object') await ('holdUntil' in fault ? fault.holdUntil : refuse(fault));
      if (token !== this.token) throw new Refusal(401, 'Unauthorized');
      body = await this.answer(call, gone.signal);
      call.status = 200;
    } catch (error) {
      const { code, message, parameters } =
        error instanceof Refusal ? error : new Refusal(500, String(error));
      Object.assign(call, { status: code, error: message });
      body = JSON.stringify({ ok: false, error_code: code, description: message, parameters });
    }
    if (fault === 'lose-answer') return void response.destroy();
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    response.writeHead(call.status ?? 500, { 'content-type': type }).end(body);
  }

  private async answer({ method, params }: Call, gone: AbortSignal): Promise<Buffer | string> {
    const found = method === 'download' ? this.world.files.get(String(params.file_id)) : this.methods[method];
    if (!found) throw new Refusal(404, 'Not Found');
    return Buffer.isBuffer(found) ? found : JSON.stringify({ ok: true, result: await found(params, gone) });
  }

  private faultFor(call: Call): Fault | undefined {
    const rule = [...this.rules].find(
      ({ method, when }) => (method === '*' || method === call.method) && (when?.(call) ?? true),
    );
    if (rule && --rule.times <= 0) this.rules.delete(rule);
    return rule?.fault;
  }
}

function refuse({ code, description, retryAfter = 1 }: Extract<Fault, { code: number }>): never {
  throw code === 429
    ? tooManyRequests(retryAfter)
    : new Refusal(code, description ?? `${STATUS_CODES[code]}`);
}

export function startTelegram(options: TelegramOptions = {}): Promise<TelegramStandIn> {
  return new TelegramStandIn(options).listen(options.port);
}
