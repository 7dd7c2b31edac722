import { z } from 'zod';
import type { Entity } from '../../core/home.ts';
import type { Tool } from '../../core/tool-server.ts';
import { capitalised } from '../../core/translate.ts';
import { membersOf } from '../../home/policy/classes.ts';
import { hasTemplate } from '../../mcp/policy/stored.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import { deviceFields, devicesNamed, nameField, spanAsked, timeField } from './arguments.ts';
import { startsOf } from './debug/traces.ts';
import { knownTo, type Loaded, lastRunOf, load, loadAll, theOneCalled } from './stored/catalogue.ts';
import { EffectFinder } from './stored/effects.ts';
import { stepsOf } from './stored/program.ts';
import { involves } from './stored/references.ts';
import { automationTool, type Call, type Dependencies } from './tool.ts';
import { wordProgram, wordSteps } from './wording/automation.ts';
import { titleOf, wordEffect } from './wording/titles.ts';
import { wordTriggers } from './wording/triggers.ts';

const MOST_LISTED = 40;
const MOST_TIMES = 3;
/** The lists besides that of all automations. */
export const LISTS = ['off', 'ran', 'script', 'scene'] as const;

/** What the reading tools give: Markdown that is ready to send, and the ids that it is about. */
export const answerSchema = z.object({ ids: z.array(z.string()), text: z.string() });

async function wordStatus({ pauses }: Dependencies, entity: Entity, call: Call): Promise<string> {
  const { narrator, say, now } = call;
  const title = titleOf(entity, call);
  if (entity.domain !== 'automation') return say(`status.${entity.domain}`, { title });
  const pause = entity.state === 'off' ? await pauses.find(entity.id) : undefined;
  const state = pause ? 'paused' : ['on', 'off'].includes(entity.state) ? entity.state : 'broken';
  const status = say(`status.${state}`, { title, until: pause ? narrator.moment(pause.until, now) : '' });
  const lastRun = lastRunOf(entity);
  return lastRun ? say('status.last_ran', { status, when: narrator.moment(lastRun, now) }) : status;
}

function wordLoaded({ entity, config, program }: Loaded, { narrator, say }: Call): string[] {
  if (!config) {
    const members = membersOf(entity);
    return [members.length > 0 ? say('only_members', { names: narrator.names(members) }) : say('unreadable')];
  }
  if (config.use_blueprint) return [say('blueprint_broken')];
  const paragraphs =
    entity.domain === 'automation' ? wordProgram(program, narrator) : wordSteps(program, narrator, 'steps');
  return narrator.gaps > 0 ? [...paragraphs, say('gaps')] : paragraphs;
}

function wordEntry({ entity, program }: Loaded, call: Call, role?: string): string {
  const { narrator, say } = call;
  const triggers = wordTriggers(program.triggers, narrator);
  const when =
    triggers.length > 2
      ? say('entry.triggers', { count: triggers.length })
      : narrator.list(triggers, 'disjunction');
  const isIdle = entity.domain === 'automation' && entity.state !== 'on';
  const notes = [
    isIdle && say('entry.off'),
    entity.domain !== 'automation' && say(`entry.${entity.domain}`),
    role,
    when && say('entry.runs', { when }),
  ];
  const about = notes.filter(Boolean).join(narrator.say('between_fields'));
  return `- ${about ? say('entry.line', { title: titleOf(entity, call), about }) : titleOf(entity, call)}`;
}

function listed(heading: string, lines: string[], { say }: Call): string {
  const more = lines.length - MOST_LISTED;
  return [
    heading,
    ...lines.slice(0, MOST_LISTED),
    ...(more > 0 ? [`- ${say('more', { count: more })}`] : []),
  ].join('\n');
}

function roleOf(
  { program }: Loaded,
  device: Entity,
  finder: EffectFinder,
  { home }: Call,
): string | undefined {
  if (finder.pathsIn(program).length > 0) return 'changes';
  if (involves(program.triggers, device, home)) return 'watches';
  return involves([program.conditions, program.actions], device, home) ? 'checks' : undefined;
}

const findSchema = z.object({
  ...deviceFields,
  only: z.enum(LISTS).optional(),
  start: timeField.optional(),
  end: z.string().optional(),
});

async function listStarted(span: Span, call: Call): Promise<z.infer<typeof answerSchema>> {
  const { narrator, say, person, home, sight, now } = call;
  const all = knownTo(person, home, sight, ['automation']);
  const starts = await startsOf(all, span, call);
  const ran = all
    .map((entity, at) => ({ entity, times: starts[at] ?? [] }))
    .filter(({ times }) => times.length > 0);
  const lines = ran.map(({ entity, times }) => {
    const more = times.length > MOST_TIMES ? [say('more', { count: times.length - MOST_TIMES })] : [];
    const moments = times.slice(0, MOST_TIMES).map((at) => narrator.moment(at, now));
    const about = [...moments, ...more].join(narrator.say('between_fields'));
    return `- ${say('entry.line', { title: titleOf(entity, call), about })}`;
  });
  const text =
    ran.length > 0 ? listed(say('list.ran', { count: ran.length }), lines, call) : say('list.ran_none');
  return { ids: ran.map(({ entity }) => entity.id), text };
}

async function list(
  only: z.infer<typeof findSchema>['only'],
  call: Call,
): Promise<z.infer<typeof answerSchema>> {
  const { narrator, say } = call;
  const loaded = await loadAll(call, [only && only !== 'off' ? only : 'automation']);
  const all = loaded.filter(({ entity }) => only !== 'off' || entity.state !== 'on');
  const key = `list.${only ?? 'automation'}`;
  const lines = all.map((one) =>
    one.entity.domain === 'automation' ? wordEntry(one, call) : `- ${titleOf(one.entity, call)}`,
  );
  const none = say(narrator.sight ? 'list.none_seen' : `${key}_none`);
  const text = all.length > 0 ? listed(say(key, { count: all.length }), lines, call) : none;
  return { ids: all.map(({ entity }) => entity.id), text };
}

async function find(args: z.infer<typeof findSchema>, call: Call): Promise<z.infer<typeof answerSchema>> {
  const { narrator, say, home } = call;
  const devices = devicesNamed(args.entity_id, call);
  if (args.only === 'ran') return listStarted(spanAsked(args, call), call);
  if (devices.length === 0) return list(args.only, call);
  const all = await loadAll(call);
  const found = all.flatMap((one) => {
    const roles = devices.flatMap((device) => {
      const role = roleOf(
        one,
        device,
        new EffectFinder({ device, direction: args.direction }, all, home),
        call,
      );
      return role === 'changes' || (role && !args.direction)
        ? say(`entry.${role}`, { name: narrator.name(device.id) })
        : [];
    });
    return roles.length > 0 ? { one, role: narrator.list(roles.slice(0, 3)) } : [];
  });
  const does = wordEffect(args.direction ?? 'use', devices, call);
  const lines = found.map(({ one, role }) =>
    wordEntry(one, call, args.direction && devices.length === 1 ? undefined : role),
  );
  const computed = all.filter(
    (one) =>
      !found.some((each) => each.one === one) &&
      stepsOf(one.program.actions).some(({ step }) => hasTemplate([step.action, step.target])),
  );
  const paragraphs = [
    found.length > 0
      ? listed(capitalised(say('these', { does, count: found.length })), lines, call)
      : say(narrator.sight ? 'nothing_seen' : 'nothing', { does }),
    computed.length > 0 &&
      say('computed', {
        names: narrator.list(computed.slice(0, 5).map(({ entity }) => titleOf(entity, call))),
        count: computed.length,
      }),
  ];
  return { ids: found.map(({ one }) => one.entity.id), text: paragraphs.filter(Boolean).join('\n\n') };
}

export function explainTools(deps: Dependencies): Tool[] {
  return [
    automationTool(deps, {
      name: 'explain_automation',
      group: 'automations',
      effect: 'read',
      description: 'What an automation, script or scene does, in words.',
      input: z.object({ automation: nameField }),
      async run({ automation }, call) {
        const entity = theOneCalled(automation, call);
        const paragraphs = [
          await wordStatus(deps, entity, call),
          ...wordLoaded(await load(entity, call), call),
        ];
        return { data: { ids: [entity.id], text: paragraphs.join('\n\n') } };
      },
    }),
    automationTool(deps, {
      name: 'find_automations',
      group: 'automations',
      effect: 'read',
      description: 'List the automations, scripts or scenes, or those that use a device.',
      input: findSchema,
      run: async (args, call) => ({ data: await find(args, call) }),
    }),
  ];
}
