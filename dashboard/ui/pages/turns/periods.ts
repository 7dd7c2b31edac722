import { HOUR } from '../../../../core/clock.ts';
import { startOfDay } from '../../lib/format.ts';

export const periods = ['hour', 'today', 'night', 'yesterday', 'week'] as const;

export interface Period {
  from?: number;
  to?: number;
}

/** In the browser's time zone. Last night runs from six in the evening to seven in the morning. */
export function periodOf(name: string | undefined, now: number): Period {
  const today = +startOfDay(now);
  switch (name) {
    case 'hour':
      return { from: now - HOUR };
    case 'today':
      return { from: today };
    case 'night':
      return { from: startOfDay(now, 1).setHours(18), to: startOfDay(now).setHours(7) };
    case 'yesterday':
      return { from: +startOfDay(now, 1), to: today };
    case 'week':
      return { from: +startOfDay(now, 6) };
    default:
      return {};
  }
}
