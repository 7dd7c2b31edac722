import { z } from 'zod';
import { weekdays } from '../../core/clock.ts';
import { roles } from '../../core/person.ts';
import { directions } from '../actions/directions.ts';

export const effects = ['allow', 'ask', 'deny'] as const;
export type Effect = (typeof effects)[number];

/** `use` is reading and every change; `change` is every direction. */
export const ruleActions = ['use', 'read', 'change', ...directions] as const;
export type RuleAction = (typeof ruleActions)[number];

const clockTime = z.string().regex(/^(?:[01]\d|2[0-3]):[0-5]\d$|^24:00$/);

/** Every field that is set must match. With none set, it is every entity (and no tool). */
const targetSchema = z.object({
  entity: z.string().optional(),
  area: z.string().optional(),
  floor: z.string().optional(),
  label: z.string().optional(),
  /** A domain, a device class, or `location`. */
  class: z.string().optional(),
  /** A third-party server, or `server/tool`. */
  tool: z.string().optional(),
});
export type Target = z.infer<typeof targetSchema>;

/** A rule without its subject, as an invite carries it. */
const grantSchema = z.object({
  effect: z.enum(effects),
  action: z.enum(ruleActions),
  target: targetSchema,
  /** The days on which the hours begin. Every day if absent. */
  days: z.array(z.enum(weekdays)).min(1).optional(),
  /** In the home's time zone. An end before the start is on the next day. */
  hours: z.object({ from: clockTime, to: clockTime }).optional(),
  /** Epoch milliseconds. */
  expiresAt: z.number().optional(),
});
export type Grant = z.infer<typeof grantSchema>;

/** With neither `person` nor `role`, it is for everyone. */
export const draftSchema = grantSchema.extend({
  person: z.string().optional(),
  role: z.enum(roles).optional(),
});
export type RuleDraft = z.infer<typeof draftSchema>;

export interface Rule extends RuleDraft {
  id: number;
}

/** Everything that the household has set. */
export interface Policy {
  rules: Rule[];
  protectedIds: ReadonlySet<string>;
  /** What admins have said of devices: true for a way in, false for one that only looks like it. */
  waysIn: ReadonlyMap<string, boolean>;
}
