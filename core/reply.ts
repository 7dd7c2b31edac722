import type { Address, Conversation } from './conversation.ts';

export interface Button {
  /** Plain text. */
  label: string;
  /** `<handler>:<anything>`, at most 64 bytes. */
  data: string;
  /** Its label, typed, might mean something else, so only a tap counts. */
  tapOnly?: boolean;
}

/** Points into the file store. */
export interface FileRef {
  id: string;
  kind: 'image' | 'voice' | 'document';
  name: string;
  mimeType: string;
}

export type ReplyStatus = 'completed' | 'waiting_clarification' | 'waiting_approval' | 'failed';

export interface Reply {
  /** Markdown. Outside text in it is already escaped. */
  text: string;
  buttons?: Button[][];
  files?: FileRef[];
  /** In a group, this goes to the writer's private chat instead. */
  private?: boolean;
  /** A later reply with the same key to the same chat replaces this one in place. */
  key?: string;
  /** Goes ahead of every reply that is waiting, in its chat and in others. */
  urgent?: boolean;
  /** Arrives without a sound. */
  silent?: boolean;
  /** An event to queue if this reply reaches nobody on Telegram. */
  ifUndelivered?: { conversation: Conversation; name: string; payload: unknown };
  /** `completed` if absent. */
  status?: ReplyStatus;
  /** The stored question that the buttons answer. */
  questionId?: string;
  /** Set when the answer came from the home's data. */
  dataMode?: 'query' | 'group-analysis';
  /** Set when a model took part. */
  model?: { provider: string; model: string; hasFallback: boolean };
}

export interface Delivery {
  to: Address;
  reply: Reply;
}

/** Shown while a turn is slow. Never stored, and dropped whenever it would delay a reply. */
export interface Progress {
  turnId: string;
  to: Address;
  /** The answer so far, as Markdown. */
  preview?: string;
  /** What Hearth is doing, in the writer's language. */
  activity?: string;
}

export interface Files {
  save(owner: string, file: Omit<FileRef, 'id'>, bytes: Uint8Array): Promise<FileRef>;
  read(id: string): Promise<(FileRef & { owner: string; bytes: Buffer }) | undefined>;
}
