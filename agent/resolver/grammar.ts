import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { Phrases, phraseList } from '../../home/ontology/phrases.ts';
import type { Term } from '../../home/ontology/terms.ts';

/** docs/extending.md says what each one means. */
const MARK_TYPES = [
  ...['verb', 'set', 'scene_only', 'ensure', 'more', 'little', 'vague', 'needs_amount'],
  ...['number', 'unit', 'level', 'colour', 'white', 'mode', 'choice', 'to', 'by', 'at'],
  ...['ask', 'be', 'particle', 'state', 'not', 'compare', 'aggregate', 'per', 'reading', 'happened'],
  ...['past', 'done', 'object', 'except', 'resume', 'also', 'too', 'again', 'wrong', 'agree'],
  ...['class', 'attribute', 'name', 'area', 'floor', 'term'],
  ...['all', 'any', 'plural', 'it', 'other', 'here', 'there', 'mine', 'my', 'home'],
  ...[
    'complaint',
    'very',
    'self',
    'want',
    'serve',
    'product',
    'with',
    'gerund',
    'robot',
    'unsure',
    'skip',
    'reason',
    'place',
  ],
  ...['and', 'pause', 'in', 'modal', 'polite', 'filler', 'lead', 'bound', 'headed', 'fallback', 'block'],
] as const;
export type MarkType = (typeof MARK_TYPES)[number];

/** One unit of meaning in a sentence. */
export interface Mark {
  type: MarkType;
  value?: string;
  plural?: boolean;
  /** For `name`. */
  things?: Thing[];
  /** For `area` and `floor`: those that fit best, and all that fit. */
  ids?: string[];
  kin?: string[];
  /** For `term`: any one of these will do. */
  terms?: Term[];
  /** For `class`: the very word that was said. */
  word?: Term;
  /** For `complaint`: the order that would answer it. */
  remedy?: Mark[];
}

const marks = z.string().transform((key, context): Mark[] => {
  const [first, ...rest] = key.split(' ').flatMap((part): Mark[] => {
    const [name, value] = part.split('=');
    const type = MARK_TYPES.find((each) => each === name);
    if (!type) context.addIssue({ code: 'custom', message: `"${name}" is not a mark` });
    const maker: Mark[] =
      type === 'product' && !key.includes('class=') ? [{ type: 'term', terms: [`word:${value}`] }] : [];
    return [{ type: type ?? 'block', value }, ...maker];
  });
  if (!first) return [];
  return first.type === 'complaint' ? [{ ...first, remedy: rest }] : [first, ...rest];
});
const expression = z.string().transform((source) => new RegExp(source, 'giu'));
const patterns = z.array(z.string().transform((source) => new RegExp(`^(?:${source})$`, 'iu'))).default([]);

const grammarFile = z.strictObject({
  phrases: z
    .record(z.string(), phraseList)
    .transform((table) => Object.entries(table))
    .pipe(z.array(z.tuple([marks, z.array(z.string())]))),
  ordinals: z.record(z.string(), phraseList).default({}),
  carriers: z.array(z.string()).default([]),
  connectives: expression,
  patterns: z.strictObject({
    ...{ add: patterns, complete: patterns, remove: patterns, lack: patterns, further: patterns },
    ...{ teach: patterns, forget: patterns, names: patterns },
  }),
  items: z.strictObject({
    separator: expression,
    whole: expression.optional(),
    amount: expression.optional(),
    apart: expression,
    elsewhere: expression,
    doubtful: expression,
  }),
});

export type Grammar = z.output<typeof grammarFile>;

export const grammars: Grammar[] = languages.map((language) =>
  readLanguageFile(language, 'resolver/grammar.yaml', grammarFile),
);

/** The phrases of every language at once, since people mix them. */
export const grammarPhrases = new Phrases<Mark[]>();
for (const [meaning, phrases] of grammars.flatMap((grammar) => grammar.phrases)) {
  for (const phrase of phrases) grammarPhrases.add(phrase, meaning);
}

export function has(sentence: Mark[], ...types: MarkType[]): boolean {
  return sentence.some(({ type }) => types.includes(type));
}

export function firstOf(sentence: Mark[], ...types: MarkType[]): number {
  return sentence.findIndex(({ type }) => types.includes(type));
}

/** The distinct values of one type of mark. */
export function valuesOf(sentence: Mark[], type: MarkType): string[] {
  const values: string[] = [];
  for (const mark of sentence) {
    if (mark.type === type && mark.value && !values.includes(mark.value)) values.push(mark.value);
  }
  return values;
}

/** Marks that say what a thing is, and where. */
export const HEADS: MarkType[] = ['name', 'class', 'term'];
export const PLACES: MarkType[] = ['area', 'floor', 'here', 'mine', 'home'];
/** Marks that may stand anywhere and add nothing. */
export const PADDING: MarkType[] = ['filler', 'polite', 'want', 'modal', 'in', 'fallback', 'unsure'];
/** Marks that say which things a clause is about. */
export const NOUNS: MarkType[] = [...HEADS, ...PLACES, 'it', 'other', 'attribute'];

export function only(sentence: Mark[], ...types: MarkType[]): boolean {
  return sentence.every(({ type }) => types.includes(type));
}

export function without(sentence: Mark[], ...types: MarkType[]): Mark[] {
  return sentence.filter(({ type }) => !types.includes(type));
}
