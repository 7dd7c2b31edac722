import { createHash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../../core/clock.ts';
import type { Sql } from '../../../db/database.ts';
import { type Document, Documents } from '../../../db/documents.ts';
import { BATCH, Passages } from '../../../db/passages.ts';
import { searchDocuments } from '../../../language/search/hops.ts';
import type { NewPassage, Passage, Terms } from '../../../language/search/passage.ts';
import { labelsOfPiece } from '../../../language/search/references.ts';
import type { Retriever } from '../../../language/search/retriever.ts';
import { type Shelf, shelfOf } from '../../../language/search/shelves.ts';
import type { Piece } from './pieces.ts';
import type { SentFile } from './read-file.ts';
import { readInChild } from './reader.ts';
import { UnreadableError } from './unreadable.ts';

const MAX_NAME_CHARS = 100;

export interface LibraryOptions {
  sql: Sql;
  retriever: Retriever;
  clock: Clock;
  maxMegabytes: number;
  onStored(): void;
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?(stored: number, total: number): void;
}

export interface Added {
  document: Document;
  /** The same file was there already. */
  known: boolean;
  blankPages: number;
}

/** The household's manuals and notes. Callers choose the shelves, and so who sees what. */
export class Library {
  readonly documents: Documents;
  readonly maxMegabytes: number;
  private readonly passages: Passages;

  constructor(private readonly options: LibraryOptions) {
    this.documents = new Documents(options.sql);
    this.passages = new Passages(options.sql);
    this.maxMegabytes = options.maxMegabytes;
  }

  assertFits(bytes: number): void {
    if (bytes > this.maxMegabytes * 2 ** 20) throw new UnreadableError('tooLarge');
  }

  /** Throws `UnreadableError`. */
  async add(file: SentFile, owner: string, shared: boolean, watch: Watch = {}): Promise<Added> {
    this.assertFits(file.bytes.length);
    const shelf = shelfOf('library', owner, shared);
    const name = [...file.name].slice(0, MAX_NAME_CHARS).join('');
    const digest = createHash('sha256').update(file.bytes).digest('base64url');
    const shelved = await this.documents.list([shelf]);
    const known = shelved.find((document) => document.digest === digest);
    if (known) return { document: known, known: true, blankPages: 0 };

    const { pieces, pages = null, blankPages = 0 } = await readInChild(file, watch.signal);
    const interrupted = shelved.filter(
      (other) => !other.digest && other.name === name && other.owner === owner,
    );
    for (const other of interrupted) await this.documents.remove(other);
    // Hexadecimal: an id that starts with a dash would be taken for an option on the command line.
    const id = randomBytes(6).toString('hex');
    const document = { id, owner, shelf, name, pages, digest, addedAt: this.options.clock.now() };
    await this.store([{ document, title: titleOf(name), pieces }], watch);
    return { document, known: false, blankPages };
  }

  /** In small batches and no transaction, so that other turns go on meanwhile. A failure leaves nothing behind. */
  async store(
    works: { document: Document; title: string; pieces: Piece[] }[],
    watch: Watch = {},
  ): Promise<void> {
    const documents = works.map(({ document }) => document);
    const passages = works.flatMap(({ document, title, pieces }) => passagesOf(document, title, pieces));
    await this.documents.save(documents.map((document) => ({ ...document, digest: null })));
    try {
      for (let stored = 0; stored < passages.length; stored += BATCH) {
        await setImmediate();
        watch.signal?.throwIfAborted();
        await this.passages.add(passages.slice(stored, stored + BATCH));
        watch.onProgress?.(Math.min(stored + BATCH, passages.length), passages.length);
      }
    } catch (error) {
      for (const document of documents) await this.documents.remove(document);
      throw error;
    }
    await this.documents.save(documents);
    this.options.onStored();
  }

  /** Best first, with the weight of each of the query's terms. */
  search(shelves: Shelf[], query: string): Promise<{ passages: Passage[]; weights: Terms }> {
    return searchDocuments(this.options.retriever, shelves, query);
  }

  read({ shelf, id }: Document, start: { page?: number; from?: number }, limit: number): Promise<Passage[]> {
    return this.passages.onward(shelf, id, start, limit);
  }

  /** The documents with this id or name, else those whose names contain it. */
  async named(shelves: Shelf[], name: string): Promise<Document[]> {
    const all = await this.documents.list(shelves);
    const wanted = titleOf(name).toLowerCase();
    const titled = (test: (title: string) => boolean): Document[] =>
      all.filter((document) => wanted && test(titleOf(document.name).toLowerCase()));
    const attempts = [
      all.filter((document) => document.id === name || document.name === name),
      titled((title) => title === wanted),
      titled((title) => title.includes(wanted)),
    ];
    return attempts.find(({ length }) => length > 0) ?? [];
  }
}

function titleOf(fileName: string): string {
  return fileName
    .replace(/\.(pdf|md|markdown|txt|x?html?)$/i, '')
    .replaceAll('_', ' ')
    .trim();
}

function passagesOf({ id, shelf, owner, addedAt }: Document, title: string, pieces: Piece[]): NewPassage[] {
  return pieces
    .map((piece) => ({ ...piece, shelf, owner, title, source: id, at: addedAt }))
    .map((passage, at, all) => ({ ...passage, labels: labelsOfPiece(passage, all[at - 1]) }));
}
