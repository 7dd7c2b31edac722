import type { Clock } from '../../core/clock.ts';
import type { Person } from '../../core/person.ts';
import { type ToolContext, ToolError } from '../../core/tool-server.ts';
import { t } from '../../core/translate.ts';
import type { Database, Sql } from '../../db/database.ts';
import { ForgottenFacts } from '../../db/forgotten-facts.ts';
import { Passages } from '../../db/passages.ts';
import type { Passage } from '../../language/search/passage.ts';
import type { Found, Retriever } from '../../language/search/retriever.ts';
import {
  isOfHousehold,
  isShared,
  mayChange,
  readable,
  type Shelf,
  shelfOf,
} from '../../language/search/shelves.ts';
import { exchangeKeys } from './archive.ts';
import { isSameFact, labelsOfFact } from './topics.ts';

const MAX_FACT_CHARS = 500;
const CANDIDATES = 20;
/** Facts that score far below the best match share only a stray word with the question. */
const MIN_SCORE = 0.25;

export interface NewFact {
  text: string;
  shared?: boolean;
  /** An older fact that this one takes the place of. */
  replaces?: number;
  /** An older fact that this one seems to contradict. It stays. */
  contradicts?: number;
}

export interface Stored {
  fact: Passage;
  /** False if the very same fact was there already. */
  isNew: boolean;
  replaced: Passage[];
  /** Older facts that it may contradict. Only the person can tell. */
  rivals: Passage[];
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

  /** The facts on a shelf that a new one may contradict. */
  rivalsOf(text: string, author: Person, shelf: Shelf): Promise<Passage[]> {
    return this.retriever.index.labelled([shelf], labelsOfFact(text, author.id));
  }

  /** Without `shared`, a fact is private, unless it follows on from one of the household's. */
  async store(given: NewFact, context: ToolContext): Promise<Stored> {
    const { person, language, turnId } = context;
    const text = given.text.replace(/\s+/g, ' ').trim();
    if (text.length > MAX_FACT_CHARS) {
      const reply = t(language, 'memory:tooLong', { limit: MAX_FACT_CHARS });
      throw new ToolError('bad_input', `A fact has at most ${MAX_FACT_CHARS} characters.`, reply);
    }
    const older = given.replaces ?? given.contradicts;
    const named = older === undefined ? [] : await this.changeable([older], context);
    const shared = given.shared ?? named.some(({ shelf }) => isShared(shelf));
    if (shared && !isOfHousehold(person)) {
      throw new ToolError('denied', 'A guest can store only private facts.', t(language, 'memory:guest'));
    }
    const shelf = shelfOf('facts', person.id, shared);
    const replaced = given.replaces === undefined ? [] : named;
    const alike = [...named, ...(await this.rivalsOf(text, person, shelf)).filter(({ id }) => id !== older)];
    const staying = alike.filter((one) => !replaced.includes(one));
    const same = staying.find((one) => one.shelf === shelf && isSameFact(one.text, text));
    const rivals = staying.filter((one) => one !== same);
    if (!same) assertChangeable(rivals, context);

    const labels = labelsOfFact(text, person.id);
    const told = { shelf, owner: person.id, speaker: person.name, source: turnId, text, labels };
    const [fact] = await this.db.transaction(async (sql) => {
      await putAway(sql, replaced);
      return same ? [same] : new Passages(sql).add([{ ...told, at: this.clock.now() }]);
    });
    this.onStored();
    return {
      fact: fact as Passage,
      isNew: !same,
      replaced,
      rivals: rivals.filter((one) => mayChange(person, one)),
    };
  }

  async forget(ids: number[], context: ToolContext): Promise<Passage[]> {
    const facts = await this.changeable(ids, context);
    await this.db.transaction((sql) => putAway(sql, facts));
    return facts;
  }

  /** Brings back all of these facts or none, and forgets the one that had replaced them. */
  async restore(
    ids: number[],
    successor: number | undefined,
    context: ToolContext,
  ): Promise<{ restored: Passage[]; forgotten: Passage[] }> {
    const shelves = readable('facts', context.person);
    const forgotten = await this.passages.find(shelves, successor === undefined ? [] : [successor]);
    const restored = await this.db.transaction(async (sql) => {
      const facts = await new ForgottenFacts(sql).bringBack(shelves, ids);
      if (facts.length < new Set(ids).size) {
        throw new ToolError('fatal', 'That fact cannot be brought back.', t(context.language, 'memory:gone'));
      }
      assertChangeable([...facts, ...forgotten], context);
      await putAway(sql, forgotten);
      await new Passages(sql).index(facts);
      return facts;
    });
    this.onStored();
    return { restored, forgotten };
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

/** The exchange in which a fact was told goes too, or a search of past talk would bring it back. */
async function putAway(sql: Sql, facts: Passage[]): Promise<void> {
  for (const fact of facts) await new ForgottenFacts(sql).putAway(fact, exchangeKeys(fact.source));
}

function assertChangeable(facts: Passage[], { person, language, conversation }: ToolContext): void {
  const theirs = facts.find((fact) => !mayChange(person, fact));
  if (!theirs) return;
  const key = conversation.address.isGroup ? 'memory:notYoursUnquoted' : 'memory:notYours';
  const reply = t(language, key, { name: theirs.speaker ?? '', fact: theirs.text });
  throw new ToolError('denied', 'Only its author or an adult can change that household fact.', reply);
}
