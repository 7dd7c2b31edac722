/** Why a turn is on the operator's "Needs attention" list. */
export const attentionReasons = [
  'not_understood',
  'guess_declined',
  'undone',
  'corrected',
  'thumbs_down',
  'failed',
] as const;
export type AttentionReason = (typeof attentionReasons)[number];

/** The part of a message that its reply quotes, as Hearth does with words that it could not read. */
export function quotedBack(message: string, reply: string): string | undefined {
  const words = /[“„«]\s*(.+?)\s*[”“»]/.exec(reply)?.[1] ?? '';
  // A lone character is only a piece of a word.
  const isPart =
    words.length > 1 && words.length < message.length && message.toLowerCase().includes(words.toLowerCase());
  return isPart ? words : undefined;
}
