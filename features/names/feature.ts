import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Feature } from '../../agent/feature.ts';
import { nameHandle } from '../../home/ontology/additions.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';

/** /names and its buttons. They work even with the resolver off, since the model's search uses the names too. */
export function namesFeature(ontology: () => Ontology): Feature {
  const list: Action = { name: 'list_names', args: {} };
  return {
    name: 'names',
    isListed: (_command, { turn }) => turn.person.role === 'admin' || turn.person.role === 'member',
    commands: { names: (_, scope) => carryOut(scope, list) },
    buttons: {
      name({ data }, scope) {
        const taught = ontology().taught.find(({ name }) => data === `name:${nameHandle(name)}`);
        return carryOut(scope, taught ? { name: 'forget_name', args: { name: taught.name } } : list);
      },
    },
  };
}
