import type { Field, Kind } from './kind.ts';
import { call, sets, word } from './parts/services.ts';

const part: Field = { shows: (wanted, { state }) => state.includes(String(wanted).replace('T', ' ')) };

export const datetime: Kind = {
  domains: ['input_datetime'],
  services: { set_datetime: sets({ date: word, time: word, datetime: word }) },
  fields: { date: part, time: part, datetime: part },
  restore: ({ state }) => [
    call('set_datetime', {
      [state.includes(' ') ? 'datetime' : state.includes(':') ? 'time' : 'date']: state,
    }),
  ],
};
