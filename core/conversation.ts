import { telegramUserId } from './person.ts';

export const channels = ['telegram', 'api', 'terminal', 'mcp', 'voice'] as const;
export type Channel = (typeof channels)[number];

/** Where a reply goes. */
export interface Address {
  channel: Channel;
  chatId: string;
  topicId?: string;
  /** Other people read this chat, so private answers must go elsewhere. */
  isGroup?: boolean;
}

/**
 * Each lane of a chat takes its turns in order and waits for no other lane, so a timer or a light
 * never queues behind a slow model or a research job.
 */
export const lanes = ['chat', 'plans', 'research', 'upkeep'] as const;
export type Lane = (typeof lanes)[number];

export interface Conversation {
  id: string;
  address: Address;
  personId: string;
  lane: Lane;
}

export function conversationOf(address: Address, personId: string, lane: Lane = 'chat'): Conversation {
  const id = [address.channel, address.chatId, address.topicId ?? '', personId, lane].join('/');
  return { id, address, personId, lane };
}

/** Where a person confirms their own request. An outside assistant may not do it for them. */
export function confirmingAddress({ address, personId }: Conversation): Address | undefined {
  return address.channel === 'mcp' ? privateAddress(personId) : address;
}

/** Its replies are read aloud, to whoever is in the room. */
export function isSpoken({ address }: Conversation): boolean {
  return address.channel === 'voice';
}

/** The chat that only this person reads. The operator has none on Telegram. */
export function privateAddress(personId: string): Address | undefined {
  const chatId = telegramUserId(personId);
  return chatId === undefined ? undefined : { channel: 'telegram', chatId };
}

/** Whether the chat shows each message apart, and lets a later one with the same key replace it. */
export function canEdit({ channel }: Address): boolean {
  return channel === 'telegram';
}
