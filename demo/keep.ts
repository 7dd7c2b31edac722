import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { Logger } from '../core/logger.ts';
import type { DemoHome } from './server.ts';

const kept = z.record(
  z.string(),
  z.object({ state: z.string(), attributes: z.record(z.string(), z.unknown()) }),
);

/** Restores the devices that earlier runs changed, and keeps the file current. Returns the way to stop. */
export function keepStates({ house, quietly }: DemoHome, path: string, log: Logger): () => void {
  const changed = new Set<string>();
  let pending: NodeJS.Immediate | undefined;

  const restore = (): void => {
    for (const [id, { state, attributes }] of Object.entries(
      kept.parse(JSON.parse(readFileSync(path, 'utf8'))),
    )) {
      if (!house.states.has(id)) continue;
      house.write(id, state, attributes);
      changed.add(id);
    }
  };
  const save = (): void => {
    pending = undefined;
    const entries = [...house.states.values()]
      .filter(({ id }) => changed.has(id))
      .map(({ id, state, attributes }) => {
        const items = { todo_items: house.lists.get(id), events: house.calendars.get(id) };
        return [id, { state, attributes: { ...attributes, ...items } }];
      });
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(`${path}.${process.pid}`, JSON.stringify(Object.fromEntries(entries)));
      renameSync(`${path}.${process.pid}`, path);
    } catch (err) {
      log.warn({ err }, 'the simulated home could not be saved');
    }
  };
  const note = (id?: string): void => {
    if (id) changed.add(id);
    pending ??= setImmediate(save);
  };

  try {
    if (existsSync(path)) quietly(restore);
  } catch (err) {
    log.warn({ err, path }, 'the saved simulated home is unreadable, so it starts afresh');
  }
  house.on('state', (_, after) => note(after?.id)).on('items', note);
  return () => {
    if (!pending) return;
    clearImmediate(pending);
    save();
  };
}
