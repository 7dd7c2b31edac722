import type { Logger } from '../../core/logger.ts';
import type { Bus, BusMessages } from '../bus.ts';
import type { Engine } from './engine.ts';

type Topic = keyof BusMessages;
export type HintCarrier = Pick<Engine, 'signals' | 'broadcast'>;

/** Listeners in this process hear a message at once, whatever state the carrier is in. */
export function busOn(carrier: HintCarrier, log: Logger): Bus {
  const listeners = new Map<Topic, Set<(message: never) => unknown>>();

  function deliver(topic: Topic, message: unknown): void {
    for (const listener of listeners.get(topic) ?? []) {
      Promise.resolve(message as never)
        .then(listener)
        .catch((err) => log.error({ err, topic }, 'a listener failed'));
    }
  }

  carrier.signals.on('hint', (text) => {
    try {
      deliver(...(JSON.parse(text) as [Topic, unknown]));
    } catch (err) {
      log.debug({ err }, 'ignored a malformed hint');
    }
  });

  return {
    publish(topic, message) {
      deliver(topic, message);
      try {
        carrier.broadcast(JSON.stringify([topic, message]));
      } catch (err) {
        log.debug({ err, topic }, 'a hint was lost');
      }
    },
    subscribe(topic, listener) {
      const set = listeners.get(topic) ?? new Set();
      listeners.set(topic, set.add(listener));
      return () => void set.delete(listener);
    },
  };
}
