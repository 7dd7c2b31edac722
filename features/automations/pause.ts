import { z } from 'zod';
import type { Scope } from '../../agent/feature.ts';
import { DAY, MINUTE, SECOND } from '../../core/clock.ts';
import { conversationOf } from '../../core/conversation.ts';
import type { Entity } from '../../core/home.ts';
import type { Job } from '../../core/job.ts';
import type { Reply } from '../../core/reply.ts';
import { type Tool, ToolError } from '../../core/tool-server.ts';
import { t } from '../../core/translate.ts';
import { AutomationPauses } from '../../db/automation-pauses.ts';
import { queueTurns } from '../../db/queue-turns.ts';
import { instantOf } from '../../language/time/local.ts';
import type { Host } from '../host.ts';
import { nameField, timeField } from './arguments.ts';
import { eventually } from './eventually.ts';
import { theOneCalled } from './stored/catalogue.ts';
import { automationTool, type Call, type Dependencies, refuse } from './tool.ts';
import { titleOf } from './wording/titles.ts';

export const PAUSE_ENDED = 'automation_pause_ended';
const LONGEST_DAYS = 366;
const CONFIRM_MS = 5 * SECOND;

const ended = z.object({ entityId: z.string(), language: z.string(), since: z.number(), until: z.number() });

/** The household's rules decide for an exposed automation. Only admins know of the others. */
async function permitted(name: string, service: string, call: Call): Promise<Entity> {
  const { rights, person, language, signal } = call;
  const entity = theOneCalled(name, call, ['automation']);
  if (!entity.exposed) return entity;
  const args = { domain: 'automation', service, entity_id: entity.id };
  const { verdict, failure } = await rights.ruleOnService({ person, language, signal, args });
  if (verdict === 'allow' || (verdict === 'ask' && person.role === 'admin')) return entity;
  throw new ToolError(
    'denied',
    failure?.message ?? 'Only an admin may do that.',
    failure?.reply ?? t(language, 'tools:denied'),
  );
}

async function switchTo(state: 'on' | 'off', { id, name }: Entity, call: Call): Promise<void> {
  const { home, signal } = call;
  // A run that is under way may still have a light or a tap to turn off.
  const service_data = { entity_id: id, ...(state === 'off' && { stop_actions: false }) };
  await home
    .send({ type: 'call_service', domain: 'automation', service: `turn_${state}`, service_data }, signal)
    .catch(() => {});
  if (!(await eventually(() => home.entities.get(id)?.state === state, CONFIRM_MS)))
    refuse(call, 'fatal', 'pause.unconfirmed', { name });
}

export function pauseTools(deps: Dependencies): Tool[] {
  const { pauses } = deps;
  const traits = { group: 'automations', effect: 'write', worksWithAnyToken: true } as const;
  const endOf = (text: string, call: Call): number => {
    const until = instantOf(text, call.home.timeZone);
    return until > call.now && until < call.now + LONGEST_DAYS * DAY
      ? until
      : refuse(call, 'bad_input', 'pause.bad_end');
  };
  return [
    automationTool(deps, {
      ...traits,
      name: 'pause_automation',
      description: 'Switch an automation off. With until, it comes back on by itself.',
      input: z.object({ automation: nameField, until: timeField.optional() }),
      async summarise({ automation, until }, call) {
        const title = titleOf(await permitted(automation, 'turn_off', call), call);
        return until
          ? call.say('pause.to_pause', { title, until: call.narrator.moment(endOf(until, call), call.now) })
          : call.say('pause.to_stop', { title });
      },
      async run(args, call) {
        const { narrator, say, now, person, language, conversation } = call;
        const entity = await permitted(args.automation, 'turn_off', call);
        const [title, ids] = [titleOf(entity, call), [entity.id]];
        const until = args.until ? endOf(args.until, call) : undefined;
        const earlier = await pauses.find(entity.id);
        if (entity.state !== 'on' && !earlier)
          return { data: { ids, already: 'off' }, notice: { text: say('pause.already_off', { title }) } };
        // The end is stored first, so that a crash cannot leave it off for good.
        if (until)
          await pauses.set({
            entityId: entity.id,
            personId: person.id,
            address: conversation.address,
            language,
            since: now,
            until,
          });
        else if (earlier) await pauses.remove(earlier);
        await switchTo('off', entity, call);
        const text = until
          ? say('pause.paused', { title, until: narrator.moment(until, now) })
          : say('pause.stopped', { title });
        const back = earlier
          ? {
              name: 'pause_automation',
              args: { automation: entity.id, until: new Date(earlier.until).toISOString() },
            }
          : { name: 'resume_automation', args: { automation: entity.id } };
        return { data: { ids, state: 'off' }, notice: { text }, undo: [back] };
      },
    }),
    automationTool(deps, {
      ...traits,
      name: 'resume_automation',
      description: 'Switch an automation back on.',
      input: z.object({ automation: nameField }),
      summarise: ({ automation }, call) =>
        call.say('pause.to_resume', { title: titleOf(theOneCalled(automation, call, ['automation']), call) }),
      async run({ automation }, call) {
        const pause = await pauses.find(theOneCalled(automation, call, ['automation']).id);
        // Whoever paused it may put it back as it was.
        const service = pause?.personId === call.person.id ? 'turn_off' : 'turn_on';
        const entity = await permitted(automation, service, call);
        await switchTo('on', entity, call);
        if (pause) await pauses.remove(pause);
        const text = call.say(entity.state === 'on' ? 'pause.already_on' : 'pause.resumed', {
          title: titleOf(entity, call),
        });
        return { data: { ids: [entity.id], state: 'on' }, notice: { text } };
      },
    }),
    automationTool(deps, {
      ...traits,
      name: 'end_pause',
      group: undefined,
      description: 'End a pause, which was authorised at its start.',
      input: z.object({ entityId: z.string(), since: z.number() }),
      async run({ entityId, since }, call) {
        const [pause, entity] = [await pauses.find(entityId), call.home.entities.get(entityId)];
        if (pause?.since !== since) return { data: { ended: false } };
        if (entity?.state === 'off') await switchTo('on', entity, call);
        await pauses.remove(pause);
        const notice =
          entity?.state === 'off'
            ? { text: call.say('pause.over', { title: titleOf(entity, call) }) }
            : undefined;
        return { data: { ended: true }, notice };
      },
    }),
  ];
}

export async function endPause(payload: unknown, scope: Scope): Promise<Reply> {
  const { entityId, language, since } = ended.parse(payload);
  scope.turn.language = language;
  await scope.act([{ name: 'end_pause', args: { entityId, since }, preauthorised: true }]);
  return { text: '' };
}

/** Queues the end of each pause that is due, and again later if that fails. It waits while Home Assistant is away. */
export function pauseJob({ storage, home, clock }: Host, pauses: AutomationPauses): Job {
  return {
    what: 'end the pauses of automations',
    everyMs: SECOND,
    async run() {
      if (!home.connected) return;
      const [all, now] = [await pauses.list(), clock.now()];
      // Once someone has switched it on, switching it off again is their own decision.
      for (const pause of all)
        if (home.entities.get(pause.entityId)?.state === 'on' && now > pause.since + 2 * CONFIRM_MS)
          await pauses.remove(pause);
      if (!all.some(({ dueAt }) => dueAt <= now)) return;
      await queueTurns(storage, async (sql) =>
        (await new AutomationPauses(sql).claimDue(now, now + 10 * MINUTE)).map((pause) => ({
          conversation: conversationOf(pause.address, pause.personId, 'plans'),
          input: { kind: 'event', name: PAUSE_ENDED, payload: ended.parse(pause) },
        })),
      );
    },
  };
}
