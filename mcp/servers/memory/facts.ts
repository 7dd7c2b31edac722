import type { Clock } from '../../../core/clock.ts';
import type { Person } from '../../../core/person.ts';
import type { Passage } from '../../../core/search/passage.ts';
import type { Found, Retriever } from '../../../core/search/retriever.ts';
import {
  isOfHousehold,
  isShared,
  mayChange,
  readable,
  type Shelf,
  shelfOf,
} from '../../../core/search/shelves.ts';
import { t } from '../../../core/translate.ts';
import type { Database } from '../../../db/database.ts';
import { Passages } from '../../../db/passages.ts';
import { type ToolContext, ToolError } from '../define.ts';
import { exchangeKeys } from './archive.ts';
import { labelsOfFact } from './topics.ts';

const MAX_FACT_CHARS = 500;
const CANDIDATES = 20;
/** Facts that score far below the best match share only a stray word with the question. */
const MIN_SCORE = 0.25;

export interface Stored {
  fact: Passage;
  replaced: Passage[];
}

/** What people have asked Hearth to remember, and who may change it. */
export class Facts {
  private readonly passages: Passages;

  constructor(
    private readonly db: Database,
    private readonly retriever: Retriever,
    private readonly clock: Clock,
    private readonly onStored: () => void,
  ) {
    this.passages = new Passages(db);
  }

  async search(shelves: Shelf[], query: string): Promise<Found> {
    const found = await this.retriever.search(shelves, query, CANDIDATES);
    return { ...found, hits: found.hits.filter(({ score }) => score >= MIN_SCORE) };
  }

  list(person: Person, offset: number, limit: number): Promise<{ passages: Passage[]; total: number }> {
    return this.passages.list(readable('facts', person), offset, limit);
  }

  /** Without `shared`, a fact is private, unless it replaces one of the household's. */
  async store(
    wish: { text: string; shared?: boolean; replaces?: number },
    context: ToolContext,
  ): Promise<Stored> {
    const { person, language, turnId } = context;
    const text = wish.text.replace(/\s+/g, ' ').trim();
    if (text.length > MAX_FACT_CHARS) {
      const reply = t(language, 'memory:tooLong', { limit: MAX_FACT_CHARS });
      throw new ToolError('bad_input', `A fact has at most ${MAX_FACT_CHARS} characters.`, reply);
    }
    const named = wish.replaces === undefined ? [] : await this.changeable([wish.replaces], context);
    const shared = wish.shared ?? named.some(({ shelf }) => isShared(shelf));
    if (shared && !isOfHousehold(person)) {
      throw new ToolError('denied', 'A guest can store only private facts.', t(language, 'memory:guest'));
    }
    const shelf = shelfOf('facts', person.id, shared);
    const labels = labelsOfFact(text, person.id);
    const contradicted = await this.retriever.index.labelled([shelf], labels);
    const replaced = [...named, ...contradicted.filter(({ id }) => id !== wish.replaces)];
    assertChangeable(replaced, context);

    const [fact] = await this.db.transaction(async (sql) => {
      const passages = new Passages(sql);
      await passages.remove(idsOf(replaced), []);
      const at = this.clock.now();
      return passages.add([
        { shelf, owner: person.id, speaker: person.name, source: turnId, text, labels, at },
      ]);
    });
    this.onStored();
    return { fact: fact as Passage, replaced };
  }

  /** The exchange in which a fact was told goes too, or a search of past talk would bring it back. */
  async forget(ids: number[], context: ToolContext): Promise<Passage[]> {
    const facts = await this.changeable(ids, context);
    await this.passages.remove(
      idsOf(facts),
      facts.flatMap(({ source }) => exchangeKeys(source)),
    );
    return facts;
  }

  async changeable(ids: number[], context: ToolContext): Promise<Passage[]> {
    const facts = await this.passages.find(readable('facts', context.person), ids);
    if (facts.length < new Set(ids).size) {
      const reply = t(context.language, 'memory:gone');
      throw new ToolError('bad_input', 'No fact has that id. Search or list the facts first.', reply);
    }
    assertChangeable(facts, context);
    return facts;
  }
}

function assertChangeable(facts: Passage[], { person, language }: ToolContext): void {
  const theirs = facts.find((fact) => !mayChange(person, fact));
  if (!theirs) return;
  const reply = t(language, 'memory:notYours', { name: theirs.speaker ?? '', fact: theirs.text });
  throw new ToolError('denied', 'Only its author or an adult can change that household fact.', reply);
}

function idsOf(passages: Passage[]): number[] {
  return passages.map(({ id }) => id);
}
