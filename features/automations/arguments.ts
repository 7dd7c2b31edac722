// The arguments that several tools share.
import { z } from 'zod';
import { DAY, SECOND } from '../../core/clock.ts';
import type { Entity } from '../../core/home.ts';
import { directions } from '../../home/actions/directions.ts';
import { instantOf } from '../../language/time/local.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import { entitiesNamed, entityIds } from '../../mcp/servers/home-assistant/tools/access.ts';
import { type Call, refuse } from './tool.ts';

export const MOST_DEVICES = 100;

export const nameField = z.string().min(1).describe('Its name or entity id');

export const deviceFields = {
  entity_id: entityIds.optional().describe('Devices'),
  direction: z.enum(directions).optional().describe('What is done to the device'),
};

export function devicesNamed(given: string | string[] | undefined, call: Call): Entity[] {
  return given === undefined ? [] : entitiesNamed(call, given, MOST_DEVICES);
}

const LONGEST_DAYS = 31;

/** How far Home Assistant's clock may be ahead of Hearth's. */
const SKEW_MS = 5 * SECOND;

export const timeField = z.string().describe('Local, as 2026-03-10T21:00');

/** The last 24 hours by default. */
export function spanAsked(args: { start?: string; end?: string }, call: Call): Span {
  const end = Math.min(args.end ? instantOf(args.end, call.home.timeZone) : Infinity, call.now + SKEW_MS);
  const start = args.start ? instantOf(args.start, call.home.timeZone) : end - DAY;
  if (start >= end || end - start > LONGEST_DAYS * DAY)
    refuse(call, 'bad_input', 'debug.bad_period', { days: LONGEST_DAYS });
  return { start, end };
}
