import type { Feature, Handled, Scope } from '../../agent/feature.ts';
import { bullets } from '../../agent/reply/lists.ts';
import { conditionIn } from '../../agent/resolver/condition-words.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import { emptyFocus, FOCUS_NOTE, type Focus } from '../../agent/resolver/focus.ts';
import { sentenceReader, type Understood } from '../../agent/resolver/sentence-reader.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { ConditionArgs, TestArgs } from '../../home/condition-args.ts';
import { periodIn } from '../../language/time/periods.ts';
import type { Utterance } from '../../language/utterance.ts';
import { type Host, resolving } from '../host.ts';
import { LAST_USE, sameUseIn, useIn } from './energy.ts';
import { type Ask, asks, forms } from './forms.ts';
import { rangeIn } from './range.ts';
import { courses, MAX_TESTS, spellsTool } from './spells.ts';
import { type WordingOptions, wordCourse } from './wording.ts';

/** How long something has been so, when it last happened, and what was used. */
export function history(host: Host): Feature {
  return {
    name: 'history',
    tools: { name: 'history', tools: [spellsTool(host)] },
    ...(host.config.HEARTH_RESOLVER && reader(host)),
  };
}

function reader(host: Host): Pick<Feature, 'read' | 'answer' | 'finish'> {
  const dependencies = resolving(host);
  const { read, answer } = sentenceReader(dependencies, understand, { onlyReads: true });
  return {
    answer,
    read: async (said, glance) => [
      ...(await read(said, glance)),
      ...sameUseIn(said.gist, glance, situationOf(glance, dependencies)),
    ],
    async finish({ outcomes }, { notes }) {
      if (!outcomes.some(({ call }) => call.name === 'get_statistics')) notes.delete(LAST_USE);
      return undefined;
    },
  };
}

function understand({ gist, times }: Utterance, situation: Situation): Understood {
  const { now, ontology } = situation;
  const zone = ontology.home.timeZone;
  const found = times.length > 0 ? periodIn(gist, { now, zone }) : undefined;
  const period = found && found.start < Math.min(found.end, now) ? found : undefined;
  // A time that is no period stays in the text, which then is not understood.
  const text = period?.rest ?? gist;
  for (const ask of asks.filter((each) => period || each !== 'whether')) {
    for (const { what = '' } of forms.matches(ask, text)) {
      const read = conditionIn(forms.rewritten(what.toLowerCase()), situation);
      if (read?.kind === 'ambiguous') return read;
      const tests = read && testsOf(read.condition);
      if (tests && tests.length <= MAX_TESTS)
        return (scope) => tell(ask, tests, { now, zone, period }, scope);
    }
  }
  return useIn(text, period, situation) ?? (period && rangeIn(text, period, situation));
}

/** Undefined unless it is only about the states of devices, each of which then gets its own answer. */
function testsOf(condition: ConditionArgs): TestArgs[] | undefined {
  const parts = 'all' in condition ? condition.all : 'any' in condition ? condition.any : [condition];
  return parts.every((part): part is TestArgs => 'entity_id' in part && !part.attribute) ? parts : undefined;
}

async function tell(
  ask: Ask,
  tests: TestArgs[],
  options: Omit<WordingOptions, 'language'>,
  scope: Scope,
): Promise<Handled> {
  const { start, end } = options.period ?? {};
  const [outcome] = await scope.act([{ name: 'get_spells', args: { tests, start, end } }]);
  const { language } = scope.turn;
  const ids = tests.map(({ entity_id }) => entity_id);
  scope.notes.set(FOCUS_NOTE, { ...emptyFocus(options.now), ids, together: true } satisfies Focus);
  const lines = (courses.safeParse(outcome?.data).data ?? []).map((course) =>
    wordCourse(ask, course, { ...options, language }),
  );
  return { text: lines.length > 1 ? bullets(lines) : (lines[0] ?? ''), dataMode: 'query' };
}
