import type { z } from 'zod';
import type { FailureKind } from '../../core/failure.ts';
import type { Rights } from '../../core/rights.ts';
import { type Tool, ToolError, type ToolResult } from '../../core/tool-server.ts';
import { label, t } from '../../core/translate.ts';
import type { AutomationChanges } from '../../db/automation-changes.ts';
import type { AutomationPauses } from '../../db/automation-pauses.ts';
import { homeTool, type Visit } from '../../mcp/servers/home-assistant/tools/access.ts';
import type { Host } from '../host.ts';
import { Narrator } from './wording/narrator.ts';

/** These tools ask Home Assistant many things, some of them of its database. */
const DEADLINE_SECONDS = 45;

export interface Dependencies extends Pick<Host, 'home' | 'rights' | 'clock'> {
  changes: AutomationChanges;
  pauses: AutomationPauses;
}

type Values = Record<string, string | number>;

/** One call of a tool, with the words for its caller. */
export interface Call extends Visit {
  rights: Rights;
  narrator: Narrator;
  say(key: string, values?: Values): string;
}

type Definition<Input extends z.ZodObject> = Omit<Tool<Input>, 'run' | 'summarise'> & {
  /** It has something to give even when the token is not an admin's. */
  worksWithAnyToken?: true;
  summarise?(args: z.output<Input>, call: Call): Promise<string> | string;
  run(args: z.output<Input>, call: Call): Promise<ToolResult>;
};

/** Fails with one message, in English for the model and in their own language for the person. */
export function refuse({ say }: Pick<Call, 'say'>, kind: FailureKind, key: string, values?: Values): never {
  throw new ToolError(kind, label('en', `automations:${key}`, values), say(key, values));
}

export async function hasAdminToken({ home, signal }: Visit): Promise<boolean> {
  return (await home.send<{ is_admin: boolean }>({ type: 'auth/current_user' }, signal)).is_admin;
}

export function automationTool<Input extends z.ZodObject>(
  deps: Dependencies,
  { worksWithAnyToken, summarise, run, ...traits }: Definition<Input>,
): Tool {
  const toolDoing = (work: Definition<Input>['run']): Tool =>
    homeTool(deps, {
      ...traits,
      deadlineSeconds: DEADLINE_SECONDS,
      async run(args, visit) {
        const { language, home, person, sight } = visit;
        const narrator = new Narrator(language, home, person.role === 'admin' ? undefined : sight);
        const call: Call = {
          ...visit,
          rights: deps.rights,
          narrator,
          say: (key, values) => t(language, `automations:${key}`, values),
        };
        if (!worksWithAnyToken && !(await hasAdminToken(visit))) refuse(call, 'fatal', 'not_admin_token');
        const result = await work(args, call);
        return { private: narrator.namedUnexposed || undefined, ...result };
      },
    });
  const summary = summarise && toolDoing(async (args, call) => ({ data: await summarise(args, call) }));
  return {
    ...toolDoing(run),
    summarise: summary && (async (args, context) => String((await summary.run(args, context)).data)),
  };
}
