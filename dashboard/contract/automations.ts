import { z } from 'zod';
import { id, markdown, type Route, time } from './route.ts';

const change = z.object({
  id,
  name: z.string(),
  kind: z.enum(['created', 'changed', 'deleted']),
  personName: z.string().nullable().describe('Null once they have erased their data'),
  at: time,
});
export type ListedChange = z.infer<typeof change>;

export const automationRoutes = {
  listAutomationChanges: {
    method: 'GET',
    path: '/automations/changes',
    summary: 'The last 200 changes that were made to automations through Hearth, newest first',
    response: z.object({ changes: z.array(change) }),
  },
  getAutomationChange: {
    method: 'GET',
    path: '/automations/changes/:id',
    summary: 'The versions before and after a change, in words and without codes',
    response: z.object({ before: markdown.nullable(), after: markdown.nullable() }),
  },
} as const satisfies Record<string, Route>;
