import { type ChatModel, ModelError } from '../core/model.ts';
import { chosenModel, MODEL_NOTE } from './model-choice.ts';
import type { Work } from './work.ts';

export class BudgetSpentError extends ModelError {
  constructor() {
    super('quota', "The person's tokens for today are spent");
  }
}

/** The model as one turn may use it: within the writer's daily budget, and noted on the reply. */
export function meteredModel(work: Work): ChatModel | undefined {
  const { deps, ledger } = work;
  const { model } = deps;
  if (!model) return undefined;
  return {
    names: model.names,
    seesImages: model.seesImages,
    async complete(request) {
      if (!(await work.hasBudget())) throw new BudgetSpentError();
      const standing = chosenModel(ledger.checkpoint.notes[MODEL_NOTE], model.names);
      const name = request.model ?? ledger.options.model ?? standing;
      const response = await model.complete({ ...request, model: name });
      ledger.model = response.route;
      return response;
    },
  };
}
