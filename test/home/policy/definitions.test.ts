import { expect, test } from 'vitest';
import { Definitions } from '../../../mcp/policy/definitions.ts';
import type { HomeClient } from '../../../mcp/servers/home-assistant/client.ts';
import { readDefinition } from '../../../mcp/servers/home-assistant/definition.ts';
import { HomeError } from '../../../mcp/servers/home-assistant/session.ts';

const config = { triggers: [{ trigger: 'state', entity_id: 'light.porch' }], actions: [] };

/** A home with one automation, whose first reading fails. */
function homeFailingWith(code: string) {
  const entity = {
    id: 'automation.welcome',
    domain: 'automation',
    state: 'on',
    changedAt: 1,
    attributes: {},
  };
  const errors = [new HomeError(code, 'failed')];
  const home = {
    connected: true,
    revision: 1,
    entities: new Map([[entity.id, entity]]),
    send: () => (errors.length > 0 ? Promise.reject(errors.pop()) : Promise.resolve({ config })),
    definition: (id: string, signal: AbortSignal) => readDefinition(home, id, signal),
  } as unknown as HomeClient;
  return home;
}

test.each([
  ['no_answer', config],
  ['not_found', undefined],
])('an automation whose reading ends in %s is ruled on as %j', async (code, definition) => {
  const { automations, isComplete } = await new Definitions(homeFailingWith(code)).listeners();
  expect({ isComplete, definition: automations[0]?.definition }).toEqual({ isComplete: true, definition });
});
