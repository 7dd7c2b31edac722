import { z } from 'zod';
import { languages, readLanguageFile } from '../core/language.ts';
import { fold } from './words.ts';

const anywhere = z.string().transform((source) => new RegExp(source, 'iu'));
const whole = z.string().transform((source) => new RegExp(`^(?:${source})$`, 'iu'));
const rewrite = z.tuple([anywhere, z.string()]);

const conditionsFile = z.strictObject({
  if: anywhere,
  unless: anywhere,
  when: anywhere,
  idle: z.string().transform((source) => new RegExp(source, 'giu')),
  gap: z.string().transform((source) => new RegExp(source, 'iuy')),
  otherwise: anywhere,
  no_otherwise: anywhere,
  asked: z.array(whole),
  implied: z.array(whole),
  restatements: z.array(rewrite),
  and: anywhere,
  or: anywhere,
  both: z.string(),
  question: z.string(),
  negations: z.array(rewrite),
  rewrites: z.array(rewrite),
  range: z.strictObject({ pattern: anywhere, bounds: z.array(z.string()) }),
  reaches: rewrite,
  bare_reading: rewrite,
  ordering: anywhere,
  people: z.strictObject({
    self: whole,
    other: whole,
    home: whole,
    away: whole,
    at: whole,
    left: whole,
    zones: z.record(z.string(), whole),
  }),
  sun: z.strictObject({ up: whole, down: whole }),
  weather: z.record(z.string(), whole),
  windows: z.array(whole),
  days: z.record(z.string(), whole),
  weekday: z.string(),
});

export type ConditionWords = z.output<typeof conditionsFile> & { language: string };

export const conditionWords: ConditionWords[] = languages.map((language) => ({
  ...readLanguageFile(language, 'conditions.yaml', conditionsFile),
  language,
}));

const MAX_CHARS = 240;

/** One way to cut a sentence into an order and what it hangs on. */
export interface Conditional {
  condition: string;
  /** The order is for when the condition is false. */
  negated: boolean;
  order: string;
  otherwise?: string;
  /** The condition comes last, so it may be meant for only the last of several orders. */
  trails?: boolean;
}

/** Whether the text has an "if" or an "unless", understood or not. */
export function hasConditional(text: string): boolean {
  const folded = fold(text);
  return conditionWords.some(
    (words) =>
      words.if.test(folded) ||
      words.unless.test(folded) ||
      (folded.length <= MAX_CHARS && words.asked.some((pattern) => pattern.test(folded))),
  );
}

/** Whether an order in the text would hang on something, be it with "if" or "when". "If you can" is manners. */
export function hangsOnSomething(text: string): boolean {
  const rest = conditionWords.reduce((all, { idle }) => all.replace(idle, ' '), fold(text));
  return hasConditional(rest) || conditionWords.some(({ when }) => when.test(rest));
}

/** Every way to cut it, likeliest first. With no comma, only the meaning of the halves can tell which is right. */
export function conditionalsIn(sentence: string): Conditional[] {
  if (sentence.length > MAX_CHARS) return [];
  const folded = fold(sentence).replace(/\s+/g, ' ').trim();
  return conditionWords.flatMap((words) => {
    const text = words.restatements.reduce(
      (rest, rule) => rest.replace(...rule),
      folded.replace(words.no_otherwise, ''),
    );
    const cutsOf = (part: string): Conditional[] => [...marked(part, words), ...matched(part, words.implied)];
    const [main = '', otherwise, third] = text.split(words.otherwise);
    const branched = otherwise && !third ? cutsOf(main).map((cut) => ({ ...cut, otherwise })) : [];
    return [...matched(text, words.asked), ...branched, ...cutsOf(text)];
  });
}

function matched(text: string, patterns: RegExp[]): Conditional[] {
  return patterns.flatMap((pattern) => {
    const { condition, order, no } = pattern.exec(text)?.groups ?? {};
    return condition && order ? [{ condition, order, negated: no !== undefined }] : [];
  });
}

function marked(text: string, words: ConditionWords): Conditional[] {
  const [unless, plain] = [words.unless.exec(text), words.if.exec(text)];
  const mark = unless && (!plain || unless.index <= plain.index) ? unless : plain;
  if (!mark) return [];
  const negated = mark === unless;
  const before = text.slice(0, mark.index).replace(/[\s,]+$/, '');
  const after = text.slice(mark.index + mark[0].length).trim();
  if (before) return [{ order: before, condition: after, negated, trails: true }];
  const cuts = Array.from(after, (_, at) => {
    words.gap.lastIndex = at;
    const gap = words.gap.exec(after)?.[0];
    return { gap, condition: after.slice(0, at), order: after.slice(at + (gap?.length ?? 0)), negated };
  });
  return cuts
    .filter(({ gap, condition, order }) => gap !== undefined && condition && order)
    .sort((a, b) => Number(b.gap?.length) - Number(a.gap?.length));
}
