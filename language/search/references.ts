import type { NewPassage, Passage } from './passage.ts';
import { termsOf } from './terms.ts';
import { fold } from './tokens.ts';
import { vocabularies } from './vocabulary.ts';

/** A name is filed under its first few words, so that a text needs few look-ups to find all that it names. */
const LABEL_WORDS = 3;
const MAX_LABEL_CHARS = 100;
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}])+/gu;
/** Capitalised words in a row, a code such as FY2422, or something in Chinese quotation marks. */
const NAME =
  /\p{Lu}[\p{L}\p{N}'’-]*(?:\.? (?:of |de |the )?\p{Lu}[\p{L}\p{N}'’-]*)*|(?<=[“「《])[^”」》]{2,20}(?=[”」》])/gu;
const pageReferences = vocabularies.map(({ pageReference }) => new RegExp(pageReference, 'giu'));

function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}

/** Nobody writes the "(2019)" of a title or the "4.2" of a heading when they refer to it. */
function bare(name: string): string[] {
  return wordsOf(name.replace(/\s*[(（].*[)）]$/, '').replace(/^\d+(?:(?:\.\d+)+|[.、])\s*(?=\D)/, ''));
}

function labelOf(scope: string, words: string[]): string {
  return `${scope}/${words.slice(0, LABEL_WORDS).join(' ')}`.slice(0, MAX_LABEL_CHARS);
}

/** The labels of a passage that opens a document, a section or a page. The last two count only within their document. */
export function labelsOfPiece(piece: NewPassage, previous: NewPassage | undefined): string[] {
  const { source, title, heading, page } = piece;
  return [
    ...(title && !previous ? [labelOf('', bare(title))] : []),
    ...(heading && heading !== previous?.heading ? [labelOf(source, bare(heading))] : []),
    ...(page && page !== previous?.page ? [`${source}#${page}`] : []),
  ];
}

/** What a question or a passage refers to by title, and, within its own document, by heading or page. */
export class References {
  private readonly words: string[];
  private readonly phrase: string;
  private readonly pages: string[];

  constructor(
    text: string,
    private readonly source?: string,
  ) {
    this.words = wordsOf(text);
    this.phrase = ` ${this.words.join(' ')} `;
    const numbers = pageReferences.flatMap((pattern) => [...text.matchAll(pattern)].map(([, page]) => page));
    this.pages = source ? numbers.map((page) => `${source}#${Number(page)}`) : [];
  }

  /** Every label that a passage it refers to could have. */
  labels(): string[] {
    const scopes = this.source ? ['', this.source] : [''];
    const openings = this.words.flatMap((_, at) =>
      Array.from({ length: LABEL_WORDS }, (_, more) => this.words.slice(at, at + more + 1)),
    );
    return [
      ...new Set([
        ...this.pages,
        ...scopes.flatMap((scope) => openings.map((words) => labelOf(scope, words))),
      ]),
    ];
  }

  pointsToPageOf({ labels }: Passage): boolean {
    return labels.some((label) => this.pages.includes(label));
  }

  /** The words by which it names the passage, or none. */
  nameFor({ source, title, heading, labels }: Passage): string {
    const opensDocument = labels.some((label) => label.startsWith('/'));
    const names = [opensDocument ? title : null, source === this.source ? heading : null];
    return (
      names
        .map((name) => bare(name ?? '').join(' '))
        .find((name) => name && this.phrase.includes(` ${name} `)) ?? ''
    );
  }
}

/** The names in a text, each as its terms. Two passages that share a rare one are about the same thing. */
export function namesIn(text: string): string[][] {
  return [...new Set(text.match(NAME))]
    .map((name) => [...new Set(termsOf(name))])
    .filter(({ length }) => length > 0);
}

/** The names of several words, codes and quoted titles in a text, as written. Each is worth a search of its own. */
export function leadsIn(text: string): string[] {
  return [...new Set(text.match(NAME))].filter((name) => /[ \d\p{Script=Han}]/u.test(name));
}
