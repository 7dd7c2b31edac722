import { newId } from '../../core/ids.ts';
import { label } from '../../core/translate.ts';
import { ApiSessions, type Sent } from '../../db/api-sessions.ts';
import { FileStore } from '../../db/files.ts';
import type { ProcessContext } from '../context.ts';
import { IMAGE_TYPES } from '../contract/constants.ts';
import type { RunRequest, StreamEvent } from '../contract/index.ts';
import { type sessionRoutes, strayText } from '../contract/sessions.ts';
import { badRequest, conflict, invalid, notFound } from '../errors.ts';
import { type Call, type Feed, type Handlers, saveAs } from '../handlers.ts';
import { sessionFeed } from '../sessions/feed.ts';
import { sentMessage, transcript, withoutSpentUndo } from '../sessions/messages.ts';
import { hasInput, isStop, Session } from '../sessions/session.ts';

/** /stop cannot queue behind the turn that it is meant to stop. */
async function take(session: Session, request: RunRequest, language: string): Promise<Sent | undefined> {
  if (hasInput(request) && !isStop(request)) return session.send(request);
  const stray = hasInput(request) ? undefined : strayText(request);
  if (stray) throw invalid(stray, 'stray_text');
  if (isStop(request) && !(await session.cancel(language)))
    throw conflict(() => label(language, 'dashboard:nothing_to_stop'));
  return session.lastSent();
}

export function sessionHandlers(context: ProcessContext): Handlers<keyof typeof sessionRoutes> {
  const { db, bus } = context.storage;
  const sessions = new ApiSessions(db);
  const open = (id: string): Promise<Session> => Session.open(context, id);

  async function stream({
    id,
    query,
    reply,
    signal,
  }: Call<'streamSession'> | Call<'sessionEvents'>): Promise<Feed<StreamEvent>> {
    const [resumed] = /^\d{1,15}$/.exec(String(reply.request.headers['last-event-id'])) ?? [];
    return sessionFeed(await open(id), bus, resumed ? Number(resumed) : query.after, signal);
  }

  return {
    async createSession({ body }) {
      const id = newId();
      await sessions.create(id, body.metadata ?? {});
      return { session_id: id };
    },
    listSessions: async ({ query }) => ({ sessions: await sessions.list(query.origin) }),
    getSession: async ({ id }) => (await open(id)).row,
    async run({ id, body, signal, language }) {
      const session = await open(id);
      return session.result(await take(session, body, language), signal, language);
    },
    async clarify({ id, body, signal, language }) {
      const session = await open(id);
      return session.result(await session.answer(String(body.answer)), signal, language);
    },
    async resume({ id, body, signal, language }) {
      const session = await open(id);
      const answer = body.answer ?? body.decision ?? body.approved ?? body.approve ?? undefined;
      const sent = await (answer === undefined
        ? take(session, body, language)
        : session.answer(String(answer)));
      return session.result(sent, signal, language);
    },
    cancel: async ({ id, language }) => ({
      session_id: id,
      cancelled: await (await open(id)).cancel(language),
    }),
    async sendMessage({ id, body, language }) {
      const session = await open(id);
      const sent = hasInput(body) && (await take(session, body, language));
      if (!sent) throw badRequest('no_input');
      return { turn_id: sent.turnId, message: sentMessage(sent) };
    },
    async listMessages({ id, query: { limit } }) {
      const session = await open(id);
      const running = await sessions.running(session.conversationIds);
      const [sent, received] = await Promise.all([
        sessions.sent(id, limit + 1),
        sessions.received(id, 0, limit + 1),
      ]);
      // Where either side is cut off, so is the other.
      const cut = Math.max(sent[limit]?.at ?? 0, received.at(-limit - 1)?.at ?? 0);
      const undone = await sessions.undone(received.flatMap(({ turnId }) => turnId ?? []));
      const messages = transcript(sent, received, await session.openQuestions())
        .filter(({ at }) => at > cut)
        .map((message) => withoutSpentUndo(message, undone));
      return { messages, has_older: cut > 0, cursor: received.at(-1)?.seq ?? 0, running };
    },
    streamSession: stream,
    sessionEvents: stream,
    sessionTrace: async ({ id }) => ({ session_id: id, events: await (await open(id)).events() }),
    async getFile({ id, reply }) {
      const file = await new FileStore(db).read(id);
      if (!file) throw notFound('file');
      // Anyone in the household can send a file, so only plain pictures are shown in the browser.
      const isPicture = IMAGE_TYPES.includes(file.mimeType);
      saveAs(reply, file.name, isPicture ? 'inline' : 'attachment');
      reply.type(isPicture ? file.mimeType : 'application/octet-stream');
      return file.bytes;
    },
  };
}
