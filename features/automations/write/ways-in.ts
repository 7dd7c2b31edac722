import type { Mapping } from '../../../core/json.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { callOf } from '../../../home/actions/calls.ts';
import { NOTIFY_EVENT } from '../../../home/automations.ts';
import { wayIn } from '../../../home/policy/classes.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import { targetsOf } from '../stored/references.ts';
import type { Call } from '../tool.ts';

/** What these steps can unlock, open or disarm, through scenes, scripts and other automations too. */
export async function wordWaysIn(
  actions: Mapping[],
  { rights, narrator, say, signal }: Call,
): Promise<string[]> {
  const { opened, opaque } = await rights.waysInThrough(actions, signal);
  const does = opened.map((entity) =>
    say(`does.${wayIn(entity) ?? 'change'}`, { name: narrator.name(entity.id) }),
  );
  return [
    ...(does.length > 0 ? [say('review.way_in', { does: narrator.list(does) })] : []),
    ...(opaque.some((part) => mappingOf(part).event !== NOTIFY_EVENT) ? [say('review.opaque')] : []),
  ];
}

/** An automation is no way round a rule that binds its writer. */
export async function checkRights(
  steps: Mapping[],
  { rights, home, person, language, signal }: Call,
): Promise<void> {
  for (const step of steps.filter((one) => 'action' in one)) {
    for (const { id, domain } of targetsOf(step, home).filter(({ exposed }) => exposed)) {
      const service = `${domain}.${String(step.action).split('.')[1]}`;
      const args = callOf({ entityId: id, service, data: mappingOf(step.data) });
      const { failure } = await rights.ruleOnService({ person, language, signal, args });
      if (failure?.kind === 'denied') throw new ToolError('denied', failure.message, failure.reply);
    }
  }
}
