import type { Address } from '../../core/conversation.ts';
import type { Person } from '../../core/person.ts';

export type ShelfKind = 'facts' | 'talk' | 'library';

/** A kind of passage and its readers: one person, one group chat, or the household. */
export type Shelf = `${ShelfKind}/${string}`;

const HOUSEHOLD = 'household';

export function shelfOf(kind: 'facts' | 'library', owner: string, shared: boolean): Shelf {
  return `${kind}/${shared ? HOUSEHOLD : owner}`;
}

export function kindOf(shelf: Shelf): ShelfKind {
  return shelf.slice(0, shelf.indexOf('/')) as ShelfKind;
}

export function isShared(shelf: Shelf): boolean {
  return shelf.endsWith(`/${HOUSEHOLD}`);
}

/** A guest is not of the household, whose notes hold door codes and the places of spare keys. */
export function isOfHousehold(person: Person): boolean {
  return person.role !== 'guest';
}

/** What a person may read. In a group chat, given as `address`, their private shelf is left out. */
export function readable(kind: 'facts' | 'library', person: Person, address?: Address): Shelf[] {
  return [
    ...(address?.isGroup ? [] : [shelfOf(kind, person.id, false)]),
    ...(isOfHousehold(person) ? [shelfOf(kind, person.id, true)] : []),
  ];
}

/** Adults keep the household's shelves in order. Anyone else changes only what they added. */
export function mayChange(person: Person, item: { owner: string; shelf: Shelf }): boolean {
  const isAdult = person.role === 'admin' || person.role === 'member';
  return item.owner === person.id || (isAdult && isShared(item.shelf));
}

/** What a group heard is the group's. Everything else, a private answer to a group included, is the writer's. */
export function talkShelf(personId: string, address: Address, isPrivate = false): Shelf {
  return address.isGroup && !isPrivate ? `talk/${address.channel}/${address.chatId}` : `talk/${personId}`;
}
