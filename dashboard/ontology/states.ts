import type { Entity } from '../../core/home.ts';
import { plainText } from '../../core/markdown.ts';
import { hasMessage } from '../../core/translate.ts';
import { wordState } from '../../home/actions/step-text.ts';
import { knownStates } from '../../home/kinds/states.ts';
import { stateText } from '../../home/state-text.ts';
import type { StateChoice } from '../contract/index.ts';

export function stateOf(entity: Entity, language: string, state = entity.state): string {
  if (!Number.isNaN(Number(state)))
    return [state, entity.attributes.unit_of_measurement].filter(Boolean).join(' ');
  if (!/^[a-z_]+$/.test(state)) return state;
  const isCommon = hasMessage(language, `resolver:states.${state}`);
  return plainText(isCommon ? stateText(language, entity, state) : wordState(language, state));
}

/** Empty when any text may be its state. `also` are states that it has been seen in. */
export function stateChoices(
  entity: Entity,
  language: string,
  also: (string | undefined)[] = [],
): StateChoice[] {
  const known = knownStates(entity);
  if (known.length === 0) return [];
  const seen = also.filter((state) => state !== undefined);
  return [...new Set([...known, entity.state, ...seen, 'unavailable'])].map((value) => ({
    value,
    label: stateOf(entity, language, value),
  }));
}
