import { isDeepStrictEqual } from 'node:util';
import { HOUR, SECOND } from '../../core/clock.ts';
import type { Step } from '../../core/home.ts';
import { plainText } from '../../core/markdown.ts';
import type { Snapshot } from '../../core/receipt.ts';
import type { TraceEvent, Write } from '../../core/trace.ts';
import { type ActionRow, listActions } from '../../db/action-record.ts';
import { Attention } from '../../db/attention.ts';
import type { Sql } from '../../db/database.ts';
import type { Storage } from '../../db/storage.ts';
import type { WholeTurn } from '../../db/turn-search.ts';
import { services } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';
import { knownStates, statesMeant } from '../../home/kinds/states.ts';
import type { Workspace } from '../context.ts';
import type { CaseDraft } from '../contract/index.ts';
import { type Device, shownDevice } from './case-outcome.ts';
import { attributeShowing, settingsOf } from './case-settings.ts';
import { preview } from './replay-of.ts';

const MOST_ACTIONS = 200;
const MOST_MENTIONED = 20;
/** With no worker running, the form opens without a preview. */
const PREVIEW_MS = 15 * SECOND;

/** The entities that a turn's calls named. */
function mentionedIn(events: TraceEvent[], { home }: Workspace): string[] {
  const calls = events.filter(({ type }) => type === 'mcp_call_requested');
  const ids = new Set(JSON.stringify(calls).match(/[a-z_]+\.[a-z0-9_]+/g));
  return [...ids].filter((id) => home.entities.has(id)).slice(0, MOST_MENTIONED);
}

/** What a turn wrote. If it waited for an approval, a later turn did that. */
async function writesOf(sql: Sql, turn: WholeTurn, workspace: Workspace): Promise<ActionRow[]> {
  if (turn.status !== 'waiting_approval')
    return (await listActions(sql, { turn: turn.id }, MOST_ACTIONS)).reverse();
  const mentioned = mentionedIn(turn.events, workspace);
  const filter = { person: turn.personId, from: turn.startedAt, to: turn.startedAt + HOUR };
  const approved = (await listActions(sql, filter, MOST_ACTIONS)).findLast(
    ({ approvedBy, steps }) => approvedBy && steps.some(({ entityId }) => mentioned.includes(entityId)),
  );
  return approved ? [approved] : [];
}

/** Each device as a turn found it before it wrote. */
export async function foundBy(
  sql: Sql,
  turn: WholeTurn,
  workspace: Workspace,
): Promise<Record<string, Snapshot>> {
  const receipts = (await writesOf(sql, turn, workspace)).flatMap(({ outcome }) => outcome?.receipts ?? []);
  return Object.fromEntries(
    receipts.reverse().flatMap(({ entityId, before }) => (before ? [[entityId, before]] : [])),
  );
}

/** The calls that a turn asked an approval for. A case takes that as given, whatever the answer was. */
function askedIn({ events }: WholeTurn): TraceEvent[] {
  const decided = events.filter((event) => event.type === 'policy_decided');
  const asked = decided.filter(({ verdict }) => verdict === 'ask').map(({ callId }) => callId);
  return events.filter((event) => event.type === 'mcp_call_requested' && asked.includes(event.callId));
}

function areAlike(ours: Write[], theirs: Write[]): boolean {
  const gist = (writes: Write[]): unknown[] =>
    writes.flatMap(({ tool, steps }) => [tool, ...steps.map(({ entityId, service }) => [entityId, service])]);
  return isDeepStrictEqual(gist(ours), gist(theirs));
}

type Basis = Pick<CaseDraft, 'basis' | 'reply'> & { writes: Write[] };

/** A turn that went wrong is no model for a case. What its message would do now is, once that has changed. */
async function basisOf(storage: Storage, turn: WholeTurn, workspace: Workspace): Promise<Basis> {
  const wrote = await writesOf(storage.db, turn, workspace);
  const then: Basis = { basis: 'then', writes: wrote, reply: turn.replyText };
  const reasons = await new Attention(storage.db).reasonsFor(turn.id);
  if (reasons.length === 0 && turn.status === 'completed') return then;
  // A device that failed says nothing against how the message was read.
  const wasMisread =
    reasons.some((reason) => reason !== 'failed') || (turn.status === 'failed' && wrote.length === 0);
  const now = await preview(storage, turn, AbortSignal.timeout(PREVIEW_MS)).catch(() => undefined);
  // What was taken back may have been done by a later turn, after a tap, and so cannot be compared.
  const isComparable =
    wrote.length > 0 || !reasons.some((reason) => reason === 'undone' || reason === 'corrected');
  const answers = isComparable && now?.turn.status === 'completed' && !now.passedOn;
  const hasChanged =
    answers && (now.writes.length > 0 ? !areAlike(now.writes, wrote) : now.turn.replyText !== turn.replyText);
  if (hasChanged) return { basis: 'now', writes: now.writes, reply: now.turn.replyText };
  return wasMisread ? { basis: 'none', writes: [], reply: turn.replyText } : then;
}

/** A state from which a step has something to do, for a device that was offline. */
function startOf({ entityId, service }: Step, { home }: Workspace): string | undefined {
  const entity = home.entities.get(entityId);
  if (!entity) return undefined;
  const { leadsTo = 'any' } = services.get(service) ?? {};
  const states = [...(statesMeant('off', entity) ?? []), ...knownStates(entity)];
  return states.find((state) => leadsTo === 'any' || !leadsTo.includes(state));
}

/** The steps are tried in a simulation, as the case will be, so that it expects what a run can reach. */
async function changesOf(
  steps: Step[],
  found: Record<string, Partial<Snapshot>>,
  workspace: Workspace,
): Promise<Device[]> {
  if (steps.length === 0) return [];
  const start: typeof found = {};
  for (const step of steps) {
    const { state = workspace.home.entities.get(step.entityId)?.state, ...rest } = found[step.entityId] ?? {};
    start[step.entityId] ??= {
      ...rest,
      state: (state === 'unavailable' && startOf(step, workspace)) || state,
    };
  }
  const reached = await workspace.rehearse(steps, start);
  return Object.entries(start).flatMap(([id, { state: before }]) => {
    const entity = workspace.home.entities.get(id);
    if (!entity?.exposed) return [];
    const after = kindOf(id).stateless ? undefined : reached.get(id);
    const set = steps.flatMap(({ entityId, data }) => (entityId === id ? Object.keys(data) : []));
    const settings = settingsOf(entity)
      .filter((key) => set.map(attributeShowing).includes(key) && after?.attributes[key] != null)
      .map((key) => [key, after?.attributes[key]]);
    // Something that is on in many ways, as a television is, need only be on.
    const isSwitchedOn =
      steps.findLast(({ entityId }) => entityId === id)?.service.endsWith('.turn_on') &&
      statesMeant('on', entity)?.includes('on');
    const state = after && isSwitchedOn ? 'on' : after?.state;
    return { id, before, changes: true, after: state, attributes: Object.fromEntries(settings) };
  });
}

/** An outcome for the operator to correct. */
export async function draftOf(
  storage: Storage,
  turn: WholeTurn,
  workspace: Workspace,
  language: string,
): Promise<CaseDraft> {
  const { basis, writes, reply = '' } = await basisOf(storage, turn, workspace);
  const steps = writes.flatMap((write) => write.steps);
  const targets = steps.map(({ entityId }) => entityId);
  const others = mentionedIn(turn.events, workspace).filter((id) => !targets.includes(id));
  const history = await workspace.statesAt([...new Set([...targets, ...others])], turn.startedAt);
  const found: Record<string, Partial<Snapshot>> = {
    ...Object.fromEntries([...history].map(([id, state]) => [id, { state }])),
    ...(await foundBy(storage.db, turn, workspace)),
  };
  const held = basis === 'then' ? mentionedIn(askedIn(turn), workspace) : [];
  const read = others.map((id) => {
    const before = found[id]?.state ?? workspace.home.entities.get(id)?.state;
    return { id, before, changes: held.includes(id), attributes: {} };
  });
  const devices = [...(await changesOf(steps, found, workspace)), ...read];
  return {
    basis,
    reply: plainText(reply),
    devices: devices.map((device) => shownDevice(device, workspace.home, language)),
    says: [],
    tools: [...new Set(writes.filter((write) => write.steps.length === 0).map(({ tool }) => tool))],
    asks: basis === 'then' && turn.status === 'waiting_clarification',
    nothing: false,
  };
}
