import { DAY, MINUTE } from '../../../core/clock.ts';
import type { Status } from '../../contract/index.ts';
import { queryClient } from './api.ts';
import { language, t } from './i18n.ts';

export const NONE = '–';

/** The browser's own region where it fits the chosen language, for its order of day and month. */
function locale(): string {
  return (
    navigator.languages.find((tag) => tag.startsWith(`${language()}-`) && !tag.includes('@')) ?? language()
  );
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}

export function compact(value: number): string {
  return number(value, { notation: 'compact', maximumFractionDigits: 1 });
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? NONE : number(part / whole, { style: 'percent' });
}

/** Prices are in whatever currency the operator wrote them, so there is no sign. */
export function cost(value: number): string {
  if (value === 0) return NONE;
  return number(value, value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 });
}

export function duration(ms: number | null): string {
  if (ms === null) return NONE;
  if (ms < 1000) return `${number(ms, { maximumFractionDigits: ms < 10 ? 1 : 0 })} ms`;
  if (ms < 2 * MINUTE) return `${number(ms / 1000, { maximumFractionDigits: ms < 10_000 ? 2 : 1 })} s`;
  return `${number(ms / MINUTE, { maximumFractionDigits: 1 })} min`;
}

export function date(at: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(locale(), options);
}

/** The home's zone, if its clocks do not show what this browser's does. */
export function otherHomeZone(): string | undefined {
  const timeZone = queryClient.getQueryData<Status>(['GET /status', {}])?.timeZone ?? undefined;
  const now = Date.now();
  return date(now, { timeStyle: 'short', timeZone }) === date(now, { timeStyle: 'short' })
    ? undefined
    : timeZone;
}

/** In the browser's zone, which is named when the home is in another. */
export function clock(at: number): string {
  return date(at, {
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: otherHomeZone() ? 'short' : undefined,
  });
}

export function startOfDay(at: number, daysBack = 0): Date {
  const day = new Date(at);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() - daysBack);
}

export function day(at: number): string {
  const daysAgo = Math.round((+startOfDay(Date.now()) - +startOfDay(at)) / DAY);
  if (daysAgo === 0) return t('time.today');
  if (daysAgo === 1) return t('time.yesterday');
  const year = Math.abs(daysAgo) > 180 ? 'numeric' : undefined;
  return date(at, { weekday: 'short', month: 'short', day: 'numeric', year });
}

export function moment(at: number): string {
  return `${day(at)} ${clock(at)}`;
}

/** For the value of a `datetime-local` input. */
export function localInput(at: number | null): string {
  return at ? new Date(at - new Date(at).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16) : '';
}
