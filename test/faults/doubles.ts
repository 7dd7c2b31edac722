import type { Mishap, Said } from './sightings.ts';

const WAKING_MS = 200;

export interface Double {
  first: Said;
  again: Said;
}

export interface Cause {
  kind: Mishap['kind'];
  /** Between Telegram's accepting the first copy and the mishap. */
  gapMs: number;
}

/**
 * What kept a dispatcher from recording the first copy. A crash or freeze must come within `slackMs` of
 * Telegram's accepting it, unless the database was away meanwhile, which is no cause by itself.
 */
export function causeOf({ first, again }: Double, mishaps: Mishap[], slackMs: number): Cause | undefined {
  const away = mishaps.find(
    ({ kind, at, until }) => kind === 'database away' && at - slackMs < first.at && first.at < until,
  );
  const unrecordedUntil = (away?.until ?? first.at) + slackMs;
  return mishaps
    .filter(({ kind, at, until, chatId }) => {
      // Frozen as it was about to send, a dispatcher sends as it wakes, which may be before its successor does.
      if (kind === 'freeze' && until <= first.at && first.at < until + WAKING_MS) return true;
      if (kind === 'database away' || at > again.at || at < first.at - slackMs) return false;
      return kind === 'lost answer' ? chatId === first.chatId && at <= first.at : at < unrecordedUntil;
    })
    .map(({ kind, at }) => ({ kind, gapMs: Math.abs(at - first.at) }))
    .sort((a, b) => a.gapMs - b.gapMs)[0];
}
