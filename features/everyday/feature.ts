import { DateTime } from 'luxon';
import type { Feature } from '../../agent/feature.ts';
import type { Clock } from '../../core/clock.ts';
import type { Home } from '../../core/home.ts';
import { label, t } from '../../core/translate.ts';
import { forecast } from './outlook.ts';
import { topicOf } from './phrases.ts';

/** The time and the forecast; and manners, for when there is no model to make small talk. */
export function everydayFeature(home: Pick<Home, 'timeZone'>, clock: Clock): Feature {
  return {
    name: 'everyday',
    read(said, { turn: { language } }) {
      const asked = topicOf(said);
      if (!asked) return [];
      const { topic, stretch = 'week' } = asked;
      const now = DateTime.fromMillis(clock.now(), { zone: home.timeZone, locale: language });
      switch (topic) {
        case 'time':
        case 'date': {
          const value = now.toFormat(label(language, `everyday:${topic}_format`));
          return [{ unread: [], run: async () => ({ text: t(language, `everyday:${topic}`, { value }) }) }];
        }
        case 'forecast':
          return [{ unread: [], run: (scope) => forecast(stretch, now, scope) }];
        default: {
          // Only a last resort: "good night" may be a scene, and "stop" the music.
          const examples = t(language, 'basics:examples');
          return [{ unread: [], say: () => ({ text: t(language, `everyday:${topic}`, { examples }) }) }];
        }
      }
    },
  };
}
