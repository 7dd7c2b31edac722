import { once } from 'node:events';
import { MINUTE } from '../../core/clock.ts';
import { messageOf, SetupError } from '../../core/errors.ts';
import { voice } from '../../core/person.ts';
import { repeat } from '../../core/repeat.ts';
import { People } from '../../db/people.ts';
import { announce, type CallHome } from '../../dispatcher/voice/announce.ts';
import { VoiceListener } from '../../dispatcher/voice/listener.ts';
import type { ConnectedRuntime } from './assistant.ts';

/** Serves Home Assistant's voice pipeline. Of a fleet's workers on one machine, the first gets the port. */
export async function startVoice(runtime: ConnectedRuntime, isInFleet: boolean): Promise<void> {
  const { config, storage, home, log, onClose } = runtime;
  const people = new People(storage.db);
  if (!(await people.find(voice.id))) await people.save(voice);
  const listener = new VoiceListener(runtime);
  try {
    await once(listener.server.listen(config.HEARTH_WYOMING_PORT, config.HEARTH_WYOMING_HOST), 'listening');
  } catch (error) {
    const cause = `Cannot listen on HEARTH_WYOMING_HOST and HEARTH_WYOMING_PORT: ${messageOf(error)}.`;
    if (!isInFleet) throw new SetupError(cause);
    return log.warn({ cause }, 'going on without voice');
  }
  onClose(() => listener.close());

  const stopping = new AbortController();
  const call: CallHome = (domain, service, service_data) =>
    // An announcement is answered only when it has been said.
    home.send({ type: 'call_service', domain, service, service_data }, stopping.signal, 10);
  const failed = (err: unknown): void => log.warn({ err }, 'an announcement was lost');
  const look = (): Promise<void> => announce(runtime, call).catch(failed);
  onClose(storage.bus.subscribe('outbox', ({ channel }) => channel === 'voice' && void look()));
  onClose(repeat(MINUTE / 4, look, failed));
  onClose(() => stopping.abort());
}
