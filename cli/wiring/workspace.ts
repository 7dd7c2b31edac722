import type { LiveHome } from '../../core/home.ts';
import type { Workspace } from '../../dashboard/context.ts';
import type { WhatIfRequest } from '../../dashboard/contract/index.ts';
import { People } from '../../db/people.ts';
import { Rules } from '../../db/rules.ts';
import type { Runtime } from '../../features/host.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { readMoment } from '../../home/policy/times.ts';
import { entitiesMeant } from '../../mcp/policy/device-names.ts';
import { type Explanation, explanationOf } from '../../mcp/policy/explain.ts';
import { connectHome } from './home.ts';
import { openOntology } from './ontology.ts';
import { listThirdParties } from './third-party.ts';

/** `shared` is the home of a worker in the same process. */
export async function openWorkspace(runtime: Runtime, shared: LiveHome | undefined): Promise<Workspace> {
  const home = shared ?? (await connectHome(runtime));
  const known = await openOntology({ ...runtime, home });
  return {
    home,
    ...known,
    entitiesMeant: (text) => entitiesMeant(known.ontology(), text),
    whatIf: (request, language) => whatIf({ ...runtime, home }, known.ontology(), request, language),
  };
}

async function whatIf(
  runtime: Runtime & { home: LiveHome },
  ontology: Ontology,
  request: WhatIfRequest,
  language: string,
): Promise<Explanation> {
  const { storage, clock, home } = runtime;
  const [people, policy] = await Promise.all([new People(storage.db).list(), new Rules(storage.db).load()]);
  const servers = request.target.startsWith('tool:') ? listThirdParties(runtime) : [];
  const at = request.at ? readMoment(request.at, clock.now(), home.timeZone) : clock.now();
  return explanationOf({ ...request, at }, { home, ontology, people, policy, servers }, language);
}
