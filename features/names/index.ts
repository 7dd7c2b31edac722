import { carryOut } from '../../agent/carry-out.ts';
import type { Action, Feature } from '../../agent/feature.ts';
import { isAdult } from '../../core/person.ts';
import { nameHandle } from '../../home/ontology/additions.ts';
import { metadataServer } from '../../mcp/servers/metadata/server.ts';
import type { Host } from '../host.ts';

/** /names and its buttons. They work even with the resolver off, since the model's search uses the names too. */
export function names({ home, rights, clock, ontology, names: store }: Host): Feature {
  const list: Action = { name: 'list_names', args: {} };
  return {
    name: 'names',
    tools: metadataServer({ home, rights, clock, ontology }, store),
    isListed: (_command, { turn }) => isAdult(turn.person),
    commands: { names: (_, scope) => carryOut(scope, list) },
    buttons: {
      name({ data }, scope) {
        const taught = ontology().taught.find(({ name }) => data === `name:${nameHandle(name)}`);
        return carryOut(scope, taught ? { name: 'forget_name', args: { name: taught.name } } : list);
      },
    },
  };
}
