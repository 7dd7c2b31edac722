import { join } from 'node:path';
import type { LiveHome } from '../../core/home/types.ts';
import { readMoment } from '../../core/policy/times.ts';
import type { Workspace } from '../../dashboard/context.ts';
import type { WhatIfAnswer, WhatIfRequest } from '../../dashboard/contract/index.ts';
import { People } from '../../db/people.ts';
import { Rules } from '../../db/rules.ts';
import { readServerFile } from '../../mcp/gateway/third-party/config.ts';
import { explain } from '../../mcp/policy/explain.ts';
import { readEnvFile } from '../environment.ts';
import { connectHome } from './home.ts';
import { openOntology } from './ontology.ts';
import type { Runtime } from './runtime.ts';

/** `shared` is the home of a worker in the same process. */
export async function openWorkspace(runtime: Runtime, shared: LiveHome | undefined): Promise<Workspace> {
  const home = shared ?? (await connectHome(runtime));
  const known = await openOntology({ ...runtime, home });
  return { home, ...known, whatIf: (request) => whatIf(runtime, home, request) };
}

async function whatIf(
  { storage, config, clock }: Runtime,
  home: LiveHome,
  request: WhatIfRequest,
): Promise<WhatIfAnswer> {
  const [people, policy] = await Promise.all([new People(storage.db).list(), new Rules(storage.db).load()]);
  const serverFile = config.HEARTH_MCP_CONFIG ?? join(config.HEARTH_DATA_DIR, 'mcp.json');
  const servers = request.target.startsWith('tool:')
    ? readServerFile(serverFile, { ...readEnvFile('.env'), ...process.env })
    : [];
  const at = request.at ? readMoment(request.at, clock.now(), home.timeZone) : clock.now();
  const lines = (await explain({ ...request, at }, { home, people, policy, servers })).split('\n');
  // The verdict is the last line that is not indented. A name above it may hold anything.
  const verdictAt = lines.findLastIndex((line) => /^(ALLOW|ASK|DENY)\b/.test(line));
  return {
    question: lines.slice(0, verdictAt).join(' '),
    verdict: lines[verdictAt]?.split(' ')[0]?.toLowerCase() as WhatIfAnswer['verdict'],
    reasons: lines.slice(verdictAt + 1).map((line) => line.trim()),
  };
}
