import type { SearchMode } from '../../../../core/turn.ts';
import { useRead } from '../../lib/hooks.ts';
import { kept, useKept } from '../../lib/kept.ts';

/** A safeguard, so it stays on in every tab until it is switched off. */
export const asksFirst = kept('asks-first', false, 'browser');
export const chosenMode = kept<SearchMode>('mode', 'agent', 'tab');
export const chosenModel = kept('model', '', 'tab');

interface Options {
  tool_approval: boolean;
  search_mode: SearchMode;
  model: string | undefined;
}

/** What goes with every message, typed or not. A choice that Hearth no longer offers is left out. */
export function useOptions(): Options {
  const models = useRead('GET /setup').data?.models ?? [];
  const [mode, model] = [useKept(chosenMode), useKept(chosenModel)];
  return {
    tool_approval: useKept(asksFirst),
    search_mode: models.length > 0 ? mode : 'agent',
    model: models.find((name) => name === model),
  };
}
