import type { Kind } from './kind.ts';
import { call, sets, showsAsState, word } from './parts/services.ts';

export const select: Kind = {
  domains: ['select', 'input_select'],
  services: { select_option: sets({ option: word }) },
  fields: { option: { choices: 'options', about: 'preset', shows: showsAsState } },
  restore: ({ state }) => [call('select_option', { option: state })],
  opener: 'named',
  wired: true,
};
