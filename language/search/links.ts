import type { Passage, PassageIndex, Terms } from './passage.ts';
import { namesIn, References } from './references.ts';
import type { Shelf } from './shelves.ts';
import { byRarity, termsOf } from './terms.ts';

const CANDIDATES = 40;
const MAX_NAME_TERMS = 60;
const NAME_TERM_WEIGHT = 0.5;
/** How far each kind of link can lift a passage, where the best match for the question scores 1. */
const LINK = { reference: 0.65, nameInTitle: 0.45, sharedName: 0.3 };

export interface Onward {
  /** Passages that it refers to, or that share its names or answer what it leaves open. */
  candidates: Passage[];
  /** How strongly it leads to a passage that holds these terms. */
  strengthTo(passage: Passage, held: Terms): number;
}

/** Where a passage leads. A name that is in the question is no link: it has been counted already. */
export async function linksFrom(
  index: PassageIndex,
  shelves: Shelf[],
  from: { passage: Passage; held: Terms },
  question: Terms,
): Promise<Onward> {
  const { text, source, title } = from.passage;
  const isNew = (term: string): boolean => !question.has(term);
  const names = namesIn(`${title ?? ''}; ${text}`)
    .map((name) => name.filter(isNew))
    .filter(({ length }) => length > 0);
  const references = new References(text, source);
  const referred = (await index.labelled(shelves, references.labels())).filter(
    (passage) => references.pointsToPageOf(passage) || references.nameFor(passage),
  );
  const referredTerms = referred.flatMap((passage) => termsOf(references.nameFor(passage))).filter(isNew);

  const terms: Terms = new Map();
  for (const term of [...new Set([...names.flat(), ...referredTerms])].slice(0, MAX_NAME_TERMS)) {
    terms.set(term, NAME_TERM_WEIGHT);
  }
  for (const term of question.keys()) if (!from.held.has(term)) terms.set(term, 1);
  const matches = await index.match(shelves, terms, CANDIDATES);
  const rarity = byRarity(new Map([...terms.keys()].map((term) => [term, 1])), matches);
  /** 1 for a name as rare as one that only these two passages hold. */
  const sureness = (name: string[]): number =>
    Math.min(
      1,
      name.reduce((sum, term) => sum + (rarity.get(term) ?? 0), 0) / Math.log(1 + matches.total / 2.5),
    );

  return {
    candidates: [...referred, ...matches.passages],
    strengthTo(passage, held) {
      if (references.pointsToPageOf(passage)) return LINK.reference;
      // All pieces of one document hold the words of its title, which therefore link none of them.
      const titleTerms = termsOf(passage.title ?? '');
      const shared = names
        .filter((name) => name.every((term) => held.has(term)))
        .map((name) => {
          if (!name.every((term) => titleTerms.includes(term))) return sureness(name) * LINK.sharedName;
          return passage.source === source ? 0 : sureness(name) * LINK.nameInTitle;
        });
      return Math.max(
        LINK.reference * sureness(termsOf(references.nameFor(passage)).filter(isNew)),
        ...shared,
      );
    },
  };
}
