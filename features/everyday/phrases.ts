import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { hasMessage, label } from '../../core/translate.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';

const MAX_CHARS = 80;

const SMALL_TALK = ['greeting', 'thanks', 'night', 'bye', 'agreed', 'never_mind', 'help'] as const;
const topic = z.enum([...SMALL_TALK, 'time', 'date', 'forecast']);
const stretch = z.enum(['today', 'tomorrow', 'week']);

export type Topic = z.infer<typeof topic>;
export type Stretch = z.infer<typeof stretch>;

const everydayFile = z.strictObject({
  /** What may stand around any of the topics. */
  framing: z.string(),
  stretches: z.record(stretch, z.string()),
  topics: z.record(topic, z.array(z.string())),
});

const files = languages.map((language) => {
  const { framing, stretches, topics } = readLanguageFile(language, 'everyday.yaml', everydayFile);
  const when = `(?:${stretch.options.map((each) => `(?:${stretches[each]})`).join('|')})`;
  const whole = (pattern: string): RegExp =>
    new RegExp(`^(?:${framing})*(?:${pattern.replaceAll('$when', when)})(?:${framing})*$`, 'u');
  return {
    stretches: stretch.options.map((name) => ({ name, pattern: new RegExp(stretches[name], 'u') })),
    topics: topic.options.flatMap((name) => topics[name].map((each) => ({ name, pattern: whole(each) }))),
  };
});

/** Only a whole message counts. `stretch` is absent when no day was named. */
export function topicOf({ plain: text }: Utterance): { topic: Topic; stretch?: Stretch } | undefined {
  if (text.length > MAX_CHARS) return undefined;
  for (const { topics, stretches } of files) {
    const found = topics.find(({ pattern }) => pattern.test(text));
    if (found)
      return { topic: found.name, stretch: stretches.find(({ pattern }) => pattern.test(text))?.name };
  }
  return undefined;
}

/** A language with no grammar may list, among its messages, what people type for a piece of small talk. */
export function smallTalkIn({ plain }: Utterance, language: string): Topic | undefined {
  return SMALL_TALK.find((name) => {
    const key = `everyday:typed.${name}`;
    const typed = hasMessage(language, key) ? label(language, key).split(',') : [];
    return typed.some((each) => utteranceOf(each).plain === plain.replace(/^[¡¿]/, ''));
  });
}
