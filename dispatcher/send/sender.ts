import { DAY } from '../../core/clock.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { label } from '../../core/translate.ts';
import type { Outgoing, SentPiece } from '../../db/deliveries.ts';
import { FileStore } from '../../db/files.ts';
import { ApiError } from '../api.ts';
import type { Context } from '../context.ts';
import type { Lease } from '../leases.ts';
import { plain } from '../render/formatted.ts';
import { backoffMs, sleep } from '../waiting.ts';
import type { Pacer } from './pacer.ts';
import { type Piece, simplified } from './pieces.ts';
import { editRequest, type Request, sendRequest, type Target } from './requests.ts';

/** After this long, a reply that Telegram keeps failing to take no longer holds up its chat. */
const PATIENCE_MS = DAY;

/** Failures in a row, while Telegram answers other requests, after which the piece itself is at fault. */
const STRIKES = { upload: 3, text: 15 };
/** The most that Telegram takes from a bot. */
const UPLOAD_LIMIT = 50 * 1024 * 1024;

type Sent = { message_id: number };

/** A reply that was waiting to try again has stood aside for an urgent one. */
export class Overtaken extends Error {}

/** Nothing can be sent to this chat, in any form. */
export function isUnreachable(error: ApiError): boolean {
  return error.code === 403 || error.says(/chat not found|peer_id_invalid|not enough rights to send text/i);
}

/** Gets the pieces of one reply into a chat, by whatever means Telegram will accept. */
export class Sender {
  private readonly giveUpAt: number;

  constructor(
    private readonly context: Context,
    private readonly pacer: Pacer,
    private readonly lease: Lease,
    private readonly outgoing: Outgoing,
    private readonly target: Target,
  ) {
    this.giveUpAt = performance.now() + PATIENCE_MS - outgoing.ageMs;
  }

  /** Edits `earlier` where that can show the piece, and otherwise sends it. */
  async put(piece: Piece, earlier?: SentPiece | null): Promise<SentPiece> {
    const editable = earlier?.chatId === this.target.chatId && earlier.fileId === piece.file?.id;
    try {
      return editable ? await this.edit(piece, earlier) : await this.send(piece);
    } catch (error) {
      if (!(error instanceof ApiError) || isUnreachable(error) || !(error.isFinal || piece.file)) throw error;
      if (await this.retarget(error)) return this.put(piece, earlier);
      if (editable && error.says(/to edit|can't be edited|message_id_invalid/i)) return this.put(piece);
      const [first, ...rest] = simplified(piece, error) ?? (await this.withoutFile(piece));
      if (!first) throw error;
      this.context.log.warn(
        { err: error, turnId: this.outgoing.turnId },
        'sending a reply in a simpler form',
      );
      let sent = await this.put(first, earlier);
      for (const next of rest) sent = await this.put(next);
      return sent;
    }
  }

  /** Takes away a message that a replaced reply no longer needs, or failing that its buttons. */
  async remove(earlier: SentPiece): Promise<void> {
    const payload = { chat_id: Number(earlier.chatId), message_id: earlier.messageId };
    await this.call({ method: 'deleteMessage', payload }).catch(() => this.removeButtons(earlier));
  }

  async removeButtons(earlier: SentPiece): Promise<void> {
    await this.call(editRequest({ body: plain('') }, earlier, earlier.messageId)).catch((err) =>
      this.context.log.debug({ err, turnId: this.outgoing.turnId }, 'an old message stays as it is'),
    );
  }

  private async send(piece: Piece): Promise<SentPiece> {
    const stored = piece.file && (await new FileStore(this.context.storage.db).read(piece.file.id));
    if (piece.file && !stored) throw new ApiError(400, 'the file is no longer stored');
    if (stored && stored.bytes.length > UPLOAD_LIMIT) throw new ApiError(413, 'the file is too big to send');
    const { message_id } = await this.call(sendRequest(piece, this.target, stored?.bytes));
    this.target.replyTo = undefined;
    return { chatId: this.target.chatId, messageId: message_id, fileId: piece.file?.id };
  }

  private async edit(piece: Piece, earlier: SentPiece): Promise<SentPiece> {
    await this.call(editRequest(piece, this.target, earlier.messageId)).catch((error) => {
      if (!(error instanceof ApiError && error.says(/not modified/i))) throw error;
    });
    return earlier;
  }

  /** True if the refusal was about the place, and there is another to try. */
  private async retarget(error: ApiError): Promise<boolean> {
    const { target } = this;
    const movedTo = error.parameters.migrate_to_chat_id?.toString();
    if (movedTo && movedTo !== target.chatId) {
      await this.context.groups.add(target.chatId, movedTo);
      Object.assign(target, { chatId: movedTo, replyTo: undefined });
    } else if (target.replyTo && error.says(/to be replied not found/i)) target.replyTo = undefined;
    else if (target.topicId && error.says(/thread not found|topic_(closed|deleted)/i))
      Object.assign(target, { topicId: undefined, replyTo: undefined });
    else return false;
    return true;
  }

  /** The caption alone, with a word about the file. */
  private async withoutFile({ body, buttons, file }: Piece): Promise<Piece[]> {
    if (!file) return [];
    const origin = await this.context.deliveries.originOf(this.outgoing.turnId);
    const note = label(origin?.language ?? DEFAULT_LANGUAGE, 'telegram:upload_failed', { name: file.name });
    return [{ body: { ...body, text: `${body.text}${body.text && '\n\n'}${note}` }, buttons }];
  }

  /** Paces a request, and repeats it until Telegram gives a final answer or it is plainly hopeless. */
  private async call({ method, payload, upload }: Request): Promise<Sent> {
    const { api, deliveries, log } = this.context;
    const { chatId } = this.target;
    let strikes = 0;
    for (let failures = 1; ; failures++) {
      await this.pacer.admit(chatId, this.lease.signal, this.outgoing.reply.urgent);
      this.lease.check();
      try {
        // No signal: once a request has left, hearing its answer is what prevents a double.
        return await (upload ? api.upload<Sent>(method, payload, upload) : api.call<Sent>(method, payload));
      } catch (err) {
        if (!(err instanceof ApiError) || err.isFinal || performance.now() > this.giveUpAt) throw err;
        log[failures === 1 ? 'warn' : 'debug']({ err, turnId: this.outgoing.turnId }, 'a reply is delayed');
        if (err.retryAfterMs) await this.pacer.pause(chatId, err.retryAfterMs);
        else strikes = (await api.isAnswering(this.lease.signal)) ? strikes + 1 : 0;
        this.lease.check();
        if (strikes >= STRIKES[upload ? 'upload' : 'text']) throw err;
        await sleep(err.retryAfterMs ?? backoffMs(failures), this.lease.signal);
        if (await deliveries.isOvertaken(this.outgoing)) throw new Overtaken();
      }
    }
  }
}
