import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { hazards } from '../../db/incidents.ts';
import { even, fold } from '../../language/words.ts';

const anywhere = z.string().transform((source) => new RegExp(source, 'iu'));
const whole = z.string().transform((source) => new RegExp(`^(?:${source})$`, 'diu'));

const alertsFile = z.strictObject({
  outdoor_water: anywhere,
  leak: anywhere,
  speaker: anywhere,
  hazards: z.partialRecord(z.enum(hazards), anywhere),
  sentences: z.strictObject({
    tell: z.array(whole),
    remind: z.array(whole),
    tell_after: z.array(whole),
    ask: z.array(whole),
    emergency: z.array(whole),
    distress: z.array(whole),
    urgent: z.array(whole),
    on_it: z.array(whole),
    harmless: z.array(whole),
    recap: z.array(whole),
    announce: z.array(whole),
    brief: z.array(whole),
    all_well: z.array(whole),
    stop_briefings: z.array(whole),
    quiet: z.array(whole),
    about_quiet: z.array(whole),
    skip_briefings: z.array(whole),
    no_quiet: z.array(whole),
  }),
  /** Between people's names and what they are told. */
  lead_in: z.string().transform((source) => new RegExp(`^(?:${source})`, 'iu')),
  that: z.string().transform((source) => new RegExp(`^(?:${source})`, 'iu')),
  waits: anywhere,
  asks: z.string().transform((source) => new RegExp(`^(?:${source})`, 'iu')),
});

export type AlertWords = z.output<typeof alertsFile>;

export const alertWords: AlertWords[] = languages.map((language) =>
  readLanguageFile(language, 'alerts.yaml', alertsFile),
);

/** The named groups of every pattern of that kind which matches the whole text. */
export function matches(
  kind: keyof AlertWords['sentences'],
  text: string,
): Partial<Record<string, string>>[] {
  const [written, folded] = [even(text), fold(text)];
  return alertWords
    .flatMap(({ sentences }) => sentences[kind])
    .flatMap((pattern) => {
      const found = pattern.exec(folded);
      const places = Object.entries(found?.indices?.groups ?? {});
      return found
        ? [Object.fromEntries(places.map(([name, place]) => [name, place && written.slice(...place)]))]
        : [];
    });
}
