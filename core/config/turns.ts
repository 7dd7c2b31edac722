import { flag, whole } from './fields.ts';

export const turnSettings = {
  HEARTH_RESOLVER: flag(true).describe('`off` sends every message to the model.'),
  HEARTH_MULTI_HOP: flag(true).describe(
    '`off` stops asking the model to plan, which suits very small models.',
  ),
  HEARTH_MAX_STEPS: whole(20).describe('Model calls in one turn.'),
  HEARTH_MAX_TOOL_CALLS: whole(40).describe('Tool calls in one turn.'),
  HEARTH_TURN_SECONDS: whole(120).describe('Time for one turn. Raise it for a slow local model.'),
  HEARTH_HISTORY_MESSAGES: whole(24, 2).describe('Earlier messages kept in the prompt.'),
  HEARTH_HISTORY_TOKENS: whole(3000, 100).describe('Tokens of earlier messages kept in the prompt.'),
  HEARTH_APPROVAL_MINUTES: whole(10).describe('How long an approval can be answered.'),
};
