import { messageOf } from '../../core/errors.ts';
import { likelyGroups } from '../cues.ts';
import type { Context, Feature } from '../feature.ts';
import { toolsToWithhold } from '../opening-tools.ts';
import { scopeOf } from '../scope.ts';
import type { LoopState, Update } from '../state.ts';
import type { Work } from '../work.ts';

/** Gathers what the model should know for this message, and the tools it is likely to need. */
export async function retrieveMemories(work: Work, { loop }: LoopState): Promise<Update> {
  const { text, profile, hint } = loop.request;
  const found = await Promise.all(work.deps.features.map((feature) => contextOf(work, feature, text)));
  const contexts = found.filter((context) => context !== undefined);
  const likely = [...likelyGroups(text), ...contexts.flatMap(({ groups = [] }) => groups)];
  const next = {
    ...loop,
    context: [...contexts.flatMap((context) => context.text || []), ...(hint ? [hint] : [])].join('\n'),
    taint: contexts.some(({ untrusted }) => untrusted) ? ['context'] : [],
    expects: contexts.find(({ expects }) => expects)?.expects,
    advice: contexts.find(({ advice }) => advice)?.advice,
    groups: [...new Set([...loop.groups, ...(profile.loadsTools ? likely : [])])],
  };
  return { loop: { ...next, withheld: toolsToWithhold(work, next) } };
}

/** An answer without memories is better than none. */
async function contextOf(work: Work, feature: Feature, text: string): Promise<Context | undefined> {
  try {
    return await feature.context?.(text, scopeOf(work, feature.name));
  } catch (error) {
    work.signal.throwIfAborted();
    work.host.trace({ type: 'warning', message: `No context from ${feature.name}: ${messageOf(error)}` });
    return undefined;
  }
}
