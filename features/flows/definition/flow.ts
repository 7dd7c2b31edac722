import { z } from 'zod';
import { messageOf } from '../../../core/errors.ts';
import { messageLanguages } from '../../../core/language.ts';
import { fold } from '../../../language/words.ts';

/** One wording for all languages, or one for each. */
const words = z
  .union([z.string().min(1), z.object({}).catchall(z.string().min(1)).refine(hasKeys)], {
    error: 'give a text, or one for each language such as {en: …, zh: …}',
  })
  .refine(
    (given) => typeof given === 'string' || Object.keys(given).every((key) => messageLanguages.includes(key)),
    `name the languages ${messageLanguages.join(', ')}`,
  );
export type Words = z.infer<typeof words>;

function hasKeys(mapping: object): boolean {
  return Object.keys(mapping).length > 0;
}

function oneOrMore<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(item).min(1));
}

/** Home Assistant's own YAML takes `yes` and `on`. */
const flag = z.union([z.boolean(), z.stringbool()], 'use true or false').default(false);

const pattern = z
  .string()
  .min(1)
  .transform((source, context) => {
    try {
      return new RegExp(fold(source), 'iu');
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
      return z.NEVER;
    }
  });

const OPTIONS = 'give each value with its label, such as {tea: Tea, coffee: Coffee}';

const common = {
  name: z.string().regex(/^[a-z][a-z0-9_]*$/, 'use lower-case letters, digits and _'),
  label: words,
  ask: words.optional(),
  /** Taken when it is given, and never asked for. */
  optional: flag,
};

const field = z.discriminatedUnion(
  'type',
  [
    z.strictObject({
      ...common,
      type: z.literal('number'),
      unit: z.string().optional(),
      whole: flag,
      min: z.number().default(0),
      max: z.number().default(1_000_000),
      /** A value outside this range is queried. */
      usual: z.tuple([z.number(), z.number()]).optional(),
      below: z.string().optional(),
    }),
    z.strictObject({
      ...common,
      type: z.literal('text'),
      is_name: z.boolean().default(false),
      max: z.int().min(1).max(300).default(100),
    }),
    /** An optional time is that of the first answer. */
    z.strictObject({ ...common, type: z.literal('time'), in: z.enum(['past', 'future']) }),
    z.strictObject({
      ...common,
      type: z.literal('choice'),
      options: z.record(z.string(), words, OPTIONS).refine(hasKeys, OPTIONS),
    }),
    z.strictObject({ ...common, type: z.literal('entity'), domain: z.string(), feature: z.int().default(0) }),
  ],
  { error: 'use number, text, time, choice or entity' },
);

export const flowFile = z.strictObject({
  title: words,
  private: flag,
  confirm: flag,
  when: oneOrMore(pattern.refine((each) => !each.test(''), 'this matches every message')),
  reads: oneOrMore(pattern).default([]),
  intro: words.optional(),
  fields: z.array(field).min(1).max(20),
  calls: z
    .array(z.strictObject({ tool: z.string(), args: z.record(z.string(), z.unknown()).default({}) }))
    .min(1),
  done: words.optional(),
  log: z.strictObject({ called: oneOrMore(pattern), line: words }).optional(),
});

export type Field = z.infer<typeof field>;
export type FlowFile = z.infer<typeof flowFile>;
/** Named after its file. */
export type Flow = FlowFile & { name: string };
/** A time is in epoch milliseconds. */
export type Values = Record<string, string | number>;
