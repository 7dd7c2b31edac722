import { createServer, type Server, type Socket } from 'node:net';
import { z } from 'zod';
import { type Clock, MINUTE, SECOND } from '../../core/clock.ts';
import type { Config } from '../../core/config/schema.ts';
import { conversationOf } from '../../core/conversation.ts';
import type { Home } from '../../core/home.ts';
import { DEFAULT_LANGUAGE, languageOfTag, languageOfText } from '../../core/language.ts';
import type { Logger } from '../../core/logger.ts';
import { voice } from '../../core/person.ts';
import { label } from '../../core/translate.ts';
import { awaitReplies } from '../../db/await-turn.ts';
import type { Storage } from '../../db/storage.ts';
import { expectsAnswer, speechOf } from './speech.ts';
import { encodeEvent, FrameError, readEvents, type WyomingEvent } from './wyoming.ts';

const MAX_CONNECTIONS = 32;
const MAX_SENTENCE = 1000;
/** For the next whole event, so that a trickle of bytes holds no connection. */
const QUIET_MS = 10 * SECOND;

const name = z.string().max(200).nullish();
const transcript = z.object({
  text: z.string().max(MAX_SENTENCE),
  language: name,
  context: z.object({ conversation_id: name, device_id: name, satellite_id: name }).nullish(),
});

const attribution = { name: 'Hearth', url: '' };
const INFO = {
  handle: [{ name: 'Hearth', attribution, installed: true, models: [], supports_home_control: true }],
};

export interface VoiceContext {
  config: Config;
  storage: Storage;
  home: Home;
  clock: Clock;
  log: Logger;
}

/** Speaks Wyoming as a conversation agent. Each sentence becomes a turn of the voice person. */
export class VoiceListener {
  readonly server: Server;
  private readonly sockets = new Set<Socket>();

  constructor(private readonly context: VoiceContext) {
    // Half open, so that a client which stops sending still gets its answer.
    this.server = createServer({ allowHalfOpen: true }, (socket) => void this.serve(socket));
    this.server.maxConnections = MAX_CONNECTIONS;
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async serve(socket: Socket): Promise<void> {
    const gone = new AbortController();
    const hangUpIn = (ms: number): NodeJS.Timeout => setTimeout(() => socket.destroy(), ms).unref();
    let timer = hangUpIn(QUIET_MS);
    this.sockets.add(socket);
    socket
      .on('error', () => {})
      .once('close', () => {
        this.sockets.delete(socket);
        gone.abort();
      });
    try {
      for await (const event of readEvents(socket)) {
        clearTimeout(timer);
        const answer = await this.answer(event, gone.signal);
        if (socket.writableNeedDrain) throw new FrameError('The answers are not being read.');
        if (answer) socket.write(encodeEvent(answer));
        timer = hangUpIn(QUIET_MS);
      }
      socket.end();
    } catch (err) {
      if (!(err instanceof FrameError) && !socket.destroyed)
        this.context.log.error({ err }, 'a voice request failed');
      const text = err instanceof FrameError ? err.message : 'Hearth could not take the request.';
      // Closing with bytes unread would reset the connection, and lose the reason.
      socket.resume().end(encodeEvent({ type: 'error', data: { text } }));
    }
    clearTimeout(timer);
    hangUpIn(SECOND);
  }

  /** The protocol has unknown events ignored. */
  private async answer({ type, data }: WyomingEvent, gone: AbortSignal): Promise<WyomingEvent | undefined> {
    if (type === 'describe') return { type: 'info', data: INFO };
    if (type === 'ping') return { type: 'pong', data };
    if (type !== 'transcript') return undefined;
    const heard = transcript.safeParse(data).data;
    if (!heard) throw new FrameError(`A transcript needs a text of ${MAX_SENTENCE} characters at most.`);
    return this.converse(heard, gone);
  }

  private async converse(heard: z.infer<typeof transcript>, gone: AbortSignal): Promise<WyomingEvent> {
    const { config, storage, home } = this.context;
    const { text } = heard;
    const { satellite_id, device_id, conversation_id } = heard.context ?? {};
    const language = languageOfText(text, languageOfTag(heard.language) ?? DEFAULT_LANGUAGE);
    const refusal = (key: string): WyomingEvent => ({
      type: 'not-handled',
      data: { text: label(language, key) },
    });
    const burst = config.HEARTH_MESSAGES_PER_MINUTE;
    if (await storage.cache.take('voice', { everyMs: MINUTE / burst, burst }))
      return refusal('voice:too_often');

    // Everyone in the room hears the answer, so it is as discreet as one in a group.
    const chatId = satellite_id ?? device_id ?? conversation_id ?? 'unknown';
    const conversation = conversationOf({ channel: 'voice', chatId, isGroup: true }, voice.id);
    const room = home.entities.get(satellite_id ?? '')?.areaId ?? home.devices.get(device_id ?? '')?.areaId;
    const input = { kind: 'message', text, spoken: { language, room: room ?? null } } as const;
    const { turnId } = await storage.inbox.accept({ conversation, input });
    const late = AbortSignal.timeout((config.HEARTH_TURN_SECONDS + 10) * SECOND);
    const replies = await awaitReplies(storage, conversation, turnId, AbortSignal.any([gone, late]));
    const reply = replies?.find(({ isAnswer }) => isAnswer);
    if (!reply) return refusal(late.aborted ? 'voice:late' : 'voice:no_answer');
    const speech = speechOf(reply, language);
    return reply.status === 'failed'
      ? { type: 'not-handled', data: { text: speech } }
      : { type: 'handled', data: { text: speech, continue_conversation: expectsAnswer(reply) } };
  }
}
