import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import { hasCue } from '../../agent/cues.ts';
import type { Feature, Glance, Handled, Scope } from '../../agent/feature.ts';
import { picked, resumeSchema } from '../../agent/resolver/clarify.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import { HOUR } from '../../core/clock.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { AutomationChanges } from '../../db/automation-changes.ts';
import { AutomationPauses } from '../../db/automation-pauses.ts';
import { Plans } from '../../db/plans.ts';
import { plansMadeBy } from '../../db/plans-made.ts';
import { STORED_DOMAINS } from '../../home/automations.ts';
import { fold } from '../../language/words.ts';
import { type Host, resolving } from '../host.ts';
import { debugTool } from './debug/tool.ts';
import { explainTools } from './explain.ts';
import { healthTool } from './health/tool.ts';
import { updateTools } from './health/updates.ts';
import { endPause, PAUSE_ENDED, pauseJob, pauseTools } from './pause.ts';
import type { Context, Request } from './read/request.ts';
import { leftOverIn, nameOrdered, requestIn } from './read/sentences.ts';
import { choiceSchema, RESTORE_BUTTON, Responder, YES } from './respond.ts';
import { called, knownTo } from './stored/catalogue.ts';
import { planTools } from './write/from-plan.ts';
import { writeTools } from './write/tools.ts';

/** When automations were last spoken of, and the one that "it" means. */
const LAST = 'automations.last';
const lastSchema = z.object({ id: z.string().optional(), at: z.number() });
/** The plans that the last turn made, which "make that an automation" means. */
const NEW_PLANS = 'automations.new_plans';
const storedId = z.string().refine((id) => STORED_DOMAINS.some((domain) => id.startsWith(`${domain}.`)));
const aboutSome = z.object({ ids: z.array(storedId).min(1) });

/** The only one, or else the only automation. */
function singledOut(ids: string[]): string | undefined {
  const [only, another] = ids.length > 1 ? ids.filter((id) => id.startsWith('automation.')) : ids;
  return another ? undefined : only;
}

export function automations(host: Host): Feature {
  const { config, storage, home } = host;
  const deps = {
    ...host,
    changes: new AutomationChanges(storage.db),
    pauses: new AutomationPauses(storage.db),
  };

  function contextOf(glance: Glance): Context {
    const { person, startedAt } = glance.turn;
    const note = glance.notes.get(LAST, lastSchema);
    const recent = note && startedAt - note.at < HOUR ? note : undefined;
    const situation = situationOf(glance, resolving(host));
    // The resolver switches an exposed automation as it does any device.
    const switched = situation.focus?.ids.filter((id) => id.startsWith('automation.')) ?? [];
    const last = recent ? recent.id : singledOut(switched);
    const newPlans = glance.notes.get(NEW_PLANS, z.array(z.string()));
    return { ...situation, person, last, newPlans, isOnTopic: !!(recent ?? last) };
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
      const request = requestIn(text, context) ?? leftOverIn(text, context);
      if (request?.kind === 'left_over') {
        const key = request.pauses ? 'automations:edit.pause_starts_now' : 'automations:edit.left_over';
        const reply = t(glance.turn.language, key, { words: request.words });
        return [{ unread: [], say: () => ({ text: reply, status: 'failed' }) }];
      }
      if (!request) {
        // One that is hidden from the writer gets the same answer as one that does not exist.
        const name = nameOrdered(text);
        const say = (): Reply => ({
          text: t(glance.turn.language, 'automations:not_found', { name: name ?? '' }),
          status: 'failed',
        });
        return name ? [{ unread: said.words.slice(1), say }] : [];
      }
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
        const request = requestIn(text, context);
        const typed =
          request?.kind === 'switch_all' ? hasCue('yes', answer.text) && YES : !another && named?.id;
        const chosen = answer.value ?? typed;
        return chosen ? respond(request, scope, text, context, chosen) : undefined;
      }
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      const choice = resume && picked(answer, resume, context);
      if (!resume || !choice?.sure) return undefined;
      const informed = { ...context, picks: [...resume.picks, choice.ids] };
      return respond(requestIn(resume.text, informed), scope, resume.text, informed);
    },

    async finish({ outcomes, route, exchange }, { notes, turn }) {
      const made = plansMadeBy(outcomes);
      if (made.length > 0) notes.set(NEW_PLANS, made);
      else if (turn.input.kind !== 'event') notes.delete(NEW_PLANS);
      const found = outcomes.map(({ data }) => aboutSome.safeParse(data).data?.ids).filter((ids) => !!ids);
      // Of several that were switched at once, none is "it".
      const isMany = outcomes.filter(({ effect }) => effect === 'write').length > 1;
      const ids = isMany ? found.flat() : found.at(-1);
      if (ids?.length) notes.set(LAST, { id: singledOut(ids), at: turn.startedAt });
      else if (exchange && route !== 'automations') notes.delete(LAST);
      return undefined;
    },
  };
}
