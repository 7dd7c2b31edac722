import { nameHandle } from '../../core/ontology/additions.ts';
import type { Ontology } from '../../core/ontology/ontology.ts';
import type { Action, Feature, Handled, Scope } from '../feature.ts';

/** /names and its buttons. They work even with the resolver off, since the model's search uses the names too. */
export function namesFeature(ontology: () => Ontology): Feature {
  const list: Action = { name: 'list_names', args: {} };
  const run = async (action: Action, scope: Scope): Promise<Handled> => {
    await scope.act([action]);
    return { text: '' };
  };
  return {
    name: 'names',
    commands: { names: (_, scope) => run(list, scope) },
    buttons: {
      name({ data }, scope) {
        const taught = ontology().taught.find(({ name }) => data === `name:${nameHandle(name)}`);
        return run(taught ? { name: 'forget_name', args: { name: taught.name } } : list, scope);
      },
    },
  };
}
