import type { Entity } from '../../../core/home.ts';
import type { Mapping } from '../../../core/json.ts';
import type { Rights } from '../../../core/rights.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { callOf } from '../../../home/actions/calls.ts';
import { isRisky } from '../../../home/actions/services.ts';
import { wayIn } from '../../../home/policy/classes.ts';
import { Definitions } from '../../../mcp/policy/definitions.ts';
import { type Outline, outlineOf } from '../../../mcp/policy/outline.ts';
import { Tracer } from '../../../mcp/policy/reach.ts';
import { mappingOf } from '../../../mcp/policy/stored.ts';
import type { Call } from '../tool.ts';
import { NOTIFY_EVENT } from '../wording/actions.ts';

function outline(actions: Mapping[], { home }: Call): Outline {
  return outlineOf({ id: 'automation.draft', domain: 'automation' } as Entity, { actions }, home);
}

/** What these steps can unlock, open or disarm, through scenes, scripts and other automations too. */
export async function wordWaysIn(actions: Mapping[], call: Call): Promise<string[]> {
  const { home, narrator, say, signal } = call;
  const { consequences, opaque } = outline(actions, call);
  const tracer = new Tracer(home, await new Definitions(home).listeners(), signal);
  const direct = consequences.flatMap(({ step }) => {
    const entity = home.entities.get(step.entityId);
    return entity ? { step, entity } : [];
  });
  const reaches = await Promise.all(direct.map(({ step, entity }) => tracer.trace(step, entity)));
  // It will run later, so how a door or the alarm stands now must not count.
  const atRest = (entity: Entity): Entity => ({ ...entity, state: entity.domain === 'cover' ? 'closed' : 'disarmed' });
  const opened = [...direct, ...reaches.flatMap(({ reached }) => reached)]
    .filter(({ step, entity }) => isRisky(step, atRest(entity)))
    .map(({ entity }) => say(`does.${wayIn(entity) ?? 'open'}`, { name: narrator.name(entity.id) }));
  const unknown = [...opaque, ...reaches.flatMap((reach) => reach.opaque)].filter((part) => mappingOf(part).event !== NOTIFY_EVENT);
  return [
    ...(opened.length > 0 ? [say('review.way_in', { does: narrator.list([...new Set(opened)]) })] : []),
    ...(unknown.length > 0 ? [say('review.opaque')] : []),
  ];
}

/** An automation is no way round a rule that binds its writer. */
export async function checkRights(steps: Mapping[], rights: Rights, call: Call): Promise<void> {
  const { person, language, signal } = call;
  for (const { step } of outline(steps, call).consequences) {
    const { failure } = await rights.ruleOnService({ person, language, signal, args: callOf(step) });
    if (failure?.kind === 'denied') throw new ToolError('denied', failure.message, failure.reply);
  }
}
