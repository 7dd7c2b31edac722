import { z } from 'zod';
import { clockTime, nudgeKinds } from '../../db/alert-settings.ts';
import { hazards } from '../../db/incidents.ts';
import { noticeSchema } from '../../db/notices.ts';
import { count, done, id, type Route } from './route.ts';

export const incident = z.object({
  id: z.string(),
  hazard: z.enum(hazards).describe('`blind` is Home Assistant being away'),
  entityId: z.string(),
  name: z.string(),
  room: z.string().optional(),
  status: z.enum(['untaken', 'taken', 'snoozed', 'muted', 'cleared']),
  by: z.string().optional().describe('Who took, snoozed or muted it'),
  count: z.number().describe('How often the sensor went off'),
  raisedAt: z.number(),
  clearedAt: z.number().optional(),
});
export type IncidentRow = z.infer<typeof incident>;

const personal = z.object({
  quiet: z.object({ after: clockTime, before: clockTime }).nullable(),
  nudges: z.record(z.enum(nudgeKinds), z.boolean()),
});
const alertSettings = z.object({
  people: z.array(personal.extend({ id: z.string(), name: z.string(), role: z.string() })),
  muted: z.array(z.object({ entityId: z.string(), name: z.string() })),
  guestsMaySend: z.boolean(),
});
export type AlertSettingsView = z.infer<typeof alertSettings>;

export const alertRoutes = {
  notify: {
    method: 'POST',
    path: '/notify',
    summary: 'Send a notice to people on Telegram',
    body: noticeSchema,
    response: z.object({
      id: z.string(),
      to: z.array(z.string()),
      duplicate: z.boolean().describe('Its key was used within the hour, so nothing was sent'),
    }),
  },
  listIncidents: {
    method: 'GET',
    path: '/alerts/incidents',
    summary: 'Hazards, newest first',
    query: z.object({ limit: count(50, 500) }),
    response: z.object({ incidents: z.array(incident) }),
  },
  getAlertSettings: {
    method: 'GET',
    path: '/alerts/settings',
    summary: "Everyone's quiet hours and nudges, and the muted sensors",
    response: alertSettings,
  },
  setPersonalAlerts: {
    method: 'PUT',
    path: '/alerts/people/:id',
    summary: "Set a person's quiet hours and nudges",
    body: personal,
    response: done,
  },
  setGuestMessages: {
    method: 'PUT',
    path: '/alerts/guests',
    summary: 'Whether guests may send messages to the family',
    body: z.object({ maySend: z.boolean() }),
    response: done,
  },
  unmuteSensor: {
    method: 'DELETE',
    path: '/alerts/muted',
    summary: 'Hear from a muted sensor again',
    query: z.object({ entityId: id }),
    response: done,
  },
} as const satisfies Record<string, Route>;
