import { z } from 'zod';
import { languages, readLanguageFile } from '../../../core/language.ts';
import { directions } from '../../../home/actions/directions.ts';
import { type Groups, Patterns } from '../../../language/patterns.ts';

export const INTENTS = [
  ...['list', 'explain', 'controls', 'uses', 'debug', 'debug_device', 'cause', 'trouble'],
  ...['health', 'integrations', 'repairs', 'automations', 'offline', 'updates', 'notes', 'install'],
  ...['pause', 'resume', 'from_plan', 'create', 'rename', 'change', 'delete', 'versions', 'restore'],
] as const;
export type Intent = (typeof INTENTS)[number];

const PIECES = [
  'marked',
  'all',
  'all_but',
  'several',
  'only',
  'that',
  'refers',
  'afterwards',
  'lasting',
  'event',
  'condition',
  'unless',
  'notify',
  'own_move',
  'iffy',
  'same_reading',
  'second_order',
  'named',
  'new_delay',
  'shift',
  'new_time',
  'new_brightness',
  'new_condition',
] as const;

const patterns = z.array(z.string());
const fileSchema = z.strictObject({
  words: z.record(z.string(), z.string()),
  directions: z.partialRecord(z.enum(directions), z.string()),
  intents: z.record(z.enum(INTENTS), patterns),
  pieces: z.record(z.enum(PIECES), patterns),
  orders: z.array(z.tuple([z.string(), z.string()])),
});

const files = languages.map((language) => {
  const file = readLanguageFile(language, 'automations.yaml', fileSchema);
  return { ...file, patterns: new Patterns({ ...file.words, direction: file.directions }) };
});

function everyMatch(patterns: Patterns, list: string[], text: string): Groups[] {
  return list.map((one) => patterns.match([one], text)).filter((groups) => groups !== undefined);
}

/** The groups of every pattern for this intent that matches the whole text. */
export function matchesOf(intent: Intent, text: string): Groups[] {
  return files.flatMap(({ patterns, intents }) => everyMatch(patterns, intents[intent], text));
}

export function piecesOf(piece: (typeof PIECES)[number], text: string): Groups[] {
  return files.flatMap(({ patterns, pieces }) => everyMatch(patterns, pieces[piece], text));
}

/** A name with what stands around it. Any text is a bare name in each language, so that reading comes last. */
export function markedName(text: string): Groups {
  const readings = piecesOf('marked', text);
  return readings.find(({ it, kind, one }) => (it ?? kind ?? one) !== undefined) ?? readings[0] ?? {};
}

/** Every way to cut a text in two at a comma, an "and" or a "then". */
export function halvesOf(text: string): [string, string][] {
  return files
    .flatMap(({ patterns }) => patterns.all('$then', text))
    .map(({ index, 0: mark }) => [text.slice(0, index), text.slice(index + mark.length)]);
}

export function directionMeant(word: string | undefined): string | undefined {
  return files.map((file) => file.patterns.lookUp(file.directions, word)).find(Boolean);
}

/** "then turns on the lamp" as "turn on the lamp". */
export function asOrder(text: string): string {
  return files
    .flatMap(({ orders }) => orders)
    .reduce(
      (order, [from, to]) => order.replace(new RegExp(from, 'giu'), to),
      piecesOf('that', text)[0]?.order ?? text,
    );
}
