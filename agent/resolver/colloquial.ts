import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { phraseList } from '../../home/ontology/phrases.ts';
import { Patterns } from '../../language/patterns.ts';
import { fold } from '../../language/words.ts';
import { has } from './grammar.ts';
import { MAX_CHARS, type Scanned } from './readings.ts';

const colloquialFile = z.strictObject({
  words: z.record(z.string(), z.string()),
  replacements: z.array(z.tuple([z.string(), z.string()])),
});
const longestFirst = z.record(z.string(), phraseList).transform((table) =>
  Object.values(table)
    .flat()
    .sort((a, b) => b.length - a.length),
);
const nounsFile = z.object({ classes: longestFirst, places: longestFirst });

const rules = languages.flatMap((language) => {
  const { words, replacements } = readLanguageFile(language, 'resolver/colloquial.yaml', colloquialFile);
  const { classes, places } = readLanguageFile(language, 'resolver/vocabulary.yaml', nounsFile);
  const patterns = new Patterns({ ...words, device: classes, room: places });
  return replacements.map(([from, to]) => ({ patterns, from, to }));
});

/**
 * The message with its colloquial turns put as the grammar has them, or undefined if it has none. Each
 * replacement works on what the earlier ones left, so that a sentence may have several.
 */
export function inPlainWords(scanned: Scanned): string | undefined {
  const { said, words } = scanned;
  if (said.text.length > MAX_CHARS || !words.some(({ unspaced }) => unspaced)) return undefined;
  const names = namesIn(scanned);
  const written = fold(said.text).trim();
  const plain = rules.reduce(
    (text, { patterns, from, to }) =>
      patterns.all(from, text).reduceRight((rest, { 0: found, index, groups }) => {
        const end = index + found.length;
        if (names.some((name) => isInside(name, text, index, end))) return rest;
        const filled = to.replace(/\$<(\w+)>/g, (_, group: string) => groups?.[group] ?? '');
        return rest.slice(0, index) + filled + rest.slice(end);
      }, text),
    written,
  );
  return plain === written ? undefined : plain;
}

function namesIn({ words, spans }: Scanned): string[] {
  return spans
    .filter(({ marks }) => has(marks, 'name', 'area', 'floor'))
    .map(({ start, end }) => words.slice(start, end).reduce((name, { text }) => name + text, ''));
}

/** A home's own names stay as they are. Something may still be put before or after one. */
function isInside(name: string, text: string, from: number, to: number): boolean {
  const at = text.lastIndexOf(name, from === to ? from - 1 : from);
  const end = at + name.length;
  return at >= 0 && at < to && from < end && to <= end;
}
