// automations.yaml, through Home Assistant's editor API.

import type { Entity } from '../../../core/home.ts';
import { derivedId } from '../../../core/ids.ts';
import { isMapping, type Mapping, parsedJson } from '../../../core/json.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { storedIdOf } from '../stored/catalogue.ts';
import { programOf } from '../stored/program.ts';
import { type Call, refuse } from '../tool.ts';

/** Home Assistant takes each of these in two spellings. */
export const SECTIONS = { triggers: 'trigger', conditions: 'condition', actions: 'action' } as const;

function pathOf(id: string): string {
  return `/api/config/automation/config/${encodeURIComponent(id)}`;
}

/** Equal for two configurations that say the same. Home Assistant respells old keys as it saves. */
export function versionOf(config: Mapping | null): string {
  const sections: string[] = Object.entries(SECTIONS).flat();
  const rest = Object.entries(config ?? {}).filter(([key]) => !sections.includes(key));
  const sorted = (_: string, value: unknown): unknown =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return derivedId(JSON.stringify(config && [Object.fromEntries(rest), programOf(config)], sorted));
}

/** Null if the file has no automation of this id. */
export async function readStored(id: string, call: Call): Promise<Mapping | null> {
  const { status, bytes } = await call.home.request('GET', pathOf(id), call.signal);
  if (status === 404) return null;
  return status === 200
    ? mappingOf(JSON.parse(String(bytes)))
    : refuse(call, 'fatal', 'edit.file_unreadable');
}

/** Null deletes it. */
export async function writeStored(id: string, config: Mapping | null, call: Call): Promise<void> {
  const { status, bytes } = await call.home.request(
    config ? 'POST' : 'DELETE',
    pathOf(id),
    call.signal,
    config ?? undefined,
  );
  const reason = String(mappingOf(parsedJson(String(bytes))).message ?? status);
  if (status !== 200) refuse(call, status === 400 ? 'bad_input' : 'fatal', 'edit.invalid', { reason });
}

/** Refuses, with the reason, an automation that the editor API cannot reach. */
export async function editable(entity: Entity, call: Call): Promise<{ id: string; config: Mapping }> {
  const id = storedIdOf(entity) ?? refuse(call, 'fatal', 'edit.no_id', { name: entity.name });
  const config =
    (await readStored(id, call)) ?? refuse(call, 'fatal', 'edit.elsewhere', { name: entity.name });
  return { id, config };
}
