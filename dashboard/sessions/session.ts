import { type Conversation, conversationOf } from '../../core/conversation.ts';
import { detectLanguage } from '../../core/language.ts';
import { operator } from '../../core/person.ts';
import type { Question } from '../../core/question.ts';
import type { Button, FileRef } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { type Input, inputOf } from '../../core/turn.ts';
import { ApiSessions, type Sent, type SessionRow } from '../../db/api-sessions.ts';
import { FileStore } from '../../db/files.ts';
import { Outbox } from '../../db/outbox.ts';
import { QuestionStore } from '../../db/questions.ts';
import { readChain } from '../../db/turn-chain.ts';
import type { ProcessContext } from '../context.ts';
import { MAX_LISTED_MESSAGES } from '../contract/constants.ts';
import type { RunRequest, RunResult, SessionEvent } from '../contract/index.ts';
import { conflict, invalid, notFound } from '../errors.ts';
import { awaitTurn } from '../watch.ts';
import { buttonFor } from './answers.ts';
import { readImages } from './images.ts';
import { resultOf } from './messages.ts';

export function hasInput({ user_input, images, button }: RunRequest): boolean {
  return Boolean(user_input?.trim() || images?.length || button);
}

export function isStop({ user_input }: RunRequest): boolean {
  const input = inputOf(user_input ?? '');
  return input.kind === 'command' && input.name === 'stop';
}

/** One conversation of the operator's over HTTP. It goes through the inbox and the outbox like any other. */
export class Session {
  readonly id: string;
  readonly store: ApiSessions;
  /** Of the lanes that speak to the caller. */
  readonly conversationIds: string[];
  private readonly conversation: Conversation;

  private constructor(
    private readonly context: ProcessContext,
    readonly row: SessionRow,
  ) {
    this.id = row.session_id;
    this.store = new ApiSessions(context.storage.db);
    this.conversation = conversationOf({ channel: 'api', chatId: this.id }, operator.id);
    this.conversationIds = (['chat', 'plans', 'research'] as const).map(
      (lane) => conversationOf(this.conversation.address, operator.id, lane).id,
    );
  }

  static async open(context: ProcessContext, id: string): Promise<Session> {
    const row = await new ApiSessions(context.storage.db).find(id);
    if (!row) throw notFound('session');
    return new Session(context, row);
  }

  openQuestions(): Promise<Question[]> {
    return new QuestionStore(this.context.storage.db).openIn(this.conversationIds, this.context.clock.now());
  }

  async send(request: RunRequest): Promise<Sent> {
    if (request.button) return this.tap(request.button);
    const text = request.user_input?.trim() ?? '';
    const typed = inputOf(text);
    if (typed.kind === 'command') return this.accept(typed, text);
    const files = new FileStore(this.context.storage.db);
    const attachments = await Promise.all(
      readImages(request.images).map(({ file, bytes }) => files.save(operator.id, file, bytes)),
    );
    const input: Input = {
      ...typed,
      attachments: attachments.length > 0 ? attachments : undefined,
      mode: request.search_mode ?? undefined,
      model: request.model || undefined,
      approveTools: request.tool_approval || undefined,
      selection: request.selection ?? undefined,
    };
    return this.accept(input, text, attachments);
  }

  async answer(answer: string): Promise<Sent> {
    const [question] = await this.openQuestions();
    if (!question) throw conflict('no_question');
    const button = buttonFor(question, answer);
    return button ? this.press(button) : this.accept({ kind: 'message', text: answer }, answer);
  }

  async lastSent(): Promise<Sent | undefined> {
    return (await this.store.sent(this.id, 1))[0];
  }

  /** Waits for the answer to a message. */
  async result(sent: Sent | undefined, signal: AbortSignal, fallbackLanguage: string): Promise<RunResult> {
    if (!sent) throw invalid('user_input', 'nothing_to_repeat');
    const { turnId, text } = sent;
    const chain = await awaitTurn(this.context.storage.bus, this.id, signal, async () => {
      const found = await readChain(this.context.storage.db, turnId, this.conversation.address);
      return found.finished ? found : undefined;
    });
    const open = chain.replies.some(({ questionId }) => questionId) ? await this.openQuestions() : [];
    const language = detectLanguage(text) ?? fallbackLanguage;
    return resultOf({ sessionId: this.id, turnId, chain, open, language });
  }

  /** False if there was nothing to cancel. */
  async cancel(fallbackLanguage: string): Promise<boolean> {
    const { inbox, db, bus } = this.context.storage;
    const stopped = await inbox.stop(this.conversation);
    const open = await this.openQuestions();
    for (const { id } of open) await new QuestionStore(db).drop(id);
    if (stopped + open.length === 0) return false;
    // A stopped turn says nothing for itself, unless it had already changed something.
    const language = detectLanguage((await this.lastSent())?.text ?? '') ?? fallbackLanguage;
    const reply = { text: t(language, 'dashboard:stopped') };
    await new Outbox(db, bus).add({ to: this.conversation.address, reply });
    return true;
  }

  async events(): Promise<SessionEvent[]> {
    const turns = await this.store.traces(this.conversationIds);
    return turns.flatMap(({ id, events }) => events.map((event) => ({ ...event, turn_id: id })));
  }

  private async tap(data: string): Promise<Sent> {
    const buttons = (await this.store.received(this.id, 0, MAX_LISTED_MESSAGES)).flatMap(
      ({ reply }) => reply.buttons?.flat() ?? [],
    );
    const button = buttons.findLast((each) => each.data === data);
    if (!button) throw invalid('button', 'no_button');
    return this.press(button);
  }

  private press({ data, label }: Button): Promise<Sent> {
    return this.accept({ kind: 'button', data, label }, label);
  }

  private async accept(input: Input, text: string, files: FileRef[] = []): Promise<Sent> {
    const { storage, clock } = this.context;
    const { conversation } = this;
    const sent = await storage.db.transaction(async (sql) => {
      const { turnId } = await storage.inbox.store(sql, { conversation, input });
      await new ApiSessions(sql).noteSent(this.id, { turnId, text, files });
      return { turnId, text, files, at: clock.now() };
    });
    void storage.inbox.wake(conversation);
    return sent;
  }
}
