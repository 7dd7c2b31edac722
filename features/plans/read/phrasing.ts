import { z } from 'zod';
import { languages, readLanguageFile } from '../../../core/language.ts';
import { type Groups, Patterns } from '../../../language/patterns.ts';
import { fold } from '../../../language/words.ts';

const table = z.record(z.string(), z.string());
const lists = <Key extends string>(...keys: [Key, ...Key[]]): z.ZodType<Record<Key, string[]>> =>
  z.record(z.enum(keys), z.array(z.string()));

const plansFile = z.strictObject({
  words: table,
  kinds: table,
  sentences: lists(
    'list',
    'show',
    'snooze',
    'bare_length',
    'cancel',
    'take_back',
    'amend',
    'shift',
    'skip',
    'left',
    'pause',
    'resume',
    'routine',
    'run_routine',
    'keep',
    'timer',
    'extend',
    'shorten',
    'reset',
    'remind',
    'remind_at',
    'alarm',
    'remind_when',
    'until',
    'tell',
    'check',
    'forecast',
    'notify',
    'picture',
    'triggered',
    'provided',
    'doorbell',
    'event',
    'relative_home',
  ),
  marks: lists(
    'order_starts',
    'verb_endings',
    'next_order',
    'and',
    'now',
    'afterwards',
    'owns_time',
    'owned_time',
    'reported',
    'reported_repeat',
    'at_once',
    'files',
    'then_asks',
    'reminds_of',
    'deed',
    'correction',
    'goes_on',
    'possessive',
    'between_names',
    'alarm',
    'stray',
    'stray_hour',
    'stray_day',
    'changes',
    'happens',
    'besides',
    'mere_words',
    'timing',
    'lasting',
    'about_now',
    'about_later',
    'unnamed',
    'about_past',
    'more',
    'kitchen_timer',
    'own_whereabouts',
    'topic',
  ),
  once: z.string(),
  restatements: z.array(z.tuple([z.string(), z.string()])),
  stop: z.string(),
  bare: z.string(),
  tell: z.string(),
  likewise: z.string(),
  reminding: z.string(),
  sequels: z.array(z.tuple([z.string(), z.string()])),
  alarm: z.string(),
  waking: z.string(),
  ahead: z.string(),
  doorbell: z.string(),
  greetings: table,
});

type PlansFile = z.infer<typeof plansFile>;

/** One language's ways of speaking about plans, from `locales/<code>/plans.yaml`. */
export class Phrasing extends Patterns {
  constructor(
    readonly language: string,
    readonly file: PlansFile,
  ) {
    super({ kind: file.kinds, ...file.words });
  }

  /** The parts of each way to read the text as this kind of sentence, as they were written. */
  *sentences(kind: keyof PlansFile['sentences'], text: string): Generator<Groups> {
    const folded = fold(text);
    for (const pattern of this.file.sentences[kind]) {
      const found = this.regex(`^(?:${pattern})$`, 'd').exec(folded);
      const places = Object.entries(found?.indices?.groups ?? {});
      if (found)
        yield Object.fromEntries(places.map(([name, place]) => [name, place && text.slice(...place)]));
    }
  }

  sentence(kind: keyof PlansFile['sentences'], text: string): Groups | undefined {
    return this.sentences(kind, text).next().value;
  }

  plainer(rewrites: [string, string][], text: string): string {
    return rewrites.reduce((rest, [pattern, plainer]) => rest.replace(this.regex(pattern), plainer), text);
  }

  has(mark: keyof PlansFile['marks'], text: string): boolean {
    return this.file.marks[mark].some((pattern) => this.regex(pattern).test(fold(text)));
  }

  /** Each place that a mark stands in, by its patterns' order and then the text's. */
  find(mark: keyof PlansFile['marks'], text: string): { from: number; to: number }[] {
    return this.file.marks[mark]
      .flatMap((pattern) => [...fold(text).matchAll(this.regex(pattern, 'g'))])
      .map(({ 0: found, index }) => ({ from: index, to: index + found.length }));
  }
}

export const phrasings: Phrasing[] = languages.map(
  (language) => new Phrasing(language, readLanguageFile(language, 'plans.yaml', plansFile)),
);
