import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { Telegram, TelegramError } from 'telegraf';
import { z } from 'zod';
import { messageOf } from '../core/errors.ts';

const FILE_TIME_FACTOR = 8;

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface Upload {
  field: string;
  name: string;
  bytes: Buffer;
}

const answerSchema = z.object({
  ok: z.boolean(),
  result: z.unknown().optional(),
  description: z.string().optional(),
  parameters: z.object({ retry_after: z.number(), migrate_to_chat_id: z.number() }).partial().optional(),
});

/** Undefined for a proxy's own error page. */
function answerOf(body: Buffer): z.infer<typeof answerSchema> | undefined {
  try {
    return answerSchema.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

/** `FormData` gets only the file: it would turn a caption's line feeds into CR LF, and so shift its entities. */
async function formOf(
  payload: object,
  { field, name, bytes }: Upload,
): Promise<{ type: string; sent: Buffer }> {
  const form = new FormData();
  form.set(field, new Blob([new Uint8Array(bytes)]), name);
  const file = new Response(form);
  const type = file.headers.get('content-type') ?? '';
  const fields = Object.entries(payload).flatMap(([key, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const head = `--${type.split('boundary=')[1]}\r\nContent-Disposition: form-data; name="${key}"`;
    return value === undefined ? [] : Buffer.from(`${head}\r\n\r\n${text}\r\n`);
  });
  return { type, sent: Buffer.concat([...fields, Buffer.from(await file.arrayBuffer())]) };
}

/** Holds neither the token nor what was sent, so it is safe to log. */
export class ApiError extends Error {
  constructor(
    /** 0 when no answer came. */
    readonly code: number,
    description: string,
    readonly parameters: { retry_after?: number; migrate_to_chat_id?: number } = {},
  ) {
    super(description);
  }

  /** The request itself is at fault, so sending it again cannot help. */
  get isFinal(): boolean {
    return this.code === 400 || this.code === 403 || this.code === 413;
  }

  get retryAfterMs(): number | undefined {
    return this.code === 429 ? (this.parameters.retry_after ?? 1) * 1000 : undefined;
  }

  says(pattern: RegExp): boolean {
    return pattern.test(this.message);
  }
}

/** telegraf's types stop at Bot API 7.1, which has no drafts. */
type CallApi = (method: string, payload: object, options: { signal: AbortSignal }) => Promise<unknown>;

/** telegraf's client, with deadlines, a proxy, files and one kind of error. */
export class BotApi {
  private readonly fileTimeoutMs: number;
  private readonly callApi: CallApi;

  constructor(
    private readonly token: string,
    private readonly root: string,
    private readonly agent: http.Agent,
    readonly timeoutMs: number,
  ) {
    const client = new Telegram(token, { apiRoot: `${root}/`, webhookReply: false });
    // Set afterwards, because the constructor discards the agent for an http:// server.
    client.options.agent = agent;
    this.callApi = client.callApi.bind(client) as unknown as CallApi;
    this.fileTimeoutMs = timeoutMs * FILE_TIME_FACTOR;
  }

  call<Result = unknown>(method: string, payload: object = {}, options: CallOptions = {}): Promise<Result> {
    return this.within(options, (signal) => this.callApi(method, payload, { signal }) as Promise<Result>);
  }

  /** Not by telegraf, whose multipart stream never ends on Node 26. */
  upload<Result>(method: string, payload: object, upload: Upload): Promise<Result> {
    return this.within({ timeoutMs: this.fileTimeoutMs }, async (signal) => {
      const { type, sent } = await formOf(payload, upload);
      const options = { method: 'POST', headers: { 'content-type': type }, signal };
      const { status, body } = await this.transfer(`bot${this.token}/${method}`, options, sent);
      const answer = answerOf(body);
      if (answer?.ok) return answer.result as Result;
      // Only Telegram can say that a chat is closed: a proxy's 403 is about the upload.
      const code = answer || status === 413 ? status : 0;
      const description = answer?.description ?? `the upload gave status ${status}`;
      throw new TelegramError({ error_code: code, description, parameters: answer?.parameters });
    });
  }

  async download(fileId: string, signal: AbortSignal): Promise<Buffer> {
    const file = await this.call<{ file_path: string }>('getFile', { file_id: fileId }, { signal });
    return this.within({ signal, timeoutMs: this.fileTimeoutMs }, async (deadline) => {
      const path = `file/bot${this.token}/${file.file_path}`;
      const { status, body } = await this.transfer(path, { signal: deadline });
      if (status !== 200) throw new Error(`the download gave status ${status}`);
      return body;
    });
  }

  /** Tells an outage from a request that fails on its own. */
  isAnswering(signal: AbortSignal): Promise<boolean> {
    return this.call('getMe', {}, { signal }).then(
      () => true,
      () => false,
    );
  }

  /** Ends whatever is still in flight. */
  close(): void {
    this.agent.destroy();
  }

  private async transfer(
    path: string,
    options: http.RequestOptions,
    sent?: Buffer,
  ): Promise<{ status: number; body: Buffer }> {
    const { request } = this.root.startsWith('https:') ? https : http;
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      request(`${this.root}/${path}`, { ...options, agent: this.agent }, resolve)
        .on('error', reject)
        .setTimeout(this.timeoutMs, function (this: http.ClientRequest) {
          this.destroy(new Error('the transfer stalled'));
        })
        .end(sent);
    });
    return { status: response.statusCode ?? 0, body: await buffer(response) };
  }

  private async within<T>(
    { signal, timeoutMs = this.timeoutMs }: CallOptions,
    request: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    signal?.throwIfAborted();
    // Not AbortSignal.any: on Node 20 it leaks a little into a long-lived parent at each call.
    const deadline = new AbortController();
    const abort = (): void => deadline.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      return await request(deadline.signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (deadline.signal.aborted) throw new ApiError(0, `no answer within ${timeoutMs / 1000} s`);
      if (error instanceof TelegramError)
        throw new ApiError(error.code, this.scrub(String(error.description)), error.parameters);
      throw new ApiError(0, this.scrub(messageOf(error)));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  private scrub(text: string): string {
    return text.replaceAll(this.token, '[redacted]');
  }
}
