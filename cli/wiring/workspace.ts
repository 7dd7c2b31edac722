import { objectionToPhrase, savePhrase } from '../../agent/resolver/learning.ts';
import { planCommand } from '../../agent/resolver/plan.ts';
import { SECOND } from '../../core/clock.ts';
import type { Entity, LiveHome } from '../../core/home.ts';
import type { Workspace } from '../../dashboard/context.ts';
import type { WhatIfRequest } from '../../dashboard/contract/index.ts';
import { People } from '../../db/people.ts';
import { Rules } from '../../db/rules.ts';
import { amendHome, captureHome, type Overrides } from '../../demo/capture.ts';
import { type HomeInput, homeSchema } from '../../demo/home-file.ts';
import { rehearse } from '../../demo/rehearse.ts';
import { wordVersion } from '../../features/automations/wording/automation.ts';
import type { Runtime } from '../../features/host.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { readMoment } from '../../home/policy/times.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { entitiesMeant, entityCalled } from '../../mcp/policy/device-names.ts';
import { type Explanation, explanationOf } from '../../mcp/policy/explain.ts';
import type { HomeClient } from '../../mcp/servers/home-assistant/client.ts';
import { readHistory } from '../../mcp/servers/home-assistant/recorder.ts';
import { exportCases } from '../eval/saved-case.ts';
import { connectHome } from './home.ts';
import { type OpenOntology, openOntology } from './ontology.ts';
import { listThirdParties } from './third-party.ts';

const PATIENCE_MS = 5 * SECOND;

/** `shared` is the home of a worker in the same process. */
export async function openWorkspace(runtime: Runtime, shared: HomeClient | undefined): Promise<Workspace> {
  const home = shared ?? (await connectHome(runtime));
  const known = await openOntology({ ...runtime, home });
  return {
    home,
    ...known,
    entitiesMeant: (text) => entitiesMeant(known.ontology(), text),
    entityCalled: (text) => entityCalled(known.ontology(), text, undefined),
    teachPhrase: (phrase, means) => teachPhrase(known, phrase, means, runtime.clock.now()),
    statesAt: (ids, at) => statesAt(home, ids, at),
    capture: (earlier, kept) => capture(home, earlier, kept),
    rehearse: async (steps, earlier) =>
      rehearse(await capture(home, earlier), steps, runtime.clock, home.timeZone),
    exportCases: () => exportCases(runtime.storage),
    wordAutomation: (config, language) => wordVersion(config, language, home),
    whatIf: (request, language) => whatIf({ ...runtime, home }, known.ontology(), request, language),
  };
}

async function teachPhrase(
  { ontology, names }: OpenOntology,
  phrase: string,
  means: string,
  now: number,
): Promise<string | undefined> {
  const situation = { ontology: ontology(), sight: ({ exposed }: Entity) => exposed, room: null, now };
  const plan = planCommand(means, situation);
  if (plan.kind !== 'sure') return 'unclear';
  // A phrase is only looked up when the words have no reading of their own.
  if (planCommand(phrase, situation).kind === 'sure') return 'taken';
  const said = utteranceOf(phrase);
  const objection = objectionToPhrase(said, plan.actions, situation);
  if (!objection) await savePhrase(said, { calls: plan.actions.map(({ args }) => args) }, situation, names);
  return objection;
}

async function statesAt(home: HomeClient, ids: string[], at: number): Promise<Map<string, string>> {
  const span = { start: at, end: at + 1 };
  // Not every home records history.
  const history = await readHistory(home, ids, span, AbortSignal.timeout(PATIENCE_MS)).catch(() => []);
  return new Map([...history].flatMap(([id, [first]]) => (first ? [[id, first.state] as const] : [])));
}

/** A scene or script that the case is about comes with its definition, so that it can be run. */
async function capture(home: HomeClient, earlier: Overrides, kept?: unknown): Promise<HomeInput> {
  const overrides = { ...earlier };
  for (const id of Object.keys(earlier).filter((each) => /^(scene|script)\./.test(each))) {
    const definition = await home.definition(id, AbortSignal.timeout(PATIENCE_MS));
    if (definition) overrides[id] = { ...earlier[id], definition: definition as Record<string, unknown> };
  }
  return (kept ? amendHome(homeSchema.parse(kept), overrides) : undefined) ?? captureHome(home, overrides);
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
