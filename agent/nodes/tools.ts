import { hasMessage, label } from '../../core/translate.ts';
import { LOAD_TOOLS } from '../calls/loop-tools.ts';
import { runBatch } from '../calls/run-batch.ts';
import type { ActionOutcome } from '../feature.ts';
import type { GatedCall, Loop, State, Update } from '../state.ts';
import type { Work } from '../work.ts';

/** Runs the batch that the gate passed, or the one that a dead worker left. */
export async function tools(work: Work, { loop, batch }: State): Promise<Update> {
  if (!loop) {
    await runBatch(work, batch);
    return { reply: work.ledger.ifResumed ?? { text: '' } };
  }
  const groups = new Map(work.offer.tools.map(({ name, group }) => [name, group]));
  announce(work, loop, batch, groups);
  const results = await runBatch(work, batch, loop);
  const withheld = results.some(({ call }) => call.name === LOAD_TOOLS) ? undefined : loop.withheld;
  return {
    loop: { ...loop, withheld, groups: groupsAfter(loop, results), taint: taintAfter(loop, results, groups) },
    results,
  };
}

function announce({ host, turn }: Work, loop: Loop, batch: GatedCall[], groups: Map<string, string>): void {
  const names = batch
    .filter(({ verdict, outcome }) => verdict === 'allow' && !outcome)
    .map(({ call }) => call.name);
  const [first] = names;
  if (!first) return;
  host.trace({ type: 'hop_taken', hop: loop.steps, tools: names });
  const keys = [first, groups.get(first), 'other'].map((name) => `agent:activity.${name}`);
  const doing = label(turn.language, keys.find((key) => hasMessage(turn.language, key)) as string);
  host.show({
    activity: loop.steps > 1 ? label(turn.language, 'agent:step', { step: loop.steps, doing }) : doing,
  });
}

/** A pruned result is of no use without the tools that read it. */
function groupsAfter(loop: Loop, results: ActionOutcome[]): string[] {
  const loaded = results
    .filter(({ call, failure }) => call.name === LOAD_TOOLS && !failure)
    .map(({ data }) => String(data));
  const forHandles = results.some(({ handle }) => handle) ? ['results'] : [];
  return [...new Set([...loop.groups, ...loaded, ...forHandles])];
}

function taintAfter(loop: Loop, results: ActionOutcome[], groups: Map<string, string>): string[] {
  const sources = results
    .filter(({ untrusted }) => untrusted)
    .map(({ call }) => groups.get(call.name) ?? call.name);
  return [...new Set([...loop.taint, ...sources])];
}
