import { isEmpty, type Mapping } from '../../../core/json.ts';
import { itemsOf } from '../../../mcp/policy/stored.ts';
import { idsOf, isEnabled, LOGIC, partsOf } from '../stored/program.ts';
import type { Narrator, Worder } from './narrator.ts';
import { limitsOf, sideOf, subjectsOf, wordByName, wordHold, wordStates } from './tests.ts';
import { wordTriggers } from './triggers.ts';

function together(tests: string[], join: 'conjunction' | 'disjunction', n: Narrator): string {
  const text = n.list(tests, join);
  return tests.length > 1 && join === 'disjunction' ? n.say('bracketed', { text }) : text;
}

/** "between 22:00 and 06:00". One bound alone ends or begins at midnight, which surprises people. */
function wordBounds(after: string, before: string, n: Narrator): string {
  return n.say('condition.between', {
    after: after || n.say('midnight'),
    before: before || n.say('midnight'),
  });
}

const WORDERS: Record<string, Worder> = {
  state: {
    reads: ['entity_id', 'attribute', 'state', 'for', 'match'],
    word(part, n) {
      const join = part.match === 'any' ? 'disjunction' : 'conjunction';
      const span = wordHold(part, n);
      const tests = subjectsOf(part, n, join).map((subject) =>
        n.say(span ? 'condition.held' : 'condition.is', {
          ...subject,
          state: wordStates(subject, part.state, n),
          span,
        }),
      );
      return together(tests, join, n);
    },
  },
  numeric_state: {
    reads: ['entity_id', 'attribute', 'value_template', 'above', 'below'],
    word: (part, n) =>
      n.list(
        subjectsOf(part, n, 'conjunction').map((subject) =>
          n.say('condition.is', {
            ...subject,
            state: n.say(`range.${sideOf(part)}`, limitsOf(subject, part, n)),
          }),
        ),
      ),
  },
  time: {
    reads: ['after', 'before', 'weekday'],
    word({ after, before, weekday }, n) {
      const [from = '', to = ''] = [after, before].map((one) => (one ? n.time(one) : ''));
      const hours = from || to ? [wordBounds(from, to, n)] : [];
      return n.list([
        ...hours,
        ...(weekday ? [n.say('condition.day', { days: n.days(weekday, 'disjunction') })] : []),
      ]);
    },
  },
  sun: {
    reads: ['after', 'before', 'after_offset', 'before_offset'],
    word(part, n) {
      const bound = (side: string): string =>
        part[side]
          ? n.shifted(n.say(part[side] === 'sunrise' ? 'sunrise' : 'sunset'), part[`${side}_offset`])
          : '';
      return wordBounds(bound('after'), bound('before'), n);
    },
  },
  'sun.is_up': { reads: [], word: (_, n) => n.say('condition.sun_up') },
  'sun.is_set': { reads: [], word: (_, n) => n.say('condition.sun_down') },
  zone: {
    reads: ['entity_id', 'zone'],
    word: (part, n) =>
      n.list(
        subjectsOf(part, n, 'conjunction').map((subject) =>
          n.say('condition.is', {
            ...subject,
            state: n.say('condition.zone', { zone: n.names(part.zone, 'disjunction') }),
          }),
        ),
      ),
  },
  template: { reads: ['value_template'], word: (_, n) => n.gap('condition.template') },
};

function isOneState({ condition, entity_id, state: _, alias: __, ...rest }: Mapping): boolean {
  return condition === 'state' && idsOf(entity_id).length === 1 && isEmpty(rest);
}

/** Its words may hold an "and", which needs brackets beside an "or". */
function isCompound({ condition, entity_id, weekday, after, before }: Mapping): boolean {
  return condition === 'and' || idsOf(entity_id).length > 1 || Boolean(weekday && (after ?? before));
}

function wordLogic(part: Mapping, triggers: Mapping[], n: Narrator): string {
  const inner = partsOf(part.conditions).filter(isEnabled);
  const [only, another] = inner;
  if (part.condition === 'not' && only && !another && isOneState(only) && !n.hides(only)) {
    const [subject] = subjectsOf(only, n, 'conjunction');
    if (subject)
      return n.say('condition.is_not', { name: subject.name, state: wordStates(subject, only.state, n) });
  }
  // "Not" already denies each of its parts.
  if (part.condition === 'not' && only?.condition === 'or' && !another)
    return wordCondition({ ...only, condition: 'not' }, triggers, n);
  const tests = inner.map((one) => {
    const text = wordCondition(one, triggers, n);
    return inner.length > 1 && part.condition !== 'and' && isCompound(one)
      ? n.say('bracketed', { text })
      : text;
  });
  if (tests.length === 0) return n.gap('condition.empty');
  if (part.condition !== 'not')
    return together(tests, part.condition === 'or' ? 'disjunction' : 'conjunction', n);
  return n.say('condition.not', { text: n.list(tests, 'disjunction') });
}

/** What follows "if". `triggers` are the automation's, which a condition can refer to. */
export function wordCondition(part: Mapping, triggers: Mapping[], n: Narrator): string {
  const kind = String(part.condition);
  if (LOGIC.includes(kind))
    return n.withRest(wordLogic(part, triggers, n), part, ['condition', 'conditions']);
  if (n.hides(part)) return n.say('hidden.condition');
  if (kind === 'trigger') {
    const ids = itemsOf(part.id).map(String);
    const meant = wordTriggers(
      triggers.filter(({ id }, at) => ids.includes(String(id ?? at))),
      n,
    );
    return meant.length > 0
      ? n.say('condition.trigger', { when: together(meant, 'disjunction', n) })
      : n.say('condition.no_trigger');
  }
  const worder = Object.hasOwn(WORDERS, kind) ? WORDERS[kind] : undefined;
  return worder
    ? n.withRest(worder.word(part, n), part, ['condition', ...worder.reads])
    : wordByName(part, 'condition', n);
}

/** All of them must hold. */
export function wordConditions(parts: unknown, triggers: Mapping[], n: Narrator): string[] {
  return partsOf(parts)
    .filter(isEnabled)
    .map((part) => wordCondition(part, triggers, n));
}
