import type { Term } from '../../home/ontology/terms.ts';
import { firstOf, HEADS, has, type Mark, PLACES, valuesOf } from './grammar.ts';

/** What one noun phrase says of the things it means. A thing must fit every part. Plain JSON. */
export interface Target {
  /** Entities that it names in full. */
  ids?: string[];
  classes: string[];
  /** The very word by which its class was called. */
  word?: Term;
  /** For each word, the terms of which a name must have one. */
  terms: Term[][];
  /** Each place as said, with the areas that it may mean. */
  areas: { ids: string[]; kin: string[]; plural: boolean }[];
  floors: string[];
  /** The speaker's room, or the whole home. */
  scope?: 'room' | 'home';
  /** Where to look first, when a neighbouring phrase named a place. */
  near?: string[];
  plural: boolean;
  all: boolean;
  /** 所有灯 is said both of the speaker's room and of the whole home. */
  allUnsure?: boolean;
  /** How many were said to be meant: 两个都, "one of the lamps". */
  count?: number;
  my: boolean;
  pronoun?: 'it' | 'other';
}

export interface Targets {
  targets: Target[];
  except: Target[];
}

export const LAMPS = ['lamp', 'desk_lamp', 'floor_lamp'];

export function hasHead(target: Target): boolean {
  return !!target.ids || target.classes.length > 0 || target.terms.length > 0;
}

export function hasPlace(target: Target): boolean {
  return target.areas.length > 0 || target.floors.length > 0 || !!target.scope;
}

export function targetOf(marks: Mark[]): Target {
  const of = (type: Mark['type']): Mark[] => marks.filter((mark) => mark.type === type);
  const [name, ...others] = of('name').map(({ things = [] }) => things.map(({ id }) => id));
  const scope = has(marks, 'here', 'mine') ? 'room' : has(marks, 'home') ? 'home' : undefined;
  return {
    ids: name?.filter((id) => others.every((ids) => ids.includes(id))),
    classes: valuesOf(marks, 'class'),
    word: of('class')[0]?.word,
    terms: of('term').map(({ terms = [] }) => terms),
    areas: of('area').map(({ ids = [], kin = [], plural = false }) => ({ ids, kin, plural })),
    floors: of('floor').flatMap(({ ids = [] }) => ids),
    scope,
    plural: marks.some(({ type, plural }) => type === 'plural' || (plural && !PLACES.includes(type))),
    all: has(marks, 'all') || scope === 'home' || valuesOf(marks, 'class').includes('device'),
    count: [...valuesOf(marks, 'all'), ...valuesOf(marks, 'filler')].map(Number).find(Number.isInteger),
    my: has(marks, 'my'),
    pronoun: has(marks, 'other') ? 'other' : has(marks, 'it') ? 'it' : undefined,
  };
}

const hasNouns = (marks: Mark[]): boolean => has(marks, ...HEADS, ...PLACES, 'it', 'other');

/** Cuts a clause into its noun phrases. Undefined when an "except" excepts nothing. */
export function targetsOf(marks: Mark[]): Targets | undefined {
  const wanted: Mark[][] = [[]];
  const excepted: Mark[][] = [];
  let into = wanted;
  for (const mark of marks) {
    const { type } = mark;
    // "Except the hall, …" ends at the comma; "… except the hall, the porch" goes on.
    const opened = type === 'pause' && !wanted.some(hasNouns);
    if (opened || ['resume', 'object', 'verb', 'more', 'set'].includes(type)) into = wanted;
    if (type === 'all' && into.at(-1)?.length) into = wanted;
    if (type === 'except') into = excepted;
    if (['and', 'pause', 'except'].includes(type)) into.push([]);
    else into.at(-1)?.push(mark);
  }
  if (!excepted.every(hasNouns)) return undefined;
  const phrases = wanted.filter(hasNouns);
  const all = has(wanted.flat(), 'all') || excepted.length > 0;
  const targets = (phrases.length > 0 ? phrases : [wanted.flat()]).map(targetOf);
  const except = excepted.map(targetOf);
  // "All but the floor lamp" is not only about lamps.
  const spared = (except[0]?.classes ?? []).map((id) => (LAMPS.includes(id) ? 'light' : id));
  return {
    targets: targets.map((target, at) => ({
      ...completed(target, at, targets, phrases),
      // "除了走廊的灯，都关了" is about lights.
      ...(!hasHead(target) && targets.length === 1 && { classes: spared }),
      allUnsure: excepted.length === 0 && valuesOf(marks, 'all').includes('unsure'),
      all: target.all || (all && (phrases.length < 2 || hasPlace(target))),
    })),
    except,
  };
}

/** Lends a phrase what its neighbours said once for all: "kitchen and hall lights", "hall light and fan". */
function completed(target: Target, at: number, targets: Target[], phrases: Mark[][]): Target {
  const before = targets.slice(0, at).reverse();
  const after = targets.slice(at + 1);
  if (!hasHead(target) && hasPlace(target)) {
    const lender = [...after, ...before].find(hasHead);
    if (!lender) return target;
    const classes = lender.ids?.slice(0, 1).map((id) => id.split('.')[0] ?? '') ?? lender.classes;
    return { ...target, classes, terms: lender.terms, plural: lender.plural };
  }
  if (hasPlace(target)) return target;
  const last = phrases.at(-1) ?? [];
  const trailing = firstOf(last, 'area') > firstOf(last, ...HEADS) ? after.slice(-1) : [];
  const near = [...trailing, ...before].find(hasPlace)?.areas.flatMap(({ ids }) => ids);
  const next = after[0];
  // "The front and back doors"
  const classes = !target.ids && target.classes.length === 0 && next?.plural ? next.classes : target.classes;
  return { ...target, classes, near };
}
