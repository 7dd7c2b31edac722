import type { Storage } from '../../db/storage.ts';
import { isUnfinished } from '../../db/unfinished-turns.ts';
import type { LiveEvent } from '../contract/index.ts';
import type { Feed } from '../handlers.ts';
import { watch } from '../watch.ts';

/** Asks whichever worker holds the turn for its steps, and asks again each second for any that were lost. */
export function liveTurn({ db, bus }: Storage, turnId: string, signal: AbortSignal): Feed<LiveEvent> {
  return async (send) => {
    let seen = { attempt: 0, from: 0 };
    const subscribe = (wake: () => void): (() => void)[] => [
      bus.subscribe('turn', (ended) => ended.turnId === turnId && wake()),
      bus.subscribe('step', ({ turnId: id, attempt, index, event }) => {
        const isNext = attempt > seen.attempt ? index === 0 : attempt === seen.attempt && index === seen.from;
        if (id !== turnId || !isNext) return;
        seen = { attempt, from: index + 1 };
        send({ type: 'step', attempt, index, event });
      }),
    ];
    const hasEnded = await watch(subscribe, signal, async () => {
      bus.publish('follow', { turnId, ...seen });
      return (await isUnfinished(db, turnId)) ? undefined : true;
    });
    if (hasEnded) send({ type: 'ended' });
  };
}
