import { DateTime } from 'luxon';
import { z } from 'zod';
import { DAY, SECOND } from '../../../core/clock.ts';
import { type Tool, ToolError } from '../../../core/tool-server.ts';
import { deviceFields, deviceNamed, nameField } from '../explain.ts';
import { load, loadAll, theOneCalled } from '../stored/catalogue.ts';
import { EffectFinder } from '../stored/effects.ts';
import { automationTool, type Call, type Dependencies, refuse } from '../tool.ts';
import { diagnose } from './diagnosis.ts';

const MOST_AUTOMATIONS = 4;
const LONGEST_DAYS = 31;
/** How far Home Assistant's clock may be ahead of Hearth's. */
const SKEW_MS = 5 * SECOND;

export const timeField = z.string().describe('Local, as 2026-03-10T21:00');

export function instantOf(text: string, { home }: Call): number {
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone: home.timeZone });
  if (!time.isValid) throw new ToolError('bad_input', `"${text}" is not a time such as 2026-03-10T21:00.`);
  return +time;
}

export function debugTool(deps: Dependencies): Tool {
  return automationTool(deps, {
    name: 'debug_automation',
    group: 'automations',
    effect: 'read',
    description: 'Why an automation did not run, or a device was not changed by one. The last 24 hours by default.',
    input: z.object({ automation: nameField.optional(), ...deviceFields, start: timeField.optional(), end: timeField.optional() }),
    async run(args, call) {
      const { narrator, say, home, now } = call;
      const end = Math.min(args.end ? instantOf(args.end, call) : Infinity, now + SKEW_MS);
      const start = args.start ? instantOf(args.start, call) : end - DAY;
      if (start >= end || end - start > LONGEST_DAYS * DAY) refuse(call, 'bad_input', 'debug.bad_period', { days: LONGEST_DAYS });
      const device = args.entity_id ? deviceNamed(args.entity_id, call) : undefined;
      if (!device && !args.automation) throw new ToolError('bad_input', 'Give automation or entity_id.');

      const all = device ? await loadAll(call) : [];
      const about = device && { device, finder: new EffectFinder({ device, direction: args.direction }, all, home) };
      const suspects = args.automation
        ? [await load(theOneCalled(args.automation, call, ['automation']), call)]
        : all.filter(({ entity, program }) => entity.domain === 'automation' && about?.finder.pathsIn(program).length);
      const question = { span: { start, end }, isRecent: !args.start && !args.end, about };
      const reports = await Promise.all(
        suspects.slice(0, MOST_AUTOMATIONS).map(async (one) => diagnose(one, { ...question, pause: await deps.pauses.find(one.entity.id) }, call)),
      );
      const name = device ? narrator.name(device.id) : '';
      const does = say(`does.${args.direction ?? 'change'}`, { name });
      const paragraphs = [
        ...(reports.length > 0 ? reports : [say(narrator.sight ? 'debug.none_seen' : 'debug.none', { does })]),
        suspects.length > MOST_AUTOMATIONS && say('debug.others', { does, count: suspects.length - MOST_AUTOMATIONS }),
        device?.state === 'unavailable' && say('debug.offline_now', { name }),
      ];
      return { data: { ids: suspects.map(({ entity }) => entity.id), text: paragraphs.filter(Boolean).join('\n\n') } };
    },
  });
}
