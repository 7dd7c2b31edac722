import { hasExpired, telegramPersonId } from '../../core/person.ts';
import { Attention } from '../../db/attention.ts';
import { People } from '../../db/people.ts';
import type { Context } from '../context.ts';
import type { Update } from './update.ts';

function hasThumbsDown(reactions: { emoji?: string }[]): boolean {
  return reactions.some(({ emoji }) => emoji === '👎');
}

/** A thumbs-down from the household puts a reply on the operator's list. It gets no answer. */
export async function takeReaction(
  { storage, groups, clock }: Context,
  reaction: NonNullable<Update['message_reaction']>,
): Promise<void> {
  const isDown = hasThumbsDown(reaction.new_reaction);
  if (!reaction.user || isDown === hasThumbsDown(reaction.old_reaction)) return;
  const person = await new People(storage.db).find(telegramPersonId(reaction.user.id));
  if (!person || hasExpired(person, clock.now())) return;
  const chatId = await groups.firstId(String(reaction.chat.id));
  await new Attention(storage.db).react(chatId, reaction.message_id, isDown);
}
