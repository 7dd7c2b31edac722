import { SECOND } from '../../../core/clock.ts';
import type { Entity } from '../../../core/home.ts';
import { derivedId } from '../../../core/ids.ts';
import { ToolError, type ToolResult } from '../../../core/tool-server.ts';
import { label } from '../../../core/translate.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { HomeError } from '../../../mcp/servers/home-assistant/session.ts';
import { eventually } from '../eventually.ts';
import { storedIdOf } from '../stored/catalogue.ts';
import { type Call, type Dependencies, refuse } from '../tool.ts';
import { readStored, versionOf, writeStored } from './file.ts';
import type { Edit } from './review.ts';

const LOAD_MS = 10 * SECOND;

export function entityStoredAs(id: string, { home }: Pick<Call, 'home'>): Entity | undefined {
  return [...home.entities.values()].find(
    (entity) => entity.domain === 'automation' && storedIdOf(entity) === id,
  );
}

/** Home Assistant answers once the file is written, and reloads afterwards. */
async function isLoaded({ id, after }: Edit, call: Call): Promise<boolean> {
  const entity = entityStoredAs(id, call);
  if (!after || !entity) return !after && !entity;
  if (!['on', 'off'].includes(entity.state)) return false;
  return (
    !!after.use_blueprint ||
    versionOf(mappingOf(await call.home.definition(entity.id, call.signal))) === versionOf(after)
  );
}

/** Records the edit, writes it unless the automation has changed meanwhile, and reads it back. */
export async function apply(
  { changes }: Dependencies,
  edit: Edit,
  call: Call,
): Promise<ToolResult & { data: { outcome: string; ids: string[] } }> {
  const { id, before, after } = edit;
  const name = String(after?.alias ?? edit.name);
  if (versionOf(await readStored(id, call)) !== versionOf(before))
    refuse(call, 'fatal', 'edit.changed_meanwhile', { name: edit.name });
  const change = derivedId(call.turnId, call.callId);
  await changes.add({
    id: change,
    automationId: id,
    name,
    personId: call.person.id,
    at: call.now,
    before,
    after,
  });
  try {
    await writeStored(id, after, call);
  } catch (error) {
    // Without an answer it may have been written all the same, which the reading below shows.
    if (!(error instanceof HomeError && error.code === 'no_answer')) {
      await changes.remove(change);
      throw error;
    }
  }
  const stored = await readStored(id, call).catch(() => undefined);
  if (stored === undefined || versionOf(stored) !== versionOf(after))
    throw new ToolError(
      'outcome_unknown',
      label('en', 'automations:edit.unconfirmed', { name }),
      call.say('edit.unconfirmed', { name }),
    );
  const loaded = await eventually(() => isLoaded(edit, call).catch(() => false), LOAD_MS);
  const entity = entityStoredAs(id, call);
  const saved = entity?.state === 'off' ? 'saved_off' : edit.isReversal ? 'restored' : 'saved';
  const outcome = after ? (loaded ? saved : 'not_loaded') : 'deleted';
  return {
    data: { outcome, ids: entity ? [entity.id] : [] },
    notice: { text: call.say(`edit.${outcome}`, { name }) },
    undo: [{ name: 'undo_automation_change', args: { change } }],
  };
}
