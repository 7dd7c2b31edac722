import { carryOutPrivately } from '../../agent/carry-out.ts';
import type { Feature, Finished } from '../../agent/feature.ts';
import { languages } from '../../core/language.ts';
import { label, t } from '../../core/translate.ts';

export function hasRun({ outcomes }: Finished, tool: string): boolean {
  return outcomes.some(({ call, failure, asked }) => call.name === tool && !failure && !asked);
}

export const privacyFeature: Feature = {
  name: 'privacy',
  commands: {
    export: (_, scope) => carryOutPrivately(scope, { name: 'export_my_data', args: {} }),
    async erase({ args }, scope) {
      const word = args.trim().toLowerCase();
      const withPlans = languages.some((language) => label(language, 'privacy:all') === word);
      if (word && !withPlans) return { text: t(scope.turn.language, 'privacy:usage') };
      return carryOutPrivately(scope, { name: 'erase_my_data', args: { withPlans } });
    },
  },
  async finish(done, scope) {
    // This turn loaded its checkpoint before the erase, and would write it back.
    if (hasRun(done, 'erase_my_data')) scope.startAfresh();
    return undefined;
  },
};
