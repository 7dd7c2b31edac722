import { z } from 'zod';
import type { Entity } from '../../../core/home.ts';
import { type Tool, ToolError } from '../../../core/tool-server.ts';
import type { Direction } from '../../../home/actions/directions.ts';
import { deviceFields, devicesNamed, nameField, spanAsked, timeField } from '../arguments.ts';
import { type Loaded, load, loadAll, theOneCalled } from '../stored/catalogue.ts';
import { EffectFinder } from '../stored/effects.ts';
import { automationTool, type Call, type Dependencies } from '../tool.ts';
import { wordEffect } from '../wording/titles.ts';
import { diagnose, type Question } from './diagnosis.ts';

const MOST_AUTOMATIONS = 4;

/** The automation that was named, or else all that change one of the devices, each with the device that it changes. */
async function suspectsOf(
  name: string | undefined,
  devices: Entity[],
  direction: Direction | undefined,
  call: Call,
): Promise<{ automation: Loaded; about: Question['about'] }[]> {
  const all = devices.length > 0 ? await loadAll(call) : [];
  const effects = devices.map((device) => ({
    device,
    finder: new EffectFinder({ device, direction }, all, call.home),
  }));
  const automations = name
    ? [await load(theOneCalled(name, call, ['automation']), call)]
    : all.filter(({ entity }) => entity.domain === 'automation');
  return automations
    .map((automation) => ({
      automation,
      about: effects.find(({ finder }) => finder.pathsIn(automation.program).length > 0),
    }))
    .filter(({ about }) => name || about);
}

export function debugTool(deps: Dependencies): Tool {
  return automationTool(deps, {
    name: 'debug_automation',
    group: 'automations',
    effect: 'read',
    description:
      'Why an automation did not run, or a device was not changed by one. The last 24 hours by default.',
    input: z.object({
      automation: nameField.optional(),
      ...deviceFields,
      start: timeField.optional(),
      end: timeField.optional(),
    }),
    async run(args, call) {
      const { narrator, say } = call;
      const span = spanAsked(args, call);
      const devices = devicesNamed(args.entity_id, call);
      if (devices.length === 0 && !args.automation)
        throw new ToolError('bad_input', 'Give automation or entity_id.');

      const suspects = await suspectsOf(args.automation, devices, args.direction, call);
      const question = { span, isRecent: !args.start && !args.end };
      const reports = await Promise.all(
        suspects
          .slice(0, MOST_AUTOMATIONS)
          .map(async ({ automation, about }) =>
            diagnose(
              automation,
              { ...question, about, pause: await deps.pauses.find(automation.entity.id) },
              call,
            ),
          ),
      );
      const does = wordEffect(args.direction ?? 'change', devices, call);
      const concerned =
        suspects.length > 0 ? suspects.flatMap(({ about }) => about?.device ?? []) : devices.slice(0, 3);
      const paragraphs = [
        ...(reports.length > 0
          ? reports
          : [say(narrator.sight ? 'debug.none_seen' : 'debug.none', { does })]),
        suspects.length > MOST_AUTOMATIONS &&
          say('debug.others', { does, count: suspects.length - MOST_AUTOMATIONS }),
        ...[...new Set(concerned)].map(
          ({ id, state }) => state === 'unavailable' && say('debug.offline_now', { name: narrator.name(id) }),
        ),
      ];
      const ids = suspects.map(({ automation }) => automation.entity.id);
      return { data: { ids, text: paragraphs.filter(Boolean).join('\n\n') } };
    },
  });
}
