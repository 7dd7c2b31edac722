import { SentenceForms } from './sentence-forms.ts';
import { wordsOf } from './words.ts';

export const listForms = new SentenceForms<'article' | 'amount' | 'holds' | 'done' | 'got' | 'drop'>(
  'lists.yaml',
);

function less(kind: 'article' | 'amount', name: string): string {
  return listForms.matches(kind, name)[0]?.item ?? name;
}

/** Equal whatever the article, the case or the number. */
function itemKey(name: string): string {
  const words = wordsOf(less('article', name.trim()));
  return words.map(({ text }) => listForms.rewritten(text)).join(' ');
}

/**
 * The entries that a name may mean: those of that very name, else those that differ only in how they are
 * written or in an amount, else those that it is a part of. A part is not sure: "butter" may not be peanut butter.
 */
export function itemsCalled<T>(
  name: string,
  entries: T[],
  nameOf: (entry: T) => string,
): { found: T[]; isSure: boolean } {
  const spelling = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
  const [key, part] = [itemKey(name), itemKey(less('amount', name))];
  const tests: ((each: string) => boolean)[] = [
    (each) => spelling(each) === spelling(name),
    (each) => itemKey(each) === key,
    (each) => itemKey(less('amount', each)) === key,
    (each) => ` ${itemKey(each)} `.includes(` ${part} `),
  ];
  for (const test of tests) {
    const found = entries.filter((entry) => test(nameOf(entry)));
    if (found.length > 0) return { found, isSure: test !== tests.at(-1) };
  }
  return { found: [], isSure: false };
}
