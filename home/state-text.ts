import { escapeMarkdown } from '../core/markdown.ts';
import { hasMessage, t } from '../core/translate.ts';

export function amount(language: string, value: number, unit = ''): string {
  const number = new Intl.NumberFormat(language, { maximumFractionDigits: 3, useGrouping: false }).format(
    value,
  );
  return escapeMarkdown(!unit || /^[%°]/.test(unit) ? number + unit : `${number} ${unit}`);
}

/** What follows "is": "open", "detecting smoke", "at Work". Markdown. */
export function stateText(
  language: string,
  { domain, deviceClass }: { domain: string; deviceClass?: string | null },
  state: string,
): string {
  const keys = domain === 'binary_sensor' ? [`${deviceClass}_${state}`, state] : [state];
  const key = keys
    .map((each) => `resolver:states.${each}`)
    .find((each) => /^[\w:.-]+$/.test(each) && hasMessage(language, each));
  if (key) return t(language, key);
  const isZone = domain === 'person' || domain === 'device_tracker';
  return t(language, isZone ? 'resolver:states.zone' : 'resolver:states.other', { state });
}
