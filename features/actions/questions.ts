// "What did you do today?" and "did you lock the door?"
import { z } from 'zod';
import type { Handled, Scope } from '../../agent/feature.ts';
import { bullets, paragraphs } from '../../agent/reply/lists.ts';
import { emptyFocus, FOCUS_NOTE, type Focus } from '../../agent/resolver/focus.ts';
import { planCommand } from '../../agent/resolver/plan.ts';
import type { Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { DAY } from '../../core/clock.ts';
import type { Step } from '../../core/home.ts';
import { wordSpace } from '../../core/language.ts';
import { t } from '../../core/translate.ts';
import { holds } from '../../home/kinds/states.ts';
import { stepsOfCalls } from '../../home/ontology/learned.ts';
import { stateText } from '../../home/state-text.ts';
import { periodIn } from '../../language/time/periods.ts';
import type { Utterance } from '../../language/utterance.ts';
import { forms } from './forms.ts';
import { record } from './tools/record.ts';

const MAX_DEVICES = 3;
/** The logbook holds changes of state, so only these orders can be asked about. */
const STATE_AFTER: Record<string, string> = {
  turn_on: 'on',
  turn_off: 'off',
  open_cover: 'open',
  close_cover: 'closed',
  open_valve: 'open',
  close_valve: 'closed',
  lock: 'locked',
  unlock: 'unlocked',
};
const explained = z.object({ cause: z.string(), sentence: z.string(), now: z.string(), found: z.boolean() });

type Period = { start: number; end: number };

export function questionIn(said: Utterance, situation: Situation): Understood {
  const { now, ontology, sight } = situation;
  const found =
    said.times.length > 0 ? periodIn(said.gist, { now, zone: ontology.home.timeZone }) : undefined;
  const period = found && found.start < Math.min(found.end, now) ? found : undefined;
  if (forms.fits('record', said.gist)) return (scope) => tellRecord({ start: now - DAY, last: true }, scope);
  const text = period?.rest ?? said.gist;
  if (period && forms.fits('record', text))
    return (scope) => tellRecord({ start: period.start, end: period.end }, scope);
  for (const { order = '' } of forms.matches('did_you', text)) {
    const plan = planCommand(forms.rewritten(order), situation);
    if (plan.kind === 'ambiguous') return plan;
    const calls = plan.kind === 'sure' ? plan.actions.map(({ args }) => args) : [];
    const steps = stepsOfCalls(calls, ontology.home, sight)?.filter(({ via }) => !via) ?? [];
    if (steps.length > 0 && steps.length <= MAX_DEVICES && steps.every(stateAfter))
      return (scope) => tellWhether(steps, period, situation, scope);
  }
  return undefined;
}

function stateAfter({ service, data }: Step): string | undefined {
  const [domain, name = ''] = service.split('.');
  return Object.keys(data).length > 0 || domain === 'scene' ? undefined : STATE_AFTER[name];
}

async function tellRecord(args: Partial<Period> & { last?: true }, scope: Scope): Promise<Handled> {
  const { language, person } = scope.turn;
  const [outcome] = await scope.act([{ name: 'get_actions', args }]);
  const { lines, more } = record.safeParse(outcome?.data).data ?? {};
  if (!lines) return { text: '' };
  const say = (key: string): string => t(language, `actions:record.${key}`);
  const whose = person.role === 'admin' ? 'all' : 'yours';
  if (lines.length === 0) return { text: say(args.last ? 'nothing_last' : `nothing_${whose}`) };
  const text = args.last
    ? lines.join()
    : paragraphs(`${say(whose)}\n${bullets(lines)}`, !!more && say('more'));
  return { text, private: true };
}

/** The yes or no is about who did it, so a device that is not so now says how it is. */
async function tellWhether(
  steps: Step[],
  period: Period | undefined,
  { ontology: { home }, now }: Situation,
  scope: Scope,
): Promise<Handled> {
  const { language } = scope.turn;
  const span = period && {
    start: new Date(period.start).toISOString(),
    end: new Date(period.end).toISOString(),
  };
  const outcomes = await scope.act(
    steps.map((step) => ({
      name: 'explain_change',
      args: { entity_id: step.entityId, state: stateAfter(step), ...span },
    })),
  );
  const lines = steps.map((step, at) => {
    const [entity, told] = [home.entities.get(step.entityId), explained.safeParse(outcomes[at]?.data).data];
    if (!entity || !told) return outcomes[at]?.failure?.reply ?? t(language, 'resolver:read_failed');
    const isSo = holds(stateAfter(step) ?? '', entity, told.now);
    const verdict =
      told.cause === 'hearth' ? (isSo || period ? 'yes' : 'earlier') : told.found ? 'not_me' : 'no';
    const present = t(language, 'actions:did.now', {
      name: entity.name,
      state: stateText(language, entity, told.now),
    });
    const parts = [
      t(language, `actions:did.${verdict}`),
      told.found ? told.sentence : [],
      isSo && told.found ? [] : present,
    ];
    return parts.flat().join(wordSpace(language));
  });
  const ids = steps.map(({ entityId }) => entityId);
  scope.notes.set(FOCUS_NOTE, { ...emptyFocus(now), ids, together: true } satisfies Focus);
  const text = lines.length > 1 ? bullets(lines) : lines.join();
  return { text, private: outcomes.some((outcome) => outcome.private) };
}
