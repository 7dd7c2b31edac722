import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { Telegram, TelegramError } from 'telegraf';
import { messageOf } from '../core/errors.ts';

const FILE_TIME_FACTOR = 8;

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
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

/** telegraf's client, with deadlines, a proxy, downloads and one kind of error. */
export class BotApi {
  readonly fileTimeoutMs: number;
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

  async download(fileId: string, signal: AbortSignal): Promise<Buffer> {
    const file = await this.call<{ file_path: string }>('getFile', { file_id: fileId }, { signal });
    const url = `${this.root}/file/bot${this.token}/${file.file_path}`;
    return this.within({ signal, timeoutMs: this.fileTimeoutMs }, async (deadline) => {
      const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
        const { get } = url.startsWith('https:') ? https : http;
        get(url, { agent: this.agent, signal: deadline }, resolve)
          .on('error', reject)
          .setTimeout(this.timeoutMs, function (this: http.ClientRequest) {
            this.destroy(new Error('the download stalled'));
          });
      });
      const bytes = await buffer(response);
      if (response.statusCode !== 200) throw new Error(`the download gave status ${response.statusCode}`);
      return bytes;
    });
  }

  /** Ends whatever is still in flight. */
  close(): void {
    this.agent.destroy();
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
