import type { Bus } from '../../db/bus.ts';
import type { StreamEvent } from '../contract/index.ts';
import type { Feed } from '../handlers.ts';
import { watch } from '../watch.ts';
import { receivedMessage } from './messages.ts';
import type { Session } from './session.ts';

/** What happens in a session after the outbox row `after`. Without one, also what has happened. */
export function sessionFeed(
  session: Session,
  bus: Bus,
  after: number | undefined,
  signal: AbortSignal,
): Feed<StreamEvent> {
  const { id, store, conversationIds } = session;
  const isOurs = (to: { channel: string; chatId: string }): boolean =>
    to.channel === 'api' && to.chatId === id;

  return async (send) => {
    let cursor = after;
    const unended = new Set<string>();

    const subscribe = (wake: () => void): (() => void)[] => [
      bus.subscribe('outbox', (to) => isOurs(to) && wake()),
      bus.subscribe('turn', ({ turnId, conversationId }) => {
        if (!conversationIds.includes(conversationId)) return;
        unended.add(turnId);
        wake();
      }),
      bus.subscribe('trace', ({ turnId, conversationId, event }) => {
        if (conversationIds.includes(conversationId)) send({ ...event, turn_id: turnId });
      }),
      bus.subscribe('progress', ({ to, turnId, preview, activity }) => {
        if (isOurs(to)) send({ type: 'progress', turn_id: turnId, preview, activity });
      }),
    ];

    await watch(subscribe, signal, async () => {
      if (cursor === undefined) for (const event of await session.events()) send(event);
      cursor ??= 0;
      // In this order, a turn that is found to have ended has all of its messages read.
      const known = [...unended];
      const running = await store.running(conversationIds);
      const received = await store.received(id, cursor);
      const open = received.length > 0 ? await session.openQuestions() : [];
      for (const each of received) send({ type: 'message', message: receivedMessage(each, open) }, each.seq);
      cursor = received.at(-1)?.seq ?? cursor;
      for (const turnId of known.filter((each) => !running.includes(each))) {
        unended.delete(turnId);
        send({ type: 'turn_ended', turn_id: turnId });
      }
      for (const turnId of running) unended.add(turnId);
    });
  };
}
