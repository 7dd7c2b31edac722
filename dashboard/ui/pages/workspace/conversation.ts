import { useEffect, useState } from 'react';
import { isAnswerButton } from '../../../../core/question.ts';
import { MAX_LISTED_MESSAGES } from '../../../contract/constants.ts';
import type { BodyOf, Session, SessionMessage } from '../../../contract/index.ts';
import { useAddress } from '../../lib/address.ts';
import { api } from '../../lib/api.ts';
import { refresh, useChange, useRead, useStream } from '../../lib/hooks.ts';
import { kept, useKept } from '../../lib/kept.ts';
import { ROOT } from '../../lib/root.ts';
import { useOptions } from './options.ts';

export type Outgoing = BodyOf<'sendMessage'>;

export interface Working {
  turnId: string;
  preview?: string;
  activity?: string;
}

export interface Conversation {
  sessions: Session[];
  /** Absent until the first message of a new conversation. */
  id: string | undefined;
  messages: { data: SessionMessage[] | undefined; error: Error | null; refetch(): unknown };
  /** Absent when the first message is showing. */
  showOlder?(): void;
  /** Other conversations where something such as a reminder has arrived. */
  unread: Session[];
  working: Working[];
  isSending: boolean;
  /** Something is running, or a question is open. */
  canStop: boolean;
  error: Error | null;
  send(message: Outgoing, onSent?: () => void): void;
  stop(): void;
  /** With null, a new one. */
  open(id: string | null): void;
}

/** Tells the page's own sessions from those of other API clients. */
const ORIGIN = 'workspace';
/** In the address, in place of an id. */
const NEW = 'new';
const MESSAGES = 'GET /reasoning/sessions/:id/messages';
const STATES = ['GET /ontology/graph', 'GET /ontology/node'] as const;
const PAGE = 200;

/** By session, the cursor of the last message that was on the screen. */
const seen = kept<Record<string, number>>('seen', {}, 'browser');

function useUnread(sessions: Session[], id: string | undefined, cursor: number | undefined): Session[] {
  const cursors = useKept(seen);
  useEffect(() => {
    if (id && cursor && seen.get()[id] !== cursor) seen.set({ ...seen.get(), [id]: cursor });
  }, [id, cursor]);
  return sessions.filter(
    ({ session_id, last_notice }) => session_id !== id && (last_notice ?? 0) > (cursors[session_id] ?? 0),
  );
}

/** The stored messages are the record. The stream says when to read them again, and carries the previews. */
function useProgress(id: string | undefined, cursor: number | undefined): Working[] {
  const [start, setStart] = useState<{ id: string; after: number }>();
  const [progress, setProgress] = useState<Working[]>([]);
  if (start?.id !== id && (!id || cursor !== undefined)) {
    setStart(id && cursor !== undefined ? { id, after: cursor } : undefined);
    setProgress([]);
  }
  const replace = (turnId: string | null, ...shown: Working[]): void =>
    setProgress((all) => [...all.filter((other) => other.turnId !== turnId), ...shown]);

  useStream('GET /reasoning/sessions/:id/stream', start && { id: start.id, query: { after: start.after } }, {
    onOpen: () => {
      setProgress([]);
      // A quick first turn ends before its conversation has a stream.
      void refresh(MESSAGES, ...STATES);
    },
    onEvent: (event) => {
      if (event.type === 'progress') {
        replace(event.turn_id, { turnId: event.turn_id, preview: event.preview, activity: event.activity });
      } else if (event.type === 'message') {
        void refresh(MESSAGES).then(() => replace(event.message.turn_id));
      } else if (event.type === 'turn_ended') {
        void refresh(MESSAGES).then(() => replace(event.turn_id));
        void refresh(...STATES);
      }
    },
  });
  return progress;
}

export function useConversation(): Conversation {
  const listed = useRead('GET /reasoning/sessions', { query: { origin: ORIGIN } }, { every: 5000 });
  const sessions = listed.data?.sessions ?? [];
  const options = useOptions();
  const [{ chat }, change] = useAddress();
  const open = (chosen: string | null): void => change({ chat: chosen ?? NEW });
  const id = chat === NEW ? undefined : (chat ?? sessions[0]?.session_id);
  useEffect(() => {
    // The latest conversation opens by default, and stays open when another becomes the latest.
    if (!chat && id) open(id);
  });
  const [older, setOlder] = useState({ id, limit: PAGE });
  const limit = older.id === id ? older.limit : PAGE;
  const stored = useRead(
    MESSAGES,
    { id, query: { limit } },
    { enabled: id !== undefined, keep: limit > PAGE },
  );
  const unread = useUnread(sessions, id, stored.data?.cursor);
  const progress = useProgress(id, stored.data?.cursor);

  const send = useChange({
    async mutationFn({ message, onSent }: { message: Outgoing; onSent?(): void }): Promise<void> {
      const metadata = { origin: ORIGIN };
      const target = id ?? (await api('POST /reasoning/sessions', { body: { metadata } })).session_id;
      await api('POST /reasoning/sessions/:id/messages', { id: target, body: { ...options, ...message } });
      onSent?.();
      // The person may have gone to another page meanwhile.
      if (!id && location.pathname === `${ROOT}/`) open(target);
      void refresh(MESSAGES, 'GET /reasoning/sessions');
    },
  });
  const stop = useChange<unknown, void>({
    mutationFn: () => api('POST /reasoning/sessions/:id/cancel', { id }),
    onSuccess: () => refresh(MESSAGES),
  });

  const quiet = (stored.data?.running ?? []).filter(
    (turnId) => !progress.some((shown) => shown.turnId === turnId),
  );
  const isAsking = stored.data?.messages.some(({ buttons }) => buttons.flat().some(isAnswerButton)) ?? false;
  const { error, refetch } = id ? stored : listed;
  return {
    sessions,
    id,
    unread,
    showOlder:
      id && stored.data?.has_older
        ? () => setOlder({ id, limit: Math.min(limit + PAGE, MAX_LISTED_MESSAGES) })
        : undefined,
    messages: { data: id ? stored.data?.messages : listed.data && [], error, refetch },
    working: [...progress, ...quiet.map((turnId) => ({ turnId }))],
    isSending: send.isPending,
    canStop: progress.length + quiet.length > 0 || isAsking,
    error: send.error ?? stop.error,
    send: (message, onSent) => send.mutate({ message, onSent }),
    stop: () => stop.mutate(),
    open,
  };
}
