import type { Feature, Finished, Scope } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';

export function hasRun({ outcomes }: Finished, tool: string): boolean {
  return outcomes.some(({ call, failure, asked }) => call.name === tool && !failure && !asked);
}

async function call(name: string, scope: Scope): Promise<Reply> {
  await scope.act([{ name, args: {} }]);
  return { text: '', private: true };
}

export const privacyFeature: Feature = {
  name: 'privacy',
  commands: {
    export: (_, scope) => call('export_my_data', scope),
    erase: (_, scope) => call('erase_my_data', scope),
  },
  async finish(done, scope) {
    // This turn loaded its checkpoint before the erase, and would write it back.
    if (hasRun(done, 'erase_my_data')) scope.startAfresh();
    return undefined;
  },
};
