import type { z } from 'zod';
import type { Clock } from '../../../core/clock.ts';
import type { Home } from '../../../core/home.ts';
import { type Tool, type ToolContext, ToolError, type ToolResult } from '../../../core/tool-server.ts';
import type { Household } from '../../../db/household.ts';
import type { Meant } from '../../../home/policy/lookup.ts';
import { HouseholdError } from '../../../home/policy/vocabulary.ts';
import type { Wording } from '../../../home/policy/wording.ts';

export interface HouseholdDeps {
  household: Household;
  home: Home;
  meant: Meant;
  clock: Clock;
}

export async function wordingFor({ household, home }: HouseholdDeps, language: string): Promise<Wording> {
  return { language, home, people: await household.people.list() };
}

/** What an admin is asked to confirm, and the doing of it. */
interface Proposal {
  summary: string;
  apply(): Promise<Omit<ToolResult, 'private'>>;
}

/** The summary and the change come from one function, so what is read back is what is done. */
export function confirmedTool<Input extends z.ZodObject>(
  tool: Pick<Tool<Input>, 'name' | 'description' | 'input'> & {
    propose(args: z.output<Input>, context: ToolContext): Promise<Proposal>;
  },
): Tool {
  const { propose, ...about } = tool;
  const definition: Tool<Input> = {
    ...about,
    effect: 'write',
    group: 'household',
    roles: ['admin'],
    confirm: true,
    private: true,
    summarise: (args, context) => explained(context, async () => (await propose(args, context)).summary),
    run: (args, context) =>
      explained(context, async () => ({ ...(await (await propose(args, context)).apply()), private: true })),
  };
  return definition;
}

async function explained<T>({ language }: ToolContext, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof HouseholdError
      ? new ToolError('bad_input', error.message, error.reply(language))
      : error;
  }
}
