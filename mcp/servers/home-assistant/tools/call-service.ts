import { z } from 'zod';
import type { Step } from '../../../../core/home.ts';
import type { Receipt } from '../../../../core/receipt.ts';
import { type Tool, ToolError } from '../../../../core/tool-server.ts';
import { planSteps } from '../../../../home/actions/steps.ts';
import { onlyIfField } from '../../../../home/condition-args.ts';
import { kindOf, kinds } from '../../../../home/kinds/index.ts';
import { carryOut } from '../carry-out.ts';
import { type Row, readingOf } from '../rows.ts';
import { type Access, entityIds, homeTool, type Visit } from './access.ts';

/** Beyond this many devices, only those that need attention get a row. */
const ROWS = 8;

/** The everyday services of the domains that have more than on and off. */
const USAGE = new Map(
  kinds.flatMap(({ domains, usage }) => (usage ? domains.map((domain) => [domain, usage] as const) : [])),
);
const SWITCHING = 'turn_on, turn_off';

// Loose, and the target is required of the model alone: the planner understands other spellings of it,
// but a server that holds a model to the schema would let it leave the target out.
const input = z
  .looseObject({
    domain: z.string().describe('The start of the entity id, before the dot'),
    service: z.string().describe([SWITCHING, ...[...USAGE].map((entry) => entry.join(': '))].join('; ')),
    entity_id: entityIds.optional().describe('One id, or a list of ids'),
    data: z
      .record(z.string(), z.unknown())
      .optional()
      .describe(
        'Only values that were asked for. Lights: brightness_pct, color_name. By an amount (+/-): brightness_step_pct, temperature_step, volume_step_pct.',
      ),
    only_if: onlyIfField,
  })
  .meta({ required: ['domain', 'service', 'entity_id'] });

export function callServiceTool(access: Access): Tool {
  return homeTool(access, {
    name: 'call_service',
    description: 'Control devices, music and to-do or shopping lists now. Not for questions.',
    input,
    effect: 'write',
    group: 'core',
    async run(args, visit) {
      const { home, sight, language, signal } = visit;
      const outcome = await carryOut(home, visit.steps ?? plan(args, visit), language, signal);
      // A scene or script may reach devices that this person may not know of.
      const receipts = outcome.receipts.filter(({ entityId, via }) => {
        const entity = home.entities.get(entityId);
        return !via || (!!entity && sight(entity));
      });
      const errors = outcome.errors.length > 0 ? outcome.errors : undefined;
      return { data: { ...summaryOf(receipts, visit), errors }, receipts };
    },
  });
}

/** For a server that is used without a gateway. A gateway always sends the steps that it authorised. */
function plan(args: Row, { home, sight, language }: Visit): Step[] {
  const { steps, failure } = planSteps(home, sight, args, language);
  if (failure) throw new ToolError(failure.kind, failure.message, failure.reply);
  return steps;
}

function summaryOf(receipts: Receipt[], visit: Visit): Row {
  const toRow = ({ entityId, name, status }: Receipt): Row => {
    const entity = visit.home.entities.get(entityId);
    const isShown = entity && visit.sight(entity) && !kindOf(entity.domain).stateless;
    return { id: entityId, name, result: status, ...(isShown && readingOf(visit, entity)) };
  };
  if (receipts.length <= ROWS) return { results: receipts.map(toRow) };
  const counts: Record<string, number> = {};
  for (const { status } of receipts) counts[status] = (counts[status] ?? 0) + 1;
  const troubled = receipts.filter(({ status }) => status !== 'done' && status !== 'already');
  return { counts, results: troubled.map(toRow) };
}
