import type { Feature, Scope } from '../../agent/feature.ts';
import { resolverFeature, situationOf } from '../../agent/resolver/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { FileStore } from '../../db/files.ts';
import { homeServer } from '../../mcp/servers/home-assistant/server.ts';
import { type Host, resolving } from '../host.ts';
import { withThoseLeftOut } from './left-out.ts';
import { mentioning } from './mentions.ts';
import { reviewing } from './review.ts';
import { withUnchecked } from './unchecked.ts';

/** What the model needs to work the home: its tools, what a message names, and a check of each write. */
export function control(host: Host): Feature {
  const { home, rights, clock, storage, ontology } = host;
  const situation = (scope: Scope): Situation => situationOf(scope, resolving(host));
  return {
    name: 'control',
    ...mentioning(situation),
    ...reviewing(situation),
    async finish(done, scope) {
      // Only a model's finished answer can leave something out unsaid.
      if (done.route !== 'model' || done.reply.status) return undefined;
      const [now, { language }] = [situation(scope), scope.turn];
      const reply = withUnchecked(done, now, language) ?? done.reply;
      return withThoseLeftOut({ ...done, reply }, now, language) ?? reply;
    },
    tools: homeServer({ home, rights, clock, ontology, files: new FileStore(storage.db) }),
  };
}

/** Orders and questions, with no model. */
export function resolver(host: Host): Feature {
  return host.config.HEARTH_RESOLVER ? resolverFeature(resolving(host), host.names) : { name: 'resolver' };
}
