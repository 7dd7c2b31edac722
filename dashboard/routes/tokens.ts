import { newId } from '../../core/ids.ts';
import { People } from '../../db/people.ts';
import { Tokens } from '../../db/tokens.ts';
import type { ProcessContext } from '../context.ts';
import type { tokenRoutes } from '../contract/tokens.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';

export function tokenHandlers({ storage, clock }: ProcessContext): Handlers<keyof typeof tokenRoutes> {
  const tokens = new Tokens(storage.db);
  return {
    listTokens: async () => ({ tokens: await tokens.list() }),
    async createToken({ body: { personId, name } }) {
      if (!(await new People(storage.db).find(personId))) throw notFound('person');
      const id = newId();
      return { id, token: await tokens.create(id, personId, name, clock.now()) };
    },
    async revokeToken({ id }) {
      if (!(await tokens.revoke(id))) throw notFound('token');
      return { ok: true };
    },
  };
}
