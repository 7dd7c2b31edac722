import type { Reply } from '../core/reply.ts';
import type { Handoff } from './feature.ts';
import { startLoop, type Update } from './state.ts';
import type { Work } from './work.ts';

export function isHandoff(handled: Reply | Handoff): handled is Handoff {
  return 'handoff' in handled;
}

/** Turns what a feature returned into the graph's next move: the end, or the model. */
export function updateFor({ deps, ledger }: Work, handled: Reply | Handoff): Update {
  if (!isHandoff(handled)) return { reply: handled };
  const text = handled.text ?? ledger.asked ?? '';
  ledger.asked = text;
  if (!deps.model && handled.fallback) return { reply: handled.fallback };
  ledger.route = 'model';
  const profile = handled.profile ?? deps.profile;
  return {
    loop: startLoop({
      text,
      earlier: ledger.earlier,
      profile,
      hint: handled.hint,
      fallback: handled.fallback,
      ...ledger.options,
    }),
  };
}
