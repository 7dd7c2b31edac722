import {
  firstOf,
  HEADS,
  has,
  type Mark,
  type MarkType,
  PADDING,
  PLACES,
  valuesOf,
  without,
} from './grammar.ts';

/** What is asked, whatever it is asked of. Plain JSON. */
export interface Query {
  ask: 'what' | 'whether' | 'which' | 'count' | 'where' | 'why' | 'analysis';
  attribute?: string;
  /** A word that home/kinds gives a meaning. */
  state?: string;
  negated?: boolean;
  compare?: { below: boolean; value: number };
  quantifier?: 'all' | 'any';
  aggregate?: 'avg' | 'sum' | 'min' | 'max';
  per?: 'area' | 'floor';
  /** It asks "is it so?", and not "has it happened?". Some languages deny the two differently. */
  copula?: boolean;
}

/** In a question, "off" and 关 name a state. */
const STATE_OF_VERB: Record<string, string> = {
  on: 'on',
  off: 'off',
  open: 'active',
  close: 'inactive',
  lock: 'locked',
  unlock: 'unlocked',
  arm: 'armed',
  disarm: 'disarmed',
  pause: 'paused',
  run: 'running',
};
const ONLY_IN_COMMANDS: MarkType[] = [
  'more',
  'little',
  'colour',
  'white',
  'mode',
  'choice',
  'to',
  'object',
  'again',
  'agree',
  'wrong',
  ...(['complaint', 'very', 'self', 'serve', 'product', 'gerund', 'robot', 'reason'] as const),
];

/** One query for each attribute asked about. Undefined unless the marks are a question, all of it understood. */
export function queriesOf(marks: Mark[]): Query[] | undefined {
  // 多少 counts what follows it, and otherwise asks for a value.
  const counts = has(marks.slice(firstOf(marks, 'ask')), ...HEADS, 'state', 'verb');
  const asks = valuesOf(marks, 'ask').map((ask) => (ask !== 'amount' ? ask : counts ? 'count' : 'what'));
  const attributes = valuesOf(marks, 'attribute');
  if (asks.includes('why')) return whyOf(marks);
  if (has(marks, ...ONLY_IN_COMMANDS, 'set', 'happened', 'by') || !soundsLikeQuestion(marks))
    return undefined;
  if (asksTooSoon(marks)) return undefined;
  if (attributes.length > 1 && !has(marks, 'and')) return undefined;
  // "Temperature" is a light's only where a light is named, and "my" needs something to own.
  if (!has(marks, ...HEADS) && attributes.includes('colour_temperature')) return undefined;
  if (has(marks, 'my') && !has(marks, ...HEADS, ...PLACES, 'attribute')) return undefined;

  // 检测到有人 says one thing twice.
  const said = valuesOf(marks, 'state').filter((each, _, all) => each !== 'detected' || all.length === 1);
  const states = [...said, ...valuesOf(marks, 'verb').map((verb) => STATE_OF_VERB[verb])];
  const levels = [...valuesOf(marks, 'aggregate'), ...valuesOf(marks, 'level')];
  const [aggregate] = levels.filter((each) =>
    ['avg', 'sum', 'min', 'max'].includes(each),
  ) as Query['aggregate'][];
  const compare = comparisonOf(marks);
  const [state] = states;
  if (states.includes(undefined) || new Set(states).size > 1 || compare === null) return undefined;
  if (levels.length > (aggregate ? 1 : 0) || (state && compare) || (has(marks, 'not') && !state))
    return undefined;

  // "Where" with a state picks among several things. With no kind named, the word is a noun: "where is Mum's present?"
  if (asks.includes('where') && state && !has(marks, 'class', 'attribute')) return undefined;

  const test = state ?? compare;
  const ask = askOf(asks, !!test, has(marks, 'be', 'particle', 'also') || opensWithAny(marks), !!aggregate);
  if (!ask || (aggregate && (test || attributes.length === 0))) return undefined;
  // "What is a thermostat?" is not about this home.
  if (ask === 'what' && has(marks, 'any') && !has(marks, 'attribute')) return undefined;
  const query: Query = {
    ...{ ask, state, compare, aggregate },
    negated: has(marks, 'not'),
    quantifier: has(marks, 'all') ? 'all' : has(marks, 'any') ? 'any' : undefined,
    per: valuesOf(marks, 'per')[0] as Query['per'],
    copula: valuesOf(marks, 'be').includes('is'),
  };
  return attributes.length > 0 ? attributes.map((attribute) => ({ ...query, attribute })) : [query];
}

/** 没 asks after a state, as in 回来没, and before one it denies: 谁没回来, and 门没锁, whose 锁 is no noun. */
function asksTooSoon(marks: Mark[]): boolean {
  const at = marks.findIndex(({ type, value }) => type === 'filler' && value === 'trailing');
  return at >= 0 && (firstOf(marks, 'state', 'verb') > at || marks[at + 1]?.type === 'class');
}

const STATE_REACHED: Record<string, string> = { active: 'on', inactive: 'off' };

/** Only "why did it change?" has an answer in the logbook. "Why is it cold?" needs thought. */
function whyOf(marks: Mark[]): Query[] | undefined {
  const [state = '', another] = [
    ...valuesOf(marks, 'state'),
    ...valuesOf(marks, 'verb').map((verb) => STATE_OF_VERB[verb]),
  ];
  const reached = STATE_REACHED[state] ?? state;
  if (another && another !== state) return undefined;
  // In "who turned on the lamp?" the "on" is the change that is asked about, and no preposition.
  if (!state && valuesOf(marks, 'in').includes('on')) return undefined;
  if (has(marks, ...ONLY_IN_COMMANDS, 'not', 'number', 'attribute', 'level')) return undefined;
  if (state && !['on', 'off', 'open', 'closed', 'locked', 'unlocked'].includes(reached)) return undefined;
  return state || has(marks, 'past') ? [{ ask: 'why', state: reached || undefined }] : undefined;
}

/** "The light is on" is a statement, and "turn off the light?" a doubt. */
function soundsLikeQuestion(marks: Mark[]): boolean {
  const noun = firstOf(marks, ...HEADS, ...PLACES, 'attribute', 'it');
  const opens = (type: MarkType): boolean => has(marks.slice(0, Math.max(noun, 0)), type);
  if (has(marks, 'ask') || opens('be') || opensWithAny(marks)) return true;
  if (has(marks, 'particle', 'also')) return !opens('verb') || has(marks, 'done');
  // "Kitchen temperature" asks; "it's cold" and "I need light" want something done.
  if (has(marks, 'want') || takesObject(marks) || valuesOf(marks, 'reading').includes('feeling'))
    return false;
  return !has(marks, 'be', 'verb', 'state', 'done', 'past', 'too', 'it') && has(marks, ...HEADS, 'attribute');
}

function opensWithAny(marks: Mark[]): boolean {
  return without(marks, ...PADDING)[0]?.value === 'asking';
}

/** In "water the garden" the first word is a verb, whatever else it can be. */
function takesObject(marks: Mark[]): boolean {
  const at = firstOf(marks, ...HEADS, 'attribute');
  return marks[at + 1]?.value === 'article' || marks[at + 1]?.type === 'my';
}

function askOf(
  asks: string[],
  tests: boolean,
  doubts: boolean,
  aggregates: boolean,
): Query['ask'] | undefined {
  if (aggregates) return asks.includes('count') ? undefined : 'analysis';
  const [pointed, another] = asks.filter(
    (ask) => !['what', 'whether', 'tell'].includes(ask),
  ) as Query['ask'][];
  if (another) return undefined;
  if (pointed) return pointed;
  if (asks.includes('whether')) return 'whether';
  if (asks.includes('what')) return tests ? 'which' : 'what';
  if (doubts) return 'whether';
  return tests ? 'which' : 'what';
}

/** Null when a number or a comparison stands without the other. */
function comparisonOf(marks: Mark[]): Query['compare'] | null {
  const [way, otherWay] = valuesOf(marks, 'compare');
  const [number, otherNumber] = valuesOf(marks, 'number');
  if (!way && !number) return has(marks, 'unit') ? null : undefined;
  if (!way || !number || otherWay || otherNumber) return null;
  // Readings are compared in their own unit, which may not be the one that was said.
  if (valuesOf(marks, 'unit').some((unit) => !['percent', 'degree', 'other'].includes(unit))) return null;
  return { below: way === 'below', value: Number(number) };
}
