import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Feature, Glance, Handled, Scope } from '../../agent/feature.ts';
import { picked, resumeSchema } from '../../agent/resolver/clarify.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import { HOUR } from '../../core/clock.ts';
import { t } from '../../core/translate.ts';
import { AutomationChanges } from '../../db/automation-changes.ts';
import { AutomationPauses } from '../../db/automation-pauses.ts';
import { Plans } from '../../db/plans.ts';
import { fold } from '../../language/words.ts';
import { type Host, resolving } from '../host.ts';
import { debugTool } from './debug/tool.ts';
import { explainTools } from './explain.ts';
import { healthTool } from './health/tool.ts';
import { updateTools } from './health/updates.ts';
import { endPause, PAUSE_ENDED, pauseJob, pauseTools } from './pause.ts';
import { type Context, type Request, requestIn } from './read/requests.ts';
import { choiceSchema, RESTORE_BUTTON, Responder } from './respond.ts';
import { called, knownTo } from './stored/catalogue.ts';
import { planTools } from './write/from-plan.ts';
import { writeTools } from './write/tools.ts';

/** The automation that "it" means. */
const LAST = 'automations.last';
const lastSchema = z.object({ id: z.string(), at: z.number() });
const aboutOne = z.object({ ids: z.tuple([z.string().regex(/^(?:automation|script|scene)\./)]) });

export function automations(host: Host): Feature {
  const { config, storage, home } = host;
  const deps = {
    ...host,
    changes: new AutomationChanges(storage.db),
    pauses: new AutomationPauses(storage.db),
  };

  function contextOf(glance: Glance): Context {
    const { person, startedAt } = glance.turn;
    const last = glance.notes.get(LAST, lastSchema);
    return {
      ...situationOf(glance, resolving(host)),
      person,
      last: last && startedAt - last.at < HOUR ? last.id : undefined,
    };
  }

  function respond(
    request: Request | undefined,
    scope: Scope,
    text = '',
    context = contextOf(scope),
    chosen?: string,
  ): Promise<Handled> {
    return request
      ? new Responder(host, scope, context, text, chosen).respond(request)
      : Promise.resolve(undefined);
  }

  return {
    name: 'automations',
    tools: {
      name: 'automations',
      groups: {
        automations: 'explain, debug, write or pause Home Assistant automations',
        health: 'updates, repairs, failed integrations',
      },
      tools: [
        ...explainTools(deps),
        debugTool(deps),
        ...writeTools(deps),
        ...planTools(deps, new Plans(storage.db, storage.bus)),
        ...pauseTools(deps),
        healthTool(deps),
        ...updateTools(deps),
      ],
    },
    jobs: [pauseJob(host, deps.pauses)],
    events: { [PAUSE_ENDED]: ({ payload }, scope) => endPause(payload, scope) },
    commands: {
      automations({ args }, scope) {
        const automation = args.trim();
        return respond(
          {
            kind: 'ask',
            ...(automation
              ? { tool: 'explain_automation', args: { automation } }
              : { tool: 'find_automations', args: {} }),
          },
          scope,
        );
      },
      health: (_input, scope) => respond({ kind: 'health' }, scope),
    },
    buttons: {
      [RESTORE_BUTTON]({ data }, scope) {
        const [, change, version] = data.split(':');
        return carryOut(scope, { name: 'restore_automation', args: { change, version } });
      },
    },

    read(said, glance) {
      if (!config.HEARTH_RESOLVER) return [];
      const [text, context] = [fold(said.gist).replace(/[\s?!]+$/, ''), contextOf(glance)];
      const request = requestIn(text, context);
      if (!request) return [];
      const unread = { text: t(glance.turn.language, 'automations:edit.unread'), status: 'failed' } as const;
      return [
        { unread: [], run: (scope) => respond(request, scope, text, context) },
        ...(request.kind === 'unread' ? [{ unread: [], say: () => unread }] : []),
      ];
    },

    async answer(answer, scope) {
      const context = contextOf(scope);
      const text = choiceSchema.safeParse(answer.question.resume).data?.automationOf;
      if (text !== undefined) {
        const [named, another] = called(answer.text, knownTo(context.person, home, context.sight));
        const chosen = answer.value ?? (another ? undefined : named?.id);
        return chosen ? respond(requestIn(text, context), scope, text, context, chosen) : undefined;
      }
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      const choice = resume && picked(answer, resume, context);
      if (!resume || !choice?.sure) return undefined;
      const informed = { ...context, picks: [...resume.picks, choice.ids] };
      return respond(requestIn(resume.text, informed), scope, resume.text, informed);
    },

    async finish({ outcomes, route, exchange }, { notes, turn }) {
      const id = outcomes.map(({ data }) => aboutOne.safeParse(data).data?.ids[0]).findLast(Boolean);
      if (id) notes.set(LAST, { id, at: turn.startedAt });
      else if (exchange && route !== 'automations') notes.delete(LAST);
      return undefined;
    },
  };
}
