import { z } from 'zod';
import type { Tool } from '../../../core/tool-server.ts';
import { capitalised } from '../../../core/translate.ts';
import { HomeError } from '../../../mcp/servers/home-assistant/session.ts';
import { entityIds } from '../../../mcp/servers/home-assistant/tools/access.ts';
import { devicesNamed } from '../arguments.ts';
import { automationTool, type Call, type Dependencies, hasAdminToken } from '../tool.ts';
import { automations, integrations, offline, repairs } from './findings.ts';
import { updates } from './updates.ts';

const LOOKS = { integrations, repairs, automations, updates };
export const topics = ['integrations', 'repairs', 'automations', 'offline', 'updates'] as const;
export type Topic = (typeof topics)[number];

const NEED_ADMIN_TOKEN: Topic[] = ['integrations', 'repairs', 'automations'];
const LINES = { all: 6, one: 40 };

/** Markdown paragraphs: `lines` has one for each side with something wrong, and `closing` tells of the rest. */
export const healthSchema = z.object({
  problems: z.number(),
  /** All that was asked for could be checked. */
  isComplete: z.boolean(),
  lines: z.array(z.string()),
  closing: z.array(z.string()),
});

/** Undefined if Home Assistant would not say. */
async function look(topic: Topic, call: Call, among?: string[]): Promise<string[] | undefined> {
  try {
    return await (topic === 'offline' ? offline(call, among) : LOOKS[topic](call));
  } catch (error) {
    if (error instanceof HomeError && !error.isSilence) return undefined;
    throw error;
  }
}

export function healthTool(deps: Dependencies): Tool {
  return automationTool(deps, {
    name: 'home_health',
    group: 'health',
    effect: 'read',
    worksWithAnyToken: true,
    description: 'Failed integrations, repairs, broken automations, offline devices and waiting updates.',
    input: z.object({ only: z.enum(topics).optional(), entity_id: entityIds.optional() }),
    async run({ only, entity_id }, call) {
      const { say, narrator, person } = call;
      const isAdmin = person.role === 'admin';
      const wanted = topics.filter((topic) => (only ?? topic) === topic && (isAdmin || topic === 'offline'));
      const barred = (await hasAdminToken(call))
        ? []
        : wanted.filter((topic) => NEED_ADMIN_TOKEN.includes(topic));
      const asked = wanted.filter((topic) => !barred.includes(topic));
      const among = entity_id && devicesNamed(entity_id, call).map(({ id }) => id);
      const found = await Promise.all(asked.map((topic) => look(topic, call, among || undefined)));
      const most = only ? LINES.one : LINES.all;
      const lines = asked.flatMap((topic, at) => {
        const items = found[at] ?? [];
        const more = items.length > most ? [say('more', { count: items.length - most })] : [];
        const list = [...items.slice(0, most), ...more].map((item) => `- ${item}`);
        return items.length > 0
          ? [say(`health.heading.${topic}`, { count: items.length }), ...list].join('\n')
          : [];
      });
      const joined = (items: string[], words: string): string =>
        words === 'well' ? items.join(narrator.say('between_fields')) : narrator.list(items);
      const sentence = (key: string, some: Topic[], words: string): string[] =>
        some.length > 0
          ? [
              capitalised(
                say(`health.${key}`, {
                  what: joined(
                    some.map((topic) => say(`health.${words}.${topic}`)),
                    words,
                  ),
                }),
              ),
            ]
          : [];
      const closing = [
        ...sentence(
          lines.length > 0 ? 'otherwise' : asked.length === topics.length ? 'all_well' : 'well_so_far',
          asked.filter((_, at) => found[at]?.length === 0),
          'well',
        ),
        ...sentence(
          'unchecked',
          asked.filter((_, at) => !found[at]),
          'topic',
        ),
        ...sentence('not_admin_token', barred, 'topic'),
        ...(isAdmin || only === 'offline' ? [] : [say('health.for_admins')]),
      ];
      const isComplete = found.filter(Boolean).length === (only ? 1 : topics.length);
      return { data: { problems: found.flatMap((items) => items ?? []).length, isComplete, lines, closing } };
    },
  });
}
