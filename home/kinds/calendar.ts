import { cannot } from '../actions/plan-error.ts';
import type { Kind } from './kind.ts';
import { prose, sets, word } from './parts/services.ts';

const CAN_CREATE = 1;

export const calendar: Kind = {
  domains: ['calendar'],
  holdsEntries: true,
  classes: { calendar: { kinds: ['calendar'] } },
  stateless: true,
  services: {
    create_event: sets(
      { summary: word },
      {
        verb: 'add_event',
        feature: CAN_CREATE,
        data: {
          start_date_time: word,
          end_date_time: word,
          start_date: word,
          end_date: word,
          description: prose,
          location: word,
        },
      },
    ),
  },
  fit(_, entity) {
    // A calendar that can only be read declares no features at all.
    if (entity.attributes.supported_features) return undefined;
    throw cannot(entity, 'read_only', 'can only be read.');
  },
  unexposed: { calendars: ['calendar'] },
};
