import { z } from 'zod';
import { PlanError } from '../actions/plan-error.ts';
import type { Kind } from './kind.ts';
import { call, prose, sets, supports, word } from './parts/services.ts';

const CAN = { add: 1, remove: 2, update: 4, due_date: 16, due_datetime: 32, description: 64 };
const details = { due_date: word, due_datetime: word, description: prose };

export const todo: Kind = {
  domains: ['todo'],
  holdsEntries: true,
  classes: {
    todo: { kinds: ['todo'] },
    shopping_list: { parent: 'todo', named: ['todo'] },
    task_list: { parent: 'todo', named: ['todo'], loose: true },
  },
  stateless: true,

  services: {
    add_item: sets(
      { item: word },
      { verb: 'add_item', feature: CAN.add, data: details, inverse: 'remove_item' },
    ),
    remove_item: sets(
      { item: z.union([word, z.array(word).min(1)]) },
      { verb: 'remove_item', feature: CAN.remove, inverse: 'add_item' },
    ),
    update_item: sets(
      { item: word },
      {
        verb: 'update_item',
        feature: CAN.update,
        data: { rename: word, status: z.enum(['needs_action', 'completed']), ...details },
      },
    ),
    remove_completed_items: { direction: 'adjust', verb: 'clear_items', feature: CAN.remove },
  },
  fields: { item: { aka: ['name', 'task', 'summary', 'text'] } },
  usage: 'add_item {item}',
  ignores: (data, entity) =>
    (['due_date', 'due_datetime', 'description'] as const).filter(
      (key) => key in data && !supports(entity, CAN[key]),
    ),
  fit({ service, data }) {
    if (service !== 'update_item' || Object.keys(data).length > 1) return undefined;
    throw new PlanError(
      'update_item needs what to change: status "completed" ticks an item off, and rename renames it.',
    );
  },

  undo({ service, data }) {
    if (data.status === 'completed' && !data.rename)
      return [call(service, { item: data.item, status: 'needs_action' })];
    const inverse = todo.services?.[service]?.inverse;
    return inverse ? [data.item].flat().map((item) => call(inverse, { item })) : [];
  },
};
