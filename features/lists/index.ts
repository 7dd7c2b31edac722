import { carryOut, carryOutChosen } from '../../agent/carry-out.ts';
import type { Candidate, Feature, Handled, Scope } from '../../agent/feature.ts';
import { listAction } from '../../agent/resolver/actions.ts';
import { situationOf } from '../../agent/resolver/feature.ts';
import { emptyFocus, FOCUS_NOTE, type Focus } from '../../agent/resolver/focus.ts';
import { grammars } from '../../agent/resolver/grammar.ts';
import { asListed, readLists, type Sought, seek, wordMissing } from '../../agent/resolver/list-entries.ts';
import { ANY_LIST, listsIn } from '../../agent/resolver/lists.ts';
import { matching } from '../../agent/resolver/matching.ts';
import { planCommand } from '../../agent/resolver/plan.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import type { Targets } from '../../agent/resolver/targets.ts';
import { wordSpace } from '../../core/language.ts';
import { listOf, t } from '../../core/translate.ts';
import { listForms } from '../../language/list-items.ts';
import { asWritten, type Utterance } from '../../language/utterance.ts';
import { wordsOf } from '../../language/words.ts';
import { type Host, resolving } from '../host.ts';

const CHANGES = ['done', 'got', 'drop'] as const;

/** Sentences that only a list's items can answer or explain. The resolver reads the other changes to a list. */
export function lists(host: Host): Feature {
  return {
    name: 'lists',
    answer: carryOutChosen,
    read(said, glance) {
      if (!host.config.HEARTH_RESOLVER || said.isConditional) return [];
      const situation = situationOf(glance, resolving(host));
      return [...questionsIn(said, situation), ...changesIn(said, situation)].slice(0, 1);
    },
  };
}

function idsOf({ targets }: Targets, situation: Situation): string[] {
  const things = targets.flatMap((target) => matching(target, situation));
  return things.filter(({ domain }) => domain === 'todo').map(({ id }) => id);
}

function isLiteral(item: string): boolean {
  return grammars.every(({ items }) => item.search(items.doubtful) < 0);
}

function questionsIn(said: Utterance, situation: Situation): Candidate[] {
  return listForms.matches('holds', said.gist).flatMap(({ item = '', list = '' }) => {
    const [ids] = listsIn(list, situation.ontology)
      .map((targets) => idsOf(targets, situation))
      .filter(({ length }) => length > 0);
    if (!ids || !isLiteral(item)) return [];
    return {
      unread: [],
      onlyReads: true,
      run: (scope) => tell(asWritten(said, item), ids, situation, scope),
    };
  });
}

async function tell(text: string, ids: string[], { now }: Situation, scope: Scope): Promise<Handled> {
  const { language } = scope.turn;
  const lists = await readLists(ids, scope);
  if (!lists) return undefined;
  scope.notes.set(FOCUS_NOTE, { ...emptyFocus(now), ids } satisfies Focus);
  const all = seek(text, lists);
  const lines = all.flatMap((sought) => {
    const holders = [...new Set(sought.found.map(({ list }) => list))];
    if (holders.length === 0) return wordMissing(sought, lists, language);
    return holders.map((holder) => {
      const own = sought.found.filter(({ list }) => list === holder);
      const items = own.map(({ item }) => t(language, 'receipts:quoted', { text: item }));
      return t(language, 'resolver:list.has', { name: holder.name, items: listOf(language, items) });
    });
  });
  const isYes = all.every(({ isSure }) => isSure);
  const isNo = all.every(({ found }) => found.length === 0);
  const verdict = isYes || isNo ? t(language, `resolver:list.${isYes ? 'yes' : 'no'}`) : '';
  return { text: verdict + lines.join(wordSpace(language)), dataMode: 'query' };
}

/** With no word of a list, a part of an entry counts only if it says what that is: the washing is no washing powder. */
function namesEntry({ name, found, isSure }: Sought): boolean {
  const headOf = (text: string): string | undefined => wordsOf(text).at(-1)?.text;
  return isSure || found.some(({ item }) => headOf(item) === headOf(name));
}

/** "Take the eggs off" is about a list only if eggs are on one, and "take the alarm off" never is. */
function changesIn(said: Utterance, situation: Situation): Candidate[] {
  return CHANGES.flatMap((kind) =>
    listForms.matches(kind, said.gist).flatMap(({ item = '' }) => {
      const ids = idsOf(ANY_LIST, situation);
      if (ids.length === 0 || !isLiteral(item) || said.gist.endsWith('?')) return [];
      if (planCommand(said.text, situation).kind !== 'miss') return [];
      const name = asWritten(said, item);
      const run = async (scope: Scope): Promise<Handled> => {
        const lists = situation.ontology.home.connected ? await readLists(ids, scope) : undefined;
        const all = lists ? seek(name, lists) : [];
        const isMeant = kind === 'done' ? all.some(({ found }) => found.length > 0) : all.every(namesEntry);
        if (!lists || !isMeant) return undefined;
        const write = listAction(kind === 'drop' ? 'remove' : 'complete', name, ids);
        const listed = await asListed([write], situation, scope, { lists, isOffer: kind === 'got' });
        return Array.isArray(listed) ? carryOut(scope, ...listed) : listed;
      };
      return { unread: [], run };
    }),
  );
}
