import { MINUTE } from '../../core/clock.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { takeAnnouncements } from '../../db/announcements.ts';
import type { VoiceContext } from './listener.ts';
import { speechOf } from './speech.ts';

/** Later than this, whoever asked has left the room. */
const LATEST_MS = 5 * MINUTE;

export type CallHome = (domain: string, service: string, data: object) => Promise<unknown>;

/** Says what is due on the satellite that asked for it. Failing that, it becomes a notification in Home Assistant. */
export async function announce({ storage, home }: VoiceContext, call: CallHome): Promise<void> {
  if (!home.connected) return;
  for (const { chatId, reply, language, ageMs } of await takeAnnouncements(storage.db)) {
    const message = speechOf(reply, language ?? DEFAULT_LANGUAGE);
    const notify = (): Promise<unknown> =>
      call('persistent_notification', 'create', { title: 'Hearth', message });
    const satellite = home.entities.get(chatId);
    if (satellite?.domain === 'assist_satellite' && satellite.state !== 'unavailable' && ageMs < LATEST_MS)
      await call('assist_satellite', 'announce', { entity_id: satellite.id, message }).catch(notify);
    else await notify();
  }
}
