import { DateTime } from 'luxon';
import type { Clock } from '../../core/clock.ts';
import type { Conversation } from '../../core/conversation.ts';
import type { Turn } from '../../core/turn.ts';
import type { Sql } from '../../db/database.ts';
import { Passages } from '../../db/passages.ts';
import { Summaries } from '../../db/summaries.ts';
import { clip } from '../../language/search/clip.ts';
import type { Passage } from '../../language/search/passage.ts';
import type { Retriever } from '../../language/search/retriever.ts';
import { talkShelf } from '../../language/search/shelves.ts';
import { searchTalk } from '../../language/search/talk.ts';

export const ASSISTANT = 'Hearth';
const MAX_MESSAGE_TOKENS = 1500;

/** The keys of the two passages that a turn leaves. */
export function exchangeKeys(turnId: string): [asked: string, answered: string] {
  return [`${turnId}/asked`, `${turnId}/answered`];
}

export interface ArchiveOptions {
  sql: Sql;
  retriever: Retriever;
  indexer: { wake(): void; indexWords(): Promise<void> };
  clock: Clock;
  home: { readonly timeZone: string };
}

/** Everything that was said. From a group, only what the group itself heard can be read. */
export class Archive {
  readonly summaries: Summaries;
  private readonly passages: Passages;

  constructor(private readonly options: ArchiveOptions) {
    this.summaries = new Summaries(options.sql);
    this.passages = new Passages(options.sql);
  }

  async record(turn: Turn, exchange: { asked: string; answered: string; private: boolean }): Promise<void> {
    const { conversation, person } = turn;
    const [askedKey, answeredKey] = exchangeKeys(turn.id);
    const common = {
      shelf: talkShelf(person.id, conversation.address, exchange.private),
      owner: person.id,
      source: conversation.id,
      at: turn.sentAt,
    };
    const messages = [
      { ...common, key: askedKey, speaker: person.name, text: clip(exchange.asked, MAX_MESSAGE_TOKENS) },
      { ...common, key: answeredKey, speaker: ASSISTANT, text: clip(exchange.answered, MAX_MESSAGE_TOKENS) },
    ];
    await this.passages.append(messages.filter(({ text }) => text.trim()));
    this.options.indexer.wake();
  }

  /** The conversation's last messages after the passage `after`, oldest first. */
  latest({ id, personId, address }: Conversation, limit: number, after = 0): Promise<Passage[]> {
    return this.passages.latest(talkShelf(personId, address), id, limit, after);
  }

  /** Best first. */
  async search({ personId, address }: Conversation, query: string): Promise<Passage[]> {
    const { retriever, indexer, clock } = this.options;
    await indexer.indexWords();
    const hits = await searchTalk(
      retriever,
      [talkShelf(personId, address)],
      query,
      this.homeTime(clock.now()),
    );
    return hits.map(({ passage }) => passage);
  }

  homeTime(at: number): DateTime {
    return DateTime.fromMillis(at, { zone: this.options.home.timeZone });
  }

  /** One message as the model reads it. */
  line({ at, speaker, text }: Passage, tokens: number): string {
    return `${this.homeTime(at).toFormat('yyyy-MM-dd HH:mm')} ${speaker}: ${clip(text, tokens).replace(/\s+/g, ' ')}`;
  }
}
