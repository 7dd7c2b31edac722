import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { typedFor } from '../../core/translate.ts';
import { plainOf, type Utterance, utteranceOf } from '../../language/utterance.ts';

const MAX_CHARS = 80;

const SMALL_TALK = [
  'greeting',
  'home',
  'thanks',
  'fond',
  'night',
  'bye',
  'agreed',
  'never_mind',
  'help',
] as const;
const topic = z.enum([...SMALL_TALK, 'time', 'date']);

export type Topic = z.infer<typeof topic>;

const everydayFile = z.strictObject({
  /** What may stand around any of the topics. */
  framing: z.string(),
  topics: z.record(topic, z.array(z.string())),
});

const patterns = languages.flatMap((language) => {
  const { framing, topics } = readLanguageFile(language, 'everyday.yaml', everydayFile);
  const whole = (pattern: string): RegExp =>
    new RegExp(`^(?:${framing})*(?:${pattern})(?:${framing})*$`, 'u');
  return topic.options.flatMap((name) => topics[name].map((each) => ({ name, pattern: whole(each) })));
});

/** Only a whole message counts. Small talk may be made of manners, as 你能帮我做什么 is, so it is read with them too. */
export function topicOf({ plain, text }: Utterance): Topic | undefined {
  if (plain.length > MAX_CHARS) return undefined;
  return [plain, plainOf(text)]
    .map((said) => patterns.find(({ pattern }) => pattern.test(said))?.name)
    .find(Boolean);
}

/** A language with no grammar may list, among its messages, what people type for a piece of small talk. */
export function smallTalkIn({ plain }: Utterance, language: string): Topic | undefined {
  const said = plain.replace(/^[¡¿]/, '');
  return SMALL_TALK.find((name) => typedFor(language, name).some((each) => utteranceOf(each).plain === said));
}
