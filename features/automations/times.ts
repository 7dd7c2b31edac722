import { DateTime } from 'luxon';
import { z } from 'zod';
import { DAY, SECOND } from '../../core/clock.ts';
import { ToolError } from '../../core/tool-server.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import { type Call, refuse } from './tool.ts';

const LONGEST_DAYS = 31;
/** How far Home Assistant's clock may be ahead of Hearth's. */
const SKEW_MS = 5 * SECOND;

export const timeField = z.string().describe('Local, as 2026-03-10T21:00');

export function instantOf(text: string, { home }: Call): number {
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: home.timeZone });
  if (!time.isValid) throw new ToolError('bad_input', `"${text}" is not a time such as 2026-03-10T21:00.`);
  return +time;
}

/** The last 24 hours by default. */
export function spanAsked(args: { start?: string; end?: string }, call: Call): Span {
  const end = Math.min(args.end ? instantOf(args.end, call) : Infinity, call.now + SKEW_MS);
  const start = args.start ? instantOf(args.start, call) : end - DAY;
  if (start >= end || end - start > LONGEST_DAYS * DAY)
    refuse(call, 'bad_input', 'debug.bad_period', { days: LONGEST_DAYS });
  return { start, end };
}
