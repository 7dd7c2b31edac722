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
