import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { Logger } from '../core/logger.ts';
import { saveAutomation } from './editor.ts';
import type { DemoHome } from './server.ts';

const record = z.record(z.string(), z.unknown());
const kept = z.record(
  z.string(),
  z.object({ state: z.string(), attributes: record, authored: record.optional() }),
);

/** Restores the devices that earlier runs changed, and keeps the file current. Returns the way to stop. */
export function keepStates({ house, quietly }: DemoHome, path: string, log: Logger): () => void {
  const changed = new Set<string>();
  let pending: NodeJS.Immediate | undefined;

  const restore = (): void => {
    for (const [id, { state, attributes, authored }] of Object.entries(
      kept.parse(JSON.parse(readFileSync(path, 'utf8'))),
    )) {
      if (authored) saveAutomation(house, String(authored.id), authored);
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
        const authored = house.authored.has(id) ? house.registry.get(id)?.definition : undefined;
        return [id, { state, attributes: { ...attributes, ...items }, authored }];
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
  house.on('registry', () => [...house.authored].forEach(note));
  return () => {
    if (!pending) return;
    clearImmediate(pending);
    save();
  };
}
