import { z } from 'zod';
import { defineTool, type Tool, ToolError } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import { AlertSettings, clockTime, nudgeKinds } from '../../../db/alert-settings.ts';
import { Incidents } from '../../../db/incidents.ts';
import type { Host } from '../../host.ts';

const input = z.object({
  quiet_from: clockTime.optional().describe('HH:mm'),
  quiet_until: clockTime.optional(),
  no_quiet_hours: z.boolean().optional(),
  nudge: z
    .enum(nudgeKinds)
    .optional()
    .describe('A door unlocked; a window open with the heating on; something left on'),
  on: z.boolean().default(true).describe('For nudge'),
});

export function settingTools({ storage: { db } }: Host): Tool[] {
  const store = new AlertSettings(db);
  const personal = defineTool({
    name: 'set_alerts',
    group: 'family',
    effect: 'write',
    description: "Set the writer's quiet hours, or turn a nudge on or off.",
    input,
    async run({ quiet_from: after, quiet_until: before, no_quiet_hours, nudge, on }, { person, language }) {
      if (after === before ? after || !(no_quiet_hours || nudge) : !after || !before)
        throw new ToolError(
          'bad_input',
          'Give two different times, no_quiet_hours or a nudge.',
          t(language, 'alerts:settings.usage'),
        );
      const quiet = after && before ? { after, before } : no_quiet_hours ? null : undefined;
      await store.change(person.id, { quiet, ...(nudge && { [nudge]: on ? 'on' : 'off' }) });
      const lines = [
        quiet !== undefined &&
          t(language, quiet ? 'alerts:settings.quiet_set' : 'alerts:settings.quiet_off', { ...quiet }),
        nudge &&
          t(language, `alerts:settings.nudge_${on ? 'on' : 'off'}`, {
            what: t(language, `alerts:settings.nudges.${nudge}`),
          }),
      ];
      return { data: { saved: true }, notice: { text: lines.filter(Boolean).join('\n') } };
    },
  });
  const guests = defineTool({
    name: 'let_guests_send',
    effect: 'write',
    roles: ['admin'],
    description: 'Whether guests may send messages to the family.',
    input: z.object({ on: z.boolean() }),
    async run({ on }, { language }) {
      await store.letGuestsSend(on);
      return { data: { on }, notice: { text: t(language, `alerts:settings.guests_${on ? 'on' : 'off'}`) } };
    },
  });
  const unmute = defineTool({
    name: 'unmute_sensor',
    effect: 'write',
    roles: ['admin'],
    description: 'Hear from a muted sensor again.',
    input: z.object({ entity_id: z.string() }),
    async run({ entity_id }, { language }) {
      await new Incidents(db).unmute(entity_id);
      return { data: { muted: false }, notice: { text: t(language, 'alerts:settings.unmuted') } };
    },
  });
  return [personal, guests, unmute];
}
