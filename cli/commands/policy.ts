import { SetupError } from '../../core/errors.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { HouseholdError } from '../../home/policy/vocabulary.ts';
import { linesOf } from '../../mcp/policy/explain.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';
import { openWorkspace } from '../wiring/workspace.ts';

export function explainPolicy(
  who: string,
  target: string,
  action: string,
  { at }: { at?: string },
): Promise<void> {
  return withLifetime(loadConfig(), async (lifetime) => {
    const { home, whatIf } = await openWorkspace(await openRuntime(lifetime), undefined);
    if (!home.connected) throw new SetupError('Home Assistant cannot be reached. `hearth doctor` says why.');
    try {
      console.log(linesOf(await whatIf({ who, target, action, at }, DEFAULT_LANGUAGE)));
    } catch (error) {
      throw error instanceof HouseholdError ? new SetupError(error.message) : error;
    }
  });
}
