import { z } from 'zod';
import type { Handled, Scope } from '../../agent/feature.ts';
import { bullets } from '../../agent/reply/lists.ts';
import { locatePhrase } from '../../agent/resolver/plan.ts';
import type { Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { t } from '../../core/translate.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { roleOf } from '../../home/ontology/roles.ts';
import { amount } from '../../home/state-text.ts';
import { forms } from './forms.ts';
import { type Period, spanArgs } from './period.ts';

const MAX_SENSORS = 5;
const figure = z.number().optional();
const history = z.object({
  entities: z.array(
    z.object({ name: z.string(), unit: z.string().optional(), min: figure, max: figure, mean: figure }),
  ),
});

/** "How cold did the study get last night?" The answer gives the lowest, highest and mean, whichever was asked for. */
export function rangeIn(text: string, period: Period, situation: Situation): Understood {
  const { home } = situation.ontology;
  // A meter only counts up, so its range says nothing.
  const measures = ({ id }: Thing): 0 | 1 | undefined => {
    const entity = home.entities.get(id);
    const { unit_of_measurement, state_class = 'measurement' } = entity?.attributes ?? {};
    if (entity?.domain !== 'sensor' || !unit_of_measurement || state_class !== 'measurement')
      return undefined;
    return roleOf(entity, home) === 'inner' ? 1 : 0;
  };
  for (const { what, where } of forms.matches('range', text)) {
    const found = locatePhrase(what ?? `${where} temperature`, situation, measures);
    // The answer names its sensor and changes nothing, so a lone candidate needs no "did you mean?".
    if (found.kind === 'ambiguous' && found.candidates.length > 1) return found;
    const things = found.kind === 'sure' ? found.things : found.kind === 'ambiguous' ? found.candidates : [];
    if (things.length > 0 && things.length <= MAX_SENSORS)
      return (scope) => tell(things, period, situation, scope);
  }
  return undefined;
}

async function tell(things: Thing[], period: Period, situation: Situation, scope: Scope): Promise<Handled> {
  const { language } = scope.turn;
  const span = spanArgs(period, situation.now, situation.ontology.home.timeZone);
  const args = { entity_id: things.map(({ id }) => id), ...span, points: 1 };
  const [outcome] = await scope.act([{ name: 'get_history', args }]);
  const lines = (history.safeParse(outcome?.data).data?.entities ?? []).map(({ name, unit, ...extent }) => {
    if (extent.mean === undefined) return t(language, 'history:no_record', { name });
    const figures = Object.entries(extent).map(([key, value]) => [
      key,
      amount(language, Math.round(value * 10) / 10, unit),
    ]);
    return t(language, 'history:range', { name, ...Object.fromEntries(figures) });
  });
  return { text: lines.length > 1 ? bullets(lines) : (lines[0] ?? ''), dataMode: 'query' };
}
