import { kinds } from '../../home/kinds/index.ts';
import { fold, type Word } from '../../language/words.ts';
import { grammarPhrases, has } from './grammar.ts';

const ENTITY_ID = new RegExp(
  `(?<![\\w.])(?:${kinds.flatMap(({ domains }) => domains).join('|')})\\.[a-z0-9_]+`,
  'gi',
);

/** The stretches of words that spell an entity id, whether or not the home has it. */
export function entityIdsIn(text: string, words: Word[]): { id: string; start: number; end: number }[] {
  return [...fold(text).matchAll(ENTITY_ID)].flatMap(({ 0: id, index }) => {
    const isInside = ({ from }: Word): boolean => index <= from && from < index + id.length;
    const [start, end] = [words.findIndex(isInside), words.findLastIndex(isInside) + 1];
    // "Turn on the light.Then open the blind" only lacks a space.
    const next = grammarPhrases.get(id.slice(id.indexOf('.') + 1)).flat();
    const isProse = end < words.length && has(next, 'verb', 'set', 'and');
    return start < 0 || isProse ? [] : [{ id: id.toLowerCase(), start, end }];
  });
}
