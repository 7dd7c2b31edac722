import { z } from 'zod';
import type { Clock } from '../../../../core/clock.ts';
import type { Entity } from '../../../../core/home.ts';
import type { Rights } from '../../../../core/rights.ts';
import {
  defineTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
} from '../../../../core/tool-server.ts';
import { t } from '../../../../core/translate.ts';
import { PlanError } from '../../../../home/actions/plan-error.ts';
import { resolveTargets } from '../../../../home/actions/targets.ts';
import type { HomeClient } from '../client.ts';
import type { View } from '../rows.ts';
import { HomeError } from '../session.ts';

/** What every tool of this server needs. */
export interface Access {
  home: HomeClient;
  rights: Pick<Rights, 'sight'>;
  clock: Clock;
}

/** One call of a tool. */
export interface Visit extends View, ToolContext {
  home: HomeClient;
}

export const entityIds = z.union([z.string(), z.array(z.string())]);

type HomeTool<Input extends z.ZodObject> = Omit<Tool<Input>, 'run'> & {
  run(args: z.output<Input>, visit: Visit): Promise<ToolResult> | ToolResult;
};

/** A tool that runs only once Home Assistant has shown that it is listening, and the mirror is therefore current. */
export function homeTool<Input extends z.ZodObject>(
  { home, rights, clock }: Access,
  tool: HomeTool<Input>,
): Tool {
  const unreachable = (error: HomeError, language: string): ToolError =>
    tool.effect === 'write'
      ? new ToolError(
          'fatal',
          `Home Assistant is unreachable, so nothing was sent: ${error.message}`,
          t(language, 'home:unreachable_write'),
        )
      : new ToolError(
          'fatal',
          `Home Assistant is unreachable: ${error.message}`,
          t(language, 'home:unreachable'),
        );
  return defineTool({
    ...tool,
    async run(args, context) {
      // A little more than one answer's time, so that the tool ends before the gateway gives up on it.
      const late = new AbortController();
      const timer = setTimeout(
        () => late.abort(),
        tool.deadlineSeconds ? (tool.deadlineSeconds - 1) * 1000 : home.timeoutMs * 1.2,
      );
      const signal = AbortSignal.any([context.signal, late.signal]);
      try {
        await home.ready(home.timeoutMs / 6);
        await home.send({ type: 'ping' }, signal);
        return await tool.run(args, {
          ...context,
          signal,
          home,
          sight: rights.sight(context.person),
          now: clock.now(),
        });
      } catch (error) {
        if (!(error instanceof HomeError)) throw error;
        if (error.isSilence) throw unreachable(error, context.language);
        const isMistake = ['invalid_format', 'service_validation_error'].includes(error.code);
        throw new ToolError(
          isMistake ? 'bad_input' : 'fatal',
          `Home Assistant refused (${error.code}): ${error.message}`,
        );
      } finally {
        clearTimeout(timer);
      }
    },
  });
}

/** By id, name or alias. What the person may not see does not exist. */
export function entitiesNamed(
  { home, sight, language }: Visit,
  entity_id: string | string[],
  most: number,
): Entity[] {
  const domains = [...new Set(Array.from(home.entities.values(), ({ domain }) => domain))];
  const tooMany = new ToolError('bad_input', `Give at most ${most} entities at once.`);
  if ([entity_id].flat().length > most) throw tooMany;
  try {
    const { named, swept } = resolveTargets(home, sight, [{ entity_id }], domains);
    if (named.length + swept.length > most) throw tooMany;
    return [...named, ...swept];
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    throw new ToolError('bad_input', error.message, t(language, 'home:not_found'));
  }
}

/** The entities of a domain that were named, else all that the person may see. */
export function entitiesOf(
  visit: Visit,
  domain: string,
  entity_id?: string | string[],
): [Entity, ...Entity[]] {
  const all = [...visit.home.entities.values()].filter(
    (entity) => entity.domain === domain && visit.sight(entity),
  );
  const [first, ...rest] = entity_id
    ? entitiesNamed(visit, entity_id, 20).filter((one) => one.domain === domain)
    : all;
  if (first) return [first, ...rest];
  const choices = all
    .map(({ id }) => id)
    .slice(0, 10)
    .join(', ');
  const message = choices ? `Give a ${domain} entity: ${choices}.` : `This home has no ${domain} entity.`;
  throw new ToolError('bad_input', message, t(visit.language, 'home:not_found'));
}
