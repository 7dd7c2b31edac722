import {
  Connection,
  ERR_CONNECTION_LOST,
  type HaWebSocket,
  type MessageBase,
} from 'home-assistant-js-websocket';
import { WebSocket } from 'ws';
import { SECOND } from '../../../core/clock.ts';
import { messageOf } from '../../../core/errors.ts';

const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/** `offline`: nothing was sent. `no_answer`: it was sent, and may have run. Otherwise Home Assistant's own code. */
export class HomeError extends Error {
  constructor(
    readonly code: 'offline' | 'no_answer' | 'invalid_auth' | (string & {}),
    message: string,
    /** Home Assistant's name for the reason, which is the same in every language. */
    readonly reason?: string,
  ) {
    super(message);
  }

  /** Home Assistant said nothing, as opposed to saying no. */
  get isSilence(): boolean {
    return this.code === 'offline' || this.code === 'no_answer';
  }
}

/** One authenticated connection, from its opening to its end. It never reconnects, so nothing is sent twice. */
export class Session {
  /** Resolves with the reason once the connection is gone. */
  readonly ended: Promise<string>;
  private readonly connection: Connection;
  private reason = 'it closed the connection';

  private constructor(private readonly socket: WebSocket) {
    // Registered before the library's own listener, which would otherwise reconnect by itself.
    this.ended = new Promise((resolve) => {
      socket.once('close', () => {
        this.connection.close();
        resolve(this.reason);
      });
    });
    this.connection = new Connection(socket as unknown as HaWebSocket, {
      setupRetry: 0,
      createSocket: () => Promise.reject(new HomeError('offline', 'A session does not reconnect')),
    });
  }

  static open(url: string, token: string, signal: AbortSignal): Promise<Session> {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(`${url.replace(/^http/i, 'ws')}/api/websocket`, {
        maxPayload: MAX_MESSAGE_BYTES,
      });
      const stopListening = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        socket.off('message', greet).off('close', giveUp);
      };
      const fail = (code: string, message: string): void => {
        stopListening();
        socket.terminate();
        reject(new HomeError(code, message));
      };
      const giveUp = (): void => fail('offline', 'it did not complete the sign-in');
      const greet = (bytes: Buffer): void => {
        const type = /"type":\s*"(auth_\w+)"/.exec(String(bytes))?.[1];
        if (type === 'auth_required') socket.send(JSON.stringify({ type: 'auth', access_token: token }));
        else if (type === 'auth_invalid') fail('invalid_auth', 'it refused the token');
        else if (type === 'auth_ok') {
          stopListening();
          resolve(new Session(socket));
        } else fail('offline', 'something else answers at that address');
      };
      const timer = setTimeout(giveUp, 10 * SECOND);
      signal.addEventListener('abort', giveUp);
      socket.on('message', greet).on('close', giveUp);
      socket.on('error', (error) => fail('offline', messageOf(error)));
    });
  }

  send<T>(message: MessageBase, ms: number, signal?: AbortSignal): Promise<T> {
    return this.bounded(() => this.connection.sendMessagePromise<T>({ ...message }), ms, signal);
  }

  async subscribe<T>(message: MessageBase, listener: (event: T) => void, ms: number): Promise<void> {
    await this.bounded(() => this.connection.subscribeMessage(listener, message, { resubscribe: false }), ms);
  }

  /** A half-open connection looks healthy until something goes unanswered. */
  async probe(ms: number): Promise<void> {
    await this.send({ type: 'ping' }, ms).catch(() => this.end('it stopped answering'));
  }

  end(reason: string): void {
    if (this.connection.connected) this.reason = reason;
    this.socket.terminate();
  }

  private bounded<T>(start: () => Promise<T>, ms: number, signal?: AbortSignal): Promise<T> {
    if (signal?.aborted || !this.connection.connected) {
      return Promise.reject(new HomeError('offline', 'the request was not sent'));
    }
    return new Promise<T>((resolve, reject) => {
      const release = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
      };
      const giveUp = (): void => {
        release();
        // If this process was the slow one, the answer is waiting to be read.
        setImmediate(() => reject(new HomeError('no_answer', 'it did not answer in time')));
      };
      const timer = setTimeout(giveUp, ms);
      signal?.addEventListener('abort', giveUp);
      start()
        .then(resolve, (thrown) => reject(homeErrorOf(thrown)))
        .finally(release);
    });
  }
}

/** The library throws plain objects: Home Assistant's error, or a whole result when the connection is lost. */
function homeErrorOf(thrown: {
  code?: string;
  message?: string;
  translation_key?: string;
  error?: { code: unknown };
}): HomeError {
  if (thrown.error?.code === ERR_CONNECTION_LOST)
    return new HomeError('no_answer', 'the connection was lost');
  return new HomeError(
    thrown.code ?? 'unknown_error',
    thrown.message ?? 'it gave no reason',
    thrown.translation_key,
  );
}
