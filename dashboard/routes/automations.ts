import { AutomationChanges } from '../../db/automation-changes.ts';
import { People } from '../../db/people.ts';
import type { DashboardContext } from '../context.ts';
import type { automationRoutes } from '../contract/automations.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

export function automationHandlers({
  storage,
  workspace,
}: DashboardContext): Handlers<keyof typeof automationRoutes> {
  const changes = new AutomationChanges(storage.db);
  return {
    async listAutomationChanges() {
      const [listed, names] = await Promise.all([changes.list(), new People(storage.db).names()]);
      return {
        changes: listed.map(({ id, name, personId, at, before, after }) => ({
          id,
          name,
          at,
          kind: before ? (after ? 'changed' : 'deleted') : 'created',
          personName: personId && (names.get(personId) ?? personId),
        })),
      };
    },
    async getAutomationChange({ id, language }) {
      const change = await changes.find(id);
      if (!change) throw notFound('change');
      const { wordAutomation } = await workspace();
      const { before, after } = change;
      return {
        before: before && wordAutomation(before, language),
        after: after && wordAutomation(after, language),
      };
    },
  };
}
