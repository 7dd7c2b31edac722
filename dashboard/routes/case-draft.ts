import { isDeepStrictEqual } from 'node:util';
import { HOUR } from '../../core/clock.ts';
import type { Home } from '../../core/home.ts';
import type { Receipt } from '../../core/receipt.ts';
import type { TraceEvent } from '../../core/trace.ts';
import { type ActionRow, listActions } from '../../db/action-record.ts';
import type { Sql } from '../../db/database.ts';
import type { WholeTurn } from '../../db/turn-search.ts';
import type { Workspace } from '../context.ts';
import type { CaseDraft } from '../contract/index.ts';
import { stateChoices } from '../ontology/states.ts';

const MOST_ACTIONS = 200;
const MOST_MENTIONED = 20;

type Device = Omit<CaseDraft['devices'][number], 'states'>;

export function withStates(device: Device, home: Home, language: string): CaseDraft['devices'][number] {
  const entity = home.entities.get(device.id);
  return { ...device, states: entity ? stateChoices(entity, language, [device.before, device.after]) : [] };
}

/** The entities that a turn's calls named. */
function mentionedIn(events: TraceEvent[], { home }: Workspace): string[] {
  const calls = events.filter(({ type }) => type === 'mcp_call_requested');
  const ids = new Set(JSON.stringify(calls).match(/[a-z_]+\.[a-z0-9_]+/g));
  return [...ids].filter((id) => home.entities.has(id)).slice(0, MOST_MENTIONED);
}

/** What a turn wrote. If it waited for an approval, a later turn did that. */
export async function writesOf(sql: Sql, turn: WholeTurn, mentioned: string[] = []): Promise<ActionRow[]> {
  if (turn.status !== 'waiting_approval')
    return (await listActions(sql, { turn: turn.id }, MOST_ACTIONS)).reverse();
  const filter = { person: turn.personId, from: turn.startedAt, to: turn.startedAt + HOUR };
  const approved = (await listActions(sql, filter, MOST_ACTIONS)).findLast(
    ({ approvedBy, steps }) => approvedBy && steps.some(({ entityId }) => mentioned.includes(entityId)),
  );
  return approved ? [approved] : [];
}

export function receiptsOf(writes: ActionRow[]): Receipt[] {
  return writes.flatMap(({ outcome }) => outcome?.receipts ?? []);
}

/** What a turn asked an approval for. A case takes that as given, whatever the answer was. */
function askedIn({ events }: WholeTurn): TraceEvent[] {
  const decided = events.filter((event) => event.type === 'policy_decided');
  const asked = decided.filter(({ verdict }) => verdict === 'ask').map(({ callId }) => callId);
  return events.filter((event) => event.type === 'mcp_call_requested' && asked.includes(event.callId));
}

function changeOf({ entityId, name, data, before, after }: Receipt): Device {
  const set = Object.entries(after?.attributes ?? {}).filter(
    ([key, value]) => typeof value !== 'object' && !isDeepStrictEqual(value, before?.attributes[key]),
  );
  // The state of a scene or a button is the time of its last use, and a script's is whether it is running.
  const isMomentary = /^(scene|script|button|input_button)\./.test(entityId);
  return {
    id: entityId,
    name,
    before: before?.state,
    changes: true,
    after: isMomentary ? undefined : after?.state,
    attributes: Object.keys(data).length > 0 && !isMomentary ? Object.fromEntries(set) : {},
  };
}

/** What a turn did, for the operator to correct. */
export async function draftOf(
  sql: Sql,
  turn: WholeTurn,
  workspace: Workspace,
  language: string,
): Promise<CaseDraft> {
  const mentioned = mentionedIn(turn.events, workspace);
  const held = mentionedIn(askedIn(turn), workspace);
  const writes = await writesOf(sql, turn, mentioned);
  const changed = new Map(receiptsOf(writes).map((receipt) => [receipt.entityId, changeOf(receipt)]));
  const others = mentioned.filter((id) => !changed.has(id));
  const then = await workspace.statesAt(others, turn.startedAt);
  const read = others.map((id) => {
    const { name = id, state } = workspace.home.entities.get(id) ?? {};
    return { id, name, before: then.get(id) ?? state, changes: held.includes(id), attributes: {} };
  });
  return {
    devices: [...changed.values(), ...read].map((device) => withStates(device, workspace.home, language)),
    says: [],
    tools: [...new Set(writes.filter(({ steps }) => steps.length === 0).map(({ tool }) => tool))],
    asks: turn.status === 'waiting_clarification',
  };
}
