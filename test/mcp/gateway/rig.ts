import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLifetime } from '../../../cli/lifetime.ts';
import { openGateway } from '../../../cli/wiring/gateway.ts';
import { openRights } from '../../../cli/wiring/home.ts';
import { parseConfig } from '../../../core/config/schema.ts';
import { conversationOf } from '../../../core/conversation.ts';
import type { LiveHome } from '../../../core/home.ts';
import { newId } from '../../../core/ids.ts';
import type { Person, Role } from '../../../core/person.ts';
import type { ToolServer } from '../../../core/tool-server.ts';
import type { Caller } from '../../../core/tools.ts';
import type { TraceEvent } from '../../../core/trace.ts';
import type { Storage } from '../../../db/storage.ts';

export function personOf(role: Role, id = `tg:${role}`): Person {
  return { id, name: role, role, language: null, room: null, expiresAt: null };
}

/** One worker's gateway, wired as the product wires it. */
export async function openRig(
  storage: Storage,
  home: LiveHome,
  servers: ToolServer[],
  env: Record<string, string> = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-gateway-'));
  const lifetime = createLifetime(
    parseConfig({ HEARTH_DATA_DIR: folder, HEARTH_LOG_LEVEL: 'error', ...env }),
  );
  lifetime.onClose(() => rmSync(folder, { recursive: true }));
  const clock = { ahead: 0, now: () => Date.now() + clock.ahead };
  const runtime = { ...lifetime, clock, storage };
  const gateway = await openGateway({ ...runtime, home, rights: await openRights(runtime, home) }, servers);
  const events: TraceEvent[] = [];

  /** A fresh turn that holds its conversation. */
  async function caller(person = personOf('admin'), more: Partial<Caller> = {}): Promise<Caller> {
    const conversation = conversationOf({ channel: 'api', chatId: newId() }, person.id);
    await storage.db.query(
      "insert into conversations (id, person_id, address, lane) values ($1, $2, '{}', 'chat')",
      [conversation.id, person.id],
    );
    const input = { kind: 'message', text: '' } as const;
    const turn = {
      id: newId(),
      conversation,
      person,
      input,
      language: 'en',
      sentAt: 0,
      startedAt: 0,
      attempt: 1,
      fence: 0,
    };
    return { turn, signal: new AbortController().signal, trace: (event) => events.push(event), ...more };
  }

  async function call(name: string, args: unknown = {}, by?: Caller) {
    const from = by ?? (await caller());
    return gateway.execute(await gateway.prepare({ id: 'c1', name, args }, from), from);
  }

  return { gateway, caller, call, events, clock, health: lifetime.health, close: lifetime.close };
}

export type Rig = Awaited<ReturnType<typeof openRig>>;
