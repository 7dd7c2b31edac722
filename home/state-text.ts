import { escapeMarkdown } from '../core/markdown.ts';
import { hasMessage, t } from '../core/translate.ts';
import { kindOf } from './kinds/index.ts';
import { senseOf } from './kinds/parts/worded-states.ts';
import { HIDDEN } from './secrets.ts';

export function amount(language: string, value: number, unit = ''): string {
  const number = new Intl.NumberFormat(language, { maximumFractionDigits: 3, useGrouping: false }).format(
    value,
  );
  return escapeMarkdown(!unit || /^[%°]/.test(unit) ? number + unit : `${number} ${unit}`);
}

/** 分离 is "open". A programme's phase, such as "rinsing", says more than "running" and is kept. */
function plainWord(state: string): string {
  const sense = senseOf(state);
  return sense && sense !== 'waiting' && (sense !== 'running' || /^run/i.test(state)) ? sense : state;
}

/** What follows "is": "open", "detecting smoke", "at Work". Markdown. */
export function stateText(
  language: string,
  { domain, deviceClass }: { domain: string; deviceClass?: string | null },
  state: string,
): string {
  if (state === HIDDEN || !state.trim())
    return t(language, `resolver:${state === HIDDEN ? 'secret' : 'blank'}`);
  const keys = domain === 'binary_sensor' ? [`${deviceClass}_${state}`, state] : [state, plainWord(state)];
  const key = keys
    .map((each) => `resolver:states.${each}`)
    .find((each) => /^[\w:.-]+$/.test(each) && hasMessage(language, each));
  if (key) return t(language, key);
  return t(language, `resolver:states.${kindOf(domain).freeStates ?? 'other'}`, { state });
}
